// Keep the reader's place: the same card at the same height, whatever comes and goes above it.

export class Place {
  #anchors = new Map();
  #tab = null;
  #leftAt = 0;

  constructor(gallery) {
    this.gallery = gallery;
  }

  // Unless the reader has scrolled, the old anchor stands, so a card that vanishes mid-save is found again.
  keptDuring(tab, change) {
    if (this.#tab && scrollY !== this.#leftAt) this.#anchors.set(this.#tab, this.#anchor());
    change();
    const anchor = this.#anchors.get(tab);
    const element = anchor && this.gallery.elementOf(anchor.key);
    if (element) scrollBy(0, element.getBoundingClientRect().top - anchor.top);
    else if (tab !== this.#tab) scrollTo(0, 0);
    [this.#tab, this.#leftAt] = [tab, scrollY];
  }

  // Another search or filter gives another list, which is read from its start.
  forget() {
    this.#anchors.clear();
    scrollTo(0, 0);
    this.#leftAt = 0;
  }

  #anchor() {
    const element = scrollY > 0 && this.gallery.elements.find((one) => one.getBoundingClientRect().bottom > 100);
    return element ? { key: element.dataset.key, top: element.getBoundingClientRect().top } : null;
  }
}
