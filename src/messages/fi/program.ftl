### Finnish, model-written. The English file has the comments.

program-error = virhe
program-note = huom.
program-progress = { $percent }{ "\u00A0" }%, { $time } jäljellä

program-no-dice = anna ensin nopat, esim. 66451; -h näyttää esimerkkejä
program-open-and-filled = luettele joko vapaat tai täytetyt kohdat, ei molempia
    .command-line = anna joko --open tai --filled, ei molempia; valitsimen --open kanssa pisteet annetaan valitsimilla --upper N ja --total N
program-open-with-points = kohta { $box } on merkitty vapaaksi, joten siinä ei voi olla pisteitä
    .command-line = kohta { $box } on merkitty vapaaksi, joten siinä ei voi olla pisteitä; jos se on täytetty, jätä se pois valitsimesta --open
program-open-twice = kohta { $box } on merkitty vapaaksi kahdesti
program-no-opponents = --win tarvitsee vastustajia: --sheet, jossa on muiden pelaajien sarakkeet, tai --opponent
program-which-column = taulukossa on useita pelaajia; valitse yksi valitsimella --player: { $names }
program-no-such-column = taulukossa ei ole pelaajaa nimeltä { $name }; pelaajat ovat { $names }

program-cannot-read = syötettä ei voi lukea: { $cause }
program-cannot-print = tulostetta ei voi kirjoittaa: { $cause }
program-cannot-write = tiedostoa { $path } ei voi kirjoittaa: { $cause }
program-cannot-draw = kaaviota ei voi piirtää: { $cause }
program-role-game = peli
program-role-export = vienti
program-clash-file = tiedosto { $path } on jo käytössä ({ $role }), ja { $output } korvaisi sen; valitse toinen nimi
program-clash-stdin = { $path } on myös vakiosyöte, ja { $output } korvaisi sen; valitse toinen nimi
program-clash-stdout = { $path } on myös vakiotuloste, ja { $output } korvaisi sen; valitse toinen nimi
program-clash-table = { $path } päättyy .yzt-päätteeseen kuten ohjelman omat tiedostot, ja { $output } korvaisi sen; valitse toinen nimi
program-is-record = { $path } on pelitiedosto, ja se korvautuisi
program-export-occupied = { $path } on jo olemassa eikä ole näiden pelaajien taulukko; valitse toinen nimi

program-other-players = siinä on peli, jossa on eri pelaajat tai eri aloitustaulukko; jätä ne valitsimet pois, niin voit jatkaa sitä
program-not-new = siinä on jo peli; anna uudelle pelille toinen tiedosto
program-idle-seed = --seed koskee noppia, jotka ohjelma heittää; lisää --roll tai --computer
program-stray-name = onko '{ $word }' pelaaja vai tiedosto? Erota nimet pilkuilla, esim. --players Ann,Bo, ja anna tiedosto ensin
program-no-home = pelin tallentamiseen ei ole kotikansiota; anna sille tiedosto
program-add-new = { $cause }; lisää --new, jos haluat uuden pelin
program-new-game = tämä on uusi peli; keskeneräinen { $path } jätetään ennalleen
program-one-player = { $flag } ei vaikuta, kun pelaajia on yksi
program-finished-dice = --roll ja --seed eivät vaikuta päättyneeseen peliin
program-roll-changes = --roll muuttaa peliä: seuraavasta siirrosta alkaen ohjelma heittää kaikkien nopat
program-seed-changes = --seed muuttaa pelin siemenluvun arvosta { $old } arvoon { $new } ja samalla tulevat heitot

program-not-a-file = tämä ei ole tavallinen tiedosto
program-cannot-save = peliä ei voi tallentaa: { $cause }
program-game-in-use = toinen ohjelma pelaa tätä peliä
program-game-changed = toinen ohjelma muutti tiedostoa, joten viimeisin siirto ei tallentunut; avaa peli uudelleen, niin jatkat tiedoston tilanteesta
program-game-too-large = pelitiedosto ylittäisi rajan 1 MB, joten viimeisin siirto ei tallentunut; lyhennä sen kommentteja, niin voit jatkaa

program-line-too-long = rivi on pidempi kuin sallitut { $most } tavua
program-line-not-text = rivillä on tavu, joka ei ole UTF-8:aa, joten riviä ei merkitä
program-paste-not-text = jokin tavu ei ole UTF-8:aa, joten sitä riviä ja sen perään liitettyjä ei merkitä
program-stray-enter = tuo Enter saattoi päättää lukukelvottoman rivin; paina uudelleen, jos haluat noudattaa vihjettä
program-computer-solves = --no-advice ei laske teille mitään, mutta tietokoneen on silti laskettava omat siirtonsa
program-advice-off = { $flag } ei vaikuta, kun vihjeet ovat pois käytöstä; lisää --advice
