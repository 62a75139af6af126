# The format is described in shape_library.py and parts.py. Lettering is drawn in strokes, with its words in a comment.
.defaults: {setting: vanity}
.pack: &pack {lettered: true, detail: [0, 58], footing: 1.4}
.supplement: &supplement
  <<: *pack
  cm: 12
  choices:
    form: {tablet: tablet | caplet, capsule: capsule, softgel: softgel | soft gel, gummy: gummy | gummies, else: none}
.tub: &tub {lettered: true, cm: 22, detail: [0, 56], footing: 1.4, setting: kitchen}
# A bottle with room for words from y=50 to y=74, and some of what it holds.
.bottle: &bottle
  - white/horn/white tube r=3 sym | M 0 14 H 17 V 20 Q 28 22 28 33 V 93 Q 28 100 21 100 H 0
  - body tube in | R -29 36 58 55 0
  - white tube finish=matte in | R -29 47 58 30 0
  - white w=.9 dash=2 in | M -14 41.6 H 14 M -17 82 H 17 M -10 86 H 10
  - white tube r=1 lift=.6 | R -20 1 40 15 2
  - shade w=.4 alpha=.18 x=16,2.4,0 in | M -18 3 V 15
  - cream+20 r=1.6 lift=.5 if=form:tablet | E 35 98 7 3.8 E 47 96 6 3.6 E 41 91.6 6.4 3.6
  - shade w=.5 alpha=.25 if=form:tablet | M 37 92.4 L 45 90.6 M 31 98.6 L 39 97.6
  - cream+30 w=6.4 r=3 lift=.5 if=form:capsule | M 26 98.6 H 38 M 41 90 L 49 98
  - trim w=6.7 r=3 if=form:capsule | M 35 98.6 H 38 M 41 90 L 43 92
  - thread+8 ball finish=gloss lift=.4 if=form:softgel | E 32 97.6 8 4.2 E 47 97 6.6 4.2 E 40 90.6 7.6 4.2
  - red r=2.6 finish=gloss lift=.4 if=form:gummy | M 25 101 C 24 89 37 89 36 101 Z M 33 92 C 33 81 45 82 44 93 Z
  - thread r=2.6 finish=gloss lift=.4 if=form:gummy | M 39 101 C 38 89 51 89 50 101 Z
# A tub with room for words from y=46 to y=70, and its scoop.
.powder: &powder
  - black/white tube r=3 sym | M 0 14 H 27 V 18 Q 36 20 36 30 V 93 Q 36 100 29 100 H 0
  - body tube in | R -37 32 74 58 0
  - white tube finish=matte in | R -37 45 74 25 0
  - white w=1 dash=2.2 in | M -16 38.6 H 16 M -22 77 H 22 M -14 82 H 14
  - black/white tube r=1 lift=.6 | R -30 2 60 14 2
  - grey w=.4 alpha=.4 x=23,2.5,0 in | M -27.5 4 V 15
  - cream+20 r=3 | M 26 88 Q 37 72 48 88 Z
  - grey+45 w=2.4 r=1 | M 47 89 L 60 86
  - grey+45 tube r=.6 lift=.5 | M 25 87 H 49 L 47 101 H 27 Z

supplement-bottle:
  <<: *supplement
  parts:
    - *bottle
    - black w=1 | M -20.9 59.4 C -22.8 56.9 -25.7 60.6 -22.3 62 C -18.9 63.4 -21.8 67.1 -23.9 64.5 M -19.1 58.5 L -19.1 62.7 C -19.1 66.5 -15.7 66.5 -15.7 62.7 L -15.7 58.5 M -14.2 65.5 L -14.2 58.5 L -12.5 58.5 C -10.4 58.5 -10.4 62.4 -12.5 62.4 L -14.2 62.4 M -9.3 65.5 L -9.3 58.5 L -7.7 58.5 C -5.5 58.5 -5.5 62.4 -7.7 62.4 L -9.3 62.4 M -4.5 58.5 L -4.5 65.5 L -1.4 65.5 M 3.6 58.5 L 0.4 58.5 L 0.4 65.5 L 3.6 65.5 M 0.4 62 L 3.1 62 M 5.3 65.5 L 5.3 58.5 L 7.3 64.3 L 9.3 58.5 L 9.3 65.5 M 14.1 58.5 L 10.9 58.5 L 10.9 65.5 L 14.1 65.5 M 10.9 62 L 13.6 62 M 15.7 65.5 L 15.7 58.5 L 19.1 65.5 L 19.1 58.5 M 20.6 58.5 L 24 58.5 M 22.3 58.5 L 22.3 65.5  # SUPPLEMENT

multivitamin-bottle:
  <<: *supplement
  parts:
    - *bottle
    - black w=1.7 | M -21 63.1 L -21 52.1 L -16.8 61.3 L -12.6 52.1 L -12.6 63.1 M -9.5 52.1 L -9.5 58.7 C -9.5 64.8 -2.5 64.8 -2.5 58.7 L -2.5 52.1 M 0.7 52.1 L 0.7 63.1 L 7 63.1 M 10.8 52.1 L 17.9 52.1 M 14.3 52.1 L 14.3 63.1 M 21 52.1 L 21 63.1  # MULTI
    - black w=.9 | M -14.2 67.3 L -12.4 72.7 L -10.6 67.3 M -9 67.3 L -9 72.7 M -7.4 67.3 L -3.8 67.3 M -5.6 67.3 L -5.6 72.7 M -2.2 72.7 L -0.4 67.3 L 1.4 72.7 M -1.5 70.9 L 0.8 70.9 M 3.1 72.7 L 3.1 67.3 L 5.2 71.8 L 7.4 67.3 L 7.4 72.7 M 9 67.3 L 9 72.7 M 10.6 72.7 L 10.6 67.3 L 14.2 72.7 L 14.2 67.3  # VITAMIN

vitamin-d-bottle:
  <<: *supplement
  parts:
    - *bottle
    - black w=.9 | M -13.2 50.5 L -11.5 55.5 L -9.8 50.5 M -8.3 50.5 L -8.3 55.5 M -6.8 50.5 L -3.5 50.5 M -5.2 50.5 L -5.2 55.5 M -2 55.5 L -0.3 50.5 L 1.3 55.5 M -1.4 53.8 L 0.8 53.8 M 2.8 55.5 L 2.8 50.5 L 4.8 54.7 L 6.8 50.5 L 6.8 55.5 M 8.3 50.5 L 8.3 55.5 M 9.8 55.5 L 9.8 50.5 L 13.2 55.5 L 13.2 50.5  # VITAMIN
    - black w=2.2 | M -4.3 59.5 L -4.3 72.5 L -1.3 72.5 C 6.3 72.5 6.3 59.5 -1.3 59.5 L -4.3 59.5  # D

vitamin-c-bottle:
  <<: *supplement
  parts:
    - *bottle
    - black w=.9 | M -13.2 50.5 L -11.5 55.5 L -9.8 50.5 M -8.3 50.5 L -8.3 55.5 M -6.8 50.5 L -3.5 50.5 M -5.2 50.5 L -5.2 55.5 M -2 55.5 L -0.3 50.5 L 1.3 55.5 M -1.4 53.8 L 0.8 53.8 M 2.8 55.5 L 2.8 50.5 L 4.8 54.7 L 6.8 50.5 L 6.8 55.5 M 8.3 50.5 L 8.3 55.5 M 9.8 55.5 L 9.8 50.5 L 13.2 55.5 L 13.2 50.5  # VITAMIN
    - black w=2.2 | M 4.3 61.7 C 1.3 57.8 -4.3 59.5 -4.3 66 C -4.3 72.5 1.3 74.2 4.3 70.3  # C

