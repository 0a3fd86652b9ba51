"""Word who wins, and when a match ends, for the score pad and the rulebook."""

from collections.abc import Iterator

from components.language import Text, same
from components.messages import COLON, join, tr
from components.numbers import written
from rules.declared.compiled import Box
from rules.declared.endings import Condition, Ending
from rules.formulas.wording import described, stated
from rules.pads import TEAMS, THE_MATCH, WINNER, Reminder
from rules.steps.phrases import FULL_STOP, capital, tidied, without_article
from rules.steps.tie_breaks import tie_breaks_wording

GRADES = tr("Grades")


def winning_rules(box: Box) -> list[Reminder]:
    """Return the rules for those of the teams, the match and the grades that apply, and the winner."""
    topics = {
        TEAMS: [*_of_the_lineup(box), *_of_teams(box)],
        THE_MATCH: [*_of_the_match(box), *_of_carried_values(box)],
        GRADES: [grades_in_words(box)] if box.grades else [],
        WINNER: [*_of_conditions(box.ending), *_of_the_winner(box)],
    }
    return [
        Reminder(heading, tr("{sentence}.", sentence=join(sentences, FULL_STOP)))
        for heading, sentences in topics.items()
        if sentences
    ]


def grades_in_words(box: Box) -> Text:
    return join(tr("{name} from {least}", name=name, least=written(n)) for n, name in box.grades)


def _of_the_lineup(box: Box) -> Iterator[Text]:
    if not (box.lineups and (entry := box.lineups[0].entry)):
        return
    if by := box.lineups[0].by:
        if by.kind == "truth":
            yield tr(
                "If {condition}, you are in one team, and otherwise in the other",
                condition=stated(by),
            )
        else:
            yield tr("Players with the same {what} are a team", what=without_article(described(by)))
    elif entry.seats:
        teams = (join(same(str(seat)) for seat in team) for team in entry.seats)
        seats = join(teams, tr("{first} against {second}"))
        yield tr("By their places in turn order, the teams are {seats}", seats=seats)
    elif entry.count:
        yield tr("{count} teams take turns round the table", count=entry.count)
    elif entry.size and entry.size[1] == 2:
        yield tr("Partners sit opposite each other")
    elif entry.size:
        yield tr("Teams of {count} take turns round the table", count=entry.size[1])


def _of_carried_values(box: Box) -> Iterator[Text]:
    for key, start in box.scoring.rounds.carry.items() if box.scoring.rounds else ():
        value = (start if isinstance(start, str) else ", ".join(start)) or "-"
        yield tr(
            "{name}: start at {value}, and carry it from round to round",
            name=capital(tidied(key)),
            value=value,
        )


def _of_teams(box: Box) -> Iterator[Text]:
    if box.team_slot is not None and box.scoring.wins != "together":
        yield tr("A team has one score, and wins or loses together")
    elif box.lineups and box.team_slot is None:
        yield tr("Each player gets the points of their team in that round")


def _of_the_match(box: Box) -> Iterator[Text]:
    rounds = box.scoring.rounds
    if not (rounds and rounds.has_ending):
        return
    ending = box.round_ends[0]
    if ending.target:
        target = described(ending.target.expr)
        yield tr("The match ends after a round in which a score reaches {target}", target=target)
    if ending.until:
        condition = _stated(ending.until)
        yield tr("The match ends after a round in which {condition}", condition=condition)
    if ending.out and box.scoring.wins != "together":
        yield tr("The match ends when only one player or team is left")
    if rounds.play_on_if_tied:
        yield tr("It goes on while the lead is shared")
    if rounds.count:
        yield tr("There are at most {count} rounds", count=rounds.count)
    for sentence in _of_conditions(ending):
        yield join((tr("Each round"), sentence), COLON)


def _of_conditions(ending: Ending) -> Iterator[Text]:
    for condition in ending.out:
        yield tr("You are out if {condition}", condition=_stated(condition))
    for condition in ending.wins:
        yield tr("You win whatever the points if {condition}", condition=_stated(condition))


def _stated(condition: Condition) -> Text:
    words = stated(condition.expr)
    return tr("{name} ({role})", name=words, role=condition.label) if condition.label else words


def _of_the_winner(box: Box) -> Iterator[Text]:
    goal, wins = box.ending.goal, box.scoring.wins
    if wins == "together":
        if goal:
            yield tr("All win if {goal}, and otherwise all lose", goal=_stated(goal))
        else:
            yield tr("Everybody plays together")
        return
    if goal:
        yield tr("You can win only if {goal}", goal=_stated(goal))
    yield tr("The highest score wins") if wins == "highest" else tr("The lowest score wins")
    has_teams = box.team_slot is not None
    shared = tr("Tied teams share the win") if has_teams else tr("Tied players share the win")
    if box.ties:
        yield tie_breaks_wording(box.ties)
        shared = (
            tr("Teams still tied share the win")
            if has_teams
            else tr("Players still tied share the win")
        )
    if not any(tie.by_seat for tie in box.ties):  # seats leave no ties
        yield shared
