# The format is described in library.py and parts.py.
box:
  cm: 24
  finish: matte
  detail: [-4, 42]
  planes:
    front: [60, 50, -44, 26, 14, 38, 14, 92, -44, 77]
    side: [40, 50, 14, 38, 46, 22, 46, 72, 14, 92]
    top: [60, 40, -11, 12, 46, 22, 14, 38, -44, 26]
  parts:
    - body-24 r=.4 on=side | R 0 0 40 50 0
    - body r=.4 on=front | R 0 0 60 50 0
    - trim-22 r=.4 lift=.8 on=side if=a01 | R 0 0 40.6 11 0
    - trim r=.4 lift=.8 on=front if=a01 | R -.6 0 60.6 11 0
    - body+16 r=.5 on=top | R -.4 0 60.8 40 0
    - cream/white on=top if=b0 | R 23 0 14 40 0
    - cream/white on=front if=b0 | R 23 0 14 50 0
    - white r=.3 lift=.3 on=front if=b01 | R 13 19 34 22 1.5
    - white r=.3 lift=.3 on=front if=b2 | O 30 30 14
    - brass w=.7 on=front | O 30 26 3
    - grey w=.8 on=front | M 22 33 H 38 M 25 36.5 H 35
