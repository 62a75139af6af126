# The format is described in shape_library.py and parts.py. Lettering is drawn in strokes, with its words in a comment.
.defaults: {setting: desk, finish: matte}
.volume: &volume {cm: 23, lettered: true, slant: .08, detail: [0, 44]}
.tool: &tool {cm: 14, pose: lies, finish: satin, tilt: 40, detail: [0, 76]}
.format: &format {hard: hardcover | hardback | board book, soft: paperback | softcover, else: hard soft}
.binding: &binding {spiral: spiral | wirebound, else: sewn}
.artwork: &artwork
  plants: botanical | floral | flower
  peaks: mountain
  night: night sky | moon | celestial
  sea: ocean | sea | wave
  shapes: geometric | abstract
  cat: cat
  else: plants peaks shapes
# A closed book, standing. What follows it with `in` lies on its front cover.
.book: &book
  - trim-30 | M -33 1 L -25 -5 H 39 V 90 L 33 96 Z
  - cream+30 | M -31 1 L -24.6 -3.8 H 37.8 V 89.6 L 32 95 Z
  - shade w=.25 alpha=.2 x=3,1.4,-1.1 in | M -30 -.6 H 33.8 V 93
  - trim-18 w=1.4 if=format:hard | M -33 .4 L -25.4 -5.2 H 39 V 90.4
  - body r=.5 | R -34 0 67 97 1
  - shade w=1 alpha=.3 blur=.4 in if=format:hard | M -29.4 0 V 97
  - shine w=.6 alpha=.18 in | M -31.4 0 V 97
# A picture on the plane `art`, which is 40 units square. It must follow the part that it fills.
.picture: &picture
  - cream if=art:plants,shapes,cat on=art in | R -9 -30 58 100 0
  - trim+45 if=art:plants on=art in | O 21 19 15
  - leaf-20 w=.8 if=art:plants on=art in | M 16 41 V 10 M 29 41 V 20
  - leaf-10 if=art:plants on=art in | M 16 35 Q 19 27 25 28 Q 23 35 16 35 Z M 16 35 Q 13 27 7 28 Q 9 35 16 35 Z M 16 29 Q 19 21 25 22 Q 23 29 16 29 Z M 16 29 Q 13 21 7 22 Q 9 29 16 29 Z M 16 23 Q 19 15 25 16 Q 23 23 16 23 Z M 16 23 Q 13 15 7 16 Q 9 23 16 23 Z M 16 17 Q 19 9 25 10 Q 23 17 16 17 Z M 16 17 Q 13 9 7 10 Q 9 17 16 17 Z M 16 12 Q 12 7 16 2 Q 20 7 16 12 Z
  - leaf+10 if=art:plants on=art in | M 29 37 Q 31.2 31 35.8 31.8 Q 34.2 37 29 37 Z M 29 37 Q 26.8 31 22.2 31.8 Q 23.8 37 29 37 Z M 29 32.5 Q 31.2 26.5 35.8 27.2 Q 34.2 32.5 29 32.5 Z M 29 32.5 Q 26.8 26.5 22.2 27.2 Q 23.8 32.5 29 32.5 Z
  - trim if=art:plants on=art in | O 29 15.8 2.4 O 32 18 2.4 O 30.9 21.6 2.4 O 27.1 21.6 2.4 O 26 18 2.4
  - brass finish=matte if=art:plants on=art in | O 29 19 1.7
  - trim+70 if=art:peaks,sea on=art in | R -9 -30 58 100 0
  - brass+20 finish=matte if=art:peaks,sea on=art in | O 30 9 4.6
  - trim+20 if=art:peaks on=art in | M -9 36 L 14 9 L 25 23 L 30 18 L 49 38 V 70 H -9 Z
  - white if=art:peaks on=art in | M 14 9 L 19.4 16 L 16 15 L 14 18 L 11.6 15 L 8 16 Z
  - trim-25 if=art:peaks on=art in | M -9 40 L 6 27 L 16 34 L 27 26 L 49 42 V 70 H -9 Z
  - blue-70 if=art:night on=art in | R -9 -30 58 100 0
  - cream if=art:night on=art in | M 21 7 C 6 8 7 27 20 27 Q 26 27 28.5 21.5 C 18 25 12 13 21 7 Z M 31 7.4 L 31.7 9.1 L 33.5 9.2 L 32.1 10.4 L 32.5 12.1 L 31 11.1 L 29.5 12.1 L 29.9 10.4 L 28.5 9.2 L 30.3 9.1 Z M 7 6.2 L 7.5 7.4 L 8.7 7.4 L 7.8 8.2 L 8.1 9.5 L 7 8.8 L 5.9 9.5 L 6.2 8.2 L 5.3 7.4 L 6.5 7.4 Z M 33 24.4 L 33.4 25.4 L 34.5 25.5 L 33.7 26.2 L 33.9 27.3 L 33 26.7 L 32.1 27.3 L 32.3 26.2 L 31.5 25.5 L 32.6 25.4 Z O 5 23 .6 O 26 15 .6 O 15 3 .5 O 37 18 .5
  - trim if=art:night on=art in | M -9 36 Q 8 28 22 34 Q 34 30 49 33 V 70 H -9 Z
  - blue-20 if=art:sea on=art in | R -9 25 58 45 0
  - white if=art:sea on=art in | M 15 7 V 22 H 6 Z M 16.4 10 L 23 22 H 16.4 Z
  - trim-15 if=art:sea on=art in | M 6 23 H 24 L 21 27 H 9 Z
  - blue-48 if=art:sea on=art in | M -9 32 Q -2 35 2 29 Q 8 36 14 29 Q 20 36 26 29 Q 32 36 38 29 Q 44 36 49 30 V 70 H -9 Z
  - white w=.6 alpha=.7 if=art:sea on=art in | M 4 37 Q 8 39 11 36 M 22 37 Q 27 39 31 36
  - trim if=art:shapes on=art in | A 15 20 11 11 180 360 Z R 22 22 13 13 0
  - brass finish=matte if=art:shapes on=art in | O 30 11 5.4
  - trim-45 if=art:shapes on=art in | M 4 35 L 12.6 22 L 21 35 Z
  - trim if=art:cat on=art in | M 11 36 C 8 28 13 22 15 20 C 10 17 12 12 12 5 L 17 9 H 22 L 27 5 C 27 12 29 17 24 20 C 27 23 30 28 27 36 Z
  - trim w=2 if=art:cat on=art in | M 26 34.6 C 37 36 31 26 35 23
  - cream if=art:cat on=art in | E 16.4 13.6 1.2 1.4 E 22.6 13.6 1.2 1.4 M 18.5 16 H 20.5 L 19.5 17.4 Z
  - black w=.3 if=art:cat on=art in | M 8 15.4 L 15 16.6 L 8 18.4 M 31 15.4 L 24 16.6 L 31 18.4

printed-book:
  <<: *volume
  choices:
    format: *format
    subject: {history: history, science: science, nature: nature | wildlife, art: art | painter, business: business, else: plain}
  parts:
    - *book
    - contrast w=3 | M -18 12 H 20 M -11 19 H 13
    - contrast w=1.2 alpha=.7 | M -9 90 H 11
    - cream | O 1 54 23
    - trim w=.8 if=subject:plain | O 1 54 19
    - trim if=subject:plain | M 1 40 L 4 51 L 15 54 L 4 57 L 1 68 L -2 57 L -13 54 L -2 51 Z
    - trim if=subject:history | M -15 47 L 1 38 L 17 47 Z R -15 65 32 3.4 0
    - trim x=4,7.8,0 if=subject:history | R -12.6 48.6 3.8 15 0
    - trim w=1.2 turn=0,1,54 if=subject:science | E 1 54 18 6.6
    - trim w=1.2 turn=60,1,54 if=subject:science | E 1 54 18 6.6
    - trim w=1.2 turn=120,1,54 if=subject:science | E 1 54 18 6.6
    - brass finish=matte if=subject:science | O 1 54 3
    - leaf w=1.6 if=subject:nature | M -16 67 L 18 63
    - trim if=subject:nature | M -17 58 L -6 53 C -2 50 0 42 6 42 Q 10 42 11 45 L 16 46.6 L 11 48 C 12 60 2 65 -6 58 Z
    - trim w=.8 if=subject:nature | M 1 60 V 65 M 4 59 V 64.6
    - cream if=subject:nature | O 7.4 45.4 .9
    - wood if=subject:art | M -16 54 C -16 36 19 36 18 52 C 17 60 8 55 7 61 C 8 74 -16 70 -16 54 Z
    - red if=subject:art | O -9 51 3
    - blue if=subject:art | O -1 46 3
    - leaf if=subject:art | O 9 47.6 3
    - cream if=subject:art | O -4 62 3
    - trim if=subject:business | R -13 58 6 10 0 R -3 52 6 16 0 R 7 45 6 23 0
    - brass-15 w=1.3 if=subject:business | M -14 52 L 8 39 M 3 38.6 L 8 39 L 6 43.6

printed-novel:
  <<: *volume
  choices:
    format: *format
    genre: {mystery: mystery | thriller | crime, love: romance, space: science fiction, magic: fantasy, past: historical, else: plain}
  parts:
    - *book
    - trim+25 in | O 1 56 24
    - trim-45 in unless=genre:space | M -34 80 Q 0 70 33 80 V 97 H -34 Z
    - contrast w=3 | M -18 12 H 20 M -11 19 H 13
    - cream w=.7 | M -13.6 90.6 L -12.1 86 L -10.6 90.6 M -13.1 89.1 L -11.1 89.1 M -4.9 90.6 L -4.9 86 L -1.8 90.6 L -1.8 86 M 1 86 C -1.2 86 -1.2 90.6 1 90.6 C 3.2 90.6 3.2 86 1 86 M 3.8 86 L 5.4 90.6 L 6.9 86 M 11 86 L 8.2 86 L 8.2 90.6 L 11 90.6 M 8.2 88.3 L 10.5 88.3 M 12.8 86 L 12.8 90.6 L 15.5 90.6  # A NOVEL
    - cream w=2.6 if=genre:mystery | O -2 51 11
    - cream w=4.4 if=genre:mystery | M 7 60 L 16 70
    - shine alpha=.25 if=genre:mystery | O -2 51 10
    - cream if=genre:love | M 1 71 C -28 52 -11 34 1 47 C 13 34 30 52 1 71 Z
    - brass+20 finish=matte if=genre:space | O 1 56 13
    - cream w=1.6 turn=-20,1,56 if=genre:space | A 1 56 25 6 -58 238
    - cream if=genre:space | M -22 30.4 L -21.3 32.1 L -19.5 32.2 L -20.9 33.4 L -20.5 35.1 L -22 34.1 L -23.5 35.1 L -23.1 33.4 L -24.5 32.2 L -22.7 32.1 Z M 24 73.8 L 24.6 75.2 L 26.1 75.3 L 24.9 76.3 L 25.3 77.8 L 24 77 L 22.7 77.8 L 23.1 76.3 L 21.9 75.3 L 23.4 75.2 Z O 22 32 .9 O -20 76 .9
    - trim-45 if=genre:magic | M -17 80 V 56 H -19 L -13 45 L -7 56 H -9 V 63 H -4 V 46 H -6 L 1 31 L 8 46 H 6 V 63 H 11 V 56 H 9 L 15 45 L 21 56 H 19 V 80 Z
    - brass+30 finish=matte if=genre:magic | R -.4 50 2.8 5 1.3 R -2 68 6 9 2.6
    - trim-55 if=genre:past | M -19 67 H 22 L 15 77 H -13 Z R -7 38 1.2 30 0 R 7 35 1.2 33 0
    - cream if=genre:past | M -13 42 H 0 Q -3 52 0 63 H -14 Q -16 52 -13 42 Z M 2.4 39 H 15 Q 12 52 16 63 H 2 Q -.6 52 2.4 39 Z
    - trim-45 if=genre:plain | M -10 78 V 60 L 1 50 L 12 60 V 78 Z
    - brass+30 finish=matte if=genre:plain | R -1.6 62 5 6 0

