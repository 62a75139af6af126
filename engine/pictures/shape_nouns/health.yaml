# Words for the shapes of health products. The sections are described in general.yaml.
english:
  supplement-bottle: supplement, softgel, caplet, melatonin, ashwagandha
  multivitamin-bottle: multivitamin, multi vitamin, prenatal vitamin
  vitamin-d-bottle: vitamin d, vitamin d3, vitamin d supplement, vitamin d tablets, vitamin d3 tablets, vitamin d3 softgels
  vitamin-c-bottle: vitamin c supplement, vitamin c tablets, vitamin c capsules, vitamin c gummies
  omega-3-bottle: omega 3, fish oil, krill oil, cod liver oil, omega 3 supplement, fish oil softgels
  magnesium-bottle: magnesium glycinate, magnesium citrate, magnesium supplement, magnesium tablets
  probiotic-bottle: probiotic, probiotic supplement
  protein-powder-tub: protein powder, whey protein, whey isolate, pea protein, plant protein, casein protein
  collagen-tub: collagen powder, collagen peptides
  creatine-tub: creatine, creatine powder
  protein-bar: protein snack bar
  electrolyte-sticks: electrolyte powder, electrolyte mix, electrolyte drink mix, hydration mix
  protein-shaker: shaker bottle, shaker cup
  first-aid-kit: first aid box, first aid bag, medical kit
  adhesive-bandages: bandage, sticking plaster, blister plaster, fabric plaster
  gel-ice-pack: ice pack, cold pack, gel pack, cold compress
  elastic-bandage-roll: elastic bandage, crepe bandage, compression bandage, cohesive bandage
  kinesiology-tape-roll: kinesiology tape, sports tape, athletic tape, physio tape
  hand-sanitizer-bottle: hand sanitizer, hand sanitiser, hand gel
  knee-brace: knee support, knee sleeve
  wrist-brace: wrist support, wrist splint
  compression-socks: compression stockings, flight socks, support stockings
  shoe-insoles: insole, shoe insert, orthotic
  reading-glasses: reading spectacles, ready readers
  pill-organizer: pill organiser, pill box, pill case, pill planner
  walking-cane: walking stick, quad cane, folding cane
  oral-thermometer: fever thermometer, medical thermometer, clinical thermometer, basal thermometer
  forehead-thermometer: no touch thermometer, non contact thermometer
  ear-thermometer: tympanic thermometer
  blood-pressure-monitor: bp monitor, blood pressure cuff, blood pressure machine, sphygmomanometer
  massage-gun: percussion massager, percussive massager
  bathroom-scale: body scale, smart scale, body fat scale, body composition scale
  heating-pad: heat pad
  pulse-oximeter: oximeter
  electric-toothbrush: sonic toothbrush, power toothbrush, rechargeable toothbrush
  toothbrush-heads: replacement brush heads, toothbrush refills
  manual-toothbrush: toothbrush, tooth brush
  toothpaste-tube: toothpaste, tooth paste
  mouthwash-bottle: mouthwash, mouth wash, mouth rinse, oral rinse
  dental-floss: dental tape
  sleep-mask: sleeping mask, sleep eye mask, silk eye mask
  white-noise-machine: sound machine, noise machine
  foam-earplugs: earplug, ear plug

# Vitamins are in face creams too.
vague:
  supplement-bottle: vitamins
  electrolyte-sticks: electrolytes

faint:
  vitamin-c-bottle: vitamin c
  magnesium-bottle: magnesium
  dental-floss: floss

romance:
  supplement-bottle: complement alimentaire
  protein-powder-tub: proteina en polvo, proteine en poudre
  first-aid-kit: botiquin, trousse de secours
  adhesive-bandages: tirita, pansement
  knee-brace: rodillera, genouillere
  reading-glasses: gafas de lectura, lunettes de lecture
  pill-organizer: pastillero, pilulier
  blood-pressure-monitor: tensiometro, tensiometre
  bathroom-scale: bascula de bano, pese personne
  manual-toothbrush: cepillo de dientes, brosse a dents
  toothpaste-tube: pasta de dientes, dentifrico, dentifrice
  mouthwash-bottle: enjuague bucal, bain de bouche
  dental-floss: hilo dental, fil dentaire
  sleep-mask: masque de sommeil, antifaz de dormir

german:
  supplement-bottle: nahrungserganzungsmittel
  protein-powder-tub: proteinpulver
  first-aid-kit: verbandskasten
  knee-brace: kniebandage
  reading-glasses: lesebrille
  oral-thermometer: fieberthermometer
  blood-pressure-monitor: blutdruckmessgerat
  bathroom-scale: personenwaage
  heating-pad: heizkissen
  manual-toothbrush: zahnburste
  toothpaste-tube: zahnpasta
  dental-floss: zahnseide
  sleep-mask: schlafmaske
  foam-earplugs: ohrstopsel
