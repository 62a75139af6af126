# People's words for the goods of pets. The schema is in ../lexicon.py.
occasion: trip
is_for_dependents: true
compatibility:
  - {accessory: Pet Fountain Filter, accessory_attribute: Filter Shape, device: Pet Fountain, device_attribute: Filter Shape}
types:
  Aquarium: {train: [fish tank], test: [tank for fish]}
  Bird Cage: {train: [birdcage], test: [cage for birds]}
  Bird Food: {train: [bag of bird food], test: [bag of bird feed], used_up: true}
  Cat Bed: {train: [cat basket], test: [kitty bed]}
  Cat Food: {train: [pack of kitty food], test: [], used_up: true}
  Cat Litter: {train: [bag of kitty litter], test: [bag of litter], used_up: true}
  Cat Scratcher: {train: [claw scratcher], test: [kitty scratcher]}
  Cat Toy: {train: [kitty toy], test: [toy for cats]}
  Cat Treats: {train: [bag of cat snacks], test: [pouch of kitty treats], used_up: true}
  Cat Tree: {train: [cat tower], test: [cat climber]}
  Dog Ball: {train: [fetch ball], test: [ball for dogs]}
  Dog Bandana: {train: [dog neckerchief], test: [dog scarf]}
  Dog Bed: {train: [dog basket], test: [bed for dogs]}
  Dog Bowl: {train: [dog dish], test: [feeding bowl]}
  Dog Chew: {train: [edible chew], test: [chew for dogs], used_up: true}
  Dog Coat: {train: [dog jacket], test: [jacket for dogs]}
  Dog Collar: {train: [collar], test: [collar for dogs]}
  Dog Crate: {train: [dog cage], test: [indoor kennel]}
  Dog Food: {train: [], test: [], used_up: true}
  Dog Harness: {train: [harness], test: [walking harness]}
  Dog Leash: {train: [dog lead], test: [walking lead]}
  Dog Rope Toy: {train: [tug toy], test: [tug rope]}
  Dog Treats: {train: [bag of dog snacks], test: [pouch of doggy treats], used_up: true}
  Fish Food: {train: [tub of fish food], test: [tub of aquarium food], used_up: true}
  Litter Box: {train: [litter tray], test: [cat toilet, litter pan]}
  Pet Brush: {train: [grooming brush], test: [fur brush]}
  Pet Carrier: {train: [animal carrier], test: [travel carrier]}
  Pet Fountain: {train: [drinking fountain], test: [water fountain]}
  Pet Fountain Filter: {train: [fountain cartridge], test: [fountain refill filter], used_up: true}
  Pet ID Tag: {train: [name tag], test: [collar tag]}
  Pet Shampoo: {train: [pet wash], test: [shampoo for pets], used_up: true}
  Plush Dog Toy: {train: [soft dog toy], test: [stuffed dog toy]}
  Poop Bags: {train: [box of waste bags], test: [box of poo bags], used_up: true}
  Small Animal Cage: {train: [small pet habitat], test: [small pet enclosure]}
  Small Animal Hay: {train: [bag of hay], test: [bag of feeding hay], used_up: true}
