# The format is described in shape_library.py and parts.py. Stripes, checks and dots come with the `body` paint.
.defaults: {setting: room, finish: cloth}
.print: &print {floral: floral | flower print, else: plain}
.edge: &edge {fringe: fringed | fringe | tassel, else: hem}
.bed-top: &bed-top {top: [100, 100, -38, 42, 38, 42, 53, 72, -53, 72]}
.flowers: &flowers
  - contrast alpha=.85 x=7,18,0 x=7,0,16 in if=print:floral | O -59.4 1.1 1.1 O -57.6 0.4 1.1 O -56.3 1.9 1.1 O -57.4 3.6 1.1 O -59.3 3.1 1.1 O -50.3 8.9 1.1 O -48.3 8.4 1.1 O -47.3 10.1 1.1 O -48.6 11.7 1.1 O -50.5 10.9 1.1
  - contrast alpha=.5 taper=1.2 x=7,18,0 x=7,0,16 in if=print:floral | M -55 4 L -51.6 5.6 M -52 11.6 L -55 14

bath-towel:
  cm: 70
  place: wall
  detail: [16, 66]
  setting: vanity
  parts:
    - steel r=1 | R -44 8 88 3.4 1.7
    - steel ball both | O 44 9.7 4
    - body-16 r=2 | M -29 8 H 32 L 33 96 Q 2 98 -28 96 Z
    - trim-10 r=-.5 in | R -34 86 70 6 0
    - seam w=.4 alpha=.6 x=3,0,1.6 in | M -34 87.4 H 36
    - body r=3 lift=1.4 | M -32 10 Q -32 5 -27 5 H 26 Q 31 5 31 10 Q 29.6 48 31 83 Q 0 85.6 -33 83 Q -31 46 -32 10
    - shade w=.5 alpha=.07 dash=.5 x=52,0,1.5 in | M -34 6 H 34
    - trim-10 r=-.5 in | R -34 66 68 6 0
    - seam w=.4 alpha=.6 x=3,0,1.6 in | M -34 67.4 H 34
    - fold taper=3.4 blur=1.4 in | M -16 10 Q -13 40 -18 82 M 14 12 Q 11 44 16 82
    - shine alpha=.14 blur=1.5 in | R -32 6 64 3 1
    - seam w=.5 alpha=.6 in | M -33 80.4 Q 0 83 31 80.4

hand-towel:
  cm: 48
  place: wall
  detail: [8, 72]
  setting: vanity
  parts:
    - steel w=2.4 r=.9 | O 0 18 16
    - steel ball | O 0 1 4.4
    - body-16 r=2 | M -8 30 H 12 Q 22 50 23 100 Q 4 102 -16 99 Z
    - trim-10 r=-.5 in | R -24 91 50 6 0
    - seam w=.4 alpha=.6 x=3,0,1.6 in | M -24 92.4 H 26
    - body r=3 lift=1.2 | M -11 28 Q 0 31 11 28 Q 19 46 20 89 Q 0 92 -22 89 Q -20 46 -11 28
    - shade w=.5 alpha=.07 dash=.5 x=40,0,1.5 in | M -24 30 H 24
    - trim-10 r=-.5 in | R -24 75 48 6 0
    - seam w=.4 alpha=.6 x=3,0,1.6 in | M -24 76.4 H 24
    - fold taper=2.6 blur=.8 in | M -6 30 Q -11 48 -11 76 M 0 31 Q 0 48 1 62 M 6 30 Q 11 48 11 78

washcloth-squares:
  cm: 30
  pose: lies
  limp: true
  detail: [18, 66]
  setting: vanity
  parts:
    - body-12 r=2 lift=1.2 turn=-16,0,50 | R -40 10 62 62 4
    - shade w=.5 alpha=.07 dash=.5 x=40,0,1.5 in turn=-16,0,50 | M -40 10 H 22
    - trim-10 r=-.5 in turn=-16,0,50 | R -40 56 62 6 0
    - trim-8 w=1.8 r=.7 turn=-16,0,50 | R -40 10 62 62 4
    - body-6 r=2 lift=1.2 turn=-5,0,50 | R -33 17 62 62 4
    - shade w=.5 alpha=.07 dash=.5 x=40,0,1.5 in turn=-5,0,50 | M -33 17 H 29
    - trim-10 r=-.5 in turn=-5,0,50 | R -33 63 62 6 0
    - trim-8 w=1.8 r=.7 turn=-5,0,50 | R -33 17 62 62 4
    - body r=2 lift=1.2 turn=8,0,50 | R -24 24 62 62 4
    - shade w=.5 alpha=.07 dash=.5 x=40,0,1.5 in turn=8,0,50 | M -24 24 H 38
    - trim-10 r=-.5 in turn=8,0,50 | R -24 70 62 6 0
    - trim-8 w=1.8 r=.7 turn=8,0,50 | R -24 24 62 62 4
    - cream r=2.4 lift=1.2 finish=satin turn=-14,22,42 | R 6 33 26 17 6
    - shade w=.5 alpha=.14 turn=-14,22,42 | R 10 36.6 18 10 4

