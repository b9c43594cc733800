"""Settle what points elsewhere in a document: its footnotes, and links to its headings."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from pnpkit.layout.documents.cues import Cue, split_spans, without_cues
from pnpkit.layout.documents.passages import HEADINGS, Passage, Spans, anchor_of
from pnpkit.layout.documents.words import WORDS, own_words
from pnpkit.layout.scope import Context
from pnpkit.problems import excerpt, suggest, warning
from pnpkit.templating.markup import OBJECT, Span

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def plain_text(spans: Spans) -> str:
    return " ".join(without_cues("".join(span.text for span in spans)).replace(OBJECT, " ").split())


def flattened(passages: Sequence[Passage]) -> Iterator[Passage]:
    for passage in passages:
        yield passage
        yield from flattened((*passage.inner, *passage.notes))


def _respelt(passage: Passage, change: Callable[[Spans], Spans]) -> Passage:
    """With `change` made to each of its own texts, in reading order."""
    return passage._replace(
        spans=change(passage.spans),
        rows=tuple(tuple(map(change, row)) for row in passage.rows),
        figures=tuple(figure._replace(caption=change(figure.caption)) for figure in passage.figures),
    )


class Footnotes:
    """Numbers them in the order in which the text refers to them."""

    def __init__(self, passages: Sequence[Passage], context: Context) -> None:
        self._context = context
        self._written = [passage for passage in flattened(passages) if passage.kind == "footnote"]
        self._by_label = {note.marker.lower(): note for note in reversed(self._written)}
        self._marks: dict[str, str] = {}

    def attached(self, passages: Sequence[Passage]) -> list[Passage]:
        """Each footnote goes with the passage that first refers to it."""
        text = [self._with_notes(passage) for passage in passages if passage.kind != "footnote"]
        for note in self._written:
            label = note.marker.lower()
            if self._by_label[label] is not note:
                message, hint = f"an earlier footnote is called [^{note.marker}] too", "give this one another name"
            elif label not in self._marks:
                message, hint = "nothing refers to this footnote", f"write [^{note.marker}] where it belongs"
            else:
                continue
            self._context.notes.append(warning("reference", note.where, f"{message}, so it prints at the end", hint))
            text += [self._with_notes(passage) for passage in note.inner]
        return text

    def _with_notes(self, passage: Passage) -> Passage:
        first_met: list[str] = []

        def marked(span: Span, cue: Cue | None) -> Span:
            if cue is None or cue.kind != "footnote":
                return span._replace(text=str(cue)) if cue else span
            label = cue.value.lower()
            if label not in self._by_label:
                message, hint = f"there is no footnote [^{cue.value}]", f"add a line: [^{cue.value}]: Its text."
                self._context.notes.append(warning("reference", span.where, message, hint))
                return span._replace(text=f"[^{cue.value}]")
            if label not in self._marks:
                self._marks[label] = str(len(self._marks) + 1).translate(_RAISED)
                first_met.append(label)
            return span._replace(text=self._marks[label])

        def with_marks(spans: Spans) -> Spans:
            written: list[Span] = []
            follows_mark = False
            for span, cue in split_spans(spans):
                is_mark = cue is not None and cue.kind == "footnote"
                if is_mark and follows_mark:  # or notes 1 and 2 would read as note 12
                    written.append(span._replace(text="\u202f"))
                written.append(marked(span, cue))
                follows_mark = is_mark
            return tuple(written)

        passage = _respelt(passage, with_marks)
        notes = tuple(
            self._with_notes(self._by_label[label]._replace(marker=self._marks[label])) for label in first_met
        )
        inner = tuple(self._with_notes(inner) for inner in passage.inner if inner.kind != "footnote")
        return passage._replace(inner=inner, notes=notes)


def anchored(passages: Sequence[Passage]) -> list[Passage]:
    """Each passage with the names that lead to it. A heading's first is its own alone, even if its words are not."""
    taken: Counter[str] = Counter()

    def named(passage: Passage) -> Passage:
        names = list(passage.anchors)

        def without_anchors(spans: Spans) -> Spans:
            pieces = list(split_spans(spans))
            names.extend(cue.value for _, cue in pieces if cue and cue.kind == "anchor")
            kept = [(span, cue) for span, cue in pieces if not cue or cue.kind != "anchor"]
            return tuple(span._replace(text=str(cue)) if cue else span for span, cue in kept)

        passage = _respelt(passage, without_anchors)
        if passage.kind in HEADINGS:
            names = [f"#{taken.total()}", *names, anchor_of(plain_text(passage.spans))]
        # As on GitHub, the second heading with the same words is known as name-1.
        names = list(dict.fromkeys(filter(None, names)))
        numbered = tuple(f"{name}{taken[name] or ''}" for name in names)
        taken.update(names)
        return passage._replace(
            anchors=numbered, inner=tuple(map(named, passage.inner)), notes=tuple(map(named, passage.notes))
        )

    kept: list[Passage] = []
    waiting: tuple[str, ...] = ()
    for passage in map(named, passages):
        if (
            passage.kind == "text"
            and not passage.marker
            and not "".join(span.text for span in passage.spans).strip(" ")
        ):
            waiting += passage.anchors
        else:
            kept.append(passage._replace(anchors=passage.anchors + waiting))
            waiting = ()
    return kept


class Links:
    """With `numbered`, every link says which page it leads to. One with no words of its own always does."""

    def __init__(self, passages: Sequence[Passage], context: Context, *, numbered: bool) -> None:
        self._context, self._numbered = context, numbered
        self._targets = {name: passage for passage in reversed([*flattened(passages)]) for name in passage.anchors}

    def filled(self, passage: Passage, pages: Mapping[str, int]) -> Passage:
        """`pages` has the page of each anchor, as far as that is known yet."""

        def with_pages(spans: Spans) -> Spans:
            return tuple(said for span, cue in split_spans(spans) for said in self._said(span, cue, pages))

        return _respelt(passage, with_pages)._replace(
            inner=tuple(self.filled(inner, pages) for inner in passage.inner),
            notes=tuple(self.filled(note, pages) for note in passage.notes),
        )

    def _said(self, span: Span, cue: Cue | None, pages: Mapping[str, int]) -> Iterator[Span]:
        if cue is None:
            yield span
            return
        name = anchor_of(cue.value)
        if name not in self._targets:
            if name not in ("", "top"):
                self._report(span, cue.value)
            if cue.kind == "title":
                yield span._replace(text=f"#{cue.value}")
            return
        target = self._targets[name]
        has_title = cue.kind == "title" and target.kind in HEADINGS
        if has_title:
            yield span._replace(text=plain_text(target.spans), italic=not span.italic)
        if cue.kind == "title" or self._numbered:
            words = "".join(said.text for said in own_words(self._context, WORDS.on_page, pages.get(name, 1)))
            is_spaced = (has_title or cue.kind == "link") and not words.startswith("（")
            yield span._replace(text=(" " if is_spaced else "") + words.replace(" ", "\u00a0"))

    def _report(self, span: Span, written: str) -> None:
        headings = (plain_text(target.spans) for target in self._targets.values() if target.kind in HEADINGS)
        hint = suggest(f"#{written}", ("#" + "-".join(heading.lower().split()) for heading in headings))
        message = f"the link to '#{excerpt(written)}' leads to no heading"
        self._context.notes.append(warning("reference", span.where, message, f"{hint} Or end one with {{#{written}}}"))
