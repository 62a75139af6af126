# The format is described in shape_library.py and parts.py.
.defaults: {setting: room}
.pack: &pack {finish: satin, detail: [0, 48], slant: .08}
.plumage: &plumage {gum: finch, grey: cockatiel, red: parrot, else: green-14}
.reflective: &reflective {reflective: reflective, else: none}

# Emblems are drawn about the origin, and each shape places them with its plane `badge`.
.dog: &dog
  - gum+12 r=2 on=badge | M -13 -10 C -12 -21 12 -21 13 -10 C 17 4 12 17 0 17 C -12 17 -17 4 -13 -10
  - white sym on=badge | M 0 -17 L 1.6 -17 Q 2 -4 6 0 C 12 6 9 17 0 17
  - walnut tex=plain r=1.2 lift=.4 both on=badge | M 8 -17 C 18 -20 25 -6 22 5 C 20 11 14 8 13 2 Q 13 -10 8 -17
  - red+25 on=badge | M -3 11 H 3 C 4 21 -4 21 -3 11
  - black both on=badge | O 6.4 -5 1.9
  - black r=.5 on=badge | M -4 2.4 Q 0 .4 4 2.4 Q 3.4 7 0 7.4 Q -3.4 7 -4 2.4
  - black both taper=1.3 on=badge | M 0 6 Q 1 14 7.4 9.6
.cat: &cat
  - grey both r=.8 on=badge | M 3 -11 L 16 -21 Q 19 -10 16 -1 Z
  - red+55 both on=badge | M 8.4 -11 L 14.6 -16.4 L 15.2 -6 Z
  - grey+8 r=2 on=badge | E 0 2 18 15
  - grey-35 taper=2 on=badge | M 0 -13 V -4 M -4.6 -12.6 L -3.6 -6 M 4.6 -12.6 L 3.6 -6
  - white both on=badge | E 3.4 9.4 5 4.4
  - green-8 both on=badge | E 7.6 0 3.4 2.8
  - black both on=badge | E 7.6 0 1.1 2.6
  - red+30 on=badge | M -2.4 5 H 2.4 L 0 8 Z
  - black both taper=.7 on=badge | M 7 8 L 24 5 M 7 10 L 23 12.6
.paw: &paw
  - white on=badge | M 0 -2 C 6 -2 7 4 11 8 C 15 16 6 17 0 14.6 C -6 17 -15 16 -11 8 C -7 4 -6 -2 0 -2
  - white both on=badge | E 5.6 -11 4.2 6 E 15 -2.6 3.8 5.2
.sack: &sack
  - body r=5 | M -28 4 H 28 Q 28 14 31 26 Q 34 62 31 94 Q 0 99 -31 94 Q -34 62 -31 26 Q -28 14 -28 4
  - trim-22 tex=ribbed in | R -34 2 68 7 0
  - fold both taper=2.4 in | M 27 10 Q 26 50 28 92 M 30 93 L 20 85
  - cream in | O 0 47 22
  - white in | R -18 14 36 4.6 2
  - white alpha=.7 in | R -11 20.6 22 1.8 .8
  - trim-30 in | M -36 76 Q 0 68 36 76 V 100 H -36 Z
.pouch: &pouch
  - body r=4 | M -30 10 H 30 L 29 50 L 25 92 Q 0 97 -25 92 L -29 50 Z
  - trim-24 w=1 in | M -31 19 H 31
  - cream in | O 0 42 18.6
  - white+40 r=-1 in | R -19 64 38 23 7
  - erase | R -6 12.4 12 2.8 1.4
.kibble: &kibble
  - white r=1 lift=.4 | M -15 82 H 15 L 19 92 Q 0 95 -19 92 Z
  - leather r=1 x=6,4.6,0 | O -11.6 80.6 2.7
  - leather+14 r=1 x=4,4.6,0 | O -7 77.4 2.7

dog-food:
  <<: *pack
  cm: 48
  planes: {badge: [10, 10, 0, 47, 8.8, 47, 8.8, 55.8, 0, 55.8]}
  parts: [*sack, *dog, *kibble]

cat-food:
  <<: *pack
  cm: 36
  planes: {badge: [10, 10, 0, 48, 8.6, 48, 8.6, 56.6, 0, 56.6]}
  parts: [*sack, *cat, *kibble]

canned-dog-food:
  <<: *pack
  cm: 12
  planes: {badge: [10, 10, 0, 55, 8.6, 55, 8.6, 63.6, 0, 63.6]}
  parts:
    - steel tube | U 0 14 30 86 30 .22 1
    - body tube | U 0 17 30.2 83 30.2 .22 1
    - cream in | O 0 55 21
    - white w=3.4 in | M -16 28 Q 0 31 16 28
    - white alpha=.7 w=1.6 in | M -13 81.6 Q 0 84 13 81.6
    - steel r=.8 | E 0 14 31 7.4
    - steel-10 r=-.8 | E 0 14 27.6 5.8
    - steel+30 w=1.4 r=.4 lift=.4 | E -9 14.6 6.6 2.2
    - *dog

canned-cat-food:
  <<: *pack
  cm: 8
  planes: {badge: [10, 10, 0, 61, 7, 61, 7, 68, 0, 68]}
  parts:
    - steel tube | U 0 30 42 69 42 .28 1
    - body tube | U 0 33 42.2 66 42.2 .28 1
    - cream in | E 0 60.6 19 15.4
    - white w=2.6 both in | M 23 56 Q 31 54.6 37 51.6 M 23 63 Q 28 62 33 60.4
    - steel r=.8 | E 0 30 43 12.4
    - steel-10 r=-.8 | E 0 30 39 10.4
    - steel-24 w=.6 | E 0 30 28 7
    - steel+30 w=1.8 r=.4 lift=.4 | E -15 31 9 3.6
    - *cat

dog-treats:
  <<: *pack
  cm: 22
  planes:
    badge: [10, 10, 0, 42, 7.2, 42, 7.2, 49.2, 0, 49.2]
    shown: [10, 10, 0, 75.4, 9, 73.4, 11, 82.4, 2, 84.4]
    spilled: [10, 10, 29, 92, 39, 91, 40, 100, 30, 101]
  parts:
    - *pouch
    - *dog
    - gum r=1.4 lift=.5 on=shown | M -9 -2.4 C -10 -9 -18 -6 -14.6 0 C -18 6 -10 9 -9 2.4 H 9 C 10 9 18 6 14.6 0 C 18 -6 10 -9 9 -2.4 Z
    - gum r=1.4 lift=.5 on=spilled | M -9 -2.4 C -10 -9 -18 -6 -14.6 0 C -18 6 -10 9 -9 2.4 H 9 C 10 9 18 6 14.6 0 C 18 -6 10 -9 9 -2.4 Z

cat-treats:
  <<: *pack
  cm: 18
  planes: {badge: [10, 10, 0, 43, 7.2, 43, 7.2, 50.2, 0, 50.2]}
  parts:
    - *pouch
    - *cat
    - gum r=1 lift=.4 x=2,16,1 x=2,1,9 | M -16 70 Q -11 64 -5 69 L -2 67 V 73 L -5 71 Q -11 76 -16 70
    - gum r=1 lift=.4 x=2,13,2 | M 20 93 Q 25 87 31 92 L 34 90 V 96 L 31 94 Q 25 99 20 93

