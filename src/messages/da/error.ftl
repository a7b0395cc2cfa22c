### Danish, model-written. The English file has the comments.

error-line = linje { $number }
error-range = { $first } til { $last }

error-box-of-other-game = { $title } har ikke feltet { $box }; det hører til spillet { $game }
    .command-line = { $title } har ikke feltet { $box }; det hører til --game { $game }
error-box-not-on-sheet = { $title } har ikke feltet { $box }
error-filled-twice = feltet { $box } er udfyldt to gange
error-box-points = der kan ikke stå { $points } i feltet { $box }; der kan stå { $possible }
error-no-extras = { $title } har ingen ekstrabonus
    .command-line = { $title } har ingen ekstrabonus; den regel hører til --game yahtzee
error-no-saved-rolls = med disse regler gemmes ingen slag
    .command-line = med disse regler gemmes ingen slag; tilføj --save-rolls
error-no-such-round = runden skal være fra 1 til { $rounds }, ikke { $round }
error-round-disagrees =
    runde { $round } kommer efter { $before } { $before ->
        [one] felt
       *[other] felter
    }, men { $listed } er angivet som udfyldt
error-round-is-open = spillemåden '{ $mode }' afgør ikke, hvilke felter der er udfyldt før runde { $round }; angiv alle { $before }
    .command-line = spillemåden '{ $mode }' afgør ikke, hvilke felter der er udfyldt før runde { $round }; angiv alle { $before } med --filled

error-order = feltet { $filled } er udfyldt i forkert rækkefølge: i spillemåden '{ $mode }' kommer { $skipped } først
error-upper-sum = de udfyldte øverste felter kan ikke give summen { $stated }; de kan give { $possible }
error-total-disagrees = totalen { $stated } stemmer ikke med blokken, som giver { $actual }
error-total-impossible = de udfyldte felter kan ikke give { $stated } i alt
error-final-total = intet spil med disse regler kan ende på { $stated }
error-after-yatzy = { $box } kan først få point, når { $yatzy } har det
error-extra-impossible = denne blok kan ikke have { $stated } i ekstrabonus: hver bonus er { $each }, for alle terninger ens, mens der står point i det felt
error-saved-impossible = de spillede ture kan højst have gemt { $most } slag, ikke { $stated }
error-upper-unknown = den øverste sum mangler: angiv den, eller pointene i hvert af de øverste felter, fx { $box }=N
    .command-line = den øverste sum mangler: angiv --upper N, eller pointene i hvert af de øverste felter, fx --filled { $box }=N
error-yatzy-unknown = tippet afhænger af, hvad der står i feltet { $box }: angiv { $box }={ $points } eller { $box }=0
    .command-line = tippet afhænger af, hvad der står i feltet { $box }: angiv --filled { $box }={ $points } eller --filled { $box }=0
error-total-unknown = summen indtil nu mangler: angiv den, eller pointene i hvert udfyldt felt, fx { $box }=N
    .command-line = summen indtil nu mangler: angiv --total N, eller pointene i hvert udfyldt felt, fx --filled { $box }=N
error-points-unknown = hvert udfyldt felt skal have sine point, fx { $box }=N
error-sheet-full = blokken er fuld, så spillet er slut

error-game-over = spillet er allerede slut
error-no-rolls-left = denne tur har højst { $rolls } slag
error-hold-missing = angiv, hvilke terninger der blev beholdt før næste slag, fx 'behold 66', eller 'behold -' for ingen
error-nothing-to-hold = du skal slå, før du kan beholde noget
error-not-rolled = kan ikke beholde { $held } af { $dice }
error-holds-all = turen slutter, hvis du beholder alle terninger, så vælg et felt i stedet
error-held-missing = { $dice } indeholder ikke det, du beholdt, { $held }
error-already-filled = feltet { $box } er allerede udfyldt
error-out-of-order = i spillemåden '{ $mode }' er næste felt { $due }, ikke { $box }
error-joker = efter jokerreglen skal fem ens skrives i { $boxes }
error-points-missing = de sidste terninger kendes ikke, så angiv pointene, fx { $box }=N
error-wrong-points = { $dice } giver { $actual } i { $box }, ikke { $stated }
error-unearnable = intet slag giver nu { $stated } i { $box } med de beholdte terninger og en eventuel jokerregel
error-in-turn = { $name } er midt i sin tur; afslut eller fortryd turen først
error-not-filled = { $name } har ikke udfyldt { $box }, så der er intet at rette
error-has-left = { $name } har allerede forladt spillet
error-column-full = { $name } har ingen ledige felter tilbage
error-later-filled = { $box } skal udfyldes før { $later }, så ryd { $later } først
error-rolls-spent = så ville der mangle gemte slag, som allerede er brugt
error-last-player = { $name } er den eneste spiller tilbage; skriv 'afslut' for at slutte spillet
error-no-such-seat = spillet har ingen plads { $seat }
error-no-such-player = ingen spiller hedder { $name }; spillerne er { $players }

