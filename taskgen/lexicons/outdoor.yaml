# People's words for the goods of outdoor. The schema is in ../lexicon.py.
types:
  Backpacking Pack: {train: [multi-day rucksack], test: [big rucksack for overnight treks]}
  Camp Chair: {train: [portable outdoor seat], test: [packable seat for the campsite]}
  Camp Stove: {train: [portable gas cooker], test: [burner for cooking outdoors]}
  Carabiner: {train: [karabiner, climbing clip], test: [metal snap link]}
  Chalk Bag: {train: [climber's chalk holder], test: [container for climbers' grip powder]}
  Climbing Harness: {train: [sit harness], test: [climber's waist belt with leg loops]}
  Climbing Helmet: {train: [climber's hard hat], test: [piece of head protection for the crag]}
  Climbing Rope: {train: [rope for belaying], test: [line to tie into at the crag]}
  Climbing Shoe: {train: [pair of rock shoes], test: [pair of sticky-rubber shoes for the crag]}
  Cook Pot: {train: [camping saucepan], test: [billy can, pan for boiling water at camp]}
  Cooler: {train: [ice chest], test: [cool box]}
  Daypack: {train: [small rucksack], test: [knapsack for short hikes]}
  Dry Bag: {train: [waterproof stuff sack], test: [watertight sack for paddling gear]}
  Hammock: {train: [hanging camp bed], test: [sling to lie in between two trees]}
  Headlamp: {train: [head torch], test: [light to wear on my forehead]}
  Hiking Boot: {train: [pair of walking boots], test: [pair of boots for trekking]}
  Insulated Jacket: {train: [puffer], test: [warm padded coat]}
  Kayak: {train: [boat for a double-bladed paddle], test: [one-person paddling boat]}
  Kayak Paddle: {train: [double-bladed paddle], test: [two-ended oar]}
  Lantern: {train: [camping lamp], test: [area light for the campsite]}
  Life Jacket: {train: [PFD, buoyancy aid], test: [flotation vest]}
  Paddleboard: {train: [SUP], test: [stand-up board]}
  Rain Shell: {train: [waterproof jacket], test: [raincoat, cagoule]}
  Sleeping Bag: {train: [zip-up camping bedroll], test: [warm sack to sleep in]}
  Sleeping Pad: {train: [camping mat], test: [camp mattress]}
  Tent: {train: [camping shelter], test: [shelter to pitch for the night]}
  Trail Runner: {train: [pair of off-road running shoes], test: [pair of trainers for running on dirt]}
  Trekking Poles: {train: [pair of hiking sticks], test: [pair of walking staffs]}
  Water Bottle: {train: [drinking flask], test: [canteen, refillable drinks container]}
  Water Filter: {train: [backcountry purifier], test: [device for making stream water drinkable]}
attributes:
  Color:
    asked_as: [colour, shade, hue, colourway, tone]
    vague: {train: [match the rest of my kit], test: [come in my favourite shade]}
    values:
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue, deep inky blue]}}
      - {value: Lake Blue, also: [Sky Blue, Teal], train: {synonyms: [medium blue]}, test: {synonyms: [bright mid blue]}}
      - value: Lake Blue
        train: {synonyms: [a blue that is neither pale nor dark]}
        test: {synonyms: [a true blue halfway between pastel and midnight]}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale azure, baby blue]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock, deep turquoise]}}
      - {value: Sand, also: [Tan], train: {synonyms: [beige]}, test: {synonyms: [oatmeal]}}
      - {value: Pine Green, train: {synonyms: [dark forest green]}, test: {synonyms: [deep evergreen, bottle green]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [the colour of a fire engine]}}
      - {value: Yellow, train: {synonyms: [lemon]}, test: {synonyms: [canary]}}
      - {value: Rust, also: [Orange], train: {synonyms: [burnt orange]}, test: {synonyms: [terracotta]}}
      - {value: Rust, also: [Burgundy, Dark Brown], train: {synonyms: [reddish brown]}, test: {synonyms: [russet]}}
      - {value: Olive, train: {synonyms: [army green]}, test: {synonyms: [khaki green]}}
      - {value: Burgundy, train: {synonyms: [wine]}, test: {synonyms: [maroon, oxblood]}}
      - {value: Graphite, also: [Granite Gray], train: {synonyms: [dark grey]}, test: {synonyms: [charcoal]}}
      - {value: Black, train: {synonyms: [jet]}, test: {synonyms: [ebony]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [bright pumpkin]}}
      - {value: Lime, train: {synonyms: [bright yellow-green]}, test: {synonyms: [chartreuse, acid green]}}
      - {value: Purple, train: {synonyms: [violet]}, test: {synonyms: [amethyst]}}
      - {value: White, train: {synonyms: [snow-coloured]}, test: {synonyms: [the colour of milk]}}
      - {value: Tan, also: [Sand], train: {synonyms: [light brown]}, test: {synonyms: [camel]}}
      - {value: Dark Brown, train: {synonyms: [chocolate]}, test: {synonyms: [espresso]}}
      - {value: Granite Gray, also: [Graphite], train: {synonyms: [stone grey]}, test: {synonyms: [mid grey]}}
  Closure:
    asked_as: [close, fasten, fastening, opening, do up, access]
    vague: {train: [close the way I like], test: [do up in a way that suits me]}
    values:
      - value: Top Lid
        train: {synonyms: [flap-over], purposes: [close with a flap over the opening]}
        test: {synonyms: [a buckled hood], purposes: [have a hood that buckles down over the main compartment]}
      - value: Roll-Top
        train: {synonyms: [dry-bag style], purposes: [close like a dry bag]}
        test: {synonyms: [fold-down], purposes: [shut by folding the mouth over a few times and clipping it]}
      - value: Zip Panel
        train: {synonyms: [clamshell], purposes: [unzip like a school bag]}
        test: {synonyms: [front-loading], purposes: [open wide at the front like a suitcase]}
      - value: Slip-On
        train: {synonyms: [slipper-style], purposes: [pull on like a slipper]}
        test: {synonyms: [elasticated pull-on], purposes: [have no straps and nothing to tie]}
      - value: Hook-and-Loop
        train: {synonyms: [touch-fastening straps], purposes: [close with press-down straps]}
        test: {synonyms: [rip-open tabs], purposes: [have tabs I can rip open between climbs]}
      - value: Lace-Up
        train: {synonyms: [tied], purposes: [tie like ordinary shoes]}
        test: {synonyms: [with shoestrings], purposes: [tighten through eyelets and finish with a bow]}
  Volume:
    asked_as: [litres, liters, how big, capacity, how much gear]
    vague: {train: [hold the right amount for my trips], test: [be sized for what I carry]}
    values:
      - {value: 75 L, train: {purposes: [hold more than seventy litres]}, test: {purposes: ["swallow over 4,400 cubic inches of gear"]}}
      - {value: 65 L, train: {synonyms: [sixty-five litres]}, test: {synonyms: ["about 4,000 cubic inches"]}}
      - {value: 50 L, train: {synonyms: [fifty litres]}, test: {synonyms: ["about 3,050 cubic inches"]}}
      - {value: 40 L, train: {synonyms: [forty litres]}, test: {synonyms: ["about 2,450 cubic inches"]}}
      - {value: 30 L, train: {synonyms: [thirty litres]}, test: {synonyms: ["about 1,830 cubic inches"]}}
      - {value: 24 L, train: {synonyms: [twenty-four litres]}, test: {synonyms: ["about 1,460 cubic inches"]}}
      - {value: 18 L, train: {synonyms: [eighteen litres]}, test: {synonyms: ["about 1,100 cubic inches"]}}
      - {value: 14 L, train: {purposes: [hold under fifteen litres]}, test: {purposes: [stay below 900 cubic inches]}}
  Fabric:
    asked_as: [material, made of, made from, cloth, textile]
    vague: {train: [be made of the material I prefer], test: [be sewn from the right stuff]}
    values:
      - value: Recycled Nylon
        train: {synonyms: [reclaimed polyamide], purposes: [be made from reclaimed material]}
        test: {synonyms: [cloth made from waste], purposes: [be sewn from yarn that has had a previous life]}
      - value: Ripstop Nylon
        also: [Silicone-Coated Nylon]
        train: {synonyms: [tear-resistant grid weave], purposes: [have a grid weave that keeps tears from spreading]}
        test: {synonyms: [parachute-style crosshatch], purposes: [have that crosshatch of reinforcing threads]}
      - value: Polyester
        train: {synonyms: [PET cloth], purposes: [be a synthetic other than nylon]}
        test: {synonyms: [poly rather than polyamide], purposes: [be sewn from PET cloth]}
      - value: Vinyl Tarpaulin
        train: {synonyms: [heavy PVC], purposes: [be made of heavy PVC]}
        test: {synonyms: [lorry-curtain material], purposes: [be the thick rubbery stuff of truck covers]}
      - value: Silicone-Coated Nylon
        train: {synonyms: [silnylon], purposes: [be made of silnylon]}
        test: {synonyms: [sil-treated polyamide], purposes: [use that slippery sil-treated ultralight cloth]}
  Rain Cover:
    asked_as: [rain, downpour, wet weather, waterproof cover, raincover]
    values:
      - value: "Yes"
        train: {purposes: [come with its own waterproof slipcover]}
        test: {purposes: [include a pull-over sheath for downpours]}
      - value: "No"
        train: {purposes: [come without a waterproof slipcover]}
        test: {purposes: ["leave out the wet-weather sheath, as I own one"]}
  Torso:
    asked_as: [back length, back size, frame size, how tall, harness size]
    vague: {train: [fit my back], test: [suit the length of my spine]}
    values:
      - value: Small
        train: {synonyms: [size S], purposes: [fit a short back]}
        test: {synonyms: [the shortest frame], purposes: [come in the shortest frame]}
      - value: Medium
        train: {synonyms: [size M], purposes: [fit an average back]}
        test: {synonyms: [the middle frame], purposes: [come in the middle frame]}
      - value: Large
        train: {synonyms: [size L], purposes: [fit a long back]}
        test: {synonyms: [the tallest frame], purposes: [come in the tallest frame]}
  Chair Style:
    asked_as: [carry, packable, car camping, design, pack down]
    vague: {train: [suit the way I get to camp], test: [pack down the way I need]}
    values:
      - value: Backpacking
        train:
          synonyms: [ultralight]
          purposes: [be light enough to hike with]
          circumstances: [I only camp at places I've hiked to with everything on my back.]
        test:
          synonyms: [hike-in]
          purposes: [pack down small enough for a rucksack]
          circumstances: ["All my overnight trips are on foot, miles from any road."]
      - value: Folding
        train: {synonyms: [car-camping], purposes: [be the ordinary car-camping sort]}
        test: {synonyms: [the classic tailgate sort], purposes: [be the classic full-size one that lives in the boot]}
  Back Height:
    asked_as: [backrest, headrest, neck, head support, lean back]
    vague: {train: [come up my back as far as I like], test: [support me the way I need when I lean]}
    values:
      - value: High Back
        train:
          synonyms: [tall]
          purposes: [support my head and neck]
          circumstances: [Since my whiplash I can't sit for long without something behind my head.]
        test:
          synonyms: [up to the head]
          purposes: [come up past my shoulders]
          circumstances: [My neck condition means I need support above the shoulders wherever I sit.]
      - value: Standard
        train: {synonyms: [regular], purposes: [have a regular backrest]}
        test: {synonyms: [shoulder-level], purposes: [stop at or below the shoulders]}
  Weight Limit:
    asked_as: [how heavy, weigh, load, weight capacity, pounds]
    vague: {train: [take my weight], test: [be rated for the load I'll put on it]}
    values:
      - value: 300 lb
        types: [Camp Chair]
        train: {purposes: [hold someone of 280 pounds], circumstances: [I weigh 280 pounds., "I'm a big guy, about 275 lb."]}
        test:
          purposes: [be safe for a 125 kg person]
          circumstances: [The scales put me at 125 kg these days., I'm twenty stone and have broken flimsy furniture before.]
      - value: 400 lb
        train:
          purposes: [hold 370 pounds]
          circumstances: [I weigh 340 pounds., "My partner and I always lounge together, and between us we're 370 lb."]
        test:
          purposes: [be safe with 170 kg in it]
          circumstances: [The scales put me at 160 kg these days., I'm twenty-five stone and have broken flimsy furniture before.]
      - value: 350 lb
        types: [Kayak]
        train: {purposes: [carry 330 pounds], circumstances: [With my gear I come to 330 pounds on the water., I weigh 315 pounds.]}
        test:
          purposes: [stay within its rating with 150 kg aboard]
          circumstances: [The scales put me at 142 kg these days., My dog and I always go afloat together and total 150 kg.]
      - {value: 250 lb, also: [300 lb], train: {purposes: [hold someone of 230 pounds]}, test: {purposes: [be safe for a 105 kg person]}}
  Seat Height:
    asked_as: [how high, how low, off the ground, get up]
    vague: {train: [sit at the right height for me], test: [put me as far off the ground as I like]}
    values:
      - value: 18 in
        train: {purposes: [be as high as a dining chair], circumstances: [With my bad knees I can't get up from anything low.]}
        test:
          purposes: [let me stand up without climbing off the ground]
          circumstances: [After my hip replacement I mustn't sit lower than a normal kitchen seat.]
      - {value: 11 in, train: {purposes: [sit low to the ground]}, test: {purposes: [keep me less than a foot above the grass]}}
  Stove Type:
    asked_as: [burners, design, setup, system, how you cook]
    vague: {train: [suit the way I cook outdoors], test: [be the right setup for my camp meals]}
    values:
      - value: Integrated
        train: {synonyms: [all-in-one], purposes: [come as an all-in-one with its own pot]}
        test: {synonyms: [a boil system with its own pot], purposes: [have a cup that locks onto the burner]}
      - value: Two-Burner
        train:
          synonyms: [double-ring]
          purposes: [heat two pans at once]
          circumstances: [Every meal I make at camp needs two pans going at once.]
        test:
          synonyms: [twin-hob]
          purposes: [let me fry eggs while the coffee boils]
          circumstances: [I'm the cook for our scout troop and always have the pasta and the sauce on together.]
      - value: Canister
        train: {synonyms: [a bare screw-on burner], purposes: [be a tiny screw-on burner with no pot of its own]}
        test: {synonyms: [a pocket head for a gas cartridge], purposes: [be just a pocket-size head that sits on a gas cartridge]}
  Igniter:
    asked_as: [ignition, piezo, matches, lighter, spark, self-lighting]
    values:
      - value: "Yes"
        train: {purposes: [light without matches], circumstances: [My hand tremor means I can't use matches or a lighter.]}
        test:
          purposes: [spark up at the push of a button]
          circumstances: [I refuse to carry matches or any other fire starter since an accident last year.]
      - {value: "No", train: {purposes: [be the sort you light with a match]}, test: {purposes: [have no piezo sparker]}}
  Burner Output:
    asked_as: [btu, how powerful, heat, power, watts]
    vague: {train: [put out the heat I need], test: [be as powerful as my cooking demands]}
    values:
      - {value: "20,000 BTU", train: {purposes: ["put out more than 15,000 BTU"]}, test: {purposes: [deliver over five kilowatts]}}
      - {value: "7,000 BTU", train: {purposes: ["put out less than 8,000 BTU"]}, test: {purposes: [deliver only about two kilowatts]}}
  Fuel:
    asked_as: [gas, canisters, cylinders, burn, run on]
    vague: {train: [run on the gas I already have], test: [burn what I can get where I camp]}
    values:
      - value: Propane
        train:
          synonyms: [barbecue gas]
          purposes: [run on the same gas as my barbecue]
          circumstances: [The only gas I take camping is the tank from my barbecue.]
        test:
          synonyms: [green one-pound cylinders]
          purposes: [take those green one-pound cylinders]
          circumstances: [Green one-pound cylinders are the only fuel sold where we camp.]
      - value: Isobutane
        train:
          synonyms: [backpacking cartridges]
          purposes: [run on small backpacking cartridges]
          circumstances: [The only gas I take camping is small threaded backpacking cartridges.]
        test:
          synonyms: [the small screw-top blend]
          purposes: [take those squat 230 g screw-top cans]
          circumstances: [I have a crate of squat 230 g screw-top gas cans to use up.]
  Gate:
    asked_as: [gate style, opening, mechanism, sleeve, clip action]
    vague: {train: [open and shut the way I like], test: [have the mechanism I'm used to]}
    values:
      - value: Straight Gate
        train: {synonyms: [plain solid bar], purposes: [have a plain solid bar with no lock]}
        test: {synonyms: [unbent non-locking bar], purposes: [snap shut with a simple unbent rod rather than a wire]}
      - value: Auto-Locking
        train:
          synonyms: [twist-lock]
          purposes: [lock by itself when it shuts]
          circumstances: [My gym only allows belay clips that lock by themselves.]
        test:
          synonyms: [self-securing]
          purposes: [secure itself with no action from me]
          circumstances: ["I keep forgetting to do up sleeves, so my instructor insists on hardware that secures itself."]
      - value: Screwgate
        train: {synonyms: [manual-locking], purposes: [lock with a sleeve I tighten by hand]}
        test: {synonyms: [threaded-sleeve], purposes: [have a threaded collar that I spin shut]}
      - value: Wiregate
        train: {synonyms: [wire-loop], purposes: [close with a loop of wire]}
        test: {synonyms: [paperclip-style], purposes: [have the light paperclip-style closure]}
  Shape:
    asked_as: [outline, profile, cut, form, tapered]
    vague: {train: [be the shape I prefer], test: [have the outline I get on with]}
    values:
      - value: D
        train: {synonyms: [straight-spined], purposes: [have a straight spine that takes the load]}
        test: {synonyms: [flat on one side], purposes: [be flat on one side and bowed on the other]}
      - value: Pear
        train: {synonyms: [HMS], purposes: [be the HMS sort for belaying]}
        test: {synonyms: [teardrop], purposes: [be wide at one end like a teardrop]}
      - value: Oval
        train: {synonyms: [symmetrical], purposes: [be symmetrical]}
        test: {synonyms: [racetrack-shaped], purposes: [have the same even curve at both ends]}
      - value: Mummy
        train: {synonyms: [tapered], purposes: [taper towards the feet]}
        test: {synonyms: [body-contoured], purposes: [follow the outline of the body]}
      - value: Rectangular
        train: {synonyms: [square-cut], purposes: [be as wide at the feet as at the shoulders]}
        test: {synonyms: [oblong], purposes: [be a plain oblong with no taper]}
  Locking:
    asked_as: [lock, locker, secure, accidentally open]
    values:
      - value: "Yes"
        train: {purposes: [be a locker], circumstances: [I'm putting together my first belay setup.]}
        test:
          purposes: [be secured against opening by accident]
          circumstances: [Everything I clip at work is a life-safety connection that must not be able to open accidentally.]
      - {value: "No", train: {purposes: [be a non-locker]}, test: {purposes: ["simply snap open and shut, with no sleeve"]}}
  Quantity:
    asked_as: [how many, multipack, pack of, count]
    vague: {train: [come in the number I need], test: [be packed in the right amount]}
    values:
      - value: Single
        train: {synonyms: [just the one], purposes: [come on its own]}
        test: {synonyms: [sold individually], purposes: [be sold individually]}
      - value: 3-Pack
        train: {synonyms: [a set of three], purposes: [come as a set of three]}
        test: {synonyms: [a trio], purposes: [be sold as a trio]}
  Chalk Bag Style:
    asked_as: [bucket, worn, wear it, on the ground, bouldering]
    vague: {train: [suit the way I climb], test: [be the format I like to chalk up from]}
    values:
      - value: Waist Bag
        train:
          synonyms: [belt-worn]
          purposes: [hang from my belt]
          circumstances: [I only climb long roped routes and have to chalk up on the way.]
        test:
          synonyms: [hip pouch]
          purposes: [come up the route with me]
          circumstances: ["All my climbing is multi-pitch, hours away from the ground."]
      - value: Bouldering Bucket
        train: {synonyms: [floor-standing], purposes: [stand on the floor by the mat]}
        test: {synonyms: [big two-handed tub], purposes: [be a big tub that both hands fit in]}
  Zip Pocket:
    asked_as: [pocket, keys, phone, compartment, valuables]
    values:
      - value: "Yes"
        train: {purposes: [have somewhere secure for my keys]}
        test: {purposes: [have a closable compartment for small valuables]}
      - {value: "No", train: {purposes: [have no compartment for keys]}, test: {purposes: [hold the powder and nothing else]}}
  Best For:
    asked_as: [discipline, where you climb, style of climbing, indoors, outdoors]
    vague: {train: [suit the climbing I do], test: [be designed for my discipline]}
    values:
      - value: Gym
        train: {synonyms: [indoor walls], purposes: [be meant for indoor walls]}
        test: {synonyms: [the climbing centre], purposes: [be designed for sessions on plastic holds]}
      - value: Trad
        train: {synonyms: [placing my own gear], purposes: [be meant for routes where I place my own protection]}
        test: {synonyms: [cams and nuts], purposes: [be designed for leading with a rack of cams and nuts]}
      - value: Alpine
        train: {synonyms: [mountaineering], purposes: [be meant for mountaineering]}
        test: {synonyms: [glaciers and high peaks], purposes: [be designed for glaciers and high peaks]}
      - value: Sport
        train: {synonyms: [bolted routes], purposes: [be meant for bolted outdoor routes]}
        test: {synonyms: [redpointing outdoors], purposes: [be designed for clipping quickdraws at the crag]}
  Leg Loops:
    asked_as: [legs, thighs, thigh straps, leg buckles]
    vague: {train: [fit my thighs the way I like], test: [have the leg straps I prefer]}
    values:
      - value: Adjustable
        train:
          synonyms: [buckled]
          purposes: [have buckles at the thighs]
          circumstances: [I climb in shorts in summer and thick padded trousers in winter with the same kit.]
        test:
          synonyms: [resizable]
          purposes: [let out at the legs for winter layers]
          circumstances: ["My brother and I share our climbing kit, and his thighs are far bigger than mine."]
      - value: Fixed
        train: {synonyms: [buckle-free], purposes: [have no buckles at the thighs]}
        test: {synonyms: [elastic one-size], purposes: [have simple elastic legs with nothing to tighten]}
  Gear Loops:
    asked_as: [racking, rack, attachment points, carry gear]
    vague: {train: [carry the rack I climb with], test: [have the right number of places to clip kit]}
    values:
      - {value: "2", train: {purposes: [have just two racking points]}, test: {purposes: [have only a couple of places to clip kit]}}
      - value: "4"
        train: {purposes: [have exactly four racking points]}
        test: {purposes: [have two places to clip kit on each hip and no more]}
      - {value: "5", train: {purposes: [have five racking points]}, test: {purposes: [have more than four places to clip kit]}}
  Size:
    asked_as: [how big, fit, measurements, what size]
    vague: {train: [fit me], test: [be the size I wear]}
    values:
      - {value: XS, train: {synonyms: [an extra small]}, test: {synonyms: [one down from small]}}
      - {value: S, train: {synonyms: [a small]}, test: {synonyms: [size small]}}
      - {value: M, train: {synonyms: [a medium]}, test: {synonyms: [size medium]}}
      - {value: L, train: {synonyms: [a large]}, test: {synonyms: [size large]}}
      - {value: XL, train: {synonyms: [an extra large]}, test: {synonyms: [one up from large]}}
      - {value: XXL, train: {synonyms: [a double extra large]}, test: {synonyms: [2XL]}}
      - {value: S/M, train: {synonyms: [small to medium]}, test: {synonyms: [the smaller of the two sizes]}}
      - {value: L/XL, train: {synonyms: [large to extra large]}, test: {synonyms: [the bigger of the two sizes]}}
      - {value: XS/S, train: {synonyms: [extra small to small]}, test: {synonyms: [the smallest of the three sizes]}}
      - {value: M/L, train: {synonyms: [medium to large]}, test: {synonyms: [the middle of the three sizes]}}
      - {value: XL/XXL, train: {synonyms: [extra large and up]}, test: {synonyms: [the biggest of the three sizes]}}
  Construction:
    asked_as: [built, build, made of, material, how it's made]
    vague: {train: [be built the way I prefer], test: [have the build that suits how I'll treat it]}
    values:
      - value: Hybrid
        train: {synonyms: [part shell and part foam], purposes: [combine a partial hard cap with light foam]}
        test: {synonyms: [a mix of both builds], purposes: [be halfway between the rugged and the featherweight builds]}
      - value: Hardshell
        train: {synonyms: [rigid ABS], purposes: [have a thick rigid outer all over]}
        test: {synonyms: [the traditional tough-plastic build], purposes: [be the traditional tough-plastic sort that shrugs off knocks]}
      - value: In-Mold Foam
        train: {synonyms: [bike-helmet style], purposes: [be built like a bike helmet]}
        test: {synonyms: [EPS with a thin skin], purposes: [be featherweight EPS with a thin fused skin]}
      - value: Injection-Molded
        train: {synonyms: [the lighter conventional build], purposes: ["have the lighter, conventional plastic build"]}
        test: {synonyms: [thin-walled plastic], purposes: [be the ordinary thin-walled sort]}
      - value: Rotomolded
        train: {synonyms: [rotationally moulded], purposes: [have the heavy-duty one-piece build]}
        test: {synonyms: [thick seamless one-piece], purposes: ["be the thick-walled, seamless premium sort"]}
      - value: Epoxy
        train: {synonyms: [rigid], purposes: [be a hard board]}
        test: {synonyms: [hard resin], purposes: [go straight on the water with no pumping]}
      - value: Inflatable
        train:
          synonyms: [blow-up]
          purposes: [roll up into a bag]
          circumstances: [I live in a tiny fourth-floor flat with only a closet for my gear., I drive a small hatchback with no roof rack.]
        test:
          synonyms: [pump-up]
          purposes: [let its air out for storage]
          circumstances: [I get to the lake by bus., All my watersports kit has to fly with me in a checked bag.]
  Adjustment:
    asked_as: [adjust, tighten, fit system, adjuster]
    vague: {train: [tighten the way I like], test: [have the fit system I prefer]}
    values:
      - value: Dial
        train: {synonyms: [a twist knob], purposes: [tighten with a twist knob]}
        test: {synonyms: [a click wheel], purposes: [cinch up by turning a wheel at the back]}
      - value: Slider
        train: {synonyms: [a sliding band], purposes: [tighten with a sliding band]}
        test: {synonyms: [push-along ratchet tabs], purposes: [cinch up by pushing plastic tabs along a track]}
      - value: Webbing
        train: {synonyms: [plain straps], purposes: [tighten with plain straps]}
        test: {synonyms: [fabric tape], purposes: [cinch up with nothing but fabric tape]}
  Diameter:
    asked_as: [how thick, thickness, thin, skinny, millimetres]
    vague: {train: [be the right thickness for my belay device], test: [be as skinny or fat as I like]}
    values:
      - value: 10.1 mm
        train: {purposes: [be over ten millimetres thick], circumstances: [My club won't allow any line under ten millimetres.]}
        test: {purposes: [be fatter than a centimetre], circumstances: [My old belay device is only rated for a centimetre and up.]}
      - {value: 9.2 mm, train: {purposes: [be under 9.4 millimetres thick]}, test: {purposes: [be skinnier than a nine-five]}}
      - {value: 9.5 mm, train: {synonyms: [nine and a half millimetres]}, test: {synonyms: [a nine-five]}}
      - {value: 9.8 mm, train: {synonyms: [nine point eight millimetres]}, test: {synonyms: [a nine-eight]}}
  Dry Treatment:
    asked_as: [water repellent, wet, treated, ice, snow, coating]
    values:
      - value: "Yes"
        train: {purposes: [repel water], circumstances: [I climb frozen waterfalls all winter., Most of my routes cross wet glaciers.]}
        test:
          purposes: [resist soaking through and freezing]
          circumstances:
            - My season is spent in dripping Scottish snow gullies.
            - "I guide on melting ice, where everything lies in slush all day."
      - {value: "No", train: {purposes: [be untreated]}, test: {purposes: [come without a water-repellent coating]}}
  Length:
    asked_as: [how long, long, how tall, your height, metres]
    vague: {train: [be the right length for me], test: [measure what I need from end to end]}
    values:
      - value: Short
        train: {synonyms: [petite], purposes: [be cut for a petite person]}
        test: {synonyms: [cut-down], purposes: [come in the smallest length]}
      - value: Regular
        train: {synonyms: [standard], purposes: [be cut for someone of average height]}
        test: {synonyms: [average-height], purposes: [come in the middle length]}
      - value: Long
        train:
          synonyms: [tall]
          purposes: [be cut for a tall person]
          circumstances: [I'm six foot five., "At 6'4\" my feet hang off most beds."]
        test:
          synonyms: [extended]
          purposes: [have room for someone of six foot five]
          circumstances: [I stand 196 cm in my socks., I'm nearly two metres tall.]
      - value: 80 m
        train: {purposes: [let me lower off a 39-metre pitch], circumstances: [The single pitches at my local crag are 39 metres high.]}
        test:
          purposes: [reach the ground doubled from 38 metres up]
          circumstances: ["My project route ends at an anchor 38 metres up, and I lower straight to the ground."]
      - value: 70 m
        also: [80 m]
        train: {purposes: [let me lower off a 34-metre pitch]}
        test: {purposes: [reach the ground doubled from 33 metres up]}
      - {value: 70 m, train: {synonyms: [seventy metres]}, test: {synonyms: [about 230 feet]}}
      - {value: 60 m, train: {synonyms: [sixty metres]}, test: {synonyms: [about 200 feet]}}
      - {value: 40 m, train: {synonyms: [forty metres]}, test: {synonyms: [about 130 feet]}}
  Profile:
    asked_as: [downturn, downturned, camber, curve, how aggressive]
    vague: {train: [have the right curve for my climbing], test: [be shaped for the routes I do]}
    values:
      - value: Neutral
        train: {synonyms: [flat], purposes: [have a flat sole for all-day comfort]}
        test: {synonyms: [relaxed all-day], purposes: [let my toes lie straight]}
      - value: Moderate
        train: {synonyms: [slightly downturned], purposes: [be only slightly downturned]}
        test: {synonyms: [gently cambered], purposes: [sit midway between flat and hooked]}
      - value: Aggressive
        train: {synonyms: [strongly downturned], purposes: [be strongly downturned]}
        test: {synonyms: [hooked like a claw], purposes: [hook like a claw for steep overhangs]}
  Upper:
    asked_as: [material, made of, leather, vegan, outer]
    vague: {train: [be made of the material I prefer], test: [have the right stuff around my foot]}
    values:
      - value: Leather
        train: {synonyms: [real hide], purposes: [be made of real hide]}
        test: {synonyms: [natural animal skin], purposes: [be in natural skin that stretches to my foot]}
      - value: Synthetic
        train:
          synonyms: [man-made]
          purposes: [be made of man-made material]
          circumstances: [I'm vegan and wear nothing that came from an animal., I have a contact allergy to tanned hide.]
        test:
          synonyms: [vegan]
          purposes: [contain no animal skin]
          circumstances:
            - My faith forbids me to wear animal skin.
            - "I gave up all animal products years ago, clothing and footwear included."
      - value: Suede and Mesh
        train: {synonyms: [napped hide with fabric panels], purposes: [have breathable fabric panels]}
        test: {synonyms: [part brushed skin and part netting], purposes: [mix brushed hide with netting]}
      - value: Full-Grain Leather
        train: {synonyms: [smooth solid hide], purposes: [be smooth hide all over]}
        test: {synonyms: [traditional waxable cowhide], purposes: [be the traditional sort that I can wax and polish]}
  Shoe Size:
    asked_as: [what size, feet, foot, fit, how big]
    vague: {train: [fit my feet], test: [be the size I wear]}
    values:
      - {value: "6", train: {synonyms: [a six]}, test: {synonyms: [size six]}}
      - {value: "7", train: {synonyms: [a seven]}, test: {synonyms: [size seven]}}
      - {value: "7.5", train: {synonyms: [a seven and a half]}, test: {synonyms: [halfway between seven and eight]}}
      - {value: "8", train: {synonyms: [an eight]}, test: {synonyms: [size eight]}}
      - {value: "8.5", train: {synonyms: [an eight and a half]}, test: {synonyms: [halfway between eight and nine]}}
      - {value: "9", train: {synonyms: [a nine]}, test: {synonyms: [size nine]}}
      - {value: "9.5", train: {synonyms: [a nine and a half]}, test: {synonyms: [halfway between nine and ten]}}
      - {value: "10", train: {synonyms: [a ten]}, test: {synonyms: [size ten]}}
      - {value: "10.5", train: {synonyms: [a ten and a half]}, test: {synonyms: [halfway between ten and eleven]}}
      - {value: "11", train: {synonyms: [an eleven]}, test: {synonyms: [size eleven]}}
      - {value: "12", train: {synonyms: [a twelve]}, test: {synonyms: [size twelve]}}
      - {value: "13", train: {synonyms: [a thirteen]}, test: {synonyms: [size thirteen]}}
  Material:
    asked_as: [made of, made from, metal, built from]
    vague: {train: [be made of the right stuff], test: [be in the material I trust]}
    values:
      - value: Stainless Steel
        train: {synonyms: [inox], purposes: [be made of inox]}
        test: {synonyms: [the same metal as cutlery], purposes: [be in the same rustproof metal as cutlery]}
      - value: Hard-Anodized Aluminum
        train: {synonyms: [toughened aluminium], purposes: [be made of toughened aluminium]}
        test: {synonyms: [treated drink-can metal], purposes: [be in drink-can metal with a tough treated surface]}
      - value: Titanium
        train: {synonyms: [Ti], purposes: [be made of Ti]}
        test: {synonyms: [the premium ultralight metal], purposes: [be in the same metal as hip implants]}
      - value: Fiberglass
        train: {synonyms: [glass composite], purposes: [be made of glass composite]}
        test: {synonyms: [GRP], purposes: ["be in GRP, like a boat hull"]}
      - value: Aluminum
        train: {synonyms: [aluminium], purposes: [be made of metal]}
        test: {synonyms: [light alloy], purposes: [be in alloy rather than a composite]}
      - value: Carbon Fiber
        train: {synonyms: [graphite composite], purposes: [be made of graphite composite]}
        test: {synonyms: [CFRP], purposes: [be in the black woven stuff of racing bikes]}
      - value: Insulated Steel
        train:
          synonyms: [double-walled]
          purposes: [keep drinks cold all day]
          circumstances: ["I'm out all day at twenty below, and anything I carry to drink freezes solid."]
        test:
          synonyms: [vacuum-flask style]
          purposes: [keep my tea hot for hours]
          circumstances: [I work long desert shifts and can't stomach a drink that has gone warm.]
      - value: Single-Wall Steel
        train: {synonyms: [uninsulated metal], purposes: [be metal with no insulation]}
        test: {synonyms: [plain one-layer stainless], purposes: [be safe to stand on a stove to boil water]}
      - value: BPA-Free Plastic
        train: {synonyms: [non-metal], purposes: [have no metal in its body]}
        test: {synonyms: [food-safe polymer], purposes: [be a light food-safe polymer]}
  Handle:
    asked_as: [handles, hang, grip, hold, carry]
    vague: {train: [have the handle I like], test: [be held in a way that suits my cooking]}
    values:
      - value: Bail
        train:
          synonyms: [bucket-style]
          purposes: [hang over a campfire]
          circumstances: [I do all my camp cooking suspended from a tripod over the fire.]
        test:
          synonyms: [an overhead wire hoop]
          purposes: [have a wire hoop on top like a bucket]
          circumstances: [On our trips dinner always dangles from a hook above the flames.]
      - value: Folding
        train: {synonyms: [collapsible], purposes: [have side grips that tuck away]}
        test: {synonyms: [tuck-away side grips], purposes: [have grips that swing flat against the side for packing]}
  Capacity:
    asked_as: [how big, volume, how much, hold, litres, size]
    vague: {train: [hold the right amount], test: [be sized for what I put in it]}
    values:
      - {value: 750 ml, train: {synonyms: [three quarters of a litre]}, test: {synonyms: [about 25 fluid ounces]}}
      - {value: 1 L, train: {synonyms: [one litre]}, test: {synonyms: [about 34 fluid ounces]}}
      - {value: 1.5 L, train: {synonyms: [a litre and a half]}, test: {synonyms: [about 51 fluid ounces]}}
      - {value: 2 L, train: {synonyms: [two litres]}, test: {synonyms: [about half a US gallon]}}
      - {value: 20 qt, train: {synonyms: [five gallons]}, test: {synonyms: [about 19 litres]}}
      - {value: 30 qt, train: {synonyms: [seven and a half gallons]}, test: {synonyms: [about 28 litres]}}
      - {value: 45 qt, train: {synonyms: [forty-five quarts]}, test: {synonyms: [about 43 litres]}}
      - {value: 65 qt, train: {synonyms: [sixty-five quarts]}, test: {synonyms: [about 62 litres]}}
      - {value: 5 L, train: {synonyms: [five litres]}, test: {synonyms: [about 300 cubic inches]}}
      - {value: 10 L, train: {synonyms: [ten litres]}, test: {synonyms: [about 600 cubic inches]}}
      - {value: 20 L, train: {synonyms: [twenty litres]}, test: {synonyms: ["about 1,200 cubic inches"]}}
      - {value: 30 L, train: {synonyms: [thirty litres]}, test: {synonyms: ["about 1,830 cubic inches"]}}
      - {value: 18 oz, train: {synonyms: [eighteen ounces]}, test: {synonyms: [just over half a litre]}}
      - {value: 24 oz, train: {synonyms: [a US pint and a half]}, test: {synonyms: [about 700 ml]}}
      - {value: 32 oz, train: {synonyms: [a quart]}, test: {synonyms: [just under a litre]}}
      - {value: 40 oz, train: {synonyms: [forty ounces]}, test: {synonyms: [about 1.2 litres]}}
  Wheels:
    asked_as: [wheeled, roll, rolling, pull, drag]
    values:
      - value: "Yes"
        train:
          purposes: [roll along behind me]
          circumstances:
            - Since my back surgery I can't carry anything heavy.
            - "I go to the beach alone, it's half a mile from the car, and I can't lift much."
        test:
          purposes: [be towable like a suitcase]
          circumstances:
            - My hernia means I may pull loads but never lift them.
            - I walk with a cane and can only move heavy things by towing them.
      - {value: "No", train: {purposes: [be the plain carry sort]}, test: {purposes: [sit flat with no casters]}}
  Ice Retention:
    asked_as: [keep ice, stay cold, how many days, keep cold, melt]
    vague: {train: [keep ice for the length of my trips], test: [stay cold as long as I'm away]}
    values:
      - value: Up to 6 days
        train: {purposes: [keep ice for five days], circumstances: [Our river trips last five days with nowhere to buy ice.]}
        test:
          purposes: [stay cold from Monday morning to Saturday]
          circumstances: [We camp off-grid from Monday to Saturday and all the fresh food goes in at the start.]
      - value: Up to 4 days
        also: [Up to 6 days]
        train: {purposes: [keep ice for three days]}
        test: {purposes: [stay cold over a long weekend]}
  Shoulder Strap:
    asked_as: [strap, sling, carry, hands free]
    values:
      - value: "Yes"
        train:
          purposes: [sling across my body]
          circumstances: ["I need both hands for the canoe on every portage, so all my kit has to be worn."]
        test:
          purposes: [leave my hands free when I carry it]
          circumstances: [I'm on crutches and can only carry things slung across my body.]
      - {value: "No", train: {purposes: [come without a sling]}, test: {purposes: [be a plain sack with nothing to wear it by]}}
  Hammock Size:
    asked_as: [how many people, single, double, share, how wide]
    vague: {train: [have room for everyone who'll lie in it], test: [be the right width for how I lounge]}
    values:
      - value: Single
        train: {synonyms: [one-person], purposes: [be made for one person]}
        test: {synonyms: [for one sleeper], purposes: [be the narrower solo version]}
      - value: Double
        train:
          synonyms: [two-person]
          purposes: [fit two people]
          circumstances: [My partner and I always lounge side by side when we camp.]
        test:
          synonyms: [couple-sized]
          purposes: [have room for my partner beside me]
          circumstances: [My daughter won't nap outdoors unless she's lying right next to me.]
  Bug Net:
    asked_as: [mosquito, mosquitoes, insects, bugs, netting, midges]
    values:
      - value: "Yes"
        train:
          purposes: [keep mosquitoes off me]
          circumstances: [I camp in swamps that are thick with mosquitoes., I swell up badly from insect bites.]
        test:
          purposes: [have a mesh canopy against biting insects]
          circumstances: [I'll be sleeping outdoors in a malaria zone., The midges where we go are unbearable from dusk onwards.]
      - {value: "No", train: {purposes: [come without mosquito mesh]}, test: {purposes: ["be open to the sky, with no insect screen"]}}
  Power:
    asked_as: [battery, batteries, charge, charging, usb, run on]
    vague: {train: [be powered in a way that suits my trips], test: [run on what I'll have with me]}
    values:
      - value: AAA Batteries
        train:
          synonyms: [triple-A cells]
          purposes: [run on triple-As]
          circumstances: [I'm out for weeks with no way of charging anything.]
        test:
          synonyms: [swappable disposables]
          purposes: [take disposable cells I can swap in the field]
          circumstances: [On our expeditions the only power we have is a box of disposable cells.]
      - value: AA Batteries
        train:
          synonyms: [double-A cells]
          purposes: [run on double-As]
          circumstances: [I spend weeks underground in caves with no way of charging anything.]
        test:
          synonyms: [swappable disposables]
          purposes: [take disposable cells I can swap in the field]
          circumstances: ["We winter in the polar night, with no mains and only a box of disposable cells."]
      - value: Rechargeable
        also: [Solar and USB]
        train:
          synonyms: [USB-charged]
          purposes: [charge from a cable]
          circumstances: [I've sworn off disposable batteries and own no loose cells.]
        test:
          synonyms: [built-in lithium]
          purposes: [top up from my power bank]
          circumstances: [The only energy source I take on trips is a USB power bank.]
      - value: Rechargeable
        types: [Lantern]
        train: {purposes: ["charge by cable only, with no sun panel"]}
        test: {purposes: [top up from a power bank and in no other way]}
      - value: Solar and USB
        train:
          synonyms: [sun-charged]
          purposes: [charge in the sun]
          circumstances: ["I camp for months with no outlets, no power bank and nowhere to buy batteries."]
        test:
          synonyms: [with its own panel]
          purposes: [top itself up from daylight]
          circumstances: [Daylight is the only energy source at our off-grid hut.]
  Brightness:
    asked_as: [lumens, how bright, bright, output, light level]
    vague: {train: [be as bright as I need], test: [give the right amount of light]}
    values:
      - value: 900 lumens
        train: {purposes: [put out more than 800 lumens]}
        test: {purposes: [be at least twice as bright as a 400-lumen torch]}
      - value: 500 lumens
        also: [900 lumens]
        train: {purposes: [put out more than 400 lumens]}
        test: {purposes: [beat my old 450-lumen torch]}
      - {value: 200 lumens, train: {purposes: [put out under 250 lumens]}, test: {purposes: [be dimmer than a 300-lumen torch]}}
  Water Resistance:
    asked_as: [waterproof, ipx, rain, wet, splash, submerged]
    vague: {train: [cope with how wet I get], test: [be sealed well enough for my trips]}
    values:
      - value: IPX7
        train:
          synonyms: [submersible]
          purposes: [survive being dropped in a river]
          circumstances:
            - I go caving through flooded passages where all my kit gets submerged.
            - "I capsize a lot, and everything I carry goes under."
        test:
          synonyms: [dunk-proof]
          purposes: [keep working after a spell underwater]
          circumstances:
            - On our canyon trips we swim with our gear fully underwater.
            - Every light I've owned has died by falling in the lake.
      - value: IPX4
        train: {synonyms: [splashproof only], purposes: [be just splashproof]}
        test: {synonyms: [rainproof but not submersible], purposes: [handle showers without being rated for dunking]}
  Gender:
    asked_as: [men, women, who is it for, male, female, ladies]
    vague: {train: [be cut for the person who'll wear it], test: [come from the right department for the wearer]}
    values:
      - value: Men's
        train: {synonyms: [gents'], purposes: [be cut for a man]}
        test: {synonyms: [male cut], purposes: [come from the gents' range]}
      - value: Women's
        train: {synonyms: [ladies'], purposes: [be cut for a woman]}
        test: {synonyms: [female cut], purposes: [come from the ladies' range]}
  Ankle Height:
    asked_as: [how high, how tall, shaft, cut, ankle support]
    vague: {train: [come up as far as I like], test: [support my ankles the way I need]}
    values:
      - value: Mid
        train: {synonyms: [medium-cut], purposes: ["be the lower, medium cut"]}
        test: {synonyms: [just to the ankle bone], purposes: [stop right about at the ankle bone]}
      - value: High
        train: {synonyms: [tall-cut], purposes: [be the tall cut]}
        test: {synonyms: [up towards the shin], purposes: [reach well up towards my shin]}
  Waterproof:
    asked_as: [wet, rain, membrane, dry feet, puddles]
    values:
      - value: "Yes"
        train:
          purposes: [keep my feet dry]
          circumstances:
            - My local paths are boggy all year and I can't stand wet feet.
            - I'm out in slush every morning and my socks have to stay dry.
        test:
          purposes: [let no water in when I hit puddles]
          circumstances:
            - My circulation is so poor that damp socks give me chilblains.
            - "My doctor says my feet must never stay wet, and it rains here daily."
      - value: "No"
        train: {purposes: ["have no membrane, so it breathes"]}
        test: {purposes: [drain and air out rather than seal water out]}
  Insulation:
    asked_as: [fill, filling, down, stuffing, feathers, loft]
    vague: {train: [have the filling I prefer], test: [be stuffed with something that suits me]}
    values:
      - value: Synthetic
        train:
          synonyms: [man-made fill]
          purposes: [have no feathers in it]
          circumstances: [I'm badly allergic to feathers., I'm vegan and use nothing that came from an animal.]
        test:
          synonyms: [feather-free]
          purposes: [use a man-made fill that stays warm when wet]
          circumstances: [I won't own anything plucked from a bird., Goose and duck plumage sets off my asthma.]
      - value: 800-Fill Down
        train: {synonyms: [top-grade feathers], purposes: [use the higher grade of down]}
        test: {synonyms: [the loftiest goose plumage], purposes: [have natural plumage with a loft rating above 700]}
      - value: 650-Fill Down
        train: {synonyms: [mid-grade feathers], purposes: [use the lower grade of down]}
        test: {synonyms: [the cheaper natural plumage], purposes: [have natural plumage with a loft rating below 700]}
  Hood:
    asked_as: [hooded, head, hoodless, collar]
    values:
      - {value: "Yes", train: {purposes: [cover my head too]}, test: {purposes: [have something to pull up over my ears]}}
      - value: "No"
        train: {synonyms: [hoodless], purposes: [be hoodless]}
        test: {synonyms: [collar only], purposes: [end at the collar]}
  Kayak Type:
    asked_as: [style of boat, where you paddle, cockpit, sit inside, design]
    vague: {train: [suit the paddling I do], test: [be designed for the water I go out on]}
    values:
      - value: Touring
        train: {synonyms: [sea-going], purposes: [be built for long distances]}
        test: {synonyms: [expedition-style], purposes: [be a sleek expedition boat for multi-day trips]}
      - value: Recreational
        train: {synonyms: [casual sit-inside], purposes: [be a casual sit-inside for calm lakes]}
        test: {synonyms: [an easygoing cockpit boat], purposes: [have a big easy cockpit for pottering about on ponds]}
      - value: Sit-On-Top
        train: {synonyms: [open-deck], purposes: [have an open deck], circumstances: [I panic if my legs are enclosed in a boat.]}
        test:
          synonyms: [cockpit-free]
          purposes: [leave my legs out in the open]
          circumstances: [My claustrophobia rules out any sort of cockpit.]
  Hull Length:
    asked_as: [how long, length, feet, storage space]
    vague: {train: [be the right length for my storage], test: [be as long as suits my paddling]}
    values:
      - {value: 10 ft, train: {synonyms: [a ten-footer]}, test: {synonyms: [about three metres]}}
      - value: 10 ft
        types: [Kayak]
        train: {purposes: [be under ten and a half feet], circumstances: [My only boat storage is a shed ten and a half feet long.]}
        test: {purposes: [fit in a 3.2 m shed], circumstances: [The rack I rent at the marina takes nothing over 3.2 m.]}
      - {value: 11 ft, train: {synonyms: [an eleven-footer]}, test: {synonyms: [about 3.35 m]}}
      - {value: 12 ft, train: {synonyms: [a twelve-footer]}, test: {synonyms: [four yards long]}}
      - {value: 14 ft, train: {synonyms: [a fourteen-footer]}, test: {synonyms: [about 4.3 m]}}
      - {value: 16 ft, train: {synonyms: [a sixteen-footer]}, test: {synonyms: [about 4.9 m]}}
  Blade:
    asked_as: [stroke, blade shape, paddling style, angle]
    vague: {train: [suit my stroke], test: [match the way I paddle]}
    values:
      - value: Low-Angle
        train: {synonyms: [long and narrow], purposes: ["suit a relaxed, flat stroke"]}
        test: {synonyms: [for relaxed cruising], purposes: [have long slim ends for easy cruising]}
      - value: High-Angle
        train: {synonyms: [short and wide], purposes: ["suit a steep, powerful stroke"]}
        test: {synonyms: [for power strokes], purposes: [have short broad ends for sprinting]}
  Activity:
    asked_as: [what for, paddling, on the water, sport, used for]
    vague: {train: [suit what I do on the water], test: [be designed for my sort of boating]}
    values:
      - value: Touring
        train: {synonyms: [long-distance paddling], purposes: [be meant for long-distance paddling]}
        test: {synonyms: [sea-kayak expeditions], purposes: [be designed for multi-day sea trips]}
      - value: Fishing
        train: {synonyms: [angling], purposes: [be meant for angling]}
        test: {synonyms: [rod and tackle], purposes: [have pockets for lures and tackle]}
      - value: Whitewater
        train: {synonyms: [river rapids], purposes: [be meant for rapids], circumstances: [All my paddling is on class IV rapids.]}
        test:
          synonyms: [creek boating]
          purposes: ["be designed for rough, fast rivers"]
          circumstances: [I spend my weekends running steep creeks in flood.]
      - value: Recreational
        train: {synonyms: [casual outings], purposes: [be meant for casual days on the lake]}
        test: {synonyms: [pottering on a pond], purposes: [be the basic sort for the occasional easy outing]}
  Entry:
    asked_as: [put on, get into, zip, over the head, fasten]
    vague: {train: [go on the way I like], test: [be easy for me to get into]}
    values:
      - value: Front Zip
        train:
          synonyms: [jacket-style]
          purposes: [open down the middle like a jacket]
          circumstances: [With my frozen shoulder I can't get anything on over my head.]
        test:
          synonyms: [opening down the chest]
          purposes: [go on without passing over my head]
          circumstances: [Since my operation I can't raise my arms to dress.]
      - value: Pullover
        train: {synonyms: [over-the-head], purposes: [go on over my head]}
        test: {synonyms: [smock-style], purposes: [have no opening down the chest]}
  Board Type:
    asked_as: [style of board, nose, what for, design, paddling]
    vague: {train: [suit the paddling I do], test: [be designed for my sort of outing]}
    values:
      - value: Touring
        train: {synonyms: [long-distance], purposes: [be built for long distances]}
        test: {synonyms: [pointed-nose cruiser], purposes: [have a pointed nose for covering miles]}
      - value: All-Around
        train: {synonyms: [general-purpose], purposes: [be general-purpose]}
        test: {synonyms: [do-everything], purposes: [do a bit of everything]}
  Layers:
    asked_as: [layer, construction, laminate, lining, ply]
    vague: {train: [have the construction I prefer], test: [be laminated the way I like]}
    values:
      - value: 2-Layer
        train: {synonyms: [2L], purposes: [be two-ply with a loose lining]}
        test: {synonyms: [two-ply], purposes: [have a separate hanging liner behind the membrane]}
      - value: 2.5-Layer
        train: {synonyms: [2.5L], purposes: [be two-and-a-half-ply]}
        test: {synonyms: [two-and-a-half-ply], purposes: [have just a printed coating inside the membrane]}
      - value: 3-Layer
        train: {synonyms: [3L], purposes: [be three-ply]}
        test: {synonyms: [triple-ply], purposes: [have its membrane bonded between a face and a backer fabric]}
  Pit Zips:
    asked_as: [vents, ventilation, underarm, armpit, dump heat]
    values:
      - {value: "Yes", train: {purposes: [have underarm vents]}, test: {purposes: [open beneath the arms to dump heat]}}
      - {value: "No", train: {purposes: [have no underarm vents]}, test: {purposes: [be sewn shut beneath the arms]}}
  Waterproof Rating:
    asked_as: [hydrostatic head, how waterproof, water column, how much rain, mm]
    vague: {train: [keep out the rain I get], test: [be rated for the weather I go out in]}
    values:
      - value: "20,000 mm"
        train:
          synonyms: [20K]
          purposes: [be rated 20K]
          circumstances: ["Our expedition's kit list demands at least 18,000 mm of hydrostatic head."]
        test:
          synonyms: [a twenty-metre water column]
          purposes: [hold back a water column of more than 18 metres]
          circumstances: [My rescue team won't accept outerwear rated under 20K.]
      - {value: "15,000 mm", train: {synonyms: [15K]}, test: {synonyms: [a fifteen-metre water column]}}
      - {value: "10,000 mm", train: {synonyms: [10K]}, test: {synonyms: [a ten-metre water column]}}
  Temperature Rating:
    asked_as: [how cold, how warm, degrees, temperature, lows, season]
    vague: {train: [be warm enough for where I camp], test: [suit the nights I'll be out in]}
    values:
      - value: 0°F
        train:
          purposes: [keep me warm at five degrees Fahrenheit]
          circumstances:
            - Nights drop to five degrees Fahrenheit where I camp.
            - "I sleep out in January, when the lows are in the single digits Fahrenheit."
        test:
          purposes: [be rated for minus fifteen Celsius]
          circumstances: [My winter trips get down to minus fifteen Celsius., The hut I use is unheated and reaches -16°C before dawn.]
      - value: 15°F
        also: [0°F]
        train: {purposes: [keep me warm at seventeen degrees Fahrenheit]}
        test: {purposes: [be good down to minus nine Celsius]}
      - value: 20°F
        also: [15°F, 0°F]
        train: {purposes: [keep me warm at twenty-two degrees Fahrenheit]}
        test: {purposes: [be good down to minus six Celsius]}
      - value: 30°F
        train: {purposes: [be rated for just below freezing and no colder]}
        test: {purposes: [have a rating of about minus one Celsius]}
      - {value: 45°F, train: {purposes: [be a summer-only one]}, test: {purposes: [be meant only for nights well above freezing]}}
  Pad Type:
    asked_as: [inflate, inflatable, foam, blow up, construction]
    vague: {train: [be the sort I like to sleep on], test: [set up the way I prefer]}
    values:
      - {value: Self-Inflating, train: {purposes: [fill itself when I open the valve]}, test: {purposes: [puff up on its own]}}
      - value: Air
        train: {synonyms: [blow-up], purposes: [be the blow-up sort with no foam inside]}
        test: {synonyms: [pump-up with no foam inside], purposes: [be a hollow one that I pump up]}
      - value: Closed-Cell Foam
        train:
          synonyms: [puncture-proof]
          purposes: [be impossible to puncture]
          circumstances: [I camp among cactus spines that have popped everything inflatable I've owned.]
        test:
          synonyms: [solid with no valve]
          purposes: [work without any inflating]
          circumstances: [My dog sleeps beside me and her claws burst anything with air in it.]
  R-Value:
    asked_as: [warmth, how warm, insulation, cold ground, insulating]
    vague: {train: [insulate me enough from the ground], test: [be warm enough for where I sleep]}
    values:
      - value: "6.5"
        train:
          purposes: [insulate well enough for deep winter on snow]
          circumstances: [My winter course requires ground insulation of at least R5.]
        test:
          purposes: [have a warmth rating above six]
          circumstances: [The expedition leader won't take anyone with less than R6 under them.]
      - {value: "4.5", also: ["6.5"], train: {purposes: [insulate to at least R4]}, test: {purposes: [have a warmth rating above four]}}
      - {value: "3.5", train: {purposes: [insulate to between R3 and R4]}, test: {purposes: [have a warmth rating of three and a half]}}
      - {value: "2.6", train: {purposes: [insulate to between R2.5 and R3]}, test: {purposes: [have a warmth rating a little under three]}}
      - {value: "2.0", train: {purposes: [insulate to just R2]}, test: {purposes: [have a warmth rating of exactly two]}}
  Thickness:
    asked_as: [how thick, thick, depth, cushioning, padding]
    vague: {train: [give me the padding I need], test: [be as deep as I like to sleep on]}
    values:
      - value: 3 in
        train:
          purposes: [be more than two inches thick]
          circumstances: [My hips ache all night on anything under two and a half inches thick.]
        test:
          purposes: [put over 7 cm between me and the ground]
          circumstances: [My physio says I must never sleep on less than 7 cm of padding.]
      - {value: 1.5 in, train: {synonyms: [an inch and a half]}, test: {synonyms: [about 4 cm]}}
      - {value: 0.75 in, train: {synonyms: [three quarters of an inch]}, test: {synonyms: [about 2 cm]}}
  Sleeps:
    asked_as: [how many people, person, capacity, occupants, group, berth]
    vague: {train: [have room for our group], test: [be sized for everyone who's coming]}
    values:
      - value: 1 Person
        train: {synonyms: [solo], purposes: [be a solo one]}
        test: {synonyms: [single-berth], purposes: [be sized for me alone]}
      - value: 2 People
        train: {synonyms: [two-man], purposes: [be a two-man]}
        test: {synonyms: [sized for a couple], purposes: [be sized for just a couple]}
      - value: 3 People
        train: {synonyms: [three-man], purposes: [be a three-man]}
        test: {synonyms: [sized for a trio], purposes: [be sized for exactly a trio]}
      - value: 4 People
        train: {synonyms: [four-man], purposes: [be a four-man]}
        test: {synonyms: [sized for two couples], purposes: [be sized for exactly two couples]}
      - value: 4 People
        also: [6 People]
        train: {purposes: [fit a family of four], circumstances: [There are four of us and we all sleep under one roof when we camp.]}
        test:
          purposes: [take both parents and two children]
          circumstances: ["My wife and I camp with our two kids, who won't sleep apart from us."]
      - value: 6 People
        train:
          synonyms: [six-man]
          purposes: [fit a family of five]
          circumstances:
            - There are six of us and we all sleep under one roof when we camp.
            - We're a family of five and never split up at night outdoors.
        test:
          synonyms: [sized for three couples]
          purposes: [take both parents and four children]
          circumstances:
            - "My wife and I camp with our four kids, who won't sleep apart from us."
            - "My husband, our triplets and I always share one shelter."
  Design:
    asked_as: [shape, structure, style, pole layout, architecture]
    vague: {train: [be the shape I prefer], test: [have the structure I like to pitch]}
    values:
      - value: Dome
        train: {synonyms: [igloo-shaped], purposes: [be igloo-shaped]}
        test: {synonyms: [rounded with crossing poles], purposes: [have poles that cross over a rounded top]}
      - value: Tunnel
        train: {synonyms: [hooped], purposes: [be a row of hoops]}
        test: {synonyms: [a long tube of arches], purposes: [be a long tube held up by parallel arches]}
      - value: Trekking Pole
        train: {purposes: [pitch with my hiking sticks]}
        test: {purposes: [use my walking staffs in place of its own frame]}
      - value: Cabin
        train: {synonyms: [house-shaped], purposes: [have near-vertical walls]}
        test: {synonyms: [tall and straight-walled], purposes: [be boxy like a little house]}
  Seasons:
    asked_as: [winter, time of year, snow, season, weather]
    vague: {train: [cope with the time of year I camp], test: [be rated for the months I go out]}
    values:
      - value: 4-Season
        train:
          synonyms: [winter-rated]
          purposes: [be rated for winter]
          circumstances: [I camp above the treeline in January., My trips are mostly in deep snow.]
        test:
          synonyms: [year-round]
          purposes: [stand up to blizzards and heavy snow]
          circumstances: [I spend February nights on exposed mountain ridges., We're crossing an ice cap on skis next year.]
      - value: 3-Season
        train: {synonyms: [spring-to-autumn], purposes: [be meant for spring to autumn only]}
        test: {synonyms: [not for winter], purposes: [be the lighter sort that isn't built for snow]}
  Floor Area:
    asked_as: [square feet, floor space, footprint, how roomy, square metres]
    vague: {train: [give us the floor space we need], test: [take up the right amount of ground]}
    values:
      - {value: 85 sq ft, train: {purposes: [have over 80 square feet inside]}, test: {purposes: [give us nearly eight square metres]}}
      - {value: 58 sq ft, train: {synonyms: [fifty-eight square feet]}, test: {synonyms: [about 5.4 square metres]}}
      - {value: 41 sq ft, train: {synonyms: [forty-one square feet]}, test: {synonyms: [about 3.8 square metres]}}
      - {value: 30 sq ft, train: {synonyms: [thirty square feet]}, test: {synonyms: [about 2.8 square metres]}}
      - {value: 20 sq ft, train: {purposes: [have under 25 square feet inside]}, test: {purposes: [take up less than two square metres]}}
  Freestanding:
    asked_as: [stakes, pegs, self-supporting, stand on its own, staking]
    values:
      - value: "Yes"
        train:
          synonyms: [self-supporting]
          purposes: [stand up without stakes]
          circumstances: [I camp on bare rock where no stake will go in., Our pitches are wooden platforms with nowhere to peg or tie.]
        test:
          synonyms: [peg-free]
          purposes: [hold its shape with nothing pegged down]
          circumstances:
            - The festival puts us on a concrete lot every year.
            - "My scout group sleeps over in a sports hall, where nothing can be fixed to the floor."
      - {value: "No", train: {purposes: [be the sort that relies on stakes]}, test: {purposes: [get its shape from being pegged out]}}
  Cushion:
    asked_as: [cushioning, padding, stack, soft, midsole, ground feel]
    vague: {train: [have the padding I like], test: [feel right underfoot]}
    values:
      - value: Maximum
        train: {synonyms: [plush], purposes: [have as much padding as possible]}
        test: {synonyms: [thickest-soled], purposes: ["have a huge, pillowy midsole"]}
      - value: Low
        train: {synonyms: [minimal], purposes: [have minimal padding]}
        test: {synonyms: [thin-soled], purposes: [let me feel the ground]}
      - value: Moderate
        train: {synonyms: [medium], purposes: [have medium padding]}
        test: {synonyms: [neither thin nor plush], purposes: [be neither thin nor pillowy underfoot]}
  Heel Drop:
    asked_as: [drop, offset, heel to toe, ramp]
    vague: {train: [have the offset I'm used to], test: [pitch my foot the way I like]}
    values:
      - value: 0 mm
        train: {synonyms: [zero drop], purposes: [be zero-drop], circumstances: [My physio has me in zero-drop footwear only.]}
        test:
          synonyms: [dead level]
          purposes: [keep my heel and toes at the same height]
          circumstances: [Any raised heel at all brings my knee pain back.]
      - {value: 4 mm, train: {synonyms: [a four-millimetre offset]}, test: {synonyms: [a heel 0.4 cm above the toe]}}
      - {value: 6 mm, train: {synonyms: [a six-millimetre offset]}, test: {synonyms: [a heel 0.6 cm above the toe]}}
      - value: 8 mm
        train:
          synonyms: [an eight-millimetre offset]
          circumstances: [My physio says my Achilles needs an offset of at least seven millimetres.]
        test:
          synonyms: [a heel 0.8 cm above the toe]
          circumstances: [My calves seize up unless my heels sit more than 0.7 cm above my toes.]
  Pole Design:
    asked_as: [collapse, pack down, fold, telescopic, sections]
    vague: {train: [pack down the way I like], test: [collapse in the way I'm used to]}
    values:
      - value: Folding
        train: {synonyms: [Z-style], purposes: [collapse in a Z]}
        test: {synonyms: [corded like tent poles], purposes: [break into linked sections like a tent pole]}
      - value: Telescoping
        train: {synonyms: [sliding], purposes: [slide down into themselves]}
        test: {synonyms: [retractable], purposes: [shorten by one tube nesting inside the next]}
  Grip:
    asked_as: [handle, handles, grips, hold, hands]
    vague: {train: [feel right in my hands], test: [have the handles I prefer]}
    values:
      - value: Foam
        train: {synonyms: [EVA], purposes: [have EVA handles]}
        test: {synonyms: [soft and spongy], purposes: [be soft and spongy to hold]}
      - value: Cork
        train: {synonyms: [natural bark], purposes: [have natural bark handles]}
        test: {synonyms: [wine-stopper material], purposes: [be made of the same stuff as wine stoppers where I hold on]}
  Cap:
    asked_as: [lid, top, spout, drink from, sip]
    vague: {train: [have the lid I like], test: [let me drink the way I prefer]}
    values:
      - value: Loop Cap
        train: {synonyms: [a screw lid with a carry ring], purposes: [have a plain lid with a carrying ring]}
        test: {synonyms: [a plain top with a finger hole], purposes: [have a simple screw top that I can hook a finger through]}
      - value: Straw Cap
        train:
          synonyms: [a sipper lid]
          purposes: [let me sip without tilting it]
          circumstances: [Since my neck fusion I can't tip my head back to drink.]
        test:
          synonyms: [a suck-up tube]
          purposes: [have a tube to suck through]
          circumstances: [My speech therapist says I may only drink by sucking through a tube.]
      - value: Chug Cap
        train: {synonyms: [a fast-flow spout], purposes: [have a spout for big gulps]}
        test: {synonyms: [a gulping nozzle], purposes: [pour fast through a narrow mouthpiece]}
  Filter Type:
    asked_as: [method, mechanism, how it works, operate, pumping]
    vague: {train: [work the way I prefer], test: [suit how I collect water]}
    values:
      - value: Pump
        train: {synonyms: [hand-levered], purposes: [draw water up a hose as I work the handle]}
        test: {synonyms: [piston-driven], purposes: [use a piston that I push by hand]}
      - value: Squeeze
        train: {synonyms: [press-through], purposes: [work by pressing a soft pouch]}
        test: {synonyms: [soft-pouch], purposes: [let me force water through by wringing a bag]}
      - value: Gravity
        train:
          synonyms: [hang-up]
          purposes: [hang from a tree and do the work itself]
          circumstances: [My arthritis means I can't work a handle or press anything with my hands.]
        test:
          synonyms: [drip-fed]
          purposes: [drip through on its own while I set up camp]
          circumstances: ["I have almost no grip or arm strength, so camp chores have to run by themselves."]
  Carbon Stage:
    asked_as: [charcoal, taste, odor, odour, chemicals, activated]
    values:
      - value: "Yes"
        train: {purposes: [improve the taste as well], circumstances: [The streams where I hike carry pesticide runoff from farms.]}
        test:
          purposes: [include activated charcoal against smells and chemicals]
          circumstances: [Our only source at camp tastes so swampy that the kids refuse to drink.]
      - {value: "No", train: {purposes: [have no charcoal element]}, test: {purposes: ["strain out germs only, with nothing for taste"]}}
  Filter Life:
    asked_as: [lifespan, how long it lasts, last, cartridge, replace]
    vague: {train: [last as long as I need], test: [treat enough before it wears out]}
    values:
      - value: "4,000 L"
        train: {purposes: ["last for more than 3,000 litres"]}
        test: {purposes: [treat a thousand US gallons before it wears out]}
      - value: "2,000 L"
        also: ["4,000 L"]
        train: {purposes: ["last for more than 1,500 litres"]}
        test: {purposes: [treat five hundred US gallons before it wears out]}
      - {value: "1,000 L", train: {synonyms: [a thousand litres]}, test: {synonyms: [about 260 US gallons]}}
  Flow Rate:
    asked_as: [how fast, speed, per minute, how quickly, throughput]
    vague: {train: [be as fast as I need], test: [fill my bottles at the right pace]}
    values:
      - value: 1.7 L/min
        train: {purposes: [do more than 1.6 litres a minute]}
        test: {purposes: [get through about a hundred litres an hour]}
      - {value: 1.5 L/min, train: {purposes: [do a litre and a half a minute]}, test: {purposes: [get through ninety litres an hour]}}
      - {value: 1 L/min, train: {purposes: [do a litre a minute]}, test: {purposes: [get through sixty litres an hour]}}
