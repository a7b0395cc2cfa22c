### A turn on the page.

## The sheet.

# Above the two numbers of an open box: what the dice earn there, and what that loses against the best move. At most 7 letters.
turn-head-points = points
turn-head-cost = cost
turn-cost-key = A minus is what a move loses against the best.
# In the row of the bonus: how many points it still takes. One short word.
turn-to-go = { $points } to go
turn-options-idle = Every move is listed here once the dice are in.

## Entering dice. A prompt has one line, and a remark at most two. $count is how many dice the game has, 5 or 6.

turn-tap-all-dice = { $name }: tap all { $count } dice
turn-or-all-dice = Or tap all { $count } as they lie.
turn-held-too = The held ones too.
# Buttons: whether the taps are all the dice, or only those that were rolled again.
turn-all-dice = All { $count }
turn-new-dice = Only the new
turn-which-dice = Which of these lie on the table?
turn-surplus = Not counted yet: { $dice }. If you are tapping all { $count }, tap { $more } more.
# The taps so far have been taken as the new dice.
turn-tap-on = Tapping all { $count }? Then tap { $more } more.
turn-uncounted = The { $face } was not counted: no die is due. Check the dice.
turn-not-held = The { $face } was not counted: the held dice are still missing.
turn-die-undone = Undone: the die showing { $face }.
turn-surplus-undone = Undone: the extra { $face }.
turn-choice-undone = Undone: the move that you had chosen.
# In place of the large button, until there are dice to decide on.
turn-dice-first = The dice come first

## The page's own dice, the computer's turn, and the end.

turn-throw-prompt = { $name }: your throw
turn-throw = Throw the dice
turn-skip = Skip ahead
turn-game-over = The game is over

## Mending the sheet.

turn-give = Give the turn
turn-give-help = { $name } plays next. After that, whoever has filled the fewest boxes is due.
turn-has-turn = { $name } has the turn. To pass it on, tap another name.
turn-leave-question = Does { $name } leave the game? The column stays, but has no part in the result.
# Above a button for each other player.
turn-move-to = Wrong column? Move it to
turn-clear = Clear the box
turn-with-extra = With the extra bonus of { $points }
turn-extra-help = Tick the box that a further five alike was written in.
turn-extra-none = The extra bonus is for five alike when their box already holds points. Write that turn in a box first.

## Refusals. Each is a clause that starts in lower case.

turn-too-early = this game is too big for this device to work out before round { $round }
turn-miscounts = this browser gets a test calculation wrong, so it gives no advice; the score can still be kept, and an update of the browser may help
