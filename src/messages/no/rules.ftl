### Norwegian (Bokmål), model-written. The English file has the comments.

rules-title-and-mode = { $title }, { $mode }
rules-mode-halves = halvtvungen
rules-mode-upward = nedenfra
rules-title-danish = Dansk Yatzy
rules-bonus-threshold = sum som gir bonus: { $value }
rules-bonus-points = poeng for bonusen: { $value }
rules-yatzy-points = poeng for alle like: { $value }
rules-extra-bonus = bonus for hver ekstra fem like: { $value }
rules-dice = antall terninger: { $value }
rules-rolls = kast per tur: { $value }
rules-yatzy-adds-pips = alle like gir også summen sin
rules-four-as-two-pairs = fire like teller som to par
rules-five-as-full-house = fem like teller som hus
rules-save-rolls = ubrukte kast spares
rules-switched-off = { $rule }: nei
rules-joker-forced = tvungen joker
rules-joker-free = fri joker
rules-joker-none = ingen joker
rules-own-boxes = egne felt

rules-dice-count = { $sheet } spilles med { $dice } terninger, ikke { $got }
rules-dice-of-other-game = { $sheet } spilles med { $dice } terninger, ikke { $got }; { $other } har så mange
    .command-line = { $sheet } spilles med { $dice } terninger, ikke { $got }; for { $other }, legg til --game { $game }

rules-not-toml = ikke gyldig TOML: { $cause }
rules-unquoted = ikke gyldig TOML: ord skal stå i anførselstegn, f.eks. mode = "forced", bortsett fra true og false
rules-misspelt-key = ukjent nøkkel '{ $typed }'; mente du '{ $suggestion }'?
rules-unknown-key = ukjent nøkkel '{ $typed }'; nøklene er { $keys }
rules-unknown-box-key = ukjent nøkkel '{ $typed }'; nøklene til et felt er { $keys }
rules-beyond-limits = { $cause } (docs/rules.md lister opp hva et skjema ikke kan ha, f.eks. flere kolonner eller en trinnvis bonus)
rules-duplicate-key = nøkkelen '{ $typed }' er oppgitt to ganger
rules-set-twice = den er oppgitt to ganger
rules-set-by-both = { $other } angir også dette; behold én av dem

rules-date = verdien kan ikke være en dato
rules-not-one-value = verdien kan ikke være en liste eller en seksjon
rules-not-a-list = her skal det stå en liste med id-er, f.eks. lower = ["chance", "yatzy"]
rules-not-a-table = her skal det stå en seksjon for hvert felt, f.eks. [box.chance]
rules-not-a-switch = '{ $typed }' er verken true eller false
rules-not-a-need = '{ $typed }' er ikke et krav; skriv "any", "faces 135", grupper som "3+2", eller en rekke som "run 4" eller "run 2-6"
rules-not-points = '{ $typed }' er ikke et tall, "matched", "matched+10", "all" eller en sum som "all+50"
rules-not-an-id = '{ $typed }' kan ikke være en id, som har opptil { $most } tegn av a-z, 0-9 og '-' og begynner med en bokstav
rules-reserved = '{ $word }' betyr allerede noe annet der man skriver et felt
rules-control-character = teksten kan ikke inneholde kontrolltegn
rules-text-length = teksten må ha 1 til { $most } tegn, ikke { $length }
rules-range = { $key } må være fra { $least } til { $most }, ikke { $value }
rules-range-on-sheet = { $key } må være fra { $least } til { $most } i { $sheet }, ikke { $value }
rules-no-jokers = { $key } gjelder ikke { $sheet }; regelen hører til Yahtzee og Kniffel
    .command-line = { $key } gjelder ikke { $sheet }; regelen hører til --game yahtzee og --game kniffel
rules-needs-box = { $key } gjelder ikke { $sheet }, som ikke har feltet { $id }

rules-box-count = et skjema har 1 til { $most } nedre felt, ikke { $count }
rules-repeated-box = '{ $id }' er ført opp to ganger
rules-unknown-box = ukjent felt '{ $id }'; et nytt felt beskrives under [box.ID], med needs og points
rules-misspelt-box = ukjent felt '{ $id }'; mente du '{ $suggestion }'? Hvis ikke: et nytt felt beskrives under [box.ID], med needs og points
rules-unlisted-box = skjemaet har ikke feltet '{ $id }'; for å legge til et felt, før det opp i lower
rules-misspelt-unlisted-box = skjemaet har ikke feltet '{ $id }'; mente du '{ $suggestion }'? Hvis ikke, legg til feltet i lower
rules-incomplete-box = et nytt felt må ha både needs og points, og '{ $missing }' mangler
rules-upper-box = { $id } er et øvre felt: alle skjemaer begynner med de seks, og bare navnene deres kan endres
rules-too-few-dice = { $id } krever { $needs }, som tar { $takes } terninger, og skjemaet har { $dice }
rules-no-groups = det gjelder bare et felt som krever grupper, som "3+2", og dette krever "{ $needs }"
rules-name-taken = '{ $name }' står allerede for feltet { $other }
rules-first-roll-saved = sparte kast kan ikke kombineres med poeng for første kast, som feltet { $id } har
rules-no-yatzy-before = et felt kan bare vente på en Yatzy hvis et annet felt på skjemaet er yatzy-feltet

rules-setting-title = Navn på skjemaet
rules-setting-game = Spill
rules-setting-mode = Rekkefølge på feltene
rules-setting-dice = Antall terninger
rules-setting-rolls = Kast per tur
rules-setting-save-rolls = Ubrukte kast spares
rules-setting-bonus-threshold = Sum som gir bonus
rules-setting-bonus-points = Poeng for bonusen
rules-setting-yatzy-points = Poeng når alle terningene er like
rules-setting-yatzy-adds-pips = Alle like gir også summen sin
rules-setting-four-as-two-pairs = Fire like teller som to par
rules-setting-five-as-full-house = Fem like teller som hus
rules-setting-joker = Jokerregel
rules-setting-extra-bonus = Bonus hver gang fem like kommer igjen
rules-setting-lower = Nedre felt
rules-setting-name = Navn
rules-setting-needs = Terningene må vise
rules-setting-one-face = Samme tall kan fylle alle gruppene
rules-setting-points = Poeng
rules-setting-first-roll = Ekstrapoeng på første kast
rules-setting-after-yatzy = Gir poeng bare etter en Yatzy
rules-choice-mode-free = Fri
rules-choice-mode-upper-first = Øvre først
rules-choice-mode-forced = Tvungen
rules-choice-mode-halves = Halvtvungen
rules-choice-mode-upward = Nedenfra
rules-choice-joker-forced = Tvungen
rules-choice-joker-free = Fri
rules-choice-joker-none = Ingen
