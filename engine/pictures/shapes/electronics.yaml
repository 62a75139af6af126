# The format is described in library.py and parts.py.
.defaults: {setting: desk}
.cord: &cord {none: wireless | bluetooth | bluetooth and 3 5 mm | cordless, cable: wired | corded | usb c connection | 3 5 mm connection, else: none}
.ports: &ports {one: 1 usb c port | single port, two: 2 usb c port | 2 port, three: 2 usb c and 1 usb a | 3 port, else: two}
.lens: &lens
  - gunmetal r=.8 lift=.8 | O 0 50 13
  - black r=-.8 | O 0 50 11.2
  - lens ball | O 0 50 7.6
  - blue blur=1.2 alpha=.4 in | E 2 53 3.6 2.4
  - lens-60 | O 0 50 3
  - shine blur=.3 alpha=.75 | E -3 46.6 1.6 1.2

headphones:
  cm: 21
  detail: [24, 56]
  footing: .5
  choices:
    cord: *cord
    fit: {on-ear: on ear, else: over-ear}
    back: {open: open back, else: closed}
  parts:
    - rubber w=1.5 r=.5 if=cord:cable | M -28 84 C -30 104 -6 100 8 97 C 22 94 30 100 40 98
    - steel w=1.4 r=.5 if=cord:cable | M 44 97.4 L 52 96.4
    - rubber w=3 r=1 if=cord:cable | M 38 98.2 L 45 97.3
    - steel both w=2.2 r=.8 | M 32.6 36 Q 34.6 48 33 60
    - trim-34 w=5 r=1.8 | A 0 42 29 31 212 328
    - body w=5.6 r=1.8 lift=.4 | A 0 42 33 35 182 358
    - trim-38/rubber both r=2.6 if=fit:over-ear | M 16 56 C 17 46 29 46 30 54 L 27 86 C 25 94 13 93 13.4 83 Z
    - body both r=3 lift=.7 if=fit:over-ear | M 27.6 51 C 37 51 42 60 41 71 C 40 82 34 90 24.4 89 Q 23 68 27.6 51
    - steel/brass/trim-20 both w=.9 r=.3 if=fit:over-ear | M 28.4 51.6 Q 24 68 25.2 88.4
    - gunmetal both r=-1 tex=mesh if=back:open | E 33 70 5 13
    - trim-38/rubber both r=2.4 if=fit:on-ear | R 21 54 9 23 4.4
    - body both r=2.4 lift=.7 if=fit:on-ear | M 28.6 55 C 41 54 41 77 28.6 76 Z
    - body-10 both r=1 lift=.5 if=a01 if=back:closed | R 31.6 46 5 22 2.5
    - steel both r=.4 if=a01 if=back:closed | O 34.1 65 1.3

earbuds:
  cm: 7
  finish: gloss
  detail: [12, 36]
  choices:
    fit: {hook: ear hook | earhook, open: open ear, else: in-ear}
  parts:
    - body-12 r=2.4 | R -31 30 62 28 13
    - trim-34 r=-2 | R -27 34 54 22 10
    - body both r=1.3 lift=.8 if=a01 if=fit:in-ear | R 15.6 22 6.4 32 3.2
    - trim-26/rubber both ball lift=.4 unless=fit:open | E 7.4 27 4.6 5.2
    - body-6 both w=3.4 r=1.2 lift=.6 if=fit:hook | M 17 20 C 14 -2 38 -4 38 18 Q 38 32 31 41
    - body-6 both w=3.6 r=1.2 lift=.6 if=fit:open | M 16 20 C 14 2 36 2 35 20 V 32
    - body both r=2.4 lift=.6 if=fit:open | R 28 28 11 17 5
    - body both ball lift=.7 | E 15.6 23 9 8.4
    - trim-62 both r=-.3 | E 18.4 21.6 1.4 2.6
    - steel both w=.6 if=a2 | O 17 23 5.4
    - body sym r=4 lift=.8 | M 0 52 H 30 Q 33 52 33 57 V 66 C 33 80 24 86 14 86 H 0
    - steel/brass w=.9 r=.3 | M -31.4 52.4 H 31.4
    - green | O 0 66 1.1