towel-set:
  cm: 42
  detail: [14, 62]
  setting: vanity
  footing: 1.2
  choices: {count: {three: 3 piece, twelve: 12 piece, else: six}}
  parts:
    - body r=9.4 lift=1.2 if=count:three | R -46 64 92 26 10.9
    - fold taper=1.6 in if=count:three | M -35.6 77.5 Q 0 79.6 46 77
    - trim-12 in if=count:three | R -30.4 64 5.5 26 0
    - body r=6.8 lift=1.2 if=count:three | R -36 47 72 19 8
    - fold taper=1.6 in if=count:three | M -28.4 56.9 Q 0 58.4 36 56.5
    - trim-12 in if=count:three | R -23.8 47 4.3 19 0
    - body r=4.7 lift=1.2 if=count:three | R -23 36 46 13 5.5
    - fold taper=1.6 in if=count:three | M -17.8 42.8 Q 0 43.8 23 42.5
    - trim-12 in if=count:three | R -15.2 36 2.8 13 0
    - cream r=.4 lift=.5 if=count:three | R 0 36 5 54 0
    - cream w=2.2 r=.7 lift=.5 if=count:three | M 2.5 36 C -13.5 23 -13.5 40 2.5 36 C 18.5 23 18.5 40 2.5 36 L -5.5 46 M 2.5 36 L 11.5 45
    - body r=7.2 lift=1.2 if=count:six | R -46 70 92 20 8.4
    - fold taper=1.6 in if=count:six | M -38 80.4 Q 0 82 46 80
    - trim-12 in if=count:six | R -30.4 70 5.5 20 0
    - body r=7.2 lift=1.2 if=count:six | R -46 52 92 20 8.4
    - fold taper=1.6 in if=count:six | M -38 62.4 Q 0 64 46 62
    - trim-12 in if=count:six | R -30.4 52 5.5 20 0
    - body r=5.4 lift=1.2 if=count:six | R -36 39 72 15 6.3
    - fold taper=1.6 in if=count:six | M -30 46.8 Q 0 48 36 46.5
    - trim-12 in if=count:six | R -23.8 39 4.3 15 0
    - body r=5.4 lift=1.2 if=count:six | R -35 26 70 15 6.3
    - fold taper=1.6 in if=count:six | M -29 33.8 Q 0 35 35 33.5
    - trim-12 in if=count:six | R -23.1 26 4.2 15 0
    - body r=4 lift=1.2 if=count:six | R -23 17 46 11 4.6
    - fold taper=1.6 in if=count:six | M -18.6 22.7 Q 0 23.6 23 22.5
    - trim-12 in if=count:six | R -15.2 17 2.8 11 0
    - body r=4 lift=1.2 if=count:six | R -22 8 44 11 4.6
    - fold taper=1.6 in if=count:six | M -17.6 13.7 Q 0 14.6 22 13.5
    - trim-12 in if=count:six | R -14.5 8 2.6 11 0
    - cream r=.4 lift=.5 if=count:six | R 0 8 5 82 0
    - cream w=2.2 r=.7 lift=.5 if=count:six | M 2.5 8 C -13.5 -5 -13.5 12 2.5 8 C 18.5 -5 18.5 12 2.5 8 L -5.5 18 M 2.5 8 L 11.5 17
    - body r=5.4 lift=1.2 if=count:twelve | R -55 75 54 15 6.3 R 1 75 54 15 6.3
    - fold taper=1.6 in if=count:twelve | M -49 82.8 Q -28 84 -1 82.5 M 7 82.8 Q 28 84 55 82.5
    - trim-12 in if=count:twelve | R -45.8 75 3.2 15 0 R 10.2 75 3.2 15 0
    - body r=5.4 lift=1.2 if=count:twelve | R -55 61 54 15 6.3 R 1 61 54 15 6.3
    - fold taper=1.6 in if=count:twelve | M -49 68.8 Q -28 70 -1 68.5 M 7 68.8 Q 28 70 55 68.5
    - trim-12 in if=count:twelve | R -45.8 61 3.2 15 0 R 10.2 61 3.2 15 0
    - body r=4 lift=1.2 if=count:twelve | R -50 51 44 11 4.6 R 6 51 44 11 4.6
    - fold taper=1.6 in if=count:twelve | M -45.6 56.7 Q -28 57.6 -6 56.5 M 10.4 56.7 Q 28 57.6 50 56.5
    - trim-12 in if=count:twelve | R -42.5 51 2.6 11 0 R 13.5 51 2.6 11 0
    - body r=4 lift=1.2 if=count:twelve | R -49 41 42 11 4.6 R 7 41 42 11 4.6
    - fold taper=1.6 in if=count:twelve | M -44.6 46.7 Q -28 47.6 -7 46.5 M 11.4 46.7 Q 28 47.6 49 46.5
    - trim-12 in if=count:twelve | R -41.9 41 2.5 11 0 R 14.1 41 2.5 11 0
    - body r=2.9 lift=1.2 if=count:twelve | R -42 34 28 8 3.4 R 14 34 28 8 3.4
    - fold taper=1.6 in if=count:twelve | M -38.8 38.2 Q -28 38.8 -14 38 M 17.2 38.2 Q 28 38.8 42 38
    - trim-12 in if=count:twelve | R -37.2 34 1.7 8 0 R 18.8 34 1.7 8 0
    - body r=2.9 lift=1.2 if=count:twelve | R -42 27 28 8 3.4 R 14 27 28 8 3.4
    - fold taper=1.6 in if=count:twelve | M -38.8 31.2 Q -28 31.8 -14 31 M 17.2 31.2 Q 28 31.8 42 31
    - trim-12 in if=count:twelve | R -37.2 27 1.7 8 0 R 18.8 27 1.7 8 0
    - cream r=.4 lift=.5 if=count:twelve | R -28 27 5 63 0 R 28 27 5 63 0
    - cream w=2.2 r=.7 lift=.5 if=count:twelve | M -25.5 27 C -41.5 14 -41.5 31 -25.5 27 C -9.5 14 -9.5 31 -25.5 27 L -33.5 37 M -25.5 27 L -16.5 36 M 30.5 27 C 14.5 14 14.5 31 30.5 27 C 46.5 14 46.5 31 30.5 27 L 22.5 37 M 30.5 27 L 39.5 36

beach-towel:
  cm: 170
  pose: lies
  place: floor
  tilt: 16
  detail: [10, 76]
  setting: outdoors
  choices: {print: *print, edge: *edge}
  parts:
    - cream w=.9 x=20,2.6,0 if=edge:fringe | M -24.6 95 Q -25.6 99 -24.4 103
    - body r=1 lift=.4 | M -26 12 H 26 Q 25 50 26.6 96 Q 0 97 -26 96 Q -25 50 -26 12
    - *flowers
    - white finish=cloth in | R -28 86 56 4 0
    - fold taper=2.4 blur=1 in | M -26 46 Q 0 38 26 44 M -26 72 Q -4 76 20 68
    - body r=6 lift=2 | R -28 0 56 17 5
    - *flowers
    - trim-14 r=1 | E 26 8.5 4 8.4
    - seam w=.6 | E 26 8.5 2.4 5.4 E 26 8.5 .9 2.2

hooded-towel:
  cm: 70
  place: wall
  detail: [6, 24]
  setting: vanity
  choices: {ears: {bear: bear, bunny: bunny | rabbit, else: none}}
  parts:
    - body r=2 both if=ears:bear | O 13 9 6
    - red+62 r=-1 both if=ears:bear | O 13.4 8.6 3.2
    - body r=2 turn=10,8,10 both if=ears:bunny | E 8 -2 4.8 14
    - red+62 turn=10,8,10 both if=ears:bunny | E 8 -2 2.2 10
    - body-18 r=2 sym | M 0 30 L 14 34 Q 30 52 40 76 L 0 102
    - trim-4 w=1.6 r=.6 | M -40 76 L 0 102 40 76
    - body r=2.4 lift=1.2 both | M 1 42 L 16 32 Q 32 50 41 76 Q 30 84 14 86 Q 5 66 1 42
    - fold taper=2 both in | M 13 44 Q 20 60 24 82
    - white w=1.6 r=.6 both | M 1 42 Q 5 66 14 86 Q 30 84 41 76
    - body r=5 lift=1.2 sym | M 0 6 C 16 6 22 20 20 32 Q 16 42 0 44
    - body-36 r=-3 sym | M 0 22 Q 14 22 15 31 Q 12 40 0 42
    - white w=1.6 r=.6 sym | M 0 22 Q 14 22 15 31 Q 12 40 0 42
    - black both unless=ears:none | O 6.4 14.6 1.1
    - black unless=ears:none | E 0 18 2 1.4

