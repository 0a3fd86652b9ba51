"""Everything in a site's `scorer/` folder. frontend/src/offline/site.ts describes what the page is told."""

import hashlib
import json
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from PIL import Image

from components.drafts.draft import Draft
from components.language_tags import closest
from components.messages import MESSAGE_LANGS, tr
from output.kit.drawing import DrawnKit
from pnp.publishing.scorer_game import published
from pnp.publishing.scorer_pictures import ICON_SIDES, CardPictures, icon
from pnp.publishing.scorer_python import ROOT, RUNTIME, installed, own_code, runtime_files
from pnp.scorer.calls import answer
from pnp.scorer.context import Scorer
from pnp.scorer.in_browser import scorer_of
from rules.packed import packed_draft
from rules.rulesets import box_problems

_BUNDLE = ROOT / "pnp/web/static/offline"
_PAGE = Path(__file__).with_name("scorer.html")
_TOO_OLD = tr(
    "This browser is too old for the scorer. It needs Safari 16.4 (iOS 16.4), Chrome 112 or Firefox 114, or a later one."
)
_FROM_A_FILE = tr(
    "The scorer can't run from a file. Put the site on a web server, and open it there."
)


class _Files(dict[str, bytes]):
    """Most are named after their content, so that no cache can mix two drafts or two versions of pnp."""

    def add(self, name: str, data: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        name = f"{stem}-{_digest(data)}.{suffix}"
        self[name] = data
        return name

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        folder = f"{name}-{_digest(b''.join(files.values()))}/"
        self.update({folder + inner: data for inner, data in files.items()})
        return folder


def scorer_files(kits: Sequence[DrawnKit]) -> dict[str, bytes]:
    """Return the files by their names in `scorer/`, or none if the game can't be scored.

    There is a kit for each of the site's languages, and the first is its main one.
    """
    game, kept, draft = kits[0].game, kits[0].kept, kits[0].draft_number
    if box_problems(game):
        return {}
    packed = packed_draft(published(game), draft, kept.draft.date if kept else None)

    files = _Files()
    with tempfile.TemporaryDirectory() as folder:
        site, shown = _ready_answers(scorer_of(Path(folder), [(0, packed)]), files)
    pictures = CardPictures()
    pieces = {kit.drawer.lang: kit.pieces for kit in kits}
    drawn = {}
    for lang in MESSAGE_LANGS:
        nearest = pieces[closest(lang, pieces) or kits[0].drawer.lang]
        drawn[lang] = pictures.of(piece for piece in nearest if piece.card.id in shown)
    cards, addresses = pictures.in_few_files()
    for lang, names in drawn.items():
        drawn[lang] = {card: addresses[name] for card, name in names.items()}

    site["id"] = f"{game.id} {game.variant or ''}".strip()
    about = {"id": site["id"], "number": draft, "pictures": drawn}
    about["offer"] = {lang: _offer(kept.draft, lang) for lang in MESSAGE_LANGS} if kept else {}
    site["draft"] = files.add("draft.json", _json(about | {"packed": _json(packed).decode()}))
    site["runtime"] = files.add_folder("python", runtime_files())
    site["code"] = files.add("pnp.zip", own_code())
    site["worker"] = files.add("worker.js", installed(_BUNDLE / "worker.js"))

    page = _page(kits[0], site, files, pictures.first())
    cached = {"page": page, "files": sorted(files), "pictures": sorted(cards)}
    service = b"const SITE = %b;\n%b" % (_json(cached), installed(_BUNDLE / "service.js"))
    licences = b"\n\n".join(installed(each / "licences.txt") for each in (RUNTIME, _BUNDLE))
    unhashed = {"index.html": page.encode(), "service.js": service, "licences.txt": licences}
    return files | cards | unhashed


def _offer(draft: Draft, lang: str) -> dict[str, object]:
    return {"draft": draft.number, "name": draft.name.of(lang), "about": str(draft.date)}


def _asked(scorer: Scorer, call: str, **body: object) -> Any:
    status, data = answer(scorer, call, body)
    assert status == 200, data
    return data


def _ready_answers(scorer: Scorer, files: _Files) -> tuple[dict[str, Any], set[str]]:
    """Return the answers that a page needs before Python has started, and the cards that they show."""
    words, offers, forms, cards = {}, {}, {}, set[str]()
    for lang in MESSAGE_LANGS:
        words[lang] = files.add("words.json", _json(_asked(scorer, "words", wanted=[lang])))
        offers[lang] = _asked(scorer, "games", lang=lang)["games"][0]
        for players in (0, *_asked(scorer, "form", game=0)["counts"]):
            form = _asked(scorer, "form", lang=lang, game=0, players=players) | {"edition": ""}
            forms[f"{lang} {players}"] = files.add("form.json", _json(form))
            for palette in (*form["palettes"], form["role"]["items"] if form["role"] else ()):
                cards.update(item["card"] for item in palette)
    return {"words": words, "offers": offers, "forms": forms}, cards


def _page(kit: DrawnKit, site: dict[str, Any], files: _Files, picture: Image.Image | None) -> str:
    game, lang = kit.game, kit.drawer.lang
    icons = {side: files.add("icon.png", icon(picture, side)) for side in ICON_SIDES}
    files["manifest.json"] = _json(_web_manifest(game.title.of(lang), icons))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(_PAGE.read_text(encoding="utf-8")).render(
        lang=lang,
        title=game.title.of(lang),
        site=site,
        icon=icons[min(icons)],
        script=files.add("scorer.js", installed(_BUNDLE / "offline.js")),
        style=files.add("scorer.css", installed(_BUNDLE / "offline.css")),
        languages=MESSAGE_LANGS,
        too_old=_TOO_OLD,
        from_a_file=_FROM_A_FILE,
    )


def _web_manifest(title: str, icons: Mapping[int, str]) -> dict[str, object]:
    listed = [
        {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        for side, name in icons.items()
    ]
    return {
        "name": title,
        "short_name": title,
        "start_url": "index.html",
        "scope": "../",
        "display": "standalone",
        "background_color": "#f1f3f8",
        "icons": listed,
    }


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
