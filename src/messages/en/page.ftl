### The web page's own labels and sentences. The screen is a phone's, 360 pixels wide.
###
### Names of players and boxes come as they are, so phrase each sentence to need no inflection of them. A button is a
### verb or a few words with no full stop. Where a comment gives a number of letters, more will not fit.

## The first screen.

page-title = Yatzy advisor
page-tagline = A scoresheet that knows the best move
page-continue = Continue the game
page-new-game = New game
# One position, outside any game. These four are tiles, of at most 20 letters.
page-question = Quick question
page-drills = Drills
page-games = Past games
page-modes = Compare the modes
page-open-file = Open a game file
page-language = Language
page-privacy = Works offline. Nothing leaves this device.
# Shown in place of the whole page.
page-cannot-start = This browser cannot run the page. It needs JavaScript and WebAssembly with SIMD: Chrome 110, Firefox 115, Safari 16.4 or later.

## Buttons that are used everywhere.

page-home = Start page
page-back = Back
page-close = Close
page-cancel = Cancel
page-done = Done

## Setting up a game.

page-players = Players
# The name that a player has until it is changed.
page-player-number = Player { $number }
page-computer-name = Computer
page-computer-number = Computer { $number }
page-add-player = Add a player
page-add-computer = Add a computer
page-remove-player = Remove: { $name }
# How well a computer player plays, from worst to best. At most 12 letters each.
page-level = Level
page-level-greedy = Beginner
page-level-casual = Casual
page-level-good = Good
page-level-strong = Strong
page-level-expected = Perfect
page-level-win = Plays to win
# The preset: Yatzy, Maxi Yatzy, Kniffel and so on.
page-game = Game
page-house-rules = House rules
page-open-rules = Open a rules file
page-usual-rules = Back to the usual rules
page-show-rules = How this sheet is scored
page-dice = Dice
# Two buttons side by side: the players throw their own dice, or the page throws for them.
page-dice-real = Real dice
page-dice-thrown = On the screen
page-advice = Advice
# Three buttons side by side, of at most 12 letters each.
page-advice-on = On
page-advice-coach = Coach
page-advice-off = Off
page-advice-on-help = The best move is shown after every roll.
page-advice-coach-help = You choose, and are told only of real mistakes.
page-advice-off-help = The page only keeps the score.
page-goal = The advice plays for
page-goal-points = Most points
page-goal-win = The win
page-start = Start the game
page-from-sheet = Go on from a CSV sheet

## Solving, which is done once for each set of rules. $size is as in "46 MB".

page-large-table = Advice for these rules is worked out once, and takes { $size } on this device. You can keep the score meanwhile.
page-advice-from-round = This game is too big for this device to work out from the start, so advice starts in round { $round }. The score is kept throughout.
page-computer-cannot-play = The computer cannot play by these rules on this device.
page-stopped = Preparing the advice was cancelled.
page-solve = Prepare the advice
page-cancelled = The calculation was cancelled.
page-retry = Try again
page-working = Working it out…

## The sheet.

page-sheet = Scoresheet
page-round = Round { $round } of { $rounds }
# Read aloud for a cell of the sheet. $cost is a number of points, or a percentage.
page-cell-write = Write { $points } in { $box }
page-cell-best = Write { $points } in { $box }: the best move
page-cell-costs = Write { $points } in { $box }: costs { $cost }
page-cell-enter = Enter the points in { $box }
page-cell-correct = { $name }, { $box }: { $points }. Correct it
page-to-bonus =
    { $points ->
        [one] { $points } point to the bonus
       *[other] { $points } points to the bonus
    }
page-bonus-lost = The bonus is out of reach
# Rows of the sheet, of at most 14 letters.
page-row-saved = Saved rolls
page-row-expected = Expected
page-row-chance = Chance to win
# Read aloud after a player's name.
page-to-play = to play
page-has-left = has left
page-winner = winner

