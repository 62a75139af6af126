# People's words for the goods of toys. The schema is in ../lexicon.py.
occasion: party
is_for_dependents: true
compatibility:
  - {accessory: Bottle Nipple, accessory_attribute: Neck, device: Baby Bottle, device_attribute: Neck}
  - {accessory: Crib Mattress, accessory_attribute: Crib Size, device: Crib, device_attribute: Crib Size}
types:
  Baby Bib: {train: [bib], test: [infant bib]}
  Baby Bodysuit: {train: [snap bodysuit], test: [baby vest]}
  Baby Bottle: {train: [feeding bottle], test: [nursing bottle]}
  Baby Carrier: {train: [wearable carrier], test: [infant carrier]}
  Baby Monitor: {train: [nursery monitor], test: [baby alarm]}
  Baby Play Gym: {train: [activity gym], test: [baby gym]}
  Baby Rattle: {train: [baby shaker], test: [infant rattle]}
  Baby Sleep Bag: {train: [sleep sack], test: [wearable blanket]}
  Baby Sleeper: {train: [sleepsuit], test: [babygrow]}
  Baby Wipes: {train: [pack of wet wipes], test: [pack of nappy wipes], used_up: true}
  Balance Bike: {train: [no-pedal bike], test: [run bike]}
  Bath Toy: {train: [tub toy], test: [bathtime toy]}
  Board Game: {train: [tabletop game], test: [family game]}
  Bottle Nipple: {train: [bottle teat], test: [feeding teat], used_up: true}
  Building Blocks: {train: [block set], test: [set of blocks]}
  Child Car Seat: {train: [child safety seat], test: [kid's car seat]}
  Crib: {train: [baby cot], test: [cot]}
  Crib Mattress: {train: [cot mattress], test: [baby mattress]}
  Diaper Bag: {train: [nappy bag], test: [changing bag]}
  Diapers: {train: [pack of nappies], test: [box of nappies], used_up: true}
  Doll: {train: [dolly], test: [play doll]}
  Dollhouse: {train: [doll's house], test: [miniature house]}
  High Chair: {train: [highchair], test: [feeding chair]}
  Jigsaw Puzzle: {train: [jigsaw], test: [jigsaw picture puzzle]}
  Kids Scooter: {train: [kick scooter], test: [push scooter]}
  Magnetic Tiles: {train: [magnet tile set], test: [magnetic building set]}
  Pacifier: {train: [soother], test: [baby dummy]}
  Play Kitchen: {train: [toy kitchen], test: [pretend kitchen]}
  Rocking Horse: {train: [ride-on rocker], test: [rocking toy]}
  Sippy Cup: {train: [trainer cup], test: [toddler beaker]}
  Stacking Toy: {train: [stacker], test: [baby stacker]}
  Stroller: {train: [pushchair], test: [baby buggy, pram]}
  Stuffed Animal: {train: [soft toy, plushie], test: [cuddly toy]}
  Teether: {train: [teething toy], test: [baby teether]}
  Toy Train Set: {train: [toy railway], test: [toy railroad]}
  Toy Vehicle: {train: [play vehicle], test: [model vehicle]}
attributes:
  Color:
    asked_as: [colour, shade, hue, tone]
    vague: {train: [match the things we already have], test: [come in a shade my child likes]}
    values:
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [deep gray]}}
      - {value: Light Gray, train: {synonyms: [pale grey]}, test: {synonyms: [dove gray]}}
      - {value: White, also: [Cream], train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Cream, train: {synonyms: [off-white]}, test: {synonyms: [ivory]}}
      - {value: Natural, train: {synonyms: [bare wood]}, test: {synonyms: [unpainted wood]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Blue, train: {synonyms: [bright blue]}, test: {synonyms: [royal blue]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale blue]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock blue]}}
      - {value: Green, train: {synonyms: [grass green]}, test: {synonyms: [bright green]}}
      - {value: Sage, train: {synonyms: [pale green]}, test: {synonyms: [grey-green]}}
      - {value: Olive, train: {synonyms: [army green]}, test: {synonyms: [khaki green]}}
      - {value: Yellow, train: {synonyms: [sunny yellow]}, test: {synonyms: [bright yellow]}}
      - {value: Mustard, train: {synonyms: [ochre]}, test: {synonyms: [dark yellow]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [bright orange]}}
      - {value: Terracotta, train: {synonyms: [rust]}, test: {synonyms: [burnt orange]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [bright red]}}
      - {value: Pink, train: {synonyms: [bright pink]}, test: {synonyms: [bubblegum pink]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [soft pink]}}
      - {value: Purple, train: {synonyms: [violet]}, test: {synonyms: [deep violet]}}
      - {value: Lilac, train: {synonyms: [pale purple]}, test: {synonyms: [light purple]}}
  Size:
    asked_as: [months, how old, how big, fit]
    vague: {train: [fit my baby], test: [be right for how big my baby is]}
    values:
      - {value: Newborn, train: {synonyms: [NB]}, test: {synonyms: [the first size]}}
      - {value: 0-3 Months, train: {synonyms: [0-3m]}, test: {synonyms: [up to three months]}}
      - {value: 3-6 Months, train: {synonyms: [3-6m]}, test: {synonyms: [three to six months]}}
      - {value: 6-12 Months, train: {synonyms: [6-12m]}, test: {synonyms: [six to twelve months]}}
      - {value: 12-18 Months, train: {synonyms: [12-18m]}, test: {synonyms: [twelve to eighteen months]}}
      - {value: 18-24 Months, train: {synonyms: [18-24m]}, test: {synonyms: [eighteen months to two years]}}
  Diaper Size:
    asked_as: [size, baby's weight, how heavy, fit]
    vague: {train: [fit my baby's weight], test: [be right for what my baby weighs]}
    values:
      - {value: Newborn, train: {synonyms: [NB]}, test: {synonyms: [the newborn ones]}}
      - {value: Size 1, train: {synonyms: [number 1]}, test: {synonyms: [size one]}}
      - {value: Size 2, train: {synonyms: [number 2]}, test: {synonyms: [size two]}}
      - {value: Size 3, train: {synonyms: [number 3]}, test: {synonyms: [size three]}}
      - {value: Size 4, train: {synonyms: [number 4]}, test: {synonyms: [size four]}}
      - {value: Size 5, train: {synonyms: [number 5]}, test: {synonyms: [size five]}}
      - {value: Size 6, train: {synonyms: [number 6]}, test: {synonyms: [size six]}}
  Height:
    asked_as: [how tall, how big, size, inches]
    vague: {train: [be as big as I have in mind], test: [be the right size to cuddle]}
    values:
      - {value: 8 in, train: {synonyms: [eight inches]}, test: {synonyms: [8 inches]}}
      - {value: 12 in, train: {synonyms: [one foot]}, test: {synonyms: [twelve inches]}}
      - {value: 18 in, train: {synonyms: [a foot and a half]}, test: {synonyms: [eighteen inches]}}
      - {value: 24 in, train: {synonyms: [two feet]}, test: {synonyms: [2 ft]}}
  Pack Size:
    asked_as: [how many, count, multipack]
    values:
      - {value: 2-Pack, train: {synonyms: [pack of two]}, test: {synonyms: [twin pack]}}
      - {value: 4-Pack, train: {synonyms: [pack of four]}, test: {synonyms: [four-pack]}}
  Count:
    asked_as: [how many, quantity, box size]
    values:
      - {value: 60 Count, train: {synonyms: [sixty]}, test: {synonyms: [box of 60]}}
      - {value: 120 Count, train: {synonyms: [a hundred and twenty]}, test: {synonyms: [box of 120]}}
      - {value: 180 Count, train: {synonyms: [a hundred and eighty]}, test: {synonyms: [box of 180]}}
  Capacity:
    asked_as: [how much, ounces, hold, how big]
    vague: {train: [hold the right amount], test: [be sized for what my child drinks]}
    values:
      - {value: 5 oz, train: {synonyms: [five ounces]}, test: {synonyms: [150 ml]}}
      - {value: 8 oz, train: {synonyms: [eight ounces]}, test: {synonyms: [240 ml]}}
      - {value: 11 oz, train: {synonyms: [eleven ounces]}, test: {synonyms: [330 ml]}}
  Flow:
    asked_as: [speed, how fast, level, stage]
    vague: {train: [let milk through at the right pace], test: [suit the way my baby feeds]}
    values:
      - {value: Slow, train: {synonyms: [the slowest]}, test: {synonyms: [the gentlest]}}
      - {value: Medium, train: {synonyms: [mid-speed]}, test: {synonyms: [the middle speed]}}
      - {value: Fast, train: {synonyms: [the fastest]}, test: {synonyms: [the quickest]}}
  Animal:
    asked_as: [creature, character, looks like, which animal]
    vague: {train: [be my child's favorite creature], test: [be the creature my child loves]}
    values:
      - value: Bear
        train: {synonyms: [teddy], purposes: [be a teddy], circumstances: [My daughter only cares about teddies.]}
        test: {synonyms: [teddy bear], purposes: [be a classic teddy], circumstances: [My son collects teddies and nothing else.]}
      - value: Bunny
        train: {synonyms: [rabbit], purposes: [be a rabbit], circumstances: [My daughter is obsessed with rabbits.]}
        test: {synonyms: [baby rabbit], purposes: [look like a rabbit], circumstances: [Rabbits are the only animals my son cares about.]}
      - value: Elephant
        train: {synonyms: [baby elephant], purposes: [be the animal with a trunk]}
        test: {synonyms: [little elephant], purposes: [have a trunk and big ears]}
      - {value: Fox, train: {synonyms: [fox cub]}, test: {synonyms: [little fox]}}
      - value: Dinosaur
        train: {synonyms: [dino], purposes: [be a dino], circumstances: [My son is obsessed with everything prehistoric.]}
        test:
          synonyms: [prehistoric reptile]
          purposes: [be something prehistoric]
          circumstances: [My daughter only wants dinos these days.]
      - {value: Duck, train: {synonyms: [duckling]}, test: {synonyms: [ducky]}}
      - {value: Whale, train: {synonyms: [baby whale]}, test: {synonyms: [little whale]}}
      - {value: Turtle, train: {synonyms: [sea turtle]}, test: {synonyms: [little turtle]}}
      - {value: Horse, train: {synonyms: [pony]}, test: {synonyms: [little pony]}}
      - value: Unicorn
        train: {synonyms: [horned pony], purposes: [have a horn]}
        test: {synonyms: [magical pony], purposes: [be the mythical one with a horn]}
  Material:
    asked_as: [made of, made from, fabric]
    vague: {train: [be made of something I like], test: [be in the right material]}
    values:
      - {value: Plush, also: [Recycled Plush], train: {synonyms: [ordinary fur fabric]}, test: {synonyms: [regular polyester fur]}}
      - value: Recycled Plush
        train: {synonyms: [reclaimed fiber], purposes: [be made from reclaimed bottles]}
        test: {synonyms: [recycled fur fabric], purposes: [use recycled fiber]}
      - {value: Corduroy, train: {synonyms: [cord]}, test: {synonyms: [ribbed cord]}}
      - value: Wood
        train: {synonyms: [timber], purposes: [be wooden], circumstances: [We only allow wooden playthings and furniture for the kids.]}
        test:
          synonyms: [real wood]
          purposes: [be made from timber]
          circumstances: [Everything we buy for the children has to be made of timber.]
      - {value: Plastic, train: {synonyms: [molded plastic]}, test: {synonyms: [moulded plastic]}}
      - value: Recycled Plastic
        train: {synonyms: [reclaimed plastic], purposes: [be made from reclaimed waste]}
        test: {synonyms: [reused plastic], purposes: [be molded from reused material]}
      - value: Foam
        train: {synonyms: [soft foam], purposes: [be soft and squishy]}
        test: {synonyms: [squishy foam], purposes: [be too soft to hurt when thrown]}
      - {value: Die-Cast Metal, train: {synonyms: [metal]}, test: {synonyms: [diecast]}}
      - {value: Silicone, train: {synonyms: [food-grade silicone]}, test: {synonyms: [soft silicone]}}
      - value: Natural Rubber
        train: {synonyms: [latex], purposes: [be made of latex]}
        test: {synonyms: [tree rubber], purposes: [be made from tree sap]}
      - value: Glass
        train: {synonyms: [borosilicate], purposes: [be borosilicate]}
        test: {synonyms: [heatproof glass], purposes: [be made of heatproof glass]}
      - value: Stainless Steel
        types: [Baby Bottle, Sippy Cup]
        train: {synonyms: [rustproof metal], purposes: [be made of metal]}
        test: {synonyms: [stainless], purposes: [have a metal body]}
      - {value: Aluminum, train: {synonyms: [aluminium]}, test: {synonyms: [light alloy]}}
      - {value: Steel, train: {synonyms: [steel tubing]}, test: {synonyms: [tubular steel]}}
      - {value: Cotton, also: [Organic Cotton, Muslin], train: {synonyms: [regular cotton]}, test: {synonyms: [conventional cotton]}}
      - value: Organic Cotton
        train:
          synonyms: [organically grown cotton]
          purposes: [be made of organically grown fiber]
          circumstances: [We only use organically grown fabrics for the baby.]
        test:
          synonyms: [certified organic fabric]
          purposes: [be certified organic]
          circumstances: [Every textile we buy for our baby has to be certified organic.]
      - value: Bamboo Viscose
        train: {synonyms: [bamboo], purposes: [be made from bamboo]}
        test: {synonyms: [bamboo rayon], purposes: [be that silky bamboo fabric]}
      - {value: Muslin, train: {synonyms: [cotton gauze]}, test: {synonyms: [gauze]}}
      - value: Air Mesh
        train:
          synonyms: [breathable netting]
          purposes: [be made of airy netting]
          circumstances: ["We live in the tropics, where solid fabric against the body is unbearable."]
        test:
          synonyms: [airy netting]
          purposes: [be the ventilated kind for hot weather]
          circumstances: [Our summers are so hot that I only wear ventilated gear.]
      - {value: Linen, train: {synonyms: [flax]}, test: {synonyms: [woven flax]}}
      - {value: Canvas, train: {synonyms: [heavy cotton]}, test: {synonyms: [cotton duck]}}
      - {value: Nylon, train: {synonyms: [wipe-clean synthetic]}, test: {synonyms: [polyamide]}}
      - {value: Faux Leather, train: {synonyms: [imitation leather]}, test: {synonyms: [vegan leather]}}
      - {value: Vinyl, train: {synonyms: [soft plastic]}, test: {synonyms: [wipeable plastic]}}
      - {value: Cloth, train: {synonyms: [rag], purposes: [be soft all over]}, test: {synonyms: [soft fabric], purposes: [be the rag kind]}}
  Machine Washable:
    asked_as: [wash, washing machine, laundry, clean]
    vague: {train: [suit the way I clean things], test: [be cleanable my way]}
    values:
      - value: "Yes"
        train:
          purposes: [go in the washing machine]
          circumstances: ["With my child's dust allergy, everything soft goes through the washing machine weekly."]
        test: {purposes: [survive the laundry], circumstances: ["I never hand-wash, so all the kids' fabric things go in the laundry."]}
  Doll Type:
    asked_as: [kind of doll, style]
    values:
      - value: Baby
        train: {synonyms: [newborn], purposes: [look like an infant]}
        test: {synonyms: [infant], purposes: [be a pretend newborn]}
      - value: Ballerina
        train: {synonyms: [ballet dancer], purposes: [wear a tutu], circumstances: [My daughter thinks about nothing but ballet.]}
        test:
          synonyms: [dancer]
          purposes: [be dressed for ballet]
          circumstances: [My son loves ballet and wants everything to do with dancing.]
      - {value: Everyday, train: {synonyms: [casually dressed]}, test: {synonyms: [ordinary child]}}
  Skin Tone:
    asked_as: [skin, complexion]
    vague: {train: [look like my child], test: [resemble the child it's for]}
    values:
      - {value: Light, train: {synonyms: [fair]}, test: {synonyms: [pale]}}
      - {value: Medium, train: {synonyms: [tan]}, test: {synonyms: [mid-tone]}}
      - {value: Deep, train: {synonyms: [dark]}, test: {synonyms: [dark brown]}}
  Floors:
    asked_as: [stories, storeys, levels, how tall]
    values:
      - {value: 2 Floors, train: {synonyms: [two stories]}, test: {synonyms: [two storeys]}}
      - {value: 3 Floors, train: {synonyms: [three stories]}, test: {synonyms: [three storeys]}}
  Furnished:
    asked_as: [furniture, empty, accessories]
    vague: {train: [suit what we own already], test: [go with what's in the playroom]}
    values:
      - value: "Yes"
        train: {purposes: [come with furniture], circumstances: [We don't own a single piece of doll furniture.]}
        test: {purposes: ["include beds, tables and chairs"], circumstances: [My child has no miniature furniture at all yet.]}
      - {value: "No", train: {purposes: [come with empty rooms]}, test: {purposes: [be sold without furniture]}}
  Sound Effects:
    asked_as: [sound, noise, quiet, batteries, loud]
    vague: {train: [be right for noise in our home], test: [suit how I feel about noise]}
    values:
      - {value: "Yes", train: {purposes: [make electronic noises]}, test: {purposes: [play sounds]}}
      - {value: "No", train: {purposes: [make no electronic noise]}, test: {purposes: [work without batteries]}}
  Toy Fridge:
    asked_as: [refrigerator, icebox]
    values: [{value: "Yes", train: {purposes: [include a pretend refrigerator]}, test: {purposes: [have a refrigerator section]}}]
  Piece Count:
    asked_as: [how many pieces, piece count, how big, difficulty]
    vague: {train: [have the right number of parts], test: [be as big a set as I want]}
    values:
      - {value: 24 Pieces, train: {synonyms: [two dozen pieces]}, test: {synonyms: [twenty-four pieces]}}
      - {value: 50 Pieces, train: {synonyms: [fifty pieces]}, test: {synonyms: [fifty parts]}}
      - {value: 100 Pieces, train: {synonyms: [a hundred pieces]}, test: {synonyms: [one hundred parts]}}
      - {value: 250 Pieces, train: {synonyms: [two hundred and fifty pieces]}, test: {synonyms: [250 parts]}}
      - {value: 500 Pieces, train: {synonyms: [five hundred pieces]}, test: {synonyms: [500 parts]}}
      - {value: 1000 Pieces, train: {synonyms: [a thousand pieces]}, test: {synonyms: [one thousand parts]}}
  Block Style:
    asked_as: [kind of blocks, shape, connect]
    vague: {train: [be the kind my child builds with], test: [suit how my child builds]}
    values:
      - {value: Classic, train: {synonyms: [plain shapes]}, test: {synonyms: [traditional shapes]}}
      - value: Alphabet
        train:
          synonyms: [ABC]
          purposes: [have letters on them]
          circumstances: ["My daughter is just learning her letters, and I want toys that help."]
        test: {synonyms: [lettered], purposes: [help with learning letters], circumstances: [We're working on the ABCs with our son.]}
      - value: Interlocking
        train:
          synonyms: [snap-together]
          purposes: [snap together]
          circumstances: ["My son melts down whenever a loose tower topples, so his toys need to lock together."]
        test:
          synonyms: [studded]
          purposes: [click into each other]
          circumstances: [My daughter only likes building things that click together.]
  Storage Bag:
    asked_as: [storage, bag, tidy, put away]
    values: [{value: "Yes", train: {purposes: [come with a sack to keep it in]}, test: {purposes: [include a pouch for tidying up]}}]
  Finish:
    asked_as: [see-through, look, opaque, clear]
    values:
      - value: Translucent
        train: {synonyms: [see-through], purposes: [let light shine through]}
        test: {synonyms: [transparent], purposes: [be see-through]}
      - value: Opaque
        train: {synonyms: [solid-colored], purposes: [have solid faces]}
        test: {synonyms: [non-transparent], purposes: [block the light]}
      - value: Glow-in-the-Dark
        train: {synonyms: [luminous], purposes: [shine after lights out]}
        test: {synonyms: [glowing], purposes: [be luminous at night]}
  Track Layout:
    asked_as: [track, shape, layout]
    values:
      - value: Oval
        train: {synonyms: [simple loop], purposes: [make one simple loop]}
        test: {synonyms: [single loop], purposes: [form a plain circuit]}
      - value: Figure Eight
        train: {synonyms: [crossover], purposes: [cross over itself]}
        test: {synonyms: [figure-of-8], purposes: [make the shape of an 8]}
  Engine:
    asked_as: [power, motor, battery, locomotive]
    vague: {train: [move the way my child likes], test: [be driven the way I want]}
    values:
      - value: Push-Along
        train: {synonyms: [hand-pushed], purposes: [need no batteries], circumstances: [We have a rule against battery toys in our house.]}
        test: {synonyms: [unpowered], purposes: [be moved by hand], circumstances: [I never buy toys that take batteries.]}
      - value: Motorized
        train: {synonyms: [battery-powered], purposes: [drive by itself]}
        test: {synonyms: [self-driving], purposes: [run on a battery]}
  Vehicle Type:
    asked_as: [kind of vehicle, truck, car]
    vague: {train: [be the machine my child loves], test: [be my child's favorite thing on wheels]}
    values:
      - value: Race Car
        train: {synonyms: [racer], purposes: [be a racer], circumstances: [My son is mad about motor racing.]}
        test:
          synonyms: [racing car]
          purposes: [look like it belongs on a racetrack]
          circumstances: [My daughter watches every Grand Prix with me.]
      - value: Fire Truck
        train:
          synonyms: [fire engine]
          purposes: [be a fire engine]
          circumstances: [My daughter wants to be a firefighter and plays nothing else.]
        test: {synonyms: [ladder truck], purposes: [be what firefighters drive], circumstances: [My son is obsessed with firefighters.]}
      - value: Dump Truck
        train: {synonyms: [tipper], purposes: [have a bed that tips], circumstances: [My son is obsessed with construction sites.]}
        test: {synonyms: [tipper lorry], purposes: [belong on a building site], circumstances: [My daughter only plays at being a builder.]}
      - value: Tractor
        train: {synonyms: [farm tractor], purposes: [belong on a farm], circumstances: [My son is obsessed with farms.]}
        test: {synonyms: [farm vehicle], purposes: [be what a farmer drives], circumstances: [My daughter only plays at being a farmer.]}
  Drive:
    asked_as: [motor, pull back, wind, moves]
    values:
      - value: Free-Rolling
        train: {synonyms: [push-along], purposes: [roll freely with no motor]}
        test: {synonyms: [freewheeling], purposes: [move only when pushed]}
      - value: Pull-Back
        train: {synonyms: [wind-back], purposes: [zoom off when drawn back]}
        test: {synonyms: [spring-powered], purposes: [have a spring motor]}
  Theme:
    asked_as: [picture, subject, scene, setting]
    vague: {train: [be about something we love], test: [show the right subject]}
    values:
      - value: Space
        train:
          synonyms: [planets]
          purposes: [feature rockets and planets]
          circumstances: [My child is obsessed with rockets and planets.]
        test: {synonyms: [astronomy], purposes: [be about the solar system], circumstances: [Our family is mad about astronomy.]}
      - value: Ocean
        train: {synonyms: [undersea], purposes: [feature sea creatures], circumstances: [My child wants to be a marine biologist.]}
        test: {synonyms: [sea life], purposes: [be set underwater], circumstances: [Our family is mad about sea creatures.]}
      - value: Forest
        train: {synonyms: [woodland], purposes: [feature woodland], circumstances: [My child loves nothing more than the woods.]}
        test: {synonyms: [the woods], purposes: [be set among trees], circumstances: [Our family is mad about trees and woodland.]}
      - value: Castle
        train: {synonyms: [medieval], purposes: [feature towers and battlements], circumstances: [My child is obsessed with knights.]}
        test: {synonyms: [knights], purposes: [be set in the age of knights], circumstances: [Our family is mad about everything medieval.]}
  Piece Material:
    asked_as: [made of, material, cardboard]
    values:
      - {value: Cardboard, train: {synonyms: [paperboard]}, test: {synonyms: [card]}}
      - value: Wooden
        train: {synonyms: [plywood], purposes: [be cut from timber]}
        test: {synonyms: [wood-cut], purposes: [have plywood pieces]}
  Game Type:
    asked_as: [kind of game, genre, competitive]
    vague: {train: [suit the way we like to play], test: [be our sort of game]}
    values:
      - value: Cooperative
        train:
          synonyms: [co-op]
          purposes: [have everyone on the same team]
          circumstances: [Game night ends in tears whenever one of us beats the others.]
        test:
          synonyms: [team-play]
          purposes: [let us all win or lose together]
          circumstances: [Our kids can't cope with playing against each other.]
      - value: Strategy
        train: {synonyms: [tactical], purposes: [reward planning over luck]}
        test: {synonyms: [thinky], purposes: [be a contest of tactics]}
      - value: Race
        train: {synonyms: [roll-and-move], purposes: [be about reaching the finish first]}
        test: {synonyms: [first-to-the-finish], purposes: [be a dash along a path]}
      - value: Trivia
        train: {synonyms: [quiz], purposes: [be a quiz], circumstances: [Our family loves quizzes more than anything.]}
        test: {synonyms: [general knowledge], purposes: [test general knowledge], circumstances: [We never miss a quiz night.]}
  Player Count:
    asked_as: [how many people, player count, group]
    vague: {train: [work for our number], test: [suit the size of our group]}
    values:
      - value: 2 Players
        train: {synonyms: [two-player], purposes: [be made just for two]}
        test: {synonyms: [head-to-head], purposes: [be strictly head-to-head]}
      - {value: 2-4 Players, train: {synonyms: [up to four players]}, test: {synonyms: [two to four people]}}
      - value: 2-6 Players
        train:
          synonyms: [up to six players]
          purposes: [take six people at once]
          circumstances: ["There are six of us, and everybody always plays."]
        test:
          synonyms: [two to six people]
          purposes: [work for a group of five]
          circumstances: [We're a family of five and nobody will sit a game out.]
  Minimum Age:
    asked_as: [age, how old, years]
    vague: {train: [suit my child's age], test: [be right for how old the players are]}
    values:
      - value: 4 Years
        train: {purposes: [be playable by a four-year-old], circumstances: [Our youngest is four and joins in every game.]}
        test: {purposes: [suit a preschooler], circumstances: [We always play with our preschooler.]}
      - {value: 8 Years, train: {synonyms: [ages eight and up]}, test: {synonyms: [8 and over]}}
      - {value: 12 Years, train: {synonyms: [ages twelve and up]}, test: {synonyms: [12 and over]}}
  Wheel Size:
    asked_as: [wheels, inches, how big]
    vague: {train: [fit my child's legs], test: [suit my child's height]}
    values:
      - {value: 10 in, train: {synonyms: [ten-inch]}, test: {synonyms: [10 inches]}}
      - {value: 12 in, train: {synonyms: [twelve-inch]}, test: {synonyms: [12 inches]}}
      - value: 14 in
        train: {synonyms: [fourteen-inch], purposes: [fit a five-year-old]}
        test: {synonyms: [14 inches], purposes: [suit a child of five]}
  Tires:
    asked_as: [tyres, puncture, pump, flat]
    vague: {train: [roll on the kind of rubber I want], test: [suit how much upkeep I'll do]}
    values:
      - value: Air
        train: {synonyms: [pneumatic], purposes: [have pneumatic tyres]}
        test: {synonyms: [inflatable], purposes: [have tires you pump up]}
      - value: Foam
        train:
          synonyms: [puncture-proof]
          purposes: [never get a puncture]
          circumstances: [Our paths are covered in thorns that puncture anything inflatable.]
        test: {synonyms: [airless], purposes: [need no pumping up], circumstances: [I don't own a pump and refuse to fix punctures.]}
  Hand Brake:
    asked_as: [brake, brakes, stop]
    values:
      - value: "Yes"
        train: {purposes: [have a brake lever], circumstances: [We live on a steep hill where feet alone won't stop a bike.]}
        test:
          purposes: [stop with a lever on the handlebar]
          circumstances: ["Every path near us is steep, so my child needs a proper way to stop."]
  Wheel Count:
    asked_as: [how many wheels, balance, stable]
    vague: {train: [suit my child's balance], test: [match how steady my child is]}
    values:
      - {value: 2 Wheels, train: {synonyms: [two-wheeled]}, test: {synonyms: [two-wheeler]}}
      - value: 3 Wheels
        train: {synonyms: [three-wheeled], purposes: [stand up by itself], circumstances: [My child is three and can't balance yet.]}
        test:
          synonyms: [three-wheeler]
          purposes: [be stable enough for a toddler]
          circumstances: [Our toddler is still very wobbly on anything that tips.]
  Foldable:
    asked_as: [fold, folding, collapse, storage]
    vague: {train: [suit the space we have], test: [be right for how we store things]}
    values:
      - value: "Yes"
        train: {purposes: [fold up], circumstances: [Our apartment is so tiny that all the kids' gear has to fold away.]}
        test: {purposes: [collapse for storage], circumstances: ["We have no floor space, so anything big must collapse into a closet."]}
  Light-Up Wheels:
    asked_as: [lights, led, flash, glow]
    values: [{value: "Yes", train: {purposes: [flash as it rolls]}, test: {purposes: [have glowing wheels]}}]
  Backrest:
    asked_as: [back support, back, guard]
    values: [{value: "Yes", train: {purposes: [support my child's back]}, test: {purposes: [have a seat with a back]}}]
  Stack Style:
    asked_as: [shape, rings, cups, kind]
    values:
      - value: Rings
        train: {synonyms: [hoops on a post], purposes: [have hoops that go on a post]}
        test: {synonyms: [ring tower], purposes: [be a tower of hoops]}
      - value: Cups
        train: {synonyms: [nesting beakers], purposes: [nest inside each other and hold water]}
        test: {synonyms: [nesting pots], purposes: [be beakers that nest]}
      - value: Rainbow
        train: {synonyms: [arches], purposes: [be a set of arches]}
        test: {synonyms: [nested arcs], purposes: [be made of nested arcs]}
  Rattle Style:
    asked_as: [shape, kind]
    values:
      - value: Ring
        train: {synonyms: [hoop], purposes: [be a hoop to grab]}
        test: {synonyms: [circular], purposes: [be shaped like a hoop]}
      - value: Maraca
        train: {synonyms: [shaker on a stick], purposes: [have a ball on a handle]}
        test: {synonyms: [ball on a handle], purposes: [be a shaker on a stick]}
      - value: Barbell
        train: {synonyms: [dumbbell], purposes: [have a ball at each end]}
        test: {synonyms: [double-ended], purposes: [be shaped like a dumbbell]}
  Shape:
    asked_as: [form, design]
    values:
      - {value: Ring, train: {synonyms: [hoop]}, test: {synonyms: [circular]}}
      - {value: Star, train: {synonyms: [star-shaped]}, test: {synonyms: [five-pointed]}}
      - {value: Leaf, train: {synonyms: [leaf-shaped]}, test: {synonyms: [leafy]}}
  Chillable:
    asked_as: [fridge, cold, cool, chill]
    vague: {train: [soothe gums the way my baby likes], test: [work the way my baby needs]}
    values:
      - value: "Yes"
        train: {purposes: [go in the fridge], circumstances: [Only cold things soothe my baby's gums.]}
        test: {purposes: [be usable cold], circumstances: [Our baby won't chew anything unless we've cooled it first.]}
  Bath Action:
    asked_as: [what it does, squirt, swim, mold, hole]
    vague: {train: [do the right thing in the water], test: [behave as I want in the tub]}
    values:
      - value: Squirting
        train: {synonyms: [squirter], purposes: [spray water when squeezed]}
        test: {synonyms: [water-spraying], purposes: [shoot a jet of water]}
      - value: Sealed
        train:
          synonyms: [hole-free]
          purposes: [have no hole for water to get in]
          circumstances: [I once found black mold inside a bath toy and now only buy watertight ones.]
        test:
          synonyms: [watertight]
          purposes: [be watertight so mold can't grow inside]
          circumstances: [Our bathroom is so damp that anything that traps water goes moldy.]
      - value: Wind-Up
        train: {synonyms: [clockwork], purposes: [swim by itself]}
        test: {synonyms: [self-swimming], purposes: [run on clockwork]}
  Mat Included:
    asked_as: [mat, pad, floor, padded]
    vague: {train: [work on our floors], test: [suit where my baby lies]}
    values:
      - value: "Yes"
        train:
          purposes: [come with something padded to lie on]
          circumstances: ["Our floors are all bare tile, and we own nothing soft to lay the baby on."]
        test: {purposes: [include a floor pad], circumstances: [We have concrete floors and not a single rug or pad.]}
  Stroller Type:
    asked_as: [kind of stroller, design, use]
    vague: {train: [suit how we get around], test: [be right for our outings]}
    values:
      - {value: Full-Size, train: {synonyms: [standard everyday]}, test: {synonyms: [regular full-featured]}}
      - value: Travel
        train:
          synonyms: [compact]
          purposes: [fit in an overhead bin]
          circumstances: [We fly with the baby every month and never check any luggage.]
        test:
          synonyms: [cabin-size]
          purposes: [fold small enough for a plane cabin]
          circumstances: ["I carry all our baby gear up four flights of stairs, so I buy the lightest there is."]
      - value: Jogging
        train:
          synonyms: [running]
          purposes: [be safe to run with]
          circumstances: [I run five miles every morning and take the baby along.]
        test:
          synonyms: [three-wheel runner's]
          purposes: [keep up on my runs]
          circumstances: [I'm training for a marathon with my toddler in tow.]
      - value: Double
        train: {synonyms: [twin], purposes: [seat two children], circumstances: [We have twins.]}
        test: {synonyms: [two-seat], purposes: [carry two kids at once], circumstances: [I have two under two and take both everywhere.]}
  Car Seat Adapter:
    asked_as: [travel system, adapter, infant seat]
    values: [{value: "Yes", train: {purposes: [let me click an infant seat on]}, test: {purposes: [work as a travel system]}}]
  Rain Cover:
    asked_as: [rain, weather, wet]
    vague: {train: [suit our weather], test: [be ready for our climate]}
    values:
      - value: "Yes"
        train: {purposes: [come with a waterproof shield], circumstances: ["We walk everywhere, and where we live it rains most days."]}
        test: {purposes: [include something to keep the rain off], circumstances: [Our town gets rain nearly every day of the year.]}
  Seat Type:
    asked_as: [kind of seat, stage, age, facing]
    vague: {train: [suit my child's stage], test: [be right for my child's age and weight]}
    values:
      - value: Infant
        train: {synonyms: [carry-handle], purposes: [lift out of the car by a carry handle]}
        test: {synonyms: [bucket-style], purposes: [be the bucket kind for a newborn]}
      - value: Convertible
        train: {synonyms: [two-way], purposes: [face backward now and forward later]}
        test: {synonyms: [rear-to-forward], purposes: [switch from rear-facing to forward-facing]}
      - value: Booster
        train:
          synonyms: [belt-positioning]
          purposes: [use the car's own belt on my child]
          circumstances: [My only child is seven and weighs seventy pounds.]
        test:
          synonyms: [big-kid]
          purposes: [suit a seven-year-old]
          circumstances: [Our daughter is eight and has outgrown every harness.]
  Cup Holder:
    asked_as: [drink, cup, bottle holder]
    values: [{value: "Yes", train: {purposes: [have somewhere to put a drink]}, test: {purposes: [hold a drink]}}]
  Carrier Style:
    asked_as: [kind of carrier, buckles, tie, design]
    vague: {train: [go on the way I like], test: [suit how I like to carry]}
    values:
      - value: Structured
        train:
          synonyms: [buckle-on]
          purposes: [do up with buckles]
          circumstances: [My bad shoulders mean any load has to sit on a padded hip belt.]
        test:
          synonyms: [buckled]
          purposes: [have a padded waist belt]
          circumstances: ["I can't manage knots or threading fabric, only buckles."]
      - value: Wrap
        train: {synonyms: [tie-on], purposes: [tie on with no hardware]}
        test: {synonyms: [long-cloth], purposes: [be one long piece of fabric with no rings or buckles]}
      - value: Ring Sling
        train: {synonyms: [one-shoulder], purposes: [go over one shoulder]}
        test: {synonyms: [single-shoulder], purposes: [adjust through two rings]}
  Bag Style:
    asked_as: [kind of bag, carry, straps]
    vague: {train: [be carried the way I like], test: [suit how I carry things]}
    values:
      - value: Backpack
        train:
          synonyms: [rucksack]
          purposes: [go on my back]
          circumstances: [My physio says I must carry weight evenly on both shoulders.]
        test:
          synonyms: [knapsack]
          purposes: [be worn on both shoulders]
          circumstances: ["I cycle everywhere, so all my bags go on my back."]
      - value: Tote
        train: {synonyms: [shopper-style], purposes: [have two handles like a shopper]}
        test: {synonyms: [two-handled], purposes: [be carried like a big handbag]}
      - value: Messenger
        train: {synonyms: [crossbody], purposes: [go across my body]}
        test: {synonyms: [satchel], purposes: [have one long strap and a flap]}
  Changing Pad:
    asked_as: [changing mat, mat, pad]
    values: [{value: "Yes", train: {purposes: [come with a mat for changes]}, test: {purposes: [include a mat to change the baby on]}}]
  Removable Tray:
    asked_as: [tray, table]
    values: [{value: "Yes", train: {purposes: [have a tray that comes off]}, test: {purposes: [pull up to the table without its tray]}}]
  Crib Size:
    asked_as: [size, dimensions, mini, how big]
    vague: {train: [match the rest of our nursery], test: [be the size we need]}
    values:
      - {value: Standard, train: {synonyms: [full-size]}, test: {synonyms: [regular-size]}}
      - value: Mini
        train:
          synonyms: [compact]
          purposes: [be the compact size]
          circumstances: [Our nursery nook only has room for a 24 by 38 inch mattress.]
        test:
          synonyms: [small-space]
          purposes: [be the small-space size]
          circumstances: [We only have space for the smallest size of cot.]
  Convertible:
    asked_as: [toddler bed, grow, convert]
    values: [{value: "Yes", train: {purposes: [turn into a toddler bed]}, test: {purposes: [become a bed later on]}}]
  Core:
    asked_as: [inside, filling, made of, springs]
    vague: {train: [have the right thing inside], test: [be filled with what I prefer]}
    values:
      - {value: Foam, train: {synonyms: [solid foam]}, test: {synonyms: [all-foam]}}
      - value: Innerspring
        train: {synonyms: [coil], purposes: [have coils inside]}
        test: {synonyms: [sprung], purposes: [be the sprung kind]}
      - value: Coconut Fiber
        train: {synonyms: [coir], purposes: [be filled with plant fiber]}
        test: {synonyms: [natural coir], purposes: [have a coir filling]}
  Waterproof:
    asked_as: [leaks, wet, accidents, wipe]
    vague: {train: [cope with our kind of nights], test: [handle what my baby does to it]}
    values:
      - value: "Yes"
        train: {purposes: [keep liquid from soaking through], circumstances: [My baby soaks through everything that isn't leakproof.]}
        test: {purposes: [stop leaks from soaking in], circumstances: [We deal with spills and leaks several times a day.]}
  Warmth:
    asked_as: [tog, temperature, season, thick]
    vague: {train: [suit the nursery's temperature], test: [be right for how warm the room is]}
    values:
      - value: 0.5 TOG
        train: {synonyms: [summer-weight], purposes: [suit a hot room], circumstances: [Our nursery stays at about 77°F all year.]}
        test:
          synonyms: [the thinnest]
          purposes: [be for summer nights]
          circumstances: ["We have no air conditioning, and the baby's room never drops below 76°F."]
      - value: 1.0 TOG
        train: {synonyms: [mid-weight], purposes: [suit a room at 71°F], circumstances: [We keep the nursery at 71°F all year.]}
        test:
          synonyms: [medium-weight]
          purposes: [be for mild nights]
          circumstances: [Our thermostat holds the baby's room at 70°F every night.]
      - value: 2.5 TOG
        train: {synonyms: [winter-weight], purposes: [suit a cold room], circumstances: [Our old house keeps the nursery at about 63°F.]}
        test:
          synonyms: [the thickest]
          purposes: [be for winter nights]
          circumstances: [The baby's room is chilly and never gets above 65°F.]
  Monitor Type:
    asked_as: [video, audio, camera, screen, app]
    vague: {train: [let me check in the way I want], test: [keep watch the way I prefer]}
    values:
      - value: Audio
        train: {synonyms: [sound-only], purposes: [be sound only], circumstances: [We don't allow cameras anywhere in our home.]}
        test:
          synonyms: [listen-only]
          purposes: [have no camera]
          circumstances: [My partner refuses to have any kind of camera in the house.]
      - value: Video
        train: {synonyms: [camera-and-screen], purposes: [come with its own screen]}
        test: {synonyms: [own-screen], purposes: [show a picture without any internet]}
      - value: Smart
        train:
          synonyms: [app-connected]
          purposes: [stream to my phone]
          circumstances: [I travel for work and like to look in on the baby from other cities.]
        test:
          synonyms: [phone-linked]
          purposes: [let me look in from the office]
          circumstances: [I work nights across town and check on the nursery from my phone.]
  Temperature Sensor:
    asked_as: [thermometer, temperature, room temp]
    values: [{value: "Yes", train: {purposes: [tell me how warm the room is]}, test: {purposes: [have a room thermometer]}}]
  Night Light:
    asked_as: [light, glow, lamp]
    values: [{value: "Yes", train: {purposes: [give off a soft glow]}, test: {purposes: [double as a dim lamp]}}]
  Neck:
    asked_as: [opening, width, wide, narrow, mouth]
    vague: {train: [match the feeding gear we have], test: [go with what we already own]}
    values:
      - {value: Narrow, train: {synonyms: [slim]}, test: {synonyms: [slim-mouth]}}
      - {value: Wide, train: {synonyms: [broad]}, test: {synonyms: [broad-mouth]}}
  Anti-Colic Vent:
    asked_as: [colic, gas, wind, air, vent]
    vague: {train: [suit my baby's tummy], test: [help with how my baby feeds]}
    values:
      - value: "Yes"
        train: {purposes: [cut down on swallowed air], circumstances: [My baby screams with trapped wind after every feed.]}
        test: {purposes: [help with gas], circumstances: [Our baby swallows a lot of air and gets terribly gassy.]}
  Nipple Shape:
    asked_as: [teat, shape, tip]
    vague: {train: [be the shape my baby accepts], test: [have the tip my baby is used to]}
    values:
      - {value: Round, train: {synonyms: [cherry-shaped]}, test: {synonyms: [symmetrical]}}
      - value: Orthodontic
        train:
          synonyms: [flattened]
          purposes: [have a flattened tip]
          circumstances: [Our dentist told us to use only flattened tips for the baby.]
        test:
          synonyms: [dental]
          purposes: [be shaped for developing teeth]
          circumstances: [My baby spits out every rounded tip and only takes the flat kind.]
  Spout:
    asked_as: [straw, lid, top, drink from]
    vague: {train: [suit how my child drinks], test: [have the top my child can manage]}
    values:
      - {value: Soft Spout, train: {synonyms: [beak]}, test: {synonyms: [soft beak]}}
      - value: Straw
        train:
          synonyms: [sipping tube]
          purposes: [have a tube to sip through]
          circumstances: [Our speech therapist said to use only cups with a tube to sip through.]
        test:
          synonyms: [drinking tube]
          purposes: [be sipped through a tube]
          circumstances: [My toddler can't tip a cup back and only sips through a tube.]
      - value: Rimless
        train: {synonyms: [spoutless], purposes: [let my child sip from any side]}
        test: {synonyms: [all-round edge], purposes: [have no spout or straw]}
  Handles:
    asked_as: [handle, grip, hold]
    values: [{value: "Yes", train: {purposes: [have grips on both sides]}, test: {purposes: [have something for small hands to hold]}}]
  Dishwasher Safe:
    asked_as: [dishwasher, wash, washing up]
    vague: {train: [suit the way I wash up], test: [be cleanable the way I do dishes]}
    values:
      - value: "Yes"
        train: {purposes: [go in the dishwasher], circumstances: [All our feeding things go through the dishwasher.]}
        test: {purposes: [survive a dishwasher cycle], circumstances: ["I never wash dishes by hand, only in the machine."]}
  Bib Style:
    asked_as: [kind of bib, shape, pocket, sleeves]
    vague: {train: [deal with our kind of mess], test: [suit the mess my baby makes]}
    values:
      - value: Pocket
        train: {synonyms: [crumb-catcher], purposes: [catch dropped food]}
        test: {synonyms: [food-catcher], purposes: [have a trough at the bottom]}
      - value: Bandana
        train: {synonyms: [dribble], purposes: [soak up drool all day], circumstances: [My baby isn't on solids yet but drools all day.]}
        test:
          synonyms: [triangle]
          purposes: [look like a neckerchief]
          circumstances: [Our teething baby dribbles through three tops a day.]
      - value: Smock
        train: {synonyms: [long-sleeved], purposes: [cover the arms], circumstances: [My toddler gets food up to the elbows at every meal.]}
        test: {synonyms: [coverall], purposes: [have sleeves], circumstances: [Our baby ruins both sleeves at every dinner.]}
  Print:
    asked_as: [pattern, design, motif]
    vague: {train: [have a pattern I like], test: [look the way I want]}
    values:
      - {value: Solid, train: {synonyms: [unpatterned]}, test: {synonyms: [plain]}}
      - {value: Striped, train: {synonyms: [stripy]}, test: {synonyms: [stripes]}}
      - {value: Polka Dot, train: {synonyms: [spotted]}, test: {synonyms: [dotted]}}
      - {value: Gingham, train: {synonyms: [checked]}, test: {synonyms: [checkered]}}
  Sleeves:
    asked_as: [sleeve, arms, sleeve length]
    vague: {train: [suit our weather], test: [cover as much arm as I want]}
    values:
      - value: Short
        train: {synonyms: [short-sleeved], purposes: [have sleeves that stop above the elbow]}
        test: {synonyms: [tee-length], purposes: [have T-shirt sleeves]}
      - value: Long
        train: {synonyms: [long-sleeved], purposes: [cover the arms], circumstances: [My baby scratches any bare skin on her arms.]}
        test:
          synonyms: [full-length]
          purposes: [reach the wrists]
          circumstances: ["Our house is cold, so we always keep the baby's arms covered."]
      - value: Sleeveless
        train: {synonyms: [tank-style], purposes: [leave the shoulders bare]}
        test: {synonyms: [vest-style], purposes: [be cut like a tank top]}
  Closure:
    asked_as: [zip, snaps, poppers, fasten]
    vague: {train: [do up the way I like], test: [be easy for me at night]}
    values:
      - {value: Zipper, train: {synonyms: [zip], purposes: [zip up]}, test: {synonyms: [zip-up], purposes: [close with a zip]}}
      - value: Snaps
        train: {synonyms: [poppers], purposes: [close with poppers]}
        test: {synonyms: [press studs], purposes: [do up with press studs]}
      - value: Magnets
        train: {synonyms: [magnetic], purposes: [close magnetically], circumstances: [My arthritis means I can't work zips or poppers.]}
        test:
          synonyms: [self-closing]
          purposes: [fasten by itself when the edges meet]
          circumstances: ["With my hand injury, zips and press studs are impossible."]
  Footed:
    asked_as: [feet, toes, socks]
    vague: {train: [be right for my baby's toes], test: [suit how my baby sleeps]}
    values:
      - value: "Yes"
        train: {purposes: [cover the toes], circumstances: [My baby kicks off every sock and wakes with cold toes.]}
        test: {purposes: [have built-in feet], circumstances: ["Socks never stay on our baby, and the nursery is cold."]}
      - {value: "No", train: {purposes: [leave the toes bare]}, test: {purposes: [stop at the ankle]}}
  Diaper Style:
    asked_as: [kind of diaper, tabs, pull, night]
    vague: {train: [suit the stage we're at], test: [work for how we do changes]}
    values:
      - {value: Taped, also: [Overnight], train: {synonyms: [tabbed]}, test: {synonyms: [tab-fastening]}}
      - value: Pull-On
        train: {synonyms: [pants-style], purposes: [go on like underwear], circumstances: [My toddler refuses to lie down for changes.]}
        test:
          synonyms: [training-pant]
          purposes: [go on while my child is standing]
          circumstances: ["We're potty training, and my child wants to pull things up and down alone."]
      - value: Overnight
        train:
          synonyms: [nighttime]
          purposes: [last twelve hours]
          circumstances: [My baby sleeps twelve hours and leaks through before morning.]
        test:
          synonyms: [extra-absorbent]
          purposes: [stay dry until morning]
          circumstances: [We wake up to soaked sheets every single day.]
  Plant-Based:
    asked_as: [plastic, eco, plants, bamboo]
    vague: {train: [meet my standards on materials], test: [be made from what I prefer]}
    values:
      - value: "Yes"
        train: {purposes: [be made with fiber from plants], circumstances: [Synthetic fibers against the skin give my baby a rash.]}
        test: {purposes: [put natural fiber against the skin], circumstances: [We only let fibers from plants touch our baby's skin.]}
  Scent:
    asked_as: [smell, fragrance, perfume, scented]
    vague: {train: [smell the way I want], test: [be right for my baby's skin]}
    values:
      - value: Unscented
        train:
          synonyms: [fragrance-free]
          purposes: [have no added fragrance]
          circumstances: [Any fragrance makes my baby's eczema flare.]
        test: {synonyms: [perfume-free], purposes: [be free of perfume], circumstances: [Perfumed products give me migraines.]}
      - {value: Chamomile, train: {synonyms: [camomile]}, test: {synonyms: [camomile-scented]}}
      - {value: Cucumber, train: {synonyms: [cucumber-scented]}, test: {synonyms: [fresh cucumber]}}
  Wood:
    asked_as: [timber, made of, material]
    vague: {train: [be the timber I like], test: [match our other furniture]}
    values:
      - {value: Pine, train: {synonyms: [softwood]}, test: {synonyms: [solid pine]}}
      - {value: Beech, train: {synonyms: [beechwood]}, test: {synonyms: [solid beech]}}
      - {value: Birch, train: {synonyms: [birchwood]}, test: {synonyms: [solid birch]}}
  Age Range:
    asked_as: [age, months, how old, size]
    vague: {train: [suit my baby's age], test: [be sized for my baby]}
    values:
      - value: 0-6 Months
        train: {synonyms: [newborn size], purposes: [suit a two-month-old]}
        test: {synonyms: [under six months], purposes: [be sized for a newborn]}
      - value: 6-18 Months
        train: {synonyms: [older-baby size], purposes: [suit a one-year-old]}
        test: {synonyms: [over six months], purposes: [be sized for a ten-month-old]}
  Wetness Indicator:
    asked_as: [indicator, stripe, line, wet]
    values: [{value: "Yes", train: {purposes: [show when it's wet]}, test: {purposes: [have a stripe that changes color]}}]
  Lid:
    asked_as: [closure, seal, top, opening]
    values:
      - value: Flip-Top
        train: {synonyms: [snap-shut], purposes: [click shut]}
        test: {synonyms: [hard lid], purposes: [have a hard plastic lid]}
      - {value: Sticker, train: {synonyms: [peel-back]}, test: {synonyms: [peel-and-reseal]}}
