### Swedish, model-written. The English file has the comments.

input-not-a-number = '{ $typed }' är inte ett heltal från 0 och uppåt
input-number-too-large = { $typed } är för stort
input-unknown-choice = '{ $typed }' är inte något av { $choices }
input-not-a-face = en tärning visar 1 till 6, inte { $typed }
input-too-many-dice = { $count } tärningar är för många: inget spel har fler än sex
input-not-dice = '{ $typed }' går inte att läsa som tärningar; skriv dem som 66451 eller 6-6-4-5-1

input-misspelt-box = '{ $typed }' är ingen ruta; menade du '{ $suggestion }'?
input-sum-is-no-box = '{ $typed }' är ingen ruta; summor och bonus räknas ut från rutorna
input-saved-is-no-box = '{ $typed }' är ingen ruta; i en lista med rutor anger du dem så här: sparade kast=2
input-unknown-box = '{ $typed }' är ingen ruta; rutorna är { $boxes }
input-ambiguous-house = '{ $typed }' är tvetydigt i { $sheet }: skriv kåk för 3+2, eller villa för 3+3

input-unreadable = går inte att läsa: { $cause }
input-file-too-large = filen är större än gränsen på { $megabytes } MB
input-workbook = det här är en arbetsbok eller ett arkiv, inte text; spara protokollet som "CSV UTF-8"
input-binary = det här är inte text i UTF-8, UTF-16 eller Windows-1252; spara filen som UTF-8, i ett kalkylprogram som "CSV UTF-8"
input-note-encoding = filen är inte i UTF-8; om bokstäverna nedan ser fel ut, spara den som UTF-8, i ett kalkylprogram som "CSV UTF-8"

input-sheet-no-boxes = ingen kolumn har namn på rutor; ett protokoll har en rad per ruta och en kolumn per spelare
input-sheet-open-quote = ett citattecken öppnas här och tar med raderna nedanför; stäng det eller ta bort det
input-sheet-wide = rubrikraden har fler än { $most } kolumner
input-sheet-no-header = ingen rad ovanför rutorna anger spelarnas namn
input-sheet-unnamed = i kolumn { $column } står '{ $typed }' men inget spelarnamn
input-sheet-unlabelled = raden har poäng men inget namn på en ruta
input-sheet-sum-or-box = '{ $typed }' kan vara en summa eller rutan { $box }; skriv bara det ena
input-sheet-repeated = rutan { $box } har två rader; en fil rymmer ett spel
input-sheet-saved-twice = de sparade kasten har två rader; en fil rymmer ett spel
input-sheet-other-game = raderna är rutorna i { $title }
    .command-line = raderna är rutorna i { $title }; lägg till --game { $game }
input-sheet-ticks = skriv extrabonusarna som poäng, { $each } för varje, inte som '{ $typed }'
input-sheet-ticks-without-bonus = på raden för extrabonus står '{ $typed }', men de här reglerna har ingen extrabonus
input-sheet-disagrees = { $row } är { $stated }, men med de här reglerna ger rutorna { $actual }
input-sheet-two-layouts = antingen anger kolumnen '{ $names }' vems raden är, eller så innehåller den anteckningar och '{ $points }' är enda spelaren; kalla kolumnerna Spelare och Poäng i det första fallet, annars den förra Anteckningar
input-sheet-several-games = här börjar ett nytt spel; filen har { $count } spel men ett protokoll rymmer ett, så behåll bara det spelets rader
input-sheet-two-spellings = '{ $name }' och '{ $other }' kan vara en spelare eller två; stava namnen lika eller gör dem mer olika
input-sheet-nameless = raden saknar spelarnamn
input-sheet-offset = '{ $typed }' passar inte i rutan: övre delen har plus och minus, så varje ruta anger poäng över eller under { $dice } lika; här betyder 0 { $points } poäng och -{ $points } inga

input-note-unlisted = protokollet saknar rad för { $boxes }; en ruta utan rad räknas som ledig
input-note-columns = dessa kolumner räknas inte som spelare: { $headings }
input-note-rows = dessa rader hoppas över: { $rows }
input-note-cells = dessa celler hoppas över: { $cells }
input-note-cell = '{ $typed }' (rad { $line })
input-note-more = och { $count } till från rad { $line }
input-note-idle = kolumnen { $name } är tom och räknas som en spelare som inte har börjat
input-note-offsets = övre delen har plus och minus, så varje ruta läses som poäng över eller under { $dice } lika
input-note-maxima = kolumnen { $name } har rutornas högsta poäng och räknas som en spelare; ta bort den om den inte är det
