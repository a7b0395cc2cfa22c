### Icelandic, model-written. The English file has the comments.

review-finished = { $rules }: spili lokið
review-unfinished = { $rules }: spili ólokið

review-head-player = Leikmaður
review-head-par = Viðmið
review-head-luck = Heppni
review-head-mistakes = Mistök
review-head-for-goal = Markmið
review-head-unrecorded = Óskráð
review-head-total = Samtals
review-head-expected = Vænt stig
review-head-so-far = Staðan

review-by-win = Leikirnir eru metnir eftir sigurlíkum.
review-by-target = Leikirnir eru metnir eftir líkunum á { $target } eða meira.
review-par-key = 'Viðmið' er meðalskor leikmanns sem gerir engin mistök.
review-goal-key = 'Markmið' sýnir stigin sem var fórnað til að auka líkurnar á sigri eða settu marki.
review-own-goal = { $name } fær mat eftir eigin leikaðferð: { $strategy }.
review-weak-computer = { $name } spilar viljandi undir getu, svo þeir leikir eru ekki sýndir.

review-count =
    { $mistakes } mistök í { $decisions } { $decisions ->
        [one] skráðri ákvörðun
       *[other] skráðum ákvörðunum
    }
review-unlisted = { $count }.
review-listed = { $count }, þau dýrustu fyrst.
review-roll-key = Kast 4.2 er annað kastið í 4. umferð.
review-head-loss = Kostaði
review-head-roll = Kast
review-head-dice = Teningar
review-head-played = Leikið
review-head-better = Betra

review-chart-title = Væntanleg lokastaða eftir því sem líður á spilið: { $rules }
review-chart-across = Spilaðar umferðir
review-chart-up = Væntanleg lokastaða
review-chart-mistake = Umferð með mistökum
review-odds-title = Sigurlíkur eftir því sem líður á spilið
review-odds-across = Umferðir allra leikmanna
review-odds-up = Sigurlíkur (%)

review-progress =
    Framfarir í { $games } { $games ->
        [one] spili
       *[other] spilum
    }
review-head-games = Spil
review-head-per-game = Tap/spil
review-head-per-decision = Tap/ákvörðun
review-head-adjusted = Leiðrétt
review-head-level = Styrkur
review-progress-key = 'Tap' sýnir stigin sem mistökin kostuðu að jafnaði. 'Leiðrétt' er lokastaðan sem slík spilamennska gefur með meðalheppni.
review-no-level =
    Til að meta styrk þarf minnst { $decisions } { $decisions ->
        [one] skráða ákvörðun
       *[other] skráðar ákvarðanir
    }.
review-level-master = Meistari
review-level-expert = Sérfræðingur
review-level-skilled = Kunnáttumaður
review-level-casual = Áhugamaður
review-level-beginner = Byrjandi
review-trend = Tap í hverju spili fór úr { $earlier } í fyrri spilunum í { $later } í þeim seinni.
review-progress-chart-title =
    { $games ->
        [1] Stig sem töpuðust á mistökum í hverju spili
       *[other] Stig sem töpuðust á mistökum: meðaltal síðustu { $games } spila
    }
review-progress-chart-across = Spil
review-progress-chart-up = Tap í spili

review-head-kind = Dýrustu mistökin
review-head-times = Skipti
review-kind-early-chance = Áhætta notuð of snemma
review-kind-stopped-early = Hætt of snemma
review-kind-rolled-on = Góðum teningum kastað
review-kind-wrong-zero = Núll í rangan reit
review-kind-neglected-bonus = Verðlaunin vanrækt
review-kind-broken-pair = Par brotið upp
review-kind-missed-straight = Röð sleppt
review-kind-held-too-many = Of mörgum haldið
review-kind-wrong-box = Rangur reitur valinn
review-kind-wrong-hold = Röngum teningum haldið

review-skipped = sleppti { $cause }
review-no-games = ekkert spil er til að fara yfir í { $places }
review-no-saved-games = ekkert spil hefur verið vistað enn; nefndu leikskrá eða spilaðu með 'yatzy play'
review-flag-for-one = { $flag } hefur engin áhrif þegar spilin eru fleiri en eitt
review-no-odds = línuritið sýnir ekki sigurlíkur: { $cause }

review-progress-rules = { $rules } (spil: { $games })
review-margin-key = Raunverulegt tap í spili er innan ± markanna í um 19 skipti af 20.
review-level-range = Styrkurinn er enn óviss: { $worst } í versta falli, { $best } í besta falli.
review-trend-unsure = Það gæti verið tilviljun, sem getur munað { $margin }.
review-trend-better = Það eru líklega raunverulegar framfarir: tilviljun munar varla meira en { $margin }.
review-trend-worse = Það er líklega raunveruleg afturför: tilviljun munar varla meira en { $margin }.
review-advised = Leikir sem { $name } lék eftir að hafa séð ráðið og teljast ekki til framfara: { $advised }.
review-advised-left-out = Leikir sem teljast ekki með því að ráðið sást fyrst: { $advised }. Spilaðu með þjálfara eða án ráða til að fá mat.
review-worst = Verstu ákvarðanirnar
review-order-key = Fyrst koma mistök sem minnkuðu líkurnar, hversu lítið sem það var, og svo þau sem kostuðu bara stig.
review-when = { $name }, umferð { $round }, kast { $roll }
review-step-played = Leikið: { $played }.
review-step-advised = Leikið eftir að ráðið sást: { $played }.
review-step-best = Enginn leikur var betri.
review-step-keys = [{ $number }/{ $count }] Enter: áfram. m: næstu mistök. b: til baka. q: hætta.
review-step-no-json = --step hefur ekkert JSON; --json eitt og sér gefur allar ákvarðanir og --explain bætir skýringunum við
review-totals-only = aðeins lokastaða þessa spils er þekkt, svo engir leikir eru til að fara yfir
review-no-games-of = ekkert spil með leikmanni sem heitir { $name } er til að fara yfir í { $places }

review-page-step = Fara í gegnum spilið
review-page-previous = Fyrri leikur
review-page-next = Næsti leikur
review-page-next-mistake = Næstu mistök
review-page-everyone = Allir
review-page-all-games = Öll spil
review-page-last-games = Síðustu { $games }
