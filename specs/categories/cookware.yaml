# A kitchen shop. Price and weight bands are for the size whose factors are 1: a 10 inch pan, a 4 qt pot, a 12 oz mug.
name: cookware

departments:
  Pans: Skillets, sauté pans, woks and roasters in stainless steel, iron, copper and nonstick.
  Pots: Dutch ovens, saucepans and stockpots, for everything from morning oatmeal to a day-long broth.
  Bakeware: Pans and dishes for cookies, cakes, loaves and casseroles, in the sizes that recipes call for.
  Knives & Boards: Kitchen knives, singly or in sets, and the boards that are kind to their edges.
  Kitchen Tools: The bowls and utensils that get used at nearly every meal.
  Coffee & Table: Kettles, presses, mugs and plates, from the first cup of the day to dinner.

options:
  Color:
    pick: [2, 4]
    values:
      - {name: White, color: "#f4f2ed"}
      - {name: Cream, color: "#ebdfc4"}
      - {name: Oat, color: "#cdbb9f"}
      - {name: Stone Gray, color: "#9c9b96"}
      - {name: Charcoal, color: "#45484c"}
      - {name: Black, color: "#202022"}
      - {name: Navy, color: "#22324f"}
      - {name: Cobalt, color: "#28519e"}
      - {name: Mist Blue, color: "#a5bfce"}
      - {name: Teal, color: "#26707a"}
      - {name: Sage, color: "#9aab8c"}
      - {name: Forest Green, color: "#2f523d"}
      - {name: Mustard, color: "#d2a233"}
      - {name: Burnt Orange, color: "#d06a2a"}
      - {name: Terracotta, color: "#b5613f"}
      - {name: Tomato Red, color: "#bf3229"}
      - {name: Burgundy, color: "#6d2332"}
      - {name: Blush, color: "#e5bcb2"}
  Size:
    pick: [2, 4]
    values:
      - {name: 6 inch, price: 0.65, weight: 0.45}
      - {name: 8 inch, price: 0.8, weight: 0.68}
      - {name: 9 inch, price: 0.9, weight: 0.83}
      - {name: 10 inch}
      - {name: 11 inch, price: 1.12, weight: 1.18}
      - {name: 12 inch, price: 1.25, weight: 1.4}
      - {name: 14 inch, price: 1.55, weight: 1.8}
      - {name: 8.5 x 4.5 inch, price: 0.88, weight: 0.85}
      - {name: 9 x 5 inch}
      - {name: 10 x 5 inch, price: 1.15, weight: 1.15}
      - {name: 9 x 6.5 inch, price: 0.6, weight: 0.45}
      - {name: 11 x 7 inch, price: 0.78, weight: 0.7}
      - {name: 13 x 9 inch}
      - {name: 15 x 10 inch, price: 1.2, weight: 1.28}
      - {name: 16 x 12 inch, price: 1.4, weight: 1.62}
      - {name: 18 x 13 inch, price: 1.6, weight: 2}
      - {name: 21 x 15 inch, price: 2.05, weight: 2.7}
  Capacity:
    pick: [2, 4]
    values:
      - {name: 4 oz, price: 0.65, weight: 0.55}
      - {name: 6 oz, price: 0.74, weight: 0.66}
      - {name: 8 oz, price: 0.84, weight: 0.78}
      - {name: 12 oz}
      - {name: 16 oz, price: 1.16, weight: 1.22}
      - {name: 20 oz, price: 1.3, weight: 1.42}
      - {name: 34 oz, price: 1.65, weight: 1.95}
      - {name: 48 oz, price: 2, weight: 2.45}
      - {name: 1 qt, price: 0.56, weight: 0.44}
      - {name: 1.5 qt, price: 0.66, weight: 0.56}
      - {name: 2 qt, price: 0.75, weight: 0.66}
      - {name: 3 qt, price: 0.88, weight: 0.84}
      - {name: 4 qt}
      - {name: 5 qt, price: 1.12, weight: 1.15}
      - {name: 6 qt, price: 1.23, weight: 1.28}
      - {name: 7 qt, price: 1.34, weight: 1.4}
      - {name: 8 qt, price: 1.44, weight: 1.52}
      - {name: 12 qt, price: 1.8, weight: 1.95}
      - {name: 16 qt, price: 2.15, weight: 2.3}
  Length:
    pick: [2, 3]
    values:
      - {name: 3 inch, price: 0.62, weight: 0.44}
      - {name: 3.5 inch, price: 0.67, weight: 0.5}
      - {name: 4 inch, price: 0.72, weight: 0.56}
      - {name: 6 inch, price: 0.84, weight: 0.78}
      - {name: 8 inch}
      - {name: 9 inch, price: 1.1, weight: 1.11}
      - {name: 10 inch, price: 1.2, weight: 1.22}
      - {name: 12 inch, price: 1.38, weight: 1.45}
      - {name: 14 inch, price: 1.55, weight: 1.7}
      - {name: 16 inch, price: 1.72, weight: 1.92}
  Height:
    pick: [2, 3]
    filter: false
    values:
      - {name: 5 inch, price: 0.82, weight: 0.72}
      - {name: 7 inch}
      - {name: 9 inch, price: 1.22, weight: 1.3}
      - {name: 12 inch, price: 1.6, weight: 1.75}
  Set Size:
    pick: [1, 2]
    filter: false
    values:
      - {name: Single}
      - {name: Set of 4, price: 3.7, weight: 4}

