numbers: twee 2, drie 3, vier 4, vijf 5, zeven 7, tien 10, veertien 14, dertig 30, zestig 60, honderd 100
filler: de, het, een, en, of, van, te, in, op, aan, om, voor, met, bij, naar, is, zijn, wordt, worden, wij, we, ons,
  onze, je, jouw, u, uw, dat, er, product*, artikel*, klant, ongeveer, doorgaans, meestal, gemiddeld, bedraagt,
  bedragen, helaas, de tijd, zonder opgave van reden*, hoe
HOUR: uur, u
DAY: dag, dagen
BUSINESS DAY: werkdag*
CALENDAR DAY: kalenderdag*
WEEK: week, weken
MONTH: maand*
YEAR: jaar
SAMEDAY: (dezelfde|zelfde) (dag|werkdag)
CURRENCY: euro, eur
RETURN: retour*, terugstur*, terug te (sturen|zenden), terugzend*, geretourneerd
RETURN SHIPPING: retourkosten, retourlabel
WITHDRAW: herroep*, bedenktijd, zichttermijn, ontbinden
TRIAL: geld terug, niet goed geld terug
REFUND: terugbetal*, terugstort*, teruggestort, vergoed*, restitu*, storten, aankoopbedrag
EXCHANGE: ruil*, omruil*
CANCEL: annul*
SHIPPING: verzending, verzenden, verzendbeleid, verzendinformatie
SHIPPING COST: verzendkosten, bezorgkosten, verzendtarief
FREE SHIPPING: geen verzendkosten, gratis (verzonden|bezorgd)
DELIVER: lever*, bezorg*, geleverd, in huis
DISPATCH: verzonden, verstuur*, versturen, verwerkingstijd
PROCESS: verwerk*
CHECK: controle*, gecontroleerd
TAKES: duurt, duren
RECEIVE: ontvang*
ORDER: bestel*, aankoop, order*
EVERY ORDER: (alle|elke|per) bestelling*, geen minimum*
CAN: kan, kun, kunt, kunnen, mag, recht, heb, hebt, heeft, mogelijk*, bied*, accept*, moet*, dient
NOT: niet, geen
ONLY: alleen, uitsluitend, enkel
ALL: alle, altijd
IF: als, indien, mits, wanneer, in geval
UNLESS: tenzij, behalve, met uitzondering
BECAUSE: vanwege, omdat
WITHIN: binnen, tot, maximaal, uiterlijk
AFTER: na, nadat, zodra
OVER: boven, meer dan, minimaal
UNDER: onder, minder dan
FROM: vanaf
ORMORE: of meer
FREE: gratis, kosteloos
COST: kost, kosten, rekenen, tarief
PRICE: prijs, prijzen
EXTRA: extra, toeslag
FAULT: defect*, beschadig*, verkeerd*, gebrek*, kapot
SPECIAL: gepersonaliseerd*, op maat, maatwerk, pre order, cadeau*, abonnement*, afhal*, ophal*, kortingscode, digita*,
  zakelijk*, sommige
SALE: afgeprijsd*, sale
ABROAD: internationa*, buitenland*, europa, europese unie, eu, buiten, douane*, (andere|overige) landen, waddeneilanden
WORLD: wereldwijd*
ZONE: zone, land, bestemming, gewicht, kg
LAW: wet, wettelijk*
LONGER: verleng*
NOTICE: melding, gemeld, aanmeld*, aangemeld, kenbaar, goedkeur*, nog
OTHER: track*, vertrag*, reage*, klacht*, rembours, factuur, achteraf
BANK: bank, creditcard
TAX: btw, belasting*
INCLUDED: incl, inclusief, inbegrepen
EXCLUDED: excl, exclusief, niet inbegrepen
WARRANTY: garantie*, fabrieksgarantie
POLICY: beleid, termijn
TERMS: voorwaarden, algemene voorwaarden
HELP: faq, klantenservice, vragen, veelgestelde vragen
PAYMENT: betal*
METHOD=standard: standaard*
METHOD=express: express*, spoed*
PLACE=nl: nl
