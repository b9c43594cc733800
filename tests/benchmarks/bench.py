"""Time whole processes in alternating pairs, and compare them with the targets in docs/speed.md.

`make bench` runs every job, and `make bench ARGS="png help"` runs some.
"""

import argparse
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path

import fontpkg_fira_sans
import psutil
from decks import ICONS, write_deck, write_paintings, write_photos, write_styled_deck
from large_map import write_map
from preview_edits import preview

MIB = 1024 * 1024
PNPKIT = str(Path(sys.executable).with_name("pnpkit"))
HERE = Path(__file__).parent
FONTS = str(Path(fontpkg_fira_sans.__file__).parent)
TYPST = """
import sys, typst
template, cards, form, fonts = sys.argv[1:]
typst.compile(template, output="out/{p}.png" if form == "png" else "out/cards.pdf", format=form, ppi=300,
              font_paths=[fonts], ignore_system_fonts=True, sys_inputs={"cards": cards, "form": form})
"""


class Bench:
    def __init__(self, folder, pairs):
        self.folder, self.pairs = folder, pairs
        self.environment = os.environ | {"PNPKIT_SETTINGS": str(folder / "no-settings.json")}
        for template in HERE.glob("*.typ"):
            shutil.copy(template, folder)
        for icon in ICONS:
            shutil.copy(HERE.parents[1] / "templates" / "shared" / "icons" / f"{icon}.svg", folder)

    def deck(self, count, language="en", images=()):
        return write_deck(self.folder / f"{language}-{count}.csv", count, language, images).name

    def game(self, deck, template, *, rules=False):
        """A game of one deck, in one of the templates beside this file. With rules, it has a kit.pdf too."""
        (self.folder / "templates").mkdir(exist_ok=True)
        shutil.copy(HERE / f"{template}.yaml", self.folder / "templates")
        (self.folder / "rules.md").write_text("Deal five cards each.")
        decks = f"decks:\n  cards: {{cards: {deck}, template: {template}}}\n"
        (self.folder / "game.yaml").write_text(decks + ("rules: rules.md\n" if rules else ""))
        return "game.yaml"

    def start(self, command):
        """Each run begins with no output of an earlier one."""
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        (self.folder / "out").mkdir()
        began = time.perf_counter()
        return began, psutil.Popen(command, cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL)

    def seconds(self, command):
        began, process = self.start(command)
        # Popen's own wait blocks, where psutil's polls.
        if os.waitpid(process.pid, 0)[1]:
            sys.exit(f"failed: {command}")
        return time.perf_counter() - began

    def mebibytes(self, command):
        """The peak of the resident memory of a process and its workers together, in a run of its own."""
        _, process = self.start(command)
        peak = 0
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children(recursive=True))))
            time.sleep(0.005)
        return peak / MIB

    def compare(self, name, ours, other, most):
        times = [(self.seconds(ours), self.seconds(other)) for _ in range(self.pairs)]
        ratio = statistics.median(a / b for a, b in times)
        first, second = (statistics.median(side) for side in zip(*times, strict=True))
        report(name, f"{first:.2f} s against {second:.2f} s", ratio, most, "×")

    def memory(self, name, ours, other, share=1):
        peak = self.mebibytes(other)
        report(name, f"Typst takes {peak:.0f} MiB", self.mebibytes(ours), peak * share, "MiB")


def report(name, detail, value, most, unit):
    target = "|" if most is None else f"{most:.4g} {unit} | {'ok' if value <= most else 'MISSED'}"
    print(f"| {name} | {value:.3g} {unit} | {target} | {detail} |", flush=True)


def build(*words):
    return [PNPKIT, "build", *words, "-o", "out"]


def basic(deck, *words):
    return build(deck, "--template", "basic", *words)


def typst(cards, form="pdf", template="cards"):
    return [sys.executable, "-c", TYPST, f"{template}.typ", cards, form, FONTS]


def cards(bench):
    deck = bench.deck(2000)
    bench.compare("2,000 cards, against Typst", basic(deck), typst(deck), 1.25)
    bench.compare("the same with one worker", basic(deck, "--workers", "1"), typst(deck), None)
    bench.compare("the same in the default layout", build(deck), typst(deck), None)
    bench.memory("2,000 cards, memory", basic(deck), typst(deck))


def styled(bench):
    deck = write_styled_deck(bench.folder / "styled.csv", 2000).name
    ours = build(bench.game(deck, "styled"))
    bench.compare("2,000 styled cards, against Typst", ours, typst(deck, template="styled"), 1.5)


