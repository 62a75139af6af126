# People's words for the goods of apparel. The schema is in ../lexicon.py.
types:
  Backpack: {train: [rucksack], test: [knapsack, bag worn on both shoulders]}
  Beanie: {train: [knitted hat, knit hat], test: [woolly hat, toque]}
  Belt: {train: [], test: [strap for holding up trousers]}
  Blazer: {train: [suit-style jacket, tailored jacket], test: [sport coat]}
  Blouse: {train: [women's dressy top], test: [ladies' shirt], also: [Shirt, T-Shirt, Tank Top]}
  Boot: {train: [pair of boots], test: [pair of shoes that come up over the ankle]}
  Cap: {train: [baseball hat], test: [peaked hat, hat with a bill]}
  Cardigan: {train: [button-front sweater], test: [cardi, jumper that opens down the front]}
  Coat: {train: [overcoat], test: [topcoat]}
  Dress: {train: [], test: [frock]}
  Hoodie: {train: [hooded sweatshirt], test: [top with a hood]}
  Jacket: {train: [casual coat], test: [piece of outerwear], also: [Blazer, Coat, Puffer, Vest]}
  Jeans: {train: [pair of denim pants], test: [pair of denims]}
  Joggers: {train: [pair of sweatpants], test: [pair of tracksuit bottoms]}
  Leggings: {train: [pair of footless tights], test: [pair of stretchy skin-tight bottoms]}
  Loafer: {train: [pair of slip-on dress shoes], test: [pair of smart laceless shoes]}
  Pants: {train: [pair of trousers], test: [pair of slacks], also: [Jeans, Joggers]}
  Polo: {train: [golf shirt], test: [collared tennis top]}
  Puffer: {train: [puffy jacket], test: [duvet coat, padded winter coat], also: [Jacket, Coat]}
  Sandal: {train: [pair of open-toed shoes], test: [pair of strappy summer shoes]}
  Scarf: {train: [neck wrap], test: [muffler]}
  Shirt: {train: [button-up], test: [collared top that buttons all the way down], also: [Blouse]}
  Shorts: {train: [pair of short pants], test: [pair of above-the-knee trousers]}
  Skirt: {train: [], test: []}
  Sneaker: {train: [pair of trainers], test: [pair of tennis shoes, pair of kicks]}
  Socks: {train: [pair of socks], test: []}
  Sweater: {train: [knit pullover], test: [jumper], also: [Cardigan, Sweatshirt]}
  Sweatshirt: {train: [hoodless sweat top], test: [pullover like a hoodie without the hood]}
  T-Shirt: {train: [tee], test: []}
  Tank Top: {train: [sleeveless top], test: [singlet]}
  Tote: {train: [shopper bag], test: [two-handled carryall]}
  Vest: {train: [gilet], test: [body warmer, sleeveless padded jacket]}
