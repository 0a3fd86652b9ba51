"""Language tags such as `de` and `pt-br`: which are valid, what they are called, which match."""

import re
from collections.abc import Iterable

_ISO_639_1 = """
    aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy
    da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu
    hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb
    lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om
    or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw
    ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
"""
CODES = frozenset(_ISO_639_1.split())
NAMES = {
    "en": ("English", "英語"),
    "ja": ("Japanese", "日本語"),
    "ar": ("Arabic", "アラビア語"),
    "cs": ("Czech", "チェコ語", "Čeština"),
    "de": ("German", "ドイツ語", "Deutsch"),
    "el": ("Greek", "ギリシャ語"),
    "es": ("Spanish", "スペイン語", "Español"),
    "fr": ("French", "フランス語", "Français"),
    "he": ("Hebrew", "ヘブライ語"),
    "hi": ("Hindi", "ヒンディー語"),
    "it": ("Italian", "イタリア語", "Italiano"),
    "ko": ("Korean", "韓国語", "한국어"),
    "nl": ("Dutch", "オランダ語", "Nederlands"),
    "pl": ("Polish", "ポーランド語", "Polski"),
    "pt": ("Portuguese", "ポルトガル語", "Português"),
    "ru": ("Russian", "ロシア語", "Русский"),
    "sv": ("Swedish", "スウェーデン語", "Svenska"),
    "th": ("Thai", "タイ語"),
    "tr": ("Turkish", "トルコ語", "Türkçe"),
    "uk": ("Ukrainian", "ウクライナ語", "Українська"),
    "vi": ("Vietnamese", "ベトナム語"),
    "zh": ("Chinese", "中国語", "中文"),
}
"""What users may call the common languages: in English, in Japanese, and as their speakers do."""
BY_NAME = {name.casefold(): code for code, names in NAMES.items() for name in names}

SUBTAGS = r"(?:[-_](?:han[st]|latn|cyrl|arab))?(?:[-_](?:[a-z]{2}|[0-9]{3}))?"
"""The pattern of the script and the region that may follow a language's code."""
_TAG = re.compile(rf"[a-z]{{2}}{SUBTAGS}")
_COUNTRIES = {"jp": "ja", "cn": "zh", "cz": "cs", "dk": "da", "gr": "el", "ua": "uk", "vn": "vi"}
_CHINESE = {"cn": "hans", "sg": "hans", "tw": "hant", "hk": "hant", "mo": "hant"}


def parse_tag(typed: str) -> str | None:
    """Return a tag in lower case with hyphens, or None if it names no language."""
    tag = typed.strip().lower().replace("_", "-")
    if not _TAG.fullmatch(tag) or primary(tag) not in CODES:
        return None
    return "ja" if primary(tag) == "ja" else tag


def meant_tag(typed: str) -> str | None:
    """Return the tag that was probably meant by a language's name or a country's code."""
    key = typed.strip().casefold()
    return BY_NAME.get(key) or _COUNTRIES.get(key)


def primary(tag: str) -> str:
    return tag[:2]


def closest(wanted: str, tags: Iterable[str]) -> str | None:
    """Return the tag that best serves a reader of `wanted`, or None if none is that language.

    Another region will do, but another script won't: `zh-hans` does not serve `zh-tw`.
    """
    script = _script(wanted)
    alike = [
        tag
        for tag in tags
        if primary(tag) == primary(wanted) and (not script or _script(tag) in ("", script))
    ]
    # The very tag is best, then one in the same script, then the least particular.
    return min(alike, key=lambda t: (t != wanted, _script(t) != script, len(t)), default=None)


def _script(tag: str) -> str:
    code, *subtags = tag.split("-")
    if not subtags:
        return ""
    if len(subtags[0]) == 4:
        return subtags[0]
    return _CHINESE.get(subtags[0], "") if code == "zh" else ""
