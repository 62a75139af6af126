numbers: deux 2, trois 3, quatre 4, cinq 5, sept 7, dix 10, quatorze 14, quinze 15, trente 30, soixante 60
filler: le, la, les, l, un, une, des, du, de, d, et, ou, à, au, aux, en, pour, par, sur, avec, est, sont, sera, seront,
  être, nous, notre, nos, vous, votre, vos, se, s, il, que, qui, ne, n, article*, produit*, client, environ,
  généralement, entre, moyenne, indiqué*, métropolitaine, malheureusement, sans motif, quels, estimé*, indicatif*,
  montant, partout
HOUR: heure, heures, h
DAY: jour, jours, j
BUSINESS: ouvré*, ouvrable*
CALENDAR: calendaire*, francs
WEEK: semaine*
MONTH: mois
YEAR: an, ans, année*
SAMEDAY: jour même
CURRENCY: euro, euros, eur, dh, dirhams, fcfa
RETURN: retour*, renvoy*, changer d avis, repris, reprises
RETURN SHIPPING: frais de retour
WITHDRAW: rétract*
TRIAL: satisfait* ou rembours*
REFUND: rembours*
EXCHANGE: échang*
FINAL: ventes sont (finales|définitives)
CANCEL: annul*
SHIPPING: expédition*, envoi, envois, port
SHIPPING COST: frais (de|d) (port|livraison|envoi|expédition)
FREE SHIPPING: franco de port
DELIVER: livraison*, livré, livrés, livrée*, livrer, livrons, acheminement
DISPATCH: expédié*, expédions, prépar*, délai* d expédition, envoyé*
PROCESS: trait*
CHECK: vérifi*
TAKES: comptez, prend, prévoir
RECEIVE: réception, reçu*
BACK: nous (avons|aurons) reçu
ORDER: command*, achat*
EVERY ORDER: toutes (les|vos) commandes, sans minimum
CAN: pouvez, peut, peuvent, dispose*, droit, avez, accept*, devez, doit, doivent, possible*, offrons, proposons,
  bénéfici*
NOT: pas, aucun*, non, ni, jamais
ONLY: uniquement, seulement, seuls
ALL: tous, toutes, tout, toute
IF: si, en cas, lorsque
UNLESS: sauf, à l exception, excepté
BECAUSE: en raison, pour des raisons
WITHIN: sous, jusqu, maximum, au plus tard, dans
AFTER: après, à compter, suivant, une fois, passé, au delà
BEFORE: avant
OVER: supérieur*, plus de, au dessus, dépass*, minimum, au delà de
UNDER: inférieur*, moins de, en dessous
FROM: dès, à partir
ORMORE: (et|ou) plus
FREE: gratuit*, offert*
COST: frais, coût*, tarif*, factur*
FLAT COST: forfait*
PRICE: prix
EXTRA: supplément*
FAULT: défect*, défaut*, endommag*, abîmé*, erreur, non conforme*, cassé*, vice, vices
SPECIAL: personnalis*, sur mesure, précommand*, cadeau*, abonn*, retrait, code, numérique*, professionnel*, noël,
  membre*, certains
SALE: soldé*, soldes, promotion*
ABROAD: international*, étranger, europe, union européenne, ue, dom, outre mer, corse, douan*, autres pays,
  reste du monde
WORLD: monde entier
ZONE: zone*, pays, destination*, poids, kg
LAW: loi, légal*, code de la consommation
LONGER: prolong*, étend*
NOTICE: notifi*, communic*, informé*, décision, accord, validation
OTHER: suivi, retard*, répon*, réclam*, contre remboursement, assurance
BANK: banque, bancaire
TAX: tva, taxe, taxes
TAX INCLUDED: ttc
TAX EXCLUDED: ht, hors (taxe*|tva)
INCLUDED: inclu*, compris*, comprennent
EXCLUDED: hors, non (compris*|inclus*)
WARRANTY: garanti*
POLICY: politique, délai, délais
TERMS: cgv, conditions, conditions générales de vente
HELP: faq, aide, questions, questions fréquentes
PAYMENT: paiement*
METHOD=standard: standard, classique
METHOD=express: express, chronopost
METHOD=priority: livraison premium
METHOD=pickup: point relais, points relais, mondial relay
METHOD=courier: à domicile