belted-bathrobe:
  cm: 120
  pose: lies
  hanger: shoulders
  setting: studio
  detail: [4, 40]
  choices: {length: {long: ankle length | long robe, else: knee}, collar: {hood: hooded | hood, kimono: kimono, else: shawl}}
  parts:
    - body-8 r=3 if=collar:hood | M -14 13 C -18 -8 18 -8 14 13 Z
    - body-5 r=3 both | M 18 10 Q 26 12 29 22 L 39 54 L 26 58 L 16 30 Z
    - trim-4 r=1.2 lift=.5 both | M 24 51 L 37.6 46.6 L 40.4 55 L 26.4 59.6 Z
    - body r=3 sym if=length:knee | M 0 6 L 9 6 L 20 11 L 18 46 Q 23 64 25 88 Q 12 90 0 89.6
    - fold taper=2.2 in if=length:knee | M -9 50 Q -13 68 -14 88 M 12 50 Q 15 70 17 88
    - fold w=1 in if=length:knee | M 4 46 L 8 90
    - body r=3 sym if=length:long | M 0 6 L 9 6 L 20 11 L 18 46 Q 23 64 25 108 Q 12 110 0 109.6
    - fold taper=2.2 in if=length:long | M -9 50 Q -13 68 -14 108 M 12 50 Q 15 70 17 108
    - fold w=1 in if=length:long | M 4 46 L 8 110
    - trim-38 r=-2 | M -8 6 Q 0 4 8 6 L 0 28 Z
    - trim-32 r=-2 if=collar:hood | E 0 5 8 6
    - trim+5 r=1.6 lift=.9 unless=collar:kimono | M -7 4 Q -16 8 -14 19 Q -8 34 4 44 L 5 35 Q -6 20 -7 4
    - trim+5 r=1.6 lift=.9 unless=collar:kimono | M 7 4 Q 16 8 14 19 Q 8 34 -7 45 L -8 41 Q 6 22 7 4
    - trim-6 w=3.6 r=.6 lift=.6 if=collar:kimono | M -7.6 6.6 Q -5 22 4 36 M 7.6 6.6 Q 5 26 -7 44
    - body r=.8 lift=.6 both | M 9.6 58 H 19.4 L 20.4 70 Q 15 72 10.6 70.6 Z
    - trim-8 r=1.2 lift=.8 | R -19 43 38 4.6 1.6
    - trim-4 w=3.6 r=1 lift=.8 | M 0 46 Q -6 56 -5 70 M 1 46 Q 5 54 4 65
    - trim r=1.6 lift=.7 | R -3.4 41.6 7.4 7.4 2.6

bath-mat:
  cm: 80
  pose: lies
  place: floor
  tilt: -8
  detail: [30, 64]
  setting: vanity
  choices: {form: {oval: oval | round, else: oblong}}
  parts:
    - body r=3 lift=.6 if=form:oblong | R -50 18 100 64 6
    - shade w=.8 alpha=.1 dash=.6 x=44,0,1.5 in if=form:oblong | M -52 18 H 52
    - fold w=2.2 blur=.7 in if=form:oblong | R -42 26 84 48 3
    - body r=3 lift=.6 if=form:oval | E 0 50 52 33
    - shade w=.8 alpha=.1 dash=.6 x=44,0,1.5 in if=form:oval | M -52 18 H 52
    - fold w=2.2 blur=.7 in if=form:oval | E 0 50 44 25.6
    - shade alpha=.22 blur=.3 both | M 5 46 C 4 39 16 39 16 47 C 16 53 13 56 13 61 C 13 68 5.6 68 6 61 C 6.4 56 9.6 53 5 46 O 6.4 37 2.1 O 10.4 36.4 1.4 O 13.4 37.4 1.2 O 15.8 39.2 1.1 O 17.4 41.8 .9

shower-curtain:
  cm: 190
  detail: [0, 22]
  footing: .6
  choices: {print: *print}
  parts:
    - white-8 finish=gloss r=.5 | R -46 4 92 70 0
    - grey w=.25 alpha=.5 x=10,0,7 in | M -46 8 H 46
    - grey w=.25 alpha=.5 x=13,7,0 in | M -44 4 V 74
    - steel w=1.6 r=.6 | M 41 70 V 20 Q 41 13 34 14 L 32 17
    - steel r=1 | M 26 18 L 34 15 L 37 21 L 27 24 Z
    - blue w=.5 dash=1.6 | M 28 27 L 24 48 M 31 26 L 29 50 M 34 25 L 34 48
    - steel-10 r=1 both | M 30 92 H 38 L 39 100 H 34 Z
    - white r=5 finish=gloss | M -47 70 H 47 Q 47 95 30 95 H -30 Q -47 95 -47 70
    - white r=1.6 finish=gloss lift=.8 | R -50 67 100 5 2.5
    - steel r=.7 | R -50 2 100 2.2 1
    - body r=1 lift=1.4 grain=90 | M -47 7 H 16 L 18 88 Q 13.9 90.4 9.8 88 Q 5.6 90.4 1.5 88 Q -2.6 90.4 -6.8 88 Q -10.9 90.4 -15 88 Q -19.1 90.4 -23.2 88 Q -27.4 90.4 -31.5 88 Q -35.6 90.4 -39.8 88 Q -43.9 90.4 -48 88 Z
    - *flowers
    - shade w=2.4 alpha=.2 blur=1.3 x=8,8,0 in | M -40 8 L -40.6 92
    - shine w=1.6 alpha=.12 blur=1.3 x=8,8,0 in | M -36 8 V 92
    - steel-10 w=.7 x=9,7.5,0 | E -45.4 5.6 1.2 3.8

bed-pillow:
  cm: 66
  detail: [30, 36]
  slant: .06
  footing: .7
  parts:
    - body r=10 | M -48 22 Q -40 20 -32 21.6 Q 0 17 32 21.6 Q 40 20 48 22 Q 49 26 47 32 Q 50 50 47 68 Q 49 74 48 78 Q 40 80 32 78.4 Q 0 83 -32 78.4 Q -40 80 -48 78 Q -49 74 -47 68 Q -50 50 -47 32 Q -49 26 -48 22
    - shade alpha=.08 blur=6 in | R -52 66 104 20 0
    - fold taper=2 blur=.8 both in | M 46 24 Q 38 28 32 36 M 46 76 Q 38 72 33 65
    - fold taper=5 blur=2.4 in | M -16 46 Q 0 54 18 46
    - trim-14 w=1 r=.4 | M -48 22 Q -40 20 -32 21.6 Q 0 17 32 21.6 Q 40 20 48 22 Q 49 26 47 32 Q 50 50 47 68 Q 49 74 48 78 Q 40 80 32 78.4 Q 0 83 -32 78.4 Q -40 80 -48 78 Q -49 74 -47 68 Q -50 50 -47 32 Q -49 26 -48 22
    - blue-30 r=.3 | R 47.6 58 5 8 .6

