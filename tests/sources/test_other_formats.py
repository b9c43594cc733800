"""Cards in Markdown, TOML, XML, JavaScript, Python and LaTeX, and in a folder of files."""

import pytest

from games import write
from sources.books import read

CARDS = [{"name": "Owl", "cost": "2", "text": "Draw a card."}, {"name": "Bat", "cost": "1.50", "text": "Lose a life."}]
NAMES = ["Owl", "Bat", "Moth", "Newt", "Toad", "Vole"]


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        (
            "c.toml",
            '[[card]]\nname = "Owl"\ncost = 2\ntext = "Draw a card."\n\n'
            '[[card]]\nname = "Bat"\ncost = 1.50\ntext = "Lose a life."\n',
            [1, 6],
        ),
        ("c.toml", '[Owl]\ncost = 2\ntext = "Draw a card."\n[Bat]\ncost = 1.50\ntext = "Lose a life."\n', [1, 4]),
        (
            "c.xml",
            '<?xml version="1.0" encoding="ISO-8859-1"?>\n<deck>\n<card name="Owl" cost="2">Draw a card.</card>\n'
            '<card name="Bat"><cost>1.50</cost><text>\n  Lose a life.\n</text></card></deck>',
            [3, 4],
        ),
        (
            "c.js",
            "import x from 'y'\nexport const cards = [\n"
            "{name: 'Owl', cost: 2, text: 'Draw ' + `a card.`, play() {}},\n"
            '{"name": Beasts.Bat, cost: 1.50, text: _("Lose a \\x6cife."), use: (a, b) => {return [a, b]}}, // last\n'
            "]\nfunction deal() { const hand = [1, 2] }",
            [3, 4],
        ),
        (
            "c.ts",
            "type Card = {name: string, cost: number};\n"
            "const cards: Card[] = [{name: 'Owl', cost: 2, text: 'Draw a card.'},"
            "\n{name: 'Bat' as Name, cost: 1.50, text: 'Lose a life.'}] as const;",
            [2, 3],
        ),
        (
            "c.py",
            "import x\nCARDS = [Card(name=Beast.Owl, cost=2, text=_('Draw ' 'a card.'), play=lambda: 1),\n"
            "{'name': 'Bat', 'cost': '1.50', 'text': 'Lose a life.'}]\ndef deal():\n    hand = [1, 2]\n",
            [2, 3],
        ),
        (
            "c.tex",
            "\\newcommand{\\cardname}[1]{\\cardcost{#1}}\n% \\cardname{Old}\n"
            "\\cardname{Owl}\\cardcost{2}\n"
            "\\cardtext{Draw\n  a card.}\n\\cardname{Bat}\n\\cardcost{1.50}\n\\cardtext{Lose a life.}",
            [3, 6],
        ),
        (
            "c.md",
            "| Name | Cost | Text |\n|-|-|-|\n| **Owl** | 2 | Draw a card. |\n| Bat | 1.50 | Lose a life. |",
            [3, 4],
        ),
        (
            "c.md",
            "## Owl\n**Cost:** 2\n\nDraw a card.\n---\n## Bat\n- Cost: 1.50\n\nLose a `life`.<!-- or two -->",
            [1, 6],
        ),
        ("c.md", "- Owl\n  - Cost: 2\n  - Draw a card.\n- Bat\n  - Cost: 1.50\n  - Lose a [life](x.md).\n", [1, 4]),
    ],
)
def test_each_gives_the_same_cards_with_their_lines(tmp_path, name, text, lines):
    got = read(tmp_path, name, text)
    assert (got.fields, got.problems) == (CARDS, [])
    assert [card.where.line for card in got.cards] == lines


