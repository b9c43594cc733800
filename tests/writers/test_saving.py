import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event

import pytest
from filelock import FileLock, Timeout

from games import write
from pnpkit.kit.manifest_files import written_before
from pnpkit.writers.saving import replace_files


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def kit(build, tmp_path):
    """A kit whose cards have changed since."""
    write(tmp_path, {"cards.csv": "name\nLamp\n"})
    folder = build("cards.csv", "--box", "all").folder
    write(tmp_path, {"cards.csv": "name\nNet\n", folder / "notes.pdf": "mine"})
    return folder


def test_a_rebuild_removes_only_what_pnpkit_wrote(kit, build):
    build("cards.csv")
    assert sorted(path.name for path in kit.glob("[!.]*")) == ["cards.pdf", "manifest.json", "notes.pdf"]


def test_a_manifest_cannot_have_other_files_removed(kit, build, tmp_path):
    (kit / "manifest.json").write_text('{"files": ["../../../cards.csv"]}')
    build("cards.csv")
    assert (tmp_path / "cards.csv").exists()


def test_a_partial_build_leaves_the_full_kit(kit, build, tmp_path):
    before = contents(kit)
    write(tmp_path, {"cards.csv": "name\nNet\nJar\n"})
    partial = build("cards.csv", "--card", "Jar")
    assert (partial.folder.name, [place["id"] for place in partial.placed()]) == ("en-a4-partial", ["jar"])
    assert contents(kit) == before


@pytest.mark.parametrize(
    ("step", "failure", "said"),
    [
        ("open", OSError(errno.ENOSPC, "No space left on device"), "free some space"),
        ("replace", PermissionError(errno.EACCES, "Permission denied"), "close any program"),
        ("open", MemoryError(), "error[memory]"),
        ("replace", OSError(errno.ENOMEM, "Cannot allocate memory"), "error[memory]"),
        ("open", KeyboardInterrupt(), "Aborted"),
        ("replace", KeyboardInterrupt(), "Aborted"),
    ],
)
@pytest.mark.parametrize("failing_call", [1, 2, 3])
def test_a_failure_at_any_step_leaves_the_last_kit_whole(kit, run, monkeypatch, step, failure, said, failing_call):
    before, real, calls = contents(kit), getattr(Path, step), []

    def faulty(*arguments, **more):
        if step == "open" and arguments[1:] != ("wb",):
            return real(*arguments, **more)
        calls.append(arguments)
        if len(calls) == failing_call:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(Path, step, faulty)
    result = run("build", "cards.csv")
    assert (result.exit_code, said in result.stderr) == (1, True)
    assert contents(kit) == before


def test_an_output_folder_that_is_a_file_gets_a_plain_message(kit, run):
    result = run("build", "cards.csv", "-o", "cards.csv")
    assert (result.exit_code, "can't write here" in result.stderr) == (1, True)


def test_a_users_file_in_the_way_is_kept(kit, build):
    build("cards.csv")
    (kit / "box.pdf").write_text("mine")
    build("cards.csv", "--box", "all")
    assert [(path.name, path.read_text()) for path in kit.glob("*.bak")] == [("box.pdf.bak", "mine")]


def test_a_second_export_keeps_no_copies(kit, run, tmp_path):
    assert [run("export", "cards.csv", "--to", "svg").exit_code for _ in range(2)] == [0, 0]
    assert list(tmp_path.rglob("*.bak")) == []


def test_two_builds_into_one_folder_leave_the_later_kit_whole(tmp_path):
    folder, first_is_writing, first_may_finish = tmp_path / "kit", Event(), Event()

    def first_files():
        yield "box.pdf", b"first"
        first_is_writing.set()
        first_may_finish.wait(10)
        yield "cards.pdf", b"first"
        yield "manifest.json", b'{"files": ["box.pdf", "cards.pdf", "manifest.json"]}'

    second_files = {"cards.pdf": b"second", "manifest.json": b"{}"}
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(replace_files, folder, first_files(), written_before(folder / "manifest.json"))
        assert first_is_writing.wait(10)
        second = pool.submit(replace_files, folder, second_files.items(), written_before(folder / "manifest.json"))
        wait([second], 0.2)
        first_may_finish.set()
        first.result(), second.result()
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == second_files


def test_a_build_that_waited_for_one_that_failed_makes_the_folder_again(tmp_path):
    folder = tmp_path / "game" / "kit"
    with ThreadPoolExecutor(1) as pool:
        waiting = []

        def failing_files():
            yield "cards.pdf", b"first"
            waiting.append(pool.submit(replace_files, folder, [("cards.pdf", b"second")]))
            wait(waiting, 0.2)
            raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            replace_files(folder, failing_files())
        waiting[0].result()
    assert contents(folder) == {Path("cards.pdf"): b"second"}


def test_the_staging_of_a_build_that_died_is_cleared(tmp_path):
    program = """
import os, pathlib
from pnpkit.writers.saving import replace_files
def files():
    yield "cards.pdf", b"dead"
    os._exit(9)
replace_files(pathlib.Path("kit"), files())
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=False).returncode == 9
    assert list(contents(tmp_path / "kit").values()) == [b"dead"]
    replace_files(tmp_path / "kit", [("cards.pdf", b"new")])
    assert [path.name for path in (tmp_path / "kit").iterdir()] == ["cards.pdf"]


def test_where_a_folder_cannot_be_locked_a_file_is(tmp_path, monkeypatch):
    real_open = os.open

    def as_on_windows(path, *arguments, **keywords):
        if path == tmp_path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *arguments, **keywords)

    def files():
        with pytest.raises(Timeout):
            FileLock(tmp_path / ".pnpkit-lock", timeout=0).acquire()
        yield "cards.pdf", b"new"

    monkeypatch.setattr(os, "open", as_on_windows)
    replace_files(tmp_path, files())
    assert (tmp_path / "cards.pdf").read_bytes() == b"new"


def test_files_are_staged_in_a_folder_with_ordinary_permissions(tmp_path):
    """On Windows they take their permissions from it, and keep them."""
    (ordinary := tmp_path / "ordinary").mkdir()

    def files():
        [stage] = (tmp_path / "kit").glob(".pnpkit-partial-*")
        yield "mode", str(stage.stat().st_mode).encode()

    replace_files(tmp_path / "kit", files())
    assert int((tmp_path / "kit/mode").read_text()) == ordinary.stat().st_mode
