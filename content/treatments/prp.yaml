title: PRP
zones:
  - title: Gezicht
    price: ""
    image: gezicht
    text: De structuur van de huid en fijne lijntjes.
  - title: Onder de ogen
    price: ""
    image: ooglid
    text: De dunne huid onder het onderste ooglid.
  - title: Hals
    price: ""
    image: hals
    text: De dunne huid vooraan in de hals.
  - title: Hoofdhuid
    price: ""
    image: hoofdhuid
    text: Dunner wordend haar bij erfelijk haarverlies.
summary: Plasma uit uw eigen bloed voor huid en haar, in een reeks sessies.
image: prp
duration: wisselend, na een reeks sessies
onset: weken (huid) tot maanden (haar)
repeat: jaarlijks, na een eerste reeks
sections:
  what: |-
    PRP staat voor plaatjesrijk plasma. De arts neemt wat bloed af en scheidt er in een centrifuge het plasma met de bloedplaatjes uit. Dat wordt in de huid of de hoofdhuid gespoten.

    U krijgt een reeks van meestal 3 of meer sessies. Door de bereiding duurt een sessie langer dan bij de andere behandelingen.
  goal: |-
    - **Huid:** de structuur van de huid ondersteunen.
    - **Haar:** erfelijk haarverlies afremmen.

    Het wetenschappelijke bewijs is beperkt. Het resultaat verschilt per persoon en kan uitblijven.
  duration: |-
    Het effect is tijdelijk, en hoelang het blijft is moeilijk te voorspellen. Onderhoud gebeurt in deze praktijk {herhaling-prp}.
  sideEffects: |-
    Ook een behandeling met eigen bloed heeft risico’s.

    - **Vaak:** enkele dagen pijn, roodheid, zwelling, blauwe plekken of hoofdpijn.
    - **Zelden:** een infectie.
    - **Zeer zelden, maar ernstig:** een afgesloten bloedvat. Na inspuitingen in het gezicht is blijvende blindheid beschreven.
  onset: |-
    Bij de huid na enkele weken. Bij het haar is een effect pas na 3 tot 6 maanden te beoordelen.
  unsuitable: |-
    Volledig kale zones, diepe plooien en verlies van volume. Is de oorzaak van uw haarverlies niet bekend, dan is eerst onderzoek nodig. De behandeling wordt afgeraden onder de 18 jaar.
  contraindications: |-
    - Zwangerschap en borstvoeding.
    - Te weinig of slecht werkende bloedplaatjes.
    - Koorts, of een infectie in de zone of in het bloed.

    Meld kanker, bloedarmoede en al uw geneesmiddelen, zeker ontstekingsremmers en **bloedverdunners**. Stop er nooit op eigen houtje mee.
  costs: |-
    De prijs hangt af van de zone en het aantal sessies. U hoort het bedrag voor u beslist.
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
