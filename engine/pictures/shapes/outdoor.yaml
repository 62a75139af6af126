# The format is described in library.py and parts.py.
.defaults: {setting: outdoors}
.tent: &tent {cm: 150, finish: matte, detail: [-8, 52], footing: 1.6}
.sleeps: &sleeps {one: 1 person, many: 3 person | 4 person | 6 person, else: two}
.tent-widths: &tent-widths {sleeps: {one: .92, two: 1, many: 1.1}}
.inner: &inner {solid: 4 season, else: mesh}
.pack: &pack {finish: cloth, detail: [8, 46], slant: .08, footing: .6}
.footwear: &footwear {cm: 31, finish: matte, detail: [2, 48], footing: .5}
.jacket: &jacket {cm: 76, pose: lies, hanger: shoulders, detail: [8, 28]}
.cut: &cut {trim: women, else: straight}
.igniter: &igniter {button: igniter, else: none}
.carbon: &carbon {fitted: carbon stage, else: none}

dome-tent:
  <<: *tent
  choices: {sleeps: *sleeps, inner: *inner}
  widths: *tent-widths
  parts:
    - grey w=.35 | M -38 40 L -59 75 M 41 39 L 61 70
    - iron r=.8 | M -49 62 H 51 V 67 L 16 82 L -49 72 Z
    - body-20 r=3 lift=.6 | M 0 19 C 26 17 46 35 53 65 Q 33 66 17 79 L -4 50 Z
    - white-30 r=.5 in if=a0 | M 10 64 Q 34 52 56 52 V 84 H 10 Z
    - fold taper=1.8 in | M 19 75 Q 24 60 33 50 M 51 63 Q 44 54 35 50 M 14 28 Q 24 36 31 47
    - trim-65 in | M 22 40 Q 27 32 34 36 Z
    - trim-6 taper=2.6 r=.6 lift=.6 in | M 20 40 Q 26 28 36 36
    - body r=3 lift=.5 | M 0 19 C -26 17 -45 39 -51 70 Q -18 69 17 79 C 17 50 13 27 0 19
    - trim-30 r=.4 in if=a1 | M -54 59 Q -18 58 20 68 V 84 H -54 Z
    - white-14 r=.4 in if=a0 | M -54 57 Q -18 56 20 66 V 84 H -54 Z
    - shine blur=4 alpha=.16 in | E -16 28 18 6
    - fold taper=1.4 in | M -49 68 Q -42 56 -34 50 M 16 76 Q 12 62 7 54 M -2 21 Q -10 25 -15 32
    - iron-10 r=-1.6 tex=mesh if=inner:mesh | M -34 70.4 C -33 48 -24 33 -12 33 C 0 34 6 54 6 76.4 Q -14 72 -34 70.4
    - cream-14 r=-1.6 if=inner:solid | M -34 70.4 C -33 48 -24 33 -12 33 C 0 34 6 54 6 76.4 Q -14 72 -34 70.4
    - grey r=.4 in | M -36 65 Q -14 67 8 71 V 80 H -36 Z
    - white-35 w=.5 in | M -27 64 C -26 48 -20 39 -12 39 C -4 40 0 54 0 67.6
    - body+8 r=1.4 lift=1 if=b01 | M -12 32.4 C -26 32 -34 48 -36 70.6 L -30 70.6 Q -28 62 -29.4 56 Q -20 48 -12 32.4
    - black w=.8 if=b01 | M -34 55 L -29 56.4
    - body+8 w=3.6 r=1.4 lift=1 if=b2 | M -25 38.6 Q -13 31 -1 41
    - black w=.8 if=b2 | M -20.6 33.8 L -19 38 M -4.4 35.4 L -6.4 39.4
    - trim-42 w=1.1 r=.4 | M -51.4 72 C -45 39 -26 17 0 19 C 26 17 46 35 53.4 67 M 0 19 C 13 27 17 50 17 81.6
    - steel/brass w=.9 r=.3 if=inner:solid | M -44 48 C -30 20 20 16 36 32
    - grey w=.35 | M 13 44 L 30 85
    - steel-20 w=.9 r=.3 | M -59.6 73 L -58.6 77 M 61.6 68 L 60.6 72 M 30.6 83 L 29.6 87

tunnel-tent:
  <<: *tent
  detail: [-20, 54]
  choices: {sleeps: *sleeps, inner: *inner}
  widths: *tent-widths
  parts:
    - grey w=.35 | M -42 40 L -62 72 M 45 42 L 64 60
    - body-26 r=2 | M 30 33 Q 42 38 58 62 L 46 68 L 26 56 Z
    - body-18 r=3 lift=.4 | M 0 29 Q 14 33 28 32 C 40 32 46 48 47 68 Q 34 69 22 75 L 0 60 Z
    - trim-42 r=.3 in if=a01 | M 16 69 L 50 60 V 80 H 16 Z
    - fold taper=1.4 in | M 20 44 Q 32 46 42 43 M 23 58 Q 34 58 45 54
    - trim-44 w=1.5 r=.5 | M 27 32 C 40 32 46 48 47 68.6
    - body-10 r=3 lift=.4 | M -28 27 Q -14 31 1 28.4 C 15 29 22 50 23 75 Q 8 76 -5 82 L -28 60 Z
    - trim-38 r=.3 in if=a01 | M -10 75 L 26 66 V 86 H -10 Z
    - fold taper=1.6 in | M -12 42 Q 4 45 16 41 M -6 60 Q 8 60 21 56
    - trim-44 w=1.5 r=.5 | M 0 28.4 C 15 29 22 50 23 75.6
    - body+4 r=3 lift=.4 | M -53 74 C -52 44 -42 27 -28 27 C -13 27 -5 52 -4 82 Q -28 76 -53 74
    - iron-10 r=-1.6 tex=mesh in if=inner:mesh | M -45 76 C -44 52 -37 39 -29 39 C -20 39 -14 56 -13 81 Z
    - cream-14 r=-1.6 in if=inner:solid | M -45 76 C -44 52 -37 39 -29 39 C -20 39 -14 56 -13 81 Z
    - grey r=.3 in | M -44.6 69 L -13.3 73.6 L -13 82 L -45 77 Z
    - body+10 w=3.2 r=1.2 lift=.9 if=b01 | M -38.6 44 Q -29 35 -19.6 46
    - body+10 r=1.2 lift=.9 if=b2 | M -29 38 C -18 38 -12 56 -11 80 L -16 79 Q -17 68 -16 62 Q -24 54 -29 38
    - trim-62 taper=2.4 | M -33 33.6 Q -28 30 -23 34
    - trim-44 w=1.5 r=.5 | M -53 74.6 C -52 44 -42 27 -28 27 C -13 27 -5 52 -4 82.6
    - grey w=.35 | M -9 49 L 9 87 M 18 47 L 37 80
    - steel-20 w=.9 r=.3 | M -62.6 70 L -61.6 74 M 64.6 58 L 63.6 62 M 9.6 85 L 8.6 89 M 37.6 78 L 36.6 82

pyramid-tent:
  <<: *tent
  choices: {sleeps: *sleeps}
  widths: *tent-widths
  parts:
    - grey w=.35 | M -4 16 L -60 68 M 50 66 L 60 70
    - iron r=.6 | M -44 62 H 45 V 69 L 20 81 L -44 74 Z
    - body-20 r=1.6 lift=.6 | M -4 15 Q 22 46 53 66 Q 36 69 22 80 L -4 60 Z
    - fold taper=1.6 in | M 0 24 Q 20 54 36 68
    - trim-46 in if=a01 | M 18 74 Q 36 63 50 60 L 56 70 L 20 84 Z
    - body r=1.6 lift=.5 | M -4 15 Q -24 48 -52 72 Q -16 72 22 80 Q 6 48 -4 15
    - fold taper=1.4 in | M -7 24 Q -22 54 -42 70 M -2 26 Q 4 56 17 76
    - trim-30 in if=a01 | M -50 65 Q -16 66 22 74 V 84 H -56 Z
    - iron-10 r=-1.2 tex=mesh | M -5.6 31 Q -14 54 -29 72.8 Q -10 74 7 77 Q -1 54 -5.6 31
    - grey r=.3 in | M -30 67 L 8 71 V 80 H -30 Z
    - steel w=1.2 r=.5 in | M -5.6 32 L -9.4 75
    - cork w=2 r=.6 in | M -5.7 33 L -6.5 42
    - body+10 r=1.2 lift=.9 | M -5 28 Q -16 52 -33 73 L -27 73.4 Q -22 66 -20.4 59 Q -10 48 -5 28
    - black w=.7 | M -23.6 57.6 L -19.6 59.6
    - trim-48 r=.6 lift=.4 | M -4 14 L -8.4 22.6 Q -3 25 2.4 22 Z
    - trim-62 taper=2.6 if=b01 | M 6 36 Q 9 32 14 36
    - grey w=.35 | M 22 80 L 28 86 M -52 72 L -58 76
    - steel-20 w=.9 r=.3 | M -60.6 66 L -59.6 70 M 60.6 68 L 59.6 72 M 28.6 84 L 27.6 88 M -58.6 74 L -57.6 78

cabin-tent:
  <<: *tent
  cm: 190
  choices: {sleeps: {six: 6 person, else: four}}
  widths: {sleeps: {four: .96, six: 1.14}}
  parts:
    - grey w=.35 | M -41 32 L -58 80 M 43 30 L 59 72
    - body-20 r=1.6 | M 10 30 L 42 27 L 48 74 L 15 88 Z
    - iron r=.3 in | M 10 82 L 50 66 V 90 H 10 Z
    - iron r=-.8 tex=mesh in | M 20 43 L 38 38.6 L 40 57 L 21 64 Z
    - trim-14 w=.9 in | M 29.6 40 L 31 61
    - body r=1.6 lift=.4 | M -41 29 L 12 32 L 15 88 L -47 80 Z
    - iron+8 r=.3 in | M -50 72.6 L 18 81 V 90 H -50 Z
    - fold taper=1.4 in | M -44 70 Q -40 56 -36 48 M 13 78 Q 10 62 6 52
    - white-16 r=.6 lift=.3 in if=a01 | M -32 78 L -30.6 52 C -30 36 0 38 1 55 L 1.6 82.4 Z
    - trim-14 r=.6 lift=.3 in if=a2 | M -32 78 L -30.6 52 C -30 36 0 38 1 55 L 1.6 82.4 Z
    - iron r=-.8 tex=mesh in | M -28 63 L -27.4 53 C -26 40 -3 42 -2.2 56 V 66 Z
    - trim-50 w=.5 in | M -15 41 L -15.6 80
    - gunmetal w=1.2 r=.4 | M -41.6 30 L -47.6 81 M 12 33 L 15 89 M 42.6 28 L 48.6 75
    - body-14 r=2 lift=1 | M -2 12 Q 26 13 45 31 Q 28 30 13 39 Z
    - body+8 r=2 lift=1.2 | M -2 12 Q -26 13 -45 34 Q -16 30 13 39 Q 10 20 -2 12
    - trim-42 w=.9 r=.3 | M -45 34 Q -16 30 13 39 Q 28 30 45 31 M 13 39 Q 10 20 -2 12
    - steel-20 w=.9 r=.3 | M -58.6 78 L -57.6 82 M 59.6 70 L 58.6 74