cat-litter:
  <<: *pack
  cm: 44
  planes: {badge: [10, 10, 0, 50, 8.4, 50, 8.4, 58.4, 0, 58.4]}
  parts:
    - white r=5 | M -33 6 H 33 L 34 24 Q 40 60 36 94 Q 0 99 -36 94 Q -40 60 -34 24 Z
    - body r=1 in | M -40 4 H 40 V 30 Q 0 22 -40 30 Z
    - fold both taper=2.4 in | M 32 24 Q 31 56 33 92
    - erase | R -12 11 24 6 3
    - grey+8 r=2 | M -10 58 H 10 L 15 76 H -15 Z
    - *cat
    - grey+45 tex=speckled r=1 | M -25 75 Q 0 65 25 75 Z
    - body r=1.4 lift=.4 | M -26 75 H 26 L 22 90 H -22 Z
    - trim-18 r=.8 lift=.3 | R -28 73.6 56 4 2
    - grey+35 tex=speckled r=2 lift=.4 | M 20 97 Q 34 80 50 96 Q 36 100 20 97

bird-food:
  <<: *pack
  cm: 30
  choices: {plumage: *plumage, feed: {pellets: pellet, else: seeds}}
  parts:
    - *sack
    - walnut w=1.6 | M -15 60 H 15
    - $plumage r=.6 | M -3 53 L -14 68 L -8 67 L 3 56 Z
    - $plumage r=2 | M 0 35 C -8 42 -9 57 0 58.6 C 10 58 13 46 11 37 Z
    - brass+25 finish=matte r=1.6 | O 5.6 35.6 6.6
    - shade alpha=.3 | M 1 42 C -6 44 -8 54 -8 60 C 0 57 6 48 1 42
    - red-5 | M 11 34 Q 16.6 36 12.6 41 L 10.6 38.6 Z
    - black | O 7.6 34.4 1.1
    - cream-8 tex=speckled r=-1 | R -19 78 38 13 6
    - gum in x=9,4,0 x=3,1.4,3.8 | E -17.6 80.6 1.4 .8
    - horn in x=5,7.4,0 x=2,2.6,4.4 if=feed:seeds | E -16 82.4 1.3 .8

fish-food:
  <<: *pack
  cm: 12
  parts:
    - body tube r=1 | U 0 22 28 86 28 .2 1
    - blue+62 in | O 0 59 21
    - white w=2.4 in | M -13 85 Q 0 87.4 13 85
    - copper+8 finish=matte | M 5 59 L 18 50 Q 14 59 18 68 Z M -5 52 Q 1 44 7 54 Z M -3 66 Q 2 73 5 64 Z
    - red+14 r=2 | M -16 59 C -10 48 3 49 9 59 C 3 69 -10 70 -16 59
    - white | O -9.6 57 2.2
    - black | O -9.9 57 1.1
    - white w=.7 | O -14 49 1.5 O -10 44.6 2
    - white tube tex=ribbed r=.8 lift=.6 | U 0 14 29.6 26 29.6 .2 1
    - white r=.8 | E 0 14 29.6 6
    - gum r=.5 lift=.2 x=3,6,-1 | E 27 93 2.6 1.3
    - red r=.5 lift=.2 x=2,7,-1 | E 31 95.6 2.2 1.1

small-animal-hay:
  <<: *pack
  cm: 42
  parts:
    - leaf+22 r=6 | R -32 12 64 82 8
    - brass+12 finish=matte taper=1.2 in x=9,8,0 x=4,2,21 | M -38 10 Q -30 20 -33 36
    - leaf-22 taper=1 in x=9,8,0 x=4,-1,21 | M -27 10 Q -34 20 -37 34
    - leaf+55 taper=.9 in x=6,12,1 x=7,-2,12 | M -34 12 Q -24 14 -16 22
    - body r=1 in | R -34 34 68 38 0
    - shine blur=2 alpha=.3 in | R -26 14 5 78 2
    - body r=1 lift=.5 | R -31 6 62 10 1
    - cream | O 0 53 16.6
    - gum r=1 both | E 4.4 46 2.8 8
    - red+60 both | E 4.4 45.6 1.2 5.4
    - gum r=1.6 | E 0 59 9.4 8
    - black both | O 3.8 57.6 1.1
    - red+40 | M -1.6 60.6 H 1.6 L 0 62.8 Z
    - brass finish=matte taper=1.1 | M 16 97 Q 30 90 46 93 M 20 92 Q 32 97 44 97 M 26 98 Q 34 90 40 86

dog-chew:
  cm: 18
  pose: lies
  tilt: -28
  finish: matte
  choices:
    kind: {stick: bully, dental: dental, cheese: yak | cheese, else: knotted}
  parts:
    - body r=3 if=kind:knotted | R -34 42 68 16 5
    - fold taper=1.6 in if=kind:knotted | M -26 45 Q 0 47 26 55 M -24 53 Q -10 54 4 57
    - body r=4 lift=.6 both if=kind:knotted | E 41 41 10 9 E 42 59 10 9
    - body-8 r=3 lift=.8 both if=kind:knotted | M 26 39 Q 34 34 39 41 Q 43 51 37 62 Q 30 66 26 60 Q 30 50 26 39
    - body r=3 lift=.6 x=3,3,13 if=kind:stick | M -50 33 Q -24 30 0 33 Q 24 35 46 32 Q 49 37 46 42 Q 24 44 0 42 Q -24 40 -50 43 Q -53 38 -50 33
    - trim-35 taper=1.3 x=3,3,13 if=kind:stick | M -46 36 Q -20 33 6 39 M 0 35 Q 22 40 43 36
    - body r=2 lift=.6 x=2,6,24 if=kind:dental | R -46 29 86 18 3
    - trim-22 r=-1 x=2,0,7 x=2,6,24 if=kind:dental | R -45 33 84 3 1.4
    - trim+18 r=.6 x=13,6.2,0 x=2,6,24 if=kind:dental | R -42 36.4 3 3.2 1
    - body-22 r=1.6 sweep=3,7 if=kind:cheese | M -46 38 Q 0 35 44 38 L 46 56 Q 0 59 -45 57 Z
    - body r=2 tex=speckled if=kind:cheese
    - trim-30 blur=3 alpha=.5 both in if=kind:cheese | E 46 47 7 14

dog-bowl:
  cm: 22
  finish: gloss
  detail: [10, 48]
  planes: {badge: [10, 10, 0, 66.6, 4, 66.6, 4, 70.6, 0, 70.6]}
  choices:
    style: {slow: slow feeder | slow feed, raised: raised | elevated, else: plain}
    inside: {steel: stainless, else: body}
  parts:
    - wood-14 r=1 both if=style:raised | M 22 62 H 28 L 30 94 H 25 Z
    - wood r=1 if=style:raised | U 0 66 51 71 51 .3 1
    - wood r=1 both lift=.4 if=style:raised | M 35 79 L 42 76 L 46 102 H 40 Z
    - body tube r=1.2 | U 0 42 37 64 46 .32 1
    - trim+14 r=1 | E 0 42 37.6 13
    - $inside well | E 0 42 34 11
    - body+12 w=3.2 r=1.2 lift=1 in if=style:slow | A 0 45 25 7.6 -60 220 M -13 46 A 0 45 13 3.8 140 440
    - *paw

