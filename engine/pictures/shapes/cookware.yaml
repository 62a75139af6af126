# The format is described in library.py and parts.py.
.pot: &pot {finish: gloss, detail: [16, 44]}
.tray: &tray
  cm: 38
  finish: satin
  detail: [22, 48]
  footing: 1.6
  planes:
    rim: [100, 70, -37, 24, 37, 24, 48, 62, -48, 62]
.tool: &tool {cm: 30, pose: lies, tilt: -38, finish: satin, detail: [14, 50]}

.pan-handle: &pan-handle
  - steel r=1 | M 16 41 L 32 34 L 35 39.6 L 19 49 Z
  - steel/walnut/black/body r=1.5 lift=.4 if=h0 | M 28 35.4 Q 46 25 64 18.6 C 71 17 73 24 67.6 26.6 Q 48 32 31.4 41.4 Z
  - erase turn=-20,65,22.6 if=h0 | E 65 22.6 2.4 1.2
  - steel w=1 r=.4 if=h1 | O 63 22.6 2.8
  - wood/walnut/black w=6.4 r=2 lift=.4 grain=-25 if=h1 | M 33 37 L 57.6 25
  - steel/brass/body r=1.4 lift=.3 if=h2 | M 27 36 Q 38 22 56 14.6 C 64 12 66 20 60 22.6 Q 44 28 31 42 Z
  - erase turn=-26,54,20 if=h2 | E 54 20 5 1.1
.knife-handle: &knife-handle
  - shine blur=2 alpha=.5 in | M 4 40 H 13 L 5 64 H -4 Z
  - shade blur=3 alpha=.14 in | M 22 40 H 36 L 28 64 H 14 Z
  - body r=1.5 lift=.3 if=a01 | M -14 44 H -45 C -51 44 -52 54 -47 55 Q -44 55 -42 52.6 Q -28 53.4 -14 51.6 Z
  - steel r=.3 x=3,-10.5,0 if=a01 | O -21 48 1.05
  - body r=1.8 lift=.3 if=a2 | R -51 43.8 38 8.2 2
  - steel/brass r=.8 lift=.3 | R -16 43.7 4.6 8.5 .8
.tool-handle: &tool-handle
  - body r=1.6 lift=.4 | M -8 47.6 L -46 46 C -52 46 -52 54 -46 54 L -8 52.4 Z
  - steel r=.6 if=a01 | R -9 47.3 3.4 5.4 .6
  - erase | E -45.4 50 2 1.3

skillet:
  <<: *pot
  cm: 46
  parts:
    - *pan-handle
    - body r=1.2 if=b0 | M -43 45 C -56 45 -56 59 -43 59 Z
    - erase if=b0 | E -48.6 52 1.6 3.2
    - body tube r=1.2 | U -12 52 35 65 28.6 .6 2
    - steel/trim+14/trim+14 r=.6 | E -12 52 35.2 21.1
    - iron/iron/body-16 well | E -12 52 33.4 19.7
    - iron/iron/body-16 r=-.8 in | E -12 59 28 15.8
    - shine blur=3.4 alpha=.12 in | E -4 60 13 4
    - body-8 w=.6 in if=c0 | E -12 60.4 6 3.4 E -12 60.4 3.4 1.9
    - steel r=.4 lift=.2 | O 14.6 45.4 1 O 17.8 49.4 1

saute-pan:
  <<: *pot
  cm: 50
  parts:
    - *pan-handle
    - steel w=1.8 r=.7 | M -44 47 C -58 41 -59 54 -44 56
    - body tube r=1.2 | U -12 47 34 67 32.4 .38 5
    - steel r=.6 lift=.4 | E -12 47 34.8 13.3
    - iron/steel well | E -12 47 33 12.1
    - shade alpha=.2 in | E -12 64 31 11
    - glass ball alpha=.42 if=a01 | A -12 47 33 12.1 0 180 A -12 47 33 16 180 360
    - steel w=2 r=.7 lift=.7 if=a01 | M -20 42 C -20 30 -4 30 -4 42

