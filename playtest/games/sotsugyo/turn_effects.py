"""Work out what a player may do on a turn, from the break rules and skills in force."""

from functools import lru_cache

from checker.games.sotsugyo.settlement import in_force
from playtest.games.sotsugyo.view import TurnRules
from rules.sotsugyo import effects
from rules.sotsugyo.box import Box

_AFTER_LESSON = (effects.PrivateExtra, effects.ShortLesson, effects.EventDraw, effects.EventStudy)


@lru_cache(maxsize=64)
def turn_rules(box: Box, rules: tuple[str, ...], skills: tuple[str, ...]) -> TurnRules:
    base = box.settings
    hand = base.hand_limit
    schedule = base.schedule
    reschedules = base.reschedules
    free = base.free_reschedule_events
    guidance = 1
    breaks = in_force(box, rules, skills)
    for effect in (item.effect for item in breaks):
        if type(effect) is effects.HandLimit:
            hand += effect.change
        elif type(effect) is effects.LongerSchedule:
            schedule += effect.cards
        elif type(effect) is effects.ExtraReschedule:
            reschedules += effect.times
        elif type(effect) is effects.FreeReschedule:
            free = min(free, effect.events)
        elif type(effect) is effects.ExtraGuidance:
            guidance += effect.times
    kinds = {type(item.effect) for item in breaks}
    return TurnRules(
        max(hand, 0),
        schedule,
        reschedules,
        free,
        guidance,
        highest=effects.GroupHighest in kinds,
        keep_hand=effects.KeepHand in kinds,
        breaks=tuple(breaks),
        after_lesson=tuple(item for item in breaks if type(item.effect) in _AFTER_LESSON),
    )
