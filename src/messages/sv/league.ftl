league-games = { $games } spel
league-head-wins = Vinster
league-head-mean = Snitt
league-head-best = Bäst
league-head-worst = Sämst

league-better = { $one } spelar verkligen bättre än { $other }: ett försprång på { $lead } poäng per spel är för stort för att vara tur.
league-maybe-luck = { $one } får i snitt { $lead } poäng mer än { $other } när de möts, men än så länge kan det vara tur.
league-level = { $one } och { $other } har samma snitt när de möts.

league-head-to-head = Inbördes möten
league-head-ahead = Ställning
league-head-lead = Skillnad
league-records = Rekord
league-highest = Högsta poäng
league-lowest = Lägsta poäng
league-widest-win = Största seger
league-longest-streak = Flest vinster i rad
league-streak = Pågående svit

league-luck = Tur och skicklighet
league-luck-key = Poäng per spel där kasten noterades: vad tärningarna gav eller tog, och vad misstagen kostade.
league-rarity = Hur ovanliga är rekorden?
league-head-chance = Chans
league-rarity-key = Chansen att få minst så mycket i ett spel med bästa spel, som ger { $par } i snitt.

league-chart-across = Spel
league-chart-score = Slutpoäng
league-chart-mean = Snitt för de senaste { $games } spelen

league-offer = '{ $from }' och '{ $to }' kan vara samma spelare
league-offer-flag = { $offer }; lägg i så fall till --merge { $flag }
league-merged = '{ $from }' räknas som '{ $to }'
league-merge-met = '{ $one }' och '{ $other }' har mött varandra och kan inte vara samma spelare
league-merge-idle = namnet '{ $name }' finns inte att slå ihop
league-undated = spel som utelämnas eftersom de saknar datum: { $games }
league-unfinished = oavslutade spel som utelämnas: { $games }
league-copies = spel som utelämnas eftersom de finns i en annan fil: { $games }
league-empty = det finns inget avslutat spel; ange en resultatlista, eller spela med 'yatzy play'
league-empty-period = inget spel avslutades under den perioden
league-no-luck = tur och skicklighet kan inte skiljas åt: { $cause }
league-no-rarity = resultaten kan inte bedömas: { $cause }
league-rarity-flag = lägg till --rarity för att se hur ovanliga rekorden är; det tar en stund första gången

league-no-results = det här är ingen resultatlista; ha en rad per spel under spelarnas namn, eller en rad per resultat under Namn och Poäng
league-not-a-game = '{ $typed }' är inte ett spels nummer eller datum, som resten av kolumnen
league-not-a-date = '{ $typed }' är inget datum, eller har en annan ordning än de övriga; skriv det som 2026-12-24
league-date-order = '{ $typed }' kan ha dagen eller månaden först
    .command-line = '{ $typed }' kan ha dagen eller månaden först; lägg till --date-order dmy|mdy
league-note-date-above = dessa spel saknar datum och får det ovanför: { $rows }
league-note-unfinished = dessa spel har tomma rutor och räknas inte: { $rows }

league-title = Ligan
league-none = Inget avslutat spel än. Spela ett, notera ett slutresultat eller hämta in era gamla resultat.
league-period = Period
league-always = Alla tider
league-this-month = Denna månad
league-choose-days = Välj dagar
league-since = Från
league-until = Till
league-note = Notera ett resultat
league-date = Datum
league-total-of = Totalt: { $name }
league-blank-total = Lämna poängen tom för den som inte spelade.
league-add = Lägg till i ligan
league-added = Tillagda spel: { $games }
league-open-list = Hämta gamla resultat (CSV)
league-day-first = Dagen står först
league-month-first = Månaden står först
league-merge = Samma spelare
league-keep-apart = Två spelare
