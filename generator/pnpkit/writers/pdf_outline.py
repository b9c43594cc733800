"""A PDF's outline: the tree of its bookmarks."""

from collections.abc import Sequence

from pnpkit.drawing.bookmarks import Bookmark
from pnpkit.writers.numbers import text_string
from pnpkit.writers.pdf_objects import Objects


def outline(objects: Objects, bookmarks: Sequence[Bookmark], pages: Sequence[str]) -> str:
    """The reference to its root. `pages` has the reference to each page. Every branch is open."""
    bodies: dict[str, str] = {}

    def reserved() -> str:
        reference: str = objects.later(lambda: f"<<{bodies[reference]}>>".encode())
        return reference

    def children(parent: str, branch: Sequence[Bookmark]) -> str:
        """Adds them, and gives their parent's entries for them."""
        if not branch:
            return ""
        starts = [0]
        for index, bookmark in enumerate(branch[1:], 1):
            if bookmark.level <= branch[starts[-1]].level:
                starts.append(index)
        siblings = [reserved() for _ in starts]
        for at, (start, end) in enumerate(zip(starts, [*starts[1:], len(branch)], strict=True)):
            body = f"/Title{text_string(branch[start].title)}/Parent {parent}/Dest[{pages[branch[start].page]}/Fit]"
            if at:
                body += f"/Prev {siblings[at - 1]}"
            if at + 1 < len(siblings):
                body += f"/Next {siblings[at + 1]}"
            bodies[siblings[at]] = body + children(siblings[at], branch[start + 1 : end])
        return f"/First {siblings[0]}/Last {siblings[-1]}/Count {len(branch)}"

    root = reserved()
    bodies[root] = "/Type/Outlines" + children(root, bookmarks)
    return root
