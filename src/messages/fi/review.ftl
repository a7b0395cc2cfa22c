### Finnish, model-written. The English file has the comments.

review-finished = { $rules }: päättynyt peli
review-unfinished = { $rules }: keskeneräinen peli

review-head-player = Pelaaja
review-head-par = Normi
review-head-luck = Onni
review-head-mistakes = Virheet
review-head-for-goal = Tavoite
review-head-unrecorded = Ei merkitty
review-head-total = Yhteensä
review-head-expected = Odotusarvo
review-head-so-far = Nyt

review-by-win = Siirrot arvioidaan voiton mahdollisuuden mukaan.
review-by-target =
    Siirrot arvioidaan sen mukaan, mikä on mahdollisuus saada vähintään { $target } { $target ->
        [one] piste
       *[other] pistettä
    }.
review-par-key = 'Normi' on virheettömän pelaajan keskimääräinen tulos.
review-goal-key = 'Tavoite' näyttää pisteet, joista luovuttiin, jotta voitto tai tavoite olisi todennäköisempi.
review-own-goal = { $name } arvioidaan oman strategiansa mukaan: { $strategy }.
review-weak-computer = { $name } pelaa tahallaan alle tasonsa, joten sen siirtoja ei luetella.

review-count =
    { $mistakes } { $mistakes ->
        [one] virhe
       *[other] virhettä
    } { $decisions } merkityssä päätöksessä
review-unlisted = { $count }.
review-listed = { $count }, pahin ensin.
review-roll-key = Heitto 4.2 on kierroksen 4 toinen heitto.
review-head-loss = Menetys
review-head-roll = Heitto
review-head-dice = Nopat
review-head-played = Pelattu
review-head-better = Parempi

review-chart-title = Odotettu lopputulos pelin kuluessa: { $rules }
review-chart-across = Pelatut kierrokset
review-chart-up = Odotettu lopputulos
review-chart-mistake = Vuoro, jolla tuli virhe
review-odds-title = Voiton mahdollisuus pelin kuluessa
review-odds-across = Pelatut vuorot
review-odds-up = Voiton mahdollisuus (%)

review-progress = Edistyminen { $games } pelissä
review-head-games = Pelit
review-head-per-game = Menetys/peli
review-head-per-decision = Menetys/päätös
review-head-adjusted = Korjattu
review-head-level = Taso
review-progress-key = 'Menetys' tarkoittaa odotettuja pisteitä, jotka virheet veivät. 'Korjattu' on tulos, jonka tällainen peli tuo keskimääräisellä onnella.
review-no-level =
    Tasoon tarvitaan vähintään { $decisions } { $decisions ->
        [one] merkitty päätös
       *[other] merkittyä päätöstä
    }.
review-level-master = Mestari
review-level-expert = Ekspertti
review-level-skilled = Taitava
review-level-casual = Harrastaja
review-level-beginner = Aloittelija
review-trend = Menetys peliä kohti oli aiemmissa peleissä { $earlier } ja myöhemmissä { $later }.
review-progress-chart-title =
    { $games ->
        [1] Virheisiin menneet pisteet kussakin pelissä
       *[other] Virheisiin menneet pisteet: viimeisten { $games } pelin keskiarvo
    }
review-progress-chart-across = Peli
review-progress-chart-up = Menetys peliä kohti

review-head-kind = Kalleimmat virheet
review-head-times = Kerrat
review-kind-early-chance = Sattuma liian aikaisin
review-kind-stopped-early = Lopetettu liian aikaisin
review-kind-rolled-on = Hyvät nopat heitetty
review-kind-wrong-zero = Nolla väärään kohtaan
review-kind-neglected-bonus = Bonus unohdettu
review-kind-broken-pair = Pari rikottu
review-kind-missed-straight = Suora jätetty väliin
review-kind-held-too-many = Liian monta pidetty
review-kind-wrong-box = Väärä kohta valittu
review-kind-wrong-hold = Väärät nopat pidetty

review-skipped = ohitettiin { $cause }
review-no-games = arvioitavaa peliä ei löydy täältä: { $places }
review-no-saved-games = yhtään peliä ei ole vielä tallennettu; anna pelitiedosto tai pelaa komennolla 'yatzy play'
review-flag-for-one = { $flag } ei vaikuta, kun pelejä on useita
review-no-odds = kaaviossa ei ole voiton mahdollisuuksia: { $cause }

review-progress-rules = { $rules } (pelejä: { $games })
review-margin-key = Todellinen menetys peliä kohti on ±-rajojen sisällä noin 19 kertaa 20:stä.
review-level-range = Taso on vielä epävarma: vähintään { $worst }, enintään { $best }.
review-trend-unsure = Se voi olla satunnaisvaihtelua, jota voi olla { $margin }.
review-trend-better = Se lienee aitoa edistystä: satunnaisvaihtelua on tuskin enempää kuin { $margin }.
review-trend-worse = Se lienee aitoa heikkenemistä: satunnaisvaihtelua on tuskin enempää kuin { $margin }.
review-advised = Siirrot, jotka { $name } teki neuvon nähtyään ja joita ei lasketa edistymiseen: { $advised }.
review-advised-left-out = Siirtoja, joita ei lasketa, koska neuvo näkyi ensin: { $advised }. Pelaa valmentajan kanssa tai ilman neuvoja, niin saat arvion.
review-worst = Huonoimmat päätökset
review-order-key = Ensin ovat virheet, jotka pienensivät todennäköisyyttä edes vähän, sitten ne, jotka maksoivat vain pisteitä.
review-when = { $name }, kierros { $round }, heitto { $roll }
review-step-played = Pelattu: { $played }.
review-step-advised = Pelattu neuvon jälkeen: { $played }.
review-step-best = Mikään siirto ei ollut parempi.
review-step-keys = [{ $number }/{ $count }] Enter: seuraava. m: seuraava virhe. b: takaisin. q: lopeta.
review-step-no-json = --step ei tuota JSONia; pelkkä --json antaa kaikki päätökset, ja --explain lisää perustelut
review-totals-only = tästä pelistä tiedetään vain loppupisteet, joten siinä ei ole arvioitavia siirtoja
review-no-games-of = arvioitavaa peliä, jossa on pelaaja nimeltä { $name }, ei löydy: { $places }

review-page-step = Käy peli läpi
review-page-previous = Edellinen siirto
review-page-next = Seuraava siirto
review-page-next-mistake = Seuraava virhe
review-page-everyone = Kaikki
review-page-all-games = Kaikki pelit
review-page-last-games = Viimeiset { $games }
