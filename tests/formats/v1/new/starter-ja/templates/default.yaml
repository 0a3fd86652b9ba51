# yaml-language-server: $schema=../schemas/template.schema.json
# カードの表面。要素は上から順に重ねて描かれます。
# box は左上からの [x, y, 幅, 高さ]（mm）。{title} はカードの title に置き換わります。
# `if: {text: ""}` は text が空のとき、`unless: {text: ""}` は空でないときだけ描きます。
size: 63x88

styles:
  title: {size: 13, color: "{color.color|#44506B} contrast", align: center, valign: middle, bold: true, leading: 1.15}
  value: {size: 19, color: "{color.color|#44506B} readable", align: center, valign: middle, bold: true, leading: 1.15}
  large: {size: 26, color: "{color.color|#44506B} readable", align: center, valign: middle, bold: true, leading: 1.15}
  body: {size: 10.5, color: "#22262E", align: center, valign: middle, leading: 1.3}

elements:
  # 絵だけのカードは全面に表示
  - {image: "{image}", fit: fill, if: {title: "", text: "", value: ""}}
  - unless: {title: "", text: "", value: ""}
    group:
      - {shape: rect, box: [3.2, 3.2, 56.6, 79.4], radius: 2.8, fill: "{color.color|#44506B} 10%", stroke: "{color.color|#44506B} readable", line: 0.4}
      - unless: {image: "", text: ""}
        group:
          # タイトルの帯
          - {shape: rect, box: [4.2, 4.2, 54.6, 10.5], radius: 2.2, fill: "{color.color|#44506B}"}
          - unless: {value: ""}
            group:
              - {shape: rect, box: [5.2, 5.2, 8.5, 8.5], radius: 1.54, fill: white}
              - {text: "{value}", box: [5.7, 5.4, 7.5, 8.1], style: value}
              - {text: "{title}", box: [15, 4.7, 42.5, 9.5], style: title}
          - {text: "{title}", box: [6.2, 4.7, 50.6, 9.5], style: title, if: {value: ""}}
          # 絵と文があるとき
          - unless: {image: ""}
            group:
              - unless: {text: ""}
                group:
                  - {image: "{image}", box: [6.18, 16.02, 50.64, 38.6], fit: fit}
                  - {text: "{text}", box: [6.18, 56.16, 50.64, 24.12], style: body}
              - {image: "{image}", box: [6.18, 16.02, 50.64, 64.26], fit: fit, if: {text: ""}}
          # 絵がなければ文が全体を使う
          - {text: "{text}", box: [6.18, 16.02, 50.64, 64.26], style: body, size: 11.5, if: {image: ""}}
      # 絵も文もなければ大きく表示
      - if: {image: "", text: ""}
        group:
          - unless: {title: ""}
            group:
              - unless: {value: ""}
                group:
                  - {text: "{value}", box: [6.4, 6.4, 50.2, 40.1], style: large, size: 60, valign: bottom}
                  - {text: "{title}", box: [6.4, 46.5, 50.2, 32.9], style: large, size: 20}
              - {text: "{title}", box: [6.4, 6.4, 50.2, 73], style: large, if: {value: ""}}
          - {text: "{value}", box: [6.4, 6.4, 50.2, 73], style: large, size: 72, if: {title: ""}}
      # 白黒印刷でも分かる、色ごとの形
      - unless: {color: ""}
        group:
          - {shape: ellipse, box: [3, 80.4, 4.6, 4.6], fill: white}
          - {icon: "{color.shape}", box: [3.5, 80.9, 3.6, 3.6], color: "{color.color|#44506B} readable"}