speaker:
  cm: 22
  finish: matte
  detail: [8, 40]
  choices:
    form: {portable: portable | waterproof | rainproof | battery life, shelf: shelf | bookshelf | home | plug in, else: portable shelf}
  parts:
    - trim-22 tube r=1 if=form:portable if=a01 | U 0 80 24 87 23 .26 2
    - body tube r=1.4 tex=mesh lift=.4 if=form:portable if=a01 | U 0 18 24.4 82 24.4 .26 1
    - trim-8 r=1 if=form:portable if=a01 | E 0 18 24.4 6.4
    - contrast w=1.8 r=.4 if=form:portable if=a01 | M -5 40 H 5 M 0 35 V 45 M -5 60 H 5
    - blue w=.7 if=form:portable if=a01 | E 0 18 15 3.6
    - body-26 r=1 sweep=9,-5 if=form:shelf | R -28 12 50 78 3
    - body r=1 if=form:shelf
    - steel/copper r=.6 lift=.4 if=form:shelf | O -3 64 19 O -3 29 9
    - rubber r=1.4 if=form:shelf | O -3 64 17.6 O -3 29 7.8
    - iron bowl if=form:shelf | O -3 64 14
    - black ball lift=.5 if=form:shelf | O -3 64 5.4 O -3 29 4
    - leather/trim-30 w=3 r=.9 if=form:portable if=a2 | M -30 36 C -30 10 34 8 34 34
    - body-16 r=2 sweep=4,-4 if=form:portable if=a2 | R -44 34 86 46 10
    - body r=1.6 if=form:portable if=a2
    - trim-14 r=-1 tex=mesh if=form:portable if=a2 | R -40 38 78 38 7
    - steel/brass r=.4 lift=.3 if=form:portable if=a2 | R -9 54 16 6 1.4

soundbar:
  cm: 90
  finish: matte
  detail: [24, 58]
  slant: .08
  footing: .5
  choices:
    subwoofer: {none: 2 0 channel | no subwoofer, box: subwoofer | 2 1 channel | 3 1 channel | 5 1 channel, else: none}
    rears: {pair: 5 1 channel, else: none}
  parts:
    - body-8 r=1 tex=mesh x=2,13,0 if=rears:pair | R -42 37 10 19 2
    - body-26 r=.8 sweep=5,-4 if=subwoofer:box | R 16 27 25 33 2
    - body r=.9 if=subwoofer:box
    - rubber r=-1.4 if=subwoofer:box | O 28.5 41 8.6
    - iron ball if=subwoofer:box | O 28.5 41 3.4
    - body+12 r=1 lift=.8 | M -46 53 H 46 L 50 59 V 63 H -50 V 59 Z
    - seam x=4,3.6,0 | E -5.4 55.4 .9 .45
    - body-8 r=1.4 tex=mesh | R -50.4 57.6 100.8 11.6 3
    - steel r=.2 | R -3.6 62.6 7.2 1.5 .5
    - blue | O 43 63.4 .6

turntable:
  cm: 43
  detail: [18, 44]
  footing: 1.2
  planes:
    deck: [100, 80, -38, 28, 38, 28, 49, 68, -49, 68]
  parts:
    - glass alpha=.45 r=.6 if=a01 | M -38 29 L -41 0 H 41 L 38 29 Z
    - grey w=.4 if=a01
    - black both tube | U 38 74 5 79 4.4 .3 1
    - body-22 r=.7 sweep=0,8 on=deck | R 0 0 100 80 2.5
    - body+4 r=.6
    - steel tube lift=.8 sweep=0,2.2 on=deck | O 40 37 35
    - black-30 r=.4 on=deck | O 40 37 34
    - shine blur=1 alpha=.16 in on=deck | M 40 37 L 12 6 L 28 0 Z M 40 37 L 70 66 L 52 76 Z
    - iron w=.25 on=deck | O 40 37 30 O 40 37 26 O 40 37 22 O 40 37 18
    - red/cream/thread on=deck | O 40 37 11
    - steel w=.9 | M -8.4 44 V 42
    - gunmetal r=.7 lift=.5 sweep=0,-2 on=deck | O 87 17 7
    - steel w=1.3 r=.5 lift=.7 | M 30 28 L 31.6 46 Q 31 51 18 54
    - black r=.4 lift=.4 turn=-14,16,54.6 | R 12 53 8 3.2 .6
    - steel r=.5 lift=.3 on=deck | O 90 71 3.6 O 8 73 3

microphone:
  cm: 28
  detail: [0, 34]
  footing: .6
  choices:
    mount: {boom: boom, else: stand}
  parts:
    - black w=2 r=.7 x=2,3,2 if=mount:boom | M -2 80 L 46 28 L 62 96
    - black w=4 r=1 if=mount:boom | M 0 72 V 82
    - gunmetal r=1 if=mount:boom | O 47.4 29 4.4 O 0 81 3.6 R 55 92 17 14 2
    - body-8 tube r=.8 if=mount:stand | U 0 90 22 93 23 .26 1
    - body+6 r=.8 if=mount:stand | E 0 90 22 5.6
    - steel tube lift=.5 if=mount:stand | U 0 72 2.6 89.6 2.6 .3 1
    - body-10 w=3.2 r=1.1 | M -19 46 V 56 C -19 80 19 80 19 56 V 46
    - steel both r=.8 | R 13 43.6 11 6 1.6
    - steel/gunmetal tube r=2 tex=mesh | R -14 2 28 44 13
    - body sym tube r=1.6 lift=.5 | M 0 34 H 14.4 V 56 Q 14.4 68 0 68
    - steel/brass tube | R -14.8 32 29.6 3 .6
    - black r=.8 lift=.4 | O 0 53 3.6
    - red | O 0 43 1.1