sleeping-bag:
  cm: 110
  pose: lies
  tilt: 34
  finish: satin
  detail: [0, 20]
  choices:
    outline: {square: rectangular, else: mummy}
    loft: {thin: 45 f | 30 f, else: thick}
  widths: {loft: {thin: .95, thick: 1.05}}
  parts:
    - body-8 sym r=4 if=outline:mummy | M 0 -6 C 11 -6 16 3 17 13 Q 21 20 20.6 34 C 20 60 15 84 12.6 104 Q 12 112 0 112
    - body-18 r=2.4 if=outline:mummy | R -11.8 101 23.6 11.4 5
    - body r=2.4 lift=.6 if=outline:mummy | R -13.8 92.6 27.6 11.4 4.4
    - body r=2.4 lift=.6 if=outline:mummy | R -15.2 83 30.4 11.4 4.4
    - body r=2.4 lift=.6 if=outline:mummy | R -16.8 73.4 33.6 11.4 4.4
    - body r=2.4 lift=.6 if=outline:mummy | R -18.2 63.8 36.4 11.4 4.4
    - body r=2.4 lift=.6 if=outline:mummy | R -19.6 54.2 39.2 11.4 4.4
    - body r=2.4 lift=.6 if=outline:mummy | R -20.6 44.6 41.2 11.4 4.4
    - body r=2.4 lift=.6 if=outline:mummy | R -21.2 35 42.4 11.4 4.4
    - body r=2.4 lift=.6 if=outline:mummy | R -21.2 25.4 42.4 11.4 4.4
    - body sym r=3 lift=.7 if=outline:mummy if=a01 | M 0 -6 C 11 -6 16 3 17 13 Q 21 20 20 25 Q 10 29 0 29
    - trim-34 sym r=3 lift=.7 if=outline:mummy if=a2 | M 0 -6 C 11 -6 16 3 17 13 Q 21 20 20 25 Q 10 29 0 29
    - fold both taper=1 in if=outline:mummy | M 4 3 L 6 -5 M 8 6 L 13 1 M 10 12 L 17 12 M 8 18 L 16 24
    - grey/iron/cream-20 r=-2.6 if=outline:mummy | E 0 11.6 10.4 9.4
    - shade blur=1.6 alpha=.55 in if=outline:mummy | E 0 21 12 6
    - trim-16 w=2 r=.8 lift=.4 if=outline:mummy | E 0 11.6 10.6 9.6
    - trim-58 w=.9 if=outline:mummy | M 9 17 Q 16 22 16.4 34 Q 16 56 12.4 80
    - steel r=.3 lift=.3 if=outline:mummy | R 15.4 32 1.8 4.6 .7
    - black w=.5 if=outline:mummy | M -8 18.6 Q -12 23 -10 30 O -10 30 .7
    - white-6 r=.2 if=outline:mummy if=b01 | R -4 39 8 3 .8
    - body-10 r=2 if=outline:square | R -25 2 50 104 4
    - cream-14/grey r=2 tex=checks if=outline:square | R -23.4 3.4 46.8 50 3
    - shade blur=2 alpha=.3 in if=outline:square | M -26 18 H 0 L 26 46 V 56 H -26 Z
    - body r=2.4 lift=.8 if=outline:square | M -25.6 20 H -3 L 25.6 48 V 102 Q 25.6 107 20 107 H -20 Q -25.6 107 -25.6 102 Z
    - fold w=1 x=7,0,11 in if=outline:square | M -26 31 Q 0 33 26 31
    - shine blur=1.4 alpha=.12 w=3 x=8,0,11 in if=outline:square | M -23 25 Q 0 27 23 25
    - trim-56 w=.8 in if=outline:square | M 23.8 48 V 101 Q 23.8 105 19 105 H -22
    - cream-14/grey r=1.6 lift=1 tex=checks if=outline:square | M -3 19.6 L 26 48 Q 12 50 -1 48 Q -4 34 -3 19.6
    - trim-12 w=1.4 r=.5 if=outline:square | M 25.6 48.4 Q 12 50 -1 48 Q -4 34 -3 20
    - trim-24 r=3 if=c01 | R 31 70 17 31 6
    - black w=1.1 in if=c01 | M 30 78 H 49 M 30 93 H 49
    - white-10 r=.2 if=c01 | R 35.6 82.6 8 5.6 .8
    - black w=.6 if=c01 | M 39.6 70.6 Q 36 65 41 63 Q 43 66 39.6 70.6

sleeping-pad:
  cm: 105
  pose: lies
  tilt: 36
  finish: satin
  detail: [4, 16]
  choices:
    build: {air: air, foam: closed cell | foam, slab: self inflating, else: air}
    outline: {mummy: mummy, else: square}
  parts:
    - body r=2 if=outline:square unless=build:foam | R -19 0 38 108 5
    - body sym r=2 if=outline:mummy unless=build:foam | M 0 0 H 7 Q 16 0 18 14 Q 20 30 19 50 L 14 100 Q 13 108 6 108 H 0
    - fold w=.9 x=17,0,6 in if=build:air if=a0 | M -20 6 H 20
    - shine blur=.7 alpha=.2 w=1.6 x=18,0,6 in if=build:air if=a0 | M -20 2.6 H 20
    - fold w=1 x=5,6.4,0 in if=build:air if=a1 | M -12.8 6 V 103
    - shine blur=.8 alpha=.22 w=1.8 x=6,6.4,0 in if=build:air if=a1 | M -16.6 5 V 104
    - fold w=1.1 x=14,0,7 in if=build:air if=a2 | M -16 5 L -3 10 M 16 5 L 3 10
    - shine blur=.8 alpha=.2 w=1.8 x=14,0,7 in if=build:air if=a2 | M -16 8.4 L -3 13.4 M 16 8.4 L 3 13.4
    - fold x=4,7,0 x=11,0,8 in if=build:slab | E -10.5 18 1.5 1.1
    - seam w=.4 in if=build:slab | M -20 11 H 20
    - black r=.5 lift=.3 unless=build:foam | O 8 6 2.5
    - white-20 r=.3 unless=build:foam | O 8 6 1.2
    - trim-22 r=2.6 unless=build:foam | R 25 74 13 28 5
    - black w=1.1 in unless=build:foam | M 24 80 H 39 M 24 96 H 39
    - white-10 r=.2 unless=build:foam | R 28.4 85 6.2 6 .8
    - body-14 r=.6 x=4,0,22 if=build:foam | M -18 31 H 18 L 19 42 H -19 Z
    - body+6 r=.6 x=4,0,22 if=build:foam | M -19 20 H 19 L 18 31 H -18 Z
    - shade blur=.3 alpha=.24 x=9,3.9,0 x=24,0,3.667 if=build:foam | E -15.6 21.8 1.1 .9
    - steel-8 r=.6 lift=.6 finish=matte if=build:foam | R -19.6 16.4 39.2 4 1
    - body-10 r=.6 lift=.6 if=build:foam | R -20 13.6 40 3.4 1
    - body+8 r=.8 lift=.8 if=build:foam | R -20.4 2 40.8 12.4 1
    - shade blur=.3 alpha=.24 x=9,4.2,0 x=3,0,3.8 in if=build:foam | E -16.8 4.4 1.2 1

camp-hammock:
  cm: 150
  finish: satin
  detail: [-22, 52]
  choices:
    net: {fitted: bug net, else: none}
    size: {double: double, else: single}
  parts:
    - walnut both r=2 grain=90 | M 52 10 Q 55.6 8.6 59 10 Q 58.4 60 61 82 Q 55 84 49.6 82 Q 52.4 60 52 10
    - black both w=1.1 | M 51.6 24 Q 55 26 59.2 23.6 M 51.6 26 Q 55 28 59.2 25.6 M 52 26 L 45 33
    - body-34 sym r=2 | M 0 48 Q 24 48 43 35 Q 30 64 0 64
    - fold both taper=1.2 in | M 40 38 Q 24 54 4 53
    - body sym r=3 lift=.6 if=size:single | M 0 57 Q 26 56 43.6 34.6 C 36 56 22 71 0 71
    - body sym r=3 lift=.6 if=size:double | M 0 56 Q 26 55 43.6 34.6 C 38 58 24 75 0 75
    - trim-34/grey w=3.6 r=.8 if=size:double | M -40.6 39.4 Q -24 57 0 57.4 Q 24 57 40.6 39.4
    - fold both taper=1.2 | M 41 40 Q 28 62 6 63.6 M 39 45 Q 28 65 10 67.6
    - body-12 r=1 lift=.6 | R -5 57 10 10 2.4
    - white-8 r=.2 if=a01 | R -2.6 60 5.2 3 .6
    - iron sym alpha=.42 tex=mesh if=net:fitted | M 0 35.6 L 43 34.6 Q 26 56 0 56.6
    - black w=.5 if=net:fitted | M -43 34.6 Q 0 36.6 43 34.6
    - steel both w=.9 r=.3 | E 44.6 33.6 2.2 1.8

trekking-pack:
  <<: *pack
  cm: 74
  choices:
    closure: {roll: roll top, else: lid}
    volume: {small: 40 l | 50 l, else: large}
  widths: {volume: {small: .93, large: 1.04}}
  parts:
    - iron both w=5 r=1.4 | M 17 22 C 32 28 33 52 26 68
    - iron both r=2 | M 18 76 Q 32 74 40 81 Q 43 88 38 93 Q 28 96 18 94 Z
    - body-12 both r=1.2 lift=.4 | M 27 79 Q 34 78.6 38 83 Q 39.6 88 36.4 90.6 L 27 92 Z
    - black both w=.5 | M 29 82 Q 34 82 37 85
    - body sym r=5 lift=.8 | M 0 8 H 15 Q 22 9 23 24 Q 25.6 56 24.4 90 Q 24 101 14 101 H 0
    - trim-34 r=1.2 in | M -28 86 Q 0 82 28 86 V 104 H -28 Z
    - black w=.7 in | M -21 91 Q 0 85 21 91
    - fold both taper=1.6 in | M 22 32 Q 18 38 19 46 M 23 54 Q 19 56 17 60
    - iron both r=1.4 lift=.5 tex=mesh | M 18.6 63 L 26.6 60 Q 29 72 25.6 84 L 18.6 85 Z
    - body+5 sym r=2.4 lift=.9 if=a01 | M 0 44 L 13 42 Q 17 60 15 76 Q 14 81 8 81 H 0
    - iron+10 sym r=2 lift=.9 tex=mesh if=a2 | M 0 46 L 11 44 Q 14 60 13 76 Q 12 81 7 81 H 0
    - black w=.7 if=a0 | M 0 48 V 76
    - white-20 w=.6 lift=.3 if=a1 | M -11 50 L 12 59 L -12 68 L 10 76 H -10 L 12 68 L -12 59 L 11 50 Z
    - black both w=1.3 | M 13.6 48 L 24 44 M 15 58 L 24.6 55
    - black both w=1.7 lift=.3 if=closure:lid | M 9 22 L 9.6 43
    - body sym r=3.4 lift=1.4 if=closure:lid | M 0 0 C 14 0 22 2 24 12 Q 25.6 21 22 25 Q 12 29 0 29
    - trim-28 r=.5 in if=closure:lid if=b01 | M -28 19 Q 0 26 28 19 V 32 H -28 Z
    - black w=.7 in if=closure:lid | M -18 11 Q 0 7 18 11
    - white-8 r=.2 if=closure:lid | R -4 14.6 8 2.8 .8
    - black both r=.5 lift=.4 if=closure:lid | R 7.5 31 3.8 5.6 .9
    - body-8 r=2.4 lift=1.2 if=closure:roll | R -23 4 46 9.6 4.4
    - fold w=.7 in if=closure:roll | M -23 9 Q 0 10.6 23 8
    - black w=1.7 lift=.3 if=closure:roll | M 0 4 V 44 M -22.6 9 L -23.6 32 M 22.6 9 L 23.6 32
    - black r=.5 lift=.4 if=closure:roll | R -2 24 4 6 .9
    - black both w=1.4 | M 11 85 V 100.6
    - black both r=.4 lift=.3 | R 9.3 90 3.4 4 .8

