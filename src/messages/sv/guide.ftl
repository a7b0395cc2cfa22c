### Swedish, model-written. The English file has the comments.

guide-title = Bästa dragen: { $rules }

guide-empty-sheet = Protokollet är tomt.
guide-filled = Ifyllt: { $boxes }.
guide-filled-box = { $box } ({ $points })
guide-rolls-left = Kast kvar denna tur: { $rolls }.
guide-saved-rolls = Sparade kast: { $rolls }.

guide-usage = Läs listan uppifrån och gör det första drag som dina tärningar tillåter.
guide-holds-and-boxes = Du kan behålla tärningar om du har dem, och välja en ruta om kastet ger exakt den poäng som visas.
guide-boxes = Du kan välja en ruta om kastet ger exakt den poäng som visas.
guide-expected = Det sista talet är förväntad slutpoäng.
guide-to-come = Det sista talet är förväntade poäng i resten av spelet.

guide-hold = Behåll { $held }
guide-hold-nothing = Slå om alla tärningar

guide-whole-usage = Så länge du har kast kvar: läs listan uppifrån och gör det första drag som passar. Tärningar kan du behålla om du har dem, och en ruta kan du ta om den är ledig och kastet ger exakt den poängen. Passar inget slår du om alla.
guide-whole-staged = Listorna gäller de rutor som får fyllas nu och passar dåligt för de senare.
guide-whole-saved = Sparade kast räknas som kast kvar, och första listan gäller även för fler.
guide-whole-list = Kast kvar: { $rolls }
guide-whole-where = Efter sista kastet: var du skriver
guide-whole-prices = En rutas pris är vad det kostar senare att fylla den. Ta den ruta där poängen minus priset blir högst.
guide-whole-no-choice = Det finns bara en ruta att skriva i.
guide-whole-by-count = Pris efter antal
guide-whole-box = Ruta
guide-whole-price = Pris
guide-whole-give-up = Måste du stryka, så ta den första lediga av dessa: { $boxes }.
guide-whole-alone = Följer du bara den här sidan spelet ut får du { $mean } poäng i snitt: { $loss } ± { $error } färre än med bästa spel, enligt { $games } simulerade spel.

guide-screen = Lathund
guide-print = Skriv ut