omega-3-bottle:
  <<: *supplement
  parts:
    - *bottle
    - black w=1.4 | M -20.6 57 C -23.8 57 -23.8 67 -20.6 67 C -17.4 67 -17.4 57 -20.6 57 M -16.1 67 L -16.1 57 L -13.2 65.3 L -10.4 57 L -10.4 67 M -3.7 57 L -8.2 57 L -8.2 67 L -3.7 67 M -8.2 62 L -4.4 62 M 3.5 58.7 C 1.8 55.7 -1.3 57 -1.3 62 C -1.3 68.7 3.5 68 3.5 64.3 L 3.5 62.3 L 1.3 62.3 M 5.6 67 L 8 57 L 10.4 67 M 6.4 63.7 L 9.5 63.7 M 13 62.5 L 15.6 62.5 M 18.5 58.2 C 23 54.3 24.2 62 20.1 62 C 24.7 62 23 69.7 18.2 65.8  # OMEGA-3

magnesium-bottle:
  <<: *supplement
  parts:
    - *bottle
    - black w=1.1 | M -24 66.5 L -24 57.5 L -21.6 65 L -19.2 57.5 L -19.2 66.5 M -17.4 66.5 L -15.4 57.5 L -13.4 66.5 M -16.7 63.5 L -14.1 63.5 M -7.6 59 C -9 56.3 -11.6 57.5 -11.6 62 C -11.6 68 -7.6 67.4 -7.6 64.1 L -7.6 62.3 L -9.4 62.3 M -5.8 66.5 L -5.8 57.5 L -1.8 66.5 L -1.8 57.5 M 3.8 57.5 L 0 57.5 L 0 66.5 L 3.8 66.5 M 0 62 L 3.2 62 M 9.5 58.7 C 7.2 55.4 3.8 60.2 7.8 62 C 11.8 63.8 8.4 68.6 5.9 65.2 M 11.6 57.5 L 11.6 66.5 M 13.4 57.5 L 13.4 62.9 C 13.4 67.8 17.4 67.8 17.4 62.9 L 17.4 57.5 M 19.2 66.5 L 19.2 57.5 L 21.6 65 L 24 57.5 L 24 66.5  # MAGNESIUM

probiotic-bottle:
  <<: *supplement
  parts:
    - *bottle
    - black w=1.1 | M -23.5 66.5 L -23.5 57.5 L -21.3 57.5 C -18.4 57.5 -18.4 62.5 -21.3 62.5 L -23.5 62.5 M -17.1 66.5 L -17.1 57.5 L -14.9 57.5 C -12.1 57.5 -12.1 62.3 -14.9 62.3 L -17.1 62.3 M -14.9 62.3 L -12.6 66.5 M -8.4 57.5 C -11.4 57.5 -11.4 66.5 -8.4 66.5 C -5.4 66.5 -5.4 57.5 -8.4 57.5 M -4.2 62 L -2 62 C 0.9 62 0.9 66.5 -2 66.5 L -4.2 66.5 L -4.2 57.5 L -2 57.5 C 0.4 57.5 0.4 62 -2 62 M 2.2 57.5 L 2.2 66.5 M 6.4 57.5 C 3.4 57.5 3.4 66.5 6.4 66.5 C 9.4 66.5 9.4 57.5 6.4 57.5 M 10.6 57.5 L 15.1 57.5 M 12.9 57.5 L 12.9 66.5 M 17.1 57.5 L 17.1 66.5 M 23.5 59 C 21.9 56.3 19.1 57.5 19.1 62 C 19.1 66.5 21.9 67.7 23.5 65  # PROBIOTIC

protein-powder-tub:
  <<: *tub
  parts:
    - *powder
    - black w=2 | M -29 64.1 L -29 51.1 L -25.7 51.1 C -21.3 51.1 -21.3 58.2 -25.7 58.2 L -29 58.2 M -19.3 64.1 L -19.3 51.1 L -16 51.1 C -11.8 51.1 -11.8 58 -16 58 L -19.3 58 M -16 58 L -12.7 64.1 M -6.3 51.1 C -10.8 51.1 -10.8 64.1 -6.3 64.1 C -1.8 64.1 -1.8 51.1 -6.3 51.1 M 0 51.1 L 6.7 51.1 M 3.3 51.1 L 3.3 64.1 M 16 51.1 L 9.7 51.1 L 9.7 64.1 L 16 64.1 M 9.7 57.6 L 15 57.6 M 19.3 51.1 L 19.3 64.1 M 22.3 64.1 L 22.3 51.1 L 29 64.1 L 29 51.1  # PROTEIN

collagen-tub:
  <<: *tub
  cm: 17
  parts:
    - *powder
    - black w=1.6 | M -24.6 53.9 C -26.5 50.6 -30 52.1 -30 57.6 C -30 63.1 -26.5 64.6 -24.6 61.3 M -19.5 52.1 C -23.1 52.1 -23.1 63.1 -19.5 63.1 C -15.9 63.1 -15.9 52.1 -19.5 52.1 M -14.4 52.1 L -14.4 63.1 L -9.6 63.1 M -6.6 52.1 L -6.6 63.1 L -1.7 63.1 M 1.2 63.1 L 3.9 52.1 L 6.6 63.1 M 2.2 59.4 L 5.7 59.4 M 14.4 53.9 C 12.5 50.6 9 52.1 9 57.6 C 9 64.9 14.4 64.2 14.4 60.2 L 14.4 58 L 12 58 M 21.9 52.1 L 16.8 52.1 L 16.8 63.1 L 21.9 63.1 M 16.8 57.6 L 21.1 57.6 M 24.6 63.1 L 24.6 52.1 L 30 63.1 L 30 52.1  # COLLAGEN

creatine-tub:
  <<: *tub
  cm: 15
  parts:
    - *powder
    - black w=1.7 | M -24.1 53.6 C -26.2 50 -30 51.6 -30 57.6 C -30 63.6 -26.2 65.2 -24.1 61.6 M -21.4 63.6 L -21.4 51.6 L -18.5 51.6 C -14.8 51.6 -14.8 58 -18.5 58 L -21.4 58 M -18.5 58 L -15.5 63.6 M -7.2 51.6 L -12.9 51.6 L -12.9 63.6 L -7.2 63.6 M -12.9 57.6 L -8.1 57.6 M -4.3 63.6 L -1.3 51.6 L 1.6 63.6 M -3.3 59.6 L 0.6 59.6 M 4.3 51.6 L 10.2 51.6 M 7.2 51.6 L 7.2 63.6 M 12.9 51.6 L 12.9 63.6 M 15.5 63.6 L 15.5 51.6 L 21.4 63.6 L 21.4 51.6 M 29.7 51.6 L 24.1 51.6 L 24.1 63.6 L 29.7 63.6 M 24.1 57.6 L 28.8 57.6  # CREATINE

