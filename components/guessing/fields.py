"""Choose the fields by which templates and formulas name a sheet's columns, given their parts."""

import re
from collections.abc import Collection, Iterator
from typing import get_args

from components.guessing.columns import Weighing
from components.language import fold
from components.model.parts import FIELD_OF_ROLE, STANDARD_FIELDS, Printed, loses_field
from components.tables.assigned import can_be_named, spare_field
from components.tables.headings import read_heading
from components.tables.profiles import Profile

_SHARED = ("text", "flavor", "type", "color", "value")
"""The fields that go to one of perhaps several columns with that part."""


def guessed_fields(
    weighing: Weighing, given: Collection[str], reserved: Collection[str], has_template: bool
) -> dict[str, Profile]:
    """Return the fields that the headings don't give.

    The user has put the `given` ones on columns already. The `reserved` ones are the manifest's own.
    """
    fields = {}
    for field, profile in _standard_fields(weighing):
        # A designer's own template gains a field only from a heading that plainly says so.
        is_plain = field == "count" or (
            field != "back" and weighing.clues[profile](f"means {field}")
        )
        if profile.field != field and field not in reserved and (is_plain or not has_template):
            fields[field] = profile
    if has_template:
        return fields
    taken = {profile.field for profile in weighing.roles} | set(fields)
    for profile, role in weighing.roles.items():
        usual = read_heading(profile.column.heading).field
        is_released = loses_field(usual, role) and profile.field not in given
        is_released = is_released or profile.field in fields
        is_nameless = is_released or not can_be_named(profile.field)
        if role in get_args(Printed) and is_nameless and profile not in fields.values():
            name = _spare_name(profile, taken - {profile.field})
            fields[name] = profile
            taken.add(name)
    return fields


def _standard_fields(weighing: Weighing) -> Iterator[tuple[str, Profile]]:
    front = {p: role for p, role in weighing.roles.items() if not p.on_back}
    is_summed = list(front.values()).count("count") > 1  # and so no one column is the count
    for profile, role in front.items():
        if role in FIELD_OF_ROLE and not (is_summed and role == "count"):
            yield FIELD_OF_ROLE[role], profile
    filled = {profile.field for profile, role in weighing.roles.items() if role != "hidden"}
    for field in _SHARED:
        if field in filled:
            continue
        fitting = [p for p, role in front.items() if role == field and not p.standard]
        meant = [p for p in fitting if weighing.clues[p](f"means {field}")]
        hinted = [
            p
            for p in fitting
            if weighing.clues[p](f"has {field}") or not p.name or field == "color"
        ]
        for profile in (meant or hinted)[:1]:
            yield field, profile


def _spare_name(profile: Profile, taken: Collection[str]) -> str:
    """Return a name that `{name}` in a template would find."""
    name = " ".join(re.findall(r"\w+", profile.column.heading))
    is_free = fold(name) not in STANDARD_FIELDS and name not in taken
    return name if is_free and can_be_named(name) else spare_field(profile.column)
