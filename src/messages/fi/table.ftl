### Finnish, model-written. The English file has the comments.

table-kind-expected = parhaiden siirtojen luettelo
table-kind-targets = tavoitemahdollisuuksien luettelo
table-kind-bonus = bonusmahdollisuuksien luettelo
table-kind-stats = pistejakauma
table-kind-early-targets = alkukierrosten tavoitemahdollisuuksien luettelo
table-kind-duel = kaksinpelin voittomahdollisuuksien luettelo

table-progress-solving = Lasketaan: { $table }
table-progress-distribution = Lasketaan jakaumaa
table-progress-simulation = Pelataan

table-building = luodaan { $table } pelille { $rules } ({ $size }) kansioon { $folder }
table-rebuilding = luodaan { $table } uudelleen pelille { $rules } ({ $size })
table-waiting = odotetaan, että { $table } pelille { $rules } valmistuu toisessa ajossa
table-solving-ahead = lasketaan { $table } tästä tilanteesta eteenpäin ({ $size }); tämä voi kestää hetken
table-large-folder = tallennetut laskelmat kansiossa { $folder } vievät nyt { $size }
    .command-line = tallennetut laskelmat kansiossa { $folder } vievät nyt { $size }; 'yatzy tables clean' poistaa ne
table-cancelled = työ peruttiin

table-faulty-file = tiedosto { $file } { $fault }
table-fault-missing = puuttuu
table-fault-empty = on tyhjä
table-fault-truncated = on katkennut
table-fault-damaged = on vioittunut
table-fault-not-a-table = ei ole tämän ohjelman laskelma
table-fault-newer = on uudempaa muotoa (versio { $version })
table-fault-other-rules = on tehty toisille säännöille
table-fault-unreadable = ei ole luettavissa ({ $cause })

table-no-folder = laskelmille ei ole välimuistikansiota
    .command-line = laskelmille ei ole välimuistikansiota; anna kansio valitsimella --tables tai muuttujalla YATZY_TABLES
table-disk-full = { $table } ei mahdu kansioon { $folder }: se tarvitsee levytilaa { $needed }, ja vapaana on vain { $free }
table-cannot-save = { $table } ei tallennu kansioon { $folder }: { $cause }
table-solving-in-memory = { $cause }; lasketaan se muistissa ({ $size })
table-not-saved = { $cause }; vastataan muistista

table-job-solving = laskettava { $table }
table-job-distribution = tarkka jakauma
table-job-simulation = simulointi
table-memory-short = { $job } tarvitsee muistia noin { $needed }, ja vapaana on vain { $free }
table-memory-capped = { $job } tarvitsee muistia noin { $needed }, enemmän kuin tämä prosessi saa käyttää
table-memory-forbidden = { $job } tarvitsee muistia noin { $needed }, ja raja on { $limit }

table-too-early-for-advice =
    koko { $table } veisi { $size }, mikä on liikaa; vihjeet lasketaan tarvittaessa kierroksesta { $round } alkaen, kun vapaana on enintään { $open } { $open ->
        [one] kohta
       *[other] kohtaa
    }
table-too-early-for-stats = näillä säännöillä tarkka jakauma mahtuu muistiin vasta kierroksesta { $round } alkaen; sitä ennen sen voi arvioida simuloiduilla peleillä
    .command-line = näillä säännöillä tarkka jakauma mahtuu muistiin vasta kierroksesta { $round } alkaen; 'yatzy simulate' arvioi koko pelin jakauman
table-too-early-for-chances =
    koko { $table } veisi { $size }, mikä on liikaa; mahdollisuudet lasketaan tarvittaessa kierroksesta { $round } alkaen, kun vapaana on enintään { $open } { $open ->
        [one] kohta
       *[other] kohtaa
    }

table-rolls-left = heittoja voi olla jäljellä { $allowed }, ei { $given }
table-from-zero = 0–{ $most }
table-opponents = voitosta pelaamiseen tarvitaan 1–{ $most } vastustajaa, ei { $count }
table-final-score = lopputulos { $score } on mahdoton; suurin on { $most }
table-no-such-choice = se siirto ei ole vaihtoehtojen joukossa
