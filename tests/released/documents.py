"""The exit code and the keys of each JSON document, and the columns of the exported CSV.

A key is named by its path, such as `players[].lines[].points`. `*` stands for keys that are data.
"""

import csv
import json
import re
import shlex

from tests.released.running import run

_FEW = "--games 30 --seed 1 --jobs 1"

LINES = f"""
list --json
list --game sotsugyo --json
list --game rumble-seed --json
list --game rumble-seed --variant grotto --json
list --game cards.csv --json
list --game wrong.csv --json
list --game missing.csv --json
lint --game sotsugyo --json
lint --game rumble-seed --json
lint --game cards.csv --json
lint --game wrong.csv --json
lint --game missing.csv --json
build --game sotsugyo --json
build --game rumble-seed --json
build --game cards.csv --backs manual --out backed --json
build --game cards.csv --json
build --game cards.csv --changed --json
build --game edited/cards.csv --changed --json
build --game wrong.csv --json
build --game missing.csv --json
export --game sotsugyo --to tts --dpi 30 --json
export --game rumble-seed --to udonarium --dpi 30 --json
export --game cards.csv --to png --dpi 30 --json
export --game wrong.csv --to png --json
export --game missing.csv --to png --json
new starter --json
new starter --json
new from-table --from cards.csv --json
new from-sotsugyo --from sotsugyo --json
new from-rumble-seed --from rumble-seed --json
new from-wrong --from wrong.csv --json
box --game scored --json
records import records.json --db imported.db --json
check scored/tonight.yaml --game scored --json
simulate --game scored --games 30 --jobs 1 --set oak.points=2 --json
odds --game scored "has(hand, points=3)" --json
odds --game scored "sum(hand, points)" --json
scan photo.heic --game sotsugyo --json
calibrate --json
calibrate --save home --right 1.5 --down -0.5 --flip short --stack reversed --json
calibrate --list --json
calibrate --printer missing --json
rulings --game sotsugyo --json
rulings --game rumble-seed --variant grotto --json
rulings --game cards.csv --json
rulings --game missing --json
stats --json
check tableaux/sotsugyo.yaml --json
check tableaux/rumble-seed.yaml --json
check tableaux/false-claim.yaml --json
check tableaux/impossible.yaml --json
check tableaux/sotsugyo.yaml --game cards.csv --json
check missing.yaml --json
check tableaux/sotsugyo.yaml --save --date 2026-03-14 --note First --json
check tableaux/sotsugyo-whole-game.yaml --save --date 2026-03-15 --json
check tableaux/rumble-seed.yaml --save --date 2026-03-16 --json
check tableaux/grotto.yaml --save --date 2026-03-17 --json
check tableaux/impossible.yaml --save --json
settle tableaux/sotsugyo-year.yaml --json
settle tableaux/impossible-year.yaml --json
settle tableaux/rumble-seed.yaml --json
settle missing.yaml --json
records list --json
records list --db cards.csv --json
records export --to json
records export --to csv
stats --game sotsugyo --json
stats --game rumble-seed --json
check drafts/game-1.yaml --game drafts/first --save --date 2026-04-01 --json
check drafts/game-2.yaml --game drafts/first --save --date 2026-04-02 --json
check drafts/game-1.yaml --game drafts/second --save --date 2026-04-03 --json
check drafts/game-2.yaml --game drafts/second --save --date 2026-04-04 --json
stats --game school --compare first second --json
stats --compare no such --json
stats --db cards.csv --json
simulate --game sotsugyo --players 3 {_FEW} --trial-games 2 --json
simulate --game rumble-seed --players 3 {_FEW} --trial-games 2 --challenger random --compare-variant grotto --json
simulate --game sotsugyo --players 3 --transcript 1 --json
simulate --game rumble-seed --players 3 --transcript 1 --json
simulate --game sotsugyo --players 9 --json
simulate --game cards.csv --json
""".strip().splitlines()
"""The command lines to record, in order: some read what earlier ones wrote."""

_DATA_KEYS = re.compile(r"(^|\.)(colors|mana|merits|readings|rulings|scored|upright|workers)$")
"""Objects whose keys are a game's colours, elements, cards or rulings."""
_TUNING = re.compile(r"components\[]\.effects\.\w+\.(?!kind$)")
"""The figures of a card's effect, which come and go as the card is retuned."""
_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


def record(lines=LINES):
    """Run each line in a copy of `inputs/`, and describe what it prints."""
    return [_describe(line) for line in lines]


def _describe(line):
    done = run(*shlex.split(line))
    about = {"command": line, "exit": done.code}
    if "--to csv" in line:
        return about | {"columns": next(csv.reader(done.out.lstrip("\ufeff").splitlines()))}
    try:
        return about | {"keys": keys(done.json)}
    except json.JSONDecodeError:
        return about | {"keys": {}}


def keys(document):
    """Map each key path in `document` to the JSON types found there, such as `integer|null`."""
    found = {}
    for path, value in _values(document, ""):
        if path and not _TUNING.match(path):
            found.setdefault(path, set()).add(_TYPES[type(value)])
    return {path: "|".join(sorted(types)) for path, types in found.items()}


def _values(value, path):
    yield path, value
    if isinstance(value, list):
        for item in value:
            yield from _values(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            name = "*" if _DATA_KEYS.search(path) else key
            yield from _values(item, f"{path}.{name}" if path else name)


def breaks(then, now):
    """List each way in which a script that read one document `then` could fail `now`."""
    found = []
    if now["exit"] != then["exit"]:
        found.append(f"exits with {now['exit']}, not {then['exit']}")
    if "columns" in then and now["columns"][: len(then["columns"])] != then["columns"]:
        found.append(f"the columns no longer start with {','.join(then['columns'])}")
    for path, types in then.get("keys", {}).items():
        if path not in now["keys"]:
            found.append(f"{path}: is gone")
        elif not _fits(now["keys"][path], types, then["command"]):
            found.append(f"{path}: is {now['keys'][path]}, not {types}")
    return found


def _fits(now, then, command):
    """Say whether the types `now` are among those of `then`. Null alone tells no type."""
    allowed = set(then.split("|"))
    if "number" in allowed:
        allowed.add("integer")
    if command.startswith("simulate") and "number" in allowed:
        allowed.add("null")  # retuned bots may leave too little to measure
    return then == "null" or set(now.split("|")) <= allowed
