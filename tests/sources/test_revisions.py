import shutil
import subprocess
from pathlib import Path

import pytest

from games import write
from pnpkit import installed, limits
from pnpkit.mechanics.loading import load_game
from pnpkit.problems import CallError, GameError
from pnpkit.sources.revisions import version_of

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")

GAME = "format: 1\ntitle: Moths\ndecks: {spells: {cards: spells.yaml}}\n"


def git(folder, *words, feed=None):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    done = subprocess.run(["git", *settings, *words], cwd=folder, input=feed, check=True, capture_output=True)
    return done.stdout.decode().strip()


def commit(folder, files):
    write(folder, files)
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Change")


@pytest.fixture
def near(tmp_path, monkeypatch):
    """A game in a repository of three commits: none of it, v1.0, and one more card."""
    root = tmp_path / "shelf"
    root.mkdir()
    git(root, "init")
    commit(root, {"notes.txt": "notes", ".gitattributes": "*.png export-ignore"})
    art = {"games/moths/art/blå ögon.png": b"\0\n\xff\n"}
    commit(root, {"games/moths/game.yaml": GAME, "games/moths/spells.yaml": "[{name: Old}]", **art})
    git(root, "tag", "v1.0")
    commit(root, {"games/moths/spells.yaml": "[{name: Old}, {name: New}]"})
    monkeypatch.chdir(root)
    return root / "games/moths/game.yaml"


def refusal(name, near):
    with pytest.raises(CallError) as caught, version_of(name, near):
        pass
    return str(caught.value)


@pytest.mark.parametrize("name", ["HEAD~1", "v1.0", "v1.0:games/moths", "HEAD^:./games/moths/game.yaml"])
def test_a_revision_is_unpacked_into_a_folder_of_the_same_name_and_then_removed(near, name):
    with version_of(name, near) as path:
        game = load_game(path).game
        assert (path.parent / "art/blå ögon.png").read_bytes() == b"\0\n\xff\n"
    assert (game.id, game.decks["spells"].total) == ("moths", 1)
    assert not path.parent.exists()


def test_a_game_or_file_is_given_as_it_is(near):
    with version_of("bluff", None) as path:
        assert path == installed.CONTENT / "bluff/game.yaml"
    with version_of("games/moths/spells.yaml", near) as path:
        assert path == Path("games/moths/spells.yaml")


@pytest.mark.parametrize("path", ["moths/spells.yaml", "games/moths/spells.yaml"])
def test_a_path_is_from_the_current_folder_or_from_the_top(near, monkeypatch, path):
    monkeypatch.chdir("games")
    with version_of(f"v1.0:{path}", None) as found:
        assert found.read_text() == "[{name: Old}]"


def test_a_game_at_the_top_of_its_repository(near):
    commit(Path(), {"game.yaml": GAME, "spells.yaml": "[{name: Top}]"})
    for name in ("HEAD", "HEAD:."):
        with version_of(name, Path("game.yaml")) as path:
            assert load_game(path).game.id == "shelf"


def test_problems_name_the_revision(near):
    commit(near.parent, {"game.yaml": "decks: ["})
    with pytest.raises(GameError) as caught, version_of("HEAD", near) as path:
        load_game(path)
    assert caught.value.problems[0].where.file == "HEAD:game.yaml"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("v9", "nor has git a revision 'v9'"),
        ("--all", "nor has git a revision '--all'"),
        ("HEAD~2", "has no game at 'games/moths/game.yaml'"),
        ("HEAD:games", "has no game at 'games'"),
        ("HEAD:../elsewhere", "has no game at '../elsewhere'"),
        ("bluf", "did you mean 'bluff'?"),
    ],
)
def test_a_wrong_name_is_explained(near, name, said):
    assert said in refusal(name, near)


def test_a_bare_revision_needs_a_game(near):
    assert "HEAD~1:path/to/game" in refusal("HEAD", None)


def test_no_repository(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    assert "not in a git repository" in refusal("HEAD", write(tmp_path, {"game.yaml": GAME}) / "game.yaml")


def test_no_git(near, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "install git" in refusal("HEAD", near)


def test_a_huge_folder_is_refused(near, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 10)
    assert "check it out" in refusal("HEAD", near)


def test_a_path_that_leaves_the_folder_is_refused(near):
    blob = git(".", "rev-parse", "HEAD:notes.txt")
    inner = git(".", "mktree", feed=f"100644 blob {blob}\tstray\n".encode())
    tree = git(".", "mktree", feed=f"040000 tree {inner}\t..\n100644 blob {blob}\tgame.yaml\n".encode())
    assert "leaves the game's folder" in refusal(git(".", "commit-tree", tree, "-m", "Odd"), Path("game.yaml"))


def test_a_link_works_inside_the_folder_and_is_refused_outside(near, tmp_path):
    write(tmp_path, {"private.yaml": "[{name: Private}]"})
    (near.parent / "inside.yaml").symlink_to("spells.yaml")
    (near.parent / "outside.yaml").symlink_to(tmp_path / "private.yaml")
    commit(near.parent, {"game.yaml": "format: 1\ndecks: {a: {cards: inside.yaml}, b: {cards: outside.yaml}}"})
    with version_of("HEAD", near) as path:
        loaded = load_game(path)
    assert [deck.total for deck in loaded.game.decks.values()] == [2, 0]
    assert [problem.code for problem in loaded.problems] == ["outside"]