bed-pillowcase:
  cm: 70
  detail: [28, 44]
  slant: .06
  footing: .7
  choices: {print: *print, end: {shut: zipper | envelope, else: open}}
  parts:
    - white r=4 if=end:open | R 30 25 23 50 8
    - body r=8 lift=1 grain=90 | M -50 22 Q -42 20 -34 21.6 Q 0 17 30 21 L 47 19 Q 44 50 48 81 L 30 79 Q 0 83 -34 78.4 Q -42 80 -50 78 Q -51 74 -49 68 Q -52 50 -49 32 Q -51 26 -50 22
    - *flowers
    - trim-6 r=1 in | M 30 16 Q 34 50 30 84 H 52 V 16 Z
    - white w=.9 in | M 30 16 Q 34 50 30 84
    - fold taper=2 blur=.8 in | M -48 24 Q -40 28 -34 36 M -48 76 Q -40 72 -35 65 M 30 36 Q 20 38 10 36 M 30 62 Q 22 60 14 63

pillow-sham:
  cm: 76
  detail: [34, 30]
  slant: .06
  footing: .8
  choices: {print: *print, edge: {ruffle: ruffled | ruffle | frill, else: flange}}
  parts:
    - trim-6 r=1.4 if=edge:flange | M -54 14 Q 0 16 54 14 Q 52 50 54 86 Q 0 84 -54 86 Q -52 50 -54 14
    - seam w=.4 dash=1.2 in if=edge:flange | R -50.6 17.6 101.2 64.8 .5
    - trim-6 r=1.6 if=edge:ruffle | O -48 19 5.4 O -48 81 5.4 O -40 19 5.4 O -40 81 5.4 O -32 19 5.4 O -32 81 5.4 O -24 19 5.4 O -24 81 5.4 O -16 19 5.4 O -16 81 5.4 O -8 19 5.4 O -8 81 5.4 O 0 19 5.4 O 0 81 5.4 O 8 19 5.4 O 8 81 5.4 O 16 19 5.4 O 16 81 5.4 O 24 19 5.4 O 24 81 5.4 O 32 19 5.4 O 32 81 5.4 O 40 19 5.4 O 40 81 5.4 O 48 19 5.4 O 48 81 5.4 O -50 26 5.4 O -50 34 5.4 O -50 42 5.4 O -50 50 5.4 O -50 58 5.4 O -50 66 5.4 O -50 74 5.4 O 50 26 5.4 O 50 34 5.4 O 50 42 5.4 O 50 50 5.4 O 50 58 5.4 O 50 66 5.4 O 50 74 5.4 R -50 19 100 62 1
    - fold taper=1.6 x=12,8,0 x=2,0,58 in if=edge:ruffle | M -44 14 V 28
    - fold taper=1.6 x=8,0,8 both in if=edge:ruffle | M 42 22 H 56
    - body r=7 lift=1 grain=90 | M -45 24 Q 0 20 45 24 Q 48 50 45 76 Q 0 80 -45 76 Q -48 50 -45 24
    - *flowers
    - fold taper=2 blur=.8 both in | M 46 24 Q 38 28 32 36 M 46 76 Q 38 72 33 65

sheet-set:
  cm: 46
  detail: [18, 50]
  footing: 1.2
  choices: {print: *print}
  parts:
    - body-6 r=1.8 lift=.8 | M -38 54 H 38 L 50 76 Q 52 80 49 84 H -49 Q -52 80 -50 76 Z
    - *flowers
    - shade alpha=.13 blur=.5 in | R -54 76 108 9 0
    - fold taper=1 in | M -46 80 H 60
    - body-3 r=1.8 lift=.8 | M -38 46 H 38 L 50 68 Q 52 72 49 76 H -49 Q -52 72 -50 68 Z
    - *flowers
    - shade alpha=.13 blur=.5 in | R -54 68 108 9 0
    - fold taper=1 in | M -46 72 H 60
    - body r=1.8 lift=.8 | M -38 38 H 38 L 50 60 Q 52 64 49 68 H -49 Q -52 64 -50 60 Z
    - *flowers
    - shade alpha=.13 blur=.5 in | R -54 60 108 9 0
    - fold taper=1 in | M -46 64 H 60
    - trim+14 in | M -48 53 H 48 L 51 59 H -51 Z
    - body-8 r=5 lift=1 grain=90 | M -44 12 Q -18 8 8 13 Q 11 28 8 45 Q -18 49 -44 45 Q -47 28 -44 12
    - *flowers
    - trim+10 r=.5 in | R -48 6 10 46 0
    - body r=5 lift=1.4 grain=90 | M -10 17 Q 16 13 44 17 Q 47 33 44 50 Q 16 54 -10 50 Q -13 33 -10 17
    - *flowers
    - trim+14 r=.5 in | R 36 12 12 46 0

flat-sheet:
  cm: 48
  pose: lies
  limp: true
  tilt: -6
  detail: [20, 30]
  choices: {print: *print}
  parts:
    - body-14 r=.7 | R -35 10 76 82 1.4
    - body-7 r=.7 lift=.6 | R -37 8 76 82 1.4
    - body r=.9 lift=.6 grain=90 | M -39 6 H 37 V 62 L 12 88 H -39 Z
    - *flowers
    - trim+12 r=.4 in | R -40 5 80 16 0
    - seam w=.5 dash=1 x=2,0,1.6 in | M -39 20 H 37
    - fold taper=2 blur=1 in | M -2 22 V 88 M -39 54 H 37
    - trim+22 r=1 lift=1.2 | M 37 62 Q 24 66 13 63 Q 15 76 12 88 Z

fitted-sheet:
  cm: 200
  detail: [12, 68]
  footing: 2
  planes: {top: [100, 100, -8, 22, 56, 34, 14, 66, -56, 46]}
  parts:
    - white-6 r=2 | M -56 56 L 56 44 V 55 L 17 89 Q 14 91 9 89.6 L -56 69 Z
    - body r=3 lift=.8 grain=16 | M -8 22 L 53 33 Q 57 34 57 38 V 50 L 18 83 Q 14 86 9 84 L -53 65 Q -57 64 -57 60 V 49 Q -57 46 -53 44 Z
    - shade alpha=.2 blur=1 in | M 14 66 L 60 32 V 90 H 14 Z
    - shade alpha=.08 blur=1 in | M -60 45 L 14 66 V 90 H -60 Z
    - fold taper=1.3 x=11,6,1.85 in | M -52 58 L -53 66
    - fold taper=1.3 x=7,5.6,-4.7 in | M 19 73 L 20 82
    - fold w=.8 in | M 14 66 V 86
    - trim-22 w=1.2 dash=.8 r=.4 | M -56 63.6 L 9 84 Q 14 86 18 83 L 57 50
    - fold taper=2 blur=1 in | M 12 64 L -4 50

