### Swedish, model-written. The English file has the comments.

advice-decimal-mark = ,
advice-thousands-mark = { "\u00A0" }
advice-percent = { $number }{ "\u00A0" }%
advice-one-in = 1 på { $odds }
advice-points = { $points } poäng
advice-and = { $first } och { $last }
advice-or = { $first } eller { $last }

advice-mode-free = fri
advice-mode-upper-first = övre-först
advice-mode-forced = tvingad

advice-brief-hold = behåll { $held }
advice-brief-hold-nothing = behåll inget
advice-brief-write = { $points } på { $box }

advice-hold = Behåll { $held }, slå om { $rolled }
advice-hold-nothing = Behåll inget, slå om { $rolled }
advice-write = Skriv { $points } på { $box }
advice-write-and-stop = Skriv { $points } på { $box } och sluta slå
advice-write-and-save = Skriv { $points } på { $box } och spara { $rolls } kast
advice-bonus = (+{ $bonus } i bonus)
advice-extra-bonus = (+{ $extra } i Yahtzee-bonus)
advice-both-bonuses = (+{ $bonus } och +{ $extra } i bonus)

advice-opponents = Motståndare: { $names }
advice-opponent = motståndare { $number }
advice-expected = Väntad slutpoäng: { $points }
advice-to-come = Väntade poäng framöver: { $points }
    .command-line = Väntade poäng framöver: { $points } (lägg till --total för slutpoängen)
advice-target-chance = Chans till minst { $target }: { $chance }
advice-target-secured = Därmed är målet { $target } nått.
advice-target-reached = Målet { $target } är redan nått, så tipset går efter väntad poäng.
advice-target-lost = Målet { $target } går inte att nå, så tipset går efter väntad poäng.
advice-target-certain = Målet { $target } är så gott som nått, så tipset går efter väntad poäng.
advice-win-exact = Vinstchans: { $chance } (exakt)
advice-win-estimate = Vinstchans: { $chance } (uppskattad)
advice-win-lost = Det går inte längre att vinna, så tipset går efter väntad poäng.
advice-win-certain = Spelet är så gott som vunnet, så tipset går efter väntad poäng.
advice-too-early = I det här spelet kan chanser räknas ut från omgång { $round }; till dess går tipset efter väntad poäng.
advice-for-points-hold = För högst väntad poäng: { $option }. Det ger { $points } poäng mer men minskar chansen med { $chance }.
advice-for-points-write = För högst väntad poäng: skriv { $option }. Det ger { $points } poäng mer men minskar chansen med { $chance }.

advice-head-options = Näst bäst
advice-head-chance = Chans
advice-head-expected = Väntat
advice-head-to-come = Kvar
advice-head-costs = Kostar
advice-tie = lika
advice-more-ties =
    { $ties ->
        [one] { $ties } alternativ till är lika bra som det bästa.
       *[other] Ytterligare { $ties } alternativ är lika bra som det bästa.
    }

advice-explain-head = Turen slutar på
advice-explain-ending = { $chance } med { $points }
advice-explain-bare = { $chance }{ "         " }
advice-explain-target = Chans till minst { $target }
advice-explain-win = Vinstchans
advice-explain-other-box = Annan ruta
advice-explain-points = Poäng denna tur
advice-explain-bonus = Chans till bonus
advice-explain-settled = avgjort
advice-explain-to-come = Poäng framöver
advice-explain-key = För varje ruta visas chansen att klara den, och snittpoängen i så fall.

advice-why-needed-target = Till målet { $total } fattas { $more }.
advice-why-needed-win = För att vinna krävs { $total }, alltså { $more } till.
advice-why-needed-win-about = För att vinna krävs troligen omkring { $total }, alltså { $more } till.
advice-why-aim = { $box } (lyckas i { $chance } av fallen)
advice-why-hold = Bästa draget ({ $option }) siktar på { $aims }.
advice-why-hold-for-nothing = Bästa draget ({ $option }) slutar med 0 vad du än slår.
advice-why-write = Bästa draget ({ $option }) lämnar rutor värda { $later } poäng i snitt.
advice-why-write-last = Bästa draget: { $option }.
advice-why-only-move = Enda draget: { $option }.
advice-why-tie = Alternativet ({ $option }) är lika bra.
advice-why-costs-points = Alternativet ({ $option }) kostar { $points } poäng: { $cause }.
advice-why-costs-chance = Alternativet ({ $option }) minskar chansen med { $chance }: { $cause }.
advice-why-box = det ger { $box } i { $chance } av fallen i stället för { $best }
advice-why-bonus = chansen till bonus blir { $chance } i stället för { $best }
advice-why-now = den här turen blir värd { $points } i stället för { $best }
advice-why-rolls = de sparade kasten blir { $rolls } i stället för { $best }
advice-why-later = rutorna som blir kvar är värda { $fewer } mindre
advice-why-later-despite-now = det ger { $more } mer nu, men rutorna som blir kvar är värda { $fewer } mindre
advice-why-spread = det ger inte mindre i snitt, men räcker mer sällan
