### Finnish, model-written. The English file has the comments.

editor-sheets = Omat taulukot
editor-make-own = Tee oma taulukko
editor-no-sheets = Pelaako perheesi omalla tavallaan? Aloita lähimmästä pelistä ja muuta se, mikä on toisin.
editor-start-from = Uuden taulukon pohja
editor-unsaved = Tallentamattomia muutoksia
editor-delete-question = Poistetaanko taulukko pysyvästi? Sillä pelatut pelit säilyvät.

editor-title = Oma taulukko
editor-shared = Jaettu taulukko
editor-save = Tallenna
editor-play = Pelaa
editor-our-sheet = Meidän taulukko
editor-new-box = Uusi kohta
editor-name-in-use = Sinulla on jo samanniminen taulukko. Vaihda nimi tai korvaa se.
editor-replace = Korvaa toinen taulukko
editor-save-file = Tallenna tiedostona
editor-file-help = Tiedoston voi avata tällä sivulla ja komentorivillä valitsimella --rules.
editor-less = Vähemmän
editor-more = Enemmän

editor-boxes = Kohdat
editor-boxes-help = Napauta kohtaa, niin voit nimetä, muuttaa, siirtää tai poistaa sen.
editor-add-box = Lisää kohta
editor-own-box = Oma kohta
editor-sheet-full = Taulukkoon ei mahdu enempää kohtia.
editor-move-up = Ylemmäs
editor-move-down = Alemmas
editor-remove-box = Poista
editor-examples = Esimerkkejä
editor-first-roll = { $points } ensiheitolla
editor-needs-faces = itse valitut nopat…
editor-or-else = tai
editor-add-need = Toinenkin heitto kelpaa
editor-remove-need = Poista tämä heitto
editor-pays-fixed = kiinteä määrä
editor-pays-matched = kelpaavien noppien summa
editor-pays-all = kaikkien noppien summa
editor-pays-matched-plus = kelpaavat nopat ja kiinteä lisä
editor-pays-all-plus = kaikki nopat ja kiinteä lisä
editor-how-many = Pistemäärä

editor-worth = Paras peli tuo keskimäärin { $points }
editor-worth-moved = Muutos { $change }, ennen { $before }
editor-work-out = Laske keskiarvo (vie hetken)
editor-mend-first = Korjaa punaisella merkityt, niin näet taulukon keskiarvon.
editor-too-large = Taulukko on liian suuri puhelimen laskettavaksi. Sillä voi pelata, ja vihjeet alkavat kierroksella { $round }. Se pienenee, jos kohtia on vähemmän, järjestys on kiinteä tai heittoja ei säästetä.

editor-fault-range = Anna kokonaisluku väliltä { $least }–{ $most }.
editor-fault-no-faces = Napauta noppia, jotka heitossa on oltava.
editor-fault-too-few-dice = Tähän tarvitaan { $takes } noppaa, ja taulukossa on { $dice }.
editor-fault-name-taken = Nimi tarkoittaa taulukossa jo muuta. Valitse toinen.
editor-fault-first-roll = Ensiheiton pisteet eivät sovi yhteen säästöheittojen kanssa. Valitse toinen.
editor-fault-needs-box = Tähän tarvitaan kohta { $box }, jota taulukossa ei ole.

editor-link-long = se on liian pitkä ollakseen taulukko.
editor-link-broken = se on katkennut tai vioittunut. Pyydä lähettämään se uudelleen.
editor-sheet-missing = taulukkoa ei ole tällä laitteella. Lähetä taulukko sen Jaa-painikkeella.

editor-set-aside = Tällä taulukolla on oma järjestys ja omat säännöt, joten muutoksesi siirrettiin syrjään.
editor-keep-mine = Käytä muutoksiani tässäkin
editor-every-mode = Näytä kaikki viisi pelitapaa
editor-switched-off = ei
editor-goal-target = Pisteraja
editor-target = Tavoiteltu pistemäärä
editor-upper = Yläosan summa tähän asti
editor-total = Yhteensä tähän asti
editor-add-opponent = Lisää vastustaja
editor-opponent-score = Vastustaja { $number }: loppupisteet
editor-opponent-help = Jätä tyhjäksi, jos hän pelaa vielä, ja täytä hänen sarakkeensa taulukkoon.
editor-you = Sinä
editor-opponent-head = Vast. { $number }
editor-position-unfit = Tilanne ei sovi näihin valintoihin: { $cause }. Muuta niitä tai tyhjennä taulukko.
