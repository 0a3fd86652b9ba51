"""Turn the feedback on a game into a report's section."""

from collections import defaultdict
from collections.abc import Iterator

from components.language import Text, same
from components.messages import join, tr, tr_n
from components.model.feedback import SCALE
from playtest.intervals import spread, wilson
from playtest.records.feedback import FLAG_KINDS
from playtest.records.record import Record
from playtest.report import charts
from playtest.report.charts import UNKNOWN, SpreadRow
from playtest.report.figures import (
    Axis,
    Chart,
    ChartPoint,
    FigureRow,
    Quote,
    Quotes,
    Section,
    Words,
    share_axis,
)
from playtest.report.wording import player_count, title_of
from playtest.stats.opinions import Asked, CardOpinion, DraftOpinion, Opinions, Said

_DRAFT = tr("Draft")
_SCALE_AXIS = Axis(tuple((step, str(step)) for step in SCALE))
_APART = " · "


def opinions_section(heard: Opinions) -> Section:
    name = title_of(part for part in (heard.title, same(heard.variant or "")) if any(part))
    answered = {form.record.number for draft in heard.drafts for form in draft.said}
    note = tr_n(
        "There is feedback on {answered} of {count} game.",
        "There is feedback on {answered} of {count} games.",
        heard.games,
        answered=len(answered),
    )
    figures = [_ratings(heard), _lengths(heard), _cards(heard)]
    quoted = [_comments(draft) for draft in reversed(heard.drafts)]
    for drafts in _by_question(heard):
        figures.append(_tally(drafts))
        quoted.append(_written(drafts))
    return Section(
        tr("{game}: what the players said", game=name),
        (note,),
        tuple(chart for chart in figures if chart.rows),
        quoted=tuple(group for group in quoted if group.quotes),
    )


def _ratings(heard: Opinions) -> Chart:
    rows = []
    for draft in heard.drafts:
        if ratings := draft.ratings:
            shape = spread(ratings)
            counts = (str(ratings.count(step)) for step in SCALE)
            box = (shape.lower_quartile, shape.upper_quartile)
            point = ChartPoint(shape.median, shape.least, shape.most, box)
            rows.append(FigureRow((draft.played.name, *counts, f"{shape.mean:.1f}"), point))
    headings = (_DRAFT, *(same(str(step)) for step in SCALE), tr("Mean"))
    return Chart(tr("How many gave each rating"), headings, tuple(rows), _SCALE_AXIS)


def _lengths(heard: Opinions) -> Chart:
    rows = []
    for draft in heard.drafts:
        for players, minutes in draft.lengths.items():
            name = title_of((draft.played.name, player_count(players)))
            shape = spread([round(each) for each in minutes])
            rows.append(SpreadRow(name, shape, [f"{shape.mean:.0f}", str(len(minutes))]))
    return charts.spread_chart(tr("Length in minutes"), rows, _DRAFT, [tr("Games")])


def _cards(heard: Opinions) -> Chart:
    """List the most flagged cards first, each with a row for every draft in which it came up."""
    by_card = defaultdict(list)
    for draft in heard.drafts:
        for card in draft.cards:
            by_card[card.id].append((draft, card))
    rows = []
    for drafts in sorted(by_card.values(), key=lambda own: -sum(card.flags() for _, card in own)):
        for index, (draft, card) in enumerate(drafts):
            rows.append(_card_row("" if index else drafts[-1][1].title, draft, card))
    headings = (tr("Card"), _DRAFT, *FLAG_KINDS.values(), tr("Rating"))
    return Chart(tr("Cards that came up"), headings, tuple(rows), share_axis())


def _card_row(name: Words, draft: DraftOpinion, card: CardOpinion) -> FigureRow:
    forms = len(draft.said)
    flags = (f"{card.flags(kind)}/{forms}" for kind in FLAG_KINDS)
    rating = UNKNOWN if card.rating is None else f"{card.rating:.1f}"
    numbers = dict.fromkeys(str(form.record.number) for form in card.comments)
    remark = tr("comments: No. {numbers}", numbers=", ".join(numbers)) if numbers else ""
    point = ChartPoint(*wilson(card.flags(), forms))
    return FigureRow((name, draft.played.name, *flags, rating), point, remark)


_Answered = list[tuple[DraftOpinion, Asked]]


def _by_question(heard: Opinions) -> Iterator[_Answered]:
    """A question that was reworded is another question, though it has the same id."""
    found = defaultdict(list)
    for draft in heard.drafts:
        for asked in draft.questions:
            found[asked.id, asked.question.of("en")].append((draft, asked))
    yield from found.values()


def _tally(drafts: _Answered) -> Chart:
    rows = []
    for draft, asked in drafts:
        total = sum(asked.tally.values())
        for index, (value, count) in enumerate(asked.tally.items() if total else ()):
            cells = ("" if index else draft.played.name, asked.options[value], f"{count}/{total}")
            rows.append(FigureRow(cells, ChartPoint(*wilson(count, total))))
    headings = (_DRAFT, tr("Answer"), tr("Picked"))
    return Chart(drafts[-1][1].question, headings, tuple(rows), share_axis())


def _written(drafts: _Answered) -> Quotes:
    quotes = []
    for draft, asked in reversed(drafts):
        for record, answer in reversed(asked.written):
            quotes.append(Quote(answer.value, join((*_game(record), draft.played.name), _APART)))
    return Quotes(drafts[-1][1].question, tuple(quotes))


def _comments(draft: DraftOpinion) -> Quotes:
    quotes = (Quote(form.feedback.comments, _origin(form)) for form in reversed(draft.comments))
    return Quotes(tr("Comments on {draft}", draft=draft.played.name), tuple(quotes))


def _origin(form: Said) -> Text:
    parts = _game(form.record)
    if form.feedback.rating:
        parts.append(tr("Rating: {rating} of 5", rating=form.feedback.rating))
    for kind, name in FLAG_KINDS.items():
        if flags := form.feedback.flagged(kind):
            parts.append(join((name, join(flag.title for flag in flags)), ": "))
    return join(parts, _APART)


def _game(record: Record) -> list[Text]:
    number = tr("No. {number}", number=record.number)
    return [number, same(record.date.isoformat()), player_count(len(record.seats))]
