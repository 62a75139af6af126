# People's words for the goods of sports. The schema is in ../lexicon.py.
occasion: training camp
compatibility:
  - {accessory: Bike Tire, accessory_attribute: Wheel Size, device: Bicycle, device_attribute: Wheel Size}
  - {accessory: Inner Tube, accessory_attribute: Wheel Size, device: Bicycle, device_attribute: Wheel Size}
  - {accessory: Bike Chain, accessory_attribute: Drivetrain, device: Bicycle, device_attribute: Drivetrain}
types:
  Basketball: {train: [], test: [ball for shooting hoops]}
  Bicycle: {train: [bike], test: [pushbike, pedal bike]}
  Bike Basket: {train: [bicycle basket], test: [cycle basket]}
  Bike Chain: {train: [bicycle chain], test: [drive chain]}
  Bike Grip Set: {train: [pair of handlebar grips], test: [pair of bicycle grips]}
  Bike Helmet: {train: [cycling helmet], test: [cycle helmet, bicycle helmet]}
  Bike Light: {train: [bicycle lamp], test: [cycle light]}
  Bike Lock: {train: [bicycle lock], test: [cycle lock]}
  Bike Pedal Set: {train: [pair of pedals], test: [pair of bicycle pedals]}
  Bike Pump: {train: [tire pump], test: [tyre inflator, bicycle pump]}
  Bike Saddle: {train: [bike seat], test: [bicycle seat]}
  Bike Tire: {train: [bicycle tyre], test: [cycle tyre]}
  Bike Wheelset: {train: [pair of bike wheels], test: [set of bicycle wheels]}
  Bikini Bottom: {train: [pair of bikini briefs], test: [bottom half of a bikini]}
  Bikini Top: {train: [swim top], test: [top half of a bikini]}
  Boxing Gloves: {train: [pair of sparring gloves], test: [pair of boxing mitts]}
  Cycling Jersey: {train: [bike jersey], test: [cycling top]}
  Dumbbell: {train: [hand weight], test: [dumbbell weight]}
  Foam Roller: {train: [muscle roller], test: [massage roller]}
  Handlebar: {train: [set of bike bars], test: [set of bicycle handlebars]}
  Inner Tube: {train: [bike tube], test: [spare tube], used_up: true}
  Jump Rope: {train: [skipping rope], test: [rope for skipping]}
  Kettlebell: {train: [kettle bell weight], test: [kettlebell weight]}
  Pickleball Paddle: {train: [pickleball bat], test: [pickleball racquet]}
  Resistance Band: {train: [exercise band], test: [workout band]}
  Soccer Ball: {train: [ball for soccer], test: [ball for playing soccer]}
  Sports Bra: {train: [workout bra], test: [athletic bra]}
  Swim Cap: {train: [swimming hat], test: [bathing cap]}
  Swim Goggles: {train: [pair of swimming goggles], test: [pair of pool goggles]}
  Swim Shorts: {train: [pair of swimming trunks], test: [pair of bathing trunks]}
  Swimsuit: {train: [swimming costume], test: [bathing suit]}
  Tennis Balls: {train: [can of tennis balls], test: [tube of tennis balls], used_up: true}
  Tennis Racket: {train: [tennis racquet], test: [racquet for tennis]}
  Weight Plate: {train: [barbell plate], test: [barbell disc]}
  Yoga Block: {train: [yoga brick], test: [Pilates brick]}
  Yoga Mat: {train: [exercise mat], test: [Pilates mat]}
