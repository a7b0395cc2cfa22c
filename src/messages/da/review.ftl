### Danish, model-written. The English file has the comments.

review-finished = { $rules }: et afsluttet spil
review-unfinished = { $rules }: et uafsluttet spil

review-head-player = Spiller
review-head-par = Norm
review-head-luck = Held
review-head-mistakes = Fejl
review-head-for-goal = For målet
review-head-unrecorded = Unoteret
review-head-total = I alt
review-head-expected = Forventet
review-head-so-far = Hidtil

review-by-win = Trækkene bedømmes efter vinderchancen.
review-by-target = Trækkene bedømmes efter chancen for mindst { $target } point.
review-par-key = 'Norm' er gennemsnittet for en spiller, der ikke laver fejl.
review-goal-key = 'For målet' viser de point, der blev ofret for at øge chancen for at vinde eller nå målet.
review-own-goal = { $name } bedømmes efter sin egen strategi: { $strategy }.
review-weak-computer = { $name } spiller dårligere med vilje, så de træk vises ikke.

review-count =
    { $mistakes } fejl i { $decisions } { $decisions ->
        [one] noteret
       *[other] noterede
    } valg
review-unlisted = { $count }.
review-listed = { $count }, de værste først.
review-roll-key = Slag 4.2 er andet slag i runde 4.
review-head-loss = Tab
review-head-roll = Slag
review-head-dice = Terninger
review-head-played = Valgt
review-head-better = Bedre

review-chart-title = Forventet slutsum gennem spillet: { $rules }
review-chart-across = Spillede runder
review-chart-up = Forventet slutsum
review-chart-mistake = En tur med en fejl
review-odds-title = Vinderchance gennem spillet
review-odds-across = Spillede ture
review-odds-up = Vinderchance (%)

review-progress = Fremskridt over { $games } spil
review-head-games = Spil
review-head-per-game = Tab/spil
review-head-per-decision = Tab/valg
review-head-adjusted = Justeret
review-head-level = Niveau
review-progress-key = 'Tab' er de forventede point, som fejlene kostede. 'Justeret' er den sum, sådan et spil giver med almindeligt held.
review-no-level =
    Et niveau kræver mindst { $decisions } { $decisions ->
        [one] noteret
       *[other] noterede
    } valg.
review-level-master = Mester
review-level-expert = Ekspert
review-level-skilled = Dygtig
review-level-casual = Middel
review-level-beginner = Begynder
review-trend = Tabet pr. spil gik fra { $earlier } i de første spil til { $later } i de seneste.
review-progress-chart-title =
    { $games ->
        [1] Point tabt på fejl i hvert spil
       *[other] Point tabt på fejl: snittet af de seneste { $games } spil
    }
review-progress-chart-across = Spil
review-progress-chart-up = Tab pr. spil

review-head-kind = Dyreste fejl
review-head-times = Gange
review-kind-early-chance = Chance brugt for tidligt
review-kind-stopped-early = Stoppet for tidligt
review-kind-rolled-on = Slået gode terninger om
review-kind-wrong-zero = Streget forkert felt
review-kind-neglected-bonus = Forsømt bonussen
review-kind-broken-pair = Splittet et par
review-kind-missed-straight = Droppet en straight
review-kind-held-too-many = Beholdt for mange
review-kind-wrong-box = Valgt forkert felt
review-kind-wrong-hold = Beholdt forkerte terninger

review-skipped = sprang over { $cause }
review-no-games = der er intet spil at gennemgå i { $places }
review-no-saved-games = intet spil er gemt endnu; angiv en spilfil, eller spil med 'yatzy play'
review-flag-for-one = { $flag } har ingen virkning på flere spil
review-no-odds = diagrammet viser ingen vinderchancer: { $cause }

review-progress-rules = { $rules } (spil: { $games })
review-margin-key = Det sande tab pr. spil ligger inden for ± cirka 19 ud af 20 gange.
review-level-range = Niveauet er endnu usikkert: det ligger mellem { $worst } og { $best }.
review-trend-unsure = Det kan være tilfældigt; tilfældet kan flytte det med { $margin }.
review-trend-better = Det er nok et reelt fremskridt: tilfældet flytter det næppe mere end { $margin }.
review-trend-worse = Det er nok et reelt tilbageskridt: tilfældet flytter det næppe mere end { $margin }.
review-advised = Træk, som { $name } gjorde efter at have set rådet, og som ikke tæller i fremskridt: { $advised }.
review-advised-left-out = Træk, der ikke tæller, fordi rådet blev vist først: { $advised }. Spil med træner eller uden råd for at blive bedømt.
review-worst = De dårligste valg
review-order-key = Først kommer fejl, der mindskede chancen, uanset hvor lidt, og så dem, der kun kostede point.
review-when = { $name }, runde { $round }, slag { $roll }
review-step-played = Valgt: { $played }.
review-step-advised = Valgt, efter at rådet blev vist: { $played }.
review-step-best = Intet træk var bedre.
review-step-keys = [{ $number }/{ $count }] Enter: næste. m: næste fejl. b: tilbage. q: afslut.
review-step-no-json = --step har ingen JSON; --json alene giver alle valg, og --explain tilføjer begrundelserne
review-totals-only = kun slutsummerne i dette spil er kendt, så der er ingen træk at gennemgå
review-no-games-of = der er intet spil at gennemgå med en spiller, der hedder { $name }, i { $places }

review-page-step = Gå spillet igennem
review-page-previous = Forrige træk
review-page-next = Næste træk
review-page-next-mistake = Næste fejl
review-page-everyone = Alle
review-page-all-games = Alle spil
review-page-last-games = De seneste { $games }
