# Things that real catalogs often sell and no bundled category does. shape_library.py and parts.py describe the format.
.appliance: &appliance {cm: 85, setting: neutral, finish: satin, slant: .06, detail: [0, 26], footing: 1.4}
.cabinet: &cabinet
  - rubber both | R 24 95 7 4 1
  - body-28 r=.8 sweep=9,-5 | R -36 4 72 92 2
  - body r=1.2 | R -36 4 72 92 2
.meter: &meter {cm: 19, setting: workshop, lettered: true, slant: .06, detail: [0, 40]}
.display: &display
  - black r=-.5 on=lcd | R -1.5 -1.5 33 17 2
  - leaf+55 on=lcd | R 0 0 30 14 1
  - black w=1.1 on=lcd x=3,8,0 | R 5 3 4.6 8 .6

fridge:
  <<: *appliance
  cm: 180
  detail: [-6, 44]
  choices:
    form:
      low: under counter | undercounter | mini | table top | compact
      pair: american | american fridge freezer | american style fridge freezer | side by side | french door
      split: fridge freezer | combi | bottom freezer
      single: larder | single door | upright | tall
      chest: chest
      else: single
  sizes: {form: {low: .47, chest: .6}}
  widths: {form: {low: 1.75, pair: 1.5, chest: 3.2}}
  parts:
    - rubber both | R 12 97 4 3 .6
    - body-28 r=.6 sweep=6,-3 | R -19 0 38 98 1.4
    - black | R -18.6 2 37.2 95 1
    - body r=1.2 if=form:low,single | R -19 0 38 94 1.4
    - body r=1.2 if=form:split | R -19 0 38 59 1.4 R -19 60 38 34 1.4
    - body r=1.2 both if=form:pair | R .3 0 18.7 94 1.2
    - body r=1.2 if=form:chest | R -19 0 38 13 .6 R -19 14.4 38 80 .6
    - body-16 r=.4 | R -19 94.6 38 3.4 .6
    - steel-14 r=.5 lift=.6 if=form:single,split | R -15.6 30 1.8 24 .8
    - steel-14 r=.5 lift=.6 if=form:split | R -15.6 65 1.8 16 .8
    - steel-14 r=.5 lift=.6 if=form:low | R -16 9 1.8 28 .8
    - steel-14 r=.5 lift=.6 both if=form:pair | R 2 24 1.3 42 .6
    - steel-14 r=.5 lift=.6 if=form:chest | R -5 8 10 3.6 .6
    - lens r=-.6 if=form:pair | R -14.6 32 9 17 1
    - steel-20 unless=form:chest | R 8 5 7 1.3 .4

washing-machine:
  <<: *appliance
  parts:
    - *cabinet
    - shade w=.5 alpha=.3 | M -36 21 H 36 M -36 87 H 36 R -32 8 21 9 1
    - steel r=1 lift=.5 | O 0 12.6 5
    - lens r=-.3 | R 10 8.6 21 8 1
    - blue+40 | R 13 11 9 3 .4
    - steel/gunmetal r=2.4 lift=1.2 | O 0 54 27
    - black r=-1 | O 0 54 21.5
    - gunmetal-30 bowl | O 0 54 18.5
    - shine taper=3.4 alpha=.4 in | A 0 54 14 14 190 270
    - black+14 r=.6 | R 22 48 3.4 12 1.4

dishwasher:
  <<: *appliance
  parts:
    - *cabinet
    - gunmetal-20 r=-1.4 | R -32 18 64 48 1.4
    - white ball finish=gloss lift=.5 | O -19 52 11
    - white ball finish=gloss lift=.5 | O -7 52 11
    - white ball finish=gloss lift=.5 | O 5 52 11
    - white ball finish=gloss lift=.5 | O 17 52 11
    - glass tube x=5,11,0 | M -25 23 H -19 L -18 35 H -26 Z
    - steel+20 w=.7 x=2,0,24 | M -31 31 H 31 M -31 36 H 31
    - steel+20 w=.6 x=11,6,0 | M -30 31 V 36 M -30 55 V 64
    - steel r=.6 lift=1.4 | M -34 66 H 34 L 39 84 H -39 Z
    - body r=.8 | R -39 84 78 5 1
    - lens | R 12 8.6 18 5 1
    - grey x=4,6,0 | O -28 11 1.4

