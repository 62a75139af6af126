# The format is described in library.py and parts.py.
.defaults: {setting: workshop}
.power-tool: &power-tool {cm: 24, finish: satin, detail: [-6, 28]}
.hand-tool: &hand-tool {cm: 26, pose: lies, tilt: 38, finish: satin, detail: [0, 24]}
.carton: &carton
  cm: 16
  finish: matte
  detail: [20, 56]
  footing: 1.6
  planes:
    front: [50, 50, -52, 30, -2, 36, -2, 86, -52, 78]
    side: [30, 50, -2, 36, 16, 25, 16, 72, -2, 86]
    top: [50, 30, -32, 20, 16, 25, -2, 36, -52, 30]

.kit: &kit {bare: tool only | bare tool | no battery, two: two batteries | 2 battery kit, else: one}
.plating: &plating
  brass: yellow zinc
  iron: black phosphate
  gum: polymer coated
  grey+20: galvanized
  else: steel

.pistol-grip: &pistol-grip
  - black r=1 | M -8 35 H 2 V 48 H -6 Q -9 47 -8 45 Q -5 41 -8 35 Z
  - body r=3.4 | M -3 30 H 22 C 15 42 22 58 26 74 L 28 80 H 0 L 7 71 C 6 61 3 53 -2 49 Z
  - rubber r=2 in if=a01 | M 24 34 L 13 39 C 9 46 14 60 16 72 H 30 Z
  - rubber r=2 in if=a2 | M -4 52 L 9 48 L 12 38 L 24 34 L 30 69 H 0 Z
  - shade w=.6 alpha=.35 x=5,1,4 in | M 15 47 L 19 46
  - black r=2 unless=kit:bare | M -21 82 H 31 V 92 Q 31 95 28 95 H -20 Q -24 95 -24 91 V 86 Z
  - black r=2 if=kit:two | R -24 84 55 17 3
  - trim r=.4 unless=kit:bare | M -8 87 H 22 L 20 92 H -10 Z
  - white w=1 unless=kit:bare | M -3 89.5 H 5 M 8 89.5 H 14
  - red r=.6 unless=kit:bare | M -21 83 H -15 V 88 H -24 V 86 Z
  - body r=2.2 lift=.5 | M -19 80 Q -18 75 -12 74 L 7 70 H 25 Q 31 71 31 77 V 83 H -19 Z
  - steel r=.5 lift=.3 if=b01 | R 13 74 12 5 1.4
  - iron r=.3 | O -7 78.5 1.1 O 6 77 1.1
.spare-pack: &spare-pack
  - iron r=1 if=kit:two | R -66 78 28 8 1.5
  - black r=2 lift=.3 if=kit:two | M -71 83 H -29 V 98 Q -29 101 -32 101 H -71 Q -74 101 -74 98 V 87 Z
  - trim r=.4 if=kit:two | M -62 89 H -36 L -38 95 H -64 Z
  - white w=1 if=kit:two | M -58 92 H -51 M -48 92 H -42
.carton-parts: &carton-parts
  - body-26 r=.4 on=side | R 0 0 30 50 0
  - body r=.4 on=front | R 0 0 50 50 0
  - body+16 r=.5 on=top | R 0 0 50 30 0
  - black on=front if=a0 | R 0 0 50 11 0
  - white w=2 on=front | M 6 6 H 24
  - white r=.3 on=front unless=a2 | R 4 14 42 22 1.5
  - cream r=.3 on=front if=a2 | R 0 14 50 22 0
  - white w=1.2 on=front | M 6 41 H 28 M 6 45 H 20
  - white on=front | R 35 39 10 8 .5

cordless-drill:
  <<: *power-tool
  choices: {kit: *kit}
  parts:
    - *spare-pack
    - *pistol-grip
    - steel r=.7 | M -68 21 L -66 19.4 H -46 V 22.6 H -66 Z
    - gunmetal w=.8 x=5,3.2,0 in | M -66 23 L -63.4 19
    - steel r=1.2 | M -50 18 L -45 15 V 27 L -50 24 Z
    - black r=2.6 | M -46 15 L -42 12.6 H -28 V 29.4 H -42 L -46 27 Z
    - shine w=.6 alpha=.2 x=6,0,2.6 in | M -41 14.5 H -32
    - steel r=.7 if=c01 | R -30.6 12 2.6 18 .6
    - iron r=3 lift=.4 | M -28 10.6 L -17 7.6 V 34.4 L -28 31.4 Z
    - white w=.7 x=6,0,3.8 in | M -21.5 11.5 H -19
    - black r=.8 | R -6 4 13 5 1.5
    - body r=4.4 lift=.7 | M -17 6.6 H 24 Q 37 7 37 16 V 26 Q 37 35 22 35 L -4 37 L -17 35.4 Z
    - rubber r=2 in | M 30 4 H 40 V 38 H 26 Q 31 22 30 4 Z
    - black r=-.4 x=3,3.4,0 in | M 18 14 H 19.6 L 18 27 H 16.4 Z
    - black r=.5 if=b01 | M -10 16 H 12 L 10 25 H -12 Z
    - rubber r=.8 if=b2 | M -17 13 H 8 L 12 18 L 8 27 H -17 Z
    - white w=1.8 | M -7.5 20.5 H 6
    - black r=.6 | R 1 30.6 7 3 1.4

impact-driver:
  <<: *power-tool
  cm: 20
  choices: {kit: *kit}
  parts:
    - *spare-pack
    - *pistol-grip
    - steel r=.7 | M -52 21 L -48 19.2 H -32 V 22.8 H -48 Z
    - gunmetal r=1.4 | R -36 16 11 10 1.6
    - shade w=.5 alpha=.4 x=4,1.7,0 in | M -33.4 16 V 26
    - steel/gunmetal r=3.6 lift=.3 | M -27 15 Q -22 8 -10 7.6 V 34.4 Q -22 34 -27 27 Z
    - rubber r=1.4 in if=c01 | R -30 5 9 32 0
    - body r=4.4 lift=.7 | M -11 6.6 H 18 Q 30 7 30 16 V 26 Q 30 35 19 35 L -4 37 L -14 35.4 L -9 22 Z
    - rubber r=2 in | M 24 4 H 34 V 38 H 21 Q 26 22 24 4 Z
    - black r=-.4 x=4,0,3.6 in | R 15 14 6 1.5 .7
    - black r=.5 | M -4 16 H 12 L 11 25 H -5 Z
    - white w=1.8 | M -1.4 20.5 H 8
    - black r=.6 | R 1 30.6 7 3 1.4

circular-saw:
  <<: *power-tool
  cm: 36
  detail: [-10, 56]
  choices: {kit: *kit}
  parts:
    - black r=2 unless=kit:bare | R 42 34 18 28 3
    - trim r=.4 unless=kit:bare | R 52 39 4.6 18 1
    - black w=6 r=2 | M -30 36 L -39 24
    - rubber ball r=1.5 | E -41 21 8 6
    - body r=3 holes | M -18 36 L -10 14 Q -6 5 6 6 Q 30 8 43 26 Q 48 33 47 44 L 45 66 H 0 Z M 3 17 Q 24 17 34 34 Q 36 42 29 42 L 0 26 Z
    - rubber r=1.6 in | M 0 2 Q 36 2 52 32 L 43 32 Q 30 12 3 12 Z
    - black r=.8 | M 5 17 L 15 18.6 Q 12 21 12 25 Q 7 23 5 17 Z
    - steel r=.3 | M 21 58 L 19.2 62.2 16.4 64.5 19.9 66 17.1 69.6 13.8 71.1 16.8 73.5 13.2 76.3 9.6 76.8
      11.9 79.9 7.6 81.6 4.1 81.3 5.5 84.8 .9 85.4 -2.4 84.1 -2 87.9 -6.5 87.3 -9.4 85.2 -10 89
      -14.2 87.2 -16.5 84.4 -18 87.9 -21.6 85.1 -23.1 81.8 -25.5 84.8 -28.3 81.2 -28.8 77.6 -31.9 79.9 -33.6 75.6
      -33.3 72.1 -36.8 73.5 -37.4 68.9 -36.1 65.6 -39.9 66 -39.3 61.5 -37.2 58.6 -41 58 -39.2 53.8 -36.4 51.5
      -39.9 50 -37.1 46.4 -33.8 44.9 -36.8 42.5 -33.2 39.7 -29.6 39.2 -31.9 36.1 -27.6 34.4 -24.1 34.7 -25.5 31.2
      -20.9 30.6 -17.6 31.9 -18 28.1 -13.5 28.7 -10.6 30.8 -10 27 -5.8 28.8 -3.5 31.6 -2 28.1 1.6 30.9
      3.1 34.2 5.5 31.2 8.3 34.8 8.8 38.4 11.9 36.1 13.6 40.4 13.3 43.9 16.8 42.5 17.4 47.1 16.1 50.4
      19.9 50 19.3 54.5 17.2 57.4 Z
    - shade w=.5 alpha=.25 in | O -10 58 23
    - trim alpha=.9 w=4 in if=b01 | O -10 58 16
    - gunmetal r=1.2 lift=.5 | A -10 58 33.4 33.4 0 100 A -10 58 23 23 100 0
    - steel/body r=2.6 lift=1 | A -10 58 36 36 176 364 A -10 58 19 19 372 168
    - black w=6 in | A -10 58 27.6 27.6 236 304
    - white w=1.6 in | A -10 58 27.6 27.6 248 292
    - iron r=.3 | O -38 49 1.3 O 18 49 1.3
    - black r=1 lift=.5 | O -10 58 6.4
    - steel r=.6 | M -13.2 58 L -11.6 55.2 H -8.4 L -6.8 58 L -8.4 60.8 H -11.6 Z
    - black r=.8 | M -56 69 V 56 Q -47 56 -45 69 Z
    - trim r=.8 | O -51.6 62 2.6
    - steel-14 r=.9 lift=.7 | M -60 66 L -56 68 H 50 V 72.4 H -57 L -61 69 Z

