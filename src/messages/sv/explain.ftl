### Swedish, model-written. The English file has the comments.

explain-head = Turen slutar på
explain-ending = { $chance } med { $points }
explain-bare = { $chance }{ "         " }
explain-target = Chans till minst { $target }
explain-win = Vinstchans
explain-other-box = Annan ruta
explain-points = Poäng denna tur
explain-bonus = Chans till bonus
explain-settled = avgjort
explain-to-come = Poäng framöver
explain-key = För varje ruta visas chansen att klara den, och snittpoängen i så fall.
explain-later-cost = Pris senare

explain-move-unknown = ange tärningar att behålla eller en ruta för det här kastet, som 'behåll 566' eller 'chans'
explain-move-best = Ditt drag ({ $option }) är det bästa.
explain-move-tie = Ditt drag ({ $option }) är lika bra som det bästa.
explain-move-points = Ditt drag ({ $option }) är nummer { $rank } av { $count } och kostar { $points } poäng.
explain-move-chance = Ditt drag ({ $option }) är nummer { $rank } av { $count } och minskar chansen med { $chance }.

explain-why-only-move = Enda draget: { $option }.
explain-why-other = Alternativet ({ $option }) { $case }.
explain-why-best = Bästa draget ({ $option }) { $case }.

explain-why-and = { $first } och { $second }
explain-why-chases = siktar på { $aim }
explain-why-ends-well = leder till { $aims }
explain-why-secures = säkrar { $what }
explain-why-aim = { $what } ({ $chance })
explain-why-aim-against = { $what } ({ $chance }, mot { $other })
explain-why-box = { $box }
explain-why-exactly = { $points } på { $box }
explain-why-at-least = minst { $points } på { $box }
explain-why-of-the-time = i { $chance } av fallen
explain-why-chance = { $chance } chans
explain-why-chance-chased = { $chance } om du jagar det i { $rolls } kast
explain-why-keeps-more = behåller { $dice } nästan utan nytta och har därför färre tärningar att slå
explain-why-keeps-fewer = slår om { $dice }, nästan utan nytta
explain-why-spares = behöver mer sällan förbruka { $box } ({ $chance } av fallen, mot { $other })
explain-why-fewer-zeros = slutar mer sällan med en nolla ({ $chance } av fallen, mot { $other })
explain-why-settles = får mer sällan nöja sig med högst { $points } på { $box } ({ $chance } av fallen, mot { $other })
explain-why-gives-and-costs = ger { $points } nu och kostar { $price } senare
explain-why-gives-and-adds = ger { $points } nu och dessutom { $price } senare
explain-why-gives = ger { $points }
explain-why-on-average = { $gives }, i snitt
explain-why-with = { $case }; { $aside }
explain-why-bonus = chansen till bonus blir { $chance }
explain-why-rolls = sparade kast blir { $rolls }
explain-why-below-pace = det är { $points } under bonustakten

explain-why-tie = Dragen är lika bra.
explain-why-ahead = Bästa draget är alltså { $points } poäng bättre.
explain-why-ahead-by-parts = Totalt är bästa draget { $points } poäng bättre: { $parts }.
explain-why-part-all = allt { $place }
explain-why-part-less = { $gains }, minus { $losses }
explain-why-part-now = i den här turen
explain-why-part-bonus = från bonusen
explain-why-part-later = i senare turer

explain-why-for-goal = { $needed }, och bästa draget { $gain }.
explain-why-for-lead = Du leder, och bästa draget { $gain }.
explain-why-needed-target = Till målet { $total } fattas { $more }
explain-why-needed-win = För att vinna krävs { $total }, alltså { $more } till
explain-why-needed-win-about = För att vinna krävs troligen omkring { $total }, alltså { $more } till
explain-why-likelier = ökar chansen med { $chance }
explain-why-bolder = offrar { $points } poäng i snitt för att oftare nå högt, vilket ökar chansen med { $chance }
explain-why-safer = offrar { $points } poäng i snitt för att spela säkert, vilket ökar chansen med { $chance }
