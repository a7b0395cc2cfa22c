### What is wrong with typed text or with a file. Each is a clause that starts in lower case, since a place, "error:"
### or "note:" comes before it.
###
### $typed is the user's text. Names of players and boxes come as they are, so phrase each sentence to need no
### inflection of them. A `.command-line` wording is used where the reader can add a flag.

## Numbers, choices and dice.

input-not-a-number = '{ $typed }' is not a whole number from 0 up
input-number-too-large = { $typed } is too large
input-unknown-choice = '{ $typed }' is not one of { $choices }
input-not-a-face = a die shows 1 to 6, not { $typed }
# $count is 7 or more.
input-too-many-dice = { $count } dice are too many: no game has more than six
input-not-dice = cannot read '{ $typed }' as dice; write them as 66451 or 6-6-4-5-1

## The names of boxes.

input-misspelt-box = '{ $typed }' is not a box; did you mean '{ $suggestion }'?
input-sum-is-no-box = '{ $typed }' is not a box; sums and the bonus are worked out from the boxes
input-saved-is-no-box = '{ $typed }' is not a box; in a list of boxes, give the saved rolls as in saved=2
input-unknown-box = '{ $typed }' is not a box; the boxes are { $boxes }
# $sheet is a title such as "Maxi Yatzy". Offer names that can be typed and can mean only one box.
input-ambiguous-house = '{ $typed }' is ambiguous in { $sheet }: write full-house (kåk, hytte) for 3+2, or villa for 3+3

## Files. The file's name comes before each.

# $cause is in the system's own words.
input-unreadable = cannot be read: { $cause }
input-file-too-large = the file is larger than the limit of { $megabytes } MB
input-workbook = this is a workbook or an archive, not text; save the sheet as "CSV UTF-8"
input-binary = this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8, which a spreadsheet calls "CSV UTF-8"
# Comes before an error that quotes the file.
input-note-encoding = the file is not in UTF-8; if its letters look wrong below, save it as UTF-8, which a spreadsheet calls "CSV UTF-8"

## Scoresheets saved by a spreadsheet.

input-sheet-no-boxes = no column has box names; a sheet has a row for each box and a column for each player
input-sheet-open-quote = a quotation mark opens here and takes in the lines below; close it or remove it
input-sheet-wide = the header has more than { $most } columns
input-sheet-no-header = no row above the boxes names the players
input-sheet-unnamed = column { $column } has '{ $typed }' in it but no player's name
input-sheet-unlabelled = the row has points but no box name
input-sheet-sum-or-box = '{ $typed }' may be a sum or the box { $box }; write just one of the two
input-sheet-repeated = { $box } has two rows; a file holds one game
input-sheet-saved-twice = the saved rolls have two rows; a file holds one game
input-sheet-other-game = the rows are the boxes of { $title }
    .command-line = the rows are the boxes of { $title }; add --game { $game }
input-sheet-ticks = write the extra bonuses as points, { $each } for each, not as '{ $typed }'
input-sheet-ticks-without-bonus = the row of extra bonuses has '{ $typed }' in it, but these rules have no extra bonus
# $row is the label of a sum, as the file has it.
input-sheet-disagrees = { $row } is { $stated }, but under these rules the boxes make it { $actual }
# $names and $points are headings. Offer headings that the reader knows.
input-sheet-two-layouts = either the column '{ $names }' says whose each row is, or it holds remarks and '{ $points }' is the only player; head them Player and Points for the first, or head the remarks Notes
# $count is 2 or more.
input-sheet-several-games = another game starts here; the file has { $count } games, and a sheet is one, so keep only that game's rows
input-sheet-two-spellings = '{ $name }' and '{ $other }' may be one player or two; spell them the same, or tell them further apart
input-sheet-nameless = the row has no player's name
# $points is what $dice of a face make in this box.
input-sheet-offset = '{ $typed }' does not fit this box: the upper boxes have signs, so each gives the points above or below { $dice } of a face; here 0 means { $points }, and -{ $points } means none

## What was skipped or assumed in reading such a sheet.

input-note-unlisted = the sheet has no row for { $boxes }; a box without a row counts as open
input-note-columns = these columns are not taken for players: { $headings }
input-note-rows = these rows are skipped: { $rows }
input-note-cells = these cells are skipped: { $cells }
# These two make up the lists of rows and cells.
input-note-cell = '{ $typed }' (line { $line })
input-note-more = and { $count } more from line { $line }
input-note-idle = the column { $name } is empty, and is taken for a player who has not begun
input-note-offsets = the upper boxes have signs, so each is read as the points above or below { $dice } of a face
input-note-maxima = the column { $name } holds the boxes' highest scores, and is taken for a player; remove it if it is none
