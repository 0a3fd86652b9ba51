"""Neighbours, lines, regions and paths, against plain searches over the centres of the cells."""

import cmath
import json
import math
from itertools import combinations
from random import Random

import pytest

from components import limits
from rules.formulas.places.paths import longest
from rules.formulas.values import Work
from tests.declared import checked, codes, formula, scores, write

LATTICES = ("square", "hex", "flat-hex")
FIRST_SIDE = {"square": 0, "hex": 30, "flat-hex": 0}
"""In degrees, clockwise from the top."""


def centre(lattice, line, at):
    if lattice == "square":
        return complex(at, line)
    along, across = at + line % 2 / 2, line * math.sqrt(3) / 2
    return complex(along, across) if lattice == "hex" else complex(across, along)


def touch(one, other):
    return abs(abs(one - other) - 1) < 0.01


def laid(lattice, rows):
    """Return a map as a tableau's entry, and what lies at each centre."""
    shifts = [[">"] * (line % 2 and lattice != "square") for line in range(len(rows))]
    typed = json.dumps([shift + row for shift, row in zip(shifts, rows, strict=True)])
    cells = {}
    for line, row in enumerate(rows):
        cells |= {centre(lattice, line, at): cell for at, cell in enumerate(row) if cell != "-"}
    return f"m: {typed}", cells


def plain_longest(things, joined):
    def onward(path):
        more = [t for t in things if t not in path and joined(path[-1], t)]
        return max((onward([*path, t]) for t in more), default=len(path))

    return max((onward([thing]) for thing in things), default=0)


def plain_groups(things, joined):
    groups = []
    for thing in things:
        met = [group for group in groups if any(joined(thing, other) for other in group)]
        groups = [group for group in groups if group not in met] + [sum(met, [thing])]
    return groups


