# The format is described in library.py and parts.py.
.defaults: {setting: kitchen}
.pot: &pot {finish: gloss, detail: [16, 44]}
.tray: &tray
  cm: 38
  finish: satin
  detail: [22, 48]
  footing: 1.6
  planes:
    rim: [100, 70, -37, 24, 37, 24, 48, 62, -48, 62]
.tool: &tool {cm: 30, pose: lies, tilt: -38, finish: satin, detail: [14, 50]}

.lid: &lid {none: no lid, glass: glass lid, steel: steel lid, body: lid | lidded | enameled steel lid, else: none}
.snap-lid: &snap-lid {none: no lid, snap: lid | lidded, else: none}
.inside: &inside
  steel: stainless | copper
  iron: cast iron | carbon steel | nonstick | non-stick | hard anodized nonstick
  cream-6: ceramic nonstick
  else: iron
.handle: &handle {body: cast iron | carbon steel, wood: wood handle | wooden handle, else: steel}
.rack: &rack {wire: rack, else: none}
.grip: &grip {rubber: silicone grip | soft grip, else: body}
.head: &head {steel: stainless | steel, else: body}

.pan-handle: &pan-handle
  - $handle r=1 | M 16 41 L 32 34 L 35 39.6 L 19 49 Z
  - $handle r=1.5 lift=.4 if=h01 | M 28 35.4 Q 46 25 64 18.6 C 71 17 73 24 67.6 26.6 Q 48 32 31.4 41.4 Z
  - erase turn=-20,65,22.6 if=h01 | E 65 22.6 2.4 1.2
  - $handle r=1.4 lift=.3 if=h2 | M 27 36 Q 38 22 56 14.6 C 64 12 66 20 60 22.6 Q 44 28 31 42 Z
  - erase turn=-26,54,20 if=h2 | E 54 20 5 1.1
.blade: &blade {layered: damascus, else: plain}
.scales: &scales {black: composite, else: body}
.knife-handle: &knife-handle
  - shine blur=2 alpha=.5 in | M 4 40 H 13 L 5 64 H -4 Z
  - shade blur=3 alpha=.14 in | M 22 40 H 36 L 28 64 H 14 Z
  - shade w=.45 alpha=.22 x=7,0,2.3 in if=blade:layered | M -12 46 Q -6 43 0 46 Q 6 49 12 46 Q 18 43 24 46 Q 30 49 36 46 Q 42 43 48 46 Q 56 49 66 45
  - $scales r=1.5 lift=.3 if=a01 | M -14 44 H -45 C -51 44 -52 54 -47 55 Q -44 55 -42 52.6 Q -28 53.4 -14 51.6 Z
  - steel r=.3 x=3,-10.5,0 if=a01 | O -21 48 1.05
  - $scales r=1.8 lift=.3 if=a2 | R -51 43.8 38 8.2 2
  - steel/brass r=.8 lift=.3 | R -16 43.7 4.6 8.5 .8
.tool-handle: &tool-handle
  - $grip r=1.6 lift=.4 | M -8 47.6 L -46 46 C -52 46 -52 54 -46 54 L -8 52.4 Z
  - steel r=.6 if=a01 | R -9 47.3 3.4 5.4 .6
  - erase | E -45.4 50 2 1.3

skillet:
  <<: *pot
  cm: 46
  choices:
    lid: *lid
    inside: *inside
    handle: *handle
  parts:
    - *pan-handle
    - body r=1.2 if=handle:body | M -43 45 C -56 45 -56 59 -43 59 Z
    - erase if=handle:body | E -48.6 52 1.6 3.2
    - body tube r=1.2 | U -12 52 35 65 28.6 .6 2
    - trim+14 r=.6 | E -12 52 35.2 21.1
    - $inside well | E -12 52 33.4 19.7
    - $inside r=-.8 in | E -12 59 28 15.8
    - shine blur=3.4 alpha=.12 in | E -4 60 13 4
    - steel r=.4 lift=.2 unless=handle:body | O 14.6 45.4 1 O 17.8 49.4 1
    - glass ball alpha=.5 if=lid:glass | A -12 51 34 20 0 180 A -12 51 34 23 180 360
    - steel w=1.4 r=.5 if=lid:glass
    - $lid ball r=1 lift=.6 if=lid:steel,body
    - steel w=2.4 r=.8 lift=1 unless=lid:none | M -21 49 C -21 34 -3 34 -3 49