recipe-book:
  <<: *volume
  widths: {format: {hard: 1.15, soft: 1.15}}
  choices:
    format: *format
  parts:
    - *book
    - contrast w=1.4 | M -23.2 17.6 L -23.2 10 L -20.7 10 C -17.6 10 -17.6 14.1 -20.7 14.1 L -23.2 14.1 M -20.7 14.1 L -18.1 17.6 M -11.4 10 L -16 10 L -16 17.6 L -11.4 17.6 M -16 13.8 L -12.2 13.8 M -3.7 11.3 C -6.2 8.2 -8.8 10.8 -8.8 13.8 C -8.8 16.8 -6.2 19.4 -3.7 16.3 M 1 10 L 1 17.6 M -0.3 10 L 2.3 10 M -0.3 17.6 L 2.3 17.6 M 5.7 17.6 L 5.7 10 L 8.2 10 C 11.5 10 11.5 14.3 8.2 14.3 L 5.7 14.3 M 17.5 10 L 12.9 10 L 12.9 17.6 L 17.5 17.6 M 12.9 13.8 L 16.7 13.8 M 24.8 11 C 21.9 8.2 17.6 12.3 22.7 13.8 C 27.7 15.3 23.4 19.4 20.3 16.5  # RECIPES
    - contrast w=1.2 alpha=.7 | M -9 90 H 11
    - white r=.8 lift=.6 | E 1 56 19 21.6
    - white-8 r=-.8 | E 1 56 14 16
    - brass+15 finish=matte r=2 | E 1 56 11 12.6
    - red r=.6 | O -3 51 2.6 O 6 58 2.6 O -3 62 2.2
    - leaf | M 0 56 Q 1 48 8 49 Q 7 56 0 56 Z M -2 57 Q -8 60 -9 54 Q -4 52 -2 57 Z
    - cream w=1.3 | M -23 74 V 48 M -25.4 38 V 45 Q -23 50 -20.6 45 V 38 M -23 38 V 48 M 25 74 V 38
    - cream | M 25 37 Q 30 46 28 57 H 25 Z

childrens-picture-book:
  <<: *volume
  widths: {format: {hard: 1.35, soft: 1.35}}
  choices:
    format: *format
    theme: {bed: bedtime, train: vehicle | train | truck, else: bear}
  parts:
    - *book
    - leaf+25 in unless=theme:bed | M -34 78 Q 0 66 33 78 V 97 H -34 Z
    - cream w=1.8 | M -18.5 10 C -21.4 7.2 -25.7 11.3 -20.7 12.8 C -15.6 14.3 -19.9 18.4 -23.1 15.5 M -16 9 L -10.9 9 M -13.4 9 L -13.4 16.6 M -6.2 9 C -9.9 9 -9.9 16.6 -6.2 16.6 C -2.5 16.6 -2.5 9 -6.2 9 M -1.5 16.6 L -1.5 9 L 1 9 C 4 9 4 13.1 1 13.1 L -1.5 13.1 M 1 13.1 L 3.5 16.6 M 8.2 9 L 8.2 16.6 M 7 9 L 9.5 9 M 7 16.6 L 9.5 16.6 M 17.5 9 L 12.9 9 L 12.9 16.6 L 17.5 16.6 M 12.9 12.8 L 16.7 12.8 M 24.8 10 C 21.9 7.2 17.6 11.3 22.7 12.8 C 27.7 14.3 23.4 18.4 20.3 15.5  # STORIES
    - gum if=theme:bear | E -11 39 5 6.6 E 13 39 5 6.6 E 1 54 16 20 E 1 84 14 13
    - cream if=theme:bear | E -11.6 38 2.4 3.2 E 13.6 38 2.4 3.2 E 1 61 7 8 E 1 86 7.4 9
    - black if=theme:bear | E -5 50 1.4 2 E 7 50 1.4 2 E 1 58 2.4 2.2
    - black w=.7 if=theme:bear | M -2.4 63 Q 1 67 4.4 63
    - blue-65 if=theme:bed | R -29 24 62 73 0
    - brass+45 finish=matte if=theme:bed | M 3 34 C -22 36 -21 80 2 80 Q 13 80 17 68 C -2 74 -11 46 3 34 Z M 17 37 L 18.3 40.2 L 21.8 40.5 L 19.1 42.7 L 19.9 46 L 17 44.2 L 14.1 46 L 14.9 42.7 L 12.2 40.5 L 15.7 40.2 Z M 23 55 L 23.8 56.9 L 25.9 57.1 L 24.3 58.4 L 24.8 60.4 L 23 59.3 L 21.2 60.4 L 21.7 58.4 L 20.1 57.1 L 22.2 56.9 Z M -21 31 L -20.2 32.9 L -18.1 33.1 L -19.7 34.4 L -19.2 36.4 L -21 35.3 L -22.8 36.4 L -22.3 34.4 L -23.9 33.1 L -21.8 32.9 Z M 20 83 L 20.8 84.9 L 22.9 85.1 L 21.3 86.4 L 21.8 88.4 L 20 87.3 L 18.2 88.4 L 18.7 86.4 L 17.1 85.1 L 19.2 84.9 Z M -20 83.6 L -19.4 85.1 L -17.7 85.3 L -19 86.3 L -18.6 87.9 L -20 87.1 L -21.4 87.9 L -21 86.3 L -22.3 85.3 L -20.6 85.1 Z
    - black w=.7 if=theme:bed | M -12 57 Q -10 60 -7.6 57 M -8 68 Q -5 71 -2 69
    - cream if=theme:train | R -20 54 26 17 3 R 4 42 17 29 1 R -15 43 5 12 0 E -10 35 4 4 E -2 30 5 4.6
    - red-15 if=theme:train | R 2 39 21 4.4 1 R -22 68 45 4 1
    - blue if=theme:train | R 8 47 9 10 1
    - black if=theme:train | E -13 75 4.4 5.8 E -1 75 4.4 5.8 E 13 73.6 5.6 7.4

travel-guidebook:
  <<: *volume
  widths: {format: {hard: .9, soft: .9}}
  choices:
    format: {<<: *format, else: soft}
  parts:
    - *book
    - contrast w=1.5 | M -20.7 8 L -15.3 8 M -18 8 L -18 16 M -13.1 16 L -13.1 8 L -10.4 8 C -7.2 8 -7.2 12.3 -10.4 12.3 L -13.1 12.3 M -10.4 12.3 L -7.7 16 M -5.5 16 L -2.8 8 L -0.1 16 M -4.5 13.3 L -1.1 13.3 M 2.1 8 L 4.8 16 L 7.5 8 M 14.5 8 L 9.7 8 L 9.7 16 L 14.5 16 M 9.7 12 L 13.7 12 M 17.7 8 L 17.7 16 L 22.4 16  # TRAVEL
    - contrast w=.9 | M -6.8 20.8 C -8.5 18.8 -10.2 20.5 -10.2 22.5 C -10.2 25.5 -6.8 25.7 -6.8 23.8 L -6.8 22.8 L -8.3 22.8 M -5.4 20 L -5.4 23 C -5.4 25.8 -2.1 25.8 -2.1 23 L -2.1 20 M 1 20 L 1 25 M 0.2 20 L 1.8 20 M 0.2 25 L 1.8 25 M 4.1 20 L 4.1 25 C 8.6 25.3 8.6 19.7 4.1 20 M 11.8 20 L 8.8 20 L 8.8 25 L 11.8 25 M 8.8 22.5 L 11.3 22.5  # GUIDE
    - cream | R -25 32 52 52 1
    - blue+35 in | M -25 62 C -10 56 -8 76 6 72 C 16 70 20 80 27 78 V 84 H -25 Z
    - leaf+40 in | E -14 40 14 11 E 24 56 9 10
    - red-10 w=1 dash=1.8 | M -17 54 C -6 44 0 68 11 58
    - red r=.8 lift=.5 | M 11 58 C -4 36 26 36 11 58 Z
    - white | O 11 46 2
    - contrast w=1.2 alpha=.7 | M -9 90 H 11

poetry-book:
  <<: *volume
  choices:
    format: *format
  parts:
    - *book
    - contrast w=.5 | R -24 7 50 83 0
    - contrast w=1 | M -14.6 24 L -14.6 17 L -12.3 17 C -9.3 17 -9.3 21 -12.3 21 L -14.6 21 M -5.7 17 C -9 17 -9 24 -5.7 24 C -2.3 24 -2.3 17 -5.7 17 M 2.9 17 L -1.3 17 L -1.3 24 L 2.9 24 M -1.3 20.5 L 2.2 20.5 M 5.1 24 L 5.1 17 L 7.7 22.4 L 10.2 17 L 10.2 24 M 16.3 17.9 C 13.6 15.4 9.6 19.1 14.3 20.5 C 19 21.9 15 25.6 12.1 22.9  # POEMS
    - cream | M -9 70 C -10 52 2 38 16 34 C 16 50 8 64 -9 70 Z
    - trim w=.5 | M 13 38 L -9 70 M 4 51 L 12 50 M -1 58 L 7 58 M 4 51 L 2 44
    - cream w=.9 | M -8 69 L -13 78 C -4 74 2 82 14 77

comic-book:
  <<: *volume
  choices:
    format: *format
  parts:
    - *book
    - contrast w=2 | M -16.6 8.4 C -19.4 5 -22.3 7.9 -22.3 11.3 C -22.3 14.7 -19.4 17.6 -16.6 14.2 M -11.3 7 C -15.4 7 -15.4 15.6 -11.3 15.6 C -7.1 15.6 -7.1 7 -11.3 7 M -6.2 15.6 L -6.2 7 L -3.1 13.6 L 0.1 7 L 0.1 15.6 M 5.1 7 L 5.1 15.6 M 3.7 7 L 6.5 7 M 3.7 15.6 L 6.5 15.6 M 16.1 8.4 C 13.3 5 10.4 7.9 10.4 11.3 C 10.4 14.7 13.3 17.6 16.1 14.2 M 23.9 8.1 C 20.6 5 15.7 9.6 21.4 11.3 C 27.2 13 22.3 17.6 18.7 14.3  # COMICS
    - white | R -27 22 56 70 0
    - blue-55 | R -25 24 52 28 0
    - cream | O 18 32 4.4
    - black | M -25 52 V 40 H -18 V 34 H -11 V 43 H -4 V 37 H 4 V 45 H 12 V 41 H 20 V 46 H 27 V 52 Z
    - brass+30 finish=matte | R -25 54 25 36 0
    - red in | M -12.5 59 L -10.1 65.3 L -4.1 62 L -6.3 68.4 L 0.3 69.7 L -5.5 73.2 L -1.2 78.5 L -7.9 77.5 L -8.1 84.2 L -12.5 79.2 L -16.9 84.2 L -17.1 77.5 L -23.8 78.5 L -19.5 73.2 L -25.3 69.7 L -18.7 68.4 L -20.9 62 L -14.9 65.3 Z
    - white w=2 | M -12.5 66 V 73 M -12.5 77.4 V 77.8
    - trim+45 | R 2 54 25 36 0
    - black in | O 11 77 4.6 E 11 91 8.6 9
    - white | E 16 62 9 5.6 M 14 66 L 13 71.4 L 19 66 Z
    - black w=.6 | M 11 60.6 H 21 M 12 63.4 H 19