laptop:
  cm: 33
  detail: [16, 58]
  slant: .06
  planes:
    deck: [100, 60, -38, 60, 38, 60, 51, 82, -51, 82]
  parts:
    - body r=.6 | R -38.6 8 77.2 53 3
    - lens | R -37.6 9 75.2 50.4 2.3
    - screen | R -36 11.4 72 45 .8
    - iron | O 0 10.2 .5
    - body-24 r=.5 sweep=0,2.2 on=deck | R 0 0 100 60 3.5
    - body+6 r=.5
    - trim-26 on=deck | R 7 5 86 30 1.5
    - black x=14,6.05,0 x=4,0,5.8 on=deck | R 8.1 6 5.1 4.6 .7
    - black on=deck | R 8.1 29.2 17 4.8 .7 R 26.2 29.2 41 4.8 .7 R 68.2 29.2 23.6 4.8 .7
    - trim-7 r=-.3 on=deck | R 33 38.6 34 18 1.5

tablet:
  cm: 25
  detail: [18, 26]
  slant: .1
  footing: .4
  choices:
    stylus: {pen: with stylus | with pen, else: none}
  parts:
    - body r=1 | R -14 6 58 82 5
    - trim-30 r=.4 lift=.3 | R 32 10 8 8 2.4
    - lens ball | O 36 14 2.4
    - body r=.7 lift=1.4 | R -42 10 60 82 5
    - lens | R -41 11 58 80 4.2
    - screen | R -38.6 13.4 53.2 75.2 2.2
    - white alpha=.7 x=5,8,0 | R -30.8 80 5.6 5.6 1.5
    - white r=.8 lift=.5 if=stylus:pen | M 46 28 H 49 V 84 L 47.5 90 L 46 84 Z

monitor:
  cm: 62
  detail: [14, 58]
  slant: .1
  footing: .4
  parts:
    - body r=.8 if=a01 | M -15 79 H 15 L 20 85 Q 20 86.6 18 86.6 H -18 Q -20 86.6 -20 85 Z
    - body w=2.4 r=.9 if=a2 | M -22 86 L 0 80 L 22 86
    - body-8 tube lift=.4 | R -4.4 60 8.8 22 1
    - body r=.6 lift=1.2 | R -49 8 98 59 2
    - lens | R -48.2 8.8 96.4 54 1.3
    - screen | R -47 10 94 51.8 .3
    - white alpha=.88 lift=.8 if=b01 | R -36 18 40 29 1.4
    - grey alpha=.6 w=1 x=4,0,4.4 if=b01 | M -31 27 H -4
    - red if=b01 | O -33 21 .8

