"""Translate glue. The contexts here are stored in users' PO files, so they must never change."""

from collections.abc import Iterable

from msgspec.structs import replace

from pnpkit.mechanics.glue.glue import Boast, ExampleRound, Glue, GlueClass, card_named
from pnpkit.model.mechanic import Translating
from pnpkit.sources.values import Scalar


def translated_glue(glue: Glue, texts: Translating) -> Glue:
    return replace(
        glue,
        classes={key: _class(key, item, texts) for key, item in glue.classes.items()},
        examples=tuple(_example(example, texts) for example in glue.examples),
        # An English game's lists serve en-GB too.
        language=texts.language if texts.is_source else glue.language,
    )


def _class(key: str, item: GlueClass, texts: Translating) -> GlueClass:
    name = texts.text(f"glue/class/{key}", item.name, "The name of a class of glue words.")
    return replace(item, name=name, examples=_words(item.examples, texts))


def _example(example: ExampleRound, texts: Translating) -> ExampleRound:
    context, note = f"glue/example/{example.judge}", "Part of an example round in the rulebook."
    boasts = tuple(
        Boast(_words(boast.parts, texts), boast.medal, texts.text(f"{context}/{number}", boast.why, note))
        for number, boast in enumerate(example.boasts, 1)
    )
    return replace(example, hint=texts.text(f"{context}/hint", example.hint, note), boasts=boasts)


def _words(words: Iterable[Scalar], texts: Translating) -> tuple[Scalar, ...]:
    note = "A glue word in the rules. A locale's YAML can give the language its own glue instead."
    return tuple(word if card_named(word) else texts.text(f"glue/word/{word}", word, note) for word in words)