## A turn. Keep these short: they share one line with two buttons.

page-tap-dice = { $name }: tap your dice
page-tap-new-dice =
    { $count ->
        [one] { $name }: tap the new die
       *[other] { $name }: tap the { $count } new dice
    }
page-rolls-left =
    { $rolls ->
        [0] { $name }: choose a box
        [one] { $name }: { $rolls } roll left
       *[other] { $name }: { $rolls } rolls left
    }
page-computer-plays = { $name } is playing…
page-or-tap-box = Or tap a box to enter its points.
page-hold-help = Tap the dice to hold, or a box to write in.
page-roll-rest = Roll the other dice
page-roll-all = Roll all the dice again
page-costs = costs { $cost }
# The move that the advice gives. At most 8 letters.
page-best = best
page-undo = Undo
page-redo = Redo
# Small buttons, of at most 9 letters.
page-why = Why?
page-hint = Hint
page-options = All moves
# Read aloud for a die, whose $face is 1 to 6.
page-die = Die showing { $face }
page-die-hold = Hold the { $face }
page-die-add = Add a { $face }
page-die-remove = Remove the { $face }

## Correcting a cell, and the game's menu.

page-choose-points = How many points?
page-wrong-box = The box that was meant
page-clear-box = Leave the box open
page-menu = Menu
page-history = All entries
page-join = Join
page-new-player = Name of a new player
page-leave = Leave
page-come-back = Come back
page-save-record = Save the game as a file
page-save-csv = Save as CSV
page-keys = Keys: 1 to 6 for the dice, Enter for the large button, Backspace to take back a die, U to undo.

## The end of a game, and its review.

page-review = Review
page-play-again = Play again
page-mistakes = The costliest moves
page-no-mistakes = No noted move could have been better.
# $move is a move in few words, such as "hold 6 6".
page-mistake-played = Played: { $move }
page-mistake-best = Better: { $move }
page-show-more = Show more

## The quick question.

page-question-help = Tap your dice, and any boxes that are already filled.
page-question-rolls = Rolls left
page-question-settings = Rules and goal
page-new-dice = New dice
page-clear-sheet = Clear the sheet
page-clear-question = Remove every box and the dice?
page-share = Share
page-link-copied = The link is copied.
page-copy-link = Copy this link:
# $cause is a clause that starts in lower case.
page-bad-link = This link cannot be used: { $cause }
page-unknown-link = This link leads to nothing on the page.
page-start-afresh = Ask a new question

## Past games, progress and drills.

page-no-games = No games yet. Every game that you play is kept here.
page-game-missing = That game is not on this device.
page-game-newer = This game was stored by a newer version of the page, or is damaged. It is left as it is.
page-delete = Delete
page-delete-question = Delete this game for good?
page-progress = Progress
page-progress-empty = Progress shows once a game has been played with its dice noted.
page-drill-question = What is the best move?
page-drill-next = Next position
page-drill-for = Practise the mistakes of
page-drill-anyone = Nobody in particular

## When something is amiss. $cause is a clause that starts in lower case.

page-storage-refused = This browser does not let the page store anything, so the game lasts only until the tab is closed. Save it as a file to keep it.
page-storage-full = The browser's storage is full, so the latest moves are not stored. Save the game as a file, or delete some past games.
page-table-not-kept = The browser could not save the advice, so it will be worked out again next time.
page-other-tab = The game was changed in another tab, and is shown as it now stands.
page-bad-file = The file cannot be used: { $cause }
page-failed = Something went wrong, but the game is as it was: { $cause }
page-update = A new version of the page is ready. Your games are kept.
page-reload = Update

## Further labels.

# In place of the large button, when all that is left to do is to write the dice in a box.
page-tap-box = Tap a box on the sheet
# The first screen of the drills, and its button.
page-drill-help = Ten positions in which the choice matters. Your own past mistakes come first, and return until you get them right.
page-drill-start = Start the drills
