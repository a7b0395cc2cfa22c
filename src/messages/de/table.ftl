### German, model-written. The English file has the comments.

table-kind-expected = Liste der besten Züge
table-kind-targets = Liste der Zielchancen
table-kind-bonus = Liste der Bonuschancen
table-kind-stats = Punkteverteilung
table-kind-early-targets = Liste der Zielchancen für die ersten Runden
table-kind-duel = Liste der Siegchancen zu zweit

table-progress-solving = Berechne die { $table }
table-progress-distribution = Berechne die Verteilung
table-progress-simulation = Spiele

table-building = erstelle die { $table } für { $rules } ({ $size }) in { $folder }
table-rebuilding = erstelle die { $table } für { $rules } neu ({ $size })
table-waiting = warte, bis ein anderer Lauf die { $table } für { $rules } erstellt hat
table-solving-ahead = berechne die { $table } ab diesem Spielstand ({ $size }); das kann etwas dauern
table-large-folder = die gespeicherten Berechnungen in { $folder } belegen jetzt { $size }
    .command-line = die gespeicherten Berechnungen in { $folder } belegen jetzt { $size }; 'yatzy tables clean' entfernt sie
table-cancelled = der Vorgang wurde abgebrochen

table-faulty-file = die Datei { $file } { $fault }
table-fault-missing = fehlt
table-fault-empty = ist leer
table-fault-truncated = ist unvollständig
table-fault-damaged = ist beschädigt
table-fault-not-a-table = ist keine Berechnung dieses Programms
table-fault-newer = hat ein neueres Format (Version { $version })
table-fault-other-rules = gehört zu anderen Regeln
table-fault-unreadable = ist nicht lesbar ({ $cause })

table-no-folder = es gibt keinen Cache-Ordner zum Speichern von Berechnungen
    .command-line = es gibt keinen Cache-Ordner zum Speichern von Berechnungen; nenne einen mit --tables oder YATZY_TABLES
table-disk-full = die { $table } lässt sich nicht in { $folder } speichern: sie braucht { $needed }, und nur { $free } sind frei
table-cannot-save = die { $table } lässt sich nicht in { $folder } speichern: { $cause }
table-solving-in-memory = { $cause }; berechne sie im Arbeitsspeicher ({ $size })
table-not-saved = { $cause }; antworte aus dem Arbeitsspeicher

table-job-solving = die Berechnung der { $table }
table-job-distribution = die exakte Verteilung
table-job-simulation = die Simulation
table-memory-short = { $job } braucht etwa { $needed } Arbeitsspeicher, und nur { $free } sind frei
table-memory-capped = { $job } braucht etwa { $needed } Arbeitsspeicher, mehr als dieser Prozess nutzen darf
table-memory-forbidden = { $job } braucht etwa { $needed } Arbeitsspeicher, und die Grenze liegt bei { $limit }

table-too-early-for-advice =
    die ganze { $table } bräuchte { $size }, und das ist zu viel; Tipps werden ab Runde { $round } bei Bedarf berechnet, wenn höchstens { $open } { $open ->
        [one] Feld frei ist
       *[other] Felder frei sind
    }
table-too-early-for-stats = bei diesen Regeln passt die exakte Verteilung erst ab Runde { $round } in den Speicher; vorher lässt sie sich mit simulierten Spielen schätzen
    .command-line = bei diesen Regeln passt die exakte Verteilung erst ab Runde { $round } in den Speicher; 'yatzy simulate' schätzt die eines ganzen Spiels
table-too-early-for-chances =
    die ganze { $table } bräuchte { $size }, und das ist zu viel; Chancen werden ab Runde { $round } bei Bedarf berechnet, wenn höchstens { $open } { $open ->
        [one] Feld frei ist
       *[other] Felder frei sind
    }

table-rolls-left = die Zahl der übrigen Würfe muss { $allowed } sein, nicht { $given }
table-from-zero = 0 bis { $most }
table-opponents = zum Spielen auf Sieg braucht es 1 bis { $most } Gegner, nicht { $count }
table-final-score = eine Endsumme von { $score } ist unmöglich; das Höchste ist { $most }
table-no-such-choice = dieser Zug steht nicht zur Wahl
