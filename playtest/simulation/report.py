"""Turn a run's results into report sections, with notes on what bots can't show."""

from collections.abc import Iterator, Sequence

from components.language import Lang, Text, join, plural, same
from playtest.report.figures import Chart, Section
from playtest.simulation.figures import (
    CHANGE,
    NUMBER,
    PERCENT,
    POINTS,
    Baseline,
    EstimateRow,
    figure,
    spreads,
    with_interval,
)
from playtest.simulation.results import Comparison, Contender, Difference, Simulation, Summary
from playtest.simulation.summary import TIE_BREAK

TITLE = Text("Simulated games", "シミュレーションの結果")

_SEAT, _BOT = Text("seat", "手番"), Text("bot", "ボット")
_SEAT_ASIDE = Text(
    "The same, less the advantage of the seats they sat in",
    "同じ勝率から、手番順の有利不利を除いたもの",
)
_NO_CHANGE = Baseline(0, Text("rose", "上がった"), Text("fell", "下がった"))
_AVERAGE = Baseline(0, Text("higher", "高い"), Text("lower", "低い"))
_GUIDE = (
    Text(
        "Bots played these games. They don't bargain, bluff or learn, and can't tell what is fun: try what they find at a real table.",
        "ボットどうしの対戦結果です。ボットは交渉もはったりも学習もせず、面白さも測れません。気づいた点は実際に遊んで確かめてください。",
    ),
    Text(
        "The dot is what happened, the line through it is the 95% interval, and the upright line marks a fair share, the average, or no change. About one row in twenty stands out by chance alone.",
        "点は実際の結果、横線は95%区間、縦線は公平な勝率・全体の平均・変化なしのいずれかです。20行に1行ほどは偶然でも目立ちます。",
    ),
    Text(
        "Scores and turns: the dot is the median, the thick part holds the middle half, and the line runs from lowest to highest.",
        "得点と手番数: 点は中央値、太い部分は中央の半数、横線は最低から最高までです。",
    ),
)


def sections(run: Simulation, lang: Lang) -> list[Section]:
    summary = run.summary
    found = [_wins(run, lang), _course(summary, lang)]
    found += [_trials(run, lang)] if summary.trials else []
    found += [_cards(run, lang)] if summary.cards else []
    found += [_break_rules(summary, lang)] if summary.break_rules else []
    found += [_comparison(run, comparison, lang) for comparison in run.comparisons]
    return [*found, _section(Text("How to read this", "読み方"), _GUIDE, (), lang)]


def _section(title: Text, notes: Sequence[Text], figures: Sequence[Chart], lang: Lang) -> Section:
    filled = tuple(each for each in figures if each.rows)
    return Section(title.of(lang), tuple(note.of(lang) for note in notes), filled)


def _fair(run: Simulation) -> Baseline:
    above, below = Text("above fair", "公平より高い"), Text("below fair", "公平より低い")
    return Baseline(run.fair_share, above, below)


def _rates(run: Simulation, kind: Text, contenders: Sequence[Contender], lang: Lang) -> Chart:
    lines = [
        EstimateRow(
            name, wins, (NUMBER.show(score.value),) if score else (f"{wins.total}/{wins.out_of}",)
        )
        for _, name, wins, score in contenders
    ]
    between = Text("Wins", "勝ち") if kind is _BOT else Text("Mean score", "平均点")
    title = Text(f"Win rate by {kind.en}", f"{kind.ja}別の勝率")
    columns = Text(f"{kind.en.title()}|{between.en}|Win rate", f"{kind.ja}|{between.ja}|勝率")
    return figure(title, columns, lines, PERCENT, lang, _fair(run))


def _wins(run: Simulation, lang: Lang) -> Section:
    summary, players = run.summary, len(run.lineup.bots)
    title = join([summary.title, Text(f"{players} players", f"{players}人")], ja="・")
    figures = (
        _rates(run, _BOT, [summary.challenger] if summary.challenger else [], lang),
        _rates(run, _SEAT, summary.seats, lang),
        _rates(run, summary.role_kind, summary.roles, lang),
        _rates(run, summary.role_kind, summary.roles_seat_aside, lang)._replace(
            title=_SEAT_ASIDE.of(lang)
        ),
    )
    return _section(title, list(_setup(run)), figures, lang)