protein-bar:
  cm: 14
  pose: lies
  lettered: true
  finish: gloss
  tilt: -16
  detail: [10, 50]
  setting: kitchen
  parts:
    - trim-16 r=.6 | R -52 22 104 28 1
    - shade w=.5 alpha=.3 both x=3,2,0 in | M 46 22 V 50
    - body r=5 | R -45 21 90 30 4
    - white r=.3 in | M -31 27 H 35 L 31 45 H -35 Z
    - black w=1.7 | M -27 41 L -27 31 L -23.9 31 C -19.9 31 -19.9 36.5 -23.9 36.5 L -27 36.5 M -18 41 L -18 31 L -14.9 31 C -11 31 -11 36.3 -14.9 36.3 L -18 36.3 M -14.9 36.3 L -11.8 41 M -5.9 31 C -10.1 31 -10.1 41 -5.9 41 C -1.7 41 -1.7 31 -5.9 31 M 0 31 L 6.2 31 M 3.1 31 L 3.1 41 M 14.9 31 L 9 31 L 9 41 L 14.9 41 M 9 36 L 14 36 M 18 31 L 18 41 M 20.8 41 L 20.8 31 L 27 41 L 27 31  # PROTEIN
    - gum-8 r=3 tex=speckled | M -40 60 H 26 L 30 65 L 26 70 L 31 75 L 27 81 H -40 Q -44 70 -40 60
    - cream w=1 alpha=.8 x=7,9,0 in | M -38 60 L -33 81

electrolyte-sticks:
  <<: *tub
  cm: 15
  parts:
    - trim-25 | M 14 20 L 24 14 V 92 L 14 100 Z
    - trim+25 | M -44 20 L -34 14 H 24 L 14 20 Z
    - body r=.5 | R -44 20 58 80 .6
    - white r=1 | M -15 28 C -1 46 -4 56 -15 56 C -26 56 -29 46 -15 28
    - trim-20 | M -13 38 L -20 47 H -15.6 L -17 53 L -10 44.6 H -14.4 Z
    - white | R -44 63 58 19 0
    - black w=1 | M -38.1 68.6 L -41 68.6 L -41 76.6 L -38.1 76.6 M -41 72.6 L -38.5 72.6 M -36.6 68.6 L -36.6 76.6 L -33.8 76.6 M -29.2 68.6 L -32.1 68.6 L -32.1 76.6 L -29.2 76.6 M -32.1 72.6 L -29.6 72.6 M -24.6 69.9 C -25.7 67.5 -27.7 68.6 -27.7 72.6 C -27.7 76.6 -25.7 77.7 -24.6 75.3 M -23.2 68.6 L -20.1 68.6 M -21.7 68.6 L -21.7 76.6 M -18.8 76.6 L -18.8 68.6 L -17.2 68.6 C -15.3 68.6 -15.3 72.9 -17.2 72.9 L -18.8 72.9 M -17.2 72.9 L -15.7 76.6 M -12.8 68.6 C -14.8 68.6 -14.8 76.6 -12.8 76.6 C -10.7 76.6 -10.7 68.6 -12.8 68.6 M -9.9 68.6 L -9.9 76.6 L -7.1 76.6 M -5.4 68.6 L -3.9 72.9 L -2.3 68.6 M -3.9 72.9 L -3.9 76.6 M -1 68.6 L 2.1 68.6 M 0.6 68.6 L 0.6 76.6 M 6.4 68.6 L 3.5 68.6 L 3.5 76.6 L 6.4 76.6 M 3.5 72.6 L 5.9 72.6 M 10.8 69.7 C 9 66.7 6.4 71 9.5 72.6 C 12.5 74.2 9.9 78.5 8 75.4  # ELECTROLYTES
    - white w=.9 dash=2 | M -32 89 H 2
    - body r=2.4 lift=.8 turn=-8,34,100 | R 27 36 13 64 1
    - white in turn=-8,34,100 | R 27 56 13 24 0 R 27 36 13 3.4 0
    - body r=2.4 lift=.8 turn=5,44,100 | R 37 37 13 64 1
    - white in turn=5,44,100 | R 37 57 13 24 0 R 37 37 13 3.4 0

protein-shaker:
  cm: 23
  detail: [0, 30]
  footing: 1.2
  setting: kitchen
  choices:
    wall: {steel: steel, else: plastic}
  parts:
    - black w=2.6 r=1 | M -10 16 C -30 10 -20 -4 -6 10
    - trim+45 tube r=2 finish=gloss sym if=wall:plastic | M 0 28 H 22 L 18 95 Q 18 100 12 100 H 0
    - body tube r=2 finish=metal sym if=wall:steel | M 0 28 H 22 L 18 95 Q 18 100 12 100 H 0
    - grey-20 w=.6 x=7,0,7 in | M 6 42 H 13
    - steel-25 w=.7 if=wall:plastic | O -3 87 9 E -3 87 9 3 E -3 82 7.4 2.2 E -3 92 7.4 2.2
    - black tube | R 3 8 13 12 1
    - trim tube r=1.4 sym lift=.6 | M 0 14 Q 18 14 23.6 22 V 33 H 0
    - shade w=.6 alpha=.25 x=14,3.2,0 in | M -21 25 V 32
    - trim-15 r=1.4 lift=.4 | M -10 11 L 2 4 H 17 Q 19 7 17 10 H 3 L -8 16 Z

first-aid-kit:
  cm: 26
  detail: [0, 52]
  footing: 1.6
  slant: .06
  choices:
    case: {soft: soft | pouch | bag, else: hard}
  parts:
    - black w=4.4 r=1.6 | M -15 24 V 16 Q -15 11 -9 11 H 9 Q 15 11 15 16 V 24
    - trim-30 r=2 sweep=6,-3 if=case:hard | R -47 24 90 62 5
    - body r=2.4 if=case:hard
    - shade w=.7 alpha=.35 in if=case:hard | M -48 33 H 44
    - white r=.8 lift=.5 x=2,56,0 if=case:hard | R -35 27 10 12 1.4
    - body-25 r=5 finish=cloth if=case:soft | R -44 20 92 62 14
    - black w=1.6 if=case:soft | R -45 23 91 62 14
    - body r=7 finish=cloth lift=.5 if=case:soft | R -47 25 90 62 14
    - steel r=.5 lift=.4 if=case:soft | R 43 36 3.4 10 1.2
    - white r=.4 | R -8 40 12 36 1 R -20 52 36 12 1

adhesive-bandages:
  cm: 11
  pose: lies
  detail: [14, 60]
  choices:
    strip: {glass: clear, else: gum}
  parts:
    - trim-30 sweep=3,3 | R -46 4 54 72 1
    - body r=.6
    - white in | R -46 12 54 13 0
    - trim w=2 | M -19 14.6 V 22.4 M -23 18.5 H -15
    - gum+35 turn=-35,-19,48 | R -41 42 44 12 6
    - cream turn=-35,-19,48 | R -25 43.6 12 8.8 1
    - $strip r=.8 lift=.8 turn=-52,20,66 | R -20 56.6 80 19 9.4
    - $strip r=.8 lift=.8 turn=28,20,66 | R -20 56.6 80 19 9.4
    - shine alpha=.25 in | R -30 20 100 100 0
    - cream+20 r=1 turn=28,20,66 | R 9 59 22 14 2
    - shade alpha=.3 x=4,4.4,0 x=3,0,4.6 turn=28,20,66 | O -12 61.4 .7 O 38 61.4 .7

