### Norwegian (Bokmål), model-written. The English file has the comments.

error-line = linje { $number }
error-range = { $first } til { $last }

error-box-of-other-game = { $title } har ikke feltet { $box }; det hører til spillet { $game }
    .command-line = { $title } har ikke feltet { $box }; det hører til --game { $game }
error-box-not-on-sheet = { $title } har ikke feltet { $box }
error-filled-twice = feltet { $box } er fylt ut to ganger
error-box-points = feltet { $box } kan ikke ha { $points }; det kan ha { $possible }
error-no-extras = { $title } har ingen ekstrabonus
    .command-line = { $title } har ingen ekstrabonus; den regelen hører til --game yahtzee
error-no-saved-rolls = med disse reglene spares ingen kast
    .command-line = med disse reglene spares ingen kast; legg til --save-rolls
error-no-such-round = runden må være fra 1 til { $rounds }, ikke { $round }
error-round-disagrees = runde { $round } kommer etter { $before } felt, men { $listed } er oppgitt som utfylt
error-round-is-open = spillemåten '{ $mode }' avgjør ikke hvilke felt som er fylt ut før runde { $round }; oppgi alle { $before }
    .command-line = spillemåten '{ $mode }' avgjør ikke hvilke felt som er fylt ut før runde { $round }; oppgi alle { $before } med --filled

error-order = feltet { $filled } er fylt ut i feil rekkefølge: i spillemåten '{ $mode }' kommer { $skipped } først
error-upper-sum = de utfylte øvre feltene kan ikke gi summen { $stated }; de kan gi { $possible }
error-total-disagrees = totalsummen { $stated } stemmer ikke med skjemaet, som gir { $actual }
error-total-impossible = de utfylte feltene kan ikke gi totalsummen { $stated }
error-final-total = ingen spill med disse reglene kan ende på { $stated }
error-after-yatzy = { $box } kan først få poeng når { $yatzy } har det
error-extra-impossible = dette skjemaet kan ikke ha { $stated } i ekstrabonus: hver bonus er { $each }, for alle terninger like mens det feltet har poeng
error-saved-impossible = turene som er spilt, kan ha spart høyst { $most } kast, ikke { $stated }
error-upper-unknown = den øvre summen trengs: oppgi den, eller poengene i hvert øvre felt, f.eks. { $box }=N
    .command-line = den øvre summen trengs: oppgi --upper N, eller poengene i hvert øvre felt, f.eks. --filled { $box }=N
error-yatzy-unknown = tipset avhenger av hva som står i feltet { $box }: oppgi { $box }={ $points } eller { $box }=0
    .command-line = tipset avhenger av hva som står i feltet { $box }: oppgi --filled { $box }={ $points } eller --filled { $box }=0
error-total-unknown = summen så langt trengs: oppgi den, eller poengene i hvert utfylt felt, f.eks. { $box }=N
    .command-line = summen så langt trengs: oppgi --total N, eller poengene i hvert utfylt felt, f.eks. --filled { $box }=N
error-points-unknown = hvert utfylt felt må ha poengene sine, f.eks. { $box }=N
error-sheet-full = skjemaet er fullt, så spillet er slutt

error-game-over = spillet er allerede slutt
error-no-rolls-left = denne turen har høyst { $rolls } kast
error-hold-missing = si hvilke terninger som ble beholdt før neste kast, f.eks. 'behold 66', eller 'behold -' for ingen
error-nothing-to-hold = du må kaste før du kan beholde noe
error-not-rolled = kan ikke beholde { $held } av { $dice }
error-holds-all = å beholde alle terningene avslutter turen, så velg heller et felt
error-held-missing = { $dice } inneholder ikke det du beholdt, { $held }
error-already-filled = feltet { $box } er allerede fylt ut
error-out-of-order = i spillemåten '{ $mode }' er neste felt { $due }, ikke { $box }
error-joker = etter jokerregelen må fem like føres på { $boxes }
error-points-missing = de siste terningene er ukjente, så oppgi poengene, f.eks. { $box }=N
error-wrong-points = { $dice } gir { $actual } på { $box }, ikke { $stated }
error-unearnable = ingen kast gir nå { $stated } på { $box }, med terningene som er beholdt og en eventuell jokerregel
error-in-turn = { $name } er midt i turen sin; fullfør eller angre turen først
error-not-filled = { $name } har ikke fylt ut { $box }, så det er ingenting å rette
error-has-left = { $name } har allerede forlatt spillet
error-column-full = { $name } har ingen ledige felt igjen
error-later-filled = { $box } må fylles ut før { $later }, så visk ut { $later } først
error-rolls-spent = da ville det mangle sparte kast som allerede er brukt
error-last-player = { $name } er eneste spiller igjen; skriv 'avslutt' for å avslutte spillet
error-no-such-seat = spillet har ingen plass { $seat }
error-no-such-player = ingen spiller heter { $name }; spillerne er { $players }

