numbers: dois 2, três 3, quatro 4, cinco 5, sete 7, dez 10, catorze 14, quatorze 14, quinze 15, vinte 20, trinta 30,
  sessenta 60, noventa 90
filler: o, a, os, as, um, uma, de, do, da, dos, das, e, ou, ao, em, no, na, nos, nas, para, por, pelo, pela, com, são,
  será, ser, seu, sua, que, você, nosso*, nossa*, produto*, artigo*, item, cliente, consumidor, entre, média, médio,
  estimado, tempo, continental, infelizmente, contar, contado*, data
HOUR: hora, horas, h, hs
DAY: dia, dias
BUSINESS: útil, úteis
CALENDAR: corridos, seguidos, consecutivos
WEEK: semana*
MONTH: mês, meses
YEAR: ano, anos
SAMEDAY: mesmo dia
CURRENCY: reais, euro, euros, eur
RETURN: devoluç*, devolv*
WITHDRAW: arrepend*, desist*, livre resolução
TRIAL: garantia de (satisfação|reembolso), dinheiro de volta
REFUND: reembols*, estorn*, restitu*, ressarc*, devolução do (valor|dinheiro)
EXCHANGE: troca*
CANCEL: cancel*
SHIPPING: envio, envios, frete*, portes
DELIVER: entreg*, cheg*
DISPATCH: enviado*, enviamos, postad*, postagem, despach*, expedi*, prepar*, prazo de envio,
  envio (dentro|em|do produto)
PROCESS: process*
CHECK: será (feita|realizada|efetuada), analis*, verific*
TAKES: leva, levar, demora*
RECEIVE: receb*, receç*, recepç*
BACK: centro de distribuição, recebermos
ORDER: pedido*, compra*, encomenda*
EVERY ORDER: (todos|todas) (os|as) (pedidos|compras|encomendas|produtos), sem (valor|) mínimo
CAN: pode*, direito, tem, temos, terá, aceit*, deve*, solicit*, dispõe, oferec*, fazemos, realizamos
NOT: não, nem, nenhum*
ONLY: apenas, somente, só
ALL: todo, todos, todas, toda, qualquer, sempre
IF: se, caso, quando, desde que
UNLESS: exceto, salvo, com exceção
BECAUSE: devido, por (motivos|razões)
WITHIN: até, dentro, máximo
AFTER: após, depois, assim que, uma vez
BEFORE: antes
OVER: acima, superior*, mais de, mínim*
UNDER: abaixo, inferior*, menos de
FROM: a partir, desde
ORMORE: ou mais
FREE: grátis, gratuit*
COST: custo*, custa, custam, taxa*
FLAT COST: fixo, taxa fixa
PRICE: preço*
EXTRA: adiciona*, extra*, acréscimo
FAULT: defeit*, avaria*, danific*, errad*, vício*, quebrad*, divergên*, extravi*
SPECIAL: personaliz*, sob (medida|encomenda), pré venda, presente*, assinatura, retirada, cupom, digita*, atacado,
  alguns, primeira compra
SALE: promoç*, saldo*, liquidação
ABROAD: internaciona*, exterior, estrangeiro, europa, união europeia, ilhas, açores, madeira, alfând*, outros países
WORLD: todo o mundo
ZONE: demais, zona*, regi*, destino*, peso, kg, sul, sudeste, norte, nordeste, capita*
LAW: lei, lega*, cdc, código de defesa
LONGER: estend*, alarg*
NOTICE: comunic*, aprova*, autoriz*, código de postagem
OTHER: rastre*, atras*, respo*, reclam*, seguro, fatura*, validade
BANK: pix, boleto, cartão, banco, operadora, administradora
TAX: iva, imposto*
INCLUDED: inclu*
EXCLUDED: não inclu*, exclu*, acresce
WARRANTY: garantia*
POLICY: política*, prazo*
TERMS: termos, condições, termos de (uso|serviço)
HELP: faq, ajuda, dúvidas, perguntas, (perguntas|dúvidas) frequentes
PAYMENT: pagamento*
METHOD=standard: padrão, standard, normal, pac
METHOD=express: express*, sedex