keyboard:
  cm: 40
  pose: lies
  limp: true
  tilt: -12
  detail: [26, 48]
  choices:
    layout: {full: full size | numpad, tenkeyless: tenkeyless | tkl, else: compact}
    cord: *cord
    light: {rgb: rgb, white: backlit | white backlight, else: none}
  parts:
    - rubber w=1.6 r=.5 if=cord:cable | M -30 32 C -30 14 -6 26 10 16
    - steel r=.4 turn=-30,10,16 if=cord:cable | R 9 14.4 8 3.2 1
    - body-26 r=.6 sweep=0,1.8 if=layout:compact | R -50 31 100 38 3
    - body r=.9 if=layout:compact
    - body-26 r=.6 sweep=0,1.8 if=layout:tenkeyless | R -50 31 124 38 3
    - body r=.9 if=layout:tenkeyless
    - body-26 r=.6 sweep=0,1.8 if=layout:full | R -50 31 153 38 3
    - body r=.9 if=layout:full
    - trim-52 | R -47.8 33.2 95.6 33.6 1.2
    - screen if=light:rgb
    - white+60 if=light:white
    - trim-52 unless=layout:compact | R 50.4 33.2 20.8 13.7 1 R 50.4 59.6 20.8 7.1 1 R 57.2 53 7.2 8 1
    - trim+14/white r=.7 x=3,6.8,0 unless=layout:compact | R 51 33.8 6 5.9 1 R 51 40.4 6 5.9 1 R 51 60.2 6 5.9 1
    - trim+14/white r=.7 unless=layout:compact | R 57.8 53.6 6 5.9 1
    - trim-52 if=layout:full | R 73.2 33.2 27.6 33.6 1.2
    - trim+14/white r=.7 x=4,6.8,0 x=5,0,6.6 if=layout:full | R 73.8 33.8 6 5.9 1
    - trim+14/white r=.7 x=14,6.8,0 | R -47.2 33.8 6 5.9 1
    - trim+14/white r=.7 x=12,6.8,0 | R -37 40.4 6 5.9 1 R -35.4 47 6 5.9 1
    - trim+14/white r=.7 x=11,6.8,0 | R -32 53.6 6 5.9 1
    - trim+14/white r=.7 | R -25 60.2 43 5.9 1
    - trim-10 r=.7 | R -47.2 40.4 9.4 5.9 1 R -47.2 47 11 5.9 1 R -47.2 53.6 14.4 5.9 1 R 44.4 40.4 2.8 5.9 1 R 42.6 53.6 4.6 5.9 1
    - trim-10 r=.7 x=3,7.4,0 | R -47.2 60.2 6.6 5.9 1
    - trim-10 r=.7 x=4,7.3,0 | R 18.8 60.2 6.5 5.9 1
    - trim-20 r=.7 | R -47.2 33.8 6 5.9 1 R 39.4 47 7.8 5.9 1
    - grey x=11,6.8,0 x=4,1.6,6.6 | R -35.6 35.4 1.3 1.3 .3

mouse:
  cm: 12
  pose: lies
  limp: true
  tilt: 22
  detail: [0, 32]
  choices:
    cord: *cord
    form: {vertical: vertical, ergonomic: ergonomic, else: symmetrical}
  parts:
    - rubber w=1.8 r=.6 if=cord:cable | M 0 10 V 0 C 0 -18 -30 -4 -36 -18
    - steel r=.4 turn=-24,-36,-18 if=cord:cable | R -38.4 -27 4.8 10 1
    - trim-24 r=3 unless=form:symmetrical | M -20 30 C -40 44 -38 76 -12 88 Z
    - body sym ball r=3 unless=form:vertical | M 0 8 C 16 8 23 16 23.4 34 C 23 46 24.6 54 24.6 64 C 24.6 82 14 92 0 92
    - trim-55 w=.6 in unless=form:vertical | M 0 8 V 46 M -24 43 Q 0 49 24 43
    - trim-60 r=-.5 unless=form:vertical | R -3.6 18 7.2 16 3.4
    - steel/rubber r=1.2 tex=ribbed grain=90 unless=form:vertical | R -2.4 19.4 4.8 13.2 2.4
    - trim-24 r=.5 unless=form:vertical | R -1.8 37 3.6 5 1.4
    - body ball r=3 lift=1.4 if=form:vertical | M -12 4 C 8 10 30 40 30 70 C 30 94 -8 96 -18 86 C -6 66 -26 26 -12 4
    - trim-55 w=.6 in if=form:vertical | M -4 6 L 11 50 M -12 56 L 28 44
    - steel r=1 turn=-20,3,28 if=form:vertical | R .6 21 4.8 13 2.4

webcam:
  cm: 10
  detail: [6, 50]
  footing: .6
  parts:
    - body-16 r=1.2 | M -17 74 H 17 L 23 85 Q 23 88 19 88 H -19 Q -23 88 -23 85 Z
    - trim-36 tube lift=.5 | R -5 62 10 17 2
    - body r=3 lift=1 if=a01 | R -42 32 84 36 18
    - black r=-.6 if=a01 | R -37 36.6 74 26.8 13.4
    - grey both x=3,2.6,0 x=3,0,2.6 if=a01 | O 24 47.4 .55
    - body ball r=1 lift=1 if=a2 | O 0 48 23
    - *lens
    - green | O 17 50 1

phone:
  cm: 15
  finish: gloss
  detail: [14, 24]
  slant: .1
  footing: .4
  choices:
    cameras: {one: single camera | single rear camera, three: triple, else: two}
  parts:
    - body r=1 | R -6 5 42 86 7
    - trim-12 r=.6 lift=.5 if=a01 | R 14 8.6 18.6 19.6 5
    - steel r=.4 lift=.3 | O 27 14 4
    - lens ball | O 27 14 3.1
    - steel r=.4 lift=.3 unless=cameras:one | O 27 23 4
    - lens ball unless=cameras:one | O 27 23 3.1
    - steel r=.4 lift=.3 if=cameras:three | O 18.6 20 4
    - lens ball if=cameras:three | O 18.6 20 3.1
    - cream | O 19 12.4 1.3
    - trim-20 r=.4 | R -37.8 26 2 8 .6 R -37.8 37 2 8 .6
    - body r=.7 lift=1.4 | R -37 9 42 86 7
    - lens | R -36.1 9.9 40.2 84.2 6.2
    - screen | R -34.8 11.2 37.6 81.6 5
    - lens | O -16 14.6 1.3
    - white alpha=.75 x=4,8.2,0 | R -31.2 82 5.8 5.8 1.6

