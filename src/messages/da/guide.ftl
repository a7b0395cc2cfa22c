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