@pytest.mark.parametrize(
    ("name", "text", "code", "line"),
    [
        ("c.toml", '[[card]]\nname = "Owl"\ntext = Draw\n', "syntax", 3),
        ("c.toml", '[[card]]\nname = "Owl"\ncost = 1\ncost = 2\n', "repeated-key", 4),
        ("c.toml", "a = " + "[" * 3000, "limit", 0),
        ("c.xml", "\n<deck>\n<card>Owl & Bat</card></deck>", "syntax", 3),
        ("c.xml", '<!DOCTYPE d [\n<!ENTITY a "b">]><deck>&a;</deck>', "limit", 2),
        ("c.xml", "<a>" * 50, "limit", 1),
        ("c.xml", "<Workbook><Worksheet/></Workbook>", "file-type", 1),
        ("c.js", "const a = 1\nconst cards = [{name: 'Owl'},\n", "syntax", 2),
        ("c.js", "const cards = " + "[" * 50, "limit", 1),
        ("c.js", "function deal() { return 1 }", "empty", 0),
        ("c.py", "a = 1\ncards = [1 2]", "syntax", 2),
        ("c.tex", "\\card{Owl}\n\\card{Bat", "syntax", 2),
        ("c.tex", "\\section{Rules}\nDraw \\coin{2}.\n\\section{End}\nPay \\coin{1}.", "empty", 0),
    ],
)
def test_a_fault_is_refused_at_its_line(tmp_path, name, text, code, line):
    assert read(tmp_path, name, text).found == [("error", code, line)]


def test_what_a_program_works_out_is_told_of(tmp_path):
    got = read(tmp_path, "c.js", "const cards = [{name: 'Owl', cost: 2},\n{name: 'Bat', cost: base * 2}]")
    assert got.fields == [{"name": "Owl", "cost": "2"}, {"name": "Bat"}]
    assert got.found == [("warning", "lost-text", 2)]


def test_xml_keeps_styles_and_icons_among_words(tmp_path):
    got = read(tmp_path, "c.xml", '<cards><card name="Owl">Pay <coin/>.<br/><b>Rest.</b></card></cards>')
    assert got.fields == [{"name": "Owl", "text": "Pay {coin}.\n<b>Rest.</b>"}]


def test_each_latex_command_is_a_deck(build, tmp_path):
    answers = "".join(f"\\whitecard{{Night}}{{A hungry {name}.}}%\n" for name in NAMES)
    prompts = "".join(f"\\blackcard{{Night}}{{Who ate the {name}?\\\\Be quick.}}\n" for name in NAMES[:4])
    write(tmp_path, {"d.tex": answers + prompts})
    kit = build("d.tex")
    assert [place["deck"] for place in kit.placed()] == ["white"] * 6 + ["black"] * 4
    assert "Who ate the Owl? Be quick." in kit.words(deck="black")


def under_headings(form):
    halves = (("1. Birds (3 cards)", NAMES[:3]), ("2. Beasts", NAMES[3:]))
    return "".join(f"## {kind}\n\n" + "".join(form.format(name) for name in names) + "\n" for kind, names in halves)


@pytest.mark.parametrize(
    "form",
    [
        "### {0} (x2)\nFeed the {0}.\n\n",
        "### {0}\nFeed the {0}.\n\n2 per deck\n\n",
        "- **2x {0}** — Feed the {0}.\n",
        "**{0} ×2**\nFeed the {0}.\n\n",
    ],
)
def test_markdown_cards_get_their_heading_and_count(tmp_path, form):
    got = read(tmp_path, "c.md", f"# Moths\n\n## Setup\n\n- Shuffle.\n- Deal.\n\n{under_headings(form)}")
    assert got.fields[0] == {"name": "Owl", "text": "Feed the Owl.", "category": "Birds"}
    assert [(card.text("category"), card.count) for card in got.cards] == [("Birds", 2)] * 3 + [("Beasts", 2)] * 3
    assert got.found == [("note", "skipped-row", 5)]


def test_markdown_tables_with_one_header_are_one_deck_and_a_legend_is_none(tmp_path):
    rows = [f"| {name} | Feed it. |\n" for name in NAMES]
    header = "| Name | Text |\n|--|--|\n"
    legend = "| Sign | Means |\n|--|--|\n| * | rare |\n"
    got = read(
        tmp_path, "c.md", f"{legend}\n# Birds\n{header}{''.join(rows[:4])}\n# Beasts\n{header}{''.join(rows[4:])}"
    )
    assert [card.text("category") for card in got.cards] == ["Birds"] * 4 + ["Beasts"] * 2
    assert got.found == [("note", "skipped-row", 1)]


