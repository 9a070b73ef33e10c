title: Skin booster
zones:
  - title: Gezicht
    price: ""
    image: gezicht
    text: Droge huid en fijne lijntjes, vooral op de wangen.
  - title: Hals
    price: ""
    image: hals
    text: De dunne huid vooraan in de hals.
  - title: Decolleté
    price: ""
    image: decollete
    text: De huid onder de sleutelbeenderen.
  - title: Handen
    price: ""
    image: handen
    text: De huid op de rug van de hand.
summary: Hyaluronzuur dat vocht vasthoudt in de huid, in een reeks sessies.
image: skin-booster
duration: tot ongeveer 6 maanden
onset: enkele weken
repeat: jaarlijks, na een eerste reeks
sections:
  what: |-
    Vloeibaar hyaluronzuur. De arts brengt het met veel kleine prikjes ondiep in de huid. U krijgt een reeks van meestal 2 of 3 sessies, met enkele weken ertussen.
  goal: |-
    Het vochtgehalte en de structuur van de huid verbeteren, zonder volume toe te voegen. Kleine studies tonen een verbetering, maar grote studies ontbreken nog. Het resultaat verschilt per persoon.
  duration: |-
    Na een reeks houdt het resultaat {duur} aan. Daarna neemt het geleidelijk af. De praktijk herhaalt de behandeling doorgaans {herhaling}. Wilt u vroeger herhalen, bespreek dat dan met de arts.
  sideEffects: |-
    - **Vaak:** enkele dagen kleine bultjes, roodheid, zwelling of blauwe plekken.
    - **Ook mogelijk:** een infectie, knobbeltjes of een koortsblaas.
    - **Zelden, maar ernstig:** een afgesloten bloedvat. Dat kan leiden tot afstervende huid, een beroerte of blijvende blindheid. Het kan op een blauwe plek lijken en ook dagen later beginnen. U herkent het aan toenemende pijn, een koude huid of een netpatroon.
  onset: |-
    De huid verandert geleidelijk, in de weken na elke sessie. De arts beoordeelt het resultaat na de volledige reeks.
  unsuitable: |-
    Diepe plooien, verlies van volume en sterk verslapte huid. Voor wie jonger is dan 18 jaar is de behandeling niet bedoeld; de wet stelt voor minderjarigen strenge voorwaarden.
  contraindications: |-
    - Zwangerschap en borstvoeding.
    - Allergie voor hyaluronzuur of lidocaïne (een verdovend middel).
    - Een infectie, ontsteking of koortsblaas in de zone.

    Zeg het als u een auto-immuunziekte of een stollingsstoornis hebt. Meld al uw geneesmiddelen, zeker **bloedverdunners**. Stop nooit zelf met een geneesmiddel.
  costs: |-
    De prijs hangt af van de zone, de hoeveelheid product en het aantal sessies. U hoort het bedrag vooraf.
warningSigns:
  emergency:
    - plots slechter, wazig of dubbel zien
    - een scheve mond, moeilijk spreken of krachtverlies
    - moeite met ademen, of een gezwollen tong of keel
  immediately:
    - hevige pijn, of pijn die toeneemt
    - huid die wit of grijsblauw wordt of een netpatroon krijgt, ook dagen later
    - een koude plek of blaasjes op de huid
  sameDay:
    - koorts, etter of een warme zwelling die groter wordt
order: 3
reviewed: nee
