// The page: it asks for the game's view after each save, and shows it as the switches say.

import { listenForDownloads, showCounts, showGame, showStatus } from "./frame.js";
import { Detail } from "./detail.js";
import { byId, counted, say } from "./dom.js";
import { Gallery } from "./gallery.js";
import { Hands } from "./hands.js";
import { listenToKeys } from "./keys.js";
import { Loader } from "./loader.js";
import { Place } from "./place.js";
import { Problems } from "./problems.js";
import { scaleFor } from "./scale.js";
import * as server from "./server.js";
import { Settings } from "./settings.js";
import { distinct, joined, renamed, sieve, withFaces } from "./shelves.js";
import { Stats } from "./stats.js";

const MOST_GLANCED = 48;
const QUICK_MS = 1200;
const REDRAWING = ["lang", "beside", "lowInk"];
const FILTERING = ["search", "only"];
const GLANCED_TABS = ["cards", "board", "rules"];

class Page {
  settings = new Settings((name) => this.switched(name));
  loader = new Loader();
  gallery = new Gallery(this.loader, (key) => this.detail.open(key));
  hands = new Hands(this.loader, () => this.show(), (key) => this.detail.open(key));
  stats = new Stats();
  detail = new Detail(this.loader, (key, index) => this.refocus(key, index));
  problems = new Problems((key) => this.reveal(key));
  place = new Place(this.gallery);
  status = null;
  reports = [];
  shelves = [];
  renamed = new Map();
  #asked = 0;
  #editions = null;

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

  switched(name) {
    if (FILTERING.includes(name)) this.place.forget();
    return REDRAWING.includes(name) ? this.fetch() : this.show();
  }

  refocus(key, index) {
    if (this.settings.values.tab === "hands") (this.hands.elementOf(key) ?? byId("deal")).focus();
    else this.gallery.focus(key, index);
  }

  // After a save, the cards on the screen are drawn first, unless the whole game follows soon enough.
  async fetch({ saved = false } = {}) {
    const asked = ++this.#asked;
    const { editions, values } = this.settings;
    const isLatest = () => asked === this.#asked;
    const glances = saved && GLANCED_TABS.includes(values.tab) && String(editions) === this.#editions;
    const keys = glances ? (this.detail.keysInView ?? this.gallery.keysInView).slice(0, MOST_GLANCED) : [];
    showStatus("drawing", "Drawing…");
    try {
      const whole = () => Promise.all(editions.map(server.view));
      const early = keys.length && this.status.onlyCards ? whole() : null;
      const isQuick = early && (await Promise.race([early, server.pause(QUICK_MS)]));
      if (keys.length && !isQuick) {
        const faces = await Promise.all(editions.map((edition) => server.glance(edition, keys)));
        if (!isLatest()) return;
        this.glance(faces);
      }
      const reports = await (early ?? whole());
      if (!isLatest()) return;
      this.#editions = String(editions);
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
    const shelves = joined(reports);
    Object.assign(this, { reports, shelves, renamed: renamed(this.shelves, shelves) });
    const keys = new Set(this.shelves.flatMap(({ tiles }) => tiles.map(({ key }) => key)));
    const broken = reports.some((report) => report.broken);
    const stale = reports.some((report) => report.broken && report.sight);
    this.settings.offerLanguages(reports[0].languages);
    this.problems.show(this.#problems(), stale, (key) => keys.has(key));
    document.body.classList.toggle("stale", stale);
    this.show();
    showStatus(broken ? "broken" : "live", broken ? "Waiting for a save" : "Up to date");
  }

  show() {
    if (!this.reports.length) return;
    const values = this.settings.values;
    const shelvesOf = (wanted) => this.shelves.filter(({ tab }) => tab === wanted);
    const [ofTab, passes] = [shelvesOf(values.tab), sieve(values)];
    const shown = ofTab.map((shelf) => ({ ...shelf, tiles: shelf.tiles.filter(passes) })).filter(({ tiles }) => tiles.length);
    const look = this.#look(values, ofTab.length ? ofTab : shelvesOf("cards"));
    const isGallery = !["hands", "stats"].includes(values.tab);
    say(byId("zoom-shown"), `${values.zoom}%`);
    showGame(this.reports[0].sight, this.shelves);
    showCounts(ofTab.flatMap(({ tiles }) => tiles), look.trouble);
    this.place.keptDuring(values.tab, () => {
      document.body.dataset.tab = values.tab;
      this.gallery.show(this.shelves, shown, look);
      const reason = whyEmpty(isGallery ? ofTab : this.shelves, values, this.#problems());
      Object.assign(byId("empty"), { hidden: (isGallery ? shown : this.shelves).length > 0, textContent: reason });
    });
    if (values.tab === "hands") this.hands.show(shelvesOf("cards"), look);
    if (values.tab === "stats") this.stats.show(this.reports[0].edition, look.revision);
    const order = values.tab === "hands" ? this.hands.keys : this.gallery.shown.map(({ key }) => key);
    this.detail.show({ ...look, order });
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

  #problems() {
    return distinct(this.reports.flatMap(({ problems }) => problems));
  }

  // `trouble` holds the errors that belong to no card, or that froze the view.
  #look(values, shelves) {
    const look = { ...values, session: this.status.session, bleedMm: this.status.bleed };
    const scale = scaleFor(shelves[0]?.tiles[0], look);
    const loose = this.reports.flatMap(({ problems, broken }) => problems.filter(({ card }) => broken || !card));
    const trouble = distinct(loose.filter(({ severity }) => severity === "error"));
    const tiles = new Map(this.shelves.flatMap((shelf) => shelf.tiles.map((tile) => [tile.key, tile])));
    return { ...look, scale, trouble, tiles, renamed: this.renamed, revision: `${look.session} ${this.reports[0].revision}` };
  }
}

function whyEmpty(shelves, { search, only, sides }, problems) {
  if (!shelves.length) return "There is nothing to show yet.";
  if (search.trim()) return `Nothing here matches “${search.trim()}”.`;
  if (only === "problems" && problems.length) {
    const { place, message } = problems.find(({ severity }) => severity === "error") ?? problems[0];
    return `The game has ${counted(problems.length, "problem")} elsewhere. ${place}: ${message}`;
  }
  return { changed: "Nothing here has changed.", problems: "Nothing here has a problem." }[only] ?? `Nothing here has a ${sides}.`;
}

new Page().start();
