// What surrounds the gallery: the title, the tabs, the counts, the status and the downloads.

import { byId, counted, say } from "./dom.js";
import { download } from "./server.js";

const TOAST_MS = 8000;
const MOST_NAMED = 6;

export function showStatus(state, text) {
  byId("status").dataset.state = state;
  say(byId("status"), text);
}

export function showGame(sight, shelves) {
  say(byId("title"), sight?.title ?? "pnpkit");
  document.title = sight ? `${sight.title} · pnpkit` : "pnpkit preview";
  for (const input of byId("tabs").querySelectorAll("input")) {
    input.parentElement.hidden = !input.checked && !shelves.some(({ tab }) => tab === input.value);
  }
  say(byId("since"), sight?.since ? since(sight) : "");
}

export function showCounts(tiles) {
  say(byId("changed-count"), String(tiles.filter(({ mark }) => mark).length || ""));
  say(byId("problem-count"), String(tiles.filter(({ notices }) => notices.length).length || ""));
}

function since({ since, removed }) {
  const time = new Date(since).toLocaleTimeString([], { timeStyle: "short" });
  const names = removed.slice(0, MOST_NAMED).join(", ") + (removed.length > MOST_NAMED ? ", …" : "");
  return `Changes count from ${time}.${removed.length ? ` ${counted(removed.length, "card")} removed: ${names}` : ""}`;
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
      await download(what, settings.values.lang, settings.values.lowInk).then(
        (name) => toast(`Downloaded ${name}. Print at actual size (100%).`, "done"),
        (failure) => toast(failure.message, "refused"),
      );
      button.ariaDisabled = null;
    });
  }
}