hiking-daypack:
  <<: *pack
  cm: 48
  choices:
    closure: {roll: roll top, lid: top lid, else: zip}
    volume: {small: 14 l | 18 l, else: large}
  widths: {volume: {small: .92, large: 1.04}}
  parts:
    - black w=1.8 r=.5 | M -6 14 C -7 1 7 1 6 14
    - iron both w=6 r=1.6 | M 15 18 C 36 24 38 54 32 70
    - black both w=1.4 | M 32 70 L 26 88
    - body sym r=5 lift=.8 | M 0 10 C 17 10 24 19 26 38 Q 29 62 27.6 84 Q 26 96 15 96 H 0
    - trim-34 r=1 in | M -30 80 Q 0 92 30 80 V 100 H -30 Z
    - trim-24 both r=.6 in if=b01 | M 18 14 Q 14 50 22 86 H 32 V 14 Z
    - black w=.9 in if=closure:zip | M -23 58 L -22 40 C -21 8 21 8 22 40 L 23 58
    - black w=.8 in if=closure:zip | M -11 31 Q 0 27 11 31
    - thread/red w=.9 lift=.3 if=closure:zip | M 8 30 L 9 36 M -15 21.6 L -16.6 28
    - iron both r=1.4 lift=.5 tex=mesh | M 21.6 62 L 29.6 58 Q 32 72 28 84 L 21 86 Z
    - body+5 sym r=2.4 lift=.8 | M 0 44 L 14 42 Q 19 62 15 78 Q 8 84 0 84
    - black w=.7 lift=.4 if=a01 | M -13 49 L 15 60 L -14 71 L 0 79 L 14 71 L -15 60 L 13 49 Z
    - black both r=.3 if=a01 | O 13 49 1.2 O 15 60 1.2 O 14 71 1.2
    - black w=.9 if=a2 | M 0 48 V 78
    - thread/red w=.9 lift=.3 if=a2 | M 0 50 L 2 56
    - black both w=1.3 | M 14.6 46 L 26.4 43
    - black both r=.4 lift=.3 | R 17 43.2 4.4 3.2 .8
    - black both w=1.6 if=closure:lid | M 9 28 V 43
    - body sym r=3 lift=1.3 if=closure:lid | M 0 8 C 16 8 24 12 25 26 Q 22 34 0 35
    - black w=.8 in if=closure:lid | M -17 18 Q 0 13 17 18
    - black both r=.5 lift=.4 if=closure:lid | R 7.2 35 3.6 5 .9
    - body sym r=2 if=closure:roll | M 0 10 H 23 L 25.4 34 Q 12 30 0 30
    - body-10 r=2.4 lift=1.2 if=closure:roll | R -24.6 7 49.2 9.6 4.4
    - black w=1.8 lift=.3 if=closure:roll | M 0 7 V 44
    - black r=.5 lift=.4 if=closure:roll | R -2.2 25 4.4 6.4 .9
    - white-8 r=.2 unless=closure:roll | R -3.6 22 7.2 2.6 .8

camp-headlamp:
  cm: 14
  finish: satin
  detail: [-6, 58]
  choices:
    output: {bright: 500 lumen, else: usual}
  parts:
    - body-36 well finish=matte | A 4 38 44 15 180 360 L 48 53 A 4 53 44 15 360 180 Z
    - trim-16 w=1 in | A 4 45.6 44 15 180 360
    - black r=.8 lift=.4 | R 20 23 5 18 1.4
    - body tube finish=matte | A 4 38 44 15 180 0 L 48 53 A 4 53 44 15 0 180 Z
    - contrast w=1.2 in if=a0 | A 4 45.6 44 15 0 180
    - contrast w=1.6 dash=1.6 in if=a1 | A 4 45.6 44 15 0 180
    - trim-36 w=1.4 x=2,0,9 in if=a2 | A 4 41 44 15 0 180
    - black w=1.5 r=.5 lift=.4 | M 34 48 L 39 45.6 V 63 L 34 65.4 Z
    - black r=1.4 lift=1 | R -31 46 48 27 6
    - iron r=.6 | R -18 41.4 13 6 2
    - body-22 r=2 sweep=4,-2 | R -34 46.6 43 28 8
    - body r=2.6
    - black r=-.8 if=b01 | R -30.6 50 36.2 21.2 6
    - gunmetal r=.9 lift=.4 | O -18.6 60.6 10
    - steel+30 bowl | O -18.6 60.6 8
    - shine blur=1.6 alpha=.9 in | O -18.6 60.6 4.6
    - cream r=.5 | O -18.6 60.6 2.4
    - steel+30 bowl | O -1.6 56.6 3.3
    - cream r=.3 | O -1.6 56.6 1.2
    - red r=.5 finish=gloss unless=output:bright | O -1.6 65.4 2
    - steel+30 bowl if=output:bright | O -1.6 65 3.3
    - cream r=.3 if=output:bright | O -1.6 65 1.2

trekking-poles:
  cm: 90
  pose: lies
  tilt: 32
  finish: gloss
  detail: [0, 22]
  choices:
    grip: {cork: cork, rubber: foam, else: cork rubber}
    build: {folding: folding, else: telescoping}
  parts:
    - black both w=1.7 r=.4 | M 10 3 C 22 6 24 24 18 25 C 13 24 15 10 10 4
    - trim both w=.6 | M 10 3 C 22 6 24 24 18 25
    - steel both r=.4 | M 7.3 104 H 8.7 L 8.3 113 H 7.7 Z
    - body-14 both r=.8 if=build:telescoping | R 6.8 78 2.4 24 .4
    - body both r=.9 if=build:folding | R 6.5 78 3 24 .4
    - body both r=1 | R 6.2 52 3.6 28 .4
    - body both r=1.2 | R 5.8 20 4.4 35 .4
    - contrast both if=a01 | R 7.4 36 1.2 10 .4
    - black both r=.6 lift=.3 | R 5.2 52 6.4 4.4 1
    - black both r=.6 lift=.3 if=build:telescoping | R 5.6 77 5.8 4 1
    - steel both r=.5 if=build:folding | R 6 70 4 2 .4 R 6.2 86 3.6 2 .4
    - black both r=.6 | M 6.5 99 H 9.5 L 8.9 109 H 7.1 Z
    - black both r=.8 lift=.3 | E 8 102.6 5 1.7
    - rubber both r=1 if=b01 | R 5.3 19 5.4 11 1.6
    - $grip both r=1.5 lift=.3 | M 5 2 H 11 Q 10.4 6 11.4 9 Q 11.6 14 10.6 18 L 12 21 H 4 L 5.4 18 Q 4 13 5.4 9 Q 4.4 7 5 2
    - black both r=1.1 | M 3.4 3.4 Q 3 -1.4 8 -1.4 Q 11.8 -1 11.4 3.8 Z

camp-lantern:
  cm: 22
  finish: satin
  detail: [0, 40]
  choices:
    power: {solar: solar, else: plain}
  parts:
    - steel w=1.6 r=.6 | M -20 26 C -26 -8 26 -8 20 26
    - rubber w=3.4 r=1 | M -7 1.4 Q 0 -.4 7 1.4
    - rubber tube | U 0 88 23.6 93 23 .24 1
    - body tube r=1.4 | U 0 66 20 89 24 .24 .7
    - trim-26 w=.7 x=2,0,2.4 in if=b01 | A 0 83 24 5.6 0 180
    - trim+14 r=.6 | E 0 66 20 4.8
    - cream+30 tube if=a01 | U 0 30 17.6 65 16.6 .24 1
    - cream+30 ball if=a2 | M -14 30 C -25 42 -23 58 -14 67 Q 0 71 14 67 C 23 58 25 42 14 30 Z
    - thread+40 blur=3 alpha=.85 | E 0 50 10 12
    - white+80 blur=1.6 | R -3.6 40 7.2 20 3.6
    - body-10 both w=2.2 r=.8 if=a0 | M 17.6 32 L 17.4 66
    - steel both w=.9 r=.3 if=a2 | M 18 32 Q 28 48 18 67
    - body tube r=1.2 lift=.6 | U 0 20 17 30 23 .24 .8
    - body+12 r=.8 | E 0 20 17 4.2
    - lens r=-.3 if=power:solar | E 0 20 14 3.2
    - blue-30 w=.3 x=5,5,0 in if=power:solar | M -9 16 L -11 24
    - trim-14 tube r=.6 unless=power:solar | U 0 16 8 19.6 9 .24 1
    - black r=.9 lift=.4 | O 0 79.6 4.6
    - white-20 w=.7 | M 0 76.8 V 79.6

canister-stove:
  cm: 17
  finish: gloss
  detail: [0, 38]
  choices: {igniter: *igniter}
  parts:
    - steel tube | U 0 88 28.6 91 28.6 .22 1
    - body tube sym r=1.4 | M 0 54 C 18 54 28 59 28 69 V 88 Q 22 94.4 0 94.4
    - white tube in if=a01 | A 0 71 28.4 6 180 0 L 28.4 79 A 0 79 28.4 6 0 180 Z
    - black tube in if=a2 | A 0 71 28.4 6 180 0 L 28.4 79 A 0 79 28.4 6 0 180 Z
    - trim r=.2 | M -5 83.4 L -1.6 78.4 L .6 81.4 L 2.2 79.6 L 5 83.4 Z
    - steel tube r=.5 lift=.5 | U 0 53 9 56 9.4 .26 1
    - steel w=1 r=.4 | M 5 46 L 22 44 C 29 44 29 52 22 51.4 L 5 48
    - steel tube | R -2.4 28 4.8 16 .5
    - body-6 tube r=.8 | R -5.6 42 11.2 12 2
    - black | O 0 38 1.1
    - red r=.6 if=igniter:button | R -11.6 44 6.4 4.4 1.4
    - white w=1 if=igniter:button | M -6 44 L -8.6 25
    - steel-24 r=.4 | M 1 34 L 5 17 L 14 10 L 15.6 12 L 8 19.6 L 3 36 Z
    - gunmetal tube | U 0 24 9 30 3 .3 1.6
    - brass r=.6 tex=mesh | E 0 24 9 2.9
    - blue+10 taper=2.4 alpha=.85 | M -6 24 L -8.6 16 M -3 24 L -4.2 14 M 0 24 V 13 M 3 24 L 4.2 14 M 6 24 L 8.6 16
    - steel both r=.5 lift=.3 | M 2 36 L 15 26 L 17 19 L 19 20.4 L 20.6 18.4 L 22.4 20 L 24 18 L 25.6 19.6 L 27.6 17.6 L 28.4 21.6 L 20.4 23.4 L 18 29 L 2 40 Z

