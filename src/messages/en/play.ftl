### A game at the table.
###
### Names of players and boxes come as they are, so phrase each sentence to need no inflection of them. A move in few
### words ($entry, $best, $option) is one of advice.ftl's advice-brief messages; it is safest after a colon.

play-saving = Saving every move in { $file }
play-resuming = Resuming { $file }

## The welcome: the sentences that fit the way of playing stand in a row. What is to be typed is in quotation marks.

play-welcome-thrown = The program throws the dice.
play-welcome-advice = Press Enter to follow the advice.
play-welcome-move = After each roll, type the dice to hold, such as 'keep 66', or a box.
play-welcome-coach = You are told only of real mistakes; 'hint' shows the advice.
play-welcome-silent = Type each turn as its last dice and its box, such as '44413 chance'.
play-welcome-commands = Type 'sheet' for the scoresheet, or 'help' for all commands.

## What happens in a game.

play-turn =
    Round { $round } of { $rounds }: { $name }, { $total } { $total ->
        [one] point
       *[other] points
    }
# Follows play-turn after a comma.
play-turn-saved =
    { $rolls } saved { $rolls ->
        [one] roll
       *[other] rolls
    }
play-turn-box = Playing for: { $box }
play-rolled-with-saved =
    Dice { $dice }, { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    } left, { $saved } of them saved
play-rolled =
    Dice { $dice }, { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    } left
play-just-as-good = Just as good: { $option }
play-wrote = { $name } writes { $entry }; total { $total }.
play-wrote-saved = Saved rolls: { $rolls }.
play-judged-tie = That ties with the advice.
play-judged-points = That costs { $points } points; the best was { $best }.
play-judged-chance = That lowers your chance by { $chance }; the best was { $best }.
play-undone = Undone for { $name }: { $entry }.
play-one-line-tip = If those were the turn's last dice, type 'undo 2' and then the whole turn in one line: { $dice } { $box }
play-redone = Redone for { $name }: { $entry }.
play-fixed = { $name }: { $entry }; total { $total }.
play-joined = { $name } joins the game, and plays until level with the others.
play-left = { $name } leaves the game. The column stays, but has no part in the result.
play-given-turn = { $name } plays next.
play-history-empty = Nothing has been entered yet.
play-entry-dice = dice { $dice }
play-entry-unnoted = unnoted rolls
play-entry-saved = saved rolls: { $rolls }
play-entry-fixed = corrected to { $right }
play-entry-moved = { $wrong } corrected to { $right }
play-entry-cleared = { $box } cleared
play-entry-other-column = { $box } moved to { $name }
play-entry-joined = joined
play-entry-left = left
play-entry-given-turn = given the turn
play-finished = { $name } finishes with { $total } points.
play-won = { $name } wins with { $total } points.
play-tied = { $names } tie with { $total } points.
play-exported = Wrote the sheet to { $file }
play-saved-resume = The game is saved. To resume it:
play-saved-review = The game is saved. To grade it:

## Prompts. Keep them short: the player types on the same line.

play-prompt-dice = { $name }, dice
play-prompt-new-dice =
    { $name }, holding { $held }, { $new } new { $new ->
        [one] die
       *[other] dice
    }
play-prompt-turn = { $name }, last dice and box
play-prompt-advised = { $name }, Enter or another move
play-prompt-move = { $name }, your move
play-prompt-over = undo, export FILE or quit

## Rows of the sheet, beside the boxes and sums. At most 16 letters each.

play-to-bonus = To the bonus
play-bonus-won = won
play-bonus-lost = lost
play-expected-final = Expected final
play-wins-exact = Chance to win
play-wins-estimate = Rough win chance

## Help: what to type, which must be a command that the program understands, and what it does.

play-help-dice = the dice; after a hold, just the new ones or all of them
play-help-enter = take the advice
play-type-keep = keep 66
play-help-keep = hold other dice (also 'k66' or just '66'; 'keep -' holds nothing)
play-type-roll = roll 145
play-help-roll = hold all but these
play-type-box = full house
play-help-box = write in another box; Tab completes its name
play-type-turn = 44413 chance
play-help-turn = a whole turn, by its last dice and its box
play-type-points = chance=22
play-help-points = a turn of which you note only the box and its points
play-type-undo = undo
play-help-undo = take back the last entry; 'undo 3' takes back three
play-type-redo = redo
play-help-redo = enter again what was taken back
play-type-history = history
play-help-history = list the entries
play-type-fix = fix Ann chance=25
play-help-fix = correct a filled box
play-type-move = fix Ann chance to fours=12
play-help-move = correct a turn that went in the wrong box
play-type-column = fix Ann chance to Bo
play-help-column = move a turn that went in the wrong column
play-type-clear = clear Ann chance
play-help-clear = open a filled box again
play-type-give-turn = turn Bo
play-help-give-turn = let a player go next; 'turn' by itself passes the dice on round the table
play-type-join = join Cy
play-help-join = add a player, who catches up
play-type-leave = leave Bo
play-help-leave = take a player out of the game
play-type-saved = chance=22 saved=3
play-help-saved = say how many saved rolls are left, where not all were noted
play-type-sheet = sheet
play-help-sheet = show the scoresheet
play-type-hint = hint
play-help-hint = show the advice
play-type-why = why keep 566
play-help-why = say why the advice beats this move; 'why' by itself explains the next best move, or your last one
play-type-options = options
play-help-options = show every option and its cost
play-type-chances = chances
play-help-chances = show everyone's chance of winning
play-type-export = export FILE
play-help-export = write the scoresheet as CSV
play-type-quit = quit
play-help-quit = leave; the game is saved

## A command that makes no sense just now.

play-refused-no-dice = type the dice first, or a box with its points, as in 'chance=22'
play-refused-extra-is-certain = those { $points } points were made with all dice alike, so the extra bonus stays; correct the points first
play-refused-advice-hidden = type your move, or 'hint' for the advice
play-refused-dice-count = type the { $new } new dice, or all { $all }
play-refused-not-a-hold = cannot hold { $dice }; for new dice, first press Enter or type your hold
play-refused-not-showing = cannot roll { $dice }, since those dice are not all showing
play-refused-no-rolls = no rolls are left; press Enter, or type a box or 'undo'
play-refused-undo =
    { $possible ->
        [0] there is nothing to undo
       *[other] there are not so many entries to undo, only { $possible }
    }
play-refused-redo =
    { $possible ->
        [0] there is nothing to redo
       *[other] there are not so many entries to redo, only { $possible }
    }
play-refused-out-of-turn = it is { $due }'s turn, not { $named }'s, so nothing was written; 'turn { $named }' changes that, and 'fix' corrects a filled box
play-refused-dice-are-thrown = the program throws the dice in this game, so type just the box
play-refused-advice-off = advice is off in this game
    .command-line = advice is off in this game; resume it with --advice to turn it on
play-refused-alone = there is nobody to beat
