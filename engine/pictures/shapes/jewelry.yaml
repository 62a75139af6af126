# The format is described in shape_library.py and parts.py. The product's colour is its metal, where it has one.
.defaults: {setting: vanity, finish: metal}
.laid: &laid {pose: lies, limp: true}
.stone: &stone
  glass+40: diamond | cubic zirconia | moissanite | crystal
  blue-42: sapphire | lapis
  red-18: ruby
  green-42: emerald | jade
  blue+45: aquamarine | topaz | turquoise
  red-52: garnet
  purple: amethyst | tanzanite
  yellow: citrine
  orange: carnelian | amber
  black: onyx
  white: pearl | moonstone | opal
  else: glass+40
.gem: &gem
  none: no gemstone | no stone
  pearl: pearl | moonstone | opal
  cut: diamond | cubic zirconia | moissanite | crystal | sapphire | lapis | ruby | emerald | jade | aquamarine | topaz | turquoise | garnet | onyx | amethyst | tanzanite | citrine | carnelian | amber
  else: cut
.cut: &cut {oval: oval, pear: pear | teardrop, square: princess | square | cushion, else: round}
.setting: &setting {bezel: bezel, halo: halo, else: prong}
.motif: &motif {heart: heart, star: star, moon: moon | crescent, flower: flower | daisy, leaf: leaf, butterfly: butterfly, cross: cross, else: none}
.links: &links {curb: curb | cuban, rope: rope, paperclip: paperclip, snake: snake | herringbone, cable: cable, else: cable curb}
.clasp: &clasp {toggle: toggle, barrel: magnetic | box clasp, else: hook}
.face: &face {oval: oval, square: square, round: round, else: round}
# A set stone on the plane `gem`, which is 20 units square.
.jewel: &jewel
  - trim-12 lift=.6 on=gem if=gem:cut if=cut:round if=setting:halo | O 20.2 10 2.5 O 19.1 14.4 2.5 O 16.3 17.9 2.5 O 12.3 19.9 2.5 O 7.7 19.9 2.5 O 3.7 17.9 2.5 O 0.9 14.4 2.5 O -0.1 10 2.5 O 0.9 5.6 2.5 O 3.7 2.1 2.5 O 7.7 0.1 2.5 O 12.3 0.1 2.5 O 16.3 2.1 2.5 O 19.1 5.6 2.5
  - glass+55 r=.5 on=gem if=gem:cut if=cut:round if=setting:halo | O 20.2 10 1.7 O 19.1 14.4 1.7 O 16.3 17.9 1.7 O 12.3 19.9 1.7 O 7.7 19.9 1.7 O 3.7 17.9 1.7 O 0.9 14.4 1.7 O -0.1 10 1.7 O 0.9 5.6 1.7 O 3.7 2.1 1.7 O 7.7 0.1 1.7 O 12.3 0.1 1.7 O 16.3 2.1 1.7 O 19.1 5.6 1.7
  - trim w=4 r=.8 lift=.5 on=gem if=gem:cut if=cut:round if=setting:bezel | O 10 10 8
  - $stone r=.6 finish=gloss lift=.4 on=gem if=gem:cut if=cut:round | O 10 10 8
  - shade alpha=.26 in on=gem if=gem:cut if=cut:round | M 14 8.4 L 18 10 L 14 11.6 Z M 11.6 14 L 10 18 L 8.4 14 Z M 8.4 14 L 4.3 15.7 L 6 11.6 Z M 6 8.4 L 4.3 4.3 L 8.4 6 Z
  - shine alpha=.36 in on=gem if=gem:cut if=cut:round | M 14 11.6 L 15.6 15.6 L 11.6 14 Z M 6 11.6 L 2 10 L 6 8.4 Z M 8.4 6 L 10 2 L 11.6 6 Z M 11.6 6 L 15.6 4.4 L 14 8.4 Z
  - shine alpha=.2 in on=gem if=gem:cut if=cut:round | M 14 11.6 L 11.6 14 L 8.4 14 L 6 11.6 L 6 8.4 L 8.4 6 L 11.6 6 L 14 8.4 Z
  - trim+10 r=.6 lift=.3 on=gem if=gem:cut if=cut:round unless=setting:bezel | O 15.6 15.6 1.2 O 4.3 15.7 1.2 O 4.3 4.3 1.2 O 15.6 4.4 1.2
  - trim-12 lift=.6 on=gem if=gem:cut if=cut:oval if=setting:halo | O 18.6 10 2.5 O 17.9 14.4 2.5 O 15.8 18.4 2.5 O 12.2 21 2.5 O 7.8 21 2.5 O 4.2 18.4 2.5 O 2.1 14.4 2.5 O 1.4 10 2.5 O 2.1 5.6 2.5 O 4.2 1.6 2.5 O 7.8 -1 2.5 O 12.2 -1 2.5 O 15.8 1.6 2.5 O 17.9 5.6 2.5
  - glass+55 r=.5 on=gem if=gem:cut if=cut:oval if=setting:halo | O 18.6 10 1.7 O 17.9 14.4 1.7 O 15.8 18.4 1.7 O 12.2 21 1.7 O 7.8 21 1.7 O 4.2 18.4 1.7 O 2.1 14.4 1.7 O 1.4 10 1.7 O 2.1 5.6 1.7 O 4.2 1.6 1.7 O 7.8 -1 1.7 O 12.2 -1 1.7 O 15.8 1.6 1.7 O 17.9 5.6 1.7
  - trim w=4 r=.8 lift=.5 on=gem if=gem:cut if=cut:oval if=setting:bezel | E 10 10 6.8 9
  - $stone r=.6 finish=gloss lift=.4 on=gem if=gem:cut if=cut:oval | E 10 10 6.8 9
  - shade alpha=.26 in on=gem if=gem:cut if=cut:oval | M 13.5 8.3 L 16.8 10 L 13.5 11.7 Z M 11.5 14.3 L 10 19 L 8.5 14.3 Z M 8.5 14.3 L 4.9 15.9 L 6.5 11.7 Z M 6.5 8.3 L 4.9 4.1 L 8.5 5.7 Z
  - shine alpha=.36 in on=gem if=gem:cut if=cut:oval | M 13.5 11.7 L 15.1 15.9 L 11.5 14.3 Z M 6.5 11.7 L 3.2 10 L 6.5 8.3 Z M 8.5 5.7 L 10 1 L 11.5 5.7 Z M 11.5 5.7 L 15.1 4.1 L 13.5 8.3 Z
  - shine alpha=.2 in on=gem if=gem:cut if=cut:oval | M 13.5 11.7 L 11.5 14.3 L 8.5 14.3 L 6.5 11.7 L 6.5 8.3 L 8.5 5.7 L 11.5 5.7 L 13.5 8.3 Z
  - trim+10 r=.6 lift=.3 on=gem if=gem:cut if=cut:oval unless=setting:bezel | O 15.1 15.9 1.2 O 4.9 15.9 1.2 O 4.9 4.1 1.2 O 15.1 4.1 1.2
  - trim-12 lift=.6 on=gem if=gem:cut if=cut:pear if=setting:halo | O 10 -3.1 2.5 O 12.8 0.4 2.5 O 15.6 4.1 2.5 O 17.9 8 2.5 O 18.9 12.3 2.5 O 17.7 16.7 2.5 O 14.4 19.7 2.5 O 10 20.7 2.5 O 5.6 19.7 2.5 O 2.3 16.7 2.5 O 1.1 12.3 2.5 O 2.1 8 2.5 O 4.4 4.1 2.5 O 7.2 0.4 2.5
  - glass+55 r=.5 on=gem if=gem:cut if=cut:pear if=setting:halo | O 10 -3.1 1.7 O 12.8 0.4 1.7 O 15.6 4.1 1.7 O 17.9 8 1.7 O 18.9 12.3 1.7 O 17.7 16.7 1.7 O 14.4 19.7 1.7 O 10 20.7 1.7 O 5.6 19.7 1.7 O 2.3 16.7 1.7 O 1.1 12.3 1.7 O 2.1 8 1.7 O 4.4 4.1 1.7 O 7.2 0.4 1.7
  - trim w=4 r=.8 lift=.5 on=gem if=gem:cut if=cut:pear if=setting:bezel | M 10 0 C 14 5 17 8.5 17 12 C 17 21 3 21 3 12 C 3 8.5 6 5 10 0 Z
  - $stone r=.6 finish=gloss lift=.4 on=gem if=gem:cut if=cut:pear | M 10 0 C 14 5 17 8.5 17 12 C 17 21 3 21 3 12 C 3 8.5 6 5 10 0 Z
  - shade alpha=.26 in on=gem if=gem:cut if=cut:pear | M 8.9 6.3 L 10 0 L 11.1 6.3 Z M 13.1 9.3 L 16.8 10.4 L 13.6 12.6 Z M 13.6 12.6 L 15.5 16.3 L 11.6 15 Z M 8.4 15 L 4.5 16.3 L 6.4 12.6 Z
  - shine alpha=.36 in on=gem if=gem:cut if=cut:pear | M 11.1 6.3 L 13.9 4.9 L 13.1 9.3 Z M 11.6 15 L 10 18.8 L 8.4 15 Z M 6.4 12.6 L 3.2 10.4 L 6.9 9.3 Z M 6.9 9.3 L 6.1 4.9 L 8.9 6.3 Z
  - shine alpha=.2 in on=gem if=gem:cut if=cut:pear | M 11.1 6.3 L 13.1 9.3 L 13.6 12.6 L 11.6 15 L 8.4 15 L 6.4 12.6 L 6.9 9.3 L 8.9 6.3 Z
  - trim+10 r=.6 lift=.3 on=gem if=gem:cut if=cut:pear unless=setting:bezel | O 10 0 1.2 O 15.5 16.3 1.2 O 4.5 16.3 1.2
  - trim-12 lift=.6 on=gem if=gem:cut if=cut:square if=setting:halo | O 19.1 18.4 2.5 O 14.4 19.1 2.5 O 9.3 19.1 2.5 O 4.2 19.1 2.5 O 0.9 17 2.5 O 0.9 11.9 2.5 O 0.9 6.7 2.5 O 0.9 1.6 2.5 O 5.6 0.9 2.5 O 10.7 0.9 2.5 O 15.8 0.9 2.5 O 19.1 3 2.5 O 19.1 8.1 2.5 O 19.1 13.3 2.5
  - glass+55 r=.5 on=gem if=gem:cut if=cut:square if=setting:halo | O 19.1 18.4 1.7 O 14.4 19.1 1.7 O 9.3 19.1 1.7 O 4.2 19.1 1.7 O 0.9 17 1.7 O 0.9 11.9 1.7 O 0.9 6.7 1.7 O 0.9 1.6 1.7 O 5.6 0.9 1.7 O 10.7 0.9 1.7 O 15.8 0.9 1.7 O 19.1 3 1.7 O 19.1 8.1 1.7 O 19.1 13.3 1.7
  - trim w=4 r=.8 lift=.5 on=gem if=gem:cut if=cut:square if=setting:bezel | R 2.8 2.8 14.4 14.4 .6
  - $stone r=.6 finish=gloss lift=.4 on=gem if=gem:cut if=cut:square | R 2.8 2.8 14.4 14.4 .6
  - shade alpha=.26 in on=gem if=gem:cut if=cut:square | M 5.9 8 L 3 3 L 8 5.9 Z M 12 5.9 L 17 3 L 14.1 8 Z M 14.1 8 L 17 10 L 14.1 12 Z M 12 14.1 L 10 17 L 8 14.1 Z
  - shine alpha=.36 in on=gem if=gem:cut if=cut:square | M 8 5.9 L 10 3 L 12 5.9 Z M 14.1 12 L 17 17 L 12 14.1 Z M 8 14.1 L 3 17 L 5.9 12 Z M 5.9 12 L 3 10 L 5.9 8 Z
  - shine alpha=.2 in on=gem if=gem:cut if=cut:square | M 8 5.9 L 12 5.9 L 14.1 8 L 14.1 12 L 12 14.1 L 8 14.1 L 5.9 12 L 5.9 8 Z
  - trim+10 r=.6 lift=.3 on=gem if=gem:cut if=cut:square unless=setting:bezel | O 3 3 1.2 O 17 3 1.2 O 17 17 1.2 O 3 17 1.2
  - shine alpha=.9 on=gem if=gem:cut | M 7.6 5.8 L 8 8.2 L 10.4 8.6 L 8 9 L 7.6 11.4 L 7.2 9 L 4.8 8.6 L 7.2 8.2 Z
  - white r=4 finish=gloss lift=.5 on=gem if=gem:pearl | O 10 10 8
  - shine alpha=.8 blur=.7 on=gem if=gem:pearl | O 7.4 7 1.6
