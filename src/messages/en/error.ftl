### Why something was refused. Each is a clause that starts in lower case, since a place or "error:" comes before it.
###
### Names of players and boxes come as they are, so phrase each sentence to need no inflection of them. A
### `.command-line` wording is used where the reader can add a flag.

error-line = line { $number }
error-range = { $first } to { $last }

## Filling in a sheet.

error-box-of-other-game = { $title } has no { $box } box; it is a box of the game { $game }
    .command-line = { $title } has no { $box } box; it is a box of --game { $game }
error-box-not-on-sheet = { $title } has no { $box } box
error-filled-twice = { $box } is filled twice
error-box-points = { $box } cannot hold { $points }; it can hold { $possible }
error-no-extras = { $title } has no extra bonus
    .command-line = { $title } has no extra bonus; it is a rule of --game yahtzee
error-no-saved-rolls = these rules do not save rolls
    .command-line = these rules do not save rolls; add --save-rolls
error-no-such-round = round must be from 1 to { $rounds }, not { $round }
error-round-disagrees = round { $round } comes after { $before } boxes, but { $listed } are listed as filled
error-round-is-open = { $mode } mode does not fix which boxes are filled by round { $round }; list all { $before }
    .command-line = { $mode } mode does not fix which boxes are filled by round { $round }; list all { $before } with --filled

## A sheet that no game can have led to, or that tells too little.

error-order = { $filled } is filled out of order: { $mode } mode fills { $skipped } before it
error-upper-sum = the filled upper boxes cannot make an upper sum of { $stated }; they can make { $possible }
error-total-disagrees = a total of { $stated } disagrees with the sheet, which adds up to { $actual }
error-total-impossible = the filled boxes cannot make a total of { $stated }
error-final-total = no game by these rules ends with a total of { $stated }
error-after-yatzy = { $box } can hold points only once { $yatzy } does
error-extra-impossible = this sheet cannot have { $stated } in extra bonuses: each is { $each }, for all dice alike while their box holds points
error-saved-impossible = the turns played can have saved at most { $most } of their rolls, not { $stated }
error-upper-unknown = the upper sum is needed: give it, or the points of each upper box, as in { $box }=N
    .command-line = the upper sum is needed: give --upper N, or the points of each upper box, as in --filled { $box }=N
error-yatzy-unknown = the advice depends on what the { $box } box holds: give { $box }={ $points } or { $box }=0
    .command-line = the advice depends on what the { $box } box holds: give --filled { $box }={ $points } or --filled { $box }=0
error-total-unknown = the score so far is needed: give it, or the points of every filled box, as in { $box }=N
    .command-line = the score so far is needed: give --total N, or the points of every filled box, as in --filled { $box }=N
error-points-unknown = every filled box needs its points, as in { $box }=N
error-sheet-full = the sheet is full, so the game is over

## An illegal move.

error-game-over = the game is already over
error-no-rolls-left =
    this turn has at most { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    }
error-hold-missing = say which dice were held before the next roll, as in 'keep 66', or 'keep -' for none
error-nothing-to-hold = a hold must follow a roll
error-not-rolled = cannot hold { $held } out of { $dice }
error-holds-all = holding all the dice ends the turn, so name a box instead
error-held-missing = { $dice } does not include the held { $held }
error-already-filled = { $box } is already filled
error-out-of-order = { $mode } mode fills { $due } next, not { $box }
error-joker = by the joker rule, five alike must go in { $boxes }
error-points-missing = the final dice are not known, so give the points, as in { $box }=N
error-wrong-points = { $dice } is worth { $actual } in { $box }, not { $stated }
error-unearnable = no roll now earns { $stated } in { $box }, given the held dice and any joker rule
error-in-turn = { $name } is in mid-turn; finish or undo the turn first
error-not-filled = { $name } has not filled { $box }, so there is nothing to correct
error-has-left = { $name } has already left the game
error-column-full = { $name } has no open box left
error-later-filled = { $box } must be filled before { $later }, so clear { $later } first
error-rolls-spent = a turn would be left without saved rolls that it has used
error-last-player = { $name } is the only player left; type 'quit' to end the game
error-no-such-seat = the game has no seat { $seat }
error-no-such-player = no player is called { $name }; the players are { $players }

## Players.

error-name-empty = a player's name is empty
error-name-long = a player's name may have at most { $most } characters
error-name-control = the name { $name } has a control character in it
error-player-count = a game has 1 to { $most } players, not { $count }
error-same-name = two players are called { $name }
error-start-other-rules = the starting sheet is for other rules
error-strategy = unknown strategy '{ $typed }'; the strategies are expected, win, target=N, hard, medium, easy and greedy

## Game records. Their keys, such as players, and the word keep in them, are English in every language.

error-record-no-colon = expected 'setting: value' or 'player: turn', not '{ $typed }'
error-record-spreadsheet = this looks like a CSV scoresheet and not a game record
    .command-line = this looks like a CSV scoresheet and not a game record; 'yatzy play --sheet FILE' starts from one
error-record-quotes = the quotation marks in { $typed } do not enclose one name
error-record-format = the record is in format { $found }, and this program reads formats 1 to { $newest }
error-record-late = settings must come before the first turn
error-record-twice = it is set twice
error-record-value = '{ $typed }' is not one of { $choices }
error-record-stranger = '{ $typed }' is neither a setting nor one of the players
error-record-misspelt = '{ $typed }' is neither a setting nor one of the players; did you mean '{ $meant }'?
error-record-no-equals = expected a player's name, then '=' and a value
error-record-empty = the record has no players and no turns
error-record-other-rules = the record is a game of { $record }, but the options ask for { $asked }
error-record-out-of-turn = it is { $due }'s turn, not { $found }'s
error-record-unfinished = the turn has no box; only the last turn may be unfinished
error-record-only-new-dice = a record lists all the dice showing after a roll, the held ones too, and not just { $dice }
error-record-too-long = the line is too long to be one turn
error-record-slip = is { $rare } a slip for { $usual }? If they are two players, list them all in a 'players:' line
error-record-date = '{ $typed }' is not a date; write the year, month and day, as in 2026-12-24
error-record-mark = only a hold or a box can have the * of an advised move
error-record-totals = a game known by its totals has one line such as 'Ann: total=231' for each player, and no turns
error-record-totals-only = only the totals of this game are known, so it has no sheet to open

## What is typed at the prompt of a game. The examples are in the language's own commands.

error-command-no-hold = say which dice to hold, as in 'keep 66', or 'keep -' for none
error-command-no-file = say where to export the sheet, as in 'export game.csv'
error-command-no-name = say who, as in 'join Cy' or 'leave Bo'
error-command-not-a-move = ask about a hold or a box, as in 'why keep 566' or 'why chance'
error-command-fix = say whose box and what it should hold, as in 'fix Ann chance=25' or 'fix Ann chance to fours=12'
error-command-clear = say whose box to open again, as in 'clear Ann chance'
error-command-misspelt = '{ $typed }' is not a command; did you mean '{ $meant }'?
error-command-unknown = '{ $typed }' is not dice, a box or a command; type 'help'
