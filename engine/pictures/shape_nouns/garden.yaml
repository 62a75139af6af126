# Words for the shapes of plants and garden supplies. general.yaml describes the sections.
english:
  potted-houseplant: >
    houseplant, house plant, indoor plant, potted plant, calathea, prayer plant, rubber plant, aglaonema, peperomia,
    foliage plant
  monstera-plant: monstera, swiss cheese plant
  snake-plant: sansevieria
  fiddle-leaf-fig: ficus lyrata, fiddle leaf fig tree
  potted-palm: parlor palm, parlour palm, areca palm, kentia palm, majesty palm
  potted-fern: boston fern, maidenhair fern
  peace-lily: spathiphyllum
  zz-plant: zamioculcas
  potted-succulent: succulent, echeveria, haworthia, jade plant, aloe plant, aloe vera plant
  potted-cactus: cacti, cactus plant, barrel cactus
  potted-orchid: phalaenopsis, dendrobium, moth orchid, orchid plant
  bonsai-tree: bonsai
  hanging-plant: trailing plant, pothos, heartleaf philodendron, spider plant, string of pearls plant
  garden-shrub: shrub, boxwood, hedge plant
  young-tree: sapling, japanese maple, maple tree, dogwood tree, shade tree, flowering cherry tree
  potted-conifer: conifer, arborvitae, arborvitae tree, spruce tree, pine tree, fir tree, christmas tree
  fruit-tree: apple tree, pear tree, peach tree, plum tree, lemon tree, citrus tree
  rose-bush: rosebush, rose plant, shrub rose, climbing rose
  flowering-perennial: coneflower, hosta, astilbe, lavender plant, perennial plant
  potted-herb: herb plant, basil plant, mint plant, rosemary plant
  flower-bouquet: bouquet, cut flowers, fresh flowers, flower arrangement
  flower-bulbs: tulip bulbs, daffodil bulbs, hyacinth bulbs, lily bulbs, gladiolus bulbs, crocus bulbs, allium bulbs, corms
  door-wreath: wreath
  seed-packet: >-
    vegetable seeds, flower seeds, wildflower seeds, herb seeds, heirloom seeds, tomato seeds, carrot seeds,
    lettuce seeds, cucumber seeds, radish seeds, zinnia seeds, marigold seeds
  seedling-tray: seed tray, propagator, seed starting tray, cell tray
  grass-seed-bag: grass seed, lawn seed
  potting-soil-bag: potting soil, potting mix, garden soil, topsoil, compost, seed starting mix
  mulch-bag: mulch, bark chips
  fertilizer-tub: fertilizer, fertiliser, plant food, plant feed
  plant-food-bottle: liquid fertilizer, liquid fertiliser, liquid plant food
  garden-planter: planter, plant pot, flower pot, flowerpot, cachepot, terracotta pot, nursery pot
  plant-saucer: pot saucer, planter saucer
  hanging-basket: hanging planter, hanging pot
  window-box: flower box, window box planter
  raised-garden-bed: raised bed, garden bed
  garden-trellis: trellis, trellises, garden obelisk, plant support
  tomato-cage: plant cage, tomato support
  garden-watering-can: watering can
  garden-hose: hosepipe, hose pipe, soaker hose
  hose-nozzle: spray nozzle, hose gun, hose sprayer
  lawn-sprinkler: sprinkler
  pruning-shears: pruner, secateurs, garden shears
  garden-trowel: hand trowel, transplanter
  garden-spade: shovel, digging spade
  garden-rake: rake
  gardening-gloves: garden gloves
  bird-feeder: birdfeeder, hummingbird feeder, suet feeder
  nesting-birdhouse: birdhouse, bird house, nest box, bird box

vague:
  potted-houseplant: philodendron, ficus
  flowering-perennial: perennial
  garden-trowel: trowel
  potting-soil-bag: soil

faint:
  potted-fern: fern
  potted-cactus: cactus
  potted-orchid: orchid
  garden-shrub: azalea
  garden-spade: spade

romance:
  potted-houseplant: planta de interior, plante d interieur, plante verte
  potted-succulent: suculenta
  potted-orchid: orquidea
  garden-shrub: arbusto, arbuste
  rose-bush: rosal, rosier
  flower-bouquet: ramo de flores
  potting-soil-bag: sustrato, terreau
  fertilizer-tub: abono, fertilizante, engrais
  garden-planter: maceta, macetero, pot de fleurs, cache pot
  window-box: jardinera, jardiniere
  garden-watering-can: arrosoir
  garden-hose: manguera, tuyau d arrosage
  pruning-shears: tijeras de podar
  garden-rake: rastrillo, rateau

german:
  potted-houseplant: zimmerpflanze, zimmerpflanzen
  potted-cactus: kaktus
  flower-bouquet: blumenstrauss
  flower-bulbs: blumenzwiebeln
  seed-packet: saatgut
  potting-soil-bag: blumenerde
  fertilizer-tub: dunger
  garden-planter: blumentopf, ubertopf, pflanzkubel
  window-box: blumenkasten
  raised-garden-bed: hochbeet
  garden-watering-can: giesskanne
  garden-hose: gartenschlauch
  pruning-shears: gartenschere
  garden-spade: spaten
  nesting-birdhouse: nistkasten, vogelhaus
