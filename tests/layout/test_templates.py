import pytest

from games import picture, write
from prints import colour_at, ink


def colours(kit, *points, **wanted):
    face = kit.face(**wanted)
    return [colour_at(face, x, y) for x, y in points]


@pytest.mark.parametrize("width", ["25.4", "25.4mm", "2.54cm", "1in", "72pt", "42.33%"])
def test_units(game, build, width):
    kit = build(game(f"[{{shape: rectangle, width: {width}, fill: red}}]"))
    assert colours(kit, (25, 40), (25.9, 40)) == ["red", "white"]


def test_extends_changes_an_element_by_id_and_merges_styles(game, build):
    base = """
    styles: {block: {fill: red, width: 10}}
    elements:
      - {id: one, shape: rectangle, style: block}
      - {id: two, shape: rectangle, style: block, x: 20}
    """
    card = "extends: base\nstyles: {block: {fill: blue}}\nelements: [{id: two, x: 40}]"
    kit = build(game(card, files={"templates/base.yaml": base}))
    assert colours(kit, (5, 40), (25, 40), (45, 40), (55, 40)) == ["blue", "white", "blue", "white"]


def test_conditions_and_repeats(game, build):
    template = """
    - gap: 5
      row: [{for: n in range(cost), shape: rectangle, width: 10, fill: red}]
      height: 20
    - {if: cost > 2, text: Dear, inset: 30 5 5}
    """
    kit = build(game(template, "name,cost\na,1\nb,3\nc,\n"), expected=["blank-face"])
    points = (5, 10), (20, 10), (35, 10), (50, 10)
    assert [colours(kit, *points, id=card).count("red") for card in "abc"] == [1, 3, 0]
    assert [kit.words(id=card) for card in "abc"] == ["", "Dear", ""]


def test_a_stack_shares_out_its_spare_room(game, build):
    template = """
    - stack:
        - {shape: rectangle, height: 20, fill: red}
        - {shape: rectangle, grow: 2, fill: blue}
        - {shape: rectangle, grow: 1, fill: yellow}
    """
    assert colours(build(game(template)), (9, 19), (9, 21), (9, 59), (9, 61)) == ["red", "blue", "blue", "yellow"]


def test_gradients_rotation_opacity_and_shapes(game, build):
    template = """
    - {shape: rectangle, height: 20, fill: [red, blue], angle: 90}
    - {shape: rectangle, x: 10, y: 48, width: 40, height: 4, rotate: 90, fill: lime}
    - {shape: circle, y: 60, width: 20, height: 20, fill: black}
    - {shape: rectangle, x: 45, y: 60, fill: black, opacity: 0.5}
    """
    kit = build(game(template))
    assert colours(kit, (2, 9), (58, 9), (30, 32), (12, 50)) == ["red", "blue", "green", "white"]
    assert colours(kit, (10, 70), (2, 62)) == ["black", "white"]
    assert ink(kit.face().crop((190, 250, 230, 300))) == pytest.approx(0.5, abs=0.01)


def test_a_pattern_covers_part_of_its_shape_and_nothing_else(game, build):
    face = build(game("[{shape: rectangle, height: 40, pattern: checks, pattern_colour: black}]")).face()
    assert ink(face.crop((0, 8, 240, 152))) == pytest.approx(0.5, abs=0.05)
    assert ink(face.crop((10, 164, 230, 300))) == 0


def test_a_tables_rows_share_their_columns(game, build):
    kit = build(game("[{inset: 5, columns: [30, 1fr], table: [[H, L], [Hmmmmmm, L]]}]"))
    assert [round(left) for letter, left, *_ in kit.letters() if letter in "HL"] == [6, 36, 6, 36]


def test_an_inline_icon_stands_on_the_line(game, build):
    icon = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'
    kit = build(game("[{text: 'H :gem: H :nope:', inset: 5, size: 20}]", files={"art/gem.svg": icon}))
    (_, _, top, right, bottom), (_, left, *_) = kit.letters()[:2]
    assert colours(kit, *(((left + right) / 2, y) for y in (top, bottom, bottom + 2))) == ["red", "red", "white"]
    assert kit.words().endswith(":nope:")


def test_each_card_can_choose_its_template_and_back(game, build, tmp_path):
    files = {f"templates/{name}.yaml": f"background: {name}" for name in ("red", "blue")}
    game("[]", "name,look,rear\na,red,blue\nb,blue,red\n", files=files)
    (tmp_path / "g/game.yaml").write_text("decks: {d: {cards: cards.csv, template: '{{ look }}', back: '{{ rear }}'}}")
    kit = build("g", expected=[])
    found = [colours(kit, (9, 9), id=card, side=side)[0] for card in "ab" for side in ("front", "back")]
    assert found == ["red", "blue", "blue", "red"]


