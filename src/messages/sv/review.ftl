### Swedish, model-written. The English file has the comments.

review-finished = { $rules }: ett avslutat spel
review-unfinished = { $rules }: ett oavslutat spel

review-head-player = Spelare
review-head-par = Norm
review-head-luck = Tur
review-head-mistakes = Misstag
review-head-for-goal = För målet
review-head-unrecorded = Onoterat
review-head-total = Totalt
review-head-expected = Förväntat
review-head-so-far = Hittills

review-by-win = Dragen bedöms efter vinstchansen.
review-by-target = Dragen bedöms efter chansen till minst { $target } poäng.
review-par-key = 'Norm' är snittpoängen för en spelare som inte gör några misstag.
review-goal-key = 'För målet' visar de poäng som offrades för att öka chansen att vinna eller nå målet.
review-own-goal = { $name } bedöms efter sin egen strategi: { $strategy }.
review-weak-computer = { $name } spelar sämre med flit, så de dragen visas inte.

review-count =
    { $mistakes } misstag på { $decisions } { $decisions ->
        [one] noterat
       *[other] noterade
    } beslut
review-unlisted = { $count }.
review-listed = { $count }, värst först.
review-roll-key = Kast 4.2 är andra kastet i omgång 4.
review-head-loss = Förlust
review-head-roll = Kast
review-head-dice = Tärningar
review-head-played = Spelat
review-head-better = Bättre

review-chart-title = Förväntad slutpoäng under spelets gång: { $rules }
review-chart-across = Spelade omgångar
review-chart-up = Förväntad slutpoäng
review-chart-mistake = En tur med ett misstag
review-odds-title = Vinstchans under spelets gång
review-odds-across = Spelade turer
review-odds-up = Vinstchans (%)

review-progress = Framsteg under { $games } spel
review-head-games = Spel
review-head-per-game = Förlust/spel
review-head-per-decision = Förlust/beslut
review-head-adjusted = Justerat
review-head-level = Nivå
review-progress-key = 'Förlust' är de förväntade poäng som misstagen kostade. 'Justerat' är den poäng sådant spel ger med normal tur.
review-no-level =
    En nivå kräver minst { $decisions } { $decisions ->
        [one] noterat
       *[other] noterade
    } beslut.
review-level-master = Mästare
review-level-expert = Expert
review-level-skilled = Skicklig
review-level-casual = Medel
review-level-beginner = Nybörjare
review-trend = Förlusten per spel gick från { $earlier } i de tidigare spelen till { $later } i de senare.
review-progress-chart-title =
    { $games ->
        [1] Poäng förlorade på misstag i varje spel
       *[other] Poäng förlorade på misstag: snittet av de senaste { $games } spelen
    }
review-progress-chart-across = Spel
review-progress-chart-up = Förlust per spel

review-head-kind = Dyraste misstagen
review-head-times = Gånger
review-kind-early-chance = Chans använd för tidigt
review-kind-stopped-early = Stannat för tidigt
review-kind-rolled-on = Slagit om bra tärningar
review-kind-wrong-zero = Strukit fel ruta
review-kind-neglected-bonus = Försummat bonusen
review-kind-broken-pair = Splittrat ett par
review-kind-missed-straight = Avstått från en stege
review-kind-held-too-many = Behållit för många
review-kind-wrong-box = Valt fel ruta
review-kind-wrong-hold = Behållit fel tärningar

review-skipped = hoppade över { $cause }
review-no-games = det finns inget spel att gå igenom i { $places }
review-no-saved-games = inget spel har sparats än; ange en spelfil, eller spela med 'yatzy play'
review-flag-for-one = { $flag } har ingen verkan på flera spel
review-no-odds = diagrammet visar inga vinstchanser: { $cause }

review-progress-rules = { $rules } (spel: { $games })
review-margin-key = Den verkliga förlusten per spel ligger inom ± ungefär 19 gånger av 20.
review-level-range = Nivån är ännu osäker: den ligger mellan { $worst } och { $best }.
review-trend-unsure = Det kan vara slumpen, som kan flytta den med { $margin }.
review-trend-better = Det är troligen ett verkligt framsteg: slumpen flyttar den knappast mer än { $margin }.
review-trend-worse = Det är troligen en verklig försämring: slumpen flyttar den knappast mer än { $margin }.
review-advised = Drag som { $name } gjorde efter att ha sett rådet, och som inte räknas i framstegen: { $advised }.
review-advised-left-out = Drag som inte räknas eftersom rådet syntes först: { $advised }. Spela med tränare eller utan råd för att bli bedömd.
review-worst = De sämsta besluten
review-order-key = Först kommer misstag som minskade chansen, hur lite det än var, sedan de som bara kostade poäng.
review-when = { $name }, omgång { $round }, kast { $roll }
review-step-played = Spelat: { $played }.
review-step-advised = Spelat efter att rådet visats: { $played }.
review-step-best = Inget drag var bättre.
review-step-keys = [{ $number }/{ $count }] Enter: nästa. m: nästa misstag. b: bakåt. q: sluta.
review-step-no-json = --step har ingen JSON; enbart --json ger alla beslut, och --explain lägger till skälen
review-totals-only = bara slutsummorna i det här spelet är kända, så det finns inga drag att gå igenom
review-no-games-of = det finns inget spel att gå igenom med en spelare som heter { $name } i { $places }

review-page-step = Gå igenom spelet
review-page-previous = Förra draget
review-page-next = Nästa drag
review-page-next-mistake = Nästa misstag
review-page-everyone = Alla
review-page-all-games = Alla spel
review-page-last-games = De senaste { $games }
