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
explain-later-cost = Preis später

explain-move-unknown = nenne für diesen Wurf Würfel zum Halten oder ein Feld, etwa 'halte 566' oder 'chance'
explain-move-best = Dein Zug ({ $option }) ist der beste.
explain-move-tie = Dein Zug ({ $option }) ist so gut wie der beste.
explain-move-points = Dein Zug ({ $option }) liegt auf Platz { $rank } von { $count } und kostet { $points } Punkte.
explain-move-chance = Dein Zug ({ $option }) liegt auf Platz { $rank } von { $count } und senkt die Chance um { $chance }.

explain-why-only-move = Der einzige Zug: { $option }.
explain-why-other = Die Alternative ({ $option }) { $case }.
explain-why-best = Der beste Zug ({ $option }) { $case }.

explain-why-and = { $first } und { $second }
explain-why-chases = zielt auf { $aim }
explain-why-ends-well = bringt { $aims }
explain-why-secures = sichert { $what }
explain-why-aim = { $what } ({ $chance })
explain-why-aim-against = { $what } ({ $chance }, sonst { $other })
explain-why-box = das Feld { $box }
explain-why-exactly = { $points } bei { $box }
explain-why-at-least = mindestens { $points } bei { $box }
explain-why-of-the-time = in { $chance } der Fälle
explain-why-chance = Chance { $chance }
explain-why-chance-chased = { $chance }, wenn du es { $rolls } Würfe lang versuchst
explain-why-keeps-more = hält { $dice } fast ohne Nutzen und hat so weniger Würfel zum Werfen
explain-why-keeps-fewer = gibt { $dice } fast ohne Nutzen auf
explain-why-spares = muss seltener das Feld { $box } verbrauchen (in { $chance } statt { $other } der Fälle)
explain-why-fewer-zeros = endet seltener mit einer 0 (in { $chance } statt { $other } der Fälle)
explain-why-settles = muss sich seltener mit höchstens { $points } bei { $box } begnügen (in { $chance } statt { $other } der Fälle)
explain-why-gives-and-costs = bringt jetzt { $points } und kostet später { $price }
explain-why-gives-and-adds = bringt jetzt { $points } und später sogar { $price } mehr
explain-why-gives = bringt { $points }
explain-why-on-average = { $gives }, im Schnitt
explain-why-with = { $case }; { $aside }
explain-why-bonus = die Chance auf den Bonus liegt dann bei { $chance }
explain-why-rolls = an gesparten Würfen bleiben { $rolls }
explain-why-below-pace = das sind { $points } weniger als das Soll für den Bonus

explain-why-tie = Beide Züge sind gleich gut.
explain-why-ahead = Der beste Zug liegt also { $points } Punkte vorn.
explain-why-ahead-by-parts = Insgesamt liegt der beste Zug { $points } Punkte vorn: { $parts }.
explain-why-part-all = alles { $place }
explain-why-part-less = { $gains }, abzüglich { $losses }
explain-why-part-now = in dieser Runde
explain-why-part-bonus = durch den Bonus
explain-why-part-later = in späteren Runden

explain-why-for-goal = { $needed }, und der beste Zug { $gain }.
explain-why-for-lead = Du liegst vorn, und der beste Zug { $gain }.
explain-why-needed-target =
    Bis zum Ziel von { $total } { $more ->
        [one] fehlt
       *[other] fehlen
    } noch { $more }
explain-why-needed-win = Zum Sieg brauchst du { $total }, also noch { $more }
explain-why-needed-win-about = Zum Sieg brauchst du wohl etwa { $total }, also noch { $more }
explain-why-likelier = erhöht die Chance um { $chance }
explain-why-bolder = opfert im Schnitt { $points } Punkte, um öfter hoch zu punkten, was die Chance um { $chance } erhöht
explain-why-safer = opfert im Schnitt { $points } Punkte, um sicherzugehen, was die Chance um { $chance } erhöht