orbital-sander:
  <<: *power-tool
  detail: [-14, 48]
  choices: {kit: *kit}
  parts:
    - black r=1.5 | R 4 54 24 10 2
    - iron r=4 tex=mesh finish=matte | M 24 52 L 54 48 Q 60 48 60 59 Q 60 70 54 70 L 24 66 Z
    - trim r=.8 | R 22 51 4.4 16 1.4
    - black r=2 unless=kit:bare | R 14 18 30 23 3
    - trim r=.4 unless=kit:bare | R 27 26 13 6 1
    - gum tube | U -16 80 35 81.6 35 .22 1
    - rubber tube r=.8 | U -16 75 32 79.6 35 .22 1
    - body tube r=2.4 lift=.7 | U -16 58 25 71 32 .22 .6
    - body r=3 | M -10 19 H 20 Q 24 19 24 23 V 38 Q 24 42 20 42 H -10 Z
    - body tube r=2.4 lift=.4 | M -37 24 Q -31 34 -34 46 L -39 58 Q -16 68 7 58 L 2 46 Q -1 34 5 24 Z
    - rubber tube in if=a01 | M -42 32 Q -16 40 10 32 V 42 Q -16 51 -42 42 Z
    - black r=-.4 x=5,4.6,0 | R -26 51 1.8 7 .9
    - body r=4 lift=1 | M -41 22 Q -41 10 -16 10 Q 10 10 10 22 Q 10 31 -16 31 Q -41 31 -41 22 Z
    - rubber r=3 in | E -16 13 27 10
    - black r=.6 | R -34 23.6 10 4 2
    - white w=1.6 | M -24 70.6 Q -16 71.6 -8 70.6

tool-battery:
  cm: 13
  finish: satin
  detail: [0, 56]
  footing: 1.6
  planes:
    front: [70, 34, -20, 52, 48, 38, 48, 70, -20, 87]
    end: [40, 34, -48, 36, -20, 52, -20, 87, -48, 68]
    top: [70, 40, -48, 36, 18, 25, 48, 38, -20, 52]
  choices: {gauge: {none: without charge gauge, else: lit}}
  parts:
    - black r=2 | M -48 38 Q -48 36 -46 35.6 L 18 25 L 46 37 Q 48 38 48 40 V 68 Q 48 70 46 70.5 L -20 87 L -47 69 Q -48 68 -48 66 Z
    - iron r=1.4 on=front | R 0 0 70 34 3
    - black r=1.4 on=end | R 0 0 40 34 3
    - body-18 r=.8 on=end | R 0 0 40 10 1.5
    - body r=.8 on=front | R 0 0 70 10 1.5
    - body+12 r=1.2 on=top | R 0 0 70 40 3
    - black sweep=0,6 lift=.8 | M -28 30 L 15 22.4 L 32 30 L -12 38.6 Z
    - iron+8 r=.8 | M -28 30 L 15 22.4 L 32 30 L -12 38.6 Z
    - black x=4,3.4,1.55 | M 3 25.8 L 15.6 23.4 L 17.2 24.1 L 4.6 26.5 Z
    - grey r=.8 lift=.4 on=top | R 2 11 9 18 2
    - rubber r=.8 on=front if=b01 | R 0 29 70 5 1
    - trim r=.3 on=front if=a01 | M 10 14 H 64 L 60 28 H 6 Z
    - trim w=1 on=front if=a2 | R 7 14 56 14 2
    - white w=4 on=front | M 16 21 H 32
    - white w=1.3 on=front | M 39 19 H 55 M 39 23 H 50
    - green x=4,6,0 on=end if=gauge:lit | R 9 17 4 4 .6
    - shade w=.7 alpha=.6 on=front | M 1 31 H 69

drill-bit-set:
  cm: 18
  finish: satin
  detail: [14, 42]
  slant: .08
  choices: {bit: {brass: titanium, copper: cobalt, gunmetal: black oxide, else: steel}}
  parts:
    - body-14 r=2 | R -48 4 96 80 6
    - white-10 r=-1.4 | R -44 8 88 74 3
    - $bit tube lift=.4 | M -38.5 64 V 38.7 L -37.5 38 L -36.5 38.7 V 64 Z
    - shade w=.9 alpha=.55 x=4,0,3.4 in | M -39.5 41.4 L -35.5 38.6
    - $bit tube lift=.4 | M -29.4 64 V 35.7 L -28.1 34.8 L -26.8 35.7 V 64 Z
    - shade w=1.2 alpha=.55 x=4,0,4.1 in | M -30.4 39.2 L -25.8 35.6
    - $bit tube lift=.4 | M -20.3 64 V 32.7 L -18.7 31.6 L -17.1 32.7 V 64 Z
    - shade w=1.4 alpha=.55 x=4,0,4.8 in | M -21.3 37 L -16.1 32.5
    - $bit tube lift=.4 | M -11.2 64 V 29.7 L -9.3 28.4 L -7.4 29.7 V 64 Z
    - shade w=1.7 alpha=.55 x=4,0,5.5 in | M -12.2 34.8 L -6.4 29.5
    - $bit tube lift=.4 | M -2.1 64 V 26.7 L .1 25.2 L 2.3 26.7 V 64 Z
    - shade w=1.9 alpha=.55 x=4,0,6.2 in | M -3.1 32.5 L 3.3 26.5
    - $bit tube lift=.4 | M 7 64 V 23.7 L 9.5 22 L 11.9 23.7 V 64 Z
    - shade w=2.2 alpha=.55 x=4,0,6.9 in | M 6 30.3 L 12.9 23.5
    - $bit tube lift=.4 | M 16.2 64 V 20.7 L 18.9 18.8 L 21.6 20.7 V 64 Z
    - shade w=2.5 alpha=.55 x=4,0,7.6 in | M 15.2 28.1 L 22.6 20.4
    - $bit tube lift=.4 | M 25.3 64 V 17.7 L 28.3 15.6 L 31.3 17.7 V 64 Z
    - shade w=2.7 alpha=.55 x=4,0,8.3 in | M 24.3 25.9 L 32.3 17.4
    - $bit tube lift=.4 | M 34.4 64 V 14.7 L 37.7 12.4 L 41 14.7 V 64 Z
    - shade w=3 alpha=.55 x=4,0,9 in | M 33.4 23.7 L 42 14.4
    - black r=1 lift=.8 | R -44 62 88 10 1
    - white w=.8 x=9,9.4,0 | M -39 66 H -36
    - body r=2.4 lift=.8 | R -50 69 100 26 4
    - rubber both r=1.2 in if=a01 | R 42 66 10 32 0
    - black r=.6 | R -24 77 48 11 2
    - white w=2 | M -17 82.5 H 2 M 8 82.5 H 17

