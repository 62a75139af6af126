# People's words for the goods of beauty. The schema is in ../lexicon.py.
occasion: wedding
types:
  Bar Soap: {train: [soap bar], test: [bar of soap]}
  Blush: {train: [blusher], test: []}
  Body Lotion: {train: [body moisturiser], test: [body cream]}
  Body Wash: {train: [shower soap], test: [shower gel]}
  Cleanser: {train: [face wash], test: [facial cleanser]}
  Concealer: {train: [], test: [cover-up]}
  Conditioner: {train: [], test: [hair conditioner]}
  Curling Iron: {train: [hair curler], test: [curler]}
  Eyeliner: {train: [], test: [eye liner]}
  Eyeshadow Palette: {train: [eyeshadow set], test: [eye palette]}
  Face Mask: {train: [face pack], test: [facial mask]}
  Foundation: {train: [], test: [face foundation]}
  Hair Dryer: {train: [blow-dryer], test: [hairdryer]}
  Hair Oil: {train: [], test: [oil for my hair]}
  Hair Wax: {train: [styling wax], test: [pomade]}
  Hairbrush: {train: [], test: [hair brush]}
  Hand Cream: {train: [hand moisturiser], test: [hand lotion]}
  Lip Gloss: {train: [gloss], test: [lip shine], also: [Lipstick]}
  Lipstick: {train: [lippy], test: [lippie]}
  Makeup Brush: {train: [cosmetic brush], test: [make-up brush]}
  Makeup Sponge: {train: [blending sponge], test: [beauty sponge]}
  Mascara: {train: [], test: [tube of mascara]}
  Moisturizer: {train: [facial moisturiser], test: [face cream], also: [Serum, Toner]}
  Nail Polish: {train: [nail varnish], test: [nail lacquer, nail colour]}
  Perfume: {train: [spray perfume], test: [bottle of perfume]}
  Perfume Oil: {train: [oil perfume], test: [oil-based perfume]}
  Reed Diffuser: {train: [room diffuser], test: [stick diffuser]}
  Scented Candle: {train: [candle], test: [fragranced candle]}
  Serum: {train: [face serum], test: [facial serum]}
  Shampoo: {train: [], test: [bottle of shampoo]}
  Sunscreen: {train: [sun cream], test: [suntan lotion, sunblock]}
  Toner: {train: [facial toner], test: [face toner]}
