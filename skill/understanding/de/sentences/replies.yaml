- act: yes
  sentences:
    "(ja|jawohl|jo|jep|okay|klar|genau|richtig|korrekt|natürlich|gern|gerne|einverstanden|in ordnung|alles klar|auf jeden fall|[das] (stimmt|passt) [so]|das ist (richtig|korrekt)|so ist es)": Ja
    "((mach|tu|machen sie) (das|es)|(speicher|speichere) (das|es)|ich bestätige|(der|die|das) (gleiche|selbe)|derselbe|dieselbe|dasselbe)": Mach das
- act: no
  sentences:
    "(nein|nee|nö|lieber nicht|bitte nicht|auf keinen fall|nein danke|[das ist] falsch|[das] stimmt nicht|das ist nicht richtig)": Nein
- act: unsure
  sentences:
    "([ich] weiß [es] nicht [mehr|genau]|weiß ich nicht|keine ahnung|ich bin [mir] nicht sicher|vielleicht|kann sein)": Ich weiß nicht
- act: cancel
  sentences:
    "(abbrechen|abbruch|stopp|stop|aufhören|hör auf|schluss|[ist] egal|vergiss es|lass (es|das|mal) [sein|gut sein]|schon gut|doch nicht|ich habe es mir anders überlegt)": Abbrechen
- act: repeat
  sentences:
    "((wiederhole|wiederhol|wiederholen [sie]) [das]|(sag|sagen sie) (das|es) [bitte] noch (mal|einmal)|<kannst> das [bitte] wiederholen|wie bitte|was (hast du|haben sie) gesagt|(ich habe (das|dich)|das habe ich) nicht verstanden)": Wie bitte?
- act: repeat
  is: [alone]
  sentences:
    "(was|hä|wo|noch (mal|einmal))": Noch mal
- act: wait
  sentences:
    "([einen|ein] (moment|augenblick) [mal]|[eine] sekunde|warte [mal|kurz]|warten sie|ich (schaue|schau|gucke|guck|sehe) [mal|gleich|kurz] [nach]|ich suche noch|noch nicht|mache ich)": Einen Moment
- act: thanks
  sentences:
    "(danke [schön|sehr|dir|ihnen]|dankeschön|vielen dank|tschüss|auf wiedersehen|gute nacht|das war es|das ist alles)": Vielen Dank
