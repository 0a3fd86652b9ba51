"""Gather all that a site shows of a game in one language."""

from collections.abc import Sequence
from typing import NamedTuple

from components.drafts.history import History
from components.language import Lang
from components.messages import tr, tr_n
from components.model.sizes import Size
from components.model.source import Source
from components.problems import PnpError, Problem, stop_on_error
from components.progress import Progress
from layout.book_styles.look import Look
from layout.bulletin.content import Bulletin
from layout.credits import credit_of
from layout.marks import Face, Mark
from layout.pitch import scenes
from layout.pitch.arrangement import fan
from layout.pitch.picture import picture_of
from layout.rulebook.blocks import Block, Divider, ExampleScorer, Figure, FigureGroup
from layout.rulebook.cover import CoverDesign, Opening
from layout.rulebook.directives import RulebookContext
from layout.rulebook.figures import face_of_art
from layout.rulebook.miniatures import miniature
from layout.rulebook.typeset import Rulebook
from output.kit.drawing import DrawnKit
from output.kit.revising import with_marks
from output.site.downloads import Download, Press
from output.site.gallery import Shelf, shelves_of
from output.site.news import News, naming, news_since
from rules.loading import read_aids

_COVER_WIDTH, _EMBLEM_SIDE = 150, 20


class Edition(NamedTuple):
    kit: DrawnKit
    look: Look
    cover: CoverDesign
    rules: Sequence[Block] | None
    shelves: list[Shelf]
    hand: Face | None
    spread: Face | None
    downloads: list[Download]
    news: list[News]
    warnings: list[Problem]

    @property
    def lang(self) -> Lang:
        return self.kit.drawer.lang

    def emblem(self, color: str) -> Face:
        middle = _EMBLEM_SIDE / 2
        mark = self.look.emblem(middle, middle, _EMBLEM_SIDE, color)
        return Face(Size(_EMBLEM_SIDE, _EMBLEM_SIDE), (mark,))

    def marks(self) -> list[Mark]:
        """Return everything that is drawn, for the credits."""
        faces = [self.emblem("trim")]
        for shelf in self.shelves:
            faces += shelf.backs + [face for item in shelf.items for face in item.faces]
        for news in self.news:
            faces += Bulletin(self.lang, "", "", (), news.parts).faces()
        pages = [page for booklet in self.kit.booklets.values() for page in booklet]
        return [mark for face in faces for mark in face.marks] + [
            mark for page in pages for mark in page.marks
        ]

    def icon_credits(self) -> list[str]:
        own_sets = (found.credit for found in self.kit.drawer.assets.icon_sets.used.values())
        return list(dict.fromkeys(filter(None, (credit_of(self.marks()), *own_sets))))


class Earlier(NamedTuple):
    """The drafts that players may have."""

    history: History
    numbers: Sequence[int]
    are_named: bool


def edition_of(
    kit: DrawnKit, source: Source, earlier: Earlier, examples: ExampleScorer, progress: Progress
) -> Edition:
    drawer, game = kit.drawer, kit.game
    look = Look(drawer)
    pieces = list(with_marks(kit.pieces, drawer))
    if file := game.manifest.rulebook:
        book = Rulebook(file.of(drawer.lang), look, pieces, examples)
        cover, rules = book.cover, book.blocks
    else:
        cover, rules = CoverDesign(look, RulebookContext(drawer, pieces), Opening()), None
    aids = list(drawer.pieces_of(read_aids(game, drawer.problems)))
    if rules is not None and aids:  # as in print, where the rules may say that these follow them
        figures = [Figure(miniature(aid.front, 1, 0), 1, "") for aid in aids]
        rules = [*rules, Divider(), FigureGroup(figures, game.place)]

    firsts = [piece for piece in pieces if not piece.continues]
    spread = None
    if len(firsts) > scenes.HAND:  # else it would show what the hand does
        spread = picture_of(scenes.spread(firsts, named=False).laid, "", None)
    hand = _cover_picture(cover)
    stop_on_error(drawer.problems)

    press = Press(kit, examples, progress)
    downloads = list(press.whole_game())
    news, warnings = [], []
    for number in earlier.numbers:
        try:
            draft = earlier.history.draft(number)
            news.append(news_since(draft, earlier.are_named, source, kit, press, examples))
        except PnpError:
            if earlier.are_named:
                raise
            warnings.append(_no_news(number, drawer.lang))
    warnings += [_cards_not_named(each, earlier.numbers) for each in news if each.unnamed]
    shelves = shelves_of([*pieces, *aids], drawer.assets, drawer.lang)
    warnings += press.warnings
    return Edition(kit, look, cover, rules, shelves, hand, spread, downloads, news, warnings)


def _cover_picture(cover: CoverDesign) -> Face | None:
    """Show what the rulebook's cover does: the designer's picture, or else a hand of cards."""
    if name := cover.style.picture:
        place = cover.look.place("cover", "picture")
        if image := cover.look.drawer.assets.image_if_present(name, place):
            return face_of_art(image, _COVER_WIDTH)
    return picture_of(fan(cover.faces), "", None) if cover.faces else None


def _cards_not_named(news: News, numbers: Sequence[int]) -> Problem:
    number = news.draft.number
    message = tr_n(
        "Players who have draft {number} must take out {count} card that the site doesn't name.",
        "Players who have draft {number} must take out {count} cards that the site doesn't name.",
        news.unnamed,
        number=number,
    )
    fix = tr(
        "If the old cards are no secret, publish again with {options}.", options=naming(numbers)
    )
    return Problem("unnamed-cards", message, fix, severity="warning", value=str(number))


def _no_news(number: int, lang: Lang) -> Problem:
    message = tr(
        "Draft {number} can't be drawn in the language '{lang}', so the site has no reprint for it.",
        number=number,
        lang=lang,
    )
    fix = tr("Players who have that draft can print the whole game again.")
    return Problem("undrawable-draft", message, fix, severity="warning", value=str(number))
