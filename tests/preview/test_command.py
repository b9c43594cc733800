"""`pnpkit preview` as a command: its options, its port and its ending."""

import http.client
import json
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from games import edit, write

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and scripts")


def test_it_prints_its_address(preview, moths):
    server = preview(moths)
    assert server.url == f"http://127.0.0.1:{server.port}/"
    assert b"<title>pnpkit preview</title>" in server.body("/")


def test_help_has_examples(run):
    assert "pnpkit preview cards.xlsx" in run("preview", "--help").output


def test_a_taken_port_is_a_plain_message(run, moths):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", moths, "--port", port, "--no-open")
    assert result.exit_code == 2
    assert f"can't listen on port {port}: it is in use" in result.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--lang", "fr"), "no 'fr' translation"),
        (("--deck", "spels"), "did you mean 'spells'?"),
        (("--without", "adult"), "there is no tag 'adult'"),
        (("--paper", "a4,letter"), "one paper at a time"),
        (("--bleed", "40"), "the bleed must be a number from 0 to 10 mm"),
    ],
)
def test_a_wrong_call_starts_nothing(run, moths, words, message):
    result = run("preview", moths, "--port", 0, "--no-open", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_options_and_saved_settings_mean_what_they_do_to_build(preview, run, moths, tmp_path):
    assert run("build", moths, "--paper", "letter", "--save").exit_code == 0
    words = moths, "--bleed", 2, "--layout", "fronts", "--low-ink", "--size", "tarot", "--lang", "pseudo"
    assert run("build", *words).exit_code == 0
    built = tmp_path / "output/moths/pseudo-letter"
    assert preview(*words).unzipped("/kit.zip") == {
        f"moths-pseudo-letter-low-ink/{name}": (built / name).read_bytes() for name in ("cards.pdf", "manifest.json")
    }


@posix_only
@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly_while_a_page_waits_and_a_game_is_drawn(preview, moths, sign):
    server = preview(moths)
    rows = "".join(f"c{n},Card {n},Draw {n} cards.,#cc3311,1\n" for n in range(5000))
    server.notices(lambda: edit(moths / "spells.csv", "glow,", rows + "glow,"))
    revision = json.loads(server.body("/status"))["revision"]
    waiting, drawing = (http.client.HTTPConnection("127.0.0.1", server.port) for _ in range(2))
    with closing(waiting), closing(drawing):
        waiting.request("GET", f"/status?after={revision}")
        drawing.request("GET", "/view")
        server.body("/status")
        server.process.send_signal(sign)
        assert server.process.wait(60) == 0
        assert waiting.getresponse().status == 200
    assert server.stderr.splitlines() == ["The page redraws at each save. Press Ctrl-C to stop."]


@posix_only
def test_it_opens_the_browser(moths, tmp_path, monkeypatch):
    browser = write(tmp_path, {"browser": '#!/bin/sh\necho "opened $1"\n'}) / "browser"
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("PNPKIT_SETTINGS", str(tmp_path / ".settings.yaml"))
    command = [sys.executable, "-m", "pnpkit", "preview", moths, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline()
            assert process.stdout.readline() == f"opened {address}"
        finally:
            process.kill()
