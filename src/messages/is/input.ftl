### Icelandic, model-written. The English file has the comments.

input-not-a-number = '{ $typed }' er ekki heil tala, 0 eða hærri
input-number-too-large = { $typed } er of há tala
input-unknown-choice = '{ $typed }' er ekki í boði; veldu um: { $choices }
input-not-a-face = teningur sýnir 1 til 6, ekki { $typed }
input-too-many-dice = teningarnir eru of margir ({ $count }): í engu spili eru fleiri en sex
input-not-dice = ekki er hægt að lesa '{ $typed }' sem teninga; skrifaðu þá svona: 66451 eða 6-6-4-5-1

input-misspelt-box = '{ $typed }' er ekki reitur; áttirðu við '{ $suggestion }'?
input-sum-is-no-box = '{ $typed }' er ekki reitur; summur og verðlaun eru reiknuð út frá reitunum
input-saved-is-no-box = '{ $typed }' er ekki reitur; í lista yfir reiti eru geymd köst gefin upp svona: geymd köst=2
input-unknown-box = '{ $typed }' er ekki reitur; reitirnir eru { $boxes }
input-ambiguous-house = '{ $typed }' er tvírætt í spilinu { $sheet }: skrifaðu fullt hús fyrir 3+2, eða villa fyrir 3+3

input-unreadable = ekki tókst að lesa skrána: { $cause }
input-file-too-large = skráin er stærri en hámarkið, { $megabytes } MB
input-workbook = þetta er vinnubók eða þjöppuð skrá, ekki texti; vistaðu blaðið sem "CSV UTF-8"
input-binary = þetta er ekki texti í UTF-8, UTF-16 eða Windows-1252; vistaðu skrána sem UTF-8, í töflureikni sem "CSV UTF-8"
input-note-encoding = skráin er ekki í UTF-8; ef stafirnir hér fyrir neðan eru brenglaðir skaltu vista hana sem UTF-8, í töflureikni sem "CSV UTF-8"

input-sheet-no-boxes = heiti reitanna eru ekki í neinum dálki; á blaði er röð fyrir hvern reit og dálkur fyrir hvern leikmann
input-sheet-open-quote = hér opnast gæsalappir sem ná yfir línurnar fyrir neðan; lokaðu þeim eða fjarlægðu þær
input-sheet-wide = í fyrirsagnaröðinni eru of margir dálkar; hámarkið er { $most }
input-sheet-no-header = nöfn leikmanna vantar í röð fyrir ofan reitina
input-sheet-unnamed = í dálki { $column } stendur '{ $typed }' en nafn leikmanns vantar
input-sheet-unlabelled = í röðinni eru stig en heiti reits vantar
input-sheet-sum-or-box = '{ $typed }' getur verið summa eða reiturinn { $box }; skrifaðu bara annað af þessu tvennu
input-sheet-repeated = reiturinn { $box } er í tveimur röðum; í hverri skrá má aðeins vera eitt spil
input-sheet-saved-twice = geymd köst eru í tveimur röðum; í hverri skrá má aðeins vera eitt spil
input-sheet-other-game = þetta eru reitirnir í spilinu { $title }
    .command-line = þetta eru reitirnir í spilinu { $title }; bættu við --game { $game }
input-sheet-ticks = skrifaðu aukaverðlaunin sem stig, { $each } í hvert sinn, en ekki sem '{ $typed }'
input-sheet-ticks-without-bonus = í röð aukaverðlauna stendur '{ $typed }', en í þessum reglum eru engin aukaverðlaun
input-sheet-disagrees = í röðinni { $row } stendur { $stated }, en samkvæmt þessum reglum gefa reitirnir { $actual }
input-sheet-two-layouts = annaðhvort segir dálkurinn '{ $names }' hver á hverja röð, eða í honum eru athugasemdir og '{ $points }' er eini leikmaðurinn; nefndu dálkana Leikmaður og Stig ef hið fyrra á við, en nefndu annars þann fyrri Athugasemdir
input-sheet-several-games = hér hefst annað spil; fjöldi spila í skránni er { $count } en blað rúmar aðeins eitt, svo hafðu bara raðir þess spils
input-sheet-two-spellings = '{ $name }' og '{ $other }' geta verið einn leikmaður eða tveir; skrifaðu nöfnin eins eða greindu betur á milli þeirra
input-sheet-nameless = í röðina vantar nafn leikmanns
input-sheet-offset = '{ $typed }' passar ekki í þennan reit: efri reitirnir eru með plús og mínus og sýna því stig yfir eða undir { $dice } eins; hér jafngildir 0 stigatölunni { $points } og -{ $points } engu stigi

input-note-unlisted = á blaðið vantar þessa reiti, og þeir teljast því lausir: { $boxes }
input-note-columns = þessir dálkar teljast ekki leikmenn: { $headings }
input-note-rows = þessum röðum er sleppt: { $rows }
input-note-cells = þessum hólfum er sleppt: { $cells }
input-note-cell = '{ $typed }' (lína { $line })
input-note-more = og { $count } í viðbót frá línu { $line }
input-note-idle = dálkurinn { $name } er auður og telst leikmaður sem er ekki byrjaður
input-note-offsets = efri reitirnir eru með plús og mínus og eru því lesnir sem stig yfir eða undir { $dice } eins
input-note-maxima = í dálkinum { $name } eru hæstu möguleg stig reitanna og hann telst leikmaður; fjarlægðu hann ef svo er ekki
