# People's words for the goods of books. The schema is in ../lexicon.py.
occasion: birthday party
compatibility:
  - {accessory: Pen Refill, accessory_attribute: Refill Type, device: Pen, device_attribute: Refill Type}
types:
  Art Print: {train: [poster], test: [wall print]}
  Artist Brush Set: {train: [set of art brushes], test: [set of painting brushes]}
  Book: {train: [nonfiction book], test: [non-fiction title, factual book], also: [Cookbook, Travel Guide]}
  Bookmark: {train: [page marker], test: [place marker]}
  Bottled Ink: {train: [bottle of ink], test: [bottle of writing ink], used_up: true}
  Colored Pencil Set: {train: [tin of colouring pencils], test: [set of pencil crayons], used_up: true}
  Coloring Book: {train: [colouring book], test: [book to color in]}
  Cookbook: {train: [recipe book], test: [cookery book]}
  Envelope: {train: [pack of mailing envelopes], test: [pack of letter envelopes], used_up: true}
  Eraser: {train: [pencil rubber], test: [block eraser], used_up: true}
  Fountain Pen: {train: [nib pen], test: [ink pen with a nib]}
  Graphic Novel: {train: [comic book], test: [book-length comic]}
  Greeting Card: {train: [greetings card], test: [card with an envelope], used_up: true}
  Highlighter: {train: [text marker], test: [highlighting pen], used_up: true}
  Journal: {train: [guided diary], test: [keepsake diary]}
  Marker Set: {train: [set of felt tips], test: [pack of colouring pens], used_up: true}
  Mechanical Pencil: {train: [propelling pencil], test: [automatic pencil]}
  Notebook: {train: [exercise book], test: [jotter]}
  Notepad: {train: [memo pad], test: [writing pad, tear-off pad]}
  Novel: {train: [work of fiction], test: [fiction title], also: [Graphic Novel]}
  Pen: {train: [everyday pen], test: [refillable pen], also: [Fountain Pen]}
  Pen Refill: {train: [ink refill], test: [replacement refill], used_up: true}
  Pencil: {train: [wooden pencil], test: [cedar pencil], used_up: true}
  Pencil Case: {train: [pen pouch], test: [pencil pouch]}
  Picture Book: {train: [children's storybook], test: [kids' storybook]}
  Planner: {train: [datebook, agenda], test: [appointment book]}
  Poetry Book: {train: [poetry collection], test: [volume of poems]}
  Scissors: {train: [pair of paper scissors], test: [pair of craft scissors]}
  Sketchbook: {train: [drawing pad], test: [sketch pad]}
  Stapler: {train: [desk stapler], test: [office stapler]}
  Sticker: {train: [decal], test: [stick-on decal], used_up: true}
  Sticky Notes: {train: [pad of stickies], test: [pack of self-stick notes], used_up: true}
  Travel Guide: {train: [guidebook], test: [travel book]}
  Wall Calendar: {train: [hanging calendar], test: [calendar]}
  Washi Tape: {train: [roll of decorative tape], test: [roll of paper tape], used_up: true}
  Watercolor Set: {train: [box of watercolours], test: [set of watercolour paints], used_up: true}
  Wrapping Paper: {train: [roll of gift wrap], test: [roll of gift paper], used_up: true}
