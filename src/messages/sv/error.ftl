### Swedish, model-written. The English file has the comments.

error-line = rad { $number }
error-range = { $first } till { $last }

error-box-of-other-game = { $title } har ingen ruta { $box }; den hör till spelet { $game }
    .command-line = { $title } har ingen ruta { $box }; den hör till --game { $game }
error-box-not-on-sheet = { $title } har ingen ruta { $box }
error-filled-twice = rutan { $box } är ifylld två gånger
error-box-points = rutan { $box } kan inte ha { $points }; den kan ha { $possible }
error-no-extras = { $title } har ingen extrabonus
    .command-line = { $title } har ingen extrabonus; den regeln hör till --game yahtzee
error-no-saved-rolls = med de här reglerna sparas inga kast
    .command-line = med de här reglerna sparas inga kast; lägg till --save-rolls
error-no-such-round = omgången måste vara från 1 till { $rounds }, inte { $round }
error-round-disagrees =
    omgång { $round } kommer efter { $before } { $before ->
        [one] ruta
       *[other] rutor
    }, men { $listed } anges som { $listed ->
        [one] ifylld
       *[other] ifyllda
    }
error-round-is-open = spelsättet '{ $mode }' avgör inte vilka rutor som är ifyllda före omgång { $round }; ange alla { $before }
    .command-line = spelsättet '{ $mode }' avgör inte vilka rutor som är ifyllda före omgång { $round }; ange alla { $before } med --filled

error-order = rutan { $filled } är ifylld i fel ordning: i spelsättet '{ $mode }' kommer { $skipped } före
error-upper-sum = de ifyllda övre rutorna kan inte ge summan { $stated }; de kan ge { $possible }
error-total-disagrees = totalen { $stated } stämmer inte med protokollet, som ger { $actual }
error-total-impossible = de ifyllda rutorna kan inte ge totalt { $stated }
error-final-total = inget spel med de här reglerna kan sluta på { $stated }
error-after-yatzy = { $box } kan få poäng först när { $yatzy } har det
error-extra-impossible = det här protokollet kan inte ha { $stated } i extrabonus: varje bonus är { $each }, för alla tärningar lika medan den rutan har poäng
error-saved-impossible = de spelade turerna kan ha sparat högst { $most } kast, inte { $stated }
error-upper-unknown = den övre summan behövs: ange den, eller poängen i varje övre ruta, t.ex. { $box }=N
    .command-line = den övre summan behövs: ange --upper N, eller poängen i varje övre ruta, t.ex. --filled { $box }=N
error-yatzy-unknown = tipset beror på vad som står i rutan { $box }: ange { $box }={ $points } eller { $box }=0
    .command-line = tipset beror på vad som står i rutan { $box }: ange --filled { $box }={ $points } eller --filled { $box }=0
error-total-unknown = poängen hittills behövs: ange den, eller poängen i varje ifylld ruta, t.ex. { $box }=N
    .command-line = poängen hittills behövs: ange --total N, eller poängen i varje ifylld ruta, t.ex. --filled { $box }=N
error-points-unknown = varje ifylld ruta behöver sin poäng, t.ex. { $box }=N
error-sheet-full = protokollet är fullt, så spelet är slut

error-game-over = spelet är redan slut
error-no-rolls-left = den här turen har högst { $rolls } kast
error-hold-missing = ange vilka tärningar som behölls före nästa kast, t.ex. 'behåll 66', eller 'behåll -' för inga
error-nothing-to-hold = du måste slå innan du kan behålla något
error-not-rolled = det går inte att behålla { $held } av { $dice }
error-holds-all = att behålla alla tärningar avslutar turen, så välj en ruta i stället
error-held-missing = { $dice } innehåller inte det du behöll, { $held }
error-already-filled = rutan { $box } är redan ifylld
error-out-of-order = i spelsättet '{ $mode }' är nästa ruta { $due }, inte { $box }
error-joker = enligt jokerregeln måste fem lika skrivas på { $boxes }
error-points-missing = de sista tärningarna är okända, så ange poängen, t.ex. { $box }=N
error-wrong-points = { $dice } ger { $actual } på { $box }, inte { $stated }
error-unearnable = inget kast ger nu { $stated } på { $box }, med de behållna tärningarna och en eventuell jokerregel
error-in-turn = { $name } är mitt i sin tur; avsluta eller ångra turen först
error-not-filled = { $name } har inte fyllt i { $box }, så det finns inget att rätta
error-has-left = { $name } har redan lämnat spelet
error-column-full = { $name } har ingen ledig ruta kvar
error-later-filled = { $box } måste fyllas i före { $later }, så sudda { $later } först
error-rolls-spent = då skulle det fattas sparade kast som redan har använts
error-last-player = { $name } är den enda spelaren kvar; skriv 'avsluta' för att sluta spela
error-no-such-seat = spelet har ingen plats { $seat }
error-no-such-player = ingen spelare heter { $name }; spelarna är { $players }