attributes:
  # The materials that imply Dishwasher Safe come first. Recipes that use the rest state it themselves.
  Material:
    values:
      - name: Tri-Ply Stainless Steel
        title: Tri-Ply Stainless
        color: "#c3c7cb"
        pattern: brushed
        implies: &dishwasher {Dishwasher Safe: Yes}
        text:
          - A layer of aluminum between two of stainless steel carries heat across the base and up the sides.
          - The three bonded layers heat quickly, and the steel surface does not react with wine or tomatoes.
          - Three-layer construction gives even heat without much weight.
      - name: 5-Ply Stainless Steel
        title: 5-Ply Stainless
        phrase: five-ply stainless steel
        price: 1.35
        weight: 1.18
        color: "#b4b9be"
        pattern: brushed
        implies: *dishwasher
        text:
          - Five bonded layers of steel and aluminum hold their temperature when cold food goes in.
          - The five-layer body is thick enough to even out hot spots and resist warping.
          - With five bonded layers, it is heavier than tri-ply and steadier over the heat.
      - name: Copper
        price: 2.1
        weight: 1.3
        color: "#b9703f"
        pattern: hammered
        implies: &handwash {Dishwasher Safe: No}
        text:
          - Copper follows a change in heat within seconds, and a stainless lining keeps it away from the food.
          - The hammered copper darkens with use, or can be polished bright again.
          - Copper spreads heat faster than steel or iron, and its stainless lining never needs retinning.
      - name: Hard-Anodized Nonstick
        phrase: hard-anodized nonstick aluminum
        price: 1.15
        weight: 1.1
        color: "#3d3f43"
        implies: *dishwasher
        text:
          - Anodizing hardens the aluminum body, and three coats of nonstick let food slide free.
          - The nonstick interior needs little oil, and the anodized exterior resists scuffs.
          - Thick anodized aluminum heats evenly beneath a nonstick surface that wipes clean.
      - name: Ceramic Nonstick
        phrase: ceramic-coated aluminum
        implies: *handwash
        text:
          - The ceramic coating is made without PTFE and releases food with a little oil or butter.
          - A smooth ceramic coating over aluminum works best at moderate heat and washes clean with a soft sponge.
          - The pale ceramic interior makes it easy to see how far food has browned.
      - name: Cast Iron
        weight: 1.4
        color: "#2c2c2e"
        implies: *handwash
        text:
          - Cast iron is slow to heat and slow to cool, so food browns deeply and evenly.
          - The iron grows smoother with use if it is dried and lightly oiled after washing.
          - Thick cast iron stays hot long after the burner is off.
      - name: Carbon Steel
        price: 1.25
        weight: 0.9
        color: "#474b53"
        implies: *handwash
        text:
          - Carbon steel sears like cast iron, but weighs less and answers the burner sooner.
          - The steel darkens with each meal and builds its own slick surface.
          - Carbon steel takes very high heat, and asks only to be dried and oiled after washing.
      - name: Enameled Cast Iron
        implies: *handwash
        text:
          - Enamel seals the iron, so it needs no seasoning and does not react with acidic food.
          - The iron holds a steady heat, and the enamel comes clean after a short soak.
          - Two coats of enamel are fired over the iron for color that does not fade.
      - name: Aluminum
        weight: 0.8
        color: "#cfd2d4"
        pattern: brushed
        implies: *handwash
        text:
          - Uncoated aluminum heats and cools quickly for even, golden baking.
          - The pale aluminum reflects heat, so edges do not darken before the center is done.
          - Bare aluminum cannot rust and has no coating to wear away.
      - name: Aluminized Steel
        price: 1.2
        weight: 1.15
        color: "#aeb1b2"
        implies: *handwash
        text:
          - A steel core keeps the pan rigid while its aluminum skin spreads the heat.
          - Aluminized steel has the strength of one metal and the even browning of the other.
          - The aluminum-coated steel resists rust and holds its shape in a hot oven.
      - name: Nonstick Steel
        title: Nonstick
        price: 1.08
        weight: 1.1
        color: "#55565a"
        implies: *dishwasher
        text:
          - Two coats of nonstick over steel release baked goods with little greasing.
          - The dark nonstick finish browns quickly, so check a few minutes early.
          - A nonstick coating keeps baked-on sugar from clinging to the corners.
      - name: Maple
        color: "#dcbc8a"
        pattern: wood
        implies: *handwash
        text:
          - Hard maple is pale and close-grained, so it takes up little moisture.
          - The maple is sanded smooth and mellows to a honey color over the years.
          - Dense maple stands up to daily use with an occasional coat of oil.
      - name: Walnut
        price: 1.4
        weight: 0.92
        color: "#5e412d"
        pattern: wood
        implies: *handwash
        text:
          - Walnut has a deep brown grain that hides stains.
          - The walnut is left unstained, so its tone varies from piece to piece.
          - A little oil now and then keeps the walnut dark and smooth.
      - name: Acacia
        price: 0.8
        color: "#9a6537"
        pattern: wood
        implies: *handwash
        text:
          - Acacia is a dense hardwood streaked with amber and brown.
          - The bold grain of acacia makes each piece a little different.
          - Acacia is rich in natural oils, which help it resist moisture.
      - name: Beech
        price: 0.75
        color: "#d2a878"
        pattern: wood
        implies: *handwash
        text:
          - Beech is hard and finely grained, with no scent to pass on to food.
          - The pale beech wears smoother with handling.
          - Solid beech resists splintering and is easy to refresh with oil.
      - name: Stainless Steel
        color: "#c6cacd"
        pattern: brushed
        text:
          - Stainless steel does not chip, stain or hold on to flavors.
          - The 18/10 stainless steel has a brushed finish that hides small scratches.
          - Stainless steel resists rust and takes the knocks of a busy kitchen.
      - name: Enameled Steel
        text:
          - Glossy enamel is fused to a steel core, so it is light and does not hold odors.
          - The enamel is fired onto steel and keeps its color through years of washing.
          - A steel body keeps the weight down, and the enamel surface rinses clean.
      - name: Glass
        price: 0.8
        weight: 0.9
        color: "#cfe0e2"
        text:
          - Clear borosilicate glass copes well with heat and shows what is going on inside.
          - The heat-resistant glass does not stain or take on flavors.
          - Borosilicate glass stays clear after years of washing.
      - name: Stoneware
        weight: 1.15
        text:
          - High-fired stoneware has a reassuring weight and holds warmth well.
          - The stoneware is glazed by hand, so the shade varies slightly from piece to piece.
          - Dense stoneware resists chips, and its glaze does not absorb stains.
      - name: Porcelain
        price: 1.2
        weight: 0.92
        text:
          - Porcelain is fired until glassy, which makes it stronger than it looks.
          - The fine porcelain body has a smooth glaze that resists utensil marks.
          - Nonporous porcelain takes up neither stains nor odors.
      - name: Bone China
        price: 1.6
        weight: 0.72
        text:
          - Bone china is thin, light and surprisingly hard to chip.
          - The bone china is fine enough to feel delicate and strong enough for every day.
          - Bone china allows a slim rim and very little weight.
      - name: Silicone
        text:
          - The silicone withstands 500°F and will not scratch nonstick or enamel.
          - Silicone over a steel core is gentle on cookware and firm where it needs to be.
          - The silicone surface is quiet against pots and does not melt at stovetop heat.
      - name: Nylon
        price: 0.72
        weight: 0.8
        text:
          - Reinforced nylon is stiff, light and safe on nonstick surfaces.
          - The nylon withstands 400°F and leaves no marks on enamel.
          - Nylon keeps its shape under a full load and will not scratch a pan.
      - name: Recycled Plastic
        pattern: speckled
        text:
          - The recycled, food-grade plastic is nonporous and never needs oiling.
          - Reclaimed food-grade plastic gives the surface its fine speckle.
          - The recycled plastic is light to carry and does not absorb juices.
  Induction Compatible:
    values:
      - name: Yes
        price: 1.08
        text:
          - It works on induction as well as gas and electric cooktops.
          - The magnetic base suits any cooktop, including induction.
          - Use it on gas, electric or induction.
      - name: No
        text:
          - It suits gas and electric cooktops, but not induction.
          - The base is not magnetic, so it will not heat on induction.
  Oven Safe:
    values:
      - {name: Up to 400°F, phrase: 400°F}
      - {name: Up to 450°F, phrase: 450°F, price: 1.03}
      - {name: Up to 500°F, phrase: 500°F, price: 1.06}
      - {name: Up to 600°F, phrase: 600°F, price: 1.1}
  Dishwasher Safe:
    values:
      - {name: Yes, text: [Cleanup can be left to the dishwasher., A trip through the dishwasher does no harm.]}
      - {name: No, text: [Wash by hand and dry with a towel., Wash by hand in warm water.]}
  Microwave Safe:
    values: [Yes, No]
  Lid:
    values:
      - {name: None, title: "", text: [It comes without a lid.]}
      - name: Glass
        title: with Glass Lid
        price: 1.12
        weight: 1.25
        text: [The tempered glass lid lets you check on food without losing steam., A tempered glass lid is included.]
      - name: Stainless Steel
        title: with Steel Lid
        price: 1.2
        weight: 1.2
        text: [A close-fitting stainless lid keeps moisture in., A stainless steel lid is included.]
      - name: Cast Iron
        text: [The heavy lid returns steam to the food as it cooks., The weight of the iron lid keeps moisture in.]
      - {name: Enameled Steel, title: with Matching Lid, text: [A matching enameled lid is included.]}
      - name: Snap-On
        title: with Lid
        price: 1.22
        weight: 1.08
        text: [A snap-on plastic lid is included for cold storage only.]
  Handle:
    values:
      - {name: Stainless Steel, title: Steel}
      - {name: Silicone Grip, title: Soft-Grip, price: 1.08, text: [The silicone grip stays secure in a wet hand.]}
      - name: Composite
        color: "#26272a"
        text: [The black composite handle does not swell or crack., A black composite handle gives a sure grip.]
      - name: Walnut
        price: 1.15
        color: "#5e412d"
        pattern: wood
        text: [The oiled walnut handle is warm in the hand., A walnut handle keeps the balance toward the blade.]
      - name: Olive Wood
        price: 1.25
        color: "#b58c55"
        pattern: wood
        text: [No two olive wood handles have the same grain., The olive wood handle is rounded to fit either hand.]
  Seasoning:
    filter: false
    values:
      - {name: Pre-Seasoned, price: 1.12, text: [It is seasoned with vegetable oil and ready to cook in.]}
      - {name: Unseasoned, text: [Scrub off the protective wax and season it before the first use.]}
  Interior:
    filter: false
    values:
      - {name: Light Enamel, title: Light, text: [The light interior makes it easy to judge browning.]}
      - {name: Matte Black Enamel, title: Matte Black, price: 1.08, text: [The matte black interior sears well and hides stains.]}
  Shape:
    values:
      - Round
      - {name: Oval, price: 1.08}
  Rack:
    filter: false
    values:
      - {name: None, title: "", text: [It comes without a rack.]}
      - name: Included
        title: with Rack
        price: 1.35
        weight: 1.35
        text: [A fitted stainless rack lifts food so that hot air can pass beneath it.]
  Gauge:
    filter: false
    values:
      - {name: Standard, title: ""}
      - {name: Heavy, title: Heavy-Gauge, price: 1.25, weight: 1.3, text: [The metal is a third thicker than in a standard pan.]}
  Style:
    filter: false
    values:
      - {name: Layer, text: [Sides 2 inches high suit most layer cake recipes.]}
      - {name: Deep, price: 1.2, weight: 1.25, text: [Sides 3 inches high leave room for tall sponges and fruitcakes.]}
      - {name: Loose-Bottom, price: 1.35, weight: 1.15, text: ["The base pushes up, so a delicate cake need not be turned over."]}
      - {name: Balloon, text: [The wide balloon shape beats air into cream and egg whites.]}
      - {name: French, phrase: French, text: [The narrow French shape reaches into the corners of a saucepan.]}
      - {name: Slotted, text: [Slots in the head let oil drain back into the pan.]}
      - {name: Solid, text: [The solid head keeps small pieces from slipping through.]}
      - {name: Wide, price: 1.15, weight: 1.2, text: [The extra-wide head supports a whole pancake or fillet.]}
      - {name: Locking, price: 1.12, text: [A pull ring locks the arms closed for the drawer.]}
      - {name: Spring-Action, text: ["With no lock to catch, the arms open as soon as you relax your hand."]}
      - {name: Soup, text: [The deep round bowl holds broth steady on the way to the table.]}
      - {name: Spouted, price: 1.12, text: [A spout on each side pours neatly from either hand.]}
      - {name: Footed, text: [A ring foot holds food clear of the water in the sink.]}
      - {name: Fine-Hole, price: 1.18, text: [The holes are small enough to hold back rice and orzo.]}
      - {name: Whistling, text: [A whistle in the spout cap sounds at a full boil.]}
      - {name: Wide-Spout, price: 0.9, text: [The open spout fills a teapot quickly and has no whistle.]}
      - {name: Classic, text: [Ball bearings let the barrel roll freely between its handles.]}
      - {name: Heavyweight, price: 1.3, weight: 1.5, text: [A thicker barrel does more of the work on chilled dough.]}
      - {name: Coupe, text: [The rimless coupe shape curves up gently at the edge.]}
      - {name: Rimmed, price: 1.08, weight: 1.05, text: [A broad rim frames the food and gives your thumb a place to rest.]}
      - {name: Stacking, text: [The stepped foot lets one stack securely on another.]}
      - {name: Rounded, text: [The rounded body sits comfortably in two hands.]}
      - {name: Straight-Sided, text: [Straight sides and a wide base keep it steady on a desk.]}
  Cups:
    filter: false
    values:
      - {name: 6 Jumbo, title: 6-Cup Jumbo, price: 0.95, text: [Each of the six cups holds about 7 ounces of batter.]}
      - {name: 12 Standard, title: 12-Cup, text: [The twelve cups take standard paper liners.]}
      - {name: 24 Mini, title: 24-Cup Mini, price: 1.12, text: [The 24 small cups make two-bite muffins and tartlets.]}
  Blade Steel:
    values:
      - name: German Stainless
        title: German Steel
        phrase: German stainless steel
        weight: 1.12
        implies: {Hardness: 56 HRC, Dishwasher Safe: No}
        text:
          - German stainless steel is tough, forgiving and slow to stain.
          - The German steel is tempered to flex slightly rather than chip.
          - At 56 on the Rockwell scale, the steel is easy to sharpen.
      - name: Japanese Stainless
        title: Japanese Steel
        phrase: Japanese stainless steel
        price: 1.3
        weight: 0.88
        implies: {Hardness: 60 HRC, Dishwasher Safe: No}
        text:
          - Hard Japanese stainless steel is ground thin and stays sharp for a long time.
          - The Japanese steel takes a very fine edge, so keep it away from bones and frozen food.
          - At 60 on the Rockwell scale, the steel goes a long time between sharpenings.
      - name: Carbon Steel
        price: 1.2
        implies: {Hardness: 62 HRC, Dishwasher Safe: No}
        text:
          - Carbon steel takes a keen edge and turns blue-gray with use. Dry it promptly to prevent rust.
          - The carbon steel is not stainless, and rewards a quick wipe after each job with a very sharp edge.
          - High-carbon steel sharpens readily on a stone and develops a patina over time.
      - name: Damascus Steel
        title: Damascus
        phrase: Damascus steel
        price: 1.85
        implies: {Hardness: 61 HRC, Dishwasher Safe: No}
        text:
          - Layers of softer stainless steel surround a hard core and give the Damascus pattern its ripple.
          - The Damascus pattern comes from 67 layers of stainless steel, etched to show the grain.
          - A hard core does the cutting while the layered Damascus cladding protects it.
  Hardness:
    filter: false
    values: [56 HRC, 60 HRC, 61 HRC, 62 HRC]
  Edge:
    filter: false
    values:
      - {name: Plain, title: ""}
      - {name: Hollow, title: Hollow-Edge, price: 1.08, text: [Shallow hollows along the blade help slices fall away.]}
      - {name: Serrated, text: [Pointed teeth bite into a hard crust on the first stroke.]}
      - {name: Scalloped, price: 1.06, text: [Rounded scallops leave a smooth slice and few crumbs.]}
  Pieces:
    filter: false
    values:
      - name: 4
        title: 4-Piece
        text:
          - The four pieces are a chef's knife, a bread knife, a paring knife and the block.
          - Along with the block come chef's, bread and paring knives.
          - The block holds chef's, bread and paring knives, which between them do most jobs.
      - name: 6
        title: 6-Piece
        price: 1.35
        weight: 1.2
        text:
          - The six pieces are chef's, bread, utility and paring knives, kitchen shears and the block.
          - Along with the block come kitchen shears and chef's, bread, utility and paring knives.
          - The block holds chef's, bread, utility and paring knives, plus kitchen shears.
      - name: 8
        title: 8-Piece
        price: 1.75
        weight: 1.45
        text:
          - The eight pieces are chef's, bread, carving, utility and paring knives, shears, a honing rod and the block.
          - Along with the block come shears, a honing rod and chef's, bread, carving, utility and paring knives.
          - The block holds chef's, bread, carving, utility and paring knives, plus shears and a honing rod.
  Block:
    filter: false
    values:
      - {name: Beech, color: "#d2a878", pattern: wood}
      - {name: Acacia, price: 1.04, color: "#9a6537", pattern: wood}
      - {name: Walnut, price: 1.12, color: "#5e412d", pattern: wood}
  Grain:
    filter: false
    values:
      - {name: Edge Grain, title: Edge-Grain, text: [Long edge-grain strips make a stable board that resists warping.]}
      - name: End Grain
        title: End-Grain
        price: 1.7
        weight: 1.5
        text: [Upright end-grain fibers part for the blade and close again behind it.]
  Juice Groove:
    filter: false
    values:
      - {name: Yes, title: with Juice Groove, price: 1.1, text: [A groove around one face catches juices.]}
      - {name: No, title: "", text: ["Both faces are flat, so chopped food sweeps off easily."]}
  Base:
    filter: false
    values:
      - {name: Flat, title: Flat-Bottom, text: [The flat bottom sits directly on the burner.]}
      - {name: Plain, title: ""}
      - {name: Nonslip, price: 1.18, weight: 1.08, text: [A silicone base grips the counter while you whisk.]}
  Filter:
    filter: false
    values:
      - {name: Single Mesh, title: "", text: [A single steel mesh lets the oils through for a full-bodied cup.]}
      - {name: Double Mesh, title: Double-Filter, price: 1.2, text: [A second and finer mesh keeps silt out of the cup.]}
  Insulated:
    filter: false
    values:
      - {name: Yes, title: Insulated, price: 1.35, weight: 1.25, text: [Double walls keep coffee hot for a second cup.]}
      - {name: No, title: ""}
  Mechanism:
    filter: false
    values:
      - {name: Steel Burr, title: Steel-Burr, text: [Hardened steel burrs cut peppercorns cleanly. They are not meant for salt.]}
      - {name: Ceramic Burr, title: Ceramic-Burr, price: 1.1, text: ["Ceramic burrs do not corrode, so they can grind dry salt too."]}
  Glaze:
    filter: false
    values:
      - {name: Gloss, title: ""}
      - {name: Matte, price: 1.08, text: [The matte glaze feels like eggshell.]}
      - {name: Speckled, price: 1.12, pattern: speckled, text: [Flecks of iron in the glaze fall differently on each piece.]}

