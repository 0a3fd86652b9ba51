"""Explain Rumble Seed's scores line by line."""

from collections import Counter
from collections.abc import Iterator

from checker.games.rumble_seed import grotto_explanation, shared_explanation
from checker.games.rumble_seed.legality import unapplied
from checker.games.rumble_seed.scoring import Discard, Tally, ranked, tally
from checker.games.rumble_seed.tableau import Player, Tableau
from checker.result import PlayerScore, Result, ScoreLine, TallyMistake
from components.language import Text
from components.messages import join, tr
from rules.rulings import Rulings
from rules.rumble_seed.box import Box, Treasure
from rules.wording import in_sentence, rank

_NO_DISCARDS = tr("forget the discards")
_NO_BONUSES = tr("forget the treasure bonuses")
_NEITHER = tr("forget both the discards and the treasure bonuses")


def explain(box: Box, tableau: Tableau) -> Result:
    if box.settings.workers:
        return grotto_explanation.explain(box, tableau)
    outcome = ranked(box, tableau)
    taken = Counter(t.place for t in outcome.tallies)
    players = tuple(
        PlayerScore(
            player.name,
            player.disciple,
            shared_explanation.role(box, player),
            tuple(_lines(box, player, found, taken[found.place] > 1, tableau.rulings)),
            player.claimed,
            tuple(_mistakes(box, player, found)),
        )
        for player, found in zip(tableau.players, outcome.tallies, strict=True)
    )
    complete = not any(unapplied(box, player) for player in tableau.players)
    tie_break = shared_explanation.tie_break(tableau, outcome)
    return Result(
        players,
        outcome.winner,
        tie_break,
        shared_explanation.VP,
        complete,
        (shared_explanation.UNPROVED,),
    )


def _lines(
    box: Box, player: Player, found: Tally, shared: bool, rulings: Rulings
) -> Iterator[ScoreLine]:
    yield from shared_explanation.number_lines(player, tr("Ki"))
    total = f"{float(found.strength.total):.4g}"
    place = rank(found.place)
    if shared:
        place = tr("joint {rank}", rank=place)
    label = tr("Strength {strength}, {rank}", strength=total, rank=place)
    yield ScoreLine(label, 0, join(_strength_parts(box, player, found, rulings), " + "))
    for discard in found.discards:
        yield from _discard_lines(discard, total, place)
    for bonus in found.bonuses:
        reason = shared_explanation.bonus_reason(bonus.treasure.bonus, bonus.counted)
        yield ScoreLine(bonus.treasure.name, bonus.points, reason)
    yield from (adjustment.line for adjustment in player.adjustments)


def _strength_parts(box: Box, player: Player, found: Tally, rulings: Rulings) -> Iterator[Text]:
    def mana(element: str, count: int) -> Text:
        name = in_sentence(box.names.name("element", element))
        return tr("{count} {element}", count=count, element=name)

    def thanks_to(treasure: Treasure, amount: Text | int) -> Text:
        return tr("{amount} ({treasure})", amount=amount, treasure=treasure.name)

    strength = found.strength
    yield mana(player.disciple, strength.favoured)
    if strength.second:
        treasure, element, count = strength.second
        yield thanks_to(treasure, mana(element, count))
    if strength.others:
        yield tr(
            "{strength} ({count} other mana, {rate})",
            strength=f"{float(strength.from_others):.4g}",
            count=strength.others,
            rate=_rate(box.settings.off_mana_per_strength, rulings),
        )
    for treasure, boost in strength.boosts:
        yield thanks_to(treasure, boost)


def _rate(each: int, rulings: Rulings) -> Text:
    if rulings["off-mana"] == "half":
        return tr("1/{each} each", each=each)
    if rulings["off-mana"] == "same":
        return tr("1 per {each} of one element", each=each)
    return tr("1 per {each}", each=each)


def _discard_lines(discard: Discard, strength: str, place: Text) -> Iterator[ScoreLine]:
    value = discard.value
    if discard.lost:
        cards = shared_explanation.cards(value, discard.lost)
        reason = tr(
            "strength {strength} is {rank}; below {last_safe}, {value}s are lost",
            strength=strength,
            rank=place,
            last_safe=rank(discard.below),
            first_losing=rank(discard.below + 1),
            value=value,
        )
        yield ScoreLine(tr("Discarded {cards}", cards=cards), -value * discard.lost, reason)
    for treasure, count in discard.saved:
        cards = shared_explanation.cards(value, count)
        reason = tr(
            "{treasure} saves {count} from the discard", treasure=treasure.name, count=count
        )
        yield ScoreLine(tr("Kept {cards}", cards=cards), 0, reason)


def _mistakes(box: Box, player: Player, found: Tally) -> Iterator[TallyMistake]:
    bonuses = sum(bonus.points for bonus in found.bonuses)
    numbers = sum(card.value for card in player.ki)
    yield TallyMistake(numbers + bonuses, _NO_DISCARDS)
    yield TallyMistake(found.score - bonuses, _NO_BONUSES)
    if any(discard.lost for discard in found.discards):
        yield TallyMistake(tally(box, player, found.strength, place=1).score, _NO_DISCARDS)
    yield TallyMistake(numbers, _NEITHER)
    for value, _, lost, saved in found.discards:
        forgot = tr("forget to discard the {value}s", value=value)
        yield TallyMistake(found.score + value * lost, forgot)
        for treasure, count in saved:
            forgot = tr("discard what {treasure} saves", treasure=treasure.name)
            yield TallyMistake(found.score - value * count, forgot)
