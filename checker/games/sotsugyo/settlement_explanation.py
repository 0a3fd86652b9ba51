"""Explain a settlement: where each figure comes from, and who has the merit."""

from collections.abc import Iterable, Iterator

from checker.games.sotsugyo.settlement import Alternative, Change, ColorSettlement, Verdict
from checker.games.sotsugyo.tableau import Correction, Tableau
from components.language import Text, join, same
from components.rulesets.sotsugyo.box import Box, Break

_FIGURES = {
    "total": Text("total", "合計"),
    "cutoff": Text("cutoff", "足切り"),
    "may_score": Text("cards to turn", "得点化できる枚数"),
    "keep": Text("cards to keep", "残せる枚数"),
    "edge": Text("total for the merit", "功績を比べる合計"),
}


def numbers(values: Iterable[int]) -> str:
    return ", ".join(map(str, values)) or "-"


def _source(source: Break | Correction) -> Text:
    if isinstance(source, Correction):
        return Text(f"Adjustment ({source.note})", f"手動の調整（{source.note}）")
    kind = (
        Text("Rule", "追加ルール") if source.card.deck == "break-rule" else Text("Skill", "スキル")
    )
    name = source.name
    return Text(
        f"{kind.en} {source.id} ({name.of('en')})", f"{kind.ja} {source.id}「{name.of('ja')}」"
    )


def _change(change: Change) -> Text:
    source, figure = _source(change.source), _FIGURES[change.figure]
    return Text(
        f"{source.en}: {figure.en} {change.amount:+}", f"{source.ja}：{figure.ja} {change.amount:+}"
    )


def working(box: Box, verdict: Verdict) -> Iterator[Text]:
    """Yield one line for the cards and the marker, then one for each effect and adjustment."""
    found, parts = verdict.figures, []
    if found.upright:
        parts.append(same(" + ".join(map(str, found.upright))))
    if found.sideways:
        parts.append(Text(f"{found.sideways} for sideways cards", f"横倒し{found.sideways}枚"))
    cards = join(parts, " + ", " + ") if parts else Text("no cards", "カードなし")
    lower = box.settings.marker_cutoff
    marker = Text(f"marker: cutoff {lower}", f"マーカーで足切り{lower}")
    yield join([cards, marker][: 1 + found.marker], "; ")
    yield from map(_change, found.changes)


def merit_reason(box: Box, tableau: Tableau, color: str, color_settlement: ColorSettlement) -> Text:
    if not color_settlement.tied or not any(
        verdict.figures.passed for verdict in color_settlement.verdicts
    ):
        return Text(
            "No merit: nobody reaches their cutoff.", "功績なし：足切りラインに届いた人がいません。"
        )
    verdict, name = (
        color_settlement.verdicts[color_settlement.tied[0]],
        tableau.players[color_settlement.tied[0]].name,
    )
    total = verdict.figures.for_merit
    among = Text(" among those who passed", "足切りラインに届いた人の中で")
    among = among if tableau.rulings["merit"] == "passed-only" else same("")
    lead = Text(
        f"{name} has the highest total{among.en}, {total}", f"{name}が{among.ja}合計{total}で1位"
    )
    if len(color_settlement.tied) > 1:
        lead = _tie(box, tableau, color, color_settlement, total)
    if verdict.merit:
        return Text(f"Merit: {lead.en}.", f"功績：{lead.ja}です。")
    flaw = Text("misses their cutoff", "足切りラインに届きません")
    if verdict.figures.passed:
        flaw = Text("has no second upright card", "縦置きのカードが2枚ありません")
    return Text(f"No merit: {lead.en}, but {flaw.en}.", f"功績なし：{lead.ja}ですが、{flaw.ja}。")


def _tie(
    box: Box, tableau: Tableau, color: str, color_settlement: ColorSettlement, total: int
) -> Text:
    players = [tableau.players[seat] for seat in color_settlement.tied]
    scores = join(same(f"{p.name} {box.motivation[color][p.subject]}") for p in players)
    how = Text("the higher motivation", "学習意欲の高さ")
    if color_settlement.reversed_by:
        rule = _source(color_settlement.reversed_by)
        how = Text(f"the lower motivation, by {rule.en}", f"{rule.ja}により学習意欲の低さ")
    name = players[0].name
    return Text(
        f"{name} wins a tie at {total} with {how.en} ({scores.en})",
        f"合計{total}で同点、{how.ja}（{scores.ja}）で{name}が1位",
    )


def describe_alternative(
    box: Box, tableau: Tableau, other: Alternative, plainly: bool = False
) -> Text:
    """With `plainly`, give the reading in words and not by its id."""

    def outcome(seat: int, color: str, verdict: Verdict) -> Text:
        name, suit = tableau.players[seat].name, box.names.name("color", color)
        turn, keep = verdict.may_score, len(verdict.keep)
        return Text(
            f"{name} would turn {turn} and keep {keep} in {suit.of('en').lower()}",
            f"{name}は{suit.of('ja')}を{turn}枚得点化して{keep}枚残す",
        )

    changes = join((outcome(*change) for change in other.changed), "; ")
    if plainly:
        read = join((other.ruling.question, other.ruling.readings[other.reading]), " ", "")
        return Text(
            f"{changes.en} if the rules were read like this. {read.en}",
            f"ルールを次のように読むと、{changes.ja}ことになります。{read.ja}",
        )
    reading = f"{other.ruling.id}: {other.reading}"
    return Text(
        f"Under {reading}, {changes.en}.", f"裁定 {reading} なら、{changes.ja}ことになります。"
    )