def _setup(run: Simulation) -> Iterator[Text]:
    names, challenger = run.lineup
    bots = ", ".join(names if len(set(names)) > 1 else names[:1])
    yield Text(
        f"{plural(run.games, 'simulated game')} with seed {run.seed}. Bots: {bots}. A fair share is {run.fair_share:.1%}.",
        f"シード {run.seed} で{run.games}ゲームをシミュレーションしました。ボット: {bots}。公平な勝率は{run.fair_share:.1%}です。",
    )
    if challenger:
        yield Text(
            f"One {challenger} bot takes each seat in turn.",
            f"{challenger} のボット1体が、各手番を順に受け持ちます。",
        )
    if rulings := ", ".join(f"{key}={value}" for key, value in run.summary.rulings.items()):
        yield Text(f"Rulings: {rulings}.", f"裁定: {rulings}")
    for problem in run.problems:
        yield Text(f"Warning: {problem.describe('en')}", f"警告: {problem.describe('ja')}")


def _course(summary: Summary, lang: Lang) -> Section:
    endings = [EstimateRow(TIE_BREAK, summary.tie_break)]
    if summary.no_winner.total:
        endings.append(EstimateRow(Text("No winner", "勝者なし"), summary.no_winner))
    endings += [EstimateRow(count.name, count.amount) for count in summary.counts if count.is_rate]
    ruling_effects = [
        EstimateRow(same(f"{ruling}={reading}"), rate)
        for ruling, reading, rate in summary.ruling_effects
    ]
    ruling_effects += (
        [EstimateRow(Text("Any of these", "上のいずれか"), summary.any_ruling_effect)]
        if ruling_effects[1:]
        else []
    )
    means = [EstimateRow(count.name, count.amount) for count in summary.counts if not count.is_rate]
    shares = [EstimateRow(count.name, count.share) for count in summary.counts if count.share]
    other_winner = Text(
        "Another winner, had the same moves been scored by another reading",
        "同じ手順を別の解釈で採点すると、勝者が変わるゲーム",
    )
    of_games, chosen = Text("|Games", "|割合"), Text("Lessons chosen", "選ばれた授業")
    figures = (
        spreads(Text("Scores", "得点の分布"), summary.scores, lang),
        spreads(Text("Game length", "ゲームの長さ"), [summary.turns], lang),
        figure(Text("How often", "起きた割合"), of_games, endings, PERCENT, lang),
        figure(other_winner, Text("Reading|Games", "解釈|割合"), ruling_effects, PERCENT, lang),
        figure(Text("In one game", "1ゲームあたり"), Text("|Mean", "|平均"), means, NUMBER, lang),
        figure(chosen, Text("|Share", "|割合"), shares, PERCENT, lang),
    )
    note = Text(
        "Other readings are tried on the final scoring only. To see how one changes play, run with --ruling.",
        "別の解釈は、最後の採点にだけ当てはめています。プレイへの影響を見るには --ruling を指定してください。",
    )
    title = Text("How the games went", "ゲームの経過")
    return _section(title, [note] if ruling_effects else [], figures, lang)


def _trials(run: Simulation, lang: Lang) -> Section:
    games = run.summary.trials[0].wins.out_of
    note = Text(
        f"Each played {plural(games, 'further game')} against the run's bots, taking each seat in turn. --trial-games sets that number.",
        f"それぞれが各手番を順に受け持ち、上のボットを相手に別途{games}ゲームを対戦しました。回数は --trial-games で変えられます。",
    )
    title = Text("Bots held to one way of playing", "戦い方を1つに絞ったボット")
    return _section(title, [note], [_rates(run, _BOT, run.summary.trials, lang)], lang)


