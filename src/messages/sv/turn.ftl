turn-head-points = poäng
turn-head-cost = kostar
turn-cost-key = Minus är vad ett drag tappar mot det bästa.
turn-to-go = { $points } kvar
turn-options-idle = Alla drag visas här när tärningarna är angivna.

turn-tap-all-dice = { $name }: ange alla { $count }
turn-or-all-dice = Eller ange alla { $count } som de ligger.
turn-held-too = Även de du behöll.
turn-all-dice = Alla { $count }
turn-new-dice = Bara de nya
turn-which-dice = Vilka av dem ligger på bordet?
turn-surplus = Räknas inte än: { $dice }. Anger du alla { $count }, så ange { $more } till.
turn-tap-on = Anger du alla { $count }? Ange då { $more } till.
turn-uncounted = { $face }:an räknades inte: ingen tärning saknas. Kolla tärningarna.
turn-not-held = { $face }:an räknades inte: de du behöll saknas ännu.
turn-die-undone = Ångrat: { $face }:an.
turn-surplus-undone = Ångrat: den extra { $face }:an.
turn-choice-undone = Ångrat: draget du hade valt.
turn-dice-first = Först tärningarna

turn-throw-prompt = { $name }: ditt kast
turn-throw = Slå tärningarna
turn-skip = Hoppa över
turn-game-over = Spelet är slut

turn-give = Ge turen
turn-give-help = { $name } spelar härnäst. Sedan står den som har fyllt i minst antal rutor på tur.
turn-has-turn = { $name } står på tur. Tryck på ett annat namn för att lämna över turen.
turn-leave-question = Ska { $name } lämna spelet? Kolumnen står kvar men räknas inte i resultatet.
turn-move-to = Fel kolumn? Flytta till
turn-clear = Töm rutan
turn-with-extra = Med extrabonus på { $points }
turn-extra-help = Kryssa i rutan där ytterligare fem lika skrevs in.
turn-extra-none = Extrabonusen ges för fem lika när deras ruta redan har poäng. Skriv först in den omgången i en ruta.

turn-too-early = spelet är för stort för att den här enheten ska kunna räkna ut det före runda { $round }
turn-miscounts = webbläsaren räknar fel på ett prov och ger därför inga tips; poängen går ändå att föra, och det kan hjälpa att uppdatera webbläsaren
