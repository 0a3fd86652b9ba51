"""Sets of characters that are given by their ranges."""


class CharacterRanges:
    """Tests one character. A regular expression takes milliseconds to compile a wide range."""

    def __init__(self, *ranges: str) -> None:
        """Each range is its first and last character with a hyphen between, or one character."""
        self._ranges = [(each[0], each[-1]) for each in ranges]

    def __contains__(self, char: str) -> bool:
        return any(first <= char <= last for first, last in self._ranges)
