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

explain-why-needed-target = Der mangler { $more } til målet på { $total }.
explain-why-needed-win = Det kræver { $total } at vinde, altså { $more } mere.
explain-why-needed-win-about = Det kræver nok omkring { $total } at vinde, altså { $more } mere.
explain-why-aim = { $box } (lykkes { $chance } af gangene)
explain-why-hold = Det bedste træk ({ $option }) går efter { $aims }.
explain-why-hold-for-nothing = Det bedste træk ({ $option }) ender med 0, uanset hvad du slår.
explain-why-write = Det bedste træk ({ $option }) efterlader felter til { $later } point i snit.
explain-why-write-last = Bedste træk: { $option }.
explain-why-only-move = Eneste træk: { $option }.
explain-why-tie = Alternativet ({ $option }) er lige så godt.
explain-why-costs-points = Alternativet ({ $option }) koster { $points } point: { $cause }.
explain-why-costs-chance = Alternativet ({ $option }) sænker chancen med { $chance }: { $cause }.
explain-why-box = det giver { $box } { $chance } af gangene i stedet for { $best }
explain-why-bonus = chancen for bonus bliver { $chance } i stedet for { $best }
explain-why-now = denne tur bliver { $points } værd i stedet for { $best }
explain-why-rolls = de gemte slag bliver { $rolls } i stedet for { $best }
explain-why-later = de felter, der er tilbage, er { $fewer } mindre værd
explain-why-later-despite-now = det giver { $more } mere nu, men de felter, der er tilbage, er { $fewer } mindre værd
explain-why-spread = det giver lige så meget i snit, men når sjældnere den sum, du har brug for
