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
