# The format is described in library.py and parts.py. Most pieces are seen in perspective from the front right, and
# are painted from back to front. A padded block takes three lines: its outline, its shaded side and its lit top.
.defaults: {setting: room}
.legs: &legs {wood: oak legs | wooden legs, walnut: walnut legs, black: steel legs | metal legs, else: wood walnut}
.arms: &arms {slim: slim arms | track arms, wide: wide arms, round: rounded arms | rolled arms, else: slim wide}
.front: &front {fluted: fluted | reeded | slatted, cane: cane | rattan, else: smooth}
.pulls: &pulls {brass: brass handles, black: steel handles, none: push to open | handleless, else: brass black}
.seat: &seat {cord: cord | rush | woven seat, leather: leather seat, else: wood}
.motif: &motif {stripes: striped | stripe, checks: checked | plaid, diamond: diamond | trellis, border: bordered, else: plain}

sofa: &sofa
  cm: 218
  finish: cloth
  detail: [-22, 11]
  footing: 0.25
  choices:
    seats: {two: 2 seater | 2 seats | loveseat, four: 4 seater | 4 seats, else: three}
    arms: *arms
    legs: *legs
  sizes: {seats: {two: 0.78, four: 1.25}}
  parts:
    - black alpha=0.26 blur=2 if=seats:two | M -37.8 30.3 L 20.2 35.4 29.1 27.7 -23.2 23.7
    - $legs r=.4 grain=90 unless=legs:black if=seats:two | M -35.6 23.5 L -35.1 30.3 Q -34.4 30.8 -33.8 30.3 L -33.2 23.5 M 15.2 27.4 L 15.7 34.7 Q 16.4 35.2 17 34.7 L 17.6 27.4 M 23.5 21.4 L 24 28 Q 24.7 28.5 25.3 28 L 25.9 21.4 M -22.8 18.3 L -22.3 24.4 Q -21.7 24.9 -21 24.4 L -20.5 18.3
    - black r=.3 if=legs:black if=seats:two | M -34.9 23.5 L -34.9 30.3 Q -34.4 30.7 -33.9 30.3 L -33.9 23.5 M 15.9 27.4 L 15.9 34.7 Q 16.4 35.1 16.9 34.7 L 16.9 27.4 M 24.2 21.4 L 24.2 28 Q 24.7 28.4 25.2 28 L 25.2 21.4 M -22.2 18.3 L -22.2 24.4 Q -21.7 24.8 -21.1 24.4 L -21.1 18.3
    - black alpha=0.26 blur=2 if=seats:three | M -37.8 30.3 L 47.1 37.7 53.1 29.5 -23.2 23.7
    - $legs r=.4 grain=90 unless=legs:black if=seats:three | M -35.6 23.5 L -35.1 30.3 Q -34.4 30.8 -33.8 30.3 L -33.2 23.5 M 41.7 29.4 L 42.3 37 Q 42.9 37.5 43.6 37 L 44.1 29.4 M 47.5 23.1 L 48 29.8 Q 48.6 30.3 49.3 29.8 L 49.8 23.1 M -22.8 18.3 L -22.3 24.4 Q -21.7 24.9 -21 24.4 L -20.5 18.3
    - black r=.3 if=legs:black if=seats:three | M -34.9 23.5 L -34.9 30.3 Q -34.4 30.7 -33.9 30.3 L -33.9 23.5 M 42.4 29.4 L 42.4 37 Q 42.9 37.4 43.4 37 L 43.4 29.4 M 48.1 23.1 L 48.1 29.8 Q 48.6 30.2 49.1 29.8 L 49.1 23.1 M -22.2 18.3 L -22.2 24.4 Q -21.7 24.8 -21.1 24.4 L -21.1 18.3
    - black alpha=0.26 blur=2 if=seats:four | M -37.8 30.3 L 76.1 40.3 78.6 31.5 -23.2 23.7
    - $legs r=.4 grain=90 unless=legs:black if=seats:four | M -35.6 23.5 L -35.1 30.3 Q -34.4 30.8 -33.8 30.3 L -33.2 23.5 M 70.3 31.6 L 70.8 39.5 Q 71.4 40 72.1 39.5 L 72.6 31.6 M 73 24.8 L 73.5 31.8 Q 74.2 32.3 74.8 31.8 L 75.3 24.8 M -22.8 18.3 L -22.3 24.4 Q -21.7 24.9 -21 24.4 L -20.5 18.3
    - black r=.3 if=legs:black if=seats:four | M -34.9 23.5 L -34.9 30.3 Q -34.4 30.7 -33.9 30.3 L -33.9 23.5 M 70.9 31.6 L 70.9 39.5 Q 71.4 39.9 71.9 39.5 L 71.9 31.6 M 73.6 24.8 L 73.6 31.8 Q 74.2 32.2 74.7 31.8 L 74.7 24.8 M -22.2 18.3 L -22.2 24.4 Q -21.7 24.8 -21.1 24.4 L -21.1 18.3
    - $legs r=.4 grain=90 unless=legs:black if=seats:four | M 13.6 27.3 L 14.1 34.6 Q 14.7 35.1 15.4 34.6 L 15.9 27.3
    - black r=.3 if=legs:black if=seats:four | M 14.2 27.3 L 14.2 34.6 Q 14.7 35 15.2 34.6 L 15.2 27.3
    - body r=1.3 if=seats:two | M -23.4 -0.4 Q -23.4 -2.8 -22.2 -3.1 L -22.2 -3.1 Q -21 -3.4 -18.6 -3.3 L 24.6 -1.7 Q 27 -1.6 27 0.8 L 27 19.7 Q 27 22.1 26.3 22.6 L 26.3 22.6 Q 25.5 23.2 23.1 23 L -21 19.9 Q -23.4 19.8 -23.4 17.4 Z
    - shade in alpha=.2 blur=0.6 if=seats:two | M 25.5 23.2 L 27 22.1 27 -1.6 25.5 -1
    - shine in alpha=0.13 blur=0.6 if=seats:two | M -23.4 -2.8 L 25.5 -1 27 -1.6 -21 -3.4
    - body r=1.3 if=seats:three | M -23.4 -0.4 Q -23.4 -2.8 -22.2 -3.1 L -22.2 -3.1 Q -21 -3.4 -18.6 -3.3 L 48.4 -0.8 Q 50.8 -0.7 50.8 1.7 L 50.8 21.3 Q 50.8 23.7 50.3 24.3 L 50.3 24.3 Q 49.8 24.9 47.4 24.8 L -21 19.9 Q -23.4 19.8 -23.4 17.4 Z
    - shade in alpha=.2 blur=0.6 if=seats:three | M 49.8 24.9 L 50.8 23.7 50.8 -0.7 49.8 0
    - shine in alpha=0.13 blur=0.6 if=seats:three | M -23.4 -2.8 L 49.8 0 50.8 -0.7 -21 -3.4
    - body r=1.3 if=seats:four | M -23.4 -0.4 Q -23.4 -2.8 -22.2 -3.1 L -22.2 -3.1 Q -21 -3.4 -18.6 -3.3 L 73.7 0.2 Q 76.1 0.3 76.1 2.7 L 76.1 23 Q 76.1 25.4 75.9 26.1 L 75.9 26.1 Q 75.7 26.8 73.3 26.6 L -21 19.9 Q -23.4 19.8 -23.4 17.4 Z
    - shade in alpha=.2 blur=0.6 if=seats:four | M 75.7 26.7 L 76.1 25.4 76.1 0.3 75.7 1
    - shine in alpha=0.13 blur=0.6 if=seats:four | M -23.4 -2.8 L 75.7 1 76.1 0.3 -21 -3.4
    - body r=1.1 if=arms:slim | M -37.9 7.5 Q -37.9 5.7 -36.2 5.2 L -24.3 2.1 Q -22.6 1.6 -20.9 1.7 L -20.9 1.7 Q -19.3 1.8 -19.3 3.6 L -19.3 17.2 Q -19.3 19 -21 19.7 L -32.6 24.6 Q -34.3 25.4 -36.1 25.2 L -36.1 25.2 Q -37.9 25.1 -37.9 23.3 Z
    - shade in alpha=.2 blur=0.5 if=arms:slim | M -34.3 25.3 L -19.3 19 -19.3 1.8 -34.3 5.9
    - shine in alpha=0.13 blur=0.5 if=arms:slim | M -37.9 5.7 L -34.3 5.9 -19.3 1.8 -22.6 1.6
    - body r=1.3 if=arms:wide | M -42.9 10.4 Q -42.9 8.2 -40.8 7.7 L -29.2 4.5 Q -27.1 3.9 -24.9 4 L -21.5 4.2 Q -19.3 4.3 -19.3 6.5 L -19.3 16.8 Q -19.3 19 -21.3 19.9 L -32.3 24.5 Q -34.3 25.4 -36.5 25.2 L -40.7 24.8 Q -42.9 24.7 -42.9 22.5 Z
    - shade in alpha=.2 blur=0.5 if=arms:wide | M -34.3 25.3 L -19.3 19 -19.3 4.3 -34.3 8.7
    - shine in alpha=0.13 blur=0.5 if=arms:wide | M -42.9 8.2 L -34.3 8.7 -19.3 4.3 -27.1 3.9
    - body r=2.4 if=arms:round | M -41.8 12.1 Q -41.8 5.1 -35 3.4 L -32.9 2.8 Q -26.1 1.1 -22.7 1.3 L -22.7 1.3 Q -19.3 1.4 -19.3 8.4 L -19.3 12 Q -19.3 19 -25.7 21.7 L -27.8 22.6 Q -34.3 25.4 -38.1 25.1 L -38.1 25.1 Q -41.8 24.8 -41.8 17.8 Z
    - shade in alpha=.2 blur=1.3 if=arms:round | M -34.3 25.3 L -19.3 19 -19.3 1.4 -34.3 5.5
    - shine in alpha=0.13 blur=1.3 if=arms:round | M -41.8 5.1 L -34.3 5.5 -19.3 1.4 -26.1 1.1
    - body-10 r=.7 if=seats:two | M -34.1 24.7 Q -34.1 25.3 -33.5 25.3 L 14.2 29.1 Q 14.8 29.2 14.8 28.6 L 14.8 21.1 Q 14.8 20.5 14.2 20.5 L -33.5 17.2 Q -34.1 17.2 -34.1 17.8 Z
    - body-10 r=.7 if=seats:three | M -34.1 24.7 Q -34.1 25.3 -33.5 25.3 L 40.9 31.2 Q 41.5 31.3 41.5 30.7 L 41.5 22.9 Q 41.5 22.3 40.9 22.3 L -33.5 17.2 Q -34.1 17.2 -34.1 17.8 Z
    - body-10 r=.7 if=seats:four | M -34.1 24.7 Q -34.1 25.3 -33.5 25.3 L 69.6 33.5 Q 70.2 33.6 70.2 33 L 70.2 24.9 Q 70.2 24.3 69.6 24.2 L -33.5 17.2 Q -34.1 17.2 -34.1 17.8 Z
    - body r=2 lift=0.8 | M -21.3 10.3 Q -24.7 10.1 -24.4 6.7 L -23.4 -2.6 Q -23.1 -6 -21.9 -6.3 L -21.9 -6.3 Q -20.6 -6.5 -17.2 -6.4 L -3.2 -5.9 Q 0.2 -5.8 -0.1 -2.4 L -0.8 7 Q -1.1 10.4 -2.2 10.9 L -2.2 10.9 Q -3.2 11.3 -6.6 11.1 Z
    - shade in alpha=.2 blur=1 | M -3.2 11.3 L -1.1 10.4 0.2 -5.8 -1.9 -5.3
    - shine in alpha=0.09 blur=1 | M -23.1 -6 L -1.9 -5.3 0.2 -5.8 -20.6 -6.5
    - fold if=a0 | O -17.5 1.1 0.7 O -8.9 1.5 0.7
    - fold w=.35 blur=.25 in if=a1 | M -19.5 10 L -18 -5.9 M -14.1 10.3 L -12.6 -5.7 M -8.6 10.6 L -7.2 -5.5
    - body r=1.2 lift=0.6 | M -34.7 15.2 Q -34.7 13 -32.6 12.3 L -26.2 10.2 Q -24.1 9.5 -21.9 9.6 L -4.8 10.6 Q -2.6 10.7 -2.6 12.9 L -2.6 14.7 Q -2.6 16.9 -4.6 17.8 L -9.6 20.2 Q -11.6 21.1 -13.8 21 L -32.5 19.6 Q -34.7 19.5 -34.7 17.3 Z
    - shade in alpha=.2 blur=0.8 | M -11.6 21.1 L -2.6 16.9 -2.6 10.7 -11.6 14.4
    - shine in alpha=0.13 blur=0.8 | M -34.7 13 L -11.6 14.4 -2.6 10.7 -24.1 9.5
    - seam w=.25 alpha=.7 in if=b0 | M -34.7 17.9 Q -34.7 19.5 -33.2 19.6 L -13.2 21 Q -11.6 21.1 -11.6 19.6 L -11.6 15.9 Q -11.6 14.4 -13.2 14.3 L -33.2 13.1 Q -34.7 13 -34.7 14.5 Z
    - body r=2 lift=0.8 | M 0.5 11.5 Q -2.9 11.3 -2.6 7.9 L -1.8 -1.9 Q -1.5 -5.3 -0.5 -5.6 L -0.5 -5.6 Q 0.6 -5.8 4 -5.7 L 19.3 -5.2 Q 22.7 -5.1 22.5 -1.7 L 21.9 8.3 Q 21.7 11.7 20.8 12.2 L 20.8 12.2 Q 20 12.6 16.6 12.4 Z
    - shade in alpha=.2 blur=1 | M 20 12.6 L 21.7 11.7 22.7 -5.1 21.1 -4.5
    - shine in alpha=0.09 blur=1 | M -1.5 -5.3 L 21.1 -4.5 22.7 -5.1 0.6 -5.8
    - fold if=a0 | O 4.5 2 0.7 O 13.8 2.4 0.7
    - fold w=.35 blur=.25 in if=a1 | M 2.6 11.3 L 3.9 -5.1 M 8.4 11.6 L 9.6 -4.9 M 14.2 11.9 L 15.4 -4.7
    - body r=1.2 lift=0.6 | M -11.4 16.6 Q -11.4 14.4 -9.4 13.6 L -4.4 11.5 Q -2.4 10.7 -0.2 10.8 L 18.3 11.9 Q 20.5 12 20.5 14.2 L 20.5 16.2 Q 20.5 18.4 18.6 19.5 L 15.2 21.7 Q 13.3 22.9 11.2 22.8 L -9.2 21.3 Q -11.4 21.2 -11.4 19 Z
    - shade in alpha=.2 blur=0.8 | M 13.3 22.9 L 20.5 18.4 20.5 12 13.3 16
    - shine in alpha=0.13 blur=0.8 | M -11.4 14.4 L 13.3 16 20.5 12 -2.4 10.7
    - seam w=.25 alpha=.7 in if=b0 | M -11.4 19.6 Q -11.4 21.2 -9.9 21.3 L 11.8 22.8 Q 13.3 22.9 13.3 21.4 L 13.3 17.5 Q 13.3 16 11.8 15.9 L -9.9 14.5 Q -11.4 14.4 -11.4 16 Z
    - body r=2 lift=0.8 unless=seats:two | M 23.8 12.8 Q 20.4 12.7 20.6 9.3 L 21.2 -1.1 Q 21.4 -4.5 22.3 -4.8 L 22.3 -4.8 Q 23.1 -5.1 26.5 -5 L 43.2 -4.4 Q 46.6 -4.3 46.5 -0.9 L 46.1 9.6 Q 45.9 13 45.3 13.5 L 45.3 13.5 Q 44.7 14 41.3 13.8 Z
    - shade in alpha=.2 blur=1 unless=seats:two | M 44.7 14 L 45.9 13 46.6 -4.3 45.5 -3.7
    - shine in alpha=0.09 blur=1 unless=seats:two | M 21.4 -4.5 L 45.5 -3.7 46.6 -4.3 23.1 -5.1
    - fold unless=seats:two if=a0 | O 28 3.1 0.7 O 37.9 3.5 0.7
    - fold w=.35 blur=.25 in unless=seats:two if=a1 | M 26.2 12.6 L 27.2 -4.3 M 32.4 12.9 L 33.3 -4.1 M 38.6 13.3 L 39.4 -3.9
    - body r=1.2 lift=0.6 unless=seats:two | M 13.6 18.2 Q 13.6 16 15.5 14.9 L 18.8 13.1 Q 20.7 12 22.9 12.1 L 42.9 13.3 Q 45.1 13.4 45.1 15.6 L 45.1 17.8 Q 45.1 20 43.5 21.5 L 41.7 23.3 Q 40.1 24.8 37.9 24.7 L 15.8 23.1 Q 13.6 22.9 13.6 20.7 Z
    - shade in alpha=.2 blur=0.8 unless=seats:two | M 40.1 24.8 L 45.1 20 45.1 13.4 40.1 17.6
    - shine in alpha=0.13 blur=0.8 unless=seats:two | M 13.6 16 L 40.1 17.6 45.1 13.4 20.7 12
    - seam w=.25 alpha=.7 in unless=seats:two if=b0 | M 13.6 21.4 Q 13.6 22.9 15.1 23 L 38.6 24.7 Q 40.1 24.8 40.1 23.3 L 40.1 19.2 Q 40.1 17.6 38.6 17.5 L 15.1 16.1 Q 13.6 16 13.6 17.5 Z
    - body r=2 lift=0.8 if=seats:four | M 48.5 14.3 Q 45.1 14.1 45.3 10.7 L 45.7 -0.3 Q 45.9 -3.7 46.5 -4 L 46.5 -4 Q 47 -4.3 50.4 -4.2 L 68.7 -3.6 Q 72.1 -3.5 72.1 -0.1 L 71.9 11.1 Q 71.8 14.5 71.5 15 L 71.5 15 Q 71.2 15.6 67.8 15.4 Z
    - shade in alpha=.2 blur=1 if=seats:four | M 71.2 15.5 L 71.8 14.5 72.1 -3.5 71.6 -2.8
    - shine in alpha=0.09 blur=1 if=seats:four | M 45.9 -3.7 L 71.6 -2.8 72.1 -3.5 47 -4.3
    - fold if=seats:four if=a0 | O 53.1 4.2 0.7 O 63.6 4.6 0.7
    - fold w=.35 blur=.25 in if=seats:four if=a1 | M 51.4 14 L 52.1 -3.5 M 58 14.4 L 58.5 -3.3 M 64.6 14.7 L 65.1 -3
    - body r=1.2 lift=0.6 if=seats:four | M 40.4 19.8 Q 40.4 17.6 42.1 16.2 L 43.7 14.8 Q 45.4 13.4 47.6 13.5 L 69.2 14.7 Q 71.4 14.8 71.4 17.1 L 71.4 19.5 Q 71.4 21.7 70.5 23.6 L 69.9 24.9 Q 68.9 26.9 66.7 26.7 L 42.6 25 Q 40.4 24.9 40.4 22.7 Z
    - shade in alpha=.2 blur=0.8 if=seats:four | M 68.9 26.9 L 71.4 21.7 71.4 14.9 68.9 19.4
    - shine in alpha=0.13 blur=0.8 if=seats:four | M 40.4 17.6 L 68.9 19.4 71.4 14.9 45.4 13.4
    - seam w=.25 alpha=.7 in if=seats:four if=b0 | M 40.4 23.3 Q 40.4 24.9 41.9 25 L 67.4 26.8 Q 68.9 26.9 68.9 25.4 L 68.9 20.9 Q 68.9 19.4 67.4 19.3 L 41.9 17.7 Q 40.4 17.6 40.4 19.2 Z
    - cream/cork+30 r=1.8 lift=1 finish=cloth if=c01 | M -27.1 10.3 Q -24.1 3.9 -25.5 -3.3 Q -19 -1.6 -11.9 -3 Q -13.6 4.2 -12.4 10.8 Q -20.8 10.3 -27.1 10.3
    - body r=1.1 lift=0.8 if=seats:two if=arms:slim | M 13.9 10.2 Q 13.9 8.4 15.5 7.6 L 22.2 4.5 Q 23.9 3.7 25.7 3.8 L 25.8 3.8 Q 27.6 3.9 27.6 5.7 L 27.6 20.4 Q 27.6 22.2 26.2 23.3 L 19.5 28.4 Q 18 29.5 16.2 29.4 L 15.7 29.3 Q 13.9 29.2 13.9 27.4 Z
    - shade in alpha=.2 blur=0.5 if=seats:two if=arms:slim | M 18 29.5 L 27.6 22.2 27.6 3.9 18 8.6
    - shine in alpha=0.13 blur=0.5 if=seats:two if=arms:slim | M 13.9 8.4 L 18 8.6 27.6 3.9 23.9 3.7
    - body r=1.3 lift=0.8 if=seats:two if=arms:wide | M 13.9 13.6 Q 13.9 11.4 15.8 10.4 L 21.9 7.4 Q 23.9 6.4 26.1 6.5 L 30.7 6.7 Q 32.9 6.8 32.9 9 L 32.9 20.4 Q 32.9 22.6 31.2 24 L 25.7 28.6 Q 24 30 21.8 29.8 L 16.1 29.4 Q 13.9 29.2 13.9 27 Z
    - shade in alpha=.2 blur=0.5 if=seats:two if=arms:wide | M 24 30 L 32.9 22.6 32.9 6.8 24 12
    - shine in alpha=0.13 blur=0.5 if=seats:two if=arms:wide | M 13.9 11.4 L 24 12 32.9 6.8 23.9 6.4
    - body r=2.4 lift=0.8 if=seats:two if=arms:round | M 13.9 14.9 Q 13.9 7.9 18.9 5.6 L 18.9 5.6 Q 23.9 3.3 27.8 3.5 L 27.8 3.5 Q 31.7 3.7 31.7 10.7 L 31.7 15.5 Q 31.7 22.5 27.2 26.2 L 27.2 26.2 Q 22.7 29.9 18.3 29.5 L 18.3 29.5 Q 13.9 29.2 13.9 22.2 Z
    - shade in alpha=.2 blur=1.3 if=seats:two if=arms:round | M 22.7 29.9 L 31.7 22.5 31.7 3.7 22.7 8.4
    - shine in alpha=0.13 blur=1.3 if=seats:two if=arms:round | M 13.9 7.9 L 22.7 8.4 31.7 3.7 23.9 3.3
    - body r=1.1 lift=0.8 if=seats:three if=arms:slim | M 40.5 11.6 Q 40.5 9.8 42 8.7 L 46.1 5.8 Q 47.5 4.8 49.3 4.9 L 49.7 4.9 Q 51.5 5 51.5 6.8 L 51.5 22.1 Q 51.5 23.9 50.3 25.3 L 46.2 30.3 Q 45 31.7 43.2 31.5 L 42.3 31.5 Q 40.5 31.3 40.5 29.5 Z
    - shade in alpha=.2 blur=0.5 if=seats:three if=arms:slim | M 45 31.7 L 51.5 23.9 51.5 5 45 10
    - shine in alpha=0.13 blur=0.5 if=seats:three if=arms:slim | M 40.5 9.8 L 45 10 51.5 5 47.5 4.8
    - body r=1.3 lift=0.8 if=seats:three if=arms:wide | M 40.5 15.1 Q 40.5 12.9 42.3 11.6 L 45.8 8.9 Q 47.5 7.5 49.7 7.6 L 54.9 7.9 Q 57.1 8 57.1 10.2 L 57.1 22.1 Q 57.1 24.3 55.8 26.1 L 52.7 30.4 Q 51.4 32.2 49.2 32 L 42.7 31.5 Q 40.5 31.3 40.5 29.1 Z
    - shade in alpha=.2 blur=0.5 if=seats:three if=arms:wide | M 51.4 32.2 L 57.1 24.3 57.1 8 51.4 13.5
    - shine in alpha=0.13 blur=0.5 if=seats:three if=arms:wide | M 40.5 12.9 L 51.4 13.5 57.1 8 47.5 7.5
    - body r=2.4 lift=0.8 if=seats:three if=arms:round | M 40.5 16.3 Q 40.5 9.3 44 6.8 L 44 6.8 Q 47.5 4.4 51.7 4.6 L 51.7 4.6 Q 55.9 4.8 55.9 11.8 L 55.9 17.2 Q 55.9 24.2 52.9 28.1 L 52.9 28.1 Q 50 32.1 45.3 31.7 L 45.3 31.7 Q 40.5 31.3 40.5 24.3 Z
    - shade in alpha=.2 blur=1.3 if=seats:three if=arms:round | M 50 32.1 L 55.9 24.2 55.9 4.8 50 9.8
    - shine in alpha=0.13 blur=1.3 if=seats:three if=arms:round | M 40.5 9.3 L 50 9.8 55.9 4.8 47.5 4.4
    - body r=1.1 lift=0.8 if=seats:four if=arms:slim | M 69.2 13 Q 69.2 11.2 70.2 9.7 L 71.7 7.4 Q 72.7 5.9 74.5 6 L 75.1 6 Q 76.9 6.1 76.9 7.9 L 76.9 23.9 Q 76.9 25.7 76.3 27.4 L 74.6 32.3 Q 74 34 72.2 33.9 L 71 33.8 Q 69.2 33.6 69.2 31.8 Z
    - shade in alpha=.2 blur=0.5 if=seats:four if=arms:slim | M 74 34 L 76.9 25.7 76.9 6.1 74 11.5
    - shine in alpha=0.13 blur=0.5 if=seats:four if=arms:slim | M 69.2 11.2 L 74 11.5 76.9 6.1 72.7 5.9
    - body r=1.3 lift=0.8 if=seats:four if=arms:wide | M 69.2 16.7 Q 69.2 14.5 70.4 12.6 L 71.6 10.6 Q 72.7 8.7 74.9 8.8 L 80.7 9.1 Q 82.9 9.2 82.9 11.4 L 82.9 23.9 Q 82.9 26.1 82.4 28.2 L 81.4 32.4 Q 80.9 34.5 78.7 34.4 L 71.4 33.8 Q 69.2 33.6 69.2 31.4 Z
    - shade in alpha=.2 blur=0.5 if=seats:four if=arms:wide | M 80.9 34.5 L 82.9 26.1 82.9 9.2 80.9 15.1
    - shine in alpha=0.13 blur=0.5 if=seats:four if=arms:wide | M 69.2 14.5 L 80.9 15.1 82.9 9.2 72.7 8.7
    - body r=2.4 lift=0.8 if=seats:four if=arms:round | M 69.2 17.8 Q 69.2 10.8 71 8.1 L 71 8.1 Q 72.7 5.5 77.2 5.7 L 77.2 5.7 Q 81.6 5.9 81.6 12.9 L 81.6 19 Q 81.6 26 80.5 30.2 L 80.5 30.2 Q 79.4 34.4 74.3 34 L 74.3 34 Q 69.2 33.6 69.2 26.6 Z
    - shade in alpha=.2 blur=1.3 if=seats:four if=arms:round | M 79.4 34.4 L 81.6 26 81.6 5.9 79.4 11.3
    - shine in alpha=0.13 blur=1.3 if=seats:four if=arms:round | M 69.2 10.8 L 79.4 11.3 81.6 5.9 72.7 5.5

