### Finnish, model-written. The English file has the comments.

page-title = Yatzy-neuvoja
page-tagline = Pistetaulukko, joka tietää parhaan siirron
page-continue = Jatka peliä
page-new-game = Uusi peli
page-question = Pikakysymys
page-drills = Harjoitukset
page-games = Aiemmat pelit
page-modes = Vertaa pelitapoja
page-open-file = Avaa pelitiedosto
page-language = Kieli
page-privacy = Toimii ilman verkkoa. Mitään ei lähetetä tältä laitteelta.
page-cannot-start = Sivu ei toimi tässä selaimessa. Se tarvitsee JavaScriptin ja WebAssemblyn SIMD-tuella: Chrome 110, Firefox 115, Safari 16.4 tai uudempi.

page-home = Etusivu
page-back = Takaisin
page-close = Sulje
page-cancel = Peruuta
page-done = Valmis

page-players = Pelaajat
page-player-number = Pelaaja { $number }
page-computer-name = Tietokone
page-computer-number = Tietokone { $number }
page-add-player = Lisää pelaaja
page-add-computer = Lisää tietokone
page-remove-player = Poista: { $name }
page-level = Taso
page-level-greedy = Aloittelija
page-level-casual = Harrastaja
page-level-good = Hyvä
page-level-strong = Vahva
page-level-expected = Täydellinen
page-level-win = Voitontahto
page-game = Peli
page-house-rules = Omat säännöt
page-open-rules = Avaa sääntötiedosto
page-usual-rules = Palauta tavalliset säännöt
page-show-rules = Näin pisteet lasketaan
page-dice = Nopat
page-dice-real = Oikeat nopat
page-dice-thrown = Näytöllä
page-advice = Vihjeet
page-advice-on = Päällä
page-advice-coach = Valmentaja
page-advice-off = Pois
page-advice-on-help = Paras siirto näytetään joka heiton jälkeen.
page-advice-coach-help = Valitset itse ja kuulet vain merkittävistä virheistä.
page-advice-off-help = Sivu vain laskee pisteet.
page-goal = Vihjeiden tavoite
page-goal-points = Eniten pisteitä
page-goal-win = Voitto
page-start = Aloita peli
page-from-sheet = Jatka CSV-tiedostosta

page-large-table = Näiden sääntöjen vihjeet lasketaan kerran, ja ne vievät tällä laitteella { $size }. Voit merkitä pisteitä sillä aikaa.
page-advice-from-round = Tämä peli on liian suuri laskettavaksi tällä laitteella alusta asti, joten vihjeet alkavat kierroksella { $round }. Pisteet lasketaan koko ajan.
page-computer-cannot-play = Tietokone ei voi pelata näillä säännöillä tällä laitteella.
page-stopped = Vihjeiden valmistelu peruttiin.
page-solve = Valmistele vihjeet
page-cancelled = Laskenta peruttiin.
page-retry = Yritä uudelleen
page-working = Lasketaan…

page-sheet = Pistetaulukko
page-round = Kierros { $round }/{ $rounds }
page-cell-write = Merkitse { $points } kohtaan { $box }
page-cell-best = Merkitse { $points } kohtaan { $box }: paras siirto
page-cell-costs = Merkitse { $points } kohtaan { $box }: hinta { $cost }
page-cell-enter = Anna pisteet kohtaan { $box }
page-cell-correct = { $name }, { $box }: { $points }. Korjaa
page-to-bonus =
    Bonuksesta puuttuu { $points } { $points ->
        [one] piste
       *[other] pistettä
    }
page-bonus-lost = Bonusta ei voi enää saada
page-row-saved = Säästöheitot
page-row-expected = Odotusarvo
page-row-chance = Voiton mahd.
page-to-play = vuorossa
page-has-left = poistunut
page-winner = voittaja

page-tap-dice = { $name }: valitse nopat
page-tap-new-dice =
    { $count ->
        [one] { $name }: valitse uusi noppa
       *[other] { $name }: valitse { $count } uutta
    }
page-rolls-left =
    { $rolls ->
        [0] { $name }: valitse kohta
        [one] { $name }: { $rolls } heitto jäljellä
       *[other] { $name }: { $rolls } heittoa jäljellä
    }
