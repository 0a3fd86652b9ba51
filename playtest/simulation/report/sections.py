"""Turn a run's results into report sections, with notes on what bots can't show."""

from collections.abc import Iterator

from components.language import Lang, Text, same
from components.messages import join, tr, tr_n
from playtest.report.figures import Section
from playtest.simulation.report.cards import cards_section
from playtest.simulation.report.comparisons import comparison_sections
from playtest.simulation.report.figures import (
    AVERAGE,
    BOT,
    CHANGE,
    NUMBER,
    PERCENT,
    POINTS,
    SEAT,
    EstimateRow,
    figure,
    rates,
    section,
    spreads,
    with_interval,
)
from playtest.simulation.results import Simulation, Summary
from playtest.simulation.summary import TIE_BREAK

TITLE = tr("Simulated games", ja="シミュレーションの結果")

_SEAT_ASIDE = tr(
    "The same, less the advantage of the seats they sat in",
    ja="同じ勝率から、手番順の有利不利を除いたもの",
)
_GUIDE = (
    tr(
        "Bots played these games. They don't bargain, bluff or learn, and can't tell what is fun: try what they find at a real table.",
        ja="ボットどうしの対戦結果です。ボットは交渉もはったりも学習もせず、面白さも測れません。気づいた点は実際に遊んで確かめてください。",
    ),
    tr(
        "The dot is what happened, the line through it is the 95% interval, and the upright line marks a fair share, the average, or no change. About one row in twenty stands out by chance alone; the findings and the cards' verdicts allow for that.",
        ja="点は実際の結果、横線は95%区間、縦線は公平な勝率・全体の平均・変化なしのいずれかです。20行に1行ほどは偶然でも目立ちます（「分かったこと」とカードの判定は、それを考慮しています）。",
    ),
    tr(
        "Scores and turns: the dot is the median, the thick part holds the middle half, and the line runs from lowest to highest.",
        ja="得点と手番数: 点は中央値、太い部分は中央の半数、横線は最低から最高までです。",
    ),
)


def sections(run: Simulation, lang: Lang) -> list[Section]:
    summary = run.summary
    lines = tuple(finding.of(lang) for finding in run.findings)
    found = [Section(tr("Findings", ja="分かったこと").of(lang), lines, listed=True)]
    found += [_wins(run, lang), _course(summary, lang)]
    found += [_trials(run, lang)] if summary.trials else []
    found += [cards_section(run, lang)] if summary.holders.out_of else []
    found += [_break_rules(summary, lang)] if summary.break_rules else []
    found += comparison_sections(run, lang)
    return [*found, section(tr("How to read this", ja="読み方"), _GUIDE, (), lang)]


def _wins(run: Simulation, lang: Lang) -> Section:
    summary, players = run.summary, len(run.lineup.bots)
    title = join(
        [summary.title, tr("{players} players", ja="{players}人", players=players)],
        tr("{first}, {second}", ja="{first}・{second}"),
    )
    figures = (
        rates(run, BOT, [summary.challenger] if summary.challenger else [], lang),
        rates(run, SEAT, summary.seats, lang),
        rates(run, summary.role_kind, summary.roles, lang),
        rates(
            run, summary.role_kind, () if summary.has_values else summary.roles_seat_aside, lang
        )._replace(title=_SEAT_ASIDE.of(lang)),
    )
    return section(title, list(_setup(run)), figures, lang)


def _setup(run: Simulation) -> Iterator[Text]:
    names, challenger = run.lineup
    bots = ", ".join(names if len(set(names)) > 1 else names[:1])
    yield tr_n(
        "{count} simulated game with seed {seed}. Bots: {bots}. A fair share is {fair_share:.1%}.",
        "{count} simulated games with seed {seed}. Bots: {bots}. A fair share is {fair_share:.1%}.",
        run.games,
        ja="シード {seed} で{count}ゲームをシミュレーションしました。ボット: {bots}。公平な勝率は{fair_share:.1%}です。",
        seed=run.seed,
        bots=bots,
        fair_share=run.fair_share,
    )
    if challenger:
        yield tr(
            "One {challenger} bot takes each seat in turn.",
            ja="{challenger} のボット1体が、各手番を順に受け持ちます。",
            challenger=challenger,
        )
    if rulings := ", ".join(f"{key}={value}" for key, value in run.summary.rulings.items()):
        yield tr("Rulings: {rulings}.", ja="裁定: {rulings}", rulings=rulings)
    for problem in run.problems:
        yield Text(f"Warning: {problem.describe('en')}", f"警告: {problem.describe('ja')}")


