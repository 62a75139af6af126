# People's words for the goods of beauty. The schema is in ../lexicon.py.
types:
  Bar Soap: {train: [cake of soap], test: [solid cleansing bar]}
  Blush: {train: [blusher], test: [cheek colour]}
  Body Lotion: {train: [all-over moisturiser], test: [hydrator for arms and legs]}
  Body Wash: {train: [bottle of liquid shower soap], test: [bottle of shower cleanser]}
  Cleanser: {train: [face wash], test: [product for washing my face]}
  Concealer: {train: [blemish cover-up], test: [makeup product for hiding dark circles]}
  Conditioner: {train: [hair rinse for after shampooing], test: [hair softener to use in the shower]}
  Curling Iron: {train: [hair curler], test: [hot tool for making ringlets and waves]}
  Eyeliner: {train: [liner for my eyes], test: [makeup product for drawing along the lash line]}
  Eyeshadow Palette: {train: [set of eye shadows], test: [compact of eyelid colours]}
  Face Mask: {train: [face pack], test: [skincare masque]}
  Foundation: {train: [bottle of base makeup], test: [makeup product for evening out my whole complexion]}
  Hair Dryer: {train: [blow-dryer], test: [appliance for doing a blowout at home]}
  Hair Oil: {train: [bottle of oil for my hair], test: [bottle of smoothing drops for frizzy ends]}
  Hair Wax: {train: [pot of styling wax], test: [pomade]}
  Hairbrush: {train: [brush for my hair], test: [brush for getting tangles out]}
  Hand Cream: {train: [hand moisturiser], test: [tube of something for chapped fingers and knuckles]}
  Lip Gloss: {train: [gloss for my lips], test: [tube of lip shine], also: [Lipstick]}
  Lipstick: {train: [lippy], test: [twist-up lip colour]}
  Makeup Brush: {train: [cosmetics brush], test: [bristled applicator for cosmetics]}
  Makeup Sponge: {train: [blending sponge], test: [foam applicator for cosmetics]}
  Mascara: {train: [tube of lash makeup], test: [tube of brush-on eyelash colour]}
  Moisturizer: {train: [facial moisturiser], test: [daily hydrator for my face], also: [Serum, Toner]}
  Nail Polish: {train: [bottle of nail varnish], test: [manicure lacquer, bottle of enamel for my fingertips and toes]}
  Perfume: {train: [spray fragrance], test: [bottle of scent to spritz on myself]}
  Perfume Oil: {train: [oil-based fragrance to wear], test: [alcohol-free scent to dab on]}
  Reed Diffuser: {train: [room fragrance with sticks], test: [flameless home scent]}
  Scented Candle: {train: [fragranced candle], test: [home fragrance with a wick]}
  Serum: {train: [facial concentrate], test: [bottle of skincare drops]}
  Shampoo: {train: [bottle of hair wash], test: [cleanser for my scalp and hair]}
  Sunscreen: {train: [tube of sun cream], test: [bottle of suntan lotion, UV protection product]}
  Toner: {train: [facial tonic], test: [skin freshener for after cleansing]}
