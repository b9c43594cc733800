// What surrounds the gallery: the title, the tabs, the counts, the status and the downloads.

import { byId, counted, say } from "./dom.js";
import { Failure, download } from "./server.js";

const TOAST_MS = 8000;
const MOST_NAMED = 6;

export function showStatus(state, text) {
  byId("status").dataset.state = state;
  say(byId("status"), text);
  // The enlarged view covers the top bar.
  say(byId("detail-status"), state === "lost" ? text : "");
}

export function showGame(sight, shelves) {
  say(byId("title"), sight?.title ?? "pnpkit");
  document.title = sight ? `${sight.title} · pnpkit` : "pnpkit preview";
  for (const input of byId("tabs").querySelectorAll("input")) {
    const needed = input.dataset.needs ?? input.value;
    input.parentElement.hidden = !input.checked && !shelves.some(({ tab }) => tab === needed);
  }
  say(byId("since"), sight?.since ? since(sight) : "");
}

// Errors that are on no tile here count too, so that the filter never seems to say that all is well.
export function showCounts(tiles, trouble) {
  say(byId("changed-count"), String(tiles.filter(({ mark }) => mark).length || ""));
  say(byId("problem-count"), String(tiles.filter(({ notices }) => notices.length).length || trouble.length || ""));
}

function since({ since, removed }) {
  const time = new Date(since).toLocaleTimeString([], { timeStyle: "short" });
  const names = removed.slice(0, MOST_NAMED).join(", ") + (removed.length > MOST_NAMED ? ", …" : "");
  return `Changes count from ${time}.${removed.length ? ` ${counted(removed.length, "card")} removed: ${names}` : ""}`;
}

// The marks come from both languages on show, so each that has changed has a patch. A real refusal outranks "nothing".
async function downloaded(what, editions) {
  const [names, refusals] = [new Set(), []];
  for (const edition of editions) {
    await download(what, edition, names).catch((failure) => refusals.push(failure));
  }
  const refusal = refusals.find((failure) => !failure.isEmpty) ?? (names.size ? null : refusals[0]);
  if (!refusal) return [...names];
  throw names.size ? new Failure(`Downloaded ${[...names]}, but not the other language. ${refusal.message}`) : refusal;
}

export function listenForDownloads(settings) {
  let timer;
  const toast = (text, kind) => {
    Object.assign(byId("toast"), { textContent: text, className: kind });
    clearTimeout(timer);
    if (kind !== "busy") timer = setTimeout(() => say(byId("toast"), ""), TOAST_MS);
  };
  for (const what of ["kit", "patch"]) {
    const button = byId(what);
    button.addEventListener("click", async () => {
      if (button.ariaDisabled) return;
      button.ariaDisabled = "true";
      toast(`Writing the ${what}…`, "busy");
      await downloaded(what, what === "patch" ? settings.editions : settings.editions.slice(0, 1)).then(
        (names) => toast(`Downloaded ${names.join(" and ")}. Print at actual size (100%).`, "done"),
        (failure) => toast(failure.message, "refused"),
      );
      button.ariaDisabled = null;
    });
  }
}
