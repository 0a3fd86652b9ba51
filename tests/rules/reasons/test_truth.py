"""Random formulas on random tables: the lines add up, and every word of each reason is true.

A formula is made together with a Python function that gives its value. A reason is then read as a
player would read it, phrase by phrase, against the table. A phrase that can't be read fails.
"""

import operator
import re
from collections import Counter
from random import Random
from typing import NamedTuple

import pytest

from tests.declared import NAMES, checked, formula, write


class Card(NamedTuple):
    title: str
    type: str
    color: str
    value: int
    points: int


DECK = [
    Card("Otter", "beast", "blue", 1, 2),
    Card("Heron", "beast", "red", 2, 3),
    Card("Pine", "tree", "green", 3, 1),
    Card("Maple", "tree", "red", 4, 0),
]
COLORS = ("red", "blue", "green")
TABLE = "id,title,type,color,value,points,count\n" + "".join(
    ",".join(map(str, (f"c{card.value}", *card))) + ",99\n" for card in DECK
)
HOLDS = (
    "{hand: {decks: d}, coins: {number: [0, 99]}, crown: {yes_no: true},"
    " shade: {one_of: [red, blue, green], supply: unlimited}}"
)


class Player:
    def __init__(self, name, random):
        self.name, self.coins, self.crown = name, random.randrange(6), random.random() < 0.4
        self.hand = random.choices(DECK, k=random.randrange(7))
        self.shade = random.choice(COLORS)
        self.others = []  # from the left

    def having(self, word):
        return [card for card in self.hand if word in card[:3]]

    def typed(self):
        hand = [card.title for card in self.hand]
        return f"hand: {hand}, coins: {self.coins}, crown: {self.crown}, shade: {self.shade}"


def table(random):
    players = [Player(name, random) for name in NAMES[: random.choice([2, 3, 4])]]
    for seat, player in enumerate(players):
        player.others = players[seat + 1 :] + players[:seat]
    return players


# Formulas, each with the function that it stands for.

FIGURES = {
    "coins": lambda p: p.coins,
    "left.coins": lambda p: p.others[0].coins,
    "count(hand)": lambda p: len(p.hand),
    'count(hand, "Otter")': lambda p: len(p.having("Otter")),
    'count(hand, id = "c3")': lambda p: len(p.having("Pine")),
    'count(hand, type = "tree")': lambda p: len(p.having("tree")),
    "count(hand, color = shade)": lambda p: len(p.having(p.shade)),
    "count(hand, value > 2)": lambda p: sum(card.value > 2 for card in p.hand),
    'count(right.hand, color = "red")': lambda p: len(p.others[-1].having("red")),
    "sum(hand, points)": lambda p: sum(card.points for card in p.hand),
    "sum(hand, value)": lambda p: sum(card.value for card in p.hand),
    "different(hand, color)": lambda p: len({card.color for card in p.hand}),
    "min(counts(hand, color))": lambda p: min(len(p.having(color)) for color in COLORS),
    "max(others, coins)": lambda p: max(other.coins for other in p.others),
    "sum(others.coins)": lambda p: sum(other.coins for other in p.others),
    "count(others, coins > me.coins)": lambda p: sum(o.coins > p.coins for o in p.others),
}
CONDITIONS = {
    "crown": lambda p: p.crown,
    "has(others, crown)": lambda p: any(other.crown for other in p.others),
    'has(hand, "Heron")': lambda p: bool(p.having("Heron")),
    'has(hand, color = "green")': lambda p: bool(p.having("green")),
    "all(hand, value <= 2)": lambda p: all(card.value <= 2 for card in p.hand),
    "coins % 2 = 0": lambda p: p.coins % 2 == 0,
    'shade = "red"': lambda p: p.shade == "red",
    "is_rich": lambda p: p.coins >= 3,
    "left.is_rich": lambda p: p.others[0].coins >= 3,
    'all(others, count(hand, "Pine") < count(me.hand, "Pine"))': lambda p: all(
        len(other.having("Pine")) < len(p.having("Pine")) for other in p.others
    ),
}
JOINS = {"({} + {})": operator.add, "({} - {})": operator.sub, "({} * {})": operator.mul}
JOINS |= {"min({}, {})": min, "max({}, {})": max}
RELATIONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
RELATIONS |= {"=": operator.eq, "!=": operator.ne}


def figure(random, depth):
    if depth == 0 or (way := random.random()) < 0.15:
        return random.choice(list(FIGURES.items()))
    typed, first = figure(random, depth - 1)
    if way < 0.25:
        return f"({typed} // 2)", lambda p: first(p) // 2
    other, second = operand(random, depth - 1)
    if way < 0.5:
        test, holds = condition(random, depth - 1)
        return f"({typed} if {test} else {other})", lambda p: (first if holds(p) else second)(p)
    pattern, join = random.choice(list(JOINS.items()))
    return pattern.format(typed, other), lambda p: join(first(p), second(p))