leather-sofa: {<<: *sofa, finish: satin}

chaise-sofa:
  cm: 240
  finish: cloth
  detail: [-20, 13]
  footing: 0.25
  choices:
    seats: {four: 4 seater | 4 seats, else: three}
    arms: *arms
    legs: *legs
  parts:
    - black alpha=0.26 blur=2 | M -47.9 34.9 L -21.3 37.8 -9.3 30 -33.6 27.7
    - $legs r=.4 grain=90 unless=legs:black | M -44.9 28 L -44.4 35.1 Q -43.8 35.6 -43.2 35.1 L -42.7 28 M -24.4 30 L -23.9 37.3 Q -23.3 37.8 -22.7 37.3 L -22.2 30 M -35.2 21.6 L -34.7 28 Q -34.1 28.4 -33.5 28 L -33 21.6
    - black r=.3 if=legs:black | M -44.3 28 L -44.3 35.1 Q -43.8 35.5 -43.4 35.1 L -43.4 28 M -23.8 30 L -23.8 37.3 Q -23.3 37.7 -22.8 37.3 L -22.8 30 M -34.6 21.6 L -34.6 28 Q -34.1 28.3 -33.6 28 L -33.6 21.6
    - black alpha=0.26 blur=2 if=seats:three | M -37.3 28 L 47.2 36.1 52.6 27.6 -23.5 21.2
    - $legs r=.4 grain=90 unless=legs:black if=seats:three | M 42.1 28.2 L 42.6 35.3 Q 43.2 35.8 43.8 35.3 L 44.3 28.2 M 47.3 21.5 L 47.8 27.9 Q 48.4 28.3 49 27.9 L 49.5 21.5 M -8.6 23.8 L -8.1 30.5 Q -7.5 31 -6.9 30.5 L -6.4 23.8
    - black r=.3 if=legs:black if=seats:three | M 42.7 28.2 L 42.7 35.3 Q 43.2 35.7 43.7 35.3 L 43.7 28.2 M 48 21.5 L 48 27.9 Q 48.4 28.3 48.9 27.9 L 48.9 21.5 M -8 23.8 L -8 30.5 Q -7.5 30.9 -7 30.5 L -7 23.8
    - body r=1.3 if=seats:three | M -23.6 -1.3 Q -23.6 -3.7 -22.5 -4.1 L -22.5 -4.1 Q -21.3 -4.4 -18.9 -4.3 L 48.1 -1.2 Q 50.5 -1.1 50.5 1.3 L 50.5 19.6 Q 50.5 22 50 22.7 L 50 22.7 Q 49.5 23.3 47.1 23.1 L -21.3 17.7 Q -23.6 17.5 -23.6 15.1 Z
    - shade in alpha=.2 blur=0.6 if=seats:three | M 49.5 23.3 L 50.5 22 50.5 -1 49.5 -0.3
    - shine in alpha=0.13 blur=0.6 if=seats:three | M -23.7 -3.7 L 49.5 -0.3 50.5 -1 -21.3 -4.4
    - black alpha=0.26 blur=2 if=seats:four | M -37.3 28 L 76.4 38.9 78.4 29.7 -23.5 21.2
    - $legs r=.4 grain=90 unless=legs:black if=seats:four | M 70.8 30.7 L 71.3 38.1 Q 71.9 38.6 72.5 38.1 L 73 30.7 M 73.1 23.5 L 73.6 30.1 Q 74.2 30.5 74.8 30.1 L 75.3 23.5 M -8.6 23.8 L -8.1 30.5 Q -7.5 31 -6.9 30.5 L -6.4 23.8
    - black r=.3 if=legs:black if=seats:four | M 71.4 30.7 L 71.4 38.1 Q 71.9 38.5 72.4 38.1 L 72.4 30.7 M 73.7 23.5 L 73.7 30.1 Q 74.2 30.4 74.7 30.1 L 74.7 23.5 M -8 23.8 L -8 30.5 Q -7.5 30.9 -7 30.5 L -7 23.8
    - body r=1.3 if=seats:four | M -23.6 -1.3 Q -23.6 -3.7 -22.5 -4.1 L -22.5 -4.1 Q -21.3 -4.4 -18.9 -4.3 L 73.6 0 Q 76 0.1 76 2.5 L 76 21.6 Q 76 24 75.8 24.7 L 75.8 24.7 Q 75.6 25.4 73.2 25.2 L -21.3 17.7 Q -23.6 17.5 -23.6 15.1 Z
    - shade in alpha=.2 blur=0.6 if=seats:four | M 75.6 25.4 L 76 24 76 0.1 75.6 1
    - shine in alpha=0.13 blur=0.6 if=seats:four | M -23.7 -3.7 L 75.6 1 76 0.1 -21.3 -4.4
    - body r=1.1 if=arms:slim | M -37.4 6.7 Q -37.4 4.9 -35.7 4.4 L -24.6 0.9 Q -22.9 0.4 -21.3 0.4 L -21.3 0.4 Q -19.8 0.5 -19.8 2.3 L -19.8 14.9 Q -19.8 16.8 -21.4 17.5 L -32.3 22.6 Q -34 23.4 -35.7 23.2 L -35.7 23.2 Q -37.4 23.1 -37.4 21.3 Z
    - shade in alpha=.2 blur=0.5 if=arms:slim | M -34 23.4 L -19.8 16.8 -19.8 0.5 -34 5.1
    - shine in alpha=0.13 blur=0.5 if=arms:slim | M -37.4 4.9 L -34 5.1 -19.8 0.5 -22.9 0.4
    - body r=1.3 if=arms:wide | M -42 9.4 Q -42 7.2 -40 6.6 L -29.2 3.1 Q -27.1 2.5 -24.9 2.6 L -22 2.8 Q -19.8 2.9 -19.8 5.1 L -19.8 14.6 Q -19.8 16.8 -21.8 17.7 L -32 22.5 Q -34 23.4 -36.2 23.2 L -39.9 22.9 Q -42 22.7 -42 20.5 Z
    - shade in alpha=.2 blur=0.5 if=arms:wide | M -34 23.4 L -19.8 16.8 -19.8 2.9 -34 7.8
    - shine in alpha=0.13 blur=0.5 if=arms:wide | M -42.1 7.2 L -34 7.8 -19.8 2.9 -27.1 2.5
    - body r=2.4 if=arms:round | M -41.1 11.3 Q -41.1 4.3 -34.4 2.3 L -32.9 1.9 Q -26.2 -0.2 -23 0 L -23 0 Q -19.8 0.2 -19.8 7.2 L -19.8 9.8 Q -19.8 16.8 -26.1 19.7 L -27.6 20.4 Q -34 23.4 -37.5 23.1 L -37.5 23.1 Q -41.1 22.8 -41.1 15.8 Z
    - shade in alpha=.2 blur=1.3 if=arms:round | M -34 23.4 L -19.8 16.8 -19.8 0.2 -34 4.7
    - shine in alpha=0.13 blur=1.3 if=arms:round | M -41.1 4.3 L -34 4.7 -19.8 0.2 -26.2 -0.2
    - body-10 r=.7 if=seats:three | M -12 24.6 Q -12 25.2 -11.4 25.3 L 41.3 30 Q 41.9 30 41.9 29.4 L 41.9 22.1 Q 41.9 21.5 41.3 21.5 L -11.4 17.4 Q -12 17.4 -12 18 Z
    - body-10 r=.7 if=seats:four | M -12 24.6 Q -12 25.2 -11.4 25.3 L 70.2 32.5 Q 70.8 32.6 70.8 32 L 70.8 24.4 Q 70.8 23.8 70.2 23.7 L -11.4 17.4 Q -12 17.4 -12 18 Z
    - body r=2 lift=0.8 | M -21.5 8.8 Q -24.9 8.6 -24.6 5.2 L -23.7 -3.3 Q -23.4 -6.6 -22.2 -6.9 L -22.2 -6.9 Q -21 -7.2 -17.6 -7.1 L -3.5 -6.5 Q -0.1 -6.3 -0.4 -3 L -1.1 5.7 Q -1.4 9.1 -2.4 9.5 L -2.4 9.5 Q -3.4 10 -6.8 9.8 Z
    - shade in alpha=.2 blur=1 | M -3.4 10 L -1.4 9.1 -0.1 -6.4 -2.1 -5.7
    - shine in alpha=0.09 blur=1 | M -23.4 -6.6 L -2.1 -5.7 -0.1 -6.4 -21 -7.2
    - fold if=a0 | O -17.8 0.2 0.7 O -9.1 0.6 0.7
    - fold w=.35 blur=.25 in if=a1 | M -19.7 8.6 L -18.3 -6.4 M -14.3 8.9 L -12.9 -6.2 M -8.8 9.3 L -7.5 -6
    - body-8 r=0.7 lift=0.8 | M -47.3 23.5 Q -47.3 22.5 -46.4 22.1 L -34.6 17.2 Q -33.6 16.8 -32.6 16.8 L -11.4 18.5 Q -10.4 18.6 -10.4 19.6 L -10.4 24.3 Q -10.4 25.3 -11.3 25.8 L -21.2 31.6 Q -22.1 32.1 -23.1 32.1 L -46.3 29.7 Q -47.3 29.6 -47.3 28.6 Z
    - shade in alpha=.2 blur=0.6 | M -22.1 32.1 L -10.4 25.3 -10.4 18.6 -22.1 24.7
    - body r=1.2 lift=0.6 | M -47.9 19 Q -47.9 16.8 -45.8 16.1 L -26.4 8.8 Q -24.4 8 -22.2 8.2 L -5 9.3 Q -2.8 9.4 -2.8 11.6 L -2.8 13 Q -2.8 15.2 -4.7 16.3 L -20.8 24.8 Q -22.7 25.9 -24.9 25.7 L -45.7 23.8 Q -47.9 23.6 -47.9 21.4 Z
    - shade in alpha=.2 blur=0.8 | M -22.7 25.9 L -2.8 15.2 -2.8 9.4 -22.7 18.9
    - shine in alpha=0.13 blur=0.8 | M -47.9 16.8 L -22.7 18.9 -2.8 9.4 -24.4 8
    - seam w=.25 alpha=.7 in if=b0 | M -47.9 22.1 Q -47.9 23.6 -46.3 23.7 L -24.3 25.7 Q -22.7 25.9 -22.7 24.3 L -22.7 20.4 Q -22.7 18.9 -24.3 18.7 L -46.3 17 Q -47.9 16.8 -47.9 18.4 Z
    - body r=2 lift=0.8 | M 0.4 10.3 Q -3 10.1 -2.8 6.7 L -2 -2.3 Q -1.8 -5.7 -0.8 -6 L -0.8 -6 Q 0.2 -6.3 3.6 -6.2 L 19.1 -5.5 Q 22.5 -5.4 22.3 -2 L 21.7 7.1 Q 21.5 10.5 20.7 11 L 20.7 11 Q 19.9 11.6 16.5 11.3 Z
    - shade in alpha=.2 blur=1 | M 19.9 11.6 L 21.5 10.5 22.5 -5.4 20.9 -4.7
    - shine in alpha=0.09 blur=1 | M -1.8 -5.7 L 20.9 -4.7 22.5 -5.4 0.2 -6.3
    - fold if=a0 | O 4.3 1.3 0.7 O 13.6 1.8 0.7
    - fold w=.35 blur=.25 in if=a1 | M 2.5 10 L 3.7 -5.5 M 8.3 10.4 L 9.4 -5.2 M 14.1 10.8 L 15.2 -5
    - body r=1.2 lift=0.6 | M -11.1 15.7 Q -11.1 13.5 -9.1 12.5 L -4.6 10.4 Q -2.6 9.4 -0.4 9.6 L 18.2 10.8 Q 20.4 10.9 20.4 13.1 L 20.4 14.7 Q 20.4 16.9 18.6 18.2 L 15.5 20.5 Q 13.7 21.8 11.5 21.6 L -8.9 20 Q -11.1 19.8 -11.1 17.6 Z
    - shade in alpha=.2 blur=0.8 | M 13.7 21.8 L 20.4 16.9 20.4 10.9 13.7 15.2
    - shine in alpha=0.13 blur=0.8 | M -11.1 13.5 L 13.7 15.2 20.4 10.9 -2.6 9.4
    - seam w=.25 alpha=.7 in if=b0 | M -11.1 18.3 Q -11.1 19.8 -9.5 19.9 L 12.2 21.7 Q 13.7 21.8 13.7 20.2 L 13.7 16.8 Q 13.7 15.2 12.2 15.1 L -9.5 13.6 Q -11.1 13.5 -11.1 15 Z
    - body r=2 lift=0.8 | M 23.7 11.8 Q 20.3 11.6 20.5 8.2 L 21.1 -1.3 Q 21.3 -4.7 22.1 -5 L 22.1 -5 Q 22.8 -5.4 26.2 -5.2 L 43.2 -4.5 Q 46.5 -4.4 46.4 -1 L 46 8.7 Q 45.9 12.1 45.4 12.6 L 45.4 12.6 Q 44.8 13.2 41.4 13 Z
    - shade in alpha=.2 blur=1 | M 44.8 13.2 L 45.9 12.1 46.6 -4.4 45.5 -3.7
    - shine in alpha=0.09 blur=1 | M 21.3 -4.7 L 45.5 -3.7 46.6 -4.4 22.8 -5.4
    - fold if=a0 | O 27.9 2.6 0.7 O 37.8 3.1 0.7
    - fold w=.35 blur=.25 in if=a1 | M 26.2 11.6 L 27.1 -4.5 M 32.3 12 L 33.2 -4.2 M 38.6 12.4 L 39.4 -3.9
    - body r=1.2 lift=0.6 | M 13.9 17.4 Q 13.9 15.2 15.8 14.1 L 18.8 12.1 Q 20.6 10.9 22.8 11.1 L 43 12.4 Q 45.2 12.5 45.2 14.7 L 45.2 16.5 Q 45.2 18.7 43.7 20.4 L 42.1 22.3 Q 40.6 23.9 38.4 23.8 L 16.1 22 Q 13.9 21.8 13.9 19.6 Z
    - shade in alpha=.2 blur=0.8 | M 40.6 24 L 45.2 18.7 45.2 12.5 40.6 17.2
    - shine in alpha=0.13 blur=0.8 | M 13.9 15.2 L 40.6 17.2 45.2 12.5 20.6 10.9
    - seam w=.25 alpha=.7 in if=b0 | M 13.9 20.3 Q 13.9 21.8 15.5 21.9 L 39.1 23.8 Q 40.6 24 40.6 22.4 L 40.6 18.7 Q 40.6 17.2 39.1 17 L 15.5 15.4 Q 13.9 15.2 13.9 16.8 Z
    - body r=2 lift=0.8 if=seats:four | M 48.6 13.4 Q 45.2 13.2 45.3 9.8 L 45.8 -0.3 Q 45.9 -3.6 46.4 -4 L 46.4 -4 Q 46.9 -4.4 50.3 -4.2 L 68.9 -3.4 Q 72.3 -3.3 72.2 0.1 L 72.1 10.4 Q 72 13.8 71.7 14.4 L 71.7 14.4 Q 71.5 14.9 68.1 14.7 Z
    - shade in alpha=.2 blur=1 if=seats:four | M 71.5 14.9 L 72 13.8 72.3 -3.3 71.8 -2.5
    - shine in alpha=0.09 blur=1 if=seats:four | M 45.9 -3.7 L 71.8 -2.5 72.3 -3.3 46.9 -4.4
    - fold if=seats:four if=a0 | O 53.2 3.9 0.7 O 63.8 4.5 0.7
    - fold w=.35 blur=.25 in if=seats:four if=a1 | M 51.5 13.2 L 52.1 -3.4 M 58.1 13.7 L 58.6 -3.1 M 64.9 14.1 L 65.3 -2.8
    - body r=1.2 lift=0.6 if=seats:four | M 40.9 19.4 Q 40.9 17.2 42.4 15.6 L 43.9 14.1 Q 45.4 12.6 47.6 12.7 L 69.5 14.1 Q 71.7 14.2 71.7 16.4 L 71.7 18.5 Q 71.7 20.7 70.9 22.7 L 70.4 24.2 Q 69.6 26.3 67.4 26.1 L 43 24.2 Q 40.9 24 40.9 21.8 Z
    - shade in alpha=.2 blur=0.8 if=seats:four | M 69.6 26.3 L 71.7 20.7 71.7 14.3 69.6 19.2
    - shine in alpha=0.13 blur=0.8 if=seats:four | M 40.9 17.2 L 69.6 19.2 71.7 14.3 45.4 12.5
    - seam w=.25 alpha=.7 in if=seats:four if=b0 | M 40.9 22.4 Q 40.9 24 42.4 24.1 L 68 26.2 Q 69.6 26.3 69.6 24.8 L 69.6 20.8 Q 69.6 19.2 68 19.1 L 42.4 17.3 Q 40.9 17.2 40.9 18.7 Z
    - cream/cork+30 r=1.8 lift=1 finish=cloth if=c01 | M -27.2 9 Q -24.3 2.9 -25.7 -4 Q -19.5 -2.4 -12.8 -3.6 Q -14.5 3.2 -13.3 9.5 Q -21.3 9 -27.2 9
    - body r=1.1 lift=0.8 if=seats:three if=arms:slim | M 41 11.5 Q 41 9.7 42.3 8.5 L 46 5.3 Q 47.4 4.1 49.2 4.2 L 49.3 4.2 Q 51.1 4.3 51.1 6.1 L 51.1 20.4 Q 51.1 22.2 50.1 23.7 L 46.3 29 Q 45.2 30.4 43.4 30.2 L 42.8 30.2 Q 41 30 41 28.2 Z
    - shade in alpha=.2 blur=0.5 if=seats:three if=arms:slim | M 45.2 30.4 L 51.1 22.2 51.1 4.3 45.2 10
    - shine in alpha=0.13 blur=0.5 if=seats:three if=arms:slim | M 41 9.7 L 45.2 10 51.1 4.3 47.4 4.1
    - body r=1.3 lift=0.8 if=seats:three if=arms:wide | M 41 14.9 Q 41 12.7 42.6 11.2 L 45.8 8.2 Q 47.4 6.7 49.6 6.8 L 54.2 7.1 Q 56.4 7.2 56.4 9.4 L 56.4 20.4 Q 56.4 22.6 55.3 24.5 L 52.4 29.1 Q 51.2 30.9 49 30.7 L 43.2 30.2 Q 41 30 41 27.8 Z
    - shade in alpha=.2 blur=0.5 if=seats:three if=arms:wide | M 51.2 30.9 L 56.4 22.6 56.4 7.2 51.2 13.3
    - shine in alpha=0.13 blur=0.5 if=seats:three if=arms:wide | M 41 12.7 L 51.2 13.3 56.4 7.2 47.4 6.7
    - body r=2.4 lift=0.8 if=seats:three if=arms:round | M 41 16.3 Q 41 9.3 44.2 6.5 L 44.2 6.5 Q 47.4 3.7 51.3 3.9 L 51.3 3.9 Q 55.3 4.2 55.3 11.2 L 55.3 15.5 Q 55.3 22.5 52.6 26.7 L 52.6 26.7 Q 49.9 30.8 45.4 30.4 L 45.4 30.4 Q 41 30 41 23 Z
    - shade in alpha=.2 blur=1.3 if=seats:three if=arms:round | M 49.9 30.8 L 55.3 22.5 55.3 4.2 49.9 9.8
    - shine in alpha=0.13 blur=1.3 if=seats:three if=arms:round | M 41 9.3 L 49.9 9.8 55.3 4.2 47.4 3.7
    - body r=1.1 lift=0.8 if=seats:four if=arms:slim | M 69.8 13.3 Q 69.8 11.5 70.6 9.9 L 72 7.1 Q 72.8 5.5 74.6 5.6 L 75 5.6 Q 76.8 5.7 76.8 7.5 L 76.8 22.4 Q 76.8 24.2 76.3 25.9 L 74.9 31.3 Q 74.4 33 72.6 32.8 L 71.6 32.8 Q 69.8 32.6 69.8 30.8 Z
    - shade in alpha=.2 blur=0.5 if=seats:four if=arms:slim | M 74.4 33 L 76.8 24.2 76.8 5.7 74.4 11.8
    - shine in alpha=0.13 blur=0.5 if=seats:four if=arms:slim | M 69.8 11.5 L 74.4 11.8 76.8 5.7 72.8 5.5
    - body r=1.3 lift=0.8 if=seats:four if=arms:wide | M 69.8 16.8 Q 69.8 14.6 70.8 12.6 L 71.9 10.1 Q 72.8 8.2 75 8.3 L 80.3 8.6 Q 82.5 8.7 82.5 10.9 L 82.5 22.4 Q 82.5 24.6 82.1 26.8 L 81.3 31.4 Q 80.9 33.6 78.7 33.4 L 72 32.8 Q 69.8 32.6 69.8 30.4 Z
    - shade in alpha=.2 blur=0.5 if=seats:four if=arms:wide | M 80.9 33.6 L 82.5 24.6 82.5 8.7 80.9 15.3
    - shine in alpha=0.13 blur=0.5 if=seats:four if=arms:wide | M 69.8 14.6 L 80.9 15.3 82.5 8.7 72.8 8.2
    - body r=2.4 lift=0.8 if=seats:four if=arms:round | M 69.8 18.1 Q 69.8 11.1 71.3 8.1 L 71.3 8.1 Q 72.8 5.1 77 5.3 L 77 5.3 Q 81.2 5.5 81.2 12.5 L 81.2 17.6 Q 81.2 24.6 80.4 29 L 80.4 29 Q 79.5 33.5 74.7 33 L 74.7 33 Q 69.8 32.6 69.8 25.6 Z
    - shade in alpha=.2 blur=1.3 if=seats:four if=arms:round | M 79.5 33.5 L 81.2 24.5 81.2 5.5 79.5 11.6
    - shine in alpha=0.13 blur=1.3 if=seats:four if=arms:round | M 69.8 11 L 79.5 11.6 81.2 5.5 72.8 5.1

