### German, model-written. The English file has the comments.

error-line = Zeile { $number }
error-range = { $first } bis { $last }

error-box-of-other-game = { $title } hat kein Feld { $box }; es gehört zum Spiel { $game }
    .command-line = { $title } hat kein Feld { $box }; es gehört zu --game { $game }
error-box-not-on-sheet = { $title } hat kein Feld { $box }
error-filled-twice = das Feld { $box } ist zweimal ausgefüllt
error-box-points = im Feld { $box } kann nicht { $points } stehen; möglich ist { $possible }
error-no-extras = { $title } hat keinen Extrabonus
    .command-line = { $title } hat keinen Extrabonus; diese Regel gehört zu --game yahtzee
error-no-saved-rolls = nach diesen Regeln werden keine Würfe gespart
    .command-line = nach diesen Regeln werden keine Würfe gespart; ergänze --save-rolls
error-no-such-round = die Runde muss zwischen 1 und { $rounds } liegen, nicht bei { $round }
error-round-disagrees =
    Runde { $round } kommt nach { $before } { $before ->
        [one] Feld
       *[other] Feldern
    }, aber als ausgefüllt { $listed ->
        [one] ist
       *[other] sind
    } { $listed } angegeben
error-round-is-open = der Modus '{ $mode }' legt nicht fest, welche Felder vor Runde { $round } ausgefüllt sind; nenne alle { $before }
    .command-line = der Modus '{ $mode }' legt nicht fest, welche Felder vor Runde { $round } ausgefüllt sind; nenne alle { $before } mit --filled

error-order = das Feld { $filled } ist zu früh ausgefüllt: im Modus '{ $mode }' kommt vorher das Feld { $skipped }
error-upper-sum = die ausgefüllten oberen Felder können nicht die Summe { $stated } ergeben; möglich ist { $possible }
error-total-disagrees = die Summe { $stated } passt nicht zum Block, der { $actual } ergibt
error-total-impossible = die ausgefüllten Felder können zusammen nicht { $stated } ergeben
error-final-total = nach diesen Regeln kann kein Spiel mit { $stated } enden
error-after-yatzy = im Feld { $box } gibt es erst Punkte, wenn im Feld { $yatzy } welche stehen
error-extra-impossible = dieser Block kann nicht { $stated } als Extrabonus haben: jeder zählt { $each }, für lauter gleiche Würfel, solange in deren Feld Punkte stehen
error-saved-impossible =
    in den gespielten Runden { $most ->
        [one] kann höchstens { $most } Wurf
       *[other] können höchstens { $most } Würfe
    } gespart worden sein, nicht { $stated }
error-upper-unknown = die obere Summe fehlt: gib sie an oder die Punkte jedes oberen Feldes, z.{ "\u00A0" }B. { $box }=N
    .command-line = die obere Summe fehlt: gib --upper N an oder die Punkte jedes oberen Feldes, z.{ "\u00A0" }B. --filled { $box }=N
error-yatzy-unknown = der Tipp hängt davon ab, was im Feld { $box } steht: gib { $box }={ $points } oder { $box }=0 an
    .command-line = der Tipp hängt davon ab, was im Feld { $box } steht: gib --filled { $box }={ $points } oder --filled { $box }=0 an
error-total-unknown = der Punktestand fehlt: gib ihn an oder die Punkte jedes ausgefüllten Feldes, z.{ "\u00A0" }B. { $box }=N
    .command-line = der Punktestand fehlt: gib --total N an oder die Punkte jedes ausgefüllten Feldes, z.{ "\u00A0" }B. --filled { $box }=N
error-points-unknown = jedes ausgefüllte Feld braucht seine Punkte, z.{ "\u00A0" }B. { $box }=N
error-sheet-full = der Block ist voll, das Spiel ist also vorbei

error-game-over = das Spiel ist schon vorbei
error-no-rolls-left =
    in dieser Runde gibt es höchstens { $rolls } { $rolls ->
        [one] Wurf
       *[other] Würfe
    }
error-hold-missing = gib an, welche Würfel vor dem nächsten Wurf gehalten wurden, z.{ "\u00A0" }B. 'halten 66', oder 'halten -' für keine
error-nothing-to-hold = halten geht erst nach einem Wurf
error-not-rolled = von { $dice } lässt sich { $held } nicht halten
error-holds-all = alle Würfel zu halten beendet die Runde; nenne stattdessen ein Feld
error-held-missing = in { $dice } fehlen die gehaltenen Würfel { $held }
error-already-filled = das Feld { $box } ist schon ausgefüllt
error-out-of-order = im Modus '{ $mode }' ist das Feld { $due } an der Reihe, nicht { $box }
error-joker = nach der Jokerregel müssen fünf gleiche hierhin: { $boxes }
error-points-missing = die letzten Würfel sind nicht bekannt; gib die Punkte an, z.{ "\u00A0" }B. { $box }=N
error-wrong-points = { $dice } bringt { $actual } bei { $box }, nicht { $stated }
error-unearnable = mit den gehaltenen Würfeln und einer etwaigen Jokerregel bringt jetzt kein Wurf { $stated } bei { $box }
error-in-turn = { $name } ist noch am Zug; spiel die Runde erst zu Ende oder nimm sie zurück
error-not-filled = { $name } hat das Feld { $box } nicht ausgefüllt, da gibt es nichts zu ändern
error-has-left = { $name } hat das Spiel schon verlassen
error-column-full = { $name } hat kein freies Feld mehr
error-later-filled = das Feld { $box } muss vor dem Feld { $later } ausgefüllt sein; leere also zuerst { $later }
error-rolls-spent = dann würden gesparte Würfe fehlen, die schon verbraucht sind
error-last-player = nur { $name } spielt noch; tippe 'ende', um das Spiel zu beenden
error-no-such-seat = das Spiel hat keinen Platz { $seat }
error-no-such-player = niemand heißt { $name }; es spielen mit: { $players }

