# Words for the shapes in shapes/jewelry.yaml. general.yaml describes the sections.
english:
  finger-ring: >
    cocktail ring, stacking ring, dress ring, gemstone ring, band ring, toe ring, gold ring, silver ring, cluster ring
  engagement-ring: solitaire ring, bridal ring, halo ring, promise ring
  wedding-band: wedding ring, marriage band, eternity band
  signet-ring: signet, pinky ring, seal ring
  drop-earrings: earring, dangle earring, chandelier earring, threader earring, ear threader
  stud-earrings: ear stud, post earring, diamond stud, pearl stud
  hoop-earrings: huggie, huggie earring, huggie hoop, creole earring, sleeper earring
  ear-cuff: ear wrap, cuff earring, conch cuff, earcuff
  fine-necklace: necklace, lariat
  necklace-pendant: pendant necklace, charm necklace, cross necklace, heart necklace, birthstone necklace
  photo-locket: locket, locket necklace, locket pendant
  chain-necklace: neck chain, curb chain, rope chain, cuban chain, figaro chain, snake chain, paperclip chain, link necklace
  pearl-necklace: pearl strand, string of pearls, bead necklace, beaded necklace
  choker-necklace: choker, collar necklace
  link-bracelet: bracelet
  wrist-bangle: bangle, bangle bracelet
  cuff-bracelet: wrist cuff, cuff bangle
  tennis-bracelet: line bracelet, eternity bracelet
  ankle-chain: anklet, ankle bracelet
  lapel-brooch: brooch, broach, brooch pin, lapel pin
  shirt-cufflinks: cufflink, cuff link
  tie-clip: tie bar, tie slide, tie clasp
  wristwatch: watch, wrist watch, timepiece, chronograph
  smartwatch: smart watch, gps watch, fitness watch, running watch
  watch-strap: watch band, watchband
  jewelry-box: jewellery box, jewelry case, jewellery case, jewelry chest, trinket box, jewel box
  jewelry-stand: jewellery stand, jewelry tree, jewellery tree, jewelry holder, necklace stand, necklace holder, earring stand
  jewelry-cleaner: jewellery cleaner, silver dip, silver polish

romance:
  finger-ring: anillo, sortija, bague
  engagement-ring: anillo de compromiso, bague de fiancailles
  wedding-band: alianza, anillo de boda
  signet-ring: chevaliere
  drop-earrings: pendientes, aretes, boucles d oreilles
  fine-necklace: collier
  necklace-pendant: pendentif
  choker-necklace: gargantilla, ras de cou
  link-bracelet: pulsera
  wrist-bangle: brazalete
  ankle-chain: tobillera, chaine de cheville
  shirt-cufflinks: gemelos, boutons de manchette
  wristwatch: reloj, montre
  smartwatch: reloj inteligente, montre connectee
  jewelry-box: joyero, boite a bijoux

german:
  finger-ring: fingerring, damenring, herrenring, silberring, goldring
  engagement-ring: verlobungsring
  wedding-band: ehering, trauring
  signet-ring: siegelring
  drop-earrings: ohrring, ohrringe, ohrhanger
  stud-earrings: ohrstecker
  hoop-earrings: creolen
  fine-necklace: halskette
  pearl-necklace: perlenkette
  link-bracelet: armkette
  wrist-bangle: armreif
  ankle-chain: fusskette, fusskettchen
  lapel-brooch: brosche
  shirt-cufflinks: manschettenknopfe
  wristwatch: armbanduhr, uhr
  watch-strap: uhrenarmband
  jewelry-box: schmuckkastchen, schmuckkasten
