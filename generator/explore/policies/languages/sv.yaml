numbers: fjorton 14, trettio 30
filler: och, eller, i, på, av, för, till, med, en, ett, den, det, att, är, vi, du, din, ditt, dina, vår*, vara, varan,
  varor, vid, normalt, cirka, anges
HOUR: timmar
DAY: dag, dagar, dagars
BUSINESS DAY: arbetsdag*, vardag*
MONTH: månad*
YEAR: år, års
CURRENCY: kr, kronor, sek
RETURN: retur*, öppet köp
WITHDRAW: ånger*, ångra
REFUND: återbetal*, betalar tillbaka
EXCHANGE: byte*, byta
SHIPPING: frakt, frakten
SHIPPING COST: fraktkostnad*, fraktavgift*
FREE SHIPPING: fraktfri*
DELIVER: lever*
DISPATCH: skickas, skickar, packas
PROCESS: behandl*, hanter*
TAKES: tar
RECEIVE: mottag*, emot
ORDER: order*, beställ*, köp
CAN: kan, har, rätt, erbjuder, måste, accepterar
NOT: inte, ej, ingen, inga
ONLY: endast, bara
ALL: alla, alltid
IF: om
UNLESS: förutom, undantag*
WITHIN: inom, senast, upp till
AFTER: efter
OVER: över, minst
UNDER: under
FROM: från
FREE: fri, gratis, kostnadsfri*
COST: kostar, kostnad*, avgift*
PRICE: pris*
EXTRA: extra, tillägg
FAULT: skad*, defekt*, fel, felaktig*, reklam*
SPECIAL: specialbeställ*, presentkort, medlem*, företag*
ABROAD: utomlands, utanför, internationell*, eu, europa, tull*
LAW: lag, lagen, distansavtalslagen
NOTICE: meddel*
OTHER: outlöst*, faktur*, spår*, försen*
TAX: moms
INCLUDED: inkl, inklusive, ingår, inkluderar
EXCLUDED: exkl, exklusive
WARRANTY: garanti*
TERMS: villkor, köpvillkor
HELP: faq, kundservice, vanliga frågor
PAYMENT: betalning
METHOD=standard: standard*
METHOD=express: express*
