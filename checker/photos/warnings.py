"""What can be wrong with a photograph, and what to do about it."""

from components.language import Text
from components.messages import tr
from components.problems import Place, Problem


def _warning(code: str, name: str, message: Text, fix: Text) -> Problem:
    return Problem(code, message, fix, Place(name), "warning")


def no_marks(name: str, foreign: bool) -> Problem:
    if foreign:
        message = tr(
            "The marks in this photograph are not this game's.",
            ja="この写真のマークは、このゲームのものではありません。",
        )
        fix = tr(
            "Check the game and its variant. A mark changes with the game's id and the card's; a table's id is its file's name.",
            ja="ゲームとバリアントを確かめてください。マークはゲームとカードの id で決まります（表の id はファイル名）。",
        )
    else:
        message = tr(
            "No card's mark could be read.", ja="カードのマークを1つも読み取れませんでした。"
        )
        fix = tr(
            "Print the cards with --scan-marks, and photograph them face up, from nearer.",
            ja="--scan-marks を付けて印刷したカードを、表向きで、近くから撮ってください。",
        )
    return Problem("no-marks", message, fix, Place(name))


def unread_card(name: str, at: Text) -> Problem:
    message = tr(
        "Something shaped like a card, at the {part}, shows no mark that can be read.",
        ja="写真の{part}に、マークを読み取れないカードらしいものがあります。",
        part=at,
    )
    fix = tr(
        "If cards there count, enter them by hand, or spread them until each shows a mark and take another picture.",
        ja="得点に関わるなら手で入力するか、マークが隠れたり光ったりしないように撮り直してください。",
    )
    return _warning("unread-card", name, message, fix)


def strange_mark(name: str, at: Text) -> Problem:
    message = tr(
        "A mark at the {part} is of no card in this game.",
        ja="写真の{part}のマークは、このゲームのどのカードとも一致しません。",
        part=at,
    )
    fix = tr(
        "It may be smudged, or of another game, variant or draft. If it counts, enter it by hand.",
        ja="汚れているか、別のゲーム・バリアント・稿のカードかもしれません。得点に関わるなら手で入力してください。",
    )
    return _warning("unknown-mark", name, message, fix)


def one_or_two(name: str, at: Text) -> Problem:
    message = tr(
        "Two marks at the {part} are counted as two copies, but could be one card's.",
        ja="写真の{part}の2つのマークは同じカード2枚として数えましたが、1枚のものかもしれません。",
        part=at,
    )
    fix = tr(
        "Count them. If the cards were printed with --card-size, scan with the same.",
        ja="枚数を確かめてください。--card-size で印刷したなら、同じ指定で読み取ります。",
    )
    return _warning("one-or-two", name, message, fix)


def blurred(name: str) -> Problem:
    message = tr(
        "The photograph is blurred, so cards may be missed.",
        ja="写真がぼけているので、見落としがあるかもしれません。",
    )
    fix = tr(
        "Tap to focus, hold still, and take another.",
        ja="ピントを合わせ、静止して撮り直してください。",
    )
    return _warning("blurred-photo", name, message, fix)


def dark(name: str) -> Problem:
    message = tr(
        "The photograph is dark, so cards may be missed.",
        ja="写真が暗いので、見落としがあるかもしれません。",
    )
    fix = tr("Take another in more light.", ja="明るくして撮り直してください。")
    return _warning("dark-photo", name, message, fix)


def far(name: str) -> Problem:
    message = tr(
        "The marks are very small, so cards may be missed.",
        ja="マークが小さすぎるので、見落としがあるかもしれません。",
    )
    fix = tr(
        "Take another from nearer, and don't let an app shrink it.",
        ja="近くから撮り直し、縮小せずに使ってください。",
    )
    return _warning("distant-photo", name, message, fix)


def glare(name: str) -> Problem:
    message = tr(
        "A reflection whites out part of the photograph, so cards may be missed.",
        ja="光が反射して写真の一部が白く飛んでいるので、見落としがあるかもしれません。",
    )
    fix = tr(
        "Turn the flash off, or move a little.", ja="フラッシュを切るか、少し角度を変えてください。"
    )
    return _warning("glare", name, message, fix)
