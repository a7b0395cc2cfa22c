### Swedish, model-written. The English file has the comments.

train-title = Träning: { $rules }
train-welcome = Skriv tärningarna du behåller, t.ex. 'behåll 66', eller en ruta. Skriv 'tips' för att se svaret, eller 'hjälp' för alla kommandon.
train-prompt = Ditt drag

train-asked-repeat = Läge { $number } av { $count }: repetition
train-asked-mistake = Läge { $number } av { $count }: ett misstag från ett av dina spel
train-asked-new = Läge { $number } av { $count }: ett nytt
train-all-open = Alla rutor är lediga.
train-open-but = Alla rutor är lediga utom dessa: { $boxes }.
train-open = Ledigt: { $boxes }.
train-bonus-won = Bonusen är klar.
train-bonus-lost = Bonusen går inte att nå.
train-bonus-short = Det fattas { $points } poäng till bonus.
train-extra-bonus = Om alla tärningar är lika får du nu { $points } i extrabonus.

train-right = Rätt! Det kostar ingenting.
train-near = Bra nog. Det kostar { $points } poäng; bäst var: { $best }.
train-shown = Bästa draget: { $best }.
train-again-next = Det här läget kommer tillbaka nästa pass.
train-again-later = Det här läget kommer tillbaka om { $sessions } pass.
train-learnt = Du kan det här läget, så det kommer inte tillbaka.

train-tally = Bra svar: { $right } av { $answered }.
train-tally-loss = Dina svar kostade totalt { $points } poäng.
train-tally-due = Lägen att repetera nästa pass: { $due }.
train-nothing-answered = Inget läge besvarades.
train-no-choices = de här reglerna lämnar för lite att välja på, så det finns inga fler lägen

train-help-keep = behåll dessa tärningar (även 'h66' eller bara '66'; 'behåll -' behåller inget)
train-help-box = skriv i den här rutan; Tab fyller i namnet
train-help-hint = ge upp och se svaret
train-help-quit = sluta; dina svar är sparade

train-not-a-move = skriv tärningarna du behåller eller en ruta; 'hjälp' visar resten
train-no-rolls = inga kast är kvar, så skriv en ruta
train-nothing-asked = inget läge väntar på svar
train-damaged = den sparade träningen är skadad på rad { $line }
train-newer = en senare version sparade den här träningen, i format { $format }
train-file-kept = { $cause }; filen lämnas som den är, så laga den eller flytta den för att börja om
train-file-busy = { $path } är låst av ett annat program, så det senaste svaret sparades inte
train-no-such-player = inget av spelen har en spelare som heter { $name }, så det finns inga misstag att fråga om
train-stdin-answers = svaren kommer från standard in, så ange en fil för spelet
train-no-json = train är en dialog och har ingen JSON; i skript, använd 'yatzy review --json' eller 'yatzy advise --batch'

train-why = Om förra läget, med tärningarna { $dice }:
train-help-why = jämför ett drag med det bästa i läget du svarade på senast
train-habit = Vanan att bryta: { $habit }.
train-nothing-to-explain = svara först, så kommer skälet; med 'tips' ger du upp och ser det
train-rare-habit = den här vanan lockar sällan med de här reglerna, så det finns inga fler lägen
train-no-such-habit = "{ $typed }" är ingen vana; skriv det spelade dragets form och det bästas, t.ex. straight-draw:pair, bland: { $shapes }

train-page-give-up = Ge upp
train-page-due = Väntar på repetition
