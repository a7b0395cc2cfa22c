### Icelandic, model-written. The English file has the comments.

error-line = lína { $number }
error-range = { $first } til { $last }

error-box-of-other-game = { $title } hefur ekki reitinn { $box }; hann er í spilinu { $game }
    .command-line = { $title } hefur ekki reitinn { $box }; hann er í --game { $game }
error-box-not-on-sheet = { $title } hefur ekki reitinn { $box }
error-filled-twice = skráð er tvisvar í reitinn { $box }
error-box-points = í reitnum { $box } getur ekki staðið { $points }; þar getur staðið { $possible }
error-no-extras = { $title } hefur engin aukaverðlaun
    .command-line = { $title } hefur engin aukaverðlaun; sú regla er í --game yahtzee
error-no-saved-rolls = í þessum reglum geymast köst ekki
    .command-line = í þessum reglum geymast köst ekki; bættu við --save-rolls
error-no-such-round = umferðin verður að vera frá 1 til { $rounds }, ekki { $round }
error-round-disagrees =
    á undan { $round }. umferð { $before ->
        [one] kemur { $before } reitur
       *[other] koma { $before } reitir
    }, en { $listed ->
        [one] { $listed } er talinn upp
       *[other] { $listed } eru taldir upp
    }
error-round-is-open = leikmátinn '{ $mode }' ræður því ekki hvaða reitir eru notaðir fyrir { $round }. umferð; teldu þá alla upp ({ $before })
    .command-line = leikmátinn '{ $mode }' ræður því ekki hvaða reitir eru notaðir fyrir { $round }. umferð; teldu þá alla upp ({ $before }) með --filled

error-order = reiturinn { $filled } er ekki skráður í réttri röð: í leikmátanum '{ $mode }' kemur reiturinn { $skipped } á undan
error-upper-sum = efri reitirnir sem skráð er í geta ekki gefið summuna { $stated }; þeir geta gefið { $possible }
error-total-disagrees = heildarsumman { $stated } stemmir ekki við blaðið, sem gefur { $actual }
error-total-impossible = reitirnir sem skráð er í geta ekki gefið samtals { $stated }
error-final-total = ekkert spil eftir þessum reglum getur endað í { $stated }
error-after-yatzy = reiturinn { $box } getur ekki fengið stig fyrr en stig eru komin í reitinn { $yatzy }
error-extra-impossible = á þessu blaði geta ekki verið { $stated } í aukaverðlaun: { $each } fást í hvert sinn sem allir teningarnir eru eins, ef stig eru í þeim reit
error-saved-impossible = geymd köst eftir þessar umferðir geta mest verið { $most }, ekki { $stated }
error-upper-unknown = summu efri hlutans vantar: gefðu hana upp, eða stigin í hverjum efri reit, t.d. { $box }=N
    .command-line = summu efri hlutans vantar: gefðu upp --upper N, eða stigin í hverjum efri reit, t.d. --filled { $box }=N
error-yatzy-unknown = ráðin fara eftir því hvað stendur í reitnum { $box }: gefðu upp { $box }={ $points } eða { $box }=0
    .command-line = ráðin fara eftir því hvað stendur í reitnum { $box }: gefðu upp --filled { $box }={ $points } eða --filled { $box }=0
error-total-unknown = stigin hingað til vantar: gefðu þau upp, eða stigin í hverjum skráðum reit, t.d. { $box }=N
    .command-line = stigin hingað til vantar: gefðu upp --total N, eða stigin í hverjum skráðum reit, t.d. --filled { $box }=N
error-points-unknown = gefa þarf upp stigin í hverjum skráðum reit, t.d. { $box }=N
error-sheet-full = blaðið er fullt, svo spilinu er lokið

error-game-over = spilinu er þegar lokið
error-no-rolls-left =
    í þessari umferð { $rolls ->
        [one] er mest { $rolls } kast
       *[other] eru mest { $rolls } köst
    }
