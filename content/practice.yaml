status: voorbeeld
name: Voorbeeldpraktijk
phone: 000 00 00 00
email: info@voorbeeldpraktijk.example
bookingUrl: https://agenda.example/voorbeeldpraktijk
address:
  street: Voorbeeldstraat 1
  postalCode: "0000"
  city: Voorbeeldgemeente
map: 50.5, 4.5
doctor:
  name: Dr. A. Voorbeeld
  title: arts (voorbeeldtitel)
  titleCountry: Voorbeeldland
  riziv: 0-00000-00-000
  council: Provinciale raad van Voorbeeldprovincie
  convention: ""
  portrait: ""
business:
  number: 0000.000.000
  vatNumber: BE 0000.000.000
  company: ""
siteUrl: https://www.voorbeeldpraktijk.example
hosting: Voorbeeldhosting
analyticsId: ""
repositoryUrl: ""
credit: Praktijksite
format: 2
