### Norwegian (Bokmål), model-written. The English file has the comments.

train-title = Trening: { $rules }
train-welcome = Skriv terningene du beholder, f.eks. 'behold 66', eller et felt. Skriv 'tips' for å se svaret, eller 'hjelp' for alle kommandoene.
train-prompt = Ditt trekk

train-asked-repeat = Stilling { $number } av { $count }: repetisjon
train-asked-mistake = Stilling { $number } av { $count }: en feil fra et av spillene dine
train-asked-new = Stilling { $number } av { $count }: en ny
train-all-open = Alle felt er ledige.
train-open-but = Alle felt er ledige unntatt disse: { $boxes }.
train-open = Ledig: { $boxes }.
train-bonus-won = Bonusen er i boks.
train-bonus-lost = Bonusen kan ikke nås.
train-bonus-short = Det mangler { $points } poeng på bonus.
train-extra-bonus = Hvis alle terningene er like, får du nå { $points } i ekstrabonus.

train-right = Riktig! Det koster ingenting.
train-near = Godt nok. Det koster { $points } poeng; best var: { $best }.
train-shown = Beste trekk: { $best }.
train-again-next = Denne stillingen kommer igjen i neste økt.
train-again-later =
    Denne stillingen kommer igjen om { $sessions } { $sessions ->
        [one] økt
       *[other] økter
    }.
train-learnt = Du kan denne stillingen, så den kommer ikke igjen.

train-tally = Gode svar: { $right } av { $answered }.
train-tally-loss = Svarene dine kostet { $points } poeng i alt.
train-tally-due = Stillinger å repetere i neste økt: { $due }.
train-nothing-answered = Ingen stilling ble besvart.
train-no-choices = disse reglene gir for lite å velge mellom, så det er ikke flere stillinger

train-help-keep = behold disse terningene (også 'h66' eller bare '66'; 'behold -' beholder ingen)
train-help-box = skriv i dette feltet; Tab fullfører navnet
train-help-hint = gi opp og se svaret
train-help-quit = gå ut; svarene dine er lagret

train-not-a-move = skriv terningene du beholder eller et felt; 'hjelp' viser resten
train-no-rolls = ingen kast er igjen, så skriv et felt
train-nothing-asked = ingen stilling venter på svar
train-damaged = den lagrede treningen er skadet på linje { $line }
train-newer = en nyere versjon lagret denne treningen, i format { $format }
train-file-kept = { $cause }; filen får stå som den er, så reparer den, eller flytt den for å begynne på nytt
train-file-busy = { $path } er låst av et annet program, så siste svar ble ikke lagret
train-no-such-player = ingen av spillene har en spiller som heter { $name }, så det er ingen feil å spørre om
train-stdin-answers = svarene kommer fra standard inndata, så oppgi en fil for spillet
train-no-json = train er en dialog og har ikke JSON; i skript, bruk 'yatzy review --json' eller 'yatzy advise --batch'

train-why = Om forrige stilling, med terningene { $dice }:
train-help-why = sammenlign et trekk med det beste i stillingen du svarte på sist
train-habit = Vanen som skal bort: { $habit }.
train-nothing-to-explain = svar først, så kommer begrunnelsen; med 'tips' gir du opp og ser den
train-rare-habit = denne vanen frister sjelden med disse reglene, så det er ikke flere stillinger
train-no-such-habit = "{ $typed }" er ingen vane; skriv formen på det spilte trekket og det beste, f.eks. straight-draw:pair, blant: { $shapes }

train-page-give-up = Gi opp
train-page-due = Venter på repetisjon