attributes:
  Scent:
    is_broad: true
    asked_as: [smell, smells, fragrance, aroma, notes]
    vague: {train: [smell the way I like], test: [be a scent I like]}
    values:
      - {value: Lavender, train: {purposes: [smell of lavender]}, test: {purposes: [have a lavender scent]}}
      - {value: Rose, train: {synonyms: [rose petal], purposes: [smell like roses]}, test: {purposes: [be rose-scented]}}
      - value: Neroli
        train: {synonyms: [orange blossom], purposes: [smell of orange blossom]}
        test: {synonyms: [orange flower], purposes: [have an orange flower scent]}
      - {value: Rosemary Mint, train: {synonyms: [mint and rosemary], purposes: [smell minty]}, test: {purposes: [have mint in the scent]}}
      - value: Unscented
        train:
          synonyms: [no fragrance]
          purposes: [have no added fragrance]
          circumstances:
            - Added fragrance of any sort brings me out in a rash.
            - My dermatologist has told me to avoid all fragranced products.
        test:
          synonyms: [odourless]
          purposes: [have no smell]
          circumstances: [Any perfumed toiletry sets off my migraines., I work on a ward where staff may not use anything that has a smell.]
      - value: Hinoki
        train: {synonyms: [Japanese cypress], purposes: [smell of Japanese cypress]}
        test: {synonyms: [cypress], purposes: [have a cypress scent]}
      - {value: Vanilla, train: {synonyms: [vanilla bean], purposes: [smell of vanilla]}, test: {purposes: [be vanilla-scented]}}
      - {value: Jasmine, also: [Neroli], train: {purposes: [smell of jasmine]}, test: {purposes: [be jasmine-scented]}}
      - value: Yuzu
        train: {synonyms: [Japanese citrus], purposes: [smell of Japanese citrus fruit]}
        test: {purposes: [have a yuzu scent]}
      - value: Sea Salt
        train: {synonyms: [ocean], purposes: [smell like the ocean]}
        test: {synonyms: [sea breeze], purposes: [smell like the seaside]}
      - {value: Sandalwood, train: {synonyms: [santal], purposes: [smell of sandalwood]}, test: {purposes: [have a sandalwood scent]}}
      - {value: Fig Leaf, train: {synonyms: [fig], purposes: [smell of fig]}, test: {purposes: [be fig-scented]}}
      - {value: Amber, train: {purposes: [smell of amber]}, test: {purposes: [have an amber scent]}}
  Scent Family:
    asked_as: [fragrance family, fragrance group, scent profile, olfactory, sort of smell, style of fragrance]
    vague: {train: [be the type of scent I usually go for], test: [be my kind of smell]}
    values:
      - value: Herbal
        train: {synonyms: [herby], purposes: [smell of herbs]}
        test: {purposes: [smell of something like lavender or rosemary]}
      - {value: Floral, train: {synonyms: [flowery], purposes: [smell of flowers]}, test: {purposes: [have a flowery scent]}}
      - value: Citrus
        train: {synonyms: [zesty], purposes: [smell zesty]}
        test: {synonyms: [citrusy], purposes: [have a lemony or orangey scent]}
      - {value: Woody, train: {synonyms: [woodsy], purposes: [smell woodsy]}, test: {purposes: [have a wood scent]}}
      - value: Warm
        train: {synonyms: [warm and cosy], purposes: [smell warm and cosy]}
        test: {purposes: ["have a warm scent, like vanilla or amber"]}
      - value: Fresh
        also: [Citrus, Herbal]
        train: {synonyms: [clean and airy], purposes: [smell clean and airy]}
        test: {synonyms: [fresh-smelling], purposes: ["have a fresh, clean scent"]}
  Soap Style:
    asked_as: [how it is made, process, milled, scrub, method]
    vague: {train: [be made the way I like my soap], test: [be the sort of bar I am used to]}
    values:
      - value: Cold-Process
        train: {synonyms: [cold-processed], purposes: [be cold-processed]}
        test: {purposes: [be made by the cold method]}
      - value: Triple-Milled
        train: {synonyms: [French-milled], purposes: [be French-milled]}
        test: {synonyms: [milled], purposes: [be a milled soap]}
      - {value: Exfoliating, train: {synonyms: [scrubby], purposes: [work as a scrub]}, test: {purposes: [scrub off dead skin]}}
  Vegan:
    is_broad: true
    asked_as: [animal, animal-derived, animal products, plant-based, ethics, ethical]
    vague: {train: [fit in with my principles], test: [be OK with me ethically]}
    values:
      - value: "Yes"
        train:
          purposes: [contain nothing from animals, be free of animal products]
          circumstances:
            - "I buy nothing that comes from an animal, whether I eat it or not."
            - "I went vegan last year, and that goes for my bathroom shelf too."
        test:
          purposes: [have no animal-derived ingredients, be OK for someone who's strictly plant-based]
          circumstances:
            - "I've stopped using anything with animal ingredients, even beeswax."
            - "Our household is strictly plant-based, right down to toiletries and grooming things."
  Size:
    is_broad: true
    asked_as: [how big, how much, amount, millilitres, ml, grams, how large]
    vague: {train: [be the right size for me], test: [come in the size I usually get]}
    values:
      - value: 100 ml
        types: [Body Lotion, Cleanser, Toner]
        train:
          purposes: [be within the usual liquids limit for hand luggage]
          circumstances: ["I only ever fly with hand luggage, and all my toiletries come along in their own bottles."]
        test:
          purposes: [get through US airport security in my carry-on]
          circumstances: ["I'm cabin crew, so all my toiletries have to get through security in a carry-on."]
      - value: 1000 ml
        train: {synonyms: [one litre], purposes: [hold a full litre]}
        test: {synonyms: [the litre size], purposes: [be the one-litre bottle]}
      - value: 500 ml
        train: {synonyms: [half a litre], purposes: [hold half a litre]}
        test: {synonyms: [the half-litre size], purposes: [be the half-litre bottle]}
  Pack:
    asked_as: [how many, multipack, bundle, set, on its own, singly]
    values:
      - value: Single
        train: {synonyms: [just the one], purposes: [come on its own]}
        test: {synonyms: [sold individually], purposes: [be sold individually]}
      - value: Pack of 3
        train: {synonyms: [a three-pack], purposes: [come as a three-pack]}
        test: {synonyms: [a set of three], purposes: [come in a set of three]}
  Fragrance-Free:
    is_broad: true
    asked_as: [unscented, perfume, perfumed, added fragrance, scented, unperfumed]
    vague: {train: [be right for me when it comes to added scent], test: [suit how I feel about perfume in products]}
    values:
      - value: "Yes"
        train:
          purposes: [be unscented, have no added scent]
          circumstances: [Scented products bring me out in a rash., My dermatologist has told me to keep away from anything scented.]
        test:
          purposes: [have no perfume in it, be unperfumed]
          circumstances:
            - Even a trace of perfume in toiletries or cosmetics gives me a migraine.
            - A patch test showed that I'm allergic to the ingredient listed as parfum.
      - {value: "No", train: {purposes: [be scented]}, test: {purposes: [have some perfume in it]}}
  Format:
    asked_as: [form, pencil or liquid, cream or powder, how it is applied, applicator, consistency]
    vague: {train: [come in the form I find easiest to apply], test: [go on the way I am used to]}
    values:
      - {value: Cream, train: {synonyms: [creamy], purposes: [be a cream formula]}, test: {purposes: [come as a cream]}}
      - {value: Powder, train: {synonyms: [pressed powder], purposes: [be a powder formula]}, test: {purposes: [come as a powder]}}
      - value: Pencil
        train: {synonyms: [a crayon], purposes: [be a pencil one]}
        test: {synonyms: [kohl pencil], purposes: [come as a pencil]}
      - {value: Liquid, train: {purposes: [be a liquid formula]}, test: {purposes: [come as a liquid]}}
  Finish:
    asked_as: [shine, shiny, sheen, glow, sparkle, look once it is on, matte or]
    vague: {train: [have the amount of shine I like], test: [give me the look I like]}
    values:
      - value: Matte
        train: {synonyms: [shine-free], purposes: [have no shine at all]}
        test: {synonyms: [matt], purposes: [look completely matt]}
      - value: Satin
        train: {synonyms: [a soft sheen], purposes: [have just a soft sheen]}
        test: {synonyms: [satiny], purposes: [be somewhere between matte and shiny]}
      - {value: Shimmer, train: {synonyms: [sparkly], purposes: [sparkle]}, test: {synonyms: [glittery], purposes: [have a bit of glitter]}}
      - value: Dewy
        train: {synonyms: [glowy], purposes: [leave my skin glowing]}
        test: {synonyms: [luminous], purposes: ["give me a fresh, luminous look"]}
      - value: Glossy
        train: {synonyms: [wet-look], purposes: [give a wet look with no sparkle]}
        test: {synonyms: [high-shine], purposes: ["be really shiny, without glitter"]}
  Shade:
    asked_as: [color, colour, tone, hue, tint, undertone, complexion]
    vague: {train: [be the right color for me], test: [come in the tone I normally wear]}
    values:
      - value: Fair Cool
        train:
          synonyms: [very pale with pink undertones]
          purposes: [match very pale skin with pink undertones]
          circumstances: ["My skin is extremely pale, with pink undertones."]
        test:
          synonyms: [cool porcelain]
          purposes: ["suit a very fair, cool-toned complexion"]
          circumstances: [I'm very fair and cool-toned.]
      - value: Fair Warm
        also: [Light Warm]
        train:
          synonyms: [very pale with golden undertones]
          purposes: [match very pale skin with golden undertones]
          circumstances: ["My skin is extremely pale, with golden undertones."]
        test:
          synonyms: [warm porcelain]
          purposes: ["suit a very fair, warm-toned complexion"]
          circumstances: [I'm very fair and warm-toned.]
      - value: Light Neutral
        train:
          synonyms: [light with neutral undertones]
          purposes: [match light skin with neutral undertones]
          circumstances: ["My skin is light, with neutral undertones."]
        test:
          purposes: [suit a light complexion that's neither warm nor cool]
          circumstances: [I have a light complexion that's neither warm nor cool.]
      - value: Light Warm
        also: [Fair Warm]
        train: {synonyms: [light with golden undertones], purposes: [match light skin with golden undertones]}
        test: {purposes: ["suit a light, warm-toned complexion"]}
      - value: Medium Cool
        train:
          synonyms: [medium with pink undertones]
          purposes: [match medium skin with pink undertones]
          circumstances: ["My skin tone is medium, with pink undertones."]
        test: {purposes: ["suit a medium, cool-toned complexion"], circumstances: [I have a medium complexion and I'm cool-toned.]}
      - value: Medium Warm
        also: [Tan Warm]
        train:
          synonyms: [medium with golden undertones]
          purposes: [match medium skin with golden undertones]
          circumstances: ["My skin tone is medium, with golden undertones."]
        test: {purposes: ["suit a medium, warm-toned complexion"], circumstances: [I have a medium complexion and I'm warm-toned.]}
      - value: Tan Neutral
        train:
          synonyms: [tan with neutral undertones]
          purposes: [match tan skin with neutral undertones]
          circumstances: ["My skin is naturally tan, with neutral undertones."]
        test:
          synonyms: [neutral caramel]
          purposes: [suit a tan complexion that's neither warm nor cool]
          circumstances: [I have a tan complexion that's neither warm nor cool.]
      - value: Tan Warm
        also: [Medium Warm]
        train:
          synonyms: [tan with golden undertones]
          purposes: [match tan skin with golden undertones]
          circumstances: ["My skin is naturally tan, with golden undertones."]
        test:
          synonyms: [warm caramel]
          purposes: ["suit a tan, warm-toned complexion"]
          circumstances: [I have a tan complexion and I'm warm-toned.]
      - value: Deep Cool
        also: [Rich Cool]
        train:
          synonyms: [dark with red undertones]
          purposes: [match dark skin with red undertones]
          circumstances: ["My skin is dark, with red undertones."]
        test: {purposes: ["suit a deep, cool-toned complexion"], circumstances: [I have a deep complexion and I'm cool-toned.]}
      - value: Deep Warm
        train:
          synonyms: [dark with golden undertones]
          purposes: [match dark skin with golden undertones]
          circumstances: ["My skin is dark, with golden undertones."]
        test: {purposes: ["suit a deep, warm-toned complexion"], circumstances: [I have a deep complexion and I'm warm-toned.]}
      - value: Rich Neutral
        train:
          synonyms: [very dark with neutral undertones]
          purposes: [match very dark skin with neutral undertones]
          circumstances: ["My skin is very dark, with neutral undertones."]
        test:
          synonyms: [neutral espresso]
          purposes: [suit a very deep complexion that's neither warm nor cool]
          circumstances: [I have a very deep complexion that's neither warm nor cool.]
      - value: Rich Cool
        also: [Deep Cool]
        train:
          synonyms: [very dark with red undertones]
          purposes: [match very dark skin with red undertones]
          circumstances: ["My skin is very dark, with red undertones."]
        test:
          synonyms: [cool espresso]
          purposes: ["suit a very deep, cool-toned complexion"]
          circumstances: [I have a very deep complexion and I'm cool-toned.]
      - {value: Milk White, train: {synonyms: [off-white]}, test: {synonyms: [milky white]}}
      - {value: Nude Beige, also: [Taupe], train: {synonyms: [nude]}, test: {synonyms: [natural beige]}}
      - {value: Petal Pink, train: {synonyms: [baby pink]}, test: {synonyms: [pale pink]}}
      - {value: Dusty Rose, also: [Mauve], train: {synonyms: [muted pink]}, test: {synonyms: [dusky pink]}}
      - {value: Fuchsia, train: {synonyms: [hot pink]}, test: {synonyms: [magenta]}}
      - {value: Peach, also: [Coral], train: {synonyms: [apricot]}, test: {synonyms: [pale orange]}}
      - {value: Coral, also: [Peach], train: {synonyms: [pinky orange]}, test: {synonyms: [salmon]}}
      - {value: Terracotta, also: [Brick Red, Bronze], train: {synonyms: [burnt orange]}, test: {synonyms: [rust]}}
      - {value: Classic Red, train: {synonyms: [bright red]}, test: {synonyms: [scarlet]}}
      - {value: Brick Red, also: [Terracotta, Burgundy], train: {synonyms: [brownish red]}, test: {synonyms: [rusty red]}}
      - {value: Mauve, also: [Dusty Rose, Lilac], train: {synonyms: [pinky purple]}, test: {synonyms: [dusky purple]}}
      - {value: Berry, also: [Burgundy, Plum, Fuchsia], train: {synonyms: [raspberry]}, test: {synonyms: [deep purplish pink]}}
      - {value: Burgundy, also: [Berry], train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
      - {value: Plum, train: {synonyms: [dark purple]}, test: {synonyms: [aubergine, eggplant]}}
      - {value: Lilac, train: {synonyms: [pale purple]}, test: {synonyms: [light purple]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [baby blue]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Mint, train: {synonyms: [pale green]}, test: {synonyms: [seafoam]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [bottle green]}}
      - {value: Butter Yellow, train: {synonyms: [pale yellow]}, test: {synonyms: [pastel yellow]}}
      - {value: Bronze, train: {synonyms: [metallic brown]}, test: {synonyms: [coppery brown]}}
      - {value: Taupe, also: [Nude Beige], train: {synonyms: [greyish brown]}, test: {synonyms: [mushroom, greige]}}
      - {value: Brown, train: {synonyms: [chocolate]}, test: {synonyms: [chocolate brown]}}
      - {value: Slate Gray, train: {synonyms: [dark grey]}, test: {synonyms: [gunmetal, pewter]}}
      - {value: Black, train: {synonyms: [jet black]}, test: {}}
  Color:
    asked_as: [colour, shade, hue, tone, colourway]
    vague: {train: [match my other things], test: [go with the decor in my bathroom]}
    values:
      - {value: White, train: {}, test: {synonyms: [plain white]}}
      - {value: Sand, train: {synonyms: [beige]}, test: {synonyms: [light tan]}}
      - {value: Pink, also: [Coral], train: {}, test: {synonyms: [blush pink]}}
      - {value: Coral, train: {synonyms: [pinky orange]}, test: {synonyms: [salmon]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
      - {value: Lilac, train: {synonyms: [pale purple]}, test: {synonyms: [light purple, lavender]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [baby blue]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Sage, train: {synonyms: [greyish green]}, test: {synonyms: [soft green]}}
      - {value: Black, train: {synonyms: [jet black]}, test: {}}
  Key Ingredient:
    asked_as: [ingredient, ingredients, active, actives, made with, based on]
    vague: {train: [have the active that works for me], test: [have the ingredient I swear by]}
    values:
      - {value: Oat, train: {synonyms: [oatmeal], purposes: [be made with oatmeal]}, test: {synonyms: [oats], purposes: [have oats in it]}}
      - value: Almond Oil
        train: {synonyms: [sweet almond], purposes: [be made with sweet almond oil]}
        test: {synonyms: [almond], purposes: [be almond-based]}
      - {value: Aloe, train: {synonyms: [aloe vera], purposes: [be made with aloe vera]}, test: {purposes: [have aloe in it]}}
      - {value: Shea Butter, train: {synonyms: [shea], purposes: [be made with shea]}, test: {purposes: [be shea-based]}}
      - {value: Squalane, train: {purposes: [be made with squalane]}, test: {purposes: [have squalane in it]}}
      - value: Niacinamide
        train: {purposes: [be made with niacinamide]}
        test: {synonyms: [vitamin B3], purposes: [have vitamin B3 in it]}
      - {value: Ceramides, train: {purposes: [contain ceramides]}, test: {purposes: [be ceramide-based]}}
      - value: Hyaluronic Acid
        train: {synonyms: [HA], purposes: [be made with hyaluronic acid]}
        test: {synonyms: [hyaluronic], purposes: [have hyaluronic in it]}
      - value: Rice Ferment
        train: {synonyms: [fermented rice water], purposes: [be made with fermented rice water]}
        test: {synonyms: [fermented rice], purposes: [have fermented rice in it]}
      - value: Green Tea
        train: {synonyms: [tea extract], purposes: [be made with green tea]}
        test: {purposes: [have green tea extract in it]}
      - {value: Peptides, train: {purposes: [contain peptides]}, test: {purposes: [be peptide-based]}}
      - value: Vitamin C
        train: {synonyms: [vit C], purposes: [contain vit C]}
        test: {synonyms: [ascorbic acid], purposes: [have vitamin C in it]}
  Texture:
    asked_as: [consistency, feel, thick, thickness, runny, how heavy, formula]
    vague: {train: [have the consistency I like], test: [feel the way I prefer as it goes on]}
    values:
      - value: Cream
        types: [Body Wash]
        train: {synonyms: [creamy], purposes: [be creamy]}
        test: {purposes: [have a creamy consistency]}
      - value: Cream
        types: [Moisturizer]
        also: [Rich Cream, Gel Cream]
        train: {synonyms: [a regular cream], purposes: [be creamy without being heavy]}
        test: {synonyms: [a normal cream], purposes: ["be a normal, medium-weight cream"]}
      - value: Gel
        also: [Gel Cream]
        train: {synonyms: [jelly], purposes: [be a gel formula]}
        test: {purposes: [have a jelly-like feel]}
      - {value: Foam, train: {synonyms: [foaming], purposes: [come out as a foam]}, test: {synonyms: [mousse], purposes: [be a mousse]}}
      - {value: Milk, train: {synonyms: [milky], purposes: [be milky]}, test: {purposes: [have a milky consistency]}}
      - {value: Oil, train: {synonyms: [oil-based], purposes: [be oil-based]}, test: {purposes: [be an oil formula]}}
      - value: Gel Cream
        train: {purposes: [be a cross between a gel and a cream]}
        test: {synonyms: [cream-gel], purposes: [be one of those cream-gel hybrids]}
      - value: Rich Cream
        train: {synonyms: [extra thick], purposes: [be extra thick]}
        test: {synonyms: [heavy cream], purposes: [be really rich and heavy]}
      - {value: Water, train: {synonyms: [watery], purposes: [be watery]}, test: {purposes: [be as thin as water]}}
  Skin Type:
    asked_as: [skin, complexion, skin concern, your face, oily or dry, sensitivity]
    vague: {train: [suit my skin], test: [be right for my complexion]}
    values:
      - {value: Dry, train: {purposes: [be made specifically for dry skin]}, test: {purposes: [be aimed at skin that gets tight and flaky]}}
      - value: Dry
        also: [All Skin Types]
        train: {circumstances: [My skin is really dry all year round., My skin never makes enough oil and always feels rough.]}
        test: {circumstances: [My face feels tight and flakes after every wash., My face gets flaky all over if I don't moisturise.]}
      - value: Oily
        train: {synonyms: [greasy], purposes: [be made specifically for greasy skin]}
        test: {purposes: [be aimed at skin that gets shiny all over]}
      - value: Oily
        also: [All Skin Types]
        train: {circumstances: [My skin is greasy from forehead to chin., My skin gets really oily.]}
        test: {circumstances: [My whole face is shiny by lunchtime., I'm forever blotting oil off my whole face.]}
      - value: Combination
        train: {synonyms: [combo], purposes: [be made specifically for skin that's oily in places and dry in others]}
        test: {purposes: [be aimed at an oily T-zone and dry cheeks]}
      - value: Combination
        also: [All Skin Types]
        train:
          circumstances:
            - My skin is greasy in some places and dry in others.
            - My forehead and chin are oily but the rest of my face is dry.
        test:
          circumstances:
            - My T-zone gets shiny while my cheeks flake.
            - "I have to blot my nose and forehead, but my cheeks always feel tight."
      - value: Sensitive
        train: {synonyms: [easily irritated], purposes: [be made specifically for easily irritated skin]}
        test: {synonyms: [reactive], purposes: [be aimed at skin that reacts to everything]}
      - value: Sensitive
        also: [All Skin Types]
        train: {circumstances: [My skin is very easily irritated., My dermatologist says that my skin needs the gentlest possible care.]}
        test:
          circumstances: [My face stings and turns red with most things I put on it., I have rosacea and flare up at the slightest thing.]
      - value: All Skin Types
        train: {synonyms: [any skin type], purposes: [be meant for any type of skin]}
        test: {synonyms: [universal], purposes: ["be a general one, not for one particular skin type"]}
  Coverage:
    asked_as: [cover, opaque, opacity, see-through, how much it hides, pigmented, buildable]
    vague: {train: [cover as much as I like], test: [give me the coverage I'm used to]}
    values:
      - value: Sheer
        train: {synonyms: [light], purposes: [give light coverage]}
        test: {synonyms: [barely there], purposes: [give just a hint of colour]}
      - value: Medium
        train: {synonyms: [buildable], purposes: [give moderate coverage]}
        test: {synonyms: [mid-level], purposes: [be somewhere between sheer and full coverage]}
      - value: Full
        train: {synonyms: [opaque], purposes: [be opaque in one layer]}
        test: {synonyms: [maximum], purposes: [cover everything up]}
  Waterproof:
    asked_as: [water, wet, swim, swimming, rain, tears, sweat, run]
    vague: {train: [do what I need when it gets wet], test: [be right for me when it comes to water]}
    values:
      - value: "Yes"
        train:
          purposes: [stay on in the pool, survive a swim]
          circumstances:
            - I teach swimming and wear my makeup in the pool all day.
            - "I work outdoors in the rain, and ordinary makeup washes straight off me."
        test:
          purposes: [hold up to tears, not run when I cry]
          circumstances:
            - "My eyes stream constantly, and regular makeup ends up down my cheeks."
            - I do aqua aerobics most days and keep my makeup on for it.
      - {value: "No", train: {purposes: [wash off with plain face wash]}, test: {purposes: [come off without a special remover]}}
  Water Resistant:
    asked_as: [water, wet, swim, swimming, sweat, waterproof, beach, pool]
    vague: {train: [do what I need when it gets wet], test: [be right for me when it comes to water]}
    values:
      - value: "Yes"
        train:
          purposes: [stay on in the pool, survive a swim]
          circumstances: [I swim outdoors every day in summer., "I'm a lifeguard at an open-air pool, in and out of it all day."]
        test:
          purposes: [keep protecting me when I'm in the sea, hold up to heavy sweating]
          circumstances: [When I'm out in the sun I'm usually surfing., I train for marathons in the midday sun and drip with sweat.]
  Hair Type:
    asked_as: [hair, your hair like, hair texture, hair concern, locks, strands]
    vague: {train: [suit my hair], test: [be right for hair like mine]}
    values:
      - value: Fine
        train: {synonyms: [thin], purposes: [be made specifically for thin hair]}
        test: {purposes: ["be aimed at limp, wispy hair"]}
      - value: Fine
        also: [All Hair Types]
        train: {circumstances: [My hair is thin and goes flat very easily., "I have baby-soft, thin hair with no body."]}
        test: {circumstances: [My hair is so wispy that anything weighs it down., My hairdresser always says how fine my hair is.]}
      - value: Color-Treated
        train: {synonyms: [dyed], purposes: [be made specifically for dyed hair]}
        test: {synonyms: [coloured], purposes: [help keep my colour from fading]}
      - value: Color-Treated
        also: [All Hair Types]
        train: {circumstances: [I dye my hair every six weeks., I've just had my hair dyed copper.]}
        test: {circumstances: [I spend a fortune on highlights at the salon., I have my greys covered with a permanent tint once a month.]}
      - value: Dry
        train: {purposes: [be made specifically for dry hair]}
        test: {synonyms: [dehydrated], purposes: ["be aimed at brittle, straw-like hair"]}
      - value: Dry
        also: [All Hair Types]
        train: {circumstances: [My hair is really dry., My hair badly lacks moisture.]}
        test: {circumstances: [My ends feel like straw., My hairdresser says that my hair is brittle and dehydrated.]}
      - {value: Curly, train: {purposes: [be made specifically for curls]}, test: {purposes: [be aimed at curls and coils]}}
      - value: Curly
        also: [All Hair Types]
        train: {circumstances: [My hair grows in natural ringlets., I've stopped straightening my hair and wear my natural curls.]}
        test: {circumstances: [I have corkscrew curls., My hair is naturally coily.]}
      - value: All Hair Types
        train: {synonyms: [any hair type], purposes: [be meant for any type of hair]}
        test: {synonyms: [universal], purposes: ["be a general one, not for one particular hair type"]}
  Silicone-Free:
    asked_as: [silicone, silicones, dimethicone, cones, build-up, buildup]
    vague: {train: [fit in with my hair routine], test: [have ingredients my stylist would approve of]}
    values:
      - value: "Yes"
        train:
          purposes: [have no silicones, contain no silicone]
          circumstances:
            - My stylist has told me to keep silicones off my hair.
            - Silicones build up on my hair so badly that I've given them up.
        test:
          purposes: [be free of dimethicone and other silicones, be made without silicones]
          circumstances: [My scalp reacts to dimethicone and other silicones., I've cut dimethicone and everything like it out of my hair routine.]
  Sulfate-Free:
    asked_as: [sulfate, sulfates, sulphate, sulphates, sls, detergent, lather]
    vague: {train: [fit in with my hair routine], test: [have ingredients my stylist would approve of]}
    values:
      - value: "Yes"
        train:
          purposes: [have no sulphates, contain no sulfates]
          circumstances: [Sulphates make my scalp itch terribly., I've had a keratin treatment and was told to avoid sulfates from now on.]
        test:
          purposes: [be free of SLS and SLES, be made without sulphates]
          circumstances:
            - My dermatologist says that I react to SLS and SLES.
            - My hairdresser told me to stop using anything with SLS or similar in it.
  Coating:
    asked_as: [material, surface, made of, coated, metal]
    vague: {train: [have the coating I prefer], test: [be made of the material my stylist recommends]}
    values:
      - {value: Ceramic, train: {purposes: [be ceramic-coated]}, test: {purposes: [have a ceramic barrel]}}
      - {value: Titanium, train: {purposes: [be titanium-coated]}, test: {purposes: [have a titanium barrel]}}
  Clamp:
    asked_as: [clip, clipless, wand, tong, tongs, grip the hair]
    vague: {train: [suit the way I curl], test: [work with my styling technique]}
    values:
      - value: Spring Clamp
        train: {synonyms: [the kind with a clip], purposes: [have a clip to hold the hair]}
        test: {synonyms: [tong-style], purposes: [grip the ends while I curl]}
      - value: None
        train: {synonyms: [clipless], purposes: [be clipless]}
        test: {synonyms: [wand-style], purposes: [be a wand that I wrap my hair around]}
  Maximum Heat:
    asked_as: [temperature, how hot, degrees, hottest, top setting]
    vague: {train: [get as hot as my hair needs], test: [have the right top temperature for me]}
    values:
      - value: 220°C
        train: {purposes: [get hotter than 210°C], circumstances: [My hair is so coarse that nothing under 210°C will curl it.]}
        test: {purposes: [reach at least 420°F], circumstances: [My stylist says that my hair only holds a wave at 420°F or more.]}
      - {value: 180°C, train: {purposes: [never get hotter than 190°C]}, test: {purposes: [go no higher than 375°F]}}
  Dual Voltage:
    asked_as: [voltage, volts, abroad, travel, overseas, countries, mains]
    vague: {train: [work wherever I'll be plugging it in], test: [work with the power supply where I'll be using it]}
    values:
      - value: "Yes"
        train:
          purposes: [work on both 110 and 240 volts, work abroad without a converter]
          circumstances:
            - "I split my year between London and New York, and take all my styling tools along."
            - "My job takes me to both 110-volt and 230-volt countries, hair tools and all."
        test:
          purposes: [work in both the US and Europe, plug in anywhere in the world with just an adapter]
          circumstances:
            - I'm cabin crew on the Paris to Chicago route and use my own hair tools in both cities.
            - I take my hair tools to Japan and Australia for work and don't have a voltage converter.
  Barrel:
    asked_as: [diameter, width, how wide, how thick, curl size, how tight, size]
    vague: {train: [make the size of curl I like], test: [be the right thickness for my usual style]}
    values:
      - {value: 19 mm, also: [25 mm], train: {purposes: [make tight ringlets]}, test: {purposes: ["give me small, tight curls"]}}
      - {value: 38 mm, also: [32 mm], train: {purposes: ["make big, loose waves"]}, test: {purposes: ["give me big, soft curls"]}}
  Pans:
    asked_as: [how many, number of shades, number of colours, number of colors, how big, size]
    vague: {train: [have the number of colors I like], test: [give me the right amount of choice]}
    values:
      - value: "4"
        train: {synonyms: [a quad], purposes: [be a quad]}
        test: {synonyms: [four colours], purposes: [have exactly four colours]}
      - value: "6"
        train: {synonyms: [six shades], purposes: [have six shades]}
        test: {synonyms: [six colours], purposes: [come with six colours]}
      - value: "12"
        train: {synonyms: [twelve shades], purposes: [have twelve shades]}
        test: {synonyms: [a dozen colours], purposes: [come with a dozen colours]}
  Mask Type:
    asked_as: [clay, base, based on, sort of mask, ingredient, rinse-off, leave-on]
    vague: {train: [be the sort of mask I like], test: [be the type I get on with]}
    values:
      - {value: Green Clay, train: {synonyms: [green mud], purposes: [be a green mud one]}, test: {purposes: [be made with green clay]}}
      - value: Pink Clay
        train: {synonyms: [pink mud], purposes: [be a pink mud one]}
        test: {synonyms: [rose clay], purposes: [be made with rose clay]}
      - value: Charcoal
        train: {synonyms: [activated charcoal], purposes: [be made with activated charcoal]}
        test: {purposes: [have charcoal in it]}
      - value: Overnight
        train: {synonyms: [a sleeping mask], purposes: [stay on while I sleep]}
        test: {purposes: [go on at bedtime and come off in the morning]}
      - {value: Honey, train: {purposes: [be honey-based]}, test: {purposes: [have honey in it]}}
  Motor:
    asked_as: [engine, drive, ac or dc, digital, technology]
    vague: {train: [have the sort of motor I trust], test: [have the type of motor I prefer]}
    values:
      - value: DC
        also: [Brushless]
        train: {synonyms: [direct current], purposes: [have a direct-current motor]}
        test: {purposes: [use a DC motor]}
      - value: AC
        train: {synonyms: [alternating current], purposes: [have an alternating-current motor]}
        test: {purposes: [use an AC motor]}
      - {value: Brushless, train: {synonyms: [digital], purposes: [have a digital motor]}, test: {purposes: [use a brushless motor]}}
  Power:
    asked_as: [watts, wattage, how powerful, how strong, draw]
    vague: {train: [have the right wattage for me], test: [suit the electrics where I live]}
    values:
      - value: 1200 W
        train: {purposes: ["draw less than 1,300 watts"], circumstances: ["I live in a camper van whose sockets trip above 1,300 watts."]}
        test:
          purposes: ["use no more than 1,250 watts"]
          circumstances: ["Everything on my houseboat runs off an inverter that is limited to 1,250 watts."]
      - {value: 1500 W, train: {purposes: ["be more than 1,400 watts"]}, test: {purposes: ["have at least 1,500 watts of power"]}}
  Attachments:
    asked_as: [nozzle, nozzles, accessories, diffuser, heads, comes with, extras]
    vague: {train: [come with the nozzles I use], test: [include the right accessories for my styling]}
    values:
      - value: Concentrator and Diffuser
        train: {synonyms: [both nozzles], purposes: [come with a diffuser], circumstances: [I have curly hair and always diffuse it.]}
        test:
          synonyms: [nozzle plus diffuser]
          purposes: [include a diffuser for my curls]
          circumstances: [My curls frizz unless I dry them with a diffuser.]
      - value: Concentrator
        train: {synonyms: [just the nozzle], purposes: ["come with just the nozzle, no diffuser"]}
        test: {synonyms: [concentrator only], purposes: [include the concentrator and nothing else]}
  Base Oil:
    asked_as: [carrier, which oil, based on, made from, ingredient]
    vague: {train: [be based on the oil I get on with], test: [be made with the oil I prefer]}
    values:
      - {value: Argan, train: {synonyms: [Moroccan argan], purposes: [be argan-based]}, test: {purposes: [be made with argan oil]}}
      - {value: Camellia, train: {synonyms: [tsubaki], purposes: [be camellia-based]}, test: {purposes: [be made with camellia oil]}}
      - {value: Coconut, train: {purposes: [be coconut-based]}, test: {purposes: [be made with coconut oil]}}
      - {value: Jojoba, train: {purposes: [be jojoba-based]}, test: {purposes: [be made with jojoba oil]}}
  Hold:
    asked_as: [strength, how strong, how firm, grip, stiff, control]
    vague: {train: [hold as well as I need it to], test: [give me the right amount of control]}
    values:
      - value: Light
        train: {synonyms: [gentle], purposes: [have a gentle hold]}
        test: {synonyms: [soft], purposes: [leave my hair loose and touchable]}
      - value: Medium
        train: {synonyms: [moderate], purposes: [have a moderate hold]}
        test: {synonyms: [mid-strength], purposes: [hold somewhere between light and strong]}
      - value: Strong
        train: {synonyms: [extra firm], purposes: [hold really firmly]}
        test: {synonyms: [maximum], purposes: [keep my hair locked in place all day]}
  Shape:
    asked_as: [shaped, form, head, outline, contour]
    vague: {train: [be the shape I'm used to], test: [be shaped for the way I use it]}
    values:
      - value: Paddle
        train: {synonyms: [wide and flat], purposes: ["have a wide, flat head"]}
        test: {synonyms: [rectangular], purposes: [be the big rectangular kind]}
      - value: Round
        train: {synonyms: [barrel], purposes: [have a barrel for blow-drying]}
        test: {synonyms: [cylindrical], purposes: [have bristles all the way around]}
      - {value: Oval, train: {purposes: [have an oval head]}, test: {purposes: [be oval-shaped]}}
      - {value: Hourglass, train: {purposes: [be hourglass-shaped]}, test: {purposes: [go in at the middle]}}
      - {value: Flat-Edge, train: {synonyms: [flat-sided], purposes: [have one flat side]}, test: {purposes: [have a flat edge]}}
      - value: Teardrop
        train: {synonyms: [egg-shaped], purposes: [be egg-shaped with a pointed tip]}
        test: {purposes: [be the classic teardrop shape]}
  Bristles:
    asked_as: [fibres, fibers, pins, natural or synthetic, material, made of]
    vague: {train: [have the kind of bristles I like], test: [be made of the material I prefer]}
    values:
      - value: Synthetic
        train: {synonyms: [man-made], purposes: [have man-made bristles]}
        test: {synonyms: [artificial], purposes: [have artificial bristles]}
      - value: Goat Hair
        train: {synonyms: [natural], purposes: [have natural bristles]}
        test: {synonyms: [real hair], purposes: [be made with real hair]}
      - value: Nylon
        train: {synonyms: [all plastic], purposes: [have only plastic bristles]}
        test: {synonyms: [nylon only], purposes: [have just nylon bristles]}
      - value: Boar
        train: {synonyms: [all natural], purposes: [have only natural bristles]}
        test: {synonyms: [pure boar], purposes: [be pure boar bristle]}
      - value: Boar and Nylon
        train: {synonyms: [mixed], purposes: [have a mix of natural and plastic bristles]}
        test: {synonyms: [a boar-nylon mix], purposes: [have both boar and nylon bristles]}
  Brush Type:
    asked_as: [what for, which makeup, apply, applying, purpose, which product, head]
    vague: {train: [suit the makeup I'll be putting on with it], test: [do the job I have in mind]}
    values:
      - {value: Fan, train: {synonyms: [fan-shaped], purposes: [be fan-shaped]}, test: {purposes: [be a fan one for highlighter]}}
      - {value: Foundation, train: {purposes: [be for applying foundation]}, test: {purposes: [be meant for my liquid base]}}
      - {value: Eyeshadow, train: {purposes: [be for doing my eyelids]}, test: {purposes: [be meant for blending eye shadow]}}
      - value: Angled Blush
        train: {synonyms: [angled], purposes: [have a slanted head for blusher]}
        test: {purposes: [be meant for putting on blush]}
      - {value: Powder, train: {purposes: [be for setting powder]}, test: {purposes: [be meant for powdering my face]}}
  Firmness:
    asked_as: [soft or firm, how soft, how hard, density, dense, squishy, feel]
    vague: {train: [have the firmness I like], test: [have the amount of give I like]}
    values:
      - {value: Soft, train: {synonyms: [squishy], purposes: [be squishy]}, test: {purposes: [be on the softer side]}}
      - {value: Firm, train: {synonyms: [dense], purposes: [be dense]}, test: {purposes: [be on the firmer side]}}
  Effect:
    asked_as: [lashes, result, look, volume or length, do for you]
    vague: {train: [do what my lashes need], test: [give the result I am after]}
    values:
      - {value: Lengthening, train: {synonyms: [length], purposes: [make my lashes look longer]}, test: {purposes: [add length]}}
      - value: Volumizing
        train: {synonyms: [volume], purposes: [make my lashes look thicker]}
        test: {synonyms: [thickening], purposes: [give me fuller lashes]}
      - value: Curling
        train: {synonyms: [curl], purposes: [lift my straight lashes]}
        test: {synonyms: [lifting], purposes: [give my lashes a curl]}
  Formula:
    asked_as: [drying time, dry, last, wear, chip, formulation]
    vague: {train: [be formulated for the way I do my nails], test: [suit my manicure routine]}
    values:
      - value: Long-Wear
        train: {synonyms: [long-lasting], purposes: [last a week]}
        test: {synonyms: [chip-resistant], purposes: [go for days without chipping]}
      - value: Quick-Dry
        train: {synonyms: [fast-drying], purposes: [dry fast]}
        test: {synonyms: [speed-dry], purposes: [not take ages to dry]}
      - value: Classic
        train: {synonyms: [regular], purposes: [be the regular kind]}
        test: {synonyms: [standard], purposes: ["be a normal polish, not quick-dry or long-wear"]}
  Concentration:
    asked_as: [strength, how strong, intensity, edt, edp, how long it lasts, potent]
    vague: {train: [be the strength I like], test: [be as strong as I'm used to]}
    values:
      - {value: Eau de Toilette, train: {synonyms: [EDT], purposes: [be an EDT]}, test: {purposes: [be lighter than an eau de parfum]}}
      - {value: Eau de Parfum, train: {synonyms: [EDP], purposes: [be an EDP]}, test: {purposes: [be the EDP strength]}}
      - value: Extrait de Parfum
        train: {synonyms: [extrait], purposes: [be an extrait]}
        test: {synonyms: [pure parfum], purposes: [be stronger than an eau de parfum]}
  Refillable:
    is_broad: true
    asked_as: [refill, refills, top up, reuse, reusable, empty, waste]
    vague: {train: [suit what I do with my empties], test: [fit in with my views on packaging]}
    values:
      - value: "Yes"
        train: {purposes: [take refills, let me refill the bottle], circumstances: [I only buy bottles that I can refill these days.]}
        test:
          purposes: [let me top it up when it runs out, come in a bottle I can fill up again]
          circumstances: ["We're going zero-waste, so I only buy things I can get refills for."]
  Reeds:
    asked_as: [sticks, rods, stems, stick material]
    vague: {train: [have the sticks I like], test: [come with reeds that suit the room]}
    values:
      - value: Black Fiber
        train: {synonyms: [black sticks], purposes: [have black sticks]}
        test: {synonyms: [the black ones], purposes: [come with black reeds]}
      - value: Natural Rattan
        train: {synonyms: [rattan], purposes: [have rattan sticks]}
        test: {synonyms: [the natural ones], purposes: [come with natural-coloured reeds]}
  Wax:
    asked_as: [made of, made from, material, base, poured from]
    vague: {train: [be made of the wax I like], test: [be the kind of wax I usually burn]}
    values:
      - {value: Soy, train: {synonyms: [soya], purposes: [be made from soya]}, test: {purposes: [be soy-based]}}
      - {value: Coconut, train: {purposes: [be made from coconut wax]}, test: {purposes: [use coconut wax]}}
      - {value: Beeswax, train: {purposes: [be made from beeswax]}, test: {purposes: [use real beeswax]}}
  Wick:
    asked_as: [crackle, crackling, flame, burn, sound, string]
    vague: {train: [burn the way I like], test: [have the kind of wick I prefer]}
    values:
      - value: Cotton
        train: {synonyms: [regular cotton], purposes: [have an ordinary cotton wick]}
        test: {purposes: [have a normal string wick]}
      - value: Wood
        train: {synonyms: [the crackling kind], purposes: [crackle as it burns]}
        test: {synonyms: [wooden], purposes: [have a wooden wick]}
  UV Filter:
    asked_as: [filter, filters, mineral or chemical, zinc, physical, active ingredient]
    vague: {train: [use the sort of filters I get on with], test: [be the type of sun protection I prefer]}
    values:
      - value: Mineral
        train:
          synonyms: [zinc only]
          purposes: [use only zinc oxide]
          circumstances:
            - I'm allergic to chemical sun filters of every sort.
            - My dermatologist says that zinc oxide is the only sun protection I may use.
        test:
          synonyms: [purely physical]
          purposes: [be a purely physical one]
          circumstances:
            - Avobenzone and other chemical filters give me hives.
            - I was told at the allergy clinic to stick to purely physical sun blockers.
      - value: Chemical
        train:
          synonyms: [zinc-free]
          purposes: [have no zinc or titanium in it]
          circumstances: [Zinc oxide and titanium dioxide both bring me out in a rash.]
        test:
          synonyms: [non-mineral]
          purposes: [have no mineral filters in it]
          circumstances: ["My face reacts to physical sun blockers, even when they are only part of the mix."]
      - value: Hybrid
        train: {synonyms: [a mix of mineral and chemical], purposes: [mix zinc with chemical filters]}
        test: {synonyms: ["part physical, part chemical"], purposes: [use both physical and chemical filters]}
  SPF:
    asked_as: [factor, protection, sun protection, how strong, how high, strength]
    vague: {train: [protect me as much as I need], test: [be the right factor for my skin]}
    values:
      - value: SPF 50
        train:
          synonyms: [factor 50]
          purposes: [be factor 50]
          circumstances:
            - My dermatologist says that I must never use less than factor fifty.
            - "I burn within minutes, and anything below factor forty is useless on me."
        test:
          synonyms: [fifty]
          purposes: [be higher than SPF 40]
          circumstances:
            - "I've had a skin cancer scare, so I wear the highest sun protection I can get."
            - My medication makes me so sensitive to sunlight that I need the strongest protection sold.
      - value: SPF 30
        train: {synonyms: [factor 30], purposes: [be factor 30]}
        test: {synonyms: [thirty], purposes: [have an SPF of thirty]}
