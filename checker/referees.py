"""Find a game's referee. Each is imported only when a game uses it."""

from checker.referee import Referee
from rules.game import Game


def referee_of(game: Game) -> type[Referee]:
    match game.rules:
        case "sotsugyo":
            from checker.games.sotsugyo.referee import SotsugyoReferee

            return SotsugyoReferee
        case "rumble-seed":
            from checker.games.rumble_seed.referee import RumbleSeedReferee

            return RumbleSeedReferee
        case "declared" | "":
            from checker.games.declared.referee import DeclaredReferee

            return DeclaredReferee
    raise LookupError(f"no referee is listed for the rules {game.rules!r}")