coloring-book:
  <<: *volume
  planes: {art: [40, 40, -25, 29, 25, 29, 25, 79, -25, 79]}
  choices:
    format: {<<: *format, else: soft}
    art: *artwork
  parts:
    - *book
    - contrast w=1.2 | M -19.3 11.1 C -21.6 8.4 -23.9 10.7 -23.9 13.4 C -23.9 16.1 -21.6 18.4 -19.3 15.7 M -15.1 10 C -18.4 10 -18.4 16.8 -15.1 16.8 C -11.9 16.8 -11.9 10 -15.1 10 M -10.6 10 L -10.6 16.8 L -6.6 16.8 M -2.2 10 C -5.5 10 -5.5 16.8 -2.2 16.8 C 1.1 16.8 1.1 10 -2.2 10 M 2 16.8 L 2 10 L 4.2 10 C 7 10 7 13.6 4.2 13.6 L 2 13.6 M 4.2 13.6 L 6.5 16.8 M 10.7 10 L 10.7 16.8 M 9.6 10 L 11.8 10 M 9.6 16.8 L 11.8 16.8 M 14.9 16.8 L 14.9 10 L 19.4 16.8 L 19.4 10 M 25.9 11.1 C 23.6 8.4 21.3 10.7 21.3 13.4 C 21.3 17.5 25.9 17.7 25.9 15.2 L 25.9 13.7 L 23.9 13.7  # COLORING
    - white | R -25 29 50 50 1
    - *picture
    - white alpha=.8 in | M 25 29 V 79 H -16 Z
    - black w=.5 | R -25 29 50 50 1
    - red r=.5 lift=.6 turn=-32,14,78 | R 2 75.6 34 4.8 .6
    - wood turn=-32,14,78 | M 2 75.6 V 80.4 L -6 78 Z
    - red turn=-32,14,78 | M -3 77.1 V 78.9 L -6 78 Z
# A closed notebook from above, with a wire coil where it has one.
.covers: &covers
  - trim-25 | R -31 2.4 65 95 3.4
  - cream+30 | R -31 1.6 63.6 94 3
  - body r=.7 | R -33 0 64 94 3.4
  - shade w=.8 alpha=.25 blur=.3 in if=binding:sewn | M -28.6 0 V 94
  - black x=15,0,5.9 if=binding:spiral | O -28 6 1.1
  - steel w=1.1 x=15,0,5.9 if=binding:spiral | M -28 6 C -35 8 -36 3 -32 3.6

paper-notebook:
  cm: 21
  pose: lies
  lettered: true
  detail: [0, 34]
  choices:
    binding: *binding
  parts:
    - *covers
    - cream+30 r=.2 | R -17 20 34 19 1.6
    - black+20 w=.6 | M -9.8 27.8 L -9.8 23.4 L -6.9 27.8 L -6.9 23.4 M -4.2 23.4 C -6.3 23.4 -6.3 27.8 -4.2 27.8 C -2.1 27.8 -2.1 23.4 -4.2 23.4 M -1.5 23.4 L 1.5 23.4 M 0 23.4 L 0 27.8 M 5.4 23.4 L 2.7 23.4 L 2.7 27.8 L 5.4 27.8 M 2.7 25.6 L 4.9 25.6 M 9.6 24 C 7.9 22.4 5.4 24.7 8.4 25.6 C 11.3 26.5 8.8 28.8 7 27.1  # NOTES
    - grey w=.4 | M -13 32 H 13 M -13 35.6 H 13
    - trim-40 r=.4 lift=.4 if=binding:sewn | R 22 -.4 3.2 98 .4

bound-journal:
  cm: 21
  pose: lies
  lettered: true
  detail: [0, 34]
  choices:
    binding: *binding
    cover: {linen: linen | cloth, else: leather}
  parts:
    - brass-10 finish=cloth | M -14 94 H -9.6 V 107 L -11.8 104.6 L -14 107 Z
    - *covers
    - body tex=heather r=.7 if=cover:linen | R -33 0 64 94 3.4
    - contrast w=.45 alpha=.5 dash=1.5 if=cover:leather | R -30 3 58 88 2
    - contrast w=.8 | M -14.7 24 L -14.7 27.7 C -14.7 30.3 -17.6 30.2 -17.6 28.1 M -10.6 24 C -13.3 24 -13.3 29.6 -10.6 29.6 C -7.9 29.6 -7.9 24 -10.6 24 M -7.2 24 L -7.2 27.4 C -7.2 30.4 -3.5 30.4 -3.5 27.4 L -3.5 24 M -1.9 29.6 L -1.9 24 L 0 24 C 2.2 24 2.2 27 0 27 L -1.9 27 M 0 27 L 1.9 29.6 M 3.5 29.6 L 3.5 24 L 7.2 29.6 L 7.2 24 M 8.8 29.6 L 10.6 24 L 12.5 29.6 M 9.4 27.7 L 11.9 27.7 M 14.4 24 L 14.4 29.6 L 17.6 29.6  # JOURNAL
    - brass+15 | M 0 11.4 L 0.8 14.2 L 3.6 15 L 0.8 15.8 L 0 18.6 L -0.8 15.8 L -3.6 15 L -0.8 14.2 Z
    - leather-15 w=1.8 lift=.4 | M -33 57 L 33.6 60 M -33 62 L 33.6 58 M 14 59 C 2 42 -2 58 14 59 C 28 44 32 58 14 59 L 8 76 M 14 59 L 21 73

paper-planner:
  cm: 21
  pose: lies
  lettered: true
  detail: [0, 34]
  choices:
    binding: *binding
  parts:
    - red+35 r=.3 | R 30 10 8 13 2
    - brass+30 r=.3 | R 30 25 8 13 2
    - leaf+35 r=.3 | R 30 40 8 13 2
    - blue+35 r=.3 | R 30 55 8 13 2
    - grey+35 r=.3 | R 30 70 8 13 2
    - *covers
    - contrast w=.9 | M -18.1 21 L -18.1 15 L -16.1 15 C -13.5 15 -13.5 18.4 -16.1 18.4 L -18.1 18.4 M -12.1 15 L -12.1 21 L -8.6 21 M -6.7 21 L -4.7 15 L -2.7 21 M -6 19 L -3.4 19 M -1 21 L -1 15 L 3 21 L 3 15 M 4.7 21 L 4.7 15 L 8.7 21 L 8.7 15 M 14 15 L 10.4 15 L 10.4 21 L 14 21 M 10.4 18 L 13.4 18 M 16.1 21 L 16.1 15 L 18.1 15 C 20.5 15 20.5 18.2 18.1 18.2 L 16.1 18.2 M 18.1 18.2 L 20.1 21  # PLANNER
    - cream+30 | R -19 32 40 38 1.6
    - trim-25 in | R -19 32 40 7 0
    - grey+20 x=7,5.2,0 x=5,0,5.6 | R -16.4 41.4 3.6 3.8 .4
    - red w=.8 | O 6.2 54.5 3.4

paper-notepad:
  cm: 21
  pose: lies
  lettered: true
  detail: [0, 34]
  choices:
    page: {todo: to do | checklist, blank: blank, else: lined}
  parts:
    - cork | R -28 2 59 92 1
    - white-10 | R -29 1 59 91 .6
    - white r=.2 | M -30 0 H 29 V 78 L 17 90 H -30 Z
    - white-7 lift=.6 | M 29 78 Q 22 80 19 77 Q 20 85 17 90 Z
    - body r=.6 lift=.4 | R -30.4 -1 60.4 13 1
    - trim+25 w=.5 x=8,0,7.6 if=page:lined | M -25 22 H 24
    - trim+25 w=.5 x=8,0,7.6 if=page:todo | M -18 22 H 24
    - trim w=.6 x=8,0,7.6 if=page:todo | R -25 18 4 4 .4

sticky-notes:
  cm: 8
  pose: lies
  detail: [20, 62]
  choices:
    page: {lined: lined, else: blank}
  parts:
    - body-8 r=.2 turn=-12,0,40 | R -44 0 70 70 .6
    - body-22 sweep=2,5 lift=.8 | R -30 14 70 70 .6
    - body-6
    - body+6 lift=.5 | M -30 14 H 40 V 64 Q 36 78 20 84 H -30 Z
    - shade w=.5 alpha=.25 x=6,0,9 in if=page:lined | M -25 28 H 35
    - body+35 r=.6 lift=.9 | M 40 64 Q 33 70 25 67 Q 26 78 20 84 Q 36 78 40 64 Z

wall-calendar:
  cm: 43
  place: wall
  lettered: true
  detail: [0, 50]
  planes: {art: [40, 40, -26, 4, 26, 4, 26, 46, -26, 46]}
  choices:
    art: *artwork
    binding: {else: spiral}
  parts:
    - steel w=1 | M -6 0 Q 0 -11 6 0
    - white r=.3 | R -34 0 68 100 1
    - body | R -30 5 60 41 0
    - *picture
    - trim w=2.6 | M -29 52 H -9
    - grey+10 w=.35 x=6,0,7.8 | M -30 57 H 30
    - grey+10 w=.35 x=8,8.57,0 | M -30 57 V 96
    - trim x=7,8.57,0 x=5,0,7.8 | R -28.8 58.2 2 1.6 0
    - black x=14,4.6,0 if=binding:spiral | O -29 2.6 1.1
    - steel w=1.1 x=14,4.6,0 if=binding:spiral | M -29 2.6 C -27 -4.4 -32 -5.4 -31.4 -1.4

writing-pen:
  <<: *tool
  choices:
    top: {cap: capped | rollerball, else: click}
  parts:
    - steel tube if=top:click | R -2 0 4 10 1.2
    - steel tube | M -4 86 H 4 L 1 97 H -1 Z
    - gunmetal | M -.8 97 H .8 L 0 100 Z
    - body tube r=.5 | R -4.2 8 8.4 79 2
    - body tube r=.8 lift=.4 if=top:cap | R -5 0 10 38 2.4
    - steel tube | R -4.5 44 9 2 .3
    - shade w=.5 alpha=.25 x=8,0,2 | M -4 69 H 4
    - steel r=.5 lift=.5 | M 3 10 H 7.4 V 36 Q 6 39 5 36 V 13 H 3 Z

fountain-pen:
  <<: *tool
  detail: [-6, 82]
  choices:
    nib: {brass: gold nib, else: steel}
  parts:
    - body tube r=1 finish=gloss | M -11.4 62 V 14 C -11.4 -4 -.6 -4 -.6 14 V 62 Z
    - black tube | M -10.6 63 H -1.4 L -2.4 77 L -1.8 79 H -10.2 L -9.6 77 Z
    - $nib tube | R -11.6 60.6 11.2 2.8 .4
    - $nib r=.6 | M -9 79 H -3 L -1.4 88 Q -4.6 93 -6 101 Q -7.4 93 -10.6 88 Z
    - black w=.35 | M -6 88 V 100 O -6 87.4 .6
    - body tube r=1 finish=gloss | M 5 72 V 36 C 5 20 17.4 20 17.4 36 V 72 Z
    - $nib tube | R 4.8 65 12.8 3.6 .3
    - $nib r=.5 lift=.5 | M 9.8 31 H 12.6 L 12.2 55 H 10.2 Z O 11.2 56 1.8

