### Icelandic, model-written. The English file has the comments.

analysis-stats-title = { $rules }: lokastaða með bestu spilamennsku
analysis-expected = Vænt stig
analysis-std-dev = Staðalfrávik
analysis-bonus = Líkur á verðlaunum
analysis-yatzy = Líkur á { $box }
analysis-extra = Vænt aukaverðlaun
analysis-median = Miðgildi
analysis-percentile = { $at }%-mörk
analysis-head-box = Reitur
analysis-head-mean = Meðaltal
analysis-head-zero = Endar í 0
analysis-bar-about = um { $from }
analysis-bar-first = allt að { $to }
analysis-bar-last = frá { $from }
analysis-score = Lokastaðan { $score } er betri en í { $share } spila. Líkurnar á { $score } eða meira eru { $chance }.

analysis-standard-rules = venjulegar reglur
analysis-vs = { $own } gegn { $other }
analysis-head-upper-first = efri
analysis-head-points = Meðalstig
analysis-change = Breyting með *
analysis-gain = Umfram fasta röð
analysis-too-large = Meðaltölin eru nákvæm. Sumar dreifingarnar rúmast ekki í minni, en þær má áætla með hermdum spilum.
    .command-line = Meðaltölin eru nákvæm. Sumar dreifingarnar rúmast ekki í minni, en þær má áætla með 'yatzy simulate'.
analysis-freedom = Frjálst val á reitum gefur { $forced } stig í hverju spili umfram fasta röð, og { $upper } umfram það að fylla efri hlutann fyrst.
analysis-first-seat = Sá fyrri vinnur
analysis-first-seat-share = { $percent }%
analysis-two-players = Þegar tveir spila báðir til sigurs veit sá seinni meira og vinnur því oftar. Jafntefli telst hálfur sigur, og strik merkir spil sem er of flókið til að reikna það út.
analysis-chart-title = Lokastaða með bestu spilamennsku: { $rules }
analysis-chart-across = Lokastaða
analysis-chart-up = Líkur á nákvæmlega þessum stigum (%)
analysis-chart-line = { $mode }: meðaltal { $mean }
analysis-chart-score = { $score } eða meira: { $chance }
analysis-chart-vs-line = { $mode }, hinar reglurnar: meðaltal { $mean }

analysis-turn =
    Teningarnir eru { $dice }, og í hverri umferð { $rolls ->
        [1] er { $rolls } kast
        [one] er allt að { $rolls } kast
       *[other] eru allt að { $rolls } köst
    }.
analysis-saves-rolls = Ónotuð köst geymast og má nota í hvaða umferð sem er síðar.
analysis-order-free = Skrá má í reitina í hvaða röð sem er.
analysis-order-upper-first = Fyrst er skráð í efri reitina sex, ofan frá, og svo í hina í hvaða röð sem er.
analysis-order-forced = Skráð er í reitina í röð, ofan frá.
analysis-order-halves = Fyrst er skráð í efri reitina sex og svo í hina, í hvaða röð sem er innan hvors hluta.
analysis-order-upward = Skráð er í reitina í röð, neðan frá.
analysis-head-needs = Þarf
analysis-head-pays = Gefur
analysis-head-most = Mest
analysis-needs-face = teninga með { $face }
analysis-needs-any = hvað sem er
analysis-needs-run = einhverja { $length } í röð
analysis-needs-straight = { $from } til { $to }
analysis-needs-groups = { $sizes } eins
analysis-needs-either = { $one } eða { $other }
analysis-needs-one-face = { $sizes } eins, eða alla eins
analysis-pays-matched = summu þeirra
analysis-pays-matched-plus = { $points } + summu þeirra
analysis-pays-all = summu allra
analysis-pays-all-plus = { $points } + summu allra
analysis-no-bonus = Engin verðlaun eru fyrir efri hlutann.
analysis-upper-bonus = Verðlaunin eru { $points }, fyrir { $sum } eða meira í efri reitunum sex.
analysis-extra-bonus = Ef allir teningarnir eru eins fást { $points } í viðbót, svo lengi sem stig eru í reitnum { $box }.
analysis-first-roll = Reiturinn { $box } gefur { $points } í viðbót ef hann næst í fyrsta kasti og er skráður strax.
analysis-after-yatzy = Reiturinn { $box } gefur aðeins stig ef stig eru í reitnum { $yatzy }.
analysis-joker-forced = Þegar skráð hefur verið í reitinn { $box } verður kast með öllum eins að fara í sinn efri reit ef hann er laus, en gildir annars sem jóker í hvaða neðri reit sem er.
analysis-joker-free = Þegar skráð hefur verið í reitinn { $box } má kast með öllum eins fara í hvaða reit sem er, og gildir sem jóker ef þegar er skráð í efri reit þess.
