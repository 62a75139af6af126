# The format is described in library.py and parts.py. Lettering is drawn in strokes, with its words in a comment.
.defaults: {setting: vanity}
.pack: &pack {lettered: true, finish: satin, detail: [0, 56], footing: 1.4}
.ink: &ink {else: black black contrast}
.sheen: &sheen {matte: matte, shimmer: shimmer | glitter, gloss: glossy | high shine, else: satin}

# A label on a plane 40 units square, with room for a word at y=21. It must follow the part that it is stuck to.
.label: &label
  - white/cream/white r=.2 on=label in if=ink:black if=p0 | R 0 0 40 40 1.5
  - white tube finish=matte on=label in if=ink:black if=p1 | R -7 0 54 40 0
  - white/cream r=.2 on=label in if=ink:black if=p2 | M 0 41 V 10 C 0 -7 40 -7 40 10 V 41 Z
  - $ink w=.45 on=label in if=e0 | M 20 4 L 24 9 L 20 14 L 16 9 Z
  - $ink w=.45 on=label in if=e1 | M 16 13 C 15 6 20 4 25 4 C 25 9 23 13.6 16 13 M 14.6 14.4 L 22 7
  - $ink w=.45 on=label in if=e2 | M 20 4 C 27 12 22 13.6 20 13.6 C 18 13.6 13 12 20 4
  - $ink w=.7 alpha=.5 dash=1.3 on=label in | M 9 30 H 31 M 13 33 H 27
  - $ink w=.5 alpha=.6 on=label in | M 17.5 36.8 H 22.5
# A pump whose collar ends at y=26.
.pump: &pump
  - white/black/brass tube | R -2.2 6 4.4 12 0
  - white/black/brass r=1.1 | M 6 0 H -8 Q -17 0 -21 4 L -19.6 6.4 Q -15 4 -6 4.6 L -4.6 8.6 H 4.6 L 7 4 Q 8 0 6 0 Z
  - white/black/brass tube r=.5 | R -4.6 14 9.2 5 1
  - white/black/brass tube r=.6 | R -8.4 17.6 16.8 9 1.2
  - shade w=.3 alpha=.16 x=9,1.8,0 in if=r01 | M -7.2 19 V 26
.glitter: &glitter
  - shine alpha=.6 x=12,7.3,1.1 x=14,-1.3,7.7 in if=sheen:shimmer | O -34 -6 .42 O -30.4 -3.4 .28 O -32.6 -.6 .34

serum-bottle:
  <<: *pack
  cm: 11
  finish: gloss
  planes: {label: [40, 40, -16.5, 56, 16.5, 56, 16.5, 91, -16.5, 91]}
  choices: {ink: *ink}
  parts:
    - white/rubber tube r=2 sym | M 0 0 C 7 0 6.6 7 5.6 12 Q 4.6 18 6 23 H 0
    - trim-25 tube | R -7.6 33 15.2 9 0
    - brass/steel/black tube r=.6 | R -10 21 20 15 1.4
    - shade w=.35 alpha=.22 x=10,2,0 in if=r0 | M -9 23 V 35
    - body tube r=2.4 sym if=s0 | M 0 39 H 8 C 17 40 21 45 21 54 V 95 Q 21 100 16 100 H 0
    - body tube r=2 sym if=s1 | M 0 39 H 17 Q 21 39 21 43 V 97 Q 21 100 18 100 H 0
    - body tube r=2.4 sym if=s2 | M 0 38 H 8 L 19 48 Q 21 50 21 53 V 96 Q 21 100 17 100 H 0
    - shine alpha=.2 blur=.3 in | R -2 38 4 54 2
    - shine alpha=.25 blur=.8 in | R -19 95 38 4 2
    - *label
    - $ink w=.7 on=label | M 9.4 18.8 C 7.1 16.6 3.7 19.8 7.7 21 C 11.7 22.2 8.3 25.4 5.8 23.1 M 15.3 18 L 11.8 18 L 11.8 24 L 15.3 24 M 11.8 21 L 14.8 21 M 17.5 24 L 17.5 18 L 19.5 18 C 21.9 18 21.9 21.2 19.5 21.2 L 17.5 21.2 M 19.5 21.2 L 21.5 24 M 23.4 18 L 23.4 21.6 C 23.4 24.9 27.4 24.9 27.4 21.6 L 27.4 18 M 29.3 24 L 29.3 18 L 31.8 23 L 34.3 18 L 34.3 24  # SERUM

cream-jar:
  cm: 8
  finish: gloss
  detail: [-4, 46]
  parts:
    - brass/white/wood r=1 sweep=3.4,-1 | E 20 36 27 29
    - brass/white/wood r=1.2
    - shade w=.5 alpha=.14 in | E 20 36 22 24
    - body tube r=2 if=s0 | U -8 55 35 84 34 .27 8
    - body tube r=2 if=s1 | U -8 55 36 85 26 .27 4
    - body tube r=2 if=s2 | U -8 55 33 86 36 .27 1
    - white/cream tube finish=matte in if=p0 | A -8 64 37 10 0 180 A -8 78 37 10 180 0
    - white/cream r=.2 in if=p1 | M -25 69 Q -8 72 9 69 V 86 Q -8 89 -25 86 Z
    - black w=.5 in if=p01 | O -8 77.6 2.2
    - black w=.8 alpha=.6 dash=1.4 in if=p01 | M -19 83 Q -8 84.6 4 83
    - contrast w=.6 in if=p2 | O -8 74 3.4
    - contrast w=1 dash=1.6 in if=p2 | M -22 81.6 Q -8 83.6 7 81.6 M -16 86 Q -8 87 1 86
    - trim+20 r=.8 | E -8 55 33 9
    - trim+8 tube lift=.4 | U -8 47 29.6 54 29.6 .27 1
    - shade w=.5 alpha=.2 x=2,0,2.4 in | A -8 49.6 29.6 8 0 180
    - trim+40 r=.5 | E -8 47 29.6 8
    - cream+70 r=1.1 | A -8 47 27.6 6.8 0 180 C -33 39 -24 38 -20 35 C -16 30 -7 31 -5 22 C 2 25 3 31 5 35 C 12 38 18 40 19.6 47
    - shade taper=2 alpha=.13 blur=.6 in | M -26 42 Q -6 50 10 39 M -19 35 Q -6 41 3 31 M -10 31 Q -4 31 -4 24

cleanser-bottle:
  <<: *pack
  cm: 17
  planes: {label: [40, 40, -17.5, 48, 17.5, 48, 17.5, 86, -17.5, 86]}
  choices:
    ink: *ink
    top: {foamer: foam | foaming, else: pump}
  parts:
    - white tube | R -3 8 6 12 0
    - white r=1.2 if=top:pump | M 7 3 H -17 Q -19 3 -19 5.4 V 7 H -6 V 12 H 7 Z
    - white r=1.6 if=top:foamer | M 8 1 H -6 L -12 3 V 8 H -8 V 14 H 8 Z
    - white/steel tube r=.7 | R -12 18 24 12 1.6
    - glass tube alpha=.3 r=1 if=top:foamer | R -13.4 -2 26.8 26 5
    - body tube r=2 sym if=s01 | M 0 29 H 13 Q 21 30 21 38 V 96 Q 21 100 17 100 H 0
    - body tube r=2 sym if=s2 | M 0 29 H 13 C 20 32 23 60 23 92 Q 23 100 16 100 H 0
    - *label
    - $ink w=.65 on=label | M 5.6 19.2 C 4.5 17.4 2.5 18.3 2.5 21 C 2.5 23.7 4.5 24.6 5.6 22.8 M 7.4 18.3 L 7.4 23.7 L 10.1 23.7 M 14.5 18.3 L 11.8 18.3 L 11.8 23.7 L 14.5 23.7 M 11.8 21 L 14.1 21 M 16.2 23.7 L 17.7 18.3 L 19.3 23.7 M 16.8 21.9 L 18.6 21.9 M 20.7 23.7 L 20.7 18.3 L 23.8 23.7 L 23.8 18.3 M 28.2 19 C 26.4 17 23.7 19.9 26.8 21 C 29.9 22.1 27.3 25 25.4 22.9 M 32.7 18.3 L 30 18.3 L 30 23.7 L 32.7 23.7 M 30 21 L 32.3 21 M 34.4 23.7 L 34.4 18.3 L 36 18.3 C 37.8 18.3 37.8 21.2 36 21.2 L 34.4 21.2 M 36 21.2 L 37.5 23.7  # CLEANSER

