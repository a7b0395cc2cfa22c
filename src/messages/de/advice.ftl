### German, model-written. The English file has the comments.

advice-decimal-mark = ,
advice-thousands-mark = { "." }
advice-percent = { $number }{ "\u00A0" }%
advice-one-in = 1 zu { $odds }
advice-points = { $points } Punkte
advice-and = { $first } und { $last }
advice-or = { $first } oder { $last }

advice-mode-free = frei
advice-mode-upper-first = oben-zuerst
advice-mode-forced = fest

advice-brief-hold = { $held } halten
advice-brief-hold-nothing = nichts halten
advice-brief-write = { $points } bei { $box }

advice-hold = Halte { $held }, wirf { $rolled }
advice-hold-nothing = Halte nichts, wirf { $rolled }
advice-write = Trag { $points } bei { $box } ein
advice-write-and-stop = Trag { $points } bei { $box } ein und würfle nicht weiter
advice-write-and-save =
    Trag { $points } bei { $box } ein und spar dir { $rolls } { $rolls ->
        [one] Wurf
       *[other] Würfe
    } auf
advice-bonus = (+{ $bonus } Bonus)
advice-extra-bonus = (+{ $extra } { $box }-Bonus)
advice-both-bonuses = (+{ $bonus } und +{ $extra } Bonus)

advice-opponents = Gegner: { $names }
advice-opponent = Gegner { $number }
advice-expected = Erwartete Endsumme: { $points }
advice-to-come = Noch zu erwartende Punkte: { $points }
    .command-line = Noch zu erwartende Punkte: { $points } (mit --total siehst du die Endsumme)
advice-target-chance = Chance auf mindestens { $target }: { $chance }
advice-target-secured = Damit ist das Ziel von { $target } erreicht.
advice-target-reached = Das Ziel von { $target } ist schon erreicht, daher zielt der Tipp auf die meisten Punkte.
advice-target-lost = Das Ziel von { $target } ist nicht mehr zu erreichen, daher zielt der Tipp auf die meisten Punkte.
advice-target-certain = Das Ziel von { $target } ist so gut wie erreicht, daher zielt der Tipp auf die meisten Punkte.
advice-win-exact = Siegchance: { $chance } (exakt)
advice-win-estimate = Siegchance: { $chance } (geschätzt)
advice-win-lost = Der Sieg ist nicht mehr möglich, daher zielt der Tipp auf die meisten Punkte.
advice-win-certain = Das Spiel ist so gut wie gewonnen, daher zielt der Tipp auf die meisten Punkte.
advice-too-early = Chancen lassen sich in diesem Spiel ab Runde { $round } berechnen; bis dahin zielt der Tipp auf die meisten Punkte.
advice-for-points-hold = Für die meisten Punkte würdest du { $option }: Das bringt { $points } Punkte mehr, senkt die Chance aber um { $chance }.
advice-for-points-write = Für die meisten Punkte würdest du { $option } eintragen: Das bringt { $points } Punkte mehr, senkt die Chance aber um { $chance }.

advice-head-options = Nächstbeste
advice-head-chance = Chance
advice-head-expected = Erwartet
advice-head-to-come = Noch
advice-head-costs = Kostet
advice-tie = gleich
advice-more-ties =
    { $ties ->
        [one] { $ties } weiterer Zug ist so gut wie der beste.
       *[other] { $ties } weitere Züge sind so gut wie der beste.
    }