saute-pan:
  <<: *pot
  cm: 50
  choices:
    lid: {<<: *lid, else: glass}
    inside: *inside
    handle: *handle
  parts:
    - *pan-handle
    - steel w=1.8 r=.7 | M -44 47 C -58 41 -59 54 -44 56
    - body tube r=1.2 | U -12 47 34 67 32.4 .38 5
    - steel r=.6 lift=.4 | E -12 47 34.8 13.3
    - $inside well | E -12 47 33 12.1
    - shade alpha=.2 in | E -12 64 31 11
    - glass ball alpha=.42 if=lid:glass | A -12 47 33 12.1 0 180 A -12 47 33 16 180 360
    - steel-20 w=.9 r=.4 if=lid:glass
    - $lid ball r=.8 lift=.3 if=lid:steel,body
    - steel w=2 r=.7 lift=.7 unless=lid:none | M -20 42 C -20 30 -4 30 -4 42

saucepan:
  <<: *pot
  cm: 36
  choices:
    lid: {<<: *lid, else: glass}
    inside: *inside
    handle: *handle
  parts:
    - *pan-handle
    - body tube r=1.4 | U -6 41 27 72 24 .32 6
    - steel r=.6 lift=.4 | E -6 41 27.9 9
    - $inside well | E -6 41 26.2 8
    - $lid ball r=.8 if=lid:steel,body | A -6 40.6 26.6 8 0 180 A -6 40.6 26.6 12.6 180 360
    - glass ball alpha=.5 if=lid:glass | A -6 40.6 26.6 8 0 180 A -6 40.6 26.6 12.6 180 360
    - steel-20 w=.9 r=.4 if=lid:glass
    - steel w=2 r=.7 lift=.7 unless=lid:none | M -13 37 C -13 25 1 25 1 37

stockpot:
  <<: *pot
  cm: 36
  choices:
    lid: {<<: *lid, else: body}
  parts:
    - steel both w=2.4 r=.9 | M 32 37 C 49 32 49 45 32 45
    - body tube r=1.4 | U 0 28 34 80 32.4 .26 9
    - steel both r=.4 lift=.2 | O 30.6 40 1 O 30.6 44.4 1
    - steel r=.6 lift=.6 | E 0 28 35.4 9.4
    - steel well | E 0 28 33.4 8.2
    - $lid ball r=.8 lift=.3 if=lid:steel,body | A 0 27.4 33.4 8.2 0 180 A 0 27.4 33.4 13 180 360
    - glass ball alpha=.5 if=lid:glass | A 0 27.4 33.4 8.2 0 180 A 0 27.4 33.4 13 180 360
    - steel-20 w=.9 r=.4 if=lid:glass
    - steel w=2.2 r=.8 lift=.7 unless=lid:none | M -8.4 24 C -8.4 10 8.4 10 8.4 24

dutch-oven:
  <<: *pot
  cm: 34
  widths: {outline: {round: .94, oval: 1.3}}
  choices:
    outline: {oval: oval, else: round}
    knob: {steel: enameled | enamelled, else: body}
  parts:
    - body-6 both w=4 r=1.4 | M 35 46 C 52 41 53 54 35 55
    - body tube r=2 | U 0 42 38 74 32 .28 5
    - iron lift=.6 | E 0 42.4 38.6 10.9
    - body-4 tube r=.8 | U 0 39.4 39 41.4 39 .28 1
    - body ball r=1.2 lift=.3 | A 0 39 38 10.4 0 180 A 0 39 38 16.4 180 360
    - shade w=.5 alpha=.16 in if=a01 | E 0 34.4 27 7.8 E 0 32.4 17 4.8
    - $knob tube lift=.8 | U 0 24 3 31 3.8 .3 1
    - $knob ball r=.8 | E 0 23.4 7.4 3.2

