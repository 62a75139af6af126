# People's words for the goods of health. The schema is in ../lexicon.py.
occasion: trip
compatibility:
  - {accessory: Toothbrush Heads, accessory_attribute: Head Fitting, device: Electric Toothbrush, device_attribute: Head Fitting}
types:
  Adhesive Bandages: {train: [box of plasters], test: [box of sticking plasters], used_up: true}
  Bathroom Scale: {train: [body weight scale], test: [set of bathroom scales]}
  Blood Pressure Monitor: {train: [BP monitor], test: [blood pressure machine]}
  Collagen Powder: {train: [tub of collagen], test: [tub of collagen peptides], used_up: true}
  Compression Socks: {train: [pair of flight socks], test: [pair of support stockings]}
  Creatine Powder: {train: [tub of creatine], test: [tub of creatine monohydrate], used_up: true}
  Dental Floss: {train: [spool of floss], test: [reel of tooth floss], used_up: true}
  Earplugs: {train: [pack of ear plugs], test: [set of earplugs], used_up: true}
  Elastic Bandage: {train: [crepe bandage], test: [stretch bandage], used_up: true}
  Electric Toothbrush: {train: [power toothbrush], test: [rechargeable toothbrush]}
  Electrolyte Powder: {train: [box of electrolyte sticks], test: [box of hydration sachets], used_up: true}
  Fever Thermometer: {train: [medical thermometer], test: [body thermometer]}
  First Aid Kit: {train: [first aid set], test: [medical kit]}
  Hand Sanitizer: {train: [bottle of hand sanitiser], test: [bottle of hand rub], used_up: true}
  Heating Pad: {train: [electric heat pad], test: [warming pad]}
  Ice Pack: {train: [cold pack], test: [cold compress]}
  Kinesiology Tape: {train: [roll of sports tape], test: [roll of physio tape], used_up: true}
  Knee Brace: {train: [knee support], test: [support for my knee]}
  Magnesium Supplement: {train: [bottle of magnesium], test: [bottle of magnesium pills], used_up: true}
  Manual Toothbrush: {train: [non-electric toothbrush], test: [ordinary hand toothbrush], used_up: true}
  Massage Gun: {train: [percussion massager], test: [handheld massager]}
  Mouthwash: {train: [bottle of mouth rinse], test: [bottle of oral rinse], used_up: true}
  Multivitamin: {train: [daily multi], test: [all-in-one vitamin], used_up: true}
  Omega-3 Supplement: {train: [bottle of omega-3], test: [bottle of omega oil softgels], used_up: true}
  Pill Organizer: {train: [pill box], test: [weekly pill case]}
  Probiotic: {train: [bottle of live cultures], test: [bottle of friendly bacteria], used_up: true}
  Protein Bar: {train: [box of protein snacks], test: [box of high-protein bars], used_up: true}
  Protein Powder: {train: [tub of protein], test: [tub of protein shake mix], used_up: true}
  Pulse Oximeter: {train: [fingertip oxygen meter], test: [pulse ox]}
  Reading Glasses: {train: [pair of readers], test: [pair of reading specs]}
  Shaker Bottle: {train: [protein shaker], test: [shaker cup]}
  Shoe Insoles: {train: [pair of shoe inserts], test: [pair of footbeds]}
  Sleep Mask: {train: [eye mask], test: [eye shade]}
  Toothbrush Heads: {train: [pack of replacement brush heads], test: [pack of toothbrush refills], used_up: true}
  Toothpaste: {train: [tube of toothpaste], test: [tube of tooth paste], used_up: true}
  Vitamin C Supplement: {train: [bottle of vitamin C], test: [bottle of ascorbic acid], used_up: true}
  Vitamin D Supplement: {train: [bottle of vitamin D], test: [bottle of D3], used_up: true}
  Walking Cane: {train: [walking stick], test: [cane]}
  White Noise Machine: {train: [sound machine], test: [white noise maker]}
  Wrist Brace: {train: [wrist support], test: [wrist splint]}
