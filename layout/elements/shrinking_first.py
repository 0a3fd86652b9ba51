"""List the sizes to try for a text in which some spans, such as a note, shrink before the rest."""

from collections.abc import Iterator

from layout.text.fit import sizes
from layout.text.style import TextStyle


def gives_way(text: str, style: TextStyle) -> bool:
    styles = style.named.styles if style.named else {}
    return any(own.shrinks_first and f"<{name}>" in text for name, own in styles.items())


def attempts(style: TextStyle, least: float) -> Iterator[TextStyle]:
    """Yield the style at one fixed size after another, down to `least` points."""
    yield style._replace(min_size=style.size)
    for size in sizes(style._replace(min_size=least)):
        yield _with_small_spans(style, size)


def _with_small_spans(style: TextStyle, size: float) -> TextStyle:
    named = style.named
    assert named
    # A span's size is relative to its text's, so it has to grow as that shrinks, to stay legible.
    growth = (named.size or style.size) / size
    styles = dict(named.styles)
    for name, own in named.styles.items():
        if own.shrinks_first:
            styles[name] = own.model_copy(update={"size": min(own.shrinks_first, size) * growth})
    return style._replace(size=size, min_size=size, named=named._replace(styles=styles))
