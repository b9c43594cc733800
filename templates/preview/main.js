// The page: it asks for the game's view after each save, and shows it as the switches say.

import { listenForDownloads, showCounts, showGame, showStatus } from "./frame.js";
import { Detail } from "./detail.js";
import { byId, say } from "./dom.js";
import { Gallery } from "./gallery.js";
import { listenToKeys } from "./keys.js";
import { Loader } from "./loader.js";
import { Place } from "./place.js";
import { Problems } from "./problems.js";
import { scaleFor } from "./scale.js";
import * as server from "./server.js";
import { Settings } from "./settings.js";
import { distinct, joined, sieve, withFaces } from "./shelves.js";

const MOST_GLANCED = 48;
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
  #edition = null;

  start() {
    listenToKeys(this.gallery);
    listenForDownloads(this.settings);
    addEventListener("resize", () => this.show());
    // Another tab may have made the server drop the view that this one shows.
    document.addEventListener("visibilitychange", () => this.status && !document.hidden && this.fetch());
    const heard = (status) => {
      if (!this.status) this.settings.start(status);
      this.status = status;
      this.fetch({ saved: true });
    };
    server.follow(heard, (failure) => showStatus("lost", failure.message));
  }

  // After a save, the cards on the screen are drawn first.
  async fetch({ saved = false } = {}) {
    const asked = ++this.#asked;
    const { lang, beside, lowInk, tab } = this.settings.values;
    const codes = beside ? [lang, beside] : [lang];
    const edition = String([...codes, lowInk]);
    const isLatest = () => asked === this.#asked;
    const glances = saved && tab !== "sheets" && edition === this.#edition;
    const keys = glances ? (this.detail.keysInView ?? this.gallery.keysInView).slice(0, MOST_GLANCED) : [];
    showStatus("drawing", "Drawing…");
    try {
      if (keys.length) {
        const faces = await Promise.all(codes.map((code) => server.glance(code, lowInk, keys)));
        if (!isLatest()) return;
        this.glance(faces);
      }
      const reports = await Promise.all(codes.map((code) => server.view(code, lowInk)));
      if (!isLatest()) return;
      this.#edition = edition;
      this.receive(reports);
    } catch (failure) {
      if (!(failure instanceof server.Failure)) throw failure;
      if (isLatest()) showStatus("lost", failure.message);
    }
  }

  glance(faces) {
    this.reports = this.reports.map((report, index) => withFaces(report, faces[index]));
    this.shelves = joined(this.reports);
    this.show();
  }

  receive(reports) {
    [this.reports, this.shelves] = [reports, joined(reports)];
    const keys = new Set(this.shelves.flatMap(({ tiles }) => tiles.map(({ key }) => key)));
    const broken = reports.some((report) => report.broken);
    const stale = reports.some((report) => report.broken && report.sight);
    this.settings.offerLanguages(reports[0].languages);
    this.problems.show(distinct(reports.flatMap(({ problems }) => problems)), stale, (key) => keys.has(key));
    document.body.classList.toggle("stale", stale);
    this.show();
    showStatus(broken ? "broken" : "live", broken ? "Waiting for a save" : "Up to date");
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
    const look = { ...values, session: this.status.session, bleedMm: this.status.bleed };
    const scale = scaleFor(shelves[0]?.tiles[0], look);
    const frozen = this.reports.filter(({ broken }) => broken).flatMap(({ problems }) => problems);
    const trouble = distinct(frozen.filter(({ severity }) => severity === "error"));
    return { ...look, scale, trouble };
  }
}

function whyEmpty(shelves, { search, only }) {
  if (!shelves.length) return "There is nothing to show yet.";
  if (search.trim()) return `Nothing here matches “${search.trim()}”.`;
  return { changed: "Nothing here has changed.", problems: "Nothing here has a problem." }[only] ?? "No card has a back.";
}

new Page().start();