attributes:
  Color:
    asked_as: [colour, shade, hue, tone]
    vague: {train: [match my other things], test: [come in my favourite shade]}
    values:
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Gray, train: {synonyms: [mid grey]}, test: {synonyms: [stone grey]}}
      - {value: White, train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Beige, train: {synonyms: [sand]}, test: {synonyms: [oatmeal]}}
      - {value: Brown, train: {synonyms: [chocolate]}, test: {synonyms: [chestnut]}}
      - {value: Sage, train: {synonyms: [grey-green]}, test: {synonyms: [soft green]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [dark turquoise]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale blue]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Lavender, train: {synonyms: [light purple]}, test: {synonyms: [pale purple]}}
      - {value: Pink, train: {synonyms: [blush]}, test: {synonyms: [rose]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [bright red]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [bright orange]}}
  Size:
    asked_as: [how big, fit, measurements, what size]
    vague: {train: [fit me], test: [be the size I wear]}
    values:
      - {value: S, train: {synonyms: [small]}, test: {synonyms: [a small]}}
      - {value: M, train: {synonyms: [medium]}, test: {synonyms: [a medium]}}
      - {value: L, train: {synonyms: [large]}, test: {synonyms: [a large]}}
      - {value: XL, train: {synonyms: [extra large]}, test: {synonyms: [x-large]}}
  Bottle Size:
    asked_as: [how many, count, quantity, supply]
    vague: {train: [last as long as I need], test: [be the amount I usually buy]}
  Tub Size: {asked_as: [how big, how much, weight, amount], vague: {train: [be the amount I get through], test: [fit on my shelf]}}
  Box Size:
    asked_as: [how many, count, quantity]
    vague: {train: [hold as many as I need], test: [be the size of box I usually get]}
  Pack Size: {asked_as: [how many, count, quantity]}
  Strength: {asked_as: [magnification, power, diopters], vague: {train: [be the power I wear], test: [match my other readers]}}
  Side: {asked_as: [which hand, left or right], vague: {train: [go on the correct hand], test: [be for the hand I need it on]}}
  Form:
    asked_as: [format, kind, how it is taken, pill type]
    vague: {train: [be in a form I'll actually take], test: [come the way I like to take things]}
    values:
      - value: Tablet
        train: {synonyms: [pressed pill], purposes: [be solid pressed pills]}
        test: {synonyms: [caplet], purposes: ['come as hard, pressed pills']}
      - value: Capsule
        train: {synonyms: [two-piece shell], purposes: [come in two-piece shells I can pull apart]}
        test: {synonyms: [hard-shell], purposes: [be powder inside a hard shell]}
      - value: Softgel
        train: {synonyms: [liquid-filled], purposes: [be the liquid-filled kind]}
        test: {synonyms: [gel cap], purposes: [come as oil-filled gel caps]}
      - value: Gummy
        train: {synonyms: [chewy], purposes: [be something I can chew], circumstances: [I can't swallow pills.]}
        test:
          synonyms: [fruit-chew]
          purposes: [go down without swallowing a pill]
          circumstances: [I only remember to take things that taste like sweets.]
  Formula:
    asked_as: [who it is for, age, men or women]
    vague: {train: [be meant for the person taking it], test: [be labeled for the right person]}
    values:
      - value: Women's
        train: {synonyms: [ladies'], purposes: [be the one labeled for women]}
        test: {synonyms: [female], purposes: [be the version aimed at women]}
      - value: Men's
        train: {synonyms: [gents'], purposes: [be the one labeled for men]}
        test: {synonyms: [male], purposes: [be the version aimed at men]}
      - value: Adult 50+
        train: {synonyms: [over-fifties], purposes: [be the one labeled for older adults]}
        test: {synonyms: [senior], purposes: [be the version aimed at people past fifty]}
  Vegan:
    is_broad: true
    asked_as: [animal, animal products, plant-based, diet]
    vague: {train: [fit my diet], test: [suit the way I eat]}
    values:
      - value: 'Yes'
        train: {purposes: [contain nothing from animals], circumstances: [I don't use anything that comes from an animal.]}
        test: {purposes: [be entirely plant-based], circumstances: [Our household has given up all animal products.]}
  Vitamin D Dose:
    asked_as: [dose, strength, IU, how strong]
    vague: {train: [be the dose I already take], test: [match the label on my last bottle]}
    values:
      - {value: 1000 IU, train: {synonyms: [a thousand IU]}, test: {synonyms: [25 mcg]}}
      - {value: 2000 IU, train: {synonyms: [two thousand IU]}, test: {synonyms: [50 mcg]}}
      - {value: 4000 IU, train: {synonyms: [four thousand IU]}, test: {synonyms: [100 mcg]}}
  Dose:
    asked_as: [strength, milligrams, how strong]
    vague: {train: [be the strength I already take], test: [match the label on my old bottle]}
    values:
      - {value: 200 mg, train: {synonyms: [two hundred milligrams]}, test: {synonyms: [200 milligrams]}}
      - {value: 250 mg, train: {synonyms: [a quarter gram]}, test: {synonyms: [250 milligrams]}}
      - {value: 300 mg, train: {synonyms: [three hundred milligrams]}, test: {synonyms: [300 milligrams]}}
      - {value: 500 mg, train: {synonyms: [half a gram]}, test: {synonyms: [500 milligrams]}}
      - {value: 1000 mg, train: {synonyms: [one gram]}, test: {synonyms: ['1,000 milligrams']}}
  Oil Source:
    asked_as: [source, where it comes from, fish]
    vague: {train: [come from a source I'm happy with], test: [be made from something I eat]}
    values:
      - value: Fish
        train: {synonyms: [anchovy and sardine], purposes: [come from anchovies or sardines]}
        test: {synonyms: [oily-fish], purposes: [be the usual kind from oily fish]}
      - value: Krill
        train: {synonyms: [tiny crustacean], purposes: [come from tiny crustaceans]}
        test: {synonyms: [red crustacean], purposes: [be the red oil from shrimp-like creatures]}
      - value: Algae
        train:
          synonyms: [microalgae]
          purposes: [have nothing from sea creatures in it]
          circumstances: [I don't eat fish or any other animal.]
        test: {synonyms: [algal], purposes: [come from a non-animal source], circumstances: [I've been vegan for ten years.]}
  Compound:
    asked_as: [type, salt, which kind]
    vague: {train: [be the kind I already take], test: [be the same type as my last bottle]}
    values:
      - {value: Glycinate, train: {synonyms: [bisglycinate]}, test: {synonyms: [glycine-bound]}}
      - {value: Citrate, train: {synonyms: [citric acid salt]}, test: {synonyms: [citric-acid-bound]}}
  Culture Count:
    asked_as: [CFU, strength, cultures, how strong]
    vague: {train: [have the count I usually buy], test: [be as strong as my last one]}
    values:
      - {value: 5 Billion CFU, train: {synonyms: [five billion]}, test: {synonyms: [5 bn]}}
      - {value: 25 Billion CFU, train: {synonyms: [twenty-five billion]}, test: {synonyms: [25 bn]}}
      - {value: 50 Billion CFU, train: {synonyms: [fifty billion]}, test: {synonyms: [50 bn]}}
  Storage:
    asked_as: [fridge, refrigerate, keep]
    vague: {train: [keep the way I need], test: [suit where I'll store it]}
    values:
      - value: Shelf-Stable
        train:
          synonyms: [room-temperature]
          purposes: [keep without a fridge]
          circumstances: [I live out of a suitcase with no fridge.]
        test:
          synonyms: [no-fridge]
          purposes: [survive in a desk drawer]
          circumstances: [I'll be camping for a month with no way to keep things cold.]
      - value: Refrigerated
        train: {synonyms: [chilled], purposes: [be the kind that lives in the fridge]}
        test: {synonyms: [cold-stored], purposes: [be the kind you keep chilled]}
  Protein Source:
    asked_as: [protein type, made from, dairy, source]
    vague: {train: [be a protein I can have], test: [be made from something that suits my diet]}
    values:
      - value: Whey
        train: {synonyms: [milk-based], purposes: [be made from milk]}
        test: {synonyms: [dairy], purposes: [be the dairy kind]}
      - value: Pea
        train:
          synonyms: [yellow-pea]
          purposes: [have neither milk nor soy as its protein]
          circumstances: [I eat neither dairy nor soy.]
        test:
          synonyms: [split-pea]
          purposes: [use a plant protein that isn't soy]
          circumstances: [We keep milk and soybeans out of the house.]
      - value: Soy
        train: {synonyms: [soya], purposes: [be made from soybeans]}
        test: {synonyms: [soybean], purposes: [come from the same bean as tofu]}
  Flavor:
    asked_as: [flavour, taste, tastes like]
    vague: {train: [taste of something I like], test: [be a flavour I enjoy]}
    values:
      - value: Unflavored
        train: {synonyms: [plain], purposes: [have no added taste], circumstances: [I can't stand added flavorings of any kind.]}
        test: {synonyms: [flavorless], purposes: [taste of nothing], circumstances: [Every added flavor I've tried has put me off.]}
      - value: Chocolate
        train: {synonyms: [cocoa], purposes: [taste of cocoa]}
        test: {synonyms: [choc], purposes: [taste like a brownie]}
      - {value: Vanilla, train: {synonyms: [vanilla bean]}, test: {synonyms: [vanilla pod]}}
      - {value: Strawberry, train: {synonyms: [strawberries]}, test: {synonyms: [ripe strawberry]}}
      - value: Peanut Butter
        train: {synonyms: [PB], purposes: [taste of peanuts]}
        test: {synonyms: [peanut], purposes: [have a roasted peanut taste]}
      - value: Lemon Lime
        train: {synonyms: [lemon and lime], purposes: [taste of lemons and limes]}
        test: {synonyms: [lemony], purposes: [taste like limeade with lemon]}
      - {value: Orange, train: {synonyms: [orangey]}, test: {synonyms: [sweet orange]}}
      - {value: Watermelon, train: {synonyms: [melon]}, test: {synonyms: [summer melon]}}
      - value: Peppermint
        also: [Spearmint]
        train: {synonyms: [strong mint], purposes: [taste minty]}
        test: {synonyms: [candy-cane mint], purposes: [have a mint taste]}
      - {value: Spearmint, also: [Peppermint], train: {synonyms: [mild mint]}, test: {synonyms: [garden mint]}}
      - value: Cinnamon
        train: {synonyms: [warm spice], purposes: ['taste of spice, not mint']}
        test: {synonyms: [spicy], purposes: ['have a warm, spicy taste']}
  Sweetener:
    asked_as: [sweetened, sugar, sweet]
    vague: {train: [be sweetened the way I like], test: [suit how I feel about sweet things]}
    values:
      - value: Stevia
        train: {synonyms: [stevia leaf], purposes: [be sweetened with a leaf extract]}
        test: {synonyms: [leaf-extract], purposes: [get its sweetness from a calorie-free plant]}
      - value: Cane Sugar
        train: {synonyms: [real sugar], purposes: [use real sugar], circumstances: [Every sugar substitute tastes bitter to me.]}
        test:
          synonyms: [ordinary sugar]
          purposes: [have no sugar substitutes]
          circumstances: [I can't bear the aftertaste of diet sweeteners.]
      - {value: Sucralose, train: {synonyms: [artificial]}, test: {synonyms: [synthetic]}}
      - {value: None, train: {purposes: [be unsweetened]}, test: {purposes: [have nothing sweet added]}}
  Protein per Bar:
    asked_as: [grams, how much protein]
    vague: {train: [have the amount of protein I count on], test: [fit the numbers I track]}
    values:
      - {value: 12 g, train: {synonyms: [twelve grams]}, test: {synonyms: [12 grams]}}
      - value: 20 g
        train: {synonyms: [twenty grams], purposes: [have more than 15 grams of protein]}
        test: {synonyms: [20 grams], purposes: [give me at least 18 grams of protein]}
  Caffeine:
    asked_as: [stimulant, energy, caffeinated]
    vague: {train: [suit the time of day I drink it], test: [fit how I feel about stimulants]}
    values:
      - value: Caffeine-Free
        train: {synonyms: [decaf], purposes: [have no stimulant in it], circumstances: [I've given up caffeine completely.]}
        test:
          synonyms: [uncaffeinated]
          purposes: [be free of caffeine]
          circumstances: [I train late at night and avoid all stimulants.]
      - value: Caffeinated
        train: {synonyms: [energy], purposes: [have a coffee-like kick]}
        test: {synonyms: [with a kick], purposes: [contain caffeine]}
  Collagen Source:
    asked_as: [source, animal, made from]
    vague: {train: [come from an animal I eat], test: [be from a source that suits me]}
    values:
      - {value: Bovine, train: {synonyms: [beef], purposes: [come from cattle]}, test: {synonyms: [cow], purposes: [be the beef kind]}}
      - value: Marine
        train: {synonyms: [fish], purposes: [come from fish], circumstances: [I eat fish but no meat.]}
        test: {synonyms: [fish-based], purposes: [have nothing from land animals], circumstances: [I'm a pescatarian.]}
  Grind:
    asked_as: [texture, how fine, particle]
    vague: {train: [mix the way I like], test: [have the texture I prefer]}
    values:
      - {value: Standard, train: {synonyms: [regular]}, test: {synonyms: [ordinary]}}
      - value: Micronized
        train: {synonyms: [extra-fine], purposes: [be milled extra fine]}
        test: {synonyms: [finely milled], purposes: [be the very finely ground kind]}
  Capacity:
    asked_as: [how big, volume, ounces, holds]
    vague: {train: [hold the amount I drink], test: [be the right size for my shakes]}
    values:
      - {value: 20 oz, train: {synonyms: [twenty ounces]}, test: {synonyms: [about 600 ml]}}
      - value: 28 oz
        train: {synonyms: [twenty-eight ounces], purposes: [hold more than 24 ounces]}
        test: {synonyms: [about 830 ml], purposes: [take at least three cups]}
  Material:
    asked_as: [made of, made from, what material]
    vague: {train: [be made of the right thing], test: [be in a material I like]}
    values:
      - {value: Plastic, train: {synonyms: [polymer]}, test: {synonyms: [molded plastic]}}
      - value: Stainless Steel
        train: {synonyms: [stainless], purposes: [be metal]}
        test: {synonyms: [rustproof steel], purposes: [have a metal body]}
      - value: Bamboo
        train:
          synonyms: [natural bamboo]
          purposes: [have a handle I can compost]
          circumstances: [I'm cutting down on plastic in the bathroom.]
        test:
          synonyms: [wood-like]
          purposes: [have a plastic-free handle]
          circumstances: [I like to put old handles in the compost.]
      - {value: Fabric, train: {synonyms: [cloth], purposes: [be made of cloth]}, test: {synonyms: [woven], purposes: [be the woven kind]}}
      - value: Clear Film
        train: {synonyms: [see-through], purposes: [be see-through]}
        test: {synonyms: [transparent], purposes: [hardly show on my skin]}
      - {value: Silk, train: {synonyms: [mulberry silk]}, test: {synonyms: [pure silk]}}
      - value: Cotton
        train: {synonyms: [pure cotton], purposes: [be made of a plant fiber]}
        test: {synonyms: [all-cotton], purposes: [be the same stuff as a T-shirt]}
      - value: Nylon
        train: {synonyms: [polyamide], purposes: [be synthetic]}
        test: {synonyms: [synthetic knit], purposes: [be a man-made fiber]}
      - value: Merino Wool
        train: {synonyms: [fine wool], purposes: [be woolen]}
        test: {synonyms: [sheep's wool], purposes: [be made from sheep's fleece]}
      - {value: Foam, train: {synonyms: [squishy foam]}, test: {synonyms: [soft foam]}}
      - value: Silicone
        train: {synonyms: [silicone rubber], purposes: [be washable so I can reuse them]}
        test: {synonyms: [soft silicone], purposes: [be the reusable kind]}
      - {value: Gel, train: {synonyms: [soft gel]}, test: {synonyms: [jelly-like]}}
      - value: Aluminum
        train: {synonyms: [aluminium], purposes: [be made of metal]}
        test: {synonyms: [light alloy], purposes: [be a lightweight metal]}
      - {value: Wood, train: {synonyms: [timber], purposes: [be wooden]}, test: {synonyms: [hardwood], purposes: [be made from real timber]}}
      - value: Acetate
        train: {synonyms: [polished plastic], purposes: [have a plastic frame]}
        test: {synonyms: [plastic], purposes: [have a frame that isn't metal]}
      - value: Metal
        train: {synonyms: [wire], purposes: [have a wire frame]}
        test: {synonyms: [thin wire], purposes: [have thin wire rims]}
  Kit Size:
    asked_as: [pieces, how many items, how big]
    vague: {train: [be stocked for as many people as I need], test: [have the right amount in it]}
    values:
      - {value: 50 Pieces, train: {synonyms: [fifty items]}, test: {synonyms: [fifty-piece]}}
      - {value: 120 Pieces, train: {synonyms: [120 items]}, test: {synonyms: [ten dozen items]}}
      - value: 250 Pieces
        train: {synonyms: [250 items], purposes: [have more than two hundred items]}
        test: {synonyms: [two hundred and fifty items], purposes: [hold over 200 supplies]}
  Case:
    asked_as: [box, bag, container]
    vague: {train: [come in the sort of container I want], test: [suit where I'll keep it]}
    values:
      - value: Soft
        train: {synonyms: [zip pouch], purposes: [come in a zip-up pouch]}
        test: {synonyms: [fabric pouch], purposes: [be in a fabric bag that squashes]}
      - value: Hard
        train:
          synonyms: [rigid box]
          purposes: [come in a rigid box]
          circumstances: [Heavy tools get thrown on top of everything in my van.]
        test:
          synonyms: [latching box]
          purposes: [be in a box that can't be crushed]
          circumstances: [Anything in my truck bed gets crushed.]
  Waterproof:
    asked_as: [water, wet, shower, swim]
    vague: {train: [suit how wet things get], test: [be right for where I use it]}
    values:
      - value: 'Yes'
        train: {purposes: [stay on in the shower], circumstances: [I swim every morning and things always peel off.]}
        test: {purposes: [stay stuck when I swim], circumstances: [I'm in and out of water all day at work.]}
  Bandage Shape:
    asked_as: [shapes, sizes, assortment]
    vague: {train: [be the shapes I use], test: [be cut the way I need]}
    values:
      - value: Strips
        train: {synonyms: [standard strip], purposes: [all be the ordinary strip]}
        test: {synonyms: [one-size], purposes: [all be the same size]}
      - value: Assorted
        train: {synonyms: [mixed], purposes: [come in a mix of sizes]}
        test: {synonyms: [variety], purposes: [include several different shapes]}
  Width:
    asked_as: [how wide, inches]
    vague: {train: [be as wide as I need], test: [be the width I'm used to]}
    values:
      - {value: 2 in, train: {synonyms: [two inches]}, test: {synonyms: [about 5 cm]}}
      - {value: 3 in, train: {synonyms: [three inches]}, test: {synonyms: [about 7.5 cm]}}
      - {value: 4 in, train: {synonyms: [four inches]}, test: {synonyms: [about 10 cm]}}
  Fastening:
    asked_as: [closure, clips, stays on]
    vague: {train: [fasten the way I like], test: [be easy for me to secure]}
    values:
      - value: Clips
        train: {synonyms: [metal clips], purposes: [fasten with metal hooks]}
        test: {synonyms: [little hooks], purposes: [close with the traditional little clasps]}
      - value: Self-Adhering
        train: {synonyms: [cohesive], purposes: [stick to itself], circumstances: [I always lose those little metal hooks.]}
        test: {synonyms: [self-cling], purposes: [hold with no clips], circumstances: [I can't manage fiddly clasps with one hand.]}
  Cut:
    asked_as: [pre-cut, strips, scissors]
    vague: {train: [come off the roll how I like], test: [suit how I apply it]}
    values:
      - value: Precut
        train: {synonyms: [ready-cut], purposes: [tear off without scissors], circumstances: [I never have scissors in my gym bag.]}
        test:
          synonyms: [perforated]
          purposes: [come in ready-made strips]
          circumstances: [I put it on at the trailhead with nothing to cut it with.]
      - value: Uncut
        train: {synonyms: [continuous], purposes: [be one continuous length]}
        test: {synonyms: [one-piece], purposes: [let me choose my own lengths]}
  Filling:
    asked_as: [inside, gel, beads]
    vague: {train: [have the filling I like], test: [feel the way I want when cold]}
    values:
      - value: Gel
        train: {synonyms: [smooth gel], purposes: [be filled with smooth jelly]}
        test: {synonyms: [liquid gel], purposes: [have a smooth filling with no beads]}
      - value: Gel Beads
        train: {synonyms: [beaded], purposes: [be full of little pearls]}
        test: {synonyms: [little pearls], purposes: [mold like a bag of frozen peas]}
  Strap Included:
    asked_as: [wrap, hands-free, holder]
    vague: {train: [suit how I hold it in place], test: [work with how I use it]}
    values: [{value: 'Yes', train: {purposes: [stay on hands-free]}, test: {purposes: [fasten on so I can walk about]}}]
  Scent:
    asked_as: [smell, fragrance, perfume]
    vague: {train: [smell the way I like], test: [suit my nose]}
    values:
      - value: Unscented
        train: {synonyms: [fragrance-free], purposes: [have no perfume], circumstances: [My office has banned fragrances.]}
        test: {synonyms: [odorless], purposes: [have no added smell], circumstances: [I can't stand perfumed products.]}
      - value: Lavender
        train: {synonyms: [floral], purposes: [smell of purple flowers]}
        test: {synonyms: [flowery], purposes: [have a floral smell]}
      - value: Citrus
        train: {synonyms: [lemon-scented], purposes: [smell of lemons and oranges]}
        test: {synonyms: [zesty], purposes: [have a zesty smell]}
  Dispenser:
    asked_as: [pump, spray, top, cap]
    vague: {train: [dispense the way I like], test: [suit where I'll use it]}
    values:
      - value: Pump
        train: {synonyms: [push-down], purposes: [stand on a counter and work with one press]}
        test: {synonyms: [countertop], purposes: [be a gel with a push-down top]}
      - value: Spray
        train: {synonyms: [mist], purposes: [come out as a mist]}
        test: {synonyms: [spritz], purposes: [spritz onto my hands]}
  Brace Style:
    asked_as: [kind, design, hinges, sleeve]
    vague: {train: [be the design I'm used to], test: [go on the way I like]}
    values:
      - value: Sleeve
        train: {synonyms: [pull-on], purposes: [pull on like a sock]}
        test: {synonyms: [slip-on], purposes: [have no straps at all]}
      - value: Wraparound
        train: {synonyms: [strap-on wrap], purposes: ['strap on, with no metal parts']}
        test: {synonyms: [open-flat], purposes: [open flat and have no hinges]}
      - value: Hinged
        train: {synonyms: [metal-jointed], purposes: [have metal joints at the sides]}
        test: {synonyms: [side-hinge], purposes: [have pivoting side bars]}
  Kneecap:
    asked_as: [patella, opening, hole]
    vague: {train: [have the front I prefer], test: [be shaped how I like at the front]}
    values:
      - value: Open
        train: {synonyms: [cut-out], purposes: [have a hole at the front]}
        test: {synonyms: [uncovered], purposes: [leave my kneecap uncovered]}
      - value: Closed
        train: {synonyms: [covered], purposes: [cover my kneecap]}
        test: {synonyms: [solid-front], purposes: [have no hole at the front]}
  Splint:
    asked_as: [stay, stiff, rigid]
    vague: {train: [be as stiff as I'm used to], test: [have the kind of stay I want]}
    values:
      - value: Rigid
        train: {synonyms: [metal], purposes: [have a stiff metal stay]}
        test: {synonyms: [stiff], purposes: [have a stay that doesn't bend]}
      - value: Flexible
        train: {synonyms: [bendy], purposes: [have bendy stays]}
        test: {synonyms: [springy], purposes: [flex a little as I move]}
  Thumb Support:
    asked_as: [thumb, spica]
    vague: {train: [cover the parts of my hand I want], test: [suit how I use my hand]}
    values:
      - {value: 'No', train: {purposes: [leave my thumb free]}, test: {purposes: [keep clear of my thumb]}}
      - {value: 'Yes', train: {purposes: [wrap my thumb as well]}, test: {purposes: [hold the thumb too]}}
  Compression:
    asked_as: [pressure, mmHg, how tight]
    vague: {train: [be the level I already wear], test: [be as snug as my last pair]}
    values:
      - value: 8-15 mmHg
        train: {synonyms: [mild], purposes: [be the mildest grade]}
        test: {synonyms: [light], purposes: [stay at or under 15 mmHg]}
      - value: 15-20 mmHg
        train: {synonyms: [moderate], purposes: [be the moderate grade]}
        test: {synonyms: [mid-range], purposes: [be between 15 and 20 mmHg]}
      - value: 20-30 mmHg
        train: {synonyms: [firm], purposes: [be the firm grade]}
        test: {synonyms: [strong], purposes: [be between 20 and 30 mmHg]}
  Arch:
    asked_as: [arch height, profile, foot shape]
    vague: {train: [match the shape of my feet], test: [follow my foot's curve]}
    values:
      - value: Low
        train: {synonyms: [nearly flat], purposes: [be nearly flat under the middle of my foot]}
        test: {synonyms: [shallow], purposes: [have only a slight rise]}
      - value: Medium
        train: {synonyms: [mid-height], purposes: [have an average rise]}
        test: {synonyms: [average], purposes: [have a middling contour]}
      - value: High
        train: {synonyms: [tall], purposes: [have a pronounced rise]}
        test: {synonyms: [pronounced], purposes: [have the tallest contour]}
  Frame Shape:
    asked_as: [shape, style, rims]
    vague: {train: [be a shape that suits my face], test: [have the look I like]}
    values:
      - value: Round
        train: {synonyms: [circular], purposes: [have circular lenses]}
        test: {synonyms: [owlish], purposes: [have lenses like two circles]}
      - value: Rectangular
        train: {synonyms: [oblong], purposes: [have oblong lenses]}
        test: {synonyms: [boxy], purposes: [have squared-off lenses]}
      - value: Cat-Eye
        train: {synonyms: [upswept], purposes: [sweep up at the outer corners]}
        test: {synonyms: [winged], purposes: [have that winged fifties look]}
  Blue Light Filter:
    asked_as: [screen, coating, computer]
    vague: {train: [have the lenses I prefer], test: [be coated the way I want]}
    values:
      - {value: 'No', train: {purposes: ['have plain, untinted lenses']}, test: {purposes: [have no screen coating]}}
      - {value: 'Yes', train: {purposes: [have the coating made for screens]}, test: {purposes: [filter the blue from my monitor]}}
  Handle:
    asked_as: [grip, top, handle shape]
    vague: {train: [have a top that suits my hand], test: [be comfortable for me to hold]}
    values:
      - value: Derby
        train: {synonyms: [T-shaped], purposes: [have a T-shaped top]}
        test: {synonyms: [T-top], purposes: [have a flat top to lean on]}
      - value: Crook
        train: {synonyms: [hooked], purposes: [have a round hook like an umbrella]}
        test: {synonyms: [curved], purposes: [curve over like a shepherd's staff]}
  Base:
    asked_as: [tip, feet, foot]
    vague: {train: [have the foot I prefer], test: [meet the ground the way I like]}
    values:
      - value: Single Tip
        train: {synonyms: [one-point], purposes: [end in just one ferrule]}
        test: {synonyms: [single-foot], purposes: [have a single rubber foot]}
      - value: Quad
        train:
          synonyms: [four-footed]
          purposes: [stand up by itself]
          circumstances: [I'm tired of picking my stick up whenever I let go.]
        test: {synonyms: [four-point], purposes: [have four feet], circumstances: [My old one falls over every time I put it aside.]}
  Schedule:
    asked_as: [times a day, compartments, doses]
    vague: {train: [match my daily routine], test: [have the compartments I need]}
    values:
      - value: Once Daily
        train: {synonyms: [one-a-day], purposes: [have just one compartment per day]}
        test: {synonyms: [single-row], purposes: [have seven compartments in all]}
      - value: Twice Daily
        train:
          synonyms: [morning-and-night]
          purposes: [separate mornings from evenings]
          circumstances: [I take some things at breakfast and others at bedtime.]
        test:
          synonyms: [two-a-day]
          purposes: [have two compartments per day]
          circumstances: [I sort mine into a morning lot and a night lot.]
  Lid:
    asked_as: [opening, open, latch]
    vague: {train: [open the way I like], test: [be easy for me to get into]}
    values:
      - value: Snap
        train: {synonyms: [flip-up], purposes: [have plain flip-up lids]}
        test: {synonyms: [click-shut], purposes: [open with a thumbnail]}
      - value: Push-Button
        train: {synonyms: [press-to-open], purposes: [pop open with one press]}
        test: {synonyms: [spring-open], purposes: [open without prying]}
  Reading Method:
    asked_as: [where, kind, contact, how it measures]
    vague: {train: [take a reading the way I prefer], test: [be the sort I'm used to]}
    values:
      - value: Oral
        train: {synonyms: [under-the-tongue], purposes: [go under the tongue]}
        test: {synonyms: [mouth], purposes: [be the stick kind for the mouth]}
      - value: Forehead
        train:
          synonyms: [no-touch]
          purposes: [read without touching the skin]
          circumstances: [My toddler wakes at the slightest touch.]
        test:
          synonyms: [contactless]
          purposes: [work from an inch away]
          circumstances: [I check a line of visitors and mustn't touch any of them.]
      - value: Ear
        train: {synonyms: [tympanic], purposes: [be the tympanic kind]}
        test: {synonyms: [in-ear], purposes: [take its reading in the ear canal]}
  Connectivity:
    asked_as: [app, phone, sync, wireless]
    vague: {train: [suit how I keep my records], test: [work the way I like with my phone]}
    values:
      - value: Standalone
        train:
          synonyms: [offline]
          purposes: [have no wireless features]
          circumstances: [I want nothing in my home that connects to a phone.]
        test:
          synonyms: [app-free]
          purposes: [be the plain kind with no app]
          circumstances: [I refuse to own gadgets that come with apps.]
      - value: Bluetooth
        train:
          synonyms: [app-connected]
          purposes: [sync with my phone]
          circumstances: [I log everything on my phone and hate typing it in.]
        test:
          synonyms: [phone-syncing]
          purposes: [send its data to an app]
          circumstances: [I want my history to show up in an app by itself.]
  Backlight:
    asked_as: [display, screen, dark, light]
    vague: {train: [have a display that suits me], test: [be readable where I use it]}
    values: [{value: 'Yes', train: {purposes: [be readable in the dark]}, test: {purposes: [have a screen that lights up]}}]
  Cuff:
    asked_as: [arm or wrist, where it goes, cuff type]
    vague: {train: [go where I'm used to wearing it], test: [be the style I already know]}
    values:
      - value: Upper Arm
        train: {synonyms: [bicep], purposes: [wrap around my bicep]}
        test: {synonyms: [above-the-elbow], purposes: [go on above the elbow]}
      - value: Wrist
        train: {synonyms: [watch-style], purposes: [strap on like a watch]}
        test: {synonyms: [wrist-worn], purposes: [be worn down by my hand]}
  User Memory:
    asked_as: [users, people, profiles]
    vague: {train: [store readings for everyone who'll use it], test: [suit the number of us at home]}
    values:
      - {value: 1 User, train: {synonyms: [single-person]}, test: {synonyms: [one-person]}}
      - value: 2 Users
        train:
          synonyms: [two-person]
          purposes: [keep two people's readings apart]
          circumstances: [My wife and I will share it and want separate records.]
        test:
          synonyms: [dual-profile]
          purposes: [have a separate log for my partner]
          circumstances: ['Two of us will use it, each with our own history.']
  Display:
    asked_as: [screen, readout]
    vague: {train: [have a screen I find easy to read], test: [show numbers the way I like]}
    values:
      - value: LED
        train: {synonyms: [red-digit], purposes: [show plain red digits]}
        test: {synonyms: [plain red digits], purposes: [have a simple one-color readout]}
      - value: OLED
        train: {synonyms: [color-screen], purposes: [draw the pulse as a wave]}
        test: {synonyms: [graphic], purposes: [have a color screen]}
  Weight Limit:
    asked_as: [capacity, maximum, how heavy]
    vague: {train: [go as high as I need], test: [have enough range for me]}
    values:
      - {value: 400 lb, train: {synonyms: [four hundred pounds]}, test: {synonyms: [about 180 kg]}}
      - value: 550 lb
        train: {synonyms: [five hundred and fifty pounds], purposes: [read up to at least 500 pounds]}
        test: {synonyms: [about 250 kg], purposes: [go beyond 450 pounds]}
  Body Composition Sensor:
    asked_as: [body fat, composition, measures]
    vague: {train: [measure what I want to track], test: [show the numbers I care about]}
    values:
      - {value: 'No', train: {purposes: [show my weight and nothing else]}, test: {purposes: [have no body fat estimate]}}
      - {value: 'Yes', train: {purposes: [estimate body fat too]}, test: {purposes: [show more than just weight]}}
  Speeds:
    asked_as: [settings, levels, how many speeds]
    vague: {train: [have the range of settings I want], test: [adjust as much as I like]}
    values:
      - {value: 3 Speeds, train: {synonyms: [three settings]}, test: {synonyms: [three levels]}}
      - value: 5 Speeds
        train: {synonyms: [five settings], purposes: [have more than three settings]}
        test: {synonyms: [five levels], purposes: [offer at least five levels]}
  Build:
    asked_as: [how big, mini, portable]
    vague: {train: [be the right bulk for me], test: [suit where I'll take it]}
    values:
      - value: Mini
        train: {synonyms: [pocket-size], purposes: [fit in a jacket pocket]}
        test: {synonyms: [travel-size], purposes: [be small enough for a handbag]}
      - value: Full-Size
        train: {synonyms: [regular-size], purposes: [have a long handle]}
        test: {synonyms: [big], purposes: [be the big kind]}
  Carry Case Included:
    asked_as: [case, travel, storage]
    vague: {train: [suit how I travel with it], test: [pack the way I want]}
    values: [{value: 'Yes', train: {purposes: [come with a travel case]}, test: {purposes: [have its own box for trips]}}]
  Pad Size:
    asked_as: [how big, dimensions]
    vague: {train: [cover the area I want], test: [be big enough for me]}
    values:
      - {value: 12 x 15 in, train: {synonyms: [standard-size]}, test: {synonyms: [twelve by fifteen]}}
      - value: 12 x 24 in
        train: {synonyms: [king-size], purposes: [be two feet long]}
        test: {synonyms: [twelve by twenty-four], purposes: [be longer than twenty inches]}
  Heat Settings:
    asked_as: [levels, temperatures, how many settings]
    vague: {train: [adjust as finely as I like], test: [give me the choice of warmth I want]}
    values:
      - {value: 3 Settings, train: {synonyms: [three heat levels]}, test: {synonyms: ['low, medium and high']}}
      - value: 6 Settings
        train: {synonyms: [six heat levels], purposes: [have more than three heat levels]}
        test: {synonyms: [half a dozen levels], purposes: [offer at least five temperatures]}
  Shutoff Timer:
    asked_as: [timer, turns off, auto off]
    vague: {train: [switch off the way I want], test: [suit how long I leave it on]}
    values:
      - {value: 'No', train: {purposes: [have no timer at all]}, test: {purposes: [keep going with no timer to set]}}
      - value: 'Yes'
        train: {purposes: [turn itself off], circumstances: [I always forget to switch things off.]}
        test: {purposes: [stop by itself after a while], circumstances: [I never remember to turn anything off afterward.]}
  Brush Action:
    asked_as: [motion, sonic, rotating, technology]
    vague: {train: [move the way I like], test: [be the kind of brush I'm used to]}
    values:
      - value: Sonic
        train: {synonyms: [vibrating], purposes: [vibrate rather than spin]}
        test: {synonyms: [high-frequency], purposes: [buzz from side to side]}
      - value: Oscillating
        train: {synonyms: [rotating], purposes: [use a round head that spins]}
        test: {synonyms: [round-head], purposes: [turn back and forth]}
  Head Fitting:
    asked_as: [fitting, compatible, which handle, connector]
    vague: {train: [fit what I already own], test: [match the ones I have at home]}
    values:
      - {value: Click-Fit, train: {synonyms: [click-on]}, test: {synonyms: [push-and-click]}}
      - {value: Twist-Fit, train: {synonyms: [twist-on]}, test: {synonyms: [quarter-turn]}}
  Bristles:
    asked_as: [firmness, how soft, stiffness]
    vague: {train: [feel right on my teeth], test: [be as firm as I like]}
    values:
      - value: Extra Soft
        train: {synonyms: [ultra-gentle], purposes: [be the very gentlest grade]}
        test: {synonyms: [ultra-soft], purposes: [be softer than ordinary soft ones]}
      - {value: Soft, also: [Extra Soft], train: {synonyms: [gentle]}, test: {synonyms: [on the gentle side]}}
      - value: Medium
        train: {synonyms: [firmer], purposes: [be firmer than the soft kinds]}
        test: {synonyms: [mid-firm], purposes: [have some stiffness]}
  Head Size:
    asked_as: [head, how big]
    vague: {train: [have a head that fits my mouth], test: [be the size of head I like]}
    values:
      - value: Compact
        train: {synonyms: [small], purposes: [have a small head]}
        test: {synonyms: [little], purposes: [have a head that's smaller than usual]}
      - value: Full
        train: {synonyms: [large], purposes: [have a big head]}
        test: {synonyms: [full-length], purposes: [have the larger head]}
  Fluoride:
    asked_as: [fluoride-free, active ingredient]
    vague: {train: [have the ingredients I want], test: [be the formula I usually buy]}
    values:
      - value: With Fluoride
        train: {synonyms: [fluoridated], purposes: [contain fluoride]}
        test: {synonyms: [fluoride-containing], purposes: [have fluoride in it]}
      - value: Fluoride-Free
        train: {synonyms: [non-fluoride], purposes: [contain no fluoride]}
        test: {synonyms: [unfluoridated], purposes: [leave out the fluoride]}
  Alcohol:
    asked_as: [alcohol-free, burn, ethanol]
    vague: {train: [have a base I'm happy with], test: [suit what I put in my mouth]}
    values:
      - value: Alcohol-Free
        train:
          synonyms: [zero-alcohol]
          purposes: [contain no alcohol]
          circumstances: [I keep no alcohol of any kind in the house.]
        test:
          synonyms: [non-alcoholic]
          purposes: [be made without ethanol]
          circumstances: [My faith rules out anything with alcohol in it.]
      - value: With Alcohol
        train: {synonyms: [alcohol-based], purposes: [have the traditional alcohol bite]}
        test: {synonyms: [ethanol-based], purposes: [be the old-fashioned kind that burns]}
  Floss Type:
    asked_as: [thread, tape, waxed]
    vague: {train: [be the kind of thread I like], test: [feel right between my teeth]}
    values:
      - value: Waxed
        train: {synonyms: [wax-coated], purposes: [be round thread with a wax coat]}
        test: {synonyms: [coated], purposes: [be a coated round thread]}
      - {value: Unwaxed, train: {synonyms: [uncoated], purposes: [have no wax on it]}, test: {synonyms: [bare], purposes: [be bare thread]}}
      - value: Tape
        train: {synonyms: [ribbon], purposes: [be flat like a ribbon]}
        test: {synonyms: [flat ribbon], purposes: ['be broad and flat, not round']}
  Mask Shape:
    asked_as: [shape, cups, contoured]
    vague: {train: [sit on my face how I like], test: [be a shape I can sleep in]}
    values:
      - value: Flat
        train: {synonyms: [classic], purposes: [lie flat against my eyes]}
        test: {synonyms: [uncupped], purposes: [fold flat into a pocket]}
      - value: Contoured
        train:
          synonyms: [cupped]
          purposes: [keep off my eyelids]
          circumstances: [I have lash extensions that mustn't be squashed.]
        test: {synonyms: [3D], purposes: [leave room to blink], circumstances: [I can't bear anything touching my eyelids.]}
  Adjustable:
    asked_as: [strap, fit, elastic]
    vague: {train: [stay on the way I like], test: [have a band that suits me]}
    values:
      - {value: 'No', train: {purposes: [have a plain band with no buckle]}, test: {purposes: [have nothing but elastic at the back]}}
      - {value: 'Yes', train: {purposes: [let me set the strap length]}, test: {purposes: [have a band I can tighten]}}
  Noise Rating:
    asked_as: [decibels, NRR, how much they block]
    vague: {train: [block as much as I need], test: [be as quiet as I like]}
    values:
      - {value: 22 dB, train: {synonyms: [twenty-two decibels]}, test: {synonyms: [NRR 22]}}
      - {value: 27 dB, train: {synonyms: [twenty-seven decibels]}, test: {synonyms: [NRR 27]}}
      - value: 33 dB
        train: {synonyms: [thirty-three decibels], purposes: [be rated above 30 decibels]}
        test: {synonyms: [NRR 33], purposes: [block more than thirty decibels]}
  Power Source:
    asked_as: [battery, plug, charging, cord]
    vague: {train: [be powered the way I like], test: [suit where I'll put it]}
    values:
      - value: Plug-In
        train: {synonyms: [mains], purposes: [run from the wall with no battery]}
        test: {synonyms: [corded], purposes: [work without being charged]}
      - value: Rechargeable
        train: {synonyms: [cordless], purposes: [work away from an outlet], circumstances: [There's no socket anywhere near my bed.]}
        test: {synonyms: [battery-powered], purposes: [run with no cord], circumstances: [I'll be using it in a tent.]}
  Night Light:
    asked_as: [light, glow, lamp]
    vague: {train: [suit how dark I like the room], test: [be right for my bedroom at night]}
    values:
      - {value: 'No', train: {purposes: [give off no glow]}, test: {purposes: [stay completely dark]}}
      - {value: 'Yes', train: {purposes: [give a soft glow too]}, test: {purposes: [double as a dim lamp]}}
  Sounds:
    asked_as: [tracks, how many sounds]
    vague: {train: [have as much choice as I want], test: [offer the variety I like]}
    values:
      - {value: 10 Sounds, train: {synonyms: [ten tracks]}, test: {synonyms: [ten-track]}}
      - value: 30 Sounds
        train: {synonyms: [thirty tracks], purposes: [have more than twenty tracks]}
        test: {synonyms: [thirty-track], purposes: [offer at least two dozen tracks]}
