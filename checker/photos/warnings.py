"""What can be wrong with a photograph, and what to do about it."""

from components.language import Text
from components.problems import Place, Problem


def _warning(code: str, name: str, message: Text, fix: Text) -> Problem:
    return Problem(code, message, fix, Place(name), "warning")


def no_marks(name: str, foreign: bool) -> Problem:
    if foreign:
        message = Text(
            "The marks in this photograph are not this game's.",
            "この写真のマークは、このゲームのものではありません。",
        )
        fix = Text(
            "Check the game and its variant. A mark changes with the game's id and the card's; a table's id is its file's name.",
            "ゲームとバリアントを確かめてください。マークはゲームとカードの id で決まります（表の id はファイル名）。",
        )
    else:
        message = Text(
            "No card's mark could be read.", "カードのマークを1つも読み取れませんでした。"
        )
        fix = Text(
            "Print the cards with --scan-marks, and photograph them face up, from nearer.",
            "--scan-marks を付けて印刷したカードを、表向きで、近くから撮ってください。",
        )
    return Problem("no-marks", message, fix, Place(name))


def unread_card(name: str, at: Text) -> Problem:
    message = Text(
        f"Something shaped like a card, at the {at.en}, shows no mark that can be read.",
        f"写真の{at.ja}に、マークを読み取れないカードらしいものがあります。",
    )
    fix = Text(
        "If cards there count, enter them by hand, or spread them until each shows a mark and take another picture.",
        "得点に関わるなら手で入力するか、マークが隠れたり光ったりしないように撮り直してください。",
    )
    return _warning("unread-card", name, message, fix)


def strange_mark(name: str, at: Text) -> Problem:
    message = Text(
        f"A mark at the {at.en} is of no card in this game.",
        f"写真の{at.ja}のマークは、このゲームのどのカードとも一致しません。",
    )
    fix = Text(
        "It may be smudged, or of another game, variant or draft. If it counts, enter it by hand.",
        "汚れているか、別のゲーム・バリアント・稿のカードかもしれません。得点に関わるなら手で入力してください。",
    )
    return _warning("unknown-mark", name, message, fix)


def one_or_two(name: str, at: Text) -> Problem:
    message = Text(
        f"Two marks at the {at.en} are counted as two copies, but could be one card's.",
        f"写真の{at.ja}の2つのマークは同じカード2枚として数えましたが、1枚のものかもしれません。",
    )
    fix = Text(
        "Count them. If the cards were printed with --card-size, scan with the same.",
        "枚数を確かめてください。--card-size で印刷したなら、同じ指定で読み取ります。",
    )
    return _warning("one-or-two", name, message, fix)


def blurred(name: str) -> Problem:
    message = Text(
        "The photograph is blurred, so cards may be missed.",
        "写真がぼけているので、見落としがあるかもしれません。",
    )
    fix = Text(
        "Tap to focus, hold still, and take another.",
        "ピントを合わせ、静止して撮り直してください。",
    )
    return _warning("blurred-photo", name, message, fix)


def dark(name: str) -> Problem:
    message = Text(
        "The photograph is dark, so cards may be missed.",
        "写真が暗いので、見落としがあるかもしれません。",
    )
    fix = Text("Take another in more light.", "明るくして撮り直してください。")
    return _warning("dark-photo", name, message, fix)


def far(name: str) -> Problem:
    message = Text(
        "The marks are very small, so cards may be missed.",
        "マークが小さすぎるので、見落としがあるかもしれません。",
    )
    fix = Text(
        "Take another from nearer, and don't let an app shrink it.",
        "近くから撮り直し、縮小せずに使ってください。",
    )
    return _warning("distant-photo", name, message, fix)


def glare(name: str) -> Problem:
    message = Text(
        "A reflection whites out part of the photograph, so cards may be missed.",
        "光が反射して写真の一部が白く飛んでいるので、見落としがあるかもしれません。",
    )
    fix = Text(
        "Turn the flash off, or move a little.", "フラッシュを切るか、少し角度を変えてください。"
    )
    return _warning("glare", name, message, fix)