saw-blade:
  cm: 22
  pose: lies
  finish: satin
  detail: [24, 26]
  choices: {teeth: {coarse: 24 tooth | 24 teeth, fine: 60 tooth | 80 tooth, else: medium}}
  parts:
    - steel r=.3 if=teeth:coarse | M 50 50 L 46.9 56.8 42.3 60.4 48.3 62.9 43.6 68.7 38.2 71 43.3 75 37.3 79.4 31.5 80.2
      35.4 85.4 28.4 88 22.6 87.3 25 93.3 17.6 94.1 12.2 91.9 12.9 98.3 5.6 97.1 .9 93.6 0 100
      -6.8 96.9 -10.4 92.3 -12.9 98.3 -18.7 93.6 -21 88.2 -25 93.3 -29.4 87.3 -30.2 81.5 -35.4 85.4 -38 78.4
      -37.3 72.6 -43.3 75 -44.1 67.6 -41.9 62.2 -48.3 62.9 -47.1 55.6 -43.6 50.9 -50 50 -46.9 43.2 -42.3 39.6
      -48.3 37.1 -43.6 31.3 -38.2 29 -43.3 25 -37.3 20.6 -31.5 19.8 -35.4 14.6 -28.4 12 -22.6 12.7 -25 6.7
      -17.6 5.9 -12.2 8.1 -12.9 1.7 -5.6 2.9 -.9 6.4 0 0 6.8 3.1 10.4 7.7 12.9 1.7 18.7 6.4
      21 11.8 25 6.7 29.4 12.7 30.2 18.5 35.4 14.6 38 21.6 37.3 27.4 43.3 25 44.1 32.4 41.9 37.8
      48.3 37.1 47.1 44.4 43.6 49.1 Z
    - steel r=.3 if=teeth:medium | M 50 50 L 47.8 54.1 44.5 56.5 49.4 57.8 46.6 61.6 43 63.4 47.6 65.5 44.2 68.7 40.3 69.9
      44.6 72.7 40.7 75.4 36.7 76 40.5 79.4 36.3 81.5 32.2 81.4 35.4 85.4 30.9 86.7 26.9 86.1 29.4 90.5
      24.8 91.1 20.9 89.8 22.7 94.6 18 94.5 14.4 92.6 15.5 97.6 10.8 96.8 7.6 94.4 7.8 99.4 3.4 97.9
      .6 95 0 100 -4.1 97.8 -6.5 94.5 -7.8 99.4 -11.6 96.6 -13.4 93 -15.5 97.6 -18.7 94.2 -19.9 90.3
      -22.7 94.6 -25.4 90.7 -26 86.7 -29.4 90.5 -31.5 86.3 -31.4 82.2 -35.4 85.4 -36.7 80.9 -36.1 76.9 -40.5 79.4
      -41.1 74.8 -39.8 70.9 -44.6 72.7 -44.5 68 -42.6 64.4 -47.6 65.5 -46.8 60.8 -44.4 57.6 -49.4 57.8 -47.9 53.4
      -45 50.6 -50 50 -47.8 45.9 -44.5 43.5 -49.4 42.2 -46.6 38.4 -43 36.6 -47.6 34.5 -44.2 31.3 -40.3 30.1
      -44.6 27.3 -40.7 24.6 -36.7 24 -40.5 20.6 -36.3 18.5 -32.2 18.6 -35.4 14.6 -30.9 13.3 -26.9 13.9 -29.4 9.5
      -24.8 8.9 -20.9 10.2 -22.7 5.4 -18 5.5 -14.4 7.4 -15.5 2.4 -10.8 3.2 -7.6 5.6 -7.8 .6 -3.4 2.1
      -.6 5 0 0 4.1 2.2 6.5 5.5 7.8 .6 11.6 3.4 13.4 7 15.5 2.4 18.7 5.8 19.9 9.7
      22.7 5.4 25.4 9.3 26 13.3 29.4 9.5 31.5 13.7 31.4 17.8 35.4 14.6 36.7 19.1 36.1 23.1 40.5 20.6
      41.1 25.2 39.8 29.1 44.6 27.3 44.5 32 42.6 35.6 47.6 34.5 46.8 39.2 44.4 42.4 49.4 42.2 47.9 46.6
      45 49.4 Z
    - steel r=.3 if=teeth:fine | M 50 50 L 45.8 54.3 49.7 55.2 45.1 59.1 48.9 60.4 43.9 63.8 47.6 65.5 42.2 68.3 45.7 70.3
      40.1 72.6 43.3 75 37.5 76.6 40.5 79.4 34.5 80.4 37.2 83.5 31.1 83.9 33.5 87.2 27.4 86.9 29.4 90.5
      23.4 89.6 25 93.3 19.1 91.8 20.3 95.7 14.7 93.6 15.5 97.6 10 94.9 10.4 98.9 5.3 95.7 5.2 99.7
      .5 96 0 100 -4.3 95.8 -5.2 99.7 -9.1 95.1 -10.4 98.9 -13.8 93.9 -15.5 97.6 -18.3 92.2 -20.3 95.7
      -22.6 90.1 -25 93.3 -26.6 87.5 -29.4 90.5 -30.4 84.5 -33.5 87.2 -33.9 81.1 -37.2 83.5 -36.9 77.4 -40.5 79.4
      -39.6 73.4 -43.3 75 -41.8 69.1 -45.7 70.3 -43.6 64.7 -47.6 65.5 -44.9 60 -48.9 60.4 -45.7 55.3 -49.7 55.2
      -46 50.5 -50 50 -45.8 45.7 -49.7 44.8 -45.1 40.9 -48.9 39.6 -43.9 36.2 -47.6 34.5 -42.2 31.7 -45.7 29.7
      -40.1 27.4 -43.3 25 -37.5 23.4 -40.5 20.6 -34.5 19.6 -37.2 16.5 -31.1 16.1 -33.5 12.8 -27.4 13.1 -29.4 9.5
      -23.4 10.4 -25 6.7 -19.1 8.2 -20.3 4.3 -14.7 6.4 -15.5 2.4 -10 5.1 -10.4 1.1 -5.3 4.3 -5.2 .3
      -.5 4 0 0 4.3 4.2 5.2 .3 9.1 4.9 10.4 1.1 13.8 6.1 15.5 2.4 18.3 7.8 20.3 4.3
      22.6 9.9 25 6.7 26.6 12.5 29.4 9.5 30.4 15.5 33.5 12.8 33.9 18.9 37.2 16.5 36.9 22.6 40.5 20.6
      39.6 26.6 43.3 25 41.8 30.9 45.7 29.7 43.6 35.3 47.6 34.5 44.9 40 48.9 39.6 45.7 44.7 49.7 44.8
      46 49.5 Z
    - body r=.3 if=a01 | O 0 50 41
    - body r=.3 if=a2 | O 0 50 36
    - black w=9 if=b0 | A 0 50 26 26 215 325
    - black if=b1 | A 0 50 35 35 190 350
    - steel w=.8 if=c0 | O 0 50 33
    - erase both w=.7 if=c1 | M 20 66 Q 27 66 26 60 Q 26 55 32 56
    - white w=3.6 | A 0 50 26 26 230 275
    - white w=3.6 | A 0 50 26 26 287 310
    - white w=1.2 | A 0 50 23 23 60 120
    - white w=1.2 | A 0 50 28 28 68 112
    - steel r=.3 | O 0 50 12
    - shine blur=4 alpha=.16 | M 0 50 L -38 26 L -22 11 Z M 0 50 L 38 74 L 22 89 Z
    - erase w=.8 | M 47 50 H 35 M -47 50 H -35 M 0 3 V 14 M 0 97 V 86
    - erase | O 0 50 4.4 O 35 50 1.3 O -35 50 1.3 O 0 14 1.3 O 0 86 1.3

claw-hammer:
  <<: *hand-tool
  cm: 34
  detail: [0, 16]
  choices:
    handle: {wood: hickory | wood handle, steel: steel handle, else: fiberglass}
    claw: {straight: rip claw | straight claw | framing, else: curved}
  parts:
    - body r=2.4 grain=90 sym if=handle:wood | M 0 4 H 3.6 V 22 Q 2.6 44 4.6 66 Q 5.6 80 4.8 92 L 6 104 Q 5 107 0 107
    - steel r=1.4 sym if=handle:steel | M 0 14 H 4.4 Q 2.4 30 3 58 H 0
    - body r=2.6 sym if=handle:steel | M 0 52 H 5 Q 6.4 70 5.2 92 L 7 104 Q 6 107 0 107
    - rubber r=.8 in if=handle:steel if=a01 | R -1.8 60 3.6 34 1.8
    - body r=2.2 sym if=handle:fiberglass | M 0 14 H 4.4 Q 3 36 4.6 68 H 0
    - rubber r=2.4 sym lift=.3 if=handle:fiberglass | M 0 66 L 5.4 62 Q 6.4 76 5.4 92 L 7 104 Q 6 107 0 107
    - trim r=.8 in if=handle:fiberglass | R -1.7 72 3.4 25 1.7
    - steel r=1.5 if=claw:curved | M 3 4 Q 22 3 29 24 Q 19 12 5 16 Z
    - shade taper=1.2 alpha=.6 in if=claw:curved | M 14 8.6 Q 24 13 29 24
    - steel r=1.5 if=claw:straight | M 3 4 Q 20 3.6 32 13 Q 18 11 5 16 Z
    - shade taper=1.1 alpha=.6 in if=claw:straight | M 15 8 Q 25 9 32 13
    - steel/gunmetal r=1.8 lift=.4 | M -17 6 Q -11 8 -6 4 H 6 V 16 L 5.4 23 H -5.4 Q -5 12 -17 15 Z
    - steel r=1.6 lift=.3 | R -24 4 8.6 13 1.8

tape-measure-case:
  cm: 12
  finish: satin
  detail: [-6, 60]
  parts:
    - brass+24 r=.4 finish=satin | R -70 72 60 10 0
    - black w=.5 x=20,2.4,0 | M -67 72 V 74.6
    - black w=.7 x=5,9.6,0 | M -62.2 72 V 77.4
    - red x=2,19.2,0 | R -61 77.6 3 3 .3
    - black x=2,19.2,0 | R -51.4 77.6 2.6 3 .3
    - steel r=.6 lift=.3 | M -72.4 71 H -64 V 75 H -70 V 87 H -72.4 Z
    - steel r=.8 | R 42 34 9 36 3
    - black r=1.4 turn=-42,-10,27 | R -19 21 18 9 3
    - rubber r=4 | M -22 84 V 52 C -22 8 48 8 48 52 V 74 Q 48 84 38 84 Z
    - body r=3.4 in if=a01 | M -17 79 V 52 C -17 15 43 15 43 52 Q 43 79 16 79 Z
    - body r=4 in if=a2 | M -24 68 V 10 H 50 V 50 L 38 60 L 30 77 H -6 L -12 68 Z
    - black r=1.2 lift=.5 | O 13 51 17.6
    - steel/white w=1.2 | O 13 51 15
    - white w=5 | M 6 49 H 20
    - trim w=1.6 | M 6 57 H 20
    - steel r=.4 | O -11 72 1.4 O 35 37 1.4

hand-pliers:
  <<: *hand-tool
  cm: 22
  detail: [0, 32]
  choices:
    nose: {long: long nose | needle nose, cutter: diagonal | side cutters, else: square}
    guard: {flanged: insulated, else: none}
  parts:
    - gunmetal+20 both w=5.4 r=1.4 | M 2 36 Q 7 42 9.6 52
    - body both w=7.6 r=2.6 lift=.4 | M 9 51 C 16 66 18 84 14 104
    - rubber both w=3 r=1 in if=a01 | M 15.4 62 Q 20 80 17.4 97
    - trim both r=1.2 lift=.3 if=guard:flanged | M 3.6 51 L 16 45 L 17 49 L 5 55 Z
    - steel both r=1.2 if=nose:square | M .3 26 L .8 5 H 4.6 Q 9.6 16 9.6 30 L 6 39 H 0 Z
    - shade both w=.5 alpha=.5 x=6,0,1.6 in if=nose:square | M .6 7 H 2.8
    - steel both r=1.1 if=nose:long | M .2 26 L 1 -6 H 2.4 Q 4.6 14 8.4 29 L 6 39 H 0 Z
    - steel both r=1.2 if=nose:cutter | M .2 28 L 1.2 11 Q 10 17 10 30 L 6 39 H 0 Z
    - gunmetal both if=nose:cutter | M .3 26 L 1.2 12 Q 6 19 4.6 26 Z
    - gunmetal both unless=nose:cutter | M .4 18 L 3.6 20 V 25 H .4 Z
    - steel-8 r=.9 lift=.4 | O 0 33 7.6
    - gunmetal+20 r=.6 | O 0 33 3.4

spirit-level:
  <<: *hand-tool
  cm: 70
  tilt: -32
  detail: [6, 50]
  choices: {frame: {girder: i beam, else: box}}
  parts:
    - body r=1.2 | R -58 41 116 18 1
    - body-16 r=-.8 in if=frame:girder | R -60 44 120 12 0
    - steel r=.4 in | R -60 57.4 120 2 0
    - rubber both r=1.2 lift=.3 | R 54 40.4 7 19.2 2
    - black r=.8 lift=.3 | R -10 41 20 11 2
    - green r=1.4 finish=gloss | R -7.4 44 14.8 5.4 2
    - white alpha=.8 | E 0 46 2 1.2
    - black both w=.4 | M 2.8 44 V 49.4
    - black both r=.8 lift=.3 | O 44 49.6 6
    - white both | O 44 49.6 4.2
    - green both r=1 finish=gloss | R 42.2 45.4 3.6 8.4 1
    - black both w=.4 | M 42.2 48 H 45.8 M 42.2 51 H 45.8
    - rubber both r=.7 if=a01 | R 16 46 18 7.6 3.8
    - erase both if=a01 | R 17.6 47.6 14.8 4.4 2.2
    - black if=a2 | R 15 46.6 19 6 1
    - white w=1.4 if=a2 | M 18 49.6 H 31

