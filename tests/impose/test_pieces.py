"""Standees, dice and counters on their sheets, and in patches."""

import pytest

from games import edit, write
from prints import colour_at, cut, edges

# A card's own colour, with a black corner at its top left.
FACE = """
background: "{{ name }}"
elements:
  - {shape: rectangle, width: 30%, height: 30%, fill: black}
  - {text: "{{ id[:1] }}", x: center, y: 33%, height: 3.5, size: 6, fill: white}
"""
SIX = "[red, lime, blue, yellow, cyan, magenta]"


@pytest.fixture
def pieces(tmp_path):
    def written(*lines, section="pieces"):
        text = f"{section}:\n" + "".join(f"  {line}\n" for line in lines)
        return write(
            tmp_path / "g", {"game.yaml": text, "templates/face.yaml": FACE, "templates/rear.yaml": "background: blue"}
        )

    return written


def placed(kit, side="front", **wanted):
    return [place for place in kit.manifest["piece_placements"] if wanted.items() | {("side", side)} <= place.items()]


def upright(kit, place):
    return cut(kit["pieces"].image(place["page"]), place).rotate(place["rotation"], expand=True)


@pytest.mark.parametrize(("back", "colour"), [("", "red"), ("back: rear,", "blue")])
def test_a_standee_has_its_two_faces_head_to_head(build, pieces, back, colour):
    kit = build(pieces(f"hero: {{shape: standee, size: 20x40, template: face, {back} cards: [red]}}"))
    [place] = kit.manifest["piece_placements"]
    strip = upright(kit, place)
    ridge = strip.height / 8
    assert len(kit["pieces"]) == 1
    assert strip.width == pytest.approx(80, abs=1)
    assert [colour_at(strip, x, ridge + down) for x, down in ((3, 3), (17, 3), (10, 39), (10, 42))] == [
        "black",
        "red",
        "red",
        "white",
    ]
    assert [colour_at(strip, 3, ridge - up) for up in (3, 39, 42)] == [colour, colour, "white"]
    assert colour_at(strip, 17, ridge - 3) == (colour if back else "black")


def test_a_cube_rolled_over_its_net_shows_each_face_once_and_opposites_add_up_to_seven(build, pieces):
    kit = build(pieces(f"die: {{shape: die, size: 20, dice: 2, template: face, cards: {SIX}}}"))
    first, _ = placed(kit)
    net = upright(kit, first)
    numbers = {name: number for number, name in enumerate(("red", "green", "blue", "yellow", "cyan", "magenta"), 1)}
    squares = {(x, y): colour_at(net, 20 * x + 10, 20 * y + 15) for x in range(4) for y in range(3)}
    squares = {square: numbers[colour] for square, colour in squares.items() if colour != "white"}
    seen = {}

    def roll(x, y, down, east, south):
        """Each of the cube's sides is a signed axis."""
        if squares.get((x, y)) and squares[x, y] not in seen.values():
            assert down not in seen
            seen[down] = squares[x, y]
            for step in (1, -1):
                roll(x + step, y, step * east, -step * down, south)
                roll(x, y + step, step * south, east, -step * down)

    roll(1, 1, 1, 2, 3)
    assert [seen[axis] + seen[-axis] for axis in (1, 2, 3)] == [7, 7, 7]
    assert "Die 2" in kit["kit"].text(1)


def test_stickers_are_one_for_each_side_of_each_die(build, pieces):
    kit = build(
        pieces("die: {shape: die, stickers: true, dice: 3, cards: [{name: Hit, count: 5}, {name: '0', count: 3}]}")
    )
    assert [len(placed(kit, id=face)) for face in ("hit", "0")] == [15, 9]


@pytest.mark.parametrize(("keys", "says"), [("cards: [A, B]", "add up to 2"), (f"size: 16x20, cards: {SIX}", "square")])
def test_a_die_that_is_no_cube_is_refused(problems, pieces, keys, says):
    [problem] = problems(pieces(f"die: {{shape: die, template: rear, {keys}}}"))
    assert (problem["code"], problem["line"], says in problem["message"]) == ("die", 2, True)


@pytest.mark.parametrize("narrowed", [(), ("--card", "white")])
def test_a_patch_reprints_a_cube_whole(build, pieces, narrowed):
    game = pieces(f"die: {{shape: die, dice: 2, template: face, cards: {SIX}}}", "coin: {shape: round, cards: [A]}")
    old = build(game, "--gap", "2")
    edit(game / "game.yaml", "cyan", "white")
    patch = build(game, "--since", old.folder, *narrowed)
    swaps = patch.manifest["patch"]
    assert [(swap["name"], swap["count"]) for swap in swaps["take_out"] + swaps["put_in"]] == [("Die", 2)] * 2
    assert [place["id"] for place in placed(patch)] == ["die", "die"]
    assert patch.manifest["options"]["gap"] == 2


