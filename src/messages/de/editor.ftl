### German, model-written. The English file has the comments.

editor-sheets = Eigene Blöcke
editor-make-own = Eigenen Block erstellen
editor-no-sheets = Spielt deine Familie nach eigenen Regeln? Nimm das ähnlichste Spiel und ändere, was bei euch anders ist.
editor-start-from = Vorlage für einen neuen Block
editor-unsaved = Hat ungespeicherte Änderungen
editor-delete-question = Diesen Block endgültig löschen? Damit gespielte Spiele bleiben erhalten.

editor-title = Dein Block
editor-shared = Ein geteilter Block
editor-save = Speichern
editor-play = Spielen
editor-our-sheet = Unser Block
editor-new-box = Neues Feld
editor-name-in-use = Du hast schon einen Block mit diesem Namen. Ändere den Namen oder ersetze den anderen.
editor-replace = Den anderen Block ersetzen
editor-save-file = Als Datei speichern
editor-file-help = Die Datei lässt sich auf dieser Seite öffnen und auf der Kommandozeile mit --rules.
editor-less = Weniger
editor-more = Mehr

editor-boxes = Felder
editor-boxes-help = Tippe ein Feld an, um es umzubenennen, zu ändern, zu verschieben oder zu entfernen.
editor-add-box = Feld hinzufügen
editor-own-box = Ein eigenes Feld
editor-sheet-full = Auf dem Block ist kein Platz für weitere Felder.
editor-move-up = Nach oben
editor-move-down = Nach unten
editor-remove-box = Entfernen
editor-examples = Beispiele
editor-first-roll = { $points } im ersten Wurf
editor-needs-faces = selbst gewählte Würfel …
editor-or-else = oder
editor-add-need = Ein anderer Wurf zählt auch
editor-remove-need = Diesen Wurf entfernen
editor-pays-fixed = eine feste Zahl
editor-pays-matched = Augen der passenden Würfel
editor-pays-all = Augen aller Würfel
editor-pays-matched-plus = passende Würfel plus feste Zahl
editor-pays-all-plus = alle Würfel plus feste Zahl
editor-how-many = Wie viele Punkte

editor-worth = Bestes Spiel bringt im Schnitt { $points }
editor-worth-moved = { $change } durch die Änderung, vorher { $before }
editor-work-out = Schnitt berechnen (dauert etwas)
editor-mend-first = Korrigiere das rot Markierte, um den Schnitt des Blocks zu sehen.
editor-too-large = Dieser Block ist zu groß, um ihn auf einem Handy zu berechnen. Du kannst ihn spielen, mit Tipps ab Runde { $round }. Weniger Felder, eine feste Reihenfolge oder keine gesparten Würfe machen ihn kleiner.

editor-fault-range = Gib eine ganze Zahl von { $least } bis { $most } ein.
editor-fault-no-faces = Tippe die Würfel an, die der Wurf enthalten muss.
editor-fault-too-few-dice = Dafür braucht es { $takes } Würfel, der Block hat aber { $dice }.
editor-fault-name-taken = Dieser Name bedeutet auf dem Block schon etwas anderes. Wähle einen anderen.
editor-fault-first-roll = Punkte für den ersten Wurf vertragen sich nicht mit gesparten Würfen. Wähle eins von beiden.
editor-fault-needs-box = Dafür braucht es das Feld { $box }, das dem Block fehlt.

editor-link-long = Er ist zu lang für einen Block.
editor-link-broken = Er ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal schicken.
editor-sheet-missing = Dieser Block ist nicht auf diesem Gerät. Zum Verschicken gibt es die Schaltfläche Teilen.

editor-set-aside = Dieser Block hat seine eigene Reihenfolge und eigene Hausregeln, daher gelten deine Änderungen gerade nicht.
editor-keep-mine = Meine Änderungen übernehmen
editor-every-mode = Alle fünf Modi zeigen
editor-switched-off = nein
editor-goal-target = Ein Punkteziel
editor-target = Zu erreichende Punkte
editor-upper = Obere Summe bisher
editor-total = Gesamtpunkte bisher
editor-add-opponent = Gegner hinzufügen
editor-opponent-score = Gegner { $number }: Endstand
editor-opponent-help = Lass es leer, wenn jemand noch spielt, und fülle die Spalte auf dem Block aus.
editor-you = Du
editor-opponent-head = Gegner { $number }
editor-position-unfit = Der Spielstand passt nicht zu dieser Auswahl: { $cause }. Ändere sie oder leere den Block.