screwdriver-set:
  <<: *hand-tool
  tilt: 14
  detail: [0, 56]
  choices:
    shaft: {trim: insulated, else: steel}
    count: {eight: 8 piece, twelve: 12 piece, else: six}
  parts:
    - $shaft w=2.2 r=.7 if=count:six | M -40 32.3 V 60 M -24 23 V 60 M -8 13.7 V 60 M 8 16.7 V 60 M 24 26 V 60 M 40 35.3 V 60
    - gunmetal r=.4 if=count:six | M -41.1 33.3 L -41.7 30.3 L -40.1 26.3 H -39.9 L -38.3 30.3 L -38.9 33.3 Z M -25.1 24 L -25.7 21 L -25.2 17 H -22.8 L -22.3 21 L -22.9 24 Z M -9.1 14.7 L -9.7 11.7 L -8.1 7.7 H -7.9 L -6.3 11.7 L -6.9 14.7 Z M 6.9 17.7 L 6.3 14.7 L 6.8 10.7 H 9.2 L 9.7 14.7 L 9.1 17.7 Z M 22.9 27 L 22.3 24 L 23.9 20 H 24.1 L 25.7 24 L 25.1 27 Z M 38.9 36.3 L 38.3 33.3 L 38.8 29.3 H 41.2 L 41.7 33.3 L 41.1 36.3 Z
    - body r=2.2 lift=.4 x=6,16,0 if=count:six | M -44.5 57 H -35.5 Q -34.4 60 -36.6 64 Q -33.3 72 -34.4 90 Q -40 99 -45.6 90 Q -46.7 72 -43.4 64 Q -45.6 60 -44.5 57 Z
    - rubber r=.8 in x=6,16,0 if=count:six if=a01 | R -42.2 69 4.5 19 2.2
    - rubber r=1 in x=6,16,0 if=count:six if=a2 | R -46.7 70 13.4 13 0
    - $shaft w=2.2 r=.7 if=count:eight | M -42 33.5 V 60 M -30 26.5 V 60 M -18 19.5 V 60 M -6 12.5 V 60 M 6 15.5 V 60 M 18 22.5 V 60 M 30 29.5 V 60 M 42 36.5 V 60
    - gunmetal r=.4 if=count:eight | M -43.1 34.5 L -43.7 31.5 L -42.1 27.5 H -41.9 L -40.3 31.5 L -40.9 34.5 Z M -31.1 27.5 L -31.7 24.5 L -31.2 20.5 H -28.8 L -28.3 24.5 L -28.9 27.5 Z M -19.1 20.5 L -19.7 17.5 L -18.1 13.5 H -17.9 L -16.3 17.5 L -16.9 20.5 Z M -7.1 13.5 L -7.7 10.5 L -7.2 6.5 H -4.8 L -4.3 10.5 L -4.9 13.5 Z M 4.9 16.5 L 4.3 13.5 L 5.9 9.5 H 6.1 L 7.7 13.5 L 7.1 16.5 Z M 16.9 23.5 L 16.3 20.5 L 16.8 16.5 H 19.2 L 19.7 20.5 L 19.1 23.5 Z M 28.9 30.5 L 28.3 27.5 L 29.9 23.5 H 30.1 L 31.7 27.5 L 31.1 30.5 Z M 40.9 37.5 L 40.3 34.5 L 40.8 30.5 H 43.2 L 43.7 34.5 L 43.1 37.5 Z
    - body r=2.2 lift=.4 x=8,12,0 if=count:eight | M -45.6 57 H -38.4 Q -37.4 60 -39.3 64 Q -36.5 72 -37.4 90 Q -42 99 -46.6 90 Q -47.5 72 -44.7 64 Q -46.6 60 -45.6 57 Z
    - rubber r=.8 in x=8,12,0 if=count:eight if=a01 | R -43.8 69 3.6 19 1.8
    - rubber r=1 in x=8,12,0 if=count:eight if=a2 | R -47.5 70 10.9 13 0
    - $shaft w=2.2 r=.7 if=count:twelve | M -63.2 34.7 V 60 M -51.8 30 V 60 M -40.2 25.3 V 60 M -28.8 20.7 V 60 M -17.2 16 V 60 M -5.8 11.3 V 60 M 5.8 14.3 V 60 M 17.2 19 V 60 M 28.8 23.7 V 60 M 40.2 28.3 V 60 M 51.8 33 V 60 M 63.2 37.7 V 60
    - gunmetal r=.4 if=count:twelve | M -64.3 35.7 L -65 32.7 L -63.4 28.7 H -63.1 L -61.5 32.7 L -62.1 35.7 Z M -52.9 31 L -53.5 28 L -53 24 H -50.5 L -50 28 L -50.6 31 Z M -41.4 26.3 L -42 23.3 L -40.4 19.3 H -40.1 L -38.5 23.3 L -39.1 26.3 Z M -29.9 21.7 L -30.4 18.7 L -29.9 14.7 H -27.6 L -27.1 18.7 L -27.6 21.7 Z M -18.4 17 L -18.9 14 L -17.4 10 H -17.1 L -15.6 14 L -16.1 17 Z M -6.8 12.3 L -7.5 9.3 L -7 5.3 H -4.5 L -4 9.3 L -4.7 12.3 Z M 4.7 15.3 L 4 12.3 L 5.7 8.3 H 5.8 L 7.5 12.3 L 6.8 15.3 Z M 16.1 20 L 15.6 17 L 16.1 13 H 18.4 L 18.9 17 L 18.4 20 Z M 27.6 24.7 L 27.1 21.7 L 28.6 17.7 H 28.9 L 30.4 21.7 L 29.9 24.7 Z M 39.1 29.3 L 38.5 26.3 L 39 22.3 H 41.5 L 42 26.3 L 41.4 29.3 Z M 50.6 34 L 50 31 L 51.6 27 H 51.9 L 53.5 31 L 52.9 34 Z M 62.1 38.7 L 61.5 35.7 L 62 31.7 H 64.5 L 65 35.7 L 64.3 38.7 Z
    - body r=2.2 lift=.4 x=12,11.5,0 if=count:twelve | M -66.7 57 H -59.8 Q -58.9 60 -60.6 64 Q -58 72 -58.9 90 Q -63.2 99 -67.6 90 Q -68.5 72 -65.9 64 Q -67.6 60 -66.7 57 Z
    - rubber r=.8 in x=12,11.5,0 if=count:twelve if=a01 | R -65 69 3.5 19 1.7
    - rubber r=1 in x=12,11.5,0 if=count:twelve if=a2 | R -68.5 70 10.5 13 0

adjustable-wrench:
  <<: *hand-tool
  detail: [0, 22]
  choices: {grip: {thick: cushion grip | cushioned, else: thin}}
  parts:
    - steel r=1 | M 4 19 L 6.6 3 Q 14 6 16 16 L 14 27 L 2 25 Z
    - steel r=1.7 lift=.3 | M -5 0 L -7.4 17 L 15 21.4 Q 18 31 9 38 Q 5 42 5 52 L 6 100 C 6 110 -6 110 -6 100 L -5 52 Q -5 42 -12 35 C -22 24 -18 6 -5 0 Z
    - iron r=-.5 turn=11,2,29 | R -5 25.4 14 7.4 1.4
    - steel r=.8 x=5,2.4,0 turn=11,2,29 | R -3.8 26 1.9 6.2 .9
    - shade w=.35 alpha=.6 x=7,2,.4 | M -6 19 L -6.4 21
    - body r=2 sym lift=.3 if=grip:thin | M 0 50 H 5.8 L 7 100 Q 7 109 0 109
    - body r=2.8 sym lift=.3 if=grip:thick | M 0 48 H 7.6 Q 6 54 7 62 Q 8.6 80 8 100 Q 8 110 0 110
    - rubber r=.9 in if=grip:thick | R -3 56 6 38 3
    - white w=1.2 if=a01 | M 0 66 V 80
    - erase | O 0 102 2.6

screw-box:
  <<: *carton
  choices:
    plating: *plating
    drive: {star: star drive, square: square drive, else: cross}
  parts:
    - *carton-parts
    - iron on=front | M 8 19 L 13 23 H 37 L 43 25 L 37 27 H 13 L 8 31 Z
    - iron w=.9 x=8,2.6,0 on=front | M 18 21.4 L 19.6 28.6
    - $plating tube finish=metal lift=.5 | M 20 14 H 36 V 15.4 L 30.6 22 V 79 L 28 88 L 25.4 79 V 22 L 20 15.4 Z
    - $plating r=.5 finish=metal lift=.3 x=13,0,3.8 | M 23 34 L 26 31.8 L 33 31 L 30 33.4 Z
    - $plating r=.5 finish=metal | E 28 14 8 2.6
    - black if=drive:square | R 26 13 4 2 .2
    - black w=.9 if=drive:star | M 25.4 14 H 30.6 M 26.6 13 L 29.4 15 M 29.4 13 L 26.6 15
    - black w=.9 if=drive:cross | M 25 14 H 31 M 27.2 12.7 L 28.8 15.3
    - $plating tube finish=metal lift=.5 | M 39 30 H 55 V 31.4 L 49.6 38 V 79 L 47 88 L 44.4 79 V 38 L 39 31.4 Z
    - $plating r=.5 finish=metal lift=.3 x=9,0,3.8 | M 42 50 L 45 47.8 L 52 47 L 49 49.4 Z
    - $plating r=.5 finish=metal | E 47 30 8 2.6
    - black if=drive:square | R 45 29 4 2 .2
    - black w=.9 if=drive:star | M 44.4 30 H 49.6 M 45.6 29 L 48.4 31 M 48.4 29 L 45.6 31
    - black w=.9 if=drive:cross | M 44 30 H 50 M 46.2 28.7 L 47.8 31.3
    - $plating r=1.2 finish=metal lift=.5 turn=-80,10,84 | M 2 52 H 18 V 53.4 L 12.6 60 V 109 L 10 118 L 7.4 109 V 60 L 2 53.4 Z
    - $plating r=.5 finish=metal lift=.3 x=11,0,3.8 turn=-80,10,84 | M 5 72 L 8 69.8 L 15 69 L 12 71.4 Z
    - $plating r=.5 finish=metal turn=-80,10,84 | E 10 52 8 2.6
    - black turn=-80,10,84 if=drive:square | R 8 51 4 2 .2
    - black w=.9 turn=-80,10,84 if=drive:star | M 7.4 52 H 12.6 M 8.6 51 L 11.4 53 M 11.4 51 L 8.6 53
    - black w=.9 turn=-80,10,84 if=drive:cross | M 7 52 H 13 M 9.2 50.7 L 10.8 53.3

