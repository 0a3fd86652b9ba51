"""Ask for a tableau question by question, show a summary to correct, and offer to save it."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from checker.check import check
from checker.entry.answers import Answers
from checker.entry.card_titles import titles_in, with_titles
from checker.entry.progress import ABOUT_THE_MATCH
from checker.entry.questions import Step
from checker.entry.tableau_writer import as_json, as_yaml
from checker.played import TODAY, naming
from checker.report import MISSING_NUMBER
from checker.tableau.form_fields import RULINGS, Kind
from checker.totals import NOTHING_ENTERED
from components.files.access import write_atomically
from components.files.outputs import TABLEAU, require_free_or
from components.files.yaml_reader import Document, parse_document
from components.language import Lang, Text, fold, same
from components.loading.games import bundled_ids, canonical_id
from components.messages import join, tr
from components.model.source import Source
from components.problems import NOWHERE, FileError, Problem, unknown
from pnp.cli.prompts.choices import ask_for_choices
from pnp.cli.prompts.console import Console
from pnp.cli.prompts.entry_draft import Given, game_to_enter, game_to_resume, played_draft
from pnp.cli.prompts.saved_answers import SavedAnswers
from pnp.cli.prompts.summary import name_of, say_doubts, say_standing, summarize, whose
from pnp.cli.terminal import table
from rules.holds import CLAIM, NAME

_KEYS = tr("Enter: none, or what is in [ ]   -: none   <: back   ?: choices   Ctrl-C: stop for now")
_FEW_CHOICES = 12
_DRAFT = "@draft"
"""Among the saved answers, the number of the draft that they were typed by."""
_DOUBTS = (MISSING_NUMBER, NOTHING_ENTERED, "failed-check", *ABOUT_THE_MATCH)
_STOPPED = tr("Entry stopped.")


def ask_for(given: Given, lang: Lang, kind: Kind) -> tuple[Document, Given]:
    console = Console(lang)
    dialogue = None
    try:
        if given.source is None:
            name = "sotsugyo" if kind == "year" else _choose_game(console)
            given = given._replace(source=Source(name))
        dialogue = Dialogue(Answers(game_to_enter(given), kind), given, console)
        document = dialogue.run()
        return document, given._replace(draft=dialogue.draft)
    except (KeyboardInterrupt, EOFError):
        console.tell()
        if dialogue and dialogue.entry.typed:
            console.tell(dialogue.keep())
        raise FileError(Problem("interrupted", _STOPPED)) from None


def _choose_game(console: Console) -> str:
    games = {str(number): name for number, name in enumerate(bundled_ids(), 1)}
    listed = ", ".join(f"{number} {name}" for number, name in games.items())
    while True:
        typed = canonical_id(console.ask(tr("Game ({games})", games=listed)))
        meant = [name for n, name in games.items() if n == typed or name.startswith(typed)]
        if len(meant) == 1:
            return meant[0]
        if typed:
            kind = tr("game")
            console.complain([unknown("unknown-game", kind, typed, games.values(), NOWHERE)])


class Dialogue:
    def __init__(self, entry: Answers, given: Given, console: Console) -> None:
        self.entry, self.given, self.console = entry, given, console
        self.draft = given.draft
        # One file serves every draft, so that a build in between loses no answer.
        stem = "-".join(filter(None, (entry.game.id, entry.game.variant)))
        self.saved_answers = SavedAnswers(stem, entry.kind)

    def run(self) -> Document:
        self.console.tell(self.entry.game.full_title, bold=True)
        self.mention_variants()
        self.offer_to_resume()
        self.mention_draft()
        self.console.tell(_KEYS)
        self.converse(self.entry.pending())
        document = self.offer_to_save()
        self.saved_answers.discard()
        self.console.tell()
        return document

    def mention_variants(self) -> None:
        game = self.entry.game
        if self.entry.kind == "final" and game.manifest.variants and not game.variant:
            listed = ", ".join(game.manifest.variants)
            self.console.tell(
                tr(
                    "If you played a variant, start again with --variant ({variants}).",
                    variants=listed,
                )
            )

    def mention_draft(self) -> None:
        if self.entry.game.draft and not self.given.draft:
            self.console.tell(
                tr(
                    "These are the cards of draft {number}. If you played others, start again with --draft N or --draft today.",
                    number=self.entry.game.draft,
                )
            )

    def converse(self, step: Step | None) -> None:
        """Ask from `step` on, until the user accepts the summary."""
        self.entry.choices.clear()  # the cards that they are about may change
        while step := step or self.entry.pending() or self.review():
            step = self.ask(step)
        if self.entry.kind == "final":
            ask_for_choices(self.entry, self.console)
        self.draft = played_draft(self.entry, self.given, self.console)

    def store_answers(self) -> bool:
        number = self.entry.game.draft
        return self.saved_answers.save(self.entry.typed | ({_DRAFT: str(number)} if number else {}))

    def tableau(self) -> dict[str, Any]:
        """Return what a file is to hold. Today's files are not named, since they won't stay so."""
        game, data = self.entry.game, self.entry.data()
        draft = naming(None if self.draft == TODAY else self.draft, game)
        return {"version": data["version"], "game": data["game"], **draft, **data}

    def as_text(self) -> str:
        data = self.tableau()
        return as_yaml(with_titles(data, titles_in(data, self.entry.game, self.console.lang)))

    def keep(self) -> Text:
        """Save the answers, or print them if that fails, and return a message that says which."""
        if self.store_answers():
            return tr(
                "Your answers are kept in {path}. Run the same command to resume.",
                path=self.saved_answers.path,
            )
        self.console.tell(self.as_text())
        return tr(
            "{path} can't be written, so copy the answers above into a file.",
            path=self.saved_answers.path,
        )

    def offer_to_resume(self) -> None:
        if not (answers := self.saved_answers.load()):
            return
        names = [same(text) for key, text in answers.items() if key.endswith(".name")]
        question = tr("Resume the unfinished entry?")
        if names:
            question = tr("Resume the unfinished entry ({players})?", players=join(names))
        if self.console.confirm(question, default=True):
            if game := game_to_resume(self.given, answers.pop(_DRAFT, "")):
                self.entry = Answers(game, self.entry.kind)
            self.entry.typed = answers
            if self.entry.pending():
                summarize(self.entry, self.console)

    def ask(self, step: Step) -> Step | None:
        """Ask until the answer is valid or the user goes back, and return the next step."""
        entry = self.entry
        if step.id in entry.typed:
            self.console.complain(entry.problems(step, entry.typed[step.id]))
        elif step.question.key == "name" and step.seat is not None:
            self.console.tell()
        while True:
            typed = self.line(step) or entry.default(step)
            if fold(typed) == "<":
                at = entry.place_of(step)
                return None if at is None else entry.steps()[max(at - 1, 0)]
            if fold(typed) == "?":
                self.list_choices(step)
            elif problems := entry.problems(step, typed):
                self.console.complain(problems)
            else:
                break
        entry.typed[step.id] = typed
        entry.typed.pop(step.unfinished, None)
        self.store_answers()
        lang = self.console.lang
        drawn = [f"    {line}" for line in entry.drawing(step, lang)]
        for line in drawn or [f"  = {entry.shown(step).of(lang)}"]:
            self.console.tell(line, color="green")
        if entry.ends_a_round(step):
            say_standing(entry, self.console, step.question.round)
        return entry.pending(after=step)

    def line(self, step: Step) -> str:
        try:
            return self.console.ask(self.prompt(step))
        except KeyboardInterrupt:
            if typed := self.console.unfinished():
                self.entry.typed[step.unfinished] = typed
            raise

    def prompt(self, step: Step) -> Text:
        asked = tr("{label} ({hint})", label=step.question.label, hint=self.hint(step))
        if who := whose(self.entry, step):
            if step.question is NAME and step.seat is not None:
                who = tr("Player {seat}", seat=step.seat + 1)
            asked = join((who, asked), " - ")
        if default := self.entry.default(step):
            asked = join((asked, same(f"[{default}]")), " ")
        return asked

    def hint(self, step: Step) -> Text:
        """List the choices, if one of a few must be picked."""
        question, choices = step.question, self.entry.field(step).choices
        if step.seat is not None and question.key == "name":
            return tr("in turn order")
        if step.team and question is CLAIM:
            return tr("the team's own tally, if any")
        if question.is_collection or not question.required or not 0 < len(choices) <= _FEW_CHOICES:
            return question.hint
        by_key = step.seat is None and not self.made_up_ids(step)
        return same("/".join(choices)) if by_key else join(choices.values())

    def made_up_ids(self, step: Step) -> Collection[str]:
        """Return the step's choices that mean nothing to people, and whose titles will do."""
        keys = list(self.entry.field(step).choices)
        return titles_in({"keys": keys}, self.entry.game, self.console.lang)

    def list_choices(self, step: Step) -> None:
        lang, choices = self.console.lang, self.entry.field(step).choices
        made_up = self.made_up_ids(step)
        rows = []
        for key, name in choices.items():
            title = name.of(lang)
            rows.append((title, "") if key in made_up else (key, title.removeprefix(key).strip()))
        for line in table(rows) or [step.question.hint.of(lang)]:
            self.console.tell(f"  {line}")
        self.console.tell(_KEYS)

    def review(self) -> Step | None:
        """Show the summary, and return the step to answer again, or None if it is accepted."""
        lines, entry = summarize(self.entry, self.console), self.entry
        rulings = bool(entry.game.open_points)
        if entry.kind == "final":
            self.point_out_doubts()
        if rulings:
            prompt = tr(
                "Enter to accept, a number to correct, r for rulings, or + to adjust a score"
            )
        else:
            prompt = tr("Enter to accept, a number to correct, or + to adjust a score")
        while typed := fold(self.console.ask(prompt)):
            line = list(lines.values())[-1] if typed == "<" else lines.get(typed)
            if isinstance(line, int):
                return self.choose_in_round(line) or self.review()
            if line:
                return line
            if typed == "r" and rulings:
                self.list_choices(Step(RULINGS))
                return Step(RULINGS)
            if typed == "+" and (seat := self.choose_seat()) is not None:
                return Step(entry.adjustments, seat)
        return None

    def point_out_doubts(self) -> None:
        """Say what could still change the winner, while the answers can be corrected."""
        report = check(Document("", self.entry.data()), self.entry.game)
        for other in report.sensitive:
            self.console.tell(other.plainly, color="yellow")
        say_doubts(
            [problem for problem in report.problems if problem.code in _DOUBTS], self.console
        )

    def choose_in_round(self, number: int) -> Step | None:
        steps = summarize(self.entry, self.console, number)
        while (
            typed := fold(self.console.ask(tr("Enter to go back, or a number to correct")))
        ) not in ("", "<"):
            if isinstance(step := steps.get(typed), Step):
                return step
        return None

    def choose_seat(self) -> int | None:
        names = [name_of(self.entry, seat) for seat in range(self.entry.seats)]
        listed = ", ".join(f"{number} {name}" for number, name in enumerate(names, 1))
        seats = {fold(name): seat for seat, name in enumerate(names)}
        seats |= {str(seat + 1): seat for seat in range(len(names))}
        prompt = tr("Whose score ({players})", players=listed)
        while (typed := fold(self.console.ask(prompt))) not in ("", "<"):
            if typed in seats:
                return seats[typed]
        return None

    def offer_to_save(self) -> Document:
        prompt = tr("Save as (a file name, or Enter not to)")
        while typed := self.console.ask(prompt):
            if fold(typed) == "<":
                self.converse(None)
            elif fold(typed) in ("n", "no"):
                break
            elif fold(typed) not in ("y", "yes", "?") and (saved := self.save(typed)):
                return saved
        return Document("", self.entry.data())

    def save(self, name: str) -> Document | None:
        path = Path(os.path.expanduser(name))
        if path.name not in ("", "..") and not path.suffix:
            path = path.with_name(f"{path.name}.yaml")
        if os.path.isdir(path):
            self.console.tell(tr("  ! {path} is a folder.", path=path), color="red")
            return None
        question = tr("{path} exists. Replace it?", path=path)
        text = as_json(self.tableau()) if path.suffix.lower() == ".json" else self.as_text()
        try:
            require_free_or(TABLEAU, path)
            if os.path.lexists(path) and not self.console.confirm(question, default=False):
                return None
            write_atomically(path, text.encode())
        except FileError as error:
            self.console.complain(error.problems)
            return None
        self.console.tell(tr("Saved {path}.", path=path))
        return parse_document(text, str(path))
