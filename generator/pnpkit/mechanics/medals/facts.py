"""Medals and their points, as templates and rules see them."""

from typing import Any

from pnpkit.mechanics.medals.scoring import Band, Scoring
from pnpkit.templating.expressions.values import field_value, numeric


def scoring_facts(scoring: Scoring) -> dict[str, Any]:
    return {
        "rounds": scoring.rounds,
        "medals": [{"id": str(key), "name": field_value(name)} for key, name in scoring.medals.items()],
        "bands": [_band(band, scoring.rounds) for band in scoring.bands],
        "spans": _spans(scoring),
    }


def _band(band: Band, rounds: int) -> dict[str, Any]:
    def points(number: Any) -> list[int]:
        return list(band.points(int(numeric(number))) or ())

    return {
        "min": band.least,
        "max": band.most,
        "medals": max(len(points(number)) for number in range(1, rounds + 1)),
        "add": list(band.add),
        "every": band.every,
        "points": points,
    }


def _spans(scoring: Scoring) -> list[dict[str, int]]:
    """The runs of rounds in which no band's points change."""
    spans: list[dict[str, int]] = []
    for number in range(1, scoring.rounds + 1):
        if spans and all(band.points(number) == band.points(number - 1) for band in scoring.bands):
            spans[-1]["last"] = number
        else:
            spans.append({"first": number, "last": number})
    return spans
