"""Corrections, deletions and exports that pass between databases."""

import datetime
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from components.language import same
from playtest.records.merging import merge
from playtest.records.record import Draft, Record, Seat
from playtest.records.revisions import content, first_revision, revised
from tests.declared import tableau, write
from tests.formats.samples import V1, restore


class Machine:
    """A database of a game in which each coin is a point."""

    def __init__(self, pnp, name):
        self.pnp, self.name = pnp, name

    def run(self, *args, stdin=None):
        return self.pnp(*args, "--db", f"{self.name}.db", stdin=stdin)

    def save(self, aki, ben, *options):
        played = tableau(f"coins: {aki}", f"coins: {ben}")
        options = ("--game", "game", "--save", "--date", "2026-03-14", *options)
        return self.run("check", "-", *options, stdin=played)

    def correct(self, number, aki, ben):
        played = tableau(f"coins: {aki}", f"coins: {ben}")
        return self.run("records", "edit", number, "--tableau", "-", "--game", "game", stdin=played)

    def export(self):
        Path("export.json").write_text(self.run("records", "export", "--to", "json").out, "utf-8")
        return "export.json"

    def take(self, file, *options):
        return self.run("records", "import", file, *options)

    def records(self, *options):
        return self.run("records", "list", "--json", *options).json["records"]

    def scores(self):
        return [scores(record) for record in self.records()]


def scores(record):
    return [player["score"] for player in record["players"]]


@pytest.fixture
def here(pnp):
    write(["{points: coins}"])
    machine = Machine(pnp, "here")
    machine.save(5, 3)
    return machine


@pytest.fixture
def there(pnp, here):
    machine = Machine(pnp, "there")
    machine.take(here.export())
    return machine


def test_an_export_from_before_a_correction_adds_nothing(here):
    before = here.export()
    here.correct(1, 5, 9)
    corrected = here.records()
    assert here.take(before, "--json").json["skipped"] == 1
    assert (here.records(), here.scores()) == (corrected, [[5, 9]])


def test_a_correction_travels_and_names_the_new_winner(here, there):
    here.correct(1, 5, 9)
    assert "changes from Aki to Ben" in there.take(here.export()).out
    assert there.records() == here.records()


def test_two_corrections_of_one_game_are_both_kept(here, there):
    here.correct(1, 5, 9)
    there.correct(1, 7, 3)
    assert "pnp records revert 1 3" in here.take(there.export()).out
    (record,) = here.records()
    assert [scores(old) for old in record["earlier"]] == [[5, 3], [5, 9], [7, 3]]
    assert scores(record) == [5, 9]
    assert here.take(there.export(), "--json").json["conflicts"] == []
    here.run("records", "revert", 1, 3)
    assert there.take(here.export(), "--json").json["conflicts"] == []
    assert here.scores() == there.scores() == [[7, 3]]


def test_a_new_note_and_new_cards_are_combined(here, there):
    here.run("records", "edit", 1, "--note", "close")
    there.correct(1, 5, 4)
    assert here.take(there.export(), "--json").json["conflicts"] == []
    assert (here.records()[0]["note"], here.scores()) == ("close", [[5, 4]])


def test_a_deletion_travels_and_can_be_undone(here, there):
    here.run("records", "delete", 1)
    there.correct(1, 5, 4)
    assert "stays deleted" in here.take(there.export()).out
    assert "pnp records restore 1" in there.take(here.export()).out
    assert here.scores() == there.scores() == []
    assert "pnp records restore 1" in there.run("records", "revisions", 1).err
    there.run("records", "restore", 1)
    here.take(there.export())
    assert here.scores() == there.scores() == [[5, 4]]


@pytest.mark.parametrize("corrected_there_too", [False, True])
def test_a_deletion_there_never_takes_a_game_that_was_corrected_here(
    here, there, corrected_there_too
):
    here.correct(1, 5, 9)
    if corrected_there_too:
        there.correct(1, 7, 3)
    there.run("records", "delete", 1)
    said = here.take(there.export()).out
    assert "The export deleted record 1" in said and "revert" not in said
    assert here.take(there.export(), "--json").json["skipped"] == 1
    there.take(here.export())
    assert here.scores() == there.scores() == [[5, 9]]


