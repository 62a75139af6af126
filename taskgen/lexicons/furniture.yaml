# People's words for the goods of furniture. The schema is in ../lexicon.py.
types:
  Armchair: {train: [easy chair], test: [lounge chair, living-room chair]}
  Bar Stool: {train: [high stool], test: [tall seat for the kitchen]}
  Bed: {train: [bed frame], test: [bedstead]}
  Bench: {train: [long wooden seat], test: [long seat for the hall or dining room]}
  Bookcase: {train: [bookshelf], test: [freestanding shelving unit]}
  Chaise Sofa: {train: [L-shaped couch], test: [settee with an extended end to stretch out on]}
  Coffee Table: {train: [low living-room table], test: [table for in front of the couch]}
  Cushion: {train: [decorative pillow], test: [accent pillow, scatter pillow]}
  Desk: {train: [work table for the study], test: [home-office workstation]}
  Desk Chair: {train: [office chair], test: [computer chair, seat for my workstation]}
  Desk Lamp: {train: [task light], test: [study light, light for my workstation], also: [Table Lamp]}
  Dining Chair: {train: [kitchen chair], test: [seat for the dinner table], also: [Bench]}
  Dining Table: {train: [kitchen table], test: [table to eat dinner at]}
  Dresser: {train: [chest of drawers], test: [drawer unit for folded clothes]}
  Floor Lamp: {train: [standing lamp], test: [tall freestanding light]}
  Mirror: {train: [looking glass], test: []}
  Nightstand: {train: [bedside table], test: [bedside cabinet, night table]}
  Pendant Light: {train: [hanging lamp], test: [suspended ceiling fixture]}
  Pouf: {train: [pouffe, footstool], test: [ottoman, padded footrest]}
  Rug: {train: [area carpet], test: [loose-laid carpet]}
  Side Table: {train: [end table], test: [little table for beside the couch]}
  Sideboard: {train: [buffet cabinet], test: [credenza, low cupboard for the dining room]}
  Sofa: {train: [couch], test: [settee], also: [Chaise Sofa]}
  TV Stand: {train: [media console], test: [television cabinet, entertainment unit]}
  Table Lamp: {train: [tabletop light], test: [small light to stand on a cabinet], also: [Desk Lamp]}
  Throw: {train: [sofa blanket], test: [blanket to drape over the couch]}
  Vase: {train: [vessel for cut flowers], test: [pot to put a bouquet in]}
  Wall Light: {train: [sconce], test: [wall-mounted lamp]}
  Wall Shelf: {train: [wall-mounted shelving unit], test: [bracket-hung shelf]}
  Wardrobe: {train: [armoire], test: [freestanding closet, cupboard for hanging clothes]}
