# ゲームの設定。`pnp lint --game .` で検査し、`pnp build --game .` で PDF にします。
version: 1
id: $id  # PDF のファイル名になります
title: $title
languages: $languages  # [en, ja] と書くと、翻訳の抜けをエラーにします
theme: $theme  # 箱、説明書、テンプレートのないデッキのテーマ。一覧は pnp list --themes
card_size: standard  # 63x88。ほかに poker、bridge、mini-euro、tarot、70x70 のような mm 指定

# デッキはカードの表です。template を指定しなければ、見た目は templates/default.yaml で決まります。
decks:
$decks

  # トークンを加えるには、次の行の # を外します。
  # - id: coin
  #   kind: token
  #   shape: round
  #   size: 20x20
  #   template: coin
  #   cards:
  #     - {id: coin-1, value: 1, count: 10}
