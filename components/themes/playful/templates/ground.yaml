# A bright ground with a pattern of its own. It has no frame, and runs past the cut.
elements:
  - {shape: rect, fill: "{slot.accent} 70%"}
  - {backdrop: "{pattern}", color: white, strength: 130%, patterns: [rays, dots, confetti, zigzags, stripes, clouds, stars]}