nail-box:
  <<: *carton
  choices:
    plating: *plating
    shank: {ring: ring shank, spiral: spiral shank, else: smooth}
  parts:
    - *carton-parts
    - iron on=front | M 8 20 H 10 V 23.8 H 38 L 43 25 L 38 26.2 H 10 V 30 H 8 Z
    - $plating tube finish=metal lift=.5 | M 24 10 H 28 V 81 L 26 88 L 24 81 Z
    - shade w=.6 alpha=.5 x=20,0,1.7 in if=shank:ring | M 23 46 H 29
    - shade w=.8 alpha=.5 x=9,0,4.4 in if=shank:spiral | M 23 46 L 29 40
    - $plating r=.7 finish=metal lift=.4 | E 26 10 5.8 1.9
    - $plating tube finish=metal lift=.5 | M 37 22 H 41 V 81 L 39 88 L 37 81 Z
    - shade w=.6 alpha=.5 x=20,0,1.7 in if=shank:ring | M 36 46 H 42
    - shade w=.8 alpha=.5 x=9,0,4.4 in if=shank:spiral | M 36 46 L 42 40
    - $plating r=.7 finish=metal lift=.4 | E 39 22 5.8 1.9
    - $plating tube finish=metal lift=.5 | M 50 34 H 54 V 81 L 52 88 L 50 81 Z
    - shade w=.6 alpha=.5 x=20,0,1.7 in if=shank:ring | M 49 46 H 55
    - shade w=.8 alpha=.5 x=9,0,4.4 in if=shank:spiral | M 49 46 L 55 40
    - $plating r=.7 finish=metal lift=.4 | E 52 34 5.8 1.9
    - $plating r=1 finish=metal lift=.5 turn=-82,10,86 | M 8 48 H 12 V 115 L 10 122 L 8 115 Z
    - shade w=.6 alpha=.5 x=20,0,1.7 turn=-82,10,86 in if=shank:ring | M 7 80 H 13
    - shade w=.8 alpha=.5 x=9,0,4.4 turn=-82,10,86 in if=shank:spiral | M 7 80 L 13 74
    - $plating r=.7 finish=metal lift=.4 turn=-82,10,86 | E 10 48 5.8 1.9

hex-bolts:
  cm: 12
  finish: metal
  detail: [-14, 36]
  footing: 1.8
  parts:
    - body tube r=.6 | U -24 20 8.6 88 8.6 .3 1
    - shade w=1 alpha=.45 x=15,0,2.8 in | M -33 48 Q -24 52.6 -15 49.4
    - shine w=.6 alpha=.45 x=15,0,2.8 in | M -33 49.2 Q -24 53.8 -15 50.6
    - body-12 r=.5 lift=1 | M -42 14 L -33 20 V 31 L -42 25 Z
    - body r=.6 lift=1 | M -33 20 H -15 V 31 H -33 Z
    - body-30 r=.5 | M -15 20 L -6 14 V 25 L -15 31 Z
    - body+22 r=.7 | M -42 14 L -33 8.4 H -15 L -6 14 L -15 20 H -33 Z
    - shade w=.4 alpha=.25 in | E -24 14.2 14 5.2
    - body tube r=.6 | U 22 14 7.6 62 7.6 .3 1
    - shade w=.9 alpha=.45 x=12,0,2.6 in | M 14 16 Q 22 20.4 30 17.4
    - body+20 r=.5 | E 22 14 7.2 2.3
    - body-12 r=.5 | M 6 62 L 14 67 V 77 L 6 72 Z
    - body r=.6 | M 14 67 H 30 V 77 H 14 Z
    - body-30 r=.5 | M 30 67 L 38 62 V 72 L 30 77 Z
    - body+22 r=.6 | M 6 62 L 14 57 H 30 L 38 62 L 30 67 H 14 Z
    - body tube lift=.4 | M 14.4 52 H 29.6 V 61.6 Q 22 66 14.4 61.6 Z
    - body r=3 lift=.8 turn=-8,20,84 if=a01 | R -2 77 58 15 2
    - shade w=.9 alpha=.45 x=12,2.6,0 turn=-8,20,84 in if=a01 | M 24 76 Q 27.6 84 25.4 93
    - body-8 r=1 lift=.6 turn=-8,20,84 if=a01 | R -10 70.6 10.6 27.6 1.6
    - body+20 r=.5 turn=-8,20,84 in if=a01 | R -10 77.6 10.6 13.6 .6

lumber-stack:
  cm: 120
  finish: matte
  detail: [-22, 62]
  footing: 2
  choices: {section: {post: 4x4, wide: 2x6 | 2x8, else: stud}}
  parts:
    - body-20 r=.5 grain=-18 lift=.4 if=section:stud | M -35 70.8 L 31 49.8 31 58.8 -35 79.8 Z
    - body+10 r=.5 grain=-18 if=section:stud | M -54 67 L 12 46 31 49.8 -35 70.8 Z
    - trim-8 r=.6 if=section:stud | M -54 67 L -35 70.8 -35 79.8 -54 76 Z
    - shade w=.5 alpha=.24 in if=section:stud | O -47.4 80 4 O -47.4 80 7 O -47.4 80 10 O -47.4 80 13 O -47.4 80 16 O -47.4 80 19 O -47.4 80 22 O -47.4 80 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:stud | M -14 74.2 L 52 53.2 52 62.2 -14 83.2 Z
    - body+10 r=.5 grain=-18 if=section:stud | M -33 70.4 L 33 49.4 52 53.2 -14 74.2 Z
    - trim-8 r=.6 if=section:stud | M -33 70.4 L -14 74.2 -14 83.2 -33 79.4 Z
    - shade w=.5 alpha=.24 in if=section:stud | O -22.5 83.4 4 O -22.5 83.4 7 O -22.5 83.4 10 O -22.5 83.4 13 O -22.5 83.4 16 O -22.5 83.4 19 O -22.5 83.4 22 O -22.5 83.4 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:stud | M -32.4 60.5 L 33.6 39.5 33.6 48.5 -32.4 69.5 Z
    - body+10 r=.5 grain=-18 if=section:stud | M -51.4 56.7 L 14.6 35.7 33.6 39.5 -32.4 60.5 Z
    - trim-8 r=.6 if=section:stud | M -51.4 56.7 L -32.4 60.5 -32.4 69.5 -51.4 65.7 Z
    - shade w=.5 alpha=.24 in if=section:stud | O -40.9 69.7 4 O -40.9 69.7 7 O -40.9 69.7 10 O -40.9 69.7 13 O -40.9 69.7 16 O -40.9 69.7 19 O -40.9 69.7 22 O -40.9 69.7 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:stud | M -11.4 63.9 L 54.6 42.9 54.6 51.9 -11.4 72.9 Z
    - body+10 r=.5 grain=-18 if=section:stud | M -30.4 60.1 L 35.6 39.1 54.6 42.9 -11.4 63.9 Z
    - trim-8 r=.6 if=section:stud | M -30.4 60.1 L -11.4 63.9 -11.4 72.9 -30.4 69.1 Z
    - shade w=.5 alpha=.24 in if=section:stud | O -23.8 73.1 4 O -23.8 73.1 7 O -23.8 73.1 10 O -23.8 73.1 13 O -23.8 73.1 16 O -23.8 73.1 19 O -23.8 73.1 22 O -23.8 73.1 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:stud | M -29.8 50.1 L 36.2 29.1 36.2 38.1 -29.8 59.1 Z
    - body+10 r=.5 grain=-18 if=section:stud | M -48.8 46.3 L 17.2 25.3 36.2 29.1 -29.8 50.1 Z
    - trim-8 r=.6 if=section:stud | M -48.8 46.3 L -29.8 50.1 -29.8 59.1 -48.8 55.3 Z
    - shade w=.5 alpha=.24 in if=section:stud | O -42.1 59.3 4 O -42.1 59.3 7 O -42.1 59.3 10 O -42.1 59.3 13 O -42.1 59.3 16 O -42.1 59.3 19 O -42.1 59.3 22 O -42.1 59.3 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:wide | M -20 74.4 L 46 53.4 46 61.8 -20 82.8 Z
    - body+10 r=.5 grain=-18 if=section:wide | M -54 67.6 L 12 46.6 46 53.4 -20 74.4 Z
    - trim-8 r=.6 if=section:wide | M -54 67.6 L -20 74.4 -20 82.8 -54 76 Z
    - shade w=.5 alpha=.24 in if=section:wide | O -42.1 80 4 O -42.1 80 7 O -42.1 80 10 O -42.1 80 13 O -42.1 80 16 O -42.1 80 19 O -42.1 80 22 O -42.1 80 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:wide | M -17.4 64.7 L 48.6 43.7 48.6 52.1 -17.4 73.1 Z
    - body+10 r=.5 grain=-18 if=section:wide | M -51.4 57.9 L 14.6 36.9 48.6 43.7 -17.4 64.7 Z
    - trim-8 r=.6 if=section:wide | M -51.4 57.9 L -17.4 64.7 -17.4 73.1 -51.4 66.3 Z
    - shade w=.5 alpha=.24 in if=section:wide | O -32.7 70.3 4 O -32.7 70.3 7 O -32.7 70.3 10 O -32.7 70.3 13 O -32.7 70.3 16 O -32.7 70.3 19 O -32.7 70.3 22 O -32.7 70.3 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:wide | M -14.8 54.9 L 51.2 33.9 51.2 42.3 -14.8 63.3 Z
    - body+10 r=.5 grain=-18 if=section:wide | M -48.8 48.1 L 17.2 27.1 51.2 33.9 -14.8 54.9 Z
    - trim-8 r=.6 if=section:wide | M -48.8 48.1 L -14.8 54.9 -14.8 63.3 -48.8 56.5 Z
    - shade w=.5 alpha=.24 in if=section:wide | O -36.9 60.5 4 O -36.9 60.5 7 O -36.9 60.5 10 O -36.9 60.5 13 O -36.9 60.5 16 O -36.9 60.5 19 O -36.9 60.5 22 O -36.9 60.5 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:post | M -36 61.6 L 30 40.6 30 58.6 -36 79.6 Z
    - body+10 r=.5 grain=-18 if=section:post | M -54 58 L 12 37 30 40.6 -36 61.6 Z
    - trim-8 r=.6 if=section:post | M -54 58 L -36 61.6 -36 79.6 -54 76 Z
    - shade w=.5 alpha=.24 in if=section:post | O -47.7 80 4 O -47.7 80 7 O -47.7 80 10 O -47.7 80 13 O -47.7 80 16 O -47.7 80 19 O -47.7 80 22 O -47.7 80 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:post | M -16 64.8 L 50 43.8 50 61.8 -16 82.8 Z
    - body+10 r=.5 grain=-18 if=section:post | M -34 61.2 L 32 40.2 50 43.8 -16 64.8 Z
    - trim-8 r=.6 if=section:post | M -34 61.2 L -16 64.8 -16 82.8 -34 79.2 Z
    - shade w=.5 alpha=.24 in if=section:post | O -24.1 83.2 4 O -24.1 83.2 7 O -24.1 83.2 10 O -24.1 83.2 13 O -24.1 83.2 16 O -24.1 83.2 19 O -24.1 83.2 22 O -24.1 83.2 25
    - body-20 r=.5 grain=-18 lift=.4 if=section:post | M -33.4 42.3 L 32.6 21.3 32.6 39.3 -33.4 60.3 Z
    - body+10 r=.5 grain=-18 if=section:post | M -51.4 38.7 L 14.6 17.7 32.6 21.3 -33.4 42.3 Z
    - trim-8 r=.6 if=section:post | M -51.4 38.7 L -33.4 42.3 -33.4 60.3 -51.4 56.7 Z
    - shade w=.5 alpha=.24 in if=section:post | O -41.5 60.7 4 O -41.5 60.7 7 O -41.5 60.7 10 O -41.5 60.7 13 O -41.5 60.7 16 O -41.5 60.7 19 O -41.5 60.7 22 O -41.5 60.7 25
    - walnut blur=.25 alpha=.6 turn=-18,0,50 if=a01 | E 2 53 2.2 1

