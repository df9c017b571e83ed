short: {
  im: in dem, ins: in das, am: an dem, ans: an das, aufs: auf das, aufm: auf dem, beim: bei dem, vom: von dem,
  zum: zu dem, zur: zu der, unterm: unter dem, unters: unter das, hinterm: hinter dem, hinters: hinter das,
  überm: über dem, übers: über das, vorm: vor dem, vors: vor das, fürs: für das, hab: habe, habs: habe es,
  gibts: gibt es, ists: ist es, wars: war es, sags: sag es, hats: hat es, gehts: geht es, nix: nichts,
  ok: okay, grad: gerade, grade: gerade, nen: einen, "&": und, dort: da, daß: dass, wieviele: wie viele,
  wieviel: wie viel, irgendetwas: etwas, irgendwas: etwas, irgendjemand: jemand, nochmal: noch mal,
  find: finde, ned: nicht, net: nicht, nit: nicht, hamma: haben wir, ham: haben, gibs: gibt es,
  liegts: liegt es, stehts: steht es, übern: über den, untern: unter den, hintern: hinter den,
  }
# A comma always stands before "wo", so it ends nothing.
joined: {zu hause: zuhause, ", wo": " wo"}
attached: ""
clitic: {written: "'s", verbs: es}
dialect: {}
picking: {meiner: mein, meine: mein, meins: mein, meinen: mein}
verbs: {
  gegossen: gießen, gebracht: bringen, rausgebracht: rausbringen, weggebracht: wegbringen, geschnitten: schneiden,
  genommen: nehmen, gegangen: gehen, geschrieben: schreiben, bezogen: beziehen, geworfen: werfen, getan: tun,
  gehängt: hängen, geschlossen: schließen, überwiesen: überweisen, gesaugt: saugen,
  }
