"""Detect whether bytes that are not UTF-8 are Japanese (CP932) or Western (CP1252).

Many files are valid in both: `it’s` in CP1252 is `it痴` in CP932. So each decoding is searched for
sequences that real text in that script does not have, and the one with fewer is chosen.
"""

import re

from components.patterns import lazy_pattern

_SAMPLE = 200_000
_KANJI = "\u4e00-\u9fff"
_ODD_JAPANESE = lazy_pattern(
    "[\x80\ue000-\uf8ff\uf900-\ufaff]"  # private and vendors' characters
    f"|(?<=[A-Za-z])[{_KANJI}](?![^\0-\x7f])|(?<![^\0-\x7f])[{_KANJI}](?=[A-Za-z])"  # one in a word
    f"|(?<=[a-z])[{_KANJI}]|[{_KANJI}](?=[a-z])"
    "|(?<![｡-ﾟ])[｡-ﾟ]{1,2}(?![｡-ﾟ])"  # stray half-width kana
)
_ODD_WESTERN = lazy_pattern(
    "[ƒˆ‰‹˜¤¦¨¬¯¸]|‚(?![A-Za-z]{2})"
    "|(?<![^\n,;\t])[–—][^\0-\x7f\xa0][\n,;\t]"
    "|(?![À-ÿ]{3})[^\0-\x7f\xa0•…](?=[^\0-\x7f\xa0…]{2})|[†‡ŠŒŽš›œžŸ]•"
    "|[†‡ŠŒŽ•™š›œžŸ][^\0-\x7f\xa0•]|[‘’“”–—][†‡ŠŒŽ•–—™š›œžŸ¢-¾]"
    r"|[^\0-\x7f][@\\^_`{|}~]"
    '|(?<![^\n,;\t"])[’”™›][^\n,;\t]|[šœžŸ][A-Z]'  # a cell that starts with a closing mark
    "|“(?![^\n]{0,300}”)(?=.[\n,;\t])|‘(?![^\n]{0,300}’)(?=.[\n,;\t])"
)


def readings(data: bytes) -> dict[str, str]:
    """Return the text by encoding: the likelier one, both if tied, none if neither is credible."""
    japanese, western = _decoded(data, "cp932"), _decoded(data, "cp1252")
    if _damaged_utf8(data[:_SAMPLE]):
        return {}
    odd = {}
    if japanese:
        sample = _sample(japanese)
        rare = sum(c.encode("cp932", "replace") >= b"\xe0" for c in sample if c > "\u4e00")
        odd["cp932"] = len(_ODD_JAPANESE.findall(sample)) + rare
        if not _credible(rare, sample) and not western:
            return {}
    if western:
        sample = _sample(western)
        count = len(_ODD_WESTERN.findall(sample))
        if _credible(count, sample):
            odd["cp1252"] = count
        elif japanese and not _credible(odd["cp932"] // 2, _sample(japanese)):
            return {}
    texts = {"cp932": japanese, "cp1252": western}
    return {name: texts[name] for name in odd if odd[name] == min(odd.values())}


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return ""


def _sample(text: str) -> str:
    first = re.search("[^\0-\x7f]", text)
    start = max(first.start() - 10, 0) if first else 0
    return text[start : start + _SAMPLE] + "\n"


def _credible(oddities: int, sample: str) -> bool:
    beyond_ascii = len(sample) - len(sample.encode("ascii", "ignore"))
    return oddities < 4 or oddities * 5 < beyond_ascii


def _damaged_utf8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    bad = text.count("\ufffd")
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    return good >= 3 and good > 2 * bad
