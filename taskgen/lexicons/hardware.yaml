# People's words for the goods of hardware. The schema is in ../lexicon.py.
types:
  Adjustable Wrench: {train: [adjustable spanner], test: [spanner with a movable jaw]}
  Ball Valve: {train: [quarter-turn shutoff], test: [lever-handled water shutoff]}
  Building Wire: {train: [roll of in-wall electrical cable], test: [coil of cable for house circuits]}
  Caulk: {train: [tube of sealant], test: [cartridge of gap sealer]}
  Circular Saw: {train: [handheld power saw], test: [cordless saw with a round blade]}
  Concrete Mix: {train: [bag of just-add-water concrete], test: ["sack of premixed cement, sand and gravel"]}
  Cordless Drill: {train: [battery drill], test: [power tool for boring holes]}
  Dimensional Lumber: {train: [length of framing timber], test: [piece of construction wood]}
  Drill Bit Set: {train: [kit of twist drills], test: [assortment of bits for boring holes]}
  Extension Cord: {train: [extension lead], test: [long power cable with a plug and socket]}
  Hammer: {train: [hand tool for driving nails], test: [tool for banging in nails]}
  Hard Hat: {train: [safety helmet], test: [builder's helmet, piece of jobsite head protection]}
  Hex Bolt: {train: [box of hexagon-head bolts], test: [pack of six-sided machine bolts]}
  Impact Driver: {train: [impact screw gun], test: [hammering power screwdriver]}
  Interior Paint: {train: [can of wall paint], test: [tin of indoor emulsion]}
  Level: {train: [spirit level], test: [bubble tool for checking things are plumb]}
  Nail: {train: [box of nails], test: [pack of hammer-in fasteners]}
  Orbital Sander: {train: [palm sander], test: [power tool for smoothing wood]}
  Outlet: {train: [wall socket], test: [electrical receptacle]}
  PEX Tubing: {train: [roll of flexible water pipe], test: [coil of plastic plumbing line]}
  Paint Brush: {train: [decorating brush], test: [bristled painting tool]}
  Paint Roller: {train: [decorating roller], test: [tool for rolling colour onto walls]}
  Pliers: {train: [], test: [pair of pliers]}
  Plywood: {train: [sheet of ply], test: [panel of cross-layered wood]}
  Safety Glasses: {train: [pair of protective specs], test: [piece of eye protection]}
  Safety Vest: {train: [hi-vis waistcoat], test: [reflective bib, fluorescent tabard]}
  Saw Blade: {train: [replacement blade for a power saw], test: [toothed cutting disc]}
  Screw: {train: [box of screws], test: [pack of threaded fasteners for wood or plasterboard]}
  Screwdriver Set: {train: [kit of hand drivers], test: [assortment of hand tools for turning screws]}
  Tape Measure: {train: [measuring tape], test: [retractable rule]}
  Tool Battery: {train: [spare power pack for cordless tools], test: [rechargeable pack for power tools]}
  Work Gloves: {train: [pair of builder's gloves], test: [pair of protective gloves for the jobsite]}
attributes:
  Jaw:
    asked_as: [opening, mouth, jaws, nut size, capacity]
    vague: {train: [open the right amount for my fittings], test: [suit the nuts I work on]}
    values:
      - value: Wide
        train: {synonyms: [extra-capacity], purposes: [open further than usual]}
        test: {synonyms: [big-mouthed], purposes: [get round oversized plumbing nuts]}
      - value: Standard
        train: {synonyms: [regular], purposes: [have the regular opening]}
        test: {synonyms: [normal-opening], purposes: ["have an ordinary mouth, not the oversized one"]}
  Grip:
    asked_as: [handle, handles, padding, hold, coating]
    vague: {train: [feel right in my hand], test: [have the handle covering I prefer]}
    values:
      - value: Dipped
        train: {synonyms: [thin vinyl-coated], purposes: [have just a thin vinyl coat on the handle]}
        test: {synonyms: [a slim plastic skin], purposes: ["have a slim plastic skin to hold, with no padding"]}
      - value: Cushioned
        train: {synonyms: [padded], purposes: [be padded where I hold it]}
        test: {synonyms: [soft comfort-style], purposes: [be soft on the palm]}
  Length:
    asked_as: [how long, long, feet, inches, reach]
    vague: {train: [be the right length for the job], test: [be as long as my project calls for]}
    values:
      - {value: 6 in., train: {synonyms: [half a foot]}, test: {synonyms: [about 15 cm]}}
      - {value: 12 in., train: {synonyms: [a foot long]}, test: {synonyms: [about 30 cm]}}
      - {value: 24 in., train: {synonyms: [a two-footer]}, test: {synonyms: [about 60 cm]}}
      - {value: 48 in., train: {synonyms: [a four-footer]}, test: {synonyms: [about 1.2 m]}}
      - {value: 72 in., train: {synonyms: [a six-footer]}, test: {synonyms: [about 1.8 m]}}
      - {value: 300 ft, train: {synonyms: [a hundred yards]}, test: {synonyms: [about 90 m]}}
  Valve Body:
    asked_as: [material, made of, made from, metal, plastic]
    vague: {train: [be made of the right stuff for my plumbing], test: [be in a material that suits what flows through it]}
    values:
      - value: Lead-Free Brass
        train: {synonyms: [unleaded yellow metal], purposes: [be made of the yellow metal]}
        test: {synonyms: [drinking-water copper alloy], purposes: [have a copper-alloy casing]}
      - value: PVC
        train: {synonyms: [plastic], purposes: [be made of plastic]}
        test: {synonyms: [non-metal], purposes: [have a non-metal casing]}
      - value: Stainless Steel
        train: {synonyms: [inox], purposes: [be made of silvery metal that won't rust]}
        test: {synonyms: [silvery rustproof metal], purposes: [have a metal casing that isn't brass]}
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
          circumstances: ["Every pipe end in my pump house is male NPT, and I use no adapters."]
      - value: Sweat
        train:
          synonyms: [solder-on]
          purposes: [solder onto copper]
          circumstances: [Our plumbing is all copper and I solder every joint.]
        test:
          synonyms: [for torch joints]
          purposes: [be joined with a torch and flux]
          circumstances: [I make every pipe joint with a torch and flux and trust nothing else.]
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
      - {value: 150 psi, train: {purposes: [be the low-pressure sort]}, test: {purposes: [be rated at only about 10 bar]}}
  Valve Size:
    asked_as: [pipe size, diameter, bore, how big, how wide]
    vague: {train: [fit my pipe], test: [match the bore of the line it's going on]}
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
    vague: {train: [come in the quantity I need], test: [be packed in the right amount for the job]}
    values:
      - value: Single
        train: {synonyms: [just the one], purposes: [come on its own]}
        test: {synonyms: [sold individually], purposes: [be sold individually]}
      - value: 2-Pack
        train: {synonyms: [a pair], purposes: [come as a pair]}
        test: {synonyms: [a twin pack], purposes: [be sold in twos]}
      - value: 3-Pack
        train: {synonyms: [a set of three], purposes: [come as a set of three]}
        test: {synonyms: [a trio], purposes: [be sold as a trio]}
      - value: 10-Pack
        train: {synonyms: [a set of ten], purposes: [come as a set of ten]}
        test: {synonyms: [a bundle of ten], purposes: [be sold in tens]}
      - value: 12-Pack
        train: {synonyms: [a case of twelve], purposes: [come as a case of twelve]}
        test: {synonyms: [a dozen], purposes: [be sold by the dozen]}
      - {value: Box of 25, train: {synonyms: [twenty-five pieces]}, test: {synonyms: [the twenty-five-count carton]}}
      - {value: Box of 50, train: {synonyms: [fifty pieces]}, test: {synonyms: [the fifty-count carton]}}
      - {value: Box of 100, train: {synonyms: [a hundred pieces]}, test: {synonyms: [the hundred-count carton]}}
      - {value: Box of 500, train: {synonyms: [five hundred pieces]}, test: {synonyms: [the five-hundred-count carton]}}
      - {value: Box of 1000, train: {synonyms: [a thousand pieces]}, test: {synonyms: [the thousand-count carton]}}
      - {value: 1 lb Box, train: {synonyms: [a one-pound pack]}, test: {synonyms: [about half a kilo]}}
      - {value: 5 lb Box, train: {synonyms: [a five-pound pack]}, test: {synonyms: [a little over two kilos]}}
      - value: 30 lb Pail
        train: {synonyms: [the big bucket], purposes: [come in a bucket]}
        test: {synonyms: [the bulk tub], purposes: [be sold by the tub]}
      - {value: 1 Pair, train: {synonyms: [a single pair]}, test: {synonyms: [just one left and one right]}}
      - {value: 3 Pairs, train: {synonyms: [a three-pack]}, test: {synonyms: [three sets]}}
      - {value: 12 Pairs, train: {synonyms: [a twelve-pack]}, test: {synonyms: [a dozen sets]}}
  Cable Type:
    asked_as: [sheathing, sheathed, non-metallic, cable designation]
    values:
      - {value: NM-B, train: {synonyms: [non-metallic sheathed]}, test: {synonyms: [plastic-jacketed indoor cable]}}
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
          synonyms: [number ten copper]
          purposes: [be legal on a thirty-amp dryer breaker]
          circumstances: [The water heater I'm hooking up sits on a thirty-amp breaker.]
      - value: 12 AWG
        train: {synonyms: [twelve-gauge], purposes: [be the usual thickness for a 20-amp circuit]}
        test: {synonyms: [number twelve copper], purposes: [be the thinnest that code allows on a twenty-amp breaker]}
      - value: 14 AWG
        train: {synonyms: [fourteen-gauge], purposes: [be the usual thickness for a 15-amp circuit]}
        test: {synonyms: [number fourteen copper], purposes: [be the thinnest that code allows on a fifteen-amp breaker]}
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
          synonyms: ["black, red, white and bare"]
          purposes: [include a red wire as well as the black and white]
          circumstances: [The circuit I'm running needs two hots and a neutral.]
      - value: 2 with Ground
        train: {synonyms: [twin and earth], purposes: [have two insulated cores plus earth]}
        test: {synonyms: ["just black, white and bare"], purposes: ["carry only one hot, a neutral and the bare wire"]}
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
    vague: {train: [be the right chemistry for the joint], test: [be made of something that suits what I'm sealing]}
    values:
      - value: Silicone
        train: {synonyms: [the rubbery bathroom sort], purposes: [be the rubbery sort used on glass and showers]}
        test: {synonyms: [RTV rubber], purposes: [be the same rubber as flexible bakeware]}
      - value: Polyurethane
        train: {synonyms: [PU], purposes: [be PU-based]}
        test: {synonyms: [urethane-based], purposes: [be the tough urethane sort for masonry joints]}
      - value: Acrylic Latex
        train: {synonyms: [water-based], purposes: [be the water-based painter's sort]}
        test: {synonyms: [decorator's filler], purposes: [be the ordinary decorator's stuff for skirting boards]}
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
          purposes: [stay free of black spots in a steamy shower]
          circumstances:
            - Black fungus keeps coming back along the edge of our tub.
            - Our wet room never dries out and the old seams have gone furry and black.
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
          purposes: [let me brush the wall colour over it]
          circumstances:
            - The decorator is coming to put two coats over all the seams I fill.
            - "Once I've closed the cracks in the hallway, emulsion goes over the lot."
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
      - {value: Black, train: {synonyms: [jet]}, test: {synonyms: [ebony]}}
      - {value: Almond, also: [Ivory], train: {synonyms: [light beige]}, test: {synonyms: [bisque]}}
      - {value: Gray, train: {synonyms: [grey]}, test: {synonyms: [the colour of cement]}}
      - {value: White, also: [Ivory], train: {synonyms: [snow-coloured]}, test: {synonyms: [the colour of chalk]}}
      - {value: Brown, also: [Tan], train: {synonyms: [chocolate]}, test: {synonyms: [coffee-coloured]}}
      - {value: Ivory, also: [Almond], train: {synonyms: [cream]}, test: {synonyms: [pale buttery off-white]}}
      - {value: Blue, train: {synonyms: [cobalt]}, test: {synonyms: [sapphire]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [the colour of a fire engine]}}
      - {value: Yellow, train: {synonyms: [lemon]}, test: {synonyms: [canary]}}
      - {value: Green, train: {synonyms: [emerald]}, test: {synonyms: [the colour of grass]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [pumpkin]}}
      - {value: Tan, also: [Brown], train: {synonyms: [light brown]}, test: {synonyms: [camel]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue, deep inky blue]}}
      - {value: Sage Green, train: {synonyms: [pale grey-green]}, test: {synonyms: [eucalyptus]}}
      - {value: Warm White, train: {synonyms: [off-white]}, test: {synonyms: [soft cream]}}
      - {value: Straw Yellow, train: {synonyms: [pale gold]}, test: {synonyms: [buttery primrose]}}
      - {value: Pewter Gray, train: {synonyms: [mid grey]}, test: {synonyms: [dull silver]}}
      - {value: Brick Red, train: {synonyms: [terracotta]}, test: {synonyms: [earthy russet]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale azure]}}
      - {value: Sand Beige, train: {synonyms: [light tan]}, test: {synonyms: [oatmeal]}}
      - {value: Charcoal, train: {synonyms: [very dark grey]}, test: {synonyms: [anthracite]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [deep pine]}}
      - {value: Hi-Vis Lime, train: {synonyms: [fluorescent yellow-green]}, test: {synonyms: [neon chartreuse]}}
      - {value: Hi-Vis Orange, train: {synonyms: [fluorescent orange]}, test: {synonyms: [neon tangerine]}}
      - value: Red
        types: [PEX Tubing]
        train: {purposes: [be colour-coded for hot water]}
        test: {purposes: [show at a glance that it's the line from the heater]}
      - value: Blue
        types: [PEX Tubing]
        train: {purposes: [be colour-coded for cold water]}
        test: {purposes: [show at a glance that it's the unheated supply]}
  Voltage:
    asked_as: [volts, volt, how powerful, power class]
    vague: {train: [be the voltage I already use], test: [be in the same power class as my other cordless gear]}
    values:
      - value: 12V
        train: {synonyms: [twelve-volt], purposes: [run on twelve volts]}
        test: {synonyms: [the compact class under 15 volts], purposes: ["be in the compact class, under 15 volts"]}
      - {value: 18V, train: {synonyms: [eighteen-volt]}, test: {synonyms: [labelled 18 volts]}}
      - {value: 20V, train: {synonyms: [twenty-volt]}, test: {synonyms: [labelled 20 volts]}}
  Motor:
    asked_as: [brushless, brushed, brushes, motor technology]
    vague: {train: [have the sort of motor I prefer], test: [be driven by the technology I trust]}
    values:
      - value: Brushless
        train: {synonyms: [with no carbon brushes], purposes: [have no carbon brushes to wear out]}
        test: {synonyms: [electronically commutated], purposes: ["use the newer, more efficient motor technology"]}
      - value: Brushed
        train: {synonyms: [with carbon brushes], purposes: [have the older motor with carbon brushes]}
        test: {synonyms: [the traditional commutator design], purposes: [use the traditional commutator design]}
  Blade Diameter:
    asked_as: [blade size, how big a blade, disc, blades]
    vague: {train: [take the blades I already own], test: [match my stock of cutting discs]}
    values:
      - value: 7-1/4 in.
        train:
          purposes: [take seven-and-a-quarter-inch blades]
          circumstances: [I have a drawer full of seven-and-a-quarter-inch blades to use up.]
        test: {purposes: [spin a 184 mm disc], circumstances: [All the cutting discs I own are 184 mm and I'm not buying others.]}
      - value: 6-1/2 in.
        train: {purposes: [take six-and-a-half-inch blades], circumstances: [I have a drawer full of six-and-a-half-inch blades to use up.]}
        test: {purposes: [spin a 165 mm disc], circumstances: [All the cutting discs I own are 165 mm and I'm not buying others.]}
      - value: 5-3/8 in.
        train:
          purposes: [take five-and-three-eighths-inch blades]
          circumstances: [I have a drawer full of five-and-three-eighths-inch blades to use up.]
        test: {purposes: [spin a 136 mm disc], circumstances: [All the cutting discs I own are 136 mm and I'm not buying others.]}
  Kit:
    asked_as: [bundle, bare tool, how many batteries, package, in the box]
    vague: {train: [come with the right number of batteries], test: [be bundled the way I need]}
    values:
      - value: Tool Only
        train: {synonyms: [bare], purposes: ["come bare, with no battery"]}
        test: {synonyms: [body alone], purposes: ["be just the body, since I have power packs already"]}
      - value: One Battery
        train: {synonyms: [with a single battery], purposes: [come with a single battery]}
        test: {synonyms: [with just the one power pack], purposes: [include exactly one power pack]}
      - value: Two Batteries
        train: {synonyms: [with a pair of batteries], purposes: [come with a spare battery as well as the main one]}
        test: {synonyms: [with a power pack and a spare], purposes: [let me work on one power pack while its twin charges]}
  Battery Platform:
    asked_as: [battery system, ecosystem, charger, compatible, other tools, existing batteries]
    vague: {train: [work with the cordless gear I own], test: [belong to the system I've bought into]}
    values:
      - value: Kelbrandt 18V
        train:
          purposes: [work with my Kelbrandt gear]
          circumstances:
            - All my cordless tools are Kelbrandt and I won't run a second system.
            - The only charger in my workshop is a Kelbrandt.
        test:
          purposes: [share a charger with the Kelbrandt range]
          circumstances:
            - Our crew standardised on Kelbrandt so that everyone can swap packs.
            - I inherited a van full of Kelbrandt kit and I'm sticking with that line.
      - value: Torvane 20V
        train:
          purposes: [work with my Torvane gear]
          circumstances: [All my cordless tools are Torvane and I won't run a second system., The only charger in my workshop is a Torvane.]
        test:
          purposes: [share a charger with the Torvane range]
          circumstances:
            - Our crew standardised on Torvane so that everyone can swap packs.
            - I inherited a van full of Torvane kit and I'm sticking with that line.
      - value: Druvick 12V
        train:
          purposes: [work with my Druvick gear]
          circumstances: [All my cordless tools are Druvick and I won't run a second system., The only charger in my workshop is a Druvick.]
        test:
          purposes: [share a charger with the Druvick range]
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
          circumstances: [I spend my weekends cutting slabs two and a quarter inches thick in a single pass.]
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
          purposes: [arrive with its own power pack]
          circumstances: [Thieves emptied my van and took every power pack I had., Everything in my workshop so far runs off the mains.]
      - {value: "No", train: {purposes: [come without a battery]}, test: {purposes: ["leave out the power pack, as I have plenty"]}}
  Mix:
    asked_as: [formula, blend, which concrete, additives]
    vague: {train: [be the right blend for my pour], test: [suit what I'm casting]}
    values:
      - value: Fiber-Reinforced
        train: {synonyms: [crack-resistant], purposes: [have fibres in it against cracking]}
        test: {synonyms: [with strands mixed in], purposes: [contain little strands that hold the slab together]}
      - value: Fast-Setting
        train: {synonyms: [quick-curing], purposes: [harden in under an hour]}
        test: {synonyms: [rapid], purposes: [go off quickly enough to hold a fence post almost at once]}
      - value: General-Purpose
        train: {synonyms: [ordinary], purposes: [be the ordinary sort with nothing special added]}
        test: {synonyms: [basic all-round], purposes: [be the basic all-rounder]}
  Strength:
    asked_as: [psi, how strong, compressive, load, mpa]
    vague: {train: [be as strong as my plans specify], test: [meet the engineer's figure]}
    values:
      - value: 5000 psi
        train: {purposes: ["cure to more than 4,500 psi"], circumstances: ["My engineer specified at least 4,500 psi for the footings."]}
        test: {purposes: [reach at least 32 MPa], circumstances: [The inspector won't pass our slab below 32 MPa.]}
      - {value: 4000 psi, also: [5000 psi], train: {purposes: ["cure to more than 3,500 psi"]}, test: {purposes: [reach at least 25 MPa]}}
  Set Time:
    asked_as: [how fast, how quickly, harden, cure, working time, setting]
    vague: {train: [harden at the pace I need], test: [go off on a timescale that suits the job]}
    values:
      - value: 20 to 40 minutes
        train:
          purposes: [be hard within the hour]
          circumstances: [I get only one hour on site between pouring and putting the fence posts to use.]
        test:
          purposes: [firm up over a lunch break]
          circumstances: [Whatever I pour on our shared path has to be firm inside sixty minutes.]
      - value: 6 to 8 hours
        train: {purposes: [take most of a day to harden]}
        test: {purposes: ["go off slowly, so I needn't rush the finishing"]}
  Bag Size:
    asked_as: [how heavy, weight, pounds, sack, lift]
    vague: {train: [come in a weight that suits me], test: [be bagged in the amount I want]}
    values:
      - value: 50 lb
        train: {purposes: [weigh under 55 pounds a bag], circumstances: [My doctor has forbidden me to lift more than 55 pounds.]}
        test: {purposes: [come in sacks lighter than 25 kg], circumstances: [Our site rules cap manual lifting at 25 kg.]}
      - {value: 60 lb, train: {synonyms: [sixty-pounders]}, test: {synonyms: [about 27 kg a sack]}}
      - {value: 80 lb, train: {synonyms: [eighty-pounders]}, test: {synonyms: [about 36 kg a sack]}}
  Max Torque:
    asked_as: [torque, twisting force, how strong, turning force, newton]
    vague: {train: [have the right torque for my work], test: [twist as hard as my jobs demand]}
  Chuck Size:
    asked_as: [chuck, shank, bit size, bits]
    vague: {train: [hold the bits I use], test: [grip the shanks I have]}
    values:
      - value: 1/2 in.
        train: {synonyms: [half-inch], purposes: [hold half-inch shanks], circumstances: [My auger bits all have half-inch shanks.]}
        test: {synonyms: [13 mm], purposes: [grip a 12 mm bit], circumstances: [The mixing paddle I use every day has a 12 mm shaft.]}
      - {value: 3/8 in., train: {synonyms: [three-eighths]}, test: {synonyms: [10 mm]}}
  Nominal Size:
    asked_as: [cross-section, section, two-by, board size, dimension]
    vague: {train: [be the section my plans call for], test: [match the framing that's already there]}
    values:
      - {value: 2x4, train: {synonyms: [two-by-four]}, test: {synonyms: [the usual wall-stud section]}}
      - {value: 2x6, train: {synonyms: [two-by-six]}, test: {synonyms: [the six-inch-wide plank]}}
      - {value: 2x8, train: {synonyms: [two-by-eight]}, test: {synonyms: [the eight-inch-wide joist section]}}
      - value: 4x4
        train: {synonyms: [four-by-four], purposes: [be square in section]}
        test: {synonyms: [the square post section], purposes: [be the usual section for a fence post]}
  Species:
    asked_as: [which wood, timber, tree, wood species, softwood]
    vague: {train: [be the right wood for the project], test: [come from the tree my plans name]}
    values:
      - value: Western Red Cedar
        train: {synonyms: [cedar], purposes: ["resist rot naturally, without chemicals"]}
        test: {synonyms: [the fragrant reddish softwood], purposes: [be that fragrant reddish wood used for saunas]}
      - value: Pressure-Treated Pine
        train: {synonyms: [rot-proofed softwood], purposes: [have preservative forced into it]}
        test: {synonyms: [preservative-impregnated], purposes: [be chemically protected against rot and termites]}
      - {value: Douglas Fir, train: {synonyms: [Doug fir]}, test: {synonyms: [Oregon pine]}}
      - {value: Spruce-Pine-Fir, train: {synonyms: [SPF]}, test: {synonyms: [mixed whitewood]}}
  Lumber Grade:
    asked_as: [grade, knots, quality, graded]
    vague: {train: [be the grade my plans specify], test: [meet the quality the inspector expects]}
    values:
      - value: No. 1
        train: {synonyms: [the better grade], purposes: [be the better grade]}
        test: {synonyms: [first quality], purposes: [have the fewest knots on offer]}
      - value: No. 2
        train: {synonyms: [the ordinary grade], purposes: [be the ordinary construction grade]}
        test: {synonyms: [second quality], purposes: ["be the cheaper, knottier quality"]}
  Actual Size:
    asked_as: [true size, real dimensions, measured size, finished size, actually measure]
    vague: {train: [really measure what I need], test: [have the right finished section]}
    values:
      - {value: 1-1/2 x 3-1/2 in., train: {purposes: [have the true size of a two-by-four]}, test: {purposes: [measure 38 by 89 mm]}}
      - {value: 1-1/2 x 5-1/2 in., train: {purposes: [have the true size of a two-by-six]}, test: {purposes: [measure 38 by 140 mm]}}
      - {value: 1-1/2 x 7-1/4 in., train: {purposes: [have the true size of a two-by-eight]}, test: {purposes: [measure 38 by 184 mm]}}
      - {value: 3-1/2 x 3-1/2 in., train: {purposes: [have the true size of a four-by-four]}, test: {purposes: [measure 89 mm each way]}}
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
        train: {purposes: [be rated for outdoors but only above the soil]}
        test: {purposes: ["be meant for open weather, though not for burying"]}
      - value: Interior
        train: {synonyms: [indoor-only], purposes: [be the indoor-only sort]}
        test: {synonyms: [for dry rooms], purposes: [be meant just for dry rooms inside the house]}
      - value: Ground contact
        train:
          synonyms: [burial-rated]
          purposes: [survive being buried]
          circumstances:
            - I'm sinking fence posts straight into the earth.
            - The retaining wall I'm building will have dirt packed against it.
        test:
          synonyms: [fit for touching soil]
          purposes: [sit in wet soil without rotting]
          circumstances:
            - The sleepers for my shed are going to lie directly on damp soil.
            - My mailbox upright will be buried two feet deep in the lawn.
      - value: Covered exterior
        also: [Exterior]
        train:
          synonyms: [sheltered outdoor]
          purposes: [be rated for outside under a roof]
          circumstances: [I'm re-decking the shed roof before the shingles go on.]
        test:
          synonyms: [for outside under cladding]
          purposes: [work as the layer beneath shingles or siding]
          circumstances: [I'm boarding the outside walls of my garage ready for siding.]
  Bit Material:
    asked_as: [made of, coating, material, alloy, coated]
    vague: {train: [be made of the right stuff], test: [have the alloy or coating I trust]}
    values:
      - value: Titanium-Coated
        train: {synonyms: [TiN-finished], purposes: [have a TiN finish]}
        test: {synonyms: [gold-coloured nitride], purposes: [have that gold-coloured nitride layer]}
      - value: Black Oxide
        train: {synonyms: [dark-finished], purposes: [have the basic dark finish]}
        test: {synonyms: [blued steel], purposes: [be plain blackened steel]}
      - value: Cobalt
        train: {synonyms: [M35 alloy], purposes: ["be a heat-resistant alloy right through, not just coated"]}
        test: {synonyms: [heat-resistant solid alloy], purposes: [be the alloy that machinists use on stainless]}
  Pieces:
    asked_as: [how many, piece count, number in the set, how large a set]
    vague: {train: [have the right number in the set], test: [be as complete a kit as I need]}
    values:
      - {value: 6 Pieces, train: {synonyms: [a set of six]}, test: {synonyms: [half a dozen]}}
      - {value: 8 Pieces, train: {synonyms: [a set of eight]}, test: {synonyms: [eight in the case]}}
      - {value: 12 Pieces, train: {synonyms: [a set of twelve]}, test: {synonyms: [a dozen]}}
      - {value: 14 Pieces, train: {synonyms: [a set of fourteen]}, test: {synonyms: [fourteen in the case]}}
      - {value: 21 Pieces, train: {synonyms: [a set of twenty-one]}, test: {synonyms: [twenty-one in the case]}}
      - {value: 29 Pieces, train: {synonyms: [a set of twenty-nine]}, test: {synonyms: [twenty-nine in the case]}}
  Shank:
    asked_as: [chuck, shaft, slip, flats, bit end]
    vague: {train: [sit properly in my chuck], test: [have the shaft ends I prefer]}
    values:
      - value: Round
        train: {synonyms: [plain cylindrical], purposes: [have plain cylindrical ends]}
        test: {synonyms: [smooth all the way around], purposes: [have shafts with no faces ground on them]}
      - value: Three-Flat
        train: {synonyms: [anti-slip], purposes: [have ends that can't spin in the chuck]}
        test: {synonyms: [tri-sided], purposes: [have faces ground on the shafts for the jaws to bite]}
  Best For:
    asked_as: [used for, intended for, working on, working with, what job, application]
    vague: {train: [suit the job I'm doing], test: [be meant for the materials I work with]}
    values:
      - value: Repeat drilling in metal
        also: [Stainless and hard steel]
        train: {purposes: [last through hole after hole in sheet steel]}
        test: {purposes: [be meant for production runs in aluminium and iron]}
      - value: Repeat drilling in metal
        train: {purposes: [be aimed at high-volume metalwork rather than hardened stock]}
        test: {purposes: [be sold for making the same hole in metal hundreds of times]}
      - value: Wood and mild steel
        train: {purposes: [be meant for timber and soft metal]}
        test: {purposes: [be the everyday sort for boards and the odd bracket]}
      - value: Stainless and hard steel
        train: {purposes: [get through hardened metal], circumstances: [I build restaurant counters out of 304 stainless.]}
        test: {purposes: [bore into 316 marine-grade plate], circumstances: [Most of the holes I make are in hardened machine parts.]}
      - value: All paints
        train: {purposes: [work with both oil and latex], circumstances: [I switch between oil and latex all day with the same tools.]}
        test:
          purposes: [handle any coating I dip it in]
          circumstances: [My one set of decorating gear has to do both solvent gloss and emulsion.]
      - {value: Oil-based paint, also: [All paints], train: {purposes: [work with alkyd enamel]}, test: {purposes: [lay on solvent gloss]}}
      - value: Oil-based paint
        train: {purposes: [be made specifically for alkyds]}
        test: {purposes: [be a specialist for solvent gloss and varnish]}
      - {value: Water-based paint, also: [All paints], train: {purposes: [work with latex]}, test: {purposes: [lay on emulsion]}}
      - value: Water-based paint
        train: {purposes: [be made specifically for latex]}
        test: {purposes: [be a specialist for emulsion and acrylics]}
      - value: Ripping and crosscutting
        train: {synonyms: [combination], purposes: [cut well both with and across the grain]}
        test: {synonyms: [all-rounder], purposes: [be the all-rounder for lengthwise and widthwise cuts]}
      - value: Framing and ripping
        train: {synonyms: [rough construction work], purposes: [chew quickly through studs]}
        test: {synonyms: [fast coarse cuts], purposes: [be meant for rough structural carpentry]}
      - value: Trim and plywood
        train: {synonyms: [fine finish work], purposes: [leave a clean edge on mouldings]}
        test: {synonyms: [splinter-free cuts], purposes: [cut veneered panels without splintering]}
  Size Range:
    asked_as: [smallest, largest, biggest, hole sizes, diameters]
    vague: {train: [cover the hole sizes I need], test: [span the diameters I work with]}
    values:
      - value: 1/16 to 1/2 in.
        train: {purposes: [go up to half an inch], circumstances: [I regularly have to make half-inch holes.]}
        test: {purposes: [include one big enough for a 12 mm hole], circumstances: [The anchors I fit need a hole 12.5 mm across.]}
      - {value: 1/16 to 3/8 in., train: {purposes: [top out at three-eighths]}, test: {purposes: [stop at about 9.5 mm]}}
      - {value: 1/16 to 1/4 in., train: {purposes: [top out at a quarter inch]}, test: {purposes: [stop at about 6 mm]}}
  Cord Gauge:
    asked_as: [awg, gauge, how thick, thickness, heavy duty, wire size]
    vague: {train: [be the right thickness for my tools], test: [have the conductor size my equipment calls for]}
    values:
      - {value: 16/3, train: {synonyms: [sixteen-gauge]}, test: {synonyms: [16 AWG]}}
      - {value: 14/3, train: {synonyms: [fourteen-gauge]}, test: {synonyms: [14 AWG]}}
      - {value: 12/3, train: {synonyms: [twelve-gauge]}, test: {synonyms: [12 AWG]}}
      - value: 10/3
        train:
          synonyms: [ten-gauge]
          purposes: [be thicker than twelve-gauge]
          circumstances: [My compressor's manual forbids any lead thinner than ten-gauge.]
        test:
          synonyms: [10 AWG]
          purposes: [have heavier copper than 12 AWG]
          circumstances: [Our site only permits leads of 10 AWG or heavier.]
  Jacket:
    asked_as: [sheath, outer covering, insulation, oil, cold weather]
    vague: {train: [have a sheath that suits where I work], test: [be covered in something right for my conditions]}
    values:
      - value: SJEOW
        train: {synonyms: [oil-resistant], purposes: [resist oil], circumstances: [The floor of my auto shop is always covered in oil.]}
        test:
          synonyms: [rubbery elastomer]
          purposes: [have the rubbery elastomer sheath that stays supple in a freeze]
          circumstances: [Everything I lay down at work ends up lying in diesel and grease.]
      - value: SJTW
        train: {synonyms: [standard vinyl], purposes: [have the standard vinyl sheath]}
        test: {synonyms: [ordinary thermoplastic], purposes: [have the ordinary outdoor covering that isn't oil-rated]}
  Lighted End:
    asked_as: [indicator, light, glow, lit, power light]
    values:
      - {value: "Yes", train: {purposes: [glow when the power is on]}, test: {purposes: [show me at the socket that it's live]}}
      - {value: "No", train: {purposes: [have no indicator lamp]}, test: {purposes: [stay dark at the socket even when live]}}
  Head Weight:
    asked_as: [how heavy, ounces, oz, weight, heft]
    vague: {train: [be the heft I like to swing], test: [weigh what my arm is used to]}
    values:
      - {value: 16 oz, train: {synonyms: [a one-pounder]}, test: {synonyms: [about 450 g]}}
      - {value: 20 oz, train: {synonyms: [a pound and a quarter]}, test: {synonyms: [about 570 g]}}
      - {value: 22 oz, train: {synonyms: [twenty-two ounces]}, test: {synonyms: [about 620 g]}}
      - {value: 28 oz, train: {synonyms: [a pound and three quarters]}, test: {synonyms: [about 800 g]}}
  Handle:
    asked_as: [shaft, grip, made of, material]
    vague: {train: [have the shaft I like], test: [feel right when I swing it]}
    values:
      - value: Fiberglass
        train: {synonyms: [composite], purposes: [have a composite shaft]}
        test: {synonyms: [glass-reinforced plastic], purposes: [have a shaft that is neither wood nor metal]}
      - value: Hickory
        train: {synonyms: [wooden], purposes: [have a wooden shaft]}
        test: {synonyms: [traditional timber], purposes: [be hafted in traditional timber]}
      - value: Steel
        train: {synonyms: [all-metal], purposes: [have a metal shaft]}
        test: {synonyms: [one-piece forged], purposes: [be forged in one piece from top to bottom]}
  Claw:
    asked_as: [nail puller, rip, prying, pry, back of the head]
    vague: {train: [have the claw I prefer], test: [suit the way I pull and pry]}
    values:
      - value: Straight
        train: {synonyms: [rip-style], purposes: [have a rip claw]}
        test: {synonyms: [flat for prying], purposes: [have a flat fork for prying boards apart]}
      - value: Curved
        train: {synonyms: [hooked], purposes: [have a hooked claw]}
        test: {synonyms: [bent for leverage], purposes: [have a rounded fork that rocks nails out]}
  Face:
    asked_as: [striking surface, waffle, textured, strike]
    vague: {train: [have the striking surface I prefer], test: [hit the way my work calls for]}
    values:
      - value: Milled
        train: {synonyms: [waffle], purposes: [have a waffle head]}
        test: {synonyms: [cross-hatched], purposes: [be textured so it won't skid off nails]}
      - value: Smooth
        train:
          synonyms: [plain]
          purposes: [leave no waffle marks]
          circumstances: ["I only do finish carpentry, where a waffle mark ruins the piece."]
        test:
          synonyms: [untextured]
          purposes: [have a polished striking surface]
          circumstances: [All my nailing is on visible trim that mustn't get a grid stamped into it.]
  Brim:
    asked_as: [peak, rim, visor, shade, cap style]
    vague: {train: [have the rim I prefer], test: [shade me the way I like]}
    values:
      - value: Cap Style
        train: {synonyms: [front peak only], purposes: [have a peak at the front only]}
        test: {synonyms: [like a baseball hat], purposes: [be shaped like a baseball hat]}
      - value: Full Brim
        train: {synonyms: [rimmed all the way round], purposes: [have a rim all the way round]}
        test: {synonyms: [safari-shaped], purposes: [keep sun and rain off my ears and neck too]}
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
          synonyms: [dielectric]
          purposes: [be safe near live conductors]
          circumstances: [My new job is inside an energised substation., Our crew trims trees right beside live cables.]
      - value: Class C
        train: {synonyms: [not voltage-rated], purposes: [be the sort with no voltage rating]}
        test: {synonyms: [conductive], purposes: ["be the conductive category, for impact only"]}
  Suspension:
    asked_as: [harness, cradle, straps, webbing, points]
    vague: {train: [have the cradle I prefer], test: [sit on my head the way I like]}
    values:
      - value: 6-Point
        train: {synonyms: [six-strap], purposes: [have a six-strap cradle]}
        test: {synonyms: [half a dozen anchors], purposes: [spread a blow over half a dozen anchors]}
      - value: 4-Point
        train: {synonyms: [four-strap], purposes: [have a four-strap cradle]}
        test: {synonyms: [the simpler cradle with fewer anchors], purposes: [have the simpler harness with fewer anchors]}
  Vented:
    asked_as: [vents, ventilation, airflow, breathable, air holes]
    values:
      - {value: "Yes", train: {purposes: [let air through to my head]}, test: {purposes: [have slots so the heat can escape]}}
      - value: "No"
        train: {purposes: [have no air holes], circumstances: [I work under dripping chemicals that mustn't reach my scalp.]}
        test: {purposes: [have a completely sealed shell], circumstances: [Our site bans headgear with openings in the shell.]}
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
          synonyms: [the camera-tripod thread]
          purposes: [go into a standard camera tripod socket]
          circumstances: [The rig I'm building is tapped throughout with the small camera-tripod thread.]
      - value: 5/16-18
        train:
          synonyms: [five-sixteenths coarse]
          purposes: [fit five-sixteenths nuts]
          circumstances: [All the holes in my jig are tapped five-sixteenths coarse.]
        test:
          synonyms: [18 threads per inch]
          purposes: [have eighteen threads to the inch]
          circumstances: [I have a bucket of 5/16 UNC nuts to use up.]
      - value: 3/8-16
        train:
          synonyms: [three-eighths coarse]
          purposes: [fit three-eighths nuts]
          circumstances: [All the holes in my jig are tapped three-eighths coarse.]
        test:
          synonyms: [16 threads per inch]
          purposes: [have sixteen threads to the inch]
          circumstances: [I have a bucket of 3/8 UNC nuts to use up.]
      - value: 1/2-13
        train:
          synonyms: [half-inch coarse]
          purposes: [fit half-inch nuts]
          circumstances: [All the holes in my jig are tapped half-inch coarse.]
        test:
          synonyms: [13 threads per inch]
          purposes: [have thirteen threads to the inch]
          circumstances: [I have a bucket of 1/2 UNC nuts to use up.]
  Bolt Grade:
    asked_as: [grade, strength class, head markings, hardened]
    vague: {train: [be the grade my drawings specify], test: [be in the right strength class]}
    values:
      - value: A307
        train: {synonyms: [low-carbon], purposes: [be the basic low-carbon sort]}
        test: {synonyms: [basic mild steel], purposes: [be ordinary unhardened mild steel]}
      - value: Grade 5
        train: {synonyms: [medium-strength], purposes: [be the medium-strength sort]}
        test: {synonyms: [three marks on the head], purposes: ["be hardened, but one step below the toughest"]}
      - value: Grade 8
        train: {synonyms: [top-strength], purposes: [be the top-strength sort]}
        test: {synonyms: [six marks on the head], purposes: [be in the toughest SAE class]}
  Finish:
    asked_as: [coating, plating, coated, rust, corrosion, galvanized]
    vague: {train: [have the coating my job calls for], test: [be surfaced to suit where it's going]}
    values:
      - value: Zinc-Plated
        train: {synonyms: [silver electroplate], purposes: [have the ordinary silver electroplating]}
        test: {synonyms: [thin shiny electro-galvanising], purposes: ["have a thin, shiny, silvery anti-rust layer"]}
      - value: Hot-Dip Galvanized
        train: {synonyms: [HDG], purposes: [have been dunked in molten zinc]}
        test: {synonyms: [thick dull-grey zinc], purposes: ["have the thick, dull grey anti-rust layer"]}
      - value: Yellow Zinc
        train: {synonyms: [gold-coloured], purposes: [have gold-coloured plating]}
        test: {synonyms: [brassy chromate], purposes: [have that brassy chromate look]}
      - value: Stainless Steel
        train:
          synonyms: [inox]
          purposes: [be rustproof all the way through]
          circumstances: ["I'm building right on the seafront, where even galvanised fixings rust out."]
        test:
          synonyms: [rustproof right through]
          purposes: [resist salt air without relying on a coating]
          circumstances: [My dock gets salt spray daily and no coated fastener has ever lasted there.]
      - value: Bright Steel
        train: {synonyms: [uncoated], purposes: [be plain uncoated steel]}
        test: {synonyms: [bare plain metal], purposes: [be bare metal with no rust protection]}
      - value: Black Phosphate
        train: {synonyms: [matt black], purposes: [have a matt black coating]}
        test: {synonyms: [the dark plasterboard coating], purposes: [have the dark surface usual for plasterboard fixings]}
      - value: Polymer-Coated
        train: {synonyms: [plastic-coated], purposes: [have a plastic coating]}
        test: {synonyms: [resin-covered], purposes: [be sealed in a weatherproof resin layer]}
  Wrench Size:
    asked_as: [socket, spanner, head size, across flats]
    vague: {train: [fit the socket I have], test: [turn with the spanner I carry]}
    values:
      - {value: 1/2 in., train: {purposes: [take a half-inch socket]}, test: {purposes: [measure 12.7 mm across the flats]}}
      - {value: 9/16 in., train: {purposes: [take a nine-sixteenths socket]}, test: {purposes: [measure 14.3 mm across the flats]}}
      - {value: 7/16 in., train: {purposes: [take a seven-sixteenths socket]}, test: {purposes: [measure 11.1 mm across the flats]}}
      - {value: 3/4 in., train: {purposes: [take a three-quarter-inch socket]}, test: {purposes: [measure 19 mm across the flats]}}
  Tensile Strength:
    asked_as: [psi, tension, breaking, ksi, how strong]
    vague: {train: [take the tension in my design], test: [meet the engineer's figure]}
    values:
      - value: 150000 psi
        train: {synonyms: [150 ksi], purposes: [be good for more than 140 ksi]}
        test: {synonyms: ["over 1,000 MPa"], purposes: ["withstand over 1,000 MPa"]}
      - {value: 120000 psi, train: {synonyms: [120 ksi]}, test: {synonyms: [about 830 MPa]}}
      - {value: 60000 psi, train: {synonyms: [60 ksi]}, test: {synonyms: [about 415 MPa]}}
  Sheen:
    asked_as: [finish, gloss, shine, shiny, matte, lustre]
    vague: {train: [have the right amount of shine], test: [catch the light the way I like]}
    values:
      - value: Flat
        train: {synonyms: [matte], purposes: [dry completely matte]}
        test: {synonyms: [shine-free], purposes: [reflect no light at all]}
      - value: Eggshell
        train: {synonyms: [one step up from matte], purposes: [be just one step shinier than matte]}
        test: {synonyms: [the faintest lustre], purposes: ["have the faintest lustre, less than satin"]}
      - value: Satin
        train: {synonyms: [silk], purposes: [dry to a silky mid sheen]}
        test: {synonyms: [between eggshell and semi-gloss], purposes: [be one step shinier than eggshell]}
      - value: Semi-Gloss
        train: {synonyms: [fairly shiny], purposes: [have the shine usual for doors and trim]}
        test: {synonyms: [the most reflective on offer], purposes: [be shinier than satin]}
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
        train: {purposes: [be the regular low-VOC sort rather than zero-VOC]}
        test: {purposes: ["be the standard formula, not the virtually fume-free one"]}
  Coverage:
    asked_as: [cover, area, square feet, how far, spread]
    vague: {train: [cover the area I have], test: [stretch over the right amount of surface]}
    values:
      - value: 400 sq ft per gallon
        train: {purposes: [do a full 400 square feet from a gallon]}
        test: {purposes: [spread over more than 35 square metres a gallon]}
      - {value: 32 sq ft, train: {purposes: [cover as much as a full sheet]}, test: {purposes: [do about three square metres]}}
      - {value: 16 sq ft, train: {purposes: [cover as much as a half sheet]}, test: {purposes: [do about one and a half square metres]}}
      - value: 8 sq ft
        train: {purposes: [cover as much as a quarter sheet]}
        test: {purposes: [do about three quarters of a square metre]}
  Container:
    asked_as: [can size, tin, bucket, how much, gallons, volume]
    vague: {train: [come in the amount I need], test: [be the right size of tin for the job]}
    values:
      - value: 1 Quart
        train: {synonyms: [the small can], purposes: [come in the small touch-up can]}
        test: {synonyms: [about a litre], purposes: [hold about a litre]}
      - value: 1 Gallon
        train: {synonyms: [four quarts], purposes: [come in the four-quart can]}
        test: {synonyms: [just under four litres], purposes: [hold just under four litres]}
      - value: 5 Gallon
        train: {synonyms: [the big bucket], purposes: [come in the big contractor bucket]}
        test: {synonyms: [about 19 litres], purposes: [hold about 19 litres]}
  Frame:
    asked_as: [profile, body, cross-section, beam, construction]
    vague: {train: [have the profile I prefer], test: [be built the way I like]}
    values:
      - value: Box Beam
        train: {synonyms: [hollow rectangular], purposes: [have a hollow rectangular body]}
        test: {synonyms: [closed tube], purposes: [be built as a closed tube]}
      - value: I-Beam
        train: {synonyms: [girder-shaped], purposes: [have a girder-shaped body]}
        test: {synonyms: [open-sided with two flanges], purposes: [be built as two flanges joined by a thin web]}
  Magnetic:
    asked_as: [magnet, magnets, stick to metal, cling, steel]
    values:
      - value: "Yes"
        train:
          purposes: [stick to steel]
          circumstances: [I frame with steel studs on my own and never have a hand free to hold tools in place.]
        test:
          purposes: [cling to iron pipe so my hands are free]
          circumstances: ["I put up iron beams solo, so my layout tools have to cling on by themselves."]
      - value: "No"
        train: {purposes: [have no magnets in it], circumstances: [My cardiologist told me never to carry magnets because of my pacemaker.]}
        test:
          purposes: [be free of anything that attracts iron filings]
          circumstances: ["I fit ships' compasses, so none of my tools may have a magnet in them."]
  Accuracy:
    asked_as: [accurate, precise, precision, tolerance]
    vague: {train: [be as precise as my work demands], test: [read to the tolerance I need]}
    values:
      - value: 0.0005 in. per in.
        train: {purposes: [be true to half a thou per inch]}
        test: {purposes: [be out by no more than half a millimetre per metre]}
      - value: 0.001 in. per in.
        also: [0.0005 in. per in.]
        train: {purposes: [be true to a thou per inch]}
        test: {purposes: [be out by no more than a millimetre per metre]}
  Nail Shank:
    asked_as: [shaft, shank, holding power, ribbed, twisted]
    vague: {train: [have the shaft my job calls for], test: [hold in the wood the way I need]}
    values:
      - value: Smooth
        train: {synonyms: [plain], purposes: [have a plain shaft]}
        test: {synonyms: [unridged], purposes: [have no ridges or twist]}
      - value: Spiral
        train: {synonyms: [twisted], purposes: [have a twisted shaft]}
        test: {synonyms: [helical], purposes: [turn like a screw on the way in]}
      - value: Ring
        train: {synonyms: [annular], purposes: [have annular ridges]}
        test: {synonyms: [ridged with circular grooves], purposes: [have rows of little circular barbs against pull-out]}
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
    vague: {train: [take the sandpaper I already have], test: [match my stock of abrasive discs]}
    values:
      - value: 5 in.
        train: {purposes: [take five-inch discs], circumstances: [I have hundreds of five-inch sanding discs to use up.]}
        test: {purposes: [use 125 mm abrasives], circumstances: [Our shop stocks only 125 mm abrasives.]}
      - value: 6 in.
        train: {purposes: [take six-inch discs], circumstances: [I have hundreds of six-inch sanding discs to use up.]}
        test: {purposes: [use 150 mm abrasives], circumstances: [Our shop stocks only 150 mm abrasives.]}
  Orbit:
    asked_as: [stroke, throw, swirl, aggressive, oscillation]
    vague: {train: [have the stroke my work calls for], test: [be as gentle or aggressive as I need]}
    values:
      - value: 3/32 in.
        train: {purposes: ["have the smaller stroke, for finer finishes"]}
        test: {purposes: [move in tight circles of about 2.4 mm]}
      - value: 1/8 in.
        train: {purposes: ["have the larger stroke, for faster removal"]}
        test: {purposes: [move in circles of about 3.2 mm]}
  Outlet Type:
    asked_as: [gfci, usb, ground fault, which receptacle, function]
    vague: {train: [be the right receptacle for the spot], test: [do what that location calls for]}
    values:
      - value: GFCI
        train:
          synonyms: [ground-fault protected]
          purposes: [trip on a ground fault]
          circumstances: ["I'm adding power right beside the bathroom sink, on a circuit with no ground-fault protection."]
        test:
          synonyms: [with test and reset buttons]
          purposes: [have its own test and reset buttons]
          circumstances: ["The inspector failed our kitchen for having no shock protection near the tap, and the panel can't be changed."]
      - value: Duplex
        train: {synonyms: [plain double], purposes: [be a plain double with no extras]}
        test: {synonyms: [basic twin], purposes: ["be the basic twin, with no reset button or charging ports"]}
      - value: USB
        train: {synonyms: [with charging ports], purposes: [have charging ports built in]}
        test: {synonyms: [phone-charging], purposes: [top up my phone without a wall adapter]}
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
            - The twins have just started crawling and explore every hole in the wall.
            - We're being inspected as foster parents for under-fives.
      - {value: "No", train: {purposes: [have no child shutters]}, test: {purposes: [have plain open slots]}}
  Configuration:
    asked_as: [nema, plug, slots, prongs, slot pattern]
    vague: {train: [take the plug on my equipment], test: [have the slot pattern I need]}
    values:
      - value: NEMA 5-20R
        train: {synonyms: [T-slot], purposes: [have the T-shaped slot]}
        test: {synonyms: [for a sideways blade], purposes: [accept a plug with one blade turned sideways]}
      - value: NEMA 5-15R
        train: {synonyms: [standard household], purposes: [have the standard household slots with no T]}
        test: {synonyms: [two plain parallel slots], purposes: [have just two plain parallel slots and the earth hole]}
  Tubing Size:
    asked_as: [nominal size, pipe size, fittings, bore, trade size]
    vague: {train: [match my fittings], test: [join up with the lines already in the house]}
    values:
      - value: 1/2 in.
        train: {synonyms: [half-inch], purposes: [fit half-inch fittings], circumstances: [My manifold and crimp rings are all half-inch.]}
        test:
          synonyms: [nominal one-half]
          purposes: [go on barbs marked one-half]
          circumstances: [The only plumbing crimper I own does the nominal one-half size.]
      - value: 3/4 in.
        train:
          synonyms: [three-quarter-inch]
          purposes: [fit three-quarter-inch fittings]
          circumstances: [My manifold and crimp rings are all three-quarter-inch.]
        test:
          synonyms: [nominal three-fourths]
          purposes: [go on barbs marked three-fourths]
          circumstances: [The only plumbing crimper I own does the nominal three-fourths size.]
      - value: 1 in.
        train: {synonyms: [one-inch], purposes: [fit one-inch fittings], circumstances: [My manifold and crimp rings are all one-inch.]}
        test:
          synonyms: [a nominal full inch]
          purposes: [go on barbs marked a full inch]
          circumstances: [The only plumbing crimper I own does the nominal full-inch size.]
  PEX Type:
    asked_as: [expansion, crimp, pex-a, pex-b, flexible]
    vague: {train: [work with my joining tool], test: [suit the way I make connections]}
    values:
      - value: PEX-A
        train:
          synonyms: [expansion-grade]
          purposes: [work with expansion fittings]
          circumstances: [The only pipe-joining tool I own is a cold expander.]
        test:
          synonyms: [the most flexible sort]
          purposes: ["be the bendiest sort, whose kinks come out with a heat gun"]
          circumstances: [Our plumber makes every joint by stretching the pipe and a ring over the fitting.]
      - value: PEX-B
        train: {synonyms: [crimp-grade], purposes: [be the sort made for crimping rather than expanding]}
        test: {synonyms: [the stiffer sort], purposes: ["be the stiffer, cheaper grade"]}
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
    vague: {train: [have the tip I like], test: [be trimmed to suit what I'm painting]}
    values:
      - value: Angled
        train: {synonyms: [slanted], purposes: [have a slanted tip for cutting in]}
        test: {synonyms: [diagonal-tipped], purposes: [be trimmed on the diagonal]}
      - value: Flat
        train: {synonyms: [square-ended], purposes: [have a square end]}
        test: {synonyms: [straight across], purposes: [be trimmed straight across]}
  Bristle:
    asked_as: [bristles, filament, hair, fibres, synthetic]
    vague: {train: [have the filaments I prefer], test: [be filled with the right hair or fibre]}
    values:
      - value: Nylon/Polyester
        train: {synonyms: [a synthetic blend], purposes: [have a blend of synthetics]}
        test: {synonyms: [two man-made fibres mixed], purposes: [mix two man-made filaments]}
      - value: Natural
        train: {synonyms: [hog hair], purposes: [be made with hog hair]}
        test: {synonyms: [real animal hair], purposes: [be filled with real animal hair]}
      - value: Polyester
        train: {synonyms: [pure poly with no nylon], purposes: [be synthetic but nylon-free]}
        test: {synonyms: [one unblended man-made fibre], purposes: [use one unblended man-made filament]}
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
    vague: {train: [have the sleeve fabric I like], test: [be wrapped in the right material for my paint]}
    values:
      - value: Knit Polyester
        train: {synonyms: [knitted synthetic], purposes: [have a knitted sleeve]}
        test: {synonyms: [looped poly], purposes: [use the ordinary looped poly fabric]}
      - value: Microfiber
        train: {synonyms: [microfibre], purposes: [have an ultra-fine fibre sleeve]}
        test: {synonyms: [ultra-fine strands], purposes: [use the same fabric as lens-cleaning cloths]}
      - value: Woven
        train: {synonyms: [loom-made], purposes: [have a loom-made sleeve rather than a knitted one]}
        test: {synonyms: [interlaced shed-resistant fabric], purposes: ["use the tightly interlaced, shed-resistant fabric"]}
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
        test: {synonyms: [about 6 mm], purposes: [have the very short pile for glassy-smooth doors]}
      - {value: 3/8 in., train: {synonyms: [three-eighths pile]}, test: {synonyms: [about 10 mm]}}
      - {value: 1/2 in., train: {synonyms: [half-inch pile]}, test: {synonyms: [about 13 mm]}}
      - value: 3/4 in.
        train: {synonyms: [three-quarter-inch pile], purposes: [have a three-quarter-inch pile]}
        test: {synonyms: [about 19 mm], purposes: [have the extra-long pile for brick and stucco]}
  Pliers Style:
    asked_as: [jaws, jaw, nose, cutters, what for]
    vague: {train: [have the right jaws for my job], test: [be the pattern my task calls for]}
    values:
      - value: Diagonal Cutting
        train: {synonyms: [side cutters], purposes: [be side cutters]}
        test: {synonyms: [wire snips], purposes: [be made purely for snipping wire]}
      - value: Long-Nose
        train: {synonyms: [needle-nose], purposes: [be needle-nosed]}
        test: {synonyms: [thin and pointed], purposes: [have thin pointed jaws for tight spots]}
      - value: Lineman's
        train: {synonyms: [combination], purposes: ["be the combination sort that grips, twists and cuts"]}
        test: {synonyms: [heavy and square-jawed], purposes: [have heavy square jaws for twisting wires together]}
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
      - value: "No"
        train: {purposes: ["be the ordinary sort, not rated for live work"]}
        test: {purposes: [come without any shock protection]}
  Overall Length:
    asked_as: [how long, size, inches, end to end]
    vague: {train: [be the right size for my hand], test: [be as long as I like them]}
    values:
      - {value: 7 in., train: {synonyms: [seven-inch]}, test: {synonyms: [about 18 cm]}}
      - {value: 8 in., train: {synonyms: [eight-inch]}, test: {synonyms: [about 20 cm]}}
      - {value: 9 in., train: {synonyms: [nine-inch]}, test: {synonyms: [about 23 cm]}}
  Panel Type:
    asked_as: [veneer, face, which wood, species, grade]
    vague: {train: [have the right face for my project], test: [be surfaced in the wood I've planned on]}
    values:
      - value: CDX Sheathing
        train: {synonyms: [rough construction grade], purposes: [be the rough construction grade]}
        test: {synonyms: [roof-decking grade], purposes: [be the sort that goes under roofing and siding]}
      - value: Red Oak
        train: {synonyms: [oak-faced], purposes: [match my oak cabinets]}
        test: {synonyms: [the pinkish open-grained hardwood], purposes: ["be faced in a pinkish, open-grained hardwood"]}
      - value: Birch
        train: {synonyms: [pale hardwood-faced], purposes: [have a pale hardwood face]}
        test: {synonyms: [the blond fine-grained cabinet hardwood], purposes: ["be faced in a blond, fine-grained hardwood"]}
      - value: Sanded Pine
        train: {synonyms: [smooth softwood], purposes: [have a smooth softwood face]}
        test: {synonyms: [paint-ready conifer], purposes: [be conifer wood that's been smoothed ready for paint]}
  Sheet Size:
    asked_as: [how big, dimensions, full sheet, half sheet, panel size]
    vague: {train: [be the right size of panel], test: [come in dimensions that suit my project]}
    values:
      - value: 4 x 8 ft
        train: {synonyms: [a full sheet], purposes: [be a full sheet]}
        test: {synonyms: [1220 by 2440 mm], purposes: [reach from the floor to an eight-foot ceiling]}
      - value: 4 x 4 ft
        train: {synonyms: [a half sheet], purposes: [be a half sheet]}
        test: {synonyms: [the square panel], purposes: [be square]}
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
          synonyms: [colourless]
          purposes: [show colours exactly as they are]
          circumstances: ["My job is checking paint shades, and any cast over my vision throws me off."]
      - value: Amber
        train: {synonyms: [yellow-tinted], purposes: [have a yellow tint]}
        test: {synonyms: [honey-coloured], purposes: [boost contrast on dull days with a golden cast]}
      - value: Smoke
        train:
          synonyms: [dark grey]
          purposes: [double as sunglasses]
          circumstances: [I work on roofs in blazing sun and can't see for squinting.]
        test:
          synonyms: [shaded like sunglasses]
          purposes: [cut the glare on bright days]
          circumstances: [My eyes are painfully light-sensitive and my job is outdoors in the desert.]
  Anti-Fog:
    asked_as: [fog, fogging, mist, steam, condensation]
    values:
      - value: "Yes"
        train:
          purposes: [resist steaming up]
          circumstances: [I wear a dust mask all day and my breath steams up any lens., I'm in and out of a walk-in freezer all shift.]
        test:
          purposes: [stay free of mist when I wear a mask]
          circumstances: [I work in a steamy commercial laundry., Condensation on my eyewear nearly cost me a finger last month.]
      - {value: "No", train: {purposes: [have no mist-proof coating]}, test: {purposes: [come without a condensation treatment]}}
  Light Transmission:
    asked_as: [how dark, vlt, how much light, brightness]
    vague: {train: [let in the right amount of light], test: [be as dark or bright as I need]}
    values:
      - {value: 15%, train: {purposes: [block most of the light]}, test: {purposes: [be as dark as sunglasses]}}
      - {value: 90%, train: {purposes: [let nine-tenths of the light through]}, test: {purposes: [dim the view by only a tenth]}}
      - value: 82%
        train: {purposes: [let about four-fifths of the light through]}
        test: {purposes: [dim the view by just under a fifth]}
  Visibility Class:
    asked_as: [ansi, class, visibility, traffic, rating]
    vague: {train: [meet my site's visibility rule], test: [be rated for the traffic I work near]}
    values:
      - value: Class 3
        train:
          synonyms: [top-rated for visibility]
          purposes: [have the highest visibility rating]
          circumstances: [I work nights on the interstate with traffic passing at 70.]
        test:
          synonyms: [highway grade]
          purposes: [be rated for night work beside fast traffic]
          circumstances: [Our crew repairs motorway barriers after dark.]
      - value: Class 2
        train: {synonyms: [mid-rated for visibility], purposes: [have the middle visibility rating]}
        test: {synonyms: [one step below the top rating], purposes: [be one step below the top ANSI level]}
  Fabric:
    asked_as: [material, mesh, breathable, cloth, weave]
    vague: {train: [be the right cloth for my climate], test: [be made of the material I prefer]}
    values:
      - value: Mesh
        train: {synonyms: [netted], purposes: [let the breeze through]}
        test: {synonyms: [open-weave], purposes: [be full of tiny holes to keep me cool]}
      - value: Solid
        train: {synonyms: [closed-weave], purposes: [be closed cloth rather than netting]}
        test: {synonyms: [unperforated], purposes: [have no perforations]}
  Closure:
    asked_as: [fasten, fastening, zip, close, do up]
    vague: {train: [fasten the way I like], test: [do up in a way that suits me]}
    values:
      - value: Hook and Loop
        train: {synonyms: [touch-fastening], purposes: [close with press-together strips]}
        test: {synonyms: [rip-open tabs], purposes: [rip open with one tug]}
      - value: Zipper
        train: {synonyms: [zip-up], purposes: [zip up]}
        test: {synonyms: [slide fastener], purposes: [do up with a slider and teeth]}
  Size:
    asked_as: [how big, fit, measurements, what size]
    vague: {train: [fit me], test: [be the size I wear]}
    values:
      - {value: S, train: {synonyms: [a small]}, test: {synonyms: [size small]}}
      - {value: M, train: {synonyms: [a medium]}, test: {synonyms: [size medium]}}
      - {value: L, train: {synonyms: [a large]}, test: {synonyms: [size large]}}
      - {value: XL, train: {synonyms: [an extra large]}, test: {synonyms: [one up from large]}}
      - {value: 2XL, train: {synonyms: [a double extra large]}, test: {synonyms: [XXL]}}
  Diameter:
    asked_as: [how big, size, across, which saw, inches]
    vague: {train: [fit my saw], test: [be the size my machine takes]}
    values:
      - value: 10 in.
        train: {purposes: [fit a ten-inch table saw], circumstances: [My only saw is a ten-inch table saw.]}
        test: {purposes: [measure 254 mm across], circumstances: [The one cutting machine in my shop takes 254 mm discs.]}
      - value: 12 in.
        train: {purposes: [fit a twelve-inch mitre saw], circumstances: [My only saw is a twelve-inch mitre saw.]}
        test: {purposes: [measure a foot across], circumstances: [The one cutting machine in my shop takes 305 mm discs.]}
      - value: 7-1/4 in.
        train: {purposes: [fit a seven-and-a-quarter-inch saw], circumstances: [My only saw is a seven-and-a-quarter-inch handheld.]}
        test: {purposes: [measure 184 mm across], circumstances: [The one cutting machine in my shop takes 184 mm discs.]}
      - value: 6-1/2 in.
        train: {purposes: [fit a six-and-a-half-inch saw], circumstances: [My only saw is a six-and-a-half-inch cordless.]}
        test: {purposes: [measure 165 mm across], circumstances: [The one cutting machine in my shop takes 165 mm discs.]}
      - value: 5-3/8 in.
        train:
          purposes: [fit a five-and-three-eighths-inch saw]
          circumstances: [My only saw is a little five-and-three-eighths-inch cordless.]
        test: {purposes: [measure 136 mm across], circumstances: [The one cutting machine in my shop takes 136 mm discs.]}
  Teeth:
    asked_as: [tooth count, tooth, how fine, coarse, tpi]
    vague: {train: [have the right tooth count], test: [be as fine or coarse as my cuts need]}
    values:
      - {value: "24", train: {synonyms: [twenty-four-tooth]}, test: {synonyms: [two dozen tips]}}
      - {value: "40", train: {synonyms: [forty-tooth]}, test: {synonyms: [40T]}}
      - {value: "60", train: {synonyms: [sixty-tooth]}, test: {synonyms: [five dozen tips]}}
      - {value: "80", train: {synonyms: [eighty-tooth]}, test: {synonyms: [80T]}}
  Kerf:
    asked_as: [cut width, slot, thin kerf, plate thickness, waste]
    vague: {train: [cut the width of slot I need], test: [match my riving knife]}
    values:
      - value: Thin
        train: {synonyms: [narrow-cutting], purposes: [take a narrow cut]}
        test: {synonyms: [slim-plate], purposes: [waste as little wood as possible]}
      - value: Full
        train: {synonyms: [standard eighth-inch], purposes: [take the standard eighth-inch cut]}
        test: {synonyms: [thick-plate], purposes: ["have the thicker, stiffer plate"]}
  Arbor:
    asked_as: [bore, centre hole, center hole, spindle, shaft]
    vague: {train: [go on my saw's spindle], test: [have the right centre hole]}
    values:
      - value: 5/8 in.
        train: {purposes: [go on a five-eighths spindle], circumstances: [My saw has a five-eighths spindle and I won't use bushings.]}
        test:
          purposes: [have a centre hole of about 16 mm]
          circumstances: ["The shaft on my cutting machine measures 15.9 mm, and reducer rings are banned at work."]
      - value: 1 in.
        train: {purposes: [go on a one-inch spindle], circumstances: [My saw has a one-inch spindle.]}
        test: {purposes: [have a 25.4 mm centre hole], circumstances: [The shaft on my cutting machine measures 25.4 mm.]}
      - {value: 10 mm, train: {purposes: [go on a one-centimetre spindle]}, test: {purposes: [have a centre hole of about 0.39 inch]}}
  Screw Type:
    asked_as: [what for, fastening, application, project, fixing]
    vague: {train: [be meant for what I'm fastening], test: [suit my project]}
    values:
      - value: Drywall
        train:
          synonyms: [plasterboard]
          purposes: [be meant for plasterboard]
          circumstances: [I'm hanging plasterboard all over the basement.]
        test:
          synonyms: [gypsum-board]
          purposes: [be made for hanging gypsum panels]
          circumstances: [My current job is fixing gypsum panels to the ceiling joists.]
      - value: Deck
        train: {synonyms: [for outdoor floorboards], purposes: [be meant for outdoor floorboards]}
        test: {synonyms: [for a timber patio], purposes: [be made for fixing down the planks of a timber patio]}
      - value: Construction
        train: {synonyms: [general framing], purposes: [be meant for general framing]}
        test: {synonyms: [all-purpose building], purposes: [be the all-purpose sort for building in timber]}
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
        test: {synonyms: [plus-shaped], purposes: [have a plus-shaped recess], circumstances: [My auto-feed gun only takes a PH2 tip.]}
      - value: Square
        train:
          synonyms: [box-shaped recess]
          purposes: [take a square-tipped bit]
          circumstances: [The only driver bits I own are square-tipped.]
        test:
          synonyms: [four-sided socket]
          purposes: [have a four-sided recess]
          circumstances: [My auto-feed gun only takes a tip with four flat sides.]
      - value: Star
        train:
          synonyms: [six-lobed]
          purposes: [take a six-lobed bit]
          circumstances: [The only driver bits I own are the six-lobed sort.]
        test: {synonyms: [T25-style], purposes: [have a six-pointed recess], circumstances: [My auto-feed gun only takes T20 and T25 tips.]}
  Head:
    asked_as: [head shape, countersunk, sit flush, top]
    vague: {train: [have the head shape I need], test: [seat in the surface the way I want]}
    values:
      - value: Bugle
        train: {synonyms: [trumpet-shaped], purposes: [have a trumpet-shaped head]}
        test: {synonyms: [curved underneath], purposes: [flare in a curve under the top so as not to tear paper]}
      - value: Flat
        train: {synonyms: [ordinary countersunk], purposes: ["have an ordinary countersunk head, not the trumpet shape"]}
        test: {synonyms: [straight-tapered], purposes: [have a straight conical taper under the top]}
  Tips:
    asked_as: [heads, bits, tip, blades, which screws]
    vague: {train: [fit the screws I deal with], test: [have the ends I need]}
    values:
      - value: Assorted
        train: {synonyms: [a mix of everything], purposes: [cover more than just cross and flat heads]}
        test: {synonyms: [the widest variety], purposes: [have the widest variety of ends]}
      - value: Phillips and Slotted
        train: {synonyms: [cross-head and flat-head], purposes: [be only cross-heads and flat-heads]}
        test: {synonyms: [just plus and minus], purposes: [have just the plus and minus shapes]}
      - value: Star
        train: {synonyms: [six-lobed], purposes: [be all six-lobed]}
        test: {synonyms: [all six-pointed], purposes: [have nothing but six-pointed ends]}
  Blade Width:
    asked_as: [how wide, wide, width, broad]
    vague: {train: [have a blade as wide as I like], test: [be the right breadth to read]}
    values:
      - {value: 1 in., train: {synonyms: [an inch wide]}, test: {synonyms: [about 25 mm]}}
      - {value: 1-1/8 in., train: {synonyms: [an inch and an eighth]}, test: {synonyms: [about 29 mm]}}
      - {value: 1-1/4 in., train: {synonyms: [an inch and a quarter]}, test: {synonyms: [about 32 mm]}}
  Blade Lock:
    asked_as: [lock, locking, retract, brake, stay out]
    vague: {train: [lock the way I like], test: [hold its position in the way I'm used to]}
    values:
      - value: Auto
        train: {synonyms: [self-locking], purposes: [stay out by itself when I pull it]}
        test: {synonyms: [holds by itself], purposes: [only wind back in when I press a button]}
      - value: Slide
        train: {synonyms: [manual], purposes: [lock manually with my thumb]}
        test: {synonyms: [thumb-operated], purposes: [spring back unless I push the catch down]}
  Standout:
    asked_as: [unsupported, buckle, reach, stiff, without bending]
    vague: {train: [reach far enough without buckling], test: [stay stiff over the gaps I measure]}
    values:
      - {value: 12 ft, train: {purposes: [reach eleven feet without buckling]}, test: {purposes: [stay stiff across a 3.5 m gap]}}
      - value: 10 ft
        also: [12 ft]
        train: {purposes: [reach nine feet without buckling]}
        test: {purposes: [stay stiff across a 2.9 m gap]}
  Blade Length:
    asked_as: [how long, length, how far, feet, distance]
    vague: {train: [be long enough for my rooms], test: [run as far as I need to measure]}
    values:
      - {value: 35 ft, train: {purposes: [measure 33 feet in one go]}, test: {purposes: [span a ten-metre room]}}
      - {value: 30 ft, also: [35 ft], train: {purposes: [measure 28 feet in one go]}, test: {purposes: [span a nine-metre room]}}
      - {value: 25 ft, train: {synonyms: [a twenty-five-footer]}, test: {synonyms: [about 7.6 m]}}
      - {value: 16 ft, train: {synonyms: [a sixteen-footer]}, test: {synonyms: [about 5 m]}}
  Capacity:
    asked_as: [amp hours, ah, runtime, run time, how long it lasts]
    vague: {train: [give me the runtime I need], test: [hold the right amount of charge]}
    values:
      - {value: 2.0 Ah, train: {synonyms: [two amp-hours]}, test: {synonyms: ["2,000 mAh"]}}
      - {value: 4.0 Ah, train: {synonyms: [four amp-hours]}, test: {synonyms: ["4,000 mAh"]}}
      - {value: 5.0 Ah, train: {synonyms: [five amp-hours]}, test: {synonyms: ["5,000 mAh"]}}
      - {value: 8.0 Ah, train: {synonyms: [eight amp-hours]}, test: {synonyms: ["8,000 mAh"]}}
  Charge Gauge:
    asked_as: [indicator, fuel gauge, charge level, meter, leds]
    values:
      - value: "Yes"
        train: {purposes: [show how much power is left]}
        test: {purposes: [let me check at a glance whether it's nearly flat]}
      - {value: "No", train: {purposes: [have no power indicator]}, test: {purposes: [come without level lights]}}
  Palm:
    asked_as: [material, coating, leather, made of, grip]
    vague: {train: [have the gripping surface I like], test: [be faced in the right material for my work]}
    values:
      - value: Nitrile
        train: {synonyms: [synthetic rubber], purposes: [have a synthetic rubber coating]}
        test: {synonyms: [oil-resistant NBR], purposes: [be dipped in the same stuff as blue exam gloves]}
      - value: Cowhide
        train: {synonyms: [cattle leather], purposes: [be made of cattle leather]}
        test: {synonyms: [bovine leather], purposes: [be faced in bovine leather]}
      - value: Goatskin
        train: {synonyms: [goat leather], purposes: [be made of goat leather]}
        test: {synonyms: [kid leather], purposes: [be faced in supple kid leather]}
      - value: Polyurethane
        train: {synonyms: [PU], purposes: [have a PU coating]}
        test: {synonyms: [thin urethane], purposes: [be dipped in a thin urethane film]}
  Cut Level:
    asked_as: [cut resistance, cut protection, sharp, blades, ansi]
    vague: {train: [protect me enough from sharp edges], test: [meet my employer's rule on lacerations]}
    values:
      - value: A6
        train:
          purposes: [resist cuts at level five or better]
          circumstances: [My employer requires hand protection of at least cut level five.]
        test:
          purposes: [have slash protection above ANSI level four]
          circumstances: [Our glass plant bans anything rated four or lower against slashes.]
      - value: A4
        train: {purposes: ["have mid-range cut protection, at level four"]}
        test: {purposes: [be rated four on the ANSI slash scale]}
      - {value: A1, train: {purposes: [have only the lowest cut protection]}, test: {purposes: [sit at the bottom of the ANSI slash scale]}}
  Cuff:
    asked_as: [wrist, wristband, opening, elastic]
    vague: {train: [sit the way I like at the wrist], test: [have the opening I prefer]}
    values:
      - value: Knit
        train: {synonyms: [elasticated], purposes: [hug my wrist to keep dirt out]}
        test: {synonyms: [snug ribbed], purposes: [have a stretchy ribbed band at the opening]}
      - value: Slip-On
        train: {synonyms: [open-wristed], purposes: [be loose at the wrist]}
        test: {synonyms: [loose and easy-off], purposes: ["come off with a shake, with no stretchy band"]}