phone-case:
  cm: 15
  pose: lies
  tilt: 12
  finish: matte
  detail: [-4, 24]
  choices:
    magnet: {ring: magnetic | magsafe, else: none}
    back: {wallet: wallet | card, else: plain}
    build: {rugged: rugged | 12 ft drop, else: slim}
  parts:
    - trim-30 both r=1.4 x=2,0,77 if=build:rugged | R 9 2.6 15.8 18 7
    - trim-18 r=.5 | R 21 28 2.6 13 1 R -23.6 24 2.6 8 1 R -23.6 35 2.6 8 1
    - body r=1.8 | R -22.4 5 44.8 90 8
    - trim-12 r=.7 lift=.5 | R -18.6 8.8 21 22 6
    - erase | R -16.8 10.6 17.4 18.4 4.4
    - seam w=1 if=magnet:ring | O 0 53 12.6 M 0 69 V 75
    - seam w=.35 dash=1 if=back:wallet | M -18 52 V 84 Q -18 90 -12 90 H 12 Q 18 90 18 84 V 52 M -18 56 Q 0 62 18 56

smartwatch:
  cm: 9
  pose: lies
  tilt: 14
  finish: matte
  detail: [4, 46]
  choices:
    case: {steel: steel, gunmetal: titanium, trim+10: aluminum | aluminium, else: steel gunmetal}
  parts:
    - body sym r=2 | M 0 0 H 8 Q 12.6 0 12.6 6 V 20 L 15 32 V 68 L 12.6 80 V 94 Q 12.6 104 0 104
    - trim-55 x=4,0,5.6 | O 0 81 1.2
    - steel r=.5 lift=.3 | R -14 5 28 3.6 1.4
    - $case r=.7 | R 19 41 5.4 7.6 1.5
    - $case r=1.4 lift=1 if=a01 | R -20.6 26 41.2 48 11
    - lens r=1 if=a01 | R -18.6 28 37.2 44 9.4
    - $case r=1.4 lift=1 if=a2 | O 0 50 22.4
    - lens r=1 if=a2 | O 0 50 20
    - red w=2.2 | A 0 50 14 14 -90 170
    - green w=2.2 | A 0 50 10.8 10.8 -90 110
    - white w=1.2 | M -5 46.4 L 0 50 L 6 44.6

power-bank:
  cm: 14
  pose: lies
  tilt: 20
  detail: [0, 26]
  choices:
    ports: *ports
    display: {shown: laptop | display, else: none}
  parts:
    - trim-36 r=1 sweep=0,-8 | R -24 14 48 78 7
    - steel r=.3 | R -16 8.6 7.2 2.8 1.4
    - lens | R -15.2 9.3 5.6 1.4 .7
    - steel r=.3 unless=ports:one | R -5 8.6 7.2 2.8 1.4
    - lens unless=ports:one | R -4.2 9.3 5.6 1.4 .7
    - steel r=.3 if=ports:three | R 7 8 10 3.8 .6
    - lens if=ports:three | R 7.8 8.7 8.4 2.4 .3
    - body r=2.2 | R -24 14 48 78 7
    - lens r=-.4 if=display:shown | R -14 21 28 10 3
    - blue x=4,5,0 | O -7.5 26 1.2
    - contrast alpha=.85 | M 2.6 46 L -6 59 H -.6 L -2.6 68 L 6 55 H .6 Z

