"""Make the calls that a phone's page makes, without a browser."""

import itertools

SUBJECTS = [("", "japanese"), ("", "math"), ("", "science")]
ELEMENTS = [("", "fire"), ("", "water"), ("", "wind")]
TWO = [("Aki", ""), ("Ben", "")]
_ids = itertools.count()


def post(web, name, **body):
    return web.post(f"/scorer/{name}", json=body, headers={"Accept": "application/json"})


def call(web, name, **body):
    reply = post(web, name, **body)
    assert reply.status_code == 200, reply.text
    return reply.json


class Entered:
    """A game that is being entered."""

    def __init__(self, web, key):
        self.web, self.key = web, key

    @classmethod
    def start(cls, web, game=1, players=SUBJECTS, **more):
        return cls(web, call(web, "start", game=game, players=players, **more)["key"])

    @classmethod
    def reopen(cls, web, number=1, **more):
        return cls(web, call(web, "reopen", number=number, **more)["key"])

    def post(self, name, **body):
        return post(self.web, name, key=self.key, **body)

    def call(self, name, **body):
        return call(self.web, name, key=self.key, **body)

    def send(self, op="add", zone="scored", value="blue-1", device="a", **more):
        tap = {"id": f"t{next(_ids)}", "device": device, "op": op, "zone": zone, "value": value}
        return self.post("tap", tap=tap | more)

    def tap(self, *args, **more):
        reply = self.send(*args, **more)
        assert reply.status_code == 200, reply.text
        return reply.json

    def state(self, stage=0):
        return self.call("state", stage=stage)

    def view(self, seat=0, stage=0):
        return self.state(stage)["views"][str(stage)][str(seat)]

    def scores(self):
        return [player["badge"] for player in self.state()["players"]]

    def form(self):
        state = self.state()
        asked = {name: state[name] for name in ("game", "variant", "draft", "rounds")}
        return call(self.web, "form", **asked, players=len(state["players"]))

    def questions(self):
        """Return all that is said before a save."""
        asked = self.call("questions", device="a")
        rivals = asked["rivals"]["results"] if asked["rivals"] else []
        return " ".join(each["words"] for each in (*asked["notices"], *rivals))

    def save(self):
        return self.post("save", seen=self.state()["version"])


def late_changes(web):
    return [words for game in call(web, "history")["changed"] for words in game["changes"]]
