"""Check a game entered year by year: each tableau must follow from the settlement before it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from checker.games.sotsugyo.scoring import score
from checker.games.sotsugyo.settlement import Verdict, settle, unapplied
from checker.games.sotsugyo.settlement_explanation import numbers
from checker.games.sotsugyo.tableau import Player, Tableau
from checker.legality import Seats
from components.files.yaml_reader import KeyPath
from components.language import Text, fold, plural
from components.messages import tr
from components.problems import Place, Problem, Severity
from rules.rulings import Rulings
from rules.sotsugyo.box import Box, Study

_COMPARE = tr("Compare the two records.", ja="2つの記録を見比べてください。")


def year_ends(tableau: Tableau) -> list[tuple[KeyPath, Tableau]]:
    """Return the earlier year ends, each with its path in the file and the tableau's rulings."""
    return [
        (("years", index), year._replace(rulings=tableau.rulings))
        for index, year in enumerate(tableau.earlier)
    ]


def _seats(before: Tableau, after: Tableau) -> list[int] | None:
    """Return each later player's earlier seat, or None if the names or subjects differ."""
    old, new = ([(fold(p.name), p.subject) for p in t.players] for t in (before, after))
    known = all(subject for _, subject in old)
    return [old.index(player) for player in new] if known and sorted(old) == sorted(new) else None


