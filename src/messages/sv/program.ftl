### Swedish, model-written. The English file has the comments.

program-error = fel
program-note = obs
program-progress = { $percent }{ "\u00A0" }%, { $time } kvar

program-no-dice = ange tärningarna först, t.ex. 66451; -h visar exempel
program-open-and-filled = räkna upp antingen de lediga rutorna eller de ifyllda, inte båda
    .command-line = ange antingen --open eller --filled, inte båda; med --open anger du poängen med --upper N och --total N
program-open-with-points = rutan { $box } anges som ledig och kan då inte ha poäng
    .command-line = rutan { $box } anges som ledig och kan då inte ha poäng; ta bort den från --open om den är ifylld
program-open-twice = rutan { $box } anges som ledig två gånger
program-no-opponents = --win kräver motståndare: ett --sheet med andra spelares kolumner, eller --opponent
program-which-column = protokollet har flera spelare; välj en med --player: { $names }
program-no-such-column = ingen spelare i protokollet heter { $name }; spelarna är { $names }

program-cannot-read = kan inte läsa indata: { $cause }
program-cannot-print = kan inte skriva utdata: { $cause }
program-cannot-write = kan inte skriva { $path }: { $cause }
program-cannot-draw = kan inte rita diagrammet: { $cause }
program-role-game = spelet
program-role-export = exporten
program-clash-file = { $path } är också filen för { $role } och skulle skrivas över av { $output }; välj ett annat namn
program-clash-stdin = { $path } är också standard in och skulle skrivas över av { $output }; välj ett annat namn
program-clash-stdout = { $path } är också standard ut och skulle skrivas över av { $output }; välj ett annat namn
program-clash-table = { $path } slutar på .yzt, som programmets egna filer, och skulle skrivas över av { $output }; välj ett annat namn
program-is-record = { $path } är en spelfil och skulle skrivas över
program-export-occupied = { $path } finns redan och är inte de här spelarnas protokoll; välj ett annat namn

program-other-players = den innehåller ett spel med andra spelare eller ett annat startprotokoll; utelämna de flaggorna för att fortsätta det
program-not-new = den innehåller redan ett spel; ange en annan fil för ett nytt
program-idle-seed = --seed gäller tärningar som programmet slår; lägg till --roll eller --computer
program-stray-name = är '{ $word }' en spelare eller filen? Sätt komma mellan namnen, t.ex. --players Ann,Bo, och filen först
program-no-home = det finns ingen hemmapp att spara spelet i; ange en fil för det
program-add-new = { $cause }; lägg till --new för ett nytt spel
program-new-game = det här är ett nytt spel; det oavslutade { $path } lämnas som det är
program-one-player = { $flag } har ingen verkan med en enda spelare
program-finished-dice = --roll och --seed har ingen verkan på ett avslutat spel
program-roll-changes = --roll ändrar spelet: från nästa drag slår programmet allas tärningar
program-seed-changes = --seed ändrar spelets slumpfrö från { $old } till { $new }, och därmed de kommande kasten

program-not-a-file = det här är ingen vanlig fil
program-cannot-save = kan inte spara spelet: { $cause }
program-game-in-use = ett annat program spelar det här spelet
program-game-changed = ett annat program ändrade filen, så det senaste draget sparades inte; öppna spelet igen för att fortsätta från filen
program-game-too-large = spelfilen skulle bli större än gränsen på 1 MB, så det senaste draget sparades inte; korta dess kommentarer för att fortsätta

program-line-too-long = raden är längre än gränsen på { $most } byte
program-line-not-text = raden har en byte som inte är UTF-8 och skrivs inte in
program-paste-not-text = en byte är inte UTF-8, så den raden och de som klistrades in efter den skrivs inte in
program-stray-enter = det Enter-trycket kan ha avslutat den oläsliga raden; tryck igen för att följa tipset
program-computer-solves = --no-advice räknar inte ut något åt er, men datorn måste ändå räkna ut sina egna drag
program-advice-off = { $flag } har ingen verkan när tipsen är avstängda; lägg till --advice