def _cards(run: Simulation, lang: Lang) -> Section:
    summary = run.summary
    holders = with_interval(summary.holders, PERCENT, lang)
    notes = (
        Text(
            "This is association, not cause: a player in a good position is the one who can afford a card. The second table is the fairer test of one card against the rest.",
            "これは相関であり、因果ではありません。優勢な人ほどカードを手に入れやすいからです。カードどうしを比べるには、2つ目の表が適しています。",
        ),
        Text(
            f"Holders of any of these cards, counted once for each card, won {holders}.",
            f"いずれかのカードの持ち主（1枚ごとに数える）の勝率は {holders} です。",
        ),
    )
    wins = [
        EstimateRow(c.name, c.wins, (with_interval(c.held, PERCENT, lang),)) for c in summary.cards
    ]
    figures = (
        figure(
            Text("Win rate of each card's holder", "カードの持ち主の勝率"),
            Text("Card|Games held|Win rate", "カード|獲得されたゲーム|勝率"),
            wins,
            PERCENT,
            lang,
            _fair(run),
        ),
        figure(
            Text(
                "Against holders of any such card, in percentage points",
                "持ち主全体の勝率との差（ポイント）",
            ),
            Text("Card|Difference", "カード|差"),
            [EstimateRow(card.name, card.edge) for card in summary.cards],
            POINTS,
            lang,
            _AVERAGE,
        ),
    )
    return _section(Text("Cards held at the end", "終了時に持っていたカード"), notes, figures, lang)


def _break_rules(summary: Summary, lang: Lang) -> Section:
    rules = summary.break_rules
    note = Text(
        "Each row covers the games in which that rule came into force, whether early or late, and gives their difference from all games.",
        "各行は、そのルールが（時期を問わず）有効になったゲームの結果と、全ゲームとの差です。",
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
            Text("Mean score", "平均点"),
            Text("Rule|Games in force|Mean|Difference", "ルール|有効だったゲーム|平均|差"),
            scores,
            CHANGE,
            lang,
            _AVERAGE,
        ),
        figure(
            Text("The start player's win rate", "スタートプレイヤーの勝率"),
            Text("Rule|Win rate|Difference", "ルール|勝率|差"),
            starts,
            POINTS,
            lang,
            _AVERAGE,
        ),
    )
    return _section(Text("Break rules", "ブレイクルール"), [note], figures, lang)


def _comparison(run: Simulation, comparison: Comparison, lang: Lang) -> Section:
    other = comparison.summary
    first, second = (" ".join(filter(None, (s.source, s.variant))) for s in (run.summary, other))
    title = Text(f"{first} (A) and {second} (B)", f"{first}（A）と {second}（B）の比較")
    note = Text(
        "Both were played from the same seeds, and each interval is for the change from A to B, deal by deal.",
        "どちらも同じシードで配りました。区間は、配りごとに対にして求めた A から B への変化のものです。",
    )

    def changes(heading: Text, differences: Sequence[Difference], rates: bool = True) -> Chart:
        level = PERCENT if rates else NUMBER
        lines = [
            EstimateRow(d.name, d.change, (level.show(d.before.value), level.show(d.after.value)))
            for d in differences
            if d.is_rate == rates
        ]
        columns = Text("|A|B|Change", "|A|B|変化")
        return figure(heading, columns, lines, POINTS if rates else CHANGE, lang, _NO_CHANGE)

    def by(kind: Text) -> Text:
        return Text(
            f"Change in win rate by {kind.en}, in percentage points",
            f"{kind.ja}別の勝率の変化（ポイント）",
        )

    seats = _rates(run, _SEAT, other.seats, lang)
    often = Text("Change in how often, in percentage points", "起きた割合の変化（ポイント）")
    figures = (
        seats._replace(title=f"B: {seats.title}"),
        changes(by(_SEAT), comparison.seats),
        changes(by(other.role_kind), comparison.roles),
        changes(by(_BOT), comparison.bots),
        changes(Text("Change in means", "平均の変化"), comparison.overall, rates=False),
        changes(often, comparison.overall),
    )
    return _section(title, [note], figures, lang)
