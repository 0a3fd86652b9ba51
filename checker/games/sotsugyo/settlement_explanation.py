"""Explain a settlement: where each figure comes from, and who has the merit."""

from collections.abc import Iterable, Iterator

from checker.games.sotsugyo.settlement import Alternative, Change, ColorSettlement, Verdict
from checker.games.sotsugyo.tableau import Correction, Tableau
from components.language import Text, same
from components.messages import SEMICOLON, SPACE, composed, join, tr
from rules.sotsugyo.box import Box, Break

_FIGURES = {
    "total": tr("total", ja="合計"),
    "cutoff": tr("cutoff", ja="足切り"),
    "may_score": tr("cards to turn", ja="得点化できる枚数"),
    "keep": tr("cards to keep", ja="残せる枚数"),
    "edge": tr("total for the merit", ja="功績を比べる合計"),
}


def numbers(values: Iterable[int]) -> str:
    return ", ".join(map(str, values)) or "-"


def color_in_sentence(box: Box, color: str) -> Text:
    """Return a colour's name for the middle of a sentence, where English drops its capital."""
    name = box.names.name("color", color)
    return composed([name], lambda lang: name.of(lang).lower() if lang == "en" else name.of(lang))


def _source(source: Break | Correction) -> Text:
    if isinstance(source, Correction):
        return tr("Adjustment ({note})", ja="手動の調整（{note}）", note=source.note)
    kind = (
        tr("Rule", ja="追加ルール")
        if source.card.deck == "break-rule"
        else tr("Skill", ja="スキル")
    )
    name = source.name
    return tr(
        "{kind} {id} ({name})", ja="{kind} {id}「{name}」", kind=kind, id=source.id, name=name
    )


def _change(change: Change) -> Text:
    source, figure = _source(change.source), _FIGURES[change.figure]
    return tr(
        "{source}: {figure} {amount:+}",
        ja="{source}：{figure} {amount:+}",
        source=source,
        figure=figure,
        amount=change.amount,
    )


def working(box: Box, verdict: Verdict) -> Iterator[Text]:
    """Yield one line for the cards and the marker, then one for each effect and adjustment."""
    found, parts = verdict.figures, []
    if found.upright:
        parts.append(same(" + ".join(map(str, found.upright))))
    if found.sideways:
        parts.append(
            tr("{sideways} for sideways cards", ja="横倒し{sideways}枚", sideways=found.sideways)
        )
    cards = join(parts, " + ") if parts else tr("no cards", ja="カードなし")
    lower = box.settings.marker_cutoff
    marker = tr("marker: cutoff {lower}", ja="マーカーで足切り{lower}", lower=lower)
    yield join([cards, marker][: 1 + found.marker], SEMICOLON)
    yield from map(_change, found.changes)


def merit_reason(box: Box, tableau: Tableau, color: str, color_settlement: ColorSettlement) -> Text:
    if not color_settlement.tied or not any(
        verdict.figures.passed for verdict in color_settlement.verdicts
    ):
        return tr(
            "No merit: nobody reaches their cutoff.",
            ja="功績なし：足切りラインに届いた人がいません。",
        )
    verdict, name = (
        color_settlement.verdicts[color_settlement.tied[0]],
        tableau.players[color_settlement.tied[0]].name,
    )
    total = verdict.figures.for_merit
    among = tr(" among those who passed", ja="足切りラインに届いた人の中で")
    among = among if tableau.rulings["merit"] == "passed-only" else same("")
    lead = tr(
        "{name} has the highest total{among}, {total}",
        ja="{name}が{among}合計{total}で1位",
        name=name,
        among=among,
        total=total,
    )
    if len(color_settlement.tied) > 1:
        lead = _tie(box, tableau, color, color_settlement, total)
    if verdict.merit:
        return tr("Merit: {lead}.", ja="功績：{lead}です。", lead=lead)
    flaw = tr("misses their cutoff", ja="足切りラインに届きません")
    if verdict.figures.passed:
        flaw = tr("has no second upright card", ja="縦置きのカードが2枚ありません")
    return tr(
        "No merit: {lead}, but {flaw}.", ja="功績なし：{lead}ですが、{flaw}。", lead=lead, flaw=flaw
    )


def _tie(
    box: Box, tableau: Tableau, color: str, color_settlement: ColorSettlement, total: int
) -> Text:
    players = [tableau.players[seat] for seat in color_settlement.tied]
    scores = join(same(f"{p.name} {box.motivation[color][p.subject]}") for p in players)
    how = tr("the higher motivation", ja="学習意欲の高さ")
    if color_settlement.reversed_by:
        rule = _source(color_settlement.reversed_by)
        how = tr("the lower motivation, by {rule}", ja="{rule}により学習意欲の低さ", rule=rule)
    name = players[0].name
    return tr(
        "{name} wins a tie at {total} with {how} ({scores})",
        ja="合計{total}で同点、{how}（{scores}）で{name}が1位",
        name=name,
        total=total,
        how=how,
        scores=scores,
    )


def describe_alternative(
    box: Box, tableau: Tableau, other: Alternative, plainly: bool = False
) -> Text:
    """With `plainly`, give the reading in words and not by its id."""

    def outcome(seat: int, color: str, verdict: Verdict) -> Text:
        return tr(
            "{name} would turn {turn} and keep {keep} in {color}",
            ja="{name}は{color}を{turn}枚得点化して{keep}枚残す",
            name=tableau.players[seat].name,
            turn=verdict.may_score,
            keep=len(verdict.keep),
            color=color_in_sentence(box, color),
        )

    changes = join((outcome(*change) for change in other.changed), SEMICOLON)
    if plainly:
        read = join((other.ruling.question, other.ruling.readings[other.reading]), SPACE)
        return tr(
            "{changes} if the rules were read like this. {read}",
            ja="ルールを次のように読むと、{changes}ことになります。{read}",
            changes=changes,
            read=read,
        )
    reading = f"{other.ruling.id}: {other.reading}"
    return tr(
        "Under {reading}, {changes}.",
        ja="裁定 {reading} なら、{changes}ことになります。",
        reading=reading,
        changes=changes,
    )
