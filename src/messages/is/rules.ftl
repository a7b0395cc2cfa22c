### Icelandic, model-written. The English file has the comments.

rules-title-and-mode = { $title }, { $mode }
rules-mode-halves = hálfföst-röð
rules-mode-upward = neðan-frá
rules-title-danish = Danskt Yatzy
rules-bonus-threshold = summa sem gefur verðlaun: { $value }
rules-bonus-points = stig í verðlaun: { $value }
rules-yatzy-points = stig þegar allir teningar eru eins: { $value }
rules-extra-bonus = aukaverðlaun í hvert sinn sem fimm eins koma aftur: { $value }
rules-dice = fjöldi teninga: { $value }
rules-rolls = köst í umferð: { $value }
rules-yatzy-adds-pips = allir teningar eins gefa líka summuna
rules-four-as-two-pairs = fjórir eins gilda sem tvö pör
rules-five-as-full-house = fimm eins gilda sem hús
rules-save-rolls = ónotuð köst geymast
rules-switched-off = { $rule }: nei
rules-joker-forced = þvinguð jókerregla
rules-joker-free = frjáls jókerregla
rules-joker-none = engin jókerregla
rules-own-boxes = eigin reitir

rules-dice-count = { $sheet } er spilað með { $dice } teningum, ekki { $got }
rules-dice-of-other-game = { $sheet } er spilað með { $dice } teningum, ekki { $got }; svo margir eru í spilinu { $other }
    .command-line = { $sheet } er spilað með { $dice } teningum, ekki { $got }; bættu við --game { $game } fyrir { $other }

rules-not-toml = ekki gilt TOML: { $cause }
rules-unquoted = ekki gilt TOML: orð eiga að vera í gæsalöppum, t.d. mode = "forced", nema true og false
rules-misspelt-key = óþekktur lykill '{ $typed }'; áttirðu við '{ $suggestion }'?
rules-unknown-key = óþekktur lykill '{ $typed }'; lyklarnir eru { $keys }
rules-unknown-box-key = óþekktur lykill '{ $typed }'; lyklar reits eru { $keys }
rules-beyond-limits = { $cause } (í docs/rules.md er talið upp hvað blað getur ekki haft, t.d. marga dálka eða verðlaun í þrepum)
rules-duplicate-key = lykillinn '{ $typed }' kemur tvisvar fyrir
rules-set-twice = þetta er tilgreint tvisvar
rules-set-by-both = { $other } ræður þessu líka; slepptu öðru hvoru

rules-date = gildið má ekki vera dagsetning
rules-not-one-value = gildið má hvorki vera listi né kafli
rules-not-a-list = hér á að vera listi af auðkennum, t.d. lower = ["chance", "yatzy"]
rules-not-a-table = hér á að vera kafli fyrir hvern reit, t.d. [box.chance]
rules-not-a-switch = '{ $typed }' er hvorki true né false
rules-not-a-need = '{ $typed }' er ekki skilyrði; skrifaðu "any", "faces 135", hópa eins og "3+2", eða röð eins og "run 4" eða "run 2-6"
rules-not-points = '{ $typed }' er hvorki tala, "matched", "matched+10", "all" né summa eins og "all+50"
rules-not-an-id = '{ $typed }' getur ekki verið auðkenni; það á að byrja á bókstaf og vera mest { $most } tákn úr a-z, 0-9 og '-'
rules-reserved = '{ $word }' hefur aðra merkingu og getur því ekki verið heiti á reit
rules-control-character = í textanum mega ekki vera stýritákn
rules-text-length =
    textinn verður að vera 1 til { $most } { $most ->
        [one] stafur
       *[other] stafir
    }, ekki { $length }
rules-range = { $key } verður að vera frá { $least } til { $most }, ekki { $value }
rules-range-on-sheet = { $key } verður að vera frá { $least } til { $most } í spilinu { $sheet }, ekki { $value }
rules-no-jokers = { $key } á ekki við um spilið { $sheet }; sú regla er í Yahtzee og Kniffel
    .command-line = { $key } á ekki við um spilið { $sheet }; sú regla er í --game yahtzee og --game kniffel
rules-needs-box = { $key } á ekki við um spilið { $sheet }, því að þar er enginn reitur { $id }

rules-box-count = neðri reitir á blaði geta verið 1 til { $most }, ekki { $count }
rules-repeated-box = '{ $id }' kemur tvisvar fyrir
rules-unknown-box = óþekktur reitur '{ $id }'; nýjum reit er lýst undir [box.ID], með needs og points
rules-misspelt-box = óþekktur reitur '{ $id }'; áttirðu við '{ $suggestion }'? Ef ekki, þá er nýjum reit lýst undir [box.ID], með needs og points
rules-unlisted-box = á blaðinu er enginn reitur '{ $id }'; til að bæta við reit skaltu telja hann upp í lower
rules-misspelt-unlisted-box = á blaðinu er enginn reitur '{ $id }'; áttirðu við '{ $suggestion }'? Ef ekki, bættu reitnum þá við í lower
rules-incomplete-box = nýr reitur þarf bæði needs og points, og '{ $missing }' vantar
rules-upper-box = { $id } er efri reitur: öll blöð byrja á þeim sex, og aðeins má breyta heitum þeirra
rules-too-few-dice =
    { $id } þarf { $needs }, og til þess þarf { $takes } { $takes ->
        [one] tening
       *[other] teninga
    }, en spilað er með { $dice }
rules-no-groups = þetta á aðeins við um reit sem þarf hópa, eins og "3+2", en þessi þarf "{ $needs }"
rules-name-taken = '{ $name }' er þegar heiti á reitnum { $other }
rules-first-roll-saved = ekki er hægt að geyma köst þegar stig fást fyrir fyrsta kast, eins og í reitnum { $id }
rules-no-yatzy-before = reitur getur aðeins beðið eftir Yatzy ef annar reitur á blaðinu er yatzy-reiturinn

rules-setting-title = Heiti blaðsins
rules-setting-game = Spil
rules-setting-mode = Röð reitanna
rules-setting-dice = Fjöldi teninga
rules-setting-rolls = Köst í umferð
rules-setting-save-rolls = Ónotuð köst geymast
rules-setting-bonus-threshold = Summa sem gefur verðlaun
rules-setting-bonus-points = Stig í verðlaun
rules-setting-yatzy-points = Stig þegar allir teningar eru eins
rules-setting-yatzy-adds-pips = Summan bætist við þegar allir teningar eru eins
rules-setting-four-as-two-pairs = Fjórir eins gilda sem tvö pör
rules-setting-five-as-full-house = Fimm eins gilda sem hús
rules-setting-joker = Jókerregla
rules-setting-extra-bonus = Aukaverðlaun í hvert sinn sem fimm eins koma aftur
rules-setting-lower = Neðri reitir
rules-setting-name = Heiti
rules-setting-needs = Teningarnir þurfa að sýna
rules-setting-one-face = Sama tala má vera í öllum hópunum
rules-setting-points = Stig
rules-setting-first-roll = Aukastig í fyrsta kasti
rules-setting-after-yatzy = Gefur aðeins stig eftir Yatzy
rules-choice-mode-free = Frjáls
rules-choice-mode-upper-first = Efri fyrst
rules-choice-mode-forced = Föst röð
rules-choice-mode-halves = Hálfföst röð
rules-choice-mode-upward = Neðan frá
rules-choice-joker-forced = Bundin
rules-choice-joker-free = Frjáls
rules-choice-joker-none = Engin
