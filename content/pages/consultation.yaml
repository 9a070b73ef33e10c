intro: Hier leest u hoe een consultatie verloopt, waar u nadien op let en wie u belt als u ongerust bent.
steps:
  - title: Het intakegesprek
    text: |-
      Tijdens de kennismaking vertelt u wat u stoort en wat u verwacht. De arts vraagt naar uw gezondheid, allergieën, geneesmiddelen en vroegere behandelingen, en onderzoekt uw huid en uw mimiek.
  - title: Uitleg en beslissing
    text: |-
      U hoort welke techniek en welk product de arts voorstelt, wat de risico’s zijn en wat het kost. Dat komt in een verslag dat u allebei ondertekent. U mag bedenktijd nemen of van de behandeling afzien.
  - title: Foto’s voor uw dossier
    text: |-
      Voor en na de behandeling neemt de arts foto’s om het resultaat te beoordelen. Ze blijven **strikt vertrouwelijk** en worden nooit gedeeld zonder uw uitdrukkelijke toestemming. Ze komen niet op deze website.
  - title: De behandeling
    text: |-
      De huid wordt gereinigd en zo nodig verdoofd met een crème. De behandeling duurt meestal {behandelduur}. Wilt u even pauzeren, zeg het dan gerust.
  - title: Nazorg en controle
    text: |-
      U krijgt [advies mee voor thuis](#nazorg). Na een spierontspanner volgt na 14 dagen een controle, waarbij de arts zo nodig bijwerkt.
aftercareIntro: Deze regels gelden na elke behandeling. Kreeg u van de arts ander advies, volg dan dat advies.
aftercare:
  - Ga de eerste uren niet liggen.
  - Sport de eerste 24 uur niet.
  - Ga niet naar de sauna of het stoombad.
  - Stel de huid niet bloot aan hitte of zon.
  - Drink geen alcohol.
  - Wrijf of druk niet op de behandelde zone.
  - Gebruik geen make-up op de behandelde zone, tenzij de arts het toelaat.
  - Neem contact op met de arts bij ongewone klachten, pijn of complicaties.
normal: |-
  Lichte roodheid, zwelling, gevoeligheid of een blauwe plek op de prikplaats is normaal. Ook lichte hoofdpijn komt voor. Die klachten nemen na enkele dagen vanzelf af; een blauwe plek kan wat langer blijven.
warningSigns:
  emergency:
    - plots slechter, wazig of dubbel zien
    - moeite met ademen, slikken of spreken
    - een scheve mond, verwardheid of krachtverlies
    - een hevige allergische reactie, zoals een gezwollen tong of keel
  immediately:
    - hevige pijn, of pijn die toeneemt
    - huid die wit, grijsblauw of gevlekt wordt
    - een koude plek of blaasjes op de huid
  sameDay:
    - koorts
    - een warme, rode zwelling die groter wordt
    - etter op de prikplaats
description: Zo verloopt een consultatie, van intakegesprek tot controle. Met de nazorg en de klachten waarbij u meteen hulp zoekt.
reviewed: nee
