# English's headers and marks include the commonest Spanish ones.

MINE: !words mio mia mios mias
SOMEONE: alguien
WHOLE_HOME: !words casa hogar mi nuestra la el
AREA: "en la zona «{}»"
WITH_THING: "junto a {}"