error-name-empty = et spillernavn er tomt
error-name-long = et spillernavn kan ha høyst { $most } tegn
error-name-control = navnet { $name } inneholder et kontrolltegn
error-player-count = et spill har 1 til { $most } spillere, ikke { $count }
error-same-name = to spillere heter { $name }
error-start-other-rules = startskjemaet gjelder andre regler
error-strategy = ukjent strategi '{ $typed }'; strategiene er expected, win, target=N, hard, medium, easy og greedy

error-record-no-colon = her skal det stå 'innstilling: verdi' eller 'spiller: tur', ikke '{ $typed }'
error-record-spreadsheet = dette ser ut som et CSV-skjema og ikke en spillfil
    .command-line = dette ser ut som et CSV-skjema og ikke en spillfil; 'yatzy play --sheet FIL' starter fra et slikt
error-record-quotes = anførselstegnene i { $typed } står ikke rundt ett navn
error-record-format = spillfilen har format { $found }, og dette programmet leser format 1 til { $newest }
error-record-late = innstillinger må stå før den første turen
error-record-twice = det er oppgitt to ganger
error-record-value = '{ $typed }' er ikke en av { $choices }
error-record-stranger = '{ $typed }' er verken en innstilling eller en av spillerne
error-record-misspelt = '{ $typed }' er verken en innstilling eller en av spillerne; mente du '{ $meant }'?
error-record-no-equals = her skal det stå et spillernavn, så '=' og en verdi
error-record-empty = spillfilen har ingen spillere og ingen turer
error-record-other-rules = spillfilen gjelder { $record }, men flaggene ber om { $asked }
error-record-out-of-turn = { $due } står for tur, ikke { $found }
error-record-unfinished = turen mangler felt; bare den siste turen kan være uferdig
error-record-only-new-dice = en spillfil viser alle terningene etter et kast, også de beholdte, og ikke bare { $dice }
error-record-too-long = linjen er for lang til å være én tur
error-record-slip = er { $rare } en skrivefeil for { $usual }? Hvis det er to spillere, før opp alle på en linje med 'players:'
error-record-date = '{ $typed }' er ingen dato; skriv år, måned og dag, f.eks. 2026-12-24
error-record-mark = stjernen (*) for et trekk med tips kan bare stå etter beholdte terninger eller et felt
error-record-totals = et spill med bare sluttsummer har én linje per spiller, f.eks. 'Ann: total=231', og ingen turer
error-record-totals-only = bare sluttsummene er kjent for dette spillet, så det er ikke noe skjema å åpne

error-command-no-hold = si hvilke terninger du beholder, f.eks. 'behold 66', eller 'behold -' for ingen
error-command-no-file = si hvor skjemaet skal eksporteres, f.eks. 'eksporter spill.csv'
error-command-no-name = si hvem, f.eks. 'inn Cy' eller 'ut Bo'
error-command-not-a-move = spør om terninger å beholde eller et felt, f.eks. 'hvorfor behold 566' eller 'hvorfor sjanse'
error-command-fix = si hvem sitt felt og hva det skal stå der, f.eks. 'rett Ann sjanse=25' eller 'rett Ann sjanse til firere=12'
error-command-clear = si hvem sitt felt som skal viskes ut, f.eks. 'visk Ann sjanse'
error-command-misspelt = '{ $typed }' er ingen kommando; mente du '{ $meant }'?
error-command-unknown = '{ $typed }' er verken terninger, et felt eller en kommando; skriv 'hjelp'
