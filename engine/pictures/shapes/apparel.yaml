# The format is described in library.py and parts.py.
.defaults: {setting: studio}
.widths: &widths {fit: {slim: .89, regular: 1, relaxed: 1.07, oversized: 1.16}}
.top: &top {cm: 72, pose: lies, hanger: shoulders, finish: cloth, detail: [6, 26], widths: *widths}
.bottom: &bottom {cm: 100, pose: lies, hanger: clips, finish: cloth, detail: [4, 24], widths: *widths}

.fit: &fit {slim: slim | fitted, regular: regular fit, relaxed: relaxed | loose, oversized: oversized | boxy, else: regular}
.sleeve: &sleeve {none: sleeveless | no sleeve, short: short sleeve | cap sleeve, long: long sleeve, else: short}
.neck: &neck
  crew: crew neck | crewneck | round neck
  v: v neck | vneck
  scoop: scoop
  boat: boat neck | boatneck | bateau
  mock: mock neck | mockneck | funnel neck
  turtle: turtleneck | turtle neck | roll neck
  else: crew
.collars: &collars {point: point collar, buttoned: button down, band: band collar | mandarin, camp: camp collar, else: point}
.graphic: &graphic {none: solid pattern | plain pattern, badge: graphic | logo | embroidered, else: none}
.leg: &leg {slim: slim | skinny, straight: straight, tapered: tapered, wide: wide leg | flare | baggy, else: straight}
.rise: &rise {high: high rise | high waist | high waisted, else: mid}
.length: &length {mini: mini, knee: knee length, midi: midi, maxi: maxi | floor length, else: knee midi}
.skirt-cut: &skirt-cut {wrap: wrap, pleated: pleated, buttoned: button front, else: a-line}
.breast: &breast {single: single breasted, double: double breasted | peacoat | trench, else: single}
.sole: &sole {rubber: rubber sole | lug, gum: gum sole, cream-14: crepe, leather: leather sole, cork: cork, else: rubber}
.tread: &tread {lugs: lug, else: flat}
.hood: &hood {up: hooded | hood, else: none}

.short-sleeves: &short-sleeves
  - body both r=3 if=sleeve:short | M 23 12 Q 30 14 34 21 L 45 39 Q 39 44 31 46 L 22 34 Z
  - seam both w=.3 in if=sleeve:short | M 43.6 36.8 Q 38 41.6 29.6 43.8
  - fold both taper=1.8 in if=sleeve:short | M 26 36 Q 29 30 29 22 M 27 38 Q 32 37 36 33
.long-sleeves: &long-sleeves
  - body both r=3 | M 22 11.5 Q 31 13 34 25 Q 41 50 43 81 L 34 83 Q 30 58 22 36 Z
  - fold both taper=1.6 in | M 29 50 Q 34 52 38 48 M 31 57 Q 35 57 39 54 M 34 74 Q 38 76 41 72 M 27 40 Q 30 32 29 22
.full-sleeves: &full-sleeves
  - body both r=3.5 | M 22 11.5 Q 33 13 37 27 Q 45 52 45 72 Q 45 78 42.5 80 L 34 81 Q 31 77 30 68 L 22 38 Z
  - fold both taper=1.9 in | M 30 50 Q 36 53 41 48 M 31 58 Q 37 59 42 55 M 37 80 Q 35 75 36 69 M 40 80 Q 42 75 41 68 M 28 42 Q 32 32 30 22
.rib-cuffs: &rib-cuffs
  - trim-6 both r=1 tex=ribbed | M 34 79.5 L 42.7 78.5 L 42.4 86.5 Q 38.5 88 35 87.3 Z
.shirt-cuffs: &shirt-cuffs
  - body both r=.7 lift=.4 if=sleeve:long | M 33.3 79 L 43 77.4 L 43.5 85 L 34.4 86.6 Z
  - white/horn both r=.3 if=sleeve:long | O 40.6 82 .8
.back-neck: &back-neck
  - body-34 sym r=-1.5 | M 0 8.4 Q 6 8.4 10 6.5 L 11 20 L 0 34
  - cream | R -2.2 11.4 4.4 2.2 .3
.torso-folds: &torso-folds
  - fold taper=2.4 in | M 24 38 Q 19 46 17 60 M -24 39 Q -20 50 -20 64
  - fold taper=2.2 blur=.8 alpha=.8 in if=f01 | M 22 70 Q 14 78 4 80 M 23 60 Q 18 67 11 70
  - fold taper=2.2 blur=.8 alpha=.8 in if=f12 | M -24 66 Q -18 74 -8 77 M -24 76 Q -19 81 -12 82
.sleeves: &sleeves
  - *short-sleeves
  - body both r=3 if=sleeve:long | M 22 11.5 Q 31 13 34 25 Q 41 50 43 81 L 34 83 Q 30 58 22 36 Z
  - fold both taper=1.6 in if=sleeve:long | M 29 50 Q 34 52 38 48 M 31 57 Q 35 57 39 54 M 27 40 Q 30 32 29 22
.torso: &torso
  - body sym r=4 lift=.6 | M 0 8.4 Q 6 8.4 10 6.5 L 25 12.5 Q 23 25 25 37 Q 23.5 62 25.5 89 Q 12 91 0 91
  - *torso-folds
.shirt-torso: &shirt-torso
  - body sym r=4 lift=.6 | M 0 18 L 9 7 L 25 12.5 Q 23 25 25 37 Q 22.5 62 25 84 Q 20 93 0 94
  - *torso-folds
.knit-torso: &knit-torso
  - trim-6 sym r=1 tex=ribbed | M 0 80 H 24 L 23.4 90 Q 12 91.4 0 91.4
  - body sym r=4.5 lift=.7 | M 0 8.4 Q 6 8.4 10 6.5 L 26 13 Q 24 25 26.5 38 Q 26 62 26.5 78 Q 26.5 83 23 83.6 Q 12 85 0 85
  - *torso-folds
.neckline: &neckline
  - body-34 sym r=-1.5 if=neck:crew | M 0 8.4 Q 6 8.4 10 6.5 Q 9 17.5 0 18
  - body-34 sym r=-1.5 if=neck:v | M 0 8.4 Q 6 8.4 10 6.5 Q 7 20 0 30
  - body-34 sym r=-1.5 if=neck:scoop | M 0 8.4 Q 6 8.4 10 6.5 L 12.6 7.6 C 14 22 8 28 0 28
  - body-34 sym r=-1 if=neck:boat | M 0 8.4 Q 6 8.4 10 6.5 L 17 9.3 Q 10 14.6 0 14.6
  - cream if=neck:crew,v,scoop | R -2.2 11.4 4.4 2.2 .3
  - trim-14 w=1.7 if=neck:crew,v,scoop | M -9.4 7.4 Q 0 11 9.4 7.4
  - trim-4 w=2.4 r=.6 lift=.4 tex=ribbed if=neck:crew | M -10 8 C -9 21.4 9 21.4 10 8
  - trim-4 both w=2 r=.6 lift=.4 if=neck:v | M 10 7.6 Q 7 20 0 30
  - trim-4 w=1.6 r=.5 lift=.4 if=neck:scoop | M -12.6 8.4 C -14 22 -8 28 0 28 C 8 28 14 22 12.6 8.4
  - trim-4 w=1.3 r=.4 lift=.3 if=neck:boat | M -16.6 9.8 Q -10 14.6 0 14.6 Q 10 14.6 16.6 9.8
  - trim sym r=1.2 lift=.8 tex=ribbed if=neck:mock | M 0 4 H 9.4 L 10.6 11.6 Q 7 15.6 0 15.6
  - trim-40 if=neck:mock | E 0 4 9.2 2
  - trim-8 sym r=1 lift=.5 tex=ribbed if=neck:turtle | M 0 4 H 9 L 10.6 12 Q 7 16.6 0 16.6
  - trim sym r=1.4 lift=1 tex=ribbed if=neck:turtle | M 0 -4 H 9.4 Q 11 2 11 8.6 Q 7 12 0 12
  - trim-40 if=neck:turtle | E 0 -4 9.2 1.8
