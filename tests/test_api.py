import pytest

import pnpkit
from games import write


def test_load_check_and_build(tmp_path):
    write(tmp_path, {"cards.csv": "Name,Qty,Tags\nLamp,2,light\n"})
    game = pnpkit.load(tmp_path / "cards.csv")
    assert game.decks == {"cards": (pnpkit.Card(id="lamp", count=2, tags=("light",), fields={"name": "Lamp"}),)}
    assert pnpkit.check(game) == []
    [kit] = pnpkit.build(game, output=tmp_path / "out", paper="letter")
    assert kit.files == (kit.folder / "cards.pdf", kit.folder / "manifest.json")
    assert kit.folder == tmp_path / "out/cards/en-letter"


def test_errors_are_raised_with_their_problems(tmp_path):
    write(tmp_path, {"cards.csv": "name,count\nLamp,two\n"})
    with pytest.raises(pnpkit.GameError) as raised:
        pnpkit.build(tmp_path / "cards.csv", output=tmp_path / "out")
    assert list(raised.value.problems) == pnpkit.check(tmp_path / "cards.csv")
    assert (raised.value.problems[0].code, raised.value.problems[0].where.line) == ("count", 2)
    with pytest.raises(pnpkit.CallError, match="did you mean 'letter'"):
        pnpkit.build("bluff", paper="leter")


@pytest.mark.parametrize("options", [{"bleed": "3"}, {"back_offset": 1}])
def test_a_length_of_the_wrong_type_is_a_wrong_call(tmp_path, options):
    with pytest.raises(pnpkit.CallError):
        pnpkit.build("bluff", output=tmp_path, **options)