armchair: &armchair
  cm: 95
  finish: cloth
  detail: [15, 45]
  footing: 0.25
  choices:
    style: {wing: wingback | wing, frame: open frame | wood frame, club: club, else: club frame}
    legs: *legs
  parts:
    - black alpha=0.2 blur=2 | M -26.1 84.8 L 33.6 95.5 54.9 76.5 1.8 68.7
    - $legs r=.4 grain=90 unless=legs:black if=style:club | M -25.8 70.5 L -24.7 84.3 Q -23.3 85.4 -22 84.3 L -20.8 70.5 M 28.7 79 L 29.8 94 Q 31.2 95 32.5 94 L 33.7 79 M 48.5 63.9 L 49.6 76.7 Q 51 77.8 52.4 76.7 L 53.5 63.9 M -0.4 57.5 L 0.8 69.5 Q 2.1 70.6 3.5 69.5 L 4.6 57.5
    - black r=.3 if=legs:black if=style:club | M -24.4 70.5 L -24.4 84.3 Q -23.3 85.2 -22.2 84.3 L -22.2 70.5 M 30.1 79 L 30.1 94 Q 31.2 94.8 32.3 94 L 32.3 79 M 49.9 63.9 L 49.9 76.7 Q 51 77.6 52.1 76.7 L 52.1 63.9 M 1 57.5 L 1 69.5 Q 2.1 70.3 3.2 69.5 L 3.2 57.5
    - body r=3 if=style:club | M -5 20 Q -5 13 -2.2 12.3 L -2.2 12.3 Q 0.5 11.6 7.5 12 L 50.4 14.8 Q 57.4 15.2 57.4 22.2 L 57.4 58.5 Q 57.4 65.5 55.4 67.1 L 55.4 67.1 Q 53.4 68.8 46.4 67.8 L 1.9 61.7 Q -5 60.8 -5 53.8 Z
    - shade in alpha=.2 blur=1.5 if=style:club | M 53.4 68.8 L 57.4 65.5 57.4 15.2 53.4 16.8
    - shine in alpha=0.13 blur=1.5 if=style:club | M -5 13 L 53.4 16.8 57.4 15.2 0.5 11.6
    - body r=2.6 lift=0.8 if=style:club | M -32.4 39.2 Q -32.4 32.2 -25.7 30.2 L -9.5 25.2 Q -2.8 23.2 2.5 23.6 L 2.5 23.6 Q 7.9 24 7.9 31 L 7.9 53.3 Q 7.9 60.3 1.7 63.6 L -14.3 72.4 Q -20.4 75.8 -26.4 74.8 L -26.4 74.8 Q -32.4 73.8 -32.4 66.8 Z
    - shade in alpha=.2 blur=1.4 if=style:club | M -20.4 75.7 L 7.9 60.3 7.9 24 -20.4 33.4
    - shine in alpha=0.13 blur=1.4 if=style:club | M -32.4 32.2 L -20.4 33.4 7.9 24 -2.8 23.2
    - body-10 r=1 if=style:club | M -20.7 75.4 L 23.8 82.7 23.8 64.8 -20.7 58.7
    - body r=3.6 lift=0.8 if=style:club | M 5.2 42.8 Q -1.8 42 -1.1 35.1 L 1 14.8 Q 1.8 7.9 4.2 7.3 L 4.2 7.3 Q 6.5 6.8 13.5 7.2 L 38.4 8.6 Q 45.4 9 44.8 15.9 L 43.2 37.2 Q 42.6 44.1 40.6 45.3 L 40.6 45.3 Q 38.6 46.4 31.6 45.7 Z
    - shade in alpha=.2 blur=2 if=style:club | M 38.6 46.4 L 42.6 44.1 45.4 9 41.5 10.2
    - shine in alpha=0.08 blur=2 if=style:club | M 1.8 7.9 L 41.5 10.2 45.4 9 6.5 6.8
    - body r=2.2 lift=0.8 if=style:club | M -23 54.1 Q -23 49.1 -18.4 47.2 L -5 41.7 Q -0.3 39.9 4.6 40.4 L 34.8 43.6 Q 39.8 44.1 39.8 49.1 L 39.8 52.5 Q 39.8 57.5 35.6 60.2 L 25.3 66.9 Q 21.1 69.7 16.2 69 L -18 64 Q -23 63.3 -23 58.3 Z
    - shade in alpha=.2 blur=1.4 if=style:club | M 21.1 69.7 L 39.8 57.4 39.8 44.1 21.1 54.5
    - shine in alpha=0.13 blur=1.4 if=style:club | M -23 49.1 L 21.1 54.5 39.8 44.1 -0.4 39.9
    - seam w=.25 alpha=.7 in if=style:club if=b0 | M -23 59.8 Q -23 63.3 -19.5 63.8 L 17.6 69.2 Q 21.1 69.7 21.1 66.2 L 21.1 58 Q 21.1 54.5 17.6 54.1 L -19.5 49.5 Q -23 49.1 -23 52.6 Z
    - fold if=style:club if=a01 | O 12.5 23.3 1.2 O 27.3 24.5 1.2
    - body r=2.6 lift=1.2 if=style:club | M 21.7 44.6 Q 21.7 37.6 28.1 34.7 L 39.8 29.5 Q 46.2 26.6 52.3 27.1 L 52.3 27.1 Q 58.5 27.6 58.5 34.6 L 58.5 59.1 Q 58.5 66.1 53.1 70.6 L 41.2 80.5 Q 35.8 85 28.9 83.8 L 28.6 83.8 Q 21.7 82.7 21.7 75.7 Z
    - shade in alpha=.2 blur=1.4 if=style:club | M 35.8 85 L 58.5 66.1 58.5 27.6 35.8 39
    - shine in alpha=0.13 blur=1.4 if=style:club | M 21.7 37.6 L 35.8 39 58.5 27.6 46.2 26.6
    - $legs r=.4 grain=90 unless=legs:black if=style:wing | M -22.8 63.2 L -21.7 84.8 Q -20.3 85.9 -19 84.8 L -17.8 63.2 M 25.2 70.2 L 26.4 93.3 Q 27.7 94.4 29.1 93.3 L 30.2 70.2 M 44.4 57 L 45.5 77.2 Q 46.9 78.3 48.2 77.2 L 49.4 57 M 1 51.7 L 2.1 70.7 Q 3.5 71.7 4.9 70.7 L 6 51.7
    - black r=.3 if=legs:black if=style:wing | M -21.4 63.2 L -21.4 84.8 Q -20.3 85.7 -19.3 84.8 L -19.3 63.2 M 26.6 70.2 L 26.6 93.3 Q 27.7 94.2 28.8 93.3 L 28.8 70.2 M 45.8 57 L 45.8 77.2 Q 46.9 78.1 48 77.2 L 48 57 M 2.4 51.7 L 2.4 70.7 Q 3.5 71.5 4.6 70.7 L 4.6 51.7
    - body r=3 if=style:wing | M 5.8 57.1 Q -3.1 55.9 -2.5 46.9 L 0.5 -2.4 Q 1.1 -11.3 3.4 -11.6 L 3.4 -11.6 Q 5.8 -11.9 14.8 -11.6 L 43.5 -10.8 Q 52.5 -10.5 52.1 -1.5 L 49.8 50.5 Q 49.5 59.5 47.5 60.9 L 47.5 60.9 Q 45.6 62.3 36.7 61.1 Z
    - shade in alpha=.2 blur=1.5 if=style:wing | M 45.6 62.3 L 49.5 59.5 52.5 -10.5 48.9 -9.9
    - shine in alpha=0.06 blur=1.5 if=style:wing | M 1.1 -11.3 L 48.9 -9.9 52.5 -10.5 5.8 -11.9
    - fold if=style:wing if=a01 | O 11.8 18.9 1.1 O 12.7 4.7 1.1 O 22.6 19.7 1.1 O 23.4 5.2 1.1 O 33.7 20.5 1.1 O 34.5 5.8 1.1
    - fold w=.6 in if=style:wing if=a2 | M 9.8 39.7 L 12.8 -10.2 M 17.7 40.5 L 20.6 -10 M 25.8 41.3 L 28.6 -9.7 M 34.1 42.2 L 36.7 -9.5
    - body-12 r=2 lift=1 sweep=-3,-.2 if=style:wing | M 2.1 19.7 Q 1.1 28.7 -2.1 29.8 L -2.1 29.8 Q -5.3 30.9 -6.6 22 L -8.5 8.3 Q -9.7 -0.6 -2.6 -6 L -1.3 -7 Q 5.8 -12.4 4.8 -3.5 Z
    - body r=2.2 lift=0.8 if=style:wing | M -29.4 38.5 Q -29.4 32.5 -23.7 30.7 L -10.1 26.5 Q -4.4 24.7 -0.3 25 L -0.3 25 Q 3.9 25.4 3.9 31.4 L 3.9 49.5 Q 3.9 55.5 -1.5 58.2 L -15.1 65.1 Q -20.4 67.8 -24.9 67.1 L -24.9 67.1 Q -29.4 66.5 -29.4 60.5 Z
    - shade in alpha=.2 blur=1.2 if=style:wing | M -20.4 67.8 L 3.8 55.5 3.8 25.4 -20.4 33.4
    - shine in alpha=0.13 blur=1.2 if=style:wing | M -29.4 32.5 L -20.4 33.4 3.8 25.4 -4.4 24.7
    - body-10 r=1 if=style:wing | M -20.7 67.5 L 23.8 74.2 23.8 61.1 -20.7 55.2
    - body r=2 lift=0.8 if=style:wing | M -23 52.3 Q -23 47.3 -18.3 45.4 L -3.2 39.4 Q 1.4 37.6 6.4 38.1 L 36.2 41.1 Q 41.2 41.6 41.2 46.6 L 41.2 47.4 Q 41.2 52.4 37 55 L 25.3 62.3 Q 21.1 64.9 16.1 64.3 L -18 59.5 Q -23 58.8 -23 53.8 Z
    - shade in alpha=.2 blur=1.4 if=style:wing | M 21.1 64.9 L 41.2 52.4 41.2 41.6 21.1 52.6
    - shine in alpha=0.13 blur=1.4 if=style:wing | M -23 47.3 L 21.1 52.6 41.2 41.6 1.4 37.6
    - seam w=.25 alpha=.7 in if=style:wing if=b0 | M -23 55.3 Q -23 58.8 -19.5 59.3 L 17.6 64.5 Q 21.1 64.9 21.1 61.4 L 21.1 56.1 Q 21.1 52.6 17.6 52.2 L -19.5 47.7 Q -23 47.3 -23 50.8 Z
    - body-12 r=2 lift=1 sweep=-3,-.2 if=style:wing | M 50.2 24 Q 49.4 33 46.9 34.3 L 46.9 34.3 Q 44.4 35.6 44.6 26.6 L 44.9 11 Q 45.1 2 49.1 -4.6 L 49.1 -4.6 Q 53.1 -11.1 52.3 -2.1 Z
    - body r=2.2 lift=1.2 if=style:wing | M 21.7 43.6 Q 21.7 37.6 27.2 35.1 L 39.2 29.8 Q 44.6 27.3 49.2 27.7 L 49.2 27.7 Q 53.9 28.1 53.9 34.1 L 53.9 53.6 Q 53.9 59.6 49 63.2 L 37 72.2 Q 32.2 75.8 27 75 L 27 75 Q 21.7 74.2 21.7 68.2 Z
    - shade in alpha=.2 blur=1.2 if=style:wing | M 32.2 75.8 L 53.8 59.6 53.8 28.1 32.2 38.7
    - shine in alpha=0.13 blur=1.2 if=style:wing | M 21.7 37.6 L 32.2 38.7 53.8 28.1 44.6 27.3
    - $legs r=.8 grain=90 lift=.5 if=style:frame | M -5.2 31.5 L 2.5 69.2 Q 4 70 5.1 68.7 L -0.9 30.7 M -24.3 35.9 L -27.1 86.2 Q -25.8 87.3 -24.4 86.4 L -20 36.2 M -23.3 62.1 L 1.4 54.5 Q 2.4 52 0.2 50.5 L -24.5 58.1
    - $legs r=.9 lift=.6 if=style:frame | M -29.2 35.8 Q -29.2 34.7 -27.3 34.3 L -3.9 29.3 Q -1.9 28.9 0.1 29.1 L 0.8 29.1 Q 2.8 29.3 2.8 30.3 L 2.8 30.3 Q 2.8 31.3 0.9 31.7 L -22 37.1 Q -24 37.5 -26 37.3 L -27.3 37.2 Q -29.2 37 -29.2 35.8 Z
    - $legs r=.7 if=style:frame | M -24.2 63.2 L 28.9 70.7 Q 31.1 68.7 29.6 66.2 L -23.6 58.7
    - body r=3 lift=0.8 if=style:frame | M 2 47.2 Q -3.9 46.5 -3 40.6 L 1.6 10 Q 2.5 4.1 4.6 3.6 L 4.6 3.6 Q 6.8 3.2 12.8 3.5 L 43.5 5.1 Q 49.5 5.4 48.9 11.3 L 45.3 43.5 Q 44.7 49.5 42.8 50.6 L 42.8 50.6 Q 41 51.8 35 51.1 Z
    - shade in alpha=.2 blur=1.6 if=style:frame | M 41 51.8 L 44.7 49.5 49.5 5.4 46.1 6.4
    - shine in alpha=0.08 blur=1.6 if=style:frame | M 2.5 4.1 L 46.1 6.4 49.5 5.4 6.8 3.2
    - fold if=style:frame if=a01 | O 12.2 29.4 1.1 O 14 16.2 1.1 O 28.4 30.9 1.1 O 30.1 17.3 1.1
    - body r=2.2 lift=0.8 if=style:frame | M -25.3 53.8 Q -25.3 48.8 -20.6 46.9 L -7.1 41.5 Q -2.5 39.6 2.5 40.2 L 37.2 43.8 Q 42.1 44.4 42.1 49.4 L 42.1 51.1 Q 42.1 56.1 38 58.8 L 27.9 65.4 Q 23.7 68.2 18.8 67.5 L -20.3 61.9 Q -25.3 61.2 -25.3 56.2 Z
    - shade in alpha=.2 blur=1.4 if=style:frame | M 23.7 68.2 L 42.1 56.1 42.1 44.4 23.7 54.8
    - shine in alpha=0.13 blur=1.4 if=style:frame | M -25.3 48.8 L 23.7 54.8 42.1 44.4 -2.5 39.6
    - seam w=.25 alpha=.7 in if=style:frame if=b0 | M -25.3 57.7 Q -25.3 61.2 -21.8 61.7 L 20.3 67.7 Q 23.7 68.2 23.7 64.7 L 23.7 58.3 Q 23.7 54.8 20.2 54.4 L -21.8 49.2 Q -25.3 48.8 -25.3 52.3 Z
    - $legs r=.8 grain=90 lift=.5 if=style:frame | M 43.5 35.9 L 49.7 76.1 Q 51.2 77 52.4 75.8 L 47.8 35.3 M 28.5 41.4 L 26.5 95.9 Q 27.8 97 29.2 96 L 32.8 41.6 M 30.1 69.4 L 49.5 60.4 Q 50.2 57.8 47.8 56.6 L 28.4 65.6
    - $legs r=.9 lift=.6 if=style:frame | M 24 41.4 Q 24 40.1 25.9 39.5 L 43.8 33.8 Q 45.7 33.1 47.7 33.3 L 49.1 33.5 Q 51.1 33.6 51.1 34.7 L 51.1 34.7 Q 51.1 35.8 49.2 36.4 L 32.1 42.6 Q 30.2 43.3 28.2 43.1 L 26 42.8 Q 24 42.6 24 41.4 Z

leather-armchair: {<<: *armchair, finish: satin}

pouf:
  cm: 55
  finish: cloth
  detail: [12, 30]
  footing: 0.8
  choices:
    outline: {square: square | cube, else: round}
    lid: {lid: storage, else: none}
  parts:
    - brass/black/wood tube if=a01 if=outline:round | U 0 66 36 73 36 .3 1
    - body tube r=3 lift=.8 if=outline:round | U 0 24 41 67 40.6 .32 4
    - fold w=.7 in if=b1 if=outline:round | M -36 28 V 80 M -26 30 V 82 M -13 32 V 84 M 2 32 V 84 M 17 32 V 84 M 29 30 V 82 M 37 28 V 80
    - shade w=1 alpha=.5 in if=lid:lid if=outline:round | A 0 35 41 13 0 180
    - body+7 r=2.6 if=outline:round | E 0 23.6 40.6 13.6
    - seam w=.6 if=b02 if=outline:round | A 0 24.4 40.8 13.2 0 180
    - fold if=c0 if=outline:round | E 0 22.6 2.6 1.1
    - black alpha=0.26 blur=2 if=outline:square | M -28.9 65.7 L 32.3 81.9 61.3 57.5 6.2 45.8
    - wood/walnut r=.8 if=outline:square | M -23.4 54.8 L -22.5 64.9 Q -20.1 66.8 -17.7 64.9 L -16.8 54.8 M 25.9 66.7 L 26.8 77.6 Q 29.2 79.6 31.6 77.6 L 32.6 66.7 M 50 48.6 L 51 58.2 Q 53.4 60.1 55.8 58.2 L 56.7 48.6
    - body r=2.6 lift=0.8 if=outline:square | M -28.9 18.6 Q -28.9 12.6 -23.3 10.6 L 0.5 2.3 Q 6.2 0.3 12.1 1.1 L 55.3 6.8 Q 61.3 7.5 61.3 13.5 L 61.3 45.5 Q 61.3 51.5 56.6 55.3 L 37 71.1 Q 32.3 74.8 26.5 73.4 L -23.1 60.8 Q -28.9 59.4 -28.9 53.4 Z
    - shade in alpha=.2 blur=1.4 if=outline:square | M 32.3 74.8 L 61.3 51.5 61.3 7.5 32.3 22.6
    - shine in alpha=0.13 blur=1.4 if=outline:square | M -28.9 12.6 L 32.3 22.6 61.3 7.5 6.2 0.3
    - seam w=.25 alpha=.7 in if=outline:square if=b0 | M -28.9 55.2 Q -28.9 59.4 -24.9 60.4 L 28.2 73.8 Q 32.3 74.8 32.3 70.6 L 32.3 26.8 Q 32.3 22.6 28.2 21.9 L -24.8 13.3 Q -28.9 12.6 -28.9 16.8 Z
    - shade w=.9 alpha=.5 in if=lid:lid if=outline:square | M -30 25.1 L 32.3 36.7 61.7 19.2
    - fold w=.6 in if=c01 if=outline:square | M 0 17.3 L 32.4 3.8 M -10 6 L 48 14.4

coffee-table:
  cm: 100
  finish: satin
  detail: [26, 17]
  footing: 0.25
  choices:
    outline: {oval: oval, round: round | circular, else: oblong}
    shelf: {shelf: shelf, else: none}
  parts:
    - black alpha=0.14 blur=2 if=outline:oblong | M -31.8 39.9 L 38.6 49.1 47.9 38 -16.5 30.5
    - body-22 r=.5 grain=90 if=outline:oblong | M -18.6 3.4 L -19 29.4 Q -17.9 30.4 -16.7 29.6 L -14.4 3.6 M 45.8 9 L 50.4 37.6 Q 51.7 38.4 52.8 37.3 L 49.9 8.4
    - body-8 if=outline:oblong if=shelf:shelf | M -32.5 27.3 L -17.1 19.1 48.6 25.7 48.6 27.3 39.4 37.2 -32.5 28.9
    - body-26 if=outline:oblong if=shelf:shelf | M 39.4 37.2 L 48.6 27.3 48.6 25.7 39.4 35.5
    - body-3 r=.2 if=outline:oblong if=shelf:shelf | M -32.5 28.9 L 39.4 37.2 39.4 35.5 -32.5 27.3
    - body-10 grain=5 if=outline:oblong if=shelf:shelf | M -32.5 27.3 L 39.4 35.5 48.6 25.7 -17.1 19.1
    - body-6 r=.6 grain=90 if=outline:oblong | M -33.8 9.8 L -37.2 40.3 Q -36.2 41.4 -34.9 40.6 L -29.7 10.4 M 36.5 16.6 L 39.9 50.8 Q 41.1 51.6 42.2 50.6 L 40.7 16.3
    - shade alpha=.3 blur=1.2 if=outline:oblong | M -33.9 9.9 L 41.1 16.7 50.2 8.9 50.2 12 41.1 20.1 -33.9 13
    - body-8 lift=0.6 if=outline:oblong | M -40.3 8.9 L -20.4 0.9 55.7 6.8 55.7 9.1 44.9 19.2 -40.3 11.2
    - body-26 if=outline:oblong | M 44.9 19.2 L 55.7 9.1 55.7 6.8 44.9 16.6
    - body-3 r=.2 if=outline:oblong | M -40.3 11.2 L 44.9 19.2 44.9 16.6 -40.3 8.9
    - body+10 r=.2 grain=5 if=outline:oblong | M -40.3 8.9 L 44.9 16.6 55.7 6.8 -20.4 0.9
    - black alpha=0.14 blur=2 if=outline:oval | M -23.3 39.4 L 32.6 46.6 39.9 38.5 -12.4 32.3
    - body-22 r=.5 grain=90 if=outline:oval | M -14.5 4.7 L -15 31.2 Q -13.9 32.2 -12.7 31.3 L -10.3 4.9 M 37.9 9.3 L 42.6 38.1 Q 43.8 38.9 44.9 37.8 L 42 8.8
    - body-20 sweep=0,1.7 lift=0.6 turn=4.9,9.8,26.9 if=outline:oval if=shelf:shelf | E 9.8 26.9 37.5 5.1
    - body+8 r=.3 grain=5 if=outline:oval if=shelf:shelf
    - shade alpha=.16 if=outline:oval if=shelf:shelf
    - body-6 r=.6 grain=90 if=outline:oval | M -25.4 9.4 L -28.7 39.8 Q -27.7 40.9 -26.4 40.1 L -21.2 10 M 30.5 14.8 L 33.7 48.1 Q 35 49 36.1 48 L 34.6 14.5
    - shade alpha=.3 blur=1.2 if=outline:oval | M -25.4 9.5 L 35 14.9 42.2 9.2 42.2 12.4 35 18.3 -25.4 12.6
    - body-20 sweep=0,2.3 lift=0.6 turn=3.5,10.1,8.3 if=outline:oval | E 10.1 8.3 43.4 5.3
    - body+8 r=.3 grain=5 if=outline:oval
    - black alpha=0.14 blur=2 if=outline:round | M -18.5 42.5 L 21.4 47.8 33.6 35.6 -2.5 31.5
    - body-22 r=.5 grain=90 if=outline:round | M -4.6 4.1 L -5.2 30.4 Q -4.1 31.4 -2.9 30.5 L -0.4 4.3 M 31.5 7.3 L 36.2 35.3 Q 37.5 36.1 38.5 35 L 35.7 6.8
    - body-20 sweep=0,1.7 lift=0.6 if=outline:round if=shelf:shelf | E 8.5 27.1 27.6 7.4
    - body+8 r=.3 grain=5 if=outline:round if=shelf:shelf
    - shade alpha=.16 if=outline:round if=shelf:shelf
    - body-6 r=.6 grain=90 if=outline:round | M -20.6 11.6 L -24 42.9 Q -23 44 -21.7 43.2 L -16.5 12.1 M 19.3 15.7 L 22.5 49.4 Q 23.7 50.2 24.8 49.2 L 23.5 15.4
    - shade alpha=.3 blur=1.2 if=outline:round | M -20.7 11.7 L 23.9 15.7 35.8 7.2 35.8 10.3 23.9 19.1 -20.7 14.9
    - body-20 sweep=0,2.3 lift=0.6 if=outline:round | E 8.6 8.6 34.5 7.2
    - body+8 r=.3 grain=5 if=outline:round
    - leaf-8 lift=0.4 if=a01 | M -11.5 5.7 L -5.7 3 12.6 4.5 12.6 6.5 7.4 9.3 -11.5 7.7
    - leaf-26 if=a01 | M 7.4 9.3 L 12.6 6.5 12.6 4.5 7.4 7.3
    - leaf-3 r=.2 if=a01 | M -11.5 7.7 L 7.4 9.3 7.4 7.3 -11.5 5.7
    - leaf+10 r=.2 grain=5 if=a01 | M -11.5 5.7 L 7.4 7.3 12.6 4.5 -5.7 3
    - cream-8 lift=0.3 if=a01 | M -9.7 4 L -4.9 1.8 10.6 3 10.6 4.7 6.2 7 -9.7 5.7
    - cream-26 if=a01 | M 6.2 7 L 10.6 4.6 10.6 3 6.2 5.2
    - cream-3 r=.2 if=a01 | M -9.7 5.7 L 6.2 7 6.2 5.2 -9.7 4
    - cream+10 r=.2 grain=5 if=a01 | M -9.7 4 L 6.2 5.2 10.6 3 -4.9 1.8
    - white ball r=.6 lift=.5 if=a1 | M 17.6 7.6 C 12.2 2.6 18.9 -1.5 18.9 -6.5 L 22.2 -6.5 C 22.2 -1.5 28.9 2.6 23.5 7.6 Q 20.5 8.6 17.6 7.6

side-table:
  cm: 50
  finish: satin
  detail: [20, 18]
  footing: 0.25
  choices:
    base: {pedestal: pedestal, tripod: tripod | three legs, else: tripod pedestal}
  parts:
    - black alpha=.12 blur=3 | E 0 88 28 7
    - body-24 r=.8 grain=90 if=base:tripod | M 1 20 H 6.6 L 7.6 78 Q 6 79.4 4.4 78 Z
    - body-14 w=2.2 r=.6 if=base:tripod if=a0 | M -25 64 L 2 61 L 25 66 M 2 61 L 6 57
    - body-5 r=1 grain=90 if=base:tripod | M -21 22 H -14.6 L -28.6 92 Q -30.6 93.6 -32 92 Z M 13.6 22 H 20 L 30 95 Q 28.6 96.6 26.6 95 Z
    - body-18 sweep=0,2.6 if=base:pedestal if=a01 | E 0 86 23 8
    - body+4 r=.4 if=base:pedestal if=a01
    - body tube grain=90 lift=.8 if=base:pedestal if=a0 | U 0 20 4.6 86 4.6 .34 1
    - body tube grain=90 lift=.8 if=base:pedestal if=a1 | U 0 20 10 85 12 .34 1
    - shade w=.5 alpha=.22 x=9,2.6,0 in if=base:pedestal if=a1 | M -10.4 20 V 92
    - body tube grain=90 if=base:pedestal if=a2 | U 0 20 6 86 21 .34 1
    - shade alpha=.35 blur=2.4 | E 0 27 26 9
    - body-16 tube grain=5 lift=.6 | U 0 16 37 20 36 .24 1
    - body+8 r=.4 grain=5 | E 0 16 37 8.9
    - body r=-.8 grain=5 if=b0 | E 0 16 34.8 7.7
    - cream r=.4 lift=.5 sweep=0,-2.4 | M -24 17 L -4 20.6 L 4 14.6 L -14 12 Z
    - leaf r=.3 | M -24.4 14.6 L -4 18.2 L 4.4 12.2 L -14 9.6 Z
    - white ball r=.8 lift=.6 if=c01 | M 12 16 C 4 8 14 2 14 -6 H 19 C 19 2 29 8 21 16 Q 16.5 17.6 12 16