.collar: &collar
  - trim-16 sym r=.6 | M 0 4 Q 5 4 8.5 3.2 L 9 9 L 0 8.6
  - body+4 both r=.7 lift=.8 if=collar:point,buttoned | M 8.4 3.2 Q 11.5 6 13 10.5 Q 12 17 9 23.5 Q 4 20 0 16.5 Q 7 11 8.4 3.2
  - white/horn both r=.3 if=collar:buttoned | O 8.6 20.6 .9
  - trim+4 both r=.6 lift=.6 if=collar:band | M 8.4 3.2 L 10.6 7.6 Q 9 16 0 18.6 V 14.6 Q 7 12 8.4 3.2
  - body-34 sym r=-1 if=collar:camp | M 0 15 H 6 L 0 29
  - body+4 both r=.7 lift=.8 if=collar:camp | M 8.4 3.2 Q 14 7 18 15 L 10.6 17.6 L 14 21.6 L 0 30 Q 6 16 8.4 3.2
.placket: &placket
  - body r=.4 lift=.35 | R -2 17 4 76.8 .2
  - white/horn r=.3 lift=.2 x=7,0,10.5 | O 0 21.5 .95
.shirt-pockets: &shirt-pockets
  - body r=.5 lift=.35 | M 8 32 H 19 V 43 L 13.5 45.4 L 8 43 Z
  - body r=.5 lift=.35 if=pocket:two | M -8 32 H -19 V 43 L -13.5 45.4 L -8 43 Z
  - body both r=.4 lift=.45 if=pocket:two | M 7.7 31 H 19.3 V 34.6 L 13.5 36.4 L 7.7 34.6 Z
  - white/horn both r=.3 if=pocket:two | O 13.5 34.2 .8
.zip: &zip
  - trim-40 w=1.7 | M 0 16 V 87
  - steel/brass w=1 x=58,0,1.2 | M -.1 17 H .1
  - steel/brass r=.3 lift=.3 | R -.9 20 1.8 5 .7

t-shirt:
  <<: *top
  choices: &tee
    fit: *fit
    sleeve: *sleeve
    neck: *neck
    graphic: *graphic
    pocket: {chest: pocket tee | pocket t shirt | chest pocket, else: none}
    placket: {buttons: henley, else: none}
  parts: &tee-parts
    - *sleeves
    - trim-4 both r=.8 tex=ribbed if=sleeve:long | M 33.8 81 L 43 79.2 L 43 85 L 34.8 86.4 Z
    - *torso
    - seam w=.3 in | M -25 86.4 Q 0 89.6 25 86.4
    - body r=.5 lift=.35 if=pocket:chest | M 8 30 H 18.5 V 40 L 13.2 42 L 8 40 Z
    - contrast w=.8 if=graphic:badge | O 0 44 8.5 M -6 48 L -2 40.5 L 1 45.5 L 3 43 L 6 48 Z
    - trim r=.4 lift=.35 if=placket:buttons | R -1.9 18 3.8 18 .5
    - white/horn r=.3 x=3,0,5 if=placket:buttons | O 0 22.5 .9
    - *neckline

long-sleeve-tee:
  <<: *top
  choices:
    <<: *tee
    sleeve: {<<: *sleeve, else: long}
  parts: *tee-parts

tank-top:
  <<: *top
  cm: 62
  hanger: narrow
  choices:
    fit: *fit
    neck: {crew: crew neck | crewneck | high neck, v: v neck, scoop: scoop, else: scoop}
  parts:
    - body-30 sym r=-1.5 | M 0 10 Q 8 10 11 6 L 16 7 Q 15 28 22 39 H 0
    - cream | R -2.2 12 4.4 2.2 .3
    - body sym r=4 lift=.6 if=neck:scoop | M 0 29 C 9 29 11 18 11 6 L 17.5 7.5 C 17 22 18 34 24.5 39 Q 21 62 25.5 89 Q 12 92 0 92
    - body sym r=4 lift=.6 if=neck:crew | M 0 17 Q 10 17 11 6 L 17.5 7.5 C 17 22 18 34 24.5 39 Q 21 62 25.5 89 Q 12 92 0 92
    - body sym r=4 lift=.6 if=neck:v | M 0 31 L 11 6 L 17.5 7.5 C 17 22 18 34 24.5 39 Q 21 62 25.5 89 Q 12 92 0 92
    - *torso-folds
    - seam w=.3 in | M -25 86.4 Q 0 91 25 86.4
    - trim-6 both w=1.4 r=.4 | M 17.2 7.8 C 17 22 18 34 24 38.8
    - trim-6 both w=1.4 r=.4 if=neck:scoop | M 0 29 C 9 29 11 18 11.2 6.6
    - trim-6 both w=1.8 r=.4 if=neck:crew | M 0 17 Q 10 17 11.2 6.8
    - trim-6 both w=1.4 r=.4 if=neck:v | M 0 31 L 11.2 6.6

polo:
  <<: *top
  choices:
    fit: *fit
    sleeve: *sleeve
    collar: *collars
    graphic: *graphic
  parts:
    - *sleeves
    - trim-6 both r=.6 tex=ribbed grain=-28 if=sleeve:short | M 43.4 36.2 L 45.2 39.4 Q 39 44.6 31 46.4 L 29 43.2 Q 37 41 43.4 36.2
    - *back-neck
    - body sym r=4 lift=.6 | M 0 18 L 9 7 L 25 12.5 Q 23 25 25 37 Q 23.5 62 25.5 89 Q 12 91 0 91
    - *torso-folds
    - seam w=.3 in | M -25 86.4 Q 0 89.6 25 86.4
    - trim r=.4 lift=.4 | R -2.3 17 4.6 19 .3
    - white/horn r=.3 lift=.2 x=3,0,5.5 | O 0 21 .95
    - *collar
    - contrast if=graphic:badge | M 12 33 L 14.5 29 L 17 33 Z

shirt:
  <<: *top
  choices: &shirt
    fit: *fit
    sleeve: {<<: *sleeve, else: long}
    collar: *collars
    pocket: {two: western | utility | work shirt | overshirt, else: one}
  parts: &shirt-parts [*sleeves, *shirt-cuffs, *back-neck, *shirt-torso, *placket, *shirt-pockets, *collar]

short-sleeve-shirt:
  <<: *top
  choices:
    <<: *shirt
    sleeve: *sleeve
  parts: *shirt-parts

blouse:
  <<: *top
  cm: 66
  choices:
    fit: *fit
    sleeve: {<<: *sleeve, else: long}
    neck: {<<: *neck, else: v scoop}
    front: {bow: bow | tie neck, buttons: button front | button up, else: plain}
  parts:
    - body both r=3.5 if=sleeve:long | M 20 11 C 32 10 34 24 37 36 C 42 52 47 68 41 75 L 33 76 C 27 70 27 52 21 36 Z
    - fold both taper=1.7 in if=sleeve:long | M 35 75 Q 31 64 31 52 M 38 75 Q 38 62 35 48 M 40 74 Q 43 66 40 56 M 24 13 Q 29 20 29 30
    - trim both r=.6 lift=.3 if=sleeve:long | M 33 75 L 41 74 L 41.3 79.4 L 33.8 80.3 Z
    - body both r=3 if=sleeve:short | M 20 11 C 32 10 36 24 38 35 Q 31 41 22 38 Z
    - body sym r=4 lift=.6 | M 0 8.4 Q 6 8.4 10 6.5 L 22 11.5 Q 21 25 23 36 Q 20 56 27 83 Q 21 89 14 87.5 Q 7 91 0 90
    - fold both taper=2.2 in | M 14 88 Q 13 72 10 56 M 22 86 Q 19 72 17 60 M 13 13 Q 15 24 12 38 M 18 14 Q 19 24 18 34
    - *neckline
    - seam w=.3 if=front:buttons | M 1.6 29 V 90
    - white r=.3 lift=.2 x=6,0,9.5 if=front:buttons | O 0 33 .9
    - trim both r=.8 lift=.6 if=front:bow | M 0 29 C 6 22 13 27 10 32 Q 7 35 0 29 M 0 29 Q 6 40 7 53 L 3 51 Q 2 40 0 29
    - trim ball lift=.3 if=front:bow | O 0 29.4 1.8