wok:
  <<: *pot
  cm: 54
  choices:
    lid: *lid
    handle: {steel: nonstick, else: wood walnut}
  parts:
    - steel r=1 | M 18 41 L 36 33 L 38 37.6 L 21 48 Z
    - $handle w=6 r=2 grain=-24 lift=.3 | M 37 35.4 L 65 23
    - steel w=1.6 r=.6 if=a01 | M -45 40 C -60 33 -61 49 -47 51
    - body ball r=1.2 | U -12 46 38 72 12 .4 2.6
    - trim+14 r=.5 | E -12 46 38.2 15.3
    - iron bowl | E -12 46 36.8 14.3
    - shine blur=3 alpha=.1 in | E -2 53 14 4
    - steel r=.4 | O 18 41 .9 O 21 44.4 .9
    - glass ball alpha=.5 if=lid:glass | A -12 46 37 14.3 0 180 A -12 46 37 23 180 360
    - steel w=1.2 r=.5 if=lid:glass
    - $lid ball r=1 lift=.6 if=lid:steel,body
    - steel w=2.2 r=.8 lift=.8 unless=lid:none | M -20 34 C -20 20 -4 20 -4 34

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
  choices:
    rack: *rack
    inside: *inside
  parts:
    - body-10 tube r=1.4 sweep=0,16 on=rim | R 3 2 94 67 10
    - body+12 r=.8 lift=.7 on=rim | R 0 0 100 70 11
    - $inside well on=rim | R 3 3.4 94 63.6 9
    - $inside r=-1 on=rim in | R 9 30 82 60 8
    - gunmetal w=1.1 r=.4 lift=.5 if=rack:wire x=9,8.5,0 on=rim in | M 16 26 L 16 72
    - gunmetal w=1.1 r=.4 if=rack:wire on=rim in | M 12 26 H 88
    - steel both w=2.2 r=.8 lift=.5 | M 38.6 34 L 43 20 Q 44 18 45.4 21 L 50.6 35 Q 51 37 50 39 L 43.6 51

baking-dish:
  <<: *tray
  finish: gloss
  choices:
    lid: *snap-lid
    inside: {glass: glass, else: cream white}
  parts:
    - body r=1.2 on=rim | R -10 20 120 32 8
    - erase on=rim if=a01 | R -6 27 4 18 2 R 102 27 4 18 2
    - body-6 tube r=2 sweep=0,13 on=rim | R 2 2 96 67 14
    - body+10 r=1 lift=.6 on=rim | R 0 0 100 70 15
    - $inside well on=rim | R 4 4.6 92 61.4 12
    - $inside r=-1.6 on=rim in | R 9 27 82 60 11
    - white-12 r=.8 sweep=0,2.6 lift=.8 on=rim if=lid:snap | R -1 -2 102 72 15
    - white r=1 if=lid:snap
    - white-5 r=-.8 on=rim if=lid:snap | R 8 7 84 54 10
    - white-8 r=.6 lift=.5 if=lid:snap | R -11 61 22 8 2

sheet-pan:
  <<: *tray
  cm: 45
  choices:
    rack: *rack
    wire: {steel: nonstick | non-stick, else: gunmetal}
  parts:
    - body-22 tube r=.8 sweep=0,3.6 on=rim | R 1 1 98 68.4 5
    - body+10 r=.7 lift=.4 on=rim | R 0 0 100 70 5.5
    - body-12 well on=rim | R 2.6 3 94.8 64.6 4
    - body r=-.8 on=rim in | R 5 10 90 62 4
    - shine blur=3 alpha=.12 in | M -14 24 H 2 L -12 64 H -30 Z
    - $wire w=.7 lift=.5 x=15,6,0 on=rim if=rack:wire | M 8 9 V 63
    - $wire w=.7 x=10,0,6 on=rim if=rack:wire | M 8 9 H 92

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
  choices:
    style: {spring: springform, loose: loose bottom | removable bottom, deep: deep, else: layer}
  parts:
    - body-16 tube r=.7 if=style:spring | U 0 62 41.4 64.4 41.4 .42 1
    - body tube r=.8 if=style:deep | U 0 44 41 78 40 .42 1
    - body+8 r=.6 lift=.4 if=style:loose | E 9 72 40 16
    - body tube r=.8 lift=.8 unless=style:deep | U 0 44 41 62 40 .42 1
    - body+16 r=.7 lift=.6 | E 0 44 42.8 18
    - body-8 well | E 0 44 40.2 16.4
    - body+4 r=-.8 in unless=style:deep,loose | E 0 60 39 16
    - body+4 r=-.8 in if=style:deep | E 0 73 39 16
    - body-34 r=-2 in if=style:loose | E 0 62 36 14
    - steel r=.5 lift=.5 if=style:spring | M 12 65 L 26 61.6 V 70.4 L 12 73.8 Z
    - steel-25 w=1.2 r=.4 if=style:spring | M 15 68.6 L 29 65

