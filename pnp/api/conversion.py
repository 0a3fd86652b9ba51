"""Convert the packages' own problems and errors to those of the public API."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from components import problems as inner
from components.language import Lang
from components.scratch_paths import without_scratch
from pnp.api import errors


@contextmanager
def public_errors(lang: Lang) -> Iterator[None]:
    try:
        yield
    except inner.PnpError as error:
        kind = errors.FileError if isinstance(error, inner.FileError) else errors.InputError
        raise kind(*public_problems(error.problems, lang)) from None


def public_problems(found: Iterable[inner.Problem], lang: Lang) -> tuple[errors.Problem, ...]:
    return tuple(
        errors.Problem(
            code=problem.code,
            severity=problem.severity,
            message=problem.describe(lang),
            file=without_scratch(problem.place.file) or None,
            line=problem.place.line or None,
        )
        for problem in found
    )
