"""Build a folder of other people's tables, and count how many pnp reads rightly.

The folder's index.yaml gives the right answers, which are written before pnp is run:

    - file: otters/data/cards.csv   # pnp is run in a copy of its first folder, the project
      cards: 62                     # with copies; a range such as [14, 21]; or left out
      titles: [Iron Key]            # each is some card's title
      prints: [Open any door]       # a piece of each column that players need
      omits: [layouts/item.yml]     # a piece of each column that is another program's
      art: otters/images            # the answer, if pnp doesn't find the pictures
      sheets: [Cards, Events]       # the designer's answer, if pnp asks which sheets are decks
"""

import argparse
import json
import re
import shutil
import subprocess
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import yaml
from measuring import PNP

OUTCOMES = ("right", "asked", "refused", "wrong")
"""From the best. `asked` is right after answers, and `wrong` is a bad deck with exit 0."""
MOST_ANSWERS = 2
PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
_UNSTEADY = re.compile(r"[\s_\-\u200b\ufffe\x02\"'“”‘’]")
"""What a card may add, drop or reshape in a text."""


class Result(NamedTuple):
    outcome: str
    detail: str = ""


class Trial:
    def __init__(self, folder: Path, answer: dict, sheets: Path | None) -> None:
        """`sheets` is where to keep the PDF that was built last."""
        self.folder, self.answer, self.sheets = folder, answer, sheets

    def judge(self, given: tuple[list[str], ...] = ()) -> Result:
        """Build with the answers given so far, and try each answer to a further question."""
        code, report, text = self._build([word for options in given for word in options])
        offers = list(self._offers(report, given))
        if offers and len(given) < MOST_ANSWERS:
            return self._best_answer(offers, given)
        if code:
            errors = {p["code"] for p in report["problems"] if p["severity"] == "error"}
            return Result("refused", ", ".join(sorted(errors)))
        if faults := list(self._faults(report, text)):
            return Result("wrong", "; ".join(faults))
        return Result("asked" if given else "right", " ".join(w for o in given for w in o))

    def _best_answer(self, offers: list[list[str]], given: tuple[list[str], ...]) -> Result:
        results = []
        for options in offers:
            results.append(self.judge((*given, options)))
            if results[-1].outcome == "asked":
                break
        return min(results, key=lambda result: OUTCOMES.index(result.outcome))

    def _offers(self, report: dict, given: tuple[list[str], ...]) -> Iterator[list[str]]:
        """Yield the options that answer the first question. Missing art counts as a question."""
        problems = report["problems"]
        if doubt := next((problem for problem in problems if problem.get("readings")), None):
            if doubt["code"] == "sheets-in-doubt" and "sheets" in self.answer:
                yield [word for name in self.answer["sheets"] for word in ("--sheet", name)]
            yield from (reading["options"] for reading in doubt["readings"])
            return
        used = {options[0] for options in given}
        # Once pnp has found the folder, --art can't bring a picture that is not drawn yet.
        has_art = any(problem["code"] == "project-art" for problem in problems)
        asks_for_art = not has_art and any("--art" in problem["message"] for problem in problems)
        errors = [problem["message"] for problem in problems if problem["severity"] == "error"]
        if asks_for_art and "art" in self.answer and "--art" not in used:
            yield ["--art", _in_project(self.answer["art"])]
        elif any("--placeholders" in error for error in errors) and "--placeholders" not in used:
            yield ["--placeholders"]

    def _build(self, options: list[str]) -> tuple[int, dict, str]:
        """Return the exit code, the JSON with the cards' titles, and the text that was printed."""
        top = Path(self.answer["file"]).parts[0]
        with tempfile.TemporaryDirectory() as scratch:
            project = shutil.copytree(self.folder / top, Path(scratch, top))
            table = ["--game", _in_project(self.answer["file"]), "--json", *options]
            code, report = _run(["build", *table, "--backs", "duplex", "--dpi", "72"], project)
            if code:
                return code, report, ""
            cards = _run(["list", *table], project)[1]["components"]
            report["titles"] = [card.get("title", "") for card in cards]
            report["cells"] = json.dumps(cards, ensure_ascii=False)
            files = sorted(Path(project, "pnp-out").glob("*.pdf"))
            if self.sheets:
                shutil.copy(files[0], self.sheets / f"{top}.pdf")
            return code, report, " ".join(map(_text_of, files))

    def _faults(self, report: dict, text: str) -> Iterator[str]:
        cards = self.answer.get("cards", report["cards"])
        least, most = cards if isinstance(cards, list) else (cards, cards)
        if not least <= report["cards"] <= most:
            yield f"{report['cards']} cards, not {cards}"
        printed, titles = _letters(text), {_letters(title) for title in report["titles"]}
        for title in self.answer.get("titles", []):
            if _letters(title) not in titles and _letters(title) not in printed:
                yield f"no card '{title}'"
        for piece in self.answer.get("prints", []):
            if _letters(piece) not in printed:
                yield f"lacks '{piece}'"
        # The frame that stands in for a missing picture shows its name.
        frames = any(problem["code"] == "placeholders" for problem in report["problems"])
        for piece in map(str, self.answer.get("omits", [])):
            # `on_play` may print as "on play", but another column may have those very words.
            is_said_too = "_" in piece and piece.replace("_", " ") in report["cells"]
            is_printed = piece in text if is_said_too else _is_spelled(piece, text)
            if is_printed and not (frames and piece.endswith(PICTURES)):
                yield f"prints '{piece}'"


def _in_project(path: str) -> str:
    return str(Path(*Path(path).parts[1:]))


def _run(arguments: list[str], folder: Path) -> tuple[int, dict]:
    done = subprocess.run(
        [*PNP, *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    crash = {"code": "no-json", "severity": "error", "message": done.stderr}
    return done.returncode, json.loads(done.stdout) if done.stdout else {"problems": [crash]}


def _text_of(path: Path) -> str:
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    return re.sub(r"Icons: Game Icons.*", "", text)  # the credit at a sheet's foot


def _letters(text: object) -> str:
    """Keep only letters and digits, since a card breaks its lines anywhere."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", str(text)).casefold()))


def _is_spelled(piece: str, text: str) -> bool:
    """Mind the signs and the case: `["sword"` is not Swordsman, nor `imp_unit` the Imp, a unit."""
    piece, text = (_UNSTEADY.sub("", unicodedata.normalize("NFKC", s)) for s in (piece, text))
    return piece in text or piece.upper() in text


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", type=Path, nargs="+", help="each with an index.yaml")
    parser.add_argument("--only", default="", help="just the tables whose path has this in it")
    parser.add_argument("--sheets", type=Path, help="keep each table's PDF in this folder")
    arguments = parser.parse_args()
    if arguments.sheets:
        arguments.sheets.mkdir(parents=True, exist_ok=True)
    counts: Counter[str] = Counter()
    for folder in arguments.folders:
        for answer in yaml.safe_load((folder / "index.yaml").read_text(encoding="utf-8")):
            if arguments.only in answer["file"]:
                result = Trial(folder, answer, arguments.sheets).judge()
                counts[result.outcome] += 1
                print(f"{result.outcome:8} {answer['file']}  {result.detail}", flush=True)
    print(", ".join(f"{counts[outcome]} {outcome}" for outcome in OUTCOMES))


if __name__ == "__main__":
    main()
