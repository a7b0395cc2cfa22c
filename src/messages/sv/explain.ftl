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

explain-why-needed-target = Till målet { $total } fattas { $more }.
explain-why-needed-win = För att vinna krävs { $total }, alltså { $more } till.
explain-why-needed-win-about = För att vinna krävs troligen omkring { $total }, alltså { $more } till.
explain-why-aim = { $box } (lyckas i { $chance } av fallen)
explain-why-hold = Bästa draget ({ $option }) siktar på { $aims }.
explain-why-hold-for-nothing = Bästa draget ({ $option }) slutar med 0 vad du än slår.
explain-why-write = Bästa draget ({ $option }) lämnar rutor värda { $later } poäng i snitt.
explain-why-write-last = Bästa draget: { $option }.
explain-why-only-move = Enda draget: { $option }.
explain-why-tie = Alternativet ({ $option }) är lika bra.
explain-why-costs-points = Alternativet ({ $option }) kostar { $points } poäng: { $cause }.
explain-why-costs-chance = Alternativet ({ $option }) minskar chansen med { $chance }: { $cause }.
explain-why-box = det ger { $box } i { $chance } av fallen i stället för { $best }
explain-why-bonus = chansen till bonus blir { $chance } i stället för { $best }
explain-why-now = den här turen blir värd { $points } i stället för { $best }
explain-why-rolls = de sparade kasten blir { $rolls } i stället för { $best }
explain-why-later = rutorna som blir kvar är värda { $fewer } mindre
explain-why-later-despite-now = det ger { $more } mer nu, men rutorna som blir kvar är värda { $fewer } mindre
explain-why-spread = det ger lika mycket i snitt, men når mer sällan poängen du behöver
