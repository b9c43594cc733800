"""Time whole processes in alternating pairs, and compare them with the targets in docs/speed.md.

`make bench` runs every job, and `make bench ARGS="png help"` runs some.
"""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import fontpkg_fira_sans
import psutil
from decks import write_deck, write_photos
from large_map import write_map

MIB = 1024 * 1024
PNPKIT = str(Path(sys.executable).with_name("pnpkit"))
FONTS = str(Path(fontpkg_fira_sans.__file__).parent)
TYPST = """
import sys, typst
cards, form, fonts = sys.argv[1:]
typst.compile("cards.typ", output="out/{p}.png" if form == "png" else "out/cards.pdf", format=form, ppi=300,
              font_paths=[fonts], ignore_system_fonts=True, sys_inputs={"cards": cards, "form": form})
"""


class Bench:
    def __init__(self, folder, pairs):
        self.folder, self.pairs = folder, pairs
        self.environment = os.environ | {"PNPKIT_SETTINGS": str(folder / "no-settings.json")}
        shutil.copy(Path(__file__).with_name("cards.typ"), folder)

    def deck(self, count, language="en", images=()):
        return write_deck(self.folder / f"{language}-{count}.csv", count, language, images).name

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

    def memory(self, name, ours, other):
        peak = self.mebibytes(other)
        report(name, f"Typst takes {peak:.0f} MiB", self.mebibytes(ours), peak, "MiB")


def report(name, detail, value, most, unit):
    target = "|" if most is None else f"{most:.4g} {unit} | {'ok' if value <= most else 'MISSED'}"
    print(f"| {name} | {value:.3g} {unit} | {target} | {detail} |", flush=True)


def build(*words):
    return [PNPKIT, "build", *words, "-o", "out"]


def typst(cards, form="pdf"):
    return [sys.executable, "-c", TYPST, cards, form, FONTS]


def cards(bench):
    deck = bench.deck(2000)
    bench.compare("2,000 cards, against Typst", build(deck), typst(deck), 2.5)
    bench.compare("the same with one worker", build(deck, "--workers", "1"), typst(deck), None)
    bench.memory("2,000 cards, memory", build(deck), typst(deck))


def large(bench):
    deck = bench.deck(20_000)
    bench.compare("20,000 cards, against our 2,000", build(deck), build(bench.deck(2000)), 11)
    bench.memory("20,000 cards, memory", build(deck), typst(deck))


def png(bench):
    deck = bench.deck(200)
    ours = [PNPKIT, "export", deck, "--to", "png", "-o", "out"]
    bench.compare("200 PNGs, against Typst", ours, typst(deck, "png"), 1.25)


def photos(bench):
    names = write_photos(bench.folder, 500)
    peak = bench.mebibytes(build(bench.deck(500, images=names)))
    pdf = next((bench.folder / "out").rglob("cards.pdf")).read_bytes()
    files = [(bench.folder / name).read_bytes() for name in names]
    mean = statistics.mean(map(len, files)) / 1000
    report("500 photos, memory", f"{mean:.0f} KB each", peak, 400, "MiB")
    report("500 photos, PDF against their files", "", len(pdf) / sum(map(len, files)), 1.05, "×")


def scripts(bench):
    for name, language in (("Arabic", "ar"), ("Japanese", "ja")):
        bench.compare(
            f"2,000 cards in {name}, against Latin", build(bench.deck(2000, language)), build(bench.deck(2000)), 3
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
    for job in (cards, large, png, photos, scripts, kits, hexes, help_page, simulate)
}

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
