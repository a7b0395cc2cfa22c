### German, model-written. The English file has the comments.

page-title = Yatzy-Berater
page-tagline = Ein Block, der den besten Zug kennt
page-continue = Weiterspielen
page-new-game = Neues Spiel
page-question = Kurze Frage
page-drills = Übungen
page-games = Frühere Spiele
page-modes = Modi vergleichen
page-open-file = Spieldatei öffnen
page-language = Sprache
page-privacy = Läuft offline. Nichts verlässt dieses Gerät.
page-cannot-start = Dieser Browser kann die Seite nicht ausführen. Sie braucht JavaScript und WebAssembly mit SIMD: Chrome 110, Firefox 115, Safari 16.4 oder neuer.

page-home = Startseite
page-back = Zurück
page-close = Schließen
page-cancel = Abbrechen
page-done = Fertig

page-players = Spieler
page-player-number = Spieler { $number }
page-computer-name = Computer
page-computer-number = Computer { $number }
page-add-player = Spieler hinzufügen
page-add-computer = Computer hinzufügen
page-remove-player = Entfernen: { $name }
page-level = Stärke
page-level-greedy = Anfänger
page-level-casual = Mittel
page-level-good = Gut
page-level-strong = Stark
page-level-expected = Perfekt
page-level-win = Auf Sieg
page-game = Spiel
page-house-rules = Hausregeln
page-open-rules = Regeldatei öffnen
page-usual-rules = Zurück zu den üblichen Regeln
page-show-rules = So wird gezählt
page-dice = Würfel
page-dice-real = Echte Würfel
page-dice-thrown = Am Bildschirm
page-advice = Tipps
page-advice-on = An
page-advice-coach = Trainer
page-advice-off = Aus
page-advice-on-help = Nach jedem Wurf siehst du den besten Zug.
page-advice-coach-help = Du wählst selbst und erfährst nur von echten Fehlern.
page-advice-off-help = Die Seite zählt nur die Punkte.
page-goal = Die Tipps zielen auf
page-goal-points = Viele Punkte
page-goal-win = Den Sieg
page-start = Spiel starten
page-from-sheet = Aus einer CSV-Datei weiterspielen

page-large-table = Die Tipps für diese Regeln werden einmal berechnet und belegen { $size } auf diesem Gerät. Du kannst solange schon Punkte eintragen.
page-advice-from-round = Dieses Spiel ist zu groß, um es auf diesem Gerät von Anfang an zu berechnen, daher beginnen die Tipps in Runde { $round }. Die Punkte werden die ganze Zeit gezählt.
page-computer-cannot-play = Nach diesen Regeln kann der Computer auf diesem Gerät nicht spielen.
page-stopped = Das Vorbereiten der Tipps wurde abgebrochen.
page-solve = Tipps vorbereiten
page-cancelled = Die Berechnung wurde abgebrochen.
page-retry = Erneut versuchen
page-working = Wird berechnet…

page-sheet = Block
page-round = Runde { $round } von { $rounds }
page-cell-write = { $points } bei { $box } eintragen
page-cell-best = { $points } bei { $box } eintragen: der beste Zug
page-cell-costs = { $points } bei { $box } eintragen: kostet { $cost }
page-cell-enter = Punkte bei { $box } eintragen
page-cell-correct = { $name }, { $box }: { $points }. Ändern
page-to-bonus =
    Noch { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } bis zum Bonus
page-bonus-lost = Der Bonus ist nicht mehr zu erreichen
page-row-saved = Gesparte Würfe
page-row-expected = Erwartet
page-row-chance = Siegchance
page-to-play = ist dran
page-has-left = ist ausgestiegen
page-winner = hat gewonnen

page-tap-dice = { $name }: Würfel antippen
page-tap-new-dice =
    { $count ->
        [one] { $name }: neuen Würfel antippen
       *[other] { $name }: { $count } neue antippen
    }
page-rolls-left =
    { $rolls ->
        [0] { $name }: wähl ein Feld
        [one] { $name }: noch { $rolls } Wurf
       *[other] { $name }: noch { $rolls } Würfe
    }
