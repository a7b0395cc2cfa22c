### Danish, model-written. The English file has the comments.

rules-title-and-mode = { $title }, { $mode }
rules-mode-halves = halvtvungen
rules-mode-upward = nedefra
rules-title-danish = Dansk Yatzy
rules-bonus-threshold = sum for at få bonus: { $value }
rules-bonus-points = point for bonussen: { $value }
rules-yatzy-points = point for alle ens: { $value }
rules-extra-bonus = bonus for hver ekstra fem ens: { $value }
rules-dice = antal terninger: { $value }
rules-rolls = slag pr. tur: { $value }
rules-yatzy-adds-pips = alle ens giver også deres sum
rules-four-as-two-pairs = fire ens tæller som to par
rules-five-as-full-house = fem ens tæller som hus
rules-save-rolls = ubrugte slag gemmes
rules-switched-off = { $rule }: nej
rules-joker-forced = tvungen joker
rules-joker-free = fri joker
rules-joker-none = ingen joker
rules-own-boxes = egne felter

rules-dice-count = { $sheet } spilles med { $dice } terninger, ikke { $got }
rules-dice-of-other-game = { $sheet } spilles med { $dice } terninger, ikke { $got }; { $other } har så mange
    .command-line = { $sheet } spilles med { $dice } terninger, ikke { $got }; til { $other } skal du tilføje --game { $game }

rules-not-toml = ikke gyldig TOML: { $cause }
rules-unquoted = ikke gyldig TOML: ord skal stå i anførselstegn, fx mode = "forced", bortset fra true og false
rules-misspelt-key = ukendt nøgle '{ $typed }'; mente du '{ $suggestion }'?
rules-unknown-key = ukendt nøgle '{ $typed }'; nøglerne er { $keys }
rules-unknown-box-key = ukendt nøgle '{ $typed }'; et felts nøgler er { $keys }
rules-beyond-limits = { $cause } (i docs/rules.md står, hvad en blok ikke kan have, fx flere kolonner eller en trinvis bonus)
rules-duplicate-key = nøglen '{ $typed }' er angivet to gange
rules-set-twice = den er angivet to gange
rules-set-by-both = { $other } angiver også dette; behold én af dem

rules-date = værdien må ikke være en dato
rules-not-one-value = værdien må ikke være en liste eller et afsnit
rules-not-a-list = her skal der stå en liste med id'er, fx lower = ["chance", "yatzy"]
rules-not-a-table = her skal der stå et afsnit for hvert felt, fx [box.chance]
rules-not-a-switch = '{ $typed }' er hverken true eller false
rules-not-a-need = '{ $typed }' er ikke et krav; skriv "any", "faces 135", grupper som "3+2", eller en række som "run 4" eller "run 2-6"
rules-not-points = '{ $typed }' er ikke et tal, "matched", "matched+10", "all" eller en sum som "all+50"
rules-not-an-id = '{ $typed }' kan ikke være et id, som har op til { $most } tegn af a-z, 0-9 og '-' og begynder med et bogstav
rules-reserved = '{ $word }' betyder allerede noget andet, hvor man skriver et felt
rules-control-character = teksten må ikke indeholde kontroltegn
rules-text-length = teksten skal have 1 til { $most } tegn, ikke { $length }
rules-range = { $key } skal være fra { $least } til { $most }, ikke { $value }
rules-range-on-sheet = { $key } skal være fra { $least } til { $most } i { $sheet }, ikke { $value }
rules-no-jokers = { $key } gælder ikke for { $sheet }; reglen hører til Yahtzee og Kniffel
    .command-line = { $key } gælder ikke for { $sheet }; reglen hører til --game yahtzee og --game kniffel
rules-needs-box = { $key } gælder ikke for { $sheet }, som ikke har feltet { $id }

rules-box-count = en blok har 1 til { $most } felter forneden, ikke { $count }
rules-repeated-box = '{ $id }' er nævnt to gange
rules-unknown-box = ukendt felt '{ $id }'; et nyt felt beskrives under [box.ID], med needs og points
rules-misspelt-box = ukendt felt '{ $id }'; mente du '{ $suggestion }'? Ellers beskrives et nyt felt under [box.ID], med needs og points
rules-unlisted-box = blokken har ikke feltet '{ $id }'; nævn det i lower for at tilføje det
rules-misspelt-unlisted-box = blokken har ikke feltet '{ $id }'; mente du '{ $suggestion }'? Ellers kan du tilføje feltet i lower
rules-incomplete-box = et nyt felt skal have både needs og points, og '{ $missing }' mangler
rules-upper-box = { $id } er et af de øverste felter: alle blokke begynder med de seks, og kun deres navne kan ændres
rules-too-few-dice = { $id } kræver { $needs }, hvilket tager { $takes } terninger, og blokken har { $dice }
rules-no-groups = det gælder kun et felt, der kræver grupper, som "3+2", og dette kræver "{ $needs }"
rules-name-taken = '{ $name }' står allerede for feltet { $other }
rules-first-roll-saved = gemte slag kan ikke kombineres med point for første slag, som feltet { $id } har
rules-no-yatzy-before = et felt kan kun vente på en Yatzy, hvis et andet felt på blokken er yatzy-feltet

rules-setting-title = Blokkens navn
rules-setting-game = Spil
rules-setting-mode = Felternes rækkefølge
rules-setting-dice = Antal terninger
rules-setting-rolls = Slag pr. tur
rules-setting-save-rolls = Ubrugte slag gemmes
rules-setting-bonus-threshold = Sum, der giver bonus
rules-setting-bonus-points = Point for bonussen
rules-setting-yatzy-points = Point, når alle terninger er ens
rules-setting-yatzy-adds-pips = Alle ens giver også deres sum
rules-setting-four-as-two-pairs = Fire ens tæller som to par
rules-setting-five-as-full-house = Fem ens tæller som hus
rules-setting-joker = Jokerregel
rules-setting-extra-bonus = Bonus, hver gang fem ens kommer igen
rules-setting-lower = Felter forneden
rules-setting-name = Navn
rules-setting-needs = Terningerne skal vise
rules-setting-one-face = Samme øjental må udfylde alle grupper
rules-setting-points = Point
rules-setting-first-roll = Ekstra point i første slag
rules-setting-after-yatzy = Giver kun point efter en Yatzy
rules-choice-mode-free = Fri
rules-choice-mode-upper-first = Øverste først
rules-choice-mode-forced = Tvungen
rules-choice-mode-halves = Halvtvungen
rules-choice-mode-upward = Nedefra
rules-choice-joker-forced = Tvungen
rules-choice-joker-free = Fri
rules-choice-joker-none = Ingen
