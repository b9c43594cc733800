import json
import subprocess
import sys

from games import write

TABLE = "Name,Qty,Tags,Text,Text:de\nOwl,2,night,Hoots,Ruft\n"
OWL = {"id": "owl", "count": 2, "tags": ["night"], "fields": {"name": "Owl", "text": "Hoots"}}


def test_json_keeps_pieces_apart(run, tmp_path):
    write(tmp_path, {"game.yaml": "decks: {birds: c.csv}\npieces: {coins: [Gold]}\n", "c.csv": TABLE})
    result = run("show", "--format", "json")
    coin = {"id": "gold", "count": 1, "tags": [], "fields": {"name": "Gold"}}
    assert json.loads(result.stdout) == {"format": 1, "decks": {"birds": [OWL]}, "pieces": {"coins": [coin]}}
    assert "note[translated-columns]" in result.stderr


def test_languages(run, tmp_path):
    write(tmp_path, {"c.csv": TABLE})
    german = json.loads(run("show", "c.csv", "--lang", "de", "--format", "json").stdout)
    assert german["decks"]["c"][0]["fields"] == {"name": "Owl", "text": "Ruft"}
    both = json.loads(run("show", "c.csv", "--lang", "all", "--format", "json").stdout)["languages"]
    assert {code: one["decks"] for code, one in both.items()} == {"en": {"c": [OWL]}, "de": german["decks"]}
    assert run("show", "c.csv", "--lang", "fr").exit_code == 2


def test_fields_chooses_the_columns(run, tmp_path):
    write(tmp_path, {"c.csv": TABLE})
    shown = json.loads(run("show", "c.csv", "--fields", "Text", "--format", "json").stdout)
    assert shown["decks"]["c"][0]["fields"] == {"text": "Hoots"}


def test_text_is_a_table_and_warnings_go_to_stderr(run, tmp_path):
    write(tmp_path, {"c.csv": "id,name,qty\n4,[bold]Owl,2\n4,\x1b[2JBat,1\n"})
    result = run("show", "c.csv")
    lines = result.stdout.splitlines()
    assert (result.exit_code, lines[0]) == (0, "c: 3 cards, 63.5 × 88.9 mm")
    assert [line.split() for line in lines[-2:]] == [["4", "2", "[bold]Owl"], ["4-2", "1", "[2JBat"]]
    assert "c.csv:3: warning[repeated-id]" in result.stderr


def test_it_stops_only_for_errors_in_reading(run, tmp_path):
    write(
        tmp_path, {"game.yaml": "decks: {a: {cards: [Owl], expect: 9, template: gone}}", "c.csv": "name,qty\nOwl,few"}
    )
    assert run("show").exit_code == 0
    result = run("show", "c.csv", "--format", "json")
    assert (result.exit_code, [one["code"] for one in json.loads(result.stdout)["problems"]]) == (1, ["count"])


def test_a_plain_table_needs_no_slow_library(tmp_path):
    write(tmp_path, {"c.csv": "name,text\nOwl,Hoots\n"})
    code = "import pathlib, sys, pnpkit.mechanics.loading as m; m.load_game(pathlib.Path('c.csv')); print(*sys.modules)"
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert {"icu", "openpyxl", "rich", "pnpkit.sources.workbooks.workbook"}.isdisjoint(result.stdout.split())
