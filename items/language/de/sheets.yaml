# English's headers and marks include the commonest German ones.

MINE: !words meins meine meiner mir
SOMEONE: jemand
WHOLE_HOME: !words haus wohnung zuhause mein meine unser unsere das die
AREA: "im Bereich „{}“"
WITH_THING: "bei {}"
