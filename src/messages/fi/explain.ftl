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

explain-why-needed-target = Tavoitteesta { $total } puuttuu { $more }.
explain-why-needed-win = Voittoon tarvitaan { $total }, eli vielä { $more }.
explain-why-needed-win-about = Voittoon tarvitaan luultavasti noin { $total }, eli vielä { $more }.
explain-why-aim = { $box } (onnistuu { $chance } kerroista)
explain-why-hold = Paras siirto ({ $option }) tähtää kohtaan { $aims }.
explain-why-hold-for-nothing = Paras siirto ({ $option }) päättyy nollaan, heititpä mitä tahansa.
explain-why-write = Paras siirto ({ $option }) jättää kohdat, joista saa keskimäärin { $later } pistettä.
explain-why-write-last = Paras siirto: { $option }.
explain-why-only-move = Ainoa siirto: { $option }.
explain-why-tie = Vaihtoehto ({ $option }) on yhtä hyvä.
explain-why-costs-points = Vaihtoehto ({ $option }) maksaa { $points } pistettä: { $cause }.
explain-why-costs-chance = Vaihtoehto ({ $option }) pienentää mahdollisuutta { $chance }: { $cause }.
explain-why-box = kohta { $box } onnistuu silloin { $chance } kerroista eikä { $best }
explain-why-bonus = bonuksen mahdollisuus on silloin { $chance } eikä { $best }
explain-why-now = tämän vuoron arvo on silloin { $points } eikä { $best }
explain-why-rolls = heittoja säästyy silloin { $rolls } eikä { $best }
explain-why-later = jäljelle jäävistä kohdista saa { $fewer } vähemmän
explain-why-later-despite-now = se tuo nyt { $more } enemmän, mutta jäljelle jäävistä kohdista saa { $fewer } vähemmän
explain-why-spread = se tuo keskimäärin yhtä paljon, mutta yltää harvemmin tarvitsemaasi tulokseen
