"""A chance as people and programs read it."""

from fractions import Fraction

from pnpkit.model.game import half_up


def percentage(chance: Fraction) -> str:
    """To one place, half up. Only what is impossible reads 0.0%, and only what is certain 100.0%."""
    tenths = half_up(chance * 1000)
    if 0 < chance < 1 and tenths in (0, 1000):
        return ">99.9%" if tenths else "<0.1%"
    return f"{tenths // 10}.{tenths % 10}%"


def printed_percent(chance: Fraction, places: int) -> int | float:
    """Half up. A chance that would round to 0 or 100, and is neither, gets up to two places."""
    for shown in range(places, 3):
        percent = Fraction(half_up(chance * 100 * 10**shown), 10**shown)
        if percent == chance * 100 or 0 < percent < 100:
            return int(percent) if percent.denominator == 1 else float(percent)
    return 0.01 if chance < Fraction(1, 2) else 99.99


def chance_json(chance: Fraction) -> dict[str, object]:
    """`percent` is whole, as cards print it."""
    return {"fraction": str(chance), "probability": float(chance), "percent": half_up(100 * chance)}
