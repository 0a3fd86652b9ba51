"""What a page shows of a game that is being entered, and the taps that change it."""

from typing import Any

from checker.entry.progress import standing_in, teams_in
from checker.played import TODAY
from checker.report import Report
from components.language import Text, same
from components.messages import COLON, join, tr
from components.numbers import parse_number
from playtest.scorer import entered_games
from playtest.scorer.entries import TABLE
from playtest.scorer.rounds import last_entered, round_count
from playtest.scorer.tap_form import Stage, TapForm
from playtest.scorer.tap_wording import changes_since_saving
from playtest.scorer.taps import ADJUSTMENTS, LAST_ROUND, NOTE, PHOTO, RULING, corrected, note_of
from pnp.scorer import choices, extras
from pnp.scorer.advice import settlement
from pnp.scorer.context import Answer, Count, Device, Scorer, refuse, with_texts
from pnp.scorer.lookup import entered_game, existing
from pnp.scorer.notices import Notices, for_page
from pnp.scorer.result import result
from pnp.scorer.screen import Screen, latest_stage
from pnp.scorer.taps import completed, read_tap

_RECENT_TAPS = 20


def state(
    scorer: Scorer,
    *,
    key: str,
    stage: Count | None = None,
    seen: tuple[Count, str] | None = None,
    device: Device = "",
    me: Count | None = None,
) -> Answer:
    """Give nothing if the game is still at the version and the edition that were `seen`.

    `me` is the seat that this device is used for.
    """
    entered, cached = entered_game(scorer, key)
    if device and me is not None and not entered.closed:
        scorer.presence.hear(key, device, me)
    if seen == (entered.version, cached.edition) and not entered.closed:
        return {}
    if stage is None or stage > cached.tap_form.years:
        stage = latest_stage(entered, cached)
    return _state(scorer, Screen(cached, entered, stage))


def tap(scorer: Scorer, *, key: str, tap: dict[str, Any], stage: Count = 0) -> Answer:
    """Store a tap. A page gives it up only at 400, 404, 409 or 413; a fault of the game is none."""
    entered, cached = entered_game(scorer, key)
    tap_form = cached.tap_form
    sent, seen = read_tap(tap, entered, tap_form)
    try:
        now = entered_games.add_tap(
            scorer.database, key, sent, seen, lambda game: completed(sent, game, tap_form)
        )
    except entered_games.OvertakenError:
        refuse(409, tr("Another phone has just changed that. Enter it again if yours is right."))
    return _state(scorer, Screen(cached, existing(now), min(stage, tap_form.years)), sent.id)


def _state(scorer: Scorer, screen: Screen, tapped: str = "") -> Answer:
    entered, notices = screen.entered, Notices(screen)
    told = {
        "problems": for_page(screen, notices.problems),
        "result": result(screen),
        "settlement": settlement(screen),
    }
    players = zip(screen.order, screen.setup.players, screen.badges(), strict=True)
    return {
        "version": entered.version,
        "edition": screen.edition,
        "game": scorer.games.number_of(entered.setup.game),
        "variant": entered.setup.variant,
        "draft": entered.setup.draft or TODAY,
        "saved": entered.record if entered.closed else None,
        "correction": _correction(screen),
        "stage": screen.stage,
        "players": [
            {"seat": seat, "name": name, "role": role, "badge": badge}
            for seat, (name, role), badge in players
        ],
        "rounds": screen.tap_form.rounds_for(screen.taps),
        "teams": _teams(screen),
        "roundTeams": _round_teams(screen),
        "out": _out(screen),
        "freeSeat": len(corrected(entered.setup, entered.taps).players),
        "settings": _settings(screen),
        "views": {number: _views(screen, stage) for number, stage in screen.stages.items()},
        "undoable": sorted({tap.device for tap in screen.standing if tap.device}),
        "photographs": _photographs(screen),
        "stored": [tap.id for tap in entered.taps[-_RECENT_TAPS:]],
        "said": notices.about(tapped),
        "readings": notices.readings(),
        "disagreements": _disagreements(screen),
        "questions": choices.questions(screen),
        "made": choices.made(screen),
        **with_texts(told, screen.tap_form.without_ids),
    }


def _teams(screen: Screen) -> list[list[int]]:
    scored = screen.report.result.teams if isinstance(screen.report, Report) else ()
    teams = screen.holds.teams or [team.seats for team in scored]
    return [[screen.order[place] for place in team] for team in teams]


