### Danish, model-written. The English file has the comments.

train-title = Træning: { $rules }
train-welcome = Skriv de terninger, du beholder, fx 'behold 66', eller et felt. Skriv 'tip' for at se svaret, eller 'hjælp' for alle kommandoer.
train-prompt = Dit træk

train-asked-repeat = Stilling { $number } af { $count }: repetition
train-asked-mistake = Stilling { $number } af { $count }: en fejl fra et af dine spil
train-asked-new = Stilling { $number } af { $count }: en ny
train-all-open = Alle felter er ledige.
train-open-but = Alle felter er ledige undtagen disse: { $boxes }.
train-open = Ledigt: { $boxes }.
train-bonus-won = Bonussen er hjemme.
train-bonus-lost = Bonussen kan ikke nås.
train-bonus-short = Der mangler { $points } point til bonus.
train-extra-bonus = Hvis alle terninger er ens, får du nu { $points } i ekstrabonus.

train-right = Rigtigt! Det koster ingenting.
train-near = Godt nok. Det koster { $points } point; bedst var: { $best }.
train-shown = Bedste træk: { $best }.
train-again-next = Denne stilling kommer igen ved næste træning.
train-again-later =
    Denne stilling kommer igen om { $sessions } { $sessions ->
        [one] træning
       *[other] træninger
    }.
train-learnt = Du kan denne stilling, så den kommer ikke igen.

train-tally = Gode svar: { $right } af { $answered }.
train-tally-loss = Dine svar kostede { $points } point i alt.
train-tally-due = Stillinger at repetere ved næste træning: { $due }.
train-nothing-answered = Ingen stilling blev besvaret.
train-no-choices = disse regler giver for lidt at vælge imellem, så der er ikke flere stillinger

train-help-keep = behold disse terninger (også 'h66' eller bare '66'; 'behold -' beholder ingen)
train-help-box = skriv i dette felt; Tab fuldfører navnet
train-help-hint = giv op, og se svaret
train-help-quit = stop; dine svar er gemt

train-not-a-move = skriv de terninger, du beholder, eller et felt; 'hjælp' viser resten
train-no-rolls = der er ingen slag tilbage, så skriv et felt
train-nothing-asked = ingen stilling venter på svar
train-damaged = den gemte træning er beskadiget i linje { $line }
train-newer = en nyere version gemte denne træning, i format { $format }
train-file-kept = { $cause }; filen får lov at stå, som den er, så ret den, eller flyt den for at begynde forfra
train-file-busy = { $path } er låst af et andet program, så det sidste svar blev ikke gemt
train-no-such-player = ingen af spillene har en spiller, der hedder { $name }, så der er ingen fejl at spørge om
train-stdin-answers = svarene kommer fra standardinput, så angiv en fil til spillet
train-no-json = train er en dialog og har ingen JSON; brug 'yatzy review --json' eller 'yatzy advise --batch' i scripts

train-why = Om den forrige stilling, med terningerne { $dice }:
train-help-why = sammenlign et træk med det bedste i den stilling, du svarede på sidst
train-habit = Vanen, der skal brydes: { $habit }.
train-nothing-to-explain = svar først, så kommer begrundelsen; med 'tip' giver du op og ser den
train-rare-habit = denne vane frister sjældent med disse regler, så der er ikke flere stillinger
train-no-such-habit = "{ $typed }" er ingen vane; skriv formen på det valgte træk og det bedste, fx straight-draw:pair, blandt: { $shapes }

train-page-give-up = Giv op
train-page-due = Venter på repetition
