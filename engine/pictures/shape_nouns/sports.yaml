# Words for the shapes of sports gear. The sections are described in general.yaml.
english:
  bicycle: road bike, gravel bike, track bike, fixed gear bike, pushbike
  mountain-bike: mountain bicycle, mtb bike, hardtail, trail bike
  city-bike: city bicycle, cruiser bike, dutch bike, commuter bike, step through bike
  bike-frameset: frameset, frame set, bike frame, bicycle frame
  bike-fork: bicycle fork, carbon fork, straight fork, track fork, suspension fork
  bike-helmet: cycling helmet, bicycle helmet, cycle helmet
  bike-u-lock: ulock, u lock, d lock, dlock, bike lock, bicycle lock
  bike-chain-lock: chain lock
  bike-cable-lock: cable lock, rope lock
  bike-light: bike light, bicycle light, bike lamp, front light, rear light, taillight, tail light
  bike-floor-pump: floor pump, track pump, bike pump, bicycle pump, tire pump
  bike-mini-pump: mini pump, hand pump, frame pump, mini bike pump
  cycling-jersey: bike jersey, cycle jersey, race jersey, cycling top
  bike-basket: bicycle basket, handlebar basket, pannier basket
  bike-tire: bike tyre, bicycle tire, bicycle tyre, road tire, road tyre
  bike-inner-tube: inner tube, innertube, bike tube, bicycle tube, race tube, presta tube, schrader tube
  bike-saddle: bike seat, bicycle saddle, bicycle seat, bike saddle
  bike-chain: bicycle chain, speed chain, track chain
  bike-pedals: bicycle pedals, platform pedals, clipless pedals, road pedals, flat pedals, pedal set
  bike-handlebar: handlebar, drop bar, riser bar, bullhorn bar, bull horn bar, pursuit bar, pista bar
  bike-grips: handlebar grips, bicycle grips, lock on grips, leather grips, ring grips
  bike-wheelset: wheelset, wheel set, bike wheel, bicycle wheel
  bike-crankset: crankset, crank set, chainset
  bike-sprocket: sprocket, chainring, freewheel, fixed cog, track cog
  bike-stem: bicycle stem, handlebar stem, threadless stem, quill stem, adjustable stem, freestyle stem, fixie stem
  bike-seatpost: seatpost, seat post
  bike-bell: bicycle bell, cycle bell
  bike-bar-tape: bar tape, handlebar tape
  bike-brake-caliper: bike brake, bicycle brake, caliper brake, rim brake, brake kit
  bike-bottom-bracket: bottom bracket
  bike-headset: bicycle headset, threadless headset, threaded headset, integrated headset, head set
  bike-bottle-cage: bottle cage, water bottle cage, water bottle holder
  bike-fenders: mudguard, bicycle fender, city fenders, fender set
  gym-dumbbell: dumbbell, dumbell, hand weight
  gym-kettlebell: kettlebell, kettle bell
  weight-plate: bumper plate, barbell plate, olympic plate, weight disc
  yoga-mat: exercise mat, pilates mat, fitness mat
  yoga-block: yoga brick
  foam-roller: muscle roller, massage roller
  resistance-band: exercise band, loop band, booty band, resistance tube, resistance loop
  jump-rope: skipping rope, speed rope
  boxing-gloves: sparring gloves, bag gloves
  sports-bra: sport bra, running bra, workout bra, yoga bra
  one-piece-swimsuit: swimsuit, swim suit, bathing suit, swimming costume
  bikini-top: bikini, swim top, bandeau top, triangle top, tankini top, bikini bra, bikini set
  bikini-bottom: bikini brief, bikini pant, swim bottom, swim brief
  swim-trunks: swim shorts, swimming trunks, swimming shorts, boardshorts, board shorts
  swim-goggles: swimming goggles, pool goggles
  swim-cap: swimming cap, swimming hat, bathing cap
  tennis-racket: racket, racquet, tennis racquet
  pickleball-paddle: pickleball racket, pickleball bat
  soccer-ball: futsal ball
  basketball-ball: basketball
  # These would otherwise be taken for a bicycle, or for a part of one.
  mdi:racing-helmet: motorcycle helmet, motorbike helmet, full face helmet
  mdi:tire: car tire, car tyre, truck tire, winter tire, winter tyre, all season tire
  box: bike rack, bicycle rack, bike stand, seatpost clamp, tire lever, tyre lever, horse saddle, western saddle, dressage saddle

vague:
  one-piece-swimsuit: one piece

romance:
  mountain-bike: vtt, bicicleta de montana
  bike-helmet: casco de bicicleta, casco de ciclismo, casque de velo, casque velo
  bike-saddle: sillin, selle de velo
  bike-handlebar: manillar, guidon
  bike-u-lock: antivol
  bike-inner-tube: camara de aire, chambre a air
  gym-dumbbell: mancuerna, haltere
  gym-kettlebell: pesa rusa
  yoga-mat: esterilla de yoga, tapis de yoga
  jump-rope: comba, corde a sauter
  sports-bra: sujetador deportivo, brassiere de sport
  one-piece-swimsuit: banador, traje de bano, maillot de bain
  swim-trunks: short de bain
  swim-goggles: gafas de natacion, lunettes de natation
  swim-cap: gorro de natacion, bonnet de bain
  tennis-racket: raqueta, raquette
  soccer-ball: balon de futbol, ballon de football

german:
  mountain-bike: mountainbike
  bike-helmet: fahrradhelm
  bike-saddle: fahrradsattel
  bike-u-lock: fahrradschloss, bugelschloss
  bike-floor-pump: fahrradpumpe, standpumpe
  bike-tire: fahrradreifen
  bike-inner-tube: fahrradschlauch
  bike-chain: fahrradkette
  bike-basket: fahrradkorb
  gym-dumbbell: hantel, hanteln
  gym-kettlebell: kugelhantel
  yoga-mat: yogamatte
  jump-rope: springseil
  one-piece-swimsuit: badeanzug
  swim-trunks: badehose
  swim-goggles: schwimmbrille
  swim-cap: badekappe
  tennis-racket: tennisschlager
  soccer-ball: fussball
