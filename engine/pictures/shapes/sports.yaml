# The format is described in shape_library.py and parts.py.
.defaults: {setting: neutral}
.bike: &bike {cm: 170, finish: gloss, detail: [-8, 34], footing: 0.25}
.swimwear: &swimwear {pose: lies, limp: true, finish: cloth, setting: studio}
.gears: &gears {many: 7 speed | 8 speed | 11 speed | 12 speed | 21 speed | road | gravel | mountain, one: single speed | fixed gear | fixie, else: one}
.brakes: &brakes {disc: disc, else: rim}
.spokes: &spokes
  - grey w=.18 both | M 30.4 42.1 L 48 41 M 30.8 40.1 L 46.9 47.2 M 29.6 42.1 L 43.8 52.6 M 31.2 40.8 L 39 56.6 M 29 41.6 L 33.1 58.7 M 31 41.6 L 26.9 58.7 M 28.8 40.8 L 21 56.6 M 30.4 42.1 L 16.2 52.6 M 29.2 40.1 L 13.1 47.2 M 29.6 42.1 L 12 41 M 30 39.8 L 13.1 34.8 M 29 41.6 L 16.2 29.4 M 30.8 40.1 L 21 25.4 M 28.8 40.8 L 26.9 23.3 M 31.2 40.8 L 33.1 23.3 M 29.2 40.1 L 39 25.4 M 31 41.6 L 43.8 29.4 M 30 39.8 L 46.9 34.8
  - steel-10 w=1 both if=brakes:disc | O 30 41 4.4
.drive: &drive
  - steel-25 r=.4 if=gears:many | O -30 41 3.2
  - iron w=.5 if=gears:one | M -30 38.9 L -6 39.5 M -30.4 43.1 L -6.6 48.5
  - iron w=.5 if=gears:many | M -30 37.8 L -6 39.5 M -28.4 50.4 L -6.6 48.5
  - black w=1.1 r=.4 if=gears:many | M -30.6 42 L -32 45 L -29.4 45.6 L -28.4 49.2 O -28.4 49.3 .7
  - steel w=1 r=.4 | O -6 44 4.3
  - steel r=.6 both | O 30 41 1.5
  - steel w=.7 | M -10 43 L -2 45 M -5 40 L -7 48
  - steel w=1.3 r=.6 lift=.4 | M -6 44 L -2 51.6
  - black r=.4 | R -4.4 51 5 1.4 .5
.seat: &seat
  - leather/black r=.9 | M -21.4 5 Q -18 4 -14.6 5.2 L -8.6 5.4 Q -7.6 6.4 -9 7 L -16 8 Q -21 8.4 -21.4 5 Z
.lock-face: &lock-face
  - steel r=.5 if=opening:key | O 0 84 4
  - black w=1.2 if=opening:key | M 0 82 V 86
  - steel tube r=.5 x=4,5.6,0 if=opening:code | R -10.9 77.6 5 12.8 1
  - black w=.9 x=4,5.6,0 x=3,0,4 if=opening:code | M -9.2 80 H -7.6
.opening: &opening {code: combination | combo | code, else: key}

bicycle:
  <<: *bike
  choices:
    bars: {drop: drop bar | road | racing | gravel, riser: riser | city | cruiser | kids | mountain, else: drop | riser}
    gears: *gears
    brakes: *brakes
    tires: {wide: gravel, else: narrow}
  parts:
    - *spokes
    - black/steel/gum w=2 r=.6 both | O 30 41 18
    - rubber w=1.6 r=.7 both if=tires:narrow | O 30 41 19.6
    - rubber w=2.3 r=.7 both if=tires:wide | O 30 41 19.6
    - gunmetal w=1.1 r=.4 | M -6 44 L -10 36.4 M -12 36.2 H -8
    - steel w=1.2 r=.5 | M -13.4 16 L -15.6 7.4 M 21 13 L 19.4 6.6 L 24.4 5
    - body-10 w=1.2 r=.6 | M -13 17 L -30 41 L -6 44
    - body w=2 r=1 | M -13.8 14 L -6 44 L 22.4 19 M -13 17 L 21.4 15
    - body w=1.5 r=.7 | M 22.8 20 L 26.4 34 Q 27.6 39 30 41
    - body w=2.4 r=1.1 | M 20.8 12.6 L 22.9 20.6
    - *drive
    - *seat
    - leather/black w=1.4 r=.6 if=bars:drop | M 24 5 H 28 C 33.4 5 33.4 13.6 27.6 13.8 H 24.4
    - steel w=1.1 r=.5 if=bars:riser | M 24.4 5 Q 25.6 .6 21 .6
    - leather/black w=1.7 r=.7 if=bars:riser | M 21 .6 L 16.6 1.2

mountain-bike:
  <<: *bike
  choices:
    gears: {one: single speed, else: many}
    brakes: {rim: rim brake, else: disc}
  parts:
    - *spokes
    - black w=1.6 r=.6 both | O 30 41 17
    - rubber w=1.2 dash=.9 both | O 30 41 20.5
    - rubber w=2.8 r=.9 both | O 30 41 18.9
    - black w=1.3 r=.5 | M -11.6 23 L -15.6 7.4 M 18.6 11 L 17.4 7.4 L 20.6 6.4 L 19.4 4.6
    - body-10 w=1.5 r=.6 | M -11 26 L -30 41 L -6 44
    - body w=2.3 r=1 | M -12.2 20.6 L -6 44 M -11 26 L 18.6 12.6
    - body w=3.2 r=1.4 | M -6 44 L 19.6 15.6 M 18.4 11 L 20.4 17
    - brass/steel w=1.5 r=.6 | M 21 19 L 24.4 27.4
    - black w=2.4 r=.9 | M 24.2 27 L 30 41 M 20 18.8 L 22 18.2
    - *drive
    - black r=.9 | M -21.4 5 Q -18 4 -14.6 5.2 L -8.6 5.4 Q -7.6 6.4 -9 7 L -16 8 Q -21 8.4 -21.4 5 Z
    - black w=1.7 r=.7 | M 15 4 L 22.6 5

city-bike:
  <<: *bike
  choices:
    gears: *gears
    brakes: *brakes
  parts:
    - *spokes
    - steel w=1.3 r=.5 both | O 30 41 17.6
    - cream/rubber w=1.9 r=.7 both | O 30 41 19.1
    - trim w=1.2 r=.5 | A -30 41 21.4 21.4 175 360 M 8.9 44.7 A 30 41 21.4 21.4 170 300
    - steel w=.7 r=.3 | M -44 16.6 H -15 M -40 16.6 L -30 41 L -29 16.6
    - steel w=1.2 r=.5 | M -13.4 16 L -15.6 7.4 M 21 13 L 18 1.4 L 21 0 Q 21 -3.4 14 -2.4
    - body-10 w=1.2 r=.6 | M -13 17 L -30 41 L -6 44
    - body w=1.9 r=.9 | M -13.8 14 L -6 44 Q 10 42 22.4 19 M -8.2 35.6 Q 8 37 21 13.4
    - body w=1.5 r=.7 | M 22.8 20 L 26.4 34 Q 27.6 39 30 41
    - body w=2.4 r=1.1 | M 20 9.6 L 22.9 20.6
    - *drive
    - trim w=1.8 r=.6 lift=.3 | M -25 38 L -6 38.2 Q -1 38.6 -.4 43
    - *seat
    - leather/black w=1.8 r=.7 | M 14.6 -2.5 L 10 -1.6

bike-frameset:
  <<: *bike
  cm: 100
  detail: [14, 20]
  parts:
    - body-10 w=1.3 r=.6 | M -13 17 L -30 41 L -6 44
    - body w=2.2 r=1 | M -13.8 13 L -6 44 L 22.4 19 M -13 17 L 21.4 15
    - steel w=1.4 r=.6 | M 19.6 8 L 21 13
    - body w=1.6 r=.7 | M 22.8 20 L 26.4 34 Q 27.6 39 30 41
    - body w=2.7 r=1.1 | M 20.8 12.6 L 22.9 20.6
    - body r=.8 | O -6 44 2.4 O -30 41 1.5 O 30 41 1.2
    - black | O -6 44 1.4 O -30 41 .6 O 30 41 .5

bike-fork:
  cm: 55
  pose: lies
  finish: gloss
  tilt: -32
  detail: [0, 40]
  parts:
    - steel tube | R -2.6 0 5.2 36 .6
    - body w=4.6 r=2 both | M 0 37 Q 8 37 8.6 48 L 9.6 94
    - body r=1.6 | R -6 33 12 7 2
    - steel w=1.2 r=.4 both | A 9.6 99 2 2.6 140 400

