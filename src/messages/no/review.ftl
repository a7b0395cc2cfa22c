### Norwegian (Bokmål), model-written. The English file has the comments.

review-finished = { $rules }: et ferdig spill
review-unfinished = { $rules }: et uferdig spill

review-head-player = Spiller
review-head-par = Norm
review-head-luck = Flaks
review-head-mistakes = Feil
review-head-for-goal = For målet
review-head-unrecorded = Unotert
review-head-total = Totalt
review-head-expected = Forventet
review-head-so-far = Så langt

review-by-win = Trekkene vurderes etter vinnersjansen.
review-by-target = Trekkene vurderes etter sjansen for minst { $target } poeng.
review-par-key = 'Norm' er snittsummen til en spiller som ikke gjør feil.
review-goal-key = 'For målet' viser poengene som ble ofret for å øke sjansen for å vinne eller nå målet.
review-own-goal = { $name } vurderes etter sin egen strategi: { $strategy }.
review-weak-computer = { $name } spiller dårligere med vilje, så de trekkene vises ikke.

review-count =
    { $mistakes } feil på { $decisions } { $decisions ->
        [one] notert
       *[other] noterte
    } valg
review-unlisted = { $count }.
review-listed = { $count }, verste først.
review-roll-key = Kast 4.2 er andre kast i runde 4.
review-head-loss = Tap
review-head-roll = Kast
review-head-dice = Terninger
review-head-played = Spilt
review-head-better = Bedre

review-chart-title = Forventet sluttsum gjennom spillet: { $rules }
review-chart-across = Spilte runder
review-chart-up = Forventet sluttsum
review-chart-mistake = En tur med en feil
review-odds-title = Vinnersjanse gjennom spillet
review-odds-across = Spilte turer
review-odds-up = Vinnersjanse (%)

review-progress = Fremgang over { $games } spill
review-head-games = Spill
review-head-per-game = Tap/spill
review-head-per-decision = Tap/valg
review-head-adjusted = Justert
review-head-level = Nivå
review-progress-key = 'Tap' er de forventede poengene som feilene kostet. 'Justert' er summen slikt spill gir med vanlig flaks.
review-no-level =
    Et nivå krever minst { $decisions } { $decisions ->
        [one] notert
       *[other] noterte
    } valg.
review-level-master = Mester
review-level-expert = Ekspert
review-level-skilled = Dyktig
review-level-casual = Middels
review-level-beginner = Nybegynner
review-trend = Tapet per spill gikk fra { $earlier } i de første spillene til { $later } i de siste.
review-progress-chart-title =
    { $games ->
        [1] Poeng tapt på feil i hvert spill
       *[other] Poeng tapt på feil: snittet av de siste { $games } spillene
    }
review-progress-chart-across = Spill
review-progress-chart-up = Tap per spill

review-head-kind = Dyreste feil
review-head-times = Ganger
review-kind-early-chance = Sjanse brukt for tidlig
review-kind-stopped-early = Stoppet for tidlig
review-kind-rolled-on = Kastet om gode terninger
review-kind-wrong-zero = Strøket feil felt
review-kind-neglected-bonus = Forsømt bonusen
review-kind-broken-pair = Splittet et par
review-kind-missed-straight = Latt en straight gå
review-kind-held-too-many = Beholdt for mange
review-kind-wrong-box = Valgt feil felt
review-kind-wrong-hold = Beholdt feil terninger

review-skipped = hoppet over { $cause }
review-no-games = det er ingen spill å gå gjennom i { $places }
review-no-saved-games = ingen spill er lagret ennå; oppgi en spillfil, eller spill med 'yatzy play'
review-flag-for-one = { $flag } har ingen virkning på flere spill
review-no-odds = diagrammet viser ingen vinnersjanser: { $cause }

review-progress-rules = { $rules } (spill: { $games })
review-margin-key = Det virkelige tapet per spill ligger innenfor ± omtrent 19 av 20 ganger.
review-level-range = Nivået er ennå usikkert: det ligger mellom { $worst } og { $best }.
review-trend-unsure = Det kan være tilfeldig; slump kan utgjøre { $margin }.
review-trend-better = Det er trolig ekte fremgang: slump utgjør neppe mer enn { $margin }.
review-trend-worse = Det er trolig ekte tilbakegang: slump utgjør neppe mer enn { $margin }.
review-advised = Trekk som { $name } gjorde etter å ha sett rådet, og som ikke teller i fremgangen: { $advised }.
review-advised-left-out = Trekk som ikke teller fordi rådet ble vist først: { $advised }. Spill med trener eller uten råd for å bli vurdert.
review-worst = De dårligste valgene
review-order-key = Først kommer feil som minsket sjansen, uansett hvor lite, så de som bare kostet poeng.
review-when = { $name }, runde { $round }, kast { $roll }
review-step-played = Spilt: { $played }.
review-step-advised = Spilt etter at rådet ble vist: { $played }.
review-step-best = Ingen trekk var bedre.
review-step-keys = [{ $number }/{ $count }] Enter: neste. m: neste feil. b: tilbake. q: avslutt.
review-step-no-json = --step har ingen JSON; --json alene gir alle valg, og --explain legger til begrunnelsene
review-totals-only = bare sluttsummene i dette spillet er kjent, så det er ingen trekk å gå gjennom
review-no-games-of = det er ingen spill å gå gjennom med en spiller som heter { $name } i { $places }

review-page-step = Gå gjennom spillet
review-page-previous = Forrige trekk
review-page-next = Neste trekk
review-page-next-mistake = Neste feil
review-page-everyone = Alle
review-page-all-games = Alle spill
review-page-last-games = De siste { $games }
