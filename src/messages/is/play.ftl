### Icelandic, model-written. The English file has the comments.

play-saving = Hver leikur vistast í { $file }
play-resuming = Haldið áfram með { $file }
play-welcome-thrown = Forritið kastar teningunum.
play-welcome-advice = Ýttu á Enter til að fara eftir ráðinu.
play-welcome-move = Eftir hvert kast skrifarðu teningana sem þú vilt halda í, t.d. 'halda 66', eða heiti reits.
play-welcome-coach = Þú færð aðeins ábendingu um veruleg mistök; 'ráð' sýnir besta leikinn.
play-welcome-silent = Skrifaðu síðustu teningana og reitinn í hverri umferð, t.d. '44413 áhætta'.
play-welcome-commands = Skrifaðu 'blað' til að sjá stigin og 'hjálp' til að sjá skipanirnar.
play-turn = Umferð { $round } af { $rounds }: { $name }, { $total } stig
play-turn-saved =
    { $rolls } { $rolls ->
        [one] geymt kast
       *[other] geymd köst
    }
play-turn-box = Spilað um reitinn { $box }
play-rolled-with-saved =
    Teningar { $dice }, { $rolls } { $rolls ->
        [one] kast
       *[other] köst
    } eftir, þar af { $saved } { $saved ->
        [one] geymt
       *[other] geymd
    }
play-rolled =
    Teningar { $dice }, { $rolls } { $rolls ->
        [one] kast
       *[other] köst
    } eftir
play-just-as-good = Jafngott: { $option }
play-wrote = { $name } skráir { $entry }; samtals { $total }.
play-wrote-saved = Geymd köst: { $rolls }.
play-judged-tie = Það er jafngott og ráðið.
play-judged-points = Það kostar { $points } stig; best var: { $best }.
play-judged-chance = Það minnkar líkurnar um { $chance }; best var: { $best }.
play-undone = Afturkallað ({ $name }): { $entry }.
play-one-line-tip = Ef þetta voru síðustu teningar umferðarinnar skaltu skrifa 'afturkalla 2' og svo alla umferðina í einni línu: { $dice } { $box }
play-redone = Endurgert ({ $name }): { $entry }.
play-fixed = { $name }: { $entry }; samtals { $total }.
play-joined = { $name } bætist í spilið og vinnur upp umferðirnar sem búnar eru.
play-left = { $name } hættir í spilinu. Dálkurinn stendur áfram en telst ekki með í úrslitunum.
play-given-turn = { $name } á næsta leik.
play-history-empty = Ekkert hefur verið skráð enn.
play-entry-dice = teningar { $dice }
play-entry-unnoted = óskráð köst
play-entry-saved = geymd köst: { $rolls }
play-entry-fixed = leiðrétt: { $right }
play-entry-moved = { $wrong } verður { $right }
play-entry-cleared = reiturinn { $box } hreinsaður
play-entry-other-column = reiturinn { $box } færður í dálkinn { $name }
play-entry-joined = bættist við
play-entry-left = hætti
play-entry-given-turn = fékk næsta leik
play-finished = { $name } endar með { $total } stig.
play-won = { $name } vinnur með { $total } stig.
play-tied = { $names } gera jafntefli með { $total } stig.
play-exported = Blaðið var vistað í { $file }
play-saved-resume = Spilið er vistað. Til að halda áfram:
play-saved-review = Spilið er vistað. Til að fara yfir það:

play-prompt-dice = { $name }, teningar
play-prompt-new-dice =
    { $name } heldur í { $held }, { $new } { $new ->
        [one] nýr
       *[other] nýir
    }
play-prompt-turn = { $name }, teningar og reitur
play-prompt-advised = { $name }, Enter eða annað
play-prompt-move = { $name }, þú átt leik
play-prompt-over = afturkalla, vista SKRÁ eða hætta

play-to-bonus = Vantar upp á
play-bonus-won = í höfn
play-bonus-lost = úr sögunni
play-expected-final = Vænt lokastaða
play-wins-exact = Sigurlíkur
play-wins-estimate = Áætl. sigurlíkur

