// Everything that the page asks of the server.

const RETRY_MS = 1000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const edition = (lang, lowInk) => new URLSearchParams({ lang, ink: lowInk ? "low" : "full" });

// Its message is for the reader.
export class Failure extends Error {}

async function ask(address) {
  const response = await fetch(address).catch(() => {
    throw new Failure("The preview has stopped.");
  });
  if (response.status === 500) throw new Failure("pnpkit failed. The terminal has the details.");
  if (!response.ok) throw new Failure(await response.text());
  return response;
}

export async function view(lang, lowInk) {
  return (await ask(`/view?${edition(lang, lowInk)}`)).json();
}

// The faces of just these cards, by key.
export async function glance(lang, lowInk, keys) {
  const cards = new URLSearchParams(keys.map((key) => ["card", key]));
  return (await ask(`/glance?${edition(lang, lowInk)}&${cards}`)).json();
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

// `what` is kit or patch. Gives the file's name, or throws the server's reason for refusing.
export async function download(what, lang, lowInk) {
  const response = await ask(`/${what}.zip?${edition(lang, lowInk)}`);
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("content-disposition").split("''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