sweater:
  <<: *top
  choices:
    fit: *fit
    neck: *neck
    knit: {cable: cable | aran, else: flat}
  parts:
    - *rib-cuffs
    - *full-sleeves
    - *knit-torso
    - body+5 w=1.5 r=.6 lift=.4 x=3,13,0 x=8,0,7.4 if=knit:cable | M -15.2 24 C -15.2 28 -10.8 27.4 -10.8 31.4 M -10.8 24 C -10.8 28 -15.2 27.4 -15.2 31.4
    - seam both w=.5 if=a1 | M 10 12 Q 17 26 26 37
    - *neckline

cardigan:
  <<: *top
  detail: [4, 42]
  choices:
    fit: *fit
    neck: {crew: crew neck | crewneck, v: v neck, shawl: shawl, else: v}
  parts:
    - *rib-cuffs
    - *full-sleeves
    - body-36 sym r=-2 | M 0 8.4 Q 6 8.4 10 6.5 L 12 20 L 4 46 H 0
    - cream | R -2.2 11.4 4.4 2.2 .3
    - trim-6 sym r=1 tex=ribbed | M 0 80 H 24 L 23.4 90 Q 12 91.4 0 91.4
    - body sym r=4.5 lift=.7 unless=neck:crew | M 0 43 Q 8 26 10 6.5 L 26 13 Q 24 25 26.5 38 Q 26 62 26.5 78 Q 26.5 83 23 83.6 Q 12 85 0 85
    - body sym r=4.5 lift=.7 if=neck:crew | M 0 18 Q 9 17.5 10 6.5 L 26 13 Q 24 25 26.5 38 Q 26 62 26.5 78 Q 26.5 83 23 83.6 Q 12 85 0 85
    - *torso-folds
    - trim-12 w=2 | M -9.4 7.6 Q 0 10.6 9.4 7.6
    - trim-3 w=3.6 r=.6 lift=.5 tex=ribbed grain=90 unless=neck:crew | M -10 8.2 Q -8 26 0 43 M 10 8.2 Q 8 26 0 43 V 89.6
    - trim-3 w=3.2 r=.6 lift=.5 tex=ribbed grain=90 if=neck:crew | M -10 8 C -9 21.4 9 21.4 10 8 M 0 19 V 89.6
    - horn/cream/wood r=.4 lift=.3 x=2,0,10 if=neck:crew | O 0 25 1.35
    - trim+5 both r=1.6 lift=1.1 tex=ribbed grain=70 if=neck:shawl | M 0 3 Q 9 2 13 6 C 21 18 13 34 0 44 Q 8 26 7.6 9 H 0 Z
    - horn/cream/wood r=.4 lift=.3 x=5,0,10 | O 0 45 1.35
    - body both r=.7 lift=.45 | R 8.5 63 13 14 1.2
    - trim-6 both r=.4 tex=ribbed | R 8.5 63 13 3 .4

hoodie:
  <<: *top
  choices:
    fit: *fit
    closure: {pullover: pullover, zip: zip | zipper | zipped, else: pullover}
  parts:
    - *rib-cuffs
    - *full-sleeves
    - *knit-torso
    - body sym r=1 lift=.5 | M 0 57 H 12.5 Q 14 67 19.5 70 L 18.5 79 H 0
    - shade both taper=1.3 alpha=.35 | M 12.7 57 Q 14.2 67 19.7 70
    - trim-40 w=1.4 if=closure:zip | M 0 22 V 90.6
    - steel w=1 if=closure:zip | M 0 22 V 90.6
    - body sym r=2.5 lift=1.1 | M 0 -6 C 9 -6 15 -1 16.5 8 C 18 16 9 22 0 25
    - body-46 sym r=-2 | M 0 0 C 6 0 10.5 3 10.5 8 C 10.5 14 4 18 0 22
    - seam both w=.3 | M 0 -2 C 7 -2 12.6 2 12.6 8 C 12.6 15 5 20 0 24.4
    - white/trim+14 w=.9 r=.3 lift=.4 | M 4 21 Q 5.6 31 4.6 41 M -4 21 Q -6 30 -5.4 39
    - steel w=1 | M 4.6 41 V 43 M -5.4 39 V 41

sweatshirt:
  <<: *top
  choices:
    fit: *fit
    neck: *neck
    graphic: *graphic
  parts:
    - *rib-cuffs
    - *full-sleeves
    - *knit-torso
    - seam both w=.6 | M 11 11 Q 17 26 26 37
    - seam w=.35 if=neck:crew | M -3.6 19 L 0 24.6 L 3.6 19
    - contrast w=.8 if=graphic:badge | O 0 41 8.5 M -6 45 L -2 37.5 L 1 42.5 L 3 40 L 6 45 Z
    - trim-8 sym r=1.2 lift=.5 tex=ribbed | M 0 82 H 23.6 L 22.6 94 Q 12 95.4 0 95.4
    - *neckline

jacket:
  <<: *top
  choices:
    fit: *fit
    style:
      chore: chore
      field: field | utility
      trucker: denim | trucker
      shell: shell | rain | windbreaker | nylon | polyester
      else: zipped
  parts:
    - *full-sleeves
    - body-5 both r=.7 lift=.4 | M 33.4 79 L 43.4 78 L 43.4 85.6 L 34.2 86.6 Z
    - *back-neck
    - body sym r=4 lift=.8 | M 0 18 L 9 7 L 26 13 Q 24 25 27 38 L 26.5 86 Q 12 88 0 88
    - *torso-folds
    - body-5 sym r=.7 lift=.4 if=style:trucker,zipped | M 0 82.6 Q 12 82.6 26.5 81 V 86.6 Q 12 88.4 0 88.4
    - seam both w=.35 | M 2 26 L 24.6 25
    - body both r=.6 lift=.45 if=style:field,trucker | M 7.5 32 H 20 V 43 L 13.7 45.5 L 7.5 43 Z
    - body both r=.5 lift=.6 if=style:field,trucker | M 7 30.5 H 20.5 V 34.6 L 13.7 37 L 7 34.6 Z
    - steel/brass both r=.3 if=style:field,trucker | O 13.7 34.4 .95
    - body both r=.6 lift=.5 if=style:chore,field | R 7.5 60 15 16 1.2
    - trim-34 both w=1.4 r=.4 if=style:trucker,shell,zipped | M 16.5 58 L 20.5 73
    - body both r=.5 lift=.6 if=style:field | R 7 58.6 16 5 .8
    - body r=.6 lift=.45 if=style:chore | R 8 31 12 13 1.2
    - seam both w=.4 if=style:trucker | M 10.6 45 L 11.6 82 M 16.6 45 L 14.6 82
    - trim-40 w=1.7 if=style:shell,zipped | M 0 16 V 87
    - steel w=1 x=58,0,1.2 if=style:shell,zipped | M -.1 17 H .1
    - body r=.4 lift=.4 unless=style:shell,zipped | R -2.4 17 4.8 71 .2
    - steel/brass r=.4 lift=.2 x=6,0,12.2 unless=style:shell,zipped | O 0 23 1.2
    - trim-18 sym r=.6 | M 0 3.4 Q 5 3.4 9.4 2.4 L 10 9 L 0 8.6
    - body both r=.9 lift=1 unless=style:shell | M 9.2 2.4 Q 14 6 17 12 Q 16 18 12.6 25 Q 5 21 .4 17 Q 8 11 9.2 2.4
    - body sym r=2 lift=1 if=style:shell | M 0 0 Q 8 0 11.5 1.5 Q 14.4 8 12.4 14 Q 7 20 0 20
    - trim-55 sym r=-1 if=style:shell | M 0 1.2 Q 7 1.2 9.4 3 Q 6 7 0 10
    - trim-40 w=1.4 if=style:shell | M 0 10 V 20

