# People's words for the goods of outdoor. The schema is in ../lexicon.py.
occasion: trip
types:
  Backpacking Pack: {train: [trekking rucksack], test: [multi-day pack, trekking pack]}
  Camp Chair: {train: [camping chair], test: [outdoor chair]}
  Camp Stove: {train: [camping stove], test: [gas cooker, camping cooker]}
  Carabiner: {train: [karabiner, climbing clip], test: [biner]}
  Chalk Bag: {train: [], test: [chalkbag]}
  Climbing Harness: {train: [harness], test: [sit harness]}
  Climbing Helmet: {train: [helmet], test: [rock helmet]}
  Climbing Rope: {train: [rope], test: [dynamic rope]}
  Climbing Shoe: {train: [pair of rock shoes], test: [pair of climbing shoes]}
  Cook Pot: {train: [camping saucepan], test: [camping pot, billy can]}
  Cooler: {train: [ice chest], test: [cool box]}
  Daypack: {train: [small rucksack], test: [day bag, day sack]}
  Dry Bag: {train: [waterproof stuff sack], test: [dry sack]}
  Hammock: {train: [], test: []}
  Headlamp: {train: [head torch], test: [headlight]}
  Hiking Boot: {train: [pair of walking boots], test: [pair of trekking boots]}
  Insulated Jacket: {train: [puffer], test: [padded jacket, puffy]}
  Kayak: {train: [], test: []}
  Kayak Paddle: {train: [paddle], test: []}
  Lantern: {train: [camping lamp], test: [camp light]}
  Life Jacket: {train: [PFD, buoyancy aid], test: [life vest]}
  Paddleboard: {train: [SUP], test: [stand-up paddle board]}
  Rain Shell: {train: [waterproof jacket], test: [raincoat, cagoule]}
  Sleeping Bag: {train: [], test: []}
  Sleeping Pad: {train: [camping mat], test: [sleeping mat, camping mattress]}
  Tent: {train: [], test: []}
  Trail Runner: {train: [pair of trail shoes], test: [pair of trail running shoes]}
  Trekking Poles: {train: [pair of hiking poles], test: [pair of walking poles]}
  Water Bottle: {train: [drink bottle], test: [canteen, reusable bottle]}
  Water Filter: {train: [water purifier], test: [purifier]}
