# People's words for the goods of hardware. The schema is in ../lexicon.py.
occasion: renovation
compatibility:
  - {accessory: Tool Battery, accessory_attribute: Battery Platform, device: Cordless Drill, device_attribute: Battery Platform}
  - {accessory: Tool Battery, accessory_attribute: Battery Platform, device: Impact Driver, device_attribute: Battery Platform}
  - {accessory: Tool Battery, accessory_attribute: Battery Platform, device: Orbital Sander, device_attribute: Battery Platform}
  - {accessory: Saw Blade, accessory_attribute: Diameter, device: Circular Saw, device_attribute: Blade Diameter}
types:
  Adjustable Wrench: {train: [adjustable spanner], test: [crescent wrench]}
  Ball Valve: {train: [shutoff valve], test: [quarter-turn valve]}
  Building Wire: {train: [electrical wire], test: [roll of house wire]}
  Caulk: {train: [sealant], test: [tube of caulking]}
  Circular Saw: {train: [circ saw], test: [skill saw]}
  Concrete Mix: {train: [bag of concrete], test: [ready-mix concrete]}
  Cordless Drill: {train: [battery drill], test: [power drill]}
  Dimensional Lumber: {train: [length of timber], test: [piece of lumber]}
  Drill Bit Set: {train: [set of drill bits], test: [drill bit kit]}
  Extension Cord: {train: [extension lead], test: [extension cable]}
  Hammer: {train: [], test: [claw hammer]}
  Hard Hat: {train: [safety helmet], test: [site helmet]}
  Hex Bolt: {train: [hex-head bolt], test: [bolt]}
  Impact Driver: {train: [impact gun], test: [cordless impact]}
  Interior Paint: {train: [wall paint], test: [indoor paint, emulsion]}
  Level: {train: [spirit level], test: [bubble level]}
  Nail: {train: [box of nails], test: [pack of nails]}
  Orbital Sander: {train: [palm sander], test: [power sander]}
  Outlet: {train: [wall socket], test: [electrical receptacle]}
  PEX Tubing: {train: [PEX pipe], test: [roll of PEX]}
  Paint Brush: {train: [decorating brush], test: [paintbrush]}
  Paint Roller: {train: [decorating roller], test: [roller]}
  Pliers: {train: [], test: [pair of pliers]}
  Plywood: {train: [sheet of ply], test: [plywood panel]}
  Safety Glasses: {train: [pair of safety specs], test: [pair of protective glasses]}
  Safety Vest: {train: [hi-vis vest], test: [reflective vest, high-vis]}
  Saw Blade: {train: [circular saw blade], test: [blade for my saw]}
  Screw: {train: [box of screws], test: [pack of screws]}
  Screwdriver Set: {train: [set of screwdrivers], test: [screwdriver kit]}
  Tape Measure: {train: [measuring tape], test: []}
  Tool Battery: {train: [power tool battery], test: [battery pack]}
  Work Gloves: {train: [pair of builder's gloves], test: [pair of safety gloves]}
attributes:
  Jaw:
    asked_as: [opening, mouth, jaws, nut size, capacity]
    vague: {train: [open the right amount for my fittings], test: [suit the nuts I work on]}
    values:
      - value: Wide
        train: {synonyms: [extra-capacity], purposes: [open further than usual]}
        test: {synonyms: [extra-wide], purposes: [open wide enough for big plumbing nuts]}
      - value: Standard
        train: {synonyms: [regular], purposes: [have the regular opening]}
        test: {synonyms: [normal], purposes: ["have a normal jaw, not the wide one"]}
  Grip:
    asked_as: [handle, handles, padding, hold, coating]
    vague: {train: [feel right in my hand], test: [have the kind of handle I prefer]}
    values:
      - value: Dipped
        train: {synonyms: [vinyl-dipped], purposes: [have just a thin vinyl coat on the handle]}
        test: {synonyms: [plastic-dipped], purposes: [have a plain dipped handle with no padding]}
      - value: Cushioned
        train: {synonyms: [padded], purposes: [be padded where I hold it]}
        test: {synonyms: [comfort grip], purposes: [have a soft grip]}
  Length:
    asked_as: [how long, long, feet, inches, reach]
    vague: {train: [be the right length for the job], test: [be as long as my project calls for]}
    values:
      - {value: 6 in., train: {synonyms: [half a foot]}, test: {synonyms: [about 15 cm]}}
      - {value: 12 in., train: {synonyms: [a foot long]}, test: {synonyms: [about 30 cm]}}
      - {value: 24 in., train: {synonyms: [two feet]}, test: {synonyms: [about 60 cm]}}
      - {value: 48 in., train: {synonyms: [four feet]}, test: {synonyms: [about 1.2 m]}}
      - {value: 72 in., train: {synonyms: [six feet]}, test: {synonyms: [about 1.8 m]}}
      - {value: 300 ft, train: {synonyms: [a hundred yards]}, test: {synonyms: [about 90 m]}}
  Valve Body:
    asked_as: [material, made of, made from, metal, plastic]
    vague: {train: [be the right material for my plumbing], test: [be made of something that suits my pipework]}
    values:
      - {value: Lead-Free Brass, train: {synonyms: [brass], purposes: [be made of brass]}, test: {purposes: [have a brass body]}}
      - value: PVC
        train: {synonyms: [plastic], purposes: [be made of plastic]}
        test: {synonyms: [non-metal], purposes: [have a plastic body]}
      - value: Stainless Steel
        train: {synonyms: [stainless], purposes: [be made of stainless]}
        test: {purposes: [have a stainless body]}
  Connection:
    asked_as: [connect, ends, joint, fitting, attach, solder, join]
    vague: {train: [connect to my pipes], test: [join on the way the rest of my plumbing does]}
    values:
      - value: Threaded
        train:
          synonyms: [screw-on]
          purposes: [screw onto the pipe]
          circumstances: ["All the plumbing in our house is galvanised iron, screwed together."]
        test:
          synonyms: [NPT]
          purposes: [go on with just a wrench and PTFE tape]
          circumstances: ["Every pipe end in my pump house is male NPT, and I don't want to use adapters."]
      - value: Sweat
        train:
          synonyms: [solder-on]
          purposes: [solder onto copper]
          circumstances: [Our plumbing is all copper and I solder every joint.]
        test:
          synonyms: [soldered]
          purposes: [be joined with a torch and flux]
          circumstances: [I do all my pipe joints with a torch and solder.]
      - value: Slip
        train:
          synonyms: [glue-on]
          purposes: [glue onto plastic pipe]
          circumstances: [My irrigation lines are all plastic and I glue every joint.]
        test:
          synonyms: [solvent-weld]
          purposes: [be joined with primer and solvent cement]
          circumstances: [Every joint in our pool plumbing has to be solvent-welded.]
  Pressure Rating:
    asked_as: [psi, pressure, bar, rated]
    vague: {train: [cope with the pressure in my system], test: [be rated for what my lines run at]}
    values:
      - value: 1000 psi
        train: {purposes: [hold 800 psi], circumstances: [The lines in my workshop run at 800 psi.]}
        test: {purposes: [be safe on a line at 60 bar], circumstances: [Our misting system operates at 60 bar.]}
      - {value: 600 psi, also: [1000 psi], train: {purposes: [hold 400 psi]}, test: {purposes: [be safe on a line at 30 bar]}}
      - {value: 150 psi, train: {purposes: [be the low-pressure kind]}, test: {purposes: [be rated at only about 10 bar]}}
  Valve Size:
    asked_as: [pipe size, diameter, bore, how big, how wide]
    vague: {train: [fit my pipe], test: [match the size of the line it's going on]}
    values:
      - value: 1/2 in.
        train: {synonyms: [half-inch], purposes: [fit half-inch pipe], circumstances: [All the pipework in my cabin is half-inch.]}
        test: {synonyms: [DN15], purposes: [go on a DN15 line], circumstances: [Our plumbing is DN15 throughout.]}
      - value: 3/4 in.
        train:
          synonyms: [three-quarter-inch]
          purposes: [fit three-quarter-inch pipe]
          circumstances: [All the pipework in my cabin is three-quarter-inch.]
        test: {synonyms: [DN20], purposes: [go on a DN20 line], circumstances: [Our plumbing is DN20 throughout.]}
      - value: 1 in.
        train: {synonyms: [one-inch], purposes: [fit one-inch pipe], circumstances: [All the pipework in my barn is one-inch.]}
        test: {synonyms: [DN25], purposes: [go on a DN25 line], circumstances: [Our plumbing is DN25 throughout.]}
      - value: 1-1/4 in.
        train:
          synonyms: [inch-and-a-quarter]
          purposes: [fit inch-and-a-quarter pipe]
          circumstances: [All the pipework at my well is inch-and-a-quarter.]
        test: {synonyms: [DN32], purposes: [go on a DN32 line], circumstances: [Our plumbing is DN32 throughout.]}
  Pack Size:
    asked_as: [how many, quantity, multipack, bulk, count, per box]
    vague: {train: [come in the quantity I need], test: [come in the right size of pack for the job]}
    values:
      - value: Single
        train: {synonyms: [just the one], purposes: [come on its own]}
        test: {synonyms: [sold individually], purposes: [be sold individually]}
      - value: 2-Pack
        train: {synonyms: [a pair], purposes: [come as a pair]}
        test: {synonyms: [a twin pack], purposes: [come in a twin pack]}
      - value: 3-Pack
        train: {synonyms: [a set of three], purposes: [come as a set of three]}
        test: {synonyms: [a pack of three], purposes: [come in a pack of three]}
      - value: 10-Pack
        train: {synonyms: [a set of ten], purposes: [come as a set of ten]}
        test: {synonyms: [a pack of ten], purposes: [come in a pack of ten]}
      - value: 12-Pack
        train: {synonyms: [a case of twelve], purposes: [come as a case of twelve]}
        test: {synonyms: [a dozen], purposes: [be sold by the dozen]}
      - {value: Box of 25, train: {synonyms: [twenty-five pieces]}, test: {synonyms: [the 25-count]}}
      - {value: Box of 50, train: {synonyms: [fifty pieces]}, test: {synonyms: [the 50-count]}}
      - {value: Box of 100, train: {synonyms: [a hundred pieces]}, test: {synonyms: [the 100-count]}}
      - {value: Box of 500, train: {synonyms: [five hundred pieces]}, test: {synonyms: [the 500-count]}}
      - {value: Box of 1000, train: {synonyms: [a thousand pieces]}, test: {synonyms: ["the 1,000-count"]}}
      - {value: 1 lb Box, train: {synonyms: [a one-pound pack]}, test: {synonyms: [about half a kilo]}}
      - {value: 5 lb Box, train: {synonyms: [a five-pound pack]}, test: {synonyms: [a little over two kilos]}}
      - value: 30 lb Pail
        train: {synonyms: [the big bucket], purposes: [come in a bucket]}
        test: {synonyms: [the bulk tub], purposes: [be sold by the tub]}
      - {value: 1 Pair, train: {synonyms: [a single pair]}, test: {synonyms: [just one pair]}}
      - {value: 3 Pairs, train: {synonyms: [a three-pack]}, test: {synonyms: [three pairs]}}
      - {value: 12 Pairs, train: {synonyms: [a twelve-pack]}, test: {synonyms: [a dozen pairs]}}
  Cable Type:
    asked_as: [sheathing, sheathed, non-metallic, cable designation]
    values:
      - {value: NM-B, train: {synonyms: [non-metallic sheathed]}, test: {synonyms: [Romex-type]}}
  Wire Gauge:
    asked_as: [awg, gauge, how thick, thickness, conductor size]
    vague: {train: [be the right thickness for my circuit], test: [have the conductor size the inspector expects]}
    values:
      - value: 10 AWG
        train:
          synonyms: [ten-gauge]
          purposes: [be thick enough for a 30-amp circuit]
          circumstances: [I'm running a new 30-amp circuit for the dryer.]
        test:
          synonyms: [10-gauge]
          purposes: [be up to code on a thirty-amp breaker]
          circumstances: [The water heater I'm hooking up sits on a thirty-amp breaker.]
      - value: 12 AWG
        train: {synonyms: [twelve-gauge], purposes: [be the usual thickness for a 20-amp circuit]}
        test: {synonyms: [12-gauge], purposes: [be the standard gauge for a twenty-amp breaker]}
      - value: 14 AWG
        train: {synonyms: [fourteen-gauge], purposes: [be the usual thickness for a 15-amp circuit]}
        test: {synonyms: [14-gauge], purposes: [be the standard gauge for a fifteen-amp breaker]}
  Conductors:
    asked_as: [how many wires, cores, strands, hot, neutral, traveler]
    vague: {train: [have the right number of cores], test: [carry as many wires as my circuit uses]}
    values:
      - value: 3 with Ground
        train:
          synonyms: [three-core plus earth]
          purposes: [have three insulated cores plus earth]
          circumstances: [I'm wiring three-way switches at both ends of the stairs.]
        test:
          synonyms: [three-wire plus ground]
          purposes: [include a red wire as well as the black and white]
          circumstances: [The circuit I'm running needs two hots and a neutral.]
      - value: 2 with Ground
        train: {synonyms: [twin and earth], purposes: [have two insulated cores plus earth]}
        test: {synonyms: [two-wire plus ground], purposes: ["have just a hot, a neutral and a ground"]}
  Amperage:
    asked_as: [amps, amp, current, breaker, load]
    vague: {train: [be rated for my circuit], test: [suit the current I'll be drawing]}
    values:
      - value: 30 Amp
        train: {synonyms: [thirty amps], purposes: [be rated for a thirty-amp circuit]}
        test: {synonyms: [rated 30 A], purposes: [carry a steady 24 A load]}
      - {value: 20 Amp, train: {synonyms: [twenty amps]}, test: {synonyms: [rated 20 A]}}
      - value: 20 Amp
        types: [Outlet]
        train: {purposes: [accept a twenty-amp plug], circumstances: [My workshop compressor has a twenty-amp plug.]}
        test:
          purposes: [take a plug with one sideways blade]
          circumstances: [The 120-volt machine I'm installing has a plug with one blade turned sideways.]
      - {value: 15 Amp, train: {synonyms: [fifteen amps]}, test: {synonyms: [rated 15 A]}}
      - value: 15 Amp
        types: [Extension Cord]
        train: {purposes: [run a saw that draws 14 amps], circumstances: [My table saw draws a full fifteen amps.]}
        test:
          purposes: ["carry a full 1,800 watts at 120 volts"]
          circumstances: ["The compressor I use away from the house pulls 1,750 watts at 120 volts."]
      - {value: 13 Amp, train: {synonyms: [thirteen amps]}, test: {synonyms: [rated 13 A]}}
  Formula:
    asked_as: [chemistry, made of, material, base, compound]
    vague: {train: [be the right type for the job], test: [be made of something that suits what I'm sealing]}
    values:
      - {value: Silicone, train: {purposes: [be silicone-based]}, test: {purposes: [be made of silicone]}}
      - value: Polyurethane
        train: {synonyms: [PU], purposes: [be PU-based]}
        test: {synonyms: [urethane-based], purposes: [be the urethane kind]}
      - value: Acrylic Latex
        train: {synonyms: [water-based], purposes: [be the water-based kind]}
        test: {synonyms: [acrylic], purposes: [be ordinary acrylic painter's caulk]}
  Mildew Resistant:
    asked_as: [mold, mould, mildew, damp, fungus, bathroom]
    values:
      - value: "Yes"
        train:
          purposes: [resist mould]
          circumstances:
            - I'm resealing a windowless bathroom where mould grows on everything.
            - My son's asthma flares up whenever mould gets into the shower joints.
        test:
          purposes: [not go moldy in the shower]
          circumstances:
            - Black mold keeps coming back along the edge of our tub.
            - Our wet room never dries out and the old seams have gone black with mould.
      - {value: "No", train: {purposes: [have no anti-mould additive]}, test: {purposes: [contain no fungicide]}}
  Paintable:
    asked_as: [paint over, paint, painted, overcoat, topcoat]
    values:
      - value: "Yes"
        train:
          purposes: [take a coat of paint]
          circumstances:
            - I'm filling the gaps round the trim before the whole room gets painted.
            - Every joint I seal in this renovation gets painted afterwards.
        test:
          purposes: [be OK to paint over]
          circumstances:
            - The decorator is coming to put two coats over all the seams I fill.
            - I'm filling the cracks in the hallway and then painting over them.
  Cleanup:
    asked_as: [clean up, cleaning, wash off, solvent, wipe, thinner]
    vague: {train: [clean up with what I have to hand], test: [come off my tools the way I prefer]}
    values:
      - value: Water
        train:
          purposes: [wipe off with a damp cloth]
          circumstances:
            - "Solvent fumes give me migraines, so I keep no thinners at home."
            - I'm pregnant and have been told to stay away from solvents.
        test:
          purposes: [rinse off my hands under the tap]
          circumstances: [White spirit and the like are banned in our building., My lungs can't cope with turps or anything similar.]
      - value: Mineral spirits
        train: {synonyms: [white spirit], purposes: [clean up with white spirit]}
        test: {synonyms: [paint thinner], purposes: [come off tools with solvent]}
  Color:
    asked_as: [colour, shade, hue, tone, tint]
    vague: {train: [be the colour I need], test: [match the shade I already have]}
    values:
      - {value: Black, train: {synonyms: [jet black]}, test: {}}
      - {value: Almond, also: [Ivory], train: {synonyms: [light beige]}, test: {synonyms: [bisque]}}
      - {value: Gray, train: {synonyms: [grey]}, test: {}}
      - {value: White, also: [Ivory], train: {}, test: {synonyms: [plain white]}}
      - {value: Brown, also: [Tan], train: {}, test: {synonyms: [chocolate brown]}}
      - {value: Ivory, also: [Almond], train: {synonyms: [cream]}, test: {synonyms: [creamy white]}}
      - {value: Red, train: {}, test: {synonyms: [bright red]}}
      - {value: Yellow, train: {}, test: {synonyms: [bright yellow]}}
      - {value: Tan, also: [Brown], train: {synonyms: [light brown]}, test: {synonyms: [camel]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Sage Green, train: {synonyms: [grey-green]}, test: {synonyms: [sage]}}
      - {value: Warm White, train: {synonyms: [off-white]}, test: {synonyms: [soft cream]}}
      - {value: Straw Yellow, train: {synonyms: [pale yellow]}, test: {synonyms: [straw]}}
      - {value: Pewter Gray, train: {synonyms: [mid grey]}, test: {synonyms: [pewter]}}
      - {value: Brick Red, train: {synonyms: [terracotta]}, test: {synonyms: [rust red]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale blue]}}
      - {value: Sand Beige, train: {synonyms: [light tan]}, test: {synonyms: [sand]}}
      - {value: Charcoal, train: {synonyms: [very dark grey]}, test: {synonyms: [anthracite]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [deep green]}}
      - {value: Hi-Vis Lime, train: {synonyms: [fluorescent lime]}, test: {synonyms: [neon yellow-green]}}
      - {value: Hi-Vis Orange, train: {synonyms: [fluorescent orange]}, test: {synonyms: [neon orange]}}
      - value: Red
        types: [PEX Tubing]
        train: {purposes: [be colour-coded for hot water]}
        test: {purposes: [be the colour used for hot lines]}
      - value: Blue
        types: [PEX Tubing]
        train: {purposes: [be colour-coded for cold water]}
        test: {purposes: [be the colour used for cold lines]}
  Voltage:
    asked_as: [volts, volt, how powerful, power class]
    vague: {train: [be the voltage I already use], test: [match the voltage of my other cordless tools]}
    values:
      - value: 12V
        train: {synonyms: [twelve-volt], purposes: [run on twelve volts]}
        test: {synonyms: [12 volts], purposes: [be a 12-volt model]}
      - {value: 18V, train: {synonyms: [eighteen-volt]}, test: {synonyms: [18 volts]}}
      - {value: 20V, train: {synonyms: [twenty-volt]}, test: {synonyms: [20 volts]}}
  Motor:
    asked_as: [brushless, brushed, brushes, motor technology]
    vague: {train: [have the sort of motor I prefer], test: [have the type of motor I trust]}
    values:
      - {value: Brushless, train: {purposes: [have no carbon brushes to wear out]}, test: {purposes: [use a brushless motor]}}
      - {value: Brushed, train: {purposes: [have the older motor with carbon brushes]}, test: {purposes: [use an ordinary brushed motor]}}
  Blade Diameter:
    asked_as: [blade size, how big a blade, disc, blades]
    vague: {train: [take the blades I already own], test: [fit the spare blades I've got]}
    values:
      - value: 7-1/4 in.
        train: {purposes: [take 7 1/4 inch blades], circumstances: [I have a drawer full of 7 1/4 inch blades to use up.]}
        test: {purposes: [use 184 mm blades], circumstances: [All my spare blades are 184 mm and I want to keep using them.]}
      - value: 6-1/2 in.
        train: {purposes: [take 6 1/2 inch blades], circumstances: [I have a drawer full of 6 1/2 inch blades to use up.]}
        test: {purposes: [use 165 mm blades], circumstances: [All my spare blades are 165 mm and I want to keep using them.]}
      - value: 5-3/8 in.
        train: {purposes: [take 5 3/8 inch blades], circumstances: [I have a drawer full of 5 3/8 inch blades to use up.]}
        test: {purposes: [use 136 mm blades], circumstances: [All my spare blades are 136 mm and I want to keep using them.]}
  Kit:
    asked_as: [bundle, bare tool, how many batteries, package, in the box]
    vague: {train: [come with the right number of batteries], test: [come as the kit I need]}
    values:
      - value: Tool Only
        train: {synonyms: [bare tool], purposes: ["come bare, with no battery"]}
        test: {synonyms: [body only], purposes: ["be just the tool, since I have batteries already"]}
      - value: One Battery
        train: {synonyms: [a single battery], purposes: [come with a single battery]}
        test: {synonyms: [just the one battery], purposes: [include exactly one battery]}
      - value: Two Batteries
        train: {synonyms: [a pair of batteries], purposes: [come with a spare battery as well as the main one]}
        test: {synonyms: [a battery plus a spare], purposes: [include a second battery]}
  Battery Platform:
    asked_as: [battery system, ecosystem, charger, compatible, other tools, existing batteries]
    vague: {train: [work with the cordless gear I own], test: [belong to the system I've bought into]}
    values:
      - value: Kelbrandt 18V
        train:
          purposes: [work with my Kelbrandt gear]
          circumstances:
            - All my cordless tools are Kelbrandt and I don't want a second battery system.
            - The only charger in my workshop is a Kelbrandt.
        test:
          purposes: [use the same batteries as my Kelbrandt tools]
          circumstances:
            - Our crew standardised on Kelbrandt so that everyone can swap packs.
            - I inherited a van full of Kelbrandt kit and I'm sticking with that line.
      - value: Torvane 20V
        train:
          purposes: [work with my Torvane gear]
          circumstances:
            - All my cordless tools are Torvane and I don't want a second battery system.
            - The only charger in my workshop is a Torvane.
        test:
          purposes: [use the same batteries as my Torvane tools]
          circumstances:
            - Our crew standardised on Torvane so that everyone can swap packs.
            - I inherited a van full of Torvane kit and I'm sticking with that line.
      - value: Druvick 12V
        train:
          purposes: [work with my Druvick gear]
          circumstances:
            - All my cordless tools are Druvick and I don't want a second battery system.
            - The only charger in my workshop is a Druvick.
        test:
          purposes: [use the same batteries as my Druvick tools]
          circumstances:
            - Our crew standardised on Druvick so that everyone can swap packs.
            - I inherited a van full of Druvick kit and I'm sticking with that line.
  Max Cut Depth:
    asked_as: [how deep, depth, how thick, cutting capacity]
    vague: {train: [cut deep enough for my lumber], test: [get through the stock I work with]}
    values:
      - value: 2-1/2 in.
        train:
          purposes: [cut through two and a quarter inches in one pass]
          circumstances: [I cut a lot of 2 1/4 inch slabs and need to do them in one pass.]
        test:
          purposes: [get through a 60 mm slab in one go]
          circumstances: [The worktops I fit are 60 mm thick and can only be cut from one side.]
      - value: 2-1/8 in.
        also: [2-1/2 in.]
        train: {purposes: [cut through two inches in one pass]}
        test: {purposes: [get through a 50 mm slab in one go]}
      - value: 1-5/8 in.
        also: [2-1/8 in., 2-1/2 in.]
        train: {purposes: [cut through a two-by-four in one pass]}
        test: {purposes: [get through a 38 mm board in one go]}
  Battery Included:
    asked_as: [comes with a battery, with a battery, need a battery, own batteries, power pack]
    values:
      - value: "Yes"
        train:
          purposes: [come with a battery]
          circumstances: [I don't own a single power-tool battery., I've never had any cordless tools before.]
        test:
          purposes: [have a battery in the box]
          circumstances: [My van was broken into and all my batteries were stolen., Everything in my workshop so far runs off the mains.]
      - {value: "No", train: {purposes: [come without a battery]}, test: {purposes: ["be sold without a battery, as I have plenty"]}}
  Mix:
    asked_as: [formula, blend, which concrete, additives]
    vague: {train: [be the right blend for my pour], test: [suit what I'm pouring]}
    values:
      - value: Fiber-Reinforced
        train: {synonyms: [crack-resistant], purposes: [have fibres in it to stop cracking]}
        test: {synonyms: [fibre mix], purposes: [be reinforced with fibers]}
      - value: Fast-Setting
        train: {synonyms: [quick-set], purposes: [harden in under an hour]}
        test: {synonyms: [rapid-set], purposes: [set quickly]}
      - value: General-Purpose
        train: {synonyms: [ordinary], purposes: [be the ordinary kind with nothing special added]}
        test: {synonyms: [all-purpose], purposes: [be the basic all-purpose mix]}
  Strength:
    asked_as: [psi, how strong, compressive, load, mpa]
    vague: {train: [be as strong as my plans specify], test: [meet the engineer's spec]}
    values:
      - value: 5000 psi
        train: {purposes: ["cure to more than 4,500 psi"], circumstances: ["My engineer specified at least 4,500 psi for the footings."]}
        test: {purposes: [reach at least 32 MPa], circumstances: [The inspector won't pass our slab below 32 MPa.]}
      - {value: 4000 psi, also: [5000 psi], train: {purposes: ["cure to more than 3,500 psi"]}, test: {purposes: [reach at least 25 MPa]}}
  Set Time:
    asked_as: [how fast, how quickly, harden, cure, working time, setting]
    vague: {train: [set as fast or slow as I need], test: [have a setting time that suits the job]}
    values:
      - value: 20 to 40 minutes
        train:
          purposes: [be hard within the hour]
          circumstances: [I'm setting fence posts and can only wait an hour for them to firm up.]
        test: {purposes: [set in less than an hour], circumstances: [Whatever I pour on our shared path has to be set within an hour.]}
      - {value: 6 to 8 hours, train: {purposes: [take several hours to harden]}, test: {purposes: ["set slowly, so I don't have to rush"]}}
  Bag Size:
    asked_as: [how heavy, weight, pounds, sack, lift]
    vague: {train: [come in a weight that suits me], test: [come in the size of bag I want]}
    values:
      - value: 50 lb
        train: {purposes: [weigh under 55 pounds a bag], circumstances: [My doctor told me not to lift more than 55 pounds.]}
        test: {purposes: [come in sacks lighter than 25 kg], circumstances: [Our site rules cap manual lifting at 25 kg.]}
      - {value: 60 lb, train: {synonyms: [sixty-pound bags]}, test: {synonyms: [about 27 kg]}}
      - {value: 80 lb, train: {synonyms: [eighty-pound bags]}, test: {synonyms: [about 36 kg]}}
  Max Torque:
    asked_as: [torque, twisting force, how strong, turning force, newton]
    vague: {train: [have the right torque for my work], test: [be powerful enough for my jobs]}
  Chuck Size:
    asked_as: [chuck, shank, bit size, bits]
    vague: {train: [hold the bits I use], test: [take the drill bits I already have]}
    values:
      - value: 1/2 in.
        train: {synonyms: [half-inch], purposes: [hold half-inch shanks], circumstances: [My auger bits all have half-inch shanks.]}
        test: {synonyms: [13 mm], purposes: [grip a 12 mm bit], circumstances: [The mixing paddle I use every day has a 12 mm shaft.]}
      - {value: 3/8 in., train: {synonyms: [three-eighths]}, test: {synonyms: [10 mm]}}
  Nominal Size:
    asked_as: [cross-section, section, two-by, board size, dimension]
    vague: {train: [be the size my plans call for], test: [match the framing that's already there]}
    values:
      - {value: 2x4, train: {synonyms: [two-by-four]}, test: {synonyms: [2 by 4]}}
      - {value: 2x6, train: {synonyms: [two-by-six]}, test: {synonyms: [2 by 6]}}
      - {value: 2x8, train: {synonyms: [two-by-eight]}, test: {synonyms: [2 by 8]}}
      - value: 4x4
        train: {synonyms: [four-by-four], purposes: [be a square post]}
        test: {synonyms: [4 by 4], purposes: [be the usual size for a fence post]}
  Species:
    asked_as: [which wood, timber, tree, wood species, softwood]
    vague: {train: [be the right wood for the project], test: [be the kind of wood my plans call for]}
    values:
      - value: Western Red Cedar
        train: {synonyms: [cedar], purposes: ["resist rot naturally, without chemicals"]}
        test: {synonyms: [red cedar], purposes: [be made of cedar]}
      - value: Pressure-Treated Pine
        train: {synonyms: [treated pine], purposes: [be treated against rot]}
        test: {synonyms: [pressure-treated], purposes: [be chemically protected against rot and termites]}
      - {value: Douglas Fir, train: {synonyms: [Doug fir]}, test: {}}
      - {value: Spruce-Pine-Fir, train: {synonyms: [SPF]}, test: {synonyms: [whitewood]}}
  Lumber Grade:
    asked_as: [grade, knots, quality, graded]
    vague: {train: [be the grade my plans specify], test: [meet the quality the inspector expects]}
    values:
      - value: No. 1
        train: {synonyms: [number one], purposes: [be the better grade]}
        test: {synonyms: ["#1"], purposes: ["be #1 grade"]}
      - value: No. 2
        train: {synonyms: [number two], purposes: [be the ordinary construction grade]}
        test: {synonyms: ["#2"], purposes: ["be #2 grade"]}
  Actual Size:
    asked_as: [true size, real dimensions, measured size, finished size, actually measure]
    vague: {train: [have the actual measurements I need], test: [be the right finished size]}
    values:
      - value: 1-1/2 x 3-1/2 in.
        train: {purposes: [have the actual dimensions of a standard two-by-four]}
        test: {purposes: [measure 38 by 89 mm]}
      - value: 1-1/2 x 5-1/2 in.
        train: {purposes: [have the actual dimensions of a standard two-by-six]}
        test: {purposes: [measure 38 by 140 mm]}
      - value: 1-1/2 x 7-1/4 in.
        train: {purposes: [have the actual dimensions of a standard two-by-eight]}
        test: {purposes: [measure 38 by 184 mm]}
      - value: 3-1/2 x 3-1/2 in.
        train: {purposes: [have the actual dimensions of a standard four-by-four]}
        test: {purposes: [measure 89 mm each way]}
  Exposure:
    asked_as: [indoors, outdoors, outside, inside, weather, where]
    vague: {train: [be rated for where it's going], test: [suit the conditions on my site]}
    values:
      - value: Exterior
        also: [Ground contact]
        train:
          synonyms: [outdoor-rated]
          purposes: [be rated for outdoors]
          circumstances: [I'm building a deck that is fully open to the weather., My project this year is a pergola in the back yard.]
        test:
          synonyms: [weatherproof]
          purposes: [stand up to rain year after year]
          circumstances: [The garden gate I'm making will get rained on all winter., I'm putting up a treehouse with no roof for the kids.]
      - value: Exterior
        types: [Dimensional Lumber]
        train: {purposes: [be rated for outdoor use above ground]}
        test: {purposes: ["be meant for outside, but not for burying"]}
      - value: Interior
        train: {synonyms: [indoor-only], purposes: [be for indoor use only]}
        test: {synonyms: [indoor], purposes: [be meant just for inside the house]}
      - value: Ground contact
        train:
          synonyms: [in-ground]
          purposes: [be OK to bury]
          circumstances:
            - I'm sinking fence posts straight into the earth.
            - The retaining wall I'm building will have dirt packed against it.
        test:
          synonyms: [below-ground]
          purposes: [sit in wet soil without rotting]
          circumstances:
            - The sleepers for my shed are going to lie directly on damp soil.
            - My mailbox post will be buried two feet deep in the lawn.
      - value: Covered exterior
        also: [Exterior]
        train:
          synonyms: [sheltered outdoor]
          purposes: [be rated for outside under a roof]
          circumstances: [I'm re-decking the shed roof before the shingles go on.]
        test:
          synonyms: [outdoors under cover]
          purposes: [be meant to go under shingles or siding]
          circumstances: [I'm boarding the outside walls of my garage ready for siding.]
  Bit Material:
    asked_as: [made of, coating, material, alloy, coated]
    vague: {train: [be the right material], test: [have the alloy or coating I trust]}
    values:
      - value: Titanium-Coated
        train: {synonyms: [titanium], purposes: [have a titanium coating]}
        test: {synonyms: [titanium nitride], purposes: [have the gold titanium finish]}
      - {value: Black Oxide, train: {purposes: [have the black finish]}, test: {purposes: [be the black oxide kind]}}
      - value: Cobalt
        train: {synonyms: [cobalt steel], purposes: [be made of cobalt steel]}
        test: {synonyms: [M35 cobalt], purposes: [be the cobalt kind]}
  Pieces:
    asked_as: [how many, piece count, number in the set, how large a set]
    vague: {train: [have the right number in the set], test: [have as many pieces as I need]}
    values:
      - {value: 6 Pieces, train: {synonyms: [a set of six]}, test: {synonyms: [the 6-piece]}}
      - {value: 8 Pieces, train: {synonyms: [a set of eight]}, test: {synonyms: [the 8-piece]}}
      - {value: 12 Pieces, train: {synonyms: [a set of twelve]}, test: {synonyms: [the 12-piece]}}
      - {value: 14 Pieces, train: {synonyms: [a set of fourteen]}, test: {synonyms: [the 14-piece]}}
      - {value: 21 Pieces, train: {synonyms: [a set of twenty-one]}, test: {synonyms: [the 21-piece]}}
      - {value: 29 Pieces, train: {synonyms: [a set of twenty-nine]}, test: {synonyms: [the 29-piece]}}
  Shank:
    asked_as: [chuck, shaft, slip, flats, bit end]
    vague: {train: [sit properly in my chuck], test: [have the type of shank I prefer]}
    values:
      - {value: Round, train: {synonyms: [plain round], purposes: [have plain round shanks]}, test: {purposes: [have shanks with no flats]}}
      - value: Three-Flat
        train: {synonyms: [anti-slip], purposes: [have shanks that won't spin in the chuck]}
        test: {synonyms: [3-flat], purposes: [have flats on the shank]}
  Best For:
    asked_as: [used for, intended for, working on, working with, what job, application]
    vague: {train: [suit the job I'm doing], test: [be meant for the materials I work with]}
    values:
      - value: Repeat drilling in metal
        also: [Stainless and hard steel]
        train: {purposes: [stand up to a lot of drilling in metal]}
        test: {purposes: [last through lots of holes in metal]}
      - value: Repeat drilling in metal
        train: {purposes: ["be meant for repeated drilling in ordinary metal, not hardened steel"]}
        test: {purposes: [be sold for drilling metal over and over]}
      - value: Wood and mild steel
        train: {purposes: [be meant for timber and soft metal]}
        test: {purposes: [be the everyday kind for wood and a bit of mild steel]}
      - value: Stainless and hard steel
        train: {purposes: [get through hardened metal], circumstances: [I build restaurant counters out of 304 stainless.]}
        test: {purposes: [drill through stainless], circumstances: [Most of the holes I make are in hardened machine parts.]}
      - value: All paints
        train: {purposes: [work with both oil and latex], circumstances: [I switch between oil and latex all day with the same tools.]}
        test: {purposes: [handle any type of paint], circumstances: [I use the same brushes for oil-based gloss and for emulsion.]}
      - value: Oil-based paint
        also: [All paints]
        train: {purposes: [work with oil paint]}
        test: {purposes: [be OK with solvent-based gloss]}
      - value: Oil-based paint
        train: {purposes: [be made specifically for oil paint]}
        test: {purposes: [be meant just for solvent-based paints]}
      - {value: Water-based paint, also: [All paints], train: {purposes: [work with latex]}, test: {purposes: [be OK with emulsion]}}
      - value: Water-based paint
        train: {purposes: [be made specifically for latex]}
        test: {purposes: [be meant just for water-based paints like emulsion]}
      - value: Ripping and crosscutting
        train: {synonyms: [combination], purposes: [cut well both with and across the grain]}
        test: {synonyms: [general-purpose], purposes: [handle both rip cuts and crosscuts]}
      - value: Framing and ripping
        train: {synonyms: [rough construction work], purposes: [cut quickly through studs]}
        test: {synonyms: ["fast, rough cuts"], purposes: [be meant for rough framing work]}
      - value: Trim and plywood
        train: {synonyms: [fine finish work], purposes: [leave a clean edge on mouldings]}
        test: {synonyms: [splinter-free cuts], purposes: [cut veneered panels without splintering]}
  Size Range:
    asked_as: [smallest, largest, biggest, hole sizes, diameters]
    vague: {train: [cover the hole sizes I need], test: [have the sizes I use]}
    values:
      - value: 1/16 to 1/2 in.
        train: {purposes: [go up to half an inch], circumstances: [I regularly have to make half-inch holes.]}
        test: {purposes: [include one big enough for a 12 mm hole], circumstances: [The anchors I fit need a hole 12.5 mm across.]}
      - {value: 1/16 to 3/8 in., train: {purposes: [top out at three-eighths]}, test: {purposes: [go up to only about 9.5 mm]}}
      - {value: 1/16 to 1/4 in., train: {purposes: [top out at a quarter inch]}, test: {purposes: [go up to only about 6 mm]}}
  Cord Gauge:
    asked_as: [awg, gauge, how thick, thickness, heavy duty, wire size]
    vague: {train: [be the right thickness for my tools], test: [be the gauge my equipment needs]}
    values:
      - {value: 16/3, train: {synonyms: [sixteen-gauge]}, test: {synonyms: [16 AWG]}}
      - {value: 14/3, train: {synonyms: [fourteen-gauge]}, test: {synonyms: [14 AWG]}}
      - {value: 12/3, train: {synonyms: [twelve-gauge]}, test: {synonyms: [12 AWG]}}
      - value: 10/3
        train:
          synonyms: [ten-gauge]
          purposes: [be thicker than twelve-gauge]
          circumstances: [My compressor's manual says not to use a cord thinner than ten-gauge.]
        test: {synonyms: [10 AWG], purposes: [be heavier than 12 AWG], circumstances: [Our site only permits leads of 10 AWG or heavier.]}
  Jacket:
    asked_as: [sheath, outer covering, insulation, oil, cold weather]
    vague: {train: [have a jacket that suits where I work], test: [have the right outer covering for my conditions]}
    values:
      - value: SJEOW
        train: {synonyms: [oil-resistant], purposes: [resist oil], circumstances: [The floor of my auto shop is always covered in oil.]}
        test:
          synonyms: [oil-rated]
          purposes: [stand up to oil and grease]
          circumstances: [My cords at work always end up lying in diesel and grease.]
      - value: SJTW
        train: {synonyms: [standard vinyl], purposes: [have the standard vinyl jacket]}
        test: {purposes: ["have the ordinary outdoor jacket, not the oil-rated one"]}
  Lighted End:
    asked_as: [indicator, light, glow, lit, power light]
    values:
      - {value: "Yes", train: {purposes: [glow when the power is on]}, test: {purposes: [light up at the end when it's plugged in]}}
      - {value: "No", train: {purposes: [have no indicator light]}, test: {purposes: [not light up at the end]}}
  Head Weight:
    asked_as: [how heavy, ounces, oz, weight, heft]
    vague: {train: [be the weight I like], test: [be as heavy as I'm used to]}
    values:
      - {value: 16 oz, train: {synonyms: [one pound]}, test: {synonyms: [about 450 g]}}
      - {value: 20 oz, train: {synonyms: [twenty ounces]}, test: {synonyms: [about 570 g]}}
      - {value: 22 oz, train: {synonyms: [twenty-two ounces]}, test: {synonyms: [about 620 g]}}
      - {value: 28 oz, train: {synonyms: [twenty-eight ounces]}, test: {synonyms: [about 800 g]}}
  Handle:
    asked_as: [shaft, grip, made of, material]
    vague: {train: [have the kind of handle I like], test: [feel right when I swing it]}
    values:
      - value: Fiberglass
        train: {synonyms: [fibreglass], purposes: [have a fibreglass shaft]}
        test: {synonyms: [composite], purposes: [have a composite handle]}
      - value: Hickory
        train: {synonyms: [wooden], purposes: [have a wooden shaft]}
        test: {synonyms: [wood], purposes: [have a wood handle]}
      - value: Steel
        train: {synonyms: [all-metal], purposes: [have a metal shaft]}
        test: {synonyms: [solid steel], purposes: [have a steel handle]}
  Claw:
    asked_as: [nail puller, rip, prying, pry, back of the head]
    vague: {train: [have the claw I prefer], test: [have the right claw for my work]}
    values:
      - value: Straight
        train: {synonyms: [rip], purposes: [have a rip claw]}
        test: {synonyms: [rip-style], purposes: [have a straight claw for prying boards apart]}
      - {value: Curved, train: {purposes: [have a curved claw]}, test: {purposes: [have the curved kind of claw for pulling nails]}}
  Face:
    asked_as: [striking surface, waffle, textured, strike]
    vague: {train: [have the striking surface I prefer], test: [have the right face for my work]}
    values:
      - value: Milled
        train: {synonyms: [waffle], purposes: [have a waffle face]}
        test: {synonyms: [checkered], purposes: [have a textured face so it won't slip off nails]}
      - value: Smooth
        train:
          synonyms: [plain]
          purposes: [leave no waffle marks]
          circumstances: ["I only do finish carpentry, where a waffle mark ruins the piece."]
        test:
          synonyms: [untextured]
          purposes: [have a smooth striking face]
          circumstances: [I mostly nail up trim and can't have a textured face marking the wood.]
  Brim:
    asked_as: [peak, rim, visor, shade, cap style]
    vague: {train: [have the brim I prefer], test: [be the shape I like]}
    values:
      - value: Cap Style
        train: {synonyms: [front brim only], purposes: [have a peak at the front only]}
        test: {synonyms: [baseball-cap style], purposes: [be shaped like a baseball cap]}
      - value: Full Brim
        train: {synonyms: [all-round brim], purposes: [have a brim all the way round]}
        test: {synonyms: [wide brim], purposes: [keep sun and rain off my ears and neck too]}
  Electrical Class:
    asked_as: [electrical, voltage, shock, live wires, dielectric]
    vague: {train: [have the electrical rating my site requires], test: [meet our safety officer's rule on shock protection]}
    values:
      - value: Class E
        train:
          synonyms: [high-voltage rated]
          purposes: [protect against high voltage]
          circumstances: [I work on overhead power lines., I'm an electrician and spend my days around live switchgear.]
        test:
          synonyms: [electrical-rated]
          purposes: [be safe near live wires]
          circumstances: [My new job is inside an energised substation., Our crew trims trees right beside live cables.]
      - value: Class C
        train: {synonyms: [not voltage-rated], purposes: [be the kind with no voltage rating]}
        test: {purposes: ["be for impact only, with no electrical rating"]}
  Suspension:
    asked_as: [harness, cradle, straps, webbing, points]
    vague: {train: [have the harness I prefer], test: [sit on my head the way I like]}
    values:
      - value: 6-Point
        train: {synonyms: [six-point], purposes: [have a six-point harness]}
        test: {purposes: [have six suspension points]}
      - value: 4-Point
        train: {synonyms: [four-point], purposes: [have a four-point harness]}
        test: {purposes: [have four suspension points]}
  Vented:
    asked_as: [vents, ventilation, airflow, breathable, air holes]
    values:
      - {value: "Yes", train: {purposes: [let air through to my head]}, test: {purposes: [have vents so the heat can escape]}}
      - value: "No"
        train: {purposes: [have no air holes], circumstances: [I work under dripping chemicals and can't have any holes in my helmet.]}
        test: {purposes: [have a completely sealed shell], circumstances: [Our site doesn't allow helmets with vents.]}
  Thread Size:
    asked_as: [thread, diameter, pitch, nuts, tpi]
    vague: {train: [fit the nuts I have], test: [go into the holes I've tapped]}
    values:
      - value: 1/4-20
        train:
          synonyms: [quarter-inch coarse]
          purposes: [fit quarter-inch nuts]
          circumstances: [All the holes in my jig are tapped quarter-inch coarse.]
        test:
          synonyms: [1/4 UNC]
          purposes: [fit a standard camera tripod socket]
          circumstances: [I have a bucket of 1/4 UNC nuts to use up.]
      - value: 5/16-18
        train:
          synonyms: [five-sixteenths coarse]
          purposes: [fit five-sixteenths nuts]
          circumstances: [All the holes in my jig are tapped five-sixteenths coarse.]
        test: {synonyms: [5/16 UNC], purposes: [fit 5/16 UNC nuts], circumstances: [I have a bucket of 5/16 UNC nuts to use up.]}
      - value: 3/8-16
        train:
          synonyms: [three-eighths coarse]
          purposes: [fit three-eighths nuts]
          circumstances: [All the holes in my jig are tapped three-eighths coarse.]
        test: {synonyms: [3/8 UNC], purposes: [fit 3/8 UNC nuts], circumstances: [I have a bucket of 3/8 UNC nuts to use up.]}
      - value: 1/2-13
        train:
          synonyms: [half-inch coarse]
          purposes: [fit half-inch nuts]
          circumstances: [All the holes in my jig are tapped half-inch coarse.]
        test: {synonyms: [1/2 UNC], purposes: [fit 1/2 UNC nuts], circumstances: [I have a bucket of 1/2 UNC nuts to use up.]}
  Bolt Grade:
    asked_as: [grade, strength class, head markings, hardened]
    vague: {train: [be the grade my drawings specify], test: [be in the right strength class]}
    values:
      - value: A307
        train: {synonyms: [low-carbon], purposes: [be the basic low-carbon kind]}
        test: {synonyms: [basic mild steel], purposes: [be ordinary unhardened mild steel]}
      - value: Grade 5
        train: {synonyms: [medium-strength], purposes: [be the medium-strength kind]}
        test: {synonyms: [SAE 5], purposes: [be SAE grade five]}
      - value: Grade 8
        train: {synonyms: [highest-strength], purposes: [be the highest-strength kind]}
        test: {synonyms: [SAE 8], purposes: [be SAE grade eight]}
  Finish:
    asked_as: [coating, plating, coated, rust, corrosion, galvanized]
    vague: {train: [have the coating my job calls for], test: [have the right finish for where it's going]}
    values:
      - value: Zinc-Plated
        train: {synonyms: [clear zinc], purposes: [have ordinary silver zinc plating]}
        test: {synonyms: [bright zinc], purposes: [have the standard shiny silver zinc finish]}
      - value: Hot-Dip Galvanized
        train: {synonyms: [HDG], purposes: [be hot-dipped]}
        test: {synonyms: [hot-dipped galv], purposes: [have the heavy galvanised coating]}
      - value: Yellow Zinc
        train: {synonyms: [gold-coloured], purposes: [have gold-coloured plating]}
        test: {synonyms: [yellow chromate], purposes: [have the yellow plating]}
      - value: Stainless Steel
        train:
          synonyms: [stainless]
          purposes: [be rustproof all the way through]
          circumstances: ["I'm building right on the seafront, where even galvanised fixings rust out."]
        test:
          synonyms: [solid stainless]
          purposes: [resist salt air without relying on a coating]
          circumstances: [My dock gets salt spray daily and no coated fastener has ever lasted there.]
      - value: Bright Steel
        train: {synonyms: [uncoated], purposes: [be plain uncoated steel]}
        test: {synonyms: [bare steel], purposes: [be bare metal with no rust protection]}
      - value: Black Phosphate
        train: {synonyms: [black], purposes: [have a black coating]}
        test: {synonyms: [phosphate], purposes: [have the black phosphate finish]}
      - value: Polymer-Coated
        train: {synonyms: [plastic-coated], purposes: [have a plastic coating]}
        test: {synonyms: [polymer], purposes: [have a polymer coating]}
  Wrench Size:
    asked_as: [socket, spanner, head size, across flats]
    vague: {train: [fit the socket I have], test: [fit the spanner I carry]}
    values:
      - {value: 1/2 in., train: {purposes: [take a half-inch socket]}, test: {purposes: [fit a 1/2 inch wrench]}}
      - {value: 9/16 in., train: {purposes: [take a nine-sixteenths socket]}, test: {purposes: [fit a 9/16 wrench]}}
      - {value: 7/16 in., train: {purposes: [take a seven-sixteenths socket]}, test: {purposes: [fit a 7/16 wrench]}}
      - {value: 3/4 in., train: {purposes: [take a three-quarter-inch socket]}, test: {purposes: [fit a 3/4 inch wrench]}}
  Tensile Strength:
    asked_as: [psi, tension, breaking, ksi, how strong]
    vague: {train: [be strong enough for my design], test: [meet the engineer's spec]}
    values:
      - value: 150000 psi
        train: {synonyms: [150 ksi], purposes: [be good for more than 140 ksi]}
        test: {synonyms: ["over 1,000 MPa"], purposes: ["withstand over 1,000 MPa"]}
      - {value: 120000 psi, train: {synonyms: [120 ksi]}, test: {synonyms: [about 830 MPa]}}
      - {value: 60000 psi, train: {synonyms: [60 ksi]}, test: {synonyms: [about 415 MPa]}}
  Sheen:
    asked_as: [finish, gloss, shine, shiny, matte, lustre]
    vague: {train: [have the right amount of shine], test: [have the finish I like]}
    values:
      - value: Flat
        train: {synonyms: [matte], purposes: [dry completely matte]}
        test: {synonyms: [matt], purposes: [have no shine at all]}
      - {value: Eggshell, train: {purposes: [be just slightly shinier than matte]}, test: {purposes: [dry to an eggshell finish]}}
      - value: Satin
        train: {synonyms: [silk], purposes: [dry to a satin finish]}
        test: {purposes: [be shinier than eggshell but not semi-gloss]}
      - {value: Semi-Gloss, train: {purposes: [dry to a semi-gloss finish]}, test: {purposes: [be shinier than satin]}}
  Self-Priming:
    asked_as: [primer, undercoat, prime, base coat, two in one]
    values:
      - value: "Yes"
        train: {purposes: [need no separate primer], circumstances: [I'm decorating bare new drywall and have no time for a primer coat.]}
        test:
          purposes: [go straight on without an undercoat]
          circumstances: [My walls are raw plaster and I refuse to do a separate undercoat.]
      - {value: "No", train: {purposes: [have no primer built in]}, test: {purposes: ["be topcoat only, as I do my own undercoat"]}}
  VOC Content:
    asked_as: [voc, vocs, fumes, odor, odour, emissions, smell]
    vague: {train: [meet my limit on fumes], test: [be acceptable for the air in our home]}
    values:
      - value: Under 5 g/L
        train:
          synonyms: [zero-VOC]
          purposes: [be practically zero-VOC]
          circumstances:
            - I have severe chemical sensitivity and react even to low-VOC products.
            - Our paediatrician said to keep solvent fumes as near zero as possible for the baby.
        test:
          synonyms: [virtually fume-free]
          purposes: [give off next to no fumes]
          circumstances:
            - My wife's asthma is set off by the slightest off-gassing.
            - Our building's air-quality rules cap volatile compounds at 10 grams a litre.
      - value: Under 50 g/L
        train: {purposes: [be the regular low-VOC kind rather than zero-VOC]}
        test: {purposes: ["be the standard formula, not the virtually fume-free one"]}
  Coverage:
    asked_as: [cover, area, square feet, how far, spread]
    vague: {train: [cover the area I have], test: [go far enough for my job]}
    values:
      - value: 400 sq ft per gallon
        train: {purposes: [cover a full 400 square feet a gallon]}
        test: {purposes: [cover more than 35 square metres a gallon]}
      - {value: 32 sq ft, train: {purposes: [cover as much as a full sheet]}, test: {purposes: [cover about three square metres]}}
      - {value: 16 sq ft, train: {purposes: [cover as much as a half sheet]}, test: {purposes: [cover about one and a half square metres]}}
      - value: 8 sq ft
        train: {purposes: [cover as much as a quarter sheet]}
        test: {purposes: [cover about three quarters of a square metre]}
  Container:
    asked_as: [can size, tin, bucket, how much, gallons, volume]
    vague: {train: [come in the amount I need], test: [be the right size of tin for the job]}
    values:
      - value: 1 Quart
        train: {synonyms: [the small can], purposes: [come in the small touch-up can]}
        test: {synonyms: [about a litre], purposes: [hold about a litre]}
      - value: 1 Gallon
        train: {synonyms: [one gallon], purposes: [come in a one-gallon can]}
        test: {synonyms: [just under four litres], purposes: [hold just under four litres]}
      - value: 5 Gallon
        train: {synonyms: [the big bucket], purposes: [come in the big contractor bucket]}
        test: {synonyms: [about 19 litres], purposes: [hold about 19 litres]}
  Frame:
    asked_as: [profile, body, cross-section, beam, construction]
    vague: {train: [have the profile I prefer], test: [be built the way I like]}
    values:
      - value: Box Beam
        train: {synonyms: [box-style], purposes: [have a box-section body]}
        test: {synonyms: [box section], purposes: [be the box type]}
      - value: I-Beam
        train: {synonyms: [girder-style], purposes: [have an I-shaped profile]}
        test: {synonyms: [I-section], purposes: [be the girder type]}
  Magnetic:
    asked_as: [magnet, magnets, stick to metal, cling, steel]
    values:
      - value: "Yes"
        train:
          purposes: [stick to steel]
          circumstances: [I frame with steel studs on my own and never have a hand free to hold tools in place.]
        test:
          purposes: [have magnets so my hands are free]
          circumstances: ["I put up steel beams alone, so I need tools that stay stuck to the metal."]
      - value: "No"
        train: {purposes: [have no magnets in it], circumstances: [My cardiologist told me never to carry magnets because of my pacemaker.]}
        test: {purposes: [be non-magnetic], circumstances: [I work around instruments that magnets interfere with.]}
  Accuracy:
    asked_as: [accurate, precise, precision, tolerance]
    vague: {train: [be as precise as my work demands], test: [be accurate enough for my work]}
    values:
      - value: 0.0005 in. per in.
        train: {purposes: [be accurate to half a thou per inch]}
        test: {purposes: [be out by no more than half a millimetre per metre]}
      - value: 0.001 in. per in.
        also: [0.0005 in. per in.]
        train: {purposes: [be accurate to a thou per inch]}
        test: {purposes: [be out by no more than a millimetre per metre]}
  Nail Shank:
    asked_as: [shaft, shank, holding power, ribbed, twisted]
    vague: {train: [have the shaft my job calls for], test: [hold in the wood the way I need]}
    values:
      - {value: Smooth, train: {synonyms: [plain], purposes: [have a plain shaft]}, test: {purposes: [have no ridges or twist]}}
      - value: Spiral
        train: {synonyms: [twisted], purposes: [have a twisted shaft]}
        test: {synonyms: [screw-shank], purposes: [have a screw shank]}
      - value: Ring
        train: {synonyms: [annular], purposes: [have annular rings]}
        test: {synonyms: [ring-shank], purposes: [have rings on the shank for extra grip]}
  Nail Size:
    asked_as: [penny, how long, length, pennyweight]
    vague: {train: [be the right length for my boards], test: [be the size on the fastening schedule]}
    values:
      - value: 6d
        train: {synonyms: [six-penny], purposes: [be six-penny]}
        test: {synonyms: [two inches long], purposes: [be two inches long]}
      - value: 8d
        train: {synonyms: [eight-penny], purposes: [be eight-penny]}
        test: {synonyms: [two and a half inches long], purposes: [be two and a half inches long]}
      - value: 10d
        train: {synonyms: [ten-penny], purposes: [be ten-penny]}
        test: {synonyms: [three inches long], purposes: [be three inches long]}
      - value: 16d
        train: {synonyms: [sixteen-penny], purposes: [be sixteen-penny]}
        test: {synonyms: [three and a half inches long], purposes: [be three and a half inches long]}
  Pad Size:
    asked_as: [disc, discs, sandpaper, diameter, pad]
    vague: {train: [take the sandpaper I already have], test: [fit the sanding discs I've got]}
    values:
      - value: 5 in.
        train: {purposes: [take five-inch discs], circumstances: [I have hundreds of five-inch sanding discs to use up.]}
        test: {purposes: [use 125 mm sanding discs], circumstances: [Our shop stocks only 125 mm sanding discs.]}
      - value: 6 in.
        train: {purposes: [take six-inch discs], circumstances: [I have hundreds of six-inch sanding discs to use up.]}
        test: {purposes: [use 150 mm sanding discs], circumstances: [Our shop stocks only 150 mm sanding discs.]}
  Orbit:
    asked_as: [stroke, throw, swirl, aggressive, oscillation]
    vague: {train: [have the stroke my work calls for], test: [be as gentle or aggressive as I need]}
    values:
      - value: 3/32 in.
        train: {purposes: ["have the smaller stroke, for finer finishes"]}
        test: {purposes: [have an orbit of about 2.4 mm]}
      - value: 1/8 in.
        train: {purposes: ["have the larger stroke, for faster removal"]}
        test: {purposes: [have an orbit of about 3.2 mm]}
  Outlet Type:
    asked_as: [gfci, usb, ground fault, which receptacle, function]
    vague: {train: [be the right receptacle for the spot], test: [be the right type for where it's going]}
    values:
      - value: GFCI
        train:
          synonyms: [ground-fault protected]
          purposes: [trip on a ground fault]
          circumstances: ["I'm adding power right beside the bathroom sink, on a circuit with no ground-fault protection."]
        test:
          synonyms: [GFI]
          purposes: [have its own test and reset buttons]
          circumstances: ["The inspector failed our kitchen for having no shock protection near the tap, and the panel can't be changed."]
      - value: Duplex
        train: {synonyms: [plain double], purposes: [be a plain double with no extras]}
        test: {synonyms: [basic twin], purposes: ["be a basic one, with no reset button or charging ports"]}
      - value: USB
        train: {synonyms: [the kind with charging ports], purposes: [have charging ports built in]}
        test: {synonyms: [phone-charging], purposes: [charge my phone without an adapter]}
  Tamper Resistant:
    asked_as: [childproof, children, kids, shutters, child safety, toddler]
    values:
      - value: "Yes"
        train:
          synonyms: [childproof]
          purposes: [be childproof]
          circumstances: [Our toddler pokes hairpins into everything., I run a daycare from my home.]
        test:
          synonyms: [shuttered]
          purposes: [have shutters that stop things being poked in]
          circumstances:
            - The twins have just started crawling and stick their fingers in everything.
            - We're childproofing the house before we foster a toddler.
      - {value: "No", train: {purposes: [have no child shutters]}, test: {purposes: [be the kind without safety shutters]}}
  Configuration:
    asked_as: [nema, plug, slots, prongs, slot pattern]
    vague: {train: [take the plug on my equipment], test: [have the slot pattern I need]}
    values:
      - value: NEMA 5-20R
        train: {synonyms: [T-slot], purposes: [have the T-shaped slot]}
        test: {synonyms: [5-20], purposes: [accept a plug with one blade turned sideways]}
      - value: NEMA 5-15R
        train: {synonyms: [standard household], purposes: [have the standard household slots with no T]}
        test: {synonyms: [5-15], purposes: ["have the normal three-prong layout, without the T-slot"]}
  Tubing Size:
    asked_as: [nominal size, pipe size, fittings, bore, trade size]
    vague: {train: [match my fittings], test: [join up with the lines already in the house]}
    values:
      - value: 1/2 in.
        train: {synonyms: [half-inch], purposes: [fit half-inch fittings], circumstances: [My manifold and crimp rings are all half-inch.]}
        test: {synonyms: [1/2 inch], purposes: [go on 1/2 inch barbs], circumstances: [My crimp tool only does 1/2 inch pipe.]}
      - value: 3/4 in.
        train:
          synonyms: [three-quarter-inch]
          purposes: [fit three-quarter-inch fittings]
          circumstances: [My manifold and crimp rings are all three-quarter-inch.]
        test: {synonyms: [3/4 inch], purposes: [go on 3/4 inch barbs], circumstances: [My crimp tool only does 3/4 inch pipe.]}
      - value: 1 in.
        train: {synonyms: [one-inch], purposes: [fit one-inch fittings], circumstances: [My manifold and crimp rings are all one-inch.]}
        test: {synonyms: [1 inch], purposes: [go on 1 inch barbs], circumstances: [My crimp tool only does 1 inch pipe.]}
  PEX Type:
    asked_as: [expansion, crimp, pex-a, pex-b, flexible]
    vague: {train: [work with my joining tool], test: [suit the way I make connections]}
    values:
      - value: PEX-A
        train:
          synonyms: [expansion-type]
          purposes: [work with expansion fittings]
          circumstances: [The only PEX tool I own is an expander.]
        test: {synonyms: [type A], purposes: [be the most flexible type], circumstances: [Our plumber only uses expansion fittings.]}
      - value: PEX-B
        train: {synonyms: [crimp-type], purposes: [be the kind made for crimping rather than expanding]}
        test: {synonyms: [type B], purposes: [be the stiffer type]}
  Outside Diameter:
    asked_as: [outer diameter, od, external, clips, across the outside]
    vague: {train: [fit my pipe clips], test: [sit snugly in the holes I've drilled]}
    values:
      - {value: 5/8 in., train: {purposes: [be five-eighths across the outside]}, test: {purposes: [sit snugly in 16 mm clips]}}
      - {value: 7/8 in., train: {purposes: [be seven-eighths across the outside]}, test: {purposes: [sit snugly in 22 mm clips]}}
      - value: 1-1/8 in.
        train: {purposes: [be an inch and an eighth across the outside]}
        test: {purposes: [measure about 28.5 mm externally]}
  Brush Shape:
    asked_as: [tip, angle, angled, slanted, edge, cutting in]
    vague: {train: [have the tip I like], test: [be the right shape for what I'm painting]}
    values:
      - value: Angled
        train: {synonyms: [slanted], purposes: [have a slanted tip for cutting in]}
        test: {synonyms: [angle-cut], purposes: [be cut at an angle]}
      - value: Flat
        train: {synonyms: [square-ended], purposes: [have a square end]}
        test: {synonyms: [straight-cut], purposes: [be cut straight across]}
  Bristle:
    asked_as: [bristles, filament, hair, fibres, synthetic]
    vague: {train: [have the bristles I prefer], test: [have the right kind of bristles for the job]}
    values:
      - value: Nylon/Polyester
        train: {synonyms: [a synthetic blend], purposes: [have blended synthetic bristles]}
        test: {synonyms: [nylon-poly], purposes: [have a nylon and poly mix]}
      - value: Natural
        train: {synonyms: [hog hair], purposes: [be made with hog hair]}
        test: {synonyms: [real hair], purposes: ["have real bristles, not synthetic"]}
      - value: Polyester
        train: {synonyms: [all polyester], purposes: [be synthetic but nylon-free]}
        test: {synonyms: [pure polyester], purposes: [have polyester bristles only]}
  Width:
    asked_as: [how wide, wide, size, inches, across]
    vague: {train: [be the right width for my trim], test: [be as broad as the job calls for]}
    values:
      - {value: 1-1/2 in., train: {synonyms: [an inch and a half]}, test: {synonyms: [38 mm]}}
      - {value: 2 in., train: {synonyms: [two-inch]}, test: {synonyms: [50 mm]}}
      - {value: 2-1/2 in., train: {synonyms: [two and a half inches]}, test: {synonyms: [63 mm]}}
      - {value: 3 in., train: {synonyms: [three-inch]}, test: {synonyms: [75 mm]}}
  Cover:
    asked_as: [sleeve, fabric, material, lint, fibre]
    vague: {train: [have the sleeve fabric I like], test: [have the right sleeve for my paint]}
    values:
      - value: Knit Polyester
        train: {synonyms: [knitted], purposes: [have a knitted sleeve]}
        test: {synonyms: [poly knit], purposes: [have a polyester knit cover]}
      - value: Microfiber
        train: {synonyms: [microfibre], purposes: [have a microfibre sleeve]}
        test: {purposes: [have a microfiber cover]}
      - value: Woven
        train: {purposes: [have a woven sleeve rather than a knitted one]}
        test: {synonyms: [woven fabric], purposes: [have a woven cover]}
  Roller Width:
    asked_as: [how wide, wide, mini, full size, tray]
    vague: {train: [be the right width for the job], test: [suit the size of area I'm painting]}
    values:
      - value: 9 in.
        train: {synonyms: [full-size], purposes: [be the full-size one]}
        test: {synonyms: [the standard wall size], purposes: [be the standard size for whole walls]}
      - value: 4 in.
        train: {synonyms: [mini], purposes: [be a mini]}
        test: {synonyms: [the little one for tight spots], purposes: [get into tight spots like behind a radiator]}
  Nap:
    asked_as: [pile, texture, how rough, surface, thickness]
    vague: {train: [suit the texture of my walls], test: [have the right pile for my surface]}
    values:
      - value: 1/4 in.
        train: {synonyms: [quarter-inch pile], purposes: [have a quarter-inch pile]}
        test: {synonyms: [about 6 mm], purposes: ["have the shortest pile, for very smooth surfaces"]}
      - {value: 3/8 in., train: {synonyms: [three-eighths pile]}, test: {synonyms: [about 10 mm]}}
      - {value: 1/2 in., train: {synonyms: [half-inch pile]}, test: {synonyms: [about 13 mm]}}
      - value: 3/4 in.
        train: {synonyms: [three-quarter-inch pile], purposes: [have a three-quarter-inch pile]}
        test: {synonyms: [about 19 mm], purposes: [have the extra-long pile for brick and stucco]}
  Pliers Style:
    asked_as: [jaws, jaw, nose, cutters, what for]
    vague: {train: [have the right jaws for my job], test: [be the right type for what I'm doing]}
    values:
      - value: Diagonal Cutting
        train: {synonyms: [side cutters], purposes: [be side cutters]}
        test: {synonyms: [wire cutters], purposes: [be made just for cutting wire]}
      - value: Long-Nose
        train: {synonyms: [needle-nose], purposes: [be needle-nosed]}
        test: {synonyms: [thin and pointed], purposes: [have thin pointed jaws for tight spots]}
      - value: Lineman's
        train: {synonyms: [combination], purposes: [be the combination kind that grips and cuts]}
        test: {synonyms: [linesman], purposes: [have heavy square jaws for twisting wires together]}
  Insulated:
    asked_as: [insulation, live, electrical, shock, vde, voltage]
    values:
      - value: "Yes"
        train:
          synonyms: [VDE-rated]
          purposes: [be safe on live circuits]
          circumstances: [I'm an electrician and often have to work on live panels., I service the high-voltage packs in electric cars.]
        test:
          synonyms: [shock-protected]
          purposes: [protect me from electric shock]
          circumstances:
            - My job is repairing switchboards that can't be powered down.
            - "I maintain solar arrays, which stay energised whenever the sun is up."
      - {value: "No", train: {purposes: ["be the ordinary kind, not rated for live work"]}, test: {purposes: [be non-insulated]}}
  Overall Length:
    asked_as: [how long, size, inches, end to end]
    vague: {train: [be the right size for my hand], test: [be as long as I like them]}
    values:
      - {value: 7 in., train: {synonyms: [seven-inch]}, test: {synonyms: [about 18 cm]}}
      - {value: 8 in., train: {synonyms: [eight-inch]}, test: {synonyms: [about 20 cm]}}
      - {value: 9 in., train: {synonyms: [nine-inch]}, test: {synonyms: [about 23 cm]}}
  Panel Type:
    asked_as: [veneer, face, which wood, species, grade]
    vague: {train: [have the right face for my project], test: [be the right kind of wood for the job]}
    values:
      - value: CDX Sheathing
        train: {synonyms: [rough construction grade], purposes: [be the rough construction grade]}
        test: {synonyms: [CDX], purposes: [be the kind that goes under roofing and siding]}
      - value: Red Oak
        train: {synonyms: [oak-faced], purposes: [match my oak cabinets]}
        test: {synonyms: [oak veneer], purposes: [have an oak veneer]}
      - value: Birch
        train: {synonyms: [birch-faced], purposes: [have a birch face]}
        test: {synonyms: [birch veneer], purposes: [have a birch veneer]}
      - value: Sanded Pine
        train: {synonyms: [smooth pine], purposes: [have a smooth pine face]}
        test: {synonyms: [sanded softwood], purposes: [be sanded softwood]}
  Sheet Size:
    asked_as: [how big, dimensions, full sheet, half sheet, panel size]
    vague: {train: [be the right size of panel], test: [come in dimensions that suit my project]}
    values:
      - value: 4 x 8 ft
        train: {synonyms: [a full sheet], purposes: [be a full sheet]}
        test: {synonyms: [1220 by 2440 mm], purposes: [be eight feet by four]}
      - value: 4 x 4 ft
        train: {synonyms: [a half sheet], purposes: [be a half sheet]}
        test: {synonyms: [four foot square], purposes: [be square]}
      - value: 2 x 4 ft
        train: {synonyms: [a quarter sheet], purposes: [be a quarter sheet]}
        test: {synonyms: [610 by 1220 mm], purposes: ["be the small project panel, about 60 cm wide"]}
  Thickness:
    asked_as: [how thick, thick, thin, depth]
    vague: {train: [be the thickness my plans call for], test: [sit flush with the panels already there]}
    values:
      - {value: 1/4 in., train: {synonyms: [quarter-inch]}, test: {synonyms: [about 6 mm]}}
      - {value: 3/8 in., train: {synonyms: [three-eighths]}, test: {synonyms: [about 9 mm]}}
      - {value: 1/2 in., train: {synonyms: [half-inch]}, test: {synonyms: [about 12 mm]}}
      - {value: 5/8 in., train: {synonyms: [five-eighths]}, test: {synonyms: [about 15 mm]}}
      - {value: 3/4 in., train: {synonyms: [three-quarter-inch]}, test: {synonyms: [about 18 mm]}}
  Lens:
    asked_as: [tint, tinted, lenses, shaded]
    vague: {train: [be right for the light I work in], test: [have the tint I need]}
    values:
      - value: Clear
        train:
          synonyms: [untinted]
          purposes: [have no tint]
          circumstances: ["I match wire colours all day, so nothing I look through can be tinted."]
        test:
          synonyms: [no tint]
          purposes: [show colours exactly as they are]
          circumstances: ["My job is checking paint shades, and tinted lenses throw me off."]
      - value: Amber
        train: {synonyms: [yellow-tinted], purposes: [have a yellow tint]}
        test: {synonyms: [yellow], purposes: [have yellow lenses]}
      - value: Smoke
        train:
          synonyms: [dark grey]
          purposes: [double as sunglasses]
          circumstances: [I work on roofs in blazing sun and can't see for squinting.]
        test:
          synonyms: [dark-tinted]
          purposes: [cut the glare on bright days]
          circumstances: [My eyes are sensitive to light and I work outside in bright sun.]
  Anti-Fog:
    asked_as: [fog, fogging, mist, steam, condensation]
    values:
      - value: "Yes"
        train:
          purposes: [not steam up]
          circumstances: [I wear a dust mask all day and my breath steams up any lens., I'm in and out of a walk-in freezer all shift.]
        test:
          purposes: [not mist up when I wear a mask]
          circumstances: [I work in a steamy commercial laundry., My last pair kept misting up and I couldn't see what I was doing.]
      - {value: "No", train: {purposes: [have no anti-fog coating]}, test: {purposes: [come without the anti-mist treatment]}}
  Light Transmission:
    asked_as: [how dark, vlt, how much light, brightness]
    vague: {train: [let in the right amount of light], test: [be as dark or bright as I need]}
    values:
      - {value: 15%, train: {purposes: [block most of the light]}, test: {purposes: [be as dark as sunglasses]}}
      - {value: 90%, train: {purposes: [let 90 percent of the light through]}, test: {purposes: [block only about 10% of the light]}}
      - {value: 82%, train: {purposes: [let just over 80 percent of the light through]}, test: {purposes: [block about 18% of the light]}}
  Visibility Class:
    asked_as: [ansi, class, visibility, traffic, rating]
    vague: {train: [meet my site's visibility rule], test: [be rated for the traffic I work near]}
    values:
      - value: Class 3
        train:
          synonyms: [the highest class]
          purposes: [have the highest visibility rating]
          circumstances: [I work nights on the interstate with traffic passing at 70.]
        test:
          synonyms: [highway grade]
          purposes: [be rated for night work beside fast traffic]
          circumstances: [Our crew repairs motorway barriers after dark.]
      - value: Class 2
        train: {synonyms: [class two], purposes: [be rated class two]}
        test: {synonyms: [ANSI 2], purposes: ["meet ANSI level 2, not level 3"]}
  Fabric:
    asked_as: [material, mesh, breathable, cloth, weave]
    vague: {train: [be the right fabric for the weather I work in], test: [be made of the material I prefer]}
    values:
      - value: Mesh
        train: {purposes: [be the breathable mesh kind]}
        test: {synonyms: [open-weave], purposes: [be made of mesh to keep me cool]}
      - {value: Solid, train: {synonyms: [non-mesh], purposes: [be solid fabric rather than mesh]}, test: {purposes: [not be mesh]}}
  Closure:
    asked_as: [fasten, fastening, zip, close, do up]
    vague: {train: [fasten the way I like], test: [do up in a way that suits me]}
    values:
      - {value: Hook and Loop, train: {synonyms: [Velcro], purposes: [close with Velcro]}, test: {purposes: [do up with Velcro]}}
      - {value: Zipper, train: {synonyms: [zip-up], purposes: [zip up]}, test: {synonyms: [zip], purposes: [do up with a zip]}}
  Size:
    asked_as: [how big, fit, measurements, what size]
    vague: {train: [fit me], test: [be the size I wear]}
    values:
      - {value: S, train: {synonyms: [a small]}, test: {synonyms: [size small]}}
      - {value: M, train: {synonyms: [a medium]}, test: {synonyms: [size medium]}}
      - {value: L, train: {synonyms: [a large]}, test: {synonyms: [size large]}}
      - {value: XL, train: {synonyms: [an extra large]}, test: {synonyms: [size extra large]}}
      - {value: 2XL, train: {synonyms: [a double extra large]}, test: {synonyms: [XXL]}}
  Diameter:
    asked_as: [how big, size, across, which saw, inches]
    vague: {train: [fit my saw], test: [be the size my machine takes]}
    values:
      - value: 10 in.
        train: {purposes: [fit a ten-inch table saw], circumstances: [My only saw is a ten-inch table saw.]}
        test: {purposes: [measure 254 mm across], circumstances: [The saw in my shop takes 254 mm blades.]}
      - value: 12 in.
        train: {purposes: [fit a twelve-inch mitre saw], circumstances: [My only saw is a twelve-inch mitre saw.]}
        test: {purposes: [measure 305 mm across], circumstances: [The saw in my shop takes 305 mm blades.]}
      - value: 7-1/4 in.
        train: {purposes: [fit a 7 1/4 inch saw], circumstances: [My only saw is a 7 1/4 inch handheld.]}
        test: {purposes: [measure 184 mm across], circumstances: [The saw in my shop takes 184 mm blades.]}
      - value: 6-1/2 in.
        train: {purposes: [fit a 6 1/2 inch saw], circumstances: [My only saw is a 6 1/2 inch cordless.]}
        test: {purposes: [measure 165 mm across], circumstances: [The saw in my shop takes 165 mm blades.]}
      - value: 5-3/8 in.
        train: {purposes: [fit a 5 3/8 inch saw], circumstances: [My only saw is a little 5 3/8 inch cordless.]}
        test: {purposes: [measure 136 mm across], circumstances: [The saw in my shop takes 136 mm blades.]}
  Teeth:
    asked_as: [tooth count, tooth, how fine, coarse, tpi]
    vague: {train: [have the right tooth count], test: [be as fine or coarse as my cuts need]}
    values:
      - {value: "24", train: {synonyms: [twenty-four-tooth]}, test: {synonyms: [24T]}}
      - {value: "40", train: {synonyms: [forty-tooth]}, test: {synonyms: [40T]}}
      - {value: "60", train: {synonyms: [sixty-tooth]}, test: {synonyms: [60T]}}
      - {value: "80", train: {synonyms: [eighty-tooth]}, test: {synonyms: [80T]}}
  Kerf:
    asked_as: [cut width, slot, thin kerf, plate thickness, waste]
    vague: {train: [make the width of cut I need], test: [match my riving knife]}
    values:
      - value: Thin
        train: {synonyms: [narrow], purposes: [make a narrow cut]}
        test: {synonyms: [thin-kerf], purposes: [waste as little wood as possible]}
      - value: Full
        train: {synonyms: [standard eighth-inch], purposes: [make a standard eighth-inch cut]}
        test: {synonyms: [full-kerf], purposes: ["be the thicker, full-kerf kind"]}
  Arbor:
    asked_as: [bore, centre hole, center hole, spindle, shaft]
    vague: {train: [go on my saw's spindle], test: [have the right centre hole]}
    values:
      - value: 5/8 in.
        train: {purposes: [go on a five-eighths spindle], circumstances: [My saw has a five-eighths spindle and I won't use bushings.]}
        test:
          purposes: [have a centre hole of about 16 mm]
          circumstances: ["The arbor on my saw measures 15.9 mm, and I don't want to use reducer rings."]
      - value: 1 in.
        train: {purposes: [go on a one-inch spindle], circumstances: [My saw has a one-inch spindle.]}
        test: {purposes: [have a 25.4 mm centre hole], circumstances: [The arbor on my saw measures 25.4 mm.]}
      - {value: 10 mm, train: {purposes: [go on a 10 mm spindle]}, test: {purposes: [have a 10 mm centre hole]}}
  Screw Type:
    asked_as: [what for, fastening, application, project, fixing]
    vague: {train: [be meant for what I'm fastening], test: [suit my project]}
    values:
      - value: Drywall
        train:
          synonyms: [plasterboard]
          purposes: [be meant for plasterboard]
          circumstances: [I'm hanging plasterboard all over the basement.]
        test: {synonyms: [sheetrock], purposes: [be made for hanging sheetrock], circumstances: [I'm putting up sheetrock on the ceiling.]}
      - value: Deck
        train: {synonyms: [decking], purposes: [be meant for decking]}
        test: {purposes: [be made for fixing down deck boards]}
      - value: Construction
        train: {synonyms: [general framing], purposes: [be meant for general framing]}
        test: {synonyms: [general building], purposes: [be the all-purpose kind for building with timber]}
  Gauge:
    asked_as: [how thick, thickness, diameter, screw number]
    vague: {train: [be the thickness my plans call for], test: [suit the pilot holes I've drilled]}
    values:
      - {value: "#6", train: {synonyms: [number six]}, test: {synonyms: [about 3.5 mm thick]}}
      - {value: "#8", train: {synonyms: [number eight]}, test: {synonyms: [about 4.2 mm thick]}}
      - {value: "#9", train: {synonyms: [number nine]}, test: {synonyms: [about 4.5 mm thick]}}
      - {value: "#10", train: {synonyms: [number ten]}, test: {synonyms: [about 4.8 mm thick]}}
  Drive:
    asked_as: [bit, recess, driver, screwdriver, socket shape]
    vague: {train: [work with the bits I have], test: [turn with my driver]}
    values:
      - value: Phillips
        train: {synonyms: [cross-head], purposes: [take a cross-head bit], circumstances: [The only driver bits I own are cross-head.]}
        test: {synonyms: [PH2], purposes: [work with a PH2 bit], circumstances: [My auto-feed gun only takes a PH2 tip.]}
      - value: Square
        train: {synonyms: [Robertson], purposes: [take a Robertson bit], circumstances: [The only driver bits I own are square-drive.]}
        test: {synonyms: [square-drive], purposes: [work with a square bit], circumstances: [My auto-feed gun only takes Robertson bits.]}
      - value: Star
        train: {synonyms: [Torx], purposes: [take a Torx bit], circumstances: [The only driver bits I own are Torx.]}
        test: {synonyms: [star-drive], purposes: [work with a star bit], circumstances: [My auto-feed gun only takes T20 and T25 tips.]}
  Head:
    asked_as: [head shape, countersunk, sit flush, top]
    vague: {train: [have the head shape I need], test: [sit in the surface the way I want]}
    values:
      - {value: Bugle, train: {synonyms: [bugle-shaped], purposes: [have a bugle-shaped head]}, test: {purposes: [be the bugle-head kind]}}
      - value: Flat
        train: {synonyms: [ordinary countersunk], purposes: ["have an ordinary countersunk head, not a bugle one"]}
        test: {synonyms: [flat countersunk], purposes: [be the flat-head kind]}
  Tips:
    asked_as: [heads, bits, tip, blades, which screws]
    vague: {train: [fit the screws I deal with], test: [have the tips I need]}
    values:
      - value: Assorted
        train: {synonyms: [a mix of everything], purposes: [cover more than just cross and flat heads]}
        test: {synonyms: [mixed], purposes: [have the widest variety of tips]}
      - value: Phillips and Slotted
        train: {synonyms: [cross-head and flat-head], purposes: [be only cross-heads and flat-heads]}
        test: {synonyms: [Phillips and flathead], purposes: [have just Phillips and flathead tips]}
      - {value: Star, train: {synonyms: [Torx], purposes: [be all Torx]}, test: {synonyms: [star-drive], purposes: [have only star tips]}}
  Blade Width:
    asked_as: [how wide, wide, width, broad]
    vague: {train: [have a blade as wide as I like], test: [be the width I find easiest to read]}
    values:
      - {value: 1 in., train: {synonyms: [an inch wide]}, test: {synonyms: [about 25 mm]}}
      - {value: 1-1/8 in., train: {synonyms: [an inch and an eighth]}, test: {synonyms: [about 29 mm]}}
      - {value: 1-1/4 in., train: {synonyms: [an inch and a quarter]}, test: {synonyms: [about 32 mm]}}
  Blade Lock:
    asked_as: [lock, locking, retract, brake, stay out]
    vague: {train: [lock the way I like], test: [have the kind of lock I'm used to]}
    values:
      - value: Auto
        train: {synonyms: [self-locking], purposes: [stay out by itself when I pull it]}
        test: {synonyms: [auto-locking], purposes: [only retract when I press a button]}
      - value: Slide
        train: {synonyms: [manual], purposes: [lock manually with my thumb]}
        test: {synonyms: [thumb lock], purposes: [have a sliding thumb lock]}
  Standout:
    asked_as: [unsupported, buckle, reach, stiff, without bending]
    vague: {train: [reach far enough without buckling], test: [stand out far enough without folding]}
    values:
      - {value: 12 ft, train: {purposes: [reach eleven feet without buckling]}, test: {purposes: [reach 3.5 m without folding]}}
      - value: 10 ft
        also: [12 ft]
        train: {purposes: [reach nine feet without buckling]}
        test: {purposes: [reach 2.9 m without folding]}
  Blade Length:
    asked_as: [how long, length, how far, feet, distance]
    vague: {train: [be long enough for my rooms], test: [run as far as I need to measure]}
    values:
      - {value: 35 ft, train: {purposes: [measure 33 feet in one go]}, test: {purposes: [measure a ten-metre room in one go]}}
      - value: 30 ft
        also: [35 ft]
        train: {purposes: [measure 28 feet in one go]}
        test: {purposes: [measure a nine-metre room in one go]}
      - {value: 25 ft, train: {synonyms: [twenty-five feet]}, test: {synonyms: [about 7.6 m]}}
      - {value: 16 ft, train: {synonyms: [sixteen feet]}, test: {synonyms: [about 5 m]}}
  Capacity:
    asked_as: [amp hours, ah, runtime, run time, how long it lasts]
    vague: {train: [give me the runtime I need], test: [hold the right amount of charge]}
    values:
      - {value: 2.0 Ah, train: {synonyms: [two amp-hours]}, test: {synonyms: [2 Ah]}}
      - {value: 4.0 Ah, train: {synonyms: [four amp-hours]}, test: {synonyms: [4 Ah]}}
      - {value: 5.0 Ah, train: {synonyms: [five amp-hours]}, test: {synonyms: [5 Ah]}}
      - {value: 8.0 Ah, train: {synonyms: [eight amp-hours]}, test: {synonyms: [8 Ah]}}
  Charge Gauge:
    asked_as: [indicator, fuel gauge, charge level, meter, leds]
    values:
      - value: "Yes"
        train: {purposes: [show how much power is left]}
        test: {purposes: [let me check at a glance whether it's nearly flat]}
      - {value: "No", train: {purposes: [have no power indicator]}, test: {purposes: [come without a charge indicator]}}
  Palm:
    asked_as: [material, coating, leather, made of, grip]
    vague: {train: [have the kind of palm I like], test: [be the right material for my work]}
    values:
      - value: Nitrile
        train: {synonyms: [nitrile-coated], purposes: [have a nitrile coating]}
        test: {synonyms: [nitrile rubber], purposes: [be dipped in nitrile]}
      - {value: Cowhide, train: {synonyms: [cow leather], purposes: [be made of cow leather]}, test: {purposes: [have cowhide palms]}}
      - value: Goatskin
        train: {synonyms: [goat leather], purposes: [be made of goat leather]}
        test: {synonyms: [goat hide], purposes: [have goatskin palms]}
      - value: Polyurethane
        train: {synonyms: [PU], purposes: [have a PU coating]}
        test: {synonyms: [PU-coated], purposes: [have PU-dipped palms]}
  Cut Level:
    asked_as: [cut resistance, cut protection, sharp, blades, ansi]
    vague: {train: [protect me enough from sharp edges], test: [meet my employer's rules on cut protection]}
    values:
      - value: A6
        train:
          purposes: [resist cuts at level five or better]
          circumstances: [My employer requires hand protection of at least cut level five.]
        test:
          purposes: [be rated above ANSI cut level four]
          circumstances: [I work at a glass plant where gloves have to be above cut level four.]
      - {value: A4, train: {purposes: ["have mid-range cut protection, at level four"]}, test: {purposes: [be rated ANSI cut level four]}}
      - {value: A1, train: {purposes: [have only the lowest cut protection]}, test: {purposes: [be rated ANSI cut level one]}}
  Cuff:
    asked_as: [wrist, wristband, opening, elastic]
    vague: {train: [sit the way I like at the wrist], test: [have the kind of cuff I prefer]}
    values:
      - value: Knit
        train: {synonyms: [elasticated], purposes: [hug my wrist to keep dirt out]}
        test: {synonyms: [knit-wrist], purposes: [have a stretchy knitted wrist]}
      - value: Slip-On
        train: {synonyms: [open], purposes: [be loose at the wrist]}
        test: {synonyms: [loose], purposes: ["pull on and off easily, with no knitted wrist"]}
