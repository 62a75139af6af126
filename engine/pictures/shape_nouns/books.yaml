# Words for the shapes in shapes/books.yaml. general.yaml describes the sections.
english:
  printed-book: book, textbook, biography, memoir, nonfiction
  printed-novel: novel
  recipe-book: cookbook, cook book, cookery book
  childrens-picture-book: picture book, board book, storybook, children s book, kids book
  travel-guidebook: travel guide, guidebook, guide book, city guide
  poetry-book: poetry, poems
  comic-book: graphic novel, manga
  coloring-book: colouring book
  paper-notebook: notebook, note book, exercise book, composition book, jotter
  bound-journal: journal, diary
  paper-planner: planner, datebook, appointment book
  paper-notepad: notepad, note pad, memo pad, writing pad, legal pad, list pad
  sticky-notes: self stick notes, adhesive notes
  wall-calendar: calendar
  writing-pen: ballpoint, rollerball pen, fineliner
  fountain-pen: calligraphy pen
  mechanical-pencil: propelling pencil, clutch pencil, drafting pencil
  highlighter-pen: text marker, highlighter marker, tip highlighter
  ink-bottle: bottled ink, fountain pen ink, calligraphy ink, drawing ink
  pen-refill: ballpoint refill, gel refill, rollerball refill
  greeting-card: greetings card, birthday card, thank you card, sympathy card, wedding card, baby card, christmas card, note card, notecard
  wall-art-print: art print, giclee, giclee print, framed print
  die-cut-sticker: sticker, decal
  wrapping-paper: gift wrap, giftwrap
  washi-tape: washi, decorative tape
  page-bookmark: bookmark, book mark
  artist-sketchbook: sketchbook, sketch book, sketch pad, sketchpad, drawing pad
  colored-pencil-set: colored pencil, coloured pencil, coloring pencil, colouring pencil, coloured pencil set
  watercolor-set: watercolour set, watercolor paint, watercolour paint, watercolor palette, watercolor pan set, watercolor tube set
  art-marker-set: marker set, art marker, felt tip pen, brush pen, marker pen
  artist-brush-set: artist brush, watercolor brush, watercolour brush
  pencil-case: pen case, pencil pouch, pen pouch
  desk-stapler: stapler
  desk-scissors: scissors
  block-eraser: eraser
  mailing-envelope: envelope

vague:
  printed-book: paperback, hardback, hardcover
  printed-novel: fiction
  comic-book: comic
  paper-planner: agenda

faint:
  highlighter-pen: highlighter
  ink-bottle: ink
  art-marker-set: marker

romance:
  printed-book: libro, livre
  printed-novel: novela
  recipe-book: libro de cocina, recetario, livre de cuisine, livre de recettes
  comic-book: bande dessinee, novela grafica
  paper-notebook: cuaderno, libreta, cahier, carnet
  wall-calendar: calendario, calendrier
  writing-pen: boligrafo, stylo
  fountain-pen: pluma estilografica, stylo plume
  graphite-pencil: lapiz, lapices
  mechanical-pencil: portaminas, porte mine
  highlighter-pen: subrayador, surligneur
  greeting-card: tarjeta de felicitacion, carte de voeux
  die-cut-sticker: pegatina, autocollant
  wrapping-paper: papel de regalo, papier cadeau
  page-bookmark: marcapaginas, marque page
  colored-pencil-set: lapices de colores, crayons de couleur
  desk-stapler: grapadora, agrafeuse
  desk-scissors: tijeras, ciseaux
  block-eraser: goma de borrar
  mailing-envelope: enveloppe

german:
  printed-book: buch, sachbuch, taschenbuch
  recipe-book: kochbuch
  childrens-picture-book: bilderbuch, kinderbuch
  travel-guidebook: reisefuhrer
  coloring-book: malbuch
  paper-notebook: notizbuch, notizheft
  bound-journal: tagebuch
  paper-notepad: notizblock
  sticky-notes: haftnotizen
  wall-calendar: wandkalender
  writing-pen: kugelschreiber
  fountain-pen: fullfederhalter, fullhalter
  graphite-pencil: bleistift
  mechanical-pencil: druckbleistift
  highlighter-pen: textmarker
  greeting-card: grusskarte, geburtstagskarte
  wall-art-print: kunstdruck
  die-cut-sticker: aufkleber
  wrapping-paper: geschenkpapier
  page-bookmark: lesezeichen
  artist-sketchbook: skizzenbuch
  colored-pencil-set: buntstifte
  pencil-case: federmappchen
  desk-scissors: schere
  block-eraser: radiergummi
  mailing-envelope: briefumschlag
