"""Work out how each column prints, once its part is known: its label, its blanks, its colours."""

from collections.abc import Mapping

from components.language import fold
from components.model.design.colors import is_color_code
from components.model.parts import Part, Role
from components.patterns import lazy_pattern
from components.tables.contents import Contents, is_picture_name
from components.tables.dashes import has_signs
from components.tables.profiles import Profile
from components.tables.vocabulary import is_just, meaning_of, says

_CODE_NAME = lazy_pattern(r"\w+_\w+|[A-Za-z]+[a-z][A-Z][a-z]+")
_SHORT = ("cost", "stat", "flag", "tag")
_USUAL_NO = ("false", "no", "n", "0", "×", "n/a")
_USUAL_YES = ("x", "yes", "y", "true", "1")
_MANY_STATS = 6
_MOST_COLORS = 16
_COLORING_ORDER = ("suit", "type", "", "subtype")


def parts_of(roles: Mapping[Profile, Role], labels: Mapping[int, str]) -> dict[int, Part]:
    """Return each column's part, by its position. `labels` are the user's own."""
    colored = [_coloring(_on_side(roles, on_back)) for on_back in (False, True)]
    parts = {}
    for profile, role in roles.items():
        side = _on_side(roles, profile.on_back)
        many_stats = list(side.values()).count("stat") >= _MANY_STATS
        blanks = _blanks(profile.contents, role, many_stats)
        group, label = _group_and_label(profile, role, side)
        part = Part(
            heading=profile.column.heading,
            field=profile.field,
            role=role,
            label=labels.get(profile.column.position, label),
            blanks=tuple({fold(blank): blank for blank in blanks}.values()),
            files=role == "tag" and _is_files(profile),
            colors=profile in colored,
            group=group,
            ticks=_ticks(profile.contents) if role == "flag" else (),
            on_back=profile.on_back,
        )
        parts[profile.column.position] = part
    return parts


def _on_side(roles: Mapping[Profile, Role], on_back: bool) -> dict[Profile, Role]:
    return {profile: role for profile, role in roles.items() if profile.on_back == on_back}


def _is_files(profile: Profile) -> bool:
    return profile.contents.share(is_picture_name) >= 0.5


def _blanks(contents: Contents, role: Role, many_stats: bool) -> list[str]:
    """Return the values that stand for an empty cell in this column."""
    blanks = list(contents.dashes)
    if role in _SHORT and not has_signs(contents.values):
        blanks.append("-")  # for rows that are added once the template has been written
    if role in ("title", "value"):
        blanks = [blank for blank in blanks if role == "value" and len(blank) > 1]
    elif role == "flag":
        blanks += [*(value for value in contents.values if is_just(value, "no")), *_USUAL_NO]
    elif role == "stat" and many_stats and 2 * contents.values["0"] >= contents.rows:
        blanks.append("0")
    elif role == "color" and not contents.all(is_color_code):
        # `#eee`, `dark_text` and `DodgerBlue` colour the card, but are no words for players.
        blanks += [v for v in contents.values if is_color_code(v) or _CODE_NAME.fullmatch(v)]
    elif role == "tag":
        blanks += [value for value in contents.values if is_just(value, "nothing")]
    return blanks


def _ticks(contents: Contents) -> tuple[str, ...]:
    seen = (value for value in sorted(contents.values) if is_just(value, "yes"))
    return tuple(dict.fromkeys(map(fold, (*seen, *_USUAL_YES))))


def _group_and_label(profile: Profile, role: Role, side: Mapping[Profile, Role]) -> tuple[str, str]:
    """A heading such as "Text" or "Value" tells a player nothing, nor does a lone "Effect"."""
    group, label = profile.group, profile.label
    if role == "text":
        is_alone = list(side.values()).count("text") == 1
        if group and says(label, "plain"):  # as in `effect: text`
            group, label = "", group
        if not group and _is_called_text(label, is_alone):
            return "", ""
    elif role == "tag":  # "Tier 3" under Tier
        if profile.contents.all(lambda value: fold(value).startswith(fold(label) + " ")):
            return group, ""
    elif role == "value" and says(profile.name, "plain"):
        return group, ""
    elif role == "cost" and not label:
        return group, "Cost"
    return group, label


def _is_called_text(label: str, is_alone: bool) -> bool:
    if says(label.split(" ")[-1], "plain") and meaning_of(label) == "text":
        return True
    return is_alone and (meaning_of(label) in ("text", "notes") or says(label, "front"))


def _coloring(side: Mapping[Profile, Role]) -> Profile | None:
    """Return the column that best sorts the cards into colours."""
    kinds = []
    for profile, role in side.items():
        if role == "color":
            return profile
        if role in ("type", "tag") and _sorts_the_cards(profile, role):
            kinds.append(profile)
    return min(kinds, key=lambda p: _COLORING_ORDER.index(_kind(p)), default=None)


def _kind(profile: Profile) -> str:
    meaning = "" if profile.group else meaning_of(profile.name)
    return meaning if meaning in _COLORING_ORDER else ""


def _sorts_the_cards(profile: Profile, role: Role) -> bool:
    contents = profile.contents
    most = 2 * _MOST_COLORS if _kind(profile) in ("suit", "type") else _MOST_COLORS
    is_full = contents.fullness >= (0.5 if role == "type" else 0.8)
    # A card's colour must not give away a quiz's answer.
    is_secret = says(profile.name, "verdict")
    is_kind = not (_is_files(profile) or is_secret or profile.group)
    return is_kind and is_full and 1 < len(contents.values) <= most
