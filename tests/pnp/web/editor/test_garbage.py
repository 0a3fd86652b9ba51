"""Earlier readings of a game are freed between edits, so that memory doesn't grow."""

import subprocess
import sys

# It changes how a whole process collects garbage, so it has one of its own.
SCRIPT = """
import gc, weakref
from pnp.web.editor.live.garbage import collect_garbage

class Reading:
    def __init__(self):
        self.itself, self.cards = self, [[] for _ in range(20_000)]

gc.disable()
readings = []
for _ in range(30):
    current = Reading()
    readings.append(weakref.ref(current))
    collect_garbage(is_idle=True)
print(sum(reading() is not None for reading in readings))
"""


def test_only_the_first_few_readings_and_the_current_one_stay_in_memory():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, check=True)
    assert 1 <= int(done.stdout) <= 4
