# The format is described in shape_library.py and parts.py.
.defaults: {setting: room}
.baby-clothes: &baby-clothes {cm: 45, pose: lies, limp: true, finish: cloth, detail: [4, 26]}
.frame: &frame {white: plastic, else: wood}
.teat: &teat {gum+28: natural rubber | latex, else: glass}
.tip: &tip {flat: orthodontic, else: round}

stuffed-animal:
  cm: 32
  finish: cloth
  detail: [0, 36]
  choices:
    animal: {bunny: bunny | rabbit | hare, elephant: elephant, fox: fox, dino: dinosaur | dino | dragon, else: bear}
  parts:
    - body-6 r=4 if=animal:fox | M 16 84 C 42 88 52 66 45 48 C 30 54 30 70 16 72 Z
    - white r=1 in if=animal:fox | M 30 56 L 39 58 L 42 63 L 52 60 V 44 H 34 Z
    - brass+15 finish=cloth r=1 if=animal:dino | M -6 15 L 0 3 L 6 15 Z M 9 14 L 19 8 L 18 21 Z M -9 14 L -19 8 L -18 21 Z M 28 75 L 31 64 L 37 73 L 42 62 L 45 72 Z
    - body-6 r=4 if=animal:dino | M 16 88 Q 46 90 52 62 Q 38 76 16 70 Z
    - body r=3 both if=animal:bear | O 17.6 15.6 8.4
    - cream finish=cloth r=-1.4 both if=animal:bear | O 18 15.6 4.4
    - body r=3 both if=animal:bunny | M 4 18 C -2 -18 26 -22 15 20 Z
    - red+62 r=-1 both if=animal:bunny | M 7.6 14 C 4 -10 19 -13 12.6 15 Z
    - body-6 r=4 both if=animal:elephant | M 14 20 C 40 2 54 34 36 46 Q 24 52 16 40 Z
    - red+62 r=-1.4 both if=animal:elephant | M 20 24 C 37 13 45 33 34 41 Q 26 45 20 38 Z
    - body r=2 both if=animal:fox | M 4 16 L 21 0 Q 26 14 21 27 Z
    - horn finish=cloth both if=animal:fox | M 12 15 L 19.6 6 Q 22 14 19.6 21 Z
    - body r=9 | M -14 46 H 14 C 30 62 28 92 0 92 C -28 92 -30 62 -14 46
    - cream finish=cloth r=2 in | E 0 72 12.6 14
    - body w=13 r=5 lift=.8 both | M 17 54 Q 27 60 28 69
    - body r=5 lift=.8 both | E 21 86 13 11.6
    - cream finish=cloth r=1 both | E 23 87 7 7
    - body r=9 lift=1 | E 0 32 23 20
    - white finish=cloth in both if=animal:fox | M 0 42 Q 8 31 24 33 V 54 H 0 Z
    - cream finish=cloth r=3 lift=.3 if=animal:bear,bunny | E 0 39 9.6 7.6
    - body+10 r=5 lift=.6 if=animal:dino | E 0 41 19 11.6
    - black both r=.5 | O 9 28.6 2
    - horn r=.6 if=animal:bear,fox | M -3.6 35 Q 0 33.4 3.6 35 Q 3 39 0 39.4 Q -3 39 -3.6 35
    - red+40 r=.5 if=animal:bunny | M -2.6 35.6 H 2.6 L 0 39 Z
    - horn w=.7 both if=animal:bear,bunny,fox | M 0 39 Q .4 44 4.6 42
    - trim-55 w=1 both if=animal:dino | M 0 47 Q 8 47 12 43 M 4.6 36 V 37.4
    - body+4 w=9 r=4 lift=.8 if=animal:elephant | M 0 35 C -1 50 2 58 11 54

toy-doll:
  cm: 36
  finish: matte
  detail: [0, 28]
  footing: .5
  choices:
    skin: {copper+62: light skin, gum: medium skin, leather-22: deep skin, else: copper+62 gum leather-22}
    kind: {baby: baby | newborn, ballet: ballerina | ballet, else: child}
  parts:
    - horn finish=matte r=3 both if=kind:child | E 17 28 5.4 11
    - horn finish=matte r=3 if=kind:ballet | O 0 2 6.6
    - $skin finish=matte w=7.4 r=3 both | M 6 66 L 7.6 92
    - $skin finish=matte w=6.2 r=2.6 both | M 10 40 Q 19 48 23 60
    - trim-20 r=2 both | E 8.6 95 5.8 4
    - body r=3 lift=.5 sym if=kind:child | M 0 35 H 8 Q 16 37 19 45 L 12 49 Q 18 62 22 74 Q 10 78 0 78
    - white w=1.6 in if=kind:child | M -22 71 Q 0 77 22 71 M -13 51 H 13
    - body r=4 lift=.5 sym if=kind:baby | M 0 35 H 8 Q 16 37 20 47 L 13 51 Q 17 64 14 80 H 2 L 0 72
    - white r=.4 x=3,0,8 if=kind:baby | O 0 47 1.3
    - body r=3 lift=.4 sym if=kind:ballet | M 0 38 L 9 36 Q 12 46 9 60 H 0
    - body+35 r=2 lift=.8 sym if=kind:ballet | M 0 57 H 9 Q 24 58 31 67 Q 26 72 21 70 Q 16 76 10 73 Q 5 77 0 75
    - fold taper=1.2 both in if=kind:ballet | M 3 59 L 6 74 M 7 59 L 18 71
    - white r=.6 both unless=kind:ballet | M 0 36 H 9 Q 7 45 0 39 Z
    - $skin finish=matte r=6 lift=.6 | E 0 21 15.6 15.6
    - horn finish=matte r=2 lift=.4 sym unless=kind:baby | M 0 4 C 12 4 18 12 16.4 24 Q 8 20 0 11
    - body r=3 lift=.4 if=kind:baby | M -16 17 C -16 -2 16 -2 16 17 Q 0 11 -16 17
    - black both | E 6 22.6 1.8 2.1
    - white x=2,12,0 | O -6.5 21.9 .55
    - red+25 alpha=.45 blur=.8 both | O 9.6 28 2.6
    - red-20 w=.9 | M -3 29.6 Q 0 32.6 3 29.6

dollhouse:
  cm: 65
  detail: [0, 56]
  slant: .06
  choices:
    floors: {three: 3 story | 3 floor | three story, else: two}
    furniture: {shown: furnished | furniture, else: none}
    frame: *frame
  parts:
    - $frame r=.6 | R 18 4 8 20 .6
    - $frame r=1 | M -38 34 L 0 6 L 38 34 V 92 H -38 Z
    - cream r=-1 | M -29 32 L 0 11 L 29 32 Z
    - body+55 r=-1.6 | R -35 36 33.6 25 0 R 1.4 64 33.6 25 0
    - cream r=-1.6 | R 1.4 36 33.6 25 0 R -35 64 33.6 25 0
    - blue+45 r=-.5 | O 0 24 5 R -24 39.6 11 10 .6 R 13 39.6 11 10 .6 R -24 67.6 11 10 .6
    - white w=.9 | O 0 24 5 M 0 19 V 29 R -24 39.6 11 10 .6 M -18.5 40 V 49 R 13 39.6 11 10 .6 M 18.5 40 V 49 R -24 67.6 11 10 .6 M -18.5 68 V 77
    - trim r=.8 | M 21 89 V 74 C 21 67 32 67 32 74 V 89 Z
    - body w=5.4 r=1.4 lift=1 | M -43 36 L 0 4 L 43 36
    - $frame r=1 if=floors:three | R -38 91 76 29 0
    - cream r=-1.6 if=floors:three | R 1.4 92 33.6 25 0
    - body+55 r=-1.6 if=floors:three | R -35 92 33.6 25 0
    - blue+45 r=-.5 both if=floors:three | R 13 95.6 11 10 .6
    - walnut r=.4 if=furniture:shown | R -32 51 2 10 .4 R -32 56.6 22 4.4 .4 R -27 81 17 1.8 .4 R -25 82 1.6 7 0 R -13.6 82 1.6 7 0 R -33 77 1.6 12 0 R -33 84 6 1.6 0 R 5 76 11 13 .6
    - red+15 r=1 if=furniture:shown | R -25 53.6 15 4 1 R 9 52 19 9 2
    - white r=.8 if=furniture:shown | R -30 53.6 5 3 1.2 R 12 55.6 13 2.4 1

