# Words for the shapes of shapes/household.yaml. general.yaml describes the sections.
english:
  fridge: refrigerator, freezer, fridge freezer
  washing-machine: washer dryer, tumble dryer, clothes dryer, front load washer
  microwave: microwave oven
  kitchen-range: range cooker, gas range, electric range, gas cooker, electric cooker, freestanding cooker
  multimeter: multi meter, voltmeter
  clamp-meter: current clamp, amp clamp
  light-switch: wall switch, dimmer switch, rocker switch
  circuit-breaker: mcb
  breaker-panel: load center, consumer unit, distribution board, breaker box
  led-panel: downlight, panel light, recessed light
  ashtray: ash tray
  sushi: uramaki, sushi roll, maki roll, california roll
  cake-slice: slice of cake, cheesecake slice
  duffel-bag: duffel, duffle, duffle bag, holdall, gym bag, weekender, weekender bag
  high-heel: heels, stiletto, court shoe, pump shoe
  vinyl-record: vinyl lp, double lp, vinyl album
  pocket-knife: folding knife, folding knives, pocket knives, penknife

romance:
  fridge: nevera, frigorifico, refrigerador, frigo, refrigerateur
  washing-machine: lavadora, lave linge, seche linge
  dishwasher: lavavajillas, lave vaisselle
  microwave: microondas, micro ondes
  multimeter: multimetro, multimetre
  clamp-meter: pinza amperimetrica, pince amperemetrique
  light-switch: interruptor, interrupteur, pulsador
  circuit-breaker: breaker, disyuntor, disjoncteur
  breaker-panel: >
    tablero electrico, cuadro electrico, tableau electrique, panel de interruptores, paneles de interruptores
  led-panel: panel led
  ashtray: cenicero, cendrier
  lighter: mechero, encendedor, briquet
  sushi: maki

german:
  fridge: kuhlschrank
  washing-machine: waschmaschine
  dishwasher: geschirrspuler
  microwave: mikrowelle
  light-switch: lichtschalter
  ashtray: aschenbecher
  lighter: feuerzeug