attributes:
  Color:
    asked_as: [colour, shade, hue, tone]
    vague: {train: [match the rest of my desk], test: [come in my favourite shade]}
    values:
      - {value: Black, train: {synonyms: [jet black]}, test: {synonyms: [pure black]}}
      - {value: Gray, train: {synonyms: [grey]}, test: {synonyms: [mid grey]}}
      - {value: White, train: {synonyms: [pure white]}, test: {synonyms: [bright white]}}
      - {value: Kraft, train: {synonyms: [paper-bag brown]}, test: {synonyms: [cardboard brown]}}
      - {value: Navy, train: {synonyms: [dark blue]}, test: {synonyms: [midnight blue]}}
      - {value: Blue, also: [Navy, Sky Blue], train: {synonyms: [royal blue]}, test: {synonyms: [cobalt]}}
      - {value: Sky Blue, train: {synonyms: [light blue]}, test: {synonyms: [pale blue]}}
      - {value: Teal, train: {synonyms: [blue-green]}, test: {synonyms: [peacock blue]}}
      - {value: Forest Green, train: {synonyms: [dark green]}, test: {synonyms: [bottle green]}}
      - {value: Sage, train: {synonyms: [gray-green]}, test: {synonyms: [soft greyish green]}}
      - {value: Green, also: [Forest Green, Sage], train: {synonyms: [bright green]}, test: {synonyms: [lime]}}
      - {value: Yellow, also: [Mustard], train: {synonyms: [lemon]}, test: {synonyms: [bright yellow]}}
      - {value: Mustard, train: {synonyms: [ochre]}, test: {synonyms: [dark yellow]}}
      - {value: Orange, train: {synonyms: [tangerine]}, test: {synonyms: [bright orange]}}
      - {value: Terracotta, train: {synonyms: [rust]}, test: {synonyms: [clay red]}}
      - {value: Red, train: {synonyms: [scarlet]}, test: {synonyms: [bright red]}}
      - {value: Pink, also: [Blush], train: {synonyms: [bright pink]}, test: {synonyms: [bubblegum]}}
      - {value: Blush, train: {synonyms: [pale pink]}, test: {synonyms: [soft pink]}}
      - {value: Plum, train: {synonyms: [dark purple]}, test: {synonyms: [aubergine]}}
      - {value: Sepia, train: {synonyms: [dark brown]}, test: {synonyms: [coffee brown]}}
  Ruling:
    asked_as: [lines, pages, ruled, paper style]
    vague: {train: [have the kind of pages I like], test: [have pages that suit how I take notes]}
    values:
      - value: Lined
        train:
          synonyms: [ruled]
          purposes: [have ruled pages]
          circumstances: ["My handwriting slopes unless there are ruled lines, and grids distract me."]
        test: {synonyms: [feint-ruled], purposes: [have horizontal lines only], circumstances: [I can only write on ordinary ruled paper.]}
      - value: Dotted
        train:
          synonyms: [dot grid]
          purposes: [have a dot grid]
          circumstances: [I keep a bullet journal and only get on with a grid of faint points.]
        test:
          synonyms: [dot-matrix]
          purposes: [have pages marked only with dots]
          circumstances: ["Lines feel too strict to me and empty pages too loose, so I write on dots."]
      - value: Squared
        train:
          synonyms: [graph paper]
          purposes: [have graph paper inside]
          circumstances: [I'm an engineer and do all my writing on graph paper.]
        test:
          synonyms: [quad-ruled]
          purposes: [have pages of little squares]
          circumstances: ["I chart knitting patterns, so every page I use needs little boxes."]
      - value: Blank
        train:
          synonyms: [unlined]
          purposes: [have nothing printed on the pages]
          circumstances: ["I doodle more than I write, and any printed guide gets in my way."]
        test:
          synonyms: [plain pages]
          purposes: [have completely unmarked pages]
          circumstances: [I can't think on paper that has any lines or dots on it.]
  Nib:
    asked_as: [nib size, line width, point, tip]
    vague: {train: [lay down the line I like], test: [suit my handwriting]}
    values:
      - {value: Extra Fine, train: {synonyms: [EF], purposes: [have an EF nib]}, test: {synonyms: [the thinnest nib], purposes: [have a nib marked EF]}}
      - {value: Fine, train: {synonyms: [F nib], purposes: [have an F nib]}, test: {synonyms: [size F], purposes: [have a nib marked F]}}
      - {value: Medium, train: {synonyms: [M nib], purposes: [have an M nib]}, test: {synonyms: [size M], purposes: [have a nib marked M]}}
      - {value: Broad, train: {synonyms: [B nib], purposes: [have a B nib]}, test: {synonyms: [size B], purposes: [have a nib marked B]}}
      - value: Stub
        train: {synonyms: [italic], purposes: [give thick and thin strokes]}
        test: {synonyms: [chisel-cut], purposes: [write like an italic pen]}
  Tip Size:
    asked_as: [point, line width, how fine, thickness]
    vague: {train: [write as finely as I like], test: [give the line I am used to]}
    values:
      - value: 0.3 mm
        train: {synonyms: [three tenths of a millimeter], purposes: [write a line under 0.4 mm]}
        test: {synonyms: [0.3 millimetres], purposes: [be finer than 0.4 mm]}
      - value: 0.5 mm
        train: {synonyms: [half a millimeter], purposes: [write a half-millimeter line]}
        test: {synonyms: [0.5 millimetres], purposes: [have a point of half a millimetre]}
      - {value: 0.7 mm, train: {synonyms: [seven tenths of a millimeter]}, test: {synonyms: [0.7 millimetres]}}
      - value: 1 mm
        train: {synonyms: [one millimeter], purposes: [write a line a full millimeter wide]}
        test: {synonyms: [a full millimetre], purposes: [be broader than 0.8 mm]}
  Grade:
    asked_as: [hardness, softness, lead, how dark]
    vague: {train: [be as soft as I like], test: [make as dark a mark as I want]}
    values:
      - {value: 2H, train: {synonyms: [No. 4], purposes: [be harder than HB]}, test: {synonyms: [number four], purposes: ["have a hard, pale lead"]}}
      - {value: HB, train: {synonyms: [No. 2], purposes: [be the standard school grade]}, test: {synonyms: [number two], purposes: [be a No. 2 for tests]}}
      - {value: 2B, train: {synonyms: [grade 2B]}, test: {synonyms: [2B lead]}}
      - {value: 4B, train: {synonyms: [grade 4B]}, test: {synonyms: [4B lead]}}
      - {value: 6B, train: {synonyms: [grade 6B], purposes: [be softer than 4B]}, test: {synonyms: [6B lead], purposes: [be darker than a 4B]}}
  Pack Size:
    asked_as: [how many, quantity, count]
    values:
      - {value: Single, train: {synonyms: [just one]}, test: {synonyms: [one on its own]}}
      - {value: 3-Pack, train: {synonyms: [pack of three]}, test: {synonyms: [set of three]}}
      - {value: 6-Pack, train: {synonyms: [pack of six]}, test: {synonyms: [set of six]}}
  Print Size:
    asked_as: [dimensions, how big, how large]
    vague: {train: [fit the space on my wall], test: [be the right size for my wall]}
    values:
      - {value: 8 x 10 in, train: {synonyms: [eight by ten]}, test: {synonyms: [8 by 10 inches]}}
      - {value: 11 x 14 in, train: {synonyms: [eleven by fourteen]}, test: {synonyms: [11 by 14 inches]}}
      - {value: 16 x 20 in, train: {synonyms: [sixteen by twenty]}, test: {synonyms: [16 by 20 inches]}}
      - value: 18 x 24 in
        train: {synonyms: [eighteen by twenty-four], purposes: [be two feet tall]}
        test: {synonyms: [18 by 24 inches], purposes: [measure a foot and a half by two feet]}
  Volume:
    asked_as: [how much, bottle size, how big]
    vague: {train: [be as much as I will use], test: [last about as long as I want]}
    values:
      - {value: 1 fl oz, train: {synonyms: [one ounce]}, test: {synonyms: [1 ounce]}}
      - {value: 2 fl oz, train: {synonyms: [two ounces]}, test: {synonyms: [2 ounces]}}
      - {value: 3 fl oz, train: {synonyms: [three ounces]}, test: {synonyms: [3 ounces]}}
  Format:
    asked_as: [binding, cover, edition, bound]
    vague: {train: [be bound the way I like], test: [be the kind of edition I collect]}
    is_broad: true
    values:
      - value: Paperback
        train:
          synonyms: [softcover]
          purposes: [have a soft cover]
          circumstances: ["My wrists are weak, so I only read books with soft, light covers."]
        test:
          synonyms: [softback]
          purposes: [have a bendy card cover]
          circumstances: [I fold my books back on themselves and never buy stiff covers.]
      - value: Hardcover
        also: [Board Book]
        train:
          synonyms: [hardback]
          purposes: [have a stiff cover]
          circumstances: ["I'm building a library to hand down, and no softbacks are allowed in it."]
        test:
          synonyms: [hardbound]
          purposes: [be bound in rigid boards]
          circumstances: ["Everything I read gets lent out dozens of times, and soft covers never survive."]
      - value: Board Book
        train:
          synonyms: [chunky card pages]
          purposes: [have thick pages a baby can't tear]
          circumstances: [The only child I read to is ten months old and chews every page.]
        test: {synonyms: [baby-proof], purposes: [survive being chewed], circumstances: [My baby rips any paper page within reach.]}
  Print:
    asked_as: [type size, font, text size, lettering]
    vague: {train: [have text of the size I like], test: [be comfortable for my eyes]}
    is_broad: true
    values:
      - value: Standard
        train: {synonyms: [regular type], purposes: [be in ordinary-size type]}
        test: {synonyms: [normal-size text], purposes: [have normal-size text]}
      - value: Large
        train:
          synonyms: [big type]
          purposes: [be set in big type]
          circumstances: [My eyesight has got so poor that I can't read ordinary type.]
        test:
          synonyms: [enlarged text]
          purposes: [be easy to read with poor eyesight]
          circumstances: ["Since my macular trouble began, normal-size text is a blur."]
  Subject:
    asked_as: [topic, about, field]
    vague: {train: [be about something I care for], test: [cover a topic that interests me]}
    is_broad: true
    values:
      - value: History
        train:
          synonyms: [the past]
          purposes: [be about the past]
          circumstances: [I only read about how people lived in earlier centuries.]
        test:
          synonyms: [historical]
          purposes: [tell of earlier centuries]
          circumstances: [I volunteer at the town archive and read about nothing but the past.]
      - value: Science
        train:
          synonyms: [popular science]
          purposes: [be about physics or astronomy]
          circumstances: [Physics and astronomy are all I ever read about.]
        test:
          synonyms: [physics and astronomy]
          purposes: [explain how the universe works]
          circumstances: [I spend my nights at a telescope and only read about how the universe works.]
      - value: Nature
        train:
          synonyms: [wildlife]
          purposes: [be about wildlife]
          circumstances: [I'm a birdwatcher and read about nothing but wildlife.]
        test:
          synonyms: [natural world]
          purposes: [be about birds and wild places]
          circumstances: [Wild animals and plants are the only things I like reading about.]
      - value: Art
        train: {synonyms: [painting], purposes: [be about painters], circumstances: [I'm a gallery guide and only read about painters.]}
        test:
          synonyms: [painters]
          purposes: [be about painting and design]
          circumstances: [Painting is the one thing I ever read about.]
      - value: Business
        train:
          synonyms: [management]
          purposes: [be about running a company]
          circumstances: [I've just started a company and only have time to read about running one.]
        test:
          synonyms: [entrepreneurship]
          purposes: [help me manage a firm]
          circumstances: [I'm doing an MBA and read nothing outside it.]
  Illustrated:
    asked_as: [pictures, illustrations, images, plates]
    values:
      - {value: "Yes", train: {purposes: [have pictures in it]}, test: {purposes: [come with illustrations]}}
      - {value: "No", train: {purposes: [have no pictures]}, test: {purposes: [be text only]}}
  Genre:
    asked_as: [kind of story, kind of fiction, sort of story]
    vague: {train: [be the kind of story I enjoy], test: [be my sort of fiction]}
    is_broad: true
    values:
      - value: Mystery
        train:
          synonyms: [whodunit]
          purposes: [be a whodunit]
          circumstances: [The only stories I enjoy are ones where a detective finds the culprit.]
        test: {synonyms: [detective fiction], purposes: [have a crime to solve], circumstances: [My book club reads nothing but whodunits.]}
      - value: Romance
        train: {synonyms: [love story], purposes: [be a love story], circumstances: [I only read stories about people falling in love.]}
        test:
          synonyms: [romantic fiction]
          purposes: [be about two people falling in love]
          circumstances: [My book club reads nothing but love stories.]
      - value: Science Fiction
        train: {synonyms: [sci-fi], purposes: [be set in space], circumstances: [I only read stories with spaceships in them.]}
        test:
          synonyms: [SF]
          purposes: [be about spaceships and the future]
          circumstances: [My book club reads nothing but tales of the far future.]
      - value: Fantasy
        train:
          synonyms: [sword and sorcery]
          purposes: [have magic in it]
          circumstances: [I only read stories with wizards and spells in them.]
        test:
          synonyms: [magical adventure]
          purposes: [be set in a world of spells]
          circumstances: [My book club reads nothing but tales of magic kingdoms.]
      - value: Historical Fiction
        train:
          synonyms: [period drama]
          purposes: [be set in a real period of the past]
          circumstances: [I only read stories set in the real past.]
        test:
          synonyms: [period fiction]
          purposes: [take place in a real bygone century]
          circumstances: [My book club reads nothing but period dramas.]
  Series:
    asked_as: [standalone, sequel, trilogy]
    vague: {train: [suit how much reading I want to take on], test: [be as big a commitment as I want]}
    values:
      - value: Standalone
        train:
          synonyms: [one-off]
          purposes: [be complete in one volume]
          circumstances: ["I can't bear waiting for sequels, so I never start a story that has any."]
        test:
          synonyms: [self-contained]
          purposes: [have no sequels]
          circumstances: [I never finish trilogies and have given up starting them.]
      - value: First of a Trilogy
        train: {synonyms: [book one of three], purposes: [be the start of a three-part story]}
        test: {synonyms: [a trilogy opener], purposes: [have two sequels to go on to]}
  Cuisine:
    asked_as: [food, recipes, kind of cooking, dishes]
    vague: {train: [cover the food I like to make], test: [have my kind of recipes]}
    values:
      - value: Italian
        train:
          synonyms: [food of Italy]
          purposes: [cover pasta and risotto]
          circumstances: [Since my year in Bologna I cook nothing but the food I ate there.]
        test:
          synonyms: [pasta and risotto]
          purposes: [have recipes from Italy]
          circumstances: ["My family is from Naples, and that country's food is all I make."]
      - value: Indian
        train:
          synonyms: [food of India]
          purposes: [cover dal and biryani]
          circumstances: [Since my year in Mumbai I cook nothing but the food I ate there.]
        test:
          synonyms: [dals and curries]
          purposes: [have recipes from India]
          circumstances: ["My family is from Delhi, and that country's food is all I make."]
      - value: Mexican
        train:
          synonyms: [food of Mexico]
          purposes: [cover tacos and mole]
          circumstances: [Since my year in Oaxaca I cook nothing but the food I ate there.]
        test:
          synonyms: [tacos and moles]
          purposes: [have recipes from Mexico]
          circumstances: ["My family is from Puebla, and that country's food is all I make."]
      - value: Japanese
        train:
          synonyms: [food of Japan]
          purposes: [cover miso soup and udon]
          circumstances: [Since my year in Osaka I cook nothing but the food I ate there.]
        test:
          synonyms: [miso and noodles]
          purposes: [have recipes from Japan]
          circumstances: ["My family is from Kyoto, and that country's food is all I make."]
  Diet:
    asked_as: [meat, dietary, plant-based]
    vague: {train: [suit the way I eat], test: [fit what we eat at home]}
    is_broad: true
    values:
      - value: Omnivore
        train: {synonyms: [with meat], purposes: [include meat dishes]}
        test: {synonyms: [meat-inclusive], purposes: [have recipes for meat and fish]}
      - value: Vegetarian
        also: [Vegan]
        train: {synonyms: [veggie], purposes: [leave out meat but keep eggs and dairy]}
        test: {synonyms: [meat-free with dairy], purposes: [be meatless but still use cheese and eggs]}
      - value: Vegan
        train: {synonyms: [plant-based], purposes: [use no animal products], circumstances: ["I eat no meat, fish, eggs or dairy."]}
        test:
          synonyms: [fully plant-based]
          purposes: [have only plant-based recipes]
          circumstances: [Nothing that comes from an animal enters my kitchen.]
  Level:
    asked_as: [difficulty, skill, experience, how hard]
    vague: {train: [suit my ability], test: [be pitched right for me]}
    values:
      - {value: Beginner, train: {synonyms: [novice], purposes: [suit a complete novice]}, test: {synonyms: [entry-level], purposes: [assume I know nothing]}}
      - value: Advanced
        train: {synonyms: [expert], purposes: [challenge someone experienced]}
        test: {synonyms: [challenging], purposes: [be meant for old hands]}
  Age Range:
    asked_as: [age, how old, ages]
    vague: {train: [suit the child's age], test: [be right for how old the reader is]}
    is_broad: true
    values:
      - value: 0 to 2 Years
        train: {synonyms: [for babies], purposes: [suit a one-year-old], circumstances: [The only child I buy for has just turned one.]}
        test:
          synonyms: [for the under-threes]
          purposes: [be right for a baby]
          circumstances: [My one grandchild is eighteen months old.]
      - value: 3 to 5 Years
        train:
          synonyms: [for preschoolers]
          purposes: [suit a four-year-old]
          circumstances: [The only child I buy for has just turned four.]
        test: {synonyms: [preschool age], purposes: [be right for a preschooler], circumstances: [My one grandchild is in preschool.]}
      - value: 6 to 8 Years
        train:
          synonyms: [for early readers]
          purposes: [suit a seven-year-old]
          circumstances: [The only child I buy for has just turned seven.]
        test:
          synonyms: [early grade school]
          purposes: [be right for a second grader]
          circumstances: [My one grandchild is in second grade.]
  Audience:
    asked_as: [age, who for, readers]
    vague: {train: [suit the age of the reader], test: [be meant for the right age group]}
    values:
      - value: Children
        train: {synonyms: [kids], purposes: [be meant for an eight-year-old]}
        test: {synonyms: [young kids], purposes: [be aimed at grade-school kids]}
      - value: Teens
        train: {synonyms: [young adult], purposes: [be meant for a fifteen-year-old]}
        test: {synonyms: [teenagers], purposes: [be aimed at high schoolers]}
      - value: Adults
        train: {synonyms: [grown-ups], purposes: [be meant for grown-ups]}
        test: {synonyms: [mature readers], purposes: [be aimed at people over eighteen]}
  Theme:
    asked_as: [about, topic, subject]
    vague: {train: [be about the right thing], test: [have a theme that appeals]}
    values:
      - value: Bedtime
        train: {synonyms: [going to sleep], purposes: [wind a child down for sleep]}
        test: {synonyms: [sleepy], purposes: [be about going to sleep]}
      - {value: Animals, train: {synonyms: [creatures], purposes: [be about creatures]}, test: {synonyms: [furry friends], purposes: [have furry characters]}}
      - value: Vehicles
        train: {synonyms: [things that go], purposes: [be about things with wheels]}
        test: {synonyms: [trains and trucks], purposes: [have trains or trucks in it]}
      - value: Love
        train: {synonyms: [romantic], purposes: [be about romance]}
        test: {synonyms: [matters of the heart], purposes: [be about matters of the heart]}
      - {value: The Sea, train: {synonyms: [the ocean], purposes: [be about the ocean]}, test: {synonyms: [maritime], purposes: [be about tides and coasts]}}
      - value: The Seasons
        train: {synonyms: [the turning year], purposes: [follow the turning year]}
        test: {synonyms: [spring to winter], purposes: [go from spring to winter]}
  Verse:
    asked_as: [rhyme, form, style of poem]
    vague: {train: [be written in the form I enjoy], test: [have my kind of poems]}
    values:
      - value: Rhyming
        train: {synonyms: [rhymed], purposes: [have poems that rhyme], circumstances: [To me it isn't a poem unless it rhymes.]}
        test:
          synonyms: [traditional rhyme]
          purposes: [be written in rhyme]
          circumstances: [I learn poems by heart and can only do it when they rhyme.]
      - value: Free Verse
        also: [Haiku]
        train: {synonyms: [unrhymed], purposes: [have no rhyme or fixed form]}
        test: {synonyms: [without rhyme or meter], purposes: [follow no set meter]}
      - value: Haiku
        train: {synonyms: [three-line poems], purposes: [have three-line poems]}
        test: {synonyms: [seventeen-syllable], purposes: [be in the short Japanese form]}
  Interior:
    asked_as: [inside art, colour or not, artwork]
    vague: {train: [have the kind of art I like inside], test: [be drawn the way I prefer]}
    values:
      - {value: Full Color, train: {synonyms: [colored], purposes: [have colored pages]}, test: {synonyms: [in colour], purposes: [be in colour throughout]}}
      - value: Black and White
        train: {synonyms: [monochrome], purposes: [have monochrome art]}
        test: {synonyms: [uncolored], purposes: [be drawn in black ink only]}
  Destination:
    asked_as: [country, where, place]
    vague: {train: [cover where I am going], test: [be about the right country]}
    values:
      - value: Portugal
        train: {synonyms: [Portuguese], purposes: [cover Lisbon], circumstances: [My only trip this year is to Lisbon.]}
        test:
          synonyms: [Lisbon and Porto]
          purposes: [cover Porto and the Algarve]
          circumstances: ["I've booked two weeks in Porto, my one vacation this year."]
      - value: Japan
        train: {synonyms: [Tokyo and Kyoto], purposes: [cover Tokyo], circumstances: [My only trip this year is to Tokyo.]}
        test:
          synonyms: [Honshu and beyond]
          purposes: [cover Kyoto and Osaka]
          circumstances: ["I've booked two weeks in Kyoto, my one vacation this year."]
      - value: Iceland
        train: {synonyms: [Icelandic], purposes: [cover Reykjavik], circumstances: [My only trip this year is to Reykjavik.]}
        test:
          synonyms: [Reykjavik and around]
          purposes: [cover the Westfjords and Akureyri]
          circumstances: ["I've booked two weeks in Akureyri, my one vacation this year."]
      - value: Peru
        train: {synonyms: [Peruvian], purposes: [cover Machu Picchu], circumstances: [My only trip this year is to Machu Picchu.]}
        test:
          synonyms: [Lima and Cusco]
          purposes: [cover Lima and Cusco]
          circumstances: ["I've booked two weeks in Cusco, my one vacation this year."]
      - value: Scotland
        train: {synonyms: [Scottish], purposes: [cover Edinburgh], circumstances: [My only trip this year is to Edinburgh.]}
        test:
          synonyms: [Edinburgh and the Highlands]
          purposes: [cover Glasgow and Skye]
          circumstances: ["I've booked two weeks on Skye, my one vacation this year."]
  Focus:
    asked_as: [kind of trip, travel style, angle]
    vague: {train: [suit the way I travel], test: [be written for my kind of trip]}
    values:
      - {value: Walking, train: {synonyms: [hiking], purposes: [be about hikes]}, test: {synonyms: [on foot], purposes: [have routes to do on foot]}}
      - value: Food
        train: {synonyms: [eating], purposes: [be about where to eat]}
        test: {synonyms: [culinary], purposes: [concentrate on restaurants and markets]}
      - value: Budget
        train: {synonyms: [shoestring], purposes: [be for traveling on a shoestring]}
        test: {synonyms: [low-cost travel], purposes: [show how to travel cheaply]}
      - value: Family
        train: {synonyms: [with kids], purposes: [be for traveling with kids]}
        test: {synonyms: [child-friendly], purposes: [plan days out with children]}
  Fold-Out Map:
    asked_as: [map, maps]
    values: [{value: "Yes", train: {purposes: [come with a map that opens out]}, test: {purposes: [include a big pull-out map]}}]
  Size:
    asked_as: [dimensions, how big, page size, paper size]
    vague: {train: [be the size I am used to], test: [be neither too big nor too small for me]}
    values:
      - value: A6
        train:
          synonyms: [pocket size]
          purposes: [fit in a coat pocket]
          circumstances: ["I never carry a bag, so whatever I write in lives in my coat pocket."]
        test:
          synonyms: [postcard size]
          purposes: [be about 4 by 6 inches]
          circumstances: ["I take notes on my rounds, and all I have is a postcard-size pocket."]
      - value: A5
        train: {synonyms: [half of A4], purposes: [be about 6 by 8 inches]}
        test: {synonyms: [148 x 210 mm], purposes: [be half the size of an A4 sheet]}
      - value: A4
        train: {synonyms: [210 x 297 mm], purposes: [be about the size of printer paper]}
        test: {synonyms: [about letter size], purposes: [be roughly 8 by 12 inches]}
  Cover:
    asked_as: [hard or soft, outside, front]
    vague: {train: [have the kind of cover I like], test: [be covered the way I prefer]}
    values:
      - value: Softcover
        train: {synonyms: [flexible], purposes: [have a cover that bends]}
        test: {synonyms: [soft-backed], purposes: [have a flexible card cover]}
      - value: Hardcover
        train:
          synonyms: [hard-backed]
          purposes: [have rigid boards]
          circumstances: ["I do all my writing and drawing standing up, with nothing to lean on."]
        test:
          synonyms: [stiff-backed]
          purposes: [be stiff enough to use on my knee]
          circumstances: ["I work on my knee on the train, so floppy covers are useless to me."]
      - value: Linen
        train: {synonyms: [clothbound], purposes: [be covered in cloth]}
        test: {synonyms: [fabric-covered], purposes: [have a woven fabric cover]}
      - value: Leather
        train: {synonyms: [leather-bound], purposes: [be bound in real hide]}
        test: {synonyms: [real hide], purposes: [have a cover of genuine hide]}
  Binding:
    asked_as: [spine, bound, lie flat]
    vague: {train: [be held together the way I like], test: [open the way I need]}
    values:
      - value: Sewn
        train:
          synonyms: [stitched]
          purposes: [have a stitched spine]
          circumstances: ["I'm left-handed, and wire coils dig into my hand."]
        test:
          synonyms: [thread-bound]
          purposes: [have no wire coil]
          circumstances: ["Wire coils always get crushed in my bag, so I've sworn off them."]
      - value: Spiral
        train:
          synonyms: [wirebound]
          purposes: [fold right back on itself]
          circumstances: [My desk is so small that I always fold the cover right around to the back.]
        test:
          synonyms: [coil-bound]
          purposes: [be on a wire coil]
          circumstances: ["I keep my pen clipped inside the wire coil, and won't do without one."]
  Paper Weight:
    asked_as: [gsm, thickness, how thick, paper]
    vague: {train: [have paper as thick as I like], test: [have paper that suits what I use on it]}
    values:
      - value: 80 gsm
        train: {synonyms: [80 grams per square meter], purposes: [have paper under 90 gsm]}
        test: {synonyms: [eighty gsm], purposes: ["have thin, copier-weight paper"]}
      - {value: 100 gsm, train: {synonyms: [100 grams per square meter]}, test: {synonyms: [a hundred gsm]}}
      - {value: 120 gsm, train: {synonyms: [120 grams per square meter]}, test: {synonyms: [a hundred and twenty gsm]}}
      - {value: 160 gsm, train: {synonyms: [160 grams per square meter]}, test: {synonyms: [a hundred and sixty gsm]}}
      - value: 300 gsm
        train:
          synonyms: [140 lb]
          purposes: [take heavy watercolor washes without buckling]
          circumstances: ["I paint very wet watercolors, and ordinary paper buckles under them."]
        test:
          synonyms: [three hundred gsm]
          purposes: [have paper over 250 gsm]
          circumstances: [I soak every sheet before I paint on it.]
  Purpose:
    asked_as: [what for, prompts, kind of journal]
    vague: {train: [suit what I want to record], test: [be made for the writing I do]}
    values:
      - value: Gratitude
        train: {synonyms: [thankfulness], purposes: [prompt me to note what I'm thankful for]}
        test: {synonyms: [counting blessings], purposes: [help me count my blessings]}
      - {value: Travel, train: {synonyms: [trip log], purposes: [record my trips]}, test: {synonyms: [for journeys], purposes: [be a log of journeys]}}
      - value: Reading
        train: {synonyms: [book log], purposes: [track the books I finish]}
        test: {synonyms: [for books finished], purposes: [be a log of what I've read]}
      - value: Five-Year
        train: {synonyms: [line-a-day], purposes: [hold a line a day for several years]}
        test: {synonyms: [multi-year], purposes: [last half a decade]}
  Layout:
    asked_as: [view, spread, page per day, pages]
    vague: {train: [be laid out the way I plan], test: [show my time the way I like]}
    values:
      - value: Daily
        train:
          synonyms: [page-a-day]
          purposes: [give each day its own page]
          circumstances: [I see a dozen clients a day and need a whole page for each date.]
        test:
          synonyms: [day-per-page]
          purposes: [have a whole page for every day]
          circumstances: ["My days are booked by the half hour, and each one fills a page."]
      - value: Weekly
        train:
          synonyms: [week-to-view]
          purposes: [show seven days at a glance]
          circumstances: [I plan seven days at a time and want to see just those at once.]
        test:
          synonyms: [seven days to a spread]
          purposes: [have one week on each spread]
          circumstances: [Every Sunday I map out the next seven days on a single spread.]
      - value: Monthly
        train: {synonyms: [month-to-view], purposes: [show a whole month at a glance]}
        test: {synonyms: [a month to a spread], purposes: [have one grid for each month]}
  Start:
    asked_as: [dates, begins, start month, dated]
    vague: {train: [begin when my year does], test: [start at the right time for me]}
    values:
      - value: January
        train: {synonyms: [calendar-year], purposes: [run with the calendar year]}
        test: {synonyms: [New Year start], purposes: [begin at New Year]}
      - value: August
        train:
          synonyms: [academic-year]
          purposes: [follow the school year]
          circumstances: ["I'm a teacher, so my year begins in late summer."]
        test:
          synonyms: [school-year]
          purposes: [run with the academic year]
          circumstances: [I'm at college and plan everything by the academic year.]
      - value: Undated
        train:
          synonyms: [dateless]
          purposes: [let me fill in the dates myself]
          circumstances: [I drop planning for months at a time and hate wasting printed dates.]
        test:
          synonyms: [fill-in dates]
          purposes: [be usable from any day of the year]
          circumstances: ["I only plan during projects, with long gaps between, so I write in my own dates."]
  Week Start:
    asked_as: [first day, weeks begin]
    vague: {train: [begin its weeks on the day I do], test: [order the days the way I think of them]}
    values:
      - value: Sunday
        train: {synonyms: [Sun to Sat], purposes: [have weeks that end on Saturday]}
        test: {synonyms: [Sunday-first], purposes: [run its weeks from Sun to Sat]}
      - value: Monday
        train: {synonyms: [Mon to Sun], purposes: [keep the weekend together at the end]}
        test: {synonyms: [Monday-first], purposes: [run its weeks from Mon to Sun]}
  Page Style:
    asked_as: [layout, printed, sheets]
    vague: {train: [have sheets laid out the way I like], test: [suit what I jot down]}
    values:
      - value: Lined
        train: {synonyms: [ruled sheets], purposes: [have plain ruled sheets]}
        test: {synonyms: [with lines], purposes: [have just lines to write on]}
      - value: To-Do
        train: {synonyms: [checklist], purposes: [have boxes to check off]}
        test: {synonyms: [tick-box], purposes: [be laid out as a checklist]}
      - {value: Blank, train: {synonyms: [unruled], purposes: [have unprinted sheets]}, test: {synonyms: [unprinted], purposes: [have no lines at all]}}
  Magnetic:
    asked_as: [magnet, fridge]
    values: [{value: "Yes", train: {purposes: [stick to the fridge]}, test: {purposes: [hang on a steel door by itself]}}]
  Adhesive:
    asked_as: [stickiness, glue, stick]
    vague: {train: [stick as firmly as I need], test: [hold on the surfaces I use]}
    values:
      - value: Regular
        train: {synonyms: [normal tack], purposes: [have the ordinary light glue]}
        test: {synonyms: [light tack], purposes: [have a gentle tack]}
      - value: Extra Strong
        train:
          synonyms: [high-tack]
          purposes: [stay up on a wall]
          circumstances: ["I plan on a painted wall, and ordinary notes flutter off it."]
        test:
          synonyms: [heavy-duty]
          purposes: [cling to doors and monitors]
          circumstances: ["My reminders go on the front door, where the usual kind never stay."]
  Recycled:
    asked_as: [eco, reclaimed, post-consumer]
    is_broad: true
    values:
      - value: "Yes"
        train: {purposes: [be made from reclaimed paper], circumstances: [I never buy paper made from freshly cut trees.]}
        test: {purposes: [use post-consumer paper], circumstances: [Our office has a rule against paper from virgin pulp.]}
  Artwork:
    asked_as: [design, picture, illustration, theme]
    vague: {train: [have a design I like], test: [show something that appeals to me]}
    is_broad: true
    values:
      - value: Botanical
        train: {synonyms: [plants], purposes: [show plants], circumstances: ["I'm a gardener, and every picture I own is of plants."]}
        test:
          synonyms: [leaves and flowers]
          purposes: [have leaves or flowers on it]
          circumstances: [I only decorate with leaves and flowers.]
      - value: Mountains
        train: {synonyms: [peaks], purposes: [show high peaks], circumstances: ["I'm a climber, and every picture I own is of peaks."]}
        test: {synonyms: [alpine], purposes: [have an alpine scene], circumstances: [I only decorate with alpine scenes.]}
      - value: Night Sky
        train:
          synonyms: [moon and stars]
          purposes: [show the moon and stars]
          circumstances: ["I'm an astronomer, and every picture I own is of what I study."]
        test: {synonyms: [celestial], purposes: [have a celestial scene], circumstances: [I only decorate with moons and stars.]}
      - value: Ocean
        train: {synonyms: [seascape], purposes: [show the sea], circumstances: ["I'm a sailor, and every picture I own is of the sea."]}
        test: {synonyms: [nautical], purposes: [have waves on it], circumstances: [I only decorate with waves and boats.]}
      - {value: Geometric, train: {synonyms: [abstract], purposes: [be abstract]}, test: {synonyms: [abstract shapes], purposes: [show only simple shapes]}}
      - value: Cats
        train: {synonyms: [feline], purposes: [show a feline], circumstances: ["I foster kittens, and every picture I own is of one."]}
        test: {synonyms: [kitty], purposes: [have a kitty on it], circumstances: [I only decorate with felines.]}
  Ink Type:
    asked_as: [kind of pen, ink, kind of ink]
    vague: {train: [write the way I like], test: [use the ink I get on with]}
    values:
      - value: Ballpoint
        train: {synonyms: [ball pen], purposes: [use oil-based ink]}
        test: {synonyms: [oil-based], purposes: [be an ordinary ball pen with oil-based ink]}
      - {value: Gel, train: {synonyms: [gel-ink], purposes: [use gel-based ink]}, test: {synonyms: [gel-based], purposes: [write with gel ink]}}
      - value: Rollerball
        train: {synonyms: [liquid-ink], purposes: [use free-flowing liquid ink]}
        test: {synonyms: [roller], purposes: [roll on liquid ink]}
  Mechanism:
    asked_as: [cap, click, open]
    vague: {train: [open the way I like], test: [be ready to write the way I prefer]}
    values:
      - value: Click
        train: {synonyms: [push-button], purposes: [open with a push button], circumstances: [I lose every pen cap within a day.]}
        test:
          synonyms: [clicky]
          purposes: [have no cap to lose]
          circumstances: ["I write with one hand while holding a phone, so caps are no good to me."]
      - {value: Capped, train: {synonyms: [with a cap], purposes: [have a cap]}, test: {synonyms: [lidded], purposes: [close with a cap]}}
  Refill Type:
    asked_as: [refill, refills, fits, cartridge]
    vague: {train: [go with the refills I use], test: [match the refill size I need]}
    values:
      - {value: G2, train: {synonyms: [ISO G2], purposes: [be in the G2 standard]}, test: {synonyms: [the G2 standard], purposes: [match the G2 size]}}
      - {value: D1, train: {synonyms: [ISO D1], purposes: [be in the D1 standard]}, test: {synonyms: [the D1 standard], purposes: [match the D1 size]}}
      - value: Euro
        train: {synonyms: [European standard], purposes: [be in the European standard]}
        test: {synonyms: [the Euro standard], purposes: [match the Euro size]}
  Material:
    asked_as: [made of, made from, body]
    vague: {train: [be in a material I like], test: [feel right in my hand]}
    values:
      - {value: Plastic, also: [Resin], train: {synonyms: [molded plastic]}, test: {synonyms: [polymer]}}
      - {value: Resin, train: {synonyms: [acrylic]}, test: {synonyms: [polished acrylic]}}
      - {value: Aluminum, train: {synonyms: [aluminium], purposes: [be a lightweight metal]}, test: {synonyms: [anodized alloy], purposes: [be anodized metal]}}
      - value: Brass
        train: {synonyms: [solid brass], purposes: [be a heavy golden metal]}
        test: {synonyms: [raw brass], purposes: [be a metal that takes on a patina]}
      - {value: Steel, train: {synonyms: [all-metal], purposes: [be made of metal]}, test: {synonyms: [solid steel], purposes: [have a metal body]}}
      - {value: Canvas, train: {synonyms: [cotton cloth], purposes: [be made of cotton]}, test: {synonyms: [heavy cotton], purposes: [be a sturdy woven cloth]}}
      - {value: Leather, train: {synonyms: [real leather], purposes: [be made of real hide]}, test: {synonyms: [genuine hide], purposes: [be genuine leather]}}
      - {value: Felt, train: {synonyms: [wool felt], purposes: [be made of wool]}, test: {synonyms: [felted wool], purposes: ["be soft, matted wool"]}}
      - {value: Cardstock, train: {synonyms: [card], purposes: [be made of card]}, test: {synonyms: [stiff paper], purposes: [be stiff paper]}}
      - value: Vinyl
        train:
          synonyms: [waterproof]
          purposes: [survive the dishwasher]
          circumstances: [Everything I decorate goes through the dishwasher.]
        test: {synonyms: [weatherproof], purposes: [hold up outdoors], circumstances: [The only thing I decorate is my kayak.]}
      - value: Paper
        train: {synonyms: [plain paper], purposes: [be paper that I can write on]}
        test: {synonyms: [uncoated paper], purposes: [be made of paper and not plastic]}
      - {value: Rubber, train: {synonyms: [natural rubber], purposes: [be natural latex]}, test: {synonyms: [latex], purposes: [be traditional rubber]}}
      - value: Soft Plastic
        train: {synonyms: [latex-free], purposes: [have no latex in it], circumstances: [I have a latex allergy.]}
        test:
          synonyms: [polymer foam]
          purposes: [be safe with a latex allergy]
          circumstances: [Natural rubber brings my hands out in a rash.]
  Filling:
    asked_as: [fill, filling system, refill, cartridges]
    vague: {train: [fill the way I like], test: [take its ink the way I prefer]}
    values:
      - value: Cartridge
        train:
          synonyms: [snap-in refills]
          purposes: [take snap-in ink refills]
          circumstances: [I travel constantly and can't carry bottles of ink.]
        test:
          synonyms: [cartridge-fed]
          purposes: [refill without a bottle]
          circumstances: [I won't have an open ink bottle anywhere near my white sofa.]
      - value: Converter
        train: {synonyms: [removable filler], purposes: [come with a removable filler for bottled ink]}
        test: {synonyms: [converter-fed], purposes: [have a filler that I can take out]}
      - value: Piston
        train: {synonyms: [built-in filler], purposes: [have a built-in filler]}
        test: {synonyms: [self-filling], purposes: [hold bottled ink in the barrel itself]}
  Nib Material:
    asked_as: [nib metal, gold or steel]
    vague: {train: [have a nib of the metal I prefer], test: [have the nib feel that I like]}
    values:
      - value: Stainless Steel
        train: {synonyms: [steel-nibbed], purposes: [have a steel nib]}
        test: {synonyms: [stainless], purposes: [have a stainless nib]}
      - value: 14k Gold
        train: {synonyms: [gold-nibbed], purposes: [have a gold nib]}
        test: {synonyms: [solid gold], purposes: [have a nib of precious metal]}
  Barrel:
    asked_as: [shape, grip, cross-section]
    vague: {train: [sit in my fingers the way I like], test: [have the shape I find comfortable]}
    values:
      - {value: Hexagonal, train: {synonyms: [six-sided], purposes: [have six sides]}, test: {synonyms: [hex], purposes: [have six flat faces]}}
      - value: Round
        train: {synonyms: [cylindrical], purposes: [have no flat sides]}
        test: {synonyms: [smooth and circular], purposes: [be a smooth cylinder]}
      - value: Triangular
        train:
          synonyms: [three-sided]
          purposes: [have three sides]
          circumstances: [My therapist says to write only with three-sided grips.]
        test:
          synonyms: [tri-grip]
          purposes: [have three flat faces]
          circumstances: ["I teach first graders their grip, and we use three-sided ones only."]
  Eraser:
    asked_as: [rubber, rub out]
    values: [{value: "Yes", train: {purposes: [have a rubber on the end]}, test: {purposes: [be able to rub out its own marks]}}]
  Tip:
    asked_as: [point, nib, end]
    vague: {train: [have the kind of point I like], test: [make the strokes I want]}
    values:
      - {value: Chisel, train: {synonyms: [wedge], purposes: [have a slanted wedge point]}, test: {synonyms: [slanted], purposes: ["have an angled, flat end"]}}
      - value: Bullet
        train: {synonyms: [rounded], purposes: ["have a firm, rounded point"]}
        test: {synonyms: [cone-shaped], purposes: [draw one even width at any angle]}
      - value: Brush
        train:
          synonyms: [flexible]
          purposes: [have a flexible point]
          circumstances: ["All I do is modern calligraphy, where the stroke has to swell with pressure."]
        test:
          synonyms: [paintbrush-style]
          purposes: [flex for hand lettering]
          circumstances: [I letter wedding signs and need points that flex.]
  Erasable:
    asked_as: [rub out, undo, remove]
    values:
      - value: "Yes"
        train: {purposes: [rub out if I make a mistake], circumstances: [All my textbooks are rented and have to go back unmarked.]}
        test: {purposes: [come off the page again], circumstances: [I mark up borrowed sheet music and must return it clean.]}
  Ink Base:
    asked_as: [ink, solvent, kind of ink]
    vague: {train: [use the kind of ink I work with], test: [have ink that suits my paper]}
    values:
      - value: Water
        train: {synonyms: [washable], purposes: [wash off skin and clothes], circumstances: [Solvent fumes give me migraines.]}
        test:
          synonyms: [odorless]
          purposes: [have no smell]
          circumstances: [My kids borrow my supplies and get them all over their clothes.]
      - value: Alcohol
        train: {synonyms: [spirit-based], purposes: [use spirit ink]}
        test: {synonyms: [solvent-based], purposes: [have permanent solvent ink]}
  Waterproof:
    asked_as: [water, permanent, smudge, wet]
    values:
      - value: "Yes"
        train: {purposes: [stay put if the page gets wet], circumstances: [I paint watercolor washes over everything I write or draw.]}
        test: {purposes: [survive a spill], circumstances: [My field notes get rained on all the time.]}
      - {value: "No", train: {purposes: [wash out with water]}, test: {purposes: [rinse out of a shirt]}}
  Effect:
    asked_as: [finish, sparkle, look]
    vague: {train: [look the way I want on the page], test: [dry with the look I like]}
    values:
      - value: Standard
        train: {synonyms: [plain], purposes: ["dry to a plain, flat color"]}
        test: {synonyms: [flat color], purposes: [have no special effects]}
      - {value: Shimmer, train: {synonyms: [glittery], purposes: [have glitter in it]}, test: {synonyms: [sparkly], purposes: [sparkle on the page]}}
      - value: Sheen
        train: {synonyms: [two-tone], purposes: [show a second color where it pools]}
        test: {synonyms: [color-shifting], purposes: [dry with a two-tone gleam]}
  Occasion:
    asked_as: [event, what for, message]
    vague: {train: [suit the event], test: [say the right thing]}
    values:
      - value: Birthday
        train: {synonyms: [many happy returns], purposes: [be for someone turning forty]}
        test: {synonyms: [for turning a year older], purposes: [wish someone many happy returns]}
      - {value: Thank You, train: {synonyms: [thanks], purposes: [express my gratitude]}, test: {synonyms: [appreciation], purposes: [say how grateful I am]}}
      - value: Wedding
        train: {synonyms: [marriage], purposes: [be for a couple getting married]}
        test: {synonyms: [for newlyweds], purposes: [congratulate newlyweds]}
      - value: Sympathy
        train: {synonyms: [condolence], purposes: [offer condolences]}
        test: {synonyms: [bereavement], purposes: [be for someone who is grieving]}
      - {value: New Baby, train: {synonyms: [newborn], purposes: [welcome a newborn]}, test: {synonyms: [new arrival], purposes: [be for new parents]}}
  Inside:
    asked_as: [message inside, greeting, verse, words]
    vague: {train: [have the inside I want], test: [leave me as much to write as I like]}
    values:
      - value: Blank
        train:
          synonyms: [empty]
          purposes: [have nothing printed inside]
          circumstances: ["I write all my cards in Polish, so printed English inside is no use."]
        test:
          synonyms: [wordless]
          purposes: [leave all the words to me]
          circumstances: [I always fill the whole card with my own words and hate printed greetings.]
      - value: Printed Message
        train: {synonyms: [with a greeting], purposes: [have a greeting already inside]}
        test: {synonyms: [pre-written], purposes: [come with words inside]}
  Printing:
    asked_as: [printed, finish, process]
    vague: {train: [be printed the way I like], test: [have the finish I want]}
    values:
      - {value: Digital, train: {synonyms: [flat-printed]}, test: {synonyms: [digitally printed]}}
      - value: Letterpress
        train: {synonyms: [debossed], purposes: [have the design pressed into the card]}
        test: {synonyms: [hand-pressed], purposes: [have an impression that I can feel]}
      - {value: Foil, train: {synonyms: [metallic], purposes: [have metallic details]}, test: {synonyms: [gilded], purposes: [have shiny gold on it]}}
  Finish:
    asked_as: [surface, shine, sheen]
    vague: {train: [have the surface I like], test: [catch the light the way I want]}
    is_broad: true
    values:
      - value: Matte
        train: {synonyms: [non-shiny], purposes: [have no shine], circumstances: [I can't stand anything with a shiny surface.]}
        test:
          synonyms: [glare-free]
          purposes: [be free of glare]
          circumstances: [My rooms are so sunny that anything shiny just glares.]
      - {value: Glossy, train: {synonyms: [shiny], purposes: [be shiny]}, test: {synonyms: [high-shine], purposes: [have a high shine]}}
  Frame:
    asked_as: [framed, framing, ready to hang]
    vague: {train: ["come framed or not, as I prefer"], test: [arrive the way I want to hang it]}
    values:
      - value: Unframed
        train: {synonyms: [print only], purposes: [come as just the sheet], circumstances: [I make all my own picture frames.]}
        test: {synonyms: [frameless], purposes: [come without a frame], circumstances: [I have a cupboard full of empty frames to use up.]}
      - value: Oak
        train: {synonyms: [light wood], purposes: [come in a natural wood frame]}
        test: {synonyms: [natural wood], purposes: [be framed in pale timber]}
      - {value: Black, train: {synonyms: [black-edged], purposes: [come in a black frame]}, test: {synonyms: [black-bordered], purposes: [be framed in black]}}
  Pattern:
    asked_as: [design, print, motif]
    vague: {train: [have a print I like], test: [be decorated the way I want]}
    values:
      - {value: Solid, train: {synonyms: [plain], purposes: [be one plain color]}, test: {synonyms: [one color], purposes: [have no print on it]}}
      - {value: Striped, train: {synonyms: [stripy], purposes: [have stripes]}, test: {synonyms: [banded], purposes: [be stripy]}}
      - {value: Polka Dot, train: {synonyms: [spotted], purposes: [have spots]}, test: {synonyms: [spotty], purposes: [be covered in dots]}}
      - {value: Gingham, train: {synonyms: [checked], purposes: [have checks]}, test: {synonyms: [checkered], purposes: [be checkered]}}
  Roll Length:
    asked_as: [how long, feet, how much]
    vague: {train: [be as long as I need], test: [cover as much as I have to do]}
    values:
      - {value: 10 ft, train: {synonyms: [ten feet]}, test: {synonyms: [120 inches]}}
      - {value: 16 ft, train: {synonyms: [sixteen feet]}, test: {synonyms: [about five meters]}}
      - value: 33 ft
        train: {synonyms: [thirty-three feet], purposes: [run to at least thirty feet]}
        test: {synonyms: [about ten meters], purposes: [be over ten yards long]}
  Width:
    asked_as: [how wide, breadth]
    vague: {train: [be as broad as I like], test: [be neither too narrow nor too broad]}
    values:
      - {value: 10 mm, train: {synonyms: [one centimeter]}, test: {synonyms: [1 cm]}}
      - {value: 15 mm, train: {synonyms: [a centimeter and a half]}, test: {synonyms: [1.5 cm]}}
      - value: 30 mm
        train: {synonyms: [three centimeters], purposes: [be more than an inch wide]}
        test: {synonyms: [3 cm], purposes: [be broader than an inch]}
  Tassel:
    asked_as: [cord, fringe, ribbon]
    values: [{value: "Yes", train: {purposes: [have a cord that hangs out of the book]}, test: {purposes: [have a dangling fringe]}}]
  Set Size:
    asked_as: [how many, count, number of colors]
    vague: {train: [have as many as I need], test: [be as big a set as I want]}
    values:
      - {value: Set of 6, train: {synonyms: [half a dozen]}, test: {synonyms: [six pieces]}}
      - {value: Set of 12, train: {synonyms: [a dozen], purposes: [have exactly a dozen]}, test: {synonyms: [twelve pieces], purposes: [come as twelve]}}
      - value: Set of 24
        train: {synonyms: [two dozen], purposes: [have exactly two dozen]}
        test: {synonyms: [twenty-four pieces], purposes: [come as twenty-four]}
      - value: Set of 48
        train: {synonyms: [four dozen], purposes: [have more than forty colors]}
        test: {synonyms: [forty-eight pieces], purposes: [come with four dozen shades]}
  Quality:
    asked_as: [grade, student or artist, lightfast]
    vague: {train: [be of the grade I need], test: [suit how seriously I work]}
    values:
      - value: Student
        train: {synonyms: [learner grade], purposes: [be the learner's grade]}
        test: {synonyms: [school grade], purposes: [be meant for classes and practice]}
      - value: Artist
        train:
          synonyms: [professional]
          purposes: [be professional grade]
          circumstances: ["I sell my pictures, and buyers expect them never to fade."]
        test:
          synonyms: [pro grade]
          purposes: [resist fading in work that I sell]
          circumstances: ["My work hangs in galleries, so I only use professional materials."]
  Core:
    asked_as: [lead, base, kind of core]
    vague: {train: [have the kind of lead I like], test: [lay down color the way I work]}
    values:
      - {value: Wax, train: {synonyms: [wax-based], purposes: [have waxy leads]}, test: {synonyms: [waxy], purposes: [be wax-based]}}
      - {value: Oil, train: {synonyms: [oil-bound], purposes: [have oil-bound leads]}, test: {synonyms: [oil-based leads], purposes: [be oil-based]}}
      - value: Water-Soluble
        train:
          synonyms: [aquarelle]
          purposes: [turn to paint under a wet brush]
          circumstances: [I always go over my drawings with a wet brush to melt the color.]
        test:
          synonyms: [watercolour leads]
          purposes: [dissolve in water]
          circumstances: ["My class is on aquarelle technique, where we wet whatever we draw."]
  Paint Form:
    asked_as: [pans or tubes, form, comes in]
    vague: {train: [come in the form I paint from], test: [suit the way I paint]}
    values:
      - value: Pan
        train:
          synonyms: [dry cakes]
          purposes: [come as dry cakes]
          circumstances: ["I paint on trips with hand luggage only, and take no liquids or pastes."]
        test:
          synonyms: [solid blocks]
          purposes: [be solid blocks that can't leak]
          circumstances: ["I paint on mountain walks, and anything squeezable bursts in my pack."]
      - value: Tube
        train: {synonyms: [squeezable], purposes: [squeeze out as a paste]}
        test: {synonyms: [moist paste], purposes: ["come moist, for mixing big washes"]}
  Bristle:
    asked_as: [hair, fibers, bristles]
    vague: {train: [have the kind of hair I prefer], test: [have fibers that suit my paint]}
    is_broad: true
    values:
      - value: Synthetic
        train: {synonyms: [man-made], purposes: [use no animal hair], circumstances: [I'm vegan and use nothing made from animals.]}
        test:
          synonyms: [animal-free]
          purposes: [have man-made fibers]
          circumstances: [I refuse to paint with anything taken from an animal.]
      - {value: Hog, train: {synonyms: [boar], purposes: [have stiff natural hair]}, test: {synonyms: [stiff natural hair], purposes: [be made with boar hair]}}
      - value: Goat
        train: {synonyms: [soft natural hair], purposes: [have soft natural hair]}
        test: {synonyms: [goat hair], purposes: [be real hair that is soft enough for washes]}
  Brush Shape:
    asked_as: [tips, heads, shape]
    vague: {train: [have heads of the shape I use], test: [make the marks I want]}
    values:
      - {value: Round, train: {synonyms: [pointed], purposes: [come to a point]}, test: {synonyms: [tapering], purposes: [have pointed heads only]}}
      - value: Flat
        train: {synonyms: [square-ended], purposes: [have square ends]}
        test: {synonyms: [straight-edged], purposes: [have straight-edged heads only]}
      - value: Assorted
        train: {synonyms: [mixed], purposes: [have a mix of heads]}
        test: {synonyms: [varied], purposes: [include both pointed and square heads]}
  Shape:
    asked_as: [form, style, shaped]
    vague: {train: [have the shape I like], test: [sit in my bag the way I want]}
    values:
      - {value: Flat, train: {synonyms: [slim pouch], purposes: [slip flat between books]}, test: {synonyms: [envelope-style], purposes: [be a slim pouch]}}
      - {value: Barrel, train: {synonyms: [cylindrical], purposes: [be a cylinder]}, test: {synonyms: [tube-shaped], purposes: [be round like a tube]}}
  Capacity:
    asked_as: [how many sheets, pages at once]
    vague: {train: [get through as many pages as I need], test: [cope with my paperwork]}
    values:
      - {value: 12 Sheets, train: {synonyms: [a dozen pages]}, test: {synonyms: [twelve pages]}}
      - {value: 25 Sheets, train: {synonyms: [twenty-five pages]}, test: {synonyms: [25 pages]}}
      - value: 60 Sheets
        train:
          synonyms: [sixty pages]
          purposes: [get through fifty pages at once]
          circumstances: [The reports I hand in run to fifty pages each.]
        test: {synonyms: [60 pages], purposes: [fasten a fifty-page report], circumstances: [I put together 55-page scripts every week.]}
  Handedness:
    asked_as: [hand, which hand, left or right]
    vague: {train: [suit the hand I cut with], test: [work in my stronger hand]}
    is_broad: true
    values:
      - {value: Right-Handed, train: {synonyms: [for righties], purposes: [work in my right hand]}, test: {synonyms: [right-hand], purposes: [suit a righty]}}
      - value: Left-Handed
        train: {synonyms: [for lefties], purposes: [work in my left hand], circumstances: [I'm a lefty.]}
        test: {synonyms: [left-hand], purposes: [suit a lefty], circumstances: [I do everything with my left hand.]}
  Length:
    asked_as: [how long, inches, size]
    vague: {train: [be as long as I like], test: [be the right size for my hand]}
    values:
      - {value: 5 in, train: {synonyms: [five inches]}, test: {synonyms: [5 inches]}}
      - {value: 7 in, train: {synonyms: [seven inches]}, test: {synonyms: [7 inches]}}
      - {value: 9 in, train: {synonyms: [nine inches]}, test: {synonyms: [9 inches]}}
  Nonstick:
    asked_as: [tape, sticky, coating]
    values: [{value: "Yes", train: {purposes: [cut tape without gumming up]}, test: {purposes: [have blades that glue won't cling to]}}]
  Sleeve:
    asked_as: [wrapper, holder]
    values: [{value: "Yes", train: {purposes: [come in a card wrapper]}, test: {purposes: [have a wrapper to hold it by]}}]
  Envelope Size:
    asked_as: [size, fits, how big]
    vague: {train: [fit what I am mailing], test: [be the right size for my mail]}
    values:
      - value: A2
        train: {synonyms: [note-card size], purposes: [be cut for a 4.25 by 5.5 inch card]}
        test: {synonyms: [quarter-letter size], purposes: [be sized for a letter sheet folded in quarters]}
      - value: A7
        train: {synonyms: [invitation size], purposes: [be cut for a five by seven card]}
        test: {synonyms: [five-by-seven size], purposes: [be sized for a 5 by 7 invitation]}
      - value: No. 10
        train: {synonyms: [business size], purposes: [be the long business size]}
        test: {synonyms: [number ten], purposes: [be sized for a letter folded in three]}
  Seal:
    asked_as: [flap, close, glue]
    vague: {train: [close the way I like], test: [seal in a way that suits me]}
    values:
      - value: Gummed
        train: {synonyms: [lick-and-stick], purposes: [seal when moistened]}
        test: {synonyms: [moisten-to-close], purposes: [have a flap that you lick]}
      - value: Peel and Stick
        train:
          synonyms: [self-adhesive]
          purposes: [seal without licking]
          circumstances: ["The taste of envelope glue makes me gag, and I won't fuss with a sponge."]
        test:
          synonyms: [self-sealing]
          purposes: [close with a peel-off strip]
          circumstances: [I send two hundred letters at a time and refuse to wet a single flap.]