@pytest.mark.parametrize(
    ("keys", "change", "printed"),
    [
        ("shape: die, stickers: true, dice: 2", ("cyan", "white"), ["white"] * 2),
        ("shape: die, dice: 2", ("dice: 2", "dice: 3"), ["p"]),
        ("shape: die, stickers: true", ("true", "false"), ["p"]),
        ("shape: standee", ("cyan", "white"), ["white"]),
        ("shape: square, size: 25x35", ("square", "standee"), SIX[1:-1].split(", ")),
    ],
)
def test_a_patch_prints_what_is_made_differently(build, pieces, keys, change, printed):
    game = pieces(f"p: {{{keys}, template: face, cards: {SIX}}}")
    old = build(game)
    edit(game / "game.yaml", *change)
    assert [place["id"] for place in placed(build(game, "--since", old.folder))] == printed


def test_mixed_pieces_share_a_sheet_with_their_backs_behind_them(build, pieces):
    kit = build(
        pieces(
            "coin: {shape: round, size: 20, template: face, cards: [{name: yellow, count: 5}]}",
            "unit: {shape: square, size: 16, template: face, back: face, cards: [{name: red, count: 30}]}",
            "land: {shape: hex, size: 40, template: face, back: face, cards: [{name: cyan, count: 7}]}",
            "hero: {shape: standee, template: face, cards: [magenta]}",
        )
    )
    front, back = kit["pieces"].image(1), kit["pieces"].image(2)
    assert len(kit["pieces"]) == 2
    assert kit.manifest["placements"] == []
    for place in placed(kit):
        x, y = place["x"] + 0.55 * place["width"], place["y"] + 0.55 * place["height"]
        behind = place["id"] if place["deck"] in ("unit", "land") else "white"
        assert (colour_at(front, x, y), colour_at(back, 210 - x, y)) == (place["id"], behind)
    _, top, right, _ = edges(placed(kit, deck="unit")[0])
    assert [colour_at(front, right - 4, top - out) for out in (1, 2.2)] == ["red", "white"]


def test_a_deck_can_have_its_own_bleed_or_start_a_sheet_and_a_gap_parts_cards(build, pieces):
    lines = "a: {template: face, cards: [{name: red, count: 2}]}", "b: {template: face, new_sheet: true, cards: [blue]}"
    game = pieces(*lines, "c: {template: face, bleed: 3, cards: [cyan]}", section="decks")
    kit = build(game, "--layout", "fronts", "--gap", "2", "--marks", "none")
    assert [place["page"] for place in kit.placed()] == [1, 1, 2, 3]
    first, second, _, bled = map(edges, kit.placed())
    assert second[0] - first[2] == pytest.approx(2)
    assert colour_at(kit.cards.image(1), first[2] + 1, first[3] - 5) == "white"
    assert [colour_at(kit.cards.image(3), bled[2] + out, bled[3] - 5) for out in (2.5, 3.5)] == ["cyan", "white"]


@pytest.mark.parametrize(
    ("count", "colour", "options", "noted"),
    [(6, "blue", (), True), (6, "red", (), False), (3, "blue", (), False), (6, "blue", ("--bleed", "1"), False)],
)
def test_backs_that_would_mark_their_neighbours_are_noted(build, pieces, count, colour, options, noted):
    game = pieces(
        "a: {back: plain, colour: red, cards: [{name: A, count: 3}]}",
        f"b: {{back: plain, colour: {colour}, cards: [{{name: B, count: {count}}}]}}",
        section="decks",
    )
    assert len(build(game, *options, expected=["marked-backs"] if noted else []).placed()) == 3 + count


def test_a_piece_too_large_to_fold_has_its_sides_on_sheets_to_glue(build, pieces):
    game = pieces(
        "mat: {size: 180x240, template: face, back: rear, cards: [red]}",
        "tray: {size: 180x240, template: face, cards: [lime]}",
    )
    kit = build(game, "--layout", "gutterfold")
    assert [colour_at(kit["large-pieces"].image(page), 105, 200) for page in (1, 2)] == ["red", "blue"]
    assert [place["deck"] for place in placed(kit)] == ["tray"]


def test_diff_says_when_only_the_form_of_a_piece_changes(run, build, pieces):
    game = pieces("hero: {shape: square, size: 25, template: face, cards: [red]}")
    old = build(game).manifest["kit"]
    assert "made as" not in run("diff", old, game).stdout
    edit(game / "game.yaml", "square", "standee")
    assert "made as: flat piece → standee" in run("diff", old, game).stdout