toner-bottle:
  <<: *pack
  cm: 17
  finish: gloss
  planes: {label: [40, 40, -14, 46, 14, 46, 14, 78, -14, 78]}
  choices: {ink: *ink}
  parts:
    - white/steel/wood tube r=.8 if=s0 | R -16.6 0 33.2 21 2
    - white/steel/wood tube r=.8 if=s12 | R -9.6 0 19.2 20 2
    - body tube r=1.8 if=s0 | R -17 20.6 34 79.4 3
    - body tube r=2 sym if=s1 | M 0 19 H 8 C 15 21 17.6 26 17.6 34 V 96 Q 17.6 100 14 100 H 0
    - body tube r=2 sym if=s2 | M 0 19 H 15 Q 19 19 19 24 L 16.6 97 Q 16.4 100 13 100 H 0
    - shine alpha=.34 in | R -20 18 40 13 0
    - shine alpha=.3 blur=.6 in | R -15 95 30 4 2
    - *label
    - $ink w=.65 on=label | M 6.2 18 L 10.2 18 M 8.2 18 L 8.2 24 E 14.1 21 2.2 3 M 18 24 L 18 18 L 22 24 L 22 18 M 27.6 18 L 24.1 18 L 24.1 24 L 27.6 24 M 24.1 21 L 27.1 21 M 29.8 24 L 29.8 18 L 31.8 18 C 34.2 18 34.2 21.2 31.8 21.2 L 29.8 21.2 M 31.8 21.2 L 33.8 24  # TONER

sunscreen-tube:
  <<: *pack
  cm: 14
  detail: [0, 42]
  choices:
    spf: {thirty: spf 30, fifty: spf 50, else: unsaid}
  parts:
    - white/white/trim-25 tube r=1.2 | R -15.6 82 31.2 18 3
    - shade alpha=.16 in | R -6 86.6 12 2.6 1.3 R -16 87.6 32 .5 0
    - body tube r=1.6 sym | M 0 0 H 25 V 7 C 24 34 18 60 16.4 80 Q 16 83 13 83 H 0
    - white tube in if=s1 | M -26 66 Q -10 60 0 66 Q 10 72 26 64 V 84 H -26 Z
    - white tube in if=s2 | R -26 0 52 12 0
    - shade w=.4 alpha=.18 x=25,2,0 in | M -24 .6 V 5.6
    - contrast if=e01 | O 0 28 6.4
    - contrast w=1 if=e2 | O 0 28 6
    - contrast w=1.1 | M 8.8 28 L 12.4 28 M 7.6 32.4 L 10.7 34.2 M 4.4 35.6 L 6.2 38.7 M 0 36.8 L 0 40.4 M -4.4 35.6 L -6.2 38.7 M -7.6 32.4 L -10.7 34.2 M -8.8 28 L -12.4 28 M -7.6 23.6 L -10.7 21.8 M -4.4 20.4 L -6.2 17.3 M 0 19.2 L 0 15.6 M 4.4 20.4 L 6.2 17.3 M 7.6 23.6 L 10.7 21.8
    - contrast w=.6 | M -14.1 45.5 C -15.6 44.1 -17.8 46.2 -15.2 47 C -12.6 47.8 -14.8 49.9 -16.4 48.4 M -12.7 45 L -12.7 47.4 C -12.7 49.6 -10.1 49.6 -10.1 47.4 L -10.1 45 M -8.9 49 L -8.9 45 L -6.3 49 L -6.3 45 M -2.7 45.5 C -4.2 44.1 -6.4 46.2 -3.8 47 C -1.2 47.8 -3.4 49.9 -5 48.4 M 1.3 45.7 C .4 44.3 -1.3 45 -1.3 47 C -1.3 49 .4 49.7 1.3 48.3 M 2.5 49 L 2.5 45 L 3.8 45 C 5.3 45 5.3 47.1 3.8 47.1 L 2.5 47.1 M 3.8 47.1 L 5.1 49 M 8.7 45 L 6.4 45 L 6.4 49 L 8.7 49 M 6.4 47 L 8.4 47 M 12.5 45 L 10.2 45 L 10.2 49 L 12.5 49 M 10.2 47 L 12.2 47 M 13.9 49 L 13.9 45 L 16.5 49 L 16.5 45  # SUNSCREEN
    - contrast w=1 if=spf:thirty | M -10.9 54 C -13.2 51.5 -16.4 55.2 -12.6 56.6 C -8.7 58 -12 61.7 -14.4 59.1 M -8.6 60.1 L -8.6 53.1 L -6.9 53.1 C -4.4 53.1 -4.4 57.1 -6.9 57.1 L -8.6 57.1 M .5 53.1 L -2.8 53.1 L -2.8 60.1 M -2.8 56.6 L 0 56.6 M 5.3 53.9 C 8.4 51.2 10.2 56.4 6.5 56.5 C 10.5 56.6 8.6 62.1 5.1 59.2 E 12.6 56.6 1.8 3.5  # SPF 30
    - contrast w=1 if=spf:fifty | M -10.9 54 C -13.2 51.5 -16.4 55.2 -12.6 56.6 C -8.7 58 -12 61.7 -14.4 59.1 M -8.6 60.1 L -8.6 53.1 L -6.9 53.1 C -4.4 53.1 -4.4 57.1 -6.9 57.1 L -8.6 57.1 M .5 53.1 L -2.8 53.1 L -2.8 60.1 M -2.8 56.6 L 0 56.6 M 8.4 53.1 L 5.6 53.1 L 5.3 56.2 C 10.2 54.3 9.6 62.3 5.1 59.3 E 12.6 56.6 1.8 3.5  # SPF 50
    - contrast w=1 if=spf:unsaid | M -4.9 54 C -7.6 51.5 -11.6 55.2 -6.9 56.6 C -2.2 58 -6.2 61.7 -9.1 59.1 M -2.1 60.1 L -2.1 53.1 L 0 53.1 C 3 53.1 3 57.1 0 57.1 L -2.1 57.1 M 9 53.1 L 4.9 53.1 L 4.9 60.1 M 4.9 56.6 L 8.3 56.6  # SPF

mask-jar:
  <<: *pack
  cm: 10
  detail: [-6, 56]
  planes: {label: [40, 40, -33, 53, 13, 53, 13, 89, -33, 89]}
  choices: {ink: *ink}
  parts:
    - wood/white/black r=1.2 | M 34 52 H 40 L 39 92 Q 37 96 35 92 Z
    - steel tube | M 33 42 H 41 L 40 54 H 34 Z
    - cream r=1 | M 33 42 L 30.6 27 C 31 19 43 19 43.4 27 L 41 42 Z
    - trim r=1 in | M 28 18 H 46 V 31 Q 41 36 37 32 Q 33 30 28 34 Z
    - trim r=1.6 | M -38 40 C -32 32 -18 33 -8 31 Q 2 28 8 31 Q 16 34 18 40 Z
    - shade taper=2 alpha=.2 blur=.5 in | M -26 36 Q -6 38 8 32
    - white/steel/glass tube r=.5 | R -39 38 58 9 1.4
    - shade w=.6 alpha=.2 x=2,0,3 in | M -39 41.6 L 19 40.4
    - body tube r=2.4 if=s01 | R -43 46 66 49 6
    - body tube r=2.4 if=s2 | M -43 50 Q -43 46 -39 46 H 19 Q 23 46 23 50 L 21 84 Q 20 95 9 95 H -29 Q -40 95 -41 84 Z
    - *label
    - $ink w=.8 on=label | M 5.6 18 L 3.2 18 L 3.2 24 M 3.2 21 L 5.2 21 M 7.1 24 L 8.5 18 L 9.9 24 M 7.7 22 L 9.3 22 M 14 19 C 13 17 11.2 18 11.2 21 C 11.2 24 13 25 14 23 M 17.9 18 L 15.5 18 L 15.5 24 L 17.9 24 M 15.5 21 L 17.6 21 M 21.2 24 L 21.2 18 L 22.9 23 L 24.7 18 L 24.7 24 M 26 24 L 27.4 18 L 28.8 24 M 26.5 22 L 28.2 22 M 32.7 18.8 C 31.1 16.6 28.7 19.8 31.5 21 C 34.3 22.2 31.9 25.4 30.2 23.1 M 34.2 18 L 34.2 24 M 36.9 18 L 34.2 21.6 M 35.1 20.5 L 37 24  # FACE MASK

lipstick-bullet:
  cm: 9
  finish: gloss
  detail: [-13, 28]
  choices: {sheen: *sheen}
  parts:
    - trim tube r=1 if=s01 | U 19 47 14 97 14 .2 1
    - trim+18 r=.6 if=s01 | E 19 47 14 2.8
    - trim r=1.6 if=s2 | R 5 45 28 55 2
    - shade w=.6 alpha=.2 x=6,4,0 in if=s1 | M 9 51 V 93
    - brass/steel/copper tube if=s01 | A 19 92 14.1 2.8 0 180 A 19 97 14.1 2.8 180 0
    - brass/steel/copper r=.4 if=s2 | R 5 94 28 6 1
    - trim tube r=1 finish=matte if=sheen:matte | M -26 46 V 20 C -26 12 -14 1 -8 0 C -5 0 -4 4 -4 10 V 46 Z
    - trim tube r=1 finish=satin if=sheen:satin
    - trim tube r=1 if=sheen:gloss,shimmer
    - trim+12 r=.8 finish=satin turn=-48,-15.6,11 in | E -15.6 11 13.4 5.6
    - *glitter
    - brass/steel/copper tube r=.4 | A -15 40 12.4 2.4 0 180 A -15 66 12.4 2.4 180 0
    - shade w=.5 alpha=.3 in | A -15 58 12.4 2.4 0 180
    - black/trim/trim-20 tube r=.8 finish=gloss if=s01 | A -15 65 14.4 2.8 0 180 A -15 99 14.4 2.8 180 0
    - black/trim/trim-20 r=1.6 finish=gloss if=s2 | R -29.4 65 28.8 37 2
    - brass/steel/copper w=.6 in | O -15 84 3.4