dining-table:
  cm: 180
  finish: satin
  detail: [18, 12]
  footing: 0.25
  choices:
    outline: {oval: oval, round: round | circular, else: oblong}
    base: {trestle: trestle, pedestal: pedestal, else: legs}
    leaf: {leaf: extendable | extending, else: none}
  parts:
    - black alpha=0.12 blur=2 | M -21.4 40.1 L 28.1 46.8 37.7 38 -7.9 32.5
    - body-22 r=.5 grain=90 if=base:legs if=outline:oblong | M -18.4 0.7 L -18.5 30.6 Q -17.4 31.5 -16.3 30.6 L -14.9 0.8 M 47.7 5.5 L 50 38.8 Q 51.1 39.6 52.2 38.7 L 51.2 5.3
    - body-8 if=base:legs if=outline:oblong | M -32.6 5.6 L -16.7 0.7 49.5 5.4 49.5 9.1 40 15.6 -32.6 9.3
    - body-26 if=base:legs if=outline:oblong | M 40 15.6 L 49.5 9.1 49.5 5.4 40 11.4
    - body-3 r=.2 if=base:legs if=outline:oblong | M -32.6 9.3 L 40 15.6 40 11.4 -32.6 5.6
    - body-6 r=.6 grain=90 lift=.3 if=base:legs if=outline:oblong | M -34.4 5.5 L -35.4 39.2 Q -34.3 40.1 -33.2 39.3 L -30.7 5.7 M 38.1 11.5 L 40.1 49.7 Q 41.2 50.5 42.3 49.6 L 41.8 11.4
    - shade alpha=.3 blur=1.2 if=base:legs if=outline:oblong | M -34.2 5.4 L 42 11.6 51.3 5.5 51.3 7.8 42 14.2 -34.2 7.8
    - body-22 r=.5 grain=90 if=base:legs if=outline:oval | M -13.9 1.9 L -14 32.6 Q -12.9 33.5 -11.8 32.7 L -10.4 2 M 38.1 5.8 L 40.3 39.3 Q 41.5 40.1 42.5 39.2 L 41.6 5.6
    - body-8 if=base:legs if=outline:oval | M -22.5 5.3 L -12.2 1.9 39.8 5.7 39.8 9.4 32.8 13.7 -22.5 9
    - body-26 if=base:legs if=outline:oval | M 32.8 13.7 L 39.8 9.4 39.8 5.7 32.8 9.6
    - body-3 r=.2 if=base:legs if=outline:oval | M -22.5 9 L 32.8 13.7 32.8 9.6 -22.5 5.3
    - body-6 r=.6 grain=90 lift=.3 if=base:legs if=outline:oval | M -24.4 5.2 L -25.3 38.7 Q -24.2 39.7 -23.1 38.8 L -20.7 5.4 M 30.9 9.7 L 32.9 46.6 Q 34 47.5 35.1 46.6 L 34.6 9.6
    - shade alpha=.3 blur=1.2 if=base:legs if=outline:oval | M -24.1 5.2 L 34.7 9.8 41.6 5.8 41.6 8.1 34.7 12.3 -24.1 7.5
    - body-22 r=.5 grain=90 if=base:legs if=outline:round | M -1.5 2 L -1.7 32.8 Q -0.6 33.7 0.5 32.9 L 2 2.1 M 27.4 4.2 L 29.7 36.7 Q 30.8 37.5 31.9 36.5 L 30.9 4
    - body-8 if=base:legs if=outline:round | M -13.4 6.9 L 0.2 2 29.2 4.1 29.2 7.7 18.2 13.5 -13.4 10.8
    - body-26 if=base:legs if=outline:round | M 18.2 13.5 L 29.2 7.7 29.2 4.1 18.2 9.5
    - body-3 r=.2 if=base:legs if=outline:round | M -13.4 10.8 L 18.2 13.5 18.2 9.5 -13.4 6.9
    - body-6 r=.6 grain=90 lift=.3 if=base:legs if=outline:round | M -15.2 6.8 L -16.2 41.5 Q -15.2 42.5 -14 41.6 L -11.5 7 M 16.3 9.5 L 18.2 46.3 Q 19.3 47.2 20.4 46.3 L 20 9.4
    - shade alpha=.3 blur=1.2 if=base:legs if=outline:round | M -15.1 6.8 L 20.1 9.6 30.9 4.2 30.9 6.5 20.1 12.2 -15.1 9.2
    - body-8 if=base:trestle | M -22.6 37.1 L -9.1 29.8 -6 30.1 -6 32.7 -19.3 40.4 -22.6 39.9
    - body-26 if=base:trestle | M -19.3 40.4 L -6 32.7 -6 30.1 -19.3 37.5
    - body-3 r=.2 if=base:trestle | M -22.7 39.9 L -19.3 40.4 -19.3 37.5 -22.7 37.1
    - body+10 r=.2 grain=5 if=base:trestle | M -22.7 37.1 L -19.3 37.5 -6 30.1 -9.1 29.8
    - body-8 grain=90 if=base:trestle | M -18.5 4.8 L -11.9 2.6 -9.6 2.8 -9.6 31.9 -16 35.4 -18.5 35.1
    - body-26 grain=90 if=base:trestle | M -16 35.4 L -9.6 31.8 -9.6 2.8 -16 5
    - body-3 r=.2 grain=90 if=base:trestle | M -18.5 35.1 L -16 35.4 -16 5 -18.5 4.8
    - body-8 if=base:trestle | M -14.3 20.6 L -13.5 20.2 33 25 33 29.3 32.4 29.8 -14.3 24.7
    - body-26 if=base:trestle | M 32.4 29.8 L 33 29.3 33 25 32.4 25.4
    - body-3 r=.2 if=base:trestle | M -14.4 24.7 L 32.4 29.8 32.4 25.4 -14.4 20.6
    - body+10 r=.2 grain=5 if=base:trestle | M -14.4 20.6 L 32.4 25.4 33 25 -13.5 20.2
    - body-8 if=base:trestle | M 25.7 43.4 L 35.5 35 39 35.4 39 38.1 29.6 47 25.7 46.5
    - body-26 if=base:trestle | M 29.6 47 L 39 38.1 39 35.4 29.6 43.9
    - body-3 r=.2 if=base:trestle | M 25.7 46.5 L 29.6 47 29.6 43.9 25.7 43.4
    - body+10 r=.2 grain=5 if=base:trestle | M 25.7 43.4 L 29.6 43.9 39 35.4 35.5 35
    - body-8 grain=90 if=base:trestle | M 28.9 8.5 L 33.6 6 36.3 6.2 36.3 37.4 31.8 41.5 28.9 41.1
    - body-26 grain=90 if=base:trestle | M 31.7 41.5 L 36.3 37.4 36.3 6.2 31.7 8.7
    - body-3 r=.2 grain=90 if=base:trestle | M 28.9 41.1 L 31.7 41.5 31.7 8.7 28.9 8.5
    - shade alpha=.3 blur=1.2 if=base:trestle | M -22.5 7.1 L 32.8 11.7 39.8 7.5 39.8 13.2 32.8 17.7 -22.5 12.7
    - body tube grain=90 if=base:pedestal | U 8.5 6.4 8 39 13 .3 1
    - shade w=.35 alpha=.25 x=13,2,0 in if=b01 if=base:pedestal | M -3.5 6.4 V 44
    - shade alpha=.3 blur=1.2 if=base:pedestal | M -11.2 9 L 15.8 11.3 25.6 6.5 25.6 12 15.8 17.3 -11.2 14.8
    - body-8 lift=0.5 if=outline:oblong | M -39.4 4.4 L -19.5 -1.3 55.9 3.8 55.9 5.4 45 13 -39.4 6
    - body-26 if=outline:oblong | M 45 13 L 55.9 5.4 55.9 3.8 45 11.1
    - body-3 r=.2 if=outline:oblong | M -39.4 6 L 45 13 45 11.1 -39.4 4.4
    - body+10 r=.2 grain=5 if=outline:oblong | M -39.4 4.4 L 45 11.1 55.9 3.8 -19.5 -1.3
    - body-20 sweep=0,1.7 lift=0.6 turn=3.1,10.7,4.6 if=outline:oval | E 10.7 4.6 43.5 4.1
    - body+8 r=.3 grain=5 if=outline:oval
    - body-20 sweep=0,1.7 lift=0.6 if=outline:round | E 8.6 4.6 29 4.9
    - body+8 r=.3 grain=5 if=outline:round
    - shade w=.25 alpha=.4 in if=leaf:leaf | M -4.2 9.2 L 19 -0.1
    - white ball r=.6 lift=.5 if=a01 | M 1.2 3.3 C -3 -0.6 2.2 -3.9 2.2 -7.8 L 4.8 -7.8 C 4.8 -3.9 10 -0.6 5.7 3.3 Q 3.5 4.1 1.2 3.3

dining-chair:
  cm: 82
  finish: satin
  detail: [19, 25]
  footing: 0.25
  choices:
    back: {spindle: spindle, curved: curved back, cane: cane | rattan, else: spindle curved}
    seat: *seat
  parts:
    - black alpha=0.12 blur=2 | M -17.1 88.6 L 20.5 97.2 39.1 82.3 4.4 75.5
    - body-20 r=.7 grain=90 | M 1.7 35.4 L 4.3 74.7 Q 5.8 75.7 7.2 74.5 L 5.8 35.2 M 33.2 39.6 L 38.8 81.5 Q 40.4 82.5 41.7 81.2 L 37.3 39.1
    - body-18 r=.5 if=a01 | M -16 68.3 L 5.2 58.1 Q 5.5 56.7 4.3 56.1 L -17 66.4 M 21.6 75.4 L 38.4 63.4 Q 38.5 62 37.1 61.7 L 20.3 73.6 M -5.5 63 L 29.7 69.2 Q 30.7 68.3 30 67.1 L -5.1 60.9
    - body-8 | M -15.1 42.2 L 3.4 35.1 36.6 39.3 36.6 44.3 20.5 52.9 -15.1 47.4
    - body-26 | M 20.5 52.9 L 36.6 44.3 36.6 39.3 20.5 47.3
    - body-3 r=.2 | M -15.1 47.4 L 20.5 52.9 20.5 47.3 -15.1 42.2
    - body-4 r=.8 grain=90 lift=.4 | M -17.2 42.1 L -19.9 88.6 Q -18.6 89.8 -17.1 88.8 L -12.9 42.4 M 18.3 47.4 L 19.6 97.8 Q 21 98.9 22.4 97.8 L 22.6 47.3
    - body-18 sweep=0,2.4 lift=.8 | M -16.1 38.9 Q -20.9 40.5 -15.9 41.2 L 17.6 46 Q 22.5 46.7 26.9 44.2 L 35.3 39.4 Q 39.6 36.9 34.6 36.3 L 8.1 33 Q 3.1 32.4 -1.6 34 Z
    - body+8 r=.6 grain=12
    - cork+30 r=.7 tex=ribbed grain=60 lift=.3 sweep=0,1.4 if=seat:cord | M -15.5 39.5 Q -17.4 40.1 -15.4 40.4 L 18.2 45.2 Q 20.2 45.4 22 44.4 L 33.1 38.1 Q 34.8 37.1 32.8 36.9 L 5.2 33.5 Q 3.3 33.2 1.4 33.9 Z
    - shade w=.4 alpha=.3 if=seat:cord | M -17.4 40.1 L 34.8 37.1 M 20.2 45.4 L 3.3 33.2
    - black r=1 lift=.4 sweep=0,-1.6 if=seat:leather | M -12.6 38.6 Q -17.4 40.1 -12.4 40.8 L 15.3 44.7 Q 20.2 45.4 24.6 43 L 30.5 39.6 Q 34.8 37.1 29.9 36.5 L 8.2 33.9 Q 3.3 33.2 -1.5 34.8 Z
    - body-6 r=.5 grain=90 if=back:spindle | M 7.3 33.3 L 7.4 0.3 Q 6.5 -0.4 5.6 0.3 L 4.8 33.2 M 12.8 34 L 14.2 0.6 Q 13.3 -0.1 12.4 0.5 L 10.3 33.9 M 18.3 34.7 L 21.1 1 Q 20.3 0.2 19.4 0.8 L 15.8 34.5 M 24 35.5 L 27.6 1.4 Q 26.8 0.6 25.9 1.2 L 21.5 35.2 M 29.8 36.2 L 33.8 2 Q 33 1.2 32.1 1.8 L 27.4 35.9 M 35.8 36.9 L 40.1 2.6 Q 39.4 1.8 38.4 2.3 L 33.3 36.6
    - body r=.8 lift=.5 if=back:spindle | M 2.9 -4.5 Q 25.8 -5.1 42.6 -2.2 Q 44.5 1.9 42.6 5.7 Q 25.8 3.4 2.9 3 Q 1.2 -0.9 2.9 -4.5
    - wood+28 tex=mesh if=back:cane | M 5.7 -0.5 Q 23.7 -0.9 38.6 1.6 Q 40.4 13.2 38.6 24.4 Q 23.7 21.9 5.7 21.1 Q 4 10.2 5.7 -0.5
    - body r=.6 lift=.4 if=back:cane | M 6.1 -3.4 Q 24.2 -3.8 38.9 -1.4 Q 40.8 0.7 38.9 2.5 Q 24.2 0.9 6.1 0.4 Q 4.5 -1.6 6.1 -3.4 M 4.7 19.9 Q 22.9 19.8 37.8 23.2 Q 39.6 25.2 37.8 26.7 Q 22.9 24.1 4.7 23.2 Q 3.1 21.4 4.7 19.9
    - body-5 r=.8 grain=90 lift=.3 unless=back:spindle | M 5.8 33.3 L 7.8 -2.4 Q 6.2 -3.8 4.5 -2.6 L 1.7 33.1 M 38.2 37.4 L 41.4 -0.3 Q 39.9 -1.8 38.2 -0.7 L 34 37
    - body+3 r=.9 lift=.7 if=back:curved | M 1.1 -4.4 Q 25.4 -5 42.8 -2 Q 44.7 6.2 42.8 14 Q 25.4 11 1.1 10.5 Q -0.5 3 1.1 -4.4
    - body-4 r=.6 lift=.4 if=b0 if=back:curved | M 5.1 18.7 Q 22.9 18.4 36.4 21.8 Q 38.3 24.5 36.4 26.8 Q 22.9 24.1 5.1 23.5 Q 3.5 20.9 5.1 18.7

upholstered-chair:
  cm: 82
  finish: cloth
  detail: [16, 31]
  footing: 0.25
  choices:
    arms: {arms: armrests | arms, else: none}
    legs: *legs
  parts:
    - black alpha=0.12 blur=2 | M -17.1 88.6 L 20.5 97.2 39.1 82.3 4.4 75.5
    - $legs r=.7 grain=90 unless=legs:black | M -13.8 43.5 L -21.3 88.6 Q -20.2 89.9 -18.7 89.1 L -9.5 44.3 M 1.9 37.6 L 3.3 74 Q 4.6 75.1 5.9 74 L 6.3 37.5 M 17.8 48.6 L 20.2 98.5 Q 21.5 99.5 22.8 98.4 L 22.1 48.5 M 31.8 41.9 L 41.2 81.7 Q 42.7 82.4 43.7 81.1 L 36 41
    - black r=.4 if=legs:black | M -12.7 43.7 L -20.9 88.7 Q -20.1 89.6 -19.1 89 L -10.6 44.1 M 3 37.6 L 3.7 74 Q 4.6 74.8 5.5 74 L 5.2 37.5 M 18.9 48.6 L 20.6 98.5 Q 21.5 99.2 22.4 98.4 L 21.1 48.5 M 32.8 41.7 L 41.6 81.6 Q 42.6 82.1 43.4 81.2 L 35 41.2
    - body r=3 lift=0.8 | M 10 40.3 Q -0.9 38.8 0.2 27.8 L 2.3 6.4 Q 3.3 -4.5 4.9 -4.8 L 4.9 -4.8 Q 6.5 -5.1 17.4 -4.5 L 34.6 -3.5 Q 45.6 -2.9 44.8 8.1 L 43.1 31.7 Q 42.2 42.7 40.9 43.5 L 40.9 43.5 Q 39.5 44.2 28.6 42.7 Z
    - shade in alpha=.2 blur=1.2 | M 39.5 44.2 L 42.2 42.7 45.6 -2.9 43 -2.3
    - fold w=.6 in if=a0 | M 7.9 34 L 10.4 -5.1 M 15.2 34.9 L 18.3 -4.6 M 22.9 35.8 L 26.7 -4.2 M 30.6 36.8 L 35.1 -3.7
    - fold if=a1 | O 14.4 10.7 1.1 O 28.2 11.8 1.1
    - body-12 r=1.8 lift=1 sweep=-3,0 if=arms:arms | M 3.4 30.7 Q 2.8 38.7 -4.7 41.7 L -9.7 43.8 Q -17.1 46.8 -16.4 38.8 L -15.6 29.3 Q -14.9 21.3 -8.1 17.2 L -1.8 13.3 Q 5 9.2 4.4 17.2 Z
    - body r=2.2 lift=1 | M -21.4 43.9 Q -21.4 38.6 -14.8 36.3 L -6 33.1 Q 0.6 30.7 7.5 31.5 L 33.7 34.7 Q 40.7 35.5 40.7 40.5 L 40.7 40.5 Q 40.7 45.6 34.6 49 L 28.1 52.6 Q 22 56 15.1 54.9 L -14.5 50.2 Q -21.4 49.1 -21.4 43.9 Z
    - shade in alpha=.2 blur=1.3 | M 22 56 L 40.7 45.6 40.7 35.5 22 44.7
    - shine in alpha=0.13 blur=1.3 | M -21.4 38.6 L 22 44.7 40.7 35.5 0.5 30.7
    - body-12 r=1.8 lift=1 sweep=-3,0 if=arms:arms | M 44.2 36.2 Q 43.7 44.2 36.7 48.1 L 34 49.6 Q 27 53.6 27.5 45.6 L 28.3 34 Q 28.9 26 35.1 21 L 39.4 17.5 Q 45.6 12.5 45.1 20.4 Z

bar-stool:
  cm: 80
  finish: satin
  detail: [8, 26]
  footing: 0.25
  choices:
    back: {low: low back | backrest, else: none}
    seat: *seat
  parts:
    - black alpha=0.12 blur=2 | M -15.5 88.5 L 16.3 95.7 30.6 82.8 0.9 76.9
    - body-22 r=.5 grain=90 | M 1.6 16.2 L -0.5 76.9 Q 0.8 78 2.3 77 L 5.6 16.4 M 19.9 18.4 L 29.2 83 Q 30.7 83.9 32 82.6 L 23.9 17.8
    - body-16 r=.4 | M 1.1 52.3 L 27.6 56.4 Q 28.6 55.5 27.9 54.3 L 1.4 50.1 M -11.4 59.8 L 2.2 52.2 Q 2.4 50.8 1.1 50.3 L -12.4 57.9 M 15.9 64.4 L 27.9 56.2 Q 28 54.8 26.7 54.4 L 14.7 62.6
    - body-4/brass/black r=.5 | M -13.1 68.1 L 15.1 73.3 Q 16.4 72.3 15.6 70.8 L -12.6 65.5
    - body-6 r=.6 grain=90 | M -8.2 19.5 L -16.9 88.3 Q -15.6 89.6 -14.1 88.7 L -4.2 20 M 11 21.9 L 14.9 95.7 Q 16.4 96.8 17.7 95.6 L 15 21.7
    - shade alpha=.3 blur=1.2 | M -9.7 19.8 L 14.8 22.4 24.9 18.2 24.9 25.7 14.8 30.5 -9.7 27.6
    - body-20 sweep=0,4 lift=0.6 | E 8.1 16.3 19.1 3.5
    - body+8 r=.3 grain=5
    - cork+30 r=.7 tex=ribbed grain=60 lift=.3 if=seat:cord | E 8.1 15.8 16.7 3.1
    - black r=1 lift=.4 sweep=0,-1.8 if=seat:leather | E 8.1 15.8 16.7 3.1
    - body-8 r=.5 grain=90 if=back:low | M 2.8 13.1 L 2.8 -2.8 Q 1.7 -3.6 0.6 -2.8 L 0.6 13.1 M 16.1 13.6 L 17.6 -2.3 Q 16.6 -3.2 15.4 -2.5 L 13.9 13.4 M 26.1 15.5 L 29.4 -0.8 Q 28.5 -1.9 27.2 -1.2 L 23.9 15.1
    - body+3 r=.8 lift=.5 if=back:low | M -2 -7.1 Q 18.8 -8.3 29.6 -5.2 Q 31.4 -0.8 29.6 3.3 Q 18.8 0.6 -2 1 Q -3.6 -3.1 -2 -7.1

dining-bench:
  cm: 150
  finish: satin
  detail: [29, 23]
  footing: 0.25
  choices:
    back: {spindle: spindle | backrest, else: none}
    seat: *seat
  parts:
    - black alpha=0.14 blur=2 | M -35 41.9 L 40.4 51.7 45.9 46.1 -25.8 37.4
    - body-22 r=.5 grain=90 | M -25.6 14.7 L -26.1 37.3 Q -25.1 38.2 -24 37.4 L -22.3 14.8 M 39.9 20.5 L 44.4 46 Q 45.6 46.7 46.5 45.7 L 43.3 20
    - body-16 r=.4 | M -32.8 32.8 L -24.3 29.1 Q -24 28 -24.9 27.5 L -33.5 31.2 M 39.2 40.8 L 44.5 36.2 Q 44.5 35.1 43.4 34.9 L 38.1 39.5 M -28.9 31 L 41.3 38.7 Q 42.1 37.8 41.5 36.8 L -28.7 29.1
    - body-6 r=.6 grain=90 | M -32.4 16.8 L -35.8 42 Q -34.9 43 -33.7 42.3 L -29.1 17.3 M 35.6 23.3 L 38.5 51.9 Q 39.6 52.7 40.6 51.7 L 39 23
    - shade alpha=.3 blur=1.2 | M -34.4 17 L 40.8 23.7 45.6 20.3 45.6 23.4 40.8 27 -34.4 19.9
    - body-8 lift=0.5 | M -40.2 15.2 L -29.6 11.9 51.7 18.5 51.7 20.9 45.9 25.4 -40.2 17.6
    - body-26 | M 45.9 25.4 L 51.7 20.9 51.7 18.5 45.9 22.7
    - body-3 r=.2 | M -40.2 17.6 L 45.9 25.4 45.9 22.7 -40.2 15.3
    - body+10 r=.2 grain=5 | M -40.2 15.3 L 45.9 22.7 51.7 18.5 -29.6 11.9
    - cork+30 r=.4 tex=ribbed grain=55 lift=.2 if=seat:cord | M -36.6 17.9 L 41.3 25 41.3 22.1 47 18.3 -27 12.3 -36.6 15.4
    - black r=0.7 lift=0.4 if=seat:leather | M -37 14.2 Q -37 13.2 -35.6 12.8 L -29.7 11 Q -28.3 10.5 -26.8 10.7 L 46.5 16.4 Q 48 16.5 48 17.6 L 48 17.6 Q 48 18.7 46.8 19.5 L 44.2 21.3 Q 43 22.2 41.5 22.1 L -35.5 15.4 Q -37 15.3 -37 14.2 Z
    - shade in alpha=.2 blur=0.3 if=seat:leather | M 43 22.2 L 48 18.7 48 16.5 43 19.9
    - shine in alpha=0.13 blur=0.3 if=seat:leather | M -37 13.2 L 43 19.9 48 16.5 -28.3 10.5
    - body-8 r=.3 grain=90 if=back:spindle | M -27.1 12.4 L -25.6 -5.7 Q -26.1 -6.2 -26.6 -5.8 L -28.4 12.2 M -22.2 12.8 L -20.7 -5.4 Q -21.2 -5.9 -21.8 -5.5 L -23.5 12.6 M -17.2 13.2 L -15.8 -5.2 Q -16.3 -5.7 -16.9 -5.3 L -18.6 13 M -12.2 13.6 L -10.8 -4.9 Q -11.3 -5.4 -11.9 -5 L -13.6 13.4 M -7.1 14 L -5.8 -4.7 Q -6.3 -5.1 -6.8 -4.8 L -8.4 13.9 M -1.9 14.4 L -0.6 -4.4 Q -1.1 -4.9 -1.7 -4.5 L -3.2 14.3 M 3.4 14.8 L 4.6 -4.2 Q 4.1 -4.6 3.6 -4.2 L 2 14.7 M 8.8 15.2 L 10 -3.9 Q 9.4 -4.3 8.9 -4 L 7.4 15.1 M 14.2 15.7 L 15.4 -3.6 Q 14.9 -4.1 14.3 -3.7 L 12.9 15.6 M 19.8 16.1 L 20.9 -3.3 Q 20.4 -3.8 19.8 -3.4 L 18.4 16 M 25.4 16.6 L 26.5 -3 Q 26 -3.5 25.4 -3.1 L 24.1 16.5 M 31.2 17 L 32.1 -2.8 Q 31.6 -3.2 31.1 -2.8 L 29.8 17 M 37 17.5 L 37.9 -2.5 Q 37.4 -2.9 36.9 -2.5 L 35.7 17.4 M 43 18 L 43.8 -2.2 Q 43.3 -2.6 42.8 -2.2 L 41.6 17.9 M 49 18.5 L 49.8 -1.9 Q 49.3 -2.3 48.7 -1.9 L 47.7 18.4
    - body r=.5 lift=.4 if=back:spindle | M -28.1 -4.5 L 51.6 -0.5 Q 53.2 -2.3 51.8 -4.2 L -27.9 -8.3

