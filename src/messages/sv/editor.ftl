### Swedish, model-written. The English file has the comments.

editor-sheets = Egna protokoll
editor-make-own = Gör ett eget protokoll
editor-no-sheets = Spelar din familj på sitt eget sätt? Utgå från det spel som är mest likt, och ändra det som skiljer.
editor-start-from = Nytt protokoll utifrån
editor-unsaved = Har osparade ändringar
editor-delete-question = Radera protokollet för gott? Spel som har spelats med det finns kvar.

editor-title = Ditt protokoll
editor-shared = Ett delat protokoll
editor-save = Spara
editor-play = Spela
editor-our-sheet = Vårt protokoll
editor-new-box = Ny ruta
editor-name-in-use = Du har redan ett protokoll med det namnet. Byt namn, eller ersätt det andra.
editor-replace = Ersätt det andra protokollet
editor-save-file = Spara som fil
editor-file-help = Filen kan öppnas på den här sidan, och på kommandoraden med --rules.
editor-less = Mindre
editor-more = Mer

editor-boxes = Rutor
editor-boxes-help = Tryck på en ruta för att döpa om, ändra, flytta eller ta bort den.
editor-add-box = Lägg till en ruta
editor-own-box = En egen ruta
editor-sheet-full = Det får inte plats fler rutor i protokollet.
editor-move-up = Flytta upp
editor-move-down = Flytta ned
editor-remove-box = Ta bort
editor-examples = Exempel
editor-first-roll = { $points } på första kastet
editor-needs-faces = tärningar som du väljer…
editor-or-else = eller
editor-add-need = Ett annat kast räknas också
editor-remove-need = Ta bort det här kastet
editor-pays-fixed = ett fast antal
editor-pays-matched = summan av tärningarna som räknas
editor-pays-all = summan av alla tärningar
editor-pays-matched-plus = de som räknas, plus ett fast antal
editor-pays-all-plus = alla tärningar, plus ett fast antal
editor-how-many = Antal poäng

editor-worth = Bästa spel ger { $points } i snitt
editor-worth-moved = { $change } med ändringen, från { $before }
editor-work-out = Räkna ut snittet (tar en stund)
editor-mend-first = Rätta det som är rödmarkerat för att se protokollets snitt.
editor-too-large = Protokollet är för stort för en telefon att räkna ut. Det går att spela, med tips från omgång { $round }. Färre rutor, fast ordning eller inga sparade kast gör det mindre.

editor-fault-range = Ange ett heltal från { $least } till { $most }.
editor-fault-no-faces = Tryck på de tärningar som kastet ska innehålla.
editor-fault-too-few-dice = Det kräver { $takes } tärningar, och protokollet har { $dice }.
editor-fault-name-taken = Namnet betyder redan något annat i protokollet. Välj ett annat.
editor-fault-first-roll = Poäng för första kastet går inte ihop med sparade kast. Välj det ena.
editor-fault-needs-box = Det kräver rutan { $box }, som saknas i protokollet.

editor-link-long = den är för lång för att vara ett protokoll.
editor-link-broken = den är avklippt eller skadad. Be att få den skickad igen.
editor-sheet-missing = protokollet finns inte på den här enheten. Använd knappen Dela för att skicka ett protokoll.

editor-set-aside = Protokollet har egen ordning och egna husregler, så dina ändringar har lagts åt sidan.
editor-keep-mine = Använd mina ändringar här också
editor-every-mode = Visa alla fem spelsätten
editor-switched-off = nej
editor-goal-target = Ett poängmål
editor-target = Poäng att nå
editor-upper = Övre summa hittills
editor-total = Totalt hittills
editor-add-opponent = Lägg till en motståndare
editor-opponent-score = Motståndare { $number }: slutpoäng
editor-opponent-help = Lämna tomt för den som fortfarande spelar, och fyll i hens kolumn i protokollet.
editor-you = Du
editor-opponent-head = Motst. { $number }
editor-position-unfit = Ställningen passar inte med de här valen: { $cause }. Ändra dem, eller töm protokollet.
