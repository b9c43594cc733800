"""The stage from an edition to its artwork, which checking, building and exporting all share."""

from collections.abc import Callable, Generator
from contextlib import closing

from msgspec.structs import replace

from pnpkit.checks import check_game, check_selection
from pnpkit.drawing.bookmarks import Document
from pnpkit.kit.artwork import Artwork, BoardArt, CardArt, Progress, quiet
from pnpkit.kit.cards import Sides, added_cards, unprinted_backs
from pnpkit.kit.findings import softened
from pnpkit.kit.options import Options
from pnpkit.kit.pages import Pager
from pnpkit.kit.twins import colour_twins, low_ink_twins
from pnpkit.language.edition import Edition
from pnpkit.layout.scope import Context
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.select import without_tags
from pnpkit.pipeline.volumes import Chosen, Volume, volumes_of
from pnpkit.pipeline.workers import Order, shared_sides
from pnpkit.writers.pdf_images import ImageStore


def draw_artwork(
    edition: Edition,
    options: Options,
    progress: Progress = quiet,
    workers: int | None = None,
    *,
    for_sheets: bool = False,
    sides_of: Callable[[Context, Order, Chosen], Generator[Sides, None, None]] | None = None,
) -> Artwork:
    """Raises GameError only if nothing can be drawn. Other faults are among the artwork's problems.

    Given a number of `workers`, it draws a large game in volumes, whose fronts are plates if they are `for_sheets`.
    `sides_of` draws the cards in the workers' place.
    """
    game = without_tags(edition.game, options.without)
    problems = [*edition.problems, *check_game(edition.game)]
    if options.without:
        problems += check_selection(game)
    edition = replace(edition, game=game)
    pager = Pager(edition, options)

    chosen, images = _chosen(game, options), ImageStore()
    volumes = volumes_of(pager.context, chosen) if workers else [Volume(0, chosen, len(chosen))]
    order = Order(edition, options, plated=for_sheets and len(volumes) > 1 and not options.cutter)
    cards: list[CardArt] = []
    if sides_of:
        drawn = sides_of(pager.context, order, chosen)
    else:
        drawn = shared_sides(pager.context, images, order, volumes, workers or 1)
    with closing(drawn):
        for done, (sides, (deck, card)) in enumerate(zip(drawn, chosen, strict=True), 1):
            faults = softened(sides.problems, draft=options.draft, language=game.language)
            cards.append(CardArt(deck, card, sides.front, sides.back, faults))
            if sides.further:
                cards += added_cards(deck, card, sides.further)
            progress(f"Drawing {game.id}", done, len(chosen))
    problems += colour_twins(pager.context, cards)
    if options.low_ink:
        problems += low_ink_twins(cards)
    problems += [problem for art in cards for problem in art.problems]
    if options.setup.layout == "fronts":
        problems += unprinted_backs(cards)
    boards: list[BoardArt] = []
    rules, score_sheets = Document(), []
    if not options.is_partial:
        boards = [art for board in game.boards.values() if (art := pager.board(board))]
        rules = pager.rules()
        if game.score_sheets:
            score_sheets = pager.pages(game.score_sheets, options.setup.paper, "the score sheets")
    return Artwork(
        edition=replace(edition, translator=pager.context.translator),
        options=options,
        cards=tuple(cards),
        boards=tuple(boards),
        rules=tuple(rules.pages),
        rule_headings=rules.bookmarks,
        score_sheets=tuple(score_sheets),
        fonts=pager.context.fonts.used(),
        images=images,
        problems=pager.problems(*problems),
    )


def _is_wanted(deck: Deck, card: Card, options: Options) -> bool:
    """A cube can't be printed without all its faces."""
    together = deck.cards if deck.is_cube else (card,)
    return any(options.chooses(deck.id, each.id, deck.name_of(each)) for each in together)


def _chosen(game: Game, options: Options) -> Chosen:
    return [
        (deck, card)
        for deck in game.decks.values()
        for card in deck.cards
        if card.count and (not options.is_partial or _is_wanted(deck, card, options))
    ]
