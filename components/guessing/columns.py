"""Give each column the part that its evidence favours, and find the counts that come close."""

from collections.abc import Mapping

from components.guessing.column_clues import ColumnClues
from components.guessing.evidence import (
    ONE_TO_A_CARD,
    SINGLE_ROLES,
    column_scores,
    has_lapsed,
    margin,
)
from components.model.parts import Role
from components.tables.profiles import Profile

Roles = dict[Profile, Role]


class Weighing:
    """The scores of a sheet's columns, and the reading that they lead to."""

    def __init__(
        self,
        columns: list[ColumnClues],
        said: Mapping[Profile, Role],
        remembered: Mapping[Profile, Role],
        barred: Mapping[Profile, tuple[Role, ...]],
    ) -> None:
        """`said` are the parts that the user gave. `barred` are those that a column can't have."""
        self.clues = {clues.profile: clues for clues in columns}
        self._fixed: Roles = dict(said)
        for profile in self.clues:
            if role := _structural(profile, said.get(profile)):
                self._fixed[profile] = role
        self._keep(remembered)
        self._scores: dict[Profile, dict[Role, float]] = {}
        for profile, clues in self.clues.items():
            if profile not in self._fixed:
                out = (*barred.get(profile, ()), *(ONE_TO_A_CARD if profile.on_back else ()))
                self._scores[profile] = column_scores(clues, out)
        self.roles = self._assigned()

    def _keep(self, remembered: Mapping[Profile, Role]) -> None:
        """Fix what is remembered, unless the table has since changed in a way that bears on it."""
        fresh = [c for p, c in self.clues.items() if p not in self._fixed and p not in remembered]
        taken = {_slot(profile, role) for profile, role in self._fixed.items()}
        said = taken.copy()
        for profile, role in remembered.items():
            if profile in self._fixed or has_lapsed(role, self.clues[profile]):
                continue
            single = _slot(profile, role)
            adds_up = role == "count" and single not in said  # a column for each deck
            if single and single in taken and not adds_up:
                continue
            if single and any(_claims(clues, single[0]) for clues in fresh):
                self.clues[profile].tell({"remembered": 1})
                continue
            self._fixed[profile] = role
            taken.add(single)

    def _assigned(self) -> Roles:
        """Give each single part to the column that gains most by it, and the rest their best."""
        roles: Roles = {}
        bids = []
        for profile, scores in self._scores.items():
            shared = {role: score for role, score in scores.items() if role not in SINGLE_ROLES}
            roles[profile] = max(shared, key=shared.__getitem__)
            for role in SINGLE_ROLES:
                if role in scores and (gain := scores[role] - shared[roles[profile]]) > 0:
                    bids.append((gain, profile, role))
        bids.sort(key=lambda bid: -bid[0])  # of equal bids, the leftmost wins
        taken = {_slot(profile, role) for profile, role in self._fixed.items()}
        for _, profile, role in bids:
            if roles[profile] not in SINGLE_ROLES and _slot(profile, role) not in taken:
                roles[profile] = role
                taken.add(_slot(profile, role))
        return {profile: self._fixed.get(profile) or roles[profile] for profile in self.clues}

    def holder(self, role: Role) -> Profile | None:
        return next((p for p, own in self.roles.items() if own == role and not p.on_back), None)

    def is_guessed(self, profile: Profile) -> bool:
        return profile in self._scores

    def close_counts(self) -> list[Profile | None]:
        """Return the columns that may give the copies, the chosen first. None is one of each."""
        chosen = self.holder("count")
        if chosen and not self.is_guessed(chosen):
            return [chosen]
        leads: dict[Profile | None, float] = {None: 0}
        for profile, scores in self._scores.items():
            if "count" in scores:
                best_other = max(score for role, score in scores.items() if role != "count")
                leads[profile] = scores["count"] - best_other
        if len(leads) == 1:
            return [None]
        close = [option for option in leads if leads[chosen] - leads[option] < margin()]
        return sorted(close, key=lambda option: (option is not chosen, -leads[option]))


def _structural(profile: Profile, said: Role | None) -> Role | None:
    """Return the part of a column that leaves nothing to weigh."""
    if said == "hidden":
        return None
    if profile.translates:
        return "translation"
    if profile.field == "supplied":
        return "supplied"
    return None if profile.contents.filled else "empty"


def _slot(profile: Profile, role: Role) -> tuple[Role, bool] | None:
    """Return the place that only one column can fill, if this part is one."""
    role = "image" if role == "face" else role
    return (role, profile.on_back) if role in SINGLE_ROLES else None


def _claims(clues: ColumnClues, role: Role) -> bool:
    return bool(clues(f"means {role}") or (role == "count" and clues("has copies")))