foundation-bottle:
  <<: *pack
  cm: 11
  parts:
    - black/brass/white tube r=.8 | R -7 2 14 14 2
    - black/brass/white r=.6 | R -14 4 9 4.4 1
    - black/brass/white tube | R -4.6 15 9.2 5 0
    - brass/steel tube r=.5 | R -11.6 19 23.2 14 1.2
    - glass r=1.6 if=s0 | R -24 32 48 68 4
    - body r=2.4 if=s0 | R -21.4 34.6 42.8 58 4
    - glass tube r=1.6 if=s1 | R -22.6 32 45.2 68 11
    - body tube r=2 if=s1 | R -20.6 34 41.2 60 10
    - glass r=1.6 sym if=s2 | M 0 32 H 23 Q 27 32 26.6 36 L 21.6 97 Q 21 100 18 100 H 0
    - body r=2.4 sym if=s2 | M 0 34.6 H 21 Q 24 34.6 24 38 L 19.6 90 Q 19 93 16 93 H 0
    - shine alpha=.3 blur=.7 in | R -18 37 2.6 52 1.3
    - white/cream r=.2 | R -18 60 36 16 1
    - black w=.55 | M -13.7 63.9 L -15.8 63.9 L -15.8 68.1 M -15.8 66 L -14.1 66 E -11.2 66 1.3 2.1 M -8.9 63.9 L -8.9 66.4 C -8.9 68.7 -6.5 68.7 -6.5 66.4 L -6.5 63.9 M -5.3 68.1 L -5.3 63.9 L -2.9 68.1 L -2.9 63.9 M -1.8 63.9 L -1.8 68.1 C 1.4 68.4 1.4 63.6 -1.8 63.9 M 1.8 68.1 L 3 63.9 L 4.2 68.1 M 2.3 66.7 L 3.7 66.7 M 5.3 63.9 L 7.7 63.9 M 6.5 63.9 L 6.5 68.1 M 8.9 63.9 L 8.9 68.1 E 11.2 66 1.3 2.1 M 13.6 68.1 L 13.6 63.9 L 16 68.1 L 16 63.9  # FOUNDATION
    - black w=.6 alpha=.5 dash=1.2 | M -9 72 H 9
    - contrast w=.5 if=e01 | O 0 50 3.6

concealer-wand:
  <<: *pack
  pose: lies
  cm: 10
  tilt: 10
  detail: [2, 40]
  parts:
    - white tube | R -18 20 12 9 1
    - shade w=.5 alpha=.25 x=3,0,2.2 in | M -18 22.6 L -6 21.6
    - glass tube r=1 if=s01 | R -24.6 27 25.2 73 6
    - glass r=1 if=s2 | R -24.6 27 25.2 73 2
    - body tube r=1.4 | R -23 28.6 22 66 4.6
    - white/cream r=.2 | R -15.4 37 6.8 49 1
    - black w=.55 | M -13.3 76 C -14.7 76.9 -14 78.7 -12 78.7 C -10 78.7 -9.3 76.9 -10.7 76 E -12 73.4 2 1.5 M -10 70.8 L -14 70.8 L -10 68.1 L -14 68.1 M -13.3 64.2 C -14.7 65.1 -14 66.9 -12 66.9 C -10 66.9 -9.3 65.1 -10.7 64.2 M -14 60.5 L -14 62.8 L -10 62.8 L -10 60.5 M -12 62.8 L -12 60.8 M -10 59 L -14 57.7 L -10 56.3 M -11.3 58.5 L -11.3 56.9 M -14 54.8 L -10 54.8 L -10 52.5 M -14 48.7 L -14 51 L -10 51 L -10 48.7 M -12 51 L -12 49 M -10 47.2 L -14 47.2 L -14 45.9 C -14 44.3 -11.9 44.3 -11.9 45.9 L -11.9 47.2 M -11.9 45.9 L -10 44.5  # CONCEALER
    - white-6 tube | R 15.4 20 3.2 48 0
    - trim ball r=1.2 | M 14.6 25 C 11 18 13 9 20 3 C 23 8 22.4 19 19.4 25 Z
    - black/brass/white tube r=1 | R 6 64 22 36 3
    - brass/steel tube in if=r01 | R 5 64 24 3.4 0

lip-gloss:
  <<: *pack
  pose: lies
  cm: 11
  tilt: 16
  finish: gloss
  detail: [4, 36]
  choices: {sheen: *sheen}
  parts:
    - steel tube | R -16 20 10 9 1
    - glass tube r=1 if=s01 | R -22.6 27 23.2 73 9
    - glass r=1 if=s2 | R -22.6 27 23.2 73 2.4
    - body tube r=1.6 | R -21 28.6 20 66 7.6
    - *glitter
    - shine alpha=.5 blur=.4 in | R -18.6 33 2 54 1
    - contrast w=.7 | M -12.5 79.9 L -7.5 79.9 L -7.5 77 M -12.5 75.3 L -7.5 75.3 M -7.5 73.6 L -12.5 73.6 L -12.5 72.1 C -12.5 69.9 -9.7 69.9 -9.7 72.1 L -9.7 73.6 M -11.7 63.4 C -13.3 64.6 -12.5 66.8 -10 66.8 C -7 66.8 -7 63.4 -8.7 63.4 L -9.8 63.4 L -9.8 64.9 M -12.5 61.5 L -7.5 61.5 L -7.5 58.6 E -10 55.2 2.5 1.8 M -11.8 48.9 C -13.7 50.8 -11 53.7 -10 50.3 C -9 47 -6.3 49.8 -8.2 51.9 M -11.8 44 C -13.7 45.9 -11 48.7 -10 45.4 C -9 42.1 -6.3 44.9 -8.2 47  # LIP GLOSS
    - trim+40 tube | R 14.6 20 2.8 48 0
    - trim ball r=1.2 | M 14 25 C 11 18 12 10 18.6 4 C 21.6 9 21 19 18 25 Z
    - shine alpha=.6 taper=1.2 in | M 14.6 20 Q 14 13 17 8
    - brass/steel/copper tube r=1 | R 6 64 20 36 3
    - shade w=.5 alpha=.22 x=10,0,3 in if=r0 | M 6 69 H 26

mascara-wand:
  <<: *pack
  pose: lies
  cm: 12
  tilt: 14
  finish: gloss
  detail: [8, 28]
  choices:
    brush: {slim: lengthening, curved: curling, else: full}
  parts:
    - black tube | R -17 20 10 10 1
    - shine w=.5 alpha=.3 x=3,0,2.2 in | M -17 22.6 L -7 21.6
    - body tube r=1.4 if=s0 | R -22.6 28 21.2 72 3
    - body tube r=1.6 if=s1 | M -21 28 H -3 C 2 50 1 80 -4 97 Q -12 103 -20 97 C -25 80 -26 50 -21 28 Z
    - body tube r=1.6 if=s2 | R -23 28 22 72 9
    - brass/steel/copper tube in | R -24 28 24 5 0
    - brass/steel/copper w=.7 | M -9.3 83.2 L -14.7 83.2 L -10.2 80.9 L -14.7 78.7 L -9.3 78.7 M -9.3 77 L -14.7 75.2 L -9.3 73.4 M -11.1 76.2 L -11.1 74.1 M -14 68.3 C -16 70.4 -13.1 73.5 -12 69.9 C -10.9 66.3 -8 69.3 -10.1 71.6 M -13.8 62.8 C -15.6 64 -14.7 66.3 -12 66.3 C -9.3 66.3 -8.4 64 -10.2 62.8 M -9.3 61 L -14.7 59.2 L -9.3 57.4 M -11.1 60.3 L -11.1 58.2 M -9.3 55.7 L -14.7 55.7 L -14.7 53.9 C -14.7 51.8 -11.8 51.8 -11.8 53.9 L -11.8 55.7 M -11.8 53.9 L -9.3 52.1 M -9.3 50.4 L -14.7 48.6 L -9.3 46.8 M -11.1 49.7 L -11.1 47.5  # MASCARA
    - black tube | R 14.6 26 2.8 42 0
    - trim-30 taper=5.4 unless=brush:curved | M 16 -1 V 33
    - trim-25 w=.7 x=12,0,1.9 if=brush:full | M 10 6.4 L 16 8 L 22 6.4
    - trim-25 w=.7 if=brush:full | M 11.4 4.4 L 16 6 L 20.6 4.4 M 12.6 2.4 L 16 4 L 19.4 2.4 M 14 .6 L 16 2 L 18 .6
    - trim-25 w=.6 x=16,0,1.7 if=brush:slim | M 12 3 H 20
    - trim-30 w=3.4 if=brush:curved | M 16 30 Q 14 15 22 3
    - trim-25 w=.7 if=brush:curved | M 21.1 27.7 L 10.6 28.6 M 21 26.2 L 10.4 26.6 M 21 24.6 L 10.4 24.5 M 21.1 23.1 L 10.5 22.4 M 21.2 21.5 L 10.7 20.3 M 21.4 20 L 10.9 18.3 M 21.7 18.5 L 11.3 16.2 M 22.1 17 L 11.8 14.2 M 22.5 15.5 L 12.4 12.2 M 23 14 L 13.1 10.3 M 23.6 12.6 L 13.9 8.4 M 24.2 11.2 L 14.7 6.5 M 25 9.8 L 15.7 4.7 M 25.8 8.5 L 16.8 2.9 M 26.6 7.2 L 17.9 1.1
    - body tube r=1.4 | R 6.4 63 19.2 37 4
    - brass/steel/copper tube in | R 5 63 22 4 0