dog-bed:
  cm: 85
  finish: cloth
  detail: [22, 54]
  footing: 1.6
  planes: {badge: [10, 10, 28, 71.6, 30.2, 71.6, 30.2, 73.8, 28, 73.8], toy: [10, 10, 2, 53, 10, 52, 11, 58, 3, 59]}
  choices:
    style: {donut: donut | round | calming, flat: mattress | mat | pad | cushion, cot: elevated | cot | raised, else: bolster}
  parts:
    - body-12 r=6 if=style:bolster | R -42 24 84 28 12
    - body-8 r=4 if=style:bolster | R -48 56 96 22 8
    - cream r=5 lift=1 if=style:bolster | M -33 43 H 33 L 40 64 Q 0 72 -40 64 Z
    - body r=6 lift=1.2 both if=style:bolster | M 29 33 C 32 24 44 25 47 36 L 53 58 C 55 71 35 72 34 60 Z
    - body r=9 if=style:donut | E 0 56 50 25
    - body-22 bowl r=-4 if=style:donut | E 0 49 33 12
    - fold taper=2 both if=style:donut | M 10 62 Q 14 70 12 79 M 26 58 Q 35 64 35 73 M 34 50 Q 44 51 48 59 M 27 41 Q 32 37 37 40 M 9 37 L 11 32
    - body-18 r=3 sweep=0,13 if=style:flat | M -34 36 H 34 Q 39 36 41 41 L 51 60 Q 52 65 46 65 H -46 Q -52 65 -51 60 L -41 41 Q -39 36 -34 36
    - body+6 r=4 if=style:flat
    - cream w=1 r=.4 if=style:flat
    - fold taper=1.4 if=style:flat | M -16 37 L -20 64 M 16 37 L 20 64
    - gunmetal w=3.4 r=1 both if=style:cot | M 37 38 V 56 M 49 64 V 81
    - body r=-3 if=style:cot | M -37 38 H 37 L 49 64 H -49 Z
    - trim-20 w=4.4 r=1.6 lift=.4 if=style:cot
    - black r=1 both if=style:cot | R 45.4 61 7 7 2 R 34.4 35.4 5.4 5 2
    - red r=1.2 lift=.8 on=toy | M -9 -2.4 C -10 -9 -18 -6 -14.6 0 C -18 6 -10 9 -9 2.4 H 9 C 10 9 18 6 14.6 0 C 18 -6 10 -9 9 -2.4 Z
    - leather r=.4 unless=style:cot,donut | R 22 67 12 9.6 1
    - white on=badge unless=style:cot,donut | E 0 7 11 8 E 6 -10 4.2 6 E -6 -10 4.2 6 E 15 -2 3.8 5 E -15 -2 3.8 5

cat-bed:
  cm: 48
  finish: cloth
  detail: [14, 50]
  footing: 1.4
  choices:
    style: {cave: cave | igloo | hooded, else: donut}
  parts:
    - body-6 r=2 both if=style:cave | M 10 22 L 30 8 Q 36 22 33 36 Z
    - cream both if=style:cave | M 18 22 L 28.6 14 Q 31 22 30 30 Z
    - body r=9 if=style:cave | M -44 74 C -48 34 -28 17 0 17 C 28 17 48 34 44 74 C 40 92 -40 92 -44 74
    - trim-66 r=-4 if=style:cave | E 0 59 25 21
    - cream r=4 in if=style:cave | E 0 78 27 11
    - trim+14 w=3.4 r=1.4 lift=.6 if=style:cave | E 0 59 25.6 21.6
    - body-6 r=2 both if=style:donut | M 12 38 L 29 20 Q 36 32 35 46 Z
    - cream both if=style:donut | M 20 36 L 28.4 27 Q 31.6 33 31 41 Z
    - body r=10 if=style:donut | E 0 60 47 27
    - cream bowl r=-4 if=style:donut | E 0 53 30 12.6
    - seam both taper=1.3 if=style:donut | M 8 75 L 28 71 M 8 78 L 27 80
    - red+45 r=.6 if=style:donut | M -4 73 H 4 L 0 78.6 Z

dog-collar:
  cm: 18
  finish: matte
  detail: [0, 58]
  planes: {badge: [10, 10, 0, 82, 8, 82, 8, 90, 0, 90]}
  choices:
    closure: {pin: pin buckle | leather, loop: martingale, clip: quick release, else: clip}
    strip: *reflective
  parts:
    - body-26 well r=.6 | A 0 34 46 16 180 360 L 46 48 A 0 48 46 16 360 180 Z
    - body tube r=.8 | A 0 34 46 18 0 180 L -46 48 A 0 48 46 18 180 0 Z
    - trim+40 w=.5 dash=1.4 in x=2,0,10 | A 0 36 46 18 0 180
    - white w=2 in if=strip:reflective | A 0 41 46 18 0 180
    - black r=1.4 lift=.6 if=closure:clip | M -35 44 Q -26 48.6 -14 50 V 66.6 Q -26 65 -35 60.6 Z
    - grey w=.7 if=closure:clip | M -27 47.6 V 64
    - grey-20 r=.6 x=2,0,12.6 if=closure:clip | M -25 48.6 L -18 50 V 53 L -25 51.6 Z
    - steel w=2 r=.8 lift=.6 if=closure:pin | M -31 45 L -18 49 V 67 L -31 63 Z M -31 54 L -20 57.4
    - trim-65 x=3,7,-2.2 if=closure:pin | O 16 58 1.1
    - steel w=1.8 r=.7 lift=.5 both if=closure:loop | M 19 48 L 23 47 V 65 L 19 66 Z
    - trim-16 w=6 r=1 lift=.8 if=closure:loop | M -19 57 L 0 65 L 19 57
    - steel w=1.8 r=.7 lift=.5 | M -5 58 V 66 C -5 73 5 73 5 66 V 58 Z
    - steel w=.9 r=.3 | O 0 75 3.6
    - brass r=1 lift=.4 on=badge | M -9 -3.4 C -10 -10 -18 -7 -14.6 0 C -18 7 -10 10 -9 3.4 H 9 C 10 10 18 7 14.6 0 C 18 -7 10 -10 9 -3.4 Z

dog-leash:
  cm: 32
  pose: lies
  limp: true
  finish: matte
  detail: [20, 70]
  choices:
    style: {reel: retractable | extending, belt: hands-free | waist, else: plain}
    strip: *reflective
  parts:
    - body w=5.4 r=1 lift=.5 if=style:plain | M -16 18 C -30 -2 -54 4 -46 18 C -42 26 -28 22 -16 18
    - body w=6.4 r=1 lift=.5 if=style:belt | E -26 14 22 13
    - black r=1 lift=.4 if=style:belt | R -33 -3.4 13 9 2
    - body w=5.4 r=1 lift=.6 unless=style:reel | M -10 19 C 20 10 44 16 42 29 C 40 44 -36 30 -38 48 C -40 64 38 46 36 62 C 34 74 -30 62 -30 77 C -30 88 -6 86 12 86
    - white w=1.1 unless=style:reel if=strip:reflective
    - trim+30 w=.5 dash=1.4 unless=style:reel if=strip:none
    - leather r=.8 lift=.4 turn=-14,-12,18 unless=style:reel | R -19 14.6 13 7.6 1
    - black w=3 r=.6 if=style:reel | M -38 46 C -58 56 -50 86 -20 86 H 12
    - white w=.9 if=style:reel if=strip:reflective
    - body r=5 finish=gloss if=style:reel | M -40 40 C -40 12 -10 8 8 14 L 34 20 C 50 26 48 62 32 64 H -10 C -28 68 -40 58 -40 40
    - rubber r=1.4 if=style:reel | R 14 27 25 31 11
    - erase if=style:reel | R 17.6 30.6 16 24 8
    - white r=1.4 lift=.4 if=style:reel | O -14 39 16
    - trim if=style:reel | E -14 43 6.4 4.8 E -17.4 33 2.4 3.2 E -10.6 33 2.4 3.2 E -22.6 37.6 2.2 2.8 E -5.4 37.6 2.2 2.8
    - rubber r=1 turn=14,10,12 if=style:reel | R 3 8.6 14 6 2.4
    - steel w=1.8 r=.7 lift=.4 | R 11 81.4 7 9.2 2.4
    - steel r=1.2 lift=.4 | R 18 83.4 16 5.2 2 R 25 80.4 3 4 1
    - steel w=2.6 r=1 lift=.4 | A 39 86 5.6 5.2 -150 170

