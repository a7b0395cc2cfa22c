### The page's editor of own sheets, and its forms for the rules and the goal. The screen is 360 pixels wide.

## The list of own sheets.

editor-sheets = Own sheets
editor-make-own = Make your own sheet
editor-no-sheets = Does your family play its own way? Start from the nearest game, and change what differs.
editor-start-from = Start a new sheet from
editor-unsaved = Has changes that are not saved
editor-delete-question = Delete this sheet for good? Games that were played with it are kept.

## The editor. Save and Play are two buttons side by side, of at most 10 letters each.

editor-title = Your sheet
editor-shared = A shared sheet
editor-save = Save
editor-play = Play
# The names that a sheet and a box have until they are changed. A number may follow.
editor-our-sheet = Our sheet
editor-new-box = New box
editor-name-in-use = You have another sheet of this name. Change the name, or replace that sheet.
editor-replace = Replace the other sheet
editor-save-file = Save as a file
editor-file-help = The file opens on this page, and on the command line with --rules.
# Read aloud for the buttons beside a number.
editor-less = Less
editor-more = More

## The boxes.

editor-boxes = Boxes
editor-boxes-help = Tap a box to rename, change, move or remove it.
editor-add-box = Add a box
editor-own-box = A box of your own
editor-sheet-full = The sheet has no room for more boxes.
# Three buttons side by side, of at most 10 letters each.
editor-move-up = Move up
editor-move-down = Move down
editor-remove-box = Remove
editor-examples = Examples
editor-first-roll = { $points } on the first roll
# These follow "The dice must show".
editor-needs-faces = dice that you choose…
editor-or-else = or else
editor-add-need = Another roll also counts
editor-remove-need = Remove this roll
# These follow "Points", in at most 34 letters. The dice that count are those that the box asks for.
editor-pays-fixed = a fixed number
editor-pays-matched = sum of the dice that count
editor-pays-all = sum of all the dice
editor-pays-matched-plus = the dice that count, plus a number
editor-pays-all-plus = all the dice, plus a number
editor-how-many = How many points

## What the sheet is worth. $change has a sign, as in "+2.76".

editor-worth = Best play averages { $points }
editor-worth-moved = { $change } with the change, from { $before }
editor-work-out = Work out its average (takes a while)
editor-mend-first = Mend what is marked in red to see the sheet's average.
editor-too-large = This sheet is too big for a phone to work out. You can play it, with advice from round { $round }. Fewer boxes, a fixed order or no saved rolls make it smaller.

## What is wrong with a field. Each stands just below it.

editor-fault-range = Give a whole number from { $least } to { $most }.
editor-fault-no-faces = Tap the dice that the roll must have.
editor-fault-too-few-dice = This takes { $takes } dice, and the sheet has { $dice }.
editor-fault-name-taken = This name already means something else on the sheet. Choose another.
editor-fault-first-roll = Points for the first roll cannot go with saved rolls. Choose one of the two.
editor-fault-needs-box = This needs the box { $box }, which the sheet lacks.

## These follow "This link cannot be used:".

editor-link-long = it is too long to be a sheet.
editor-link-broken = it is cut short or damaged. Ask for it to be sent again.
editor-sheet-missing = that sheet is not on this device. To send a sheet, use its Share button.

## Choosing the rules and the goal, for a new game or a quick question.

editor-set-aside = This sheet has its own order and house rules, so your changes were set aside.
editor-keep-mine = Use my changes here too
editor-every-mode = Show all five modes
# After the name of a house rule, as in "Unused rolls are saved: no".
editor-switched-off = no
# One of three buttons side by side, after "The advice plays for".
editor-goal-target = A target
editor-target = Score to reach
editor-upper = Upper sum so far
editor-total = Total so far
editor-add-opponent = Add an opponent
editor-opponent-score = Opponent { $number }: final score
editor-opponent-help = Leave it empty for someone who is still playing, and fill in their column on the sheet.
# The heads of narrow columns.
editor-you = You
editor-opponent-head = Opp. { $number }
# $cause is a clause that starts in lower case.
editor-position-unfit = The position does not fit these choices: { $cause }. Change them, or clear the sheet.
