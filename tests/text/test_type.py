"""Outlines, shadows, curves, and text that flows, continues or shares its size."""

import pytest

from prints import ink

LONG = " ".join(f"Word{number} is here." for number in range(60))
TWO = f"name,text\nShort,Hi H\nLong,H {LONG}\n"
CONTINUING = '- {text: "{{ text }}", inset: 5, size: 10, min_size: 10, continue: back}'


def codes(problems):
    return [problem["code"] for problem in problems]


@pytest.mark.parametrize(
    ("keys", "found"),
    [
        ("colour: white", ["contrast"]),
        ("colour: white, outline: black", []),
        ("colour: white, outline: ivory", ["contrast"]),
        ("colour: white, shadow: [0.4, 0.4, black]", []),
        ("colour: white, shadow: [0.4, 0.4, ivory]", ["contrast"]),
        ("colour: black, shadow: [0.1, 0.1, black], strike: true", []),
    ],
)
def test_an_outline_or_shadow_counts_towards_contrast(game, problems, keys, found):
    assert codes(problems(game(f"- {{text: Storm, inset: 5, size: 24, {keys}}}"))) == found


@pytest.mark.parametrize("keys", ["outline: black", "shadow: [0.5, 0.5, black]", "shadow: [0.5, 0.5, 1, black]"])
def test_they_survive_low_ink_and_the_words_are_there_once(game, build, keys):
    template = f"- {{text: I, x: 20, y: 10, size: 40mm, weight: black, colour: white, {keys}}}"
    kit = build(game(f"background: navy\nelements:\n  {template}"), "--low-ink")
    [(_, left, top, right, bottom)] = kit.letters()
    face = kit.face()

    def ink_in(*box):
        return ink(face.crop([round(4 * side) for side in box]))

    assert ink_in(left + 1, top + 1, right - 1, bottom - 1) < 0.02
    assert ink_in(right + 0.2, top + 1, right + 0.6, bottom) > 0.6


@pytest.mark.parametrize("words", ["ab cd efg ", "اسحب من الكومة ", "カードを二枚引く"])
@pytest.mark.parametrize("valign", ["top", "bottom"])
def test_justified_text_stays_clear_of_what_it_avoids(game, build, words, valign):
    template = f"""
        - {{text: "{{{{ text }}}}", inset: 5, align: justify, valign: {valign}, avoid: box}}
        - {{id: box, shape: rect, fill: red, x: 35, y: 15, width: 20, height: 50}}
    """
    letters = build(game(template, f"text\n{words * 14}\n")).letters()
    beside = [right for _, _, top, right, bottom in letters if bottom > 15 and top < 65]
    assert 32.5 < max(beside) < 33.7


def test_an_unknown_id_is_refused(game, problems):
    [problem] = problems(game("- {text: a, inset: 5, avoid: stat}\n- {id: stats, text: b, x: 40, y: 60}"))
    assert (problem["code"], problem["hint"]) == ("unknown-name", "did you mean 'stats'?")


@pytest.mark.parametrize(
    ("template", "found"),
    [
        ("- {text: Round and round, inset: 5, arc: 20}", []),
        (f"- {{text: {LONG}, inset: 5, arc: 20}}", ["overflow"]),
        ("- {text: Round and round, y: 1, arc: 20}", ["safe-area"]),
        ("- {text: Round and round, inset: 5, arc: 20, colour: ivory}", ["contrast"]),
        ("- {text: Round and round, inset: 5, arc: 12}\n- {text: Across, x: 18, y: 8}", ["overlap"]),
        ("- {text: a, inset: 5, arc: 0.1}", ["template"]),
        ("- {text: a, inset: 5, arc: 20, continue: back}", ["idle-key"]),
    ],
)
def test_a_curve_is_proofread(game, problems, template, found):
    assert codes(problems(game(template))) == found


