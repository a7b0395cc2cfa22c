### Icelandic, model-written. The English file has the comments.

explain-head = Umferðin endar í
explain-ending = { $chance } með { $points }
explain-bare = { $chance }{ "         " }
explain-target = Líkur á { $target } eða meira
explain-win = Sigurlíkur
explain-other-box = Annar reitur
explain-points = Stig í umferðinni
explain-bonus = Líkur á verðlaunum
explain-settled = útkljáð
explain-to-come = Stig sem eftir eru
explain-key = Við hvern reit eru líkurnar á að ná honum og meðalstigin ef það tekst.
explain-later-cost = Verð síðar

explain-move-unknown = tilgreindu teninga til að halda eða reit fyrir þetta kast, til dæmis 'halda 566' eða 'áhætta'
explain-move-best = Leikurinn þinn ({ $option }) er sá besti.
explain-move-tie = Leikurinn þinn ({ $option }) er jafngóður þeim besta.
explain-move-points = Leikurinn þinn ({ $option }) er í { $rank }. sæti af { $count } og kostar { $points } stig.
explain-move-chance = Leikurinn þinn ({ $option }) er í { $rank }. sæti af { $count } og minnkar líkurnar um { $chance }.

explain-why-only-move = Eini leikurinn: { $option }.
explain-why-other = Hinn kosturinn ({ $option }) { $case }.
explain-why-best = Besti leikurinn ({ $option }) { $case }.

explain-why-and = { $first } og { $second }
explain-why-chases = stefnir á { $aim }
explain-why-ends-well = gefur { $aims }
explain-why-secures = tryggir { $what }
explain-why-aim = { $what } ({ $chance })
explain-why-aim-against = { $what } ({ $chance }, annars { $other })
explain-why-box = reitinn { $box }
explain-why-exactly = { $points } í reitinn { $box }
explain-why-at-least = minnst { $points } í reitinn { $box }
explain-why-of-the-time = í { $chance } tilvika
explain-why-chance = { $chance } líkur
explain-why-chance-chased = { $chance } ef reynt er í { $rolls } köstum
explain-why-keeps-more = heldur í { $dice } nánast til einskis og kastar því færri teningum
explain-why-keeps-fewer = kastar { $dice } aftur, nánast til einskis
explain-why-spares = þarf sjaldnar að nota reitinn { $box } (í { $chance } tilvika í stað { $other })
explain-why-fewer-zeros = endar sjaldnar í núlli (í { $chance } tilvika í stað { $other })
explain-why-settles = þarf sjaldnar að sætta sig við { $points } eða minna í reitinn { $box } (í { $chance } tilvika í stað { $other })
explain-why-gives-and-costs = gefur { $points } núna og kostar { $price } síðar
explain-why-gives-and-adds = gefur { $points } núna og { $price } að auki síðar
explain-why-gives = gefur { $points }
explain-why-on-average = { $gives } að meðaltali
explain-why-with = { $case }; { $aside }
explain-why-bonus = líkurnar á verðlaunum verða { $chance }
explain-why-rolls = geymd köst verða { $rolls }
explain-why-below-pace = það er { $points } undir því sem þarf fyrir verðlaunin

explain-why-tie = Leikirnir eru jafngóðir.
explain-why-ahead = Besti leikurinn er því { $points } stigum betri.
explain-why-ahead-by-parts = Alls er besti leikurinn { $points } stigum betri: { $parts }.
explain-why-part-all = allt { $place }
explain-why-part-less = { $gains }, mínus { $losses }
explain-why-part-now = í þessari umferð
explain-why-part-bonus = vegna verðlaunanna
explain-why-part-later = í síðari umferðum

explain-why-for-goal = { $needed }, og besti leikurinn { $gain }.
explain-why-for-lead = Þú ert yfir og besti leikurinn { $gain }.
explain-why-needed-target = Til að ná markmiðinu, { $total }, vantar { $more } stig
explain-why-needed-win = Til að vinna þarf { $total }, svo það vantar { $more } stig
explain-why-needed-win-about = Til að vinna þarf líklega um { $total }, svo það vantar { $more } stig
explain-why-likelier = eykur líkurnar um { $chance }
explain-why-bolder = fórnar { $points } stigum að meðaltali til að ná oftar hátt, sem eykur líkurnar um { $chance }
explain-why-safer = fórnar { $points } stigum að meðaltali fyrir öryggið, sem eykur líkurnar um { $chance }
