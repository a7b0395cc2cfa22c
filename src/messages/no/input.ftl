### Norwegian (Bokmål), model-written. The English file has the comments.

input-not-a-number = '{ $typed }' er ikke et heltall fra 0 og opp
input-number-too-large = { $typed } er for stort
input-unknown-choice = '{ $typed }' er ikke en av { $choices }
input-not-a-face = en terning viser 1 til 6, ikke { $typed }
input-too-many-dice = { $count } terninger er for mange: ingen spill har flere enn seks
input-not-dice = kan ikke lese '{ $typed }' som terninger; skriv dem som 66451 eller 6-6-4-5-1

input-misspelt-box = '{ $typed }' er ikke et felt; mente du '{ $suggestion }'?
input-sum-is-no-box = '{ $typed }' er ikke et felt; summer og bonus regnes ut fra feltene
input-saved-is-no-box = '{ $typed }' er ikke et felt; i en liste med felt oppgir du dem slik: sparte kast=2
input-unknown-box = '{ $typed }' er ikke et felt; feltene er { $boxes }
input-ambiguous-house = '{ $typed }' er tvetydig i { $sheet }: skriv hytte for 3+2, eller villa for 3+3

input-unreadable = kan ikke leses: { $cause }
input-file-too-large = filen er større enn grensen på { $megabytes } MB
input-workbook = dette er en arbeidsbok eller et arkiv, ikke tekst; lagre skjemaet som "CSV UTF-8"
input-binary = dette er ikke tekst i UTF-8, UTF-16 eller Windows-1252; lagre filen som UTF-8, i et regneark som "CSV UTF-8"
input-note-encoding = filen er ikke i UTF-8; hvis bokstavene nedenfor ser feil ut, lagre den som UTF-8, i et regneark som "CSV UTF-8"

input-sheet-no-boxes = ingen kolonne har feltnavn; et skjema har én rad per felt og én kolonne per spiller
input-sheet-open-quote = et anførselstegn åpnes her og tar med linjene under; lukk det eller fjern det
input-sheet-wide = overskriftsraden har flere enn { $most } kolonner
input-sheet-no-header = ingen rad over feltene har navnene på spillerne
input-sheet-unnamed = i kolonne { $column } står det '{ $typed }', men ikke noe spillernavn
input-sheet-unlabelled = raden har poeng, men ikke noe feltnavn
input-sheet-sum-or-box = '{ $typed }' kan være en sum eller feltet { $box }; skriv bare én av delene
input-sheet-repeated = feltet { $box } har to rader; en fil rommer ett spill
input-sheet-saved-twice = de sparte kastene har to rader; en fil rommer ett spill
input-sheet-other-game = radene er feltene i { $title }
    .command-line = radene er feltene i { $title }; legg til --game { $game }
input-sheet-ticks = skriv ekstrabonusene som poeng, { $each } for hver, ikke som '{ $typed }'
input-sheet-ticks-without-bonus = i raden for ekstrabonus står det '{ $typed }', men disse reglene har ingen ekstrabonus
input-sheet-disagrees = { $row } er { $stated }, men med disse reglene gir feltene { $actual }
input-sheet-two-layouts = enten sier kolonnen '{ $names }' hvem raden tilhører, eller så har den merknader og '{ $points }' er eneste spiller; kall kolonnene Spiller og Poeng i det første tilfellet, ellers den første Merknader
input-sheet-several-games = her begynner et nytt spill; filen har { $count } spill, men et skjema rommer ett, så behold bare radene til det spillet
input-sheet-two-spellings = '{ $name }' og '{ $other }' kan være én spiller eller to; skriv navnene likt, eller gjør dem mer ulike
input-sheet-nameless = raden mangler spillernavn
input-sheet-offset = '{ $typed }' passer ikke i feltet: øvre del har pluss og minus, så hvert felt viser poeng over eller under { $dice } like; her betyr 0 { $points } poeng og -{ $points } ingen

input-note-unlisted = skjemaet mangler rad for { $boxes }; et felt uten rad regnes som ledig
input-note-columns = disse kolonnene regnes ikke som spillere: { $headings }
input-note-rows = disse radene hoppes over: { $rows }
input-note-cells = disse cellene hoppes over: { $cells }
input-note-cell = '{ $typed }' (linje { $line })
input-note-more = og { $count } til fra linje { $line }
input-note-idle = kolonnen { $name } er tom og regnes som en spiller som ikke har begynt
input-note-offsets = øvre del har pluss og minus, så hvert felt leses som poeng over eller under { $dice } like
input-note-maxima = kolonnen { $name } har feltenes høyeste poeng og regnes som en spiller; fjern den hvis den ikke er det
