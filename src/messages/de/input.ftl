### German, model-written. The English file has the comments.

input-not-a-number = '{ $typed }' ist keine ganze Zahl ab 0
input-number-too-large = { $typed } ist zu groß
input-unknown-choice = '{ $typed }' ist keins von diesen: { $choices }
input-not-a-face = ein Würfel zeigt 1 bis 6, nicht { $typed }
input-too-many-dice = { $count } Würfel sind zu viele: kein Spiel hat mehr als sechs
input-not-dice = '{ $typed }' lässt sich nicht als Wurf lesen; schreib ihn als 66451 oder 6-6-4-5-1

input-misspelt-box = '{ $typed }' ist kein Feld; meintest du '{ $suggestion }'?
input-sum-is-no-box = '{ $typed }' ist kein Feld; Summen und Bonus ergeben sich aus den Feldern
input-saved-is-no-box = '{ $typed }' ist kein Feld; in einer Liste von Feldern gibst du sie so an: gesparte würfe=2
input-unknown-box = '{ $typed }' ist kein Feld; die Felder sind { $boxes }
input-ambiguous-house = '{ $typed }' ist bei { $sheet } mehrdeutig: schreib Full House für 3+2 oder Villa für 3+3

input-unreadable = nicht lesbar: { $cause }
input-file-too-large = die Datei ist größer als die erlaubten { $megabytes } MB
input-workbook = das ist eine Arbeitsmappe oder ein Archiv, kein Text; speichere den Block als "CSV UTF-8"
input-binary = das ist kein Text in UTF-8, UTF-16 oder Windows-1252; speichere die Datei als UTF-8, in einer Tabellenkalkulation als "CSV UTF-8"
input-note-encoding = die Datei ist nicht in UTF-8; wenn die Buchstaben unten falsch aussehen, speichere sie als UTF-8, in einer Tabellenkalkulation als "CSV UTF-8"

input-sheet-no-boxes = keine Spalte enthält Feldnamen; ein Block hat eine Zeile pro Feld und eine Spalte pro Spieler
input-sheet-open-quote = hier öffnet ein Anführungszeichen und schließt die Zeilen darunter ein; schließ oder entferne es
input-sheet-wide = die Kopfzeile hat mehr als { $most } Spalten
input-sheet-no-header = keine Zeile über den Feldern nennt die Spieler
input-sheet-unnamed = in Spalte { $column } steht '{ $typed }', aber kein Spielername
input-sheet-unlabelled = die Zeile hat Punkte, aber keinen Feldnamen
input-sheet-sum-or-box = '{ $typed }' kann eine Summe oder das Feld { $box } sein; schreib nur eins von beiden
input-sheet-repeated = das Feld { $box } hat zwei Zeilen; eine Datei enthält ein Spiel
input-sheet-saved-twice = die gesparten Würfe haben zwei Zeilen; eine Datei enthält ein Spiel
input-sheet-other-game = die Zeilen sind die Felder von { $title }
    .command-line = die Zeilen sind die Felder von { $title }; ergänze --game { $game }
input-sheet-ticks = schreib den Extrabonus als Punkte, jeweils { $each }, nicht als '{ $typed }'
input-sheet-ticks-without-bonus = in der Zeile für den Extrabonus steht '{ $typed }', aber diese Regeln haben keinen Extrabonus
input-sheet-disagrees = bei { $row } steht { $stated }, aber nach diesen Regeln ergeben die Felder { $actual }
input-sheet-two-layouts = entweder sagt die Spalte '{ $names }', wem die Zeile gehört, oder sie enthält Notizen und '{ $points }' spielt allein; nenn die Spalten im ersten Fall Spieler und Punkte, sonst die erste Notizen
input-sheet-several-games = hier beginnt ein weiteres Spiel; die Datei hat { $count } Spiele, ein Block aber nur eines, also behalte nur dessen Zeilen
input-sheet-two-spellings = '{ $name }' und '{ $other }' können ein Spieler sein oder zwei; schreib die Namen gleich oder deutlich verschieden
input-sheet-nameless = in der Zeile fehlt der Spielername
input-sheet-offset = '{ $typed }' passt nicht in dieses Feld: der obere Teil hat Vorzeichen, also nennt jedes Feld die Punkte über oder unter { $dice } Gleichen; hier steht 0 für { $points } Punkte und -{ $points } für keine

input-note-unlisted = dem Block fehlt eine Zeile für: { $boxes }; ein Feld ohne Zeile gilt als frei
input-note-columns = diese Spalten gelten nicht als Spieler: { $headings }
input-note-rows = diese Zeilen werden übersprungen: { $rows }
input-note-cells = diese Zellen werden übersprungen: { $cells }
input-note-cell = '{ $typed }' (Zeile { $line })
input-note-more = und { $count } weitere ab Zeile { $line }
input-note-idle = die Spalte { $name } ist leer und gilt als Spieler, der noch nicht angefangen hat
input-note-offsets = der obere Teil hat Vorzeichen, also gilt jedes Feld als Punkte über oder unter { $dice } Gleichen
input-note-maxima = die Spalte { $name } enthält die Höchstwerte der Felder und gilt als Spieler; entferne sie, wenn sie keiner ist
