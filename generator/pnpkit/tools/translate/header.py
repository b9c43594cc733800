"""Keep a PO file's header true, and leave the rest of it as the translator wrote it."""

from msgspec.structs import replace

from pnpkit.language.files import code_of
from pnpkit.sources.po_syntax import PoEntry


def updated_header(header: PoEntry | None, code: str, title: str) -> PoEntry:
    header = header or PoEntry(None, "")
    lines = header.text.removesuffix("\n").split("\n") if header.text else []
    # gettext's check asks for each of these. A PO editor fills in the empty ones.
    defaults = {
        "Project-Id-Version": " ".join(title.split()),
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for name, default in defaults.items():
        places = [at for at, line in enumerate(lines) if line.partition(":")[0].strip().lower() == name.lower()]
        if not places:
            lines.append(f"{name}: {default}")
        for at in places:
            value = lines[at].partition(":")[2].strip()
            if name.startswith("Content-") or (name == "Language" and not _names(value, code)):
                lines[at] = f"{name}: {default}"
    return replace(header, forms=("".join(f"{line}\n" for line in lines), *header.forms[1:]))


def _names(language: str, code: str) -> bool:
    try:
        return code_of(language) == code
    except ValueError:
        return False