muffin-pan:
  <<: *tray
  planes:
    rim: [100, 74, -39, 18, 39, 18, 48, 66, -48, 66]
  choices:
    cups: {six: 6 cup | 6 jumbo, mini: 24 cup | 24 mini, else: twelve}
  parts:
    - body-26 tube if=cups:twelve | U -31 60 9 73 6.6 .5 1 U -10.4 60 9 73 6.6 .5 1 U 10.4 60 9 73 6.6 .5 1 U 31 60 9 73 6.6 .5 1
    - body-26 tube x=3,28,0 if=cups:six | U -28 59 12 76 9 .5 1
    - body-26 tube x=6,14,0 if=cups:mini | U -35 63 6 71 4.4 .5 1
    - body-20 r=.5 sweep=0,1.6 lift=.8 on=rim | R 0 0 100 74 7
    - body+8 r=.8
    - body+24 r=.4 x=4,22,0 x=3,0,22.4 if=cups:twelve on=rim | O 17 14.6 10
    - body-34 r=-1.6 x=4,22,0 x=3,0,22.4 if=cups:twelve on=rim | O 17 14.6 9
    - body-10 x=4,22,0 x=3,0,22.4 if=cups:twelve on=rim in | E 17 21 6.4 5.6
    - body+24 r=.4 x=3,30,0 x=2,0,33 on=rim if=cups:six | O 20 20.5 14
    - body-34 r=-2 x=3,30,0 x=2,0,33 on=rim if=cups:six | O 20 20.5 12.8
    - body-10 x=3,30,0 x=2,0,33 on=rim in if=cups:six | E 20 30 9 8
    - body+24 r=.3 x=6,15.4,0 x=4,0,16.6 on=rim if=cups:mini | O 11.5 12 6.8
    - body-34 r=-1 x=6,15.4,0 x=4,0,16.6 on=rim if=cups:mini | O 11.5 12 6
    - body-10 x=6,15.4,0 x=4,0,16.6 on=rim in if=cups:mini | E 11.5 16.4 4.2 3.6

chef-knife:
  <<: *tool
  cm: 33
  detail: [-12, 50]
  choices:
    edge: {hollow: hollow | granton, else: plain}
    blade: *blade
    scales: *scales
  parts:
    - steel+14 r=.3 | M -12 44 H 26 Q 48 44.6 62 49 C 48 58 24 61 -10.6 60.6 Q -10 54 -12 52 Z
    - shine w=2.6 alpha=.55 in | M 62 49 C 48 58 24 61 -10.6 60.6
    - steel-14 r=-.5 x=8,5.2,-.25 in if=edge:hollow | E -3 56 1.1 2.2
    - *knife-handle

paring-knife:
  <<: *tool
  cm: 19
  detail: [-12, 50]
  choices:
    blade: *blade
    scales: *scales
  parts:
    - steel+14 r=.3 | M -12 44 H 6 Q 20 44.4 29 48.4 C 18 53.4 4 53.6 -12 53.2 Z
    - shine w=1.8 alpha=.55 in | M 29 48.4 C 18 53.4 4 53.6 -12 53.2
    - *knife-handle

bread-knife:
  <<: *tool
  cm: 35
  detail: [-6, 50]
  choices:
    edge: {scalloped: scalloped, else: serrated}
    blade: *blade
    scales: *scales
  parts:
    - steel+14 r=.3 | M -12 44 H 52 Q 63 45 66 54.6 H -12 Z
    - erase x=15,5,0 in if=edge:scalloped | M -10 55 Q -7.6 54.6 -7.5 52.6 Q -7.4 54.6 -5 55 Z
    - erase x=22,3.4,0 in if=edge:serrated | O -7.6 55.4 1.7
    - *knife-handle

