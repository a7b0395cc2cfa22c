### Danish, model-written. The English file has the comments.

guide-title = Bedste træk: { $rules }

guide-empty-sheet = Blokken er tom.
guide-filled = Udfyldt: { $boxes }.
guide-filled-box = { $box } ({ $points })
guide-rolls-left = Slag tilbage i denne tur: { $rolls }.
guide-saved-rolls = Gemte slag: { $rolls }.

guide-usage = Læs listen oppefra, og tag det første træk, dine terninger tillader.
guide-holds-and-boxes = Du kan beholde terninger, hvis du har dem, og vælge et felt, hvis slaget giver netop de viste point.
guide-boxes = Du kan vælge et felt, hvis slaget giver netop de viste point.
guide-expected = Det sidste tal er den forventede slutsum.
guide-to-come = Det sidste tal er de forventede point i resten af spillet.

guide-hold = Behold { $held }
guide-hold-nothing = Slå alle terninger om

guide-whole-usage = Så længe du har slag tilbage: læs listen oppefra, og tag det første træk, der passer. Terninger kan du beholde, hvis du har dem, og et felt kan du tage, hvis det er ledigt, og slaget giver netop de point. Passer intet, slår du alle om.
guide-whole-staged = Listerne gælder de felter, der må udfyldes nu, og passer dårligt til de senere.
guide-whole-saved = Gemte slag tæller som slag tilbage, og den første liste gælder også for flere.
guide-whole-list = Slag tilbage: { $rolls }
guide-whole-where = Efter sidste slag: hvor du skriver
guide-whole-prices = Et felts pris er, hvad det senere koster at udfylde det. Tag det felt, hvor pointene minus prisen er højest.
guide-whole-no-choice = Der er kun ét felt at skrive i.
guide-whole-by-count = Pris efter antal
guide-whole-box = Felt
guide-whole-price = Pris
guide-whole-give-up = Skal du strege, så tag det første ledige af disse: { $boxes }.
guide-whole-alone = Følger du kun denne side spillet ud, får du { $mean } point i snit: { $loss } ± { $error } færre end med bedste spil, ifølge { $games } simulerede spil.

guide-screen = Huskeseddel
guide-print = Udskriv