def test_a_deletion_there_takes_a_game_that_is_unchanged_here(here, there):
    there.run("records", "delete", 1)
    assert "is deleted, as it is in the export" in here.take(there.export()).out
    assert here.scores() == []


@pytest.mark.parametrize("name", ["aki", "ＡＫＩ"])
def test_a_name_in_another_case_or_width_makes_no_new_game(here, name):
    played = tableau("coins: 5", "coins: 3").replace("Aki", name)
    options = ("--game", "game", "--save", "--date", "2026-03-14")
    assert "Already saved" in here.run("check", "-", *options, stdin=played).err
    assert here.scores() == [[5, 3]]


def test_an_edit_to_the_export_s_file_is_kept_and_pointed_out(here):
    data = json.loads(Path(here.export()).read_bytes())
    data["records"][0]["note"] = "typed into the file"
    Path("edited.json").write_text(json.dumps(data))
    assert "pnp records revert 1 2" in here.take("edited.json").out
    assert here.take("edited.json", "--json").json["skipped"] == 1
    here.run("records", "revert", 1, 2)
    assert here.records()[0]["note"] == "typed into the file"


def test_another_game_under_the_same_number_is_added(pnp, here):
    other = Machine(pnp, "other")
    other.save(5, 4)
    assert here.take(other.export(), "--json").json["added"] == [2]


def test_one_game_entered_on_two_machines_counts_once(pnp, here):
    other = Machine(pnp, "other")
    other.save(5, 3)
    assert here.take(other.export(), "--json").json["skipped"] == 1
    other.correct(1, 5, 4)
    here.take(other.export())
    assert here.scores() == [[5, 4]]


def test_two_real_games_with_the_same_cards_count_twice(here, there):
    assert "--again" in here.save(5, 3).err
    assert "Saved as record 2" in here.save(5, 3, "--again").err
    there.take(here.export())
    assert there.scores() == [[5, 3], [5, 3]]


def test_a_save_that_would_be_dropped_is_an_error(here):
    assert here.save(5, 3, "--note", "a rematch", "--json").codes == ["already-saved"]
    here.correct(1, 5, 9)
    assert here.save(5, 3, "--json").codes == ["already-saved"]
    assert here.scores() == [[5, 9]]


def test_a_revision_comes_back_as_it_was_scored_then(here):
    (then,) = here.records()
    write(["{points: 10 - coins}"])
    rescored = here.run("records", "edit", 1, "--game", "game", "--draft", "today")
    assert "The winner of record 1 changes from Aki to Ben" in rescored.out
    assert "Aki 5*, Ben 3" in here.run("records", "revisions", 1).out
    assert "Aki 5*, Ben 3" in here.run("records", "show", 1, "--revision", 1).out
    assert "changes from Ben to Aki" in here.run("records", "revert", 1, 1).out
    (now,) = here.records()
    assert (scores(now), now["fingerprint"]) == ([5, 3], then["fingerprint"])
    revisions = here.run("records", "revisions", 1, "--json").json["revisions"]
    assert list(map(scores, revisions)) == [[5, 3], [5, 7], [5, 3]]
    assert [here.run("records", "revert", 1, n).code for n in (0, 4)] == [1, 1]


def test_a_respelt_name_is_no_new_winner_and_no_change_is_no_revision(here):
    assert "changes nothing" in here.correct(1, 5, 3).out
    respelt = tableau("coins: 5", "coins: 3").replace("Aki", "Akiko")
    done = here.run("records", "edit", 1, "--tableau", "-", "--game", "game", stdin=respelt)
    assert "revision 2" in done.out and "winner" not in done.out


@pytest.fixture
def old(pnp):
    """Return a function that makes another copy of one database of pnp 1.0."""

    def copy(name):
        restore("playtests.sql", f"{name}.db")
        return Machine(pnp, name)

    return copy


def correct_old(machine):
    """Give Ben's cards to 千絵 and hers to Ben."""
    shown = machine.run("records", "show", 1).out
    swapped = shown.replace("Ben", "?").replace("千絵", "Ben").replace("?", "千絵")
    options = ("--tableau", "-", "--game", V1 / "school")
    assert machine.run("records", "edit", 1, *options, stdin=swapped).code == 0