attributes:
  Color:
    asked_as: [colour, shade, hue, colourway, tone]
    vague: {train: [match the rest of my kit], test: [come in my favourite shade]}
    values:
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue, deep blue]}}
      - {value: Lake Blue, also: [Sky Blue, Teal], train: {synonyms: [medium blue]}, test: {synonyms: [mid blue]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale blue, baby blue]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock blue, dark turquoise]}}
      - {value: Sand, also: [Tan], train: {synonyms: [beige]}, test: {synonyms: [oatmeal]}}
      - {value: Pine Green, train: {synonyms: [dark green, forest green]}, test: {synonyms: [bottle green]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [bright red]}}
      - {value: Yellow, train: {synonyms: [lemon yellow]}, test: {synonyms: [bright yellow]}}
      - {value: Rust, also: [Orange], train: {synonyms: [burnt orange]}, test: {synonyms: [terracotta]}}
      - {value: Rust, also: [Burgundy, Dark Brown], train: {synonyms: [reddish brown]}, test: {synonyms: [brownish red]}}
      - {value: Olive, train: {synonyms: [army green]}, test: {synonyms: [khaki green]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
      - {value: Graphite, also: [Granite Gray], train: {synonyms: [dark grey]}, test: {synonyms: [charcoal]}}
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [bright orange]}}
      - {value: Lime, train: {synonyms: [bright green]}, test: {synonyms: [neon green]}}
      - {value: Purple, train: {synonyms: [violet]}, test: {}}
      - {value: White, train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Tan, also: [Sand], train: {synonyms: [light brown]}, test: {synonyms: [camel]}}
      - {value: Dark Brown, train: {synonyms: [chocolate brown]}, test: {synonyms: [espresso brown]}}
      - {value: Granite Gray, also: [Graphite], train: {synonyms: [stone grey]}, test: {synonyms: [mid grey]}}
  Closure:
    asked_as: [close, fasten, fastening, opening, do up, access]
    vague: {train: [close the way I like], test: [do up in a way that suits me]}
    values:
      - value: Top Lid
        train: {synonyms: [a flap-over lid], purposes: [close with a flap over the opening]}
        test: {synonyms: [a buckle-down lid], purposes: [have a lid that buckles down over the top]}
      - {value: Roll-Top, train: {synonyms: [dry-bag style], purposes: [close like a dry bag]}, test: {synonyms: [roll-down], purposes: [roll down and clip shut]}}
      - value: Zip Panel
        train: {synonyms: [clamshell], purposes: [unzip like a school bag]}
        test: {synonyms: [front-loading], purposes: [open wide at the front like a suitcase]}
      - value: Slip-On
        train: {synonyms: [slipper-style], purposes: [pull on like a slipper]}
        test: {synonyms: [pull-on], purposes: [have no straps and nothing to tie]}
      - value: Hook-and-Loop
        train: {synonyms: [Velcro], purposes: [close with Velcro]}
        test: {synonyms: [Velcro straps], purposes: [have straps I can rip open between climbs]}
      - {value: Lace-Up, train: {synonyms: [laces], purposes: [tie like ordinary shoes]}, test: {synonyms: [laced], purposes: [do up with laces]}}
  Volume:
    asked_as: [litres, liters, how big, capacity, how much gear]
    vague: {train: [hold the right amount for my trips], test: [be sized for what I carry]}
    values:
      - {value: 75 L, train: {purposes: [hold more than seventy litres]}, test: {purposes: [be at least 75 liters]}}
      - {value: 65 L, train: {synonyms: [sixty-five litres]}, test: {synonyms: [65 liters]}}
      - {value: 50 L, train: {synonyms: [fifty litres]}, test: {synonyms: [50 liters]}}
      - {value: 40 L, train: {synonyms: [forty litres]}, test: {synonyms: [40 liters]}}
      - {value: 30 L, train: {synonyms: [thirty litres]}, test: {synonyms: [30 liters]}}
      - {value: 24 L, train: {synonyms: [twenty-four litres]}, test: {synonyms: [24 liters]}}
      - {value: 18 L, train: {synonyms: [eighteen litres]}, test: {synonyms: [18 liters]}}
      - {value: 14 L, train: {purposes: [hold under fifteen litres]}, test: {purposes: [be no bigger than 14 liters]}}
  Fabric:
    asked_as: [material, made of, made from, cloth, textile]
    vague: {train: [be in a material I like], test: [be in the right fabric]}
    values:
      - value: Recycled Nylon
        train: {synonyms: [reclaimed nylon], purposes: [be made from reclaimed material]}
        test: {synonyms: [the recycled one], purposes: [use recycled fabric]}
      - value: Ripstop Nylon
        also: [Silicone-Coated Nylon]
        train: {synonyms: [ripstop], purposes: [have that grid weave that stops tears from spreading]}
        test: {synonyms: [rip-stop fabric], purposes: [be made of ripstop]}
      - {value: Polyester, train: {synonyms: [poly]}, test: {}}
      - value: Vinyl Tarpaulin
        train: {synonyms: [heavy PVC], purposes: [be made of heavy PVC]}
        test: {synonyms: [tarp material], purposes: [be that thick tarp material]}
      - value: Silicone-Coated Nylon
        train: {synonyms: [silnylon], purposes: [be made of silnylon]}
        test: {synonyms: [siliconised nylon], purposes: [be nylon with a silicone coating]}
  Rain Cover:
    asked_as: [rain, downpour, wet weather, waterproof cover, raincover]
    values:
      - {value: "Yes", train: {purposes: [come with its own waterproof cover]}, test: {purposes: [include a cover for when it rains]}}
      - {value: "No", train: {purposes: [come without a waterproof cover]}, test: {purposes: ["be one with no cover for the rain, as I already have one"]}}
  Torso:
    asked_as: [back length, back size, frame size, how tall, harness size]
    vague: {train: [fit my back], test: [suit my back length]}
    values:
      - {value: Small, train: {synonyms: [size S], purposes: [fit a short back]}, test: {synonyms: [the short back length], purposes: [come in the short back length]}}
      - value: Medium
        train: {synonyms: [size M], purposes: [fit an average back]}
        test: {synonyms: [the mid back length], purposes: [come in the medium back length]}
      - {value: Large, train: {synonyms: [size L], purposes: [fit a long back]}, test: {synonyms: [the long back length], purposes: [come in the long back length]}}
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
          synonyms: [the kind for hiking]
          purposes: [pack down small enough for a rucksack]
          circumstances: ["All my overnight trips are on foot, miles from any road."]
      - value: Folding
        train: {synonyms: [car-camping], purposes: [be the ordinary car-camping sort]}
        test: {synonyms: [a regular fold-up], purposes: [be a regular full-size one to keep in the car]}
  Back Height:
    asked_as: [backrest, headrest, neck, head support, lean back]
    vague: {train: [come up my back as far as I like], test: [support me the way I need when I lean]}
    values:
      - value: High Back
        train:
          synonyms: [tall]
          purposes: [support my head and neck]
          circumstances: [Since my whiplash I can't sit for long without something behind my head.]
        test: {synonyms: [high-backed], purposes: [come up past my shoulders], circumstances: [I have a bad neck and need head support wherever I sit.]}
      - value: Standard
        train: {synonyms: [regular], purposes: [have a regular backrest]}
        test: {synonyms: [normal], purposes: ["have a normal back, not a high one"]}
  Weight Limit:
    asked_as: [how heavy, weigh, load, weight capacity, pounds]
    vague: {train: [take my weight], test: [be rated for the load I'll put on it]}
    values:
      - value: 300 lb
        types: [Camp Chair]
        train: {purposes: [hold someone of 280 pounds], circumstances: [I weigh 280 pounds., "I'm a big guy, about 275 lb."]}
        test:
          purposes: [be safe for a 125 kg person]
          circumstances: [I'm about 125 kg these days., I'm twenty stone and have broken flimsy furniture before.]
      - value: 400 lb
        train: {purposes: [hold 370 pounds], circumstances: [I weigh 340 pounds., "My partner and I always lounge together, and between us we're 370 lb."]}
        test:
          purposes: [be safe with 170 kg in it]
          circumstances: [I'm about 160 kg these days., I'm twenty-five stone and have broken flimsy furniture before.]
      - value: 350 lb
        types: [Kayak]
        train: {purposes: [carry 330 pounds], circumstances: [With my gear I come to 330 pounds on the water., I weigh 315 pounds.]}
        test:
          purposes: [be rated to take 150 kg]
          circumstances: [I'm about 142 kg these days., "I always paddle with my dog, and together we're 150 kg."]
      - {value: 250 lb, also: [300 lb], train: {purposes: [hold someone of 230 pounds]}, test: {purposes: [be safe for a 105 kg person]}}
  Seat Height:
    asked_as: [how high, how low, off the ground, get up]
    vague: {train: [sit at the right height for me], test: [be as high off the ground as I like]}
    values:
      - value: 18 in
        train: {purposes: [be as high as a dining chair], circumstances: [With my bad knees I can't get up from anything low.]}
        test:
          purposes: ["be normal chair height, so it's easy to get out of"]
          circumstances: [Since my hip replacement I can't sit on anything lower than a kitchen chair.]
      - {value: 11 in, train: {purposes: [sit low to the ground]}, test: {purposes: [have a seat less than a foot off the ground]}}
  Stove Type:
    asked_as: [burners, design, setup, system, how you cook]
    vague: {train: [suit the way I cook outdoors], test: [be the right setup for my camp meals]}
    values:
      - value: Integrated
        train: {synonyms: [all-in-one], purposes: [come as an all-in-one with its own pot]}
        test: {synonyms: [a boil system with its own pot], purposes: [have a cup that locks onto the burner]}
      - value: Two-Burner
        train: {synonyms: [double burner], purposes: [heat two pans at once], circumstances: [Every meal I make at camp needs two pans going at once.]}
        test:
          synonyms: [twin burner]
          purposes: [let me fry eggs while the coffee boils]
          circumstances: [I'm the cook for our scout troop and always have the pasta and the sauce on together.]
      - value: Canister
        train: {synonyms: [a simple screw-on burner], purposes: [be a tiny screw-on burner with no pot of its own]}
        test: {synonyms: [a small canister-top burner], purposes: ["be just a little burner that screws onto the gas, with no pot"]}
  Igniter:
    asked_as: [ignition, piezo, matches, lighter, spark, self-lighting]
    values:
      - value: "Yes"
        train: {purposes: [light without matches], circumstances: [My hand tremor means I can't use matches or a lighter.]}
        test: {purposes: [light at the push of a button], circumstances: [I never remember to pack matches or a lighter.]}
      - {value: "No", train: {purposes: [be the sort you light with a match]}, test: {purposes: [come without a built-in lighter]}}
  Burner Output:
    asked_as: [btu, how powerful, heat, power, watts]
    vague: {train: [put out the heat I need], test: [be powerful enough for what I cook]}
    values:
      - {value: "20,000 BTU", train: {purposes: ["put out more than 15,000 BTU"]}, test: {purposes: [be at least 20k BTU]}}
      - {value: "7,000 BTU", train: {purposes: ["put out less than 8,000 BTU"]}, test: {purposes: [be no more than 7k BTU]}}
  Fuel:
    asked_as: [gas, canisters, cylinders, burn, run on]
    vague: {train: [run on the gas I already have], test: [use a fuel I can get where I camp]}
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
          synonyms: [backpacking canisters]
          purposes: [run on small backpacking canisters]
          circumstances: [The only gas I take camping is the small screw-on backpacking canisters.]
        test:
          synonyms: [butane mix]
          purposes: [take those 230 g screw-on gas cartridges]
          circumstances: [I have a box of 230 g screw-on gas cartridges to use up.]
  Gate:
    asked_as: [gate style, opening, mechanism, sleeve, clip action]
    vague: {train: [open and shut the way I like], test: [have the mechanism I'm used to]}
    values:
      - value: Straight Gate
        train: {synonyms: [plain straight], purposes: [have a plain solid gate with no lock]}
        test: {synonyms: [solid non-locking], purposes: [have a solid non-locking gate rather than a wire one]}
      - value: Auto-Locking
        train:
          synonyms: [twist-lock]
          purposes: [lock by itself when it shuts]
          circumstances: [My gym only allows belay biners that lock by themselves.]
        test:
          synonyms: [self-locking]
          purposes: [lock automatically]
          circumstances: ["I keep forgetting to screw my gates shut, so my instructor wants me on ones that lock themselves."]
      - value: Screwgate
        train: {synonyms: [screw-lock], purposes: [lock with a sleeve I tighten by hand]}
        test: {synonyms: [manual locking], purposes: [screw shut by hand]}
      - {value: Wiregate, train: {synonyms: [wire], purposes: [have a wire gate]}, test: {synonyms: [the wire kind], purposes: [have a gate made of wire]}}
  Shape:
    asked_as: [outline, profile, cut, form, tapered]
    vague: {train: [be the shape I prefer], test: [be a shape I get on with]}
    values:
      - {value: D, train: {synonyms: [D-shaped], purposes: [be D-shaped]}, test: {synonyms: [a D shape], purposes: [be shaped like a D]}}
      - {value: Pear, train: {synonyms: [HMS], purposes: [be the HMS sort for belaying]}, test: {synonyms: [pear-shaped], purposes: [be pear-shaped]}}
      - {value: Oval, train: {synonyms: [symmetrical], purposes: [be symmetrical]}, test: {synonyms: [oval-shaped], purposes: [be oval-shaped]}}
      - value: Mummy
        train: {synonyms: [tapered], purposes: [taper towards the feet]}
        test: {synonyms: [mummy-style], purposes: [be the snug kind that narrows at the feet]}
      - value: Rectangular
        train: {synonyms: [square-cut], purposes: [be as wide at the feet as at the shoulders]}
        test: {synonyms: [a rectangle], purposes: [be a plain rectangle with no taper]}
  Locking:
    asked_as: [lock, locker, secure, accidentally open]
    values:
      - value: "Yes"
        train: {purposes: [be a locker], circumstances: [I'm putting together my first belay setup.]}
        test:
          purposes: [lock so it can't open by accident]
          circumstances: ["I work at height, and nothing I clip into can be allowed to open by accident."]
      - {value: "No", train: {purposes: [be a non-locker]}, test: {purposes: ["just snap open and shut, with no lock"]}}
  Quantity:
    asked_as: [how many, multipack, pack of, count]
    vague: {train: [come in the number I need], test: [come in the right pack size]}
    values:
      - {value: Single, train: {synonyms: [just the one], purposes: [come on its own]}, test: {synonyms: [sold individually], purposes: [be sold individually]}}
      - {value: 3-Pack, train: {synonyms: [a set of three], purposes: [come as a set of three]}, test: {synonyms: [a pack of three], purposes: [be a pack of three]}}
  Chalk Bag Style:
    asked_as: [bucket, worn, wear it, on the ground, bouldering]
    vague: {train: [suit the way I climb], test: [be the kind I like to use]}
    values:
      - value: Waist Bag
        train: {synonyms: [the belt kind], purposes: [hang from my belt], circumstances: [I only climb long roped routes and have to chalk up on the way.]}
        test:
          synonyms: [the kind you wear]
          purposes: [be one I can wear while I climb]
          circumstances: ["All my climbing is multi-pitch, hours away from the ground."]
      - value: Bouldering Bucket
        train: {synonyms: [floor-standing], purposes: [stand on the floor by the mat]}
        test: {synonyms: [a chalk bucket], purposes: [be the big kind that both hands fit in]}
  Zip Pocket:
    asked_as: [pocket, keys, phone, compartment, valuables]
    values:
      - {value: "Yes", train: {purposes: [have somewhere secure for my keys]}, test: {purposes: [have a pocket that zips shut]}}
      - {value: "No", train: {purposes: [have no pocket]}, test: {purposes: ["just hold chalk, with no pocket on it"]}}
  Best For:
    asked_as: [discipline, where you climb, style of climbing, indoors, outdoors]
    vague: {train: [suit the climbing I do], test: [be designed for my discipline]}
    values:
      - value: Gym
        train: {synonyms: [indoor walls], purposes: [be meant for indoor walls]}
        test: {synonyms: [indoor climbing], purposes: [be designed for climbing indoors]}
      - value: Trad
        train: {synonyms: [placing my own gear], purposes: [be meant for routes where I place my own protection]}
        test: {synonyms: [traditional climbing], purposes: [be designed for leading with a rack of cams and nuts]}
      - value: Alpine
        train: {synonyms: [mountaineering], purposes: [be meant for mountaineering]}
        test: {synonyms: [glaciers and high peaks], purposes: [be designed for glaciers and high peaks]}
      - value: Sport
        train: {synonyms: [bolted routes], purposes: [be meant for bolted outdoor routes]}
        test: {synonyms: [sport climbing], purposes: [be designed for clipping quickdraws at the crag]}
  Leg Loops:
    asked_as: [legs, thighs, thigh straps, leg buckles]
    vague: {train: [fit my thighs the way I like], test: [have the leg straps I prefer]}
    values:
      - value: Adjustable
        train:
          synonyms: [the kind with buckles]
          purposes: [have buckles at the thighs]
          circumstances: [I climb in shorts in summer and thick padded trousers in winter with the same kit.]
        test:
          synonyms: [ones I can adjust]
          purposes: [let out at the legs for winter layers]
          circumstances: ["My brother and I share our climbing kit, and his thighs are far bigger than mine."]
      - value: Fixed
        train: {synonyms: [non-adjustable], purposes: [have no buckles at the thighs]}
        test: {synonyms: [elastic with no buckles], purposes: [have simple elastic legs with nothing to tighten]}
  Gear Loops:
    asked_as: [racking, rack, attachment points, carry gear]
    vague: {train: [carry the rack I climb with], test: [have the right number of places to clip kit]}
    values:
      - {value: "2", train: {purposes: [have just two loops for gear]}, test: {purposes: [have only a couple of loops to rack on]}}
      - {value: "4", train: {purposes: [have exactly four loops for gear]}, test: {purposes: ["have four loops to rack on, no more and no fewer"]}}
      - {value: "5", train: {purposes: [have five loops for gear]}, test: {purposes: [have more than four loops to rack on]}}
  Size:
    asked_as: [how big, fit, measurements, what size]
    vague: {train: [fit me], test: [be the size I wear]}
    values:
      - {value: XS, train: {synonyms: [an extra small]}, test: {synonyms: [size extra small]}}
      - {value: S, train: {synonyms: [a small]}, test: {synonyms: [size small]}}
      - {value: M, train: {synonyms: [a medium]}, test: {synonyms: [size medium]}}
      - {value: L, train: {synonyms: [a large]}, test: {synonyms: [size large]}}
      - {value: XL, train: {synonyms: [an extra large]}, test: {synonyms: [size extra large]}}
      - {value: XXL, train: {synonyms: [a double XL]}, test: {synonyms: [2XL]}}
      - {value: S/M, train: {synonyms: [small/medium]}, test: {synonyms: [the small-medium size]}}
      - {value: L/XL, train: {synonyms: [large/extra large]}, test: {synonyms: [the large-XL size]}}
      - {value: XS/S, train: {synonyms: [extra small/small]}, test: {synonyms: [the XS-small size]}}
      - {value: M/L, train: {synonyms: [medium/large]}, test: {synonyms: [the medium-large size]}}
      - {value: XL/XXL, train: {synonyms: [XL to double XL]}, test: {synonyms: [the XL-2XL size]}}
  Construction:
    asked_as: [built, build, made of, material, how it's made]
    vague: {train: [be built the way I prefer], test: [be built for the way I'll use it]}
    values:
      - value: Hybrid
        train: {synonyms: [part shell and part foam], purposes: [be part hard shell and part foam]}
        test: {synonyms: [a mix of shell and foam], purposes: [be a cross between a hardshell and a foam one]}
      - value: Hardshell
        train: {synonyms: [rigid ABS], purposes: [have a hard outer shell all over]}
        test: {synonyms: [hard plastic], purposes: [be the traditional hard plastic kind]}
      - value: In-Mold Foam
        train: {synonyms: [bike-helmet style], purposes: [be built like a bike helmet]}
        test: {synonyms: [in-moulded foam], purposes: [be the light foam kind with a thin shell]}
      - {value: Injection-Molded, train: {synonyms: [injection moulded], purposes: [be injection moulded]}, test: {purposes: ["be the ordinary kind, not rotomolded"]}}
      - value: Rotomolded
        train: {synonyms: [roto-moulded], purposes: [be the heavy-duty roto-moulded kind]}
        test: {synonyms: [roto], purposes: [be one of those thick-walled roto ones]}
      - {value: Epoxy, train: {synonyms: [rigid], purposes: [be a hard board]}, test: {synonyms: [a hard board], purposes: [go straight on the water with no pumping]}}
      - value: Inflatable
        train:
          synonyms: [blow-up]
          purposes: [roll up into a bag]
          circumstances: [I live in a tiny fourth-floor flat with only a closet for my gear., I drive a small hatchback with no roof rack.]
        test:
          synonyms: [pump-up]
          purposes: [deflate for storage]
          circumstances: [I get to the lake by bus., All my watersports kit has to fly with me in a checked bag.]
  Adjustment:
    asked_as: [adjust, tighten, fit system, adjuster]
    vague: {train: [tighten the way I like], test: [have the fit system I prefer]}
    values:
      - value: Dial
        train: {synonyms: [a twist knob], purposes: [tighten with a twist knob]}
        test: {synonyms: [a click wheel], purposes: [tighten with a wheel at the back]}
      - value: Slider
        train: {synonyms: [a sliding band], purposes: [tighten with a sliding band]}
        test: {synonyms: [sliding tabs], purposes: [adjust with tabs that slide]}
      - value: Webbing
        train: {synonyms: [plain straps], purposes: [tighten with plain straps]}
        test: {synonyms: [simple straps], purposes: [adjust with just straps]}
  Diameter:
    asked_as: [how thick, thickness, thin, skinny, millimetres]
    vague: {train: [be the right thickness for my belay device], test: [be the thickness I like]}
    values:
      - value: 10.1 mm
        train: {purposes: [be over ten millimetres thick], circumstances: [My club doesn't allow anything under ten millimetres.]}
        test: {purposes: [be thicker than 10 mm], circumstances: [My old belay device is only rated for 10 mm and up.]}
      - {value: 9.2 mm, train: {purposes: [be under 9.4 millimetres thick]}, test: {purposes: [be thinner than 9.5 mm]}}
      - {value: 9.5 mm, train: {synonyms: [nine and a half millimetres]}, test: {synonyms: [a 9.5]}}
      - {value: 9.8 mm, train: {synonyms: [9.8 millimetres]}, test: {synonyms: [a 9.8]}}
  Dry Treatment:
    asked_as: [water repellent, wet, treated, ice, snow, coating]
    values:
      - value: "Yes"
        train: {purposes: [repel water], circumstances: [I climb frozen waterfalls all winter., Most of my routes cross wet glaciers.]}
        test:
          purposes: [not soak up water and freeze]
          circumstances: [I spend all winter in wet Scottish snow gullies., "I guide on glaciers, and my gear lies in slush all day."]
      - {value: "No", train: {purposes: [be untreated]}, test: {purposes: [come without a water-repellent coating]}}
  Length:
    asked_as: [how long, long, how tall, your height, metres]
    vague: {train: [be the right length for me], test: [be the length I need]}
    values:
      - {value: Short, train: {synonyms: [petite], purposes: [be cut for a petite person]}, test: {synonyms: [the shortest], purposes: [come in the shortest length]}}
      - value: Regular
        train: {synonyms: [standard], purposes: [be cut for someone of average height]}
        test: {synonyms: [normal], purposes: [come in the normal length]}
      - value: Long
        train: {synonyms: [tall], purposes: [be cut for a tall person], circumstances: [I'm six foot five., At 6'4" my feet hang off most beds.]}
        test:
          synonyms: [the longest]
          purposes: [have room for someone of six foot five]
          circumstances: [I'm 196 cm tall., I'm nearly two metres tall.]
      - value: 80 m
        train: {purposes: [let me lower off a 39-metre pitch], circumstances: [The single pitches at my local crag are 39 metres high.]}
        test:
          purposes: [be long enough to rappel 38 metres on it doubled]
          circumstances: ["My project route ends at an anchor 38 metres up, and I lower straight to the ground."]
      - {value: 70 m, also: [80 m], train: {purposes: [let me lower off a 34-metre pitch]}, test: {purposes: [be long enough to rappel 33 metres on it doubled]}}
      - {value: 70 m, train: {synonyms: [seventy metres]}, test: {synonyms: [about 230 feet]}}
      - {value: 60 m, train: {synonyms: [sixty metres]}, test: {synonyms: [about 200 feet]}}
      - {value: 40 m, train: {synonyms: [forty metres]}, test: {synonyms: [about 130 feet]}}
  Profile:
    asked_as: [downturn, downturned, camber, curve, how aggressive]
    vague: {train: [have the right curve for my climbing], test: [be shaped for the routes I do]}
    values:
      - {value: Neutral, train: {synonyms: [flat], purposes: [have a flat sole for all-day comfort]}, test: {synonyms: [flat-soled], purposes: [let my toes lie flat]}}
      - value: Moderate
        train: {synonyms: [slightly downturned], purposes: [be only slightly downturned]}
        test: {synonyms: [a mild downturn], purposes: ["have a bit of a downturn, but nothing extreme"]}
      - value: Aggressive
        train: {synonyms: [strongly downturned], purposes: [be strongly downturned]}
        test: {synonyms: [very downturned], purposes: [have a big downturn for steep overhangs]}
  Upper:
    is_broad: true
    asked_as: [material, made of, leather, vegan, outer]
    vague: {train: [be in a material I like], test: [have the right kind of upper]}
    values:
      - value: Leather
        train: {synonyms: [real leather], purposes: [be made of real leather]}
        test: {synonyms: [genuine leather], purposes: ["be genuine leather, so it stretches to my foot"]}
      - value: Synthetic
        train:
          synonyms: [man-made]
          purposes: [be made of man-made material]
          circumstances: [I'm vegan and don't wear anything that comes from an animal., I'm allergic to leather.]
        test:
          synonyms: [vegan]
          purposes: [have no leather in it]
          circumstances: ["I don't wear leather, for religious reasons.", "I gave up all animal products years ago, shoes included."]
      - value: Suede and Mesh
        train: {synonyms: [suede with mesh panels], purposes: [have breathable fabric panels]}
        test: {synonyms: [a suede-mesh mix], purposes: ["be part suede, part mesh"]}
      - value: Full-Grain Leather
        train: {synonyms: [smooth leather], purposes: [be smooth leather all over]}
        test: {synonyms: [all leather], purposes: [be the traditional sort that I can wax and polish]}
  Shoe Size:
    asked_as: [what size, feet, foot, fit, how big]
    vague: {train: [fit my feet], test: [be the size I wear]}
    values:
      - {value: "6", train: {synonyms: [a six]}, test: {synonyms: [size six]}}
      - {value: "7", train: {synonyms: [a seven]}, test: {synonyms: [size seven]}}
      - {value: "7.5", train: {synonyms: [a seven and a half]}, test: {synonyms: [size 7½]}}
      - {value: "8", train: {synonyms: [an eight]}, test: {synonyms: [size eight]}}
      - {value: "8.5", train: {synonyms: [an eight and a half]}, test: {synonyms: [size 8½]}}
      - {value: "9", train: {synonyms: [a nine]}, test: {synonyms: [size nine]}}
      - {value: "9.5", train: {synonyms: [a nine and a half]}, test: {synonyms: [size 9½]}}
      - {value: "10", train: {synonyms: [a ten]}, test: {synonyms: [size ten]}}
      - {value: "10.5", train: {synonyms: [a ten and a half]}, test: {synonyms: [size 10½]}}
      - {value: "11", train: {synonyms: [an eleven]}, test: {synonyms: [size eleven]}}
      - {value: "12", train: {synonyms: [a twelve]}, test: {synonyms: [size twelve]}}
      - {value: "13", train: {synonyms: [a thirteen]}, test: {synonyms: [size thirteen]}}
  Material:
    asked_as: [made of, made from, metal, built from]
    vague: {train: [be made of the right material], test: [be in a material I trust]}
    values:
      - {value: Stainless Steel, train: {synonyms: [stainless], purposes: [be stainless]}, test: {synonyms: [steel], purposes: [be made of steel]}}
      - value: Hard-Anodized Aluminum
        train: {synonyms: [anodised aluminium], purposes: [be made of anodised aluminium]}
        test: {synonyms: [anodized aluminum], purposes: [be aluminum with an anodized finish]}
      - {value: Titanium, train: {synonyms: [Ti]}, test: {}}
      - {value: Fiberglass, train: {synonyms: [fibreglass], purposes: [be made of fibreglass]}, test: {synonyms: [glass fibre], purposes: [be glass fibre]}}
      - {value: Aluminum, train: {synonyms: [aluminium], purposes: [be made of metal]}, test: {synonyms: [alloy], purposes: [be metal rather than a composite]}}
      - {value: Carbon Fiber, train: {synonyms: [carbon], purposes: [be made of carbon]}, test: {synonyms: [carbon fibre], purposes: [be carbon fibre]}}
      - value: Insulated Steel
        train:
          synonyms: [double-walled]
          purposes: [keep drinks cold all day]
          circumstances: ["I'm out all day at twenty below, and anything I carry to drink freezes solid."]
        test:
          synonyms: [vacuum-insulated]
          purposes: [keep my tea hot for hours]
          circumstances: [I work long shifts in the heat and can't stand it when my drink goes warm.]
      - value: Single-Wall Steel
        train: {synonyms: [uninsulated metal], purposes: [be metal with no insulation]}
        test: {synonyms: [single-walled stainless], purposes: [be plain steel that isn't insulated]}
      - value: BPA-Free Plastic
        train: {synonyms: [plastic], purposes: [be plastic rather than metal]}
        test: {synonyms: [plastic with no BPA], purposes: [be a plastic one with no BPA]}
  Handle:
    asked_as: [handles, hang, grip, hold, carry]
    vague: {train: [have the handle I like], test: [have a handle that suits how I cook]}
    values:
      - value: Bail
        train: {synonyms: [bucket-style], purposes: [hang over a campfire], circumstances: [I do all my camp cooking on a tripod over the fire.]}
        test:
          synonyms: [a wire hoop]
          purposes: [have a wire hoop on top like a bucket]
          circumstances: [When we camp we always hang the pot over the fire.]
      - value: Folding
        train: {synonyms: [collapsible], purposes: [have handles that tuck away]}
        test: {synonyms: [fold-away], purposes: [have handles that fold flat against the side]}
  Capacity:
    asked_as: [how big, volume, how much, hold, litres, size]
    vague: {train: [hold the right amount], test: [be sized for what I put in it]}
    values:
      - {value: 750 ml, train: {synonyms: [three quarters of a litre]}, test: {synonyms: [0.75 liters]}}
      - {value: 1 L, train: {synonyms: [one litre]}, test: {synonyms: [one liter]}}
      - {value: 1.5 L, train: {synonyms: [a litre and a half]}, test: {synonyms: [1.5 liters]}}
      - {value: 2 L, train: {synonyms: [two litres]}, test: {synonyms: [2 liters]}}
      - {value: 20 qt, train: {synonyms: [twenty quarts]}, test: {synonyms: [about 19 litres]}}
      - {value: 30 qt, train: {synonyms: [thirty quarts]}, test: {synonyms: [about 28 litres]}}
      - {value: 45 qt, train: {synonyms: [forty-five quarts]}, test: {synonyms: [about 43 litres]}}
      - {value: 65 qt, train: {synonyms: [sixty-five quarts]}, test: {synonyms: [about 62 litres]}}
      - {value: 5 L, train: {synonyms: [five litres]}, test: {synonyms: [5 liters]}}
      - {value: 10 L, train: {synonyms: [ten litres]}, test: {synonyms: [10 liters]}}
      - {value: 20 L, train: {synonyms: [twenty litres]}, test: {synonyms: [20 liters]}}
      - {value: 30 L, train: {synonyms: [thirty litres]}, test: {synonyms: [30 liters]}}
      - {value: 18 oz, train: {synonyms: [eighteen ounces]}, test: {synonyms: [about 530 ml]}}
      - {value: 24 oz, train: {synonyms: [twenty-four ounces]}, test: {synonyms: [about 700 ml]}}
      - {value: 32 oz, train: {synonyms: [a quart]}, test: {synonyms: [about 950 ml]}}
      - {value: 40 oz, train: {synonyms: [forty ounces]}, test: {synonyms: [about 1.2 litres]}}
  Wheels:
    asked_as: [wheeled, roll, rolling, pull, drag]
    values:
      - value: "Yes"
        train:
          purposes: [roll along behind me]
          circumstances: [Since my back surgery I can't carry anything heavy., "I go to the beach alone, it's half a mile from the car, and I can't lift much."]
        test:
          purposes: [be one I can pull like a suitcase]
          circumstances: ["I have a hernia, so I can pull things but not lift them.", I walk with a cane and can only move heavy things by pulling them along.]
      - {value: "No", train: {purposes: [be the plain kind that you carry]}, test: {purposes: [be a non-wheeled one]}}
  Ice Retention:
    asked_as: [keep ice, stay cold, how many days, keep cold, melt]
    vague: {train: [keep ice for the length of my trips], test: [stay cold as long as I'm away]}
    values:
      - value: Up to 6 days
        train: {purposes: [keep ice for five days], circumstances: [Our river trips last five days with nowhere to buy ice.]}
        test:
          purposes: [stay cold from Monday morning to Saturday]
          circumstances: [We camp off-grid from Monday to Saturday and all the fresh food goes in at the start.]
      - {value: Up to 4 days, also: [Up to 6 days], train: {purposes: [keep ice for three days]}, test: {purposes: [stay cold over a long weekend]}}
  Shoulder Strap:
    asked_as: [strap, sling, carry, hands free]
    values:
      - value: "Yes"
        train: {purposes: [sling across my body], circumstances: ["I need both hands for the canoe on every portage, so all my kit has to be worn."]}
        test: {purposes: [leave my hands free when I carry it], circumstances: [I'm on crutches and can only carry things slung across my body.]}
      - {value: "No", train: {purposes: [come without a strap]}, test: {purposes: [be a plain one with no carry strap]}}
  Hammock Size:
    asked_as: [how many people, single, double, share, how wide]
    vague: {train: [be the right size for however many of us use it], test: [be the width I want]}
    values:
      - {value: Single, train: {synonyms: [one-person], purposes: [be made for one person]}, test: {synonyms: [the size for one], purposes: [be the one-person size]}}
      - value: Double
        train: {synonyms: [two-man], purposes: [fit two people], circumstances: [My partner and I always lounge side by side when we camp.]}
        test:
          synonyms: [the size for two]
          purposes: [have room for my partner beside me]
          circumstances: [My daughter won't nap outdoors unless she's lying right next to me.]
  Bug Net:
    asked_as: [mosquito, mosquitoes, insects, bugs, netting, midges]
    values:
      - value: "Yes"
        train: {purposes: [keep mosquitoes off me], circumstances: [I camp in swamps that are thick with mosquitoes., I swell up badly from insect bites.]}
        test:
          purposes: [have netting to keep the insects out]
          circumstances: [I'll be sleeping outdoors in a malaria zone., The midges where we go are unbearable from dusk onwards.]
      - {value: "No", train: {purposes: [come without a mosquito net]}, test: {purposes: [have no netting on it]}}
  Power:
    asked_as: [battery, batteries, charge, charging, usb, run on]
    vague: {train: [be powered in a way that suits my trips], test: [run on what I'll have with me]}
    values:
      - value: AAA Batteries
        train: {synonyms: [triple-As], purposes: [run on triple-As], circumstances: [I'm out for weeks with no way of charging anything.]}
        test:
          synonyms: [AAAs]
          purposes: [take ordinary batteries I can swap out]
          circumstances: [On our trips the only power we have is a box of disposable batteries.]
      - value: AA Batteries
        train: {synonyms: [double-As], purposes: [run on double-As], circumstances: [I spend weeks underground in caves with no way of charging anything.]}
        test:
          synonyms: [AAs]
          purposes: [take ordinary batteries I can swap out]
          circumstances: ["Our cabin has no power and gets no sun in winter, so everything runs on disposable batteries."]
      - value: Rechargeable
        also: [Solar and USB]
        train: {synonyms: [USB charging], purposes: [charge from a cable], circumstances: [I've stopped buying disposable batteries.]}
        test:
          synonyms: [a built-in battery]
          purposes: [top up from my power bank]
          circumstances: [The only power I take on trips is a USB power bank.]
      - value: Rechargeable
        types: [Lantern]
        train: {purposes: ["charge by cable only, with no solar panel"]}
        test: {purposes: ["be rechargeable, but not the solar kind"]}
      - value: Solar and USB
        train:
          synonyms: [solar]
          purposes: [charge in the sun]
          circumstances: ["I camp for months with no outlets, no power bank and nowhere to buy batteries."]
        test:
          synonyms: [solar-powered]
          purposes: [have its own solar panel]
          circumstances: [Sunlight is the only source of power at our off-grid cabin.]
  Brightness:
    asked_as: [lumens, how bright, bright, output, light level]
    vague: {train: [be as bright as I need], test: [give the right amount of light]}
    values:
      - {value: 900 lumens, train: {purposes: [put out more than 800 lumens]}, test: {purposes: [be at least 900 lumens]}}
      - {value: 500 lumens, also: [900 lumens], train: {purposes: [put out more than 400 lumens]}, test: {purposes: [be brighter than my old 450-lumen one]}}
      - {value: 200 lumens, train: {purposes: [put out under 250 lumens]}, test: {purposes: [be no brighter than 200 lumens]}}
  Water Resistance:
    asked_as: [waterproof, ipx, rain, wet, splash, submerged]
    vague: {train: [cope with how wet I get], test: [be sealed well enough for my trips]}
    values:
      - value: IPX7
        train:
          synonyms: [submersible]
          purposes: [survive being dropped in a river]
          circumstances: [I go caving through flooded passages where all my kit gets submerged., "I capsize a lot, and everything I carry goes under."]
        test:
          synonyms: [fully waterproof]
          purposes: [keep working if it goes underwater]
          circumstances: [On our canyon trips we swim with our gear fully underwater., Every light I've owned has died by falling in the lake.]
      - value: IPX4
        train: {synonyms: [splashproof only], purposes: [be just splashproof]}
        test: {synonyms: [rainproof but not submersible], purposes: [be rated for rain but not for going underwater]}
  Gender:
    asked_as: [men, women, who is it for, male, female, ladies]
    vague: {train: [be cut for the person who'll wear it], test: [be from the right range for who's wearing it]}
    values:
      - {value: Men's, train: {synonyms: [the one for men], purposes: [be cut for a man]}, test: {synonyms: [the men's version], purposes: [be from the men's range]}}
      - {value: Women's, train: {synonyms: [ladies'], purposes: [be cut for a woman]}, test: {synonyms: [the women's version], purposes: [be from the ladies' range]}}
  Ankle Height:
    asked_as: [how high, how tall, shaft, cut, ankle support]
    vague: {train: [come up as far as I like], test: [support my ankles the way I need]}
    values:
      - {value: Mid, train: {synonyms: [mid-cut], purposes: [be mid-cut]}, test: {synonyms: [mid-height], purposes: [come just up to my ankle]}}
      - {value: High, train: {synonyms: [high-cut], purposes: [be high-cut]}, test: {synonyms: [high-top], purposes: [come well above my ankle]}}
  Waterproof:
    asked_as: [wet, rain, membrane, dry feet, puddles]
    values:
      - value: "Yes"
        train:
          purposes: [keep my feet dry]
          circumstances: [My local paths are boggy all year and I can't stand wet feet., I'm out in slush every morning and my socks have to stay dry.]
        test:
          purposes: [let no water in when I hit puddles]
          circumstances: [I get chilblains if my socks get damp., We get rain every day here and I'm sick of coming home with wet feet.]
      - {value: "No", train: {purposes: ["have no membrane, so it breathes"]}, test: {purposes: [be the non-waterproof kind that drains and dries out]}}
  Insulation:
    is_broad: true
    asked_as: [fill, filling, down, stuffing, feathers, loft]
    vague: {train: [have the filling I prefer], test: [have a fill that suits me]}
    values:
      - value: Synthetic
        train:
          synonyms: [man-made fill]
          purposes: [have no feathers in it]
          circumstances: [I'm badly allergic to feathers., I'm vegan and don't use anything that comes from an animal.]
        test:
          synonyms: [feather-free]
          purposes: [use a man-made fill that stays warm when wet]
          circumstances: [I won't buy anything made with feathers., Goose and duck down set off my asthma.]
      - value: 800-Fill Down
        train: {synonyms: [800 down], purposes: [have down rated over 700 fill]}
        test: {synonyms: [800 fill power], purposes: [be down with a fill power of at least 750]}
      - value: 650-Fill Down
        train: {synonyms: [650 down], purposes: [have down rated under 700 fill]}
        test: {synonyms: [650 fill power], purposes: [be down with a fill power of 650]}
  Hood:
    asked_as: [hooded, head, hoodless, collar]
    values:
      - {value: "Yes", train: {purposes: [be hooded]}, test: {purposes: [have a hood I can pull up]}}
      - {value: "No", train: {synonyms: [hoodless], purposes: [be hoodless]}, test: {purposes: [have just a collar and no hood]}}
  Kayak Type:
    asked_as: [style of boat, where you paddle, cockpit, sit inside, design]
    vague: {train: [suit the paddling I do], test: [be designed for the water I go out on]}
    values:
      - value: Touring
        train: {synonyms: [long-distance], purposes: [be built for long distances]}
        test: {synonyms: [expedition-style], purposes: [be made for multi-day trips]}
      - value: Recreational
        train: {synonyms: [casual sit-inside], purposes: [be a casual sit-inside for calm lakes]}
        test: {synonyms: [a rec boat], purposes: [be an easy sit-in one for pottering about on ponds]}
      - value: Sit-On-Top
        train: {synonyms: [open-deck], purposes: [have an open deck], circumstances: [I panic if my legs are enclosed in a boat.]}
        test:
          synonyms: [the kind you sit on]
          purposes: [leave my legs out in the open]
          circumstances: [I'm claustrophobic and can't sit inside a cockpit.]
  Hull Length:
    asked_as: [how long, length, feet, storage space]
    vague: {train: [be the right length for my storage], test: [be a length that suits my paddling]}
    values:
      - {value: 10 ft, train: {synonyms: [a ten-footer]}, test: {synonyms: [about three metres]}}
      - value: 10 ft
        types: [Kayak]
        train: {purposes: [be under ten and a half feet], circumstances: [My only boat storage is a shed ten and a half feet long.]}
        test: {purposes: [fit in a 3.2 m shed], circumstances: [The rack I rent at the marina takes nothing over 3.2 m.]}
      - {value: 11 ft, train: {synonyms: [an eleven-footer]}, test: {synonyms: [about 3.35 m]}}
      - {value: 12 ft, train: {synonyms: [a twelve-footer]}, test: {synonyms: [about 3.7 m]}}
      - {value: 14 ft, train: {synonyms: [a fourteen-footer]}, test: {synonyms: [about 4.3 m]}}
      - {value: 16 ft, train: {synonyms: [a sixteen-footer]}, test: {synonyms: [about 4.9 m]}}
  Blade:
    asked_as: [stroke, blade shape, paddling style, angle]
    vague: {train: [suit my stroke], test: [match the way I paddle]}
    values:
      - value: Low-Angle
        train: {synonyms: [long and narrow], purposes: ["suit a relaxed, flat stroke"]}
        test: {synonyms: [the relaxed cruising kind], purposes: ["have long, slim blades for easy cruising"]}
      - value: High-Angle
        train: {synonyms: [short and wide], purposes: ["suit a steep, powerful stroke"]}
        test: {synonyms: [the power-stroke kind], purposes: ["have short, wide blades for paddling hard"]}
  Activity:
    asked_as: [what for, paddling, on the water, sport, used for]
    vague: {train: [suit what I do on the water], test: [be designed for my sort of boating]}
    values:
      - value: Touring
        train: {synonyms: [long-distance paddling], purposes: [be meant for long-distance paddling]}
        test: {synonyms: [multi-day trips], purposes: [be designed for multi-day sea trips]}
      - value: Fishing
        train: {synonyms: [angling], purposes: [be meant for angling]}
        test: {synonyms: [going out to fish], purposes: [have pockets for lures and tackle]}
      - value: Whitewater
        train: {synonyms: [river rapids], purposes: [be meant for rapids], circumstances: [All my paddling is on class IV rapids.]}
        test:
          synonyms: [creek boating]
          purposes: ["be designed for rough, fast rivers"]
          circumstances: [I spend my weekends running steep creeks in flood.]
      - value: Recreational
        train: {synonyms: [casual outings], purposes: [be meant for casual days on the lake]}
        test: {synonyms: [easy paddling], purposes: [be the basic sort for the occasional easy outing]}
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
          synonyms: [zip-up]
          purposes: [go on without me pulling it over my head]
          circumstances: [Since my operation I can't raise my arms to dress.]
      - value: Pullover
        train: {synonyms: [over-the-head], purposes: [go on over my head]}
        test: {synonyms: [pull-on], purposes: [be the pull-on kind with no zip down the front]}
  Board Type:
    asked_as: [style of board, nose, what for, design, paddling]
    vague: {train: [suit the paddling I do], test: [be designed for my sort of outing]}
    values:
      - value: Touring
        train: {synonyms: [long-distance], purposes: [be built for long distances]}
        test: {synonyms: [the kind for covering miles], purposes: [have a pointed nose for covering miles]}
      - value: All-Around
        train: {synonyms: [general-purpose], purposes: [be general-purpose]}
        test: {synonyms: [an all-rounder], purposes: [do a bit of everything]}
  Layers:
    asked_as: [layer, construction, laminate, lining, ply]
    vague: {train: [have the construction I prefer], test: [have the number of layers I want]}
    values:
      - {value: 2-Layer, train: {synonyms: [2L], purposes: [be two-ply]}, test: {synonyms: [two-ply], purposes: [be a two-layer one]}}
      - value: 2.5-Layer
        train: {synonyms: [2.5L], purposes: [be two-and-a-half-ply]}
        test: {synonyms: [two and a half layers], purposes: [have two and a half layers]}
      - {value: 3-Layer, train: {synonyms: [3L], purposes: [be three-ply]}, test: {synonyms: [three layers], purposes: [be a three-layer one]}}
  Pit Zips:
    asked_as: [vents, ventilation, underarm, armpit, dump heat]
    values:
      - {value: "Yes", train: {purposes: [have underarm vents]}, test: {purposes: [unzip under the arms to let heat out]}}
      - {value: "No", train: {purposes: [have no underarm vents]}, test: {purposes: [have no zips under the arms]}}
  Waterproof Rating:
    asked_as: [hydrostatic head, how waterproof, water column, how much rain, mm]
    vague: {train: [keep out the rain I get], test: [be rated for the weather I go out in]}
    values:
      - value: "20,000 mm"
        train: {synonyms: [20K], purposes: [be rated 20K], circumstances: ["Our expedition's kit list says waterproofs must be at least 18,000 mm."]}
        test:
          synonyms: [20000mm]
          purposes: ["have a hydrostatic head of over 18,000 mm"]
          circumstances: [My rescue team won't accept outerwear rated under 20K.]
      - {value: "15,000 mm", train: {synonyms: [15K]}, test: {synonyms: [15000mm]}}
      - {value: "10,000 mm", train: {synonyms: [10K]}, test: {synonyms: [10000mm]}}
  Temperature Rating:
    asked_as: [how cold, how warm, degrees, temperature, lows, season]
    vague: {train: [be warm enough for where I camp], test: [suit the nights I'll be out in]}
    values:
      - value: 0°F
        train:
          purposes: [keep me warm at 5°F]
          circumstances: [Nights drop to five degrees Fahrenheit where I camp., "I sleep out in January, when the lows are in the single digits Fahrenheit."]
        test:
          purposes: [be rated for minus fifteen Celsius]
          circumstances: [My winter trips get down to minus fifteen Celsius., The hut I use is unheated and drops to -16°C at night.]
      - {value: 15°F, also: [0°F], train: {purposes: [keep me warm at 17°F]}, test: {purposes: [be good down to minus nine Celsius]}}
      - {value: 20°F, also: [15°F, 0°F], train: {purposes: [keep me warm at 22°F]}, test: {purposes: [be good down to minus six Celsius]}}
      - {value: 30°F, train: {purposes: [be rated for just below freezing and no colder]}, test: {purposes: [have a rating of about minus one Celsius]}}
      - {value: 45°F, train: {purposes: [be a summer-only one]}, test: {purposes: [be meant only for nights well above freezing]}}
  Pad Type:
    asked_as: [inflate, inflatable, foam, blow up, construction]
    vague: {train: [be the sort I like to sleep on], test: [set up the way I prefer]}
    values:
      - {value: Self-Inflating, train: {purposes: [fill itself when I open the valve]}, test: {purposes: [inflate by itself]}}
      - value: Air
        train: {synonyms: [blow-up], purposes: [be the blow-up sort with no foam inside]}
        test: {synonyms: [a plain air mat], purposes: [be a plain air one that I blow up myself]}
      - value: Closed-Cell Foam
        train:
          synonyms: [puncture-proof]
          purposes: [be impossible to puncture]
          circumstances: ["I camp in the desert, and thorns have popped every inflatable I've owned."]
        test:
          synonyms: [solid foam]
          purposes: [work without any inflating]
          circumstances: [My dog sleeps beside me and her claws burst anything with air in it.]
  R-Value:
    asked_as: [warmth, how warm, insulation, cold ground, insulating]
    vague: {train: [insulate me enough from the ground], test: [be warm enough for where I sleep]}
    values:
      - value: "6.5"
        train: {purposes: [insulate well enough for deep winter on snow], circumstances: [My winter course requires ground insulation of at least R5.]}
        test: {purposes: [have an R rating above six], circumstances: [Our expedition leader says we all need at least R6 to sleep on.]}
      - {value: "4.5", also: ["6.5"], train: {purposes: [be at least R4]}, test: {purposes: [have an R rating above four]}}
      - {value: "3.5", train: {purposes: [be between R3 and R4]}, test: {purposes: [have an R rating of three and a half]}}
      - {value: "2.6", train: {purposes: [be between R2.5 and R3]}, test: {purposes: [have an R rating a little under three]}}
      - {value: "2.0", train: {purposes: [be just R2]}, test: {purposes: [have an R rating of two]}}
  Thickness:
    asked_as: [how thick, thick, depth, cushioning, padding]
    vague: {train: [give me the padding I need], test: [be the thickness I like to sleep on]}
    values:
      - value: 3 in
        train: {purposes: [be more than two inches thick], circumstances: [My hips ache all night on anything under two and a half inches thick.]}
        test: {purposes: [be at least 7 cm thick], circumstances: [My physio told me not to sleep on less than 7 cm of padding.]}
      - {value: 1.5 in, train: {synonyms: [an inch and a half]}, test: {synonyms: [about 4 cm]}}
      - {value: 0.75 in, train: {synonyms: [three quarters of an inch]}, test: {synonyms: [about 2 cm]}}
  Sleeps:
    asked_as: [how many people, person, capacity, occupants, group, berth]
    vague: {train: [have room for our group], test: [be sized for everyone who's coming]}
    values:
      - {value: 1 Person, train: {synonyms: [solo], purposes: [be a solo one]}, test: {synonyms: [one-man], purposes: [be a one-person one]}}
      - {value: 2 People, train: {synonyms: [two-man], purposes: [be a two-man]}, test: {synonyms: [two-person], purposes: [be a two-person one]}}
      - {value: 3 People, train: {synonyms: [three-man], purposes: [be a three-man]}, test: {synonyms: [three-person], purposes: [be a three-person one]}}
      - {value: 4 People, train: {synonyms: [four-man], purposes: [be a four-man]}, test: {synonyms: [four-person], purposes: [be a four-person one]}}
      - value: 4 People
        also: [6 People]
        train: {purposes: [fit a family of four], circumstances: ["There are four of us, and we all sleep in together when we camp."]}
        test: {purposes: [sleep two adults and two kids], circumstances: ["My wife and I camp with our two kids, who won't sleep apart from us."]}
      - value: 6 People
        train:
          synonyms: [six-man]
          purposes: [fit a family of five]
          circumstances: ["There are six of us, and we all sleep in together when we camp.", We're a family of five and always share when we camp.]
        test:
          synonyms: [six-person]
          purposes: [sleep two adults and four kids]
          circumstances: ["My wife and I camp with our four kids, who won't sleep apart from us.", "When we camp, my husband and I share with all three kids."]
  Design:
    asked_as: [shape, structure, style, pole layout, architecture]
    vague: {train: [be the shape I prefer], test: [be a design I like pitching]}
    values:
      - value: Dome
        train: {synonyms: [igloo-shaped], purposes: [be igloo-shaped]}
        test: {synonyms: [dome-shaped], purposes: [be the rounded kind with poles that cross over]}
      - {value: Tunnel, train: {synonyms: [hooped], purposes: [be the long hooped kind]}, test: {synonyms: [tunnel-shaped], purposes: [be tunnel-shaped]}}
      - {value: Trekking Pole, train: {purposes: [pitch with my hiking poles]}, test: {purposes: [use my walking poles instead of its own]}}
      - value: Cabin
        train: {synonyms: [cabin-style], purposes: [have near-vertical walls]}
        test: {synonyms: [straight-walled], purposes: ["be the tall, boxy kind"]}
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
        test: {synonyms: [three-season], purposes: [be the lighter sort that isn't built for snow]}
  Floor Area:
    asked_as: [square feet, floor space, footprint, how roomy, square metres]
    vague: {train: [give us the floor space we need], test: [take up the right amount of ground]}
    values:
      - {value: 85 sq ft, train: {purposes: [have over 80 square feet inside]}, test: {purposes: [have nearly eight square metres of floor]}}
      - {value: 58 sq ft, train: {synonyms: [fifty-eight square feet]}, test: {synonyms: [about 5.4 square metres]}}
      - {value: 41 sq ft, train: {synonyms: [forty-one square feet]}, test: {synonyms: [about 3.8 square metres]}}
      - {value: 30 sq ft, train: {synonyms: [thirty square feet]}, test: {synonyms: [about 2.8 square metres]}}
      - {value: 20 sq ft, train: {purposes: [have under 25 square feet inside]}, test: {purposes: [have less than two square metres of floor]}}
  Freestanding:
    asked_as: [stakes, pegs, self-supporting, stand on its own, staking]
    values:
      - value: "Yes"
        train:
          synonyms: [self-supporting]
          purposes: [stand up without stakes]
          circumstances: [I camp on bare rock where no stake will go in., Our pitches are wooden platforms with nowhere to peg or tie.]
        test:
          purposes: [stay up without being pegged down]
          circumstances: [The festival puts us on a concrete lot every year., "My scout group sleeps over in a sports hall, where nothing can be fixed to the floor."]
      - {value: "No", train: {purposes: [be the sort that relies on stakes]}, test: {purposes: [be the kind that has to be pegged out]}}
  Cushion:
    asked_as: [cushioning, padding, stack, soft, midsole, ground feel]
    vague: {train: [have the padding I like], test: [feel right underfoot]}
    values:
      - value: Maximum
        train: {synonyms: [plush], purposes: [have as much padding as possible]}
        test: {synonyms: [max], purposes: ["have a really thick, soft sole"]}
      - {value: Low, train: {synonyms: [minimal], purposes: [have minimal padding]}, test: {synonyms: [thin-soled], purposes: [let me feel the ground]}}
      - value: Moderate
        train: {synonyms: [medium], purposes: [have medium padding]}
        test: {synonyms: [mid-level], purposes: [be somewhere between minimal and max cushioning]}
  Heel Drop:
    asked_as: [drop, offset, heel to toe, ramp]
    vague: {train: [have the offset I'm used to], test: [have the drop I like to run in]}
    values:
      - value: 0 mm
        train: {synonyms: [zero drop], purposes: [be zero-drop], circumstances: [My physio has me in zero-drop footwear only.]}
        test:
          synonyms: [no drop]
          purposes: [keep my heel and toes at the same height]
          circumstances: [Any raised heel at all brings my knee pain back.]
      - {value: 4 mm, train: {synonyms: [four millimetres]}, test: {synonyms: [a 4 mm offset]}}
      - {value: 6 mm, train: {synonyms: [six millimetres]}, test: {synonyms: [a 6 mm offset]}}
      - value: 8 mm
        train: {synonyms: [eight millimetres], circumstances: [My physio says I need at least seven millimetres of drop for my Achilles.]}
        test: {synonyms: [an 8 mm offset], circumstances: [My calves seize up in anything with less than a 7 mm drop.]}
  Pole Design:
    asked_as: [collapse, pack down, fold, telescopic, sections]
    vague: {train: [pack down the way I like], test: [collapse in the way I'm used to]}
    values:
      - {value: Folding, train: {synonyms: [Z-fold], purposes: [be the Z-fold kind]}, test: {synonyms: [foldable], purposes: [fold up in sections like a tent pole]}}
      - value: Telescoping
        train: {synonyms: [telescopic], purposes: [be telescopic]}
        test: {synonyms: [retractable], purposes: [be the kind where the sections slide inside each other]}
  Grip:
    asked_as: [handle, handles, grips, hold, hands]
    vague: {train: [feel right in my hands], test: [have the handles I prefer]}
    values:
      - {value: Foam, train: {synonyms: [EVA], purposes: [have EVA handles]}, test: {synonyms: [soft foam], purposes: [be soft and spongy to hold]}}
      - {value: Cork, train: {synonyms: [natural cork], purposes: [have cork handles]}, test: {synonyms: [real cork], purposes: [have handles made of cork]}}
  Cap:
    asked_as: [lid, top, spout, drink from, sip]
    vague: {train: [have the lid I like], test: [let me drink the way I prefer]}
    values:
      - value: Loop Cap
        train: {synonyms: [a lid with a carry loop], purposes: [have a plain lid with a carrying ring]}
        test: {synonyms: [a loop top], purposes: [have a simple screw top that I can hook a finger through]}
      - value: Straw Cap
        train:
          synonyms: [a straw lid]
          purposes: [let me sip without tilting it]
          circumstances: [Since my neck fusion I can't tip my head back to drink.]
        test:
          synonyms: [a built-in straw]
          purposes: [have a straw to drink through]
          circumstances: [Since my jaw surgery I can only drink through a straw.]
      - value: Chug Cap
        train: {synonyms: [a fast-flow spout], purposes: [have a spout for big gulps]}
        test: {synonyms: [a chug lid], purposes: [have a spout I can chug from]}
  Filter Type:
    asked_as: [method, mechanism, how it works, operate, pumping]
    vague: {train: [work the way I prefer], test: [suit how I collect water]}
    values:
      - {value: Pump, train: {synonyms: [hand-pump], purposes: [be one I pump by hand]}, test: {synonyms: [pump-action], purposes: [have a hand pump]}}
      - value: Squeeze
        train: {synonyms: [squeeze-style], purposes: [work by squeezing a pouch]}
        test: {synonyms: [the squeezy kind], purposes: [be the kind you squeeze the water through]}
      - value: Gravity
        train:
          synonyms: [the hanging kind]
          purposes: [hang from a tree and do the work itself]
          circumstances: [With my arthritis I can't pump or squeeze anything.]
        test:
          synonyms: [gravity-fed]
          purposes: [drip through on its own while I set up camp]
          circumstances: ["I have almost no grip strength, so pumping and squeezing are out."]
  Carbon Stage:
    asked_as: [charcoal, taste, odor, odour, chemicals, activated]
    values:
      - value: "Yes"
        train: {purposes: [improve the taste as well], circumstances: [The streams where I hike carry pesticide runoff from farms.]}
        test:
          purposes: [have activated charcoal to take out smells and chemicals]
          circumstances: [The water at our camp tastes so swampy that the kids won't drink it.]
      - {value: "No", train: {purposes: [have no charcoal element]}, test: {purposes: ["just filter out germs, with no charcoal for taste"]}}
  Filter Life:
    asked_as: [lifespan, how long it lasts, last, cartridge, replace]
    vague: {train: [last as long as I need], test: [treat enough before it wears out]}
    values:
      - {value: "4,000 L", train: {purposes: ["last for more than 3,000 litres"]}, test: {purposes: [treat a thousand US gallons before it wears out]}}
      - value: "2,000 L"
        also: ["4,000 L"]
        train: {purposes: ["last for more than 1,500 litres"]}
        test: {purposes: [treat five hundred US gallons before it wears out]}
      - {value: "1,000 L", train: {synonyms: [a thousand litres]}, test: {synonyms: [about 260 US gallons]}}
  Flow Rate:
    asked_as: [how fast, speed, per minute, how quickly, throughput]
    vague: {train: [be as fast as I need], test: [fill my bottles at the speed I want]}
    values:
      - {value: 1.7 L/min, train: {purposes: [do more than 1.6 litres a minute]}, test: {purposes: [filter at least 1.7 liters per minute]}}
      - {value: 1.5 L/min, train: {purposes: [do a litre and a half a minute]}, test: {purposes: [filter 1.5 liters per minute]}}
      - {value: 1 L/min, train: {purposes: [do a litre a minute]}, test: {purposes: [filter one liter per minute]}}
