league-games =
    { $games } { $games ->
        [one] peli
       *[other] peliä
    }
league-head-wins = Voitot
league-head-mean = Ka.
league-head-best = Paras
league-head-worst = Huonoin

league-better = { $one } pelaa oikeasti paremmin kuin { $other }: { $lead } pisteen ero peliä kohti on liian suuri ollakseen onnea.
league-maybe-luck = { $one } saa keskinäisissä peleissä keskimäärin { $lead } pistettä enemmän kuin { $other }, mutta toistaiseksi se voi olla onnea.
league-level = { $one } ja { $other } ovat keskinäisissä peleissä keskimäärin tasoissa.

league-head-to-head = Keskinäiset pelit
league-head-ahead = Tilanne
league-head-lead = Ero
league-records = Ennätykset
league-highest = Paras tulos
league-lowest = Huonoin tulos
league-widest-win = Suurin voitto
league-longest-streak = Pisin voittoputki
league-streak = Nykyinen putki

league-luck = Onni ja taito
league-luck-key = Pisteitä peliä kohti, kun heitot on merkitty: mitä nopat antoivat tai veivät ja mitä virheet maksoivat.
league-rarity = Kuinka harvinaisia ennätykset ovat?
league-head-chance = Todennäköisyys
league-rarity-key = Todennäköisyys saada yhdessä pelissä vähintään näin paljon parhaalla pelitavalla, jonka keskiarvo on { $par }.

league-chart-across = Peli
league-chart-score = Lopputulos
league-chart-mean = Viimeisten { $games } pelin keskiarvo

league-offer = '{ $from }' ja '{ $to }' voivat olla sama pelaaja
league-offer-flag = { $offer }; jos ovat, lisää --merge { $flag }
league-merged = '{ $from }' lasketaan nimelle '{ $to }'
league-merge-met = '{ $one }' ja '{ $other }' ovat pelanneet vastakkain, joten he eivät voi olla sama pelaaja
league-merge-idle = nimeä '{ $name }' ei löydy yhdistettäväksi
league-undated = pelejä, jotka jäävät pois päivämäärän puuttuessa: { $games }
league-unfinished = keskeneräisiä pelejä, jotka jäävät pois: { $games }
league-copies = pelejä, jotka jäävät pois, koska ne ovat toisessa tiedostossa: { $games }
league-empty = valmiita pelejä ei ole; anna tuloslista tai pelaa komennolla 'yatzy play'
league-empty-period = tällä aikavälillä ei ole valmiita pelejä
league-no-luck = onnea ja taitoa ei voi erottaa: { $cause }
league-no-rarity = tulosten harvinaisuutta ei voi arvioida: { $cause }
league-rarity-flag = lisää --rarity, niin näet, kuinka harvinaisia ennätykset ovat; ensimmäisellä kerralla se vie hetken

league-no-results = tämä ei ole tuloslista; kirjoita kukin peli omalle rivilleen pelaajien nimien alle tai kukin tulos omalle rivilleen otsikoiden Nimi ja Pisteet alle
league-not-a-game = '{ $typed }' ei ole pelin numero tai päivämäärä kuten sarakkeen muut solut
league-not-a-date = '{ $typed }' ei ole päivämäärä tai on eri järjestyksessä kuin muut; kirjoita se muodossa 24.12.2026
league-date-order = päivämäärässä '{ $typed }' voi olla ensin päivä tai kuukausi
    .command-line = päivämäärässä '{ $typed }' voi olla ensin päivä tai kuukausi; lisää --date-order dmy|mdy
league-note-date-above = näiltä peleiltä puuttuu päivämäärä, ja ne saavat yläpuolella olevan: { $rows }
league-note-unfinished = näissä peleissä on avoimia ruutuja, eikä niitä lasketa: { $rows }

league-title = Sarja
league-none = Ei vielä valmiita pelejä. Pelaa, kirjaa lopputulos tai tuo vanhat tulokset.
league-period = Aikaväli
league-always = Kaikki
league-this-month = Tämä kuukausi
league-choose-days = Valitse päivät
league-since = Alkaen
league-until = Päättyen
league-note = Kirjaa tulos
league-date = Päivä
league-total-of = Yhteensä: { $name }
league-blank-total = Jätä pisteet tyhjiksi niiltä, jotka eivät pelanneet.
league-add = Lisää sarjaan
league-added = Pelejä lisätty: { $games }
league-open-list = Tuo vanhat tulokset (CSV)
league-day-first = Päivä on ensin
league-month-first = Kuukausi on ensin
league-merge = Sama pelaaja
league-keep-apart = Kaksi pelaajaa
