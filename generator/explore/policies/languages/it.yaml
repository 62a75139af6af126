numbers: due 2, tre 3, quattro 4, cinque 5, sette 7, dieci 10, quattordici 14, quindici 15, trenta 30, sessanta 60
filler: il, lo, la, i, gli, le, l, un, una, di, del, dell, della, dei, delle, e, o, a, al, all, alla, in, nel, per, con,
  su, sul, dal, dall, dalla, sono, viene, vengono, sarà, si, ti, che, tuo, nostr*, prodott*, articol*, merce, cliente,
  circa, mediamente, generalmente, tra, tempi, tempo, avviene, indicati, purtroppo, stimat*
HOUR: ore, h
DAY: giorno, giorni, gg
BUSINESS: lavorativ*, feriali
CALENDAR: solari, di calendario
WEEK: settiman*
MONTH: mese, mesi
YEAR: anno, anni
SAMEDAY: stesso giorno, in giornata
CURRENCY: euro, eur
RETURN: reso, resi, restitu*
WITHDRAW: recesso, recedere, ripensamento
TRIAL: soddisfatt* o rimborsat*
REFUND: rimbors*, riaccredit*
EXCHANGE: cambio, cambi, sostitu*
CANCEL: annull*, cancell*
SHIPPING: spedizion*, trasporto
SHIPPING COST: (spese|costi|costo) di (spedizione|consegna)
DELIVER: consegn*, arriv*
DISPATCH: spedit*, spediamo, evas*, prepar*
PROCESS: elabor*
CHECK: avverrà, (sarà|verrà) effettuat*, verific*
TAKES: richiede, impiega
RECEIVE: ricezione, ricev*
ORDER: ordin*, acquist*, spesa
EVERY ORDER: tutti gli ordini, senza minimo
CAN: puoi, può, possono, potr*, diritto, hai, ha, avete, accett*, dev*, possibil*, richie*, offriamo
NOT: non, nessun*, né
ONLY: solo, esclusivamente, soltanto
ALL: tutti, tutte, tutta, sempre
IF: se, in caso, qualora
UNLESS: salvo, tranne, eccetto, ad eccezione
BECAUSE: per (motivi|ragioni), a causa
WITHIN: entro, fino, massimo, (e|) non oltre
AFTER: dopo, una volta, trascors*
BEFORE: prima
OVER: superior*, sopra, oltre, almeno, più di, minim*
UNDER: inferior*, sotto
FROM: da, a partire
ORMORE: in su, o più
FREE: gratis, gratuit*
COST: cost*, spese, tariff*
FLAT COST: (costo|tariffa) fiss*
PRICE: prezz*
EXTRA: aggiuntiv*, supplement*, extra, ulterior*
FAULT: difett*, dannegg*, errat*, error*, non conform*, vizi*
SPECIAL: personalizz*, su misura, preordin*, regalo, abbonament*, ritiro, codice sconto, digital*, alcuni
SALE: saldo, saldi, scontat*
ABROAD: internazional*, estero, europa, unione europea, ue, isole, sicilia, sardegna, calabria, disagiate, dogan*,
  altri paesi, resto
WORLD: tutto il mondo
ZONE: zona, zone, destinazion*, peso, kg, paese
LAW: legge, legal*, codice del consumo
LONGER: estes*, estend*
NOTICE: comunic*, informat*, approv*, autorizz*, decisione
OTHER: tracking, tracci*, ritard*, rispo*, reclam*, contrassegno, giacenza, assicur*
BANK: banca
TAX: iva, tasse, imposte
INCLUDED: inclu*, compres*, comprensiv*, comprend*
EXCLUDED: esclus*, non (inclu*|compres*|comprend*), al netto
WARRANTY: garanzi*
POLICY: politica, termine
TERMS: termini, condizioni, condizioni (generali|) di vendita
HELP: faq, aiuto, domande, domande frequenti
PAYMENT: pagament*
METHOD=standard: standard, ordinaria
METHOD=express: express, espressa