def _course(summary: Summary, lang: Lang) -> Section:
    endings = [EstimateRow(TIE_BREAK, summary.tie_break)]
    if summary.no_winner.total:
        endings.append(EstimateRow(tr("No sole winner", ja="単独の勝者なし"), summary.no_winner))
    endings += [
        EstimateRow(c.name, c.amount) for c in summary.counts if c.is_rate and c.amount.total
    ]
    ruling_effects = [
        EstimateRow(same(f"{ruling}={reading}"), rate)
        for ruling, reading, rate in summary.ruling_effects
    ]
    ruling_effects += (
        [EstimateRow(tr("Any of these", ja="上のいずれか"), summary.any_ruling_effect)]
        if ruling_effects[1:]
        else []
    )
    means = [EstimateRow(count.name, count.amount) for count in summary.counts if not count.is_rate]
    shares = [EstimateRow(count.name, count.share) for count in summary.counts if count.share]
    other_winner = tr(
        "Another winner, had the same moves been scored by another reading",
        ja="同じ手順を別の解釈で採点すると、勝者が変わるゲーム",
    )
    of_games, chosen = tr("|Games", ja="|割合"), tr("Lessons chosen", ja="選ばれた授業")
    figures = (
        spreads(tr("Scores", ja="得点の分布"), summary.scores, lang),
        spreads(
            tr("Game length", ja="ゲームの長さ"),
            [summary.turns] * bool(summary.turns.mean.value),
            lang,
        ),
        figure(tr("How often", ja="起きた割合"), of_games, endings, PERCENT, lang),
        figure(other_winner, tr("Reading|Games", ja="解釈|割合"), ruling_effects, PERCENT, lang),
        figure(tr("In one game", ja="1ゲームあたり"), tr("|Mean", ja="|平均"), means, NUMBER, lang),
        figure(chosen, tr("|Share", ja="|割合"), shares, PERCENT, lang),
    )
    note = tr(
        "Other readings are tried on the final scoring only. To see how one changes play, run with --ruling.",
        ja="別の解釈は、最後の採点にだけ当てはめています。プレイへの影響を見るには --ruling を指定してください。",
    )
    title = tr("How the games went", ja="ゲームの経過")
    return section(title, [note] if ruling_effects else [], figures, lang)


def _trials(run: Simulation, lang: Lang) -> Section:
    games = run.summary.trials[0].wins.out_of
    note = tr_n(
        "Each played {count} further game against the run's bots, taking each seat in turn. --trial-games sets that number.",
        "Each played {count} further games against the run's bots, taking each seat in turn. --trial-games sets that number.",
        games,
        ja="それぞれが各手番を順に受け持ち、上のボットを相手に別途{count}ゲームを対戦しました。回数は --trial-games で変えられます。",
    )
    title = tr("Bots held to one way of playing", ja="戦い方を1つに絞ったボット")
    return section(title, [note], [rates(run, BOT, run.summary.trials, lang)], lang)


def _break_rules(summary: Summary, lang: Lang) -> Section:
    rules = summary.break_rules
    note = tr(
        "Each row covers the games in which that rule came into force, whether early or late, and gives their difference from all the games that had as many rules.",
        ja="各行は、そのルールが（時期を問わず）有効になったゲームの結果と、有効になったルールの数が同じゲーム全体との差です。",
    )
    scores, starts = [], []
    for rule in rules:
        cells = (with_interval(rule.in_force, PERCENT, lang), NUMBER.show(rule.score.value))
        scores.append(EstimateRow(rule.name, rule.score_change, cells))
        starts.append(
            EstimateRow(rule.name, rule.start_change, (with_interval(rule.start, PERCENT, lang),))
        )
    figures = (
        figure(
            tr("Mean score", ja="平均点"),
            tr("Rule|Games in force|Mean|Difference", ja="ルール|有効だったゲーム|平均|差"),
            scores,
            CHANGE,
            lang,
            AVERAGE,
        ),
        figure(
            tr("The start player's win rate", ja="スタートプレイヤーの勝率"),
            tr("Rule|Win rate|Difference", ja="ルール|勝率|差"),
            starts,
            POINTS,
            lang,
            AVERAGE,
        ),
    )
    return section(tr("Break rules", ja="ブレイクルール"), [note], figures, lang)