eyeliner-pen:
  <<: *pack
  pose: lies
  cm: 13
  tilt: 36
  detail: [0, 26]
  choices:
    point: {pencil: pencil | kohl, else: felt}
  parts:
    - trim r=.3 finish=matte | M -21 88 C -27 66 -24 44 -17 26 L -23 4 C -15 16 -11 24 -13 32 C -21 48 -24 66 -21 88 Z
    - trim-15 tube if=point:felt | M -1.8 15 Q -1.6 6 0 0 Q 1.6 6 1.8 15 Z
    - black tube if=point:felt | M -2.4 13 H 2.4 L 4.4 25 H -4.4 Z
    - wood+25 tube if=point:pencil | M 0 2 L 5.4 25 H -5.4 Z
    - trim tube in if=point:pencil | R -6 0 12 12 0
    - body tube r=.8 | R -5.4 24 10.8 76 1.6
    - brass/steel tube in | R -6 27 12 2.4 0
    - brass/steel tube in if=r01 | R -6 93 12 7 0
    - white w=.55 | M -2.2 73.4 L -2.2 76 L 2.2 76 L 2.2 73.4 M 0 76 L 0 73.8 M -2.2 71.8 L .2 70.3 L -2.2 68.9 M .2 70.3 L 2.2 70.3 M -2.2 64.8 L -2.2 67.3 L 2.2 67.3 L 2.2 64.8 M 0 67.3 L 0 65.1 M -2.2 62.9 L 2.2 62.9 L 2.2 60.3 M -2.2 58.8 L 2.2 58.8 M 2.2 57.4 L -2.2 57.4 L 2.2 54.5 L -2.2 54.5 M -2.2 50.4 L -2.2 53 L 2.2 53 L 2.2 50.4 M 0 53 L 0 50.8 M 2.2 48.8 L -2.2 48.8 L -2.2 47.3 C -2.2 45.6 .1 45.6 .1 47.3 L .1 48.8 M .1 47.3 L 2.2 45.9  # EYELINER
    - body tube r=1 if=s01 | R 11 62 11.6 38 3
    - brass/steel tube r=1 if=s2 | R 11 62 11.6 38 3
    - brass/steel tube in | R 10 62 14 3 0

eyeshadow-palette:
  <<: *pack
  cm: 14
  finish: matte
  detail: [10, 66]
  choices:
    pans: {four: 4 pan | quad, six: 6 pan, twelve: 12 pan, else: six twelve}
    sheen: *sheen
  parts:
    - black/white/trim-30 r=1 finish=gloss | R -42 2 84 43 4
    - glass-6 r=-.5 | R -37.6 6 75.2 34.6 2
    - shine alpha=.5 in | M -14 6 H 2 L -16 41 H -32 Z M 6 6 H 10 L -8 41 H -12 Z
    - brass/steel r=.6 both | R 16 43.6 14 4 1
    - black/white/trim-30 r=1 lift=.6 finish=gloss | R -42 46.4 84 49.6 4
    - trim+55 r=.6 if=pans:four | R -37 51 36 19 1.6
    - trim+22 r=.6 if=pans:four | R 1 51 36 19 1.6
    - trim r=.6 if=pans:four | R -37 72 36 19 1.6
    - trim-35 r=.6 if=pans:four | R 1 72 36 19 1.6
    - trim+62 r=.6 if=pans:six | R -37 51 23.3 19 1.6
    - trim+35 r=.6 if=pans:six | R -11.7 51 23.3 19 1.6
    - trim+15 r=.6 if=pans:six | R 13.7 51 23.3 19 1.6
    - trim r=.6 if=pans:six | R -37 72 23.3 19 1.6
    - trim-18 r=.6 if=pans:six | R -11.7 72 23.3 19 1.6
    - trim-42 r=.6 if=pans:six | R 13.7 72 23.3 19 1.6
    - trim+72 r=.6 if=pans:twelve | R -37 51 17 12 1.6
    - trim+55 r=.6 if=pans:twelve | R -18 51 17 12 1.6
    - trim+40 r=.6 if=pans:twelve | R 1 51 17 12 1.6
    - trim+26 r=.6 if=pans:twelve | R 20 51 17 12 1.6
    - trim+14 r=.6 if=pans:twelve | R -37 65 17 12 1.6
    - trim r=.6 if=pans:twelve | R -18 65 17 12 1.6
    - trim+6 r=.6 if=pans:twelve | R 1 65 17 12 1.6
    - trim-8 r=.6 if=pans:twelve | R 20 65 17 12 1.6
    - trim-18 r=.6 if=pans:twelve | R -37 79 17 12 1.6
    - trim-28 r=.6 if=pans:twelve | R -18 79 17 12 1.6
    - trim-40 r=.6 if=pans:twelve | R 1 79 17 12 1.6
    - trim-55 r=.6 if=pans:twelve | R 20 79 17 12 1.6
    - shine alpha=.55 x=15,5.1,0 x=8,0,5.1 if=sheen:shimmer | O -36.4 52.6 .36 O -34.4 55.4 .26

blush-compact:
  <<: *pack
  pose: lies
  cm: 9
  tilt: -12
  finish: matte
  detail: [6, 66]
  choices:
    sheen: *sheen
    format: {cream: cream, else: powder}
  parts:
    - black/brass/white r=1.2 if=s01 | E 0 21 31 22
    - glass-6 r=-.5 if=s01 | E 0 21 26.6 18
    - black/brass/white r=1.2 if=s2 | R -31 2 62 41 8
    - glass-6 r=-.5 if=s2 | R -27 6 54 33 5
    - shine alpha=.5 in | M -4 0 H 10 L -10 42 H -24 Z M 14 0 H 17 L -3 42 H -6 Z
    - steel r=.6 | R -9 40 18 6 1.4
    - black/brass/white r=1.4 lift=.7 if=s01 | O 0 74 31
    - black/brass/white r=1.4 lift=.7 if=s2 | R -31 44 62 60 8
    - steel r=.3 | O 0 74 27.4
    - trim r=1.4 if=format:powder | O 0 74 26.4
    - trim r=3 finish=gloss if=format:cream
    - shade w=.8 alpha=.1 in if=format:powder if=e0 | M -3.8 98.9 L -53.8 84.6 M -3.5 98.1 L -49.3 73.4 M -3 97.4 L -42.5 63.5 M -2.4 96.8 L -33.7 55.3 M -1.7 96.4 L -23.4 49.1 M -.9 96.1 L -12 45.3 M 0 96 L 0 44 M .9 96.1 L 12 45.3 M 1.7 96.4 L 23.4 49.1 M 2.4 96.8 L 33.7 55.3 M 3 97.4 L 42.5 63.5 M 3.5 98.1 L 49.3 73.4 M 3.8 98.9 L 53.8 84.6
    - shade w=.7 alpha=.1 in if=format:powder if=e1 | O 0 74 21 O 0 74 15 O 0 74 9 O 0 74 3
    - shade w=.7 alpha=.1 x=9,0,6 in if=format:powder if=e2 | M -28 50 Q -14 43 0 50 Q 14 57 28 50
    - fold taper=3 in if=format:cream | M -15 82 C -16 62 8 58 13 72 M -6 84 Q 10 86 9 74
    - *glitter

nail-polish:
  cm: 8
  finish: gloss
  detail: [0, 62]
  choices: {sheen: *sheen}
  parts:
    - glass tube | R -8 42 16 9 0
    - black/white/brass tube r=1 sym if=c01 | M 0 0 H 6 Q 8 0 8.2 3 L 11 44 Q 11 46 9 46 H 0
    - black/white/brass tube r=1 if=c2 | R -10.4 4 20.8 42 2
    - glass r=1.6 if=s0 | R -24 49 48 51 6
    - body r=3.4 if=s0 | R -21.4 51 42.8 42 6
    - glass r=1.6 sym if=s1 | M 0 49 H 10 C 32 52 32 86 19 99 Q 18 100 15 100 H 0
    - body ball r=2 sym if=s1 | M 0 51 H 9 C 29 54 29 82 18 93 Q 10 95 0 95
    - glass r=1.6 sym if=s2 | M 0 49 H 13 Q 17 49 18 54 L 27 94 Q 28 100 22 100 H 0
    - body tube r=2.4 sym if=s2 | M 0 51 H 12 Q 15 51 16 55 L 23.6 89 Q 24 94 19 94 H 0
    - *glitter
    - shine alpha=.5 taper=3 blur=.3 in unless=sheen:matte | M -12 55 Q -18 70 -17 88
    - contrast w=.5 in | O 0 69 3.4
    - contrast w=.8 dash=1.3 in | M -9 77.6 H 9 M -5 81 H 6