puffer:
  <<: *top
  finish: satin
  choices:
    fit: *fit
    quilting: {none: no baffle, else: baffles}
    hood: *hood
  parts:
    - rubber both r=.8 | R 35 79 8.6 7.5 1.5
    - body both r=3 | M 33 66 L 46 64 Q 49 74 44.6 82 L 34 83 Q 30 75 33 66
    - body both r=3 lift=.7 | M 29 53 L 44 49 Q 49 58 47 67 Q 39 71 31.6 69 Q 28 61 29 53
    - body both r=3 lift=.7 | M 24 39 L 40 34 Q 46 42 45.4 52 Q 37 57 29 55.6 Z
    - body both r=3 lift=.7 | M 22 26 L 35 20 Q 42 27 41.6 37 Q 34 43 25 42 Z
    - body both r=3 lift=.7 | M 20 11 Q 34 11 37.4 24 Q 31 29 22 29 Z
    - &baffles
      - body r=3 lift=.8 if=quilting:baffles | R -27.5 73 55 15.5 6
      - body r=3 lift=.8 if=quilting:baffles | R -28.4 60 56.8 15.5 6
      - body r=3 lift=.8 if=quilting:baffles | R -28.4 47 56.8 15.5 6
      - body r=3 lift=.8 if=quilting:baffles | R -28 34 56 15.5 6
      - body r=3 lift=.8 if=quilting:baffles | R -27 21 54 15.5 6
      - body sym r=3 lift=.8 if=quilting:baffles | M 0 8 H 11 Q 20 10 25 13.6 Q 28 20 24 23.6 Q 12 25 0 25
      - body sym r=4 if=quilting:none | M 0 8 H 11 L 21 12 Q 19 30 26.5 39 L 26 87 Q 12 89 0 89
      - body-8 sym r=3 lift=1 if=hood:up | M 0 -10 C 12 -10 18 -2 18 8 Q 16 18 0 20
      - trim-50 r=-2 if=hood:up | E 0 3 11 8.6
      - body sym r=2 lift=1 if=hood:none | M 0 0 Q 8 0 11.5 1.5 Q 14.4 8 12.4 13 Q 7 18 0 18
      - trim-55 sym r=-1 if=hood:none | M 0 1.2 Q 7 1.2 9.4 3 Q 6 7 0 10
      - trim-40 both w=1 | M 17.5 62 L 20 74
      - trim-40 w=1.4 | M 0 10 V 16
      - *zip

vest:
  <<: *top
  cm: 64
  finish: satin
  choices:
    fit: *fit
    quilting: {baffles: down | puffer | puffy | quilted | insulated | fill, else: none}
    hood: *hood
  parts: *baffles

coat:
  <<: *top
  cm: 105
  detail: [4, 34]
  choices:
    fit: *fit
    breast: *breast
    length: {hip: peacoat | short | cropped, knee: knee length, calf: calf length | long | maxi, else: knee}
    belt: {tied: belted | trench | wrap, else: none}
  parts:
    - *long-sleeves
    - body both r=.5 lift=.4 | M 33 75 L 42.7 73.4 L 43 76.6 L 33.6 78.2 Z
    - body-44 sym r=-2 | M 0 6 H 10 L 11 20 L 4 44 H 0
    - body sym r=4 lift=.8 if=length:knee | M 0 38 L 9 7 L 25 12.5 Q 23 25 25 37 Q 22 54 24 66 L 30 122 Q 14 125 0 125
    - body sym r=4 lift=.8 if=length:hip | M 0 38 L 9 7 L 25 12.5 Q 23 25 25 37 Q 22 54 24 66 L 27 94 Q 14 97 0 97
    - body sym r=4 lift=.8 if=length:calf | M 0 38 L 9 7 L 25 12.5 Q 23 25 25 37 Q 22 54 24 66 L 32 147 Q 14 150 0 150
    - fold both taper=2.6 in | M 15 70 Q 17 96 22 150 M 24 38 Q 19 46 18 58
    - shade w=.6 alpha=.4 in if=breast:single | M 0 38 L -2.6 46 V 150
    - shade w=.6 alpha=.4 in if=breast:double | M 0 44 L -11 50 V 150
    - body both r=.5 lift=.6 | M 12 74 L 23 75 L 23.4 80 L 12 79 Z
    - horn r=.4 lift=.3 x=3,0,12 x=2,-15,0 if=breast:double | O 7.5 53 1.5
    - horn r=.4 lift=.3 x=3,0,14 if=breast:single | O .6 51 1.5
    - body r=.6 lift=.7 if=belt:tied | R -24 58 48 5 1
    - horn/brass w=1 r=.3 lift=.3 if=belt:tied | R -3.4 57.2 6.8 6.6 1
    - &lapels
      - trim-14 sym r=.6 | M 0 4 Q 5 4 9 3.4 L 9 9 L 0 8.6
      - body+3 both r=.6 lift=.7 | M 8.6 3.4 Q 13 8 16 16 L 11 19.6 L 7 17 Q 8.6 10 8.6 3.4
      - body+3 both r=.6 lift=.8 | M 7.2 15.6 L 11.4 20 L 17 20.4 Q 11 35 -.4 46 Q 4.6 30 7.2 15.6

blazer:
  <<: *top
  cm: 76
  detail: [6, 32]
  choices:
    fit: *fit
    breast: *breast
  parts:
    - *long-sleeves
    - horn/brass both r=.2 x=3,0,2.2 | O 40.6 73 .7
    - body-46 sym r=-2 | M 0 6 H 10 L 11 20 L 10 87 H 0
    - cream | R -2.4 12.4 4.8 2.6 .3
    - body sym r=3.5 lift=.8 if=breast:single | M 0 44 Q 5 30 9 7 L 26 12 Q 23 25 25 37 Q 21 56 26 88 Q 16 92 9 91 Q 2 88 0 70
    - body sym r=3.5 lift=.8 if=breast:double | M 0 44 Q 5 30 9 7 L 26 12 Q 23 25 25 37 Q 21 56 26 88 Q 16 91 0 91
    - fold both taper=1.8 in | M 24 38 Q 19 46 18 58
    - seam both w=.3 in | M 13 42 Q 12 54 13 66
    - shade w=.5 alpha=.45 in if=breast:single | M 0 44 Q -2 56 0 72
    - shade w=.5 alpha=.45 in if=breast:double | M 0 45 L -9 52 V 91
    - horn/brass both r=.4 lift=.3 x=3,0,9 if=breast:double | O 6 54 1.3
    - body both r=.5 lift=.45 | R 10 66 12.5 15 2
    - body r=.4 lift=.4 | M 13.4 34 L 22 33 V 35.4 L 13.4 36.4 Z
    - horn/brass r=.4 lift=.3 x=2,0,11 if=breast:single | O 1.6 50 1.3
    - *lapels

.legs: &legs
  - body sym r=3 if=leg:straight | M 0 7 H 18.2 Q 22.5 22 22 38 L 21.6 102 Q 14 103.4 5.6 102.4 Q 4 66 0 36
  - body sym r=3 if=leg:slim | M 0 7 H 18.2 Q 21.4 22 20.4 38 Q 17.6 66 17 102 Q 12 103.4 7 102.4 Q 6 66 0 36
  - body sym r=3 if=leg:tapered | M 0 7 H 18.2 Q 24.6 22 24 40 Q 23 70 18.6 102 Q 13 103.4 8.6 102.4 Q 4 68 0 38
  - body sym r=3 if=leg:wide | M 0 7 H 18.2 Q 22.5 22 23.6 38 L 29 102 Q 15 104.6 3 102.4 Q 2.4 66 0 36
.waistband: &waistband
  - body-36 sym if=rise:mid | M 0 2.6 Q 10 2.6 17.6 3.6 V 8 H 0
  - body sym r=.6 lift=.4 if=rise:mid | M 0 6 Q 10 6 18 3.6 L 18.6 8 Q 10 10.4 0 10.4
  - body both r=.3 lift=.3 if=rise:mid | R 7 5.2 1.4 5.8 .3 R 15.4 3.9 1.4 5.8 .3
  - steel/copper r=.3 lift=.2 if=rise:mid | O .4 8.2 1.2
  - body-36 sym if=rise:high | M 0 -3.4 Q 10 -3.4 15.6 -2.4 V 2 H 0
  - body sym r=.5 if=rise:high | M 0 2 H 16.6 L 18.8 9.4 H 0
  - body sym r=.6 lift=.4 if=rise:high | M 0 0 Q 10 0 16 -2.4 L 16.8 2.4 Q 10 4.8 0 4.8
  - body both r=.3 lift=.3 if=rise:high | R 7 -.8 1.4 5.8 .3 R 13.8 -2 1.4 5.8 .3
  - steel/copper r=.3 lift=.2 if=rise:high | O .4 2.4 1.2