microwave:
  cm: 48
  setting: kitchen
  slant: .06
  detail: [20, 46]
  footing: 1.4
  parts:
    - rubber both | R 33 76 7 4 1
    - body-28 r=.8 sweep=9,-6 | R -46 22 92 55 2
    - body r=1.2 | R -46 22 92 55 2
    - lens r=-.6 | R -41 27 62 45 2
    - gunmetal+10 tex=mesh finish=matte | R -35 33 46 33 2
    - shine alpha=.14 in | M -30 66 L -12 33 H 0 L -18 66 Z
    - steel r=.7 lift=.7 | R 15 31 3.2 37 1.4
    - lens r=-.3 | R 26 28 16 8 1
    - green | R 29 30.6 10 2.8 .4
    - grey x=3,5.6,0 x=3,0,5 | R 26.4 40 4 3 .6
    - steel r=1 lift=.5 | O 34 64 6

kitchen-range:
  <<: *appliance
  parts:
    - *cabinet
    - black r=.4 sweep=0,1.4 | M -36 4 L -27 -2 H 45 L 36 4 Z
    - gunmetal+20 w=.6 x=2,34,0 | E -13 1 10 1.7
    - steel r=.8 lift=.5 x=5,13,0 | O -26 14 3.6
    - shade w=.5 alpha=.35 | M -36 22 H 36 M -36 80 H 36
    - lens r=.6 | R -33 25 66 52 1.6
    - gunmetal-10 finish=matte r=-1 | R -24 40 48 29 2
    - steel w=.6 x=2,0,9 | M -23 51 H 23
    - steel r=.8 lift=1 | R -29 29 58 3.4 1.6 R -29 84 58 2.6 1.2

multimeter:
  <<: *meter
  planes: {lcd: [30, 14, -16, 10, 16, 10, 16, 27, -16, 27]}
  parts:
    - body r=3 | R -25 0 50 96 9
    - iron r=-.8 | R -20.5 5 41 86 6
    - *display
    - grey r=.4 x=4,9,0 | R -16.6 33 6.4 3.4 1.2
    - white w=1.2 dash=1.6 | A 0 57 15 15 150 390
    - black r=2 lift=.8 | O 0 57 11.5
    - black+14 r=1 lift=.5 turn=35,0,57 | R -2.4 45.6 4.8 22.8 2
    - red r=.6 | O -12 82 3.6 O 12 82 3.6
    - black-40 | O -12 82 1.7 O 0 82 3.2 O 12 82 1.7
    - red w=1.5 r=.5 lift=.4 | M 12 82 C 14 102 36 100 35 62
    - black w=1.5 r=.5 lift=.4 | M 0 82 C 2 104 47 104 45 62
    - steel w=1 | M 35 18 V 32 M 45 18 V 32
    - red r=1.2 | R 32.6 30 4.8 33 2
    - black r=1.2 | R 42.6 30 4.8 33 2

clamp-meter:
  <<: *meter
  pose: lies
  tilt: 20
  planes: {lcd: [30, 14, -10, 70, 10, 70, 10, 82, -10, 82]}
  parts:
    - red w=7 r=2 | E 0 17 11.5 14
    - shade w=.6 alpha=.6 in | M 0 -2 V 8
    - red-12 r=1.4 | R -22 38 9 17 3.4
    - body r=2.6 sym | M 0 29 H 15 Q 19 30 18 36 Q 15 42 15.6 52 V 93 Q 15 100 8 100 H 0
    - iron r=-.6 | R -12.4 37 24.8 59 4
    - white w=.9 dash=1.2 | A 0 51 10.4 10.4 150 390
    - black r=1.6 lift=.6 | O 0 51 8
    - black+14 r=.8 turn=35,0,51 | R -1.7 43 3.4 16 1.4
    - grey r=.3 x=3,7,0 | R -9.4 63 4.8 2.6 1
    - *display
    - red r=.5 | O 6 90 2.6
    - black-40 | O -6 90 2.6 O 6 90 1.2

