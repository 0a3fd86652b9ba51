"""Find where Japanese phrases and Thai words start, using BudouX's models.

BudouX's own parser scores every position in a text. A line needs only the few near its end, which
is a quarter of the work, so they are scored here from the same model.
"""

import json
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

# Each feature of the model is the text between two offsets from the position.
_FEATURES = {
    **{f"UW{n + 4}": (n, n + 1) for n in range(-3, 3)},
    **{f"BW{n + 3}": (n, n + 2) for n in range(-2, 1)},
    **{f"TW{n + 4}": (n, n + 3) for n in range(-3, 1)},
}


@cache
def _model(language: str) -> tuple[float, list[tuple[dict[str, int], int, int]]]:
    # Importing BudouX would load its parser of HTML too, so only its file is read.
    package = find_spec("budoux")
    assert package and package.origin
    model = json.loads((Path(package.origin).parent / f"models/{language}.json").read_bytes())
    threshold = sum(sum(weights.values()) for weights in model.values()) / 2
    features = []
    for name, (start, end) in _FEATURES.items():
        if name in model:  # its offsets become those in a window that starts 3 before the position
            features.append((model[name], start + 3, end + 3))
    return threshold, features


def starts_phrase(text: str, index: int, language: str = "ja") -> bool:
    window = text[index - 3 : index + 3] if index >= 3 else "\0" * (3 - index) + text[: index + 3]
    return _splits(window, language)


@lru_cache(maxsize=1 << 14)  # a deck repeats its phrases, and a text that shrinks is broken again
def _splits(window: str, language: str) -> bool:
    threshold, features = _model(language)
    window, score = window.ljust(6, "\0"), 0
    for weights, start, end in features:
        score += weights.get(window[start:end], 0)
    return score > threshold
