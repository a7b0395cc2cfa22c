### Advice on one roll, and what every topic needs: numbers, lists and moves.
###
### Names of players and boxes come as they are, so phrase each sentence to need no inflection of them. Dice come as
### "6 6". A `.command-line` wording is used where the reader can add a flag.

## Numbers and lists. { "\u00A0" } is a space that no line breaks at.

advice-decimal-mark = { "." }
advice-thousands-mark = ,
advice-percent = { $number }%
advice-one-in = 1 in { $odds }
advice-opponent = opponent { $number }
advice-and = { $first } and { $last }
advice-or = { $first } or { $last }

## The fill modes, as words that --mode understands.

advice-mode-free = free
advice-mode-upper-first = upper-first
advice-mode-forced = forced
