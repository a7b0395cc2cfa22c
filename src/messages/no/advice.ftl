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
advice-extra-bonus = (+{ $extra } i Yahtzee-bonus)
advice-both-bonuses = (+{ $bonus } og +{ $extra } i bonus)

advice-opponents = Motstandere: { $names }
advice-opponent = motstander { $number }
advice-expected = Forventet sluttsum: { $points }
advice-to-come = Forventede poeng videre: { $points }
    .command-line = Forventede poeng videre: { $points } (legg til --total for sluttsummen)
advice-target-chance = Sjanse for minst { $target }: { $chance }
advice-target-secured = Dermed er målet på { $target } nådd.
advice-target-reached = Målet på { $target } er allerede nådd, så tipset følger forventet poengsum.
advice-target-lost = Målet på { $target } kan ikke nås, så tipset følger forventet poengsum.
advice-target-certain = Målet på { $target } er så godt som nådd, så tipset følger forventet poengsum.
advice-win-exact = Vinnersjanse: { $chance } (eksakt)
advice-win-estimate = Vinnersjanse: { $chance } (anslått)
advice-win-lost = Det går ikke lenger an å vinne, så tipset følger forventet poengsum.
advice-win-certain = Spillet er så godt som vunnet, så tipset følger forventet poengsum.
advice-too-early = I dette spillet kan sjanser regnes ut fra runde { $round }; til da følger tipset forventet poengsum.
advice-for-points-hold = For høyest forventet poengsum: { $option }. Det gir { $points } poeng mer, men senker sjansen med { $chance }.
advice-for-points-write = For høyest forventet poengsum: skriv { $option }. Det gir { $points } poeng mer, men senker sjansen med { $chance }.

advice-head-options = Nest best
advice-head-chance = Sjanse
advice-head-expected = Ventet
advice-head-to-come = Igjen
advice-head-costs = Koster
advice-tie = likt
advice-more-ties =
    { $ties ->
        [one] { $ties } valg til er like godt som det beste.
       *[other] { $ties } valg til er like gode som det beste.
    }

advice-explain-head = Turen ender på
advice-explain-ending = { $chance } med { $points }
advice-explain-bare = { $chance }{ "         " }
advice-explain-target = Sjanse for minst { $target }
advice-explain-win = Vinnersjanse
advice-explain-other-box = Annet felt
advice-explain-points = Poeng denne turen
advice-explain-bonus = Sjanse for bonus
advice-explain-settled = avgjort
advice-explain-to-come = Poeng videre
advice-explain-key = For hvert felt vises sjansen for å klare det, og snittpoengene i så fall.

advice-why-needed-target = Det mangler { $more } på målet på { $total }.
advice-why-needed-win = For å vinne trengs { $total }, altså { $more } til.
advice-why-needed-win-about = For å vinne trengs trolig rundt { $total }, altså { $more } til.
advice-why-aim = { $box } (lykkes i { $chance } av tilfellene)
advice-why-hold = Det beste trekket ({ $option }) satser på { $aims }.
advice-why-hold-for-nothing = Det beste trekket ({ $option }) ender med 0 uansett hva du kaster.
advice-why-write = Det beste trekket ({ $option }) lar det stå igjen felt verdt { $later } poeng i snitt.
advice-why-write-last = Beste trekk: { $option }.
advice-why-only-move = Eneste trekk: { $option }.
advice-why-tie = Alternativet ({ $option }) er like godt.
advice-why-costs-points = Alternativet ({ $option }) koster { $points } poeng: { $cause }.
advice-why-costs-chance = Alternativet ({ $option }) senker sjansen med { $chance }: { $cause }.
advice-why-box = det gir { $box } i { $chance } av tilfellene i stedet for { $best }
advice-why-bonus = sjansen for bonus blir { $chance } i stedet for { $best }
advice-why-now = denne turen blir verdt { $points } i stedet for { $best }
advice-why-rolls = de sparte kastene blir { $rolls } i stedet for { $best }
advice-why-later = feltene som står igjen, er verdt { $fewer } mindre
advice-why-later-despite-now = det gir { $more } mer nå, men feltene som står igjen, er verdt { $fewer } mindre
advice-why-spread = det gir ikke mindre i snitt, men er sjeldnere nok