# The same, with its mirror image.
.jewels: &jewels
  - trim-12 lift=.6 on=gem both if=gem:cut if=cut:round if=setting:halo | O 20.2 10 2.5 O 19.1 14.4 2.5 O 16.3 17.9 2.5 O 12.3 19.9 2.5 O 7.7 19.9 2.5 O 3.7 17.9 2.5 O 0.9 14.4 2.5 O -0.1 10 2.5 O 0.9 5.6 2.5 O 3.7 2.1 2.5 O 7.7 0.1 2.5 O 12.3 0.1 2.5 O 16.3 2.1 2.5 O 19.1 5.6 2.5
  - glass+55 r=.5 on=gem both if=gem:cut if=cut:round if=setting:halo | O 20.2 10 1.7 O 19.1 14.4 1.7 O 16.3 17.9 1.7 O 12.3 19.9 1.7 O 7.7 19.9 1.7 O 3.7 17.9 1.7 O 0.9 14.4 1.7 O -0.1 10 1.7 O 0.9 5.6 1.7 O 3.7 2.1 1.7 O 7.7 0.1 1.7 O 12.3 0.1 1.7 O 16.3 2.1 1.7 O 19.1 5.6 1.7
  - trim w=4 r=.8 lift=.5 on=gem both if=gem:cut if=cut:round if=setting:bezel | O 10 10 8
  - $stone r=.6 finish=gloss lift=.4 on=gem both if=gem:cut if=cut:round | O 10 10 8
  - shade alpha=.26 in on=gem both if=gem:cut if=cut:round | M 14 8.4 L 18 10 L 14 11.6 Z M 11.6 14 L 10 18 L 8.4 14 Z M 8.4 14 L 4.3 15.7 L 6 11.6 Z M 6 8.4 L 4.3 4.3 L 8.4 6 Z
  - shine alpha=.36 in on=gem both if=gem:cut if=cut:round | M 14 11.6 L 15.6 15.6 L 11.6 14 Z M 6 11.6 L 2 10 L 6 8.4 Z M 8.4 6 L 10 2 L 11.6 6 Z M 11.6 6 L 15.6 4.4 L 14 8.4 Z
  - shine alpha=.2 in on=gem both if=gem:cut if=cut:round | M 14 11.6 L 11.6 14 L 8.4 14 L 6 11.6 L 6 8.4 L 8.4 6 L 11.6 6 L 14 8.4 Z
  - trim+10 r=.6 lift=.3 on=gem both if=gem:cut if=cut:round unless=setting:bezel | O 15.6 15.6 1.2 O 4.3 15.7 1.2 O 4.3 4.3 1.2 O 15.6 4.4 1.2
  - trim-12 lift=.6 on=gem both if=gem:cut if=cut:oval if=setting:halo | O 18.6 10 2.5 O 17.9 14.4 2.5 O 15.8 18.4 2.5 O 12.2 21 2.5 O 7.8 21 2.5 O 4.2 18.4 2.5 O 2.1 14.4 2.5 O 1.4 10 2.5 O 2.1 5.6 2.5 O 4.2 1.6 2.5 O 7.8 -1 2.5 O 12.2 -1 2.5 O 15.8 1.6 2.5 O 17.9 5.6 2.5
  - glass+55 r=.5 on=gem both if=gem:cut if=cut:oval if=setting:halo | O 18.6 10 1.7 O 17.9 14.4 1.7 O 15.8 18.4 1.7 O 12.2 21 1.7 O 7.8 21 1.7 O 4.2 18.4 1.7 O 2.1 14.4 1.7 O 1.4 10 1.7 O 2.1 5.6 1.7 O 4.2 1.6 1.7 O 7.8 -1 1.7 O 12.2 -1 1.7 O 15.8 1.6 1.7 O 17.9 5.6 1.7
  - trim w=4 r=.8 lift=.5 on=gem both if=gem:cut if=cut:oval if=setting:bezel | E 10 10 6.8 9
  - $stone r=.6 finish=gloss lift=.4 on=gem both if=gem:cut if=cut:oval | E 10 10 6.8 9
  - shade alpha=.26 in on=gem both if=gem:cut if=cut:oval | M 13.5 8.3 L 16.8 10 L 13.5 11.7 Z M 11.5 14.3 L 10 19 L 8.5 14.3 Z M 8.5 14.3 L 4.9 15.9 L 6.5 11.7 Z M 6.5 8.3 L 4.9 4.1 L 8.5 5.7 Z
  - shine alpha=.36 in on=gem both if=gem:cut if=cut:oval | M 13.5 11.7 L 15.1 15.9 L 11.5 14.3 Z M 6.5 11.7 L 3.2 10 L 6.5 8.3 Z M 8.5 5.7 L 10 1 L 11.5 5.7 Z M 11.5 5.7 L 15.1 4.1 L 13.5 8.3 Z
  - shine alpha=.2 in on=gem both if=gem:cut if=cut:oval | M 13.5 11.7 L 11.5 14.3 L 8.5 14.3 L 6.5 11.7 L 6.5 8.3 L 8.5 5.7 L 11.5 5.7 L 13.5 8.3 Z
  - trim+10 r=.6 lift=.3 on=gem both if=gem:cut if=cut:oval unless=setting:bezel | O 15.1 15.9 1.2 O 4.9 15.9 1.2 O 4.9 4.1 1.2 O 15.1 4.1 1.2
  - trim-12 lift=.6 on=gem both if=gem:cut if=cut:pear if=setting:halo | O 10 -3.1 2.5 O 12.8 0.4 2.5 O 15.6 4.1 2.5 O 17.9 8 2.5 O 18.9 12.3 2.5 O 17.7 16.7 2.5 O 14.4 19.7 2.5 O 10 20.7 2.5 O 5.6 19.7 2.5 O 2.3 16.7 2.5 O 1.1 12.3 2.5 O 2.1 8 2.5 O 4.4 4.1 2.5 O 7.2 0.4 2.5
  - glass+55 r=.5 on=gem both if=gem:cut if=cut:pear if=setting:halo | O 10 -3.1 1.7 O 12.8 0.4 1.7 O 15.6 4.1 1.7 O 17.9 8 1.7 O 18.9 12.3 1.7 O 17.7 16.7 1.7 O 14.4 19.7 1.7 O 10 20.7 1.7 O 5.6 19.7 1.7 O 2.3 16.7 1.7 O 1.1 12.3 1.7 O 2.1 8 1.7 O 4.4 4.1 1.7 O 7.2 0.4 1.7
  - trim w=4 r=.8 lift=.5 on=gem both if=gem:cut if=cut:pear if=setting:bezel | M 10 0 C 14 5 17 8.5 17 12 C 17 21 3 21 3 12 C 3 8.5 6 5 10 0 Z
  - $stone r=.6 finish=gloss lift=.4 on=gem both if=gem:cut if=cut:pear | M 10 0 C 14 5 17 8.5 17 12 C 17 21 3 21 3 12 C 3 8.5 6 5 10 0 Z
  - shade alpha=.26 in on=gem both if=gem:cut if=cut:pear | M 8.9 6.3 L 10 0 L 11.1 6.3 Z M 13.1 9.3 L 16.8 10.4 L 13.6 12.6 Z M 13.6 12.6 L 15.5 16.3 L 11.6 15 Z M 8.4 15 L 4.5 16.3 L 6.4 12.6 Z
  - shine alpha=.36 in on=gem both if=gem:cut if=cut:pear | M 11.1 6.3 L 13.9 4.9 L 13.1 9.3 Z M 11.6 15 L 10 18.8 L 8.4 15 Z M 6.4 12.6 L 3.2 10.4 L 6.9 9.3 Z M 6.9 9.3 L 6.1 4.9 L 8.9 6.3 Z
  - shine alpha=.2 in on=gem both if=gem:cut if=cut:pear | M 11.1 6.3 L 13.1 9.3 L 13.6 12.6 L 11.6 15 L 8.4 15 L 6.4 12.6 L 6.9 9.3 L 8.9 6.3 Z
  - trim+10 r=.6 lift=.3 on=gem both if=gem:cut if=cut:pear unless=setting:bezel | O 10 0 1.2 O 15.5 16.3 1.2 O 4.5 16.3 1.2
  - trim-12 lift=.6 on=gem both if=gem:cut if=cut:square if=setting:halo | O 19.1 18.4 2.5 O 14.4 19.1 2.5 O 9.3 19.1 2.5 O 4.2 19.1 2.5 O 0.9 17 2.5 O 0.9 11.9 2.5 O 0.9 6.7 2.5 O 0.9 1.6 2.5 O 5.6 0.9 2.5 O 10.7 0.9 2.5 O 15.8 0.9 2.5 O 19.1 3 2.5 O 19.1 8.1 2.5 O 19.1 13.3 2.5
  - glass+55 r=.5 on=gem both if=gem:cut if=cut:square if=setting:halo | O 19.1 18.4 1.7 O 14.4 19.1 1.7 O 9.3 19.1 1.7 O 4.2 19.1 1.7 O 0.9 17 1.7 O 0.9 11.9 1.7 O 0.9 6.7 1.7 O 0.9 1.6 1.7 O 5.6 0.9 1.7 O 10.7 0.9 1.7 O 15.8 0.9 1.7 O 19.1 3 1.7 O 19.1 8.1 1.7 O 19.1 13.3 1.7
  - trim w=4 r=.8 lift=.5 on=gem both if=gem:cut if=cut:square if=setting:bezel | R 2.8 2.8 14.4 14.4 .6
  - $stone r=.6 finish=gloss lift=.4 on=gem both if=gem:cut if=cut:square | R 2.8 2.8 14.4 14.4 .6
  - shade alpha=.26 in on=gem both if=gem:cut if=cut:square | M 5.9 8 L 3 3 L 8 5.9 Z M 12 5.9 L 17 3 L 14.1 8 Z M 14.1 8 L 17 10 L 14.1 12 Z M 12 14.1 L 10 17 L 8 14.1 Z
  - shine alpha=.36 in on=gem both if=gem:cut if=cut:square | M 8 5.9 L 10 3 L 12 5.9 Z M 14.1 12 L 17 17 L 12 14.1 Z M 8 14.1 L 3 17 L 5.9 12 Z M 5.9 12 L 3 10 L 5.9 8 Z
  - shine alpha=.2 in on=gem both if=gem:cut if=cut:square | M 8 5.9 L 12 5.9 L 14.1 8 L 14.1 12 L 12 14.1 L 8 14.1 L 5.9 12 L 5.9 8 Z
  - trim+10 r=.6 lift=.3 on=gem both if=gem:cut if=cut:square unless=setting:bezel | O 3 3 1.2 O 17 3 1.2 O 17 17 1.2 O 3 17 1.2
  - shine alpha=.9 on=gem both if=gem:cut | M 7.6 5.8 L 8 8.2 L 10.4 8.6 L 8 9 L 7.6 11.4 L 7.2 9 L 4.8 8.6 L 7.2 8.2 Z
  - white r=4 finish=gloss lift=.5 on=gem both if=gem:pearl | O 10 10 8
  - shine alpha=.8 blur=.7 on=gem both if=gem:pearl | O 7.4 7 1.6