# Harnesses and coats are shown on a plain dog form, without which they are only straps and cloth.
.dog-form: &dog-form
  - cream-20 finish=matte r=2 | M -14 58 L -12 88 Q -18 92 -11 92 H -6 L -4 58 Z M 20 54 L 28 72 L 26 88 Q 20 92 27 92 H 32 L 35 70 L 32 52 Z
  - cream-8 finish=matte taper=6 r=2 | M 36 44 Q 54 36 52 14
  - cream-6 finish=matte r=4 | M -52 21 L -41 17 C -38 6 -22 6 -19 18 Q -16 33 -4 35 H 30 C 44 35 46 50 43 60 L 47 72 L 46 92 H 37 Q 34 89 40 87 L 39 74 Q 28 66 25 56 Q 8 64 -14 65 L -18 92 H -28 Q -31 89 -25 87 L -26 62 C -35 54 -33 40 -35 32 Q -44 33 -51 29 Q -55 25 -52 21
  - gum r=1.6 lift=.5 | M -30 11 C -21 9 -17 22 -21 30 C -28 32 -31 20 -30 11
  - black r=.5 | E -52 22.6 2.6 2.2 O -38 17.6 1.3

dog-harness:
  cm: 42
  finish: matte
  detail: [-14, 46]
  footing: .5
  choices:
    style: {front: no-pull | front clip, vest: vest, else: step}
    strip: *reflective
  parts:
    - *dog-form
    - steel w=1.4 r=.5 | O -1 30.4 3.8
    - body r=2 lift=.7 if=style:vest | M -16 29 Q -8 34 10 33.6 Q 13 48 9 62 L -11 66 Q -12 50 -22 52 Q -27 54 -26 63 Q -36 54 -34 41 Q -22 40 -16 29
    - body w=7.6 r=1.6 lift=.7 unless=style:vest | M 1 36 Q 3 50 -2 61.6 M -6 36 Q -16 46 -30 48
    - body r=2 lift=.6 if=style:front | M -15 30 Q -6 34 9 33.4 L 8 45 L -14 46 Z M -34 42 L -24 44 Q -22 54 -26 62 Q -35 55 -34 42
    - white w=1.3 if=strip:reflective | M -8 38 Q -17 46 -31 48 M 1.6 52 L -1 62
    - black r=.9 lift=.4 | R -2.6 42 8.6 9.6 2
    - grey w=.6 | M -2 46.4 H 5.4
    - steel w=1.4 r=.5 lift=.4 if=style:front | O -36 50 3.4

dog-coat:
  cm: 48
  finish: matte
  detail: [-4, 46]
  footing: .5
  choices:
    style: {quilted: puffer | quilted | padded, rain: raincoat | rain, else: fleece}
    strip: *reflective
  parts:
    - *dog-form
    - body r=3 lift=.8 | M -18 26 Q -13 33 -3 33.4 H 30 Q 41 34 43 44 Q 38 55 24 57 Q 10 65 -11 66.6 Q -12 55 -20 56 Q -25 57 -26 63 Q -37 54 -35 37 Z
    - shine blur=2 alpha=.35 in if=style:rain | E 6 40 26 2.4
    - fold w=2.2 in x=7,8.6,0 if=style:quilted | M -18 30 Q -12 48 -17 68
    - seam w=.5 in if=style:quilted
    - fold taper=1.6 in unless=style:quilted | M -10 36 Q -5 46 -10 56 M 24 38 Q 28 46 24 55
    - white w=1.6 in if=strip:reflective | M -10 60 Q 10 59 22 52 Q 36 49 41 41
    - trim-20 w=6.4 r=2 lift=.6 | M -18.6 27.6 Q -24 36 -33 37.6
    - trim+6 r=2 lift=.8 if=style:rain | M -17 25 Q -4 22 3 34 Q -8 42 -20 33 Z

dog-bandana:
  cm: 30
  pose: lies
  limp: true
  finish: cloth
  planes: {badge: [10, 10, 0, 54, 4.2, 54, 4.2, 58.2, 0, 58.2]}
  choices:
    closure: {sleeve: over the collar | slide on, else: tie}
  parts:
    - body-18 w=6 r=2 if=closure:tie | M -37 32 C -42 16 -14 12 0 13 C 14 12 42 16 37 32
    - body r=1.6 both lift=.5 if=closure:tie | M 0 13 Q 8 -2 24 -1 Q 18 13 0 13
    - body-6 r=2 lift=.6 if=closure:tie | E 0 13 5 5.4
    - leather w=6 r=1 if=closure:sleeve | M -38 33 C -54 20 -24 12 0 12 C 24 12 54 20 38 33
    - steel w=1.6 r=.6 lift=.4 if=closure:sleeve | R -5 7.4 10 9.2 1.6 M -5 12 H 2
    - body r=3 lift=.6 | M -42 28 Q 0 42 42 28 Q 28 62 0 88 Q -28 62 -42 28
    - fold taper=2.2 in | M -36 38 Q 0 50 36 38
    - seam w=.5 dash=1.4 both in | M 37 36 Q 24 62 0 83
    - trim-30 r=.6 | O 0 55 9.6
    - *paw

dog-crate:
  cm: 80
  detail: [-14, 52]
  planes:
    end: [40, 50, -48, 30, -6, 36, -6, 90, -48, 80]
    side: [60, 50, -6, 36, 50, 27, 50, 75, -6, 90]
    top: [60, 40, -48, 30, 10, 22, 50, 27, -6, 36]
  choices:
    style: {soft: soft sided | soft | fabric, wood: furniture | wooden, else: wire}
    doors: {two: 2 door | double door, else: one}
  parts:
    - trim+20 w=.4 x=12,5,-.7 unless=style:soft | M -46 30 V 79
    - black r=.8 sweep=0,2.4 | M -48 78 L 10 67 L 50 73 L -6 88 Z
    - cream r=3 | M -41 76 L 10 65 L 43 71 L -6 84 Z
    - trim w=.7 x=10,4.44,0 on=end unless=style:soft | M 0 0 V 50
    - trim w=.7 x=14,4.61,0 on=side unless=style:soft | M 0 0 V 50
    - trim w=.7 x=13,5,0 on=top if=style:wire | M 0 0 V 40
    - trim w=1 x=4,0,16.66 on=end if=style:wire | M 0 0 H 40
    - trim w=1 x=4,0,16.66 on=side if=style:wire | M 0 0 H 60
    - trim w=1.5 r=.5 if=style:wire | M -48 30 L 10 22 L 50 27 V 75 L -6 90 L -48 80 V 30 L -6 36 L 50 27 M -6 36 V 90
    - body r=.8 holes on=end if=style:wood | R 0 0 40 53 0 R 4 5 32 41 0
    - body-16 r=.8 holes on=side if=style:wood | R 0 0 60 53 0 R 4 5 52 41 0
    - walnut r=.6 sweep=0,3 if=style:wood | M -51 29 L 10 20 L 53 25.6 L -6 35 Z
    - walnut+14 r=.6 if=style:wood
    - body r=2 on=end if=style:soft | R 0 0 40 52 2
    - body-16 r=2 on=side if=style:soft | R 0 0 60 52 2
    - body+12 r=2 on=top if=style:soft | R 0 0 60 40 2
    - iron tex=mesh r=-1 on=end if=style:soft | R 6 8 28 37 7
    - iron tex=mesh r=-1 on=side if=style:soft | R 10 9 40 33 7
    - trim-25 w=1.7 r=.6 lift=.4 on=end | R 6 8 28 37 4
    - steel w=1.7 r=.6 lift=.4 on=end | M 27 26 H 37 M 30 26 V 30
    - trim-25 w=1.7 r=.6 lift=.4 on=side if=doors:two | R 10 9 40 34 4
    - steel w=1.7 r=.6 lift=.4 on=side if=doors:two | M 42 26 H 54 M 45 26 V 30

