turn-head-points = poeng
turn-head-cost = koster
turn-cost-key = Minus er det et valg taper mot det beste.
turn-to-go = { $points } igjen
turn-options-idle = Alle valg vises her når terningene er lagt inn.

turn-tap-all-dice = { $name }: velg alle { $count }
turn-or-all-dice = Eller velg alle { $count } slik de ligger.
turn-held-too = Også dem du beholdt.
turn-all-dice = Alle { $count }
turn-new-dice = Bare de nye
turn-which-dice = Hvilke av disse ligger på bordet?
turn-surplus = Teller ikke ennå: { $dice }. Velger du alle { $count }, så velg { $more } til.
turn-tap-on = Velger du alle { $count }? Velg da { $more } til.
turn-uncounted = { $face }-eren ble ikke talt: ingen terning mangler. Sjekk terningene.
turn-not-held = { $face }-eren ble ikke talt: de du beholdt, mangler ennå.
turn-die-undone = Angret: { $face }-eren.
turn-surplus-undone = Angret: den ekstra { $face }-eren.
turn-choice-undone = Angret: det du hadde valgt.
turn-dice-first = Først terningene

turn-throw-prompt = { $name }: ditt kast
turn-throw = Kast terningene
turn-skip = Hopp over
turn-game-over = Spillet er over

turn-give = Gi turen
turn-give-help = { $name } spiller nå. Så er det den som har fylt ut færrest felt, sin tur.
turn-has-turn = { $name } står for tur. Trykk på et annet navn for å gi turen videre.
turn-leave-question = Skal { $name } gå ut av spillet? Kolonnen blir stående, men teller ikke i resultatet.
turn-move-to = Feil kolonne? Flytt til
turn-clear = Tøm feltet
turn-with-extra = Med ekstrabonus på { $points }
turn-extra-help = Kryss av for feltet der fem like ble ført inn på nytt.
turn-extra-none = Ekstrabonusen gis for fem like når feltet deres alt har poeng. Før først inn den turen i et felt.

turn-too-early = spillet er for stort til at denne enheten kan regne det ut før runde { $round }
turn-miscounts = nettleseren regner feil på en prøve og gir derfor ingen tips; poengene kan likevel føres, og det kan hjelpe å oppdatere nettleseren
