"""Word the questions about one sheet, each with the deck that every answer gives."""

from collections.abc import Iterator, Sequence

from components.guessing.deck_columns import deck_columns
from components.guessing.deck_guess import DeckGuess
from components.guessing.evidence import answer_score, margin
from components.guessing.given import LEFT_OFF
from components.guessing.header import first_row
from components.language import Text
from components.messages import tr, tr_n
from components.model.counts import parse_count
from components.model.source import Choice, Doubt, TableOptions
from components.problems import Place, excerpt
from components.tables.grids import Grid, column_letters
from components.tables.left_out_rows import row_ranges
from components.tables.profiles import Profile
from components.tables.thin_rows import unticked_rows

_SAMPLES = 3
_MOST_RIVALS = 4
_PLAIN = ("text", "note", "stat", "tag", "items")
_PROMINENT = ("title", "text", "stat", "tag", "items", "type")

Open = tuple[Doubt, list[Profile | None]]
"""A doubt, and the columns whose parts wait for its answer."""


def header_doubt(grid: Grid, file: str, as_header: DeckGuess, as_card: DeckGuess) -> Doubt:
    number, cells = first_row(grid)
    shown = excerpt(", ".join(filter(None, cells)), 70)
    question = tr("Is the first row a card? It has '{cells}'.", cells=shown)
    choices = (
        Choice(tr("It is a card"), as_card.cards, TableOptions(header=False)),
        Choice(tr("It has the headings"), as_header.cards, TableOptions(header=True)),
    )
    return Doubt("header-in-doubt", question, Place(file, number), choices, shown)


def column_doubts(guess: DeckGuess, qualified: bool) -> Iterator[Open]:
    """`qualified` is whether an answer must name the sheet, since the file has several."""
    prefix = f"{guess.body.grid.sheet}!" if qualified else ""
    counts = _different_counts(guess)
    # A game folder may have long built with one of each.
    is_uncounted = not guess.in_folder and (len(counts) > 1 or not guess.counts)
    decks = deck_columns(guess) if is_uncounted else []
    if decks or len(counts) > 1:
        yield _count_doubt(guess, counts, decks, prefix), [*counts, *decks]
    if switches := list(_may_choose_rows(guess)):
        doubt = _include_doubt(guess, switches, prefix)
        # The rows that are switched off may have no copies anyway.
        if len({choice.cards for choice in doubt.choices}) > 1:
            yield doubt, [*switches]
    if guess.face_in_doubt:
        yield _face_doubt(guess, guess.face_in_doubt, prefix), [guess.face_in_doubt]
    if unclear := list(_may_be_for_a_program(guess)):
        yield _program_doubt(guess, unclear, prefix), [*unclear]
    if guess.skip == "blank" and not guess.stubs and (of_rows := _thin_rows_doubt(guess)):
        yield of_rows, []


def _thin_rows_doubt(guess: DeckGuess) -> Doubt | None:
    if guess.thin.uncounted:
        return _uncounted_doubt(guess)
    if guess.thin.continued:
        return _continued_doubt(guess)
    if guess.thin.odd:
        return _odd_doubt(guess)
    return _stubs_doubt(guess) if guess.thin.stubs else None


def _different_counts(guess: DeckGuess) -> list[Profile | None]:
    """Return the close readings of the copies, but only one of those that give the same deck."""
    close = guess.weighing.close_counts()
    if len(close) == 1:
        return close
    decks: dict[tuple[int | None, ...], Profile | None] = {}
    for option in close[:_MOST_RIVALS]:
        cells = (row[option.column.position] if option else "" for _, row in guess.body.lines)
        decks.setdefault(tuple(map(parse_count, cells)), option)
    return list(decks.values())


def _count_doubt(
    guess: DeckGuess, options: list[Profile | None], decks: list[Profile], prefix: str
) -> Doubt:
    """`decks` are the columns that may add up to the copies."""
    rivals = [option for option in options if option]
    skipped = guess.thin.skipped(guess.skip)
    choices = []
    for column in rivals:
        text = tr("'{heading}' gives the copies", heading=_shown(column))
        others = (("stat", prefix + deck.key) for deck in decks if deck is not column)
        answer = TableOptions(columns=(("count", prefix + column.key), *others))
        choices.append(Choice(text, guess.copies([column], skipped), answer))
    if decks:
        text = tr("Add up {headings}", headings=_all_shown(decks))
        answer = TableOptions(columns=(("count", prefix + _sum_of(decks)),))
        choices.append(Choice(text, guess.copies(decks, skipped), answer))
    columns = list(dict.fromkeys((*rivals, *decks)))
    # Whichever columns they are, they may all be numbers of the game's own.
    answer = TableOptions(columns=tuple(("stat", prefix + column.key) for column in columns))
    choices.append(Choice(tr("One of each"), guess.copies([], skipped), answer))
    headings, samples = _all_shown(columns), _samples(guess, columns)
    if not rivals:
        question = tr(
            "Do {headings} say how many copies go in each deck? They have {samples}.",
            headings=headings,
            samples=samples,
        )
    elif len(columns) == 1:
        question = tr(
            "Does '{heading}' say how many copies to print? It has {samples}.",
            heading=_shown(columns[0]),
            samples=samples,
        )
    else:
        question = tr(
            "Which of {headings} says how many copies to print? They have {samples}.",
            headings=headings,
            samples=samples,
        )
    return Doubt("count-in-doubt", question, guess.body.place, tuple(choices), columns[0].key)