play-kitchen:
  cm: 90
  detail: [-10, 56]
  slant: .06
  choices:
    fridge: {shown: fridge, else: none}
    frame: *frame
  parts:
    - $frame r=.6 both | R 27 6 4 90 1
    - white r=-.8 | R -27 12 54 38 0
    - grey+45 w=.4 in x=6,0,6 | M -27 18 H 27
    - body r=1 lift=.8 | M -33 16 V 7 Q 0 -3 33 7 V 16 Z
    - white r=.5 | O 0 9 4.6
    - black w=.6 | M 0 6 V 9 H 2.4
    - steel w=.9 | M -23 22 H 0 M -18 22 V 32 M -10 22 V 31
    - red r=.8 | O -18 33.4 2.6 R -12.4 30 4.8 6 1
    - steel w=2 r=.8 | M 21 50 V 39 C 21 33 13 33 13 39
    - body r=1 | R -31 52 62 38 1
    - $frame r=.8 lift=.6 | R -34 49 68 4.4 1
    - steel r=.6 | R 7 47.6 20 2.4 1
    - black r=.4 | R -26 47.6 20 1.6 .6
    - red r=1.2 | R -23 40.6 14 7.4 1.6 R -25 39.6 18 1.8 .8 O -16 38.6 1.4
    - white r=.8 lift=.4 x=3,9,0 | O -24 58 2.6
    - trim+16 r=.8 lift=.4 | R -28.6 63 27 24.4 1.4 R 2 56 26.6 31.4 1.4
    - lens r=-.6 | R -24.6 70 19 13 2
    - steel w=1.4 r=.5 lift=.4 | M -22 66.4 H -8 M 6 61 V 70
    - body r=1.4 lift=.5 if=fridge:shown | R 34 22 25 74 3
    - trim-35 w=.6 if=fridge:shown | M 34 48 H 59
    - steel w=1.4 r=.5 lift=.4 if=fridge:shown | M 38 34 V 43 M 38 53 V 66

building-blocks:
  cm: 26
  finish: satin
  lettered: true
  choices:
    style: {letters: alphabet | abc | letter, bricks: interlocking | brick, else: shapes}
    stock: {cream: foam | plastic | silicone, else: wood}
  parts:
    - body r=1.4 if=style:shapes | M -34 90 V 62 H 22 V 90 H 8 C 8 70 -20 70 -20 90 Z
    - $stock r=1.2 lift=.4 if=style:shapes | R -32 34 14 28 1 R -36 25 44 9 1
    - green-18 tube r=1 lift=.4 if=style:shapes | R -10 34 14 28 1
    - red r=1.2 lift=.4 if=style:shapes | M -36 25 L -14 2 L 8 25 Z
    - brass+20 finish=satin r=1.2 lift=.4 if=style:shapes | R 25 68 22 22 1 R 6 47 15 15 1
    - blue r=1.2 lift=.4 if=style:shapes | A 36 68 11 12 180 360 Z
    - $stock r=.8 sweep=7,-5 if=style:letters | R -40 56 34 34 2 R 2 56 34 34 2
    - $stock r=1 lift=.6 if=style:letters
    - $stock r=.8 sweep=7,-5 if=style:letters | R -18 20 34 34 2
    - $stock r=1 lift=.6 if=style:letters
    - cream r=-.6 if=style:letters | R -36 60 26 26 1 R 6 60 26 26 1 R -14 24 26 26 1
    - body w=3.4 r=.8 if=style:letters | M -8 46 L -1 28 L 6 46 M -5 40 H 3 R -14 24 26 26 1
    - red w=3.2 r=.8 if=style:letters | M -28 73 H -22 C -15 73 -15 82 -22 82 H -28 V 64 H -23 C -16 64 -16 73 -23 73 R -36 60 26 26 1
    - green-25 w=3.2 r=.8 if=style:letters | A 20 73 7.6 8.6 45 315 R 6 60 26 26 1
    - body r=.8 x=4,12,0 if=style:bricks | R -44 69 8 6 1
    - body r=1.2 if=style:bricks | R -46 73 48 17 1
    - green-18 r=.8 x=3,12,0 if=style:bricks | R 5 69 8 6 1
    - green-18 r=1.2 if=style:bricks | R 2.6 73 36 17 1
    - brass+20 finish=satin r=.8 x=4,12,0 if=style:bricks | R -20 52 8 6 1
    - brass+20 finish=satin r=1.2 lift=.5 if=style:bricks | R -22 56 48 17 1
    - red r=.8 x=3,12,0 if=style:bricks | R -32 35 8 6 1
    - red r=1.2 lift=.5 if=style:bricks | R -34 39 36 17 1
    - blue r=.8 x=2,12,0 if=style:bricks | R -20 18 8 6 1
    - blue r=1.2 lift=.5 if=style:bricks | R -22 22 24 17 1

magnetic-tiles:
  cm: 26
  finish: gloss
  choices:
    face: {solid: opaque, else: clear}
  parts:
    - body+45 | R -42 62 28 28 1 R -14 34 28 28 1
    - body in if=face:solid
    - body w=3.4 r=1.2 | R -40.4 63.6 24.8 24.8 1 R -12.4 35.6 24.8 24.8 1
    - green+45 | R 14 62 28 28 1
    - green-12 in if=face:solid
    - green-18 finish=gloss w=3.4 r=1.2 | R 15.6 63.6 24.8 24.8 1
    - brass+55 finish=matte | R -14 62 28 28 1 M -14 34 L 0 4 L 14 34 Z
    - brass+15 finish=matte in if=face:solid
    - brass+10 finish=gloss w=3.4 r=1.2 | R -12.4 63.6 24.8 24.8 1 M -12 32.4 L 0 6 L 12 32.4 Z
    - red+50 both | M 15 61 V 35 L 41 61 Z
    - red in if=face:solid
    - red finish=gloss w=3.2 r=1.2 both | M 15.8 60.4 V 37 L 39 60.4 Z
    - white alpha=.5 w=.7 x=3,28,0 | M -38 66 L -18 86 M -18 66 L -38 86
    - white alpha=.5 w=.7 | M -10 38 L 10 58 M 10 38 L -10 58
    - steel r=.3 x=3,28,0 x=2,24.8,0 | R -41.2 72 1.6 8 .6
    - steel r=.3 x=3,28,0 x=2,0,24.8 | R -32 62.8 8 1.6 .6

# Pictures for lids and puzzles, 60 wide and 50 high, laid on the shape's plane `art`.
.theme: &theme {space: space | planet | rocket, sea: ocean | sea | underwater, castle: castle | knight, else: forest}
.artwork: &artwork
  - white in on=art x=5,12,1 x=4,-2,12 if=theme:space | O 7 4 .6
  - brass+20 finish=matte r=2 in on=art if=theme:space | O 44 16 8
  - cream w=1.2 in turn=-20,44,16 on=art if=theme:space | A 44 16 14 3.4 -50 230
  - red in turn=30,20,30 on=art if=theme:space | M 15 32 L 10 42 H 30 L 25 32 Z M 17 42 L 20 50 L 23 42 Z
  - white r=1 in turn=30,20,30 on=art if=theme:space | M 20 12 Q 29 24 24 41 H 16 Q 11 24 20 12
  - blue in turn=30,20,30 on=art if=theme:space | O 20 26 2.6
  - cream in on=art if=theme:sea | M 0 44 Q 30 38 60 45 V 50 H 0 Z
  - green-20 taper=2.6 in on=art if=theme:sea | M 6 48 Q 2 36 7 26 M 10 48 Q 14 40 11 32 M 54 48 Q 58 38 53 30
  - red+12 r=1 in on=art if=theme:sea | M 16 22 Q 27 8 39 20 L 47 14 V 30 L 39 24 Q 27 36 16 22
  - white in on=art if=theme:sea | O 22 20 1.6 O 13 13 1.2 O 16 7 1.8 R 28 15 2.4 14 1
  - blue+60 in on=art if=theme:forest | M 0 0 H 60 V 32 Q 30 24 0 34 Z
  - brass+30 finish=matte in on=art if=theme:forest,castle | O 51 8 4.6
  - walnut in on=art x=3,18,2 if=theme:forest | R 10.6 34 2.8 8 0
  - leaf-35 in on=art x=3,18,2 if=theme:forest | M 12 8 L 18 22 H 15.6 L 21 35 H 3 L 8.4 22 H 6 Z
  - green-25 in on=art if=theme:castle | M 0 44 Q 30 34 60 44 V 50 H 0 Z
  - cream in on=art if=theme:castle | M 12 43 V 18 H 21 V 25 H 25 V 22 H 28 V 25 H 32 V 22 H 35 V 25 H 39 V 18 H 48 V 43 Z
  - red in on=art x=2,27,0 if=theme:castle | M 10.6 18 L 16.5 6 L 22.4 18 Z
  - walnut in on=art if=theme:castle | M 26 43 V 35 Q 30 28 34 35 V 43 Z