stove-system:
  cm: 27
  finish: matte
  detail: [0, 52]
  choices: {igniter: *igniter}
  parts:
    - steel tube | U 0 96 19.4 98.4 19.4 .22 1
    - iron tube sym r=1 finish=gloss | M 0 75 C 12 75 19 78 19 85 V 96 Q 15 100.4 0 100.4
    - trim tube in | A 0 86 19.2 4 180 0 L 19.2 91 A 0 91 19.2 4 0 180 Z
    - brass tube | R -4 68 8 9 1
    - steel w=1 r=.4 | M 4 72 L 20 70.6 C 26 71 26 77 20 76.4 L 4 74
    - black tube r=.8 | U 0 59 17 66 12 .22 1.4
    - red r=.5 if=igniter:button | R -9 65 5.4 4 1.2
    - steel-10 tube | U 0 51 19 59 18 .22 1
    - black x=9,3.8,0 in | R -16 56.6 1.6 4.4 .6
    - black w=3.4 r=.8 | M 19 17 C 37 15 37 44 19 43
    - gunmetal tube | U 0 6 20.6 52 20.6 .22 1
    - body tube r=1 lift=.3 | A 0 12 21.4 4.7 180 0 L 21.4 49 A 0 49 21.4 4.7 0 180 Z
    - contrast w=1.1 in if=a0 | M -9 39 L -3 29 L 1 35 L 4 31 L 9 39
    - trim-28 w=1 x=4,0,7 in if=a1 | A 0 19 21.4 4.7 0 180
    - contrast r=.2 in if=a2 | R -1.6 23 3.2 24 1.6
    - black tube r=.6 lift=.4 | U 0 4 21.6 7 21.6 .22 1
    - iron+10 r=-.8 | E 0 4 19.4 3.8
    - black | E -9 5.4 3.4 .9

two-burner-stove:
  cm: 58
  finish: satin
  detail: [-14, 60]
  footing: 1.6
  choices: {igniter: *igniter}
  planes:
    top: [100, 50, -40, 45, 40, 45, 49, 68, -49, 68]
  parts:
    - body r=1.4 | R -41 12 82 35 3
    - trim-12 r=-.8 | R -36.6 16 73.2 26 2
    - white-6 r=.2 if=a01 | R -8 24 16 6 1.2
    - white-6 w=1.1 if=a2 | M -8 31 L -2.6 23 L 1 28 L 3.6 25 L 8 31
    - rubber both r=.5 | R 36 78 8 5 1.4
    - body-6 r=1.2 | R -49.6 66 99.2 14.6 2.4
    - body+12 r=.6 on=top | R -.6 0 101.2 50 2
    - steel r=-1 on=top | R 3 3 94 43 2
    - gunmetal r=.6 lift=.6 on=top | O 26 25 12 O 74 25 12
    - blue w=1.3 dash=1 on=top | O 26 24 10 O 74 24 10
    - black r=.5 on=top | O 26 23 7 O 74 23 7
    - iron w=.8 r=.3 lift=.6 on=top | R 5 3 90 40 2 M 5 16 H 95 M 5 30 H 95 M 18 3 V 43 M 34 3 V 43 M 50 3 V 43 M 66 3 V 43 M 82 3 V 43
    - body-20 both r=.5 | M 40.4 19 L 49 54 V 67 L 40.4 46 Z
    - black both r=1 lift=.6 | O 25 74 4.4
    - white both w=.7 | M 25 70.6 V 74
    - red r=.7 lift=.4 if=igniter:button | O -39 74 2.3
    - black w=1.6 r=.5 lift=.5 | M -9 72 V 76 H 9 V 72

trail-bottle:
  cm: 25
  finish: satin
  detail: [0, 26]
  choices:
    cap: {straw: straw, chug: chug, else: loop}
    wall: {plastic: plastic, single: single wall, else: insulated}
  widths: {wall: {plastic: 1.14, single: .92, insulated: 1}}
  parts:
    - steel tube unless=wall:plastic | U 0 19 12 27 12 .2 1
    - body-8 tube if=wall:plastic | U 0 19 12 27 12 .2 1
    - body tube sym r=1.4 unless=wall:plastic | M 0 25.6 L 12 24 C 13 28 18 29 18 37 V 94 Q 17 100 0 100
    - steel tube in if=wall:insulated if=a0 | A 0 91 18.4 3.6 180 0 V 102 H -18.4 Z
    - trim-30 tube in if=wall:insulated if=a1 | A 0 86 18.4 3.6 180 0 V 102 H -18.4 Z
    - body+8 tube sym r=2 finish=gloss if=wall:plastic | M 0 25.6 L 12 24 C 13 28 18 29 18 37 V 94 Q 17 100 0 100
    - trim-12 tube finish=gloss if=wall:plastic | U 0 50 16.6 94 16.6 .2 1
    - trim+22 r=.4 if=wall:plastic | E 0 50 16.6 3.3
    - contrast w=.5 x=7,0,6.6 if=wall:plastic | M 5 47 L 10.6 46.4
    - contrast w=1.1 if=b01 unless=wall:plastic | M -7 52 L -2.4 45 L .6 49.4 L 2.8 46.6 L 7 52
    - contrast w=.8 if=b2 unless=wall:plastic | O 0 76 4.6 M -2.6 77.6 L 0 73.6 L 2.6 77.6
    - black w=3 r=1 if=cap:loop | M -12 15 C -15 -6 15 -6 12 15
    - white-18 r=1 turn=-22,-4,12 if=cap:straw | R -7 -1 5.6 14 2
    - black w=2.4 r=.9 unless=cap:loop | M 8 12 C 16 -1 27 8 13 16
    - black tube r=.8 lift=.4 | U 0 12 13.4 20 13.4 .2 1
    - iron+14 r=.5 | E 0 12 13.2 2.7
    - shine w=.4 alpha=.16 x=9,2.6,0 | M -10.4 16 V 21
    - white-18 tube if=cap:chug | U -2 6 5 11.6 5.6 .2 1
    - trim-10 tube r=.6 if=cap:chug | U -2 2 6.2 7 6.2 .2 1

camp-cooler:
  cm: 66
  finish: satin
  detail: [-10, 48]
  footing: 1.4
  choices:
    wheels: {fitted: wheel | wheeled, else: none}
    lid: {body: rotomolded, else: white}
  planes:
    front: [70, 46, -48, 36, 22, 44, 21, 88, -46, 78]
    side: [40, 46, 22, 44, 48, 30, 46.6, 70, 21, 88]
    top: [70, 40, -19, 17, 49, 23, 22.6, 37, -49, 29]
  parts:
    - gunmetal w=2 r=.8 if=wheels:fitted | M -44 40 L -58 16 L -40 9 L -28 26
    - rubber w=3.8 r=1.2 if=wheels:fitted | M -55 14.8 L -43 10.2
    - rubber r=.5 on=front | R 4 44 10 5 1.5 R 54 44 10 5 1.5
    - body-22 r=2 on=side | R -2 -2 42 48 4
    - trim-42 r=-1 on=side | R 9 5 22 6 2.4
    - black w=1.2 lift=.5 on=side | M 10 8 L 12 22 H 28 L 30 8
    - rubber w=3 r=1 on=side | M 13 22 H 27
    - body r=2.4 on=front | R 0 -2 71 48 4
    - trim-8 r=-.9 on=front if=a01 | R 7 19 56 20 3
    - fold w=1 x=3,0,6 on=front if=a2 | M 4 26 H 67
    - black sweep=0,8.4 on=top | R 1 1 68 38 4
    - $lid r=1.6 sweep=0,7 lift=.5 on=top | R -1 -1 72 42 5
    - shade alpha=.2 blur=.6 in | M 22 36 L 52 21 V 34 L 22 48 Z
    - shade alpha=.06 in | M -52 28 L 22 36 V 48 H -52 Z
    - $lid r=1 on=top | R -1 -1 72 42 5
    - shine alpha=.14 in
    - shade w=.5 alpha=.16 on=top | R 6 6 58 28 4
    - rubber r=.7 lift=.6 on=front | R 11.6 -5 4.8 17 1.6 R 9.4 10 9.2 3.6 1.6 R 53.6 -5 4.8 17 1.6 R 51.4 10 9.2 3.6 1.6
    - white r=.3 lift=.2 on=front | R 26 7 18 7 1.4
    - iron w=.8 on=front | M 29.6 10.5 H 40.4
    - black r=.5 on=side unless=wheels:fitted | O 20 39 3
    - rubber r=1.4 sweep=3,.4 lift=.8 if=wheels:fitted | E 14 81 10 11
    - grey r=-.8 if=wheels:fitted | E 13.4 81 5.6 6.4
    - black r=.4 if=wheels:fitted | O 13.4 81 1.8

camp-chair:
  cm: 92
  finish: cloth
  detail: [12, 46]
  footing: 1.5
  choices:
    back: {high: high back, else: usual}
  parts:
    - gunmetal both w=1.8 r=.7 | M 23 20 L 22 87 M 22 87 L -21 58 M 22 87 L 30 62
    - rubber both r=.6 | E 22 87.6 3.2 1.7
    - gunmetal both w=2 r=.8 | M 22 60 L 30 96 M 30 96 L -28 64 L -34 44
    - rubber both r=.7 | E 30 96.6 4 2.2
    - steel r=.3 | O 0 79.4 1.1
    - body sym r=3 if=back:usual | M 0 17 Q 14 17 25 13 Q 26 36 23 57 H 0
    - body sym r=3 if=back:high | M 0 3 Q 14 3 25 -1 Q 26.6 30 23 57 H 0
    - shade blur=4 alpha=.2 | E 0 46 13 8
    - trim-34 both r=.5 if=a01 | M 19 18 L 25.2 16 Q 25.6 36 23 56 H 16 Q 20 38 19 18
    - iron r=-.6 tex=mesh if=a2 | R -14 30 28 15 3
    - trim-24 r=1.8 lift=.6 if=back:high | R -14 6 28 10 4
    - white-8 r=.2 | R -4 22 8 3 .8
    - body-8 sym r=2.4 lift=.8 | M 0 54 Q 12 54 23 53 L 31 65 Q 16 71 0 71
    - shade blur=2.4 alpha=.26 in | E 0 57 17 4
    - fold both taper=1.3 in | M 28 65 Q 18 62 10 62
    - black w=1 r=.3 | M -31 65 Q -16 71 0 71 Q 16 71 31 65
    - body+5 both r=1.2 lift=.7 | M 22 35 L 27 34 Q 33 40 42 43 Q 43 48 38 48.6 L 30 48 Q 27 40 22 35
    - iron tube tex=mesh | U 36 49 4 56 3.4 .3 1
    - black | E 35.6 45 3.8 1.5