def test_a_markdown_quiz_keeps_its_answer_for_the_back(build, tmp_path):
    write(tmp_path, {"q.md": "".join(f"## Does the {name} fly?\n- [ ] Always\n- [x] At night\n\n" for name in NAMES)})
    kit = build("q.md")
    assert "[x]" not in kit.words()
    assert "Always" in kit.words()
    assert kit.words(side="back").endswith("At night")


def test_plain_lines_in_markdown_are_a_list(build, tmp_path):
    write(
        tmp_path, {"d.md": "# Dares\n" + "".join(f"Hoot like a {name} {n} times\n" for name in NAMES for n in (2, 3))}
    )
    assert len(build("d.md", expected=["no-header"]).placed()) == 12


@pytest.mark.parametrize(
    ("suffix", "form"),
    [
        ("md", "# {0}\n\nCost: 2\n\nFeed the {0}.\n"),
        ("md", "---\ntitle: {0}\ncost: 2\n---\n# {0}\nFeed the {0}.\n"),
        ("txt", "Cost: 2\nFeed the {0}.\n"),
        ("yaml", "cost: 2\ntext: Feed the {0}.\n"),
        ("json", '{{"card": {{"name": "{0}", "cost": 2, "text": "Feed the {0}."}}}}'),
    ],
)
def test_a_folder_may_have_a_file_for_each_card(build, run, tmp_path, suffix, form):
    write(tmp_path, {f"deck/{name}.{suffix}": form.format(name) for name in NAMES} | {"deck/README.md": "# Moths"})
    run("new", "game", "--from", "deck")
    for source in ("deck", "game"):
        kit = build(source)
        assert [place["id"] for place in kit.placed()] == sorted(map(str.lower, NAMES))
        assert kit.words(id="owl") == "2 Owl Feed the Owl."


def test_a_fault_in_one_of_the_files_is_told_at_its_line(problems, tmp_path):
    write(tmp_path, {f"deck/{name}.toml": "cost = 2\n" for name in NAMES} | {"deck/Wasp.toml": "cost = 2\ntext = x\n"})
    [problem] = problems("deck")
    assert (problem["code"], problem["file"], problem["line"]) == ("syntax", "deck/Wasp.toml", 2)


@pytest.mark.parametrize(("quote", "key"), [("It hoots.", "flavour"), ("We tried this at two gold. " * 6, "comment")])
def test_paragraphs_that_start_with_a_bold_name_are_cards(tmp_path, quote, key):
    cards = "".join(f"**{name} {n}**: Draw a card.\n> {quote}\n\n" for name in NAMES for n in "AB")
    got = read(tmp_path, "c.md", f"- [Skills](#skills)\n\n## Skills\n\n{cards}## Removed\n\n**Wasp**: Sting.\n")
    assert len(got.cards) == 12
    assert got.fields[0] == {"name": "Owl A", "text": "Draw a card.", key: quote.strip()}


@pytest.mark.parametrize(
    "form",
    [
        "### Who is {0}?\n<details><summary>Answer</summary>Some beast</details>\n\n",
        "**Q:** Who is {0}?\n**A:** Some beast\n\n",
        "- Who is {0}?\n  - Some beast\n",
        "1. Who is {0}? **Some beast**\n",
    ],
)
def test_a_markdown_answer_is_only_on_the_back(build, tmp_path, form):
    write(tmp_path, {"q.md": "".join(map(form.format, NAMES))})
    kit = build("q.md")
    assert (len(kit.placed()), kit.words(), kit.words(side="back")) == (6, "? Who is Owl?", "Some beast")


@pytest.mark.parametrize("right", ["**At night**", "At night ✅"])
def test_a_marked_choice_is_the_answer(tmp_path, right):
    got = read(tmp_path, "q.md", "".join(f"## Does the {name} fly?\n- Never\n- {right}\n\n" for name in NAMES))
    assert got.fields[0] == {"question": "Does the Owl fly?", "options": "Never, At night", "answer": "At night"}


