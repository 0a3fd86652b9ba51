"""Words that the bundled games' messages share."""

from components.language import Lang, Text
from components.messages import composed, tr_in


def in_sentence(name: Text) -> Text:
    """Return a colour's or element's name for the middle of a sentence."""

    def write(lang: Lang) -> str:
        # English drops the capital. Other languages, such as German, may need it.
        return name.of(lang).lower() if lang == "en" else name.of(lang)

    return composed([name], write)


def rank(number: int) -> Text:
    """Return a place in a ranking, such as "2nd"."""
    last_digit = 0 if 11 <= number % 100 <= 13 else number % 10
    if last_digit == 1:
        return tr_in("rank", "{number}st", number=number)
    if last_digit == 2:
        return tr_in("rank", "{number}nd", number=number)
    if last_digit == 3:
        return tr_in("rank", "{number}rd", number=number)
    return tr_in("rank", "{number}th", number=number)