def operand(random, depth):
    number = random.randrange(-1, 4)
    return (str(number), lambda p: number) if random.random() < 0.4 else figure(random, depth)


def condition(random, depth):
    if (way := random.random()) < 0.4:
        return random.choice(list(CONDITIONS.items()))
    if way < 0.6 and depth:
        (typed, first), (other, second) = (condition(random, depth - 1) for _ in "ab")
        if way < 0.5:
            return f"({typed} and not {other})", lambda p: first(p) and not second(p)
        return f"({typed} or {other})", lambda p: first(p) or second(p)
    (typed, first), (other, second) = figure(random, depth), operand(random, 0)
    sign, relation = random.choice(list(RELATIONS.items()))
    if typed == other:
        return random.choice(list(CONDITIONS.items()))
    return f"({typed} {sign} {other})", lambda p: relation(first(p), second(p))


# Reading a reason.

WHO = "|".join(NAMES)
TITLE = "|".join(card.title for card in DECK)
NUMBER = r"-?\d+"
SUM = r"[-−(]*\d(?:[-+−×÷()\d ]|, rounded down)*"
COMPARED = {"less than": operator.lt, "more than": operator.gt, "at least": operator.ge}
COMPARED |= {
    "no more than": operator.le,
    "at most": operator.le,
    "not": operator.ne,
    "": operator.eq,
}
HOW = "|".join(filter(None, COMPARED))


def worth(arithmetic):
    plain = arithmetic.translate(str.maketrans({"−": "-", "×": "*", "÷": "//"}))
    return eval(plain.replace(", rounded down", ""))


def reads(pattern):
    def note(method):
        PHRASES.append((re.compile(pattern), method))
        return method

    return note


PHRASES = []


class Reader:
    """Each method checks one phrase. It remembers who and what were last spoken of."""

    def __init__(self, players, own, points):
        self.players = {player.name: player for player in players} | {"you": own}
        self.own, self.points = own, points
        self.who = self.measure = self.figure = self.test = None

    def read(self, reason):
        rest = reason
        while rest := re.sub(r"^(?:[,;]| |and )*", "", rest):
            found = ((m, check) for pattern, check in PHRASES if (m := pattern.match(rest)))
            match, check = next(found, (None, None))
            assert match, f"can't read {rest!r} in {reason!r}"
            assert check(self, *match.groups()), f"{match[0]!r} is false in {reason!r}"
            rest = rest[match.end() :]

    def measured(self, said, measure):
        self.measure, self.figure = measure, 0 if said in ("no", "none") else int(said)
        return measure(self.who) == self.figure

    def counted(self, said, test):
        self.test = test
        return self.measured(said, lambda p: sum(map(test, p.hand)))

    @reads(rf": ({SUM})(?:makes ({NUMBER}))?(?=$|, against)")
    def outcome(self, arithmetic, figure):
        return worth(arithmetic) == self.points and figure in (None, str(self.points))

    @reads(rf"({SUM}) makes ({NUMBER})")
    def equation(self, arithmetic, figure):
        self.figure = int(figure)
        return worth(arithmetic) == self.figure

    @reads(rf"(you|{WHO}) ha(?:ve|s) ")
    def owner(self, who):
        self.who = self.players[who]
        return who == "you" or self.who is not self.own

    @reads(r"(\d+|no) Coins?")
    def coins(self, said):
        return self.measured(said, lambda p: p.coins)

    @reads(r"(\d+|no) points?")
    def total_points(self, said):
        self.test, self.column = lambda card: card.points, "points"
        return self.measured(said, FIGURES["sum(hand, points)"])

    @reads(rf"(your|{WHO})(?:'s)? total value is (\d+)")
    def total_value(self, who, said):
        self.who = self.players["you" if who == "your" else who]
        self.test, self.column = bool, "value"
        return self.measured(said, FIGURES["sum(hand, value)"])

    @reads(r"total value (\d+)")
    def total_value_in_a_list(self, said):
        self.test, self.column = bool, "value"
        return self.measured(said, FIGURES["sum(hand, value)"])

    @reads(r"(\d+|no) cards? with value over 2")
    def high_cards(self, said):
        return self.counted(said, lambda card: card.value > 2)

    @reads(r"(\d+|no) cards?")
    def every_card(self, said):
        return self.counted(said, lambda card: True)

    @reads(rf"(\d+|no) (?:({TITLE})|(tree|red|blue|green) cards?)")
    def some_cards(self, said, title, sort):
        return self.counted(said, lambda card: (title or sort) in card[:3])

    @reads(r"(?:just )?(\d+) (?:different colors|color)")
    def colors(self, said):
        return self.measured(said, FIGURES["different(hand, color)"])

    @reads(r"(no )?Crown")
    def crown(self, no):
        return self.measured("no" if no else "1", lambda p: int(p.crown))

    @reads(r"it\b")
    def the_crown_again(self):
        return self.measured("1", self.measure)

    @reads(r"Heron")
    def a_heron(self):
        return self.who.having("Heron")

    @reads(r"your Shade is (\w+)(?: \(not (\w+)\))?")
    def shade(self, shade, other):
        return self.own.shade == shade != other

    @reads(rf"({NUMBER}) is (odd|even)|\((odd|even)\)")
    def parity(self, number, said, in_brackets):
        return (int(number or self.figure) % 2 == 1) == ("odd" in (said, in_brackets))

    @reads(rf"({NUMBER}) is (?:({HOW}) )?({NUMBER})")
    def comparison(self, left, how, right):
        return COMPARED[how or ""](int(left), int(right))

    @reads(rf"(yours|{WHO})(?:'s)? is (\d+)")
    def another_figure(self, who, said):
        self.who = self.players["you" if who == "yours" else who]
        return self.measured(said, self.measure)

    @reads(r"(\d+|none)\b(?! lots?| more)")
    def the_same_thing_again(self, said):
        return self.measured(said, self.measure)

    @reads(rf"\(?({HOW}) ({NUMBER})\)")
    def remark(self, how, limit):
        return COMPARED[how](self.figure, int(limit))

    @reads(r"\(?(\d+) lots? of 2\)")
    def lots(self, lots):
        return self.figure // 2 == int(lots)

    @reads(r"\(?the scarcest color\)")
    def scarcest(self):
        return self.figure == FIGURES["min(counts(hand, color))"](self.who)

    @reads(r"\(no cards[);]")
    def empty_hand(self):
        return not self.who.hand

    @reads(rf"\(((?:(?:{TITLE}): \d+(?:, )?)+)[);]")
    def shares(self, listed):
        shares = Counter()
        for card in filter(self.test, self.who.hand):
            shares[card.title] += getattr(card, self.column)
        return shares == {title: int(n) for title, n in re.findall(r"(\w+): (\d+)", listed)}

    @reads(rf"\(((?:(?:{TITLE})(?: ×\d+)?(?:, )?)+)[);]")
    def named_cards(self, listed):
        said = {title: int(n or 1) for title, n in re.findall(r"([A-Z]\w+)(?: ×(\d+))?", listed)}
        return said == Counter(card.title for card in self.who.hand if self.test(card))

    @reads(rf"the (highest|lowest) of ([-\d, and]+) is ({NUMBER})")
    def pick(self, which, figures, picked):
        best = max if which == "highest" else min
        return best(map(int, re.findall(NUMBER, figures))) == int(picked)

    @reads(rf"that counts ((?:{WHO}|, | and )+)(?=$|[;:]|, against)")
    def richer(self, names):
        richer = [other.name for other in self.own.others if other.coins > self.own.coins]
        return sorted(re.findall(WHO, names)) == sorted(richer)

    @reads(rf"the limit is {NUMBER}|that counts as {NUMBER}|\d+ more")
    def limit(self):
        return True  # these say nothing of the table


