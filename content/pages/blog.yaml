heading: Mens sana in corpore sano
intro: Een gezonde geest in een gezond lichaam. Hoe u eet, slaapt en beweegt, telt elke dag mee.
note: Dit zijn algemene tips voor volwassenen. Ze vervangen het advies van uw huisarts niet.
description: Haalbare tips over gezonde voeding, voldoende slaap en voldoende beweging.
reviewed: nee