jigsaw-puzzle:
  cm: 45
  pose: lies
  finish: matte
  detail: [22, 62]
  planes: {art: [60, 50, -45, 10, 39, 10, 39, 80, -45, 80]}
  choices: {theme: *theme}
  parts:
    - body r=.6 | R -45 10 84 70 1
    - *artwork
    - shade alpha=.5 w=.55 in x=5,14,0 x=5,0,14 | M -31 10 V 15 C -25 11 -25 23 -31 19 V 24
    - shade alpha=.5 w=.55 in x=6,14,0 x=4,0,14 | M -45 24 H -40 C -44 30 -32 30 -36 24 H -31
    - erase | M 25 66 H 30 C 26 72 38 72 34 66 H 40 V 81 H 25 V 75 C 31 79 31 67 25 71 Z
    - body r=.8 lift=.6 turn=20,42,86 | M 35 79 H 40 C 36 73 48 73 44 79 H 49 V 84 C 55 80 55 92 49 88 V 93 H 35 V 88 C 41 92 41 80 35 84 Z
    - body+18 r=.8 lift=.6 turn=-18,14,93 | M 7 86 H 12 C 8 92 20 92 16 86 H 21 V 91 C 27 87 27 99 21 95 V 100 H 7 V 95 C 1 99 1 87 7 91 Z

board-game:
  cm: 42
  detail: [0, 66]
  footing: 1.6
  planes:
    art: [60, 50, -26, 18, 26, 18, 26, 56, -26, 56]
    board: [70, 50, -38, 58, 38, 58, 52, 90, -52, 90]
  choices: {theme: *theme}
  parts:
    - body-30 r=.6 sweep=5,-3 | R -29 5 58 54 1
    - body r=.8
    - white in | R -19 9 38 5 2
    - body+8 | R -26 18 52 38 0
    - *artwork
    - trim-35 r=.4 sweep=0,1.6 lift=.6 on=board | R 0 0 70 50 1
    - cream r=.4
    - body+25 on=board | R 14 14 42 22 3
    - red x=3,22,0 x=2,0,36 on=board | R 3 3 9.4 8 1
    - blue x=3,22,0 x=2,0,36 on=board | R 14 3 9.4 8 1
    - green-15 x=2,55,0 x=2,0,12 on=board | R 3 15 9 8.6 1
    - red finish=gloss r=1.4 lift=.6 | M -28 80 L -24.6 69 H -21.4 L -18 80 Q -23 83 -28 80 O -23 67 3.4
    - brass+20 finish=gloss r=1.4 lift=.6 | M 20 72 L 23 62 H 26 L 29 72 Q 24.6 75 20 72 O 24.5 60.6 3
    - white-20 r=.6 sweep=2.4,-2.4 lift=.6 | R -3 72 10 10 1.6
    - white r=.8
    - black x=3,2.7,2.7 | O -.7 74.3 .95

toy-vehicle:
  lettered: true
  cm: 18
  finish: gloss
  detail: [-14, 56]
  footing: .6
  choices:
    kind: {fire: fire, dump: dump | tipper | truck, tractor: tractor, else: racer}
  parts:
    - black r=.8 if=kind:racer | R 36 42 4 12 0 R 30 39 19 4.4 1.6
    - white ball if=kind:racer | O 8 45 8.6
    - lens if=kind:racer | R -.6 42 9 4.4 2
    - body r=5 if=kind:racer | M -50 66 C -50 54 -20 50 -4 48 Q 6 56 18 47 C 36 47 48 54 48 64 Q 48 72 40 72 H -44 Q -50 72 -50 66
    - white r=.4 if=kind:racer | O 1 62 6.4
    - black w=1.5 if=kind:racer | M -1.6 58.6 H 3.6 L 0 66
    - iron r=1 if=kind:fire,dump | R -46 64 92 9 2
    - body r=3 if=kind:fire,dump | M -47 68 V 50 L -41 34 Q -40 31 -36 31 H -16 V 68 Z
    - blue+55 r=-.8 finish=gloss if=kind:fire,dump | M -42 49 L -37.6 36 H -21 V 49 Z
    - body r=2.4 if=kind:fire | R -14 39 61 29 3
    - steel tex=ribbed grain=90 r=.5 x=3,18,0 if=kind:fire | R -9 44 15 12 1
    - white w=2 if=kind:fire | M -46 59.6 H 46
    - blue r=1.4 if=kind:fire | R -34 26 9 5.4 2
    - steel r=.6 if=kind:fire | R 30 31 11 8.4 1
    - white-10 w=1.8 r=.6 turn=10,44,32 if=kind:fire | M -22 25 H 46 M -22 32 H 46
    - white-10 w=1.4 x=9,7.6,0 turn=10,44,32 if=kind:fire | M -19 25 V 32
    - body-8 r=2.4 lift=.6 if=kind:dump | M -26 22 L 50 33 L 43 62 L -11 55 L -11 30 L -27 27.6 Z
    - trim-28 w=2 r=.6 x=4,12,1.7 if=kind:dump | M 0 32 L -2 51
    - black r=.8 if=kind:tractor | R -29 27 4 20 1
    - body r=3 if=kind:tractor | M -42 68 V 50 Q -42 44 -35 44 H 0 L 4 20 H 34 L 38 68 Z
    - blue+55 r=-.8 finish=gloss if=kind:tractor | M 5 44 L 8 24 H 30 L 32 44 Z
    - white r=1 if=kind:tractor | R 0 16 38 5 2
    - trim-45 w=1 x=4,4,0 if=kind:tractor | M -36 49 V 56
    - rubber r=3 lift=.6 | O -29 72 12
    - rubber r=3 lift=.6 unless=kind:tractor | O 29 72 12
    - rubber r=4 lift=.6 if=kind:tractor | O 24 63 20
    - rubber w=3 dash=2.4 if=kind:tractor
    - cream r=1.4 | O -29 72 5.6
    - cream r=1.4 unless=kind:tractor | O 29 72 5.6
    - cream r=2 if=kind:tractor | O 24 63 10.6

