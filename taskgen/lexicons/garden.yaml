# People's words for the goods of garden. The schema is in ../lexicon.py.
occasion: garden party
compatibility:
  - {accessory: Plant Saucer, accessory_attribute: Diameter, device: Planter, device_attribute: Diameter}
types:
  Bird Feeder: {train: [feeder], test: [wild bird feeder]}
  Birdhouse: {train: [nest box], test: [bird box]}
  Bonsai: {train: [miniature tree], test: [bonsai tree], used_up: true}
  Bouquet: {train: [bunch of flowers], test: [bunch of cut flowers], used_up: true}
  Cactus: {train: [potted cactus], test: [cactus plant], used_up: true}
  Fertilizer: {train: [pack of plant food], test: [pack of plant feed], used_up: true}
  Flower Bulbs: {train: [bag of bulbs], test: [pack of flowering bulbs], used_up: true}
  Flower Seeds: {train: [packet of flower seeds], test: [flower seed packet], used_up: true}
  Fruit Tree: {train: [orchard tree], test: [fruiting tree], used_up: true}
  Garden Hose: {train: [hosepipe], test: [water hose]}
  Gardening Gloves: {train: [pair of garden gloves], test: [pair of yard gloves]}
  Grass Seed Mix: {train: [bag of lawn seed], test: [bag of grass seed], used_up: true}
  Hanging Basket: {train: [hanging planter], test: [hanging pot]}
  Hanging Plant: {train: [trailing plant], test: [trailing houseplant], used_up: true}
  Herb Plant: {train: [potted herb], test: [kitchen herb], used_up: true}
  Hose Nozzle: {train: [spray nozzle], test: [hose gun]}
  Lawn Sprinkler: {train: [garden sprinkler], test: [yard sprinkler]}
  Mulch: {train: [bag of mulch], test: [bag of garden mulch], used_up: true}
  Orchid: {train: [potted orchid], test: [orchid plant], used_up: true}
  Perennial: {train: [border perennial], test: [perennial plant], used_up: true}
  Plant Saucer: {train: [pot saucer], test: [drip tray]}
  Planter: {train: [plant pot], test: [flowerpot]}
  Plant: {train: [houseplant], test: [indoor plant], also: [Hanging Plant, Succulent, Cactus, Orchid, Bonsai], used_up: true}
  Potting Mix: {train: [bag of potting soil], test: [bag of potting compost], used_up: true}
  Pruner: {train: [pair of secateurs], test: [pair of pruning shears]}
  Raised Garden Bed: {train: [raised bed], test: [raised vegetable bed]}
  Rake: {train: [garden rake], test: [yard rake]}
  Rose Bush: {train: [rose plant], test: [garden rose], used_up: true}
  Seed Tray: {train: [seedling tray], test: [propagation tray]}
  Shrub: {train: [bush], test: [garden bush], also: [Rose Bush], used_up: true}
  Spade: {train: [digging spade], test: [garden spade]}
  Succulent: {train: [succulent plant], test: [potted succulent], also: [Cactus], used_up: true}
  Tomato Cage: {train: [tomato support], test: [tomato frame]}
  Tree: {train: [ornamental tree], test: [landscape tree], used_up: true}
  Trellis Frame: {train: [climbing-plant frame, vine frame], test: [vine support], also: [Tomato Cage]}
  Trowel: {train: [hand trowel], test: [hand shovel]}
  Vegetable Seeds: {train: [packet of veggie seeds], test: [packet of veg seeds], used_up: true}
  Watering Can: {train: [watering pot], test: [plant watering can]}
  Window Box: {train: [window trough], test: [sill planter]}
  Wreath: {train: [door wreath], test: [foliage wreath], used_up: true}
