### Swedish, model-written. The English file has the comments.

play-saving = Varje drag sparas i { $file }
play-resuming = Fortsätter { $file }
play-welcome-thrown = Programmet slår tärningarna.
play-welcome-advice = Tryck på Enter för att följa tipset.
play-welcome-move = Efter varje kast skriver du tärningarna du behåller, t.ex. 'behåll 66', eller en ruta.
play-welcome-coach = Du får bara höra om riktiga misstag; 'tips' visar bästa draget.
play-welcome-silent = Skriv varje tur som de sista tärningarna och rutan, t.ex. '44413 chans'.
play-welcome-commands = Skriv 'protokoll' för att se poängen, eller 'hjälp' för alla kommandon.
play-turn = Omgång { $round } av { $rounds }: { $name }, { $total } poäng
play-turn-saved =
    { $rolls } { $rolls ->
        [one] sparat
       *[other] sparade
    } kast
play-turn-box = Spelar om: { $box }
play-rolled-with-saved =
    Tärningar { $dice }, { $rolls } kast kvar, varav { $saved } { $saved ->
        [one] sparat
       *[other] sparade
    }
play-rolled = Tärningar { $dice }, { $rolls } kast kvar
play-just-as-good = Lika bra: { $option }
play-wrote = { $name } skriver { $entry }; totalt { $total }.
play-wrote-saved = Sparade kast: { $rolls }.
play-judged-tie = Det är lika bra som tipset.
play-judged-points = Det kostar { $points } poäng; bäst var: { $best }.
play-judged-chance = Det minskar chansen med { $chance }; bäst var: { $best }.
play-undone = Ångrat för { $name }: { $entry }.
play-one-line-tip = Om det var turens sista tärningar, skriv 'ångra 2' och sedan hela turen på en rad: { $dice } { $box }
play-redone = Gjort om för { $name }: { $entry }.
play-fixed = { $name }: { $entry }; totalt { $total }.
play-joined = { $name } går med i spelet och spelar ikapp de andra.
play-left = { $name } lämnar spelet. Kolumnen står kvar men räknas inte i resultatet.
play-given-turn = { $name } spelar härnäst.
play-history-empty = Inget har skrivits in än.
play-entry-dice = tärningar { $dice }
play-entry-unnoted = ej noterade kast
play-entry-saved = sparade kast: { $rolls }
play-entry-fixed = rättat till { $right }
play-entry-moved = { $wrong } rättat till { $right }
play-entry-cleared = rutan { $box } suddad
play-entry-other-column = rutan { $box } flyttad till { $name }
play-entry-joined = gick med
play-entry-left = lämnade
play-entry-given-turn = fick turen
play-finished = { $name } slutar på { $total } poäng.
play-won = { $name } vinner med { $total } poäng.
play-tied = { $names } delar segern med { $total } poäng.
play-exported = Protokollet sparades i { $file }
play-saved-resume = Spelet är sparat. För att fortsätta:
play-saved-review = Spelet är sparat. För en genomgång:

play-prompt-dice = { $name }, tärningar
play-prompt-new-dice =
    { $name } behåller { $held }, { $new } { $new ->
        [one] ny
       *[other] nya
    }
play-prompt-turn = { $name }, tärningar och ruta
play-prompt-advised = { $name }, Enter eller annat
play-prompt-move = { $name }, ditt drag
play-prompt-over = ångra, exportera FIL, avsluta

play-to-bonus = Kvar till bonus
play-bonus-won = klar
play-bonus-lost = missad
play-expected-final = Förväntad poäng
play-wins-exact = Vinstchans
play-wins-estimate = Vinstchans, ca

play-help-dice = tärningarna; när du har behållit några, bara de nya eller alla
play-help-enter = följ tipset
play-type-keep = behåll 66
play-help-keep = behåll andra tärningar (även 'h66' eller bara '66'; 'behåll -' behåller inget)
play-type-roll = slå 145
play-help-roll = behåll alla utom dessa
play-type-box = kåk
play-help-box = skriv i en annan ruta; Tab fyller i namnet
play-type-turn = 44413 chans
play-help-turn = en hel tur: de sista tärningarna och rutan
play-type-points = chans=22
play-help-points = en tur där du bara noterar rutan och poängen
play-type-undo = ångra
play-help-undo = ta tillbaka det senaste steget; 'ångra 3' tar tillbaka tre
play-type-redo = gör om
play-help-redo = gör om det som ångrades
play-type-history = historik
play-help-history = visa alla steg
play-type-fix = rätta Ann chans=25
play-help-fix = rätta en ifylld ruta
play-type-move = rätta Ann chans till fyror=12
play-help-move = rätta en tur som hamnade i fel ruta
play-type-column = rätta Ann chans till Bo
play-help-column = flytta en tur som hamnade i fel kolumn
play-type-clear = sudda Ann chans
play-help-clear = töm en ifylld ruta
play-type-give-turn = tur Bo
play-help-give-turn = låt en spelare gå före; bara 'tur' skickar tärningarna vidare runt bordet
play-type-join = anslut Cy
play-help-join = lägg till en spelare, som spelar ikapp
play-type-leave = lämna Bo
play-help-leave = ta en spelare ur spelet
play-type-saved = chans=22 sparade kast=3
play-help-saved = ange hur många sparade kast som är kvar, om inte alla noterades
play-type-sheet = protokoll
play-help-sheet = visa protokollet
play-type-hint = tips
play-help-hint = visa tipset
play-type-why = varför behåll 566
play-help-why = förklara varför tipset slår det här draget; bara 'varför' förklarar det näst bästa draget, eller ditt senaste
play-type-options = alternativ
play-help-options = visa alla alternativ och vad de kostar
play-type-chances = odds
play-help-chances = visa allas vinstchans
play-type-export = exportera FIL
play-help-export = spara protokollet som CSV
play-type-quit = avsluta
play-help-quit = sluta; spelet är sparat

play-refused-no-dice = skriv tärningarna först, eller en ruta med poäng, t.ex. 'chans=22'
play-refused-extra-is-certain = de { $points } poängen kom med alla tärningar lika, så extrabonusen står kvar; rätta poängen först
play-refused-advice-hidden = skriv ditt drag, eller 'tips' för att få ett tips
play-refused-dice-count =
    skriv { $new ->
        [one] den nya tärningen
       *[other] de { $new } nya tärningarna
    }, eller alla { $all }
play-refused-not-a-hold = det går inte att behålla { $dice }; är det nya tärningar, tryck först Enter eller skriv vad du behåller
play-refused-not-showing = det går inte att slå om { $dice }, för alla de tärningarna ligger inte på bordet
play-refused-no-rolls = inga kast är kvar; tryck Enter, eller skriv en ruta eller 'ångra'
play-refused-undo =
    { $possible ->
        [0] det finns inget att ångra
       *[other] det finns inte så många steg att ångra, bara { $possible }
    }
play-refused-redo =
    { $possible ->
        [0] det finns inget att göra om
       *[other] det finns inte så många steg att göra om, bara { $possible }
    }
play-refused-out-of-turn = { $due } står på tur, inte { $named }, så inget skrevs in; 'tur { $named }' ändrar på det, och 'rätta' ändrar en ifylld ruta
play-refused-dice-are-thrown = programmet slår tärningarna i det här spelet, så skriv bara rutan
play-refused-advice-off = tipsen är avstängda i det här spelet
    .command-line = tipsen är avstängda i det här spelet; fortsätt det med --advice för att slå på dem
play-refused-alone = det finns ingen att vinna över
