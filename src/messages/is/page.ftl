### Icelandic, model-written. The English file has the comments.

page-title = Yatzy-ráðgjafi
page-tagline = Stigablað sem finnur besta leikinn
page-continue = Halda áfram að spila
page-new-game = Nýtt spil
page-question = Stutt spurning
page-drills = Æfingar
page-games = Fyrri spil
page-modes = Bera saman leikmáta
page-open-file = Opna spil úr skrá
page-language = Tungumál
page-privacy = Virkar án nets. Ekkert fer úr þessu tæki.
page-cannot-start = Þessi vafri getur ekki keyrt síðuna. Hún þarf JavaScript og WebAssembly með SIMD: Chrome 110, Firefox 115, Safari 16.4 eða nýrra.

page-home = Forsíða
page-back = Til baka
page-close = Loka
page-cancel = Hætta við
page-done = Lokið

page-players = Leikmenn
page-player-number = Leikmaður { $number }
page-computer-name = Tölva
page-computer-number = Tölva { $number }
page-add-player = Bæta við leikmanni
page-add-computer = Bæta við tölvu
page-remove-player = Fjarlægja: { $name }
page-level = Styrkur
page-level-greedy = Byrjandi
page-level-casual = Sæmileg
page-level-good = Góð
page-level-strong = Sterk
page-level-expected = Fullkomin
page-level-win = Til sigurs
page-game = Spil
page-house-rules = Húsreglur
page-open-rules = Opna regluskrá
page-usual-rules = Aftur í venjulegar reglur
page-show-rules = Svona eru stigin talin
page-dice = Teningar
page-dice-real = Alvöru teningar
page-dice-thrown = Á skjánum
page-advice = Ráð
page-advice-on = Kveikt
page-advice-coach = Þjálfari
page-advice-off = Slökkt
page-advice-on-help = Besti leikurinn birtist eftir hvert kast.
page-advice-coach-help = Þú velur og færð aðeins ábendingu um veruleg mistök.
page-advice-off-help = Engin ráð, stigin eru bara talin.
page-goal = Ráðin stefna á
page-goal-points = Flest stig
page-goal-win = Sigur
page-start = Byrja spilið
page-from-sheet = Halda áfram úr CSV-skrá

page-large-table = Ráðin fyrir þessar reglur eru reiknuð einu sinni og taka { $size } í þessu tæki. Þú getur skráð stigin á meðan.
page-advice-from-round = Þetta spil er of flókið til að reikna það allt út hér, svo ráðin byrja í { $round }. umferð. Stigin eru talin allan tímann.
page-computer-cannot-play = Tölvan getur ekki spilað eftir þessum reglum í þessu tæki.
page-stopped = Hætt var við að undirbúa ráðin.
page-solve = Undirbúa ráðin
page-cancelled = Hætt var við útreikninginn.
page-retry = Reyna aftur
page-working = Reikna…

page-sheet = Stigablað
page-round = Umferð { $round } af { $rounds }
page-cell-write = Skrá { $points } í reitinn { $box }
page-cell-best = Skrá { $points } í reitinn { $box }: besti leikurinn
page-cell-costs = Skrá { $points } í reitinn { $box }: kostar { $cost }
page-cell-enter = Slá inn stigin í reitinn { $box }
page-cell-correct = { $name }, { $box }: { $points }. Leiðrétta
page-to-bonus = Vantar { $points } stig upp á verðlaunin
page-bonus-lost = Verðlaunin nást ekki úr þessu
page-row-saved = Geymd köst
page-row-expected = Vænt stig
page-row-chance = Sigurlíkur
page-to-play = á leik
page-has-left = hætti
page-winner = sigurvegari

page-tap-dice = { $name }: veldu teningana
page-tap-new-dice =
    { $count ->
        [one] { $name }: veldu { $count } nýjan tening
       *[other] { $name }: veldu { $count } nýja teninga
    }
page-rolls-left =
    { $rolls ->
        [0] { $name }: veldu reit
        [one] { $name }: { $rolls } kast eftir
       *[other] { $name }: { $rolls } köst eftir
    }
