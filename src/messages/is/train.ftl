### Icelandic, model-written. The English file has the comments.

train-title = Æfing: { $rules }
train-welcome = Skrifaðu teningana sem þú vilt halda í, t.d. 'halda 66', eða heiti reits. Skrifaðu 'ráð' til að sjá svarið og 'hjálp' til að sjá skipanirnar.
train-prompt = Þú átt leik

train-asked-repeat = Staða { $number } af { $count }: upprifjun
train-asked-mistake = Staða { $number } af { $count }: mistök úr einu af þínum spilum
train-asked-new = Staða { $number } af { $count }: ný
train-all-open = Allir reitir eru lausir.
train-open-but = Allir reitir eru lausir nema þessir: { $boxes }.
train-open = Lausir reitir: { $boxes }.
train-bonus-won = Verðlaunin eru í höfn.
train-bonus-lost = Verðlaunin nást ekki úr þessu.
train-bonus-short = Það vantar { $points } stig upp á verðlaunin.
train-extra-bonus = Ef allir teningarnir eru eins fást nú { $points } í aukaverðlaun.

train-right = Rétt! Það kostar ekkert.
train-near = Nógu gott. Það kostar { $points } stig; best var: { $best }.
train-shown = Besti leikurinn: { $best }.
train-again-next = Þessi staða kemur aftur á næstu æfingu.
train-again-later =
    Þessi staða kemur aftur eftir { $sessions } { $sessions ->
        [one] æfingu
       *[other] æfingar
    }.
train-learnt = Þú kannt þessa stöðu, svo hún kemur ekki aftur.

train-tally = Góð svör: { $right } af { $answered }.
train-tally-loss = Svörin þín kostuðu samtals { $points } stig.
train-tally-due = Stöður til upprifjunar á næstu æfingu: { $due }.
train-nothing-answered = Engri stöðu var svarað.
train-no-choices = í þessum reglum er of lítið um að velja, svo stöðurnar verða ekki fleiri

train-help-keep = halda í þessa teninga (líka 'h66' eða bara '66'; 'halda -' kastar öllum)
train-help-box = skrá í þennan reit; Tab klárar heitið
train-help-hint = gefast upp og sjá svarið
train-help-quit = hætta; svörin þín eru vistuð

train-not-a-move = skrifaðu teningana sem þú vilt halda í eða heiti reits; 'hjálp' sýnir skipanirnar
train-no-rolls = engin köst eru eftir; skrifaðu heiti reits
train-nothing-asked = engin staða bíður svars
train-damaged = vistuðu æfingarnar eru skemmdar í línu { $line }
train-newer = nýrri útgáfa vistaði þessar æfingar, á sniði { $format }
train-file-kept = { $cause }; skráin er látin óhreyfð: lagaðu hana eða færðu hana til að byrja upp á nýtt
train-file-busy = annað forrit hefur læst { $path }, svo síðasta svar vistaðist ekki
train-no-such-player = enginn leikmaður í spilunum heitir { $name }, svo engin mistök eru til að spyrja um
train-stdin-answers = svörin koma úr staðalinntakinu; nefndu skrá fyrir spilið
train-no-json = train er samtal og hefur ekkert JSON; notaðu 'yatzy review --json' eða 'yatzy advise --batch' í skriftum

train-why = Um síðustu stöðu, með teningana { $dice }:
train-help-why = bera leik saman við þann besta í stöðunni sem þú svaraðir síðast
train-habit = Vaninn sem á að laga: { $habit }.
train-nothing-to-explain = svaraðu fyrst og þá fylgir skýringin; með 'ráð' gefstu upp og sérð hana
train-rare-habit = þessi vani freistar sjaldan í þessum reglum, svo stöðurnar verða ekki fleiri
train-no-such-habit = "{ $typed }" er enginn vani; skrifaðu gerð leiksins sem var leikinn og þess besta, t.d. straight-draw:pair, úr: { $shapes }

train-page-give-up = Gefast upp
train-page-due = Bíður upprifjunar
