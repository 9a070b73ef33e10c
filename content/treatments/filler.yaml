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
    Het resultaat houdt {duur} aan. Dat hangt af van de zone, het product en uw lichaam. Herhalen kan {herhaling}.
  sideEffects: |-
    - **Vaak:** enkele dagen zwelling, roodheid, gevoeligheid of blauwe plekken.
    - **Zelden:** een allergische reactie, een koortsblaas, een infectie, een litteken, filler die verschuift, of knobbeltjes, ook maanden later.
    - **Zelden, maar ernstig:** een afgesloten bloedvat. Dat kan leiden tot afstervende huid, een beroerte of blijvende blindheid. Het kan op een blauwe plek lijken en ook dagen later beginnen. U herkent het aan toenemende pijn, een koude huid of een netpatroon. Snelle hulp is dan nodig.

    De arts kan de filler zo nodig oplossen met een enzym. Dat maakt niet alle schade ongedaan.
  onset: |-
    U ziet meteen verschil. Het resultaat is pas te beoordelen als de zwelling weg is, meestal na 2 tot 4 weken.
  unsuitable: |-
    Sterk verslapte huid en rimpels die alleen door mimiek ontstaan. Voor wie jonger is dan 18 jaar is de behandeling niet bedoeld; de wet stelt voor minderjarigen strenge voorwaarden.
  contraindications: |-
    - Zwangerschap en borstvoeding.
    - Allergie voor hyaluronzuur of lidocaïne (een verdovend middel).
    - Een infectie, ontsteking of koortsblaas in de zone.
    - Een auto-immuunziekte, een stollingsstoornis of aanleg voor dikke littekens.

    Zeg het als u al eerder fillers kreeg, of allergisch bent voor bijen- of wespensteken. Meld ook een recente of geplande tandbehandeling of vaccinatie. Meld al uw geneesmiddelen, zeker **bloedverdunners**. Stop nooit zelf met een geneesmiddel.
  costs: |-
    De prijs hangt af van de zone en de hoeveelheid product. U hoort het bedrag vooraf.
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
order: 2
reviewed: nee
