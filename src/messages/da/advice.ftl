### Danish, model-written. The English file has the comments.

advice-decimal-mark = ,
advice-thousands-mark = { "." }
advice-percent = { $number }{ "\u00A0" }%
advice-one-in = 1 ud af { $odds }
advice-points = { $points } point
advice-and = { $first } og { $last }
advice-or = { $first } eller { $last }

advice-mode-free = fri
advice-mode-upper-first = øverste-først
advice-mode-forced = tvungen

advice-brief-hold = behold { $held }
advice-brief-hold-nothing = behold ingen
advice-brief-write = { $points } i { $box }

advice-hold = Behold { $held }, slå { $rolled } om
advice-hold-nothing = Behold ingen, slå { $rolled } om
advice-write = Skriv { $points } i { $box }
advice-write-and-stop = Skriv { $points } i { $box }, og slå ikke igen
advice-write-and-save = Skriv { $points } i { $box }, og gem { $rolls } slag
advice-bonus = (+{ $bonus } i bonus)
advice-extra-bonus = (+{ $extra } i { $box }-bonus)
advice-both-bonuses = (+{ $bonus } og +{ $extra } i bonus)

advice-opponents = Modstandere: { $names }
advice-opponent = modstander { $number }
advice-expected = Forventet slutsum: { $points }
advice-to-come = Forventede point i resten af spillet: { $points }
    .command-line = Forventede point i resten af spillet: { $points } (tilføj --total for slutsummen)
advice-target-chance = Chance for mindst { $target }: { $chance }
advice-target-secured = Dermed er målet på { $target } nået.
advice-target-reached = Målet på { $target } er allerede nået, så tippet går efter flest mulige point.
advice-target-lost = Målet på { $target } kan ikke nås, så tippet går efter flest mulige point.
advice-target-certain = Målet på { $target } er så godt som nået, så tippet går efter flest mulige point.
advice-win-exact = Vinderchance: { $chance } (præcis)
advice-win-estimate = Vinderchance: { $chance } (anslået)
advice-win-lost = Spillet kan ikke længere vindes, så tippet går efter flest mulige point.
advice-win-certain = Spillet er så godt som vundet, så tippet går efter flest mulige point.
advice-too-early = I dette spil kan chancer regnes ud fra runde { $round }; indtil da går tippet efter flest mulige point.
advice-for-points-hold = For flest mulige point: { $option }. Det giver { $points } point mere, men sænker chancen med { $chance }.
advice-for-points-write = For flest mulige point: skriv { $option }. Det giver { $points } point mere, men sænker chancen med { $chance }.

advice-head-options = Næstbedst
advice-head-chance = Chance
advice-head-expected = Forventet
advice-head-to-come = Herfra
advice-head-costs = Koster
advice-tie = lige
advice-more-ties =
    { $ties ->
        [one] { $ties } mulighed mere er lige så god som den bedste.
       *[other] { $ties } muligheder mere er lige så gode som den bedste.
    }
