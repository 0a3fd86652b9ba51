"""Report on a game's simulations and its saved games, each as a page that has no script."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from components.files.outputs import STATISTICS_TITLE
from components.language import Lang, Text
from components.model.validation import Model
from pnp.web.editor.advice import without_commands
from pnp.web.editor.areas.learning.drafts import asked_source
from pnp.web.editor.desk import checked, live_game, workspace
from pnp.web.editor.job_routes import start_job
from pnp.web.editor.jobs import Job
from pnp.web.site import language, site

if TYPE_CHECKING:  # the bots and the checker are slow to load, so each route loads its own
    from playtest.report.figures import Section

routes = Blueprint("reports", __name__)


@routes.get("/games/<key>/simulation")
def can_simulate(key: str) -> Response:
    with workspace().lock:
        drawer = live_game().drawer
    game = drawer.game if drawer else None
    players = game.manifest.players if game else []
    # A scoring that can't be read counts, so that a run says what is wrong with it.
    has_scoring = bool(game and (game.rules or game.manifest.scoring is not None))
    return jsonify(hasScoring=has_scoring, players=players)


class Run(Model):
    players: int | None = None
    games: int = Field(ge=1, le=100_000)
    bot: Literal["greedy", "random", "look-ahead"]
    against: int | None = Field(None, ge=1, description="A draft that plays the same deals.")


@routes.post("/games/<key>/simulation")
def run_simulation(key: str) -> Response:
    run, source, lang = checked(Run, request.get_json()), asked_source(), language()

    def work(job: Job) -> dict[str, object]:
        from playtest.simulation.report.sections import TITLE, sections  # noqa: PLC0415
        from playtest.simulation.simulate import simulate  # noqa: PLC0415

        results = simulate(
            source,
            players=run.players,
            games=run.games,
            bots=run.bot,
            compare=[source._replace(draft=run.against)] if run.against else [],
            jobs=1,  # a server with threads can't safely fork
            progress=job.progress,
        )
        job.problems += results.problems
        return {"page": _page(TITLE, sections(results), lang)}

    return start_job("simulation", work)


@routes.get("/games/<key>/saved-games")
def saved_games(key: str) -> Response:
    from playtest.records import store  # noqa: PLC0415
    from playtest.stats import balance, findings, opinions, people, progress  # noqa: PLC0415
    from playtest.stats.opinion_findings import opinions_section  # noqa: PLC0415
    from playtest.stats.people_findings import people_section  # noqa: PLC0415
    from playtest.stats.progress_findings import progress_section  # noqa: PLC0415
    from pnp.played_drafts import PlayedDrafts  # noqa: PLC0415

    with workspace().lock:
        drawer = live_game().drawer
    game_id, lang = drawer.game.id if drawer else None, language()
    stamp = f"{game_id} {store.last_change(site().database)}"
    if request.args.get("seen") == stamp:
        return Response(status=204)
    records = [record for record in store.read_all(site().database) if record.game == game_id]

    drafts = PlayedDrafts(str(workspace().path), lang)
    moves = progress.progresses(records, drafts.game_of, drafts.edits)
    sections = [findings.balance_section(each, plainly=True) for each in balance.balances(records)]
    sections += [progress_section(each, False) for each in moves]
    sections += [people_section(each, plainly=True) for each in people.tables(records)]
    sections += map(opinions_section, opinions.opinions(records, drafts.game_of))
    games = [
        {
            "number": record.number,
            "date": record.date.isoformat(),
            "draft": record.draft.number,
            "note": record.note,
            "players": [
                {"name": seat.name, "score": record.scores[index], "won": index in record.winners}
                for index, seat in enumerate(record.seats)
            ],
        }
        for record in reversed(records)
    ]
    page = _page(STATISTICS_TITLE, [*sections, findings.GUIDE], lang) if records else None
    return jsonify(stamp=stamp, games=games, page=page)


def _page(title: Text, sections: Iterable["Section"], lang: Lang) -> str:
    """Leave out the sentences that are about the command line."""
    from playtest.report.figures import worded  # noqa: PLC0415
    from playtest.report.page import page  # noqa: PLC0415

    plain = []
    for section in sections:
        notes = (without_commands(worded(note, lang)) for note in section.notes)
        plain.append(section._replace(notes=tuple(filter(None, notes))))
    return page(title, plain, lang)
