# A row of `steps` spaces: wide ones for up to three, else narrow ones. The sixth stands for any more.
elements:
  - if: {steps: [1, 2, 3]}
    group:
      - {include: aid-track-wide, with: {n: 1}}
      - {include: aid-track-wide, at: [27.8, 0], with: {n: 2}, unless: {steps: 1}}
      - {include: aid-track-wide, at: [55.6, 0], with: {n: 3}, if: {steps: 3}}
  - unless: {steps: [1, 2, 3]}
    group:
      - {include: aid-track-narrow, with: {n: 1}}
      - {include: aid-track-narrow, at: [13.3, 0], with: {n: 2}}
      - {include: aid-track-narrow, at: [26.6, 0], with: {n: 3}}
      - {include: aid-track-narrow, at: [39.9, 0], with: {n: 4}}
      - {include: aid-track-narrow, at: [53.2, 0], with: {n: 5}, unless: {steps: 4}}
      - {include: aid-track-narrow, at: [66.5, 0], with: {n: 6}, if: {steps: 6}}
      - {include: aid-track-narrow, at: [66.5, 0], with: {n: "6+"}, unless: {steps: [4, 5, 6]}}
