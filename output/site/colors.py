"""A site's colours by day and by night: the rulebook's own, made legible on a screen."""

from colorsys import hls_to_rgb, rgb_to_hls

from components.model.design.colors import BLACK, WHITE, from_rgb, luminance, to_rgb
from layout.book_styles.look import Look

_LEGIBLE = 4.8
"""A little over the contrast that WCAG asks of text."""
_NIGHT = "#121317"
_DARKEST_BY_DAY, _LIGHTEST_BY_NIGHT = "#dcdcdc", "#3a3a3a"
"""No ground that a coloured word of the rules can lie on is nearer to it than these."""


def palettes(look: Look) -> dict[str, dict[str, str]]:
    """Return the value of each of the style sheet's colours, in the light scheme and the dark."""
    ink, accent, trim, extra = map(look.color, ("ink", "accent", "trim", "extra"))
    banner = legible(accent, WHITE, 8)
    shared = {"trim": trim, "banner": banner, "banner-deep": mixed(banner, BLACK, 0.45)}
    day = {
        "ground": mixed(WHITE, trim, 0.05),
        "panel": WHITE,
        "tint": mixed(WHITE, trim, 0.14),
        "line": mixed(WHITE, mixed(ink, trim, 0.5), 0.25),
        "ink": legible(ink, WHITE, 12),
        "soft": legible(mixed(ink, WHITE, 0.4), _DARKEST_BY_DAY),
        "accent": legible(accent, _DARKEST_BY_DAY),
        "extra": legible(extra, _DARKEST_BY_DAY),
    }
    ground = mixed(_NIGHT, banner, 0.1)
    night = {
        "ground": ground,
        "panel": mixed(ground, WHITE, 0.05),
        "tint": mixed(ground, WHITE, 0.1),
        "line": mixed(ground, WHITE, 0.2),
        "ink": mixed("#efefef", trim, 0.05),
        "soft": "#b9bbc2",
        "accent": legible(accent, _LIGHTEST_BY_NIGHT, 6),
        "extra": legible(extra, _LIGHTEST_BY_NIGHT, 6),
    }
    return {"light": shared | day, "dark": night}


def by_day_and_night(color: str) -> tuple[str, str]:
    return legible(color, _DARKEST_BY_DAY), legible(color, _LIGHTEST_BY_NIGHT)


def mixed(base: str, other: str, share: float) -> str:
    pairs = zip(to_rgb(base), to_rgb(other), strict=True)
    return from_rgb(*(a + (b - a) * share for a, b in pairs))


def legible(color: str, ground: str, least: float = _LEGIBLE) -> str:
    """Darken or lighten a colour just enough to be read on the ground."""
    away = max(BLACK, WHITE, key=lambda end: _contrast(end, ground))
    # Mixing in white would turn a navy grey, so the hue and the saturation are kept.
    hue, light, saturation = rgb_to_hls(*to_rgb(color))
    way = luminance(to_rgb(away)) - light
    steps = (from_rgb(*hls_to_rgb(hue, light + way * n / 40, saturation)) for n in range(40))
    return next((step for step in steps if _contrast(step, ground) >= least), away)


def _contrast(first: str, second: str) -> float:
    dark, light = sorted(luminance(to_rgb(color)) for color in (first, second))
    return (light + 0.05) / (dark + 0.05)