toy-train-set:
  cm: 60
  detail: [-18, 62]
  footing: 1.6
  choices:
    layout: {eight: figure eight | figure 8, else: oval}
    track: {grey: plastic, else: wood}
  parts:
    - $track w=7 r=.8 if=layout:oval | E 0 58 52 21
    - shade alpha=.35 w=.7 if=layout:oval | E 0 58 53.8 22.6 E 0 58 50.2 19.4
    - $track w=6.4 r=.8 if=layout:eight | M 0 52 C 24 24 58 32 54 56 C 50 84 20 82 0 52 C -24 24 -58 32 -54 56 C -50 84 -20 82 0 52
    - shade alpha=.3 w=2.6 if=layout:eight
    - walnut | R 27 48 2.6 7 0
    - green-30 r=1 | M 28.3 28 L 36 49 H 20.6 Z
    - black w=1.4 | M -16 71 H 28
    - black r=.8 | M -38 60 L -40 50 H -32 L -34 60 Z
    - body r=2 lift=.5 | R -43 58 22 14 5 R -25 49 14 23 1.4
    - red r=.8 | R -27 46.6 18 3.6 1.4 R -45 70 35 3.4 1
    - cream r=-.5 | R -22 53 8 7.6 1
    - brass+20 finish=satin r=1.4 lift=.5 | R -6 61 20 12.4 1.6
    - green-18 r=1.4 lift=.5 | R 18 56 21 17.4 2
    - cream r=-.5 x=2,9,0 | R 21 59.6 6 6 1
    - black r=1 lift=.4 | O -36 75 4.4 O -18 74 5.4 O -1 76 3.8 O 9 76 3.8 O 23 75.6 3.8 O 34 75 3.8
    - steel | O -36 75 1.4 O -18 74 1.8 O -1 76 1.2 O 9 76 1.2 O 23 75.6 1.2 O 34 75 1.2

balance-bike:
  cm: 85
  setting: outdoors
  finish: gloss
  detail: [-12, 42]
  footing: .4
  choices:
    brake: {lever: brake, else: none}
  parts:
    - steel w=.6 both | M 16 70 H 48 M 32 54 V 86 M 21 59 L 43 81 M 43 59 L 21 81
    - rubber w=6 r=2.4 both | O 32 70 18
    - steel w=1.6 r=.6 both | O 32 70 14.4
    - steel w=3 r=1 | M 10 58 L 15 38 M -21 36 L -18 20
    - body w=6.4 r=2.6 lift=.5 | M -22 41 C -8 46 0 60 12 61
    - body w=4 r=1.6 lift=.5 | M 10 60 L 32 70 M -21 35 L -32 70 M 10 59 L 12.4 49
    - steel r=1 both | O 32 70 2.6
    - leather r=2 lift=.4 | M 3 35 Q 14 35 24 32 Q 29 35 25 39 Q 14 42 3 38 Z
    - steel w=2.6 r=1 | M -28 17 L -8 23
    - rubber w=4.4 r=1.6 | M -31 16 L -26 17.6 M -11 22 L -4 24.4
    - black w=.9 if=brake:lever | M -14 22 L -6 29 M -14 22 C -36 26 -30 40 -21 44

kids-scooter:
  cm: 78
  setting: outdoors
  finish: gloss
  detail: [-14, 76]
  footing: .5
  choices:
    wheels: {two: 2 wheel | two wheel, else: three}
    tire: {green: light up, else: rubber}
  parts:
    - $tire r=2.4 if=wheels:three | E -35 81 7.6 8.6
    - $tire r=2.4 | O 35 86 7.6
    - white r=1 | O 35 86 3.6
    - black w=2.2 r=.8 | M 24 82 Q 30 73 42 77
    - body r=2.4 lift=.4 | M -32 76 Q -24 72 -16 80 H 26 Q 33 84 27 88 H -16 Q -30 86 -32 76
    - rubber r=.4 | R -12 80.4 34 3 1.4
    - steel w=3.4 r=1.4 | M -26 76 L -20 12
    - body w=5 r=2 | M -26 77 L -23 44
    - black r=.6 | R -26.4 41 7 4 1
    - steel w=3 r=1.2 | M -34 8 L -6 15
    - body w=5 r=2 | M -37 7.2 L -28 9.4 M -12 13.6 L -3 15.8
    - $tire r=2.4 lift=.6 if=wheels:three | E -20 89 8.4 9.4
    - white r=1 if=wheels:three | E -20 89 4 4.6
    - $tire r=2.4 if=wheels:two | O -30 85 8.6
    - white r=1 if=wheels:two | O -30 85 4.2
    - trim w=2.6 r=1 if=wheels:two | M -26 74 L -30 85

rocking-horse:
  cm: 70
  detail: [-22, 30]
  footing: .5
  choices:
    animal: {unicorn: unicorn, else: horse}
    back: {rest: backrest, else: none}
    frame: *frame
  parts:
    - $frame w=4 r=1 | M -42 73 Q 4 99 50 73
    - body-22 w=6 r=1.6 | M -8 56 L -16 82 M 18 56 L 24 82
    - walnut tex=plain taper=9 r=2 | M 28 47 Q 46 42 44 70
    - brass r=.8 if=animal:unicorn | M -33 15 L -42 -2 L -27 11 Z
    - walnut tex=plain r=2 | M -27 9 C -8 6 -6 28 0 42 L -14 44 Z
    - body r=3 lift=.5 | M -47 28 L -32 12 L -26 10 L -22 2 L -19 12 Q -12 24 -8 43 H 22 C 34 43 35 56 30 62 L 37 82 L 30 85 L 19 64 H -10 L -22 87 L -29 84 L -22 60 Q -29 46 -28 31 L -40 36 Q -48 36 -47 28
    - red r=1.4 lift=.5 | M -5 40 Q 7 45 19 40 L 18 52 Q 7 60 -4 52 Z
    - $frame r=1 lift=.4 if=back:rest | M 17 43 L 21 26 Q 24 24 26 27 L 23 43 Z
    - red w=1.2 | M -41 22 L -36 34 M -38 28 L -22 24
    - black | O -31 19.6 1.4
    - $frame r=1.4 lift=.8 | O -21 27 3.2
    - $frame w=5 r=1.4 lift=.6 | M -48 76 Q 2 104 52 76

stacking-toy:
  cm: 18
  choices:
    style: {cups: cup, arches: rainbow | arch, else: rings}
  parts:
    - wood r=2 if=style:rings | R -36 84 72 8 4 R -4 14 8 72 2
    - body r=6 lift=.6 if=style:rings | R -33 70 66 15 7.4
    - green-18 r=6 lift=.6 if=style:rings | R -28 56 56 14.6 7.2
    - brass+22 finish=satin r=6 lift=.6 if=style:rings | R -23 42.6 46 14 7
    - red+18 r=6 lift=.6 if=style:rings | R -18 30 36 13 6.4
    - blue+10 ball lift=.6 if=style:rings | O 0 20 10.6
    - body tube r=1 if=style:cups | U 0 70 25 88 28 .16 1
    - green-18 tube r=1 lift=.5 if=style:cups | U 0 53 20 69 23 .16 1
    - brass+22 finish=satin tube r=1 lift=.5 if=style:cups | U 0 38 15.6 52 18 .16 1
    - red+18 tube r=1 lift=.5 if=style:cups | U 0 24 11.6 37 14 .16 1
    - blue+10 tube r=1 lift=.5 if=style:cups | U 42 77 11 90 8.6 .26 1
    - blue-20 well if=style:cups | E 42 77 9.8 2.4
    - body r=1.6 if=style:arches | A 0 80 50 52 180 360 A 0 80 41.6 43.6 360 180 Z
    - red+28 r=1.6 if=style:arches | A 0 80 41 43 180 360 A 0 80 32.6 34.6 360 180 Z
    - brass+22 finish=satin r=1.6 if=style:arches | A 0 80 32 34 180 360 A 0 80 23.6 25.6 360 180 Z
    - green-18 r=1.6 if=style:arches | A 0 80 23 25 180 360 A 0 80 14.6 16.6 360 180 Z
    - blue+10 r=1.6 if=style:arches | A 0 80 14 16 180 360 A 0 80 6 8 360 180 Z

baby-rattle:
  cm: 13
  pose: lies
  tilt: 30
  detail: [0, 34]
  choices:
    style: {ring: ring, barbell: barbell | dumbbell, else: maraca}
    frame: {wood: wood | wooden, else: white}
  parts:
    - $frame w=8 r=3 if=style:ring | O 0 70 23
    - $frame w=8 r=3 unless=style:ring | M 0 40 V 78
    - body w=5 r=2 if=style:maraca | O 0 88 9
    - body ball lift=.6 if=style:barbell | O 0 88 18
    - white w=3 in if=style:barbell | M -20 86 Q 0 94 20 86
    - red+25 r=2 lift=.5 unless=style:ring | R -10 53 20 5.4 2.6
    - blue+15 r=2 lift=.5 unless=style:ring | R -10 60 20 5.4 2.6
    - blue+15 r=5 lift=.5 both if=style:ring | O 19 83 6.6
    - red+25 ball lift=.5 if=style:ring | O 0 93 6.6
    - body r=3 both | O 16 10 7
    - body ball lift=.6 | O 0 28 22
    - cream r=1.4 | E 0 34 8 6.4
    - black both | O 8 25 1.7 E 0 31.6 2.6 1.8
    - black w=.7 both | M 0 33 Q .6 38 4 36