mattress-protector:
  cm: 200
  detail: [12, 62]
  footing: 2
  planes: {top: [100, 100, -8, 22, 56, 34, 14, 66, -56, 46]}
  parts:
    - blue-55 finish=cloth r=2 | M -56 56 L 56 44 V 55 L 17 89 Q 14 91 9 89.6 L -56 69 Z
    - body r=3 lift=.8 | M -8 22 L 53 33 Q 57 34 57 38 V 50 L 18 83 Q 14 86 9 84 L -53 65 Q -57 64 -57 60 V 49 Q -57 46 -53 44 Z
    - fold w=.6 on=top in | M 0 80 L 20 100 M 0 20 L 20 0 M 0 60 L 40 100 M 0 40 L 40 0 M 0 40 L 60 100 M 0 60 L 60 0 M 0 20 L 80 100 M 0 80 L 80 0 M 0 0 L 100 100 M 0 100 L 100 0 M 20 0 L 100 80 M 20 100 L 100 20 M 40 0 L 100 60 M 40 100 L 100 40 M 60 0 L 100 40 M 60 100 L 100 60 M 80 0 L 100 20 M 80 100 L 100 80
    - shade alpha=.2 blur=1 in | M 14 66 L 60 32 V 90 H 14 Z
    - shade alpha=.08 blur=1 in | M -60 45 L 14 66 V 90 H -60 Z
    - fold taper=1.3 x=11,6,1.85 in | M -52 58 L -53 66
    - fold taper=1.3 x=7,5.6,-4.7 in | M 19 73 L 20 82
    - fold w=.8 in | M 14 66 V 86
    - trim-18 w=.9 r=.3 | M -56 46 L 14 66 56 35

mattress-topper:
  cm: 200
  detail: [12, 62]
  footing: 2
  planes: {top: [100, 100, -8, 22, 56, 34, 14, 66, -56, 46]}
  parts:
    - blue-55 finish=cloth r=2 | M -55 50 L 55 38 V 58 L 17 92 Q 14 94 9 92.6 L -55 72 Z
    - shade alpha=.2 blur=1 in | M 14 66 L 60 32 V 90 H 14 Z
    - shade alpha=.08 blur=1 in | M -60 45 L 14 66 V 90 H -60 Z
    - body r=4 lift=1.4 | M -8 21 L 53 32 Q 59 34 58 42 L 18 75 Q 14 78 9 76 L -54 57 Q -60 50 -54 43 Z
    - fold w=1.4 blur=.8 on=top in | M 25 0 V 100 M 0 25 H 100 M 50 0 V 100 M 0 50 H 100 M 75 0 V 100 M 0 75 H 100
    - shade alpha=.2 blur=1 in | M 14 66 L 60 32 V 90 H 14 Z
    - shade alpha=.08 blur=1 in | M -60 45 L 14 66 V 90 H -60 Z
    - white w=2 r=.4 | M -3 73 L 9 92 M 28 67 L 19 89
.bed: &bed
  - walnut r=1.2 | R -38 6 76 44 3
  - walnut-20 r=.6 both | R 42 84 5 12 1
  - white r=2 | M -36 34 H 36 L 48 70 V 86 H -48 V 70 Z

duvet-cover:
  cm: 210
  detail: [24, 58]
  footing: 1.2
  choices: {print: *print}
  parts:
    - *bed
    - white r=4 lift=1 finish=cloth both | M 2 20 Q 18 17 34 20 Q 36 29 35 39 Q 18 41 2 39 Q 0 29 2 20
    - body r=4 lift=1.2 | M -38 42 Q 0 39 38 42 Q 46 54 52 68 Q 55 78 53 90 Q 26 93 0 91 Q -26 93 -53 90 Q -55 78 -52 68 Q -46 54 -38 42
    - *flowers
    - shade alpha=.15 blur=1.4 in | M -56 71 Q 0 73 56 71 V 96 H -56 Z
    - fold taper=2.6 blur=1 in | M -30 54 Q -14 62 6 58 M 12 66 Q 28 62 40 66 M -44 72 L -46 91 M 44 72 L 47 91 M -14 74 L -16 90 M 18 75 L 20 90
    - body+12 r=3 lift=1.2 | M -39 39 Q 0 36 39 39 Q 44 44 45 51 Q 0 48 -45 51 Q -44 44 -39 39
    - *flowers

bed-comforter:
  cm: 210
  detail: [24, 58]
  footing: 1.2
  planes: *bed-top
  choices: {print: *print}
  parts:
    - *bed
    - white r=4 lift=1 finish=cloth both | M 2 20 Q 18 17 34 20 Q 36 29 35 39 Q 18 41 2 39 Q 0 29 2 20
    - body r=5 lift=1.4 | M -38 38 Q 0 34 38 38 Q 48 50 54 66 Q 58 78 55 90 Q 44 96 33 90 Q 22 96 11 90 Q 0 96 -11 90 Q -22 96 -33 90 Q -44 96 -55 90 Q -58 78 -54 66 Q -48 50 -38 38
    - *flowers
    - fold w=2 blur=0.9 on=top in | M 20 0 V 100 M 40 0 V 100 M 60 0 V 100 M 80 0 V 100
    - fold w=2 blur=0.9 in | M -31.8 72 V 94 M -10.6 72 V 94 M 10.6 72 V 94 M 31.8 72 V 94
    - fold w=2 blur=.9 in | M -50 48 Q 0 45 50 48 M -56 60 Q 0 57 56 60 M -58 74 Q 0 72 58 74
    - shade alpha=.15 blur=1.4 in | M -56 71 Q 0 73 56 71 V 96 H -56 Z