bike-helmet:
  cm: 28
  finish: gloss
  detail: [8, 34]
  footing: .3
  choices:
    style: {urban: urban | skate | commuter | bmx, mountain: mountain | mtb, else: road}
  parts:
    - black w=2.2 r=.5 | M -24 56 L 2 76 L 22 52 M 2 76 Q 4 90 16 90 Q 24 88 14 72
    - black w=3 r=1 | M -38 56 Q -38 66 -22 64
    - grey r=.8 | O -37 63 3.4 R 8 87 9 5 1.6 O 2 76 2.6
    - iron r=2 unless=style:urban | M -46 46 L 46 44 L 46 54 Q 18 51 -2 59 Q -26 64 -43 57 Z
    - body ball r=3 lift=.6 if=style:road | M -52 44 L -45 38 L -48 30 C -30 12 -10 9 6 10 C 30 11 46 28 49 49 Q 20 45 -4 53 Q -30 58 -52 44
    - body ball r=3 lift=.6 if=style:mountain | M -44 60 C -52 26 -26 8 2 8 C 28 8 44 26 47 49 Q 20 46 -2 53 L -12 62 Q -30 66 -44 60
    - black taper=6 r=-1 in unless=style:urban | M -38 28 Q -22 16 -2 17 M 3 17 Q 22 17 35 30 M -40 40 Q -26 28 -8 29 M -3 29 Q 18 27 38 39 M -32 48 Q -20 40 -4 41 M 2 40 Q 14 37 27 41
    - black r=1 lift=1 if=style:mountain | M 10 42 Q 34 30 62 38 L 60 42 Q 44 46 14 47 Z
    - iron r=1.5 if=style:urban | M -41 50 L 42 46 L 41 53 Q 16 52 0 59 Q -20 68 -39 63 Z
    - body ball r=2 lift=.6 finish=satin if=style:urban | M -41 60 C -50 22 -24 3 0 3 C 26 3 44 22 44 49 Q 16 48 -2 56 Q -20 64 -41 60
    - black r=-.8 in if=style:urban | E -16 15 5.4 2.2 E 2 11 5.4 2 E 19 17 5 2.2 E 33 32 2.6 3.4 E -34 35 2.4 3.6
    - steel r=.4 if=style:urban | O 20 45 1.3 O -22 54 1.3

bike-u-lock:
  cm: 26
  pose: lies
  tilt: -14
  detail: [10, 72]
  choices:
    opening: *opening
  parts:
    - body w=8.4 r=4 | M -21 78 V 25 A 0 25 21 21 180 360 V 78
    - steel tube both | R 17.4 70 7.2 8 0
    - black r=4 lift=.6 | R -34 76 68 16 7
    - trim r=.4 both in | R 26 75 3 18 0
    - *lock-face

bike-chain-lock:
  cm: 30
  pose: lies
  detail: [14, 74]
  choices:
    opening: *opening
  parts:
    - body w=12 r=5 finish=cloth | M -31 70 C -58 36 -32 6 0 6 C 32 6 58 36 31 70
    - fold taper=2 both in | M 33 56 L 45 59 M 35 44 L 48 43 M 32 32 L 43 25 M 23 21 L 31 11 M 10 14 L 13 2
    - steel w=2.8 r=1.2 both | E 28 76 4.6 7 E 18 84 7 4.4
    - steel-15 w=3 r=1.2 both | M 27 79 L 22 84
    - black r=3.4 lift=.6 | R -15 75 30 18 6
    - *lock-face

bike-cable-lock:
  cm: 20
  pose: lies
  finish: gloss
  detail: [12, 70]
  choices:
    opening: *opening
  parts:
    - body-22 w=4 r=1.9 | E -7 42 33 35
    - body-10 w=4 r=1.9 lift=.6 | E 0 41 33 35
    - body w=4 r=1.9 lift=.6 | E 7 42 33 35
    - body w=4 r=1.9 lift=.6 both | M 16 84 C 44 84 46 56 39 36
    - black r=3.4 lift=.6 | R -20 76 40 16 7
    - *lock-face

bike-light:
  cm: 10
  detail: [-16, 44]
  footing: .5
  choices:
    end: {rear: rear | tail | taillight, else: front}
  parts:
    - steel-10 w=11 r=5 if=end:front | M -26 82 L 40 68
    - rubber r=1.6 lift=.5 if=end:front | M 2 62 H 12 Q 17 72 14 81 L 5 83 Q 7 72 2 62
    - black r=1 if=end:front | R -3 56 22 10 2
    - body r=6 lift=.6 if=end:front | M -26 22 L 36 16 Q 48 18 48 36 Q 48 52 38 54 L -26 66 Z
    - shade w=.7 alpha=.3 x=4,4,-.5 in if=end:front | M 20 32 V 52
    - rubber r=1 if=end:front | E 6 20.4 8 3
    - black r=2 if=end:front | E -26 44 18 22.6
    - steel bowl if=end:front | E -28 44 13.6 18
    - cream+60 ball if=end:front | E -28 44 6.4 8.4
    - shine alpha=.6 blur=3 if=end:front | E -28 44 9 11
    - steel-10 tube if=end:rear | R 12 0 15 100 2
    - rubber r=1.4 x=2,0,24 if=end:rear | R -2 34 31 8 2
    - body r=5 lift=.8 if=end:rear | R -26 16 35 68 13
    - red-18 r=4 finish=gloss if=end:rear | R -24 20 26 60 11
    - red+45 ball x=4,0,13 if=end:rear | O -11 30.5 4.6
    - white blur=.8 x=4,0,13 if=end:rear | O -11 30.5 1.8

bike-floor-pump:
  cm: 68
  finish: gloss
  detail: [4, 72]
  footing: .6
  parts:
    - rubber w=1.9 r=.9 | M 3 90 C 28 96 22 62 18 40 Q 16 28 11 30
    - steel tube | R -1.2 3 2.4 20 0
    - black r=2 | R -17 0 34 5.6 2.6
    - body tube | R -4.2 20 8.4 74 1
    - black tube r=.5 | R -4.8 18 9.6 6 1
    - black r=1 | R 7.6 27 5 9 1.4
    - black r=1.4 sym | M 0 88 H 6 L 9 94 L 21 96 V 100 H 0
    - black r=1 lift=.6 | O 0 80 8.4
    - white r=-.4 | O 0 80 6.6
    - black w=.4 | M 4.8 80 L 6 80 M 4.2 82.4 L 5.2 83 M 2.4 84.2 L 3 85.2 M 0 84.8 L 0 86 M -2.4 84.2 L -3 85.2 M -4.2 82.4 L -5.2 83 M -4.8 80 L -6 80 M -4.2 77.6 L -5.2 77 M -2.4 75.8 L -3 74.8 M 0 75.2 L 0 74 M 2.4 75.8 L 3 74.8 M 4.2 77.6 L 5.2 77
    - red w=.7 | M 0 80 L 3.4 76.6

bike-mini-pump:
  cm: 22
  pose: lies
  finish: metal
  tilt: -38
  detail: [-26, 48]
  choices:
    gauge: {dial: gauge, else: none}
  parts:
    - steel r=1.6 | R 0 47 30 6 0
    - body r=4.6 | R -40 43.6 52 12.8 2
    - rubber r=4.6 | R 22 42.6 30 14.8 5
    - shade w=.8 alpha=.4 x=7,3.4,0 in | M 27 43 V 57
    - black r=2.6 | R -52 41 15 18 4 R -49.6 56 10 8 1.6
    - brass r=.5 | R -47 63.6 5 2 .4
    - grey r=1 lift=.5 | M -48 41 L -32 33 L -30.6 36 L -42 42 Z
    - black r=.8 lift=.5 if=gauge:dial | O -26 50 8.6
    - white if=gauge:dial | O -26 50 6.6
    - red w=.8 if=gauge:dial | M -26 50 L -22 46

cycling-jersey:
  cm: 70
  pose: lies
  hanger: shoulders
  finish: cloth
  detail: [6, 26]
  setting: studio
  choices:
    sleeve: {long: long sleeve, else: short}
    cut: {trim: women, else: straight}
  widths: {cut: {trim: .92, straight: 1}}
  parts:
    - body-14 both r=3 if=sleeve:short | M 9 7 Q 23 9 27 16 L 38 40 L 27 45 L 18 32 Z
    - trim-55 in both if=sleeve:short | M 35 35 L 40 41 L 27 47 L 24 41 Z
    - body-14 both r=3 if=sleeve:long | M 9 7 Q 23 9 27 16 Q 36 42 39 82 L 32 83 Q 28 54 19 33 Z
    - trim-55 in both if=sleeve:long | R 28 78 14 6 0
    - trim-45 r=1 | M -10 2 Q 0 4 10 2 L 12 86 Q 0 98 -18 86 Z
    - body sym r=4 lift=.6 | M 0 11 L 9 7 Q 14 22 22 33 Q 18.6 60 21 86 Q 10 89 0 88
    - white finish=matte in if=a01 | R -24 36 48 6 0
    - trim-45 in if=a01 | R -24 43.6 48 2.4 0
    - trim-30 both in | M 22 33 Q 14 60 16 88 H 24 Z
    - trim-55 w=3 in | M -22 85 Q 0 89 22 85
    - fold taper=1.6 in | M -14 62 Q -6 66 -2 72 M 14 56 Q 9 62 4 64
    - trim-10 both r=.8 lift=.4 | M 0 8 Q 7 6 9.4 1.4 L 10.6 7.4 Q 7 12 0 13.6 Z
    - iron w=.8 | M 0 8.4 V 88
    - steel r=.3 | R -.9 13 1.8 4.6 .6

