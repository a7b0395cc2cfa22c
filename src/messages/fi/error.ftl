### Finnish, model-written. The English file has the comments.

error-line = rivi { $number }
error-range = { $first }–{ $last }

error-box-of-other-game = pelissä { $title } ei ole kohtaa { $box }; se kuuluu peliin { $game }
    .command-line = pelissä { $title } ei ole kohtaa { $box }; se kuuluu peliin --game { $game }
error-box-not-on-sheet = pelissä { $title } ei ole kohtaa { $box }
error-filled-twice = kohta { $box } on täytetty kahdesti
error-box-points = kohdassa { $box } ei voi olla { $points }; siinä voi olla { $possible }
error-no-extras = pelissä { $title } ei ole lisäbonusta
    .command-line = pelissä { $title } ei ole lisäbonusta; se kuuluu peliin --game yahtzee
error-no-saved-rolls = näillä säännöillä heittoja ei säästetä
    .command-line = näillä säännöillä heittoja ei säästetä; lisää --save-rolls
error-no-such-round = kierroksen on oltava 1–{ $rounds }, ei { $round }
error-round-disagrees =
    ennen kierrosta { $round } täytetään { $before } { $before ->
        [one] kohta
       *[other] kohtaa
    }, mutta täytetyiksi on ilmoitettu { $listed }
error-round-is-open = pelitapa '{ $mode }' ei määrää, mitkä kohdat on täytetty ennen kierrosta { $round }; luettele kaikki { $before }
    .command-line = pelitapa '{ $mode }' ei määrää, mitkä kohdat on täytetty ennen kierrosta { $round }; luettele kaikki { $before } valitsimella --filled

error-order = kohta { $filled } on täytetty väärässä järjestyksessä: pelitavassa '{ $mode }' sitä ennen tulee { $skipped }
error-upper-sum = täytetyistä yläosan kohdista ei voi tulla välisummaa { $stated }; niistä voi tulla { $possible }
error-total-disagrees = yhteissumma { $stated } ei täsmää taulukkoon, josta tulee { $actual }
error-total-impossible = täytetyistä kohdista ei voi tulla yhteensä { $stated }
error-final-total = näillä säännöillä lopputulos ei voi olla { $stated }
error-after-yatzy = kohtaan { $box } voi saada pisteitä vasta, kun kohdassa { $yatzy } on pisteitä
error-extra-impossible = tässä taulukossa ei voi olla lisäbonusta { $stated }: kukin on { $each }, ja sen saa pelkistä samoista, kun niiden kohdassa on pisteitä
error-saved-impossible =
    pelatuilta vuoroilta on voinut säästyä enintään { $most } { $most ->
        [one] heitto
       *[other] heittoa
    }, ei { $stated }
error-upper-unknown = välisumma tarvitaan: anna se tai jokaisen yläosan kohdan pisteet, esim. { $box }=N
    .command-line = välisumma tarvitaan: anna --upper N tai jokaisen yläosan kohdan pisteet, esim. --filled { $box }=N
error-yatzy-unknown = vihje riippuu siitä, mitä kohdassa { $box } on: anna { $box }={ $points } tai { $box }=0
    .command-line = vihje riippuu siitä, mitä kohdassa { $box } on: anna --filled { $box }={ $points } tai --filled { $box }=0
error-total-unknown = tähänastiset pisteet tarvitaan: anna ne tai jokaisen täytetyn kohdan pisteet, esim. { $box }=N
    .command-line = tähänastiset pisteet tarvitaan: anna --total N tai jokaisen täytetyn kohdan pisteet, esim. --filled { $box }=N
error-points-unknown = jokaiselle täytetylle kohdalle tarvitaan pisteet, esim. { $box }=N
error-sheet-full = taulukko on täynnä, joten peli on päättynyt

error-game-over = peli on jo päättynyt
error-no-rolls-left =
    tällä vuorolla on enintään { $rolls } { $rolls ->
        [one] heitto
       *[other] heittoa
    }
error-hold-missing = kerro, mitkä nopat pidettiin ennen seuraavaa heittoa, esim. 'pidä 66', tai 'pidä -', jos ei mitään
error-nothing-to-hold = noppia voi pitää vasta heiton jälkeen
error-not-rolled = nopista { $dice } ei voi pitää noppia { $held }
error-holds-all = kaikkien noppien pitäminen päättää vuoron, joten valitse kohta
error-held-missing = nopista { $dice } puuttuvat pidetyt { $held }
error-already-filled = kohta { $box } on jo täytetty
error-out-of-order = pelitavassa '{ $mode }' seuraava kohta on { $due }, ei { $box }
error-joker = jokerisäännön mukaan viisi samaa on merkittävä kohtaan { $boxes }
error-points-missing = viimeiset nopat eivät ole tiedossa, joten anna pisteet, esim. { $box }=N
error-wrong-points = nopat { $dice } tuovat kohtaan { $box } { $actual }, ei { $stated }
error-unearnable = mikään heitto ei nyt tuo kohtaan { $box } tulosta { $stated }, kun pidetyt nopat ja mahdollinen jokerisääntö otetaan huomioon
error-in-turn = pelaajan { $name } vuoro on kesken; pelaa vuoro loppuun tai kumoa se ensin
error-not-filled = { $name } ei ole täyttänyt kohtaa { $box }, joten korjattavaa ei ole
error-has-left = { $name } on jo poistunut pelistä
error-column-full = pelaajalla { $name } ei ole enää vapaita kohtia
error-later-filled = kohta { $box } on täytettävä ennen kohtaa { $later }, joten tyhjennä ensin { $later }
error-rolls-spent = silloin puuttuisi säästettyjä heittoja, jotka on jo käytetty
error-last-player = { $name } on ainoa jäljellä oleva pelaaja; päätä peli kirjoittamalla 'lopeta'
error-no-such-seat = pelissä ei ole paikkaa { $seat }
error-no-such-player = pelaajaa nimeltä { $name } ei ole; pelaajat ovat { $players }

