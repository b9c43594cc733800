"""Read Markdown with Jinja2 values into passages.

Each paragraph, heading, list item and table cell is one message for translators. Messages and values go in only after
the structure is read, so that neither can change it.
"""

import re
from urllib.parse import unquote

from markdown_it import MarkdownIt
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from pnpkit.layout.documents.cues import Cue, CueKind
from pnpkit.layout.documents.dialects import ANCHOR, plain_markdown
from pnpkit.layout.documents.inline import ADDRESS, VERBATIM, Inline
from pnpkit.layout.documents.lines import COMMANDS, FIGURE, MarkdownLine, logical_lines
from pnpkit.layout.documents.passages import Passage, PassageReader, anchor_of
from pnpkit.layout.scope import Context
from pnpkit.problems import Where, excerpt, refusal, warning
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.phrases import Sentence

_CELL = re.compile(r"((?:\{\{.*?\}\}|\{%.*?%\}|\\\||[^|])+)")
_LABELLED_ADDRESS = re.compile(rf"""^ {{0,3}}\[([^\]^][^\]\n]*)\]: *<?({ADDRESS})(?: +["'(].*["')])? *$""", re.M)
_CODE_OR_ANCHOR = re.compile(rf"`[^`]*`|\s*{ANCHOR}")
_HEADING_END = re.compile(r"(?:\s+#+)?(?:\s*\{:? ?(?:\.[\w-]+ ?)+\}|\s*\{-\})?\s*$")
_PICTURE_TITLE = re.compile(r"""\s+(?:"[^"]*"|'[^']*')$""")


class Markdown:
    def __init__(self, text: str, file: str, domain: str, context: Context) -> None:
        self._context, self._file, self._domain = context, file, domain
        self._sentences: list[Sentence] = []
        text = plain_markdown(text)
        self._has_statements = "{%" in text
        self._addresses = {match[1].lower(): match[2].removesuffix(">") for match in _LABELLED_ADDRESS.finditer(text)}
        skeleton, previous = "", None
        for line in logical_lines(_LABELLED_ADDRESS.sub("", text)):
            # Without a blank line, whatever follows a table would be one more row of it.
            if previous == "row" and line.kind in ("figures", "command"):
                skeleton += "{{ '\\n' }}"
            skeleton += self._skeleton(line)
            previous = previous if line.kind == "statement" else line.kind
        inline = Inline(context, self._addresses)
        self._script = context.phrases.script(skeleton, self._sentences, Where(file, 1, 1), inline.spans)

    def passages(self, names: Names) -> list[Passage]:
        text, said = self._script(names)
        parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline").use(deflist_plugin)
        tokens = parser.use(footnote_plugin, move_to_end=False).parse(text)
        reader = PassageReader(text, said, self._file, self._context, may_skip=self._has_statements)
        return list(reader.passages(iter(tokens)))

    def _skeleton(self, line: MarkdownLine) -> str:
        """Jinja2 source with as many lines as the text had, and a call in place of each message."""
        hidden = "{#" + "\n" * line.joined + "#}"
        if line.kind == "statement":
            return (line.marker + line.text).strip() + hidden + "{#\n#}"
        if line.kind == "no text":
            body = line.text
        elif line.kind == "fence":
            body = self._fence(line)
        elif line.kind == "code":
            body = self._code(line)
        elif line.kind == "row":
            body = _CELL.sub(lambda cell: self._words(cell[0], line), line.text)
        elif line.kind == "figures":
            body = FIGURE.sub(lambda figure: self._figure(figure, line), line.text)
        elif line.kind == "command":
            kinds: tuple[CueKind, ...] = ("page", "column", "contents")
            body = str(Cue(next(kind for kind in kinds if COMMANDS[kind].fullmatch(line.text.strip()))))
        elif line.kind == "heading":
            body = self._heading(line)
        else:
            body = self._words(line.text, line)
        return line.marker + body + hidden + "\n"

    def _where(self, line: MarkdownLine) -> Where:
        return Where(self._file, line.number, 1)

    def _spoken(self, text: str, line: MarkdownLine) -> str:
        return self._context.phrases.skeleton(text, self._where(line), self._domain, self._sentences)

    def _words(self, text: str, line: MarkdownLine) -> str:
        text, anchors = _without_anchors(text, line)
        return self._spoken(text, line) + anchors

    def _heading(self, line: MarkdownLine) -> str:
        """It is known by its words in the game's own language too, which a translated link still has."""
        text, anchors = _without_anchors(line.text, line)
        text = _HEADING_END.sub("", text, count=1)
        name = anchor_of(line.marker.rpartition("#")[2] + text)
        return self._spoken(text, line) + anchors + str(Cue("anchor", name, line.number))

    def _fence(self, line: MarkdownLine) -> str:
        label = line.text.strip().lstrip("`~").strip()
        if label == "mermaid":
            message, hint = "a Mermaid diagram prints as its code", "save it as a picture, and write ![](file.png)"
            self._context.notes.append(warning("markdown", self._where(line), message, hint))
        elif re.fullmatch(r"[^{=]*\s[^{=]*", label):
            message, hint = f"'{excerpt(label)}' does not print", "start the text on the line below"
            self._context.notes.append(warning("markdown", self._where(line), message, hint))
        return line.text

    def _code(self, line: MarkdownLine) -> str:
        first = len(self._sentences)
        if line.text.startswith("|"):
            skeleton = _CELL.sub(lambda cell: self._spoken(cell[0], line), line.text)
        else:
            skeleton = self._spoken(line.text, line)
        self._sentences[first:] = [said._replace(pattern=(VERBATIM, *said.pattern)) for said in self._sentences[first:]]
        return skeleton

    def _figure(self, figure: re.Match[str], line: MarkdownLine) -> str:
        if figure["target"] is not None:
            target = _PICTURE_TITLE.sub("", figure["target"].strip()).strip("<>")
        elif (target := self._addresses.get((figure["label"] or figure["caption"]).lower(), "")) == "":
            label = figure["label"] or figure["caption"]
            message, hint = f"no line gives the file of '{excerpt(label)}'", f"add a line: [{label}]: picture.png"
            raise refusal("missing-file", self._where(line), message, hint)
        cues = [Cue("figure", re.sub(r"(?:%[0-9A-F]{2})+", lambda code: unquote(code[0]), target), line.number)]
        for attribute in (figure["attributes"] or "").lstrip(":").split():
            if attribute.startswith("#"):
                cues.append(Cue("anchor", anchor_of(attribute), line.number))
            elif attribute.startswith("width="):
                cues.append(Cue("width", re.sub(r"[^\w.%]", "", attribute.removeprefix("width=")), line.number))
            else:
                message, hint = f"'{excerpt(attribute)}' does nothing to a figure", "give its width: {width=50%}"
                self._context.notes.append(warning("markdown", self._where(line), message, hint))
        return "".join(map(str, cues)) + self._spoken(figure["caption"], line)


def _without_anchors(text: str, line: MarkdownLine) -> tuple[str, str]:
    """The text less each `{#name}`, and their cues."""
    names = [match[1] for match in _CODE_OR_ANCHOR.finditer(text) if match[1]]
    text = _CODE_OR_ANCHOR.sub(lambda match: "" if match[1] else match[0], text)
    return text, "".join(str(Cue("anchor", anchor_of(name), line.number)) for name in names)
