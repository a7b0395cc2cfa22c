### German, model-written. The English file has the comments.

play-saving = Jeder Zug wird in { $file } gespeichert
play-resuming = Weiter mit { $file }
play-welcome-thrown = Das Programm würfelt.
play-welcome-advice = Drück Enter, um dem Tipp zu folgen.
play-welcome-move = Tippe nach jedem Wurf die Würfel, die du hältst, z.{ "\u00A0" }B. 'halten 66', oder ein Feld.
play-welcome-coach = Du erfährst nur von echten Fehlern; 'tipp' zeigt den besten Zug.
play-welcome-silent = Tippe pro Runde die letzten Würfel und das Feld, z.{ "\u00A0" }B. '44413 chance'.
play-welcome-commands = Mit 'block' siehst du die Punkte, mit 'hilfe' alle Befehle.
play-turn =
    Runde { $round } von { $rounds }: { $name }, { $total } { $total ->
        [one] Punkt
       *[other] Punkte
    }
play-turn-saved =
    { $rolls } { $rolls ->
        [one] gesparter Wurf
       *[other] gesparte Würfe
    }
play-turn-box = Es geht um: { $box }
play-rolled-with-saved =
    Würfel { $dice }, noch { $rolls } { $rolls ->
        [one] Wurf
       *[other] Würfe
    }, davon { $saved } gespart
play-rolled =
    Würfel { $dice }, noch { $rolls } { $rolls ->
        [one] Wurf
       *[other] Würfe
    }
play-just-as-good = Genauso gut: { $option }
play-wrote = { $name } trägt { $entry } ein; gesamt { $total }.
play-wrote-saved = Gesparte Würfe: { $rolls }.
play-judged-tie = Das ist so gut wie der Tipp.
play-judged-points = Das kostet { $points } Punkte; am besten war: { $best }.
play-judged-chance = Das senkt die Chance um { $chance }; am besten war: { $best }.
play-undone = Zurückgenommen für { $name }: { $entry }.
play-one-line-tip = Waren das die letzten Würfel der Runde, tippe 'zurück 2' und dann die ganze Runde in einer Zeile: { $dice } { $box }
play-redone = Wiederholt für { $name }: { $entry }.
play-fixed = { $name }: { $entry }; gesamt { $total }.
play-joined = { $name } steigt ein und holt die fehlenden Runden nach.
play-left = { $name } steigt aus. Die Spalte bleibt, zählt aber nicht fürs Ergebnis.
play-given-turn = { $name } ist als Nächstes dran.
play-history-empty = Es ist noch nichts eingetragen.
play-entry-dice = Würfel { $dice }
play-entry-unnoted = nicht notierte Würfe
play-entry-saved = gesparte Würfe: { $rolls }
play-entry-fixed = geändert zu { $right }
play-entry-moved = { $wrong } geändert zu { $right }
play-entry-cleared = Feld { $box } geleert
play-entry-other-column = Feld { $box } zu { $name } verschoben
play-entry-joined = eingestiegen
play-entry-left = ausgestiegen
play-entry-given-turn = vorgezogen
play-finished =
    { $name } kommt auf { $total } { $total ->
        [one] Punkt
       *[other] Punkte
    }.
play-won =
    { $name } gewinnt mit { $total } { $total ->
        [one] Punkt
       *[other] Punkten
    }.
play-tied =
    { $names } teilen sich den Sieg mit { $total } { $total ->
        [one] Punkt
       *[other] Punkten
    }.
play-exported = Der Block steht jetzt in { $file }
play-saved-resume = Das Spiel ist gespeichert. So geht es weiter:
play-saved-review = Das Spiel ist gespeichert. Zur Auswertung:

play-prompt-dice = { $name }, Würfel
play-prompt-new-dice =
    { $name } hält { $held }, { $new } { $new ->
        [one] neuer
       *[other] neue
    }
play-prompt-turn = { $name }, Würfel und Feld
play-prompt-advised = { $name }, Enter oder anderes
play-prompt-move = { $name }, dein Zug
play-prompt-over = zurück, export DATEI oder ende

play-to-bonus = Bis zum Bonus
play-bonus-won = erreicht
play-bonus-lost = verpasst
play-expected-final = Erwartet
play-wins-exact = Siegchance
play-wins-estimate = Siegchance, ca.

