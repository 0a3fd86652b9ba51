"""Turn balances and comparisons into report sections, with notes on what they can't show."""

from collections.abc import Iterator, Sequence

from components.language import Lang, Text, plural
from components.messages import SPACE, join, tr, tr_n
from playtest.report.figures import Chart, ChartPoint, FigureRow, Section, number_axis, share_axis
from playtest.stats.balance import FEW_GAMES, Balance, Rate
from playtest.stats.comparison import Change, Comparison
from playtest.stats.intervals import Spread, trials_needed

NO_GAMES = tr(
    "No saved games match. Save one with 'pnp check FILE --save'.",
    ja="該当する記録はありません。「pnp check ファイル --save」で保存できます。",
)

_SEAT = tr("seat", ja="手番")
_TOO_FEW = tr("too few games", ja="ゲーム数が不足")
_SHARES = {
    "too-few": _TOO_FEW,
    "unclear": tr("could be fair", ja="偏りとは言えない"),
    "above": tr("above a fair share", ja="公平な勝率より高い"),
    "below": tr("below a fair share", ja="公平な勝率より低い"),
}
_CHANGES = {
    "too-few": _TOO_FEW,
    "unclear": tr("could be chance", ja="偶然の範囲"),
    "above": tr("rose", ja="上がった"),
    "below": tr("fell", ja="下がった"),
}
_GUIDE = (
    tr(
        "Win rates: the dot is what happened; the line through it is the 95% interval, the rates that fit those games. The upright line marks a fair share, or no change.",
        ja="勝率: 点は実際の結果、横線は95%区間（結果と矛盾しない勝率の範囲）です。縦線は公平な勝率、または変化なしを表します。",
    ),
    tr(
        "Scores: the dot is the median, the thick part holds the middle half, and the line runs from lowest to highest.",
        ja="得点: 点は中央値、太い部分は中央の半数、横線は最低から最高までです。",
    ),
    tr(
        "About one row in twenty stands out by chance alone, and a strong player who keeps one seat or role makes it look strong.",
        ja="20行に1行ほどは偶然でも目立ちます。また、強い人がいつも同じ手番や役を選ぶと、それが有利に見えます。",
    ),
)


def guide(lang: Lang) -> Section:
    title = tr("How to read this", ja="読み方")
    return Section(title.of(lang), tuple(note.of(lang) for note in _GUIDE))


def balance_section(balance: Balance, lang: Lang, plainly: bool = False) -> Section:
    """With `plainly`, name no option or id, for a page that players read."""
    fair = balance.game_kind.fair_share
    spreads = [
        *zip((rate.name for rate in balance.seats), balance.seat_scores, strict=True),
        (tr("Everyone", ja="全員"), balance.scores),
        (tr("Winner", ja="勝者"), balance.winning_scores),
        (tr("Winner's lead", ja="2位との差"), balance.margins),
    ]
    contested = balance.game_kind.players > 1
    notes = (_games(balance), *_cautions(balance, plainly), *[_sample(balance)] * contested)
    kinds = ((_SEAT, balance.seats), (balance.role_kind, balance.roles)) if contested else ()
    figures = (
        *(_rates(kind, rates, fair, lang) for kind, rates in kinds if rates),
        _scores([(name.of(lang), spread) for name, spread in spreads if spread], lang),
    )
    return Section(_heading(balance, lang), tuple(note.of(lang) for note in notes), figures)


def comparison_section(comparison: Comparison, lang: Lang) -> Section:
    sides = list(zip("AB", (comparison.before, comparison.after), strict=True))
    notes = [
        f"{letter}: {note.of(lang)}"
        for letter, side in sides
        for note in (_games(side), *_cautions(side))
    ]
    if score := comparison.mean_score:
        change, span = f"{score.value:+.1f}", _span(f"{score.low:+.1f}", f"{score.high:+.1f}", lang)
        said = tr(
            "From A to B the mean score changed by {change} (95% interval {span}).",
            ja="A から B への平均点の変化は {change}（95%区間 {span}）です。",
            change=change,
            span=span,
        )
        notes.append(said.of(lang))
    kinds = ((_SEAT, comparison.seats), (comparison.after.role_kind, comparison.roles))
    figures = [_changes(kind, changes, lang) for kind, changes in kinds if changes]
    figures.append(_scores([(letter, side.scores) for letter, side in sides], lang))
    first, second = comparison.names
    title = f"{_heading(comparison.after, lang)}: {first} (A), {second} (B)"
    return Section(title, tuple(notes), tuple(figures))


def _heading(balance: Balance, lang: Lang) -> str:
    _, variant, players = balance.game_kind
    parts = (
        balance.title.of(lang),
        variant,
        Text(plural(players, "player"), f"{players}人").of(lang),
    )
    return tr(", ", ja="・").of(lang).join(filter(None, parts))


def _games(balance: Balance) -> Text:
    drafts = balance.drafts.items()
    en = ", ".join(f"{count} of {draft.describe('en')}" for draft, count in drafts)
    ja = "、".join(f"{draft.describe('ja')} が{count}回" for draft, count in drafts)
    return Text(f"{plural(balance.games, 'game')}: {en}.", f"{balance.games}ゲーム（{ja}）。")


