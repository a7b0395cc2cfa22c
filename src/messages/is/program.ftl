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
program-cannot-write = ekki tókst að skrifa í skrána { $path }: { $cause }
program-cannot-draw = ekki tókst að teikna línuritið: { $cause }
program-role-game = spilið
program-role-export = vistaða blaðið
program-clash-file = { $path } er líka skráin fyrir { $role }, og { $output } myndi skrifast yfir hana; veldu annað nafn
program-clash-stdin = { $path } er líka staðalinntakið, og { $output } myndi skrifast yfir það; veldu annað nafn
program-clash-stdout = { $path } er líka staðalúttakið, og { $output } myndi skrifast yfir það; veldu annað nafn
program-clash-table = { $path } endar á .yzt eins og vinnuskrár forritsins, og { $output } myndi skrifast yfir skrána; veldu annað nafn
program-is-record = { $path } er leikskrá, og spilið í henni myndi glatast
program-export-occupied = skráin { $path } er þegar til og er ekki blað þessara leikmanna; veldu annað nafn

program-other-players = skráin geymir spil með öðrum leikmönnum eða öðru upphafsblaði; slepptu þeim valkostum til að halda spilinu áfram
program-not-new = í skránni er þegar spil; veldu aðra skrá fyrir nýja spilið
program-idle-seed = --seed á aðeins við þegar forritið kastar teningunum; bættu við --roll eða --computer
program-stray-name = er '{ $word }' leikmaður eða skráin? Hafðu kommur milli nafna, t.d. --players Ann,Bo, og skrána fremst
program-no-home = engin heimamappa fannst til að vista spilið í; tilgreindu skrá fyrir það
program-add-new = { $cause }; bættu við --new til að byrja annað spil
program-new-game = þetta er nýtt spil; ókláraða spilið í { $path } helst óbreytt
program-one-player = { $flag } hefur engin áhrif þegar aðeins einn spilar
program-finished-dice = --roll og --seed hafa engin áhrif á spil sem er lokið
program-roll-changes = --roll breytir þessu spili: héðan í frá kastar forritið teningunum fyrir alla
program-seed-changes = --seed breytir slembifræi spilsins úr { $old } í { $new }, og þar með köstunum sem eftir eru

program-not-a-file = þetta er ekki venjuleg skrá
program-cannot-save = ekki tókst að vista spilið: { $cause }
program-game-in-use = þetta spil er opið í öðru forriti
program-game-changed = annað forrit breytti skránni, svo síðasti leikur vistaðist ekki; opnaðu spilið aftur til að halda áfram þar sem skráin endar
program-game-too-large = leikskráin yrði stærri en hámarkið, 1 MB, svo síðasti leikur vistaðist ekki; styttu athugasemdirnar í henni til að halda áfram

program-line-too-long = línan er lengri en hámarkið, { $most } bæti
program-line-not-text = í línunni er bæti sem er ekki UTF-8, svo hún er ekki skráð
program-paste-not-text = eitt bæti er ekki UTF-8, svo sú lína og þær sem voru límdar inn á eftir henni eru ekki skráðar
program-stray-enter = þetta Enter gæti hafa tilheyrt ólæsilegu línunni; ýttu aftur á Enter til að fara eftir ráðinu
program-computer-solves = með --no-advice eru engin ráð reiknuð fyrir fólkið, en tölvan þarf samt að reikna út sína eigin leiki
program-advice-off = { $flag } hefur engin áhrif meðan slökkt er á ráðum; bættu við --advice