stitched-quilt:
  cm: 210
  detail: [24, 58]
  footing: 1.2
  planes: *bed-top
  choices: {stitch: {box: box stitched | box stitch, channel: channel, patch: patchwork, else: diamond}}
  parts:
    - *bed
    - white r=4 lift=1 finish=cloth both | M 2 20 Q 18 17 34 20 Q 36 29 35 39 Q 18 41 2 39 Q 0 29 2 20
    - body r=1.6 lift=.8 | M -38 41 H 38 L 53 71 L 55 91 H -55 L -53 71 Z
    - cream alpha=.8 finish=cloth on=top in if=stitch:patch | R 0 0 12.5 25 0 R 0 75 12.5 25 0 R 12.5 25 12.5 25 0 R 25 50 12.5 25 0 R 37.5 0 12.5 25 0 R 37.5 75 12.5 25 0 R 50 25 12.5 25 0 R 62.5 50 12.5 25 0 R 75 0 12.5 25 0 R 75 75 12.5 25 0 R 87.5 25 12.5 25 0
    - shade alpha=.3 on=top in if=stitch:patch | R 0 50 12.5 25 0 R 12.5 0 12.5 25 0 R 12.5 75 12.5 25 0 R 25 25 12.5 25 0 R 37.5 50 12.5 25 0 R 50 0 12.5 25 0 R 50 75 12.5 25 0 R 62.5 25 12.5 25 0 R 75 50 12.5 25 0 R 87.5 0 12.5 25 0 R 87.5 75 12.5 25 0
    - cream alpha=.8 finish=cloth in if=stitch:patch | R -39.8 72 13.2 10 0 R -26.5 82 13.2 10 0 R 0 72 13.2 10 0 R 13.2 82 13.2 10 0 R 39.8 72 13.2 10 0
    - shade alpha=.3 in if=stitch:patch | R -53 82 13.2 10 0 R -26.5 72 13.2 10 0 R -13.2 82 13.2 10 0 R 13.2 72 13.2 10 0 R 26.5 82 13.2 10 0
    - seam w=.55 x=15,6.25,0 on=top in if=stitch:box,channel | M 6.25 0 V 100
    - seam w=.55 x=15,6.62,0 in if=stitch:box,channel | M -46.4 72 V 92
    - seam w=.55 x=9,0,5.2 in if=stitch:box | M -56 46 H 56
    - seam w=.55 x=19,10,0 both in if=stitch:diamond | M -120 41 L -55 92
    - shade alpha=.15 blur=1.4 in | M -56 71 Q 0 73 56 71 V 96 H -56 Z
    - trim-22 w=1.6 r=.5 | M -38 41 L -53 71 -55 91 H 55 L 53 71 38 41
    - cream finish=cloth r=1 lift=.8 | M -38 39 H 38 L 42 46 H -42 Z

bed-skirt:
  cm: 210
  detail: [24, 78]
  footing: 1.2
  choices: {edge: {ruffle: ruffled | ruffle | gathered, else: pleat}}
  parts:
    - walnut r=1.2 | R -36 10 72 40 3
    - body r=1 if=edge:ruffle | M -48 68 H 48 L 51 95 Q 48 97 45 95 Q 42 97 39 95 Q 36 97 33 95 Q 30 97 27 95 Q 24 97 21 95 Q 18 97 15 95 Q 12 97 9 95 Q 6 97 3 95 Q 0 97 -3 95 Q -6 97 -9 95 Q -12 97 -15 95 Q -18 97 -21 95 Q -24 97 -27 95 Q -30 97 -33 95 Q -36 97 -39 95 Q -42 97 -45 95 Q -48 97 -51 95 Z
    - shade w=1.8 alpha=.2 blur=1 x=17,6,0 in if=edge:ruffle | M -45 68 L -45.6 98
    - shine w=1.2 alpha=.12 blur=1 x=17,6,0 in if=edge:ruffle | M -42 68 V 98
    - body r=1 if=edge:pleat | M -48 68 H 48 L 51 95 H -51 Z
    - shade alpha=.34 x=3,36,0 in if=edge:pleat | M -36 68 L -33.6 96 H -38.4 Z
    - white finish=cloth r=3 lift=1.2 | M -35 34 H 35 L 49 56 V 67 Q 49 70 45 70 H -45 Q -49 70 -49 67 V 56 Z
    - shade alpha=.09 blur=1 in | R -50 57 100 14 0
    - white r=4 lift=1 finish=cloth both | M 2 20 Q 18 17 34 20 Q 36 29 35 39 Q 18 41 2 39 Q 0 29 2 20

duvet-insert:
  cm: 70
  detail: [22, 44]
  footing: 1.1
  parts:
    - body-5 r=8 lift=1.6 | M -44 66 Q -33 62 -22 66 Q -11 62 0 66 Q 11 62 22 66 Q 33 62 44 66 C 55 68 55 88 44 89 Q 33 92 22 89 Q 11 92 0 89 Q -11 92 -22 89 Q -33 92 -44 89 C -55 88 -55 68 -44 66
    - fold w=1.4 blur=.8 x=3,22,0 in | M -22 64 Q -25 78 -22 92
    - body-2 r=8 lift=1.6 | M -44 48 Q -33 44 -22 48 Q -11 44 0 48 Q 11 44 22 48 Q 33 44 44 48 C 55 50 55 70 44 71 Q 33 74 22 71 Q 11 74 0 71 Q -11 74 -22 71 Q -33 74 -44 71 C -55 70 -55 50 -44 48
    - fold w=1.4 blur=.8 x=3,22,0 in | M -22 46 Q -25 60 -22 74
    - body r=7 lift=1.6 | M -34 14 Q -25.5 10 -17 14 Q -8.5 10 0 14 Q 8.5 10 17 14 Q 25.5 10 34 14 Q 44 22 50 38 Q 54 52 44 54 Q 33 57 22 54 Q 11 57 0 54 Q -11 57 -22 54 Q -33 57 -44 54 Q -54 52 -50 38 Q -44 22 -34 14
    - fold w=1.4 blur=.8 in | M -17 12 Q -24 36 -22 56 M 0 12 V 56 M 17 12 Q 24 36 22 56 M -44 24 Q 0 21 44 24 M -52 38 Q 0 35 52 38
    - shade alpha=.07 blur=2 in | R -54 41 108 16 0

bed-blanket:
  cm: 56
  detail: [26, 56]
  footing: 1.2
  parts:
    - body-8 r=5 lift=1.2 | R -50 70 100 15 7
    - fold taper=1.4 in | M -43 78 H 64
    - body-4 r=5 lift=1.2 | R -50 58 100 15 7
    - fold taper=1.4 in | M -43 66 H 64
    - body r=4 lift=1.2 | M -36 22 H 36 Q 40 22 42 27 L 50 50 Q 52 61 43 61 H -43 Q -52 61 -50 50 L -42 27 Q -40 22 -36 22
    - shade alpha=.12 blur=1.4 in | R -54 51 108 12 0
    - body+4 r=2 lift=1.4 | M 0 21.6 H 34 L 44 50 Q 46 62 45 78 H 2 Q 4 60 2 50 Z
    - trim+24 finish=satin r=.6 in | R 0 72 48 7 0
    - cream w=.6 x=14,3,0 in | M 4 75 V 79

