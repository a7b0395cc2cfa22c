### Norwegian (Bokmål), model-written. The English file has the comments.

explain-head = Turen ender på
explain-ending = { $chance } med { $points }
explain-bare = { $chance }{ "         " }
explain-target = Sjanse for minst { $target }
explain-win = Vinnersjanse
explain-other-box = Annet felt
explain-points = Poeng denne turen
explain-bonus = Sjanse for bonus
explain-settled = avgjort
explain-to-come = Poeng som gjenstår
explain-key = For hvert felt vises sjansen for å klare det, og snittpoengene i så fall.
explain-later-cost = Pris senere

explain-move-unknown = oppgi terninger å beholde eller et felt for dette kastet, som 'behold 566' eller 'sjanse'
explain-move-best = Trekket ditt ({ $option }) er det beste.
explain-move-tie = Trekket ditt ({ $option }) er like godt som det beste.
explain-move-points = Trekket ditt ({ $option }) er nummer { $rank } av { $count } og koster { $points } poeng.
explain-move-chance = Trekket ditt ({ $option }) er nummer { $rank } av { $count } og senker sjansen med { $chance }.

explain-why-only-move = Eneste trekk: { $option }.
explain-why-other = Alternativet ({ $option }) { $case }.
explain-why-best = Det beste trekket ({ $option }) { $case }.

explain-why-and = { $first } og { $second }
explain-why-chases = satser på { $aim }
explain-why-ends-well = fører til { $aims }
explain-why-secures = sikrer { $what }
explain-why-aim = { $what } ({ $chance })
explain-why-aim-against = { $what } ({ $chance }, mot { $other })
explain-why-box = { $box }
explain-why-exactly = { $points } på { $box }
explain-why-at-least = minst { $points } på { $box }
explain-why-of-the-time = i { $chance } av tilfellene
explain-why-chance = { $chance } sjanse
explain-why-chance-chased = { $chance } hvis du jakter på det i { $rolls } kast
explain-why-keeps-more = beholder { $dice } nesten uten nytte og har dermed færre terninger å kaste
explain-why-keeps-fewer = kaster { $dice } på nytt, nesten uten nytte
explain-why-spares = må sjeldnere bruke opp { $box } ({ $chance } av tilfellene, mot { $other })
explain-why-fewer-zeros = ender sjeldnere med en null ({ $chance } av tilfellene, mot { $other })
explain-why-settles = må sjeldnere nøye seg med høyst { $points } på { $box } ({ $chance } av tilfellene, mot { $other })
explain-why-gives-and-costs = gir { $points } nå og koster { $price } senere
explain-why-gives-and-adds = gir { $points } nå og dessuten { $price } senere
explain-why-gives = gir { $points }
explain-why-on-average = { $gives }, i snitt
explain-why-with = { $case }; { $aside }
explain-why-bonus = sjansen for bonus blir { $chance }
explain-why-rolls = sparte kast blir { $rolls }
explain-why-below-pace = det er { $points } under det bonusen krever

explain-why-tie = Trekkene er like gode.
explain-why-ahead = Det beste trekket er altså { $points } poeng bedre.
explain-why-ahead-by-parts = I alt er det beste trekket { $points } poeng bedre: { $parts }.
explain-why-part-all = alt { $place }
explain-why-part-less = { $gains }, minus { $losses }
explain-why-part-now = i denne turen
explain-why-part-bonus = fra bonusen
explain-why-part-later = i senere turer

explain-why-for-goal = { $needed }, og det beste trekket { $gain }.
explain-why-for-lead = Du leder, og det beste trekket { $gain }.
explain-why-needed-target = Det mangler { $more } på målet på { $total }
explain-why-needed-win = For å vinne trengs { $total }, altså { $more } til
explain-why-needed-win-about = For å vinne trengs trolig rundt { $total }, altså { $more } til
explain-why-likelier = øker sjansen med { $chance }
explain-why-bolder = ofrer { $points } poeng i snitt for oftere å nå høyt, noe som øker sjansen med { $chance }
explain-why-safer = ofrer { $points } poeng i snitt for å spille trygt, noe som øker sjansen med { $chance }
