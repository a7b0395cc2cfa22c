### Norwegian (Bokmål), model-written. The English file has the comments.

advice-decimal-mark = ,
advice-thousands-mark = { "\u00A0" }
advice-percent = { $number }{ "\u00A0" }%
advice-one-in = 1 av { $odds }
advice-points = { $points } poeng
advice-and = { $first } og { $last }
advice-or = { $first } eller { $last }

advice-mode-free = fri
advice-mode-upper-first = øvre-først
advice-mode-forced = tvungen

advice-brief-hold = behold { $held }
advice-brief-hold-nothing = behold ingen
advice-brief-write = { $points } på { $box }

advice-hold = Behold { $held }, kast { $rolled }
advice-hold-nothing = Behold ingen, kast { $rolled }
advice-write = Skriv { $points } på { $box }
advice-write-and-stop = Skriv { $points } på { $box } og slutt å kaste
advice-write-and-save = Skriv { $points } på { $box } og spar { $rolls } kast
advice-bonus = (+{ $bonus } i bonus)
advice-extra-bonus = (+{ $extra } i { $box }-bonus)
advice-both-bonuses = (+{ $bonus } og +{ $extra } i bonus)

advice-opponents = Motstandere: { $names }
advice-opponent = motstander { $number }
advice-expected = Forventet sluttsum: { $points }
advice-to-come = Forventede poeng i resten av spillet: { $points }
    .command-line = Forventede poeng i resten av spillet: { $points } (legg til --total for sluttsummen)
advice-target-chance = Sjanse for minst { $target }: { $chance }
advice-target-secured = Dermed er målet på { $target } nådd.
advice-target-reached = Målet på { $target } er allerede nådd, så tipset sikter mot flest mulig poeng.
advice-target-lost = Målet på { $target } kan ikke nås, så tipset sikter mot flest mulig poeng.
advice-target-certain = Målet på { $target } er så godt som nådd, så tipset sikter mot flest mulig poeng.
advice-win-exact = Vinnersjanse: { $chance } (eksakt)
advice-win-estimate = Vinnersjanse: { $chance } (anslått)
advice-win-lost = Det går ikke lenger an å vinne, så tipset sikter mot flest mulig poeng.
advice-win-certain = Spillet er så godt som vunnet, så tipset sikter mot flest mulig poeng.
advice-too-early = I dette spillet kan sjanser regnes ut fra runde { $round }; til da sikter tipset mot flest mulig poeng.
advice-for-points-hold = For flest mulig poeng: { $option }. Det gir { $points } poeng mer, men senker sjansen med { $chance }.
advice-for-points-write = For flest mulig poeng: skriv { $option }. Det gir { $points } poeng mer, men senker sjansen med { $chance }.

advice-head-options = Nest best
advice-head-chance = Sjanse
advice-head-expected = Forventet
advice-head-to-come = Igjen
advice-head-costs = Koster
advice-tie = likt
advice-more-ties =
    { $ties ->
        [one] { $ties } valg til er like godt som det beste.
       *[other] { $ties } valg til er like gode som det beste.
    }