teether:
  detail: [14, 34]
  cm: 10
  pose: lies
  finish: matte
  choices:
    form: {star: star, leaf: leaf, else: ring}
  parts:
    - body w=13 r=5 if=form:ring | O 0 50 31
    - body+25 r=6 lift=.5 both if=form:ring | O 0 19 10 O 18 25 10 O 29.4 40 10
    - trim-16 w=1.4 r=.5 x=5,5,0 if=form:ring | M -10 76 V 85
    - body w=14 r=5 if=form:star | M 0 14 L 12 37 L 37 41 L 19 59 L 23 84 L 0 72 L -23 84 L -19 59 L -37 41 L -12 37 Z
    - trim+30 r=1.6 lift=.3 both if=form:star | O 0 16 2.4 O 3.6 23 2 O 34 42 2.4 O 26 40 2 O 28 48 2 O 21 81 2.4 O 20 72 2 O 13 77 2
    - body w=8 r=3.4 if=form:leaf | O 0 80 15
    - body r=4 lift=.5 sym if=form:leaf | M 0 0 C 28 14 40 58 0 69
    - trim+28 w=2.2 r=.9 lift=.3 both if=form:leaf | M 0 12 V 64 M 0 32 L 12 22 M 0 45 L 18 33 M 0 58 L 18 47

bath-toy:
  cm: 9
  finish: gloss
  detail: [-16, 44]
  choices:
    animal: {whale: whale, turtle: turtle, else: duck}
    key: {shown: wind up, else: none}
  parts:
    - blue+55 r=1.4 finish=gloss | E 0 82 52 8
    - white w=2.4 r=1 if=key:shown | M 14 50 V 30 E 8 27 5 3.6 E 20 27 5 3.6
    - red+10 finish=gloss r=2 if=animal:duck | M -32 32 Q -42 36 -48 34 Q -48 45 -30 44 Z
    - body r=10 if=animal:duck | M -26 50 Q 10 56 28 48 Q 36 44 41 38 C 50 64 36 84 4 84 C -34 86 -42 62 -26 50
    - body ball lift=.6 if=animal:duck | O -17 33 19
    - body-8 r=3 lift=.6 if=animal:duck | M -6 62 Q 12 60 27 56 Q 24 76 6 75 Q -8 72 -6 62
    - black r=.6 if=animal:duck | O -24 29 2.6
    - blue+35 taper=4 r=1 if=animal:whale | M -16 36 Q -16 16 -30 20 M -16 36 Q -16 14 -3 18
    - body r=10 if=animal:whale | M -44 66 C -46 28 6 26 20 54 Q 30 62 33 48 Q 22 42 24 32 Q 34 33 37 40 Q 42 33 51 35 Q 50 46 42 49 C 42 78 18 84 -12 84 Q -42 84 -44 66
    - white r=2 in if=animal:whale | M -46 68 Q -14 74 14 86 H -46 Z
    - black r=.6 if=animal:whale | O -26 58 2.6
    - body+28 r=4 if=animal:turtle | E -18 78 11 6.6 E 28 78 11 6.6 O -34 54 14
    - body-14 r=9 lift=.6 if=animal:turtle | M -26 72 C -24 28 40 28 42 72 Q 8 82 -26 72
    - trim+30 w=1.4 in if=animal:turtle | M 0 48 H 16 L 22 59 L 16 69 H 0 L -6 59 Z M 0 48 L -6 40 M 16 48 L 22 40 M 22 59 H 42 M -6 59 H -26 M 0 69 L -4 78 M 16 69 L 20 78
    - black r=.6 if=animal:turtle | O -38 51 2.4
    - white+30 r=2.4 | O 42 80 5 O -44 80 4 O 35 85 3.4

baby-play-gym:
  cm: 70
  detail: [0, 42]
  footing: .8
  choices:
    mat: {shown: mat, else: none}
    frame: *frame
  parts:
    - body+25 finish=cloth r=3 if=mat:shown | E 0 84 54 13
    - white w=.6 dash=1.6 if=mat:shown | E 0 84 48 10
    - $frame w=4 r=1.2 both | M 35 14 L 26 78
    - $frame w=3.6 r=1.4 | M -38 18 H 38
    - $frame w=4.6 r=1.2 lift=.5 both | M 34 13 L 46 88
    - trim r=1.4 both | O 35 18 3
    - cream-25 w=.9 | M -19 18 V 44 M 0 18 V 36 M 19 18 V 46
    - body r=2 | M -19 41 L -16 47 L -10 48 L -14.4 52.6 L -13.4 59 L -19 56 L -24.6 59 L -23.6 52.6 L -28 48 L -22 47 Z
    - white r=2.4 | M -7 46 C -14 44 -10 36 -5 38 C -3 31 6 32 6 38 C 13 37 13 46 7 46 Z
    - body-12 r=2.6 | O 19 35 3.4 O 19 42 3.4 O -19 32 2.6
    - gum w=2.4 r=1 | O 19 53 6.6

baby-stroller:
  cm: 100
  finish: matte
  detail: [4, 36]
  footing: .4
  choices:
    kind: {jog: jogging | jogger | running, double: double | twin | tandem, travel: travel | umbrella | compact, else: full}
  widths: {kind: {travel: .88}}
  parts:
    - iron tex=mesh r=1.4 | M -14 70 H 24 L 20 81 H -16 Z
    - gunmetal w=2.8 r=1 | M 42 12 L -28 80 M 4 50 L 27 84 M -26 78 H 24
    - leather w=4 r=1.6 | M 37 17 L 42 12 H 51
    - gunmetal w=2.8 r=1 if=kind:double | M -26 78 H -56 L -34 56
    - body-14 r=3 lift=.5 if=kind:double | M -16 36 L -22 62 Q -26 68 -44 66 L -54 74 L -58 70 L -48 58 L -36 56 L -28 36 Z
    - body r=3 lift=.6 if=kind:double | M -24 48 L -49 32 C -38 18 -14 22 -12 44 Z
    - body-14 r=3 lift=.5 | M 28 28 L 16 58 Q 12 65 -10 63 L -20 73 L -25 69 L -15 55 L 0 52 L 12 26 Z
    - cream r=1.4 | M 10 30 L 14 33 L 3 55 L -13 57 L -14 54 L -1 51 Z
    - leather w=2.4 r=1 | M 6 48 L -12 42
    - body r=4 lift=.8 | M 16 38 L -15 18 C -4 0 30 0 32 32 Z
    - trim-28 w=.7 in | M 16 38 L 0 6 M 16 38 L 19 6
    - trim+18 w=1.6 r=.6 | M 16 38 L -15 18
    - black r=1 | O 15 38 3
    - rubber w=4 r=1.6 lift=.4 if=kind:full,double | O 27 84 10.6 O -28 88 6.6
    - steel w=1.2 if=kind:full,double | M 18 84 H 36 M 27 75 V 93 M -33 88 H -23 M -28 80 V 93
    - rubber w=4 r=1.6 if=kind:double | O -56 88 6.6
    - steel w=1.2 if=kind:double | M -61 88 H -51 M -56 78 V 93
    - rubber r=2 if=kind:travel | O 28 88 6.6 O -28 88 6.6
    - steel w=2.4 r=1 if=kind:travel | M -28 80 V 88 M 27 84 L 28 88
    - steel w=.6 if=kind:jog | M 12 80 H 42 M 27 65 V 95 M 16 69 L 38 91 M 38 69 L 16 91 M -52 83 H -28 M -40 71 V 95 M -48 75 L -32 91 M -32 75 L -48 91
    - rubber w=3.6 r=1.4 lift=.4 if=kind:jog | O 27 80 15.6 O -40 83 12.6
    - gunmetal w=2.6 r=1 if=kind:jog | M -22 74 L -40 83