.drawstring: &drawstring
  - trim-5 sym r=.8 lift=.5 tex=ribbed | M 0 5 Q 10 5 17.4 3.6 L 18.2 9.6 Q 10 11 0 11
  - white/trim+20 w=.8 r=.3 lift=.4 | M 1.4 8 Q 4 14 3 22 M -1.4 8 Q -4.4 13 -4 20
.leg-folds: &leg-folds
  - fold both taper=1.7 in | M 1 35 Q 8 33 15 27 M 2 39 Q 8 39 14 36 M 7 62 Q 13 65 19 61 M 8 69 Q 13 68 18 70 M 8 92 Q 13 95 19 91

jeans:
  <<: *bottom
  choices:
    leg: *leg
    rise: *rise
  parts:
    - *legs
    - shine both blur=2.6 alpha=.15 in | E 12 48 3.4 17
    - *leg-folds
    - thread both w=.3 dash=.8 in | M 9 10 Q 10 18 20 18.6 M 10 10 Q 11 17 20 17.6 M 2 100 Q 14 101 30 99.8
    - shade both taper=1 alpha=.4 in | M 10.6 9 Q 11.6 16.6 20.6 17
    - thread w=.3 dash=.8 | M 4 10.6 V 24 Q 4 28 0 29
    - shade w=.45 alpha=.4 | M 0 10 V 36
    - *waistband
    - copper r=.3 lift=.2 | O 10 11.4 .5 O -10 11.4 .5 O 19 17.6 .5 O -19 17.6 .5

trousers:
  <<: *bottom
  choices:
    leg: *leg
    rise: *rise
  parts:
    - *legs
    - fold both taper=1.3 blur=.3 in | M 10.6 10 Q 12 50 13.8 112 M 1 35 Q 6 34 10 30
    - shade both w=.45 alpha=.35 in | M 14.4 9 Q 16 18 21.4 24
    - seam w=.35 | M 3.6 10.6 V 24 Q 3.6 28 0 29 M 0 10 V 36
    - *waistband

shorts:
  <<: *bottom
  cm: 50
  choices:
    fit: *fit
    rise: *rise
    inseam: {short: 3 in | 4 in | 5 in | 5 inch, long: 9 in | 9 inch | 10 in | 11 in | bermuda, else: middle}
    pocket: {cargo: cargo, else: none}
  parts:
    - body sym r=3 if=inseam:middle | M 0 7 H 18.2 Q 23 22 26 52 Q 15 56.4 4 55.4 L 0 36
    - body sym r=3 if=inseam:short | M 0 7 H 18.2 Q 23 22 25 43 Q 15 48 2.6 47 L 0 36
    - body sym r=3 if=inseam:long | M 0 7 H 18.2 Q 23 22 26 62 Q 15 65.4 4.6 64.4 L 0 36
    - fold both taper=1.7 in | M 1 35 Q 8 33 15 27 M 13 54 Q 14 46 12 38
    - shade both w=.4 alpha=.35 in | M 13.4 9 Q 15 18 21.6 23
    - seam w=.3 | M 3.6 10.6 V 24 Q 3.6 28 0 29 M 0 10 V 36
    - body both r=.5 lift=.4 if=pocket:cargo | M 15.6 31 L 23.4 30 L 25 43 L 17 44.4 Z
    - *waistband

joggers:
  <<: *bottom
  choices:
    fit: *fit
    side: {plain: solid pattern, stripe: side stripe | track, else: plain}
  parts:
    - trim-6 both r=.9 tex=ribbed | R 8.8 93 9.2 9.4 1.2
    - body sym r=3.5 lift=.5 | M 0 8 H 17.8 Q 24 22 23.4 40 Q 22.4 70 20 90 Q 19.6 95 17.6 95.6 H 9 Q 7 94 6.6 88 Q 4 64 0 39
    - *leg-folds
    - fold both taper=1.2 in | M 6 10 L 6.6 18 M 11 10 L 12.4 17
    - contrast both w=1.1 in if=side:stripe | M 17.6 9 Q 22.6 22 22 40 Q 21 70 18.6 93
    - shade both w=.5 alpha=.35 in | M 14.6 13 L 19.6 26
    - seam w=.3 | M 0 10 V 39
    - *drawstring

leggings:
  <<: *bottom
  cm: 92
  choices:
    rise: *rise
    length: {cropped: cropped | capri, else: full}
  parts:
    - body sym r=3.4 if=length:full | M 0 8 H 14.6 C 18 20 20 28 18.6 42 C 17.6 54 15.6 60 15.8 70 C 16.4 80 13.6 92 13 103 Q 10 104 7 103 C 7 92 4.6 80 5.6 68 C 5 56 2 46 0 35
    - body sym r=3.4 if=length:cropped | M 0 8 H 14.6 C 18 20 20 28 18.6 42 C 17.6 54 15.6 60 15.8 70 L 15.6 79 Q 10 80 5.6 79 V 68 C 5 56 2 46 0 35
    - shine both blur=1.8 alpha=.1 in | E 10 40 2.4 17
    - seam both w=.35 in if=a01 | M 13 14 C 17 34 15 50 6 64
    - seam w=.3 | M 0 13 V 35
    - trim-4 sym r=1.4 lift=.4 if=rise:mid | M 0 4.4 Q 8 4.4 13.8 3 Q 14.4 8 16.2 13 Q 8 15.4 0 15.4
    - trim-4 sym r=1.4 lift=.4 if=rise:high | M 0 -1.6 Q 8 -1.6 13.4 -3 Q 13.4 6 16.2 13 Q 8 15.4 0 15.4

skirt:
  <<: *bottom
  cm: 62
  choices:
    length: *length
    cut: *skirt-cut
  parts:
    - body sym r=3.5 if=length:mini | M 0 8 H 16 Q 22 22 26 42 Q 14 47 0 47
    - body sym r=3.5 if=length:knee | M 0 8 H 16 Q 24 28 31 60 Q 26 65 20 64.6 Q 10 68 0 67
    - body sym r=3.5 if=length:midi | M 0 8 H 16 Q 25 30 35 80 Q 30 85 23 84.6 Q 17 88 11 86.6 Q 5 89 0 88
    - body sym r=3.5 if=length:maxi | M 0 8 H 16 Q 26 36 35 106 Q 30 111 23 110.6 Q 17 114 11 112.6 Q 5 115 0 114
    - fold both taper=3.2 in unless=cut:pleated | M 12 116 Q 9 50 6 18 M 27 114 Q 19 46 12 16
    - fold both w=.9 blur=.25 in if=cut:pleated | M 3 120 L 1.4 8 M 10 120 L 4 8 M 17 120 L 6.6 8 M 24 120 L 9 8 M 31 120 L 11.6 8 M 38 120 L 14 8
    - body+5 r=.6 lift=1 in if=cut:wrap | M 13 9 Q 8 50 -20 120 H -44 V 9 Z
    - seam w=.35 in if=cut:buttoned | M 2.2 10 V 120
    - horn/brass r=.4 lift=.3 x=10,0,10.6 in if=cut:buttoned | O 0 16 1.25
    - body-36 sym | M 0 2.6 Q 10 2.6 15.4 3.6 V 8 H 0
    - trim-3 sym r=.7 lift=.5 | M 0 5.6 Q 10 5.6 15.6 3.6 L 16.6 9.4 Q 10 11.4 0 11.4
    - trim-8 w=1.7 r=.5 lift=.5 if=cut:wrap | M 12 9 Q 17 18 16 31 M 12 9 Q 9 18 10.6 28 M 12 9 C 22 0 24 14 12 9 C 2 2 2 15 12 9