shampoo-bottle:
  <<: *pack
  cm: 21
  planes: {label: [40, 40, -18, 38, 18, 38, 18, 78, -18, 78]}
  choices: {ink: *ink}
  parts:
    - white/black/trim-30 tube r=1 if=s01 | R -10 0 20 15 2
    - white/black/trim-30 tube r=1.4 if=s2 | R -17 0 34 16 4
    - shade alpha=.25 in | R -5 3.4 10 2.4 1.2 R -18 4.4 36 .5 0
    - body tube r=2 sym if=s0 | M 0 14 H 9 C 18 15 21.6 20 21.6 29 V 95 Q 21.6 100 16 100 H 0
    - body tube r=2 if=s1 | R -21.6 14 43.2 86 5
    - body tube r=2.4 sym if=s2 | M 0 14 H 17 C 25 36 25 70 20 96 Q 19 100 15 100 H 0
    - *label
    - $ink w=.7 on=label | M 5.7 18.9 C 3.7 16.9 .8 19.9 4.2 21 C 7.7 22.1 4.8 25.1 2.6 23 M 7.6 18.2 L 7.6 23.8 M 11.1 18.2 L 11.1 23.8 M 7.6 21 L 11.1 21 M 12.7 23.8 L 14.5 18.2 L 16.2 23.8 M 13.4 21.9 L 15.5 21.9 M 17.8 23.8 L 17.8 18.2 L 20 22.9 L 22.2 18.2 L 22.2 23.8 M 24 23.8 L 24 18.2 L 25.5 18.2 C 27.8 18.2 27.8 21.4 25.5 21.4 L 24 21.4 E 30.7 21 1.9 2.8 E 35.8 21 1.9 2.8  # SHAMPOO

conditioner-tube:
  <<: *pack
  cm: 19
  detail: [0, 40]
  planes: {label: [40, 40, -19, 18, 19, 18, 19, 58, -19, 58]}
  choices: {ink: *ink}
  parts:
    - white/black/trim-30 tube r=1.2 | R -17 84 34 16 3
    - shade alpha=.22 in | R -6 90 12 2.6 1.3 R -18 91 36 .5 0
    - body tube r=1.6 sym | M 0 0 H 26 V 7 C 25 34 20 62 18 82 Q 17.6 85 14 85 H 0
    - shade w=.4 alpha=.18 x=26,2,0 in | M -25 .6 V 5.6
    - contrast w=.5 alpha=.6 x=3,0,3 in if=s01 | M -24 68 Q -10 62 0 68 Q 10 74 24 68
    - *label
    - $ink w=.6 on=label | M 4.6 19.2 C 3.7 17.4 2 18.3 2 21 C 2 23.7 3.7 24.6 4.6 22.8 E 7.2 21 1.4 2.7 M 9.7 23.7 L 9.7 18.3 L 12.3 23.7 L 12.3 18.3 M 13.6 18.3 L 13.6 23.7 C 17.1 24.1 17.1 17.9 13.6 18.3 M 17.4 18.3 L 17.4 23.7 M 18.7 18.3 L 21.3 18.3 M 20 18.3 L 20 23.7 M 22.6 18.3 L 22.6 23.7 E 25.1 21 1.4 2.7 M 27.7 23.7 L 27.7 18.3 L 30.3 23.7 L 30.3 18.3 M 33.9 18.3 L 31.7 18.3 L 31.7 23.7 L 33.9 23.7 M 31.7 21 L 33.6 21 M 35.4 23.7 L 35.4 18.3 L 36.7 18.3 C 38.3 18.3 38.3 21.2 36.7 21.2 L 35.4 21.2 M 36.7 21.2 L 38 23.7  # CONDITIONER

hair-oil-bottle:
  <<: *pack
  cm: 14
  finish: gloss
  planes: {label: [40, 40, -16, 50, 16, 50, 16, 84, -16, 84]}
  choices: {ink: *ink}
  parts:
    - brass/black tube r=.8 | R -5.4 4 10.8 12 1.6
    - brass/black r=.6 | R -14 5.6 10 3.6 1
    - brass/black tube | R -3 15 6 5 0
    - brass/black tube r=.5 | R -9 19 18 13 1
    - body tube r=2.6 sym if=s0 | M 0 31 H 8 C 12 42 25 52 25 78 Q 25 100 14 100 H 0
    - body r=3 if=s1 | R -22 31 44 69 7
    - body tube r=2.4 sym if=s2 | M 0 31 H 8 Q 20 36 20 48 V 96 Q 20 100 16 100 H 0
    - shine alpha=.3 in | R -26 30 52 12 0
    - shine alpha=.3 blur=.7 in | R -19 95 38 4 2
    - *label
    - $ink w=.65 on=label | M 3.6 18.1 L 3.6 23.9 M 7.5 18.1 L 7.5 23.9 M 3.6 21 L 7.5 21 M 9.3 23.9 L 11.3 18.1 L 13.2 23.9 M 10.1 22 L 12.4 22 M 15 18.1 L 15 23.9 M 16.9 23.9 L 16.9 18.1 L 18.8 18.1 C 21.1 18.1 21.1 21.2 18.8 21.2 L 16.9 21.2 M 18.8 21.2 L 20.7 23.9 E 26.9 21 2.1 2.9 M 30.7 18.1 L 30.7 23.9 M 32.9 18.1 L 32.9 23.9 L 36.3 23.9  # HAIR OIL

hair-wax-tin:
  <<: *pack
  cm: 9
  detail: [-6, 56]
  parts:
    - steel/gunmetal/brass r=1 sweep=0,4 | O 20 30 28
    - steel/gunmetal/brass r=1
    - cream r=-1.6 | O 20 30 25
    - shade taper=3.4 alpha=.13 blur=.5 in | M 6 26 C 10 8 38 12 37 32 M 15 26 C 20 16 32 22 29 34
    - steel/gunmetal/brass r=1 lift=1.4 sweep=0,4 | O -12 64 34
    - steel/gunmetal/brass r=1.2
    - body r=.8 | O -12 64 31.4
    - contrast w=.6 in if=e01 | O -12 64 28
    - contrast w=.9 dash=1 in if=e2 | O -12 64 28
    - contrast w=1.2 | M -34.5 60 L -34.5 68 M -30 60 L -30 68 M -34.5 64 L -30 64 M -27.8 68 L -25.6 60 L -23.3 68 M -26.9 65.3 L -24.2 65.3 M -21.2 60 L -21.2 68 M -19 68 L -19 60 L -16.8 60 C -14.1 60 -14.1 64.3 -16.8 64.3 L -19 64.3 M -16.8 64.3 L -14.5 68 M -9.6 60 L -8 68 L -6.2 61.3 L -4.4 68 L -2.8 60 M -.7 68 L 1.6 60 L 3.8 68 M .2 65.3 L 2.9 65.3 M 6 60 L 10.5 68 M 10.5 60 L 6 68  # HAIR WAX
    - contrast w=.7 x=9,2,0 | M -20 47 V 53
    - contrast w=1.6 | M -20.4 47 H -3.6
    - contrast w=.9 dash=1.5 | M -26 75 H 2 M -20 79.4 H -4

body-wash-bottle:
  <<: *pack
  cm: 22
  finish: gloss
  planes: {label: [40, 40, -19, 48, 19, 48, 19, 86, -19, 86]}
  choices: {ink: *ink}
  parts:
    - *pump
    - body tube r=2.4 sym if=s01 | M 0 26 H 8 C 18 27 23 33 23 43 V 95 Q 23 100 17 100 H 0
    - body r=3 if=s2 | R -23 26 46 74 7
    - shine w=.4 alpha=.45 in | O 13 40 2.6 O 8 36 1.4 O 17 45 1.2 O -12 93 2 O -7 95 1.1
    - *label
    - $ink w=.68 on=label | M 2.5 21 L 3.9 21 Q 5.3 21 5.3 22.4 Q 5.3 23.7 3.9 23.7 L 2.5 23.7 L 2.5 18.3 L 3.9 18.3 Q 5 18.3 5 19.6 Q 5 21 3.9 21 E 8.1 21 1.5 2.7 M 10.8 18.3 L 10.8 23.7 C 14.5 24.1 14.5 17.9 10.8 18.3 M 14.9 18.3 L 16.3 21.3 L 17.8 18.3 M 16.3 21.3 L 16.3 23.7 M 20.8 18.3 L 21.8 23.7 L 23 19.2 L 24.1 23.7 L 25.1 18.3 M 26.4 23.7 L 27.8 18.3 L 29.2 23.7 M 27 21.9 L 28.6 21.9 M 33.1 19 C 31.5 17 29.1 19.9 31.9 21 C 34.8 22.1 32.4 25 30.6 22.9 M 34.7 18.3 L 34.7 23.7 M 37.5 18.3 L 37.5 23.7 M 34.7 21 L 37.5 21  # BODY WASH