attributes:
  Color:
    asked_as: [colour, shade, hue, colourway]
    vague: {train: [match the rest of my gear], test: [come in my favourite shade]}
    values:
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Gray, also: [Silver], train: {synonyms: [mid grey]}, test: {synonyms: [stone grey]}}
      - {value: Silver, also: [Gray], train: {synonyms: [bare metal color]}, test: {synonyms: [chrome color]}}
      - {value: White, train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Cream, also: [White], train: {synonyms: [ivory]}, test: {synonyms: [off-white]}}
      - {value: Tan, train: {synonyms: [light brown]}, test: {synonyms: [caramel]}}
      - {value: Dark Brown, train: {synonyms: [chocolate brown]}, test: {synonyms: [espresso brown]}}
      - {value: Olive, train: {synonyms: [army green]}, test: {synonyms: [khaki green]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [bottle green]}}
      - {value: Lime, train: {synonyms: [bright green]}, test: {synonyms: [neon green]}}
      - {value: Mint, train: {synonyms: [pale green]}, test: {synonyms: [pastel green]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [dark turquoise]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale blue]}}
      - {value: Cobalt, train: {synonyms: [royal blue]}, test: {synonyms: [bright blue]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Lilac, train: {synonyms: [light purple]}, test: {synonyms: [pale purple]}}
      - {value: Plum, train: {synonyms: [dark purple]}, test: {synonyms: [deep purple]}}
      - {value: Pink, also: [Coral], train: {synonyms: [rose]}, test: {synonyms: [bubblegum]}}
      - {value: Coral, train: {synonyms: [pinkish orange]}, test: {synonyms: [salmon]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [bright red]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [bright orange]}}
      - {value: Yellow, train: {synonyms: [lemon]}, test: {synonyms: [bright yellow]}}
  Size:
    asked_as: [how big, fit, measurements, what size]
    vague: {train: [fit me], test: [be the size I wear]}
    values:
      - {value: XS, train: {synonyms: [extra small]}, test: {synonyms: [x-small]}}
      - {value: S, train: {synonyms: [small]}, test: {synonyms: [a small]}}
      - {value: M, train: {synonyms: [medium]}, test: {synonyms: [a medium]}}
      - {value: L, train: {synonyms: [large]}, test: {synonyms: [a large]}}
      - {value: XL, train: {synonyms: [extra large]}, test: {synonyms: [x-large]}}
      - {value: XXL, train: {synonyms: [double extra large]}, test: {synonyms: [2XL]}}
  Frame Size: {asked_as: [how big, bike size, height, fit], vague: {train: [suit my height], test: [fit a rider as tall as I am]}}
  Grip Size: {asked_as: [handle size, hand size, how thick], vague: {train: [fit my hand], test: [feel right in my palm]}}
  Ball Size:
    asked_as: [how big, what size, age group]
    vague: {train: [be right for our league], test: [suit the age group I coach]}
  Glove Weight:
    asked_as: [ounces, how heavy, padding]
    vague: {train: [be the weight my gym asks for], test: [have the padding my coach wants]}
    values:
      - {value: 10 oz, train: {synonyms: [ten ounces]}, test: {synonyms: [ten-ounce]}}
      - {value: 12 oz, train: {synonyms: [twelve ounces]}, test: {synonyms: [twelve-ounce]}}
      - {value: 14 oz, train: {synonyms: [fourteen ounces]}, test: {synonyms: [fourteen-ounce]}}
      - {value: 16 oz, train: {synonyms: [sixteen ounces]}, test: {synonyms: [sixteen-ounce]}}
  Load:
    asked_as: [how heavy, weight, pounds, kilos]
    vague: {train: [be as heavy as my program calls for], test: [suit how much I can lift]}
    values:
      - {value: 10 lb, train: {synonyms: [ten pounds]}, test: {synonyms: [ten-pound]}}
      - {value: 15 lb, train: {synonyms: [fifteen pounds]}, test: {synonyms: [fifteen-pound]}}
      - {value: 20 lb, train: {synonyms: [twenty pounds]}, test: {synonyms: [twenty-pound]}}
      - {value: 25 lb, train: {synonyms: [twenty-five pounds]}, test: {synonyms: [twenty-five-pound]}}
      - {value: 35 lb, train: {synonyms: [thirty-five pounds]}, test: {synonyms: [thirty-five-pound]}}
      - {value: 45 lb, train: {synonyms: [forty-five pounds]}, test: {synonyms: [forty-five-pound]}}
  Pack Size: {asked_as: [how many, count, quantity]}
  Bike Style:
    asked_as: [kind of bike, type of bike, riding, terrain, discipline]
    vague: {train: [suit the riding I do], test: [be right for where I ride]}
    values:
      - value: Road
        train:
          synonyms: [tarmac racer]
          purposes: [be built for fast miles on smooth pavement]
          circumstances: ['I''ve joined a club that does long, fast rides on paved lanes.']
        test:
          synonyms: [road-racing]
          purposes: [keep up on fast club rides on tarmac]
          circumstances: [I'm training for a hundred-mile race on asphalt.]
      - value: Gravel
        train: {synonyms: [all-road], purposes: [have drop bars and handle unpaved farm tracks]}
        test: {synonyms: [adventure], purposes: [take dirt lanes with curly racing bars]}
      - value: Mountain
        train:
          synonyms: [MTB]
          purposes: [cope with rocky singletrack]
          circumstances: ['I ride steep, rocky singletrack every weekend.']
        test:
          synonyms: [off-road trail]
          purposes: [handle roots and drops in the woods]
          circumstances: [All my riding is on rooty downhill trails in the forest.]
      - value: City
        train:
          synonyms: [town]
          purposes: [let me sit upright on errands around town]
          circumstances: [I just potter to the shops and like to sit bolt upright.]
        test:
          synonyms: [Dutch-style]
          purposes: [be an upright ride with mudguards for the commute]
          circumstances: [I ride to the office in a suit and want to sit up straight.]
      - value: Fixed Gear
        train: {synonyms: [fixie], purposes: [keep the pedals turning whenever it rolls]}
        test: {synonyms: [track-style], purposes: ['be ridden without coasting, like a track bike']}
  Frame Material:
    asked_as: [frame, made of, tubing, metal]
    vague: {train: [have the kind of frame I like], test: [be built from the right stuff for me]}
    values:
      - value: Steel
        train: {synonyms: [chromoly], purposes: [have a frame that a magnet sticks to]}
        test: {synonyms: [chrome-moly], purposes: [have a classic chromoly frame]}
      - value: Aluminum
        train: {synonyms: [aluminium], purposes: [have a light metal frame that won't rust]}
        test: {synonyms: [aluminium alloy], purposes: [have an aluminium frame]}
      - value: Carbon Fiber
        train: {synonyms: [carbon composite], purposes: [have a frame that isn't metal]}
        test: {synonyms: [carbon fibre], purposes: [have a molded composite frame]}
  Wheel Size:
    asked_as: [wheels, diameter, rim size, what size wheel]
    vague: {train: [match my wheels], test: [be the wheel size I already run]}
    values:
      - {value: 26 in, train: {synonyms: [twenty-six inch]}, test: {synonyms: [26-inch]}}
      - {value: 27.5 in, train: {synonyms: [650b]}, test: {synonyms: [27.5-inch]}}
      - {value: 29 in, train: {synonyms: [29er]}, test: {synonyms: [twenty-nine inch]}}
      - {value: 700c, also: [29 in], train: {synonyms: [standard road size]}, test: {synonyms: [28-inch road size]}}
  Drivetrain:
    asked_as: [gears, speeds, gearing, how many gears]
    vague: {train: [have the gearing I want], test: [suit the gears I ride]}
    values:
      - value: Single-Speed
        train: {synonyms: [one-speed], purposes: [work with just one gear]}
        test: {synonyms: [one gear], purposes: [be for riding with no gears to shift]}
      - value: 8-Speed
        train: {synonyms: [eight-speed], purposes: [be made for eight cogs at the back]}
        test: {synonyms: [eight gears], purposes: [run on eight rear sprockets]}
      - value: 11-Speed
        train: {synonyms: [eleven-speed], purposes: [be made for eleven cogs at the back]}
        test: {synonyms: [eleven gears], purposes: [run on eleven rear sprockets]}
      - value: 12-Speed
        train: {synonyms: [twelve-speed], purposes: [be made for twelve cogs at the back]}
        test: {synonyms: [twelve gears], purposes: [run on twelve rear sprockets]}
  Brakes:
    asked_as: [braking, brake type, stopping]
    vague: {train: [stop the way I like], test: [use the brake system I'm used to]}
    values:
      - value: Rim
        train: {synonyms: [caliper], purposes: [use pads that squeeze the edge of the wheel]}
        test: {synonyms: [side-pull], purposes: [do without brake rotors]}
      - value: Disc
        train: {synonyms: [rotor], purposes: [brake on rotors at the hubs]}
        test: {synonyms: [disk], purposes: [use rotors for stopping]}
  Helmet Style:
    asked_as: [kind of helmet, riding, shape]
    vague: {train: [suit my kind of cycling], test: [be made for the rides I go on]}
    values:
      - value: Road
        train: {synonyms: [racing], purposes: ['be the airy, peakless kind that racers wear']}
        test: {synonyms: [race-style], purposes: [be the streamlined sort for fast group rides]}
      - value: Mountain
        train: {synonyms: [MTB], purposes: [have a visor for riding in the woods]}
        test: {synonyms: [trail], purposes: [come with a peak for singletrack]}
      - value: Urban
        train: {synonyms: [skate-style], purposes: [have a plain round shell for town]}
        test: {synonyms: [commuter], purposes: [look like a skate lid]}
  Rotation Liner:
    asked_as: [slip liner, rotational, angled impacts]
    vague: {train: [have the protection I'm after], test: [be lined the way I want]}
    values:
      - {value: 'No', train: {purposes: [do without a slip layer inside]}, test: {purposes: [have plain foam inside and no sliding layer]}}
      - value: 'Yes'
        train: {purposes: [have a slip layer for angled impacts]}
        test: {purposes: [have an inner layer that slides in a crash]}
  Buckle:
    asked_as: [clasp, chin strap, fastener]
    vague: {train: [fasten the way I like], test: [have a chin strap I get on with]}
    values:
      - value: Side-Release
        train: {synonyms: [squeeze-clip], purposes: [close with an ordinary squeeze clip]}
        test: {synonyms: [pinch-clip], purposes: [have a plain clip under the chin]}
      - value: Magnetic
        train: {synonyms: [magnet], purposes: [snap shut with a magnet]}
        test: {synonyms: [magnet-guided], purposes: [have a clasp that pulls itself together]}
  Lock Style:
    asked_as: [kind of lock, type of lock, shackle]
    vague: {train: [be the kind of lock I trust], test: [lock up the way I'm used to]}
    values:
      - value: U-Lock
        train: {synonyms: [D-lock], purposes: [have a rigid shackle]}
        test: {synonyms: [shackle], purposes: [be one solid horseshoe of steel]}
      - value: Chain
        train: {synonyms: [sleeved-link], purposes: [be made of heavy links in a sleeve]}
        test: {synonyms: [heavy-link], purposes: [have steel links that wrap around a lamppost]}
      - value: Cable
        train: {synonyms: [coiled-wire], purposes: [be a light coil for quick café stops]}
        test: {synonyms: [wire-rope], purposes: [be the springy coiled wire sort]}
  Mechanism:
    asked_as: [key, code, unlock, opens]
    vague: {train: [unlock the way I prefer], test: [open in a way that suits me]}
    values:
      - value: Keyed
        train: {synonyms: [key-operated], purposes: [open without a code to remember], circumstances: [I can never remember a code.]}
        test:
          synonyms: [key-opened]
          purposes: [have no number dials]
          circumstances: ['Numbers go straight out of my head, so dials are no good.']
      - value: Combination
        train: {synonyms: [number-code], purposes: [open with a code], circumstances: [I lose every key I'm given.]}
        test: {synonyms: [dial-code], purposes: [work without a key], circumstances: [I don't want one more key to carry.]}
  Bracket Included:
    asked_as: [mount, holder, frame mount]
    vague: {train: [be carried the way I want], test: [suit how I take it along]}
    values:
      - {value: 'Yes', train: {purposes: [come with a mount for the frame]}, test: {purposes: [clip onto the bike with its own holder]}}
  Position:
    asked_as: [front or back, which end, where it goes]
    vague: {train: [go on the right end of my bike], test: [mount where I need it]}
    values:
      - value: Front
        train: {synonyms: [forward], purposes: [go on the forward end of the bike]}
        test: {synonyms: [fore], purposes: [mount ahead of the rider]}
      - value: Rear
        train: {synonyms: [back], purposes: [go on the back of the bike]}
        test: {synonyms: [tail], purposes: [mount behind the rider]}
  Brightness:
    asked_as: [lumens, how bright, output]
    vague: {train: [be bright enough for my route], test: [give the amount of light I need]}
    values:
      - {value: 50 lumens, train: {synonyms: [fifty lumens]}, test: {synonyms: [50 lm]}}
      - {value: 100 lumens, train: {synonyms: [a hundred lumens]}, test: {synonyms: [100 lm]}}
      - {value: 400 lumens, train: {synonyms: [four hundred lumens]}, test: {synonyms: [400 lm]}}
      - {value: 800 lumens, train: {synonyms: [eight hundred lumens]}, test: {synonyms: [800 lm]}}
      - value: 1200 lumens
        train: {synonyms: [twelve hundred lumens], purposes: [put out more than a thousand lumens]}
        test: {synonyms: [1200 lm], purposes: ['be brighter than 1,000 lumens']}
  Power Source:
    asked_as: [battery, batteries, charging, recharge]
    vague: {train: [be powered the way I like], test: [suit how I keep things charged]}
    values:
      - value: USB Rechargeable
        train: {synonyms: [plug-in charging], purposes: [charge from a cable], circumstances: [I refuse to buy throwaway batteries.]}
        test:
          synonyms: [built-in battery]
          purposes: [top up from my laptop]
          circumstances: [I charge all my gadgets at my desk and never buy cells.]
      - value: AAA Batteries
        train:
          synonyms: [triple-A]
          purposes: [take batteries I can swap]
          circumstances: [I tour for weeks with nowhere to charge anything.]
        test:
          synonyms: [disposable cells]
          purposes: [run on cells from any corner shop]
          circumstances: [I always forget to charge things and would sooner carry spare cells.]
  Pump Style:
    asked_as: [kind of pump, type of pump, portable]
    vague: {train: [suit where I pump my tires], test: [be the sort of pump I'm missing]}
    values:
      - value: Floor
        train: {synonyms: [track], purposes: [stand on the ground while I push with both hands]}
        test: {synonyms: [stand-up], purposes: [be the tall kind for the garage]}
      - value: Mini
        train:
          synonyms: [pocket]
          purposes: [fit in a jersey pocket]
          circumstances: [I keep getting stranded with flats miles from home.]
        test:
          synonyms: [hand-held]
          purposes: [be small enough to take on rides]
          circumstances: ['I need air at the roadside, not in the garage.']
  Pressure Gauge:
    asked_as: [dial, psi, readout]
    vague: {train: [suit how I check my tires], test: [work the way I judge pressure]}
    values:
      - {value: 'No', train: {purposes: [do without a dial]}, test: {purposes: [have no pressure readout]}}
      - {value: 'Yes', train: {purposes: [show the psi as I pump]}, test: {purposes: [tell me how hard the tire is]}}
  Barrel:
    asked_as: [body, made of, tube material]
    vague: {train: [have the kind of body I want], test: [be built the way I like pumps]}
    values:
      - value: Plastic
        train: {synonyms: [resin], purposes: [have a non-metal body]}
        test: {synonyms: [polymer], purposes: [have a resin body]}
      - value: Aluminum
        train: {synonyms: [aluminium], purposes: [have a metal body]}
        test: {synonyms: [light alloy], purposes: [have an alloy body]}
  Gender:
    asked_as: [men, women, who it is for, cut]
    vague: {train: [be cut for me], test: [suit the person who will wear it]}
    values:
      - value: Men's
        train: {synonyms: [male], purposes: [be cut for a man]}
        test: {synonyms: [gents'], purposes: [be made for a male rider]}
      - value: Women's
        train: {synonyms: [female], purposes: [be cut for a woman]}
        test: {synonyms: [ladies'], purposes: [be made for a female rider]}
  Sleeves:
    asked_as: [arms, sleeve length]
    vague: {train: [have the sleeves I like], test: [suit the season I ride in]}
    values:
      - value: Short
        train: {synonyms: [above-the-elbow], purposes: [leave my forearms bare]}
        test: {synonyms: [summer-length], purposes: [stop above the elbow]}
      - value: Long
        train: {synonyms: [full-length], purposes: [cover my arms to the wrist]}
        test: {synonyms: [wrist-length], purposes: [keep my forearms covered]}
  Fabric:
    asked_as: [material, made of, cloth, fiber]
    vague: {train: [be a fabric I like wearing], test: [feel right against my skin]}
    values:
      - {value: Polyester, train: {synonyms: [poly]}, test: {synonyms: [poly knit]}}
      - value: Recycled Nylon
        train:
          synonyms: [reclaimed nylon]
          purposes: [be made from reclaimed fiber]
          circumstances: [I only buy clothes made from reclaimed materials.]
        test:
          synonyms: [regenerated nylon]
          purposes: [use yarn made from waste]
          circumstances: [I've given up buying clothes made of virgin fiber.]
      - value: Merino Wool
        train: {synonyms: [fine wool], purposes: [be made of a natural fiber]}
        test: {synonyms: [sheep's wool], purposes: [be woolen rather than synthetic]}
  Material:
    asked_as: [made of, made from, what material]
    vague: {train: [be made of the right thing], test: [be in a material I like]}
    values:
      - value: Wicker
        train: {synonyms: [woven willow], purposes: [be woven from natural cane]}
        test: {synonyms: [woven cane], purposes: [have that woven picnic look]}
      - value: Steel Wire
        train: {synonyms: [metal mesh], purposes: [be made of metal]}
        test: {synonyms: [metal wire], purposes: [be a metal cage]}
      - value: Synthetic Leather
        train: {synonyms: [faux leather], purposes: [use no animal hide], circumstances: [I don't buy anything made from animals.]}
        test:
          synonyms: [imitation leather]
          purposes: [have a man-made cover]
          circumstances: ['I''m vegan, and that goes for my gear too.']
      - value: Leather
        train: {synonyms: [real hide], purposes: [be made of real hide]}
        test: {synonyms: [genuine hide], purposes: [use genuine animal hide]}
      - value: Nylon Composite
        train: {synonyms: [reinforced plastic], purposes: [have a plastic body]}
        test: {synonyms: [tough plastic], purposes: [have a body that isn't metal]}
      - {value: Aluminum, train: {synonyms: [aluminium]}, test: {synonyms: [aluminium alloy]}}
      - {value: Carbon Fiber, train: {synonyms: [carbon composite]}, test: {synonyms: [carbon fibre]}}
      - {value: Rubber, train: {synonyms: [grippy rubber]}, test: {synonyms: [rubber compound]}}
      - value: Cork
        train: {synonyms: [cork-oak bark], purposes: [be made of tree bark]}
        test: {synonyms: [natural cork], purposes: [be the same stuff as a wine stopper]}
      - {value: Foam, train: {synonyms: [lightweight foam]}, test: {synonyms: [closed-cell foam]}}
      - {value: Latex, train: {synonyms: [natural rubber]}, test: {synonyms: [stretchy rubber]}}
      - value: Woven Fabric
        train: {synonyms: [cloth], purposes: [be cloth so it won't pinch]}
        test: {synonyms: [textile], purposes: [have a textile surface]}
      - {value: Silicone, train: {synonyms: [silicone rubber]}, test: {synonyms: [soft silicone]}}
      - value: Spandex
        train: {synonyms: [elastane], purposes: [be cloth rather than rubber]}
        test: {synonyms: [stretch cloth], purposes: [be made of swimsuit fabric]}
  Quick Release:
    asked_as: [detachable, lift off, removable]
    vague: {train: [attach the way I want], test: [suit how I do my shopping]}
    values:
      - {value: 'No', train: {purposes: [stay bolted to the bike]}, test: {purposes: [be fixed on for good]}}
      - {value: 'Yes', train: {purposes: [lift off to carry into the shop]}, test: {purposes: [unclip from the bike without tools]}}
  Tread:
    asked_as: [pattern, surface, terrain, knobs]
    vague: {train: [suit the ground I ride on], test: [grip where I ride]}
    values:
      - value: Slick
        train: {synonyms: [smooth], purposes: [be completely smooth for fast tarmac]}
        test: {synonyms: [bald], purposes: [have no pattern on the rubber]}
      - value: Grooved
        train: {synonyms: [lightly treaded], purposes: [have shallow channels for town streets]}
        test: {synonyms: [siped], purposes: [have a light pattern but no knobs]}
      - value: Knobby
        train: {synonyms: [knobbly], purposes: [bite into mud], circumstances: [My trails are deep mud for half the year.]}
        test:
          synonyms: [lugged]
          purposes: [have big lugs for loose dirt]
          circumstances: [I ride loose dirt and keep sliding out in corners.]
  Tire Width:
    asked_as: [how wide, width, section]
    vague: {train: [clear my frame], test: [be as wide as I like them]}
    values:
      - {value: 25 mm, train: {synonyms: [twenty-five millimeters]}, test: {synonyms: [25c]}}
      - {value: 28 mm, train: {synonyms: [twenty-eight millimeters]}, test: {synonyms: [28c]}}
      - {value: 35 mm, train: {synonyms: [thirty-five millimeters]}, test: {synonyms: [35c]}}
      - {value: 2.2 in, train: {synonyms: [2.2 inches]}, test: {synonyms: [2.2-inch]}}
      - {value: 2.4 in, train: {synonyms: [2.4 inches]}, test: {synonyms: [2.4-inch]}}
  Tubeless Bead:
    asked_as: [tubeless, sealant, inner tube]
    vague: {train: [work with my setup], test: [suit how I set up my wheels]}
    values:
      - {value: 'No', train: {purposes: [be the ordinary kind that needs a tube]}, test: {purposes: [be for inner tubes only]}}
      - {value: 'Yes', train: {purposes: [run with sealant and no tube]}, test: {purposes: [hold air without an inner tube]}}
  Valve:
    asked_as: [valve type, stem, nozzle]
    vague: {train: [fit the hole in my rim], test: [work with my pump]}
    values:
      - value: Presta
        train: {synonyms: [French], purposes: [have the thin valve with a little locknut]}
        test: {synonyms: [skinny road-type], purposes: [have the narrow French-style valve]}
      - value: Schrader
        train: {synonyms: [car-type], purposes: [have the same valve as a car]}
        test: {synonyms: [auto-type], purposes: [inflate from a gas station air hose with no adapter]}
  Sealant Included:
    asked_as: [self-sealing, goo, punctures]
    vague: {train: [deal with thorns the way I want], test: [suit how I handle flats]}
    values:
      - {value: 'No', train: {purposes: [have nothing but air inside]}, test: {purposes: [come without any goo in it]}}
      - {value: 'Yes', train: {purposes: [plug small punctures by itself]}, test: {purposes: [heal its own thorn holes]}}
  Saddle Style:
    asked_as: [shape, how wide, padding, riding position]
    vague: {train: [suit how I sit on the bike], test: [match my riding position]}
    values:
      - value: Racing
        train: {synonyms: [narrow], purposes: [be narrow and firm for riding fast]}
        test: {synonyms: [performance], purposes: [be slim enough for a low tuck]}
      - value: Comfort
        train: {synonyms: [wide sprung], purposes: [be wide and sprung]}
        test: {synonyms: [cruiser], purposes: [have springs for sitting upright]}
  Cutout:
    asked_as: [hole, relief channel, slot]
    vague: {train: [have the kind of top I like], test: [be shaped the way I find comfortable]}
    values:
      - {value: 'No', train: {purposes: [have a solid top with no hole]}, test: {purposes: [be closed along the middle]}}
      - {value: 'Yes', train: {purposes: [have a hole down the middle]}, test: {purposes: [have an open relief slot]}}
  Pedal Style:
    asked_as: [cleats, clip in, kind of pedal]
    vague: {train: [work with my shoes], test: [suit what I wear on my feet]}
    values:
      - value: Platform
        train: {synonyms: [flat], purposes: [work with ordinary sneakers], circumstances: [I ride in my everyday trainers.]}
        test:
          synonyms: [flat-pedal]
          purposes: [need no special shoes]
          circumstances: [I don't own cycling shoes and don't plan to.]
      - value: Clipless
        train: {synonyms: [clip-in], purposes: [lock onto cleats], circumstances: [I've just bought shoes with cleats.]}
        test: {synonyms: [cleated], purposes: [let me clip my shoes in], circumstances: [I like my feet locked in when I sprint.]}
  Bearings:
    asked_as: [bearing type, servicing]
    vague: {train: [have the bearings I prefer], test: [be serviced the way I like]}
    values:
      - value: Sealed
        train: {synonyms: [cartridge], purposes: [use cartridge bearings]}
        test: {synonyms: [closed cartridge], purposes: [have bearings that need no regreasing]}
      - value: Loose Ball
        train: {synonyms: [cup-and-cone], purposes: [use cup-and-cone bearings]}
        test: {synonyms: [serviceable], purposes: [have bearings I can repack myself]}
  Bar Shape:
    asked_as: [shape, style of bar, bend]
    vague: {train: [put my hands where I like them], test: [be the shape I ride]}
    values:
      - value: Drop
        train: {synonyms: [curly racing], purposes: [curl down like a racer's]}
        test: {synonyms: [ram's-horn], purposes: [have hooks to tuck into]}
      - value: Riser
        train: {synonyms: [raised], purposes: [be nearly straight with a slight lift]}
        test: {synonyms: [upswept], purposes: ['be the wide, slightly raised kind']}
      - value: Bullhorn
        train: {synonyms: [pursuit], purposes: [have ends that point forward and up]}
        test: {synonyms: [forward-horn], purposes: [be the pursuit style]}
  Clamp Diameter:
    asked_as: [clamp, stem size, diameter]
    vague: {train: [fit my stem], test: [match the stem I have]}
    values:
      - {value: 25.4 mm, train: {synonyms: [one inch]}, test: {synonyms: [1-inch]}}
      - {value: 31.8 mm, train: {synonyms: [oversize]}, test: {synonyms: [inch and a quarter]}}
  Grip Shape:
    asked_as: [shape, profile, palm]
    vague: {train: [feel right under my hands], test: [be the profile I like]}
    values:
      - value: Round
        train: {synonyms: [cylindrical], purposes: [be the same thickness all round]}
        test: {synonyms: [plain tubular], purposes: [be a plain cylinder]}
      - value: Ergonomic
        train: {synonyms: [winged], purposes: [have a wing to rest my palm on]}
        test: {synonyms: [paddle-shaped], purposes: [have a flat palm rest]}
  Lock Ring:
    asked_as: [lock-on, collar, clamp]
    vague: {train: [go on the way I like], test: [attach to the bar how I want]}
    values:
      - {value: 'No', train: {purposes: [simply push onto the bar]}, test: {purposes: [slide on with no bolts]}}
      - {value: 'Yes', train: {purposes: [bolt on so there's no twisting]}, test: {purposes: [clamp to the bar with a collar]}}
  Rim Depth:
    asked_as: [how deep, rim profile, aero]
    vague: {train: [have the rim profile I want], test: [be as deep as I like]}
    values:
      - {value: 25 mm, train: {synonyms: [twenty-five millimeters deep]}, test: {synonyms: [2.5 cm]}}
      - {value: 40 mm, train: {synonyms: [forty millimeters]}, test: {synonyms: [4 cm]}}
      - value: 60 mm
        train: {synonyms: [sixty millimeters], purposes: [have rims deeper than two inches]}
        test: {synonyms: [6 cm], purposes: [be more than 5 cm deep at the rim]}
  Finish:
    asked_as: [plating, color, coating]
    vague: {train: [look right on my bike], test: [have the plating I like]}
    values:
      - {value: Nickel, train: {synonyms: [silver-colored]}, test: {synonyms: [bright silver]}}
      - {value: Black Oxide, train: {synonyms: [blackened]}, test: {synonyms: [all-black]}}
      - {value: Gold, train: {synonyms: [golden]}, test: {synonyms: [brass-colored]}}
  Quick Link:
    asked_as: [master link, joining, connector]
    vague: {train: [join up the way I want], test: [suit the tools I have]}
    values:
      - {value: 'No', train: {purposes: [join with a pin]}, test: {purposes: [be closed with a rivet]}}
      - {value: 'Yes', train: {purposes: [come with a master link]}, test: {purposes: [join up without a rivet]}}
  Coating:
    asked_as: [covering, finish, surface, outside]
    vague: {train: [have the surface I like], test: [be right for my floor]}
    values:
      - {value: Rubber, train: {synonyms: [rubberized]}, test: {synonyms: [rubber-encased]}}
      - {value: Neoprene, train: {synonyms: [wetsuit-like]}, test: {synonyms: [soft-touch foam]}}
      - {value: Vinyl, train: {synonyms: [glossy plastic]}, test: {synonyms: [PVC]}}
      - value: Powder Coat
        train: {synonyms: [matte-painted iron], purposes: [have a painted iron surface that holds chalk]}
        test: {synonyms: [baked-on paint], purposes: [be iron with no soft covering]}
  Head Shape:
    asked_as: [ends, shape, rolling]
    vague: {train: [have the ends I like], test: [be shaped for how I train]}
    values:
      - value: Hex
        train:
          synonyms: [hexagonal]
          purposes: [stay put without rolling away]
          circumstances: [My garage floor slopes and things roll away.]
        test:
          synonyms: [six-sided]
          purposes: [have flat sides for push-ups]
          circumstances: ['I do push-ups on the handles, so nothing can roll.']
      - value: Round
        train: {synonyms: [circular], purposes: [have circular ends]}
        test: {synonyms: [drum-shaped], purposes: [have ends with no corners]}
  Handle Width:
    asked_as: [handle, grip, one hand or two]
    vague: {train: [have a handle that suits my lifts], test: [fit how I hold it]}
    values:
      - value: Standard
        train: {synonyms: [regular], purposes: [have a handle sized for one hand]}
        test: {synonyms: [one-hand], purposes: [have the usual narrower handle]}
      - value: Wide
        train: {synonyms: [two-hand], purposes: [fit both my hands side by side]}
        test: {synonyms: [extra-broad], purposes: [have room for two-handed swings]}
  Bore:
    asked_as: [hole, center hole, bar size, sleeve]
    vague: {train: [fit my barbell], test: [slide onto the bar I own]}
    values:
      - value: 1 in
        train: {synonyms: [one-inch], purposes: [fit a one-inch bar]}
        test: {synonyms: [standard-bar], purposes: [go on a thin standard bar]}
      - value: 2 in
        train: {synonyms: [two-inch], purposes: [fit an Olympic bar], circumstances: [The barbell in my garage is an Olympic one.]}
        test: {synonyms: [Olympic-bar], purposes: [go on two-inch sleeves], circumstances: [My bar has the fat two-inch sleeves.]}
  Thickness:
    asked_as: [how thick, cushion, padding]
    vague: {train: [have the right amount of cushion], test: [be as padded as I like]}
    values:
      - value: 2 mm
        train: {synonyms: [two millimeters], purposes: [be thin enough to fold into a suitcase]}
        test: {synonyms: [travel-thin], purposes: [be under 3 mm thick]}
      - {value: 4 mm, train: {synonyms: [four millimeters]}, test: {synonyms: [0.4 cm]}}
      - value: 6 mm
        train: {synonyms: [six millimeters], purposes: [be more than 5 mm thick]}
        test: {synonyms: [about a quarter inch], purposes: [have over half a centimeter of cushion]}
  Mat Length:
    asked_as: [how long, length]
    vague: {train: [be long enough for me], test: [suit how tall I am]}
    values:
      - {value: 68 in, train: {synonyms: [sixty-eight inches]}, test: {synonyms: [5 ft 8 in]}}
      - value: 80 in
        train:
          synonyms: [eighty inches]
          purposes: [be longer than six feet]
          circumstances: [I'm six foot three and my feet hang off everything.]
        test:
          synonyms: [6 ft 8 in]
          purposes: [fit someone six foot four lying down]
          circumstances: [At 195 cm I overhang ordinary mats.]
  Resistance:
    asked_as: [how strong, tension, level, strength]
    vague: {train: [be as hard to stretch as I need], test: [match my strength]}
    values:
      - value: Light
        train: {synonyms: [easy], purposes: [be the easiest level to stretch]}
        test: {synonyms: [gentle], purposes: [give only gentle tension]}
      - value: Medium
        train: {synonyms: [moderate], purposes: [give moderate tension]}
        test: {synonyms: [mid-strength], purposes: [be the middle strength]}
      - value: Heavy
        train: {synonyms: [strong], purposes: [be the hardest level to stretch]}
        test: {synonyms: [hard], purposes: [give really strong tension]}
  Band Style:
    asked_as: [kind of band, handles, shape]
    vague: {train: [suit the exercises I do], test: [be the sort of band I use]}
    values:
      - value: Loop
        train: {synonyms: [closed-ring], purposes: [be one closed ring]}
        test: {synonyms: [continuous], purposes: [go around my thighs with no handles]}
      - value: Tube
        train: {synonyms: [handled], purposes: [have a handle at each end]}
        test: {synonyms: [cord-and-handle], purposes: [come with grips to hold]}
  Support:
    asked_as: [impact, hold, how firm]
    vague: {train: [hold the way my workouts need], test: [suit the exercise I do]}
    values:
      - value: Light
        train:
          synonyms: [low-impact]
          purposes: [be the low-impact kind for yoga]
          circumstances: [The most I do is slow yoga and stretching.]
        test:
          synonyms: [gentle-hold]
          purposes: [give just a gentle hold]
          circumstances: [I only do mat Pilates and hate feeling squeezed.]
      - value: Medium
        train: {synonyms: [mid-impact], purposes: [be the mid-impact kind]}
        test: {synonyms: [moderate-hold], purposes: [give a moderate hold]}
      - value: High
        train:
          synonyms: [high-impact]
          purposes: [stop all bounce when I run]
          circumstances: [I'm training for a marathon and can't stand any bounce.]
        test:
          synonyms: [maximum-hold]
          purposes: [hold firm for jumping]
          circumstances: [My classes are all sprints and box jumps.]
  Back:
    asked_as: [straps, back style, strap style]
    vague: {train: [have the straps I like], test: [sit right on my shoulders]}
    values:
      - value: Racerback
        train: {synonyms: [Y-back], purposes: [have straps that merge between my shoulder blades]}
        test: {synonyms: [T-back], purposes: [have a Y shape behind]}
      - value: Crossback
        train: {synonyms: [X-back], purposes: [have straps that cross over behind]}
        test: {synonyms: [criss-cross], purposes: [make an X behind]}
      - value: Scoop
        train: {synonyms: [U-back], purposes: [dip in a U behind]}
        test: {synonyms: [open U], purposes: [have straight straps and an open U behind]}
  Removable Pads:
    asked_as: [padding, cups, inserts]
    vague: {train: [be lined the way I like], test: [have the cups I prefer]}
    values:
      - {value: 'No', train: {purposes: [come with no cup inserts]}, test: {purposes: [be unpadded]}}
      - {value: 'Yes', train: {purposes: [have cups I can take out]}, test: {purposes: [come with slip-out inserts]}}
  Rope Style:
    asked_as: [kind of rope, cord, cable]
    vague: {train: [suit how I skip], test: [be right for my kind of skipping]}
    values:
      - value: Speed
        train: {synonyms: [thin-wire], purposes: [spin fast enough for double-unders]}
        test: {synonyms: [fast-cable], purposes: ['have a thin, quick wire']}
      - value: Weighted
        train: {synonyms: [heavy], purposes: [be heavy enough to work my shoulders]}
        test: {synonyms: [heavy-cord], purposes: [have extra heft]}
      - value: Beaded
        train: {synonyms: [segmented], purposes: [have plastic segments like a playground one]}
        test: {synonyms: [playground-style], purposes: [click on the ground to keep my rhythm]}
  Jump Counter:
    asked_as: [counting, display, tally]
    vague: {train: [suit how I track workouts], test: [fit how I keep score]}
    values:
      - {value: 'No', train: {purposes: [have no display in the handle]}, test: {purposes: [be free of electronics]}}
      - {value: 'Yes', train: {purposes: [count my skips for me]}, test: {purposes: [keep a tally of turns]}}
  Surface:
    asked_as: [texture, bumps, ridges]
    vague: {train: [have the texture I like], test: [feel the way I want]}
    values:
      - {value: Smooth, train: {synonyms: [plain], purposes: [have no bumps]}, test: {synonyms: [untextured], purposes: [be even all over]}}
      - value: Ridged
        train: {synonyms: [bumpy], purposes: [have bumps that dig in]}
        test: {synonyms: [knobbled], purposes: [have raised knobs]}
  Firmness:
    asked_as: [how hard, density, how soft]
    vague: {train: [be as hard as I like], test: [have the right amount of give]}
    values:
      - value: Soft
        train: {synonyms: [low-density], purposes: [have plenty of give]}
        test: {synonyms: [squishy], purposes: [be gentle for a beginner]}
      - value: Firm
        train: {synonyms: [high-density], purposes: [barely squash under my weight]}
        test: {synonyms: [hard], purposes: ['be the dense, hard kind']}
  Roller Length:
    asked_as: [how long, length]
    vague: {train: [be the length I want], test: [fit where I keep it]}
    values:
      - {value: 12 in, train: {synonyms: [one foot]}, test: {synonyms: [a foot long]}}
      - {value: 18 in, train: {synonyms: [a foot and a half]}, test: {synonyms: [eighteen inches]}}
      - {value: 36 in, train: {synonyms: [three feet]}, test: {synonyms: [a yard long]}}
  Closure:
    asked_as: [fasten, do up, wrist, waist]
    vague: {train: [do up the way I like], test: [fasten in a way that suits me]}
    values:
      - value: Hook-and-Loop
        train:
          synonyms: [strap-fastened]
          purposes: [go on without anyone's help]
          circumstances: ['I train alone, with nobody to tie me in.']
        test:
          synonyms: [rip-strap]
          purposes: [close with a quick strap]
          circumstances: [There's no one around to do up laces when I work the bag.]
      - value: Lace-Up
        train: {synonyms: [laced], purposes: [tie on with laces]}
        test: {synonyms: [tie-up], purposes: [lace up like fight gloves]}
  Head Size:
    asked_as: [head, square inches, sweet spot]
    vague: {train: [have the sweet spot I want], test: [have a head that suits my game]}
    values:
      - value: 98 sq in
        train: {synonyms: [ninety-eight square inches], purposes: [have a head under 100 square inches]}
        test: {synonyms: [98 square inch], purposes: [have a head smaller than a hundred square inches]}
      - {value: 100 sq in, train: {synonyms: [a hundred square inches]}, test: {synonyms: [100 square inch]}}
      - value: 110 sq in
        train: {synonyms: [oversize], purposes: ['have an oversized, forgiving head']}
        test: {synonyms: [110 square inch], purposes: [have a head over 105 square inches]}
  String Pattern:
    asked_as: [strings, stringing, mains and crosses]
    vague: {train: [be strung the way I like], test: [have the string bed I play with]}
    values:
      - value: 16x19
        train: {synonyms: [open], purposes: [have an open string bed for spin]}
        test: {synonyms: [sixteen by nineteen], purposes: [have sixteen mains]}
      - value: 18x20
        train: {synonyms: [dense], purposes: [have a dense string bed for control]}
        test: {synonyms: [eighteen by twenty], purposes: [have eighteen mains]}
  Cover Included:
    asked_as: [case, bag, sleeve]
    vague: {train: [suit how I carry it], test: [be packed the way I want]}
    values: [{value: 'Yes', train: {purposes: [come with its own case]}, test: {purposes: [arrive with a sleeve to carry it in]}}]
  Grade:
    asked_as: [level, quality, match or practice]
    vague: {train: [suit the level we play at], test: [be right for how seriously we play]}
    values:
      - value: Recreational
        train: {synonyms: [casual], purposes: [be the basic kind for messing about in the yard]}
        test: {synonyms: [leisure], purposes: [be meant for casual games]}
      - value: Training
        train: {synonyms: [practice], purposes: [be meant for daily practice]}
        test: {synonyms: [drill], purposes: [be the kind clubs use for drills]}
      - value: Match
        train:
          synonyms: [competition]
          purposes: [be fit for league games]
          circumstances: [I'm supplying the ball for our league final.]
        test:
          synonyms: [game-day]
          purposes: [be competition standard]
          circumstances: [Our referee only allows competition-standard balls.]
  Construction:
    asked_as: [seams, panels, stitching]
    vague: {train: [be put together the way I like], test: [have the seams I prefer]}
    values:
      - value: Stitched
        train: {synonyms: [sewn], purposes: [have sewn panels]}
        test: {synonyms: [sewn-panel], purposes: [be held together with thread]}
      - value: Bonded
        train: {synonyms: [glued-seam], purposes: [have no stitching to let water in]}
        test: {synonyms: [heat-sealed], purposes: [have heat-sealed seams]}
  Court:
    asked_as: [where, surface, indoor or outdoor]
    vague: {train: [suit the court I play on], test: [be made for where I play]}
    values:
      - value: Indoor
        train: {synonyms: [gym-floor], purposes: [be made for a gym floor], circumstances: [We only ever play in the school gym.]}
        test:
          synonyms: [hardwood]
          purposes: [be meant for hardwood]
          circumstances: [All our games are on a sports hall's wooden floor.]
      - value: Outdoor
        train: {synonyms: [street], purposes: [stand up to asphalt], circumstances: [We play on the driveway.]}
        test: {synonyms: [open-air], purposes: [survive on concrete], circumstances: [Our hoop is on the blacktop at the park.]}
  Felt:
    asked_as: [court, duty, surface]
    vague: {train: [suit my club's courts], test: [be right for the surface I play on]}
    values:
      - value: Extra-Duty
        train:
          synonyms: [hard-court]
          purposes: [be made for hard courts]
          circumstances: [My local courts are all painted concrete.]
        test: {synonyms: [heavy-duty], purposes: [last on concrete courts], circumstances: [I only play on hard courts.]}
      - value: Regular-Duty
        train: {synonyms: [clay-court], purposes: [be made for clay], circumstances: [My club only has clay.]}
        test: {synonyms: [soft-court], purposes: [be meant for soft courts], circumstances: [I play on red clay all summer.]}
  Core:
    asked_as: [pressure, pressurized, inside]
    vague: {train: [suit how I use them], test: [bounce the way I want]}
    values:
      - value: Pressurized
        train: {synonyms: [gas-filled], purposes: ['be the lively, gas-filled kind']}
        test: {synonyms: [sealed-can], purposes: [be the ordinary kind kept under pressure]}
      - value: Pressureless
        train: {synonyms: [non-pressurized], purposes: [keep their bounce for months]}
        test: {synonyms: [unpressurized], purposes: [never go flat in a ball machine]}
  Face:
    asked_as: [hitting surface, material, made of]
    vague: {train: [have the hitting surface I like], test: [suit my style of play]}
    values:
      - {value: Fiberglass, train: {synonyms: [glass-fiber]}, test: {synonyms: [fibreglass]}}
      - {value: Carbon Fiber, train: {synonyms: [raw carbon]}, test: {synonyms: [carbon-weave]}}
  Core Thickness:
    asked_as: [how thick, core]
    vague: {train: [be as thick as I like], test: [have the core I play best with]}
    values:
      - {value: 13 mm, train: {synonyms: [thirteen millimeters]}, test: {synonyms: [1.3 cm]}}
      - {value: 16 mm, train: {synonyms: [sixteen millimeters]}, test: {synonyms: [1.6 cm]}}
  Paddle Shape:
    asked_as: [shape, reach, outline]
    vague: {train: [be the shape I like], test: [have the outline I'm used to]}
    values:
      - value: Widebody
        train: {synonyms: [broad], purposes: ['have a broad, forgiving face']}
        test: {synonyms: [wide], purposes: ['be the shorter, wider kind']}
      - value: Elongated
        train: {synonyms: [long], purposes: [give me extra reach]}
        test: {synonyms: [long and narrow], purposes: ['be the longer, narrower kind']}
  Pattern:
    asked_as: [print, design, plain]
    vague: {train: [have the look I like], test: [be in a print I'd wear]}
    values:
      - value: Solid
        train: {synonyms: [plain], purposes: [be one plain color]}
        test: {synonyms: [single-color], purposes: [have no print on it]}
      - value: Striped
        train: {synonyms: [stripy], purposes: [have stripes]}
        test: {synonyms: [banded], purposes: [have a sailor look with lines across]}
      - {value: Polka Dot, train: {synonyms: [spotted], purposes: [have spots]}, test: {synonyms: [dotty], purposes: [be covered in dots]}}
  Top Style:
    asked_as: [shape, cut, neckline, straps]
    vague: {train: [be the cut I like], test: [be a shape that suits me]}
    values:
      - value: Triangle
        train: {synonyms: [string], purposes: [have sliding cups on strings]}
        test: {synonyms: [sliding-cup], purposes: [be the classic string kind]}
      - value: Bandeau
        train:
          synonyms: [strapless]
          purposes: [leave no strap marks on my shoulders]
          circumstances: [I hate tan lines on my shoulders.]
        test:
          synonyms: [tube-style]
          purposes: [have no straps]
          circumstances: [I'm wearing a strapless dress next week and can't have strap marks.]
      - value: Bralette
        train: {synonyms: [crop-style], purposes: [have fixed straps and a wide band]}
        test: {synonyms: [sporty scoop], purposes: [pull on like a crop top]}
  Bottom Style:
    asked_as: [shape, cut, rise, waist]
    vague: {train: [sit where I like on my hips], test: [be a cut I feel good in]}
    values:
      - value: Hipster
        train: {synonyms: [low-rise brief], purposes: [sit low with no ties]}
        test: {synonyms: [hip-hugger], purposes: [be a plain low brief]}
      - value: High-Waist
        train: {synonyms: [high-rise], purposes: [come up to my navel]}
        test: {synonyms: [retro-rise], purposes: [cover my tummy]}
      - value: Side-Tie
        train: {synonyms: [string], purposes: [knot at the hips]}
        test: {synonyms: [tie-side], purposes: [adjust with strings]}
  Coverage:
    asked_as: [seat, how much it covers, rear]
    vague: {train: [cover as much as I like], test: [show only what I want to]}
    values:
      - value: Cheeky
        train: {synonyms: [skimpy], purposes: [be cut small at the back]}
        test: {synonyms: [minimal], purposes: [be skimpy behind]}
      - value: Full
        train: {synonyms: [modest], purposes: [cover my whole seat]}
        test: {synonyms: [maximum], purposes: [be modest behind]}
  Inseam:
    asked_as: [leg length, how long, length]
    vague: {train: [be the leg length I like], test: [end where I want on my leg]}
    values:
      - {value: 5 in, train: {synonyms: [five inches]}, test: {synonyms: [five-inch]}}
      - {value: 7 in, train: {synonyms: [seven inches]}, test: {synonyms: [seven-inch]}}
      - value: 9 in
        train: {synonyms: [nine inches], purposes: [reach almost to my knees]}
        test: {synonyms: [nine-inch], purposes: [be longer than eight inches in the leg]}
  Mesh Liner:
    asked_as: [lining, netting, inner brief]
    vague: {train: [be lined how I like], test: [feel right inside]}
    values:
      - value: 'No'
        train: {purposes: [have no netting inside], circumstances: [I can't stand the netting in swimwear.]}
        test: {purposes: [be unlined], circumstances: [I always end up cutting the inner brief out.]}
      - {value: 'Yes', train: {purposes: [have a built-in brief]}, test: {purposes: [have netting inside]}}
  Lens:
    asked_as: [tint, lenses, glare]
    vague: {train: [suit the light where I swim], test: [have the tint I need]}
    values:
      - value: Clear
        train: {synonyms: [untinted], purposes: [have no tint at all], circumstances: [I swim in a dim basement pool.]}
        test:
          synonyms: [transparent]
          purposes: [let in all the light]
          circumstances: ['My swims are before dawn, and any tint is too dark.']
      - value: Smoke
        train: {synonyms: [grey-tinted], purposes: [be tinted but not reflective]}
        test: {synonyms: [dark-tinted], purposes: [be dark without a shiny coating]}
      - value: Mirrored
        train: {synonyms: [reflective], purposes: [have a reflective coating]}
        test: {synonyms: [chrome-coated], purposes: [bounce the sun off like a mirror]}
  Goggle Style:
    asked_as: [fit, kind of goggles, gasket]
    vague: {train: [suit the swimming I do], test: [sit on my face the way I like]}
    values:
      - value: Racing
        train: {synonyms: [competition], purposes: [be low-profile for swim meets]}
        test: {synonyms: [low-profile], purposes: [have small cups for diving starts]}
      - value: Fitness
        train: {synonyms: [lap-swimming], purposes: ['have soft, wide seals for easy laps']}
        test: {synonyms: [comfort], purposes: [be the comfy kind for lengths]}
  Hair Room:
    asked_as: [long hair, volume, how roomy]
    vague: {train: [fit over my hair], test: [suit my hairstyle]}
    values:
      - value: Standard
        train: {synonyms: [regular], purposes: [fit closely over cropped hair]}
        test: {synonyms: [close-fitting], purposes: [have no extra space for hair]}
      - value: Extra
        train: {synonyms: [roomy], purposes: [hold a big bun], circumstances: [My hair comes down to my waist.]}
        test: {synonyms: [high-volume], purposes: [have space for braids], circumstances: ['I have long, thick locs to tuck in.']}
