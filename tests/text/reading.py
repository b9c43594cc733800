"""What a game's markup makes of a text."""

from msgspec.structs import replace

from pnpkit.drawing.colours import parse
from pnpkit.language.locale import Locale
from pnpkit.model.load import bare_game
from pnpkit.problems import NOWHERE
from pnpkit.templating.inline.marker import Marker, Voice

GAME = replace(bare_game().game, palette={"fire": parse("red")})


def spans_of(text, level=""):
    return Marker(GAME, Locale("en"), lambda name, *_: name == "coin", []).value(text, NOWHERE, Voice(level=level), {})


def marked(spans):
    """Each span in brackets after its styles, as in `b[bold] plain`."""

    def one(span):
        style = span.style._asdict() if span.style else {}
        names = [name for name, is_set in (("b", span.bold), ("i", span.italic)) if is_set]
        names += [key if value is True else str(value) for key, value in style.items() if value]
        text = f"@{span.icon}" if span.icon else span.text
        return f"{','.join(names)}[{text}]" if names else text

    return "".join(map(one, spans))
