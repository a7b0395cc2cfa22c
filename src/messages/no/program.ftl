### Norwegian (Bokmål), model-written. The English file has the comments.

program-error = feil
program-note = merk
program-progress = { $percent }{ "\u00A0" }%, { $time } igjen

program-no-dice = oppgi terningene først, f.eks. 66451; -h viser eksempler
program-open-and-filled = oppgi enten de ledige feltene eller de utfylte, ikke begge deler
    .command-line = bruk enten --open eller --filled, ikke begge; med --open oppgir du poengene med --upper N og --total N
program-open-with-points = feltet { $box } er oppgitt som ledig og kan da ikke ha poeng
    .command-line = feltet { $box } er oppgitt som ledig og kan da ikke ha poeng; ta det ut av --open hvis det er fylt ut
program-open-twice = feltet { $box } er oppgitt som ledig to ganger
program-no-opponents = --win trenger motstandere: et --sheet med andre spilleres kolonner, eller --opponent
program-which-column = skjemaet har flere spillere; velg én med --player: { $names }
program-no-such-column = ingen spiller i skjemaet heter { $name }; spillerne er { $names }

program-cannot-read = kan ikke lese inndata: { $cause }
program-cannot-print = kan ikke skrive utdata: { $cause }
program-cannot-write = kan ikke skrive { $path }: { $cause }
program-cannot-draw = kan ikke tegne diagrammet: { $cause }
program-role-game = spillet
program-role-export = eksporten
program-clash-file = { $path } er også filen til { $role } og ville blitt overskrevet av { $output }; velg et annet navn
program-clash-stdin = { $path } er også standard inndata og ville blitt overskrevet av { $output }; velg et annet navn
program-clash-stdout = { $path } er også standard utdata og ville blitt overskrevet av { $output }; velg et annet navn
program-clash-table = { $path } slutter på .yzt, som programmets egne filer, og ville blitt overskrevet av { $output }; velg et annet navn
program-is-record = { $path } er en spillfil og ville blitt overskrevet
program-export-occupied = { $path } finnes og er ikke skjemaet til disse spillerne; velg et annet navn

program-other-players = den inneholder et spill med andre spillere eller et annet startskjema; dropp de flaggene for å fortsette det
program-not-new = den inneholder allerede et spill; oppgi en annen fil for et nytt
program-idle-seed = --seed gjelder terninger som programmet kaster; legg til --roll eller --computer
program-stray-name = er '{ $word }' en spiller eller filen? Sett komma mellom navnene, f.eks. --players Ann,Bo, og filen først
program-no-home = det finnes ingen hjemmemappe å lagre spillet i; oppgi en fil for det
program-add-new = { $cause }; legg til --new for et nytt spill
program-new-game = dette er et nytt spill; det uferdige { $path } får stå som det er
program-one-player = { $flag } har ingen virkning med én spiller
program-finished-dice = --roll og --seed har ingen virkning på et ferdig spill
program-roll-changes = --roll endrer spillet: fra neste trekk kaster programmet terningene for alle
program-seed-changes = --seed endrer spillets frø fra { $old } til { $new }, og dermed kastene som kommer

program-not-a-file = dette er ikke en vanlig fil
program-cannot-save = kan ikke lagre spillet: { $cause }
program-game-in-use = et annet program spiller dette spillet
program-game-changed = et annet program endret filen, så siste trekk ble ikke lagret; åpne spillet igjen for å fortsette fra filen
program-game-too-large = spillfilen ville passert grensen på 1 MB, så siste trekk ble ikke lagret; kort ned kommentarene i den for å fortsette

program-line-too-long = linjen er lengre enn grensen på { $most } byte
program-line-not-text = linjen har en byte som ikke er UTF-8, og føres ikke inn
program-paste-not-text = en byte er ikke UTF-8, så den linjen og de som ble limt inn etter den, føres ikke inn
program-stray-enter = det Enter-trykket kan ha avsluttet den uleselige linjen; trykk igjen for å følge tipset
program-computer-solves = --no-advice regner ikke ut noe for dere, men datamaskinen må likevel regne ut sine egne trekk
program-advice-off = { $flag } har ingen virkning når tips er slått av; legg til --advice