attributes:
  Color:
    asked_as: [colour, shade, hue, tone]
    vague: {train: [go with my other garden things], test: [come in a shade that I like]}
    values:
      - {value: White, train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Sand, train: {synonyms: [beige]}, test: {synonyms: [light tan]}}
      - {value: Gray, train: {synonyms: [mid grey]}, test: {synonyms: [stone grey]}}
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [soft pink]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [bright red]}}
      - {value: Yellow, train: {synonyms: [sunny yellow]}, test: {synonyms: [golden yellow]}}
      - {value: Sage, train: {synonyms: [grey-green]}, test: {synonyms: [pale green]}}
      - {value: Dark Green, train: {synonyms: [forest green]}, test: {synonyms: [bottle green]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock blue]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
  Pot Color:
    asked_as: [colour, color, shade, pot colour]
    vague: {train: [come in a pot that suits the room], test: [have a pot in a shade I like]}
    values:
      - value: White
        train: {synonyms: [pure white], purposes: [come in a plain white pot]}
        test: {synonyms: [bright white], purposes: [sit in a snow-white pot]}
      - value: Sand
        train: {synonyms: [beige], purposes: [come in a beige pot]}
        test: {synonyms: [light tan], purposes: [sit in a light tan pot]}
      - value: Charcoal
        train: {synonyms: [dark grey], purposes: [come in a dark grey pot]}
        test: {synonyms: [slate grey], purposes: [sit in a nearly black pot]}
      - value: Terracotta
        train: {synonyms: [burnt orange], purposes: [come in a clay-colored pot]}
        test: {synonyms: [rust], purposes: [sit in a rust-colored pot]}
      - value: Blush
        train: {synonyms: [pale pink], purposes: [come in a pink pot]}
        test: {synonyms: [soft pink], purposes: [sit in a pale pink pot]}
      - value: Mustard
        train: {synonyms: [ochre], purposes: [come in a yellow pot]}
        test: {synonyms: [golden yellow], purposes: [sit in an ochre pot]}
      - value: Navy
        train: {synonyms: [dark blue], purposes: [come in a blue pot]}
        test: {synonyms: [midnight blue], purposes: [sit in a dark blue pot]}
  Pot Size:
    asked_as: [how big, size, pot width]
    vague: {train: [be the right size for its spot], test: [come in the size of pot I need]}
    values:
      - {value: 3 in, train: {synonyms: [three-inch]}, test: {purposes: [come in a pot three inches across]}}
      - {value: 4 in, train: {synonyms: [four-inch]}, test: {purposes: [come in a pot four inches across]}}
      - {value: 6 in, train: {synonyms: [six-inch]}, test: {purposes: [come in a pot half a foot across]}}
      - {value: 8 in, train: {synonyms: [eight-inch]}, test: {purposes: [come in a pot eight inches across]}}
      - {value: 10 in, train: {synonyms: [ten-inch]}, test: {purposes: [come in a pot ten inches across]}}
  Container Size:
    asked_as: [how big, size, gallons, pot]
    vague: {train: [be as far along as I want], test: [come in the container I need]}
    values:
      - {value: 1 qt, train: {synonyms: [one-quart]}, test: {purposes: [come in a quart pot]}}
      - {value: 1 gal, train: {synonyms: [one-gallon]}, test: {purposes: [come in a one-gallon pot]}}
      - {value: 3 gal, train: {synonyms: [three-gallon]}, test: {purposes: [come in a three-gallon pot]}}
      - {value: 5 gal, train: {synonyms: [five-gallon]}, test: {purposes: [come in a five-gallon pot]}}
      - {value: 7 gal, train: {synonyms: [seven-gallon]}, test: {purposes: [come in a seven-gallon pot]}}
  Diameter:
    asked_as: [how wide, size, across, width]
    vague: {train: [be the width I need], test: [measure the right amount across]}
    values:
      - value: 6 in
        train: {synonyms: [six inches], purposes: [be half a foot across]}
        test: {purposes: [measure six inches across]}
      - {value: 8 in, train: {synonyms: [eight inches]}, test: {purposes: [measure eight inches across]}}
      - {value: 10 in, train: {synonyms: [ten inches]}, test: {purposes: [measure ten inches across]}}
      - value: 12 in
        train: {synonyms: [twelve inches], purposes: [be a foot across]}
        test: {synonyms: [one foot], purposes: [measure twelve inches across]}
      - {value: 14 in, train: {synonyms: [fourteen inches]}, test: {purposes: [measure fourteen inches across]}}
      - {value: 18 in, train: {synonyms: [eighteen inches]}, test: {purposes: [measure a foot and a half across]}}
      - {value: 24 in, train: {synonyms: [two feet]}, test: {purposes: [measure two feet across]}}
  Length:
    asked_as: [how long, reach, feet]
    vague: {train: [be as long as I need], test: [be the right length for the spot]}
    values:
      - {value: 24 in, train: {synonyms: [two feet]}, test: {purposes: [be two feet long]}}
      - {value: 30 in, train: {synonyms: [thirty inches]}, test: {purposes: [be two and a half feet long]}}
      - {value: 36 in, train: {synonyms: [three feet]}, test: {purposes: [be a yard long]}}
      - {value: 25 ft, train: {synonyms: [twenty-five feet]}, test: {purposes: [be twenty-five feet long]}}
      - {value: 50 ft, train: {synonyms: [fifty feet]}, test: {purposes: [be fifty feet long]}}
      - {value: 75 ft, train: {synonyms: [seventy-five feet]}, test: {purposes: [be twenty-five yards long]}}
      - value: 100 ft
        train:
          synonyms: [a hundred feet]
          purposes: [reach a bed ninety feet from the tap]
          circumstances: [Our vegetable plot is ninety feet from the only outdoor tap.]
        test:
          synonyms: [one hundred feet]
          purposes: [stretch at least eighty-five feet]
          circumstances: [The far end of our yard is ninety-five feet from the faucet.]
  Height:
    asked_as: [how tall, how high]
    vague: {train: [be as tall as I need], test: [suit the height of my plants]}
    values:
      - {value: 3 ft, train: {synonyms: [three feet]}, test: {purposes: [stand a yard tall]}}
      - {value: 4 ft, train: {synonyms: [four feet]}, test: {purposes: [stand 48 inches tall]}}
      - {value: 5 ft, train: {synonyms: [five feet]}, test: {purposes: [stand 60 inches tall]}}
      - {value: 6 ft, train: {synonyms: [six feet]}, test: {purposes: [stand 72 inches tall]}}
  Footprint:
    asked_as: [size, how big, dimensions, area]
    vague: {train: [fit my plot], test: [take up the space I have]}
    values:
      - {value: 2 x 4 ft, train: {synonyms: [two by four feet]}, test: {purposes: [cover eight square feet]}}
      - {value: 3 x 6 ft, train: {synonyms: [three by six feet]}, test: {purposes: [cover eighteen square feet]}}
      - {value: 4 x 8 ft, train: {synonyms: [four by eight feet]}, test: {purposes: [cover thirty-two square feet]}}
  Bag Size:
    asked_as: [how much, size, volume, amount]
    vague: {train: [be the amount I need], test: [come in the right size of bag]}
    values:
      - {value: 4 qt, train: {synonyms: [four quarts]}, test: {synonyms: [a gallon]}}
      - {value: 8 qt, train: {synonyms: [eight quarts]}, test: {synonyms: [2 gallons]}}
      - {value: 16 qt, train: {synonyms: [sixteen quarts]}, test: {synonyms: [four gallons]}}
      - {value: 1 cu ft, train: {synonyms: [one cubic foot]}, test: {synonyms: [a single cubic foot]}}
      - {value: 2 cu ft, train: {synonyms: [two cubic feet]}, test: {synonyms: [2 cubic feet]}}
      - {value: 3 lb, train: {synonyms: [three pounds]}, test: {synonyms: [3 pounds]}}
      - {value: 7 lb, train: {synonyms: [seven pounds]}, test: {synonyms: [7 pounds]}}
      - {value: 20 lb, train: {synonyms: [twenty pounds]}, test: {synonyms: [20 pounds]}}
  Pack Size:
    asked_as: [how many, count, pack]
    vague: {train: [come in the number I need], test: [be packed in the right amount]}
    values:
      - {value: 3-Pack, train: {synonyms: [a pack of three]}, test: {synonyms: [a set of three]}}
      - {value: 6-Pack, train: {synonyms: [a pack of six]}, test: {synonyms: [a set of six]}}
      - {value: 10-Pack, train: {synonyms: [a pack of ten]}, test: {synonyms: [a bag of ten]}}
      - {value: 25-Pack, train: {synonyms: [a pack of twenty-five]}, test: {synonyms: [a bag of twenty-five]}}
      - {value: 50-Pack, train: {synonyms: [a pack of fifty]}, test: {synonyms: [a bag of fifty]}}
  Stems:
    asked_as: [how many flowers, size, how big]
    vague: {train: [have as many flowers as I want], test: [be as full as I have in mind]}
    values:
      - {value: "12", train: {synonyms: [a dozen], purposes: [have a dozen flowers]}, test: {purposes: [be a bunch of twelve]}}
      - value: "18"
        train: {synonyms: [eighteen], purposes: [have a dozen and a half flowers]}
        test: {purposes: [be a bunch of eighteen]}
      - value: "24"
        train: {synonyms: [two dozen], purposes: [have two dozen flowers]}
        test: {purposes: [be a bunch of twenty-four]}
  Capacity:
    asked_as: [how much water, volume, size, hold]
    vague: {train: [hold the right amount], test: [carry as much water as I want]}
    values:
      - {value: 0.5 gal, train: {synonyms: [half a gallon]}, test: {purposes: [hold two quarts]}}
      - {value: 1 gal, train: {synonyms: [one gallon]}, test: {purposes: [hold four quarts]}}
      - {value: 2 gal, train: {synonyms: [two gallons]}, test: {purposes: [hold eight quarts]}}
  Size:
    asked_as: [how big, fit, hand size]
    vague: {train: [fit my hands], test: [be my size]}
    values:
      - {value: S, train: {synonyms: [small]}, test: {synonyms: [a small]}}
      - {value: M, train: {synonyms: [medium]}, test: {synonyms: [a medium]}}
      - {value: L, train: {synonyms: [large]}, test: {synonyms: [a large]}}
      - {value: XL, train: {synonyms: [extra large]}, test: {synonyms: [an extra large]}}
  Variety:
    asked_as: [kind, species, which plant, sort, crop]
    vague: {train: [be the species I'm after], test: [be the sort I want to grow]}
    values:
      - value: Monstera
        train: {synonyms: [Swiss cheese plant], purposes: [be the one with big split leaves]}
        test: {synonyms: [monstera deliciosa], purposes: [be a Swiss cheese plant]}
      - value: Snake Plant
        train: {synonyms: [sansevieria], purposes: [be a sansevieria]}
        test: {synonyms: [mother-in-law's tongue], purposes: [be a mother-in-law's tongue]}
      - value: Fiddle Leaf Fig
        train: {synonyms: [ficus lyrata], purposes: [be the fig with violin-shaped leaves]}
        test: {synonyms: [fiddle fig], purposes: [be a ficus lyrata]}
      - value: Parlor Palm
        train: {synonyms: [chamaedorea], purposes: [be a palm]}
        test: {synonyms: [parlour palm], purposes: [be some kind of palm]}
      - value: Boston Fern
        train: {synonyms: [sword fern], purposes: [be a fern]}
        test: {synonyms: [nephrolepis], purposes: [be some kind of fern]}
      - value: Peace Lily
        train: {synonyms: [spathiphyllum], purposes: [be a spathiphyllum]}
        test: {synonyms: [spath], purposes: ["be the one with white, hooded flowers"]}
      - {value: ZZ Plant, train: {synonyms: [zamioculcas]}, test: {synonyms: [Zanzibar gem]}}
      - value: Calathea
        train: {synonyms: [prayer plant], purposes: [be the one whose leaves fold up at night]}
        test: {synonyms: [peacock plant]}
      - {value: Pothos, train: {synonyms: [devil's ivy], purposes: [be a devil's ivy]}, test: {synonyms: [epipremnum]}}
      - value: Heartleaf Philodendron
        train: {synonyms: [sweetheart plant], purposes: [be a philodendron]}
        test: {synonyms: [philodendron]}
      - value: Spider Plant
        train: {synonyms: [chlorophytum], purposes: [be the one that grows babies on runners]}
        test: {synonyms: [airplane plant]}
      - value: String of Pearls
        train: {synonyms: [string of beads], purposes: [have leaves like little beads]}
        test: {synonyms: [string of peas], purposes: [look like strings of peas]}
      - {value: Echeveria, train: {synonyms: [Mexican hens and chicks]}, test: {synonyms: [Mexican rosette]}}
      - value: Aloe Vera
        train: {synonyms: [aloe], purposes: [be the one whose gel goes on burns]}
        test: {synonyms: [medicinal aloe], purposes: [be the kind people use on sunburn]}
      - {value: Jade, train: {synonyms: [crassula]}, test: {synonyms: [money plant]}}
      - {value: Haworthia, train: {synonyms: [zebra plant]}, test: {synonyms: [zebra succulent]}}
      - value: Golden Barrel
        train: {synonyms: [ball-shaped], purposes: [be round like a ball]}
        test: {synonyms: [globe-shaped], purposes: [be the globe-shaped kind]}
      - value: Bunny Ear
        train: {synonyms: [opuntia], purposes: [grow in flat pads]}
        test: {synonyms: [prickly pear], purposes: [have paddles like a rabbit's ears]}
      - value: Column
        train: {synonyms: [columnar], purposes: ["be the tall, upright kind"]}
        test: {synonyms: [pillar], purposes: [grow straight up like a pillar]}
      - {value: Moth, train: {synonyms: [phalaenopsis], purposes: [be a phalaenopsis]}, test: {synonyms: [phal]}}
      - {value: Dendrobium, train: {synonyms: [cane orchid]}, test: {synonyms: [cane-stemmed]}}
      - {value: Juniper, train: {purposes: [be a conifer]}, test: {purposes: [have needles rather than leaves]}}
      - {value: Ficus, train: {synonyms: [indoor fig]}, test: {synonyms: [banyan fig]}}
      - {value: Chinese Elm, train: {synonyms: [elm]}, test: {synonyms: [lacebark elm]}}
      - {value: Hydrangea, train: {synonyms: [hortensia]}, test: {synonyms: [mophead]}}
      - {value: Azalea, train: {purposes: [be of the rhododendron family]}, test: {purposes: [be a kind of rhododendron]}}
      - {value: Lilac, train: {synonyms: [syringa]}, test: {purposes: [be a syringa]}}
      - {value: Forsythia, train: {synonyms: [golden bells]}, test: {purposes: [have yellow flowers in early spring]}}
      - value: Boxwood
        train: {synonyms: [buxus], purposes: [be the classic one for clipping into balls]}
        test: {synonyms: [common box], purposes: [be the usual shrub for topiary]}
      - {value: Japanese Maple, train: {synonyms: [acer]}, test: {synonyms: [acer palmatum]}}
      - {value: Flowering Cherry, train: {synonyms: [sakura], purposes: [have cherry blossom]}, test: {synonyms: [ornamental cherry]}}
      - {value: Dogwood, train: {synonyms: [cornus]}, test: {purposes: [be a cornus]}}
      - {value: Blue Spruce, train: {synonyms: [Colorado spruce], purposes: [have blue needles]}, test: {synonyms: [picea]}}
      - {value: Arborvitae, train: {synonyms: [thuja]}, test: {synonyms: [white cedar]}}
      - {value: Apple, train: {purposes: [bear apples]}, test: {purposes: [give me fruit for cider]}}
      - {value: Pear, train: {purposes: [bear pears]}, test: {purposes: [give me pears]}}
      - {value: Peach, train: {purposes: [bear peaches]}, test: {purposes: [give me fuzzy stone fruit]}}
      - {value: Plum, train: {purposes: [bear plums]}, test: {purposes: [give me fruit to dry into prunes]}}
      - {value: Lemon, train: {purposes: [bear citrus fruit]}, test: {purposes: [give me fruit for lemonade]}}
      - {value: Lavender, train: {synonyms: [lavandula]}, test: {purposes: [be the scented one that goes in sachets]}}
      - {value: Coneflower, train: {synonyms: [echinacea]}, test: {purposes: [be an echinacea]}}
      - {value: Black-Eyed Susan, train: {synonyms: [rudbeckia]}, test: {purposes: [be a rudbeckia]}}
      - {value: Hosta, train: {synonyms: [plantain lily]}, test: {synonyms: [funkia]}}
      - {value: Astilbe, train: {synonyms: [false spirea]}, test: {synonyms: [false goat's beard]}}
      - value: Basil
        train: {purposes: [be the herb for classic pesto]}
        test: {purposes: [be the herb that goes in a caprese salad]}
      - value: Rosemary
        train: {purposes: [be the herb with needle-like leaves]}
        test: {purposes: [be the piney herb that goes on focaccia]}
      - {value: Mint, train: {purposes: [be the herb for mojitos]}, test: {purposes: [be the herb that goes in a julep]}}
      - {value: Thyme, train: {synonyms: [garden thyme]}, test: {synonyms: [common thyme]}}
      - value: Cilantro
        train: {synonyms: [coriander], purposes: [be the herb for salsa]}
        test: {synonyms: [fresh coriander], purposes: [be the herb that goes in guacamole]}
      - value: Chives
        train: {purposes: [be the herb that tastes of onion]}
        test: {purposes: [be the oniony herb for baked potatoes]}
      - value: Tomato
        train: {purposes: [grow what I need for marinara sauce]}
        test: {purposes: [grow the crop that ketchup is made from]}
      - {value: Carrot, train: {purposes: [grow long orange roots]}, test: {purposes: [grow into carrots]}}
      - {value: Lettuce, train: {purposes: [grow salad leaves]}, test: {purposes: [grow the leaves for a Caesar salad]}}
      - value: Cucumber
        train: {purposes: [grow what dill pickles are made from]}
        test: {synonyms: [cuke], purposes: [grow into cukes]}
      - {value: Radish, train: {purposes: ["grow small, peppery red roots"]}, test: {purposes: [grow into radishes]}}
      - {value: Pumpkin, train: {purposes: [grow jack-o'-lanterns]}, test: {purposes: [grow something to carve at Halloween]}}
      - {value: Sunflower, train: {synonyms: [helianthus]}, test: {purposes: [grow into sunflowers]}}
      - {value: Poppy, train: {synonyms: [papaver]}, test: {purposes: [grow into poppies]}}
      - {value: Marigold, train: {synonyms: [tagetes]}, test: {purposes: [grow into marigolds]}}
      - {value: Lupine, train: {synonyms: [lupin]}, test: {synonyms: [lupinus]}}
      - {value: Tulip, train: {synonyms: [tulipa]}, test: {purposes: [come up as tulips]}}
      - {value: Daffodil, train: {synonyms: [narcissus]}, test: {synonyms: [jonquil]}}
      - {value: Hyacinth, train: {synonyms: [hyacinthus]}, test: {purposes: [come up as hyacinths]}}
      - {value: Lily, train: {synonyms: [lilium]}, test: {purposes: [come up as lilies]}}
      - {value: Gladiolus, train: {synonyms: [gladioli]}, test: {synonyms: [glads]}}
  Light:
    asked_as: [sun, window, how bright, daylight]
    vague: {train: [suit the light in my room], test: [be happy where I mean to put it]}
    values:
      - value: Low Light
        train:
          synonyms: [shade-tolerant]
          purposes: [cope with a dim corner]
          circumstances: [I live in a basement apartment that gets hardly any daylight.]
        test:
          synonyms: [dim-room]
          purposes: [get by far from a window]
          circumstances: ["My only window faces a brick wall, so the place is always gloomy."]
      - value: Indirect Light
        train: {synonyms: [bright but filtered], purposes: [be one that wants a bright spot out of the sun's rays]}
        test: {synonyms: [filtered light], purposes: ["be one that prefers bright, filtered daylight"]}
      - value: Direct Sun
        train:
          synonyms: [sun-loving]
          purposes: [take hours of sun on a south windowsill]
          circumstances: [My only spot for plants is a sill that bakes in the sun all day.]
        test:
          synonyms: [full sunshine]
          purposes: [want the sun shining right on it]
          circumstances: [All my plants have to live in a sunroom with no shade at all.]
  Water Needs:
    asked_as: [watering, water, how often, thirsty, drink]
    vague: {train: [suit how often I can water], test: [fit my watering habits]}
    values:
      - value: Monthly
        train:
          synonyms: [once a month]
          purposes: [go weeks without water]
          circumstances: [I travel for work and am away for three weeks at a time.]
        test:
          synonyms: [every four weeks]
          purposes: [need water only about once a month]
          circumstances: ["I'm only home about once a month, and nobody waters for me."]
      - value: Weekly
        train: {synonyms: [once a week], purposes: [want water once a week]}
        test: {synonyms: [every seven days], purposes: [need a drink about every seven days]}
      - value: Twice a Week
        train: {synonyms: [every few days], purposes: [want water every three or four days]}
        test: {synonyms: [twice weekly], purposes: [like being watered a couple of times a week]}
  Pet Safe:
    asked_as: [pets, cat, dog, toxic, poisonous]
    vague: {train: [suit everyone who lives in my home], test: [be right for my household]}
    is_broad: true
    values:
      - value: "Yes"
        train: {purposes: [be harmless to cats and dogs], circumstances: [Our new kitten chews every leaf she can reach.]}
        test: {purposes: [be non-toxic to animals], circumstances: [We've adopted a puppy that eats anything green.]}
  Sun:
    asked_as: [light, shade, exposure, aspect]
    vague: {train: [suit the light in my yard], test: [be happy where I mean to plant it]}
    values:
      - value: Full Sun
        train:
          synonyms: [sun-loving]
          purposes: [want sunshine all day]
          circumstances: [Our yard faces south and hasn't a scrap of shade.]
        test:
          synonyms: [all-day sun]
          purposes: [thrive with no shade at all]
          circumstances: [Our plot is an open field where the sun beats down from dawn to dusk.]
      - value: Part Shade
        train:
          synonyms: [half shade]
          purposes: [be happy with only morning sun]
          circumstances: [Our yard gets sun for just three or four hours each morning.]
        test:
          synonyms: [dappled shade]
          purposes: [like a spot that is shaded half the day]
          circumstances: [Tall trees shade our whole garden for half of the day.]
      - value: Full Shade
        train:
          synonyms: [deep shade]
          purposes: [grow where the sun never reaches]
          circumstances: [Our garden is a north-facing courtyard that the sun never reaches.]
        test:
          synonyms: [no sun]
          purposes: [do without any direct sun]
          circumstances: [The building next door keeps our yard in shadow all day.]
  Foliage:
    asked_as: [leaves, winter, evergreen or not]
    vague: {train: [look the way I want in winter], test: [do what I want with its leaves]}
    values:
      - value: Evergreen
        train:
          synonyms: [green all year]
          purposes: [stay green through the winter]
          circumstances: [We need screening from the neighbors in all twelve months of the year.]
        test:
          synonyms: [year-round]
          purposes: [keep its foliage all year]
          circumstances: [I can't stand looking at bare branches in winter.]
      - value: Deciduous
        train: {synonyms: [leaf-dropping], purposes: [drop its leaves in fall]}
        test: {synonyms: [bare in winter], purposes: [lose its leaves for the winter]}
  Hardiness:
    asked_as: [zone, cold, frost, climate, winter]
    vague: {train: [survive my winters], test: [suit my climate]}
    values:
      - value: Zone 3
        train:
          purposes: [be hardy down to zone three]
          circumstances: ["We've moved up north to zone 3, where winters reach 35 below."]
        test: {purposes: [survive winters of 35 below zero], circumstances: [Our garden is in hardiness zone three.]}
      - value: Zone 4
        also: [Zone 3]
        train: {purposes: [be hardy down to zone four]}
        test: {purposes: [survive winters of 25 below zero]}
  Self-Pollinating:
    asked_as: [pollination, pollinator, second tree, partner]
    values:
      - value: "Yes"
        train:
          purposes: [bear fruit without a second tree]
          circumstances: ["We have room for only one tree, and nobody nearby grows fruit."]
        test: {purposes: [set fruit on its own], circumstances: [Ours will be the only fruit tree for miles.]}
  Deer Resistant:
    asked_as: [deer, browsing, wildlife]
    vague: {train: [cope with the visitors to my yard], test: [suit the wildlife where I live]}
    is_broad: true
    values:
      - value: "Yes"
        train: {purposes: [be one that deer leave alone], circumstances: [A herd of deer walks through our yard every night.]}
        test: {purposes: [put off browsing deer], circumstances: ["We back onto woods, and the deer ate everything last year."]}
  Life Cycle:
    asked_as: [annual or perennial, come back, lifespan]
    vague: {train: [live as long as I want it to], test: [have the lifespan I'm after]}
    values:
      - value: Annual
        train: {synonyms: [one-season], purposes: [last for just one season]}
        test: {synonyms: [single-season], purposes: [live for only one year]}
      - value: Perennial
        train: {synonyms: [long-lived], purposes: [come back year after year]}
        test: {synonyms: [returning], purposes: [live on for several years]}
  Growing Season:
    asked_as: [season, weather, when to sow]
    vague: {train: [suit the time of year I'm sowing], test: [like the weather I'll be growing in]}
    values:
      - value: Warm
        train: {synonyms: [summer], purposes: [be a crop for hot weather]}
        test: {synonyms: [heat-loving], purposes: [be a summer crop]}
      - value: Cool
        train: {synonyms: [spring and fall], purposes: [be a crop for chilly weather]}
        test: {synonyms: [cold-tolerant], purposes: [be a crop for early spring or fall]}
  Days to Harvest:
    asked_as: [how fast, how soon, maturity]
    vague: {train: [be ready when I want it], test: [take the right time to grow]}
    values:
      - {value: "25", train: {purposes: [be ready in under a month]}, test: {purposes: [give a crop within four weeks]}}
      - {value: "100", train: {purposes: [take over three months to ripen]}, test: {purposes: [need a hundred days to mature]}}
  Mature Height:
    asked_as: [how tall, height, how high]
    vague: {train: [grow to the height I want], test: [end up the right size for its place]}
    values:
      - {value: 1 ft, train: {purposes: [grow only a foot tall]}, test: {purposes: [stay at about twelve inches]}}
      - {value: 6 ft, train: {purposes: [grow as tall as a man]}, test: {purposes: [reach about six feet]}}
  Planting Season:
    asked_as: [when to plant, season, time of year]
    vague: {train: [go in when I have time to plant], test: [be for the time of year I have in mind]}
    values:
      - value: Fall
        train: {synonyms: [autumn], purposes: [go in the ground in autumn]}
        test: {synonyms: [autumn-planted], purposes: [be for planting in October]}
      - value: Spring
        train: {synonyms: [spring-planted], purposes: [go in the ground after the last frost]}
        test: {synonyms: [springtime], purposes: [be for planting in April]}
  Flower:
    asked_as: [kind of flower, blooms, which flowers]
    vague: {train: [have the flowers I have in mind], test: [be made of the right blooms]}
    values:
      - {value: Rose, train: {synonyms: [roses], purposes: [be made of roses]}, test: {synonyms: [all roses]}}
      - {value: Tulip, train: {synonyms: [tulips], purposes: [be made of tulips]}, test: {synonyms: [all tulips]}}
      - {value: Lily, train: {synonyms: [lilies], purposes: [be made of lilies]}, test: {synonyms: [all lilies]}}
      - {value: Gerbera, train: {synonyms: [gerbera daisies], purposes: [be made of daisies]}, test: {synonyms: [Transvaal daisies]}}
  Bloom Color:
    asked_as: [colour, color, shade, flower colour]
    vague: {train: [flower in the color I want], test: [bloom in a shade I like]}
    values:
      - {value: White, train: {purposes: [have white flowers]}, test: {purposes: [bloom snow white]}}
      - {value: Yellow, train: {synonyms: [golden], purposes: [have yellow flowers]}, test: {purposes: [bloom a sunny yellow]}}
      - {value: Orange, train: {synonyms: [tangerine], purposes: [have orange flowers]}, test: {purposes: [bloom tangerine]}}
      - {value: Pink, train: {purposes: [have pink flowers]}, test: {purposes: [bloom a rosy pink]}}
      - value: Red
        train: {synonyms: [crimson], purposes: [have red flowers]}
        test: {synonyms: [ruby red], purposes: [bloom crimson]}
      - {value: Purple, train: {synonyms: [violet], purposes: [have purple flowers]}, test: {purposes: [bloom violet]}}
  Habit:
    asked_as: [growth, kind of rose, class, grow]
    vague: {train: [grow the way I want], test: [suit the place I have for it]}
    values:
      - value: Hybrid Tea
        train: {synonyms: [long-stemmed], purposes: [give single blooms on long stems]}
        test: {synonyms: [florist-style], purposes: [have one big flower to a stem]}
      - value: Floribunda
        train: {synonyms: [cluster-flowered], purposes: [be the bush kind that flowers in clusters]}
        test: {synonyms: [cluster-blooming], purposes: [be a bedding rose with bunches of blooms]}
      - value: Climbing
        train:
          synonyms: [climber]
          purposes: [grow up over an arch]
          circumstances: ["The only place left in our garden is a tall, bare wall that I want covered."]
        test:
          synonyms: [rambling]
          purposes: [cover a high wall]
          circumstances: ["We've built a pergola, and it has nothing growing over it yet."]
      - value: Groundcover
        train: {synonyms: [carpet], purposes: [spread low over the ground]}
        test: {synonyms: [low-spreading], purposes: [carpet a bank]}
  Rootstock:
    asked_as: [how tall, mature size, final height]
    vague: {train: [end up the size I want], test: [grow to suit my yard]}
    values:
      - value: Dwarf
        train: {purposes: [stay under ten feet], circumstances: [Power lines cross our whole yard only twelve feet up.]}
        test:
          purposes: [stop at about eight feet]
          circumstances: ["I can't climb ladders, so nothing I harvest can grow much over eight feet."]
      - {value: Semi-Dwarf, train: {purposes: [grow to about fifteen feet]}, test: {purposes: [end up well over ten feet tall]}}
  Age:
    asked_as: [how old, years]
    vague: {train: [be as old as I want], test: [have had the right time in training]}
    values:
      - {value: 3 Years, train: {synonyms: [three years old]}, test: {purposes: [be three years old]}}
      - {value: 5 Years, train: {synonyms: [five years old]}, test: {purposes: [be five years old]}}
      - {value: 10 Years, train: {synonyms: [ten years old]}, test: {purposes: [be a decade old]}}
  Spikes:
    asked_as: [stems, stalks, how many]
    vague: {train: [have as many flower stalks as I want], test: [carry the right number of stems]}
    values:
      - {value: "1", train: {purposes: [have a single flower stalk]}, test: {purposes: [carry just one stem of flowers]}}
      - {value: "2", train: {purposes: [have two flower stalks]}, test: {purposes: [carry a pair of flowering stems]}}
  Pot Material:
    asked_as: [pot made of, kind of pot, container]
    vague: {train: [come in the kind of pot I like], test: [have a pot made of the right stuff]}
    values:
      - value: Ceramic
        train: {synonyms: [glazed pottery], purposes: [come in a glazed pot]}
        test: {synonyms: [stoneware], purposes: [sit in a pottery pot]}
      - value: Recycled Plastic
        train:
          synonyms: [reclaimed plastic]
          purposes: [come in a plastic pot]
          circumstances: [Since I hurt my wrist I can only lift plastic pots.]
        test:
          synonyms: [plastic]
          purposes: [sit in a pot that won't shatter]
          circumstances: ["The cat knocks everything off the shelves, so I've sworn off breakable pots."]
      - value: Concrete
        train: {synonyms: [cement], purposes: [come in a cement pot]}
        test: {synonyms: [cast cement], purposes: [sit in a pot cast from cement]}
  Greenery:
    asked_as: [leaves, foliage, made of]
    vague: {train: [be made of the leaves I like], test: [have the right foliage]}
    values:
      - {value: Eucalyptus, train: {synonyms: [gum leaves]}, test: {synonyms: [silver dollar gum]}}
      - value: Fir
        train: {synonyms: [conifer], purposes: [be made of needled boughs]}
        test: {synonyms: [evergreen needles], purposes: [look like Christmas tree branches]}
  Condition:
    asked_as: [real or fake, fresh, last]
    vague: {train: [last as long as I want], test: [be as real as I want]}
    values:
      - value: Fresh
        train: {synonyms: [fresh-cut], purposes: [be freshly cut]}
        test: {synonyms: [newly cut], purposes: [be real and untreated]}
      - value: Preserved
        train: {synonyms: [dried], purposes: [be real but treated to last]}
        test: {synonyms: [treated], purposes: [have real leaves that last a year]}
      - value: Artificial
        train: {synonyms: [faux], purposes: [be fake]}
        test: {synonyms: [imitation], purposes: [have no real leaves in it]}
  Material:
    asked_as: [made of, made from, construction]
    vague: {train: [be made of something I like], test: [be in the right material]}
    values:
      - {value: Ceramic, also: [Terracotta], train: {synonyms: [glazed pottery]}, test: {synonyms: [stoneware]}}
      - value: Terracotta
        train: {synonyms: [unglazed clay], purposes: [be plain unglazed clay]}
        test: {synonyms: [red clay], purposes: [be porous red clay]}
      - {value: Concrete, train: {synonyms: [cement]}, test: {synonyms: [cast cement]}}
      - {value: Fiberglass, train: {synonyms: [fibreglass]}, test: {synonyms: [glass fiber]}}
      - value: Recycled Plastic
        train: {synonyms: [reclaimed plastic], purposes: [be made of plastic]}
        test: {synonyms: [reused plastic], purposes: [be a plastic one]}
      - value: Cedar
        train: {synonyms: [cedar wood], purposes: [be made of sawn wood]}
        test: {synonyms: [red cedar], purposes: [be built from real lumber]}
      - {value: Bamboo, train: {synonyms: [bamboo cane]}, test: {synonyms: [bamboo poles]}}
      - value: Galvanized Steel
        train: {synonyms: [zinc-coated steel], purposes: ["be bare, zinc-plated metal"]}
        test: {synonyms: [galvanised metal], purposes: [have a silvery zinc finish]}
      - {value: Coated Steel, also: [Galvanized Steel], train: {synonyms: [powder-coated steel]}, test: {synonyms: [painted steel]}}
      - {value: Copper, train: {synonyms: [solid copper]}, test: {synonyms: [real copper]}}
      - {value: Coco Fiber, train: {synonyms: [coir], purposes: [be made of coconut husk]}, test: {synonyms: [coconut fibre]}}
      - {value: Rubber, train: {synonyms: [real rubber]}, test: {synonyms: [heavy rubber]}}
      - {value: Vinyl, train: {synonyms: [PVC]}, test: {synonyms: [reinforced PVC]}}
      - {value: Polyurethane, train: {synonyms: [PU]}, test: {synonyms: [urethane]}}
      - value: Aluminum
        train: {synonyms: [aluminium], purposes: [be made of metal]}
        test: {synonyms: [light alloy], purposes: [be a metal one]}
      - value: Leather
        train: {synonyms: [goatskin], purposes: [be made of real hide]}
        test: {synonyms: [hide], purposes: [be made of animal skin]}
      - value: Nitrile
        train: {synonyms: [rubber-coated], purposes: [have a rubbery coated palm]}
        test: {synonyms: [dipped], purposes: [have palms dipped in synthetic rubber]}
      - value: Cotton
        train: {synonyms: [canvas], purposes: [be plain cloth]}
        test: {synonyms: [cotton cloth], purposes: [be all fabric]}
  Shape:
    asked_as: [form, outline, profile]
    vague: {train: [be the shape I like], test: [have the right outline]}
    values:
      - value: Cylinder
        train: {synonyms: [cylindrical], purposes: [be a straight-sided drum]}
        test: {synonyms: [drum-shaped], purposes: [be shaped like a can]}
      - value: Tapered
        train: {synonyms: [cone-shaped], purposes: [narrow toward the base]}
        test: {synonyms: [flared], purposes: [widen toward the top like a classic flowerpot]}
      - value: Round
        types: [Planter]
        train: {synonyms: [bulbous], purposes: [bulge like a ball]}
        test: {synonyms: [spherical], purposes: [have a ball-shaped belly]}
      - value: Round
        types: [Tomato Cage]
        train: {synonyms: [circular], purposes: [be made of rings]}
        test: {synonyms: [ring-shaped], purposes: [have circular hoops]}
      - value: Square
        train: {synonyms: [four-sided], purposes: [have four corners]}
        test: {synonyms: [boxy], purposes: [have four flat sides]}
  Form:
    asked_as: [kind, format, style]
    vague: {train: [come in the form I prefer], test: [be the kind I have in mind]}
    values:
      - value: Liquid
        train: {synonyms: [pourable], purposes: [mix into the watering can]}
        test: {synonyms: [concentrate], purposes: [be one that you dilute and pour]}
      - value: Granular
        train: {synonyms: [granules], purposes: ["be dry, for sprinkling on the soil"]}
        test: {synonyms: [pellets], purposes: [come as dry granules]}
      - value: Fan
        train: {synonyms: [fan-shaped], purposes: [spread out from a narrow base]}
        test: {synonyms: [splayed], purposes: [widen toward the top]}
      - value: Lattice
        train: {synonyms: [grid], purposes: [be a flat grid]}
        test: {synonyms: [panel], purposes: [be a rectangular panel]}
      - value: Obelisk
        train: {synonyms: [tower], purposes: [be a freestanding tower]}
        test: {synonyms: [pyramid], purposes: [stand on four legs]}
  Formula:
    asked_as: [blend, which plants, meant for, use]
    vague: {train: [suit what I'm growing], test: [be blended for my plants]}
    values:
      - value: All-Purpose
        train: {synonyms: [general-purpose], purposes: [be for general use]}
        test: {synonyms: [multipurpose], purposes: [be the multipurpose blend]}
      - value: Houseplant
        train: {synonyms: [indoor-plant], purposes: [be made for indoor foliage]}
        test: {synonyms: [indoor], purposes: [be blended for leafy plants indoors]}
      - value: Cactus
        train: {synonyms: [desert-plant], purposes: [be made for succulents], circumstances: [All I grow is prickly desert plants.]}
        test: {synonyms: [succulent], purposes: [be blended for desert plants], circumstances: [My whole collection is succulents.]}
      - value: Orchid
        train: {purposes: [be made for a phalaenopsis], circumstances: [All I grow is phalaenopsis and dendrobiums.]}
        test: {purposes: [be blended for moth orchids], circumstances: [My whole collection is moth orchids.]}
      - value: Vegetable
        train: {synonyms: [veggie], purposes: [be made for food crops]}
        test: {synonyms: [veg], purposes: [be blended for tomatoes and squash]}
      - value: Seed Starting
        train: {synonyms: [sowing], purposes: [be made for sowing seeds]}
        test: {synonyms: [seedling], purposes: [be blended for germination]}
      - {value: Rose, train: {purposes: [be made for roses]}, test: {purposes: [be blended for rose bushes]}}
  Source:
    asked_as: [made of, material, kind]
    vague: {train: [be made of what I prefer], test: [be the kind I like to spread]}
    values:
      - {value: Pine Bark, train: {synonyms: [bark nuggets]}, test: {synonyms: [pine nuggets]}}
      - {value: Cedar, train: {synonyms: [cedar shreds]}, test: {synonyms: [shredded cedar]}}
      - {value: Hardwood, train: {purposes: [come from broadleaf trees]}, test: {purposes: [be made of woods such as oak]}}
      - {value: Straw, train: {purposes: [be made of grain stalks]}, test: {purposes: [have no wood or bark in it]}}
  Grade:
    asked_as: [texture, size of pieces, how chunky]
    vague: {train: [have the texture I want], test: [be in pieces of the right size]}
    values:
      - value: Fine
        train: {synonyms: [finely chopped], purposes: [be in small pieces]}
        test: {synonyms: [small-textured], purposes: [be chopped small]}
      - value: Coarse
        train: {synonyms: [chunky], purposes: [be in big pieces]}
        test: {synonyms: [large-textured], purposes: [be the chunky kind]}
  Grass:
    asked_as: [kind of grass, species, turf]
    vague: {train: [suit my lawn], test: [match the turf I have]}
    values:
      - {value: Bluegrass, train: {synonyms: [Kentucky blue]}, test: {synonyms: [meadow grass]}}
      - {value: Ryegrass, train: {synonyms: [rye]}, test: {synonyms: [perennial rye]}}
      - {value: Fine Fescue, train: {synonyms: [fescue]}, test: {synonyms: [creeping fescue]}}
      - {value: Bermuda, train: {purposes: [be a warm-season grass]}, test: {purposes: [be the kind for southern heat]}}
  Cells:
    asked_as: [how many, compartments, plugs]
    vague: {train: [start as many plants as I need], test: [have the right number of compartments]}
    values:
      - value: "12"
        train: {synonyms: [twelve], purposes: [have a dozen compartments]}
        test: {purposes: [hold exactly twelve seedlings]}
      - value: "24"
        train: {synonyms: [twenty-four], purposes: [have two dozen compartments]}
        test: {purposes: [hold exactly twenty-four seedlings]}
      - value: "72"
        train: {synonyms: [seventy-two], purposes: [have six dozen compartments]}
        test: {purposes: [hold more than fifty seedlings]}
  Depth:
    asked_as: [how deep, height, how tall]
    vague: {train: [be as deep as I need], test: [stand at the right height]}
    values:
      - {value: 11 in, train: {purposes: [be under a foot deep]}, test: {purposes: [stand less than twelve inches high]}}
      - {value: 17 in, train: {synonyms: [seventeen inches]}, test: {purposes: [stand seventeen inches high]}}
      - value: 30 in
        train: {purposes: [let me garden without kneeling], circumstances: [Since my knee replacement I can't kneel or crouch.]}
        test: {purposes: [be two and a half feet high], circumstances: [My back won't let me bend down to anything below hip height.]}
  Spout:
    asked_as: [pour, nozzle, rose, head]
    vague: {train: [pour the way I need], test: [have the right kind of end]}
    values:
      - value: Sprinkler
        train: {synonyms: [shower-head], purposes: [give a gentle shower]}
        test: {synonyms: [rose-ended], purposes: [pour like soft rain]}
      - value: Narrow
        train: {synonyms: [thin], purposes: [pour one thin stream]}
        test: {synonyms: [fine-tipped], purposes: [aim a single stream into small pots]}
  Bore:
    asked_as: [diameter, how thick, width]
    vague: {train: [carry as much water as I need], test: [be the thickness I want]}
    values:
      - {value: 1/2 in, train: {synonyms: [half-inch]}, test: {synonyms: [half an inch]}}
      - {value: 5/8 in, train: {synonyms: [five-eighths]}, test: {synonyms: [five-eighths of an inch]}}
      - {value: 3/4 in, train: {synonyms: [three-quarter-inch]}, test: {synonyms: [three quarters of an inch]}}
  Spray Settings:
    asked_as: [patterns, modes, how many sprays]
    vague: {train: [have as many sprays as I want], test: [offer the right number of modes]}
    values:
      - {value: "3", train: {synonyms: [three]}, test: {purposes: [have just three spray modes]}}
      - {value: "7", train: {synonyms: [seven]}, test: {purposes: [have seven spray modes]}}
      - {value: "10", train: {synonyms: [ten]}, test: {purposes: [have ten spray modes]}}
  Action:
    asked_as: [mechanism, how it works, kind]
    vague: {train: [work the way I need], test: [be the right kind for the job]}
    values:
      - value: Oscillating
        train:
          synonyms: [back-and-forth]
          purposes: [sweep back and forth]
          circumstances: [Our lawn is a long rectangle with paving all around that has to stay dry.]
        test:
          synonyms: [sweeping]
          purposes: [water a rectangle]
          circumstances: ["All our grass is in one square-cornered strip, and I hate watering the sidewalk."]
      - value: Rotary
        train: {synonyms: [spinning], purposes: [spin around]}
        test: {synonyms: [whirling], purposes: [water a circle]}
      - value: Bypass
        train:
          synonyms: [scissor-action]
          purposes: [cut living stems cleanly]
          circumstances: ["All my pruning is on green, living rose stems."]
        test: {synonyms: [scissor-type], purposes: [cut like scissors], circumstances: ["I only ever cut soft, live growth."]}
      - value: Anvil
        train: {purposes: [be made for dead wood], circumstances: ["All my pruning is clearing dry, dead twigs."]}
        test: {purposes: [close onto a flat plate], circumstances: ["I only ever cut hard, dead wood."]}
  Coverage:
    asked_as: [area, how large, square feet]
    vague: {train: [cover my lawn], test: [reach as far as I need]}
    values:
      - value: "4,500 sq ft"
        train: {purposes: ["cover at least 4,000 square feet"]}
        test: {purposes: ["water more than 3,500 square feet at once"]}
  Steel:
    asked_as: [metal, rust, blade material]
    vague: {train: [be made of the metal I prefer], test: [use the right kind of metal]}
    values:
      - value: Stainless
        train: {synonyms: [rustproof], purposes: [resist rust], circumstances: [I always forget my tools out in the rain.]}
        test:
          synonyms: [rust-resistant]
          purposes: [stay free of rust without oiling]
          circumstances: ["We live by the sea, and ordinary tools rust in weeks."]
      - value: Carbon
        train: {synonyms: [high-carbon], purposes: [be the traditional steel that needs oiling]}
        test: {synonyms: [non-stainless], purposes: [be plain tool steel rather than stainless]}
  Handle:
    asked_as: [grip, shaft, hold]
    vague: {train: [feel right in my hand], test: [have the kind of grip I like]}
    values:
      - value: Ash
        train: {synonyms: [wooden], purposes: [have a wooden handle]}
        test: {synonyms: [hardwood], purposes: [have a handle of real wood]}
      - value: Fiberglass
        train: {synonyms: [fibreglass], purposes: [have a composite handle]}
        test: {synonyms: [glass-fiber], purposes: [have a synthetic shaft]}
      - value: Cushioned
        train:
          synonyms: [padded]
          purposes: [have a soft grip]
          circumstances: ["I have arthritis in my fingers, and hard handles hurt."]
        test: {synonyms: [soft-grip], purposes: [be padded where I hold it], circumstances: [Bare wooden handles give me blisters.]}
  Blade:
    asked_as: [shape, tip, scoop]
    vague: {train: [have the shape I need], test: [suit the digging I do]}
    values:
      - value: Wide
        train: {synonyms: [broad], purposes: [scoop plenty of soil]}
        test: {synonyms: [broad-bladed], purposes: [have a broad scoop]}
      - value: Narrow
        train: {synonyms: [slim], purposes: [fit between close plants]}
        test: {synonyms: [slender], purposes: [have a slim blade for transplanting]}
      - value: Square
        train: {synonyms: [flat-edged], purposes: [have a straight cutting edge]}
        test: {synonyms: [straight-edged], purposes: [cut a neat lawn edge]}
      - value: Pointed
        train: {synonyms: [round-point], purposes: [come to a point], circumstances: [Our ground is hard and full of stones.]}
        test:
          synonyms: [spear-tipped]
          purposes: [have a tip for breaking hard ground]
          circumstances: ["We garden on rocky, baked clay."]
  Head:
    asked_as: [tines, kind of rake, teeth]
    vague: {train: [suit the job I have], test: [have the right kind of tines]}
    values:
      - value: Leaf
        train: {synonyms: [fan], purposes: [gather fallen leaves], circumstances: [Three big maples bury our lawn every fall.]}
        test:
          synonyms: [springy]
          purposes: [sweep the lawn without tearing it]
          circumstances: [Our lawn lies under oaks that shed all autumn.]
      - value: Bow
        train:
          synonyms: [rigid]
          purposes: [level soil and gravel]
          circumstances: ["We have no grass or trees, just a gravel drive that gets rutted."]
        test:
          synonyms: [stiff-toothed]
          purposes: ["have short, stiff teeth"]
          circumstances: [Our whole yard is bare earth that needs leveling.]
  Hand:
    asked_as: [handed, left or right, which hand]
    vague: {train: [suit the hand I use], test: [be made for my stronger side]}
    values:
      - value: Left
        train: {synonyms: [left-handed], purposes: [suit a lefty], circumstances: [I'm left-handed.]}
        test: {synonyms: [southpaw], purposes: [be made for a southpaw], circumstances: [I've been a lefty all my life.]}
      - {value: Right, train: {synonyms: [right-handed], purposes: [suit a righty]}, test: {purposes: [be made for a right-hander]}}
  Cuff:
    asked_as: [length, arm, wrist]
    vague: {train: [cover as much of my arm as I want], test: [be the length I prefer]}
    values:
      - {value: Short, train: {synonyms: [wrist-length], purposes: [stop at the wrist]}, test: {purposes: [leave my forearms bare]}}
      - value: Long
        train:
          synonyms: [gauntlet]
          purposes: [protect my forearms]
          circumstances: [The brambles keep scratching my forearms to bits.]
        test:
          synonyms: [elbow-length]
          purposes: [reach well up my arms]
          circumstances: [I get a rash whenever leaves brush my forearms.]
  Feeder Style:
    asked_as: [kind of feeder, birds, design]
    vague: {train: [suit the birds I want], test: [be the kind I have in mind]}
    values:
      - value: Tube
        train: {synonyms: [cylinder], purposes: [be an upright cylinder with perches]}
        test: {synonyms: [column], purposes: ["be a tall, narrow one with several ports"]}
      - value: Hopper
        train: {synonyms: [house-shaped], purposes: [look like a little house with a ledge]}
        test: {synonyms: [roofed bin], purposes: [have a roofed bin over a tray]}
      - value: Suet
        train: {synonyms: [cage], purposes: [hold a block of fat]}
        test: {synonyms: [fat-block], purposes: [be a cage for fat cakes]}
      - value: Hummingbird
        train: {synonyms: [nectar], purposes: [hold sugar water]}
        test: {synonyms: [sugar-water], purposes: [be for the tiny birds that hover]}
  Food:
    asked_as: [feed, fill, what goes in]
    vague: {train: [take the food I put out], test: [hold what I feed the birds]}
    values:
      - {value: Seed, train: {purposes: [take sunflower hearts]}, test: {purposes: [hold loose birdseed]}}
      - {value: Suet Cakes, train: {purposes: [take fat blocks]}, test: {purposes: [hold cakes of fat]}}
      - {value: Nectar, train: {purposes: [take sugar syrup]}, test: {purposes: [hold a liquid feed]}}
  Bird:
    asked_as: [species, which birds, tenant]
    vague: {train: [suit the birds I hope for], test: [be sized for the right tenant]}
    values:
      - {value: Wren, train: {purposes: [be sized for wrens]}, test: {purposes: [suit a house wren]}}
      - {value: Bluebird, train: {purposes: [be sized for bluebirds]}, test: {purposes: [suit an eastern bluebird]}}
      - {value: Screech Owl, train: {synonyms: [owl], purposes: [be sized for a small owl]}, test: {purposes: [suit a night hunter]}}
  Mount:
    asked_as: [mounting, attach, fix, install]
    vague: {train: [go up the way I need], test: [suit the place I have for it]}
    values:
      - value: Hanging
        train: {synonyms: [suspended], purposes: [hang from a branch]}
        test: {synonyms: [hook-hung], purposes: [dangle from a hook]}
      - value: Post
        train: {synonyms: [pole-mounted], purposes: [screw onto a pole]}
        test: {synonyms: [post-fixed], purposes: [be fixed to a fence post]}
      - value: Wall
        train: {synonyms: [wall-fixed], purposes: [screw to the wall]}
        test: {synonyms: [wall-hung], purposes: [be fixed to the brickwork]}
      - value: Railing
        train:
          synonyms: [rail-hung]
          purposes: [hook over a balcony rail]
          circumstances: [I rent a flat with a balcony and may not drill any holes.]
        test:
          synonyms: [over-the-rail]
          purposes: [go up without drilling]
          circumstances: ["My landlord forbids screws in the outside walls, but I do have a balcony."]
  Organic:
    asked_as: [chemicals, certified, synthetic]
    vague: {train: [suit the way I garden], test: [fit my rules for the garden]}
    is_broad: true
    values:
      - value: "Yes"
        train:
          purposes: [be approved for organic growing]
          circumstances: [Our community garden allows only certified organic supplies.]
        test: {purposes: [be certified organic], circumstances: [We're getting our plot certified organic this year.]}
      - {value: "No", train: {purposes: [be the conventional kind]}, test: {purposes: [be the non-organic kind]}}
  Heirloom Strain:
    asked_as: [heritage, hybrid, seed saving, open-pollinated]
    values:
      - value: "Yes"
        train: {purposes: [be an old heritage strain], circumstances: ["I save my own seed every year, so hybrids are no use to me."]}
        test:
          purposes: [come true from saved seed]
          circumstances: [I've joined a seed-saving club that takes only old heritage strains.]
      - {value: "No", train: {purposes: [be a modern strain]}, test: {purposes: [be a recent breed rather than a heritage one]}}
  Peat-Free:
    asked_as: [peat, bog, moss]
    values:
      - value: "Yes"
        train: {purposes: [contain no peat], circumstances: [I've promised to stop buying anything dug from peat bogs.]}
        test: {purposes: [be made without peat], circumstances: [Our garden club has banned peat.]}
      - {value: "No", train: {purposes: [contain peat]}, test: {purposes: [be peat-based]}}
  Fragrant:
    asked_as: [scent, smell, perfume]
    values:
      - value: "Yes"
        train: {purposes: [have a strong scent], circumstances: [I am planting a scented garden for a friend who cannot see.]}
        test: {purposes: [smell lovely], circumstances: [I only grow flowers that I can smell.]}
      - {value: "No", train: {purposes: [have no scent]}, test: {purposes: [be unscented]}}
  Drainage Hole:
    asked_as: [drain, hole, drainage]
    values:
      - value: "Yes"
        train: {purposes: [let spare water run out], circumstances: [All my pots stand outside in the rain.]}
        test: {purposes: [drain at the bottom], circumstances: ["I overwater, and I've drowned everything I put in a sealed pot."]}
      - {value: "No", train: {purposes: [be sealed at the bottom]}, test: {purposes: [hold water without leaking]}}
  Water Reservoir:
    asked_as: [self-watering, reservoir, wick]
    values:
      - value: "Yes"
        train: {purposes: [water itself for a few days], circumstances: ["I'm away from Monday to Friday, and nobody waters for me."]}
        test: {purposes: [be self-watering], circumstances: [We leave for a week at a time all summer.]}
      - value: "No"
        train: {purposes: [have no built-in water tank]}
        test: {purposes: [be the ordinary kind that is not self-watering]}
  Vase Included:
    asked_as: [vase, container]
    values:
      - {value: "Yes", train: {purposes: [come with something to stand it in]}, test: {purposes: [arrive in its own vase]}}
      - {value: "No", train: {purposes: [come without a vase]}, test: {purposes: ["be just the flowers, with no vase"]}}
  Humidity Dome:
    asked_as: [lid, cover, dome]
    values:
      - {value: "Yes", train: {purposes: [come with a clear lid]}, test: {purposes: [have a cover to keep the moisture in]}}
      - {value: "No", train: {purposes: [come without a lid]}, test: {purposes: [be an open tray with no cover]}}
  Coated:
    asked_as: [coating]
    values:
      - {value: "Yes", train: {purposes: [be coated to hold water]}, test: {purposes: [have a water-holding coat]}}
      - {value: "No", train: {purposes: [be bare seed]}, test: {purposes: [be uncoated]}}
  Kink Resistant:
    asked_as: [kink, tangle, twist]
    values:
      - {value: "Yes", train: {purposes: [resist kinking]}, test: {purposes: [keep flowing when it bends]}}
  Trigger Lock:
    asked_as: [lock, hold, catch]
    values:
      - value: "Yes"
        train: {purposes: [keep spraying without being squeezed], circumstances: [My grip is too weak to squeeze anything for long.]}
        test: {purposes: [lock on], circumstances: [My hand cramps if I hold a trigger for more than a minute.]}
  Squirrel-Proof:
    asked_as: [squirrels, raiders, pests]
    values:
      - value: "Yes"
        train: {purposes: [keep squirrels out], circumstances: [Our yard is overrun with squirrels.]}
        test: {purposes: [stop squirrels from stealing the food], circumstances: [Squirrels steal everything we put out.]}
  Wheels:
    asked_as: [casters, roll, move]
    values:
      - value: "Yes"
        train:
          purposes: [roll across the floor]
          circumstances: ["My pots are too heavy for me to lift, and I have to move them often."]
        test: {purposes: [be on casters], circumstances: ["I shift my big plants every day to follow the sun, and I mustn't lift."]}
      - {value: "No", train: {purposes: [sit flat with no casters]}, test: {purposes: [come without casters]}}