attributes:
  Color:
    asked_as: [colour, shade, hue, tone, colourway, palette]
    vague: {train: [go with the rest of the room], test: [suit our decorating scheme]}
    values:
      - {value: Olive, also: [Sage, Forest Green], train: {synonyms: [army green]}, test: {synonyms: [khaki green]}}
      - {value: Olive, train: {synonyms: [military green]}, test: {synonyms: [drab brownish green]}}
      - {value: Forest Green, also: [Olive], train: {synonyms: [dark green]}, test: {synonyms: [deep pine, bottle green]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue, deep inky blue]}}
      - {value: Cognac, also: [Tan, Rust], train: {synonyms: [brandy brown]}, test: {synonyms: [rich amber brown]}}
      - {value: Dark Brown, train: {synonyms: [chocolate]}, test: {synonyms: [espresso]}}
      - {value: Tan, also: [Cognac, Sand], train: {synonyms: [light brown]}, test: {synonyms: [camel]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [anthracite, graphite]}}
      - {value: Light Gray, train: {synonyms: [pale grey]}, test: {synonyms: [dove, soft silvery grey]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock, deep turquoise]}}
      - {value: Rust, also: [Cognac], train: {synonyms: [burnt orange]}, test: {synonyms: [terracotta]}}
      - {value: Sand, also: [Tan], train: {synonyms: [beige]}, test: {synonyms: [oatmeal, biscuit]}}
      - {value: Ivory, train: {synonyms: [off-white]}, test: {synonyms: [cream]}}
      - {value: Mustard, train: {synonyms: [dark yellow]}, test: {synonyms: [ochre, deep golden yellow]}}
      - {value: Sage, train: {synonyms: [pale grey-green]}, test: {synonyms: [eucalyptus, soft silvery green]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
      - {value: Dusty Pink, train: {synonyms: [muted rose]}, test: {synonyms: [blush]}}
      - {value: Dusty Blue, train: {synonyms: [soft grey-blue]}, test: {synonyms: [pale faded denim]}}
      - {value: Black, train: {synonyms: [jet]}, test: {synonyms: [ebony]}}
  Finish:
    asked_as: [colour, color, stain, tone, shade, which wood, paint]
    vague: {train: [match my other furniture], test: [tie in with the pieces we already own]}
    values:
      - {value: Black Oak, train: {synonyms: [ebonised wood]}, test: {synonyms: [jet-stained timber]}}
      - {value: Walnut, also: [Smoked Oak, Black Oak], train: {synonyms: [dark brown wood]}, test: {synonyms: [chocolate-toned timber]}}
      - value: Walnut
        train: {purposes: [be in the dark wood that isn't oak]}
        test: {purposes: ["be in a naturally chocolate-brown timber, with no fuming or stain"]}
      - value: Whitewashed Oak
        train: {synonyms: [limed wood], purposes: [have a pale chalky tint with the grain showing through]}
        test: {synonyms: [bleached timber], purposes: [look like timber that has been given a thin milky stain]}
      - value: Natural Oak
        train: {synonyms: [oak in its own colour], purposes: [show the oak's own colour]}
        test: {synonyms: [honey-toned timber], purposes: ["look like oak that was never darkened, lightened or painted"]}
      - {value: Smoked Oak, train: {synonyms: [fumed oak]}, test: {synonyms: [oak darkened to a deep brown]}}
      - value: Sage Lacquer
        train: {synonyms: [pale green paint], purposes: [be painted a gentle green]}
        test: {synonyms: [soft eucalyptus], purposes: [have a greenish coating]}
      - value: Navy Lacquer
        train: {synonyms: [dark blue paint], purposes: [be painted dark blue]}
        test: {synonyms: [midnight blue], purposes: [have a deep inky blue coating]}
      - value: White Lacquer
        train: {synonyms: [solid white paint], purposes: [be painted white with no grain showing]}
        test: {synonyms: [opaque snowy paintwork], purposes: [have a solid coating the colour of snow]}
      - {value: Matte Black, train: {synonyms: [flat black]}, test: {synonyms: [non-shiny jet]}}
      - {value: Brass, train: {synonyms: [gold-toned metal]}, test: {synonyms: [warm yellow metal]}}
      - {value: Copper, train: {synonyms: [reddish metal]}, test: {synonyms: [rose-gold tone]}}
  Upholstery:
    asked_as: [fabric, material, covering, cover, textile, upholstered, cloth]
    vague: {train: [be covered in the material I like], test: [have the right feel to the touch]}
    values:
      - value: Velvet
        train: {synonyms: [velour], purposes: [be covered in a smooth plush fabric]}
        test: {synonyms: [plush pile with a sheen], purposes: [have that dense soft nap that shimmers when you stroke it]}
      - value: Leather
        train: {synonyms: [real hide], purposes: [be covered in real hide]}
        test: {synonyms: [cowhide], purposes: [be done in tanned animal skin]}
      - value: Corduroy
        train: {synonyms: [cord], purposes: [be covered in a fabric with soft ridges]}
        test: {synonyms: [ribbed cloth], purposes: [be done in that ribbed stuff they make trousers from]}
      - value: Linen Blend
        train: {synonyms: [a flax mix], purposes: [have some flax in its cover]}
        test: {synonyms: [part-linen cloth], purposes: [be done in a cloth that is partly linen]}
      - value: Bouclé
        train: {synonyms: [teddy fabric], purposes: [be covered in that bobbly teddy fabric]}
        test: {synonyms: [nubbly looped yarn], purposes: [have a curly texture of little loops]}
      - value: Wool
        also: [Bouclé]
        train: {synonyms: [woollen cloth], purposes: [have a woollen cover]}
        test: {synonyms: [cloth spun from sheep's fleece], purposes: [be done in a fibre that comes from sheep]}
      - value: Woven Fabric
        also: [Linen Blend, Wool]
        train: {synonyms: [plain flat-weave cloth]}
        test: {synonyms: [ordinary textile with no pile or loops]}
  Style:
    asked_as: [design, look, silhouette, shape, form]
    vague: {train: [be the design I have in mind], test: [have the particular look I'm going for]}
    values:
      - value: Open-Frame
        train: {purposes: [have its wooden structure on show]}
        test: {purposes: [have exposed timber arms with gaps at the sides]}
      - value: Wingback
        train: {purposes: [have a tall back with side panels at head height]}
        test: {purposes: [be the fireside sort with ears to rest your head against]}
      - value: Club
        train: {purposes: ["be the low, deep sort with fat padded arms"]}
        test: {purposes: ["have that squat, boxy, well-stuffed smoking-room look"]}
      - {value: Trestle, train: {purposes: [rest on A-frame supports]}, test: {purposes: [sit on sawhorse legs]}}
      - value: Writing
        train: {purposes: [be the traditional sort for penning letters]}
        test: {purposes: [be a classic fixed-height one that isn't on sawhorse legs]}
      - value: Standing
        train:
          synonyms: [sit-stand]
          purposes: [let me work on my feet]
          circumstances:
            - My physio says I must spend half of each working day on my feet at the computer.
            - With my bad back I can't type sitting down for more than twenty minutes.
        test:
          synonyms: [height-adjustable]
          purposes: [go up and down]
          circumstances:
            - Doctor's orders are to switch between seated and upright every half hour while I work.
            - Since I hurt my tailbone I have had to do my office work without sitting.
      - value: Curved
        train: {synonyms: [gooseneck], purposes: [have an arm that bends in one smooth sweep]}
        test: {synonyms: [swan-neck], purposes: [have an arching stem with no hinges]}
      - value: Jointed
        train: {synonyms: [articulated], purposes: [have an articulated arm]}
        test: {synonyms: [hinged], purposes: [bend at an elbow so I can aim the beam]}
      - value: Tapered-Shade
        train: {purposes: [be a straight pole with a cone-shaped top]}
        test: {purposes: [have a single upright stem and a lampshade that narrows upwards]}
      - value: Tripod
        train: {synonyms: [three-legged], purposes: [stand on three legs]}
        test: {synonyms: [on a trio of splayed legs], purposes: [have splayed supports like a camera stand]}
      - {value: Arc, train: {purposes: [curve out over the sofa]}, test: {purposes: [sweep up and over in a big bow]}}
      - {value: Pleated, train: {purposes: [have a shade with crisp folds]}, test: {purposes: [have a concertina lampshade]}}
      - value: Mushroom
        train: {synonyms: [toadstool-shaped], purposes: [be shaped like a toadstool]}
        test: {synonyms: [domed cap on a stalk], purposes: [look like a domed cap on a stubby stalk]}
      - value: Ceramic
        train: {synonyms: [pottery], purposes: [have a pottery base]}
        test: {synonyms: [fired clay], purposes: [have a body of fired clay]}
      - {value: Swing-Arm, train: {purposes: [pivot out from the wall]}, test: {purposes: [sit on a hinged bracket I can pull towards me]}}
      - value: Globe
        train: {synonyms: [ball-shaped], purposes: [be shaped like a ball]}
        test: {synonyms: [spherical], purposes: [look like a glowing orb]}
      - value: Cone
        train: {synonyms: [funnel-shaped], purposes: [have a funnel-shaped shade]}
        test: {synonyms: [flared like a megaphone], purposes: [flare out like a megaphone]}
  Legs:
    asked_as: [leg, feet, base, leg finish, stand on]
    vague: {train: [have feet that match my other furniture], test: [stand on something that goes with our floor]}
    values:
      - value: Walnut
        train: {synonyms: [dark wood], purposes: [stand on dark wooden feet]}
        test: {synonyms: [deep brown timber], purposes: [be raised on deep brown timber]}
      - value: Oak
        train: {synonyms: [light wood], purposes: [stand on light wooden feet]}
        test: {synonyms: [blond timber], purposes: [be raised on blond timber]}
      - value: Black Steel
        train: {synonyms: [dark metal], purposes: [stand on metal feet]}
        test: {synonyms: [metal rather than timber], purposes: [have no timber in what it stands on]}
  Dimensions:
    asked_as: [how big, measurements, size, how wide, how tall, footprint, how much space]
    vague: {train: [fit the space I have], test: [go in the spot I've measured for it]}
  Back:
    asked_as: [backrest, back support, lean, behind you, back style]
    vague: {train: [have the back I prefer], test: [be the way I like it when it comes to leaning on it]}
    values:
      - {value: Backless, train: {purposes: [have nothing to lean against]}, test: {purposes: [be just a seat with no rest behind you]}}
      - value: Low-Back
        train: {purposes: [have a short rest to lean on]}
        test: {purposes: [give a bit of support at the base of the spine]}
      - value: Spindle-Back
        train: {synonyms: [Windsor-style], purposes: [have a row of upright rods to lean on]}
        test: {synonyms: [stick-backed], purposes: [have thin vertical dowels behind you]}
      - {value: Mid-Back, train: {purposes: [come up to about my shoulder blades]}, test: {purposes: [have the shorter backrest]}}
      - {value: High-Back, train: {purposes: [support me right up to the neck]}, test: {purposes: [have the taller backrest]}}
      - value: Cane-Back
        train: {synonyms: [rattan], purposes: [have a rattan panel to lean on]}
        test: {synonyms: [wicker], purposes: [have woven wicker behind you]}
      - value: Curved-Back
        train: {purposes: [have a rounded backrest that wraps around me]}
        test: {purposes: [have a bowed rail that follows the shape of the body]}
  Seat:
    asked_as: [seat material, sit on, sitting surface, seat top, padded]
    vague: {train: [be the surface I like to sit on], test: [feel right underneath me]}
    values:
      - value: Wood
        train: {synonyms: [bare timber], purposes: [have a bare timber top to sit on]}
        test: {synonyms: [hard and unpadded], purposes: ["be hard to sit on, with no padding or weaving"]}
      - value: Paper Cord
        train: {synonyms: [woven twine], purposes: [have woven twine to sit on]}
        test: {synonyms: [Danish-style rope weave], purposes: [be strung with rope where you sit]}
      - value: Black Leather
        train: {synonyms: [dark hide], purposes: [have dark hide to sit on]}
        test: {synonyms: [real cowhide], purposes: [be covered in animal skin where you sit]}
  Seat Height:
    asked_as: [how high, how tall, counter height, bar height, worktop, island]
    vague: {train: [be the right height for our counter], test: [suit the surface we'll be sitting at]}
    values:
      - value: 65 cm
        train:
          synonyms: [counter height]
          purposes: [suit a standard kitchen counter]
          circumstances:
            - We eat breakfast at a kitchen island that is 90 cm high.
            - Our only place to perch is an ordinary 36-inch kitchen counter.
        test:
          synonyms: [the lower of the two]
          purposes: [go with a 90 cm high worktop]
          circumstances:
            - The peninsula where the kids sit is level with our normal worktops.
            - We take our meals at a ledge about three feet off the floor.
      - value: 75 cm
        train:
          synonyms: [bar height]
          purposes: [suit a raised bar]
          circumstances: [We eat breakfast at a raised bar that is 105 cm high., Our only place to perch is a 42-inch pub table.]
        test:
          synonyms: [the taller of the two]
          purposes: [go with a 105 cm high ledge]
          circumstances:
            - The ledge where the kids sit is a good 15 cm above our normal worktops.
            - We take our meals at a surface three and a half feet off the floor.
  Material:
    asked_as: [made of, made from, which wood, timber, fibre, fiber, fabric]
    vague: {train: [be made of the right stuff], test: [come in the material I've set my heart on]}
    values:
      - value: Black-Stained Oak
        train: {synonyms: [ebonised wood], purposes: [be made of ebonised wood]}
        test: {synonyms: [jet-dyed timber], purposes: [be in timber dyed as dark as coal]}
      - value: Solid Ash
        train: {synonyms: [ash wood], purposes: [be made of ash all the way through]}
        test: {synonyms: [pale timber that isn't oak], purposes: [be in the pale timber that isn't oak]}
      - value: Solid Oak
        train: {synonyms: [natural oak], purposes: [be oak in its own colour]}
        test: {synonyms: [oak with no stain on it], purposes: [be in honey-toned oak that hasn't been dyed]}
      - value: Solid Walnut
        train: {synonyms: [naturally dark wood], purposes: [be made of a naturally dark wood]}
        test: {synonyms: [chocolate-brown hardwood], purposes: [be in a chocolate-brown hardwood that needs no stain]}
      - {value: Cotton, also: [Cotton Velvet], train: {synonyms: [pure cotton]}, test: {synonyms: [the fibre T-shirts are made of]}}
      - value: Cotton
        types: [Cushion]
        train: {purposes: [be cotton without any pile]}
        test: {purposes: ["be in the fibre of T-shirts, flat rather than plush"]}
      - value: Cotton Velvet
        train: {synonyms: [velour], purposes: [be covered in a smooth plush fabric]}
        test: {synonyms: [plush pile with a sheen], purposes: [have that dense soft nap that shimmers when you stroke it]}
      - value: Wool
        train: {synonyms: [woollen yarn], purposes: [be woollen]}
        test: {synonyms: [sheep's fleece], purposes: [be made of a fibre that comes from sheep]}
      - value: Linen
        train: {synonyms: [flax], purposes: [be woven from flax]}
        test: {synonyms: [cloth from the flax plant], purposes: [be in that crumply cloth that summer suits are made of]}
      - value: Powder-Coated Steel
        also: [Aluminum]
        train: {synonyms: [painted metal]}
        test: {synonyms: [metal with a baked-on coating]}
      - {value: Powder-Coated Steel, types: [Side Table], train: {purposes: [be made of metal]}, test: {purposes: [have no timber in it]}}
      - value: Powder-Coated Steel
        types: [Pendant Light]
        train: {purposes: [be made of a metal that a magnet sticks to]}
        test: {purposes: ["be in the heavier, iron-based metal"]}
      - value: Aluminum
        train: {synonyms: [aluminium], purposes: [be made of the lighter metal]}
        test: {synonyms: [the lightweight metal], purposes: [be in the same metal as drink cans]}
      - value: Recycled Polyester
        train: {synonyms: [reclaimed synthetic fibre], purposes: [be made of reclaimed synthetics]}
        test: {synonyms: [yarn from old plastic bottles], purposes: [be spun from reused plastic]}
      - value: Jute
        train: {synonyms: [hessian], purposes: [be made of that coarse hessian-like plant fibre]}
        test: {synonyms: [burlap fibre], purposes: [be in the same stuff as burlap sacks]}
      - value: Porcelain
        train: {synonyms: [fine china], purposes: [be made of fine china]}
        test: {synonyms: [delicate white-bodied ceramic], purposes: [be in the delicate ceramic of the best teacups]}
      - value: Stoneware
        train: {synonyms: [rustic pottery], purposes: [be sturdy pottery rather than fine china]}
        test: {synonyms: [heavy earthy clay], purposes: ["be in the heavier, earthier sort of clay"]}
  Headboard:
    asked_as: [head of the bed, bedhead, head end, lean against, tufting]
    vague: {train: [have the headboard I've been picturing], test: [look right at the pillow end]}
    values:
      - value: Cane
        train: {synonyms: [rattan], purposes: [have a rattan panel at the head]}
        test: {synonyms: [wicker], purposes: [have woven wicker behind the pillows]}
      - value: Plain
        train: {synonyms: [unadorned], purposes: [have an undecorated panel at the head]}
        test: {synonyms: [simple and flat], purposes: [be flat and simple behind the pillows]}
      - value: Spindle
        train: {synonyms: [upright rods], purposes: [have a row of upright rods at the head]}
        test: {synonyms: [thin vertical dowels], purposes: [have thin wooden dowels behind the pillows]}
      - value: Buttoned
        train: {synonyms: [diamond-tufted], purposes: [have diamond tufting at the head]}
        test: {synonyms: [chesterfield-style], purposes: [be dimpled like a chesterfield behind the pillows]}
      - value: Channeled
        train: {synonyms: [stitched in long ribs], purposes: [have long stitched ribs at the head]}
        test: {synonyms: [padded in parallel strips], purposes: [be padded in parallel strips behind the pillows]}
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
          synonyms: [bowed and bouncy]
          purposes: [have some give under the mattress]
          circumstances: [The maker of our mattress says never to lay it on rigid boards.]
      - value: Solid
        train: {synonyms: [rigid], purposes: [have a rigid base], circumstances: [My mattress warranty only holds on a rigid base.]}
        test:
          synonyms: [stiff and flat]
          purposes: [have no give under the mattress]
          circumstances: [The maker of our mattress says never to lay it on anything that flexes.]
  Bed Size:
    asked_as: [mattress, how wide, how big, single, double, queen, king]
    vague: {train: [take the mattress I already have], test: [be right for our current mattress]}
    values:
      - value: 90 x 200 cm
        train:
          synonyms: [a single]
          purposes: [take a single mattress]
          circumstances: [The mattress I'm keeping is a single., I sleep on a 90 cm mattress that I'm not giving up.]
        test:
          synonyms: [one-person width]
          purposes: [be just wide enough for one sleeper]
          circumstances:
            - "Our brand-new mattress, a one-person size, is still lying on the floor."
            - "My futon mattress, which stays, measures 0.9 m across."
      - value: 140 x 200 cm
        train:
          synonyms: [a standard double]
          purposes: [take my 140 cm wide mattress]
          circumstances: [I sleep on a 140 cm mattress that I'm not giving up.]
        test:
          synonyms: [the narrowest size for two]
          purposes: [hold a mattress 1.4 m across]
          circumstances: ["Our brand-new mattress, 1.4 m across, is still lying on the floor."]
      - value: 160 x 200 cm
        train: {purposes: [take my 160 cm wide mattress], circumstances: [I sleep on a 160 cm mattress that I'm not giving up.]}
        test:
          purposes: [hold a mattress 1.6 m across]
          circumstances: ["Our brand-new mattress, 1.6 m across, is still lying on the floor."]
      - value: 180 x 200 cm
        train:
          synonyms: [a super king]
          purposes: [take a super king mattress]
          circumstances: [I sleep on a 180 cm mattress that I'm not giving up., The mattress we're keeping is a super king.]
        test:
          synonyms: [1.8 m across]
          purposes: [hold a mattress 1.8 m across]
          circumstances:
            - "Our brand-new mattress, 1.8 m across, is still lying on the floor."
            - We sleep on two 90 cm mattresses side by side and are keeping both.
  Hidden Storage:
    asked_as: [storage, compartment, store things, lift up, stash, space inside]
    values:
      - value: "Yes"
        train:
          purposes: [have room inside for spare blankets]
          circumstances: [Our flat is so tiny that everything we sit or sleep on must double as a cupboard.]
        test:
          purposes: [open up so I can stash things out of sight]
          circumstances: ["We have no closets, so the house rule is that new furniture must hold things inside."]
      - {value: "No", train: {purposes: [come without a compartment inside]}, test: {purposes: [be the simple sort that doesn't open up]}}
  Length:
    asked_as: [how long, size, long, end to end]
    vague: {train: [be the right length for the room], test: [fit along the stretch I have for it]}
  Back Panel:
    asked_as: [backing, open back, closed back, see through, rear, backboard]
    vague: {train: [be the way I want it at the rear], test: [look right from behind]}
    values:
      - {value: Closed, train: {purposes: [stop things from falling off the back]}, test: {purposes: [hide the wall behind it]}}
      - value: Open
        train: {synonyms: [see-through], purposes: [be see-through]}
        test: {synonyms: [backless], purposes: [let the wall show behind the books]}
  Shelves:
    asked_as: [how many shelves, shelf count, levels, tiers, rows]
    vague: {train: [have the right number of levels], test: [hold as many rows of books as I've planned]}
    values:
      - {value: "3", train: {purposes: [have exactly three levels]}, test: {purposes: ["hold three rows of books, no more"]}}
      - {value: "4", train: {purposes: [have exactly four levels]}, test: {purposes: ["hold four rows of books, no more or less"]}}
      - {value: "5", train: {purposes: [have exactly five levels]}, test: {purposes: [hold five rows of books]}}
  Height:
    asked_as: [how tall, how high, tall, top to bottom]
    vague: {train: [be the right height for the spot], test: [stand as tall as I need]}
    values:
      - value: 65 to 128 cm
        train: {purposes: [adjust between sitting and standing]}
        test: {purposes: [rise high enough to use on my feet]}
  Width:
    asked_as: [how wide, across, wide, side to side, size]
    vague: {train: [fit the gap I have], test: [be the right width for where it's going]}
  Configuration:
    asked_as: [layout, arrangement, set-up, chaise]
    vague: {train: [be laid out to suit our living room], test: [have the arrangement we planned]}
    values:
      - value: 3 Seats with Chaise
        train: {purposes: ["be the smaller L-shape, for three"]}
        test: {purposes: [have places for three and a lounging end]}
      - value: 4 Seats with Chaise
        train: {purposes: ["be the bigger L-shape, for four"]}
        test: {purposes: [have places for four and a lounging end]}
  Arms:
    asked_as: [armrests, arm style, arm shape, sides]
    vague: {train: [have the armrests I like], test: [be shaped the way I want at either end]}
    values:
      - value: Slim
        train: {synonyms: [narrow], purposes: [have narrow armrests]}
        test: {synonyms: [thin], purposes: [be thin at the sides to leave more room for sitting]}
      - value: Rounded
        train: {synonyms: [curved], purposes: [have curved armrests]}
        test: {synonyms: [softly rolled], purposes: [have softly rolled sides with no corners]}
      - value: Wide
        train: {synonyms: [broad], purposes: [have broad armrests]}
        test: {synonyms: [chunky], purposes: [be chunky enough at the sides to rest a plate on]}
  Seats:
    asked_as: [how many people, seater, sit, seating, capacity, household]
    vague: {train: [seat the right number of people], test: [have a place for each of us]}
    values:
      - value: "2"
        train: {synonyms: [a loveseat], purposes: [be a loveseat]}
        test: {synonyms: [sized for a couple], purposes: [be sized for just a couple]}
      - value: "3"
        train: {synonyms: [a three-seater], purposes: [be a three-seater]}
        test: {synonyms: [sized for three people], purposes: [have places for exactly three people]}
      - value: "3"
        also: ["4"]
        train: {purposes: [fit three of us], circumstances: [There are three of us and we always watch TV sitting side by side.]}
        test:
          purposes: [take both parents and our one child]
          circumstances: ["My wife, our son and I insist on sitting together for film night."]
      - value: "4"
        train:
          synonyms: [a four-seater]
          purposes: [fit four of us]
          circumstances:
            - There are four of us and we always watch TV sitting side by side.
            - We're a family of four with room for just one thing to sit on.
        test:
          synonyms: [sized for two couples]
          purposes: [take two couples side by side]
          circumstances:
            - "My wife, our two teenagers and I insist on sitting in one row for film night."
            - My three housemates and I all squeeze up together every evening and nobody will take the floor.
  Seat Filling:
    asked_as: [stuffing, padding, cushions, firm, soft, filled with]
    vague: {train: [be stuffed the way I like], test: [feel right when I sit down]}
    values:
      - value: Foam
        train:
          synonyms: [feather-free]
          purposes: [have no feathers in the seats]
          circumstances: [I'm badly allergic to feathers., "Down sets off my daughter's asthma, so we keep it out of the house."]
        test:
          synonyms: [all synthetic]
          purposes: [be padded with nothing that came off a bird]
          circumstances: [We won't have anything plucked from a bird in our home., Goose and duck plumage brings me out in hives.]
      - value: Feather-Topped Foam
        train: {synonyms: [down-topped], purposes: [have a soft layer of down on the seats]}
        test: {synonyms: [with a layer of plumage], purposes: [have that sink-in top layer of duck or goose plumage]}
  Shape:
    asked_as: [outline, form, round, corners, square, silhouette]
    vague: {train: [be the right shape for the room], test: [have the outline I'm after]}
    values:
      - value: Rectangular
        train: {synonyms: [oblong], purposes: [be oblong with four corners]}
        test: {synonyms: [straight-sided], purposes: [have straight edges and right angles all round]}
      - value: Round
        train: {synonyms: [circular], purposes: [be circular]}
        test: {synonyms: [a perfect circle], purposes: [form a perfect circle]}
      - value: Oval
        train: {synonyms: [elliptical], purposes: [be elliptical]}
        test: {synonyms: [like a stretched circle], purposes: [look like a stretched circle]}
      - value: Square
        train: {synonyms: [cube-like], purposes: [have four equal sides]}
        test: {synonyms: [boxy], purposes: [be boxy rather than drum-like]}
      - value: Arched
        train: {synonyms: [curved at the top only], purposes: [be curved at the top and flat at the bottom]}
        test: {synonyms: [like a chapel window], purposes: [look like a chapel window]}
  Lower Shelf:
    asked_as: [shelf, underneath, second level, storage, magazines]
    values:
      - value: "Yes"
        train: {purposes: [have a second level for magazines]}
        test: {purposes: [give me somewhere underneath to keep books and remotes]}
      - {value: "No", train: {purposes: [be just a top with no second level]}, test: {purposes: [have nothing but empty space underneath]}}
  Pattern:
    asked_as: [print, motif, design, patterned, stripes]
    vague: {train: [have the print I like], test: [work with the other prints in the room]}
    values:
      - value: Striped
        train: {synonyms: [banded], purposes: [have bands of colour running across it]}
        test: {synonyms: [parallel lines], purposes: [be marked with parallel lines]}
      - value: Plain
        train: {synonyms: [solid colour], purposes: [be one solid colour]}
        test: {synonyms: [unpatterned], purposes: [have no motif or edging design at all]}
      - value: Diamond
        train: {synonyms: [harlequin], purposes: [have a harlequin design]}
        test: {synonyms: [rhombus motif], purposes: [be covered in rhombus shapes]}
      - value: Checked
        train: {synonyms: [plaid], purposes: [have a plaid design]}
        test: {synonyms: [gingham-style squares], purposes: [be marked in a grid of squares]}
      - value: Bordered
        train: {synonyms: [framed round the edge], purposes: [have a band framing the edge]}
        test: {synonyms: [with a contrasting outline], purposes: [have a contrasting strip around the outside]}
  Filling:
    asked_as: [stuffing, insert, inner, pad, filled with, inside]
    vague: {train: [be stuffed the way I like], test: [have the right insert]}
    values:
      - value: Feather
        train: {synonyms: [down], purposes: [be stuffed with down]}
        test: {synonyms: [duck or goose plumage], purposes: [have real bird plumage inside]}
      - value: Recycled Fiber
        train:
          synonyms: [synthetic]
          purposes: [have a synthetic insert]
          circumstances: [I'm badly allergic to feathers., "Down sets off my daughter's asthma, so we keep it out of the house."]
        test:
          synonyms: [reclaimed polyester]
          purposes: [be stuffed with nothing that came off a bird]
          circumstances: [We won't have anything plucked from a bird in our home., Goose and duck plumage brings me out in hives.]
  Care:
    asked_as: [cleaning, clean, wash, washable, laundry, upkeep, stains]
    vague: {train: [be cleanable the way I prefer], test: [suit how I deal with spills]}
    values:
      - value: Gentle wash at 30°C
        train:
          purposes: [go in the washing machine]
          circumstances: ["Because of my dust-mite allergy, every textile we own gets laundered weekly."]
        test:
          purposes: [survive a cool delicates cycle]
          circumstances: ["With an incontinent old dog, all our soft furnishings end up in the laundry."]
      - value: Professional cleaning
        train: {purposes: [be the sort you send to the dry cleaner]}
        test: {purposes: [be meant for a specialist to clean]}
      - value: Spot clean with mild soap
        also: [Sponge with soapy water]
        train: {purposes: [just need marks dabbed off with a little detergent]}
        test: {purposes: ["be the sort where you treat only the stain, with gentle suds"]}
      - value: Sponge with soapy water
        also: [Spot clean with mild soap]
        train: {purposes: [wipe down with suds]}
        test: {purposes: [scrub up with a bucket and some washing-up liquid]}
      - value: Vacuum and blot dry
        train: {purposes: [need only a vacuum and a dry cloth]}
        test: {purposes: [be looked after with no soap or water at all]}
  Size:
    asked_as: [how big, how large, measurements, dimensions]
    vague: {train: [be the right size for my sofa], test: [be as big as I need]}
    values:
      - {value: 45 x 45 cm, train: {purposes: [be about 18 inches square]}, test: {purposes: [measure roughly a foot and a half each way]}}
      - {value: 50 x 50 cm, train: {purposes: [be about 20 inches square]}, test: {purposes: [measure half a metre each way]}}
      - {value: 60 x 60 cm, train: {purposes: [be about 24 inches square]}, test: {purposes: [measure roughly two feet each way]}}
  Construction:
    asked_as: [made of, material, solid wood, veneer, built, real wood]
    vague: {train: [be built the way I prefer], test: [be made of the right stuff under the surface]}
    values:
      - value: Solid Wood
        train:
          synonyms: [real timber throughout]
          purposes: [be real timber all the way through]
          circumstances: [The glues in chipboard and MDF make me ill.]
        test:
          synonyms: [all natural lumber]
          purposes: [contain no chipboard or MDF]
          circumstances: [My doctor told me to keep all engineered panels out of the house because of the formaldehyde.]
      - value: Veneered Board
        train: {synonyms: [wood-faced panel], purposes: [be a panel with a thin wood facing]}
        test: {synonyms: [a thin timber skin over an engineered core], purposes: [have a timber skin over an engineered core]}
  Cable Tray:
    asked_as: [cables, cords, wires, cable management, power strip]
    values:
      - value: "Yes"
        train: {purposes: [keep my wires tidy underneath], circumstances: [Our house rabbit chews any wire left dangling where I work.]}
        test:
          purposes: [have somewhere to tuck a power strip and leads]
          circumstances: [My toddler yanks on every lead that hangs below my computer.]
      - {value: "No", train: {purposes: [come without wire management]}, test: {purposes: [have no holder for leads underneath]}}
  Drawers:
    asked_as: [how many drawers, drawer count, compartments, pull-outs]
    vague: {train: [have the right number of drawers], test: [give me as many pull-out compartments as I've planned]}
    values:
      - {value: "2", train: {purposes: [have a pair of drawers]}, test: {purposes: [have a couple of pull-outs for stationery]}}
      - {value: "3", train: {purposes: [have just three drawers]}, test: {purposes: [have a trio of pull-outs]}}
      - {value: "5", train: {purposes: [have exactly five drawers]}, test: {purposes: ["have five pull-outs, no more or less"]}}
      - {value: "6", train: {purposes: [have six drawers]}, test: {purposes: [have half a dozen pull-outs]}}
  Armrests:
    asked_as: [arms, elbows, armless, arm support]
    values:
      - value: "Yes"
        train: {purposes: [have arms], circumstances: [Since my hip operation I can only get out of a seat by pushing up on both sides.]}
        test:
          purposes: [give me somewhere to put my elbows]
          circumstances: [My shoulder injury means my elbows must be supported whenever I sit.]
      - value: "No"
        train:
          synonyms: [armless]
          purposes: [be armless]
          circumstances: ["I practise cello in every seat we own, and anything beside my elbows blocks the bow."]
        test:
          synonyms: [open at the sides]
          purposes: [leave my elbows completely free]
          circumstances: ["I get into a seat by sliding across sideways from my wheelchair, so nothing can be in the way."]
  Light Source:
    asked_as: [bulb, bulbs, socket, fitting, led, lamp holder]
    vague: {train: [suit my plans for bulbs], test: [make its light the way I prefer]}
    values:
      - value: E14 Bulb
        train:
          synonyms: [small screw cap]
          purposes: [take small screw-in bulbs]
          circumstances: ["All my smart bulbs are the small screw-cap size, and I use them in every light."]
        test:
          synonyms: [the narrow 14 mm screw fitting]
          purposes: [have the narrow 14 mm socket]
          circumstances: [I only buy lighting that takes my stockpile of narrow 14 mm screw bulbs.]
      - value: E27 Bulb
        train:
          synonyms: [standard screw cap]
          purposes: [take full-size screw-in bulbs]
          circumstances: ["All my smart bulbs are the full-size screw-cap sort, and I use them in every light."]
        test:
          synonyms: [the full-size 27 mm screw fitting]
          purposes: [have the ordinary 27 mm socket]
          circumstances: [I only buy lighting that takes my stockpile of big 27 mm screw bulbs.]
      - value: Built-In LED
        train: {synonyms: [integrated], purposes: [need no separate bulb]}
        test: {synonyms: [sealed-in diodes], purposes: ["have its diodes sealed in, with nothing to screw in"]}
  Dimmable:
    asked_as: [dim, dimmer, dimming, brightness, turn down]
    values:
      - value: "Yes"
        train:
          purposes: [let me turn the brightness down]
          circumstances:
            - I get migraines unless I can turn every light right down.
            - My eye condition means I have to adjust the brightness of all our lighting.
        test:
          purposes: [go from full glare to a soft glow]
          circumstances:
            - Since my concussion I can't bear any lighting that only runs at full strength.
            - Our son has sensory issues and needs the lighting lowered gradually in every room.
      - {value: "No", train: {purposes: [be a simple on-off one]}, test: {purposes: [shine at one fixed level]}}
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
        test: {synonyms: [a matching duo], purposes: [be sold as a matching duo]}
  Base:
    asked_as: [legs, support, stand on, underframe, pedestal]
    vague: {train: [stand on the sort of support I like], test: [look right below the top]}
    values:
      - {value: Trestle, train: {purposes: [rest on A-frame supports]}, test: {purposes: [sit on a sawhorse-like frame at each end]}}
      - value: Pedestal
        train: {synonyms: [a central column], purposes: [stand on one central column]}
        test: {synonyms: [one middle post], purposes: [be held up by a single post in the middle]}
      - {value: Four Legs, train: {purposes: [have a leg at each corner]}, test: {purposes: [stand on the usual four separate supports]}}
      - value: Three Legs
        train: {synonyms: [tripod], purposes: [stand on a tripod]}
        test: {synonyms: [a trio of supports], purposes: [be held up like a milking stool]}
  Extendable:
    asked_as: [extend, extending, leaf, leaves, expand, extra guests]
    values:
      - value: "Yes"
        train:
          purposes: [get bigger when guests come]
          circumstances: ["We only have room to seat four day to day, but we feed eight every Sunday."]
        test:
          purposes: [take an extra leaf]
          circumstances: [Our eating area must stay compact all week and then stretch for the whole family at weekends.]
      - {value: "No", train: {purposes: [have a fixed top]}, test: {purposes: ["stay one size, with no leaves"]}}
  Diameter:
    asked_as: [how wide, across, how big, size, width]
    vague: {train: [be the right size across], test: [be in proportion to the room]}
  Front:
    asked_as: [fronts, facade, face, texture, panels]
    vague: {train: [have the facing I like], test: [look right from head on]}
    values:
      - value: Cane
        train: {synonyms: [rattan], purposes: [be faced with rattan]}
        test: {synonyms: [wicker], purposes: [have woven wicker panels]}
      - value: Fluted
        train: {synonyms: [reeded], purposes: [have a reeded face]}
        test: {synonyms: [vertically grooved], purposes: [have vertical grooves running down it]}
      - value: Smooth
        train: {synonyms: [flat], purposes: [have a flat plain face]}
        test: {synonyms: [untextured], purposes: [show no grooves or weave]}
  Handles:
    asked_as: [knobs, pulls, hardware, handle, handleless]
    vague: {train: [have hardware that matches the room], test: [have the sort of pulls I prefer]}
    values:
      - value: Black Steel
        train: {synonyms: [dark metal], purposes: [have dark metal knobs]}
        test: {synonyms: [jet-coloured pulls], purposes: [have jet-coloured pulls]}
      - value: Brass
        train: {synonyms: [gold-toned], purposes: [have gold-toned knobs]}
        test: {synonyms: [warm yellow metal], purposes: [have pulls in a warm yellow metal]}
      - value: Push to Open
        train:
          synonyms: [handleless]
          purposes: [be handleless]
          circumstances: [My arthritis is so bad that I can't grip a knob of any sort.]
        test:
          synonyms: [touch-latch]
          purposes: [pop out when I press on it]
          circumstances: [I can press with my palm but have lost the ability to grasp and pull.]
  Frame:
    asked_as: [border, surround, edge, rim, frame width]
    vague: {train: [have the border I like], test: [be edged the way I've pictured]}
    values:
      - value: Wide
        train: {synonyms: [broad], purposes: [have a chunky border]}
        test: {synonyms: [chunky], purposes: [have a broad surround]}
      - value: Slim
        train: {synonyms: [narrow], purposes: [have a thin border]}
        test: {synonyms: [barely there], purposes: [have a barely-there surround]}
  Placement:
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
          purposes: [rest on the ground]
          circumstances: ["Our landlord allows no hooks, nails or screws anywhere in the flat."]
      - value: Wall
        train: {synonyms: [hanging], purposes: [hang up], circumstances: [There isn't an inch of free floor left in my flat.]}
        test:
          synonyms: [mounted]
          purposes: [be mounted clear of the ground]
          circumstances: [Nothing made of glass can stand on the ground with our toddler around.]
  Layout:
    asked_as: [drawers, doors, compartments, arrangement, inside, storage]
    vague: {train: [be divided up the way I need], test: [have storage arranged to suit my things]}
    values:
      - {value: Two Drawers, train: {purposes: [have a pair of drawers]}, test: {purposes: ["shut everything away, with no open cubby"]}}
      - value: Drawer and Shelf
        train: {purposes: [have an open spot for books as well as a drawer]}
        test: {purposes: [combine one pull-out with a cubby]}
      - value: 2 Doors and 3 Drawers
        train: {purposes: [have drawers as well as cupboards]}
        test: {purposes: [include pull-outs for cutlery]}
      - {value: 3 Doors, train: {purposes: [have three cupboard fronts]}, test: {purposes: [be triple-doored]}}
      - value: 2 Doors
        train: {purposes: [be just a pair of cupboards with no drawers]}
        test: {purposes: ["be double-doored, without any pull-outs"]}
  Shade:
    asked_as: [shape, lampshade, silhouette, form, profile]
    vague: {train: [be the shape I have in mind], test: [have the silhouette I'm after]}
    values:
      - value: Cone
        train: {synonyms: [funnel-shaped], purposes: [have a funnel-shaped shade]}
        test: {synonyms: [flared like a megaphone], purposes: [flare out like a megaphone]}
      - value: Dome
        train: {synonyms: [half-sphere], purposes: [be a half-sphere]}
        test: {synonyms: [like an upturned bowl], purposes: [look like an upturned bowl]}
      - value: Tiered
        train: {synonyms: [layered], purposes: [have several layers]}
        test: {synonyms: [stacked in steps], purposes: [be made of overlapping pieces stacked in steps]}
  Weave:
    asked_as: [pile, texture, flatweave, tufted, construction]
    vague: {train: [have the texture I like], test: [feel right underfoot]}
    values:
      - value: Flatwoven
        train: {synonyms: [kilim-style], purposes: [have no pile]}
        test: {synonyms: [pile-free], purposes: [be thin and level like a kilim]}
      - value: Tufted
        train: {synonyms: [piled], purposes: [have a soft pile]}
        test: {synonyms: [plush], purposes: [have upright yarn to sink my toes into]}
  Thickness:
    asked_as: [how thick, thin, depth, door clearance]
    vague: {train: [be the right thickness for the spot], test: [be as thick or thin as the room calls for]}
    values:
      - value: 6 mm
        train: {purposes: [be under a centimetre thick], circumstances: [Our doors all swing just one centimetre above the floor.]}
        test: {purposes: [slip beneath a door with a 10 mm gap], circumstances: [My robot vacuum gets stuck on anything higher than 10 mm.]}
      - {value: 15 mm, train: {purposes: [be over a centimetre thick]}, test: {purposes: [give at least half an inch of padding]}}
  Rug Size:
    asked_as: [how big, how large, measurements, dimensions, floor area]
    vague: {train: [cover the right amount of floor], test: [be big enough but not too big for the room]}
    values:
      - {value: 200 x 300 cm, train: {purposes: [measure two metres by three]}, test: {purposes: [cover exactly six square metres]}}
      - value: 250 x 350 cm
        train: {purposes: [measure two and a half metres by three and a half]}
        test: {purposes: [cover more than eight square metres]}
      - {value: 80 x 150 cm, train: {purposes: [be under a metre wide]}, test: {purposes: [cover less than two square metres]}}
  Screen Size:
    asked_as: [television, how big a tv, inch, inches, diagonal]
    vague: {train: [take my television], test: [be right for the set we watch]}
    values:
      - value: Up to 75 inches
        train:
          purposes: [take a 65-inch television]
          circumstances: [We have a 65-inch television., I just treated myself to a 75-inch TV.]
        test:
          purposes: [hold our 70-inch set]
          circumstances: [The set we watch measures 70 inches corner to corner., Our telly is a 165 cm model.]
      - value: Up to 55 inches
        also: [Up to 75 inches]
        train: {purposes: [take a 50-inch television]}
        test: {purposes: [hold our 48-inch set]}
      - value: Up to 55 inches
        train: {purposes: ["be the smaller one, not meant for 65-inch televisions"]}
        test: {purposes: [be built only for sets under 60 inches]}
  Edge:
    asked_as: [edges, trim, tassels, fringe, hem, ends]
    vague: {train: [be finished the way I like at the ends], test: [have the trim I prefer]}
    values:
      - value: Hemmed
        train: {synonyms: [tassel-free], purposes: [have no tassels], circumstances: [Our cat swallows any tassel she can find.]}
        test:
          synonyms: [neatly stitched]
          purposes: [be folded and stitched at the ends]
          circumstances: [Dangling threads are banned here since the puppy needed surgery for eating some.]
      - value: Fringed
        train: {synonyms: [tasselled], purposes: [have tassels]}
        test: {synonyms: [with dangling threads], purposes: [have loose strands dangling at the ends]}
  Form:
    asked_as: [shape, silhouette, profile, outline]
    vague: {train: [be the shape I have in mind], test: [have the silhouette I'm after]}
    values:
      - value: Two-Handled
        train: {synonyms: [amphora-style], purposes: [look like an amphora]}
        test: {synonyms: [with a loop on each side], purposes: [have a loop to hold on each side]}
      - value: Round
        train: {synonyms: [ball-shaped], purposes: [be shaped like a ball]}
        test: {synonyms: [spherical], purposes: [have a plump spherical body]}
      - value: Fluted
        train: {synonyms: [ribbed], purposes: [be ribbed]}
        test: {synonyms: [vertically grooved], purposes: [have vertical grooves running down it]}
      - value: Bottle
        train: {synonyms: [narrow-necked], purposes: [have a long narrow neck]}
        test: {synonyms: [flask-shaped], purposes: [be shaped like a flask]}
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
          synonyms: [run from a socket]
          purposes: [go up without an electrician]
          circumstances:
            - "Our building is listed, so no new electrical work is permitted."
            - Ordinary sockets are the only electrics I have access to in this flat.
      - value: Hardwired
        train:
          synonyms: [wired in]
          purposes: [connect to the junction box in the wall]
          circumstances: ["Our electrician left capped cables in the wall for the lighting, and there are no outlets nearby."]
        test:
          synonyms: [connected straight to the mains]
          purposes: ["be permanently connected, with no lead trailing to a socket"]
          circumstances: [The hallway I'm doing up has switched lighting points but not one socket.]
  Tiers:
    asked_as: [how many shelves, levels, rows, boards]
    vague: {train: [have the right number of levels], test: [give me as many rows as I've planned]}
    values:
      - {value: "1", train: {purposes: [be a single board]}, test: {purposes: [have just the one level]}}
      - {value: "2", train: {purposes: [be a pair of boards]}, test: {purposes: [be a double-decker]}}
      - {value: "3", train: {purposes: [be a stack of three boards]}, test: {purposes: [be a triple-decker]}}
  Brackets:
    asked_as: [supports, hardware, fixings, metalwork, mounts]
    vague: {train: [have metalwork that matches the room], test: [hang on supports in the right tone]}
    values:
      - value: Brass
        train: {synonyms: [gold-toned], purposes: [have gold-toned supports]}
        test: {synonyms: [warm yellow metal], purposes: [hang on fixings in a warm yellow metal]}
      - value: Black Steel
        train: {synonyms: [dark metal], purposes: [have dark metal supports]}
        test: {synonyms: [jet-coloured], purposes: [hang on jet-coloured fixings]}
  Doors:
    asked_as: [how many doors, door count, double, triple, sections]
    vague: {train: [have the right number of doors], test: [be split into as many sections as I need]}
    values:
      - value: "2"
        train: {synonyms: [a double], purposes: [be a double]}
        test: {synonyms: [twin-fronted], purposes: [open with just a pair of panels]}
      - value: "3"
        train: {synonyms: [a triple], purposes: [be a triple]}
        test: {synonyms: [three sections across], purposes: [open in three sections]}