knife-block:
  cm: 36
  detail: [12, 34]
  footing: .6
  # The block counts as one of a set's pieces.
  choices:
    pieces: {four: 4 piece, eight: 8 piece, else: six}
  parts:
    - steel r=.5 x=2,9,0 turn=32,0,50 if=pieces:six | R -1.6 17 3.6 13 .4
    - black-20 r=1.3 x=2,9,0 turn=32,0,50 if=pieces:six | R -2.4 -14 5.2 33 2.2
    - steel r=.5 x=4,7.6,0 turn=32,0,50 if=pieces:eight | R -10 17 3.6 13 .4
    - black-20 r=1.3 x=4,7.6,0 turn=32,0,50 if=pieces:eight | R -10.8 -14 5.2 33 2.2
    - body-28 r=.6 sweep=9,-3 | M -34 90 L -36 76 L -3 24 L 24 41 L 8 66 L 18 90 Z
    - body+14 r=.4 | M -3 24 L 6 21 L 33 38 L 24 41 Z
    - body r=.9 grain=-58 | M -34 90 L -36 76 L -3 24 L 24 41 L 8 66 L 18 90 Z
    - seam w=.4 in | M 8 66 L -7 90
    - steel r=.5 lift=.4 x=3,9,0 turn=32,0,50 | R -12.6 19 4.2 8.4 .4
    - black+8 r=1.4 lift=.7 x=3,9,0 turn=32,0,50 | R -13.6 -5 6.2 27 2.6
    - steel r=.2 x=3,9,0 x=3,0,8 turn=32,0,50 | O -10.5 1 .8
    - steel r=.3 | R -24 79 12 4.4 .8

cutting-board:
  <<: *tool
  cm: 42
  tilt: -16
  detail: [-26, 44]
  choices:
    groove: {cut: groove, else: none}
    grain: {end: end grain, else: long}
  parts:
    - body-28 r=.6 sweep=.6,2.4 | R -46 19 92 62 6
    - body r=1
    - shade alpha=.17 x=5,20,0 x=4,0,20 in if=grain:end | R -46 19 10 10 0 R -36 29 10 10 0
    - body-30 w=1.7 r=-.6 if=groove:cut | R -31 24.6 71.4 50.8 4
    - erase | R -41 39 5.4 22 2.7

kettle:
  <<: *pot
  cm: 25
  detail: [-8, 42]
  choices:
    spout: {gooseneck: gooseneck | pour over, wide: wide spout, whistle: whistling | whistle, else: whistle}
  parts:
    - body-6 r=2 if=spout:whistle | M -26 72 Q -38 62 -46 40 L -40 36.6 Q -33 50 -20 52 Z
    - black r=1 if=spout:whistle | M -49 39 L -40 33 L -36.4 39 L -45.6 45 Z
    - black w=1.6 r=.5 if=spout:whistle | M -41 35 Q -38 26 -31 27
    - body-6 r=2 if=spout:wide | M -26 76 Q -42 64 -52 42 L -37 37 Q -32 46 -20 48 Z
    - trim-60 turn=-18,-44.5,39.5 if=spout:wide | E -44.5 39.5 7.6 2.4
    - steel w=2 r=.7 unless=spout:gooseneck | M -19 43 C -30 2 30 2 19 43
    - black/wood/walnut w=5.6 r=1.8 unless=spout:gooseneck | M -14 17 Q 0 7.6 14 17
    - steel tube r=.6 unless=spout:gooseneck | U 0 80 32 84 31 .22 1
    - body sym ball r=1.6 unless=spout:gooseneck | M 0 35 C 22 35 33 54 33.6 76 C 33.6 85 18 88 0 88
    - body-6 w=3.4 r=1.3 if=spout:gooseneck | M -22 77 C -42 77 -30 44 -43 40 L -48 41
    - black/wood/walnut w=5.4 r=1.8 if=spout:gooseneck | M 17 45 L 36 42 L 45 70
    - black tube r=.8 if=spout:gooseneck | U 0 83 30 88 30 .22 1
    - body tube r=1.2 lift=.5 if=spout:gooseneck | U 0 39 18 81 27 .22 1
    - steel r=.5 lift=.4 | E 0 39 17 4.6
    - body ball | E 0 38.2 15.6 4.4
    - black/wood/walnut ball lift=.6 | E 0 32.6 4.4 4

