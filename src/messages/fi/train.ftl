### Finnish, model-written. The English file has the comments.

train-title = Harjoitus: { $rules }
train-welcome = Kirjoita pidettävät nopat, esim. 'pidä 66', tai kohta. Vastauksen näet kirjoittamalla 'vihje', kaikki komennot kirjoittamalla 'ohje'.
train-prompt = Sinun siirtosi

train-asked-repeat = Tilanne { $number }/{ $count }: kertausta
train-asked-mistake = Tilanne { $number }/{ $count }: virhe omasta pelistäsi
train-asked-new = Tilanne { $number }/{ $count }: uusi
train-all-open = Kaikki kohdat ovat vapaina.
train-open-but = Kaikki kohdat ovat vapaina paitsi nämä: { $boxes }.
train-open = Vapaana: { $boxes }.
train-bonus-won = Bonus on saatu.
train-bonus-lost = Bonusta ei voi enää saada.
train-bonus-short =
    Bonuksesta puuttuu { $points } { $points ->
        [one] piste
       *[other] pistettä
    }.
train-extra-bonus = Pelkistä samoista saa nyt lisäbonuksen { $points }.

train-right = Oikein! Se ei maksa mitään.
train-near = Riittävän hyvä. Se maksaa { $points } pistettä; paras oli: { $best }.
train-shown = Paras siirto: { $best }.
train-again-next = Tämä tilanne palaa seuraavalla kerralla.
train-again-later = Tämä tilanne palaa { $sessions } harjoituskerran päästä.
train-learnt = Osaat tämän tilanteen, joten se ei enää palaa.

train-tally = Hyviä vastauksia: { $right }/{ $answered }.
train-tally-loss = Vastauksesi maksoivat yhteensä { $points } pistettä.
train-tally-due = Kerrattavia tilanteita seuraavalla kerralla: { $due }.
train-nothing-answered = Yhteenkään tilanteeseen ei vastattu.
train-no-choices = näillä säännöillä on liian vähän päätettävää, joten tilanteita ei ole enempää

train-help-keep = pidä nämä nopat (myös 'k66' tai pelkkä '66'; 'pidä -' ei pidä mitään)
train-help-box = merkitse tähän kohtaan; Tab täydentää nimen
train-help-hint = luovuta ja katso vastaus
train-help-quit = poistu; vastauksesi on tallennettu

train-not-a-move = kirjoita pidettävät nopat tai kohta; 'ohje' näyttää muut
train-no-rolls = heittoja ei ole jäljellä, joten kirjoita kohta
train-nothing-asked = mikään tilanne ei odota vastausta
train-damaged = tallennetut harjoitukset ovat vioittuneet rivillä { $line }
train-newer = uudempi versio on tallentanut nämä harjoitukset muodossa { $format }
train-file-kept = { $cause }; tiedosto jätetään ennalleen, joten korjaa se tai siirrä se pois ja aloita alusta
train-file-busy = toinen ohjelma on lukinnut tiedoston { $path }, joten viimeisin vastaus ei tallentunut
train-no-such-player = missään pelissä ei ole pelaajaa nimeltä { $name }, joten kysyttäviä virheitä ei ole
train-stdin-answers = vastaukset tulevat vakiosyötteestä, joten anna peli tiedostona
train-no-json = train on keskustelu, eikä siitä saa JSONia; käytä skripteissä komentoa 'yatzy review --json' tai 'yatzy advise --batch'

train-why = Edellisestä tilanteesta, jossa nopat olivat { $dice }:
train-help-why = vertaa siirtoa parhaaseen tilanteessa, johon vastasit viimeksi
train-habit = Korjattava tapa: { $habit }.
train-nothing-to-explain = vastaa ensin, niin saat perustelun; 'vihje' luovuttaa ja näyttää sen
train-rare-habit = tämä tapa houkuttaa näillä säännöillä harvoin, joten tilanteita ei ole enempää
train-no-such-habit = "{ $typed }" ei ole tapa; kirjoita pelatun ja parhaan siirron muoto, esim. straight-draw:pair, näistä: { $shapes }

train-page-give-up = Luovuta
train-page-due = Odottaa kertausta