cat-tree:
  cm: 130
  finish: cloth
  detail: [0, 30]
  choices:
    height: {low: 32 inch | 32 in, high: 72 inch | 72 in, else: middle}
    den: {open: no hideaway, box: hideaway | condo, else: box}
  sizes: {height: {low: .65, high: 1.35}}
  parts:
    - body r=2 | U 0 102 36 106 36 .2 1
    - cork tube tex=ribbed grain=90 | R 17 68 8 35 1
    - cork tube tex=ribbed grain=90 if=den:open | R -22 68 8 35 1
    - body-6 r=2.4 lift=.6 if=den:box | R -30 72 35 33 3
    - trim-70 r=-2 if=den:box | O -12.6 90 10
    - body r=2 lift=.8 | U 0 68 34 71.6 34 .16 1
    - white w=.5 | M 31 73 V 85
    - white r=2 | O 31 87 3
    - cork tube tex=ribbed grain=90 if=height:low | R -8 44 8 25 1
    - body r=2.4 lift=.6 if=height:low | U -4 38 20 45 18 .26 2
    - trim-24 r=-2 if=height:low | E -4 38 15.6 3.2
    - cork tube tex=ribbed grain=90 unless=height:low | R 10 14 8 55 1 R -21 42 8 27 1
    - body r=2 lift=.8 unless=height:low | U -10 41 27 44.6 27 .16 1
    - body r=2.4 lift=.6 unless=height:low | U 14 9 19 16 17 .26 2
    - trim-24 r=-2 unless=height:low | E 14 9 14.6 3
    - cork tube tex=ribbed grain=90 if=height:high | R -22 -12 8 54 1
    - body r=2.4 lift=.6 if=height:high | U -18 -18 19 -11 17 .26 2
    - trim-24 r=-2 if=height:high | E -18 -18 14.6 3

cat-scratcher:
  cm: 55
  finish: matte
  planes: {badge: [10, 10, 0, 74.6, 3, 74.6, 3, 77.6, 0, 77.6]}
  choices:
    style: {pad: pad | board | mat, ramp: ramp | incline, else: post}
  parts:
    - cream-8 finish=cloth r=2 if=style:post | U 0 80 32 86 32 .26 1
    - body tube lift=.6 if=style:post | U 0 0 10 80 10 .26 1
    - trim-34 w=.5 in x=32,0,2.6 if=style:post | M -11 1 Q 0 6 11 1
    - cream-8 finish=cloth r=1.6 lift=.5 if=style:post | U 0 -3 14 1 14 .26 1
    - grey w=.6 if=style:post | M 12 1 Q 25 0 25 28
    - red r=2 if=style:post | O 25 31 4
    - cork tex=plain r=1 sweep=0,13 if=style:pad | M -36 42 H 36 L 50 68 H -50 Z
    - body r=-1 if=style:pad | M -34 44 H 34 L 46 66.4 H -46 Z
    - trim-34 w=.5 in x=12,0,2 if=style:pad | M -50 45 H 50
    - trim+45 taper=1.2 x=3,4,0 if=style:pad | M 0 48 Q -2 56 -7 62
    - cork tex=plain r=1 if=style:ramp | M -48 82 V 76 L 26 34 V 82 Z
    - cork-22 tex=plain r=1 if=style:ramp | M 26 34 L 44 26 V 72 L 26 82 Z
    - body r=1 if=style:ramp | M -48 76 L -52 62 L 16 20 L 44 26 L 26 35 Z
    - trim-34 w=.5 in x=30,3,-1.7 if=style:ramp | M -58 62 L -32 76
    - trim+45 taper=1.2 x=3,2.6,2 if=style:ramp | M 6 34 Q -2 38 -10 45
    - *paw

litter-box:
  cm: 54
  detail: [10, 56]
  choices:
    style: {hood: hooded | covered | enclosed, top: top entry, drum: self cleaning | automatic, else: open}
    scoop: {shown: scoop, else: none}
  parts:
    - body tube r=3 if=style:open,hood | M -44 60 H 44 L 39 84 Q 38 88 32 88 H -32 Q -38 88 -39 84 Z
    - trim+12 r=1.6 lift=.6 if=style:open | M -32 40 H 32 Q 37 40 39 44 L 47 61 Q 48 67 41 67 H -41 Q -48 67 -47 61 L -39 44 Q -37 40 -32 40
    - trim-26 r=-2 if=style:open | M -33 43 H 33 L 42 63 H -42 Z
    - grey+42 tex=speckled r=1 in if=style:open | M -32 51 Q -10 47 4 50 Q 20 48 32 51 L 42 66 H -42 Z
    - white r=6 lift=.6 if=style:hood | M -44 62 L -39 30 Q -37 16 -22 16 H 22 Q 37 16 39 30 L 44 62 Z
    - trim-16 w=2.6 r=1 if=style:hood | M -11 16 V 11 H 11 V 16 M -45 62 H 45
    - body tube r=4 if=style:top | M -42 34 H 42 L 36 82 Q 35 88 28 88 H -28 Q -35 88 -36 82 Z
    - white r=2 lift=.8 if=style:top | M -30 14 H 30 Q 35 14 37 18 L 45 35 Q 46 41 39 41 H -39 Q -46 41 -45 35 L -37 18 Q -35 14 -30 14
    - grey x=4,5,0 x=4,.8,4.6 if=style:top | E 14 20 1.2 .8
    - iron r=-1.6 if=style:top | E -12 27 19 9
    - grey+30 tex=speckled in if=style:top | E -12 35 18 7
    - body r=4 if=style:drum | R -36 52 72 38 7
    - trim-30 w=.7 if=style:drum | R -26 76 52 11 2 M -7 80 H 7
    - white ball lift=.8 if=style:drum | O 0 38 36
    - green if=style:drum | R -6 8 12 2.6 1.2
    - iron r=-2.4 if=style:hood,drum | R -20 24 40 40 17
    - grey+42 tex=speckled in if=style:hood,drum | M -22 55 Q 0 50 22 55 V 66 H -22 Z
    - trim w=2.4 r=.8 if=style:hood,drum | R -20 24 40 40 17
    - contrast unless=style:drum | E 0 80 4.6 3.4 E -2.4 73.6 1.7 2.3 E 2.4 73.6 1.7 2.3 E -6.2 76.6 1.5 2 E 6.2 76.6 1.5 2
    - gunmetal finish=satin r=1 lift=.6 turn=-14,46,80 if=scoop:shown | R 44 52 4.4 22 2 R 38 72 16.4 19 3
    - white x=4,3.2,0 turn=-14,46,80 if=scoop:shown | R 40.8 76 1.2 11 .6

