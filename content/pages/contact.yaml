intro: Een afspraak maakt u in de online agenda. Hebt u eerst een vraag? Bel of mail gerust.
hours:
  - days: Weekdagen (voorbeeld)
    hours: 9 tot 18 uur
  - days: Zaterdag (voorbeeld)
    hours: 9 tot 12 uur
access: Voorbeeldtekst. Hier leest u welke bus of tram in de buurt stopt en of de praktijk toegankelijk is met een rolstoel.
parking: Voorbeeldtekst. Hier leest u waar u uw auto of fiets kwijt kunt.
description: Adres, telefoonnummer, route en wettelijke gegevens van {praktijk}.
