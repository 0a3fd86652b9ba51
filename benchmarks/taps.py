"""Time how long `pnp serve` takes to answer a tap on loopback, in two four-player games."""

import http.client
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

COLORS = ["blue", "red", "white", "yellow", "green"]
SUBJECTS = ["japanese", "english", "math", "science"]
WILD_GAME = """decks: [{id: realm, table: cards.csv, hide: [scoring, cancels]}]
scoring:
  holds: {hand: {decks: realm}}
  steps:
    - {wild: type="wild", among: 'only(box, type != "wild")'}
    - {cancel: card.cancels}
    - {sum: value}
    - {each: hand, points: card.scoring}
    - {sets: type, points: [0, 0, 3, 8, 15]}
"""


def sotsugyo_taps():
    """Yield taps that add eight cards for each player in each year, then set the four tallies."""
    for year in (1, 2, 3):
        for seat in range(4):
            for n in range(8):
                card = f"{COLORS[(seat + n // 2) % 5]}-{(seat + year + n * 2) % 5 + 1}"
                tap = {"op": "add", "stage": year, "seat": seat, "zone": "upright", "value": card}
                yield "Sotsugyo, a year end", tap
    for seat in range(4):
        for claim in range(20, 25):
            tap = {"op": "set", "stage": 0, "seat": seat, "zone": "claimed", "value": claim}
            yield "Sotsugyo, the final tally after three year ends", tap


def write_wild_game(folder):
    """Write 50 different cards, each with a formula and a fifth cancelling others, and 8 wild ones."""
    rows = ["id,type,value,scoring,cancels"]
    for n in range(50):
        counted = f"{n % 7 + 2} * count(hand, type='t{(n + 3) % 10}')"
        named = f"{n} if has(hand, 'c{(n + 11) % 50}') else -2"
        cancels = f"type='t{(n + 4) % 10}'" if n % 5 == 0 else ""
        rows.append(f'c{n},t{n % 10},{n % 13},"{counted if n % 2 else named}",{cancels}')
    rows += [f"w{n},wild,0,," for n in range(8)]
    (folder / "cards.csv").write_text("\n".join(rows))
    (folder / "game.yaml").write_text(WILD_GAME)


def wild_taps():
    """Yield taps that give each player two wild cards, and then five others."""
    for seat in range(4):
        cards = [f"w{2 * seat}", f"w{2 * seat + 1}", *(f"c{seat + 9 * n}" for n in range(5))]
        for n, card in enumerate(cards):
            tap = {"op": "add", "stage": 0, "seat": seat, "zone": "hand", "value": card}
            # The first tap has only one wild card to try, so it isn't reported.
            yield "Up to seven cards, two of them wild among 50" if n else "", tap


def measure(port, game, players, taps, times):
    connection = http.client.HTTPConnection("127.0.0.1", port)

    def call(name, **body):
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/scorer/{name}", json.dumps(body), headers)
        response = connection.getresponse()
        answer = response.read()
        assert b"Scoring takes" not in answer and response.status == 200
        return json.loads(answer)

    key = call("start", game=game, players=players)["key"]
    for number, (kind, tap) in enumerate(taps):
        start = time.perf_counter()
        call("tap", key=key, stage=tap["stage"], tap=tap | {"id": str(number), "device": "a"})
        times[kind].append((time.perf_counter() - start) * 1000)


def main():
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        write_wild_game(Path(home))
        command = [sys.executable, "-m", "pnp", "serve", "--port=0", "--lang=en", "--game", home]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"PNP_HOME": home}
        ) as server:
            try:
                port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
                roles = [("", subject) for subject in SUBJECTS]
                measure(port, 2, roles, sotsugyo_taps(), times)
                measure(port, 0, [("", "")] * 4, wild_taps(), times)
            finally:
                server.terminate()
    print("| Tap in | Taps | Median | Slowest |\n| --- | ---: | ---: | ---: |")
    for name, taken in filter(lambda row: row[0], times.items()):
        print(
            f"| {name} | {len(taken)} | {statistics.median(taken):.0f} ms | {max(taken):.0f} ms |"
        )


if __name__ == "__main__":
    main()
