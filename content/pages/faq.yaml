intro: Antwoorden op veelgestelde vragen over pijn, herstel, kosten en voorbereiding.
questions:
  - title: Hoelang duurt een behandeling?
    text: |-
      Meestal {behandelduur}. Wordt er eerst bloed afgenomen en bewerkt, dan duurt het langer.
  - title: Doet een behandeling pijn?
    text: |-
      U voelt korte prikjes en soms wat druk. Hoeveel pijn dat doet, verschilt per persoon en per zone. De arts kan vooraf een verdovende crème aanbrengen.

      Bent u bang voor naalden of valt u makkelijk flauw? Zeg het vooraf.
  - title: Heb ik hersteltijd nodig?
    text: |-
      Er is geen specifieke herstelperiode. Meestal kunt u meteen verder met uw dag. Zwelling en blauwe plekken komen wel vaak voor en kunnen enkele dagen zichtbaar zijn. Plan een behandeling dus niet vlak voor een belangrijke gelegenheid. Volg ook de [nazorg](/consultatieplan#nazorg).
  - title: Wat kost een behandeling?
    text: |-
      Dat hangt af van de zone en de hoeveelheid product. Bij de [behandelingen](/behandelingen) staat per zone een richtprijs, inclusief btw waar van toepassing. Staat er geen bedrag, dan hoort u de prijs tijdens de kennismaking.

      De kennismaking kost {kennismaking}. Volgt er een behandeling, dan wordt dat bedrag van de prijs afgetrokken. Het ziekenfonds betaalt esthetische behandelingen niet terug.
  - title: Worden er foto’s voor en na genomen?
    text: |-
      Ja, om het resultaat te beoordelen. De foto’s horen bij uw medisch dossier en blijven strikt vertrouwelijk. Ze worden nooit gedeeld zonder uw uitdrukkelijke toestemming en komen niet op deze website.
  - title: Zijn de producten CE-gecertificeerd?
    text: |-
      De medische hulpmiddelen die de arts gebruikt, zoals hyaluronzuur, hebben een CE-markering. Voor geneesmiddelen bestaat die markering niet: zij hebben een vergunning en zijn op voorschrift.

      U hoort vooraf welk product de arts gebruikt, hoeveel en van welke fabrikant.
  - title: Hoe vaak wordt een behandeling herhaald?
    text: |-
      Het resultaat is tijdelijk. Of u een behandeling herhaalt, kiest u zelf.

      {herhalingen}
  - title: Hoe bereid ik me voor?
    text: |-
      - Breng een lijst mee van uw geneesmiddelen en supplementen.
      - Meld het als u bloedverdunners neemt. **Stop er nooit zelf mee.**
      - Meld het als u zwanger bent, dat wilt worden of borstvoeding geeft.
      - Kom liefst zonder make-up.
      - Bent u ziek, of hebt u een koortsblaas of een ontsteking in de zone? Bel dan om de afspraak te verplaatsen.
  - title: Hoe verlopen de nazorg en de opvolging?
    text: |-
      U krijgt [regels mee voor thuis](/consultatieplan#nazorg). Sport bijvoorbeeld de eerste 24 uur niet. Bij een spierontspanner komt u na 14 dagen op controle. Bij de andere behandelingen spreekt de arts de opvolging met u af.

      Bent u ongerust? Lees [wanneer u dringend hulp nodig hebt](/consultatieplan#dringende-hulp).
contactNote:
  title: Staat uw vraag er niet bij?
  text: Bel {telefoon} of mail naar {email}. Zet liever geen medische gegevens in een e-mail.
description: Antwoorden op veelgestelde vragen over de duur van een behandeling, pijn, herstel, voorbereiding en nazorg.
reviewed: nee