saucepan:
  <<: *pot
  cm: 36
  parts:
    - *pan-handle
    - body tube r=1.4 | U -6 41 27 72 24 .32 6
    - steel r=.6 lift=.4 | E -6 41 27.9 9
    - steel/iron well | E -6 41 26.2 8
    - body ball r=.8 if=a0 | A -6 40.6 26.6 8 0 180 A -6 40.6 26.6 12.6 180 360
    - glass ball alpha=.5 if=a1 | A -6 40.6 26.6 8 0 180 A -6 40.6 26.6 12.6 180 360
    - steel w=2 r=.7 lift=.7 if=a01 | M -13 37 C -13 25 1 25 1 37

stockpot:
  <<: *pot
  cm: 36
  parts:
    - steel both w=2.4 r=.9 | M 32 37 C 49 32 49 45 32 45
    - body tube r=1.4 | U 0 28 34 80 32.4 .26 9
    - steel tube in if=b0 | A 0 74 35 9 180 0 L 35 92 H -35 Z
    - steel both r=.4 lift=.2 | O 30.6 40 1 O 30.6 44.4 1
    - steel r=.6 lift=.6 | E 0 28 35.4 9.4
    - body ball r=.8 lift=.3 if=a01 | A 0 27.4 33.4 8.2 0 180 A 0 27.4 33.4 13 180 360
    - steel well if=a2 | E 0 28 33.4 8.2
    - glass ball alpha=.5 if=a2 | A 0 27.4 33.4 8.2 0 180 A 0 27.4 33.4 13 180 360
    - steel w=2.2 r=.8 lift=.7 | M -8.4 24 C -8.4 10 8.4 10 8.4 24

dutch-oven:
  <<: *pot
  cm: 34
  parts:
    - body-6 both w=4 r=1.4 | M 35 46 C 52 41 53 54 35 55
    - body tube r=2 | U 0 42 38 74 32 .28 5
    - iron lift=.6 | E 0 42.4 38.6 10.9
    - body-4 tube r=.8 | U 0 39.4 39 41.4 39 .28 1
    - body ball r=1.2 lift=.3 | A 0 39 38 10.4 0 180 A 0 39 38 16.4 180 360
    - shade w=.5 alpha=.16 in if=a01 | E 0 34.4 27 7.8 E 0 32.4 17 4.8
    - steel/brass/black tube lift=.8 | U 0 24 3 31 3.8 .3 1
    - steel/brass/black ball r=.8 | E 0 23.4 7.4 3.2

wok:
  <<: *pot
  cm: 54
  parts:
    - steel r=1 | M 18 41 L 36 33 L 38 37.6 L 21 48 Z
    - wood/walnut w=6 r=2 grain=-24 lift=.3 | M 37 35.4 L 65 23
    - steel w=1.6 r=.6 if=a01 | M -45 40 C -60 33 -61 49 -47 51
    - body ball r=1.2 | U -12 46 38 72 12 .4 2.6
    - trim+14 r=.5 | E -12 46 38.2 15.3
    - iron bowl | E -12 46 36.8 14.3
    - shine blur=3 alpha=.1 in | E -2 53 14 4
    - steel r=.4 | O 18 41 .9 O 21 44.4 .9

grill-pan:
  <<: *tray
  cm: 44
  planes:
    rim: [70, 70, -40, 30, 14, 30, 22, 68, -48, 68]
  parts:
    - body r=1.5 | M 14 43 Q 36 36 55 31 C 62 30 63 38 57 39.6 Q 36 43 17 53 Z
    - erase turn=-14,55.6,35.4 | E 55.6 35.4 2.6 1.3
    - body-14 tube r=1.2 sweep=0,7 on=rim | R 0 0 70 70 10
    - body+8 r=.7
    - iron-22 r=-1.6 on=rim | R 2 2.4 66 65.2 8.5
    - iron+12 w=2.2 r=.9 lift=.5 x=8,7.1,0 on=rim in | M 10 17 V 72