def _sum_of(columns: list[Profile]) -> str:
    """A column whose heading has a plus in it goes by its letter."""
    return "+".join(column_letters(c.column.position) if "+" in c.key else c.key for c in columns)


def _all_shown(columns: list[Profile]) -> str:
    return ", ".join(f"'{_shown(column)}'" for column in columns)


def _shown(column: Profile) -> str:
    return excerpt(column.column.heading, 40)


def _samples(guess: DeckGuess, columns: list[Profile]) -> str:
    """Show a few rows that differ in these columns, each with its card's name."""
    name = guess.weighing.holder("title") or guess.weighing.holder("text")
    rows: dict[str, str] = {}
    for _, cells in guess.body.lines:
        values = " / ".join(excerpt(cells[c.column.position], 12) or "-" for c in columns)
        title = excerpt(cells[name.column.position], 24) if name else ""
        if values.strip(" /-"):
            rows.setdefault(values, f"{values} ({title})" if title else values)
        if len(rows) == _SAMPLES:
            break
    return ", ".join(rows.values())


def _may_choose_rows(guess: DeckGuess) -> Iterator[Profile]:
    """Yield the columns such as "Print?". In a game folder, only the manifest leaves rows out."""
    weighing = guess.weighing
    for column, clues in weighing.clues.items() if guess.skip != "none" else ():
        is_open = weighing.is_guessed(column) and guess.roles[column] != "count"
        if is_open and abs(answer_score("include", clues)) < margin():
            yield column


def _include_doubt(guess: DeckGuess, columns: list[Profile], prefix: str) -> Doubt:
    """One answer settles all of these columns."""
    first = columns[0]
    question = tr(
        "Does '{heading}' say which rows to print? It has {samples}.",
        heading=_shown(first),
        samples=_samples(guess, [first]),
    )
    as_they_are = tuple((guess.roles[column], prefix + column.key) for column in columns)
    choices = []
    for column in [*columns, *_other_switches(guess, columns)][:_MOST_RIVALS]:
        unticked = unticked_rows(guess.body, column.column.position)
        skipped = {*guess.thin.skipped(guess.skip), *unticked}
        text = tr("Print only the rows where '{heading}' says yes", heading=_shown(column))
        others = (part for part in as_they_are if part[1] != prefix + column.key)
        answer = TableOptions(columns=(("include", prefix + column.key), *others))
        choices.append(Choice(text, guess.copies(guess.counts, skipped), answer))
    choices.append(Choice(tr("Print every row"), guess.cards, TableOptions(columns=as_they_are)))
    return Doubt("rows-in-doubt", question, guess.body.place, tuple(choices), first.key)


def _other_switches(guess: DeckGuess, asked: list[Profile]) -> Iterator[Profile]:
    """Yield the columns that say yes of most rows. No heading suggests them, but the user may."""
    for column, clues in guess.weighing.clues.items():
        is_open = guess.weighing.is_guessed(column) and guess.roles[column] in ("flag", "stat")
        has_yeses = clues("full") * (1 - clues("zeros")) > 0.3
        if is_open and column not in asked and has_yeses and clues("switches"):
            unticked = unticked_rows(guess.body, column.column.position)
            if 0 < 2 * len(unticked) < len(guess.body.lines):
                yield column


def _may_be_for_a_program(guess: DeckGuess) -> Iterator[Profile]:
    """A game folder is never asked, since printing too much is safe and its manifest has `hide`."""
    weighing = guess.weighing
    for column, clues in weighing.clues.items() if not guess.in_folder else ():
        role = guess.roles[column] if weighing.is_guessed(column) else None
        is_close = role in _PLAIN and abs(answer_score("program", clues)) < margin()
        if is_close or (role in _PROMINENT and answer_score("notation", clues) > 0):
            yield column


def _program_doubt(guess: DeckGuess, columns: list[Profile], prefix: str) -> Doubt:
    question = tr(
        "Do players need to read {headings}? It looks like a program's own, such as '{sample}'.",
        headings=_all_shown(columns),
        sample=excerpt(max(columns[0].contents.sample, key=len), 40),
    )
    printed = tuple((guess.roles[column], prefix + column.key) for column in columns)
    left_off = tuple((LEFT_OFF, prefix + column.key) for column in columns)
    choices = (
        Choice(tr("Leave it off"), guess.cards, TableOptions(columns=left_off)),
        Choice(tr("Print it"), guess.cards, TableOptions(columns=printed)),
    )
    return Doubt("column-in-doubt", question, guess.body.place, choices, columns[0].key)