bike-basket:
  cm: 38
  finish: matte
  detail: [14, 40]
  footing: 1.3
  choices:
    weave: {wire: wire | steel | metal | mesh, else: wicker}
  parts:
    - leather w=4 r=1 both | M 20 26 C 16 0 30 0 27 26
    - body-45 r=-2 if=weave:wicker | E 0 28 45 11
    - body tube r=2 if=weave:wicker | M -45 28 A 0 28 45 11 180 0 L 37 76 A 0 76 37 9 0 180 Z
    - shade w=.8 alpha=.4 x=13,0,4 in if=weave:wicker | A 0 31 48 11 0 180
    - trim+16 w=1.8 r=.7 dash=4 both in if=weave:wicker | M 0 40 V 86 M 11 42 L 9 86 M 22 38 L 18 84 M 32 39 L 26 83 M 40 34 L 33 80
    - trim-18 w=.8 x=5,0,9.6 if=weave:wire | A 0 28 38 9 180 360
    - trim w=.9 both if=weave:wire | M 0 17 V 85 M 11 39 L 9 85 M 22 37 L 18 84 M 32 35 L 26 82 M 40 33 L 33 80 M 45 28 L 37 76 M 16 18 L 13 68 M 30 20 L 24 69
    - trim w=1.1 r=.4 if=weave:wire | E 0 44 42.4 10.4 E 0 60 39.6 9.6 E 0 76 37 9
    - trim+8 w=4.4 r=1.8 lift=.6 if=weave:wicker | E 0 28 45 11
    - shade w=1 dash=1.6 alpha=.25 if=weave:wicker
    - trim w=2.2 r=1 if=weave:wire

bike-tire:
  cm: 68
  finish: matte
  detail: [24, 22]
  footing: .4
  choices:
    tread: {knobby: knobby | mountain | mtb, grooved: grooved, else: slick}
  parts:
    - rubber-10 w=6 r=2.4 | E 5 50 38 46
    - rubber w=3 if=tread:knobby | M 43.6 50 L 47.8 50 M 43.2 57.2 L 47.3 58 M 41.7 64.2 L 45.7 65.8 M 39.4 70.9 L 43.2 73.2 M 36.3 77 L 39.7 80 M 32.3 82.5 L 35.3 86.1 M 27.7 87.2 L 30.2 91.3 M 22.5 91 L 24.4 95.4 M 16.9 93.7 L 18.2 98.5 M 11 95.4 L 11.7 100.4 M 5 96 L 5 101 M -1 95.4 L -1.7 100.4 M -6.9 93.7 L -8.2 98.5 M -12.5 91 L -14.4 95.4 M -17.7 87.2 L -20.2 91.3 M -22.3 82.5 L -25.3 86.1 M -26.3 77 L -29.7 80 M -29.4 70.9 L -33.2 73.2 M -31.7 64.2 L -35.7 65.8 M -33.2 57.2 L -37.3 58 M -33.6 50 L -37.8 50 M -33.2 42.8 L -37.3 42 M -31.7 35.8 L -35.7 34.2 M -29.4 29.1 L -33.2 26.8 M -26.3 23 L -29.7 20 M -22.3 17.5 L -25.3 13.9 M -17.7 12.8 L -20.2 8.7 M -12.5 9 L -14.4 4.6 M -6.9 6.3 L -8.2 1.5 M -1 4.6 L -1.7 -0.4 M 5 4 L 5 -1 M 11 4.6 L 11.7 -0.4 M 16.9 6.3 L 18.2 1.5 M 22.5 9 L 24.4 4.6 M 27.7 12.8 L 30.2 8.7 M 32.3 17.5 L 35.3 13.9 M 36.3 23 L 39.7 20 M 39.4 29.1 L 43.2 26.8 M 41.7 35.8 L 45.7 34.2 M 43.2 42.8 L 47.3 42
    - grey-45 w=.7 if=tread:grooved | M 42.4 50 L 45.3 50 M 42 56.4 L 44.9 56.9 M 40.8 62.7 L 43.7 63.7 M 39 68.7 L 41.7 70.2 M 36.4 74.3 L 38.9 76.3 M 33.2 79.5 L 35.5 81.8 M 29.5 84 L 31.4 86.7 M 25.2 87.9 L 26.8 90.9 M 20.5 90.9 L 21.8 94.2 M 15.5 93.2 L 16.4 96.6 M 10.3 94.5 L 10.7 98.1 M 5 95 L 5 98.6 M -0.3 94.5 L -0.7 98.1 M -5.5 93.2 L -6.4 96.6 M -10.5 90.9 L -11.8 94.2 M -15.2 87.9 L -16.8 90.9 M -19.5 84 L -21.4 86.7 M -23.2 79.5 L -25.5 81.8 M -26.4 74.3 L -28.9 76.3 M -29 68.7 L -31.7 70.2 M -30.8 62.7 L -33.7 63.7 M -32 56.4 L -34.9 56.9 M -32.4 50 L -35.3 50 M -32 43.6 L -34.9 43.1 M -30.8 37.3 L -33.7 36.3 M -29 31.3 L -31.7 29.8 M -26.4 25.7 L -28.9 23.7 M -23.2 20.5 L -25.5 18.2 M -19.5 16 L -21.4 13.3 M -15.2 12.1 L -16.8 9.1 M -10.5 9.1 L -11.8 5.8 M -5.5 6.8 L -6.4 3.4 M -0.3 5.5 L -0.7 1.9 M 5 5 L 5 1.4 M 10.3 5.5 L 10.7 1.9 M 15.5 6.8 L 16.4 3.4 M 20.5 9.1 L 21.8 5.8 M 25.2 12.1 L 26.8 9.1 M 29.5 16 L 31.4 13.3 M 33.2 20.5 L 35.5 18.2 M 36.4 25.7 L 38.9 23.7 M 39 31.3 L 41.7 29.8 M 40.8 37.3 L 43.7 36.3 M 42 43.6 L 44.9 43.1
    - rubber+6 w=7 r=3 lift=.4 | E 0 50 38 46
    - rubber+12 w=3 r=1 if=tread:knobby | M 39.5 50 L 42.8 50 M 39 57.4 L 42.3 58 M 37.5 64.5 L 40.7 65.8 M 35.2 71.3 L 38.2 73.2 M 31.9 77.6 L 34.7 80 M 27.9 83.2 L 30.3 86.1 M 23.2 88 L 25.2 91.3 M 17.9 91.9 L 19.4 95.4 M 12.2 94.7 L 13.2 98.5 M 6.2 96.4 L 6.7 100.4 M 0 97 L 0 101 M -6.2 96.4 L -6.7 100.4 M -12.2 94.7 L -13.2 98.5 M -17.9 91.9 L -19.4 95.4 M -23.2 88 L -25.2 91.3 M -27.9 83.2 L -30.3 86.1 M -31.9 77.6 L -34.7 80 M -35.2 71.3 L -38.2 73.2 M -37.5 64.5 L -40.7 65.8 M -39 57.4 L -42.3 58 M -39.5 50 L -42.8 50 M -39 42.6 L -42.3 42 M -37.5 35.5 L -40.7 34.2 M -35.2 28.7 L -38.2 26.8 M -31.9 22.4 L -34.7 20 M -27.9 16.8 L -30.3 13.9 M -23.2 12 L -25.2 8.7 M -17.9 8.1 L -19.4 4.6 M -12.2 5.3 L -13.2 1.5 M -6.2 3.6 L -6.7 -0.4 M 0 3 L 0 -1 M 6.2 3.6 L 6.7 -0.4 M 12.2 5.3 L 13.2 1.5 M 17.9 8.1 L 19.4 4.6 M 23.2 12 L 25.2 8.7 M 27.9 16.8 L 30.3 13.9 M 31.9 22.4 L 34.7 20 M 35.2 28.7 L 38.2 26.8 M 37.5 35.5 L 40.7 34.2 M 39 42.6 L 42.3 42
    - grey-30 w=.6 if=tread:grooved | M 38.2 50 L 40.7 50 M 37.8 56.5 L 40.3 57 M 36.6 63 L 39 63.8 M 34.7 69.1 L 37 70.4 M 32.1 74.9 L 34.2 76.5 M 28.9 80.1 L 30.7 82.1 M 25 84.8 L 26.6 87 M 20.6 88.7 L 22 91.2 M 15.9 91.8 L 16.9 94.6 M 10.8 94.1 L 11.5 97 M 5.4 95.5 L 5.8 98.5 M 0 96 L 0 99 M -5.4 95.5 L -5.8 98.5 M -10.8 94.1 L -11.5 97 M -15.9 91.8 L -16.9 94.6 M -20.6 88.7 L -22 91.2 M -25 84.8 L -26.6 87 M -28.9 80.1 L -30.7 82.1 M -32.1 74.9 L -34.2 76.5 M -34.7 69.1 L -37 70.4 M -36.6 63 L -39 63.8 M -37.8 56.5 L -40.3 57 M -38.2 50 L -40.7 50 M -37.8 43.5 L -40.3 43 M -36.6 37 L -39 36.2 M -34.7 30.9 L -37 29.6 M -32.1 25.1 L -34.2 23.5 M -28.9 19.9 L -30.7 17.9 M -25 15.2 L -26.6 13 M -20.6 11.3 L -22 8.8 M -15.9 8.2 L -16.9 5.4 M -10.8 5.9 L -11.5 3 M -5.4 4.5 L -5.8 1.5 M 0 4 L 0 1 M 5.4 4.5 L 5.8 1.5 M 10.8 5.9 L 11.5 3 M 15.9 8.2 L 16.9 5.4 M 20.6 11.3 L 22 8.8 M 25 15.2 L 26.6 13 M 28.9 19.9 L 30.7 17.9 M 32.1 25.1 L 34.2 23.5 M 34.7 30.9 L 37 29.6 M 36.6 37 L 39 36.2 M 37.8 43.5 L 40.3 43
    - trim w=3.2 r=1 | E -.4 50 35.2 43.2
    - white w=1.5 dash=2 | A -.4 50 35.2 43.2 255 290