# A symbol on the plane `motif`, which is 20 units square. Each reaches the middle of its top edge, to hang from there.
.symbol: &symbol
  - body r=2.4 if=motif:heart on=motif | M 10 19 C -4 9 0 1 5.5 1 C 8 1 9.4 2.6 10 4.4 C 10.6 2.6 12 1 14.5 1 C 20 1 24 9 10 19 Z
  - body r=1.4 if=motif:star on=motif | M 10 -0.2 L 12.8 6.8 L 20.3 7.3 L 14.5 12.1 L 16.3 19.3 L 10 15.4 L 3.7 19.3 L 5.5 12.1 L -0.3 7.3 L 7.2 6.8 Z
  - shade alpha=.16 in if=motif:star on=motif | M 10 10.6 L 10 -0.4 L 16.5 1.7 Z M 10 10.6 L 20.5 7.2 L 20.5 14 Z M 10 10.6 L 16.5 19.5 L 10 21.6 Z M 10 10.6 L 3.5 19.5 L -0.5 14 Z M 10 10.6 L -0.5 7.2 L 3.5 1.7 Z
  - body r=1.8 if=motif:moon on=motif | M 12 0 C -3 1 -2 20 11 20 C 15 20 18 18 19.5 14.5 C 9 18 3 6 12 0 Z
  - body r=2 if=motif:flower on=motif | O 10 4.1 4.1 O 16 8.5 4.1 O 13.7 15.5 4.1 O 6.3 15.5 4.1 O 4 8.5 4.1 O 10 10.4 4
  - shade w=.5 alpha=.35 in if=motif:flower on=motif | M 10 10.4 L 14.7 3.9 M 10 10.4 L 17.6 12.9 M 10 10.4 L 10 18.4 M 10 10.4 L 2.4 12.9 M 10 10.4 L 5.3 3.9
  - trim+15 r=1.4 lift=.6 if=motif:flower on=motif | O 10 10.4 2.7
  - body r=1.6 if=motif:leaf on=motif | M 10 0 C 21 5 17 14 10 21 C 3 14 -1 5 10 0 Z
  - shade w=.7 alpha=.35 in if=motif:leaf on=motif | M 10 0 V 19 M 5 7.6 L 10 4.4 L 15 7.6 M 5.4 11.6 L 10 8.4 L 14.6 11.6 M 7 15 L 10 12.4 L 13 15
  - body r=1.5 if=motif:butterfly on=motif | M 10 8 C 4 -3 -5 1 2 10 L 5 11 C -2 17 7 22 10 13 C 13 22 22 17 15 11 L 18 10 C 25 1 16 -3 10 8 Z
  - shade alpha=.2 in if=motif:butterfly on=motif | O 3.8 5.6 2 O 16.2 5.6 2 O 5.6 15 1.3 O 14.4 15 1.3
  - trim-15 r=.8 lift=.4 if=motif:butterfly on=motif | E 10 10 1.1 6
  - trim-10 w=.8 if=motif:butterfly on=motif | M 8 .6 L 10 5 L 12 .6
  - body r=1.1 if=motif:cross on=motif | M 8.2 0 H 11.8 V 5 H 17 V 8.6 H 11.8 V 21 H 8.2 V 8.6 H 3 V 5 H 8.2 Z

finger-ring:
  cm: 4
  detail: [0, 30]
  planes: {gem: [20, 20, -15, 6, 15, 6, 15, 36, -15, 36]}
  choices:
    style: {trio: three stone | trilogy, dome: dome, twist: twist | braided, stack: stacking | stackable, band: band, else: single}
    stone: *stone
    gem: {<<: *gem, none: no gemstone | no stone | dome | twist | stacking | band}
    cut: *cut
    setting: *setting
  parts:
    - body-10 tube holes sweep=7,0 unless=style:stack,twist | E -3.5 64 30 34 E -3.5 64 26 30
    - body+14 r=1 holes unless=style:stack,twist
    - body-10 tube holes sweep=3,0 if=style:stack | E 9.5 64 30 34 E 9.5 64 27 31
    - body+14 r=1 holes if=style:stack
    - body-10 tube holes sweep=3,0 if=style:stack | E -1.5 64 30 34 E -1.5 64 27 31
    - body+14 r=1 holes if=style:stack
    - body-10 tube holes sweep=3,0 if=style:stack | E -12.5 64 30 34 E -12.5 64 27 31
    - body+14 r=1 holes if=style:stack
    - body w=6 r=1.6 if=style:twist | A 0 62 30 33 -6 186
    - body-10 w=4.6 r=1.3 lift=.4 if=style:twist | M 30 62 L 31.3 58.6 L 32.1 55 L 32.1 51.4 L 31.2 47.9 L 29.6 44.8 L 27.2 42.2 L 24.3 40.1 L 21.2 38.7 L 18.1 37.6 L 15.2 36.8 L 12.5 36 L 10 35 L 7.7 33.8 L 5.3 32.3 L 2.8 30.6 L 0 29 L -3.1 27.7 L -6.4 27 L -9.7 27.1 L -12.9 28 L -15.8 29.8 L -18.2 32.3 L -20 35.4 L -21.2 38.7 L -22.1 42 L -22.7 45.2 L -23.4 48.1 L -24.2 50.8 L -25.3 53.4 L -26.8 56.1 L -28.4 58.9 L -30 62
    - body+6 w=4.6 r=1.3 lift=.4 if=style:twist | M 30 62 L 28.4 58.9 L 26.8 56.1 L 25.3 53.4 L 24.2 50.8 L 23.4 48.1 L 22.7 45.2 L 22.1 42 L 21.2 38.7 L 20 35.4 L 18.2 32.3 L 15.8 29.8 L 12.9 28 L 9.7 27.1 L 6.4 27 L 3.1 27.7 L 0 29 L -2.8 30.6 L -5.3 32.3 L -7.7 33.8 L -10 35 L -12.5 36 L -15.2 36.8 L -18.1 37.6 L -21.2 38.7 L -24.3 40.1 L -27.2 42.2 L -29.6 44.8 L -31.2 47.9 L -32.1 51.4 L -32.1 55 L -31.3 58.6 L -30 62
    - body ball r=3 if=style:dome | M -33 56 C -34 8 34 8 33 56 C 24 30 -24 30 -33 56 Z
    - trim-8 r=1 unless=gem:none | M -11 24 H 11 L 8 35 H -8 Z
    - trim r=.8 both if=style:trio | O 18 30 8.4
    - $stone r=1.2 finish=gloss both if=style:trio | O 18 30 6.8
    - shine alpha=.35 both if=style:trio | M 18 24 L 19.6 27.1 L 23.2 27 L 21.3 30 L 23.2 33 L 19.6 32.9 L 18 36 L 16.4 32.9 L 12.8 33 L 14.7 30 L 12.8 27 L 16.3 27.1 Z
    - *jewel

engagement-ring:
  cm: 4
  detail: [0, 24]
  planes: {gem: [20, 20, -18, -6, 18, -6, 18, 30, -18, 30]}
  choices:
    stone: *stone
    gem: *gem
    cut: *cut
    setting: *setting
  parts:
    - body-10 tube holes sweep=5,0  | E -2.5 64 30 34 E -2.5 64 26.6 30.6
    - body+14 r=1 holes
    - trim w=2.8 r=.7 both | M 23 42 Q 13 34 11 18 M 3 31 L 6 18
    - *jewel

wedding-band:
  cm: 4
  detail: [10, 50]
  choices:
    width: {thin: 2 mm | 2mm, wide: 6 mm | 6mm, broad: 8 mm | 8mm, else: middle}
  parts:
    - body-10 tube holes sweep=7,0 if=width:thin | E -3.5 64 30 34 E -3.5 64 26 30
    - body+14 r=1 holes if=width:thin
    - body-10 tube holes sweep=13,0 if=width:middle | E -6.5 64 30 34 E -6.5 64 26 30
    - body+14 r=1 holes if=width:middle
    - body-10 tube holes sweep=19,0 if=width:wide | E -9.5 64 30 34 E -9.5 64 26 30
    - body+14 r=1 holes if=width:wide
    - body-10 tube holes sweep=25,0 if=width:broad | E -12.5 64 30 34 E -12.5 64 26 30
    - body+14 r=1 holes if=width:broad

signet-ring:
  cm: 4
  detail: [0, 34]
  choices:
    face: *face
    inlay: {black: onyx, else: none}
  parts:
    - body-10 tube holes sweep=8,0  | E -4 64 30 34 E -4 64 26 30
    - body+14 r=1 holes
    - body r=3.5 | M -33 62 C -33 44 -25 34 -19 24 H 19 C 25 34 33 44 33 62 C 24 38 -24 38 -33 62 Z
    - trim-22 sweep=0,3 if=face:round | E 0 24 21 15.1
    - trim+18 r=.8 if=face:round
    - black finish=gloss r=.6 if=face:round if=inlay:black | E 0 24 17 11.9
    - shade w=.5 alpha=.25 if=face:round
    - trim-22 sweep=0,3 if=face:oval | E 0 24 25.2 12.9
    - trim+18 r=.8 if=face:oval
    - black finish=gloss r=.6 if=face:oval if=inlay:black | E 0 24 20.4 10.1
    - shade w=.5 alpha=.25 if=face:oval
    - trim-22 sweep=0,3 if=face:square | R -19.3 10.1 38.6 27.8 2.5
    - trim+18 r=.8 if=face:square
    - black finish=gloss r=.6 if=face:square if=inlay:black | R -15.6 13.1 31.3 21.9 2.5
    - shade w=.5 alpha=.25 if=face:square

drop-earrings:
  cm: 6
  pose: lies
  detail: [22, 56]
  planes: {gem: [20, 20, 8, 47, 38, 47, 38, 77, 8, 77]}
  choices:
    style: {tiers: chandelier, bar: bar, disc: disc | coin, else: drop}
    top: {post: push back | clip on, else: hook}
    stone: *stone
    gem: {<<: *gem, none: no gemstone | no stone | bar | disc}
    cut: {<<: *cut, round: round, else: pear oval}
    setting: *setting
  parts:
    - trim w=1.7 r=.4 both if=top:hook | M 23 28 V 13 C 23 0 38 0 38 13 Q 38 22 42 30
    - trim r=2.4 both if=top:post | O 23 17 5.4
    - trim w=1.6 both if=top:post | M 23 21 V 28
    - trim r=1.2 both | O 23 27 2.6
    - trim w=1.4 r=.4 both | O 23 32.6 2.8
    - trim-28 w=1.1 both if=style:drop,tiers | M 23 35 V 50
    - trim w=2 dash=1.5 r=.4 both if=style:drop,tiers
    - body r=1.4 both if=style:bar | R 19 35 8 54 1.5
    - body r=1.6 both if=style:disc | O 23 53 18
    - body r=3 both if=style:drop if=gem:none | M 23 46 C 46 82 0 82 23 46 Z
    - trim w=2 r=.5 both if=style:tiers | M 23 36 C 12 44 5 58 5 70 Q 23 86 41 70 C 41 58 34 44 23 36
    - trim w=1.2 both if=style:tiers | M 5 70 V 79 M 14 76 V 87 M 23 78 V 93 M 32 76 V 87 M 41 70 V 79
    - trim r=.6 both if=style:tiers | E 5 82 3.8 5 E 14 90 3.8 5 E 23 96 3.8 5 E 32 90 3.8 5 E 41 82 3.8 5
    - $stone r=1.2 finish=gloss both if=style:tiers | E 5 82 2.8 4 E 14 90 2.8 4 E 23 96 2.8 4 E 32 90 2.8 4 E 41 82 2.8 4
    - *jewels

