title: Voldoende slaap
summary: De meeste volwassenen hebben 7 tot 9 uur slaap per nacht nodig. Regelmaat helpt daarbij.
image: slaap
tips:
  - title: Hou vaste uren aan
    text: Ga elke dag rond hetzelfde uur slapen en sta op een vast uur op, ook in het weekend.
  - title: Hou de kamer donker en koel
    text: Sluit de gordijnen, zet de verwarming laag en verlucht de kamer.
  - title: Leg schermen het laatste uur weg
    text: Een boek of rustige muziek helpt u tot rust te komen.
  - title: Beperk koffie na de middag
    text: Cafeïne werkt urenlang na. Ze zit ook in cola, thee en energiedrank.
  - title: Blijf niet rondlopen met slaapproblemen
    text: Slaapt u wekenlang slecht of bent u overdag uitgeput? Bespreek het met uw huisarts.
order: 2
reviewed: nee