gel-ice-pack:
  cm: 25
  pose: lies
  finish: gloss
  tilt: -12
  detail: [10, 44]
  choices:
    filling: {beads: bead, else: gel}
    strap: {fitted: strap | wrap, else: none}
  parts:
    - black r=1 finish=cloth if=strap:fitted | R -62 41 124 18 4
    - grey r=.4 if=strap:fitted | R 50 44 9 12 1.4
    - trim+35 r=.6 lift=.4 | R -46 19 92 62 9
    - body r=9 | R -42 23 84 54 8
    - trim+22 ball x=12,6.8,0 x=4,0,12.4 in if=filling:beads | O -39 28 3 O -35.6 34.2 3
    - white w=1.8 | M 0 50 L 14.7 58.5 M 0 50 L 0 67 M 0 50 L -14.7 58.5 M 0 50 L -14.7 41.5 M 0 50 L 0 33 M 0 50 L 14.7 41.5
    - white w=1.5 | M 14.8 52.6 L 8.7 55 L 9.6 61.5 M 5.1 64.1 L 0 60 L -5.1 64.1 M -9.6 61.5 L -8.7 55 L -14.8 52.6 M -14.8 47.4 L -8.7 45 L -9.6 38.5 M -5.1 35.9 L 0 40 L 5.1 35.9 M 9.6 38.5 L 8.7 45 L 14.8 47.4

elastic-bandage-roll:
  cm: 10
  finish: cloth
  detail: [8, 66]
  footing: 1.6
  choices:
    end: {cling: self adhering | cohesive, else: clips}
  parts:
    - body-8 r=1 tex=ribbed | M -20 54 Q 10 58 48 52 Q 52 66 54 82 Q 10 90 -20 84 Z
    - seam w=.5 dash=1.4 in | M -10 58 Q 14 60 49 55 M -10 82.6 Q 14 85.6 53 79
    - body tube r=1 tex=ribbed grain=90 lift=.8 | U -20 48 21 80 21 .36 1
    - trim+14 r=.8 | E -20 48 21 7.6
    - shade w=.6 alpha=.3 in | E -20 48 17.6 6.3 E -20 48 14 5 E -20 48 10.4 3.7 E -20 48 6.8 2.4
    - trim-55 | E -20 48 2.6 1
    - steel r=.5 lift=.4 x=2,2,13 if=end:clips | M 34 59 L 41 60.6 L 48 58 V 65 L 41 63.6 L 34 66 Z

kinesiology-tape-roll:
  cm: 10
  finish: matte
  detail: [0, 60]
  footing: 1.6
  parts:
    - body+4 r=.5 | M -22 66 L 4 60 L 50 74 Q 56 80 48 84 L 34 89 Q 28 90 22 87 L -24 76 Z
    - shine w=.6 alpha=.35 x=5,8,2.4 in | M 4 72 Q 8 66 16 66
    - body-10 r=7 sweep=22,-5 lift=.6 | E -26 48 24 29
    - trim+12 r=1 | E -26 48 24 29
    - shine w=.5 alpha=.35 | E -26 48 21 25.4 E -26 48 18 21.8 E -26 48 15 18
    - cream r=.5 | E -26 48 12 14.6
    - gum-35 r=-3 | E -26 48 10 12.4

hand-sanitizer-bottle:
  <<: *pack
  cm: 15
  finish: gloss
  choices:
    top: {spray: spray | mist, else: pump}
  parts:
    - white tube | R -2.4 6 4.8 14 0
    - white r=1.1 if=top:pump | M 7 1 H -8 Q -17 1 -21 5 L -19.6 7.4 Q -15 5 -6 5.6 L -4.6 9 H 5 Z
    - white tube r=.8 if=top:spray | R -6 3 12 16 2
    - black if=top:spray | O -2 8 1.1
    - glass tube r=3 sym | M 0 26 H 9 Q 24 29 24 42 V 93 Q 24 100 17 100 H 0
    - shine alpha=.6 in | O -12 38 1.4 O 8 35 1 O 14 41 1.6 O -4 94 1.3 O 12 95 1
    - body r=.3 in | R -21 46 42 44 3
    - white w=2.4 | M -4.6 66 V 55 M -1.5 66 V 52.6 M 1.6 66 V 53.4 M 4.7 66 V 56 M -4 69 L -9 63
    - white | R -5.8 62 11.7 11 4
    - white w=.9 | M -14.9 78.8 C -16.8 76.6 -19.7 79.8 -16.3 81 C -12.9 82.2 -15.8 85.4 -17.9 83.1 M -13.1 84 L -11.4 78 L -9.7 84 M -12.5 82 L -10.3 82 M -8.2 84 L -8.2 78 L -4.8 84 L -4.8 78 M -3.2 78 L -3.2 84 M -1.7 78 L 1.7 78 M 0 78 L 0 84 M 3.2 78 L 3.2 84 M 4.8 78 L 8.2 78 L 4.8 84 L 8.2 84 M 12.9 78 L 9.7 78 L 9.7 84 L 12.9 84 M 9.7 81 L 12.4 81 M 14.6 84 L 14.6 78 L 16.3 78 C 18.4 78 18.4 81.2 16.3 81.2 L 14.6 81.2 M 16.3 81.2 L 18 84  # SANITIZER
    - white tube r=.6 lift=.4 | R -9.6 18 19.2 10 1.2

knee-brace:
  cm: 45
  finish: cloth
  detail: [4, 40]
  footing: 1
  setting: neutral
  choices:
    style: {hinged: hinged, wrap: wraparound | wrap | adjustable, else: sleeve}
    front: {open: open patella | open kneecap, else: closed}
  parts:
    - white-16 r=7 | M -34 10 L -16 -10 L 17 28 Q 24 37 20 48 L 5 88 Q 6 94 22 100 Q 29 104 23 106 H -8 Q -12 104 -9 96 Q -5 86 -8 70 Q -10 56 -2 42 Z
    - body r=6 lift=.6 | M -22 24 L -2 4 L 18 27 Q 25.6 37 21.4 49 L 13 71 L -9.6 65 Q -9.6 54 -4 42 Z
    - trim-25 w=5 in | M -22 24 L -2 4 M 13 70 L -10 64
    - fold taper=1.4 in | M -4 42 L 6 37 M -4 43 L 5 45
    - trim+22 r=2 lift=.5 | E 16 38.6 6.6 10.4
    - body r=3 if=front:closed | E 17.4 38.6 4 7
    - white-12 ball if=front:open | E 18 38.6 4 6.6
    - steel w=3 r=1.1 lift=.5 if=style:hinged | M -6 20 L 5 40 L 2 62
    - gunmetal r=1.2 if=style:hinged | O 5 40 3.6
    - black r=.9 lift=.6 unless=style:sleeve | M -18.6 28.4 L 1.6 7 L 6 12 L -14 33 Z M -8.6 53 L 18 60 L 15.6 66 L -10 59.4 Z
    - grey r=.5 unless=style:sleeve | O -2 16 2 O 9 61 2

wrist-brace:
  cm: 24
  pose: lies
  finish: cloth
  tilt: 18
  detail: [0, 52]
  setting: neutral
  choices:
    thumb: {held: thumb, else: free}
  parts:
    - white-14 w=6.8 r=3 | M -10.6 34 L -12.6 9 M -3.4 32 L -4 4 M 3.8 32 L 4.6 7 M 10.6 35 L 13 16 M -12 54 L -22 44 L -27 33
    - white-14 r=4 | R -14.4 26 29 30 6 R -11.6 80 23.2 22 3
    - body r=2.6 lift=.5 if=thumb:held | M -10 64 L -27.6 43 L -20 37.6 L -8 48 Z
    - body tube r=2.4 lift=.6 | M -15.4 33 Q 0 29 16 35 Q 17 50 12.6 62 L 14.6 94 Q 0 97 -14.6 94 L -13 63 Q -17 58 -16 56 Q -8 50 -15 42 Z
    - trim+22 w=5 r=1.4 in | M 3 40 Q 0 62 1 90
    - black r=.9 lift=.6 x=3,0,12.4 | R -15 58.6 30 7.6 2
    - grey r=.4 x=3,0,12.4 | R 7 59.8 6 5.2 1.4