stud-earrings:
  cm: 3
  pose: lies
  detail: [20, 50]
  planes: {gem: [20, 20, 6, 38, 38, 38, 38, 70, 6, 70]}
  choices:
    stone: *stone
    gem: *gem
    cut: *cut
    setting: *setting
  parts:
    - trim w=2.6 r=.6 both | M 24 48 L 43 18
    - trim-8 r=1 both | M 30 24.6 L 44 33.4 L 45.6 31 L 31.6 22.2 Z
    - trim w=1.8 r=.5 both | O 36 21.4 3.2 O 45 27 3.2
    - trim r=3 both | O 22 54 9
    - *jewels

hoop-earrings:
  cm: 5
  detail: [22, 40]
  choices:
    style: {thick: chunky | huggie | thick, twist: twist | twisted, else: thin}
  parts:
    - trim-12 w=1.3 both | M 21 25.4 Q 27 21.6 33 27.4
    - body w=4 r=1.1 both if=style:thin | A 25 56 20 31 -68 262
    - body w=9 r=2.6 both if=style:thick | A 25 56 19 29 -56 250
    - trim-30 w=4.6 both if=style:twist | A 25 56 20 31 -68 262
    - trim+6 w=3 r=.8 both if=style:twist | M 31.2 28.8 L 37.6 29 M 34.8 31.7 L 41 33.3 M 37.6 35.4 L 43.5 38.1 M 39.8 39.6 L 45.3 43.1 M 41.4 44.2 L 46.4 48.2 M 42.4 48.9 L 46.9 53.5 M 42.9 53.7 L 46.9 58.7 M 42.9 58.5 L 46.3 64 M 42.4 63.3 L 45.2 69.1 M 41.4 68 L 43.4 74.1 M 39.8 72.5 L 41 78.8 M 37.6 76.6 L 37.6 83 M 34.8 80.2 L 33.4 86.5 M 31.4 83.1 L 28.2 88.6 M 27.5 84.7 L 22.5 88.7 M 23.2 84.9 L 17.1 86.8 M 19 83.3 L 12.6 83.3 M 15.5 80.5 L 9.2 79 M 12.5 76.8 L 6.7 74.3 M 10.3 72.6 L 4.8 69.2 M 8.7 68.1 L 3.7 64.1 M 7.6 63.4 L 3.1 58.9 M 7.1 58.6 L 3.1 53.6 M 7.1 53.8 L 3.6 48.4 M 7.5 49 L 4.7 43.2 M 8.6 44.3 L 6.4 38.2 M 10.1 39.8 L 8.9 33.5 M 12.2 35.6 L 12.1 29.2 M 15 32 L 16.3 25.7

ear-cuff:
  cm: 3
  detail: [16, 52]
  choices:
    style: {double: double, beaded: beaded, else: plain}
  parts:
    - iron+22 finish=matte r=3 | M -26 30 C -26 -6 30 -8 32 32 C 33 58 16 68 10 84 C 4 102 -22 100 -22 80 C -22 70 -30 60 -26 30 Z
    - shade w=3.4 alpha=.4 blur=1 in | M -16 40 C -20 4 22 2 22 32 C 22 50 14 60 6 70
    - shade alpha=.5 blur=1.6 in | M -18 50 C -10 34 10 36 7 52 C 4 68 -12 76 -14 64 Z
    - body w=10 r=2.4 lift=.8 if=style:plain | M 13 47 Q 25 46 31 56
    - body w=4.6 r=1.2 lift=.8 if=style:double | M 14 42 Q 27 40 33 50 M 11 51 Q 23 49 29 59
    - trim r=1.8 lift=.8 if=style:beaded | O 13 48 3.4 O 26 49.4 3.4
    - trim r=1.8 lift=.5 if=style:beaded | O 19.6 47.4 3.6 O 31 54 3.2

fine-necklace:
  <<: *laid
  cm: 18
  detail: [0, 72]
  choices:
    style: {bar: bar | nameplate, disc: disc | coin, layered: layered, lariat: lariat, station: station | beaded, else: disc station}
    clasp: *clasp
  parts:
    - trim-28 w=1.1 if=style:disc,lariat | M 0 2 C 44 0 46 46 0 72 C -46 46 -44 0 0 2
    - trim w=2 dash=1.5 r=.4 if=style:disc,lariat
    - trim-28 w=1.1 if=style:station,layered | M 0 2 C 46 0 44 56 14 76 Q 0 84 -14 76 C -44 56 -46 0 0 2
    - trim w=2 dash=1.5 r=.4 if=style:station,layered
    - trim-28 w=1.1 if=style:bar | M -13 68 C -46 42 -42 0 0 2 C 42 0 46 42 13 68
    - trim w=2 dash=1.5 r=.4 if=style:bar
    - trim-28 w=1.1 if=style:layered | M -33 24 C -28 70 28 70 33 24 M -33 24 C -44 120 44 120 33 24
    - trim w=2 dash=1.5 r=.4 if=style:layered
    - body r=1 if=style:layered | O 0 62.6 3.6 O 0 101 5
    - body r=1 if=style:bar | R -15 66 30 6.4 1.2
    - body r=1.2 if=style:disc | O 0 82 9.4
    - trim-28 w=1.1 if=style:lariat | M 0 72 V 96
    - trim w=2 dash=1.5 r=.4 if=style:lariat
    - body r=1.2 if=style:lariat | O 0 72 3 R -2 94 4 13 1.8
    - trim r=1.6 if=style:station | O 19.2 5.6 3 O 32.6 19.4 3 O 35.4 38.7 3 O 30 57.5 3 O 17.9 72.9 3 O 0 80 3 O -17.9 72.9 3 O -30 57.5 3 O -35.4 38.7 3 O -32.6 19.4 3 O -19.2 5.6 3
    - trim w=1.3 r=.4 if=clasp:hook | E -1 2 3.6 2.2 O 4.6 2 1.7
    - trim r=1.2 if=clasp:barrel | R -5 -0.7999999999999998 10 5.6 2.4
    - shade w=.5 alpha=.5 in if=clasp:barrel | M 0 -1 V 5
    - trim w=1.6 r=.5 if=clasp:toggle | O 0 2 4.4 M -2 -5 L 3 9

necklace-pendant:
  <<: *laid
  cm: 15
  detail: [0, 74]
  planes: {gem: [20, 20, -15, 63, 15, 63, 15, 93, -15, 93], motif: [20, 20, -15, 64, 15, 64, 15, 94, -15, 94]}
  choices:
    motif: *motif
    clasp: *clasp
    stone: *stone
    gem: {<<: *gem, none: no gemstone | no stone | heart | star | moon | crescent | flower | daisy | leaf | butterfly | cross | disc | coin}
    cut: *cut
    setting: *setting
  parts:
    - trim-28 w=1.1  | M 0 2 C 38 0 38 36 0 60 C -38 36 -38 0 0 2
    - trim w=2 dash=1.5 r=.4
    - trim w=1.3 r=.4 if=clasp:hook | E -1 2 3.6 2.2 O 4.6 2 1.7
    - trim r=1.2 if=clasp:barrel | R -5 -0.7999999999999998 10 5.6 2.4
    - shade w=.5 alpha=.5 in if=clasp:barrel | M 0 -1 V 5
    - trim w=1.6 r=.5 if=clasp:toggle | O 0 2 4.4 M -2 -5 L 3 9
    - trim r=.7 | R -1.8 57 3.6 14 1.8
    - body r=1.2 if=gem:none if=motif:none | O 0 78 12
    - *jewel
    - *symbol

photo-locket:
  <<: *laid
  cm: 15
  detail: [0, 78]
  choices:
    face: {heart: heart, round: round, else: oval}
    clasp: *clasp
  parts:
    - trim-28 w=1.1  | M 0 2 C 38 0 38 36 0 60 C -38 36 -38 0 0 2
    - trim w=2 dash=1.5 r=.4
    - trim w=1.3 r=.4 if=clasp:hook | E -1 2 3.6 2.2 O 4.6 2 1.7
    - trim r=1.2 if=clasp:barrel | R -5 -0.7999999999999998 10 5.6 2.4
    - shade w=.5 alpha=.5 in if=clasp:barrel | M 0 -1 V 5
    - trim w=1.6 r=.5 if=clasp:toggle | O 0 2 4.4 M -2 -5 L 3 9
    - trim r=.7 | R -1.8 57 3.6 14 1.8
    - trim-25 sweep=2,1.2 if=face:round | O 0 82 17
    - body r=4 if=face:round
    - trim-25 sweep=2,1.2 if=face:oval | E 0 84 15 19
    - body r=4 if=face:oval
    - trim-25 sweep=2,1.2 if=face:heart | M 0 101 C -30 81 -18 58 0 70 C 18 58 30 81 0 101 Z
    - body r=4 if=face:heart
    - shade w=.6 alpha=.35 if=face:round | O 0 82 13.4
    - shade w=.6 alpha=.35 if=face:oval | E 0 84 11.6 15.4
    - shade alpha=.28 | M 0 75 L 0.8 80.1 L 4.9 77.1 L 1.9 81.2 L 7 82 L 1.9 82.8 L 4.9 86.9 L 0.8 83.9 L 0 89 L -0.8 83.9 L -4.9 86.9 L -1.9 82.8 L -7 82 L -1.9 81.2 L -4.9 77.1 L -0.8 80.1 Z
    - trim r=.6 | R -18.4 77 3.6 9 1.2

