version: 25/05/2018
intro: Wat u aan de arts vertelt, valt onder het beroepsgeheim. Hier leest u welke gegevens de praktijk bijhoudt, waarom, en welke rechten u hebt.
sections:
  - title: Waarom deze verklaring?
    text: |-
      Om u te behandelen, verwerkt de praktijk persoonsgegevens. De Algemene Verordening Gegevensbescherming (AVG, in het Engels GDPR) geeft u het recht te weten wat daarmee gebeurt.
  - title: Welke gegevens verwerken we?
    text: |-
      - Uw naam, geboortedatum, rijksregisternummer en contactgegevens.
      - Gegevens over uw gezondheid, zoals aandoeningen, allergieën en geneesmiddelen.
      - Verslagen van consultaties en behandelingen, met de foto’s voor en na.
      - Uw afspraken, attesten en betalingen.

      U bent niet verplicht die gegevens te geven, maar de arts heeft ze nodig om u verantwoord te behandelen.
  - title: Met welk doel?
    text: |-
      - **Afspraken, behandeling en opvolging.** Dat is nodig voor de overeenkomst met u (artikel 6.1.b AVG).
      - **Het patiëntendossier en de boekhouding.** Die zijn wettelijk verplicht (artikel 6.1.c AVG).

      Gegevens over uw gezondheid verwerken we om zorg te verlenen, onder het beroepsgeheim (artikel 9.2.h AVG). Voor elk ander gebruik vragen we uw uitdrukkelijke toestemming. We doen niet aan profilering of geautomatiseerde besluitvorming.
  - title: Wie heeft toegang binnen de praktijk?
    text: |-
      Alleen artsen hebben toegang tot de medische dossiers en de online agenda. Zij zijn gebonden door het beroepsgeheim.
  - title: Wie heeft toegang buiten de praktijk?
    text: |-
      - Andere zorgverleners, als dat nodig is voor uw zorg en u ermee instemt.
      - De leveranciers van de agenda en het dossier. Zij bewaren gegevens in onze opdracht en mogen ze niet zelf gebruiken.
      - De boekhouder, alleen voor facturen en betalingen.
      - De overheid, als de wet dat oplegt.

      We verkopen uw gegevens nooit.
  - title: Worden gegevens buiten de EU verwerkt?
    text: |-
      Uw medisch dossier wordt niet buiten de Europese Unie verwerkt. Over uw bezoek aan deze site leest u meer onder [Deze website](#website).
  - title: Hoelang bewaren we uw gegevens?
    text: |-
      - **Medisch dossier:** 30 jaar na het laatste contact. Dat is het wettelijke minimum. Het maximum is 50 jaar.
      - **Attesten en bewijsstukken van de facturatie:** 7 jaar.
  - title: Wat zijn uw rechten als patiënt?
    text: |-
      U mag uw gegevens inkijken, laten verbeteren en laten overdragen. U krijgt binnen 15 dagen inzage in uw dossier en mag er uitleg bij vragen. De eerste kopie is gratis, op papier of digitaal.

      U mag ook bezwaar maken, of vragen om gegevens te wissen of het gebruik te beperken. Wat we volgens de wet moeten bewaren, kunnen we niet wissen. Uw toestemming kunt u altijd intrekken.

      Met een klacht over uw gegevens kunt u terecht bij de [Gegevensbeschermingsautoriteit](https://www.gegevensbeschermingsautoriteit.be), Drukpersstraat 35, 1000 Brussel.

      Voor een klacht over de zorg is er de [federale ombudsdienst Rechten van de patiënt](https://www.health.belgium.be/nl/de-federale-ombudsdienst-rechten-van-de-patient), Galileelaan 5 bus 2, 1210 Brussel, 02 524 85 20.
  - title: Wie is de verwerkingsverantwoordelijke?
    text: |-
      De verwerkingsverantwoordelijke is {arts}, {praktijk}, {adres}.

      Wilt u een recht uitoefenen of hebt u een vraag? Bel {telefoon} of mail naar {email}.
website:
  version: 02/01/2027
  text: |-
    U kunt deze website lezen zonder gegevens in te vullen. Er zijn geen accounts, formulieren of advertenties.
description: Welke gegevens {praktijk} bijhoudt, waarom en hoelang, en welke rechten u hebt.
reviewed: nee