weighted-blanket:
  cm: 56
  detail: [22, 56]
  footing: 1.2
  parts:
    - body-8 r=4 lift=1 | R -50 70 100 13 6
    - fold w=1 x=9,10,0 in | M -40 70 V 84
    - body r=4 lift=1.4 | M -36 30 H 36 L 50 60 Q 53 73 44 73 H -44 Q -53 73 -50 60 Z
    - fold w=1.3 blur=.5 in | M -28.8 30 L -40 61 V 74 M -21.6 30 L -30 61 V 74 M -14.4 30 L -20 61 V 74 M -7.2 30 L -10 61 V 74 M 0 30 L 0 61 V 74 M 7.2 30 L 10 61 V 74 M 14.4 30 L 20 61 V 74 M 21.6 30 L 30 61 V 74 M 28.8 30 L 40 61 V 74 M -52 36 H 52 M -52 43 H 52 M -52 51.6 H 52 M -52 61 H 52
    - shade alpha=.14 blur=1.2 in | R -54 62 108 12 0
    - cream w=.5 | M 30 61 L 33 68
    - cream r=.4 lift=.7 | R 25 67 17 19 2
    - iron | M 30 75 H 37 L 39 83 H 28 Z
    - iron w=1 | O 33.5 73 2

window-curtain:
  cm: 220
  place: wall
  detail: [28, 20]
  choices: {print: *print, light: {sheer: sheer | voile, else: solid}, header: {grommet: grommet | eyelet, tab: tab top, pleat: pinch pleat, else: pocket}}
  parts:
    - white r=.8 | R -32 14 64 66 1
    - blue+58 | R -28 18 56 58 0
    - leaf+38 in | M -30 64 Q -8 54 8 62 Q 20 58 30 60 V 78 H -30 Z
    - white w=2 r=.5 | M 0 18 V 76 M -28 46 H 28
    - iron r=.6 | R -53 5 106 2 1
    - iron ball both | O 54 6 2.6
    - body r=.8 lift=1.2 grain=90 both if=light:solid | M 15 9 H 47 L 49 100 Q 45.4 102 41.8 100 Q 38.2 102 34.6 100 Q 31 102 27.4 100 Q 23.8 102 20.2 100 Q 16.6 102 13 100 Z
    - body r=.8 alpha=.66 grain=90 both if=light:sheer | M 15 9 H 47 L 49 100 Q 45.4 102 41.8 100 Q 38.2 102 34.6 100 Q 31 102 27.4 100 Q 23.8 102 20.2 100 Q 16.6 102 13 100 Z
    - *flowers
    - shade w=2.1 alpha=.2 blur=1.1 x=5,7,0 in | M 19 9 L 18.4 102
    - shine w=1.4 alpha=.12 blur=1.1 x=5,7,0 in | M 22.5 9 V 102
    - shade w=2.1 alpha=.2 blur=1.1 x=5,7,0 in | M -47 9 L -47.6 102
    - shine w=1.4 alpha=.12 blur=1.1 x=5,7,0 in | M -43.5 9 V 102
    - body r=.8 grain=90 both if=header:grommet,pocket | R 15 2.6 32 8 1
    - fold taper=1.2 x=12,2.6,0 both in if=header:pocket | M 16.6 2 V 14
    - steel w=.8 x=5,6.6,0 both if=header:grommet | E 18 6 1.3 2
    - trim r=.5 x=5,7.2,0 both if=header:tab | R 15 4 3.2 6.4 .8
    - iron w=.5 x=5,7,0 both if=header:pleat | E 17 6.6 1 2.6
    - seam w=.5 x=5,7,0 both if=header:pleat | M 15.6 9.4 L 17 16 18.4 9.4 M 17 9.4 V 16

curtain-rod:
  cm: 130
  place: wall
  finish: metal
  detail: [38, 50]
  tilt: -18
  choices: {end: {cap: end cap, spear: spear, else: globe}}
  parts:
    - trim-20 r=1 both | R 29 46 5 17 2
    - steel-30 both | O 31.5 59.6 .8
    - body r=1.3 | R -44 48.4 88 3.2 .5
    - body r=1.6 | R -44 48 48 4 .5
    - trim-8 r=.9 lift=.5 both | R 29.6 46.6 3.8 6.8 1 R 42 47 3 6 1
    - trim-6 w=.8 r=.3 x=6,8,0 | E -20 53 2 5.4
    - body ball both if=end:globe | O 50 50 5.6
    - body r=1.2 both if=end:cap | R 44 45.6 5 8.8 1
    - body r=1.6 both if=end:spear | M 44 50 L 49 45 L 60 50 L 49 55 Z

roman-shade:
  cm: 130
  place: wall
  detail: [20, 48]
  parts:
    - white r=.8 | R -36 6 72 88 1
    - blue+58 | R -31 10 62 79 0
    - leaf+38 in | M -32 80 Q -8 70 8 78 Q 20 74 32 76 V 90 H -32 Z
    - white w=2 r=.5 | M 0 10 V 89
    - white r=.8 lift=.8 | R -40 91 80 4 1
    - body-9 r=2 lift=1.1 grain=90 | M -35 52 H 35 L 36 64 Q 0 67 -36 64 Z
    - body-6 r=2 lift=1.1 grain=90 | M -35 47 H 35 L 36 59 Q 0 62 -36 59 Z
    - body-3 r=2 lift=1.1 grain=90 | M -35 42 H 35 L 36 54 Q 0 57 -36 54 Z
    - body r=1.4 lift=1.2 grain=90 | M -35 3 H 35 L 36 48 Q 0 51 -36 48 Z
    - fold w=.8 x=3,0,13 in | M -36 9 H 36

draped-tablecloth:
  cm: 190
  detail: [30, 52]
  footing: .25
  choices: {print: *print}
  parts:
    - walnut-22 r=.6 both | M 27 50 H 31 L 30.4 80 H 28 Z
    - walnut r=.8 both | M 39 56 H 45 L 44 92 H 40.4 Z
    - body r=1.2 lift=1 grain=90 | M -36 26 H 36 L 51 46 L 56 74 L 46 68 Q 36.8 70 27.6 68 Q 18.4 70 9.2 68 Q 0 70 -9.2 68 Q -18.4 70 -27.6 68 Q -36.8 70 -46 68 L -56 74 L -51 46 Z
    - *flowers
    - shade alpha=.15 blur=.6 in | R -58 46 116 32 0
    - fold taper=2.4 both in | M 50 46 L 46 70 M 28 50 L 27.6 70 M 9 52 V 70
    - white r=1 lift=.5 both | E 24 38 9 3.4
    - shade w=.4 alpha=.2 both | E 24 38 5.6 2
    - leaf taper=3 | M 0 24 L -7 10 M 0 24 L 1 6 M 0 24 L 8 12
    - white r=2 lift=.5 finish=gloss | M -2 21 H 2 Q 7 32 3 36 H -3 Q -7 32 -2 21