def test_an_export_from_before_the_upgrade_adds_nothing(old):
    machine = old("one")
    correct_old(machine)
    machine.run("records", "edit", 2, "--date", "2026-04-01")
    corrected = machine.records()
    assert machine.take(V1 / "records.json", "--json").json["skipped"] == 2
    assert machine.records() == corrected


def test_two_copies_of_an_old_database_share_their_corrections(old):
    one, two = old("one"), old("two")
    correct_old(one)
    done = two.take(one.export(), "--json").json
    assert (done["added"], done["updated"], done["conflicts"]) == ([], [1], [])
    assert two.records() == one.records()


def old_export(change, keep=2):
    """Write the frozen export as if its first game had been different."""
    data = json.loads((V1 / "records.json").read_bytes())
    del data["records"][keep:]
    change(data["records"][0])
    Path("old.json").write_text(json.dumps(data), encoding="utf-8")
    return "old.json"


def change_one_player(record):
    record["tableau"]["players"][1]["scored"] = {"red": [1]}


def change_everyone(record):
    for player in record["tableau"]["players"]:
        player["scored"] = {"red": [1]}


@pytest.mark.parametrize(
    ("change", "keep"),
    [
        (change_one_player, 1),
        (lambda record: record.update(date="2026-01-01"), 1),
        (change_everyone, 2),
    ],
)
def test_a_correction_from_before_the_upgrade_is_recognised(old, change, keep):
    machine = old("one")
    before = [record["tableau"] for record in machine.records()]
    done = machine.take(old_export(change, keep), "--json").json
    assert (done["added"], done["conflicts"]) == ([], [{"number": 1, "revision": 2}])
    assert [record["tableau"] for record in machine.records()] == before
    assert machine.take("old.json", "--json").json["updated"] == []


def test_an_old_game_that_may_be_another_is_added_and_pointed_out(old):
    done = old("one").take(old_export(change_everyone, keep=1), "--json").json
    assert (done["added"], done["perhaps_same"]) == ([3], [[1, 3]])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda records: records.append(records[0]), "id of another record"),
        (lambda records: records[0].pop("id"), "lacks its id"),
        (lambda records: records[0]["players"][0].pop("score"), "no score"),
    ],
)
def test_a_spoilt_export_is_refused(here, spoil, words):
    data = json.loads(Path(here.export()).read_bytes())
    spoil(data["records"])
    Path("spoilt.json").write_text(json.dumps(data))
    done = here.take("spoilt.json")
    assert (done.code, words in done.err) == (1, True)


def taken_in(ours, theirs):
    found = merge(ours, theirs)
    return [*found.skipped, *(update.after for update in found.updates), *found.added]


@pytest.mark.parametrize("seed", range(30))
def test_any_changes_on_three_machines_lose_nothing_and_end_alike(seed):
    chance = random.Random(seed)
    day, seats = datetime.date(2026, 1, 1), (Seat("Aki", "", same(""), 1),)
    game = Record(day, "g", same("g"), Draft(same(""), "f"), None, {}, seats, 0, {"cards": 0})
    machines = [first_revision(game)] * 3
    made = set()
    for _ in range(20):
        one, other = chance.sample(range(3), 2)
        record, value = machines[one], chance.randrange(3)
        if chance.random() < 0.4:
            (machines[one],) = taken_in([record], [machines[other]])
            assert taken_in([machines[one]], [machines[other]]) == [machines[one]]
            continue
        changes = [{"note": str(value)}, {"tableau": {"cards": value}}, {"deleted": value == 0}]
        machines[one] = revised(record, replace(record, **chance.choice(changes)))
        made.add(machines[one].revision_id)
    for one, other in ((0, 1), (0, 2), (1, 0), (2, 0)):
        (machines[one],) = taken_in([machines[one]], [machines[other]])
    assert content(machines[0]) == content(machines[1]) == content(machines[2])
    for record in machines:
        assert made <= {revision.revision_id for revision in record.revisions}
