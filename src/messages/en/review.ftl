### A graded game.
###
### Names of players and boxes come as they are, so phrase each sentence to need no inflection of them.

review-finished = { $rules }: a finished game
review-unfinished = { $rules }: an unfinished game

## Each player's line: par, luck, mistakes and unrecorded add up to the total. Keep the heads short.

review-head-player = Player
review-head-par = Par
review-head-luck = Luck
review-head-mistakes = Mistakes
review-head-unrecorded = Unrecorded
review-head-total = Total
review-head-expected = Expected
review-head-so-far = So far

## The decisions.

review-count =
    { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    } in { $decisions } { $decisions ->
        [one] recorded decision
       *[other] recorded decisions
    }
review-unlisted = { $count }.
review-listed = { $count }, worst first.
review-roll-key = Roll 4.2 is the second roll of round 4.
review-head-loss = Loss
review-head-roll = Roll
review-head-dice = Dice
review-head-played = Played
review-head-better = Better

## The chart.

review-chart-title = Expected final score through the game: { $rules }
review-chart-across = Rounds played
review-chart-up = Expected final score