types:
  # Pans
  - &skillet
    name: Skillet
    department: Pans
    summary: Frying pans for eggs, steaks and everything between, in stainless steel, nonstick, iron and copper.
    picture: skillet
    share: 2.8
    price: [70, 115]
    grams: [950, 1200]
    vendors: &steel_makers [Hallam Rudd, Solvane]
    options: {Size: [8 inch, 10 inch, 12 inch, 14 inch]}
    attributes:
      Material: &clad [Tri-Ply Stainless Steel, 5-Ply Stainless Steel]
      Lid: [None, Stainless Steel]
      Induction Compatible: [Yes]
      Oven Safe: [Up to 500°F, Up to 600°F]
    titles: ["{line} {material} Skillet {lid}", "{line} {material} Fry Pan {lid}"]
    text:
      - The pan for searing chicken thighs and turning what they leave behind into a sauce.
      - Flared sides let steam escape, so food browns instead of stewing.
      - The {line} skillet starts a chop on the burner and finishes it in the oven.
      - A broad, flat cooking surface gives fish and vegetables room to color.
    details:
      - Oven safe to {oven_safe}
      - Riveted stainless steel handle with a hanging hole
      - Rolled rim for clean pouring
      - Safe with metal utensils
      - Preheat before adding oil for the best release
  - <<: *skillet
    price: [42, 72]
    grams: [800, 1050]
    vendors: &coated_makers [Solvane, Quillet Kitchen]
    options: {Size: [8 inch, 10 inch, 12 inch]}
    attributes: &anodized
      Material: [Hard-Anodized Nonstick]
      Lid: [None, Glass]
      Induction Compatible: all
      Oven Safe: [Up to 400°F, Up to 450°F]
    text: &nonstick_skillet_text
      - The pan to reach for when breakfast is eggs or pancakes.
      - Sloped sides let an omelet roll straight onto the plate.
      - The {line} skillet keeps delicate fish in one piece from pan to table.
      - A light, well-balanced skillet for quick meals and quicker cleanup.
    details: &nonstick_details
      - Oven safe to {oven_safe}
      - Use wood, nylon or silicone utensils
      - Best over low to medium heat
      - Hollow steel handle stays cool on the stovetop
      - Flush rivets leave nowhere for food to catch
  - <<: *skillet
    price: [48, 82]
    grams: [800, 1050]
    vendors: *coated_makers
    options: {Size: [8 inch, 10 inch, 12 inch], Color: &soft [Cream, Stone Gray, Charcoal, Navy, Mist Blue, Sage, Terracotta, Blush]}
    attributes: &ceramic
      <<: *anodized
      Material: [Ceramic Nonstick]
    text: *nonstick_skillet_text
    details: *nonstick_details
  - <<: *skillet
    price: [28, 58]
    grams: [1500, 1750]
    vendors: &iron_makers [Tarnwick Foundry, Hallam Rudd]
    attributes:
      Material: [Cast Iron, Carbon Steel]
      Seasoning: all
      Induction Compatible: [Yes]
      Oven Safe: [Up to 600°F]
    titles: ["{line} {material} Skillet", "{line} {seasoning} {material} Skillet"]
    text:
      - A skillet for steaks, smashed burgers and potatoes with crisp edges.
      - The {line} goes from burner to oven to campfire, and improves along the way.
      - Uncoated metal and high heat are all that a good sear needs.
      - Bake cornbread in it one night and blister peppers the next.
    details: &iron_details
      - Oven safe to {oven_safe}
      - No synthetic coating
      - Safe with metal utensils
      - Wash by hand, dry at once and wipe with oil
      - Long simmering of acidic food can strip the seasoning
  - <<: *skillet
    share: 1.2
    vendors: [Hallam Rudd]
    options: {Size: [8 inch, 10 inch, 12 inch]}
    attributes:
      Material: [Copper]
      Lid: [None, Stainless Steel]
      Induction Compatible: [No]
      Oven Safe: [Up to 450°F, Up to 500°F]

  - &saute_pan
    name: Sauté Pan
    plural: Sauté Pans
    department: Pans
    summary: Wide, straight-sided pans with lids, for browning first and simmering after.
    picture: saute-pan
    share: 1.3
    price: [100, 155]
    grams: [1500, 1850]
    vendors: *steel_makers
    options: {Capacity: [3 qt, 4 qt, 5 qt, 6 qt]}
    attributes: &lidded_clad
      Material: *clad
      Lid: [Glass, Stainless Steel]
      Induction Compatible: [Yes]
      Oven Safe: [Up to 450°F, Up to 500°F]
    titles: ["{line} {material} Sauté Pan", "{line} {material} Sauté Pan {lid}"]
    text:
      - Brown the chicken, add the stock and cover, all in the same pan.
      - Straight sides hold a sauce that would spill from a skillet.
      - The {line} sauté pan has room to wilt a heap of greens or finish a pound of pasta.
      - A wide base and tall sides make this the pan for one-dish dinners.
    details:
      - Oven safe to {oven_safe}
      - Helper handle for two-handed lifting
      - Straight sides cut down on splatter
      - Flared rim pours without dripping
      - Long riveted handle with a hanging hole
  - <<: *saute_pan
    price: [68, 110]
    grams: [1250, 1550]
    vendors: *coated_makers
    options: {Capacity: [3 qt, 4 qt, 5 qt], Color: *soft}
    attributes: &lidded_ceramic
      <<: *ceramic
      Lid: [Glass, Stainless Steel]
    details: *nonstick_details

  - &wok
    name: Wok
    department: Pans
    summary: Flat-bottomed woks for stir-frying on a home range.
    picture: wok
    price: [26, 48]
    grams: [950, 1150]
    vendors: *iron_makers
    options: {Size: [10 inch, 12 inch, 14 inch]}
    attributes:
      Material: [Cast Iron, Carbon Steel]
      Seasoning: all
      Induction Compatible: [Yes]
      Base: [Flat]
    titles: ["{line} {material} Wok", "{line} {seasoning} {material} Wok", "{line} {material} {base} Wok"]
    text:
      - High, sloping sides keep a stir-fry moving and in the pan.
      - The {line} wok is hottest at the center, with cooler sides for food that is nearly done.
      - One deep pan for fried rice, noodles and quickly cooked greens.
      - A wok shaped for home ranges, with room to toss dinner without losing any.
    details:
      - Sits on the burner without a wok ring
      - No synthetic coating
      - Safe with metal utensils
      - Deep enough for frying or a steamer basket
      - Wash by hand, dry at once and wipe with oil
  - <<: *wok
    share: 0.6
    price: [38, 62]
    grams: [750, 900]
    vendors: *coated_makers
    attributes: *anodized
    titles: ["{line} {material} Wok {lid}", "{line} {material} Stir-Fry Wok {lid}"]
    details: *nonstick_details

  - &grill_pan
    name: Grill Pan
    department: Pans
    summary: Ridged iron pans that bring grill marks indoors.
    picture: grill-pan
    share: 0.7
    price: [28, 48]
    grams: [1600, 1900]
    vendors: *iron_makers
    options: {Size: [10 inch, 11 inch, 12 inch]}
    attributes:
      Material: [Cast Iron]
      Seasoning: all
      Induction Compatible: [Yes]
      Oven Safe: [Up to 600°F]
    titles: ["{line} {seasoning} {material} Grill Pan", "{line} {material} Ridged Grill Pan"]
    text:
      - Raised ridges mark steaks and vegetables while the fat drains between them.
      - The {line} grill pan takes over when the weather rules out cooking outside.
      - Char zucchini, halloumi or thick slices of bread on a single burner.
      - Give it five minutes to heat and it leaves dark, even grill marks.
    details: *iron_details
  - <<: *grill_pan
    price: [75, 130]
    grams: [2300, 2700]
    vendors: &enamel_makers [Tarnwick Foundry, Ivel Lane]
    options:
      Size: [10 inch, 11 inch, 12 inch]
      Color: &enamel [White, Cream, Charcoal, Navy, Cobalt, Teal, Sage, Forest Green, Mustard, Burnt Orange, Tomato Red, Burgundy]
    attributes:
      Material: [Enameled Cast Iron]
      Interior: [Matte Black Enamel]
      Induction Compatible: [Yes]
      Oven Safe: [Up to 450°F, Up to 500°F]
    titles: ["{line} {material} Grill Pan", "{line} Enameled Grill Pan"]
    details:
      - Oven safe to {oven_safe}
      - Spouts on both sides for pouring off fat
      - Handle cast in one piece with the pan
      - Use wood or silicone utensils
      - Let it cool before washing by hand

  - name: Roasting Pan
    department: Pans
    summary: Deep, sturdy pans for a Sunday chicken or a holiday roast.
    picture: roasting-pan
    share: 0.7
    price: [55, 90]
    grams: [1200, 1500]
    vendors: *steel_makers
    options: {Size: [13 x 9 inch, 16 x 12 inch, 18 x 13 inch]}
    attributes:
      Material: *clad
      Rack: all
      Induction Compatible: [Yes]
      Oven Safe: [Up to 500°F, Up to 600°F]
    titles: ["{line} {material} Roasting Pan {rack}", "{line} {material} Roaster {rack}"]
    text:
      - Roast in the oven, then set the same pan on the stove to make the gravy.
      - The {line} roaster has sides high enough for the juices and low enough for browning.
      - A rigid pan that does not twist under a heavy roast.
      - Made for the holiday table, and as useful for a weeknight batch of root vegetables.
    details:
      - Oven and broiler safe to {oven_safe}
      - Upright handles with room for oven mitts
      - Rounded corners that a whisk can reach
      - Sides are 3 inches high
      - Safe with metal utensils

  # Pots
  - &dutch_oven
    name: Dutch Oven
    department: Pots
    summary: Heavy lidded pots in enameled and bare cast iron, for braises, soups and bread.
    picture: dutch-oven
    share: 2.6
    price: [105, 230]
    grams: [3900, 4500]
    vendors: *enamel_makers
    options: {Capacity: [4 qt, 5 qt, 7 qt], Color: *enamel}
    attributes:
      Material: [Enameled Cast Iron]
      Interior: all
      Shape: [Round, Oval]
      Induction Compatible: [Yes]
      Oven Safe: [Up to 450°F, Up to 500°F]
    titles:
      - "{line} {shape} Enameled Dutch Oven"
      - "{line} {material} {shape} Dutch Oven"
      - "{line} {shape} Dutch Oven, {interior} Interior"
    text:
      - A {shape} pot for short ribs, beans and anything else that improves over an afternoon.
      - The {line} Dutch oven browns on the stove, braises in the oven and keeps dinner warm at the table.
      - Thick walls and a heavy lid hold a low simmer for hours.
      - Make stew in it on Saturday and a crusty loaf on Sunday.
    details:
      - Oven safe to {oven_safe}, lid included
      - Matching lid with a stainless steel knob
      - Wide loop handles fit oven mitts
      - Use wood or silicone utensils
      - Let it cool before washing by hand
  - <<: *dutch_oven
    share: 1
    price: [48, 85]
    grams: [2900, 3300]
    vendors: *iron_makers
    options: {Capacity: [2 qt, 4 qt, 5 qt, 7 qt]}
    attributes:
      Material: [Cast Iron]
      Lid: [Cast Iron]
      Shape: [Round, Oval]
      Induction Compatible: [Yes]
      Oven Safe: [Up to 600°F]
    titles: ["{line} {shape} {material} Dutch Oven", "{line} Seasoned Iron {shape} Dutch Oven"]
    details:
      - Oven safe to {oven_safe}, lid included
      - Seasoned with vegetable oil and ready to use
      - Loop handles cast in one piece with the pot
      - Wash by hand, dry at once and wipe with oil
      - Long simmering of acidic food can strip the seasoning

  - &saucepan
    name: Saucepan
    department: Pots
    summary: Lidded pans for rice, sauces, oatmeal and soup.
    picture: saucepan
    share: 2.2
    price: [88, 135]
    grams: [1350, 1650]
    vendors: *steel_makers
    options: {Capacity: [1 qt, 1.5 qt, 2 qt, 3 qt, 4 qt]}
    attributes: *lidded_clad
    titles: ["{line} {material} Saucepan", "{line} {material} Saucepan {lid}"]
    text:
      - The pan for rice, oatmeal and yesterday's soup, and seldom back in the cupboard for long.
      - Tall sides slow evaporation, so grains and sauces cook gently.
      - The {line} saucepan holds a quiet simmer without scorching at the edges.
      - A curved inside corner lets a whisk reach every part of a custard or gravy.
    details:
      - Oven safe to {oven_safe}
      - Measuring marks on the inside wall
      - Flared rim pours without dripping
      - Long riveted handle with a hanging hole
      - Safe with metal utensils
  - <<: *saucepan
    price: [58, 92]
    grams: [1100, 1350]
    vendors: *coated_makers
    options: {Capacity: [1.5 qt, 2 qt, 3 qt], Color: *soft}
    attributes: *lidded_ceramic
    details: *nonstick_details
  - <<: *saucepan
    share: 0.9
    vendors: [Hallam Rudd]
    attributes:
      Material: [Copper]
      Lid: [Stainless Steel]
      Induction Compatible: [No]
      Oven Safe: [Up to 450°F, Up to 500°F]

  - &stockpot
    name: Stockpot
    department: Pots
    summary: Tall pots for broth, pasta and cooking for a crowd.
    picture: stockpot
    share: 1.2
    price: [72, 115]
    grams: [1350, 1650]
    vendors: *steel_makers
    options: {Capacity: [6 qt, 8 qt, 12 qt, 16 qt]}
    attributes: *lidded_clad
    titles: ["{line} {material} Stockpot", "{line} {material} Stockpot {lid}"]
    text:
      - A tall pot that keeps bones and vegetables covered through a long simmer.
      - The {line} stockpot gives pasta room to move and corn room to boil.
      - Make enough soup for tonight and for the freezer in one batch.
      - High sides hold plenty of liquid while taking up only one burner.
    details:
      - Oven safe to {oven_safe}
      - Two wide side handles for a secure lift
      - Flat base sits steady on the cooktop
      - Rolled rim for clean pouring
      - Nonreactive interior suits tomatoes and brines
  - <<: *stockpot
    share: 0.8
    price: [42, 68]
    grams: [1200, 1450]
    vendors: *enamel_makers
    options: {Capacity: [6 qt, 8 qt, 12 qt], Color: *enamel}
    attributes:
      Material: [Enameled Steel]
      Lid: [Glass, Enameled Steel]
      Induction Compatible: [Yes]
      Oven Safe: [Up to 400°F]
      Dishwasher Safe: [No]
    titles: ["{line} {material} Stockpot {lid}", "{line} Enameled Soup Pot {lid}"]

  # Bakeware
  - name: Sheet Pan
    department: Bakeware
    summary: Rimmed pans for cookies, roasted vegetables and whole dinners.
    picture: sheet-pan
    share: 1.2
    price: [10, 16]
    grams: [400, 500]
    vendors: &bake_makers [Pellow & Finch, Quillet Kitchen]
    options: {Size: [13 x 9 inch, 15 x 10 inch, 18 x 13 inch, 21 x 15 inch]}
    attributes:
      Material: &bake_metals [Aluminum, Aluminized Steel, Nonstick Steel]
      Rack: all
      Gauge: all
      Oven Safe: &bake_heat [Up to 450°F, Up to 500°F]
    titles: ["{line} {material} Sheet Pan {rack}", "{line} {gauge} {material} Baking Sheet {rack}"]
    text:
      - The pan for cookies, granola and a dinner roasted all at once.
      - A low rim keeps juices in and still lets hot air reach the food.
      - The {line} sheet pan stays flat, so oil does not run to one corner.
      - Spread vegetables in a single layer and they brown instead of steaming.
    details:
      - Oven safe to {oven_safe}
      - Rim is 1 inch high
      - Wire-reinforced edge resists warping
      - Nests with others of its size
      - Sizes are measured at the outer edge

  - &baking_dish
    name: Baking Dish
    plural: Baking Dishes
    department: Bakeware
    summary: Oven-to-table dishes for lasagna, gratins and fruit crisps.
    picture: baking-dish
    share: 1.6
    price: [36, 64]
    grams: [1800, 2200]
    vendors: &potters [Ivel Lane, Pellow & Finch]
    options:
      Size: [11 x 7 inch, 13 x 9 inch, 15 x 10 inch]
      Color: &glazes [White, Cream, Oat, Stone Gray, Charcoal, Navy, Mist Blue, Teal, Sage, Forest Green, Mustard, Terracotta, Blush]
    attributes:
      Material: &clays [Stoneware, Porcelain]
      Lid: [None, Snap-On]
      Oven Safe: *bake_heat
      Microwave Safe: [Yes]
      Dishwasher Safe: [Yes]
    titles: ["{line} {material} Baking Dish {lid}", "{line} Rectangular {material} Baker {lid}"]
    text:
      - Deep enough for lasagna and good-looking enough to serve it in.
      - The {line} dish bakes gently and keeps a gratin warm through second helpings.
      - One dish for enchiladas, bread pudding and a late-summer cobbler.
      - Assemble dinner in it ahead of time, then bake and carry it to the table.
    details:
      - Dish is oven safe to {oven_safe}
      - Safe in the microwave and freezer
      - Handles at both ends
      - Not for the stovetop or broiler
      - Let a chilled dish warm up before it goes in the oven
  - <<: *baking_dish
    share: 0.6
    price: [20, 32]
    vendors: *bake_makers
    options: {Size: [9 x 6.5 inch, 11 x 7 inch, 13 x 9 inch, 15 x 10 inch]}
    attributes:
      Material: [Glass]
      Lid: [None, Snap-On]
      Oven Safe: [Up to 450°F]
      Microwave Safe: [Yes]
      Dishwasher Safe: [Yes]

  - name: Cake Pan
    department: Bakeware
    summary: Round pans for layer cakes, sponges and upside-down cakes.
    picture: cake-pan
    price: [14, 23]
    grams: [380, 480]
    vendors: *bake_makers
    options: {Size: [6 inch, 8 inch, 9 inch, 10 inch]}
    attributes:
      Material: *bake_metals
      Style: [Layer, Deep, Loose-Bottom]
      Shape: [Round]
      Oven Safe: *bake_heat
    titles: ["{line} {material} {style} Cake Pan", "{line} Round {material} {style} Cake Pan"]
    text:
      - Straight sides turn out cakes that stack and frost neatly.
      - The {line} cake pan bakes level, with little to trim from the top.
      - A round pan for birthday cakes and for the plain ones that go with coffee.
      - True to its stated size, so batter fills it the way the recipe expects.
    details:
      - Oven safe to {oven_safe}
      - Diameter is measured inside the rim
      - Rolled rim is easy to hold with mitts
      - Takes standard parchment rounds
      - Cool for ten minutes before unmolding

  - name: Loaf Pan
    department: Bakeware
    summary: Pans for sandwich bread, banana bread and pound cake.
    picture: loaf-pan
    share: 0.8
    price: [13, 22]
    grams: [330, 430]
    vendors: *bake_makers
    options: {Size: [8.5 x 4.5 inch, 9 x 5 inch, 10 x 5 inch]}
    attributes:
      Material: *bake_metals
      Gauge: all
      Oven Safe: *bake_heat
    titles: ["{line} {material} Loaf Pan", "{line} {gauge} {material} Loaf Pan", "{line} {material} Bread Pan"]
    text:
      - Tall sides guide dough upward for a well-domed sandwich loaf.
      - The {line} loaf pan is what three overripe bananas have been waiting for.
      - Crisp corners give pound cake and brioche a tidy slice.
      - A simple pan for the weekly loaf, sweet or savory.
    details:
      - Oven safe to {oven_safe}
      - Sides are 2.75 inches high
      - Slight taper helps loaves release
      - Reinforced rim holds its shape
      - Sizes are measured inside the top edge

  - name: Muffin Pan
    department: Bakeware
    summary: Pans for muffins and cupcakes in mini, standard and jumbo sizes.
    picture: muffin-pan
    share: 0.7
    price: [18, 30]
    grams: [620, 800]
    vendors: *bake_makers
    attributes:
      Material: *bake_metals
      Cups: all
      Oven Safe: *bake_heat
    titles: ["{line} {cups} {material} Muffin Pan", "{line} {material} Muffin Tin, {cups}"]
    text:
      - Evenly spaced cups let heat circulate, so the whole batch is done together.
      - The {line} pan is for muffins, cupcakes and make-ahead egg bites.
      - There is room between the cups for tops to rise without touching.
      - A sturdy pan for weekend baking and school bake sales.
    details:
      - Oven safe to {oven_safe}
      - Seamless cups are easy to clean
      - Wide ends keep mitts out of the batter
      - Reinforced frame resists twisting
      - Fill cups two-thirds full for an even dome

  - name: Rolling Pin
    department: Bakeware
    summary: Hardwood pins for pie crust, cookies and pasta.
    picture: rolling-pin
    share: 0.6
    price: [15, 25]
    grams: [380, 460]
    vendors: &wood_makers [Ansel Hollow, Pellow & Finch]
    options: {Length: [10 inch, 12 inch, 14 inch]}
    attributes:
      Material: [Maple, Walnut, Beech]
      Style: [Classic, Heavyweight]
    titles: ["{line} {material} Rolling Pin", "{line} {style} {material} Rolling Pin"]
    text:
      - A smooth, true barrel rolls pastry to one thickness from edge to edge.
      - The {line} pin holds a light dusting of flour, so dough is slow to stick.
      - Turned from solid {material} for pie crust, sugar cookies and fresh pasta.
      - Two shaped handles keep your knuckles clear of the counter.
    details:
      - Length is that of the barrel, without handles
      - Finished with food-safe mineral oil
      - Steel rod through the center
      - Wipe clean and do not soak
      - Grain varies from pin to pin

  # Knives & Boards
  - name: Chef's Knife
    plural: Chef's Knives
    department: Knives & Boards
    summary: The knife that does most of the work, in stainless, carbon and Damascus steel.
    picture: chef-knife
    share: 1.6
    price: [58, 115]
    grams: [180, 230]
    vendors: &cutlers [Kestrava, Morrin Edgeworks]
    options: {Length: [6 inch, 8 inch, 10 inch]}
    attributes:
      Blade Steel: all
      Handle: &knife_handles [Composite, Walnut, Olive Wood]
      Edge: [Plain, Hollow]
    titles:
      - "{line} {blade_steel} Chef's Knife"
      - "{line} {blade_steel} {edge} Chef's Knife"
      - "{line} {blade_steel} Chef's Knife, {handle} Handle"
    text:
      - The one knife for onions, herbs, squash and nearly everything else.
      - A gently curved blade rocks through parsley and slices cleanly through a roast.
      - The {line} chef's knife is tall at the heel, so your knuckles clear the board.
      - Shaped for a pinch grip and for long stretches of chopping.
    details:
      - Sharpened on both sides for right- or left-handed use
      - Full tang
      - Rounded spine is easy on the forefinger
      - Wash by hand and dry right away
      - Length is that of the blade

  - &cutting_board
    name: Cutting Board
    department: Knives & Boards
    summary: Hardwood boards for the counter and plastic ones for the dishwasher.
    picture: cutting-board
    share: 1.7
    price: [32, 55]
    grams: [950, 1200]
    vendors: [Ansel Hollow, Morrin Edgeworks]
    options: {Size: [13 x 9 inch, 16 x 12 inch, 18 x 13 inch, 21 x 15 inch]}
    attributes:
      Material: [Maple, Walnut, Acacia]
      Grain: all
      Juice Groove: all
    titles: ["{line} {grain} {material} Cutting Board", "{line} {material} Cutting Board {juice_groove}"]
    text:
      - A solid {material} board that is meant to stay out on the counter.
      - The {line} board gives a little under the blade, which helps knives stay sharp.
      - Chop on it during the week and set out bread and cheese on it when friends come.
      - Heavy enough to stay put while you work through a pile of vegetables.
    details:
      - Finished with mineral oil and beeswax
      - Finger grips at both ends
      - Usable on both sides
      - Wash by hand and dry on its edge
      - Oil about once a month
  - <<: *cutting_board
    share: 0.7
    price: [14, 24]
    grams: [480, 620]
    vendors: &tool_makers [Quillet Kitchen, Solvane]
    options:
      Size: [13 x 9 inch, 16 x 12 inch, 18 x 13 inch]
      Color: &brights [Stone Gray, Charcoal, Black, Navy, Teal, Sage, Mustard, Tomato Red]
    attributes:
      Material: [Recycled Plastic]
      Juice Groove: all
      Dishwasher Safe: [Yes]
    titles: ["{line} Recycled Cutting Board {juice_groove}", "{line} {material} Prep Board {juice_groove}"]
    text:
      - The board for raw chicken, beets and other messy jobs.
      - Keep the {line} board in two colors, one for meat and one for produce.
      - Thin enough to store upright and stiff enough to carry to the stove.
      - A lightly textured surface keeps food from sliding under the knife.
    details:
      - Grippy corners hold it still
      - Usable on both sides
      - Hanging hole at one end
      - Gentle on knife edges
      - Not for use as a trivet

  - name: Paring Knife
    plural: Paring Knives
    department: Knives & Boards
    summary: Small knives for peeling, trimming and coring.
    picture: paring-knife
    share: 0.8
    price: [34, 62]
    grams: [110, 150]
    vendors: *cutlers
    options: {Length: [3 inch, 3.5 inch, 4 inch]}
    attributes:
      Blade Steel: all
      Handle: *knife_handles
      Edge: [Plain]
    titles: ["{line} {blade_steel} Paring Knife", "{line} {blade_steel} Paring Knife, {handle} Handle"]
    text:
      - A small knife for work done in the hand, like peeling apples and hulling berries.
      - The {line} paring knife has a fine point for coring and trimming.
      - Short and nimble, it takes over where a chef's knife is too much.
      - The knife you pick up for one shallot or a wedge of lime.
    details:
      - Spear-point tip
      - Slim handle turns easily in the fingers
      - Sharpened on both sides for right- or left-handed use
      - Wash by hand and dry right away
      - Length is that of the blade

  - name: Bread Knife
    plural: Bread Knives
    department: Knives & Boards
    summary: Long, toothed blades for crusty loaves, soft cakes and ripe tomatoes.
    picture: bread-knife
    share: 0.7
    price: [44, 85]
    grams: [150, 195]
    vendors: *cutlers
    options: {Length: [8 inch, 9 inch, 10 inch]}
    attributes:
      Blade Steel: [German Stainless, Japanese Stainless, Damascus Steel]
      Handle: *knife_handles
      Edge: [Serrated, Scalloped]
    titles: ["{line} {blade_steel} {edge} Bread Knife", "{line} {blade_steel} Bread Knife, {handle} Handle"]
    text:
      - Gets through a sourdough crust without flattening the crumb.
      - The {line} bread knife also levels cakes and slices ripe tomatoes.
      - A long blade crosses a loaf in a few easy strokes.
      - Draw it back and forth with little pressure and let the edge do the work.
    details:
      - Slight curve finishes the cut at the bottom crust
      - Handle is raised for knuckle room
      - Full tang
      - Wash by hand and dry right away
      - Length is that of the blade

  - name: Knife Block Set
    department: Knives & Boards
    summary: Matched knives with a hardwood block to keep them in.
    picture: knife-block
    share: 0.7
    price: [140, 230]
    grams: [2200, 2800]
    vendors: *cutlers
    attributes:
      Pieces: all
      Blade Steel: [German Stainless, Japanese Stainless, Damascus Steel]
      Block: all
    titles: ["{line} {pieces} {blade_steel} Knife Block Set", "{line} {pieces} Knife Set with {block} Block"]
    text:
      - A matched set of knives in a solid {block} block.
      - The {line} set equips a kitchen in one step, with a slot for every blade.
      - Knives stay sharper in a {block} block than loose in a drawer, and are easier to find.
      - The everyday knives, kept within reach in an angled {block} block.
    details:
      - Chef's knife has an 8-inch blade
      - Full-tang knives with composite handles
      - Nonslip feet under the block
      - Block fits beneath standard wall cabinets
      - Wash knives by hand and dry before storing

  # Kitchen Tools
  - &mixing_bowl
    name: Mixing Bowl
    department: Kitchen Tools
    summary: Steel and ceramic bowls for batters, doughs and salads.
    picture: mixing-bowl
    share: 1.1
    price: [16, 28]
    grams: [380, 480]
    vendors: *tool_makers
    options: {Capacity: [1.5 qt, 3 qt, 5 qt, 8 qt]}
    attributes:
      Material: [Stainless Steel]
      Base: [Plain, Nonslip]
      Lid: [None, Snap-On]
      Microwave Safe: [No]
      Dishwasher Safe: [Yes]
    titles: ["{line} {base} {material} Mixing Bowl {lid}", "{line} {base} Steel Prep Bowl {lid}"]
    text:
      - High sides keep flour in the bowl when the mixer starts.
      - The {line} bowl has a smooth curve that a spatula can clear in one pass.
      - Whisk eggs, toss a salad or leave dough to rise in it.
      - A deep bowl with a rim that is easy to hold while you pour.
    details:
      - Nests with the other sizes in its range
      - Flat bottom sits steady
      - Rim pours cleanly from any side
      - Nonreactive, so it suits marinades
      - Capacity is measured to the brim
  - <<: *mixing_bowl
    price: [28, 48]
    grams: [1250, 1550]
    vendors: *potters
    options: {Capacity: [1.5 qt, 3 qt, 5 qt], Color: *glazes}
    attributes:
      Material: *clays
      Glaze: all
      Microwave Safe: [Yes]
      Dishwasher Safe: [Yes]
    titles: ["{line} {material} Mixing Bowl", "{line} {glaze} {material} Mixing Bowl"]

  - &spatula
    name: Spatula
    department: Kitchen Tools
    summary: Turners in silicone, nylon and steel, for every kind of pan.
    picture: spatula
    price: [11, 19]
    grams: [85, 125]
    vendors: *tool_makers
    options: {Color: *brights}
    attributes:
      Material: [Silicone, Nylon]
      Style: [Slotted, Solid, Wide]
      Dishwasher Safe: [Yes]
    titles: ["{line} {style} {material} Spatula", "{line} {style} {material} Turner"]
    text:
      - A thin front edge slides under an egg without breaking the yolk.
      - The {line} spatula flexes enough to get under food and is firm enough to lift it.
      - For flipping burgers, turning fritters and moving cookies to the rack.
      - An angled neck keeps your hand above the rim of the pan.
    details:
      - About 12 inches long
      - Beveled front edge
      - Hanging hole in the handle
      - Suits right- and left-handed cooks
      - Do not leave resting in a hot pan
  - <<: *spatula
    share: 0.7
    price: [14, 24]
    grams: [120, 170]
    options: {}
    attributes:
      Material: [Stainless Steel]
      Style: [Slotted, Solid, Wide]
      Handle: &tool_handles [Stainless Steel, Silicone Grip]
      Dishwasher Safe: [Yes]

  - name: Tongs
    department: Kitchen Tools
    summary: Short tongs for the stove and long ones for the grill.
    picture: tongs
    share: 0.7
    price: [10, 16]
    grams: [100, 130]
    vendors: *tool_makers
    options: {Length: [9 inch, 12 inch, 16 inch]}
    attributes:
      Material: [Stainless Steel]
      Style: [Locking, Spring-Action]
      Handle: *tool_handles
      Dishwasher Safe: [Yes]
    titles: ["{line} {style} {material} Tongs", "{line} {style} Tongs, {handle} Handles"]
    text:
      - Turn a steak, toss a salad or lift spaghetti straight from the pot.
      - The {line} tongs close precisely enough to pick up a single green bean.
      - A light spring keeps your hand from tiring over a long cook.
      - These tongs grip firmly without tearing the skin on a piece of chicken.
    details:
      - Scalloped steel tips
      - Rigid arms do not twist under load
      - Hang from a hook or rail
      - Suited to steel pans, iron and grill grates
      - Metal tips can scratch nonstick coatings

  - &whisk
    name: Whisk
    department: Kitchen Tools
    summary: Balloon and French whisks for cream, eggs and sauces.
    picture: whisk
    share: 0.7
    price: [9, 15]
    grams: [75, 105]
    vendors: *tool_makers
    options: {Length: [8 inch, 10 inch, 12 inch]}
    attributes:
      Material: [Stainless Steel]
      Style: [Balloon, French]
      Handle: *tool_handles
      Dishwasher Safe: [Yes]
    titles: ["{line} {material} {style} Whisk", "{line} {style} Whisk in {material}"]
    text:
      - Springy wires make short work of lumps in batter and gravy.
      - The {line} whisk is balanced at the neck, so your wrist does less.
      - For vinaigrettes, scrambled eggs and jobs too small for the mixer.
      - A well-sprung whisk that keeps its shape in a crowded drawer.
    details:
      - Sealed handle keeps water out
      - Eight looped wires
      - Hanging loop at the end
      - Rounded grip suits either hand
      - Length includes the handle
  - <<: *whisk
    options: {Length: [10 inch, 12 inch], Color: *brights}
    attributes:
      Material: [Silicone]
      Style: [Balloon, French]
      Dishwasher Safe: [Yes]

  - &colander
    name: Colander
    department: Kitchen Tools
    summary: Steel and enamel colanders for draining pasta and rinsing produce.
    picture: colander
    share: 0.7
    price: [22, 38]
    grams: [430, 560]
    vendors: *tool_makers
    options: {Capacity: [1.5 qt, 3 qt, 5 qt]}
    attributes:
      Material: [Stainless Steel]
      Style: [Footed, Fine-Hole]
      Dishwasher Safe: [Yes]
    titles: ["{line} {style} {material} Colander", "{line} {style} Colander in {material}"]
    text:
      - Holes across the base and up the sides drain pasta before it can overcook.
      - The {line} colander stands by itself in the sink, leaving both hands for the pot.
      - Rinse berries, drain beans or salt eggplant in it.
      - A deep bowl keeps greens from spilling over while you rinse them.
    details:
      - Two side handles
      - Smooth holes do not snag a sponge
      - Rolled rim adds strength
      - Stands up to boiling water
      - Capacity is measured to the brim
  - <<: *colander
    grams: [560, 700]
    vendors: [Ivel Lane, Quillet Kitchen]
    options: {Capacity: [3 qt, 5 qt], Color: *enamel}
    attributes:
      Material: [Enameled Steel]
      Style: [Footed, Fine-Hole]
      Dishwasher Safe: all

  - &ladle
    name: Ladle
    department: Kitchen Tools
    summary: Ladles for serving soup and portioning batter.
    picture: ladle
    share: 0.6
    price: [17, 29]
    grams: [210, 280]
    vendors: *tool_makers
    options: {Capacity: [4 oz, 6 oz, 8 oz]}
    attributes:
      Material: [Stainless Steel]
      Style: [Soup, Spouted]
      Handle: *tool_handles
      Dishwasher Safe: [Yes]
    titles: ["{line} {material} {style} Ladle", "{line} {style} Ladle in {material}"]
    text:
      - A long handle reaches the last serving at the bottom of the pot.
      - The {line} ladle portions chili, risotto stock and pancake batter evenly.
      - The handle is angled to keep the bowl level as you lift.
      - Fill a jar or a soup bowl without leaving a trail across the stove.
    details:
      - Capacity is marked on the handle
      - Thin rim cuts off drips
      - About 13 inches long
      - Hanging hole in the handle
      - Suits right- and left-handed cooks
  - <<: *ladle
    price: [15, 24]
    grams: [160, 210]
    options: {Capacity: [4 oz, 6 oz], Color: *brights}
    attributes:
      Material: [Silicone, Nylon]
      Style: [Soup, Spouted]
      Dishwasher Safe: [Yes]

  # Coffee & Table
  - name: Mug
    department: Coffee & Table
    summary: Stoneware, porcelain and bone china mugs for coffee and tea.
    picture: mug
    share: 1.5
    price: [12, 23]
    grams: [300, 370]
    vendors: *potters
    options: {Capacity: [8 oz, 12 oz, 16 oz], Color: *glazes}
    attributes:
      Material: &table_clays [Stoneware, Porcelain, Bone China]
      Style: [Stacking, Rounded, Straight-Sided]
      Glaze: all
      Microwave Safe: [Yes]
      Dishwasher Safe: [Yes]
    titles: ["{line} {style} {material} Mug", "{line} {glaze} {material} Mug", "{line} {material} Coffee Mug"]
    text:
      - The mug that ends up at the front of the cupboard.
      - The {line} mug has a smooth lip and a handle that does not pinch.
      - A {material} mug for the first coffee of the day and the last tea.
      - Well balanced when full, and pleasant to hold while it cools.
    details:
      - Microwave and dishwasher safe
      - Polished foot will not scratch the table
      - Glazed inside and out
      - Lead-free glaze
      - Capacity is measured to the brim

  - &kettle
    name: Kettle
    department: Coffee & Table
    summary: Stovetop kettles in stainless steel and colored enamel.
    picture: kettle
    price: [58, 105]
    grams: [1350, 1700]
    vendors: *steel_makers
    options: {Capacity: [1.5 qt, 2 qt, 3 qt]}
    attributes:
      Material: [Stainless Steel]
      Style: [Whistling, Wide-Spout]
      Induction Compatible: all
      Dishwasher Safe: [No]
    titles: ["{line} {material} {style} Kettle", "{line} {style} Tea Kettle in {material}"]
    text:
      - A broad base brings water to a boil quickly.
      - The {line} kettle is made to live on the back burner.
      - A stovetop kettle for tea, coffee and the occasional hot water bottle.
      - The handle is set so that a full kettle tips with little effort.
    details:
      - Heat-resistant handle
      - Wide lid for filling and cleaning
      - Maximum fill line inside
      - Empty after use and do not boil dry
      - Descale with vinegar and water
  - <<: *kettle
    vendors: *enamel_makers
    grams: [1600, 2000]
    options: {Capacity: [1.5 qt, 2 qt], Color: *enamel}
    attributes:
      Material: [Enameled Steel]
      Style: [Whistling, Wide-Spout]
      Induction Compatible: [Yes]
      Dishwasher Safe: [No]

  - &french_press
    name: French Press
    department: Coffee & Table
    summary: Glass, steel and stoneware presses for full-bodied coffee.
    picture: french-press
    price: [20, 34]
    grams: [330, 420]
    vendors: *tool_makers
    options: {Capacity: [12 oz, 20 oz, 34 oz, 48 oz]}
    attributes:
      Material: [Stainless Steel, Glass]
      Insulated: all
      Filter: all
      Dishwasher Safe: [Yes]
    titles: ["{line} {insulated} {material} French Press", "{line} {filter} {material} French Press"]
    text:
      - Coarse grounds, hot water and four minutes are all it takes.
      - The {line} press brews at the table, with no paper filters to buy.
      - A smooth, steady plunger holds the grounds at the bottom while you pour.
      - Brew coffee in the morning, or leave cold brew to steep overnight.
    details:
      - Plunger comes apart for cleaning
      - Also brews loose-leaf tea
      - Spout pours without dripping
      - Best with a coarse grind
      - Not for use on the stovetop
  - <<: *french_press
    share: 0.6
    price: [30, 45]
    grams: [430, 520]
    vendors: [Ivel Lane]
    options: {Capacity: [20 oz, 34 oz], Color: *glazes}
    attributes:
      Material: [Stoneware]
      Filter: all
      Glaze: all
      Dishwasher Safe: [Yes]
    titles: ["{line} {glaze} {material} French Press", "{line} {filter} {material} French Press"]

  - name: Plate
    department: Coffee & Table
    summary: Salad and dinner plates for every day and for company.
    picture: plate
    share: 1.2
    price: [13, 24]
    grams: [560, 700]
    vendors: *potters
    options: {Size: [8 inch, 10 inch], Color: *glazes, Set Size: all}
    attributes:
      Material: *table_clays
      Style: [Coupe, Rimmed]
      Glaze: all
      Microwave Safe: [Yes]
      Dishwasher Safe: [Yes]
    titles: ["{line} {material} {style} Plate", "{line} {glaze} {material} {style} Plate"]
    text:
      - A plate that suits toast on a Tuesday as well as a dinner with guests.
      - The {line} plate keeps to a simple outline and leaves the attention to the food.
      - Choose one color for the whole table, or mix a few.
      - A {material} plate with just enough depth to keep a dressing in place.
    details:
      - Microwave and dishwasher safe
      - Stacks evenly in the cupboard
      - Polished foot will not scratch the table
      - Lead-free glaze
      - The 8-inch size is for salad and the 10-inch for dinner

  - name: Pepper Mill
    department: Coffee & Table
    summary: Hardwood mills with an adjustable grind, for the stove and the table.
    picture: pepper-mill
    share: 0.7
    price: [30, 54]
    grams: [210, 290]
    vendors: [Ansel Hollow, Quillet Kitchen]
    options: {Height: all}
    attributes:
      Material: [Maple, Walnut, Acacia, Beech]
      Mechanism: all
    titles: ["{line} {material} Pepper Mill", "{line} {material} {mechanism} Pepper Mill"]
    text:
      - A few easy turns are enough to season a whole pan.
      - The {line} mill goes from a fine dust for sauces to a coarse crack for steak.
      - Turned from solid {material}, with a waist that fits the hand.
      - A mill that is at home beside the stove or in the middle of the table.
    details:
      - Top knob adjusts the grind
      - Head lifts off for filling
      - Peppercorns are not included
      - Wipe clean with a dry cloth
      - Grain varies from mill to mill

