# People's words for the goods of jewelry. The schema is in ../lexicon.py.
occasion: wedding
compatibility:
  - {accessory: Watch Strap, accessory_attribute: Lug Width, device: Watch, device_attribute: Lug Width}
types:
  Anklet: {train: [ankle bracelet], test: [ankle chain]}
  Bangle: {train: [bangle bracelet], test: [wrist bangle]}
  Bracelet: {train: [], test: []}
  Brooch: {train: [lapel brooch], test: [brooch pin]}
  Chain Necklace: {train: [neck chain], test: [plain chain]}
  Charm: {train: [bracelet charm], test: [dangle charm]}
  Choker: {train: [choker necklace], test: [collar necklace]}
  Cuff Bracelet: {train: [wrist cuff], test: [open cuff]}
  Cufflinks: {train: [pair of cuff links], test: [set of cuff links]}
  Ear Cuff: {train: [ear wrap], test: [cartilage cuff]}
  Earrings: {train: [pair of dangly earrings], test: [pair of dangle earrings]}
  Engagement Ring: {train: [proposal ring], test: [betrothal ring]}
  Hoop Earrings: {train: [pair of hoops], test: [pair of ear hoops]}
  Jewelry Box: {train: [jewellery case], test: [jewel box, trinket box]}
  Jewelry Cleaner: {train: [jewellery cleaning fluid], test: [jewelry cleaning solution], used_up: true}
  Jewelry Stand: {train: [jewellery holder], test: [necklace holder]}
  Locket: {train: [photo locket], test: [picture locket]}
  Necklace: {train: [], test: []}
  Pearl Necklace: {train: [string of pearls], test: [pearl strand]}
  Pendant: {train: [pendant necklace], test: [pendant on a chain], also: [Locket]}
  Ring: {train: [dress ring], test: [fashion ring]}
  Signet Ring: {train: [seal ring], test: [signet]}
  Stud Earrings: {train: [pair of studs], test: [pair of ear studs]}
  Tennis Bracelet: {train: [line bracelet], test: [eternity bracelet]}
  Tie Clip: {train: [tie bar], test: [tie clasp]}
  Watch: {train: [wristwatch], test: [timepiece]}
  Watch Strap: {train: [watch band], test: [watchband]}
  Wedding Band: {train: [wedding ring], test: []}