chain-necklace:
  <<: *laid
  cm: 20
  detail: [0, 80]
  choices:
    links: *links
    clasp: *clasp
  parts:
    - trim w=4.6 r=.7 if=links:cable | M 1.1 2 L 4 2.2 M 8.4 2.4 L 11.2 3.1 M 15.4 4.2 L 18.1 5.5 M 21.9 7.6 L 24.2 9.4 M 27.3 12.4 L 29.2 14.7 M 31.5 18.4 L 32.9 20.9 M 34.4 25 L 35.3 27.8 M 36.1 32.1 L 36.5 35 M 36.7 39.4 L 36.8 42.3 M 36.4 46.6 L 36.1 49.5 M 35.3 53.8 L 34.7 56.7 M 33.4 60.9 L 32.5 63.7 M 30.7 67.7 L 29.5 70.3 M 27.3 74.1 L 25.9 76.6 M 23.2 80.1 L 21.5 82.5 M 18.4 85.6 L 16.3 87.7 M 12.8 90.2 L 10.2 91.6 M 6.1 93.1 L 3.3 93.7 M -1.1 93.9 L -4 93.6 M -8.2 92.4 L -10.9 91.2 M -14.6 89 L -16.9 87.1 M -20 84 L -21.9 81.9 M -24.6 78.4 L -26.2 76 M -28.4 72.2 L -29.9 69.7 M -31.6 65.7 L -32.7 63 M -34 58.8 L -34.9 56 M -35.7 51.7 L -36.3 48.8 M -36.6 44.5 L -36.8 41.5 M -36.6 37.2 L -36.5 34.3 M -35.7 30 L -35.1 27.1 M -33.7 23 L -32.5 20.3 M -30.5 16.4 L -28.7 14.1 M -25.9 10.8 L -23.6 8.9 M -20 6.4 L -17.4 5.2 M -13.3 3.6 L -10.5 2.9 M -6.2 2.3 L -3.3 2.1
    - erase w=2 if=links:cable
    - trim-10 w=1.7 r=.4 if=links:cable | M 4 2.2 L 8.4 2.4 M 11.2 3.1 L 15.4 4.2 M 18.1 5.5 L 21.9 7.6 M 24.2 9.4 L 27.3 12.4 M 29.2 14.7 L 31.5 18.4 M 32.9 20.9 L 34.4 25 M 35.3 27.8 L 36.1 32.1 M 36.5 35 L 36.7 39.4 M 36.8 42.3 L 36.4 46.6 M 36.1 49.5 L 35.3 53.8 M 34.7 56.7 L 33.4 60.9 M 32.5 63.7 L 30.7 67.7 M 29.5 70.3 L 27.3 74.1 M 25.9 76.6 L 23.2 80.1 M 21.5 82.5 L 18.4 85.6 M 16.3 87.7 L 12.8 90.2 M 10.2 91.6 L 6.1 93.1 M 3.3 93.7 L -1.1 93.9 M -4 93.6 L -8.2 92.4 M -10.9 91.2 L -14.6 89 M -16.9 87.1 L -20 84 M -21.9 81.9 L -24.6 78.4 M -26.2 76 L -28.4 72.2 M -29.9 69.7 L -31.6 65.7 M -32.7 63 L -34 58.8 M -34.9 56 L -35.7 51.7 M -36.3 48.8 L -36.6 44.5 M -36.8 41.5 L -36.6 37.2 M -36.5 34.3 L -35.7 30 M -35.1 27.1 L -33.7 23 M -32.5 20.3 L -30.5 16.4 M -28.7 14.1 L -25.9 10.8 M -23.6 8.9 L -20 6.4 M -17.4 5.2 L -13.3 3.6 M -10.5 2.9 L -6.2 2.3 M -3.3 2.1 L 1.1 2
    - trim w=4.8 r=.7 if=links:paperclip | M 1.1 2 L 10.4 2.9 M 14.7 4 L 23 8.4 M 26.4 11.2 L 31.8 18.9 M 33.7 22.9 L 36 31.9 M 36.6 36.3 L 36.5 45.7 M 36 50.1 L 33.9 59.2 M 32.6 63.5 L 28.6 72 M 26.4 75.8 L 20.7 83.3 M 17.6 86.4 L 9.9 91.7 M 5.7 93.2 L -3.6 93.7 M -7.8 92.6 L -16 88 M -19.2 84.8 L -25.2 77.6 M -27.5 73.9 L -31.7 65.5 M -33.2 61.3 L -35.6 52.3 M -36.3 47.9 L -36.7 38.5 M -36.4 34.1 L -34.4 25 M -32.8 20.8 L -27.8 12.9 M -24.7 9.8 L -16.8 4.8 M -12.6 3.4 L -3.3 2.1
    - erase w=2.1 if=links:paperclip
    - trim-10 w=1.7 r=.4 if=links:paperclip | M 10.4 2.9 L 14.7 4 M 23 8.4 L 26.4 11.2 M 31.8 18.9 L 33.7 22.9 M 36 31.9 L 36.6 36.3 M 36.5 45.7 L 36 50.1 M 33.9 59.2 L 32.6 63.5 M 28.6 72 L 26.4 75.8 M 20.7 83.3 L 17.6 86.4 M 9.9 91.7 L 5.7 93.2 M -3.6 93.7 L -7.8 92.6 M -16 88 L -19.2 84.8 M -25.2 77.6 L -27.5 73.9 M -31.7 65.5 L -33.2 61.3 M -35.6 52.3 L -36.3 47.9 M -36.7 38.5 L -36.4 34.1 M -34.4 25 L -32.8 20.8 M -27.8 12.9 L -24.7 9.8 M -16.8 4.8 L -12.6 3.4 M -3.3 2.1 L 1.1 2
    - trim-6 w=6 r=.8 if=links:curb | M 1.7 2.1 L 3.4 2.1 M 7.4 2.3 L 9.1 2.6 M 13 3.5 L 14.7 3.9 M 18.3 5.6 L 19.8 6.3 M 23.1 8.6 L 24.5 9.6 M 27.3 12.4 L 28.4 13.7 M 30.7 16.9 L 31.6 18.4 M 33.4 22 L 33.9 23.6 M 35.2 27.4 L 35.5 29.1 M 36.2 33 L 36.5 34.7 M 36.7 38.7 L 36.8 40.4 M 36.6 44.4 L 36.5 46.1 M 36 50.1 L 35.7 51.8 M 34.9 55.7 L 34.5 57.3 M 33.3 61.2 L 32.8 62.8 M 31.2 66.5 L 30.6 68.1 M 28.8 71.6 L 27.9 73.1 M 25.9 76.6 L 24.9 78 M 22.5 81.1 L 21.4 82.5 M 18.6 85.4 L 17.4 86.6 M 14.4 89.1 L 12.9 90 M 9.4 91.9 L 7.8 92.6 M 4 93.6 L 2.3 93.9 M -1.7 93.9 L -3.4 93.7 M -7.3 92.7 L -8.9 92.1 M -12.5 90.3 L -13.9 89.5 M -17 87 L -18.2 85.8 M -21.1 82.9 L -22.1 81.6 M -24.6 78.4 L -25.6 77 M -27.6 73.6 L -28.5 72.1 M -30.3 68.6 L -31 67 M -32.6 63.3 L -33.1 61.7 M -34.3 57.9 L -34.8 56.3 M -35.6 52.3 L -35.9 50.6 M -36.4 46.7 L -36.5 45 M -36.8 41 L -36.7 39.3 M -36.5 35.3 L -36.3 33.6 M -35.6 29.7 L -35.3 28 M -34.1 24.2 L -33.5 22.5 M -31.8 19 L -31 17.4 M -28.8 14.2 L -27.7 12.8 M -24.9 10 L -23.6 8.9 M -20.3 6.6 L -18.8 5.8 M -15.2 4.1 L -13.5 3.7 M -9.7 2.7 L -8 2.3 M -4 2.2 L -2.3 2.1
    - trim-50 w=1.8 if=links:curb
    - trim-30 w=3.4 if=links:rope | M 0 2 C 46 0 46 62 16 88 Q 0 100 -16 88 C -46 62 -46 0 0 2
    - trim+6 w=1.9 r=.6 if=links:rope | M -0.1 3.9 L 3.7 0.2 M 3.6 4.1 L 7.4 0.4 M 6.9 4.2 L 11.2 1.1 M 10.4 4.9 L 14.9 2 M 13.6 5.7 L 18.5 3.6 M 16.9 7.1 L 21.9 5.2 M 19.8 8.4 L 25.1 7.6 M 22.6 10.6 L 27.9 10.1 M 25.1 12.8 L 30.4 13.2 M 27.3 15.5 L 32.6 16.3 M 29.3 18.3 L 34.4 19.7 M 30.9 21.3 L 35.8 23.3 M 32.2 24.6 L 37 26.8 M 33.3 27.8 L 37.8 30.7 M 34 31.4 L 38.4 34.3 M 34.6 34.7 L 38.6 38.2 M 34.7 38.3 L 38.7 41.9 M 34.9 41.8 L 38.4 45.7 M 34.6 45.4 L 38.1 49.4 M 34.3 48.8 L 37.4 53.1 M 33.6 52.4 L 36.7 56.7 M 32.9 55.8 L 35.5 60.4 M 31.9 59.3 L 34.5 63.9 M 30.9 62.5 L 32.9 67.4 M 29.4 65.9 L 31.5 70.8 M 28 69 L 29.6 74.1 M 26.2 72.2 L 27.7 77.3 M 24.5 75.2 L 25.5 80.4 M 22.4 78.1 L 23.2 83.3 M 20.3 80.8 L 20.6 86.1 M 17.8 83.4 L 18 88.8 M 15.4 85.9 L 14.9 91.1 M 12.8 87.9 L 11.5 93.1 M 9.8 89.6 L 7.9 94.6 M 6.7 90.9 L 4.1 95.5 M 3.5 91.8 L 0.2 95.9 M 0.2 92.1 L -3.8 95.6 M -3.2 91.8 L -7.6 94.6 M -6.4 91 L -11.3 93.2 M -9.6 89.7 L -14.7 91.3 M -12.5 88 L -17.8 88.9 M -15.2 86 L -20.6 86.2 M -17.8 83.5 L -23.1 83.5 M -20.2 81 L -25.4 80.4 M -22.3 78.1 L -27.6 77.5 M -24.4 75.4 L -29.6 74.1 M -26.2 72.2 L -31.4 71 M -27.9 69.2 L -32.9 67.4 M -29.4 65.9 L -34.4 64.1 M -30.8 62.7 L -35.5 60.4 M -31.9 59.3 L -36.6 56.9 M -32.9 56 L -37.4 53.1 M -33.6 52.4 L -38.1 49.5 M -34.3 49 L -38.4 45.7 M -34.6 45.4 L -38.7 42.1 M -34.9 42 L -38.6 38.2 M -34.7 38.4 L -38.4 34.5 M -34.6 35 L -37.8 30.7 M -34 31.4 L -37.1 27.1 M -33.4 28.1 L -35.9 23.4 M -32.2 24.7 L -34.5 19.9 M -31 21.5 L -32.7 16.5 M -29.4 18.5 L -30.6 13.3 M -27.5 15.6 L -28.1 10.3 M -25.4 13 L -25.2 7.7 M -22.7 10.7 L -22.2 5.4 M -20.2 8.7 L -18.6 3.6 M -17 7.1 L -15.2 2.1 M -14 5.8 L -11.3 1.1 M -10.5 4.9 L -7.7 0.4 M -7.2 4.2 L -3.7 0.2 M -3.6 4.1 L -0.1 0.1
    - trim w=3.9 r=1.1 if=links:snake | M 0 2 C 46 0 46 62 16 88 Q 0 100 -16 88 C -46 62 -46 0 0 2
    - trim w=1.3 r=.4 if=clasp:hook | E -1 2 3.6 2.2 O 4.6 2 1.7
    - trim r=1.2 if=clasp:barrel | R -5 -0.7999999999999998 10 5.6 2.4
    - shade w=.5 alpha=.5 in if=clasp:barrel | M 0 -1 V 5
    - trim w=1.6 r=.5 if=clasp:toggle | O 0 2 4.4 M -2 -5 L 3 9

