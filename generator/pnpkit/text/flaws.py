"""What is wrong with a text that has been set."""

from collections.abc import Iterator, Sequence

from pnpkit import installed
from pnpkit.drawing.items import Flaw
from pnpkit.problems import Where, excerpt
from pnpkit.templating.markup import OBJECT, Span
from pnpkit.text.fitting import Fit, Limits
from pnpkit.units import POINT

_CJK = ((0x1100, 0x11FF), (0x2E80, 0x9FFF), (0xAC00, 0xD7FF), (0xF900, 0xFAFF), (0xFF00, 0xFFEF), (0x20000, 0x3FFFF))


def overflow(text: str, origin: Where, found: Fit, limits: Limits) -> Flaw:
    if found.width > limits.width + 1e-3:
        need = f"is {found.width:.1f} mm wide in a box of {max(0, limits.width):.1f} mm"
    elif 0 < limits.lines < len(found.lines):
        need = f"takes {len(found.lines)} lines and may take {limits.lines}"
    else:
        need = f"is {found.height:.1f} mm tall in a box of {max(0, limits.height):.1f} mm"
    message = f"'{excerpt(text.replace(OBJECT, '◆'))}' does not fit: even at {found.size / POINT:.3g} pt it {need}"
    return Flaw("overflow", origin, message, "shorten the text, use a larger card or box, or lower min_size")


def font_flaws(notes: dict[tuple[str, str], None], spans: Sequence[Span]) -> Iterator[Flaw]:
    missing = [value for kind, value in notes if kind == "missing"]
    if missing:
        where = next((span.where for span in spans if missing[0] in span.text), spans[0].where)
        named = ", ".join(map(_code_point, missing[:5])) + (", …" if len(missing) > 5 else "")
        hint = "remove it, or put a font that has it in the game's fonts/ folder"
        cause = named
        if any(low <= ord(letter) <= high for letter in missing for low, high in _CJK):
            cause = "cjk"
            hint = f"install the Chinese, Japanese and Korean fonts: {installed.extra_command('cjk')}"
        yield Flaw("glyph", where, f"no font has {named}", hint, cause=cause)
    for name in (value for kind, value in notes if kind == "system"):
        message = f"the font '{name}' is this computer's, so the kit may differ on another"
        hint = "copy its file into the game's fonts/ folder"
        yield Flaw("system-font", spans[0].where, message, hint, "warning", cause=name)


def _code_point(letter: str) -> str:
    return f"U+{ord(letter):04X} {letter}" if letter.isprintable() else f"U+{ord(letter):04X}"
