# The game's manifest. `pnp lint --game .` checks it, and `pnp build --game .` prints it.
version: 1
id: $id  # names the PDF
title: $title
languages: $languages  # write [en, de] to make a missing translation an error
theme: $theme  # for the box, the rulebook and any deck with no template; see pnp list --themes
card_size: standard  # 63x88; or poker, bridge, mini-euro, tarot, or millimetres such as 70x70

# A deck is a table of cards. Its look is templates/default.yaml, unless it names another template.
decks:
$decks

  # To add tokens, remove the # from these lines.
  # - id: coin
  #   kind: token
  #   shape: round
  #   size: 20x20
  #   template: coin
  #   cards:
  #     - {id: coin-1, value: 1, count: 10}
