"""Write the pages of one language. They all lie in the site's top folder, so links are plain."""

import html
import re
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context, select_autoescape
from jinja2.runtime import Context

from components.files.outputs import SITE_MARK
from components.language import Lang, Text
from components.messages import tr, tr_in, tr_n
from output.changes.model import readable
from output.kit.build import count_by_kind
from output.kit.wording import counted
from output.site.colors import palettes
from output.site.edition import Edition
from output.site.fonts import WebFont, font_credits, web_fonts
from output.site.languages import own_name
from output.site.pictures import Pictures
from output.site.reading import runs_in, words_on
from output.site.rich_text import RichText
from output.site.rules import RulesPage

SCORER = "scorer/index.html"
FONT_LICENCE = "font-licence.txt"
_IN_HEADING_FONT = re.compile(
    r'<(h[1-6]|a class="brand"|p class="label")[^>]*>(.*?)</(?:h|a>|p>)', re.S
)
_TAG = re.compile("<[^>]*>")


class Link(NamedTuple):
    page: str
    label: Text
    address: str


class Pages:
    def __init__(
        self, edition: Edition, editions: Sequence[Edition], pictures: Pictures, has_scorer: bool
    ) -> None:
        self._edition, self._editions = edition, editions
        self._pictures, self._has_scorer = pictures, has_scorer
        self._text = RichText(edition.look, pictures)
        self._drawn_fonts = {run.font for run in runs_in(edition.marks())}
        self._icon_credits = edition.icon_credits()
        self._fonts: list[WebFont] = []

    def look_ahead(self) -> int:
        """Write the pages once, to learn their pictures and letters. Return the number of files."""
        shared = {"css": "", "js": ""}
        written = self._html(shared)
        pages = "".join(written.values())
        headings = "".join(words for _, words in _IN_HEADING_FONT.findall(pages))
        self._fonts = web_fonts(self._edition.look, _letters(headings), _letters(pages))
        return len(written) + len(shared)

    def files(self) -> dict[str, bytes]:
        css = (
            _templates()
            .get_template("theme.css")
            .render(palettes=palettes(self._edition.look), fonts=self._fonts)
        )
        shared = {"css": css, "js": (files("output.site") / "templates/site.js").read_text("utf-8")}
        # A new draft's files have new names, so that no browser mixes them with those it has kept.
        names = {
            kind: f"site-{sha256(text.encode()).hexdigest()[:10]}.{kind}"
            for kind, text in shared.items()
        }
        texts = self._html(names) | {names[kind]: text for kind, text in shared.items()}
        return {name: text.encode(errors="replace") for name, text in texts.items()}

    def _html(self, shared: dict[str, str]) -> dict[str, str]:
        edition = self._edition
        wanted: dict[str, tuple[str, dict[str, object]]] = {"index": ("index", {})}
        if edition.rules is not None:
            rules = RulesPage(edition.rules, self._text, self._pictures, edition.lang)
            wanted["rules"] = "rules", {"rules": rules}
        if edition.shelves:
            wanted["cards"] = "cards", {}
        for news in edition.news:
            wanted[_news_page(edition, news.draft.number)] = "new", {"news": news}
        fonts = font_credits([*self._drawn_fonts, *(each.font for each in self._fonts)])
        wanted["credits"] = "credits", {"fonts": fonts, "font_licence": FONT_LICENCE}

        common = self._common() | {"shared": shared}
        pages = {}
        for page, (kind, own) in wanted.items():
            template = _templates().get_template(f"{kind}.html")
            pages[self._address(page)] = template.render(
                common | own, kind=kind, languages=self._languages(page, kind)
            )
        return pages

    def _common(self) -> dict[str, object]:
        edition, lang = self._edition, self._edition.lang
        kit, site = edition.kit, edition.kit.game.manifest.site
        intro = edition.cover.start.intro.text if edition.cover.start.intro else ""
        return {
            "edition": edition,
            "lang": lang,
            "generator": SITE_MARK,
            "title": readable(kit.game.full_title.of(lang)),
            "intro": intro,
            "about": site.about.of(lang).split("\n\n") if site.about else [],
            "by": site.by.of(lang) if site.by else "",
            "draft": kit.kept.draft if kit.kept else None,
            "label": kit.game.manifest.draft.of(lang),
            "contents": counted(count_by_kind(kit.pieces)) if kit.pieces else "",
            "links": self._links(),
            "icon_credits": self._icon_credits,
            "text": self._text,
            "pictures": self._pictures,
            "address": self._address,
            "news_page": lambda number: _news_page(edition, number),
        }

    def _address(self, page: str, edition: Edition | None = None) -> str:
        edition = edition or self._edition
        return f"{page}.html" if edition is self._editions[0] else f"{page}-{edition.lang}.html"

    def _links(self) -> list[Link]:
        edition = self._edition
        pages = [
            ("rules", tr("Rules"), edition.rules is not None),
            ("cards", tr("Cards"), edition.shelves),
            ("new", tr("What's new"), edition.news),
        ]
        links = [Link(page, name, self._address(page)) for page, name, is_had in pages if is_had]
        if self._has_scorer:
            links.append(Link("scorer", tr("Scorer"), f"{SCORER}?lang={edition.lang}"))
        return links

    def _languages(self, page: str, kind: str) -> list[tuple[Lang, str, str]]:
        """Return each other language, with its name and this page's address in it."""
        found = []
        for other in self._editions:
            has_page = kind != "new" or page in (
                _news_page(other, n.draft.number) for n in other.news
            )
            if other is not self._edition:
                address = self._address(page if has_page else "index", other)
                found.append((other.lang, own_name(other.lang), address))
        return found


def _news_page(edition: Edition, number: int) -> str:
    return "new" if number == edition.news[0].draft.number else f"since-{number}"


def _letters(page: str) -> str:
    return html.unescape(_TAG.sub("", page)) + "0123456789 ."


@pass_context
def _worded(context: Context, value: object) -> object:
    return value.of(context["lang"]) if isinstance(value, Text) else value


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("output.site"),
        autoescape=select_autoescape(),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        finalize=_worded,
    )
    templates.globals |= {"tr": tr, "tr_in": tr_in, "tr_n": tr_n, "words_on": words_on}
    return templates