attributes:
  Color:
    asked_as: [colour, shade, hue, tone]
    vague: {train: [match my pet's other things], test: [come in a shade I like]}
    values:
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [deep gray]}}
      - {value: Light Gray, train: {synonyms: [pale grey]}, test: {synonyms: [dove gray]}}
      - {value: White, also: [Cream], train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Cream, train: {synonyms: [off-white]}, test: {synonyms: [ivory]}}
      - {value: Tan, train: {synonyms: [light brown]}, test: {synonyms: [camel]}}
      - {value: Chocolate, train: {synonyms: [dark brown]}, test: {synonyms: [espresso brown]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale blue]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock blue]}}
      - {value: Sage, train: {synonyms: [pale green]}, test: {synonyms: [grey-green]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [bottle green]}}
      - {value: Yellow, train: {synonyms: [sunny yellow]}, test: {synonyms: [bright yellow]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [bright orange]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [bright red]}}
      - {value: Pink, train: {synonyms: [rose pink]}, test: {synonyms: [blush pink]}}
      - {value: Purple, train: {synonyms: [violet]}, test: {synonyms: [deep violet]}}
  Size:
    asked_as: [how big, measurements, fit, girth]
    vague: {train: [fit my dog], test: [be right for my dog's measurements]}
    values:
      - {value: XS, train: {synonyms: [extra small]}, test: {synonyms: [x-small]}}
      - {value: S, train: {synonyms: [small]}, test: {synonyms: [size small]}}
      - {value: M, train: {synonyms: [medium]}, test: {synonyms: [size medium]}}
      - {value: L, train: {synonyms: [large]}, test: {synonyms: [size large]}}
      - {value: XL, train: {synonyms: [extra large]}, test: {synonyms: [x-large]}}
  Bed Length:
    asked_as: [how long, how big, size, dimensions]
    vague: {train: [fit my dog stretched out], test: [suit the space I have]}
    values:
      - {value: 24 in, train: {synonyms: [two feet]}, test: {synonyms: [2 ft]}}
      - {value: 30 in, train: {synonyms: [two and a half feet]}, test: {synonyms: [thirty inches]}}
      - {value: 36 in, train: {synonyms: [three feet]}, test: {synonyms: [3 ft]}}
      - {value: 48 in, train: {synonyms: [four feet]}, test: {synonyms: [4 ft]}}
  Crate Length:
    asked_as: [how long, how big, size, dimensions]
    vague: {train: [give my dog room to turn around], test: [fit the corner I have for it]}
    values:
      - {value: 24 in, train: {synonyms: [two feet]}, test: {synonyms: [2 ft]}}
      - {value: 30 in, train: {synonyms: [two and a half feet]}, test: {synonyms: [thirty inches]}}
      - {value: 36 in, train: {synonyms: [three feet]}, test: {synonyms: [3 ft]}}
      - {value: 42 in, train: {synonyms: [three and a half feet]}, test: {synonyms: [forty-two inches]}}
  Bag Size:
    asked_as: [how much, weight, pounds, how big]
    vague: {train: [last as long as I need], test: [fit my storage bin]}
    values:
      - {value: 2 lb, train: {synonyms: [two pounds]}, test: {synonyms: [32 oz]}}
      - {value: 4 lb, train: {synonyms: [four pounds]}, test: {synonyms: [64 oz]}}
      - {value: 10 lb, train: {synonyms: [ten pounds]}, test: {synonyms: [10 pounds]}}
      - {value: 20 lb, train: {synonyms: [twenty pounds]}, test: {synonyms: [20 pounds]}}
      - {value: 30 lb, train: {synonyms: [thirty pounds]}, test: {synonyms: [30 pounds]}}
  Case Size:
    asked_as: [how many cans, cans, tins, count]
    values:
      - {value: 6 Cans, train: {synonyms: [six tins]}, test: {synonyms: [half a dozen cans]}}
      - {value: 12 Cans, train: {synonyms: [a dozen cans]}, test: {synonyms: [twelve tins]}}
      - {value: 24 Cans, train: {synonyms: [two dozen cans]}, test: {synonyms: [twenty-four tins]}}
  Net Weight:
    asked_as: [how much, ounces, how big, size]
    values:
      - {value: 2 oz, train: {synonyms: [two ounces]}, test: {synonyms: [2 ounces]}}
      - {value: 4 oz, train: {synonyms: [four ounces]}, test: {synonyms: [a quarter pound]}}
      - {value: 8 oz, train: {synonyms: [eight ounces]}, test: {synonyms: [half a pound]}}
      - {value: 16 oz, train: {synonyms: [sixteen ounces]}, test: {synonyms: [one pound]}}
  Pack Size:
    asked_as: [how many, count, multipack]
    values:
      - {value: 3-Pack, train: {synonyms: [pack of three]}, test: {synonyms: [three-pack]}}
      - {value: 6-Pack, train: {synonyms: [pack of six]}, test: {synonyms: [half-dozen pack]}}
  Bag Count: {asked_as: [how many, count, rolls]}
  Volume:
    asked_as: [how much, ounces, bottle size, how big]
    values:
      - {value: 8 fl oz, train: {synonyms: [eight ounces]}, test: {synonyms: [half a pint]}}
      - {value: 16 fl oz, train: {synonyms: [sixteen ounces]}, test: {synonyms: [one pint]}}
  Bowl Capacity:
    asked_as: [how much, cups, hold, how big, size]
    vague: {train: [hold one of my dog's meals], test: [be right for the portions I serve]}
    values:
      - {value: 2 Cups, train: {synonyms: [two cups]}, test: {synonyms: [16 fl oz]}}
      - {value: 4 Cups, train: {synonyms: [four cups]}, test: {synonyms: [one quart]}}
      - {value: 8 Cups, train: {synonyms: [eight cups]}, test: {synonyms: [two quarts]}}
  Protein:
    asked_as: [meat, flavor, flavour, main ingredient, taste]
    vague: {train: [be a flavor my pet will eat], test: [have the meat my pet does well on]}
    values:
      - value: Chicken
        train: {purposes: [be made with chicken], circumstances: [Chicken is the only meat my pet will touch.]}
        test: {purposes: [have chicken as the main ingredient], circumstances: [My pet walks away from every flavor except chicken.]}
      - value: Turkey
        train: {purposes: [be made with turkey], circumstances: [The vet wants us to feed turkey and no other meat.]}
        test: {purposes: [have turkey as the main ingredient], circumstances: [My pet turns down every flavor except turkey.]}
      - value: Beef
        train: {purposes: [be made with meat from cattle], circumstances: [The only meat my pet will eat comes from cattle.]}
        test: {purposes: [have beef as the main ingredient], circumstances: [My pet ignores every flavor except beef.]}
      - value: Lamb
        train:
          purposes: [be made with meat from sheep]
          circumstances: ["After months of food trials, meat from sheep is the only kind my dog tolerates."]
        test: {purposes: [have lamb as the main ingredient], circumstances: [Our vet has ruled out every meat but lamb.]}
      - value: Duck
        train: {purposes: [be made with duck], circumstances: [Waterfowl is the only meat that doesn't make my pet itch.]}
        test: {purposes: [have duck as the main ingredient], circumstances: [Our vet has ruled out every meat but duck.]}
      - value: Salmon
        also: [Tuna]
        train: {purposes: [be made with fish], circumstances: ["My pet reacts to all poultry and red meat, but is fine with fish."]}
        test: {purposes: [be a fish recipe], circumstances: [Fish is the only protein my pet can keep down.]}
      - value: Tuna
        train: {purposes: [be made with tuna], circumstances: [Tuna is the only flavor my cat will touch.]}
        test: {purposes: [have tuna as the main ingredient], circumstances: [My cat sulks at anything that isn't tuna.]}
  Life Stage:
    asked_as: [age, how old, young, older]
    vague: {train: [suit my pet's age], test: [be right for how old my pet is]}
    values:
      - value: Puppy
        train: {purposes: [suit a dog that is still growing], circumstances: [Our only dog is a pup with a year of growing still to do.]}
        test:
          purposes: [be meant for a dog under a year old]
          circumstances: ["We just brought home our first dog, who is eight weeks old."]
      - value: Kitten
        train: {purposes: [suit a cat that is still growing], circumstances: [Our only cat is a baby with a year of growing still to do.]}
        test:
          purposes: [be meant for a cat under a year old]
          circumstances: ["We just brought home our first cat, who is nine weeks old."]
      - value: Adult
        types: [Dog Food]
        train: {purposes: [suit a three-year-old dog], circumstances: [My dog just turned three.]}
        test: {purposes: [be meant for a grown dog that isn't old yet], circumstances: [Our dog is four years old and in her prime.]}
      - value: Adult
        types: [Cat Food]
        train: {purposes: [suit a three-year-old cat], circumstances: [My cat just turned three.]}
        test: {purposes: [be meant for a grown cat that isn't old yet], circumstances: [Our cat is four years old and in her prime.]}
      - value: Senior
        types: [Dog Food]
        train: {purposes: [suit an elderly dog], circumstances: [My dog is thirteen and going gray.]}
        test: {purposes: [be meant for a dog in old age], circumstances: [Our old dog turned twelve this year.]}
      - value: Senior
        types: [Cat Food]
        train: {purposes: [suit an elderly cat], circumstances: [My cat is sixteen and slowing down.]}
        test: {purposes: [be meant for a cat in old age], circumstances: [Our old cat turned fifteen this year.]}
  Food Form:
    asked_as: [wet or dry, kibble, canned, tinned, format]
    vague: {train: [be the kind of food my pet is used to], test: [suit the way I feed]}
    values:
      - value: Dry
        train:
          synonyms: [kibble]
          purposes: [be kibble]
          circumstances: [My pet only eats crunchy food and won't go near anything from a can.]
        test:
          synonyms: [dry biscuits]
          purposes: [be crunchy food from a bag]
          circumstances: [I feed from an automatic hopper that only takes kibble.]
      - value: Wet
        train:
          synonyms: [canned]
          purposes: [come in cans]
          circumstances: ["My pet has no teeth left and can only manage soft, moist meals."]
        test:
          synonyms: [tinned]
          purposes: ["be soft, moist food"]
          circumstances: [The vet told us to stop kibble and feed only from cans.]
  Grain-Free:
    asked_as: [grain, grains, cereal, wheat, rice]
    vague: {train: [suit my pet's diet], test: [agree with my pet's stomach]}
    values:
      - value: "Yes"
        train: {purposes: [contain no cereals], circumstances: ["The vet says my pet must avoid wheat, corn, rice and every other cereal."]}
        test: {purposes: ["be made without wheat, corn, rice or oats"], circumstances: [Cereals of any kind give my pet a rash.]}
      - {value: "No", train: {purposes: [include some cereals]}, test: {purposes: [be a recipe with grains in it]}}
  Texture:
    asked_as: [consistency, soft, hard, crunch]
    vague: {train: [have the feel my pet likes to eat], test: [be a consistency my pet accepts]}
    values:
      - value: Pâté
        train: {synonyms: [smooth loaf], purposes: [be ground completely smooth]}
        test: {synonyms: [smooth paste], purposes: [have no lumps in it]}
      - value: Stew
        train: {synonyms: [chunks in gravy], purposes: [have chunks in gravy]}
        test: {synonyms: [pieces in sauce], purposes: [come as pieces in sauce]}
      - value: Crunchy
        also: [Freeze-Dried]
        train: {synonyms: [hard-baked], purposes: [be baked hard]}
        test: {synonyms: [crisp], purposes: [snap like a biscuit]}
      - value: Soft
        train:
          synonyms: [chewy]
          purposes: [be tender and moist]
          circumstances: [My pet has bad teeth and can't manage anything hard or dry.]
        test:
          synonyms: [tender]
          purposes: [be gentle on sore teeth]
          circumstances: ["Since the dental surgery, my pet can only have tender, moist things."]
      - {value: Freeze-Dried, train: {synonyms: [freeze dried raw]}, test: {synonyms: [dried by freezing]}}
  Breed Size:
    asked_as: [how big is the dog, dog size, dog's weight, breed]
    vague: {train: [suit the size of my dog], test: [be right for what my dog weighs]}
    values:
      - value: Small Breed
        train: {purposes: [suit a dog under twenty pounds], circumstances: [My dog is a six-pound Chihuahua.]}
        test: {purposes: [be sized for a little dog], circumstances: [Our only dog is a Yorkie who weighs seven pounds.]}
      - value: Medium Breed
        train: {purposes: [suit a thirty-five-pound dog], circumstances: [My dog is a thirty-five-pound border collie.]}
        test: {purposes: [be sized for a mid-sized dog], circumstances: [Our only dog is a spaniel who weighs about 35 pounds.]}
      - value: Large Breed
        train: {purposes: [suit a dog over fifty pounds], circumstances: [My dog is a ninety-pound German shepherd.]}
        test: {purposes: [be sized for a big dog], circumstances: [Our only dog is a Great Dane.]}
  Chew Type:
    asked_as: [kind of chew, made of, made from]
    vague: {train: [be the sort of chew my dog likes], test: [be a chew my dog is used to]}
    values:
      - {value: Bully Stick, train: {synonyms: [beef pizzle]}, test: {synonyms: [pizzle stick]}}
      - value: Dental Stick
        train: {synonyms: [teeth-cleaning], purposes: [be made for cleaning teeth]}
        test: {synonyms: [tartar-control], purposes: [have ridges that scrub off plaque]}
      - {value: Knotted Rawhide, train: {synonyms: [tied hide]}, test: {synonyms: [hide bone]}}
      - value: Yak Cheese
        train: {synonyms: [Himalayan cheese], purposes: [be made from milk]}
        test: {synonyms: [hard cheese], purposes: [be a dairy chew]}
  Material:
    asked_as: [made of, made from, fabric]
    vague: {train: [be made of something I like], test: [be in the right material]}
    values:
      - value: Nylon
        types: [Dog Collar, Dog Leash, Dog Harness]
        train: {synonyms: [synthetic webbing]}
        test: {synonyms: [nylon webbing]}
      - value: Leather
        train: {synonyms: [real hide], purposes: [be made of real hide]}
        test: {synonyms: [genuine hide], purposes: [be cut from animal hide]}
      - value: Coated Webbing
        train:
          synonyms: [rubbery coated strap]
          purposes: [wipe clean and not soak up water]
          circumstances: ["My dog swims every day, and any strap that soaks up water ends up stinking."]
        test:
          synonyms: [wipe-clean coated strap]
          purposes: [stay dry and odorless after a swim]
          circumstances: ["We walk through mud and ponds daily, so I only buy gear that wipes clean and absorbs nothing."]
      - value: Hemp
        train: {synonyms: [plant fiber], purposes: [be woven from a plant fiber]}
        test: {synonyms: [natural plant fibre], purposes: [be made from a plant]}
      - {value: Air Mesh, train: {synonyms: [breathable netting]}, test: {synonyms: [airy netting]}}
      - {value: Stainless Steel, also: [Brass, Aluminum], train: {synonyms: [rustproof steel]}, test: {synonyms: [stainless]}}
      - value: Ceramic
        train: {synonyms: [glazed pottery], purposes: [be made of pottery]}
        test: {synonyms: [stoneware], purposes: [be glazed stoneware]}
      - {value: Plastic, train: {synonyms: [molded plastic]}, test: {synonyms: [polypropylene]}}
      - {value: Brass, train: {synonyms: [gold-toned metal]}, test: {synonyms: [solid yellow metal]}}
      - {value: Aluminum, train: {synonyms: [aluminium]}, test: {synonyms: [anodized alloy]}}
      - {value: Cotton, train: {synonyms: [pure cotton]}, test: {synonyms: [all cotton]}}
      - {value: Flannel, train: {synonyms: [brushed flannelette]}, test: {synonyms: [flannelette]}}
      - value: Recycled Polyester
        train: {synonyms: [reclaimed synthetic], purposes: [be made from reclaimed bottles]}
        test: {synonyms: [recycled fiber], purposes: [use recycled fiber]}
      - {value: Natural Rubber, train: {synonyms: [solid rubber]}, test: {synonyms: [bouncy rubber]}}
      - {value: Tennis Felt, train: {synonyms: [fuzzy felt]}, test: {synonyms: [tennis-ball fuzz]}}
      - {value: Foam, train: {synonyms: [lightweight foam]}, test: {synonyms: [squishy foam]}}
      - {value: Sisal, train: {synonyms: [natural rope fiber]}, test: {synonyms: [agave fiber]}}
      - {value: Cardboard, train: {synonyms: [corrugated card]}, test: {synonyms: [corrugated paper]}}
      - {value: Carpet, train: {synonyms: [carpeted]}, test: {synonyms: [rug pile]}}
  Bed Style:
    asked_as: [shape, kind of bed, sides, design]
    vague: {train: [suit the way my pet sleeps], test: [be the shape my pet likes]}
    values:
      - value: Bolster
        also: [Donut]
        train: {synonyms: [sofa-style], purposes: [have raised sides like a sofa]}
        test: {synonyms: [couch-style], purposes: [have a padded rim to lean on]}
      - value: Donut
        train: {synonyms: [round nest], purposes: ["be a round, open nest"]}
        test: {synonyms: [doughnut], purposes: [be a ring to curl up in]}
      - value: Mattress
        also: [Elevated]
        train: {synonyms: [flat pad], purposes: [be a flat pad with no sides]}
        test: {synonyms: [flat slab], purposes: [lie flat on the floor with no rim]}
      - value: Elevated
        train: {synonyms: [raised cot], purposes: [stand on legs off the floor]}
        test: {synonyms: [cot-style], purposes: [let air flow underneath]}
      - value: Cave
        train:
          synonyms: [igloo]
          purposes: [have a roof to hide under]
          circumstances: [My cat will only sleep somewhere with a roof over her.]
        test:
          synonyms: [hooded]
          purposes: [be enclosed like an igloo]
          circumstances: [Our shy cat never naps in the open and always hides inside something.]
  Fill:
    asked_as: [filling, stuffing, padding, inside, support]
    vague: {train: [give the support my pet needs], test: [be stuffed with the right thing]}
    values:
      - value: Memory Foam
        train:
          synonyms: [orthopedic foam]
          purposes: [be orthopedic]
          circumstances: ["My pet has arthritis, and the vet recommends orthopedic bedding."]
        test:
          synonyms: [pressure-relieving foam]
          purposes: [mold to sore joints]
          circumstances: [The vet says my pet's bad hips need foam that molds to the body.]
      - {value: Polyester Fiber, train: {synonyms: [polyfill]}, test: {synonyms: [hollowfibre]}}
      - value: Cooling Gel Foam
        train:
          synonyms: [gel-topped foam]
          purposes: [have a layer that draws heat away]
          circumstances: [My thick-coated dog overheats on any ordinary padding.]
        test: {synonyms: [cool gel], purposes: [help a hot dog stay cool], circumstances: [Our husky gets too hot on normal bedding.]}
  Machine Washable:
    asked_as: [wash, washing machine, laundry, clean]
    vague: {train: [suit the way I clean things], test: [be cleanable my way]}
    values:
      - value: "Yes"
        train: {purposes: [go in the washing machine], circumstances: [I put all my pet's things through the washing machine every week.]}
        test:
          purposes: [survive the laundry]
          circumstances: ["I refuse to hand-wash anything of my pet's, so it all goes in the laundry."]
  Closure:
    asked_as: [buckle, fasten, fastening, clasp]
    vague: {train: [fasten the way I like], test: [do up in a way that suits me]}
    values:
      - value: Quick-Release
        train: {synonyms: [snap clip], purposes: [unclip with a pinch]}
        test: {synonyms: [side-release clip], purposes: [snap open and shut]}
      - value: Pin Buckle
        train: {synonyms: [prong-fastened], purposes: [do up like a belt]}
        test: {synonyms: [belt buckle], purposes: [fasten with a prong through a hole]}
      - value: Martingale
        train:
          synonyms: [limited-slip]
          purposes: [tighten a little so my dog can't back out]
          circumstances: ["My greyhound's head is narrower than her neck, and she backs out of ordinary collars."]
        test:
          synonyms: [half-check]
          purposes: [have a limited-slip loop]
          circumstances: [Our whippet slips any collar that doesn't tighten when he pulls back.]
      - value: Tie-On
        train: {synonyms: [knotted], purposes: [knot around the neck]}
        test: {synonyms: [self-tie], purposes: [do up with a knot]}
      - value: Over-the-Collar
        train: {synonyms: [slide-on], purposes: [slide onto a collar]}
        test: {synonyms: [collar-threaded], purposes: [have a sleeve for the collar to go through]}
  Reflective Trim:
    asked_as: [night, dark, visibility, visible, headlights]
    vague: {train: [suit the time of day we walk], test: [be right for the hours we go out]}
    values:
      - value: "Yes"
        train: {purposes: [show up in headlights], circumstances: [We do all our dog walks after dark along unlit roads.]}
        test:
          purposes: [shine back at cars after dark]
          circumstances: ["I work late, so my dog is only ever walked at night beside traffic."]
  Leash Style:
    asked_as: [kind of leash, kind of lead, design]
    vague: {train: [suit the way we walk], test: [work for how I take my dog out]}
    values:
      - {value: Standard, train: {synonyms: [plain fixed-length]}, test: {synonyms: [ordinary hand-held]}}
      - value: Retractable
        train: {synonyms: [extending], purposes: [reel in and out by itself]}
        test: {synonyms: [self-winding], purposes: [wind back into its handle]}
      - value: Hands-Free
        train:
          synonyms: [waist-worn]
          purposes: [go around my waist]
          circumstances: [I always have both hands on a stroller when I walk the dog.]
        test:
          synonyms: [waist-belt]
          purposes: [leave both my hands empty]
          circumstances: [I run with my dog and can't hold anything while I do.]
  Length:
    asked_as: [how long, feet, reach]
    vague: {train: [give my dog the right amount of room], test: [be as long as I like]}
    values:
      - {value: 4 ft, train: {synonyms: [four feet]}, test: {synonyms: [48 inches]}}
      - {value: 6 ft, train: {synonyms: [six feet]}, test: {synonyms: [two yards]}}
      - {value: 16 ft, train: {synonyms: [sixteen feet]}, test: {synonyms: [16 feet]}}
      - {value: 26 ft, train: {synonyms: [twenty-six feet]}, test: {synonyms: [26 feet]}}
  Harness Style:
    asked_as: [kind of harness, design, pulling]
    vague: {train: [suit how my dog walks], test: [go on the way my dog prefers]}
    values:
      - value: No-Pull
        train: {synonyms: [anti-pull], purposes: [discourage pulling], circumstances: [My dog drags me down the street on every walk.]}
        test:
          synonyms: [front-clip]
          purposes: [let me clip the leash at the chest]
          circumstances: [Our dog hauls on the leash so hard that my shoulder hurts.]
      - value: Step-In
        train: {synonyms: [paws-first], purposes: [go on paws first], circumstances: [My dog panics when anything is pulled over his head.]}
        test:
          synonyms: [feet-first]
          purposes: [go on without passing over the head]
          circumstances: [Our rescue won't let us slip anything over her ears.]
      - {value: Vest, train: {synonyms: [waistcoat-style]}, test: {synonyms: [jacket-style]}}
  Coat Style:
    asked_as: [kind of coat, weather, warmth]
    vague: {train: [suit our weather], test: [be right for the climate here]}
    values:
      - value: Raincoat
        train:
          synonyms: [rain slicker]
          purposes: [be an unpadded shell for wet days]
          circumstances: [Where we live it pours all year but never gets cold.]
        test:
          synonyms: [mac]
          purposes: [keep off rain without adding warmth]
          circumstances: [Our dog walks are always warm and very wet.]
      - value: Puffer
        train: {synonyms: [quilted], purposes: [have quilted padding]}
        test: {synonyms: [padded], purposes: [be thickly padded for deep winter]}
      - {value: Fleece, train: {synonyms: [polar fleece]}, test: {synonyms: [microfleece]}}
  Print:
    asked_as: [pattern, design, motif]
    vague: {train: [have a pattern I like], test: [look the way I want]}
    values:
      - {value: Plaid, train: {synonyms: [tartan]}, test: {synonyms: [checked]}}
      - {value: Striped, train: {synonyms: [stripy]}, test: {synonyms: [stripes]}}
      - {value: Polka Dot, train: {synonyms: [spotted]}, test: {synonyms: [dotted]}}
      - {value: Solid, train: {synonyms: [unpatterned]}, test: {synonyms: [one-color]}}
  Crate Style:
    asked_as: [kind of crate, made of, construction]
    vague: {train: [be built the way I want], test: [suit where it will stand]}
    values:
      - value: Wire
        train: {synonyms: [metal grid], purposes: [be made of metal bars]}
        test: {synonyms: [metal cage], purposes: [be an all-metal cage]}
      - value: Soft-Sided
        train: {synonyms: [fabric], purposes: [have fabric walls]}
        test: {synonyms: [canvas], purposes: [be made of cloth and mesh]}
      - value: Furniture
        train: {synonyms: [wooden], purposes: [double as an end table]}
        test: {synonyms: [end-table style], purposes: [have a wooden top for a lamp]}
  Doors:
    asked_as: [door, openings, entrances, access]
    values:
      - {value: 1 Door, train: {synonyms: [a single door]}, test: {synonyms: [one entrance]}}
      - value: 2 Doors
        train: {synonyms: [double doors], purposes: [open at the side as well as the end]}
        test: {synonyms: [two entrances], purposes: [have a second way in]}
  Bowl Style:
    asked_as: [kind of bowl, design, shape]
    vague: {train: [suit the way my dog eats], test: [be right for my dog's mealtimes]}
    values:
      - {value: Classic, train: {synonyms: [plain]}, test: {synonyms: [ordinary]}}
      - value: Slow Feeder
        train:
          synonyms: [anti-gulp]
          purposes: [stop my dog from gulping]
          circumstances: [My dog bolts his dinner in seconds and then throws it up.]
        test: {synonyms: [maze], purposes: [make a meal take longer], circumstances: [The vet says our dog eats dangerously fast.]}
      - value: Raised
        train:
          synonyms: [elevated]
          purposes: [come on a stand]
          circumstances: [My dog's stiff neck makes it painful to eat at floor level.]
        test:
          synonyms: [on a stand]
          purposes: [sit up off the floor]
          circumstances: [Our dog can no longer bend down to the floor to eat.]
  Dishwasher Safe:
    asked_as: [dishwasher, wash, washing up, clean]
    vague: {train: [suit the way I wash up], test: [be cleanable the way I do dishes]}
    values:
      - value: "Yes"
        train: {purposes: [go in the dishwasher], circumstances: [All our pet dishes go through the dishwasher.]}
        test: {purposes: [survive a dishwasher cycle], circumstances: ["I never wash pet dishes by hand, only in the machine."]}
  Litter Material:
    asked_as: [made of, made from, kind of litter]
    vague: {train: [be the kind my cat is used to], test: [be made of what my cat accepts]}
    values:
      - {value: Clay, train: {synonyms: [bentonite]}, test: {synonyms: [bentonite granules]}}
      - {value: Tofu, train: {synonyms: [soy], purposes: [be made from soybeans]}, test: {synonyms: [soybean], purposes: [be soy-based]}}
      - {value: Corn, train: {synonyms: [maize]}, test: {synonyms: [ground maize]}}
      - value: Pine
        train: {synonyms: [wood pellet], purposes: [be made from wood]}
        test: {synonyms: [softwood], purposes: [be wood pellets]}
      - {value: Silica Crystal, train: {synonyms: [silica gel]}, test: {synonyms: [crystals]}}
  Scent:
    asked_as: [smell, fragrance, perfume, scented]
    vague: {train: [smell the way I want], test: [be right for my nose]}
    values:
      - value: Unscented
        train: {synonyms: [fragrance-free], purposes: [have no added fragrance], circumstances: [Perfumed products give me migraines.]}
        test: {synonyms: [perfume-free], purposes: [be free of perfume], circumstances: [Any added fragrance sets off my asthma.]}
      - {value: Lavender, train: {synonyms: [floral]}, test: {synonyms: [flowery]}}
      - {value: Fresh Linen, train: {synonyms: [clean laundry]}, test: {synonyms: [laundry-fresh]}}
      - {value: Coconut, train: {synonyms: [tropical coconut]}, test: {synonyms: [coconutty]}}
  Box Style:
    asked_as: [kind of box, lid, cover, entry, design]
    vague: {train: [be the sort my cat will use], test: [suit my cat's habits]}
    values:
      - value: Open
        train: {synonyms: [uncovered], purposes: [have no lid at all], circumstances: [My cat refuses to go in anything with a roof.]}
        test:
          synonyms: [lidless]
          purposes: [be an uncovered tray]
          circumstances: [Our cat gets scared in enclosed spaces and won't use them.]
      - value: Hooded
        also: [Top-Entry, Self-Cleaning]
        train: {synonyms: [covered], purposes: [have a cover over it]}
        test: {synonyms: [enclosed], purposes: [hide the litter from view]}
      - value: Top-Entry
        train: {synonyms: [jump-in], purposes: [be entered through the lid]}
        test: {synonyms: [hole-in-the-lid], purposes: [have its opening on top]}
      - value: Self-Cleaning
        train: {synonyms: [automatic], purposes: [scoop itself], circumstances: [My bad back means I can't scoop litter at all anymore.]}
        test:
          synonyms: [robotic]
          purposes: [sift the litter automatically]
          circumstances: [I work such long shifts that nobody is home to scoop the litter.]
  Box Size:
    asked_as: [how big, size, roomy]
    vague: {train: [fit my cat], test: [suit the size of my cat]}
    values:
      - {value: Regular, train: {synonyms: [standard size]}, test: {synonyms: [normal size]}}
      - value: Jumbo
        train:
          synonyms: [extra large]
          purposes: [have room for a very big cat]
          circumstances: [My cat is a twenty-two-pound Maine Coon.]
        test:
          synonyms: [oversized]
          purposes: [be the oversized kind]
          circumstances: [Our cat is enormous and hangs over the edge of normal trays.]
  Scoop Included:
    asked_as: [scoop, scooper, shovel]
    values: [{value: "Yes", train: {purposes: [come with a scooper]}, test: {purposes: [include something to sift with]}}]
  Height:
    asked_as: [how tall, high]
    vague: {train: [be as tall as I want], test: [suit the spot I have for it]}
    values:
      - {value: 32 in, train: {purposes: [be under three feet tall]}, test: {purposes: [stand lower than 36 inches]}}
      - {value: 52 in, train: {purposes: [be between four and five feet tall]}, test: {purposes: [stand a little over four feet high]}}
      - value: 72 in
        train: {synonyms: [six feet], purposes: [be six feet tall]}
        test: {synonyms: [6 ft], purposes: [stand over five feet high]}
  Hideaway:
    asked_as: [condo, cubby, den, hide, house]
    vague: {train: [suit how my cat likes to rest], test: [be right for my cat's temperament]}
    values:
      - value: "Yes"
        train: {purposes: [have an enclosed den], circumstances: [My cat is timid and needs somewhere enclosed to retreat to.]}
        test: {purposes: [include a cubby to hide in], circumstances: [Our nervous cat only settles when she can hide.]}
  Covering:
    asked_as: [fabric, upholstery, covered in, material]
    values:
      - {value: Faux Fur, train: {synonyms: [fake fur]}, test: {synonyms: [furry plush]}}
      - {value: Felt, train: {synonyms: [felted fabric]}, test: {synonyms: [smooth felting]}}
  Scratcher Style:
    asked_as: [shape, upright, flat, angle, design]
    vague: {train: [suit the way my cat scratches], test: [be at the angle my cat likes]}
    values:
      - value: Post
        train:
          synonyms: [upright]
          purposes: [stand upright]
          circumstances: ["My cat only ever scratches standing up, on door frames and sofa arms."]
        test:
          synonyms: [vertical]
          purposes: [let my cat claw vertically]
          circumstances: [Our cat claws upright surfaces and ignores anything flat or sloped.]
      - value: Pad
        train: {synonyms: [flat], purposes: [lie flat on the floor], circumstances: [My cat only ever scratches flat on the floor.]}
        test:
          synonyms: [horizontal]
          purposes: [let my cat claw horizontally]
          circumstances: [Our cat claws the rugs and ignores anything upright or sloped.]
      - value: Ramp
        train: {synonyms: [sloped], purposes: [be set at a slope]}
        test: {synonyms: [inclined], purposes: [be an angled wedge]}
  Catnip Included:
    asked_as: [catmint, herb, nip]
    vague: {train: [suit how my cat reacts to herbs], test: [be right for my cat's tastes]}
    values:
      - value: "Yes"
        train: {purposes: [come with catmint], circumstances: [My cat ignores anything that doesn't smell of catmint.]}
        test: {purposes: [include that herb cats go wild for], circumstances: [Our cat only shows interest when catmint is involved.]}
      - {value: "No", train: {purposes: [come without catmint]}, test: {purposes: [be free of that herb cats go wild for]}}
  Toy Style:
    asked_as: [kind of toy, design, play]
    vague: {train: [suit how my cat plays], test: [be the sort my cat goes for]}
    values:
      - value: Feather Wand
        train: {synonyms: [teaser stick], purposes: [have a stick for me to wave]}
        test: {synonyms: [fishing-rod style], purposes: [dangle on a string from a rod]}
      - value: Mouse
        train: {synonyms: [toy rodent], purposes: [look like a small rodent]}
        test: {synonyms: [little rodent], purposes: [be shaped like a rodent]}
      - value: Kicker Fish
        train: {synonyms: [fish-shaped], purposes: [be long enough to hug and kick]}
        test: {synonyms: [stuffed fish], purposes: [be shaped like a fish]}
      - value: Tunnel
        train: {synonyms: [play tube], purposes: [be something to run through]}
        test: {synonyms: [crawl tube], purposes: [be a tube to hide in]}
  Sound:
    asked_as: [noise, squeak, squeaker, quiet, loud]
    vague: {train: [be right for noise in our home], test: [sound the way I want]}
    values:
      - value: Squeaker
        train: {synonyms: [squeaky], purposes: [squeak when bitten], circumstances: [My dog ignores any toy that doesn't squeak.]}
        test: {synonyms: [squeaking], purposes: [have a squeak in it], circumstances: [Only squeaky things hold our dog's attention.]}
      - value: Crinkle
        train: {synonyms: [rustling], purposes: [rustle like paper]}
        test: {synonyms: [crackly], purposes: [crackle when it's squeezed]}
      - value: Silent
        train:
          synonyms: [noiseless]
          purposes: [make no noise]
          circumstances: [I take calls at home all day and can't have noisy pet toys.]
        test:
          synonyms: [quiet]
          purposes: [be completely quiet]
          circumstances: [We have a baby who wakes at the slightest squeak or rustle.]
  Character:
    asked_as: [animal, shape, creature, looks like]
    values:
      - {value: Duck, train: {synonyms: [duckling]}, test: {synonyms: [waterfowl]}}
      - {value: Fox, train: {synonyms: [fox cub]}, test: {synonyms: [little fox]}}
      - {value: Bone, train: {synonyms: [bone-shaped]}, test: {synonyms: [dog-bone shape]}}
      - {value: Carrot, train: {synonyms: [vegetable]}, test: {synonyms: [root vegetable]}}
  Chew Strength:
    asked_as: [durability, tough, chewer, how hard]
    vague: {train: [suit how hard my dog chews], test: [match my dog's jaws]}
    values:
      - value: Gentle
        train: {synonyms: [light-duty], purposes: [be meant for a light chewer]}
        test: {synonyms: [light-chewer grade], purposes: [be made for a soft-mouthed dog]}
      - value: Tough
        train: {synonyms: [heavy-duty], purposes: [stand up to a power chewer], circumstances: [My dog destroys ordinary toys in minutes.]}
        test:
          synonyms: [reinforced]
          purposes: [survive heavy chewing]
          circumstances: [Our dog has shredded every normal toy we've bought.]
  Rope Style:
    asked_as: [shape, design, knots]
    values:
      - value: Double Knot
        train: {synonyms: [two-knot], purposes: [have a knot at each end]}
        test: {synonyms: [knotted at both ends], purposes: [be a straight rope with two knots]}
      - {value: Ring, train: {synonyms: [hoop], purposes: [be a closed hoop]}, test: {synonyms: [closed circle], purposes: [form a circle]}}
      - value: Ball Tug
        train: {synonyms: [ball on a handle], purposes: [have a ball on the end]}
        test: {synonyms: [ball-ended], purposes: [end in a ball I can throw]}
  Carrier Style:
    asked_as: [kind of carrier, hard or soft, design, carry]
    vague: {train: [suit the way we travel], test: [be carried the way I like]}
    values:
      - value: Soft-Sided
        also: [Backpack]
        train: {synonyms: [fabric holdall], purposes: [be a fabric bag I carry by hand]}
        test: {synonyms: [duffel-style], purposes: [be like a duffel bag]}
      - value: Hard-Sided
        train: {synonyms: [rigid], purposes: [have a rigid shell], circumstances: [My cat has clawed her way out of every fabric carrier.]}
        test:
          synonyms: [hard shell]
          purposes: [have solid plastic walls]
          circumstances: [Our pet rips through cloth and mesh when traveling.]
      - value: Backpack
        train:
          synonyms: [rucksack]
          purposes: [go on my back]
          circumstances: [I take my pet everywhere by bicycle and need both hands free.]
        test:
          synonyms: [knapsack]
          purposes: [be worn on both shoulders]
          circumstances: ["I walk with crutches, so I can only carry things on my back."]
  Weight Limit:
    asked_as: [how heavy, pet's weight, pounds, hold]
    vague: {train: [be rated for my pet's weight], test: [take what my pet weighs]}
    values:
      - {value: 10 lb, train: {synonyms: [ten pounds]}, test: {synonyms: [10 pounds]}}
      - {value: 16 lb, train: {synonyms: [sixteen pounds]}, test: {synonyms: [16 pounds]}}
      - value: 25 lb
        train: {purposes: [hold a pet of over twenty pounds], circumstances: [My pet weighs twenty-two pounds.]}
        test: {purposes: [carry a 22-pound animal], circumstances: [At the last checkup our pet came in at 21 pounds.]}
  Pet Type:
    asked_as: [animal, species, dog or cat, who is it for]
    vague: {train: [suit the kind of animal I have], test: [be meant for my sort of pet]}
    values:
      - value: Dog
        train: {synonyms: [canine], purposes: [be meant for dogs], circumstances: [Our only pet is a beagle.]}
        test: {synonyms: [pooch], purposes: [be made for a canine], circumstances: [The one animal in our house is a Labrador.]}
      - value: Cat
        train: {synonyms: [feline], purposes: [be meant for cats], circumstances: [Our only pet is a Siamese.]}
        test: {synonyms: [kitty], purposes: [be made for a feline], circumstances: [The one animal in our house is a tabby.]}
      - value: Hamster
        train: {purposes: [house a hamster], circumstances: [My daughter's only pet is a Syrian hamster.]}
        test: {purposes: [be meant for a hamster], circumstances: [We keep one dwarf hamster and nothing else.]}
      - value: Guinea Pig
        train: {synonyms: [cavy], purposes: [house cavies], circumstances: [Our only pets are two cavies.]}
        test:
          synonyms: [guinea piggy]
          purposes: [be meant for guinea pigs]
          circumstances: [We keep a pair of guinea pigs and nothing else.]
      - value: Rabbit
        train: {synonyms: [bunny], purposes: [house a bunny], circumstances: [Our only pet is a lop-eared bunny.]}
        test: {synonyms: [house bunny], purposes: [be meant for a bunny], circumstances: [We keep one house bunny and nothing else.]}
  Formula:
    asked_as: [purpose, skin, treats what, kind of shampoo]
    vague: {train: [deal with my pet's coat problem], test: [be right for my pet's skin and fur]}
    values:
      - value: Oatmeal
        train: {synonyms: [soothing oat], purposes: [soothe itchy skin], circumstances: ["My pet has dry, itchy skin."]}
        test: {synonyms: [anti-itch], purposes: [calm dry skin], circumstances: [Our pet scratches all winter from dry skin.]}
      - value: Deshedding
        train: {synonyms: [shed-control], purposes: [cut down on loose fur], circumstances: [My pet's loose fur covers everything we own.]}
        test: {synonyms: [anti-moult], purposes: [help with heavy moulting], circumstances: [Our pet moults in clumps all year.]}
      - value: Whitening
        train: {synonyms: [brightening], purposes: [brighten a pale coat], circumstances: [My pet's white coat keeps going yellow.]}
        test: {synonyms: [stain-lifting], purposes: [lift stains from white fur], circumstances: [Our pet's snowy fur has turned dingy.]}
      - value: Detangling
        train: {synonyms: [anti-knot], purposes: [loosen knots], circumstances: [My pet's long fur is forever in knots.]}
        test:
          synonyms: [knot-loosening]
          purposes: [make long fur easier to comb]
          circumstances: [Our pet's coat mats within days of a bath.]
  Brush Type:
    asked_as: [kind of brush, bristles, head, design]
    vague: {train: [do the grooming job I need], test: [suit my pet's fur]}
    values:
      - value: Slicker
        train: {synonyms: [fine-wire], purposes: [have fine wire pins]}
        test: {synonyms: [bent-wire], purposes: [tease out tangles with wire pins]}
      - value: Undercoat
        train: {synonyms: [deshedding rake], purposes: [pull out the loose fur beneath the topcoat]}
        test: {synonyms: [de-shedder], purposes: [rake out a double coat]}
      - value: Bristle
        train: {synonyms: [soft-bristled], purposes: [have soft bristles and no metal]}
        test: {synonyms: [natural-bristled], purposes: [polish the coat with soft bristles]}
  Handle:
    asked_as: [grip, hold]
    values:
      - {value: Bamboo, train: {synonyms: [wooden]}, test: {synonyms: [natural wood]}}
      - {value: Rubber Grip, train: {synonyms: [non-slip rubber]}, test: {synonyms: [rubberized]}}
  Filter Shape:
    asked_as: [filter, cartridge, refill, fit]
    vague: {train: [match the filters I use], test: [go with what I already own]}
    values:
      - {value: Round, train: {synonyms: [circular]}, test: {synonyms: [disc-shaped]}}
      - {value: Square, train: {synonyms: [four-sided]}, test: {synonyms: [square-cut]}}
      - {value: Arc, train: {synonyms: [curved]}, test: {synonyms: [crescent]}}
  Filter Media:
    asked_as: [made of, carbon, softener, hard water]
    values:
      - {value: Activated Carbon, train: {synonyms: [plain charcoal]}, test: {synonyms: [charcoal only]}}
      - value: Carbon and Resin
        train:
          synonyms: [anti-limescale]
          purposes: [soften hard water]
          circumstances: [Our tap water is very hard and leaves scale on everything.]
        test: {synonyms: [softening], purposes: [cut down on limescale], circumstances: [Limescale is a constant battle where we live.]}
  Capacity:
    asked_as: [how much water, hold, gallons, how big, volume]
    vague: {train: [hold the right amount of water], test: [be the volume I need]}
    values:
      - {value: 64 fl oz, train: {synonyms: [half a gallon]}, test: {synonyms: [two quarts]}}
      - {value: 96 fl oz, train: {synonyms: [three quarts]}, test: {synonyms: [six pints]}}
      - {value: 128 fl oz, train: {synonyms: [one gallon]}, test: {synonyms: [four quarts]}}
      - {value: 5 gal, train: {synonyms: [five gallons]}, test: {synonyms: [5 gallons]}}
      - {value: 10 gal, train: {synonyms: [ten gallons]}, test: {synonyms: [10 gallons]}}
      - {value: 20 gal, train: {synonyms: [twenty gallons]}, test: {synonyms: [20 gallons]}}
      - {value: 40 gal, train: {synonyms: [forty gallons]}, test: {synonyms: [40 gallons]}}
  Rechargeable:
    asked_as: [battery, rechargeable, outlet, plug, power]
    vague: {train: [be powered the way I need], test: [work where I plan to put it]}
    values:
      - value: "Yes"
        train: {purposes: [run on a battery], circumstances: [There's no outlet anywhere near where my pet drinks.]}
        test: {purposes: [work away from an outlet], circumstances: [My cat chews through any power cable she can reach.]}
      - {value: "No", train: {purposes: [plug into the wall]}, test: {purposes: [run from an outlet]}}
  Tag Shape:
    asked_as: [shape, outline]
    values:
      - {value: Bone, train: {synonyms: [bone-shaped]}, test: {synonyms: [dog-biscuit shape]}}
      - {value: Circle, train: {synonyms: [disc]}, test: {synonyms: [coin-shaped]}}
      - {value: Heart, train: {synonyms: [heart-shaped]}, test: {synonyms: [love heart]}}
  Compostable:
    asked_as: [compost, biodegradable, plant-based, plastic]
    vague: {train: [fit how I deal with waste], test: [meet my standards on waste]}
    values:
      - value: "Yes"
        train: {purposes: [break down in compost], circumstances: [Our town's pet waste bins only accept bags that compost.]}
        test: {purposes: [be fit for composting], circumstances: [I've given up ordinary plastic bags for ones that rot down.]}
  Tie Handles:
    asked_as: [handle, tie, knot]
    values: [{value: "Yes", train: {purposes: [have loops to tie and carry]}, test: {purposes: [come with tie loops]}}]
  Tank Material:
    asked_as: [made of, made from, material]
    values:
      - {value: Glass, train: {synonyms: [real glass]}, test: {synonyms: [plate glass]}}
      - value: Acrylic
        train: {synonyms: [clear plastic], purposes: [be clear plastic rather than glass]}
        test: {synonyms: [plexi], purposes: ["be the light, shatter-resistant kind"]}
  Filter Included:
    asked_as: [filter, filtration, kit, pump]
    values:
      - value: "Yes"
        train:
          purposes: [come with its own filtration]
          circumstances: [I'm starting fishkeeping from scratch and own no equipment at all.]
        test: {purposes: [include filtration], circumstances: ["This is my first time keeping fish, and I have no pump or filtration yet."]}
      - {value: "No", train: {purposes: [come without filtration]}, test: {purposes: [be sold with no filtration]}}
  Fish Type:
    asked_as: [species, kind of fish, which fish]
    vague: {train: [suit the fish I keep], test: [be right for what lives in my tank]}
    values:
      - value: Tropical
        train: {purposes: [feed tetras and guppies], circumstances: [I keep neon tetras and guppies.]}
        test: {purposes: [suit a warm freshwater community tank], circumstances: ["My tank holds only mollies, platies and tetras."]}
      - value: Goldfish
        train: {purposes: [feed fantails and orandas], circumstances: [I keep two fantails and an oranda.]}
        test: {purposes: [suit fancy orandas], circumstances: [My tank holds only comets and shubunkins.]}
      - value: Betta
        train:
          synonyms: [Siamese fighting fish]
          purposes: [feed a Siamese fighting fish]
          circumstances: [My only fish is a Siamese fighter.]
        test: {synonyms: [Siamese fighter], purposes: [suit a Siamese fighter], circumstances: [I keep a single Siamese fighting fish.]}
      - value: Marine
        train: {synonyms: [saltwater], purposes: [feed saltwater fish], circumstances: [I keep clownfish and a tang.]}
        test: {synonyms: [reef], purposes: [suit a reef tank], circumstances: [My only tank is a saltwater reef.]}
  Feed Form:
    asked_as: [flakes or pellets, float, sink, format]
    vague: {train: [be in the form my pet eats], test: [be the format I usually feed]}
    values:
      - {value: Flakes, train: {synonyms: [flaked]}, test: {synonyms: [thin flakes]}}
      - value: Pellets
        train: {synonyms: [pelleted], purposes: [come as uniform pressed pieces]}
        test: {synonyms: [pressed granules], purposes: [be pelleted]}
      - value: Seed Mix
        train: {synonyms: [mixed seeds], purposes: [be a blend of whole seeds]}
        test: {synonyms: [seed blend], purposes: [be loose seeds]}
  Bird Type:
    asked_as: [species, kind of bird, which bird]
    vague: {train: [suit the bird I keep], test: [be right for my kind of bird]}
    values:
      - value: Finch
        train: {purposes: [suit zebra finches], circumstances: [I keep a few zebra finches.]}
        test: {purposes: [be meant for finches], circumstances: [Our only birds are Gouldian finches.]}
      - value: Parakeet
        train: {synonyms: [budgie], purposes: [suit a budgie], circumstances: [I keep two budgies.]}
        test: {synonyms: [budgerigar], purposes: [be meant for budgerigars], circumstances: [Our only bird is a budgerigar.]}
      - value: Cockatiel
        train: {purposes: [suit a cockatiel], circumstances: [I keep a pair of cockatiels.]}
        test: {purposes: [be meant for cockatiels], circumstances: [Our only bird is a lutino cockatiel.]}
      - value: Parrot
        train: {purposes: [suit a macaw or an African grey], circumstances: [I keep an African grey.]}
        test: {purposes: [be meant for a large Amazon parrot], circumstances: [Our only bird is a big yellow-naped Amazon.]}
  Roof:
    asked_as: [top, shape]
    values:
      - {value: Dome, train: {synonyms: [rounded]}, test: {synonyms: [arched]}}
      - {value: Flat, train: {synonyms: [level]}, test: {synonyms: [squared-off]}}
  Stand Included:
    asked_as: [stand, legs, wheels, trolley]
    vague: {train: [suit where I plan to put it], test: [work in the spot I have]}
    values:
      - value: "Yes"
        train: {purposes: [come on its own legs], circumstances: [I have no table or shelf to put a cage on.]}
        test: {purposes: [include a base on wheels], circumstances: [There's no furniture in the pet room for a cage to sit on.]}
      - {value: "No", train: {purposes: [sit on a table I already have]}, test: {purposes: [come without legs]}}
  Tiers:
    asked_as: [levels, floors, platform, ramp, storeys]
    values:
      - value: Single-Level
        train: {synonyms: [one-story], purposes: [be all on one floor]}
        test: {synonyms: [one-floor], purposes: [have no ramp to climb]}
      - value: Two-Level
        train: {synonyms: [two-story], purposes: [have an upper deck]}
        test: {synonyms: [split-level], purposes: [include a ramp to a platform]}
  Hay Type:
    asked_as: [kind of hay, grass, variety]
    vague: {train: [be the grass my pet needs], test: [be the variety we feed]}
    values:
      - {value: Timothy, train: {synonyms: [timothy grass]}, test: {synonyms: [cat's-tail grass]}}
      - {value: Orchard Grass, train: {synonyms: [cocksfoot]}, test: {synonyms: [orchardgrass]}}
      - value: Alfalfa
        train: {synonyms: [lucerne], purposes: [be the calcium-rich kind for growing kits]}
        test: {synonyms: [legume hay], purposes: [be lucerne]}
      - {value: Meadow, train: {synonyms: [mixed grasses]}, test: {synonyms: [mixed pasture]}}
  Organic:
    asked_as: [pesticides, organically, certified, grown]
    vague: {train: [be grown the way I insist on], test: [meet my standards on farming]}
    values:
      - value: "Yes"
        train: {purposes: [be organically grown], circumstances: [I only give my animals organically grown feed.]}
        test: {purposes: [be certified as organically farmed], circumstances: [Everything our pets eat has to be organically farmed.]}