graphite-pencil:
  <<: *tool
  cm: 18
  choices:
    end: {rubber: eraser, none: no eraser, else: rubber none}
    barrel: {round: round, else: flats}
  parts:
    - wood+25 | M -3.6 84 H 3.6 L 0 100 Z
    - iron | M -1.15 95 H 1.15 L 0 100.4 Z
    - body tube | M -3.6 4 H 3.6 V 85 Q 2.4 87.4 1.2 85 Q 0 87.4 -1.2 85 Q -2.4 87.4 -3.6 85 Z
    - shade alpha=.2 in if=barrel:flats | R 1.2 0 3 90 0
    - shine alpha=.16 in if=barrel:flats | R -4 0 2.8 90 0
    - brass+20 w=.8 dash=1.4 | M 0 18 V 34
    - red+45 tube r=.8 if=end:rubber | R -3.4 -6 6.8 8 2
    - brass tube if=end:rubber | R -3.8 0 7.6 8 .4
    - shade w=.4 alpha=.3 x=3,0,2 if=end:rubber | M -3.8 2 H 3.8

mechanical-pencil:
  <<: *tool
  choices:
    end: {rubber: eraser, none: no eraser, else: none}
  parts:
    - white tube r=.5 if=end:rubber | R -2 -3 4 6 1
    - steel tube | R -2.6 1 5.2 9 .6
    - iron w=.6 | M 0 96 V 103
    - steel tube | M -3.6 84 H 3.6 L 1.6 91 V 93 H .6 V 99 H -.6 V 93 H -1.6 V 91 Z
    - body tube | R -3.7 9 7.4 56 .8
    - shade alpha=.16 in | R 1.3 0 3 70 0
    - steel tube | R -4 63 8 22 .8
    - shade w=.35 alpha=.4 x=14,0,1.5 in | M -4 63 L 4 65 M -4 65 L 4 63
    - steel r=.4 lift=.5 | R -3.9 12 7.8 3.4 .3 R -1 13 2.2 22 1
    - iron w=.6 x=3,2,1.4 | M 10 48 V 84

highlighter-pen:
  <<: *tool
  cm: 12
  detail: [0, 68]
  choices:
    tip: {bullet: bullet, else: chisel}
  parts:
    - trim alpha=.6 finish=matte | M -3 87 L 26 95 L 24 102 L -5 94 Z
    - trim-8 finish=matte if=tip:chisel | M -3.4 78 H 3.4 V 85 L -3.4 90 Z
    - trim-8 finish=matte if=tip:bullet | M -2.6 78 H 2.6 Q 2.6 90 0 90 Q -2.6 90 -2.6 78 Z
    - black tube r=.6 | M -9 64 H 9 Q 8 73 5 75 V 80 H -5 V 75 Q -8 73 -9 64 Z
    - body r=2.6 | M -8 4 Q 0 1 8 4 Q 13 34 10.4 66 H -10.4 Q -13 34 -8 4 Z
    - black w=2.4 alpha=.7 | M 0 20 V 48
    - black r=1.6 | R 17 34 20 28 3.4

ink-bottle:
  cm: 8
  finish: gloss
  lettered: true
  detail: [0, 60]
  choices:
    effect: {shimmer: shimmer, else: plain}
  parts:
    - glass-10 tube | R -14 24 28 14 1
    - glass r=2 sym | M 0 34 H 16 Q 38 36 38 50 V 90 Q 38 96 32 96 H 0
    - body-15 tube r=2 | R -35 43 70 46 6
    - brass+30 alpha=.8 x=12,6,.4 x=6,1.3,7.4 in if=effect:shimmer | O -38 45 .5 O -35 48 .35
    - black tube r=1 | R -18 8 36 20 2.6
    - shine w=.5 alpha=.14 x=11,3.2,0 in | M -16 10 V 27
    - cream+20 r=.2 | R -22 52 44 30 1.6
    - trim-20 w=1.5 | M -3.5 61 L -3.5 71 M -5.2 61 L -1.8 61 M -5.2 71 L -1.8 71 M 2.7 71 L 2.7 61 L 9.3 71 L 9.3 61 M 12.2 61 L 12.2 71 M 18.5 61 L 12.2 67 M 14.3 65.2 L 18.8 71  # INK
    - trim | M -14 58 C -4 76 -24 76 -14 58 Z

pen-refill:
  <<: *tool
  cm: 10
  choices:
    form: {thin: d1, else: fat}
  parts:
    - steel tube | R -1.3 66 2.6 28 0 M -1.3 94 H 1.3 L 0 100 Z
    - steel tube if=form:thin | R -1.7 12 3.4 80 .4
    - trim tube if=form:thin | R -1.8 6 3.6 14 .6
    - steel tube if=form:fat | M -3.4 10 H 3.4 V 68 L 1.3 72 H -1.3 L -3.4 68 Z
    - trim tube r=.4 if=form:fat | R -3.4 2 6.8 10 .8 R -2 -1 4 4 .5
    - trim w=1.2 dash=2 | M 0 28 V 52
    - trim w=1.1 | M 0 100.6 C 10 106 18 92 12 92 C 6 92 14 102 21 92 C 26 82 16 84 20 88 Q 24 90 29 80

greeting-card:
  cm: 18
  lettered: true
  detail: [-8, 46]
  choices:
    occasion: {cake: birthday, thanks: thank you, rings: wedding, sprig: sympathy, baby: baby, else: flower}
  parts:
    - body+30 r=.3 turn=10,24,90 | R -8 14 56 78 1
    - shade w=.5 alpha=.25 turn=10,24,90 | M 48 14 L 20 53 L 48 92
    - white-14 lift=.8 | M -40 8 L 25 2 V 88 L -40 94 Z
    - cream+45 r=.2 lift=.8 | M -40 8 L 18 10 V 98 L -40 94 Z
    - trim w=.7 | M -36 12.4 L 14 14 V 93.6 L -36 90.4 Z
    - trim if=occasion:cake | R -27 48 32 18 2
    - trim+55 if=occasion:cake | M -27 48 H 5 V 53 Q 1 58 -3 53 Q -7 58 -11 53 Q -15 58 -19 53 Q -23 58 -27 53 Z
    - trim-25 x=3,8,0 if=occasion:cake | R -20 38 2 10 0
    - brass x=3,8,0 if=occasion:cake | M -19 30 C -13 39 -25 39 -19 30 Z
    - trim-20 w=.8 if=occasion:cake | M -30 76.6 L -28.3 76.6 C -26 76.6 -26 79.2 -28.3 79.2 L -30 79.2 L -30 74 L -28.3 74 C -26.6 74 -26.6 76.6 -28.3 76.6 M -23.4 74 L -23.4 79.2 M -24.2 74 L -22.5 74 M -24.2 79.2 L -22.5 79.2 M -20.1 79.2 L -20.1 74 L -18.4 74 C -16.3 74 -16.3 76.8 -18.4 76.8 L -20.1 76.8 M -18.4 76.8 L -16.7 79.2 M -15.2 74 L -11.7 74 M -13.5 74 L -13.5 79.2 M -10.3 74 L -10.3 79.2 M -6.8 74 L -6.8 79.2 M -10.3 76.6 L -6.8 76.6 M -5.3 74 L -5.3 79.2 C -0.6 79.5 -0.6 73.7 -5.3 74 M -0.4 79.2 L 1.4 74 L 3.1 79.2 M 0.2 77.5 L 2.5 77.5 M 4.6 74 L 6.3 76.8 L 8 74 M 6.3 76.8 L 6.3 79.2  # BIRTHDAY
    - leaf w=.9 if=occasion:thanks,flower,sprig | M -11 68 V 36
    - leaf if=occasion:thanks,flower | M -11 64 Q -7.1 53.6 0.7 54.9 Q -1.9 64 -11 64 Z M -11 64 Q -14.9 53.6 -22.7 54.9 Q -20.1 64 -11 64 Z
    - trim if=occasion:thanks,flower | O -11 30 4.4 O -4.9 33.5 4.4 O -4.9 40.5 4.4 O -11 44 4.4 O -17.1 40.5 4.4 O -17.1 33.5 4.4
    - brass if=occasion:thanks,flower | O -11 37 4
    - trim-20 w=.8 if=occasion:thanks | M -30.8 75 L -27.6 75 M -29.2 75 L -29.2 79.8 M -26.3 75 L -26.3 79.8 M -23.1 75 L -23.1 79.8 M -26.3 77.4 L -23.1 77.4 M -21.7 79.8 L -20.1 75 L -18.5 79.8 M -21.2 78.2 L -19.1 78.2 M -17.2 79.8 L -17.2 75 L -14 79.8 L -14 75 M -12.6 75 L -12.6 79.8 M -9.6 75 L -12.6 77.9 M -11.6 77 L -9.4 79.8 M -3.5 75 L -1.9 77.6 L -0.3 75 M -1.9 77.6 L -1.9 79.8 M 2.7 75 C 0.4 75 0.4 79.8 2.7 79.8 C 5 79.8 5 75 2.7 75 M 5.6 75 L 5.6 77.9 C 5.6 80.5 8.8 80.5 8.8 77.9 L 8.8 75  # THANK YOU
    - leaf+15 if=occasion:sprig | M -11 62 Q -7.1 51.6 0.7 52.9 Q -1.9 62 -11 62 Z M -11 62 Q -14.9 51.6 -22.7 52.9 Q -20.1 62 -11 62 Z M -11 54.2 Q -7.1 43.8 0.7 45.1 Q -1.9 54.2 -11 54.2 Z M -11 54.2 Q -14.9 43.8 -22.7 45.1 Q -20.1 54.2 -11 54.2 Z M -11 46.4 Q -7.1 36 0.7 37.3 Q -1.9 46.4 -11 46.4 Z M -11 46.4 Q -14.9 36 -22.7 37.3 Q -20.1 46.4 -11 46.4 Z M -11 38.6 Q -7.1 28.2 0.7 29.5 Q -1.9 38.6 -11 38.6 Z M -11 38.6 Q -14.9 28.2 -22.7 29.5 Q -20.1 38.6 -11 38.6 Z
    - trim-20 w=.7 if=occasion:sprig | M -25.6 75.6 C -27.4 73.9 -30.2 76.4 -27 77.4 C -23.8 78.4 -26.5 80.9 -28.5 79.1 M -24 75 L -22.4 77.6 L -20.8 75 M -22.4 77.6 L -22.4 79.8 M -19.6 79.8 L -19.6 75 L -17.8 78.7 L -16.1 75 L -16.1 79.8 M -14.9 79.8 L -14.9 75 L -13.3 75 C -11.2 75 -11.2 77.7 -13.3 77.7 L -14.9 77.7 M -10.3 79.8 L -8.7 75 L -7.1 79.8 M -9.8 78.2 L -7.7 78.2 M -5.8 75 L -2.6 75 M -4.2 75 L -4.2 79.8 M -1.2 75 L -1.2 79.8 M 2 75 L 2 79.8 M -1.2 77.4 L 2 77.4 M 3.4 75 L 5 77.6 L 6.6 75 M 5 77.6 L 5 79.8  # SYMPATHY
    - brass w=2.2 if=occasion:rings | O -17 54 9 O -5 54 9
    - trim if=occasion:rings | M -11 40 C -24 31 -16 23 -11 29 C -6 23 2 31 -11 40 Z
    - trim-20 w=.8 if=occasion:rings | M -26.6 74.9 C -28.3 72.8 -30 74.5 -30 76.6 C -30 78.7 -28.3 80.4 -26.6 78.3 M -23.4 74 C -25.9 74 -25.9 79.2 -23.4 79.2 C -20.8 79.2 -20.8 74 -23.4 74 M -20.1 79.2 L -20.1 74 L -16.7 79.2 L -16.7 74 M -11.7 74.9 C -13.5 72.8 -15.2 74.5 -15.2 76.6 C -15.2 79.7 -11.7 79.9 -11.7 78 L -11.7 76.9 L -13.2 76.9 M -10.3 79.2 L -10.3 74 L -8.5 74 C -6.4 74 -6.4 76.8 -8.5 76.8 L -10.3 76.8 M -8.5 76.8 L -6.8 79.2 M -5.3 79.2 L -3.6 74 L -1.9 79.2 M -4.7 77.5 L -2.5 77.5 M -0.4 74 L 3.1 74 M 1.4 74 L 1.4 79.2 M 7.8 74.7 C 5.8 72.8 2.8 75.6 6.3 76.6 C 9.8 77.6 6.8 80.4 4.6 78.4  # CONGRATS
    - trim if=occasion:baby | A -11 46 15 14 0 180 Z A -11 44.6 15 15 180 270 L -11 44.6 Z
    - trim-25 w=1.2 if=occasion:baby | O -19 64 3.4 O -3 64 3.4 M 4 46 Q 4 38 9 38
    - trim-20 w=.8 if=occasion:baby | M -30 80.2 L -30 75 L -26.6 80.2 L -26.6 75 M -22 75 L -25.1 75 L -25.1 80.2 L -22 80.2 M -25.1 77.6 L -22.5 77.6 M -20.5 75 L -19.4 80.2 L -18.4 76.3 L -17.4 80.2 L -16.3 75 M -10.3 77.6 L -8.5 77.6 C -6.3 77.6 -6.3 80.2 -8.5 80.2 L -10.3 80.2 L -10.3 75 L -8.5 75 C -6.8 75 -6.8 77.6 -8.5 77.6 M -5.3 80.2 L -3.6 75 L -1.9 80.2 M -4.7 78.5 L -2.5 78.5 M -0.4 77.6 L 1.4 77.6 C 3.6 77.6 3.6 80.2 1.4 80.2 L -0.4 80.2 L -0.4 75 L 1.4 75 C 3.1 75 3.1 77.6 1.4 77.6 M 4.6 75 L 6.3 77.8 L 8 75 M 6.3 77.8 L 6.3 80.2  # NEW BABY