error-hold-missing = segðu hvaða teningum var haldið fyrir næsta kast, t.d. 'halda 66', eða 'halda -' ef engum
error-nothing-to-hold = það þarf að kasta áður en haldið er
error-not-rolled = ekki er hægt að halda í { $held } þegar teningarnir eru { $dice }
error-holds-all = umferðinni lýkur ef öllum teningunum er haldið; veldu frekar reit
error-held-missing = í { $dice } vantar teningana sem haldið var, { $held }
error-already-filled = þegar er skráð í reitinn { $box }
error-out-of-order = í leikmátanum '{ $mode }' er reiturinn { $due } næstur, ekki { $box }
error-joker = samkvæmt jókerreglunni verða fimm eins að fara hingað: { $boxes }
error-points-missing = síðustu teningarnir eru ekki þekktir; gefðu upp stigin, t.d. { $box }=N
error-wrong-points = { $dice } gefur { $actual } í reitinn { $box }, ekki { $stated }
error-unearnable = ekkert kast gefur nú { $stated } í reitinn { $box }, miðað við teningana sem haldið er og jókerreglu ef hún gildir
error-in-turn = { $name } er í miðri umferð; ljúktu henni eða afturkallaðu hana fyrst
error-not-filled = { $name } hefur ekki skráð í reitinn { $box }, svo þar er ekkert að laga
error-has-left = { $name } hefur þegar yfirgefið spilið
error-column-full = { $name } á engan auðan reit eftir
error-later-filled = reiturinn { $box } verður að vera skráður á undan reitnum { $later }; hreinsaðu þann síðari fyrst
error-rolls-spent = þá vantaði geymd köst sem þegar er búið að nota
error-last-player = { $name } er eini leikmaðurinn sem eftir er; skrifaðu 'hætta' til að ljúka spilinu
error-no-such-seat = í spilinu er ekkert sæti { $seat }
error-no-such-player = enginn leikmaður heitir { $name }; leikmenn eru { $players }

error-name-empty = nafn leikmanns er autt
error-name-long =
    nafn leikmanns má mest vera { $most } { $most ->
        [one] stafur
       *[other] stafir
    }
error-name-control = í nafninu { $name } er stýritákn
error-player-count = leikmenn geta verið 1 til { $most }, ekki { $count }
error-same-name = tveir leikmenn heita { $name }
error-start-other-rules = upphafsblaðið er fyrir aðrar reglur
error-strategy = óþekkt leikaðferð '{ $typed }'; í boði eru expected, win, target=N, hard, medium, easy og greedy

error-record-no-colon = hér á að standa 'stilling: gildi' eða 'leikmaður: umferð', ekki '{ $typed }'
error-record-spreadsheet = þetta virðist vera stigablað á CSV-sniði en ekki leikskrá
    .command-line = þetta virðist vera stigablað á CSV-sniði en ekki leikskrá; 'yatzy play --sheet SKRÁ' byrjar út frá slíku blaði
error-record-quotes = gæsalappirnar í { $typed } eru ekki utan um eitt nafn
error-record-format = leikskráin er á sniði { $found }, en þetta forrit les snið 1 til { $newest }
error-record-late = stillingar verða að koma á undan fyrstu umferð
error-record-twice = þetta er stillt tvisvar
error-record-value = '{ $typed }' er ekki eitt af þessu: { $choices }
error-record-stranger = '{ $typed }' er hvorki stilling né leikmaður
error-record-misspelt = '{ $typed }' er hvorki stilling né leikmaður; áttirðu við '{ $meant }'?
error-record-no-equals = hér á að koma nafn leikmanns, svo '=' og gildi
error-record-empty = í leikskránni eru hvorki leikmenn né umferðir
error-record-other-rules = leikskráin er fyrir { $record }, en beðið var um { $asked }
error-record-out-of-turn = { $due } á leik, ekki { $found }
error-record-unfinished = reit vantar í umferðina; aðeins síðustu umferð má vera ólokið
error-record-only-new-dice = í leikskrá standa allir teningarnir eftir hvert kast, líka þeir sem haldið var, ekki bara { $dice }
error-record-too-long = línan er of löng til að vera ein umferð
error-record-slip = átti að standa { $usual } en ekki { $rare }? Ef þetta eru tveir leikmenn skaltu telja alla upp í línunni 'players:'
error-record-date = '{ $typed }' er ekki dagsetning; skrifaðu ár, mánuð og dag, t.d. 2026-12-24
error-record-mark = stjarnan (*) fyrir leik eftir ráðgjöf má aðeins fylgja teningum sem haldið er eða reit
error-record-totals = spil sem aðeins lokatölur eru til úr hefur eina línu á hvern leikmann, t.d. 'Ann: total=231', og engar umferðir
error-record-totals-only = aðeins lokatölur þessa spils eru þekktar, svo það er ekkert blað til að opna

error-command-no-hold = segðu hvaða teningum á að halda, t.d. 'halda 66', eða 'halda -' ef engum
error-command-no-file = segðu hvar á að vista blaðið, t.d. 'vista spil.csv'
error-command-no-name = segðu hver, t.d. 'inn Cy' eða 'út Bo'
error-command-not-a-move = spurðu um teninga til að halda eða um reit, t.d. 'af hverju halda 566' eða 'af hverju áhætta'
error-command-fix = segðu hver á reitinn og hvað á að standa í honum, t.d. 'laga Ann áhætta=25' eða 'laga Ann áhætta í fjarkar=12'
error-command-clear = segðu hver á reitinn sem á að hreinsa, t.d. 'hreinsa Ann áhætta'
error-command-misspelt = '{ $typed }' er ekki skipun; áttirðu við '{ $meant }'?
error-command-unknown = '{ $typed }' er hvorki teningar, reitur né skipun; skrifaðu 'hjálp'
