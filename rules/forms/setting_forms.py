"""The editor's sentences for teams, matches, goals, conditions, grades and rulings."""

from components.messages import tr
from rules.model.blanks import Blank, Form, Offer, yes_or_no

_NAME = tr("Name")
_OFFERED_READINGS = 4


def setting_forms() -> dict[str, list[Form]]:
    carried = {"name": Blank("short", _NAME), "start": Blank("short", tr("It starts at"))}
    carry = Offer(
        tr("{name} starts at {start}, and lasts from round to round"),
        tr("Bags, or a winning streak. Each round gets a rule in which you say how it changes."),
        {"start": "0"},
    )
    goal = Offer(tr("The goal: {goal}"), tr("Nobody wins without it."))
    graded = {"least": Blank("short", tr("The least score")), "name": Blank("words", _NAME)}
    grade = Offer(
        tr("A score from {least} is called {name}"), tr("From 20 points, it is a triumph.")
    )
    wins = Offer(
        tr("You win, whatever the points, if {if}"), tr("Whoever has all six relics wins.")
    )
    out = Offer(tr("You are out if {if}"), tr("The poorest player can't win."), {"if": "score < 0"})
    condition = {"if": Blank("goal", tr("Condition")), "label": Blank("words", _NAME)}
    return {
        "lineup": _lineups(),
        "endings": _endings(),
        "carry": [Form(("name",), carried, (carry,))],
        "goal": [Form(("goal",), {"goal": Blank("goal", tr("Goal"))}, (goal,))],
        "grades": [Form(("least",), graded, (grade,))],
        "wins_if": [Form(("if",), condition, (wins,))],
        "out_if": [Form(("if",), condition, (out,))],
        "rulings": [_ruling()],
    }


def _lineups() -> list[Form]:
    blanks = {
        "by": Blank("team key", tr("What makes a team")),
        "seats": Blank("seats", tr("Each team's seats")),
        "count": Blank("short", tr("How many teams")),
        "size": Blank("span", tr("Players in a team")),
        "names": Blank("names", tr("The teams' names")),
    }

    def form(offer: Offer, *keys: str) -> Form:
        return Form(keys[:1], {key: blanks[key] for key in (*keys, "names")}, (offer,))

    by = Offer(
        tr("Players with the same {by} are a team"),
        tr("Chosen sides, or secret roles. First add that to what each player has."),
    )
    seats = Offer(
        tr("The teams are these seats: {seats}"),
        tr("One player against all the others."),
        {"seats": [["1"], ["2", "3", "4"]]},
    )
    count = Offer(
        tr("{count} teams take turns round the table"),
        tr("With four players, partners sit opposite."),
        {"count": "2"},
    )
    size = Offer(
        tr("Teams of {size} take turns round the table"),
        tr("Pairs, however many play."),
        {"size": "2"},
    )
    return [
        form(by, "by", "count", "size"),
        form(seats, "seats"),
        form(count, "count", "size"),
        form(size, "size"),
    ]


def _endings() -> list[Form]:
    tied = {"play_on_if_tied": yes_or_no(tr("Play on while the lead is shared"), "false")}
    shuffled = {"reshuffled": yes_or_no(tr("Each round has all the cards"), "true")}
    always = {"always": yes_or_no(tr("Score even a round with nothing entered"), "false")}
    target = Offer(
        tr("Play until a score reaches {target}"), tr("A match to 100."), {"target": "100"}
    )
    until = Offer(tr("Play until {until}"), tr("Until somebody has won three rounds."))
    count = Offer(tr("Play at most {count} rounds"), tr("Three deals."), {"count": "3"})
    return [
        Form(("target",), {"target": Blank("formula", tr("Target"))} | tied | shuffled, (target,)),
        Form(("until",), {"until": Blank("goal", tr("Condition"))} | tied | shuffled, (until,)),
        Form(
            ("count",),
            {"count": Blank("short", tr("The most rounds"))} | always | shuffled,
            (count,),
        ),
    ]


def _ruling() -> Form:
    blanks = {"name": Blank("short", _NAME), "question": Blank("words", tr("Question"))}
    for at in range(1, _OFFERED_READINGS + 1):
        blanks[f"reading_{at}"] = Blank("short", tr("Reading {number}", number=at))
        blanks[f"meaning_{at}"] = Blank("words", tr("What reading {number} means", number=at))
    offer = Offer(
        tr(
            "The ruling {name} asks {question} The reading {reading_1} means {meaning_1} The reading {reading_2} means {meaning_2}"
        ),
        tr("Is an ace high or low? A rule's condition can then ask which reading is in force."),
        {"reading_1": "yes", "reading_2": "no"},
    )
    return Form(("name",), blanks, (offer,))
