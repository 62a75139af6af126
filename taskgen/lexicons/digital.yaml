# People's words for digital goods. The schema is in ../lexicon.py.
types:
  3D Model Pack: {train: [set of three-dimensional game props], test: [bundle of polygon meshes]}
  Brush Set: {train: [kit of digital painting tools], test: [collection of stroke tips for my art app]}
  E-book: {train: [downloadable book], test: [guide to read on screen]}
  Effect Plug-in: {train: [audio processor for my DAW], test: [piece of FX software for mixing]}
  Font: {train: [typeface], test: [type family]}
  Game UI Kit: {train: [set of game menus and HUD pieces], test: [bundle of in-game interface art]}
  Icon Set: {train: [collection of pictograms], test: [bundle of little symbols for apps and sites]}
  Illustration Pack: {train: [clip art bundle], test: [collection of spot drawings]}
  LUT Pack: {train: [set of colour grades for video], test: [bundle of lookup tables]}
  Pattern Pack: {train: [set of repeating prints], test: [bundle of all-over surface designs]}
  Photo Preset Pack: {train: [set of filters for my still pictures], test: [bundle of one-click edits for photographs]}
  Presentation Template: {train: [slide deck], test: [ready-made slideshow design]}
  Printable Planner: {train: [print-at-home organiser], test: [set of agenda pages to print]}
  Printable Wall Art: {train: [downloadable poster], test: [picture to print and frame]}
  Resume Template: {train: [CV layout], test: [ready-made curriculum vitae design]}
  Sample Pack: {train: [bundle of loops for making beats], test: [collection of audio clips for building tracks]}
  Social Media Template: {train: [set of post layouts], test: [bundle of ready-made graphics for my feed]}
  Sound Effects Library: {train: [SFX collection], test: [bundle of noises for films and games]}
  Sprite Pack: {train: [set of animated pixel characters], test: [sheet of 2D game figures]}
  Texture Pack: {train: [set of scanned surfaces], test: [bundle of close-up material images for backgrounds]}
  Tileset: {train: [set of level-building tiles], test: [kit of 2D terrain blocks for game maps]}
  Video Course: {train: [online class], test: [series of filmed lessons]}
  Virtual Instrument: {train: [software instrument], test: [plug-in that I can play from a MIDI controller]}
  Website Template: {train: [site theme], test: [ready-made web design]}
