numbers: dos 2, tres 3, cuatro 4, cinco 5, siete 7, diez 10, catorce 14, quince 15, veinte 20, treinta 30, cuarenta 40,
  sesenta 60, noventa 90
filler: el, la, los, las, lo, un, una, de, del, y, e, o, a, al, en, para, por, con, es, son, será, serán, se, su, sus,
  tu, tus, te, le, que, nuestro*, nuestra*, producto*, artículo*, cliente, entre, aproximad*, estimado*, normalmente,
  habitual, tiempo*, península, peninsular, nacional*, lamentablemente, realiza*, sin (necesidad de|) justific*, cuál,
  cuánto, el país
HOUR: hora, horas, h, hs, hrs
DAY: día, días
BUSINESS: hábil*, laborable*, laborales
CALENDAR: naturales, corridos, calendario
WEEK: semana*
MONTH: mes, meses
YEAR: año, años
SAMEDAY: mismo día
CURRENCY: euro, euros, eur, pesos, soles, dólares
RETURN: devoluci*, devolver*, devuelt*
WITHDRAW: desist*, retracto, arrepentimiento, revoca*
TRIAL: garantía de (satisfacción|devolución|reembolso)
REFUND: reembols*, reintegr*, abono, devolución del (dinero|importe),
  (devolveremos|devolvemos) (el|tu|su) (dinero|importe)
EXCHANGE: cambio, cambios, cambiar
FINAL: ventas son (finales|definitivas)
CANCEL: cancel*, anula*
SHIPPING: envío, envíos, portes, despacho*
SHIPPING COST: (gastos|costo*|coste*) de envío
DELIVER: entreg*, llega*, recibirás
DISPATCH: envían, enviamos, enviado*, enviará*, despacha*, prepara*, sale, salen
PROCESS: proces*, tramit*
CHECK: se (realizará|hará|efectuará), verific*, revis*
TAKES: tarda*, demora, demoran
RECEIVE: recep*, recib*
BACK: recibamos, (en|a) (nuestro*|nuestra*) (almac*|instalaciones)
ORDER: pedido*, compra*
EVERY ORDER: (todos|todas) (los|tus|las) (pedidos|compras|artículos|productos), sin mínimo
CAN: pued*, podrá*, dispon*, tiene*, derecho, acepta*, admit*, debe*, solicit*, ofrece*, cuentas con, hacemos
NOT: no, ni, ningún*, nunca
ONLY: solo, únicamente, solamente
ALL: todo, todos, todas, toda, cualquier, siempre
IF: si, en caso, cuando, siempre que
UNLESS: salvo, excepto, a menos que, a excepción
BECAUSE: debido, por (razones|motivos)
WITHIN: dentro, hasta, máximo, no superior
AFTER: después, tras, una vez, pasado*, transcurrido*, posteriores
BEFORE: antes
OVER: superior*, más de, mayor*, super*, mínim*, por encima, sobre, >
UNDER: inferior*, menos de, menor*
FROM: desde, a partir
ORMORE: o más, en adelante
FREE: gratis, gratuit*, sin (costo|coste|cargo)
COST: coste*, costo*, cuesta*, tarifa*, gastos
FLAT COST: tarifa (plana|fija)
PRICE: precio*
EXTRA: extra*, adicional*, recargo
FAULT: defect*, dañad*, daño*, roto*, error*, equivocad*, incorrect*, falla*, desperfecto*, incidencia*
SPECIAL: personaliz*, a medida, preventa, regalo*, suscrip*, recogida, retiro, código, cupón, digital*, mayorista*,
  navid*, algunos
SALE: rebaja*, oferta*, liquidación
ABROAD: internacional*, extranjero, europa, unión europea, ue, canarias, baleares, ceuta, melilla, aduan*, otros países,
  resto, fuera de
WORLD: todo el mundo
ZONE: zona*, destino*, región, peso, kg
LAW: ley, legal*, normativa
LONGER: amplia*, extend*
NOTICE: comunic*, notific*, aprob*, autoriz*, decisión
OTHER: seguimiento, rastreo, retras*, respuesta, respond*, reclam*, contra reembolso, contrareembolso, seguro
BANK: banco, bancaria
TAX: iva, impuesto*, igv, impuesto sobre el valor añadido
INCLUDED: inclu*
EXCLUDED: no inclu*, exclu*, sin inclu*
TAX EXCLUDED: (sin|más) iva
WARRANTY: garantía*
POLICY: política*, plazo*
TERMS: términos, condiciones, condiciones (generales|de venta|de compra)
HELP: faq, ayuda, preguntas, preguntas frecuentes
PAYMENT: pago, pagos
METHOD=standard: estándar, standard, ordinario
METHOD=express: exprés, express, urgente*