def figures(holds, formulas, cards="title\nA\n"):
    """Return a function that works out each formula for a player, as two digits of the score."""
    steps = [f"{{{formula(f'{100**n} * ({text})')}}}" for n, text in enumerate(formulas)]
    game = write(steps, holds=holds, cards=cards)

    def of(*players):
        return [
            [total // 100**n % 100 for n in range(len(formulas))]
            for total in scores(game, *players)
        ]

    return of


def longest_line(cells):
    steps = {b - a for a in cells for b in cells if touch(a, b)}

    def run(start, step):
        return 1 + sum(run(c, step) for c in cells if abs(c - start - step) < 0.01)

    return max((run(cell, step) for cell in cells for step in steps), default=min(len(cells), 1))


@pytest.mark.parametrize("lattice", LATTICES)
def test_words_on_a_free_map(lattice):
    of = figures(
        f"{{m: {{map: {lattice}, terrain: [a, b], joined: false}}}}",
        [
            'sum([count(neighbours(m, c), terrain = "a") for c in m if c.terrain = "b"])',
            "count(regions(m, terrain))",
            'largest(regions(m, terrain = "a"))',
            'longest_path(only(m, terrain = "a"))',
            'largest(lines(only(m, terrain = "a")))',
        ],
    )
    rng = Random(lattice)
    for _ in range(25):
        typed, cells = laid(lattice, [rng.choices("aaab-", k=4) for _ in range(3)])
        own, other = ([c for c in cells if cells[c] == kind] for kind in "ab")
        groups = plain_groups(own, touch)
        assert of(typed)[0] == [
            sum(touch(a, b) for a in own for b in other),
            len(groups) + len(plain_groups(other, touch)),
            max(map(len, groups), default=0),
            plain_longest(own, touch),
            longest_line(own),
        ]


@pytest.mark.parametrize("lattice", LATTICES)
def test_turned_tiles_join_by_their_edges(lattice):
    rng, sides = Random(lattice), 4 if lattice == "square" else 6
    step = 360 // sides
    tiles = {f"T{n}": rng.choices(["road", "road", "lake"], k=sides) for n in range(6)}
    cards = "title,count,sides\n" + "".join(f'{t},30,"{", ".join(e)}"\n' for t, e in tiles.items())
    of = figures(
        f"{{m: {{map: {lattice}, decks: d, edges: sides}}}}",
        ['longest_path(m, "road")', 'largest(regions(m, "lake"))', 'count(regions(m, "road"))'],
        cards,
    )
    for _ in range(20):
        rows = [
            [f"{rng.choice([*tiles])} (turned {step * rng.randrange(sides)})" for _ in range(4)]
            for _ in range(3)
        ]
        typed, cells = laid(lattice, rows)

        def facing(one, other, cells=cells):
            name, _, degrees = cells[one].strip(")").split()
            bearing = math.degrees(cmath.phase(other - one)) + 90
            return tiles[name][round((bearing - FIRST_SIDE[lattice] - int(degrees)) / step) % sides]

        def network(kind, cells=cells, facing=facing):
            having = [at for at in cells if kind in tiles[cells[at].split()[0]]]
            return having, lambda a, b: touch(a, b) and facing(a, b) == facing(b, a) == kind

        assert of(typed)[0] == [
            plain_longest(*network("road")),
            max(map(len, plain_groups(*network("lake"))), default=0),
            len(plain_groups(*network("road"))),
        ]


def test_the_longest_path_in_any_network():
    rng = Random(28)
    for _ in range(400):
        count = rng.randint(1, 9)
        pairs = [pair for pair in combinations(range(count), 2) if rng.random() < 2.6 / count]
        links = [{a + b - at for a, b in pairs if at in (a, b)} for at in range(count)]
        wanted = plain_longest(range(count), lambda a, b, links=links: b in links[a])
        assert longest(links, Work()) == wanted


def test_a_path_through_a_full_map_is_found_and_the_work_limit_holds(monkeypatch):
    game = write(["{points: longest_path(m)}"], holds="{m: {map: square, terrain: [a]}}")
    typed, _ = laid("square", [["a"] * 12] * 12)
    assert scores(game, typed) == [144]
    monkeypatch.setattr(limits, "SCORING_WORK", 2000)
    report = checked(game, typed)
    assert codes(report) == ["over-limit"] and "longest path" in report.problems[0].fix.en


def test_the_longest_road_between_hexes():
    board = "map: hex, board: 2x2"
    of = figures(
        f"{{m: {{pieces_on: borders, {board}}}, towns: {{pieces_on: corners, {board}}}}}",
        ["longest_path(m)", "longest_path(m, others.towns)"],
    )

    def corner(cell, bearing):
        at = cell + cmath.rect(1 / math.sqrt(3), math.radians(bearing - 90))
        return round(at.real * 100), round(at.imag * 100)

    borders, corners = {}, {}
    for line, at in ((0, 0), (0, 1), (1, 0), (1, 1)):
        name, cell = f"{'AB'[line]}{at + 1}", centre("hex", line, at)
        for n, side in enumerate(("ne", "e", "se", "sw", "w", "nw")):
            borders[frozenset([corner(cell, 60 * n), corner(cell, 60 * n + 60)])] = f"{name} {side}"
        for n, way in enumerate(("n", "ne", "se", "s", "sw", "nw")):
            corners[corner(cell, 60 * n)] = f"{name} {way}"

    def trail(end, roads, stops):
        ways = [(next(iter(road - {end})), road) for road in roads if end in road]
        return max(
            (1 + (0 if to in stops else trail(to, roads - {r}, stops)) for to, r in ways), default=0
        )

    rng = Random(28)
    for _ in range(25):
        roads, towns = set(rng.sample([*borders], 14)), rng.sample([*corners], 2)
        own = f"m: [{', '.join(borders[road] for road in roads)}]"
        assert of(own, f"towns: [{', '.join(map(corners.get, towns))}]")[0] == [
            max(trail(end, roads, stops) for end in corners) for stops in ((), towns)
        ]


@pytest.mark.parametrize(
    ("lattice", "wanted"),
    [("square", [1, 1, 8, 4, 2]), ("hex", [2, 1, 6, 6, 2]), ("flat-hex", [1, 2, 6, 6, 2])],
)
def test_directions_from_the_middle_of_three_rows(lattice, wanted):
    middle = 'first(only(m, terrain = "b"))'
    of = figures(
        f"{{m: {{map: {lattice}, terrain: [a, b]}}}}",
        [
            *(f"count({way}(m, {middle}))" for way in ("above", "left_of", "around", "in_line")),
            f"max(m, distance(it, {middle}))",
        ],
    )
    assert of(laid(lattice, [[*"aaa"], [*"aba"], [*"aaa"]])[0]) == [wanted]


def test_lines_and_paths_work_on_a_plain_grid():
    of = figures(
        "{m: {decks: d, grid: 3x3}}",
        ["largest(lines(m))", 'largest(lines(m, "falling"))', "longest_path(m)"],
        "title,count\nA,9\n",
    )
    assert of("m: A A - / - A A / - - A") == [[2, 3, 5]]


def test_a_piece_is_next_to_what_it_is_part_of():
    board = "map: hex, board: [2, 3, 2]"
    of = figures(
        f"{{m: {{terrain: [a], {board}}}, roads: {{pieces_on: borders, {board}}}, "
        f"towns: {{pieces_on: corners, {board}}}}}",
        [f"count(neighbours({hold}, first(towns)))" for hold in ("m", "roads", "towns")],
    )
    player = "m: a a / a a a / a a, roads: [B2 ne, B2 nw, B2 e], towns: [B2 n, B2 ne, B2 s]"
    assert of(player) == [[3, 2, 1]]


def test_only_a_players_map_lies_on_the_tables():
    board = "{map: square, board: 3x1, terrain: [a, b]}"
    game = write(
        [
            "{each: m, points: 'count(neighbours(land, card)) + 10 * count(under(land, card), terrain = \"b\")'}",
            "{each: m, points: '100 * count(neighbours(other, card))'}",
            "{each: m, points: '1000 * count(under(players.m, card))'}",
        ],
        f"table: {{land: {board}}}",
        holds=f"{{m: {board}, other: {board}}}",
    )
    players = "m: a a -, other: a a a", "m: '- a -'"
    assert scores(game, *players, table="land: a b a") == [1013, 1012]