def follows(box: Box, before: Tableau, after: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check that `after` follows from the settlement of `before`.

    If a free-text effect was in force, a conflict with the settlement is only a warning.
    """
    year = after.year or box.settings.years + 1
    if year <= before.year:
        message = tr(
            "Year {year} is recorded after year {before_year}.",
            ja="{before_year}年目のあとに{year}年目が記録されています。",
            year=after.year,
            before_year=before.year,
        )
        fix = tr("List each year once, in order.", ja="それぞれの年を1回ずつ、順に書いてください。")
        yield Problem("year-order", message, fix, seats.beside("year"))
        return
    if (order := _seats(before, after)) is None:
        message = tr(
            "These are not the players and subjects of year {year}.",
            ja="プレイヤーか教科が{year}年目と違います。",
            year=before.year,
        )
        yield Problem(
            "players-differ", message, _COMPARE, seats.place(), players=tuple(seats.names)
        )
        return
    settlement = settle(box, before)
    unsure = any(unapplied(box, before))
    for seat, player in enumerate(after.players):
        old = before.players[order[seat]]
        yield from _possessions(box, old, player, before.year, after, seats.at(seat))
        for color in box.colors if year == before.year + 1 else ():
            verdict = settlement[color].verdicts[order[seat]]
            found = [
                *_turned(box, color, verdict, old, player, before.year, seats.at(seat, "scored"))
            ]
            if after.year:
                found += _kept(box, color, verdict, old, player, before, seats.at(seat, "upright"))
            yield from (replace(p, severity="warning") if unsure else p for p in found)
    if after.year:
        yield from _rules(box, before, after, seats)


def _values(cards: Iterable[Study], color: str) -> Counter[int]:
    return Counter(card.value for card in cards if card.color == color)


def _problem(
    code: str, message: Text, place: Place, cards: Iterable[str], severity: Severity = "error"
) -> Problem:
    return Problem(code, message, _COMPARE, place, severity, cards=tuple(dict.fromkeys(cards)))


def _ids(box: Box, color: str, values: Iterable[int]) -> list[str]:
    return [box.card_id(Study(color, value)) for value in sorted(values)]


def _possessions(
    box: Box, old: Player, new: Player, year: int, after: Tableau, place: Place
) -> Iterator[Problem]:
    """Check that sideways cards, skills and markers stay. A final tableau may omit markers."""
    if lost := sorted((Counter(old.scored) - Counter(new.scored)).elements()):
        listed = ", ".join(f"{card.color} {card.value}" for card in lost)
        message = tr(
            "Sideways in year {year}, but gone now: {listed}.",
            ja="{year}年目に横倒しだったカードがありません（{listed}）。",
            year=year,
            listed=listed,
        )
        yield _problem("scored-card-lost", message, place, map(box.card_id, lost))
    over = year == box.settings.years
    skills = set(old.skills) ^ set(new.skills) if over else set(old.skills) - set(new.skills)
    if skills:
        listed = ", ".join(sorted(skills))
        message = tr(
            "The skills don't follow from year {year}: {listed}.",
            ja="スキルが{year}年目と合いません（{listed}）。",
            year=year,
            listed=listed,
        )
        yield _problem(
            "skills-differ", message, place, (box.skills[s].card.id for s in sorted(skills))
        )
    markers = set(old.markers) ^ set(new.markers) if over else set(old.markers) - set(new.markers)
    if markers and (after.year or new.markers):
        listed = ", ".join(color for color in box.colors if color in markers)
        message = tr(
            "The markers don't follow from year {year}: {listed}.",
            ja="マーカーが{year}年目と合いません（{listed}）。",
            year=year,
            listed=listed,
        )
        yield _problem("markers-differ", message, place, ())


def _turned(
    box: Box, color: str, verdict: Verdict, old: Player, new: Player, year: int, place: Place
) -> Iterator[Problem]:
    """Check that the newly sideways cards were upright, and as many as the settlement allowed."""
    turned = _values(new.scored, color) - _values(old.scored, color)
    name, count = box.names.name("color", color), turned.total()
    if strange := sorted((turned - Counter(verdict.figures.upright)).elements()):
        message = tr(
            "{name} {numbers}: sideways now, but not upright at the end of year {year}.",
            ja="{name}の {numbers} は横倒しですが、{year}年目の決算で縦置きにありませんでした。",
            name=name,
            numbers=numbers(strange),
            year=year,
        )
        yield _problem("scored-card-not-held", message, place, _ids(box, color, strange))
    if count != verdict.may_score:
        found, allowed = verdict.figures, verdict.may_score
        message = Text(
            f"{name.of('en')}: {plural(count, 'card')} turned in year {year}, where the settlement "
            f"allows {allowed} (total {found.total}, cutoff {found.cutoff}, {'' if verdict.merit else 'no '}merit).",
            f"{name.of('ja')}：{year}年目に{count}枚得点化していますが、決算では{allowed}枚です"
            f"（合計{found.total}、足切り{found.cutoff}、功績{'あり' if verdict.merit else 'なし'}）。",
        )
        if count > allowed:
            yield _problem("scored-too-many", message, place, _ids(box, color, turned))
        else:  # a player may choose to score fewer
            yield _problem(
                "scored-too-few", message, place, _ids(box, color, verdict.turn), "warning"
            )


def _kept(
    box: Box, color: str, verdict: Verdict, old: Player, new: Player, before: Tableau, place: Place
) -> Iterator[Problem]:
    """Check that the cards that had to be kept are still upright a year later."""
    left = Counter(verdict.figures.upright) - (
        _values(new.scored, color) - _values(old.scored, color)
    )
    due = min(len(verdict.keep), left.total(), len(verdict.keep) if verdict.figures.passed else 1)
    if (left & _values(new.upright, color)).total() < due:
        name, listed = box.names.name("color", color), numbers(sorted(left.elements()))
        message = tr(
            "{name}: {due} of {listed} stayed upright after year {year}, and should be here.",
            ja="{name}：{year}年目の {listed} のうち{due}枚が縦置きで残っているはずです。",
            name=name,
            due=due,
            listed=listed,
            year=before.year,
        )
        yield _problem("kept-card-missing", message, place, _ids(box, color, left))


def _rules(box: Box, before: Tableau, after: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn if a student's rule doesn't match the earlier rule and the skills won since.

    A rule changes only in a break, which hands out the new rule's skill.
    """
    old, new = ({key for player in t.players for key in player.skills} for t in (before, after))
    for color in box.colors:
        broke = {key for key in new - old if box.skills[key].color == color}
        earlier, now = (
            {key for key in t.rules if box.rules[key].color == color} for t in (before, after)
        )
        expected = broke or earlier
        if not (now & expected if expected else not now):
            name, listed = box.names.name("color", color), " / ".join(sorted(expected)) or "-"
            message = Text(
                f"Going by year {before.year} and the skills won since, the {name.of('en').lower()} rule is: {listed}.",
                f"{before.year}年目とそのあとに得たスキルからすると、{name.of('ja')}の追加ルールは {listed} です。",
            )
            cards = (box.rules[key].card.id for key in sorted(expected | now) if key in box.rules)
            yield _problem("rules-differ", message, seats.beside("rules"), cards, "warning")


def winner_under(box: Box, tableau: Tableau, rulings: Rulings) -> int | None:
    """Return the seat that would have won under other rulings.

    Only the last settlement is redone, since an earlier one would have changed the play.
    """
    players = list(tableau.players)
    if rulings["merit"] == tableau.rulings["merit"]:  # `leftovers` can't change the scores
        return score(box, tableau).winner
    for _, last in year_ends(tableau)[-1:]:
        if last.year == box.settings.years and (order := _seats(last, tableau)):
            played = settle(box, last)
            if last.rulings["merit"] == "void" and all(
                color_settlement.leader_passed for color_settlement in played.values()
            ):
                continue  # the readings differ only where a leader missed the cutoff
            other = settle(box, last._replace(rulings=rulings))
            for color in box.colors:
                for seat, old in enumerate(order):
                    turn = other[color].verdicts[old].turn
                    if turn != played[color].verdicts[old].turn:
                        scored = [card for card in players[seat].scored if card.color != color]
                        scored += [card for card in last.players[old].scored if card.color == color]
                        scored += [Study(color, value) for value in turn]
                        players[seat] = players[seat]._replace(scored=tuple(scored))
    return score(box, tableau._replace(players=tuple(players))).winner
