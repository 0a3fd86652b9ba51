size: 63x88
elements:
  - unless: scan_marks
    group: [{include: corner}, {include: corner, rotate: 180}]
  - if: scan_marks  # they take the corners
    group: [{include: corner, at: [0, 9]}, {include: corner, at: [0, 9], rotate: 180}]
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [17.5, 30, 28, 28], if: {rank: a}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [26, 14.5, 11, 11], if: {rank: [2, 3]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [26, 62.5, 11, 11], rotate: 180, if: {rank: [2, 3]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [26, 38.5, 11, 11], if: {rank: [3, 5, 9]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [15.5, 14.5, 11, 11], if: {rank: [4, 5, 6, 7, 8, 9, 10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [36.5, 14.5, 11, 11], if: {rank: [4, 5, 6, 7, 8, 9, 10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [15.5, 62.5, 11, 11], rotate: 180, if: {rank: [4, 5, 6, 7, 8, 9, 10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [36.5, 62.5, 11, 11], rotate: 180, if: {rank: [4, 5, 6, 7, 8, 9, 10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [15.5, 38.5, 11, 11], if: {rank: [6, 7, 8]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [36.5, 38.5, 11, 11], if: {rank: [6, 7, 8]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [26, 26.5, 11, 11], if: {rank: [7, 8]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [26, 50.5, 11, 11], rotate: 180, if: {rank: [8]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [15.5, 30.5, 11, 11], if: {rank: [9, 10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [36.5, 30.5, 11, 11], if: {rank: [9, 10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [15.5, 46.5, 11, 11], rotate: 180, if: {rank: [9, 10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [36.5, 46.5, 11, 11], rotate: 180, if: {rank: [9, 10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [26, 22.5, 11, 11], if: {rank: [10]}}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [26, 54.5, 11, 11], rotate: 180, if: {rank: [10]}}
  - if: {rank: [j, q, k]}
    group:
      - {shape: rect, box: [14, 12, 35, 64], radius: 3, fill: "{suit.ink} 8%", stroke: "{suit.ink}", line: 0.4}
      - {icon: "court-{rank}", color: "{suit.ink}", box: [18.5, 18, 26, 26]}
      - {icon: "{suit.icon}", color: "{suit.ink}", box: [22.5, 50, 18, 18]}