child-car-seat:
  cm: 65
  finish: cloth
  detail: [0, 48]
  choices:
    kind: {infant: infant, booster: booster, else: convertible}
    cup: {shown: cup holder, else: none}
  parts:
    - black r=3 unless=kind:infant | M -28 80 H 28 L 32 96 H -32 Z
    - black r=4 sym unless=kind:infant | M 0 8 H 18 Q 29 10 30 34 L 33 84 H 0
    - body-18 r=4 sym unless=kind:infant | M 0 12 H 20 L 24 74 H 0
    - body r=4 lift=.8 both unless=kind:infant | M 19 32 Q 32 28 32 44 Q 31 58 26 68 H 18 Q 22 48 19 32
    - body+8 r=4 lift=1 sym unless=kind:infant | M 0 3 H 14 Q 25 4 24 20 Q 23 31 14 29 L 0 27
    - trim-18 r=-2 unless=kind:infant | R -12 8 24 18 5
    - body+6 r=5 lift=.8 unless=kind:infant | M -20 68 H 20 L 28 84 Q 28 90 20 90 H -20 Q -28 90 -28 84 Z
    - body r=4 lift=.8 both unless=kind:infant | M 22 64 Q 32 60 35 68 L 36 84 Q 30 88 27 82 Z
    - black w=3 both if=kind:convertible | M 8 30 L 6 50 L 1 67 L 19 70 M 0 68 V 80
    - grey w=5.4 r=2 lift=.5 both if=kind:convertible | M 8 32 L 7 43
    - black r=1 lift=.4 if=kind:convertible | R -9 47 18 4.6 1.6 O 0 67 5
    - red r=.6 if=kind:convertible | R -2.4 64.6 4.8 4.4 1
    - red w=2 r=.8 both if=kind:booster | M 15 32 H 23 M 22 71 L 25 77
    - black r=1.4 lift=.5 if=cup:shown unless=kind:infant | U 41 72 7 85 5.4 .3 1
    - grey well if=cup:shown unless=kind:infant | E 41 72 5.6 1.6
    - iron r=2.4 if=kind:infant | M -34 74 H 34 L 40 90 H -42 Z
    - body-22 r=4 if=kind:infant | M -44 54 Q -20 42 6 46 L 34 28 L 30 64 L -30 68 Z
    - black w=2.4 if=kind:infant | M 12 44 L -12 54 L -22 50
    - red r=.6 if=kind:infant | O -12 53 2.6
    - black r=5 lift=.5 if=kind:infant | M -46 56 Q -10 66 12 54 L 40 32 C 50 60 26 82 0 82 Q -38 82 -46 56
    - body w=7 r=3 lift=.6 if=kind:infant | M -44 56 Q -10 66 12 54 L 39 34
    - body r=4 lift=.8 if=kind:infant | M 6 56 L 6 18 C 24 13 42 22 44 40 Z
    - trim-28 w=.7 in if=kind:infant | M 6 56 L 28 18
    - grey-20 w=4.6 r=1.8 lift=.8 if=kind:infant | M 0 62 L -8 18 Q -10 6 -17 12 Q -20 18 -17 44
    - grey r=1.6 lift=.5 if=kind:infant | O 0 63 5.6

# It is shown on a plain bust, with a baby in it.
baby-carrier:
  cm: 54
  finish: cloth
  detail: [0, 56]
  choices:
    style: {wrap: wrap, sling: sling, else: buckled}
  parts:
    - white-6 finish=matte r=7 sym | M 0 0 H 8 V 8 Q 14 14 30 16 Q 38 20 35 34 Q 28 44 27 64 L 30 96 Q 14 99 0 99
    - body-10 w=10 r=3 lift=.6 both if=style:buckled | M 21 17 Q 23 32 16 48
    - body-10 r=3 lift=.6 both if=style:wrap | M 12 12 L 32 16 Q 28 46 6 66 L 0 46 Z
    - body-10 r=3 lift=.6 if=style:sling | M -32 16 L -16 12 Q -10 36 22 52 L -12 66 Z
    - body-16 r=2.4 lift=.5 unless=style:sling | R -30 76 60 11 3
    - cream-6 w=8.6 r=3.4 lift=.6 both | M 14 70 Q 27 68 27 76 L 26 89
    - copper+45 finish=matte ball lift=.8 | O 2 36 12
    - cream r=3 lift=.4 | M -10.4 34 C -10 18 14 18 14.4 34 Q 2 29 -10.4 34
    - horn w=.7 | M -5 37 Q -3 39 -1 37 M 5 37 Q 7 39 9 37
    - body r=7 lift=1 sym | M 0 45 Q 12 45 19 42 Q 23 56 22 68 Q 14 72 12 82 Q 6 85 0 85
    - seam w=.6 dash=1.4 in if=style:buckled | R -11 54 22 16 3
    - black r=.8 lift=.4 both if=style:buckled | R 17 37 7 6.4 1.4 R 20 47 9 3 1
    - fold taper=2.2 in unless=style:buckled | M -20 46 Q -4 66 18 74 M -20 56 Q -8 72 10 80 M -12 46 Q 4 60 22 62
    - body+8 r=3 lift=.8 if=style:wrap | M 20 44 L 22 60 Q 6 72 -6 84 L -14 76 Q 0 56 20 44
    - body+6 r=2.4 lift=.8 if=style:sling | M -24 30 H -18 L -16 74 L -32 80 Q -30 50 -24 30
    - brass w=1.6 r=.6 lift=.5 if=style:sling | O -21 28 5 O -21 31 5

diaper-bag:
  cm: 42
  finish: matte
  detail: [16, 56]
  slant: .06
  choices:
    style: {tote: tote, messenger: messenger | crossbody | satchel, else: pack}
  widths: {style: {pack: .9, tote: 1.1, messenger: 1.1}}
  parts:
    - trim-30 w=5 r=1.4 both if=style:pack | M 20 24 C 46 16 46 44 32 70
    - leather w=2.8 r=1 if=style:pack | M -10 20 C -10 4 10 4 10 20
    - leather w=3 r=1 if=style:messenger | M -30 42 C -34 -14 34 -14 30 42
    - gum+35 r=1.6 | M 35 50 Q 37 47 37 43 Q 39 39 41 43 Q 41 47 43 50 Z
    - white tube r=1 | R 33 53 12 22 2
    - blue+20 tube r=.8 | R 32.6 49.4 12.8 5 1.2
    - body-14 r=2.4 both | R 26 64 20 27 4
    - white r=1.6 | M -44 64 L -43 52 Q -38 49 -32 53 V 64 Z
    - body r=5 lift=.6 if=style:pack | M -33 88 L -30 28 Q -29 18 -20 18 H 20 Q 29 18 30 28 L 33 88 Q 33 94 26 94 H -26 Q -33 94 -33 88
    - brass w=.9 if=style:pack | M -29 29 Q 0 25 29 29
    - body r=5 lift=.6 unless=style:pack | R -33 38 66 56 6
    - body+5 r=2.4 lift=.7 | R -24 62 48 27 4
    - brass w=.9 | M -20 67.6 H 20 M 14 68 V 73
    - leather w=3 r=1 lift=.5 if=style:tote | M -16 54 V 36 C -16 6 16 6 16 36 V 54
    - body-8 r=2.4 lift=1 if=style:messenger | R -33.6 37 67.2 35 7
    - leather r=.6 lift=.4 both if=style:messenger | R 15 60 5 18 1.4