compression-socks:
  cm: 48
  pose: lies
  limp: true
  finish: cloth
  detail: [0, 66]
  setting: studio
  parts:
    - body-14 r=4 | M -6 0 H 15 C 19 22 11 44 10 66 Q 10 72 16 77 L 35 87 C 42 92 36 99 29 97 L 2 86 Q -6 82 -3 70 C -2 46 -11 24 -6 0
    - trim-40 tex=ribbed in | R -10 0 30 8 0 O 37 94 9
    - body r=4 lift=1 | M -30 3 H -9 C -5 25 -13 47 -14 69 Q -14 75 -8 80 L 11 90 C 18 95 12 102 5 100 L -22 89 Q -30 85 -27 73 C -26 49 -35 27 -30 3
    - trim-32 tex=ribbed in | R -34 3 30 8 0 O 13 97 9 O -28 85 8
    - trim+35 w=.8 x=5,0,4 in | M -32 50 L -20 53 L -8 50

shoe-insoles:
  cm: 28
  pose: lies
  finish: matte
  tilt: 10
  detail: [18, 64]
  setting: neutral
  parts:
    - black r=1 both sweep=1,2 | M 14 2 C 28 0 39 20 38 38 C 37 54 34 66 34 84 C 34 102 10 102 10 84 C 10 70 15 62 11 50 C 4 34 2 4 14 2
    - body r=2 both
    - trim-28 r=2 both in | E 9 62 9 17
    - trim+30 r=-1.4 both in | E 22 85 7.6 9.6 E 21 32 12 9
    - shade alpha=.3 both x=3,4.4,.6 x=2,0,4.4 in | O 13 12 .7

reading-glasses:
  cm: 14
  finish: gloss
  detail: [20, 52]
  footing: .5
  choices:
    form: {round: round, cat: cat eye, else: square}
    rim: {thin: metal | wire, else: thick}
  parts:
    - trim-22 w=2 r=.9 both | M 46 46 L 32 22 Q 28 17 22 24
    - glass alpha=.55 both if=form:round | O 24 54 18.6
    - trim w=3.6 r=1.4 both if=form:round if=rim:thick
    - trim w=1.3 r=.6 finish=metal both if=form:round
    - glass alpha=.55 both if=form:square | R 6 41 39 25 7
    - trim w=3.6 r=1.4 both if=form:square if=rim:thick
    - trim w=1.3 r=.6 finish=metal both if=form:square
    - glass alpha=.55 both if=form:cat | M 6 50 C 10 41 32 42 48 37 C 46 58 38 68 23 68 C 12 68 5 59 6 50 Z
    - trim w=3.6 r=1.4 both if=form:cat if=rim:thick
    - trim w=1.3 r=.6 finish=metal both if=form:cat
    - trim w=2 r=.9 both | M 0 46 Q 4 46 6.4 49 M 42 47 L 47 46
    - shine w=1.4 alpha=.6 x=2,48,0 | M -32 58 L -22 47 M -27 60 L -21 53.4

pill-organizer:
  cm: 20
  pose: lies
  lettered: true
  finish: gloss
  tilt: -14
  detail: [-14, 50]
  choices:
    rows: {two: twice daily | am pm, else: one}
  parts:
    - trim-28 r=1.4 sweep=0,5 if=rows:one | R -51 38 102 24 3
    - trim-28 r=1.4 sweep=0,5 if=rows:two | R -51 38 102 46 3
    - trim+22 r=1.6 lift=.5 x=7,14.3,0 | R -49.5 39.4 13.2 21 2
    - trim-8 r=1.6 lift=.5 x=7,14.3,0 if=rows:two | R -49.5 61.6 13.2 21 2
    - black w=1.2 | M -40.6 46.1 C -43.7 43.1 -48.2 47.4 -42.9 49 C -37.6 50.6 -42.1 54.9 -45.4 51.8 M -31.8 53 L -31.8 45 L -28.6 51.7 L -25.4 45 L -25.4 53 M -17 45 L -11.6 45 M -14.3 45 L -14.3 53 M -3.6 45 L -1.9 53 L 0 46.3 L 1.9 53 L 3.6 45 M 11.6 45 L 17 45 M 14.3 45 L 14.3 53 M 31 45 L 25.9 45 L 25.9 53 M 25.9 49 L 30.2 49 M 45.2 46.1 C 42.1 43.1 37.6 47.4 42.9 49 C 48.2 50.6 43.7 54.9 40.4 51.8  # S M T W T F S
    - white w=1.2 if=rows:two | M -40.6 68.1 C -43.7 65.1 -48.2 69.4 -42.9 71 C -37.6 72.6 -42.1 76.9 -45.4 73.8 M -31.8 75 L -31.8 67 L -28.6 73.7 L -25.4 67 L -25.4 75 M -17 67 L -11.6 67 M -14.3 67 L -14.3 75 M -3.6 67 L -1.9 75 L 0 68.3 L 1.9 75 L 3.6 67 M 11.6 67 L 17 67 M 14.3 67 L 14.3 75 M 31 67 L 25.9 67 L 25.9 75 M 25.9 71 L 30.2 71 M 45.2 68.1 C 42.1 65.1 37.6 69.4 42.9 71 C 48.2 72.6 43.7 76.9 40.4 73.8  # S M T W T F S
    - shade w=1 alpha=.25 x=7,14.3,0 | M -45.6 58 H -40.2

walking-cane:
  cm: 90
  detail: [-4, 12]
  footing: .5
  setting: neutral
  choices:
    handle: {crook: crook, else: derby}
    base: {quad: quad, else: single}
    shaft: {wood: wood | wooden, else: metal}
  parts:
    - steel tube if=shaft:metal | R -1.3 60 2.6 36 0
    - body tube if=shaft:wood | R -1.6 60 3.2 36 0
    - body tube | R -1.7 8 3.4 56 .4
    - black x=5,0,3.4 if=shaft:metal | O 0 46 .6
    - black tube if=shaft:metal | R -2.1 62 4.2 3 .6
    - body w=3.4 r=1.6 if=handle:crook | M 0 10 A -7.6 9 7.6 8 360 170
    - black/walnut w=4 r=1.8 if=handle:derby | M 0 8 V 4 M 4 2.6 Q -4 4.6 -10 2.6 Q -14 2.4 -14.6 6
    - rubber r=1 if=base:single | M -2 94 H 2 L 3 100 H -3 Z
    - gunmetal w=1.8 r=.8 both if=base:quad | M 0 91 H 7 Q 10 91 10 98 M 0 91 Q 4.6 90 4.6 95
    - rubber r=.8 both if=base:quad | R 8.2 96.6 3.6 4 1 R 3 94 3.2 3.6 1

