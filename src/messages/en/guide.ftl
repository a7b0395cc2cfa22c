### The guide: one ranked list of moves that serves every roll of a position.
###
### Names of boxes come as they are, so phrase each sentence to need no inflection of them.

# $rules is as in "Yatzy, free mode".
guide-title = Best moves: { $rules }

## The position. These sentences stand in a row.

guide-empty-sheet = The sheet is empty.
guide-filled = Filled: { $boxes }.
# One item of $boxes.
guide-filled-box = { $box } ({ $points })
guide-rolls-left = Rolls left this turn: { $rolls }.
guide-saved-rolls = Saved rolls: { $rolls }.

## How to use it: the first sentence, one of the next two, and one of the last two.

guide-usage = Read down the list, and make the first move that your dice allow.
guide-holds-and-boxes = You can hold dice if you have them, and take a box if your roll scores exactly the points shown.
guide-boxes = You can take a box if your roll scores exactly the points shown.
guide-expected = The last number is the expected final score.
guide-to-come = The last number is the expected points still to come.

## The moves. $held is dice, such as "6 6", which a printed page draws.

guide-hold = Hold { $held }
guide-hold-nothing = Roll all the dice again
