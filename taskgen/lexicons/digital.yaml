# People's words for digital goods. The schema is in ../lexicon.py.
types:
  3D Model Pack: {train: [3D asset pack], test: [3D prop bundle]}
  Brush Set: {train: [brush pack], test: [brush kit]}
  E-book: {train: [digital book], test: [downloadable book]}
  Effect Plug-in: {train: [FX plugin], test: [audio effect]}
  Font: {train: [typeface], test: [type family]}
  Game UI Kit: {train: [game interface kit], test: [game GUI pack]}
  Icon Set: {train: [icon pack], test: [icon bundle]}
  Illustration Pack: {train: [clip art bundle], test: [illustration set]}
  LUT Pack: {train: [LUT bundle], test: [LUT collection]}
  Pattern Pack: {train: [pattern bundle], test: [pattern collection]}
  Photo Preset Pack: {train: [photo filter pack], test: [photo preset bundle]}
  Presentation Template: {train: [slide deck], test: [slideshow template]}
  Printable Planner: {train: [print-at-home organiser], test: [planner printable]}
  Printable Wall Art: {train: [downloadable poster], test: [digital art print]}
  Resume Template: {train: [CV template], test: [CV layout]}
  Sample Pack: {train: [loop pack], test: [sample bundle]}
  Social Media Template: {train: [post template], test: [socials template]}
  Sound Effects Library: {train: [SFX collection], test: [SFX pack]}
  Sprite Pack: {train: [sprite sheet], test: [sprite set]}
  Texture Pack: {train: [texture bundle], test: [texture set]}
  Tileset: {train: [tile pack], test: [tile sheet]}
  Video Course: {train: [online class], test: [online course]}
  Virtual Instrument: {train: [software instrument], test: [instrument plugin]}
  Website Template: {train: [site theme], test: [web template]}
