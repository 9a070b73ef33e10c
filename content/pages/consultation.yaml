intro: Hier leest u hoe een consultatie verloopt, waar u nadien op let en wie u belt als u ongerust bent.
steps:
  - title: De kennismaking
    text: |-
      Uw eerste bezoek is een intakegesprek. U vertelt wat u stoort en wat u verwacht. De arts vraagt naar uw gezondheid, allergieën, geneesmiddelen en vroegere behandelingen. Dan bekijkt de arts uw huid en mimiek.
  - title: Uitleg en beslissing
    text: |-
      U hoort welke techniek en welk product de arts voorstelt, wat de risico’s zijn en wat het kost. Dat komt in een verslag dat u en de arts ondertekenen. U mag bedenktijd nemen of van de behandeling afzien.
  - title: Foto’s voor uw dossier
    text: |-
      Voor en na de behandeling neemt de arts foto’s om het resultaat te beoordelen. Ze blijven **strikt vertrouwelijk** en worden nooit gedeeld zonder uw uitdrukkelijke toestemming. Ze komen niet op deze website.
  - title: De behandeling
    text: |-
      De huid wordt gereinigd en zo nodig verdoofd met een crème. De behandeling duurt meestal {behandelduur}. Vraag gerust een pauze.
  - title: Nazorg en controle
    text: |-
      U krijgt [advies mee voor thuis](#nazorg). Bij een spierontspanner komt u na 14 dagen op controle. Zo nodig werkt de arts dan bij.
aftercareIntro: Deze regels gelden na elke behandeling. Vraag hoelang u ze moet volgen. Het advies van de arts gaat voor.
aftercare:
  - Ga de eerste uren niet liggen.
  - Sport de eerste 24 uur niet.
  - Ga niet naar de sauna of het stoombad.
  - Stel de huid niet bloot aan hitte of zon.
  - Drink geen alcohol.
  - Wrijf of druk niet op de behandelde zone.
  - Gebruik geen make-up op de behandelde zone, tenzij de arts het toelaat.
  - Wacht niet bij ongewone klachten, pijn of complicaties. Neem contact op met de arts.
normal: |-
  Lichte roodheid, zwelling, gevoeligheid of een blauwe plek op de prikplaats is normaal. Ook lichte hoofdpijn komt voor. Die klachten nemen na enkele dagen vanzelf af. Een blauwe plek kan wat langer blijven, maar hoort niet koud aan te voelen of steeds meer pijn te doen.
warningSigns:
  emergency:
    - plots slechter, wazig of dubbel zien
    - moeite met ademen, slikken of spreken, ook weken later
    - een scheve mond, verwardheid of krachtverlies
    - een hevige allergische reactie, zoals een gezwollen tong of keel
  immediately:
    - hevige pijn, of pijn die toeneemt
    - huid die wit of grijsblauw wordt of een netpatroon krijgt, ook dagen later
    - een koude plek of blaasjes op de huid
  sameDay:
    - koorts
    - een warme, rode zwelling die groter wordt
    - etter op de prikplaats
advice:
  emergency: Wacht niet af en rij niet zelf.
  immediately: Geen antwoord? Ga meteen naar de spoeddienst, ook midden in de nacht.
  sameDay: Geen antwoord? Bel uw huisarts of, buiten de uren, de wachtdienst op [1733](tel:1733).
urgentSummary: |-
  Bel [112](tel:112) als u plots slechter ziet of moeilijk ademt, slikt of spreekt. Doe dat ook bij een scheve mond, verwardheid of krachtverlies.

  Bel meteen de arts bij hevige of toenemende pijn, of bij een huid die koud, wit of grijsblauw wordt.
description: Zo verloopt een consultatie, van kennismaking tot controle. Met de nazorg en de klachten waarbij u meteen hulp zoekt.
reviewed: nee