roasting-pan:
  <<: *tray
  cm: 44
  finish: gloss
  parts:
    - body-10 tube r=1.4 sweep=0,16 on=rim | R 3 2 94 67 10
    - body+12 r=.8 lift=.7 on=rim | R 0 0 100 70 11
    - iron/steel-16 well on=rim | R 3 3.4 94 63.6 9
    - iron/steel-16 r=-1 on=rim in | R 9 30 82 60 8
    - steel w=.9 r=.4 lift=.5 x=9,8.5,0 on=rim in | M 16 26 L 16 72
    - steel w=1.1 r=.4 on=rim in | M 12 26 H 88
    - steel both w=2.2 r=.8 lift=.5 | M 38.6 34 L 43 20 Q 44 18 45.4 21 L 50.6 35 Q 51 37 50 39 L 43.6 51

baking-dish:
  <<: *tray
  finish: gloss
  parts:
    - body r=1.2 on=rim | R -10 20 120 32 8
    - erase on=rim if=a01 | R -6 27 4 18 2 R 102 27 4 18 2
    - body-6 tube r=2 sweep=0,13 on=rim | R 2 2 96 67 14
    - body+10 r=1 lift=.6 on=rim | R 0 0 100 70 15
    - cream/white well on=rim | R 4 4.6 92 61.4 12
    - cream/white r=-1.6 on=rim in | R 9 27 82 60 11

sheet-pan:
  <<: *tray
  cm: 45
  parts:
    - body-22 tube r=.8 sweep=0,3.6 on=rim | R 1 1 98 68.4 5
    - body+10 r=.7 lift=.4 on=rim | R 0 0 100 70 5.5
    - body-12 well on=rim | R 2.6 3 94.8 64.6 4
    - body r=-.8 on=rim in | R 5 10 90 62 4
    - seam w=.4 alpha=.6 x=17,5,0 on=rim in if=a01 | M 10 15 V 64
    - shine blur=3 alpha=.12 in | M -14 24 H 2 L -12 64 H -30 Z

loaf-pan:
  <<: *tray
  cm: 26
  planes:
    rim: [100, 46, -38, 30, 38, 30, 47, 52, -47, 52]
  parts:
    - body-6 sym tube r=1.6 | M 0 48 H 43 L 38.6 74 Q 38 78 33 78 H 0
    - body+12 r=.7 lift=.8 on=rim | R -2 0 104 46 6
    - body-12 well on=rim | R 5 4 90 38.6 5
    - shade both alpha=.2 in | M 34 31 L 30 52 H 46 Z
    - erase on=rim if=a0 | R .2 14 2.4 18 1.2 R 97.4 14 2.4 18 1.2

cake-pan:
  <<: *pot
  cm: 24
  finish: satin
  parts:
    - body-16 tube r=.7 if=a01 | U 0 62 41.4 64.4 41.4 .42 1
    - body tube r=.8 lift=.4 | U 0 44 41 62 40 .42 1
    - body+16 r=.7 lift=.6 | E 0 44 42.8 18
    - body-8 well | E 0 44 40.2 16.4
    - body+4 r=-.8 in | E 0 60 39 16
    - steel r=.5 lift=.5 if=a01 | M 12 65 L 26 61.6 V 70.4 L 12 73.8 Z
    - steel-25 w=1.2 r=.4 if=a01 | M 15 68.6 L 29 65

muffin-pan:
  <<: *tray
  planes:
    rim: [100, 74, -39, 18, 39, 18, 48, 66, -48, 66]
  parts:
    - body-26 tube | U -31 60 9 73 6.6 .5 1 U -10.4 60 9 73 6.6 .5 1 U 10.4 60 9 73 6.6 .5 1 U 31 60 9 73 6.6 .5 1
    - body-20 r=.5 sweep=0,1.6 lift=.8 on=rim | R 0 0 100 74 7
    - body+8 r=.8
    - body+24 r=.4 x=4,22,0 x=3,0,22.4 on=rim | O 17 14.6 10
    - body-34 r=-1.6 x=4,22,0 x=3,0,22.4 on=rim | O 17 14.6 9
    - body-10 x=4,22,0 x=3,0,22.4 on=rim in | E 17 21 6.4 5.6

