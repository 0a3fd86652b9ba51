version: 1
right: 1.5
down: -0.5
scale_across: 0.996
scale_down: 1.005
flip: short
stack: reversed
