### Finnish, model-written. The English file has the comments.

guide-title = Parhaat siirrot: { $rules }

guide-empty-sheet = Taulukko on tyhjä.
guide-filled = Täytetty: { $boxes }.
guide-filled-box = { $box } ({ $points })
guide-rolls-left = Heittoja jäljellä tällä vuorolla: { $rolls }.
guide-saved-rolls = Säästetyt heitot: { $rolls }.

guide-usage = Lue listaa ylhäältä alas ja tee ensimmäinen siirto, johon noppasi sopivat.
guide-holds-and-boxes = Voit pitää nopat, jos sinulla on ne, ja valita kohdan, jos heitto tuo siihen täsmälleen näytetyt pisteet.
guide-boxes = Voit valita kohdan, jos heitto tuo siihen täsmälleen näytetyt pisteet.
guide-expected = Viimeinen luku on odotettu lopputulos.
guide-to-come = Viimeinen luku on vielä odotettavissa olevat pisteet.

guide-hold = Pidä { $held }
guide-hold-nothing = Heitä kaikki uudelleen

guide-whole-usage = Kun heittoja on jäljellä, lue listaa ylhäältä ja tee ensimmäinen sopiva siirto. Nopat voit pitää, jos sinulla on ne, ja kohdan valita, jos se on vapaa ja heitto tuo täsmälleen ne pisteet. Jos mikään ei sovi, heitä kaikki uudelleen.
guide-whole-staged = Listat koskevat nyt täytettäviä kohtia ja sopivat huonosti myöhempiin.
guide-whole-saved = Säästetyt heitot lasketaan mukaan, ja ensimmäinen lista käy myös useammalle.
guide-whole-list = Heittoja jäljellä: { $rolls }
guide-whole-where = Viimeisen heiton jälkeen: mihin merkitä
guide-whole-prices = Kohdan hinta on se, mitä sen täyttäminen maksaa myöhemmin. Valitse kohta, jossa pisteet miinus hinta on suurin.
guide-whole-no-choice = Valittavana on vain yksi kohta.
guide-whole-by-count = Hinta, kun noppia
guide-whole-box = Kohta
guide-whole-price = Hinta
guide-whole-give-up = Jos on merkittävä nolla, luovu ensimmäisestä vapaasta näistä: { $boxes }.
guide-whole-alone = Pelkällä tällä sivulla saa pelin loppuun mennessä keskimäärin { $mean } pistettä, { $loss } ± { $error } vähemmän kuin parhaalla pelillä ({ $games } simuloitua peliä).

guide-screen = Pikaopas
guide-print = Tulosta