desk-chair:
  cm: 105
  finish: cloth
  detail: [12, 44]
  footing: 0.25
  choices:
    back: {high: high back, mid: mid back, else: mid high}
    arms: {none: no armrests | armless, else: arms}
  parts:
    - black alpha=.14 blur=3 | E 8.7 91.1 23 8.5
    - rubber r=.9 | O 34.2 89 2.8 O 17.7 80.3 2.8 O -9.7 82.3 2.8 O -14 92.8 2.8 O 15.1 97.8 2.8
    - steel/black r=.7 | M 8.1 80.3 L 33.9 86.5 Q 35.2 85.6 34.6 84 L 9.2 76.1 M 9 80.4 L 17.9 78.1 Q 18.7 76.7 17.5 75.6 L 8.3 76.1 M 8.6 76 L -9.8 77.4 Q -10.8 78.8 -9.7 80.1 L 8.7 80.4 M 7.7 76.2 L -14.5 87.8 Q -14.9 89.4 -13.4 90.1 L 9.6 80.2 M 6.6 79 L 13.9 94.2 Q 15.5 94.7 16.3 93.2 L 10.6 77.4
    - steel tube | M 7.2 56.1 L 7.2 72.5 Q 8.6 73.6 10.1 72.5 L 10.1 56.1
    - black tube | M 6.3 67.5 L 6.3 81.5 Q 8.6 83.4 11 81.5 L 11 67.5
    - black r=.6 | M 0.2 60.2 L 14.5 62 Q 16.9 59.7 15.2 56.9 L 0.9 55 M 12.4 61.1 L 23.8 66.8 Q 24.6 66.4 24.4 65.5 L 13 59.9 M 20 50 L 20.6 29.6 Q 17.6 27.1 14.5 29.4 L 13.9 49.8
    - body r=2.8 lift=0.8 if=back:mid | M 7.2 41.6 Q -0.7 40.8 0 32.9 L 1.3 18.3 Q 1.9 10.3 3.1 10.1 L 3.1 10.1 Q 4.2 9.8 12.2 10.2 L 27.2 11 Q 35.1 11.4 34.6 19.4 L 33.6 35 Q 33 43 32 43.5 L 32 43.5 Q 31.1 44 23.1 43.2 Z
    - shade in alpha=.2 blur=1.2 if=back:mid | M 31.1 44.1 L 33 43 35.2 11.4 33.3 12
    - fold w=.6 in if=a01 if=back:mid | M -0.5 32 Q 16.8 33.7 32.6 34.9 M -0.1 24.2 Q 17.2 25.8 32.9 26.7 M 0.4 16.5 Q 17.7 17.9 33.3 18.6
    - body r=2.8 lift=0.8 if=back:high | M 7.2 41.6 Q -0.7 40.8 -0.3 32.8 L 1.5 1.7 Q 1.9 -6.3 3.1 -6.4 L 3.1 -6.4 Q 4.2 -6.5 12.2 -6.3 L 27.2 -5.9 Q 35.1 -5.7 34.8 2.3 L 33.4 35 Q 33 43 32 43.5 L 32 43.5 Q 31.1 44 23.1 43.2 Z
    - shade in alpha=.2 blur=1.2 if=back:high | M 31.1 44.1 L 33 43 35.2 -5.7 33.3 -5.4
    - fold w=.6 in if=a01 if=back:high | M -0.5 32 Q 16.8 33.7 32.6 34.9 M -0.1 24.2 Q 17.2 25.8 32.9 26.7 M 0.4 16.5 Q 17.7 17.9 33.3 18.6 M 0.9 8.9 Q 18.1 10.1 33.7 10.5 M 1.4 1.2 Q 18.5 2.4 34.1 2.5
    - steel/black w=2 r=.6 if=arms:arms | M -6.4 52.2 C -12.1 51.5 -10.2 43.8 -10.2 33.5
    - black r=.8 if=arms:arms | M -7.1 29.8 L -16.9 33.2 Q -17.7 35.3 -15.8 36.5 L -6 33.1
    - body r=2.2 lift=0.8 | M -18.6 54.8 Q -18.6 51 -12.7 48.4 L -7.4 46.1 Q -1.4 43.5 5.1 44.1 L 26.7 46.4 Q 33.2 47.1 33.2 50.7 L 33.2 50.7 Q 33.2 54.3 27.7 57.9 L 24.4 60.1 Q 19 63.7 12.5 62.8 L -12.2 59.5 Q -18.6 58.6 -18.6 54.8 Z
    - shade in alpha=.2 blur=1.2 | M 19 63.7 L 33.2 54.3 33.2 47.1 19 55.6
    - shine in alpha=0.13 blur=1.2 | M -18.6 51 L 19 55.6 33.2 47.1 -1.4 43.4
    - steel/black w=2 r=.6 if=arms:arms | M 25.8 56 C 32.2 56.8 30.1 48.1 30.1 37.2
    - black r=.8 if=arms:arms | M 32.2 33.3 L 24.3 37.2 Q 23.9 39.4 25.9 40.3 L 33.7 36.4

upholstered-bed:
  cm: 210
  finish: cloth
  detail: [43, -4]
  footing: 0.25
  choices:
    head: {channels: channeled | channel | fluted, buttons: buttoned | tufted, else: plain}
    base: {deep: storage | ottoman, else: legs}
  parts:
    - black alpha=0.26 blur=2 | M -28.2 28.7 L 31.5 41.3 61.5 19.5 11.1 11.9
    - wood/walnut/black r=.4 | M -25.8 22.6 L -25.4 28.6 Q -24.4 29.4 -23.4 28.6 L -23 22.6 M 27.6 32.9 L 28 39.8 Q 29 40.6 30 39.8 L 30.4 32.9 M 56.3 14.4 L 56.7 19.7 Q 57.7 20.5 58.7 19.7 L 59.1 14.4
    - body r=1.3 if=a01 | M 8.3 -22.3 Q 8.3 -24.3 9.2 -24.4 L 9.2 -24.4 Q 10 -24.6 12 -24.4 L 61.1 -21.2 Q 63.1 -21.1 63.1 -19.1 L 63.1 14.1 Q 63.1 16.1 62.5 16.6 L 62.5 16.6 Q 61.9 17 59.9 16.7 L 10.3 9.4 Q 8.3 9.1 8.3 7.1 Z
    - shade in alpha=.2 blur=0.6 if=a01 | M 61.9 17 L 63.1 16.1 63.1 -21.1 61.9 -20.7
    - shine in alpha=0.13 blur=0.6 if=a01 | M 8.3 -24.3 L 61.9 -20.7 63.1 -21.1 10 -24.6
    - body r=1.3 if=a2 | M 8.3 -14.9 Q 8.3 -24.9 9.2 -25 L 9.2 -25 Q 10 -25.1 19.9 -24.5 L 53.1 -22.4 Q 63.1 -21.8 63.1 -11.8 L 63.1 6.1 Q 63.1 16.1 62.5 16.6 L 62.5 16.6 Q 61.9 17 52 15.5 L 18.2 10.6 Q 8.3 9.1 8.3 -0.9 Z
    - shade in alpha=.2 blur=0.6 if=a2 | M 61.9 17 L 63.1 16.1 63.1 -21.8 61.9 -21.4
    - fold w=.5 blur=.3 in if=head:channels | M 13.6 3.9 L 13.6 -25.1 M 18.4 4.5 L 18.4 -24.8 M 23.3 5.2 L 23.3 -24.5 M 28.4 5.8 L 28.4 -24.2 M 33.5 6.5 L 33.5 -23.9 M 38.8 7.2 L 38.8 -23.5 M 44.2 7.9 L 44.2 -23.2 M 49.8 8.6 L 49.8 -22.8 M 55.4 9.4 L 55.4 -22.5
    - fold blur=.3 if=head:buttons | O 14.1 -14.8 0.7 O 14.1 -19.6 0.7 O 21.7 -14.1 0.7 O 21.7 -19.1 0.7 O 29.5 -13.5 0.7 O 29.5 -18.5 0.7 O 37.6 -12.7 0.7 O 37.6 -17.9 0.7 O 46 -12 0.7 O 46 -17.2 0.7 O 54.8 -11.2 0.7 O 54.8 -16.5 0.7
    - body r=1.3 lift=0.3 if=base:legs | M -28.6 15.1 Q -28.6 13.1 -26.7 12.4 L 8 0.4 Q 9.9 -0.2 11.9 0 L 58 5.7 Q 60 6 60 8 L 60 13.7 Q 60 15.7 58.3 16.8 L 32 34.6 Q 30.3 35.8 28.3 35.4 L -26.7 24.4 Q -28.6 24 -28.6 22 Z
    - shade in alpha=.2 blur=0.6 if=base:legs | M 30.3 35.7 L 59.9 15.7 59.9 6 30.3 23.1
    - shine in alpha=0.13 blur=0.6 if=base:legs | M -28.6 13.1 L 30.3 23.1 59.9 6 9.9 -0.2
    - body r=1.3 lift=0.3 if=base:deep | M -28.6 15.1 Q -28.6 13.1 -26.7 12.4 L 8 0.4 Q 9.9 -0.2 11.9 0 L 58 5.7 Q 60 6 60 8 L 60 17 Q 60 19 58.3 20.2 L 31.9 38.9 Q 30.3 40.1 28.3 39.7 L -26.7 28.2 Q -28.6 27.8 -28.6 25.8 Z
    - shade in alpha=.2 blur=0.6 if=base:deep | M 30.3 40.1 L 59.9 19 59.9 6 30.3 23.1
    - shine in alpha=0.13 blur=0.6 if=base:deep | M -28.6 13.1 L 30.3 23.1 59.9 6 9.9 -0.2
    - white r=1.3 lift=0.4 | M -24.5 8.8 Q -24.5 6.3 -22.1 5.6 L 9 -4.2 Q 11.4 -5 13.9 -4.7 L 55 -0.1 Q 57.5 0.1 57.5 2.6 L 57.5 4.3 Q 57.5 6.8 55.3 8.1 L 31.4 21.8 Q 29.2 23 26.8 22.6 L -22 14.3 Q -24.5 13.8 -24.5 11.3 Z
    - shade in alpha=.2 blur=0.6 | M 29.2 23 L 57.5 6.8 57.5 0.1 29.2 14.5
    - shine in alpha=0.3 blur=0.6 | M -24.5 6.4 L 29.2 14.5 57.5 0.1 11.4 -5
    - white r=1.8 lift=0.8 | M 11.8 -2.5 Q 7.9 -3 9 -6.8 L 9.2 -7.6 Q 10.3 -11.5 11.5 -11.8 L 11.5 -11.8 Q 12.7 -12.1 16.7 -11.7 L 28.1 -10.7 Q 32.1 -10.3 31.1 -6.4 L 30.9 -5.4 Q 29.9 -1.5 28.8 -1.1 L 28.8 -1.1 Q 27.7 -0.7 23.7 -1.1 Z
    - shade in alpha=.2 blur=1 | M 27.7 -0.7 L 29.9 -1.5 32.1 -10.3 29.9 -9.6
    - white r=1.8 lift=0.8 | M 34 0.1 Q 30 -0.4 31 -4.3 L 31.3 -5.5 Q 32.3 -9.3 33.3 -9.7 L 33.3 -9.7 Q 34.4 -10.1 38.4 -9.7 L 51.9 -8.4 Q 55.8 -8 55 -4.1 L 54.8 -2.7 Q 54 1.2 53 1.7 L 53 1.7 Q 52 2.2 48.1 1.7 Z
    - shade in alpha=.2 blur=1 | M 52 2.2 L 54 1.2 55.8 -8 54 -7.3
    - white-2 r=1.6 lift=0.5 | M -25.5 8.3 Q -25.5 4.9 -22.3 3.9 L -1.5 -2.5 Q 1.8 -3.5 5.1 -3.1 L 47.7 2 Q 51.1 2.4 51.1 5.8 L 51.1 6.5 Q 51.1 9.9 48.1 11.6 L 32.6 20.4 Q 29.6 22.1 26.3 21.5 L -22.2 13.3 Q -25.5 12.8 -25.5 9.4 Z
    - shade in alpha=.2 blur=1 | M 29.6 22.1 L 51.1 9.9 51.1 2.4 29.6 13.1
    - shine in alpha=0.3 blur=1 | M -25.5 4.9 L 29.6 13.1 51.1 2.4 1.8 -3.5
    - white r=.8 lift=.5 finish=cloth | M -0.9 -3 Q -2.4 -2.5 -0.9 -2.3 L 46.8 3.4 Q 48.3 3.6 48.3 5.1 L 48.3 10.4 Q 48.3 11.9 49.6 11.2 L 50.7 10.6 Q 52 9.8 52 8.3 L 52 3.3 Q 52 1.8 50.5 1.6 L 3.9 -3.8 Q 2.4 -4 1 -3.5 Z
    - shade taper=.9 alpha=.08 blur=.3 | M -0.2 -0.3 Q 10.4 3.2 30.1 4 M -0.4 5.6 Q 15.6 6.3 27.8 10.4
    - body r=1.4 lift=0.8 if=b01 | M 20.2 -0.7 Q 17.6 -1 18.3 -3.6 L 18.8 -5.7 Q 19.5 -8.2 20.2 -8.4 L 20.2 -8.4 Q 21 -8.7 23.5 -8.4 L 34.4 -7.3 Q 37 -7 36.4 -4.5 L 35.9 -2.2 Q 35.3 0.3 34.6 0.6 L 34.6 0.6 Q 33.9 0.9 31.3 0.6 Z
    - shade in alpha=.2 blur=0.6 if=b01 | M 33.9 0.9 L 35.3 0.3 37 -7 35.6 -6.5

wooden-bed:
  cm: 210
  finish: satin
  detail: [43, -4]
  footing: 0.25
  choices:
    head: {spindle: spindle | slatted headboard, cane: cane | rattan, else: panel}
  parts:
    - black alpha=0.2 blur=2 | M -26.6 28.4 L 31.4 40.6 60.4 19.7 11 12.2
    - body-8 if=head:panel | M 10.4 -22.3 L 11 -22.4 59.7 -19 59.7 6.3 59.3 6.5 10.4 0.5
    - body-26 if=head:panel | M 59.3 6.6 L 59.7 6.3 59.7 -19 59.3 -18.9
    - body-3 r=.2 if=head:panel | M 10.4 0.5 L 59.3 6.6 59.3 -18.9 10.4 -22.3
    - body+10 r=.2 grain=5 if=head:panel | M 10.4 -22.3 L 59.3 -18.9 59.7 -19 11 -22.4
    - wood+28 tex=mesh if=head:cane | M 11.2 0.4 L 58.9 6.3 58.9 -18.3 11.2 -21.8
    - body-8 if=head:cane | M 32.6 -19.5 L 34.9 -19.5 34.9 3.2 34.4 3.4 32.6 3.2
    - body-26 if=head:cane | M 34.4 3.4 L 34.9 3.2 34.9 -19.5 34.4 -19.4
    - body-3 r=.2 if=head:cane | M 32.6 3.2 L 34.4 3.4 34.4 -19.4 32.6 -19.5
    - body-8 r=.3 grain=90 if=head:spindle | M 14.5 0.7 L 14.5 -21 Q 13.9 -21.4 13.3 -21 L 13.3 0.7 M 17.7 1.1 L 17.7 -20.7 Q 17.1 -21.2 16.5 -20.7 L 16.5 1.1 M 20.9 1.5 L 20.9 -20.5 Q 20.3 -21 19.7 -20.5 L 19.7 1.5 M 24.2 2 L 24.2 -20.2 Q 23.6 -20.7 23 -20.2 L 23 2 M 27.5 2.4 L 27.5 -20 Q 26.9 -20.5 26.3 -20 L 26.3 2.4 M 30.9 2.8 L 30.9 -19.8 Q 30.3 -20.2 29.7 -19.8 L 29.7 2.8 M 34.4 3.2 L 34.4 -19.5 Q 33.8 -20 33.2 -19.5 L 33.2 3.2 M 37.9 3.7 L 37.9 -19.2 Q 37.3 -19.7 36.7 -19.2 L 36.7 3.7 M 41.4 4.1 L 41.4 -19 Q 40.8 -19.5 40.2 -19 L 40.2 4.1 M 45.1 4.5 L 45.1 -18.7 Q 44.5 -19.2 43.9 -18.7 L 43.9 4.5 M 48.7 5 L 48.7 -18.4 Q 48.1 -18.9 47.5 -18.4 L 47.5 5 M 52.5 5.5 L 52.5 -18.2 Q 51.9 -18.7 51.3 -18.2 L 51.3 5.5 M 56.3 5.9 L 56.3 -17.9 Q 55.7 -18.4 55.1 -17.9 L 55.1 5.9
    - body-8 grain=90 | M 9.5 -22.9 L 10.4 -23.1 11.9 -23 11.9 12.2 11.1 12.6 9.5 12.4 M -28.7 20.5 L -27.3 19.9 -25.5 20.3 -25.5 28.5 -26.9 29.1 -28.7 28.7
    - body-26 grain=90 | M 11 12.6 L 11.9 12.2 11.9 -23 11 -22.8 M -26.9 29.1 L -25.5 28.5 -25.5 20.3 -26.9 20.8
    - body-3 r=.2 grain=90 | M 9.5 12.4 L 11 12.6 11 -22.8 9.5 -23 M -28.7 28.7 L -26.9 29.1 -26.9 20.8 -28.7 20.5
    - body+10 r=.2 grain=5 | M 9.5 -23 L 11 -22.8 11.9 -23 10.4 -23.1 M -28.7 20.5 L -26.9 20.8 -25.5 20.3 -27.3 19.9
    - body-8 | M 11.2 -22.9 L 11.8 -23 58.8 -19.8 58.8 -17.1 58.3 -16.9 11.2 -20.5
    - body-26 | M 58.3 -16.9 L 58.8 -17.1 58.8 -19.8 58.3 -19.6
    - body-3 r=.2 | M 11.2 -20.5 L 58.3 -16.9 58.3 -19.6 11.2 -22.9
    - body+10 r=.2 grain=5 | M 11.2 -22.9 L 58.3 -19.6 58.8 -19.8 11.8 -23
    - body-8 grain=90 | M 58.2 -19.6 L 58.9 -19.8 60.8 -19.7 60.8 19.7 60.2 20.2 58.2 19.9 M 28.1 31.3 L 29.2 30.6 31.6 31 31.6 40.5 30.5 41.3 28.1 40.8
    - body-26 grain=90 | M 60.2 20.2 L 60.8 19.7 60.8 -19.7 60.2 -19.4 M 30.5 41.3 L 31.6 40.5 31.6 31 30.5 31.7
    - body-3 r=.2 grain=90 | M 58.2 19.9 L 60.2 20.2 60.2 -19.4 58.2 -19.6 M 28.1 40.8 L 30.5 41.3 30.5 31.7 28.1 31.3
    - body+10 r=.2 grain=5 | M 58.2 -19.6 L 60.2 -19.4 60.8 -19.7 58.9 -19.8 M 28.1 31.3 L 30.5 31.7 31.6 31 29.2 30.6
    - body-8 | M -28.7 14.1 L 9.5 0.7 59.8 7 59.8 13.4 30.5 32.6 -28.7 21.2
    - body-26 | M 30.5 32.6 L 59.8 13.4 59.8 7 30.5 24.3
    - body-3 r=.2 | M -28.7 21.2 L 30.5 32.6 30.5 24.3 -28.7 14.1
    - body+10 r=.2 grain=5 | M -28.7 14.1 L 30.5 24.3 59.8 7 9.5 0.7
    - white r=1.3 lift=0.4 | M -24.5 10 Q -24.5 7.5 -22.1 6.7 L 9.1 -3.3 Q 11.4 -4.1 13.9 -3.8 L 55 0.8 Q 57.5 1.1 57.5 3.6 L 57.5 5.3 Q 57.5 7.8 55.3 9.1 L 31.4 23 Q 29.2 24.3 26.8 23.9 L -22 15.4 Q -24.5 14.9 -24.5 12.4 Z
    - shade in alpha=.2 blur=0.6 | M 29.2 24.3 L 57.5 7.8 57.5 1.1 29.2 15.8
    - shine in alpha=0.3 blur=0.6 | M -24.5 7.5 L 29.2 15.8 57.5 1.1 11.4 -4.1
    - white r=1.8 lift=0.8 | M 11.8 -1.6 Q 7.9 -2 9 -5.9 L 9.2 -6.7 Q 10.3 -10.5 11.5 -10.9 L 11.5 -10.9 Q 12.7 -11.2 16.7 -10.8 L 28.1 -9.7 Q 32.1 -9.3 31.1 -5.5 L 30.9 -4.5 Q 29.9 -0.6 28.8 -0.1 L 28.8 -0.1 Q 27.7 0.3 23.7 -0.2 Z
    - shade in alpha=.2 blur=1 | M 27.7 0.3 L 29.9 -0.6 32.1 -9.3 29.9 -8.6
    - white r=1.8 lift=0.8 | M 34 1.1 Q 30 0.6 31 -3.3 L 31.3 -4.5 Q 32.3 -8.4 33.3 -8.7 L 33.3 -8.7 Q 34.4 -9.1 38.4 -8.7 L 51.9 -7.4 Q 55.8 -7 55 -3.1 L 54.8 -1.7 Q 54 2.2 53 2.7 L 53 2.7 Q 52 3.2 48.1 2.8 Z
    - shade in alpha=.2 blur=1 | M 52 3.2 L 54 2.2 55.8 -7 54 -6.2
    - white-2 r=1.6 lift=0.5 | M -25.5 9.4 Q -25.5 6 -22.3 5 L -1.5 -1.5 Q 1.8 -2.5 5.1 -2.1 L 47.7 3 Q 51.1 3.4 51.1 6.8 L 51.1 7.5 Q 51.1 10.9 48.2 12.6 L 32.6 21.6 Q 29.6 23.4 26.3 22.8 L -22.2 14.5 Q -25.5 13.9 -25.5 10.5 Z
    - shade in alpha=.2 blur=1 | M 29.6 23.4 L 51.1 10.9 51.1 3.4 29.6 14.4
    - shine in alpha=0.3 blur=1 | M -25.5 6 L 29.6 14.4 51.1 3.4 1.8 -2.5
    - white r=.8 lift=.5 finish=cloth | M -0.9 -2 Q -2.4 -1.5 -0.9 -1.4 L 46.8 4.5 Q 48.3 4.7 48.3 6.2 L 48.3 11.5 Q 48.3 13 49.6 12.3 L 50.7 11.6 Q 52 10.9 52 9.4 L 52 4.4 Q 52 2.9 50.5 2.7 L 3.9 -2.9 Q 2.4 -3 1 -2.6 Z
    - shade taper=.9 alpha=.08 blur=.3 | M -0.2 0.7 Q 10.4 4.3 30.1 5.1 M -0.4 6.7 Q 15.6 7.4 27.8 11.6
    - leaf+15/grey+20/cork+20 r=.7 lift=.4 finish=cloth if=b01 | M -19.7 3.8 Q -20.8 4.2 -19.6 4.4 L 32.6 11.9 Q 33.8 12.1 33.8 13.3 L 34.1 19.5 Q 34.2 20.7 35.2 20.1 L 40.4 17.2 Q 41.4 16.6 41.4 15.4 L 41.1 9.6 Q 41 8.4 39.8 8.3 L -10.5 1.5 Q -11.7 1.4 -12.8 1.7 Z

sideboard:
  cm: 160
  finish: satin
  detail: [-14, 10]
  footing: 0.25
  planes:
    front: [100, 76, -40.10, -2.27, 10.75, 0.61, 10.75, 44.67, -40.10, 38.82]
  choices:
    layout: {two: 2 door, drawers: 3 drawer | doors and 3 drawers | drawers, else: three}
    front: *front
    pulls: *pulls
  parts:
    - black alpha=0.24 blur=2 if=layout:two | M -39.1 38.6 L 15.5 44.9 23.1 38.6 -28.4 33.2
    - body-14 r=.5 grain=90 if=a01 if=layout:two | M -37.2 27.6 L -37.6 38.3 Q -36.9 39 -36.1 38.4 L -34.6 27.8 M 11.5 32.6 L 13.1 44.2 Q 14 44.8 14.7 44.1 L 14.1 32.4 M 17.9 28.3 L 19.4 39.2 Q 20.3 39.7 21 39 L 20.5 28 M -28.6 23.8 L -28.9 33.9 Q -28.2 34.6 -27.4 34 L -26 24
    - black r=.3 if=a2 if=layout:two | M -36.5 27.7 L -36.5 38.5 Q -35.9 38.9 -35.3 38.5 L -35.3 27.7 M 12.2 32.5 L 12.2 44 Q 12.8 44.5 13.4 44 L 13.4 32.5 M 18.6 28.1 L 18.6 39 Q 19.2 39.5 19.8 39 L 19.8 28.1 M -27.9 23.9 L -27.9 34 Q -27.3 34.5 -26.7 34 L -26.7 23.9
    - body-8 lift=0.5 if=layout:two | M -40.1 -2.3 L -28.8 -5 23.1 -2.4 23.1 28.9 15.1 34.7 -40.1 29.1
    - body-26 if=layout:two | M 15.1 34.7 L 23.1 28.9 23.1 -2.4 15.1 0.9
    - body-3 r=.2 if=layout:two | M -40.1 29.1 L 15.1 34.7 15.1 0.9 -40.1 -2.3
    - body+10 r=.2 grain=5 if=layout:two | M -40.1 -2.3 L 15.1 0.9 23.1 -2.4 -28.8 -5
    - shade alpha=.6 on=front if=layout:two | R 1.8 1.8 104.4 54.4 0
    - body+2 r=.2 grain=90 x=2,52,0 on=front if=layout:two | R 2.5 2.5 51 53 0
    - shade w=0.4 alpha=.3 x=14,3.47,0 x=2,52,0 on=front if=front:fluted if=layout:two | M 5.5 2.6 V 55.4
    - wood+28 tex=mesh r=-.3 x=2,52,0 on=front if=front:cane if=layout:two | R 9 9 38 40 1
    - $pulls r=.3 lift=.3 on=front if=pulls:brass,black if=b0 if=layout:two | O 50.5 24 1.8 O 57.5 24 1.8
    - $pulls r=.2 lift=.3 on=front if=pulls:brass,black if=b12 if=layout:two | R 49.7 19.1 1.6 9.7 .6 R 56.7 19.1 1.6 9.7 .6
    - black alpha=0.24 blur=2 unless=layout:two | M -39.1 38.6 L 45.2 48.3 50.9 41.6 -28.4 33.2
    - body-14 r=.5 grain=90 if=a01 unless=layout:two | M -37.2 27.6 L -37.6 38.3 Q -36.9 39 -36.1 38.4 L -34.6 27.8 M 40.8 35.5 L 42.5 47.6 Q 43.4 48.1 44.1 47.4 L 43.4 35.3 M 45.6 30.8 L 47.3 42.1 Q 48.1 42.7 48.8 42 L 48.2 30.6 M -28.6 23.8 L -28.9 33.9 Q -28.2 34.6 -27.4 34 L -26 24
    - black r=.3 if=a2 unless=layout:two | M -36.5 27.7 L -36.5 38.5 Q -35.9 38.9 -35.3 38.5 L -35.3 27.7 M 41.5 35.4 L 41.5 47.4 Q 42.1 47.8 42.7 47.4 L 42.7 35.4 M 46.3 30.7 L 46.3 41.9 Q 46.9 42.4 47.5 41.9 L 47.5 30.7 M -27.9 23.9 L -27.9 34 Q -27.3 34.5 -26.7 34 L -26.7 23.9
    - body-8 lift=0.5 unless=layout:two | M -40.1 -2.3 L -28.8 -5 50.9 -0.9 50.9 31.5 45 37.7 -40.1 29.1
    - body-26 unless=layout:two | M 45 37.7 L 50.9 31.5 50.9 -0.9 45 2.5
    - body-3 r=.2 unless=layout:two | M -40.1 29.1 L 45 37.7 45 2.5 -40.1 -2.3
    - body+10 r=.2 grain=5 unless=layout:two | M -40.1 -2.3 L 45 2.5 50.9 -0.9 -28.8 -5
    - shade alpha=.6 on=front unless=layout:two | R 1.8 1.8 156.4 54.4 0
    - body+2 r=.2 grain=90 x=3,52,0 on=front if=layout:three | R 2.5 2.5 51 53 0
    - shade w=0.4 alpha=.3 x=14,3.47,0 x=3,52,0 on=front if=front:fluted if=layout:three | M 5.5 2.6 V 55.4
    - wood+28 tex=mesh r=-.3 x=3,52,0 on=front if=front:cane if=layout:three | R 9 9 38 40 1
    - $pulls r=.3 lift=.3 on=front if=pulls:brass,black if=b0 if=layout:three | O 50.5 24 1.8 O 57.5 24 1.8 O 109.5 24 1.8
    - $pulls r=.2 lift=.3 on=front if=pulls:brass,black if=b12 if=layout:three | R 49.7 19.1 1.6 9.7 .6 R 56.7 19.1 1.6 9.7 .6 R 108.7 19.1 1.6 9.7 .6
    - body+2 r=.2 grain=90 x=2,52,0 on=front if=layout:drawers | R 2.5 2.5 51 53 0
    - shade w=0.4 alpha=.3 x=14,3.47,0 x=2,52,0 on=front if=front:fluted if=layout:drawers | M 5.5 2.6 V 55.4
    - wood+28 tex=mesh r=-.3 x=2,52,0 on=front if=front:cane if=layout:drawers | R 9 9 38 40 1
    - $pulls r=.3 lift=.3 on=front if=pulls:brass,black if=b0 if=layout:drawers | O 50.5 24 1.8 O 57.5 24 1.8
    - $pulls r=.2 lift=.3 on=front if=pulls:brass,black if=b12 if=layout:drawers | R 49.7 19.1 1.6 9.7 .6 R 56.7 19.1 1.6 9.7 .6
    - body+2 r=.2 grain=3 x=3,0,18 on=front if=layout:drawers | R 106.5 2.5 51 17 0
    - shade w=0.4 alpha=.3 x=14,3.47,0 x=3,0,18 on=front if=front:fluted if=layout:drawers | M 109.5 2.6 V 19.4
    - wood+28 tex=mesh r=-.3 x=3,0,18 on=front if=front:cane if=layout:drawers | R 110.3 6.3 43.4 9.4 1
    - $pulls r=.4 lift=.4 x=3,0,18 on=front if=pulls:brass,black if=b0 if=layout:drawers | O 132 11 1.7
    - $pulls r=.3 lift=.4 x=3,0,18 on=front if=pulls:brass,black if=b12 if=layout:drawers | R 125 10.2 14 1.5 .6
    - white ball r=.6 lift=.5 if=c01 | M -26.2 -3.2 C -31 -7.7 -25.1 -11.4 -25.1 -15.9 L -22.1 -15.9 C -22.1 -11.4 -16.2 -7.7 -21 -3.2 Q -23.6 -2.4 -26.2 -3.2
    - leaf-8 lift=0.4 if=c1 | M -6.7 -2.8 L -2.7 -4 10.4 -3.4 10.4 -2 6.7 -0.6 -6.7 -1.4
    - leaf-26 if=c1 | M 6.7 -0.6 L 10.4 -2 10.4 -3.4 6.7 -2.1
    - leaf-3 r=.2 if=c1 | M -6.7 -1.4 L 6.7 -0.6 6.7 -2.1 -6.7 -2.8
    - leaf+10 r=.2 grain=5 if=c1 | M -6.7 -2.8 L 6.7 -2.1 10.4 -3.4 -2.7 -4.1
    - cream-8 lift=0.3 if=c1 | M -5.5 -4 L -2.1 -5.1 9 -4.5 9 -3.3 5.8 -2.2 -5.5 -2.8
    - cream-26 if=c1 | M 5.9 -2.2 L 9 -3.3 9 -4.5 5.9 -3.5
    - cream-3 r=.2 if=c1 | M -5.5 -2.8 L 5.9 -2.2 5.9 -3.5 -5.5 -4
    - cream+10 r=.2 grain=5 if=c1 | M -5.5 -4 L 5.9 -3.5 9 -4.5 -2.1 -5.1

