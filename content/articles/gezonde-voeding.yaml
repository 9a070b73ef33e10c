title: Gezonde voeding
summary: Een streng dieet is niet nodig. Wat u de meeste dagen eet, telt het meest.
image: voeding
tips:
  - title: Drink vooral water
    text: Zet een glas of een fles binnen handbereik. Drink zo weinig mogelijk frisdrank en alcohol.
  - title: Eet vooral plantaardig
    text: Kies eerst groenten, fruit, volle granen en peulvruchten. Vul aan met wat noten en plantaardige olie.
  - title: Wees matig met dierlijke producten
    text: Vis, zuivel, eieren en gevogelte kunnen met mate. Eet weinig rood vlees en boter.
  - title: Kook met gewone ingrediënten
    text: Kant-en-klare maaltijden, charcuterie en snacks bevatten vaak veel zout, suiker of vet.
  - title: Verander één ding tegelijk
    text: Neem bijvoorbeeld soep bij de boterhammen. Is dat een gewoonte geworden, kies dan de volgende stap.
order: 1
reviewed: nee