error-name-empty = ein Spielername ist leer
error-name-long = ein Spielername darf höchstens { $most } Zeichen haben
error-name-control = der Name { $name } enthält ein Steuerzeichen
error-player-count = ein Spiel hat 1 bis { $most } Spieler, nicht { $count }
error-same-name = zwei Spieler heißen { $name }
error-start-other-rules = der Startblock gehört zu anderen Regeln
error-strategy = unbekannte Strategie '{ $typed }'; es gibt expected, win, target=N, hard, medium, easy und greedy

error-record-no-colon = hier gehört 'Einstellung: Wert' oder 'Spieler: Runde' hin, nicht '{ $typed }'
error-record-spreadsheet = das sieht nach einem CSV-Block aus, nicht nach einer Spieldatei
    .command-line = das sieht nach einem CSV-Block aus, nicht nach einer Spieldatei; 'yatzy play --sheet DATEI' beginnt mit so einem
error-record-quotes = die Anführungszeichen in { $typed } umschließen nicht genau einen Namen
error-record-format = die Spieldatei hat Format { $found }, und dieses Programm liest die Formate 1 bis { $newest }
error-record-late = Einstellungen müssen vor der ersten Runde stehen
error-record-twice = das ist zweimal angegeben
error-record-value = '{ $typed }' ist keins von diesen: { $choices }
error-record-stranger = '{ $typed }' ist weder eine Einstellung noch ein Spieler
error-record-misspelt = '{ $typed }' ist weder eine Einstellung noch ein Spieler; meintest du '{ $meant }'?
error-record-no-equals = hier gehört ein Spielername hin, dann '=' und ein Wert
error-record-empty = die Spieldatei hat weder Spieler noch Runden
error-record-other-rules = die Spieldatei gehört zu { $record }, aber die Optionen verlangen { $asked }
error-record-out-of-turn = { $due } ist dran, nicht { $found }
error-record-unfinished = der Runde fehlt das Feld; nur die letzte darf unfertig sein
error-record-only-new-dice = eine Spieldatei nennt nach jedem Wurf alle Würfel, auch die gehaltenen, nicht nur { $dice }
error-record-too-long = die Zeile ist zu lang für eine Runde
error-record-slip = ist { $rare } ein Tippfehler für { $usual }? Wenn es zwei Spieler sind, nenne alle in einer Zeile 'players:'
error-record-date = '{ $typed }' ist kein Datum; schreib Jahr, Monat und Tag, z.{ "\u00A0" }B. 2026-12-24
error-record-mark = der Stern (*) für einen Zug mit Tipp kann nur hinter gehaltenen Würfeln oder einem Feld stehen
error-record-totals = ein Spiel nur mit Endständen hat eine Zeile pro Person, z.{ "\u00A0" }B. 'Ann: total=231', und keine Runden
error-record-totals-only = von diesem Spiel sind nur die Endstände bekannt, daher gibt es keinen Block zum Öffnen

error-command-no-hold = gib an, welche Würfel du hältst, z.{ "\u00A0" }B. 'halten 66', oder 'halten -' für keine
error-command-no-file = gib an, wohin der Block exportiert wird, z.{ "\u00A0" }B. 'export spiel.csv'
error-command-no-name = gib an, wer, z.{ "\u00A0" }B. 'dazu Cy' oder 'raus Bo'
error-command-not-a-move = frag nach Würfeln zum Halten oder einem Feld, z.{ "\u00A0" }B. 'warum halten 566' oder 'warum chance'
error-command-fix = gib an, wessen Feld und was dort stehen soll, z.{ "\u00A0" }B. 'ändern Ann chance=25' oder 'ändern Ann chance zu vierer=12'
error-command-clear = gib an, wessen Feld geleert werden soll, z.{ "\u00A0" }B. 'leeren Ann chance'
error-command-misspelt = '{ $typed }' ist kein Befehl; meintest du '{ $meant }'?
error-command-unknown = '{ $typed }' ist kein Wurf, kein Feld und kein Befehl; tippe 'hilfe'