charger:
  cm: 7
  detail: [-4, 50]
  choices:
    design: {wall: wall, stand: stand design | charging stand, pad: pad | wireless, else: wall}
    ports: *ports
    magnet: {ring: magnetic | magsafe, else: none}
  parts:
    - steel r=.6 x=2,9,8 if=design:wall | M 14 26 L 32 14 Q 35 14 35 17 V 20 L 14 34 Z
    - body-18 r=2 sweep=22,-13 if=design:wall | R -36 34 42 52 7
    - body+12 blur=.8 in if=design:wall | M -36 36 L -13 19 H 30 L 4 37 Z
    - body r=1.8 if=design:wall | R -36 34 42 52 7
    - steel r=.3 if=design:wall | R -23 45 16 6 3
    - lens if=design:wall | R -22 46 14 4 2
    - steel r=.3 if=ports:three if=design:wall | R -24 68 18 8 .8
    - lens if=ports:three if=design:wall | R -23 69 16 6 .4
    - blue if=ports:three if=design:wall | R -21.6 70 13.2 2 0
    - steel r=.3 if=design:wall unless=ports:one | R -23 56 16 6 3
    - lens if=design:wall unless=ports:one | R -22 57 14 4 2
    - rubber w=2 r=.7 unless=design:wall | M 20 62 C 44 50 54 66 44 76
    - body-16 tube r=1 unless=design:wall | U -6 64 36 70 36 .4 1
    - body+4 r=1.2 unless=design:wall | E -6 64 36 14.4
    - seam w=.8 if=design:pad | E -6 64 7 2.8
    - steel w=1.4 if=design:pad if=magnet:ring | E -6 64 24 9.6
    - body-22 r=1 sweep=4,-1 lift=1.2 if=design:stand | R -27 -4 40 70 8
    - body r=1.6 if=design:stand
    - body-8 r=1 lift=.8 if=design:stand | R -29 61 44 6 2.6
    - steel w=1.4 if=design:stand if=magnet:ring | O -7 24 14
    - contrast if=design:stand | M -5 16 L -11 25.4 H -7.6 L -9 32 L -3 22.6 H -6.4 Z
    - green unless=design:wall | O -6 81.4 .9

cable:
  cm: 15
  pose: lies
  limp: true
  detail: [20, 24]
  choices:
    left: {hdmi: hdmi, usb: usb c to hdmi | usb c, else: usb}
    right: {hdmi: hdmi, else: usb}
    jacket: {braided: braided, else: smooth}
  parts:
    - body-10 w=3.2 r=1.1 | M -30 26 C -30 38 -36 44 -34 60 A -2 60 32 28 180 -100
    - body-4 w=3.2 r=1.1 lift=.6 | E 1 61 30 25
    - body w=3.2 r=1.1 lift=.6 | A 3 62 32 28 260 0 C 35 48 28 40 28 26
    - seam w=.9 dash=1.2 if=jacket:braided | A 3 62 32 28 260 0 C 35 48 28 40 28 26 M -30 26 C -30 38 -36 44 -34 60
    - rubber/leather r=1 lift=.6 | R -5 81 10 13 2
    - steel r=.7 | R -33.6 2 7.2 10 2 R 24.4 2 7.2 10 2
    - trim-16 r=.9 | R -32.4 24 4.8 7 1 R 25.6 24 4.8 7 1
    - trim r=1.5 lift=.4 | R -35.2 10 10.4 16 2.6 R 22.8 10 10.4 16 2.6
    - brass r=.6 if=left:hdmi | M -37.6 10 V 3 L -35.6 1 H -24.4 L -22.4 3 V 10 Z
    - trim r=1.5 lift=.4 if=left:hdmi | R -40 9 20 17 2.6
    - brass r=.6 if=right:hdmi | M 20.4 10 V 3 L 22.4 1 H 33.6 L 35.6 3 V 10 Z
    - trim r=1.5 lift=.4 if=right:hdmi | R 18 9 20 17 2.6

camera:
  cm: 14
  detail: [8, 44]
  slant: .06
  footing: .5
  choices:
    form: {compact: compact, else: system}
  parts:
    - steel/gunmetal tube r=.4 tex=ribbed | R -39 20 13 7 1 R 24 20.6 13 6 1
    - red/steel r=.4 | R -22 22 5 4 1
    - body r=1.4 if=form:system | M -16 28 L -10 13.6 H 10 L 16 28 Z
    - body r=2 | R -46 25 90 52 6
    - trim-22/rubber/trim-22 r=.6 tex=heather in | R -48 38 96 33 0
    - trim-22/rubber/trim-22 r=2.6 lift=1 if=form:system | R -46.6 36 17 40 6
    - lens r=-.4 | R 28 28.6 10 6 1.2
    - steel r=.8 lift=1.6 | O 0 50 24
    - black r=1.4 | O 0 50 22.4
    - iron w=2.6 r=.8 | O 0 50 19.6
    - grey w=.4 | O 0 50 16
    - *lens

action-camera:
  cm: 7
  finish: matte
  detail: [0, 52]
  parts:
    - black r=.8 | R -34 88 38 5 1.5 R -21 76 12 14 2
    - black r=1 lift=.4 | R -12 82 18 4 1 R 3 79.6 7 8.6 2
    - red r=.6 | R -36 25 14 7 2
    - body-22 r=1.6 sweep=7,-4 | R -48 32 66 47 7
    - body r=1.6
    - lens | R -43.6 38 25 25 3
    - screen | R -42 39.6 22 21.8 1.8
    - black r=1.4 lift=1.2 | R -15.6 34.4 31.2 31.2 6.5
    - *lens
    - seam x=3,4,0 | R -42 69 2.4 4.6 1
    - red | O 10 72 1.2