wall-art-print:
  cm: 45
  place: wall
  slant: .06
  detail: [0, 50]
  planes: {art: [40, 40, -30, 17, 30, 17, 30, 83, -30, 83]}
  choices:
    art: *artwork
    frame: {wood: oak | wood frame, black: black frame | black framed | framed, none: unframed, else: none}
  parts:
    - $frame r=.8 if=frame:wood,black | R -41 -3 82 106 .6
    - white r=.15 | R -37 1 74 98 0
    - body | R -30 9 60 80 0
    - *picture

die-cut-sticker:
  cm: 8
  pose: lies
  detail: [14, 60]
  planes: {art: [40, 40, -35, 14, 35, 14, 35, 84, -35, 84]}
  choices:
    art: *artwork
  parts:
    - white r=.3 | O 0 50 46
    - body | O 0 50 41
    - *picture
    - trim w=1.6 | O 0 50 41
    - erase | M 48 61 L 11 98 L 50 100 Z
    - white-9 r=1 lift=1.2 | M 43.6 65 L 15 93.6 C 14 76 26 64 43.6 65 Z

wrapping-paper:
  cm: 60
  footing: 2
  detail: [-10, 60]
  parts:
    - body tube r=.3 lift=.8 turn=-9,-28,96 | U -28 0 7 96 7 .4 1
    - white-6 turn=-9,-28,96 | E -28 0 6.8 2.7
    - cork-35 turn=-9,-28,96 | E -28 0 4.6 1.8
    - body tube r=.3 lift=.8 turn=5,-17,96 | U -17 0 7 96 7 .4 1
    - white-6 turn=5,-17,96 | E -17 0 6.8 2.7
    - cork-35 turn=5,-17,96 | E -17 0 4.6 1.8
    - body r=.6 lift=1 | R -6 62 42 38 .6
    - body-22 | M 36 62 L 46 54 V 91 L 36 100 Z
    - body+18 | M -6 62 L 4 54 H 46 L 36 62 Z
    - cream finish=satin lift=.3 | M 12.6 100 V 62 L 22.6 54 H 27.4 L 17.4 62 V 100 Z
    - cream w=2.6 r=.6 lift=.4 | M 20 57 C 0 40 2 62 20 57 C 36 38 42 58 20 57

washi-tape:
  cm: 5
  footing: 2
  detail: [10, 60]
  parts:
    - body r=.2 | M 0 64 H 62 L 59 68 L 62 72 L 59 76 L 62 80 L 60 84 H 0 Z
    - body tube | U 0 44 38 64 38 .52 1
    - trim+25 r=.4 | E 0 44 38 19.8
    - shade w=.3 alpha=.14 | E 0 44 34 17.6 E 0 44 31 16
    - cream | E 0 44 27.6 14.2
    - cream-22 well | E 0 44 25.4 12.8
    - shade alpha=.3 in | E 0 62 25.4 12.8

page-bookmark:
  cm: 15
  pose: lies
  tilt: 16
  detail: [0, 34]
  planes: {art: [40, 40, -13, 31, 13, 31, 13, 61, -13, 61]}
  choices:
    art: *artwork
    tassel: {cord: tassel, none: no tassel, else: cord}
  parts:
    - body r=.5 | M -15 4 Q -15 0 -11 0 H 11 Q 15 0 15 4 V 100 L 0 91 L -15 100 Z
    - body | R -12 24 24 44 1
    - *picture
    - contrast w=.7 | M -8 75 H 8 M -5 79 H 5
    - erase if=tassel:cord | O 0 7 2
    - red-25 w=1.1 if=tassel:cord | M 0 6 C 0 -12 26 -10 26 18
    - red-25 r=1 if=tassel:cord | O 26 19 2.8 M 24 21 H 28 L 31 42 H 21 Z
    - shade w=.3 alpha=.35 if=tassel:cord | M 25 24 L 23.4 42 M 26 24 V 42 M 27 24 L 28.6 42
    - brass if=tassel:cord | R 23.6 21.4 4.8 1.8 .4

artist-sketchbook:
  cm: 21
  pose: lies
  lettered: true
  detail: [0, 36]
  choices:
    binding: *binding
  parts:
    - trim-25 | R -46 2.4 94 69 2
    - white | R -46 1.6 92.6 68 1.6
    - body r=.7 | R -48 0 93 68 2
    - shade w=.8 alpha=.25 in if=binding:sewn | M -43 0 V 68
    - black x=11,0,5.7 if=binding:spiral | O -43 6 1.1
    - steel w=1.1 x=11,0,5.7 if=binding:spiral | M -43 6 C -50 8 -51 3 -47 3.6
    - contrast w=1 | M -13.4 7.9 C -15.8 5.5 -19.5 8.9 -15.2 10.2 C -10.9 11.5 -14.6 14.9 -17.2 12.4 M -11.3 7 L -11.3 13.4 M -7.2 7 L -11.3 10.8 M -9.9 9.7 L -7 13.4 M -1.3 7 L -5.2 7 L -5.2 13.4 L -1.3 13.4 M -5.2 10.2 L -2 10.2 M 0.9 7 L 5.2 7 M 3 7 L 3 13.4 M 11.3 8.1 C 9.1 5.5 7 7.6 7 10.2 C 7 12.8 9.1 14.9 11.3 12.3 M 13.1 7 L 13.1 13.4 M 17.3 7 L 17.3 13.4 M 13.1 10.2 L 17.3 10.2  # SKETCH
    - white | R -27 20 54 39 .6
    - iron w=.55 | M -23 48 L -10 29 L -2 40 L 4 33 L 22 49 M -14 35 L -10 38 L -7 34 O 15 28 3.4 M -22 53 Q 0 49 22 54
    - iron w=.3 x=5,1.7,1.6 | M -9 39 L -13 45
    - brass-5 finish=satin r=.5 lift=.7 turn=14,35,40 | R 33 12 4 44 .5
    - wood+25 turn=14,35,40 | M 33 56 H 37 L 35 64 Z
    - iron turn=14,35,40 | M 34.3 61 H 35.7 L 35 64 Z