dress:
  <<: *top
  cm: 108
  hanger: narrow
  detail: [4, 30]
  choices:
    sleeve: {<<: *sleeve, else: none short}
    neck: {<<: *neck, v: v neck | vneck | wrap, else: crew v scoop}
    length: *length
    cut: *skirt-cut
  parts:
    - body both r=2 if=sleeve:short | M 15 8 Q 24 10 29.6 27 Q 25 31.6 18 30 Z
    - body both r=2 if=sleeve:long | M 15 8 Q 22 9 24 20 Q 30 40 31 64 L 24.6 65.4 Q 21 42 15 28 Z
    - body sym r=3.5 if=length:mini | M 0 42 H 13 C 19 52 23 64 26 76 Q 14 82 0 81
    - body sym r=3.5 if=length:knee | M 0 42 H 13 C 20 54 26 74 30 94 Q 26 99 20 98.4 Q 10 102 0 101
    - body sym r=3.5 if=length:midi | M 0 42 H 13 C 21 56 27 86 32 114 Q 28 119 22 118.4 Q 16 122 10 120.6 Q 5 123 0 122
    - body sym r=3.5 if=length:maxi | M 0 42 H 13 C 22 58 27 104 32 142 Q 28 147 22 146.4 Q 16 150 10 148.6 Q 5 151 0 150
    - fold both taper=3.2 in unless=cut:pleated | M 11 156 Q 8 80 4 46 M 25 154 Q 18 80 9 46
    - fold both w=.9 blur=.25 in if=cut:pleated | M 3.6 152 L 1.2 44 M 11 152 L 3.6 44 M 18 152 L 6 44 M 25 152 L 8.4 44 M 33 152 L 11 44
    - body+5 r=.6 lift=1 in if=cut:wrap | M 10 44 Q 6 84 -20 154 H -44 V 44 Z
    - horn r=.4 x=12,0,9 in if=cut:buttoned | O 0 50 1
    - body sym r=3 lift=.5 | M 0 8.4 Q 6 8.4 10 6.5 L 17.4 9 Q 15 20 17.6 27 Q 16 36 13 45 H 0
    - fold both taper=1.3 in | M 7 44 Q 8 36 10 30
    - *neckline
    - trim-10 w=1.6 r=.5 lift=.4 if=cut:wrap if=neck:v | M 0 30 L 10 43
    - trim-10 r=.6 lift=.5 | R -13.8 42.4 27.6 3.6 1
    - trim-10 w=1.5 r=.4 lift=.4 if=cut:wrap | M 10 44 Q 15 53 14 65 M 10 44 Q 7 53 8.6 62 M 10 44 C 20 36 22 49 10 44 C 1 37 1 50 10 44

sneaker:
  cm: 30
  finish: matte
  detail: [0, 44]
  footing: .5
  choices:
    sole: {<<: *sole, else: rubber white-14}
    style: {court: court | tennis, deck: deck | plimsoll, skate: skate, runner: running | runner | trail, else: court}
  parts:
    - trim-50 r=-1 | M -43 28 Q -30 24 -14 27 L -16 42 H -40 Z
    - body-8 r=1.4 | M -20 36 Q -19 24 -13 20.6 Q -8 19.6 -6 25 L 4 38 Z
    - trim-14 r=.6 turn=-10,-44,28 | R -46.4 22 4 12 1.6
    - body r=3.4 lift=.6 | M -47 62 C -50 48 -45 38 -44.6 27 Q -41 25 -37 30 C -31 38 -20 37 -13 27.6 C -2 33 10 42 24 45.6 C 38 48 48 50 49 61 L 0 67 Z
    - body-10 r=.7 lift=.4 in unless=style:deck | M -52 40 Q -34 41 -28 66 H -52 Z M 27 44 Q 22 54 26 66 H 54 V 44 Z
    - seam w=.3 dash=.9 in | M -48 42 Q -35.6 43 -30 64 M 29 46.6 Q 24.4 54 27.6 64
    - body-12 r=.6 lift=.4 in if=style:skate,runner | M -32 52 L 22 50 L 26 60 L -30 62 Z
    - trim-24 x=5,3.2,.5 x=2,1.4,3 if=style:court | O -14 50 .6
    - body-10 r=.6 lift=.4 in | M -14 26 L 22 44 L 18 49.6 Q 0 45 -17.6 33.6 Z
    - steel r=.2 x=6,5.4,2.8 | O -11.6 33.2 1
    - white-14 w=1.2 r=.4 x=5,5.4,2.8 | M -11.6 33.2 L -3.4 32.6
    - white w=1.3 r=.5 lift=.3 x=6,5.4,2.8 | M -11.6 33.2 Q -10.6 30.4 -8.6 29.8
    - $sole r=.8 | M -48 66 H 48 Q 46 72 34 72.4 H -43 Q -48 72 -48 66
    - white r=1.3 lift=.4 unless=style:runner unless=sole:gum | M -48.4 59.6 Q 0 63 30 61.4 Q 44 60.6 49.6 58.6 Q 52 66 46 68.6 Q 38 70 28 70 H -46 Q -50.4 68 -48.4 59.6
    - white r=1.8 lift=.4 if=style:runner | M -48.4 55 Q -30 54 -14 59.6 Q 20 65 49.6 58 Q 52 65 46 68.4 Q 38 70 28 70 H -47 Q -53 68 -48.4 55
    - gum r=1.3 lift=.4 unless=style:runner if=sole:gum | M -48.4 59.6 Q 0 63 30 61.4 Q 44 60.6 49.6 58.6 Q 52 66 46 68.6 Q 38 70 28 70 H -46 Q -50.4 68 -48.4 59.6
    - shade alpha=.2 w=.35 in | M -49 64.6 Q 20 68.6 50 63.4

boot:
  cm: 31
  detail: [-6, 42]
  footing: .5
  choices:
    style: {chelsea: chelsea | pull on, laced: lace up | hiking | combat, chukka: chukka | desert, else: laced}
    sole: *sole
    tread: *tread
  parts:
    - trim-24 r=.6 turn=-8,-38,12 unless=style:chukka | R -40.4 4 4 14 1.4
    - trim-52 r=-1 unless=style:chukka | E -20 12.6 17.4 3.4
    - body r=4 lift=.4 unless=style:chukka | M -40 74 C -44 60 -37 50 -37 40 L -38 12.4 Q -20 17 -2.6 11.6 C -3 26 -2 38 8 46 C 16 52 26 53 34 55 C 44 57 46 66 45 74 L 0 78 Z
    - trim-52 r=-1 if=style:chukka | E -19 30.6 18.4 3.4
    - body r=4 lift=.4 if=style:chukka | M -40 74 C -44 60 -38 50 -38 30.4 Q -20 35 -.6 29.6 Q 1 40 8 46 C 16 52 26 53 34 55 C 44 57 46 66 45 74 L 0 78 Z
    - body-10 r=.6 lift=.5 in if=style:chukka | M -46 28 H -3 L 9 51 Q -4 58 -8 78 H -46 Z
    - thread/horn w=1.2 r=.4 lift=.3 if=style:chukka in | M -5 39 L 2 35 M -1.6 46 L 6 42 O -5 39 .7 O -1.6 46 .7
    - body-10 r=.6 lift=.4 in | M -46 50 Q -26 50 -22 78 H -46 Z
    - body-8 r=.6 lift=.4 in if=style:laced | M 28 50 Q 22 64 26 78 H 50 V 50 Z
    - seam w=.3 dash=.9 in | M -41 52 Q -27.6 52.4 -24 75 M -38 17 Q -20 21.4 -3 16.4
    - fold taper=1.4 in | M 14 50 Q 12 56 14 62 M 19 52 Q 17 57 19 61
    - rubber r=-.8 tex=ribbed in if=style:chelsea | M -28 13 L -26.6 42 Q -20 51 -13.6 42 L -12 13 Z
    - body-10 r=.6 lift=.5 in if=style:laced | M -11 10 H 2 L 18 50 L 11 58 Q -12 46 -11 10
    - brass r=.3 if=style:laced | O -7.4 19 1.1 O -7 26 1.1 O -5.6 33 1.1 O -3 39.6 1.1 O 1.6 45.6 1.1 O 7.6 50.6 1.1
    - thread/horn w=1.2 r=.4 lift=.3 if=style:laced | M -7.4 19 L -2.2 17.6 M -7 26 L -1.8 24 M -5.6 33 L -.6 30.4 M -3 39.6 L 1.8 36.6 M 1.6 45.6 L 5.6 42.4 M 7.6 50.6 L 11 47.4
    - $sole r=.8 | M -41.4 75 H 46 Q 46.6 81 38 82.4 H 6 Q -6 78.6 -16 79 V 83.4 H -40.6 Z
    - $sole r=.4 x=6,6.4,0 if=tread:lugs | R 5 80 4.4 6 .8
    - $sole r=.4 x=4,6.6,0 if=tread:lugs | R -40.4 81 4.6 5.6 .8
    - leather r=.5 lift=.3 | M -41.6 72.4 Q 0 75.4 46 71.6 Q 47.4 73.4 46.2 75.4 Q 0 78.4 -41.8 75.6 Z
    - thread w=.35 dash=1 | M -40.6 74 Q 0 77 45 73.4