synonyms:
  Skillet: [frying pan, frypan]
  Wok: [pan]
  Grill Pan: [griddle]
  Roasting Pan: [roaster]
  Dutch Oven: [pot, casserole]
  Saucepan: [pot, pan]
  Stockpot: [pot]
  Sheet Pan: [baking tray, cookie sheet]
  Baking Dish: [casserole]
  Cake Pan: [tin]
  Loaf Pan: [tin]
  Muffin Pan: [cupcake tin]
  Cutting Board: [chopping board]
  Knife Block Set: [knives]
  Spatula: [turner, utensil]
  Tongs: [utensil]
  Whisk: [utensil]
  Ladle: [utensil]
  Colander: [strainer]
  Mug: [cup]
  French Press: [coffee maker, cafetiere]
  Plate: [dinnerware]
  Pepper Mill: [grinder]

edits:
  - title: Induction Ready
    summary: Pans, pots and kettles with the magnetic base that an induction cooktop needs.
    where: {Induction Compatible: [Yes]}
  - title: Cast Iron & Carbon Steel
    summary: Bare and enameled cookware for hard sears and slow braises.
    where: {Material: [Cast Iron, Carbon Steel, Enameled Cast Iron]}
  - title: First Kitchen
    summary: The few pieces to start with, which between them can make most meals.
    types: [Skillet, Saucepan, Sheet Pan, Chef's Knife, Cutting Board, Spatula]
  - title: Easy Cleanup
    summary: Cookware and bakeware that can go in the dishwasher.
    types: [Skillet, Sauté Pan, Wok, Roasting Pan, Saucepan, Stockpot, Sheet Pan, Baking Dish, Cake Pan, Loaf Pan, Muffin Pan]
    where: {Dishwasher Safe: [Yes]}
  - title: Bread Day
    summary: What it takes to mix, bake and slice a loaf at home.
    types: [Dutch Oven, Loaf Pan, Mixing Bowl, Bread Knife]
  - title: Slow Mornings
    summary: Kettles, presses, mugs and muffin pans for a breakfast with nowhere to be.
    types: [Kettle, French Press, Mug, Muffin Pan]

vendors: [Hallam Rudd, Tarnwick Foundry, Solvane, Quillet Kitchen, Pellow & Finch, Kestrava, Morrin Edgeworks, Ansel Hollow, Ivel Lane]

lines: [
  Abbotsley, Aldous, Amberly, Anise, Ardley, Arbor, Ashcombe, Aubrac, Averill, Barlow, Bayleaf, Beckett, Bellamy,
  Borage, Bracken, Bramley, Brindle, Burdock, Cadell, Calloway, Cardoon, Carrow, Cassia, Chervil, Chicory, Colby,
  Corwin, Cresswell, Damson, Darrow, Delmar, Dorset, Dunmore, Eastlake, Ellery, Elmhurst, Emmer, Endive, Fallow, Farro,
  Fennel, Fenwick, Filbert, Galway, Garland, Gresham, Hadley, Halden, Harlow, Hartwell, Hyssop, Inglenook, Isley,
  Jessup, Juniper, Kendrick, Kinsale, Larkin, Laurel, Ledbury, Linden, Lovage, Ludlow, Marjoram, Marlow, Medlar,
  Merritt, Millet, Morel, Newlyn, Norcott, Orchard, Orrin, Overton, Penrose, Pippin, Quarry, Quince, Ramsey, Redfern,
  Rowan, Rudley, Salsify, Selby, Sorrel, Sumac, Tamarind, Tansy, Tarragon, Thatcher, Tilden, Upland, Verbena, Vesper,
  Wendell, Wexley, Whitlock, Winslow, Yarrow, Yardley
]

store_names:
  - Ladle & Larch
  - The Quiet Simmer
  - Tarn Street Kitchen Supply
  - Rivet & Rind
  - Second Burner
  - Pellam Cookshop
  - The Potrail
  - Trivet & Tallow
  - Marrow Lane Kitchenware
  - Low Flame Supply
  - Orrery Kitchen Goods
  - Hob & Harrow

headlines:
  - Good pans for everyday cooking
  - Start with one good skillet
  - From the stove to the table
  - Tools that earn their drawer
  - Made for what you cook most
  - Something good is simmering

taglines:
  - Pans, knives and tableware for people who cook most nights.
  - A kitchen shop with the right size and material for the job.
  - Cookware, bakeware and tools chosen for daily use.
  - Steel, iron, wood and clay for the working kitchen.
  - Everything between the cutting board and the dinner table.
  - Well-made kitchen goods, plainly described.

stories:
  - We began with one shelf of pans and a stove in the back room to try them on. The shelves have multiplied, but new pieces still go to the stove first.
  - No one material is best at everything. Iron holds heat, copper follows the flame and nonstick is kind to eggs, so we stock them all and tell you which is which.
  - Most kitchens need fewer things than they hold. We look for the pot, the knife and the bowl that you will pick up every day without thinking.
  - Our favorite cookware shows its age, with a darkened skillet here and a scored board there. We choose pieces that can be seasoned, sharpened and oiled, and that are better for it.
