"""Aliases for a tableau's keys."""

ALIASES: dict[str, tuple[str, ...]] = {
    "version": ("バージョン",),
    "game": ("ゲーム",),
    "variant": ("バリアント", "選択ルール"),
    "rulings": ("裁定",),
    "players": ("プレイヤー", "プレーヤー"),
    "year": ("年", "年目", "年度", "学年"),
    "years": ("各年",),
    "rules": ("ルール", "追加ルール"),
    "name": ("名前", "なまえ", "氏名"),
    "subject": ("教科", "科目"),
    "scored": ("横倒し", "横向き", "得点カード"),
    "upright": ("縦置き", "縦向き"),
    "markers": ("マーカー",),
    "skills": ("スキル",),
    "disciple": ("弟子",),
    "ki": ("竜気", "龍気", "beasts", "仙獣"),
    "mana": ("マナ", "seeds", "シード"),
    "treasures": ("宝貝",),
    "workers": ("ワーカー",),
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
