### Norwegian (Bokmål), model-written. The English file has the comments.

analysis-stats-title = { $rules }: sluttsummen ved beste spill
analysis-expected = Forventet sum
analysis-std-dev = Standardavvik
analysis-bonus = Sjanse for bonus
analysis-yatzy = Sjanse for { $box }
analysis-extra = Forventet ekstrabonus
analysis-median = Median
analysis-percentile = { $at }. persentil
analysis-head-box = Felt
analysis-head-mean = Snitt
analysis-head-zero = Blir 0
analysis-bar-about = rundt { $from }
analysis-bar-first = opptil { $to }
analysis-bar-last = fra { $from }
analysis-score = { $score } poeng er bedre enn { $share } av alle spill. Sjansen for minst { $score } er { $chance }.

analysis-standard-rules = vanlige regler
analysis-vs = { $own } mot { $other }
analysis-head-upper-first = øvre
analysis-head-points = Snittpoeng
analysis-change = Endring med *
analysis-gain = Mer enn tvungen
analysis-too-large = De forventede summene er eksakte. Ikke alle fordelingene får plass, men resten kan anslås med simulerte spill.
    .command-line = De forventede summene er eksakte. Ikke alle fordelingene får plass, men resten kan anslås med 'yatzy simulate'.
analysis-freedom = Å kunne velge felt fritt er verdt { $forced } poeng per spill mot tvungen rekkefølge, og { $upper } mot øvre-først.
analysis-first-seat = Startspilleren vinner
analysis-first-seat-share = { $percent }{ "\u00A0" }%
analysis-two-players = Når to spillere begge spiller for å vinne, vet den andre mer og vinner derfor oftere. Uavgjort teller halvt, og en strek betyr at spillet er for stort til å regnes ut.
analysis-chart-title = Sluttsum ved beste spill: { $rules }
analysis-chart-across = Sluttsum
analysis-chart-up = Sjanse for akkurat denne summen (%)
analysis-chart-line = { $mode }: snitt { $mean }
analysis-chart-score = minst { $score }: { $chance }
analysis-chart-vs-line = { $mode }, andre regler: snitt { $mean }

analysis-turn =
    { $rolls ->
        [one] En tur har { $rolls } kast med { $dice } terninger.
       *[other] En tur har opptil { $rolls } kast med { $dice } terninger.
    }
analysis-saves-rolls = Ubrukte kast spares til en hvilken som helst senere tur.
analysis-order-free = Feltene fylles ut i valgfri rekkefølge.
analysis-order-upper-first = De seks øvre feltene fylles ut først, ovenfra, og så de andre i valgfri rekkefølge.
analysis-order-forced = Feltene fylles ut i rekkefølge, ovenfra.
analysis-order-halves = De seks øvre feltene fylles ut først, i valgfri rekkefølge, og så de andre i valgfri rekkefølge.
analysis-order-upward = Feltene fylles ut i rekkefølge, nedenfra.
analysis-head-needs = Krever
analysis-head-pays = Gir
analysis-head-most = Maks
analysis-needs-face = { $face }-ere
analysis-needs-any = hva som helst
analysis-needs-run = valgfrie { $length } på rad
analysis-needs-straight = { $from } til { $to }
analysis-needs-groups = { $sizes } like
analysis-needs-either = { $one } eller { $other }
analysis-needs-one-face = { $sizes } like, eller alle like
analysis-pays-matched = summen av dem
analysis-pays-matched-plus = { $points } + summen av dem
analysis-pays-all = summen av alle
analysis-pays-all-plus = { $points } + summen av alle
analysis-no-bonus = Det er ingen bonus for øvre del.
analysis-upper-bonus = Bonusen er { $points }, for minst { $sum } i de seks øvre feltene.
analysis-extra-bonus = Hvis alle terningene er like, får du { $points } ekstra så lenge feltet { $box } har poeng.
analysis-first-roll = Feltet { $box } gir { $points } ekstra hvis det kommer og skrives på turens første kast.
analysis-after-yatzy = Feltet { $box } gir poeng bare når det står poeng i feltet { $yatzy }.
analysis-joker-forced = Når feltet { $box } er fylt ut, må alle like føres i sitt øvre felt hvis det er ledig, og gjelder ellers som joker i et valgfritt nedre felt.
analysis-joker-free = Når feltet { $box } er fylt ut, kan alle like føres i et valgfritt felt, og gjelder som joker hvis det øvre feltet deres er fylt ut.
