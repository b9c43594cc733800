"""Time the preview in Chromium, for docs/preview.md: `python tests/preview/measure.py`."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import time

from playwright.sync_api import sync_playwright

from pnpkit import installed

SAVES = 9
REST_MS = 1500

# Each promise gives the time of the frame in which its change shows.
WATCH = """(selector) => {
  const when = (isDone) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isDone()) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(Date.now() / 1000));
    });
    observer.observe(document.body, {subtree: true, childList: true, attributeFilter: ["data-state"]});
  });
  const [old, status] = [document.querySelector(selector).src, document.getElementById("status")];
  const whole = when(() => status.dataset.state === "drawing").then(() => when(() => status.dataset.state === "live"));
  window.shown = Promise.all([when(() => document.querySelector(selector).src !== old), whole]);
}"""
SWITCH = """async ([name, value]) => {
  const [start, field] = [performance.now(), document.getElementById("settings").elements[name]];
  field.value = value;
  field.dispatchEvent(new Event("input", {bubbles: true}));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return (performance.now() - start) / 1000;
}"""
JUMP = """async (share) => {
  const start = performance.now();
  scrollTo(0, document.body.scrollHeight * share);
  const isInView = ({top, bottom}) => bottom > 0 && top < innerHeight;
  const tiles = [...document.querySelectorAll(".tile")].filter((tile) => isInView(tile.getBoundingClientRect()));
  while (!tiles.every((tile) => tile.querySelector("img"))) await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}"""


@contextmanager
def opened(browser, game, query=""):
    command = [sys.executable, "-m", "pnpkit", "preview", game, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            with browser.new_page(viewport={"width": 1440, "height": 900}) as page:
                page.goto(process.stdout.readline().strip() + query)
                page.wait_for_selector(".tile img")
                yield page
        finally:
            process.terminate()


def report(name, seconds):
    print(f"{name:<36} median {median(seconds):.2f} s, worst {max(seconds):.2f} s", flush=True)


def saves(page, name, file, words, key):
    """Add a number to these words of a file, again and again."""
    text, times = file.read_text(encoding="utf-8"), []
    for number in range(SAVES):
        page.wait_for_timeout(REST_MS)
        page.evaluate(WATCH, f'.tile[data-key="{key}"] img')
        file.write_text(text.replace(words, f"{words} {number}", 1), encoding="utf-8")
        saved = time()
        times.append([moment - saved for moment in page.evaluate("window.shown")])
    report(f"{name}: the edited picture", [picture for picture, _ in times])
    report(f"{name}: the whole game", [whole for _, whole in times])


def repeated(page, script, arguments):
    return [page.wait_for_timeout(REST_MS) or page.evaluate(script, argument) for argument in arguments]


def measure(browser, folder):
    braggart, bluff = (shutil.copytree(installed.CONTENT / name, folder / name) for name in ("braggart", "bluff"))
    with opened(browser, braggart) as page:
        saves(page, "Braggart!", braggart / "judge.yaml", "once stormed", "judge/apprentice")
    with opened(browser, bluff) as page:
        saves(page, "Bluff", bluff / "colours.yaml", "name: Red", "colour/red")
    with opened(browser, bluff, "?tab=board") as page:
        saves(page, "Bluff's board", bluff / "colours.yaml", "name: Red", "board")
    rows = (f"Card {n},{n % 9},Deal {n} damage to each creature and draw {n % 5 + 1} cards.\n" for n in range(2000))
    (cards := folder / "cards.csv").write_text("name,cost,text\n" + "".join(rows))
    with opened(browser, cards) as page:
        saves(page, "2,000 cards", cards, "Deal 1 damage", "cards/card-1")
        switches = ["search", "1234"], ["search", "12"], ["search", ""], ["zoom", "120"], ["zoom", "100"]
        report("2,000 cards: search or zoom", repeated(page, SWITCH, switches))
        report("2,000 cards: a new screenful", repeated(page, JUMP, (0.2, 0.4, 0.6, 0.8, 1)))


if __name__ == "__main__":
    with sync_playwright() as playwright, TemporaryDirectory() as name:
        quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
        measure(playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet), Path(name))