error-name-empty = et spillernavn er tomt
error-name-long = et spillernavn må højst have { $most } tegn
error-name-control = navnet { $name } indeholder et kontroltegn
error-player-count = et spil har 1 til { $most } spillere, ikke { $count }
error-same-name = to spillere hedder { $name }
error-start-other-rules = startblokken er til andre regler
error-strategy = ukendt strategi '{ $typed }'; strategierne er expected, win, target=N, hard, medium, easy og greedy

error-record-no-colon = her skal der stå 'indstilling: værdi' eller 'spiller: tur', ikke '{ $typed }'
error-record-spreadsheet = det ligner en CSV-blok og ikke en spilfil
    .command-line = det ligner en CSV-blok og ikke en spilfil; 'yatzy play --sheet FIL' begynder fra sådan en
error-record-quotes = anførselstegnene i { $typed } står ikke om ét navn
error-record-format = spilfilen har format { $found }, og dette program læser format 1 til { $newest }
error-record-late = indstillinger skal stå før den første tur
error-record-twice = det er angivet to gange
error-record-value = '{ $typed }' er ikke en af { $choices }
error-record-stranger = '{ $typed }' er hverken en indstilling eller en af spillerne
error-record-misspelt = '{ $typed }' er hverken en indstilling eller en af spillerne; mente du '{ $meant }'?
error-record-no-equals = her skal der stå et spillernavn, så '=' og en værdi
error-record-empty = spilfilen har ingen spillere og ingen ture
error-record-other-rules = spilfilen er et spil { $record }, men tilvalgene beder om { $asked }
error-record-out-of-turn = { $due } har tur, ikke { $found }
error-record-unfinished = turen mangler et felt; kun den sidste tur må være uafsluttet
error-record-only-new-dice = en spilfil viser alle terninger efter et slag, også de beholdte, og ikke kun { $dice }
error-record-too-long = linjen er for lang til at være én tur
error-record-slip = er { $rare } en slåfejl for { $usual }? Hvis det er to spillere, så nævn dem alle på en linje med 'players:'
error-record-date = '{ $typed }' er ikke en dato; skriv år, måned og dag, fx 2026-12-24
error-record-mark = stjernen (*) for et træk med tip kan kun stå efter beholdte terninger eller et felt
error-record-totals = et spil med kun slutsummer har én linje pr. spiller, fx 'Ann: total=231', og ingen ture
error-record-totals-only = kun slutsummerne kendes for dette spil, så der er ingen blok at åbne

error-command-no-hold = angiv, hvilke terninger du beholder, fx 'behold 66', eller 'behold -' for ingen
error-command-no-file = angiv, hvor blokken skal eksporteres til, fx 'eksportér spil.csv'
error-command-no-name = angiv hvem, fx 'ind Cy' eller 'ud Bo'
error-command-not-a-move = spørg om terninger at beholde eller et felt, fx 'hvorfor behold 566' eller 'hvorfor chance'
error-command-fix = angiv spiller, felt og point, fx 'ret Ann chance=25' eller 'ret Ann chance til firere=12'
error-command-clear = angiv spiller og felt, fx 'ryd Ann chance'
error-command-misspelt = '{ $typed }' er ikke en kommando; mente du '{ $meant }'?
error-command-unknown = '{ $typed }' er hverken terninger, et felt eller en kommando; skriv 'hjælp'
