### Finnish, model-written. The English file has the comments.

explain-head = Vuoro päättyy
explain-ending = { $chance } à { $points }
explain-bare = { $chance }{ "       " }
explain-target = Vähintään { $target }
explain-win = Voiton mahdollisuus
explain-other-box = Muu kohta
explain-points = Vuoron pisteet
explain-bonus = Bonuksen mahdollisuus
explain-settled = ratkennut
explain-to-come = Pisteitä tulossa
explain-key = Jokaisesta kohdasta näkyy, kuinka usein se onnistuu ja paljonko se silloin keskimäärin tuo.
explain-later-cost = Hinta myöhemmin

explain-move-unknown = anna tälle heitolle pidettävät nopat tai kohta, esimerkiksi 'pidä 566' tai 'sattuma'
explain-move-best = Siirtosi ({ $option }) on paras.
explain-move-tie = Siirtosi ({ $option }) on yhtä hyvä kuin paras.
explain-move-points = Siirtosi ({ $option }) on sijalla { $rank }/{ $count } ja maksaa { $points } pistettä.
explain-move-chance = Siirtosi ({ $option }) on sijalla { $rank }/{ $count } ja pienentää mahdollisuutta { $chance }.

explain-why-only-move = Ainoa siirto: { $option }.
explain-why-other = Vaihtoehto ({ $option }) { $case }.
explain-why-best = Paras siirto ({ $option }) { $case }.

explain-why-and = { $first } ja { $second }
explain-why-chases = tähtää tulokseen { $aim }
explain-why-ends-well = johtaa tulokseen { $aims }
explain-why-secures = varmistaa tuloksen { $what }
explain-why-aim = { $what } ({ $chance })
explain-why-aim-against = { $what } ({ $chance }, muuten { $other })
explain-why-box = { $box }
explain-why-exactly = { $points } kohdassa { $box }
explain-why-at-least = vähintään { $points } kohdassa { $box }
explain-why-of-the-time = { $chance } kerroista
explain-why-chance = mahdollisuus { $chance }
explain-why-chance-chased = { $chance }, jos yrität sitä { $rolls } heitolla
explain-why-keeps-more = pitää { $dice } lähes turhaan, joten heitettäviä noppia on vähemmän
explain-why-keeps-fewer = heittää pois { $dice } lähes turhaan
explain-why-spares = joutuu harvemmin käyttämään kohdan { $box } ({ $chance } kerroista, muuten { $other })
explain-why-fewer-zeros = päättyy harvemmin nollaan ({ $chance } kerroista, muuten { $other })
explain-why-settles = jää harvemmin enintään { $points } pisteeseen kohdassa { $box } ({ $chance } kerroista, muuten { $other })
explain-why-gives-and-costs = tuo nyt { $points } ja maksaa myöhemmin { $price }
explain-why-gives-and-adds = tuo nyt { $points } ja myöhemmin vielä { $price } lisää
explain-why-gives = tuo { $points }
explain-why-on-average = { $gives } keskimäärin
explain-why-with = { $case }; { $aside }
explain-why-bonus = bonuksen mahdollisuus on silloin { $chance }
explain-why-rolls = heittoja jää säästöön { $rolls }
explain-why-below-pace = se on { $points } alle bonustahdin

explain-why-tie = Siirrot ovat yhtä hyvät.
explain-why-ahead = Paras siirto on siis { $points } pistettä parempi.
explain-why-ahead-by-parts = Kaikkiaan paras siirto on { $points } pistettä parempi: { $parts }.
explain-why-part-all = kaikki { $place }
explain-why-part-less = { $gains }, miinus { $losses }
explain-why-part-now = tällä vuorolla
explain-why-part-bonus = bonuksesta
explain-why-part-later = myöhemmillä vuoroilla

explain-why-for-goal = { $needed }, ja paras siirto { $gain }.
explain-why-for-lead = Olet johdossa, ja paras siirto { $gain }.
explain-why-needed-target = Tavoitteesta { $total } puuttuu { $more }
explain-why-needed-win = Voittoon tarvitaan { $total }, eli vielä { $more }
explain-why-needed-win-about = Voittoon tarvitaan luultavasti noin { $total }, eli vielä { $more }
explain-why-likelier = parantaa mahdollisuutta { $chance }
explain-why-bolder = uhraa keskimäärin { $points } pistettä yltääkseen useammin korkealle, mikä parantaa mahdollisuutta { $chance }
explain-why-safer = uhraa keskimäärin { $points } pistettä pelatakseen varman päälle, mikä parantaa mahdollisuutta { $chance }