def _round_teams(screen: Screen) -> dict[str, list[list[int]]]:
    """Where the seats don't fix the teams, give those of each hold, up to the next round."""
    final = screen.stages[0]
    zones = final.zones.values()
    if screen.holds.teams or not any(zone.team and zone.round for zone in zones):
        return {}
    rounds = min(last_entered(final.tableau, zones) + 1, round_count(zones))
    found = {}
    for key, teams in teams_in(screen.game, final.tableau, rounds).of_holds.items():
        if key in final.zones and 0 < final.zones[key].round <= rounds:
            found[key] = [[screen.order[place] for place in team.seats] for team in teams]
    return found


def _out(screen: Screen) -> dict[int, int]:
    """The report doesn't say who is out while a round is half entered, which is when it matters."""
    report = screen.report
    if not (screen.holds.has_ending and isinstance(report, Report) and report.players):
        return {}
    out = standing_in(screen.game, screen.stages[0].tableau).out
    return {screen.order[place]: last_round for place, last_round in out.items()}


def _correction(screen: Screen) -> Answer | None:
    entered = screen.entered
    if not entered.reopened:
        return None
    return {"number": entered.record, "changes": changes_since_saving(screen.tap_form, entered)}


def _settings(screen: Screen) -> Answer:
    """Return the value of each field that belongs to the game as a whole."""
    rulings = {**screen.game.rulings, **screen.setup.rulings}
    return {
        LAST_ROUND: screen.stages[0].entry.typed.get((0, LAST_ROUND)) or "",
        NOTE: note_of(screen.taps),
        **{RULING + key: reading for key, reading in rulings.items()},
    }


def _views(screen: Screen, stage: Stage) -> dict[int, Answer]:
    """Return what the table and every player has, so that the page needs no connection."""
    views = {TABLE: _view(stage, TABLE, screen.tap_form)}
    for place, seat in enumerate(screen.order):
        views[seat] = _view(stage, place, screen.tap_form)
    return views


def _view(stage: Stage, place: int, tap_form: TapForm) -> Answer:
    entry = stage.entry
    values = {
        key: _in_decimals(value) if key == "claimed" else value
        for (owner, key), value in entry.typed.items()
        if owner == place and value is not None and (key in stage.zones or key == "claimed")
    }
    adjustments = entry.of(place, ADJUSTMENTS)
    cards = {}
    for key, held in entry.cards(place, stage.zones).items():
        if held:
            cards[key] = [extras.for_page(stage.zones[key], card) for card in held]
    return {
        "cards": cards,
        "values": values,
        "base": stage.base(place) if tap_form.years and place != TABLE else None,
        "adjustments": [{"value": one, "words": _adjustment(one, tap_form)} for one in adjustments],
    }


def _in_decimals(claim: object) -> object:
    """Turn a claim such as `3 1/3` into decimals, which a number field can show."""
    is_fraction = isinstance(claim, str) and "/" in claim
    return round(float(parse_number(str(claim)) or 0), 3) if is_fraction else claim


def _adjustment(entry: dict[str, Any], tap_form: TapForm) -> Text:
    parts = []
    for key, amount in entry.items():
        if isinstance(amount, int | float):
            figure = tap_form.figures.get(key, tr("Points"))
            parts.append(join((figure, same(f"{amount:+}")), " "))
    words = join((*parts, same(str(entry.get("note", "")))), " · ")
    suit = tap_form.suits.get(entry.get("color", ""))
    return join((suit, words), COLON) if suit else words


def _photographs(screen: Screen) -> list[Answer]:
    """Return the taps that entered photographs, in the form that the page sent them."""
    return [
        {"op": tap.op, "stage": tap.stage, "seat": tap.seat, "zone": tap.zone, "value": tap.value}
        for tap in screen.standing
        if tap.action.startswith(PHOTO)
    ]


def _disagreements(screen: Screen) -> list[Answer]:
    found = []
    for each in screen.disagreements:
        begun = [number for number, stage in screen.stages.items() if number and stage.bases]
        earlier = [number for number in begun if number < each.stage or not each.stage]
        seat = screen.order[each.seat]
        found.append(each._asdict() | {"seat": seat, "earlier": max(earlier, default=None)})
    return found
