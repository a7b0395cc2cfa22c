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
