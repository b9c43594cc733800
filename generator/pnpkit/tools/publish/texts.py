"""The text files of a release. Each is a Markdown template, which a game can replace."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from pnpkit.kit.artwork import Artwork
from pnpkit.kit.credits import icon_credits
from pnpkit.kit.pages import Pager
from pnpkit.layout.documents.flow import read_passages
from pnpkit.layout.documents.plain import plain_document
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.engine import Names

_LICENCES = ("license", "licence", "copying")


def text_file(pager: Pager, template: str, names: Names) -> bytes:
    context = pager.context

    def written() -> str:
        path = context.templates.find(Scalar(template, context.game.where), ".md")
        return plain_document(context, read_passages(context, path, {**context.facts, **names}))

    return (pager.attempt(written, f"the {template}") or "").encode(errors="replace")


def credit_names(artwork: Artwork) -> Names:
    stems = {re.split(r"[-\[.]", PurePath(file).name)[0] for file in artwork.fonts}
    families = {re.sub(r"(?<=[a-z])(?=[A-Z])", " ", stem) for stem in stems}
    return {"icon_credits": "; ".join(icon_credits(artwork)), "font_names": ", ".join(sorted(families))}


def licence_files(pager: Pager) -> Iterator[tuple[str, bytes]]:
    """Those beside the game's game.yaml. A lone file of cards may lie among other people's."""
    folder = pager.context.folder
    paths: Sequence[Path] = sorted(folder.root.iterdir()) if pager.context.game.path.stem == "game" else ()
    for path in paths:
        if path.stem.lower() in _LICENCES and path.suffix.lower() in ("", ".txt", ".md") and path.is_file():
            yield path.name, folder.read(path)
