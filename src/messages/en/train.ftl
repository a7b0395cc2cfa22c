### Training: the player is shown positions, and types the best move in each. A session is one run of it.
###
### Names of boxes come as they are, and a move in few words ($best) is safest after a colon.

train-title = Training: { $rules }
train-welcome = Type the dice to hold, such as 'keep 66', or a box. Type 'hint' to see the answer, or 'help' for all commands.
train-prompt = Your move

## A position.

train-asked-repeat = Position { $number } of { $count }: one to repeat
train-asked-mistake = Position { $number } of { $count }: a mistake from one of your games
train-asked-new = Position { $number } of { $count }: a new one
train-all-open = Every box is open.
train-open-but = Every box is open but these: { $boxes }.
train-open = Open: { $boxes }.
train-bonus-won = The bonus is won.
train-bonus-lost = The bonus is out of reach.
train-bonus-short =
    The bonus is { $points } { $points ->
        [one] point
       *[other] points
    } away.
train-extra-bonus = All dice alike now earns an extra bonus of { $points }.

## An answer.

train-right = Right! That costs nothing.
train-near = Good enough. That costs { $points } points; the best was { $best }.
train-shown = The best move: { $best }.
train-again-next = This position comes back in the next session.
# $sessions is 2 or 4.
train-again-later = This position comes back in { $sessions } sessions.
train-learnt = You have learnt this position, so it does not come back.

## The end of a session.

train-tally = Answered well: { $right } of { $answered }.
train-tally-loss = Your answers cost { $points } points in all.
train-tally-due = Positions to repeat in the next session: { $due }.
train-nothing-answered = No position was answered.
train-no-choices = these rules leave too little to decide, so there are no more positions

## Help: what each command does.

train-help-keep = hold these dice (also 'k66' or just '66'; 'keep -' holds nothing)
train-help-box = write in this box; Tab completes its name
train-help-hint = give up, and see the answer
train-help-quit = leave; your answers are saved

## Refusals, and the file of saved progress. These are clauses that start in lower case.

train-not-a-move = type the dice to hold or a box; 'help' lists the rest
train-no-rolls = no rolls are left, so type a box
train-nothing-asked = no position is waiting for an answer
train-damaged = the saved training is damaged at line { $line }
train-newer = a later release saved this training, in format { $format }
train-file-kept = { $cause }; the file is left as it is, so mend it, or move it away to start afresh
train-file-busy = { $path } is locked by another program, so the last answer was not saved
train-no-such-player = none of the games has a player called { $name }, so there are no mistakes to ask
train-stdin-answers = the answers come from the standard input, so name a file for the game
train-no-json = train is a dialogue and has no JSON; for scripts, use 'yatzy review --json' or 'yatzy advise --batch'

## Asking why, and drilling one habit.

train-why = About the last position, with the dice { $dice }:
train-help-why = set a move against the best in the position that you answered last
train-habit = The habit to break: { $habit }.
train-nothing-to-explain = answer first, and the reason follows; 'hint' gives up and shows it
train-rare-habit = this habit seldom tempts under these rules, so there are no more positions
train-no-such-habit = "{ $typed }" is no habit; write the shape that is played and the best one, as in straight-draw:pair, from: { $shapes }

## The page.

train-page-give-up = Give up
train-page-due = Waiting to be repeated
