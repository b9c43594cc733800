"""What the computer can do to a run: odd file names, full disks, too little memory and Ctrl-C."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest

from games import write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, and file names of any bytes")

LATIN_1_NAME = os.fsdecode(b"B\xe4r")
CARDS = "name\nOwl\n"


def started(folder, *words, first="", **streams):
    """Run pnpkit in a process of its own, after the Python in `first`."""
    program = f"{first}\nfrom pnpkit.__main__ import run\nrun()"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-c", program, *words], cwd=folder, text=True, check=False, **streams)


def test_a_name_that_is_not_utf_8_gives_a_legible_title(build, tmp_path):
    write(tmp_path, {f"{LATIN_1_NAME}.csv": CARDS})
    folder = build(f"{LATIN_1_NAME}.csv", "--box", "all", "-o", LATIN_1_NAME, expected=["file-name"]).folder
    box = pypdf.PdfReader(folder / "box.pdf")
    assert (box.metadata.title, "Bär" in box.pages[0].extract_text()) == ("Bär", True)
    assert json.loads((folder / "manifest.json").read_text())["title"] == "Bär"


def test_a_game_with_a_title_is_not_warned_of_its_folders_name(run, build, tmp_path):
    write(tmp_path, {f"{LATIN_1_NAME}.csv": CARDS})
    assert run("new", LATIN_1_NAME, "--from", f"{LATIN_1_NAME}.csv").exit_code == 0
    assert [path.name for path in (tmp_path / LATIN_1_NAME).glob("*.csv")] == ["Bär.csv"]
    assert build(LATIN_1_NAME).words() == "Owl"


@pytest.mark.parametrize(
    ("words", "written"),
    [
        (["export", "--to", "tts"], "output/*/*/b*.json"),
        (["translate", "de"], "**/de.po"),
        (["diff", "other.csv", "--html", "diff.html"], "diff.html"),
    ],
)
def test_other_files_name_it_legibly(run, tmp_path, words, written):
    write(tmp_path, {f"{LATIN_1_NAME}.csv": CARDS, "other.csv": "name\nBat\n"})
    assert run(words[0], f"{LATIN_1_NAME}.csv", *words[1:]).exit_code == 0
    assert "Bär" in next(tmp_path.glob(written)).read_text()


def test_a_message_shows_the_stray_byte(run):
    assert r"'B\xe4r'" in run("build", LATIN_1_NAME).stderr


@pytest.mark.parametrize("words", [["--help"], ["show", "cards.csv"], ["show", "cards.csv", "--format", "json"]])
def test_a_full_standard_output_gets_one_plain_message(tmp_path, words):
    write(tmp_path, {"cards.csv": CARDS})
    with Path("/dev/full").open("w") as full:
        result = started(tmp_path, *words, stdout=full)
    assert (result.returncode, result.stderr.count("error[unwritable]: can't write the command's")) == (1, 1)
    assert "Error" not in result.stderr


def test_a_full_standard_error_leaves_the_exit_code(tmp_path):
    with Path("/dev/full").open("w") as full:
        assert started(tmp_path, "--help", stdout=full, stderr=full).returncode == 1


def test_a_closed_standard_output_is_no_failure(tmp_path):
    write(tmp_path, {"cards.csv": CARDS})
    result = started(tmp_path, "show", "cards.csv", "--template", "basic", preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, "")


def test_a_pipe_that_nobody_reads_ends_quietly(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    result = started(tmp_path, "--help", stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (1, "")


@pytest.mark.parametrize("module", ["click", "pnpkit.cli.report", "yaml"])
@pytest.mark.parametrize("raised", ["raise", "raise ImportError from None"])
def test_ctrl_c_during_an_import(tmp_path, module, raised):
    first = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            {raised}
sys.addaudithook(interrupt)
"""
    result = started(tmp_path, "build", "bluff", first=first)
    assert (result.returncode, result.stderr.strip()) == (1, "Aborted!")


def test_a_worker_that_runs_out_of_memory_leaves_its_cards_to_the_main_process(tmp_path):
    write(tmp_path, {"cards.csv": "name\n" + "".join(f"Owl {number}\n" for number in range(520))})
    first = """
import multiprocessing.connection, pathlib
def send(*arguments):
    pathlib.Path("starved").touch()
    raise MemoryError
multiprocessing.connection.Connection.send_bytes = send
"""
    result = started(tmp_path, "build", "cards.csv", "--workers", "2", first=first)
    assert (result.returncode, result.stderr, (tmp_path / "starved").exists()) == (0, "", True)
    assert "520 cards" in result.stdout


def test_a_lack_of_memory_is_a_problem_in_json_and_a_bug_is_not(run, tmp_path, monkeypatch):
    write(tmp_path, {"cards.csv": CARDS})
    monkeypatch.setattr("pnpkit.writers.saving.chunks_of", lambda *_: bytearray(2**62))
    result = run("build", "cards.csv", "--format", "json")
    assert (result.exit_code, [problem["code"] for problem in json.loads(result.stdout)["problems"]]) == (1, ["memory"])
    monkeypatch.setattr("pnpkit.writers.saving.chunks_of", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run("build", "cards.csv")