nightstand:
  cm: 54
  finish: satin
  detail: [10, 15]
  footing: 0.25
  planes:
    front: [100, 54, -30.09, -1.70, 122.28, 6.92, 122.28, 99.41, -30.09, 74.49]
  choices:
    layout: {two: 2 drawer | two drawers, one: 1 drawer | shelf, else: one two}
    front: *front
    pulls: *pulls
  parts:
    - black alpha=0.24 blur=2 | M -27.5 73.7 L 33.6 83.6 46.3 65.4 -7.5 58.1
    - body-14 r=.5 grain=90 if=a01 | M -22.2 45 L -23.5 72.7 Q -22 74.1 -20.3 72.9 L -16.6 45.5 M 23.4 51.1 L 27.4 81.1 Q 29.1 82.2 30.6 80.8 L 28.9 50.5 M 34.2 40.5 L 37.9 67 Q 39.7 68.2 41.1 66.7 L 39.7 40 M -7 35.6 L -8.1 60.3 Q -6.6 61.8 -4.9 60.6 L -1.5 36.1
    - black r=.3 if=a2 | M -20.6 45.3 L -20.6 73.2 Q -19.4 74.2 -18.1 73.2 L -18.1 45.3 M 24.9 50.8 L 24.9 80.5 Q 26.2 81.5 27.4 80.5 L 27.4 50.8 M 35.7 40.2 L 35.7 66.5 Q 37 67.5 38.2 66.5 L 38.2 40.2 M -5.5 35.9 L -5.5 60.8 Q -4.2 61.8 -3 60.8 L -3 35.9
    - body-8 lift=0.5 | M -30.1 -1.7 L -8.6 -7.4 46.3 -4.8 46.3 42 32.7 57.1 -30.1 49.1
    - body-26 | M 32.7 57.1 L 46.3 42 46.3 -4.8 32.7 1.9
    - body-3 r=.2 | M -30.1 49.1 L 32.7 57.1 32.7 1.9 -30.1 -1.7
    - body+10 r=.2 grain=5 | M -30.1 -1.7 L 32.7 1.9 46.3 -4.8 -8.6 -7.4
    - shade alpha=.6 on=front | R 1.8 1.8 42.4 32.4 0
    - body+2 r=.2 grain=3 x=2,0,16 on=front if=layout:two | R 2.3 2.3 41.4 15.4 0
    - shade w=0.5 alpha=.3 x=17,2.33,0 x=2,0,16 on=front if=front:fluted if=layout:two | M 4.3 2.6 V 17.4
    - wood+28 tex=mesh r=-.3 x=2,0,16 on=front if=front:cane if=layout:two | R 5.8 5.8 34.3 8.3 1
    - $pulls r=.4 lift=.4 x=2,0,16 on=front if=pulls:brass,black if=b0 if=layout:two | O 23 10 1.7
    - $pulls r=.3 lift=.4 x=2,0,16 on=front if=pulls:brass,black if=b12 if=layout:two | R 16 9.2 14 1.5 .6
    - body+2 r=.2 grain=3 on=front if=layout:one | R 2.3 2.3 41.4 15.4 0
    - shade w=0.5 alpha=.3 x=17,2.33,0 on=front if=front:fluted if=layout:one | M 4.3 2.6 V 17.4
    - wood+28 tex=mesh r=-.3 on=front if=front:cane if=layout:one | R 5.8 5.8 34.3 8.3 1
    - $pulls r=.4 lift=.4 on=front if=pulls:brass,black if=b0 if=layout:one | O 23 10 1.7
    - $pulls r=.3 lift=.4 on=front if=pulls:brass,black if=b12 if=layout:one | R 16 9.2 14 1.5 .6
    - body-3 on=front if=layout:one | R 1 18 44 17 0
    - body-48 if=layout:one | M -27.6 46.6 L 29.8 53.7 29.8 31.7 -27.6 26.2
    - body-32 in if=layout:one | M -27.6 46.6 L -7.3 34.5 -7.3 16.9 -27.6 26.2
    - body-10 in if=layout:one | M -27.6 46.6 L 29.8 53.7 43.1 39.8 -7.3 34.5
    - cream r=.3 in if=c01 if=layout:one | M -16.8 45.7 L 15.4 49.6 15.4 45.4 -16.8 41.7
    - leaf r=.3 in if=c01 if=layout:one | M -13.6 41.6 L 14.5 44.9 14.5 41.6 -13.6 38.5
    - white ball r=.6 lift=.5 if=c12 | M -3.7 -4.4 C -10.4 -10.6 -2.2 -15.7 -2.2 -21.9 L 1.9 -21.9 C 1.9 -15.7 10.2 -10.6 3.5 -4.4 Q -0.1 -3.1 -3.7 -4.4

dresser:
  cm: 110
  finish: satin
  detail: [-7, 44]
  footing: 0.25
  planes:
    front: [100, 122, -35.95, -1.54, 32.25, 1.38, 32.25, 95.68, -35.95, 84.45]
  choices:
    drawers: {three: 3 drawer, five: 5 drawer | tallboy, six: 6 drawer, else: three six}
    front: *front
    pulls: *pulls
  parts:
    - black alpha=0.24 blur=2 if=drawers:three | M -34.6 84.1 L 25.3 93.9 34.3 82.1 -21.1 73.9
    - body-14 r=.5 grain=90 if=a01 if=drawers:three | M -32.2 71.7 L -32.8 83.5 Q -31.9 84.4 -30.8 83.7 L -28.8 72.1 M 19.9 79.7 L 22.1 92.6 Q 23.2 93.3 24.1 92.4 L 23.3 79.3 M 27.6 71.1 L 29.7 83 Q 30.8 83.7 31.7 82.8 L 31 70.7 M -21.2 64.2 L -21.7 75.2 Q -20.8 76 -19.7 75.4 L -17.9 64.6
    - black r=.3 if=a2 if=drawers:three | M -31.3 71.9 L -31.3 83.8 Q -30.5 84.4 -29.8 83.8 L -29.8 71.9 M 20.9 79.5 L 20.9 92.3 Q 21.6 92.9 22.4 92.3 L 22.4 79.5 M 28.6 70.9 L 28.6 82.7 Q 29.3 83.3 30.1 82.7 L 30.1 70.9 M -20.3 64.4 L -20.3 75.4 Q -19.6 76.1 -18.8 75.4 L -18.8 64.4
    - body-8 lift=0.5 if=drawers:three | M -36 26.6 L -21.6 21.3 34.3 25.4 34.3 71.7 24.8 83 -36 73.9
    - body-26 if=drawers:three | M 24.8 83 L 34.3 71.7 34.3 25.5 24.8 31.7
    - body-3 r=.2 if=drawers:three | M -35.9 73.9 L 24.8 83 24.8 31.7 -35.9 26.7
    - body+10 r=.2 grain=5 if=drawers:three | M -35.9 26.7 L 24.8 31.7 34.3 25.5 -21.6 21.3
    - shade alpha=.6 on=front if=drawers:three | R 1.8 41.8 86.4 63.4 0
    - body+2 r=.2 grain=3 x=3,0,21 on=front if=drawers:three | R 2.3 42.3 85.4 20.4 0
    - shade w=0.4 alpha=.3 x=24,3.44,0 x=3,0,21 on=front if=front:fluted if=drawers:three | M 5.4 42.6 V 62.4
    - wood+28 tex=mesh r=-.3 x=3,0,21 on=front if=front:cane if=drawers:three | R 7 47 76 11 1
    - $pulls r=.4 lift=.4 x=3,0,21 on=front if=pulls:brass,black if=b0 if=drawers:three | O 45 52.5 1.7
    - $pulls r=.3 lift=.4 x=3,0,21 on=front if=pulls:brass,black if=b12 if=drawers:three | R 38 51.7 14 1.5 .6
    - black alpha=0.24 blur=2 if=drawers:five | M -34.6 84.1 L 12.4 91.7 22.4 80.3 -21.1 73.9
    - body-14 r=.5 grain=90 if=a01 if=drawers:five | M -32.2 71.7 L -32.8 83.5 Q -31.9 84.4 -30.8 83.7 L -28.8 72.1 M 7.2 77.8 L 9.3 90.5 Q 10.4 91.2 11.3 90.3 L 10.6 77.5 M 15.8 69.5 L 17.8 81.2 Q 18.9 81.9 19.8 81 L 19.2 69.1 M -21.2 64.2 L -21.7 75.2 Q -20.8 76 -19.7 75.4 L -17.9 64.6
    - black r=.3 if=a2 if=drawers:five | M -31.3 71.9 L -31.3 83.8 Q -30.5 84.4 -29.8 83.8 L -29.8 71.9 M 8.2 77.6 L 8.2 90.2 Q 8.9 90.8 9.7 90.2 L 9.7 77.6 M 16.7 69.3 L 16.7 80.9 Q 17.5 81.5 18.2 80.9 L 18.2 69.3 M -20.3 64.4 L -20.3 75.4 Q -19.6 76.1 -18.8 75.4 L -18.8 64.4
    - body-8 lift=0.5 if=drawers:five | M -36 -1.5 L -21.6 -4.3 22.4 -2.6 22.4 70.1 11.9 81 -36 73.9
    - body-26 if=drawers:five | M 11.9 81 L 22.4 70.1 22.4 -2.6 11.9 0.5
    - body-3 r=.2 if=drawers:five | M -35.9 73.9 L 11.9 81 11.9 0.5 -35.9 -1.5
    - body+10 r=.2 grain=5 if=drawers:five | M -35.9 -1.5 L 11.9 0.5 22.4 -2.6 -21.6 -4.3
    - shade alpha=.6 on=front if=drawers:five | R 1.8 1.8 68.4 103.4 0
    - body+2 r=.2 grain=3 x=5,0,20.6 on=front if=drawers:five | R 2.3 2.3 67.4 20 0
    - shade w=0.4 alpha=.3 x=19,3.40,0 x=5,0,20.6 on=front if=front:fluted if=drawers:five | M 5.4 2.6 V 22
    - wood+28 tex=mesh r=-.3 x=5,0,20.6 on=front if=front:cane if=drawers:five | R 6.9 6.9 58.1 10.7 1
    - $pulls r=.4 lift=.4 x=5,0,20.6 on=front if=pulls:brass,black if=b0 if=drawers:five | O 36 12.3 1.7
    - $pulls r=.3 lift=.4 x=5,0,20.6 on=front if=pulls:brass,black if=b12 if=drawers:five | R 29 11.5 14 1.5 .6
    - black alpha=0.24 blur=2 if=drawers:six | M -34.6 84.1 L 67.7 100.8 73 87.7 -21.1 73.9
    - body-14 r=.5 grain=90 if=a01 if=drawers:six | M -32.2 71.7 L -32.8 83.5 Q -31.9 84.4 -30.8 83.7 L -28.8 72.1 M 61.6 85.8 L 63.9 99.4 Q 65 100.1 65.9 99.2 L 65 85.4 M 66.3 76.2 L 68.5 88.8 Q 69.5 89.4 70.4 88.5 L 69.7 75.8 M -21.2 64.2 L -21.7 75.2 Q -20.8 76 -19.7 75.4 L -17.9 64.6
    - black r=.3 if=a2 if=drawers:six | M -31.3 71.9 L -31.3 83.8 Q -30.5 84.4 -29.8 83.8 L -29.8 71.9 M 62.5 85.6 L 62.5 99 Q 63.3 99.7 64 99 L 64 85.6 M 67.2 76 L 67.2 88.4 Q 68 89 68.7 88.4 L 68.7 76 M -20.3 64.4 L -20.3 75.4 Q -19.6 76.1 -18.8 75.4 L -18.8 64.4
    - body-8 lift=0.5 if=drawers:six | M -36 26.6 L -21.6 21.3 73 28.3 73 76.9 67.4 89.3 -36 73.9
    - body-26 if=drawers:six | M 67.4 89.3 L 73 76.9 73 28.3 67.4 35.2
    - body-3 r=.2 if=drawers:six | M -35.9 73.9 L 67.4 89.3 67.4 35.2 -35.9 26.7
    - body+10 r=.2 grain=5 if=drawers:six | M -35.9 26.7 L 67.4 35.2 73 28.3 -21.6 21.3
    - shade alpha=.6 on=front if=drawers:six | R 1.8 41.8 141.4 63.4 0
    - body+2 r=.2 grain=3 x=2,70.5,0 x=3,0,21 on=front if=drawers:six | R 2.3 42.3 69.9 20.4 0
    - shade w=0.4 alpha=.3 x=20,3.36,0 x=2,70.5,0 x=3,0,21 on=front if=front:fluted if=drawers:six | M 5.4 42.6 V 62.4
    - wood+28 tex=mesh r=-.3 x=2,70.5,0 x=3,0,21 on=front if=front:cane if=drawers:six | R 7 47 60.5 11 1
    - $pulls r=.4 lift=.4 x=2,70.5,0 x=3,0,21 on=front if=pulls:brass,black if=b0 if=drawers:six | O 37.2 52.5 1.7
    - $pulls r=.3 lift=.4 x=2,70.5,0 x=3,0,21 on=front if=pulls:brass,black if=b12 if=drawers:six | R 30.2 51.7 14 1.5 .6
    - white ball r=.6 lift=.5 if=c0 unless=drawers:five | M -18.8 24.7 C -24.1 19.8 -17.6 15.7 -17.6 10.8 L -14.4 10.8 C -14.4 15.7 -7.8 19.8 -13.1 24.7 Q -16 25.7 -18.8 24.7

wardrobe:
  cm: 198
  finish: satin
  detail: [9, 74]
  footing: 0.25
  planes:
    front: [100, 198, -27.63, 0.67, 15.78, -0.38, 15.78, 95.91, -27.63, 91.45]
  choices:
    doors: {three: 3 door, else: two}
    front: *front
    pulls: *pulls
  parts:
    - black alpha=0.24 blur=2 if=doors:two | M -26.8 91.3 L 17.9 95.9 26 89.8 -15.9 85.9
    - body-14 r=.5 grain=90 if=a01 if=doors:two | M -25.6 83.7 L -25.8 91 Q -25 91.8 -24.1 91.2 L -22.7 84 M 14.2 87.7 L 15.7 95.4 Q 16.6 96 17.4 95.2 L 17.1 87.4 M 21.3 83.1 L 22.7 90.3 Q 23.6 90.8 24.4 90.1 L 24.1 82.7 M -16.3 79.5 L -16.5 86.4 Q -15.8 87.1 -14.9 86.6 L -13.5 79.9
    - black r=.3 if=a2 if=doors:two | M -24.8 83.9 L -24.8 91.2 Q -24.1 91.7 -23.5 91.2 L -23.5 83.9 M 15 87.5 L 15 95.2 Q 15.7 95.7 16.3 95.2 L 16.3 87.5 M 22.1 82.9 L 22.1 90.1 Q 22.7 90.6 23.3 90.1 L 23.3 82.9 M -15.6 79.7 L -15.6 86.5 Q -14.9 87.1 -14.3 86.5 L -14.3 79.7
    - body-8 lift=0.5 if=doors:two | M -27.6 0.7 L 17.6 -0.4 25.9 1.1 25.9 83.5 17.6 89.3 -27.6 85
    - body-26 if=doors:two | M 17.6 89.3 L 26 83.5 26 1.1 17.6 -0.4
    - body-3 r=.2 if=doors:two | M -27.6 85 L 17.6 89.3 17.6 -0.4 -27.6 0.7
    - shade alpha=.6 on=front if=doors:two | R 1.8 1.8 100.4 180.4 0
    - body+2 r=.2 grain=90 x=2,50,0 on=front if=doors:two | R 2.7 2.7 48.6 178.6 0
    - shade w=0.4 alpha=.3 x=14,3.33,0 x=2,50,0 on=front if=front:fluted if=doors:two | M 5.3 2.6 V 181.4
    - wood+28 tex=mesh r=-.3 x=2,50,0 on=front if=front:cane if=doors:two | R 9 9 36 166 1
    - $pulls r=.3 lift=.3 on=front if=pulls:brass,black if=b0 if=doors:two | O 48 96 1.8 O 56 96 1.8
    - $pulls r=.2 lift=.3 on=front if=pulls:brass,black if=b12 if=doors:two | R 47.2 79.8 1.6 32.4 .6 R 55.2 79.8 1.6 32.4 .6
    - black alpha=0.24 blur=2 if=doors:three | M -26.8 91.3 L 41.7 98.3 48.1 91.9 -15.9 85.9
    - body-14 r=.5 grain=90 if=a01 if=doors:three | M -25.6 83.7 L -25.8 91 Q -25 91.8 -24.1 91.2 L -22.7 84 M 37.8 89.8 L 39.3 97.8 Q 40.2 98.4 41 97.6 L 40.6 89.5 M 43.4 84.9 L 44.9 92.3 Q 45.8 92.9 46.6 92.1 L 46.2 84.6 M -16.3 79.5 L -16.5 86.4 Q -15.8 87.1 -14.9 86.6 L -13.5 79.9
    - black r=.3 if=a2 if=doors:three | M -24.8 83.9 L -24.8 91.2 Q -24.1 91.7 -23.5 91.2 L -23.5 83.9 M 38.5 89.7 L 38.5 97.6 Q 39.2 98.1 39.8 97.6 L 39.8 89.7 M 44.2 84.8 L 44.2 92.2 Q 44.8 92.7 45.5 92.2 L 45.5 84.8 M -15.6 79.7 L -15.6 86.5 Q -14.9 87.1 -14.3 86.5 L -14.3 79.7
    - body-8 lift=0.5 if=doors:three | M -27.6 0.7 L 41.5 -1 48.1 0.6 48.1 85.4 41.5 91.5 -27.6 85
    - body-26 if=doors:three | M 41.5 91.5 L 48.1 85.4 48.1 0.6 41.5 -1
    - body-3 r=.2 if=doors:three | M -27.6 85 L 41.5 91.5 41.5 -1 -27.6 0.7
    - shade alpha=.6 on=front if=doors:three | R 1.8 1.8 150.4 180.4 0
    - body+2 r=.2 grain=90 x=3,50,0 on=front if=doors:three | R 2.7 2.7 48.6 178.6 0
    - shade w=0.4 alpha=.3 x=14,3.33,0 x=3,50,0 on=front if=front:fluted if=doors:three | M 5.3 2.6 V 181.4
    - wood+28 tex=mesh r=-.3 x=3,50,0 on=front if=front:cane if=doors:three | R 9 9 36 166 1
    - $pulls r=.3 lift=.3 on=front if=pulls:brass,black if=b0 if=doors:three | O 48 96 1.8 O 56 96 1.8 O 106 96 1.8
    - $pulls r=.2 lift=.3 on=front if=pulls:brass,black if=b12 if=doors:three | R 47.2 79.8 1.6 32.4 .6 R 55.2 79.8 1.6 32.4 .6 R 105.2 79.8 1.6 32.4 .6

tv-stand:
  cm: 160
  finish: satin
  detail: [-16, 8]
  footing: 0.25
  planes:
    front: [100, 50, -40.10, -2.27, 10.75, 0.61, 10.75, 29.59, -40.10, 24.76]
  choices:
    front: *front
    pulls: *pulls
  parts:
    - black alpha=0.24 blur=2 | M -39.1 24.6 L 45.2 32.6 50.5 27.4 -29.1 20.4
    - body-14 r=.5 grain=90 if=a01 | M -37.2 15.7 L -37.6 24.3 Q -36.9 25 -36.1 24.5 L -34.6 16 M 40.8 22.4 L 42.5 32 Q 43.4 32.5 44.1 31.8 L 43.4 22.1 M 45.2 18.8 L 46.9 27.9 Q 47.7 28.4 48.4 27.7 L 47.8 18.5 M -29.3 12.8 L -29.6 20.9 Q -29 21.6 -28.1 21.1 L -26.7 13.1
    - black r=.3 if=a2 | M -36.5 15.9 L -36.5 24.5 Q -35.9 24.9 -35.3 24.5 L -35.3 15.9 M 41.5 22.3 L 41.5 31.8 Q 42.1 32.3 42.7 31.8 L 42.7 22.3 M 46 18.7 L 46 27.7 Q 46.5 28.2 47.1 27.7 L 47.1 18.7 M -28.6 12.9 L -28.6 21.1 Q -28 21.6 -27.4 21.1 L -27.4 12.9
    - body-8 lift=0.5 | M -40.1 -2.3 L -29.5 -4.9 50.5 -0.7 50.5 19.5 45 24.4 -40.1 17.2
    - body-26 | M 45 24.4 L 50.5 19.5 50.5 -0.7 45 2.5
    - body-3 r=.2 | M -40.1 17.2 L 45 24.4 45 2.5 -40.1 -2.3
    - body+10 r=.2 grain=5 | M -40.1 -2.3 L 45 2.5 50.5 -0.7 -29.5 -4.9
    - shade alpha=.6 on=front | R 1.8 1.8 156.4 32.4 0
    - body-3 on=front | R 50 1 60 34 0
    - body+2 r=.2 grain=90 on=front | R 2.5 2.5 47 31 0
    - shade w=0.4 alpha=.3 x=13,3.43,0 on=front if=front:fluted | M 5.4 2.6 V 33.4
    - wood+28 tex=mesh r=-.3 on=front if=front:cane | R 9 9 34 18 1
    - $pulls r=.3 lift=.3 on=front if=pulls:brass,black if=b0 | O 46.5 14 1.8
    - $pulls r=.2 lift=.3 on=front if=pulls:brass,black if=b12 | R 45.7 11.1 1.6 5.8 .6
    - body+2 r=.2 grain=90 on=front | R 110.5 2.5 47 31 0
    - shade w=0.4 alpha=.3 x=13,3.43,0 on=front if=front:fluted | M 113.4 2.6 V 33.4
    - wood+28 tex=mesh r=-.3 on=front if=front:cane | R 117 9 34 18 1
    - $pulls r=.3 lift=.3 on=front if=pulls:brass,black if=b0 | O 113.5 14 1.8
    - $pulls r=.2 lift=.3 on=front if=pulls:brass,black if=b12 | R 112.7 11.1 1.6 5.8 .6
    - body-48 | M -14.5 18.2 L 15.1 20.7 15.1 11.9 -14.5 9.8
    - body-32 in | M -14.5 18.2 L -5.8 14.3 -5.8 6.5 -14.5 9.8
    - body-10 in | M -14.5 18.2 L 15.1 20.7 22.3 16.5 -5.8 14.3
    - black r=.3 in | M -8.3 17.6 L 10.6 19.1 10.6 15.7 -8.3 14.2
    - blue in | O 8.5 17.2 0.3
    - body-48 | M -14.5 8.7 L 15.1 10.8 15.1 2 -14.5 0.3
    - body-32 in | M -14.5 8.7 L -5.8 5.4 -5.8 -2.4 -14.5 0.3
    - body-10 in | M -14.5 8.7 L 15.1 10.8 22.3 7.2 -5.8 5.4
    - cream r=.2 in if=c01 | M -9.5 8.1 L 3 8.9 3 7.2 -9.5 6.4
    - black w=.7 if=d01 | M -14.3 -2 L -10.5 -6.2 -8.3 -2.7 M 17.7 -0.2 L 20.3 -4.7 23.4 -1
    - black r=.3 if=d01 | M -19.3 -5.5 L 30 -3 30 -33.8 -19.3 -34.3
    - lens r=.2 if=d01 | M -18.8 -6.2 L 29.5 -3.9 29.5 -33.2 -18.8 -33.7
    - shine alpha=.08 in if=d01 | M -18.8 -33.7 L 10.7 -33.4 -4.6 -5.3 -18.8 -6

