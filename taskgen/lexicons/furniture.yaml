# People's words for the goods of furniture. The schema is in ../lexicon.py.
occasion: housewarming
types:
  Armchair: {train: [easy chair], test: [lounge chair, living-room chair]}
  Bar Stool: {train: [high stool], test: [kitchen stool]}
  Bed: {train: [bed frame], test: [bedstead]}
  Bench: {train: [bench seat], test: [wooden bench]}
  Bookcase: {train: [bookshelf], test: [book shelving unit]}
  Chaise Sofa: {train: [L-shaped couch], test: [chaise sectional]}
  Coffee Table: {train: [living-room table], test: [cocktail table]}
  Cushion: {train: [decorative pillow], test: [accent pillow, scatter pillow]}
  Desk: {train: [work desk], test: [office desk]}
  Desk Chair: {train: [office chair], test: [computer chair, task chair]}
  Desk Lamp: {train: [task light], test: [study lamp], also: [Table Lamp]}
  Dining Chair: {train: [kitchen chair], test: [dining-room chair], also: [Bench]}
  Dining Table: {train: [kitchen table], test: [dinner table]}
  Dresser: {train: [chest of drawers], test: [bedroom chest]}
  Floor Lamp: {train: [standing lamp], test: [standard lamp]}
  Mirror: {train: [], test: []}
  Nightstand: {train: [bedside table], test: [bedside cabinet, night table]}
  Pendant Light: {train: [hanging lamp], test: [ceiling pendant]}
  Pouf: {train: [pouffe, footstool], test: [ottoman]}
  Rug: {train: [area rug], test: [floor rug]}
  Side Table: {train: [end table], test: [lamp table]}
  Sideboard: {train: [buffet cabinet], test: [credenza]}
  Sofa: {train: [couch], test: [settee], also: [Chaise Sofa]}
  TV Stand: {train: [media console], test: [television cabinet, entertainment unit]}
  Table Lamp: {train: [tabletop lamp], test: [bedside lamp], also: [Desk Lamp]}
  Throw: {train: [sofa blanket], test: [couch blanket]}
  Vase: {train: [flower vase], test: []}
  Wall Light: {train: [sconce], test: [wall-mounted lamp]}
  Wall Shelf: {train: [wall-mounted shelf], test: [hanging shelf]}
  Wardrobe: {train: [armoire], test: [freestanding closet]}
