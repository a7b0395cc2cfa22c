turn-head-points = Punkte
turn-head-cost = kostet
turn-cost-key = Minus zeigt den Verlust zum besten Zug.
turn-to-go = noch { $points }
turn-options-idle = Alle Züge stehen hier, sobald die Würfel eingegeben sind.

turn-tap-all-dice = { $name }: alle { $count } antippen
turn-or-all-dice = Oder alle { $count }, wie sie liegen.
turn-held-too = Auch die gehaltenen.
turn-all-dice = Alle { $count }
turn-new-dice = Nur die neuen
turn-which-dice = Welche liegen auf dem Tisch?
turn-surplus = Zählt noch nicht: { $dice }. Wenn du alle { $count } eingibst, tippe noch { $more } an.
turn-tap-on = Gibst du alle { $count } ein? Dann noch { $more }.
turn-uncounted = Die { $face } zählt nicht: Es fehlt kein Würfel. Prüfe die Würfel.
turn-not-held = Die { $face } zählt nicht: Die gehaltenen fehlen noch.
turn-die-undone = Zurückgenommen: die { $face }.
turn-surplus-undone = Zurückgenommen: die überzählige { $face }.
turn-choice-undone = Zurückgenommen: der gewählte Zug.
turn-dice-first = Erst die Würfel

turn-throw-prompt = { $name }: dein Wurf
turn-throw = Würfeln
turn-skip = Überspringen
turn-game-over = Das Spiel ist aus

turn-give = Drankommen lassen
turn-give-help = { $name } ist als Nächstes dran, danach, wer die wenigsten Felder gefüllt hat.
turn-has-turn = { $name } ist dran. Tippe auf einen anderen Namen, um weiterzugeben.
turn-leave-question = Steigt { $name } aus? Die Spalte bleibt, zählt aber nicht fürs Ergebnis.
turn-move-to = Falsche Spalte? Verschieben zu
turn-clear = Feld leeren
turn-with-extra = Mit Extrabonus von { $points }
turn-extra-help = Kreuze das Feld an, in das ein weiterer Fünferpasch eingetragen wurde.
turn-extra-none = Den Extrabonus gibt es für einen Fünferpasch, wenn in dessen Feld schon Punkte stehen. Trag diesen Zug zuerst in ein Feld ein.

turn-too-early = dieses Spiel ist zu groß, als dass dieses Gerät es vor Runde { $round } berechnen könnte
turn-miscounts = dieser Browser verrechnet sich bei einer Probe und gibt deshalb keine Tipps; Punkte lassen sich weiter aufschreiben, und ein Update des Browsers kann helfen
