size: standard
styles:
  step: {size: 7.5, color: "#22262E", leading: 1.22}
elements:
  - {include: aid-frame, with: {emblem: clock, heading: {en: Your turn, ja: 手番の流れ}}}
  - {include: aid-step, at: [0, 11.3], with: {n: 1}}
  - text:
      en: "**Refill** the schedule to {referee.schedule} cards."
      ja: "**補充**　スケジュールを{referee.schedule}枚にする。"
    box: [8, 11.3, 51.8, 3.5]
    style: step
  - {include: aid-step, at: [0, 16], with: {n: 2}}
  - text:
      en: "**Reschedule** (optional, {referee.reschedules} a year): discard the schedule and deal anew. Free if it shows {referee.free_reschedule_events}+ events."
      ja: "**リスケ**（任意・1年に{referee.reschedules}回）\nスケジュールを捨てて並べ直す。イベントが{referee.free_reschedule_events}枚以上なら回数に数えない。"
    box: [8, 16, 51.8, 12.4]
    style: step
  - {include: aid-step, at: [0, 29], with: {n: 3}}
  - text:
      en: "**Guidance** (optional): swap a hand card with a schedule card."
      ja: "**指導**（任意）\n手札1枚とスケジュール1枚を交換する。"
    box: [8, 29, 51.8, 9.2]
    style: step
  - {include: aid-step, at: [0, 38.6], with: {n: 4}}
  - text: {en: "**Lesson:** lay the cards upright.", ja: "**授業**　どちらかを行い、縦置きにする。"}
    box: [8, 38.6, 51.8, 3.4]
    style: step
  - {shape: rect, box: [7, 42.3, 52.6, 11.6], radius: 1.5, fill: "#EDF0F7"}
  - text:
      en: "**Private:** take all of one colour. You may put a marker {icon:marker} on that student, if you have none there."
      ja: "**個人授業**　1色をすべて取る。その生徒にマーカー{icon:marker}を置いてよい（生徒ごとに1人1個まで）。"
    box: [8, 42.6, 51, 11]
    style: step
    valign: middle
  - {shape: rect, box: [7, 54.8, 52.6, 9.6], radius: 1.5, fill: "#EDF0F7"}
  - text:
      en: "**Or group:** take the lowest card of every colour, events too."
      ja: "**グループ授業**　各色から最小の数字を1枚ずつ取る（イベントも）。"
    box: [8, 55, 51, 9.2]
    style: step
    valign: middle
  - {include: aid-step, at: [0, 66.5], with: {n: 5}}
  - text:
      en: "**Break** if your results hold {referee.break_events}+ events: discard them all. Turn up a rule (it replaces that student's) and take its skill."
      ja: "**ブレイク**（イベント{referee.break_events}枚以上で必ず）\nイベントをすべて捨てる。ルールを1枚めくってその生徒のルールと置き換え、同じ名前のスキルを得る。"
    box: [8, 66.5, 51.8, 14.8]
    style: step
