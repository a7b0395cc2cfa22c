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