attributes:
  Color:
    asked_as: [colour, shade, hue, tone, colourway, palette]
    vague: {train: [go with the rest of the room], test: [suit our decorating scheme]}
    values:
      - {value: Olive, also: [Sage, Forest Green], train: {synonyms: [army green]}, test: {synonyms: [khaki green]}}
      - {value: Olive, train: {synonyms: [military green]}, test: {synonyms: [olive green]}}
      - {value: Forest Green, also: [Olive], train: {synonyms: [dark green]}, test: {synonyms: [pine green, bottle green]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue, deep blue]}}
      - {value: Cognac, also: [Tan, Rust], train: {synonyms: [caramel brown]}, test: {synonyms: [amber brown]}}
      - {value: Dark Brown, train: {synonyms: [chocolate]}, test: {synonyms: [espresso]}}
      - {value: Tan, also: [Cognac, Sand], train: {synonyms: [light brown]}, test: {synonyms: [camel]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [anthracite, graphite]}}
      - {value: Light Gray, train: {synonyms: [pale grey]}, test: {synonyms: [dove grey]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock blue, deep turquoise]}}
      - {value: Rust, also: [Cognac], train: {synonyms: [burnt orange]}, test: {synonyms: [terracotta]}}
      - {value: Sand, also: [Tan], train: {synonyms: [beige]}, test: {synonyms: [oatmeal, biscuit]}}
      - {value: Ivory, train: {synonyms: [off-white]}, test: {synonyms: [cream]}}
      - {value: Mustard, train: {synonyms: [dark yellow]}, test: {synonyms: [ochre]}}
      - {value: Sage, train: {synonyms: [pale green]}, test: {synonyms: [grey-green]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
      - {value: Dusty Pink, train: {synonyms: [dusky rose]}, test: {synonyms: [blush]}}
      - {value: Dusty Blue, train: {synonyms: [grey-blue]}, test: {synonyms: [muted blue]}}
      - {value: Black, train: {synonyms: [jet black]}, test: {}}
  Finish:
    asked_as: [colour, color, stain, tone, shade, which wood, paint]
    vague: {train: [match my other furniture], test: [tie in with the pieces we already own]}
    values:
      - {value: Black Oak, train: {synonyms: [black wood]}, test: {synonyms: [black-stained oak]}}
      - value: Walnut
        also: [Smoked Oak, Black Oak]
        train: {synonyms: [dark brown wood]}
        test: {synonyms: [chocolate brown wood]}
      - {value: Walnut, train: {purposes: [be walnut rather than oak]}, test: {purposes: [have a walnut look]}}
      - value: Whitewashed Oak
        train: {synonyms: [limed oak], purposes: [have a whitewashed look with the grain showing]}
        test: {synonyms: [bleached oak], purposes: ['have that pale, limed look']}
      - value: Natural Oak
        train: {synonyms: [plain oak], purposes: [be oak in its natural colour]}
        test: {synonyms: [unstained oak], purposes: ['be plain oak, not stained or painted']}
      - {value: Smoked Oak, train: {synonyms: [fumed oak]}, test: {synonyms: [dark smoky oak]}}
      - value: Sage Lacquer
        train: {synonyms: [pale green], purposes: [be painted pale green]}
        test: {synonyms: [sage green], purposes: [have a green painted finish]}
      - value: Navy Lacquer
        train: {synonyms: [dark blue], purposes: [be painted dark blue]}
        test: {synonyms: [midnight blue], purposes: [have a navy painted finish]}
      - value: White Lacquer
        train: {synonyms: [painted white], purposes: [be painted white with no grain showing]}
        test: {synonyms: [solid white], purposes: [have a solid white painted finish]}
      - {value: Matte Black, train: {synonyms: [flat black]}, test: {synonyms: [matt black]}}
      - {value: Brass, train: {synonyms: [gold-toned metal]}, test: {synonyms: [brassy gold]}}
      - {value: Copper, train: {synonyms: [coppery metal]}, test: {synonyms: [rose gold]}}
  Upholstery:
    asked_as: [fabric, material, covering, cover, textile, upholstered, cloth]
    vague: {train: [be covered in the material I like], test: [have the right feel to the touch]}
    values:
      - value: Velvet
        train: {synonyms: [velour], purposes: [be covered in a smooth plush fabric]}
        test: {synonyms: [plush velvet], purposes: ['have a soft, velvety cover']}
      - value: Leather
        train: {synonyms: [real leather], purposes: [be covered in real leather]}
        test: {synonyms: [genuine leather], purposes: [be upholstered in leather]}
      - value: Corduroy
        train: {synonyms: [cord], purposes: [be covered in cord]}
        test: {synonyms: [ribbed cord], purposes: [have that ribbed cord fabric]}
      - value: Linen Blend
        train: {synonyms: [a linen mix], purposes: [have a linen-mix cover]}
        test: {synonyms: [part linen], purposes: [be upholstered in something with linen in it]}
      - value: Bouclé
        train: {synonyms: [teddy fabric], purposes: [be covered in that bobbly teddy fabric]}
        test: {synonyms: [boucle], purposes: ['have that nubbly, looped texture']}
      - value: Wool
        also: [Bouclé]
        train: {synonyms: [woollen fabric], purposes: [have a woollen cover]}
        test: {synonyms: [wool fabric], purposes: [be upholstered in wool]}
      - {value: Woven Fabric, also: [Linen Blend, Wool], train: {synonyms: [plain woven cloth]}, test: {synonyms: [regular fabric]}}
  Style:
    asked_as: [design, look, silhouette, shape, form]
    vague: {train: [be the design I have in mind], test: [have the particular look I'm going for]}
    values:
      - value: Open-Frame
        train: {purposes: [have its wooden frame on show]}
        test: {purposes: [have exposed wooden arms and open sides]}
      - value: Wingback
        train: {purposes: [have a tall back with wings]}
        test: {purposes: [be the fireside kind with wings to rest your head on]}
      - {value: Club, train: {purposes: ['be the low, deep sort with fat padded arms']}, test: {purposes: [be a club chair]}}
      - {value: Trestle, train: {purposes: [rest on A-frame supports]}, test: {purposes: [sit on sawhorse legs]}}
      - value: Writing
        train: {purposes: [be a traditional writing desk]}
        test: {purposes: ['be a classic fixed-height one, not a trestle']}
      - value: Standing
        train:
          synonyms: [sit-stand]
          purposes: [let me work standing up]
          circumstances:
            - My physio says I must spend half of each working day on my feet at the computer.
            - With my bad back I can't type sitting down for more than twenty minutes.
        test:
          synonyms: [height-adjustable]
          purposes: [go up and down]
          circumstances:
            - My doctor wants me to switch between sitting and standing while I work.
            - Since I hurt my tailbone I have to work standing up.
      - value: Curved
        train: {synonyms: [gooseneck], purposes: [have a curved neck]}
        test: {synonyms: [swan-neck], purposes: [have an arching stem with no hinges]}
      - value: Jointed
        train: {synonyms: [articulated], purposes: [have an articulated arm]}
        test: {synonyms: [hinged], purposes: [bend at an elbow so I can aim the beam]}
      - value: Tapered-Shade
        train: {purposes: [be a straight pole with a tapered shade]}
        test: {purposes: [have a single stem and a shade that narrows at the top]}
      - value: Tripod
        train: {synonyms: [three-legged], purposes: [stand on three legs]}
        test: {synonyms: [three legs], purposes: [have legs like a camera tripod]}
      - {value: Arc, train: {purposes: [curve out over the sofa]}, test: {purposes: [be one of those big arching ones]}}
      - {value: Pleated, train: {purposes: [have a shade with crisp folds]}, test: {purposes: [have a pleated lampshade]}}
      - value: Mushroom
        train: {synonyms: [toadstool-shaped], purposes: [be shaped like a toadstool]}
        test: {synonyms: [mushroom-shaped], purposes: [have that domed mushroom shape]}
      - {value: Ceramic, train: {synonyms: [pottery], purposes: [have a pottery base]}, test: {purposes: [have a ceramic base]}}
      - value: Swing-Arm
        train: {purposes: [pivot out from the wall]}
        test: {purposes: [sit on a hinged bracket I can pull towards me]}
      - value: Globe
        train: {synonyms: [ball-shaped], purposes: [be shaped like a ball]}
        test: {synonyms: [spherical], purposes: [be a round orb]}
      - value: Cone
        train: {synonyms: [conical], purposes: [have a conical shade]}
        test: {synonyms: [cone-shaped], purposes: [be shaped like a cone]}
  Legs:
    asked_as: [leg, feet, base, leg finish, stand on]
    vague: {train: [have feet that match my other furniture], test: [have legs that go with our floor]}
    values:
      - value: Walnut
        train: {synonyms: [dark wood], purposes: [stand on dark wooden feet]}
        test: {synonyms: [darker wood], purposes: [have dark wood legs]}
      - value: Oak
        train: {synonyms: [light wood], purposes: [stand on light wooden feet]}
        test: {synonyms: [pale wood], purposes: [have pale wood legs]}
      - value: Black Steel
        train: {synonyms: [black metal], purposes: [stand on metal feet]}
        test: {synonyms: [metal], purposes: [have metal legs rather than wooden ones]}
  Dimensions:
    asked_as: [how big, measurements, size, how wide, how tall, footprint, how much space]
    vague: {train: [fit the space I have], test: [go in the spot I've measured for it]}
  Back:
    asked_as: [backrest, back support, lean, behind you, back style]
    vague: {train: [have the back I prefer], test: [have the kind of backrest I like]}
    values:
      - {value: Backless, train: {purposes: [have nothing to lean against]}, test: {purposes: [come without a backrest]}}
      - {value: Low-Back, train: {purposes: [have a low backrest]}, test: {purposes: [give a bit of lower back support]}}
      - value: Spindle-Back
        train: {synonyms: [Windsor-style], purposes: [have spindles at the back]}
        test: {synonyms: [stick-back], purposes: [have a Windsor-style stick back]}
      - {value: Mid-Back, train: {purposes: [come up to about my shoulder blades]}, test: {purposes: [have the shorter backrest]}}
      - {value: High-Back, train: {purposes: [support me right up to the neck]}, test: {purposes: [have the taller backrest]}}
      - value: Cane-Back
        train: {synonyms: [rattan], purposes: [have a rattan back]}
        test: {synonyms: [wicker], purposes: [have a woven wicker backrest]}
      - value: Curved-Back
        train: {purposes: [have a rounded backrest that wraps around me]}
        test: {purposes: [have a backrest that curves around you]}
  Seat:
    asked_as: [seat material, sit on, sitting surface, seat top, padded]
    vague: {train: [have the kind of seat I like], test: [have a seat I'd be happy sitting on]}
    values:
      - value: Wood
        train: {synonyms: [bare wood], purposes: [have a plain wooden seat]}
        test: {synonyms: [plain timber], purposes: ['have a hard seat, not padded or woven']}
      - value: Paper Cord
        train: {synonyms: [woven cord], purposes: [have a woven seat]}
        test: {synonyms: [Danish cord], purposes: [have a Danish cord seat]}
      - value: Black Leather
        train: {synonyms: [leather], purposes: [have a leather seat]}
        test: {synonyms: [genuine leather], purposes: [be upholstered in leather on the seat]}
  Seat Height:
    asked_as: [how high, how tall, counter height, bar height, worktop, island]
    vague: {train: [be the right height for our counter], test: [suit the surface we'll be sitting at]}
    values:
      - value: 65 cm
        train:
          synonyms: [counter height]
          purposes: [suit a standard kitchen counter]
          circumstances: [We eat breakfast at a kitchen island that's 90 cm high., Our kitchen counter is the standard 36 inches.]
        test:
          synonyms: [the lower of the two]
          purposes: [go with a 90 cm high worktop]
          circumstances:
            - The breakfast bar where the kids sit is normal worktop height.
            - We eat at a counter about three feet high.
      - value: 75 cm
        train:
          synonyms: [bar height]
          purposes: [suit a raised bar]
          circumstances: [We eat breakfast at a raised bar that's 105 cm high., We have a 42-inch pub table.]
        test:
          synonyms: [the taller of the two]
          purposes: [go with a 105 cm high counter]
          circumstances:
            - The breakfast bar is a good 15 cm higher than our normal worktops.
            - We eat at a counter three and a half feet high.
  Material:
    asked_as: [made of, made from, which wood, timber, fibre, fiber, fabric]
    vague: {train: [be made of the material I like], test: [come in the material I've set my heart on]}
    values:
      - value: Black-Stained Oak
        train: {synonyms: [black wood], purposes: [be made of black wood]}
        test: {synonyms: [black oak], purposes: [be oak stained black]}
      - value: Solid Ash
        train: {synonyms: [ash wood], purposes: [be made of ash all the way through]}
        test: {synonyms: [ash], purposes: [be made from ash]}
      - value: Solid Oak
        train: {synonyms: [natural oak], purposes: [be natural oak]}
        test: {synonyms: [unstained oak], purposes: ['be plain oak, not stained']}
      - value: Solid Walnut
        train: {synonyms: [walnut], purposes: [be made of walnut]}
        test: {synonyms: [real walnut], purposes: [be real walnut all the way through]}
      - {value: Cotton, also: [Cotton Velvet], train: {synonyms: [pure cotton]}, test: {synonyms: [plain cotton]}}
      - value: Cotton
        types: [Cushion]
        train: {purposes: ['be plain cotton, not velvet']}
        test: {purposes: ['have a regular cotton cover, nothing plush']}
      - value: Cotton Velvet
        train: {synonyms: [velour], purposes: [be covered in a smooth plush fabric]}
        test: {synonyms: [velvet], purposes: ['have a soft, velvety cover']}
      - value: Wool
        train: {synonyms: [real wool], purposes: [be woollen]}
        test: {synonyms: [sheep's wool], purposes: [be made of wool]}
      - value: Linen
        train: {synonyms: [linen fabric], purposes: [be made of linen]}
        test: {synonyms: [real linen], purposes: [be real linen]}
      - {value: Powder-Coated Steel, also: [Aluminum], train: {synonyms: [painted metal]}, test: {synonyms: [coated metal]}}
      - value: Powder-Coated Steel
        types: [Side Table]
        train: {purposes: [be made of metal]}
        test: {purposes: [be metal rather than wood]}
      - value: Powder-Coated Steel
        types: [Pendant Light]
        train: {purposes: [be made of steel]}
        test: {purposes: [be steel rather than aluminium]}
      - value: Aluminum
        train: {synonyms: [aluminium], purposes: [be made of aluminium]}
        test: {synonyms: [lightweight aluminium], purposes: [be aluminium rather than steel]}
      - value: Recycled Polyester
        train: {synonyms: [recycled synthetic], purposes: [be made of recycled synthetics]}
        test: {synonyms: [recycled plastic], purposes: [be made from recycled plastic]}
      - value: Jute
        train: {synonyms: [hessian], purposes: ['be made of that coarse, hessian-type fibre']}
        test: {synonyms: [natural jute], purposes: ['be natural jute, like burlap']}
      - value: Porcelain
        train: {synonyms: [fine china], purposes: [be made of fine china]}
        test: {synonyms: [china], purposes: [be china rather than stoneware]}
      - value: Stoneware
        train: {synonyms: [rustic pottery], purposes: [be sturdy pottery rather than fine china]}
        test: {synonyms: [heavy pottery], purposes: ['be the heavier, rustic kind of pottery']}
  Headboard:
    asked_as: [head of the bed, bedhead, head end, lean against, tufting]
    vague: {train: [have the headboard I've been picturing], test: [have the right style of headboard]}
    values:
      - value: Cane
        train: {synonyms: [rattan], purposes: [have a rattan headboard]}
        test: {synonyms: [wicker], purposes: [have woven wicker in the headboard]}
      - value: Plain
        train: {synonyms: [simple], purposes: [have a simple headboard with no detailing]}
        test: {synonyms: [simple and flat], purposes: ['have a flat, undecorated headboard']}
      - value: Spindle
        train: {synonyms: [spindles], purposes: [have spindles at the head]}
        test: {synonyms: [wooden rods], purposes: [have a headboard of thin wooden rods]}
      - value: Buttoned
        train: {synonyms: [button-tufted], purposes: [have a button-tufted headboard]}
        test: {synonyms: [chesterfield-style], purposes: [have a chesterfield-style headboard]}
      - value: Channeled
        train: {synonyms: [channel-tufted], purposes: [have a channel-tufted headboard]}
        test: {synonyms: [vertical channels], purposes: ['have a padded, ribbed headboard']}
  Slats:
    asked_as: [slatted, base, under the mattress, mattress support, springy]
    vague: {train: [give my mattress the support it needs], test: [have the base that the mattress maker asks for]}
    values:
      - value: Sprung
        train:
          synonyms: [flexible]
          purposes: [have a base that flexes]
          circumstances: [My mattress warranty only holds on a flexible base.]
        test:
          synonyms: [springy]
          purposes: [have some give under the mattress]
          circumstances: [The mattress company says not to use rigid slats.]
      - value: Solid
        train: {synonyms: [rigid], purposes: [have a rigid base], circumstances: [My mattress warranty only holds on a rigid base.]}
        test:
          synonyms: [firm]
          purposes: [have no give under the mattress]
          circumstances: [The mattress company says not to use flexible slats.]
  Bed Size:
    asked_as: [mattress, how wide, how big, single, double, queen, king]
    vague: {train: [take the mattress I already have], test: [be right for our current mattress]}
    values:
      - value: 90 x 200 cm
        train:
          synonyms: [a single]
          purposes: [take a single mattress]
          circumstances: [The mattress I'm keeping is a single., I already have a 90 cm mattress.]
        test:
          synonyms: [single size]
          purposes: [be a single bed]
          circumstances:
            - We've just bought a single mattress and it's still on the floor.
            - My futon mattress is 90 cm wide and I'm keeping it.
      - value: 140 x 200 cm
        train:
          synonyms: [a standard double]
          purposes: [take my 140 cm wide mattress]
          circumstances: [I already have a 140 cm mattress.]
        test:
          synonyms: [140 wide]
          purposes: [fit a 1.4 m wide mattress]
          circumstances: [Our new mattress is 1.4 m wide and still lying on the floor.]
      - value: 160 x 200 cm
        train: {purposes: [take my 160 cm wide mattress], circumstances: [I'm keeping my 160 cm mattress.]}
        test: {purposes: [fit a 1.6 m wide mattress], circumstances: [We've just bought a mattress that's 1.6 m wide.]}
      - value: 180 x 200 cm
        train:
          synonyms: [a super king]
          purposes: [take a super king mattress]
          circumstances: [My mattress is 180 cm wide., The mattress we're keeping is a super king.]
        test:
          synonyms: [180 wide]
          purposes: [fit a 1.8 m wide mattress]
          circumstances:
            - The mattress we ordered is 1.8 m wide.
            - We sleep on two 90 cm mattresses side by side and are keeping both.
  Hidden Storage:
    is_broad: true
    asked_as: [storage, compartment, store things, lift up, stash, space inside]
    values:
      - value: 'Yes'
        train:
          purposes: [have room inside for spare blankets]
          circumstances: ['Our flat is tiny, so everything has to double as storage.']
        test:
          purposes: [open up so I can stash things out of sight]
          circumstances: ['We have no closets, so any new furniture needs storage inside.']
      - value: 'No'
        train: {purposes: [come without a compartment inside]}
        test: {purposes: [be the simple sort that doesn't open up]}
  Length:
    asked_as: [how long, size, long, end to end]
    vague: {train: [be the right length for the room], test: [fit the wall I have for it]}
  Back Panel:
    asked_as: [backing, open back, closed back, see through, rear, backboard]
    vague: {train: [have the kind of back I want], test: [look right from behind]}
    values:
      - {value: Closed, train: {purposes: [stop things from falling off the back]}, test: {purposes: [hide the wall behind it]}}
      - value: Open
        train: {synonyms: [see-through], purposes: [be see-through]}
        test: {synonyms: [backless], purposes: [let the wall show behind the books]}
  Shelves:
    asked_as: [how many shelves, shelf count, levels, tiers, rows]
    vague: {train: [have the right number of shelves], test: [hold as many rows of books as I've planned]}
    values:
      - {value: '3', train: {purposes: [have exactly three shelves]}, test: {purposes: [be a three-shelf one]}}
      - {value: '4', train: {purposes: [have exactly four shelves]}, test: {purposes: [be a four-shelf one]}}
      - {value: '5', train: {purposes: [have exactly five shelves]}, test: {purposes: [be a five-shelf one]}}
  Height:
    asked_as: [how tall, how high, tall, top to bottom]
    vague: {train: [be the right height for the spot], test: [stand as tall as I need]}
    values:
      - value: 65 to 128 cm
        train: {purposes: [adjust between sitting and standing]}
        test: {purposes: [go high enough to work standing up]}
  Width:
    asked_as: [how wide, across, wide, side to side, size]
    vague: {train: [fit the gap I have], test: [be the right width for where it's going]}
  Configuration:
    asked_as: [layout, arrangement, set-up, chaise]
    vague: {train: [be laid out to suit our living room], test: [have the arrangement we planned]}
    values:
      - value: 3 Seats with Chaise
        train: {purposes: [be the three-seater version]}
        test: {purposes: [have three seats plus the chaise]}
      - value: 4 Seats with Chaise
        train: {purposes: [be the four-seater version]}
        test: {purposes: [have four seats plus the chaise]}
  Arms:
    asked_as: [armrests, arm style, arm shape, sides]
    vague: {train: [have the armrests I like], test: [have the arm shape I want]}
    values:
      - value: Slim
        train: {synonyms: [narrow], purposes: [have narrow armrests]}
        test: {synonyms: [thin], purposes: [have thin arms to leave more room for sitting]}
      - value: Rounded
        train: {synonyms: [curved], purposes: [have curved armrests]}
        test: {synonyms: [rolled], purposes: ['have soft, rolled arms']}
      - value: Wide
        train: {synonyms: [broad], purposes: [have broad armrests]}
        test: {synonyms: [chunky], purposes: [have chunky arms I can rest a plate on]}
  Seats:
    asked_as: [how many people, seater, sit, seating, capacity, household]
    vague: {train: [seat the right number of people], test: [have a place for each of us]}
    values:
      - value: '2'
        train: {synonyms: [a loveseat], purposes: [be a loveseat]}
        test: {synonyms: [a two-seater], purposes: [seat just two]}
      - value: '3'
        train: {synonyms: [a three-seater], purposes: [be a three-seater]}
        test: {synonyms: [three seats], purposes: [seat exactly three]}
      - value: '3'
        also: ['4']
        train: {purposes: [fit three of us], circumstances: [There are three of us and we always watch TV sitting side by side.]}
        test:
          purposes: [have room for three people]
          circumstances: ['My wife, our son and I like to sit together for film night.']
      - value: '4'
        train:
          synonyms: [a four-seater]
          purposes: [fit four of us]
          circumstances:
            - There are four of us and we always watch TV sitting side by side.
            - We're a family of four with room for just one thing to sit on.
        test:
          synonyms: [four seats]
          purposes: [seat four people]
          circumstances:
            - My wife and I and our two teenagers all want to sit together for film night.
            - I have three housemates and we all need to fit on it at once.
  Seat Filling:
    asked_as: [stuffing, padding, cushions, firm, soft, filled with]
    vague: {train: [have the cushion filling I like], test: [feel right when I sit down]}
    values:
      - value: Foam
        train:
          synonyms: [feather-free]
          purposes: [have no feathers in the seats]
          circumstances: [I'm badly allergic to feathers., 'Down sets off my daughter''s asthma, so we keep it out of the house.']
        test:
          synonyms: [all synthetic]
          purposes: [have all-synthetic padding]
          circumstances: ['We''re vegan, so no feathers or down.', Goose and duck down bring me out in hives.]
      - value: Feather-Topped Foam
        train: {synonyms: [down-topped], purposes: [have a soft layer of down on the seats]}
        test: {synonyms: [feather-topped], purposes: [have a feather layer you sink into]}
  Shape:
    asked_as: [outline, form, round, corners, square, silhouette]
    vague: {train: [be the right shape for the room], test: [be the shape I want]}
    values:
      - value: Rectangular
        train: {synonyms: [oblong], purposes: [be oblong]}
        test: {synonyms: [a rectangle], purposes: [be a rectangle]}
      - value: Round
        train: {synonyms: [circular], purposes: [be circular]}
        test: {synonyms: [a circle], purposes: [be a circle]}
      - value: Oval
        train: {synonyms: [oval-shaped], purposes: [be oval-shaped]}
        test: {synonyms: [an oval], purposes: [be an oval]}
      - value: Square
        train: {synonyms: [square-shaped], purposes: [be square-shaped]}
        test: {synonyms: [boxy], purposes: [be boxy rather than round]}
      - value: Arched
        train: {synonyms: [arch-shaped], purposes: [be curved at the top and flat at the bottom]}
        test: {synonyms: [an arch], purposes: [have an arched top]}
  Lower Shelf:
    asked_as: [shelf, underneath, second level, storage, magazines]
    values:
      - value: 'Yes'
        train: {purposes: [have a second level for magazines]}
        test: {purposes: [give me somewhere underneath to keep books and remotes]}
      - value: 'No'
        train: {purposes: [be just a top with no second level]}
        test: {purposes: [have nothing but empty space underneath]}
  Pattern:
    asked_as: [print, motif, design, patterned, stripes]
    vague: {train: [have the print I like], test: [work with the other prints in the room]}
    values:
      - {value: Striped, train: {synonyms: [stripy], purposes: [have stripes]}, test: {synonyms: [stripes], purposes: [be stripy]}}
      - value: Plain
        train: {synonyms: [solid colour], purposes: [be one solid colour]}
        test: {synonyms: [unpatterned], purposes: [have no pattern or border at all]}
      - value: Diamond
        train: {synonyms: [harlequin], purposes: [have a harlequin design]}
        test: {synonyms: [diamonds], purposes: [have diamonds on it]}
      - value: Checked
        train: {synonyms: [plaid], purposes: [have a plaid design]}
        test: {synonyms: [checkered], purposes: [have a checkered print]}
      - value: Bordered
        train: {synonyms: [with a border], purposes: [have a border round the edge]}
        test: {synonyms: [contrast border], purposes: [have a contrasting strip around the outside]}
  Filling:
    asked_as: [stuffing, insert, inner, pad, filled with, inside]
    vague: {train: [have the filling I like], test: [have the right insert]}
    values:
      - value: Feather
        train: {synonyms: [down], purposes: [be stuffed with down]}
        test: {synonyms: [feathers], purposes: [have real feathers inside]}
      - value: Recycled Fiber
        train:
          synonyms: [synthetic]
          purposes: [have a synthetic insert]
          circumstances: [I'm badly allergic to feathers., 'Down sets off my daughter''s asthma, so we keep it out of the house.']
        test:
          synonyms: [recycled polyester]
          purposes: [have a feather-free filling]
          circumstances: ['We''re vegan, so no feathers or down.', Goose and duck down bring me out in hives.]
  Care:
    is_broad: true
    asked_as: [cleaning, clean, wash, washable, laundry, upkeep, stains]
    vague: {train: [be easy to clean the way I like], test: [suit how I deal with spills]}
    values:
      - value: Gentle wash at 30°C
        train:
          purposes: [go in the washing machine]
          circumstances: ['I have a dust-mite allergy, so everything goes in the wash weekly.']
        test:
          purposes: [be machine washable]
          circumstances: ['Our old dog has accidents, so everything ends up in the laundry.']
      - value: Professional cleaning
        train: {purposes: [be the sort you send to the dry cleaner]}
        test: {purposes: [be the kind you get professionally cleaned]}
      - value: Spot clean with mild soap
        also: [Sponge with soapy water]
        train: {purposes: [just need marks dabbed off with a bit of soap]}
        test: {purposes: [be the kind you spot clean]}
      - value: Sponge with soapy water
        also: [Spot clean with mild soap]
        train: {purposes: [wipe down with soap and water]}
        test: {purposes: [clean up with a sponge and washing-up liquid]}
      - value: Vacuum and blot dry
        train: {purposes: [need only a vacuum and a dry cloth]}
        test: {purposes: ['just need hoovering and blotting, no soap']}
  Size:
    asked_as: [how big, how large, measurements, dimensions]
    vague: {train: [be the right size for my sofa], test: [be as big as I need]}
    values:
      - value: 45 x 45 cm
        train: {purposes: [be about 18 inches square]}
        test: {purposes: [measure roughly a foot and a half each way]}
      - {value: 50 x 50 cm, train: {purposes: [be about 20 inches square]}, test: {purposes: [measure half a metre each way]}}
      - {value: 60 x 60 cm, train: {purposes: [be about 24 inches square]}, test: {purposes: [measure roughly two feet each way]}}
  Construction:
    is_broad: true
    asked_as: [made of, material, solid wood, veneer, built, real wood]
    vague: {train: [be built the way I prefer], test: [be made of the material I want]}
    values:
      - value: Solid Wood
        train:
          synonyms: [solid timber]
          purposes: [be real timber all the way through]
          circumstances: [The glues in chipboard and MDF make me ill.]
        test:
          synonyms: [real wood throughout]
          purposes: [contain no chipboard or MDF]
          circumstances: ['I''m sensitive to formaldehyde, so I can''t have MDF or chipboard in the house.']
      - value: Veneered Board
        train: {synonyms: [veneer], purposes: [be veneer rather than solid wood]}
        test: {synonyms: [wood veneer], purposes: [have a wood veneer finish]}
  Cable Tray:
    asked_as: [cables, cords, wires, cable management, power strip]
    values:
      - value: 'Yes'
        train:
          purposes: [keep my wires tidy underneath]
          circumstances: [Our house rabbit chews any wire left dangling where I work.]
        test:
          purposes: [have somewhere to tuck a power strip and leads]
          circumstances: [My toddler yanks on every lead that hangs below my computer.]
      - {value: 'No', train: {purposes: [come without wire management]}, test: {purposes: [have no holder for leads underneath]}}
  Drawers:
    asked_as: [how many drawers, drawer count, compartments, pull-outs]
    vague: {train: [have the right number of drawers], test: [have as many drawers as I need]}
    values:
      - {value: '2', train: {purposes: [have a pair of drawers]}, test: {purposes: [come with two drawers]}}
      - {value: '3', train: {purposes: [have just three drawers]}, test: {purposes: [be a three-drawer one]}}
      - {value: '5', train: {purposes: [have exactly five drawers]}, test: {purposes: [be a five-drawer one]}}
      - {value: '6', train: {purposes: [have six drawers]}, test: {purposes: [be a six-drawer one]}}
  Armrests:
    asked_as: [arms, elbows, armless, arm support]
    values:
      - value: 'Yes'
        train: {purposes: [have arms], circumstances: [Since my hip operation I need arms to push myself up out of a chair.]}
        test:
          purposes: [give me somewhere to put my elbows]
          circumstances: [My shoulder injury means my elbows must be supported whenever I sit.]
      - value: 'No'
        train: {synonyms: [armless], purposes: [be armless], circumstances: ['I play the cello, and chair arms get in the way.']}
        test:
          synonyms: [open at the sides]
          purposes: [come without arms]
          circumstances: ['I slide across sideways from my wheelchair, so the sides have to be clear.']
  Light Source:
    asked_as: [bulb, bulbs, socket, fitting, led, lamp holder]
    vague: {train: [work with my plans for bulbs], test: [have the kind of bulb I prefer]}
    values:
      - value: E14 Bulb
        train:
          synonyms: [small screw cap]
          purposes: [take small screw-in bulbs]
          circumstances: ['All my smart bulbs are the small screw-cap size, and I use them in every light.']
        test:
          synonyms: [small Edison screw]
          purposes: [take SES bulbs]
          circumstances: [I've got a drawer full of small Edison screw bulbs I want to use.]
      - value: E27 Bulb
        train:
          synonyms: [standard screw cap]
          purposes: [take full-size screw-in bulbs]
          circumstances: ['All my smart bulbs are the full-size screw-cap sort, and I use them in every light.']
        test:
          synonyms: [standard Edison screw]
          purposes: [take regular ES bulbs]
          circumstances: [I've got a drawer full of standard Edison screw bulbs I want to use.]
      - value: Built-In LED
        train: {synonyms: [integrated], purposes: [need no separate bulb]}
        test: {synonyms: [integrated LED], purposes: ['have the LEDs built in, with no bulb to change']}
  Dimmable:
    asked_as: [dim, dimmer, dimming, brightness, turn down]
    values:
      - value: 'Yes'
        train:
          purposes: [let me turn the brightness down]
          circumstances:
            - I get migraines unless I can turn every light right down.
            - My eye condition means I have to adjust the brightness of all our lighting.
        test:
          purposes: [dim down in the evening]
          circumstances:
            - Since my concussion I need to be able to turn lights down.
            - 'Our son has sensory issues, so we need to be able to dim all our lights.'
      - {value: 'No', train: {purposes: [be a simple on-off one]}, test: {purposes: [have just one brightness]}}
  Reach:
    asked_as: [extend, how far, stick out, projection, arm length]
    vague: {train: [extend the right distance], test: [come out as far as I need]}
  Set Size:
    asked_as: [how many, pair, quantity, just one, set of]
    vague: {train: [come in the number I need], test: [be sold in the right quantity]}
    values:
      - value: Single
        train: {synonyms: [just the one], purposes: [come on its own]}
        test: {synonyms: [sold individually], purposes: [be sold individually]}
      - value: Set of 2
        train: {synonyms: [a pair], purposes: [come as a pair]}
        test: {synonyms: [a two-pack], purposes: [be sold in twos]}
  Base:
    asked_as: [legs, support, stand on, underframe, pedestal]
    vague: {train: [have the kind of base I like], test: [have the right style of legs]}
    values:
      - {value: Trestle, train: {purposes: [rest on A-frame supports]}, test: {purposes: [have sawhorse-style legs]}}
      - value: Pedestal
        train: {synonyms: [a central column], purposes: [stand on one central column]}
        test: {synonyms: [a single column], purposes: [have a single leg in the middle]}
      - {value: Four Legs, train: {purposes: [have a leg at each corner]}, test: {purposes: [stand on four ordinary legs]}}
      - value: Three Legs
        train: {synonyms: [tripod], purposes: [stand on a tripod]}
        test: {synonyms: [three legs], purposes: [be three-legged]}
  Extendable:
    asked_as: [extend, extending, leaf, leaves, expand, extra guests]
    values:
      - value: 'Yes'
        train:
          purposes: [get bigger when guests come]
          circumstances: ['We only have room to seat four day to day, but we feed eight every Sunday.']
        test:
          purposes: [take an extra leaf]
          circumstances: [We need it small during the week and bigger when the family comes at weekends.]
      - {value: 'No', train: {purposes: [have a fixed top]}, test: {purposes: ['stay one size, with no leaves']}}
  Diameter:
    asked_as: [how wide, across, how big, size, width]
    vague: {train: [be the right size across], test: [be in proportion to the room]}
  Front:
    asked_as: [fronts, facade, face, texture, panels]
    vague: {train: [have the style of front I like], test: [look right from the front]}
    values:
      - value: Cane
        train: {synonyms: [rattan], purposes: [have a rattan front]}
        test: {synonyms: [wicker], purposes: [have woven wicker panels]}
      - value: Fluted
        train: {synonyms: [reeded], purposes: [have a reeded front]}
        test: {synonyms: [grooved], purposes: [have vertical grooves running down it]}
      - value: Smooth
        train: {synonyms: [flat], purposes: ['have a plain, flat front']}
        test: {synonyms: [plain], purposes: [have a plain front with no grooves or cane]}
  Handles:
    asked_as: [knobs, pulls, hardware, handle, handleless]
    vague: {train: [have hardware that matches the room], test: [have the sort of pulls I prefer]}
    values:
      - value: Black Steel
        train: {synonyms: [black metal], purposes: [have black metal knobs]}
        test: {synonyms: [black], purposes: [have black pulls]}
      - value: Brass
        train: {synonyms: [gold-toned], purposes: [have gold-toned knobs]}
        test: {synonyms: [gold-coloured], purposes: [have gold-coloured pulls]}
      - value: Push to Open
        train:
          synonyms: [handleless]
          purposes: [be handleless]
          circumstances: [My arthritis is so bad that I can't grip a knob of any sort.]
        test:
          synonyms: [touch-latch]
          purposes: [open with a push]
          circumstances: ['I can''t grip handles any more, but I can push with my palm.']
  Frame:
    asked_as: [border, surround, edge, rim, frame width]
    vague: {train: [have the border I like], test: [have the kind of frame I'm picturing]}
    values:
      - value: Wide
        train: {synonyms: [broad], purposes: [have a chunky border]}
        test: {synonyms: [chunky], purposes: [have a thick frame]}
      - value: Slim
        train: {synonyms: [narrow], purposes: [have a thin border]}
        test: {synonyms: [thin], purposes: [have a really narrow frame]}
  Placement:
    is_broad: true
    asked_as: [hang, mount, mounted, lean, freestanding, where]
    vague: {train: [work where I plan to put it], test: [suit the way I mean to install it]}
    values:
      - value: Floor
        train:
          synonyms: [freestanding]
          purposes: [be freestanding]
          circumstances: [My lease forbids hanging anything or drilling any holes.]
        test:
          synonyms: [leaning]
          purposes: [stand on the floor]
          circumstances: ['Our landlord allows no hooks, nails or screws anywhere in the flat.']
      - value: Wall
        train:
          synonyms: [hanging]
          purposes: [hang on the wall]
          circumstances: [There isn't an inch of free floor left in my flat.]
        test:
          synonyms: [wall-mounted]
          purposes: [be wall-mounted]
          circumstances: [With a toddler around I can't have glass standing on the floor.]
  Layout:
    asked_as: [drawers, doors, compartments, arrangement, inside, storage]
    vague: {train: [be divided up the way I need], test: [have storage arranged to suit my things]}
    values:
      - {value: Two Drawers, train: {purposes: [have a pair of drawers]}, test: {purposes: ['be all drawers, with no open shelf']}}
      - value: Drawer and Shelf
        train: {purposes: [have an open spot for books as well as a drawer]}
        test: {purposes: [have one drawer and an open cubby]}
      - value: 2 Doors and 3 Drawers
        train: {purposes: [have drawers as well as cupboards]}
        test: {purposes: [include drawers for cutlery]}
      - {value: 3 Doors, train: {purposes: [have three cupboard doors]}, test: {purposes: [be a three-door one]}}
      - value: 2 Doors
        train: {purposes: [be just a pair of cupboards with no drawers]}
        test: {purposes: [be a two-door one with no drawers]}
  Shade:
    asked_as: [shape, lampshade, silhouette, form, profile]
    vague: {train: [be the shape I have in mind], test: [have the silhouette I'm after]}
    values:
      - value: Cone
        train: {synonyms: [conical], purposes: [have a conical shade]}
        test: {synonyms: [cone-shaped], purposes: [be shaped like a cone]}
      - value: Dome
        train: {synonyms: [domed], purposes: [have a domed shade]}
        test: {synonyms: [dome-shaped], purposes: [look like an upturned bowl]}
      - value: Tiered
        train: {synonyms: [layered], purposes: [have several layers]}
        test: {synonyms: [multi-tier], purposes: [have a shade in tiers]}
  Weave:
    asked_as: [pile, texture, flatweave, tufted, construction]
    vague: {train: [have the texture I like], test: [feel right underfoot]}
    values:
      - value: Flatwoven
        train: {synonyms: [kilim-style], purposes: [have no pile]}
        test: {synonyms: [flatweave], purposes: [be flat like a kilim]}
      - value: Tufted
        train: {synonyms: [soft pile], purposes: [have a soft pile]}
        test: {synonyms: [plush], purposes: [have a pile I can sink my toes into]}
  Thickness:
    asked_as: [how thick, thin, depth, door clearance]
    vague: {train: [be the right thickness for the spot], test: [be as thick or thin as I need]}
    values:
      - value: 6 mm
        train:
          purposes: [be under a centimetre thick]
          circumstances: ['There''s only a 1 cm gap under the door, and it has to open over this.']
        test:
          purposes: [fit under a door with a 10 mm gap]
          circumstances: [My robot vacuum gets stuck on anything higher than 10 mm.]
      - {value: 15 mm, train: {purposes: [be over a centimetre thick]}, test: {purposes: [be at least half an inch thick]}}
  Rug Size:
    asked_as: [how big, how large, measurements, dimensions, floor area]
    vague: {train: [cover the right amount of floor], test: [be big enough but not too big for the room]}
    values:
      - {value: 200 x 300 cm, train: {purposes: [measure two metres by three]}, test: {purposes: [be about 6.5 by 10 feet]}}
      - {value: 250 x 350 cm, train: {purposes: [be 2.5 by 3.5 metres]}, test: {purposes: [be about 8 by 11.5 feet]}}
      - {value: 80 x 150 cm, train: {purposes: [be under a metre wide]}, test: {purposes: [be about 2.5 by 5 feet]}}
  Screen Size:
    asked_as: [television, how big a tv, inch, inches, diagonal]
    vague: {train: [take my television], test: [be the right size for our TV]}
    values:
      - value: Up to 75 inches
        train:
          purposes: [take a 65-inch television]
          circumstances: [We have a 65-inch television., I just treated myself to a 75-inch TV.]
        test: {purposes: [hold our 70-inch TV], circumstances: [Our TV is a 70-inch., Our telly has a 165 cm screen.]}
      - value: Up to 55 inches
        also: [Up to 75 inches]
        train: {purposes: [take a 50-inch television]}
        test: {purposes: [hold our 48-inch TV]}
      - value: Up to 55 inches
        train: {purposes: ['be the smaller one, not meant for 65-inch televisions']}
        test: {purposes: [be the size meant for TVs under 60 inches]}
  Edge:
    asked_as: [edges, trim, tassels, fringe, hem, ends]
    vague: {train: [be finished the way I like at the ends], test: [have the trim I prefer]}
    values:
      - value: Hemmed
        train: {synonyms: [no tassels], purposes: [have no tassels], circumstances: [Our cat swallows any tassel she can find.]}
        test:
          synonyms: [no fringe]
          purposes: [have plain stitched edges]
          circumstances: [Our puppy chews anything with a fringe.]
      - value: Fringed
        train: {synonyms: [tasselled], purposes: [have tassels]}
        test: {synonyms: [with a fringe], purposes: [have a fringe at the ends]}
  Form:
    asked_as: [shape, silhouette, profile, outline]
    vague: {train: [be the shape I have in mind], test: [have the silhouette I'm after]}
    values:
      - value: Two-Handled
        train: {synonyms: [amphora-style], purposes: [look like an amphora]}
        test: {synonyms: [with two handles], purposes: [have a handle on each side]}
      - value: Round
        train: {synonyms: [ball-shaped], purposes: [be shaped like a ball]}
        test: {synonyms: [spherical], purposes: ['have a round, globe shape']}
      - value: Fluted
        train: {synonyms: [ribbed], purposes: [be ribbed]}
        test: {synonyms: [vertically grooved], purposes: [have vertical grooves running down it]}
      - value: Bottle
        train: {synonyms: [narrow-necked], purposes: [have a long narrow neck]}
        test: {synonyms: [bottle-shaped], purposes: [be shaped like a bottle]}
  Power:
    asked_as: [wiring, wired, plug, electrician, outlet, socket, cord]
    vague: {train: [work with the wiring I have], test: [suit the electrics in that room]}
    values:
      - value: Plug-In
        train:
          synonyms: [corded]
          purposes: [run from an ordinary outlet]
          circumstances:
            - I rent and am not allowed to touch the wiring.
            - There are no junction boxes in our walls and we won't be adding any.
        test:
          synonyms: [with a plug]
          purposes: [go up without an electrician]
          circumstances:
            - 'Our building is listed, so no new electrical work is permitted.'
            - Ordinary sockets are the only electrics I have access to in this flat.
      - value: Hardwired
        train:
          synonyms: [wired in]
          purposes: [connect to the junction box in the wall]
          circumstances: ['Our electrician left capped cables in the wall for the lighting, and there are no outlets nearby.']
        test:
          synonyms: [mains-wired]
          purposes: ['be wired in, with no trailing lead']
          circumstances: [The hallway I'm doing up has switched lighting points but not one socket.]
  Tiers:
    asked_as: [how many shelves, levels, rows, boards]
    vague: {train: [have the right number of levels], test: [have as many shelves as I need]}
    values:
      - {value: '1', train: {purposes: [be a single shelf]}, test: {purposes: [have just the one level]}}
      - {value: '2', train: {purposes: [have two shelves]}, test: {purposes: [be a two-tier one]}}
      - {value: '3', train: {purposes: [have three shelves]}, test: {purposes: [be a three-tier one]}}
  Brackets:
    asked_as: [supports, hardware, fixings, metalwork, mounts]
    vague: {train: [have metalwork that matches the room], test: [have brackets in the right colour]}
    values:
      - value: Brass
        train: {synonyms: [gold-toned], purposes: [have gold-toned supports]}
        test: {synonyms: [gold-coloured], purposes: [have gold-coloured brackets]}
      - value: Black Steel
        train: {synonyms: [black metal], purposes: [have black metal supports]}
        test: {synonyms: [black], purposes: [have black brackets]}
  Doors:
    asked_as: [how many doors, door count, double, triple, sections]
    vague: {train: [have the right number of doors], test: [be split into as many sections as I need]}
    values:
      - value: '2'
        train: {synonyms: [a double], purposes: [be a double]}
        test: {synonyms: [two-door], purposes: [have just two doors]}
      - value: '3'
        train: {synonyms: [a triple], purposes: [be a triple]}
        test: {synonyms: [three-door], purposes: [have three doors]}
