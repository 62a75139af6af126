# People's words for the goods of cookware. The schema is in ../lexicon.py.
occasion: housewarming
types:
  Baking Dish: {train: [casserole dish], test: [oven dish, lasagne dish], also: [Dutch Oven, Roasting Pan]}
  Bread Knife: {train: [], test: [knife for bread]}
  Cake Pan: {train: [cake tin], test: [sponge tin]}
  Chef's Knife: {train: [cook's knife], test: [chef knife]}
  Colander: {train: [pasta strainer], test: [strainer]}
  Cutting Board: {train: [chopping board], test: [chopping block]}
  Dutch Oven: {train: [cast iron casserole], test: [cocotte]}
  French Press: {train: [cafetière], test: [coffee plunger]}
  Grill Pan: {train: [griddle pan], test: [ridged pan]}
  Kettle: {train: [tea kettle], test: [stovetop kettle]}
  Knife Block Set: {train: [knife set], test: [knife block]}
  Ladle: {train: [], test: []}
  Loaf Pan: {train: [bread tin], test: [loaf tin, bread pan]}
  Mixing Bowl: {train: [batter bowl], test: [baking bowl]}
  Muffin Pan: {train: [cupcake tin], test: [muffin tray, cupcake tray]}
  Mug: {train: [coffee cup], test: [coffee mug]}
  Paring Knife: {train: [peeling knife], test: [parer, fruit knife]}
  Pepper Mill: {train: [pepper grinder], test: [peppercorn grinder]}
  Plate: {train: [], test: []}
  Roasting Pan: {train: [roasting tin], test: [roaster, roasting tray]}
  Rolling Pin: {train: [], test: []}
  Saucepan: {train: [sauce pot], test: [], also: [Sauté Pan]}
  Sauté Pan: {train: [straight-sided frying pan], test: [saute pan]}
  Sheet Pan: {train: [baking tray], test: [cookie sheet]}
  Skillet: {train: [frying pan], test: [frypan], also: [Sauté Pan]}
  Spatula: {train: [flipper], test: [fish slice, turner]}
  Stockpot: {train: [soup pot], test: [stock pan]}
  Tongs: {train: [pair of tongs], test: [pair of kitchen tongs]}
  Whisk: {train: [], test: [hand whisk]}
  Wok: {train: [stir-fry pan], test: [bowl-shaped pan for Chinese cooking]}
