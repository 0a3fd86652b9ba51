"""Explain the grotto variant's scores line by line."""

from collections import Counter
from collections.abc import Iterator

from checker.games.rumble_seed import shared_explanation
from checker.games.rumble_seed.grotto_legality import unapplied
from checker.games.rumble_seed.grotto_scoring import Tally, score, shelter_of, tally
from checker.games.rumble_seed.tableau import Player, Tableau
from checker.result import PlayerScore, Result, ScoreLine, TallyMistake
from components.language import Text
from components.messages import join, tr, tr_in, tr_n
from rules.rumble_seed.box import Box
from rules.wording import in_sentence

_NO_DISCARDS = tr_in("Grotto", "forget the discards")
_NO_BONUSES = tr("forget the masters' bonuses")
_NEITHER = tr("forget both the discards and the masters' bonuses")
_LOWEST_FIRST = tr("discard the lowest beasts first")
_ONES_UNCOUNTED = tr("don't count the 1s as seeds")


def explain(box: Box, tableau: Tableau) -> Result:
    outcome = score(box, tableau)
    players = tuple(
        PlayerScore(
            player.name,
            player.disciple,
            shared_explanation.role(box, player),
            tuple(_lines(box, tableau, player, found)),
            player.claimed,
            tuple(_mistakes(box, tableau, player, found)),
        )
        for player, found in zip(tableau.players, outcome.tallies, strict=True)
    )
    tie_break = shared_explanation.tie_break(tableau, outcome)
    complete = not any(unapplied(box, tableau))
    return Result(
        players,
        outcome.winner,
        tie_break,
        shared_explanation.VP,
        complete,
        (shared_explanation.UNPROVED,),
    )


def _lines(box: Box, tableau: Tableau, player: Player, found: Tally) -> Iterator[ScoreLine]:
    yield from shared_explanation.number_lines(player, tr("Beast"))
    room, beasts = found.shelter.total, len(player.ki)
    label = tr("Shelter for {room}", room=room)
    yield ScoreLine(label, 0, _shelter_reason(box, player, found))
    reason = tr_n(
        "{count} beast and shelter for {room}; the highest go first",
        "{count} beasts and shelter for {room}; the highest go first",
        beasts,
        room=room,
    )
    lost = Counter(p.value for p in player.ki) - Counter(p.value for p in found.kept)
    for value, count in sorted(lost.items(), reverse=True):
        cards = shared_explanation.cards(value, count)
        yield ScoreLine(tr("Discarded {cards}", cards=cards), -value * count, reason)
    yield from _master_lines(box, tableau, player, found)
    yield from (adjustment.line for adjustment in player.adjustments)


def _shelter_reason(box: Box, player: Player, found: Tally) -> Text:
    _, favoured, others = found.shelter
    parts = []
    if favoured:
        parts.append(
            tr_n(
                "{count} {element} seed × {shelter}",
                "{count} {element} seeds × {shelter}",
                favoured,
                element=in_sentence(box.names.name("element", player.disciple)),
                shelter=box.settings.favoured_shelter,
            )
        )
    if others:
        parts.append(
            tr_n(
                "{count} other seed × {shelter}",
                "{count} other seeds × {shelter}",
                others,
                shelter=box.settings.shelter,
            )
        )
    if not parts:
        return tr("no seeds")
    seeds = join(parts, " + ")
    if favoured + others > sum(count for _, count in player.mana):
        return tr("{seeds}, 1s included", seeds=seeds)
    return seeds


def _master_lines(box: Box, tableau: Tableau, player: Player, found: Tally) -> Iterator[ScoreLine]:
    """Yield a line for each master where the player has a worker, with or without the bonus."""
    won = {bonus.master.id: bonus for bonus in found.bonuses}
    for key, master in box.masters.items():
        own = dict(player.workers).get(key, 0)
        if not own:
            continue
        counts = [dict(other.workers).get(key, 0) for other in tableau.players]
        if own < max(counts):
            standing = tr("fewer than {max}", max=max(counts))
        elif counts.count(own) > 1:
            standing = tr("tied for the most")
        else:
            standing = tr("the most")
        if key in won:
            points = won[key].points
            why = shared_explanation.bonus_reason(master.bonus, won[key].counted)
        else:
            points = 0
            why = tr("no bonus")
        reason = tr_n(
            "{count} worker, {standing}; {bonus}",
            "{count} workers, {standing}; {bonus}",
            own,
            standing=standing,
            bonus=why,
        )
        yield ScoreLine(master.name, points, reason)


def _mistakes(box: Box, tableau: Tableau, player: Player, found: Tally) -> Iterator[TallyMistake]:
    won = [bonus.master.id for bonus in found.bonuses]
    bonuses = sum(bonus.points for bonus in found.bonuses)
    numbers = sorted((card.value for card in player.ki), reverse=True)
    rest = found.score - sum(card.value for card in found.kept)
    yield TallyMistake(found.score - bonuses, _NO_BONUSES)
    if len(found.kept) < len(numbers):
        roomy = found.shelter._replace(total=len(numbers))
        yield TallyMistake(sum(numbers) + rest, _NO_DISCARDS)
        yield TallyMistake(tally(box, player, roomy, won).score, _NO_DISCARDS)
        yield TallyMistake(sum(numbers) + rest - bonuses, _NEITHER)
        yield TallyMistake(sum(numbers[: len(found.kept)]) + rest, _LOWEST_FIRST)
    cramped = shelter_of(box, player, {**tableau.rulings, "ones": "beast"})
    yield TallyMistake(tally(box, player, cramped, won).score, _ONES_UNCOUNTED)
