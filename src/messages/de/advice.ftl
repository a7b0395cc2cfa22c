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
advice-write = Schreib { $points } bei { $box }
advice-write-and-stop = Schreib { $points } bei { $box } und würfle nicht weiter
advice-write-and-save =
    Schreib { $points } bei { $box } und spar dir { $rolls } { $rolls ->
        [one] Wurf
       *[other] Würfe
    } auf
advice-bonus = (+{ $bonus } Bonus)
advice-extra-bonus = (+{ $extra } Yahtzee-Bonus)
advice-both-bonuses = (+{ $bonus } und +{ $extra } Bonus)

advice-opponents = Gegner: { $names }
advice-opponent = Gegner { $number }
advice-expected = Erwartete Endsumme: { $points }
advice-to-come = Noch zu erwartende Punkte: { $points }
    .command-line = Noch zu erwartende Punkte: { $points } (mit --total siehst du die Endsumme)
advice-target-chance = Chance auf mindestens { $target }: { $chance }
advice-target-secured = Damit ist das Ziel von { $target } erreicht.
advice-target-reached = Das Ziel von { $target } ist schon erreicht, daher geht der Tipp nach erwarteten Punkten.
advice-target-lost = Das Ziel von { $target } ist nicht mehr zu erreichen, daher geht der Tipp nach erwarteten Punkten.
advice-target-certain = Das Ziel von { $target } ist so gut wie erreicht, daher geht der Tipp nach erwarteten Punkten.
advice-win-exact = Siegchance: { $chance } (exakt)
advice-win-estimate = Siegchance: { $chance } (geschätzt)
advice-win-lost = Der Sieg ist nicht mehr möglich, daher geht der Tipp nach erwarteten Punkten.
advice-win-certain = Das Spiel ist so gut wie gewonnen, daher geht der Tipp nach erwarteten Punkten.
advice-too-early = Chancen lassen sich in diesem Spiel ab Runde { $round } berechnen; bis dahin geht der Tipp nach erwarteten Punkten.
advice-for-points-hold = Für die meisten Punkte würdest du { $option }: Das bringt { $points } Punkte mehr, senkt die Chance aber um { $chance }.
advice-for-points-write = Für die meisten Punkte würdest du { $option } schreiben: Das bringt { $points } Punkte mehr, senkt die Chance aber um { $chance }.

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

advice-explain-head = Runde endet bei
advice-explain-ending = { $chance } mit { $points }
advice-explain-bare = { $chance }{ "         " }
advice-explain-target = Chance auf mind. { $target }
advice-explain-win = Siegchance
advice-explain-other-box = Anderes Feld
advice-explain-points = Punkte der Runde
advice-explain-bonus = Chance auf Bonus
advice-explain-settled = steht fest
advice-explain-to-come = Weitere Punkte
advice-explain-key = Bei jedem Feld steht, wie oft es gelingt und was es dann im Schnitt bringt.

advice-why-needed-target =
    Bis zum Ziel von { $total } { $more ->
        [one] fehlt
       *[other] fehlen
    } noch { $more }.
advice-why-needed-win = Zum Sieg brauchst du { $total }, also noch { $more }.
advice-why-needed-win-about = Zum Sieg brauchst du wohl etwa { $total }, also noch { $more }.
advice-why-aim = das Feld { $box } (gelingt in { $chance } der Fälle)
advice-why-hold = Der beste Zug ({ $option }) zielt auf { $aims }.
advice-why-hold-for-nothing = Der beste Zug ({ $option }) endet mit 0, egal was fällt.
advice-why-write = Der beste Zug ({ $option }) lässt Felder übrig, die im Schnitt { $later } Punkte bringen.
advice-why-write-last = Der beste Zug: { $option }.
advice-why-only-move = Der einzige Zug: { $option }.
advice-why-tie = Die Alternative ({ $option }) ist genauso gut.
advice-why-costs-points = Die Alternative ({ $option }) kostet { $points } Punkte: { $cause }.
advice-why-costs-chance = Die Alternative ({ $option }) senkt die Chance um { $chance }: { $cause }.
advice-why-box = Das Feld { $box } gelingt dann in { $chance } statt { $best } der Fälle
advice-why-bonus = Die Chance auf den Bonus liegt dann bei { $chance } statt { $best }
advice-why-now = Diese Runde bringt dann { $points } statt { $best }
advice-why-rolls = Die gesparten Würfe liegen dann bei { $rolls } statt { $best }
advice-why-later = Die übrigen Felder bringen dann { $fewer } weniger
advice-why-later-despite-now = Sie bringt jetzt { $more } mehr, aber die übrigen Felder bringen { $fewer } weniger
advice-why-spread = Sie bringt im Schnitt nicht weniger, reicht aber seltener