loafer:
  cm: 29
  detail: [6, 48]
  footing: .5
  choices:
    style: {penny: penny, tassel: tassel, bit: bit | horsebit, plain: venetian, else: penny plain}
    sole: *sole
    tread: *tread
  parts:
    - leather+24 r=-2 | M -45 37.6 Q -24 33 -2 35 L -8 50 H -40 Z
    - body r=3.2 lift=.5 | M -46 62 Q -50 50 -45.4 37 C -34 42 -18 46 -9 41 Q -7 33 -1 32.6 C 10 38 22 44 34 47.6 C 46 50.6 50 56 49 63 L 10 67 Z
    - trim-16 w=1.3 r=.4 | M -45 37.8 C -34 42.6 -18 46.4 -9 41.6
    - body+6 w=1.2 r=.5 lift=.4 | M -3 43 C 10 50 32 55 44 52.6
    - seam w=.3 dash=.9 | M -2 45 C 10 52 32 57 45 54.6 M -38 42 Q -35 52 -37 62
    - body-10 r=.6 lift=.6 if=style:penny,bit | M 2 33.6 L 12 38.6 Q 5 46 1 54 L -8 51.6 Q -5 41 2 33.6
    - trim-55 if=style:penny | M 5.6 38 Q 5 42 1 44.6 Q 1.6 40 5.6 38
    - brass w=1.1 r=.4 lift=.3 if=style:bit | O 5.6 39 1.8 O .6 45.6 1.8 M 4.4 40.6 L 1.8 44
    - $sole r=.6 | M -47 61.6 Q -20 62 0 64.6 Q 26 66.6 50 61.6 Q 51.6 64 49 65.6 Q 28 71 6 69.6 Q -10 66.4 -23 66 V 70.4 H -46 Z
    - trim-24 w=1.1 r=.4 lift=.3 if=style:tassel | M -6 45 Q 0 38 6 37 L 9 41 M 6 37 L 13 38
    - trim-24 r=.7 lift=.8 tex=ribbed grain=-40 if=style:tassel | M 7 40 L 10 39 L 18 48 L 12 52 Z M 12 36 L 14 35.4 L 26 41 L 22 46 Z
    - $sole r=.4 x=4,6,0 if=tread:lugs | R -45.6 68 4.2 5.6 .8
    - $sole r=.4 x=6,6.6,-.5 if=tread:lugs | R 6 68 4.4 6 .8

sandal:
  cm: 27
  pose: lies
  limp: true
  finish: matte
  detail: [16, 38]
  choices:
    style: {slide: slide, straps: two strap | buckle, crossed: crossover | cross, thong: flip flop | thong, else: straps crossed}
    sole: *sole
  parts:
    - $sole both w=3 r=1 | M 15 4 C 27 3 36 18 35.4 34 C 35 50 31 60 31 78 C 31 98 8 98 7.6 79 C 7.6 66 10 58 7 44 C 3.6 28 3 5 15 4
    - cork both r=-1.6 if=sole:cork | M 15 5.6 C 26 4.6 34.4 19 33.8 34 C 33.4 50 29.4 60 29.4 78 C 29.4 95.6 9.4 95.6 9.2 79 C 9.2 66 11.6 58 8.6 44 C 5.2 28 4.6 6.6 15 5.6
    - leather+34 both r=-1.6 unless=sole:cork
    - shade both blur=1.6 alpha=.16 | E 19.4 79 6 8
    - body both r=1.6 lift=1.2 if=style:straps | M 3.6 24 Q 19 19 35.4 25 L 36.4 35 Q 20 30 4.6 35 Z M 5.6 43 Q 20 38 35.4 43.6 L 33.4 55 Q 20 50 7.8 55 Z
    - steel/brass both w=1 r=.4 lift=.3 if=style:straps | R 24 23.6 6 8 1 R 23.4 42.4 6 8.6 1 M 24 27.6 H 28 M 23.4 46.8 H 27.4
    - body both r=1.6 lift=1 if=style:crossed | M 3.6 22 Q 22 26 34.6 46 L 32.6 57 Q 20 38 4.6 34 Z
    - body both r=1.6 lift=1 if=style:crossed | M 35 24 Q 16 28 6 45 L 8 56 Q 18 39 36.2 35 Z
    - body both r=2 lift=1.2 if=style:slide | M 3.2 24 Q 19 18 36 25 Q 37 38 34.4 50 Q 20 44 6.6 50 Q 3 38 3.2 24
    - body both w=4 r=1.4 lift=1 if=style:thong | M 8 54 Q 8 34 15 20 Q 30 34 32 54

cap:
  cm: 26
  finish: cloth
  detail: [6, 44]
  choices:
    panels: {five: five panel | 5 panel, else: six}
    graphic: *graphic
  parts:
    - trim ball if=panels:six | E -11 17.6 3.2 2
    - trim-42 r=1 | M -22 60 Q 10 74 24 72 L 26 54 Z
    - body ball r=2 if=panels:six | M -44 58 C -47 32 -32 18 -11 18 C 10 18 23 30 25 52 Q 0 68 -44 58
    - seam w=.4 in if=panels:six | M -11 18 C -24 26 -27 44 -25 62 M -11 18 C 2 24 10 38 11 58
    - body ball r=2 if=panels:five | M -44 58 C -46 36 -38 25 -20 24 L 10 25 Q 21 28 25 52 Q 0 68 -44 58
    - seam w=.5 in if=panels:five | M -44 42 Q -26 33 -9 37 Q 8 36 19 31 M -9 37 L -12 62 M 5 35 Q -6 26 -22 25
    - seam w=.4 | O -32 33 .8 O -12 30 .8
    - contrast w=.9 if=graphic:badge | E 3 42 5.6 6 M -.4 44.4 L 3 38.4 L 6.4 44.4
    - body r=1.6 lift=.8 | M -24 61 Q 2 59 24.6 50 C 38 53 50 60 54 69 C 42 67 32 70 22 75 C 6 78 -8 66 -24 61
    - seam w=.3 dash=.9 in | M -12 62.4 C 2 67 10 74 21 72 C 31 67.6 39 64.6 48 65 M -4 61.6 C 6 65 12 70.6 20 69 C 29 65 35 62 43 61.4

beanie:
  cm: 22
  finish: cloth
  detail: [10, 60]
  choices:
    style: {cuffed: cuffed, short: fisherman | docker, slouchy: slouchy | slouch, else: cuffed}
    top: {pom: pom | pompom | bobble, else: bare}
  parts:
    - trim+8 ball r=2 tex=heather if=top:pom if=style:cuffed | O 0 9 10.5
    - body sym ball r=3 if=style:cuffed | M 0 16 C 20 16 30 34 30 64 H 0
    - body sym ball r=3 if=style:short | M 0 34 C 20 34 30 44 30 64 H 0
    - body ball r=3 if=style:slouchy | M -29 78 C -32 50 -30 20 -8 8 C 12 -2 42 6 42 26 Q 40 36 31 40 Q 32 60 29 78 Q 0 86 -29 78
    - fold taper=3 in if=style:slouchy | M -18 30 Q 8 24 34 40 M -24 48 Q 4 40 30 52 M -4 16 Q 20 14 38 30
    - fold both taper=1.3 blur=.3 in unless=style:slouchy | M 1 15 Q 4 36 4 80 M 3 15 Q 12 34 12 80 M 5 15 Q 20 32 19.6 80 M 8 16 Q 26 32 26 80
    - trim sym tube r=2 lift=1.2 tex=ribbed unless=style:slouchy | M 0 59 Q 18 59 30.6 57 Q 33 68 31.4 80 Q 18 83.6 0 83.6

