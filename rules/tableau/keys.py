"""Aliases for the keys of a tableau that are not holds."""

ALIASES: dict[str, tuple[str, ...]] = {
    "version": ("バージョン",),
    "game": ("ゲーム",),
    "variant": ("バリアント", "選択ルール"),
    "draft": ("ドラフト",),
    "rulings": ("裁定",),
    "players": ("プレイヤー", "プレーヤー"),
    "year": ("年", "年目", "年度", "学年"),
    "years": ("各年",),
    "name": ("名前", "なまえ", "氏名"),
    "claimed": ("申告", "申告点"),
    "adjustments": ("調整", "補正"),
    "points": ("点", "点数"),
    "note": ("メモ", "理由"),
    "color": ("色", "colour"),
    "total": ("合計",),
    "cutoff": ("基準点",),
}

PROSE = frozenset(name for key in ("name", "note") for name in (key, *ALIASES[key]))
"""The keys whose values are free text, kept exactly as typed."""
