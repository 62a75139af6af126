# The format is described in library.py and parts.py.
bicycle:
  cm: 170
  finish: gloss
  detail: [-12, 34]
  footing: 0.25
  choices:
    bars: {drop: drop bar | road | racing | gravel, riser: riser | city | cruiser | kids | mountain, else: drop | riser}
  parts:
    - grey w=.16 both | M 30 23 V 59 M 12 41 H 48 M 17.3 28.3 L 42.7 53.7 M 17.3 53.7 L 42.7 28.3
    - grey w=.16 turn=22.5,30,41 both | M 30 23 V 59 M 12 41 H 48 M 17.3 28.3 L 42.7 53.7 M 17.3 53.7 L 42.7 28.3
    - black/steel/gum w=2 r=.6 both | O 30 41 18
    - rubber w=1.6 r=.7 both | O 30 41 19.6
    - gunmetal w=1.1 r=.4 | M -6 44 L -10 36.4 M -12 36.2 H -8
    - steel w=1.2 r=.5 | M -13.4 16 L -15.6 7.4 M 21 13 L 19.4 6.6 L 24.4 5
    - body-10 w=1.2 r=.6 | M -13 17 L -30 41 L -6 44
    - body w=2 r=1 | M -13.8 14 L -6 44 L 22.4 19 M -13 17 L 21.4 15
    - body w=1.5 r=.7 | M 22.8 20 L 26.4 34 Q 27.6 39 30 41
    - body w=2.4 r=1.1 | M 20.8 12.6 L 22.9 20.6
    - iron w=.45 | M -30 38.9 L -6 39.3 M -30.4 43.1 L -6.6 48.7
    - steel w=1 r=.4 | O -6 44 4.3
    - steel r=.6 both | O 30 41 1.7
    - steel w=.7 | M -10 43 L -2 45 M -5 40 L -7 48
    - steel w=1.3 r=.6 lift=.4 | M -6 44 L -2 51.6
    - black r=.4 | R -4.4 51 5 1.4 .5
    - leather/black r=.9 | M -21.4 5 Q -18 4 -14.6 5.2 L -8.6 5.4 Q -7.6 6.4 -9 7 L -16 8 Q -21 8.4 -21.4 5 Z
    - leather/black w=1.4 r=.6 if=bars:drop | M 24 5 H 28 C 33.4 5 33.4 13.6 27.6 13.8 H 24.4
    - steel w=1.1 r=.5 if=bars:riser | M 24.4 5 Q 25.6 .6 21 .6
    - leather/black w=1.7 r=.7 if=bars:riser | M 21 .6 L 16.6 1.2
