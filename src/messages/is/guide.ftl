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
