"""List a game's drafts, show what changed between two, and restore or remove one."""

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from components.drafts.history import history_of
from components.drafts.listing import list_drafts
from components.drafts.pruning import plan_pruning, prune
from components.drafts.restoring import restore
from components.editing.new_places import free_folder
from components.model.sizes import PAPER_SIZES
from components.model.source import Source
from components.model.validation import Model
from output.changes.compare import diff_game
from pnp.web.editor.desk import card_language, checked, desk, variant, workspace
from pnp.web.editor.job_routes import start_job
from pnp.web.editor.jobs import Job
from pnp.web.site import language, site
from rules.loading import load_game

routes = Blueprint("drafts", __name__)


def asked_source() -> Source:
    return workspace().source._replace(variant=variant())


@routes.get("/games/<key>/drafts")
def listed(key: str) -> Response:
    listing = list_drafts(workspace().source, load_game)
    drafts = [
        {
            "number": draft.number,
            "date": draft.date.isoformat(),
            "label": draft.label.of(language()),
            "note": draft.note,
        }
        for draft, _ in listing.drafts
    ]
    return jsonify(drafts=drafts, printed=listing.printed, hasChanged=bool(listing.changed))


@routes.get("/games/<key>/changes")
def changes(key: str) -> Response:
    """Without `to`, compare with today's files. The page is the one that playtesters can be given."""
    # The painter's part of these is slow to load, and the editor should start at once.
    from output.changes.bulletin import bulletin_of  # noqa: PLC0415
    from output.changes.page import bulletin_page  # noqa: PLC0415

    first, second = (request.args.get(name, type=int) for name in ("from", "to"))
    diff = diff_game(asked_source(), first, second, card_language())
    shows = diff.kind in ("play", "look")
    return jsonify(
        kind=diff.kind, page=bulletin_page(bulletin_of(diff)).decode() if shows else None
    )


class Span(Model):
    first: int = Field(ge=1)
    second: int | None = Field(None, ge=1)


@routes.post("/games/<key>/changes")
def write_changes(key: str) -> Response:
    span, source = checked(Span, request.get_json()), asked_source()
    lang, out = card_language(), workspace().out

    def work(job: Job) -> dict[str, object]:
        from output.changes.writing import write_bulletin  # noqa: PLC0415 (as above)

        diff = diff_game(source, span.first, span.second, lang)
        paths = write_bulletin(diff, out, html=True, paper=PAPER_SIZES["a4"])
        return {"files": [job.offer(path) for path in paths]}

    return start_job("changes", work)


class Note(Model):
    note: str = Field(max_length=500)


@routes.post("/games/<key>/drafts/<int:number>/note")
def note(key: str, number: int) -> Response:
    history = history_of(workspace().source)
    history.write(history.draft(number)._replace(note=checked(Note, request.get_json()).note))
    return jsonify({})


@routes.post("/games/<key>/drafts/<int:number>/restore")
def restore_as_copy(key: str, number: int) -> Response:
    folder = free_folder(f"{workspace().path.stem} draft {number}")
    _, source = restore(workspace().source, number, folder)
    return jsonify(game=desk().open(source._replace(settles=True)).key)


class Removal(Model):
    insist: bool = False


@routes.post("/games/<key>/drafts/<int:number>/remove")
def remove(key: str, number: int) -> Response:
    """Answer with why the draft is needed, if it is and the user hasn't insisted."""
    from playtest.drafts_in_use import why_needed  # noqa: PLC0415 (the checker is slow to load)

    source, insist = workspace().source, checked(Removal, request.get_json()).insist
    history = history_of(source)
    plan = plan_pruning(history, [number], None, why_needed(site().database, source), insist=True)
    if plan.overruled and not insist:
        return jsonify(needed=plan.overruled[number].of(language()))
    prune(history, plan)
    return jsonify(needed=None)