body-lotion-bottle:
  <<: *pack
  cm: 21
  finish: matte
  planes: {label: [40, 40, -18, 46, 18, 46, 18, 84, -18, 84]}
  choices: {ink: *ink}
  parts:
    - *pump
    - body tube r=2.6 sym if=s0 | M 0 26 H 9 C 22 30 25 56 24 76 Q 23 100 15 100 H 0
    - body tube r=2 if=s1 | R -20.6 26 41.2 74 5
    - body tube r=2.6 sym if=s2 | M 0 26 H 12 Q 24 27 24 40 L 20 95 Q 19.6 100 14 100 H 0
    - *label
    - $ink w=.62 on=label | M 2 21 L 3.3 21 Q 4.6 21 4.6 22.3 Q 4.6 23.6 3.3 23.6 L 2 23.6 L 2 18.4 L 3.3 18.4 Q 4.3 18.4 4.3 19.7 Q 4.3 21 3.3 21 E 7.1 21 1.4 2.6 M 9.6 18.4 L 9.6 23.6 C 13.1 23.9 13.1 18.1 9.6 18.4 M 13.5 18.4 L 14.8 21.3 L 16.1 18.4 M 14.8 21.3 L 14.8 23.6 M 19.2 18.4 L 19.2 23.6 L 21.4 23.6 E 24 21 1.4 2.6 M 26.5 18.4 L 29.1 18.4 M 27.8 18.4 L 27.8 23.6 M 30.4 18.4 L 30.4 23.6 E 32.9 21 1.4 2.6 M 35.4 23.6 L 35.4 18.4 L 38 23.6 L 38 18.4  # BODY LOTION

hand-cream-tube:
  <<: *pack
  pose: lies
  cm: 12
  tilt: 14
  detail: [0, 40]
  planes: {label: [40, 40, -15.5, 20, 15.5, 20, 15.5, 56, -15.5, 56]}
  choices: {ink: *ink}
  parts:
    - steel tube sym | M 0 80 H 12.4 L 5.4 87 V 91 H 0
    - black/white/brass tube r=.6 | R -8.6 89 17.2 11 1.2
    - shade w=.5 alpha=.25 x=6,2.8,0 in | M -7 90 V 99
    - body tube r=1.4 sym | M 0 0 H 21 V 7 C 20 34 14.6 60 13 81 H 0
    - steel r=.4 in | R -22 0 44 6 0
    - shade w=.4 alpha=.25 x=2,0,2 in | M -22 2 H 22
    - fold taper=2 in | M -18 9 L -4 15 M 17 10 L 8 16 M -12 66 L 3 72
    - *label
    - $ink w=.55 on=label | M 2 18.5 L 2 23.5 M 4.6 18.5 L 4.6 23.5 M 2 21 L 4.6 21 M 5.9 23.5 L 7.2 18.5 L 8.5 23.5 M 6.4 21.8 L 8 21.8 M 9.8 23.5 L 9.8 18.5 L 12.4 23.5 L 12.4 18.5 M 13.6 18.5 L 13.6 23.5 C 17.1 23.8 17.1 18.2 13.6 18.5 M 21.8 19.3 C 20.9 17.7 19.2 18.5 19.2 21 C 19.2 23.5 20.9 24.3 21.8 22.7 M 23.1 23.5 L 23.1 18.5 L 24.4 18.5 C 26 18.5 26 21.2 24.4 21.2 L 23.1 21.2 M 24.4 21.2 L 25.7 23.5 M 29.4 18.5 L 27.1 18.5 L 27.1 23.5 L 29.4 23.5 M 27.1 21 L 29 21 M 30.8 23.5 L 32.1 18.5 L 33.5 23.5 M 31.4 21.8 L 32.9 21.8 M 34.7 23.5 L 34.7 18.5 L 36.4 22.7 L 38 18.5 L 38 23.5  # HAND CREAM

soap-bar:
  <<: *pack
  pose: lies
  cm: 9
  tilt: -10
  detail: [10, 46]
  choices:
    cut: {block: cold process, pillow: triple milled, else: block pillow}
  parts:
    - body-16 r=2 sweep=2,9 if=cut:block | R -44 22 88 52 3
    - body r=1.2 if=cut:block
    - shine taper=4 alpha=.22 blur=.5 in if=cut:block | M -44 34 C -24 18 -10 44 12 28 Q 26 22 44 32 M -44 64 C -20 76 6 56 44 68
    - body-16 r=3 sweep=2,8 if=cut:pillow | R -44 22 88 54 21
    - body r=4 if=cut:pillow
    - trim-7 r=-.7 if=e0 | R -28 36 56 25 12
    - white/cream r=.3 lift=.3 if=e12 | M -20 21.6 H 20 V 75 L 22 83.6 H -18 L -20 75 Z
    - shade alpha=.14 in if=e12 | R -22 75 46 10 0
    - trim-38 w=1.5 if=e0 | M -12.5 44.6 C -16.5 40.5 -22.5 46.4 -15.5 48.6 C -8.5 50.8 -14.4 56.7 -18.8 52.5 E -5.2 48.6 3.9 5.5 M 1.7 54.1 L 5.2 43.1 L 8.7 54.1 M 3.1 50.4 L 7.3 50.4 M 12.3 54.1 L 12.3 43.1 L 15.5 43.1 C 20.1 43.1 20.1 49.3 15.5 49.3 L 12.3 49.3  # SOAP
    - black w=1 if=e12 | M -9.5 47.1 C -12.6 44.1 -17.1 48.4 -11.8 50 C -6.5 51.6 -11 55.9 -14.3 52.8 E -3.9 50 2.9 4 M 1.3 54 L 3.9 46 L 6.6 54 M 2.3 51.3 L 5.5 51.3 M 9.4 54 L 9.4 46 L 11.8 46 C 15.3 46 15.3 50.5 11.8 50.5 L 9.4 50.5  # SOAP
    - trim-30 w=.7 if=e12 | M -4 39 C -5 31 1 29 6 29 C 6 35 4 40 -4 39 M -6 41 L 3 32
    - black w=.8 alpha=.5 dash=1.4 if=e12 | M -12 61 H 12 M -8 65 H 8

perfume-bottle:
  <<: *pack
  cm: 12
  finish: gloss
  parts:
    - brass/steel tube r=.4 | R -8 20 16 13 1
    - black/brass/walnut tube r=1 if=c0 | R -12 2 24 21 2
    - black/brass/glass ball r=1 finish=gloss if=c1 | O 0 12 12.6
    - glass r=2.4 if=c2 | M -12 2 H 12 L 17 7 V 18 L 12 23 H -12 L -17 18 V 7 Z
    - brass/steel tube alpha=.7 in if=c2 | R -5 9 10 14 1
    - glass r=2 if=s0 | R -33 31 66 69 5
    - body r=3 if=s0 | R -29 35 58 55 5
    - glass r=2 if=s1 | M -10 31 H 10 C 46 36 46 90 18 100 H -18 C -46 90 -46 36 -10 31 Z
    - body ball r=2 if=s1 | M -9 35 H 9 C 41 40 41 84 17 93 H -17 C -41 84 -41 40 -9 35 Z
    - glass r=2 if=s2 | M -20 31 H 20 L 32 43 V 90 L 24 100 H -24 L -32 90 V 43 Z
    - body r=3 if=s2 | M -18 35 H 18 L 28 45 V 86 L 22 93 H -22 L -28 86 V 45 Z
    - shine alpha=.36 in | R -36 30 72 12 0
    - shine alpha=.4 w=.8 in | M 0 34 Q 0 70 4 90
    - shine alpha=.3 blur=.5 in | M -24 44 H -19 V 88 H -24 Z
    - white/cream r=.2 lift=.2 | R -18 54 36 22 1
    - brass w=.4 if=e01 | R -16.4 55.6 32.8 18.8 .5
    - black w=.6 | M -13.1 65.3 L -13.1 60.7 L -11.7 60.7 C -9.7 60.7 -9.7 63.3 -11.7 63.3 L -13.1 63.3 M -8.7 65.3 L -7.2 60.7 L -5.6 65.3 M -8.1 63.8 L -6.2 63.8 M -4.2 65.3 L -4.2 60.7 L -2.6 60.7 C -.8 60.7 -.8 63.2 -2.6 63.2 L -4.2 63.2 M -2.6 63.2 L -1.1 65.3 M 3.3 60.7 L .6 60.7 L .6 65.3 M .6 63 L 2.8 63 M 4.9 60.7 L 4.9 63.5 C 4.9 66 7.9 66 7.9 63.5 L 7.9 60.7 M 9.4 65.3 L 9.4 60.7 L 11.3 64.5 L 13.2 60.7 L 13.2 65.3  # PARFUM
    - black w=.6 alpha=.5 dash=1.2 | M -9 70 H 9

