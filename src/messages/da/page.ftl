### Danish, model-written. The English file has the comments.

page-title = Yatzyrådgiveren
page-tagline = En blok, der kender det bedste træk
page-continue = Fortsæt spillet
page-new-game = Nyt spil
page-question = Hurtigt spørgsmål
page-drills = Øvelser
page-games = Tidligere spil
page-modes = Sammenlign varianter
page-open-file = Åbn en spilfil
page-language = Sprog
page-privacy = Virker uden net. Intet forlader denne enhed.
page-cannot-start = Denne browser kan ikke køre siden. Den kræver JavaScript og WebAssembly med SIMD: Chrome 110, Firefox 115, Safari 16.4 eller nyere.

page-home = Forside
page-back = Tilbage
page-close = Luk
page-cancel = Annuller
page-done = Færdig

page-players = Spillere
page-player-number = Spiller { $number }
page-computer-name = Computer
page-computer-number = Computer { $number }
page-add-player = Tilføj en spiller
page-add-computer = Tilføj en computer
page-remove-player = Fjern: { $name }
page-level = Niveau
page-level-greedy = Begynder
page-level-casual = Middel
page-level-good = God
page-level-strong = Stærk
page-level-expected = Perfekt
page-level-win = Vil vinde
page-game = Spil
page-house-rules = Husregler
page-open-rules = Åbn en regelfil
page-usual-rules = Tilbage til de almindelige regler
page-show-rules = Sådan tælles pointene
page-dice = Terninger
page-dice-real = Rigtige terninger
page-dice-thrown = På skærmen
page-advice = Tip
page-advice-on = Til
page-advice-coach = Træner
page-advice-off = Fra
page-advice-on-help = Det bedste træk vises efter hvert slag.
page-advice-coach-help = Du vælger selv og hører kun om rigtige fejl.
page-advice-off-help = Siden holder kun regnskab.
page-goal = Tippene går efter
page-goal-points = Flest point
page-goal-win = Sejren
page-start = Start spillet
page-from-sheet = Fortsæt fra en CSV-fil

page-large-table = Tippene til disse regler regnes ud én gang og fylder { $size } på denne enhed. Du kan holde regnskab imens.
page-advice-from-round = Dette spil er for stort til, at enheden kan regne det ud fra starten, så tippene begynder i runde { $round }. Pointene tælles hele vejen.
page-computer-cannot-play = Computeren kan ikke spille med disse regler på denne enhed.
page-stopped = Forberedelsen af tippene blev afbrudt.
page-solve = Forbered tippene
page-cancelled = Beregningen blev afbrudt.
page-retry = Prøv igen
page-working = Regner…

page-sheet = Blok
page-round = Runde { $round } af { $rounds }
page-cell-write = Skriv { $points } i { $box }
page-cell-best = Skriv { $points } i { $box }: det bedste træk
page-cell-costs = Skriv { $points } i { $box }: koster { $cost }
page-cell-enter = Indtast pointene i { $box }
page-cell-correct = { $name }, { $box }: { $points }. Ret
page-to-bonus = { $points } point til bonus
page-bonus-lost = Bonussen kan ikke nås
page-row-saved = Gemte slag
page-row-expected = Forventet
page-row-chance = Vinderchance
page-to-play = har tur
page-has-left = er gået ud
page-winner = vinder

page-tap-dice = { $name }: vælg terningerne
page-tap-new-dice =
    { $count ->
        [one] { $name }: vælg den nye
       *[other] { $name }: vælg de { $count } nye
    }
page-rolls-left =
    { $rolls ->
        [0] { $name }: vælg et felt
       *[other] { $name }: { $rolls } slag tilbage
    }
page-computer-plays = { $name } spiller…
page-or-tap-box = Eller tryk på et felt for at indtaste pointene.
page-hold-help = Tryk på de terninger, du vil beholde, eller på et felt at skrive i.
page-roll-rest = Slå de andre om
page-roll-all = Slå alle terninger om
page-costs = koster { $cost }
page-best = bedst
page-undo = Fortryd
page-redo = Gentag
page-why = Hvorfor?
page-hint = Tip
page-options = Alle træk
page-die = Terning, der viser { $face }
page-die-hold = Behold { $face }'eren
page-die-add = Tilføj en { $face }'er
page-die-remove = Fjern { $face }'eren

page-choose-points = Hvor mange point?
page-wrong-box = Det rigtige felt
page-clear-box = Lad feltet stå tomt
page-menu = Menu
page-history = Alle trin
page-join = Vær med
page-new-player = Navn på ny spiller
page-leave = Gå ud
page-come-back = Kom tilbage
page-save-record = Gem spilfilen
page-save-csv = Gem som CSV
page-keys = Taster: 1 til 6 for terningerne, Enter for den store knap, Backspace fjerner en terning, U fortryder.

page-review = Gennemgang
page-play-again = Spil igen
page-mistakes = De dyreste fejl
page-no-mistakes = Intet noteret træk kunne have været bedre.
page-mistake-played = Valgt: { $move }
page-mistake-best = Bedre: { $move }
page-show-more = Vis flere

page-question-help = Tryk på dine terninger og på de felter, der allerede er udfyldt.
page-question-rolls = Slag tilbage
page-question-settings = Regler og mål
page-new-dice = Nye terninger
page-clear-sheet = Ryd blokken
page-clear-question = Fjern alle felter og terningerne?
page-share = Del
page-link-copied = Linket er kopieret.
page-copy-link = Kopiér dette link:
page-bad-link = Linket kan ikke bruges: { $cause }
page-unknown-link = Linket fører ikke til noget på siden.
page-start-afresh = Stil et nyt spørgsmål

page-no-games = Ingen spil endnu. Alle de spil, du spiller, gemmes her.
page-game-missing = Det spil findes ikke på denne enhed.
page-game-newer = Spillet blev gemt af en nyere version af siden eller er beskadiget. Det får lov at stå, som det er.
page-delete = Slet
page-delete-question = Slet spillet for altid?
page-progress = Fremskridt
page-progress-empty = Fremskridt vises, når et spil er spillet med noterede terninger.
page-drill-question = Hvad er det bedste træk?
page-drill-next = Næste stilling
page-drill-for = Vælg, hvem du vil øve fejl fra
page-drill-anyone = Ingen bestemt

page-storage-refused = Browseren lader ikke siden gemme noget, så spillet varer kun, til fanen lukkes. Gem spilfilen for at beholde det.
page-storage-full = Browserens lager er fuldt, så de seneste træk gemmes ikke. Gem spilfilen, eller slet nogle tidligere spil.
page-table-not-kept = Browseren kunne ikke gemme tippene, så de regnes ud igen næste gang.
page-other-tab = Spillet blev ændret i en anden fane og vises, som det står nu.
page-bad-file = Filen kan ikke bruges: { $cause }
page-failed = Noget gik galt, men spillet er som før: { $cause }
page-update = En ny version af siden er klar. Dine spil bevares.
page-reload = Opdater

page-tap-box = Tryk på et felt
page-drill-help = Ti stillinger, hvor valget betyder noget. Dine egne fejl kommer først og vender tilbage, til du svarer rigtigt.
page-drill-start = Begynd at øve
