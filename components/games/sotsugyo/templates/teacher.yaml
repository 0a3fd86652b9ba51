size: standard
elements:
  - {shape: rect, box: [2.2, 2.2, 58.6, 83.6], radius: 3.5, fill: "#EDF0F7", stroke: "#27375E", line: 0.5}
  - {shape: rect, box: [3.4, 3.4, 10.6, 11.6], radius: 2.5, fill: "#27375E"}
  - {text: "{number}", box: [3.4, 3.9, 10.6, 10.6], style: index}
  - {text: {en: TEACHER, ja: 教師}, box: [16, 6, 31, 6], style: title, size: 11, color: "#27375E"}
  - {icon: crest, box: [48, 4, 11, 11], unless: scan_marks}
  - {shape: ellipse, box: [14.5, 17, 34, 34], fill: white, stroke: "#27375E", line: 0.5}
  - {shape: ellipse, box: [16, 18.5, 31, 31], stroke: "#27375E", line: 0.2, dashed: true}
  - {icon: "{subject}", box: [21, 23.5, 21, 21]}
  - {text: "{title}", box: [5, 53.5, 53, 9], style: title, size: 20, color: "#27375E"}
  - text:
      en: "**Lowest** number starts.\n**Highest** wins a final tie."
      ja: "番号が**最小**の教師から始める。\n最後に同点なら**最大**の教師が勝つ。"
    box: [5, 65, 53, 14]
    style: body
    size: 8
  - include: foot