def _face_doubt(guess: DeckGuess, image: Profile, prefix: str) -> Doubt:
    question = tr(
        "The pictures under '{heading}' have a card's shape, such as '{name}'. Is each a whole card?",
        heading=_shown(image),
        name=excerpt(image.contents.sample[0], 40),
    )
    readings: dict[str, Text] = {
        "image": tr("They are art, to print beside the other columns"),
        "face": tr("They are whole cards, to print with nothing else"),
    }
    choices = tuple(
        Choice(text, guess.cards, TableOptions(columns=((part, prefix + image.key),)))
        for part, text in readings.items()
    )
    return Doubt("face-in-doubt", question, guess.body.place, choices, image.key)


def _stubs_doubt(guess: DeckGuess) -> Doubt:
    stubs = guess.thin.stubs
    cells = dict(guess.body.lines)[stubs[0]]
    question = tr_n(
        "Row {rows} is nearly empty, with only '{cells}'. Is it a card?",
        "Rows {rows} are nearly empty. The first has only '{cells}'. Are they cards?",
        len(stubs),
        rows=", ".join(row_ranges(stubs)),
        cells=excerpt(", ".join(filter(None, cells)), 50),
    )
    return _rows_doubt(guess, question, stubs)


def _odd_doubt(guess: DeckGuess) -> Doubt:
    rows = guess.thin.stubs
    cells = dict(guess.body.lines)[rows[0]]
    question = tr_n(
        "Row {rows} is unlike the others. It has '{cells}'. Is it a card?",
        "Rows {rows} are unlike the others. The first has '{cells}'. Are they cards?",
        len(rows),
        rows=", ".join(row_ranges(rows)),
        cells=excerpt(", ".join(filter(None, cells)), 50),
    )
    return _rows_doubt(guess, question, rows)


def _continued_doubt(guess: DeckGuess) -> Doubt:
    rows = guess.thin.continued
    question = tr_n(
        "Row {rows} has text but no name of its own. Is it more of the card above?",
        "Rows {rows} have text but no name of their own. Is each more of the card above?",
        len(rows),
        rows=", ".join(row_ranges(rows)),
    )
    return _rows_doubt(guess, question, rows)


def _uncounted_doubt(guess: DeckGuess) -> Doubt:
    rows = guess.thin.uncounted
    cells = dict(guess.body.lines)[rows[0]]
    question = tr(
        "Rows {rows} have no count, and look unfinished. The first has '{cells}'. Are they cards?",
        rows=", ".join(row_ranges(rows)),
        cells=excerpt(", ".join(filter(None, cells)), 50),
    )
    return _rows_doubt(guess, question, rows)


def _rows_doubt(guess: DeckGuess, question: Text, rows: Sequence[int]) -> Doubt:
    """One answer holds for every kind of row that may be no card."""
    without = guess.copies(guess.counts, guess.thin.skipped("stubs"))
    choices = [
        Choice(tr("Leave such rows out"), without, TableOptions(stubs="skip")),
        Choice(tr("Print them"), guess.cards, TableOptions(stubs="keep")),
    ]
    if guess.thin.continued:
        joined = guess.copies(guess.counts, guess.thin.skipped("joined"))
        if guess.thin.uncounted:
            text = tr("Print them, and join each nameless row to the card above")
            choices.append(Choice(text, joined, TableOptions(stubs="join")))
        else:
            text = tr("Join such rows to the card above")
            choices.insert(0, Choice(text, joined, TableOptions(stubs="join")))
    place = guess.body.place._replace(line=rows[0])
    return Doubt("rows-in-doubt", question, place, tuple(choices), ", ".join(row_ranges(rows)))


def merged(doubts: list[tuple[Doubt, int]], total: int) -> list[Doubt]:
    """Ask once what several sheets have in common, and count the cards of the whole table.

    Each doubt comes with its sheet's share of the `total`.
    """
    alike: dict[object, list[tuple[Doubt, int]]] = {}
    for doubt, cards in doubts:
        key = (doubt.code, *(choice.text.en for choice in doubt.choices))
        alike.setdefault(key, []).append((doubt, cards))
    return [_as_one(group, total) for group in alike.values()]


def _as_one(group: list[tuple[Doubt, int]], total: int) -> Doubt:
    first = group[0][0]
    choices = [Choice(choice.text, total, TableOptions()) for choice in first.choices]
    for doubt, cards in group:
        choices = [
            Choice(one.text, one.cards + own.cards - cards, one.answer.with_answer(own.answer))
            for one, own in zip(choices, doubt.choices, strict=True)
        ]
    question = first.question
    if len(group) > 1:
        question = tr_n(
            "{question} The answer holds for {count} more sheet.",
            "{question} The answer holds for {count} more sheets.",
            len(group) - 1,
            question=question,
        )
    return first._replace(question=question, choices=tuple(choices))