perfume-roller:
  <<: *pack
  cm: 9
  finish: gloss
  detail: [-8, 32]
  parts:
    - steel ball | O -10 7 6
    - white-6 tube r=.6 | M -17 8 H -3 L -1.6 17 H -18.4 Z
    - glass tube | R -19 16 18 9 1
    - shade w=.5 alpha=.2 x=3,0,2.4 in | M -19 19 L -1 18
    - glass tube r=1 | R -23 24 26 76 4
    - body tube r=1.4 | R -21.4 28 22.8 67 3
    - white/cream r=.2 | R -15 35 10 54 1
    - black w=.55 | M -7.7 83.5 L -12.3 83.5 L -12.3 82.2 C -12.3 80.2 -9.7 80.2 -9.7 82.2 L -9.7 83.5 M -12.3 76.3 L -12.3 79 L -7.7 79 L -7.7 76.3 M -10 79 L -10 76.7 M -7.7 74.7 L -12.3 74.7 L -12.3 73.1 C -12.3 71.3 -9.8 71.3 -9.8 73.1 L -9.8 74.7 M -9.8 73.1 L -7.7 71.6 M -12.3 67.2 L -12.3 69.9 L -7.7 69.9 M -10 69.9 L -10 67.7 M -12.3 65.6 L -9.5 65.6 C -7 65.6 -7 62.5 -9.5 62.5 L -12.3 62.5 M -7.7 61.1 L -12.3 61.1 L -8.5 59.2 L -12.3 57.2 L -7.7 57.2 M -12.3 53 L -12.3 55.6 L -7.7 55.6 L -7.7 53 M -10 55.6 L -10 53.3 E -10 47.8 2.3 1.7 M -12.3 44.8 L -7.7 44.8 M -12.3 43.1 L -7.7 43.1 L -7.7 40.4  # PERFUME OIL
    - brass/black/wood tube r=1 | R 9 70 23 30 2.4
    - shade w=.4 alpha=.2 x=7,3,0 in if=r0 | M 11.6 72 V 98

scented-candle:
  cm: 11
  finish: gloss
  detail: [0, 36]
  choices:
    wick: {wood: wood wick | wooden wick, else: cotton}
  parts:
    - body tube r=1.6 if=s0 | U 0 30 33 90 32 .26 8
    - body tube r=1.6 if=s1 | U 0 30 33 90 26 .26 3.4
    - body tube r=1.6 if=s2 | U 0 30 33 90 32 .26 8
    - shade w=1.2 alpha=.12 x=13,5,0 in if=s2 | M -30 34 V 100
    - white/cream r=.2 in if=p01 | M -17 54 Q 0 57 17 54 V 81 Q 0 84 -17 81 Z
    - white/cream r=.2 in if=p2 | O 0 69 15
    - black w=.5 | M 0 60 L 3.6 64.6 L 0 69.2 L -3.6 64.6 Z
    - black w=.8 alpha=.6 dash=1.4 | M -10 73 H 10 M -6 77 H 7
    - trim+25 r=.5 | E 0 30 33 8.6
    - trim-10 well | E 0 30 31 7.5
    - cream+30 in | E 0 34 30.6 7.6
    - brass+30 blur=2 alpha=.7 in | E 0 33 12 3
    - black w=1 if=wick:cotton | M 0 33 V 25
    - walnut if=wick:wood | R -2.6 26 5.2 7.4 .4
    - thread+8 | M 0 4 C 3 12 6.4 17 5 23 Q 0 31 -5 23 C -6.4 17 -2 12 0 4 Z
    - brass+50 finish=matte blur=.7 in | M 0 8 C 2 14 4.6 18 3.6 23 Q 0 28 -3.6 23 C -4.6 18 -1.6 14 0 8 Z
    - white blur=.7 in | E 0 21 1.8 4.4

reed-diffuser:
  cm: 26
  finish: gloss
  detail: [0, 62]
  choices:
    reeds: {rubber: black reed | black fiber, else: wood}
  parts:
    - $reeds w=1.2 r=.4 | M 2 54 L -24 6 M 1 54 L -15 1 M 1 54 L -6 3 M 0 54 L 2 -1 M -1 54 L 10 3 M -1 54 L 18 2 M -2 54 L 26 9
    - brass/steel/black tube r=.5 | R -7 47 14 10 1
    - glass r=1.4 if=s0 | R -22 56 44 44 4
    - body r=2.4 if=s0 | R -20 58 40 37.6 3.4
    - glass r=1.4 sym if=s1 | M 0 56 H 7 C 30 60 30 92 15 100 H 0
    - body ball r=1.6 sym if=s1 | M 0 58 H 7 C 27 62 27 89 14 96.6 H 0
    - glass tube r=1.4 sym if=s2 | M 0 56 H 7 Q 20 58 20 68 V 97 Q 20 100 17 100 H 0
    - body tube r=1.6 sym if=s2 | M 0 58 H 7 Q 18.4 60 18.4 68 V 94 Q 18.4 96.6 16 96.6 H 0
    - shine alpha=.35 in | R -26 56 52 9 0
    - shade w=1 alpha=.2 in | M -2 57 L -14 95 M -1 57 L -6 95 M 1 57 L 7 95 M 2 57 L 15 95
    - white/cream r=.2 | R -10 72 20 16 1
    - black w=.4 | O 0 77.4 2.2
    - black w=.6 alpha=.6 dash=1.1 | M -6.6 83.4 H 7

makeup-brush:
  <<: *pack
  pose: lies
  cm: 17
  tilt: 38
  finish: gloss
  detail: [0, 28]
  choices:
    head: {flat: foundation, angled: angled, fan: fan, small: eyeshadow, else: dome}
    hair: {cream-8: goat hair, else: horn+12 gum cream-8}
  parts:
    - $hair ball r=2 finish=matte sym if=head:dome | M 0 0 C 19 0 19 16 6.4 33 H 0
    - $hair tube r=1.2 finish=matte sym if=head:flat | M 0 12 H 9 Q 11 12 10.6 15 L 6.4 33 H 0
    - $hair ball r=1.6 finish=matte if=head:angled | M -6.4 33 L -12 18 Q -12 14 -7 11 L 7 3 Q 12 1 12 8 L 6.4 33 Z
    - $hair r=1 finish=matte if=head:fan | M -5 33 L -23 14 Q 0 -4 23 14 L 5 33 Z
    - $hair ball r=1 finish=matte sym if=head:small | M 0 14 C 6 16 6.4 25 3.4 33 H 0
    - shade w=.3 alpha=.2 in unless=head:fan | M -7.3 35.6 L -22 2.7 M -6.6 35.3 L -19.9 1.8 M -5.9 35 L -17.8 1 M -5.2 34.8 L -15.6 .3 M -4.5 34.6 L -13.4 -.3 M -3.7 34.4 L -11.2 -.8 M -3 34.3 L -9 -1.2 M -2.3 34.1 L -6.8 -1.6 M -1.5 34.1 L -4.5 -1.8 M -.8 34 L -2.3 -2 M 0 34 L 0 -2 M .8 34 L 2.3 -2 M 1.5 34.1 L 4.5 -1.8 M 2.3 34.1 L 6.8 -1.6 M 3 34.3 L 9 -1.2 M 3.7 34.4 L 11.2 -.8 M 4.5 34.6 L 13.4 -.3 M 5.2 34.8 L 15.6 .3 M 5.9 35 L 17.8 1 M 6.6 35.3 L 19.9 1.8 M 7.3 35.6 L 22 2.7
    - shade w=.3 alpha=.22 in if=head:fan | M -4.5 34 L -28.2 12.6 M -4.2 33.7 L -26.4 10.7 M -3.9 33.4 L -24.4 8.9 M -3.5 33.1 L -22.3 7.3 M -3.2 32.9 L -20.1 5.8 M -2.8 32.7 L -17.8 4.4 M -2.4 32.5 L -15.5 3.3 M -2.1 32.4 L -13 2.3 M -1.7 32.2 L -10.5 1.5 M -1.2 32.1 L -7.9 .8 M -.8 32.1 L -5.3 .4 M -.4 32 L -2.7 .1 M 0 32 L 0 0 M .4 32 L 2.7 .1 M .8 32.1 L 5.3 .4 M 1.2 32.1 L 7.9 .8 M 1.7 32.2 L 10.5 1.5 M 2.1 32.4 L 13 2.3 M 2.4 32.5 L 15.5 3.3 M 2.8 32.7 L 17.8 4.4 M 3.2 32.9 L 20.1 5.8 M 3.5 33.1 L 22.3 7.3 M 3.9 33.4 L 24.4 8.9 M 4.2 33.7 L 26.4 10.7 M 4.5 34 L 28.2 12.6
    - horn blur=4 alpha=.35 in | E 0 34 14 6
    - body tube r=1.2 sym unless=head:small if=s01 | M 0 47 H 6.8 C 8.4 62 5.6 86 3.6 101 Q 3 104 0 104
    - body tube r=1.2 unless=head:small if=s2 | R -6.8 47 13.6 53 3
    - body tube r=1 sym if=head:small | M 0 47 H 4.2 C 5.6 62 4 86 2.6 101 Q 2 104 0 104
    - contrast w=.7 dash=1.2 in | M 0 58 V 74
    - brass/steel/copper tube r=.4 unless=head:small | R -6.8 31.6 13.6 17 .8
    - brass/steel/copper tube r=.4 sym if=head:small | M 0 31.6 H 3.5 L 4.3 49 H 0
    - shade w=.4 alpha=.3 x=2,0,1.8 in | M -7 44 H 7