french-press:
  <<: *pot
  cm: 22
  detail: [6, 34]
  choices:
    wall: {solid: stainless steel material | stainless steel french press | stoneware | ceramic, glass: glass, else: glass}
  parts:
    - black/body w=4.6 r=1.6 | M 20 34 H 33 Q 39 34 39 41 V 62 Q 39 72 31 72 H 20
    - glass tube r=.8 if=wall:glass | U 0 24 21 86 21 .22 1 M -19 26 L -26 24 L -20 33 Z
    - coffee tube | U 0 45 19.6 84 19.6 .22 1
    - gum | E 0 45 19.6 4.3
    - steel tube | R -.8 6 1.6 37 0
    - steel r=.6 | E 0 42.4 19 4
    - body tube r=.6 lift=.4 | A 0 31 21.6 4.8 180 0 A 0 36.6 21.6 4.8 0 180
    - body tube r=.7 lift=.4 | A 0 68 21.8 4.8 180 0 A 0 87 21.8 4.8 0 180
    - body both r=.6 if=a01 | R 10 39 4.4 35 0
    - body tube r=1 if=wall:solid | U 0 24 22.2 87.4 22.2 .22 1 M -19 26 L -27 24 L -20 34 Z
    - body ball r=.8 lift=.6 | A 0 23 22.4 5 0 180 A 0 23 22.4 11 180 360
    - black/body ball | O 0 4 4.4

mug:
  <<: *pot
  cm: 12
  choices:
    form: {round: rounded, straight: straight sided, stacking: stacking | stackable, else: round straight}
  parts:
    - body-4 w=6.4 r=2.2 if=a01 | M 22 36 C 52 28 52 70 20 69
    - body-4 w=6 r=2.2 if=a2 | O 30 51 13.6
    - body tube r=1.6 lift=.5 if=form:straight | U -2 25 28 78 28 .27 9
    - body tube r=1.8 lift=.5 if=form:round | U -2 25 28 77 18 .27 4
    - body-10 tube r=1 if=form:stacking | U -2 66 23 80 23 .27 1
    - body tube r=1.6 lift=.8 if=form:stacking | U -2 25 28 70 28 .27 1
    - trim+20 r=.8 | E -2 25 28 7.6
    - cream/white/trim well | E -2 25 25.8 6.3

mixing-bowl:
  <<: *pot
  cm: 28
  choices:
    lid: *snap-lid
    base: {rubber: nonslip | non-slip, else: body-22}
    inside: {body: steel, else: cream body white}
  parts:
    - $base tube | U 0 68 23 77 21 .3 1
    - body ball r=1.4 lift=.6 | U 0 36 44 72 19 .3 3
    - shade w=.6 alpha=.16 in if=a0 | A 0 44 44 13 0 180 M -44 48 A 0 48 43 13 180 0
    - trim+16 r=.8 lift=.6 | E 0 36 45.4 13.8
    - $inside bowl | E 0 36 42.8 12.2
    - shade blur=2.4 alpha=.14 in | E -10 28 40 8
    - white-12 tube r=.6 lift=.8 if=lid:snap | U 0 34 46.4 38 46.4 .3 1
    - white r=1 if=lid:snap | E 0 34 46.4 14 E 46 36 7 3
    - white-5 r=-.8 if=lid:snap | E 0 34 39 11

colander:
  <<: *pot
  cm: 30
  choices:
    style: {fine: fine hole | mesh, else: footed}
  parts:
    - steel both w=2 r=.8 | M 38 35 C 55 27 56 43 38 46
    - body-14 tube r=.6 | U 0 68 17 79 22 .3 1
    - body ball r=1.4 lift=.8 if=style:footed | U 0 36 40 69 17 .3 3
    - body ball r=1.4 lift=.8 tex=mesh if=style:fine
    - trim-70 both if=style:footed | O 3 55 1 O 9 54.7 1 O 15 54.1 1 O 21 53.1 1 O 26.6 51.8 .9 O 31.6 50.2 .8
    - trim-70 both if=style:footed x=2,-.2,5 | O 3 60 1 O 8.6 59.7 1 O 14 59.1 1 O 19.4 58.1 1 O 24.4 56.8 .9 O 28.6 55.4 .8
    - steel r=.7 lift=.6 | E 0 36 41.8 12.8
    - body bowl | E 0 36 39.4 11.3
    - body bowl tex=mesh if=style:fine
    - trim-70 both if=style:footed x=3,0,4.2 in | O 3 34 .8 O 9 34.3 .8 O 15 35 .8 O 21 36.2 .8 O 27 38 .7

