import os
import re
import subprocess
import sys
from collections import defaultdict

import pytest
from click.shell_completion import ShellComplete
from click.testing import CliRunner

from games import write
from pnpkit.cli import COMMANDS, main, progress

NAMES = [name for name, _ in COMMANDS]


def python(*words, **environment):
    return subprocess.run([sys.executable, *words], env=os.environ | environment, capture_output=True, text=True)


@pytest.mark.parametrize("name", NAMES)
def test_each_help_has_an_example(run, name):
    assert f"  pnpkit {name} " in run(name, "--help").stdout.partition("Example")[2]


def test_a_flag_means_the_same_on_every_command():
    meanings = defaultdict(set)
    for name in NAMES:
        for option in main.get_command(None, name).params:
            if option.opts[0] not in ("--lang", "--seed") and option.param_type_name == "option":
                meanings[option.opts[0]].add((option.help.partition("Default:")[0], option.multiple))
    assert {flag: found for flag, found in meanings.items() if len(found) > 1} == {}


def test_the_first_help_imports_no_stage():
    imported = python("-X", "importtime", "-m", "pnpkit", "--help").stderr
    modules = {line.split()[-1] for line in imported.splitlines() if "pnpkit" in line}
    assert modules == {"pnpkit", "pnpkit.cli", "pnpkit.cli.failures", "pnpkit.problems"}


@pytest.mark.parametrize(
    ("words", "typed", "offered"),
    [
        ([], "bu", "build"),
        (["build"], "blu", "bluff"),
        (["build", "--layout"], "g", "gutterfold"),
        (["check"], "--st", "--strict"),
    ],
)
def test_completion(run, words, typed, offered):
    completions = ShellComplete(main, {}, "pnpkit", "_PNPKIT_COMPLETE").get_completions(words, typed)
    assert [item.value for item in completions] == [offered]


def test_the_shell_can_load_completion():
    assert "_pnpkit_completion" in python("-m", "pnpkit", _PNPKIT_COMPLETE="zsh_source").stdout


@pytest.mark.parametrize(
    "words",
    [
        "nope",
        "--paper a44",
        "--deck nope",
        "--card nope",
        "--without nope",
        "--bleed -1",
        "--back-offset 1",
        "--since nope",
    ],
)
def test_a_wrong_call_exits_2_and_writes_nothing(run, tmp_path, words):
    write(tmp_path, {"cards.csv": "name\nLamp\n"})
    assert run("build", "cards.csv", *words.split()).exit_code == 2
    assert not (tmp_path / "output").exists()


def test_a_build_ends_with_its_files_and_sheets_and_is_quiet_in_a_pipe(run, tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    write(tmp_path, {"game.yaml": "decks: {d: {cards: [{name: Lamp, count: 10}], back: plain}}"})
    result = run("build", "--flip", "short")
    assert "10 cards on 2 sheets, two-sided, short edge" in result.stdout
    assert "Print 2 sheets of A4 at actual size" in result.stdout
    assert result.stderr == ""


def test_long_work_shows_a_bar_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    with progress.progress() as step:
        step("Drawing", 3, 4)
    assert "3/4" in capsys.readouterr().err


@pytest.mark.parametrize("name", NAMES)
def test_help_lists_each_option_once_in_short_sections(name):
    page = CliRunner().invoke(main, [name, "-h"]).output
    sections = [re.findall(r"^  (?:-\w, )?(--[\w-]+)", part, re.MULTILINE) for part in page.split("\n\n")]
    options = [flag for option in main.get_command(None, name).params for flag in option.opts if flag.startswith("--")]
    assert sorted(flag for section in sections for flag in section) == sorted([*options, "--help"])
    assert max(map(len, sections)) <= 12
