# What a product is shown in when no drawing is surely right. The format is described in shape_library.py and parts.py.
.defaults: {lettered: true, finish: matte}
# The print on the plane `label`, which is 60 units wide and 50 high. Without words it keeps an ornament.
.print: &print
  - black text=name on=label if=name:yes if=note:no | M 3 5 H 57 V 45 H 3
  - black text=name on=label if=note:yes | M 3 3 H 57 V 31 H 3
  - trim-25 w=.7 on=label if=note:yes | M 23 33.4 H 37
  - black+18 text=note on=label if=note:yes | M 4 35.6 H 56 V 48 H 4
  - trim-25 w=.9 on=label if=name:no | O 30 25 9 M 30 19.5 L 35.5 25 L 30 30.5 L 24.5 25 Z M 8 25 H 17 M 43 25 H 52

box:
  cm: 24
  detail: [-10, 60]
  planes:
    front: [76, 72, -48, 20, 28, 24, 28, 98, -48, 92]
    side: [30, 72, 28, 24, 48, 12, 48, 82, 28, 98]
    top: [76, 30, -25, 9, 48, 12, 28, 24, -48, 20]
    label: [60, 50, -44, 32.6, 24, 36.6, 24, 91.4, -44, 86.2]
  parts:
    - body-26 r=.4 on=side | R 0 0 30 72 0
    - body r=.4 on=front | R 0 0 76 72 0
    - trim-30 r=.4 lift=.7 on=side if=a0 | R 0 0 30.6 8.4 0
    - trim-6 r=.4 lift=.7 on=front if=a0 | R -.6 0 76.6 8.4 0
    - body+18 r=.5 on=top | R -.4 0 76.8 30 0
    - gum+30 on=top if=a1 | R 31 0 14 30 0
    - gum+18 on=front if=a1 | R 31 0 14 9 0
    - contrast w=.8 alpha=.8 on=front if=a2 | M 4 4.6 H 72 M 4 7.4 H 72
    - contrast-26 w=.8 alpha=.8 on=side if=a2 | M 0 4.6 H 30 M 0 7.4 H 30
    - white-24 on=side | R 7 50 16 15 .6
    - black w=.7 on=side x=4,2.2,-1.6 | M 10 53 V 62
    - white+30/cream+55 lift=.25 on=label | R 0 0 60 50 2
    - *print

labelled-pouch:
  cm: 22
  finish: satin
  detail: [0, 57]
  footing: 1.4
  planes: {label: [60, 50, -31, 31, 31, 31, 31, 83, -31, 83]}
  parts:
    - body-34 r=1 | E 0 94 33 5
    - body sym r=5 | M 0 2 H 37 Q 39 2 39 4 V 20 Q 36 56 37 90 Q 36 96 28 96.4 Q 14 97.6 0 97.6
    - body-8 tex=ribbed in | R -40 0 80 8 0
    - shade w=.7 alpha=.3 in | M -40 15 H 40
    - shine w=.6 alpha=.3 in | M -40 16.4 H 40
    - shade taper=2 blur=.8 alpha=.2 both in | M 37 92 Q 31 88 20 88
    - erase both | M 40 9.4 L 36.4 10.8 L 40 12.2 Z
    - erase if=a01 | R -6 4 12 3 1.5
    - white+30/cream+55 finish=matte lift=.2 on=label | R 0 0 60 50 2.4
    - *print

labelled-jar:
  cm: 13
  finish: gloss
  detail: [0, 60]
  footing: 1.4
  planes: {label: [60, 50, -31, 36, 31, 36, 31, 85, -31, 85]}
  parts:
    - body tube sym r=2.4 | M 0 16 H 32 V 21 Q 39 24 39 33 V 86 Q 39 94 28 96 Q 14 98 0 98
    - white+30/cream+55 tube finish=matte in | M -40 31 Q 0 38 40 31 V 84 Q 0 92 -40 84 Z
    - black/brass tube r=.7 lift=.8 | U 0 8 35 18 35 .14 1
    - black/brass r=.8 | E 0 8 35 5
    - shine alpha=.2
    - *print

labelled-bottle:
  cm: 18
  finish: gloss
  detail: [0, 64]
  footing: 1.4
  planes: {label: [60, 50, -25, 43, 25, 43, 25, 87, -25, 87]}
  parts:
    - body tube sym r=2.4 | M 0 12 H 9 V 19 Q 10 23 18 25 Q 29 28 29 38 V 91 Q 29 97 21 98 Q 10 99.4 0 99.4
    - white+30/cream+55 tube finish=matte in | M -30 39 Q 0 44 30 39 V 87 Q 0 93 -30 87 Z
    - black/white tube r=.7 lift=.7 tex=ribbed | U 0 3 11.6 15 11.6 .16 1
    - black/white r=.6 | E 0 3 11.6 2
    - *print