chef-knife:
  <<: *tool
  cm: 33
  detail: [-12, 50]
  parts:
    - steel+14 r=.3 | M -12 44 H 26 Q 48 44.6 62 49 C 48 58 24 61 -10.6 60.6 Q -10 54 -12 52 Z
    - shine w=2.6 alpha=.55 in | M 62 49 C 48 58 24 61 -10.6 60.6
    - steel-14 r=-.5 x=8,5.2,-.25 if=b0 | E -3 56 1.1 2.2
    - *knife-handle

paring-knife:
  <<: *tool
  cm: 19
  detail: [-12, 50]
  parts:
    - steel+14 r=.3 | M -12 44 H 6 Q 20 44.4 29 48.4 C 18 53.4 4 53.6 -12 53.2 Z
    - shine w=1.8 alpha=.55 in | M 29 48.4 C 18 53.4 4 53.6 -12 53.2
    - *knife-handle

bread-knife:
  <<: *tool
  cm: 35
  detail: [-6, 50]
  parts:
    - steel+14 r=.3 | M -12 44 H 52 Q 63 45 66 54.6 H -12 Z
    - shine alpha=.55 in x=22,3.4,0 | O -7.6 54.4 2
    - erase x=22,3.4,0 in | O -7.6 55.4 1.7
    - *knife-handle

knife-block:
  cm: 36
  detail: [12, 34]
  footing: .6
  parts:
    - steel r=.5 x=3,7.6,0 turn=32,0,50 | R -5.6 21 3.6 9 .4
    - black-20/walnut r=1.3 x=3,7.6,0 turn=32,0,50 | R -6.4 -4 5.2 27 2.2
    - body-28 r=.6 sweep=9,-3 | M -34 90 L -36 76 L -3 24 L 24 41 L 8 66 L 18 90 Z
    - body+14 r=.4 | M -3 24 L 6 21 L 33 38 L 24 41 Z
    - body r=.9 grain=-58 | M -34 90 L -36 76 L -3 24 L 24 41 L 8 66 L 18 90 Z
    - seam w=.4 in | M 8 66 L -7 90
    - steel r=.5 lift=.4 x=3,9,0 turn=32,0,50 | R -12.6 19 4.2 8.4 .4
    - black/walnut r=1.4 lift=.7 x=3,9,0 turn=32,0,50 | R -13.6 -5 6.2 27 2.6
    - steel r=.2 x=3,9,0 x=3,0,8 turn=32,0,50 | O -10.5 1 .8
    - steel r=.3 | R -24 79 12 4.4 .8

cutting-board:
  <<: *tool
  cm: 42
  tilt: -16
  detail: [-26, 44]
  parts:
    - body-28 r=.6 sweep=.6,2.4 if=a01 | R -46 19 92 62 6
    - body r=1 if=a01
    - body-16 w=1.7 r=-.6 if=a0 | R -31 24.6 71.4 50.8 4
    - erase if=a01 | R -41 39 5.4 22 2.7
    - body-28 r=.6 sweep=.6,2.4 if=a2 | R -26 22 74 56 8 R -52 43 32 14 7
    - body r=1 if=a2
    - erase if=a2 | O -45 50 2.6

kettle:
  <<: *pot
  cm: 25
  detail: [-8, 42]
  parts:
    - body-6 r=2 if=a01 | M -26 72 Q -38 62 -46 40 L -40 36.6 Q -33 50 -20 52 Z
    - steel r=.8 if=a01 | M -47.6 40.6 L -39 35.4 L -37.4 39 L -45.6 44 Z
    - steel w=2 r=.7 if=a01 | M -19 43 C -30 2 30 2 19 43
    - black/wood/walnut w=5.6 r=1.8 if=a01 | M -14 17 Q 0 7.6 14 17
    - steel tube r=.6 if=a01 | U 0 80 32 84 31 .22 1
    - body sym ball r=1.6 if=a01 | M 0 35 C 22 35 33 54 33.6 76 C 33.6 85 18 88 0 88
    - body-6 w=3.4 r=1.3 if=a2 | M -22 77 C -42 77 -30 44 -43 40 L -48 41
    - black/wood/walnut w=5.4 r=1.8 if=a2 | M 17 45 L 36 42 L 45 70
    - black tube r=.8 if=a2 | U 0 83 30 88 30 .22 1
    - body tube r=1.2 lift=.5 if=a2 | U 0 39 18 81 27 .22 1
    - steel r=.5 lift=.4 | E 0 39 17 4.6
    - body ball | E 0 38.2 15.6 4.4
    - black/wood/walnut ball lift=.6 | E 0 32.6 4.4 4

