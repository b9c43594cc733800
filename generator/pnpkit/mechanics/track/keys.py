"""What `board` in game.yaml may hold."""

from pnpkit.model.definitions import NAMES, SIZE
from pnpkit.model.schema import ChoiceSpec, KeySpec, ListOf, MapOf, ReadContext, RecordSpec, TextSpec
from pnpkit.problems import error
from pnpkit.sources.values import Fields, Value

_KIND = ChoiceSpec(("good", "bad"))

SYMBOL = RecordSpec(
    {
        "name": KeySpec(TextSpec(), "The symbol's printed name."),
        "text": KeySpec(TextSpec(), "What it does. `{name}` prints the number of that name in `values`."),
        "kind": KeySpec(_KIND, "Whether it helps or hinders."),
        "move": KeySpec(
            ChoiceSpec(("next", "previous", "above", "below")),
            "For an arrow: the next or previous tile of its colour, or the tile above or below.",
        ),
    }
)


class _TrackSpec(RecordSpec, frozen=True):
    """A map under `board` is one slip, and not five missing keys."""

    def read(self, value: Value, name: str, reading: ReadContext) -> Value | None:
        if isinstance(value, Fields) and value.keys() & {"hexes", "squares", "places", "image"}:
            hint = "put it under 'boards', with an id: 'boards: {world: {…}}'"
            reading.problems.append(error("value", value.where, "'board' is for a race track of coloured tiles", hint))
            return None
        return super().read(value, name, reading)


BOARD = _TrackSpec(
    {
        "deck": KeySpec(TextSpec(), "The deck whose card ids are the tiles' colours.", required=True),
        "blank": KeySpec(TextSpec(), "The id of a card in that deck that has no tiles."),
        "finish": KeySpec(TextSpec(), "The colour that the finish must have."),
        "mostly": KeySpec(MapOf(_KIND), "Colours whose tiles should be mostly good or mostly bad."),
        "symbols": KeySpec(MapOf(SYMBOL), "The symbols that tiles may carry, by id."),
        "rows": KeySpec(ListOf(NAMES), "Rows of `colour` or `colour symbol` in walking order, bottom first.", True),
        "template": KeySpec(TextSpec(), "The template that draws the board.", required=True),
        "size": KeySpec(SIZE, "The board's width x height.", required=True),
    }
)
