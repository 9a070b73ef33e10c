intro: Bij de behandelingen staat een richtprijs. De uiteindelijke prijs hangt af van de hoeveelheid product die nodig is. U hoort het bedrag voor de behandeling begint.
intake:
  price: "50"
  text: |-
    In een eerste gesprek overloopt de arts uw vraag en uw gezondheid. U hoort of een behandeling zinvol is, en welke. U hoeft die dag niets te beslissen.
  billing: Volgt er een behandeling, dan wordt dit bedrag van de kostprijs afgetrokken.
priceNote: Dit zijn richtprijzen, inclusief btw waar van toepassing.
treatmentTime: 15 tot 30 minuten
description: Uitleg over spierontspanner, filler, skin booster en PRP. Lees hoe ze werken, welke bijwerkingen mogelijk zijn en voor wie ze niet geschikt zijn.
reviewed: nee
