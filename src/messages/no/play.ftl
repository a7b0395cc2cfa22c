### Norwegian (Bokmål), model-written. The English file has the comments.

play-saving = Hvert trekk lagres i { $file }
play-resuming = Fortsetter { $file }
play-welcome-thrown = Programmet kaster terningene.
play-welcome-advice = Trykk Enter for å følge tipset.
play-welcome-move = Etter hvert kast skriver du terningene du beholder, f.eks. 'behold 66', eller et felt.
play-welcome-coach = Du får bare høre om ordentlige feil; 'tips' viser det beste trekket.
play-welcome-silent = Skriv hver tur som de siste terningene og feltet, f.eks. '44413 sjanse'.
play-welcome-commands = Skriv 'skjema' for å se poengene, eller 'hjelp' for alle kommandoene.
play-turn = Runde { $round } av { $rounds }: { $name }, { $total } poeng
play-turn-saved =
    { $rolls } { $rolls ->
        [one] spart
       *[other] sparte
    } kast
play-turn-box = Spiller om: { $box }
play-rolled-with-saved =
    Terninger { $dice }, { $rolls } kast igjen, derav { $saved } { $saved ->
        [one] spart
       *[other] sparte
    }
play-rolled = Terninger { $dice }, { $rolls } kast igjen
play-just-as-good = Like godt: { $option }
play-wrote = { $name } skriver { $entry }; totalt { $total }.
play-wrote-saved = Sparte kast: { $rolls }.
play-judged-tie = Det er like godt som tipset.
play-judged-points = Det koster { $points } poeng; best var: { $best }.
play-judged-chance = Det senker sjansen med { $chance }; best var: { $best }.
play-undone = Angret for { $name }: { $entry }.
play-one-line-tip = Hvis det var de siste terningene i turen, skriv 'angre 2' og så hele turen på én linje: { $dice } { $box }
play-redone = Gjentatt for { $name }: { $entry }.
play-fixed = { $name }: { $entry }; totalt { $total }.
play-joined = { $name } blir med i spillet og spiller til de andre er tatt igjen.
play-left = { $name } forlater spillet. Kolonnen blir stående, men teller ikke i resultatet.
play-given-turn = { $name } tar neste tur.
play-history-empty = Ingenting er ført inn ennå.
play-entry-dice = terninger { $dice }
play-entry-unnoted = kast som ikke er notert
play-entry-saved = sparte kast: { $rolls }
play-entry-fixed = rettet til { $right }
play-entry-moved = { $wrong } rettet til { $right }
play-entry-cleared = feltet { $box } visket ut
play-entry-other-column = feltet { $box } flyttet til { $name }
play-entry-joined = ble med
play-entry-left = gikk ut
play-entry-given-turn = fikk turen
play-finished = { $name } ender på { $total } poeng.
play-won = { $name } vinner med { $total } poeng.
play-tied = { $names } deler seieren med { $total } poeng.
play-exported = Skjemaet ble lagret i { $file }
play-saved-resume = Spillet er lagret. For å fortsette:
play-saved-review = Spillet er lagret. For en gjennomgang:

play-prompt-dice = { $name }, terninger
play-prompt-new-dice =
    { $name } beholder { $held }, { $new } { $new ->
        [one] ny
       *[other] nye
    }
play-prompt-turn = { $name }, terninger og felt
play-prompt-advised = { $name }, Enter eller annet
play-prompt-move = { $name }, ditt trekk
play-prompt-over = angre, eksporter FIL, avslutt

play-to-bonus = Igjen til bonus
play-bonus-won = klart
play-bonus-lost = tapt
play-expected-final = Forventet sum
play-wins-exact = Vinnersjanse
play-wins-estimate = Ca. vinnersjanse

play-help-dice = terningene; når du har beholdt noen, bare de nye eller alle
play-help-enter = følg tipset
play-type-keep = behold 66
play-help-keep = behold andre terninger (også 'h66' eller bare '66'; 'behold -' beholder ingen)
play-type-roll = kast 145
play-help-roll = behold alle unntatt disse
play-type-box = hus
play-help-box = skriv i et annet felt; Tab fullfører navnet
play-type-turn = 44413 sjanse
play-help-turn = en hel tur: de siste terningene og feltet
play-type-points = sjanse=22
play-help-points = en tur der du bare noterer feltet og poengene
play-type-undo = angre
play-help-undo = ta tilbake siste steg; 'angre 3' tar tilbake tre
play-type-redo = gjenta
play-help-redo = før inn igjen det som ble angret
play-type-history = historikk
play-help-history = vis alle stegene
play-type-fix = rett Ann sjanse=25
play-help-fix = rett et utfylt felt
play-type-move = rett Ann sjanse til firere=12
play-help-move = rett en tur som havnet i feil felt
play-type-column = rett Ann sjanse til Bo
play-help-column = flytt en tur som havnet i feil kolonne
play-type-clear = visk Ann sjanse
play-help-clear = tøm et utfylt felt
play-type-give-turn = tur Bo
play-help-give-turn = la en spiller ta neste tur; bare 'tur' sender terningene videre rundt bordet
play-type-join = inn Cy
play-help-join = legg til en spiller, som tar igjen de andre
play-type-leave = ut Bo
play-help-leave = ta en spiller ut av spillet
play-type-saved = sjanse=22 sparte kast=3
play-help-saved = si hvor mange sparte kast som er igjen, hvis ikke alle ble notert
play-type-sheet = skjema
play-help-sheet = vis poengskjemaet
play-type-hint = tips
play-help-hint = vis tipset
play-type-why = hvorfor behold 566
play-help-why = forklar hvorfor tipset slår dette trekket; 'hvorfor' alene forklarer det nest beste trekket, eller ditt siste
play-type-options = valg
play-help-options = vis alle valg og hva de koster
play-type-chances = odds
play-help-chances = vis alles vinnersjanse
play-type-export = eksporter FIL
play-help-export = lagre skjemaet som CSV
play-type-quit = avslutt
play-help-quit = gå ut; spillet er lagret

play-refused-no-dice = skriv terningene først, eller et felt med poeng, f.eks. 'sjanse=22'
play-refused-extra-is-certain = de { $points } poengene kom med alle terningene like, så ekstrabonusen blir stående; rett poengene først
play-refused-advice-hidden = skriv trekket ditt, eller 'tips' for å få et tips
play-refused-dice-count =
    skriv { $new ->
        [one] den nye terningen
       *[other] de { $new } nye terningene
    }, eller alle { $all }
play-refused-not-a-hold = kan ikke beholde { $dice }; er det nye terninger, trykk først Enter eller skriv hva du beholder
play-refused-not-showing = kan ikke kaste { $dice }, for ikke alle de terningene ligger på bordet
play-refused-no-rolls = ingen kast er igjen; trykk Enter, eller skriv et felt eller 'angre'
play-refused-undo =
    { $possible ->
        [0] det er ingenting å angre
       *[other] det er ikke så mange steg å angre, bare { $possible }
    }
play-refused-redo =
    { $possible ->
        [0] det er ingenting å gjenta
       *[other] det er ikke så mange steg å gjenta, bare { $possible }
    }
play-refused-out-of-turn = { $due } står for tur, ikke { $named }, så ingenting ble ført inn; 'tur { $named }' gjør om på det, og 'rett' endrer et utfylt felt
play-refused-dice-are-thrown = programmet kaster terningene i dette spillet, så skriv bare feltet
play-refused-advice-off = tips er slått av i dette spillet
    .command-line = tips er slått av i dette spillet; fortsett det med --advice for å slå dem på
play-refused-alone = det er ingen å slå
