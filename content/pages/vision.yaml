intro: Een gezicht hoort te bewegen en mag ouder worden. Wie iets wil laten doen, heeft eerst recht op een eerlijk antwoord.
text: |-
  Ik bekijk uw gezicht als een geheel, in rust en in beweging. Ik vraag wat u stoort, sinds wanneer, en wat u van een behandeling verwacht. Pas daarna hebben we het over de mogelijkheden.

  Ik doe niet meer dan nodig is. Is een behandeling niet zinvol of niet verantwoord, dan zeg ik dat. Zo nodig verwijs ik u door naar uw huisarts of een specialist.
principles:
  - title: Eerst luisteren
    text: Uw vraag is het vertrekpunt. Wat u niet stoort, laten we zoals het is.
  - title: Stap voor stap
    text: We beginnen met weinig product en beoordelen het resultaat voordat we verdergaan.
  - title: Open over risico’s
    text: Geen enkele behandeling is zonder risico. U hoort vooraf wat er kan mislopen en wat we dan doen.
trainings:
  - title: Voorbeeldopleiding tot arts
    institution: Voorbeelduniversiteit
    year: 20XX
  - title: Voorbeeldopleiding esthetische geneeskunde
    institution: Voorbeeldinstituut
    year: 20XX
  - title: Voorbeeldcursus anatomie van het gezicht
    institution: Voorbeeldacademie
    year: 20XX
  - title: Voorbeeldcursus complicaties herkennen en behandelen
    institution: Voorbeeldacademie
    year: 20XX
memberships:
  - Belgische Voorbeeldvereniging voor Esthetische Geneeskunde
description: De visie van {arts} op esthetische geneeskunde, met de belangrijkste opleidingen en lidmaatschappen.
reviewed: nee
