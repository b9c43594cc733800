"""What someone who typed a word that is no command probably meant."""

import os
import shlex
from collections.abc import Sequence

from pnpkit.problems import suggest

_OTHER_WORDS = (
    ("build", ("print", "make", "pdf", "render", "run", "generate")),
    ("new", ("init", "create", "start")),
    ("preview", ("watch", "serve", "view")),
    ("check", ("lint", "validate")),
    ("show", ("list", "ls")),
    ("--help", ("help",)),
    ("--version", ("version",)),
)


def advice_for(word: str, commands: Sequence[str]) -> str:
    for command, others in _OTHER_WORDS:
        if word.lower() in others:
            return f"did you mean '{command}'?"
    # Path.exists raises for a name that is too long.
    if os.path.exists(word):  # noqa: PTH110
        return f"to print it, run: pnpkit build {shlex.quote(word)}"
    return suggest(word, commands)