colored-pencil-set:
  cm: 20
  pose: lies
  detail: [-10, 26]
  choices:
    count: {many: set of 24, most: set of 48, else: twelve}
  parts:
    - body r=1 finish=satin | R -46 0 92 84 4
    - steel-12 r=-.8 | R -43 3 86 78 2
    - wood+35 x=12,7,0 if=count:twelve | M -41.6 19 L -38.5 6 L -35.4 19 Z
    - brass+35 finish=satin r=1 if=count:twelve | R -41.6 18.6 6.2 60 0.4 M -39.8 11.4 L -38.5 5.6 L -37.2 11.4 Z
    - copper+5 finish=satin r=1 if=count:twelve | R -34.6 18.6 6.2 60 0.4 M -32.8 11.4 L -31.5 5.6 L -30.2 11.4 Z
    - red finish=satin r=1 if=count:twelve | R -27.6 18.6 6.2 60 0.4 M -25.8 11.4 L -24.5 5.6 L -23.2 11.4 Z
    - red+45 finish=satin r=1 if=count:twelve | R -20.6 18.6 6.2 60 0.4 M -18.8 11.4 L -17.5 5.6 L -16.2 11.4 Z
    - red-40 finish=satin r=1 if=count:twelve | R -13.6 18.6 6.2 60 0.4 M -11.8 11.4 L -10.5 5.6 L -9.2 11.4 Z
    - blue-50 finish=satin r=1 if=count:twelve | R -6.6 18.6 6.2 60 0.4 M -4.8 11.4 L -3.5 5.6 L -2.2 11.4 Z
    - blue finish=satin r=1 if=count:twelve | R 0.4 18.6 6.2 60 0.4 M 2.2 11.4 L 3.5 5.6 L 4.8 11.4 Z
    - blue+45 finish=satin r=1 if=count:twelve | R 7.4 18.6 6.2 60 0.4 M 9.2 11.4 L 10.5 5.6 L 11.8 11.4 Z
    - green finish=satin r=1 if=count:twelve | R 14.4 18.6 6.2 60 0.4 M 16.2 11.4 L 17.5 5.6 L 18.8 11.4 Z
    - green-45 finish=satin r=1 if=count:twelve | R 21.4 18.6 6.2 60 0.4 M 23.2 11.4 L 24.5 5.6 L 25.8 11.4 Z
    - leather finish=satin r=1 if=count:twelve | R 28.4 18.6 6.2 60 0.4 M 30.2 11.4 L 31.5 5.6 L 32.8 11.4 Z
    - black finish=satin r=1 if=count:twelve | R 35.4 18.6 6.2 60 0.4 M 37.2 11.4 L 38.5 5.6 L 39.8 11.4 Z
    - wood+35 x=24,3.5,0 unless=count:twelve | M -41.6 19 L -40.1 6 L -38.5 19 Z
    - brass+60 finish=satin r=0.5 unless=count:twelve | R -41.6 18.6 3.1 60 0.4 M -40.7 11.4 L -40.1 5.6 L -39.4 11.4 Z
    - brass+35 finish=satin r=0.5 unless=count:twelve | R -38.1 18.6 3.1 60 0.4 M -37.2 11.4 L -36.6 5.6 L -35.9 11.4 Z
    - brass-10 finish=satin r=0.5 unless=count:twelve | R -34.6 18.6 3.1 60 0.4 M -33.7 11.4 L -33.1 5.6 L -32.4 11.4 Z
    - copper+30 finish=satin r=0.5 unless=count:twelve | R -31.1 18.6 3.1 60 0.4 M -30.2 11.4 L -29.6 5.6 L -28.9 11.4 Z
    - copper+5 finish=satin r=0.5 unless=count:twelve | R -27.6 18.6 3.1 60 0.4 M -26.7 11.4 L -26.1 5.6 L -25.4 11.4 Z
    - red+20 finish=satin r=0.5 unless=count:twelve | R -24.1 18.6 3.1 60 0.4 M -23.2 11.4 L -22.6 5.6 L -21.9 11.4 Z
    - red finish=satin r=0.5 unless=count:twelve | R -20.6 18.6 3.1 60 0.4 M -19.7 11.4 L -19.1 5.6 L -18.4 11.4 Z
    - red+55 finish=satin r=0.5 unless=count:twelve | R -17.1 18.6 3.1 60 0.4 M -16.2 11.4 L -15.6 5.6 L -14.9 11.4 Z
    - red-20 finish=satin r=0.5 unless=count:twelve | R -13.6 18.6 3.1 60 0.4 M -12.7 11.4 L -12.1 5.6 L -11.4 11.4 Z
    - red-45 finish=satin r=0.5 unless=count:twelve | R -10.1 18.6 3.1 60 0.4 M -9.2 11.4 L -8.6 5.6 L -7.9 11.4 Z
    - blue-65 finish=satin r=0.5 unless=count:twelve | R -6.6 18.6 3.1 60 0.4 M -5.7 11.4 L -5.1 5.6 L -4.4 11.4 Z
    - blue-40 finish=satin r=0.5 unless=count:twelve | R -3.1 18.6 3.1 60 0.4 M -2.2 11.4 L -1.6 5.6 L -0.9 11.4 Z
    - blue finish=satin r=0.5 unless=count:twelve | R 0.4 18.6 3.1 60 0.4 M 1.3 11.4 L 1.9 5.6 L 2.6 11.4 Z
    - blue+50 finish=satin r=0.5 unless=count:twelve | R 3.9 18.6 3.1 60 0.4 M 4.8 11.4 L 5.4 5.6 L 6.1 11.4 Z
    - green+45 finish=satin r=0.5 unless=count:twelve | R 7.4 18.6 3.1 60 0.4 M 8.3 11.4 L 8.9 5.6 L 9.6 11.4 Z
    - green finish=satin r=0.5 unless=count:twelve | R 10.9 18.6 3.1 60 0.4 M 11.8 11.4 L 12.4 5.6 L 13.1 11.4 Z
    - leaf finish=satin r=0.5 unless=count:twelve | R 14.4 18.6 3.1 60 0.4 M 15.3 11.4 L 15.9 5.6 L 16.6 11.4 Z
    - green-50 finish=satin r=0.5 unless=count:twelve | R 17.9 18.6 3.1 60 0.4 M 18.8 11.4 L 19.4 5.6 L 20.1 11.4 Z
    - gum finish=satin r=0.5 unless=count:twelve | R 21.4 18.6 3.1 60 0.4 M 22.3 11.4 L 22.9 5.6 L 23.6 11.4 Z
    - leather finish=satin r=0.5 unless=count:twelve | R 24.9 18.6 3.1 60 0.4 M 25.8 11.4 L 26.4 5.6 L 27.1 11.4 Z
    - horn finish=satin r=0.5 unless=count:twelve | R 28.4 18.6 3.1 60 0.4 M 29.3 11.4 L 29.9 5.6 L 30.6 11.4 Z
    - grey finish=satin r=0.5 unless=count:twelve | R 31.9 18.6 3.1 60 0.4 M 32.8 11.4 L 33.4 5.6 L 34.1 11.4 Z
    - white finish=satin r=0.5 unless=count:twelve | R 35.4 18.6 3.1 60 0.4 M 36.3 11.4 L 36.9 5.6 L 37.6 11.4 Z
    - black finish=satin r=0.5 unless=count:twelve | R 38.9 18.6 3.1 60 0.4 M 39.8 11.4 L 40.4 5.6 L 41.1 11.4 Z
    - wood+35 x=24,3.5,0 if=count:most | M -41.6 41 L -40.1 28 L -38.5 41 Z
    - black finish=satin r=0.5 if=count:most | R -41.6 40.6 3.1 38 0.4 M -40.7 33.4 L -40.1 27.6 L -39.4 33.4 Z
    - white finish=satin r=0.5 if=count:most | R -38.1 40.6 3.1 38 0.4 M -37.2 33.4 L -36.6 27.6 L -35.9 33.4 Z
    - grey finish=satin r=0.5 if=count:most | R -34.6 40.6 3.1 38 0.4 M -33.7 33.4 L -33.1 27.6 L -32.4 33.4 Z
    - horn finish=satin r=0.5 if=count:most | R -31.1 40.6 3.1 38 0.4 M -30.2 33.4 L -29.6 27.6 L -28.9 33.4 Z
    - leather finish=satin r=0.5 if=count:most | R -27.6 40.6 3.1 38 0.4 M -26.7 33.4 L -26.1 27.6 L -25.4 33.4 Z
    - gum finish=satin r=0.5 if=count:most | R -24.1 40.6 3.1 38 0.4 M -23.2 33.4 L -22.6 27.6 L -21.9 33.4 Z
    - green-50 finish=satin r=0.5 if=count:most | R -20.6 40.6 3.1 38 0.4 M -19.7 33.4 L -19.1 27.6 L -18.4 33.4 Z
    - leaf finish=satin r=0.5 if=count:most | R -17.1 40.6 3.1 38 0.4 M -16.2 33.4 L -15.6 27.6 L -14.9 33.4 Z
    - green finish=satin r=0.5 if=count:most | R -13.6 40.6 3.1 38 0.4 M -12.7 33.4 L -12.1 27.6 L -11.4 33.4 Z
    - green+45 finish=satin r=0.5 if=count:most | R -10.1 40.6 3.1 38 0.4 M -9.2 33.4 L -8.6 27.6 L -7.9 33.4 Z
    - blue+50 finish=satin r=0.5 if=count:most | R -6.6 40.6 3.1 38 0.4 M -5.7 33.4 L -5.1 27.6 L -4.4 33.4 Z
    - blue finish=satin r=0.5 if=count:most | R -3.1 40.6 3.1 38 0.4 M -2.2 33.4 L -1.6 27.6 L -0.9 33.4 Z
    - blue-40 finish=satin r=0.5 if=count:most | R 0.4 40.6 3.1 38 0.4 M 1.3 33.4 L 1.9 27.6 L 2.6 33.4 Z
    - blue-65 finish=satin r=0.5 if=count:most | R 3.9 40.6 3.1 38 0.4 M 4.8 33.4 L 5.4 27.6 L 6.1 33.4 Z
    - red-45 finish=satin r=0.5 if=count:most | R 7.4 40.6 3.1 38 0.4 M 8.3 33.4 L 8.9 27.6 L 9.6 33.4 Z
    - red-20 finish=satin r=0.5 if=count:most | R 10.9 40.6 3.1 38 0.4 M 11.8 33.4 L 12.4 27.6 L 13.1 33.4 Z
    - red+55 finish=satin r=0.5 if=count:most | R 14.4 40.6 3.1 38 0.4 M 15.3 33.4 L 15.9 27.6 L 16.6 33.4 Z
    - red finish=satin r=0.5 if=count:most | R 17.9 40.6 3.1 38 0.4 M 18.8 33.4 L 19.4 27.6 L 20.1 33.4 Z
    - red+20 finish=satin r=0.5 if=count:most | R 21.4 40.6 3.1 38 0.4 M 22.3 33.4 L 22.9 27.6 L 23.6 33.4 Z
    - copper+5 finish=satin r=0.5 if=count:most | R 24.9 40.6 3.1 38 0.4 M 25.8 33.4 L 26.4 27.6 L 27.1 33.4 Z
    - copper+30 finish=satin r=0.5 if=count:most | R 28.4 40.6 3.1 38 0.4 M 29.3 33.4 L 29.9 27.6 L 30.6 33.4 Z
    - brass-10 finish=satin r=0.5 if=count:most | R 31.9 40.6 3.1 38 0.4 M 32.8 33.4 L 33.4 27.6 L 34.1 33.4 Z
    - brass+35 finish=satin r=0.5 if=count:most | R 35.4 40.6 3.1 38 0.4 M 36.3 33.4 L 36.9 27.6 L 37.6 33.4 Z
    - brass+60 finish=satin r=0.5 if=count:most | R 38.9 40.6 3.1 38 0.4 M 39.8 33.4 L 40.4 27.6 L 41.1 33.4 Z
    - body r=.8 lift=1 finish=satin | R -47 56 94 29 3.4
    - contrast w=2.2 | M -18 67 H 18
    - contrast w=1 alpha=.7 | M -11 74 H 11

