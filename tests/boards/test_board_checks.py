"""What `check` says of boards."""

import pytest

from games import write

ROOMS = "kinds: {.: Floor, W: {blocked: true, text: W}, F: {cost: 3, text: F}, S: {text: S}, G: {text: G}}"
PLACES = "name,x,y\nQuay,30,40\nMill,90,40\nAbbey,60,90\n"


@pytest.fixture
def said(problems, tmp_path):
    def checked(board, **files):
        named = {name.replace("_", "."): text for name, text in files.items()}
        write(tmp_path / "g", {"game.yaml": f"boards:\n  m: {{{board}}}\n", **named})
        return [f"{each['file'][2:]}:{each['line']} {each['code']}: {each['message']}" for each in problems("g")]

    return checked


def only(found, *words):
    assert len(found) == 1, found
    return all(word in found[0] for word in words) or pytest.fail(found[0])


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("hexes: [F Q Q], kinds: {F: Forest}", "unknown-name: there is no kind 'Q', which is used 2 times"),
        ("hexes: [F F], kinds: {F: {expect: 3}}", "expect: the board 'm' has 2 of 'F', but expects 3"),
        (f"squares: [. . W .], {ROOMS}", "unreachable: 'D1'"),
        ("squares: [. . -, '- - .']", "unreachable: 'C2'"),
        ("squares: [. . .], rivers: {along: B1 E, blocked: true}", "unreachable: 'C1'"),
        (
            f"squares: [S F G . S], {ROOMS}, fair: {{starts: S, goals: G}}",
            "unfair: the starts are not equally near to 'G': 4 from A1, 2 from E1",
        ),
        (f"squares: [S . S . . S], {ROOMS}, fair: {{starts: S, goals: S}}", "2 from A1, 2 from C1, 3 from F1"),
        (f"squares: [S W G S], {ROOMS}, connected: no, fair: {{starts: S, goals: G}}", "no way from A1"),
        (f"squares: [S G S], {ROOMS}, fair: {{starts: S, goals: X}}", "no kind, cell or place 'X'"),
        (f"squares: [S G], {ROOMS}, fair: {{starts: S, goals: G}}", "and this gives 1"),
        ("hexes: [F F], labels: {0909: Far}", "the map has no cell '0909'"),
        ("hexes: [F F], roads: [0101]", "a road needs two cells"),
        ("squares: [F - F, F F F], roads: [A1 C1]", "the road leaves the map between A1 and C1"),
        ("hexes: [F F], rivers: [0101 E]", "'E' is not a side"),
        ("hexes: [F F], rivers: [0101 0201]", "names no side of 0101"),
        ("hexes: [F F], rivers: [0101 N S]", "the river has a gap"),
        ("hexes: [F F], kinds: {F: {fill: grene}}", "'grene' is not a colour"),
        ("hexes: [F F], kinds: {F: {icon: nonesuch}}", "no icon 'nonesuch'"),
        ("hexes: [F G], kinds: {F: {fill: '#6a994e'}, G: {fill: '#a08a4e'}}", "colour-vision: 'G' and 'F' look alike"),
        ("hexes: [F F F F], cell: 30, size: 80x80", "too-large"),
        ("hexes: [F F], cell: 4000", "limit"),
        ("hexes: [F F], cell: 0.75", "'0.75' is too small"),
        ("hexes: nonesuch.csv", "missing-file"),
        ("hexes: ['- -']", "the map has no cells"),
        ("hexes: [F F], squares: [F F]", "has both hexes and squares"),
        ("squares: [F F], top: pointy", "'top' does nothing without hexes"),
        ("squares: [F F], kinds: {F: {shape: star}}", "'shape' does nothing without places"),
        ("size: a4", "nothing to draw"),
        ("image: map.png", "has no 'size'"),
        ("size: a44, template: plain", "unknown size"),
        ("places: [{name: A, x: 20, y: 40}, {name: B, x: 900, y: 40}], size: a4", "off-board: 'B' is off the board"),
        ("places: [{name: A, x: 20, y: 40}, {name: A, x: 90, y: 40}]", "'A' is a place already"),
        ("places: [{name: A, x: 20, y: far}]", "'far' is not a length"),
        ("places: [{name: A, x: 20}]", "the places have no 'y'"),
        ("places: [{name: A, x: 40, y: 40}, {name: B, x: 44, y: 40}]", "'B' and 'A' print over each other"),
        ("places: [{name: A, x: 40, y: 90, kind: K}], size: 100x100", "where the legend goes"),
    ],
)
def test_a_fault_gives_one_message(said, board, words):
    assert only(said(board), words)


