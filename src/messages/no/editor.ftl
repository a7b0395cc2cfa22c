### Norwegian, model-written. The English file has the comments.

editor-sheets = Egne skjemaer
editor-make-own = Lag ditt eget skjema
editor-no-sheets = Spiller familien din på sin egen måte? Ta utgangspunkt i spillet som ligner mest, og endre det som er annerledes.
editor-start-from = Nytt skjema basert på
editor-unsaved = Har ulagrede endringer
editor-delete-question = Slette skjemaet for godt? Spill som er spilt med det, beholdes.

editor-title = Skjemaet ditt
editor-shared = Et delt skjema
editor-save = Lagre
editor-play = Spill
editor-our-sheet = Skjemaet vårt
editor-new-box = Nytt felt
editor-name-in-use = Du har allerede et skjema med dette navnet. Bytt navn, eller erstatt det andre.
editor-replace = Erstatt det andre skjemaet
editor-save-file = Lagre som fil
editor-file-help = Filen kan åpnes på denne siden, og på kommandolinjen med --rules.
editor-less = Mindre
editor-more = Mer

editor-boxes = Felt
editor-boxes-help = Trykk på et felt for å gi det nytt navn, endre, flytte eller fjerne det.
editor-add-box = Legg til et felt
editor-own-box = Et eget felt
editor-sheet-full = Det er ikke plass til flere felt på skjemaet.
editor-move-up = Flytt opp
editor-move-down = Flytt ned
editor-remove-box = Fjern
editor-examples = Eksempler
editor-first-roll = { $points } på første kast
editor-needs-faces = terninger du velger…
editor-or-else = eller
editor-add-need = Et annet kast teller også
editor-remove-need = Fjern dette kastet
editor-pays-fixed = et fast antall
editor-pays-matched = summen av terningene som teller
editor-pays-all = summen av alle terningene
editor-pays-matched-plus = de som teller, pluss et fast antall
editor-pays-all-plus = alle terninger, pluss et fast antall
editor-how-many = Antall poeng

editor-worth = Beste spill gir { $points } i snitt
editor-worth-moved = { $change } med endringen, fra { $before }
editor-work-out = Regn ut snittet (tar en stund)
editor-mend-first = Rett det som er merket med rødt, for å se skjemaets snitt.
editor-too-large = Skjemaet er for stort til at en telefon kan regne det ut. Du kan spille det, med tips fra runde { $round }. Færre felt, fast rekkefølge eller ingen sparte kast gjør det mindre.

editor-fault-range = Skriv et helt tall fra { $least } til { $most }.
editor-fault-no-faces = Trykk på terningene som kastet må inneholde.
editor-fault-too-few-dice = Dette krever { $takes } terninger, og skjemaet har { $dice }.
editor-fault-name-taken = Navnet betyr allerede noe annet på skjemaet. Velg et annet.
editor-fault-first-roll = Poeng for første kast kan ikke kombineres med sparte kast. Velg ett av dem.
editor-fault-needs-box = Dette krever feltet { $box }, som skjemaet ikke har.

editor-link-long = den er for lang til å være et skjema.
editor-link-broken = den er avkortet eller skadet. Be om å få den tilsendt på nytt.
editor-sheet-missing = skjemaet finnes ikke på denne enheten. Bruk knappen Del for å sende et skjema.

editor-set-aside = Skjemaet har egen rekkefølge og egne husregler, så endringene dine er lagt til side.
editor-keep-mine = Bruk endringene mine her også
editor-every-mode = Vis alle fem variantene
editor-switched-off = nei
editor-goal-target = Et poengmål
editor-target = Poengsum å nå
editor-upper = Øvre sum så langt
editor-total = Totalt så langt
editor-add-opponent = Legg til en motstander
editor-opponent-score = Motstander { $number }: sluttsum
editor-opponent-help = La det stå tomt for en som fortsatt spiller, og fyll ut kolonnen på skjemaet.
editor-you = Du
editor-opponent-head = Motst. { $number }
editor-position-unfit = Stillingen passer ikke med disse valgene: { $cause }. Endre dem, eller tøm skjemaet.
