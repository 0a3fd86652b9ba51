"""The pages' own words, in the language that suits a phone best."""

from components.language_tags import closest
from components.messages import MESSAGE_LANGS, catalogue_for_pages, tr, tr_in
from pnp.scorer.context import Answer, Scorer

OWN_NAME = tr_in("the name of the language that you translate into", "English")
TOO_OLD = tr(
    "This browser is too old for the scorer. It needs Safari 15 (iOS 15), Chrome 90 or Firefox 90, or a later one."
)


def words(scorer: Scorer, *, wanted: list[str]) -> Answer:
    """`wanted` has language tags, the most wanted first."""
    found = (closest(tag.lower(), MESSAGE_LANGS) for tag in wanted)
    lang = next(filter(None, found), scorer.lang)
    return {
        "lang": lang,
        "languages": [{"id": each, "name": OWN_NAME.of(each)} for each in MESSAGE_LANGS],
        "catalogue": catalogue_for_pages(lang),
    }
