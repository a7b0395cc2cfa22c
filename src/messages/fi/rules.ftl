### Finnish, model-written. The English file has the comments.

rules-title-and-mode = { $title }, { $mode }
rules-mode-halves = puolipakko
rules-mode-upward = alhaalta
rules-title-danish = Tanskalainen Yatzy
rules-bonus-threshold = bonukseen tarvittava summa: { $value }
rules-bonus-points = bonuksen pisteet: { $value }
rules-yatzy-points = pisteet pelkistä samoista: { $value }
rules-extra-bonus = bonus jokaisesta uudesta viiden saman heitosta: { $value }
rules-dice = noppia: { $value }
rules-rolls = heittoja vuorossa: { $value }
rules-yatzy-adds-pips = pelkistä samoista saa myös summan
rules-four-as-two-pairs = neljä samaa käy kahdeksi pariksi
rules-five-as-full-house = viisi samaa käy täyskädeksi
rules-save-rolls = käyttämättömät heitot säästyvät
rules-switched-off = { $rule }: ei
rules-joker-forced = pakollinen jokeri
rules-joker-free = vapaa jokeri
rules-joker-none = ei jokeria
rules-own-boxes = omat kohdat

rules-dice-count = peliä { $sheet } pelataan { $dice } nopalla, ei { $got } nopalla
rules-dice-of-other-game = peliä { $sheet } pelataan { $dice } nopalla, ei { $got } nopalla; niin monta on pelissä { $other }
    .command-line = peliä { $sheet } pelataan { $dice } nopalla, ei { $got } nopalla; jos peli on { $other }, lisää --game { $game }

rules-not-toml = virheellinen TOML: { $cause }
rules-unquoted = virheellinen TOML: sanat kirjoitetaan lainausmerkkeihin, esim. mode = "forced", paitsi true ja false
rules-misspelt-key = tuntematon avain '{ $typed }'; tarkoititko '{ $suggestion }'?
rules-unknown-key = tuntematon avain '{ $typed }'; avaimet ovat { $keys }
rules-unknown-box-key = tuntematon avain '{ $typed }'; kohdan avaimet ovat { $keys }
rules-beyond-limits = { $cause } (docs/rules.md luettelee, mitä säännöissä ei voi olla, kuten useita sarakkeita tai porrastettua bonusta)
rules-duplicate-key = avain '{ $typed }' on asetettu kahdesti
rules-set-twice = se on asetettu kahdesti
rules-set-by-both = myös { $other } asettaa tämän; jätä vain toinen

rules-date = arvo ei voi olla päivämäärä
rules-not-one-value = arvo ei voi olla luettelo eikä osio
rules-not-a-list = tässä pitäisi olla tunnusten luettelo, esim. lower = ["chance", "yatzy"]
rules-not-a-table = tässä pitäisi olla osio jokaiselle kohdalle, esim. [box.chance]
rules-not-a-switch = '{ $typed }' ei ole true eikä false
rules-not-a-need = '{ $typed }' ei ole vaatimus; kirjoita "any", "faces 135", ryhmät kuten "3+2" tai suora kuten "run 4" tai "run 2-6"
rules-not-points = '{ $typed }' ei ole luku, "matched", "matched+10", "all" eikä summa kuten "all+50"
rules-not-an-id = '{ $typed }' ei käy tunnukseksi: siinä on enintään { $most } merkkiä joukosta a-z, 0-9 ja '-', ja se alkaa kirjaimella
rules-reserved = '{ $word }' tarkoittaa jo muuta siellä, missä kohta kirjoitetaan
rules-control-character = tekstissä ei saa olla ohjausmerkkejä
rules-text-length = tekstissä on oltava 1–{ $most } merkkiä, ei { $length }
rules-range = avaimen { $key } arvon on oltava { $least }–{ $most }, ei { $value }
rules-range-on-sheet = avaimen { $key } arvon on pelissä { $sheet } oltava { $least }–{ $most }, ei { $value }
rules-no-jokers = { $key } ei koske peliä { $sheet }; sääntö kuuluu peleihin Yahtzee ja Kniffel
    .command-line = { $key } ei koske peliä { $sheet }; sääntö kuuluu peleihin --game yahtzee ja --game kniffel
