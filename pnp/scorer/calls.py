"""Answer a page's call: JSON in, JSON out. frontend/src/scorer/types.ts has the answers' shapes."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call

from components.messages import MESSAGE_LANGS, tr
from components.problems import InputError, PnpError
from pnp.scorer import (
    discarding,
    drafts,
    feedback,
    form,
    history,
    photos,
    reopening,
    saving,
    starting,
    state,
    words,
)
from pnp.scorer.context import Answer, RefusalError, Scorer, with_texts

_Calls = dict[str, Callable[..., Answer]]

STATIC: _Calls = {
    "words": words.words,
    "games": starting.games,
    "form": form.form,
}
"""Their answers depend only on the game's files, so a site can have them ready."""
READ_ONLY: _Calls = {
    **STATIC,
    "unfinished": starting.unfinished,
    "setup": starting.setup,
    "standings": starting.standings,
    "state": state.state,
    "photo-check": photos.check,
    "drafts": drafts.drafts,
    "questions": saving.questions,
    "losses": discarding.losses,
    "history": history.history,
    "news": history.news,
    "tableau": history.tableau,
    "feedback": feedback.feedback,
    "result": feedback.result,
    "unsent": feedback.unsent,
}
CALLS: _Calls = {
    **READ_ONLY,
    "start": starting.start,
    "rematch": starting.rematch,
    "tap": state.tap,
    "change-draft": drafts.change,
    "save": saving.save,
    "discard": discarding.discard,
    "leave-out": discarding.leave_out,
    "reopen": reopening.reopen,
    "annotate": history.annotate,
    "delete": history.delete,
    "rename": history.rename,
    "revert": history.revert,
    "give-feedback": feedback.give,
    "mark-sent": feedback.mark_sent,
}

_SENSELESS = tr("That entry isn't valid, and was not stored.")


def answer(scorer: Scorer, call: str, body: object) -> tuple[int, Any]:
    """Return a status, as in HTTP, and plain JSON in the language of the body's `lang`."""
    if call not in CALLS:
        return answered(scorer, body, _no_such_call)
    return answered(scorer, body, CALLS[call])


def answered(scorer: Scorer, body: object, function: Callable[..., Answer]) -> tuple[int, Any]:
    """Call a function with the body's keys, once they are checked against its annotations."""
    given = dict(body) if isinstance(body, dict) else {"body": body}
    lang = given.pop("lang", None)
    if lang in MESSAGE_LANGS:
        scorer = replace(scorer, lang=lang)
    try:
        return 200, with_texts(
            _checking(function)(scorer, **given), lambda text: text.of(scorer.lang)
        )
    except ValidationError:
        return 400, {"error": _SENSELESS.of(scorer.lang), "code": ""}
    except RefusalError as refusal:
        return refusal.status, {"error": refusal.message.of(scorer.lang), "code": refusal.code}
    except PnpError as error:
        said = " ".join(problem.describe(scorer.lang) for problem in error.problems)
        status = 422 if isinstance(error, InputError) else 503
        return status, {"error": said, "code": error.problems[0].code}


def _no_such_call(scorer: Scorer, **_: object) -> Answer:
    raise RefusalError(404, tr("There is no such page."))


@cache
def _checking(function: Callable[..., Answer]) -> Callable[..., Answer]:
    """Each validator is made at its first use, which keeps the start quick."""
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
