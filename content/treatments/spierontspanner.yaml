title: Spierontspanner
zones:
  - title: Voorhoofd
    price: "150"
    image: voorhoofd
    text: De horizontale lijnen als u de wenkbrauwen optrekt.
  - title: Frons
    price: "150"
    image: frons
    text: De verticale lijnen tussen de wenkbrauwen.
  - title: Kraaienpootjes
    price: "125"
    image: kraaienpootjes
    text: De lachlijntjes naast de ogen.
  - title: Wenkbrauwlift
    price: "100"
    image: wenkbrauwen
    text: Het uiteinde van de wenkbrauw komt iets hoger.
  - title: Bunny lines
    price: "75"
    image: neus
    text: De schuine lijntjes als u de neus optrekt.
  - title: Mondhoeken (marionette lijn)
    price: "100"
    image: mondhoeken
    text: Mondhoeken die naar beneden trekken.
  - title: Lipflip
    price: "50"
    image: bovenlip
    text: De bovenlip krult licht naar buiten, zonder extra volume.
  - title: Gummy smile
    price: "50"
    image: tandvlees
    text: Veel zichtbaar tandvlees als u lacht.
  - title: Halsbanden
    price: "200"
    image: halsbanden
    text: De verticale spierstrengen in de hals.
  - title: Putjes in de kin
    price: 50-100
    image: kinputjes
    text: Kuiltjes door een gespannen kinspier.
  - title: Onderste ooglid rimpels
    price: "50"
    image: ooglid
    text: De fijne lijntjes vlak onder het oog.
  - title: Tandenknarsen
    price: 200-300
    image: kaakspier
    text: Knarsen of klemmen met de tanden. Na diagnose.
  - title: Overmatig zweten (oksels, handpalmen)
    price: "350"
    image: oksel
    text: Zweten dat het dagelijkse leven hindert. Na diagnose.
  - title: Migraine
    price: "400"
    image: migraine
    text: Alleen bij chronische migraine. Na diagnose.
summary: Verzacht rimpels die door mimiek ontstaan, zoals de frons.
image: spierontspanner
duration: gemiddeld 3 tot 4 maanden
onset: enkele dagen tot een week
repeat: om de 3 tot 4 maanden
sections:
  what: |-
    Een geneesmiddel op voorschrift (botulinetoxine). De arts spuit een kleine hoeveelheid in een spier, die daardoor tijdelijk minder sterk samentrekt. Bij overmatig zweten remt het middel de zweetklieren.
  goal: |-
    Rimpels verzachten die ontstaan als u fronst, lacht of de wenkbrauwen optrekt.

    Tandenknarsen, overmatig zweten en migraine zijn medische klachten. Daarvoor is eerst een diagnose nodig. Sommige toepassingen staan niet in de bijsluiter (off-label). De arts zegt u vooraf of dat bij u zo is.
  duration: |-
    Het resultaat houdt {duur} aan. Daarna komt de spierwerking geleidelijk terug. Wie dat wil, herhaalt de behandeling {herhaling}.
  sideEffects: |-
    - **Vaak:** roodheid, zwelling, pijn of een blauwe plek op de prikplaats.
    - **Ook mogelijk:** hoofdpijn, een grieperig gevoel, flauwvallen, of tijdelijk een hangend ooglid of een lagere wenkbrauw. Naargelang de zone ook tijdelijk een scheve glimlach, moeite met kauwen of minder kracht in de hand.
    - **Ernstig:** een hevige allergische reactie, of spierzwakte buiten de behandelde zone. Die zwakte kan nog weken na de behandeling beginnen.
  onset: |-
    Het effect wordt zichtbaar na enkele dagen tot een week. Na 2 weken beoordeelt de arts het eindresultaat. Zo nodig wordt er dan bijgewerkt.
  unsuitable: |-
    Verslapte huid, verlies van volume en diepe plooien die niet door spierwerking ontstaan. Voor wie jonger is dan 18 jaar is de behandeling niet bedoeld; de wet stelt voor minderjarigen strenge voorwaarden.
  contraindications: |-
    - Zwangerschap en borstvoeding.
    - Neuromusculaire aandoeningen (ziekten van zenuwen en spieren), zoals myasthenia gravis.
    - Allergie voor een bestanddeel van het middel.
    - Een infectie of ontsteking op de prikplaats.

    Zeg het als u slik- of ademhalingsproblemen hebt, of al eerder zulke inspuitingen kreeg. Meld al uw geneesmiddelen, zeker **bloedverdunners**. Stop nooit zelf met een geneesmiddel.
  costs: |-
    Elke zone heeft een richtprijs. De uiteindelijke prijs hangt af van de hoeveelheid product.
warningSigns:
  emergency:
    - moeite met ademen, slikken of spreken, ook weken later
    - spierzwakte in het hele lichaam
    - plots slechter, wazig of dubbel zien
    - een gezwollen tong of keel
  immediately:
    - hevige pijn, of pijn die toeneemt
  sameDay:
    - koorts, etter of een warme zwelling die groter wordt
order: 1
reviewed: nee