def tables_with_reports(steps, random, tables=6):
    game = write(["{let: is_rich, is: coins >= 3}", *steps], cards=TABLE, holds=HOLDS)
    for _ in range(tables):
        players = table(random)
        report = checked(game, *(player.typed() for player in players))
        assert [problem.describe("en") for problem in report.problems] == []
        yield players, report


@pytest.mark.parametrize("seed", range(6))
def test_the_reason_for_a_formula_is_true_and_the_lines_add_up(seed):
    random = Random(seed)
    formulas = {f"S{n}": figure(random, 1 + n % 3) for n in range(30)}
    steps = [f"{{{formula(typed)}, label: {label}}}" for label, (typed, _) in formulas.items()]
    for players, report in tables_with_reports(steps, random):
        for player, scored in zip(players, report.players, strict=True):
            due = {label: value(player) for label, (_, value) in formulas.items()}
            assert sum(line.points for line in scored.lines) == scored.score == sum(due.values())
            for label, points, reason in scored.lines:
                assert points == due[label.en]
                assert reason.en and not re.search("[a-z]+ [a-z]+|[{}]", reason.ja)
                Reader(players, player, points).read(reason.en)


@pytest.mark.parametrize("seed", range(4))
def test_a_contest_gives_each_players_own_figure(seed):
    random = Random(seed)
    measures = {f"S{n}": figure(random, n % 2) for n in range(30)}
    steps = [
        f"{{{formula(typed, 'compare')}, with: left, more: 1, label: {label}}}"
        for label, (typed, _) in measures.items()
    ]
    for players, report in tables_with_reports(steps, random):
        for player, scored in zip(players, report.players, strict=True):
            for label, _, reason in scored.lines:
                own, theirs = (measures[label.en][1](p) for p in (player, player.others[0]))
                standing, _, figures = reason.en.partition(": ")
                assert standing == ["behind", "level", "ahead"][(own > theirs) + (own >= theirs)]
                facts, _, against = figures.partition(", against ")
                assert against in ("", f"{player.others[0].name}'s {theirs}")
                reader = Reader(players, player, own)
                reader.read(facts)
                assert against or (reader.who, reader.figure) == (player.others[0], theirs)
