import pytest

from games import picture, write

TEXT = "text: '{{ name }}'"


@pytest.mark.parametrize(
    ("bad", "good", "severity", "code"),
    [
        (f"{{{TEXT}, inset: 5, width: 3}}", f"{{{TEXT}, inset: 5, width: 8}}", "error", "overflow"),
        (f"{{{TEXT}, inset: 5, height: 2}}", f"{{{TEXT}, inset: 5, height: 2, min_size: 4}}", "error", "overflow"),
        (
            f"{{inset: 5, clip: true, group: [{{{TEXT}, x: -2}}]}}",
            f"{{inset: 5, clip: true, group: [{{{TEXT}}}]}}",
            "error",
            "overflow",
        ),
        (f"{{{TEXT}, x: 2, y: 9}}", f"{{{TEXT}, x: 3, y: 9}}", "error", "safe-area"),
        ('{text: "\\U0010FF00", inset: 5}', "{text: ★ ♥ ♠ ✓ ⚔ ⇒ 🎲, inset: 5}", "error", "glyph"),
        (
            f"{{{TEXT}, inset: 5, colour: yellow}}",
            f"{{{TEXT}, inset: 5, colour: yellow, fill: navy}}",
            "warning",
            "contrast",
        ),
        ("{text: A, inset: 5}, {text: B, inset: 5}", "{inset: 5, stack: [A, B]}", "warning", "overlap"),
        ("{image: a.png, width: 39}", "{image: a.png, width: 38}", "warning", "resolution"),
    ],
)
def test_each_rule_fires_and_can_be_satisfied(game, problems, bad, good, severity, code):
    files = {"a.png": picture(size=(300, 300))}
    [problem] = problems(game(f"[{bad}]", files=files))
    assert (problem["severity"], problem["code"], problem["card"]) == (severity, code, "d/lamp")
    assert problem["hint"]
    assert problems(game(f"[{good}]", files=files)) == []


def test_cards_that_only_a_confusable_colour_tells_apart(game, problems):
    cards = "id,colour\na,#d62728\nb,{}\n"
    [problem] = problems(game("background: '{{ colour }}'", cards.format("#5c8a1e")))
    assert (problem["code"], problem["line"]) == ("colour-vision", 3)
    assert problems(game("background: '{{ colour }}'", cards.format("#1f77b4"))) == []


def test_data_and_print_problems_come_in_one_run_each_at_its_card(problems, tmp_path):
    write(tmp_path, {"cards.csv": f"name,count,text\nA,x,Fine\nB,1,{'Too long. ' * 900}\nC,1,\U0010ff00\n"})
    assert [(p["line"], p["code"]) for p in problems("cards.csv")] == [(2, "count"), (3, "overflow"), (4, "glyph")]


def test_a_draft_stamps_only_the_cards_at_fault_in_its_own_folder(build, run, tmp_path):
    write(tmp_path, {"cards.csv": f"name,text\nGood,Fine\nBad,{'Too long. ' * 900}\n"})
    assert run("build", "cards.csv").exit_code == 1
    assert not (tmp_path / "output").exists()
    kit = build("cards.csv", "--draft", expected=["overflow"])
    assert kit.folder.name == "en-a4-draft"
    assert ["DRAFT" in kit.words(id=card) for card in ("good", "bad")] == [False, True]


@pytest.mark.parametrize(
    ("later", "codes"),
    [
        ("shape: rectangle, fill: white", ["covered"]),
        ("image: solid.png, fit: cover", ["covered"]),
        ("image: clear.png, fit: cover", ["covered"]),
        ("image: clear.png, fit: cover, flip: true", []),
        ("shape: rectangle, fill: white, opacity: 0.3", []),
        ("shape: circle, fill: navy", []),
    ],
)
def test_text_under_a_later_element(game, problems, later, codes):
    files = {"solid.png": picture(size=(900, 900)), "clear.png": picture(size=(900, 900), mode="RGBA")}
    assert [found["code"] for found in problems(game(f"[{{{TEXT}, inset: 4}}, {{{later}}}]", files=files))] == codes
