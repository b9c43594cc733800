"""What a pull does to the game's files."""

import json
import time
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from games import edit, write
from pnpkit import limits

OLD = "name,count,cost,text\nLamp,1,1,Draws moths\nNet,4,2,Takes one\nJar,1,0,Holds three\n"
NEW = "name,count,cost,text\nLamp,1,1,Draws moths\nNet,6,3,Takes one\nCandle,1,1,Burns\n"
FILE = Path("g/cards.csv")


@pytest.fixture
def pull(run, server, tmp_path):
    """The game `g`, whose source holds OLD until a test serves something else."""
    write(tmp_path, {"g/game.yaml": f"decks:\n  cards:\n    cards: cards.csv\n    source: {server.link}/sheet\n"})
    server.serve("/sheet", OLD)
    return lambda *words: run("pull", "g", "--allow-host", "127.0.0.1", *words)


def files():
    return {path.name: path.read_bytes() for path in Path("g").iterdir()}


def test_a_pull_says_what_changed_as_the_docs_show_and_a_build_asks_for_nothing(pull, server, build):
    assert pull().output == f"{FILE} (cards): 3 cards, downloaded.\n"
    assert "none changed" in pull().output
    server.serve("/sheet", NEW)
    said = pull().output.replace(str(FILE), "moths/cards.csv")
    assert f"```text\n{said}```" in (Path(__file__).parents[3] / "docs/shared-sheets.md").read_text(encoding="utf-8")
    assert set(files()) == {"game.yaml", "cards.csv", ".pnpkit-pulled.json"}
    assert ("Burns" in build("g").words(id="candle"), len(server.asked)) == (True, 3)


@pytest.mark.parametrize(
    ("old", "new", "fields", "reordered"),
    [
        ("name,text\nA,x\nB,y\n", "name,text\nB,y\nA,x\n", [], True),
        ("name,text\nA,x\nB,y\n", "name,text\nC,x\nB,y\n", [("name", "A", "C")], False),
        ("name,text\nA,m\nA,n\n", "name,text\nA,z\nA,n\n", [("text", "m", "z")], False),
        ("id,name\na,A\n", "id,name\nb,A\n", [("id", "a", "b")], False),
        ("name\nA\n", "name,name:de,tags\nA,Ä,promo\n", [("name:de", "", "Ä"), ("tags", "", "promo")], False),
    ],
)
def test_cards_are_compared_by_what_they_say(pull, server, old, new, fields, reordered):
    FILE.write_text(old, encoding="utf-8")
    server.serve("/sheet", new)
    changes = json.loads(pull("--format", "json").stdout)["files"][0]["decks"][0]["changes"]
    assert [tuple(field.values()) for card in changes["changed"] for field in card["fields"]] == fields
    assert (changes["added"], changes["removed"], changes["reordered"]) == ([], [], reordered)


def test_a_first_pull_keeps_a_copy_and_replaces_no_other_copy(pull):
    write(Path("g"), {"cards.csv": NEW, "cards.csv.bak": "older"})
    assert "kept as cards.csv.1.bak" in pull().output
    assert [Path(f"{FILE}{end}").read_text() for end in ("", ".bak", ".1.bak")] == [OLD, "older", NEW]


def test_local_edits_stop_a_pull_and_force_keeps_them_in_a_copy(pull, server):
    pull()
    edit(FILE, "Draws moths", "My own words")
    server.serve("/sheet", NEW)
    before, result = files(), pull()
    assert (result.exit_code, "edited since the last pull" in result.stderr, files()) == (1, True, before)
    assert pull("--force").exit_code == 0
    assert (FILE.read_text(), files()["cards.csv.bak"]) == (NEW, before["cards.csv"])


@pytest.mark.parametrize("local", [OLD.replace("\n", "\r\n"), NEW, None])
def test_new_line_ends_the_sheets_own_edits_and_a_deleted_file_are_no_local_edits(pull, server, local):
    pull()
    FILE.write_bytes(local.encode()) if local else FILE.unlink()
    server.serve("/sheet", NEW)
    assert (pull().exit_code, FILE.read_text(), "cards.csv.bak" in files()) == (0, NEW, False)


def test_a_spoilt_record_makes_the_next_pull_a_first_one(pull, server):
    pull()
    Path("g/.pnpkit-pulled.json").write_text("<<<<<<< HEAD")
    server.serve("/sheet", NEW)
    assert (pull().exit_code, files()["cards.csv.bak"]) == (0, OLD.encode())


def raw(*pieces, pause=0):
    def answer(stream):
        with suppress(ConnectionError):
            for piece in pieces:
                stream.write(piece)
                time.sleep(pause)

    return answer