attributes:
  Color:
    asked_as: [colour, colours, colors, shade, hue, tone, colorway, colourway]
    vague: {train: [come in my favourite colour], test: [be the right shade to go with my outfit]}
    values:
      - {value: Black, train: {synonyms: [jet, ebony]}, test: {synonyms: [the colour of a raven]}}
      - {value: White, train: {synonyms: [the color of fresh snow]}, test: {synonyms: [the shade of printer paper]}}
      - {value: Navy, also: [Indigo], train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue, a deep inky blue]}}
      - {value: Indigo, types: [Jeans], train: {synonyms: [dark blue]}, test: {synonyms: [a deep inky blue]}}
      - {value: Indigo, train: {synonyms: [classic dark denim blue]}, test: {synonyms: [the deep dye of brand-new jeans]}}
      - {value: Sky Blue, also: [Faded Blue], train: {synonyms: [light blue]}, test: {synonyms: [baby blue, pale azure]}}
      - {value: Faded Blue, also: [Sky Blue], train: {synonyms: [washed-out blue]}, test: {synonyms: [the pale shade of well-worn jeans]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [graphite, anthracite]}}
      - {value: Heather Gray, train: {synonyms: [light flecked grey]}, test: {synonyms: [pale grey marl]}}
      - {value: Forest, train: {synonyms: [deep pine green]}, test: {synonyms: [bottle green, hunter green]}}
      - {value: Forest, also: [Olive], train: {synonyms: [dark green]}, test: {}}
      - {value: Olive, train: {synonyms: [army green]}, test: {synonyms: [khaki green, military drab]}}
      - {value: Sage, train: {synonyms: [pale grey-green]}, test: {synonyms: [soft eucalyptus green]}}
      - {value: Burgundy, train: {synonyms: [wine red, maroon]}, test: {synonyms: [claret, oxblood]}}
      - {value: Rust, train: {synonyms: [burnt orange]}, test: {synonyms: [terracotta, a coppery brick shade]}}
      - {value: Ochre, train: {synonyms: [mustard yellow]}, test: {synonyms: [a deep earthy yellow, turmeric]}}
      - {value: Dusty Rose, train: {synonyms: [muted pink]}, test: {synonyms: [blush]}}
      - {value: Chocolate, train: {synonyms: [dark brown]}, test: {synonyms: [espresso, a deep coffee shade]}}
      - {value: Camel, also: [Tan, Sand, Ochre], train: {synonyms: [light golden brown]}, test: {synonyms: [caramel]}}
      - {value: Camel, also: [Tan, Sand], train: {synonyms: [warm tan]}, test: {synonyms: [a light biscuit brown]}}
      - {value: Tan, also: [Camel], train: {synonyms: [light saddle brown]}, test: {synonyms: [caramel, cognac]}}
      - {value: Sand, also: [Ecru, Camel, Tan], train: {synonyms: [beige]}, test: {synonyms: [pale khaki]}}
      - {value: Sand, train: {synonyms: [the beige of a beach]}, test: {synonyms: [the colour of desert dunes]}}
      - {value: Ecru, train: {synonyms: [off-white]}, test: {synonyms: [unbleached cream]}}
  Size:
    asked_as: [sizes, sizing, how big, how large, measurements, waist, chest, usually wear, normally take]
    vague: {train: [be my size], test: [be neither too big nor too small for me]}
    values:
      - value: XS
        train: {synonyms: [an extra small], circumstances: [I wear an extra small in everything., All my clothes are extra small.]}
        test: {synonyms: [one size down from a small], circumstances: [A small always swamps me and I have to go one size down., I take the size just below small.]}
      - value: S
        train: {synonyms: [a small], circumstances: [I wear a small in everything., All my clothes are smalls.]}
        test: {synonyms: [one size down from a medium], circumstances: [I used to be a medium but have dropped one size., I take the size just below medium.]}
      - value: M
        train: {synonyms: [a medium], circumstances: [I wear a medium in everything., All my clothes are mediums.]}
        test: {synonyms: [the size between small and large], circumstances: [I used to be a large but have dropped one size., A small is too tight on me and a large is too loose.]}
      - value: L
        train: {synonyms: [a large], circumstances: [I wear a large in everything., All my clothes are larges.]}
        test: {synonyms: [one size up from a medium], circumstances: [I used to be a medium but have gone up one size., I take the size just above medium.]}
      - value: XL
        train: {synonyms: [an extra large], circumstances: [I wear an extra large in everything., All my clothes are extra large.]}
        test: {synonyms: [one size up from a large], circumstances: [I used to be a large but have gone up one size., I take the size just above large.]}
      - value: XXL
        train: {synonyms: [a double extra large], circumstances: [I wear a double extra large in tops., All my tops are double extra large.]}
        test: {synonyms: [a 2X], circumstances: [I have been a 2X since I took up weightlifting., I take two sizes above large.]}
      - {value: S/M, train: {synonyms: [small to medium]}, test: {synonyms: [the smaller of the two sizes]}}
      - {value: L/XL, train: {synonyms: [large to extra large]}, test: {synonyms: [the bigger of the two sizes]}}
      - value: "28"
        train: {purposes: [fit a 28-inch waist], circumstances: [My waist measures 28 inches., I have had a 28-inch waist for years.]}
        test: {synonyms: [a twenty-eight], circumstances: [The tailor measured me at twenty-eight inches round the middle., I take a twenty-eight in trousers.]}
      - value: "30"
        train: {purposes: [fit a 30-inch waist], circumstances: [My waist measures 30 inches., I have had a 30-inch waist for years.]}
        test: {synonyms: [a thirty], circumstances: [The tailor measured me at thirty inches round the middle., I take a thirty in trousers.]}
      - value: "32"
        train: {purposes: [fit a 32-inch waist], circumstances: [My waist measures 32 inches., I have had a 32-inch waist for years.]}
        test: {synonyms: [a thirty-two], circumstances: [The tailor measured me at thirty-two inches round the middle., I take a thirty-two in trousers.]}
      - value: "34"
        train: {purposes: [fit a 34-inch waist], circumstances: [My waist measures 34 inches., I have had a 34-inch waist for years.]}
        test: {synonyms: [a thirty-four], circumstances: [The tailor measured me at thirty-four inches round the middle., I take a thirty-four in trousers.]}
      - value: "36"
        train: {purposes: [fit a 36-inch waist], circumstances: [My waist measures 36 inches., I have had a 36-inch waist for years.]}
        test: {synonyms: [a thirty-six], circumstances: [The tailor measured me at thirty-six inches round the middle., I take a thirty-six in trousers.]}
      - value: US 6
        train: {synonyms: [a size 6], circumstances: [I wear a size 6 shoe., All my shoes are a size 6.]}
        test: {synonyms: [an American six], circumstances: [I had my feet measured and they are an American six., My feet are a six in stateside sizing.]}
      - value: US 7
        train: {synonyms: [a size 7], circumstances: [I wear a size 7 shoe., All my shoes are a size 7.]}
        test: {synonyms: [an American seven], circumstances: [I had my feet measured and they are an American seven., My feet are a seven in stateside sizing.]}
      - value: US 8
        train: {synonyms: [a size 8], circumstances: [I wear a size 8 shoe., All my shoes are a size 8.]}
        test: {synonyms: [an American eight], circumstances: [I had my feet measured and they are an American eight., My feet are an eight in stateside sizing.]}
      - value: US 9
        train: {synonyms: [a size 9], circumstances: [I wear a size 9 shoe., All my shoes are a size 9.]}
        test: {synonyms: [an American nine], circumstances: [I had my feet measured and they are an American nine., My feet are a nine in stateside sizing.]}
      - value: US 10
        train: {synonyms: [a size 10], circumstances: [I wear a size 10 shoe., All my shoes are a size 10.]}
        test: {synonyms: [an American ten], circumstances: [I had my feet measured and they are an American ten., My feet are a ten in stateside sizing.]}
      - value: US 11
        train: {synonyms: [a size 11], circumstances: [I wear a size 11 shoe., All my shoes are a size 11.]}
        test: {synonyms: [an American eleven], circumstances: [I had my feet measured and they are an American eleven., My feet are an eleven in stateside sizing.]}
      - value: US 12
        train: {synonyms: [a size 12], circumstances: [I wear a size 12 shoe., All my shoes are a size 12.]}
        test: {synonyms: [an American twelve], circumstances: [I had my feet measured and they are an American twelve., My feet are a twelve in stateside sizing.]}
  Material:
    asked_as: [fabric, made of, made from, fibre, fiber, cloth, textile, composition, allergy, allergies, vegan]
    vague: {train: [be made of the material I prefer], test: [be the same stuff as the one it replaces]}
    values:
      - value: Cotton
        also: [Organic Cotton, Flannel, Corduroy, Canvas, Waxed Canvas, Denim, Selvedge Denim, Stretch Denim]
        train: {purposes: [be made of the same plant fibre as an ordinary T-shirt]}
        test: {purposes: [be made of the same natural fibre as most bath towels]}
      - value: Cotton
        types: [Sweater, Cardigan]
        train:
          purposes: [contain no animal fibre]
          circumstances: [I am a strict vegan and that goes for my wardrobe too., I gave up wearing anything that comes from an animal.]
        test:
          purposes: [be knitted from a plant-based yarn]
          circumstances: [Every kind of wool or animal hair brings me out in hives., My dermatologist told me to keep to plant-based fabrics only.]
      - value: Organic Cotton
        train: {synonyms: [pesticide-free cotton], purposes: [be made of cotton grown without pesticides]}
        test: {synonyms: [cotton farmed without synthetic chemicals], purposes: [use cotton from farms certified to avoid synthetic sprays]}
      - value: Linen
        also: [Linen Blend]
        train: {synonyms: [flax], purposes: [be made from flax]}
        test: {purposes: [be in that classic breezy summer cloth that is famous for creasing], synonyms: [that classic summer cloth that creases so easily]}
      - value: Linen
        train: {synonyms: [pure flax], purposes: [be made from flax and nothing else]}
        test: {purposes: [be one hundred percent flax fibre]}
      - value: Linen
        types: [Scarf]
        train:
          purposes: [contain no animal fibre]
          circumstances: [I am a strict vegan and that goes for my wardrobe too., I gave up wearing anything that comes from an animal.]
        test:
          purposes: [be made from a plant-based yarn]
          circumstances: [Every kind of wool or animal hair brings me out in hives., My dermatologist told me to keep to plant-based fabrics only.]
      - {value: Linen Blend, train: {synonyms: [a linen mix], purposes: [be linen mixed with something else]}, test: {synonyms: [a part-flax cloth], purposes: [combine flax with another fibre]}}
      - {value: Hemp Blend, train: {synonyms: [a hemp mix], purposes: [have some hemp in it]}, test: {purposes: [be made partly from the fibre of the cannabis plant]}}
      - {value: Lyocell, also: [Modal], train: {synonyms: [a wood-pulp fabric], purposes: [be made from wood pulp]}, test: {synonyms: [that eucalyptus-based rayon], purposes: [be a type of rayon]}}
      - {value: Modal, also: [Lyocell], train: {synonyms: [a wood-pulp fabric], purposes: [be made from wood pulp]}, test: {synonyms: [that beech-based rayon], purposes: [be a type of rayon]}}
      - {value: Silk, train: {purposes: [be woven from what silkworms spin]}, test: {purposes: [be the glossy luxury fabric that comes from cocoons]}}
      - {value: Flannel, train: {synonyms: [brushed cotton], purposes: [be soft brushed cotton]}, test: {synonyms: [that fuzzy lumberjack fabric], purposes: [be the warm napped cloth that lumberjacks wear]}}
      - {value: Corduroy, train: {synonyms: [cord], purposes: [be made of cord]}, test: {synonyms: [that velvety ridged cloth], purposes: [have those velvety ridges running down the cloth]}}
      - {value: Wool, also: [Wool-Cashmere, Merino, Lambswool], train: {purposes: [be made from sheep's fleece]}, test: {purposes: [be cut from cloth that started out on a sheep]}}
      - {value: Wool, types: [Coat], train: {purposes: [be all sheep's fleece with no cashmere]}, test: {purposes: [use fibre from sheep alone and none from goats]}}
      - {value: Wool-Cashmere, train: {synonyms: [a cashmere blend], purposes: [have some cashmere in it]}, test: {purposes: [mix sheep's fleece with that luxury goat fibre]}}
      - {value: Merino, also: [Lambswool, Wool], train: {synonyms: [fine sheep's wool], purposes: [be made of fine sheep's wool]}, test: {}}
      - {value: Merino, train: {purposes: [be the fine wool that hiking base layers are made of]}, test: {purposes: [come from the sheep breed that Australia and New Zealand are famous for]}}
      - {value: Lambswool, train: {synonyms: [wool from young sheep], purposes: [be wool from young sheep]}, test: {synonyms: [first-shearing yarn], purposes: [come from a sheep's very first shearing]}}
      - {value: Alpaca, train: {purposes: [be wool from the llama's smaller cousin]}, test: {purposes: [use the fleece of those fluffy animals from the Andes]}}
      - {value: Cashmere, train: {synonyms: [luxury goat wool], purposes: [be that luxury goat wool]}, test: {purposes: [be spun from the downy undercoat of goats]}}
      - {value: Cotton Fleece, train: {purposes: [be brushed and fuzzy inside]}, test: {purposes: [have a plush napped reverse rather than loops]}}
      - {value: French Terry, train: {synonyms: [loopback cotton], purposes: [have little loops on the inside]}, test: {purposes: [feel like towelling on the reverse rather than fuzzy]}}
      - {value: Denim, also: [Selvedge Denim, Stretch Denim], train: {synonyms: [jean fabric]}, test: {}}
      - {value: Denim, train: {purposes: [be ordinary denim with no stretch or selvedge]}, test: {purposes: [be regular jean cloth with neither elastane nor a self-finished edge]}}
      - {value: Stretch Denim, train: {synonyms: [denim with some give], purposes: [be denim with some give in it]}, test: {synonyms: [jean fabric with elastane], purposes: [be jean fabric with a bit of spandex woven in]}}
      - {value: Selvedge Denim, train: {synonyms: [self-edge denim], purposes: [be denim with a self-finished edge]}, test: {synonyms: [shuttle-loom jean fabric], purposes: [be jean fabric woven on an old-style shuttle loom]}}
      - {value: Canvas, train: {synonyms: [unwaxed cotton duck], purposes: [be heavy cotton duck with no wax on it]}, test: {synonyms: [uncoated sailcloth], purposes: [be the sturdy cloth that painters paint on and have no coating]}}
      - value: Canvas
        types: [Sneaker]
        train:
          purposes: [have a fabric upper]
          circumstances: [I am a strict vegan and that goes for my footwear too., I gave up wearing anything that comes from an animal.]
        test:
          purposes: [be cloth rather than any sort of hide]
          circumstances: [My faith forbids me to wear animal skin of any sort., Tanned hide of every kind gives my feet a nasty rash.]
      - {value: Waxed Canvas, train: {synonyms: [waxed cotton], purposes: [be heavy cotton treated with wax]}, test: {synonyms: [oilskin], purposes: [be sturdy cloth with a paraffin coating]}}
      - {value: Leather, train: {synonyms: [smooth hide], purposes: [be smooth hide with no nap]}, test: {purposes: [be animal skin of the sort that takes a polish]}}
      - {value: Suede, also: [Nubuck], train: {synonyms: [napped leather], purposes: [be soft napped leather]}, test: {synonyms: [fuzzy hide], purposes: [be hide with a fuzzy surface]}}
      - {value: Suede, train: {purposes: [be the napped leather from the underside of the hide]}, test: {purposes: [be the fuzzy kind of skin that has its flesh side out]}}
      - {value: Nubuck, train: {synonyms: [sanded top-grain leather], purposes: [be top-grain leather sanded to a fine nap]}, test: {purposes: [be hide whose outer side has been buffed until velvety]}}
      - {value: Recycled Nylon, train: {synonyms: [reclaimed nylon], purposes: [be made of reclaimed nylon]}, test: {synonyms: [regenerated polyamide], purposes: [be made from regenerated polyamide]}}
      - {value: Recycled Nylon, types: [Leggings], train: {purposes: [be a synthetic fabric]}, test: {purposes: [be man-made rather than a natural fibre]}}
      - {value: Recycled Polyester, train: {synonyms: [reclaimed poly], purposes: [be made of reclaimed poly]}, test: {synonyms: [fabric made from old plastic bottles], purposes: [be the fabric that is spun from used drinks bottles]}}
  Care:
    asked_as: [wash, washing, washable, clean, cleaning, laundry, launder, look after, upkeep]
    vague: {train: [suit the way I clean my things], test: [take the sort of upkeep I am prepared to do]}
    values:
      - value: Machine wash cold
        also: [Machine wash gentle, Machine wash inside out]
        train: {purposes: [go in the washer]}
        test: {purposes: [be fine to throw in with the laundry]}
      - {value: Machine wash cold, train: {purposes: [go in the washer on a normal cool cycle]}, test: {purposes: [take an ordinary unheated laundry load without needing the delicates setting]}}
      - value: Machine wash gentle
        also: [Machine wash cold, Machine wash inside out]
        train:
          purposes: [go in the washer]
          circumstances: [Everything I wear goes in the washer because I refuse to do laundry any other way., I only keep clothes that can go in the washing machine.]
        test:
          purposes: [be fine to throw in with the laundry]
          circumstances: [My arthritis rules out rinsing things in the sink and there is no dry cleaner for miles., A coin laundromat is the only way I have of cleaning what I wear.]
      - {value: Machine wash gentle, train: {purposes: [be meant for the delicates cycle]}, test: {purposes: [be labelled for the washer's mildest programme]}}
      - {value: Machine wash inside out, train: {purposes: [be the sort you reverse before it goes in the washer]}, test: {purposes: [be meant to be laundered with the wrong side showing]}}
      - {value: Hand wash, train: {purposes: [be meant for washing in the sink]}, test: {purposes: [be the sort you soak and rinse yourself in a basin]}}
      - {value: Dry clean, train: {purposes: [be meant for the cleaner's]}, test: {purposes: [be the sort you have looked after professionally rather than launder at home]}}
      - {value: Spot clean, also: [Wipe clean], train: {purposes: [only need dabbing where it gets marked]}, test: {purposes: [be the sort where you treat each stain on its own]}}
      - {value: Wipe clean, also: [Spot clean], train: {purposes: [only need a once-over with a damp cloth]}, test: {purposes: [come up fresh after a quick rub with a moist rag]}}
      - {value: Brush clean, train: {purposes: [only need a brushing when it gets dirty]}, test: {purposes: [be the sort you freshen up with dry bristles]}}
  Fit:
    asked_as: [cut, loose, tight, snug, baggy, fitted, roomy, silhouette]
    vague: {train: [be cut the way I like], test: [hang on me the way my other clothes do]}
    values:
      - {value: Slim, train: {synonyms: [a close cut], purposes: [be cut close to the body]}, test: {synonyms: [a snug shape], purposes: [hug my figure]}}
      - {value: Regular, train: {synonyms: [a standard cut], purposes: [have a standard cut]}, test: {synonyms: [the classic everyday shape], purposes: [be neither snug nor loose]}}
      - {value: Relaxed, train: {synonyms: [a slightly loose cut], purposes: [be a little loose without being huge]}, test: {synonyms: [an easy shape with a bit of extra room], purposes: [give a bit more room than usual without swamping me]}}
      - {value: Oversized, train: {synonyms: [an extra baggy cut], purposes: [be really big and baggy]}, test: {synonyms: [a deliberately huge shape], purposes: [look a couple of sizes too large on purpose]}}
  Pattern:
    asked_as: [print, prints, patterned, plain, stripes, checks, motif]
    vague: {train: [have the kind of pattern I usually go for], test: [be right for me as far as prints go]}
    values:
      - {value: Solid, train: {synonyms: [one plain colour], purposes: [be one plain colour]}, test: {synonyms: [an unpatterned fabric], purposes: [have no print of any kind]}}
      - {value: Striped, train: {synonyms: [stripes], purposes: [have stripes]}, test: {synonyms: [a design of parallel lines], purposes: [have parallel bands of colour]}}
      - {value: Checked, train: {synonyms: [plaid], purposes: [be plaid]}, test: {synonyms: [a design of squares], purposes: [have a criss-cross design of squares]}}
      - {value: Polka Dot, train: {synonyms: [a spotty print], purposes: [be covered in spots]}, test: {synonyms: [a design of little circles], purposes: [have little circles all over]}}
  Sleeve:
    asked_as: [sleeves, sleeved, arms, arm, arm coverage, wrists]
    vague: {train: [have the sleeves I prefer], test: [show the right amount of arm]}
    values:
      - value: Long Sleeve
        train:
          purposes: [cover my arms to the wrist]
          circumstances: [My dermatologist says my arms must be covered to the wrist at all times., For religious reasons I always keep my whole arms covered.]
        test:
          purposes: [hide my forearms]
          circumstances: [I have scars on both forearms and never let them show., My medication makes my skin burn so easily that I can never go out with bare elbows or forearms.]
      - {value: Short Sleeve, train: {purposes: [have sleeves that stop above the elbow]}, test: {purposes: [cover my shoulders but leave my forearms bare]}}
      - value: Short Sleeve
        types: [Dress]
        train: {circumstances: [For religious reasons I never go out with bare shoulders., Everything I wear has to cover my shoulders without a layer on top.]}
        test: {circumstances: [I have scars at the tops of my arms that I never let show., My dermatologist says the sun must never reach the tops of my arms.]}
      - {value: Sleeveless, train: {purposes: [have no sleeves]}, test: {purposes: [leave my arms completely bare]}}
  Neckline:
    asked_as: [neck, necklines, collar, throat, low-cut, high-necked]
    vague: {train: [have the neckline that suits me], test: [sit the way I like around my throat]}
    values:
      - {value: Crew Neck, train: {synonyms: [a classic high round neck], purposes: [have a classic high round neck]}, test: {purposes: [have a plain circular opening that sits at the base of the throat]}}
      - {value: V-Neck, also: [Shawl Collar], train: {synonyms: [a pointed neckline], purposes: [have a neckline that comes to a point]}, test: {purposes: [dip to a sharp angle at the chest]}}
      - {value: V-Neck, types: [Cardigan], train: {purposes: [have a collarless neckline that comes to a point]}, test: {purposes: [dip to a sharp angle at the chest with no lapel]}}
      - {value: Scoop Neck, train: {synonyms: [a low round neck], purposes: [have a low round neck]}, test: {synonyms: [a U-shaped front], purposes: [dip in a deep U at the front]}}
      - {value: Boat Neck, train: {synonyms: [a bateau neckline], purposes: [have a wide shallow neckline]}, test: {purposes: [open almost straight across from shoulder to shoulder]}}
      - {value: Turtleneck, train: {synonyms: [a roll neck], purposes: [have a roll neck]}, test: {synonyms: [a tall fold-over collar], purposes: [have a tall collar that folds over under the chin]}}
      - {value: Mock Neck, train: {synonyms: [a short stand-up collar], purposes: [have a short stand-up collar]}, test: {purposes: [come partway up the throat without folding over]}}
      - {value: Shawl Collar, train: {synonyms: [a rolled lapel], purposes: [have a rounded rolled lapel]}, test: {purposes: [fold back around the neck like a dressing gown]}}
  Collar:
    asked_as: [collars, neck, neckline, collared, tie]
    vague: {train: [have the collar I like], test: [be finished at the neck like my other shirts]}
    values:
      - {value: Camp, train: {synonyms: [a Cuban collar], purposes: [have a Cuban collar]}, test: {purposes: [lie open and flat at the neck like a bowling shirt]}}
      - {value: Button-Down, train: {purposes: [have collar tips that fasten to the shirt]}, test: {purposes: [have the preppy Oxford-style neck whose corners are held in place]}}
      - {value: Band, train: {synonyms: [a grandad collar], purposes: [have a grandad collar]}, test: {synonyms: [a mandarin neck], purposes: [have just a narrow upright strip at the neck]}}
      - {value: Point, train: {purposes: [have a classic dress-shirt collar with no buttons on the tips]}, test: {purposes: [have the standard business neck for a tie with its corners left unfastened]}}
  Style:
    asked_as: [styles, design, shape, look, model]
    vague: {train: [be the style I have in mind], test: [have the same design as my old one]}
    values:
      - {value: Slouchy, train: {purposes: [be baggy at the back]}, test: {purposes: [droop loosely behind my head]}}
      - {value: Fisherman, train: {purposes: [be the short kind that sits above the ears]}, test: {synonyms: [the shallow docker style], purposes: [perch high on the head like a trawlerman's]}}
      - {value: Cuffed, also: [Fisherman], train: {purposes: [have a turned-up brim]}, test: {}}
      - {value: Cuffed, train: {purposes: [have a turn-up and come down over the ears]}, test: {purposes: [be the classic full-depth kind with a folded edge]}}
      - {value: Chukka, train: {synonyms: [the desert boot style], purposes: [be the desert boot kind]}, test: {purposes: [stop at the ankle and have only two or three pairs of eyelets]}}
      - {value: Lace-Up, train: {purposes: [have laces all the way up the shaft]}, test: {purposes: [tie through a long row of eyelets like a work boot]}}
      - value: Chelsea
        train:
          purposes: [have elastic side panels]
          circumstances: [My arthritis means I can no longer tie laces., I never managed laces again after my stroke.]
        test:
          purposes: [pull on with nothing to tie]
          circumstances: [I have the use of only one hand and cannot do knots or bows., My fingers shake too much to fasten any footwear that needs tying.]
      - {value: Five-Panel, train: {synonyms: [the camper style], purposes: [be the low camper kind]}, test: {purposes: [have a crown sewn from five pieces]}}
      - {value: Six-Panel, train: {purposes: [have the classic baseball crown of six wedges]}, test: {purposes: [be sewn from half a dozen segments]}}
      - {value: Pleated, train: {purposes: [have pressed folds all the way round]}, test: {synonyms: [an accordion style], purposes: [fall in concertina creases]}}
      - {value: A-Line, train: {synonyms: [a gently flared shape], purposes: [flare gently from the waist]}, test: {purposes: [widen smoothly towards the hem like a triangle]}}
      - {value: Wrap, train: {synonyms: [a crossover style], purposes: [cross over and tie at the side]}, test: {purposes: [overlap at the front and fasten with a knot like a robe]}}
      - {value: Field, also: [Utility], train: {purposes: [be the army-inspired kind]}, test: {purposes: [look like military surplus]}}
      - {value: Field, train: {synonyms: [the M-65 style]}, test: {purposes: [be modelled on the classic four-pocket army combat coat]}}
      - {value: Chore, train: {synonyms: [the French workwear style], purposes: [be the French workwear kind]}, test: {purposes: [be the boxy patch-pocket sort named after jobs around the farm]}}
      - {value: Utility, also: [Field, Chore], train: {purposes: [be the practical kind with lots of pockets]}, test: {purposes: [have a functional cargo look]}}
      - {value: Penny, train: {purposes: [have a slotted strap across the top]}, test: {purposes: [have the little cut-out where people tuck a coin]}}
      - {value: Tassel, train: {purposes: [have dangling fringed ornaments on top]}, test: {purposes: [have those little swinging tufts on the front]}}
      - {value: Venetian, train: {purposes: [have a plain top with no strap or ornament]}, test: {purposes: [be completely undecorated across the front]}}
      - {value: Two-Strap, train: {purposes: [have a pair of parallel straps]}, test: {synonyms: [the double-band style], purposes: [have twin bands side by side over the foot]}}
      - {value: Slide, train: {purposes: [slip on with just one wide strap]}, test: {purposes: [be the backless pool kind with a single band]}}
      - {value: Crossover, train: {purposes: [have straps that form an X]}, test: {purposes: [have bands that overlap diagonally on top of the foot]}}
      - {value: Skate, train: {purposes: [be the kind that skateboarders wear]}, test: {purposes: [be styled for ollies and kickflips]}}
      - {value: Court, train: {synonyms: [a tennis style], purposes: [have a classic tennis look]}, test: {purposes: [be modelled on footwear for racket sports]}}
      - {value: Deck, train: {synonyms: [a boat shoe style], purposes: [be the boating kind]}, test: {purposes: [be modelled on what people wear aboard a yacht]}}
  Knit:
    asked_as: [stitch, texture, gauge, knitted, weave, yarn thickness]
    vague: {train: [have the knit I like], test: [have the same texture as my old one]}
    values:
      - {value: Ribbed, train: {purposes: [have vertical ridges]}, test: {purposes: [have raised lines running from top to bottom]}}
      - {value: Chunky, train: {synonyms: [a thick bulky knit], purposes: [be a thick bulky knit]}, test: {synonyms: [big fat stitches], purposes: [have big stitches in fat yarn]}}
      - {value: Fine Gauge, train: {synonyms: [a thin smooth knit], purposes: [be a thin smooth knit]}, test: {synonyms: [tiny delicate stitches], purposes: [have tiny stitches in slender yarn]}}
      - {value: Waffle, train: {synonyms: [a honeycomb texture], purposes: [have a honeycomb texture]}, test: {synonyms: [a thermal grid stitch], purposes: [have a grid of little sunken squares]}}
  Closure:
    asked_as: [fastening, fasten, fastens, close, closes, opening, zipper, buttons, do up]
    vague: {train: [fasten the way I like], test: [have the sort of opening I am used to]}
    values:
      - {value: Single-Breasted, train: {purposes: [have one row of buttons]}, test: {purposes: [fasten down the middle with hardly any overlap]}}
      - {value: Double-Breasted, train: {purposes: [have two rows of buttons]}, test: {purposes: [overlap widely at the front like a naval peacoat]}}
      - value: Zip
        train:
          purposes: [open all the way down the front]
          circumstances: [Since my shoulder surgery I cannot pull anything over my head., I can only wear tops that open at the front because of my neck brace.]
        test:
          purposes: [do up like a jacket]
          circumstances: [My rotator cuffs are so bad that I cannot lift my arms to get dressed., The nurses have to reach the port in my chest without my taking any layers off.]
      - {value: Pullover, train: {purposes: [go on over the head]}, test: {purposes: [have a closed front with nothing to do up]}}
      - {value: Flap, train: {purposes: [close with a cover that folds down over the top]}, test: {purposes: [have a lid like a satchel]}}
      - {value: Roll Top, train: {purposes: [close like a dry bag]}, test: {purposes: [have an opening that you wind down on itself and clip]}}
      - {value: Zip Top, train: {purposes: [close with a zipper]}, test: {purposes: [fasten with a slider and teeth]}}
      - {value: Open Top, train: {purposes: [have no fastening at all]}, test: {purposes: [let me reach straight in with nothing to undo]}}
  Lining:
    asked_as: [lined, liner, inside, inner layer, interior, padding]
    vague: {train: [be finished inside the way I like], test: [have the same sort of interior as my old one]}
    values:
      - {value: Unlined, train: {purposes: [have no inner layer]}, test: {purposes: [be just a single thickness of cloth]}}
      - {value: Half Lined, train: {purposes: [have an inner layer in only part of it]}, test: {purposes: [be backed inside at the shoulders but not all the way down]}}
      - {value: Fully Lined, train: {purposes: [have a flat unpadded inner layer throughout]}, test: {purposes: [be backed with smooth cloth everywhere inside with no wadding]}}
      - {value: Quilted, train: {purposes: [have a padded inner layer]}, test: {purposes: [have stitched wadding on the inside]}}
  Length:
    asked_as: [how long, how short, hem, hemline, reach, come down]
    vague: {train: [be the length I like], test: [end at the right point on my legs]}
    values:
      - {value: Mini, train: {purposes: [end well above the knee]}, test: {synonyms: [a thigh-skimming cut], purposes: [stop at mid-thigh]}}
      - {value: Knee Length, train: {purposes: [end right at the knee]}, test: {purposes: [stop where my leg bends]}}
      - {value: Midi, train: {synonyms: [a mid-calf length], purposes: [end at mid-calf]}, test: {purposes: [stop halfway down my shins]}}
      - {value: Calf Length, train: {purposes: [end well below the knee]}, test: {purposes: [stop halfway down my shins]}}
      - value: Maxi
        train:
          synonyms: [an ankle length]
          purposes: [reach my ankles]
          circumstances: [For religious reasons all my hems reach the ankle., I never wear anything that ends above the ankle.]
        test:
          purposes: [almost touch the floor]
          circumstances: [I have scars all the way down both shins and rely on my hemline to hide them., In my community we wear only clothes that come right down to our feet.]
      - {value: Cropped, train: {purposes: [stop short of the ankle]}, test: {synonyms: [a capri cut], purposes: [leave the bottom of my shins bare]}}
      - value: Full Length
        train:
          purposes: [reach my ankles]
          circumstances: [For religious reasons I keep my legs covered to the ankle., I never wear anything that ends above the ankle.]
        test:
          purposes: [cover the whole leg]
          circumstances: [I have scars all the way down both shins and never let them show., My dermatologist says no part of my legs may be exposed to the sun.]
  Fabric Weight:
    asked_as: [weight, thick, thin, thickness, heavy, how warm, gsm]
    vague: {train: [be the right thickness], test: [have the heft I am after]}
    values:
      - {value: Lightweight, train: {synonyms: [a thin fabric], purposes: [be thin]}, test: {synonyms: [a barely-there cloth], purposes: [feel airy with hardly any heft]}}
      - {value: Midweight, train: {synonyms: [a medium thickness], purposes: [be of medium thickness]}, test: {synonyms: [a cloth of in-between heft], purposes: [be neither flimsy nor hefty]}}
      - {value: Heavyweight, train: {synonyms: [a really thick fabric], purposes: [be really thick]}, test: {synonyms: [a dense hefty cloth], purposes: [feel dense and hefty]}}
  Weather Protection:
    asked_as: [weather, rain, wet, water, showers, downpour, drizzle, stay dry]
    vague: {train: [suit the weather where I live], test: [be up to the conditions I go out in]}
    values:
      - value: Waterproof
        train:
          purposes: [keep me dry in a downpour]
          circumstances: [I work outdoors all day in pouring rain., I cycle an hour to work even when the rain is torrential.]
        test:
          purposes: [let nothing soak through during hours in a storm]
          circumstances: [We have moved somewhere with a monsoon and I walk everywhere., I spend my shifts on a fishing boat getting drenched by spray and storms.]
      - {value: Water-Resistant, also: [Waterproof], train: {purposes: [shrug off a light shower]}, test: {purposes: [cope with a bit of drizzle]}}
      - {value: Water-Resistant, train: {synonyms: [a finish that is only showerproof], purposes: [be showerproof rather than fully waterproof]}, test: {purposes: [repel drizzle without being sealed against storms]}}
  Leg:
    asked_as: [legs, cut, fit, leg shape, silhouette, skinny, baggy]
    vague: {train: [have the leg shape I like], test: [be cut like the pair I always wear]}
    values:
      - {value: Straight, train: {purposes: [be the same width from knee to hem]}, test: {purposes: [fall evenly without narrowing or billowing out]}}
      - {value: Slim, train: {synonyms: [a close cut], purposes: [fit closely all the way down]}, test: {purposes: [hug both my thighs and my calves]}}
      - {value: Wide, train: {synonyms: [a baggy cut], purposes: [be baggy all the way down]}, test: {purposes: [have lots of room right to the hem like palazzos]}}
      - {value: Tapered, train: {purposes: [be roomy in the thigh and narrow at the ankle]}, test: {synonyms: [a carrot shape], purposes: [start loose at the top and draw in towards the hem]}}
  Rise:
    asked_as: [waistband, waistline, waisted, how high, navel, hips]
    vague: {train: [sit where I like on my waist], test: [come up to the right place on my torso]}
    values:
      - {value: High Rise, train: {synonyms: [a high-waisted cut], purposes: [sit up at my natural waist]}, test: {purposes: [cover my belly button]}}
      - {value: Mid Rise, train: {purposes: [sit just above the hips]}, test: {purposes: [stop a little below my belly button]}}
  Inseam:
    asked_as: [inside leg, how long, how short, length, thigh, knee]
    vague: {train: [be the length I like], test: [end at the right point on my legs]}
    values:
      - {value: 5 in, train: {purposes: [measure five inches on the inside leg]}, test: {purposes: [be cut under half a foot from crotch to hem]}}
      - {value: 7 in, train: {purposes: [measure seven inches on the inside leg]}, test: {purposes: [be between six and eight inches from crotch to hem]}}
      - {value: 9 in, train: {purposes: [measure nine inches on the inside leg]}, test: {purposes: [be over eight inches from crotch to hem]}}
  Fill:
    asked_as: [filling, insulation, stuffing, padding, feathers, stuffed, filled, allergy, allergies, vegan]
    vague: {train: [have a filling that I am happy with], test: [be insulated with something I can wear]}
    values:
      - value: Synthetic
        train:
          synonyms: [a feather-free filling]
          purposes: [have no feathers in it]
          circumstances: [I am badly allergic to feathers., I am a strict vegan and that goes for my wardrobe too.]
        test:
          synonyms: [man-made insulation]
          purposes: [be stuffed with man-made wadding]
          circumstances: [Goose and duck bedding sets off my asthma so we had to throw it all out., I will not own anything that was plucked from a bird whether new or reused.]
      - {value: Down, train: {synonyms: [new feather filling], purposes: [be filled with new rather than reused feathers]}, test: {purposes: [be stuffed with virgin goose or duck plumage]}}
      - {value: Recycled Down, train: {synonyms: [reclaimed feathers], purposes: [be filled with reclaimed feathers]}, test: {purposes: [be stuffed with plumage recovered from old duvets and the like]}}
  Sole:
    asked_as: [soles, outsole, tread, grip, traction, underfoot, bottom]
    vague: {train: [have the sole I prefer], test: [have the right thing underfoot]}
    values:
      - value: Lug
        train: {synonyms: [a deep chunky tread], purposes: [have a deep chunky tread]}
        test: {synonyms: [a cleated commando bottom], purposes: [have big cleats underneath that bite into mud]}
      - {value: Crepe, train: {purposes: [have that crinkly natural latex sole]}, test: {purposes: [have the spongy wrinkled bottom of a classic desert boot]}}
      - {value: Gum, train: {purposes: [have that honey-coloured sole]}, test: {purposes: [have the translucent amber bottom of an indoor sports shoe]}}
      - {value: Cork, train: {purposes: [have a sole made from tree bark]}, test: {purposes: [have the same stuff underfoot as a wine bottle's stopper]}}
      - {value: Leather, train: {purposes: [have a sole made of hide]}, test: {purposes: [have the slick traditional bottom of a formal dress shoe]}}
      - {value: Rubber, also: [Lug, Gum, Crepe], train: {purposes: [have a sole of the same stuff as a car tyre]}, test: {purposes: [have a vulcanised bottom]}}
  Hardware:
    asked_as: [buckle, metal, clasp, fittings, metal finish, metalwork]
    vague: {train: [have metal that matches my watch], test: [have fittings that go with my jewellery]}
    values:
      - {value: Brass, train: {synonyms: [gold-toned metal], purposes: [have gold-toned metal]}, test: {synonyms: [warm yellow fittings], purposes: [have warm yellow fittings]}}
      - {value: Gunmetal, train: {synonyms: [dark grey metal], purposes: [have dark grey metal]}, test: {synonyms: [smoky near-black fittings], purposes: [have smoky near-black fittings]}}
      - {value: Brushed Steel, train: {synonyms: [matte silver metal], purposes: [have matte silver metal]}, test: {synonyms: [satin stainless fittings], purposes: [have satin stainless fittings]}}
  Width:
    asked_as: [how wide, wide, narrow, broad, skinny, loops]
    vague: {train: [suit my belt loops], test: [be just as broad as my old one]}
  Height:
    asked_as: [how high, how tall, how long, length, calf, come up]
    vague: {train: [come up as far as I like], test: [end at the right point on my legs]}
    values:
      - {value: Ankle, train: {synonyms: [a low cut], purposes: [be low-cut]}, test: {purposes: [barely show above my trainers]}}
      - {value: Crew, train: {synonyms: [a mid-calf length], purposes: [reach mid-calf]}, test: {purposes: [stop partway up my shins]}}
      - {value: Knee-High, train: {synonyms: [an over-the-calf length], purposes: [cover the whole calf]}, test: {purposes: [go right to the top of my shins]}}
  Capacity:
    asked_as: [how big, size, volume, litres, liters, hold, how much room, carry]
    vague: {train: [hold the right amount], test: [have just the room I need for my things]}
    values:
      - {value: 14 L, train: {purposes: [hold less than fifteen litres]}, test: {purposes: [be the most compact of the three sizes]}}
      - {value: 20 L, train: {purposes: [hold about twenty litres]}, test: {purposes: [be the middle one of the three sizes]}}
      - {value: 26 L, train: {purposes: [hold at least twenty-five litres]}, test: {purposes: [be the roomiest of the three sizes]}}