bike-inner-tube:
  cm: 16
  finish: satin
  detail: [14, 50]
  lettered: true
  footing: 1.2
  choices:
    valve: {car: schrader, else: presta}
  parts:
    - trim-25 | M -10 22 L -2 17 V 80 L -10 86 Z
    - trim+20 | M -48 22 L -40 17 H -2 L -10 22 Z
    - body r=.5 | R -48 22 38 64 .6
    - white w=2 | O -29 44 12
    - white w=1.3 | M -29 56 V 49 M -43.3 68 L -37.9 68 M -40.6 68 L -40.6 76 M -35.5 68 L -35.5 72.8 C -35.5 77.2 -30.2 77.2 -30.2 72.8 L -30.2 68 M -27.8 72 L -25.1 72 C -21.7 72 -21.7 76 -25.1 76 L -27.8 76 L -27.8 68 L -25.1 68 C -22.2 68 -22.2 72 -25.1 72 M -15 68 L -20.1 68 L -20.1 76 L -15 76 M -20.1 72 L -15.8 72  # TUBE
    - rubber w=6.4 r=3 lift=.6 | E 21 58 26 27
    - rubber+8 w=6.4 r=3 lift=.7 | E 23 60 22 24
    - rubber+3 w=6.4 r=3 lift=.7 | E 19 63 23 22
    - steel tube if=valve:presta | R 17.9 66 2.2 17 .4 R 16.8 79 4.4 1.6 .4
    - brass tube if=valve:presta | R 18.4 62.6 1.2 4 .4
    - black tube if=valve:car | R 16.8 73 4.4 10 .6
    - brass tube if=valve:car | R 17.1 68.6 3.8 5 .4

bike-saddle:
  cm: 27
  detail: [-14, 40]
  footing: .4
  choices:
    style: {comfort: comfort | cruiser | sprung | city, else: racing}
    slot: {open: cutout | cut out, else: none}
  parts:
    - steel-20 w=2 r=.8 | M -28 42 L -16 59 H 10 L 38 48
    - steel w=2.2 r=.9 | M -36 48 L -22 64 H 8 L 42 50
    - steel w=1.6 r=.6 x=4,0,3 if=style:comfort | E -34 56 5.4 1.8 E -16 60 5.4 1.8
    - trim-35 r=2 sweep=0,4 if=style:racing | M -48 34 C -46 22 -26 21 -12 27 C 4 34 24 37 42 39 C 52 41 52 49 42 49 C 20 47 6 47 -10 51 C -30 56 -50 48 -48 34
    - body r=6 if=style:racing
    - trim-35 r=3 sweep=0,7 if=style:comfort | M -50 30 C -48 12 -24 10 -10 19 C 2 28 20 33 36 35 C 48 37 48 48 36 48 C 20 47 10 47 -4 52 C -28 60 -52 50 -50 30
    - body r=9 if=style:comfort
    - seam w=.5 dash=1.2 in | M -32 18 Q -38 36 -26 56
    - black-40 taper=5 r=-1 in if=slot:open | M -22 37 Q 0 39 22 42.4

bike-chain:
  cm: 24
  pose: lies
  finish: metal
  tilt: -24
  detail: [0, 46]
  parts:
    - trim-30 w=7.4 r=1.4 x=2,0,26 | M -50 36 H 50
    - trim-30 r=1.4 x=11,10,0 x=2,0,26 | O -50 36 4.7
    - erase x=10,10,0 x=2,0,26 | O -45 30.4 2.4 O -45 41.6 2.4
    - trim-30 w=8 r=1.4 | M -50 36 L -58 43.4 V 54.6 L -50 62
    - trim r=1 lift=.6 x=5,20,0 x=2,0,26 | A -40 36 4.8 4.8 55 305 Q -35 33.6 -32.8 32.1 A -30 36 4.8 4.8 235 485 Q -35 38.4 -37.2 39.9 Z
    - trim r=1 lift=.6 | A -58 44 4.8 4.8 145 395 Q -55.6 49 -54.1 51.2 A -58 54 4.8 4.8 325 575 Q -60.4 49 -61.9 46.8 Z
    - gunmetal r=.7 x=11,10,0 x=2,0,26 | O -50 36 1.7
    - gunmetal r=.7 | O -58 44 1.7 O -58 54 1.7

bike-pedals:
  cm: 22
  pose: lies
  tilt: -16
  detail: [24, 50]
  choices:
    style: {clip: clipless | clip in, else: platform}
  parts:
    - steel tube both | R 23 12 7 18 .8
    - shade w=.5 alpha=.4 both x=5,0,1.7 in | M 23 13.6 H 30
    - gunmetal r=.8 both | R 21 23 11 5 1
    - body w=5 r=1.6 both if=style:platform | M 14 32 H 39 L 47 40 V 66 L 40 74 H 13 L 6 66 V 40 Z M 7 53 H 46
    - body r=3 both lift=.5 | R 21.6 27 9.8 48 3.4
    - steel ball both if=style:platform | O 14 32 1.3 O 39 32 1.3 O 47 41 1.3 O 47 53 1.3 O 47 65 1.3 O 40 74 1.3 O 13 74 1.3 O 6 65 1.3 O 6 53 1.3 O 6 41 1.3
    - body r=2.6 both lift=.5 if=style:clip | R 10 39 33 28 7
    - steel w=2.6 r=1 both lift=.5 if=style:clip | M 21 45 H 16 Q 12 53 16 61 H 21 M 33 44 H 39 V 62 H 33
    - steel r=.8 both if=style:clip | O 27 48 2.2 O 27 58 2.2

bike-handlebar:
  cm: 44
  detail: [20, 44]
  pose: lies
  choices:
    bend: {drop: drop | pista | track | road, horn: bullhorn | bull horn | pursuit, else: riser}
  parts:
    - body w=4.4 r=2.1 both if=bend:drop | M 0 30 H 28 C 42 30 47 36 48 48 C 49 64 44 74 33 74 H 27
    - black r=.6 both if=bend:drop | E 26 74 1.4 2.2
    - body w=4.6 r=2.2 both if=bend:horn | M 0 66 H 26 Q 40 66 40 52 V 40 Q 40 32 44 26
    - body w=4 r=1.9 both if=bend:riser | M 0 54 H 12 C 20 54 21 46 29 45.4 L 60 42
    - body r=3 if=bend:drop | R -11 26.8 22 6.4 2.4
    - body r=3 if=bend:horn | R -11 62.8 22 6.4 2.4
    - body r=3 if=bend:riser | R -11 50.8 22 6.4 2.4
    - contrast w=.4 x=5,2,0 in | M -4 20 V 70

bike-grips:
  cm: 14
  pose: lies
  finish: matte
  tilt: -28
  detail: [10, 38]
  choices:
    form: {wing: ergonomic | ergo, else: round}
    collar: {ring: lock on | lock ring, else: none}
  parts:
    - body-8 r=5 x=2,6,32 if=form:wing | M -10 40 Q 14 42 24 52 Q 40 56 40 38 Z
    - body r=9 x=2,6,32 lift=.4 | R -44 24 86 20 5
    - shade w=.8 alpha=.3 x=17,4,0 in | M -32 22 Q -29 34 -32 46 M -26 54 Q -23 66 -26 78
    - trim-14 r=2.4 x=2,6,32 if=collar:none | R -46 20.6 5 26.8 2.4
    - steel r=2.4 x=2,6,32 if=collar:ring | R -47 22.6 8 22.8 1.6
    - black x=2,6,32 if=collar:ring | O -43 29 1.5
    - black r=2 x=2,6,32 | R 40 25 4.6 18 2

