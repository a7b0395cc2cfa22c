### German, model-written. The English file has the comments.

analysis-stats-title = { $rules }: die Endsumme bei bestem Spiel
analysis-expected = Erwartete Punkte
analysis-std-dev = Standardabweichung
analysis-bonus = Chance auf Bonus
analysis-yatzy = Chance auf { $box }
analysis-extra = Erwarteter Extrabonus
analysis-median = Median
analysis-percentile = { $at }. Perzentil
analysis-head-box = Feld
analysis-head-mean = Schnitt
analysis-head-zero = Endet mit 0
analysis-bar-about = etwa { $from }
analysis-bar-first = bis { $to }
analysis-bar-last = ab { $from }
analysis-score = Eine Endsumme von { $score } ist besser als { $share } aller Spiele. Die Chance auf mindestens { $score } ist { $chance }.

analysis-standard-rules = übliche Regeln
analysis-vs = { $own } gegen { $other }
analysis-head-upper-first = oben
analysis-head-points = Punkte im Schnitt
analysis-change = Änderung mit *
analysis-gain = Mehr als fest
analysis-too-large = Die erwarteten Punkte sind exakt. Nicht jede Verteilung passt in den Speicher, aber der Rest lässt sich mit simulierten Spielen schätzen.
    .command-line = Die erwarteten Punkte sind exakt. Nicht jede Verteilung passt in den Speicher, aber der Rest lässt sich mit 'yatzy simulate' schätzen.
analysis-freedom = Die freie Wahl des Feldes bringt pro Spiel { $forced } Punkte mehr als die feste Reihenfolge und { $upper } mehr als oben-zuerst.
analysis-first-seat = Wer anfängt, siegt
analysis-first-seat-share = { $percent }{ "\u00A0" }%
analysis-two-players = Spielen zwei auf Sieg, weiß der Zweite mehr und gewinnt daher öfter. Ein Unentschieden zählt halb, und ein Strich steht für ein Spiel, das zu groß zum Berechnen ist.
analysis-chart-title = Endsumme bei bestem Spiel: { $rules }
analysis-chart-across = Endsumme
analysis-chart-up = Chance auf genau diese Summe (%)
analysis-chart-line = { $mode }: Schnitt { $mean }
analysis-chart-score = mindestens { $score }: { $chance }
analysis-chart-vs-line = { $mode }, andere Regeln: Schnitt { $mean }

analysis-turn =
    { $rolls ->
        [one] Pro Runde gibt es { $rolls } Wurf mit { $dice } Würfeln.
       *[other] Pro Runde gibt es bis zu { $rolls } Würfe mit { $dice } Würfeln.
    }
analysis-saves-rolls = Ungenutzte Würfe werden für spätere Runden gespart.
analysis-order-free = Die Felder werden in beliebiger Reihenfolge ausgefüllt.
analysis-order-upper-first = Erst werden die sechs oberen Felder der Reihe nach ausgefüllt, dann die anderen in beliebiger Reihenfolge.
analysis-order-forced = Die Felder werden der Reihe nach von oben ausgefüllt.
analysis-order-halves = Erst werden die sechs oberen Felder ausgefüllt, dann die übrigen, jeweils in beliebiger Reihenfolge.
analysis-order-upward = Die Felder werden der Reihe nach von unten ausgefüllt.
analysis-head-needs = Braucht
analysis-head-pays = Bringt
analysis-head-most = Max.
analysis-needs-face = { $face }{ "er" }
analysis-needs-any = beliebige Würfel
analysis-needs-run = beliebige { $length } in Folge
analysis-needs-straight = { $from } bis { $to }
analysis-needs-groups = { $sizes } gleiche
analysis-needs-either = { $one } oder { $other }
analysis-needs-one-face = { $sizes } gleiche oder alle gleich
analysis-pays-matched = deren Augen
analysis-pays-matched-plus = { $points } + deren Augen
analysis-pays-all = alle Augen
analysis-pays-all-plus = { $points } + alle Augen
analysis-no-bonus = Für den oberen Teil gibt es keinen Bonus.
analysis-upper-bonus = Der Bonus beträgt { $points }, ab { $sum } in den sechs oberen Feldern.
analysis-extra-bonus = Lauter gleiche Würfel bringen { $points } extra, solange im Feld { $box } Punkte stehen.
analysis-first-roll = Das Feld { $box } bringt { $points } mehr, wenn es im ersten Wurf des Zuges fällt und eingetragen wird.
analysis-after-yatzy = Das Feld { $box } zählt nur, wenn im Feld { $yatzy } Punkte stehen.
analysis-joker-forced = Ist das Feld { $box } ausgefüllt, müssen lauter gleiche Würfel in ihr oberes Feld, wenn es frei ist, und zählen sonst als Joker in jedem unteren Feld.
analysis-joker-free = Ist das Feld { $box } ausgefüllt, dürfen lauter gleiche Würfel in jedes Feld und zählen als Joker, wenn ihr oberes Feld ausgefüllt ist.
