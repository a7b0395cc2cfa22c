turn-head-points = pisteet
turn-head-cost = hinta
turn-cost-key = Miinus on tappio parhaaseen siirtoon nähden.
turn-to-go = { $points } vajaa
turn-options-idle = Kaikki siirrot näkyvät tässä, kun nopat on annettu.

turn-tap-all-dice = { $name }: valitse kaikki { $count }
turn-or-all-dice = Tai kaikki { $count } pöydällä olevaa.
turn-held-too = Myös pidetyt.
turn-all-dice = Kaikki { $count }
turn-new-dice = Vain uudet
turn-which-dice = Kummat ovat pöydällä?
turn-surplus = Ei vielä mukana: { $dice }. Jos annat kaikki { $count }, valitse vielä { $more }.
turn-tap-on = Annatko kaikki { $count }? Valitse vielä { $more }.
turn-uncounted = Noppaa { $face } ei laskettu, sillä yhtään ei puutu. Tarkista nopat.
turn-not-held = Noppaa { $face } ei laskettu, sillä pidetyt puuttuvat vielä.
turn-die-undone = Kumottu: noppa { $face }.
turn-surplus-undone = Kumottu: ylimääräinen { $face }.
turn-choice-undone = Kumottu: valitsemasi siirto.
turn-dice-first = Ensin nopat

turn-throw-prompt = { $name }: sinun heittosi
turn-throw = Heitä nopat
turn-skip = Ohita
turn-game-over = Peli on päättynyt

turn-give = Anna vuoro
turn-give-help = { $name } pelaa seuraavaksi. Sen jälkeen vuorossa on se, joka on täyttänyt vähiten kohtia.
turn-has-turn = { $name } on vuorossa. Siirrä vuoro napauttamalla toista nimeä.
turn-leave-question = Poistuuko { $name } pelistä? Sarake jää näkyviin, mutta ei vaikuta tulokseen.
turn-move-to = Väärä sarake? Valitse oikea
turn-clear = Tyhjennä kohta
turn-with-extra = Lisäbonus { $points } mukaan
turn-extra-help = Valitse kohta, johon uudet viisi samaa merkittiin.
turn-extra-none = Lisäbonuksen saa viidestä samasta, kun niiden kohdassa on jo pisteitä. Merkitse se vuoro ensin johonkin kohtaan.

turn-too-early = peli on liian suuri tämän laitteen laskettavaksi ennen kierrosta { $round }
turn-miscounts = selain laskee testilaskun väärin, joten vihjeitä ei anneta; pisteitä voi silti kirjata, ja selaimen päivitys voi auttaa
