"""Turn the Markdown and BBCode that pnp's own markup lacks into tags."""

from components.patterns import lazy_pattern

_REWRITES = (
    (r"!\[[^\[\]\n]{0,60}\]\(([^()\s\"]{1,300})\)", r'<img src="\1">'),
    (r"\[([^\[\]\n]{1,200})\]\(https?://[^()\s]{1,300}\)", r"\1"),
    (r"(?<!~)~~(?=[^\s~])([^~\n]{1,300})(?<=\S)~~(?!~)", r"<s>\1</s>"),
    # Longer rows of underscores are blanks to fill in.
    (r"(?<!\w)__(?=\w)([^_\n]{1,300})(?<=\S)__(?!\w)", r"<b>\1</b>"),
    (r"(?<![\w`])`(?=\S)([^`\n]{1,60})(?<=\S)`(?![\w`])", r"<b>\1</b>"),
    # One # may stand for "number", as in "# of players".
    (r"(?m)^#{2,6} +(\S.*)", r"<b>\1</b>"),
    (r"(?is)\[(b|i|u|s|sup|sub|center)\](.{1,500}?)\[/\1\]", r"<\1>\2</\1>"),
    (r"(?is)\[colou?r=[^\[\]]{1,30}\](.{1,500}?)\[/colou?r\]", r"<b>\1</b>"),
)
_PATTERNS = [(lazy_pattern(source), tags) for source, tags in _REWRITES]
_SIGNS = ("](", "~~", "__", "`", "##", "[/")


def without_markdown(text: str) -> str:
    if any(sign in text for sign in _SIGNS):
        for pattern, tags in _PATTERNS:
            text = pattern.sub(tags, text)
    return text
