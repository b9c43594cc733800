"""A game in one language."""

from msgspec import Struct

from pnpkit.language.changes import apply_changes, with_totals_moved
from pnpkit.language.files import code_of, locale_files, own_catalogue, unread_catalogues
from pnpkit.language.locale import PSEUDO, fallbacks
from pnpkit.language.texts import translate_game
from pnpkit.language.translator import Translator
from pnpkit.model.game import Game
from pnpkit.model.load import Loaded, is_game_file
from pnpkit.model.schema import ReadContext
from pnpkit.problems import CallError, GameError, Problem, note
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.po import Entry, read_po


class Edition(Struct, frozen=True):
    """`translator` has translated the game's data, and a copy of it goes on to translate the templates' text."""

    game: Game
    folder: Folder
    translator: Translator
    problems: tuple[Problem, ...]


def languages(loaded: Loaded) -> list[str]:
    """The game's own language, then each that has a file in locales/ or columns in a table."""
    codes = {code for code, _ in locale_files(loaded.folder)} | _column_languages(loaded.game)
    return [loaded.game.language, *sorted(codes - {loaded.game.language})]


def normal_code(text: str) -> str:
    try:
        return PSEUDO if text.lower() == PSEUDO else code_of(text)
    except ValueError as failure:
        raise CallError(str(failure)) from None


def edition(loaded: Loaded, code: str | None = None, *, new: bool = False) -> Edition:
    """The game in a language that it has or, if `new`, in one that it is about to get."""
    game, folder = loaded.game, loaded.folder
    code = normal_code(code) if code else game.language
    chain, known = fallbacks(code), languages(loaded)
    command = f"pnpkit translate {shown(folder.root if is_game_file(game.path) else game.path)} {code}"
    if not (new or code == PSEUDO or {*chain} & {*known, *fallbacks(game.language)}):
        raise CallError(f"{game.id} has no '{code}' translation, only {', '.join(known)}: start one with '{command}'")
    reading = ReadContext(folder, list(loaded.problems))
    files = locale_files(folder)
    reading.problems.extend(unread_catalogues(folder))
    catalogues: list[list[Entry]] = []
    try:
        for step in reversed(chain):
            if path := files.get((step, ".yaml")):
                game = apply_changes(game, path, code, loaded.mechanic_table, reading)
        if loaded.compute and game is not loaded.game:
            game = with_totals_moved(game, loaded.compute(game, None, reading.problems))
        paths = [files.get((step, ".po")) for step in chain] + [own_catalogue(code)]
        catalogues = [read_po(folder, path, reading.problems) for path in paths if path]
    except GameError as failure:
        raise GameError([*reading.problems, *failure.problems]) from None
    translator = Translator(code, game.language, catalogues, f"run '{command}', then fill in the translation")
    if code == game.language and not any((step, ".po") in files for step in chain):
        reading.problems.extend(_columns_note(game))
    else:
        game = translate_game(game, translator)
        if loaded.compute:
            game = loaded.compute(game, translator, reading.problems)
    return Edition(game, folder, translator, tuple(reading.problems))


def _column_languages(game: Game) -> set[str]:
    return {code for deck in game.decks.values() for card in deck.cards[:1] for code in card.translations or ()}


def _columns_note(game: Game) -> list[Problem]:
    codes = sorted(_column_languages(game))
    message = f"the columns in other languages ({', '.join(codes)}) are left off the cards"
    return [note("translated-columns", game.where, message, f"print them with --lang {codes[0]}")] if codes else []
