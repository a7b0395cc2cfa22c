league-games =
    { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }
league-head-wins = Siege
league-head-mean = Schnitt
league-head-best = Max.
league-head-worst = Min.

league-better = { $one } spielt wirklich besser als { $other }: { $lead } Punkte Vorsprung pro Spiel sind zu viel, um Glück zu sein.
league-maybe-luck = { $one } holt im direkten Vergleich { $lead } Punkte pro Spiel mehr als { $other }, aber das kann bisher auch Glück sein.
league-level = { $one } und { $other } haben im direkten Vergleich denselben Schnitt.

league-head-to-head = Direkter Vergleich
league-head-ahead = Bilanz
league-head-lead = Abstand
league-records = Rekorde
league-highest = Meiste Punkte
league-lowest = Wenigste Punkte
league-widest-win = Höchster Sieg
league-longest-streak = Längste Siegesserie
league-streak = Laufende Serie

league-luck = Glück und Können
league-luck-key = Punkte pro Spiel, soweit die Würfe notiert sind: was die Würfel gaben oder nahmen und was Fehler gekostet haben.
league-rarity = Wie selten sind die Bestwerte?
league-head-chance = Chance
league-rarity-key = Die Chance auf mindestens so viele Punkte in einer Partie bei bestem Spiel, das im Schnitt { $par } bringt.

league-chart-across = Spiel
league-chart-score = Endsumme
league-chart-mean = Schnitt der letzten { $games } Spiele

league-offer = '{ $from }' und '{ $to }' sind vielleicht dieselbe Person
league-offer-flag = { $offer }; wenn ja, ergänze --merge { $flag }
league-merged = '{ $from }' zählt als '{ $to }'
league-merge-met = '{ $one }' und '{ $other }' haben gegeneinander gespielt und können nicht dieselbe Person sein
league-merge-idle = den Namen '{ $name }' gibt es nicht zum Zusammenführen
league-undated = ausgelassene Spiele ohne Datum: { $games }
league-unfinished = ausgelassene unfertige Spiele: { $games }
league-copies = ausgelassene Spiele, die schon in einer anderen Datei stehen: { $games }
league-empty = es gibt kein beendetes Spiel; nenne eine Ergebnisliste oder spiel eins mit 'yatzy play'
league-empty-period = in diesem Zeitraum wurde kein Spiel beendet
league-no-luck = Glück und Können lassen sich nicht trennen: { $cause }
league-no-rarity = die Ergebnisse lassen sich nicht einordnen: { $cause }
league-rarity-flag = mit --rarity siehst du, wie selten die Bestwerte sind; beim ersten Mal dauert das etwas

league-no-results = das ist keine Ergebnisliste; schreib eine Zeile pro Spiel unter die Namen oder eine Zeile pro Ergebnis unter Name und Punkte
league-not-a-game = '{ $typed }' ist keine Spielnummer und kein Datum wie der Rest der Spalte
league-not-a-date = '{ $typed }' ist kein Datum oder anders geordnet als die übrigen; schreib es wie 24.12.2026
league-date-order = in '{ $typed }' kann der Tag oder der Monat vorn stehen
    .command-line = in '{ $typed }' kann der Tag oder der Monat vorn stehen; ergänze --date-order dmy|mdy
league-note-date-above = diese Spiele haben kein Datum und bekommen das darüber: { $rows }
league-note-unfinished = diese Spiele haben offene Felder und zählen nicht: { $rows }

league-title = Liga
league-none = Noch kein beendetes Spiel. Spiel eins, trag ein Ergebnis ein oder lies eure alten Ergebnisse ein.
league-period = Zeitraum
league-always = Gesamt
league-this-month = Dieser Monat
league-choose-days = Tage wählen
league-since = Von
league-until = Bis
league-note = Ergebnis eintragen
league-date = Datum
league-total-of = Endsumme: { $name }
league-blank-total = Lass die Punkte leer, wenn jemand nicht mitgespielt hat.
league-add = Zur Liga hinzufügen
league-added = Hinzugefügte Spiele: { $games }
league-open-list = Alte Ergebnisse einlesen (CSV)
league-day-first = Der Tag steht vorn
league-month-first = Der Monat steht vorn
league-merge = Dieselbe Person
league-keep-apart = Zwei Personen