attributes:
  Induction Compatible:
    asked_as: [induction, hob, stove, stovetop, cooktop, burner, range, cook on, cooker, heat source]
    vague: {train: [work on my hob], test: [suit the stove I have]}
    values:
      - value: "Yes"
        train:
          purposes: [work on my induction hob]
          circumstances: [We had an induction hob put in last month., The only stove in my new apartment is an induction range.]
        test:
          purposes: [be OK on an induction cooktop, heat up on our induction stove]
          circumstances: [Our new cooktop only works with magnetic pans., We've just swapped our gas burners for induction.]
  Dishwasher Safe:
    asked_as: [dishwasher, wash, washing, washing up, clean, cleaning, by hand, dishes]
    vague: {train: [suit the way I do the dishes], test: [be OK with how we wash up]}
    values:
      - value: "Yes"
        train:
          purposes: [go in the dishwasher]
          circumstances: [Everything in our kitchen goes through the dishwasher., "My partner puts everything in the dishwasher, whatever the label says."]
        test:
          purposes: [be fine to wash in the machine, never need washing up by hand]
          circumstances: [I can't wash up by hand because of my eczema., "Since I hurt my wrist, all our dishes get done in the machine."]
  Microwave Safe:
    asked_as: [microwave, microwavable, microwaveable, reheat, reheating, warm up]
    vague: {train: [suit the way I reheat things], test: [cope with how I warm up food and drink]}
    values:
      - value: "Yes"
        train:
          purposes: [go in the microwave]
          circumstances: ["I reheat everything in the microwave, in whatever it's already in.", Every dish and bowl we own ends up in the microwave sooner or later.]
        test:
          purposes: [be microwavable, be fine to nuke for a minute or two]
          circumstances: [My husband microwaves his leftovers in any dish he can find., The kids nuke their food in whatever's closest.]
  Oven Safe:
    asked_as: [oven, temperature, how hot, degrees, heat limit, oven-proof, ovenproof, broiler]
    vague: {train: [cope with how hot I run my oven], test: [take the temperatures that I bake at]}
    values:
      - value: Up to 600°F
        train:
          purposes: [survive a 550°F oven]
          circumstances: [I run my oven at 550°F and all my pans have to go in it., Every pan I own ends up in a 575°F pizza oven.]
        test:
          purposes: [be OK in the oven at 300°C]
          circumstances: ["I finish most things in the oven at 290°C, pan and all.", Our wood-fired oven runs at 300°C and all our cookware goes in it.]
      - value: Up to 500°F
        also: [Up to 600°F]
        train:
          purposes: [survive a 475°F oven]
          circumstances: [I run my oven at 475°F and all my pans have to go in it., Every pan I own ends up in a 480°F oven.]
        test:
          purposes: [be OK in the oven at 250°C]
          circumstances: ["I bake at 250°C, and all our cookware ends up in the oven.", "I finish most meals in the oven at 245°C, pan and all."]
      - {value: Up to 450°F, also: [Up to 500°F, Up to 600°F], train: {purposes: [survive a 425°F oven]}, test: {purposes: [be OK in the oven at 220°C]}}
  Color:
    asked_as: [colour, colours, colors, shade, hue, tone, colorway, colourway]
    vague: {train: [match the colour of my kitchen], test: [be the same shade as my other pieces]}
    values:
      - {value: White, train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Cream, train: {synonyms: [ivory]}, test: {synonyms: [off-white]}}
      - {value: Oat, train: {synonyms: [beige]}, test: {synonyms: [oatmeal]}}
      - {value: Navy, also: [Cobalt], train: {synonyms: [dark blue]}, test: {synonyms: [deep blue]}}
      - {value: Navy, train: {synonyms: [very dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Cobalt, train: {synonyms: [royal blue]}, test: {synonyms: [bright blue]}}
      - {value: Mist Blue, train: {synonyms: [pale blue]}, test: {synonyms: [powder blue, light blue]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [dark turquoise, peacock blue]}}
      - {value: Sage, train: {synonyms: [pale green]}, test: {synonyms: [grey-green]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [pine green, bottle green]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [graphite, anthracite]}}
      - {value: Stone Gray, train: {synonyms: [light grey]}, test: {synonyms: [pale grey, dove grey]}}
      - {value: Mustard, train: {synonyms: [deep yellow]}, test: {synonyms: [ochre, dark yellow]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [light pink]}}
      - {value: Terracotta, also: [Burnt Orange], train: {synonyms: [clay orange]}, test: {synonyms: [reddish brown]}}
      - {value: Burnt Orange, also: [Terracotta], train: {synonyms: [rust]}, test: {synonyms: [dark orange]}}
      - {value: Tomato Red, train: {synonyms: [bright red]}, test: {synonyms: [scarlet]}}
      - {value: Burgundy, train: {synonyms: [wine red, maroon]}, test: {synonyms: [claret, oxblood]}}
  Material:
    is_broad: true
    asked_as: [made of, made from, materials, construction, metal, wood, nonstick, coating]
    vague: {train: [be in a material I like], test: [be made of the same thing as my old one]}
    values:
      - {value: Cast Iron, train: {synonyms: [bare cast iron], purposes: [be bare iron with no enamel]}, test: {purposes: [be traditional uncoated cast iron]}}
      - value: Enameled Cast Iron
        train: {synonyms: [enamel-coated iron], purposes: [be iron with an enamel coating]}
        test: {purposes: [be the kind of cast iron that never needs seasoning]}
      - value: Enameled Steel
        train: {synonyms: [enamelware], purposes: [be enamelware]}
        test: {synonyms: [enamel on steel], purposes: [be steel with an enamel finish]}
      - {value: Carbon Steel, train: {purposes: [be the kind of steel you season like cast iron]}, test: {purposes: [be steel that builds up a seasoning as I use it]}}
      - {value: Ceramic Nonstick, train: {purposes: [have a ceramic coating]}, test: {purposes: [be ceramic-coated]}}
      - value: Ceramic Nonstick
        types: [Saucepan, Sauté Pan]
        also: [Hard-Anodized Nonstick]
        train: {purposes: [have a coating that food won't stick to]}
        test: {purposes: [be non-stick]}
      - {value: Hard-Anodized Nonstick, train: {purposes: [be anodised aluminium]}, test: {purposes: [be the anodized kind of non-stick]}}
      - value: Hard-Anodized Nonstick
        types: [Wok]
        also: [Ceramic Nonstick]
        train: {purposes: [have a nonstick coating]}
        test: {purposes: [be non-stick without any seasoning]}
      - value: Tri-Ply Stainless Steel
        train: {synonyms: [three-layer stainless], purposes: [be three-layer stainless]}
        test: {synonyms: [3-ply stainless], purposes: [be 3-ply steel]}
      - value: 5-Ply Stainless Steel
        train: {synonyms: [five-layer stainless], purposes: [be five-layer stainless]}
        test: {synonyms: [five-ply steel], purposes: [be steel with five layers]}
      - value: Stainless Steel
        also: [Tri-Ply Stainless Steel, 5-Ply Stainless Steel]
        train: {synonyms: [stainless], purposes: [be plain stainless]}
        test: {synonyms: [plain stainless steel], purposes: [be uncoated steel that won't rust]}
      - value: Stainless Steel
        types: [Mixing Bowl, French Press]
        train:
          purposes: [not shatter if I drop it]
          circumstances: [My hands shake and I drop things on our tiled floor all the time., Nothing breakable survives a week around my toddler.]
        test:
          purposes: [be unbreakable]
          circumstances: [We live on a boat and don't keep any glass or crockery on board., We've banned anything that can smash from our kitchen.]
      - value: Aluminum
        train: {synonyms: [solid aluminium], purposes: [be solid aluminium]}
        test: {synonyms: [plain aluminium], purposes: [be aluminium all the way through]}
      - value: Aluminized Steel
        train: {synonyms: [aluminium-coated steel], purposes: [be steel coated with aluminium]}
        test: {synonyms: [aluminised steel], purposes: [be steel with an aluminum coating]}
      - {value: Nonstick Steel, train: {purposes: [have a coating that food won't stick to]}, test: {purposes: [be non-stick]}}
      - {value: Glass, train: {purposes: [be see-through]}, test: {purposes: ["be clear, so I can see what's inside"]}}
      - {value: Porcelain, also: [Bone China], train: {synonyms: [fine china], purposes: [be fine china]}, test: {synonyms: [china], purposes: [be made of china]}}
      - {value: Porcelain, types: [Mug, Plate], train: {purposes: ["be china, but not bone china"]}, test: {purposes: [be fine china with no bone ash in it]}}
      - {value: Silicone, train: {synonyms: [heatproof rubber], purposes: ["be that soft, heatproof rubber"]}, test: {purposes: ["be the soft, rubbery kind"]}}
      - value: Silicone
        types: [Whisk]
        train:
          purposes: [not scratch my nonstick pans]
          circumstances: [All my pans are nonstick and scratch really easily., "I ruined a nonstick pan with a metal utensil, and I'm not doing that again."]
        test:
          purposes: [be gentle on coated cookware]
          circumstances: [Metal utensils void the warranty on our coated pans., All our pots have a coating that bare metal would scrape off.]
      - value: Nylon
        train: {synonyms: [hard plastic], purposes: [be hard plastic rather than rubber or metal]}
        test: {synonyms: [rigid plastic], purposes: [be the stiff plastic kind]}
      - value: Recycled Plastic
        train: {synonyms: [reclaimed plastic], purposes: [not be made of wood]}
        test: {synonyms: [plastic], purposes: [be made from recycled material]}
      - {value: Walnut, train: {synonyms: [walnut wood]}, test: {}}
      - {value: Beech, train: {synonyms: [beechwood]}, test: {}}
  Lid:
    asked_as: [lids, cover, covered, top, lidded]
    vague: {train: [be the way I want it as far as the lid goes], test: [match my old one when it comes to the lid]}
    values:
      - {value: Glass, train: {purposes: [have a see-through lid]}, test: {purposes: [let me watch the food while it is covered]}}
      - {value: Stainless Steel, train: {purposes: [have a plain steel lid]}, test: {purposes: [come with a stainless lid]}}
      - {value: Enameled Steel, train: {purposes: [have an enamelware lid]}, test: {purposes: [come with an enamel-coated steel lid]}}
      - {value: Cast Iron, train: {purposes: [have a heavy iron lid]}, test: {purposes: [come with an iron lid]}}
      - {value: Snap-On, train: {purposes: [have a lid that clips on]}, test: {purposes: [seal shut for keeping leftovers in the fridge]}}
      - {value: None, train: {purposes: [come without a lid]}, test: {purposes: [be one that's sold with no lid]}}
  Size:
    asked_as: [sizes, how big, how large, how wide, diameter, dimensions, inches, measurements, how many people]
    vague: {train: [be the right size for what I make], test: [have the same dimensions as my old one]}
    values:
      - {value: 13 x 9 inch, types: [Sheet Pan], train: {synonyms: [a quarter sheet]}, test: {purposes: [be quarter-sheet size]}}
      - {value: 18 x 13 inch, types: [Sheet Pan], train: {synonyms: [a half sheet]}, test: {purposes: [be half-sheet size]}}
      - {value: 15 x 10 inch, types: [Sheet Pan], train: {synonyms: [the jelly roll size]}, test: {purposes: [be jelly roll size]}}
      - {value: 12 inch, types: [Skillet, Wok, Grill Pan], train: {purposes: [be a foot across]}, test: {purposes: [measure twelve inches across]}}
  Capacity:
    asked_as: [how big, how large, size, volume, hold, quarts, litres, liters, ounces, how many people, servings]
    vague: {train: [hold the right amount], test: [be the right size for how much I usually make]}
    values:
      - {value: 4 oz, train: {purposes: [be the half-cup size]}, test: {purposes: [be the four-ounce size]}}
      - {value: 8 oz, train: {purposes: [be the one-cup size]}, test: {purposes: [be the eight-ounce size]}}
      - {value: 16 oz, train: {purposes: [be the two-cup size]}, test: {purposes: [be the sixteen-ounce size]}}
      - {value: 2 qt, train: {purposes: [be the half-gallon size]}, test: {purposes: [be a two-quart one]}}
      - {value: 4 qt, train: {purposes: [be the one-gallon size]}, test: {purposes: [be a four-quart one]}}
      - {value: 8 qt, train: {purposes: [be the two-gallon size]}, test: {purposes: [be an eight-quart one]}}
      - {value: 12 qt, train: {purposes: [be the three-gallon size]}, test: {purposes: [be a twelve-quart one]}}
      - {value: 16 qt, train: {purposes: [hold four gallons]}, test: {purposes: [take a fourteen-litre batch of broth]}}
  Length:
    asked_as: [how long, long, size, how big, inches, reach]
    vague: {train: [be the length I'm used to], test: [be the same length as my old one]}
  Height:
    asked_as: [how tall, tall, size, how big, inches, how high]
    vague: {train: [be the height I'm after], test: [be the same height as my salt grinder]}
  Blade Steel:
    asked_as: [steel, metal, alloy, made of, made from, blade material]
    vague: {train: [have the steel I prefer], test: [be the same kind of steel as my other knives]}
    values:
      - value: Damascus Steel
        train: {synonyms: [Damascus], purposes: [have a wavy pattern in the steel]}
        test: {synonyms: [pattern-welded steel], purposes: ["have that rippled, layered look on the blade"]}
      - value: Japanese Stainless
        train: {synonyms: [stainless from Japan], purposes: [use stainless steel from Japan]}
        test: {purposes: [have a Japanese stainless blade]}
      - value: German Stainless
        train: {synonyms: [stainless from Germany], purposes: [use stainless steel from Germany]}
        test: {synonyms: [German steel], purposes: [have a German steel blade]}
      - value: Carbon Steel
        train: {synonyms: [carbon], purposes: [be the non-stainless kind that develops a patina]}
        test: {purposes: [have an old-fashioned carbon blade rather than stainless]}
  Handle:
    asked_as: [handles, grip, hold it, handle material, in the hand]
    vague: {train: [have the handle I prefer], test: [feel right in my hand]}
    values:
      - {value: Walnut, train: {purposes: [have a handle made of walnut]}, test: {purposes: [be walnut-handled]}}
      - {value: Olive Wood, train: {purposes: [have an olivewood handle]}, test: {purposes: [have a handle made from olive]}}
      - {value: Composite, train: {purposes: [have a man-made handle]}, test: {purposes: [have a synthetic handle rather than wood]}}
      - {value: Silicone Grip, train: {purposes: ["have a soft, rubbery handle"]}, test: {purposes: [have a cushioned non-slip grip]}}
      - {value: Stainless Steel, train: {purposes: [have an all-metal handle]}, test: {purposes: [have a bare steel handle with no rubber on it]}}
  Edge:
    asked_as: [edges, teeth, serrations, dimples, grind, cutting edge]
    vague: {train: [have the edge I prefer], test: [have the same kind of edge as my old one]}
    values:
      - {value: Serrated, train: {purposes: [have pointed teeth]}, test: {purposes: [have a saw-tooth edge rather than a wavy one]}}
      - {value: Scalloped, train: {purposes: [have rounded teeth]}, test: {purposes: [have a wavy edge rather than pointed teeth]}}
      - value: Hollow
        train: {synonyms: [a dimpled blade], purposes: [have dimples along the blade]}
        test: {synonyms: [a Granton edge], purposes: [have those dimples that stop slices from sticking]}
      - {value: Plain, train: {purposes: [have a smooth blade with no dimples]}, test: {purposes: [have an ordinary edge with no teeth or dimples]}}
  Hardness:
    asked_as: [hrc, rockwell, how hard, hard, soft, edge retention]
    vague: {train: [be as hard as I like my knives], test: [have the Rockwell rating I am after]}
    values:
      - {value: 56 HRC, train: {purposes: [be under 58 on the Rockwell scale]}, test: {purposes: [have a Rockwell hardness in the mid-fifties]}}
      - {value: 60 HRC, train: {purposes: [be 60 on the Rockwell scale]}, test: {purposes: [have a Rockwell hardness of 60]}}
      - {value: 61 HRC, train: {purposes: [be 61 on the Rockwell scale]}, test: {purposes: [have a Rockwell hardness of 61]}}
      - {value: 62 HRC, train: {purposes: [be over 61 on the Rockwell scale]}, test: {purposes: [have a Rockwell hardness of at least 62]}}
  Style:
    asked_as: [styles, design, version, model, form]
    vague: {train: [be the style I have in mind], test: [have the same design as my old one]}
    values:
      - {value: Deep, train: {purposes: [have extra tall sides]}, test: {purposes: [be deep enough for a really tall cake]}}
      - {value: Layer, train: {purposes: [be the shallow kind for layer cakes]}, test: {purposes: [be a shallow sandwich tin with a fixed base]}}
      - {value: Loose-Bottom, train: {purposes: [have a removable base]}, test: {purposes: [let me push the cake up and out from underneath]}}
      - {value: Fine-Hole, train: {purposes: [have really small holes]}, test: {purposes: [drain rice without letting grains through]}}
      - {value: Footed, train: {purposes: [stand on a raised base]}, test: {purposes: [have feet to keep it off the bottom of the sink]}}
      - value: Whistling
        train:
          purposes: [make a noise when it boils]
          circumstances: [I keep wandering off and letting the water boil dry unless I hear something., "I can't see well, so I need to hear when the water's boiled."]
        test:
          purposes: [whistle when the water's ready]
          circumstances: [My dad lives with us and forgets the stove is on unless something whistles., I work two rooms from the kitchen and never hear when my water's boiling.]
      - {value: Wide-Spout, train: {purposes: [have a big opening to pour from]}, test: {purposes: [have a spout wide enough to fill it through]}}
      - {value: Soup, train: {purposes: [have an ordinary round bowl with no pouring lip]}, test: {purposes: ["be the regular kind for soup, with no spout"]}}
      - {value: Spouted, train: {purposes: [have a pouring lip]}, test: {purposes: [have a little spout for pouring gravy]}}
      - {value: Stacking, train: {purposes: [be stackable]}, test: {purposes: [stack to save cupboard space]}}
      - {value: Rounded, train: {purposes: [have curved sides]}, test: {purposes: [have a round shape rather than straight sides]}}
      - {value: Straight-Sided, also: [Stacking], train: {purposes: [have straight sides]}, test: {purposes: [go straight up at the sides]}}
      - value: Straight-Sided
        train: {purposes: [have straight sides and not be the stackable kind]}
        test: {purposes: ["be the plain straight kind, not the stacking one"]}
      - {value: Coupe, train: {synonyms: [rimless], purposes: [have no rim]}, test: {purposes: [be the kind without a rim]}}
      - {value: Rimmed, train: {purposes: [have a flat border round the edge]}, test: {purposes: [have a rim]}}
      - {value: Heavyweight, train: {purposes: [be extra heavy]}, test: {purposes: [be the heavy kind that does the pressing for me]}}
      - {value: Classic, train: {purposes: ["be the traditional kind, not the heavy one"]}, test: {purposes: [be the standard sort with no extra weight]}}
      - {value: Solid, also: [Wide], train: {purposes: [have no slots]}, test: {}}
      - {value: Solid, train: {purposes: [have a normal-width head with no slots]}, test: {purposes: ["be a regular unslotted one, not the wide kind"]}}
      - {value: Slotted, train: {purposes: [have slots in it]}, test: {purposes: [let grease drain through]}}
      - {value: Wide, train: {purposes: [have an extra broad head]}, test: {purposes: ["be the extra-wide kind, for pancakes"]}}
      - {value: Spring-Action, train: {purposes: ["be spring-loaded, with no lock"]}, test: {purposes: [be the simple springy kind that doesn't lock]}}
      - {value: Locking, train: {purposes: [lock shut for storage]}, test: {purposes: [stay closed in the drawer]}}
      - {value: Balloon, train: {purposes: [have a big round head]}, test: {purposes: [be the big round kind for whipping egg whites]}}
      - {value: French, train: {purposes: [have a long narrow head]}, test: {purposes: [be the slim kind that gets into the corners of a pot]}}
  Shape:
    asked_as: [shapes, shaped, round, oval, circular, oblong]
    vague: {train: [be the shape I need], test: [be the same shape as my old one]}
    values:
      - {value: Round, train: {synonyms: [circular], purposes: [be circular]}, test: {purposes: [be round rather than oval]}}
      - {value: Oval, train: {synonyms: [oblong], purposes: [be oval-shaped]}, test: {purposes: [be the longer shape that takes a leg of lamb]}}
  Juice Groove:
    asked_as: [groove, juices, channel, moat, trench, drips, carving]
    vague: {train: ["be the way I like it, with or without a groove"], test: [match my old board on whether it has a groove]}
    values:
      - value: "Yes"
        train:
          purposes: [have a channel round the edge]
          circumstances: [I carve a roast every Sunday and the drippings always flood the counter., Whenever I slice steak the liquid runs all over my worktop.]
        test:
          purposes: [catch the liquid that runs out when I carve]
          circumstances: [I cut up a lot of watermelon and I'm sick of the juice running everywhere., "Every time I slice a brisket, the juices end up all over the counter."]
      - {value: "No", train: {purposes: ["be completely flat, with no channel"]}, test: {purposes: [have no groove round the edge]}}
  Grain:
    asked_as: [wood grain, fibres, fibers, butcher block, checkerboard]
    vague: {train: [have the grain I prefer], test: [have the same grain as my old one]}
    values:
      - {value: End Grain, train: {purposes: [have that checkerboard butcher-block surface]}, test: {purposes: [be the end-grain kind]}}
      - {value: Edge Grain, train: {purposes: [be made of long strips glued side by side]}, test: {purposes: [have the grain running lengthwise]}}
  Interior:
    asked_as: [inside, inner, lining, cooking surface, inner finish]
    vague: {train: [have the inside I prefer], test: [be the same inside as my old one]}
    values:
      - {value: Matte Black Enamel, train: {purposes: [be dark inside]}, test: {purposes: [have a black interior that hides stains]}}
      - {value: Light Enamel, train: {purposes: [be pale inside]}, test: {purposes: ["have a light interior, so I can see things browning"]}}
  Insulated:
    asked_as: [insulation, thermal, keep warm, stay hot, stay warm, double-walled, double wall]
    vague: {train: [suit how quickly I drink my coffee], test: [suit how long I leave my coffee sitting]}
    values:
      - value: "Yes"
        train:
          purposes: [keep coffee hot for a long time]
          circumstances: [I take two hours over a pot of coffee and can't stand it lukewarm., I make coffee at six and my wife wants hers still hot at half seven.]
        test:
          purposes: [hold its heat like a thermos]
          circumstances: [I work in a freezing shed and my coffee goes cold in minutes., "We have long breakfasts out on the porch, and the coffee's always cold by the second cup."]
      - {value: "No", train: {purposes: [be single-walled]}, test: {purposes: [be the ordinary non-thermal kind]}}
  Filter:
    asked_as: [filters, mesh, screen, screens, sediment, grounds, strainer]
    vague: {train: [have the filter I prefer], test: [strain the way my old one did]}
    values:
      - {value: Double Mesh, train: {purposes: [have two screens]}, test: {purposes: [filter the coffee twice]}}
      - {value: Single Mesh, train: {purposes: [have just one screen]}, test: {purposes: [have only one filter]}}
  Glaze:
    asked_as: [finish, glazed, sheen, shiny, surface, texture]
    vague: {train: [have the finish I like], test: [have the same finish as the rest of my dishes]}
    values:
      - {value: Gloss, train: {synonyms: [shiny], purposes: [be shiny]}, test: {synonyms: [glossy], purposes: [have a glossy finish]}}
      - {value: Matte, train: {synonyms: [non-shiny], purposes: [have no shine]}, test: {synonyms: [matt], purposes: [have a matt finish]}}
      - {value: Speckled, train: {synonyms: [flecked], purposes: [have little flecks]}, test: {synonyms: [speckly], purposes: [have speckles]}}
  Seasoning:
    asked_as: [seasoned, season, preseasoned, oiled, ready to use, break in, patina]
    vague: {train: ["come seasoned or not, the way I prefer"], test: [suit how much breaking in I want to do]}
    values:
      - {value: Pre-Seasoned, train: {purposes: [come already seasoned]}, test: {purposes: [be ready to cook on without me seasoning it]}}
      - {value: Unseasoned, train: {purposes: [come bare so I can season it myself]}, test: {purposes: [arrive without any factory seasoning]}}
  Pieces:
    asked_as: [piece, how many, number of knives, count, how big, set size]
    vague: {train: [have the right number of pieces], test: [be the size of set I need]}
    values:
      - {value: "4", train: {purposes: [be a four-piece set]}, test: {purposes: [have four pieces]}}
      - {value: "6", train: {purposes: [be a six-piece set]}, test: {purposes: [have six pieces]}}
      - {value: "8", train: {purposes: [be an eight-piece set]}, test: {purposes: [have eight pieces]}}
  Block:
    asked_as: [holder, stand, wood, timber, block material]
    vague: {train: [have a block that matches my worktop], test: [come in a stand that goes with my cabinets]}
    values:
      - {value: Walnut, train: {purposes: [have a holder made of walnut]}, test: {purposes: [come in a walnut stand]}}
      - {value: Acacia, train: {purposes: [have a holder made of acacia]}, test: {purposes: [come in an acacia stand]}}
      - {value: Beech, train: {purposes: [have a beechwood holder]}, test: {purposes: [come in a beech stand]}}
  Gauge:
    asked_as: [thick, thickness, how heavy, weight, sturdy, warp, warping]
    vague: {train: [be the thickness I like], test: [be about as thick as my old one]}
    values:
      - value: Heavy
        train: {synonyms: [extra thick], purposes: [be extra thick]}
        test: {synonyms: [heavy-duty], purposes: [be the sturdier kind that resists warping]}
      - value: Standard
        train: {synonyms: [normal thickness], purposes: [be normal thickness]}
        test: {synonyms: [regular], purposes: ["be the regular kind, not heavy-duty"]}
  Base:
    asked_as: [bottom, underside, underneath, slip, slide, grip]
    vague: {train: [have the base I prefer], test: [be the same underneath as my old one]}
    values:
      - value: Nonslip
        train:
          purposes: [stay put on the counter while I stir]
          circumstances: ["I only have the use of one hand, so I can't hold things steady while I stir.", Everything slides around on my counter when I whisk.]
        test:
          purposes: [have a grippy rubber bottom]
          circumstances: [Since my stroke I mix with one arm and can't hold anything still., "I bake with the baby on my hip, so I never have a spare hand to stop things sliding."]
      - {value: Plain, train: {purposes: [have no rubber on the bottom]}, test: {purposes: [come without a non-slip base]}}
      - {value: Flat, train: {purposes: [sit level on the hob]}, test: {purposes: [stand steady without a support ring]}}
  Cups:
    asked_as: [how many, wells, holes, cavities, muffin size, batch, how big]
    vague: {train: [make the size of muffin I like], test: [turn out the right number in one batch]}
    values:
      - {value: 24 Mini, train: {purposes: [make bite-size muffins]}, test: {purposes: [turn out two dozen tiny cakes at once]}}
      - {value: 12 Standard, train: {purposes: [make normal-size muffins]}, test: {purposes: [turn out a dozen ordinary cupcakes at once]}}
      - {value: 6 Jumbo, train: {purposes: [make giant muffins]}, test: {purposes: [turn out half a dozen extra large cakes at once]}}
  Mechanism:
    asked_as: [burr, burrs, grinder, grinding, grinding parts, workings]
    vague: {train: [have the grinder parts I prefer], test: [have the same kind of grinder as my old one]}
    values:
      - {value: Steel Burr, train: {purposes: [have metal grinding parts]}, test: {purposes: [grind with steel rather than ceramic]}}
      - {value: Ceramic Burr, train: {purposes: [have non-metal grinding parts]}, test: {purposes: [have a ceramic grinder]}}
  Set Size:
    asked_as: [how many, set, pack, number of plates, place settings, individually]
    vague: {train: [come in the number I need], test: [be sold in the right quantity for my table]}
    values:
      - {value: Single, train: {purposes: [be sold on its own]}, test: {purposes: ["come as just one, not a set"]}}
      - {value: Set of 4, train: {synonyms: [a four-pack], purposes: [come as a four-pack]}, test: {purposes: [come in a set of four]}}
  Rack:
    asked_as: [racks, grid, grate, wire insert, trivet]
    vague: {train: ["be the way I want it, with or without a rack"], test: [match my old one on whether it has a rack]}
    values:
      - {value: Included, train: {purposes: [come with a rack]}, test: {purposes: [have a rack to keep the food out of the fat]}}
      - {value: None, train: {purposes: [come without a rack]}, test: {purposes: [have no rack with it]}}