play-help-dice = die Würfel; nach dem Halten nur die neuen oder alle
play-help-enter = dem Tipp folgen
play-type-keep = halten 66
play-help-keep = andere Würfel halten (auch 'h66' oder nur '66'; 'halten -' hält nichts)
play-type-roll = würfeln 145
play-help-roll = alle außer diesen halten
play-type-box = full house
play-help-box = in ein anderes Feld eintragen; Tab ergänzt den Namen
play-type-turn = 44413 chance
play-help-turn = eine ganze Runde: die letzten Würfel und das Feld
play-type-points = chance=22
play-help-points = eine Runde, von der du nur Feld und Punkte notierst
play-type-undo = zurück
play-help-undo = die letzte Eingabe zurücknehmen; 'zurück 3' nimmt drei zurück
play-type-redo = wiederholen
play-help-redo = Zurückgenommenes wieder eintragen
play-type-history = verlauf
play-help-history = die Eingaben zeigen
play-type-fix = ändern Ann chance=25
play-help-fix = ein ausgefülltes Feld berichtigen
play-type-move = ändern Ann chance zu vierer=12
play-help-move = einen Eintrag im falschen Feld berichtigen
play-type-column = ändern Ann chance zu Bo
play-help-column = einen Eintrag aus der falschen Spalte verschieben
play-type-clear = leeren Ann chance
play-help-clear = ein ausgefülltes Feld wieder frei machen
play-type-give-turn = dran Bo
play-help-give-turn = jemanden vorziehen; 'dran' allein gibt die Würfel reihum weiter
play-type-join = dazu Cy
play-help-join = jemanden aufnehmen, der die Runden nachholt
play-type-leave = raus Bo
play-help-leave = jemanden aus dem Spiel nehmen
play-type-saved = chance=22 gesparte würfe=3
play-help-saved = angeben, wie viele gesparte Würfe übrig sind, wenn nicht alle notiert wurden
play-type-sheet = block
play-help-sheet = den Block zeigen
play-type-hint = tipp
play-help-hint = den Tipp zeigen
play-type-why = warum halten 566
play-help-why = erklären, warum der Tipp besser ist als dieser Zug; 'warum' allein erklärt den nächstbesten Zug oder deinen letzten
play-type-options = optionen
play-help-options = alle Züge zeigen und was sie kosten
play-type-chances = aussichten
play-help-chances = die Siegchancen aller zeigen
play-type-export = export DATEI
play-help-export = den Block als CSV speichern
play-type-quit = ende
play-help-quit = aufhören; das Spiel ist gespeichert

play-refused-no-dice = tippe erst die Würfel, oder ein Feld mit Punkten, z.{ "\u00A0" }B. 'chance=22'
play-refused-extra-is-certain = diese { $points } Punkte kamen mit lauter gleichen Würfeln, also bleibt der Extrabonus; korrigiere erst die Punkte
play-refused-advice-hidden = gib deinen Zug ein, oder 'tipp' für einen Tipp
play-refused-dice-count =
    tippe { $new ->
        [one] den neuen Würfel
       *[other] die { $new } neuen Würfel
    } oder alle { $all }
play-refused-not-a-hold = { $dice } lässt sich nicht halten; sind das neue Würfel, drück erst Enter oder tippe, was du hältst
play-refused-not-showing = { $dice } lässt sich nicht neu würfeln, denn diese Würfel liegen nicht alle da
play-refused-no-rolls = kein Wurf ist mehr übrig; drück Enter, oder tippe ein Feld oder 'zurück'
play-refused-undo =
    { $possible ->
        [0] es gibt nichts zurückzunehmen
       *[other] so viele Eingaben lassen sich nicht zurücknehmen, nur { $possible }
    }
play-refused-redo =
    { $possible ->
        [0] es gibt nichts zu wiederholen
       *[other] so viele Eingaben lassen sich nicht wiederholen, nur { $possible }
    }
play-refused-out-of-turn = { $due } ist dran, nicht { $named }, daher wurde nichts eingetragen; 'dran { $named }' ändert das, und 'ändern' berichtigt ein ausgefülltes Feld
play-refused-dice-are-thrown = in diesem Spiel würfelt das Programm, tippe also nur das Feld
play-refused-advice-off = Tipps sind in diesem Spiel aus
    .command-line = Tipps sind in diesem Spiel aus; setz es mit --advice fort, um sie einzuschalten
play-refused-alone = es gibt keinen Gegner
