# Words for the shapes of shapes/pets.yaml. The sections are described in general.yaml.
english:
  dog-food: kibble, dog kibble, puppy food, puppy kibble, pet food
  canned-dog-food: wet dog food, tinned dog food, wet puppy food, dog wet food
  cat-food: cat kibble, kitten food, kitten kibble
  canned-cat-food: wet cat food, tinned cat food, wet kitten food, cat wet food
  dog-treats: dog biscuit, dog cookie, dog snack, dog jerky, puppy treat, training treat, pet treat
  cat-treats: kitten treat, kitty treat, cat snack
  dog-chew: bully stick, rawhide, dental chew, dental stick, yak chew, cheese chew, dog bone, chew bone, chew stick
  dog-bowl: pet bowl, cat bowl, dog dish, cat dish, pet dish, dog feeder, slow feeder, slow feeder bowl, puppy bowl
  dog-bed: >
    pet bed, puppy bed, dog cushion, dog mattress, dog basket, dog cot, dog sofa, dog pillow, bolster bed, donut bed,
    calming bed, crate mat, crate pad
  cat-bed: cat cave, kitten bed, cat basket, cat igloo, cat cave bed
  dog-collar: pet collar, puppy collar, cat collar, martingale, martingale collar, buckle collar
  dog-leash: dog lead, pet leash, rope leash, slip lead, training lead, rope lead, retractable leash
  dog-harness: pet harness, puppy harness, no pull harness, walking harness
  dog-coat: >
    dog jacket, dog raincoat, dog rain jacket, dog sweater, dog jumper, dog hoodie, dog vest, dog parka, dog fleece,
    dog puffer, dog puffer coat, dog puffer jacket, dog fleece coat, dog apparel, dog clothing, pet coat
  dog-bandana: pet bandana, dog scarf, dog neckerchief, cat bandana
  dog-crate: dog kennel, dog cage, puppy crate, pet crate, kennel
  cat-litter: kitty litter, clumping litter
  litter-box: litter tray, litter pan, cat toilet
  cat-tree: cat tower, cat condo, cat climber, cat furniture
  cat-scratcher: scratching post, scratch post, scratching pad, scratching board, scratching ramp
  plush-dog-toy: dog toy, puppy toy, pet toy, squeaky toy, dog plush, dog plush toy
  dog-ball: fetch ball, fetch toy, dog tennis ball, ball dog toy
  dog-rope-toy: rope toy, tug toy, dog tug, rope dog toy, tug dog toy
  cat-toy: kitten toy, catnip toy, catnip mouse, cat wand, cat teaser, feather wand, cat tunnel
  pet-carrier: cat carrier, dog carrier, cat backpack, pet backpack, pet travel bag, travel kennel
  pet-shampoo: dog shampoo, cat shampoo, puppy shampoo, dog wash, dog conditioner, pet wash
  pet-brush: dog brush, cat brush, slicker brush, undercoat rake, deshedding tool, deshedding brush, dog bristle brush, cat bristle brush
  pet-fountain: cat fountain, dog fountain, cat water fountain, dog water fountain, pet water fountain
  pet-fountain-filter: fountain filter
  poop-bags: poo bag, dog waste bag, pet waste bag
  pet-id-tag: pet tag, dog id tag, cat id tag, pet name tag, dog name tag, collar tag
  aquarium: fish tank, nano tank, aquarium tank
  fish-food: fish flakes, fish pellets, aquarium food, goldfish food, betta food
  bird-cage: birdcage, parrot cage, parakeet cage, budgie cage, finch cage, cockatiel cage, flight cage
  bird-food: bird seed, birdseed, parrot food, budgie food, bird pellets
  small-animal-cage: hamster cage, rabbit cage, guinea pig cage, rat cage
  small-animal-hay: timothy hay, alfalfa hay, meadow hay, orchard grass hay, rabbit hay

vague:
  dog-leash: leash
  cat-litter: litter

romance:
  dog-food: pienso, croquettes chien
  cat-food: croquettes chat
  dog-bowl: comedero, gamelle
  dog-leash: laisse
  cat-litter: litiere
  litter-box: arenero, bac a litiere
  cat-tree: arbre a chat
  cat-scratcher: rascador, griffoir
  pet-carrier: transportin
  aquarium: acuario, pecera
  bird-cage: cage a oiseaux

german:
  dog-food: hundefutter
  cat-food: katzenfutter
  dog-treats: hundeleckerli
  dog-bowl: futternapf, hundenapf
  dog-bed: hundebett, hundekissen, hundekorb
  cat-bed: katzenbett, katzenhohle
  dog-collar: hundehalsband
  dog-leash: hundeleine
  dog-harness: hundegeschirr
  dog-coat: hundemantel
  cat-litter: katzenstreu
  litter-box: katzenklo, katzentoilette
  cat-tree: kratzbaum
  plush-dog-toy: hundespielzeug
  cat-toy: katzenspielzeug
  fish-food: fischfutter
  bird-cage: vogelkafig
  bird-food: vogelfutter
