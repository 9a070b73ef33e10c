title: Voldoende beweging
summary: U hoeft geen sporter te zijn. Wandelen, fietsen en de trap nemen tellen ook mee.
image: beweging
tips:
  - title: Sta elk halfuur even op
    text: Onderbreek lang stilzitten. Haal een glas water of telefoneer al wandelend.
  - title: Beweeg minstens 150 minuten per week
    text: Dat is vijf keer een halfuur stevig wandelen of fietsen. U ademt sneller, maar kunt nog praten. Sport u intensief, dan volstaat 75 minuten.
  - title: Oefen ook uw spieren
    text: Doe elke week krachtoefeningen. Dat kan thuis, met uw eigen lichaamsgewicht.
  - title: Bouw rustig op
    text: Hebt u lang niet gesport, of hebt u een hart- of longaandoening? Vraag dan eerst raad aan uw huisarts.
  - title: Neem rust na een behandeling
    text: Sport de eerste 24 uur niet. Lees ook de [andere regels voor de nazorg](/consultatieplan#nazorg).
order: 3
reviewed: nee
