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
