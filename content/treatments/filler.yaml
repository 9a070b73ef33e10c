title: Filler
zones:
  - title: Lippen
    price: ""
    image: lippen
    text: Het volume of de rand van de lippen.
  - title: Neus-lippenplooi
    price: ""
    image: neuslippenplooi
    text: De plooi van de neusvleugel naar de mondhoek.
  - title: Marionetlijnen
    price: ""
    image: mondhoeken
    text: De lijnen van de mondhoeken naar de kin.
  - title: Jukbeenderen
    price: ""
    image: jukbeenderen
    text: Het volume hoog op de wang.
  - title: Kin
    price: ""
    image: kin
    text: De vorm en het profiel van de kin.
  - title: Kaaklijn
    price: ""
    image: kaaklijn
    text: De lijn van het oor naar de kin.
summary: Hyaluronzuur dat volume aanvult en plooien verzacht.
image: filler
duration: doorgaans minimaal 6 maanden, tot ongeveer 18 maanden
onset: 2 tot 4 weken (eerste verschil meteen)
repeat: na 12 tot 18 maanden, soms vroeger
sections:
  what: |-
    Een gel van hyaluronzuur, een stof die van nature in de huid zit en vocht vasthoudt. De arts spuit de gel in of onder de huid. Uw lichaam breekt die geleidelijk af.
  goal: |-
    Verloren volume aanvullen, een plooi verzachten of een contour ondersteunen.
  duration: |-
    Het resultaat blijft {duur-filler}. Dat hangt af van de zone, het product en uw lichaam. Herhalen kan {herhaling-filler}.
  sideEffects: |-
    - **Vaak:** enkele dagen zwelling, roodheid, gevoeligheid of blauwe plekken.
    - **Zelden:** een infectie, een litteken, filler die verschuift, of knobbeltjes, ook maanden later.
    - **Zelden, maar ernstig:** een afgesloten bloedvat. Dat kan leiden tot afstervende huid, een beroerte of blijvende blindheid. Snelle hulp is dan nodig.

    De arts kan de filler zo nodig oplossen met een enzym.
  onset: |-
    U ziet meteen verschil. Het resultaat is pas te beoordelen als de zwelling weg is, meestal na 2 tot 4 weken.
  unsuitable: |-
    Sterk verslapte huid en rimpels die alleen door mimiek ontstaan. Fillers zijn niet bedoeld voor wie jonger is dan 18 jaar.
  contraindications: |-
    - Zwangerschap en borstvoeding.
    - Allergie voor hyaluronzuur of lidocaïne (een verdovend middel).
    - Een infectie, ontsteking of koortsblaas in de zone.
    - Een auto-immuunziekte, een stollingsstoornis of aanleg voor dikke littekens.

    Zeg het als u al eerder fillers kreeg. Meld al uw geneesmiddelen, zeker **bloedverdunners**. Stop nooit zelf met een geneesmiddel.
  costs: |-
    De prijs hangt af van de zone en de hoeveelheid product. U hoort het bedrag vooraf.
warningSigns:
  emergency:
    - plots slechter, wazig of dubbel zien
    - een scheve mond, moeilijk spreken of krachtverlies
    - moeite met ademen, of een gezwollen tong of keel
  immediately:
    - hevige pijn, of pijn die toeneemt
    - huid die wit, grijsblauw of gevlekt wordt, ook uren later
    - een koude plek of blaasjes op de huid
  sameDay:
    - koorts, etter of een warme zwelling die groter wordt
reviewed: nee