pearl-necklace:
  <<: *laid
  cm: 18
  finish: gloss
  detail: [0, 78]
  parts:
    - trim r=1.9  | O 0 2 3.5 O 13.7 3.7 3.5 O 25.5 10.5 3.5 O 33.3 21.8 3.5 O 36.5 35.2 3.5 O 36.2 49 3.5 O 32.9 62.4 3.5 O 26.9 74.8 3.5 O 18.4 85.6 3.5 O 6.8 92.9 3.5 O -6.8 92.9 3.5 O -18.4 85.6 3.5 O -26.9 74.8 3.5 O -32.9 62.4 3.5 O -36.2 49 3.5 O -36.5 35.2 3.5 O -33.3 21.8 3.5 O -25.5 10.5 3.5 O -13.7 3.7 3.5
    - trim r=1.9 lift=.3  | O 6.9 2.3 3.5 O 20 6.4 3.5 O 30 15.7 3.5 O 35.4 28.4 3.5 O 36.8 42.1 3.5 O 34.9 55.8 3.5 O 30.2 68.8 3.5 O 23 80.5 3.5 O 13 90 3.5 O 0 94 3.5 O -13 90 3.5 O -23 80.5 3.5 O -30.2 68.8 3.5 O -34.9 55.8 3.5 O -36.8 42.1 3.5 O -35.4 28.4 3.5 O -30 15.7 3.5 O -20 6.4 3.5 O -6.9 2.3 3.5
    - shine alpha=.7 blur=.3 | O -1 0.9 0.9 O 5.9 1.2 0.9 O 12.7 2.6 0.9 O 19 5.3 0.9 O 24.5 9.4 0.9 O 29 14.6 0.9 O 32.3 20.7 0.9 O 34.4 27.3 0.9 O 35.5 34.1 0.9 O 35.8 41 0.9 O 35.2 47.9 0.9 O 33.9 54.7 0.9 O 31.9 61.3 0.9 O 29.2 67.7 0.9 O 25.9 73.7 0.9 O 22 79.4 0.9 O 17.4 84.5 0.9 O 12 88.9 0.9 O 5.8 91.8 0.9 O -1 92.9 0.9 O -7.8 91.8 0.9 O -14 88.9 0.9 O -19.4 84.5 0.9 O -24 79.4 0.9 O -27.9 73.7 0.9 O -31.2 67.7 0.9 O -33.9 61.3 0.9 O -35.9 54.7 0.9 O -37.2 47.9 0.9 O -37.8 41 0.9 O -37.5 34.1 0.9 O -36.4 27.3 0.9 O -34.3 20.7 0.9 O -31 14.6 0.9 O -26.5 9.4 0.9 O -21 5.3 0.9 O -14.7 2.6 0.9 O -7.9 1.2 0.9
    - steel r=1 lift=.3 | R -4.6 -1.6 9.2 7.2 2.4

choker-necklace:
  cm: 16
  detail: [0, 44]
  choices:
    links: *links
  parts:
    - iron finish=matte tube r=2 sym | M 0 0 H 17 C 16 20 15 36 26 44 C 34 49 46 50 48 58 C 46 78 26 92 14 96 H 0
    - iron+12 finish=matte | E 0 0 17 4
    - iron finish=matte r=1 | R -24 94 48 6 2
    - trim-34 w=4.4 lift=.5 if=links:rope,snake | M -18 33 Q 0 48 18 33
    - trim w=4.2 r=1.1 if=links:snake
    - trim+6 w=2.2 r=.5 if=links:rope | M -19.1 34.4 L -14.3 33.6 M -16.3 36.5 L -11.6 35.3 M -13.4 38.4 L -8.8 36.7 M -10.3 40 L -5.9 37.8 M -6.9 41.3 L -2.9 38.5 M -3.5 42 L 0.2 38.7 M 0.2 42.3 L 3.1 38.4 M 3.7 42 L 6.1 37.7 M 7.2 41.2 L 9 36.6 M 10.5 39.9 L 11.8 35.2 M 13.6 38.3 L 14.4 33.5
    - trim w=5.6 r=.8 if=links:curb,cable | M -17.6 33.2 L -16.3 34.2 M -13.3 36.3 L -11.9 37.2 M -8.5 38.7 L -7.1 39.3 M -3.4 40.2 L -1.9 40.4 M 1.9 40.4 L 3.4 40.2 M 7.1 39.3 L 8.5 38.7 M 11.9 37.2 L 13.3 36.3 M 16.3 34.2 L 17.6 33.2
    - iron w=2 if=links:curb,cable
    - trim w=4.6 r=.8 if=links:paperclip | M -17.8 33 L -11.7 37.3 M -8.8 38.7 L -1.6 40.4 M 1.6 40.4 L 8.8 38.7 M 11.7 37.3 L 17.8 33
    - iron w=2 if=links:paperclip

link-bracelet:
  <<: *laid
  cm: 9
  detail: [0, 72]
  choices:
    style: {beaded: beaded | bead, bar: bar, disc: disc | coin | charm, else: link}
    clasp: *clasp
  parts:
    - trim w=8 r=.7 if=style:link | M 1.4 14.1 L 8.2 14.6 M 14.9 15.9 L 21.4 18 M 27.5 21 L 33 25 M 37.6 30.1 L 41 36 M 42.9 42.6 L 43.4 49.4 M 42.2 56.1 L 39.7 62.4 M 35.8 68 L 30.8 72.6 M 25.1 76.3 L 18.9 79.1 M 12.2 80.7 L 5.5 81.6 M -1.4 81.9 L -8.2 81.4 M -14.9 80.1 L -21.4 78 M -27.5 75 L -33 71 M -37.6 65.9 L -41 60 M -42.9 53.4 L -43.4 46.6 M -42.2 39.9 L -39.7 33.6 M -35.8 28 L -30.8 23.4 M -25.1 19.7 L -18.9 16.9 M -12.2 15.3 L -5.5 14.4
    - erase w=3.5 if=style:link
    - trim-10 w=2.9 r=.4 if=style:link | M 8.2 14.6 L 14.9 15.9 M 21.4 18 L 27.5 21 M 33 25 L 37.6 30.1 M 41 36 L 42.9 42.6 M 43.4 49.4 L 42.2 56.1 M 39.7 62.4 L 35.8 68 M 30.8 72.6 L 25.1 76.3 M 18.9 79.1 L 12.2 80.7 M 5.5 81.6 L -1.4 81.9 M -8.2 81.4 L -14.9 80.1 M -21.4 78 L -27.5 75 M -33 71 L -37.6 65.9 M -41 60 L -42.9 53.4 M -43.4 46.6 L -42.2 39.9 M -39.7 33.6 L -35.8 28 M -30.8 23.4 L -25.1 19.7 M -18.9 16.9 L -12.2 15.3 M -5.5 14.4 L 1.4 14.1
    - trim w=5 r=.7 if=style:bar,disc | M 1.3 14.1 L 4.8 14.4 M 10.1 14.8 L 13.5 15.6 M 18.6 16.8 L 21.9 18.2 M 26.7 20.4 L 29.5 22.4 M 33.6 25.7 L 36 28.3 M 39 32.6 L 40.8 35.6 M 42.5 40.6 L 43.1 44.1 M 43.4 49.3 L 43 52.8 M 41.6 57.9 L 40.4 61.2 M 37.7 65.7 L 35.4 68.4 M 31.7 72.1 L 28.8 74.1 M 24.3 76.7 L 21.1 78.2 M 16.1 79.8 L 12.6 80.6 M 7.5 81.4 L 3.9 81.7 M -1.3 81.9 L -4.8 81.6 M -10.1 81.2 L -13.5 80.4 M -18.6 79.2 L -21.9 77.8 M -26.7 75.6 L -29.5 73.6 M -33.6 70.3 L -36 67.7 M -39 63.4 L -40.8 60.4 M -42.5 55.4 L -43.1 51.9 M -43.4 46.7 L -43 43.2 M -41.6 38.1 L -40.4 34.8 M -37.7 30.3 L -35.4 27.6 M -31.7 23.9 L -28.8 21.9 M -24.3 19.3 L -21.1 17.8 M -16.1 16.2 L -12.6 15.4 M -7.5 14.6 L -3.9 14.3
    - erase w=2.2 if=style:bar,disc
    - trim-10 w=1.8 r=.4 if=style:bar,disc | M 4.8 14.4 L 10.1 14.8 M 13.5 15.6 L 18.6 16.8 M 21.9 18.2 L 26.7 20.4 M 29.5 22.4 L 33.6 25.7 M 36 28.3 L 39 32.6 M 40.8 35.6 L 42.5 40.6 M 43.1 44.1 L 43.4 49.3 M 43 52.8 L 41.6 57.9 M 40.4 61.2 L 37.7 65.7 M 35.4 68.4 L 31.7 72.1 M 28.8 74.1 L 24.3 76.7 M 21.1 78.2 L 16.1 79.8 M 12.6 80.6 L 7.5 81.4 M 3.9 81.7 L -1.3 81.9 M -4.8 81.6 L -10.1 81.2 M -13.5 80.4 L -18.6 79.2 M -21.9 77.8 L -26.7 75.6 M -29.5 73.6 L -33.6 70.3 M -36 67.7 L -39 63.4 M -40.8 60.4 L -42.5 55.4 M -43.1 51.9 L -43.4 46.7 M -43 43.2 L -41.6 38.1 M -40.4 34.8 L -37.7 30.3 M -35.4 27.6 L -31.7 23.9 M -28.8 21.9 L -24.3 19.3 M -21.1 17.8 L -16.1 16.2 M -12.6 15.4 L -7.5 14.6 M -3.9 14.3 L 1.3 14.1
    - trim r=2.5 if=style:beaded | O 0 14 4.5 O 17.3 16.5 4.5 O 32.7 24.7 4.5 O 42.1 39.4 4.5 O 42.1 56.6 4.5 O 32.7 71.3 4.5 O 17.3 79.5 4.5 O 0 82 4.5 O -17.3 79.5 4.5 O -32.7 71.3 4.5 O -42.1 56.6 4.5 O -42.1 39.4 4.5 O -32.7 24.7 4.5 O -17.3 16.5 4.5
    - trim r=2.5 lift=.3 if=style:beaded | O 8.8 14.7 4.5 O 25.5 19.8 4.5 O 38.4 31.4 4.5 O 43.5 48 4.5 O 38.4 64.6 4.5 O 25.5 76.2 4.5 O 8.8 81.3 4.5 O -8.8 81.3 4.5 O -25.5 76.2 4.5 O -38.4 64.6 4.5 O -43.5 48 4.5 O -38.4 31.4 4.5 O -25.5 19.8 4.5 O -8.8 14.7 4.5
    - body r=1.4 lift=.5 if=style:bar | M -22 72 Q 0 80 22 72 L 25 82 Q 0 92 -25 82 Z
    - body r=1.4 lift=.5 if=style:disc | O 0 82 11
    - trim w=1.3 r=.4 if=clasp:hook | E -1 14 3.6 2.2 O 4.6 14 1.7
    - trim r=1.2 if=clasp:barrel | R -5 11.2 10 5.6 2.4
    - shade w=.5 alpha=.5 in if=clasp:barrel | M 0 11 V 17
    - trim w=1.6 r=.5 if=clasp:toggle | O 0 14 4.4 M -2 7 L 3 21

