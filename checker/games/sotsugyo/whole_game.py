"""Check a game entered year by year: each tableau must follow from the settlement before it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from checker.games.sotsugyo.scoring import score
from checker.games.sotsugyo.settlement import Verdict, settle, unapplied
from checker.games.sotsugyo.settlement_explanation import color_in_sentence, numbers
from checker.games.sotsugyo.tableau import Player, Tableau
from checker.legality import Seats
from components.files.yaml_reader import KeyPath
from components.language import Text, fold
from components.messages import tr, tr_n
from components.problems import Place, Problem, Severity
from rules.rulings import Rulings
from rules.sotsugyo.box import Box, Study

_COMPARE = tr("Compare the two records.")


def year_ends(tableau: Tableau) -> list[tuple[KeyPath, Tableau]]:
    """Return the earlier year ends, each with its path in the file and the tableau's rulings."""
    return [
        (("years", index), year._replace(rulings=tableau.rulings))
        for index, year in enumerate(tableau.earlier)
    ]


def _seats(before: Tableau, after: Tableau) -> list[int] | None:
    """Return each later player's earlier seat, or None if the names or subjects differ."""
    old = [(fold(player.name), player.subject) for player in before.players]
    new = [(fold(player.name), player.subject) for player in after.players]
    if sorted(old) != sorted(new) or not all(subject for _, subject in old):
        return None
    return [old.index(player) for player in new]


