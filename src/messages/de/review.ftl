### German, model-written. The English file has the comments.

review-finished = { $rules }: ein beendetes Spiel
review-unfinished = { $rules }: ein unfertiges Spiel

review-head-player = Spieler
review-head-par = Soll
review-head-luck = Glück
review-head-mistakes = Fehler
review-head-for-goal = Fürs Ziel
review-head-unrecorded = Unnotiert
review-head-total = Gesamt
review-head-expected = Erwartet
review-head-so-far = Bisher

review-by-win = Die Züge werden nach der Siegchance bewertet.
review-by-target =
    Die Züge werden nach der Chance auf mindestens { $target } { $target ->
        [one] Punkt
       *[other] Punkte
    } bewertet.
review-par-key = 'Soll' ist die Endsumme, die fehlerfreies Spiel im Schnitt bringt.
review-goal-key = 'Fürs Ziel' zeigt die Punkte, die geopfert wurden, um Sieg oder Ziel wahrscheinlicher zu machen.
review-own-goal = { $name } wird nach der eigenen Strategie bewertet: { $strategy }.
review-weak-computer = { $name } spielt absichtlich schwächer, daher werden diese Züge nicht aufgeführt.

review-count =
    { $mistakes } Fehler bei { $decisions } { $decisions ->
        [one] notierter Entscheidung
       *[other] notierten Entscheidungen
    }
review-unlisted = { $count }.
review-listed = { $count }, der größte zuerst.
review-roll-key = Wurf 4.2 ist der zweite Wurf in Runde 4.
review-head-loss = Verlust
review-head-roll = Wurf
review-head-dice = Würfel
review-head-played = Gespielt
review-head-better = Besser

review-chart-title = Erwartete Endsumme im Lauf des Spiels: { $rules }
review-chart-across = Gespielte Runden
review-chart-up = Erwartete Endsumme
review-chart-mistake = Eine Runde mit Fehler
review-odds-title = Siegchance im Lauf des Spiels
review-odds-across = Runden aller Spieler
review-odds-up = Siegchance (%)

review-progress =
    Fortschritt über { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }
review-head-games = Spiele
review-head-per-game = Verlust/Spiel
review-head-per-decision = Verlust/Zug
review-head-adjusted = Bereinigt
review-head-level = Stärke
review-progress-key = 'Verlust' zeigt die erwarteten Punkte, die Fehler gekostet haben. 'Bereinigt' ist die Endsumme, die solches Spiel bei durchschnittlichem Glück bringt.
review-no-level =
    Für eine Einstufung braucht es mindestens { $decisions } notierte { $decisions ->
        [one] Entscheidung
       *[other] Entscheidungen
    }.
review-level-master = Meister
review-level-expert = Experte
review-level-skilled = Geübt
review-level-casual = Mittel
review-level-beginner = Anfänger
review-trend = Der Verlust pro Spiel lag in den früheren Spielen bei { $earlier } und in den späteren bei { $later }.
review-progress-chart-title =
    { $games ->
        [1] Durch Fehler verlorene Punkte in jedem Spiel
       *[other] Durch Fehler verlorene Punkte: Schnitt der letzten { $games } Spiele
    }
review-progress-chart-across = Spiel
review-progress-chart-up = Verlust pro Spiel

review-head-kind = Teuerste Fehler
review-head-times = Anzahl
review-kind-early-chance = Chance zu früh genutzt
review-kind-stopped-early = Zu früh aufgehört
review-kind-rolled-on = Guten Wurf neu gewürfelt
review-kind-wrong-zero = Falsches Feld gestrichen
review-kind-neglected-bonus = Bonus vernachlässigt
review-kind-broken-pair = Paar aufgelöst
review-kind-missed-straight = Straße ausgelassen
review-kind-held-too-many = Zu viele gehalten
review-kind-wrong-box = Falsches Feld gewählt
review-kind-wrong-hold = Falsche Würfel gehalten

review-skipped = übersprungen: { $cause }
review-no-games = in { $places } gibt es kein Spiel zum Auswerten
review-no-saved-games = es ist noch kein Spiel gespeichert; nenne eine Spieldatei oder spiel eins mit 'yatzy play'
review-flag-for-one = { $flag } hat bei mehreren Spielen keine Wirkung
review-no-odds = das Diagramm zeigt keine Siegchancen: { $cause }

review-progress-rules = { $rules } (Spiele: { $games })
review-margin-key = Der wahre Verlust pro Spiel liegt in etwa 19 von 20 Fällen innerhalb des ±.
review-level-range = Die Stärke ist noch unsicher: Sie liegt zwischen { $worst } und { $best }.
review-trend-unsure = Das kann Zufall sein, der bis zu { $margin } ausmacht.
review-trend-better = Das ist wohl ein echter Fortschritt: Zufall macht kaum mehr als { $margin } aus.
review-trend-worse = Das ist wohl ein echter Rückschritt: Zufall macht kaum mehr als { $margin } aus.
review-advised = Züge, die { $name } nach dem Tipp gemacht hat und die nicht zum Fortschritt zählen: { $advised }.
review-advised-left-out = Züge, die nicht zählen, weil der Tipp vorher zu sehen war: { $advised }. Spiele mit Trainer oder ohne Tipps, um bewertet zu werden.
review-worst = Die schlechtesten Züge
review-order-key = Zuerst kommen Fehler, die die Aussicht auch nur wenig gesenkt haben, dann die, die nur Punkte gekostet haben.
review-when = { $name }, Runde { $round }, Wurf { $roll }
review-step-played = Gespielt: { $played }.
review-step-advised = Nach dem Tipp gespielt: { $played }.
review-step-best = Kein Zug war besser.
review-step-keys = [{ $number }/{ $count }] Enter: weiter. m: nächster Fehler. b: zurück. q: beenden.
review-step-no-json = --step hat kein JSON; --json allein liefert jeden Zug, und --explain ergänzt die Gründe
review-totals-only = von diesem Spiel sind nur die Endsummen bekannt, daher gibt es keine Züge auszuwerten
review-no-games-of = in { $places } gibt es kein Spiel zum Auswerten, in dem jemand { $name } heißt

review-page-step = Zug für Zug ansehen
review-page-previous = Voriger Zug
review-page-next = Nächster Zug
review-page-next-mistake = Nächster Fehler
review-page-everyone = Alle
review-page-all-games = Alle Spiele
review-page-last-games = Die letzten { $games }