def large(bench):
    deck = bench.deck(20_000)
    bench.compare("20,000 cards, against our 2,000", basic(deck), basic(bench.deck(2000)), 11)
    bench.memory("20,000 cards, memory", basic(deck), typst(deck), share=1 / 4)


def png(bench):
    deck = bench.deck(200)
    ours = [PNPKIT, "export", deck, "--template", "basic", "--to", "png", "-o", "out"]
    bench.compare("200 PNGs, against Typst", ours, typst(deck, "png"), 0.6)


def painted(bench):
    deck = bench.deck(36, images=write_paintings(bench.folder, 36, "png"))
    ours = build(bench.game(deck, "painted"))
    bench.compare("36 painted cards, against Typst", ours, typst(deck, template="painted"), 0.6)
    report("36 painted cards, memory", "", bench.mebibytes(ours), 400, "MiB")


def gallery(bench):
    for suffix in ("png", "jpg"):
        names = write_paintings(bench.folder, 300, suffix)
        mean = statistics.mean((bench.folder / name).stat().st_size for name in names) / 1e6
        began = time.perf_counter()
        peak = bench.mebibytes(build(bench.game(bench.deck(300, images=names), "painted", rules=True)))
        pdf = next((bench.folder / "out").rglob("kit.pdf")).stat().st_size / 1e6
        detail = f"{mean:.1f} MB each, {time.perf_counter() - began:.0f} s, and a kit.pdf of {pdf:.0f} MB"
        report(f"300 painted cards from {suffix} files, memory", detail, peak, 500, "MiB")
        for name in names:
            (bench.folder / name).unlink()


def pile(bench):
    (bench.folder / "templates").mkdir(exist_ok=True)
    element = {"for": "n in range(2000)", "text": "Word {{ n }}", "x": "{{ 5 + n % 7 }}", "y": "{{ 5 + n % 11 }}"}
    (bench.folder / "templates" / "pile.yaml").write_text(json.dumps([element]))
    (bench.folder / "game.yaml").write_text("decks: {cards: {cards: [{name: Pile}], template: pile}}")
    report("2,000 overlapping texts, memory", "", bench.mebibytes(build("game.yaml", "--draft")), 200, "MiB")


def photos(bench):
    names = write_photos(bench.folder, 500)
    peak = bench.mebibytes(basic(bench.deck(500, images=names)))
    pdf = next((bench.folder / "out").rglob("cards.pdf")).read_bytes()
    files = [(bench.folder / name).read_bytes() for name in names]
    mean = statistics.mean(map(len, files)) / 1000
    report("500 photos, memory", f"{mean:.0f} KB each", peak, 400, "MiB")
    report("500 photos, PDF against their files", "", len(pdf) / sum(map(len, files)), 1.05, "×")


def scripts(bench):
    for name, language in (("Arabic", "ar"), ("Japanese", "ja")):
        bench.compare(
            f"2,000 cards in {name}, against Latin", basic(bench.deck(2000, language)), basic(bench.deck(2000)), 3
        )


def kits(bench):
    bench.compare("Both kits, against Typst's 2,000 cards", build("bluff", "braggart"), typst(bench.deck(2000)), 6)
    bench.seconds(build("bluff", "braggart"))
    largest = max(path.stat().st_size for path in (bench.folder / "out").rglob("kit.pdf"))
    report("The larger kit.pdf", "", largest / 1e6, 2, "MB")


def hexes(bench):
    command = build(write_map(bench.folder / "front").name)
    report("80 × 60 hexes", "", statistics.median(bench.seconds(command) for _ in range(bench.pairs)), 6, "s")
    report("80 × 60 hexes, memory", "", bench.mebibytes(command), 400, "MiB")


def help_page(bench):
    bench.compare("--help, against importing click", [PNPKIT, "--help"], [sys.executable, "-c", "import click"], 2)


def simulate(bench):
    command = [PNPKIT, "simulate", "bluff", "--players", "4", "--games", "10000"]
    report("10,000 games of Bluff", "", statistics.median(bench.seconds(command) for _ in range(bench.pairs)), 5, "s")


JOBS = {
    job.__name__.removesuffix("_page"): job
    for job in (cards, styled, large, png, painted, gallery, pile, photos, scripts, kits, hexes, help_page, simulate)
} | {"preview": partial(preview, build=build, report=report)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=", ".join(JOBS))
    parser.add_argument("--pairs", type=int, default=7)
    arguments = parser.parse_args()
    if unknown := set(arguments.jobs) - set(JOBS):
        parser.error(f"there is no job {', '.join(unknown)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, typst {version('typst')}")
    print("| Job | Result | At most | | Medians |\n|---|--:|--:|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for job in arguments.jobs or JOBS:
            JOBS[job](Bench(Path(scratch), arguments.pairs))
