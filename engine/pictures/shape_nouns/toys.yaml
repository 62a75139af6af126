# Words for the shapes of shapes/toys.yaml. The sections are described in general.yaml.
english:
  stuffed-animal: >
    plush toy, soft toy, cuddly toy, stuffed toy, plushie, teddy bear, stuffed bear, stuffed bunny, stuffed elephant,
    stuffed fox, stuffed dinosaur
  toy-doll: doll, rag doll
  dollhouse: doll house, doll s house
  play-kitchen: toy kitchen, kids kitchen, pretend kitchen, kitchen playset
  building-blocks: toy blocks, wooden blocks, alphabet blocks, stacking blocks, building bricks, building set, construction set
  magnetic-tiles: magnet tiles, magnetic blocks, magnetic building set
  jigsaw-puzzle: puzzle, floor puzzle
  board-game: board game, tabletop game, family game, strategy game
  toy-vehicle: toy car, toy truck, toy tractor, toy race car, toy fire truck, toy fire engine, toy dump truck, diecast car
  toy-train-set: train set, toy train, wooden railway, toy railway
  balance-bike: run bike, balance bicycle
  kids-scooter: kick scooter, toddler scooter, push scooter
  rocking-horse: rocking unicorn, rocking toy
  stacking-toy: >
    stacking cups, ring stacker, rainbow stacker, stacking rainbow, nesting cups, wooden stacking rings,
    silicone stacking rings, plastic stacking rings
  baby-rattle: rattle toy, grasping toy
  teether: teething toy, teething ring, teether ring, teether toy
  bath-toy: rubber duck, tub toy, bath squirter
  baby-play-gym: play gym, activity gym, baby gym
  baby-stroller: stroller, pushchair, pram, baby buggy
  child-car-seat: infant car seat, baby car seat, convertible car seat, booster car seat, toddler car seat, booster seat
  baby-carrier: baby sling, baby wrap, ring sling, infant carrier, wrap carrier
  diaper-bag: nappy bag, changing bag, diaper backpack, diaper bag backpack, diaper tote
  baby-crib: crib, baby cot, cot bed
  crib-mattress: cot mattress, baby mattress, toddler mattress, cot bed mattress
  baby-sleep-bag: sleep sack, sleep bag, baby sleeping bag
  baby-bodysuit: infant bodysuit, newborn bodysuit, baby vest
  baby-sleeper: sleepsuit, babygrow, baby romper, baby pajamas, baby pyjamas, footed sleeper, zip sleeper
  baby-bib: dribble bib, drool bib, feeding bib, bandana bib, silicone bib, pocket bib, smock bib
  baby-monitor: baby monitor, baby camera, nursery monitor
  baby-bottle: feeding bottle, nursing bottle, anti colic bottle
  bottle-nipple: teat
  pacifier: baby dummy, baby soother
  sippy-cup: trainer cup, training cup, toddler cup, baby beaker
  high-chair: highchair, feeding chair
  diapers: nappy, nappies
  baby-wipes: wet wipes, diaper wipes, nappy wipes

vague:
  baby-rattle: rattle
  baby-stroller: buggy
  child-car-seat: car seat

romance:
  stuffed-animal: peluche, doudou
  toy-doll: muneca, poupee
  dollhouse: casa de munecas, maison de poupee
  jigsaw-puzzle: rompecabezas
  board-game: juego de mesa, jeu de societe
  balance-bike: draisienne
  rocking-horse: cheval a bascule
  baby-rattle: sonajero, hochet
  teether: mordedor, anneau de dentition
  baby-stroller: cochecito, silla de paseo, poussette
  child-car-seat: silla de coche, siege auto
  baby-carrier: portabebes, porte bebe
  baby-crib: cuna, lit bebe
  baby-sleep-bag: gigoteuse
  baby-bib: babero, bavoir
  baby-bottle: biberon
  pacifier: chupete
  high-chair: trona, chaise haute
  diapers: panales

german:
  stuffed-animal: kuscheltier, pluschtier, stofftier
  toy-doll: puppe
  dollhouse: puppenhaus
  play-kitchen: spielkuche
  building-blocks: bauklotze
  board-game: brettspiel
  balance-bike: kinderlaufrad
  rocking-horse: schaukelpferd
  baby-rattle: rassel
  baby-stroller: kinderwagen
  child-car-seat: kindersitz
  baby-carrier: babytrage
  diaper-bag: wickeltasche
  baby-crib: babybett, gitterbett
  baby-sleep-bag: babyschlafsack
  baby-sleeper: strampler
  baby-bib: latzchen
  baby-bottle: babyflasche
  pacifier: schnuller
  high-chair: hochstuhl
  diapers: windeln
