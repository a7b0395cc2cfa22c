### What is said of tables, flags and batches. This file is not translated.

## The folder of tables, and tables as bytes.

upkeep-cannot-list = cannot list { $folder }: { $cause }
upkeep-cannot-remove = cannot remove { $file }: { $cause }
upkeep-cannot-import = the table is { $fault }
upkeep-no-room-for-copy = a copy of the table needs { $needed } of memory, more than this process may use
upkeep-vectors-ignored = YATZY_SIMD={ $wanted } is ignored: this machine has { $available }; using { $used }

## Mistakes that only a program can make.

upkeep-sheet-of-other-rules = the sheet is for { $sheet }, but the advisor is for { $advisor }
upkeep-advice-of-other-rules = the advice is for { $advice }, but the advisor is for { $advisor }
upkeep-seat = the seat to move must be from 0 to { $last }, not { $seat }

## The guide, and stats.

upkeep-rolls-left-needs-dice = --rolls-left needs the dice, as in --dice 66451
upkeep-guide-takes-no-dice = the guide is for every roll, so it takes no dice; for one roll, use 'yatzy advise'

## Simulations.

upkeep-nobody-to-beat = the win strategy needs someone to beat
    .command-line = the win strategy needs someone to beat, as in --players win,expected
upkeep-simulated-games = a simulation plays 1 to { $most } games, not { $games }

## Flags that have no effect.

upkeep-flag-idle = --{ $flag } has no effect on 'yatzy { $command }'
upkeep-flag-overruled = --{ $flag } has no effect with --{ $by }, { $why }
upkeep-flag-twice = --{ $flag } is given twice; the later one holds
upkeep-lists-options = which lists every option
upkeep-lists-one = which lists only the best option
upkeep-lists-everything = which lists everything
upkeep-names-ids = which names boxes by their ids
upkeep-names-no-boxes = which names no boxes
upkeep-only-scores = which gives only the distributions
upkeep-play-no-json = play has no JSON; 'yatzy review FILE --json' gives a game's figures
upkeep-mode-ignored = the mode in { $path } has no effect on 'yatzy compare', which shows every mode
upkeep-sheet-finished = the sheet is finished with { $total } points; leave out --score to rate that
upkeep-no-distributions = --svg and --csv need a distribution, and with these rules none fits; leave them out for the expected scores, or see 'yatzy simulate'
upkeep-distribution-left-out = the distribution for { $rules } does not fit, and is left out; see 'yatzy simulate'

## Batches.

upkeep-batch-refused = { $refused } of { $asked } questions were refused, the first on line { $first }
upkeep-batch-too-long = the line is longer than the limit of { $most } bytes
upkeep-batch-not-object = a question is a JSON object, such as { "{" }"dice": "66451"{ "}" }
upkeep-batch-invalid = not a valid question: { $cause }
upkeep-batch-not-text = expected a string or a number, not { $found }
upkeep-batch-not-boxes = { $found } is not a list of boxes; give their names, as in "ones,chance"
upkeep-batch-open-and-round = the open boxes tell the round, so give either open or round
upkeep-batch-not-switch = expected true or false, not { $found }
upkeep-batch-no-dice = the question has no dice, which { $key } needs
upkeep-batch-no-options = at least one option must be listed
upkeep-batch-two-goals = play either for a target or against opponents, not both

## yatzy solve, tables and completions.

upkeep-solved-expected = expected { $points }
upkeep-solved-targets = targets
upkeep-tables-sound = ok
upkeep-tables-unfinished = unfinished
upkeep-tables-removed = removed
upkeep-tables-files =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
upkeep-tables-listed = { $files } ({ $size }) in { $folder }
upkeep-tables-cleaned = { $files } ({ $size }) removed from { $folder }
upkeep-tables-left-out = Left out: { $files } for other rules
upkeep-tables-faulty =
    { $count } { $count ->
        [one] table
       *[other] tables
    } cannot be used; each is rebuilt when next needed
upkeep-installed = Wrote completions and man pages below { $folder }
upkeep-manpath = If 'man yatzy' finds nothing, add this to your shell's profile:

## yatzy simulate.

upkeep-games-late-chances = the chances for a whole game are too many to work out, so target=N plays for points until { $boxes } boxes are open
upkeep-games-title =
    { $rules }: { $games } { $count ->
        [one] game
       *[other] games
    }, { $how }, seed { $seed }
upkeep-games-alone = strategy { $strategy }
upkeep-games-rotated = seats rotated
upkeep-games-mean = Mean
upkeep-games-std-error = Standard error
upkeep-games-exact = Exact mean of best play
upkeep-games-difference = Difference
upkeep-games-reached = Reached { $target }
upkeep-games-strategy = Strategy
upkeep-games-wins = Wins
upkeep-games-draws = Draws
upkeep-games-losses = Losses
upkeep-games-decided = Of decided games
upkeep-games-key = ± is one standard error. The exact mean of best play is { $mean }.
upkeep-games-estimated = Estimated chance
upkeep-games-won = Really won
upkeep-games-positions = Positions