sling-chair:
  cm: 66
  finish: cloth
  detail: [12, 56]
  footing: 1.5
  choices:
    back: {high: high back, else: usual}
  parts:
    - steel/gunmetal both w=1.8 r=.7 | M 11 76 L 22 88 M 11 76 L 24 30
    - steel/gunmetal both w=2 r=.8 | M 0 77 H 12 L 29 96 M 12 77 L 35 57
    - black both r=1 | O 12 77 3.2
    - rubber both w=3 r=.8 | M 27.6 94.4 L 30 97 M 21 87 L 22.6 88.6
    - body sym r=3 lift=.6 if=back:usual | M 0 22 Q 14 22 23 16 Q 26 16 26 20 Q 26 42 37 54 Q 37 58 33 60 Q 20 73 0 73
    - body sym r=3 lift=.6 if=back:high | M 0 2 Q 12 2 20 -3 Q 23 -3 23 1 Q 24 40 37 54 Q 37 58 33 60 Q 20 73 0 73
    - shade blur=4 alpha=.32 | E 0 54 16 8
    - iron both r=-.5 tex=mesh if=a01 | M 22 30 Q 24 44 31 53 L 19 56 Q 17 42 22 30
    - trim-30 both r=.4 if=a2 | M 22 26 Q 24 44 33 54 L 19 57 Q 16 42 22 26
    - seam both w=.4 | M 19 24 Q 13 42 16 56 L 0 58
    - body+6 sym r=2 lift=.4 | M 0 63 Q 20 63 36 54 Q 38 58 33 61 Q 20 73 0 73
    - black both r=.6 | M 31 56 L 36 52.6 Q 39 57 34 60.6 Z
    - black both r=.6 if=back:usual | M 19 18.4 L 23 15.6 Q 27 16 26.2 23 Z
    - trim-24 r=1.8 lift=.6 if=back:high | R -13 6 26 10 4
    - white-8 r=.2 | R -4 27 8 3 .8

camp-pot:
  cm: 17
  finish: satin
  detail: [10, 42]
  choices:
    handle: {bail: bail, else: folding}
  parts:
    - steel w=1.5 r=.6 if=handle:bail | M -29 41 C -34 -8 34 -8 29 41
    - steel-10 w=1.7 r=.6 if=handle:folding | M 26 42 L 50 36 C 60 36 58 56 48 58 L 26 64
    - body tube r=1.6 | U 0 34 29 78 28 .28 8
    - shade w=.5 alpha=.4 x=4,0,7 in | M -17 52 Q -14 53 -10 53.6
    - body-10 r=.5 lift=.4 if=handle:folding | M 19 47 L 26 44 V 69 L 19 73 Z
    - steel w=1.8 r=.7 lift=.4 if=handle:folding | M 23 50 L 52 47 C 62 48 60 66 50 67 L 23 68
    - red/rubber/thread w=3.4 r=1.1 if=handle:folding | M 42 48 L 52 47 C 62 48 60 66 50 67 L 42 67.3
    - steel both r=.5 lift=.3 if=handle:bail | R 26.6 39 4 7 1.6
    - trim+10 r=.7 lift=.6 | E 0 34 30.6 8.8
    - body r=-.9 | E 0 33.6 27 7.2
    - black x=4,3.4,.5 | E -19 36.4 .9 .5
    - red/rubber/thread w=2.2 r=.8 lift=.6 if=a01 | M -5 33.6 L -3.6 24 H 3.6 L 5 33.6
    - red/rubber/thread tube r=.8 lift=.6 if=a2 | U 0 26 4.6 33 2.6 .3 1

squeeze-filter:
  cm: 26
  finish: gloss
  detail: [0, 32]
  choices: {carbon: *carbon}
  parts:
    - body+6 sym r=4 | M 0 42 H 7 C 9 48 21 48 22 57 Q 20.6 78 22 97 Q 12 101 0 101
    - trim-14 r=1 in | M -24 66 Q -10 62 0 66 Q 12 70 24 65 V 104 H -24 Z
    - fold taper=1.4 in | M -20 94 Q -14 86 -14 76 M 20 94 Q 13 88 14 78
    - white w=.5 x=5,0,6 in | M 12 62 H 17
    - white r=.4 | M -2 68 Q 6 79 4 83 C 2 88 -6 88 -8 83 Q -10 79 -2 68
    - white-8 tube r=.6 lift=.4 | U 0 39 8.4 44 8.4 .2 1
    - black tube r=1.2 lift=.4 | U 0 14 9.6 38 9.6 .2 1
    - body tube in | A 0 19 9.8 2 180 0 V 32 A 0 32 9.8 2 0 180 Z
    - white w=.8 in | M 0 31 V 24 M -2.4 26.4 L 0 24 L 2.4 26.4
    - grey tube r=.6 if=carbon:fitted | U 0 10 9 15 9.6 .2 1
    - white tube r=.6 | U 0 6 5 11.6 6 .2 1
    - white-8 tube r=.5 | U 0 1 2.8 6 3.2 .2 1

pump-filter:
  cm: 24
  finish: satin
  detail: [0, 36]
  choices: {carbon: *carbon}
  parts:
    - glass-16 w=2.8 r=1 | M -12 34 C -44 26 -50 66 -36 78 C -22 90 -16 64 -32 62 C -50 62 -50 90 -32 93
    - black r=1.2 tex=mesh | R -34 88 13 9 4
    - trim-10 r=1.4 | E -44.6 66 3.6 5.4
    - steel tube | R -2.4 8 4.8 20 .5
    - black r=2 | R -16 3 32 8 4
    - black r=.6 | R -19 31 8 5 1
    - glass-16 w=2.8 r=1 | M 10 84 C 34 90 38 66 32 52
    - black r=.8 turn=-18,31,48 | R 28 42 6 11 1.6
    - body tube r=1.6 | U 0 30 14 88 14 .24 1
    - trim-26 w=1 x=4,0,3 in if=a01 | A 0 70 14 3.4 0 180
    - white r=.4 | M 0 46 Q 6.6 55 5 59 C 3 63.6 -3 63.6 -5 59 Q -6.6 55 0 46
    - black tube r=1 lift=.4 | U 0 25 14 34 15 .24 1
    - iron+14 r=.5 | E 0 25 13.6 3.2
    - steel tube | R -2.4 18 4.8 7.6 .5
    - black tube r=1 | A 0 84 15 3.6 180 0 V 93 A 0 93 15 3.6 0 180 Z
    - grey tube if=carbon:fitted | A 0 79 14.6 3.6 180 0 V 84 A 0 84 14.6 3.6 0 180 Z

gravity-filter:
  cm: 50
  pose: lies
  limp: true
  finish: gloss
  detail: [0, 50]
  choices: {carbon: *carbon}
  parts:
    - black w=1.8 r=.4 | M -20 10 L 0 -4 L 20 10
    - steel w=1 r=.4 | O 0 -5 2.6
    - glass-20 w=2.4 r=.9 | M 0 62 V 74 C 0 88 -28 76 -28 88 C -28 99 -8 95 4 94 L 30 92 Q 42 90 40 76
    - body+6 sym r=4 | M 0 10 H 24 Q 27 30 24 48 Q 18 60 0 66
    - trim-14 r=1 in | M -28 27 Q -12 23 0 27 Q 14 31 28 26 V 70 H -28 Z
    - white w=.5 x=5,0,6 in | M 14 22 H 20
    - white r=.4 | M 0 32 Q 7.6 43 6 47 C 4 52 -4 52 -6 47 Q -7.6 43 0 32
    - black r=1.4 lift=.6 | R -26 7 52 6 2.4
    - black r=.8 lift=.3 | R -3.6 62 7.2 7 1.6
    - black r=2 turn=-4,14,93 | R 0 87.6 28 11 3.4
    - body r=1.6 turn=-4,14,93 | R 6 87.4 16 11.4 .8
    - grey r=1.4 turn=-4,14,93 if=carbon:fitted | R 26 88.6 7 9 2
    - white r=.7 | R 37.4 71 5 8 1.4

trail-boot:
  <<: *footwear
  choices:
    collar: {high: high | high cut, else: mid}
    upper: {leather: leather, else: suede}
  parts:
    - black w=2 r=.5 if=collar:mid | M -38 30 C -46 22 -42 15 -36 24
    - black w=2 r=.5 if=collar:high | M -38 20 C -46 12 -42 5 -36 14
    - body-22 r=2 if=collar:mid | M -20 30 Q -16 15 -7 15.6 Q -2 16 -1 26 L 6 44 H -16 Z
    - body-22 r=2 if=collar:high | M -20 20 Q -17 5 -8 5.6 Q -3 6 -3 16 L 6 44 H -16 Z
    - body r=3 if=collar:high | M -40 44 L -39 16 Q -22 18 -6 11 Q -5 26 2 40 Z
    - body r=4 | M -43 72 C -48 56 -39 44 -40 26 Q -22 28 -5 21 C -3 34 4 42 14 47 C 24 52 34 52 42 56 C 49 59 50 66 49 72 L 0 77 Z
    - trim-30 r=-.6 tex=mesh in if=upper:suede | M -33 34 L -15 31 L -11 44 L -24 55 Q -32 48 -33 34 M -18 58 L -6 48 L 2 54 L -4 65 H -16 Z M 2 65 L 7 56 L 17 60 L 16 65 Z
    - body-14 r=.7 lift=.4 in | M -50 46 Q -30 48 -22 76 H -50 Z
    - thread+20 w=.3 dash=.9 in | M -44 49 Q -31 51 -25 72
    - fold taper=1.4 in | M 20 52 Q 17 57 19 63 M 25 53 Q 23 57 25 62
    - seam w=.5 in if=upper:leather | M -38 38 Q -22 44 -12 36 M -10 48 Q -8 60 -14 72
    - body-12 r=.7 lift=.5 in | M -12 20 H 0 L 24 50 L 19 56 Q -10 46 -12 20
    - rubber r=.9 lift=.3 in | M 36 52 Q 31 60 32 74 H 54 V 52 Z
    - rubber r=.6 in if=a01 | M -50 64 Q -30 66 -10 69 Q 14 70 34 65 V 80 H -50 Z
    - iron w=6 r=2 lift=.5 if=collar:mid | M -37.6 26.4 Q -26 31 -14 25
    - iron w=6 r=2 lift=.5 if=collar:high | M -36.6 16.4 Q -26 21 -15 15
    - steel/brass r=.4 lift=.2 | O -8 27 1.4 O -5.6 34 1.4 O -1.4 40.4 1.4 O 4 45.4 1.4 O 10.4 49.4 1.4 O 17 52.4 1.4
    - steel/brass r=.4 lift=.2 if=collar:high | O -9.6 19 1.4
    - red/thread/cream-20 w=1.3 r=.4 lift=.3 if=collar:high | M -9.6 19 L -4.4 16 M -9.6 19 L -3.6 23
    - red/thread/cream-20 w=1.3 r=.4 lift=.3 | M -3.6 24 L -8 27 L -1.6 30 L -5.6 34 L 2 36.6 L -1.4 40.4 L 7 41.6 L 4 45.4 L 13 45.6 L 10.4 49.4 L 19.6 48.8 L 17 52.4
    - rubber r=.5 x=6,7,-.3 | M 4 80 H 9.6 L 8.4 86 H 4.4 Z
    - rubber r=.5 x=4,7.2,0 | M -43 80 H -37.2 L -38 86 H -42.4 Z
    - rubber r=.9 | M -45 75 H 40 L 50.6 70 Q 52 79 42 81.4 L 4 83 Q -8 79.6 -15 80 V 83 H -44 Z
    - grey/gum r=1 lift=.3 | M -45 69 Q -28 69 -14 73 Q 20 76 50 69.6 L 50.4 73 Q 28 80 0 78 Q -14 76 -22 78 H -45.4 Z