bike-wheelset:
  cm: 68
  detail: [16, 44]
  footing: .3
  choices:
    depth: {deep: 60 mm | 60mm | 50mm | 66mm, mid: 40 mm | 40mm | 45mm, else: shallow}
    brakes: *brakes
  parts:
    - grey w=.3 | M -15.5 48.6 L 21 46 M -14.8 44 L 19.1 57.7 M -17.3 49 L 13.7 68.3 M -14 45.7 L 5.3 76.7 M -19 48.2 L -5.3 82.1 M -14.4 47.5 L -17 84 M -19.9 46.6 L -28.7 82.1 M -15.8 48.7 L -39.3 76.7 M -19.7 44.8 L -47.7 68.3 M -17.6 48.9 L -53.1 57.7 M -18.5 43.4 L -55 46 M -19.2 48 L -53.1 34.3 M -16.7 43 L -47.7 23.7 M -20 46.3 L -39.3 15.3 M -15 43.8 L -28.7 9.9 M -19.6 44.5 L -17 8 M -14.1 45.4 L -5.3 9.9 M -18.2 43.3 L 5.3 15.3 M -14.3 47.2 L 13.7 23.7 M -16.4 43.1 L 19.1 34.3
    - body-12 w=3.6 r=1 if=depth:shallow | O -17 46 38.2
    - body-12 w=6 r=1.6 if=depth:mid | O -17 46 37
    - body-12 w=9 r=2 if=depth:deep | O -17 46 35.5
    - steel-10 r=1 | O -17 46 3.6
    - grey+10 w=.34 | M 18.5 52.6 L 55 50 M 19.1 47.9 L 53.7 59.8 M 17 53 L 49.9 69 M 19.9 49.2 L 43.9 76.9 M 15.5 52.6 L 36 82.9 M 19.9 50.8 L 26.8 86.7 M 14.4 51.5 L 17 88 M 19.1 52.1 L 7.2 86.7 M 14 50 L -2 82.9 M 17.8 52.9 L -9.9 76.9 M 14.4 48.5 L -15.9 69 M 16.2 52.9 L -19.7 59.8 M 15.5 47.4 L -21 50 M 14.9 52.1 L -19.7 40.2 M 17 47 L -15.9 31 M 14.1 50.8 L -9.9 23.1 M 18.5 47.4 L -2 17.1 M 14.1 49.2 L 7.2 13.3 M 19.6 48.5 L 17 12 M 14.9 47.9 L 26.8 13.3 M 20 50 L 36 17.1 M 16.2 47.1 L 43.9 23.1 M 19.6 51.5 L 49.9 31 M 17.8 47.1 L 53.7 40.2
    - body w=3.6 r=1 lift=.6 if=depth:shallow | O 17 50 38.2
    - body w=6 r=1.6 lift=.6 if=depth:mid | O 17 50 37
    - body w=9 r=2 lift=.6 if=depth:deep | O 17 50 35.5
    - steel w=1 if=brakes:rim | O 17 50 39.5
    - contrast w=1.2 dash=2.4 | A 17 50 37.6 37.6 290 330 M -9.6 76.6 A 17 50 37.6 37.6 135 100
    - steel r=1.2 | O 17 50 4.2
    - black | O 17 50 1.4

bike-crankset:
  cm: 28
  pose: lies
  finish: metal
  detail: [-12, 44]
  parts:
    - body-25 w=7 r=2.6 | M -14 44 L -52 14
    - steel holes r=.6 | M 16 44 L 18.9 46.6 15.6 48.7 18.1 51.7 14.5 53.3 16.5 56.6 12.7 57.6 14.1 61.2 10.3 61.6 11.1 65.4 7.2 65.2 7.4 69.1 3.6 68.3 3.2 72.1 -0.4 70.7 -1.4 74.5 -4.7 72.5 -6.3 76.1 -9.3 73.6 -11.4 76.9 -14 74 -16.6 76.9 -18.7 73.6 -21.7 76.1 -23.3 72.5 -26.6 74.5 -27.6 70.7 -31.2 72.1 -31.6 68.3 -35.4 69.1 -35.2 65.2 -39.1 65.4 -38.3 61.6 -42.1 61.2 -40.7 57.6 -44.5 56.6 -42.5 53.3 -46.1 51.7 -43.6 48.7 -46.9 46.6 -44 44 -46.9 41.4 -43.6 39.3 -46.1 36.3 -42.5 34.7 -44.5 31.4 -40.7 30.4 -42.1 26.8 -38.3 26.4 -39.1 22.6 -35.2 22.8 -35.4 18.9 -31.6 19.7 -31.2 15.9 -27.6 17.3 -26.6 13.5 -23.3 15.5 -21.7 11.9 -18.7 14.4 -16.6 11.1 -14 14 -11.4 11.1 -9.3 14.4 -6.3 11.9 -4.7 15.5 -1.4 13.5 -0.4 17.3 3.2 15.9 3.6 19.7 7.4 18.9 7.2 22.8 11.1 22.6 10.3 26.4 14.1 26.8 12.7 30.4 16.5 31.4 14.5 34.7 18.1 36.3 15.6 39.3 18.9 41.4 Z O -14 44 23
    - body w=5 r=1.6 lift=.5 | M -14 44 L 11 44.9 M -14 44 L -7.1 68 M -14 44 L -34.7 58 M -14 44 L -33.7 28.6 M -14 44 L -5.4 20.5
    - gunmetal r=.6 | O 11.6 44.9 1.8 -6.9 68.6 1.8 -35.2 58.3 1.8 -34.2 28.2 1.8 -5.2 19.9 1.8
    - body w=9 r=3.4 lift=.9 | M -14 44 L 40 86
    - black r=-.8 | O -14 44 3.2 O 40 86 2.4

bike-sprocket:
  cm: 10
  pose: lies
  finish: metal
  detail: [20, 30]
  parts:
    - body holes r=.8 | M 39 50 L 47.4 57.5 37.1 62.1 42.8 71.8 31.6 72.9 33.9 83.9 22.9 81.6 21.8 92.8 12.1 87.1 7.5 97.4 0 89 -7.5 97.4 -12.1 87.1 -21.8 92.8 -22.9 81.6 -33.9 83.9 -31.6 72.9 -42.8 71.8 -37.1 62.1 -47.4 57.5 -39 50 -47.4 42.5 -37.1 37.9 -42.8 28.2 -31.6 27.1 -33.9 16.1 -22.9 18.4 -21.8 7.2 -12.1 12.9 -7.5 2.6 0 11 7.5 2.6 12.1 12.9 21.8 7.2 22.9 18.4 33.9 16.1 31.6 27.1 42.8 28.2 37.1 37.9 47.4 42.5 Z O 0 50 18 O 31 50 3.6 21.9 71.9 3.6 0 81 3.6 -21.9 71.9 3.6 -31 50 3.6 -21.9 28.1 3.6 0 19 3.6 21.9 28.1 3.6
    - steel-25 w=5 r=1.6 lift=.5 | O 0 50 20.5

bike-stem:
  cm: 13
  detail: [24, 42]
  footing: .6
  parts:
    - body w=17 r=8 | M -30 58 L 28 44
    - body tube r=1 lift=.5 | U -32 38 12 74 12 .35 1
    - black r=-1 | E -32 38 9 3
    - body r=2 | R -50 45 10 8 2 R -50 60 10 8 2
    - body r=3 lift=.6 holes | R 20 27 30 32 11 O 36 43 10
    - erase | O 36 43 10
    - steel r=.6 | O -46 49 2.2 O -46 64 2.2 R 48 29 4 5 1 R 48 52 4 5 1

bike-seatpost:
  cm: 32
  pose: lies
  tilt: 34
  detail: [0, 14]
  parts:
    - body tube | R -4.2 10 8.4 90 1
    - contrast w=.4 x=7,0,4 in | M -2 62 H 2
    - body r=2 | M -4.2 18 Q -5 11 -10 8 H 6 L 4.2 18 Z
    - gunmetal r=1 | R -13 4.6 20 3.4 1.4 R -12 0 18 3.2 1.4
    - steel tube | R -10.4 -1 1.8 12 .4 R 3 -1 1.8 12 .4

bike-bell:
  cm: 6
  finish: metal
  detail: [8, 40]
  footing: .5
  parts:
    - black w=5 r=2 | O 0 76 13
    - black r=1.4 | R -10 52 20 13 2
    - black w=4 r=1.6 | M 6 59 H 36 L 42 50
    - brass ball | O 42 47 5.4
    - body ball r=2 lift=.8 | M -35 48 C -35 6 35 6 35 48 A 0 48 35 9 0 180 Z
    - steel r=1 | E 0 17.6 5 2.6

bike-bar-tape:
  cm: 14
  pose: lies
  finish: matte
  detail: [20, 44]
  parts:
    - body-12 r=1 | M 24 60 H -44 L -50 72 H 24 Z
    - trim-28 r=1 sweep=0,9 both | O 25 36 23
    - body r=1.4
    - shade w=.6 alpha=.35 both | O 25 36 19 O 25 36 15 O 25 36 11
    - black r=-1 both | O 25 36 7
    - black r=1.6 | O 38 80 6 O 22 82 6

bike-brake-caliper:
  cm: 12
  pose: lies
  finish: metal
  detail: [0, 34]
  parts:
    - grey w=.8 | M -40 -4 V 44
    - black w=2.6 r=1 | M -40 -8 V 10
    - body-18 w=8 r=3 | M -40 40 Q -20 24 2 28 C 30 32 34 54 26 74
    - body w=8 r=3 lift=.9 | M -40 16 Q -14 14 0 26 C -26 34 -34 54 -26 74
    - steel r=1.4 lift=.5 | O 0 27 5.4 O -40 40 4 R -43 7 6 9 1
    - black | M 2.2 27 L 1.1 28.9 -1.1 28.9 -2.2 27 -1.1 25.1 1.1 25.1 Z
    - rubber r=1.4 both lift=.5 | R 11 64 9 16 2
    - steel r=1 both | R 20 68.6 14 6 1.6