tennis-bracelet:
  <<: *laid
  cm: 9
  detail: [0, 72]
  choices:
    stone: *stone
  parts:
    - trim-14 w=5 | M 0 14 C 58 14 58 82 0 82 C -58 82 -58 14 0 14
    - trim r=.8 | O 0 14 4.6 O 8.8 14.7 4.6 O 17.3 16.5 4.6 O 25.5 19.8 4.6 O 32.7 24.7 4.6 O 38.4 31.4 4.6 O 42.1 39.4 4.6 O 43.5 48 4.6 O 42.1 56.6 4.6 O 38.4 64.6 4.6 O 32.7 71.3 4.6 O 25.5 76.2 4.6 O 17.3 79.5 4.6 O 8.8 81.3 4.6 O 0 82 4.6 O -8.8 81.3 4.6 O -17.3 79.5 4.6 O -25.5 76.2 4.6 O -32.7 71.3 4.6 O -38.4 64.6 4.6 O -42.1 56.6 4.6 O -43.5 48 4.6 O -42.1 39.4 4.6 O -38.4 31.4 4.6 O -32.7 24.7 4.6 O -25.5 19.8 4.6 O -17.3 16.5 4.6 O -8.8 14.7 4.6
    - $stone r=.9 finish=gloss | O 8.8 14.7 3.4 O 17.3 16.5 3.4 O 25.5 19.8 3.4 O 32.7 24.7 3.4 O 38.4 31.4 3.4 O 42.1 39.4 3.4 O 43.5 48 3.4 O 42.1 56.6 3.4 O 38.4 64.6 3.4 O 32.7 71.3 3.4 O 25.5 76.2 3.4 O 17.3 79.5 3.4 O 8.8 81.3 3.4 O 0 82 3.4 O -8.8 81.3 3.4 O -17.3 79.5 3.4 O -25.5 76.2 3.4 O -32.7 71.3 3.4 O -38.4 64.6 3.4 O -42.1 56.6 3.4 O -43.5 48 3.4 O -42.1 39.4 3.4 O -38.4 31.4 3.4 O -32.7 24.7 3.4 O -25.5 19.8 3.4 O -17.3 16.5 3.4 O -8.8 14.7 3.4
    - shine alpha=.55 | O 8.1 13.9 1.3 O 16.6 15.7 1.3 O 24.8 19 1.3 O 32 23.9 1.3 O 37.7 30.6 1.3 O 41.4 38.6 1.3 O 42.8 47.2 1.3 O 41.4 55.8 1.3 O 37.7 63.8 1.3 O 32 70.5 1.3 O 24.8 75.4 1.3 O 16.6 78.7 1.3 O 8.1 80.5 1.3 O -0.7 81.2 1.3 O -9.5 80.5 1.3 O -18 78.7 1.3 O -26.2 75.4 1.3 O -33.4 70.5 1.3 O -39.1 63.8 1.3 O -42.8 55.8 1.3 O -44.2 47.2 1.3 O -42.8 38.6 1.3 O -39.1 30.6 1.3 O -33.4 23.9 1.3 O -26.2 19 1.3 O -18 15.7 1.3 O -9.5 13.9 1.3
    - trim r=1 lift=.3 | R -6 9.6 12 8.8 1.4

wrist-bangle:
  cm: 9
  footing: 2
  detail: [16, 62]
  choices:
    width: {thin: 2 mm | 2mm | thin, wide: 8 mm | 8mm | wide, else: middle}
    opening: {hinged: hinged, else: closed}
  parts:
    - body-16 well if=width:thin | A 0 40 46 25 180 360 A 0 43 46 25 360 180 Z
    - body tube r=1 if=width:thin | A 0 40 46 25 0 180 A 0 43 46 25 180 0 Z
    - body-16 well if=width:middle | A 0 40 46 25 180 360 A 0 46 46 25 360 180 Z
    - body tube r=1 if=width:middle | A 0 40 46 25 0 180 A 0 46 46 25 180 0 Z
    - body-16 well if=width:wide | A 0 40 46 25 180 360 A 0 50 46 25 360 180 Z
    - body tube r=1 if=width:wide | A 0 40 46 25 0 180 A 0 50 46 25 180 0 Z
    - trim+25 w=1.8 r=.5 | E 0 40 45.4 24.6
    - trim-20 r=.6 if=opening:hinged | R 28 56.6 3.4 7 1

cuff-bracelet:
  cm: 9
  footing: 2
  detail: [16, 66]
  choices:
    width: {thin: 6 mm | 6mm | thin, wide: 15 mm | 15mm | wide, else: middle}
  parts:
    - body-16 well if=width:thin | A 0 40 46 25 180 243 A 0 49 46 25 243 180 Z A 0 40 46 25 297 360 A 0 49 46 25 360 297 Z
    - body tube r=1 if=width:thin | A 0 40 46 25 0 180 A 0 49 46 25 180 0 Z
    - body-16 well if=width:middle | A 0 40 46 25 180 243 A 0 53 46 25 243 180 Z A 0 40 46 25 297 360 A 0 53 46 25 360 297 Z
    - body tube r=1 if=width:middle | A 0 40 46 25 0 180 A 0 53 46 25 180 0 Z
    - body-16 well if=width:wide | A 0 40 46 25 180 243 A 0 63 46 25 243 180 Z A 0 40 46 25 297 360 A 0 63 46 25 360 297 Z
    - body tube r=1 if=width:wide | A 0 40 46 25 0 180 A 0 63 46 25 180 0 Z
    - trim+25 w=2 r=.5 | A 0 40 45.4 24.6 297 603

ankle-chain:
  cm: 16
  detail: [-18, 52]
  choices:
    style: {beaded: beaded | bead, disc: disc | coin | charm, else: link}
  parts:
    - iron finish=matte r=4 | M -37 0 H -3 C -5 20 -8 38 -4 50 C 4 66 26 78 46 85 Q 56 88 55 94 Q 54 97 44 97 H 14 Q -4 92 -18 96 C -44 102 -44 82 -37 68 C -32 56 -34 30 -37 0 Z
    - iron+12 finish=matte | E -20 0 17 3.4
    - shine alpha=.1 blur=2 | O -22 66 4
    - trim w=4.4 r=.6 if=style:link | M -33.9 44 L -32.5 45.3 M -30.1 47.2 L -28.5 48.3 M -26 49.7 L -24.2 50.5 M -21.4 51.4 L -19.4 51.8 M -16.5 52 L -14.5 51.9 M -11.6 51.3 L -9.7 50.8 M -7 49.6 L -5.3 48.7
    - iron w=1.6 if=style:link
    - trim-28 w=1.3 if=style:disc | M -35 43 Q -20 58 -4 48
    - trim w=2.4 dash=1.8 r=.4 if=style:disc
    - trim r=1.3 if=style:beaded | O -35 43 2.4 O -28.3 48.4 2.4 O -20.4 51.6 2.4 O -11.9 51.4 2.4
    - trim r=1.3 lift=.3 if=style:beaded | O -31.8 45.9 2.4 O -24.5 50.4 2.4 O -16.1 52 2.4 O -7.8 50 2.4
    - trim r=1.3 if=style:beaded | O -4 48 2.4
    - trim r=.8 if=style:disc | O -29 53 3.2 O -19.4 56.4 3.2 O -10 55 3.2

bracelet-charm:
  cm: 3
  pose: lies
  detail: [0, 52]
  planes: {motif: [20, 20, -30, 32, 30, 32, 30, 92, -30, 92]}
  choices:
    motif: {<<: *motif, else: heart star}
    top: {clip: clip, else: loop}
  parts:
    - trim w=3.4 r=.9 if=top:clip | M 0 20 C -16 4 -6 -10 2 -9 C 14 -7 10 10 0 20 M 6 12 L 11 15
    - trim w=3 r=.8 if=top:loop | O 0 14 10
    - trim-8 w=3 r=.8 | E 0 27 4 7
    - trim-8 w=3.4 r=.8 | M 0 34 V 48
    - *symbol

lapel-brooch:
  cm: 5
  pose: lies
  detail: [0, 48]
  planes: {motif: [20, 20, -38, 12, 38, 12, 38, 88, -38, 88]}
  choices:
    motif: {<<: *motif, else: flower leaf butterfly}
    back: {magnet: magnet | magnetic, else: pin}
    stone: *stone
  parts:
    - trim-14 w=1.8 r=.4 if=back:pin | M -44 66 L 48 36
    - trim w=2 r=.5 if=back:pin | O -45 67 3
    - *symbol
    - trim-20 if=motif:flower,star | O 0 51.5 8
    - $stone r=1.4 finish=gloss if=motif:flower,star | O 0 51.5 7
    - shine alpha=.6 if=motif:flower,star | O -1 50.5 1.1
    - trim-20 if=motif:flower | O 0 26.5 5 O 23.8 43.8 5 O 14.7 71.7 5 O -14.7 71.7 5 O -23.8 43.8 5
    - $stone r=1.4 finish=gloss if=motif:flower | O 0 26.5 4 O 23.8 43.8 4 O 14.7 71.7 4 O -14.7 71.7 4 O -23.8 43.8 4
    - shine alpha=.6 if=motif:flower | O -1 25.5 1.1 O 22.8 42.8 1.1 O 13.7 70.7 1.1 O -15.7 70.7 1.1 O -24.8 42.8 1.1
    - trim-20 if=motif:leaf,cross,heart | O 0 30 4.8 O 0 42 4.8 O 0 54 4.8 O 0 66 4.8
    - $stone r=1.4 finish=gloss if=motif:leaf,cross,heart | O 0 30 3.8 O 0 42 3.8 O 0 54 3.8 O 0 66 3.8
    - shine alpha=.6 if=motif:leaf,cross,heart | O -1 29 1.1 O -1 41 1.1 O -1 53 1.1 O -1 65 1.1
    - trim-20 if=motif:butterfly | O -23.5 33 6 O 23.5 33 6 O -16.6 69 6 O 16.6 69 6
    - $stone r=1.4 finish=gloss if=motif:butterfly | O -23.5 33 5 O 23.5 33 5 O -16.6 69 5 O 16.6 69 5
    - shine alpha=.6 if=motif:butterfly | O -24.5 32 1.1 O 22.5 32 1.1 O -17.6 68 1.1 O 15.6 68 1.1
    - trim-20 if=motif:moon | O -14 30 4.6 O -21 46 4.6 O -18 62 4.6 O -6 75 4.6 O 11 78 4.6
    - $stone r=1.4 finish=gloss if=motif:moon | O -14 30 3.6 O -21 46 3.6 O -18 62 3.6 O -6 75 3.6 O 11 78 3.6
    - shine alpha=.6 if=motif:moon | O -15 29 1.1 O -22 45 1.1 O -19 61 1.1 O -7 74 1.1 O 10 77 1.1

shirt-cufflinks:
  cm: 4
  pose: lies
  detail: [22, 52]
  choices:
    face: *face
    inlay: {black: onyx, else: none}
  parts:
    - trim-16 w=5 r=1 both | M 24 54 L 32 24
    - trim w=7.4 r=2 lift=.6 both | M 20 19 L 44 26
    - shade alpha=.4 both | O 32 22.5 1.1
    - trim-26 sweep=0,-3 both if=face:round | E 24 58 17.6 17.6
    - body+8 r=1.1 both if=face:round
    - black finish=gloss r=.8 both if=face:round if=inlay:black | E 24 58 14.4 14.4
    - shade w=.6 alpha=.25 both if=face:round
    - trim-26 sweep=0,-3 both if=face:oval | E 24 58 21.1 15
    - body+8 r=1.1 both if=face:oval
    - black finish=gloss r=.8 both if=face:oval if=inlay:black | E 24 58 17.3 12.2
    - shade w=.6 alpha=.25 both if=face:oval
    - trim-26 sweep=0,-3 both if=face:square | R 7.8 41.8 32.4 32.4 2.5
    - body+8 r=1.1 both if=face:square
    - black finish=gloss r=.8 both if=face:square if=inlay:black | R 10.8 44.8 26.5 26.5 2.5
    - shade w=.6 alpha=.25 both if=face:square