plush-dog-toy:
  cm: 26
  pose: lies
  finish: cloth
  tilt: -16
  detail: [-14, 46]
  choices:
    form: {duck: duck, fox: fox, carrot: carrot, else: bone}
  parts:
    - body r=8 if=form:bone | M -22 38 C -24 18 -54 22 -46 42 Q -44 47 -41 50 C -60 66 -30 88 -22 62 H 22 C 30 88 60 66 41 50 Q 44 47 46 42 C 54 22 24 18 22 38 Z
    - white w=.6 dash=1.6 if=form:bone | M -24 42 H 24 M -24 58 H 24
    - leaf r=2 if=form:carrot | M 22 48 Q 30 26 48 28 Q 44 42 30 48 Q 46 40 58 50 Q 46 60 30 53 Q 44 58 48 72 Q 30 72 22 52 Z
    - body r=7 lift=.6 if=form:carrot | M -52 50 C -50 42 0 32 18 33 C 34 35 34 65 18 67 C 0 68 -50 58 -52 50
    - fold taper=1.8 in if=form:carrot | M -30 42 L -28 51 M -16 62 L -15 53 M 16 35 L 17 44
    - body r=4 if=form:fox | M 22 50 Q 36 32 58 44 Q 44 64 22 54 Z
    - white r=1 in if=form:fox | M 48 34 L 44 44 L 48 48 L 44 60 L 62 50 Z
    - horn finish=cloth w=7 r=2.4 if=form:fox | M -12 56 L -18 72 M 16 56 L 23 71 M -12 44 L -15 29 M 16 44 L 23 29
    - body r=6 lift=.6 if=form:fox | E 2 50 28 13
    - body-16 r=1.6 if=form:fox | M -46 42 L -47 23 L -34 35 Z M -32 35 L -20 23 L -19 42 Z
    - body r=5 lift=.8 if=form:fox | M -51 49 C -48 28 -18 28 -15 49 Q -22 58 -33 65 Q -44 58 -51 49
    - white in if=form:fox | M -52 48 Q -38 48 -33 60 Q -28 48 -14 48 V 68 H -52 Z
    - black if=form:fox | O -39.6 46.6 1.6 O -26.4 46.6 1.6 E -33 62.6 2.8 2.2
    - copper finish=cloth r=2 if=form:duck | E -48 38 9 4.4 M 20 62 L 40 68 L 34 77 Z M 6 64 L 22 76 L 12 81 Z
    - body r=7 lift=.5 if=form:duck | M -42 34 C -40 18 -20 20 -19 36 Q -16 42 0 40 Q 28 38 46 34 C 44 62 20 70 -2 69 C -22 68 -30 56 -32 47 Q -43 44 -42 34
    - body-14 r=3 lift=.8 if=form:duck | M -4 48 Q 16 42 34 46 Q 24 62 4 60 Q -6 57 -4 48
    - black if=form:duck | O -33 32.6 1.8
    - cream r=.6 | O 2 50 6
    - leather | E 2 52 2.8 2 E .6 47.6 1 1.4 E 3.4 47.6 1 1.4 O -1.8 49.4 1 O 5.8 49.4 1

dog-ball:
  cm: 7
  finish: matte
  planes: {badge: [10, 10, 0, 50, 8, 50, 8, 58, 0, 58]}
  choices:
    skin: {felt: felt | tennis, foam: foam, else: rubber}
  parts:
    - body ball finish=satin if=skin:rubber | O 0 50 40
    - body ball tex=speckled if=skin:foam | O 0 50 40
    - body ball finish=cloth if=skin:felt | O 0 50 40
    - white w=2.6 both in if=skin:felt | M 32 22 C 16 36 16 64 32 78
    - trim-26 w=2.4 r=-1 both in if=skin:rubber | M 20 14 C 34 34 34 66 20 86
    - *paw

dog-rope-toy:
  cm: 34
  pose: lies
  finish: cloth
  tilt: -30
  choices:
    form: {ring: ring, ball: ball, else: knots}
  parts:
    - body taper=3 r=1 both if=form:knots | M 32 50 L 54 36 M 32 50 L 57 42 M 32 50 L 58 50 M 32 50 L 57 58 M 32 50 L 54 64
    - white taper=2.6 r=1 both if=form:knots | M 32 50 L 56 39 M 32 50 L 58 46 M 32 50 L 58 54 M 32 50 L 56 61
    - body w=12 r=4 if=form:knots | M -28 50 H 28
    - body w=13 r=4 if=form:ring | O 0 50 30
    - body w=9 r=3 if=form:ball | M 24 50 H -6 C -24 30 -50 32 -50 50 C -50 68 -24 70 -6 50
    - white w=2.6 r=1 in x=22,8,0 | M -100 96 L -56 4
    - fold w=1 in x=22,8,0 | M -96 96 L -52 4
    - body r=5 lift=.8 both if=form:knots | E 28 50 12 13
    - body r=6 lift=.8 if=form:ball | O 30 50 19
    - body r=5 lift=.8 if=form:ring | E 30 50 12 14
    - white w=3.4 r=1.2 lift=.6 in x=4,9,0 | M 10 68 Q 22 54 18 30
    - white w=3.4 r=1.2 lift=.6 in x=3,9,0 if=form:knots | M -44 68 Q -32 54 -36 30
    - body w=6 r=2.4 lift=.9 in | M 12 44 Q 30 42 48 58 M -44 44 Q -28 42 -14 58

cat-toy:
  cm: 24
  pose: lies
  finish: cloth
  detail: [10, 54]
  choices:
    form: {wand: wand | teaser | feather, fish: fish | kicker, tunnel: tunnel, else: mouse}
  sizes: {form: {wand: 2, tunnel: 3, mouse: .6}}
  parts:
    - wood w=2.6 r=1 if=form:wand | M -44 92 L 12 6
    - trim w=4.4 r=1.6 if=form:wand | M -44 92 L -32 73.6
    - grey-20 w=.7 if=form:wand | M 12 6 C 38 2 18 34 26 46
    - body taper=13 r=2 lift=.5 if=form:wand | M 26 48 Q 10 62 6 86 M 26 48 Q 44 60 48 82
    - body+35 taper=13 r=2 lift=.5 if=form:wand | M 26 48 Q 24 70 29 94
    - white taper=.9 if=form:wand | M 26 48 Q 10 62 6 86 M 26 48 Q 44 60 48 82 M 26 48 Q 24 70 29 94
    - brass r=2 lift=.4 if=form:wand | O 26 47 3.8
    - red+45 w=2.2 r=.8 if=form:mouse | M 26 58 C 52 64 56 40 44 36 C 36 32 40 20 50 22
    - body-14 r=2 if=form:mouse | O -24 35 8
    - body r=8 lift=.5 if=form:mouse | M -46 58 C -28 36 0 26 18 34 C 34 42 36 68 16 69 Q -24 70 -46 58
    - body r=2 lift=.8 if=form:mouse | O -13 39 9.4
    - red+55 if=form:mouse | O -13 39 5.6 O -46 58 3
    - black if=form:mouse | O -29 52 2
    - black taper=.7 if=form:mouse | M -39 59 L -42 72 M -38 59 L -32 73 M -40 55 L -46 44
    - body-20 r=2 if=form:fish | M 26 50 L 52 32 Q 46 50 52 68 Z M -12 38 Q 4 22 16 42 Z M -4 62 Q 8 76 14 58 Z
    - body r=7 lift=.5 if=form:fish | M -50 50 C -32 26 10 32 34 50 C 10 68 -32 74 -50 50
    - white w=.8 dash=1.6 in x=5,10,0 if=form:fish | M -28 36 Q -18 50 -28 64
    - white r=.6 if=form:fish | O -36 47 3.6
    - black if=form:fish | O -36.4 47 1.8
    - body r=6 if=form:tunnel | M -32 32 L 34 22 C 54 22 56 62 38 65 L -28 82 Z
    - trim-30 w=1 in x=4,15,-2.6 if=form:tunnel | M -20 28 C 0 32 2 70 -14 82
    - trim-68 r=-3 if=form:tunnel | E -31 57 19 25
    - white w=2.2 r=.8 if=form:tunnel
    - white w=.6 if=form:tunnel | M -31 32 V 48
    - white r=2 if=form:tunnel | O -31 51 4

