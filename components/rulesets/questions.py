"""The questions asked about a player, shared by the prompts and a blank tableau."""

from typing import NamedTuple

from components.language import Text


class Question(NamedTuple):
    key: str
    """The key of a tableau that the answer goes under."""
    label: Text
    hint: Text
    required: bool = False


NAME = Question("name", Text("Name", "名前"), Text("any text", "自由に"), required=True)
CLAIM = Question(
    "claimed",
    Text("Claim", "申告"),
    Text("the player's own tally, if any", "本人が数えた得点（省略可）"),
)