light-switch:
  cm: 12
  setting: workshop
  pose: lies
  detail: [0, 40]
  choices: {gangs: {two: double | doble | 2 gang, three: triple | 3 gang, else: one}}
  parts:
    - body r=2.2 | R -31 0 62 100 4
    - body-26 | R -19 17 38 66 2
    - body+6 r=1.2 lift=.5 if=gangs:one | R -18 18 36 64 1.6
    - body+6 r=1.2 lift=.5 if=gangs:two x=2,0,32.6 | R -18 18 36 31.4 1.6
    - body+6 r=1.2 lift=.5 if=gangs:three x=3,0,21.7 | R -18 18 36 20.6 1.6
    - shade alpha=.12 blur=2 in | R 3 10 22 80 0
    - seam if=gangs:one | R -14 46 1.4 8 .6
    - seam if=gangs:two x=2,0,32.6 | R -14 30 1.4 8 .6
    - seam if=gangs:three x=3,0,21.7 | R -14 24 1.4 8 .6

circuit-breaker:
  cm: 9
  setting: workshop
  slant: .06
  choices: {poles: {two: bipolar | 2 pole | double pole, three: tripolar | 3 pole, else: one}}
  widths: {poles: {one: .62, three: 1.35}}
  parts:
    - body-30 finish=matte r=.6 sweep=20,-8 | R -22 8 44 88 1.4
    - body finish=matte r=1 | R -22 8 44 88 1.4
    - body+22 finish=matte r=1 lift=1.2 | R -22 29 44 46 1
    - shade w=.6 alpha=.4 if=poles:two | M 0 8 V 96
    - shade w=.5 alpha=.4 both if=poles:three | M 7.3 8 V 96
    - gunmetal r=-1 x=2,0,68 if=poles:one | E 0 18 8 5
    - gunmetal r=-1 x=2,0,68 both if=poles:two | O 11 18 5
    - gunmetal r=-1 x=2,0,68 x=3,14.6,0 if=poles:three | E -14.6 18 3.7 5
    - red | R -22 34 44 2.4 0
    - black r=-.8 | R -16 48 32 21 1
    - blue-30 r=1.2 lift=1 | R -18 48 36 9 1.6

breaker-panel:
  cm: 55
  setting: workshop
  slant: .05
  parts:
    - body-30 r=.6 sweep=8,-4 | R -22 4 58 92 1.4
    - body r=1 | R -22 4 58 92 1.4
    - body-14 r=-.8 | R -16 11 46 78 1
    - black r=.5 lift=.4 | R -3 16 20 11 .8
    - red r=.5 | R 1 19.6 12 3.6 .8
    - black r=.4 x=2,17,0 x=7,0,7.4 | R -9 33 15 6.2 .5
    - grey+30 r=.3 x=2,11,0 x=7,0,7.4 | R 0 34.6 3 3 .4
    - body+10 r=.8 lift=.8 | M -17 11 L -42 5 V 98 L -17 89 Z
    - white | M -22 26 L -37 24 V 58 L -22 57 Z
    - yellow | M -29.5 64 L -24 74 L -35 75 Z