OK = b"HTTP/1.1 200 OK\r\n"
BAD_ANSWERS = {
    "sign-in page": ((200, {"Content-Type": "text/html"}, b"Please sign in\nfirst"), "sign-in"),
    "mislabelled page": ((200, {}, b"\n<!DOCTYPE html><title>Sign in</title>"), "sign-in"),
    "401": ((401, {}, b""), "sign-in"),
    "404": ((404, {}, b""), "no such sheet"),
    "503": ((503, {}, NEW.encode()), "status 503"),
    "part": ((206, {}, NEW.encode()), "status 206"),
    "loop": ((302, {"Location": "/sheet"}, b""), "round and round"),
    "empty": ((200, {}, b""), "is empty"),
    "header only": ((200, {}, b"name,text\n"), "no cards"),
    "picture": ((200, {}, b"\x89PNG\r\n\x1a\n"), "an image"),
    "workbook": ((200, {}, b"PK\x03\x04"), "not a .csv file"),
    "json": ((200, {}, b'{"name": "quota"}'), "not a .csv file"),
    "other words": ((200, {}, b"Sorry\nCome back later\n"), "none of the columns"),
    "bad count": ((200, {}, b"name,count\nLamp,many\n"), "cards.csv (as downloaded):2"),
    "cut short": ((200, {"Content-Length": 999}, NEW.encode()), "cut short"),
    "cut chunks": (raw(OK, b"Transfer-Encoding: chunked\r\n\r\n7\r\nname\nA\n\r\n"), "cut short"),
    "not http": (raw(b"hello\r\n"), "broken"),
    "said to be large": ((200, {"Content-Length": limits.TEXT_FILE_BYTES + 1}, b""), "limit of 32 MiB"),
    "large": (raw(OK, b"\r\n", *[b"x" * limits.MIB] * 33), "limit of 32 MiB"),
    "slow": (raw(OK, b"\r\nname\n", *[b"A\n"] * 15, pause=0.1), "took over 1 s"),
}


@pytest.mark.parametrize("kind", BAD_ANSWERS)
def test_a_bad_answer_leaves_every_file_as_it_was(pull, server, kind):
    pull()
    before = files()
    server.answers["/sheet"], said = BAD_ANSWERS[kind]
    result = pull("--timeout", 1 if kind == "slow" else 60)
    assert (result.exit_code, files(), result.stderr.count("error[")) == (1, before, 1)
    assert said in result.stderr and "cards.csv is left as it was" in result.stderr


def test_decks_that_share_a_workbook_get_it_once_and_one_failure_stops_no_other(pull, server):
    book = openpyxl.Workbook()
    for title, names in (("Lures", ["Lamp"]), ("Tools", ["Net", "Jar"])):
        sheet = book.create_sheet(title)
        for name in ("name", *names):
            sheet.append([name])
    book.save(buffer := BytesIO())
    server.serve("/book", buffer.getvalue())
    decks = (
        f"decks: {{gone: {{cards: gone.csv, source: '{server.link}/gone'}},"
        f" lures: {{cards: data/all.xlsx, sheet: Lures, source: '{server.link}/book'}}}}\n"
        f"pieces: {{tools: {{cards: ./data/all.xlsx, sheet: Tools, source: '{server.link}/book'}}}}"
    )
    Path("g/game.yaml").write_text(decks)
    result = pull("--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["left"], len(server.asked)) == (1, [str(Path("g/gone.csv"))], 2)
    assert [(deck["id"], deck["cards"]) for deck in report["files"][0]["decks"]] == [("lures", 1), ("tools", 2)]
    assert (pull("--deck", "tools").exit_code, pull("--deck", "tool").exit_code) == (0, 2)
    edit(Path("g/game.yaml"), "Tools, source: '" + server.link + "/book", "Tools, source: '" + server.link + "/sheet")
    assert "different sources" in pull("--deck", "tools").stderr


@pytest.mark.parametrize(
    "cards", ["../cards.csv", "link/cards.csv", "game.yaml", ".hidden/cards.yaml", "run.py", "[a.csv, b.csv]"]
)
def test_only_a_file_of_cards_in_the_games_folder_is_written(pull, server, tmp_path, cards):
    Path("g/link").symlink_to(tmp_path)
    edit(Path("g/game.yaml"), "cards.csv", cards)
    assert (pull("--force").exit_code, server.asked) == (1, [])


@pytest.mark.parametrize(("key", "said"), [("sorce", "did you mean 'source'"), ("name", "no deck has a 'source'")])
def test_a_game_with_no_source_says_so(pull, key, said):
    edit(Path("g/game.yaml"), "source", key)
    result = pull()
    assert (result.exit_code, said in result.stderr) == (1, True)
