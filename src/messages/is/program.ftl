### Icelandic, model-written. The English file has the comments.

program-error = villa
program-note = ath.
program-progress = { $percent }%, { $time } eftir

program-no-dice = gefðu fyrst upp teningana, t.d. 66451; -h sýnir dæmi
program-open-and-filled = teldu upp annaðhvort lausu reitina eða þá sem skráð er í, ekki hvort tveggja
    .command-line = notaðu annaðhvort --open eða --filled, ekki hvort tveggja; með --open eru stigin gefin upp með --upper N og --total N
program-open-with-points = reiturinn { $box } er sagður laus, svo í honum geta ekki verið stig
    .command-line = reiturinn { $box } er sagður laus, svo í honum geta ekki verið stig; slepptu honum úr --open ef búið er að skrá í hann
program-open-twice = reiturinn { $box } er talinn tvisvar meðal lausu reitanna
program-no-opponents = --win krefst mótherja: notaðu --sheet með dálkum hinna leikmannanna, eða --opponent
program-which-column = fleiri en einn leikmaður er á blaðinu; veldu einn með --player: { $names }
program-no-such-column = enginn leikmaður á blaðinu heitir { $name }; leikmennirnir eru { $names }

program-cannot-read = ekki tókst að lesa inntakið: { $cause }
program-cannot-print = ekki tókst að skrifa úttakið: { $cause }
program-cannot-write = ekki tókst að skrifa { $path }: { $cause }
program-cannot-draw = ekki tókst að teikna grafið: { $cause }
program-role-game = spilið
program-role-export = vistaða blaðið
program-clash-file = { $path } er líka skráin fyrir { $role }, og { $output } myndi skrifast yfir hana; veldu annað nafn
program-clash-stdin = { $path } er líka staðalinntakið, og { $output } myndi skrifast yfir það; veldu annað nafn
program-clash-stdout = { $path } er líka staðalúttakið, og { $output } myndi skrifast yfir það; veldu annað nafn
program-clash-table = { $path } er nafn á töflu, og { $output } myndi skrifast yfir hana; veldu annað nafn
program-is-record = { $path } er leikskrá, og skrifað yrði yfir hana
program-export-occupied = { $path } er til og er ekki blað þessara leikmanna; veldu annað nafn

program-other-players = hún geymir spil með öðrum leikmönnum eða öðru upphafsblaði; slepptu þeim valkostum til að halda því áfram
program-not-new = hún geymir þegar spil; nefndu aðra skrá fyrir nýtt spil
program-idle-seed = --seed er fyrir teninga sem forritið kastar; bættu við --roll eða --computer
program-stray-name = er '{ $word }' leikmaður eða skráin? Hafðu kommur milli nafna, t.d. --players Ann,Bo, og skrána fremst
program-no-home = engin heimamappa er til að vista spilið í; nefndu skrá fyrir það
program-add-new = { $cause }; bættu við --new til að byrja annað spil
program-new-game = þetta er nýtt spil; ólokna spilið { $path } er látið óhreyft
program-one-player = { $flag } hefur engin áhrif með einum leikmanni
program-finished-dice = --roll og --seed hafa engin áhrif á spil sem er lokið
program-roll-changes = --roll breytir þessu spili: frá næsta leik kastar forritið teningunum fyrir alla
program-seed-changes = --seed breytir slembifræi spilsins úr { $old } í { $new }, og þar með köstunum sem eftir eru

program-not-a-file = þetta er ekki venjuleg skrá
program-cannot-save = ekki tókst að vista spilið: { $cause }
program-game-in-use = annað forrit er að spila þetta spil
program-game-changed = annað forrit breytti skránni, svo síðasti leikur vistaðist ekki; opnaðu spilið aftur til að halda áfram frá skránni
program-game-too-large = leikskráin færi yfir hámarkið, 1 MB, svo síðasti leikur vistaðist ekki; styttu athugasemdirnar í henni til að halda áfram

program-line-too-long = línan er lengri en hámarkið, { $most } bæti
program-line-not-text = í línunni er bæti sem er ekki UTF-8, svo hún er ekki skráð
program-paste-not-text = eitt bæti er ekki UTF-8, svo sú lína og þær sem voru límdar inn á eftir henni eru ekki skráðar
program-stray-enter = þetta Enter gæti hafa lokið ólæsilegu línunni; ýttu aftur til að fylgja ráðinu
program-computer-solves = með --no-advice er ekkert reiknað fyrir fólkið við borðið, en tölvan þarf töflurnar sínar til að spila
program-advice-off = { $flag } hefur engin áhrif meðan slökkt er á ráðum; bættu við --advice
