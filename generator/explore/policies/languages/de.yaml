numbers: zwei 2, drei 3, vier 4, fünf 5, sieben 7, zehn 10, vierzehn 14, dreißig 30, sechzig 60, hundert 100
filler: der, die, das, den, dem, des, ein, eine, einen, einem, einer, und, oder, von, vom, zu, zur, zum, in, im, an, am,
  auf, für, mit, bei, ist, sind, wird, werden, wir, uns, unser*, sie, ihr*, ihnen, du, dein*, dir, es, sich, bitte,
  leider, ca, etwa, in der regel, ware, waren, artikel, produkte, kunde*, ohne angabe von gründen, beträgt, betragen,
  erfolgt, verstehen, angegebene*, grundsätzlich, gilt, wie
HOUR: stunde*, std, h
DAY: tag, tage, tagen, tägig*
BUSINESS DAY: werktag, werktage, werktagen, arbeitstag*
CALENDAR DAY: kalendertag*
WEEK: woche, wochen
1 MONTH: (einen|eines|einem) monat*
MONTH: monat, monate, monaten
YEAR: jahr, jahre, jahren
SAMEDAY: (selben|gleichen) (tag|werktag)
CLOCK: uhr
CURRENCY: euro, eur, franken
RETURN: rückgabe*, retour*, rücksendung*, zurückgeben, zurückzugeben, zurücksenden, zurückzusenden, zurückschicken,
  rücknahme*
RETURN SHIPPING: rücksendekosten, rückversand*
WITHDRAW: widerruf*, zurückzutreten, rücktritt*
TRIAL: geld zurück, zufriedenheitsgarantie
REFUND: erstatt*, rückerstatt*, zurückerstatt*, rückzahl*, zurückzuzahlen, alle zahlungen
EXCHANGE: umtausch*
CANCEL: storn*
SHIPPING: versand, versandart*, versandinfo*, versandbedingungen, porto
SHIPPING COST: versandkosten*, lieferkosten, versandpauschale
FREE SHIPPING: versandkostenfrei*, portofrei*, gratisversand, keine versandkosten, entfallen die versandkosten
DELIVER: liefer*, geliefert, zustell*, zugestellt, regellieferzeit, versanddauer, versandzeit, laufzeit
DISPATCH: versendet, versenden, verschick*, versandt, versandfertig, versand erfolgt, bearbeitungszeit, verlässt
PROCESS: bearbeit*
CHECK: prüf*
TAKES: dauer*
RECEIVE: erhalt*, besitz
BACK: eingang, bei uns eingegangen
ORDER: bestell*, kauf, einkauf*, warenwert
EVERY ORDER: (alle|jede|pro) bestellung*, ohne mindestbestellwert
CAN: kann, kannst, können, recht, haben, hast, hat, gewähr*, bieten, möglich, akzeptieren
NOT: nicht, kein*, ausgeschlossen
ONLY: nur, ausschließlich
ALL: alle, immer, sämtliche
IF: wenn, falls, sofern, sollte*
UNLESS: außer, ausgenommen, mit ausnahme
BECAUSE: aufgrund, da, weil
WITHIN: innerhalb, binnen, bis, bis zu, spätestens, maximal
AFTER: nach, sobald
BEFORE: vor
OVER: über, mindestens, mehr als
UNDER: unter, unterhalb
FROM: ab
FREE: kostenlos*, kostenfrei*, gratis
COST: kosten, kostet, berechnen, gebühr*
FLAT COST: pauschal*
PRICE: preis*, endpreis*, gesamtpreis*
EXTRA: zusätzlich*, zuschlag, aufpreis, weitere
FAULT: mangel*, mängel*, defekt*, beschädig*, falsch*, transportsch*, reklam*, fehlerhaft*
SPECIAL: personalisiert*, individuell*, sonderanfertig*, maßanfertig*, vorbestell*, gutschein*, abhol*, selbstabhol*,
  sperrgut, spedition*, digital*, abo, weihnacht*, unternehmer*, händler, versiegelt*, mitglied*
SALE: reduziert*
ABROAD: ausland*, international*, eu, europa*, europäischen union, außerhalb, insel*, zoll*, einfuhr*, drittl*,
  (andere|übrige) länder
WORLD: weltweit*
ZONE: zone, land, region, gewicht, kg, zielland
LAW: gesetzlich*
LONGER: freiwillig*, erweitert*, verlänger*
NOTICE: unterricht*, mitteilung, frist ist gewahrt, absenden
OTHER: sendungsverfolg*, tracking*, verzöger*, nachnahme*, rechnung*, überweis*, antwort*, annehmen, bestätigung
TAX: mwst, ust, mehrwertsteuer, umsatzsteuer, steuern
INCLUDED: inkl, inklusive, einschließlich, enthalten, enthält, beinhalten, schließen die
EXCLUDED: zzgl, zuzüglich, exkl, exklusive, nicht enthalten
WARRANTY: garantie, gewährleistung*, herstellergarantie
POLICY: frist, richtlinie*
TERMS: agb, geschäftsbedingungen, allgemeine geschäftsbedingungen
HELP: faq, hilfe, fragen, häufige fragen
PAYMENT: zahlung, zahlungsarten
METHOD=standard SHIPPING: standard, standardversand, standardlieferung
METHOD=express SHIPPING: express*
PLACE=de: deutschlands, deutschlandweit