scarf:
  <<: *top
  cm: 66
  hanger: hook
  detail: [4, 34]
  parts:
    - body-30 r=2 | E 0 14 19 8
    - trim-8 w=.9 x=9,2.1,0 | M -21 82 L -21.6 91
    - body-8 r=2.4 | M -17 24 H 2 Q -1 56 -3 83 H -22 Q -21 50 -17 24
    - fold taper=2 in | M -11 30 Q -14 56 -13 82
    - trim w=.9 x=9,2.2,0 | M 3 91 L 3.4 100
    - body r=2.4 lift=1 | M -3 24 H 16 Q 21 56 21.6 92 H 2 Q 2 56 -3 24
    - fold taper=2 in | M 6 32 Q 11 58 11 90
    - body sym r=3 lift=1.3 | M 0 20 Q 13 19 18 10.6 C 27 16 24 35 0 38
    - fold taper=2 in | M -21 18 Q -6 34 18 22 M -16 29 Q 4 37 22 22

socks:
  cm: 30
  pose: lies
  limp: true
  finish: cloth
  detail: [10, 58]
  choices:
    height: {ankle: ankle | no show | low cut | quarter, knee: knee high | over the calf, else: crew}
  parts:
    - body-8 r=3 if=height:crew | M -12 4 H 9 L 9 48 C 12 58 9 64 2 68 L -24 84 C -36 90 -44 76 -34 68 L -15 53 Q -11 49 -11.4 42 Z
    - body-8 r=3 if=height:ankle | M -11.4 38 H 9 L 9 48 C 12 58 9 64 2 68 L -24 84 C -36 90 -44 76 -34 68 L -15 53 Q -11 49 -11.4 42 Z
    - body-8 r=3 if=height:knee | M -14 -40 H 11 Q 14 -10 9 26 V 48 C 12 58 9 64 2 68 L -24 84 C -36 90 -44 76 -34 68 L -15 53 Q -11 49 -11.4 42 Z
    - trim-12 r=.8 tex=ribbed in if=height:ankle | R -14 37 25 6 0
    - trim-12 r=.8 tex=ribbed in if=height:knee | R -16 -41 30 11 0
    - trim-18 r=1.5 in | O -38 80 13
    - trim-12 r=.8 tex=ribbed in if=height:crew | R -14 3 25 11 0
    - body r=3 lift=1.2 if=height:crew | M 8 12 H 29 L 29 56 C 32 66 29 72 22 76 L -4 92 C -16 98 -24 84 -14 76 L 5 61 Q 9 57 8.6 50 Z
    - body r=3 lift=1.2 if=height:ankle | M 8.6 46 H 29 L 29 56 C 32 66 29 72 22 76 L -4 92 C -16 98 -24 84 -14 76 L 5 61 Q 9 57 8.6 50 Z
    - body r=3 lift=1.2 if=height:knee | M 6 -32 H 31 Q 34 -2 29 34 V 56 C 32 66 29 72 22 76 L -4 92 C -16 98 -24 84 -14 76 L 5 61 Q 9 57 8.6 50 Z
    - trim-4 r=.8 tex=ribbed in if=height:ankle | R 6 45 25 6 0
    - trim-4 r=.8 tex=ribbed in if=height:knee | R 4 -33 30 11 0
    - trim-18 r=1.5 in | O -18 88 13 O 31 70 11
    - trim-4 r=.8 tex=ribbed in if=height:crew | R 6 11 25 11 0
    - fold taper=1.5 in | M 7 58 Q 13 59 17 63 M 9 52 Q 14 52 18 55

belt:
  cm: 22
  detail: [0, 58]
  widths: {width: {narrow: 1.25, middle: 1, wide: .84}}  # a longer coil makes the strap look narrower
  choices:
    hardware: {brass: brass | gold, steel: steel | silver | nickel, gunmetal: gunmetal, else: brass steel}
    width: {narrow: narrow | skinny | 1 in width, wide: wide | 1 5 in width, else: middle}
  parts:
    - body-10 tube | U 0 36 42 50 42 .4 1
    - leather+24 well | E 0 36 40.8 16
    - erase in | E 0 50 40.8 16
    - body-14 tube lift=1 | U 2 36 29 49 29 .38 1
    - leather+18 well | E 2 36 27.8 10.2
    - shade alpha=.45 in | E 2 49 27.8 10.2
    - body tube r=.6 lift=.8 | A 0 36 42 16.8 180 0 A 0 50 42 16.8 0 180
    - seam w=.3 dash=1 in | A 0 38 42 16.8 180 0 M -42 48 A 0 48 42 16.8 180 0
    - trim-65 | O 21 57.6 .9 O 27 56 .9 O 32.4 53.8 .9
    - body-6 r=.6 lift=.5 | M -19 50.2 L -14.4 51 V 66.8 L -19 66 Z
    - $hardware w=2.2 r=.8 lift=.7 | R -7 51 18 17.6 3.5
    - $hardware w=1.4 r=.5 lift=.4 | M -1 59.8 H 12

tote:
  cm: 55
  finish: cloth
  detail: [10, 46]
  slant: .08
  footing: .5
  choices:
    closure: {open: open top, zip: zip | zipper | zipped, else: open}
    graphic: *graphic
  parts:
    - trim-30/leather/leather w=2.8 r=.6 | M -12 42 C -13 2 17 2 16 42
    - body-40 | M -34 39 L -28 36 H 32 L 34 39 Z
    - body sym r=4 | M 0 40 Q 18 40 34.4 38.6 L 31 93 Q 30.6 97 26 97 H 0
    - trim-14 r=1 in if=a01 | R -36 82 72 18 0
    - fold both taper=2.4 in | M 29 94 Q 26 76 29 54
    - seam w=.3 dash=.9 in | M -34 43 Q 0 45.6 34 43
    - trim-30 r=.5 if=closure:zip | M -34.4 39 L -28 35 H 31 L 34.4 39 Q 0 42.6 -34.4 39
    - brass w=1.3 tex=ribbed if=closure:zip | M -31 38 H 31
    - brass r=.4 lift=.4 if=closure:zip | R 26 37.6 2.6 8 1
    - contrast w=.8 if=graphic:badge | O 0 66 7 M -4.4 69 L 0 61.4 L 4.4 69 Z
    - trim-30/leather/leather w=3 r=.6 lift=.6 | M -14.6 52 V 40 C -15 3 15 3 14.6 40 V 52
    - brass both r=.3 | O 14.6 46 .9 O 14.6 50.6 .9

backpack:
  cm: 46
  finish: cloth
  detail: [6, 52]
  slant: .08
  footing: .6
  choices:
    closure: {zip: zip top, roll: roll top | rolltop, flap: flap, else: zip}
  parts:
    - trim-36 w=2.4 r=.6 | M -7 12 C -8 -1 8 -1 7 12
    - trim-42 both w=4.4 r=1 | M 20 22 C 36 34 38 62 29 86
    - body-16 both r=2 | R 24 60 11.6 30 4
    - body sym r=5 lift=.8 | M 0 9 C 20 9 28 20 29 38 L 30.4 86 Q 30.4 96 20 96 H 0
    - trim-20 r=1.4 in | R -32 85 64 13 0
    - trim-46 w=1 in if=closure:zip | M -25.6 60 L -24.6 38 C -24 6 24 6 24.6 38 L 25.6 60
    - body r=2.4 lift=1 | R -20 55 40 28 4.5
    - trim-46 w=1.1 | M -17 62 H 17
    - steel/brass r=.3 lift=.3 | R 10 61.4 2 6.4 .8
    - body sym r=2.4 lift=1.3 if=closure:flap | M 0 8.4 C 20 8.4 27 18 27.6 36 Q 27 46 17 46 H 0
    - leather both r=.5 lift=.5 if=closure:flap | R 10.4 28 4 28 1
    - steel/brass both w=.9 r=.3 if=closure:flap | R 9.6 44 5.6 5 .8
    - steel/brass r=.3 lift=.3 if=closure:zip | R 12 17 2 6.4 .8
    - body sym r=2 if=closure:roll | M 0 10 H 27 L 29 36 H 0
    - body-6 r=4 lift=1.4 if=closure:roll | R -30 5 60 14 6
    - fold w=.8 in if=closure:roll | M -30 14 H 30
    - leather r=.5 lift=.5 if=closure:roll | R -2.4 4.6 4.8 40 1
    - steel/brass w=1 r=.3 if=closure:roll | R -3.4 31 6.8 6 .8