watercolor-set:
  cm: 20
  pose: lies
  detail: [-10, 52]
  choices:
    form: {tube: tube, else: pan}
    count: {six: set of 6, many: set of 24, else: twelve}
  parts:
    - body r=1 finish=satin | R -48 0 96 34 4 R -48 35 96 44 4
    - white r=-.6 x=3,30.4,0 | R -44.6 3.4 28.4 27 3
    - blue alpha=.4 blur=1 if=form:pan | E -30 17 8 6
    - red alpha=.35 blur=1 if=form:pan | E 1 15 7 7
    - white-6 r=-.6 | R -45 38 90 38 2
    - brass+35 finish=satin r=-.9 if=form:pan if=count:six | R -42.4 41 27 15 1.6
    - red finish=satin r=-.9 if=form:pan if=count:six | R -13.6 41 27 15 1.6
    - red-40 finish=satin r=-.9 if=form:pan if=count:six | R 15.2 41 27 15 1.6
    - blue finish=satin r=-.9 if=form:pan if=count:six | R -42.4 58 27 15 1.6
    - green finish=satin r=-.9 if=form:pan if=count:six | R -13.6 58 27 15 1.6
    - leather finish=satin r=-.9 if=form:pan if=count:six | R 15.2 58 27 15 1.6
    - brass+35 finish=satin r=-.9 if=form:pan if=count:twelve | R -42.4 41 12.6 15 1.6
    - copper+5 finish=satin r=-.9 if=form:pan if=count:twelve | R -28 41 12.6 15 1.6
    - red finish=satin r=-.9 if=form:pan if=count:twelve | R -13.6 41 12.6 15 1.6
    - red+45 finish=satin r=-.9 if=form:pan if=count:twelve | R 0.8 41 12.6 15 1.6
    - red-40 finish=satin r=-.9 if=form:pan if=count:twelve | R 15.2 41 12.6 15 1.6
    - blue-50 finish=satin r=-.9 if=form:pan if=count:twelve | R 29.6 41 12.6 15 1.6
    - blue finish=satin r=-.9 if=form:pan if=count:twelve | R -42.4 58 12.6 15 1.6
    - blue+45 finish=satin r=-.9 if=form:pan if=count:twelve | R -28 58 12.6 15 1.6
    - green finish=satin r=-.9 if=form:pan if=count:twelve | R -13.6 58 12.6 15 1.6
    - green-45 finish=satin r=-.9 if=form:pan if=count:twelve | R 0.8 58 12.6 15 1.6
    - leather finish=satin r=-.9 if=form:pan if=count:twelve | R 15.2 58 12.6 15 1.6
    - black finish=satin r=-.9 if=form:pan if=count:twelve | R 29.6 58 12.6 15 1.6
    - brass+60 finish=satin r=-.9 if=form:pan if=count:many | R -42.4 41 9 9.3 1.6
    - brass+35 finish=satin r=-.9 if=form:pan if=count:many | R -31.6 41 9 9.3 1.6
    - brass-10 finish=satin r=-.9 if=form:pan if=count:many | R -20.8 41 9 9.3 1.6
    - copper+30 finish=satin r=-.9 if=form:pan if=count:many | R -10 41 9 9.3 1.6
    - copper+5 finish=satin r=-.9 if=form:pan if=count:many | R 0.8 41 9 9.3 1.6
    - red+20 finish=satin r=-.9 if=form:pan if=count:many | R 11.6 41 9 9.3 1.6
    - red finish=satin r=-.9 if=form:pan if=count:many | R 22.4 41 9 9.3 1.6
    - red+55 finish=satin r=-.9 if=form:pan if=count:many | R 33.2 41 9 9.3 1.6
    - red-20 finish=satin r=-.9 if=form:pan if=count:many | R -42.4 52.3 9 9.3 1.6
    - red-45 finish=satin r=-.9 if=form:pan if=count:many | R -31.6 52.3 9 9.3 1.6
    - blue-65 finish=satin r=-.9 if=form:pan if=count:many | R -20.8 52.3 9 9.3 1.6
    - blue-40 finish=satin r=-.9 if=form:pan if=count:many | R -10 52.3 9 9.3 1.6
    - blue finish=satin r=-.9 if=form:pan if=count:many | R 0.8 52.3 9 9.3 1.6
    - blue+50 finish=satin r=-.9 if=form:pan if=count:many | R 11.6 52.3 9 9.3 1.6
    - green+45 finish=satin r=-.9 if=form:pan if=count:many | R 22.4 52.3 9 9.3 1.6
    - green finish=satin r=-.9 if=form:pan if=count:many | R 33.2 52.3 9 9.3 1.6
    - leaf finish=satin r=-.9 if=form:pan if=count:many | R -42.4 63.7 9 9.3 1.6
    - green-50 finish=satin r=-.9 if=form:pan if=count:many | R -31.6 63.7 9 9.3 1.6
    - gum finish=satin r=-.9 if=form:pan if=count:many | R -20.8 63.7 9 9.3 1.6
    - leather finish=satin r=-.9 if=form:pan if=count:many | R -10 63.7 9 9.3 1.6
    - horn finish=satin r=-.9 if=form:pan if=count:many | R 0.8 63.7 9 9.3 1.6
    - grey finish=satin r=-.9 if=form:pan if=count:many | R 11.6 63.7 9 9.3 1.6
    - white finish=satin r=-.9 if=form:pan if=count:many | R 22.4 63.7 9 9.3 1.6
    - black finish=satin r=-.9 if=form:pan if=count:many | R 33.2 63.7 9 9.3 1.6
    - steel+30 r=1.2 lift=.4 x=6,14.4,0 if=form:tube | M -40 49 H -32 L -30.4 71 H -41.6 Z
    - black r=.4 x=6,14.4,0 if=form:tube | R -38.6 43 5.2 6 .6
    - brass+35 finish=satin if=form:tube | R -40.8 55 9.6 10 0
    - red finish=satin if=form:tube | R -26.4 55 9.6 10 0
    - red-40 finish=satin if=form:tube | R -12 55 9.6 10 0
    - blue finish=satin if=form:tube | R 2.4 55 9.6 10 0
    - green finish=satin if=form:tube | R 16.8 55 9.6 10 0
    - leather finish=satin if=form:tube | R 31.2 55 9.6 10 0
    - steel+30 r=1.2 lift=.4 x=6,14.4,0 if=form:tube unless=count:six | M -40 9 H -32 L -30.4 31 H -41.6 Z
    - black r=.4 x=6,14.4,0 if=form:tube unless=count:six | R -38.6 3 5.2 6 .6
    - copper+5 finish=satin if=form:tube unless=count:six | R -40.8 15 9.6 10 0
    - red+45 finish=satin if=form:tube unless=count:six | R -26.4 15 9.6 10 0
    - blue-50 finish=satin if=form:tube unless=count:six | R -12 15 9.6 10 0
    - blue+45 finish=satin if=form:tube unless=count:six | R 2.4 15 9.6 10 0
    - green-45 finish=satin if=form:tube unless=count:six | R 16.8 15 9.6 10 0
    - black finish=satin if=form:tube unless=count:six | R 31.2 15 9.6 10 0

art-marker-set:
  cm: 17
  pose: lies
  finish: satin
  detail: [20, 26]
  choices:
    tip: {chisel: chisel, brush: brush, else: bullet}
    count: {six: set of 6, many: set of 24, else: twelve}
  parts:
    - white r=1.9 lift=.5 x=6,13,0 if=count:six | R -38.4 20 11.2 64 1.4
    - brass+35 finish=satin r=1.6 if=count:six | R -38.7 2 12 20 2.6
    - red finish=satin r=1.6 if=count:six | R -25.7 2 12 20 2.6
    - red+45 finish=satin r=1.6 if=count:six | R -12.7 2 12 20 2.6
    - blue-50 finish=satin r=1.6 if=count:six | R 0.3 2 12 20 2.6
    - blue finish=satin r=1.6 if=count:six | R 13.3 2 12 20 2.6
    - white r=0.9 lift=.5 x=12,6.5,0 unless=count:six | R -38.4 20 5.6 64 1.4
    - black finish=satin r=0.8 unless=count:six | R -38.7 2 6 20 1.3
    - leather finish=satin r=0.8 unless=count:six | R -32.2 2 6 20 1.3
    - green-45 finish=satin r=0.8 unless=count:six | R -25.7 2 6 20 1.3
    - green finish=satin r=0.8 unless=count:six | R -19.2 2 6 20 1.3
    - blue+45 finish=satin r=0.8 unless=count:six | R -12.7 2 6 20 1.3
    - blue finish=satin r=0.8 unless=count:six | R -6.2 2 6 20 1.3
    - blue-50 finish=satin r=0.8 unless=count:six | R 0.3 2 6 20 1.3
    - red-40 finish=satin r=0.8 unless=count:six | R 6.8 2 6 20 1.3
    - red+45 finish=satin r=0.8 unless=count:six | R 13.3 2 6 20 1.3
    - red finish=satin r=0.8 unless=count:six | R 19.8 2 6 20 1.3
    - copper+5 finish=satin r=0.8 unless=count:six | R 26.3 2 6 20 1.3
    - white r=0.9 lift=.5 x=12,6.5,0 if=count:many | R -38.4 48 5.6 36 1.4
    - brass+60 finish=satin r=0.8 if=count:many | R -38.7 30 6 20 1.3
    - brass-10 finish=satin r=0.8 if=count:many | R -32.2 30 6 20 1.3
    - copper+5 finish=satin r=0.8 if=count:many | R -25.7 30 6 20 1.3
    - red finish=satin r=0.8 if=count:many | R -19.2 30 6 20 1.3
    - red-20 finish=satin r=0.8 if=count:many | R -12.7 30 6 20 1.3
    - blue-65 finish=satin r=0.8 if=count:many | R -6.2 30 6 20 1.3
    - blue finish=satin r=0.8 if=count:many | R 0.3 30 6 20 1.3
    - green+45 finish=satin r=0.8 if=count:many | R 6.8 30 6 20 1.3
    - leaf finish=satin r=0.8 if=count:many | R 13.3 30 6 20 1.3
    - gum finish=satin r=0.8 if=count:many | R 19.8 30 6 20 1.3
    - horn finish=satin r=0.8 if=count:many | R 26.3 30 6 20 1.3
    - white finish=satin r=0.8 if=count:many | R 32.8 30 6 20 1.3
    - green finish=satin r=.5 if=count:six | M 27.6 21 L 29.4 13 H 35 L 36.8 21 Z
    - green finish=matte if=tip:chisel if=count:six | M 30.1 13 V 8 L 34.3 5 V 13 Z
    - green finish=matte if=tip:brush if=count:six | M 30.1 13 Q 29.4 7 32.2 0 Q 35 7 34.3 13 Z
    - green finish=matte if=tip:bullet if=count:six | M 30.1 13 Q 30.1 6 32.2 6 Q 34.3 6 34.3 13 Z
    - brass+15 finish=satin r=.5 unless=count:six | M 33.2 21 L 34.3 13 H 37.5 L 38.6 21 Z
    - brass+15 finish=matte if=tip:chisel unless=count:six | M 34.7 13 V 8 L 37.1 5 V 13 Z
    - brass+15 finish=matte if=tip:brush unless=count:six | M 34.7 13 Q 34.3 7 35.9 0 Q 37.5 7 37.1 13 Z
    - brass+15 finish=matte if=tip:bullet unless=count:six | M 34.7 13 Q 34.7 6 35.9 6 Q 37.1 6 37.1 13 Z
    - body r=.8 lift=1 | R -41 56 82 35 2.6
    - contrast w=2.2 | M -18 70 H 18
    - contrast w=1 alpha=.7 | M -11 77 H 11

