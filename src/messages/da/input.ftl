### Danish, model-written. The English file has the comments.

input-not-a-number = '{ $typed }' er ikke et helt tal fra 0 og op
input-number-too-large = { $typed } er for stort
input-unknown-choice = '{ $typed }' er ikke en af { $choices }
input-not-a-face = en terning viser 1 til 6, ikke { $typed }
input-too-many-dice = { $count } terninger er for mange: intet spil har flere end seks
input-not-dice = kan ikke læse '{ $typed }' som terninger; skriv dem som 66451 eller 6-6-4-5-1

input-misspelt-box = '{ $typed }' er ikke et felt; mente du '{ $suggestion }'?
input-sum-is-no-box = '{ $typed }' er ikke et felt; summer og bonus regnes ud fra felterne
input-saved-is-no-box = '{ $typed }' er ikke et felt; i en liste med felter angiver du dem sådan: gemte slag=2
input-unknown-box = '{ $typed }' er ikke et felt; felterne er { $boxes }
input-ambiguous-house = '{ $typed }' er tvetydigt i { $sheet }: skriv fuldt hus for 3+2, eller villa for 3+3

input-unreadable = kan ikke læses: { $cause }
input-file-too-large = filen er større end grænsen på { $megabytes } MB
input-workbook = det er en projektmappe eller et arkiv, ikke tekst; gem blokken som "CSV UTF-8"
input-binary = det er ikke tekst i UTF-8, UTF-16 eller Windows-1252; gem filen som UTF-8, i et regneark som "CSV UTF-8"
input-note-encoding = filen er ikke i UTF-8; hvis bogstaverne nedenfor ser forkerte ud, så gem den som UTF-8, i et regneark som "CSV UTF-8"

input-sheet-no-boxes = ingen kolonne har feltnavne; en blok har en række pr. felt og en kolonne pr. spiller
input-sheet-open-quote = et anførselstegn åbnes her og tager linjerne nedenunder med; luk det, eller fjern det
input-sheet-wide = overskriften har flere end { $most } kolonner
input-sheet-no-header = ingen række over felterne har spillernes navne
input-sheet-unnamed = i kolonne { $column } står der '{ $typed }', men intet spillernavn
input-sheet-unlabelled = rækken har point, men intet feltnavn
input-sheet-sum-or-box = '{ $typed }' kan være en sum eller feltet { $box }; skriv kun det ene
input-sheet-repeated = feltet { $box } har to rækker; en fil rummer ét spil
input-sheet-saved-twice = de gemte slag har to rækker; en fil rummer ét spil
input-sheet-other-game = rækkerne er felterne i { $title }
    .command-line = rækkerne er felterne i { $title }; tilføj --game { $game }
input-sheet-ticks = skriv ekstrabonusserne som point, { $each } for hver, ikke som '{ $typed }'
input-sheet-ticks-without-bonus = i rækken for ekstrabonus står der '{ $typed }', men disse regler har ingen ekstrabonus
input-sheet-disagrees = { $row } er { $stated }, men med disse regler giver felterne { $actual }
input-sheet-two-layouts = enten siger kolonnen '{ $names }', hvem rækken tilhører, eller også rummer den bemærkninger, og '{ $points }' er den eneste spiller; kald kolonnerne Spiller og Point i det første tilfælde, ellers den første Bemærkninger
input-sheet-several-games = her begynder et nyt spil; filen har { $count } spil, men en blok rummer ét, så behold kun det spils rækker
input-sheet-two-spellings = '{ $name }' og '{ $other }' kan være én spiller eller to; stav navnene ens, eller gør dem mere forskellige
input-sheet-nameless = rækken mangler et spillernavn
input-sheet-offset = '{ $typed }' passer ikke i feltet: den øverste del har plus og minus, så hvert felt viser point over eller under { $dice } ens; her betyder 0 { $points } point og -{ $points } ingen

input-note-unlisted = blokken har ingen række til { $boxes }; et felt uden række regnes for ledigt
input-note-columns = disse kolonner regnes ikke for spillere: { $headings }
input-note-rows = disse rækker springes over: { $rows }
input-note-cells = disse celler springes over: { $cells }
input-note-cell = '{ $typed }' (linje { $line })
input-note-more = og { $count } mere fra linje { $line }
input-note-idle = kolonnen { $name } er tom og regnes for en spiller, der ikke er begyndt
input-note-offsets = den øverste del har plus og minus, så hvert felt læses som point over eller under { $dice } ens
input-note-maxima = kolonnen { $name } har felternes højeste point og regnes for en spiller; fjern den, hvis den ikke er det
