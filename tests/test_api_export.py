import pytest
from PIL import Image

import pnpkit
from games import write


def test_export_gives_the_files_that_it_wrote(tmp_path):
    write(tmp_path, {"cards.csv": "name\nLamp\n"})
    [images] = pnpkit.export(tmp_path / "cards.csv", to="png", output=tmp_path / "out", dpi=100, bleed=2.54)
    assert (images.folder, images.problems) == (tmp_path / "out/cards/en-png", ())
    with Image.open(images.files[0]) as image:
        assert image.size == (270, 370)  # 2.5 × 3.5 in, and 0.1 in all round


def test_an_export_with_an_error_writes_nothing(tmp_path):
    write(tmp_path, {"cards.csv": "name,count\nLamp,two\n"})
    with pytest.raises(pnpkit.GameError):
        pnpkit.export(tmp_path / "cards.csv", to="svg", output=tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"to": "pgn"}, "did you mean 'png'"),
        ({"to": "svg", "dpi": 100}, "only for png"),
        ({"to": "png", "dpi": 0}, "from 10 to"),
        ({"to": "press", "profile": "lost.icc"}, "no profile"),
    ],
)
def test_a_wrong_export_is_a_wrong_call(tmp_path, options, said):
    with pytest.raises(pnpkit.CallError, match=said):
        pnpkit.export("bluff", output=tmp_path, **options)