@pytest.mark.parametrize(
    ("before", "form", "after"),
    [
        ("", "Name: {0}\nCost: 2\nText: Feed it.\n\n---\n\n", ""),
        ("## Parts\n- Name\n- Cost\n## Lures\n", "**Name:** {0}\n**Cost:** 2\n**Text:** Feed it.\n\n", ""),
        ("", "**{0}**\nCost: 2\nFeed it.\n---\n", ""),
        ("", "> [!card] {0}\n> Cost: 2\n> Feed it.\n\n", ""),
        ("", "##{0}\nCost: 2 %% or 3 %%\nFeed [[The Owl|it]].\n", "## ~~Wasp~~\nCost: 1\n"),
        ("## Goal\nWin.\n## Play\nDraw.\n## Cards\n", "### {0}\nCost: 2\nFeed it.\n", "## FAQ\nAsk.\n"),
        ("| Name | Cost | Text |\n|-|-|-|\n", "| {0} | 2 | Feed it. |\n", "| **Total** | 12 | |\n"),
    ],
)
def test_only_the_cards_of_a_markdown_file_print(tmp_path, before, form, after):
    got = read(tmp_path, "c.md", before + "".join(map(form.format, NAMES)) + after)
    assert got.fields == [{"name": name, "cost": "2", "text": "Feed it."} for name in NAMES]


def test_a_cell_that_markdown_drops_is_told_of(tmp_path):
    got = read(tmp_path, "c.md", "| Name | Text |\n|-|-|\n| Owl | Hoot. |\n| Bat | Draw | rest. |\n")
    assert got.found == [("warning", "ragged-row", 4)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "c.js",
            "const TWO = 2; const base = {cost: TWO}; const card = (name, cost) => ({name, cost});\n"
            "const first = [{name: 'Owl', ...base}];\n"
            "const cards = Object.freeze([...first, ...Array(1).fill(card('Bat', TWO))]);\n"
            "cards.push({name: `Bat`, cost: `${TWO}`})",
        ),
        (
            "c.py",
            "class Card:\n    name: str\n    cost: int\nTWO = 2\nfirst = [Card('Owl', cost=TWO)]\n"
            "cards = first + [Card('Bat', 2)] * 1\ncards.append({'name': 'Bat', 'cost': 2})",
        ),
    ],
)
def test_a_programs_own_names_are_followed(tmp_path, name, text):
    got = read(tmp_path, name, text)
    assert got.fields == [{"name": name, "cost": "2"} for name in ("Owl", "Bat", "Bat")]


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("c.js", "const cards = ['Owl', 'Bat']\nfor (const a of b) { cards.push(a) }", ("warning", "lost-text", 2)),
        ("c.py", "cards = ['Owl', 'Bat']\nfor a in b:\n    cards.append(a)", ("warning", "lost-text", 3)),
        ("c.js", "const cards = [{name: 'Owl'}\n{name: 'Bat'}]", ("error", "syntax", 2)),
        ("c.py", "cards = [('Owl', 1)\n('Bat', 2)]", ("error", "syntax", 2)),
        ("c.py", "a = [1] * 9999\ncards = [a] * 9999", ("error", "limit", 2)),
        ("c.tex", "\\card{Owl}\n\\card{Bat}\n\\foreach \\n in {1,2}{\\card{Moth}}", ("warning", "skipped-row", 3)),
    ],
)
def test_cards_that_cannot_be_read_from_a_program_are_told_of(tmp_path, name, text, found):
    assert read(tmp_path, name, text).found == [found]


def test_a_programs_long_text_has_a_card_on_each_line(tmp_path):
    got = read(tmp_path, "c.js", "let words = `\n" + "\n".join(NAMES + [f"Old {name}" for name in NAMES]) + "\n`")
    assert got.column("name")[5:7] == ["Vole", "Old Owl"]


def test_a_field_that_ends_in_a_colon_takes_the_list_below_it(tmp_path):
    got = read(
        tmp_path, "c.md", "".join(f"## {name}\nEffect: Choose one:\n\n- Draw.\n- Rest.\n\nCost: 2\n" for name in NAMES)
    )
    assert got.fields[0] == {"name": "Owl", "effect": "Choose one:\n• Draw.\n• Rest.", "cost": "2"}