french-press:
  <<: *pot
  cm: 22
  detail: [6, 34]
  parts:
    - black/body w=4.6 r=1.6 | M 20 34 H 33 Q 39 34 39 41 V 62 Q 39 72 31 72 H 20
    - glass tube r=.8 | U 0 24 21 86 21 .22 1 M -19 26 L -26 24 L -20 33 Z
    - coffee tube | U 0 45 19.6 84 19.6 .22 1
    - gum | E 0 45 19.6 4.3
    - steel tube | R -.8 6 1.6 37 0
    - steel r=.6 | E 0 42.4 19 4
    - body tube r=.6 lift=.4 | A 0 31 21.6 4.8 180 0 A 0 36.6 21.6 4.8 0 180
    - body tube r=.7 lift=.4 | A 0 68 21.8 4.8 180 0 A 0 87 21.8 4.8 0 180
    - body both r=.6 if=a01 | R 10 39 4.4 35 0
    - body ball r=.8 lift=.6 | A 0 23 22.4 5 0 180 A 0 23 22.4 11 180 360
    - black/body ball | O 0 4 4.4

mug:
  <<: *pot
  cm: 12
  parts:
    - body-4 w=6.4 r=2.2 if=a01 | M 22 36 C 52 28 52 70 20 69
    - body-4 w=6 r=2.2 if=a2 | O 30 51 13.6
    - body tube r=1.6 lift=.5 if=b01 | U -2 25 28 78 25.6 .27 9
    - body tube r=1.8 lift=.5 if=b2 | U -2 25 28 77 18 .27 4
    - cream tube tex=speckled in if=c0 | A -2 68 30 8 180 0 L 28 90 H -32 Z
    - trim+20 r=.8 | E -2 25 28 7.6
    - cream/white/trim well | E -2 25 25.8 6.3

mixing-bowl:
  <<: *pot
  cm: 28
  parts:
    - body-22 tube | U 0 70 19 77 19 .3 1
    - body ball r=1.4 lift=.6 | U 0 36 44 72 19 .3 3
    - shade w=.6 alpha=.16 in if=a0 | A 0 44 44 13 0 180 M -44 48 A 0 48 43 13 180 0
    - trim+16 r=.8 lift=.6 | E 0 36 45.4 13.8
    - cream/body/white bowl | E 0 36 42.8 12.2
    - shade blur=2.4 alpha=.14 in | E -10 28 40 8

colander:
  <<: *pot
  cm: 30
  parts:
    - steel both w=2 r=.8 | M 38 35 C 55 27 56 43 38 46
    - body-14 tube r=.6 | U 0 68 17 79 22 .3 1
    - body ball r=1.4 lift=.8 | U 0 36 40 69 17 .3 3
    - trim-70 both | O 3 55 1 O 9 54.7 1 O 15 54.1 1 O 21 53.1 1 O 26.6 51.8 .9 O 31.6 50.2 .8
    - trim-70 both x=2,-.2,5 | O 3 60 1 O 8.6 59.7 1 O 14 59.1 1 O 19.4 58.1 1 O 24.4 56.8 .9 O 28.6 55.4 .8
    - steel r=.7 lift=.6 | E 0 36 41.8 12.8
    - body bowl | E 0 36 39.4 11.3
    - trim-70 both x=3,0,4.2 in | O 3 34 .8 O 9 34.3 .8 O 15 35 .8 O 21 36.2 .8 O 27 38 .7

