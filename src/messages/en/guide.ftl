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

## The guide to a whole turn. It must fit one page, so keep these short.

guide-whole-usage = While you have rolls left, read down their list and make the first move that your dice allow: a hold if you have those dice, a box if it is open to you and your roll scores exactly those points. If nothing fits, roll all the dice again.
guide-whole-staged = The lists are for the boxes that may be written now, and serve the later ones badly.
guide-whole-saved = Saved rolls count as rolls left, and the first list also serves for more.
guide-whole-list = Rolls left: { $rolls }
guide-whole-where = After the last roll: where to write
guide-whole-prices = A box's price is what filling it costs you later. Take the box where your points less its price come out highest.
guide-whole-no-choice = There is only one box to write in.
# Heads the upper boxes' prices, which have a column for each number of dice that score.
guide-whole-by-count = Price, by dice
guide-whole-box = Box
guide-whole-price = Price
guide-whole-give-up = If you must write a 0, give up the first of these that is open to you: { $boxes }.
# $error is the standard error.
guide-whole-alone = Following only this page to the end of the game brings { $mean } points on average: { $loss } ± { $error } fewer than best play, in { $games } simulated games.

## On the page.

guide-screen = Guide
guide-print = Print
