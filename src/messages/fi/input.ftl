### Finnish, model-written. The English file has the comments.

input-not-a-number = '{ $typed }' ei ole kokonaisluku nollasta ylöspäin
input-number-too-large = { $typed } on liian suuri
input-unknown-choice = '{ $typed }' ei ole mikään näistä: { $choices }
input-not-a-face = nopan silmäluku on 1–6, ei { $typed }
input-too-many-dice = { $count } noppaa on liikaa: missään pelissä ei ole yli kuutta
input-not-dice = tekstiä '{ $typed }' ei voi lukea nopiksi; kirjoita ne muodossa 66451 tai 6-6-4-5-1

input-misspelt-box = '{ $typed }' ei ole kohta; tarkoititko '{ $suggestion }'?
input-sum-is-no-box = '{ $typed }' ei ole kohta; summat ja bonus lasketaan kohdista
input-saved-is-no-box = '{ $typed }' ei ole kohta; kohtien luettelossa ne annetaan näin: säästetyt heitot=2
input-unknown-box = '{ $typed }' ei ole kohta; kohdat ovat { $boxes }
input-ambiguous-house = '{ $typed }' on pelissä { $sheet } moniselitteinen: kirjoita täyskäsi (3+2) tai villa (3+3)

input-unreadable = ei voi lukea: { $cause }
input-file-too-large = tiedosto ylittää rajan { $megabytes } MB
input-workbook = tämä on työkirja tai arkisto, ei tekstiä; tallenna taulukko muodossa "CSV UTF-8"
input-binary = tämä ei ole UTF-8-, UTF-16- eikä Windows-1252-tekstiä; tallenna se UTF-8-muodossa, taulukkolaskennassa muodossa "CSV UTF-8"
input-note-encoding = tiedosto ei ole UTF-8-muodossa; jos kirjaimet näkyvät alla väärin, tallenna se UTF-8-muodossa, taulukkolaskennassa muodossa "CSV UTF-8"

input-sheet-no-boxes = missään sarakkeessa ei ole kohtien nimiä; taulukossa on rivi joka kohdalle ja sarake joka pelaajalle
input-sheet-open-quote = tästä alkava lainausmerkki ottaa mukaan alemmat rivit; sulje tai poista se
input-sheet-wide = otsikkorivillä on yli { $most } saraketta
input-sheet-no-header = kohtien yläpuolella ei ole riviä, jolla olisi pelaajien nimet
input-sheet-unnamed = sarakkeessa { $column } on '{ $typed }' mutta ei pelaajan nimeä
input-sheet-unlabelled = rivillä on pisteitä mutta ei kohdan nimeä
input-sheet-sum-or-box = '{ $typed }' voi olla summa tai kohta { $box }; kirjoita vain toinen
input-sheet-repeated = kohdalla { $box } on kaksi riviä; tiedostoon mahtuu yksi peli
input-sheet-saved-twice = säästetyillä heitoilla on kaksi riviä; tiedostoon mahtuu yksi peli
input-sheet-other-game = rivit ovat pelin { $title } kohtia
    .command-line = rivit ovat pelin { $title } kohtia; lisää --game { $game }
input-sheet-ticks = merkitse lisäbonukset pisteinä, { $each } kustakin, eikä muodossa '{ $typed }'
input-sheet-ticks-without-bonus = lisäbonusten rivillä on '{ $typed }', mutta näissä säännöissä ei ole lisäbonusta
input-sheet-disagrees = { $row } on { $stated }, mutta näillä säännöillä kohdista tulee { $actual }
input-sheet-two-layouts = joko sarake '{ $names }' kertoo, kenen rivi on, tai siinä on huomautuksia ja '{ $points }' on ainoa pelaaja; anna edellisessä tapauksessa otsikoiksi Pelaaja ja Pisteet, muuten ensimmäisen otsikoksi Huomautukset
input-sheet-several-games = tästä alkaa uusi peli; tiedostossa on { $count } peliä, mutta taulukkoon mahtuu yksi, joten jätä vain sen rivit
input-sheet-two-spellings = '{ $name }' ja '{ $other }' voivat olla sama pelaaja tai kaksi eri pelaajaa; kirjoita nimet samoin tai erota ne selvemmin
input-sheet-nameless = riviltä puuttuu pelaajan nimi
input-sheet-offset = '{ $typed }' ei sovi tähän: yläosassa on etumerkkejä, joten luku on piste-ero siihen, että noppia on { $dice } samaa; tässä 0 tarkoittaa pistemäärää { $points } ja -{ $points } nollaa

input-note-unlisted = taulukosta puuttuu rivi näiltä: { $boxes }; kohta, jolla ei ole riviä, katsotaan vapaaksi
input-note-columns = näitä sarakkeita ei lasketa pelaajiksi: { $headings }
input-note-rows = nämä rivit ohitetaan: { $rows }
input-note-cells = nämä solut ohitetaan: { $cells }
input-note-cell = '{ $typed }' (rivi { $line })
input-note-more = ja { $count } lisää rivistä { $line } alkaen
input-note-idle = sarake { $name } on tyhjä, ja se katsotaan pelaajaksi, joka ei ole vielä aloittanut
input-note-offsets = yläosassa on etumerkkejä, joten jokainen luku luetaan piste-erona siihen, että noppia on { $dice } samaa
input-note-maxima = sarakkeessa { $name } on enimmäispisteet, ja se katsotaan pelaajaksi; poista se, jos se ei ole pelaaja
