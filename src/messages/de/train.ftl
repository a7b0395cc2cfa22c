### German, model-written. The English file has the comments.

train-title = Training: { $rules }
train-welcome = Tippe die Würfel, die du hältst, z.{ "\u00A0" }B. 'halten 66', oder ein Feld. Mit 'tipp' siehst du die Lösung, mit 'hilfe' alle Befehle.
train-prompt = Dein Zug

train-asked-repeat = Aufgabe { $number } von { $count }: zur Wiederholung
train-asked-mistake = Aufgabe { $number } von { $count }: ein Fehler aus einem deiner Spiele
train-asked-new = Aufgabe { $number } von { $count }: eine neue
train-all-open = Alle Felder sind frei.
train-open-but = Alle Felder sind frei außer diesen: { $boxes }.
train-open = Frei: { $boxes }.
train-bonus-won = Der Bonus ist erreicht.
train-bonus-lost = Der Bonus ist nicht mehr zu erreichen.
train-bonus-short =
    Bis zum Bonus { $points ->
        [one] fehlt { $points } Punkt
       *[other] fehlen { $points } Punkte
    }.
train-extra-bonus = Lauter gleiche Würfel bringen jetzt einen Extrabonus von { $points }.

train-right = Richtig! Das kostet nichts.
train-near = Gut genug. Das kostet { $points } Punkte; am besten war: { $best }.
train-shown = Der beste Zug: { $best }.
train-again-next = Diese Aufgabe kommt im nächsten Training wieder.
train-again-later =
    Diese Aufgabe kommt in { $sessions } { $sessions ->
        [one] Training
       *[other] Trainings
    } wieder.
train-learnt = Diese Aufgabe kannst du, sie kommt also nicht wieder.

train-tally = Gut beantwortet: { $right } von { $answered }.
train-tally-loss = Deine Antworten haben zusammen { $points } Punkte gekostet.
train-tally-due = Aufgaben zum Wiederholen im nächsten Training: { $due }.
train-nothing-answered = Keine Aufgabe wurde beantwortet.
train-no-choices = bei diesen Regeln gibt es zu wenig zu entscheiden, daher kommen keine Aufgaben mehr

train-help-keep = diese Würfel halten (auch 'h66' oder nur '66'; 'halten -' hält nichts)
train-help-box = in dieses Feld eintragen; Tab ergänzt den Namen
train-help-hint = aufgeben und die Lösung sehen
train-help-quit = aufhören; deine Antworten sind gespeichert

train-not-a-move = tippe die Würfel, die du hältst, oder ein Feld; 'hilfe' zeigt den Rest
train-no-rolls = kein Wurf ist mehr übrig, tippe also ein Feld
train-nothing-asked = keine Aufgabe wartet auf eine Antwort
train-damaged = das gespeicherte Training ist in Zeile { $line } beschädigt
train-newer = eine neuere Version hat dieses Training gespeichert, in Format { $format }
train-file-kept = { $cause }; die Datei bleibt, wie sie ist: repariere sie, oder verschieb sie, um neu anzufangen
train-file-busy = { $path } ist von einem anderen Programm gesperrt, daher wurde die letzte Antwort nicht gespeichert
train-no-such-player = in keinem der Spiele heißt jemand { $name }, daher gibt es keine Fehler zum Abfragen
train-stdin-answers = die Antworten kommen aus der Standardeingabe, nenne also eine Datei für das Spiel
train-no-json = train ist ein Dialog und hat kein JSON; nimm für Skripte 'yatzy review --json' oder 'yatzy advise --batch'

train-why = Zur letzten Aufgabe, mit den Würfeln { $dice }:
train-help-why = einen Zug mit dem besten der zuletzt beantworteten Aufgabe vergleichen
train-habit = Diese Gewohnheit soll weg: { $habit }.
train-nothing-to-explain = antworte zuerst, dann folgt der Grund; mit 'tipp' gibst du auf und siehst ihn
train-rare-habit = diese Gewohnheit lockt bei diesen Regeln selten, daher kommen keine Aufgaben mehr
train-no-such-habit = "{ $typed }" ist keine Gewohnheit; nenne die Form des gespielten und des besten Zugs, etwa straight-draw:pair, aus: { $shapes }

train-page-give-up = Aufgeben
train-page-due = Zu wiederholen
