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
advice-extra-bonus = (+{ $extra } i Yahtzee-bonus)
advice-both-bonuses = (+{ $bonus } og +{ $extra } i bonus)

advice-opponents = Modstandere: { $names }
advice-opponent = modstander { $number }
advice-expected = Forventet slutsum: { $points }
advice-to-come = Forventede point herfra: { $points }
    .command-line = Forventede point herfra: { $points } (tilføj --total for slutsummen)
advice-target-chance = Chance for mindst { $target }: { $chance }
advice-target-secured = Dermed er målet på { $target } nået.
advice-target-reached = Målet på { $target } er allerede nået, så tippet går efter forventede point.
advice-target-lost = Målet på { $target } kan ikke nås, så tippet går efter forventede point.
advice-target-certain = Målet på { $target } er så godt som nået, så tippet går efter forventede point.
advice-win-exact = Vinderchance: { $chance } (præcis)
advice-win-estimate = Vinderchance: { $chance } (anslået)
advice-win-lost = Spillet kan ikke længere vindes, så tippet går efter forventede point.
advice-win-certain = Spillet er så godt som vundet, så tippet går efter forventede point.
advice-too-early = I dette spil kan chancer regnes ud fra runde { $round }; indtil da går tippet efter forventede point.
advice-for-points-hold = For flest forventede point: { $option }. Det giver { $points } point mere, men sænker chancen med { $chance }.
advice-for-points-write = For flest forventede point: skriv { $option }. Det giver { $points } point mere, men sænker chancen med { $chance }.

advice-head-options = Næstbedst
advice-head-chance = Chance
advice-head-expected = Ventet
advice-head-to-come = Herfra
advice-head-costs = Koster
advice-tie = lige
advice-more-ties =
    { $ties ->
        [one] { $ties } mulighed mere er lige så god som den bedste.
       *[other] { $ties } muligheder mere er lige så gode som den bedste.
    }

advice-explain-head = Turen ender i
advice-explain-ending = { $chance } med { $points }
advice-explain-bare = { $chance }{ "         " }
advice-explain-target = Chance for mindst { $target }
advice-explain-win = Vinderchance
advice-explain-other-box = Andet felt
advice-explain-points = Point i denne tur
advice-explain-bonus = Chance for bonus
advice-explain-settled = afgjort
advice-explain-to-come = Point herfra
advice-explain-key = For hvert felt vises chancen for at få det, og hvad det så giver i snit.

advice-why-needed-target = Der mangler { $more } til målet på { $total }.
advice-why-needed-win = Det kræver { $total } at vinde, altså { $more } mere.
advice-why-needed-win-about = Det kræver nok omkring { $total } at vinde, altså { $more } mere.
advice-why-aim = { $box } (lykkes { $chance } af gangene)
advice-why-hold = Det bedste træk ({ $option }) går efter { $aims }.
advice-why-hold-for-nothing = Det bedste træk ({ $option }) ender med 0, uanset hvad du slår.
advice-why-write = Det bedste træk ({ $option }) efterlader felter til { $later } point i snit.
advice-why-write-last = Bedste træk: { $option }.
advice-why-only-move = Eneste træk: { $option }.
advice-why-tie = Alternativet ({ $option }) er lige så godt.
advice-why-costs-points = Alternativet ({ $option }) koster { $points } point: { $cause }.
advice-why-costs-chance = Alternativet ({ $option }) sænker chancen med { $chance }: { $cause }.
advice-why-box = det giver { $box } { $chance } af gangene i stedet for { $best }
advice-why-bonus = chancen for bonus bliver { $chance } i stedet for { $best }
advice-why-now = denne tur bliver { $points } værd i stedet for { $best }
advice-why-rolls = de gemte slag bliver { $rolls } i stedet for { $best }
advice-why-later = de felter, der er tilbage, er { $fewer } mindre værd
advice-why-later-despite-now = det giver { $more } mere nu, men de felter, der er tilbage, er { $fewer } mindre værd
advice-why-spread = det giver ikke mindre i snit, men rækker sjældnere