oral-thermometer:
  cm: 13
  pose: lies
  lettered: true
  tilt: -32
  detail: [14, 50]
  parts:
    - steel r=1.4 | R -54 48.4 10 3.2 1.6
    - white r=3.4 | M -46 48 L -14 45.6 Q 0 41 16 41 H 42 Q 52 41 52 50 Q 52 59 42 59 H 16 Q 0 59 -14 54.4 L -46 52 Z
    - body r=2 in | R 42 38 12 24 0 R -47 44 26 12 0
    - leaf+55 r=-.6 | R 3 44.6 26 10.8 1.6
    - black w=.9 | M 10.9 49.4 C 9.9 51.7 6.7 50.9 6.7 48.8 C 6.7 45.9 11.2 45.9 10.9 49.8 C 10.8 53.2 8.9 53.8 7.1 52.7 M 15 50 C 12.3 49.6 12.9 46.8 15 46.8 C 17.2 46.8 17.8 49.6 15 50 C 11.8 50.4 12.5 53.2 15 53.2 C 17.6 53.2 18.2 50.4 15 50 M 19.1 53 L 19.1 53.2 M 21.1 50.6 C 22.1 48.3 25.3 49.1 25.3 51.2 C 25.3 54.1 20.8 54.1 21.1 50.2 C 21.2 46.8 23.1 46.2 24.9 47.3  # 98.6
    - trim r=1 | O 35.6 50 3.2

forehead-thermometer:
  cm: 16
  lettered: true
  detail: [4, 24]
  footing: .7
  parts:
    - trim r=2 | M -14 42 Q -20 50 -12 58 L -4 56 V 42 Z
    - white r=6 | M -10 34 H 18 L 27 92 Q 28 100 18 100 H 10 Q 2 100 1 92 Z
    - body r=2 in | M 12 44 L 20 100 H 32 L 22 44 Z
    - body r=3 | M -26 9 L -40 12 Q -44 22 -40 32 L -26 36 Z
    - lens r=.6 | E -40 22 2.4 8
    - white r=7 lift=.6 | M -28 7 Q 0 0 22 4 Q 32 8 31 22 Q 31 38 20 40 Q -4 42 -28 37 Z
    - green+45 r=-.7 | R -12 11 35 20 3
    - black w=1.4 | M -2 20 C -3.4 23.7 -8.1 22.3 -8.1 19.2 C -8.1 14.7 -1.6 14.7 -2 20.7 C -2.2 26 -5 27 -7.5 25.2 M 4 21 C 0 20.3 0.9 16 4 16 C 7.1 16 8 20.3 4 21 C -0.7 21.7 0.3 26 4 26 C 7.7 26 8.7 21.7 4 21 M 9.9 25.7 L 9.9 26 M 12.8 22 C 14.2 18.3 18.9 19.7 18.9 22.8 C 18.9 27.3 12.4 27.3 12.8 21.3 C 13 16 15.8 15 18.3 16.8  # 98.6

ear-thermometer:
  cm: 15
  lettered: true
  detail: [-4, 28]
  footing: .7
  parts:
    - grey+35 r=2 | M -12 6 L -33 12 V 17 L -12 26 Z
    - body r=1.4 | R -16 4 6 24 2.4
    - white r=8 | M -12 4 C 6 -4 20 4 20 24 C 20 50 17 72 15 90 Q 14 100 3 100 Q -8 100 -9 90 C -10 70 -14 40 -12 4
    - body r=1.6 | R -8.6 26 25 46 10
    - leaf+55 r=-.6 | R -6 33 20 15 2
    - black w=.9 | M -0.4 39.7 C -1.2 42.3 -4 41.3 -4 39.1 C -4 36 -0.1 36 -0.4 40.2 C -0.5 43.9 -2.2 44.6 -3.6 43.3 M 3.2 40.4 C 0.8 39.9 1.3 36.9 3.2 36.9 C 5 36.9 5.6 39.9 3.2 40.4 C 0.4 40.9 1 43.9 3.2 43.9 C 5.4 43.9 5.9 40.9 3.2 40.4 M 6.7 43.7 L 6.7 43.9 M 8.4 41.1 C 9.2 38.5 12 39.5 12 41.7 C 12 44.8 8.1 44.8 8.4 40.6 C 8.5 36.9 10.2 36.2 11.6 37.5  # 98.6
    - white r=1.4 | O 4 60 5

blood-pressure-monitor:
  cm: 20
  lettered: true
  detail: [-16, 52]
  footing: 1.5
  choices:
    cuff: {wrist: wrist, else: arm}
  parts:
    - body tube r=1 finish=cloth if=cuff:arm | U 32 26 22 70 22 .36 1
    - white w=1 in if=cuff:arm | M 22 44 H 42 V 58 H 22 Z
    - trim-55 r=-2 if=cuff:arm | E 32 26 20 6.6
    - grey w=2.2 r=1 if=cuff:arm | M 32 66 C 36 96 14 92 2 78
    - body r=3 finish=cloth holes if=cuff:wrist | E 2 54 34 38 E 12 54 18 27
    - white-18 r=3 sweep=4,-2 lift=.8 | R -50 24 56 62 9
    - white r=3
    - leaf+58 r=-.8 | R -44 30 44 37 3
    - black w=1.6 | M -29.9 36.3 L -27.3 34.5 L -27.3 45.5 M -23.7 36.7 C -22.2 32.7 -13 34.5 -19.3 40.4 L -24 45.5 L -16.7 45.5 M -9.7 34.5 C -14.3 34.5 -14.3 45.5 -9.7 45.5 C -5.2 45.5 -5.2 34.5 -9.7 34.5 M -20.3 57 C -25.1 56.3 -24 51.5 -20.3 51.5 C -16.7 51.5 -15.6 56.3 -20.3 57 C -25.8 57.7 -24.7 62.5 -20.3 62.5 C -15.9 62.5 -14.8 57.7 -20.3 57 M -9.7 51.5 C -14.3 51.5 -14.3 62.5 -9.7 62.5 C -5.1 62.5 -5.1 51.5 -9.7 51.5  # 120 80
    - red | M -38 60 C -46 54 -40 50 -38 54 C -36 50 -30 54 -38 60
    - trim r=1.4 | R -33 71.6 22 9 4.4
    - grey+20 r=.8 | O -41 76 2.8 O -3 76 2.8

massage-gun:
  cm: 23
  detail: [-10, 24]
  footing: .7
  setting: neutral
  choices:
    build: {mini: mini, else: full}
  parts:
    - body tube r=3 if=build:full | M 2 30 H 24 L 27 95 Q 27 100 21 100 H 11 Q 5 100 5 95 Z
    - body tube r=3 if=build:mini | M 1 30 H 25 L 27 71 Q 27 76 21 76 H 9 Q 3 76 3 71 Z
    - rubber tube in | R -2 46 32 22 0
    - steel r=2 | R -36 18 18 8 1
    - rubber ball | O -43 22 12
    - black r=4 | R -25 11 12 22 4
    - body r=12 lift=.8 | R -19 6 62 32 12
    - steel r=1.6 | E 40 22 4.6 14
    - green x=3,4,0 | O 10 22 1

bathroom-scale:
  cm: 30
  pose: lies
  lettered: true
  finish: gloss
  detail: [0, 28]
  choices:
    sensor: {fitted: body composition | body fat, else: none}
  parts:
    - trim-40 r=1 sweep=0,3 | R -46 4 92 90 10
    - body r=1.4
    - shine alpha=.1 in | M -50 0 H 24 L -50 80 Z
    - lens r=-.5 | R -17 12 34 15 2.4
    - white w=1.3 | M -5.3 15.3 C -8.8 15.3 -8.8 23.7 -5.3 23.7 C -1.8 23.7 -1.8 15.3 -5.3 15.3 M 0 23.4 L 0 23.7 M 5.3 15.3 C 1.8 15.3 1.8 23.7 5.3 23.7 C 8.8 23.7 8.8 15.3 5.3 15.3  # 0.0
    - steel r=.6 both x=2,0,30 if=sensor:fitted | O 27 44 9.6
    - contrast w=.7 alpha=.7 both if=sensor:none | M 18 46 C 30 42 32 56 29 66 C 28 76 28 86 21 86 C 12 86 18 72 16 64 C 12 56 12 48 18 46 O 16 40 2.8 O 22 39 1.8 O 26.4 40.6 1.6 O 30 43.4 1.4