artist-brush-set:
  cm: 22
  pose: lies
  finish: gloss
  detail: [6, 22]
  choices:
    head: {round: round, flat: flat, else: mixed}
    hair: {cream-12: hog | goat, else: leather+10}
    count: {twelve: set of 12, else: six}
  parts:
    - body r=.9 turn=-25,0,135 | M -1.1 36 Q -1.4 52 -1 98 H 1 Q 1.4 52 1.1 36 Z
    - $hair r=.7 finish=matte turn=-25,0,135 if=head:round | M -1.1 24 C -1.9 18 -0.6 14 0 10 C 0.6 14 1.9 18 1.1 24 Z
    - $hair r=.5 finish=matte turn=-25,0,135 if=head:flat,mixed | M -1.1 24 L -1.4 12 H 1.4 L 1.1 24 Z
    - steel r=.7 turn=-25,0,135 | R -1.2 23.6 2.4 13 0.4
    - body r=.9 turn=-20,0,135 if=count:twelve | M -1.3 35 Q -1.7 52 -1 98 H 1 Q 1.7 52 1.3 35 Z
    - $hair r=.7 finish=matte turn=-20,0,135 if=count:twelve if=head:round | M -1.3 23 C -2.2 17 -0.7 13 0 9 C 0.7 13 2.2 17 1.3 23 Z
    - $hair r=.5 finish=matte turn=-20,0,135 if=count:twelve if=head:flat,mixed | M -1.3 23 L -1.6 11 H 1.6 L 1.3 23 Z
    - steel r=.7 turn=-20,0,135 if=count:twelve | R -1.4 22.6 2.8 13 0.4
    - body r=.9 turn=-15,0,135 | M -1.5 34 Q -2 52 -1 98 H 1 Q 2 52 1.5 34 Z
    - $hair r=.7 finish=matte turn=-15,0,135 if=head:round,mixed | M -1.5 22 C -2.5 16 -0.8 12 0 8 C 0.8 12 2.5 16 1.5 22 Z
    - $hair r=.5 finish=matte turn=-15,0,135 if=head:flat | M -1.5 22 L -1.9 10 H 1.9 L 1.5 22 Z
    - steel r=.7 turn=-15,0,135 | R -1.6 21.6 3.2 13 0.4
    - body r=.9 turn=-10,0,135 if=count:twelve | M -1.7 33 Q -2.2 52 -1 98 H 1 Q 2.2 52 1.7 33 Z
    - $hair r=.7 finish=matte turn=-10,0,135 if=count:twelve if=head:round,mixed | M -1.7 21 C -2.9 15 -0.9 11 0 7 C 0.9 11 2.9 15 1.7 21 Z
    - $hair r=.5 finish=matte turn=-10,0,135 if=count:twelve if=head:flat | M -1.7 21 L -2.1 9 H 2.1 L 1.7 21 Z
    - steel r=.7 turn=-10,0,135 if=count:twelve | R -1.8 20.6 3.6 13 0.4
    - body r=.9 turn=-5,0,135 | M -1.9 32 Q -2.5 52 -1 98 H 1 Q 2.5 52 1.9 32 Z
    - $hair r=.7 finish=matte turn=-5,0,135 if=head:round | M -1.9 20 C -3.2 14 -1 10 0 6 C 1 10 3.2 14 1.9 20 Z
    - $hair r=.5 finish=matte turn=-5,0,135 if=head:flat,mixed | M -1.9 20 L -2.4 8 H 2.4 L 1.9 20 Z
    - steel r=.7 turn=-5,0,135 | R -2 19.6 4 13 0.4
    - body r=.9 turn=0,0,135 if=count:twelve | M -2.1 31 Q -2.7 52 -1 98 H 1 Q 2.7 52 2.1 31 Z
    - $hair r=.7 finish=matte turn=0,0,135 if=count:twelve if=head:round | M -2.1 19 C -3.6 13 -1.1 9 0 5 C 1.1 9 3.6 13 2.1 19 Z
    - $hair r=.5 finish=matte turn=0,0,135 if=count:twelve if=head:flat,mixed | M -2.1 19 L -2.6 7 H 2.6 L 2.1 19 Z
    - steel r=.7 turn=0,0,135 if=count:twelve | R -2.2 18.6 4.4 13 0.4
    - body r=.9 turn=5,0,135 | M -2.3 30 Q -3 52 -1 98 H 1 Q 3 52 2.3 30 Z
    - $hair r=.7 finish=matte turn=5,0,135 if=head:round,mixed | M -2.3 18 C -3.9 12 -1.2 8 0 4 C 1.2 8 3.9 12 2.3 18 Z
    - $hair r=.5 finish=matte turn=5,0,135 if=head:flat | M -2.3 18 L -2.9 6 H 2.9 L 2.3 18 Z
    - steel r=.7 turn=5,0,135 | R -2.4 17.6 4.8 13 0.4
    - body r=.9 turn=10,0,135 if=count:twelve | M -2.5 29 Q -3.2 52 -1 98 H 1 Q 3.2 52 2.5 29 Z
    - $hair r=.7 finish=matte turn=10,0,135 if=count:twelve if=head:round,mixed | M -2.5 17 C -4.2 11 -1.2 7 0 3 C 1.2 7 4.2 11 2.5 17 Z
    - $hair r=.5 finish=matte turn=10,0,135 if=count:twelve if=head:flat | M -2.5 17 L -3.1 5 H 3.1 L 2.5 17 Z
    - steel r=.7 turn=10,0,135 if=count:twelve | R -2.6 16.6 5.2 13 0.4
    - body r=.9 turn=15,0,135 | M -2.7 28 Q -3.5 52 -1 98 H 1 Q 3.5 52 2.7 28 Z
    - $hair r=.7 finish=matte turn=15,0,135 if=head:round | M -2.7 16 C -4.6 10 -1.4 6 0 2 C 1.4 6 4.6 10 2.7 16 Z
    - $hair r=.5 finish=matte turn=15,0,135 if=head:flat,mixed | M -2.7 16 L -3.4 4 H 3.4 L 2.7 16 Z
    - steel r=.7 turn=15,0,135 | R -2.8 15.6 5.6 13 0.4
    - body r=.9 turn=20,0,135 if=count:twelve | M -2.9 27 Q -3.8 52 -1 98 H 1 Q 3.8 52 2.9 27 Z
    - $hair r=.7 finish=matte turn=20,0,135 if=count:twelve if=head:round | M -2.9 15 C -4.9 9 -1.5 5 0 1 C 1.5 5 4.9 9 2.9 15 Z
    - $hair r=.5 finish=matte turn=20,0,135 if=count:twelve if=head:flat,mixed | M -2.9 15 L -3.6 3 H 3.6 L 2.9 15 Z
    - steel r=.7 turn=20,0,135 if=count:twelve | R -3 14.6 6 13 0.4
    - body r=.9 turn=25,0,135 | M -3.1 26 Q -4 52 -1 98 H 1 Q 4 52 3.1 26 Z
    - $hair r=.7 finish=matte turn=25,0,135 if=head:round,mixed | M -3.1 14 C -5.3 8 -1.6 4 0 0 C 1.6 4 5.3 8 3.1 14 Z
    - $hair r=.5 finish=matte turn=25,0,135 if=head:flat | M -3.1 14 L -3.9 2 H 3.9 L 3.1 14 Z
    - steel r=.7 turn=25,0,135 | R -3.2 13.6 6.4 13 0.4
    - body r=.9 turn=30,0,135 if=count:twelve | M -3.3 25 Q -4.3 52 -1 98 H 1 Q 4.3 52 3.3 25 Z
    - $hair r=.7 finish=matte turn=30,0,135 if=count:twelve if=head:round,mixed | M -3.3 13 C -5.6 7 -1.7 3 0 -1 C 1.7 3 5.6 7 3.3 13 Z
    - $hair r=.5 finish=matte turn=30,0,135 if=count:twelve if=head:flat | M -3.3 13 L -4.1 1 H 4.1 L 3.3 13 Z
    - steel r=.7 turn=30,0,135 if=count:twelve | R -3.4 12.6 6.8 13 0.4

pencil-case:
  cm: 21
  finish: cloth
  footing: 2
  detail: [14, 36]
  choices:
    form: {barrel: barrel | round, else: flat}
  parts:
    - brass finish=satin r=.6 turn=-24,-24,36 | R -26 12 4.4 26 0
    - wood+25 turn=-24,-24,36 | M -26 12 H -21.6 L -23.8 3 Z
    - iron turn=-24,-24,36 | M -24.6 6 H -23 L -23.8 2.6 Z
    - blue-20 finish=satin r=.8 turn=-10,-14,36 | R -16 8 4.8 30 1.6
    - red finish=satin r=.8 turn=8,-6,36 | R -8 13 4.4 24 1.4
    - body r=3 if=form:flat | M -48 30 H 48 L 46 68 Q 46 71 42 71 H -42 Q -46 71 -46 68 Z
    - body r=7 if=form:barrel | R -48 30 96 34 11
    - seam w=.7 if=form:barrel | E 41 47 6 15.6
    - seam w=.5 dash=1.5 | M -41 37 H 36
    - trim-45 w=2.6 | M -41 32 H 40
    - brass w=1.6 dash=.7 | M 2 32 H 40
    - brass r=.5 lift=.5 | R 0 30 5 4 1 R 1 33 3.4 11 1.6
    - leather r=.4 | R 47 38 7 6 1.4

desk-stapler:
  cm: 16
  finish: gloss
  footing: 2
  detail: [-20, 50]
  parts:
    - rubber | R -46 72 92 3 1.4
    - body r=1.8 | M -48 72 Q -49 64 -42 64 H 26 V 52 H 42 Q 48 54 48 72 Z
    - steel r=.4 | R -42 62 18 2.6 .8
    - steel r=.7 turn=13,38,56 | R -42 50 80 8 .8
    - shade w=1.2 alpha=.4 turn=13,38,56 | M -30 55 H -8
    - body r=2.6 lift=.7 turn=15,38,56 | M -45 50 Q -48 37 -34 37 L 30 40 Q 46 41 45 56 H 28 L 22 50 Z
    - steel r=.8 | O 37 56 2.6

desk-scissors:
  cm: 18
  pose: lies
  finish: satin
  tilt: 30
  detail: [0, 52]
  parts:
    - steel-10 r=.6 | M -17 0 Q -4 16 4 48 L 10 64 L 4 66 L -4 52 Q -13 24 -17 0 Z
    - steel+12 r=.6 lift=.5 | M 17 0 Q 4 16 -4 48 L -10 64 L -4 66 L 4 52 Q 13 24 17 0 Z
    - body w=5.6 r=1.5 | M 6 62 L 10 71 E 17 84 9.6 15 M -6 62 L -10 71 E -16 81 9.4 11.4
    - gunmetal r=.8 | O 0 49 2.3

block-eraser:
  cm: 6
  footing: 2
  lettered: true
  detail: [-10, 50]
  choices:
    sleeve: {card: sleeve, none: no sleeve, else: card none}
  parts:
    - body-14 r=1 | M -48 68 L -40 52 H 30 L 48 30 L 42 47 L 24 68 Z
    - body+8 r=1 | M -40 52 L -20 30 H 48 L 30 52 Z
    - blue-55 if=sleeve:card | M -22 51.6 H 20 L 13 68.4 H -29 Z
    - blue-40 if=sleeve:card | M -22 52 L -3 29.6 H 38.4 L 20 52 Z
    - white w=.9 if=sleeve:card | M -3.4 38 L -6.6 38 L -6.6 43.4 L -3.4 43.4 M -6.6 40.7 L -3.9 40.7 M -1.5 43.4 L -1.5 38 L 0.3 38 C 2.5 38 2.5 40.9 0.3 40.9 L -1.5 40.9 M 0.3 40.9 L 2.1 43.4 M 3.6 43.4 L 5.4 38 L 7.2 43.4 M 4.3 41.6 L 6.6 41.6 M 12.1 38.7 C 10 36.7 7 39.6 10.6 40.7 C 14.2 41.8 11.1 44.7 8.9 42.6 M 17.1 38 L 13.9 38 L 13.9 43.4 L 17.1 43.4 M 13.9 40.7 L 16.6 40.7 M 19 43.4 L 19 38 L 20.8 38 C 23 38 23 40.9 20.8 40.9 L 19 40.9 M 20.8 40.9 L 22.6 43.4  # ERASER
    - seam w=.9 if=sleeve:none | M -8.7 38 L -12.2 38 L -12.2 44 L -8.7 44 M -12.2 41 L -9.2 41 M -6.5 44 L -6.5 38 L -4.5 38 C -2.1 38 -2.1 41.2 -4.5 41.2 L -6.5 41.2 M -4.5 41.2 L -2.6 44 M -0.8 44 L 1.2 38 L 3.2 44 M -0.2 42 L 2.4 42 M 8.6 38.8 C 6.2 36.6 2.9 39.8 6.9 41 C 10.9 42.2 7.5 45.4 5 43.1 M 14.2 38 L 10.6 38 L 10.6 44 L 14.2 44 M 10.6 41 L 13.6 41 M 16.2 44 L 16.2 38 L 18.2 38 C 20.6 38 20.6 41.2 18.2 41.2 L 16.2 41.2 M 18.2 41.2 L 20.2 44  # ERASER
    - body-20 taper=1.6 | M -56 71 L -50 73 M -46 75 L -40 74 M -58 66 L -54 64

mailing-envelope:
  cm: 19
  pose: lies
  detail: [0, 40]
  widths: {form: {long: 1.45}}
  choices:
    form: {long: 10 envelope | business, else: card}
  parts:
    - body-10 r=.3 turn=-7,0,34 | R -46 -2 92 66 1.4
    - body r=.3 lift=.8 | R -46 4 92 66 1.4
    - shade w=.5 alpha=.25 in | M -46 70 L -8 36 M 46 70 L 8 36
    - body+6 r=.3 lift=.9 | M -46 4.6 H 46 L 4 43 Q 0 46 -4 43 Z
