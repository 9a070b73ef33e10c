intro: De prijzen van de behandelingen zijn richtprijzen. De uiteindelijke prijs hangt af van de hoeveelheid product. U hoort het bedrag vooraf.
intake:
  price: "50"
  text: |-
    In een eerste gesprek bespreekt u uw vraag en uw gezondheid met de arts. U hoort of een behandeling zinvol is. U hoeft die dag niets te beslissen.
  billing: Volgt er een behandeling, dan wordt dit bedrag van de prijs afgetrokken.
priceNote: Alle prijzen zijn richtprijzen, inclusief btw waar van toepassing.
treatmentTime: 15 tot 30 minuten
description: Uitleg over {behandelingen}. Lees hoe ze werken, welke bijwerkingen mogelijk zijn en voor wie ze niet geschikt zijn.
reviewed: nee
