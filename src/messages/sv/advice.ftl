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
advice-extra-bonus = (+{ $extra } i { $box }-bonus)
advice-both-bonuses = (+{ $bonus } och +{ $extra } i bonus)

advice-opponents = Motståndare: { $names }
advice-opponent = motståndare { $number }
advice-expected = Förväntad slutpoäng: { $points }
advice-to-come = Förväntade poäng i resten av spelet: { $points }
    .command-line = Förväntade poäng i resten av spelet: { $points } (lägg till --total för slutpoängen)
advice-target-chance = Chans till minst { $target }: { $chance }
advice-target-secured = Därmed är målet { $target } nått.
advice-target-reached = Målet { $target } är redan nått, så tipset siktar på flest poäng.
advice-target-lost = Målet { $target } går inte att nå, så tipset siktar på flest poäng.
advice-target-certain = Målet { $target } är så gott som nått, så tipset siktar på flest poäng.
advice-win-exact = Vinstchans: { $chance } (exakt)
advice-win-estimate = Vinstchans: { $chance } (uppskattad)
advice-win-lost = Det går inte längre att vinna, så tipset siktar på flest poäng.
advice-win-certain = Spelet är så gott som vunnet, så tipset siktar på flest poäng.
advice-too-early = I det här spelet kan chanser räknas ut från omgång { $round }; till dess siktar tipset på flest poäng.
advice-for-points-hold = För flest poäng: { $option }. Det ger { $points } poäng mer men minskar chansen med { $chance }.
advice-for-points-write = För flest poäng: skriv { $option }. Det ger { $points } poäng mer men minskar chansen med { $chance }.

advice-head-options = Näst bäst
advice-head-chance = Chans
advice-head-expected = Förväntat
advice-head-to-come = Kvar
advice-head-costs = Kostar
advice-tie = lika
advice-more-ties =
    { $ties ->
        [one] { $ties } alternativ till är lika bra som det bästa.
       *[other] Ytterligare { $ties } alternativ är lika bra som det bästa.
    }