bookcase:
  cm: 170
  finish: satin
  detail: [0, 68]
  footing: 0.25
  planes:
    front: [100, 184, -21.66, 0.73, 37.45, -0.67, 37.45, 117.94, -21.66, 111.80]
  choices:
    shelves: {three: 3 shelf | 3 shelves, four: 4 shelf | 4 shelves, five: 5 shelf | 5 shelves, else: four five}
    back: {open: open, else: closed}
  parts:
    - black alpha=0.26 blur=2 | M -22.9 112.6 L 26.6 117.8 31.9 112.2 -15.1 107.6
    - body-34 grain=90 if=back:closed if=shelves:three | M -15.4 104.3 L 30.6 108.6 30.6 43.7 -15.4 42.6
    - body-8 grain=90 if=shelves:three | M -22.9 43.2 L -15.1 42 -13.5 42 -13.5 107.7 -21.2 112.8 -22.9 112.6
    - body-26 grain=90 if=shelves:three | M -21.2 112.8 L -13.5 107.7 -13.5 42 -21.2 43.2
    - body-3 r=.2 grain=90 if=shelves:three | M -22.9 112.6 L -21.2 112.8 -21.2 43.2 -22.9 43.2
    - body-34 grain=90 if=back:closed if=shelves:four | M -15.4 104.3 L 30.6 108.6 30.6 22.5 -15.4 22.4
    - body-8 grain=90 if=shelves:four | M -22.9 21.9 L -13.5 21.8 -13.5 107.7 -21.2 112.8 -22.9 112.6
    - body-26 grain=90 if=shelves:four | M -21.2 112.8 L -13.5 107.7 -13.5 21.8 -21.2 21.9
    - body-3 r=.2 grain=90 if=shelves:four | M -22.9 112.6 L -21.2 112.8 -21.2 21.9 -22.9 21.9
    - body-34 grain=90 if=back:closed if=shelves:five | M -15.4 104.3 L 30.6 108.6 30.6 1.2 -15.4 2.2
    - body-8 grain=90 if=shelves:five | M -22.9 0.5 L -21.2 0.5 -13.5 1.6 -13.5 107.7 -21.2 112.8 -22.9 112.6
    - body-26 grain=90 if=shelves:five | M -21.2 112.8 L -13.5 107.7 -13.5 1.6 -21.2 0.5
    - body-3 r=.2 grain=90 if=shelves:five | M -22.9 112.6 L -21.2 112.8 -21.2 0.5 -22.9 0.5
    - body-8 | M -21.2 107.3 L -13.5 102.5 30.1 106.6 30.1 112 24.8 117.6 -21.2 112.8
    - body-26 | M 24.7 117.6 L 30.1 112 30.1 106.6 24.7 111.8
    - body-3 r=.2 | M -21.2 112.8 L 24.7 117.6 24.7 111.8 -21.2 107.3
    - body+10 r=.2 grain=5 | M -21.2 107.3 L 24.7 111.8 30.1 106.6 -13.5 102.5
    - cork/grey r=.2 on=front if=a01 | R 6 155 3.3 20 0 R 13.2 156 2.7 19 0
    - cream r=.2 on=front if=a01 | R 9.6 154 3.3 21 0 R 16.2 152 4.1 23 0 R 23.6 154 3.3 21 0
    - red-35/blue-55 r=.2 on=front if=a01 | R 20.6 148 2.7 27 0
    - red-35/blue-55 r=.2 on=front if=a2 | R 42 156 2.7 19 0 R 48.6 152 3.3 23 0 R 59.6 149 2.7 26 0 R 62.6 148 2.7 27 0
    - white-8/leaf r=.2 on=front if=a2 | R 45 153 3.3 22 0 R 55.2 153 4.1 22 0
    - cork/grey r=.2 on=front if=a2 | R 52.2 151 2.7 24 0
    - body-8 | M -21.2 85.9 L -13.5 82.4 30.1 85.4 30.1 87.2 24.8 91.3 -21.2 87.8
    - body-26 | M 24.7 91.3 L 30.1 87.2 30.1 85.4 24.7 89.3
    - body-3 r=.2 | M -21.2 87.8 L 24.7 91.3 24.7 89.3 -21.2 85.9
    - body+10 r=.2 grain=5 | M -21.2 85.9 L 24.7 89.3 30.1 85.4 -13.5 82.4
    - white-8/leaf r=.2 on=front if=b01 | R 44 117 3.3 23 0 R 51.2 114 3.3 26 0
    - red-35/blue-55 r=.2 on=front if=b01 | R 47.6 115 3.3 25 0 R 54.8 117 2.7 23 0
    - cream r=.2 on=front if=b01 | R 57.8 120 2.7 20 0
    - cork/grey r=.2 on=front if=b01 | R 60.8 117 3.3 23 0
    - white-8/leaf r=.2 on=front if=b2 | R 6 119 3.3 21 0 R 9.6 115 2.7 25 0 R 20 116 4.1 24 0
    - red-35/blue-55 r=.2 on=front if=b2 | R 12.6 114 4.1 26 0 R 28 118 4.1 22 0
    - cork/grey r=.2 on=front if=b2 | R 17 116 2.7 24 0
    - cream r=.2 on=front if=b2 | R 24.4 120 3.3 20 0 R 32.4 118 4.1 22 0
    - white ball r=.6 lift=.5 if=b01 | M -12.4 85.2 C -16.9 81.1 -11.4 77.6 -11.4 73.5 L -8.6 73.5 C -8.6 77.6 -3.1 81.1 -7.6 85.2 Q -10 86 -12.4 85.2
    - body-8 | M -21.2 64.6 L -13.5 62.2 30.1 64.2 30.1 66 24.8 68.8 -21.2 66.4
    - body-26 | M 24.7 68.8 L 30.1 66 30.1 64.2 24.7 66.9
    - body-3 r=.2 | M -21.2 66.4 L 24.7 68.8 24.7 66.9 -21.2 64.6
    - body+10 r=.2 grain=5 | M -21.2 64.6 L 24.7 66.9 30.1 64.2 -13.5 62.2
    - cork/grey r=.2 on=front if=c01 | R 8 82 2.7 23 0 R 29.4 83 3.3 22 0
    - red-35/blue-55 r=.2 on=front if=c01 | R 11 86 2.7 19 0 R 14 85 4.1 20 0 R 22.8 82 3.3 23 0
    - cream r=.2 on=front if=c01 | R 18.4 81 4.1 24 0 R 26.4 80 2.7 25 0
    - cork/grey r=.2 on=front if=c2 | R 46 82 2.7 23 0 R 64.4 85 4.1 20 0
    - red-35/blue-55 r=.2 on=front if=c2 | R 49 84 4.1 21 0 R 53.4 86 4.1 19 0 R 60.8 81 3.3 24 0
    - white-8/leaf r=.2 on=front if=c2 | R 57.8 79 2.7 26 0 R 68.8 80 2.7 25 0
    - white ball r=.6 lift=.5 if=c01 | M 13 65.3 C 8.5 61.2 14 57.7 14 53.6 L 16.7 53.6 C 16.7 57.7 22.2 61.2 17.8 65.3 Q 15.4 66.1 13 65.3
    - body-8 | M -21.2 43.2 L -13.5 42 30.1 43 30.1 44.9 24.8 46.3 -21.2 45
    - body-26 | M 24.7 46.3 L 30.1 44.9 30.1 43 24.7 44.4
    - body-3 r=.2 | M -21.2 45 L 24.7 46.3 24.7 44.4 -21.2 43.2
    - body+10 r=.2 grain=5 | M -21.2 43.2 L 24.7 44.4 30.1 43 -13.5 42
    - cream r=.2 on=front unless=shelves:three if=d01 | R 40 51 2.7 19 0
    - white-8/leaf r=.2 on=front unless=shelves:three if=d01 | R 43 49 4.1 21 0
    - cork/grey r=.2 on=front unless=shelves:three if=d01 | R 47.4 51 4.1 19 0 R 59.2 48 3.3 22 0
    - red-35/blue-55 r=.2 on=front unless=shelves:three if=d01 | R 51.8 48 4.1 22 0 R 56.2 50 2.7 20 0
    - cork/grey r=.2 on=front unless=shelves:three if=d2 | R 7 44 2.7 26 0
    - white-8/leaf r=.2 on=front unless=shelves:three if=d2 | R 10 51 3.3 19 0 R 13.6 44 3.3 26 0 R 17.2 45 4.1 25 0
    - cream r=.2 on=front unless=shelves:three if=d2 | R 21.6 48 3.3 22 0
    - red-35/blue-55 r=.2 on=front unless=shelves:three if=d2 | R 25.2 47 2.7 23 0
    - body-8 unless=shelves:three | M -21.2 21.9 L -13.5 21.8 30.1 21.9 30.1 23.7 24.8 23.8 -21.2 23.7
    - body-26 unless=shelves:three | M 24.7 23.8 L 30.1 23.7 30.1 21.9 24.7 21.9
    - body-3 r=.2 unless=shelves:three | M -21.2 23.7 L 24.7 23.8 24.7 21.9 -21.2 21.9
    - body+10 r=.2 grain=5 unless=shelves:three | M -21.2 21.9 L 24.7 21.9 30.1 21.9 -13.5 21.8
    - white-8/leaf r=.2 on=front if=shelves:five if=e01 | R 6 13 4.1 22 0 R 10.4 12 3.3 23 0
    - red-35/blue-55 r=.2 on=front if=shelves:five if=e01 | R 14 16 3.3 19 0
    - cork/grey r=.2 on=front if=shelves:five if=e01 | R 17.6 15 4.1 20 0 R 22 16 4.1 19 0 R 26.4 15 3.3 20 0
    - red-35/blue-55 r=.2 on=front if=shelves:five if=e2 | R 38 14 4.1 21 0 R 42.4 9 3.3 26 0 R 49.6 12 4.1 23 0
    - white-8/leaf r=.2 on=front if=shelves:five if=e2 | R 46 8 3.3 27 0
    - cream r=.2 on=front if=shelves:five if=e2 | R 54 9 3.3 26 0 R 57.6 13 3.3 22 0
    - body-8 if=shelves:five | M -21.2 0.5 L 24.8 -0.6 30.1 0.7 30.1 2.5 -21.2 2.3
    - body-26 if=shelves:five | M 24.7 1.3 L 30.1 2.5 30.1 0.7 24.7 -0.6
    - body-3 r=.2 if=shelves:five | M -21.2 2.3 L 24.7 1.3 24.7 -0.6 -21.2 0.5
    - body-8 grain=90 if=shelves:three | M 24.8 44.4 L 30.1 43 31.9 43.1 31.9 112.2 26.6 117.8 24.8 117.6
    - body-26 grain=90 if=shelves:three | M 26.6 117.8 L 31.9 112.2 31.9 43.1 26.6 44.4
    - body-3 r=.2 grain=90 if=shelves:three | M 24.7 117.6 L 26.6 117.8 26.6 44.4 24.7 44.4
    - body+10 r=.2 grain=5 if=shelves:three | M 24.7 44.4 L 26.6 44.4 31.9 43.1 30.1 43
    - body-8 grain=90 if=shelves:four | M 24.8 21.9 L 31.9 21.9 31.9 112.2 26.6 117.8 24.8 117.6
    - body-26 grain=90 if=shelves:four | M 26.6 117.8 L 31.9 112.2 31.9 21.9 26.6 21.9
    - body-3 r=.2 grain=90 if=shelves:four | M 24.7 117.6 L 26.6 117.8 26.6 21.9 24.7 21.9
    - body+10 r=.2 grain=5 if=shelves:four | M 24.7 21.9 L 26.6 21.9 31.9 21.9 30.1 21.9
    - body-8 grain=90 if=shelves:five | M 24.8 -0.6 L 26.6 -0.6 31.9 0.6 31.9 112.2 26.6 117.8 24.8 117.6
    - body-26 grain=90 if=shelves:five | M 26.6 117.8 L 31.9 112.2 31.9 0.6 26.6 -0.6
    - body-3 r=.2 grain=90 if=shelves:five | M 24.7 117.6 L 26.6 117.8 26.6 -0.6 24.7 -0.6

desk:
  cm: 140
  finish: satin
  detail: [23, 25]
  footing: 0.25
  planes:
    front: [100, 75, 0.48, 19.13, 65.36, 23.96, 65.36, 76.40, 0.48, 67.33]
  choices:
    style: {standing: standing | sit stand | height adjustable, trestle: trestle, else: writing}
  parts:
    - black alpha=0.12 blur=2 | M -33.5 61.7 L 40.1 71.9 48.2 60.9 -19.3 52.6
    - body-22 r=.5 grain=90 if=style:writing | M -21.3 17.4 L -21.3 52.1 Q -20.3 52.9 -19.3 52.2 L -17.8 17.5 M 46.3 22.6 L 49.3 60.9 Q 50.3 61.6 51.2 60.8 L 49.8 22.4
    - body-6 r=.6 grain=90 if=style:writing | M -35.3 22.7 L -37 61.9 Q -36.1 62.8 -35.1 62.1 L -31.8 22.9 M 38.3 29 L 40.6 72.9 Q 41.6 73.6 42.5 72.8 L 41.8 28.9
    - body-8 lift=0.6 if=style:writing | M -37.4 17.5 L -21 12 51.6 16.9 51.6 24.1 42.7 31.8 -37.4 24.9
    - body-26 if=style:writing | M 42.7 31.8 L 51.6 24.1 51.6 16.9 42.7 23.6
    - body-3 r=.2 if=style:writing | M -37.4 24.9 L 42.7 31.8 42.7 23.6 -37.4 17.5
    - shade w=.35 alpha=.5 x=2,62,0 on=front if=style:writing | R -61 4 60 8.4 0
    - brass/black r=.3 lift=.3 x=2,62,0 on=front if=style:writing | R -36 7.6 10 1.4 .6
    - body-20 r=.5 grain=90 if=style:trestle | M -14.5 13.6 L -21.1 52.7 Q -19.9 54 -18.4 53.2 L -11.8 14 M -14.5 14.1 L -6.9 55 Q -5.3 55.8 -4.2 54.5 L -11.8 13.6 M -17.9 41.1 L -8.2 42.2 Q -7.2 41.2 -8 40 L -17.6 39 M -24.8 21.7 L -12.6 17 Q -12 15 -13.8 14 L -26 18.6
    - body-5 r=.5 grain=90 lift=.4 if=style:trestle | M -26.8 18.1 L -34.9 61.4 Q -33.7 62.8 -32.1 61.9 L -24 18.6 M -26.8 18.5 L -19.6 64 Q -18 64.9 -16.8 63.6 L -24 18.1 M -31 48.3 L -20.5 49.5 Q -19.5 48.5 -20.3 47.4 L -30.7 46.1
    - body-20 r=.5 grain=90 if=style:trestle | M 38 17.1 L 30.2 59 Q 31.3 60.4 32.9 59.5 L 40.7 17.6 M 38 17.6 L 46.6 61.6 Q 48.1 62.4 49.3 61.1 L 40.7 17.1 M 33.9 46.6 L 45 47.8 Q 46 46.8 45.2 45.6 L 34.1 44.4 M 32.3 25.9 L 40.2 20.5 Q 40.4 18.5 38.4 17.9 L 30.5 23.3
    - body-5 r=.5 grain=90 lift=.4 if=style:trestle | M 30 22.3 L 20.7 69.1 Q 21.9 70.5 23.5 69.7 L 32.8 22.9 M 30 22.9 L 38.7 72.1 Q 40.3 73 41.5 71.6 L 32.8 22.4 M 25 54.9 L 37.2 56.3 Q 38.2 55.3 37.4 54.1 L 25.3 52.7
    - iron-8 if=style:standing if=b01 | M -31.4 61 L -15.6 50.9 -11.6 51.4 -11.6 53 -27.1 63.5 -31.4 62.9 M 30.3 69.5 L 40.4 57.6 45.1 58.2 45.1 60 35.5 72.2 30.3 71.5
    - iron-26 if=style:standing if=b01 | M -27.1 63.5 L -11.6 53 -11.6 51.4 -27.1 61.6 M 35.5 72.2 L 45.1 60 45.1 58.2 35.5 70.2
    - iron-3 r=.2 if=style:standing if=b01 | M -31.5 62.9 L -27.1 63.5 -27.1 61.6 -31.5 61 M 30.3 71.5 L 35.5 72.2 35.5 70.2 30.3 69.5
    - iron+10 r=.2 grain=5 if=style:standing if=b01 | M -31.5 61 L -27.1 61.6 -11.6 51.4 -15.6 50.9 M 30.3 69.5 L 35.5 70.2 45.1 58.2 40.4 57.6
    - iron-8 if=style:standing if=b01 | M -23.5 16 L -21.7 15.3 -18.5 15.6 -18.5 34.1 -20.3 35 -23.5 34.7 M 35.7 20.3 L 36.8 19.5 40.5 19.8 40.5 39.8 39.4 40.9 35.7 40.5
    - iron-26 if=style:standing if=b01 | M -20.3 35 L -18.5 34.1 -18.5 15.6 -20.3 16.2 M 39.4 40.9 L 40.5 39.8 40.5 19.8 39.4 20.5
    - iron-3 r=.2 if=style:standing if=b01 | M -23.5 34.7 L -20.3 35 -20.3 16.2 -23.5 16 M 35.7 40.5 L 39.4 40.9 39.4 20.5 35.7 20.3
    - iron-8 if=style:standing if=b01 | M -24.3 33.6 L -21.9 32.5 -17.8 32.9 -17.8 55.5 -20 57 -24.3 56.4 M 34.9 39.4 L 36.4 38 41.2 38.5 41.2 63 39.8 64.7 34.9 64.1
    - iron-26 if=style:standing if=b01 | M -20 57 L -17.8 55.5 -17.8 32.9 -20 34 M 39.8 64.7 L 41.2 63 41.2 38.5 39.8 39.8
    - iron-3 r=.2 if=style:standing if=b01 | M -24.3 56.4 L -20 57 -20 34 -24.3 33.6 M 34.9 64.1 L 39.8 64.7 39.8 39.8 34.9 39.3
    - iron+10 r=.2 grain=5 if=style:standing if=b01 | M -24.3 33.6 L -20 34 -17.8 32.9 -21.9 32.5 M 34.9 39.3 L 39.8 39.8 41.2 38.5 36.4 38
    - white-8 if=style:standing if=b2 | M -31.4 61 L -15.6 50.9 -11.6 51.4 -11.6 53 -27.1 63.5 -31.4 62.9 M 30.3 69.5 L 40.4 57.6 45.1 58.2 45.1 60 35.5 72.2 30.3 71.5
    - white-26 if=style:standing if=b2 | M -27.1 63.5 L -11.6 53 -11.6 51.4 -27.1 61.6 M 35.5 72.2 L 45.1 60 45.1 58.2 35.5 70.2
    - white-3 r=.2 if=style:standing if=b2 | M -31.5 62.9 L -27.1 63.5 -27.1 61.6 -31.5 61 M 30.3 71.5 L 35.5 72.2 35.5 70.2 30.3 69.5
    - white+10 r=.2 grain=5 if=style:standing if=b2 | M -31.5 61 L -27.1 61.6 -11.6 51.4 -15.6 50.9 M 30.3 69.5 L 35.5 70.2 45.1 58.2 40.4 57.6
    - white-8 if=style:standing if=b2 | M -23.5 16 L -21.7 15.3 -18.5 15.6 -18.5 34.1 -20.3 35 -23.5 34.7 M 35.7 20.3 L 36.8 19.5 40.5 19.8 40.5 39.8 39.4 40.9 35.7 40.5
    - white-26 if=style:standing if=b2 | M -20.3 35 L -18.5 34.1 -18.5 15.6 -20.3 16.2 M 39.4 40.9 L 40.5 39.8 40.5 19.8 39.4 20.5
    - white-3 r=.2 if=style:standing if=b2 | M -23.5 34.7 L -20.3 35 -20.3 16.2 -23.5 16 M 35.7 40.5 L 39.4 40.9 39.4 20.5 35.7 20.3
    - white-8 if=style:standing if=b2 | M -24.3 33.6 L -21.9 32.5 -17.8 32.9 -17.8 55.5 -20 57 -24.3 56.4 M 34.9 39.4 L 36.4 38 41.2 38.5 41.2 63 39.8 64.7 34.9 64.1
    - white-26 if=style:standing if=b2 | M -20 57 L -17.8 55.5 -17.8 32.9 -20 34 M 39.8 64.7 L 41.2 63 41.2 38.5 39.8 39.8
    - white-3 r=.2 if=style:standing if=b2 | M -24.3 56.4 L -20 57 -20 34 -24.3 33.6 M 34.9 64.1 L 39.8 64.7 39.8 39.8 34.9 39.3
    - white+10 r=.2 grain=5 if=style:standing if=b2 | M -24.3 33.6 L -20 34 -17.8 32.9 -21.9 32.5 M 34.9 39.3 L 39.8 39.8 41.2 38.5 36.4 38
    - black r=.2 on=front if=style:standing | R 44 3 14 3.6 .6
    - shade alpha=.3 blur=1.2 | M -37.9 18.1 L 43.4 24.4 52 17.6 52 19.4 43.4 26.4 -37.9 19.9
    - body-8 lift=0.4 | M -39.6 16.4 L -22 10.7 53.6 15.6 53.6 17.4 44.4 24.7 -39.6 18.2
    - body-26 | M 44.4 24.7 L 53.6 17.4 53.6 15.6 44.4 22.7
    - body-3 r=.2 | M -39.6 18.2 L 44.4 24.7 44.4 22.7 -39.6 16.4
    - body+10 r=.2 grain=5 | M -39.6 16.4 L 44.4 22.7 53.6 15.6 -22 10.7
    # A laptop, without which a desk is only a table.
    - steel-6 r=.2 lift=.3 | M -10.5 16.2 L 8 17.6 12.7 15.4 -5.2 14.1
    - iron | M -6.6 15.5 L 8.2 16.5 10.5 15.4 -4 14.4
    - black r=.2 | M -5.2 14.1 L 12.7 15.4 13.7 2.3 -4 1.4
    - screen | M -4.6 13.3 L 12.1 14.5 13.1 2.9 -3.5 2
    - leaf-8 lift=0.4 if=a01 | M 21.6 16.6 L 25.1 14.7 40.6 15.7 40.6 17.3 37.6 19.3 21.6 18.2
    - leaf-26 if=a01 | M 37.6 19.3 L 40.6 17.3 40.6 15.7 37.6 17.7
    - leaf-3 r=.2 if=a01 | M 21.6 18.2 L 37.6 19.3 37.6 17.7 21.6 16.6
    - leaf+10 r=.2 grain=5 if=a01 | M 21.6 16.6 L 37.6 17.7 40.6 15.7 25.2 14.7
    - cream-8 lift=0.3 if=a01 | M 23 15.2 L 26 13.6 39.1 14.4 39.1 15.8 36.5 17.5 23 16.5
    - cream-26 if=a01 | M 36.5 17.5 L 39.1 15.8 39.1 14.4 36.5 16.1
    - cream-3 r=.2 if=a01 | M 23 16.5 L 36.5 17.5 36.5 16.1 23 15.1
    - cream+10 r=.2 grain=5 if=a01 | M 23 15.1 L 36.5 16.1 39.1 14.4 26 13.6

