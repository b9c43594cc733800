import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpkit import limits, units

MM = {"mm": 1, "cm": 10, "in": 25.4, '"': 25.4, "pt": 25.4 / 72, "": 1}
SIDES = st.integers(15, 150)


@given(st.decimals(-150, 150, places=3), st.sampled_from(list(MM)), st.sampled_from(["", " "]), st.booleans())
def test_a_length_is_its_number_times_its_unit(number, unit, gap, capitals):
    text = f"{number}{gap}{unit.upper() if capitals else unit}"
    assert units.length(text) == pytest.approx(float(number) * MM[unit])


@given(st.integers(0, 200), SIDES)
def test_a_percentage_is_of_the_whole(percent, whole):
    assert units.length(f"{percent}%", of=whole) == pytest.approx(percent * whole / 100)


@given(SIDES, SIDES, st.sampled_from(["x", " x ", "X", "×"]), st.sampled_from(list(MM)))
def test_one_unit_serves_both_sides(width, height, cross, unit):
    assert units.card_size(f"{width}{cross}{height}{unit}") == pytest.approx((width * MM[unit], height * MM[unit]))


@given(st.sampled_from(list(units.CARD_SIZES)) | st.builds("{}x{}".format, SIDES, SIDES))
def test_landscape_and_portrait_only_turn_a_size(text):
    short, long = sorted(units.card_size(text))
    assert units.card_size(f"{text} landscape") == (long, short)
    assert units.card_size(f"{text} portrait") == (short, long)


@given(st.text('0123456789.,-+ex× mincpt%"', max_size=10) | st.text(max_size=6))
def test_any_text_is_a_size_within_the_limits_or_is_quoted_in_an_error(text):
    try:
        size = units.card_size(text)
    except ValueError as failure:
        assert "'" in str(failure)
    else:
        assert 5 <= min(size) <= max(size) <= limits.LENGTH_MM


@pytest.mark.parametrize(
    ("text", "size"),
    [("Poker", (2.5 * 25.4, 3.5 * 25.4)), ("mini US", (41, 63)), ("25", (25, 25)), ("2in x 60mm", (50.8, 60))],
)
def test_sizes(text, size):
    assert units.card_size(text) == pytest.approx(size)


@pytest.mark.parametrize(
    ("text", "said"), [("wide", "not a length"), ("nan", "not a length"), ("50%", "percentage"), ("1e999", "limit")]
)
def test_a_bad_length_says_why(text, said):
    with pytest.raises(ValueError, match=said):
        units.length(text)


@pytest.mark.parametrize(("text", "said"), [("pokr", "did you mean 'poker'"), ("2.5x3.5", "add a unit")])
def test_a_bad_size_names_the_remedy(text, said):
    with pytest.raises(ValueError, match=said):
        units.card_size(text)
