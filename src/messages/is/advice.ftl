### Icelandic, model-written. The English file has the comments.

advice-decimal-mark = ,
advice-thousands-mark = { "." }
advice-percent = { $number }%
advice-one-in = 1 af { $odds }
advice-points = { $points } stig
advice-and = { $first } og { $last }
advice-or = { $first } eða { $last }

advice-mode-free = frjálst
advice-mode-upper-first = efri-fyrst
advice-mode-forced = þvingað

advice-brief-hold = halda { $held }
advice-brief-hold-nothing = halda engu
advice-brief-write = { $points } í reitinn { $box }

advice-hold = Haltu { $held }, kastaðu { $rolled }
advice-hold-nothing = Haltu engu, kastaðu { $rolled }
advice-write = Skráðu { $points } í reitinn { $box }
advice-write-and-stop = Skráðu { $points } í reitinn { $box } og hættu að kasta
advice-write-and-save =
    Skráðu { $points } í reitinn { $box } og geymdu { $rolls } { $rolls ->
        [one] kast
       *[other] köst
    }
advice-bonus = (+{ $bonus } í verðlaun)
advice-extra-bonus = (+{ $extra } í { $box }-verðlaun)
advice-both-bonuses = (+{ $bonus } og +{ $extra } í verðlaun)

advice-opponents = Mótherjar: { $names }
advice-opponent = mótherji { $number }
advice-expected = Vænt lokastig: { $points }
advice-to-come = Vænt stig sem eftir eru: { $points }
    .command-line = Vænt stig sem eftir eru: { $points } (bættu við --total til að sjá lokastigin)
advice-target-chance = Líkur á { $target } eða meira: { $chance }
advice-target-secured = Þar með er markmiðinu, { $target }, náð.
advice-target-reached = Markmiðinu, { $target }, er þegar náð, svo ráðin miðast við vænt stig.
advice-target-lost = Markmiðið, { $target }, næst ekki úr þessu, svo ráðin miðast við vænt stig.
advice-target-certain = Markmiðinu, { $target }, er svo gott sem náð, svo ráðin miðast við vænt stig.
advice-win-exact = Sigurlíkur: { $chance } (nákvæmar)
advice-win-estimate = Sigurlíkur: { $chance } (áætlaðar)
advice-win-lost = Sigur næst ekki úr þessu, svo ráðin miðast við vænt stig.
advice-win-certain = Spilið er svo gott sem unnið, svo ráðin miðast við vænt stig.
advice-too-early = Í þessu spili má reikna líkur frá { $round }. umferð; þangað til miðast ráðin við vænt stig.
advice-for-points-hold = Flest vænt stig fást með því að { $option }: það gefur { $points } stig í viðbót en minnkar líkurnar um { $chance }.
advice-for-points-write = Flest vænt stig fást með því að skrá { $option }: það gefur { $points } stig í viðbót en minnkar líkurnar um { $chance }.

advice-head-options = Næstbest
advice-head-chance = Líkur
advice-head-expected = Vænt
advice-head-to-come = Eftir
advice-head-costs = Kostar
advice-tie = jafnt
advice-more-ties =
    { $ties ->
        [one] { $ties } kostur í viðbót er jafngóður þeim besta.
       *[other] { $ties } kostir í viðbót eru jafngóðir þeim besta.
    }