attributes:
  Color:
    asked_as: [colour, colors, colours, shade, palette, accent, hue, colorway]
    vague: {train: [be in my favourite colour], test: [match the palette I already use]}
    values:
      - {value: Terracotta, also: [Coral], train: {synonyms: [burnt orange]}, test: {synonyms: [rust orange]}}
      - {value: Coral, train: {synonyms: [pinkish orange]}, test: {synonyms: [salmon]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [deep turquoise]}}
      - {value: Mustard, train: {synonyms: [dark yellow]}, test: {synonyms: [ochre]}}
      - {value: Navy, also: [Cobalt], train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Cobalt, also: [Navy], train: {synonyms: [bright blue]}, test: {synonyms: [royal blue]}}
      - {value: Violet, train: {synonyms: [purple]}, test: {synonyms: [bright purple]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [pine green]}}
      - {value: Sage, train: {synonyms: [pale green]}, test: {synonyms: [grey-green]}}
      - {value: Charcoal, train: {synonyms: [dark grey]}, test: {synonyms: [anthracite, gunmetal]}}
      - {value: Burgundy, train: {synonyms: [wine red]}, test: {synonyms: [maroon, oxblood]}}
  License:
    is_broad: true
    asked_as: [licence, licensing, rights, usage, terms, commercial use, using it for, permitted]
    vague: {train: [be licensed for what I'm doing], test: [come with the right permissions for my project]}
    values:
      - value: Personal
        train: {synonyms: [the hobby licence], purposes: [be licensed for hobby use only]}
        test: {synonyms: [private use], purposes: [be for non-commercial use only]}
      - value: Commercial
        types: [Brush Set, LUT Pack, Presentation Template, Social Media Template]
        train:
          synonyms: [the business licence]
          purposes: [be licensed for paid client work]
          circumstances:
            - Everything I make these days is paid work for clients.
            - I freelance full time and never have projects of my own.
        test:
          synonyms: [business use]
          purposes: [let me use it in my company's marketing]
          circumstances:
            - All my downloads end up in my company's advertising.
            - I run an agency and whatever I create gets invoiced to a customer.
      - value: Commercial
        types: [Icon Set, Illustration Pack, Pattern Pack, Texture Pack]
        train: {purposes: [be licensed for client work but not for unlimited merchandise]}
        test: {purposes: [have the most basic licence that allows business use]}
      - value: Extended
        train:
          synonyms: [the unlimited-merchandise licence]
          purposes: [be licensed for unlimited goods for sale]
          circumstances:
            - Every design I make goes on mugs that I sell by the thousand.
            - My stationery company never prints fewer than two thousand of anything it sells.
        test:
          purposes: ['let me put it on 5,000 shirts to sell']
          circumstances:
            - All my artwork ends up on tote bags that retail in runs of ten thousand.
            - I supply a supermarket chain with greeting cards and each one sells in the tens of thousands.
      - value: Indie
        train:
          synonyms: [the small-team licence]
          purposes: [be licensed for a team of three]
          circumstances: [I make games entirely on my own., My brother and I are the only two people working on our game.]
        test:
          synonyms: [the solo developer tier]
          purposes: [have the licence meant for a solo developer]
          circumstances:
            - Our whole dev crew is four friends and we never hire anyone.
            - Counting contractors there are just three of us building our platformer.
      - value: Studio
        train:
          synonyms: [the large-team licence]
          purposes: [be licensed for a team of twenty]
          circumstances: [There are twenty of us working on our game., I lead a game team of fifteen people.]
        test:
          synonyms: [the big-company tier]
          purposes: [cover a dozen developers]
          circumstances:
            - Our dev crew has just grown to a dozen.
            - Counting contractors there are thirty people building our platformer.
      - value: Desktop
        train: {synonyms: [the print-and-logo licence], purposes: [be licensed only for print and logos made on my computer]}
        test: {purposes: [be licensed just for installing on my computer]}
      - value: Web
        train: {synonyms: [the site-only licence], purposes: [be licensed only for live text on my site]}
        test: {purposes: [be licensed just as a webfont]}
      - value: Desktop + Web
        train:
          synonyms: [the print-and-online licence]
          purposes: [be licensed both for print work and for live text on my site]
          circumstances: [I use the same font in my printed brochures and for the text on my website.]
        test:
          purposes: [cover both installing it on my computer and using it as a webfont]
          circumstances: [I'll be using it for posters and also as the webfont on our homepage.]
      - value: App
        train: {purposes: [be licensed for embedding in my mobile game], circumstances: [I'm going to embed it in my mobile game.]}
        test:
          purposes: [let me bundle it in the phone app I publish]
          circumstances: [This is going to ship inside our phone app.]
      - value: Single Site
        train: {synonyms: [the one-domain licence], purposes: [be licensed for just one domain]}
        test: {purposes: [cover one website only]}
      - value: 5 Sites
        train:
          synonyms: [the multi-domain licence]
          purposes: [be licensed for four different domains]
          circumstances: [I run three separate websites and always keep them on the same design.]
        test:
          purposes: [let me reuse it on a handful of client sites]
          circumstances: [Each of our four branches has its own domain and head office insists that they all look alike.]
  Edition:
    asked_as: [version, extras, bundle, add-ons, bonus, package, comes with]
    vague: {train: [be the version I need], test: [come in the package I have in mind]}
    values:
      - value: Standard
        train: {synonyms: [the basic version], purposes: [be the basic version with no extras]}
        test: {synonyms: [the regular package], purposes: [come without any bonus material]}
      - value: With Source Files
        train: {synonyms: [the version with editable originals], purposes: [include the editable originals]}
        test: {purposes: [come with the artist's working files]}
      - value: With Workbook
        train: {synonyms: [the version with the exercise book], purposes: [include the exercise book]}
        test: {purposes: [come with the worksheets]}
      - value: With Stems
        train: {synonyms: [the version with separate tracks], purposes: [include each instrument as a separate track]}
        test: {purposes: [come with the individual tracks split out]}
      - value: With Project Files
        train: {synonyms: [the version with the lesson files], purposes: [include the teacher's working files]}
        test: {purposes: [come with the files from the lessons so I can follow along]}
      - value: With Extra Presets
        train: {synonyms: [the version with bonus patches], purposes: [include the bonus patches]}
        test: {purposes: [come with the additional presets]}
      - value: Upright
        train: {synonyms: [no italics], purposes: [have just the roman styles]}
        test: {purposes: [come without italics]}
      - value: Upright + Italic
        train:
          synonyms: [roman and italics]
          purposes: [include italics]
          circumstances: [I typeset biology papers that are full of Latin species names.]
        test:
          purposes: [come with true italics as well]
          circumstances: ['I lay out bibliographies, so I need italics for all the book titles.']
  Seats:
    is_broad: true
    asked_as: [users, how many people, people, team, colleagues, seat, licenses, who will use]
    vague: {train: [cover everyone who will use it], test: [be licensed for the size of my team]}
    values:
      - value: 1 User
        train: {synonyms: [the solo licence], purposes: [be licensed for me alone]}
        test: {synonyms: [the individual plan], purposes: [cover just one person]}
      - value: 3 Users
        train: {synonyms: [the three-person licence], purposes: [be licensed for exactly me and two colleagues]}
        test: {synonyms: [the plan for three], purposes: ['cover three of us, with no spare seats']}
      - value: 3 Users
        also: [10 Users]
        train: {circumstances: [I share every download with my two bandmates and we keep it all properly licensed.]}
        test: {circumstances: [There are three of us in the studio and we all need to be licensed.]}
      - value: 10 Users
        train:
          synonyms: [the ten-person licence]
          purposes: [be licensed for a team of eight]
          circumstances:
            - There are eight of us at the studio and we all use the same audio tools.
            - I teach seven students and each needs a legal copy of any audio tool I use.
        test:
          purposes: [cover me and half a dozen colleagues]
          circumstances:
            - Our sound department has nine editors who must all be covered for anything we download.
            - I run a collective of six producers and everything we get is licensed to the lot of us.
  Model Theme:
    asked_as: [theme, setting, scene, environment, world, location]
    vague: {train: [suit the world of my game], test: [match the scene I'm building]}
    values:
      - value: Village
        train: {synonyms: [a rural hamlet], purposes: [let me build a little rural town]}
        test: {synonyms: [a country hamlet], purposes: [work for a hamlet with cottages]}
      - value: Castle
        train: {synonyms: [a medieval fortress], purposes: [let me build a medieval fortress]}
        test: {synonyms: [a fortress], purposes: [work for a keep with towers and battlements]}
      - value: Woodland
        train: {synonyms: [a forest], purposes: [let me build a forest]}
        test: {purposes: [fill a scene with trees and undergrowth]}
  Models:
    asked_as: [how many models, how many pieces, how many objects, props, count, pack size]
    vague: {train: [have the number of pieces I need], test: [have the right number of objects for my scene]}
  Collision Meshes:
    asked_as: [collision, collisions, colliders, physics, hitboxes]
    vague: {train: [suit how I handle physics], test: [fit how I do collisions in my game]}
    values:
      - value: 'Yes'
        train:
          purposes: [come with ready-made colliders]
          circumstances: [My engine can't generate colliders and I have no idea how to make them.]
        test:
          purposes: [have collision set up so players can't walk through things]
          circumstances: [All our props need to be solid in-game and nobody on the team can set up collision.]
      - {value: 'No', train: {purposes: [come without colliders]}, test: {purposes: ['be visuals only, with no collision']}}
  Medium:
    asked_as: [media, traditional, imitate, marks, style, technique]
    vague: {train: [imitate the technique I work in], test: [suit the kind of art I do]}
    values:
      - value: Halftone
        train: {synonyms: [comic-book dots], purposes: [shade with comic-book dots]}
        test: {synonyms: [screentone], purposes: [give that dotted newspaper-print shading]}
      - value: Watercolor
        train: {synonyms: [watercolour], purposes: ['paint soft, watery washes']}
        test: {synonyms: [water colour], purposes: [bleed like paint on wet paper]}
      - value: Pencil
        train: {synonyms: [graphite], purposes: [sketch like graphite]}
        test: {purposes: [draw like an HB or 2B lead]}
      - {value: Ink, train: {synonyms: [dip pen], purposes: [draw like a dip pen]}, test: {purposes: [work for inking linework]}}
  Brushes:
    asked_as: [how many brushes, how many tools, count, set size, how many tips]
    vague: {train: [have the number of brushes I want], test: [be the right size of set for me]}
    values:
      - {value: 18 Brushes, train: {purposes: [have eighteen brushes]}, test: {purposes: [have fewer than 20 brushes]}}
      - {value: 36 Brushes, train: {purposes: [have three dozen brushes]}, test: {purposes: [have 30 to 40 brushes]}}
      - {value: 72 Brushes, train: {purposes: [have over 70 brushes]}, test: {purposes: [include at least 70 brushes]}}
  Paper Textures:
    asked_as: [paper, papers, backgrounds, grain, canvas, surfaces]
    vague: {train: [suit my needs on backgrounds], test: [match what I want in the way of paper backgrounds]}
    values:
      - {value: 'Yes', train: {purposes: [come with grainy backgrounds to paint on]}, test: {purposes: [include paper backgrounds]}}
      - value: 'No'
        train: {purposes: [come without any backgrounds]}
        test: {purposes: ['be just the brushes, with no paper backgrounds']}
  Topic:
    asked_as: [subject, learn about, field, studying, cover, teach]
    vague: {train: [cover the subject I'm studying], test: [teach what I'm trying to learn]}
    values:
      - value: Color Theory
        train: {synonyms: [how colours work together], purposes: [explain how colours work together]}
        test: {purposes: [teach me to put a palette together]}
      - value: Drawing
        train: {synonyms: [sketching], purposes: [teach me to sketch]}
        test: {purposes: [help me get better with a pencil and sketchbook]}
      - value: Music Production
        train: {synonyms: [making tracks], purposes: [teach me to record and mix tracks]}
        test: {purposes: [help me turn song ideas into finished recordings]}
      - value: Typography
        train: {synonyms: [working with fonts], purposes: [teach me to choose and set fonts]}
        test: {purposes: ['explain kerning, leading and letterforms']}
      - value: Game Design
        train: {synonyms: [designing games], purposes: [teach me to design games]}
        test: {purposes: [explain what makes a game fun to play]}
      - value: Photography
        train: {synonyms: [taking pictures], purposes: [teach me to take better pictures]}
        test: {purposes: [explain aperture and shutter speed]}
  Level:
    asked_as: [experience, experienced, skill, difficulty, how much you know, ability, new to]
    vague: {train: [suit my experience], test: [be pitched at how much I already know]}
    values:
      - value: Beginner
        train:
          synonyms: [introductory]
          purposes: [start from scratch]
          circumstances: [I've never tried anything like this before., I'm a complete novice.]
        test:
          synonyms: [entry-level]
          purposes: [assume no prior knowledge]
          circumstances: [I've just retired and I'm starting from zero., This will be my very first go at it.]
      - value: Intermediate
        train:
          synonyms: [mid-level]
          purposes: [suit someone past the basics but not yet expert]
          circumstances: [I'm past the basics but nowhere near expert.]
        test:
          purposes: [be a step up from beginner without being advanced]
          circumstances: [Introductory lessons bore me now and masterclasses still go over my head.]
      - value: Advanced
        train:
          synonyms: [expert-level]
          purposes: [be aimed at experts]
          circumstances: [I've been doing this professionally for many years.]
        test:
          synonyms: [pro-level]
          purposes: [stretch a seasoned professional]
          circumstances: ['I teach this at degree level, so I need something that will stretch me.']
  Pages:
    asked_as: [how long, length, page count, how thick, long or short]
    vague: {train: [be the length I want], test: [be the right amount of reading for me]}
    values:
      - value: 128 Pages
        train: {purposes: [be under 150 pages long]}
        test: {purposes: [be short enough to finish in a week at twenty pages a day]}
      - value: 196 Pages
        train: {purposes: [be just under two hundred pages long]}
        test: {purposes: [run to somewhere between 150 and 250 pages]}
      - {value: 284 Pages, train: {purposes: [be over 250 pages long]}, test: {purposes: [run to nearly three hundred pages]}}
  File Format:
    asked_as: [format, formats, file type, files, extension, software, open it in]
    vague: {train: [come in the format I need], test: [be delivered as files that suit my software]}
    values:
      - value: EPUB and PDF
        train:
          purposes: [reflow to fit my e-reader]
          circumstances:
            - My e-reader can't open PDFs and I read on nothing else.
            - My eyesight is poor and I can only read text that reflows at a huge size.
        test:
          purposes: [include an EPUB version]
          circumstances:
            - I read on a tiny e-ink screen where PDFs are illegible.
            - I'm dyslexic and need to change the font and spacing in my books.
      - {value: PDF, train: {purposes: [come only as a PDF]}, test: {purposes: ['be just a PDF, with no e-reader version']}}
      - value: SVG and PNG
        train: {purposes: [include scalable vector files]}
        test: {purposes: [come with a version whose paths I can edit]}
      - value: PNG
        train: {purposes: [come only as bitmap files]}
        test: {purposes: [be just pixel images with no vector version]}
      - value: SVG
        train: {synonyms: [scalable vector files], purposes: [come as scalable vector files]}
        test: {purposes: [open as editable paths in a drawing program]}
      - value: PSD
        train: {synonyms: [layered bitmap files], purposes: [come as layered bitmap files]}
        test: {purposes: [be native documents for a photo editor rather than vectors]}
  Effect:
    asked_as: [processing, processor, fx, do to the sound, job, function]
    vague: {train: [do the job my mix needs], test: [process the sound in the way I have in mind]}
    values:
      - value: Equalizer
        train: {synonyms: [EQ], purposes: [boost and cut frequencies]}
        test: {synonyms: [tone shaping], purposes: ['let me adjust bass, mids and treble']}
      - value: Compressor
        train: {synonyms: [dynamics control], purposes: [even out the loud and quiet parts]}
        test: {synonyms: [gain reduction], purposes: [tame the peaks of a vocal with a threshold and ratio]}
      - value: Delay
        train: {synonyms: [echo], purposes: [add distinct repeating echoes]}
        test: {purposes: [do tempo-synced echoes]}
      - value: Reverb
        train: {synonyms: [room ambience], purposes: [put a dry sound in a room or hall]}
        test: {purposes: [make a vocal sound like it's in a cathedral]}
  Character:
    asked_as: [tone, flavor, flavour, coloration, vibe, personality, modern or]
    vague: {train: [have the tone I like], test: [bring the right flavour to my tracks]}
    values:
      - value: Vintage
        train: {synonyms: [retro], purposes: [sound like old analogue gear]}
        test: {synonyms: [old-school], purposes: [add the warmth and grit of sixties hardware]}
      - value: Clean
        train: {synonyms: [transparent], purposes: [add no colour of its own]}
        test: {synonyms: [pristine], purposes: [stay neutral and free of grit]}
  Presets:
    asked_as: [patches, how many presets, factory sounds, starting points, settings]
    vague: {train: [have the number of patches I want], test: [come with the right number of factory settings]}
    values:
      - {value: 60 Presets, train: {purposes: [have sixty patches]}, test: {purposes: [come with fewer than 100 presets]}}
      - {value: 120 Presets, train: {purposes: [have 120 patches]}, test: {purposes: [come with between 100 and 200 presets]}}
      - {value: 250 Presets, train: {purposes: [have over two hundred patches]}, test: {purposes: [come with 250 factory presets]}}
  Classification:
    asked_as: [style, letterforms, category, look, serif or sans, genre]
    vague: {train: [have the style of letters I want], test: [suit the look of my project]}
    values:
      - {value: Slab Serif, train: {purposes: ['have thick, blocky serifs']}, test: {purposes: [have those heavy square serifs]}}
      - value: Script
        train: {synonyms: [cursive], purposes: [look like joined-up handwriting]}
        test: {synonyms: [calligraphic], purposes: [look like the calligraphy on a wedding invitation]}
      - value: Monospace
        train: {synonyms: [fixed-width], purposes: [give every character the same width]}
        test: {synonyms: [fixed-pitch], purposes: [keep columns of code lined up]}
      - value: Sans Serif
        train: {synonyms: [sans], purposes: ['be a regular sans, not monospaced']}
        test: {purposes: [be a proportional font with no serifs]}
      - value: Serif
        train: {purposes: ['have classic serifs, not slab ones']}
        test: {purposes: [look like the classic text of a printed novel]}
  Weights:
    asked_as: [weight, thicknesses, how many styles, bold, boldness, light to bold]
    vague: {train: [come in the number of weights I need], test: [have the right range from light to bold]}
    values:
      - {value: 1 Weight, train: {purposes: [come in just one weight]}, test: {purposes: [have no lighter or bolder versions]}}
      - {value: 3 Weights, train: {purposes: [come in exactly three weights]}, test: {purposes: [be a three-weight family]}}
      - {value: 6 Weights, train: {purposes: [come in exactly six weights]}, test: {purposes: [be a six-weight family]}}
      - {value: 9 Weights, train: {purposes: [come in nine weights]}, test: {purposes: [have more than eight weights]}}
  Languages:
    asked_as: [language, alphabet, alphabets, character set, accents, glyphs, write in]
    vague: {train: [cover the languages I write in], test: [have all the characters I need]}
    values:
      - value: Latin and Cyrillic
        train:
          purposes: [set text in Russian as well as English]
          circumstances: [Everything I publish appears in both English and Ukrainian., Half of my readers read only Russian.]
        test:
          purposes: [cover the Bulgarian alphabet]
          circumstances:
            - All my design work is for clients in Sofia and is written in Bulgarian.
            - I edit a newsletter that is printed in Macedonian.
      - value: Extended Latin
        also: [Latin and Cyrillic]
        train: {purposes: [set text in Polish], circumstances: [Everything I publish appears in Polish.]}
        test:
          purposes: [cover all the Czech accents]
          circumstances: [All my design work is for clients in Prague and is written in Czech.]
      - value: Extended Latin
        train: {purposes: ['handle Polish and Turkish, without Cyrillic']}
        test: {purposes: [cover Czech and Hungarian accents but not Cyrillic]}
      - value: Western European
        train: {purposes: [have only the basic character set for languages like French and Spanish]}
        test: {purposes: [cover German and Italian but not Czech or Russian]}
  Variable Font:
    asked_as: [variable, axis, axes, static, adjustable, slider]
    vague: {train: [suit how I like to adjust my type], test: [work the way I like for changing weights]}
    values:
      - value: 'Yes'
        train: {purposes: [let me set any weight with a slider]}
        test: {purposes: [go smoothly from light to bold in one file]}
      - value: 'No'
        train: {synonyms: [static], purposes: [come as static styles only]}
        test: {purposes: ['have fixed weights, not variable ones']}
  Game Style:
    asked_as: [theme, genre, look, style, art direction, setting]
    vague: {train: [suit the genre of my game], test: [match the look of what I'm making]}
    values:
      - value: Fantasy
        train: {synonyms: [swords and sorcery], purposes: [suit a swords-and-sorcery RPG]}
        test: {purposes: [suit a game with wizards and dragons]}
      - value: Space
        train: {synonyms: [sci-fi], purposes: [suit a sci-fi shooter]}
        test: {synonyms: [outer space], purposes: [suit a game set on a starship]}
      - value: Casual
        train: {synonyms: [light and playful], purposes: [suit a cheerful match-three puzzler]}
        test: {purposes: [suit a light-hearted mobile game]}
  Elements:
    asked_as: [how many pieces, components, widgets, count, kit size, how many parts]
    vague: {train: [have the number of pieces I need], test: [have the right number of components for my screens]}
  Artwork:
    asked_as: [vector or raster, scalable, scale, pixels, resize, bitmap, enlarge]
    vague: {train: [be the sort of image I can work with], test: [be the right kind of graphics for my workflow]}
    values:
      - value: Vector
        train:
          synonyms: [scalable]
          purposes: [scale to any size without blurring]
          circumstances:
            - Everything I design goes through a cutting machine that only follows paths.
            - All my graphics get blown up to billboard size and have to stay razor sharp.
        test:
          synonyms: [resolution-independent]
          purposes: [be made of editable paths and curves]
          circumstances:
            - I make everything on a pen plotter that can't read pixels.
            - My printer rejects any graphic that is not resolution-independent.
      - value: Raster
        train: {synonyms: [bitmap], purposes: [be bitmap images]}
        test: {synonyms: [pixel-based], purposes: [be made of pixels rather than paths]}
  Icon Theme:
    asked_as: [theme, subject, topic, depict, symbols for, category]
    vague: {train: [cover the subject of my app], test: [have the right symbols for my project]}
    values:
      - value: Weather
        train: {synonyms: [forecast symbols], purposes: [suit a forecast app]}
        test: {synonyms: [meteorology], purposes: ['show sun, clouds and rain']}
      - value: Shopping
        train: {synonyms: [e-commerce], purposes: [suit an online store]}
        test: {synonyms: [retail], purposes: ['show carts, bags and price tags']}
      - value: Interface
        train: {synonyms: [general UI], purposes: [cover general UI controls]}
        test: {purposes: ['show menus, arrows and settings cogs']}
  Icon Style:
    asked_as: [style, look, filled, line, drawn, fill]
    vague: {train: [be drawn in the style I use], test: [match my existing icons]}
    values:
      - value: Outline
        train: {synonyms: [line art], purposes: [be drawn in lines with no fill]}
        test: {synonyms: [unfilled], purposes: [be line icons rather than filled ones]}
      - value: Solid
        train: {synonyms: [filled], purposes: [be filled in with one colour]}
        test: {synonyms: [silhouettes], purposes: [be plain silhouettes]}
      - value: Duotone
        train: {synonyms: [two-colour], purposes: [use two colours in each icon]}
        test: {synonyms: [two-tone], purposes: [be two-tone]}
  Icons:
    asked_as: [how many icons, how many symbols, count, set size, how many glyphs]
    vague: {train: [have the number of symbols I need], test: [have the right number of icons for my project]}
  Subject:
    asked_as: [theme, depict, pictures of, imagery, motif, show]
    vague: {train: [show the things I like], test: [have imagery that fits my theme]}
    values:
      - value: Botanical
        train: {synonyms: [leaves and flowers], purposes: [show leaves and flowers]}
        test: {synonyms: [foliage], purposes: [have plants and greenery]}
      - value: Fruit
        train: {purposes: [show things like apples and lemons]}
        test: {purposes: ['have oranges, pears, that kind of thing']}
      - value: Celestial
        train: {synonyms: [moons and stars], purposes: [show moons and stars]}
        test: {synonyms: [the night sky], purposes: [have a night-sky theme]}
      - value: Landscape
        train: {synonyms: [scenery], purposes: [show outdoor scenery]}
        test: {synonyms: [countryside views], purposes: [show hills and countryside]}
      - value: Abstract
        train: {purposes: [show shapes rather than real things]}
        test: {purposes: ['be just shapes and colours, nothing recognisable']}
  Designs:
    asked_as: [how many designs, how many images, count, pack size, variations, how many different]
    vague: {train: [have the number of pieces I need], test: [have the right number of designs for my project]}
    values:
      - {value: 12 Designs, train: {purposes: [have a dozen designs]}, test: {purposes: [include exactly twelve designs]}}
      - {value: 24 Designs, train: {purposes: [have two dozen designs]}, test: {purposes: [include 20 to 30 designs]}}
      - {value: 40 Designs, train: {purposes: [have forty designs]}, test: {purposes: [include 30 to 50 designs]}}
      - {value: 60 Designs, train: {purposes: [have sixty designs]}, test: {purposes: [include more than 50 designs]}}
  Look:
    asked_as: [mood, tone, tones, grade, tint, vibe, aesthetic]
    vague: {train: [give the mood I'm after], test: [match the tones of my other work]}
    values:
      - value: Cool Matte
        train: {synonyms: [cold and flat], purposes: [give cold flat tones with lifted blacks]}
        test: {purposes: ['give a cool, low-contrast look']}
      - value: Warm Film
        train: {synonyms: [golden analogue], purposes: [give golden analogue tones]}
        test: {purposes: ['look warm, like old 35 mm film']}
      - value: Moody Green
        train: {synonyms: [dark forest tones], purposes: [give dark forest tones]}
        test: {purposes: ['give a dark, mossy look']}
      - value: Deep Teal
        train: {synonyms: [rich blue-green], purposes: [give rich blue-green tones]}
        test: {purposes: [push the shadows towards dark turquoise]}
      - value: Faded Rose
        train: {synonyms: [washed-out pink], purposes: [give washed-out pink tones]}
        test: {purposes: [add a soft dusty blush tint]}
  Footage:
    asked_as: [camera, profile, picture profile, color space, gamma, shoot in, clips]
    vague: {train: [suit what my camera records], test: [match the picture profile I shoot in]}
    values:
      - value: Log
        train:
          purposes: [be made for clips shot in a flat profile]
          circumstances:
            - I shoot everything in my camera's flat profile for the dynamic range.
            - All my clips come off the card grey and washed out because I record for grading.
        test:
          purposes: ['work on flat, ungraded footage from a cinema camera']
          circumstances:
            - My cinema camera is always set to log.
            - 'The footage I get is always flat and unconverted, straight from a cinema camera.'
      - value: Rec. 709
        train:
          synonyms: [standard video]
          purposes: [be made for clips shot in a standard profile]
          circumstances:
            - My camcorder has no flat profile and records only normal-looking video.
            - I shoot everything in my camera's standard picture mode.
        test:
          purposes: [work on ordinary HD footage that isn't log]
          circumstances:
            - Everything I edit arrives in standard HDTV colour.
            - I film on an old phone that only does regular SDR video.
  Looks Included:
    asked_as: [how many looks, how many presets, how many luts, count, variations, pack size]
    vague: {train: [have the number of variations I want], test: [come with the right number of looks]}
    values:
      - {value: 8 Looks, train: {purposes: [have exactly eight variations]}, test: {purposes: [have fewer than ten looks]}}
      - {value: 15 Looks, train: {purposes: [have exactly fifteen variations]}, test: {purposes: [have 10 to 20 looks]}}
      - {value: 30 Looks, train: {purposes: [have thirty variations]}, test: {purposes: [have more than 25 looks]}}
  Motif:
    asked_as: [theme, shapes, imagery, style, print, subject]
    vague: {train: [have the sort of print I like], test: [feature shapes that fit my theme]}
    values:
      - value: Geometric
        train: {synonyms: [angular shapes], purposes: [be made of neat angular shapes]}
        test: {purposes: ['have triangles, hexagons, that kind of thing']}
      - value: Terrazzo
        train: {synonyms: [speckled stone], purposes: [look like scattered stone chips]}
        test: {purposes: [look like those speckled Italian floors]}
      - value: Floral
        train: {synonyms: [flowers], purposes: [be covered in flowers]}
        test: {synonyms: [flowery], purposes: [have a flowery print]}
      - value: Wave
        train: {synonyms: [wavy lines], purposes: [have wavy lines]}
        test: {synonyms: [ripples], purposes: [look like ripples on the sea]}
  Scene:
    asked_as: [location, where you shoot, setting, places, subject, environment]
    vague: {train: [suit the places I photograph], test: [be tuned for where my pictures were taken]}
    values:
      - value: Coastal
        train: {synonyms: [seaside], purposes: [be made for seaside shots]}
        test: {synonyms: [beach], purposes: [suit pictures of beaches and harbours]}
      - value: City
        train: {synonyms: [urban], purposes: [be made for urban shots]}
        test: {synonyms: [downtown], purposes: [suit pictures of streets and skyscrapers]}
      - value: Mountain
        train: {synonyms: [alpine], purposes: [be made for alpine shots]}
        test: {purposes: [suit pictures of peaks and ridges]}
      - value: Desert
        train: {synonyms: [sand dunes], purposes: [be made for shots of sand dunes]}
        test: {purposes: [suit pictures from the Sahara]}
  Device:
    asked_as: [edit on, phone, laptop, desktop, platform, where you edit]
    vague: {train: [work on what I edit with], test: [run on the device I do my retouching on]}
    values:
      - value: Mobile
        train: {synonyms: [phone only], purposes: [be the phone-only version]}
        test: {synonyms: [just for my phone], purposes: [be just for editing on my phone]}
      - value: Computer
        train: {synonyms: [desktop only], purposes: [be the desktop-only version]}
        test: {synonyms: [laptop only], purposes: [be just for editing on my laptop]}
      - value: Mobile + Computer
        train:
          synonyms: [phone and desktop]
          purposes: [work on both my phone and my desktop]
          circumstances:
            - I edit photos on my phone when travelling and on my desktop at home.
            - Half my photo editing happens on a phone and half on a desktop.
        test:
          purposes: [run on my phone as well as my laptop]
          circumstances:
            - I start editing pictures on my phone and finish on the laptop.
            - 'I edit on my cell or my PC, whichever is nearer.'
  Purpose:
    asked_as: [occasion, audience, presenting, talk, meeting, what it is for]
    vague: {train: [suit the talk I'm giving], test: [be right for the kind of presentation I'm doing]}
    values:
      - value: Pitch
        train: {synonyms: [investor fundraising], purposes: [help me win over investors]}
        test: {purposes: [sell my business idea to backers]}
      - value: Workshop
        train: {synonyms: [hands-on training], purposes: [help me run a hands-on training session]}
        test: {purposes: [guide a group through a day of exercises]}
      - value: Report
        train: {synonyms: [a results review], purposes: [help me present quarterly results]}
        test: {purposes: [sum up last year's findings and figures]}
  Slides:
    asked_as: [how many slides, how long, length, slide count, deck size]
    vague: {train: [be the length I need], test: [have the right number of slides for my talk]}
    values:
      - {value: 24 Slides, train: {purposes: [have exactly two dozen slides]}, test: {purposes: [have under 30 slides]}}
      - {value: 48 Slides, train: {purposes: [have 40 to 50 slides]}, test: {purposes: [have just under fifty slides]}}
      - {value: 80 Slides, train: {purposes: [have more than 70 slides]}, test: {purposes: [have eighty slides]}}
  Animated:
    asked_as: [animation, animations, motion, transitions, moving, static]
    vague: {train: [suit how I feel about motion], test: [match my preference on transitions]}
    values:
      - {value: 'Yes', train: {purposes: [have motion built in]}, test: {purposes: [come with animations and transitions]}}
      - value: 'No'
        train:
          synonyms: [static]
          purposes: [be completely static]
          circumstances: [Moving graphics on a screen give me vertigo., My boss has banned all motion effects from our meetings.]
        test:
          purposes: [have no animations]
          circumstances:
            - One of my colleagues gets migraines from moving slides.
            - Our accessibility policy doesn't allow transitions or movement.
  Planner Type:
    asked_as: [layout, spread, time span, per page, plan, track]
    vague: {train: [suit the way I plan], test: [have the layout I like to plan with]}
    values:
      - value: Habit
        train: {synonyms: [a routine tracker], purposes: [let me tick off my routines]}
        test: {synonyms: [a streak chart], purposes: [track streaks for things like exercise and flossing]}
      - value: Weekly
        train: {synonyms: [seven days to a page], purposes: [show seven days at a time]}
        test: {purposes: [have a week to a page]}
      - value: Monthly
        train: {synonyms: [a calendar grid], purposes: [show a whole month at a time]}
        test: {purposes: [have a month to a page]}
      - value: Daily
        train: {synonyms: [a page per day], purposes: [give each day its own page]}
        test: {purposes: [have a fresh sheet for every day]}
  Week Start:
    asked_as: [first day, begin, begins, starts on, which day, monday or sunday]
    vague: {train: [begin the week on the day I do], test: [start on the day I'm used to]}
    values:
      - value: Monday
        train: {purposes: [keep the weekend together at the end of the week]}
        test: {purposes: [run Monday to Sunday]}
      - value: Sunday
        train: {purposes: [run Sunday to Saturday]}
        test: {purposes: [start the week the way American calendars do]}
  Fillable:
    asked_as: [type into, typing, editable, form fields, fill in, by hand, handwrite]
    vague: {train: [suit how I'll fill it in], test: [work with how I like to fill things in]}
    values:
      - value: 'Yes'
        train:
          purposes: [let me type into it]
          circumstances:
            - I can't hold a pen so I type everything.
            - My handwriting is unreadable even to me so I never write by hand.
        test:
          purposes: [have form fields to complete on screen]
          circumstances:
            - Arthritis means that all my notes have to be keyed in.
            - Since my wrist injury I complete every form on the computer before printing.
      - {value: 'No', train: {purposes: [be for handwriting only]}, test: {purposes: [have no form fields]}}
  Paper Size:
    asked_as: [paper, size, page size, printer, sheet, sheets, binder]
    vague: {train: [fit the paper I print on], test: [match the sheets I have]}
    values:
      - value: US Letter
        train:
          synonyms: [8.5 by 11 inches]
          purposes: [fill a standard American sheet]
          circumstances: [I print everything full size on ordinary American office paper., My printer only takes 8.5 by 11 sheets.]
        test:
          synonyms: [216 by 279 mm]
          purposes: [print full page on standard Canadian printer paper]
          circumstances: [I'm in Chicago and print full page on regular printer paper., The paper in our office is 216 by 279 mm.]
      - value: A4
        train:
          synonyms: [210 by 297 mm]
          purposes: [fill a standard European sheet]
          circumstances:
            - I print everything full size on ordinary European office paper.
            - My printer only takes 210 by 297 mm sheets.
        test:
          synonyms: [8.3 by 11.7 inches]
          purposes: [print full page on standard UK printer paper]
          circumstances:
            - I'm in the UK and print full page on normal printer paper.
            - The paper in our office is 8.3 by 11.7 inches.
      - value: Half Letter
        train:
          synonyms: [5.5 by 8.5 inches]
          purposes: [fit a binder for 5.5 by 8.5 inch pages]
          circumstances: [I run my life from a binder that takes 5.5 by 8.5 inch pages.]
        test: {purposes: [be half the size of a US letter sheet], circumstances: [My organiser takes letter paper cut in half.]}
      - value: A5
        train:
          synonyms: [148 by 210 mm]
          purposes: [fit a binder for 148 by 210 mm pages]
          circumstances: [I run my life from a binder that takes 148 by 210 mm pages.]
        test: {purposes: [be half the size of A4], circumstances: [My organiser takes A4 sheets cut in half.]}
  Prints:
    asked_as: [how many pictures, pair, set, how many pieces, how many frames]
    vague: {train: [have the right number of pictures], test: [fill as many frames as I have]}
    values:
      - value: Set of 2
        train: {synonyms: [a matching pair], purposes: [be a matching pair]}
        test: {synonyms: [a diptych], purposes: [give me a picture for each side of the bed]}
      - value: Single
        train: {synonyms: [one picture on its own], purposes: [be one picture on its own]}
        test: {synonyms: [a standalone piece], purposes: [be a standalone piece with no companion]}
  Print Size:
    asked_as: [size, how big, frame, dimensions, how large, inches]
    vague: {train: [fit my frame], test: [be the right dimensions for the spot on my wall]}
    values:
      - value: 8 x 10 inch
        train: {synonyms: [20 by 25 cm], purposes: [fit a 20 by 25 cm frame]}
        test: {purposes: [go in my 8x10 frame]}
      - value: 12 x 16 inch
        train: {synonyms: [about 30 by 40 cm], purposes: [be sized for a frame of about 30 by 40 cm]}
        test: {purposes: [go in my 12x16 frame]}
      - value: 18 x 24 inch
        train: {synonyms: [46 by 61 cm], purposes: [fit a 46 by 61 cm frame]}
        test: {purposes: [be a foot and a half by two feet]}
      - value: 24 x 36 inch
        train: {synonyms: [61 by 91 cm], purposes: [fit a 61 by 91 cm frame]}
        test: {purposes: [be two feet by three]}
  Layout:
    asked_as: [columns, column, sidebar, arrangement, structure, laid out]
    vague: {train: [be laid out the way I like], test: [have the right layout for the jobs I'm applying for]}
    values:
      - value: Single-Column
        train:
          purposes: [run straight down the page with no sidebar]
          circumstances: [The employers I apply to use screening software that garbles anything with a sidebar.]
        test:
          purposes: [keep all the text in one full-width block]
          circumstances: [My recruiter rejects any application that has text set side by side.]
      - value: Two-Column
        train: {purposes: [have a sidebar next to the main text]}
        test: {purposes: [split the page into a left and a right section]}
  Headshot:
    asked_as: [photo, picture, portrait, photograph, face]
    vague: {train: [follow the custom on photos where I'm applying], test: [match what employers here expect about photos]}
    values:
      - value: 'Yes'
        train:
          purposes: [have a place for my photo]
          circumstances:
            - Employers where I live throw out applications that have no photo.
            - I'm an actor and casting directors need to see my face on anything I send.
        test:
          purposes: [leave room for a picture of me]
          circumstances:
            - The airlines I'm applying to all want a photo on the CV.
            - My agency won't send out a CV without a picture on it.
      - value: 'No'
        train:
          purposes: [have no place for a photo]
          circumstances:
            - Employers where I live throw out applications that have a photo.
            - I'm applying to firms that hire blind and must not see my face.
        test:
          purposes: ['be text only, with no picture']
          circumstances:
            - The civil service jobs I'm going for don't allow pictures.
            - My agency doesn't allow photos on applications.
  Cover Letter:
    asked_as: [letter, covering letter, motivation letter, accompanying page, introduction]
    vague: {train: [include just the documents my applications need], test: [come with the right pages for my application]}
    values:
      - value: 'Yes'
        train:
          purposes: [include a matching covering letter]
          circumstances: [Every job I'm going for wants a covering letter in the same design as my CV.]
        test:
          purposes: [come with a page for my motivation letter]
          circumstances: [Recruiters in my field expect a matching letter with each application.]
      - {value: 'No', train: {purposes: [come without a covering letter]}, test: {purposes: ['be just the CV, with no letter']}}
  Genre:
    asked_as: [style, music, sound, vibe, what you produce]
    vague: {train: [suit the music I make], test: [match the style of my tracks]}
    values:
      - value: Techno
        train: {purposes: [suit dark pounding Berlin club tracks]}
        test: {purposes: [work for hard warehouse rave tracks]}
      - value: Lo-Fi
        train: {synonyms: [chillhop], purposes: [suit dusty chilled hip-hop]}
        test: {synonyms: [study beats], purposes: [work for mellow study beats]}
      - value: Ambient
        train: {synonyms: [atmospheric soundscapes], purposes: [suit slow atmospheric soundscapes]}
        test: {purposes: [work for calm meditation music]}
      - {value: House, train: {purposes: [suit classic Chicago-style dance tracks]}, test: {purposes: [work for a deep house set]}}
      - value: Soul
        train: {synonyms: [classic R&B], purposes: [suit classic R&B]}
        test: {purposes: [sound like old sixties R&B records]}
  Contents:
    asked_as: [one-shots, hits, single hits, loops or, inside, phrases]
    vague: {train: [hold the sort of clips I work with], test: [have the kind of samples I build tracks with]}
    values:
      - value: Loops and One-Shots
        train:
          purposes: [include single hits as well as loops]
          circumstances: [I finger-drum all my beats from single hits on pads.]
        test:
          purposes: [give me individual kicks and snares for my sampler too]
          circumstances: [I program every rhythm from individual kicks and snares and never chop them out of longer clips.]
      - value: Loops
        train: {purposes: ['have loops only, no single hits']}
        test: {purposes: ['be just loops, without one-shots']}
  Sounds:
    asked_as: [how many sounds, how many samples, how many files, count, pack size, how many clips]
    vague: {train: [have the number of clips I need], test: [have the right number of samples for me]}
    values:
      - {value: 120 Sounds, train: {purposes: [have 120 clips]}, test: {purposes: [have fewer than 200 sounds]}}
      - {value: 250 Sounds, train: {purposes: [have 250 clips]}, test: {purposes: [have 200 to 300 sounds]}}
      - {value: 500 Sounds, train: {purposes: [have five hundred clips]}, test: {purposes: [have more than 400 sounds]}}
  Tempo:
    asked_as: [bpm, how fast, speed, beats per minute, pace]
    vague: {train: [match the speed of my track], test: [cover the BPM I write at]}
    values:
      - value: 128–140 BPM
        train: {purposes: [cover a track at 135 beats a minute]}
        test: {purposes: [fit my tune at 132 BPM without stretching]}
      - value: 120–126 BPM
        train: {purposes: [cover a track at 124 beats a minute]}
        test: {purposes: [fit my tune at 122 BPM without stretching]}
      - value: 80–105 BPM
        train: {purposes: [cover a track at 100 beats a minute]}
        test: {purposes: [fit my tune at 96 BPM without stretching]}
      - value: 70–90 BPM
        train: {purposes: [cover tracks at both 75 and 85 beats a minute]}
        test: {purposes: [fit my tunes at 72 and 88 BPM without stretching]}
      - value: 60–80 BPM
        train: {purposes: [cover a track at 65 beats a minute]}
        test: {purposes: [fit my tune at 62 BPM without stretching]}
  Post Format:
    asked_as: [type of post, kind of post, placement, feed, posting, post]
    vague: {train: [suit the way I post], test: [be made for the kind of posts I do]}
    values:
      - value: Carousel
        train: {synonyms: [swipe-through posts], purposes: [make multi-slide posts to swipe through]}
        test: {purposes: [work for posts with several slides]}
      - value: Story
        train: {synonyms: [full-screen vertical posts], purposes: [make full-screen vertical posts]}
        test: {purposes: [work for those posts that disappear after a day]}
      - value: Square Post
        train: {synonyms: ['single 1:1 images'], purposes: ['make single 1:1 images']}
        test: {purposes: [work for a single square image in my feed]}
  Canvas:
    asked_as: [dimensions, aspect ratio, ratio, pixel size, size, proportions]
    vague: {train: [have the dimensions I need], test: [match the proportions I publish at]}
    values:
      - value: 1080 x 1350 px
        train: {synonyms: ['4:5 portrait'], purposes: ['have a 4:5 ratio']}
        test: {purposes: ['be the 4:5 size for portrait feed posts']}
      - value: 1080 x 1920 px
        train: {synonyms: ['9:16 portrait'], purposes: ['have a 9:16 ratio']}
        test: {purposes: [fill an upright phone screen from top to bottom]}
      - value: 1080 x 1080 px
        train: {synonyms: [square], purposes: [be perfectly square]}
        test: {purposes: ['have a 1:1 ratio']}
  Sound Source:
    asked_as: [theme, setting, environment, sounds of, scene, subject]
    vague: {train: [suit the scene I'm working on], test: [match the setting of my film]}
    values:
      - value: Sci-Fi
        train: {synonyms: [futuristic], purposes: [have lasers and spaceships]}
        test: {purposes: [suit a film about robots on a distant planet]}
      - value: Forest
        train: {synonyms: [woodland], purposes: [have birdsong and rustling leaves]}
        test: {purposes: [suit a scene set deep among the trees]}
      - value: Urban
        train: {synonyms: [city], purposes: [have traffic and city bustle]}
        test: {purposes: [suit a scene on a busy downtown street]}
      - value: Storm
        train: {synonyms: [thunder and rain], purposes: [have thunder and heavy rain]}
        test: {purposes: [suit a scene of gales and lightning]}
  Sample Rate:
    asked_as: [khz, sampling, audio quality, fidelity, hi-res, resolution]
    vague: {train: [match the audio settings of my project], test: [be at the sample rate I work in]}
    values:
      - value: 96 kHz
        train: {purposes: [be recorded at 96k], circumstances: [My clients reject any audio that was recorded at 48 kHz or lower.]}
        test:
          purposes: [be higher-res than 48k]
          circumstances: ['I pitch sounds way down, so 48k recordings aren''t enough for me.']
      - {value: 48 kHz, train: {purposes: [be recorded at 48k]}, test: {purposes: [be the standard 48k for video]}}
  Cast:
    asked_as: [characters, character, creatures, who, figures, theme]
    vague: {train: [have the characters my game needs], test: [have characters that fit my story]}
    values:
      - value: Monster
        train: {synonyms: [scary creatures], purposes: [give me scary creatures to fight]}
        test: {synonyms: [beasts], purposes: [have beasts and ghouls]}
      - value: Knight
        train: {synonyms: [armoured warriors], purposes: [give me medieval warriors in armour]}
        test: {synonyms: [paladins], purposes: [have swordsmen in armour]}
      - value: Robot
        train: {synonyms: [mechanical characters], purposes: [give me mechanical characters]}
        test: {synonyms: [androids], purposes: [have androids and mechs]}
  Grid:
    asked_as: [pixel size, tile size, cell size, px, pixels, resolution, how big]
    vague: {train: [match the cell size of my game], test: [line up with the pixel art I already have]}
    values:
      - value: 16 px
        train: {synonyms: [16 by 16], purposes: [fit cells of 16 by 16], circumstances: [My whole game is built on 16 by 16 cells.]}
        test: {purposes: [be 16x16], circumstances: [All my maps use 16x16 tiles and I don't want to rescale anything.]}
      - value: 32 px
        train: {synonyms: [32 by 32], purposes: [fit cells of 32 by 32], circumstances: [My whole game is built on 32 by 32 cells.]}
        test: {purposes: [be 32x32], circumstances: [The rest of my art is on a 32x32 grid.]}
      - value: 48 px
        train: {synonyms: [48 by 48], purposes: [fit cells of 48 by 48], circumstances: [My whole game is built on 48 by 48 cells.]}
        test: {purposes: [be 48x48], circumstances: [My engine is set up for 48x48 tiles.]}
  Animations:
    asked_as: [moves, actions, how many animations, cycles, moveset]
    vague: {train: [have the number of moves I need], test: [have the right number of actions per character]}
    values:
      - value: 6 Animations
        train: {purposes: [have exactly six moves per character]}
        test: {purposes: [give each character just six actions]}
      - value: 10 Animations
        train: {purposes: [have exactly ten moves per character]}
        test: {purposes: [give each character 8 to 12 actions]}
      - value: 16 Animations
        train: {purposes: [have sixteen moves per character]}
        test: {purposes: [give each character more than a dozen actions]}
  Surface:
    asked_as: [material, texture of, look like, made of, finish]
    vague: {train: [show the material I need], test: [be the right material for my design]}
    values:
      - value: Wood
        train: {synonyms: [timber], purposes: [show timber grain]}
        test: {synonyms: [wooden planks], purposes: [look like planks and floorboards]}
      - value: Kraft Paper
        train: {synonyms: [brown paper], purposes: [look like brown parcel paper]}
        test: {purposes: [look like a brown paper bag]}
      - value: Copper
        train: {synonyms: [coppery metal], purposes: [have a reddish metal look]}
        test: {purposes: [look like old pennies]}
      - value: Denim
        train: {synonyms: [jeans fabric], purposes: [look like jeans fabric]}
        test: {synonyms: [blue jean], purposes: [have a blue-jeans look]}
      - value: Concrete
        train: {synonyms: [cement], purposes: [look like cement]}
        test: {purposes: [look like a bare brutalist wall]}
  Resolution:
    asked_as: [pixels, how sharp, how detailed, image size, dimensions, definition]
    vague: {train: [be as detailed as I need], test: [have the pixel dimensions I work at]}
    values:
      - value: 8K
        train: {purposes: [be about eight thousand pixels across]}
        test: {purposes: ['fill a 7,000-pixel canvas without upscaling or tiling']}
      - value: 4K
        train: {purposes: [be about four thousand pixels across]}
        test: {purposes: ['stay under my software''s limit of 5,000 pixels a side']}
  Seamless:
    asked_as: [tile, tiling, tileable, repeat, repeating, seams, edges]
    vague: {train: [suit my needs on tiling], test: ['work for how I plan to use it, tiled or not']}
    values:
      - value: 'Yes'
        train:
          purposes: [tile without visible joins]
          circumstances: [I repeat every surface image across huge 3D walls and no join may show.]
        test:
          purposes: [repeat endlessly with edges that match up]
          circumstances: [All my backgrounds scroll in an endless loop so their edges have to meet invisibly.]
      - {value: 'No', train: {purposes: [be one-off images that are not made to tile]}, test: {purposes: [be the non-tiling kind]}}
  Setting:
    asked_as: [environment, biome, theme, world, terrain, location]
    vague: {train: [suit where my level takes place], test: [match the biome I'm building]}
    values:
      - value: Meadow
        train: {synonyms: [grassy fields], purposes: [let me build grassy fields]}
        test: {synonyms: [green pasture], purposes: [work for a level with grass and wildflowers]}
      - value: Dungeon
        train: {synonyms: [underground crypts], purposes: [let me build underground crypts]}
        test: {purposes: [work for a level in the cells under a castle]}
      - value: Canyon
        train: {synonyms: [a rocky gorge], purposes: [let me build a rocky gorge]}
        test: {synonyms: [a desert ravine], purposes: [work for a level with red cliffs and ravines]}
      - value: Winter
        train: {synonyms: [snowy], purposes: [let me build snowy levels]}
        test: {synonyms: [ice and frost], purposes: [work for an ice level]}
  Perspective:
    asked_as: [view, viewpoint, camera, angle, point of view, seen from]
    vague: {train: [match the camera of my game], test: [be drawn from the angle that my players see]}
    values:
      - value: Side-Scrolling
        train:
          synonyms: [platformer view]
          purposes: [work for a platformer]
          circumstances:
            - The game I'm making is a classic 2D platformer.
            - I spend my evenings building a run-and-jump game that moves left to right.
        test:
          purposes: [be drawn side-on]
          circumstances: [My game is a side-on one where you jump between ledges., I'm working on a 2D metroidvania.]
      - value: Top-Down
        train:
          synonyms: [overhead view]
          purposes: [work for a game seen from above]
          circumstances:
            - The game I'm making is seen from directly above.
            - I spend my evenings building an RPG with an overhead camera.
        test:
          synonyms: [bird's-eye view]
          purposes: [show the world from a bird's-eye view]
          circumstances:
            - In my game the player has a bird's-eye view of the map.
            - I'm working on a dungeon crawler where you look straight down on the action.
  Running Time:
    asked_as: [how long, length, hours, duration, runtime]
    vague: {train: [be the length I have time for], test: [last about as long as I have set aside]}
    values:
      - {value: 3 Hours, train: {purposes: [be about three hours long]}, test: {purposes: [take under four hours to watch]}}
      - value: 6 Hours
        train: {purposes: [be about six hours long]}
        test: {purposes: [take between five and seven hours to watch]}
      - value: 12 Hours
        train: {purposes: [be about twelve hours long]}
        test: {purposes: [give me more than ten hours of lessons]}
  Instrument:
    asked_as: [emulate, play, sound like, synth or, what it plays]
    vague: {train: [make the sort of sound my track needs], test: [emulate the gear I have in mind]}
    values:
      - value: Electric Piano
        train: {synonyms: [e-piano], purposes: [sound like a vintage tine piano]}
        test: {purposes: [give me those seventies soul keys]}
      - value: Analog Synth
        train: {synonyms: [analogue synth], purposes: [sound like a classic subtractive synthesizer]}
        test: {purposes: [sound like an old analogue synthesizer]}
      - {value: Wavetable Synth, train: {purposes: [do wavetable synthesis]}, test: {purposes: [let me sweep through wavetables]}}
      - value: Drum Machine
        train: {synonyms: [a beat maker], purposes: [let me program beats]}
        test: {synonyms: [a drum sequencer], purposes: ['sequence kicks, snares and hi-hats']}
  Standalone App:
    asked_as: [standalone, daw, host, on its own, by itself]
    vague: {train: [run the way my setup needs], test: ['work with my setup, DAW or no DAW']}
    values:
      - value: 'Yes'
        train:
          purposes: [run without a DAW]
          circumstances:
            - I don't own a DAW and have no plans to get one.
            - I play live from a laptop with no recording software on it.
        test:
          purposes: [open by itself with no host program]
          circumstances:
            - Our school computers have nothing installed that can host plug-ins.
            - I just like to sit down and play and have never used a sequencer or plug-in host.
      - {value: 'No', train: {purposes: [run only inside a DAW]}, test: {purposes: [be purely a plug-in that needs a host]}}
  Site Type:
    asked_as: [kind of site, type of site, site for, purpose, website for, business]
    vague: {train: [suit what my site is for], test: [be made for the kind of site I'm building]}
    values:
      - value: Startup
        train: {synonyms: [a new tech company], purposes: [work for my new tech company]}
        test: {purposes: [suit a software company that's just launching]}
      - value: Portfolio
        train: {synonyms: [a showcase of my work], purposes: [show off my creative work]}
        test: {purposes: [show my past projects to potential clients]}
      - value: Storefront
        train: {synonyms: [an online shop], purposes: [let me sell products online]}
        test: {synonyms: [a web store], purposes: [work as an online store]}
      - value: Blog
        train: {synonyms: [an online journal], purposes: [let me publish regular articles]}
        test: {purposes: [be built for writing regular posts]}
  Page Layouts:
    asked_as: [layouts, how many pages, page designs, pages, templates included]
    vague: {train: [have the number of page designs I need], test: [have the right number of pages for my site]}
    values:
      - {value: 6 Layouts, train: {purposes: [have six page designs]}, test: {purposes: [have fewer than ten layouts]}}
      - {value: 12 Layouts, train: {purposes: [have exactly a dozen page designs]}, test: {purposes: [have 10 to 15 layouts]}}
      - {value: 20 Layouts, train: {purposes: [have twenty page designs]}, test: {purposes: [have more than 15 layouts]}}
  Dark Mode:
    asked_as: [dark, night mode, dark theme, light or dark, black background]
    vague: {train: [suit my needs on light and dark themes], test: [have the light or dark options I want]}
    values:
      - value: 'Yes'
        train:
          purposes: [offer a night theme]
          circumstances: [A lot of my readers are light-sensitive and need to be able to switch to a black background.]
        test:
          purposes: [let visitors switch to a dark theme]
          circumstances: ['My site is for astronomers, who can''t have a bright white screen at night.']
      - {value: 'No', train: {purposes: [have a light theme only]}, test: {purposes: [come without a dark theme]}}
