### Danish, model-written. The English file has the comments.

analysis-stats-title = { $rules }: slutsummen ved bedste spil
analysis-expected = Forventet sum
analysis-std-dev = Spredning
analysis-bonus = Chance for bonus
analysis-yatzy = Chance for { $box }
analysis-extra = Forventet ekstrabonus
analysis-median = Median
analysis-percentile = { $at }. percentil
analysis-head-box = Felt
analysis-head-mean = Snit
analysis-head-zero = Bliver 0
analysis-bar-about = omkring { $from }
analysis-bar-first = op til { $to }
analysis-bar-last = fra { $from }
analysis-score = { $score } point er bedre end { $share } af alle spil. Chancen for mindst { $score } er { $chance }.

analysis-standard-rules = almindelige regler
analysis-vs = { $own } mod { $other }
analysis-head-upper-first = øverste
analysis-head-points = Point i snit
analysis-change = Ændring med *
analysis-gain = Mere end tvungen
analysis-too-large = De forventede summer er præcise. Der er ikke plads til alle fordelinger, men resten kan anslås med simulerede spil.
    .command-line = De forventede summer er præcise. Der er ikke plads til alle fordelinger, men resten kan anslås med 'yatzy simulate'.
analysis-freedom = Frit valg af felt er { $forced } point værd pr. spil i forhold til tvungen rækkefølge, og { $upper } i forhold til øverste-først.
analysis-first-seat = Startspilleren vinder
analysis-first-seat-share = { $percent }{ "\u00A0" }%
analysis-two-players = Når to spillere begge spiller for at vinde, ved den anden mere og vinder derfor oftere. Uafgjort tæller halvt, og en streg betyder, at spillet er for stort til at regne ud.
analysis-chart-title = Slutsum ved bedste spil: { $rules }
analysis-chart-across = Slutsum
analysis-chart-up = Chance for netop denne sum (%)
analysis-chart-line = { $mode }: snit { $mean }
analysis-chart-score = mindst { $score }: { $chance }
analysis-chart-vs-line = { $mode }, andre regler: snit { $mean }

analysis-turn =
    { $rolls ->
        [one] En tur har { $rolls } slag med { $dice } terninger.
       *[other] En tur har op til { $rolls } slag med { $dice } terninger.
    }
analysis-saves-rolls = Ubrugte slag gemmes til en hvilken som helst senere tur.
analysis-order-free = Felterne udfyldes i valgfri rækkefølge.
analysis-order-upper-first = De seks øverste felter udfyldes først, oppefra, og derefter de andre i valgfri rækkefølge.
analysis-order-forced = Felterne udfyldes i rækkefølge, oppefra.
analysis-order-halves = De seks øverste felter udfyldes først, i valgfri rækkefølge, og derefter de andre i valgfri rækkefølge.
analysis-order-upward = Felterne udfyldes i rækkefølge, nedefra.
analysis-head-needs = Kræver
analysis-head-pays = Giver
analysis-head-most = Højst
analysis-needs-face = { $face }'ere
analysis-needs-any = hvad som helst
analysis-needs-run = valgfri { $length } i træk
analysis-needs-straight = { $from } til { $to }
analysis-needs-groups = { $sizes } ens
analysis-needs-either = { $one } eller { $other }
analysis-needs-one-face = { $sizes } ens, eller alle ens
analysis-pays-matched = summen af dem
analysis-pays-matched-plus = { $points } + summen af dem
analysis-pays-all = summen af alle
analysis-pays-all-plus = { $points } + summen af alle
analysis-no-bonus = Der er ingen bonus for den øverste del.
analysis-upper-bonus = Bonussen er { $points }, for mindst { $sum } i de seks øverste felter.
analysis-extra-bonus = Hvis alle terninger er ens, får du { $points } ekstra, så længe der står point i feltet { $box }.
analysis-first-roll = Feltet { $box } giver { $points } ekstra, hvis det kommer og skrives i turens første slag.
analysis-after-yatzy = Feltet { $box } giver kun point, når der står point i feltet { $yatzy }.
analysis-joker-forced = Når feltet { $box } er udfyldt, skal alle ens skrives i deres felt foroven, hvis det er ledigt, og gælder ellers som joker i et valgfrit felt forneden.
analysis-joker-free = Når feltet { $box } er udfyldt, må alle ens skrives i et valgfrit felt og gælder som joker, hvis deres felt foroven er udfyldt.