page-computer-plays = { $name } pelaa…
page-or-tap-box = Tai napauta kohtaa ja anna sen pisteet.
page-hold-help = Napauta pidettäviä noppia tai kohtaa, johon merkitset.
page-roll-rest = Heitä muut nopat
page-roll-all = Heitä kaikki uudelleen
page-costs = hinta { $cost }
page-best = paras
page-undo = Kumoa
page-redo = Palauta
page-why = Miksi?
page-hint = Vihje
page-options = Siirrot
page-die = Noppa, silmäluku { $face }
page-die-hold = Pidä { $face }
page-die-add = Lisää { $face }
page-die-remove = Poista { $face }

page-choose-points = Montako pistettä?
page-wrong-box = Oikea kohta
page-clear-box = Jätä kohta tyhjäksi
page-menu = Valikko
page-history = Kaikki merkinnät
page-join = Liity
page-new-player = Uuden pelaajan nimi
page-leave = Poistu
page-come-back = Palaa peliin
page-save-record = Tallenna pelitiedosto
page-save-csv = Tallenna CSV-muodossa
page-keys = Näppäimet: 1–6 nopille, Enter isolle painikkeelle, askelpalautin poistaa nopan, U kumoaa.

page-review = Arvio
page-play-again = Pelaa uudelleen
page-mistakes = Kalleimmat virheet
page-no-mistakes = Mikään merkitty siirto ei olisi voinut olla parempi.
page-mistake-played = Pelattu: { $move }
page-mistake-best = Parempi: { $move }
page-show-more = Näytä lisää

page-question-help = Napauta noppiasi ja jo täytettyjä kohtia.
page-question-rolls = Heittoja jäljellä
page-question-settings = Säännöt ja tavoite
page-new-dice = Uudet nopat
page-clear-sheet = Tyhjennä taulukko
page-clear-question = Poistetaanko kaikki kohdat ja nopat?
page-share = Jaa
page-link-copied = Linkki on kopioitu.
page-copy-link = Kopioi tämä linkki:
page-bad-link = Linkkiä ei voi käyttää: { $cause }
page-unknown-link = Linkki ei johda mihinkään tällä sivulla.
page-start-afresh = Kysy uusi kysymys

page-no-games = Ei vielä pelejä. Kaikki pelaamasi pelit säilyvät täällä.
page-game-missing = Sitä peliä ei ole tällä laitteella.
page-game-newer = Peli on tallennettu sivun uudemmalla versiolla tai se on vioittunut. Se jätetään ennalleen.
page-delete = Poista
page-delete-question = Poistetaanko peli pysyvästi?
page-progress = Edistyminen
page-progress-empty = Edistyminen näkyy, kun on pelattu peli, jonka nopat on merkitty.
page-drill-question = Mikä on paras siirto?
page-drill-next = Seuraava tilanne
page-drill-for = Kenen virheitä harjoitellaan?
page-drill-anyone = Ei kenenkään erityisesti

page-storage-refused = Selain ei anna sivun tallentaa mitään, joten peli säilyy vain välilehden sulkemiseen asti. Tallenna pelitiedosto, jos haluat säilyttää sen.
page-storage-full = Selaimen tallennustila on täynnä, joten viimeisimmät siirrot eivät tallennu. Tallenna pelitiedosto tai poista aiempia pelejä.
page-table-not-kept = Selain ei voinut tallentaa vihjeitä, joten ne lasketaan ensi kerralla uudelleen.
page-other-tab = Peliä muutettiin toisella välilehdellä, ja se näkyy nyt ajan tasalla.
page-bad-file = Tiedostoa ei voi käyttää: { $cause }
page-failed = Jokin meni vikaan, mutta peli on ennallaan: { $cause }
page-update = Sivun uusi versio on valmis. Pelisi säilyvät.
page-reload = Päivitä

page-tap-box = Napauta kohtaa taulukossa
page-drill-help = Kymmenen tilannetta, joissa valinnalla on väliä. Omat virheesi tulevat ensin ja palaavat, kunnes vastaat oikein.
page-drill-start = Aloita harjoitus
