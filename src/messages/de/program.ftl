### German, model-written. The English file has the comments.

program-error = Fehler
program-note = Hinweis
program-progress = { $percent }{ "\u00A0" }%, noch { $time }

program-no-dice = gib zuerst die Würfel an, z.{ "\u00A0" }B. 66451; -h zeigt Beispiele
program-open-and-filled = nenne entweder die freien Felder oder die ausgefüllten, nicht beide
    .command-line = nimm entweder --open oder --filled, nicht beides; bei --open gibst du die Punkte mit --upper N und --total N an
program-open-with-points = das Feld { $box } ist als frei angegeben und kann daher keine Punkte haben
    .command-line = das Feld { $box } ist als frei angegeben und kann daher keine Punkte haben; lass es bei --open weg, wenn es ausgefüllt ist
program-open-twice = das Feld { $box } ist zweimal als frei angegeben
program-no-opponents = --win braucht Gegner: ein --sheet mit den Spalten anderer Spieler, oder --opponent
program-which-column = der Block hat mehrere Spieler; wähle einen mit --player: { $names }
program-no-such-column = auf dem Block heißt niemand { $name }; dort stehen { $names }

program-cannot-read = die Eingabe lässt sich nicht lesen: { $cause }
program-cannot-print = die Ausgabe lässt sich nicht schreiben: { $cause }
program-cannot-write = { $path } lässt sich nicht schreiben: { $cause }
program-cannot-draw = das Diagramm lässt sich nicht zeichnen: { $cause }
program-role-game = das Spiel
program-role-export = das Exportieren
program-clash-file = { $path } ist auch die Datei für { $role } und würde durch { $output } überschrieben; wähle einen anderen Namen
program-clash-stdin = { $path } ist auch die Standardeingabe und würde durch { $output } überschrieben; wähle einen anderen Namen
program-clash-stdout = { $path } ist auch die Standardausgabe und würde durch { $output } überschrieben; wähle einen anderen Namen
program-clash-table = { $path } endet auf .yzt wie die eigenen Dateien des Programms und würde durch { $output } überschrieben; wähle einen anderen Namen
program-is-record = { $path } ist eine Spieldatei und würde überschrieben
program-export-occupied = { $path } gibt es schon und ist kein Block dieser Spieler; wähle einen anderen Namen

program-other-players = sie enthält ein Spiel mit anderen Spielern oder einem anderen Startblock; lass diese Optionen weg, um es fortzusetzen
program-not-new = sie enthält schon ein Spiel; nenne für ein neues eine andere Datei
program-idle-seed = --seed gilt, wenn das Programm würfelt; ergänze --roll oder --computer
program-stray-name = ist '{ $word }' ein Spieler oder die Datei? Trenne die Namen mit Kommas, z.{ "\u00A0" }B. --players Ann,Bo, und nenne die Datei zuerst
program-no-home = es gibt keinen Benutzerordner, um das Spiel zu speichern; nenne eine Datei dafür
program-add-new = { $cause }; ergänze --new für ein neues Spiel
program-new-game = dies ist ein neues Spiel; das unfertige { $path } bleibt, wie es ist
program-one-player = { $flag } hat bei nur einem Spieler keine Wirkung
program-finished-dice = --roll und --seed haben bei einem beendeten Spiel keine Wirkung
program-roll-changes = --roll ändert dieses Spiel: ab dem nächsten Zug würfelt das Programm für alle
program-seed-changes = --seed ändert den Startwert dieses Spiels von { $old } auf { $new } und damit die kommenden Würfe

program-not-a-file = das ist keine gewöhnliche Datei
program-cannot-save = das Spiel lässt sich nicht speichern: { $cause }
program-game-in-use = ein anderes Programm spielt gerade dieses Spiel
program-game-changed = ein anderes Programm hat die Datei geändert, daher wurde der letzte Zug nicht gespeichert; öffne das Spiel neu, um mit der Datei weiterzumachen
program-game-too-large = die Spieldatei würde größer als 1 MB, daher wurde der letzte Zug nicht gespeichert; kürze ihre Kommentare, um weiterzumachen

program-line-too-long = die Zeile ist länger als die erlaubten { $most } Bytes
program-line-not-text = die Zeile enthält ein Byte, das kein UTF-8 ist, und wird nicht eingetragen
program-paste-not-text = ein Byte ist kein UTF-8, daher werden diese Zeile und alle danach eingefügten nicht eingetragen
program-stray-enter = dieses Enter hat vielleicht die unlesbare Zeile beendet; drück es noch mal, um dem Tipp zu folgen
program-computer-solves = --no-advice berechnet nichts für euch, aber der Computer muss trotzdem seine eigenen Züge berechnen
program-advice-off = { $flag } hat keine Wirkung, solange die Tipps aus sind; ergänze --advice
