// The page: it asks for the game's view after each save, and shows it as the switches say.

import { listenForDownloads, showCounts, showGame, showStatus } from "./frame.js";
import { Detail } from "./detail.js";
import { byId, say } from "./dom.js";
import { Gallery } from "./gallery.js";
import { listenToKeys } from "./keys.js";
import { Loader } from "./loader.js";
import { Place } from "./place.js";
import { Problems } from "./problems.js";
import * as server from "./server.js";
import { Settings } from "./settings.js";
import { distinct, joined, sieve } from "./shelves.js";

// Pixels to a mm at a zoom of 100%. The board fits the window instead.
const SCALES = { cards: 2.9, rules: 2.6, sheets: 1.25 };
const BOARD_MARGINS_PX = { across: 100, down: 190 };
const REDRAWING = ["lang", "beside", "lowInk"];

class Page {
  settings = new Settings((name) => (REDRAWING.includes(name) ? this.fetch() : this.show()));
  loader = new Loader();
  gallery = new Gallery(this.loader, (key) => this.detail.open(key));
  detail = new Detail(this.gallery, this.loader);
  problems = new Problems((key) => this.reveal(key));
  place = new Place(this.gallery);
  status = null;
  reports = [];
  shelves = [];
  #asked = 0;

  start() {
    listenToKeys(this.gallery);
    listenForDownloads(this.settings);
    addEventListener("resize", () => this.show());
    const heard = (status) => {
      if (!this.status) this.settings.start(status);
      this.status = status;
      this.fetch();
    };
    server.follow(heard, (failure) => showStatus("lost", failure.message));
  }

  async fetch() {
    const asked = ++this.#asked;
    const { lang, beside, lowInk } = this.settings.values;
    showStatus("drawing", "Drawing…");
    const views = (beside ? [lang, beside] : [lang]).map((code) => server.view(code, lowInk));
    await Promise.all(views).then(
      (reports) => asked === this.#asked && this.receive(reports),
      (failure) => asked === this.#asked && showStatus("lost", failure.message),
    );
  }

  receive(reports) {
    [this.reports, this.shelves] = [reports, joined(reports)];
    const keys = new Set(this.shelves.flatMap(({ tiles }) => tiles.map(({ key }) => key)));
    const stale = reports.some((report) => report.stale);
    this.settings.offerLanguages(reports[0].languages);
    this.problems.show(distinct(reports.flatMap(({ problems }) => problems)), stale, (key) => keys.has(key));
    document.body.classList.toggle("stale", stale);
    this.show();
    showStatus(stale ? "stale" : "live", stale ? "Waiting for a save" : "Up to date");
  }

  show() {
    if (!this.reports.length) return;
    const values = this.settings.values;
    const own = this.shelves.filter(({ tab }) => tab === values.tab);
    const passes = sieve(values);
    const shown = own.map((shelf) => ({ ...shelf, tiles: shelf.tiles.filter(passes) })).filter(({ tiles }) => tiles.length);
    const look = this.#look(values, own);
    say(byId("zoom-shown"), `${values.zoom}%`);
    showGame(this.reports[0].sight, this.shelves);
    showCounts(own.flatMap(({ tiles }) => tiles));
    this.place.keptDuring(values.tab, () => {
      this.gallery.show(this.shelves, shown, look);
      Object.assign(byId("empty"), { hidden: shown.length > 0, textContent: whyEmpty(own, values) });
    });
    this.detail.show(look);
    this.loader.refresh();
  }

  reveal(key) {
    if (!this.gallery.elementOf(key)) {
      this.settings.set({ tab: "cards", search: "", only: "", sides: "both" });
      this.show();
    }
    this.gallery.elementOf(key)?.scrollIntoView();
    this.gallery.elementOf(key)?.focus({ preventScroll: true });
  }

  #look(values, shelves) {
    const scale = ((SCALES[values.tab] ?? boardScale(shelves[0]?.tiles[0])) * values.zoom) / 100;
    const frozen = this.reports.filter(({ stale }) => stale).flatMap(({ problems }) => problems);
    const trouble = distinct(frozen.filter(({ severity }) => severity === "error"));
    return { ...values, scale, trouble, session: this.status.session, bleedMm: this.status.bleed };
  }
}

function boardScale(tile) {
  if (!tile) return 1;
  const { width, height } = tile.faces[0];
  const across = (byId("gallery").clientWidth - BOARD_MARGINS_PX.across) / (width * tile.versions.length);
  return Math.min(across, (innerHeight - BOARD_MARGINS_PX.down) / height);
}

function whyEmpty(shelves, { search, only }) {
  if (!shelves.length) return "There is nothing to show yet.";
  if (search.trim()) return `Nothing here matches “${search.trim()}”.`;
  return { changed: "Nothing here has changed.", problems: "Nothing here has a problem." }[only] ?? "No card has a back.";
}

new Page().start();
