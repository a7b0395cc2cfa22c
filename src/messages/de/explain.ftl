### German, model-written. The English file has the comments.

explain-head = Runde endet bei
explain-ending = { $chance } mit { $points }
explain-bare = { $chance }{ "         " }
explain-target = Chance auf mind. { $target }
explain-win = Siegchance
explain-other-box = Anderes Feld
explain-points = Punkte der Runde
explain-bonus = Chance auf Bonus
explain-settled = steht fest
explain-to-come = Weitere Punkte
explain-key = Bei jedem Feld steht, wie oft es gelingt und was es dann im Schnitt bringt.

explain-why-needed-target =
    Bis zum Ziel von { $total } { $more ->
        [one] fehlt
       *[other] fehlen
    } noch { $more }.
explain-why-needed-win = Zum Sieg brauchst du { $total }, also noch { $more }.
explain-why-needed-win-about = Zum Sieg brauchst du wohl etwa { $total }, also noch { $more }.
explain-why-aim = das Feld { $box } (gelingt in { $chance } der Fälle)
explain-why-hold = Der beste Zug ({ $option }) zielt auf { $aims }.
explain-why-hold-for-nothing = Der beste Zug ({ $option }) endet mit 0, egal was fällt.
explain-why-write = Der beste Zug ({ $option }) lässt Felder übrig, die im Schnitt { $later } Punkte bringen.
explain-why-write-last = Der beste Zug: { $option }.
explain-why-only-move = Der einzige Zug: { $option }.
explain-why-tie = Die Alternative ({ $option }) ist genauso gut.
explain-why-costs-points = Die Alternative ({ $option }) kostet { $points } Punkte: { $cause }.
explain-why-costs-chance = Die Alternative ({ $option }) senkt die Chance um { $chance }: { $cause }.
explain-why-box = Das Feld { $box } gelingt dann in { $chance } statt { $best } der Fälle
explain-why-bonus = Die Chance auf den Bonus liegt dann bei { $chance } statt { $best }
explain-why-now = Diese Runde bringt dann { $points } statt { $best }
explain-why-rolls = Die gesparten Würfe liegen dann bei { $rolls } statt { $best }
explain-why-later = Die übrigen Felder bringen dann { $fewer } weniger
explain-why-later-despite-now = Sie bringt jetzt { $more } mehr, aber die übrigen Felder bringen { $fewer } weniger
explain-why-spread = Sie bringt im Schnitt genauso viel, erreicht aber seltener die nötige Punktzahl
