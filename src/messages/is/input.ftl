### Icelandic, model-written. The English file has the comments.

input-not-a-number = '{ $typed }' er ekki heil tala frá 0 og upp úr
input-number-too-large = { $typed } er of há tala
input-unknown-choice = '{ $typed }' er ekki eitt af þessu: { $choices }
input-not-a-face = teningur sýnir 1 til 6, ekki { $typed }
input-too-many-dice =
    { $count } { $count ->
        [one] teningur
       *[other] teningar
    } er of mikið: ekkert spil hefur fleiri en sex
input-not-dice = ekki er hægt að lesa '{ $typed }' sem teninga; skrifaðu þá svona: 66451 eða 6-6-4-5-1

input-misspelt-box = '{ $typed }' er ekki reitur; áttirðu við '{ $suggestion }'?
input-sum-is-no-box = '{ $typed }' er ekki reitur; summur og verðlaun reiknast út frá reitunum
input-saved-is-no-box = '{ $typed }' er ekki reitur; í lista yfir reiti eru geymd köst gefin upp svona: geymd köst=2
input-unknown-box = '{ $typed }' er ekki reitur; reitirnir eru { $boxes }
input-ambiguous-house = '{ $typed }' er tvírætt í spilinu { $sheet }: skrifaðu full-house fyrir 3+2, eða villa fyrir 3+3

input-unreadable = ekki hægt að lesa: { $cause }
input-file-too-large = skráin er stærri en hámarkið, { $megabytes } MB
input-workbook = þetta er vinnubók eða safnskrá, ekki texti; vistaðu blaðið sem CSV
input-binary = þetta er ekki texti í UTF-8, UTF-16 eða Windows-1252

input-sheet-no-boxes = enginn dálkur er með heitum reita; á blaði er röð fyrir hvern reit og dálkur fyrir hvern leikmann
input-sheet-open-quote = hér opnast gæsalappir sem ná yfir línurnar fyrir neðan; lokaðu þeim eða fjarlægðu þær
input-sheet-wide = í hausnum eru fleiri dálkar en { $most }
input-sheet-no-header = engin röð ofan við reitina nefnir leikmennina
input-sheet-unnamed = í dálki { $column } stendur '{ $typed }' en nafn leikmanns vantar
input-sheet-unlabelled = í röðinni eru stig en heiti reits vantar
input-sheet-sum-or-box = '{ $typed }' getur verið summa eða reiturinn { $box }; skrifaðu bara annað hvort
input-sheet-repeated = reiturinn { $box } er í tveimur röðum; hver skrá geymir eitt spil
input-sheet-saved-twice = geymd köst eru í tveimur röðum; hver skrá geymir eitt spil
input-sheet-other-game = raðirnar eru reitirnir í spilinu { $title }
    .command-line = raðirnar eru reitirnir í spilinu { $title }; bættu við --game { $game }
input-sheet-ticks = skrifaðu aukaverðlaunin sem stig, { $each } fyrir hver, en ekki sem '{ $typed }'
input-sheet-ticks-without-bonus = í röð aukaverðlauna stendur '{ $typed }', en í þessum reglum eru engin aukaverðlaun
input-sheet-disagrees = í röðinni { $row } stendur { $stated }, en eftir þessum reglum gefa reitirnir { $actual }

input-note-unlisted = á blaðið vantar röð fyrir þetta: { $boxes }; reitur án raðar telst laus
input-note-columns = þessir dálkar teljast ekki leikmenn: { $headings }
input-note-rows = þessum röðum er sleppt: { $rows }
input-note-cells = þessum hólfum er sleppt: { $cells }
input-note-cell = '{ $typed }' (lína { $line })
input-note-more = og { $count } í viðbót frá línu { $line }
input-note-idle = dálkurinn { $name } er auður og telst leikmaður sem er ekki byrjaður