attributes:
  Ring Size:
    asked_as: [finger, finger size, what size, how big]
    vague: {train: [fit my finger], test: [be the right size for my hand]}
    values:
      - value: "5"
        train: {purposes: [fit a finger 49.3 mm around], circumstances: [A jeweler measured my ring finger at 49.3 mm around.]}
        test: {purposes: [measure 15.7 mm across the inside], circumstances: [The band that fits me best is 15.7 mm across the inside.]}
      - value: "6"
        train: {purposes: [fit a finger 51.9 mm around], circumstances: [A jeweler measured my ring finger at 51.9 mm around.]}
        test: {purposes: [measure 16.5 mm across the inside], circumstances: [The band that fits me best is 16.5 mm across the inside.]}
      - value: "7"
        train: {purposes: [fit a finger 54.4 mm around], circumstances: [A jeweler measured my ring finger at 54.4 mm around.]}
        test: {purposes: [measure 17.3 mm across the inside], circumstances: [The band that fits me best is 17.3 mm across the inside.]}
      - value: "8"
        train: {purposes: [fit a finger 57 mm around], circumstances: [A jeweler measured my ring finger at 57 mm around.]}
        test: {purposes: [measure 18.1 mm across the inside], circumstances: [The band that fits me best is 18.1 mm across the inside.]}
      - {value: "9", train: {purposes: [fit a finger 59.5 mm around]}, test: {purposes: [measure 18.9 mm across the inside]}}
      - {value: "10", train: {purposes: [fit a finger 62.1 mm around]}, test: {purposes: [measure 19.8 mm across the inside]}}
      - {value: "11", train: {purposes: [fit a finger 64.6 mm around]}, test: {purposes: [measure 20.6 mm across the inside]}}
      - {value: "12", train: {purposes: [fit a finger 67.2 mm around]}, test: {purposes: [measure 21.4 mm across the inside]}}
  Length:
    asked_as: [how long, inches, chain length]
    vague: {train: [sit where I want it to], test: [be just long enough for me]}
    values:
      - {value: 6.5 in, train: {synonyms: [six and a half inches]}, test: {synonyms: [6.5 inches]}}
      - {value: 7 in, train: {synonyms: [seven inches]}, test: {synonyms: [7 inches]}}
      - {value: 7.5 in, train: {synonyms: [seven and a half inches]}, test: {synonyms: [7.5 inches]}}
      - {value: 8 in, train: {synonyms: [eight inches]}, test: {synonyms: [8 inches]}}
      - {value: 9 in, train: {synonyms: [nine inches]}, test: {synonyms: [9 inches]}}
      - {value: 10 in, train: {synonyms: [ten inches]}, test: {synonyms: [10 inches]}}
      - {value: 11 in, train: {synonyms: [eleven inches]}, test: {synonyms: [11 inches]}}
      - {value: 13 in, train: {synonyms: [thirteen inches]}, test: {synonyms: [13 inches]}}
      - {value: 14 in, train: {synonyms: [fourteen inches]}, test: {synonyms: [14 inches]}}
      - {value: 15 in, train: {synonyms: [fifteen inches]}, test: {synonyms: [15 inches]}}
      - {value: 16 in, train: {synonyms: [sixteen inches]}, test: {synonyms: [16 inches]}}
      - value: 18 in
        train: {synonyms: [eighteen inches], purposes: [be a foot and a half long]}
        test: {synonyms: [18 inches], purposes: [measure half a yard from end to end]}
      - {value: 20 in, train: {synonyms: [twenty inches]}, test: {synonyms: [20 inches]}}
      - value: 24 in
        train: {synonyms: [twenty-four inches], purposes: [be two feet long]}
        test: {synonyms: [24 inches], purposes: [measure two feet from end to end]}
  Size:
    asked_as: [wrist, wrist size, how big]
    vague: {train: [fit my wrist], test: [be right for my wrist]}
    values:
      - {value: Small, train: {synonyms: [size S]}, test: {synonyms: [the smallest size]}}
      - {value: Medium, train: {synonyms: [size M]}, test: {synonyms: [the middle size]}}
      - {value: Large, train: {synonyms: [size L]}, test: {synonyms: [the biggest size]}}
  Diameter:
    asked_as: [how big, across, how wide, hoop size]
    vague: {train: [be the size I like to wear], test: [look in proportion on me]}
    values:
      - {value: 15 mm, train: {synonyms: [1.5 cm]}, test: {synonyms: [fifteen millimeters]}}
      - {value: 25 mm, train: {synonyms: [2.5 cm]}, test: {synonyms: [twenty-five millimeters]}}
      - {value: 35 mm, train: {synonyms: [3.5 cm]}, test: {synonyms: [thirty-five millimeters]}}
      - {value: 50 mm, train: {synonyms: [5 cm]}, test: {synonyms: [fifty millimeters]}}
  Color:
    asked_as: [colour, shade, hue, tone]
    vague: {train: [go with what I own already], test: [come in my favourite shade]}
    values:
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: White, also: [Cream], train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Cream, train: {synonyms: [ivory]}, test: {synonyms: [off-white]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [soft pink]}}
      - {value: Gray, train: {synonyms: [grey]}, test: {synonyms: [mid grey]}}
      - {value: Tan, train: {synonyms: [light brown]}, test: {synonyms: [camel]}}
      - {value: Dark Brown, train: {synonyms: [chocolate brown]}, test: {synonyms: [espresso brown]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [bottle green]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon]}}
  Volume:
    asked_as: [how much, ounces, how big]
    vague: {train: [be the right amount for my collection], test: [last me about as long as I want]}
    values:
      - {value: 4 fl oz, train: {synonyms: [four ounces]}, test: {synonyms: [4 ounces]}}
      - {value: 8 fl oz, train: {synonyms: [eight ounces]}, test: {synonyms: [half a pint]}}
  Material:
    asked_as: [metal, made of, made from]
    vague: {train: [be in the metal I wear], test: [match the rest of my jewellery]}
    is_broad: true
    values:
      - value: Sterling Silver
        train: {synonyms: [925 silver], purposes: [be silver all the way through], circumstances: [Silver is the only metal I wear.]}
        test:
          synonyms: [solid silver]
          purposes: [carry a 925 stamp and have no gold on it]
          circumstances: [I gave away all my gold and steel and wear nothing but solid silver now.]
      - value: Gold Vermeil
        train:
          synonyms: [gold-plated silver]
          purposes: [be silver with a layer of gold on top]
          circumstances: [I love the look of gold but only ever buy it plated over silver.]
        test:
          synonyms: [silver gilt]
          purposes: [be gold plate over sterling]
          circumstances: [My rule for jewelry is gold on the outside and sterling underneath.]
      - value: 14k Yellow Gold
        train:
          synonyms: [solid yellow gold]
          purposes: [be solid gold in the classic yellow]
          circumstances: ["I only wear solid gold, and only the classic yellow kind."]
        test:
          synonyms: [14 karat yellow gold]
          purposes: ["be yellow gold right through, with no plating"]
          circumstances: ["All my jewelry is solid yellow gold, and I never mix metals or buy plated."]
      - value: 14k Rose Gold
        train:
          synonyms: [pink gold]
          purposes: [be that pinkish kind of gold]
          circumstances: [Pink gold is the only metal that suits my skin.]
        test:
          synonyms: [14 karat rose gold]
          purposes: [be gold with a coppery blush]
          circumstances: ["All my jewelry is that coppery pink gold, and I never mix metals."]
      - value: 14k White Gold
        train:
          synonyms: [14 karat white gold]
          purposes: [be real gold but silver in color]
          circumstances: ["I only wear real gold, but I can't stand it yellow or pink."]
        test:
          synonyms: [solid white gold]
          purposes: [be gold that looks like silver]
          circumstances: [Everything I wear is solid gold of the kind that looks like silver.]
      - {value: Platinum, train: {synonyms: [950 platinum]}, test: {synonyms: [solid platinum]}}
      - value: Stainless Steel
        train: {synonyms: [steel], purposes: [be plain steel]}
        test: {synonyms: [surgical steel], purposes: [be steel and not a precious metal]}
      - value: Titanium
        train:
          synonyms: [solid titanium]
          purposes: [be the lightweight metal used for implants]
          circumstances: [My skin reacts to every metal except the one they use for dental implants.]
        test:
          synonyms: [pure titanium]
          purposes: [be the light gray metal used in aircraft]
          circumstances: [My dermatologist says to wear nothing but titanium.]
      - {value: Brass, train: {synonyms: [solid brass]}, test: {synonyms: [golden brass]}}
      - {value: Leather, train: {synonyms: [real leather], purposes: [be made of real hide]}, test: {synonyms: [genuine hide], purposes: [be genuine leather]}}
      - {value: Velvet, train: {synonyms: [plush velvet]}, test: {synonyms: [soft velvet]}}
      - {value: Walnut, train: {synonyms: [dark wood], purposes: [be made of wood]}, test: {synonyms: [walnut wood], purposes: [be wooden]}}
      - {value: Nylon, train: {synonyms: [woven nylon], purposes: [be a woven fabric]}, test: {synonyms: [nylon webbing], purposes: [be made of webbing]}}
      - value: Silicone
        train: {synonyms: [soft rubber], purposes: [be soft rubber]}
        test: {synonyms: [silicone rubber], purposes: [be rubbery and wipe clean]}
  Gemstone:
    asked_as: [stone, gem, birthstone, jewel]
    vague: {train: [have the stone I am after], test: [be set with my favourite gem]}
    is_broad: true
    values:
      - {value: Cubic Zirconia, train: {synonyms: [CZ], purposes: [be set with CZ]}, test: {synonyms: [zirconia], purposes: [be set with zirconia]}}
      - {value: Moissanite, train: {synonyms: [silicon carbide]}, test: {synonyms: [moissanite stone]}}
      - value: Diamond
        train:
          synonyms: [real diamond]
          purposes: [have the April birthstone]
          circumstances: ["I was born in April, and the only gem I wear is my birthstone."]
        test:
          synonyms: [genuine diamond]
          purposes: [be set with the birthstone for April]
          circumstances: ["My daughter arrived on April 9, and I wear no stone but her birthstone."]
      - value: Sapphire
        train:
          synonyms: [blue sapphire]
          purposes: [have the September birthstone]
          circumstances: ["I was born in September, and the only gem I wear is my birthstone."]
        test:
          synonyms: [deep blue sapphire]
          purposes: [be set with the birthstone for September]
          circumstances: ["My son arrived on September 14, and I wear no stone but his birthstone."]
      - value: Ruby
        train:
          synonyms: [red ruby]
          purposes: [have the July birthstone]
          circumstances: ["I was born in July, and the only gem I wear is my birthstone."]
        test:
          synonyms: [real ruby]
          purposes: [be set with the birthstone for July]
          circumstances: ["My daughter arrived on July 22, and I wear no stone but her birthstone."]
      - value: Emerald
        train:
          synonyms: [green emerald]
          purposes: [have the May birthstone, have a green stone]
          circumstances: ["I was born in May, and the only gem I wear is my birthstone."]
        test:
          synonyms: [real emerald]
          purposes: [be set with the birthstone for May, be set with a green gem]
          circumstances: ["My son arrived on May 3, and I wear no stone but his birthstone."]
      - value: Aquamarine
        train:
          synonyms: [pale blue aquamarine]
          purposes: [have the March birthstone]
          circumstances: ["I was born in March, and the only gem I wear is my birthstone."]
        test:
          synonyms: [sea-blue aquamarine]
          purposes: [be set with the birthstone for March]
          circumstances: ["My daughter arrived on March 18, and I wear no stone but her birthstone."]
      - value: Garnet
        train:
          synonyms: [dark red garnet]
          purposes: [have the January birthstone]
          circumstances: ["I was born in January, and the only gem I wear is my birthstone."]
        test:
          synonyms: [wine-red garnet]
          purposes: [be set with the birthstone for January]
          circumstances: ["My son arrived on January 27, and I wear no stone but his birthstone."]
      - value: Onyx
        train: {synonyms: [black onyx], purposes: [have a black stone]}
        test: {synonyms: [polished onyx], purposes: [be set with a jet-black gem]}
      - value: Pearl
        train:
          synonyms: [cultured pearl]
          purposes: [have the June birthstone]
          circumstances: ["I was born in June, and the only gem I wear is my birthstone."]
        test:
          synonyms: [real pearl]
          purposes: [be set with the gem that grows in a shell]
          circumstances: ["My daughter arrived on June 11, and I wear no gem but her birthstone."]
  Cut:
    asked_as: [stone shape, shape, shaped]
    vague: {train: [have a stone of the shape I like], test: [have its gem shaped the way I want]}
    values:
      - value: Round
        train: {synonyms: [circular], purposes: [have a circular stone]}
        test: {synonyms: [round brilliant], purposes: [have a gem that is a perfect circle]}
      - value: Oval
        train: {synonyms: [elliptical], purposes: [have an elliptical stone]}
        test: {synonyms: [oval-shaped], purposes: [have a gem shaped like a stretched circle]}
      - value: Pear
        train: {synonyms: [teardrop], purposes: [have a teardrop stone]}
        test: {synonyms: [drop-shaped], purposes: [have a gem shaped like a raindrop]}
      - value: Princess
        train: {synonyms: [square], purposes: [have a square stone]}
        test: {synonyms: [square-cut], purposes: [have a gem with four equal sides]}
  Carat Weight:
    asked_as: [carats, how big a stone, stone size]
    vague: {train: [have a stone of the size I have in mind], test: [have as much sparkle as I planned on]}
    values:
      - {value: 0.5 ct, train: {synonyms: [half a carat]}, test: {synonyms: [half-carat]}}
      - {value: 1 ct, train: {synonyms: [one carat]}, test: {synonyms: [a single carat]}}
      - {value: 1.5 ct, train: {synonyms: [a carat and a half]}, test: {synonyms: [one and a half carats]}}
      - {value: 2 ct, train: {synonyms: [two carats]}, test: {synonyms: [two-carat]}}
      - {value: 3 ct, train: {synonyms: [three carats]}, test: {synonyms: [three-carat]}}
  Setting:
    asked_as: [mount, mounted, set, held]
    vague: {train: [have its stone held the way I like], test: [be mounted in a way that suits me]}
    is_broad: true
    values:
      - value: Prong
        train: {synonyms: [claw-set], purposes: [hold the stone with little claws]}
        test: {synonyms: [claw-mounted], purposes: [grip the gem with claws and have no border around it]}
      - value: Bezel
        train:
          synonyms: [rub-over]
          purposes: [have a smooth metal rim around the stone]
          circumstances: ["I pull on exam gloves all day, and any claws on a stone tear them."]
        test:
          synonyms: [rim-set]
          purposes: [have no claws to catch on things]
          circumstances: ["I knit for hours every day, and claws around a gem always snag my yarn."]
      - value: Halo
        train: {synonyms: [framed in tiny stones], purposes: [have tiny stones all around the main one]}
        test: {synonyms: [ringed with small stones], purposes: [have a border of little gems around the center]}
  Style:
    asked_as: [design, look, kind]
    vague: {train: [have the look I am after], test: [be a design that suits me]}
    values:
      - {value: Solitaire, train: {synonyms: [single-stone], purposes: [have just one stone]}, test: {synonyms: [one-stone], purposes: [show a single gem]}}
      - value: Three-Stone
        train: {synonyms: [trilogy], purposes: [have a trio of stones]}
        test: {synonyms: [triple-stone], purposes: [have a smaller gem on each side of the main one]}
      - {value: Dome, train: {synonyms: [bombé], purposes: [swell into a rounded front]}, test: {synonyms: [domed], purposes: ["have a bold, rounded top"]}}
      - value: Twist
        train: {synonyms: [twisted], purposes: [look like strands wound together]}
        test: {synonyms: [entwined], purposes: [be twisted like a cord]}
      - value: Stacking
        train: {synonyms: [stackable], purposes: [come as several thin bands]}
        test: {synonyms: [a stack of thin bands], purposes: [be a set of slim bands to pile up]}
      - value: Drop
        train: {synonyms: [gem drop], purposes: [have one stone that hangs below the lobe]}
        test: {synonyms: [hanging stone], purposes: [dangle a single gem]}
      - {value: Chandelier, train: {synonyms: [tiered], purposes: [hang in ornate tiers]}, test: {synonyms: [cascading], purposes: [cascade in several tiers]}}
      - value: Bar
        train: {synonyms: [slim bar], purposes: [have a slim straight strip of metal]}
        test: {synonyms: [straight bar], purposes: ["feature a long, narrow plate"]}
      - value: Disc
        train: {synonyms: [coin], purposes: [have a flat round piece like a coin]}
        test: {synonyms: [medallion], purposes: [feature a flat circle of metal]}
      - value: Layered
        train: {synonyms: [multi-strand], purposes: [have several strands on one clasp]}
        test: {synonyms: [triple-strand], purposes: [look like a few chains worn together]}
      - {value: Lariat, train: {synonyms: [Y-shaped], purposes: [hang in a Y]}, test: {synonyms: [Y-drop], purposes: [have a length that drops down the front]}}
      - value: Station
        train: {synonyms: [satellite], purposes: [have little beads spaced along the chain]}
        test: {synonyms: [dotted with beads], purposes: [have small beads at intervals]}
      - value: Beaded
        train: {synonyms: [ball-bead], purposes: [be made entirely of beads]}
        test: {synonyms: [all beads], purposes: [be a row of little balls]}
      - value: Link
        train: {synonyms: [open-link], purposes: [have open links that take charms]}
        test: {synonyms: [chain-link], purposes: [be a plain chain of loops]}
      - {value: Huggie, train: {synonyms: [lobe-hugging], purposes: [sit snugly around the lobe]}, test: {synonyms: [snug], purposes: [hug the earlobe]}}
      - value: Classic
        train: {synonyms: [plain], purposes: ["be a plain, smooth shape"]}
        test: {synonyms: [simple and smooth], purposes: [be simple and unadorned]}
      - {value: Chunky, train: {synonyms: [thick], purposes: [be thick and bold]}, test: {synonyms: [bold and wide], purposes: [look really substantial]}}
      - value: Double Band
        train: {synonyms: [twin-band], purposes: [have two bands]}
        test: {synonyms: [two-row], purposes: [look like a pair of rings side by side]}
  Finish:
    asked_as: [surface, texture, shine]
    vague: {train: [have the surface I like], test: [catch the light the way I want]}
    is_broad: true
    values:
      - {value: Polished, train: {synonyms: [high-shine], purposes: [shine like a mirror]}, test: {synonyms: [mirror-bright], purposes: [be smooth and glossy]}}
      - value: Brushed
        train:
          synonyms: [satin]
          purposes: [have a soft matte sheen]
          circumstances: ["I can't stand shiny or dimpled metal, so everything I wear is smooth and matte."]
        test:
          synonyms: [matte]
          purposes: [have a satin surface with no glare]
          circumstances: ["I work on camera, and only a smooth matte surface doesn't glint under the lights."]
      - {value: Hammered, train: {synonyms: [dimpled], purposes: [have a dimpled surface]}, test: {synonyms: [beaten], purposes: [look beaten by hand]}}
  Width:
    asked_as: [how wide, thickness, how thick]
    vague: {train: [be as broad as I like], test: [be neither too thin nor too thick for me]}
    values:
      - {value: 2 mm, train: {synonyms: [two millimeters]}, test: {synonyms: [2 millimetres]}}
      - {value: 4 mm, train: {synonyms: [four millimeters]}, test: {synonyms: [4 millimetres]}}
      - {value: 6 mm, train: {synonyms: [six millimeters]}, test: {synonyms: [6 millimetres]}}
      - {value: 8 mm, train: {synonyms: [eight millimeters]}, test: {synonyms: [8 millimetres]}}
      - {value: 15 mm, train: {synonyms: [fifteen mm]}, test: {synonyms: [15 millimetres]}}
  Shape:
    asked_as: [outline, shaped, form]
    vague: {train: [have the outline I like], test: [be shaped the way I want]}
    values:
      - {value: Round, train: {synonyms: [circular], purposes: [be a circle]}, test: {synonyms: [circle-shaped], purposes: [be perfectly circular]}}
      - value: Oval
        train: {synonyms: [elliptical], purposes: [be an ellipse]}
        test: {synonyms: [oval-shaped], purposes: [be shaped like a stretched circle]}
      - value: Square
        train: {synonyms: [four-sided], purposes: [have four equal sides]}
        test: {synonyms: [squared-off], purposes: [have straight sides and corners]}
      - value: Heart
        train: {synonyms: [heart-shaped], purposes: [be shaped like a valentine]}
        test: {synonyms: [love-heart], purposes: [be in the shape that stands for love]}
  Motif:
    asked_as: [symbol, theme, design, emblem]
    vague: {train: [show something that means a lot to me], test: [have a symbol I care about]}
    is_broad: true
    values:
      - {value: Heart, train: {synonyms: [love heart], purposes: [stand for love]}, test: {synonyms: [valentine], purposes: [show the symbol of love]}}
      - value: Star
        train: {synonyms: [five-pointed star], purposes: [have five points]}
        test: {synonyms: [starry], purposes: [show something that twinkles at night]}
      - value: Moon
        train: {synonyms: [crescent], purposes: [be a crescent], circumstances: ["I collect anything lunar, and wear no other symbol."]}
        test:
          synonyms: [lunar]
          purposes: [show a lunar crescent]
          circumstances: ["My nickname is Luna, so all my trinkets are crescents."]
      - value: Flower
        train:
          synonyms: [floral]
          purposes: [look like a blossom]
          circumstances: ["I'm a florist, and everything I wear shows what I sell."]
        test: {synonyms: [blossom], purposes: [have petals], circumstances: ["I breed daisies, and only wear things shaped like blooms."]}
      - value: Leaf
        train: {synonyms: [foliage], purposes: [look like foliage]}
        test: {synonyms: [leafy], purposes: [look like it fell from a tree in autumn]}
      - value: Butterfly
        train:
          synonyms: [winged insect]
          purposes: [have wings]
          circumstances: ["I study monarchs and swallowtails, and only wear things shaped like them."]
        test:
          synonyms: [butterfly-shaped]
          purposes: [show a winged insect]
          circumstances: ["I raise caterpillars, and all my trinkets show what they turn into."]
      - value: Cross
        train:
          synonyms: [Christian cross]
          purposes: [be a Christian symbol]
          circumstances: [The only symbol I wear is that of my Christian faith.]
        test:
          synonyms: [Latin cross]
          purposes: [show the sign of the Christian faith]
          circumstances: ["I'm a pastor, and wear no emblem but the church's own."]
  Fastening:
    asked_as: [backs, backing, pierced, clasp, closure, fasten]
    vague: {train: [go on the way I need], test: [do up in a way that suits me]}
    values:
      - value: Push Back
        train: {synonyms: [butterfly back], purposes: [have backs that just slide onto the post]}
        test: {synonyms: [friction back], purposes: [have ordinary butterfly backs]}
      - value: Screw Back
        train: {synonyms: [threaded back], purposes: [have backs that twist on so they can't slip off]}
        test: {synonyms: [twist-on back], purposes: [have threaded posts]}
      - {value: Hook, train: {synonyms: [ear wire], purposes: [hang from a curved wire]}, test: {synonyms: [French wire], purposes: [slip in on an ear wire]}}
      - value: Hinged
        train: {synonyms: [clicker], purposes: [click shut through a piercing]}
        test: {synonyms: [click-shut], purposes: [have a post that snaps closed on a hinge]}
      - value: Clip-On
        train:
          synonyms: [non-pierced]
          purposes: [work on ears that aren't pierced]
          circumstances: ["I never had my ears pierced, and I don't plan to."]
        test:
          synonyms: [no-piercing]
          purposes: [stay on without a piercing]
          circumstances: [The holes in my earlobes closed up years ago.]
  Clasp:
    asked_as: [closure, fasten, fastening, catch, do up]
    vague: {train: [close the way I like], test: [have a catch that I can manage]}
    is_broad: true
    values:
      - value: Lobster
        train: {synonyms: [claw catch], purposes: [close with a claw-shaped catch]}
        test: {synonyms: [trigger catch], purposes: [have a catch like a little claw]}
      - value: Spring Ring
        train: {synonyms: [bolt ring], purposes: [close with a bolt ring]}
        test: {synonyms: [round spring catch], purposes: [have a little round sprung catch]}
      - value: Toggle
        train: {synonyms: [T-bar], purposes: [close with a T-bar]}
        test: {synonyms: [bar-and-loop], purposes: [fasten with a bar through a loop]}
      - value: Magnetic
        train:
          synonyms: [magnet catch]
          purposes: [snap together by itself]
          circumstances: [My arthritis is so bad that I can only manage catches that pull themselves shut.]
        test:
          synonyms: [self-closing]
          purposes: [close with magnets]
          circumstances: ["I have the use of just one hand, so anything I wear has to snap together on its own."]
      - {value: Box, train: {synonyms: [tongue-and-box]}, test: {synonyms: [push-in catch]}}
  Chain:
    asked_as: [links, link, weave, chain type]
    vague: {train: [have the kind of links I like], test: [be in a weave that suits me]}
    values:
      - value: Cable
        train: {synonyms: [plain oval links], purposes: ["have simple, small oval links"]}
        test: {synonyms: [trace], purposes: [be a classic trace chain]}
      - value: Curb
        train: {synonyms: [Cuban], purposes: [have flat interlocking links]}
        test: {synonyms: [flat interlocking links], purposes: [be Cuban style]}
      - {value: Rope, train: {synonyms: [spiral], purposes: [spiral like a cord]}, test: {synonyms: [cord-like], purposes: [look like twisted twine]}}
      - value: Paperclip
        train: {synonyms: [elongated links], purposes: ["have long, open links"]}
        test: {synonyms: [long open links], purposes: [have stretched rectangular links]}
      - value: Snake
        train: {synonyms: [smooth and linkless], purposes: ["be smooth, with no visible links"]}
        test: {synonyms: [sleek and solid-looking], purposes: [look like one sleek cord]}
  Pearl Type:
    asked_as: [pearls, which pearls, freshwater or saltwater]
    vague: {train: [have the kind of pearls I want], test: [be strung with the pearls I prefer]}
    is_broad: true
    values:
      - value: Freshwater
        train: {synonyms: [lake-grown], purposes: [have pearls grown in lakes]}
        test: {synonyms: [mussel-grown], purposes: [have pearls from mussels]}
      - value: Akoya
        train: {synonyms: [saltwater], purposes: [have saltwater pearls]}
        test: {synonyms: [sea-grown], purposes: [have pearls from sea oysters]}
      - value: Glass
        train:
          synonyms: [imitation]
          purposes: [have imitation pearls]
          circumstances: ["I'm vegan and wear nothing that came from an animal, shellfish included."]
        test:
          synonyms: [faux]
          purposes: [use nothing that came from a shellfish]
          circumstances: [I refuse to own anything that was taken out of an oyster or a mussel.]
  Pearl Size:
    asked_as: [how big, bead size]
    vague: {train: [have pearls of the size I like], test: [be as bold or as dainty as I want]}
    values:
      - {value: 5 mm, train: {synonyms: [five millimeters]}, test: {synonyms: [half a centimeter]}}
      - {value: 7 mm, train: {synonyms: [seven millimeters]}, test: {synonyms: [7 millimetres]}}
      - {value: 9 mm, train: {synonyms: [nine millimeters]}, test: {synonyms: [9 millimetres]}}
  Photo Slots:
    asked_as: [photos, pictures, how many photos]
    vague: {train: [hold the number of pictures I have in mind], test: [have room for my photos]}
    values:
      - {value: 1 Photo, train: {purposes: [hold just a single picture]}, test: {purposes: [have room for one picture only]}}
      - {value: 2 Photos, train: {purposes: [hold exactly two pictures]}, test: {purposes: [have room for a pair of pictures and no more]}}
      - value: 4 Photos
        train:
          purposes: [hold four pictures]
          circumstances: [I have four grandchildren and carry a separate picture of each wherever I go.]
        test:
          purposes: [have room for more than two pictures]
          circumstances: [I like to keep a separate photo of each of my four children on me.]
  Opening:
    asked_as: [hinge, put on, get on, open]
    vague: {train: [go on the way I like], test: [be easy for me to put on]}
    values:
      - value: Slip-On
        train: {synonyms: [solid], purposes: [slide over my hand with no catch]}
        test: {synonyms: [closed-circle], purposes: [be one unbroken circle]}
      - value: Hinged
        train:
          synonyms: [hinge-opening]
          purposes: [open up to go around my wrist]
          circumstances: [My knuckles are so swollen that nothing rigid will slide over my hand.]
        test:
          synonyms: [clasped]
          purposes: [swing open on a hinge]
          circumstances: ["My hands are far wider than my wrists, so closed circles never go on."]
  Attachment:
    asked_as: [attach, attaches, fixing, goes on]
    vague: {train: [attach the way I need], test: [go onto what I already wear]}
    values:
      - value: Clip
        train: {synonyms: [clip-on], purposes: [clip on and off without tools]}
        test: {synonyms: [with its own clasp], purposes: [have a little clasp of its own]}
      - value: Jump Ring
        train: {synonyms: [plain loop], purposes: [hang from a plain loop]}
        test: {synonyms: [solder-on], purposes: [have a simple ring that can be soldered on]}
      - {value: Pin, train: {synonyms: [pin-back], purposes: [go on with a pin]}, test: {synonyms: [pinned], purposes: [pin through the cloth]}}
      - value: Magnet
        train:
          synonyms: [magnetic]
          purposes: [go on without piercing the fabric]
          circumstances: [I wear mostly silk and won't have a hole made in any of it.]
        test:
          synonyms: [pinless]
          purposes: [leave no holes in my clothes]
          circumstances: ["My jackets are all leather, where a pinhole would never close."]
      - value: Slide
        train: {synonyms: [slide-on], purposes: [slide on with no moving parts]}
        test: {synonyms: [hingeless], purposes: [hold on without a hinge]}
      - value: Alligator
        train: {synonyms: [pinch clasp], purposes: [grip with a sprung jaw]}
        test: {synonyms: [toothed jaw], purposes: [pinch open and bite shut]}
  Movement:
    asked_as: [mechanism, battery, powered, wind]
    vague: {train: [be powered the way I like], test: [run the way I prefer]}
    values:
      - value: Quartz
        also: [Solar]
        train: {synonyms: [battery-powered], purposes: [run on an ordinary replaceable battery]}
        test: {synonyms: [battery-driven], purposes: [take a normal button cell]}
      - value: Automatic
        train:
          synonyms: [self-winding]
          purposes: [wind itself as I move]
          circumstances: ["No electronics of any kind are allowed where I work, not even a quartz crystal."]
        test:
          synonyms: [mechanical]
          purposes: ["be mechanical, with no electronics"]
          circumstances: [I restore clockwork for a hobby and won't wear anything electronic.]
      - value: Solar
        train: {synonyms: [light-powered], purposes: [charge itself from light]}
        test: {synonyms: [sun-powered], purposes: [be powered by daylight]}
  Case Size:
    asked_as: [diameter, face size, how big]
    vague: {train: [look right on my wrist], test: [have a face of the size I like]}
    values:
      - value: 28 mm
        train: {synonyms: [twenty-eight millimeters], purposes: [be under 30 mm across]}
        test: {synonyms: [2.8 cm], purposes: [have a face smaller than 3 cm]}
      - {value: 36 mm, train: {synonyms: [thirty-six millimeters]}, test: {synonyms: [3.6 cm]}}
      - {value: 40 mm, train: {synonyms: [forty millimeters]}, test: {synonyms: [4 cm]}}
      - value: 44 mm
        train: {synonyms: [forty-four millimeters], purposes: [be over 42 mm across]}
        test: {synonyms: [4.4 cm], purposes: [have a face bigger than 42 mm]}
  Dial:
    asked_as: [face, face color, dial colour]
    vague: {train: [have a face in the color I like], test: [have a face that goes with my clothes]}
    values:
      - {value: White, train: {synonyms: [white-faced], purposes: [have a white face]}, test: {synonyms: [bright white], purposes: [be white behind the hands]}}
      - {value: Black, train: {synonyms: [black-faced], purposes: [have a black face]}, test: {synonyms: [deep black], purposes: [be black behind the hands]}}
      - {value: Blue, train: {synonyms: [blue-faced], purposes: [have a blue face]}, test: {synonyms: [deep blue], purposes: [be blue behind the hands]}}
      - {value: Green, train: {synonyms: [green-faced], purposes: [have a green face]}, test: {synonyms: [deep green], purposes: [be green behind the hands]}}
  Band:
    asked_as: [strap, wristband]
    vague: {train: [have the kind of strap I like], test: [feel right around my wrist]}
    values:
      - value: Leather
        train: {synonyms: [hide strap], purposes: [come on a strap of real hide]}
        test: {synonyms: [leather strap], purposes: [have a strap made of leather]}
      - value: Metal Link
        train: {synonyms: [metal bracelet], purposes: [come on a metal bracelet]}
        test: {synonyms: [metal links], purposes: [have a band of metal links]}
      - value: Rubber
        train: {synonyms: [sport strap], purposes: [come on a rubber sport strap]}
        test: {synonyms: [rubber strap], purposes: [have a soft strap that I can rinse]}
  Water Resistance:
    asked_as: [waterproof, swim, water, depth]
    vague: {train: [cope with as much water as I meet], test: [be sealed well enough for what I do]}
    values:
      - {value: 30 m, train: {synonyms: [3 ATM]}, test: {synonyms: [3 bar]}}
      - {value: 100 m, train: {synonyms: [10 ATM]}, test: {synonyms: [10 bar]}}
      - value: 200 m
        train:
          synonyms: [20 ATM]
          purposes: [be fit for scuba diving]
          circumstances: [I go scuba diving most weekends and never take off what's on my wrist.]
        test:
          synonyms: [20 bar]
          purposes: [be rated deeper than 150 meters]
          circumstances: ["I teach scuba, and whatever is on my wrist goes down with me."]
  Lug Width:
    asked_as: [strap width, lugs, how wide]
    vague: {train: [fit between the lugs of my watch], test: [be the right width for my watch]}
    values:
      - value: 14 mm
        types: [Watch Strap]
        train: {synonyms: [fourteen millimeters], purposes: [fit lugs 1.4 cm apart]}
        test: {synonyms: [1.4 cm], purposes: [fill a gap of fourteen millimeters]}
      - value: 18 mm
        types: [Watch Strap]
        train:
          synonyms: [eighteen millimeters]
          purposes: [fit lugs 1.8 cm apart]
          circumstances: [The lugs on my only watch are 1.8 cm apart.]
        test:
          synonyms: [1.8 cm]
          purposes: [fill a gap of eighteen millimeters]
          circumstances: [My one watch has a gap of eighteen millimeters where the band goes.]
      - value: 20 mm
        types: [Watch Strap]
        train: {synonyms: [twenty millimeters], purposes: [fit lugs 2 cm apart], circumstances: [The lugs on my only watch are 2 cm apart.]}
        test:
          synonyms: [2 cm]
          purposes: [fill a gap of twenty millimeters]
          circumstances: [My one watch has a gap of twenty millimeters where the band goes.]
      - value: 22 mm
        types: [Watch Strap]
        train:
          synonyms: [twenty-two millimeters]
          purposes: [fit lugs 2.2 cm apart]
          circumstances: [The lugs on my only watch are 2.2 cm apart.]
        test:
          synonyms: [2.2 cm]
          purposes: [fill a gap of twenty-two millimeters]
          circumstances: [My one watch has a gap of twenty-two millimeters where the band goes.]
  Quick Release:
    asked_as: [tools, swap, change, spring bars]
    values: [{value: "Yes", train: {purposes: [swap over without any tools]}, test: {purposes: [come off with just a fingernail]}}]
  Capacity:
    asked_as: [how many pieces, how much, hold]
    vague: {train: [hold as much as I own], test: [be the right size for my collection]}
    values:
      - {value: 15 Pieces, train: {synonyms: [about fifteen items]}, test: {synonyms: [room for fifteen]}}
      - {value: 40 Pieces, train: {synonyms: [about forty items]}, test: {synonyms: [room for forty]}}
      - value: 100 Pieces
        train:
          synonyms: [about a hundred items]
          purposes: [hold at least eighty things]
          circumstances: [I own about ninety pieces of jewelry and keep them all in one place.]
        test:
          synonyms: [room for a hundred]
          purposes: [take a collection of ninety items]
          circumstances: [I inherited my aunt's eighty-odd rings and brooches and won't split them up.]
  Lock:
    asked_as: [key, lockable, locks]
    values:
      - value: "Yes"
        train: {purposes: [close with a key], circumstances: [My toddler gets into everything that doesn't need a key.]}
        test: {purposes: [be lockable], circumstances: ["I share a room, and keep anything valuable under key."]}
  Mirror:
    asked_as: [looking glass, reflection]
    values: [{value: "Yes", train: {purposes: [let me see my reflection in the lid]}, test: {purposes: [have a looking glass inside]}}]
  Design:
    asked_as: [shape, form, style]
    vague: {train: [display things the way I like], test: [have a shape that suits my dresser]}
    values:
      - value: T-Bar
        train: {synonyms: [T-shaped], purposes: [have straight crossbars]}
        test: {synonyms: [crossbar], purposes: [be shaped like the letter T]}
      - {value: Tree, train: {synonyms: [branching], purposes: [have branches]}, test: {synonyms: [tree-shaped], purposes: [look like a little sapling]}}
  Tray:
    asked_as: [dish, base]
    values: [{value: "Yes", train: {purposes: [have a dish at the bottom]}, test: {purposes: [have somewhere at its foot to drop rings]}}]
  Formula:
    asked_as: [suitable for, safe for, which metals, meant for]
    vague: {train: [be right for what I need to clean], test: [suit the pieces that I own]}
    values:
      - value: Silver
        train:
          synonyms: [anti-tarnish]
          purposes: [take the tarnish off sterling]
          circumstances: ["All my jewelry is plain sterling, and it keeps turning black."]
        test:
          synonyms: [for sterling]
          purposes: [brighten blackened sterling]
          circumstances: ["I live by the sea, where my sterling tarnishes in weeks."]
      - value: Gold and Diamond
        train: {synonyms: [for fine jewelry], purposes: [make a diamond sparkle again]}
        test: {synonyms: [for hard gems], purposes: [be meant for gold set with hard stones]}
      - value: Pearl
        train:
          synonyms: [for delicate gems]
          purposes: ["be mild enough for soft, porous gems"]
          circumstances: [The only jewelry I own is my grandmother's pearls.]
        test: {synonyms: [extra gentle], purposes: [be safe on opals], circumstances: ["I collect opals, which most chemicals ruin."]}
  Form:
    asked_as: [apply, applied, dispenser]
    vague: {train: [go on the way I prefer], test: [be used the way I like]}
    values:
      - {value: Dip, train: {synonyms: [soak], purposes: [come in a jar that I soak things in]}, test: {synonyms: [bath], purposes: [work as a bath]}}
      - {value: Spray, train: {synonyms: [mist], purposes: [mist on]}, test: {synonyms: [spritz], purposes: [come in a pump that I can spritz]}}
