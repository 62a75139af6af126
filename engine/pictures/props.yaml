# Scenery, in the format of library.py. Hangers share the units of what hangs on them, and meet the rail at y=-6.
hook:
  parts: &hook
    - brass w=.9 r=.4 | M 0 8 V -2 C 0 -3.5 3 -3.5 3 -6 C 3 -9.5 -3 -9.5 -3 -6

shoulders:
  parts:
    - *hook
    - wood sym r=.8 | M 0 3 Q 3 3 7 6 L 19 12.5 V 16 H 0

narrow:
  parts:
    - *hook
    - wood sym r=.8 | M 0 3 Q 3 3 7 5 L 16 8.6 V 11.6 L 0 9

clips:
  parts:
    - *hook
    - brass both r=.4 | R 10.6 -1 3 8 .8
    - wood r=.7 | R -17 -1.4 34 2.6 1.2

plant:
  finish: matte
  parts:
    - walnut w=.6 | M 0 66 Q 0 35 -5 8 M 0 66 Q 3 44 15 24 M 0 66 Q -3 50 -16 36
    - leaf-12 taper=5 r=1 | M -5 10 L -7 -2 M -3 20 L 5 10 M -2 32 L -12 24 M 0 44 L -8 35 M 10 33 L 21 31 M -15 37 L -24 29 M -8 47 L -19 48
    - leaf+14 taper=5 r=1 | M -4 17 L -14 10 M -1 32 L 6 21 M 14 25 L 20 14 M 5 45 L 17 42 M 10 33 L 9 21 M -11 42 L -12 31 M 2 54 L 12 51
    - trim-12 ball sym tex=ribbed | M 0 62 H 5 Q 3.5 69 8 74 C 15 82 13 95 7 99.5 Q 4 100.5 0 100.5