def _cautions(balance: Balance, plainly: bool = False) -> Iterator[Text]:
    if len(balance.drafts) > 1:
        mixed_drafts = tr("These figures mix drafts.", ja="複数の稿を合わせた数字です。")
        how = tr(
            "--compare sets two side by side, by label or fingerprint.",
            ja="--compare に稿名か指紋を渡すと、2つを比べられます。",
        )
        yield mixed_drafts if plainly else join((mixed_drafts, how), SPACE)
    if balance.mixed_rulings:
        mixed = "" if plainly else f": {', '.join(balance.mixed_rulings)}"
        yield Text(
            f"These games differ in their rulings{mixed}.",
            f"裁定の異なるゲームを含みます{mixed or '。'}",
        )
    if count := balance.unverified:
        yield tr_n(
            "These figures include {count} game of unverified totals, with no cards to check them by.",
            "These figures include {count} games of unverified totals, with no cards to check them by.",
            count,
            ja="カードで確かめていない、未検証の合計点だけの{count}ゲームを含みます。",
        )
    if count := balance.shared:
        yield tr_n(
            "The win was shared in {count} game. Each winner counts an equal part of it.",
            "The win was shared in {count} games. Each winner counts an equal part of it.",
            count,
            ja="{count}ゲームは共同勝利です。1勝を勝者の人数で等分して数えています。",
        )
    if count := balance.undecided:
        yield tr_n(
            "The win rates leave out {count} game with no known winner.",
            "The win rates leave out {count} games with no known winner.",
            count,
            ja="勝者が分からない{count}ゲームは、勝率に含めていません。",
        )


def _sample(balance: Balance) -> Text:
    fair, decided = balance.game_kind.fair_share, balance.games - balance.undecided
    needed = trials_needed(fair, 0.1)
    parts = [tr("A fair share is {fair:.0%}.", ja="公平な勝率は{fair:.0%}です。", fair=fair)]
    if decided < FEW_GAMES:
        parts.append(
            tr(
                "With fewer than {few_games} games, luck explains almost anything.",
                ja="{few_games}ゲーム未満では、ほとんどの結果が運で説明できます。",
                few_games=FEW_GAMES,
            )
        )
    if decided < needed:
        parts.append(
            tr(
                "It takes about {needed} games to know a win rate to within 10 points.",
                ja="勝率を±10ポイントで知るには、約{needed}ゲームが必要です。",
                needed=needed,
            )
        )
    return Text(" ".join(part.en for part in parts), "".join(part.ja for part in parts))


def _rates(kind: Text, rates: Sequence[Rate], fair: float, lang: Lang) -> Chart:
    def row(rate: Rate) -> FigureRow:
        name, verdict = rate.name.of(lang), rate.verdict(fair)
        if not rate.games:
            return FigureRow((name, "0/0", "-", "-"), None, _TOO_FEW.of(lang))
        value, low, high = rate.interval
        span = _span(f"{low:.0%}", f"{high:.0%}", lang)
        mark = ChartPoint(value, low, high, stands_out=verdict in ("above", "below"))
        cells = (name, _wins(rate), f"{value:.0%}", span)
        return FigureRow(cells, mark, _SHARES[verdict].of(lang))

    title = tr("Win rate by {kind}", ja="{kind}別の勝率", kind=kind)
    columns = Text(f"{kind.en.title()}|Wins|Rate|95% interval", f"{kind.ja}|勝ち|勝率|95%区間")
    return Chart(title.of(lang), _split(columns, lang), tuple(map(row, rates)), share_axis(fair))


def _changes(kind: Text, changes: Sequence[Change], lang: Lang) -> Chart:
    rows, ends = [], []
    for change in changes:
        value, low, high = (100 * share for share in change.interval)
        rates = (f"{_wins(r)} ({r.interval.value:.0%})" for r in change)
        span = _span(f"{low:+.0f}", f"{high:+.0f}", lang)
        mark = ChartPoint(value, low, high, stands_out=change.verdict in ("above", "below"))
        cells = (change.after.name.of(lang), *rates, f"{round(value):+}", span)
        rows.append(FigureRow(cells, mark, _CHANGES[change.verdict].of(lang)))
        ends += [low, high]
    title = tr(
        "Change in win rate by {kind}, in percentage points",
        ja="{kind}別の勝率の変化（ポイント）",
        kind=kind,
    )
    columns = Text(f"{kind.en.title()}|A|B|Change|95% interval", f"{kind.ja}|A|B|変化|95%区間")
    return Chart(title.of(lang), _split(columns, lang), tuple(rows), number_axis(ends, 0))


def _scores(spreads: Sequence[tuple[str, Spread]], lang: Lang) -> Chart:
    rows = tuple(
        FigureRow(
            (name, f"{s.least:g}", f"{s.median:g}", f"{s.most:g}", f"{s.mean:.1f}"),
            ChartPoint(s.median, s.least, s.most, (s.lower_quartile, s.upper_quartile)),
        )
        for name, s in spreads
    )
    columns = tr("Whose|Lowest|Median|Highest|Mean", ja="対象|最低|中央値|最高|平均")
    axis = number_axis(end for _, s in spreads for end in (s.least, s.most))
    return Chart(tr("Scores", ja="得点の分布").of(lang), _split(columns, lang), rows, axis)


def _wins(rate: Rate) -> str:
    return f"{round(rate.wins, 2)}/{rate.games}"


def _span(low: str, high: str, lang: Lang) -> str:
    return tr("{low} to {high}", ja="{low}～{high}", low=low, high=high).of(lang)


def _split(columns: Text, lang: Lang) -> tuple[str, ...]:
    return tuple(columns.of(lang).split("|"))
