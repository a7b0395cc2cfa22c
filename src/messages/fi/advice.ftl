### Finnish, model-written. The English file has the comments.

advice-decimal-mark = ,
advice-thousands-mark = { "\u00A0" }
advice-percent = { $number }{ "\u00A0" }%
advice-one-in = 1{ "\u00A0" }:{ "\u00A0" }{ $odds }
advice-points = { $points } pistettä
advice-and = { $first } ja { $last }
advice-or = { $first } tai { $last }

advice-mode-free = vapaa
advice-mode-upper-first = yläosa-ensin
advice-mode-forced = pakko

advice-brief-hold = pidä { $held }
advice-brief-hold-nothing = heitä kaikki
advice-brief-write = { $points } kohtaan { $box }

advice-hold = Pidä { $held }, heitä { $rolled }
advice-hold-nothing = Älä pidä mitään, heitä { $rolled }
advice-write = Merkitse { $points } kohtaan { $box }
advice-write-and-stop = Merkitse { $points } kohtaan { $box } äläkä heitä enää
advice-write-and-save =
    Merkitse { $points } kohtaan { $box } ja säästä { $rolls } { $rolls ->
        [one] heitto
       *[other] heittoa
    }
advice-bonus = (bonus +{ $bonus })
advice-extra-bonus = (Yahtzee-bonus +{ $extra })
advice-both-bonuses = (bonukset +{ $bonus } ja +{ $extra })

advice-opponents = Vastustajat: { $names }
advice-opponent = vastustaja { $number }
advice-expected = Odotettu lopputulos: { $points }
advice-to-come = Pisteitä vielä odotettavissa: { $points }
    .command-line = Pisteitä vielä odotettavissa: { $points } (lisää --total, niin näet lopputuloksen)
advice-target-chance = Mahdollisuus saada vähintään { $target }: { $chance }
advice-target-secured = Sillä tavoite { $target } on saavutettu.
advice-target-reached = Tavoite { $target } on jo saavutettu, joten vihje perustuu odotettuihin pisteisiin.
advice-target-lost = Tavoite { $target } ei ole enää saavutettavissa, joten vihje perustuu odotettuihin pisteisiin.
advice-target-certain = Tavoite { $target } on käytännössä saavutettu, joten vihje perustuu odotettuihin pisteisiin.
advice-win-exact = Voiton mahdollisuus: { $chance } (tarkka)
advice-win-estimate = Voiton mahdollisuus: { $chance } (arvio)
advice-win-lost = Voitto ei ole enää mahdollinen, joten vihje perustuu odotettuihin pisteisiin.
advice-win-certain = Peli on käytännössä voitettu, joten vihje perustuu odotettuihin pisteisiin.
advice-too-early = Tässä pelissä mahdollisuudet voi laskea kierroksesta { $round } alkaen; siihen asti vihje perustuu odotettuihin pisteisiin.
advice-for-points-hold = Jos haluat eniten pisteitä, { $option }: se tuo { $points } pistettä lisää, mutta mahdollisuus pienenee { $chance }.
advice-for-points-write = Jos haluat eniten pisteitä, merkitse { $option }: se tuo { $points } pistettä lisää, mutta mahdollisuus pienenee { $chance }.

advice-head-options = Muut siirrot
advice-head-chance = Mahd.
advice-head-expected = Odotus
advice-head-to-come = Tulossa
advice-head-costs = Hinta
advice-tie = tasan
advice-more-ties =
    { $ties ->
        [one] Vielä { $ties } vaihtoehto on yhtä hyvä kuin paras.
       *[other] Vielä { $ties } vaihtoehtoa on yhtä hyviä kuin paras.
    }

advice-explain-head = Vuoro päättyy
advice-explain-ending = { $chance } à { $points }
advice-explain-bare = { $chance }{ "       " }
advice-explain-target = Vähintään { $target }
advice-explain-win = Voiton mahdollisuus
advice-explain-other-box = Muu kohta
advice-explain-points = Vuoron pisteet
advice-explain-bonus = Bonuksen mahdollisuus
advice-explain-settled = ratkennut
advice-explain-to-come = Pisteitä tulossa
advice-explain-key = Jokaisesta kohdasta näkyy, kuinka usein se onnistuu ja paljonko se silloin keskimäärin tuo.

advice-why-needed-target = Tavoitteesta { $total } puuttuu { $more }.
advice-why-needed-win = Voittoon tarvitaan { $total }, eli vielä { $more }.
advice-why-needed-win-about = Voittoon tarvitaan luultavasti noin { $total }, eli vielä { $more }.
advice-why-aim = { $box } (onnistuu { $chance } kerroista)
advice-why-hold = Paras siirto ({ $option }) tähtää kohtaan { $aims }.
advice-why-hold-for-nothing = Paras siirto ({ $option }) päättyy nollaan, heititpä mitä tahansa.
advice-why-write = Paras siirto ({ $option }) jättää kohdat, joista saa keskimäärin { $later } pistettä.
advice-why-write-last = Paras siirto: { $option }.
advice-why-only-move = Ainoa siirto: { $option }.
advice-why-tie = Vaihtoehto ({ $option }) on yhtä hyvä.
advice-why-costs-points = Vaihtoehto ({ $option }) maksaa { $points } pistettä: { $cause }.
advice-why-costs-chance = Vaihtoehto ({ $option }) pienentää mahdollisuutta { $chance }: { $cause }.
advice-why-box = kohta { $box } onnistuu silloin { $chance } kerroista eikä { $best }
advice-why-bonus = bonuksen mahdollisuus on silloin { $chance } eikä { $best }
advice-why-now = tämän vuoron arvo on silloin { $points } eikä { $best }
advice-why-rolls = heittoja säästyy silloin { $rolls } eikä { $best }
advice-why-later = jäljelle jäävistä kohdista saa { $fewer } vähemmän
advice-why-later-despite-now = se tuo nyt { $more } enemmän, mutta jäljelle jäävistä kohdista saa { $fewer } vähemmän
advice-why-spread = se ei tuo keskimäärin vähempää, mutta riittää harvemmin
