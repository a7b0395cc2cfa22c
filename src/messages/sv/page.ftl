### Swedish, model-written. The English file has the comments.

page-title = Yatzyrådgivaren
page-tagline = Ett protokoll som vet bästa draget
page-continue = Fortsätt spelet
page-new-game = Nytt spel
page-question = Snabb fråga
page-drills = Övningar
page-games = Tidigare spel
page-modes = Jämför spelsätten
page-open-file = Öppna en spelfil
page-language = Språk
page-privacy = Fungerar utan nät. Inget lämnar den här enheten.
page-cannot-start = Den här webbläsaren kan inte köra sidan. Den kräver JavaScript och WebAssembly med SIMD: Chrome 110, Firefox 115, Safari 16.4 eller senare.

page-home = Startsida
page-back = Tillbaka
page-close = Stäng
page-cancel = Avbryt
page-done = Klar

page-players = Spelare
page-player-number = Spelare { $number }
page-computer-name = Dator
page-computer-number = Dator { $number }
page-add-player = Lägg till spelare
page-add-computer = Lägg till dator
page-remove-player = Ta bort: { $name }
page-level = Nivå
page-level-greedy = Nybörjare
page-level-casual = Medel
page-level-good = Bra
page-level-strong = Stark
page-level-expected = Perfekt
page-level-win = Vill vinna
page-game = Spel
page-house-rules = Husregler
page-open-rules = Öppna en regelfil
page-usual-rules = Tillbaka till vanliga regler
page-show-rules = Så räknas poängen
page-dice = Tärningar
page-dice-real = Riktiga tärningar
page-dice-thrown = På skärmen
page-advice = Tips
page-advice-on = På
page-advice-coach = Tränare
page-advice-off = Av
page-advice-on-help = Bästa draget visas efter varje kast.
page-advice-coach-help = Du väljer själv och får bara höra om riktiga misstag.
page-advice-off-help = Sidan för bara protokoll.
page-goal = Tipsen siktar på
page-goal-points = Mest poäng
page-goal-win = Vinst
page-start = Starta spelet
page-from-sheet = Fortsätt från en CSV-fil

page-large-table = Tipsen för de här reglerna räknas ut en gång och tar { $size } på den här enheten. Du kan föra protokoll under tiden.
page-advice-from-round = Det här spelet är för stort för att enheten ska kunna räkna ut det från början, så tipsen börjar i omgång { $round }. Poängen räknas hela tiden.
page-computer-cannot-play = Datorn kan inte spela med de här reglerna på den här enheten.
page-stopped = Förberedelsen av tipsen avbröts.
page-solve = Förbered tipsen
page-cancelled = Beräkningen avbröts.
page-retry = Försök igen
page-working = Räknar…

page-sheet = Protokoll
page-round = Omgång { $round } av { $rounds }
page-cell-write = Skriv { $points } på { $box }
page-cell-best = Skriv { $points } på { $box }: bästa draget
page-cell-costs = Skriv { $points } på { $box }: kostar { $cost }
page-cell-enter = Ange poängen på { $box }
page-cell-correct = { $name }, { $box }: { $points }. Rätta
page-to-bonus = { $points } poäng kvar till bonus
page-bonus-lost = Bonusen går inte att nå
page-row-saved = Sparade kast
page-row-expected = Förväntat
page-row-chance = Vinstchans
page-to-play = står på tur
page-has-left = har lämnat
page-winner = vinnare

page-tap-dice = { $name }: ange tärningarna
page-tap-new-dice =
    { $count ->
        [one] { $name }: ange den nya
       *[other] { $name }: ange de { $count } nya
    }
page-rolls-left =
    { $rolls ->
        [0] { $name }: välj en ruta
       *[other] { $name }: { $rolls } kast kvar
    }
page-computer-plays = { $name } spelar…
page-or-tap-box = Eller tryck på en ruta för att ange poängen.
page-hold-help = Tryck på tärningar att behålla, eller på en ruta att skriva i.
page-roll-rest = Slå om de andra
page-roll-all = Slå om alla tärningar
page-costs = kostar { $cost }
page-best = bäst
page-undo = Ångra
page-redo = Gör om
page-why = Varför?
page-hint = Tips
page-options = Alla drag
page-die = Tärning som visar { $face }
page-die-hold = Behåll { $face }:an
page-die-add = Lägg till en { $face }:a
page-die-remove = Ta bort { $face }:an

page-choose-points = Hur många poäng?
page-wrong-box = Rätt ruta
page-clear-box = Lämna rutan tom
page-menu = Meny
page-history = Alla steg
page-join = Gå med
page-new-player = Ny spelares namn
page-leave = Lämna
page-come-back = Kom tillbaka
page-save-record = Spara spelfilen
page-save-csv = Spara som CSV
page-keys = Tangenter: 1 till 6 för tärningarna, Enter för den stora knappen, Backsteg tar bort en tärning, U ångrar.

page-review = Genomgång
page-play-again = Spela igen
page-mistakes = De dyraste misstagen
page-no-mistakes = Inget noterat drag kunde ha varit bättre.
page-mistake-played = Spelat: { $move }
page-mistake-best = Bättre: { $move }
page-show-more = Visa fler

page-question-help = Tryck på dina tärningar, och på de rutor som redan är ifyllda.
page-question-rolls = Kast kvar
page-question-settings = Regler och mål
page-new-dice = Nya tärningar
page-clear-sheet = Töm protokollet
page-clear-question = Ta bort alla rutor och tärningarna?
page-share = Dela
page-link-copied = Länken är kopierad.
page-copy-link = Kopiera den här länken:
page-bad-link = Länken går inte att använda: { $cause }
page-unknown-link = Länken leder inte till något på sidan.
page-start-afresh = Ställ en ny fråga

page-no-games = Inga spel än. Alla spel du spelar sparas här.
page-game-missing = Det spelet finns inte på den här enheten.
page-game-newer = Spelet sparades av en nyare version av sidan, eller är skadat. Det lämnas som det är.
page-delete = Radera
page-delete-question = Radera spelet för gott?
page-progress = Framsteg
page-progress-empty = Framstegen visas när ett spel har spelats med noterade tärningar.
page-drill-question = Vilket drag är bäst?
page-drill-next = Nästa läge
page-drill-for = Vems misstag vill du öva på?
page-drill-anyone = Ingen särskilds

page-storage-refused = Webbläsaren låter inte sidan spara något, så spelet finns bara tills fliken stängs. Spara spelfilen för att behålla det.
page-storage-full = Webbläsarens lagring är full, så de senaste dragen sparas inte. Spara spelfilen eller radera några tidigare spel.
page-table-not-kept = Webbläsaren kunde inte spara tipsen, så de räknas ut igen nästa gång.
page-other-tab = Spelet ändrades i en annan flik och visas som det ser ut nu.
page-bad-file = Filen går inte att använda: { $cause }
page-failed = Något gick fel, men spelet är som förut: { $cause }
page-update = En ny version av sidan är klar. Dina spel finns kvar.
page-reload = Uppdatera

page-tap-box = Tryck på en ruta
page-drill-help = Tio lägen där valet spelar roll. Dina egna misstag kommer först, och återkommer tills du svarar rätt.
page-drill-start = Börja öva
