// The Stats tab. The server sends the report as a tree, so that no string has to become HTML.

import { byId, drawn } from "./dom.js";
import * as server from "./server.js";

const DRAWN = ["svg", "path"];
const WRITTEN = "section nav figure figcaption details summary footer div span p h1 h2 h3 h4 ul li table tr th td a b i s u em small code bdi";
const ATTRIBUTES = ["class", "id", "title", "role", "aria-label", "colspan", "viewbox", "preserveaspectratio", "d"];
const SVG_NAMES = { viewbox: "viewBox", preserveaspectratio: "preserveAspectRatio" };

export class Stats {
  // The report's own styles stay inside its root.
  #root = byId("stats").attachShadow({ mode: "open" });
  #asked = "";
  #shown = "";

  // While the game can't be read, the last figures stay.
  async show(edition, revision) {
    const asked = `${edition} ${revision}`;
    if (asked === this.#asked) return;
    this.#asked = asked;
    const tree = await server.stats(edition).catch(server.asNothing);
    if (asked !== this.#asked || !tree || JSON.stringify(tree) === this.#shown) return;
    this.#shown = JSON.stringify(tree);
    const styles = new CSSStyleSheet();
    styles.replaceSync(`${tree.css.replaceAll(":root", ":host")} h1, footer { display: none; }`);
    this.#root.adoptedStyleSheets = [styles];
    this.#root.replaceChildren(this.#built(tree.main));
  }

  #built(node) {
    if (typeof node === "string") return node;
    const { tag, attributes, children } = node;
    const element = DRAWN.includes(tag) ? drawn(tag, {}) : document.createElement(WRITTEN.split(" ").includes(tag) ? tag : "div");
    for (const name of ATTRIBUTES.filter((each) => each in attributes)) element.setAttribute(SVG_NAMES[name] ?? name, attributes[name]);
    element.style.cssText = attributes.style ?? "";
    if (attributes.href?.startsWith("#")) {
      element.href = attributes.href;
      element.addEventListener("click", (event) => {
        event.preventDefault();
        this.#root.getElementById(attributes.href.slice(1)).scrollIntoView();
      });
    }
    element.append(...children.map((child) => this.#built(child)));
    return element;
  }
}
