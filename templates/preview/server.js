// Everything that the page asks of the server.

const RETRY_MS = 1000;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A language and an ink, as the server is told of them.
export const editionOf = (lang, lowInk) => String(new URLSearchParams({ lang, ink: lowInk ? "low" : "full" }));

// Its message is for the reader.
export class Failure extends Error {}

// For a request that the page can do without.
export function asNothing(failure) {
  if (!(failure instanceof Failure)) throw failure;
  return null;
}

async function ask(address) {
  const response = await fetch(address).catch(() => {
    throw new Failure("The preview has stopped.");
  });
  if (response.status === 500) throw new Failure("pnpkit failed. The terminal has the details.");
  if (!response.ok) throw Object.assign(new Failure(await response.text()), { isEmpty: response.headers.has("pnpkit-unchanged") });
  return response;
}

export async function view(edition) {
  return { ...(await (await ask(`/view?${edition}`)).json()), edition };
}

export async function stats(edition) {
  return (await ask(`/stats?${edition}`)).json();
}

export async function elements({ picture, edition }) {
  return (await ask(`/elements/${picture}?${edition}`)).json();
}

// The faces of just these cards, by key.
export async function glance(edition, keys) {
  const cards = new URLSearchParams(keys.map((key) => ["card", key]));
  return (await ask(`/glance?${edition}&${cards}`)).json();
}

// Calls `heard` at each save, and `lost` while the server is away.
export async function follow(heard, lost) {
  let known = null;
  for (;;) {
    // A browser allows a server only six connections, so a hidden tab must not hold one open.
    const waits = known && !document.hidden;
    const status = await ask(waits ? `/status?after=${known.revision}` : "/status")
      .then((response) => response.json())
      .catch(lost);
    if (status && (status.session !== known?.session || status.revision !== known.revision)) heard(status);
    known = status;
    if (!status || document.hidden) await pause(RETRY_MS);
  }
}

// `what` is kit or patch. Adds the file's name to `names`, unless it is there already, or throws the server's reason for refusing.
export async function download(what, edition, names) {
  const response = await ask(`/${what}.zip?${edition}`);
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("content-disposition").split("''")[1]);
  if (names.has(link.download)) return;
  names.add(link.download);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
