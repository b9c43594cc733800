// The list of problems, which lies over the gallery so that nothing moves when it opens.

import { byId, counted, make, say } from "./dom.js";

const SEVERITIES = ["error", "warning", "note"];
const MOST_LISTED = 200;

export class Problems {
  #panel = byId("problems");
  #listed = "";
  #errors = "";

  // `reveal` goes to a card, given its key.
  constructor(reveal) {
    this.reveal = reveal;
  }

  show(notices, stale, hasCard) {
    const kinds = SEVERITIES.map((kind) => notices.filter(({ severity }) => severity === kind));
    const present = kinds.filter((found) => found.length);
    this.#panel.hidden = !notices.length;
    this.#panel.dataset.severity = present[0]?.[0].severity ?? "";
    say(byId("problems-title"), present.map((found) => counted(found.length, found[0].severity)).join(", "));
    say(byId("problems-note"), stale ? "Showing the last good view" : "");
    // A new error opens the list, and one that the reader has closed it on does not.
    const errors = JSON.stringify(kinds[0]);
    if (errors !== this.#errors) this.#panel.open = kinds[0].length > 0;
    this.#errors = errors;
    this.#list(kinds.flat(), hasCard);
  }

  #list(notices, hasCard) {
    const listed = JSON.stringify(notices);
    if (listed === this.#listed) return;
    this.#listed = listed;
    const link = ({ card }) =>
      hasCard(card) && make("button", { type: "button", onclick: () => this.reveal(card) }, "Show card");
    const items = notices.slice(0, MOST_LISTED).map((one) => notice(one, link(one)));
    const rest = notices.length - items.length;
    if (rest) items.push(make("li", {}, `And ${counted(rest, "more problem")}: pnpkit check lists them all.`));
    byId("problem-list").replaceChildren(...items);
  }
}

export function notice({ severity, code, place, message, hint, line, text }, link) {
  const kind = make("span", { className: "kind" }, `${severity}[${code}]`);
  return make(
    "li",
    { className: severity },
    make("div", { className: "head" }, kind, make("code", {}, place), link),
    make("p", {}, message),
    text.trim() && make("pre", {}, make("span", {}, String(line)), make("code", {}, text)),
    hint && make("p", { className: "hint" }, hint),
  );
}
