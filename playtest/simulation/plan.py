"""Describe a run: the drafts and variants to play, the bots in their seats, and the deals."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from checker.check import chosen_rulings
from checker.played import TODAY, DraftName, naming
from components import limits
from components.drafts.history import history_of_game
from components.drafts.printings import last_printed
from components.files.access import write_atomically
from components.language import Text, fold, same
from components.messages import join, tr, tr_in, tr_n
from components.model.source import Source
from components.problems import FileError, InputError, Place, Problem, unknown
from playtest.engine import Bot, Log, Played, play
from playtest.engines import engine_of
from playtest.report.wording import title_of
from rules.edits import Edit, blamed, load_edited
from rules.loading import load_game
from rules.rulesets import ruleset_of
from rules.rulings import Rulings


class Lineup(NamedTuple):
    bots: tuple[str, ...]
    """The name of each seat's bot, in turn order."""
    challenger: str | None = None
    """A bot that takes over each seat in rotation: the first in game 0, the second in game 1."""

    def challenger_seat(self, number: int) -> int:
        return number % len(self.bots)

    def seated(self, number: int) -> list[str]:
        names = list(self.bots)
        if self.challenger:
            names[self.challenger_seat(number)] = self.challenger
        return names


class Series(NamedTuple):
    """Games 0 to `games - 1` of a run's seed, each played once in every `SimulatedGame`."""

    lineup: Lineup
    games: int
    tableaux: Path | None = None
    """The folder for the final tableaux of the first `SimulatedGame`."""


class Draft(NamedTuple):
    """A game to play, perhaps with one value changed."""

    source: Source
    edit: Edit | None = None


class Plan(NamedTuple):
    """A run as plain data, from which a worker process can set everything up again."""

    drafts: tuple[Draft, ...]
    rulings: Rulings
    seed: int
    series: tuple[Series, ...]


class SimulatedGame:
    """One draft of a game in one variant, ready to be played."""

    def __init__(self, source: Source, rulings: Rulings, edit: Edit | None = None) -> None:
        self.edited = load_edited(source, edit) if edit else None
        game = self.edited.game if self.edited else load_game(source)
        self.game = replace(game, rulings={**game.rulings, **chosen_rulings(game, rulings)})
        self.source, self.edit = source, edit
        with self._blaming_the_edit():
            self.engine = engine_of(self.game)
        self._bots: dict[str, Bot] = {}

    @property
    def title(self) -> Text:
        """The game's title, with its draft, and its variant unless that has a title of its own."""
        parts, name = [self.game.title], self.game.variant
        if name and not self.game.manifest.variants[name].title:
            parts.append(self.game.manifest.variants[name].name or same(name))
        if self.game.draft:
            parts.append(tr("draft {number}", number=self.game.draft))
        return title_of(parts) if len(parts) > 1 else parts[0]

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return (*self.game.warnings, *(each.problem for each in self.engine.unsimulated()))

    @cached_property
    def _naming(self) -> dict[str, DraftName]:
        """What tells `pnp check` not to score its tableaux by the draft that was printed last."""
        was_printed = last_printed(history_of_game(self.game)) is not None
        return naming(self.game.draft or (TODAY if was_printed else None), self.game)

    def refuse_edit_out_of_play(self, players: int) -> None:
        edited = self.edited.card if self.edited else ""
        for deck in self.game.decks:
            least = deck.entry.min_players
            if players < least and any(card.id == edited for card in deck.cards):
                message = tr("This card is left out with fewer than {least} players.", least=least)
                fix = tr("Give --players {least}.", least=least)
                raise FileError(
                    Problem("out-of-range", message, fix, Place(key=f"--set {self.edit}"))
                )

    def play(self, lineup: Lineup, seed: int, number: int, log: Log | None = None) -> Played:
        bots = [self._bot(name) for name in lineup.seated(number)]
        with self._blaming_the_edit():
            return play(self.engine, bots, f"{seed}-{number}", log)

    def save(self, played: Played, folder: Path, seed: int, number: int) -> None:
        data = played.referee.to_data() | self._naming
        name = f"{self.game.stem}-{len(played.scores)}p-{seed}-{number:05}.json"
        text = f"{json.dumps(data, indent=1)}\n"
        write_atomically(folder / name, text.encode(), tidy=number <= 1)

    @contextmanager
    def _blaming_the_edit(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if self.edit and error.problems[0].code != "over-limit":
                raise blamed(error, self.edit) from None
            raise

    def _bot(self, name: str) -> Bot:
        if name not in self._bots:
            self._bots[name] = self.engine.bots[name]()
        return self._bots[name]


def line_up(
    simulated_games: Iterable[SimulatedGame],
    players: int | None,
    bots: Iterable[str],
    challenger: str | None,
) -> Lineup:
    """Seat the named bots, after checking them and the player count against the games.

    Any problem is reported as a fault in the command line.
    """
    first, *others = simulated_games
    names = tuple(map(_bot_id, bots))
    challenger = None if challenger is None else _bot_id(challenger)
    if players is None:
        players = len(names) if len(names) > 1 else max(first.game.manifest.players or [4])
    problems: list[Problem] = []
    for simulated in (first, *others):
        problems += _player_count(simulated, players)
    for other in others:
        problems += _other_rules(first, other)
    typed = [(name, "--bot") for name in names]
    if challenger is not None:
        typed.append((challenger, "--challenger"))
    problems += [
        unknown("unknown-bot", tr("bot"), name, first.engine.bots, Place(key=option))
        for name, option in typed
        if name not in first.engine.bots
    ]
    if len(names) not in (1, players):
        message = tr_n(
            "{bots} bots are named for {count} seat.",
            "{bots} bots are named for {count} seats.",
            players,
            bots=len(names),
        )
        fix = tr("Name one for all the seats, or one for each.")
        problems.append(Problem("bot-count", message, fix, Place(key="--bot")))
    if problems:
        raise FileError(*problems)
    return Lineup(names * (players // len(names)), challenger)


def _bot_id(typed: str) -> str:
    return fold(typed).replace("_", "-").replace(" ", "-")


def _player_count(simulated: SimulatedGame, players: int) -> Iterable[Problem]:
    game = simulated.game
    listed = game.manifest.players or ruleset_of(game).player_counts
    if players not in (listed or range(1, limits.PLAYERS + 1)):
        counts = [*map(str, listed)] or [f"1–{limits.PLAYERS}"]
        either = tr_in("between numbers of players", "{first} or {second}")
        wanted = join(map(same, counts), either)
        message = tr(
            "The game is for {wanted} players, not {players}.", wanted=wanted, players=players
        )
        yield Problem("player-count", message, place=Place(key="--players"), value=str(players))


def _other_rules(first: SimulatedGame, other: SimulatedGame) -> Iterable[Problem]:
    if type(other.engine) is not type(first.engine):
        message = tr(
            "'{other}' is played by other rules than '{game}'.",
            other=other.game.id,
            game=first.game.id,
        )
        fix = tr("Compare two drafts of one game.")
        yield Problem("wrong-game", message, fix, Place(key="--compare-game"))