spatula:
  <<: *tool
  parts:
    - steel/body w=3 r=1 | M -10 50 H 22
    - steel/body r=1 | M 16 48 Q 21 46 23 40 L 48 37.6 Q 52 37.6 52 41 V 59 Q 52 62.4 48 62.4 L 23 60 Q 21 54 16 52 Z
    - erase x=3,0,5.6 | R 28 43.4 18 2 1
    - *tool-handle

whisk:
  <<: *tool
  detail: [6, 50]
  parts:
    - steel-22 w=.9 r=.4 | M -8 49 C 14 48 30 35 43 36 C 57 38 57 62 43 64 C 30 65 14 52 -8 51
    - steel-14 w=.9 r=.4 | M -8 49.4 C 14 49 30 40 44 40.6 C 57.6 42 57.6 58 44 59.4 C 30 60 14 51 -8 50.6
    - steel-6 w=.9 r=.4 lift=.2 | M -8 49.8 C 14 49.6 30 45.6 45 46 C 57.6 47 57.6 53 45 54 C 30 54.4 14 50.4 -8 50.2
    - *tool-handle

ladle:
  <<: *tool
  tilt: 142
  detail: [30, 50]
  parts:
    - steel/body w=3.2 r=1.1 | M -10 50 H 28
    - steel/body ball | E 38 47 14 14
    - steel/body r=.6 lift=.3 | E 38 50 14.4 12.4
    - steel/body bowl | E 38 50 13 11
    - *tool-handle

tongs:
  <<: *tool
  detail: [26, 48]
  parts:
    - steel w=1.3 r=.5 | O -50 50 3.6
    - steel r=1.2 turn=-9,-44,50 | R -46 46.6 78 5.4 2
    - body r=1.4 lift=.3 turn=-9,-44,50 | R -30 46 34 5 2.4 M 26 46.4 Q 40 41 50 45 Q 55 49 52 54 Q 48 52 45 55 Q 42 52.6 38.6 55 Q 34 52 26 52.4 Z
    - steel r=1.2 lift=.4 turn=9,-44,50 | R -46 48 78 5.4 2
    - body r=1.4 lift=.3 turn=9,-44,50 | R -30 49 34 5 2.4 M 26 53.6 Q 40 59 50 55 Q 55 51 52 46 Q 48 48 45 45 Q 42 47.4 38.6 45 Q 34 48 26 47.6 Z
    - gunmetal r=.3 | O -42 50 1.2

rolling-pin:
  <<: *tool
  cm: 45
  tilt: -32
  detail: [28, 50]
  parts:
    - steel r=.6 | R -36 48.6 72 2.8 0
    - body-8/walnut both r=2 | M 33.4 47.4 Q 38 48.4 46 46 C 57 44.4 57 55.6 46 54 Q 38 51.6 33.4 52.6 Z
    - body r=3.6 lift=.4 | R -32 41.6 64 16.8 2.6

pepper-mill:
  <<: *pot
  cm: 20
  detail: [0, 28]
  parts:
    - body sym tube r=1.6 if=a01 | M 0 30 H 11 Q 14 34 11.4 39 C 6 54 9 66 14.4 80 Q 16.6 88 15.4 93 Q 10 97 0 97
    - body tube r=1.2 if=a2 | U 0 32 13 93 13 .24 1
    - steel/brass tube lift=.4 | U 0 28 11.6 31 11.6 .24 1
    - body sym ball r=1 lift=.4 if=a01 | M 0 7 C 17 7 16 24 9.6 28.6 Q 5 30.6 0 30.6
    - body tube r=1.2 lift=.4 if=a2 | U 0 10 13 27 13 .24 1
    - steel/brass ball lift=.3 | E 0 5.6 3.4 3.2
    - horn ball | O 21 95 1.3 O 25 93.4 1.2 O 26.6 96.6 1.3 O -21 96 1.2

plate:
  cm: 27
  pose: lies
  finish: gloss
  detail: [22, 30]
  parts:
    - body r=1.3 | O 0 50 46
    - brass/contrast w=.8 if=a0 | O 0 50 44.2
    - seam w=.35 if=a1 | O 0 50 41.6 O 0 50 39
    - body-3 r=-2.2 if=b01 | O 0 50 32
    - body-3 r=-2.2 if=b2 | O 0 50 38