trail-runner:
  <<: *footwear
  choices:
    stack: {deep: maximum | max, thin: low, else: usual}
  parts:
    - black w=1.6 r=.4 | M -43 33 C -52 26 -47 20 -42 28
    - iron r=-1 | M -43 30 Q -30 27 -14 29 L -16 44 H -40 Z
    - body-20 r=1.4 | M -20 38 Q -19 25 -13 22.6 Q -8 22 -6 27 L 4 40 Z
    - body r=3.4 lift=.5 tex=mesh | M -47 62 C -51 48 -45 40 -44.6 28 Q -41 26 -37 32 C -31 40 -20 39 -13 29.6 C -2 35 10 42 24 45 C 38 47 49 47 51 57 L 30 67 H 0 Z
    - trim-26 r=.6 lift=.3 in | M -52 38 Q -36 44 -26 66 H -52 Z
    - trim r=.5 lift=.3 in | M -15 28 L 24 43 L 20 49 Q 0 46 -18 36 Z
    - trim-22 r=.4 in | M -30 55 Q 10 60 38 52 V 68 H -30 Z
    - contrast w=1.5 in if=a0 | M -24 54 L -14 44 L -9 50 L -4 46 L 4 55
    - trim-30 w=1 in if=a1 | M -26 54 L -17 40 L -10 56 L -3 44 L 4 57 L 10 48 L 17 56
    - contrast x=6,4.4,.7 in if=a2 | O -22 50 .9
    - rubber r=.8 in | M 40 44 Q 36 54 38 66 H 56 V 44 Z
    - black/white-8 w=1.2 r=.4 lift=.3 | M -8 30.4 L -12.6 35 L -2.6 33.6 L -7 38 L 3 36.6 L -1.4 40.6 L 8.6 39.4 L 4.4 43 L 14 41.8 L 10.4 45 L 19.6 43.6
    - rubber r=.4 x=11,7,0 unless=stack:deep | M -45 69 H -39.6 L -41 74.4 H -44.4 Z
    - rubber r=.4 x=11,7,0 if=stack:deep | M -45 73 H -39.6 L -41 78.4 H -44.4 Z
    - rubber r=.4 x=3,6,-3.2 | M 32 68 L 37 66 L 37.6 71.4 L 34.6 72.8 Z
    - rubber r=.7 unless=stack:deep | M -49 65 H 30 L 51.6 55 Q 53 64 30 71.6 H -46 Z
    - rubber r=.7 if=stack:deep | M -51 68 H 30 L 51.6 55 Q 53 66 28 75.6 H -47 Z
    - white-6/cream-6 r=1.2 lift=.4 if=stack:thin | M -48 61.6 Q 0 64 24 63.6 Q 40 62 51 56 Q 48 64 28 69 H -47 Q -50 66 -48 61.6
    - white-6/cream-6 r=1.8 lift=.4 if=stack:usual | M -48.6 56 Q -30 55 -14 59.6 Q 24 65 51 55 Q 49 64 28 69 H -47 Q -53 66 -48.6 56
    - white-6/cream-6 r=2.2 lift=.4 if=stack:deep | M -48.6 53 Q -30 52 -14 57 Q 24 63 51 54 Q 50 66 27 73 H -48 Q -56 68 -48.6 53
    - shade taper=1.2 alpha=.16 unless=stack:thin | M -47 62 Q -20 62 8 66.6

rain-shell:
  <<: *jacket
  finish: matte
  choices: {cut: *cut, vents: {zips: pit zip, else: none}}
  widths: {cut: {trim: .93, straight: 1.02}}
  parts:
    - body-5 both r=3.4 | M 20 11 Q 32 12 36 26 Q 43 50 45 82 L 35.4 84 Q 31 58 24 40 Z
    - fold both taper=1.6 in | M 31 50 Q 36 52 41 49 M 32 56 Q 37 59 42 57 M 35 72 Q 39 75 44 72 M 28 22 Q 32 32 31 42
    - trim-30 both r=.5 in | M 32 79.6 L 47 77 V 86 H 32 Z
    - black both r=.3 | M 38.6 79.4 L 44.6 78.4 L 44.8 81 L 38.8 82 Z
    - body sym r=4 lift=.8 if=cut:straight | M 0 8 H 11 L 24 13 Q 24 26 26.4 38 L 26.4 86 Q 12 90 0 90
    - body sym r=4 lift=.8 if=cut:trim | M 0 8 H 11 L 24 13 Q 24 26 26 38 Q 22 58 27.4 86 Q 12 90 0 90
    - trim-26 both r=.5 if=a0 | M 0 10 H 11 L 24 13 Q 24 22 25 29 L 0 33 Z
    - seam both w=.35 unless=a0 | M 11 14 Q 18 26 25.6 35
    - fold both taper=1.5 | M 23 42 Q 17 48 15 56 M 22 78 Q 14 80 6 77 M 8 44 Q 6 56 8 68
    - seam both w=.35 | M 0 87.4 Q 12 87.4 25.8 83.6
    - black both w=1 | M 15.6 52 L 19.6 71
    - black w=1 if=b01 | M 7 34 V 47
    - black both w=.8 if=vents:zips | M 25.8 35 L 24.4 47
    - white-8 r=.2 | R -16 35.6 7 2 .6
    - body-4 sym r=3 lift=1 | M 0 -13 C 11 -13 16 -4 15.4 6 Q 14 17 0 21
    - trim-62 sym r=-2 | M 0 -5.6 Q 8 -5.6 10.4 -1 Q 10 8 0 11
    - body+8 sym r=.8 lift=.8 | M 0 -8.6 Q 9 -8.6 11.6 -.4 Q 7 -4.6 0 -4.4
    - black w=1.2 | M 0 11 V 89.6
    - black both w=.5 | M 8 12 L 8.6 19 O 8.6 19.4 .5
    - thread/red/steel w=.9 lift=.3 | M 0 14 L .8 20 M 15.7 53 L 15 57 M -15.7 53 L -15 57

belay-jacket:
  <<: *jacket
  finish: satin
  choices: {cut: *cut, hood: {up: hood | hooded, else: none}}
  widths: {cut: {trim: .92, straight: 1.02}}
  parts:
    - rubber both r=.6 | R 36 80 8.4 5 1.4
    - body-4 both r=3.4 | M 20 11 Q 33 11 37.6 26 Q 45 50 45.6 81 L 35 83 Q 30 58 24 40 Z
    - fold both w=.9 x=9,0,7 in | M 22 25 Q 36 25 48 17
    - shine both w=2 blur=.8 alpha=.14 x=9,0,7 in | M 22 21 Q 36 21 48 13
    - body sym r=4 lift=.9 | M 0 8 H 11 L 24 13 Q 25 26 27 38 Q 26 60 27.4 84 Q 14 89 0 89
    - fold both w=.9 x=10,0,6.8 in if=a01 | M 0 21 Q 14 21.6 28 19
    - shine both w=2 blur=.8 alpha=.16 x=10,0,6.8 in if=a01 | M 2 24 Q 14 24.6 25 22
    - fold both w=.9 x=10,0,7 in if=a2 | M 0 24 L 28 14
    - shine both w=2 blur=.8 alpha=.16 x=10,0,7 in if=a2 | M 2 26.4 L 25 18
    - trim-44 w=1.6 in | M -28 83.6 Q -14 88.4 0 88.4 Q 14 88.4 28 83.6
    - black both w=.9 | M 17.6 58 L 19.6 74
    - black w=.9 if=b01 | M 8 30 V 42
    - white-8 r=.2 | R -17 30 7 2 .6
    - body-4 sym r=3 lift=1 if=hood:up | M 0 -12 C 11 -12 16.4 -4 16 6 Q 14 17 0 20
    - fold both w=.8 in if=hood:up | M 5 -5 L 8 -11 M 9 0 L 16 -2 M 8 7 L 14 11
    - trim-62 r=-2 if=hood:up | E 0 2 9.4 8.6
    - body sym r=2 lift=1 if=hood:none | M 0 1 Q 8 1 11.4 2.4 Q 13.6 8 12 13 Q 7 18 0 18
    - trim-60 sym r=-1 if=hood:none | M 0 2.2 Q 7 2.2 9.4 4 Q 6 8 0 10.6
    - black w=1.1 | M 0 10.6 V 89
    - thread/red/steel w=.9 lift=.3 | M 0 14 L .8 20

climbing-harness:
  cm: 42
  pose: lies
  limp: true
  finish: matte
  detail: [0, 40]
  choices:
    legs: {buckled: adjustable, else: fixed}
    use: {gym: gym, else: rock}
  parts:
    - black both w=1.2 | M 4 22 L 22 60
    - iron+14 well | A 0 18 38 10 180 360 V 31 A 0 31 38 8 360 180 Z
    - trim w=1.6 r=.4 | A 0 18 38 10 180 360
    - black both w=1.8 r=.7 | M 36 32 L 42 44 Q 36 49 29 48 L 28 36
    - grey both w=1.8 r=.7 unless=use:gym | M 25 37 L 25.6 49 Q 19 52 13.6 51 L 14.6 39
    - body both r=1.4 lift=.5 | M 38.6 17 Q 35 26 9 29.6 Q 6 34 9 38.6 Q 34 39 38.6 31 Z
    - contrast both w=.7 in if=a01 | M 38 28 Q 32 35 11 36.4
    - iron w=3.6 r=.5 lift=.3 | M -22 32 Q 0 36 22 32
    - steel w=1.2 r=.4 lift=.3 | R -17 30 6 6.4 1.2
    - iron+14 both r=1 | A 23 66 18 8 180 360 V 76 A 23 76 18 7 360 180 Z
    - trim both w=1.4 r=.4 | A 23 66 18 8 180 360
    - body both r=1.4 lift=.5 | M 5 66 C 8 78 38 80 41.4 65.4 V 77 C 38 90 10 88 5 72 Z
    - contrast both w=.7 in if=a01 | M 8 76 C 14 85 36 86 41 74
    - iron both w=3.2 r=.6 lift=.4 | M 0 55 Q 5 56 7 68 Q 10 77 22 79.6
    - steel both w=1.1 r=.4 lift=.3 if=legs:buckled | R 19 76.6 5.4 6 1.1
    - black r=.8 lift=.3 | R -4.6 31 9.2 7 2 R -4.6 52 9.2 6 2
    - thread/red/white-14 w=2.8 r=.9 lift=.6 | E 0 44.6 3.6 11.6

