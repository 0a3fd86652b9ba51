"""The menu of each kind of blank: likely formulas, in the game's own words. The likeliest is first."""

from collections.abc import Iterator
from typing import NamedTuple

from components.language import Text, same
from components.messages import tr, tr_in
from components.tables.vocabulary import means
from rules.declared.declaration import ruling_id
from rules.forms.game_words import Column, GameWords, Name, as_written
from rules.forms.written import mapping
from rules.model.blanks import BlankKind

_MOST_TITLES = 200
_UNGROUPED = same("")
FIRST_GOAL = "score >= 20"


class Choice(NamedTuple):
    value: str
    label: Text
    group: Text = _UNGROUPED


def menus_of(words: GameWords) -> dict[BlankKind, list[Choice]]:
    lists = _named([*words.card_lists, *words.holds_with("terrain")])
    in_lists = [Choice(hold.name, _cards_in(hold.label)) for hold in words.card_lists]
    countable = [*in_lists, *_named(words.holds_with("number"))]
    amounts = [*countable, *_amounts_of_cards(words), *_amounts_of_maps(words)]
    columns = _headed(sorted(words.columns, key=_least_like_a_colour))
    decks = [Choice(deck.id, deck.name) for deck in words.game.decks]
    # A tie-break takes only a number, where a majority counts a list of cards by itself.
    counts = [choice._replace(value=f"count({choice.value})") for choice in in_lists]
    figures = [*_named(words.holds_with("number")), *counts, *amounts[len(countable) :]]
    most = [choice._replace(label=tr("the most {what}", what=choice.label)) for choice in figures]
    seats = [
        Choice("first-seat", tr("whoever is earliest in turn order")),
        Choice("last-seat", tr("whoever is latest in turn order")),
    ]
    return {
        "cards": lists,
        "countable": countable,
        "amount": amounts,
        "tie-break": [*most[:1], *seats, *most[1:]],
        "figure": figures,
        "groups": [
            *_patterns(words),
            *_regions(words),
            *in_lists,
            *_named(words.holds_with("one_of")),
        ],
        "number column": _headed([column for column in words.columns if column.is_number]),
        "card test": list(_card_tests(words)),
        "condition": list(_conditions(words)),
        "goal": [*_goals(words), *_conditions(words)],
        "team key": _named([*words.holds_with("one_of"), *words.holds_with("yes_no")]),
        "column": columns,
        "columns": columns,
        "decks": decks,
        "one of": decks,
    }


def _named(names: list[Name]) -> list[Choice]:
    return [Choice(name.name, name.label) for name in names]


def _cards_in(hold: Text) -> Text:
    return tr("cards") if hold.of("en") == "Cards" else tr("cards in {hold}", hold=hold)


def _headed(columns: list[Column]) -> list[Choice]:
    return [Choice(column.name, same(column.heading)) for column in columns]


def _least_like_a_colour(column: Column) -> tuple[bool, ...]:
    is_colour = means(column.heading, "color") or means(column.heading, "suit")
    return not column.is_kind, column.is_number, not is_colour


def _card_tests(words: GameWords, titles: bool = True) -> Iterator[Choice]:
    for column in sorted(words.columns, key=_least_like_a_colour):
        is_title = titles and not column.is_number and len(column.values) <= _MOST_TITLES
        for value, name in column.values.items() if column.is_kind or is_title else ():
            label = tr("{column} is {value}", column=column.heading, value=name)
            yield Choice(f"{column.name} = {value}", label, same(column.heading))
    for key, mark in words.card_marks.items():
        yield Choice(key, mark, mark)
        yield Choice(f"not {key}", tr_in("on a card", "not {mark}", mark=mark), mark)


def _amounts_of_cards(words: GameWords) -> Iterator[Choice]:
    for cards, label, _ in words.holds_with("decks"):
        for column in words.columns:
            if column.is_number:
                total = tr("total {column} in {cards}", column=column.heading, cards=label)
                yield Choice(f"sum({cards}, {column.name})", total, label)
            elif column.is_kind:
                kinds = tr("kinds of {column} in {cards}", column=column.heading, cards=label)
                yield Choice(f"different({cards}, {column.name})", kinds, label)
        for test in _card_tests(words, titles=False):
            some = tr("{cards} whose {test}", cards=_cards_in(label), test=test.label)
            yield Choice(f"count({cards}, {test.value})", some, label)


