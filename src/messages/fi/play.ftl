### Finnish, model-written. The English file has the comments.

play-saving = Jokainen siirto tallentuu tiedostoon { $file }
play-resuming = Jatketaan peliä { $file }
play-welcome-thrown = Ohjelma heittää nopat.
play-welcome-advice = Noudata vihjettä painamalla Enter.
play-welcome-move = Kirjoita joka heiton jälkeen pidettävät nopat, esim. 'pidä 66', tai kohta.
play-welcome-coach = Kuulet vain merkittävistä virheistä; komento 'vihje' näyttää parhaan siirron.
play-welcome-silent = Kirjoita joka vuorosta viimeiset nopat ja kohta, esim. '44413 sattuma'.
play-welcome-commands = Pisteet näet kirjoittamalla 'taulukko', kaikki komennot kirjoittamalla 'ohje'.
play-turn =
    Kierros { $round }/{ $rounds }: { $name }, { $total } { $total ->
        [one] piste
       *[other] pistettä
    }
play-turn-saved =
    { $rolls } { $rolls ->
        [one] heitto
       *[other] heittoa
    } säästössä
play-turn-box = Vuorossa kohta { $box }
play-rolled-with-saved =
    Nopat { $dice }, { $rolls } { $rolls ->
        [one] heitto
       *[other] heittoa
    } jäljellä, niistä { $saved } säästöstä
play-rolled =
    Nopat { $dice }, { $rolls } { $rolls ->
        [one] heitto
       *[other] heittoa
    } jäljellä
play-just-as-good = Yhtä hyvä: { $option }
play-wrote = { $name } merkitsee { $entry }; yhteensä { $total }.
play-wrote-saved = Säästetyt heitot: { $rolls }.
play-judged-tie = Se on yhtä hyvä kuin vihje.
play-judged-points = Se maksaa { $points } pistettä; paras oli: { $best }.
play-judged-chance = Se pienentää mahdollisuutta { $chance }; paras oli: { $best }.
play-undone = Kumottu ({ $name }): { $entry }.
play-one-line-tip = Jos ne olivat vuoron viimeiset nopat, kirjoita 'kumoa 2' ja sitten koko vuoro yhdelle riville: { $dice } { $box }
play-redone = Palautettu ({ $name }): { $entry }.
play-fixed = { $name }: { $entry }; yhteensä { $total }.
play-joined = { $name } liittyy peliin ja pelaa, kunnes on saanut muut kiinni.
play-left = { $name } poistuu pelistä. Sarake jää näkyviin, mutta ei vaikuta tulokseen.
play-given-turn = Seuraavana vuorossa on { $name }.
play-history-empty = Mitään ei ole vielä merkitty.
play-entry-dice = nopat { $dice }
play-entry-unnoted = merkitsemättömät heitot
play-entry-saved = säästetyt heitot: { $rolls }
play-entry-fixed = korjattu: { $right }
play-entry-moved = { $wrong } korjattu: { $right }
play-entry-cleared = kohta { $box } tyhjennetty
play-entry-other-column = kohta { $box } siirretty pelaajalle { $name }
play-entry-joined = liittyi
play-entry-left = poistui
play-entry-given-turn = sai vuoron
play-finished =
    { $name } saa yhteensä { $total } { $total ->
        [one] pisteen
       *[other] pistettä
    }.
play-won = { $name } voittaa tuloksella { $total }.
play-tied = { $names } jakavat voiton tuloksella { $total }.
play-exported = Taulukko tallennettiin tiedostoon { $file }
play-saved-resume = Peli on tallennettu. Näin jatkat sitä:
play-saved-review = Peli on tallennettu. Näin saat arvion:

play-prompt-dice = { $name }, nopat
play-prompt-new-dice =
    { $name } pitää { $held }, { $new } { $new ->
        [one] uusi
       *[other] uutta
    }
play-prompt-turn = { $name }, nopat ja kohta
play-prompt-advised = { $name }, Enter tai muu siirto
play-prompt-move = { $name }, sinun siirtosi
play-prompt-over = kumoa, vie TIEDOSTO tai lopeta

play-to-bonus = Bonukseen
play-bonus-won = saatu
play-bonus-lost = mennyt
play-expected-final = Odotettu tulos
play-wins-exact = Voittomahd.
play-wins-estimate = Voittomahd. noin