heating-pad:
  cm: 45
  pose: lies
  limp: true
  finish: cloth
  detail: [20, 60]
  choices:
    size: {long: king | 24 in, else: standard}
  parts:
    - white-12 w=1.4 r=.6 | M 0 66 C 0 92 34 96 40 78 M 40 50 C 40 36 54 40 52 24
    - body r=5 if=size:standard | R -42 8 68 68 7
    - body r=5 if=size:long | R -36 -16 54 92 7
    - fold w=1.2 x=6,0,15 in | M -44 -8 Q -32 -14 -20 -8 Q -8 -2 4 -8 Q 16 -14 28 -8
    - white r=3 lift=.6 | R 33 48 14 32 6
    - red x=3,0,4.4 | R 37.4 54 5.2 2 1
    - grey r=.8 | O 40 72 3.2
    - red+15 w=1.8 x=3,9,0 | M -18 26 C -24 32 -12 36 -18 43

pulse-oximeter:
  cm: 6
  lettered: true
  detail: [4, 38]
  footing: 1.3
  planes: {top: [60, 34, -26, 24, 34, 15, 46, 41, -16, 53]}
  choices:
    digits: {red: led, else: blue}
  parts:
    - white-18 r=6 | M -40 54 L 46 48 Q 52 68 40 72 L -18 84 Q -42 74 -40 54
    - black r=1 | M -30 46 L 48 44 L 48 56 L -18 68 L -34 58 Z
    - body-22 r=5 sweep=0,11 on=top | R -8 -4 72 42 12
    - body r=3
    - black-40 r=-2 | E -30 60 5.4 8.4
    - lens r=-.5 on=top | R 0 1 48 32 5
    - $digits w=1.4 on=top | M 10.5 11.8 C 9.1 16.2 4.5 14.6 4.5 10.8 C 4.5 5.4 10.9 5.4 10.5 12.6 C 10.3 19 7.6 20.2 5.1 18 M 16.4 13 C 12.5 12.2 13.4 7 16.4 7 C 19.5 7 20.4 12.2 16.4 13 C 11.8 13.8 12.8 19 16.4 19 C 20.1 19 21 13.8 16.4 13 M 28.5 7 L 34.6 7 L 30.6 19 M 37.7 9.4 C 38.9 5 46.6 7 41.4 13.4 L 37.4 19 L 43.5 19  # 98 72
    - thread w=.8 on=top if=digits:blue | M 5 27 H 16 L 19 23 L 22 30 L 25 27 H 43
    - white r=1 on=top | O 56 17 4

electric-toothbrush:
  cm: 24
  detail: [0, 20]
  footing: .9
  choices:
    head: {round: oscillating | rotating, else: oval}
  parts:
    - white tube r=.6 | M -1.4 4 H 1.4 L 3 36 H -3 Z
    - blue+25 r=.4 if=head:oval | R -8 1.6 7 10 1
    - blue+25 r=.4 if=head:round | R -8 2 7 6.6 1
    - white w=.5 x=5,0,1.9 in | M -8 3 H -1
    - white r=1 if=head:oval | R -2.2 0 4 13 1.8
    - white r=1 if=head:round | R -2.6 .6 4.8 9.4 2.2
    - white-8 r=1.6 | U 0 93 12 98 12.6 .26 1
    - body tube r=2 lift=.4 sym | M 0 35 H 4 Q 6.4 37 6.4 48 V 90 Q 6.4 95 0 95
    - steel tube | R -4.2 33.6 8.4 2.4 .6
    - contrast r=.8 | O 0 50 2.7
    - green x=3,0,4 | O 0 60 .7

toothbrush-heads:
  cm: 9
  pose: lies
  tilt: 14
  detail: [0, 22]
  choices:
    head: {round: oscillating | rotating | round, else: oval}
  parts:
    - body tube r=1.4 x=3,26,0 | M -28.6 20 H -23.4 Q -23 56 -19 92 H -33 Q -29 56 -28.6 20
    - blue r=.5 | R -33.2 86 14.4 3.4 .6
    - red r=.5 | R -7.2 86 14.4 3.4 .6
    - green r=.5 | R 18.8 86 14.4 3.4 .6
    - body r=1.6 x=3,26,0 if=head:oval | R -33 2 14 27 7
    - body r=1.6 x=3,26,0 if=head:round | O -26 16 9.4
    - blue+20 ball x=3,26,0 x=5,0,4.3 if=head:oval | O -29.6 7 1.8 O -26 6.4 1.8 O -22.4 7 1.8
    - blue+20 ball x=3,26,0 if=head:round | O -19.8 16 1.8 -21 19.6 1.8 -24.1 21.9 1.8 -27.9 21.9 1.8 -31 19.6 1.8 -32.2 16 1.8 -31 12.4 1.8 -27.9 10.1 1.8 -24.1 10.1 1.8 -21 12.4 1.8 O -23.6 16 1.6 -26 18.4 1.6 -28.4 16 1.6 -26 13.6 1.6

manual-toothbrush:
  cm: 19
  pose: lies
  tilt: -32
  detail: [-34, 46]
  choices:
    handle: {wood: bamboo | wooden, else: body}
  parts:
    - white r=.4 | R -49 39.6 17 10 1
    - trim+20 w=1.5 x=3,5.6,0 in | M -46 39 V 50
    - grey w=.3 x=8,2,0 in | M -47.6 39 V 50
    - $handle r=2 | M -50 48 H -30 Q -14 48 -2 45.4 Q 24 44 48 46.6 Q 54 50 48 53.6 Q 24 55 0 53 Q -16 51 -30 52.4 H -50 Q -53 50 -50 48
    - trim in if=handle:wood | R 30 40 26 20 0
    - white r=.6 in if=handle:body | E 12 49.4 12 1.8

toothpaste-tube:
  cm: 18
  pose: lies
  lettered: true
  finish: gloss
  tilt: -22
  detail: [0, 50]
  parts:
    - white r=1.6 | R -53 41.6 13 16.8 2
    - shade w=.4 alpha=.22 x=6,0,2.4 in | M -53 44 H -41
    - white r=7 | M -41 42 L -37 38.6 L 48 34 V 66 L -37 61.4 L -41 58 Z
    - body r=3 in | M -16 30 H 43 V 70 H -24 Q -12 54 -16 30
    - shade w=.4 alpha=.25 x=3,1.4,0 in | M 44 34 V 66
    - trim w=1.1 | M -28 45.6 C -35 41 -35 50 -32.6 53 C -32 59 -30 57 -29.4 53.6 Q -28 51 -26.6 53.6 C -26 57 -24 59 -23.4 53 C -21 50 -21 41 -28 45.6
    - white w=1.1 | M -11.5 46 L -7.9 46 M -9.7 46 L -9.7 54 M -4.4 46 C -6.9 46 -6.9 54 -4.4 54 C -2 54 -2 46 -4.4 46 M 0.8 46 C -1.6 46 -1.6 54 0.8 54 C 3.3 54 3.3 46 0.8 46 M 4.3 46 L 7.9 46 M 6.1 46 L 6.1 54 M 9.6 46 L 9.6 54 M 13.2 46 L 13.2 54 M 9.6 50 L 13.2 50 M 14.8 54 L 14.8 46 L 16.6 46 C 19 46 19 50.4 16.6 50.4 L 14.8 50.4 M 20.1 54 L 21.9 46 L 23.7 54 M 20.7 51.3 L 23.1 51.3 M 28.7 47.1 C 26.6 44.1 23.5 48.4 27.2 50 C 30.8 51.6 27.7 55.9 25.4 52.8 M 30.6 46 L 34.2 46 M 32.4 46 L 32.4 54 M 39.3 46 L 35.9 46 L 35.9 54 L 39.3 54 M 35.9 50 L 38.8 50  # TOOTHPASTE