spatula:
  <<: *tool
  choices:
    head: *head
    grip: *grip
    blade: {slotted: slotted, solid: solid, wide: wide, else: solid}
  parts:
    - $head w=3 r=1 | M -10 50 H 22
    - $head r=1 unless=blade:wide | M 16 48 Q 21 46 23 40 L 48 37.6 Q 52 37.6 52 41 V 59 Q 52 62.4 48 62.4 L 23 60 Q 21 54 16 52 Z
    - $head r=1 if=blade:wide | M 16 48 Q 21 44 23 33 L 48 30 Q 52 30 52 34 V 66 Q 52 70 48 70 L 23 67 Q 21 56 16 52 Z
    - erase x=3,0,5.6 if=blade:slotted | R 28 43.4 18 2 1
    - *tool-handle

whisk:
  <<: *tool
  detail: [6, 50]
  choices:
    grip: *grip
    wires: {body: silicone material | silicone balloon | silicone french, else: steel-14}
    form: {french: french, else: balloon}
  parts:
    - $wires w=.9 r=.4 if=form:balloon | M -8 49 C 14 48 30 35 43 36 C 57 38 57 62 43 64 C 30 65 14 52 -8 51
    - $wires w=.9 r=.4 | M -8 49.4 C 14 49 30 40 44 40.6 C 57.6 42 57.6 58 44 59.4 C 30 60 14 51 -8 50.6
    - $wires w=.9 r=.4 lift=.2 | M -8 49.8 C 14 49.6 30 45.6 45 46 C 57.6 47 57.6 53 45 54 C 30 54.4 14 50.4 -8 50.2
    - $wires w=.9 r=.4 if=form:french | M -8 50 C 14 49 30 43 45 43.4 C 57.6 44 57.6 56 45 56.6 C 30 57 14 51 -8 50
    - *tool-handle

ladle:
  <<: *tool
  tilt: 142
  detail: [30, 50]
  choices:
    head: *head
    grip: *grip
    lip: {spout: spout | spouted, else: round}
  parts:
    - $head w=3.2 r=1.1 | M -10 50 H 28
    - $head ball | E 38 47 14 14
    - $head r=.6 lift=.3 | E 38 50 14.4 12.4
    - $head bowl | E 38 50 13 11
    - $head r=.8 if=lip:spout | M 32 59 L 38 69 L 44 59 Q 38 61 32 59
    - *tool-handle

tongs:
  <<: *tool
  detail: [26, 48]
  choices:
    grip: *grip
    lock: {ring: locking, else: none}
  parts:
    - steel w=1.3 r=.5 if=lock:ring | O -50 50 3.6
    - steel r=1.2 turn=-9,-44,50 | R -46 46.6 78 5.4 2
    - $grip r=1.4 lift=.3 turn=-9,-44,50 | R -30 46 34 5 2.4
    - steel r=1.2 lift=.4 turn=9,-44,50 | R -46 48 78 5.4 2
    - $grip r=1.4 lift=.3 turn=9,-44,50 | R -30 49 34 5 2.4
    - body r=1.4 lift=.3 turn=-9,-44,50 | M 26 46.4 Q 40 41 50 45 Q 55 49 52 54 Q 48 52 45 55 Q 42 52.6 38.6 55 Q 34 52 26 52.4 Z
    - body r=1.4 lift=.3 turn=9,-44,50 | M 26 53.6 Q 40 59 50 55 Q 55 51 52 46 Q 48 48 45 45 Q 42 47.4 38.6 45 Q 34 48 26 47.6 Z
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
  choices:
    form: {coupe: coupe, rimmed: rimmed | rim, else: coupe rimmed}
  parts:
    - body r=1.3 | O 0 50 46
    - body-3 r=-2.2 if=form:rimmed | O 0 50 32
    - body-2 r=-7 if=form:coupe | O 0 50 44