climbing-rope:
  cm: 44
  pose: lies
  limp: true
  tilt: 20
  finish: matte
  detail: [0, 36]
  choices:
    gauge: {thin: 9 2 mm | 9 5 mm, else: thick}
  widths: {gauge: {thin: .95, thick: 1.04}}
  parts:
    - body-46 sym r=2 | M 0 44 H 10 C 14 30 25 26 22 12 C 19 -2 4 -2 0 -2 V 10 C 10 10 8 24 0 36 V 60 C 10 74 12 88 0 90 V 104 C 20 104 28 92 26 80 C 24 66 14 60 10 48 H 0
    - body-10 w=3.2 r=1.2 lift=.5 | M -1 46 C -2 30 -10 26 -9 16 C -8 7 8 7 9 16 C 10 26 2 30 1 46 C 2 64 12 70 12 81 C 11 94 -11 94 -12 81 C -12 70 -2 64 -1 46
    - body w=3.2 r=1.2 lift=.5 | M -4 46 C -5 31 -14 27 -12.6 15 C -11 2.6 11 2.6 12.6 15 C 14 27 5 31 4 46 C 5 63 16 68 15.6 82 C 14 98 -14 98 -15.6 82 C -16 68 -5 63 -4 46
    - contrast/black w=.8 dash=1.8 alpha=.6 in
    - body-6 w=3.2 r=1.2 lift=.5 | M -6.6 46 C -8 32 -18 28 -16 14 C -14 -1.6 14 -1.6 16 14 C 18 28 8 32 6.6 46 C 8 62 20 67 19 83 C 17 102 -17 102 -19 83 C -20 67 -8 62 -6.6 46
    - contrast/black w=.8 dash=1.8 alpha=.6 in
    - body w=3.2 r=1.2 lift=.5 | M -9 46 C -11 33 -22 29 -19.6 13 C -17 -6 17 -6 19.6 13 C 22 29 11 33 9 46 C 11 61 24 66 22.6 84 C 20 106 -20 106 -22.6 84 C -24 66 -11 61 -9 46
    - contrast/black w=.8 dash=1.8 alpha=.6 in
    - body-4 w=3.2 r=1.2 lift=.5 | M -11.4 46 C -14 34 -26 30 -23 12 C -20 -10 20 -10 23 12 C 26 30 14 34 11.4 46 C 14 60 28 65 26 85 C 23 110 -23 110 -26 85 C -28 65 -14 60 -11.4 46
    - contrast/black w=.8 dash=1.8 alpha=.6 in
    - body+6 w=3.2 r=1.2 lift=.8 if=a01 | M -8 48 C -10 62 -24 74 -17 90 C -8 106 20 100 21 84 C 21 70 8 62 4 48
    - contrast/black w=.8 dash=1.8 alpha=.6 in if=a01
    - body+4 w=3.2 r=1.2 lift=.7 | M 10 52 C 26 54 36 62 37 84
    - contrast/black w=.8 dash=1.8 alpha=.6 in
    - white w=3.5 r=1 | M 37 84 L 37.2 89
    - body+6 w=3.1 r=1.2 lift=.7 x=5,0,3.6 | M -13 39 Q 0 42 13 37.6
    - contrast/black w=.8 dash=1.8 alpha=.6 in

climbing-shoe:
  <<: *footwear
  cm: 27
  choices:
    closure: {laces: lace | lace up, slipper: slip on | slipper, else: straps}
    last: {flat: neutral, hooked: aggressive, else: curved}
  parts:
    - black/thread w=1.7 r=.5 | M -42 33 C -52 24 -46 17 -40 30 M -36 34 C -41 22 -34 20 -33 35
    - iron r=-1 | M -42 31 Q -28 28 -12 29 L -14 44 H -38 Z
    - body-18 r=1.4 | M -18 38 Q -17 27 -11 25 Q -6 25 -4 31 L 4 40 Z
    - rubber r=1.6 finish=satin if=last:flat | M -44 44 C -51 56 -47 68 -36 68 Q -14 66 0 67.6 Q 30 70 48 67 Q 53 64 49 59 Q 42 53 28 49 Z
    - rubber r=1.6 finish=satin if=last:curved | M -44 44 C -51 56 -47 68 -36 68 Q -18 61 -4 63 Q 26 69 48 70 Q 53 68 49 62 Q 42 53 28 48 Z
    - rubber r=1.6 finish=satin if=last:hooked | M -44 44 C -51 56 -47 68 -36 68 Q -20 57 -4 59 Q 22 64 46 75 Q 52 75 49 66 Q 43 53 28 47 Z
    - body r=3 lift=.3 | M -45 50 Q -43 40 -42.6 30 Q -39 29 -35 34 C -29 41 -19 39 -11 31 C 0 36 14 42 28 46.6 Q 38 50 42 55 Q 30 61 10 59 Q -8 56 -22 58 Q -36 60 -45 50
    - rubber r=.7 lift=.3 in | M -48 37 Q -32 44 -12 60 H -24 Q -34 50 -48 46 Z
    - trim-26 r=.5 in if=a01 | M -50 46 Q -34 50 -24 62 H -50 Z
    - rubber r=.7 in if=last:hooked | M 26 42 Q 22 52 30 62 H 48 V 42 Z
    - seam w=.3 dash=.9 in | M -12 54 Q 12 57 34 54
    - trim-30 r=-.6 in if=closure:laces | M -13 28 L 32 45 L 28 51 Q 2 46 -15 36 Z
    - white-8 w=1.1 r=.4 lift=.3 if=closure:laces | M -7 32 L -11 36.6 L -1.6 35 L -5 39.4 L 4 37.4 L 1 42 L 10 40 L 7 44.2 L 16 42.2 L 13 46.2 L 22 44.4 L 19 48 L 27 46.4
    - iron r=-.5 tex=ribbed in if=closure:slipper | M -12 29 L 14 39 Q 6 50 -10 48 Q -15 40 -12 29
    - iron r=.8 lift=.7 x=2,16,6.4 if=closure:straps | M -7 31.6 L 1 35 L -6 48.6 Q -12 50 -13 45 Z
    - contrast w=1 x=2,16,6.4 if=closure:straps | M -4.6 36.6 L -8.6 45
    - white-8 r=.2 if=b01 | O -31 54 1.6

climbing-carabiner:
  cm: 11
  pose: lies
  tilt: 18
  finish: metal
  detail: [6, 24]
  choices:
    outline: {pear: pear | hms, oval: oval, else: d}
    gate: {screw: screwgate, twist: auto locking, wire: wiregate, else: straight}
  parts:
    - body w=9 r=3 finish=gloss if=outline:d | M 24 30 C 28 14 14 10 -4 5 C -18 1 -23 8 -23 20 L -21 80 C -20 98 6 99 11 82 L 13 74
    - body w=9.6 r=3.2 finish=gloss if=outline:pear | M 24 30 C 30 10 14 3 -4 3 C -26 3 -36 14 -31 34 L -17 83 C -12 98 6 98 11 82 L 13 74
    - body w=9 r=3 finish=gloss if=outline:oval | M 24 30 C 28 -2 -12 -8 -18 22 L -28 66 C -33 96 6 104 13 74
    - trim-24 taper=3 r=-.6 if=outline:d | M -23 18 L -21.2 78
    - contrast w=.9 dash=2 alpha=.7 if=outline:pear | M -28 44 L -21 69
    - contrast w=.9 dash=2 alpha=.7 if=outline:oval | M -20 31 L -26 57
    - steel w=1.9 r=.7 lift=.5 if=gate:wire | M 10.6 74 L 21 29 Q 25 25.6 27 30.6 L 15.6 77
    - steel w=7.6 r=2.6 lift=.4 unless=gate:wire | M 13 74 L 23.4 32.4
    - gunmetal r=.4 | O 13 74 1.5
    - gunmetal/brass r=2.4 lift=.5 turn=14,20,46 if=gate:screw | R 13.8 32 12.4 24 2.4
    - shade w=.5 alpha=.45 x=7,0,1.8 turn=14,20,46 in if=gate:screw | M 13 39 H 27
    - red r=.6 turn=14,20,46 if=gate:screw if=a01 | R 16.2 56.4 7.6 2.4 .4
    - gunmetal/brass r=2.4 lift=.5 turn=14,20,46 if=gate:twist | R 13.8 30 12.4 37 3.4
    - shade w=.8 alpha=.45 x=4,2.4,0 turn=14,20,46 in if=gate:twist | M 16.4 40 V 60

climbing-helmet:
  cm: 27
  finish: gloss
  detail: [-8, 36]
  choices:
    build: {hard: hardshell, hybrid: hybrid, else: foam}
  parts:
    - iron w=2 r=.4 | M -14 54 L 4 78 L 22 54
    - iron w=3.6 r=1 | M -30 56 Q -42 64 -36 69 Q -26 70 -14 60
    - black r=.8 | O -38 65.6 3.6
    - black w=2.4 r=.5 | M -28 58 L -6 78 L 14 54 M -6 78 Q -2 94 8 91 Q 11 86 4 78
    - grey r=.6 lift=.3 | R -9 74.6 6.4 6 1.6
    - black r=.7 lift=.3 turn=20,3,91 | R -2 88 10 5.4 1.6
    - iron r=1.2 tex=speckled | M -43 48 H 43 L 42 54 Q 16 55 -4 58 Q -24 66 -40 62 Z
    - body ball r=1.6 lift=.5 | M -43 58 C -50 26 -26 8 2 8 C 28 8 42 26 45 48 Q 47 52 42 52 Q 16 51 -4 55 Q -26 63 -43 58
    - iron+8 r=.8 tex=speckled in if=build:hybrid | M -50 36 Q -20 42 -2 49 Q 10 52 14 58 L -50 70 Z
    - trim-24 r=.4 in if=build:foam if=a01 | M -50 51 Q -26 55 -4 48.6 Q 18 45 50 46 V 70 H -50 Z
    - shade taper=1.6 alpha=.14 in | M -32 22 Q 0 8 32 28
    - black r=-.7 in if=build:hard | M -32 35 L -21 33 L -20 36.6 L -32 39 Z M -16 32.4 L -5 32 L -5 35.6 L -15.4 36 Z M 0 32 L 11 33 L 10 36.4 L 0 35.6 Z
    - black r=-.9 in unless=build:hard | M -36 32 L -26 23 L -21 27 L -29 36 Z M -20 34 L -13 21 L -5 22 L -10 35 Z M -2 35 L 3 24 L 13 28 L 10 36 Z
    - black/white-10 r=.6 lift=.4 | M 28 36 L 32 35.6 L 35.6 47 L 31 47.4 Z M -39 43 L -35 44 L -34.6 54 L -38.6 53.4 Z
    - contrast w=.9 if=b01 | M 12 44 L 15.6 39.4 L 18 42.4 L 19.6 40.6 L 22.6 44

chalk-bag:
  cm: 18
  finish: cloth
  detail: [6, 36]
  choices:
    style: {bucket: bucket, else: bag}
    pocket: {zip: zip pocket, else: none}
  widths: {style: {bag: 1, bucket: 1.1}}
  parts:
    - black w=3 r=.5 if=style:bag | M -22 34 C -50 24 -36 5 0 5 C 36 5 50 24 22 34
    - iron+10 r=.7 if=style:bag | R -7 1.8 14 6.4 1.8
    - black w=3 r=.5 if=style:bucket | M -14 22 C -16 0 16 0 14 22
    - body tube r=3 if=style:bag | U 0 26 26 80 22 .34 4
    - body tube r=3 if=style:bucket | U 0 26 25 78 32 .3 1
    - trim-34 tube if=style:bag if=a01 | A 0 68 24.4 8 180 0 L 22 80 A 0 80 22 7.5 0 180 Z
    - trim-34 tube if=style:bucket if=a01 | A 0 68 30.6 9 180 0 L 32 78 A 0 78 32 9.6 0 180 Z
    - seam w=.8 x=2,0,3.4 if=a2 | A 0 60 24 8 10 170
    - fold taper=1.6 | M -16 40 Q -13 52 -16 66 M 10 42 Q 13 54 11 68
    - black w=1 if=pocket:zip | M -14 50 Q 0 53 12 50.4
    - steel r=.3 if=pocket:zip | R 8 51 1.8 5 .7
    - white-8 r=.2 | R -5 57 10 5 1
    - black w=3.4 r=1 lift=.5 | E 0 26 25.6 8.6
    - white-26 well tex=heather | E 0 26 24 7.4
    - white+50 r=1.6 in | M -22 34 Q -12 25 -4 27 Q 4 22 12 28 Q 18 28 22 34 Z
    - shine blur=2 alpha=.4 | E -10 39 7 2.4 E 6 41 3 3
    - wood r=.8 lift=.5 turn=5,20,50 | R 18 26 3.4 38 1.4
    - cream-14 r=.4 turn=5,20,50 | R 21.2 27 3.4 10 .8
    - black turn=5,20,50 | R 16.4 46 6.6 5 .6
    - black w=.8 lift=.3 | M -16 35 Q -22 44 -19 52 Q -15 44 -16 35
    - red/grey r=.6 lift=.3 | R -19 37 4 5 1.6

