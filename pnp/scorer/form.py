"""Describe a game to its pages: what can be tapped and typed. It says nothing of any one table."""

from collections.abc import Mapping, Sequence

from checker.played import TODAY
from components.language import Text, same
from components.messages import COLON, composed, join, tr
from playtest.scorer.tap_form import TapForm
from pnp.scorer import extras, maps
from pnp.scorer.context import Answer, Count, Scorer
from pnp.scorer.drafts import Asked, game_to_enter
from pnp.scorer.lookup import source_key
from pnp.scorer.photos import is_photographed
from rules.holds import Hold, Item
from rules.rulesets import holds_of, ruleset_of
from rules.rulings import Ruling
from rules.shapes.items import as_noun
from rules.steps.phrases import round_name

MOST_PLAYERS = 20
_USUAL_MOST = 8


def form(
    scorer: Scorer,
    *,
    game: Count,
    variant: str | None = None,
    draft: Asked | None = None,
    players: Count = 0,
    rounds: Count = 0,
) -> Answer:
    """Without `players`, it has only what is asked before a game starts.

    `rounds` is for a match that has outgrown the rounds which are listed at first.
    """
    cached = game_to_enter(scorer.games, source_key(scorer, game), variant, draft)
    tap_form, role = cached.tap_form, cached.tap_form.role
    palettes = _Palettes()
    final = [_zone(hold, palettes) for hold in tap_form.zones(0, players, rounds) if players]
    year_end = []
    if players and tap_form.years:
        year_end = [_zone(hold, palettes) for hold in tap_form.zones(1, players)]
        for zone in year_end:
            zone["aside"] = zone["key"] in tap_form.seldom_changed
    return {
        "game": game,
        "variant": cached.game.variant,
        "draft": cached.game.draft or TODAY,
        "players": players,
        "edition": cached.edition,
        "lang": scorer.lang,
        "title": cached.game.full_title,
        "counts": player_counts(tap_form),
        "teams": {n: holds_of(cached.game, n).teams for n in player_counts(tap_form)},
        "role": _role(role, tap_form) if role else None,
        "rulings": [_ruling(point, tap_form) for point in cached.game.open_points],
        "years": tap_form.years,
        "hasEnding": holds_of(cached.game).has_ending,
        "opening": tap_form.opening(players) if players else None,
        "figures": _named(tap_form.figures),
        "suits": _named(tap_form.suits),
        "zones": {"final": final, "yearEnd": year_end},
        "palettes": palettes.listed,
    }


def has_unique_roles(tap_form: TapForm) -> bool:
    role = tap_form.role
    return bool(role and role.required and all(item.supply == 1 for item in role.items))


def has_open_roles(tap_form: TapForm) -> bool:
    """A bundled game's roles lie open from the start. Any other's may be dealt in secret."""
    return ruleset_of(tap_form.game).bundled and has_unique_roles(tap_form)


def player_counts(tap_form: TapForm) -> list[int]:
    most = len(tap_form.roles) if has_unique_roles(tap_form) else MOST_PLAYERS
    counts = tap_form.game.manifest.players or range(1, _USUAL_MOST + 1)
    return [count for count in counts if count <= most] or [min(counts)]


class _Palettes:
    """Holds that take the same cards, as those of a long match do, share one list of them."""

    def __init__(self) -> None:
        self._items: list[Sequence[Item]] = []
        self.listed: list[list[Answer]] = []

    def number_of(self, items: Sequence[Item]) -> int:
        if items not in self._items:
            self._items.append(items)
            self.listed.append([_item(item) for item in items])
        return self._items.index(items)


def _item(item: Item) -> Answer:
    return {
        "key": item.key,
        "name": item.card_name or item.name,
        "caption": item.name,
        "card": item.card,
        "supply": item.supply,
        "most": item.most,
        "names": " ".join((item.key, *item.names, *item.aliases)),
    }


def _zone(hold: Hold, palettes: _Palettes) -> Answer:
    return {
        "key": hold.key,
        "label": _without_its_round(hold),
        "shape": hold.template,
        "palette": palettes.number_of(extras.items_of(hold)),
        "pool": hold.supply_name,
        "round": hold.round,
        "shared": hold.shared,
        "team": hold.team,
        "single": hold.is_single,
        "ordered": hold.ordered,
        "captions": hold.multiples,
        "columns": hold.columns,
        "places": hold.places,
        "span": hold.span,
        "default": hold.default,
        "photographed": is_photographed(hold),
        "extras": extras.described(hold),
        "map": maps.cells_of(hold),
        "sites": maps.sites_of(hold),
        "aside": False,
    }


def _without_its_round(hold: Hold) -> Text:
    """A page shows one round at a time, under its name."""
    if not hold.round:
        return hold.label
    heading = join((round_name(hold.round), same("")), COLON)
    return composed([hold.label], lambda lang: hold.label.of(lang).removeprefix(heading.of(lang)))


def _role(role: Hold, tap_form: TapForm) -> Answer:
    return {
        "label": role.label,
        "required": role.required,
        "unique": has_unique_roles(tap_form),
        "open": has_open_roles(tap_form),
        "clash": tr("Give each player a different name and {role}.", role=as_noun(role.label)),
        "items": [_item(item) for item in role.items],
    }


def _ruling(point: Ruling, tap_form: TapForm) -> Answer:
    return {
        "id": point.id,
        "question": point.question,
        "readings": _named(point.readings),
        "usual": tap_form.game.rulings[point.id],
    }


def _named(names: Mapping[str, Text]) -> list[Answer]:
    return [{"id": key, "name": name} for key, name in names.items()]
