### Danish, model-written. The English file has the comments.

editor-sheets = Egne blokke
editor-make-own = Lav din egen blok
editor-no-sheets = Spiller din familie på sin egen måde? Tag udgangspunkt i det spil, der ligner mest, og ret det, der er anderledes.
editor-start-from = Ny blok ud fra
editor-unsaved = Har ændringer, der ikke er gemt
editor-delete-question = Slet blokken for altid? Spil, der er spillet med den, bevares.

editor-title = Din blok
editor-shared = En delt blok
editor-save = Gem
editor-play = Spil
editor-our-sheet = Vores blok
editor-new-box = Nyt felt
editor-name-in-use = Du har allerede en blok med det navn. Skift navn, eller erstat den anden.
editor-replace = Erstat den anden blok
editor-save-file = Gem som fil
editor-file-help = Filen kan åbnes på denne side og på kommandolinjen med --rules.
editor-less = Mindre
editor-more = Mere

editor-boxes = Felter
editor-boxes-help = Tryk på et felt for at omdøbe, ændre, flytte eller fjerne det.
editor-add-box = Tilføj et felt
editor-own-box = Dit eget felt
editor-sheet-full = Der er ikke plads til flere felter på blokken.
editor-move-up = Flyt op
editor-move-down = Flyt ned
editor-remove-box = Fjern
editor-examples = Eksempler
editor-first-roll = { $points } i første slag
editor-needs-faces = terninger, du selv vælger…
editor-or-else = eller
editor-add-need = Et andet slag tæller også
editor-remove-need = Fjern dette slag
editor-pays-fixed = et fast antal
editor-pays-matched = summen af de terninger, der tæller
editor-pays-all = summen af alle terninger
editor-pays-matched-plus = dem, der tæller, plus et fast antal
editor-pays-all-plus = alle terninger plus et fast antal
editor-how-many = Antal point

editor-worth = Bedste spil giver { $points } i snit
editor-worth-moved = { $change } med ændringen, fra { $before }
editor-work-out = Regn snittet ud (tager lidt tid)
editor-mend-first = Ret det, der er markeret med rødt, for at se blokkens snit.
editor-too-large = Blokken er for stor til, at en telefon kan regne den ud. Du kan spille den, med tips fra runde { $round }. Færre felter, fast rækkefølge eller ingen gemte slag gør den mindre.

editor-fault-range = Skriv et helt tal fra { $least } til { $most }.
editor-fault-no-faces = Tryk på de terninger, slaget skal indeholde.
editor-fault-too-few-dice = Det kræver { $takes } terninger, og blokken har { $dice }.
editor-fault-name-taken = Navnet betyder allerede noget andet på blokken. Vælg et andet.
editor-fault-first-roll = Point for første slag kan ikke kombineres med gemte slag. Vælg én af delene.
editor-fault-needs-box = Det kræver feltet { $box }, som blokken ikke har.

editor-link-long = det er for langt til at være en blok.
editor-link-broken = det er afkortet eller beskadiget. Bed om at få det sendt igen.
editor-sheet-missing = blokken findes ikke på denne enhed. Brug knappen Del til at sende en blok.

editor-set-aside = Blokken har sin egen rækkefølge og egne husregler, så dine ændringer er lagt til side.
editor-keep-mine = Brug også mine ændringer her
editor-every-mode = Vis alle fem varianter
editor-switched-off = nej
editor-goal-target = Et pointmål
editor-target = Point, der skal nås
editor-upper = Øverste sum indtil nu
editor-total = I alt indtil nu
editor-add-opponent = Tilføj en modstander
editor-opponent-score = Modstander { $number }: slutresultat
editor-opponent-help = Lad det stå tomt for en, der stadig spiller, og udfyld kolonnen på blokken.
editor-you = Dig
editor-opponent-head = Modst. { $number }
editor-position-unfit = Stillingen passer ikke til disse valg: { $cause }. Ret dem, eller ryd blokken.
