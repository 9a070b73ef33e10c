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
duration: verschilt per persoon
onset: weken (huid) tot maanden (haar)
repeat: jaarlijks, na een eerste reeks
sections:
  what: |-
    PRP staat voor plaatjesrijk plasma. De arts neemt wat bloed af. Een centrifuge haalt er het plasma met de bloedplaatjes uit. Dat spuit de arts in de huid of de hoofdhuid.

    U krijgt een reeks van meestal 3 of meer sessies. Een sessie duurt langer, omdat uw bloed eerst wordt bewerkt. De set daarvoor heeft een CE-markering.
  goal: |-
    - **Huid:** de structuur proberen te verbeteren.
    - **Haar:** erfelijk haarverlies proberen af te remmen.

    Het wetenschappelijke bewijs is beperkt. Het resultaat verschilt per persoon en kan uitblijven.
  duration: |-
    Het effect is tijdelijk. Hoelang het blijft, is moeilijk te voorspellen. De praktijk herhaalt de behandeling doorgaans {herhaling}.
  sideEffects: |-
    Ook een behandeling met eigen bloed heeft risico’s.

    - **Vaak:** tijdelijk pijn, roodheid, zwelling of blauwe plekken.
    - **Ook mogelijk:** hoofdpijn of een infectie.
    - **Ernstig:** er zijn gevallen gemeld van blijvende blindheid na een inspuiting met PRP.
  onset: |-
    Voor de huid duurt dat enkele weken. Voor het haar weet u pas na 3 tot 6 maanden of er effect is.
  unsuitable: |-
    Volledig kale zones, diepe plooien en verlies van volume. Is de oorzaak van uw haarverlies niet bekend, dan is eerst onderzoek nodig. Voor wie jonger is dan 18 jaar is de behandeling niet bedoeld; de wet stelt voor minderjarigen strenge voorwaarden.
  contraindications: |-
    - Zwangerschap en borstvoeding.
    - Te weinig of slecht werkende bloedplaatjes.
    - Koorts, of een infectie in de zone of in het bloed.

    Zeg het als u een bloedziekte of bloedarmoede hebt, of kanker hebt of ooit had. Meld al uw geneesmiddelen, zeker ontstekingsremmers en **bloedverdunners**. Stop nooit zelf met een geneesmiddel.
  costs: |-
    De prijs hangt af van de zone en het aantal sessies. U hoort het bedrag vooraf.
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
order: 4
reviewed: nee
