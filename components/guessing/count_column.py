"""Choose the column that gives each card's copies, and say so where that is in doubt."""

import shlex

from components.guessing.bookkeeping import numbers_the_rows
from components.guessing.candidates import Candidate
from components.language import Text
from components.messages import tr
from components.model.counts import parse_count
from components.problems import Place, Problem
from components.tables.grids import column_letters
from components.tables.headings import read_heading
from components.tables.vocabulary import means, says, words_of

_USUAL_MOST = 20
"""The most copies that a card usually has."""


def choose_count(candidates: list[Candidate], titled: bool, header: Place) -> list[Problem]:
    if any(c.role == "count" for c in candidates):
        return []
    free = [c for c in candidates if not c.role]
    sure = [c for c in free if _says_copies(c) and (c.standard == "count" or _are_counts(c))]
    usual = next((c for c in free if c.standard == "count"), None)
    likely = [c for c in free if c not in sure and c is not usual and _may_be_copies(c, titled)]
    chosen = usual if usual in sure else next(iter(sure), usual)
    if chosen is None:
        chosen = next((c for c in likely if titled and _is_best_guess(c)), None)
    if usual and usual is not chosen:
        usual.release()
    if chosen is None:
        return [_in_doubt(None, likely, header)] if likely else []
    chosen.take("count", "count")
    rivals = [c for c in sure if c is not chosen]
    plain = chosen in sure or (chosen is usual and _most(chosen) <= _USUAL_MOST and not likely)
    if plain and not rivals:
        return []
    return [_in_doubt(chosen, rivals or [c for c in likely if c is not chosen], header)]


def _says_copies(candidate: Candidate) -> bool:
    """Return whether the heading can mean nothing else: "Qty", "Number of cards"."""
    words = words_of(candidate.name)
    if candidate.meaning == "count":
        return True
    phrase = len(words) > 1 and says(words[0], "maybe_count")
    phrase = phrase and all(says(word, "filler") for word in words[1:])
    return phrase and not numbers_the_rows(candidate)


def _are_counts(candidate: Candidate) -> bool:
    contents = candidate.contents
    return not contents.dashes and contents.mostly(lambda v: parse_count(v) is not None, 1)


def _most(candidate: Candidate) -> int:
    return max((parse_count(value) or 0 for value in candidate.contents.values), default=0)


def _may_be_copies(candidate: Candidate, titled: bool) -> bool:
    contents, name = candidate.contents, candidate.name
    if not contents.is_numbers or contents.is_files or numbers_the_rows(candidate):
        return False
    if "count" in candidate.hints or _says_copies(candidate):
        return True
    if not (_are_counts(candidate) and _most(candidate) <= 2 * _USUAL_MOST):
        return False
    is_total = (
        name.isdecimal() and len(name) < 6 and int(name) > max(_most(candidate), contents.rows)
    )
    if not name or is_total:  # with no heading, a column of small numbers is often the copies
        return contents.share > 0.9 and "0" not in contents.values
    words = words_of(name)
    only_fillers = bool(words) and all(says(word, "filler") for word in words)  # "In deck"
    only_fillers = only_fillers and candidate.meaning != "title"
    return titled and (means(name, "maybe_count") or only_fillers)


def _is_best_guess(candidate: Candidate) -> bool:
    """A heading such as "Nombre" is taken for the copies, as is a first column with none.

    A heading that has a usual meaning, such as "Number", is not.
    """
    contents = candidate.contents
    name = candidate.name
    ambiguous = means(name, "maybe_count") and len(name) > 1 and not read_heading(name).field
    return (
        (ambiguous or (not name and candidate.column.position == 0))
        and _are_counts(candidate)
        and contents.share > 0.9
        and _most(candidate) <= _USUAL_MOST
    )


def _named(candidate: Candidate) -> str:
    heading = candidate.column.heading
    return (
        heading
        if candidate.name and len(heading) <= 40
        else column_letters(candidate.column.position)
    )


def _in_doubt(chosen: Candidate | None, others: list[Candidate], header: Place) -> Problem:
    names = [_named(c) for c in others[:5]]
    listed, ja_listed = ", ".join(f"'{n}'" for n in names), "".join(f"「{n}」" for n in names)
    instead = f"--column {shlex.quote(f'count={names[0]}')}" if names else ""
    if chosen is None:
        message = Text(
            f"Each row prints once, but {listed} may give its copies.",
            f"各行を1枚ずつ印刷しますが、{ja_listed}が枚数かもしれません。",
        )
        settle = f"--column {shlex.quote(f'stat={names[0]}')}"
        fix = tr(
            "If so, give {instead}; if not, {settle}.",
            ja="枚数なら {instead}、違えば {settle} を指定してください。",
            instead=instead,
            settle=settle,
        )
        return Problem("count-in-doubt", message, fix, header, "warning", names[0])
    name = _named(chosen)
    message = Text(
        f"'{name}' is taken as the number of copies, but "
        + (f"so might {listed} be." if names else "may mean something else."),
        f"「{name}」を枚数としましたが、"
        + (f"{ja_listed}が枚数かもしれません。" if names else "別の意味かもしれません。"),
    )
    right = f"--column {shlex.quote(f'count={name}')}"
    instead = instead or f"--column {shlex.quote(f'stat={name}')}"
    fix = tr(
        "If that is right, give {right}; if not, {instead}.",
        ja="正しければ {right}、違えば {instead} を指定してください。",
        right=right,
        instead=instead,
    )
    return Problem("count-in-doubt", message, fix, header, "warning", name)
