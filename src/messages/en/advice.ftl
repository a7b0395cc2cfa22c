### Advice on one roll, and what every topic needs: numbers, lists and moves.
###
### Names of players and boxes come as they are, so phrase each sentence to need no inflection of them. Dice come as
### "6 6". A `.command-line` wording is used where the reader can add a flag.

## Numbers and lists. { "\u00A0" } is a space that no line breaks at.

advice-decimal-mark = { "." }
advice-thousands-mark = ,
advice-percent = { $number }%
advice-one-in = 1 in { $odds }
advice-points = { $points } points
advice-and = { $first } and { $last }
advice-or = { $first } or { $last }

## The fill modes, as words that --mode understands.

advice-mode-free = free
advice-mode-upper-first = upper-first
advice-mode-forced = forced

## A move in few words, for a cell of a table or a place in a sentence.

advice-brief-hold = hold { $held }
advice-brief-hold-nothing = hold nothing
advice-brief-write = { $points } in { $box }

## A move as the thing to do.

advice-hold = Hold { $held }, roll { $rolled }
advice-hold-nothing = Hold nothing, roll { $rolled }
advice-write = Write { $points } in { $box }
advice-write-and-stop = Write { $points } in { $box } and stop rolling
advice-write-and-save =
    Write { $points } in { $box } and keep { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    } for later
advice-bonus = (+{ $bonus } bonus)
advice-extra-bonus = (+{ $extra } { $box } bonus)
advice-both-bonuses = (+{ $bonus } and +{ $extra } bonuses)

## What the best move is worth.

advice-opponents = Playing against: { $names }
advice-opponent = opponent { $number }
advice-expected = Expected final score: { $points }
advice-to-come = Expected points still to come: { $points }
    .command-line = Expected points still to come: { $points } (add --total for the final score)
advice-target-chance = Chance of { $target } or more: { $chance }
advice-target-secured = With that, the target of { $target } is reached.
advice-target-reached = The target of { $target } is already reached, so the advice plays for the most points.
advice-target-lost = The target of { $target } is out of reach, so the advice plays for the most points.
advice-target-certain = The target of { $target } is as good as reached, so the advice plays for the most points.
advice-win-exact = Chance of winning: { $chance } (exact)
advice-win-estimate = Chance of winning: { $chance } (an estimate)
advice-win-lost = Winning is out of reach, so the advice plays for the most points.
advice-win-certain = The game is as good as won, so the advice plays for the most points.
advice-too-early = Chances can be worked out from round { $round } of this game; until then the advice plays for the most points.
advice-for-points-hold = For the most points you would { $option }: that gains { $points } points, but lowers your chance by { $chance }.
advice-for-points-write = For the most points you would write { $option }: that gains { $points } points, but lowers your chance by { $chance }.

## The table of the other options. Keep the heads short.

advice-head-options = Next best
advice-head-chance = Chance
advice-head-expected = Expected
advice-head-to-come = To come
advice-head-costs = Costs
advice-tie = tie
advice-more-ties =
    { $ties ->
        [one] { $ties } more option ties with the best.
       *[other] { $ties } more options tie with the best.
    }
