"""The games that can be started or carried on with, a new game, and a rematch."""

import datetime
import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from components.language import Text, fold, same
from components.messages import join, tr, tr_in
from components.problems import PnpError
from playtest.records import store
from playtest.records.record import Record
from playtest.scorer import entered_games
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.reopening import setup_of
from playtest.scorer.seating import names_in
from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import Setup
from pnp.scorer.context import Answer, Count, RefusalError, Scorer, refuse
from pnp.scorer.drafts import Asked, game_to_enter, offers, tied
from pnp.scorer.form import MOST_PLAYERS, has_open_roles, has_unique_roles, player_counts
from pnp.scorer.games import CachedGame
from pnp.scorer.lookup import entered_game, game_of, own_draft_of, saved_record, source_key
from pnp.scorer.screen import Screen
from pnp.scorer.taps import clean_name
from rules.shapes.items import as_noun

Key = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]


def games(scorer: Scorer) -> Answer:
    found = []
    has_others = len(scorer.games.sources) > 1
    for key, game in scorer.games.offers():
        about = [game.manifest.draft] if any(game.manifest.draft) else []
        if has_others and os.path.isabs(key):
            about.append(tr("your copy"))
        found.append(
            {
                "game": scorer.games.number_of(key),
                "variant": game.variant,
                "title": game.full_title,
                "about": join(about, " · "),
            }
        )
    return {"games": found}


def unfinished(scorer: Scorer) -> Answer:
    """List the newest first. Games of the same players on one day are numbered as they began."""
    found = [_unfinished(scorer, entered) for entered in entered_games.unfinished(scorer.database)]
    looks = [(game["title"], game["date"], *game["names"]) for game in found]
    alike = Counter(looks)
    left = alike.copy()
    for game, look in zip(found, looks, strict=True):
        game["ordinal"] = left[look] if alike[look] > 1 else None
        left[look] -= 1
    return {"games": found}


def _unfinished(scorer: Scorer, entered: EnteredGame) -> Answer:
    title = tr("A game that is not loaded now")
    with suppress(RefusalError, PnpError):
        title = entered_game(scorer, entered.id)[1].game.full_title
    taps = entered.standing()
    return {
        "key": entered.id,
        "title": title.of(scorer.lang),
        "date": entered.date.isoformat(),
        "names": names_in(entered.setup, taps),
        "record": entered.record,
        "entries": len({tap.action or tap.id for tap in taps if not tap.is_game_wide}),
    }


def setup(scorer: Scorer, *, game: Count) -> Answer:
    """Give what the page for a new game offers: the drafts, and the last game's players."""
    return {"drafts": offers(scorer.games, source_key(scorer, game)), "names": _last_names(scorer)}


def _last_names(scorer: Scorer) -> list[str]:
    if entered := entered_games.latest(scorer.database):
        names = names_in(entered.setup, entered.standing())
    else:
        records = store.read_all(scorer.database)
        names = [seat.name for seat in records[-1].seats] if records else []
    unnamed: set[str] = set()
    for seat in range(1, MOST_PLAYERS + 1):
        unnamed.update(_unnamed(seat))  # in every language
    return ["" if name in unnamed else name for name in names]


def _unnamed(seat: int) -> Text:
    return tr("Player {seat}", seat=seat)


def start(
    scorer: Scorer,
    *,
    game: Count,
    players: list[tuple[str, str]],
    key: Key | None = None,
    variant: str | None = None,
    draft: Asked | None = None,
    rulings: dict[str, str] | None = None,
    years: bool = False,
) -> Answer:
    """Start a game of these names and roles. With the same `key` again, nothing more is started."""
    source = source_key(scorer, game)
    cached = game_to_enter(scorer.games, source, variant, draft)
    tap_form = cached.tap_form
    seated = []
    for seat, (name, role) in enumerate(players, start=1):
        name_or_number = clean_name(name) or _unnamed(seat).of(scorer.lang)
        seated.append((name_or_number, role if role in tap_form.roles else ""))
    if wrong := _wrong(tap_form, seated):
        refuse(400, wrong)

    readings = {}
    for point in cached.game.open_points:
        given = (rulings or {}).get(point.id, "")
        readings[point.id] = given if given in point.readings else cached.game.rulings[point.id]
    begun = Setup(source, cached.game.variant, seated, readings, years)
    begun = tied(scorer.games, begun, cached, is_named=draft is not None)
    return {"key": entered_games.start(scorer.database, begun, key)}


def _wrong(tap_form: TapForm, players: list[tuple[str, str]]) -> Text | None:
    counts = player_counts(tap_form)
    if len(players) not in counts:
        return tr("This game is for {counts} players.", counts=_in_words(counts))
    names = {fold(name) for name, _ in players}
    roles = [key for _, key in players if key]
    is_lacking = has_open_roles(tap_form) and len(roles) < len(players)
    is_repeated = has_unique_roles(tap_form) and len(set(roles)) < len(roles)
    role = tap_form.role
    if role and (is_lacking or is_repeated):
        return tr("Give each player a different name and {role}.", role=as_noun(role.label))
    if len(names) < len(players):
        return tr("Give each player a different name.")
    return None


def _in_words(counts: Sequence[int]) -> Text:
    least, most = min(counts), max(counts)
    if least == most:
        return same(str(least))
    if most - least < len(counts):
        return same(f"{least}–{most}")
    return join(
        (same(str(n)) for n in counts), tr_in("player counts of a game", "{first} or {second}")
    )


def rematch(scorer: Scorer, *, number: Count, afresh: bool = False) -> Answer:
    """Start the same game again, or join it. Only the players know whether a `begun` one goes on."""
    record = saved_record(scorer, number)
    source, cached = _for_rematch(scorer, record)
    again = setup_of(record, source)
    role, said = cached.tap_form.role, None
    if role and has_open_roles(cached.tap_form):
        said = tr(
            "Everybody has the same {role} as last time. To change that, tap Players in the menu.",
            role=as_noun(role.label),
        )
    else:  # they are dealt anew, and the result asks for them
        again = again._replace(players=[(name, "") for name, _ in again.players])
    again = tied(scorer.games, again, cached, is_named=False)
    entered, is_new = entered_games.start_once(scorer.database, again, afresh)
    return {"key": entered.id, "isNew": is_new, "begun": bool(entered.standing()), "said": said}


def _for_rematch(scorer: Scorer, record: Record) -> tuple[str, CachedGame]:
    """On the day of a game, its cards are still on the table. Later, those printed last will be."""
    own = own_draft_of(scorer, record)
    if own and record.date == datetime.date.today():
        return own
    source, _ = own or game_of(scorer, record)
    return source, game_to_enter(scorer.games, source, record.variant, None)


def standings(scorer: Scorer, *, key: str) -> Answer:
    entered, cached = entered_game(scorer, key)
    screen = Screen(cached, entered, 0)
    players = zip(screen.names, screen.badges(), strict=True)
    return {"seats": [{"name": name, "points": badge} for name, badge in players]}
