heading: Mens sana in corpore sano
intro: Een gezonde geest in een gezond lichaam. Hoe u eet, slaapt en beweegt, telt elke dag mee.
articles:
  - title: Gezonde voeding
    summary: Een streng dieet is niet nodig. Wat u de meeste dagen eet, telt het meest.
    image: voeding
    tips:
      - title: Drink vooral water
        text: Zet een glas of een fles binnen handbereik. Drink zo weinig mogelijk frisdrank en alcohol.
      - title: Eet vooral plantaardig
        text: Kies eerst groenten, fruit, volle granen en peulvruchten. Vul aan met wat noten en plantaardige olie.
      - title: Wees matig met dierlijke producten
        text: Vis, zuivel, eieren en gevogelte kunnen met mate. Eet weinig rood vlees en boter.
      - title: Kook met gewone ingrediënten
        text: Kant-en-klare maaltijden, charcuterie en snacks bevatten vaak veel zout, suiker of vet.
      - title: Verander één ding tegelijk
        text: Neem bijvoorbeeld soep bij de boterhammen. Is dat een gewoonte geworden, kies dan de volgende stap.
  - title: Voldoende slaap
    summary: De meeste volwassenen hebben 7 tot 9 uur slaap per nacht nodig. Regelmaat helpt daarbij.
    image: slaap
    tips:
      - title: Hou vaste uren aan
        text: Ga elke dag rond hetzelfde uur slapen en sta op een vast uur op, ook in het weekend.
      - title: Hou de kamer donker en koel
        text: Sluit de gordijnen, zet de verwarming laag en verlucht de kamer.
      - title: Leg schermen het laatste uur weg
        text: Een boek of rustige muziek helpt u tot rust te komen.
      - title: Beperk koffie na de middag
        text: Cafeïne werkt urenlang na. Ze zit ook in cola, thee en energiedrank.
      - title: Blijf niet rondlopen met slaapproblemen
        text: Slaapt u wekenlang slecht of bent u overdag uitgeput? Bespreek het met uw huisarts.
  - title: Voldoende beweging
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
note: Dit zijn algemene tips voor volwassenen. Ze vervangen het advies van uw huisarts niet.
description: Haalbare tips over gezonde voeding, voldoende slaap en voldoende beweging.
reviewed: nee
