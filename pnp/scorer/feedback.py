"""Ask how a saved game went, and give it to a tester to send to the designer."""

import re
from contextlib import suppress
from dataclasses import replace

from components.problems import PnpError
from playtest.records import sendings, store
from playtest.records.feedback import Form, card_titles, feedback_of, from_source, with_feedback
from playtest.records.record import Record
from playtest.records.result_codes import FILE_NAME, code_of
from pnp.scorer.context import Answer, Count, Device, RefusalError, Scorer
from pnp.scorer.lookup import game_of, saved_record
from rules.game import Game


def feedback(scorer: Scorer, *, number: Count, device: Device = "") -> Answer:
    """Give the form: what this phone has said so far, the game's cards and the designer's questions."""
    record = saved_record(scorer, number)
    game = _played(scorer, record)
    questions = []
    for key, question in game.manifest.feedback.questions.items() if game else ():
        options = [{"id": value, "name": name} for value, name in question.options.items()]
        is_scale = question.answer == "scale"
        questions.append({"id": key, "ask": question.ask, "isScale": is_scale, "options": options})
    return {
        "filled": from_source(record.feedback, _source(device)).form.model_dump(),
        "decks": _decks(game, scorer) if game else [],
        "questions": questions,
    }


def _decks(game: Game, scorer: Scorer) -> list[Answer]:
    """List each title once. A player could not tell which of two is meant."""
    titles, decks = card_titles(game), []
    for deck in game.decks:
        by_title: dict[str, str] = {}
        for card in deck.cards:
            if card.id in titles:
                by_title.setdefault(titles[card.id].of(scorer.lang), card.id)
        if cards := [{"id": key, "name": title} for title, key in by_title.items()]:
            decks.append({"name": deck.name, "cards": cards})
    return decks


def give(scorer: Scorer, *, number: Count, filled: Form, device: Device = "") -> Answer:
    game = _played(scorer, saved_record(scorer, number))

    def with_it(record: Record) -> Record:
        said = feedback_of(filled, game, from_source(record.feedback, _source(device)))
        return replace(record, feedback=with_feedback(record.feedback, said))

    store.change(scorer.database, number, with_it)
    return {}


def _source(device: str) -> str:
    return f"phone-{device}" if device else ""


def _played(scorer: Scorer, record: Record) -> Game | None:
    """Return the record's own draft, or else today's game, if it is being served."""
    try:
        key, today = game_of(scorer, record)
    except (RefusalError, PnpError):
        return None
    with suppress(PnpError):
        own = scorer.games.get(key, record.variant, record.draft.number)
        if own.fingerprint == record.draft.fingerprint:
            return own.game
    return today.game


def result(scorer: Scorer, *, number: Count) -> Answer:
    record = saved_record(scorer, number)
    game_name = re.sub(r"\W+", "-", record.game)
    to = None
    with suppress(RefusalError, PnpError):  # the newest draft says where the designer is now
        to = game_of(scorer, record)[1].game.manifest.feedback.to
    return {
        "code": code_of(record, sendings.repeats_an_earlier_game(scorer.database, record)),
        "revision": record.revision,
        "name": f"{FILE_NAME}-{game_name}-{record.date}-{record.id[-4:]}",
        "to": to or "",
    }


def mark_sent(scorer: Scorer, *, number: Count, revision: Count) -> Answer:
    store.revision_of(saved_record(scorer, number), revision)
    sendings.mark_sent(scorer.database, number, revision)
    return {}


def unsent(scorer: Scorer) -> Answer:
    """Give the numbers of the games that are not sent as they are now, newest first."""
    sent = sendings.sent_revisions(scorer.database)
    newest = reversed(store.read_all(scorer.database))
    return {"numbers": [r.number for r in newest if sendings.sending_of(r, sent) != "sent"]}
