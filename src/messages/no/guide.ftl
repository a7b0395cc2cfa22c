### Norwegian (Bokmål), model-written. The English file has the comments.

guide-title = Beste trekk: { $rules }

guide-empty-sheet = Skjemaet er tomt.
guide-filled = Fylt ut: { $boxes }.
guide-filled-box = { $box } ({ $points })
guide-rolls-left = Kast igjen denne turen: { $rolls }.
guide-saved-rolls = Sparte kast: { $rolls }.

guide-usage = Les listen ovenfra, og gjør det første trekket terningene dine tillater.
guide-holds-and-boxes = Du kan beholde terninger hvis du har dem, og velge et felt hvis kastet gir akkurat poengene som vises.
guide-boxes = Du kan velge et felt hvis kastet gir akkurat poengene som vises.
guide-expected = Det siste tallet er forventet sluttsum.
guide-to-come = Det siste tallet er forventede poeng i resten av spillet.

guide-hold = Behold { $held }
guide-hold-nothing = Kast alle på nytt

guide-whole-usage = Så lenge du har kast igjen: les listen ovenfra, og gjør det første trekket som passer. Terninger kan du beholde hvis du har dem, og et felt kan du ta hvis det er ledig og kastet gir akkurat de poengene. Passer ingenting, kaster du alle på nytt.
guide-whole-staged = Listene gjelder feltene som kan fylles nå, og passer dårlig for de senere.
guide-whole-saved = Sparte kast teller som kast igjen, og den første listen gjelder også for flere.
guide-whole-list = Kast igjen: { $rolls }
guide-whole-where = Etter siste kast: hvor du skriver
guide-whole-prices = Prisen på et felt er det det koster senere å fylle det. Ta feltet der poengene minus prisen blir høyest.
guide-whole-no-choice = Det er bare ett felt å skrive i.
guide-whole-by-count = Pris etter antall
guide-whole-box = Felt
guide-whole-price = Pris
guide-whole-give-up = Må du stryke, tar du det første ledige av disse: { $boxes }.
guide-whole-alone = Følger du bare denne siden ut spillet, får du { $mean } poeng i snitt: { $loss } ± { $error } færre enn med beste spill, ifølge { $games } simulerte spill.

guide-screen = Jukselapp
guide-print = Skriv ut