page-computer-plays = { $name } er að spila…
page-or-tap-box = Eða ýttu á reit til að slá inn stigin.
page-hold-help = Ýttu á teninga til að halda þeim, eða á reit til að skrá.
page-roll-rest = Kasta hinum
page-roll-all = Kasta öllum aftur
page-costs = kostar { $cost }
page-best = best
page-undo = Afturkalla
page-redo = Endurgera
page-why = Af hverju
page-hint = Ráð
page-options = Kostir
page-die = Teningur sem sýnir { $face }
page-die-hold = Halda í { $face }
page-die-add = Bæta við { $face }
page-die-remove = Fjarlægja { $face }

page-choose-points = Hve mörg stig?
page-wrong-box = Rétti reiturinn
page-clear-box = Hafa reitinn auðan
page-menu = Valmynd
page-history = Allar færslur
page-join = Vera með
page-new-player = Nafn nýs leikmanns
page-leave = Hætta leik
page-come-back = Koma aftur
page-save-record = Vista spilið í skrá
page-save-csv = Vista sem CSV
page-keys = Lyklaborð: 1 til 6 fyrir teningana, Enter fyrir stóra hnappinn, Backspace tekur tening til baka, U afturkallar.

page-review = Yfirferð
page-play-again = Spila aftur
page-mistakes = Dýrustu mistökin
page-no-mistakes = Enginn skráður leikur hefði getað verið betri.
page-mistake-played = Leikið: { $move }
page-mistake-best = Betra: { $move }
page-show-more = Sýna meira

page-question-help = Veldu teningana þína og reitina sem þegar er skráð í.
page-question-rolls = Köst eftir
page-question-settings = Reglur og markmið
page-new-dice = Nýir teningar
page-clear-sheet = Hreinsa blaðið
page-clear-question = Fjarlægja alla reiti og teningana?
page-share = Deila
page-link-copied = Tengillinn var afritaður.
page-copy-link = Afritaðu þennan tengil:
page-bad-link = Ekki er hægt að nota tengilinn: { $cause }
page-unknown-link = Þessi tengill vísar ekki á neitt á síðunni.
page-start-afresh = Spyrja að nýju

page-no-games = Engin spil enn. Öll spil sem þú spilar geymast hér.
page-game-missing = Þetta spil er ekki í þessu tæki.
page-game-newer = Þetta spil var vistað í nýrri útgáfu síðunnar eða er skemmt. Það er látið óhreyft.
page-delete = Eyða
page-delete-question = Eyða þessu spili fyrir fullt og allt?
page-progress = Framfarir
page-progress-empty = Framfarir birtast þegar þú hefur spilað og skráð köstin.
page-drill-question = Hver er besti leikurinn?
page-drill-next = Næsta staða
page-drill-for = Mistök hvers á að æfa?
page-drill-anyone = Ekki neins sérstaks

page-storage-refused = Vafrinn leyfir síðunni ekki að geyma neitt, svo spilið hverfur þegar flipanum er lokað. Vistaðu það í skrá til að eiga það.
page-storage-full = Geymsla vafrans er full, svo síðustu leikirnir geymast ekki. Vistaðu spilið í skrá eða eyddu eldri spilum.
page-table-not-kept = Vafrinn gat ekki vistað ráðin, svo þau verða reiknuð aftur næst.
page-other-tab = Spilinu var breytt í öðrum flipa og það sést nú eins og það stendur.
page-bad-file = Ekki er hægt að nota skrána: { $cause }
page-failed = Eitthvað fór úrskeiðis, en spilið er óbreytt: { $cause }
page-update = Ný útgáfa af síðunni er tilbúin. Spilin þín haldast.
page-reload = Uppfæra

page-tap-box = Veldu reit á blaðinu
page-drill-help = Tíu stöður þar sem valið skiptir máli. Þín eigin mistök koma fyrst og birtast aftur þar til þú svarar rétt.
page-drill-start = Byrja að æfa