error-name-empty = en spelares namn är tomt
error-name-long = en spelares namn får ha högst { $most } tecken
error-name-control = namnet { $name } innehåller ett styrtecken
error-player-count = ett spel har 1 till { $most } spelare, inte { $count }
error-same-name = två spelare heter { $name }
error-start-other-rules = startprotokollet gäller andra regler
error-strategy = okänd strategi '{ $typed }'; strategierna är expected, win, target=N, hard, medium, easy och greedy

error-record-no-colon = här ska det stå 'inställning: värde' eller 'spelare: tur', inte '{ $typed }'
error-record-spreadsheet = det här ser ut som ett CSV-protokoll och inte en spelfil
    .command-line = det här ser ut som ett CSV-protokoll och inte en spelfil; 'yatzy play --sheet FIL' börjar från ett sådant
error-record-quotes = citattecknen i { $typed } omger inte ett enda namn
error-record-format = spelfilen har format { $found }, och det här programmet läser format 1 till { $newest }
error-record-late = inställningar måste stå före den första turen
error-record-twice = det anges två gånger
error-record-value = '{ $typed }' är inte något av { $choices }
error-record-stranger = '{ $typed }' är varken en inställning eller en av spelarna
error-record-misspelt = '{ $typed }' är varken en inställning eller en av spelarna; menade du '{ $meant }'?
error-record-no-equals = här ska det stå en spelares namn, sedan '=' och ett värde
error-record-empty = spelfilen har inga spelare och inga turer
error-record-other-rules = spelfilen gäller { $record }, men flaggorna anger { $asked }
error-record-out-of-turn = { $due } står på tur, inte { $found }
error-record-unfinished = turen saknar ruta; bara den sista turen får vara oavslutad
error-record-only-new-dice = en spelfil anger alla tärningar efter ett kast, även de behållna, och inte bara { $dice }
error-record-too-long = raden är för lång för att vara en tur
error-record-slip = är { $rare } felskrivet för { $usual }? Om det är två spelare, räkna upp alla på en rad med 'players:'
error-record-date = '{ $typed }' är inget datum; skriv år, månad och dag, t.ex. 2026-12-24
error-record-mark = stjärnan (*) för ett drag med tips kan bara stå efter behållna tärningar eller en ruta
error-record-totals = ett spel med bara slutsummor har en rad per spelare, t.ex. 'Ann: total=231', och inga turer
error-record-totals-only = bara slutsummorna är kända för det här spelet, så det finns inget protokoll att öppna

error-command-no-hold = ange vilka tärningar du behåller, t.ex. 'behåll 66', eller 'behåll -' för inga
error-command-no-file = ange vart protokollet ska exporteras, t.ex. 'exportera spel.csv'
error-command-no-name = ange vem, t.ex. 'anslut Cy' eller 'lämna Bo'
error-command-not-a-move = fråga om tärningar att behålla eller en ruta, t.ex. 'varför behåll 566' eller 'varför chans'
error-command-fix = ange vems ruta och vad det ska stå i den, t.ex. 'rätta Ann chans=25' eller 'rätta Ann chans till fyror=12'
error-command-clear = ange vems ruta som ska suddas, t.ex. 'sudda Ann chans'
error-command-misspelt = '{ $typed }' är inget kommando; menade du '{ $meant }'?
error-command-unknown = '{ $typed }' är varken tärningar, en ruta eller ett kommando; skriv 'hjälp'
