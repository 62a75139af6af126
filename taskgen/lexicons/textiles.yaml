# People's words for the goods of textiles. The schema is in ../lexicon.py.
occasion: housewarming
compatibility:
  - {accessory: Duvet Cover, accessory_attribute: Bed Size, device: Duvet, device_attribute: Bed Size}
  - {accessory: Pillowcase, accessory_attribute: Pillow Size, device: Pillow, device_attribute: Pillow Size}
types:
  Apron: {train: [pinny], test: [kitchen apron]}
  Bath Mat: {train: [bathroom mat], test: [bath rug]}
  Bathrobe: {train: [robe], test: [dressing gown]}
  Beach Towel: {train: [pool towel], test: [swim towel]}
  Bed Skirt: {train: [dust ruffle], test: [bed valance]}
  Blanket: {train: [bed blanket], test: [bedroom blanket], also: [Weighted Blanket]}
  Comforter: {train: [coverless duvet], test: [bed comforter]}
  Curtain Rod: {train: [curtain pole], test: [drapery rod]}
  Curtain: {train: [drape], test: [window panel, curtain panel]}
  Duvet Cover: {train: [comforter cover], test: [duvet case]}
  Duvet: {train: [duvet insert], test: [duvet inner]}
  Fitted Sheet: {train: [bottom sheet], test: [elasticated sheet]}
  Flat Sheet: {train: [top sheet], test: [upper sheet]}
  Hand Towel: {train: [guest towel], test: [towel for hands]}
  Hooded Towel: {train: [kid's towel], test: [child's bath wrap]}
  Mattress Protector: {train: [mattress cover], test: [mattress guard]}
  Mattress Topper: {train: [bed topper], test: [topper]}
  Napkin: {train: [serviette], test: [table napkin]}
  Oven Mitt: {train: [oven glove], test: [baking mitt]}
  Pillow Sham: {train: [sham], test: [decorative pillowcase]}
  Pillowcase: {train: [pillowslip], test: [pillow case], also: [Pillow Sham]}
  Pillow: {train: [bed pillow], test: [sleeping pillow]}
  Placemat: {train: [table mat], test: [dinner mat]}
  Quilt: {train: [coverlet], test: [quilted bedspread]}
  Roman Shade: {train: [window blind], test: [fabric blind]}
  Sheet Set: {train: [set of sheets], test: [set of bedsheets]}
  Shower Curtain: {train: [bath curtain], test: [shower drape]}
  Tablecloth: {train: [table cover], test: [dining table cloth]}
  Tea Towel: {train: [dish towel], test: [kitchen towel]}
  Throw Blanket: {train: [throw], test: [sofa blanket]}
  Throw Pillow: {train: [sofa cushion], test: [scatter cushion, accent pillow]}
  Towel Set: {train: [towel bundle], test: [set of towels]}
  Towel: {train: [bath towel], test: [shower towel]}
  Washcloth: {train: [face cloth], test: [face flannel, washrag]}
  Weighted Blanket: {train: [weighted throw], test: [deep-pressure blanket]}