def follows(box: Box, before: Tableau, after: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check that `after` follows from the settlement of `before`.

    If a free-text effect was in force, a conflict with the settlement is only a warning.
    """
    year = after.year or box.settings.years + 1
    if year <= before.year:
        message = tr(
            "Year {year} is recorded after year {before_year}.",
            year=after.year,
            before_year=before.year,
        )
        fix = tr("List each year once, in order.")
        yield Problem("year-order", message, fix, seats.beside("year"))
        return
    order = _seats(before, after)
    if order is None:
        message = tr("These are not the players and subjects of year {year}.", year=before.year)
        yield Problem(
            "players-differ", message, _COMPARE, seats.place(), players=tuple(seats.names)
        )
        return
    settlement = settle(box, before)
    unsure = any(unapplied(box, before))
    for seat, player in enumerate(after.players):
        old = before.players[order[seat]]
        yield from _possessions(box, old, player, before.year, after, seats.at(seat))
        if year > before.year + 1:  # a settlement between the two isn't recorded
            continue
        for color in box.colors:
            verdict = settlement[color].verdicts[order[seat]]
            place = seats.at(seat, "scored")
            found = list(_turned(box, color, verdict, old, player, before.year, place))
            if after.year:
                found += _kept(box, color, verdict, old, player, before, seats.at(seat, "upright"))
            for problem in found:
                yield replace(problem, severity="warning") if unsure else problem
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
        message = tr("Sideways in year {year}, but gone now: {names}.", year=year, names=listed)
        yield _problem("scored-card-lost", message, place, map(box.card_id, lost))
    over = year == box.settings.years
    skills = _unexplained(old.skills, new.skills, over)
    if skills:
        listed = ", ".join(sorted(skills))
        message = tr("The skills don't follow from year {year}: {names}.", year=year, names=listed)
        yield _problem(
            "skills-differ", message, place, (box.skills[s].card.id for s in sorted(skills))
        )
    markers = _unexplained(old.markers, new.markers, over)
    if markers and (after.year or new.markers):
        listed = ", ".join(color for color in box.colors if color in markers)
        message = tr("The markers don't follow from year {year}: {names}.", year=year, names=listed)
        yield _problem("markers-differ", message, place, ())


def _unexplained(old: Iterable[str], new: Iterable[str], game_over: bool) -> set[str]:
    """Return what was lost. After the last year, add what was gained, since no turn came between."""
    return set(old) ^ set(new) if game_over else set(old) - set(new)


def _turned(
    box: Box, color: str, verdict: Verdict, old: Player, new: Player, year: int, place: Place
) -> Iterator[Problem]:
    """Check that the newly sideways cards were upright, and as many as the settlement allowed."""
    turned = _values(new.scored, color) - _values(old.scored, color)
    name = box.names.name("color", color)
    count = turned.total()
    if strange := sorted((turned - Counter(verdict.figures.upright)).elements()):
        message = tr(
            "{color} {numbers}: sideways now, but not upright at the end of year {year}.",
            color=name,
            numbers=numbers(strange),
            year=year,
        )
        yield _problem("scored-card-not-held", message, place, _ids(box, color, strange))
    if count != verdict.may_score:
        message = _turned_otherwise(name, count, year, verdict)
        if count > verdict.may_score:
            yield _problem("scored-too-many", message, place, _ids(box, color, turned))
        else:  # a player may choose to score fewer
            yield _problem(
                "scored-too-few", message, place, _ids(box, color, verdict.turn), "warning"
            )


def _turned_otherwise(color: Text, count: int, year: int, verdict: Verdict) -> Text:
    return tr_n(
        "{color}: {count} card turned in year {year}, where the settlement allows {allowed} (total {total}, cutoff {cutoff}, {merit}).",
        "{color}: {count} cards turned in year {year}, where the settlement allows {allowed} (total {total}, cutoff {cutoff}, {merit}).",
        count,
        color=color,
        year=year,
        allowed=verdict.may_score,
        total=verdict.figures.total,
        cutoff=verdict.figures.cutoff,
        merit=tr("merit") if verdict.merit else tr("no merit"),
    )


def _kept(
    box: Box, color: str, verdict: Verdict, old: Player, new: Player, before: Tableau, place: Place
) -> Iterator[Problem]:
    """Check that the cards that had to be kept are still upright a year later."""
    turned = _values(new.scored, color) - _values(old.scored, color)
    left = Counter(verdict.figures.upright) - turned
    due = min(len(verdict.keep), left.total())
    if not verdict.figures.passed:  # to keep more than one is the player's choice
        due = min(due, 1)
    if (left & _values(new.upright, color)).total() < due:
        name = box.names.name("color", color)
        listed = numbers(sorted(left.elements()))
        message = tr(
            "{color}: {count} of {numbers} stayed upright after year {year}, and should be here.",
            color=name,
            count=due,
            numbers=listed,
            year=before.year,
        )
        yield _problem("kept-card-missing", message, place, _ids(box, color, left))


def _rules(box: Box, before: Tableau, after: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn if a student's rule doesn't match the earlier rule and the skills won since.

    A rule changes only in a break, which hands out the new rule's skill.
    """
    won = _skills_held(after) - _skills_held(before)
    for color in box.colors:
        brought = {key for key in won if box.skills[key].color == color}
        expected = brought or _rules_of(box, before, color)
        listed = _rules_of(box, after, color)
        if listed & expected or not (listed or expected):
            continue
        message = tr(
            "Going by year {year} and the skills won since, the {color} rule is: {rules}.",
            year=before.year,
            color=color_in_sentence(box, color),
            rules=" / ".join(sorted(expected)) or "-",
        )
        cards = (box.rules[key].card.id for key in sorted(expected | listed) if key in box.rules)
        yield _problem("rules-differ", message, seats.beside("rules"), cards, "warning")


def _skills_held(tableau: Tableau) -> set[str]:
    held: set[str] = set()
    for player in tableau.players:
        held.update(player.skills)
    return held


def _rules_of(box: Box, tableau: Tableau, color: str) -> set[str]:
    return {key for key in tableau.rules if box.rules[key].color == color}


def winner_under(box: Box, tableau: Tableau, rulings: Rulings) -> int | None:
    """Return the seat that would have won under other rulings.

    Only the last settlement is redone, since an earlier one would have changed the play.
    """
    # `leftovers` can't change the scores.
    if tableau.earlier and rulings["merit"] != tableau.rulings["merit"]:
        tableau = _with_last_year_redone(box, tableau, rulings)
    return score(box, tableau).winner


def _with_last_year_redone(box: Box, tableau: Tableau, rulings: Rulings) -> Tableau:
    _, last = year_ends(tableau)[-1]
    order = _seats(last, tableau)
    if last.year != box.settings.years or not order:
        return tableau
    played = settle(box, last)
    if last.rulings["merit"] == "void" and all(color.leader_passed for color in played.values()):
        return tableau  # the readings differ only where a leader missed the cutoff

    other = settle(box, last._replace(rulings=rulings))
    players = list(tableau.players)
    for color in box.colors:
        for seat, old_seat in enumerate(order):
            turn = other[color].verdicts[old_seat].turn
            if turn != played[color].verdicts[old_seat].turn:
                scored = [card for card in players[seat].scored if card.color != color]
                scored += [card for card in last.players[old_seat].scored if card.color == color]
                scored += [Study(color, value) for value in turn]
                players[seat] = players[seat]._replace(scored=tuple(scored))
    return tableau._replace(players=tuple(players))
