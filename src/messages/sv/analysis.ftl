### Swedish, model-written. The English file has the comments.

analysis-stats-title = { $rules }: slutpoängen vid bästa spel
analysis-expected = Förväntad poäng
analysis-std-dev = Standardavvikelse
analysis-bonus = Chans till bonus
analysis-yatzy = Chans till { $box }
analysis-extra = Förväntad extrabonus
analysis-median = Median
analysis-percentile = Percentil { $at }
analysis-head-box = Ruta
analysis-head-mean = Snitt
analysis-head-zero = Blir 0
analysis-bar-about = cirka { $from }
analysis-bar-first = upp till { $to }
analysis-bar-last = från { $from }
analysis-score = { $score } poäng är bättre än { $share } av alla spel. Chansen till minst { $score } är { $chance }.

analysis-standard-rules = vanliga regler
analysis-vs = { $own } mot { $other }
analysis-head-upper-first = övre
analysis-head-points = Snittpoäng
analysis-change = Ändring med *
analysis-gain = Mer än tvingad
analysis-too-large = De förväntade poängen är exakta. Alla fördelningar får inte plats, men resten kan uppskattas med simulerade spel.
    .command-line = De förväntade poängen är exakta. Alla fördelningar får inte plats, men resten kan uppskattas med 'yatzy simulate'.
analysis-freedom = Att få välja ruta fritt är värt { $forced } poäng per spel jämfört med tvingad ordning, och { $upper } jämfört med övre-först.
analysis-first-seat = Startspelaren vinner
analysis-first-seat-share = { $percent }{ "\u00A0" }%
analysis-two-players = När två spelare båda spelar för att vinna vet den andra mer och vinner därför oftare. Oavgjort räknas som en halv vinst, och ett streck betyder att spelet är för stort att räkna ut.
analysis-chart-title = Slutpoäng vid bästa spel: { $rules }
analysis-chart-across = Slutpoäng
analysis-chart-up = Chans till exakt denna poäng (%)
analysis-chart-line = { $mode }: snitt { $mean }
analysis-chart-score = minst { $score }: { $chance }
analysis-chart-vs-line = { $mode }, andra regler: snitt { $mean }

analysis-turn =
    { $rolls ->
        [one] En tur har { $rolls } kast med { $dice } tärningar.
       *[other] En tur har upp till { $rolls } kast med { $dice } tärningar.
    }
analysis-saves-rolls = Oanvända kast sparas till valfri senare tur.
analysis-order-free = Rutorna fylls i valfri ordning.
analysis-order-upper-first = De sex övre rutorna fylls först, uppifrån, och sedan de andra i valfri ordning.
analysis-order-forced = Rutorna fylls i ordning, uppifrån.
analysis-order-halves = De sex övre rutorna fylls först, i valfri ordning, och sedan de andra i valfri ordning.
analysis-order-upward = Rutorna fylls i ordning, nedifrån.
analysis-head-needs = Kräver
analysis-head-pays = Ger
analysis-head-most = Högst
analysis-needs-face = { $face }:or
analysis-needs-any = vad som helst
analysis-needs-run = valfria { $length } i följd
analysis-needs-straight = { $from } till { $to }
analysis-needs-groups = { $sizes } lika
analysis-needs-either = { $one } eller { $other }
analysis-needs-one-face = { $sizes } lika, eller alla lika
analysis-pays-matched = deras summa
analysis-pays-matched-plus = { $points } + deras summa
analysis-pays-all = summan av alla
analysis-pays-all-plus = { $points } + summan av alla
analysis-no-bonus = Det finns ingen bonus för övre delen.
analysis-upper-bonus = Bonusen är { $points }, för minst { $sum } i de sex övre rutorna.
analysis-extra-bonus = Om alla tärningar är lika får du { $points } extra så länge rutan { $box } har poäng.
analysis-first-roll = Rutan { $box } ger { $points } extra om den slås och skrivs på turens första kast.
analysis-after-yatzy = Rutan { $box } ger poäng bara när det står poäng i rutan { $yatzy }.
analysis-joker-forced = När rutan { $box } är ifylld måste alla lika skrivas i sin övre ruta om den är ledig, och gäller annars som joker i valfri nedre ruta.
analysis-joker-free = När rutan { $box } är ifylld får alla lika skrivas i valfri ruta, och gäller som joker om deras övre ruta är ifylld.