error-name-empty = pelaajan nimi on tyhjä
error-name-long =
    pelaajan nimessä saa olla enintään { $most } { $most ->
        [one] merkki
       *[other] merkkiä
    }
error-name-control = nimessä { $name } on ohjausmerkki
error-player-count = pelissä on 1–{ $most } pelaajaa, ei { $count }
error-same-name = kahden pelaajan nimi on { $name }
error-start-other-rules = aloitustaulukko on tehty toisille säännöille
error-strategy = tuntematon strategia '{ $typed }'; strategiat ovat expected, win, target=N, hard, medium, easy ja greedy

error-record-no-colon = tässä pitäisi olla 'asetus: arvo' tai 'pelaaja: vuoro', ei '{ $typed }'
error-record-spreadsheet = tämä näyttää CSV-taulukolta eikä pelitiedostolta
    .command-line = tämä näyttää CSV-taulukolta eikä pelitiedostolta; 'yatzy play --sheet TIEDOSTO' aloittaa sellaisesta
error-record-quotes = lainausmerkit tekstissä { $typed } eivät rajaa yhtä nimeä
error-record-format = pelitiedoston muoto on { $found }, ja tämä ohjelma lukee muodot 1–{ $newest }
error-record-late = asetusten on oltava ennen ensimmäistä vuoroa
error-record-twice = se on asetettu kahdesti
error-record-value = '{ $typed }' ei ole mikään näistä: { $choices }
error-record-stranger = '{ $typed }' ei ole asetus eikä pelaaja
error-record-misspelt = '{ $typed }' ei ole asetus eikä pelaaja; tarkoititko '{ $meant }'?
error-record-no-equals = tässä pitäisi olla pelaajan nimi, sitten '=' ja arvo
error-record-empty = pelitiedostossa ei ole pelaajia eikä vuoroja
error-record-other-rules = tiedoston peli on { $record }, mutta valitsimien mukaan { $asked }
error-record-out-of-turn = vuorossa on { $due }, ei { $found }
error-record-unfinished = vuorolta puuttuu kohta; vain viimeinen vuoro saa olla kesken
error-record-only-new-dice = pelitiedostoon merkitään heiton jälkeen kaikki nopat, myös pidetyt, eikä vain { $dice }
error-record-too-long = rivi on liian pitkä yhdeksi vuoroksi
error-record-slip = onko { $rare } kirjoitusvirhe, ja pitäisi olla { $usual }? Jos he ovat eri pelaajia, luettele kaikki rivillä 'players:'
error-record-date = '{ $typed }' ei ole päivämäärä; kirjoita vuosi, kuukausi ja päivä, esim. 2026-12-24
error-record-mark = neuvotun siirron tähti (*) voi olla vain pidettyjen noppien tai kohdan perässä
error-record-totals = pelkkien lopputulosten pelissä on yksi rivi pelaajaa kohti, esim. 'Ann: total=231', eikä lainkaan vuoroja
error-record-totals-only = tästä pelistä tiedetään vain lopputulokset, joten avattavaa taulukkoa ei ole

error-command-no-hold = kerro, mitkä nopat pidät, esim. 'pidä 66', tai 'pidä -', jos et mitään
error-command-no-file = kerro, mihin taulukko viedään, esim. 'vie peli.csv'
error-command-no-name = kerro kuka, esim. 'liity Cy' tai 'poistu Bo'
error-command-not-a-move = kysy pidettävistä nopista tai kohdasta, esim. 'miksi pidä 566' tai 'miksi sattuma'
error-command-fix = kerro, kenen kohta ja mitä siihen kuuluu, esim. 'korjaa Ann sattuma=25' tai 'korjaa Ann sattuma kohtaan neloset=12'
error-command-clear = kerro, kenen kohta tyhjennetään, esim. 'tyhjennä Ann sattuma'
error-command-misspelt = '{ $typed }' ei ole komento; tarkoititko '{ $meant }'?
error-command-unknown = '{ $typed }' ei ole heitto, kohta eikä komento; kirjoita 'ohje'
