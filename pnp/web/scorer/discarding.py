"""The routes that throw taps away. None does so to another phone's without a question."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from playtest.scorer import entered_games
from playtest.scorer.taps import corrected
from pnp.web.scorer.lookup import existing, in_history, unsaved_changes
from pnp.web.scorer.presence import presence
from pnp.web.site import site

routes = Blueprint("discarding", __name__)


@routes.post("/games/<key>/discard")
def discard(key: str) -> Response:
    """Delete an unsaved game, or end the correction of a saved one."""
    path, device = site().database, request.form.get("device", "")
    entered = entered_games.read(path, key)
    if entered is None:  # a second tap finds it gone
        return redirect("/", 303)
    if entered.record is not None:
        entered_games.end_correction(path, key, device)
        presence().forget(key)
        return redirect(in_history(entered.record), 303)

    seen = request.form.get("seen", entered.version, int)
    all_own = all(tap.device == device for tap in entered.standing())
    if (all_own or "answered" in request.form) and entered_games.delete_unsaved(path, key, seen):
        presence().forget(key)
        return redirect("/", 303)
    return redirect(url_for(".ask", key=key), 303)


@routes.post("/games/<key>/leave-out")
def leave_out(key: str) -> Response:
    """Drop the late taps that the history listed."""
    seen = request.form.get("seen", -1, int)
    entered = existing(entered_games.leave_out(site().database, key, seen))
    if entered.record is not None and entered.closed:
        return redirect(in_history(entered.record), 303)
    return redirect(url_for(".ask", key=key), 303)


@routes.get("/games/<key>/discard")
def ask(key: str) -> str | Response:
    entered = existing(entered_games.read(site().database, key))
    if entered.record is not None and entered.closed:
        return redirect(in_history(entered.record), 303)
    return render_template(
        "scorer/discard.html",
        entered=entered,
        names=[name for name, _ in corrected(entered.setup, entered.standing()).players],
        changes=unsaved_changes(entered),
    )
