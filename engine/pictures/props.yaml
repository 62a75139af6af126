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

grasses:
  finish: matte
  parts:
    - gum w=.5 | M 0 66 Q 0 40 -3 20 M 0 66 Q 3 46 12 30 M 0 66 Q -3 50 -13 38
    - cream-12 taper=7 r=2 tex=heather | M -2 32 Q -3 12 -9 -2 M 7 40 Q 12 24 22 16 M -8 46 Q -14 32 -23 27
    - gum+25 w=.3 | M -2 32 Q -3 14 -7 3 M 7 40 Q 12 26 19 19 M -8 46 Q -14 34 -20 29
    - trim-12 tube sym r=1 | M 0 60 H 4 V 70 Q 9 73 9 80 V 98 Q 9 100.5 0 100.5

succulent:
  finish: matte
  parts:
    - leaf-22 taper=11 r=2 | M -4 70 Q -14 40 -34 26 M 4 70 Q 12 36 30 18 M 0 70 Q -2 30 -8 0
    - leaf+8 taper=11 r=2 | M -4 72 Q -20 52 -42 52 M 4 72 Q 20 50 42 46 M 0 72 Q 6 36 13 10 M 0 72 Q -8 44 -20 20
    - trim-6 tube r=1 | M -22 62 H 22 L 18 97 Q 0 103 -18 97 Z

fig:
  finish: matte
  parts:
    - walnut w=1 | M 0 82 Q 1 45 -1 12 M 0 62 Q 6 52 10 38 M 0 56 Q -6 48 -9 36
    - leaf-28 taper=8 r=1.6 | M -1 18 L 3 0 M -1 24 L -16 12 M 0 36 L 15 22 M -8 40 L -23 36 M 8 46 L 23 44 M 0 62 L -16 60 M -8 40 L -10 22
    - leaf-4 taper=8.5 r=1.6 lift=.6 | M -1 18 L -9 2 M -1 22 L 14 10 M 0 36 L -6 20 M 10 40 L 21 27 M -5 50 L -21 49 M 2 58 L 18 58 M 0 48 L 6 31 M -7 41 L -20 26
    - trim-6 tube r=.6 | M -11 78 H 11 L 9 99 Q 0 102 -9 99 Z

print-hills:
  finish: matte
  parts:
    - wood-10 r=.8 | R -38 0 76 100 .5
    - white r=-.8 | R -35 3 70 94 0
    - cream | R -26 13 52 74 0
    - trim in | O 8 36 10
    - leaf+35 in | M -27 62 Q -8 44 27 68 V 88 H -27
    - leaf-10 in | M -27 80 Q 6 58 27 64 V 88 H -27

print-stems:
  finish: matte
  parts:
    - wood-10 r=.8 | R -38 0 76 100 .5
    - white r=-.8 | R -35 3 70 94 0
    - cream | R -26 13 52 74 0
    - trim+30 in | M -18 88 A 0 48 18 18 180 360 V 88
    - leaf-25 w=.9 in | M 2 88 Q -2 56 4 26
    - leaf-25 taper=5 in | M 0 72 L -13 60 M 0 64 L 14 55 M 0 54 L -11 41 M 1 46 L 14 37 M 3 33 L 5 19

# The workshop's own tools, as they hang.
try-square:
  parts:
    - steel-8 r=.4 | R -24 0 13 100 .5
    - iron w=.6 x=15,0,5 | M -24 24 H -19
    - walnut r=1.2 lift=.8 | R -26 0 56 17 1.5
    - brass x=3,9,0 | O -19 8.5 1.6

hand-saw:
  parts:
    - steel-8 r=.4 | M -12 24 H 13 L 3 100 H -9 Z
    - steel-30 x=24,.125,3 | M -12 27 L -14 28.5 L -11.8 30
    - wood-12 holes r=1.4 lift=.8 | M -13 4 Q 0 -3 14 3 L 12 12 L 14 32 Q 0 38 -10 28 L -9 13 Z R -6 8 14 8 4
    - brass x=2,8,1 | O -2 26 1.4

spanners:
  parts:
    - steel-12 r=1.4 | R -23.5 10 7 80 3 R -3 10 6 66 3 R 15.5 8 5 54 2
    - steel-8 r=1.2 | O -20 9 9 O -20 91 9 O 0 8 8 O 0 77 8 O 18 7 7 O 18 62 7
    - erase | O -20 9 5 O 0 8 4.4 O 18 7 3.8 R -24 88 8 14 2 R -3.5 74 7 14 2 R 15 60 6 12 2

mallet:
  parts:
    - wood tube grain=90 | R -4 0 8 100 3
    - wood-18 r=1.6 lift=1 | M -22 5 Q 0 2 22 5 L 20 28 H -20 Z

clamp:
  parts:
    - steel-10 r=.8 | R -17 0 6 100 1
    - steel tube tex=ribbed grain=90 | R 11.5 34 4 34 1
    - trim-30 r=1.4 lift=.8 | M -19 0 H 16 Q 19 0 19 4 V 13 H 9 V 9 H -19 Z M -20 50 H 19 V 58 H -8 V 64 H -20 Z R 8 31 11 4 1
    - wood-12 tube | R 8.5 65 10 26 4

sprig:
  finish: matte
  parts:
    - walnut w=1 | M 2 100 Q 4 50 -4 14
    - leaf-12 taper=9 r=1.6 | M -3 18 L -7 -2 M -1 32 L 14 16 M 1 50 L -18 38 M 3 64 L 22 52 M 3 82 L -17 72
    - leaf+14 taper=9 r=1.6 | M -1 30 L -18 20 M 1 48 L 19 35 M 2 66 L -18 55 M 3 82 L 21 72

towels:
  finish: cloth
  parts:
    - trim-14 r=5 tex=heather | R -42 76 84 24 11
    - trim r=5 lift=1.5 tex=heather | R -39 54 78 24 11
    - trim-6 r=5 lift=1.5 tex=heather | R -36 33 72 23 11
    - shade w=1.2 alpha=.25 blur=.5 | M -41 88 H 28 M -38 66 H 26 M -35 44.5 H 22

pantry:
  finish: satin
  parts:
    - glass tube r=.6 | R -50 8 16 26 3
    - gum+25 in tex=speckled | R -49 16 14 17 2
    - cork r=.6 | R -49 5 14 4 1
    - glass tube r=.6 | R -31 16 14 18 3
    - leather in tex=speckled | R -30 22 12 11 2
    - cork r=.6 | R -30 13 12 4 1
    - trim-10 ball | M -10 25 H 16 Q 14 33 8 34 H -2 Q -8 33 -10 25
    - trim ball lift=.5 | M -10 20.5 H 16 Q 15 26 12 27 H -6 Q -9 26 -10 20.5
    - leaf-18 taper=5 r=1 | M 36 22 L 24 10 M 36 22 L 37 0 M 36 22 L 50 11
    - leaf+10 taper=5 r=1 | M 36 22 L 29 3 M 36 22 L 45 3 M 36 22 L 22 18 M 36 22 L 50 19
    - copper tube finish=matte | M 29 21 H 43 L 41.5 34 H 30.5
