"""The problems that a broken rule gives."""

from pnpkit.model.cells import cell_text
from pnpkit.model.game import Card, Deck, naming_field
from pnpkit.model.own_rules import OwnRule
from pnpkit.model.queries import label
from pnpkit.problems import Problem, Where, error, excerpt, warning


def broken(rule: OwnRule, where: Where, fault: str, hint: str, card: str = "") -> Problem:
    message = f"{fault}: {excerpt(rule.because, 200)}" if rule.because else fault
    if rule.severity == "warning":
        return warning("rule", where, message, hint, card=card)
    return error("rule", where, message, hint, card=card)


def broken_by(rule: OwnRule, deck: Deck, card: Card, where: Where, fault: str, remedy: str) -> Problem:
    """`fault` follows the card's name, which is the untranslated one, so that each language reports it alike."""
    name = cell_text(card.fields.get(naming_field(card.fields) or ""), source=True) or card.id
    excuse = f"; the tag '{rule.excuses[0]}' excuses a card" if rule.excuses else ""
    hint = f"{remedy} (the rule is at {Where(*rule.where[:2])}{excuse})"
    return broken(rule, where, f"'{excerpt(name)}' {fault}", hint, label(deck, card))