tie-clip:
  cm: 14
  pose: lies
  detail: [0, 54]
  parts:
    - blue-68 finish=cloth r=2 sym | M 0 14 H 6 C 12 34 19 60 20 84 L 0 102
    - shine w=1.2 alpha=.12 x=11,0,9 in | M -24 20 L 24 0
    - blue-64 finish=cloth r=2 lift=.8 sym | M 0 0 H 11 L 6 16 H 0
    - trim-25 r=.6 | R -20 53 12 6.4 3
    - body r=1.1 lift=1 | R -20 50 35 7.4 1.4

wristwatch:
  cm: 14
  pose: lies
  lettered: true
  detail: [0, 50]
  choices:
    dial: {white: white dial, black: black dial, blue-55: blue dial, green-62: green dial, else: white black}
    band: {metal: metal link | bracelet | mesh, rubber: rubber | silicone, else: leather}
  parts:
    - leather r=1.2 if=band:leather | M -11 30 L -10 -4 H 10 L 11 30 Z M -11 70 L -10 104 Q 0 116 10 104 L 11 70 Z
    - thread w=.5 dash=1.4 both if=band:leather | M 8.8 28 L 8 -2 M 8.8 72 L 8 103
    - rubber r=1.2 if=band:rubber | M -11 30 L -10 -4 H 10 L 11 30 Z M -11 70 L -10 104 Q 0 116 10 104 L 11 70 Z
    - shade alpha=.7 x=4,0,6 unless=band:metal | O 0 85 1
    - trim w=2 r=.5 unless=band:metal | R -11 -11 22 9 2.4 M 0 -11 V -1
    - trim-40 if=band:metal | R -10.6 -6 21.2 112 1
    - trim r=.8 both x=16,0,7 if=band:metal | R 4.4 -6 6.8 6.4 1
    - trim+20 r=.8 x=15,0,7 if=band:metal | R -4 -2.6 8 6.4 1
    - trim r=.9 both | M 10.6 24 H 13.6 L 17 40 V 60 L 13.6 76 H 10.6 Z
    - trim tube r=.5 | R 20 46.6 5 6.8 1.2
    - body r=1.5 lift=.8 | O 0 50 22
    - $dial r=-.6 | O 0 50 18.4
    - black w=.9 if=dial:white | M 0 36 L 0 33.2 M 7 37.9 L 8.4 35.5 M 12.1 43 L 14.5 41.6 M 14 50 L 16.8 50 M 12.1 57 L 14.5 58.4 M 7 62.1 L 8.4 64.5 M 0 64 L 0 66.8 M -7 62.1 L -8.4 64.5 M -12.1 57 L -14.5 58.4 M -14 50 L -16.8 50 M -12.1 43 L -14.5 41.6 M -7 37.9 L -8.4 35.5
    - black w=1.5 lift=.3 if=dial:white | M -8 44.6 L 0 50 L 11.6 42
    - white w=.9 unless=dial:white | M 0 36 L 0 33.2 M 7 37.9 L 8.4 35.5 M 12.1 43 L 14.5 41.6 M 14 50 L 16.8 50 M 12.1 57 L 14.5 58.4 M 7 62.1 L 8.4 64.5 M 0 64 L 0 66.8 M -7 62.1 L -8.4 64.5 M -12.1 57 L -14.5 58.4 M -14 50 L -16.8 50 M -12.1 43 L -14.5 41.6 M -7 37.9 L -8.4 35.5
    - white w=1.5 lift=.3 unless=dial:white | M -8 44.6 L 0 50 L 11.6 42
    - red w=.5 | M 1.4 46.6 L -5.6 63.6
    - trim r=.5 | O 0 50 1.5

watch-strap:
  cm: 13
  pose: lies
  finish: satin
  detail: [-14, 26]
  choices:
    stuff: {leather: leather, nylon: nylon, else: plain}
  parts:
    - body r=1.3 | M -25 16 H -5 L -4 84 H -26 Z M 4 0 H 26 L 25 86 Q 15 106 5 86 Z
    - shade w=.4 alpha=.2 x=50,0,2 in if=stuff:nylon | M -30 0 H 30
    - contrast w=.5 alpha=.7 dash=1.5 if=stuff:leather | M -23 32 L -23.8 81 M -7 32 L -6.2 81 M 6.4 3 L 7.2 85 Q 15 100 22.8 85 L 23.6 3
    - erase x=7,0,6.4 | O 15 44 1.2
    - trim r=.8 lift=.6 x=2,0,9 | R -26.4 23 22.8 5 1.2
    - steel w=2.4 r=.6 | R -26.4 4 22.8 14 3 M -15 3 V 19
    - steel w=1.2 | M -28 82.4 H -26 M -4 82.4 H -2 M 2 1.6 H 4 M 26 1.6 H 28

jewelry-box:
  cm: 22
  finish: satin
  footing: 2
  detail: [0, 58]
  choices:
    mirror: {glass: mirror, none: no mirror, else: none}
    lock: {key: lock, none: no lock, else: none}
    size: {large: large | 100 pieces, small: small | 15 pieces | travel, else: middle}
  parts:
    - body r=1.2 | R -40 0 80 44 3
    - cream finish=cloth r=-1 | R -36 4 72 37 1.5
    - glass r=-.5 if=mirror:glass | R -30 8 60 28 1.5
    - shine alpha=.5 in if=mirror:glass | M -14 8 H -2 L -18 36 H -30 Z
    - cream-10 finish=cloth r=1 if=mirror:none | M -34 24 Q 0 30 34 24 V 40 H -34 Z
    - body+8 r=.6 | M -40 44 H 40 L 49 68 H -49 Z
    - cream-22 finish=matte | M -37 46.4 H 37 L 44 65.6 H -44 Z
    - cream w=1.4 | M -10 46.6 L -12 65.4 M 14 46.6 L 17 65.4 M -11 56 H 40
    - cream w=3.6 r=.9 finish=matte | M -36 48.8 H -13 M -37.6 53.4 H -13.4 M -39.2 58 H -13.8 M -41 62.8 H -14.2
    - brass w=1.4 | A -30 55.6 3.4 4 180 360 A -20 60.4 3.4 4 180 360 E 2 60.8 8 2.8 E 26 51.2 4 2.2
    - red r=.6 finish=gloss | O -30 51.4 1.7
    - blue r=.6 finish=gloss | O -20 56.2 1.7
    - white r=.8 x=5,3.8,0 | O 22 61 1.8
    - body r=1.2 if=size:small | R -49 67.4 98 17 2
    - body r=1.2 if=size:middle | R -49 67.4 98 29 2
    - body r=1.2 if=size:large | R -49 67.4 98 42 2
    - seam w=.7 unless=size:small | R -44 82 88 11 1
    - seam w=.7 if=size:large | R -44 95 88 11 1
    - brass r=.8 unless=size:small | O 0 87.5 1.8
    - brass r=.8 if=size:large | O 0 100.5 1.8
    - brass r=.6 | R -4 68.4 8 8.4 1.6
    - black if=lock:key | O 0 71.6 1.1 R -.5 72 1 3 0

jewelry-stand:
  cm: 36
  detail: [-10, 36]
  choices:
    form: {tree: tree | branch, else: bar}
    tray: {dish: tray | dish, none: no tray, else: none}
  parts:
    - body tube r=1 if=tray:none | U 0 94 17 98 17 .25 1
    - body tube r=.6 if=tray:dish | U 0 92 29 98 24 .22 2
    - body-14 well if=tray:dish | E 0 92 27 5.4
    - body w=3.6 r=.9 if=form:bar | M 0 94 V 4 M -32 4 H 32 M -20 34 H 20
    - body w=3.2 r=.9 if=form:tree | M 0 94 V 30 Q 0 14 -4 -4 M 0 26 Q -8 8 -24 5 L -34 0 M 0 22 Q 10 8 24 5 L 33 -3 M 0 50 Q -4 38 -13 35 L -19 28 M 0 50 Q 4 38 13 35 L 18 27 M -13 10 L -16 -2 M 12 9 L 14 -3
    - brass-10 w=.8 | M -26 3 C -34 30 -30 50 -27 60 C -22 46 -20 26 -24.6 3
    - blue-35 r=1 finish=gloss | E -27 63.6 2.8 4
    - white-8 w=2.4 dash=.3 | M 25 4 C 17 40 22 66 27 66 C 33 66 35 36 26 4
    - white-25 w=.6
    - brass w=1.1 both | O 12 40 4.6

jewelry-cleaner:
  cm: 11
  finish: gloss
  lettered: true
  detail: [0, 58]
  choices:
    form: {spray: spray, else: jar}
  parts:
    - body tube r=2 if=form:jar | R -30 34 60 64 7
    - white tube r=.8 if=form:jar | R -31 22 62 14 2.4
    - shade w=.4 alpha=.15 x=19,3.2,0 in if=form:jar | M -29 24 V 35
    - white tube finish=matte if=form:jar | R -30 44 60 45 0
    - white tube r=.8 if=form:spray | R -6 0 12 14 2 R -10 12 20 14 1.4
    - black if=form:spray | O -2.6 5 1.1
    - body tube r=2 sym if=form:spray | M 0 25 H 10 Q 23 27 23 40 V 93 Q 23 98 18 98 H 0
    - white tube finish=matte if=form:spray | R -23 44 46 45 0
    - brass w=1.5 | O 0 63 6.4
    - trim | M -4.6 51.6 L -2.6 48.6 H 2.6 L 4.6 51.6 L 0 56.6 Z
    - trim | M 12 49.4 L 12.6 52.4 L 15.6 53 L 12.6 53.6 L 12 56.6 L 11.4 53.6 L 8.4 53 L 11.4 52.4 Z M -12 55.4 L -11.5 57.5 L -9.4 58 L -11.5 58.5 L -12 60.6 L -12.5 58.5 L -14.6 58 L -12.5 57.5 Z
    - black w=.7 | M -12.6 73 L -12.6 76.2 C -12.6 78.4 -15.1 78.3 -15.1 76.5 M -7.8 73 L -10.7 73 L -10.7 77.8 L -7.8 77.8 M -10.7 75.4 L -8.3 75.4 M -6.5 73 L -5.5 77.8 L -4.6 74.2 L -3.6 77.8 L -2.6 73 M 1.3 73 L -1.6 73 L -1.6 77.8 L 1.3 77.8 M -1.6 75.4 L 0.8 75.4 M 3.2 73 L 3.2 77.8 L 6 77.8 M 7.5 77.8 L 7.5 73 L 9.1 73 C 11 73 11 75.6 9.1 75.6 L 7.5 75.6 M 9.1 75.6 L 10.7 77.8 M 12.1 73 L 13.7 75.6 L 15.3 73 M 13.7 75.6 L 13.7 77.8  # JEWELRY
    - black w=.55 | M -9.1 81.6 C -10.3 80.2 -11.5 81.4 -11.5 82.8 C -11.5 84.2 -10.3 85.4 -9.1 84 M -7.9 81 L -7.9 84.6 L -5.8 84.6 M -2.5 81 L -4.6 81 L -4.6 84.6 L -2.5 84.6 M -4.6 82.8 L -2.8 82.8 M -1.2 84.6 L 0 81 L 1.2 84.6 M -0.8 83.4 L 0.8 83.4 M 2.2 84.6 L 2.2 81 L 4.6 84.6 L 4.6 81 M 7.8 81 L 5.6 81 L 5.6 84.6 L 7.8 84.6 M 5.6 82.8 L 7.4 82.8 M 9.1 84.6 L 9.1 81 L 10.3 81 C 11.7 81 11.7 82.9 10.3 82.9 L 9.1 82.9 M 10.3 82.9 L 11.5 84.6  # CLEANER
