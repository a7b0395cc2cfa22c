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

explain-why-needed-target = Til að ná markmiðinu, { $total }, vantar { $more } stig.
explain-why-needed-win = Til að vinna þarf { $total }, svo það vantar { $more } stig.
explain-why-needed-win-about = Til að vinna þarf líklega um { $total }, svo það vantar { $more } stig.
explain-why-aim = reitinn { $box } (næst í { $chance } tilvika)
explain-why-hold = Best er að { $option } og stefna á { $aims }.
explain-why-hold-for-nothing = Best er að { $option }, en það endar í 0 hvað sem upp kemur.
explain-why-write = Best er að skrá { $option }; reitirnir sem eftir eru gefa þá { $later } stig að meðaltali.
explain-why-write-last = Besti leikurinn: { $option }.
explain-why-only-move = Eini leikurinn: { $option }.
explain-why-tie = Hinn kosturinn ({ $option }) er jafngóður.
explain-why-costs-points = Hinn kosturinn ({ $option }) kostar { $points } stig: { $cause }.
explain-why-costs-chance = Hinn kosturinn ({ $option }) minnkar líkurnar um { $chance }: { $cause }.
explain-why-box = þá næst reiturinn { $box } í { $chance } tilvika í stað { $best }
explain-why-bonus = þá verða líkurnar á verðlaunum { $chance } í stað { $best }
explain-why-now = þá gefur þessi umferð { $points } í stað { $best }
explain-why-rolls = þá verða geymd köst { $rolls } í stað { $best }
explain-why-later = reitirnir sem eftir eru gefa þá { $fewer } stigum minna
explain-why-later-despite-now = hann gefur { $more } stigum meira núna, en reitirnir sem eftir eru gefa { $fewer } stigum minna
explain-why-spread = hann gefur jafnmikið að meðaltali, en nær sjaldnar stigunum sem þarf