bike-bottom-bracket:
  cm: 12
  pose: lies
  tilt: -22
  detail: [22, 50]
  parts:
    - steel r=2 | M -52 46 L -34 44.6 H 34 L 52 46 V 54 L 34 55.4 H -34 L -52 54 Z
    - gunmetal r=9 | R -26 38 52 24 1
    - steel r=6 both | R 17 36 15 28 1
    - shade w=.6 alpha=.4 both x=7,1.9,0 in | M 18.6 35 V 65
    - body r=3 both lift=.4 | R 31 34.4 4.6 31.2 1.4

bike-headset:
  cm: 9
  finish: metal
  detail: [10, 40]
  footing: 1.2
  parts:
    - body tube r=1 x=2,0,-46 | U 0 80 28 92 24 .3 1
    - steel r=1 x=2,0,-46 | E 0 80 25 7.4
    - steel+30 ball x=2,0,-46 | E -21 80 2 1.6 E -15 83.6 2 1.6 E -6 85.4 2 1.6 E 6 85.4 2 1.6 E 15 83.6 2 1.6 E 21 80 2 1.6
    - black r=-2 x=2,0,-46 | E 0 79.4 16 4
    - steel w=3 r=1.2 | E 0 61 22 6
    - body tube r=1 lift=.8 | U 0 8 18 16 27 .3 1
    - black r=-1.4 | E 0 8 15 4

bike-bottle-cage:
  cm: 15
  finish: metal
  detail: [0, 50]
  footing: .5
  parts:
    - body-25 w=3 r=1.4 both | M 5 12 V 86 L 6 96
    - body-15 r=.8 x=2,0,34 | R -7 26 14 9 2
    - black x=2,0,34 | O 0 30.5 1.8
    - body w=3 r=1.4 both lift=.5 | M 0 4 Q 5 4 5 12 C 34 12 32 36 14 44 Q 7 50 7 62 V 92 Q 7 98 0 98

bike-fenders:
  cm: 70
  pose: lies
  finish: gloss
  detail: [0, 20]
  parts:
    - steel w=.7 x=2,14,30 | M -45 46 L -6 52 L -27 19
    - body w=6 r=2.6 lift=.5 | A -6 52 40 40 176 330
    - body w=6 r=2.6 lift=.5 | A 8 82 40 40 176 300
    - rubber r=.8 x=2,14,30 | R -50 53 8 8 2

gym-dumbbell:
  cm: 32
  finish: matte
  detail: [22, 50]
  footing: 1.4
  choices:
    head: {round: round, else: hex}
    handle: {coated: neoprene | vinyl, else: steel}
  parts:
    - body-18 r=1.4 sweep=20,0 if=head:hex | M -29.5 50 L -34.8 68.2 -45.2 68.2 -50.5 50 -45.3 31.8 -34.8 31.8 Z
    - body r=7 if=head:round | R -48 30 30 40 6
    - body r=1.4 if=head:hex | M -45 31.8 H -20 L -17 41 V 59 L -20 68.2 H -45 L -50 59 V 41 Z
    - shine alpha=.16 in if=head:hex | R -52 30 38 11 0
    - shade alpha=.25 in if=head:hex | R -52 59 38 11 0
    - steel r=4.4 if=handle:steel | M -18 45.6 Q 0 43.6 20 45.6 V 54.4 Q 0 56.4 -18 54.4 Z
    - shade w=.4 alpha=.3 x=13,1.8,0 in if=handle:steel | M -12 44 L -9 56
    - body r=5 if=handle:coated | M -19 43 Q -14 46 0 44.4 Q 14 46 20 43 V 57 Q 14 54 0 55.6 Q -14 54 -19 57 Z
    - body r=7 lift=.4 if=head:round | R 17 30 30 40 6
    - body-12 r=1.6 if=head:round | E 44 50 7 19.6
    - body r=1.4 lift=.4 if=head:hex | M 20 31.8 H 44 V 68.2 H 20 L 16 59 V 41 Z
    - shine alpha=.16 in if=head:hex | R 14 30 38 11 0
    - shade alpha=.25 in if=head:hex | R 14 59 38 11 0
    - body-12 r=1 if=head:hex | M 41 31.8 L 47 33 L 52 44 V 60 L 47 68.2 L 41 67 L 38 57 V 41 Z
    - contrast w=.6 | E 45 50 3.2 9

gym-kettlebell:
  cm: 27
  detail: [10, 40]
  footing: 1.1
  choices:
    handle: {wide: wide, else: standard}
    coat: {trim: powder coat | cast iron, else: iron}
  parts:
    - $coat w=9 r=4.4 both if=handle:standard | M 18 46 C 34 16 26 6 10 6 H 0
    - $coat w=9 r=4.4 both if=handle:wide | M 21 46 C 42 16 34 6 16 6 H 0
    - body ball r=2 | A 0 66 35 35 118 422 Z
    - trim-16 r=-1.4 | O 0 67 14
    - contrast w=.8 | O 0 67 10.4

weight-plate:
  cm: 42
  detail: [14, 34]
  footing: .5
  choices:
    bore: {small: 1 in | standard, else: large}
  parts:
    - trim-35 r=1 sweep=8,0 | E 0 50 43 47
    - body r=2
    - body-14 r=-2.4 | E 0 50 35 38.4
    - body w=4 r=1.6 | M 9.5 56 L 30.7 69.5 M -9.5 56 L -30.7 69.5 M 0 38 L 0 11
    - body r=2 lift=.5 | E 0 50 13 14
    - steel r=.8 | E 0 50 8.4 9
    - erase if=bore:large | E 0 50 6.2 6.8
    - erase if=bore:small | E 0 50 3.3 3.6
    - contrast w=1.6 dash=3 | A 0 50 25 27 250 292

yoga-mat:
  cm: 62
  finish: matte
  detail: [-22, 48]
  footing: 2
  parts:
    - trim-35 sweep=0,1.4 | M -40 54 L 14 36 L 62 56 L 4 82 Z
    - body+6 r=.4
    - shine w=.4 alpha=.25 in | M -6 50 L 34 68
    - body r=9 lift=1.2 | M -46 36 L 8 19 C 22 16 27 37 16 41 L -38 59 Z
    - shade w=.4 alpha=.12 x=12,4.2,-1.35 in | M -40 33 C -28 34 -25 50 -32 58
    - trim-16 r=.6 | E -42 47.6 10.6 12
    - trim-58 w=.9 | A -42 47.6 8.4 9.6 90 270 A -42 46.4 7 8.4 270 450 A -42 48 5.6 6.8 90 270 A -42 46.4 4.2 5.2 270 450 A -42 48 2.8 3.6 90 270

yoga-block:
  cm: 23
  finish: matte
  detail: [12, 44]
  footing: 1.8
  parts:
    - body r=4 | M -46 38 Q -46 33 -41 31 L -20 22 Q -16 20.4 -11 21 L 35 27 Q 41 28 41 34 V 63 Q 41 68 37 71 L 26 80 Q 22 83 16 82 L -41 72 Q -46 71 -46 65 Z
    - shine alpha=.2 blur=1.2 in | M -50 34 L -16 14 L 48 24 L 21 44 Z
    - shade alpha=.26 blur=1.2 in | M 21 44 L 48 24 V 70 L 21 88 Z
    - seam w=.9 in | M -13 64 C -19 58 -16 52 -13 48 C -10 53 -7 60 -13 64 C -22 64 -25 58 -26 53 Q -20 54 -17 58 M -13 64 C -4 66 -1 62 0 57 Q -6 56 -9 59

foam-roller:
  cm: 45
  finish: matte
  detail: [-18, 52]
  footing: 1.2
  choices:
    surface: {ridged: ridged | textured | grid, else: smooth}
    length: {short: 12 in, long: 36 in, else: medium}
  widths: {length: {short: .85, medium: 1, long: 1.3}}
  parts:
    - body r=15 | M -38 38 L 34 25 C 52 24 54 58 38 61 L -34 78 Z
    - trim+10 r=1.4 lift=.5 x=7,9.8,-1.9 in if=surface:ridged | R -28 37.6 6.6 7 2 R -23.6 47 6.6 8 2 R -22.6 57.4 6.6 8 2 R -25.4 67.6 6.6 7 2
    - trim-18 r=1.4 | E -36 58 14 20.2
    - black r=.6 | E -36 58 10 15
    - black-50 r=-3 | E -36 58 8.2 12.8