@pytest.mark.parametrize(("shape", "area"), [("round", 3.1416 * 15**2), ("hex", 2.598 * 15**2), ("square", 30**2)])
def test_tokens_have_their_shape(game, build, shape, area):
    top = f"pieces: {{coin: {{cards: [Coin], size: 30, shape: {shape}, template: card}}}}"
    page = build(game("background: black", top=top), "--marks", "none")["pieces"].image().crop((0, 0, 840, 600))
    assert ink(page) * 210 * 150 == pytest.approx(area, rel=0.03)


@pytest.mark.parametrize(
    ("element", "code", "said"),
    [
        ("{text: '{{ nmae }}'}", "template", "did you mean 'name'"),
        ("{text: x, colur: red}", "unknown-key", "did you mean 'colour'"),
        ("{text: x, size: '{{ name }}'}", "template", "'Lamp' is not a length"),
        ("{text: '{{ 1 + }}'}", "template", "unexpected"),
        ("{text: x, style: nope}", "unknown-name", "no style 'nope'"),
        ("{text: x, font: Nope}", "font", "no font 'Nope'"),
        ("{image: nope.png}", "missing-file", "nope.png"),
        ("{use: card}", "limit", "deeper"),
        ("{txt: x}", "template", "does not say what it is"),
    ],
)
def test_a_template_error_names_its_line_and_the_card(game, problems, element, code, said):
    [problem] = problems(game(f"elements:\n  - {{shape: star}}\n  - {element}"))
    assert (problem["code"], problem["file"].replace("\\", "/"), problem["line"]) == (code, "g/templates/card.yaml", 3)
    assert said in problem["message"]
    assert "Lamp" in problem["message"]


def test_low_ink_drops_fills_and_decoration_and_keeps_the_meaning(game, build):
    template = """
    background: navy
    elements:
      - {text: "{{ name }}", inset: 5, size: 40, weight: bold, colour: white}
      - {shape: rectangle, x: 5, y: 60, width: 5, height: 5, fill: red, role: decoration}
      - {shape: rectangle, x: 30, y: 50, width: 20, height: 20, fill: red, role: essential}
    """
    kit = build(game(template), "--low-ink")
    assert colours(kit, (30, 40), (7, 62), (40, 60)) == ["white", "white", "red"]
    assert 0.1 < ink(kit.face().crop((20, 20, 160, 80))) < 0.5


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("a * 2", "'25%' (from g/cards.csv:2) is not a plain number"),
        ("a + b", "is not a plain number"),
        ("b | int", "'X' (from g/cards.csv:2) is not a plain number"),
        ("b > 1", "> needs two numbers"),
        ("b = 1", "= does not compare"),
        ("name.upper", "this is a function"),
    ],
)
def test_a_slip_in_an_expression_is_an_error_in_plain_words(game, problems, expression, message):
    [problem] = problems(game(f"[{{text: '{{{{ {expression} }}}}', inset: 5}}]", "name,a,b\nLamp,25%,X\n"))
    assert problem["code"] == "template"
    assert message in problem["message"]


def test_quoted_text_can_be_repeated_and_joined(game, build):
    template = """[{text: "{{ 'I' * n }} {{ name + '!' }}", inset: 5}]"""
    assert build(game(template, "name,n\nLamp,3\n")).words() == "III Lamp!"


def test_a_name_that_is_nearly_an_icon_gets_a_warning(game, problems):
    [problem] = problems(game("[{text: '{{ name }}', inset: 5}]", "name\n:coins: at 1:30 :zebra: \\:hart:\n"))
    assert (problem["severity"], problem["line"]) == ("warning", 2)
    assert "did you mean :coin:?" in problem["hint"]


@pytest.mark.parametrize("element", ["shape: star, fill: white", "icon: shield, colour: white"])
def test_low_ink_keeps_what_was_white_on_dark(game, build, element):
    name = game(f"{{background: navy, elements: [{{{element}, inset: 10}}]}}")
    assert 0.002 < ink(build(name, "--low-ink").face().crop((20, 20, 220, 300))) < 0.1


def test_a_landscape_card_turns_the_back_that_it_shares(build, tmp_path):
    decks = "decks: {tall: {back: b.png, cards: [A]}, wide: {back: b.png, cards: [B], size: poker landscape}}"
    kit = build(write(tmp_path / "g", {"game.yaml": decks, "b.png": picture(size=(635, 889))}))
    tall, wide = (kit.face("back", deck=deck) for deck in ("tall", "wide"))
    wide = wide.rotate(-90, expand=True)
    for back in (tall, wide):
        assert [colour_at(back, x, y) for x in (29, 34) for y in (3, 85)] == ["red", "red", "blue", "blue"]


def test_the_palette_may_name_a_transparent_colour(game, build):
    kit = build(game("{background: blue, elements: [{shape: rect, fill: veil}]}", top="palette: {veil: transparent}"))
    assert colour_at(kit.face(), 30, 40) == "blue"
