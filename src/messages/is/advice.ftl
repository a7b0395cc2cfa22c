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
advice-mode-forced = föst-röð

advice-brief-hold = halda í { $held }
advice-brief-hold-nothing = halda engu
advice-brief-write = { $points } í reitinn { $box }

advice-hold = Haltu í { $held }, kastaðu { $rolled }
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
advice-expected = Væntanleg lokastaða: { $points }
advice-to-come = Væntanleg stig sem eftir eru: { $points }
    .command-line = Væntanleg stig sem eftir eru: { $points } (bættu við --total til að sjá lokastöðuna)
advice-target-chance = Líkur á { $target } eða meira: { $chance }
advice-target-secured = Þar með er markmiðinu, { $target }, náð.
advice-target-reached = Markmiðinu, { $target }, er þegar náð, svo ráðin stefna á sem flest stig.
advice-target-lost = Markmiðið, { $target }, næst ekki úr þessu, svo ráðin stefna á sem flest stig.
advice-target-certain = Markmiðinu, { $target }, er svo gott sem náð, svo ráðin stefna á sem flest stig.
advice-win-exact = Sigurlíkur: { $chance } (nákvæmar)
advice-win-estimate = Sigurlíkur: { $chance } (áætlaðar)
advice-win-lost = Sigur næst ekki úr þessu, svo ráðin stefna á sem flest stig.
advice-win-certain = Spilið er svo gott sem unnið, svo ráðin stefna á sem flest stig.
advice-too-early = Í þessu spili má reikna líkur frá { $round }. umferð; þangað til stefna ráðin á sem flest stig.
advice-for-points-hold = Flest stig fást að jafnaði með því að { $option }: það gefur { $points } stig í viðbót en minnkar líkurnar um { $chance }.
advice-for-points-write = Flest stig fást að jafnaði með því að skrá { $option }: það gefur { $points } stig í viðbót en minnkar líkurnar um { $chance }.

advice-head-options = Næstbest
advice-head-chance = Líkur
advice-head-expected = Vænt stig
advice-head-to-come = Eftir
advice-head-costs = Kostar
advice-tie = jafnt
advice-more-ties =
    { $ties ->
        [one] { $ties } kostur í viðbót er jafngóður þeim besta.
       *[other] { $ties } kostir í viðbót eru jafngóðir þeim besta.
    }