drone:
  cm: 34
  detail: [4, 52]
  footing: .7
  parts:
    - body-16 both w=3.6 r=1.2 | M 6 42 L 29 34
    - gunmetal both r=.8 | R 26 28 6.4 8.6 1.6
    - black both taper=2.6 | M 29 27.4 L 46 25 M 29 27.4 L 12 29.6
    - body-6 both w=4.4 r=1.5 | M 8 50 L 37 53
    - trim-26 both w=2.2 r=.8 | M 37 54 L 38.6 68
    - gunmetal both r=1 lift=.4 | R 33 45.6 8 10 2
    - black both taper=3.2 lift=.4 | M 37 44.6 L 57 47.6 M 37 44.6 L 17 41.6
    - steel both ball | O 37 44.4 1.6 O 29 27.2 1.2
    - black r=1.2 | R -6.6 56 13.2 12 3
    - steel r=.3 | O 0 63 4
    - lens ball | O 0 63 3.1
    - body sym r=3 lift=.9 | M 0 32 Q 8 32 10 37 L 14 50 Q 14 58 8 58.4 H 0
    - seam both w=.4 | M 4.4 35 L 6.6 48 H 0
    - lens both ball | E 7.4 53.4 2 1.6

tv:
  cm: 125
  detail: [30, 54]
  slant: .1
  footing: .3
  choices:
    stand: {center: oled | mini led | center stand, else: feet}
  parts:
    - body-10 both w=1.6 r=.6 if=stand:feet | M 29 75 L 34 67 L 40 76.6
    - body-10 r=.6 if=stand:center | R -5 66 10 8 0 R -21 73 42 2.6 1.2
    - body r=.5 lift=.5 | R -50 11 100 58 1.2
    - screen | R -48.8 12.2 97.6 54.6 .3
    - cream alpha=.9 in | O 20 29 6
    - lens alpha=.4 in | M -50 54 L -30 33 L -19 44 L -8 30 L 16 54 L 31 43 L 50 56 V 68 H -50 Z
    - lens alpha=.55 in | M -50 60 Q -26 48 -2 59 Q 24 66 50 55 V 68 H -50 Z

projector:
  cm: 30
  detail: [2, 50]
  slant: .06
  footing: .6
  widths: {form: {portable: .8}}
  choices:
    form: {portable: portable, else: home}
  parts:
    - rubber r=.6 | R -58 65 9 6 1.5 R 5 65 9 6 1.5
    - body+10 r=2 | M -54 19 H 10 Q 14 19 16 23 L 22 40 H -66 L -60 23 Q -58 19 -54 19
    - trim-30 r=-.4 | E 0 28 7 1.8 E -42 26 2.4 1.1 E -35 26 2.4 1.1
    - body-4 r=2 | R -66.4 33 88.8 35 7
    - trim-52 w=1.2 x=6,0,3.8 if=a01 | M -58 41 H -26
    - trim-22 r=-.6 tex=mesh if=a2 | R -61 38 40 25 4
    - *lens
    - blue | O -19 62 .9

router:
  cm: 26
  detail: [16, 62]
  planes:
    lid: [100, 50, -36, 52, 36, 52, 46, 70, -46, 70]
  choices:
    form: {tower: mesh, else: antennas}
  parts:
    - body-12 both w=3.8 r=1.3 if=form:antennas | M 31 54 L 39 10
    - body-12 both w=3.8 r=1.3 if=a01 if=form:antennas | M 11 54 L 13 7
    - body-18 r=1.4 lift=.5 sweep=0,9 on=lid if=form:antennas | R 0 0 100 50 9
    - body+8 r=1.2 if=form:antennas
    - seam w=.5 x=13,5,0 on=lid if=form:antennas | M 20 8 V 22
    - contrast w=.8 if=form:antennas | A 0 67 7 4.4 220 320 M -2.8 65.2 Q 0 63.8 2.8 65.2
    - green/blue x=6,5.6,0 if=form:antennas | O -14 74.6 .9
    - body tube r=1.4 if=form:tower | U 8 26 22 76 24 .28 3
    - body+10 r=1 if=form:tower | E 8 26 22 6.2
    - contrast w=1.1 if=form:tower | A 8 58 11 11 228 312 M 3.4 53.4 Q 8 49.6 12.6 53.4 M 7.6 57 H 8.4
    - green if=form:tower | O 8 72 1