wall-shelf:
  place: wall
  cm: 80
  finish: satin
  detail: [18, 68]
  footing: 0.01
  choices:
    tiers: {two: 2 tier, three: 3 tier, else: one}
    bracket: {brass: brass, black: steel, else: black brass}
  parts:
    - black alpha=.16 blur=2 | M -26.3 62.1 L 48.9 72 51 81.6 -24.6 70.9
    - $bracket w=1.3 r=.4 | M -17.8 63.3 L -17.8 77.6 -25.9 69.9 M 33.9 70 L 33.9 85.3 28.2 77.5
    - body-8 | M -39 64.8 L -28.8 58.6 48.9 68.5 48.9 72 43.3 79.8 -39 68.2
    - body-26 | M 43.3 79.8 L 48.9 72 48.9 68.5 43.3 76
    - body-3 r=.2 | M -38.9 68.2 L 43.3 79.8 43.3 76 -38.9 64.8
    - body+10 r=.2 grain=5 | M -38.9 64.8 L 43.3 76 48.9 68.5 -28.8 58.6
    - cork r=.3 lift=.3 if=a01 | M -29.5 64.3 L -26.8 64.6 -26.8 47.6 -29.5 47.3
    - leaf r=.3 lift=.3 if=a01 | M -26.7 64.6 L -24 65 -24 46 -26.7 45.7
    - grey r=.3 lift=.3 if=a01 | M -23.8 65 L -21.1 65.4 -21.1 49.3 -23.8 49
    - red-35/blue-55 r=.3 lift=.3 if=a01 | M -20.9 65.4 L -18.1 65.8 -18.1 47.6 -20.9 47.3
    - white ball r=.6 lift=.5 | M 20.4 69.5 C 14.9 64.4 21.6 60.2 21.6 55.2 L 25 55.2 C 25 60.2 31.7 64.4 26.3 69.5 Q 23.3 70.5 20.4 69.5
    - black alpha=.16 blur=2 unless=tiers:one | M -26.3 35.7 L 48.9 43 51 52.5 -24.6 44.4
    - $bracket w=1.3 r=.4 unless=tiers:one | M -17.8 36.6 L -17.8 50.9 -25.9 41.7 M 33.9 41.5 L 33.9 56.8 28.2 47.3
    - body-8 unless=tiers:one | M -39 36.8 L -28.8 32.3 48.9 39.5 48.9 43 43.3 48.7 -39 40.2
    - body-26 unless=tiers:one | M 43.3 48.7 L 48.9 43 48.9 39.4 43.3 44.9
    - body-3 r=.2 unless=tiers:one | M -38.9 40.2 L 43.3 48.7 43.3 44.9 -38.9 36.8
    - body+10 r=.2 grain=5 unless=tiers:one | M -38.9 36.8 L 43.3 44.9 48.9 39.4 -28.8 32.3
    - cork r=.3 lift=.3 unless=tiers:one if=b01 | M 15.7 40.8 L 18.7 41.1 18.7 23.1 15.7 22.9
    - leaf r=.3 lift=.3 unless=tiers:one if=b01 | M 18.9 41.1 L 21.9 41.4 21.9 21.2 18.9 21
    - grey r=.3 lift=.3 unless=tiers:one if=b01 | M 22.1 41.4 L 25.2 41.7 25.2 24.6 22.1 24.4
    - red-35/blue-55 r=.3 lift=.3 unless=tiers:one if=b01 | M 25.4 41.7 L 28.4 42 28.4 22.7 25.4 22.5
    - white ball r=.6 lift=.5 unless=tiers:one | M -21.3 36.2 C -26.8 31.1 -20 26.9 -20 21.9 L -16.7 21.9 C -16.7 26.9 -9.9 31.1 -15.4 36.2 Q -18.4 37.2 -21.3 36.2
    - black alpha=.16 blur=2 if=tiers:three | M -26.3 9.3 L 48.9 13.9 51 23.4 -24.6 18
    - $bracket w=1.3 r=.4 if=tiers:three | M -17.8 9.9 L -17.8 24.2 -25.9 13.5 M 33.9 13 L 33.9 28.3 28.2 17.1
    - body-8 if=tiers:three | M -39 8.8 L -28.8 6 48.9 10.4 48.9 13.9 43.3 17.6 -39 12.2
    - body-26 if=tiers:three | M 43.3 17.6 L 48.9 13.9 48.9 10.4 43.3 13.8
    - body-3 r=.2 if=tiers:three | M -38.9 12.2 L 43.3 17.6 43.3 13.8 -38.9 8.8
    - body+10 r=.2 grain=5 if=tiers:three | M -38.9 8.8 L 43.3 13.8 48.9 10.4 -28.8 6
    - cork r=.3 lift=.3 if=tiers:three if=c01 | M -9.5 9.7 L -6.6 9.9 -6.6 -7.5 -9.5 -7.6
    - leaf r=.3 lift=.3 if=tiers:three if=c01 | M -6.4 9.9 L -3.6 10.1 -3.6 -9.5 -6.4 -9.6
    - grey r=.3 lift=.3 if=tiers:three if=c01 | M -3.4 10.1 L -0.6 10.3 -0.6 -6.3 -3.4 -6.4
    - red-35/blue-55 r=.3 lift=.3 if=tiers:three if=c01 | M -0.4 10.3 L 2.5 10.5 2.5 -8.2 -0.4 -8.3
    - white ball r=.6 lift=.5 if=tiers:three | M 26.4 11.2 C 20.9 6.2 27.7 2 27.7 -3.1 L 31 -3.1 C 31 2 37.8 6.2 32.3 11.2 Q 29.4 12.2 26.4 11.2

table-lamp:
  cm: 45
  finish: gloss
  detail: [6, 52]
  footing: 0.5
  choices:
    style: {ceramic: ceramic, mushroom: mushroom | dome, pleated: pleated, else: ceramic pleated}
  parts:
    - brass tube unless=style:mushroom | R -2 38 4 14 0
    - body ball r=2 sym if=style:ceramic if=a0 | M 0 48 H 6 C 6 56 23 58 23 76 C 23 88 16 95 12 97 Q 6 98.6 0 98.6
    - body tube r=2.4 sym if=style:ceramic if=a1 | M 0 48 H 6 V 52 Q 18 53 18 62 V 94 Q 17 98.6 0 98.6
    - shade w=.7 alpha=.16 blur=.2 x=9,4,0 in if=style:ceramic if=a1 | M -16 56 V 99
    - body tube r=2.4 sym if=style:ceramic if=a2 | M 0 48 H 5 C 16 52 15 63 9 68 C 26 74 24 92 12 97 Q 6 98.6 0 98.6
    - body tube r=1.6 finish=satin sym if=style:pleated if=a01 | M 0 47 H 4 C 5 66 19 80 19 94 Q 18 98.6 0 98.6
    - body tube r=1.2 finish=satin if=style:pleated if=a2 | U 0 88 17 95 18 .2 1
    - body ball r=1.6 lift=.8 finish=satin if=style:pleated if=a2 | O 0 77 13
    - body ball r=1.6 lift=.8 finish=satin if=style:pleated if=a2 | O 0 56.6 9.6
    - cream+30 tube finish=cloth lift=1.4 if=style:ceramic if=b01 | U 0 6 21 41 29 .1 1
    - cream+30 tube finish=cloth lift=1.4 if=style:ceramic if=b2 | U 0 6 27 41 27 .1 1
    - shine alpha=.5 blur=6 in if=style:ceramic | E 0 28 12 12
    - cream-12 if=style:ceramic if=b01 | E 0 6 20.6 1.9
    - cream-12 if=style:ceramic if=b2 | E 0 6 26.6 2.4
    - cream+30 tube finish=matte lift=1.4 if=style:pleated | U 0 12 12 42 36 .1 1
    - shade w=.7 alpha=.15 both in if=style:pleated | M 0.8 12 L 2.7 46 M 2.7 12 L 8.7 46 M 4.4 12 L 14.4 46 M 6.1 12 L 19.8 46 M 7.6 12 L 24.7 46 M 8.9 12 L 29 46 M 10 12 L 32.7 46 M 10.9 12 L 35.5 46 M 11.6 12 L 37.6 46
    - cream-14 if=style:pleated | E 0 12 11.6 1.1
    - body tube r=1.4 sym if=style:mushroom if=a01 | M 0 44 H 6 C 6 74 10 86 22 93 Q 23 98.6 0 98.6
    - body tube r=1.4 if=style:mushroom if=a2 | U 0 46 11 95 14 .22 1
    - shine alpha=.45 blur=4 in if=style:mushroom | E 0 54 14 7
    - cream+50 if=style:mushroom | E 0 47 35.4 3.6
    - body ball r=1 if=style:mushroom | A 0 47 36 33 180 360 Q 0 44 -36 47

floor-lamp:
  cm: 160
  finish: satin
  detail: [0, 22]
  footing: 0.15
  choices:
    style: {tripod: tripod, arc: arc | arched, stem: tapered shade, else: tripod stem}
  parts:
    - wood/walnut w=1.7 r=.5 grain=90 if=style:tripod | M 0 28 L 4 94 M -1.4 28 L -17 99 M 1.4 28 L 18 100
    - brass tube if=style:tripod | R -3 24 6 8 1
    - brass w=.5 if=style:tripod if=a01 | M -9.4 64 L 2.2 62 L 9.8 64
    - body tube finish=cloth lift=.8 if=style:tripod | U 0 3 19 24 19 .1 1
    - cream if=style:tripod | E 0 3 18.5 1.6
    - brass/black w=1.4 r=.5 if=style:stem | M 0 26 V 97
    - trim-8 tube r=.4 if=style:stem | U 0 96 11 98 11 .22 1
    - trim+8 r=.3 if=style:stem | E 0 96 11 2.4
    - brass/black tube if=style:stem | U 0 90 .9 96 1.6 .3 1
    - body tube finish=cloth lift=.8 if=style:stem | U 0 2 10.6 26 19 .1 1
    - shade w=.4 alpha=.2 both in if=style:stem if=b0 | M 1 2 L 2 29 M 3.4 2 L 6.4 29 M 5.8 2 L 11 29 M 8 2 L 15 29
    - cream if=style:stem | E 0 2 10.2 .9
    - shine alpha=.14 blur=4 unless=style:arc | E 0 16 8 7
    - body tube r=.5 if=style:arc | U -48 93 11 98 11 .22 1
    - body+10 r=.3 if=style:arc | E -48 93 11 2.4
    - trim/brass w=1.4 r=.5 if=style:arc | M -48 93 V 52 C -48 -8 0 -4 2 13
    - cream+40 if=style:arc | E 2 29 16.6 2.4
    - white ball if=style:arc | O 2 28.6 3.8
    - body ball r=.6 if=style:arc | A 2 29 17 17 180 360 Q 2 26.6 -15 29

desk-lamp:
  cm: 50
  finish: satin
  detail: [16, 26]
  footing: 0.5
  choices:
    style: {jointed: jointed | architect | adjustable, curved: curved | gooseneck, else: jointed curved}
  parts:
    - body tube r=.8 | U -18 89 19 94 19.4 .26 1
    - body+8 r=.6 | E -18 89 19 4.9
    - brass/black r=.4 lift=.3 | E -8 89.6 2 1.1
    - trim w=1.8 r=.6 lift=.4 if=style:jointed | M -21 87 L -38 47 L 3 13 M -16.6 86 L -33.4 48 L 5 17
    - steel w=1.8 tex=ribbed grain=70 r=.5 if=style:jointed | M -15 86 L -27.6 62
    - brass/black r=.7 lift=.4 if=style:jointed | O -35.6 47.6 3.4 O -19 85.4 3.4 O 4 15.4 2.8
    - trim/brass w=2.6 r=.9 if=style:curved | M -22 88 V 36 C -22 6 0 2 11 13
    - trim tube if=style:curved | U -22 82 2.2 88.6 3.4 .3 1
    - body tube r=1.2 sym turn=-33,0,-4 if=a01 | M 0 13 Q 6.6 13 6.6 17 V 25 C 14 28 18 36 18.4 47 H 0
    - body tube r=1.2 sym turn=-33,0,-4 if=a2 | M 0 13 H 6 V 23 L 18.4 47 H 0
    - cream+30 bowl turn=-33,0,-4 | E 0 47 17.4 4.6
    - white ball in turn=-33,0,-4 | O 0 44.6 5.6

pendant-light:
  place: ceiling
  cm: 45
  finish: satin
  detail: [10, 62]
  footing: 0.01
  choices:
    form: {dome: dome, cone: cone, tiered: tiered | layered, else: dome cone}
  parts:
    - black/trim w=.9 | M 0 4 V 46
    - body tube r=.6 | U 0 0 8 4.6 8 .1 1
    - brass/wood/trim tube r=.5 | U 0 37 3.4 48 4.4 .15 1
    - body ball r=.8 if=form:dome if=a01 | A 0 80 36 35 180 360
    - body tube r=1 sym if=form:dome if=a2 | M 0 45 H 7 Q 8 54 14 56 C 28 59 35 68 36 80 H 0
    - body tube r=.8 sym if=form:cone | M 0 44 H 5 L 36 80 H 0
    - body-6 tube r=.6 sym if=form:tiered | M 0 62 H 18 L 36 80 H 0
    - cream+30 if=form:tiered | E 0 67.4 28.6 2
    - body tube r=.6 sym if=form:tiered | M 0 52 H 11 L 29.6 67.4 Q 15 65.6 0 65.6
    - cream+30 if=form:tiered | E 0 56 19 1.6
    - body+4 tube r=.6 sym if=form:tiered | M 0 44 H 5 L 20 56 Q 10 54.6 0 54.6
    - trim-12 | E 0 80 36 5.4
    - cream+25 bowl | E 0 80.2 35 4.7
    - shine alpha=.8 blur=3 in | E 0 81 15 4
    - white+60 ball | A 0 77 7 8.6 -10 190

wall-light:
  place: wall
  cm: 30
  finish: satin
  detail: [0, 44]
  footing: 0.01
  choices:
    style: {swing: swing arm, cone: cone, globe: globe, else: cone swing}
    cord: {cord: plug in, else: none}
  parts:
    - black w=.8 if=cord:cord unless=style:globe | M -34 52 V 78 Q -34 92 -26 96
    - black w=.8 if=cord:cord if=style:globe | M 0 76 V 88 Q 0 98 8 100
    - body-22 sweep=-2.4,0 lift=1 if=style:cone | E -33 42 10 17
    - body r=.8 if=style:cone
    - body r=1.2 if=style:swing | R -40 24 12 38 2.4
    - brass r=.4 lift=.3 unless=style:globe | O -33.6 53 1.4
    - brass/trim w=2.4 r=.8 lift=.6 if=style:cone | M -32 40 C -14 40 -18 12 0 12 Q 10 12 10 24
    - brass/trim w=2.2 r=.8 lift=.6 if=style:swing | M -33 44 H -10 V 20 H 18 V 28
    - brass r=.6 lift=.3 if=style:swing | R -12.4 39 4.8 9 1 R -36 39 5 10 1
    - body tube r=.8 if=style:cone | M 4 22 H 16 V 30 L 32 62 H -12 L 4 30 Z
    - cream+30 bowl if=style:cone | E 10 62 21.6 3.8
    - white+60 ball if=style:cone | A 10 60 5.4 6.4 -10 190
    - body ball r=.8 if=style:swing | A 18 52 23 25 180 360
    - cream+30 bowl if=style:swing | E 18 52 22.6 3.6
    - white+60 ball if=style:swing | A 18 50 5.4 6.4 -10 190
    - body-24 sweep=-2.6,.6 if=style:globe | E 0 44 33 35
    - body r=.8 if=style:globe
    - shine alpha=.3 blur=6 in if=style:globe | O 5 40 21
    - brass w=3.4 r=1 lift=1 if=style:globe | M -3 65 Q 8 68 8 56
    - brass tube if=style:globe | U 8 51 7 56 5 .2 1
    - cream+60 ball lift=1.2 if=style:globe | O 8 37 16.6
    - shine alpha=.9 blur=4 in if=style:globe | O 8 37 10

rug:
  place: floor
  cm: 230
  finish: cloth
  detail: [22, 84]
  footing: 1
  pose: lies
  choices:
    motif: *motif
    pile: {pile: tufted | shag | pile, else: flat}
  parts:
    - cream-16 w=.7 x=36,2,0 if=b01 | M -35 1 Q -35.6 -2 -34.7 -5.6 M -35 99 Q -34.3 102 -35.3 105.6
    - trim-8 taper=2.6 x=18,4,0 if=b2 | M -34 2 Q -34.6 -2 -33.8 -6.6 M -34 98 Q -33.4 102 -34.2 106.6
    - body r=.5 lift=.3 if=pile:flat | R -36 0 72 100 .8
    - shade w=.3 alpha=.1 x=83,0,1.2 in if=pile:flat | M -36 .8 H 36
    - body r=1.2 lift=.5 tex=heather if=pile:pile | R -36 0 72 100 2
    - contrast alpha=.85 x=11,0,10 finish=cloth in if=motif:stripes if=a01 | R -36 4 72 3 0
    - contrast alpha=.85 x=6,0,20 in if=motif:stripes if=a2 | R -36 5 72 1 0 R -36 7.4 72 4 0 R -36 12.8 72 1 0
    - contrast alpha=.3 x=7,0,16 in if=motif:checks | R -36 4 72 7 0
    - contrast alpha=.3 x=5,16,0 in if=motif:checks | R -32 0 7 100 0
    - contrast w=.9 alpha=.9 x=5,18,0 x=5,0,25 in if=motif:diamond | M -36 12.5 L -27 0 -18 12.5 -27 25 Z
    - contrast alpha=.9 x=5,18,0 x=5,0,25 in if=motif:diamond if=a01 | M -29 12.5 L -27 9.7 -25 12.5 -27 15.3 Z
    - contrast w=4 alpha=.9 in if=motif:border | R -29 7 58 86 .1
    - contrast w=.7 alpha=.9 in if=motif:border if=a01 | R -24 12 48 76 .1
    - seam w=.6 alpha=.6 in | R -34.8 1.2 69.6 97.6 .6
    - shade w=3 alpha=.09 blur=.3 x=11,0,9 in if=motif:plain | M -36 5 H 36
    - shade alpha=.06 blur=3 in | M -36 62 L 36 40 V 52 L -36 74 Z

cushion:
  cm: 50
  finish: cloth
  detail: [24, 24]
  footing: 0.6
  choices:
    motif: *motif
  parts:
    - body ball r=4 | M -44 6 Q -40 4 -32 7 Q 0 11 32 7 Q 40 4 44 6 Q 45 10 42.6 18 Q 40 48 43.6 76 Q 46 86 44 90 Q 40 91 32 89 Q 0 88 -32 89 Q -40 91 -44 90 Q -46 86 -43.6 76 Q -40 48 -42.6 18 Q -45 10 -44 6
    - contrast alpha=.85 x=9,0,11 finish=cloth in if=motif:stripes if=a01 | R -45 2.4 90 3.3 0
    - contrast alpha=.85 x=5,0,22 in if=motif:stripes if=a2 | R -45 3.5 90 1 0 R -45 5.9 90 4 0 R -45 11.3 90 1 0
    - contrast alpha=.3 x=6,0,17.6 in if=motif:checks | R -45 2.4 90 7.7 0
    - contrast alpha=.3 x=6,17.6,0 in if=motif:checks | R -40.6 -2 7.7 96 0
    - contrast w=.9 alpha=.9 x=6,18,0 x=4,0,25 in if=motif:diamond | M -45 10.5 L -36 -2 -27 10.5 -36 23 Z
    - contrast alpha=.9 x=6,18,0 x=4,0,25 in if=motif:diamond if=a01 | M -38 10.5 L -36 7.7 -34 10.5 -36 13.3 Z
    - shade w=9 alpha=.2 blur=4 in | M -44 6 Q -40 4 -32 7 Q 0 11 32 7 Q 40 4 44 6 Q 45 10 42.6 18 Q 40 48 43.6 76 Q 46 86 44 90 Q 40 91 32 89 Q 0 88 -32 89 Q -40 91 -44 90 Q -46 86 -43.6 76 Q -40 48 -42.6 18 Q -45 10 -44 6
    - shine alpha=.1 blur=9 in | E -8 38 22 20
    - shade alpha=.14 blur=7 in | M 44 20 V 92 H -30 Q 30 76 44 20
    - fold taper=2 blur=.8 both in | M 42 8 Q 33 14 27 24 M 42 88 Q 33 81 28 72 M 42 40 Q 38 42 34 42
    - seam/cream w=1.1 r=.4 if=b01 | M -44 6 Q -40 4 -32 7 Q 0 11 32 7 Q 40 4 44 6 Q 45 10 42.6 18 Q 40 48 43.6 76 Q 46 86 44 90 Q 40 91 32 89 Q 0 88 -32 89 Q -40 91 -44 90 Q -46 86 -43.6 76 Q -40 48 -42.6 18 Q -45 10 -44 6

throw-blanket:
  cm: 55
  finish: cloth
  detail: [14, 70]
  footing: 1
  pose: lies
  tilt: -6
  choices:
    motif: *motif
    edge: {fringe: fringed | fringe | tassel, hem: hemmed, else: fringe hem}
  parts:
    - trim-12 w=1 x=30,2.3,.06 if=edge:fringe | M -30 85 Q -31 90 -29.6 95
    - body-18 r=1.6 | M -32 8 Q 4 5 38 8 Q 41 48 39 88 Q 4 88 -32 86 Z
    - body-9 r=1.6 lift=1 | M -35 6 Q 0 4 35 6 Q 38 46 36 83 Q 0 84 -35 81 Z
    - trim+6 w=1.1 lift=.4 x=30,2.35,.06 if=edge:fringe | M -37.4 74 Q -36.4 80 -38 85
    - body r=2.4 lift=1.2 | M -33 2 Q 0 0 28 2 Q 32 2 32.4 7 Q 34 42 32.4 77 Q -2 78.6 -39 75 Q -41 40 -38.6 7 Q -38 2 -33 2
    - contrast alpha=.85 x=9,0,10 finish=cloth in if=motif:stripes if=a01 | R -41 4 76 3 0
    - contrast alpha=.85 x=5,0,20 in if=motif:stripes if=a2 | R -41 5 76 1 0 R -41 7.4 76 4 0 R -41 12.8 76 1 0
    - contrast alpha=.3 x=6,0,16 in if=motif:checks | R -41 4 76 7 0
    - contrast alpha=.3 x=5,16,0 in if=motif:checks | R -37 0 7 80 0
    - contrast w=.9 alpha=.9 x=5,18,0 x=4,0,25 in if=motif:diamond | M -41 12.5 L -32 0 -23 12.5 -32 25 Z
    - contrast alpha=.9 x=5,18,0 x=4,0,25 in if=motif:diamond if=a01 | M -34 12.5 L -32 9.7 -30 12.5 -32 15.3 Z
    - seam w=.5 dash=1.2 in if=edge:hem | M -39 71.6 Q -2 75 33 73.6
    - fold taper=3.4 blur=1.2 in | M -22 6 Q -17 40 -24 76 M 6 20 Q 12 50 8 78 M 24 4 Q 21 22 25 44
    - cream r=.3 lift=.5 if=b01 | M -40.4 28 Q -4 29 33.8 28 V 42 Q -4 43 -40.6 42 Z
    - grey w=.8 if=b01 | M -13 33.6 H 7 M -9 37.4 H 3

mirror:
  place: wall
  cm: 90
  finish: satin
  detail: [24, 30]
  footing: 0.05
  widths: {place: {floor: .66}}
  choices:
    outline: {round: round | circular, oval: oval, arch: arched | arch, oblong: rectangular, else: round arch}
    frame: {wide: wide frame, else: slim}
    place: {floor: floor | full length, else: wall}
  parts:
    - body-28 sweep=1.6,.5 if=outline:round | O 0 50 50
    - body r=1 grain=90 if=outline:round
    - body-28 sweep=1.6,.5 if=outline:oval | E 0 50 33 50
    - body r=1 grain=90 if=outline:oval
    - body-28 sweep=1.6,.5 if=outline:arch | A 0 32 32 32 180 360 V 100 H -32 Z
    - body r=1 grain=90 if=outline:arch
    - body-28 sweep=1.6,.5 if=outline:oblong | R -33 0 66 100 1.4
    - body r=1 grain=90 if=outline:oblong
    - glass r=-.6 finish=matte if=outline:round if=frame:slim | O 0 50 47
    - glass r=-.6 finish=matte if=outline:round if=frame:wide | O 0 50 42.5
    - glass r=-.6 finish=matte if=outline:oval if=frame:slim | E 0 50 30 47
    - glass r=-.6 finish=matte if=outline:oval if=frame:wide | E 0 50 25.5 42.5
    - glass r=-.6 finish=matte if=outline:arch if=frame:slim | A 0 32 29 29 180 360 V 97 H -29 Z
    - glass r=-.6 finish=matte if=outline:arch if=frame:wide | A 0 32 24.5 24.5 180 360 V 92.5 H -24.5 Z
    - glass r=-.6 finish=matte if=outline:oblong if=frame:slim | R -30 3 60 94 1.4
    - glass r=-.6 finish=matte if=outline:oblong if=frame:wide | R -25.5 7.5 51 85 1.4
    # A room, dimly reflected.
    - cream-8 alpha=.7 blur=.8 in | M -52 80 L 52 70 V 102 H -52 Z
    - shade alpha=.1 blur=1 in | M 12 0 H 52 V 70 L 12 74 Z
    - shine alpha=.75 blur=.7 x=2,11,-1 x=2,0,18 in if=a01 | M -21 25 L -11.4 24 V 40.4 L -21 41.4 Z
    - shine alpha=.4 blur=1.4 in | M 18 0 H 34 L -30 100 H -46 Z
    - shine alpha=.35 blur=.6 in | M 39 0 H 43 L -21 100 H -25 Z

vase:
  cm: 26
  finish: gloss
  detail: [6, 50]
  footing: 0.5
  choices:
    form: {bottle: bottle | bud, round: round, fluted: fluted | ribbed, handles: two handled | amphora, else: bottle round fluted}
  parts:
    - walnut w=.6 if=a01 | M 0 30 Q -2 6 -16 -14 M 1 30 Q 4 8 16 -6
    - leaf r=.5 taper=5.4 if=a01 | M -15 -12 L -20 -24 M -11 -6 L -23 -8 M -8 -1 L -4 -14 M -4 8 L -16 5 M 15 -5 L 23 -14 M 10 2 L 22 2 M 7 8 L 6 -5
    - body tube r=2.4 sym if=form:bottle | M 0 18 H 7.6 Q 5.4 22 5.6 36 C 6 50 22 50 22 70 C 22 84 19 94 15 98 Q 8 100 0 100
    - trim-45 if=form:bottle | E 0 18.8 6.2 1.2
    - body ball r=2.4 sym if=form:round | M 0 26 H 13 Q 10.6 30 11.6 34 C 42 44 42 86 15 98 Q 8 100 0 100
    - trim-45 if=form:round | E 0 27 11.2 1.5
    - body tube r=1.4 if=form:fluted | U 0 24 21 96 17 .18 3
    - shade w=1.1 alpha=.2 blur=.35 both in if=form:fluted | M 2.4 28 L 2 101 M 7.2 28 Q 7.4 70 6 101 M 11.6 27 Q 12 70 9.8 100 M 15.6 26 Q 16 70 13 100 M 18.8 25 Q 19 70 15.6 99
    - trim-35 well if=form:fluted | E 0 24 19.4 2.9
    - body-5 w=4 r=1.3 both if=form:handles | M 9 30 C 30 24 32 44 21 56
    - body tube r=2.4 sym lift=.5 if=form:handles | M 0 20 H 13.6 Q 9 26 9.6 38 C 11 46 26 48 26 64 C 26 80 17 90 13 98 Q 7 100 0 100
    - trim-45 if=form:handles | E 0 21 11.6 1.4