resistance-band:
  cm: 30
  pose: lies
  limp: true
  finish: matte
  detail: [16, 50]
  choices:
    form: {tube: tube | handle, else: loop}
  parts:
    - body-30 r=1 if=form:loop | M -54 54 C -60 14 -20 18 0 44 C 20 66 50 74 54 36 V 54 C 54 92 16 82 -4 60 C -22 36 -48 34 -54 70 Z
    - body r=1.4 lift=.8 if=form:loop | M -54 52 C -50 74 -24 68 -4 42 C 16 16 56 8 54 38 V 54 C 52 28 22 34 4 58 C -18 88 -54 94 -54 70 Z
    - shine alpha=.14 blur=3 in if=form:loop | E -26 70 12 12
    - white w=1.2 x=3,4,-.4 if=form:loop | M -38 70.6 L -35 74.6 L -38 78.6
    - body w=3.4 r=1.6 finish=satin if=form:tube | M -28 60 C -52 10 -10 -4 14 8 C 40 24 12 52 -6 40 C -26 24 6 -6 30 8 C 48 20 34 44 28 60
    - black w=2.6 r=.6 both if=form:tube | M 28 60 L 14 88 H 42 Z
    - rubber r=3 both lift=.4 if=form:tube | R 16 84 24 8 3
    - steel r=.8 both if=form:tube | O 28 60 2.8

jump-rope:
  cm: 28
  pose: lies
  limp: true
  detail: [14, 66]
  choices:
    cord: {beads: beaded, thick: weighted, else: thin}
    counter: {shown: counter, else: none}
  parts:
    - trim-20 w=1.3 r=.6 | M -14 54 C -50 40 -46 2 -4 4 C 44 6 42 46 2 44 C -38 42 -34 10 4 12 C 50 14 44 40 14 54
    - trim-10 w=3.4 r=1.6 if=cord:thick
    - trim w=3 r=1.3 dash=5 if=cord:beads
    - steel r=1 both | R 11.6 51 4.8 8 1.4
    - body r=4 both lift=.5 | M 10 58 H 18 L 20 94 Q 20 100 14 100 Q 8 100 8 94 Z
    - rubber r=3.6 both | R 8.2 75 11.6 21 3
    - glass-15 r=-.4 if=counter:shown | R 11.2 62 5.6 10 1
    - black w=.7 x=3,0,2.6 if=counter:shown | M 12.6 64.4 H 15.4

boxing-gloves:
  cm: 33
  finish: satin
  detail: [22, 56]
  footing: 1
  choices:
    closure: {laces: lace up, else: strap}
  parts:
    - body-10 tube r=2 both | R 10 64 32 30 4
    - body r=12 both lift=.8 | M 11 68 C 4 52 4 36 7 22 C 10 2 46 0 50 24 C 52 40 48 56 41 68 Z
    - fold taper=2 both in | M 16 30 Q 32 24 46 32 M 22 58 Q 32 62 42 58
    - body r=5.6 both lift=1 | M 12 66 C 0 58 -1 40 5 34 C 12 29 18 36 17 44 Q 18 52 24 58 Q 20 66 12 66
    - white w=1.2 r=.5 both | M 11 69 H 41 M 11 93 H 41
    - black r=1.4 both lift=.5 if=closure:strap | R 9 73 34 15 2.4
    - white r=.3 both if=closure:strap | R 18 77 16 7 1
    - white w=1.1 r=.4 both x=4,0,6.4 if=closure:laces | M 22 63 L 31 69 M 31 63 L 22 69

sports-bra:
  <<: *swimwear
  cm: 38
  detail: [10, 44]
  choices:
    back: {cross: crossback | cross back | strappy, else: racer}
  parts:
    - body-32 sym r=-1 | M 0 44 Q 20 44 33 40 L 32 74 H 0
    - body-32 sym r=1 if=back:racer | M 0 22 Q 10 20 15 6 L 23 7 Q 8 30 10 36 Q 14 44 30 46 H 0
    - trim-28 w=3.4 r=.8 both if=back:cross | M 19 8 L -16 48
    - body sym r=6 lift=.8 | M 0 42 C 12 42 17 26 15.6 6 L 23.4 7 C 24 26 28 38 36 44 Q 38 58 33 70 H 0
    - shine alpha=.12 blur=4 both in | O 17 52 9
    - seam w=.4 both in | M 22 30 Q 28 52 24 70
    - trim-12 w=1.4 r=.5 both | M 0 42 C 12 42 17 26 15.8 6.6 M 23.2 7.4 C 24 26 28 38 35.6 44
    - trim-20 r=1.4 tex=ribbed lift=.4 | M -33.4 68 Q 0 71 33.4 68 L 33 78 Q 0 81 -33 78 Z

one-piece-swimsuit:
  <<: *swimwear
  cm: 70
  hanger: narrow
  detail: [6, 30]
  choices:
    back: {cross: crossback | cross back, racer: racerback, else: scoop}
  parts:
    - trim-32 sym r=1 | M 0 62 H 21 Q 22 80 5 96 H 0
    - trim-32 sym r=1 if=back:racer | M 0 15 Q 8 14 11 6 L 15 7 Q 5 20 6 32 H 0
    - trim-28 w=2.2 r=.6 both if=back:cross | M 13 7 L -10 32
    - body sym r=5 lift=.7 | M 0 29 C 9 29 12 18 11 6 L 15.4 6.6 C 16 18 17 26 21.4 31 C 22 42 16.6 48 17 55 Q 18 62 22 69 C 12 74 7 84 4.6 97 H 0
    - shine alpha=.12 blur=3 both in | O 10 36 6
    - fold taper=1.4 both in | M 4 43 Q 11 46 18 42
    - trim-10 w=1 r=.4 both | M 0 29 C 9 29 12 18 11.2 6.4 M 21.8 69 C 12 74 7 84 4.8 96.6

bikini-top:
  <<: *swimwear
  cm: 36
  detail: [16, 58]
  choices:
    style: {bandeau: bandeau | strapless, bralette: bralette | crop | scoop, else: triangle}
  parts:
    - trim-8 w=1.4 r=.6 both if=style:triangle | M 20 38 Q 14 18 0 10 C 10 -2 17 8 0 10 Q 5 18 4 26 M 0 72 H 38 Q 50 72 50 90
    - body r=7 both lift=.5 if=style:triangle | M 20 34 C 28 44 38 58 37 72 Q 20 78 3 72 C 4 58 14 44 20 34
    - fold taper=1.2 both in if=style:triangle | M 12 74 L 13 64 M 20 76 V 66 M 28 74 L 27 64
    - trim-30 r=1 if=style:bandeau | M -44 46 Q 0 34 44 46 V 62 H -44 Z
    - body r=7 both lift=.6 if=style:bandeau | M 0 52 C 12 40 34 39 45 46 V 68 C 32 76 12 75 0 64 Z
    - fold taper=1.4 both in if=style:bandeau | M 3 55 L 20 49 M 3 58 H 22 M 3 61 L 20 68
    - trim-8 r=2 lift=.6 if=style:bandeau | R -3.6 49.6 7.2 17 3
    - trim-26 w=2.4 r=.6 both if=style:bralette | M 23 16 L 18 58
    - trim-30 if=style:bralette | R -32 54 64 16 0
    - trim-6 w=2.8 r=.8 both if=style:bralette | M 25 42 L 23.4 16
    - body sym r=6 lift=.6 if=style:bralette | M 0 60 Q 15 54 23 38 H 27 Q 30 50 38 56 L 36 74 H 0
    - trim-12 r=1.2 lift=.4 if=style:bralette | M -36.4 72 Q 0 75 36.4 72 V 78 Q 0 81 -36.4 78 Z

bikini-bottom:
  <<: *swimwear
  cm: 34
  detail: [20, 36]
  choices:
    style: {high: high waist | high waisted | high rise, tie: side tie | string | tie side, else: hipster}
    seat: {small: cheeky | thong, else: full}
  parts:
    - trim-32 sym r=2 if=seat:full | M 0 21 Q 22 21 39 20 L 40 30 Q 34 56 9 71 H 0
    - trim-32 sym r=2 if=seat:small | M 0 21 Q 22 21 39 20 L 40 27 Q 20 42 8 71 H 0
    - trim-32 sym if=style:high | M 0 -3 L 33 -4 V 10 H 0
    - body sym r=5 lift=.6 if=style:hipster | M 0 28 Q 22 28 39.6 20 L 43 33 C 24 38 13 52 8 72 H 0
    - body sym r=5 lift=.6 if=style:tie | M 0 30 Q 22 30 40 20 L 41 25 C 24 36 13 52 8 72 H 0
    - body sym r=5 lift=.6 if=style:high | M 0 1 Q 18 1 33 -4 Q 35 14 43 32 C 24 38 13 52 8 72 H 0
    - seam w=.5 in if=style:high | M -35 5 Q 0 14 35 5
    - fold taper=1.4 both in | M 26 34 Q 16 40 10 50
    - trim-8 w=1.4 r=.6 both if=style:tie | M 40 22 C 50 8 58 18 40 22 C 54 22 56 34 40 22 M 40 22 Q 46 36 44 50 M 40 22 Q 50 34 51 45

