// Fetch pictures only near the window, and those in view first, so that a long scroll leaves no backlog.

const AT_ONCE = 3;

export class Loader {
  #faces = new WeakMap();
  #near = new Set();
  #loading = 0;
  #observer = new IntersectionObserver((entries) => this.#moved(entries), { rootMargin: "60% 0px" });

  add(face) {
    this.#faces.set(face.element, face);
    this.#observer.observe(face.element);
  }

  remove(face) {
    this.#observer.unobserve(face.element);
    this.#near.delete(face);
  }

  // Call this when faces may want other pictures.
  refresh() {
    for (const face of this.#near) face.drawGuides();
    this.#pump();
  }

  #moved(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.#near.add(this.#faces.get(target));
      else this.#near.delete(this.#faces.get(target));
    }
    this.refresh();
  }

  #pump() {
    const waiting = [...this.#near].filter((face) => face.isWaiting).map((face) => [distance(face.element), face]);
    waiting.sort(([one], [other]) => one - other);
    for (const [, face] of waiting.slice(0, AT_ONCE - this.#loading)) {
      this.#loading += 1;
      face.load().finally(() => {
        this.#loading -= 1;
        this.#pump();
      });
    }
  }
}

function distance(element) {
  if (element.closest("dialog")) return -1;
  const { top, bottom } = element.getBoundingClientRect();
  return bottom < 0 ? innerHeight - top : Math.max(0, top);
}
