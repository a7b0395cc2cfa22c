### Finnish, model-written. The English file has the comments.

analysis-stats-title = { $rules }: lopputulos parhaalla pelillä
analysis-expected = Odotettu tulos
analysis-std-dev = Keskihajonta
analysis-bonus = Bonuksen mahdollisuus
analysis-yatzy = Mahdollisuus: { $box }
analysis-extra = Lisäbonusta tulossa
analysis-median = Mediaani
analysis-percentile = { $at }. persentiili
analysis-head-box = Kohta
analysis-head-mean = Keskiarvo
analysis-head-zero = Jää nollaan
analysis-bar-about = noin { $from }
analysis-bar-first = enintään { $to }
analysis-bar-last = vähintään { $from }
analysis-score = Tulos { $score } on parempi kuin { $share } peleistä. Mahdollisuus saada vähintään { $score } on { $chance }.

analysis-standard-rules = tavalliset säännöt
analysis-vs = { $own } vastaan { $other }
analysis-head-upper-first = yläosa
analysis-head-points = Pistekeskiarvo
analysis-change = Muutos (*)
analysis-gain = Etu pakkoon nähden
analysis-too-large = Odotetut tulokset ovat tarkkoja. Kaikki jakaumat eivät mahdu muistiin, mutta loput voi arvioida simuloiduilla peleillä.
    .command-line = Odotetut tulokset ovat tarkkoja. Kaikki jakaumat eivät mahdu muistiin, mutta loput voi arvioida komennolla 'yatzy simulate'.
analysis-freedom = Vapaa valinta tuo { $forced } pistettä peliä kohti enemmän kuin pakkojärjestys ja { $upper } enemmän kuin yläosa-ensin.
analysis-first-seat = Aloittaja voittaa
analysis-first-seat-share = { $percent }{ "\u00A0" }%
analysis-two-players = Kun kaksi pelaajaa pelaa voitosta, jälkimmäinen tietää enemmän ja voittaa siksi useammin. Tasapeli on puoli voittoa, ja viiva tarkoittaa peliä, joka on liian suuri laskettavaksi.
analysis-chart-title = Lopputulos parhaalla pelillä: { $rules }
analysis-chart-across = Lopputulos
analysis-chart-up = Juuri tämän tuloksen todennäköisyys (%)
analysis-chart-line = { $mode }: keskiarvo { $mean }
analysis-chart-score = vähintään { $score }: { $chance }
analysis-chart-vs-line = { $mode }, toiset säännöt: keskiarvo { $mean }

analysis-turn =
    { $rolls ->
        [one] Vuorossa on { $rolls } heitto { $dice } nopalla.
       *[other] Vuorossa on enintään { $rolls } heittoa { $dice } nopalla.
    }
analysis-saves-rolls = Käyttämättömät heitot säästyvät mille tahansa myöhemmälle vuorolle.
analysis-order-free = Kohdat täytetään vapaassa järjestyksessä.
analysis-order-upper-first = Yläosan kuusi kohtaa täytetään ensin ylhäältä alas, sitten muut vapaassa järjestyksessä.
analysis-order-forced = Kohdat täytetään järjestyksessä ylhäältä alas.
analysis-order-halves = Ensin täytetään yläosan kuusi kohtaa ja sitten muut, kummatkin vapaassa järjestyksessä.
analysis-order-upward = Kohdat täytetään järjestyksessä alhaalta ylös.
analysis-head-needs = Vaatii
analysis-head-pays = Antaa
analysis-head-most = Enintään
analysis-needs-face = silmäluku { $face }
analysis-needs-any = mitä tahansa
analysis-needs-run = { $length } peräkkäistä
analysis-needs-straight = { $from }–{ $to }
analysis-needs-groups = { $sizes } samaa
analysis-needs-either = { $one } tai { $other }
analysis-needs-one-face = { $sizes } samaa tai kaikki samoja
analysis-pays-matched = niiden summa
analysis-pays-matched-plus = { $points } + niiden summa
analysis-pays-all = kaikkien summa
analysis-pays-all-plus = { $points } + kaikkien summa
analysis-no-bonus = Yläosasta ei saa bonusta.
analysis-upper-bonus = Bonus on { $points }, kun yläosan kuudessa kohdassa on yhteensä vähintään { $sum }.
analysis-extra-bonus = Kun kaikki nopat ovat samoja, saa { $points } lisää, jos kohdassa { $box } on pisteitä.
analysis-first-roll = Kohta { $box } antaa { $points } lisää, jos se tulee ja merkitään vuoron ensimmäisellä heitolla.
analysis-after-yatzy = Kohta { $box } antaa pisteitä vain, kun kohdassa { $yatzy } on pisteitä.
analysis-joker-forced = Kun kohta { $box } on täytetty, pelkät samat on merkittävä omaan yläosan kohtaansa, jos se on vapaa; muuten ne käyvät jokerina mihin tahansa alaosan kohtaan.
analysis-joker-free = Kun kohta { $box } on täytetty, pelkät samat saa merkitä mihin tahansa kohtaan, ja ne käyvät jokerina, jos niiden yläosan kohta on täytetty.
