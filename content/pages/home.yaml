eyebrow: Esthetische geneeskunde
headline: Esthetische behandelingen door een arts
intro: Alles begint met een gesprek. U hoort wat een behandeling wel en niet kan, en wat de risico’s zijn. Daarna beslist u zelf, in uw eigen tempo.
doctor:
  title: Uw arts
  text: |-
    {arts} voert het gesprek, doet de behandeling en volgt u nadien op.

    Een esthetische behandeling is een medische handeling. Uw gezondheid gaat voor. Soms is het advies om niets te doen.
treatments:
  title: Behandelingen
  text: Bij elke behandeling leest u hoe ze werkt, hoelang het resultaat aanhoudt en welke bijwerkingen mogelijk zijn.
consultation:
  title: Zo verloopt een consultatie
  text: U weet vooraf wat er gebeurt, van het eerste gesprek tot de nazorg thuis.
blog:
  title: Gezondheid begint thuis
  text: Voeding, slaap en beweging zijn belangrijk voor uw gezondheid. Op de blog vindt u haalbare tips.
description: Informatie over de praktijk voor esthetische geneeskunde van {arts}. Lees over de consultatie, de behandelingen, de risico’s en de nazorg.
