"""What `keywords` in game.yaml may hold."""

from pnpkit.model.schema import ChoiceSpec, Flag, KeySpec, ListOf, RecordSpec, TextSpec

KEYWORD = RecordSpec(
    {
        "reminder": KeySpec(TextSpec(), "Prints in brackets after the keyword's sentence. `#` is its number."),
        "text": KeySpec(TextSpec(), "Its entry in the glossary. Default: the reminder."),
        "forms": KeySpec(ListOf(TextSpec()), "Its other forms, such as `Stunned`. `Stun*` has any ending."),
        "match_case": KeySpec(Flag(), "Find it only with these capitals."),
        "weight": KeySpec(TextSpec(), "As in a template. Default: bold, if it has no other style."),
        "colour": KeySpec(TextSpec(), "A code, a CSS name or a name in the palette."),
        "italic": KeySpec(Flag(), "Slanted."),
        "underline": KeySpec(Flag(), "Underlined."),
        "case": KeySpec(ChoiceSpec(("upper", "lower", "small-caps")), "Changes its letters."),
        "font": KeySpec(TextSpec(), "As in a template."),
    },
    short="reminder",
)
