# Words for the shapes of home textiles. general.yaml describes the sections.
english:
  bath-towel: towel, bath sheet
  hand-towel: guest towel, fingertip towel
  washcloth-squares: washcloth, wash cloth, face cloth, facecloth, face towel, face flannel, dishcloth, dish cloth
  towel-set: towel bundle, towel bale, bath bundle
  beach-towel: pool towel, swim towel
  hooded-towel: baby towel, hooded bath towel
  belted-bathrobe: bathrobe, robe, bath robe, dressing gown, housecoat
  bath-mat: bathmat, bath rug, bathroom rug, bathroom mat, tub mat, bath runner
  shower-curtain: shower liner, shower curtain liner
  sheet-set: bed sheet, bedsheet, sheet bundle, bedding set, bed linen
  fitted-sheet: bottom sheet, crib sheet
  flat-sheet: top sheet
  duvet-cover: quilt cover, comforter cover, duvet set, duvet cover set
  bed-pillowcase: pillowcase, pillow case, pillowslip, pillow protector
  pillow-sham: sham, oxford pillowcase
  bed-skirt: bedskirt, dust ruffle, bed valance
  duvet-insert: duvet, duvet inner
  bed-pillow: pillow, sleeping pillow
  cushion: throw pillow, decorative pillow, accent pillow, lumbar pillow, toss pillow, outdoor pillow, throw pillow cover
  mattress-protector: mattress cover, mattress pad, mattress encasement
  mattress-topper: bed topper, featherbed
  bed-comforter: comforter
  stitched-quilt: quilt, coverlet, bedspread
  window-curtain: curtain, drapes, drapery, curtain panel, window panel
  curtain-rod: curtain pole, drapery rod, curtain rail
  roman-shade: roman blind, window shade
  draped-tablecloth: tablecloth, table cloth, table cover
  cloth-napkin: napkin, serviette
  table-placemat: placemat, place mat, table mat
  tea-towel: dish towel, dishtowel, kitchen towel
  kitchen-apron: apron
  oven-mitt: oven glove, oven mitten
  box: paper towel, sanitary towel, sanitary napkin

romance:
  bath-towel: toalla, serviette de bain, drap de bain
  beach-towel: toalla de playa, serviette de plage
  belted-bathrobe: albornoz, peignoir, robe de chambre
  bath-mat: alfombra de bano, tapis de bain
  shower-curtain: cortina de ducha, rideau de douche
  sheet-set: sabanas, parure de lit
  fitted-sheet: sabana bajera, drap housse
  duvet-cover: funda nordica, housse de couette
  bed-pillowcase: funda de almohada, taie d oreiller
  duvet-insert: edredon, couette
  bed-pillow: almohada, oreiller
  stitched-quilt: colcha, couvre lit
  window-curtain: cortina, rideau, rideaux
  draped-tablecloth: nappe
  cloth-napkin: servilleta
  tea-towel: torchon
  kitchen-apron: delantal, tablier

german:
  bath-towel: handtuch, handtucher, badetuch, duschtuch
  washcloth-squares: waschlappen
  beach-towel: strandtuch
  belted-bathrobe: bademantel
  bath-mat: badematte, badteppich
  shower-curtain: duschvorhang
  fitted-sheet: spannbettlaken, spannbetttuch
  duvet-cover: bettwasche, bettbezug
  duvet-insert: bettdecke
  bed-pillow: kopfkissen
  window-curtain: vorhang, gardine
  draped-tablecloth: tischdecke
  tea-towel: geschirrtuch
  kitchen-apron: schurze
