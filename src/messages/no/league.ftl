league-games = { $games } spill
league-head-wins = Seire
league-head-mean = Snitt
league-head-best = Best
league-head-worst = Lavest

league-better = { $one } spiller virkelig bedre enn { $other }: et forsprang på { $lead } poeng per spill er for stort til å være flaks.
league-maybe-luck = { $one } får i snitt { $lead } poeng mer enn { $other } når de møtes, men foreløpig kan det være flaks.
league-level = { $one } og { $other } har samme snitt når de møtes.

league-head-to-head = Innbyrdes
league-head-ahead = Stilling
league-head-lead = Forskjell
league-records = Rekorder
league-highest = Høyeste sum
league-lowest = Laveste sum
league-widest-win = Største seier
league-longest-streak = Flest seire på rad
league-streak = Seire på rad nå

league-luck = Flaks og dyktighet
league-luck-key = Poeng per spill der kastene ble notert: hva terningene ga eller tok, og hva feilene kostet.
league-rarity = Hvor sjeldne er rekordene?
league-head-chance = Sjanse
league-rarity-key = Sjansen for minst så mye i ett spill med beste spill, som gir { $par } i snitt.

league-chart-across = Spill
league-chart-score = Sluttsum
league-chart-mean = Snitt for de siste { $games } spillene

league-offer = '{ $from }' og '{ $to }' kan være samme spiller
league-offer-flag = { $offer }; legg i så fall til --merge { $flag }
league-merged = '{ $from }' regnes som '{ $to }'
league-merge-met = '{ $one }' og '{ $other }' har spilt mot hverandre og kan ikke være samme spiller
league-merge-idle = navnet '{ $name }' finnes ikke å slå sammen
league-undated = spill som utelates fordi de mangler dato: { $games }
league-unfinished = uferdige spill som utelates: { $games }
league-copies = spill som utelates fordi de står i en annen fil: { $games }
league-empty = det finnes ingen ferdige spill; oppgi en resultatliste, eller spill med 'yatzy play'
league-empty-period = ingen spill ble fullført i den perioden
league-no-luck = flaks og dyktighet kan ikke skilles: { $cause }
league-no-rarity = resultatene kan ikke vurderes: { $cause }
league-rarity-flag = legg til --rarity for å se hvor sjeldne rekordene er; det tar litt tid første gang

league-no-results = dette er ingen resultatliste; bruk én rad per spill under spillernes navn, eller én rad per resultat under Navn og Poeng
league-not-a-game = '{ $typed }' er ikke nummeret eller datoen til et spill, slik resten av kolonnen er
league-not-a-date = '{ $typed }' er ingen dato, eller har en annen rekkefølge enn de andre; skriv den som 24.12.2026
league-date-order = '{ $typed }' kan ha dagen eller måneden først
    .command-line = '{ $typed }' kan ha dagen eller måneden først; legg til --date-order dmy|mdy
league-note-date-above = disse spillene mangler dato og får den over: { $rows }
league-note-unfinished = disse spillene har åpne felt og telles ikke: { $rows }

league-title = Ligaen
league-none = Ingen ferdige spill ennå. Spill ett, noter et sluttresultat eller hent inn de gamle resultatene.
league-period = Periode
league-always = Alle tider
league-this-month = Denne måneden
league-choose-days = Velg dager
league-since = Fra
league-until = Til
league-note = Noter et resultat
league-date = Dato
league-total-of = Totalsum: { $name }
league-blank-total = La summen stå tom for den som ikke spilte.
league-add = Legg til i ligaen
league-added = Spill lagt til: { $games }
league-open-list = Hent gamle resultater (CSV)
league-day-first = Dagen står først
league-month-first = Måneden står først
league-merge = Samme spiller
league-keep-apart = To spillere