led-panel:
  cm: 22
  setting: workshop
  pose: lies
  choices: {form: {square: square | cuadrado | carre, else: round}}
  parts:
    - steel w=1.6 r=.5 both | M 42 41 H 51 V 55 H 42
    - orange r=.8 both | R 49 39 6 18 2
    - black w=1.4 r=.4 | M 10 14 Q 14 -4 32 2
    - white r=.8 turn=20,38,4 | R 30 0 17 8 1.4
    - body-26 sweep=2,3 if=form:round | E 0 48 46 40
    - body r=1.8 if=form:round | E 0 48 46 40
    - yellow+66 r=-1 finish=matte if=form:round | E 0 48 37 32
    - body-26 sweep=2,3 if=form:square | R -43 6 86 82 2
    - body r=1.8 if=form:square | R -43 6 86 82 2
    - yellow+66 r=-1 finish=matte if=form:square | R -35 14 70 66 1
    - shine blur=9 in | O 0 48 24

ashtray:
  cm: 13
  setting: neutral
  finish: gloss
  detail: [16, 46]
  footing: 1.6
  parts:
    - body tube r=1.4 | U 0 44 46 64 42 .42 3
    - body+14 r=1.6 | E 0 44 46 19.3
    - body-20 well | E 0 44 35 14
    - body-6 in | E 0 54 30 11
    - body-26 w=6 r=-1.6 both | M 27 35 L 32.6 32
    - body-26 w=6.6 r=-1.6 | M 0 58.6 V 63.4

lighter:
  cm: 7
  setting: neutral
  finish: gloss
  detail: [0, 36]
  parts:
    - orange+10 | M -8 24 C -17 14 -9 9 -7 -4 C -1 8 1 16 -8 24
    - yellow+55 blur=.5 | M -8 23 C -12 17 -9 14 -7.6 8 C -5 14 -4 18 -8 23
    - gunmetal tex=ribbed r=1 | O 3 28 6
    - red r=1 | R 4 31 13 7 1.6
    - steel tube r=.8 | R -16 24 17 16 2
    - black x=3,4,0 | R -13 28 1.6 5 .8
    - body tube r=2 | R -17 38 34 62 4

sushi:
  cm: 24
  setting: market
  detail: [0, 54]
  footing: 1.6
  parts:
    - body-20 r=.8 sweep=0,3 | M -40 38 H 42 L 52 78 H -52 Z
    - body r=.8 | M -40 38 H 42 L 52 78 H -52 Z
    - leaf-72 tube lift=.9 x=3,25,0 | U -22 32 11 46 11 .5 1
    - white tex=speckled r=.8 x=3,25,0 | E -22 32 9.8 4.8
    - orange+14 r=.6 x=3,25,0 | E -23.4 32 4 2.2
    - leaf+24 r=.4 x=3,25,0 | E -18.6 32.4 2.2 1.5
    - leaf-72 tube lift=.9 x=3,27,0 | U -30 53 12 68 12 .5 1
    - white tex=speckled r=.8 x=3,27,0 | E -30 53 10.8 5.3
    - orange+14 r=.6 x=3,27,0 | E -31.4 53 4.4 2.4
    - leaf+24 r=.4 x=3,27,0 | E -26.4 53.4 2.4 1.6
    - leaf+34 ball lift=.4 | E 43 71 4.4 3.6

cake-slice:
  cm: 16
  setting: market
  footing: 1.5
  choices: {sponge: {coffee+14: chocolate, leather+14: carrot | coffee, else: brass+45}}
  parts:
    - white r=1.4 sweep=0,2 | E 0 74 50 17
    - white-6 r=-1 | E 0 74 38 12
    - $sponge finish=matte tex=speckled lift=1 | M -36 48 L 30 46 V 76 L -36 78 Z
    - body w=3.2 x=3,0,10 in | M -38 49 L 32 47
    - body-14 r=1 | M 29 46 Q 37 40 36 32 V 62 Q 37 72 29 77 Z
    - body+8 r=1.2 | M -37 48 L 20 25 Q 40 28 35 38 Q 34 43 30 47 Z
    - body+24 ball lift=.6 | E 21 33 8 6
    - red-10 ball finish=gloss lift=.4 | O 21 26 4.4