attributes:
  Color:
    asked_as: [colour, shade, hue, colourway, tone]
    vague: {train: [match the rest of the room], test: [come in a shade that I like]}
    values:
      - {value: White, also: [Ivory], train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Ivory, also: [Oatmeal], train: {synonyms: [cream]}, test: {synonyms: [off-white]}}
      - {value: Oatmeal, also: [Ivory], train: {synonyms: [beige]}, test: {synonyms: [natural beige]}}
      - {value: Light Gray, train: {synonyms: [pale grey]}, test: {synonyms: [silver grey]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [deep grey]}}
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [soft pink]}}
      - {value: Terracotta, train: {synonyms: [burnt orange]}, test: {synonyms: [rust]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon]}}
      - {value: Mustard, train: {synonyms: [ochre]}, test: {synonyms: [golden yellow]}}
      - {value: Sage, train: {synonyms: [grey-green]}, test: {synonyms: [pale green]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [bottle green]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock blue]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale blue]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Lavender, train: {synonyms: [light purple]}, test: {synonyms: [lilac]}}
      - {value: Coral, train: {synonyms: [pinkish orange]}, test: {synonyms: [salmon]}}
  Bed Size:
    asked_as: [size, mattress, which bed, how big, how wide]
    vague: {train: [fit my bed], test: [be right for our mattress]}
    values:
      - value: Twin
        train: {purposes: [fit a single bed], circumstances: [My mattress is 38 inches wide and 75 long.]}
        test: {purposes: [go on a one-person bed], circumstances: [I sleep in a single bed.]}
      - value: Full
        train: {purposes: [suit a mattress 54 inches wide], circumstances: [My mattress is 54 inches wide and 75 long.]}
        test: {purposes: [fit a 54 by 75 inch bed], circumstances: [I measured my bed at 54 by 75 inches.]}
      - value: Queen
        train: {purposes: [suit a mattress 60 inches wide], circumstances: [Our mattress is 60 inches wide and 80 long.]}
        test: {purposes: [fit a 60 by 80 inch bed], circumstances: [We measured our bed at 60 by 80 inches.]}
      - value: King
        train: {purposes: [suit a mattress 76 inches wide], circumstances: [Our mattress is 76 inches wide and 80 long.]}
        test: {purposes: [fit a 76 by 80 inch bed], circumstances: [We measured our bed at 76 by 80 inches.]}
      - value: California King
        train:
          synonyms: [Cal King]
          purposes: [suit a mattress 84 inches long]
          circumstances: [Our mattress is 72 inches wide and 84 long.]
        test: {synonyms: [western king], purposes: [fit a 72 by 84 inch bed], circumstances: [We measured our bed at 72 by 84 inches.]}
  Pillow Size:
    asked_as: [size, how big, how long, which pillow]
    vague: {train: [be the size I already use], test: [match the size of my others]}
    values:
      - value: Standard
        train: {synonyms: [regular], purposes: [be the 20 by 26 inch size]}
        test: {synonyms: [the ordinary size], purposes: [be the size that is 26 inches long]}
      - {value: Queen, train: {purposes: [be the 20 by 30 inch size]}, test: {purposes: [be the size that is 30 inches long]}}
      - {value: King, train: {purposes: [be the 20 by 36 inch size]}, test: {purposes: [be the size that is 36 inches long]}}
  Size:
    asked_as: [how big, fit, chest]
    vague: {train: [fit me], test: [be my size]}
    values:
      - {value: XS, train: {synonyms: [extra small]}, test: {synonyms: [an extra small]}}
      - {value: S, train: {synonyms: [small]}, test: {synonyms: [a small]}}
      - {value: M, train: {synonyms: [medium]}, test: {synonyms: [a medium]}}
      - {value: L, train: {synonyms: [large]}, test: {synonyms: [a large]}}
      - {value: XL, train: {synonyms: [extra large]}, test: {synonyms: [an extra large]}}
      - {value: XXL, train: {synonyms: [double XL]}, test: {synonyms: [2XL]}}
  Dimensions:
    asked_as: [size, how big, measurements, how large]
    vague: {train: [be the size I need], test: [have the right measurements]}
    values:
      - {value: 60 x 84 in, train: {purposes: [be seven feet long]}, test: {purposes: [measure five feet by seven]}}
      - {value: 60 x 120 in, train: {purposes: [be ten feet long]}, test: {purposes: [measure five feet by ten]}}
      - {value: 24 x 60 in, train: {purposes: [be five feet long]}, test: {purposes: [measure two feet by five]}}
      - {value: 24 x 24 in, train: {purposes: [be two feet square]}, test: {purposes: [measure two feet each way]}}
  Length:
    asked_as: [how long, drop, height, how tall]
    vague: {train: [hang to the right place], test: [be long enough and no longer]}
    values:
      - {value: 63 in, train: {purposes: [hang five feet three inches]}, test: {purposes: [be five foot three from top to hem]}}
      - value: 72 in
        train: {synonyms: [six feet], purposes: [hang exactly six feet]}
        test: {synonyms: [6 ft], purposes: [be six feet from top to hem]}
      - value: 84 in
        train: {synonyms: [seven feet], purposes: [hang exactly seven feet]}
        test: {synonyms: [7 ft], purposes: [be seven feet from top to hem]}
      - value: 96 in
        train: {synonyms: [eight feet], purposes: [hang exactly eight feet]}
        test: {synonyms: [8 ft], purposes: [be eight feet from top to hem]}
      - value: 108 in
        train: {synonyms: [nine feet], purposes: [hang exactly nine feet]}
        test: {synonyms: [9 ft], purposes: [be nine feet from top to hem]}
  Width:
    asked_as: [how wide, window size, across]
    vague: {train: [fit my window], test: [be as wide as I need]}
    values:
      - value: 24 in
        train: {synonyms: [two feet], purposes: [be two feet wide]}
        test: {synonyms: [2 ft], purposes: [measure two feet across]}
      - {value: 30 in, train: {purposes: [be two and a half feet wide]}, test: {purposes: [measure two and a half feet across]}}
      - value: 36 in
        train: {synonyms: [three feet], purposes: [be three feet wide]}
        test: {synonyms: [3 ft], purposes: [measure three feet across]}
      - value: 48 in
        train: {synonyms: [four feet], purposes: [be four feet wide]}
        test: {synonyms: [4 ft], purposes: [measure four feet across]}
  Span:
    asked_as: [how wide, length, extend, window width]
    vague: {train: [reach across my window], test: [extend to the width I need]}
    values:
      - {value: 28–48 in, train: {purposes: [adjust to three feet]}, test: {purposes: [fit a 40-inch space]}}
      - {value: 48–88 in, train: {purposes: [adjust to six feet]}, test: {purposes: [fit a 66-inch space]}}
      - {value: 88–144 in, train: {purposes: [adjust to ten feet]}, test: {purposes: [fit a 110-inch space]}}
  Blanket Weight:
    asked_as: [how heavy, pounds, weight]
    vague: {train: [be as heavy as I like], test: [suit my body weight]}
    values:
      - {value: 10 lb, train: {synonyms: [ten pounds]}, test: {purposes: [weigh ten pounds]}}
      - {value: 15 lb, train: {synonyms: [fifteen pounds]}, test: {purposes: [weigh fifteen pounds]}}
      - {value: 20 lb, train: {synonyms: [twenty pounds]}, test: {purposes: [weigh twenty pounds]}}
      - {value: 25 lb, train: {synonyms: [twenty-five pounds]}, test: {purposes: [weigh twenty-five pounds]}}
  Set Size:
    asked_as: [how many, pack, count, number in the set]
    vague: {train: [come in the number I need], test: [be packed in the right amount]}
    values:
      - {value: Set of 2, train: {synonyms: [a pair]}, test: {synonyms: [a two-pack]}}
      - {value: Set of 4, train: {synonyms: [a four-pack]}, test: {synonyms: [a pack of four]}}
      - {value: Set of 6, train: {synonyms: [a six-pack]}, test: {synonyms: [a pack of six]}}
      - {value: Set of 8, train: {synonyms: [an eight-pack]}, test: {synonyms: [a pack of eight]}}
  Material:
    asked_as: [fabric, made of, made from, fiber, fibre, cloth]
    vague: {train: [be in a fabric I like], test: [be made of the right stuff]}
    values:
      - value: Cotton
        also: [Turkish Cotton, Egyptian Cotton]
        train: {synonyms: [ordinary cotton]}
        test: {synonyms: [regular cotton]}
      - value: Turkish Cotton
        train: {synonyms: [cotton from Turkey], purposes: [be made of cotton grown in Turkey]}
        test: {synonyms: [Aegean cotton], purposes: [use cotton that comes from Turkey]}
      - value: Egyptian Cotton
        train: {synonyms: [cotton from Egypt], purposes: [be made of cotton grown in Egypt]}
        test: {synonyms: [Nile cotton], purposes: [use cotton that comes from Egypt]}
      - value: Linen
        train: {synonyms: [flax], purposes: [be woven from flax]}
        test: {synonyms: [flax cloth], purposes: [be made from the flax plant]}
      - {value: Bamboo, train: {synonyms: [bamboo viscose]}, test: {synonyms: [bamboo rayon]}}
      - {value: Microfiber, train: {synonyms: [microfibre]}, test: {synonyms: [brushed microfibre]}}
      - {value: Polyester, also: [Microfiber, Fleece], train: {synonyms: [poly]}, test: {synonyms: [poly fabric]}}
      - value: Silk
        train: {synonyms: [mulberry silk], purposes: [be made of what silkworms spin]}
        test: {synonyms: [real silk], purposes: [be the kind that comes from silkworms]}
      - {value: Velvet, train: {synonyms: [velour]}, test: {synonyms: [velvety fabric]}}
      - {value: Fleece, train: {synonyms: [polar fleece]}, test: {synonyms: [fleecy fabric]}}
      - value: Wool
        also: [Cashmere]
        train: {synonyms: [sheep's wool], purposes: [be made from sheep's wool]}
        test: {synonyms: [lambswool], purposes: [be woven from what is shorn off sheep]}
      - {value: Cashmere, train: {purposes: [be made of fine goat hair]}, test: {purposes: [use the soft undercoat of goats]}}
      - {value: Jute, train: {synonyms: [burlap]}, test: {synonyms: [hessian]}}
      - value: Memory Foam
        train: {synonyms: [slow-recovery foam], purposes: [be foam that molds to my feet]}
        test: {synonyms: [viscoelastic foam], purposes: [be the foam kind that keeps a footprint for a moment]}
  Care:
    asked_as: [wash, washing, clean, laundry, look after]
    vague: {train: [be cleaned the way I prefer], test: [suit how I do my laundry]}
    values:
      - value: Machine wash
        train:
          purposes: [go in the washing machine]
          circumstances: [I've given up on anything that can't go in the washing machine.]
        test:
          purposes: [survive the washer]
          circumstances: ["Everything in our house has to go through the washer, thanks to the dog."]
      - {value: Dry clean, train: {purposes: [be one for the dry cleaner]}, test: {purposes: [be meant for professional cleaning]}}
      - {value: Hand wash, train: {purposes: [be meant for washing by hand]}, test: {purposes: [be one that you wash in the sink]}}
  Pattern:
    asked_as: [print, design, motif, plain or patterned]
    vague: {train: [have a look I like], test: [go with the other prints in the room]}
    values:
      - value: Solid
        train:
          synonyms: [plain]
          purposes: [be one plain color]
          circumstances: ["Patterned fabric gives me migraines, so I keep it out of the house."]
        test:
          synonyms: [unpatterned]
          purposes: [have no print on it]
          circumstances: [We've agreed to have no prints or patterns anywhere at home.]
      - value: Striped
        train: {synonyms: [stripy], purposes: [have stripes]}
        test: {synonyms: [with stripes], purposes: [be stripy]}
      - value: Plaid
        train: {synonyms: [checked], purposes: [have a check pattern]}
        test: {synonyms: [tartan], purposes: [be checkered]}
      - value: Polka Dot
        train: {synonyms: [spotted], purposes: [have dots on it]}
        test: {synonyms: [dotty], purposes: [be covered in spots]}
      - value: Floral
        train: {synonyms: [flowery], purposes: [have flowers on it]}
        test: {synonyms: [flower-print], purposes: [be printed with blossoms]}
  Texture:
    asked_as: [weave, feel, surface, pile]
    vague: {train: [have the feel I like], test: [have the right kind of surface]}
    values:
      - value: Terry
        also: [Ribbed]
        train: {synonyms: [classic looped], purposes: [have the usual looped pile]}
        test: {synonyms: [terrycloth], purposes: [be ordinary looped toweling]}
      - value: Waffle
        train: {synonyms: [honeycomb], purposes: [have a honeycomb weave]}
        test: {synonyms: [grid-textured], purposes: [be woven in little square cells]}
      - value: Ribbed
        train: {synonyms: [ridged], purposes: [have raised ridges]}
        test: {synonyms: [corded], purposes: [have a pile that runs in ridges]}
  Thickness:
    asked_as: [how thick, weight, how heavy, gsm]
    vague: {train: [be as thick as I like], test: [have the heft I want]}
    values:
      - value: Lightweight
        train:
          synonyms: [thin]
          purposes: [be the thin kind]
          circumstances: [Our bathroom is so damp that only the thinnest towels ever dry.]
        test:
          synonyms: [light]
          purposes: [be thin and quick to dry]
          circumstances: ["We have no dryer, and anything but a thin towel stays wet for days."]
      - value: Midweight
        train: {synonyms: [medium-weight], purposes: [be neither thin nor very thick]}
        test: {synonyms: [mid-weight], purposes: [be of middling thickness]}
      - value: Plush
        train: {synonyms: [extra thick], purposes: [be the really thick kind]}
        test: {synonyms: [heavyweight], purposes: [be as thick as they come]}
  Weave:
    asked_as: [feel, finish, hand, type of cloth]
    vague: {train: [feel the way I like], test: [be woven the way I prefer]}
    values:
      - value: Percale
        train: {synonyms: [crisp plain-weave], purposes: [feel crisp and matte]}
        test: {synonyms: [crisp and matte], purposes: ["have that crisp, pressed-shirt feel"]}
      - value: Sateen
        train: {synonyms: [satin-weave], purposes: ["feel silky, with a slight sheen"]}
        test: {synonyms: [smooth and lustrous], purposes: ["have a smooth, slightly shiny face"]}
      - value: Flannel
        train:
          synonyms: [brushed cotton]
          purposes: [be brushed and fuzzy for winter]
          circumstances: ["Our bedroom is unheated, and only brushed, fuzzy bedding keeps me warm."]
        test:
          synonyms: [flannelette]
          purposes: ["have a warm, napped surface"]
          circumstances: ["I can't bear cold, smooth bedding and only sleep in the fuzzy brushed kind."]
      - value: Jersey
        train: {synonyms: [T-shirt knit], purposes: [feel like a T-shirt]}
        test: {synonyms: [stretch knit], purposes: [be a stretchy knit]}
  Thread Count:
    asked_as: [threads, how dense, count]
    vague: {train: [be as densely woven as I like], test: [have the number of threads I want]}
    values:
      - {value: "300", train: {synonyms: [three hundred]}, test: {synonyms: [300 threads]}}
      - {value: "400", train: {synonyms: [four hundred]}, test: {synonyms: [400 threads]}}
      - value: "600"
        train: {synonyms: [six hundred], purposes: [have more than 500 threads per inch]}
        test: {synonyms: [600 threads], purposes: [have a thread count above 500]}
  Pocket Depth:
    asked_as: [how deep, mattress depth, mattress height, corners]
    vague: {train: [suit the depth of my mattress], test: [be cut for my mattress's height]}
    values:
      - value: 12 in
        train: {purposes: [be cut for a mattress no more than a foot deep]}
        test: {purposes: [have pockets exactly one foot deep]}
      - value: 16 in
        also: [21 in]
        train: {purposes: [fit a mattress 15 inches deep]}
        test: {purposes: [go over a 14-inch mattress]}
      - value: 21 in
        train: {purposes: [fit a mattress 20 inches deep], circumstances: ["With its topper, our mattress is 20 inches thick."]}
        test: {purposes: [go over a 19-inch mattress], circumstances: [Our new mattress is a full 19 inches tall.]}
  Closure:
    asked_as: [close, fasten, fastening, opening, do up]
    vague: {train: [close the way I like], test: [do up in a way that suits me]}
    values:
      - value: Button
        train: {synonyms: [buttoned], purposes: [button up]}
        test: {synonyms: [button-up], purposes: [close with buttons]}
      - {value: Zipper, train: {synonyms: [zipped], purposes: [zip shut]}, test: {synonyms: [zip-up], purposes: [close with a zip]}}
      - value: Tie
        train: {synonyms: [tied], purposes: [close with little bows]}
        test: {synonyms: [tie-up], purposes: [fasten with fabric ties]}
      - value: Envelope
        train: {synonyms: [tuck-in], purposes: [close with a tuck-in flap]}
        test: {synonyms: [fold-over], purposes: [have a flap and no fastener]}
  Edge:
    asked_as: [trim, border, edging, hem]
    vague: {train: [be finished the way I like], test: [have the right trim]}
    values:
      - value: Hemmed
        train: {synonyms: [plain-edged], purposes: [have a plain stitched edge]}
        test: {synonyms: [simply hemmed], purposes: [have a simple edge with no trim]}
      - value: Fringed
        train: {synonyms: [tasseled], purposes: [have a fringe]}
        test: {synonyms: [with a fringe], purposes: [end in loose threads like tassels]}
      - value: Flanged
        train: {synonyms: [flat-bordered], purposes: [have a flat border all around]}
        test: {synonyms: [Oxford-style], purposes: [be framed by a flat band of fabric]}
      - value: Ruffled
        train: {synonyms: [frilly], purposes: [have a frill]}
        test: {synonyms: [frilled], purposes: [have a gathered frill]}
      - value: Pleated
        train: {synonyms: [box-pleated], purposes: ["have flat, tailored folds"]}
        test: {synonyms: [tailored], purposes: [hang flat with box pleats]}
  Fill:
    asked_as: [filling, stuffing, inside, filled with]
    vague: {train: [have the filling I like], test: [be stuffed with the right thing]}
    is_broad: true
    values:
      - value: Goose Down
        train: {synonyms: [real down], purposes: [be filled with real down]}
        test: {synonyms: [natural down], purposes: [have down from geese inside]}
      - value: Feather
        train: {synonyms: [duck feather], purposes: [be stuffed with feathers rather than down]}
        test: {synonyms: [feather-filled], purposes: [have ordinary feathers inside]}
      - value: Down Alternative
        train: {synonyms: [synthetic down], purposes: [be filled with imitation down]}
        test: {synonyms: [faux down], purposes: [have a polyester fiber filling]}
      - value: Down Alternative
        types: [Duvet, Comforter]
        train: {circumstances: [I've gone vegan and buy nothing that comes from an animal.]}
        test: {circumstances: ["I'm allergic to feathers, down and wool alike."]}
      - value: Wool
        train: {synonyms: [sheep's wool], purposes: [be filled with wool from sheep]}
        test: {synonyms: [wool-filled], purposes: [have sheep's fleece inside]}
      - value: Cotton
        train: {synonyms: [cotton batting], purposes: [have cotton batting inside]}
        test: {synonyms: [cotton wadding], purposes: [be padded with a plant fiber]}
      - value: Memory Foam
        train: {synonyms: [slow-recovery foam], purposes: [be foam that slowly molds to me]}
        test: {synonyms: [viscoelastic foam], purposes: [be the foam that holds a handprint]}
      - value: Latex
        train: {synonyms: [natural rubber], purposes: [be made of springy natural rubber]}
        test: {synonyms: [rubber foam], purposes: [have rubber-tree foam inside]}
      - {value: Glass Beads, train: {purposes: [be weighted with glass]}, test: {purposes: [get its weight from tiny bits of glass]}}
      - value: Plastic Pellets
        train: {synonyms: [poly pellets], purposes: [be weighted with plastic]}
        test: {synonyms: [plastic beads], purposes: [get its weight from bits of plastic]}
  Warmth:
    asked_as: [how warm, tog, season, temperature]
    vague: {train: [be as warm as I need], test: [suit the temperature of my bedroom]}
    values:
      - value: Summer
        train:
          synonyms: [lightest]
          purposes: [be meant for hot nights]
          circumstances: [We've moved to the tropics and have no air conditioning.]
        test:
          synonyms: [hot-weather]
          purposes: [be the coolest kind]
          circumstances: [My bedroom never drops below 78 degrees at night.]
      - value: All-Season
        train: {synonyms: [year-round], purposes: [do for the whole year]}
        test: {synonyms: [four-season], purposes: [be the in-between warmth for all year]}
      - value: Winter
        train:
          synonyms: [extra warm]
          purposes: [be meant for the coldest nights]
          circumstances: [Our bedroom has no heating and gets close to freezing.]
        test:
          synonyms: [cold-weather]
          purposes: [be the warmest kind]
          circumstances: [We sleep in an unheated cabin with frost on the windows.]
  Stitch:
    asked_as: [stitching, quilting, stitch pattern, sewn, construction]
    vague: {train: [be quilted the way I like], test: [have the stitch pattern I want]}
    values:
      - value: Box
        also: [Patchwork]
        train: {synonyms: [square-quilted], purposes: [be stitched in squares]}
        test: {synonyms: [grid-quilted], purposes: [be quilted in a square grid]}
      - value: Channel
        train: {synonyms: [row-quilted], purposes: [be stitched in long parallel rows]}
        test: {synonyms: [line-quilted], purposes: [be quilted in straight lines only]}
      - value: Diamond
        train: {synonyms: [lattice-quilted], purposes: [be stitched in a diagonal lattice]}
        test: {synonyms: [criss-cross], purposes: [be quilted on the diagonal]}
      - value: Patchwork
        train: {synonyms: [pieced], purposes: [be pieced from different squares]}
        test: {synonyms: [patched], purposes: [be sewn together from many patches]}
  Firmness:
    asked_as: [how firm, support, how hard, sleep position]
    vague: {train: [suit the way I sleep], test: [give me the right support]}
    values:
      - value: Soft
        train: {synonyms: [squashy], purposes: [be meant for a stomach sleeper], circumstances: [I always sleep face down.]}
        test:
          synonyms: [low and yielding]
          purposes: [suit someone who sleeps on their front]
          circumstances: [I can only fall asleep on my stomach.]
      - value: Medium
        train: {synonyms: [middling], purposes: [be meant for a back sleeper], circumstances: [I always sleep flat on my back.]}
        test:
          synonyms: [in-between]
          purposes: [suit someone who sleeps face up]
          circumstances: [Since my operation I have to sleep on my back.]
      - value: Firm
        train: {synonyms: [very supportive], purposes: [be meant for a side sleeper], circumstances: [I always sleep on my side.]}
        test:
          synonyms: [hard]
          purposes: [suit someone who sleeps on their side]
          circumstances: [My doctor has me sleeping on my left side now.]
  Depth:
    asked_as: [how thick, thickness, height]
    vague: {train: [add the height I want], test: [give me enough padding]}
    values:
      - value: 2 in
        train: {synonyms: [two inches], purposes: [be two inches thick]}
        test: {purposes: [be under three inches thick]}
      - value: 3 in
        train: {synonyms: [three inches], purposes: [be three inches thick]}
        test: {purposes: [add three inches to the bed]}
      - value: 4 in
        train: {synonyms: [four inches], purposes: [be four inches thick]}
        test: {purposes: [be over three inches thick]}
  Drop:
    asked_as: [how long, height, to the floor]
    vague: {train: [reach my floor], test: [suit the height of my bed]}
    values:
      - {value: 14 in, train: {synonyms: [fourteen inches]}, test: {purposes: [hang down fourteen inches]}}
      - {value: 16 in, train: {synonyms: [sixteen inches]}, test: {purposes: [hang down sixteen inches]}}
      - {value: 18 in, train: {synonyms: [eighteen inches]}, test: {purposes: [hang down a foot and a half]}}
  Opacity:
    asked_as: [light, darkness, see through, privacy, lining]
    vague: {train: [let in the right amount of light], test: [handle daylight the way I want]}
    values:
      - value: Sheer
        train: {synonyms: [see-through], purposes: [be thin enough to see through]}
        test: {synonyms: [gauzy], purposes: [be nearly transparent]}
      - value: Light-Filtering
        train: {synonyms: [semi-opaque], purposes: [give privacy but still let daylight glow through]}
        test: {synonyms: [translucent], purposes: [soften the sun without being see-through or darkening the room]}
      - value: Blackout
        train:
          synonyms: [light-blocking]
          purposes: [keep the room completely dark]
          circumstances: [I work nights and have to sleep through the day.]
        test:
          synonyms: [fully opaque]
          purposes: [shut out all the light]
          circumstances: [A streetlight shines into our bedroom and I can only sleep in total darkness.]
  Header:
    asked_as: [heading, top, hang, how it hangs]
    vague: {train: [hang the way I like], test: [have the right kind of top]}
    values:
      - value: Grommet
        train: {synonyms: [eyelet], purposes: [hang from metal eyelets]}
        test: {synonyms: [ring-top], purposes: [have metal-rimmed holes for the rod]}
      - value: Rod Pocket
        train: {synonyms: [slot-top], purposes: [have a sleeve for the rod]}
        test: {synonyms: [pole pocket], purposes: [gather onto the pole through a sewn channel]}
      - value: Tab Top
        train: {synonyms: [loop-top], purposes: [hang from fabric loops]}
        test: {synonyms: [tabbed], purposes: [have cloth loops along the top]}
      - value: Pinch Pleat
        train: {synonyms: [French pleat], purposes: [have sewn pleats at the top]}
        test: {synonyms: [tailored pleat], purposes: [have a pleated heading]}
  Mount:
    asked_as: [mounting, install, fitting, recess]
    vague: {train: [go up the way I need], test: [suit my window frame]}
    values:
      - value: Inside
        train: {synonyms: [recessed], purposes: [fit within the window recess]}
        test: {synonyms: [in the recess], purposes: [sit within the frame]}
      - value: Outside
        train:
          synonyms: [face-fixed]
          purposes: [be fixed to the wall above the window]
          circumstances: [Our windows are flush with the wall and have no recess at all.]
        test:
          synonyms: [wall-fixed]
          purposes: [cover the whole window frame]
          circumstances: [Our window frames are too shallow to fit anything within them.]
  Finish:
    asked_as: [color, colour, metal, tone]
    vague: {train: [match my other hardware], test: [go with the door handles]}
    values:
      - {value: Matte Black, train: {synonyms: [flat black]}, test: {synonyms: [dull black]}}
      - {value: Brass, train: {synonyms: [gold-toned]}, test: {synonyms: [golden]}}
      - {value: Nickel, train: {synonyms: [silver-toned]}, test: {synonyms: [silvery]}}
      - {value: Bronze, train: {synonyms: [dark brown metal]}, test: {synonyms: [brown-toned]}}
  Finial:
    asked_as: [ends, end piece, tips]
    vague: {train: [have ends that I like], test: [finish in the right shape]}
    values:
      - {value: Ball, train: {synonyms: [round], purposes: [have round ends]}, test: {synonyms: [sphere], purposes: [end in spheres]}}
      - value: End Cap
        train: {synonyms: [flat], purposes: [have plain flat ends]}
        test: {synonyms: [flush], purposes: [end in simple caps]}
      - value: Spear
        train: {synonyms: [pointed], purposes: [have pointed ends]}
        test: {synonyms: [arrow], purposes: [end in points]}
  Diameter:
    asked_as: [how thick, thickness, gauge]
    vague: {train: [be as thick as I need], test: [suit my rings]}
    values:
      - {value: 0.75 in, train: {synonyms: [three quarters of an inch]}, test: {purposes: [be under an inch thick]}}
      - {value: 1 in, train: {synonyms: [one inch]}, test: {purposes: [be exactly an inch thick]}}
      - {value: 1.25 in, train: {synonyms: [an inch and a quarter]}, test: {purposes: [be over an inch thick]}}
  Collar:
    asked_as: [neck, neckline, hood, lapel]
    vague: {train: [have the neckline I like], test: [be right around the neck]}
    values:
      - value: Shawl
        train: {synonyms: [rolled], purposes: [have a rolled collar]}
        test: {synonyms: [fold-over], purposes: [have a thick turned-back lapel]}
      - value: Kimono
        train: {synonyms: [collarless], purposes: [have a flat band and no collar]}
        test: {synonyms: [Japanese-style], purposes: [lie flat at the neck with no lapel or hood]}
      - value: Hooded
        train: {synonyms: [with a hood], purposes: [have a hood]}
        test: {synonyms: [hood-up], purposes: [cover my wet hair]}
  Cut:
    asked_as: [length, how long, long or short]
    vague: {train: [be the length I like], test: [come down as far as I want]}
    values:
      - value: Knee-Length
        train: {synonyms: [short], purposes: [stop at my knees]}
        test: {synonyms: [shorter], purposes: [leave my shins bare]}
      - value: Ankle-Length
        train: {synonyms: [long], purposes: [reach my ankles]}
        test: {synonyms: [full-length], purposes: [cover my legs all the way down]}
  Pieces:
    asked_as: [how many, number of towels, count]
    vague: {train: [have as many towels as I need], test: [be the right size of set]}
    values:
      - {value: "3", train: {synonyms: [three], purposes: [have one towel of each size]}, test: {purposes: [be the three-piece one]}}
      - {value: "6", train: {synonyms: [six], purposes: [have two towels of each size]}, test: {purposes: [be the six-piece one]}}
      - value: "12"
        train: {synonyms: [twelve], purposes: [have four towels of each size]}
        test: {synonyms: [a dozen], purposes: [be the twelve-piece one]}
  Age:
    asked_as: [how old, child, size]
    vague: {train: [suit my child], test: [be right for how old my little one is]}
    values:
      - value: Baby
        train: {synonyms: [infant], purposes: [fit a newborn], circumstances: [Our only child is two months old.]}
        test: {synonyms: [newborn], purposes: [fit a four-month-old], circumstances: [We had our first child three weeks ago.]}
      - value: Toddler
        train: {purposes: [fit a two-year-old], circumstances: [Our only child has just turned two.]}
        test: {purposes: [fit a child of eighteen months], circumstances: [My one grandchild is two and a half.]}
      - value: Big Kid
        train: {synonyms: [school-age], purposes: [fit a six-year-old], circumstances: [Our only child has just turned six.]}
        test: {synonyms: [older child], purposes: [fit a child of seven], circumstances: [My one grandchild is in first grade.]}
  Hood:
    asked_as: [animal, ears, character]
    vague: {train: [have a hood my child will like], test: [have the right look on top]}
    values:
      - value: Bear
        train: {synonyms: [teddy], purposes: [have round teddy ears]}
        test: {synonyms: [teddy bear], purposes: [look like a bear cub]}
      - value: Bunny
        train: {synonyms: [rabbit], purposes: [have long rabbit ears]}
        test: {synonyms: [rabbit-eared], purposes: [look like a rabbit]}
      - value: Plain
        train: {synonyms: [earless], purposes: [have no animal ears]}
        test: {synonyms: [simple], purposes: [have a hood with no animal on it]}
  Shape:
    asked_as: [outline, form]
    vague: {train: [be the shape I like], test: [have the right outline]}
    values:
      - value: Rectangular
        train: {synonyms: [oblong], purposes: [have four corners]}
        test: {synonyms: [rectangle], purposes: [be a rectangle]}
      - value: Round
        train: {synonyms: [circular], purposes: [be a circle]}
        test: {synonyms: [circle], purposes: [be perfectly circular]}
      - value: Oval
        train: {synonyms: [elliptical], purposes: [be an ellipse]}
        test: {synonyms: [oval-shaped], purposes: [be shaped like a stretched circle]}
  Style:
    asked_as: [straps, cut, kind, coverage]
    vague: {train: [go on the way I like], test: [be the kind I find comfortable]}
    values:
      - value: Bib
        train: {synonyms: [neck-strap], purposes: [hang from a strap around the neck]}
        test: {synonyms: [halter], purposes: [have a classic neck loop]}
      - value: Cross-Back
        train: {synonyms: [crossover], purposes: [have straps that cross behind]}
        test: {synonyms: [Japanese-style], purposes: [cover my chest without pulling on my neck]}
      - value: Waist
        train: {synonyms: [half], purposes: [cover me from the waist down only]}
        test: {synonyms: [bistro], purposes: [have no top half]}
  Cuff:
    asked_as: [length, how long, arm, wrist]
    vague: {train: [cover as much of my arm as I want], test: [be the length I prefer]}
    values:
      - {value: Short, train: {synonyms: [wrist-length], purposes: [stop at the wrist]}, test: {purposes: [leave my forearm free]}}
      - value: Long
        train: {synonyms: [gauntlet], purposes: [protect my forearm], circumstances: [I keep burning my forearms on the oven racks.]}
        test:
          synonyms: [elbow-length]
          purposes: [reach well up my arm]
          circumstances: [Our oven is so deep that I'm in it up to the elbow.]
  Organic:
    asked_as: [pesticides, certified, how it is grown]
    vague: {train: [be grown the way I prefer], test: [fit my rules about how fiber is farmed]}
    is_broad: true
    values:
      - value: "Yes"
        train: {purposes: [be organically grown], circumstances: [I've switched to buying only organically grown fabrics.]}
        test:
          purposes: [be grown without synthetic pesticides]
          circumstances: [We no longer buy cloth that was grown with synthetic pesticides.]
      - {value: "No", train: {purposes: [be conventionally grown]}, test: {purposes: [be the non-organic kind]}}
  Waterproof:
    asked_as: [water, liquid, spills, leak, liner]
    values:
      - value: "Yes"
        types: [Mattress Protector]
        train: {purposes: [keep liquids off the mattress], circumstances: [Our four-year-old still wets the bed.]}
        test: {purposes: [stop spills from soaking through], circumstances: [The old cat has started having accidents on the beds.]}
      - value: "Yes"
        types: [Shower Curtain]
        train: {purposes: [work without a liner]}
        test: {purposes: [keep the water in with no liner behind it]}
      - {value: "No", train: {purposes: [be the kind with no waterproof layer]}, test: {purposes: [come without a water barrier]}}
  Stain Resistant:
    asked_as: [stains, spills, wipe]
    values:
      - value: "Yes"
        train: {purposes: [shrug off spills], circumstances: [Our toddlers knock something over at every meal.]}
        test: {purposes: [repel stains], circumstances: [Somebody spills red wine at every dinner we give.]}
      - {value: "No", train: {purposes: [have no stain treatment]}, test: {purposes: [come without a spill-repellent finish]}}
  Non-Slip Base:
    asked_as: [slip, grip, backing, slide]
    values:
      - value: "Yes"
        train: {purposes: [grip the floor], circumstances: ["My mother has moved in, and she's had two falls on mats that slid."]}
        test: {purposes: [stay put on tile], circumstances: [Our bathroom tile is so slick that anything loose skids on it.]}
      - {value: "No", train: {purposes: [have no rubber on the back]}, test: {purposes: [come without a grippy underside]}}
  Hanging Loop:
    asked_as: [loop, hook, hang]
    values:
      - value: "Yes"
        train: {purposes: [have a loop to hang it by], circumstances: [We have only hooks at home and not a single towel bar.]}
        test: {purposes: [hang from a hook by its own loop], circumstances: [We took down all the towel rails and put up pegs.]}
      - {value: "No", train: {purposes: [have no loop sewn on]}, test: {purposes: [come without a hanging tab]}}
  Removable Cover:
    asked_as: [cover, unzip, washable cover]
    values:
      - value: "Yes"
        train: {purposes: [have a cover that comes off for washing]}
        test: {purposes: [unzip so that I can wash the outside]}
      - {value: "No", train: {purposes: [have a cover that is sewn shut]}, test: {purposes: [come without a zip-off cover]}}
  Silicone Grip:
    asked_as: [grip, slip, rubber]
    values:
      - {value: "Yes", train: {purposes: [have a non-slip palm]}, test: {purposes: [have rubbery ridges for grip]}}
      - {value: "No", train: {purposes: [be all fabric on the palm]}, test: {purposes: [come without rubbery ridges]}}