baby-crib:
  cm: 135
  detail: [30, 40]
  footing: .25
  choices:
    size: {mini: mini, else: full}
  widths: {size: {mini: .78}}
  parts:
    - body-18 r=.6 x=11,7.6,0 | R -32 22 2.4 42 .4
    - body-14 r=.8 | R -40 19 92 4.4 1 R -41 17 4.4 61 1.4 R 49 17 4.4 61 1.4
    - white r=2 sweep=0,6 | M -50 64 L -38 55 H 50 L 40 64 Z
    - body-10 w=3.4 r=1 x=2,90,0 | M -50 31 L -39 21 M -50 72 L -39 63
    - body-10 w=1.8 r=.6 x=2,3.6,-3.2 x=2,90,0 | M -46 28 V 68
    - body r=.7 lift=.5 x=11,7.5,0 | R -43.8 32 2.8 39 .4
    - body r=1 lift=.5 | R -50 29 90 4.6 1 R -50 69 90 6 1
    - body r=1.2 lift=.4 x=2,90,0 | R -52.6 27 5 61 1.8

crib-mattress:
  cm: 120
  finish: cloth
  detail: [10, 60]
  footing: 2
  planes: {top: [100, 54, -52, 50, 22, 30, 54, 46, -22, 71]}
  parts:
    - body r=2 sweep=0,11 on=top | R 0 0 100 54 5
    - white finish=cloth r=2.4
    - fold w=.6 in x=14,12,0 on=top | M -56 0 L -2 54 M -2 0 L -56 54
    - trim in on=top | M 56 14 C 36 10 34 42 56 40 C 44 34 44 20 56 14
    - trim in on=top x=2,10,12 | M 62 15 L 63.6 19 L 68 20.6 L 63.6 22 L 62 26 L 60.4 22 L 56 20.6 L 60.4 19 Z
    - trim-14 w=1.1 r=.4 on=top | R 0 0 100 54 5
    - white r=.3 | M 8 65 L 20 61 V 66 L 8 70 Z

baby-sleep-bag:
  <<: *baby-clothes
  cm: 54
  parts:
    - trim-22 | E 0 8 11 6
    - body r=5 sym | M 0 13 Q 8 13 10 3 L 18 5 Q 16 22 23 27 C 26 48 36 70 33 86 Q 30 99 0 99
    - fold taper=2 both in | M 18 40 Q 22 66 20 90
    - white w=1.6 r=.6 both | M 0 13 Q 8 13 10 3 M 18 5 Q 16 22 23 27
    - white w=1.2 r=.4 | M 0 14 V 95
    - steel r=.4 lift=.3 | R -1.2 88 2.4 6 1
    - white r=.6 lift=.3 | R -3 13 6 4.4 1.6
    - steel r=.4 both | O 13.4 9 1.2

baby-bodysuit:
  <<: *baby-clothes
  choices:
    sleeve: {long: long sleeve, none: sleeveless | tank, else: short}
  parts:
    - trim-22 | E 0 11 12 6
    - body-4 r=3 both if=sleeve:short | M 18 9 Q 30 12 40 26 L 31 35 L 20 28 Z
    - trim+30 w=2 r=.7 both if=sleeve:short | M 39.6 26.4 L 31.4 34.6
    - body-4 r=3 both if=sleeve:long | M 18 9 Q 32 12 38 28 L 47 55 L 38 58 L 22 30 Z
    - trim+30 w=3 r=1 both if=sleeve:long | M 46 55.6 L 39 58
    - body r=4 lift=.4 sym | M 0 17 Q 9 17 12 7 L 20 9 Q 19 24 23 31 Q 22 52 25 69 Q 11 73 9 90 H 0
    - fold taper=1.8 both in | M 18 36 Q 15 50 19 64
    - trim+30 w=2 r=.7 both | M 0 17 Q 9 17 12 7 L 18 16 M 24.6 69 Q 11 73 9 89.6 H 0
    - steel r=.5 x=3,5.4,0 | O -5.4 86 1.4

baby-sleeper:
  <<: *baby-clothes
  cm: 54
  choices:
    feet: {bare: footless | no footed, else: covered}
    closure: {snaps: snap, hidden: magnet | magnetic, else: zip}
  parts:
    - trim-22 | E 0 5 9 4.6
    - body-4 r=3 both | M 14 4 Q 26 7 31 19 L 40 41 L 32.6 44 L 17 22 Z
    - trim+30 w=3 r=1 both | M 39.4 42 L 33.6 44.4
    - body r=4 lift=.4 sym | M 0 10 Q 7 10 9 2 L 16 4 L 18 24 Q 21 52 21 64 L 19 92 H 9 Q 6 74 0 64
    - fold taper=1.6 both in | M 14 30 Q 12 44 16 56 M 3 62 L 12 58
    - body r=3 both if=feet:covered | M 9 89 H 19 Q 29 94 26 100 Q 18 104 9 99 Z
    - trim+30 r=1 tex=ribbed both if=feet:bare | R 9.4 91 9.2 5.4 1
    - trim+30 w=1.8 r=.6 both | M 0 10 Q 7 10 9 2
    - trim+30 w=1.6 r=.5 | M 0 10 V 56 Q 10 66 13 88
    - steel r=.4 x=6,0,8 if=closure:snaps | O 0 15 1.3
    - steel r=.4 lift=.3 if=closure:zip | R -1.1 12 2.2 6 1

baby-bib:
  <<: *baby-clothes
  cm: 28
  detail: [0, 50]
  choices:
    style: {bandana: bandana | dribble, smock: smock | sleeved, pocket: pocket | silicone, else: plain}
  parts:
    - body-6 r=3 both if=style:smock | M 16 16 Q 40 18 56 54 L 46 60 L 26 40 Z
    - white w=3 r=1 both if=style:smock | M 55 55 L 47 60
    - body r=3 unless=style:bandana | M 0 4 C 20 4 26 18 26 32 C 38 56 38 92 0 92 C -38 92 -38 56 -26 32 C -26 18 -20 4 0 4
    - white w=1.6 r=.6 unless=style:bandana
    - body r=3 if=style:bandana | M 0 4 C 22 4 32 22 34 40 Q 20 66 0 82 Q -20 66 -34 40 C -32 22 -22 4 0 4
    - fold taper=2.4 in if=style:bandana | M -30 38 Q 0 58 30 38 M -22 52 Q 0 68 22 52
    - erase | E 0 25 15 13.6
    - white w=1.6 r=.6
    - steel r=.5 both | O 3.4 8 1.5
    - trim-40 if=style:pocket,smock | E 0 69 31 5
    - body+8 r=3 lift=.6 if=style:pocket,smock | M -33 68 Q 0 77 33 68 C 32 100 -32 100 -33 68

baby-monitor:
  cm: 16
  detail: [-12, 54]
  choices:
    kind: {audio: audio, app: smart | wi-fi, else: video}
  parts:
    - body r=3 unless=kind:audio | M -36 60 H -24 L -16 84 Q -30 89 -44 84 Z
    - body ball lift=.6 unless=kind:audio | O -30 44 20
    - lens r=1.4 unless=kind:audio | O -30 44 12
    - blue-45 ball finish=gloss unless=kind:audio | O -30 44 5
    - body w=3.6 r=1.4 if=kind:video | M 42 48 V 32
    - body r=2.4 lift=.8 if=kind:video | R -12 46 62 42 6
    - black r=1.4 lift=.8 if=kind:app | R 4 34 40 54 5
    - blue-50 r=-.5 if=kind:video | R -7 51 52 31 2
    - blue-50 r=-.5 if=kind:app | R 6.6 38 34.8 46 2
    - blue+45 r=2 in unless=kind:audio | R 20 64 21 12 6
    - copper+50 finish=matte r=2 in unless=kind:audio | O 16 68 7
    - horn w=.6 in unless=kind:audio | M 12 68 Q 13.4 69.6 14.6 68 M 17.4 68 Q 18.6 69.6 20 68
    - white alpha=.6 w=.8 in x=8,7,0 unless=kind:audio | M -3 50 V 59
    - body r=7 if=kind:audio | M -44 80 C -50 30 -2 30 -6 80 Q -6 88 -25 88 Q -44 88 -44 80
    - body w=5 r=2 if=kind:audio | M 32 36 V 18
    - body r=5 lift=.6 if=kind:audio | R 4 32 34 56 11
    - trim-50 x=5,4,0 x=4,0,4 if=kind:audio | O 13 62 1 O -33 66 1
    - green x=5,4.4,0 if=kind:audio | R 10.8 44 2.8 7 1.2
    - brass+20 finish=matte if=kind:audio | M -22 48 C -33 46 -33 62 -21 59 C -27 57 -27 51 -22 48

