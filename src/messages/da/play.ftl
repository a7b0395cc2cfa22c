### Danish, model-written. The English file has the comments.

play-saving = Hvert træk gemmes i { $file }
play-resuming = Fortsætter { $file }
play-welcome-thrown = Programmet slår med terningerne.
play-welcome-advice = Tryk på Enter for at følge tippet.
play-welcome-move = Efter hvert slag skriver du de terninger, du beholder, fx 'behold 66', eller et felt.
play-welcome-coach = Du hører kun om rigtige fejl; 'tip' viser det bedste træk.
play-welcome-silent = Skriv hver tur som de sidste terninger og feltet, fx '44413 chance'.
play-welcome-commands = Skriv 'blok' for at se pointene, eller 'hjælp' for alle kommandoer.
play-turn = Runde { $round } af { $rounds }: { $name }, { $total } point
play-turn-saved =
    { $rolls } { $rolls ->
        [one] gemt
       *[other] gemte
    } slag
play-turn-box = Spiller om: { $box }
play-rolled-with-saved =
    Terninger { $dice }, { $rolls } slag tilbage, heraf { $saved } { $saved ->
        [one] gemt
       *[other] gemte
    }
play-rolled = Terninger { $dice }, { $rolls } slag tilbage
play-just-as-good = Lige så godt: { $option }
play-wrote = { $name } skriver { $entry }; i alt { $total }.
play-wrote-saved = Gemte slag: { $rolls }.
play-judged-tie = Det er lige så godt som tippet.
play-judged-points = Det koster { $points } point; bedst var: { $best }.
play-judged-chance = Det sænker chancen med { $chance }; bedst var: { $best }.
play-undone = Fortrudt for { $name }: { $entry }.
play-one-line-tip = Hvis det var turens sidste terninger, så skriv 'fortryd 2' og derefter hele turen på én linje: { $dice } { $box }
play-redone = Gentaget for { $name }: { $entry }.
play-fixed = { $name }: { $entry }; i alt { $total }.
play-joined = { $name } kommer med i spillet og spiller, til de andre er indhentet.
play-left = { $name } forlader spillet. Kolonnen bliver stående, men tæller ikke med i resultatet.
play-given-turn = { $name } tager næste tur.
play-history-empty = Der er ikke skrevet noget endnu.
play-entry-dice = terninger { $dice }
play-entry-unnoted = ikke-noterede slag
play-entry-saved = gemte slag: { $rolls }
play-entry-fixed = rettet til { $right }
play-entry-moved = { $wrong } rettet til { $right }
play-entry-cleared = feltet { $box } ryddet
play-entry-other-column = feltet { $box } flyttet til { $name }
play-entry-joined = kom med
play-entry-left = gik ud
play-entry-given-turn = fik turen
play-finished = { $name } slutter med { $total } point.
play-won = { $name } vinder med { $total } point.
play-tied = { $names } deler sejren med { $total } point.
play-exported = Blokken blev gemt i { $file }
play-saved-resume = Spillet er gemt. Sådan fortsætter du:
play-saved-review = Spillet er gemt. Sådan gennemgår du det:

play-prompt-dice = { $name }, terninger
play-prompt-new-dice =
    { $name } beholder { $held }, { $new } { $new ->
        [one] ny
       *[other] nye
    }
play-prompt-turn = { $name }, terninger og felt
play-prompt-advised = { $name }, Enter eller andet
play-prompt-move = { $name }, dit træk
play-prompt-over = fortryd, eksportér FIL, afslut

play-to-bonus = Til bonus
play-bonus-won = nået
play-bonus-lost = tabt
play-expected-final = Forventet sum
play-wins-exact = Vinderchance
play-wins-estimate = Ca. vinderchance

play-help-dice = terningerne; når du har beholdt nogle, kun de nye eller dem alle
play-help-enter = følg tippet
play-type-keep = behold 66
play-help-keep = behold andre terninger (også 'h66' eller bare '66'; 'behold -' beholder ingen)
play-type-roll = slå 145
play-help-roll = behold alle undtagen disse
play-type-box = hus
play-help-box = skriv i et andet felt; Tab fuldfører navnet
play-type-turn = 44413 chance
play-help-turn = en hel tur: de sidste terninger og feltet
play-type-points = chance=22
play-help-points = en tur, hvor du kun noterer feltet og pointene
play-type-undo = fortryd
play-help-undo = tag det sidste trin tilbage; 'fortryd 3' tager tre
play-type-redo = gentag
play-help-redo = skriv det fortrudte ind igen
play-type-history = historik
play-help-history = vis alle trin
play-type-fix = ret Ann chance=25
play-help-fix = ret et udfyldt felt
play-type-move = ret Ann chance til firere=12
play-help-move = ret en tur, der havnede i det forkerte felt
play-type-column = ret Ann chance til Bo
play-help-column = flyt en tur, der havnede i den forkerte kolonne
play-type-clear = ryd Ann chance
play-help-clear = tøm et udfyldt felt
play-type-give-turn = tur Bo
play-help-give-turn = lad en spiller tage næste tur; 'tur' alene sender terningerne videre rundt om bordet
play-type-join = ind Cy
play-help-join = tilføj en spiller, som indhenter de andre
play-type-leave = ud Bo
play-help-leave = tag en spiller ud af spillet
play-type-saved = chance=22 gemte slag=3
play-help-saved = angiv, hvor mange gemte slag der er tilbage, hvis ikke alle blev noteret
play-type-sheet = blok
play-help-sheet = vis blokken
play-type-hint = tip
play-help-hint = vis tippet
play-type-why = hvorfor behold 566
play-help-why = forklar, hvorfor tippet slår dette træk; 'hvorfor' alene forklarer det næstbedste træk eller dit seneste
play-type-options = muligheder
play-help-options = vis alle muligheder, og hvad de koster
play-type-chances = odds
play-help-chances = vis alles vinderchance
play-type-export = eksportér FIL
play-help-export = gem blokken som CSV
play-type-quit = afslut
play-help-quit = stop; spillet er gemt

play-refused-no-dice = skriv terningerne først, eller et felt med point, fx 'chance=22'
play-refused-extra-is-certain = de { $points } point kom med alle terninger ens, så ekstrabonussen bliver stående; ret pointene først
play-refused-advice-hidden = skriv dit træk, eller 'tip' for at få et tip
play-refused-dice-count =
    skriv { $new ->
        [one] den nye terning
       *[other] de { $new } nye terninger
    }, eller alle { $all }
play-refused-not-a-hold = kan ikke beholde { $dice }; er det nye terninger, så tryk først Enter, eller skriv, hvad du beholder
play-refused-not-showing = kan ikke slå { $dice } om, for de terninger ligger ikke alle på bordet
play-refused-no-rolls = der er ingen slag tilbage; tryk Enter, eller skriv et felt eller 'fortryd'
play-refused-undo =
    { $possible ->
        [0] der er intet at fortryde
       *[other] der er ikke så mange trin at fortryde, kun { $possible }
    }
play-refused-redo =
    { $possible ->
        [0] der er intet at gentage
       *[other] der er ikke så mange trin at gentage, kun { $possible }
    }
play-refused-out-of-turn = { $due } har tur, ikke { $named }, så intet blev skrevet; 'tur { $named }' laver om på det, og 'ret' ændrer et udfyldt felt
play-refused-dice-are-thrown = programmet slår med terningerne i dette spil, så skriv kun feltet
play-refused-advice-off = tip er slået fra i dette spil
    .command-line = tip er slået fra i dette spil; fortsæt det med --advice for at slå dem til
play-refused-alone = der er ingen at vinde over