cloth-napkin:
  cm: 28
  pose: lies
  limp: true
  tilt: 12
  setting: kitchen
  detail: [6, 56]
  choices: {print: *print, edge: *edge}
  parts:
    - trim+8 w=.7 x=26,2,0 if=edge:fringe | M -25 82 L -25.4 89
    - body-10 r=.8 | M -23 16 H 29 V 86 H -23 Z
    - body r=1 lift=.8 | M -26 13 H 26 V 83 H -26 Z
    - *flowers
    - seam w=.4 dash=1 in if=edge:hem | R -23 16 46 64 .2
    - body+8 r=1 lift=1 | M -26 13 H 6 L -26 50 Z
    - *flowers
    - steel r=.6 lift=.5 | M 1 46 L 0.4 74 Q 2 77 3.6 74 L 3 46 Q 6 43 5.4 38 H -1.4 Q -2 43 1 46
    - steel w=1 x=4,1.9,0 | M -0.9 27 V 39
    - steel r=.6 lift=.5 | M 12 26 Q 18 32 16.6 52 H 14.6 L 15.2 74 Q 13.6 77 12 74 Z

table-placemat:
  cm: 46
  pose: lies
  limp: true
  setting: kitchen
  detail: [30, 64]
  choices: {form: {round: round, oval: oval, else: oblong}}
  parts:
    - body r=1 if=form:oblong | R -50 15 100 70 2
    - seam w=.5 dash=1.2 in if=form:oblong | R -46.6 18.4 93.2 63.2 1
    - body r=1 if=form:oval | E 0 50 54 38
    - seam w=.5 dash=1.2 in if=form:oval | E 0 50 50.6 34.6
    - body r=1 if=form:round | O 0 50 47
    - fold w=.5 in if=form:round | O 0 50 44 O 0 50 40.6 O 0 50 37 O 0 50 33.6 O 0 50 30 O 0 50 26.6
    - white r=1.4 lift=1 finish=gloss | O 0 50 22
    - white-4 r=-1.4 | O 0 50 15
    - steel r=.6 lift=.5 | M -31 46 L -31.6 74 Q -30 77 -28.4 74 L -29 46 Q -26 43 -26.6 38 H -33.4 Q -34 43 -31 46
    - steel w=1 x=4,1.9,0 | M -32.9 27 V 39
    - steel r=.6 lift=.5 | M 28 26 Q 34 32 32.6 52 H 30.6 L 31.2 74 Q 29.6 77 28 74 Z

table-runner:
  cm: 190
  detail: [6, 56]
  footing: .25
  choices: {print: *print}
  parts:
    - wood-22 r=.6 both | M 22 30 H 26 V 70 H 23 Z
    - wood-8 r=.8 both | M 35 56 H 41 L 40 96 H 36.4 Z
    - wood-14 r=.5 | R -44 55 88 6 .6
    - wood r=.6 grain=90 | M -27 16 H 27 L 44 56 H -44 Z
    - body r=.6 lift=.6 grain=90 | M -8 16 H 8 L 15 56 V 78 L 0 86 L -15 78 V 56 Z
    - *flowers
    - shade alpha=.14 in | R -16 56 32 32 0

tea-towel:
  cm: 50
  place: wall
  setting: kitchen
  detail: [8, 70]
  choices: {print: *print}
  parts:
    - wood r=1 | R -34 2 68 8 2
    - wood-20 ball | O -8 6 2.8 O 22 6 2.8
    - wood r=1 lift=.8 | R 20.6 6 2.8 44 1.4
    - wood r=2 lift=.8 | E 22 56 6 9
    - wood-14 r=-1.4 | E 22 56.6 4 6.6
    - cream w=1 | M -8 15 Q -13 4 -8 3 Q -3 4 -8 15
    - body-14 r=1 | M -8 13 Q 8 44 14 84 L -4 92 Z
    - *flowers
    - body r=1.4 lift=1 | M -9 12 H -6 Q 4 50 6 88 L -12 102 L -34 82 Q -24 44 -9 12
    - *flowers
    - white w=1.2 x=2,0,3 in | M -36 72 L -12 92 8 78
    - fold taper=3 blur=.8 in | M -8 14 Q -16 50 -19 94 M -7 14 Q -4 50 -4 94

kitchen-apron:
  cm: 86
  place: wall
  setting: kitchen
  detail: [8, 60]
  choices: {form: {waist: waist | half apron | bistro, cross: cross back, else: bib}}
  parts:
    - trim-16 w=2.4 r=.6 if=form:bib | M -12 22 C -14 -6 14 -6 12 22
    - trim-20 w=4 r=.6 both if=form:cross | M 11 2 L -20 50
    - trim-6 w=4.4 r=.6 both if=form:cross | M 12 22 L 11 2
    - trim-14 w=2 r=.6 both unless=form:cross | M 26 47 Q 40 46 38 60 Q 36 70 41 80
    - body r=1.4 lift=.6 grain=90 sym unless=form:waist | M 0 20 H 15 Q 16 42 27 46 L 30 100 Q 14 102 0 102
    - body r=1.4 lift=.6 grain=90 sym if=form:waist | M 0 46 H 27 L 32 92 Q 14 94 0 94
    - fold taper=2.6 blur=1 both in | M 19 52 Q 22 76 22 100
    - trim-8 r=.6 if=form:waist | R -28 44 56 5 1
    - body-5 r=.7 lift=.7 grain=90 | M -17 60 H 17 V 76 Q 17 80 13 80 H -13 Q -17 80 -17 76 Z
    - cream w=.4 dash=1 in | M -17 62.4 H 17 M 0 62.4 V 80
    - brass ball both unless=form:waist | O 12 23 1.3

oven-mitt:
  cm: 32
  pose: lies
  limp: true
  tilt: 20
  setting: kitchen
  detail: [-8, 46]
  choices: {cuff: {long: long, else: short}, grip: {ridged: silicone, else: none}}
  parts:
    - body r=4 lift=.6 if=cuff:short | M -16 86 L -17 66 C -34 56 -42 38 -33 34 Q -26 32 -19 46 C -24 -6 28 -8 26 40 Q 25 56 20 68 L 21 86 Z
    - fold w=.7 x=16,11,0 both in if=cuff:short | M -130 0 L -20 110
    - trim-22 r=1.2 lift=.5 if=cuff:short | R -18 81 41 8 2
    - trim-22 w=1.6 if=cuff:short | M 22 83 C 36 76 36 92 22 86
    - body r=4 lift=.6 if=cuff:long | M -16 110 L -17 66 C -34 56 -42 38 -33 34 Q -26 32 -19 46 C -24 -6 28 -8 26 40 Q 25 56 20 68 L 21 110 Z
    - fold w=.7 x=16,11,0 both in if=cuff:long | M -130 0 L -20 110
    - trim-22 r=1.2 lift=.5 if=cuff:long | R -18 105 41 8 2
    - trim-22 w=1.6 if=cuff:long | M 22 107 C 36 100 36 116 22 110
    - iron w=1.4 r=.5 x=5,0,6 if=grip:ridged | M -9 22 Q 3 17 16 22
