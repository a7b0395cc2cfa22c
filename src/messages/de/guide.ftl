### German, model-written. The English file has the comments.

guide-title = Die besten Züge: { $rules }

guide-empty-sheet = Der Block ist leer.
guide-filled = Ausgefüllt: { $boxes }.
guide-filled-box = { $box } ({ $points })
guide-rolls-left = Übrige Würfe in dieser Runde: { $rolls }.
guide-saved-rolls = Gesparte Würfe: { $rolls }.

guide-usage = Lies die Liste von oben und mach den ersten Zug, den deine Würfel erlauben.
guide-holds-and-boxes = Halten geht, wenn du diese Würfel hast, und ein Feld, wenn dein Wurf dort genau die angegebenen Punkte bringt.
guide-boxes = Ein Feld geht, wenn dein Wurf dort genau die angegebenen Punkte bringt.
guide-expected = Die letzte Zahl ist die erwartete Endsumme.
guide-to-come = Die letzte Zahl nennt die noch zu erwartenden Punkte.

guide-hold = Halte { $held }
guide-hold-nothing = Wirf alle Würfel neu

guide-whole-usage = Solange du Würfe übrig hast, lies die Liste von oben und mach den ersten Zug, der passt: Halten, wenn du diese Würfel hast, oder ein Feld, wenn es frei ist und dein Wurf genau diese Punkte bringt. Passt nichts, wirf alle neu.
guide-whole-staged = Die Listen gelten für die jetzt erlaubten Felder und taugen kaum für die späteren.
guide-whole-saved = Gesparte Würfe zählen mit, und die erste Liste gilt auch für mehr.
guide-whole-list = Übrige Würfe: { $rolls }
guide-whole-where = Nach dem letzten Wurf: wo eintragen
guide-whole-prices = Der Preis eines Feldes ist, was sein Ausfüllen später kostet. Nimm das Feld, bei dem Punkte minus Preis am höchsten ist.
guide-whole-no-choice = Es kommt nur ein Feld in Frage.
guide-whole-by-count = Preis nach Anzahl
guide-whole-box = Feld
guide-whole-price = Preis
guide-whole-give-up = Musst du streichen, nimm das erste freie dieser Felder: { $boxes }.
guide-whole-alone = Wer bis zum Spielende nur dieser Seite folgt, holt im Schnitt { $mean } Punkte: { $loss } ± { $error } weniger als bei bestem Spiel, laut { $games } simulierten Spielen.

guide-screen = Spickzettel
guide-print = Drucken