baby-bottle:
  cm: 18
  finish: gloss
  detail: [0, 32]
  choices:
    wall: {steel: stainless, else: glass}
    neck: {narrow: narrow, else: wide}
  widths: {neck: {narrow: .78}}
  parts:
    - gum+45 r=3 sym | M 0 2 Q 5 2 4.6 8 Q 3 14 8 17 Q 15 20 15 28 H 0
    - $wall tube r=3 sym | M 0 34 H 17 Q 22 40 22 48 Q 19 64 22 80 V 90 Q 22 98 12 98 H 0
    - white+40 tube in if=wall:glass | R -20 56 40 40 5
    - trim-20 w=.9 in x=5,0,9 | M 2 48 H 12 M 7 52.6 H 12
    - shine blur=1 alpha=.5 in | R -15 42 3.4 48 1.6
    - body tube r=1.4 tex=ribbed lift=.5 | R -19 25 38 12 3

bottle-nipple:
  cm: 5
  finish: gloss
  choices: {teat: *teat, tip: *tip, neck: {narrow: narrow, else: wide}}
  widths: {neck: {narrow: .78}}
  parts:
    - body tube r=1.4 tex=ribbed | U 0 68 38 82 38 .24 1
    - trim+16 r=1 | E 0 68 38 9
    - $teat finish=gloss r=8 lift=.6 sym | M 0 28 H 8 Q 8 38 18 44 Q 32 52 31 68 Q 20 76 0 76
    - $teat finish=gloss r=5 if=tip:round | M -8 34 C -14 8 14 8 8 34 Q 0 37 -8 34
    - $teat finish=gloss r=5 if=tip:flat | M -8 34 Q -13 24 -8 20 L 8 12 Q 14 16 8 34 Q 0 37 -8 34
    - shine blur=1 alpha=.6 taper=4 | M -12 46 Q -23 52 -23 65
    - shade alpha=.5 | E 0 19 1.2 .7

pacifier:
  cm: 6
  pose: lies
  tilt: 24
  choices: {teat: *teat, tip: *tip}
  parts:
    - $teat finish=gloss r=7 if=tip:round | M -7 48 Q -6 36 -12 28 C -24 0 24 0 12 28 Q 6 36 7 48 Z
    - $teat finish=gloss r=7 if=tip:flat | M -7 48 Q -6 36 -12 28 C -18 14 -4 16 4 10 C 16 4 18 20 12 28 Q 6 36 7 48 Z
    - body r=4 lift=.8 sym | M 0 43 C 16 34 38 36 38 52 C 38 70 14 70 0 66
    - erase both | E 26 52 4 5
    - white w=5 r=2 lift=.8 | O 0 76 17
    - body+22 r=4 lift=.9 | E 0 57 13 10

sippy-cup:
  cm: 14
  detail: [0, 34]
  choices:
    top: {straw: straw, rim: rimless | 360, else: spout}
    handles: {none: no handle, both: handle, else: both}
  parts:
    - trim-14 w=5.4 r=2.2 both if=handles:both | M 22 42 C 48 34 48 62 36 74
    - body tube r=2 | U 0 40 25 86 20 .2 2
    - white in | M 0 57 L 3 63 L 9.6 64 L 5 68.6 L 6 75 L 0 72 L -6 75 L -5 68.6 L -9.6 64 L -3 63 Z
    - white tube r=1.4 lift=.6 | U 0 32 26 41 26.6 .2 1
    - white r=4 unless=top:rim | M -26 33 C -22 18 22 18 26 33 Q 0 41 -26 33
    - trim+20 r=3 lift=.4 if=top:spout | M -18 28 Q -14 20 -14 10 Q -8 6 -2 10 Q 0 20 6 26 Q -6 32 -18 28
    - trim-45 if=top:spout | E -8 10 3.4 .8
    - trim+10 w=4 r=1.6 lift=.4 if=top:straw | M 0 26 V 12 Q 0 6 9 1
    - trim+20 r=1.6 if=top:rim | E 0 32 23.6 4.4

high-chair:
  cm: 92
  detail: [0, 32]
  footing: .25
  choices: {frame: *frame}
  parts:
    - $frame w=3.4 r=1.2 both | M 10 46 L 19 92
    - shade alpha=.2 w=3.4 both
    - $frame w=4 r=1.4 both | M 14 46 L 29 100
    - $frame r=1 lift=.6 | R -22 68 44 4.4 1.4
    - body r=4 sym | M 0 2 H 9 Q 19 3 19 16 L 21 42 Q 20 52 10 52 H 0
    - cream r=2.4 sym | M 0 6 H 7 Q 14 7 14 17 V 34 H 0
    - grey w=1.8 both | M 6 13 L 3 30
    - trim-50 r=-1 both | R 3 39 12.6 8.6 3.6
    - white r=1.4 lift=1 sweep=0,2.6 | M -22 28 H 22 L 29 34 Q 29 37 24 37 H -24 Q -29 37 -29 34 Z
    - white-6 r=-.8 | M -20 29.6 H 20 L 25 35 H -25 Z

diapers:
  cm: 34
  finish: matte
  detail: [14, 66]
  choices:
    style: {pants: pull on | training | pants, else: tabs}
  parts:
    - body r=4 finish=satin | R -46 12 62 72 6
    - white in | R -34 20 38 5 2.4 R -34 28 22 2.4 1.2
    - trim+45 in | O -22 54 15
    - copper+50 finish=matte r=2 in | O -22 54 10.6
    - horn w=.8 in | M -25 58 Q -22 61 -19 58 M -26 52.6 V 53.6 M -18 52.6 V 53.6 M -22 44 Q -18 46 -22 48
    - white-14 r=2 lift=.8 | E 21 48 28 5
    - white finish=cloth r=5 lift=.9 | M -8 48 Q 21 55 50 48 L 50 65 Q 36 70 33 87 Q 21 93 9 87 Q 6 70 -8 65 Z
    - trim+50 tex=ribbed in | M -9 46 Q 21 53 51 46 V 55 Q 21 62 -9 55 Z
    - white-14 w=2.6 r=1 | M -7 66 Q 6 70 9 86 M 49 66 Q 36 70 33 86
    - trim r=.6 lift=.4 if=style:tabs | R -8 55 14 6.4 2.4 R 36 55 14 6.4 2.4
    - trim+25 x=3,7,0 | O 14 68 1.6
    - trim+25 x=2,7,0 | O 17.6 75 1.6

baby-wipes:
  cm: 20
  detail: [0, 44]
  footing: 1.4
  choices:
    lid: {seal: sticker | resealable, else: flip}
  parts:
    - body-14 tex=ribbed r=.8 both | M 36 46 L 47 44 L 53 72 L 42 74 Z
    - body r=7 | M -32 38 H 32 Q 40 38 42 48 L 46 70 Q 46 82 34 82 H -34 Q -46 82 -46 70 L -42 48 Q -40 38 -32 38
    - fold taper=2 in | M -44 64 Q 0 69 44 64
    - white in | R -8 71 32 3.4 1.6
    - copper+55 finish=matte r=1 in | O -20 73 6
    - horn w=.6 in | M -22 75 Q -20 77 -18 75 M -22.4 71.6 V 72.4 M -17.6 71.6 V 72.4
    - trim+40 r=1.6 lift=.5 if=lid:flip | R -19 22 38 22 7
    - trim+50 r=1.2 lift=.4 | R -22 43 44 17 7
    - trim-35 r=-1 | E 0 51 13 4.4
    - white+40 r=2 lift=.6 | M -9 53 Q -10 42 -17 34 Q -6 34 2 25 Q 8 34 17 35 Q 9 44 9 53 Q 0 56 -9 53
    - shade alpha=.14 taper=1.6 in | M -3 53 L -7 36 M 3 53 L 4 32
