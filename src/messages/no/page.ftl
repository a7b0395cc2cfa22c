### Norwegian (Bokmål), model-written. The English file has the comments.

page-title = Yatzyrådgiveren
page-tagline = Et poengskjema som vet beste trekk
page-continue = Fortsett spillet
page-new-game = Nytt spill
page-question = Kjapt spørsmål
page-drills = Øvelser
page-games = Tidligere spill
page-modes = Sammenlign varianter
page-open-file = Åpne en spillfil
page-language = Språk
page-privacy = Virker uten nett. Ingenting forlater denne enheten.
page-cannot-start = Denne nettleseren kan ikke kjøre siden. Den trenger JavaScript og WebAssembly med SIMD: Chrome 110, Firefox 115, Safari 16.4 eller nyere.

page-home = Startside
page-back = Tilbake
page-close = Lukk
page-cancel = Avbryt
page-done = Ferdig

page-players = Spillere
page-player-number = Spiller { $number }
page-computer-name = Datamaskin
page-computer-number = Datamaskin { $number }
page-add-player = Legg til spiller
page-add-computer = Legg til datamaskin
page-remove-player = Fjern: { $name }
page-level = Nivå
page-level-greedy = Nybegynner
page-level-casual = Middels
page-level-good = God
page-level-strong = Sterk
page-level-expected = Perfekt
page-level-win = Vil vinne
page-game = Spill
page-house-rules = Husregler
page-open-rules = Åpne en regelfil
page-usual-rules = Tilbake til vanlige regler
page-show-rules = Slik telles poengene
page-dice = Terninger
page-dice-real = Ekte terninger
page-dice-thrown = På skjermen
page-advice = Tips
page-advice-on = På
page-advice-coach = Trener
page-advice-off = Av
page-advice-on-help = Beste trekk vises etter hvert kast.
page-advice-coach-help = Du velger selv og får bare høre om ordentlige feil.
page-advice-off-help = Siden fører bare poengene.
page-goal = Tipsene satser på
page-goal-points = Flest poeng
page-goal-win = Seier
page-start = Start spillet
page-from-sheet = Fortsett fra en CSV-fil

page-large-table = Tipsene for disse reglene regnes ut én gang og tar { $size } på denne enheten. Du kan føre poeng imens.
page-advice-from-round = Dette spillet er for stort til at enheten kan regne det ut fra starten, så tipsene begynner i runde { $round }. Poengene føres hele veien.
page-computer-cannot-play = Datamaskinen kan ikke spille med disse reglene på denne enheten.
page-stopped = Klargjøringen av tipsene ble avbrutt.
page-solve = Gjør klar tipsene
page-cancelled = Beregningen ble avbrutt.
page-retry = Prøv igjen
page-working = Regner…

page-sheet = Poengskjema
page-round = Runde { $round } av { $rounds }
page-cell-write = Skriv { $points } på { $box }
page-cell-best = Skriv { $points } på { $box }: beste trekk
page-cell-costs = Skriv { $points } på { $box }: koster { $cost }
page-cell-enter = Før inn poengene på { $box }
page-cell-correct = { $name }, { $box }: { $points }. Rett
page-to-bonus = { $points } poeng igjen til bonus
page-bonus-lost = Bonusen kan ikke nås
page-row-saved = Sparte kast
page-row-expected = Forventet
page-row-chance = Vinnersjanse
page-to-play = står for tur
page-has-left = har gått ut
page-winner = vinner

page-tap-dice = { $name }: velg terningene
page-tap-new-dice =
    { $count ->
        [one] { $name }: velg den nye
       *[other] { $name }: velg de { $count } nye
    }
page-rolls-left =
    { $rolls ->
        [0] { $name }: velg et felt
       *[other] { $name }: { $rolls } kast igjen
    }
page-computer-plays = { $name } spiller…
page-or-tap-box = Eller trykk på et felt for å føre inn poengene.
page-hold-help = Trykk på terninger du vil beholde, eller et felt å skrive i.
page-roll-rest = Kast de andre
page-roll-all = Kast alle på nytt
page-costs = koster { $cost }
page-best = best
page-undo = Angre
page-redo = Gjenta
page-why = Hvorfor?
page-hint = Tips
page-options = Alle valg
page-die = Terning som viser { $face }
page-die-hold = Behold { $face }-eren
page-die-add = Legg til en { $face }-er
page-die-remove = Fjern { $face }-eren

page-choose-points = Hvor mange poeng?
page-wrong-box = Riktig felt
page-clear-box = La feltet stå tomt
page-menu = Meny
page-history = Alle steg
page-join = Bli med
page-new-player = Navn på ny spiller
page-leave = Gå ut
page-come-back = Kom tilbake
page-save-record = Lagre spillfilen
page-save-csv = Lagre som CSV
page-keys = Taster: 1 til 6 for terningene, Enter for den store knappen, Backspace fjerner en terning, U angrer.

page-review = Gjennomgang
page-play-again = Spill igjen
page-mistakes = De dyreste feilene
page-no-mistakes = Ingen noterte trekk kunne vært bedre.
page-mistake-played = Spilt: { $move }
page-mistake-best = Bedre: { $move }
page-show-more = Vis flere

page-question-help = Trykk på terningene dine, og på feltene som allerede er fylt ut.
page-question-rolls = Kast igjen
page-question-settings = Regler og mål
page-new-dice = Nye terninger
page-clear-sheet = Tøm skjemaet
page-clear-question = Fjerne alle felt og terningene?
page-share = Del
page-link-copied = Lenken er kopiert.
page-copy-link = Kopier denne lenken:
page-bad-link = Lenken kan ikke brukes: { $cause }
page-unknown-link = Lenken fører ikke til noe på siden.
page-start-afresh = Still et nytt spørsmål

page-no-games = Ingen spill ennå. Alle spill du spiller, lagres her.
page-game-missing = Det spillet finnes ikke på denne enheten.
page-game-newer = Spillet ble lagret av en nyere versjon av siden, eller er skadet. Det får stå som det er.
page-delete = Slett
page-delete-question = Slette spillet for godt?
page-progress = Fremgang
page-progress-empty = Fremgangen vises når et spill er spilt med noterte terninger.
page-drill-question = Hva er beste trekk?
page-drill-next = Neste stilling
page-drill-for = Hvem sine feil vil du øve på?
page-drill-anyone = Ingen spesiell

page-storage-refused = Nettleseren lar ikke siden lagre noe, så spillet varer bare til fanen lukkes. Lagre spillfilen for å ta vare på det.
page-storage-full = Nettleserens lager er fullt, så de siste trekkene lagres ikke. Lagre spillfilen, eller slett noen tidligere spill.
page-table-not-kept = Nettleseren kunne ikke lagre tipsene, så de regnes ut på nytt neste gang.
page-other-tab = Spillet ble endret i en annen fane og vises slik det står nå.
page-bad-file = Filen kan ikke brukes: { $cause }
page-failed = Noe gikk galt, men spillet er som før: { $cause }
page-update = En ny versjon av siden er klar. Spillene dine beholdes.
page-reload = Oppdater

page-tap-box = Trykk på et felt
page-drill-help = Ti stillinger der valget betyr noe. Dine egne feil kommer først, og kommer igjen til du svarer riktig.
page-drill-start = Begynn å øve
