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
summary: Brengt vocht in de huid, in een reeks van enkele sessies.
image: skin-booster
duration: ongeveer een half jaar na een reeks
onset: enkele weken
repeat: jaarlijks, na een eerste reeks
sections:
  what: |-
    Dun, vloeibaar hyaluronzuur dat de arts met veel kleine prikjes oppervlakkig in de huid brengt. U krijgt een reeks van meestal 2 of 3 sessies, met enkele weken ertussen.
  goal: |-
    Het vochtgehalte en de structuur van de huid verbeteren, zonder volume toe te voegen. Kleine studies tonen een verbetering, maar groot onderzoek ontbreekt nog. Het resultaat verschilt per persoon.
  duration: |-
    Het resultaat blijft {duur-skin-booster} en neemt geleidelijk af. Onderhoud gebeurt in deze praktijk {herhaling-skin-booster}.
  sideEffects: |-
    - **Vaak:** enkele dagen kleine bultjes, roodheid, zwelling of blauwe plekken.
    - **Zelden:** een infectie, knobbeltjes of een koortsblaas die opflakkert.
    - **Zelden, maar ernstig:** een afgesloten bloedvat, net als bij een filler. Dat kan de huid of het zicht blijvend beschadigen.
  onset: |-
    De huid verandert geleidelijk, in de weken na elke sessie. De arts beoordeelt het resultaat na de volledige reeks.
  unsuitable: |-
    Diepe plooien, verlies van volume en sterk verslapte huid. De behandeling is niet bedoeld voor wie jonger is dan 18 jaar.
  contraindications: |-
    - Zwangerschap en borstvoeding.
    - Allergie voor hyaluronzuur of lidocaïne (een verdovend middel).
    - Een infectie, ontsteking of koortsblaas in de zone.

    Meld een auto-immuunziekte, een stollingsstoornis en al uw geneesmiddelen, zeker **bloedverdunners**. Stop er nooit op eigen houtje mee.
  costs: |-
    De prijs hangt af van de zone, de hoeveelheid product en het aantal sessies. U hoort het bedrag voor u beslist.
warningSigns:
  emergency:
    - plots slechter, wazig of dubbel zien
    - een scheve mond, moeilijk spreken of krachtverlies
    - moeite met ademen, of een gezwollen tong of keel
  immediately:
    - hevige pijn, of pijn die toeneemt
    - huid die wit, grijsblauw of gevlekt wordt, ook uren later
  sameDay:
    - koorts, etter of een warme zwelling die groter wordt
reviewed: nee