mouthwash-bottle:
  <<: *pack
  cm: 21
  finish: gloss
  parts:
    - trim+18 tube r=3 sym | M 0 16 H 9 V 21 Q 25 25 25 37 Q 21 60 25 84 V 94 Q 25 100 18 100 H 0
    - glass alpha=.8 in | R -26 14 52 15 0
    - white r=.3 in | R -19.6 44 39.2 42 4
    - trim w=1.5 | M 0 52 C -11 45 -11 58 -7.4 63 C -6.4 72 -3 70 -2.2 64 Q 0 60 2.2 64 C 3 70 6.4 72 7.4 63 C 11 58 11 45 0 52
    - black w=.8 | M -17 80.8 L -17 75.2 L -15.4 79.9 L -13.9 75.2 L -13.9 80.8 M -11.4 75.2 C -13.2 75.2 -13.2 80.8 -11.4 80.8 C -9.7 80.8 -9.7 75.2 -11.4 75.2 M -9 75.2 L -9 78.6 C -9 81.6 -6.4 81.6 -6.4 78.6 L -6.4 75.2 M -5.2 75.2 L -2.7 75.2 M -3.9 75.2 L -3.9 80.8 M -1.5 75.2 L -1.5 80.8 M 1.1 75.2 L 1.1 80.8 M -1.5 78 L 1.1 78 M 2.3 75.2 L 3.1 80.8 L 4 76.1 L 4.9 80.8 L 5.8 75.2 M 6.9 80.8 L 8.2 75.2 L 9.5 80.8 M 7.4 78.9 L 9 78.9 M 13.1 75.9 C 11.6 73.9 9.4 76.9 12 78 C 14.5 79.1 12.3 82.1 10.7 80 M 14.4 75.2 L 14.4 80.8 M 17 75.2 L 17 80.8 M 14.4 78 L 17 78  # MOUTHWASH
    - white/black tube r=.8 lift=.4 | M -10.6 0 H 10.6 L 12.4 18 H -12.4 Z
    - grey w=.4 alpha=.4 x=9,2.4,0 in | M -9.6 2 V 17

dental-floss:
  <<: *pack
  cm: 6
  finish: gloss
  parts:
    - white-14 r=2 | M -28 34 L -38 6 Q -10 -6 18 2 L 26 30 Z
    - grey+30 r=1 | R -24 24 48 14 3
    - steel r=.4 | R 10 20 9 6 1
    - grey-10 w=.8 | M -8 25 L 14 20 C 40 2 58 24 44 44 C 36 58 56 66 52 84
    - white r=5 lift=.6 | M -32 32 H 32 V 78 Q 32 98 12 98 H -12 Q -32 98 -32 78 Z
    - body r=.4 | O 0 64 25
    - white w=1.4 | M 0 48 C -10 42 -10 53 -6.6 57.6 C -5.8 66 -2.8 64 -2 58.6 Q 0 55 2 58.6 C 2.8 64 5.8 66 6.6 57.6 C 10 53 10 42 0 48 M -12.1 70.3 L -16.8 70.3 L -16.8 77.7 M -16.8 74 L -12.8 74 M -9.6 70.3 L -9.6 77.7 L -5.2 77.7 M 0 70.3 C -3.3 70.3 -3.3 77.7 0 77.7 C 3.3 77.7 3.3 70.3 0 70.3 M 9.2 71.3 C 6.4 68.6 2.2 72.5 7.2 74 C 12.1 75.5 7.9 79.4 4.8 76.6 M 16.4 71.3 C 13.6 68.6 9.4 72.5 14.3 74 C 19.2 75.5 15 79.4 12 76.6  # FLOSS

sleep-mask:
  cm: 21
  pose: lies
  limp: true
  detail: [18, 54]
  tilt: -8
  choices:
    form: {cupped: contoured | 3d, else: flat}
    strap: {slider: adjustable, else: plain}
  parts:
    - trim-30 w=4.4 r=.8 both | M 45 52 C 60 24 30 14 0 15
    - steel r=.6 if=strap:slider | R 10 11.6 7 8 1.4
    - body sym r=6 lift=.8 | M 0 36 C 24 33 48 34 48 54 C 48 74 22 79 12 70 Q 5 61 0 61
    - trim-16 w=1.6 r=.7
    - body ball both lift=.6 if=form:cupped | E 24 54 16 13
    - contrast w=1.1 both | M 14 53 Q 24 62 34 53 M 17 55.6 L 15 59 M 21.6 57.4 L 21 61 M 26.4 57.4 L 27 61 M 31 55.6 L 33 59

white-noise-machine:
  cm: 12
  detail: [4, 40]
  footing: 1.5
  finish: matte
  setting: room
  choices:
    glow: {ring: night light, else: none}
  parts:
    - thread+40 r=1 if=glow:ring | U 0 70 41 80 39 .34 1
    - body tube r=2 | U 0 34 42 72 42 .34 1
    - shade alpha=.5 x=13,5.6,0 x=3,0,5 in | O -33.6 59 1
    - trim+14 r=2 | E 0 34 42 14.4
    - trim-35 r=-.6 tex=mesh | E 0 31.6 27 8
    - contrast r=.6 | E -20 42 4 1.7 E -7 44 4 1.7 E 7 44 4 1.7 E 20 42 4 1.7
    - contrast | M 1 73 A 0 77 4.2 4.2 280 20 Q -2 80 1 73

foam-earplugs:
  cm: 5
  pose: lies
  finish: matte
  detail: [14, 48]
  choices:
    form: {flanged: silicone | reusable, else: foam}
  parts:
    - body r=12 turn=-20,-20,50 if=form:foam | M -36 78 L -33 36 C -32 14 -8 14 -7 36 L -4 78 Q -20 85 -36 78
    - trim-14 r=1.4 turn=-20,-20,50 if=form:foam | E -20 78 16 5.4
    - body r=12 lift=1 turn=24,22,54 if=form:foam | M 6 82 L 9 40 C 10 18 34 18 35 40 L 38 82 Q 22 89 6 82
    - trim-14 r=1.4 turn=24,22,54 if=form:foam | E 22 82 16 5.4
    - trim-14 tube both if=form:flanged | R 18.6 56 6.8 30 3
    - body r=5 finish=satin both lift=.7 if=form:flanged | M 4 64 C 6 38 38 38 40 64 Q 22 69 4 64
    - body r=5 finish=satin both lift=.7 if=form:flanged | M 7.6 49 C 9 27 35 27 36.4 49 Q 22 53 7.6 49
    - body r=4 finish=satin both lift=.7 if=form:flanged | M 11 35 C 12 16 32 16 33 35 Q 22 38 11 35
