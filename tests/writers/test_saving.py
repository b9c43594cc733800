import errno
from pathlib import Path

import pytest

from games import write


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
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), "free some space"),
        ("replace", PermissionError(errno.EACCES, "Permission denied"), "close any program"),
        ("write_bytes", KeyboardInterrupt(), "Aborted"),
        ("replace", KeyboardInterrupt(), "Aborted"),
    ],
)
@pytest.mark.parametrize("failing_call", [1, 2, 3])
def test_a_failure_at_any_step_leaves_the_last_kit_whole(kit, run, monkeypatch, step, failure, said, failing_call):
    before, real, calls = contents(kit), getattr(Path, step), []

    def faulty(*arguments):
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
