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
advice-extra-bonus = ({ $box }-bonus +{ $extra })
advice-both-bonuses = (bonukset +{ $bonus } ja +{ $extra })

advice-opponents = Vastustajat: { $names }
advice-opponent = vastustaja { $number }
advice-expected = Odotettu lopputulos: { $points }
advice-to-come = Pisteitä vielä odotettavissa: { $points }
    .command-line = Pisteitä vielä odotettavissa: { $points } (lisää --total, niin näet lopputuloksen)
advice-target-chance = Mahdollisuus saada vähintään { $target }: { $chance }
advice-target-secured = Sillä tavoite { $target } on saavutettu.
advice-target-reached = Tavoite { $target } on jo saavutettu, joten vihje tähtää mahdollisimman suuriin pisteisiin.
advice-target-lost = Tavoite { $target } ei ole enää saavutettavissa, joten vihje tähtää mahdollisimman suuriin pisteisiin.
advice-target-certain = Tavoite { $target } on käytännössä saavutettu, joten vihje tähtää mahdollisimman suuriin pisteisiin.
advice-win-exact = Voiton mahdollisuus: { $chance } (tarkka)
advice-win-estimate = Voiton mahdollisuus: { $chance } (arvio)
advice-win-lost = Voitto ei ole enää mahdollinen, joten vihje tähtää mahdollisimman suuriin pisteisiin.
advice-win-certain = Peli on käytännössä voitettu, joten vihje tähtää mahdollisimman suuriin pisteisiin.
advice-too-early = Tässä pelissä mahdollisuudet voi laskea kierroksesta { $round } alkaen; siihen asti vihje tähtää mahdollisimman suuriin pisteisiin.
advice-for-points-hold = Jos haluat eniten pisteitä, { $option }: se tuo { $points } pistettä lisää, mutta mahdollisuus pienenee { $chance }.
advice-for-points-write = Jos haluat eniten pisteitä, merkitse { $option }: se tuo { $points } pistettä lisää, mutta mahdollisuus pienenee { $chance }.

advice-head-options = Muut siirrot
advice-head-chance = Mahd.
advice-head-expected = Odotusarvo
advice-head-to-come = Tulossa
advice-head-costs = Hinta
advice-tie = tasan
advice-more-ties =
    { $ties ->
        [one] Vielä { $ties } vaihtoehto on yhtä hyvä kuin paras.
       *[other] Vielä { $ties } vaihtoehtoa on yhtä hyviä kuin paras.
    }