pet-carrier:
  cm: 48
  finish: matte
  detail: [-8, 52]
  planes: {badge: [10, 10, -2, 57, 5.6, 57, 5.6, 64.6, -2, 64.6]}
  choices:
    style: {hard: hard sided | hard | kennel, pack: backpack, else: soft}
  parts:
    - black w=3 r=1 if=style:soft | M -22 34 C -22 4 18 4 18 34
    - body-20 r=3 if=style:soft | M 24 28 H 36 Q 50 30 51 48 V 76 L 36 86 H 24 Z
    - iron tex=mesh if=style:soft | M 42 40 Q 47 40 48 50 V 66 L 42 70 Z
    - body r=4 if=style:soft | M -46 82 V 48 Q -45 28 -26 28 H 20 Q 38 28 39 48 V 82 Q 39 86 34 86 H -42 Q -46 86 -46 82
    - black w=3 in if=style:soft | M -33 28 V 88 M 28 28 V 88
    - black w=3.4 r=1.2 if=style:hard | M -8 25 V 17 H 18 V 25
    - white-8 r=5 if=style:hard | M -36 58 L -32 33 Q -31 25 -22 25 H 38 Q 48 25 50 34 L 54 56 Z
    - body r=4 if=style:hard | M -36 57 H 54 L 50 79 Q 49 84 42 85 L -24 88 Q -32 88 -33 81 Z
    - trim-20 w=2.6 r=1 lift=.4 if=style:hard | M -37 57 H 55
    - iron x=4,5,0 if=style:hard | R 28 35 2.2 15 1
    - black w=5 r=1.4 both if=style:pack | M 22 22 C 48 22 46 66 32 84
    - black w=2.6 r=1 if=style:pack | M -10 14 C -10 2 10 2 10 14
    - body r=6 if=style:pack | M -35 88 V 44 C -35 2 33 2 33 44 V 88 Q 33 96 24 96 H -26 Q -35 96 -35 88
    - iron x=5,8,0 if=style:pack | O -17 85 2
    - iron r=-1.6 | R -25 37 46 39 9
    - grey+8 in | E -2 78 13 12
    - *cat
    - black alpha=.4 w=.35 x=21,2,0 unless=style:hard | M -22 39 V 74
    - black alpha=.4 w=.35 x=17,0,2 unless=style:hard | M -24 40 H 20
    - steel w=.8 x=6,7,0 if=style:hard | M -19.6 38 V 75
    - steel w=.8 x=3,0,11 if=style:hard | M -25 46 H 21
    - trim-24 w=2 r=.8 | R -25 37 46 39 9

pet-shampoo:
  <<: *pack
  cm: 20
  finish: gloss
  planes: {badge: [10, 10, 0, 60, 6.8, 60, 6.8, 66.8, 0, 66.8]}
  parts:
    - white tube r=.8 | R -2.4 4 4.8 12 1 R -8 14 16 10 1.6
    - white r=1.2 | M -16 3 Q -16 0 -10 0 H 7 V 6 H -10 L -16 7 Z
    - body tube r=3 | M -8 23 H 8 Q 21 25 21 38 V 92 Q 21 98 14 98 H -14 Q -21 98 -21 92 V 38 Q -21 25 -8 23
    - cream tube in | R -22 40 44 49 0
    - trim in | O 0 60 15
    - trim-30 in | R -12 79 24 2.6 1 R -8 83.4 16 1.4 .6
    - *paw
    - glass+30 r=2.4 | O 14 46 4 O -15 72 3 O 27 90 7 O 33 78 3.6 O 26 70 2.4

pet-brush:
  cm: 20
  pose: lies
  tilt: 28
  detail: [0, 24]
  planes: {badge: [10, 10, 0, 80, 2.4, 80, 2.4, 82.4, 0, 82.4]}
  choices:
    head: {rake: undercoat | rake | deshedding, bristle: bristle, else: slicker}
  parts:
    - body r=3 sym | M 0 30 H 9 Q 4 44 5 54 Q 10 80 7 96 Q 5 101 0 101
    - erase | O 0 95 2
    - body r=3 lift=.5 if=head:slicker | R -25 4 50 32 7
    - black r=-1 if=head:slicker | R -21.6 7.4 43.2 25 4
    - steel+40 w=.55 in x=14,3,0 x=7,0,3.3 if=head:slicker | M -20 10.6 L -19 8.6
    - steel w=1.7 r=.6 lift=.4 x=13,4,0 if=head:rake | M -24 24 V 8
    - body r=3 lift=.6 sym if=head:rake | M 0 20 H 26 Q 30 25 26 29 Q 10 30 6 42 H 0
    - body r=3 lift=.5 if=head:bristle | E 0 18 19 26
    - horn finish=matte r=2 lift=.8 if=head:bristle | E 0 17 15 22
    - gum taper=1.2 in x=11,3,0 x=9,0,5 if=head:bristle | M -16 0 L -14 -6
    - *paw

pet-fountain:
  cm: 22
  finish: gloss
  detail: [0, 36]
  planes: {badge: [10, 10, 0, 76, 4.4, 76, 4.4, 80.4, 0, 80.4]}
  parts:
    - body tube r=1.6 | U 0 48 39 80 36 .32 2
    - trim-25 in | O 0 76.6 10
    - trim+16 r=1 | E 0 48 39.4 13.4
    - blue+40 well | E 0 48 35.6 11
    - white alpha=.7 w=.7 in | E -10 50 7 2 E -10 50 14 4.4
    - steel w=5 r=2 lift=.5 | M 14 46 V 22 C 14 6 -10 6 -10 21
    - blue+45 w=2.6 r=1 finish=gloss | M -10 24 V 49
    - white r=.4 | O -14 46 1 O -5.6 45.4 1.1
    - *paw

pet-fountain-filter:
  cm: 12
  pose: lies
  finish: matte
  choices:
    form: {square: square, arc: arc | curved, else: round}
  parts:
    - white-8 r=2 lift=.8 if=form:round | O 12 40 36
    - white r=2 lift=1 if=form:round | O -4 54 36
    - white-8 r=2 lift=.8 if=form:square | R -20 8 64 64 8
    - white r=2 lift=1 if=form:square | R -36 22 64 64 8
    - white-8 r=2 lift=.8 if=form:arc | A 6 62 50 46 190 350 A 6 62 20 17 350 190 Z
    - white r=2 lift=1 if=form:arc | A -4 78 50 46 190 350 A -4 78 20 17 350 190 Z
    - iron+12 tex=speckled r=-1 if=form:round | O -4 54 30
    - iron+12 tex=speckled r=-1 if=form:square | R -30 28 52 52 4
    - iron+12 tex=speckled r=-1 if=form:arc | A -4 78 45 41 196 344 A -4 78 25 22 340 200 Z
    - white alpha=.55 in x=22,4,0 x=16,1,4 | O -58 22 .8
    - trim w=3.4 r=1 in unless=form:arc | M -4 20 V 90 M -40 54 H 32
    - trim w=3.4 r=1 in if=form:arc | M -4 30 V 78 L -40 42 M -4 78 L 32 42
    - trim r=1 lift=.4 unless=form:arc | O -4 54 10
    - erase unless=form:arc | O -4 54 6

poop-bags:
  cm: 16
  detail: [0, 56]
  planes: {badge: [10, 10, -18, 55, -10.6, 55, -10.6, 62.4, -18, 62.4]}
  parts:
    - cork-18 tex=plain r=.6 | M 8 28 L 20 21 V 78 L 8 86 Z
    - cork+14 tex=plain r=.6 | M -44 28 L -30 21 H 20 L 8 28 Z
    - cork tex=plain r=.6 | R -44 28 52 58 .6
    - body in | R -44 28 52 8 0 R -44 76 52 10 0
    - cream in | O -18 55 18
    - *dog
    - body tube r=1 lift=.6 | U 36 54 9 84 9 .36 1
    - trim+18 | E 36 54 9 3.2
    - trim-45 w=.5 | E 36 54 6 2.1 E 36 54 2.6 1
    - body-6 r=1 lift=.4 | M 4 87 H 32 L 40 99 H 6 Z
    - fold taper=1.2 in | M 12 88 L 14 98 M 24 88 L 30 98
    - body r=5 lift=.6 | R 2 75 32 15 4
    - trim+18 | E 32 82.4 3.6 7.4
    - trim-45 w=.5 | E 32 82.4 2.2 4.6 E 32 82.4 .8 1.8

