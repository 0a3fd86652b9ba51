"""Explain Rumble Seed's scores line by line."""

from collections import Counter
from collections.abc import Iterator

from checker.games.rumble_seed import grotto_explanation, shared_explanation
from checker.games.rumble_seed.legality import unapplied
from checker.games.rumble_seed.scoring import Discard, Tally, ranked, tally
from checker.games.rumble_seed.tableau import Player, Tableau
from checker.report import PlayerScore, Result, ScoreLine, TallyMistake
from components.language import Text
from components.messages import join, tr
from rules.rulings import Rulings
from rules.rumble_seed.box import Box

_NO_DISCARDS = tr("forget the discards", ja="順位による捨て札を忘れる")
_NO_BONUSES = tr("forget the treasure bonuses", ja="宝貝のボーナスを数え忘れる")
_NEITHER = tr(
    "forget both the discards and the treasure bonuses", ja="捨て札と宝貝のボーナスを両方忘れる"
)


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


def _ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _lines(
    box: Box, player: Player, found: Tally, shared: bool, rulings: Rulings
) -> Iterator[ScoreLine]:
    yield from shared_explanation.number_lines(player, tr("Ki", ja="竜気"))
    total = f"{float(found.strength.total):.4g}"
    place = Text("joint " * shared + _ordinal(found.place), "同率" * shared + f"{found.place}位")
    label = Text(f"Strength {total}, {place.en}", f"マナの強さ{total}、{place.ja}")
    yield ScoreLine(label, 0, join(_strength_parts(box, player, found, rulings), " + "))
    for discard in found.discards:
        yield from _discard_lines(discard, total, place)
    for bonus in found.bonuses:
        reason = shared_explanation.bonus_reason(bonus.treasure.bonus, bonus.counted)
        yield ScoreLine(bonus.treasure.name, bonus.points, reason)
    yield from (adjustment.line for adjustment in player.adjustments)


def _strength_parts(box: Box, player: Player, found: Tally, rulings: Rulings) -> Iterator[Text]:
    strength = found.strength
    name = box.names.name("element", player.disciple)
    yield Text(
        f"{strength.favoured} {name.of('en').lower()}", f"{name.of('ja')}{strength.favoured}"
    )
    if strength.second:
        treasure, element, count = strength.second
        name = box.names.name("element", element)
        yield Text(
            f"{count} {name.of('en').lower()} ({treasure.name.of('en')})",
            f"{name.of('ja')}{count}（{treasure.name.of('ja')}）",
        )
    if strength.others:
        each = box.settings.off_mana_per_strength
        rate = {
            "half": tr("1/{each} each", ja="1につき1/{each}", each=each),
            "same": tr("1 per {each} of one element", ja="同じ属性{each}につき1", each=each),
        }.get(rulings["off-mana"], tr("1 per {each}", ja="{each}につき1", each=each))
        worth = f"{float(strength.from_others):.4g}"
        yield tr(
            "{worth} ({others} other mana, {rate})",
            ja="{worth}（ほかのマナ{others}、{rate}）",
            worth=worth,
            others=strength.others,
            rate=rate,
        )
    for treasure, boost in strength.boosts:
        yield tr("{boost} ({name})", ja="{boost}（{name}）", boost=boost, name=treasure.name)


def _discard_lines(discard: Discard, strength: str, place: Text) -> Iterator[ScoreLine]:
    value, below = discard.value, discard.below
    if discard.lost:
        cards = shared_explanation.cards(value, discard.lost)
        reason = Text(
            f"strength {strength} is {place.en}; below {_ordinal(below)}, {value}s are lost",
            f"強さ{strength}で{place.ja}。{below + 1}位以下は「{value}」を捨てる",
        )
        yield ScoreLine(
            tr("Discarded {cards}", ja="捨て札{cards}", cards=cards), -value * discard.lost, reason
        )
    for treasure, count in discard.saved:
        cards = shared_explanation.cards(value, count)
        reason = Text(
            f"{treasure.name.of('en')} saves {count} from the discard",
            f"{treasure.name.of('ja')}の効果で捨てずに残す",
        )
        yield ScoreLine(tr("Kept {cards}", ja="残す{cards}", cards=cards), 0, reason)


def _mistakes(box: Box, player: Player, found: Tally) -> Iterator[TallyMistake]:
    bonuses = sum(bonus.points for bonus in found.bonuses)
    numbers = sum(card.value for card in player.ki)
    yield TallyMistake(numbers + bonuses, _NO_DISCARDS)
    yield TallyMistake(found.score - bonuses, _NO_BONUSES)
    if any(discard.lost for discard in found.discards):
        yield TallyMistake(tally(box, player, found.strength, place=1).score, _NO_DISCARDS)
    yield TallyMistake(numbers, _NEITHER)
    for value, _, lost, saved in found.discards:
        forgot = tr("forget to discard the {value}s", ja="「{value}」を捨て忘れる", value=value)
        yield TallyMistake(found.score + value * lost, forgot)
        for treasure, count in saved:
            name = treasure.name
            forgot = tr("discard what {name} saves", ja="{name}で残せるカードも捨てる", name=name)
            yield TallyMistake(found.score - value * count, forgot)
