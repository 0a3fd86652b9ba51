# yaml-language-server: $schema=../../schemas/game.schema.json
# Lantern Market: a ten-minute game of pushing your luck. The rules are on its tall card.
# The game, its art, its icons and the font in fonts/ are all the pnp project's own.
#   pnp build --game examples/lantern-market
version: 1
id: lantern-market
title: {en: Lantern Market, ja: ちょうちん夜市}
players: [2, 3, 4]
totals: {cards: 55, tokens: 16}

# A column is added up, named rules count, and each wish has a formula in its own `scoring` cell.
#   pnp check examples/lantern-market/evening.yaml --game examples/lantern-market
scoring:
  holds:
    wish: {one_of: wish, label: {en: Wish, ja: ねがいごと}}
    stalls: {decks: stall, label: {en: Stalls, ja: 屋台}}
    lanterns: {decks: lantern, label: {en: Lanterns, ja: ちょうちん}}
    coins: {number: [0, 12], default: 0, supply: 12, label: {en: Coins, ja: コイン}}
    fan: {yes_no: true, label: {en: Fan unspent, ja: 残ったうちわ}}
  steps:
    - {sum: value, of: stalls, label: {en: Stalls, ja: 屋台}}
    - {count: lanterns}
    - {count: coins}
    - {each: wish, points: card.scoring, label: {en: Wish, ja: ねがいごと}}
  examples: [evening.yaml]
  # Bots can't push their luck, so they are dealt what a player might end with. It compares the
  # wishes fairly, and not the stalls, whose prices are in their text.
  #   pnp simulate --game examples/lantern-market
  play:
    wish: deal
    stalls: {cards: [1, 2]}
    lanterns: {cards: [1, 5]}
    coins: [0, 3]
    fan: [0, 1]

# This font has only digits and +. Any other character falls back to pnp's own font.
fonts:
  digits: {regular: [fonts/digits.ttf]}

# A card's color picks one of these, and a template reads it as {color.ink} or {color.icon}.
sets:
  color:
    red: {name: {en: Goldfish, ja: きんぎょ}, ink: "#C8401E", icon: fish}
    blue: {name: {en: Wave, ja: なみ}, ink: "#0072B2", icon: wave}
    green: {name: {en: Bamboo, ja: たけ}, ink: "#00875F", icon: bamboo}
    yellow: {name: {en: Bell, ja: すず}, ink: "#B07800", icon: bell}

decks:
  - id: lantern  # standard cards: two of every colour and number
    name: {en: Lanterns, ja: ちょうちん}
    template: lantern
    back: lantern-back
    cards:
      - {each: {color: all, value: 1-5}, count: 2}
    fields: {id: "lantern-{color}-{value}", title: "{color.name} {value}"}

  - id: stall  # landscape cards, whose backs show what each is worth
    name: {en: Stalls, ja: 屋台}
    size: japanese
    landscape: true
    template: stall
    back: stall-back
    table: stalls.yaml

  - id: wish  # small cards with no template: pnp's default suits itself to them
    name: {en: Wishes, ja: ねがいごと}
    size: mini-euro
    table: wishes.yaml
    fields: {value: "+3", back: {en: Wish, ja: ねがいごと}}

  - id: rules
    name: {en: How to play, ja: あそびかた}
    size: tarot
    template: rules
    cards:
      - id: how-to-play
        back: art/night.jpg
        text:
          en: |
            **Set up.** Each player takes a {icon:fan} and a secret wish. Shuffle the lanterns. Shuffle the stalls and turn three up. The youngest starts.
            **Your turn.** Turn up lanterns one by one, and stop when you like to keep them all. If they add up to **10 or more**, discard them and take a {icon:coin}, if any is left. Or spend your {icon:fan} to discard only the last, and stop.
            Then you may discard the lanterns that one stall asks for, take it, and turn up another.
            **The end.** When the lanterns run out, finish the turn. Score your stalls, your wish, and 1 for each {icon:coin} and each lantern you still hold. Most points wins; ties share the win.
          ja: |
            **準備**　各自{icon:fan}1枚と、ひみつのねがいごと1枚を取る。ちょうちんと屋台を別々に混ぜ、屋台を3枚めくる。いちばん年下の人から始める。
            **手番**　ちょうちんを1枚ずつめくり、好きなときにやめて全部もらう。合計が**10以上**になったら全部捨て、残っていれば{icon:coin}を1枚もらう。{icon:fan}を使えば、最後の1枚だけ捨ててやめられる。
            そのあと、屋台1枚の条件どおりにちょうちんを捨ててその屋台を取り、次の屋台をめくってもよい。
            **終了**　ちょうちんの山がなくなった手番で終わり。屋台とねがいごとの点に、{icon:coin}と手元のちょうちん1枚につき1点を足す。最高点の人（同点なら全員）の勝ち。

  - id: coin  # round tokens
    name: {en: Coins, ja: コイン}
    kind: token
    shape: round
    size: 22x22
    cards:
      - {id: coin, value: 1, color: yellow, count: 12}
    template: coin

  - id: fan  # square tokens
    name: {en: Fans, ja: うちわ}
    kind: token
    size: 22x22
    template: fan
    cards:
      - {id: fan, count: 4}
