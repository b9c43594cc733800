"""Which translation a changed text gets."""

from difflib import SequenceMatcher

from pnpkit.sources.po_syntax import Catalogue, PoEntry
from pnpkit.tools.translate.extract import Wanted
from pnpkit.tools.translate.merge import merged


def after(entries, *games):
    """The entries once `translate` has run on each game in turn. A game maps contexts to sources."""
    catalogue = Catalogue(None, tuple(entries))
    for game in games:
        catalogue = merged(catalogue, [Wanted(*text, "", "cards.csv") for text in game.items()], "de", "Game")
    return catalogue.entries


def test_a_renamed_decks_cards_keep_their_own_translations_of_equal_words():
    old = [PoEntry("a/bat/kind", "Light", ("Leicht",)), PoEntry("a/sun/kind", "Light", ("Licht",))]
    new = after(old, {"b/sun/kind": "Light", "b/bat/kind": "Light"})
    assert [(entry.text, entry.fuzzy) for entry in new] == [("Licht", True), ("Leicht", True)]
    back = after(new, {"a/sun/kind": "Light", "a/bat/kind": "Light"})
    assert [(entry.text, entry.fuzzy) for entry in back] == [("Licht", False), ("Leicht", False)]


def test_a_large_deck_with_new_ids_and_new_words_is_not_compared_pair_by_pair(monkeypatch):
    comparisons = []
    set_seq1 = SequenceMatcher.set_seq1
    monkeypatch.setattr(SequenceMatcher, "set_seq1", lambda *call: (comparisons.append(1), set_seq1(*call)))
    texts = [f"Pay {number * 7919} coins to draw a card" for number in range(1, 301)]
    old = [PoEntry(f"a/{at}/text", text, (str(at),)) for at, text in enumerate(texts)]
    new = after(old, {f"b/n{at}/text": f"{text} now" for at, text in enumerate(texts)})
    assert [entry.text for entry in new[:300]] == [str(at) for at in range(300)]
    assert len(comparisons) < 10 * len(texts)


def test_a_source_that_changes_back_is_good_again_unless_the_translator_doubted_it():
    old = [PoEntry("d/a/name", "Owl", ("Eule",)), PoEntry("d/b/name", "Bat", ("Schläger",), flags=("fuzzy",))]
    new = after(old, {"d/a/name": "Owls", "d/b/name": "Bats"}, {"d/a/name": "Owl", "d/b/name": "Bat"})
    assert [entry.flags for entry in new] == [(), ("fuzzy",)]


def test_a_new_card_only_borrows_the_translation_of_one_that_may_return():
    old = [PoEntry("d/a/text", "Draw two cards", ("Zieh zwei Karten",))]
    borrowed, kept = after(old, {"d/b/text": "Draw ten cards"})
    assert (borrowed.text, borrowed.fuzzy, borrowed.previous_source) == ("Zieh zwei Karten", True, "Draw two cards")
    assert (kept.context, kept.obsolete) == ("d/a/text", True)


def test_unlike_words_borrow_nothing():
    assert after([PoEntry("d/a/text", "Draw two cards", ("Zieh",))], {"d/b/text": "Miss a turn"})[0].text == ""
