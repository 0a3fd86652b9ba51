"""Choose the sheets that are decks, and ask where that is in doubt."""

import shlex
from collections.abc import Collection, Iterator, Mapping

from components.files.own_names import READING_SUFFIX
from components.guessing.deck_guess import DeckGuess
from components.guessing.evidence import margin
from components.guessing.sheets import SheetScores
from components.language import Text, fold
from components.messages import tr
from components.model.source import Choice, Doubt, TableOptions
from components.problems import Place, Problem, Severity, excerpt
from components.tables.body import Body

_MOST_CHOICES = 5

HEADER_FIX = tr(
    "Put a row of headings above the cards, such as title, text and count. Or give --no-header, and name columns by their letters: --column title=A --column text=B --column count=C."
)


class SheetChoice:
    def __init__(
        self, guesses: Mapping[str, DeckGuess], asked: Collection[str], place: Place
    ) -> None:
        """`asked` are the sheets that the user named."""
        self._guesses, self._place = guesses, place
        self._weighed = SheetScores(guesses)
        scores = self._weighed.scores
        self.answers = self._remembered()
        """Whether each sheet is a deck, where the user has said so or pnp has printed it."""
        close = [name for name, score in scores.items() if abs(score) < margin()]
        self._open = [name for name in close if name not in self.answers]
        if asked and self._open:  # at other times, --sheet is for one build only
            self.answers = {name: name in asked for name in scores}
            self._open = []
        usual = [name for name in scores if self.answers.get(name, scores[name] > 0)]
        self.answers |= {name: True for name in usual if name not in self._open}
        self.decks = [name for name in scores if name in asked] if asked else usual
        self._asked = asked

    def _remembered(self) -> dict[str, bool]:
        """A new sheet reopens the question of any that it may replace."""
        known = {n: g.memory.deck for n, g in self._guesses.items() if g.memory.deck is not None}
        has_new = any(n not in known and score > 0 for n, score in self._weighed.scores.items())
        reopened = filter(self._weighed.may_be_replaced, known) if has_new else ()
        return {name: known[name] for name in known.keys() - {n for n in reopened if known[n]}}

    def doubt(self) -> Doubt | None:
        if not self._open:
            return None
        question = tr(
            "Which sheets are decks to print? These may be old versions, or lists of other things: {sheets}.",
            sheets=", ".join(map(self._described, self._open[:8])),
        )
        choices = tuple(map(self._choice, self._readings()))
        sheets = tuple((name, self._guesses[name].cards) for name in self._weighed.scores)
        return Doubt("sheets-in-doubt", question, self._place, choices, self._open[0], sheets)

    def _described(self, name: str) -> str:
        titles = sorted(self._weighed.sheets[name].titles)
        named = self._guesses[name].weighing.holder("title")
        first = list(named.contents.values) if named else titles
        samples = ", ".join(excerpt(title, 20) for title in first[:2])
        return f"'{name}' ({samples}…)" if samples else f"'{name}'"

    def _readings(self) -> list[tuple[str, ...]]:
        """Return the likeliest set of sheets, the fewest, the most, and then those a step away."""
        scores, best, close = self._weighed.scores, set(self.decks), set(self._open)
        steps = [best ^ {name} for name in sorted(self._open, key=lambda name: abs(scores[name]))]
        sets = (best, best - close, best | close, *steps)
        ordered = (tuple(name for name in scores if name in chosen) for chosen in sets)
        return list(filter(None, dict.fromkeys(ordered)))[:_MOST_CHOICES]

    def _choice(self, names: tuple[str, ...]) -> Choice:
        text = tr("Print {sheets}", sheets=", ".join(f"'{name}'" for name in names))
        cards = sum(self._guesses[name].cards for name in names)
        return Choice(text, cards, TableOptions(sheets=names))

    def left_out(self) -> Iterator[Problem]:
        """Name each sheet that is no deck. That is an error if it was asked for, or is the only one."""
        for name, guess in self._guesses.items():
            if name in self.decks or (self._asked and name not in self._asked):
                continue
            if self._asked or len(self._guesses) == 1:
                yield _not_cards(guess.body, "error")
            elif self.answers.get(name) is False:
                yield _not_chosen(name, self._place)
            elif why := self._why_not(name):
                message = tr("The sheet '{sheet}' is left out: {why}.", sheet=name, why=why)
                yield Problem("side-sheet", message, _to_print(name), self._place, "warning", name)
            else:
                yield _not_cards(guess.body, "warning")

    def _why_not(self, name: str) -> Text | None:
        clues = self._weighed.clues.get(name, {})
        if clues.get("aside") or clues.get("named_old"):
            return tr("its name says that it is no deck")
        return tr("another sheet has a later version") if clues.get("earlier_version") else None


def need_their_names(guesses: Mapping[str, DeckGuess]) -> set[str]:
    """Return the decks that no kind of card tells from the others, so that they can be sorted."""
    if len(guesses) < 2:
        return set()
    sheets: dict[tuple[str, ...], set[str]] = {}
    kindless = set()
    for name, guess in guesses.items():
        kinds = [p.column.position for p, r in guess.roles.items() if r in ("type", "color")]
        if not kinds:
            kindless.add(name)
        for _, cells in guess.body.lines if kinds else ():
            if kind := tuple(sorted(fold(cells[at]) for at in kinds if cells[at])):
                sheets.setdefault(kind, set()).add(name)
    return kindless | {name for names in sheets.values() if len(names) > 1 for name in names}


def hidden_sheet(sheet: str, place: Place) -> Problem:
    message = tr("The sheet '{sheet}' is hidden, so it is left out.", sheet=sheet)
    return Problem("hidden-sheet", message, _to_print(sheet), place, "warning", sheet)


def _not_chosen(sheet: str, place: Place) -> Problem:
    message = tr("The sheet '{sheet}' is left out, as you chose earlier.", sheet=sheet)
    fix = tr("To choose again, delete {file}.", file=place.file + READING_SUFFIX)
    return Problem("unchosen-sheet", message, fix, place, "warning", sheet)


def _not_cards(body: Body, severity: Severity) -> Problem:
    shown, sheet = excerpt(", ".join(filter(None, body.header)), 80), body.grid.sheet
    if severity == "warning":
        message = tr("The sheet '{sheet}' is left out: it doesn't look like cards.", sheet=sheet)
        return Problem("no-card-columns", message, _to_print(sheet), body.place, severity, shown)
    message = tr(
        "This row doesn't look like the headings of a table of cards: '{cells}'.", cells=shown
    )
    return Problem("no-card-columns", message, HEADER_FIX, body.place, severity, shown)


def _to_print(sheet: str) -> Text:
    option = f"--sheet {shlex.quote(sheet)}"
    return tr("{option} prints it.", option=option)