pet-id-tag:
  cm: 4
  pose: lies
  finish: metal
  planes: {badge: [10, 10, 0, 52, 4.6, 52, 4.6, 56.6, 0, 56.6]}
  choices:
    form: {bone: bone, heart: heart, else: round}
  parts:
    - body r=1.6 if=form:round | O 0 60 31 O 0 30 8
    - body r=1.6 sym if=form:heart | M 0 22 Q 7 22 8 30 C 40 18 54 58 0 92
    - body r=1.6 sym if=form:bone | M 0 22 Q 8 22 8 32 Q 9 41 22 41 C 28 22 58 36 42 58 C 58 80 28 94 22 77 H 0
    - erase | O 0 30 3.6
    - steel w=2.2 r=.9 lift=.6 | A 0 15 14 14 100 445
    - trim-55 finish=matte on=badge | E 0 7 11 8 E 6 -10 4.2 6 E -6 -10 4.2 6 E 15 -2 3.8 5 E -15 -2 3.8 5
    - trim-55 finish=matte | R -15 63 30 2.6 1 R -10 68.6 20 1.8 .8

aquarium:
  cm: 49
  finish: satin
  detail: [-8, 52]
  choices:
    filter: {shown: filter | kit, else: none}
  parts:
    - blue-6 finish=gloss | M 36 28 L 50 21 V 72 L 36 82 Z
    - cork-14 in | M 36 73 L 50 64 V 84 H 36 Z
    - blue+42 r=1 finish=gloss | R -48 28 84 54 0
    - shine alpha=.45 in | R -48 28 84 5 0
    - green-36 taper=4 in | M -36 78 Q -44 58 -38 40 M -34 78 Q -28 60 -32 46 M -32 78 Q -22 68 -22 56 M 22 78 Q 14 64 18 52 M 24 78 Q 30 66 28 56
    - grey r=3 in | E 8 73 10 7 E -3 76 6 4
    - cork+14 in | M -48 74 Q -20 70 0 75 Q 20 77 36 73 V 84 H -48 Z
    - red+8 r=1 in | M -18 48 Q -10 39 -2 47 L 4 42 V 54 L -2 49 Q -10 57 -18 48
    - brass+20 finish=matte r=1 in | M 14 59 Q 8 53 2 58 L -2 55 V 63 L 2 60 Q 8 65 14 59
    - black in | O -14 47 .9 O 11 58.4 .7
    - white w=.5 in | O -20 41 1 O -18 36.6 1.4
    - black r=1 in if=filter:shown | R 22 26 10 15 1.4 R 26 40 2.6 13 1
    - shine alpha=.16 in | M -30 28 H -18 L -36 82 H -48 Z
    - body r=.8 | M -49 81 H 36 L 51 71 V 75 L 36 86 H -49 Z
    - body-8 r=.8 sweep=0,5 | M -49 24 L -32 17 H 51 L 36 24 Z
    - body+16 r=.8

bird-cage:
  cm: 70
  detail: [0, 44]
  choices:
    plumage: *plumage
    roof: {flat: flat, else: dome}
    stand: {legs: stand, else: none}
  sizes: {stand: {legs: 1.8}}
  parts:
    - trim w=2.4 r=.8 both if=stand:legs | M 28 86 L 30 130 M 0 120 H 29
    - black r=1 both if=stand:legs | O 30 132 3
    - wood w=2 r=.8 | M -30 62 H 30
    - $plumage r=.6 | M -5 56 L -15 73 L -10 72 L 1 59 Z
    - $plumage r=2 | M -2 39 C -10 46 -10 60 -2 61.6 C 8 61 11 50 9 41 Z
    - brass+25 finish=matte r=1.6 | O 3.6 39 6.4
    - shade alpha=.3 | M -1 46 C -8 48 -9 57 -9 62 C -2 60 4 52 -1 46
    - red | M 9 37.6 Q 14 39.6 10.4 44 L 8.6 42 Z
    - black | O 5.6 38 1
    - white r=1 both | M 19 66 H 29 L 28 73 H 20 Z
    - trim w=.7 x=13,5,0 | M -30 30 V 84
    - trim w=.7 both if=roof:dome | A 0 30 30 26 270 360 Z A 0 30 25 26 270 360 Z A 0 30 20 26 270 360 Z A 0 30 15 26 270 360 Z A 0 30 10 26 270 360 Z A 0 30 5 26 270 360 Z
    - trim w=.7 x=13,5,0 if=roof:flat | M -30 12 V 30
    - trim w=1.5 r=.5 if=roof:flat | M -30 30 V 12 H 30 V 30 M -8 12 V 6 H 8 V 12
    - trim w=1.4 r=.5 if=roof:dome | O 0 0 4 A 0 30 30 26 180 360
    - trim w=1.5 r=.5 | R -30 30 60 54 0 M -30 76 H 30
    - body r=1.6 lift=.4 | R -32.6 80 65.2 12 2.4
    - trim-30 r=.4 | R -8 85 16 2.6 1.2

small-animal-cage:
  cm: 100
  detail: [-8, 56]
  choices:
    pet: {rabbit: rabbit | bunny, hamster: hamster, else: cavy}
    tiers: {two: two level | 2 level, else: one}
    stand: {legs: stand, else: none}
  parts:
    - gunmetal w=2.6 r=.8 both if=stand:legs | M 42 80 V 108 M 0 100 H 42
    - black r=1 both if=stand:legs | O 42 110 3
    - cream tex=speckled r=2 | M -47 70 Q -30 62 0 65 Q 30 62 47 70 Z
    - wood r=.8 if=tiers:two | R 18 46 29 2.8 .6 M 18 46 L 2 66 H 7 L 21 48.6 Z
    - blue w=2 r=.8 if=pet:hamster | O 32 58 9 M 32 49 V 67 M 23 58 H 41
    - gum r=1.4 if=pet:rabbit | M -27 51 C -28 34 -20 34 -23 51 Z M -24 51 C -20 35 -13 39 -21 53 Z
    - gum r=3 | E -13 60 13 8.6 E -26 56.6 7.4 6.4
    - white in unless=pet:rabbit | E -16 60 4 10
    - white r=1.4 if=pet:rabbit | O 0 60 3
    - leather r=.8 unless=pet:rabbit | O -22.6 51 2.6
    - black | O -28.6 55.6 1 O -33 58 .8
    - steel-25 w=.6 x=20,4.95,0 | M -47 28 V 68
    - steel-25 w=.6 x=10,8.6,0 | M -42 28 L -36 21
    - steel-25 w=1.2 r=.4 | M -47 68 V 28 L -38 21 H 40 L 47 28 V 68 M -47 28 H 47 M -47 44 H 47
    - body r=2.4 lift=.4 | M -49 67 H 49 L 46 82 Q 45 85 41 85 H -41 Q -45 85 -46 82 Z
    - trim+14 r=1 lift=.4 | R -50 66 100 3.6 1.6
    - steel w=1.2 | M -51 50 V 54 L -44 59
    - glass tube r=1 | R -55 32 8 17 2.6
    - trim r=.6 | R -54 47 6 4 1
