eyebrow: Esthetische geneeskunde
headline: Esthetische behandelingen door een arts
intro: Alles begint met een gesprek. U hoort wat een behandeling kan doen, wat niet, en welke risico’s ze heeft. Daarna beslist u zelf, op uw eigen tempo.
doctor:
  title: Wie behandelt u?
  text: |-
    {arts} voert het gesprek, doet de behandeling en volgt u nadien op. U ziet dus telkens dezelfde arts.

    Een esthetische behandeling is een medische handeling. Uw gezondheid gaat voor, ook als het advies is om niets te doen.
treatments:
  title: Behandelingen
  text: Bij elke behandeling leest u hoe ze werkt, hoelang het resultaat blijft en welke bijwerkingen mogelijk zijn.
consultation:
  title: Zo verloopt een consultatie
  text: Van het eerste gesprek tot de nazorg thuis weet u vooraf wat er gebeurt.
blog:
  title: Gezondheid begint thuis
  text: Voeding, slaap en beweging doen veel voor uw lichaam, ook voor uw huid. Op de blog vindt u haalbare tips.
description: Informatie over de praktijk voor esthetische geneeskunde van {arts}. Lees over de consultatie, de behandelingen, de risico’s en de nazorg.
