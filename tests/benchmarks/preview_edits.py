"""Time the preview's server from a one-card edit until it has answered all that its page asks."""

import json
import shutil
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from statistics import median
from urllib.parse import urlsplit

from pnpkit import installed

REST_S = 0.5


def preview(bench, build, report):
    braggart = shutil.copytree(installed.CONTENT / "braggart", bench.folder / "my-braggart")
    # In a folder of its own, where the builds' output does not come and go.
    (deck := bench.folder / "deck/cards.csv").parent.mkdir()
    deck.write_text(
        (bench.folder / bench.deck(2000)).read_text(encoding="utf-8") + "Probe,Spell,Draw one card and rest.\n",
        encoding="utf-8",
    )
    for name, game, *edit in (
        ("Braggart!", braggart, braggart / "judge.yaml", "once stormed", "judge/apprentice"),
        ("2,000 cards", deck, deck, "Draw one card", "cards/probe"),
    ):
        edits = seconds_per_edit(game, *edit, bench.pairs, bench.environment)
        times = [(seconds, bench.seconds(build(str(game)))) for seconds in edits]
        ours, whole = (median(side) for side in zip(*times, strict=True))
        detail, ratio = f"{ours:.2f} s against {whole:.2f} s", median(edit / built for edit, built in times)
        report(f"A one-card edit in the preview of {name}, against a build", detail, ratio, 1 / 3, "×")


def seconds_per_edit(game, file, words, key, edits, environment):
    """Each edit adds a number to these words of the card `key`. It yields while the server is at rest."""
    command = [sys.executable, "-m", "pnpkit", "preview", str(game), "--port", "0", "--no-open"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            port, text = urlsplit(server.stdout.readline().decode().strip()).port, file.read_text(encoding="utf-8")
            revision = json.loads(_get(port, "/view"))["revision"]
            for number in range(edits):
                time.sleep(REST_S)
                file.write_text(text.replace(words, f"{words} {number}", 1), encoding="utf-8")
                began = time.perf_counter()
                if not json.loads(_get(port, f"/status?after={revision}"))["onlyCards"]:
                    _get(port, f"/glance?card={key}")
                view = json.loads(_get(port, "/view"))
                [tile] = (tile for shelf in view["sight"]["shelves"] for tile in shelf["tiles"] if tile["key"] == key)
                _get(port, f"/pictures/{tile['faces'][0]['picture']}.png?pixels=512")
                seconds, revision = time.perf_counter() - began, view["revision"]
                if not tile["mark"]:
                    sys.exit(f"the preview did not mark {key}")
                yield seconds
        finally:
            server.terminate()


def _get(port, address):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", address)
        return connection.getresponse().read()