play-help-dice = nopat; pitämisen jälkeen vain uudet tai kaikki
play-help-enter = noudata vihjettä
play-type-keep = pidä 66
play-help-keep = pidä eri nopat (myös 'k66' tai pelkkä '66'; 'pidä -' ei pidä mitään)
play-type-roll = heitä 145
play-help-roll = pidä kaikki paitsi nämä
play-type-box = täyskäsi
play-help-box = merkitse toiseen kohtaan; Tab täydentää nimen
play-type-turn = 44413 sattuma
play-help-turn = koko vuoro: viimeiset nopat ja kohta
play-type-points = sattuma=22
play-help-points = vuoro, josta merkitset vain kohdan ja pisteet
play-type-undo = kumoa
play-help-undo = peru viimeisin merkintä; 'kumoa 3' peruu kolme
play-type-redo = palauta
play-help-redo = tee kumottu merkintä uudelleen
play-type-history = historia
play-help-history = näytä merkinnät
play-type-fix = korjaa Ann sattuma=25
play-help-fix = korjaa täytetty kohta
play-type-move = korjaa Ann sattuma kohtaan neloset=12
play-help-move = korjaa väärään kohtaan mennyt vuoro
play-type-column = korjaa Ann sattuma pelaajalle Bo
play-help-column = siirrä väärään sarakkeeseen mennyt vuoro
play-type-clear = tyhjennä Ann sattuma
play-help-clear = avaa täytetty kohta uudelleen
play-type-give-turn = vuoro Bo
play-help-give-turn = anna pelaajalle seuraava vuoro; pelkkä 'vuoro' siirtää nopat pöydässä seuraavalle
play-type-join = liity Cy
play-help-join = lisää pelaaja, joka ottaa muut kiinni
play-type-leave = poistu Bo
play-help-leave = ota pelaaja pois pelistä
play-type-saved = sattuma=22 säästetyt heitot=3
play-help-saved = kerro, montako heittoa on säästössä, jos kaikkia ei merkitty
play-type-sheet = taulukko
play-help-sheet = näytä pistetaulukko
play-type-hint = vihje
play-help-hint = näytä vihje
play-type-why = miksi pidä 566
play-help-why = kerro, miksi vihje on tätä siirtoa parempi; pelkkä 'miksi' selittää toiseksi parhaan tai viimeksi tekemäsi siirron
play-type-options = vaihtoehdot
play-help-options = näytä kaikki vaihtoehdot ja niiden hinta
play-type-chances = ennuste
play-help-chances = näytä kaikkien voiton mahdollisuus
play-type-export = vie TIEDOSTO
play-help-export = tallenna taulukko CSV-muodossa
play-type-quit = lopeta
play-help-quit = poistu; peli on tallennettu

play-refused-no-dice = kirjoita ensin nopat, tai kohta ja pisteet, esim. 'sattuma=22'
play-refused-extra-is-certain = nuo { $points } pistettä tulivat, kun kaikki nopat olivat samat, joten lisäbonus jää; korjaa ensin pisteet
play-refused-advice-hidden = kirjoita siirtosi, tai 'vihje', jos haluat neuvon
play-refused-dice-count =
    kirjoita { $new } { $new ->
        [one] uusi noppa
       *[other] uutta noppaa
    } tai kaikki { $all }
play-refused-not-a-hold = noppia { $dice } ei voi pitää; jos ne ovat uudet nopat, paina ensin Enter tai kirjoita, mitkä pidät
play-refused-not-showing = noppia { $dice } ei voi heittää, koska ne eivät kaikki ole pöydällä
play-refused-no-rolls = heittoja ei ole jäljellä; paina Enter tai kirjoita kohta tai 'kumoa'
play-refused-undo =
    { $possible ->
        [0] kumottavaa ei ole
       *[other] kumottavia merkintöjä ei ole niin monta, vain { $possible }
    }
play-refused-redo =
    { $possible ->
        [0] palautettavaa ei ole
       *[other] palautettavia merkintöjä ei ole niin monta, vain { $possible }
    }
play-refused-out-of-turn = vuorossa on { $due }, ei { $named }, joten mitään ei merkitty; 'vuoro { $named }' vaihtaa vuoron, ja 'korjaa' muuttaa täytettyä kohtaa
play-refused-dice-are-thrown = tässä pelissä ohjelma heittää nopat, joten kirjoita vain kohta
play-refused-advice-off = vihjeet eivät ole käytössä tässä pelissä
    .command-line = vihjeet eivät ole käytössä tässä pelissä; saat ne käyttöön jatkamalla valitsimella --advice
play-refused-alone = vastustajia ei ole
