### Danish, model-written. The English file has the comments.

explain-head = Turen ender i
explain-ending = { $chance } med { $points }
explain-bare = { $chance }{ "         " }
explain-target = Chance for mindst { $target }
explain-win = Vinderchance
explain-other-box = Andet felt
explain-points = Point i denne tur
explain-bonus = Chance for bonus
explain-settled = afgjort
explain-to-come = Point herfra
explain-key = For hvert felt vises chancen for at få det, og hvad det så giver i snit.
explain-later-cost = Pris senere

explain-move-unknown = angiv terninger at beholde eller et felt til dette slag, som 'behold 566' eller 'chance'
explain-move-best = Dit træk ({ $option }) er det bedste.
explain-move-tie = Dit træk ({ $option }) er lige så godt som det bedste.
explain-move-points = Dit træk ({ $option }) er nummer { $rank } af { $count } og koster { $points } point.
explain-move-chance = Dit træk ({ $option }) er nummer { $rank } af { $count } og sænker chancen med { $chance }.

explain-why-only-move = Eneste træk: { $option }.
explain-why-other = Alternativet ({ $option }) { $case }.
explain-why-best = Det bedste træk ({ $option }) { $case }.

explain-why-and = { $first } og { $second }
explain-why-chases = går efter { $aim }
explain-why-ends-well = fører til { $aims }
explain-why-secures = sikrer { $what }
explain-why-aim = { $what } ({ $chance })
explain-why-aim-against = { $what } ({ $chance }, mod { $other })
explain-why-box = { $box }
explain-why-exactly = { $points } i { $box }
explain-why-at-least = mindst { $points } i { $box }
explain-why-of-the-time = { $chance } af gangene
explain-why-chance = { $chance } chance
explain-why-chance-chased = { $chance }, hvis du jagter det i { $rolls } slag
explain-why-keeps-more = beholder { $dice } næsten uden gavn og har derfor færre terninger at slå med
explain-why-keeps-fewer = slår { $dice } om, næsten uden gavn
explain-why-spares = må sjældnere bruge { $box } ({ $chance } af gangene, mod { $other })
explain-why-fewer-zeros = ender sjældnere med et nul ({ $chance } af gangene, mod { $other })
explain-why-settles = må sjældnere nøjes med højst { $points } i { $box } ({ $chance } af gangene, mod { $other })
explain-why-gives-and-costs = giver { $points } nu og koster { $price } senere
explain-why-gives-and-adds = giver { $points } nu og desuden { $price } senere
explain-why-gives = giver { $points }
explain-why-on-average = { $gives }, i snit
explain-why-with = { $case }; { $aside }
explain-why-bonus = chancen for bonus bliver { $chance }
explain-why-rolls = gemte slag bliver { $rolls }
explain-why-below-pace = det er { $points } under det, bonussen kræver

explain-why-tie = De to træk er lige gode.
explain-why-ahead = Det bedste træk er altså { $points } point bedre.
explain-why-ahead-by-parts = I alt er det bedste træk { $points } point bedre: { $parts }.
explain-why-part-all = det hele { $place }
explain-why-part-less = { $gains }, minus { $losses }
explain-why-part-now = i denne tur
explain-why-part-bonus = fra bonussen
explain-why-part-later = i senere ture

explain-why-for-goal = { $needed }, og det bedste træk { $gain }.
explain-why-for-lead = Du fører, og det bedste træk { $gain }.
explain-why-needed-target = Der mangler { $more } til målet på { $total }
explain-why-needed-win = Det kræver { $total } at vinde, altså { $more } mere
explain-why-needed-win-about = Det kræver nok omkring { $total } at vinde, altså { $more } mere
explain-why-likelier = øger chancen med { $chance }
explain-why-bolder = ofrer { $points } point i snit for oftere at nå højt, hvilket øger chancen med { $chance }
explain-why-safer = ofrer { $points } point i snit for at spille sikkert, hvilket øger chancen med { $chance }