plywood-stack:
  cm: 120
  finish: matte
  detail: [-8, 66]
  footing: 2
  choices: {face: {knotty: sheathing | cdx, else: clear}}
  parts:
    - trim-14 sweep=0,3.2 lift=.5 | M -56 58 L 16 34 58 52 -12 82 Z
    - walnut+14 w=.5 x=2,0,1.2 tex=plain in | M -56 59 L -12 83 L 58 53
    - shade alpha=.14 in | M -12 82 L 58 52 58 58 -12 88 Z
    - body+6 r=.3 grain=-21 | M -56 58 L 16 34 58 52 -12 82 Z
    - trim-14 sweep=0,3.2 lift=.5 | M -53 54 L 19 30 61 48 -9 78 Z
    - walnut+14 w=.5 x=2,0,1.2 tex=plain in | M -53 55 L -9 79 L 61 49
    - shade alpha=.14 in | M -9 78 L 61 48 61 54 -9 84 Z
    - body+6 r=.3 grain=-21 | M -53 54 L 19 30 61 48 -9 78 Z
    - trim-14 sweep=0,3.2 lift=.5 | M -57 49.6 L 15 25.6 57 43.6 -13 73.6 Z
    - walnut+14 w=.5 x=2,0,1.2 tex=plain in | M -57 50.6 L -13 74.6 L 57 44.6
    - shade alpha=.14 in | M -13 73.6 L 57 43.6 57 49.6 -13 79.6 Z
    - body+6 r=.3 grain=-21 | M -57 49.6 L 15 25.6 57 43.6 -13 73.6 Z
    - trim-14 sweep=0,3.2 lift=.5 | M -60 44.4 L 12 20.4 54 38.4 -16 68.4 Z
    - walnut+14 w=.5 x=2,0,1.2 tex=plain in | M -60 45.4 L -16 69.4 L 54 39.4
    - shade alpha=.14 in | M -16 68.4 L 54 38.4 54 44.4 -16 74.4 Z
    - body+6 r=.3 grain=-21 | M -60 44.4 L 12 20.4 54 38.4 -16 68.4 Z
    - walnut-10 r=.3 blur=.2 alpha=.8 if=face:knotty | E -18 44 2.4 1.2 E 14 36 1.8 .9 E 4 52 2 1 E 32 42 1.5 .8
    - shade w=.4 alpha=.16 if=face:knotty | E -18 44 6 2.4 E 14 36 5 2 E 4 52 5.4 2.2

concrete-bag:
  cm: 60
  finish: matte
  detail: [10, 56]
  slant: .06
  parts:
    - cream-14 r=1.4 sym | M 0 6 H 33 L 35 4 L 33 16 V 86 L 35 96 L 0 95
    - cream-4 r=7 sym | M 0 9 Q 20 9 33 7 Q 39 50 34 93 Q 20 95 0 95
    - body r=5 in | M -44 19 Q 0 23 44 19 V 100 H -44 Z
    - black in if=a01 | M -44 25 Q 0 29 44 25 V 41 Q 0 45 -44 41 Z
    - white w=5 in | M -22 34.4 Q 0 36 22 34.4
    - white r=.4 in | R -23 48 46 31 3
    - grey r=.6 tex=speckled | M -14 61 Q -5 48 7 61 Z
    - iron | M -17 60 H 11 L 6 69 H -9 Z
    - iron w=1.4 | M -13 72 L 9 66 L 19 62 M 4 68 L 7 75
    - iron w=1.6 | O -12 72 3.2
    - white w=1.5 | M -22 85 H 4 M 12 85 H 22
    - shade both taper=2 blur=.8 alpha=.22 | M 33 9 Q 27 15 22 24 M 34 92 Q 29 86 27 76
    - grey r=2.4 tex=speckled lift=.6 | M 14 99 Q 24 94 31 84 Q 36 78 41 85 Q 47 94 57 99 Q 36 104 14 99 Z
    - grey-16 ball | E 11 100 2 1.4 E 52 102 1.8 1.2 E 30 95 1.8 1.3 E 40 91 1.6 1.2

paint-can:
  cm: 20
  finish: satin
  detail: [12, 40]
  parts:
    - steel tube r=.8 | U 0 22 33 84 33 .26 1
    - body tube in | M -34 27 A 0 27 33 8.6 180 0 L 34 27 V 81 A 0 81 33 8.6 0 180 L -34 81 Z
    - white tube in if=a0 | A 0 48 33 8.6 180 0 A 0 70 33 8.6 0 180
    - white r=.3 in if=a1 | M -19 54 Q 0 58.6 19 54 V 77 Q 0 81.6 -19 77 Z
    - white r=.3 in if=a2 | E 0 67 19 14
    - iron w=3 | M -12 63.6 Q 0 65.6 12 63.6
    - grey w=1.1 | M -11 69.6 Q 0 71.4 11 69.6 M -6 73.6 Q 0 74.4 6 73.6
    - steel+10 r=.7 lift=.4 | E 0 22 34 9
    - steel-30 w=.7 | E 0 22 31 7.9
    - steel well | E 0 22.4 28.6 7
    - body+6 r=-.5 finish=gloss in | E 0 24 29 7
    - shine blur=1 alpha=.35 in | E -8 23 10 1.4
    - body r=1 lift=.4 finish=gloss if=b01 | M 4 28 L 22 26 V 36 Q 20 40 18 36 Q 16 33 15 37 V 46 Q 12.6 50 10.4 46 V 37 Q 8 32 4 32 Z
    - steel both r=.7 | E 33.6 36 2.2 3.4
    - steel-14 w=1.2 r=.4 | M -35 36 C -42 -14 42 -14 35 36
    - steel-14 tube r=.4 lift=.5 | U 40 91 23 92.6 23 .26 1
    - steel+10 r=.5 | E 40 91 23 6
    - body r=.5 finish=gloss | E 40 91 19.6 4.8

paint-brush:
  <<: *hand-tool
  detail: [0, 34]
  choices:
    tip: {angled: angled | angle sash, else: flat}
    bristle: {cream-10: natural, leather: nylon, else: horn}
  parts:
    - body r=2.2 finish=gloss sym | M 0 44 H 14 V 49 C 14 57 4 56 3.8 66 Q 7.4 88 5.4 102 Q 4 109 0 109
    - erase | O 0 102 1.8
    - white w=1.2 if=a01 | M 0 76 V 90
    - $bristle r=1.4 finish=matte tex=brushed grain=90 if=tip:flat | M -14 34 L -15.6 3 Q 0 1 15.6 3 L 14 34 Z
    - $bristle r=1.4 finish=matte tex=brushed grain=90 if=tip:angled | M -14 34 L -15.6 10 L 15.6 -1 L 14 34 Z
    - cream blur=4 alpha=.45 in | R -20 -6 40 14 0
    - shade w=.35 alpha=.3 x=14,2.1,0 in | M -14 -2 L -13.4 34
    - steel tube r=.6 lift=.5 | R -14.8 31 29.6 15 1
    - shade w=.5 alpha=.35 in | M -15 34.6 H 15 M -15 36.6 H 15
    - gunmetal both r=.3 | O 9 42 .9

