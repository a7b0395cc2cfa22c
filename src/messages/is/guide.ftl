### Icelandic, model-written. The English file has the comments.

guide-title = Bestu leikirnir: { $rules }

guide-empty-sheet = Blaðið er autt.
guide-filled = Skráð: { $boxes }.
guide-filled-box = { $box } ({ $points })
guide-rolls-left = Köst eftir í umferðinni: { $rolls }.
guide-saved-rolls = Geymd köst: { $rolls }.

guide-usage = Lestu niður listann og veldu fyrsta leikinn sem teningarnir þínir leyfa.
guide-holds-and-boxes = Þú getur haldið teningum ef þú ert með þá, og skráð í reit ef kastið gefur nákvæmlega stigin sem sýnd eru.
guide-boxes = Þú getur skráð í reit ef kastið gefur nákvæmlega stigin sem sýnd eru.
guide-expected = Aftasta talan er væntanleg lokastaða.
guide-to-come = Aftasta talan sýnir væntanleg stig sem eftir eru.

guide-hold = Haltu í { $held }
guide-hold-nothing = Kastaðu öllum aftur

guide-whole-usage = Meðan þú átt köst eftir lestu niður listann og velur fyrsta leikinn sem passar: að halda teningum ef þú ert með þá, eða reit ef hann er laus og kastið gefur nákvæmlega þau stig. Ef ekkert passar kastarðu öllum aftur.
guide-whole-staged = Listarnir miðast við reitina sem má fylla núna og henta illa fyrir þá síðari.
guide-whole-saved = Geymd köst teljast með, og fyrsti listinn gildir líka ef köstin eru fleiri.
guide-whole-list = Köst eftir: { $rolls }
guide-whole-where = Eftir síðasta kast: hvar á að skrá
guide-whole-prices = Verð reits er það sem kostar síðar að fylla hann. Veldu reitinn þar sem stigin að frádregnu verðinu eru hæst.
guide-whole-no-choice = Aðeins einn reitur kemur til greina.
guide-whole-by-count = Verð eftir fjölda
guide-whole-box = Reitur
guide-whole-price = Verð
guide-whole-give-up = Ef þú verður að skrá 0 skaltu fórna fyrsta lausa reitnum af þessum: { $boxes }.
guide-whole-alone = Sé aðeins farið eftir þessari síðu út spilið fást { $mean } stig að meðaltali: { $loss } ± { $error } færri en með bestu spilamennsku, samkvæmt { $games } hermdum spilum.

guide-screen = Leiðarvísir
guide-print = Prenta