swim-trunks:
  <<: *swimwear
  cm: 46
  detail: [4, 26]
  choices:
    leg: {short: 5 in, long: 9 in | board | boardshort, else: mid}
  parts:
    - trim-40 | M -30 8 Q 0 4 30 8 V 16 H -30 Z
    - body sym r=4 if=leg:short | M 0 16 H 31 Q 39 36 42 60 Q 24 68 5 67 L 0 53
    - body sym r=4 if=leg:mid | M 0 16 H 31 Q 39 40 43 71 Q 24 78 6 77 L 0 53
    - body sym r=4 if=leg:long | M 0 16 H 31 Q 39 44 43 84 Q 26 89 7 88 L 0 53
    - fold taper=1.8 both in | M 2 52 Q 12 48 18 40 M 12 19 L 13 30 M 22 19 L 24 29 M 26 48 Q 29 56 28 66
    - seam w=.5 both in | M 0 18 V 53 M 26 19 Q 28 32 36 37
    - trim-10 r=1.6 lift=.5 | M -30.6 8.4 Q 0 13 30.6 8.4 L 31.6 17 Q 0 22 -31.6 17 Z
    - shade w=.5 alpha=.25 x=25,2.5,0 in | M -30 8 V 22
    - white w=1.2 r=.5 lift=.4 both | M 0 16 C 10 8 13 22 0 16 Q 5 24 4 34

swim-goggles:
  cm: 17
  pose: lies
  tilt: -8
  detail: [18, 56]
  choices:
    lens: {clear: clear, mirror: mirrored | mirror, else: smoke}
  parts:
    - trim-14 w=2.4 r=.8 both | M 44 56 C 62 36 40 14 0 15 M 44 56 C 56 40 34 26 0 26
    - black r=1 | R -6 12 12 17 2.4
    - trim-25 w=3 r=1.2 | M -8 57 Q 0 49 8 57
    - trim r=2 both | R 39 51 10 10 3
    - body r=3.4 both lift=.8 | M 5 58 C 6 44 30 42 43 49 C 48 60 38 73 24 73 C 12 73 5 67 5 58
    - glass ball both if=lens:clear | M 10 58 C 11 49 29 47 39 52 C 41 60 35 68 24 68 C 15 68 10 64 10 58
    - gunmetal-25 finish=gloss r=3 both if=lens:smoke
    - blue finish=metal r=3 both if=lens:mirror
    - shine taper=2.4 alpha=.6 both | M 15 56 Q 22 50 33 52

swim-cap:
  cm: 22
  finish: satin
  detail: [10, 50]
  pose: lies
  limp: true
  choices:
    room: {extra: long hair, else: standard}
  parts:
    - trim-45 r=-2 | E 0 70 39 8
    - body ball r=2 lift=.5 if=room:standard | M -40 70 C -50 -4 50 -4 40 70 Q 30 76 22 69 Q 0 61 -22 69 Q -30 76 -40 70
    - body ball r=2 lift=.5 if=room:extra | M -40 70 C -68 -14 68 -14 40 70 Q 30 76 22 69 Q 0 61 -22 69 Q -30 76 -40 70
    - white w=1.8 x=3,0,6 in | M -18 36 Q -13.5 31 -9 36 Q -4.5 41 0 36 Q 4.5 31 9 36 Q 13.5 41 18 36

tennis-racket:
  cm: 68
  pose: lies
  finish: gloss
  tilt: 36
  detail: [0, 44]
  parts:
    - white-30 | E 0 25 19 24
    - erase
    - cream-28 w=.4 x=13,2.8,0 in | M -16.8 0 V 50
    - cream-28 w=.4 x=16,0,2.9 in | M -20 3 H 20
    - body w=2.3 r=1 both | M 14 41.6 Q 4 54 1.2 70
    - body w=2.6 r=1.2 | E 0 25 19 24
    - contrast w=2.6 r=1.1 both | A 0 25 19 24 -14 14
    - body tube | R -2.3 66 4.6 10 1
    - white/black tube r=.6 | R -2.7 74 5.4 25 1
    - grey w=.3 x=8,0,3 in | M -3 77 L 3 75
    - black r=.5 | R -3.1 98 6.2 2.4 .8

pickleball-paddle:
  cm: 40
  pose: lies
  tilt: 24
  detail: [6, 46]
  choices:
    form: {long: elongated, else: wide}
  widths: {form: {long: .88, wide: 1}}
  parts:
    - black sym r=1.2 | M 0 0 H 11 Q 25 0 25 14 V 48 Q 25 58 12 64 Q 5 67 4.4 73 H 0
    - body sym r=.6 | M 0 1.8 H 11 Q 23.2 1.8 23.2 14 V 48 Q 23.2 57 11 62.4 Q 3 66 3 72 H 0
    - trim-30 in | M -26 46 L 26 22 V 32 L -26 56 Z
    - contrast w=1 in | M -26 42 L 26 18
    - rubber tube r=.8 | R -4.4 70 8.8 29 1.6
    - grey-25 w=.4 x=7,0,3.8 in | M -5 75 L 5 72
    - black r=.8 | R -5.2 97 10.4 3.4 1.2

tennis-balls:
  cm: 22
  finish: gloss
  detail: [14, 76]
  footing: 1
  parts:
    - glass tube alpha=.7 | R -33 4 32 94 4
    - body ball finish=matte x=3,0,29.6 | O -17 22 14.6
    - body ball finish=matte lift=.5 | O 18 83.4 14.6
    - white w=1.2 x=3,0,29.6 | M -26 11 Q -17 22 -27 32 M -8 11 Q -16 22 -7 32
    - white w=1.2 | M 6 76 Q 20 82 13 97 M 20 69.4 Q 20 82 32 85
    - black tube finish=satin | R -33 42 32 19 0
    - white w=1 dash=2.4 | M -27 49 H -7 M -24 55 H -10
    - shine alpha=.3 blur=.6 | R -30 8 3 86 1.4
    - black tube r=.6 | R -34 1 34 5.6 1.6

soccer-ball:
  cm: 22
  detail: [10, 38]
  footing: .5
  parts:
    - white ball | O 0 50 46
    - trim finish=satin r=.5 in | M -27.2 53.5 L -20.7 48.1 -13.4 42.8 -6.1 48.1 1.5 53.5 -0.7 62.4 -2.9 70.8 -12.1 71.3 -20.7 70.8 -24.4 62.4 Z M 40.5 46.7 L 36.4 52.2 30.9 57.5 25.2 52.2 18.4 46.9 19.8 37.9 20.4 29.5 27.8 29 34 29.4 38 37.8 Z M 17.8 92.1 L 11.2 93 4.2 92.2 7 87.6 9.5 81.5 18.3 78.8 26.4 74.8 29.6 78.7 31.5 81.4 25.2 87.5 Z M -42 29 L -39.9 29 -37 29.5 -38.8 37.9 -38.9 46.9 -42.5 52.2 -44.3 57.5 -45.9 52.2 -46.8 46.6 -45.2 37.6 Z M 29.9 13.8 L 35.2 18.9 39.2 24.2 36.7 20.7 32.6 18.6 25.7 12.5 17.7 7.9 16.3 6 14.4 5.3 22.2 8.7 Z M 4.1 8 L 4.8 12.6 5.4 18.8 -3.1 21.5 -11.5 25.4 -17.8 21.5 -23.3 18.8 -18.9 12.6 -13.7 8 -4.9 7.1 Z M 41 72.7 L 41.5 71.8 41.1 70.6 44.3 62.2 45.6 53.3 46.9 47.8 46.3 42.1 46.9 47.5 46.8 53.8 44.8 64 Z M -33.8 82.5 L -35.9 78.7 -37.8 74.8 -32.5 78.8 -26 81.5 -20.2 87.6 -13.6 92.2 -15.9 93 -18.2 93.3 -26.5 88.7 Z
    - grey w=.6 in | M 1.5 53.5 L 10.2 50.2 18.4 46.9 M -2.9 70.8 L 3.3 76.7 9.5 81.5 M -27.2 53.5 L -33.7 50.2 -38.9 46.9 M -13.4 42.8 L -12.7 33.8 -11.5 25.4 M -20.7 70.8 L -23.8 76.7 -26 81.5 M 30.9 57.5 L 29.2 66.5 26.4 74.8 M 34 29.4 L 34 23.5 32.6 18.6 M 20.4 29.5 L 13.2 23.6 5.4 18.8 M 40.5 46.7 L 43.9 50 45.6 53.3 M 31.5 81.4 L 37.1 76.5 41.1 70.6 M 4.2 92.2 L -4.8 93.1 -13.6 92.2 M -37 29.5 L -30.8 23.6 -23.3 18.8 M -44.3 57.5 L -41.9 66.5 -37.8 74.8 M 17.7 7.9 L 11.1 7.1 4.1 8 M -13.7 8 L -16.1 7.1 -18.3 6.8
    - shade w=12 blur=6 alpha=.3 in | A 0 50 48 48 -20 150

basketball-ball:
  cm: 24
  finish: matte
  detail: [8, 40]
  footing: .5
  parts:
    - body ball tex=speckled | O 0 50 46
    - black w=1.6 in turn=18,0,50 | M 0 3 Q 12 50 0 97 M -47 50 Q 0 60 47 50 M -32 16 C -10 36 -10 68 -32 84 M 32 16 C 20 36 20 68 32 84