play-help-dice = teningarnir; ef haldið var í einhverja, bara þeir nýju eða allir
play-help-enter = fara eftir ráðinu
play-type-keep = halda 66
play-help-keep = halda í aðra teninga (líka 'h66' eða bara '66'; 'halda -' kastar öllum)
play-type-roll = kasta 145
play-help-roll = kasta þessum og halda í hina
play-type-box = hús
play-help-box = skrá í annan reit; Tab klárar heitið
play-type-turn = 44413 áhætta
play-help-turn = heil umferð: síðustu teningarnir og reiturinn
play-type-points = áhætta=22
play-help-points = umferð þar sem þú skráir bara reitinn og stigin
play-type-undo = afturkalla
play-help-undo = taka síðustu færslu til baka; 'afturkalla 3' tekur þrjár
play-type-redo = endurgera
play-help-redo = skrá aftur það sem var afturkallað
play-type-history = saga
play-help-history = sýna færslurnar
play-type-fix = laga Ann áhætta=25
play-help-fix = leiðrétta skráðan reit
play-type-move = laga Ann áhætta í fjarkar=12
play-help-move = leiðrétta umferð sem fór í rangan reit
play-type-column = laga Ann áhætta til Bo
play-help-column = færa umferð sem fór í rangan dálk
play-type-clear = hreinsa Ann áhætta
play-help-clear = opna skráðan reit aftur
play-type-give-turn = næst Bo
play-help-give-turn = láta leikmann gera næst; 'næst' án nafns lætur teningana ganga hringinn
play-type-join = inn Cy
play-help-join = bæta við leikmanni, sem vinnur upp umferðirnar
play-type-leave = út Bo
play-help-leave = taka leikmann úr spilinu
play-type-saved = áhætta=22 geymd köst=3
play-help-saved = segja hve mörg geymd köst eru eftir, ef ekki voru öll skráð
play-type-sheet = blað
play-help-sheet = sýna stigablaðið
play-type-hint = ráð
play-help-hint = sýna ráðið
play-type-why = af hverju halda 566
play-help-why = útskýra af hverju ráðið er betra en þessi leikur; 'af hverju' eitt og sér útskýrir næstbesta leikinn eða þann sem þú lékst síðast
play-type-options = kostir
play-help-options = sýna alla kosti og hvað þeir kosta
play-type-chances = líkur
play-help-chances = sýna sigurlíkur allra
play-type-export = vista SKRÁ
play-help-export = vista stigablaðið sem CSV
play-type-quit = hætta
play-help-quit = hætta; spilið er vistað

play-refused-no-dice = skrifaðu teningana fyrst, eða reit og stig, t.d. 'áhætta=22'
play-refused-extra-is-certain = þessi stig ({ $points }) fengust með öllum teningum eins, svo aukaverðlaunin standa; leiðréttu stigin fyrst
play-refused-advice-hidden = skrifaðu leikinn þinn, eða 'ráð' til að sjá besta leikinn
play-refused-dice-count = skrifaðu nýju teningana ({ $new }) eða alla ({ $all })
play-refused-not-a-hold = ekki er hægt að halda í { $dice }; ef þetta eru nýir teningar skaltu fyrst ýta á Enter eða skrifa hvaða teninga þú heldur í
play-refused-not-showing = ekki er hægt að kasta { $dice }, því þeir teningar eru ekki allir á borðinu
play-refused-no-rolls = engin köst eru eftir; ýttu á Enter eða skrifaðu heiti reits eða 'afturkalla'
play-refused-undo =
    { $possible ->
        [0] það er ekkert að afturkalla
       *[other] ekki er hægt að afturkalla svo margar færslur, bara { $possible }
    }
play-refused-redo =
    { $possible ->
        [0] það er ekkert að endurgera
       *[other] ekki er hægt að endurgera svo margar færslur, bara { $possible }
    }
play-refused-out-of-turn = { $due } á leik, ekki { $named }, svo ekkert var skráð; 'næst { $named }' breytir því og 'laga' leiðréttir skráðan reit
play-refused-dice-are-thrown = forritið kastar teningunum í þessu spili; skrifaðu bara heiti reitsins
play-refused-advice-off = slökkt er á ráðum í þessu spili
    .command-line = slökkt er á ráðum í þessu spili; haltu því áfram með --advice til að kveikja á þeim
play-refused-alone = það er enginn mótherji
