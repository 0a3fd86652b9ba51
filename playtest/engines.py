"""Find a game's engine. Each is imported only when a game uses it."""

from playtest.engine import Engine
from rules.game import Game


def engine_of(game: Game) -> Engine:
    match game.rules:
        case "sotsugyo":
            from playtest.games.sotsugyo.engine import SotsugyoEngine

            return SotsugyoEngine(game)
        case "rumble-seed":
            from playtest.games.rumble_seed.engine import RumbleSeedEngine

            return RumbleSeedEngine(game)
        case "declared" | "":
            from playtest.games.declared.engine import DeclaredEngine

            return DeclaredEngine(game)
    raise LookupError(f"no engine is listed for the rules {game.rules!r}")
