"""Which address a pasted link gives, and which hosts are reached."""

import pytest

from games import write

SHEETS = "docs.google.com/spreadsheets"
EXPORT = "/spreadsheets/d/ID/export"
CARDS = "name,text\nLamp,Draws moths\n"


@pytest.fixture
def pull(run, tmp_path):
    def pulled(link, *words, file="cards.csv", more=""):
        write(tmp_path, {"g/game.yaml": f"decks:\n  d:\n    cards: {file}\n    source: {link}\n    {more}\n"})
        return run("pull", "g", *words)

    return pulled


@pytest.mark.parametrize(
    ("pasted", "file", "asked"),
    [
        (f"https://{SHEETS}/d/1a_B-c/edit#gid=7", "c.csv", "1a_B-c/export?format=csv&gid=7"),
        (f"https://{SHEETS}/d/ID/edit?gid=7", "c.csv", "ID/export?format=csv&gid=7"),
        (f"https://{SHEETS}/d/ID/edit?gid=7#gid=8&range=A1", "c.csv", "ID/export?format=csv&gid=8"),
        (f"https://{SHEETS}/d/ID/edit?usp=sharing", "c.csv", "ID/export?format=csv"),
        (f"https://{SHEETS}/u/1/d/ID/edit#gid=0", "c.tsv", "ID/export?format=tsv&gid=0"),
        (f"https://{SHEETS}/d/ID/gviz/tq?tqx=out:csv&gid=7", "c.csv", "ID/export?format=csv&gid=7"),
        (f"https://{SHEETS}/d/ID/edit?resourcekey=0-k", "c.csv", "ID/export?format=csv&resourcekey=0-k"),
        (f"https://{SHEETS}/d/ID/edit#gid=7", "c.xlsx", "ID/export?format=xlsx"),
        (f"http://{SHEETS}/d/ID", "c.ods", "ID/export?format=ods"),
        (f"{SHEETS}/d/ID/", "c.csv", "ID/export?format=csv"),
        (f"https://{SHEETS}/d/e/PUB/pubhtml", "c.csv", "e/PUB/pub?output=csv"),
        (f"https://{SHEETS}/d/e/PUB/pub?output=csv", "c.xlsx", "e/PUB/pub?output=xlsx"),
        (f"https://{SHEETS}/d/e/PUB/pubhtml?gid=7&single=true", "c.csv", "e/PUB/pub?gid=7&single=true&output=csv"),
    ],
)
def test_each_form_of_googles_links(pull, server, pasted, file, asked):
    pull(pasted, file=file)
    assert server.asked == [f"{SHEETS}/d/{asked}"]


def test_googles_redirect_to_its_export_host_is_followed(pull, server, tmp_path):
    server.serve(EXPORT, status=307, location="https://doc-0-sheets.googleusercontent.com/file?x=1")
    server.serve("/file", CARDS)
    assert pull(f"https://{SHEETS}/d/ID/edit").exit_code == 0
    assert server.asked[1:] == ["doc-0-sheets.googleusercontent.com/file?x=1"]
    assert (tmp_path / "g/cards.csv").read_text() == CARDS


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("https://other.invalid/cards.csv", "--allow-host other.invalid"),
        ("https://docs.google.com.other.invalid/spreadsheets/d/ID", "--allow-host docs.google.com.other.invalid"),
        ("https://docs.google.com@other.invalid/spreadsheets/d/ID", "name or password"),
        ("https://docs.google.com/document/d/ID/edit", "not to a sheet"),
        ("{server}/cards.csv", "--allow-host 127.0.0.1:"),
        ("file:///cards.csv", "not an http or https link"),
        ("my sheet", "not an http or https link"),
        ("https://other.invalid:port/", "is not a link"),
    ],
)
def test_other_links_are_refused_with_no_request(pull, server, link, said):
    result = pull(link.format(server=server.link))
    assert (result.exit_code, server.asked) == (1, [])
    assert "game.yaml:4" in result.stderr and said in result.stderr


@pytest.mark.parametrize(
    ("location", "said"),
    [
        ("https://accounts.google.com/ServiceLogin", "the sheet is private"),
        ("https://other.invalid/file", "--allow-host other.invalid"),
        ("//googleusercontent.com.other.invalid/file", "not one of Google's"),
        ("http://doc-0-sheets.googleusercontent.com/file", "not one of Google's"),
        ("{server}/file", "--allow-host 127.0.0.1:"),
        ("file:///cards.csv", "not a plain http or https link"),
    ],
)
def test_other_redirects_are_not_followed(pull, server, location, said):
    server.serve(EXPORT, status=302, location=location.format(server=server.link))
    server.serve("/file", CARDS)
    result = pull(f"https://{SHEETS}/d/ID/edit")
    assert (result.exit_code, len(server.asked), said in result.stderr) == (1, 1, True)


def test_an_allowed_hosts_link_is_fetched_as_it_is_and_allows_no_other(pull, server):
    server.serve("/spreadsheets/d/my%20c%C3%A4rds", status=302, location="https://second.invalid/file")
    server.serve("/file", CARDS)
    link = "https://First.invalid/spreadsheets/d/my cärds?dl=1#gid=7"
    assert pull(link, "--allow-host", "first.invalid").exit_code == 1
    assert server.asked == ["first.invalid/spreadsheets/d/my%20c%C3%A4rds?dl=1"]
    assert pull(link, "--allow-host", "FIRST.invalid", "--allow-host", "second.invalid").exit_code == 0


def test_a_host_with_a_port_allows_that_port_alone(pull, server):
    server.serve("/file", CARDS)
    assert pull("https://first.invalid:8443/file", "--allow-host", "first.invalid:8444").exit_code == 1
    assert pull("https://first.invalid:8443/file", "--allow-host", "first.invalid:8443").exit_code == 0


@pytest.mark.parametrize("host", ["https://first.invalid", "first.invalid/file", "*", "first.invalid:x"])
def test_allow_host_takes_only_a_host(pull, host):
    assert pull("https://first.invalid/file", "--allow-host", host).exit_code == 2


@pytest.mark.parametrize(
    ("file", "more", "exit_code", "said"),
    [
        ("cards.yaml", "", 1, "does not give a sheet as .yaml"),
        ("cards.csv", "encoding: cp1251", 1, "Google sends UTF-8"),
        ("cards.csv", "sheet: Spells", 0, "the link does"),
    ],
)
def test_keys_that_do_not_suit_a_google_sheet(pull, server, file, more, exit_code, said):
    server.serve(EXPORT, CARDS)
    result = pull(f"https://{SHEETS}/d/ID/edit", file=file, more=more)
    assert (result.exit_code, said in result.stderr) == (exit_code, True)
    assert pull(f"https://{SHEETS}/d/ID/edit", more="encoding: UTF-8").stderr == ""
