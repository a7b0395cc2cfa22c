### Swedish, model-written. The English file has the comments.

rules-title-and-mode = { $title }, { $mode }
rules-mode-halves = halvtvång
rules-mode-upward = nedifrån
rules-title-danish = Danskt Yatzy
rules-bonus-threshold = summa som ger bonus: { $value }
rules-bonus-points = poäng för bonusen: { $value }
rules-yatzy-points = poäng för alla lika: { $value }
rules-extra-bonus = bonus för varje ytterligare fem lika: { $value }
rules-dice = antal tärningar: { $value }
rules-rolls = kast per tur: { $value }
rules-yatzy-adds-pips = alla lika ger också sin summa
rules-four-as-two-pairs = fyra lika räknas som två par
rules-five-as-full-house = fem lika räknas som kåk
rules-save-rolls = oanvända kast sparas
rules-switched-off = { $rule }: nej
rules-joker-forced = tvingad joker
rules-joker-free = fri joker
rules-joker-none = ingen joker
rules-own-boxes = egna rutor

rules-dice-count = { $sheet } spelas med { $dice } tärningar, inte { $got }
rules-dice-of-other-game = { $sheet } spelas med { $dice } tärningar, inte { $got }; { $other } har så många
    .command-line = { $sheet } spelas med { $dice } tärningar, inte { $got }; för { $other }, lägg till --game { $game }

rules-not-toml = inte giltig TOML: { $cause }
rules-unquoted = inte giltig TOML: ord ska stå inom citattecken, t.ex. mode = "forced", utom true och false
rules-misspelt-key = okänd nyckel '{ $typed }'; menade du '{ $suggestion }'?
rules-unknown-key = okänd nyckel '{ $typed }'; nycklarna är { $keys }
rules-unknown-box-key = okänd nyckel '{ $typed }'; en rutas nycklar är { $keys }
rules-beyond-limits = { $cause } (docs/rules.md räknar upp vad ett protokoll inte kan ha, t.ex. flera kolumner eller en bonus i steg)
rules-duplicate-key = nyckeln '{ $typed }' anges två gånger
rules-set-twice = den anges två gånger
rules-set-by-both = { $other } anger också detta; behåll en av dem

rules-date = värdet får inte vara ett datum
rules-not-one-value = värdet får inte vara en lista eller ett avsnitt
rules-not-a-list = här ska det stå en lista med id:n, t.ex. lower = ["chance", "yatzy"]
rules-not-a-table = här ska det stå ett avsnitt för varje ruta, t.ex. [box.chance]
rules-not-a-switch = '{ $typed }' är varken true eller false
rules-not-a-need = '{ $typed }' är inget krav; skriv "any", "faces 135", grupper som "3+2", eller en följd som "run 4" eller "run 2-6"
rules-not-points = '{ $typed }' är inte ett tal, "matched", "matched+10", "all" eller en summa som "all+50"
rules-not-an-id = '{ $typed }' kan inte vara ett id, som har högst { $most } tecken av a-z, 0-9 och '-' och börjar med en bokstav
rules-reserved = '{ $word }' betyder redan något annat där man skriver en ruta
rules-control-character = texten får inte innehålla styrtecken
rules-text-length = texten måste ha 1 till { $most } tecken, inte { $length }
rules-range = { $key } måste vara från { $least } till { $most }, inte { $value }
rules-range-on-sheet = { $key } måste vara från { $least } till { $most } i { $sheet }, inte { $value }
rules-no-jokers = { $key } gäller inte { $sheet }; regeln hör till Yahtzee och Kniffel
    .command-line = { $key } gäller inte { $sheet }; regeln hör till --game yahtzee och --game kniffel
rules-needs-box = { $key } gäller inte { $sheet }, som saknar rutan { $id }

rules-box-count = ett protokoll har 1 till { $most } nedre rutor, inte { $count }
rules-repeated-box = '{ $id }' står med två gånger
rules-unknown-box = okänd ruta '{ $id }'; en ny ruta beskrivs under [box.ID], med needs och points
rules-misspelt-box = okänd ruta '{ $id }'; menade du '{ $suggestion }'? Annars beskrivs en ny ruta under [box.ID], med needs och points
rules-unlisted-box = protokollet har ingen ruta '{ $id }'; för att lägga till en ruta, ta med den i lower
rules-misspelt-unlisted-box = protokollet har ingen ruta '{ $id }'; menade du '{ $suggestion }'? Annars lägger du till rutan i lower
rules-incomplete-box = en ny ruta måste ha både needs och points, och '{ $missing }' saknas
rules-upper-box = { $id } är en övre ruta: alla protokoll börjar med de sex, och bara deras namn kan ändras
rules-too-few-dice = { $id } kräver { $needs }, vilket tar { $takes } tärningar, och protokollet har { $dice }
rules-no-groups = det gäller bara en ruta som kräver grupper, som "3+2", och den här kräver "{ $needs }"
rules-name-taken = '{ $name }' står redan för rutan { $other }
rules-first-roll-saved = sparade kast går inte att kombinera med poäng för första kastet, som rutan { $id } har
rules-no-yatzy-before = en ruta kan bara vänta på en Yatzy om en annan ruta i protokollet är yatzy-rutan

rules-setting-title = Protokollets namn
rules-setting-game = Spel
rules-setting-mode = Rutornas ordning
rules-setting-dice = Antal tärningar
rules-setting-rolls = Kast per tur
rules-setting-save-rolls = Oanvända kast sparas
rules-setting-bonus-threshold = Summa som ger bonus
rules-setting-bonus-points = Poäng för bonusen
rules-setting-yatzy-points = Poäng när alla tärningar är lika
rules-setting-yatzy-adds-pips = Alla lika ger också sin summa
rules-setting-four-as-two-pairs = Fyra lika räknas som två par
rules-setting-five-as-full-house = Fem lika räknas som kåk
rules-setting-joker = Jokerregel
rules-setting-extra-bonus = Bonus varje gång fem lika kommer igen
rules-setting-lower = Nedre rutor
rules-setting-name = Namn
rules-setting-needs = Tärningarna ska visa
rules-setting-one-face = Samma siffra får fylla alla grupper
rules-setting-points = Poäng
rules-setting-first-roll = Extrapoäng på första kastet
rules-setting-after-yatzy = Ger poäng bara efter en Yatzy
rules-choice-mode-free = Fri
rules-choice-mode-upper-first = Övre först
rules-choice-mode-forced = Tvingad
rules-choice-mode-halves = Halvtvång
rules-choice-mode-upward = Nedifrån
rules-choice-joker-forced = Tvingad
rules-choice-joker-free = Fri
rules-choice-joker-none = Ingen
