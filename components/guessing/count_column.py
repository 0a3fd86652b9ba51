"""Choose the column that gives each card's copies, and say so where that is in doubt."""

import shlex

from components.guessing.bookkeeping import numbers_the_rows
from components.guessing.candidates import Candidate
from components.messages import join, tr, tr_in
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
    usual = next((c for c in free if c.standard == "count"), None)
    sure = [c for c in free if _is_sure(c)]
    likely = [c for c in free if c not in sure and c is not usual and _may_be_copies(c, titled)]
    chosen = _best(usual, sure, likely if titled else [])
    if usual and usual is not chosen:
        usual.release()
    if chosen is None:
        return [_in_doubt(None, likely, header)] if likely else []
    chosen.take("count", "count")
    return _doubts(chosen, chosen is usual, sure, likely, header)


def _is_sure(candidate: Candidate) -> bool:
    return _says_copies(candidate) and (candidate.standard == "count" or _are_counts(candidate))


def _best(
    usual: Candidate | None, sure: list[Candidate], likely: list[Candidate]
) -> Candidate | None:
    if sure:
        return usual if usual in sure else sure[0]
    return usual or next(filter(_is_best_guess, likely), None)


def _doubts(
    chosen: Candidate, is_usual: bool, sure: list[Candidate], likely: list[Candidate], header: Place
) -> list[Problem]:
    rivals = [c for c in sure if c is not chosen]
    if rivals:
        return [_in_doubt(chosen, rivals, header)]
    if chosen in sure or (is_usual and _most(chosen) <= _USUAL_MOST and not likely):
        return []
    return [_in_doubt(chosen, [c for c in likely if c is not chosen], header)]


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
    quoted = [tr("'{heading}'", heading=name) for name in names]
    listed = join(quoted, tr_in("between quoted headings", "{first}, {second}"))
    if chosen is None:
        message = tr("Each row prints once, but {headings} may give its copies.", headings=listed)
        fix = tr(
            "If so, give {option}; if not, {other_option}.",
            option=_option("count", names[0]),
            other_option=_option("stat", names[0]),
        )
        return Problem("count-in-doubt", message, fix, header, "warning", names[0])
    name = _named(chosen)
    if names:
        message = tr(
            "'{heading}' is taken as the number of copies, but so might {headings} be.",
            heading=name,
            headings=listed,
        )
        other_option = _option("count", names[0])
    else:
        message = tr(
            "'{heading}' is taken as the number of copies, but may mean something else.",
            heading=name,
        )
        other_option = _option("stat", name)
    fix = tr(
        "If that is right, give {option}; if not, {other_option}.",
        option=_option("count", name),
        other_option=other_option,
    )
    return Problem("count-in-doubt", message, fix, header, "warning", name)


def _option(field: str, heading: str) -> str:
    return "--column " + shlex.quote(f"{field}={heading}")
