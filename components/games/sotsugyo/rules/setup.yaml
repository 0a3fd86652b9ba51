# The cards of the set-up diagram, laid on templates/diagram-setup.yaml.
template: diagram-setup
scale: 0.24
caption: {en: The table once hands are drawn and the first schedule is dealt, ja: 手札を引き、最初のスケジュールを補充したところ}
cards:
  - {id: break-rule-red-1, at: [59.5, 15]}
  - {id: student-blue, at: [41.5, 7]}
  - {id: student-red, at: [59.5, 7]}
  - {id: student-white, at: [77.5, 7]}
  - {id: student-yellow, at: [95.5, 7]}
  - {id: student-green, at: [113.5, 7]}
  - {id: marker-1, at: [140, 10], scale: 0.4}
  - {id: marker-1, at: [148, 12], scale: 0.4}
  - {id: marker-1, at: [143, 19], scale: 0.4}
  - {id: break-rule-blue-1, side: back, at: [3, 7]}
  - {id: break-skill-blue-1, side: back, at: [21, 7]}
  - {id: promotion-blue-1, side: back, at: [3, 44]}
  - {id: school-blue-1, side: back, at: [28, 44]}
  - {id: school-white-3, at: [50.5, 44]}
  - {id: school-green-1, at: [68.5, 44]}
  - {id: event-entrance, at: [86.5, 44]}
  - {id: school-yellow-4, at: [104.5, 44]}
  - {id: teacher-english, at: [25, 75]}
  - {id: school-blue-1, side: back, at: [47, 75]}
  - {id: school-blue-1, side: back, at: [52, 75]}
  - {id: school-blue-1, side: back, at: [57, 75]}
