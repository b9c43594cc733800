"""What `symbols` in game.yaml may hold."""

from pnpkit.model.schema import KeySpec, RecordSpec, TextSpec

NOTATION = RecordSpec(
    {
        "icon": KeySpec(TextSpec(), "The name of an icon."),
        "colour": KeySpec(TextSpec(), "The icon's colour. Default: the text's, or one that stands out on `fill`."),
        "fill": KeySpec(TextSpec(), "The colour of a disc behind it."),
        "label": KeySpec(TextSpec(), "A letter or two on it. Default: the number, if its code has a `#`."),
        "label_colour": KeySpec(TextSpec(), "Default: black or white, whichever stands out."),
        "name": KeySpec(TextSpec(), "What it is called, for a rulebook's legend."),
        "text": KeySpec(TextSpec(), "What it means, for a rulebook's legend."),
    },
    short="icon",
)