caulk-cartridge:
  cm: 28
  pose: lies
  tilt: 36
  finish: satin
  detail: [0, 40]
  parts:
    - white-12 r=1.4 sym | M 0 -4 H 1 L 4.2 22 H 5.4 V 27 H 0
    - body r=3.6 | R -11 26 22 78 1.6
    - blue-35/red-10 r=2 in | R -14 33 28 15 0
    - white r=1 in | R -14 48 28 17 0
    - blue-35/red-10 in if=a01 | R -14 96 28 3 0
    - shade blur=1.6 alpha=.25 in | R 8 26 6 80 0
    - shine blur=1.2 alpha=.25 in | R -7 26 2.4 80 0
    - white w=3 | M -6 40.6 H 6
    - iron w=1.3 | M -6.6 53 H 6.6 M -6.6 57 H 6.6 M -6.6 61 H 1
    - steel r=.6 | R -11.4 25 22.8 2.6 1 R -11.4 102 22.8 2.6 1
    - shade w=.4 alpha=.3 | M -1.4 4 H 1.4 M -2 9 H 2 M -2.6 14 H 2.6

paint-roller:
  <<: *hand-tool
  tilt: 24
  cm: 32
  detail: [12, 26]
  widths: {span: {mini: .84, full: 1}}
  choices: {span: {mini: 4 in roller width, else: full}}
  parts:
    - steel w=2.4 r=.9 if=span:full | M 30 14 H 37 Q 41 14 41 18 V 28 Q 41 32 37 33 L 4 42 Q 0 43 0 47 V 64
    - steel w=2.4 r=.9 if=span:mini | M 16 14 H 24 Q 28 14 28 18 V 26 Q 28 30 24 32 L 4 40 Q 0 42 0 47 V 64
    - trim r=1.2 if=span:full | R -37 7 73 14 2
    - cream+30 r=4.4 finish=cloth tex=heather lift=.4 if=span:full | R -35 3.6 69 21 3.6
    - cream+30 r=3.4 finish=cloth tex=heather lift=.4 if=span:mini | R -21 7 42 14 5
    - trim w=1.3 alpha=.7 x=6,13,0 in if=a01 | M -36 2 Q -30 12 -30 26
    - body r=2.6 sym lift=.3 | M 0 58 H 4 L 6.6 62 Q 4.4 68 5.6 78 Q 7 90 5.4 101 H 0
    - rubber r=.8 in if=b01 | R -2.2 68 4.4 26 2.2
    - black r=.8 | R -5.6 99 11.2 4.4 1.2

extension-cord:
  cm: 36
  pose: lies
  limp: true
  finish: satin
  detail: [14, 76]
  parts:
    - body-14 w=3.4 r=1.3 | E 0 38 41 31
    - body-8 w=3.4 r=1.3 lift=.5 | E -2 37 36 27
    - body w=3.4 r=1.3 lift=.5 | E 2 39 33 24
    - body w=3.4 r=1.3 lift=.5 turn=9,0,38 | E 1 37 40 28
    - body w=3.4 r=1.3 lift=.5 turn=-10,0,38 | E -1 39 37 29
    - body w=3.4 r=1.3 lift=.5 | M -42 36 C -46 66 -40 86 -22 86
    - body w=3.4 r=1.3 lift=.5 | M 38 34 C 50 56 52 80 38 81
    - rubber r=.8 lift=.5 if=a0 | R -4 4 8 15 1.5
    - white both r=.6 lift=.5 if=a1 | R 29 34 16 5 1
    - black r=.8 lift=.6 if=a2 | R -15 3 30 17 2
    - white w=1.8 if=a2 | M -9 9 H 9 M -9 14 H 2
    - brass r=.4 | R -6 80.6 11 2.4 .6 R -6 89 11 2.4 .6
    - steel r=.6 | R -6 84.6 13 2.8 1.4
    - black/trim r=1.8 lift=.4 | M -27 83.4 L -18 82.4 L -14 78.4 H -4 V 93.6 H -14 L -18 89.6 L -27 88.6 Z
    - shade w=.6 alpha=.4 x=4,2,0 in | M -25.4 82 V 90
    - black/trim r=1.8 lift=.4 | M 42 78.4 L 34 77.4 L 30 73 H 17 V 89 H 30 L 34 84.6 L 42 83.6 Z
    - grey+30 r=.6 | E 17 81 4.6 8
    - black | R 14.6 76.4 1.2 4.4 .3 R 18 76.4 1.2 4.4 .3 E 17 84.6 1.2 1.6

ball-valve:
  cm: 14
  finish: satin
  detail: [-12, 50]
  choices:
    lever: {tee: pvc, else: long}
    ends: {smooth: sweat | slip, else: threaded}
  parts:
    - body tube r=.6 | R -22 36 14 18 1
    - body r=7 | M -36 52 Q -15 42 6 52 V 80 Q -15 90 -36 80 Z
    - shade w=.8 alpha=.3 in | M -2 46 Q 1 66 -2 86
    - body-10 r=-.5 | R -26 61 18 10 2
    - body r=4 lift=.5 if=ends:smooth | R 4 52 20 28 2.6 R -54 52 20 28 2.6
    - body-8 r=1.2 lift=.5 if=ends:threaded | R 4 49 18 34 2.6 R -52 49 18 34 2.6
    - body+18 r=.6 if=ends:threaded | R 4 58 18 15 1.5 R -52 58 18 15 1.5
    - body+8 r=.8 | E 23 66 7.6 15
    - body-62 well | E 23.6 66 5.4 11.6
    - body-14 w=.6 x=3,1.7,0 in if=ends:threaded | A 24 66 5 11.6 90 270
    - steel w=3.4 r=1 lift=.5 if=lever:long | M -25 35 H -5 L 4 26 H 18
    - red/blue-30 r=2.4 finish=gloss lift=.3 if=lever:long | R 9 21 50 9.4 4
    - white w=1 if=lever:long | M 20 25.6 H 34 M 39 25.6 H 48
    - steel r=.7 lift=.3 if=lever:long | R -20 28 10 5.6 1 R -17.4 25 4.8 4 1
    - red/blue-30 r=2.6 finish=satin lift=.6 if=lever:tee | M -44 26 Q -15 20 14 26 V 32 L -4 35 V 41 H -26 V 35 L -44 32 Z

wall-outlet:
  cm: 12
  pose: lies
  finish: satin
  detail: [0, 40]
  choices:
    face: {gfci: gfci, usb: usb, else: duplex}
    slot: {tee: 20 amp, else: straight}
  parts:
    - body r=2.2 | R -31 0 62 100 4
    - body-22 unless=face:duplex | R -16.2 17.3 32.4 65.4 2
    - body+5 r=.9 lift=.4 unless=face:duplex | R -15.5 18 31 64 1.6
    - body+5 r=.9 lift=.7 x=2,0,38 if=face:duplex | A 0 31 16 16 -52 52 A 0 31 16 16 128 232
    - grey x=2,0,38 | R -7.9 23.1 3 9.4 .6 R 4.9 24.1 3 7.4 .6 E 0 37 3.1 3.1
    - black-60 x=2,0,38 | R -7.5 23.5 2.2 8.6 .4 R 5.3 24.5 2.2 6.6 .4 E 0 37 2.7 2.7
    - black-60 x=2,0,38 if=slot:tee | R -11.4 26.8 5 2 .3
    - body-14 r=.6 lift=.3 if=face:gfci | R -8 44 16 5 1 R -8 51 16 5 1
    - green if=face:gfci | O 11.6 50 1.1
    - black-60 if=face:usb | R -12 47.6 10.4 4.6 .6 R 1.6 47.6 10.4 4.6 .6
    - blue if=face:usb | R -10.6 48.8 7.6 1.3 0 R 3 48.8 7.6 1.3 0
    - body-10 r=.6 lift=.2 if=face:duplex | O 0 50 2.4
    - shade w=.5 alpha=.5 in if=face:duplex | M 0 47 V 53
    - body-10 r=.6 lift=.2 unless=face:duplex | O 0 9 2.2 O 0 91 2.2
    - shade w=.5 alpha=.5 in unless=face:duplex | M 0 6 V 94

pex-coil:
  cm: 70
  finish: satin
  detail: [22, 60]
  footing: 1.5
  parts:
    - body-26 w=5.4 r=2 | E 0 62 36 18
    - body-18 w=5.4 r=2 lift=.5 | E 0 57 36 18
    - body-12 w=5.4 r=2 lift=.5 | E 0 52 36 18
    - body-8 w=5.4 r=2 lift=.5 | A 0 64 47 24 -20 200
    - body-4 w=5.4 r=2 lift=.5 | A 0 59 47.6 24 -20 200
    - body w=5.4 r=2 lift=.5 | A 0 54 47.6 24 -20 200
    - body w=5.4 r=2 lift=.5 | E 0 49 47 24
    - body w=5.4 r=2 lift=.5 | E 0 46.6 41.6 20.6
    - body w=5.4 r=2 lift=.5 | E 0 46.6 36 17
    - shade w=.8 dash=2 alpha=.5 | A 0 54.4 47.6 24 60 110
    - white both w=2.4 r=.5 lift=.3 | M 22 56.6 Q 29 60 31 68 V 85
    - body w=5.4 r=2 lift=.8 | M -47 56 C -48 80 -14 97 22 94
    - body+16 r=.4 | E 23.4 93.8 2.2 2.9
    - black | E 23.6 93.8 1.4 2