@pytest.mark.parametrize(
    "board",
    [
        "hexes: [F F], kinds: {F: {expect: 2}}",
        f"squares: [. . W .], {ROOMS}, roads: [B1 D1]",
        f"squares: [. . W .], {ROOMS}, connected: false",
        "squares: [. . -, '- - .'], diagonals: true",
        "squares: [. . .], rivers: [B1 E]",
        "hexes: [F F F F F], roads: [0101 0501, 0401 0201]",
        f"squares: [S F G . . . S], {ROOMS}, fair: {{starts: S, goals: G}}",
        f"squares: [S F G . S], {ROOMS}, fair: {{starts: S, goals: G, within: 2}}",
        f"squares: [S F G . S], {ROOMS}, roads: [A1 C1], fair: {{starts: [A1, E1], goals: G}}",
        "hexes: [F F], rivers: ['0101 N NE, 0201 N']",
        "hexes: [F G], kinds: {F: {fill: '#6a994e', pattern: dots}, G: {fill: '#a08a4e'}}",
        "hexes: [A B], kinds: {A: Plain, B: Forest, C: Water, D: Hills, E: Mountain, F: Swamp, G: Ocean}",
        "hexes: [A B], kinds: {A: a, B: b, C: c, D: d, E: e, F: f}",
        "places: [{name: A, x: 20, y: 40}, {name: B, x: 9000, y: 40}], size: a4, fit: true",
        "places: [{name: Oslo, lat: 59.9, lon: 10.8}, {name: Rome, lat: 41.9, lon: 12.5}]",
        "places: [{name: A, x: 4900, y: 4900}]",
        "places: [{name: A, x: 50%, y: 50%}], size: a5",
    ],
)
def test_a_sound_board_is_quiet(said, board):
    assert said(board) == []


def test_an_unknown_kind_is_at_its_line_and_hides_the_wrong_total(said):
    found = said("hexes: m.csv, kinds: {F: {expect: 4}}", m_csv="F,F\n\nF,Q\n")
    assert found == ["m.csv:3 unknown-name: there is no kind 'Q'"]


@pytest.mark.parametrize(
    ("links", "words"),
    [
        ("from,to\nQuay,Mill\n", "p.csv:4 unreachable: 'Abbey' can't be reached"),
        ("from,to\nQuay,Mill\nMill,Abey\n", "l.csv:3 unknown-name: there is no place 'Abey'"),
        ("from,to,one way\nQuay,Mill,\nAbbey,Mill,yes\n", "no way from 'Quay' to 'Abbey'"),
        ("from,to,length\nQuay,Mill,2\nMill,Abbey,1\n", "the links' column 'length' is not used"),
        ("a,b,cost\nQuay,Mill,1\n", "the links have no 'from'"),
    ],
)
def test_faults_in_links(said, links, words):
    assert only(said("places: p.csv, links: l.csv", p_csv=PLACES, l_csv=links), words)


@pytest.mark.parametrize(("cost", "count"), [(2, 0), (3, 1)])
def test_fairness_counts_the_links_costs(said, cost, count):
    board = "places: p.csv, links: l.csv, fair: {starts: [Quay, Mill], goals: Abbey}"
    found = said(board, p_csv=PLACES, l_csv=f"from,to,cost\nQuay,Abbey,2\nAbbey,Mill,{cost}\n")
    assert ["unfair" in text for text in found] == [True] * count


@pytest.mark.parametrize("key", ["a/b", "poster", "x-poster", "'..'"])
def test_an_id_must_make_a_file_name_of_its_own(problems, tmp_path, key):
    write(tmp_path / "g", {"game.yaml": f"boards: {{{key}: {{hexes: [F F]}}}}"})
    assert ["can't name a board's files" in each["message"] for each in problems("g")] == [True]


def test_fix_mends_a_total(run, said, tmp_path):
    said("hexes: [F F], kinds: {F: {expect: 3}}")
    assert run("check", "g", "--fix").exit_code == 0
    assert "expect: 2" in (tmp_path / "g/game.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ("{map: m, width: 30}", "overflow: the board 'm': the map is 50 × 25 mm"),
        ("{map: n}", "there is no map 'n'"),
        ("{track: edge, last: 5}", "needs 8 spaces"),
        ("{track: line, last: 10, step: 3}", "miss the last space"),
        ("{track: line, last: 5000}", "over the limit"),
    ],
)
def test_faults_in_elements(said, element, words):
    assert only(said("squares: [F F], template: t.yaml", t_yaml=f"- {element}"), words)


@pytest.mark.parametrize("rows", [",A,B\n1,F,F\n2,F,F", "map,01,02\n01,F,F\n02,F,F", ",0,1\n0,F,F\n1,F,F"])
def test_headings_round_a_map_are_one_error(said, rows):
    assert only(said("hexes: m.csv, kinds: {F: Forest}", m_csv=rows), "m.csv:1 value", "are headings")


def test_codes_that_count_along_one_edge_are_cells(said):
    assert said("squares: m.csv", m_csv="A,A,B\nB,A,A\nA,B,B") == []


@pytest.mark.parametrize(("grid", "words"), [("0x4", "no cells"), ("9999x9999", "limit")])
def test_a_blank_grid_must_have_a_sensible_size(said, grid, words):
    assert only(said(f"hexes: {grid}"), words)


def test_a_map_under_board_is_one_error(problems, tmp_path):
    write(tmp_path / "g", {"game.yaml": "board: {hexes: 3x3}"})
    [problem] = problems("g")
    assert "under 'boards'" in problem["hint"]
