### Danish, model-written. The English file has the comments.

program-error = fejl
program-note = bemærk
program-progress = { $percent }{ "\u00A0" }%, { $time } tilbage

program-no-dice = angiv terningerne først, fx 66451; -h viser eksempler
program-open-and-filled = angiv enten de ledige felter eller de udfyldte, ikke begge dele
    .command-line = brug enten --open eller --filled, ikke begge; med --open angiver du pointene med --upper N og --total N
program-open-with-points = feltet { $box } er angivet som ledigt og kan derfor ikke have point
    .command-line = feltet { $box } er angivet som ledigt og kan derfor ikke have point; fjern det fra --open, hvis det er udfyldt
program-open-twice = feltet { $box } er angivet som ledigt to gange
program-no-opponents = --win kræver modstandere: et --sheet med andre spilleres kolonner, eller --opponent
program-which-column = blokken har flere spillere; vælg én med --player: { $names }
program-no-such-column = ingen spiller på blokken hedder { $name }; spillerne er { $names }

program-cannot-read = kan ikke læse input: { $cause }
program-cannot-print = kan ikke skrive output: { $cause }
program-cannot-write = kan ikke skrive { $path }: { $cause }
program-cannot-draw = kan ikke tegne diagrammet: { $cause }
program-role-game = spillet
program-role-export = eksporten
program-clash-file = { $path } er også filen til { $role } og ville blive overskrevet af { $output }; vælg et andet navn
program-clash-stdin = { $path } er også standardinput og ville blive overskrevet af { $output }; vælg et andet navn
program-clash-stdout = { $path } er også standardoutput og ville blive overskrevet af { $output }; vælg et andet navn
program-clash-table = { $path } ender på .yzt ligesom programmets egne filer og ville blive overskrevet af { $output }; vælg et andet navn
program-is-record = { $path } er en spilfil og ville blive overskrevet
program-export-occupied = { $path } findes og er ikke disse spilleres blok; vælg et andet navn

program-other-players = den rummer et spil med andre spillere eller en anden startblok; udelad de tilvalg for at fortsætte det
program-not-new = den rummer allerede et spil; angiv en anden fil til et nyt
program-idle-seed = --seed er til terninger, som programmet slår med; tilføj --roll eller --computer
program-stray-name = er '{ $word }' en spiller eller filen? Sæt komma mellem navnene, fx --players Ann,Bo, og filen først
program-no-home = der er ingen hjemmemappe at gemme spillet i; angiv en fil til det
program-add-new = { $cause }; tilføj --new for et nyt spil
program-new-game = dette er et nyt spil; det uafsluttede { $path } får lov at stå, som det er
program-one-player = { $flag } har ingen virkning med én spiller
program-finished-dice = --roll og --seed har ingen virkning på et afsluttet spil
program-roll-changes = --roll ændrer spillet: fra næste træk slår programmet for alle
program-seed-changes = --seed ændrer spillets startværdi fra { $old } til { $new }, og dermed de kommende slag

program-not-a-file = det er ikke en almindelig fil
program-cannot-save = kan ikke gemme spillet: { $cause }
program-game-in-use = et andet program er i gang med dette spil
program-game-changed = et andet program ændrede filen, så det sidste træk blev ikke gemt; åbn spillet igen for at fortsætte fra filen
program-game-too-large = spilfilen ville overskride grænsen på 1 MB, så det sidste træk blev ikke gemt; forkort dens kommentarer for at fortsætte

program-line-too-long = linjen er længere end grænsen på { $most } byte
program-line-not-text = linjen har en byte, der ikke er UTF-8, og bliver ikke noteret
program-paste-not-text = en byte er ikke UTF-8, så den linje og dem, der blev sat ind efter den, bliver ikke noteret
program-stray-enter = det Enter-tryk kan have afsluttet den ulæselige linje; tryk igen for at følge tippet
program-computer-solves = --no-advice regner ikke noget ud for jer, men computeren skal stadig regne sine egne træk ud
program-advice-off = { $flag } har ingen virkning, når tip er slået fra; tilføj --advice