smart-bulb:
  cm: 12
  detail: [0, 58]
  footing: .4
  choices:
    light: {color: multicolor | full color | rgb | color changing, else: white}
    base: {pins: gu24 | gu10, else: screw}
  parts:
    - steel both r=.5 if=base:pins | R 6 84 2 9 0 R 4.8 91 4.4 3 .8
    - white tube r=.8 if=base:pins | R -14 76 28 10 2
    - black ball if=base:screw | E 0 94 5 3.4
    - steel tube if=base:screw | R -10.4 76 20.8 17.6 3
    - steel w=1.8 r=.7 lift=.3 x=4,0,3.6 if=base:screw | M -10.4 81 L 10.4 79.6
    - white+60 ball | O 0 31 27
    - screen alpha=.42 in blur=2 if=light:color | O 0 31 30
    - shine blur=5 alpha=.8 in | O -3 27 14
    - body sym tube r=1.2 lift=.4 | M 0 47 Q 14 47 24 43.6 C 19 54 13.6 60 12.6 74 Q 10 78.4 0 78.4
    - seam w=.9 | A 0 66 7 7 228 312 M -2.8 63.6 Q 0 61.4 2.8 63.6

security-camera:
  cm: 12
  finish: gloss
  detail: [0, 50]
  footing: .6
  choices:
    place: {outdoor: outdoor, indoor: indoor, else: outdoor indoor}
  parts:
    - body-6 tube r=1 | U 0 92 20 96 22 .26 1
    - body+6 r=.8 | E 0 92 20 5.2
    - body-10 tube lift=.5 | U 0 72 4.4 91.6 4.4 .3 1
    - body-14 r=3 sweep=12,-4 lift=.8 if=place:outdoor | R -25 24 50 54 15
    - body r=2 if=place:outdoor
    - black r=-.6 if=place:outdoor | R -21 28 42 46 12
    - body ball r=1 lift=.8 if=place:indoor | O 0 50 29
    - black r=-.6 if=place:indoor | O 0 50 22
    - *lens
    - blue | O 0 32.6 1.2
    - red-30 both | O 16.6 50 .9 O 12 62 .9 O 12 38 .9

game-controller:
  cm: 16
  pose: lies
  tilt: -8
  detail: [18, 44]
  choices:
    cord: *cord
  parts:
    - rubber w=1.8 r=.6 if=cord:cable | M 0 26 V 16 C 0 0 24 12 34 2
    - steel r=.4 turn=-42,34,2 if=cord:cable | R 33 0 9 4 1
    - trim-40 both r=1.2 | M 17 25 Q 20 19 29 20.4 Q 36 22 38 29 Z
    - body sym r=4 lift=.5 | M 0 24.6 H 22 C 34 23 40 27 43 38 C 48 54 52 72 45 78 C 36 84 31 66 21 63 H 0
    - trim-22 both r=1 in if=a01 | M 47 46 Q 33 54 29 72 L 46 86 L 56 70 Z
    - trim-40 both r=-1 | O 13.4 52 7.4
    - rubber both r=1.4 lift=.8 | O 13.4 52 5.4
    - iron both r=-.8 | O 13.4 52 3.6
    - black r=.6 lift=.4 | R -30.4 31.6 4.8 14.4 1 R -35.2 36.4 14.4 4.8 1
    - black ball lift=.4 | O 28 33 2.8 O 28 44.6 2.8 O 22.2 38.8 2.8 O 33.8 38.8 2.8
    - green | O 28 33 1
    - red | O 33.8 38.8 1
    - blue | O 28 44.6 1 R -5 27.4 10 1 .5
    - thread | O 22.2 38.8 1
    - black both r=.4 | R 6.6 34.6 4.6 2.4 1.2
    - steel ball | O 0 41 2.6

ssd:
  cm: 10
  pose: lies
  limp: true
  tilt: -14
  detail: [18, 48]
  parts:
    - rubber w=2.6 r=.9 | M 44 50 C 62 50 60 88 30 86 H 0
    - steel r=.6 | R -19 83.2 9 5.6 1.6 R 31 47.4 6 5.2 1
    - rubber r=1.2 | R -12 82 14 8 2 R 35 46 12 8 2
    - body-26 r=.8 sweep=0,3 | R -44 24 77 50 6
    - body r=1.4
    - seam w=.6 x=5,2.6,0 if=a01 | M 14 29 V 69
    - contrast w=1 | R -31 42 14 14 1.6 R -27 46 6 6 .4
    - contrast w=.9 x=3,4,0 | M -28 39.6 V 42 M -28 56 V 58.4
    - contrast w=.9 x=3,0,4 | M -33.4 45 H -31 M -17 45 H -14.6
    - blue | O 28.6 32 .9
