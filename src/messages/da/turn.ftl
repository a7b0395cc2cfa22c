turn-head-points = point
turn-head-cost = koster
turn-cost-key = Minus er, hvad et træk taber til det bedste.
turn-to-go = { $points } igen
turn-options-idle = Alle træk vises her, når terningerne er tastet ind.

turn-tap-all-dice = { $name }: vælg alle { $count }
turn-or-all-dice = Eller vælg alle { $count }, som de ligger.
turn-held-too = Også dem, du beholdt.
turn-all-dice = Alle { $count }
turn-new-dice = Kun de nye
turn-which-dice = Hvilke af dem ligger på bordet?
turn-surplus = Tæller ikke endnu: { $dice }. Vælger du alle { $count }, så vælg { $more } mere.
turn-tap-on = Vælger du alle { $count }? Så vælg { $more } mere.
turn-uncounted = { $face }'eren tæller ikke: der mangler ingen terning. Tjek terningerne.
turn-not-held = { $face }'eren tæller ikke: dem, du beholdt, mangler stadig.
turn-die-undone = Fortrudt: { $face }'eren.
turn-surplus-undone = Fortrudt: den ekstra { $face }'er.
turn-choice-undone = Fortrudt: det træk, du havde valgt.
turn-dice-first = Først terningerne

turn-throw-prompt = { $name }: dit slag
turn-throw = Slå med terningerne
turn-skip = Spring over
turn-game-over = Spillet er slut

turn-give = Giv turen
turn-give-help = { $name } spiller nu. Derefter har den, der har udfyldt færrest felter, turen.
turn-has-turn = { $name } har turen. Tryk på et andet navn for at give den videre.
turn-leave-question = Skal { $name } gå ud af spillet? Kolonnen bliver stående, men tæller ikke med i resultatet.
turn-move-to = Forkert kolonne? Flyt til
turn-clear = Ryd feltet
turn-with-extra = Med ekstrabonus på { $points }
turn-extra-help = Sæt kryds ved det felt, hvor endnu fem ens blev skrevet.
turn-extra-none = Ekstrabonussen gives for fem ens, når deres felt allerede har point. Skriv først den tur i et felt.

turn-too-early = spillet er for stort til, at denne enhed kan regne det ud før runde { $round }
turn-miscounts = browseren regner forkert i en prøve og giver derfor ingen tip; pointene kan stadig føres, og det kan hjælpe at opdatere browseren