rules-needs-box = { $key } ei koske peliä { $sheet }, jossa ei ole kohtaa { $id }

rules-box-count = taulukon alaosassa on 1–{ $most } kohtaa, ei { $count }
rules-repeated-box = '{ $id }' on luettelossa kahdesti
rules-unknown-box = tuntematon kohta '{ $id }'; uusi kohta kuvataan osiossa [box.ID] avaimilla needs ja points
rules-misspelt-box = tuntematon kohta '{ $id }'; tarkoititko '{ $suggestion }'? Jos et, uusi kohta kuvataan osiossa [box.ID] avaimilla needs ja points
rules-unlisted-box = taulukossa ei ole kohtaa '{ $id }'; lisää kohta luetteloon lower
rules-misspelt-unlisted-box = taulukossa ei ole kohtaa '{ $id }'; tarkoititko '{ $suggestion }'? Jos et, lisää kohta luetteloon lower
rules-incomplete-box = uudella kohdalla on oltava sekä needs että points, ja '{ $missing }' puuttuu
rules-upper-box = { $id } on yläosan kohta: jokainen taulukko alkaa niillä kuudella, ja vain niiden nimiä voi muuttaa
rules-too-few-dice = kohdan { $id } vaatimus on { $needs }, johon tarvitaan { $takes } noppaa, ja pelissä niitä on { $dice }
rules-no-groups = se koskee vain kohtaa, joka vaatii ryhmiä, kuten "3+2", ja tämän vaatimus on "{ $needs }"
rules-name-taken = '{ $name }' tarkoittaa jo kohtaa { $other }
rules-first-roll-saved = heittojen säästämistä ei voi yhdistää ensimmäisen heiton pisteisiin, joita on kohdassa { $id }
rules-no-yatzy-before = kohta voi odottaa Yatzya vain, jos jokin toinen taulukon kohta on yatzy-kohta

rules-setting-title = Taulukon nimi
rules-setting-game = Peli
rules-setting-mode = Kohtien järjestys
rules-setting-dice = Noppien määrä
rules-setting-rolls = Heittoja vuorossa
rules-setting-save-rolls = Käyttämättömät heitot säästyvät
rules-setting-bonus-threshold = Bonukseen tarvittava summa
rules-setting-bonus-points = Bonuksen pisteet
rules-setting-yatzy-points = Pisteet, kun kaikki ovat samoja
rules-setting-yatzy-adds-pips = Pelkistä samoista saa myös summan
rules-setting-four-as-two-pairs = Neljä samaa käy kahdeksi pariksi
rules-setting-five-as-full-house = Viisi samaa käy täyskädeksi
rules-setting-joker = Jokerisääntö
rules-setting-extra-bonus = Bonus aina, kun viisi samaa tulee uudelleen
rules-setting-lower = Alaosan kohdat
rules-setting-name = Nimi
rules-setting-needs = Nopissa on oltava
rules-setting-one-face = Sama silmäluku kelpaa kaikkiin ryhmiin
rules-setting-points = Pisteet
rules-setting-first-roll = Lisäpisteet ensimmäisellä heitolla
rules-setting-after-yatzy = Antaa pisteitä vasta Yatzyn jälkeen
rules-choice-mode-free = Vapaa
rules-choice-mode-upper-first = Yläosa ensin
rules-choice-mode-forced = Pakko
rules-choice-mode-halves = Puolipakko
rules-choice-mode-upward = Alhaalta ylös
rules-choice-joker-forced = Pakko
rules-choice-joker-free = Vapaa
rules-choice-joker-none = Ei ole
