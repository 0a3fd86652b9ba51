"""Report what a build wrote, which cards to take out of the deck, and how to print."""

from collections.abc import Mapping

from components.language import Lang, Text, plural
from components.messages import tr, tr_n
from components.problems import excerpt
from output.kit.build import BuiltKit, WrittenFile
from output.kit.pdfs import BuildOptions
from pnp.cli.terminal import say, say_table

_KINDS = {
    "rules": tr("the rules and player aids", ja="ルールブックとプレイエイド"),
    "scorepad": tr("the score pad", ja="得点記録用紙"),
}
_REASONS = {
    "changed": tr("changed", ja="変更"),
    "removed": tr("removed", ja="削除"),
    "fewer": tr("too many", ja="枚数減"),
}


_PIECES = {
    "card": "カード {} 枚",
    "token": "トークン {} 個",
    "standee": "コマ {} 個",
    "board": "ボード {} 枚",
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
    *first, last = (plural(pieces.get(kind, 0), kind) for kind in kinds)
    return Text(
        f"{', '.join(first)} and {last}" if first else last,
        "、".join(_PIECES[kind].format(pieces.get(kind, 0)) for kind in kinds),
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
        rows = [(r.copies, r.id, r.title, _REASONS[r.reason].of(lang)) for r in built.take_out]
        say_table(
            [tr("Copies id Title Why", ja="枚数 id 名前 理由").of(lang).split(), *rows], right=(0,)
        )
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
        how = _sides(options, built)
        finish = tr("cut along the marks", ja="トンボに沿って切ります")
        if options.paper.stock:
            finish = tr("part the cards", ja="切り離します")
        elif options.paper.registration:
            finish = tr(
                "cut with the paths from 'pnp export --to cut' and the same options",
                ja="同じオプションの「pnp export --to cut」で作ったパスで切ります",
            )
        elif options.paper.backs == "fold":
            finish = tr(
                "fold on the dashed line, glue, and cut along the marks",
                ja="破線で折って貼り合わせ、トンボに沿って切ります",
            )
        steps = tr(
            "Print at actual size (100%, not 'fit to page'), {how}. Check the 50 mm ruler, then {finish}.",
            ja="「実際のサイズ」（100%）で、{how}。50 mm の目盛りを確かめてから、{finish}。",
            how=how,
            finish=finish,
        )
        say(steps.of(lang))
    for kind in (kind for kind in _ASSEMBLY if built.printed[kind]):
        say(_ASSEMBLY[kind].of(lang))


def _wrote(file: WrittenFile, built: BuiltKit) -> Text:
    what = _KINDS.get(file.kind) or counted(built.printed)
    if sum(other.kind == file.kind for other in built.files) > 1:
        what = tr("part of the {what}", ja="{what}の一部", what=what)
    return tr_n(
        "Wrote {path}: {what}, {count} page.",
        "Wrote {path}: {what}, {count} pages.",
        file.pages,
        ja="{path} を作成しました（{what}、{count} ページ）。",
        path=file.path,
        what=what,
    )


def _sides(options: BuildOptions, built: BuiltKit) -> Text:
    paper, pages = options.paper, built.files[0].pages
    edge = tr("short", ja="短辺") if paper.short_edge else tr("long", ja="長辺")
    if paper.backs.startswith("duplex"):
        return tr(
            "two-sided, flipping on the {edge} edge", ja="{edge}とじで両面印刷します", edge=edge
        )
    if (
        paper.backs == "manual"
        and sum(file.kind == built.files[0].kind for file in built.files) > 1
    ):
        return tr(
            "each file's first half; then turn those sheets over on the {edge} edge, and print its second half on them",
            ja="各ファイルの前半を印刷し、用紙を{edge}で裏返して後半を印刷します",
            edge=edge,
        )
    if paper.backs == "manual":
        half = pages // 2
        first = half if paper.reversed_backs else 1
        return Text(
            f"pages 1–{half} first; then turn the sheets over on the {edge.en} edge, and print pages "
            f"{half + 1}–{pages} on them, with sheet {first} feeding first",
            f"まず 1〜{half} ページを印刷します。用紙を{edge.ja}で裏返し、{first} 枚目から給紙されるようにして "
            f"{half + 1}〜{pages} ページを印刷します",
        )
    return tr("single-sided", ja="片面印刷します")