attributes:
  Scent:
    asked_as: [smell, smells, fragrance, aroma, notes]
    vague: {train: [smell the way I like], test: [have my favourite aroma]}
    values:
      - value: Lavender
        train: {synonyms: [lavandula], purposes: [smell of the purple herb that helps people sleep]}
        test: {purposes: [smell like the purple fields of Provence]}
      - value: Rose
        train: {synonyms: [rose petal], purposes: [smell like a bunch of roses]}
        test: {purposes: [smell of the classic Valentine's flower]}
      - value: Neroli
        train: {synonyms: [orange blossom], purposes: [smell of orange blossom]}
        test: {synonyms: [Seville citrus flower], purposes: [smell like the flowers of a Seville citrus tree]}
      - value: Rosemary Mint
        train: {synonyms: [minty herb], purposes: [smell minty]}
        test: {synonyms: [spearmint and kitchen herbs], purposes: [smell of spearmint and kitchen herbs]}
      - value: Unscented
        train:
          synonyms: [no fragrance]
          purposes: [have no added fragrance]
          circumstances:
            - Added fragrance of any sort brings me out in a rash.
            - My dermatologist has told me to avoid all fragranced products.
        test:
          synonyms: [odourless]
          purposes: [smell of nothing at all]
          circumstances: [Any perfumed toiletry sets off my migraines., I work on a ward where staff may not use anything that has a smell.]
      - value: Hinoki
        train: {synonyms: [Japanese cypress], purposes: [smell of Japanese cypress]}
        test: {synonyms: [conifer wood], purposes: [smell like a freshly cut evergreen]}
      - value: Vanilla
        train: {synonyms: [vanilla bean], purposes: [smell of vanilla pods]}
        test: {purposes: [smell like custard or plain ice cream]}
      - value: Jasmine
        also: [Neroli]
        train: {synonyms: [jasmine blossom], purposes: [smell of jasmine in bloom]}
        test: {synonyms: [night-blooming white flowers], purposes: [smell of white flowers that open at night]}
      - value: Yuzu
        train: {synonyms: [Japanese citrus], purposes: [smell of Japanese citrus fruit]}
        test: {synonyms: [tart lemony peel], purposes: ["smell of a tart, lemon-like Asian fruit"]}
      - value: Sea Salt
        train: {synonyms: [ocean air], purposes: [smell like the ocean]}
        test: {synonyms: [coastal breeze], purposes: [remind me of a walk on the beach]}
      - value: Sandalwood
        train: {synonyms: [santal], purposes: [smell of santal]}
        test: {synonyms: [creamy Indian incense wood], purposes: [smell of the creamy wood that Indian incense is made from]}
      - value: Fig Leaf
        train: {synonyms: [fig tree], purposes: [smell like a fig tree]}
        test: {synonyms: [Mediterranean fruit-tree foliage], purposes: [smell of the green foliage of a Mediterranean fruit tree]}
      - value: Amber
        train: {synonyms: [warm resin], purposes: [smell warm and resinous]}
        test: {synonyms: [labdanum and benzoin], purposes: [smell of labdanum and benzoin]}
  Scent Family:
    asked_as: [fragrance family, fragrance group, scent profile, olfactory, sort of smell, style of fragrance]
    vague: {train: [belong to the fragrance group I usually go for], test: [have my sort of smell]}
    values:
      - value: Herbal
        train: {synonyms: [aromatic herbs], purposes: [smell of aromatic herbs]}
        test: {synonyms: [rosemary or lavender notes], purposes: [smell of something like lavender or rosemary]}
      - value: Floral
        train: {synonyms: [flowery], purposes: [smell of flowers]}
        test: {synonyms: [something like a bouquet], purposes: [smell like a bouquet]}
      - value: Citrus
        train: {synonyms: [zesty], purposes: [smell zesty]}
        test: {synonyms: [lemony or orangey], purposes: [smell along the lines of lemons and oranges]}
      - value: Woody
        train: {synonyms: [woodsy], purposes: [smell woodsy]}
        test: {synonyms: [something like cut timber], purposes: [smell of timber and bark]}
      - value: Warm
        train: {synonyms: [cosy and ambery], purposes: [smell cosy and ambery]}
        test: {synonyms: [sweet or resinous], purposes: [smell of something like vanilla or resin]}
      - value: Fresh
        also: [Citrus, Herbal]
        train: {synonyms: [clean and airy], purposes: [smell clean and airy]}
        test: {synonyms: [breezy and outdoorsy], purposes: [smell of sea breezes or green leaves]}
  Soap Style:
    asked_as: [how it is made, process, milled, scrub, method]
    vague: {train: [be made the way I like my soap], test: [be the sort of bar I am used to]}
    values:
      - value: Cold-Process
        train: {synonyms: [made without heat], purposes: [be made without heat]}
        test: {synonyms: [slow-cured], purposes: [be cut from the block and left to cure for weeks]}
      - value: Triple-Milled
        train: {synonyms: [French-milled], purposes: [be milled three times]}
        test: {synonyms: [put through the rollers several times], purposes: [have been pressed through rollers several times to harden it]}
      - value: Exfoliating
        train: {synonyms: [scrubby], purposes: [work as a scrub]}
        test: {synonyms: [gritty], purposes: [buff away dead skin]}
  Vegan:
    asked_as: [animal, animal-derived, animal products, plant-based, ethics, ethical]
    vague: {train: [fit in with my principles], test: [square with my ethics]}
    values:
      - value: "Yes"
        train:
          purposes: [contain nothing from animals, be free of animal products]
          circumstances:
            - "I buy nothing that comes from an animal, whether I eat it or not."
            - "I went vegan last year, and that goes for my bathroom shelf too."
        test:
          purposes:
            - "be made with no beeswax, carmine, bristle or anything else taken from a creature"
            - suit someone who is strictly plant-based in everything they buy
          circumstances:
            - "I've cut out everything taken from living creatures, from leather and honey to beeswax and carmine."
            - "Our household is strictly plant-based, right down to toiletries and grooming things."
  Size:
    asked_as: [how big, how much, amount, millilitres, ml, grams, how large]
    vague: {train: [hold the right amount], test: [come in the quantity that suits me]}
    values:
      - value: "100 ml"
        types: [Body Lotion, Cleanser, Toner]
        train:
          purposes: [be within the usual liquids limit for hand luggage]
          circumstances: ["I only ever fly with hand luggage, and all my toiletries come along in their own bottles."]
        test:
          purposes: [get through US airport security in my carry-on]
          circumstances: ["As cabin crew I live out of a carry-on, and own no bottle that is over the usual security limit."]
      - value: "1000 ml"
        train: {synonyms: [a litre], purposes: [hold a full litre]}
        test: {synonyms: [about a quart], purposes: [hold about a quart]}
      - value: "500 ml"
        train: {synonyms: [half a litre], purposes: [hold half a litre]}
        test: {synonyms: [about a US pint], purposes: [hold roughly a US pint]}
  Pack:
    asked_as: [how many, multipack, bundle, set, on its own, singly]
    values:
      - value: Single
        train: {synonyms: [just the one], purposes: [come on its own]}
        test: {synonyms: [sold individually], purposes: [be sold individually]}
      - value: Pack of 3
        train: {synonyms: [a three-pack], purposes: [come as a three-pack]}
        test: {synonyms: [a trio], purposes: [be bundled as a trio]}
  Fragrance-Free:
    asked_as: [unscented, perfume, perfumed, added fragrance, scented, unperfumed]
    vague: {train: [be OK for me as far as added scent goes], test: [suit how I feel about perfume in products]}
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
      - value: Cream
        train: {synonyms: [a soft balm], purposes: [be a soft balm that I can dab on]}
        test: {synonyms: [the melt-in sort], purposes: [melt in under a fingertip]}
      - value: Powder
        train: {synonyms: [pressed and dry], purposes: ["be the pressed, dry sort"]}
        test: {synonyms: [the dust-on sort], purposes: [dust on with a fluffy brush]}
      - value: Pencil
        train: {synonyms: [a crayon], purposes: [draw like a crayon]}
        test: {synonyms: [a kohl stick], purposes: [be a solid stick that I can smudge]}
      - value: Liquid
        train: {synonyms: [fluid], purposes: [go on wet]}
        test: {synonyms: [an ink pen], purposes: [flow like ink from a felt tip]}
  Finish:
    asked_as: [shine, shiny, sheen, glow, sparkle, look once it is on, matte or]
    vague: {train: [have the amount of shine I like], test: [catch the light the way I prefer]}
    values:
      - value: Matte
        train: {synonyms: [shine-free], purposes: [have no shine at all]}
        test: {synonyms: [flat and non-reflective], purposes: ["look completely flat, without reflecting light"]}
      - value: Satin
        train: {synonyms: [a soft sheen], purposes: [have just a soft sheen]}
        test: {synonyms: [halfway between flat and shiny], purposes: [sit halfway between flat and shiny]}
      - value: Shimmer
        train: {synonyms: [sparkly], purposes: [sparkle]}
        test: {synonyms: [glittery], purposes: [have a fine pearly glitter]}
      - value: Dewy
        train: {synonyms: [glowy], purposes: [leave my skin glowing]}
        test: {synonyms: [luminous], purposes: ["look luminous, like freshly moisturised skin"]}
      - value: Glossy
        train: {synonyms: [wet-look], purposes: [give a wet look with no sparkle]}
        test: {synonyms: [glassy], purposes: ["gleam like glass, without glitter"]}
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
          synonyms: [rosy porcelain]
          purposes: [disappear into a rosy porcelain complexion]
          circumstances: ["I have a porcelain complexion with a rosy, bluish cast."]
      - value: Fair Warm
        also: [Light Warm]
        train:
          synonyms: [very pale with golden undertones]
          purposes: [match very pale skin with golden undertones]
          circumstances: ["My skin is extremely pale, with golden undertones."]
        test:
          synonyms: [yellow-toned porcelain]
          purposes: [disappear into a yellow-toned porcelain complexion]
          circumstances: [I have a porcelain complexion with a yellow cast.]
      - value: Light Neutral
        train:
          synonyms: ["pale, neither pink nor golden"]
          purposes: [match pale skin that is neither pink nor golden]
          circumstances: ["My skin is pale, and neither pink nor golden."]
        test:
          synonyms: ["a step darker than porcelain, with a balanced cast"]
          purposes: ["suit a complexion a step darker than porcelain, with a balanced cast"]
          circumstances: [My complexion is a step darker than porcelain and leans neither rosy nor yellow.]
      - value: Light Warm
        also: [Fair Warm]
        train:
          synonyms: ["pale but not the palest, with golden undertones"]
          purposes: [match golden-toned skin that is pale but not the palest]
        test:
          synonyms: ["a step darker than porcelain, with a yellow cast"]
          purposes: ["suit a complexion a step darker than porcelain, with a yellow cast"]
      - value: Medium Cool
        train:
          synonyms: [mid-toned with pink undertones]
          purposes: [match mid-toned skin with pink undertones]
          circumstances: ["My skin is mid-toned, with pink undertones."]
        test:
          synonyms: ["halfway between pale and dark, with a rosy cast"]
          purposes: [suit a rosy complexion halfway between pale and dark]
          circumstances: ["My complexion is halfway between pale and dark, with a rosy cast."]
      - value: Medium Warm
        also: [Tan Warm]
        train:
          synonyms: [mid-toned with golden undertones]
          purposes: [match mid-toned skin with golden undertones]
          circumstances: ["My skin is mid-toned, with golden undertones."]
        test:
          synonyms: ["halfway between pale and dark, with a yellow cast"]
          purposes: [suit a yellow-leaning complexion halfway between pale and dark]
          circumstances: ["My complexion is halfway between pale and dark, with a yellow cast."]
      - value: Tan Neutral
        train:
          synonyms: ["bronzed, neither pink nor golden"]
          purposes: [match bronzed skin that is neither pink nor golden]
          circumstances: ["My skin is naturally bronzed, and neither pink nor golden."]
        test:
          synonyms: [caramel with a balanced cast]
          purposes: [suit a caramel complexion with a balanced cast]
          circumstances: [I have a caramel complexion that leans neither rosy nor yellow.]
      - value: Tan Warm
        also: [Medium Warm]
        train:
          synonyms: [bronzed with golden undertones]
          purposes: [match bronzed skin with golden undertones]
          circumstances: ["My skin is naturally bronzed, with golden undertones."]
        test:
          synonyms: [caramel with a yellow cast]
          purposes: [suit a caramel complexion with a yellow cast]
          circumstances: [I have a caramel complexion with a yellow cast.]
      - value: Deep Cool
        also: [Rich Cool]
        train:
          synonyms: [dark with red undertones]
          purposes: [match dark skin with red undertones]
          circumstances: ["My skin is dark, with red undertones."]
        test:
          synonyms: [chestnut brown with a bluish cast]
          purposes: [suit a chestnut-brown complexion with a bluish cast]
          circumstances: [I have a chestnut-brown complexion with a bluish cast.]
      - value: Deep Warm
        train:
          synonyms: [dark with golden undertones]
          purposes: [match dark skin with golden undertones]
          circumstances: ["My skin is dark, with golden undertones."]
        test:
          synonyms: [chestnut brown with a yellow cast]
          purposes: [suit a chestnut-brown complexion with a yellow cast]
          circumstances: [I have a chestnut-brown complexion with a yellow cast.]
      - value: Rich Neutral
        train:
          synonyms: ["very dark, neither red nor golden"]
          purposes: [match very dark skin that is neither red nor golden]
          circumstances: ["My skin is very dark, and neither red nor golden in undertone."]
        test:
          synonyms: [espresso with a balanced cast]
          purposes: [suit an espresso complexion with a balanced cast]
          circumstances: [I have an espresso complexion that leans neither bluish nor yellow.]
      - value: Rich Cool
        also: [Deep Cool]
        train:
          synonyms: [very dark with red undertones]
          purposes: [match very dark skin with red undertones]
          circumstances: ["My skin is very dark, with red undertones."]
        test:
          synonyms: [espresso with a bluish cast]
          purposes: [suit an espresso complexion with a bluish cast]
          circumstances: [I have an espresso complexion with a bluish cast.]
      - {value: Milk White, train: {synonyms: [soft off-white]}, test: {synonyms: [the colour of snow]}}
      - {value: Nude Beige, also: [Taupe], train: {synonyms: [a natural sandy tone]}, test: {synonyms: [pale biscuit, café au lait]}}
      - {value: Petal Pink, train: {synonyms: [baby pink]}, test: {synonyms: [ballet-slipper, the colour of cherry blossom]}}
      - {value: Dusty Rose, also: [Mauve], train: {synonyms: [muted pink]}, test: {synonyms: [a faded antique blush]}}
      - {value: Fuchsia, train: {synonyms: [hot pink]}, test: {synonyms: [magenta]}}
      - {value: Peach, also: [Coral], train: {synonyms: [apricot]}, test: {synonyms: [soft pastel orange]}}
      - {value: Coral, also: [Peach], train: {synonyms: [bright pinky orange]}, test: {synonyms: [vivid salmon]}}
      - value: Terracotta
        also: [Brick Red, Bronze]
        train: {synonyms: [burnt orange]}
        test: {synonyms: [rust, the colour of a clay flowerpot]}
      - {value: Classic Red, train: {synonyms: [true bright red]}, test: {synonyms: [scarlet]}}
      - {value: Brick Red, also: [Terracotta, Burgundy], train: {synonyms: [brownish red]}, test: {synonyms: ["an earthy, muted crimson"]}}
      - value: Mauve
        also: [Dusty Rose, Lilac]
        train: {synonyms: [muted pinky purple]}
        test: {synonyms: [greyish violet with a rosy hint]}
      - {value: Berry, also: [Burgundy, Plum, Fuchsia], train: {synonyms: [raspberry]}, test: {synonyms: [deep purplish pink]}}
      - {value: Burgundy, also: [Berry], train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
      - {value: Plum, train: {synonyms: [dark purple]}, test: {synonyms: [aubergine, eggplant]}}
      - {value: Lilac, train: {synonyms: [pale purple]}, test: {synonyms: [pastel violet]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale azure]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight, deep indigo]}}
      - {value: Mint, train: {synonyms: [pale green]}, test: {synonyms: [seafoam]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [pine, deep emerald]}}
      - {value: Butter Yellow, train: {synonyms: [pale yellow]}, test: {synonyms: [soft lemon, primrose]}}
      - {value: Bronze, train: {synonyms: [metallic brown]}, test: {synonyms: [burnished copper-gold]}}
      - {value: Taupe, also: [Nude Beige], train: {synonyms: [greyish brown]}, test: {synonyms: [mushroom, greige]}}
      - {value: Brown, train: {synonyms: [chocolate]}, test: {synonyms: [dark coffee]}}
      - {value: Slate Gray, train: {synonyms: [dark grey]}, test: {synonyms: [gunmetal, pewter]}}
      - {value: Black, train: {synonyms: [jet]}, test: {synonyms: [ebony, the colour of coal]}}
  Color:
    asked_as: [colour, shade, hue, tone, colourway]
    vague: {train: [match my other things], test: [go with the decor in my bathroom]}
    values:
      - {value: White, train: {synonyms: [snowy]}, test: {synonyms: [ivory, the colour of chalk]}}
      - {value: Sand, train: {synonyms: [beige]}, test: {synonyms: [pale tan, light khaki]}}
      - {value: Pink, also: [Coral], train: {synonyms: [soft rose]}, test: {synonyms: [blush, the colour of candyfloss]}}
      - {value: Coral, train: {synonyms: [pinky orange]}, test: {synonyms: [vivid salmon]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
      - {value: Lilac, train: {synonyms: [pale purple]}, test: {synonyms: [pastel violet, lavender]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale azure]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight, deep indigo]}}
      - {value: Sage, train: {synonyms: [greyish green]}, test: {synonyms: [eucalyptus, pale olive]}}
      - {value: Black, train: {synonyms: [jet]}, test: {synonyms: [ebony, the colour of coal]}}
  Key Ingredient:
    asked_as: [ingredient, ingredients, active, actives, made with, based on]
    vague: {train: [have the active that works for me], test: [be built around the ingredient I swear by]}
    values:
      - value: Oat
        train: {synonyms: [oatmeal], purposes: [be made with oatmeal]}
        test: {synonyms: [the porridge grain], purposes: [be based on the grain that goes into porridge]}
      - value: Almond Oil
        train: {synonyms: [sweet almond], purposes: [be made with sweet almonds]}
        test: {synonyms: [the marzipan nut], purposes: [be based on the nut that goes into marzipan]}
      - value: Aloe
        train: {synonyms: [aloe vera], purposes: [be made with aloe vera]}
        test: {synonyms: [cooling succulent juice], purposes: [be based on that succulent people put on sunburn]}
      - value: Shea Butter
        train: {synonyms: [shea], purposes: [be made with shea]}
        test: {synonyms: [karité], purposes: [be based on the rich fat of the African karité nut]}
      - value: Squalane
        train: {synonyms: [sugarcane emollient], purposes: [be made with the light emollient that comes from sugarcane]}
        test: {synonyms: [the stable form of squalene], purposes: [be based on the stable form of squalene]}
      - value: Niacinamide
        train: {synonyms: [nicotinamide], purposes: [be made with nicotinamide]}
        test: {synonyms: [vitamin B3], purposes: [be based on vitamin B3]}
      - value: Ceramides
        train: {synonyms: [skin-barrier lipids], purposes: [be made with skin-barrier lipids]}
        test: {purposes: [be based on the waxy fats that hold skin cells together]}
      - value: Hyaluronic Acid
        train: {synonyms: [HA], purposes: [be made with HA]}
        test: {synonyms: [sodium hyaluronate], purposes: [be based on hyaluronan]}
      - value: Rice Ferment
        train: {synonyms: [fermented rice water], purposes: [be made with fermented rice water]}
        test: {synonyms: [sake-style extract], purposes: [be based on a sake-style brewed grain extract]}
      - value: Green Tea
        train: {synonyms: [tea leaf extract], purposes: [be made with tea leaf extract]}
        test: {synonyms: [matcha-style antioxidants], purposes: [be based on the same leaf as matcha]}
      - value: Peptides
        train: {synonyms: [amino acid chains], purposes: [be made with short chains of amino acids]}
        test: {synonyms: [protein fragments], purposes: [be based on small protein fragments]}
      - value: Vitamin C
        train: {synonyms: [vit C], purposes: [be made with the vitamin found in oranges]}
        test: {synonyms: [ascorbic acid], purposes: [be based on a form of ascorbic acid]}
  Texture:
    asked_as: [consistency, feel, thick, thickness, runny, how heavy, formula]
    vague: {train: [have the consistency I like], test: [feel the way I prefer as it goes on]}
    values:
      - value: Cream
        types: [Body Wash]
        train: {synonyms: [creamy], purposes: [be creamy]}
        test: {synonyms: [thick and lotion-like], purposes: ["come out thick and opaque, like a lotion"]}
      - value: Cream
        types: [Moisturizer]
        also: [Rich Cream, Gel Cream]
        train: {synonyms: [classically creamy], purposes: [be creamy without being heavy]}
        test: {synonyms: [an ordinary mid-weight lotion], purposes: [feel like an ordinary mid-weight lotion]}
      - value: Gel
        also: [Gel Cream]
        train: {synonyms: [jelly], purposes: [feel like jelly]}
        test: {synonyms: ["clear, cool and slippery"], purposes: ["be the clear, cool, slippery sort"]}
      - value: Foam
        train: {synonyms: [frothy], purposes: [come out already frothy]}
        test: {synonyms: [mousse], purposes: [pump out as a mousse]}
      - value: Milk
        train: {synonyms: [milky], purposes: [be milky]}
        test: {synonyms: [a thin white lotion], purposes: [pour like a thin white lotion]}
      - value: Oil
        train: {synonyms: [oil-based], purposes: [be oil-based]}
        test: {synonyms: [slick like a liquid balm], purposes: [melt makeup away like a liquid balm]}
      - value: Gel Cream
        train: {synonyms: ["half jelly, half creamy"], purposes: [be half jelly and half creamy]}
        test: {synonyms: [a bouncy sorbet-like hybrid], purposes: ["be one of those bouncy, sorbet-like hybrids"]}
      - value: Rich Cream
        train: {synonyms: [extra thick], purposes: [be extra thick]}
        test: {synonyms: [heavy and buttery], purposes: [feel heavy and buttery]}
      - value: Water
        train: {synonyms: [watery], purposes: [be watery]}
        test: {synonyms: [clear and completely runny], purposes: ["be a clear, completely runny liquid"]}
  Skin Type:
    asked_as: [skin, complexion, skin concern, your face, oily or dry, sensitivity]
    vague: {train: [suit my skin], test: [agree with my complexion]}
    values:
      - value: Dry
        train: {synonyms: [the version for parched skin], purposes: [be made specifically for parched skin]}
        test: {synonyms: ["the one for a tight, flaky face"], purposes: [be aimed at a face that gets tight and flaky]}
      - value: Dry
        also: [All Skin Types]
        train: {circumstances: [My skin is parched all year round., My skin never makes enough oil and always feels rough.]}
        test:
          circumstances:
            - My face feels tight and flakes after every wash.
            - "My cheeks and forehead peel from lack of moisture, winter and summer alike."
      - value: Oily
        train: {synonyms: [the version for greasy skin], purposes: [be made specifically for greasy skin]}
        test: {synonyms: [the one for a face that is shiny all over], purposes: [be aimed at a face that turns shiny all over by noon]}
      - value: Oily
        also: [All Skin Types]
        train: {circumstances: [My skin is greasy from forehead to chin., My skin makes far too much sebum.]}
        test: {circumstances: [My whole face is shiny by lunchtime., "I get through a pack of blotting papers a week, cheeks and all."]}
      - value: Combination
        train:
          synonyms: ["the version for part-greasy, part-parched skin"]
          purposes: [be made specifically for skin that is greasy in places and parched in others]
        test: {synonyms: [the one for a shiny T-zone with tight cheeks], purposes: [be aimed at a shiny T-zone with tight cheeks]}
      - value: Combination
        also: [All Skin Types]
        train:
          circumstances:
            - My skin is greasy in some places and parched in others.
            - Half of my face makes too much oil and the rest too little.
        test:
          circumstances:
            - My T-zone gets shiny while my cheeks flake.
            - "I have to blot my nose and forehead, yet my cheeks always feel tight."
      - value: Sensitive
        train: {synonyms: [the version for easily irritated skin], purposes: [be made specifically for easily irritated skin]}
        test: {synonyms: [the one for a reactive complexion], purposes: [be aimed at a face that stings and reddens at the slightest thing]}
      - value: Sensitive
        also: [All Skin Types]
        train: {circumstances: [My skin is very easily irritated., My dermatologist says that my skin needs the gentlest possible care.]}
        test:
          circumstances: [My face stings and turns red with most things I put on it., I have rosacea and flare up at the slightest thing.]
      - value: All Skin Types
        train: {synonyms: [suitable for everyone], purposes: ["be meant for everyone, whatever their skin"]}
        test: {synonyms: [universal], purposes: ["be a universal formula, not one for a particular complexion"]}
  Coverage:
    asked_as: [cover, opaque, opacity, see-through, how much it hides, pigmented, buildable]
    vague: {train: [cover as much as I like], test: [be just as opaque as I prefer]}
    values:
      - value: Sheer
        train: {synonyms: [see-through], purposes: [be see-through]}
        test: {synonyms: [barely there], purposes: [give only a veil of colour]}
      - value: Medium
        train: {synonyms: [buildable], purposes: [cover moderately and build up]}
        test: {synonyms: [neither translucent nor opaque], purposes: [fall between a light tint and total opacity]}
      - value: Full
        train: {synonyms: [opaque], purposes: [be opaque in one layer]}
        test: {synonyms: [maximum pigment], purposes: [let nothing underneath show]}
  Waterproof:
    asked_as: [water, wet, swim, swimming, rain, tears, sweat, run]
    vague: {train: [behave the way I need when it gets wet], test: [react to moisture the way I like]}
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
            - "I perform in an aquatic show, made up and soaked from start to finish."
      - {value: "No", train: {purposes: [wash off with plain face wash]}, test: {purposes: [come off without a special remover]}}
  Water Resistant:
    asked_as: [water, wet, swim, swimming, sweat, waterproof, beach, pool]
    vague: {train: [behave the way I need when it gets wet], test: [react to moisture the way I like]}
    values:
      - value: "Yes"
        train:
          purposes: [stay on in the pool, survive a swim]
          circumstances: [I swim outdoors every day in summer., "I'm a lifeguard at an open-air pool, in and out of it all day."]
        test:
          purposes: [keep protecting me when I'm in the sea, hold up to heavy sweating]
          circumstances: [All my time in the sun is spent surfing., I train for marathons in the midday sun and drip with sweat.]
  Hair Type:
    asked_as: [hair, your hair like, hair texture, hair concern, locks, strands]
    vague: {train: [suit my hair], test: [be right for the sort of locks I have]}
    values:
      - value: Fine
        train: {synonyms: [the version for thin hair], purposes: [be made specifically for thin hair]}
        test: {synonyms: ["the one for limp, wispy strands"], purposes: ["be aimed at limp, wispy strands"]}
      - value: Fine
        also: [All Hair Types]
        train: {circumstances: [My hair is thin and goes flat very easily., "I have baby-soft, thin hair with no body."]}
        test:
          circumstances:
            - My strands are so wispy that anything weighs them down.
            - My hairdresser says that each of my strands is unusually narrow and limp.
      - value: Color-Treated
        train: {synonyms: [the version for dyed hair], purposes: [be made specifically for dyed hair]}
        test: {synonyms: [the one for highlights and tints], purposes: [help keep my salon tint from fading]}
      - value: Color-Treated
        also: [All Hair Types]
        train: {circumstances: [I dye my hair every six weeks., I've just had my hair dyed copper.]}
        test: {circumstances: [I spend a fortune on highlights at the salon., I have my greys covered with a permanent tint once a month.]}
      - value: Dry
        train: {synonyms: [the version for parched hair], purposes: [be made specifically for parched hair]}
        test: {synonyms: ["the one for brittle, straw-like lengths"], purposes: ["be aimed at brittle, straw-like lengths"]}
      - value: Dry
        also: [All Hair Types]
        train: {circumstances: [My hair is parched from root to tip., My hair badly lacks moisture.]}
        test: {circumstances: [My ends feel like straw., My hairdresser says that my lengths are brittle and dehydrated.]}
      - value: Curly
        train: {synonyms: [the version for ringlets], purposes: [be made specifically for ringlets]}
        test: {synonyms: [the one for coils and spirals], purposes: [be aimed at natural coils and spirals]}
      - value: Curly
        also: [All Hair Types]
        train: {circumstances: [My hair grows in natural ringlets., I've stopped straightening my hair and wear my natural curls.]}
        test: {circumstances: [I have a head full of corkscrews., "I was born with tight, springy coils."]}
      - value: All Hair Types
        train: {synonyms: [suitable for everyone], purposes: ["be meant for everyone, whatever their hair"]}
        test: {synonyms: [universal], purposes: [be a universal formula that the whole household can share]}
  Silicone-Free:
    asked_as: [silicone, silicones, dimethicone, cones, build-up, buildup]
    vague: {train: [follow the ingredient rules of my hair routine], test: [pass my stylist's rules on what goes in it]}
    values:
      - value: "Yes"
        train:
          purposes: [have no silicones, contain no silicone]
          circumstances:
            - My stylist has told me to keep silicones off my hair.
            - Silicones build up on my hair so badly that I've given them up.
        test:
          purposes: [leave out dimethicone and its relatives, be without any of the -cone ingredients]
          circumstances: [My scalp reacts to dimethicone and all its relatives., My curl routine bans every ingredient that ends in -cone.]
  Sulfate-Free:
    asked_as: [sulfate, sulfates, sulphate, sulphates, sls, detergent, lather]
    vague: {train: [follow the ingredient rules of my hair routine], test: [pass my stylist's rules on what goes in it]}
    values:
      - value: "Yes"
        train:
          purposes: [have no sulphates, contain no sulfates]
          circumstances: [Sulphates make my scalp itch terribly., I've had a keratin treatment and was told to avoid sulfates from now on.]
        test:
          purposes: [leave out SLS and SLES, clean without SLS or its relatives]
          circumstances: [My dermatologist says that I react to SLS and SLES., My salon has banned me from SLS and every detergent like it.]
  Coating:
    asked_as: [material, surface, made of, coated, metal]
    vague: {train: [have the surface I prefer], test: [be made of the material my stylist recommends]}
    values:
      - value: Ceramic
        train: {synonyms: [porcelain-like], purposes: [have a porcelain-like surface]}
        test: {synonyms: [non-metal], purposes: [have a glazed surface rather than a metal one]}
      - value: Titanium
        train: {synonyms: [metal], purposes: [have a metal surface]}
        test: {synonyms: [the stuff of aircraft parts], purposes: ["be surfaced with the same light, strong stuff as aircraft parts"]}
  Clamp:
    asked_as: [clip, clipless, wand, tong, tongs, grip the hair]
    vague: {train: [suit the way I curl], test: [work with my styling technique]}
    values:
      - value: Spring Clamp
        train: {synonyms: [the sort with a clip], purposes: [have a clip to hold the hair]}
        test: {synonyms: [tong-style], purposes: [grip the ends for me while I roll]}
      - value: None
        train: {synonyms: [clipless], purposes: [be clipless]}
        test: {synonyms: [a bare rod], purposes: [be a bare rod that I wrap hair around by hand]}
  Maximum Heat:
    asked_as: [temperature, how hot, degrees, hottest, top setting]
    vague: {train: [get as hot as my hair needs], test: [have the right top temperature for me]}
    values:
      - value: "220°C"
        train: {purposes: [get hotter than 210°C], circumstances: [My hair is so coarse that nothing under 210°C will curl it.]}
        test: {purposes: [reach at least 420°F], circumstances: [My stylist says that my hair only holds a wave at 420°F or more.]}
      - {value: "180°C", train: {purposes: [never get hotter than 190°C]}, test: {purposes: [be unable to go above 375°F]}}
  Dual Voltage:
    asked_as: [voltage, volts, abroad, travel, overseas, countries, mains]
    vague: {train: [work wherever I'll be plugging it in], test: [suit the mains where I spend my time]}
    values:
      - value: "Yes"
        train:
          purposes: [work on both 110 and 240 volts, work abroad without a converter]
          circumstances:
            - "I split my year between London and New York, and take all my styling tools along."
            - "My job takes me to both 110-volt and 230-volt countries, hair tools and all."
        test:
          purposes: [run on American and European mains alike, plug in anywhere in the world with just an adapter]
          circumstances:
            - I'm cabin crew on the Paris to Chicago route and do my hair at both ends with my own kit.
            - I tour Japan and Australia with my own appliances and never carry a transformer.
  Barrel:
    asked_as: [diameter, width, how wide, how thick, curl size, how tight, size]
    vague: {train: [make the size of curl I like], test: [be the right thickness for my usual style]}
    values:
      - {value: "19 mm", also: ["25 mm"], train: {purposes: [make tight ringlets]}, test: {purposes: ["give me small, springy spirals"]}}
      - value: "38 mm"
        also: ["32 mm"]
        train: {purposes: ["make big, loose waves"]}
        test: {purposes: ["give me a soft, voluminous bend"]}
  Pans:
    asked_as: [how many, number of shades, number of colours, number of colors, how big, size]
    vague: {train: [have the number of colors I like], test: [give me the right amount of choice]}
    values:
      - value: "4"
        train: {synonyms: [a quad], purposes: [be a quad]}
        test: {synonyms: [four colours], purposes: [hold exactly four colours]}
      - value: "6"
        train: {synonyms: [six shades], purposes: [have six shades]}
        test: {synonyms: [half a dozen colours], purposes: [hold half a dozen colours]}
      - value: "12"
        train: {synonyms: [twelve shades], purposes: [have twelve shades]}
        test: {synonyms: [a dozen colours], purposes: [hold a dozen colours]}
  Mask Type:
    asked_as: [clay, base, based on, sort of mask, ingredient, rinse-off, leave-on]
    vague: {train: [be the sort of mask I like], test: [have the base I get on with]}
    values:
      - value: Green Clay
        train: {synonyms: [green mud], purposes: [be a green mud]}
        test: {synonyms: [olive-coloured mineral earth], purposes: [be made of olive-coloured mineral earth]}
      - value: Pink Clay
        train: {synonyms: [pink mud], purposes: [be a pink mud]}
        test: {synonyms: [rose kaolin], purposes: [be made of rose kaolin]}
      - value: Charcoal
        train: {synonyms: [activated carbon], purposes: [be made with activated carbon]}
        test: {synonyms: [the black sort], purposes: ["be the black, pore-clearing sort"]}
      - value: Overnight
        train: {synonyms: [a sleeping pack], purposes: [stay on while I sleep]}
        test: {synonyms: [leave-on until morning], purposes: [go on at bedtime and come off in the morning]}
      - value: Honey
        train: {synonyms: [the bee-made sort], purposes: [be based on what bees make]}
        test: {synonyms: [sweet stuff from the hive], purposes: ["use the sweet, golden stuff from the hive"]}
  Motor:
    asked_as: [engine, drive, ac or dc, digital, technology]
    vague: {train: [have the sort of motor I trust], test: [be driven the way I prefer]}
    values:
      - value: DC
        also: [Brushless]
        train: {synonyms: [direct current], purposes: [have a direct-current motor]}
        test: {synonyms: ["the small, basic home sort"], purposes: ["run on the small, basic motor of ordinary home models"]}
      - value: AC
        train: {synonyms: [alternating current], purposes: [have an alternating-current motor]}
        test: {synonyms: [the heavy salon workhorse sort], purposes: ["run on the heavy, traditional motor that salons use"]}
      - value: Brushless
        train: {synonyms: [digital], purposes: [have a digital motor]}
        test:
          synonyms: ["the high-speed, electronically controlled sort"]
          purposes: ["run on one of those high-speed, electronically controlled motors"]
  Power:
    asked_as: [watts, wattage, how powerful, how strong, draw]
    vague: {train: [have the right wattage for me], test: [suit the electrics where I live]}
    values:
      - value: "1200 W"
        train: {purposes: ["draw less than 1,300 watts"], circumstances: ["I live in a camper van whose sockets trip above 1,300 watts."]}
        test:
          purposes: [stay under 1.25 kilowatts]
          circumstances: [Everything on my houseboat runs off an inverter that is limited to 1.25 kilowatts.]
      - value: "1500 W"
        train: {purposes: ["put out more than 1,400 watts"]}
        test: {purposes: [deliver at least one and a half kilowatts]}
  Attachments:
    asked_as: [nozzle, nozzles, accessories, diffuser, heads, comes with, extras]
    vague: {train: [come with the nozzles I use], test: [include the right accessories for my styling]}
    values:
      - value: Concentrator and Diffuser
        train:
          synonyms: [both nozzles]
          purposes: [come with a diffuser]
          circumstances: [I have ringlets and can only dry them by diffusing.]
        test:
          synonyms: [the narrow head and the pronged bowl]
          purposes: [include the pronged bowl for drying curls]
          circumstances: [My curls frizz unless I dry them in one of those pronged bowls.]
      - value: Concentrator
        train: {synonyms: [just the narrow nozzle], purposes: [come with just the narrow nozzle]}
        test: {synonyms: [the smoothing head alone], purposes: [include the smoothing head and nothing else]}
  Base Oil:
    asked_as: [carrier, which oil, based on, made from, ingredient]
    vague: {train: [be based on the oil I get on with], test: [use my preferred carrier]}
    values:
      - value: Argan
        train: {synonyms: [Moroccan nut oil], purposes: [be based on Moroccan nut oil]}
        test: {synonyms: [pressed from Morocco's famous kernels], purposes: [be pressed from the kernels that Morocco is famous for]}
      - value: Camellia
        train: {synonyms: [tsubaki], purposes: [be based on tsubaki]}
        test: {synonyms: [Japanese flower seed], purposes: [be pressed from the seeds of the Japanese winter flower]}
      - value: Coconut
        train: {synonyms: [coco], purposes: [be based on coco oil]}
        test: {synonyms: [tropical palm fruit], purposes: ["come from the big, hairy nut of a tropical palm"]}
      - {value: Jojoba, train: {}, test: {synonyms: [the desert shrub's liquid wax], purposes: [use the liquid wax of the desert shrub]}}
  Hold:
    asked_as: [strength, how strong, how firm, grip, stiff, control]
    vague: {train: [grip as much as my style needs], test: [give me the right amount of control]}
    values:
      - value: Light
        train: {synonyms: [gentle], purposes: [grip only gently]}
        test: {synonyms: [loose and touchable], purposes: [leave my hair loose and touchable]}
      - value: Medium
        train: {synonyms: [moderate], purposes: [grip moderately]}
        test: {synonyms: [neither floppy nor stiff], purposes: [keep a shape while being neither floppy nor stiff]}
      - value: Strong
        train: {synonyms: [extra firm], purposes: [grip really firmly]}
        test: {synonyms: [rock solid], purposes: [lock my spikes in place all day]}
  Shape:
    asked_as: [shaped, form, head, outline, contour]
    vague: {train: [be the form I am used to], test: [be shaped for the way I use it]}
    values:
      - value: Paddle
        train: {synonyms: [wide and flat], purposes: ["have a wide, flat head"]}
        test: {synonyms: [a broad rectangle], purposes: ["be the broad, rectangular sort"]}
      - value: Round
        train: {synonyms: [a barrel], purposes: [have a barrel for blow-drying]}
        test: {synonyms: [cylindrical], purposes: [be a cylinder with bristles on every side]}
      - value: Oval
        train: {synonyms: [egg-shaped], purposes: [have an egg-shaped head]}
        test: {synonyms: [elliptical], purposes: [have an elliptical cushion]}
      - value: Hourglass
        train: {synonyms: [narrow-waisted], purposes: [have a narrow waist]}
        test: {synonyms: [pinched in the middle], purposes: [be pinched in at the middle]}
      - value: Flat-Edge
        train: {synonyms: [the sort with one straight side], purposes: [have one straight side]}
        test: {synonyms: [sliced off at an angle], purposes: [have a face that is sliced off level]}
      - value: Teardrop
        train: {synonyms: [a pointed egg], purposes: [look like a pointed egg]}
        test: {synonyms: [bulbous with a tapered tip], purposes: [be bulbous at the base and taper to a tip]}
  Bristles:
    asked_as: [fibres, fibers, pins, natural or synthetic, material, made of]
    vague: {train: [have the sort of fibres I like], test: [be made of the material I prefer]}
    values:
      - value: Synthetic
        train: {synonyms: [man-made], purposes: [have man-made fibres]}
        test: {synonyms: [artificial], purposes: [use artificial filaments]}
      - value: Goat Hair
        train: {synonyms: [natural], purposes: [have natural fibres]}
        test: {synonyms: [real animal fur], purposes: [use real animal fur]}
      - value: Nylon
        train: {synonyms: [all plastic], purposes: [have only plastic pins]}
        test: {synonyms: [purely man-made], purposes: [use man-made pins and nothing else]}
      - value: Boar
        train: {synonyms: [all natural], purposes: [have only natural fibres]}
        test: {synonyms: [pure hog hair], purposes: [use hog hair and nothing else]}
      - value: Boar and Nylon
        train: {synonyms: [mixed], purposes: [mix natural fibres with plastic pins]}
        test: {synonyms: ["part hog hair, part man-made"], purposes: [combine hog hair with man-made pins]}
  Brush Type:
    asked_as: [what for, which makeup, apply, applying, purpose, which product, head]
    vague: {train: [suit the makeup I'll be putting on with it], test: [do the job I have in mind]}
    values:
      - value: Fan
        train: {synonyms: ["a thin, splayed head"], purposes: ["have a thin, splayed head for highlighter"]}
        test: {synonyms: [a flat semicircle], purposes: [spread out in a flat semicircle]}
      - value: Foundation
        train: {synonyms: [the sort for base makeup], purposes: [buff in liquid base makeup]}
        test: {synonyms: [the sort for skin tint], purposes: [blend my skin tint without streaks]}
      - value: Eyeshadow
        train: {synonyms: [the sort for the lids], purposes: [put colour on my lids]}
        test: {synonyms: [the sort for the crease], purposes: [be small enough to blend in the crease]}
      - value: Angled Blush
        train: {synonyms: ["slanted, for blusher"], purposes: [have a slanted head for blusher]}
        test: {synonyms: [the sort for cheek colour], purposes: [sweep rouge along my cheekbones]}
      - value: Powder
        train: {synonyms: [big and fluffy], purposes: ["be big and fluffy, for setting my makeup"]}
        test: {synonyms: [a large dome], purposes: [have a large dome for dusting my whole face]}
  Firmness:
    asked_as: [soft or firm, how soft, how hard, density, dense, squishy, feel]
    vague: {train: [feel right when I press it], test: [have the amount of give I like]}
    values:
      - value: Soft
        train: {synonyms: [squishy], purposes: [be squishy]}
        test: {synonyms: [pillowy], purposes: [squash like a marshmallow]}
      - value: Firm
        train: {synonyms: [dense], purposes: [be dense]}
        test: {synonyms: [the sort on the hard side], purposes: [push back when I squeeze it]}
  Effect:
    asked_as: [lashes, result, look, volume or length, do for you]
    vague: {train: [do what my lashes need], test: [give the result I am after]}
    values:
      - value: Lengthening
        train: {synonyms: [the sort for longer lashes], purposes: [make my lashes look longer]}
        test: {synonyms: [extending], purposes: ["extend my short, stubby eyelashes"]}
      - value: Volumizing
        train: {synonyms: [the sort for thicker lashes], purposes: [make my lashes look thicker]}
        test: {synonyms: [plumping], purposes: [bulk up my sparse eyelashes]}
      - value: Curling
        train: {synonyms: [lash-lifting], purposes: [lift my straight lashes]}
        test: {synonyms: [an upward sweep], purposes: [bend my eyelashes upward]}
  Formula:
    asked_as: [drying time, dry, last, wear, chip, formulation]
    vague: {train: [be formulated for the way I do my nails], test: [suit my manicure routine]}
    values:
      - value: Long-Wear
        train: {synonyms: [long-lasting], purposes: [last a week]}
        test: {synonyms: [chip-resistant], purposes: [go for days without chipping]}
      - value: Quick-Dry
        train: {synonyms: [fast-drying], purposes: [dry fast]}
        test: {synonyms: [ready in a minute], purposes: [set in about a minute]}
      - value: Classic
        train: {synonyms: [regular], purposes: [be the regular sort]}
        test: {synonyms: [standard], purposes: ["be a standard lacquer, with no claims to speed or staying power"]}
  Concentration:
    asked_as: [strength, how strong, intensity, edt, edp, how long it lasts, potent]
    vague: {train: [be the strength I like], test: [be as potent as I am used to]}
    values:
      - value: Eau de Toilette
        train: {synonyms: [EDT], purposes: [be an EDT]}
        test: {synonyms: [the lightest strength], purposes: [be the lightest of the usual strengths]}
      - value: Eau de Parfum
        train: {synonyms: [EDP], purposes: [be an EDP]}
        test: {synonyms: [the middle strength], purposes: [be a step stronger than an EDT but short of a pure extract]}
      - value: Extrait de Parfum
        train: {synonyms: [pure extract], purposes: [be a pure extract]}
        test: {synonyms: [the most potent strength], purposes: [be the most potent strength that is made]}
  Refillable:
    asked_as: [refill, refills, top up, reuse, reusable, empty, waste]
    vague: {train: [suit what I do with my empties], test: [fit in with my views on packaging]}
    values:
      - value: "Yes"
        train: {purposes: [take refills, let me refill the bottle], circumstances: [I've pledged to buy only bottles that I can refill.]}
        test:
          purposes: [let me top it up when it runs out, come in a container I can replenish]
          circumstances: ["We are a zero-waste household, and no container comes in unless it can be topped up again."]
  Reeds:
    asked_as: [sticks, rods, stems, stick material]
    vague: {train: [have the sticks I like], test: [come with rods that suit the room]}
    values:
      - value: Black Fiber
        train: {synonyms: [dark synthetic sticks], purposes: [have dark synthetic sticks]}
        test: {synonyms: [jet-coloured man-made rods], purposes: ["come with jet-coloured, man-made rods"]}
      - value: Natural Rattan
        train: {synonyms: [plain cane sticks], purposes: [have plain cane sticks]}
        test: {synonyms: [undyed wooden rods], purposes: [come with undyed wooden rods]}
  Wax:
    asked_as: [made of, made from, material, base, poured from]
    vague: {train: [be made of the stuff I like to burn], test: [be poured from my preferred material]}
    values:
      - value: Soy
        train: {synonyms: [soya], purposes: [be made from soya]}
        test: {synonyms: [bean-based], purposes: [be poured from a bean-based blend]}
      - value: Coconut
        train: {synonyms: [coco], purposes: [be made from coco oil]}
        test: {synonyms: [tropical palm fruit], purposes: ["be poured from the oil of the big, hairy tropical nut"]}
      - value: Beeswax
        train: {synonyms: [made by bees], purposes: [be made by bees]}
        test: {synonyms: [the sort from the hive], purposes: [be poured from melted honeycomb]}
  Wick:
    asked_as: [crackle, crackling, flame, burn, sound, string]
    vague: {train: [burn the way I like], test: [have the sort of flame I enjoy]}
    values:
      - value: Cotton
        train: {synonyms: [ordinary string], purposes: [burn on an ordinary string]}
        test: {synonyms: [braided thread], purposes: [have a quiet flame on braided thread]}
      - value: Wood
        train: {synonyms: [the crackling sort], purposes: [crackle as it burns]}
        test: {synonyms: [a strip of timber], purposes: [sound like a tiny log fire]}
  UV Filter:
    asked_as: [filter, filters, mineral or chemical, zinc, physical, active ingredient]
    vague: {train: [use the sort of filters I get on with], test: [block the rays in the way I prefer]}
    values:
      - value: Mineral
        train:
          synonyms: [zinc only]
          purposes: [rely on zinc oxide alone]
          circumstances:
            - I'm allergic to chemical sun filters of every sort.
            - My dermatologist says that zinc oxide is the only sun protection I may use.
        test:
          synonyms: [purely physical]
          purposes: [be a purely physical blocker]
          circumstances:
            - Avobenzone and all the other absorbing filters give me hives.
            - I was told at the allergy clinic to stick to purely physical sun blockers.
      - value: Chemical
        train:
          synonyms: [zinc-free]
          purposes: [have no zinc or titanium in it]
          circumstances: [Zinc oxide and titanium dioxide both bring me out in a rash.]
        test:
          synonyms: [absorbing filters only]
          purposes: ["absorb the rays, with no physical blocker"]
          circumstances: ["My face reacts to physical sun blockers, even when they are only part of the mix."]
      - value: Hybrid
        train: {synonyms: [a mix of both], purposes: [mix zinc with chemical filters]}
        test: {synonyms: ["part physical, part absorbing"], purposes: [combine a physical blocker with absorbing ingredients]}
  SPF:
    asked_as: [factor, protection, sun protection, how strong, how high, strength]
    vague: {train: [protect me as much as I need], test: [be the right factor for my skin]}
    values:
      - value: SPF 50
        train:
          synonyms: [factor fifty]
          purposes: [be factor fifty]
          circumstances:
            - My dermatologist says that I must never use less than factor fifty.
            - "I burn within minutes, and anything below factor forty is useless on me."
        test:
          synonyms: [the higher protection level]
          purposes: [protect at a level above forty]
          circumstances:
            - Since my melanoma I'm under orders to wear the highest sun protection I can get.
            - My medication makes me so sensitive to sunlight that I need the strongest protection sold.
      - value: SPF 30
        train: {synonyms: [factor thirty], purposes: [be factor thirty]}
        test: {synonyms: [the lower protection level], purposes: ["protect at a level in the thirties, no higher"]}