def test_long_text_continues_on_the_back_and_loses_nothing(game, build):
    kit = build(game(CONTINUING, TWO), expected=["overleaf"])
    assert [place["id"] for place in kit.placed("back")] == ["long"]
    front, back = kit.words(id="long"), kit.words(side="back", id="long")
    assert front.endswith("here. →")
    assert front.removesuffix("→") + back.removeprefix("Long ") == f"H {LONG}"


def test_a_decks_own_back_can_print_the_rest(game, build):
    files = {"templates/back.yaml": '- {stack: [Mine, "{{ continued }}"], inset: 5}'}
    kit = build(game(CONTINUING, TWO, "back: back", files=files), expected=["overleaf"])
    assert kit.words(side="back", id="short") == "Mine"
    assert kit.words(side="back", id="long").startswith("Mine Word")


def test_text_that_has_nowhere_to_continue_is_reported(game, problems, run):
    assert codes(problems(game(CONTINUING, TWO, "back: plain"))) == ["overleaf", "continued"]
    assert "overflow" in codes(problems(game(CONTINUING, TWO.replace(LONG, LONG * 9))))
    assert "overflow" in codes(
        problems(game("- {text: a, inset: 5}", TWO, "back: b", files={"templates/b.yaml": CONTINUING}))
    )
    assert "warning[overleaf]" in run("build", game(CONTINUING, TWO), "--layout", "fronts").output


def test_in_a_large_deck_each_back_stays_behind_its_front(game, build):
    cards = "name,text\n" + "".join(f"C{n},{LONG if n % 97 == 5 else 'x'}\n" for n in range(520))
    kit = build(game(CONTINUING, cards), expected=["overleaf"])
    for name in ("c5", "c102", "c296", "c490"):
        [front], [back] = kit.placed(id=name), kit.placed("back", id=name)
        assert (back["page"], back["y"]) == (front["page"] + 1, front["y"])
        assert kit.words(side="back", id=name).startswith(name.upper())


@pytest.mark.parametrize("flags", [(), ("--card", "short")])
def test_one_size_serves_a_whole_deck(game, build, flags):
    def capital(template, card, *more):
        _, _, top, _, bottom = build(game(template, TWO), *more).letters(id=card)[0]
        return bottom - top

    free = '- {stack: [{text: "{{ text }}", size: 12, min_size: 5}], inset: 5}'
    shrunk = capital(free, "long")
    assert capital(free, "short") > 1.2 * shrunk
    assert capital(free.replace("size: 12", "size: 12, same_size: true"), "short", *flags) == pytest.approx(
        shrunk, abs=0.01
    )


@pytest.mark.parametrize(
    ("words", "lines"),
    [("カードを引いてもよい", ["カードを", "引いてもよい"]), ("카드를 뽑았습니다", ["카드를", "뽑았습니다"])],
)
def test_japanese_breaks_between_phrases_and_korean_between_words(game, build, words, lines):
    kit = build(game('- {text: "{{ text }}", x: 5, y: 5, width: 33, size: 5mm}', f"text\n{words}\n"))
    assert ["".join(letter for letter, _, top, _, _ in kit.letters() if (top > 11.5) == row) for row in (0, 1)] == lines


def test_chinese_punctuation_is_as_wide_as_a_character(game, build):
    kit = build(game('- {text: "{{ text }}", inset: 5, size: 5mm}', "text\n中…中“中”中\n"))
    starts = [left for letter, left, *_ in kit.letters() if letter == "中"]
    assert starts == pytest.approx([starts[0] + 10 * step for step in range(4)], abs=0.05)


def test_a_fonts_own_small_capitals_keep_their_text(game, build):
    kit = build(game("- {text: Hhp, inset: 5, size: 10mm, case: small-caps}"))
    capital, tall, deep = kit.letters()
    assert kit.words() == "Hhp"
    assert tall[2] > capital[2] + 0.5
    assert deep[4] == pytest.approx(capital[4], abs=0.1)
