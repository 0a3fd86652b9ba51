"""Word a problem for the editor, whose user has no terminal.

A sentence that names a flag or a command is left out. The editor's own advice takes its place.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from components.language import Lang, Text
from components.messages import SPACE, fill, tr
from components.problems import Problem
from components.scratch_paths import without_scratch

COMMANDS = (
    *("blank", "box", "build", "calibrate", "check", "completion", "diff", "drafts", "edit"),
    *("export", "lint", "list", "new", "odds", "records", "rulings", "scan", "schema", "serve"),
    *("publish", "refresh", "settle", "simulate", "stats"),
)
_FLAG = re.compile(r"(?<![-A-Za-z])--([a-z][a-z-]+)")
_COMMAND = re.compile(rf"(?<![a-z])(pnp|pipx?)( ({'|'.join(COMMANDS)}|install|inject))+(?![a-z])")
_USERS_WORDS = re.compile(r"(?<!\w)'(?!--|pnp ).*?'(?!\w)|「(?!--|pnp ).*?」")
_SENTENCE = re.compile(r".+?(?:[.?!](?=\s|$)|[。？]|\n|$)\s*")


class Advice(NamedTuple):
    text: Text
    page: str | None = None
    """The page of the editor on which to follow it."""
    replaces: bool = False
    """Whether it takes the place of the whole fix, which names keys that a click can set."""


_ADD_PICTURE = Advice(tr("Drop the picture on its card, or choose another."), "cards")
_SHORTEN = Advice(tr("Shorten the text, hide its column, or make the cards larger."), "cards")
_COLUMNS = Advice(tr("Check what each column has become, and change any that is wrong."), "setup")
_PAPER = Advice(tr("Choose larger paper, or make the piece smaller."), "print")
_AS_BEFORE = Advice(tr("Choose the same settings as last time, or print all the cards."), "print")
_RESAVE = Advice(tr("Save it from your spreadsheet program as CSV UTF-8, or as a workbook."))
_OF_A_DESIGN = (
    *("text-over-text", "hidden-text", "masked-text", "faint-text"),
    *("hidden-icon", "faint-icon", "cut-icon"),
)
_IF_MEANT = tr("To keep it as it is, select it on the Design page and press I meant that.")

ADVICE = {
    "unsure-identity": Advice(
        tr(
            "If you renamed or rewrote that card, there is nothing to do. This note goes once you print it."
        ),
        replaces=True,
    ),
    "stub-row": Advice(tr("To print such a row, fill in more of its cells."), replaces=True),
    "icon-chip": Advice(tr("To print a symbol in its place, give it a picture."), replaces=True),
    "missing-file": _ADD_PICTURE,
    "outside-folder": _ADD_PICTURE,
    "no-pictures": _ADD_PICTURE,
    "placeholders": _ADD_PICTURE,
    "overflow": _SHORTEN,
    "small-text": _SHORTEN,
    "outside-safe-zone": Advice(tr("Move it further inside the dashed line."), "design", True),
    "unused-column": Advice(
        tr("To print it, drag that column onto the card. If not, hide it."), "design", True
    ),
    "guessed-count": _COLUMNS._replace(replaces=True),
    "installed-font": Advice(
        tr("To print the same on any computer, add the font's file to the game."), "design"
    ),
    "does-not-fit": _PAPER,
    "too-large": Advice(tr("Choose a lower quality of pictures."), "print"),
    "other-ink": _AS_BEFORE,
    "backs-left-out": _AS_BEFORE,
    "other-layout": Advice(
        tr("The cards or the settings have changed since. Make that PDF again first."),
        "print",
        True,
    ),
    "damaged-record": Advice(tr("Print the whole game once, to start a new one."), "print"),
    "printed-by-1.0": Advice(tr("If they are good enough, choose Keep my old cards."), "print"),
    "no-earlier-build": Advice(
        tr("Print all the cards once. After that you can reprint."), "print"
    ),
    "unprinted-back": Advice(tr("Print the backs too."), "print"),
    "backs-touch": Advice(tr("If they are hidden cards, print one deck at a time."), "print"),
    "unknown-printer": Advice(tr("Calibrate the printer first."), "print"),
    "ambiguous-delimiter": _RESAVE,
    "encoding": _RESAVE,
    "second-header": Advice(tr("Give each table a sheet or a file of its own.")),
    "too-few-cards": Advice(tr("Add cards, or try fewer players."), "cards"),
}


class Worded(NamedTuple):
    message: str
    fix: str
    page: str | None


def worded(problem: Problem, lang: Lang) -> Worded:
    message, fix = problem.message.of(lang), problem.fix.of(lang)
    advice = ADVICE.get(problem.code)
    if problem.cards and problem.code in _OF_A_DESIGN:  # the page names its cards, by their titles
        from layout.proof.report import without_references  # noqa: PLC0415

        message, fix = without_references(problem, lang)
        return Worded(message, fill(SPACE, first=fix, second=_IF_MEANT).of(lang), "design")
    if problem.readings:  # after its question come the answers, as flags or keys
        message, advice = message.partition("\n")[0], _COLUMNS._replace(replaces=True)
    kept = without_commands(fix)
    if advice and (advice.replaces or kept != fix):
        both = fill(SPACE, first="" if advice.replaces else kept, second=advice.text)
        kept = both.of(lang).strip()
    else:
        advice = None
    return Worded(in_plain_words(message), without_scratch(kept), advice.page if advice else None)


def in_plain_words(message: str) -> str:
    """If every sentence names a flag, then `--ink low` becomes `ink low`."""
    plain = without_commands(message)
    if not plain:
        plain = _FLAG.sub(lambda flag: flag[1].replace("-", " "), _COMMAND.sub(r"\1", message))
    return without_scratch(plain)


def without_commands(text: str) -> str:
    if not (_FLAG.search(text) or _COMMAND.search(text)):
        return text
    return "".join(_harmless_sentences(text)).strip()


def _harmless_sentences(text: str) -> Iterator[str]:
    own_words = _USERS_WORDS.sub(lambda quoted: "_" * len(quoted[0]), text)
    for sentence in _SENTENCE.finditer(own_words):
        if not (_FLAG.search(sentence[0]) or _COMMAND.search(sentence[0])):
            yield text[sentence.start() : sentence.end()]