pizza:
  cm: 32
  setting: market
  pose: lies
  finish: matte
  parts:
    - body r=1 | O 0 50 50
    - gum+16 r=4 lift=.8 tex=speckled | O 0 50 45
    - red-12 r=-.8 | O 0 50 38.5
    - yellow+48 r=1 tex=speckled | O 0 50 35.5
    - red-4 blur=1.2 alpha=.8 in | O -18 34 6 O 10 27 5 O 24 48 6 O 12 70 6 O -16 68 5 O -1 49 5 O -28 52 4
    - leaf r=.6 lift=.3 | E -6 33 4 2.4 E 15 42 2.4 4 E -3 68 2.4 4 E -17 51 4 2.4 E 24 62 4 2.4
    - shade w=.6 alpha=.35 | M 0 6 V 94 M -38 28 L 38 72 M -38 72 L 38 28

duffel-bag:
  cm: 55
  setting: studio
  finish: cloth
  detail: [14, 48]
  footing: 1.5
  parts:
    - body-34 w=3 r=.8 | M -15 42 C -14 8 22 8 21 42
    - body r=7 | R -50 36 100 50 17
    - body-14 r=3 both in | R 38 34 16 54 6
    - black w=1.2 in | M -38 42 Q 0 39 38 42
    - body-5 r=1.2 lift=.5 | R -13 56 26 21 2.4
    - steel w=.8 | M -10 60 H 10
    - leather/black w=3.6 r=.9 lift=.6 | M -19 84.4 V 46 C -19 12 19 12 19 46 V 84.4
    - steel r=.4 both | R 16 46 6 3 .8

high-heel:
  cm: 24
  setting: studio
  finish: gloss
  detail: [-22, 44]
  footing: .6
  parts:
    - body-22 r=1 | M -44 40 L -26 48 Q -35 58 -35.6 88 H -38.6 Q -39 58 -44 40
    - gum+40 r=-1 | M -40 17 Q -16 32 -2 54 Q 8 66 22 68 L 10 78 L -38 36 Z
    - black w=1.8 | M -29 48.6 C -12 56 -10 84 10 87 H 48
    - body r=3.4 | M -40 16 Q -50 30 -43 43 C -12 46 -12 84 10 86 H 47 Q 53 85 47 81 L 22 67 Q 6 76 -6 60 Q -22 34 -40 16
    - black | R -38.8 86.6 3.4 2 .4

vinyl-record:
  cm: 40
  setting: desk
  slant: .06
  finish: matte
  parts:
    - black finish=gloss r=.5 | O 17 50 35
    - shine w=.3 alpha=.2 in | O 17 50 31 O 17 50 27 O 17 50 23 O 17 50 19
    - cream | O 17 50 11
    - black | O 17 50 1.2
    - body r=.5 lift=.9 | R -56 14 72 72 .6
    - contrast alpha=.85 in if=a0 | O -20 46 18
    - contrast w=2 alpha=.85 in if=a1 x=4,0,9 | M -58 40 Q -38 24 -20 40 Q -2 56 18 40
    - contrast alpha=.85 in if=a2 | M -44 68 L -20 28 L 4 68 Z

pocket-knife:
  cm: 20
  setting: workshop
  pose: lies
  tilt: 50
  parts:
    - steel r=.5 | M -5 50 V 22 Q -5 8 -1 0 Q 8 14 7 44 L 4 50 Z
    - shine alpha=.45 in | M 1 46 V 22 Q 1 10 -1 0 H 10 V 46 Z
    - erase | O -1.4 39 1.8
    - body r=2.2 lift=.6 | M -6 47 Q 0 43 8 47 L 9 52 Q 4 56 6 62 Q 8 80 8 94 Q 6 101 -1 99 Q -8 84 -6 47
    - steel r=.5 | O .6 51 2.4 O -1 72 1 O 3 94 1.2
