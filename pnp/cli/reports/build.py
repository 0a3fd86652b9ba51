"""Report what a build wrote, which cards to take out of the deck, and how to print."""

from collections.abc import Callable, Mapping

from components.language import Lang, Text
from components.messages import COMMA, join, tr, tr_in, tr_n
from components.problems import excerpt
from layout.sheets.paper import Paper
from output.kit.build import BuiltKit
from output.kit.pdfs import BuildOptions
from output.kit.writing import WrittenFile
from pnp.cli.terminal import say, say_table

BOOKLETS = {
    "rules": tr("the rules and player aids", ja="ルールブックとプレイエイド"),
    "scorepad": tr("the score pad", ja="得点記録用紙"),
}
_REASONS = {
    "changed": tr("changed", ja="変更"),
    "removed": tr("removed", ja="削除"),
    "fewer": tr("too many", ja="枚数減"),
}
CARD_HEADINGS = (
    tr("Copies", ja="枚数"),
    tr("id", ja="id"),
    tr("Title", ja="名前"),
    tr("Why", ja="理由"),
)
_PIECES: dict[str, Callable[[int], Text]] = {
    "card": lambda count: tr_n("{count} card", "{count} cards", count, ja="カード {count} 枚"),
    "token": lambda count: tr_n("{count} token", "{count} tokens", count, ja="トークン {count} 個"),
    "standee": lambda count: tr_n(
        "{count} standee", "{count} standees", count, ja="コマ {count} 個"
    ),
    "board": lambda count: tr_n("{count} board", "{count} boards", count, ja="ボード {count} 枚"),
}
_ASSEMBLY = {
    "standee": tr(
        "Fold a standee in half, fold its two ends under it, and glue one on the other.",
        ja="コマは半分に折り、両端を内側へ折って貼り合わせます。",
    ),
    "board": tr(
        "If a board is in parts, glue each on the grey flap that names it, cross on cross.",
        ja="分割されたボードは、名前の合う灰色ののりしろに、十字を合わせて貼ります。",
    ),
}


def counted(pieces: Mapping[str, int]) -> Text:
    """Write "54 cards, 12 tokens and 1 board"."""
    kinds = [kind for kind in _PIECES if pieces.get(kind)] or ["card"]
    *others, last = (_PIECES[kind](pieces.get(kind, 0)) for kind in kinds)
    if not others:
        return last
    return tr_in(
        "kinds of piece",
        "{others} and {last}",
        ja="{others}、{last}",
        others=join(others, COMMA),
        last=last,
    )


def to_json(built: BuiltKit, lang: Lang) -> dict[str, object]:
    return {
        "ok": True,
        "game": built.game.id,
        "files": [
            {"kind": kind, "path": str(path), "pages": pages} for kind, path, pages in built.files
        ],
        **{f"{kind}s": built.printed[kind] for kind in _PIECES},
        "replaced_reprint": list(built.dropped),
        "credits": list(built.credits),
        "take_out": [removal._asdict() for removal in built.take_out],
        "problems": [problem.to_json(lang) for problem in built.warnings],
    }


def say_built(built: BuiltKit, options: BuildOptions) -> None:
    lang = options.lang
    for file in built.files:
        say(_wrote(file, built).of(lang))
    if not built.printed:
        say(
            tr(
                "No card is new or changed.", ja="新しいカードも、変更されたカードもありません。"
            ).of(lang)
        )
    if built.take_out:
        say(tr("Take these out of the deck:", ja="次のカードをデッキから抜いてください。").of(lang))
        headings = [heading.of(lang) for heading in CARD_HEADINGS]
        rows = [
            (removal.copies, removal.id, removal.title, _REASONS[removal.reason].of(lang))
            for removal in built.take_out
        ]
        say_table([headings, *rows], right=(0,))
    if built.dropped:
        cards = excerpt(", ".join(built.dropped), 200)
        replaced = tr(
            "This replaces the earlier reprint, of {cards}. If you haven't printed that, run this again with --with-earlier.",
            ja="前回の差分（{cards}）の PDF は置き換えました。まだ印刷していなければ、--with-earlier を付けて実行し直してください。",
            cards=cards,
        )
        say(replaced.of(lang), color="yellow")
    for credit in built.credits:
        offer = tr(
            "Icons: {credit}. To credit them in the rulebook, write {{icons.credit}}.",
            ja="アイコン：{credit}。ルールブックに {{icons.credit}} と書くと、この表記が入ります。",
            credit=credit,
        )
        say(offer.of(lang))
    if built.printed:
        steps = tr(
            "Print at actual size (100%, not 'fit to page'), {sides}. Check the 50 mm ruler, then {finish}.",
            ja="「実際のサイズ」（100%）で、{sides}。50 mm の目盛りを確かめてから、{finish}。",
            sides=_sides(options.paper, built),
            finish=_finish(options.paper),
        )
        say(steps.of(lang))
    for kind, assembly in _ASSEMBLY.items():
        if built.printed[kind]:
            say(assembly.of(lang))


def _finish(paper: Paper) -> Text:
    if paper.stock:
        return tr("part the cards", ja="切り離します")
    if paper.registration:
        return tr(
            "cut with the paths from 'pnp export --to cut' and the same options",
            ja="同じオプションの「pnp export --to cut」で作ったパスで切ります",
        )
    if paper.backs == "fold":
        return tr(
            "fold on the dashed line, glue, and cut along the marks",
            ja="破線で折って貼り合わせ、トンボに沿って切ります",
        )
    return tr("cut along the marks", ja="トンボに沿って切ります")


def _is_in_parts(file: WrittenFile, built: BuiltKit) -> bool:
    return any(other.kind == file.kind and other != file for other in built.files)


def _wrote(file: WrittenFile, built: BuiltKit) -> Text:
    what = BOOKLETS.get(file.kind) or counted(built.printed)
    if _is_in_parts(file, built):
        what = tr("part of the {what}", ja="{what}の一部", what=what)
    return tr_n(
        "Wrote {path}: {what}, {count} page.",
        "Wrote {path}: {what}, {count} pages.",
        file.pages,
        ja="{path} を作成しました（{what}、{count} ページ）。",
        path=file.path,
        what=what,
    )


def _sides(paper: Paper, built: BuiltKit) -> Text:
    cards_pdf = built.files[0]
    edge = tr("short", ja="短辺") if paper.short_edge else tr("long", ja="長辺")
    if paper.backs.startswith("duplex"):
        return tr(
            "two-sided, flipping on the {edge} edge", ja="{edge}とじで両面印刷します", edge=edge
        )
    if paper.backs == "manual" and _is_in_parts(cards_pdf, built):
        return tr(
            "each file's first half; then turn those sheets over on the {edge} edge, and print its second half on them",
            ja="各ファイルの前半を印刷し、用紙を{edge}で裏返して後半を印刷します",
            edge=edge,
        )
    if paper.backs == "manual":
        sheets = cards_pdf.pages // 2
        return tr(
            "pages 1–{last_front} first; then turn the sheets over on the {edge} edge, and print pages {first_back}–{last_back} on them, with sheet {sheet} feeding first",
            ja="まず 1〜{last_front} ページを印刷します。用紙を{edge}で裏返し、{sheet} 枚目から給紙されるようにして {first_back}〜{last_back} ページを印刷します",
            last_front=sheets,
            edge=edge,
            first_back=sheets + 1,
            last_back=cards_pdf.pages,
            sheet=sheets if paper.reversed_backs else 1,
        )
    return tr("single-sided", ja="片面印刷します")