kayak:
  place: water
  cm: 200
  pose: lies
  tilt: -36
  finish: gloss
  detail: [0, 50]
  choices:
    style: {deck: sit on top, touring: touring, else: cockpit}
  parts:
    - body-32 r=1.6 unless=style:touring | M -61 50 C -40 36 30 33 63 50 C 40 71 -38 72 -61 50
    - body r=4 unless=style:touring | M -62 49.6 C -40 31 32 29 64 49.6 C 34 66.6 -40 66.6 -62 49.6
    - body-32 r=1.4 if=style:touring | M -71 50 C -36 40 30 38 73 50 C 34 65 -36 65 -71 50
    - body r=3 if=style:touring | M -72 49.6 C -36 36 30 35 74 49.6 C 30 61.6 -36 61.6 -72 49.6
    - shine taper=1.6 alpha=.36 | M 18 49.4 H 60
    - trim-22 blur=3 alpha=.7 if=a0 unless=style:touring | E 46 49.6 9 2.4 E -49 49.6 6 2
    - black r=.7 lift=.5 if=style:cockpit | M -23 49 C -23 38 0 38.6 10 42 Q 21 45 21 49 Q 21 53 10 56 C 0 59.4 -23 60 -23 49
    - trim-52 r=-2 if=style:cockpit | M -21 49 C -21 40 0 40.6 10 43.8 Q 19 46 19 49 Q 19 52 10 54.2 C 0 57.4 -21 58 -21 49
    - trim-14 r=-2 if=style:deck | M -22 41 Q 4 38 24 44 Q 28 49 24 54 Q 4 60 -22 57 Z
    - trim-34 r=-.6 x=3,5,0 if=style:deck | R 6 43.6 2.4 3.8 .8 R 6 50.6 2.4 3.8 .8
    - iron+10 r=1.2 lift=.4 unless=style:touring | R -16 43.4 13.6 11.2 3
    - iron r=1.2 lift=.7 unless=style:touring | R -20.6 42.4 5.4 13.2 2.4
    - trim-20 r=-1.2 if=style:deck | M -27 42 V 56 L -46 53.4 Q -49 49 -46 45 Z
    - black w=.5 lift=.3 if=style:deck | M -28 42 L -37 55 L -46 45 V 53.4 L -37 43.4 L -28 56 Z
    - rubber r=.9 lift=.4 if=style:cockpit | E -38 49.2 7.6 5.4
    - iron+14 w=.4 if=style:cockpit | E -38 49.2 5.4 3.6
    - black w=.5 lift=.3 if=style:cockpit | M 26 42 L 34 55 L 42 45 V 53.4 L 34 43.4 L 26 56.4 Z
    - rubber r=.8 lift=.3 if=style:deck | O 37 49.4 4.2
    - black r=.5 unless=style:touring | R 54 48.6 6 1.8 .9 R -58 48.6 6 1.8 .9
    - black r=.6 lift=.4 if=style:touring | E -3 49 14.6 6.6
    - trim-56 r=-1.6 if=style:touring | E -3 49 13 5.2
    - iron+12 r=1 if=style:touring | R -14 45 10 8 2.6
    - rubber r=.8 lift=.3 if=style:touring | E -39 49.2 7 4 E 41 49.2 5.6 3.4
    - black w=.45 lift=.2 if=style:touring | M 15 42.6 L 23 55 L 31 44.4 V 54 L 23 43.4 L 15 55.6 Z M -21 42.4 L -29 55 V 43.4 L -21 56 Z M 31 44.4 L 64 49.4 L 31 54 M -29 43.4 L -62 49.4 L -29 55

life-jacket:
  cm: 54
  pose: lies
  finish: cloth
  detail: [8, 52]
  choices:
    entry: {pullover: pullover, else: zip}
    use: {pockets: touring | fishing | whitewater, else: plain}
  parts:
    - body-36 sym r=2.4 | M 0 15 Q 9 15 12 7 H 24 Q 23 36 32 46 V 80 H 0
    - black w=3 x=2,0,12 | M -36 62 H 36
    - iron both r=1.2 lift=.5 | M 12.6 5 Q 19 3 25 6 L 24 28 H 12 Z
    - body both r=4 lift=1 if=entry:zip | M 12 20 Q 18 17 25 21 Q 25 42 34 50 Q 36 70 33 85 Q 18 91 .8 89 V 42 Q 10 34 12 20
    - body sym r=4 lift=1 if=entry:pullover | M 0 37 Q 10 36 12 20 Q 18 17 25 21 Q 25 42 34 50 Q 36 70 33 85 Q 18 91 0 90
    - black both w=2.6 lift=.3 | M 18.6 8 L 18.2 29
    - iron+16 both r=.5 lift=.3 | R 15.8 17 5.2 4.6 1
    - white-10 both w=1.6 if=a01 | M 12 38 L 24 35
    - body+5 both r=1.8 lift=.8 if=use:pockets if=entry:zip | R 6 50 23 22 4
    - black both w=.8 if=use:pockets if=entry:zip | M 8.6 55 H 26.4
    - body+5 r=2 lift=.8 if=use:pockets if=entry:pullover | R -21 49 42 23 5
    - black w=.8 if=use:pockets if=entry:pullover | M -18 55 Q 0 52 18 55
    - black w=3 lift=.4 x=2,0,12 if=use:plain | M -34.6 54 Q 0 58 34.6 54
    - black w=3 lift=.4 | M -34.4 78 Q 0 82 34.4 78
    - black w=1.8 if=entry:zip | M 0 42 V 89
    - steel r=.3 if=entry:zip | R -1 43 2 6 .8
    - iron+12 r=.8 lift=.5 | R -5 77 10 6 1.6
    - iron+12 r=.8 lift=.5 x=2,0,12 if=use:plain | R -5 53 10 6 1.6
    - black r=.4 turn=45,-15,44 | R -17.6 41.4 5.2 5.2 .8

dry-bag:
  cm: 44
  finish: satin
  detail: [0, 24]
  choices:
    strap: {fitted: strap, else: none}
  parts:
    - black w=3 r=.5 if=strap:fitted | M 20 24 C 46 36 46 72 22 86
    - iron+14 r=.6 if=strap:fitted | R 36.4 50 5.4 7 1.2
    - black w=2.6 r=.5 | M -20 21 C -26 4 -12 2 0 3 C 12 2 26 4 20 21
    - iron+10 r=.9 lift=.3 | R -7 -.4 14 6.6 2
    - black w=.6 | M 0 0 V 6
    - body tube sym r=2 | M 0 22 H 20 Q 25 36 24.6 50 L 24 90 Q 20 97 0 97
    - black tube in if=a01 | A 0 82 25 6 180 0 V 100 H -25 Z
    - trim-30 w=.7 in if=a2 | A 0 86 25 6 180 0
    - fold both taper=2 in | M 18 26 Q 12 34 12 48 M 7 27 Q 4 33 5 40 M 24 62 Q 19 66 16 74
    - contrast w=.9 if=b01 | O 0 58 8.6
    - contrast r=.2 | M 0 52 Q 4.6 58.6 3.6 61 C 2.4 64.4 -2.4 64.4 -3.6 61 Q -4.6 58.6 0 52
    - body-8 r=2.4 lift=1.1 | M -22 17 Q 0 20 22 17 Q 25 22 22 27 Q 0 31 -22 27 Q -25 22 -22 17
    - black w=2.2 in | M -24 20 Q 0 24 24 20
    - steel w=.9 r=.3 | O 24 22 2.6

kayak-paddle:
  cm: 140
  pose: lies
  tilt: -43
  finish: gloss
  detail: [42, 50]
  choices:
    shaft: {steel: aluminum, black: carbon, else: iron}
    blade: {wide: high angle, else: long}
  parts:
    - $shaft r=1.1 | R -42 48.4 84 3.2 1
    - black r=.7 | R -3 48 6 4 .8
    - rubber both r=.9 if=a01 | R 14 48 12 4 1.2
    - rubber both r=.6 | R 31 46.6 1.8 6.8 .9
    - body both r=1.6 if=blade:long | M 36 48 C 44 47 50 42 64 42.4 Q 73 43 72 48 Q 69 57 60 57 C 48 57 44 53 36 52 Z
    - body both r=1.6 if=blade:wide | M 38 48 C 44 46 47 39.6 60 39.6 Q 70 40 69.6 47 Q 67 60 57 60 C 47 59 44 54 38 52 Z
    - trim-20 both taper=2.2 r=.6 | M 34 50 H 64
    - contrast both w=.9 if=b01 | M 55 46.6 L 57.6 44 L 59.6 46 L 61 44.8 L 63 46.6

paddleboard:
  place: water
  cm: 190
  pose: lies
  tilt: 36
  finish: satin
  detail: [0, 36]
  choices:
    nose: {pointed: touring, else: round}
    build: {hard: epoxy, else: soft}
  parts:
    - white-10 sym r=1.6 if=nose:round | M 0 -8 C 12 -8 17 22 17 50 C 17 76 14 100 9 108 Q 5 110 0 110
    - body sym r=1.6 if=nose:round | M 0 -6.6 C 11 -6.6 15.6 22 15.6 50 C 15.6 76 12.8 99 8.2 107 Q 4 108.6 0 108.6
    - white-10 sym r=1.6 if=nose:pointed | M 0 -16 C 8 -6 15.6 22 15.6 52 C 15.6 76 13 100 9 110 H 0
    - body sym r=1.6 if=nose:pointed | M 0 -13.6 C 7 -4 14.2 22 14.2 52 C 14.2 76 11.8 99 8 108.6 H 0
    - wood sym r=.3 grain=90 if=build:hard | M 0 2 Q 5 14 6 38 H 0
    - white w=1.4 x=2,0,4 if=build:soft if=a01 | M -5 9 L 0 4 L 5 9
    - white w=1.6 if=build:soft if=a2 | M 0 -2 V 38
    - iron+14/white-14/trim-36 sym r=.7 lift=.2 | M 0 41 H 9 Q 12 41 12 45 Q 12.4 72 8.6 93 Q 8 96 5 96 H 0
    - shade w=.4 alpha=.26 x=9,2.6,0 in | M -10.4 41 V 96
    - black r=.4 lift=.3 | R -1.2 54 2.4 9 1
    - black w=.55 lift=.3 | M -8 18 L 9.6 27 L -10.6 36 H 10.6 L -9.6 27 L 8 18 Z
    - black r=.4 | O 0 102 1.6
    - black w=1.8 r=.7 | M 27 4 V 84
    - black r=.8 | R 23.4 1 7.2 3.4 1.6
    - body r=1.2 | M 26 80 H 28 Q 33 90 33 103 Q 27 108 21 103 Q 21 90 26 80
    - trim-24 taper=1.4 | M 27 80 V 100