page-computer-plays = { $name } spielt…
page-or-tap-box = Oder tippe auf ein Feld, um Punkte einzutragen.
page-hold-help = Tippe auf Würfel zum Halten oder auf ein Feld zum Eintragen.
page-roll-rest = Die anderen würfeln
page-roll-all = Alle neu würfeln
page-costs = kostet { $cost }
page-best = optimal
page-undo = Rückgängig
page-redo = Wiederholen
page-why = Warum?
page-hint = Tipp
page-options = Alle Züge
page-die = Würfel mit einer { $face }
page-die-hold = Die { $face } halten
page-die-add = Eine { $face } hinzufügen
page-die-remove = Die { $face } entfernen

page-choose-points = Wie viele Punkte?
page-wrong-box = Das richtige Feld
page-clear-box = Feld frei lassen
page-menu = Menü
page-history = Alle Eingaben
page-join = Einsteigen
page-new-player = Wer steigt ein?
page-leave = Aussteigen
page-come-back = Zurückkommen
page-save-record = Spieldatei speichern
page-save-csv = Als CSV speichern
page-keys = Tasten: 1 bis 6 für die Würfel, Enter für den großen Knopf, die Rücktaste entfernt einen Würfel, U nimmt zurück.

page-review = Auswertung
page-play-again = Noch mal spielen
page-mistakes = Die teuersten Fehler
page-no-mistakes = Kein notierter Zug hätte besser sein können.
page-mistake-played = Gespielt: { $move }
page-mistake-best = Besser: { $move }
page-show-more = Mehr zeigen

page-question-help = Tippe deine Würfel an und die Felder, die schon ausgefüllt sind.
page-question-rolls = Übrige Würfe
page-question-settings = Regeln und Ziel
page-new-dice = Neue Würfel
page-clear-sheet = Block leeren
page-clear-question = Alle Felder und die Würfel entfernen?
page-share = Teilen
page-link-copied = Der Link ist kopiert.
page-copy-link = Kopiere diesen Link:
page-bad-link = Der Link lässt sich nicht verwenden: { $cause }
page-unknown-link = Der Link führt auf dieser Seite zu nichts.
page-start-afresh = Neue Frage stellen

page-no-games = Noch keine Spiele. Jedes deiner Spiele wird hier aufbewahrt.
page-game-missing = Dieses Spiel ist nicht auf diesem Gerät.
page-game-newer = Das Spiel stammt von einer neueren Version der Seite oder ist beschädigt. Es bleibt, wie es ist.
page-delete = Löschen
page-delete-question = Dieses Spiel endgültig löschen?
page-progress = Fortschritt
page-progress-empty = Den Fortschritt siehst du nach dem ersten Spiel mit notierten Würfeln.
page-drill-question = Was ist der beste Zug?
page-drill-next = Nächste Aufgabe
page-drill-for = Wessen Fehler willst du üben?
page-drill-anyone = Von niemand Bestimmtem

page-storage-refused = Der Browser lässt die Seite nichts speichern, daher bleibt das Spiel nur, bis du den Tab schließt. Speichere die Spieldatei, um es zu behalten.
page-storage-full = Der Speicher des Browsers ist voll, daher sind die letzten Züge nicht gespeichert. Speichere die Spieldatei oder lösche frühere Spiele.
page-table-not-kept = Der Browser konnte die Tipps nicht speichern, daher werden sie nächstes Mal neu berechnet.
page-other-tab = Das Spiel wurde in einem anderen Tab geändert; du siehst den neuen Stand.
page-bad-file = Die Datei lässt sich nicht verwenden: { $cause }
page-failed = Etwas ist schiefgegangen, aber das Spiel ist unverändert: { $cause }
page-update = Eine neue Version der Seite ist bereit. Deine Spiele bleiben erhalten.
page-reload = Aktualisieren

page-tap-box = Tippe auf ein Feld
page-drill-help = Zehn Aufgaben, in denen die Wahl zählt. Deine eigenen Fehler kommen zuerst und kehren wieder, bis du richtig antwortest.
page-drill-start = Übung starten