makeup-sponge:
  cm: 7
  finish: matte
  detail: [4, 44]
  choices:
    form: {flat: flat edge, waisted: hourglass, else: drop}
  parts:
    - trim ball r=7 tex=heather sym if=form:drop | M 0 0 C 12 0 35 40 35 67 C 35 89 18 100 0 100
    - trim ball r=7 tex=heather if=form:flat | M 0 0 C 12 0 35 40 35 67 C 35 89 18 100 0 100 C -18 100 -35 89 -35 67 C -35 40 -12 0 0 0
    - trim+16 r=1.2 turn=-21,15,35 in if=form:flat | E 15 35 12 30
    - trim ball r=7 tex=heather sym if=form:waisted | M 0 0 C 9 0 26 24 26 39 C 26 49 21 51 21 56 C 21 61 32 66 32 79 C 32 94 16 100 0 100
    - shade taper=5 alpha=.16 blur=2 in if=form:waisted | M -24 54 Q 0 64 24 54
    - shade alpha=.1 x=12,6.3,.9 x=16,-.7,6.1 in | O -30 -6 .4 O -27.4 -3.4 .3 O -29 -1.6 .25
    - shade w=.7 alpha=.16 in if=e0 | O 0 80 4.4

blow-dryer:
  <<: *pack
  pose: lies
  limp: true
  cm: 28
  finish: gloss
  detail: [10, 34]
  choices:
    extra: {diffuser: diffuser, else: none}
    form: {slim: brushless, else: classic}
  parts:
    - rubber w=1.8 r=.6 | M 25 88 C 26 104 44 102 46 90 Q 47 82 52 82
    - rubber tube | M 21 82 H 29 L 27 93 H 23 Z
    - body-5 tube r=2.4 | M 8 34 H 27 L 32 80 Q 32 85 27 85 H 22 Q 17 85 16.6 80 Z
    - black r=.6 turn=-8,17,52 | R 14 47 4.4 8 2 R 14 58 4.4 8 2
    - blue r=.4 | O 14.6 43.6 1.6
    - black r=1.4 | M -30 12 L -50 8 Q -52 8 -52 10 V 36 Q -52 38 -50 38 L -30 34 Z
    - gunmetal r=2 | R 32 7 13 32 6
    - shade w=.6 alpha=.5 x=9,0,3 in | M 38 11 H 46
    - body ball r=4 if=form:classic | M -31 11 C -10 9 6 3 22 3 Q 36 3 38 7 V 39 Q 36 43 22 43 C 6 43 -10 37 -31 35 Z
    - body r=5 if=form:slim | R -31 7 70 32 5
    - brass/steel/copper r=.6 in | R -31 0 4 46 0
    - brass/steel/copper r=.6 in if=r01 | R 34 0 2.4 46 0
    - brass/steel/copper w=.7 in if=e0 | O 18 23 6
    - contrast w=.9 dash=1.5 in if=e12 | M -8 23 H 14
    - black r=1.6 if=extra:diffuser | M -44 64 Q -42 80 -31 83 V 92 H -17 V 83 Q -6 80 -4 64 Z
    - black+14 r=-1 if=extra:diffuser | E -24 64 20 5.4
    - black+24 w=2 r=.7 x=5,7,0 if=extra:diffuser | M -38 65 V 56

hairbrush:
  <<: *pack
  pose: lies
  cm: 24
  tilt: 36
  detail: [0, 32]
  choices:
    form: {paddle: paddle, round: round, else: oval}
    bristle: {gum: boar, else: white}
  parts:
    - body r=2.4 sym if=form:oval | M 0 0 C 14 0 19.6 14 19.6 29 C 19.6 48 5 55 4.6 66 C 4.6 76 7 86 6.4 98 Q 6 105 0 105
    - body r=2.4 sym if=form:paddle | M 0 0 H 13 Q 20 0 20 7 V 48 C 20 58 5 57 4.6 68 C 4.6 76 7 86 6.4 98 Q 6 105 0 105
    - body tube r=2 sym if=form:round | M 0 0 H 6 Q 9 0 9 4 V 54 Q 5 58 4.6 66 C 4.6 76 7 86 6.4 98 Q 6 105 0 105
    - erase | O 0 99 1.8
    - brass/steel r=.4 if=r0 | R -4.9 66 9.8 2.4 .4
    - rubber ball r=1.4 if=form:oval | E 0 28 15.4 23.6
    - $bristle w=.7 lift=.2 if=form:oval | M 0 7 L .9 4.8 M -6.6 11 L -6.4 8.8 M -2.2 11 L -1.5 8.8 M 2.2 11 L 3.3 8.8 M 6.6 11 L 8.2 8.8 M -8.8 15 L -8.8 12.8 M -4.4 15 L -3.9 12.8 M 0 15 L .9 12.8 M 4.4 15 L 5.7 12.8 M 8.8 15 L 10.6 12.8 M -11 19 L -11.2 16.8 M -6.6 19 L -6.4 16.8 M -2.2 19 L -1.5 16.8 M 2.2 19 L 3.3 16.8 M 6.6 19 L 8.2 16.8 M 11 19 L 13 16.8 M -13.2 23 L -13.6 20.8 M -8.8 23 L -8.8 20.8 M -4.4 23 L -3.9 20.8 M 0 23 L .9 20.8 M 4.4 23 L 5.7 20.8 M 8.8 23 L 10.6 20.8 M 13.2 23 L 15.4 20.8 M -11 27 L -11.2 24.8 M -6.6 27 L -6.4 24.8 M -2.2 27 L -1.5 24.8 M 2.2 27 L 3.3 24.8 M 6.6 27 L 8.2 24.8 M 11 27 L 13 24.8 M -13.2 31 L -13.6 28.8 M -8.8 31 L -8.8 28.8 M -4.4 31 L -3.9 28.8 M 0 31 L .9 28.8 M 4.4 31 L 5.7 28.8 M 8.8 31 L 10.6 28.8 M 13.2 31 L 15.4 28.8 M -11 35 L -11.2 32.8 M -6.6 35 L -6.4 32.8 M -2.2 35 L -1.5 32.8 M 2.2 35 L 3.3 32.8 M 6.6 35 L 8.2 32.8 M 11 35 L 13 32.8 M -8.8 39 L -8.8 36.8 M -4.4 39 L -3.9 36.8 M 0 39 L .9 36.8 M 4.4 39 L 5.7 36.8 M 8.8 39 L 10.6 36.8 M -11 43 L -11.2 40.8 M -6.6 43 L -6.4 40.8 M -2.2 43 L -1.5 40.8 M 2.2 43 L 3.3 40.8 M 6.6 43 L 8.2 40.8 M 11 43 L 13 40.8 M -4.4 47 L -3.9 44.8 M 0 47 L .9 44.8 M 4.4 47 L 5.7 44.8 M -2.2 51 L -1.5 48.8 M 2.2 51 L 3.3 48.8
    - rubber ball r=1.4 if=form:paddle | R -16 4 32 47 5
    - $bristle w=.7 lift=.2 x=7,4.3,0 x=11,0,4 if=form:paddle | M -13.4 9 L -12.4 6.6
    - horn w=.6 both x=20,0,2.4 if=form:round | M 7 6 L 17 5 M 3 7 L 12 7.4
    - horn w=.7 x=20,0,2.4 if=form:round | M -1 6.6 L 1 5.4

curling-iron:
  <<: *pack
  pose: lies
  cm: 32
  tilt: 42
  finish: gloss
  detail: [0, 50]
  choices:
    clamp: {none: no clamp | wand, else: spring}
    barrel: {steel: titanium, else: brass copper gunmetal}
  parts:
    - rubber w=1.6 r=.5 | M 0 102 C 0 116 18 116 20 104 C 22 92 13 88 19 78
    - rubber tube | M -3 96 H 3 L 1.8 106 H -1.8 Z
    - body r=2 | R -5.6 -5 11.2 13 3.4
    - $barrel r=2.6 finish=gloss | R -5.6 6 11.2 45 1
    - shine alpha=.55 blur=.5 in | R -3.4 6 1.8 45 0
    - shade alpha=.28 blur=.8 in | R 2.4 6 2.4 45 0
    - $barrel r=1.2 lift=.8 finish=gloss if=clamp:spring | R -7.4 11 6.4 40 3
    - steel w=1.8 r=.6 if=clamp:spring | M -5 48 L -11 57
    - body w=4.4 r=1.4 if=clamp:spring | M -11 57 L -16 69
    - body r=2.8 sym | M 0 50 H 8 Q 9.6 51 8.8 56 C 7.4 66 9.6 82 6.4 95 Q 5 98 0 98
    - black r=.4 | R -2.8 60 5.6 11 1.6
    - blue w=.7 x=3,0,2.6 | M -1.2 63 H 1.2
    - steel r=.5 | O 0 76 1.7 O 0 81.6 1.7
