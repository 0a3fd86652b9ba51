"""Time how long `pnp serve` takes to answer a tap on loopback, over a four-player Sotsugyo game."""

import http.client
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from urllib.parse import urlencode

COLORS = ["blue", "red", "white", "yellow", "green"]
SUBJECTS = ["japanese", "english", "math", "science"]


def taps():
    """Yield taps that add eight cards for each player in each year, then set the four tallies."""
    for year in (1, 2, 3):
        for seat in range(4):
            for n in range(8):
                card = f"{COLORS[(seat + n // 2) % 5]}-{(seat + year + n * 2) % 5 + 1}"
                yield {"op": "add", "stage": year, "seat": seat, "zone": "upright", "value": card}
    for seat in range(4):
        for claim in range(20, 25):
            yield {"op": "set", "stage": 0, "seat": seat, "zone": "claimed", "value": claim}


def measure(port):
    connection = http.client.HTTPConnection("127.0.0.1", port)

    def post(path, body, kind):
        connection.request("POST", path, body, {"Content-Type": f"application/{kind}"})
        response = connection.getresponse()
        response.read()
        assert response.status in (200, 303), response.status
        return response

    players = urlencode({f"role{seat}": subject for seat, subject in enumerate(SUBJECTS)})
    game = post("/new?game=1", players, "x-www-form-urlencoded").headers["Location"].split("?")[0]
    times = {"A year end": [], "The final tally, with three year ends": []}
    for number, tap in enumerate(taps()):
        start = time.perf_counter()
        post(
            f"{game}/taps?stage={tap['stage']}&seat={tap['seat']}",
            json.dumps(tap | {"id": str(number), "device": "a"}),
            "json",
        )
        list(times.values())[not tap["stage"]].append((time.perf_counter() - start) * 1000)
    return times


def main():
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "pnp", "serve", "--port", "0", "--lang", "en"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"PNP_HOME": home}
        ) as server:
            try:
                times = measure(int(re.search(r":(\d+)/", server.stdout.readline())[1]))
            finally:
                server.terminate()
    print("| Tap in | Taps | Median | 95th percentile |\n| --- | --- | --- | --- |")
    for name, taken in times.items():
        slow = statistics.quantiles(taken, n=20, method="inclusive")[-1]
        print(f"| {name} | {len(taken)} | {statistics.median(taken):.0f} ms | {slow:.0f} ms |")


if __name__ == "__main__":
    main()
