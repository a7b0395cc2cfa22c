league-games = { $games } spil
league-head-wins = Sejre
league-head-mean = Snit
league-head-best = Bedst
league-head-worst = Lavest

league-better = { $one } spiller virkelig bedre end { $other }: et forspring på { $lead } point pr. spil er for stort til at være held.
league-maybe-luck = { $one } får i snit { $lead } point mere end { $other }, når de mødes, men indtil videre kan det være held.
league-level = { $one } og { $other } har samme snit, når de mødes.

league-head-to-head = Indbyrdes
league-head-ahead = Stilling
league-head-lead = Forskel
league-records = Rekorder
league-highest = Højeste sum
league-lowest = Laveste sum
league-widest-win = Største sejr
league-longest-streak = Flest sejre i træk
league-streak = Sejre i træk nu

league-luck = Held og dygtighed
league-luck-key = Point pr. spil, hvor slagene blev noteret: hvad terningerne gav eller tog, og hvad fejlene kostede.
league-rarity = Hvor sjældne er rekorderne?
league-head-chance = Chance
league-rarity-key = Chancen for mindst så meget i ét spil med bedste spil, som giver { $par } i snit.

league-chart-across = Spil
league-chart-score = Slutsum
league-chart-mean = Snit for de seneste { $games } spil

league-offer = '{ $from }' og '{ $to }' kan være samme spiller
league-offer-flag = { $offer }; tilføj i så fald --merge { $flag }
league-merged = '{ $from }' regnes som '{ $to }'
league-merge-met = '{ $one }' og '{ $other }' har spillet mod hinanden og kan ikke være samme spiller
league-merge-idle = navnet '{ $name }' findes ikke
league-undated = spil, der udelades, fordi de mangler dato: { $games }
league-unfinished = uafsluttede spil, der udelades: { $games }
league-copies = spil, der udelades, fordi de står i en anden fil: { $games }
league-empty = der er intet afsluttet spil; angiv en resultatliste, eller spil med 'yatzy play'
league-empty-period = intet spil blev afsluttet i den periode
league-no-luck = held og dygtighed kan ikke skilles ad: { $cause }
league-no-rarity = resultaterne kan ikke vurderes: { $cause }
league-rarity-flag = tilføj --rarity for at se, hvor sjældne rekorderne er; det tager lidt tid første gang

league-no-results = dette er ingen resultatliste; brug én række pr. spil under spillernes navne, eller én række pr. resultat under Navn og Point
league-not-a-game = '{ $typed }' er ikke et spils nummer eller dato som resten af kolonnen
league-not-a-date = '{ $typed }' er ikke en dato eller har en anden rækkefølge end de øvrige; skriv den som 24.12.2026
league-date-order = '{ $typed }' kan have dagen eller måneden først
    .command-line = '{ $typed }' kan have dagen eller måneden først; tilføj --date-order dmy|mdy
league-note-date-above = disse spil mangler dato og får den ovenover: { $rows }
league-note-unfinished = disse spil har åbne felter og tæller ikke: { $rows }

league-title = Ligaen
league-none = Intet afsluttet spil endnu. Spil et, notér et slutresultat, eller hent jeres gamle resultater ind.
league-period = Periode
league-always = Alle tider
league-this-month = Denne måned
league-choose-days = Vælg dage
league-since = Fra
league-until = Til
league-note = Notér et resultat
league-date = Dato
league-total-of = I alt: { $name }
league-blank-total = Lad summen stå tom for dem, der ikke spillede.
league-add = Føj til ligaen
league-added = Tilføjede spil: { $games }
league-open-list = Hent gamle resultater (CSV)
league-day-first = Dagen står først
league-month-first = Måneden står først
league-merge = Samme spiller
league-keep-apart = To spillere