def _patterns(words: GameWords) -> Iterator[Choice]:
    for cards, label, entry in words.holds_with("decks"):
        for column in sorted(words.columns, key=_least_like_a_colour):
            fields = {"column": column.heading, "cards": label}
            if column.is_kind:
                pairs = tr("pairs of one {column} in {cards}", **fields)
                yield Choice(f"pairs({cards}, {column.name})", pairs, label)
            if column.is_number:
                runs = tr("runs of {number} or more by {column} in {cards}", number=3, **fields)
                yield Choice(f"runs({cards}, {column.name}, 3)", runs, label)
            if column.is_kind and ("grid" in entry or "map" in entry) and "cells" not in entry:
                areas = tr("connected groups of one {column} in {cards}", **fields)
                yield Choice(f"connected({cards}, {column.name})", areas, label)


def _regions(words: GameWords) -> Iterator[Choice]:
    for name, label, entry in words.holds_with("map"):
        if "terrain" in entry:
            areas = tr(
                "connected groups of one {column} in {cards}", column=tr("terrain"), cards=label
            )
            yield Choice(f"regions({name}, terrain)", areas, label)
        if "edges" in entry:
            yield Choice(f"regions({name})", tr("regions in {cards}", cards=label), label)
            finished = tr("finished regions in {cards}", cards=label)
            yield Choice(f"closed_regions({name})", finished, label)
        for column in mapping(entry.get("cells")):
            areas = tr("connected groups of one {column} in {cards}", column=column, cards=label)
            yield Choice(f"regions(cells({name}), {as_written(column)})", areas, label)


def _amounts_of_maps(words: GameWords) -> Iterator[Choice]:
    for regions, label, group in _regions(words):
        largest = tr("the size of the largest of the {groups}", groups=label)
        yield Choice(f"largest({regions})", largest, group)
    for name, label, entry in words.holds_with("pieces_on"):
        yield Choice(f"count({name})", tr("the number of {cards}", cards=label), label)
        if entry["pieces_on"] == "borders":
            longest = tr("the longest path in {cards}", cards=label)
            yield Choice(f"longest_path({name})", longest, label)


def _goals(words: GameWords) -> Iterator[Choice]:
    yield Choice(FIRST_GOAL, tr("the score is 20 or more"))
    yield Choice("score < 0", tr("the score is below 0"))
    for name, label, _ in words.holds_with("number"):
        yield Choice(f"{name} >= 10", tr("you have 10 or more {thing}", thing=label))
        yield Choice(
            f"{name} = min(players, {name})", tr("you have the least {thing}", thing=label)
        )
        together = tr("all together have 10 or more {thing}", thing=label)
        yield Choice(f"sum(players, {name}) >= 10", together)


def _conditions(words: GameWords) -> Iterator[Choice]:
    for name, ruling in mapping(words.scoring.get("rulings")).items():
        for reading in mapping(mapping(ruling).get("readings")):
            label = tr("the ruling {ruling} is {reading}", ruling=name, reading=reading)
            yield Choice(f'{as_written(name)} = "{ruling_id(reading)}"', label)
    for name, label, _ in words.holds_with("yes_no"):
        yield Choice(name, tr("you have {thing}", thing=label))
        yield Choice(f"not {name}", tr("you have no {thing}", thing=label))
    for name, label, _ in words.holds_with("number"):
        yield Choice(f"{name} > 0", tr("you have {thing}", thing=label))
        yield Choice(f"{name} = 0", tr("you have no {thing}", thing=label))
    for name, label, entry in words.holds_with("one_of"):
        for word in entry["one_of"] if isinstance(entry["one_of"], list) else ():
            yield Choice(f'{name} = "{word}"', tr("{column} is {value}", column=label, value=word))
    for cards, label, _ in words.holds_with("decks"):
        for test in _card_tests(words):
            some = tr("you have {cards} whose {test}", cards=_cards_in(label), test=test.label)
            yield Choice(f"has({cards}, {test.value})", some, label)
        for test in _card_tests(words, titles=False):
            none = tr("you have no {cards} whose {test}", cards=_cards_in(label), test=test.label)
            yield Choice(f"not has({cards}, {test.value})", none, label)
