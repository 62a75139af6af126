# People's words for the goods of cookware. The schema is in ../lexicon.py.
types:
  Baking Dish: {train: [casserole dish], test: [oven dish for lasagne], also: [Dutch Oven, Roasting Pan]}
  Bread Knife: {train: [knife for slicing loaves], test: [blade for cutting sourdough]}
  Cake Pan: {train: [cake tin], test: [tin for baking a birthday sponge]}
  Chef's Knife: {train: [cook's knife], test: [all-purpose chopping blade]}
  Colander: {train: [pasta strainer], test: [draining bowl with holes]}
  Cutting Board: {train: [chopping board], test: [slab to slice food on]}
  Dutch Oven: {train: [heavy iron casserole pot], test: [cocotte]}
  French Press: {train: [cafetière], test: [coffee plunger]}
  Grill Pan: {train: [ridged griddle pan], test: [ribbed skillet for sear marks]}
  Kettle: {train: [stovetop water boiler], test: [pot for boiling tea water]}
  Knife Block Set: {train: [set of knives with a holder], test: [collection of kitchen blades in a wooden stand]}
  Ladle: {train: [deep spoon for serving soup], test: [long-handled dipper]}
  Loaf Pan: {train: [bread tin], test: [mould for a sandwich loaf]}
  Mixing Bowl: {train: [bowl for making batter], test: [basin for stirring ingredients together]}
  Muffin Pan: {train: [cupcake tin], test: [tray for fairy cakes]}
  Mug: {train: [coffee cup], test: [cup for hot drinks]}
  Paring Knife: {train: [small peeling knife], test: [little blade for trimming fruit]}
  Pepper Mill: {train: [pepper grinder], test: [grinder for peppercorns]}
  Plate: {train: [flat dish to eat off], test: [piece of flat crockery]}
  Roasting Pan: {train: [roasting tin], test: [roaster, oven tin for a joint of meat]}
  Rolling Pin: {train: [dough roller], test: [wooden cylinder for flattening pastry]}
  Saucepan: {train: [pot with one long handle], test: [deep pan for simmering sauces], also: [Sauté Pan]}
  Sauté Pan: {train: [straight-sided frying pan], test: [wide shallow pan with upright walls]}
  Sheet Pan: {train: [baking tray], test: [cookie sheet]}
  Skillet: {train: [frying pan], test: [frypan, pan for frying eggs], also: [Sauté Pan]}
  Spatula: {train: [flipper], test: [fish slice, utensil for turning pancakes]}
  Stockpot: {train: [tall soup pot], test: [tall pan for making broth]}
  Tongs: {train: [pair of food grabbers], test: [pair of kitchen pincers]}
  Whisk: {train: [hand-held egg beater], test: [wire utensil for whipping cream]}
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
          purposes: [heat up on a cooktop that only works with magnetic pans]
          circumstances: [Our new cooktop only heats things that a magnet sticks to., We swapped our gas burners for the glass kind that heats pots by magnetism.]
  Dishwasher Safe:
    asked_as: [dishwasher, wash, washing, washing up, clean, cleaning, by hand, dishes]
    vague: {train: [suit the way I do the dishes], test: [stand up to our clean-up routine]}
    values:
      - value: "Yes"
        train:
          purposes: [go in the dishwasher]
          circumstances: [Everything in our kitchen goes through the dishwasher without exception., My partner puts absolutely everything in the dishwasher whatever the label says.]
        test:
          purposes: [survive being cleaned by machine, never need washing up by hand]
          circumstances: [My eczema is so bad that the doctor has banned me from washing up by hand., Since my wrist injury I cannot scrub a thing so a machine cleans all our kitchenware.]
  Microwave Safe:
    asked_as: [microwave, microwavable, microwaveable, reheat, reheating, warm up]
    vague: {train: [suit the way I reheat things], test: [cope with how I warm up food and drink]}
    values:
      - value: "Yes"
        train:
          purposes: [go in the microwave]
          circumstances: [I heat everything in the microwave in whatever it is already in., Every dish and bowl we own ends up in the microwave sooner or later.]
        test:
          purposes: [be fine to nuke for a minute or two]
          circumstances: [Sooner or later my husband nukes every piece of crockery in the house., My kids zap their food on full power in any container they can find.]
  Oven Safe:
    asked_as: [oven, temperature, how hot, degrees, heat limit, oven-proof, ovenproof, broiler]
    vague: {train: [cope with how hot I run my oven], test: [take the temperatures that I bake at]}
    values:
      - value: Up to 600°F
        train:
          purposes: [survive a 550°F oven]
          circumstances: [I run my oven at 550°F and all my pans have to go in it., Every pan I own ends up in a 575°F pizza oven.]
        test:
          purposes: [withstand roasting at 300°C]
          circumstances: [I finish nearly everything I cook at 290°C in whatever I started it in., Our wood-fired range bakes at a steady 300°C and all our cookware goes inside.]
      - value: Up to 500°F
        also: [Up to 600°F]
        train:
          purposes: [survive a 475°F oven]
          circumstances: [I run my oven at 475°F and all my pans have to go in it., Every pan I own ends up in a 480°F oven.]
        test:
          purposes: [withstand baking at 250°C]
          circumstances: [Our old cooker bakes only at 250°C and all our cookware goes inside., I finish nearly every meal at 245°C in whatever I started it in.]
      - {value: Up to 450°F, also: [Up to 500°F, Up to 600°F], train: {purposes: [survive a 425°F oven]}, test: {purposes: [withstand baking at 220°C]}}
  Color:
    asked_as: [colour, colours, colors, shade, hue, tone, colorway, colourway]
    vague: {train: [match the colour of my kitchen], test: [be the same shade as my other pieces]}
    values:
      - {value: White, train: {synonyms: [the color of fresh snow]}, test: {synonyms: [the shade of printer paper]}}
      - {value: Black, train: {synonyms: [jet, ebony]}, test: {synonyms: [the colour of a raven]}}
      - {value: Cream, train: {synonyms: [ivory]}, test: {synonyms: [a buttery off-white]}}
      - {value: Oat, train: {synonyms: [a light brownish beige]}, test: {synonyms: [a pale biscuit brown, the shade of porridge]}}
      - {value: Navy, also: [Cobalt], train: {synonyms: [dark blue]}, test: {synonyms: [a deep inky blue]}}
      - {value: Navy, train: {synonyms: [nearly black blue]}, test: {synonyms: [midnight blue]}}
      - {value: Cobalt, train: {synonyms: [bright royal blue]}, test: {synonyms: [vivid sapphire]}}
      - {value: Mist Blue, train: {synonyms: [pale blue]}, test: {synonyms: [a soft powder blue, a hazy sky shade]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [deep turquoise, peacock]}}
      - {value: Sage, train: {synonyms: [pale grey-green]}, test: {synonyms: [soft eucalyptus green]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [deep pine, bottle green]}}
      - {value: Charcoal, train: {synonyms: [very dark grey]}, test: {synonyms: [graphite, anthracite]}}
      - {value: Stone Gray, train: {synonyms: [light grey]}, test: {synonyms: [the shade of pale concrete, dove grey]}}
      - {value: Mustard, train: {synonyms: [deep yellow]}, test: {synonyms: [ochre, turmeric]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [soft rose]}}
      - {value: Terracotta, also: [Burnt Orange], train: {synonyms: [clay orange]}, test: {synonyms: [the reddish brown of a flowerpot]}}
      - {value: Burnt Orange, also: [Terracotta], train: {synonyms: [rust]}, test: {synonyms: [dark pumpkin]}}
      - {value: Tomato Red, train: {synonyms: [bright red]}, test: {synonyms: [scarlet]}}
      - {value: Burgundy, train: {synonyms: [wine red, maroon]}, test: {synonyms: [claret, oxblood]}}
  Material:
    asked_as: [made of, made from, materials, construction, metal, wood, nonstick, coating]
    vague: {train: [be made of the material I prefer], test: [be the same stuff as the one it replaces]}
    values:
      - {value: Cast Iron, train: {synonyms: [bare iron], purposes: [be heavy bare iron with no enamel]}, test: {purposes: [be the weighty black uncoated metal that is poured in a mould]}}
      - {value: Enameled Cast Iron, train: {synonyms: [glazed iron], purposes: [be heavy iron with a glazed coating]}, test: {purposes: [have a glassy finish over the metal so that it never needs seasoning]}}
      - {value: Enameled Steel, train: {synonyms: [enamelware], purposes: [be enamelware]}, test: {synonyms: [porcelain-coated metal], purposes: [be metal with a glassy coloured coating]}}
      - {value: Carbon Steel, train: {purposes: [be the bare steel that you season like cast iron]}, test: {purposes: [be the thin uncoated metal that builds a patina and rusts if left wet]}}
      - {value: Copper, train: {purposes: [be that reddish metal that French chefs love]}, test: {purposes: [be the same metal as electrical wire]}}
      - {value: Ceramic Nonstick, train: {purposes: [have a slick ceramic coating]}, test: {purposes: [release eggs easily thanks to a mineral coating instead of PTFE]}}
      - {value: Ceramic Nonstick, also: [Hard-Anodized Nonstick], types: [Saucepan, Sauté Pan], train: {purposes: [have a coating that food will not stick to]}, test: {purposes: [be coated so that scrambled eggs slide right out]}}
      - {value: Hard-Anodized Nonstick, train: {purposes: [be toughened aluminium with a slick coating]}, test: {purposes: [have an electrochemically hardened body that eggs slide off]}}
      - {value: Hard-Anodized Nonstick, also: [Ceramic Nonstick], types: [Wok], train: {purposes: [have a factory coating that food will not stick to]}, test: {purposes: [let noodles slide off without ever needing to be seasoned]}}
      - {value: Tri-Ply Stainless Steel, train: {synonyms: [three-layer stainless], purposes: [be three-layer stainless]}, test: {synonyms: [triple-clad metal], purposes: [be clad from a trio of bonded metal sheets]}}
      - {value: 5-Ply Stainless Steel, train: {synonyms: [five-layer stainless], purposes: [be five-layer stainless]}, test: {purposes: [be clad from more than three bonded metal sheets]}}
      - value: Stainless Steel
        also: [Tri-Ply Stainless Steel, 5-Ply Stainless Steel]
        train: {synonyms: [bare rustproof metal], purposes: [be bare rustproof metal]}
        test: {synonyms: [the uncoated silvery alloy that cutlery is made of], purposes: [be the same uncoated silvery alloy as cutlery]}
      - value: Stainless Steel
        types: [Mixing Bowl, French Press]
        train:
          purposes: [not shatter if I drop it]
          circumstances: [My hands shake and I drop things on our tiled floor all the time., Nothing breakable survives a week around my toddler.]
        test:
          purposes: [be unbreakable]
          circumstances: [We live on a small sailboat and allow no glass or crockery aboard., The care home where I live bans anything that can smash.]
      - {value: Aluminum, train: {synonyms: [solid aluminium], purposes: [be solid aluminium]}, test: {purposes: [be the same light metal as kitchen foil all the way through]}}
      - {value: Aluminized Steel, train: {synonyms: [aluminium-coated steel], purposes: [be steel coated with aluminium]}, test: {purposes: [have a steel core dipped in the metal that foil is made of]}}
      - {value: Nonstick Steel, train: {purposes: [have a coating that food will not stick to]}, test: {purposes: [have an easy-release finish so that bakes slide out]}}
      - {value: Glass, train: {synonyms: [something see-through], purposes: [be see-through]}, test: {synonyms: [something transparent], purposes: [show what is inside through its walls]}}
      - {value: Stoneware, train: {synonyms: [thick rustic pottery], purposes: [be thick rustic pottery]}, test: {synonyms: [heavy earthy clay], purposes: [be the heavy earthy sort of fired clay]}}
      - {value: Porcelain, also: [Bone China], train: {synonyms: [fine china], purposes: [be fine china]}, test: {synonyms: [delicate kaolin ceramic], purposes: [be the smooth refined ceramic made from kaolin]}}
      - {value: Porcelain, types: [Mug, Plate], train: {purposes: [be fine china with no bone ash in it]}, test: {purposes: [be the thin refined sort of ceramic but contain nothing from animals]}}
      - {value: Bone China, train: {purposes: [be the fine china made with bone ash]}, test: {purposes: [be the translucent English ceramic that contains animal ash]}}
      - {value: Silicone, train: {synonyms: [soft heatproof rubber], purposes: [be soft heatproof rubber]}, test: {purposes: [have a head of that squishy stuff that flexible baking moulds are made of]}}
      - value: Silicone
        types: [Whisk]
        train:
          purposes: [not scratch my nonstick pans]
          circumstances: [All my pans are nonstick and scratch at the touch of metal., I ruined a nonstick pan with a metal utensil and swore never again.]
        test:
          purposes: [be gentle on coated cookware]
          circumstances: [The warranty on our coated cookware is void if bare steel ever touches the surface., Every pot and bowl we own has a delicate lining that bare wire would scrape off.]
      - {value: Nylon, train: {synonyms: [stiff plastic], purposes: [be stiff plastic rather than rubber or metal]}, test: {synonyms: [rigid polyamide], purposes: [be made of rigid polyamide]}}
      - value: Recycled Plastic
        train: {synonyms: [reclaimed plastic], purposes: [not be made of wood]}
        test: {synonyms: [a repurposed synthetic], purposes: [be made from old bottles and tubs]}
      - {value: Walnut, train: {synonyms: [the dark wood of a nut tree], purposes: [be the dark wood of a nut tree]}, test: {purposes: [be the chocolate-brown timber used for gunstocks and fine furniture]}}
      - {value: Maple, train: {purposes: [be wood from the tree that gives us pancake syrup]}, test: {purposes: [be timber from the tree whose leaf is on Canada's flag]}}
      - {value: Acacia, train: {purposes: [be wood from the thorny savanna tree]}, test: {purposes: [be timber from the flat-topped tree that giraffes feed on]}}
      - {value: Beech, train: {synonyms: [beechwood]}, test: {purposes: [be a pale timber other than maple]}}
  Lid:
    asked_as: [lids, cover, covered, top, lidded]
    vague: {train: [be right for me as far as the lid goes], test: [match my old one when it comes to a cover]}
    values:
      - {value: Glass, train: {purposes: [have a see-through lid]}, test: {purposes: [let me watch the food while it is covered]}}
      - {value: Stainless Steel, train: {purposes: [have a bare metal lid]}, test: {purposes: [come with a shiny silver-coloured cover]}}
      - {value: Enameled Steel, train: {purposes: [have an enamelware lid]}, test: {purposes: [come with a cover of colour-coated metal]}}
      - {value: Cast Iron, train: {purposes: [have a heavy iron lid]}, test: {purposes: [come with a cover of the same weighty metal as the pot]}}
      - {value: Snap-On, train: {purposes: [have a lid that clips on]}, test: {purposes: [seal shut for keeping leftovers in the fridge]}}
      - {value: None, train: {purposes: [come without a lid]}, test: {purposes: [be sold with no cover]}}
  Size:
    asked_as: [sizes, how big, how large, how wide, diameter, dimensions, inches, measurements, how many people]
    vague: {train: [be the right size for what I make], test: [have the same dimensions as my old one]}
    values:
      - {value: 13 x 9 inch, types: [Sheet Pan], train: {synonyms: [a quarter sheet]}, test: {purposes: [be half as big as a half sheet]}}
      - {value: 18 x 13 inch, types: [Sheet Pan], train: {synonyms: [a half sheet]}, test: {purposes: [be twice as big as a quarter sheet]}}
      - {value: 15 x 10 inch, types: [Sheet Pan], train: {synonyms: [the jelly roll size]}, test: {purposes: [be one step up from a quarter sheet]}}
      - {value: 12 inch, types: [Skillet, Wok, Grill Pan], train: {purposes: [be a foot across]}, test: {purposes: [be as wide as a vinyl LP]}}
  Capacity:
    asked_as: [how big, how large, size, volume, hold, quarts, litres, liters, ounces, how many people, servings]
    vague: {train: [hold the right amount], test: [take just the quantity that I usually make]}
    values:
      - {value: 4 oz, train: {purposes: [hold exactly half a cup]}, test: {purposes: [serve precisely a quarter of a US pint]}}
      - {value: 8 oz, train: {purposes: [hold exactly one measuring cup]}, test: {purposes: [take half a US pint and no more]}}
      - {value: 16 oz, train: {purposes: [hold two full measuring cups]}, test: {purposes: [take a whole US pint]}}
      - {value: 2 qt, train: {purposes: [hold exactly half a gallon]}, test: {purposes: [take four US pints and no more]}}
      - {value: 4 qt, train: {purposes: [hold exactly one gallon]}, test: {purposes: [take eight US pints and no more]}}
      - {value: 8 qt, train: {purposes: [hold exactly two gallons]}, test: {purposes: [take sixteen US pints and no more]}}
      - {value: 12 qt, train: {purposes: [hold exactly three gallons]}, test: {purposes: [take twenty-four US pints and no more]}}
      - {value: 16 qt, train: {purposes: [hold four gallons]}, test: {purposes: [take a fourteen-litre batch of broth]}}
  Length:
    asked_as: [how long, long, size, how big, inches, reach]
    vague: {train: [be the length I am used to], test: [be just as long as my old one]}
  Height:
    asked_as: [how tall, tall, size, how big, inches, how high]
    vague: {train: [be the height I am after], test: [stand as tall as my salt grinder]}
  Blade Steel:
    asked_as: [steel, metal, alloy, made of, made from, blade material]
    vague: {train: [have the steel I prefer], test: [be forged from the same metal as my other knives]}
    values:
      - {value: Damascus Steel, train: {synonyms: [wavy-patterned steel], purposes: [have a wavy pattern in the steel]}, test: {synonyms: [folded and layered metal], purposes: [show the ripples of many folded layers of metal]}}
      - {value: Japanese Stainless, train: {synonyms: [rustproof steel from Japan], purposes: [use unpatterned rustproof steel from Japan]}, test: {purposes: [be a plain-looking East Asian alloy that resists corrosion]}}
      - {value: German Stainless, train: {synonyms: [rustproof steel from Germany], purposes: [use rustproof steel from Germany]}, test: {synonyms: [a Solingen-style alloy], purposes: [be a European alloy that resists corrosion]}}
      - {value: Carbon Steel, train: {synonyms: [non-stainless steel that takes a patina], purposes: [be the non-stainless kind that develops a patina]}, test: {purposes: [be the old-fashioned reactive metal that darkens with use and rusts if left wet]}}
  Handle:
    asked_as: [handles, grip, hold it, handle material, in the hand]
    vague: {train: [have the handle I prefer], test: [feel right in my hand]}
    values:
      - {value: Walnut, train: {purposes: [have a handle in the dark wood of a nut tree]}, test: {purposes: [have a grip of chocolate-brown timber]}}
      - {value: Olive Wood, train: {purposes: [have a handle of swirly golden Mediterranean wood]}, test: {purposes: [have a grip cut from the tree that gives us extra virgin oil]}}
      - {value: Composite, train: {purposes: [have a man-made handle]}, test: {purposes: [have a resin grip rather than natural timber]}}
      - {value: Silicone Grip, train: {purposes: [have a soft rubbery handle]}, test: {purposes: [be cushioned and non-slip where I hold it]}}
      - {value: Stainless Steel, train: {purposes: [have an all-metal handle]}, test: {purposes: [have no rubber on the part that I hold]}}
  Edge:
    asked_as: [edges, teeth, serrations, dimples, grind, cutting edge]
    vague: {train: [have the edge I prefer], test: [be ground like my old one]}
    values:
      - {value: Serrated, train: {purposes: [have pointed teeth]}, test: {purposes: [be jagged like a saw rather than gently wavy]}}
      - {value: Scalloped, train: {purposes: [have rounded teeth]}, test: {purposes: [cut with gentle waves rather than sharp points]}}
      - {value: Hollow, train: {synonyms: [a dimpled blade], purposes: [have dimples along the blade]}, test: {purposes: [have those oval dents that stop slices from clinging]}}
      - {value: Plain, train: {purposes: [have a smooth blade with no dimples]}, test: {purposes: [be free of teeth and of those oval dents]}}
  Hardness:
    asked_as: [hrc, rockwell, how hard, hard, soft, edge retention]
    vague: {train: [be as hard as I like my knives], test: [have the Rockwell rating I am after]}
    values:
      - {value: 56 HRC, train: {purposes: [be under 58 on the Rockwell scale]}, test: {purposes: [have a softer temper in the mid-fifties]}}
      - {value: 60 HRC, train: {purposes: [be exactly 60 on the Rockwell scale]}, test: {purposes: [have a hardness of precisely sixty]}}
      - {value: 61 HRC, train: {purposes: [be exactly 61 on the Rockwell scale]}, test: {purposes: [have a hardness of precisely sixty-one]}}
      - {value: 62 HRC, train: {purposes: [be over 61 on the Rockwell scale]}, test: {purposes: [have a hardness of at least sixty-two]}}
  Style:
    asked_as: [styles, design, version, model, form]
    vague: {train: [be the style I have in mind], test: [have the same design as my old one]}
    values:
      - {value: Deep, train: {purposes: [have extra tall sides]}, test: {purposes: [bake one really high sponge in a single go]}}
      - {value: Layer, train: {purposes: [be the shallow kind for cakes that you stack]}, test: {purposes: [be a low-sided sandwich tin with a fixed base]}}
      - {value: Loose-Bottom, train: {purposes: [have a removable base]}, test: {purposes: [let me push the cake up and out from underneath]}}
      - {value: Fine-Hole, train: {purposes: [have tiny perforations]}, test: {purposes: [drain rice without letting grains through]}}
      - {value: Footed, train: {purposes: [stand on a raised base]}, test: {purposes: [have legs that keep it clear of the bottom of the sink]}}
      - value: Whistling
        train:
          purposes: [make a noise when it boils]
          circumstances: [I keep wandering off and letting water boil dry unless I hear something., I am blind and depend on a loud signal to know that water has boiled.]
        test:
          purposes: [call me from the next room once the water is ready]
          circumstances: [My forgetful father lives with us and only turns off the stove when something shrieks at him., I work two rooms from the stove and have twice missed my tea water steaming away in silence.]
      - {value: Wide-Spout, train: {purposes: [have a broad opening to pour from]}, test: {purposes: [have a mouth big enough to fill straight from the tap]}}
      - {value: Soup, train: {purposes: [have an ordinary round bowl with no pouring lip]}, test: {purposes: [be the classic beakless kind for dishing up broth]}}
      - {value: Spouted, train: {purposes: [have a pouring lip]}, test: {purposes: [have a little beak for drizzling gravy neatly]}}
      - {value: Stacking, train: {purposes: [sit neatly on top of others like it]}, test: {purposes: [nest in a tower to save cupboard space]}}
      - {value: Rounded, train: {purposes: [have a curved belly]}, test: {purposes: [bulge out at the sides]}}
      - {value: Straight-Sided, also: [Stacking], train: {purposes: [be a simple cylinder]}, test: {purposes: [have vertical walls]}}
      - {value: Straight-Sided, train: {purposes: [be a simple cylinder and not the stackable kind]}, test: {purposes: [have vertical walls with no step at the foot for nesting]}}
      - {value: Coupe, train: {synonyms: [a rimless shape], purposes: [have no rim]}, test: {purposes: [curve up smoothly to the edge without a border]}}
      - {value: Rimmed, train: {purposes: [have a flat border round the edge]}, test: {purposes: [have a distinct ledge framing the food]}}
      - {value: Heavyweight, train: {purposes: [be extra heavy]}, test: {purposes: [have enough heft to do the pressing for me]}}
      - {value: Classic, train: {purposes: [be the traditional kind of ordinary weight]}, test: {purposes: [be the standard sort without extra heft]}}
      - {value: Solid, also: [Wide], train: {purposes: [have no slots]}, test: {}}
      - {value: Solid, train: {purposes: [have a normal-width head with no slots]}, test: {purposes: [have an unperforated blade that is not extra broad]}}
      - {value: Slotted, train: {purposes: [have gaps in the head]}, test: {purposes: [let grease drain through]}}
      - {value: Wide, train: {purposes: [have an extra broad head]}, test: {purposes: [have an oversized blade that supports a whole pancake]}}
      - {value: Spring-Action, train: {purposes: [bounce open by itself and have no lock]}, test: {purposes: [be the simple self-opening sort with no catch]}}
      - {value: Locking, train: {purposes: [latch shut for storage]}, test: {purposes: [stay closed in the drawer]}}
      - {value: Balloon, train: {purposes: [have a big bulbous head]}, test: {purposes: [be the fat round kind for getting air into egg whites]}}
      - {value: French, train: {purposes: [have a long narrow head]}, test: {purposes: [be the slender kind that gets into the corners of a pot]}}
  Shape:
    asked_as: [shapes, shaped, round, oval, circular, oblong]
    vague: {train: [be the shape I need], test: [have the same outline as my old one]}
    values:
      - {value: Round, train: {synonyms: [a circular shape], purposes: [be circular]}, test: {purposes: [measure the same across in every direction]}}
      - {value: Oval, train: {synonyms: [an oblong shape], purposes: [be longer than it is wide]}, test: {synonyms: [an elliptical form], purposes: [be elongated to take a leg of lamb]}}
  Juice Groove:
    asked_as: [groove, juices, channel, moat, trench, drips, carving]
    vague: {train: [be right for me as far as a groove goes], test: [match my old board when it comes to a channel]}
    values:
      - value: "Yes"
        train:
          purposes: [have a channel round the edge]
          circumstances: [I carve a roast every Sunday and the drippings always flood the counter., Whenever I slice steak the liquid runs all over my worktop.]
        test:
          purposes: [catch the liquid that runs out when I carve]
          circumstances: [I cut up watermelon daily and am sick of mopping the puddle off the floor., Our kitchen ends up awash each time I portion a barbecued brisket.]
      - {value: "No", train: {purposes: [be flat all over with no channel]}, test: {purposes: [have an unbroken surface without a moat]}}
  Grain:
    asked_as: [wood grain, fibres, fibers, butcher block, checkerboard]
    vague: {train: [have the grain I prefer], test: [have its wood running the same way as my old one]}
    values:
      - {value: End Grain, train: {purposes: [have that checkerboard butcher-block surface]}, test: {purposes: [have the wood fibres standing upright]}}
      - {value: Edge Grain, train: {purposes: [be made of long strips glued side by side]}, test: {purposes: [have the wood fibres running lengthwise]}}
  Interior:
    asked_as: [inside, inner, lining, cooking surface, inner finish]
    vague: {train: [have the inside I prefer], test: [be lined like my old one]}
    values:
      - {value: Matte Black Enamel, train: {purposes: [be dark inside]}, test: {purposes: [have a sooty-coloured lining that hides stains]}}
      - {value: Light Enamel, train: {purposes: [be pale inside]}, test: {purposes: [have a creamy lining that shows how far things have browned]}}
  Insulated:
    asked_as: [insulation, thermal, keep warm, stay hot, stay warm, double-walled, double wall]
    vague: {train: [suit how quickly I drink my coffee], test: [be right for how long I leave a brew standing]}
    values:
      - value: "Yes"
        train:
          purposes: [keep coffee hot for a long time]
          circumstances: [I take two hours over a pot of coffee and cannot stand it lukewarm., I brew once at six and my wife wants hers still hot at half past seven.]
        test:
          purposes: [hold its heat like a vacuum flask]
          circumstances: [I work in a freezing shed where my morning brew goes cold within minutes., We linger over breakfast on a chilly porch and have no way to reheat our drinks.]
      - {value: "No", train: {purposes: [be single-walled]}, test: {purposes: [be the ordinary non-thermal sort]}}
  Filter:
    asked_as: [filters, mesh, screen, screens, sediment, grounds, strainer]
    vague: {train: [have the filter I prefer], test: [strain the way my old one did]}
    values:
      - {value: Double Mesh, train: {purposes: [have two screens]}, test: {purposes: [strain the coffee twice over]}}
      - {value: Single Mesh, train: {purposes: [have just one screen]}, test: {purposes: [strain the coffee only once]}}
  Glaze:
    asked_as: [finish, glazed, sheen, shiny, surface, texture]
    vague: {train: [have the finish I like], test: [have the same surface as the rest of my crockery]}
    values:
      - {value: Gloss, train: {synonyms: [a shiny finish], purposes: [be shiny]}, test: {synonyms: [a polished reflective surface], purposes: [gleam when the light catches it]}}
      - {value: Matte, train: {synonyms: [a non-shiny finish], purposes: [have no shine]}, test: {synonyms: [a flat chalky surface], purposes: [look chalky rather than reflective]}}
      - {value: Speckled, train: {synonyms: [a flecked finish], purposes: [have little flecks]}, test: {synonyms: [a freckled surface], purposes: [be dotted like a quail's egg]}}
  Seasoning:
    asked_as: [seasoned, season, preseasoned, oiled, ready to use, break in, patina]
    vague: {train: [arrive in the state I prefer as far as seasoning goes], test: [suit how much breaking in I want to do]}
    values:
      - {value: Pre-Seasoned, train: {purposes: [come with the oil already baked on]}, test: {purposes: [have had its first patina built up at the factory]}}
      - {value: Unseasoned, train: {purposes: [come bare so that I can bake on the oil myself]}, test: {purposes: [arrive as raw metal for me to build up the patina from scratch]}}
  Pieces:
    asked_as: [piece, how many, number of knives, count, how big, set size]
    vague: {train: [have the right number of pieces], test: [include just as many items as I need]}
    values:
      - {value: "4", train: {purposes: [be a four-piece set]}, test: {purposes: [include fewer than five items]}}
      - {value: "6", train: {purposes: [be a six-piece set]}, test: {purposes: [include exactly half a dozen items]}}
      - {value: "8", train: {purposes: [be an eight-piece set]}, test: {purposes: [include more than seven items]}}
  Block:
    asked_as: [holder, stand, wood, timber, block material]
    vague: {train: [have a block that matches my worktop], test: [come in a stand that goes with my cabinets]}
    values:
      - {value: Walnut, train: {purposes: [have a holder in the dark wood of a nut tree]}, test: {purposes: [come in a stand of the chocolate-brown timber used for gunstocks]}}
      - {value: Acacia, train: {purposes: [have a holder in wood from the thorny savanna tree]}, test: {purposes: [come in a stand cut from the flat-topped tree that giraffes feed on]}}
      - {value: Beech, train: {purposes: [have a holder in pale wood]}, test: {purposes: [come in a stand of blond timber]}}
  Gauge:
    asked_as: [thick, thickness, how heavy, weight, sturdy, warp, warping]
    vague: {train: [be the thickness I like], test: [have the same heft as my old one]}
    values:
      - {value: Heavy, train: {synonyms: [extra thick metal], purposes: [be extra thick]}, test: {synonyms: [a beefed-up build], purposes: [be the sturdier sort that resists warping]}}
      - {value: Standard, train: {synonyms: [metal of normal thickness], purposes: [be of normal thickness]}, test: {synonyms: [the regular lighter build], purposes: [be the regular lighter sort]}}
  Base:
    asked_as: [bottom, underside, underneath, slip, slide, grip]
    vague: {train: [have the base I prefer], test: [be the same underneath as my old one]}
    values:
      - value: Nonslip
        train:
          purposes: [stay put on the counter while I stir]
          circumstances: [I have the use of only one hand and cannot steady anything while I stir., Everything skids across my polished counter when I whisk.]
        test:
          purposes: [have a grippy rubber bottom]
          circumstances: [Since my stroke I beat eggs with my good arm and have nothing to hold things still with., I bake with the baby on my hip so there is never a spare hand to stop things from sliding.]
      - {value: Plain, train: {purposes: [have no rubber on the bottom]}, test: {purposes: [be bare underneath without any grippy pad]}}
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
    vague: {train: [have the grinder parts I prefer], test: [have the same workings as my old one]}
    values:
      - {value: Steel Burr, train: {purposes: [have metal grinding parts]}, test: {purposes: [crush with hardened alloy teeth]}}
      - {value: Ceramic Burr, train: {purposes: [have non-metal grinding parts]}, test: {purposes: [have workings that cannot corrode even with damp sea salt]}}
  Set Size:
    asked_as: [how many, set, pack, number of plates, place settings, individually]
    vague: {train: [come in the number I need], test: [be sold in the right quantity for my table]}
    values:
      - {value: Single, train: {purposes: [be sold on its own]}, test: {purposes: [come as one individual piece]}}
      - {value: Set of 4, train: {synonyms: [a four-pack], purposes: [come as a four-pack]}, test: {purposes: [include enough for two couples]}}
  Rack:
    asked_as: [racks, grid, grate, wire insert, trivet]
    vague: {train: [be right for me as far as a rack goes], test: [match my old one when it comes to a wire insert]}
    values:
      - {value: Included, train: {purposes: [come with a wire grid]}, test: {purposes: [have an insert that lifts the food clear of the fat]}}
      - {value: None, train: {purposes: [come without a wire grid]}, test: {purposes: [be sold bare with no insert]}}
