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

explain-why-needed-target = Det mangler { $more } på målet på { $total }.
explain-why-needed-win = For å vinne trengs { $total }, altså { $more } til.
explain-why-needed-win-about = For å vinne trengs trolig rundt { $total }, altså { $more } til.
explain-why-aim = { $box } (lykkes i { $chance } av tilfellene)
explain-why-hold = Det beste trekket ({ $option }) satser på { $aims }.
explain-why-hold-for-nothing = Det beste trekket ({ $option }) ender med 0 uansett hva du kaster.
explain-why-write = Det beste trekket ({ $option }) lar det stå igjen felt verdt { $later } poeng i snitt.
explain-why-write-last = Beste trekk: { $option }.
explain-why-only-move = Eneste trekk: { $option }.
explain-why-tie = Alternativet ({ $option }) er like godt.
explain-why-costs-points = Alternativet ({ $option }) koster { $points } poeng: { $cause }.
explain-why-costs-chance = Alternativet ({ $option }) senker sjansen med { $chance }: { $cause }.
explain-why-box = det gir { $box } i { $chance } av tilfellene i stedet for { $best }
explain-why-bonus = sjansen for bonus blir { $chance } i stedet for { $best }
explain-why-now = denne turen blir verdt { $points } i stedet for { $best }
explain-why-rolls = de sparte kastene blir { $rolls } i stedet for { $best }
explain-why-later = feltene som står igjen, er verdt { $fewer } mindre
explain-why-later-despite-now = det gir { $more } mer nå, men feltene som står igjen, er verdt { $fewer } mindre
explain-why-spread = det gir like mye i snitt, men når sjeldnere summen du trenger