wire-spool:
  cm: 30
  finish: satin
  detail: [24, 62]
  choices: {cores: {three: 3 with ground, else: two}}
  parts:
    - iron tube r=.6 | U -12 78 36 81 36 .3 1
    - iron+12 r=.5 | E -12 78 36 10.8
    - body-30 tube | U -12 26 29 76 29 .3 1
    - body w=5.6 r=1.6 lift=.4 | A -12 73 28 8.8 -8 188
    - body w=5.6 r=1.6 lift=.4 | A -12 67 28 8.8 -8 188
    - body w=5.6 r=1.6 lift=.4 | A -12 61 28 8.8 -8 188
    - body w=5.6 r=1.6 lift=.4 | A -12 55 28 8.8 -8 188
    - body w=5.6 r=1.6 lift=.4 | A -12 49 28 8.8 -8 188
    - body w=5.6 r=1.6 lift=.4 | A -12 43 28 8.8 -8 188
    - body w=5.6 r=1.6 lift=.4 | A -12 37 28 8.8 -8 188
    - body w=5.6 r=1.6 lift=.4 | A -12 31 28 8.8 -8 188
    - iron tube r=.6 lift=1.4 | U -12 22 36 25 36 .3 1
    - iron+14 r=.6 | E -12 22 36 10.8
    - white if=a01 | E -12 22 21 6.3
    - trim w=1.6 | E -12 22 16 4.8
    - black well | E -12 22 6.4 2
    - copper w=1.5 r=.5 | M 43 56 L 47 29
    - copper w=1.5 r=.5 | M 41 56 Q 40 42 37 30 M 45 56 Q 50 44 57 34
    - black w=2.8 r=1 | M 41 56 Q 40.4 46 38.6 37
    - white w=2.8 r=1 lift=.2 | M 45 56 Q 48.4 47 53 40.4
    - copper w=1.5 r=.5 if=cores:three | M 45 58 Q 54 52 63 45
    - red w=2.8 r=1 if=cores:three | M 45 58 Q 51 54 57.6 49.4
    - body w=6.4 r=1.8 lift=.6 | M -8 81 C 20 82 40 82 43 57

site-hard-hat:
  cm: 30
  finish: gloss
  detail: [-10, 44]
  footing: 1.4
  choices:
    brim: {full: full brim, else: cap}
    vents: {open: vented, else: none}
  parts:
    - rubber r=1.2 | M -24 64 H 36 L 34 77 Q 8 84 -22 75 Z
    - black r=1 lift=.4 | E 35 76 4 5.4
    - body-6 r=1.6 lift=1 if=brim:full | E 2 64 54 12.6
    - body-6 r=1.6 lift=1 if=brim:cap | M -30 54 Q -48 60 -56 68 Q -46 77 -16 75 Q 24 76 42 65 Q 44 61 38 58 Z
    - body ball r=2 lift=.7 | M -34 60 C -36 8 42 6 40 60 C 30 73 -20 73 -34 60 Z
    - body+8 w=7 r=2 lift=.6 | M -26 52 C -24 32 -12 22.6 6 22
    - body+4 w=3.4 r=1.3 lift=.4 if=a01 | M -11 56 C -9 38 2 28 18 27.6
    - black r=-.3 x=4,5,1.2 if=vents:open | M 8 37 H 10.4 L 10 44 H 7.4 Z
    - body-6 r=.8 lift=.4 | M 8 61 L 24 58.6 V 66 L 8 69 Z
    - shade alpha=.6 | M 11 62.4 L 21 61 V 62.6 L 11 64 Z

work-gloves:
  cm: 26
  pose: lies
  limp: true
  finish: matte
  detail: [20, 44]
  choices: {build: {hide: leather | cowhide | goatskin, else: knit}}
  parts:
    - body-8 r=1.6 tex=ribbed turn=-14,-18,90 if=build:knit | M -29.6 72 L -5.4 72 L -5 94 L -30 94 Z
    - black/white w=1.8 turn=-14,-18,90 if=build:knit | M -29.6 94 L -5.4 94
    - body-8 r=2 turn=-14,-18,90 if=build:hide | M -30 72 L -5 72 L -1 93 Q -17 97 -34 93 Z
    - body r=2.8 lift=.8 turn=-14,-18,90 | M -30 76 Q -35 60 -35 44 L -36.6 24 C -37 18 -30 18 -29.6 24 L -28 38 L -28.4 14 C -28.4 8 -20.4 8 -20.4 14 L -19.6 35 L -19.2 10 C -19 4 -11 4 -11 10 L -11.4 35 L -9.6 15 C -9 9 -1.4 10 -1.8 16 L -3 48 L 3 39 C 7 34 12.6 38 9.6 44 Q 4 62 -5 76 Z
    - rubber r=1.6 in turn=-14,-18,90 if=build:knit | M -41 0 L 17 0 L 17 74 L -5 72 Q 3 56 2 47 L -4 51 Q -7 40 -6 33 Q -19 26 -31 37 Q -32 56 -28 72 L -41 74 Z
    - seam w=.5 dash=1.2 in turn=-14,-18,90 if=build:hide | M -34 43 Q -19 37 -4 41 M -4 49 Q -13 58 -8 73 M -30 73 L -5 73
    - fold w=.8 turn=-14,-18,90 if=build:hide | M -26 48 L -25 64 M -19 46 L -19 64 M -12 47 L -14 60
    - white r=.3 turn=-14,-18,90 if=build:knit if=a0 | M -24 60 L -12 60 L -12 66 L -24 66 Z
    - rubber w=1.8 r=.6 turn=-14,-18,90 if=build:knit if=a1 | M -28 46 L -19 42 L -9 46 M -27 52 L -19 48 L -10 52 M -26 58 L -19 54 L -11 58
    - body-8 r=1.6 tex=ribbed turn=12,18,90 if=build:knit | M 29.6 72 L 5.4 72 L 5 94 L 30 94 Z
    - black/white w=1.8 turn=12,18,90 if=build:knit | M 29.6 94 L 5.4 94
    - body-8 r=2 turn=12,18,90 if=build:hide | M 30 72 L 5 72 L 1 93 Q 17 97 34 93 Z
    - body r=2.8 lift=.8 turn=12,18,90 | M 30 76 Q 35 60 35 44 L 36.6 24 C 37 18 30 18 29.6 24 L 28 38 L 28.4 14 C 28.4 8 20.4 8 20.4 14 L 19.6 35 L 19.2 10 C 19 4 11 4 11 10 L 11.4 35 L 9.6 15 C 9 9 1.4 10 1.8 16 L 3 48 L -3 39 C -7 34 -12.6 38 -9.6 44 Q -4 62 5 76 Z
    - rubber r=1.6 in turn=12,18,90 if=build:knit | M 41 0 L -17 0 L -17 74 L 5 72 Q -3 56 -2 47 L 4 51 Q 7 40 6 33 Q 19 26 31 37 Q 32 56 28 72 L 41 74 Z
    - seam w=.5 dash=1.2 in turn=12,18,90 if=build:hide | M 34 43 Q 19 37 4 41 M 4 49 Q 13 58 8 73 M 30 73 L 5 73
    - fold w=.8 turn=12,18,90 if=build:hide | M 26 48 L 25 64 M 19 46 L 19 64 M 12 47 L 14 60
    - white r=.3 turn=12,18,90 if=build:knit if=a0 | M 24 60 L 12 60 L 12 66 L 24 66 Z
    - rubber w=1.8 r=.6 turn=12,18,90 if=build:knit if=a1 | M 28 46 L 19 42 L 9 46 M 27 52 L 19 48 L 10 52 M 26 58 L 19 54 L 11 58

safety-glasses:
  cm: 16
  finish: gloss
  detail: [-16, 52]
  footing: 1.6
  choices: {lens: {lens+16: smoke | gray lens, brass+10: amber, else: glass}}
  parts:
    - body-12 both w=5 r=1.6 | M 47 43 L 35 22 Q 31 16 25 23
    - rubber both w=5.2 r=1.6 | M 36 24 Q 31 15 24 24
    - $lens both r=2.4 finish=gloss alpha=.86 | M 0 45 L 48 41 Q 52 54 43 65 Q 28 74 13 68 Q 7 64 5 56 Q 3 53 0 53 Z
    - shine taper=4 blur=.6 alpha=.55 x=2,52,0 in | M -20 48 L -32 67
    - grey both w=.6 | M 49 46 Q 50 56 43 65 Q 28 74 13 68
    - body both w=2.6 r=1 if=a0 | M 49 44 Q 51 56 43 65 Q 28 74 13 68
    - rubber w=3 r=1 | M -9 64 Q -5 52 0 53 Q 5 52 9 64
    - body r=2 sym lift=.6 | M 0 42 Q 28 40 47 37.6 Q 52 38 52 43 L 51 51 L 45 46.6 Q 26 47 0 50.6
    - black both r=.4 if=b01 | R 36 41.4 9 2 1

safety-vest:
  cm: 66
  pose: lies
  limp: true
  finish: cloth
  detail: [12, 46]
  choices:
    sleeves: {short: class 3, else: none}
    closure: {zip: zipper, else: tape}
  parts:
    - body-6 both r=2 if=sleeves:short | M 26 7 L 47 27 L 37 41 L 24 32 Z
    - steel+10 both w=5 finish=satin in if=sleeves:short | M 42 20 L 30 37
    - body-26 r=1 | M -14 3 Q 0 9 14 3 V 44 H -14 Z
    - body r=3 sym lift=.5 | M 0 38 L 13 2 L 27 7 C 24 24 26 36 34 42 V 94 Q 18 98 0 97
    - red+10/grey-30 both w=8.6 in if=a01 | M 19.4 2 V 60 M 0 62 H 36
    - steel+14 both w=5.4 finish=satin in | M 19.4 2 V 60 M 0 62 H 36
    - body both r=.8 lift=.4 | R 9 73 19 17 1.5
    - seam both w=.5 | M 9 78 H 28
    - grey/black both w=1.2 | M 0 38 L 13 2 L 27 7 C 24 24 26 36 34 42 V 94 Q 18 98 0 97
    - black w=1.6 if=closure:zip | M 0 38 V 97
    - steel r=.4 if=closure:zip | R -1.1 40 2.2 5 1
    - seam w=.8 if=closure:tape | M 0 38 V 97