attributes:
  Color:
    asked_as: [colour, colors, colours, shade, palette, accent, hue, colorway]
    vague: {train: [be in my favourite colour], test: [match the palette that I already use]}
    values:
      - {value: Terracotta, also: [Coral], train: {synonyms: [burnt orange]}, test: {synonyms: [the shade of a clay flowerpot]}}
      - {value: Coral, train: {synonyms: [pinkish orange]}, test: {synonyms: [salmon]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [deep turquoise]}}
      - {value: Mustard, train: {synonyms: [dark yellow]}, test: {synonyms: [golden ochre]}}
      - {value: Navy, also: [Cobalt], train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Cobalt, also: [Navy], train: {synonyms: [bright blue]}, test: {synonyms: [vivid ultramarine]}}
      - {value: Violet, train: {synonyms: [purple]}, test: {synonyms: [amethyst]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [a deep pine shade]}}
      - {value: Sage, train: {synonyms: [pale greyish green]}, test: {synonyms: [a soft eucalyptus shade]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [anthracite, gunmetal]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
  License:
    asked_as: [licence, licensing, rights, usage, terms, commercial use, using it for, permitted]
    vague: {train: [be licensed for what I am doing], test: [come with the rights that my project calls for]}
    values:
      - {value: Personal, train: {synonyms: [the hobby licence], purposes: [be licensed for hobby use only]}, test: {synonyms: [the private-use tier], purposes: [come with rights for unpaid projects and nothing more]}}
      - value: Commercial
        types: [Brush Set, LUT Pack, Presentation Template, Social Media Template]
        train:
          synonyms: [the business licence]
          purposes: [be licensed for paid client work]
          circumstances: [Everything I make these days is paid work for clients., I freelance full time and never have projects of my own.]
        test:
          synonyms: [the for-profit tier]
          purposes: [come with the right to use it in my company's marketing]
          circumstances: [All my downloads end up in my company's advertising., I run an agency and whatever I create gets invoiced to a customer.]
      - value: Commercial
        types: [Icon Set, Illustration Pack, Pattern Pack, Texture Pack]
        train: {purposes: [be licensed for client work but not for unlimited merchandise]}
        test: {purposes: [come with the lowest tier of rights that allows business use]}
      - value: Extended
        train:
          synonyms: [the unlimited-merchandise licence]
          purposes: [be licensed for unlimited goods for sale]
          circumstances: [Every design I make goes on mugs that I sell by the thousand., My stationery company never prints fewer than two thousand of anything it sells.]
        test:
          purposes: [come with the right to put it on five thousand shirts that I will sell]
          circumstances: [All my artwork ends up on tote bags that retail in runs of ten thousand., I supply a supermarket chain with greeting cards and each one sells in the tens of thousands.]
      - value: Indie
        train:
          synonyms: [the small-team licence]
          purposes: [be licensed for a team of three]
          circumstances: [I make games entirely on my own., My brother and I are the only two people working on our game.]
        test:
          synonyms: [the solo developer tier]
          purposes: [come with the rights meant for a lone developer]
          circumstances: [Our whole dev crew is four friends and we never hire anyone., Counting contractors there are just three of us building our platformer.]
      - value: Studio
        train:
          synonyms: [the large-team licence]
          purposes: [be licensed for a team of twenty]
          circumstances: [There are twenty of us working on our game., I lead a game team of fifteen people.]
        test:
          synonyms: [the big-company tier]
          purposes: [come with rights that cover a dozen developers]
          circumstances: [Our dev crew has just grown to a dozen., Counting contractors there are thirty people building our platformer.]
      - {value: Desktop, train: {synonyms: [the print-and-logo licence], purposes: [be licensed only for print and logos made on my computer]}, test: {purposes: [come with rights to install it on my machine for artwork and nothing else]}}
      - {value: Web, train: {synonyms: [the site-only licence], purposes: [be licensed only for live text on my site]}, test: {purposes: [come with rights to serve it to browsers and nothing else]}}
      - value: Desktop + Web
        train:
          synonyms: [the print-and-online licence]
          purposes: [be licensed both for print work and for live text on my site]
          circumstances: [I always set my printed brochures and my site's live text in the same lettering.]
        test:
          purposes: [come with rights to install it on my machine and to serve it to browsers]
          circumstances: [Our brand rules say that the posters I design and the HTML text of our homepage must share one typeface.]
      - value: App
        train:
          purposes: [be licensed for embedding in my mobile game]
          circumstances: [My only project is a mobile game and all its lettering ships inside the build.]
        test:
          purposes: [come with rights to bundle it inside the phone software I publish]
          circumstances: [All I ever design is the phone software we publish and every typeface gets bundled into it.]
      - {value: Single Site, train: {synonyms: [the one-domain licence], purposes: [be licensed for just one domain]}, test: {purposes: [come with rights for a lone web address and no more]}}
      - value: 5 Sites
        train:
          synonyms: [the multi-domain licence]
          purposes: [be licensed for four different domains]
          circumstances: [I run three separate websites and always keep them on the same design.]
        test:
          purposes: [come with rights to reuse it for a handful of clients]
          circumstances: [Each of our four branches has its own domain and head office insists that they all look alike.]
  Edition:
    asked_as: [version, extras, bundle, add-ons, bonus, package, comes with]
    vague: {train: [be the version I need], test: [come in the package that I have in mind]}
    values:
      - {value: Standard, train: {synonyms: [the basic version], purposes: [be the basic version with no extras]}, test: {synonyms: [the regular package], purposes: [come without any bonus material]}}
      - {value: With Source Files, train: {synonyms: [the version with editable originals], purposes: [include the editable originals]}, test: {purposes: [come with the artist's own working documents]}}
      - {value: With Workbook, train: {synonyms: [the version with the exercise book], purposes: [include the exercise book]}, test: {purposes: [come with a companion of practice sheets to fill in]}}
      - {value: With Stems, train: {synonyms: [the version with separate tracks], purposes: [include each instrument as a separate track]}, test: {purposes: [come with the isolated layers of every mix]}}
      - {value: With Project Files, train: {synonyms: [the version with the teacher's working documents], purposes: [include the teacher's working documents]}, test: {purposes: [come with the sessions from the lessons for me to open and follow along]}}
      - {value: With Extra Presets, train: {synonyms: [the version with bonus patches], purposes: [include the bonus patches]}, test: {purposes: [come with an expansion bank of ready-made sounds]}}
      - {value: Upright, train: {synonyms: [roman only], purposes: [have just the roman styles]}, test: {purposes: [come without any slanted letters]}}
      - value: Upright + Italic
        train:
          synonyms: [roman and slanted]
          purposes: [include the slanted styles]
          circumstances: [I typeset biology papers that are full of Latin species names.]
        test:
          purposes: [come with true sloping letters for emphasis]
          circumstances: [I lay out bibliographies all day and our house style wants every book title in true sloping letters.]
  Seats:
    asked_as: [users, how many people, people, team, colleagues, seat, licenses, who will use]
    vague: {train: [cover everyone who will use it], test: [be licensed for the size of my team]}
    values:
      - {value: 1 User, train: {synonyms: [the solo licence], purposes: [be licensed for me alone]}, test: {synonyms: [the individual plan], purposes: [cover a single person and nobody else]}}
      - {value: 3 Users, train: {synonyms: [the three-person licence], purposes: [be licensed for exactly me and two colleagues]}, test: {synonyms: [the plan for a trio], purposes: [cover a trio with no places to spare]}}
      - value: 3 Users
        also: [10 Users]
        train: {circumstances: [I share every download with my two bandmates and we keep it all properly licensed.]}
        test: {circumstances: [Our studio is a trio and each of us must be legally covered for anything we get.]}
      - value: 10 Users
        train:
          synonyms: [the ten-person licence]
          purposes: [be licensed for a team of eight]
          circumstances: [There are eight of us at the studio and we all use the same audio tools., I teach seven students and each needs a legal copy of any audio tool I use.]
        test:
          purposes: [cover me and half a dozen colleagues]
          circumstances: [Our sound department has nine editors who must all be covered for anything we download., I run a collective of six producers and everything we get is licensed to the lot of us.]
  Model Theme:
    asked_as: [theme, setting, scene, environment, world, location]
    vague: {train: [suit the world of my game], test: [match the scene that I am building]}
    values:
      - {value: Village, train: {synonyms: [a small rural settlement], purposes: [let me build a small rural settlement]}, test: {synonyms: [a country hamlet], purposes: [furnish a hamlet of cottages]}}
      - {value: Castle, train: {synonyms: [a medieval fortress], purposes: [let me build a medieval fortress]}, test: {synonyms: [a royal stronghold], purposes: [furnish a keep with towers and battlements]}}
      - {value: Woodland, train: {synonyms: [a forest], purposes: [let me build a forest]}, test: {purposes: [fill a scene with trees and undergrowth]}}
  Models:
    asked_as: [how many models, how many pieces, how many objects, props, count, pack size]
    vague: {train: [have the number of pieces I need], test: [contain the right count of objects for my scene]}
  Collision Meshes:
    asked_as: [collision, collisions, colliders, physics, hitboxes]
    vague: {train: [suit how I handle physics], test: [be right for me as far as colliders go]}
    values:
      - value: "Yes"
        train:
          purposes: [come with ready-made colliders]
          circumstances: [My engine cannot generate colliders and I have no idea how to make them.]
        test:
          purposes: [include the physics shapes that stop players walking through things]
          circumstances: [Nobody on our team can build physics shapes and every prop in our game has to be solid.]
      - {value: "No", train: {purposes: [come without colliders]}, test: {purposes: [be visuals only with no physics shapes]}}
  Medium:
    asked_as: [media, traditional, imitate, marks, style, technique]
    vague: {train: [imitate the technique I work in], test: [make the sort of marks that my art calls for]}
    values:
      - {value: Halftone, train: {synonyms: [comic-book dots], purposes: [shade with comic-book dots]}, test: {synonyms: [screentone], purposes: [give the speckled shading of old newspaper photos]}}
      - {value: Watercolor, train: {synonyms: [wet paint washes], purposes: [lay down translucent washes of paint]}, test: {synonyms: [aquarelle], purposes: [bloom and bleed like pigment on damp paper]}}
      - {value: Pencil, train: {synonyms: [graphite], purposes: [sketch like graphite]}, test: {purposes: [draw like an HB or 2B lead]}}
      - {value: Ink, train: {synonyms: [dip pen], purposes: [draw like a dip pen]}, test: {purposes: [make the solid black linework of a nib or fineliner]}}
  Brushes:
    asked_as: [how many brushes, how many tools, count, set size, how many tips]
    vague: {train: [have the number of tools I want], test: [contain the right count of tips for me]}
    values:
      - {value: 18 Brushes, train: {purposes: [have a dozen and a half tools]}, test: {purposes: [contain fewer than twenty tips]}}
      - {value: 36 Brushes, train: {purposes: [have exactly three dozen tools]}, test: {purposes: [contain between thirty and forty tips]}}
      - {value: 72 Brushes, train: {purposes: [have six dozen tools]}, test: {purposes: [contain more than seventy tips]}}
  Paper Textures:
    asked_as: [paper, papers, backgrounds, grain, canvas, surfaces]
    vague: {train: [suit my needs on backgrounds], test: [be right for me as far as drawing surfaces go]}
    values:
      - {value: "Yes", train: {purposes: [come with grainy backgrounds to paint on]}, test: {purposes: [include sketchbook-page surfaces to work over]}}
      - {value: "No", train: {purposes: [come without any backgrounds]}, test: {purposes: [be the tools alone with no page surfaces]}}
  Topic:
    asked_as: [subject, learn about, field, studying, cover, teach]
    vague: {train: [cover the subject I am studying], test: [teach the thing that I am trying to learn]}
    values:
      - {value: Color Theory, train: {synonyms: [how hues work together], purposes: [explain how hues work together]}, test: {purposes: [teach me to build harmonious palettes]}}
      - {value: Drawing, train: {synonyms: [sketching], purposes: [teach me to sketch]}, test: {purposes: [help me put what I see on paper with a pencil]}}
      - {value: Music Production, train: {synonyms: [making tracks], purposes: [teach me to record and mix tracks]}, test: {purposes: [help me turn song ideas into finished recordings]}}
      - {value: Typography, train: {synonyms: [working with fonts], purposes: [teach me to choose and set fonts]}, test: {purposes: ["explain kerning, leading and letterforms"]}}
      - {value: Game Design, train: {synonyms: [inventing rules and levels], purposes: [teach me to invent rules and levels for players]}, test: {purposes: [explain what makes play mechanics fun]}}
      - {value: Photography, train: {synonyms: [taking pictures], purposes: [teach me to take better pictures]}, test: {purposes: [explain aperture and shutter speed]}}
  Level:
    asked_as: [experience, experienced, skill, difficulty, how much you know, ability, new to]
    vague: {train: [suit my experience], test: [be pitched at how much I already know]}
    values:
      - value: Beginner
        train:
          synonyms: [introductory]
          purposes: [start from scratch]
          circumstances: [I have never tried anything creative in my life., I am a complete novice at every art and craft.]
        test:
          synonyms: [entry-level]
          purposes: [assume no prior knowledge]
          circumstances: [I have just retired and am taking up the arts with no background whatever., Whatever I study next will be my very first go at it.]
      - value: Intermediate
        train:
          synonyms: [mid-level]
          purposes: [suit someone past the basics but not yet expert]
          circumstances: [In all my creative hobbies I am past the basics but nowhere near expert.]
        test:
          purposes: [be the middle step between novice and master]
          circumstances: [Introductory lessons bore me now and masterclasses still go over my head.]
      - value: Advanced
        train:
          synonyms: [expert-level]
          purposes: [be aimed at experts]
          circumstances: [I only study subjects that I have already practised professionally for many years.]
        test:
          synonyms: [masterclass standard]
          purposes: [stretch a seasoned professional]
          circumstances: [I teach my craft at degree level and anything short of a masterclass is wasted on me.]
  Pages:
    asked_as: [how long, length, page count, how thick, long or short]
    vague: {train: [be the length I want], test: [run to about as much reading as I have planned for]}
    values:
      - {value: 128 Pages, train: {purposes: [be under 150 pages long]}, test: {purposes: [be short enough to finish in a week at twenty pages a day]}}
      - {value: 196 Pages, train: {purposes: [be just under two hundred pages long]}, test: {purposes: [run to somewhere between 150 and 250 pages]}}
      - {value: 284 Pages, train: {purposes: [be over 250 pages long]}, test: {purposes: [run to nearly three hundred pages]}}
  File Format:
    asked_as: [format, formats, file type, files, extension, software, open it in]
    vague: {train: [come in the format I need], test: [be delivered as files that suit my software]}
    values:
      - value: EPUB and PDF
        train:
          purposes: [reflow to fit my e-reader]
          circumstances: [My e-reader cannot open PDFs and I read on nothing else., My eyesight is poor and I can only read text that reflows at a huge size.]
        test:
          purposes: [include a version whose lines rewrap when I enlarge the text]
          circumstances: [I do all my reading on a tiny e-ink screen where fixed pages are illegible., Being dyslexic I have to switch every book to my own typeface and spacing.]
      - {value: PDF, train: {purposes: [come only as a fixed-layout document]}, test: {purposes: [be just the print-style pages with no e-reader version]}}
      - {value: SVG and PNG, train: {purposes: [include scalable vector files]}, test: {purposes: [come with a version whose paths I can edit]}}
      - {value: PNG, train: {purposes: [come only as bitmap files]}, test: {purposes: [be just pixel images with no vector version]}}
      - {value: SVG, train: {synonyms: [scalable vector files], purposes: [come as scalable vector files]}, test: {purposes: [open as editable paths in a drawing program]}}
      - {value: PSD, train: {synonyms: [layered bitmap files], purposes: [come as layered bitmap files]}, test: {purposes: [be native documents for a photo editor rather than vectors]}}
  Effect:
    asked_as: [processing, processor, fx, do to the sound, job, function]
    vague: {train: [do the job my mix needs], test: [process the sound in the way I have in mind]}
    values:
      - {value: Equalizer, train: {synonyms: [EQ], purposes: [boost and cut frequencies]}, test: {synonyms: [tone shaping], purposes: ["let me adjust bass, mids and treble"]}}
      - {value: Compressor, train: {synonyms: [dynamics control], purposes: [even out the loud and quiet parts]}, test: {synonyms: [gain reduction], purposes: [tame the peaks of a vocal with a threshold and ratio]}}
      - {value: Delay, train: {synonyms: [echo repeats], purposes: [add distinct repeating echoes]}, test: {purposes: [play each note back again in time with the beat]}}
      - {value: Reverb, train: {synonyms: [room ambience], purposes: [put a dry sound in a room or hall]}, test: {purposes: [make a vocal seem sung in a cathedral]}}
  Character:
    asked_as: [tone, flavor, flavour, coloration, vibe, personality, modern or]
    vague: {train: [have the tone I like], test: [bring the right flavour to my tracks]}
    values:
      - {value: Vintage, train: {synonyms: [retro], purposes: [sound like old analogue gear]}, test: {synonyms: [old-school], purposes: [add the warmth and grit of sixties hardware]}}
      - {value: Clean, train: {synonyms: [transparent], purposes: [add no colour of its own]}, test: {synonyms: [pristine], purposes: [stay neutral and free of grit]}}
  Presets:
    asked_as: [patches, how many presets, factory sounds, starting points, settings]
    vague: {train: [have the number of patches I want], test: [ship with the right count of factory settings]}
    values:
      - {value: 60 Presets, train: {purposes: [have exactly five dozen patches]}, test: {purposes: [ship with fewer than a hundred factory settings]}}
      - {value: 120 Presets, train: {purposes: [have exactly ten dozen patches]}, test: {purposes: [ship with between one and two hundred factory settings]}}
      - {value: 250 Presets, train: {purposes: [have over two hundred patches]}, test: {purposes: [ship with two hundred and fifty factory settings]}}
  Classification:
    asked_as: [style, letterforms, category, look, serif or sans, genre]
    vague: {train: [have the style of letters I want], test: [suit the look of my project]}
    values:
      - {value: Slab Serif, train: {purposes: [have thick blocky feet on its letters]}, test: {purposes: [end its strokes in heavy square bars]}}
      - {value: Script, train: {synonyms: [cursive], purposes: [look like joined-up handwriting]}, test: {synonyms: [calligraphic], purposes: [flow like the penmanship on a wedding invitation]}}
      - {value: Monospace, train: {synonyms: [fixed-width], purposes: [give every character the same width]}, test: {synonyms: [fixed-pitch], purposes: [keep columns of code lined up]}}
      - {value: Sans Serif, train: {synonyms: [grotesque], purposes: [have plain proportional letters with no little feet]}, test: {purposes: [have the bare unadorned strokes of motorway signs]}}
      - {value: Serif, train: {purposes: [have fine tapered feet on its letters]}, test: {purposes: [look like the classic text of a printed novel]}}
  Weights:
    asked_as: [weight, thicknesses, how many styles, bold, boldness, light to bold]
    vague: {train: [come in the number of thicknesses I need], test: [offer the right range of boldness for my layouts]}
    values:
      - {value: 1 Weight, train: {purposes: [come in just a single thickness]}, test: {purposes: [have no lighter or bolder cuts]}}
      - {value: 3 Weights, train: {purposes: [come in exactly three thicknesses]}, test: {purposes: [offer a trio of cuts from light to bold and no more]}}
      - {value: 6 Weights, train: {purposes: [come in exactly six thicknesses]}, test: {purposes: [offer half a dozen cuts from light to bold and no more]}}
      - {value: 9 Weights, train: {purposes: [come in nine thicknesses]}, test: {purposes: [offer more than eight cuts from light to bold]}}
  Languages:
    asked_as: [language, alphabet, alphabets, character set, accents, glyphs, write in]
    vague: {train: [cover the languages I write in], test: [have the character set that my text calls for]}
    values:
      - value: Latin and Cyrillic
        train:
          purposes: [set text in Russian as well as English]
          circumstances: [Everything I publish appears in both English and Ukrainian., Half of my readers read only Russian.]
        test:
          purposes: [cover the Bulgarian alphabet]
          circumstances: [All my design work is for clients in Sofia and is written in Bulgarian., I edit a newsletter that is printed in Macedonian.]
      - value: Extended Latin
        also: [Latin and Cyrillic]
        train: {purposes: [set text in Polish], circumstances: [Everything I publish appears in Polish.]}
        test: {purposes: [cover all the Czech accents], circumstances: [All my design work is for clients in Prague and is written in Czech.]}
      - {value: Extended Latin, train: {purposes: [handle Polish and Turkish but leave out the Russian alphabet]}, test: {purposes: [cover Czech and Hungarian accents with no second alphabet]}}
      - {value: Western European, train: {purposes: [have only the basic character set for languages like French and Spanish]}, test: {purposes: [cover German and Italian but stop short of Czech or Russian]}}
  Variable Font:
    asked_as: [variable, axis, axes, static, adjustable, slider]
    vague: {train: [suit how I like to adjust my type], test: [be right for me as far as adjustable axes go]}
    values:
      - {value: "Yes", train: {purposes: [let me dial in any thickness on a slider]}, test: {purposes: [morph smoothly from light to bold within one file]}}
      - value: "No"
        train: {synonyms: [static], purposes: [come as static styles only]}
        test: {purposes: [have fixed cuts with no adjustable axis]}
  Game Style:
    asked_as: [theme, genre, look, style, art direction, setting]
    vague: {train: [suit the genre of my game], test: [match the look of what I am making]}
    values:
      - {value: Fantasy, train: {synonyms: [swords and sorcery], purposes: [suit a swords-and-sorcery RPG]}, test: {purposes: [belong in a world of wizards and dragons]}}
      - {value: Space, train: {synonyms: [sci-fi], purposes: [suit a sci-fi shooter]}, test: {synonyms: [interstellar], purposes: [belong on the bridge of a starship]}}
      - {value: Casual, train: {synonyms: [light and playful], purposes: [suit a cheerful match-three puzzler]}, test: {purposes: [belong in a breezy pick-up-and-play phone title]}}
  Elements:
    asked_as: [how many pieces, components, widgets, count, kit size, how many parts]
    vague: {train: [have the number of pieces I need], test: [contain the right count of widgets for my screens]}
  Artwork:
    asked_as: [vector or raster, scalable, scale, pixels, resize, bitmap, enlarge]
    vague: {train: [be the sort of image I can work with], test: [be drawn in the form that my workflow calls for]}
    values:
      - value: Vector
        train:
          synonyms: [infinitely scalable]
          purposes: [scale to any size without blurring]
          circumstances: [Everything I design goes through a cutting machine that only follows paths., All my graphics get blown up to billboard size and have to stay razor sharp.]
        test:
          synonyms: [resolution-independent]
          purposes: [be made of editable paths and curves]
          circumstances: [I make everything on a pen plotter that cannot read pixels., My printer rejects any graphic that is not resolution-independent.]
      - {value: Raster, train: {synonyms: [bitmap], purposes: [be bitmap images]}, test: {synonyms: [pixel-based], purposes: [be made of pixels rather than paths]}}
  Icon Theme:
    asked_as: [theme, subject, topic, depict, symbols for, category]
    vague: {train: [cover the subject of my app], test: [depict the things that my project is about]}
    values:
      - {value: Weather, train: {synonyms: [forecast symbols], purposes: [suit a forecast app]}, test: {synonyms: [meteorology], purposes: ["show sun, clouds and rain"]}}
      - {value: Shopping, train: {synonyms: [e-commerce], purposes: [suit an online store]}, test: {synonyms: [retail], purposes: ["show carts, bags and price tags"]}}
      - {value: Interface, train: {synonyms: [general UI], purposes: [cover general UI controls]}, test: {purposes: ["show menus, arrows and settings cogs"]}}
  Icon Style:
    asked_as: [style, look, filled, line, drawn, fill]
    vague: {train: [be drawn in the style I use], test: [match the look of my existing symbols]}
    values:
      - {value: Outline, train: {synonyms: [line art], purposes: [be drawn in lines with no fill]}, test: {synonyms: [hollow shapes], purposes: [be hollow shapes made of strokes]}}
      - {value: Solid, train: {synonyms: [filled in one colour], purposes: [be filled in with one colour]}, test: {synonyms: [silhouettes], purposes: [be plain silhouettes]}}
      - {value: Duotone, train: {synonyms: [two-colour], purposes: [use two colours in each symbol]}, test: {purposes: [pair a main shade with a lighter second tint]}}
  Icons:
    asked_as: [how many icons, how many symbols, count, set size, how many glyphs]
    vague: {train: [have the number of symbols I need], test: [contain the right count of pictograms for my project]}
  Subject:
    asked_as: [theme, depict, pictures of, imagery, motif, show]
    vague: {train: [show the things I like], test: [have imagery that fits my theme]}
    values:
      - {value: Botanical, train: {synonyms: [leaves and flowers], purposes: [show leaves and flowers]}, test: {synonyms: [foliage], purposes: [depict ferns and sprigs of greenery]}}
      - {value: Fruit, train: {synonyms: [apples and lemons], purposes: [show things like apples and lemons]}, test: {purposes: [depict sweet orchard produce]}}
      - {value: Celestial, train: {synonyms: [moons and stars], purposes: [show moons and stars]}, test: {synonyms: [the night sky], purposes: [depict the night sky]}}
      - {value: Landscape, train: {synonyms: [scenery], purposes: [show outdoor scenery]}, test: {synonyms: [countryside views], purposes: [depict hills and horizons]}}
      - {value: Abstract, train: {synonyms: [non-figurative], purposes: [show shapes rather than real things]}, test: {synonyms: [non-representational], purposes: [depict nothing recognisable]}}
  Designs:
    asked_as: [how many designs, how many images, count, pack size, variations, how many different]
    vague: {train: [have the number of pieces I need], test: [contain the right count of variations for my project]}
    values:
      - {value: 12 Designs, train: {purposes: [have exactly a dozen pieces]}, test: {purposes: [contain one variation for each month of the year and no more]}}
      - {value: 24 Designs, train: {purposes: [have exactly two dozen pieces]}, test: {purposes: [contain between twenty and thirty variations]}}
      - {value: 40 Designs, train: {purposes: [have exactly forty pieces]}, test: {purposes: [contain between thirty and fifty variations]}}
      - {value: 60 Designs, train: {purposes: [have five dozen pieces]}, test: {purposes: [contain more than fifty variations]}}
  Look:
    asked_as: [mood, tone, tones, grade, tint, vibe, aesthetic]
    vague: {train: [give the mood I am after], test: [match the tones of my other work]}
    values:
      - {value: Cool Matte, train: {synonyms: [cold and flat], purposes: [give cold flat tones with lifted blacks]}, test: {purposes: [make things chilly and low in contrast]}}
      - {value: Warm Film, train: {synonyms: [golden analogue], purposes: [give golden analogue tones]}, test: {purposes: [make things glow amber like old 35 mm stock]}}
      - {value: Moody Green, train: {synonyms: [dark forest tones], purposes: [give dark forest tones]}, test: {purposes: [make things brooding and mossy]}}
      - {value: Deep Teal, train: {synonyms: [rich blue-green], purposes: [give rich blue-green tones]}, test: {purposes: [push the shadows towards dark turquoise]}}
      - {value: Faded Rose, train: {synonyms: [washed-out pink], purposes: [give washed-out pink tones]}, test: {purposes: [add a soft dusty blush tint]}}
  Footage:
    asked_as: [camera, profile, picture profile, color space, gamma, shoot in, clips]
    vague: {train: [suit what my camera records], test: [match the picture profile that I shoot in]}
    values:
      - value: Log
        train:
          purposes: [be made for clips shot in a flat profile]
          circumstances: [I shoot everything in my camera's flat profile for the dynamic range., All my clips come off the card grey and washed out because I record for grading.]
        test:
          purposes: [expect ungraded low-contrast video from a cinema camera]
          circumstances: [My cinema camera is always set to a logarithmic curve., Our crew only ever delivers unconverted wide-latitude rushes that look milky until graded.]
      - value: Rec. 709
        train:
          synonyms: [standard video]
          purposes: [be made for clips shot in a standard profile]
          circumstances: [My camcorder has no flat profile and records only normal-looking video., I shoot everything in my camera's standard picture mode.]
        test:
          purposes: [expect ordinary HD broadcast colour]
          circumstances: [All the material I edit arrives already in ordinary HDTV colour., I film on an old phone that only does regular ready-to-watch SDR.]
  Looks Included:
    asked_as: [how many looks, how many presets, how many luts, count, variations, pack size]
    vague: {train: [have the number of variations I want], test: [contain the right count of grades for me]}
    values:
      - {value: 8 Looks, train: {purposes: [have exactly eight variations]}, test: {purposes: [contain fewer than ten different grades]}}
      - {value: 15 Looks, train: {purposes: [have exactly fifteen variations]}, test: {purposes: [contain between ten and twenty different grades]}}
      - {value: 30 Looks, train: {purposes: [have thirty variations]}, test: {purposes: [contain more than two dozen different grades]}}
  Motif:
    asked_as: [theme, shapes, imagery, style, print, subject]
    vague: {train: [have the sort of print I like], test: [feature shapes that fit my theme]}
    values:
      - {value: Geometric, train: {synonyms: [regular angular shapes], purposes: [be built from regular angular shapes]}, test: {purposes: [feature things like neat triangles and hexagons]}}
      - {value: Terrazzo, train: {synonyms: [scattered stone chips], purposes: [look like scattered stone chips]}, test: {purposes: [resemble a speckled Italian floor]}}
      - {value: Floral, train: {synonyms: [flowers], purposes: [be covered in flowers]}, test: {synonyms: [blossoms], purposes: [feature petals and blossoms]}}
      - {value: Wave, train: {synonyms: [rippling lines], purposes: [be built from rippling lines]}, test: {synonyms: [ocean swells], purposes: [undulate like the sea]}}
  Scene:
    asked_as: [location, where you shoot, setting, places, subject, environment]
    vague: {train: [suit the places I photograph], test: [be tuned for where my pictures were taken]}
    values:
      - {value: Coastal, train: {synonyms: [seaside], purposes: [be made for seaside shots]}, test: {synonyms: [beach], purposes: [suit pictures of beaches and harbours]}}
      - {value: City, train: {synonyms: [urban], purposes: [be made for urban shots]}, test: {synonyms: [downtown], purposes: [suit pictures of streets and skyscrapers]}}
      - {value: Mountain, train: {synonyms: [alpine], purposes: [be made for alpine shots]}, test: {purposes: [suit pictures of peaks and ridges]}}
      - {value: Desert, train: {synonyms: [arid country], purposes: [be made for shots of arid country]}, test: {purposes: [suit pictures from the Sahara]}}
  Device:
    asked_as: [edit on, phone, laptop, desktop, platform, where you edit]
    vague: {train: [work on what I edit with], test: [suit the hardware where I do my retouching]}
    values:
      - {value: Mobile, train: {synonyms: [phone only], purposes: [be the phone-only version]}, test: {synonyms: [handset only], purposes: [be meant for my handset and nothing else]}}
      - {value: Computer, train: {synonyms: [desktop only], purposes: [be the desktop-only version]}, test: {synonyms: [laptop only], purposes: [be meant for my laptop and nothing else]}}
      - value: Mobile + Computer
        train:
          synonyms: [phone and desktop]
          purposes: [work on both my phone and my desktop]
          circumstances: [I edit photos on my phone when travelling and on my desktop at home., Half my photo editing happens on a phone and half on a desktop.]
        test:
          purposes: [run on my handset as well as my laptop]
          circumstances: [I start retouching each picture on my handset and finish on the laptop., My pictures get processed on a cell or a PC depending on which is nearer.]
  Purpose:
    asked_as: [occasion, audience, presenting, talk, meeting, what it is for]
    vague: {train: [suit the talk I am giving], test: [be made for the occasion that I am presenting at]}
    values:
      - {value: Pitch, train: {synonyms: [investor fundraising], purposes: [help me win over investors]}, test: {purposes: [sell my business idea to backers]}}
      - {value: Workshop, train: {synonyms: [hands-on training], purposes: [help me run a hands-on training session]}, test: {purposes: [guide a group through a day of exercises]}}
      - {value: Report, train: {synonyms: [a results review], purposes: [help me present quarterly results]}, test: {purposes: [sum up last year's findings and figures]}}
  Slides:
    asked_as: [how many slides, how long, length, slide count, deck size]
    vague: {train: [be the length I need], test: [contain the right count of screens for my talk]}
    values:
      - {value: 24 Slides, train: {purposes: [have exactly two dozen slides]}, test: {purposes: [be under thirty pages long]}}
      - {value: 48 Slides, train: {purposes: [have exactly four dozen slides]}, test: {purposes: [be just short of fifty pages long]}}
      - {value: 80 Slides, train: {purposes: [have more than six dozen slides]}, test: {purposes: [be eighty pages long]}}
  Animated:
    asked_as: [animation, animations, motion, transitions, moving, static]
    vague: {train: [suit how I feel about motion], test: [be right for me as far as transitions go]}
    values:
      - {value: "Yes", train: {purposes: [have motion built in]}, test: {purposes: [make things fly and fade onto the screen]}}
      - value: "No"
        train:
          synonyms: [static]
          purposes: [be completely static]
          circumstances: [Moving graphics on a screen give me vertigo., My boss has banned all motion effects from our meetings.]
        test:
          purposes: [keep everything on screen still]
          circumstances: [A colleague at all my talks gets migraines from anything that flies or fades in., Our accessibility policy forbids transitions and movement in anything we show.]
  Planner Type:
    asked_as: [layout, spread, time span, per page, plan, track]
    vague: {train: [suit the way I plan], test: [have the spread that I like to organise myself with]}
    values:
      - {value: Habit, train: {synonyms: [a routine tracker], purposes: [let me tick off my routines]}, test: {synonyms: [a streak chart], purposes: [track my streaks of exercising and flossing]}}
      - {value: Weekly, train: {synonyms: [seven days to a page], purposes: [show seven days at a time]}, test: {purposes: [put five working days and a weekend on each spread]}}
      - {value: Monthly, train: {synonyms: [a calendar grid], purposes: [show thirty or so days at a time]}, test: {purposes: [put the whole of March on one spread]}}
      - {value: Daily, train: {synonyms: [a page per day], purposes: [give each day its own page]}, test: {purposes: [start a fresh sheet every morning]}}
  Week Start:
    asked_as: [first day, begin, begins, starts on, which day, monday or sunday]
    vague: {train: [begin the week on the day I do], test: [have the first column that I am used to]}
    values:
      - {value: Monday, train: {purposes: [keep the weekend together at the end of the week]}, test: {purposes: [open each week with the first working day]}}
      - {value: Sunday, train: {purposes: [put Saturday last in the week]}, test: {purposes: [open each week the way American calendars do]}}
  Fillable:
    asked_as: [type into, typing, editable, form fields, fill in, by hand, handwrite]
    vague: {train: [suit how I will fill it in], test: [work with the way that I make my entries]}
    values:
      - value: "Yes"
        train:
          purposes: [let me type into it]
          circumstances: [I cannot hold a pen so I type everything., My handwriting is unreadable even to me so I never write by hand.]
        test:
          purposes: [have form fields to complete on screen]
          circumstances: [Arthritis means that all my notes have to be keyed in., Since my wrist injury I complete every form on the computer before printing.]
      - {value: "No", train: {purposes: [be for handwriting only]}, test: {purposes: [have no form fields]}}
  Paper Size:
    asked_as: [paper, size, page size, printer, sheet, sheets, binder]
    vague: {train: [fit the paper I print on], test: [match the sheets that I have]}
    values:
      - value: US Letter
        train:
          synonyms: [8.5 by 11 inches]
          purposes: [fill a standard American sheet]
          circumstances: [I print everything full size on ordinary American office paper., My printer only takes 8.5 by 11 sheets.]
        test:
          synonyms: [216 by 279 mm]
          purposes: [print full page on the usual copier stock in Canada]
          circumstances: [All my documents go out full page on the usual copier stock here in Chicago., The only stock in our office measures 216 by 279 mm.]
      - value: A4
        train:
          synonyms: [210 by 297 mm]
          purposes: [fill a standard European sheet]
          circumstances: [I print everything full size on ordinary European office paper., My printer only takes 210 by 297 mm sheets.]
        test:
          synonyms: [8.3 by 11.7 inches]
          purposes: [print full page on the usual copier stock in Britain]
          circumstances: [All my documents go out full page on the usual copier stock in Britain., The only stock in our office measures 8.3 by 11.7 inches.]
      - value: Half Letter
        train:
          synonyms: [5.5 by 8.5 inches]
          purposes: [fit a binder for 5.5 by 8.5 inch pages]
          circumstances: [I run my life from a binder that takes 5.5 by 8.5 inch pages.]
        test:
          purposes: [be the size of an American sheet folded in two]
          circumstances: [My organiser holds American copier sheets cut in two.]
      - value: A5
        train:
          synonyms: [148 by 210 mm]
          purposes: [fit a binder for 148 by 210 mm pages]
          circumstances: [I run my life from a binder that takes 148 by 210 mm pages.]
        test:
          purposes: [be the size of a European office sheet folded in two]
          circumstances: [My organiser holds European copier sheets cut in two.]
  Prints:
    asked_as: [how many pictures, pair, set, how many pieces, how many frames]
    vague: {train: [have the right number of pictures], test: [fill as many frames as I have]}
    values:
      - {value: Set of 2, train: {synonyms: [a matching pair], purposes: [be a matching pair]}, test: {synonyms: [a diptych], purposes: [give me a picture for each side of the bed]}}
      - {value: Single, train: {synonyms: [one picture on its own], purposes: [be one picture on its own]}, test: {synonyms: [a standalone piece], purposes: [be a standalone piece with no companion]}}
  Print Size:
    asked_as: [size, how big, frame, dimensions, how large, inches]
    vague: {train: [fit my frame], test: [be the right dimensions for the spot on my wall]}
    values:
      - {value: 8 x 10 inch, train: {synonyms: [20 by 25 cm], purposes: [fit a 20 by 25 cm frame]}, test: {purposes: [be less than a foot along its longer side]}}
      - {value: 12 x 16 inch, train: {synonyms: [about 30 by 40 cm], purposes: [be sized for a frame of about 30 by 40 cm]}, test: {purposes: [be exactly one foot along its shorter side]}}
      - {value: 18 x 24 inch, train: {synonyms: [46 by 61 cm], purposes: [fit a 46 by 61 cm frame]}, test: {purposes: [be a foot and a half by two feet]}}
      - {value: 24 x 36 inch, train: {synonyms: [61 by 91 cm], purposes: [fit a 61 by 91 cm frame]}, test: {purposes: [be two feet by three]}}
  Layout:
    asked_as: [columns, column, sidebar, arrangement, structure, laid out]
    vague: {train: [be laid out the way I like], test: [have the page structure that my applications call for]}
    values:
      - value: Single-Column
        train:
          purposes: [run straight down the page with no sidebar]
          circumstances: [The employers I apply to use screening software that garbles anything with a sidebar.]
        test:
          purposes: [keep all the text in one full-width block]
          circumstances: [My recruiter rejects any application that has text set side by side.]
      - {value: Two-Column, train: {purposes: [have a sidebar next to the main text]}, test: {purposes: [split the page into a left and a right section]}}
  Headshot:
    asked_as: [photo, picture, portrait, photograph, face]
    vague: {train: [follow the custom on photos where I am applying], test: [be right for me as far as a portrait goes]}
    values:
      - value: "Yes"
        train:
          purposes: [have a place for my photo]
          circumstances: [Employers where I live throw out applications that have no photo., I am an actor and casting directors need to see my face on anything I send.]
        test:
          purposes: [leave a spot for a portrait of me]
          circumstances: [The airlines I am applying to all insist on seeing a portrait beside the work history., My agency will not forward a candidate's details without a picture on the page.]
      - value: "No"
        train:
          purposes: [have no place for a photo]
          circumstances: [Employers where I live throw out applications that have a photo., I am applying to firms that hire blind and must not see my face.]
        test:
          purposes: [be text only with no portrait]
          circumstances: [The civil service posts I am going for forbid pictures of candidates., My agency bars portraits from applications to prevent bias.]
  Cover Letter:
    asked_as: [letter, covering letter, motivation letter, accompanying page, introduction]
    vague: {train: [include just the documents my applications need], test: [be right for me as far as an accompanying note goes]}
    values:
      - value: "Yes"
        train:
          purposes: [include a matching page for writing to the hiring manager]
          circumstances: [Every job I am going for asks for a note to the hiring manager in the same design as the rest of my application.]
        test:
          purposes: [come with a companion sheet for my statement of motivation]
          circumstances: [Recruiters in my field expect a matching motivation statement with each application.]
      - {value: "No", train: {purposes: [leave out the page for writing to the hiring manager]}, test: {purposes: [be the CV alone with no companion note]}}
  Genre:
    asked_as: [style, music, sound, vibe, what you produce]
    vague: {train: [suit the music I make], test: [match the style of my tracks]}
    values:
      - {value: Techno, train: {purposes: [suit dark pounding Berlin club tracks]}, test: {purposes: [drive a hard machine-like warehouse rave]}}
      - {value: Lo-Fi, train: {synonyms: [chillhop], purposes: [suit dusty chilled hip-hop]}, test: {synonyms: [study beats], purposes: [make mellow crackly beats to study to]}}
      - {value: Ambient, train: {synonyms: [atmospheric soundscapes], purposes: [suit slow atmospheric soundscapes]}, test: {purposes: [make drifting drones for meditation]}}
      - {value: House, train: {purposes: [suit the four-on-the-floor dance music born in Chicago]}, test: {purposes: [drive a groovy disco-descended club set]}}
      - {value: Soul, train: {synonyms: [classic R&B], purposes: [suit classic R&B]}, test: {purposes: [sound like gospel-rooted sixties records]}}
  Contents:
    asked_as: [one-shots, hits, single hits, loops or, inside, phrases]
    vague: {train: [hold the sort of clips I work with], test: [be made up of material that suits how I build tracks]}
    values:
      - value: Loops and One-Shots
        train:
          purposes: [include single hits as well as repeating phrases]
          circumstances: [I finger-drum all my beats from single hits on pads.]
        test:
          purposes: [give me individual kicks and snares for my sampler too]
          circumstances: [I program every rhythm from individual kicks and snares and never chop them out of longer clips.]
      - {value: Loops, train: {purposes: [have repeating phrases only and no single hits]}, test: {purposes: [be nothing but ready-made bars that cycle]}}
  Sounds:
    asked_as: [how many sounds, how many samples, how many files, count, pack size, how many clips]
    vague: {train: [have the number of clips I need], test: [contain the right count of recordings for me]}
    values:
      - {value: 120 Sounds, train: {purposes: [have exactly ten dozen clips]}, test: {purposes: [contain fewer than two hundred recordings]}}
      - {value: 250 Sounds, train: {purposes: [have exactly two hundred and fifty clips]}, test: {purposes: [contain between two and three hundred recordings]}}
      - {value: 500 Sounds, train: {purposes: [have five hundred clips]}, test: {purposes: [contain more than four hundred recordings]}}
  Tempo:
    asked_as: [bpm, how fast, speed, beats per minute, pace]
    vague: {train: [match the speed of my track], test: [cover the pace that I write at]}
    values:
      - {value: 128–140 BPM, train: {purposes: [cover a track at 135 beats a minute]}, test: {purposes: [fit my tune at 132 BPM without stretching]}}
      - {value: 120–126 BPM, train: {purposes: [cover a track at 124 beats a minute]}, test: {purposes: [fit my tune at 122 BPM without stretching]}}
      - {value: 80–105 BPM, train: {purposes: [cover a track at 100 beats a minute]}, test: {purposes: [fit my tune at 96 BPM without stretching]}}
      - {value: 70–90 BPM, train: {purposes: [cover tracks at both 75 and 85 beats a minute]}, test: {purposes: [fit my tunes at 72 and 88 BPM without stretching]}}
      - {value: 60–80 BPM, train: {purposes: [cover a track at 65 beats a minute]}, test: {purposes: [fit my tune at 62 BPM without stretching]}}
  Post Format:
    asked_as: [type of post, kind of post, placement, feed, posting, post]
    vague: {train: [suit the way I post], test: [be made for the placement that I publish in]}
    values:
      - {value: Carousel, train: {synonyms: [swipe-through posts], purposes: [make multi-slide posts to swipe through]}, test: {purposes: [spread one feed entry over a gallery of several panels]}}
      - {value: Story, train: {synonyms: [full-screen vertical posts], purposes: [make full-screen vertical posts]}, test: {purposes: [suit the tall updates that vanish after a day]}}
      - {value: Square Post, train: {synonyms: [single 1:1 images], purposes: [make single 1:1 images]}, test: {purposes: [give standalone feed pictures as wide as they are tall]}}
  Canvas:
    asked_as: [dimensions, aspect ratio, ratio, pixel size, size, proportions]
    vague: {train: [have the dimensions I need], test: [match the proportions that I publish at]}
    values:
      - {value: 1080 x 1350 px, train: {synonyms: ["4:5 portrait"], purposes: ["have a 4:5 ratio"]}, test: {purposes: [be a quarter taller than it is wide]}}
      - {value: 1080 x 1920 px, train: {synonyms: ["9:16 portrait"], purposes: ["have a 9:16 ratio"]}, test: {purposes: [fill an upright phone screen from top to bottom]}}
      - {value: 1080 x 1080 px, train: {synonyms: [square], purposes: [be perfectly square]}, test: {purposes: [be exactly as wide as it is tall]}}
  Sound Source:
    asked_as: [theme, setting, environment, sounds of, scene, subject]
    vague: {train: [suit the scene I am working on], test: [match the setting of my film]}
    values:
      - {value: Sci-Fi, train: {synonyms: [futuristic], purposes: [have lasers and spaceships]}, test: {purposes: [suit a film about robots on a distant planet]}}
      - {value: Forest, train: {synonyms: [woodland], purposes: [have birdsong and rustling leaves]}, test: {purposes: [suit a scene set deep among the trees]}}
      - {value: Urban, train: {synonyms: [city], purposes: [have traffic and city bustle]}, test: {purposes: [suit a scene on a busy downtown street]}}
      - {value: Storm, train: {synonyms: [thunder and rain], purposes: [have thunder and heavy rain]}, test: {purposes: [suit a scene of gales and lightning]}}
  Sample Rate:
    asked_as: [khz, sampling, audio quality, fidelity, hi-res, resolution]
    vague: {train: [match the audio settings of my project], test: [be recorded at the fidelity that I work in]}
    values:
      - value: 96 kHz
        train:
          purposes: ["be recorded at 96,000 samples a second"]
          circumstances: [My clients reject any audio that was recorded at 48 kHz or lower.]
        test:
          purposes: [be captured at double the usual rate for video]
          circumstances: [All my sound design relies on pitching down ultrasonic detail from above 30 kHz.]
      - {value: 48 kHz, train: {purposes: ["be recorded at 48,000 samples a second"]}, test: {purposes: [be captured at the usual rate for video and no higher]}}
  Cast:
    asked_as: [characters, character, creatures, who, figures, theme]
    vague: {train: [have the characters my game needs], test: [feature figures that fit my story]}
    values:
      - {value: Monster, train: {synonyms: [scary creatures], purposes: [give me scary creatures to fight]}, test: {synonyms: [beasts], purposes: [feature beasts and ghouls]}}
      - {value: Knight, train: {synonyms: [armoured warriors], purposes: [give me medieval warriors in armour]}, test: {synonyms: [paladins], purposes: [feature chivalrous swordsmen]}}
      - {value: Robot, train: {synonyms: [mechanical characters], purposes: [give me mechanical characters]}, test: {synonyms: [androids], purposes: [feature androids and automatons]}}
  Grid:
    asked_as: [pixel size, tile size, cell size, px, pixels, resolution, how big]
    vague: {train: [match the cell size of my game], test: [line up with the pixel art that I already have]}
    values:
      - value: 16 px
        train: {synonyms: [16 by 16], purposes: [fit cells of 16 by 16], circumstances: [My whole game is built on 16 by 16 cells.]}
        test: {purposes: [be drawn on squares sixteen pixels across], circumstances: [Every square of my maps is sixteen pixels across and I never rescale art.]}
      - value: 32 px
        train: {synonyms: [32 by 32], purposes: [fit cells of 32 by 32], circumstances: [My whole game is built on 32 by 32 cells.]}
        test: {purposes: [be drawn on squares thirty-two pixels across], circumstances: [Every square of my maps is thirty-two pixels across and I never rescale art.]}
      - value: 48 px
        train: {synonyms: [48 by 48], purposes: [fit cells of 48 by 48], circumstances: [My whole game is built on 48 by 48 cells.]}
        test: {purposes: [be drawn on squares forty-eight pixels across], circumstances: [Every square of my maps is forty-eight pixels across and I never rescale art.]}
  Animations:
    asked_as: [moves, actions, how many animations, cycles, moveset]
    vague: {train: [have the number of moves I need], test: [give each character the right count of actions]}
    values:
      - {value: 6 Animations, train: {purposes: [have exactly six moves per character]}, test: {purposes: [give each figure half a dozen actions and no more]}}
      - {value: 10 Animations, train: {purposes: [have exactly ten moves per character]}, test: {purposes: [give each figure between eight and twelve actions]}}
      - {value: 16 Animations, train: {purposes: [have sixteen moves per character]}, test: {purposes: [give each figure more than a dozen actions]}}
  Surface:
    asked_as: [material, texture of, look like, made of, finish]
    vague: {train: [show the material I need], test: [look like the stuff that my design calls for]}
    values:
      - {value: Wood, train: {synonyms: [timber], purposes: [show timber grain]}, test: {synonyms: [oak or pine planks], purposes: [look like planks and floorboards]}}
      - {value: Kraft Paper, train: {synonyms: [brown parcel wrap], purposes: [show brown parcel wrapping]}, test: {purposes: [look like an unbleached grocery bag]}}
      - {value: Copper, train: {synonyms: [reddish metal], purposes: [show reddish metal]}, test: {purposes: [look like the metal of old pennies]}}
      - {value: Denim, train: {synonyms: [jeans fabric], purposes: [show jeans fabric]}, test: {synonyms: [indigo twill], purposes: [look like indigo workwear cloth]}}
      - {value: Concrete, train: {synonyms: [poured cement], purposes: [show poured cement]}, test: {purposes: [look like the bare grey walls of a brutalist building]}}
  Resolution:
    asked_as: [pixels, how sharp, how detailed, image size, dimensions, definition]
    vague: {train: [be as detailed as I need], test: [have the pixel dimensions that I work at]}
    values:
      - {value: 8K, train: {purposes: [be about eight thousand pixels across]}, test: {purposes: ["fill a 7,000-pixel canvas without upscaling or tiling"]}}
      - {value: 4K, train: {purposes: [be about four thousand pixels across]}, test: {purposes: ["stay under my software's limit of 5,000 pixels a side"]}}
  Seamless:
    asked_as: [tile, tiling, tileable, repeat, repeating, seams, edges]
    vague: {train: [suit my needs on tiling], test: [be right for me as far as repeating goes]}
    values:
      - value: "Yes"
        train:
          purposes: [tile without visible joins]
          circumstances: [I repeat every surface image across huge 3D walls and no join may show.]
        test:
          purposes: [repeat endlessly with edges that match up]
          circumstances: [All my backgrounds scroll in an endless loop so their edges have to meet invisibly.]
      - {value: "No", train: {purposes: [be one-off images that are not made to tile]}, test: {purposes: [be plain shots with edges that were never matched up for repeating]}}
  Setting:
    asked_as: [environment, biome, theme, world, terrain, location]
    vague: {train: [suit where my level takes place], test: [match the biome that I am building]}
    values:
      - {value: Meadow, train: {synonyms: [grassy fields], purposes: [let me build grassy fields]}, test: {synonyms: [green pasture], purposes: [suit a stage of green pasture and wildflowers]}}
      - {value: Dungeon, train: {synonyms: [underground crypts], purposes: [let me build underground crypts]}, test: {purposes: [suit a stage of torchlit cells beneath a castle]}}
      - {value: Canyon, train: {synonyms: [a rocky gorge], purposes: [let me build a rocky gorge]}, test: {synonyms: [a desert ravine], purposes: [suit a stage of red cliffs and ravines]}}
      - {value: Winter, train: {synonyms: [snowy], purposes: [let me build snowy levels]}, test: {synonyms: [ice and frost], purposes: [suit a stage of ice and frost]}}
  Perspective:
    asked_as: [view, viewpoint, camera, angle, point of view, seen from]
    vague: {train: [match the camera of my game], test: [be drawn from the angle that my players see]}
    values:
      - value: Side-Scrolling
        train:
          synonyms: [platformer view]
          purposes: [work for a platformer]
          circumstances: [The game I am making is a classic 2D platformer., I spend my evenings building a run-and-jump game that moves left to right.]
        test:
          purposes: [show the world in profile]
          circumstances: [In my game the hero is seen in profile and leaps between ledges., My current project is a 2D metroidvania where gravity pulls towards the bottom of the screen.]
      - value: Top-Down
        train:
          synonyms: [overhead view]
          purposes: [work for a game seen from above]
          circumstances: [The game I am making is seen from directly above., I spend my evenings building an RPG with an overhead camera.]
        test:
          synonyms: [bird's-eye view]
          purposes: [show the world from a bird's-eye view]
          circumstances: [In my game the player has a bird's-eye view of the map., My current project has the hero roam north and south and east and west as if on a floor plan.]
  Running Time:
    asked_as: [how long, length, hours, duration, runtime]
    vague: {train: [be the length I have time for], test: [last about as long as I have set aside]}
    values:
      - {value: 3 Hours, train: {purposes: [run for 180 minutes]}, test: {purposes: [fit into a single four-hour afternoon]}}
      - {value: 6 Hours, train: {purposes: [run for 360 minutes]}, test: {purposes: [take exactly three two-hour evenings to watch]}}
      - {value: 12 Hours, train: {purposes: [run for 720 minutes]}, test: {purposes: [give me more than ten hours of lessons]}}
  Instrument:
    asked_as: [emulate, play, sound like, synth or, what it plays]
    vague: {train: [make the sort of sound my track needs], test: [emulate the gear that I have in mind]}
    values:
      - {value: Electric Piano, train: {synonyms: [vintage tine keys], purposes: [sound like vintage tine keys]}, test: {purposes: [play the bell-like hammered keyboard chords of seventies soul]}}
      - {value: Analog Synth, train: {synonyms: [a classic subtractive synthesizer], purposes: [sound like a classic subtractive synthesizer]}, test: {purposes: [emulate an old keyboard with voltage-controlled oscillators]}}
      - {value: Wavetable Synth, train: {purposes: [morph through banks of digital waveforms]}, test: {purposes: [make evolving tones by scanning across single-cycle shapes]}}
      - {value: Drum Machine, train: {synonyms: [a beatbox], purposes: [let me program beats]}, test: {synonyms: [a rhythm box], purposes: ["sequence kicks, snares and hi-hats"]}}
  Standalone App:
    asked_as: [standalone, daw, host, on its own, by itself]
    vague: {train: [run the way my setup needs], test: [be right for me as far as needing a host goes]}
    values:
      - value: "Yes"
        train:
          purposes: [run without a DAW]
          circumstances: [I do not own a DAW and have no plans to get one., I play live from a laptop with no recording software on it.]
        test:
          purposes: [open by itself with no host program]
          circumstances: [Our school computers have nothing installed that can host plug-ins., I just like to sit down and play and have never used a sequencer or plug-in host.]
      - {value: "No", train: {purposes: [run only inside a DAW]}, test: {purposes: [be purely a plug-in that needs a host]}}
  Site Type:
    asked_as: [kind of site, type of site, site for, purpose, website for, business]
    vague: {train: [suit what my site is for], test: [be made for the thing that I am putting online]}
    values:
      - {value: Startup, train: {synonyms: [a new tech company], purposes: [launch my new tech company]}, test: {purposes: [introduce a young software venture to users and investors]}}
      - {value: Portfolio, train: {synonyms: [a showcase of my work], purposes: [show off my creative work]}, test: {purposes: [present a gallery of past projects to would-be clients]}}
      - {value: Storefront, train: {synonyms: [an online shop], purposes: [let me sell products online]}, test: {synonyms: [a web store], purposes: [display goods for customers to put in a basket]}}
      - {value: Blog, train: {synonyms: [an online journal], purposes: [let me publish regular articles]}, test: {purposes: [present my dated posts with the newest first]}}
  Page Layouts:
    asked_as: [layouts, how many pages, page designs, pages, templates included]
    vague: {train: [have the number of page designs I need], test: [contain the right count of screens for my site]}
    values:
      - {value: 6 Layouts, train: {purposes: [have exactly half a dozen page designs]}, test: {purposes: [contain fewer than ten different screens]}}
      - {value: 12 Layouts, train: {purposes: [have exactly a dozen page designs]}, test: {purposes: [contain between ten and fifteen different screens]}}
      - {value: 20 Layouts, train: {purposes: [have twenty page designs]}, test: {purposes: [contain more than fifteen different screens]}}
  Dark Mode:
    asked_as: [dark, night mode, dark theme, light or dark, black background]
    vague: {train: [suit my needs on light and dark themes], test: [be right for me as far as a night view goes]}
    values:
      - value: "Yes"
        train:
          purposes: [offer a night theme]
          circumstances: [My readers are light-sensitive and must be able to switch any page to a black background.]
        test:
          purposes: [let visitors flip to pale text on black]
          circumstances: [I publish for astronomers who browse at the telescope and cannot have a white screen.]
      - {value: "No", train: {purposes: [have a light theme only]}, test: {purposes: [come with no night-time colour switch]}}
