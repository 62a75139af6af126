numbers: siedmiu 7, czternastu 14, czternaście 14, trzydziestu 30
filler: w, na, z, ze, i, lub, o, za, dla, przy, jest, są, się, to, po, nasz*, towar*, produkt*, klient*, konsument*,
  wynosi, czas, zwykle, około, bez podania przyczyny, umowy, podane
HOUR: godzin*, godz, h
DAY: dni, dzień, dnia, dniow*
BUSINESS: robocz*
CALENDAR: kalendarzow*
MONTH: miesiąc*, miesięc*
YEAR: lata, lat, rok
CURRENCY: zł, złotych, pln
RETURN: zwrot*, zwrócić, odesł*, odeślij
WITHDRAW: odstąp*
TRIAL: gwarancj* satysfakcji
REFUND: zwrot* (pieniędzy|płatności|środków|kosztów|należności), zwróci, zwracamy, zwrócimy, pieniądze
EXCHANGE: wymian*
SHIPPING: wysyłk*, przesyłk*
DELIVER: dostaw*, doręcz*
DISPATCH: wysyłamy, wysyłane, realizuj*, realizowane, realizacji
CHECK: nastąpi, następuje, rozpatr*
RECEIVE: otrzyman*, odebran*
ORDER: zamówie*, zakup*
CAN: prawo, może*, można, masz, ma, przysługuje, oferujemy, przyjmujemy
NOT: nie
ONLY: tylko, wyłącznie
IF: jeśli, jeżeli, w przypadku
UNLESS: z wyjątkiem, chyba że
WITHIN: w (ciągu|terminie), do, nie później niż
OVER: powyżej, ponad
UNDER: poniżej
FROM: od
FREE: darmow*, bezpłatn*, gratis, za darmo
COST: koszt*
PRICE: cen, cena, ceny
EXTRA: dodatkow*
FAULT: wad*, uszkodz*, reklamac*
SPECIAL: personaliz*, na zamówienie, odbiór osobisty, przedsiębior*
ABROAD: zagranic*, za granicę, międzynarod*, europ*, ue
ZONE: kraj, strefa, waga, kg
LAW: ustaw*
LONGER: wydłuż*
NOTICE: oświadcz*, zgłoszeni*, poinform*
OTHER: pobrani*, przelew*, odpowi*, faktur*, nieopłac*
TAX: vat, podatek, podatku
TAX INCLUDED: brutto
TAX EXCLUDED: netto
INCLUDED: zawiera*, w tym
WARRANTY: gwarancj*
POLICY: polityka, termin
TERMS: regulamin*
HELP: faq, pomoc, pytania
PAYMENT: płatnoś*
METHOD=courier: kurier*
METHOD=pickup: paczkomat*
METHOD=express: ekspres*
