### What `--explain` and `why` add to the advice.

## Where the best options lead. Keep the labels short.

explain-head = Turn ends in
explain-ending = { $chance } for { $points }
# The spaces are as many as the letters after $chance in explain-ending, with four for its points.
explain-bare = { $chance }{ "         " }
explain-target = Chance of { $target } or more
explain-win = Chance of winning
explain-other-box = Another box
explain-points = Points this turn
explain-bonus = Chance of the bonus
explain-settled = settled
explain-to-come = Points to come
explain-key = Each box shows the chance of making it, and the average points if you do.

## Why the best move beats another. $option is a move in few words, and is safest after a colon. $aims is one or two
## of explain-why-aim, with "or" between, and $cause is one of the clauses at the end.

explain-why-needed-target = The target of { $total } takes { $more } more.
explain-why-needed-win = Winning outright takes { $total }, which is { $more } more.
explain-why-needed-win-about = Winning is likely to take about { $total }, which is { $more } more.
explain-why-aim = { $box } (made { $chance } of the time)
explain-why-hold = The best move, { $option }, goes for { $aims }.
explain-why-hold-for-nothing = The best move, { $option }, ends in a 0 whatever is rolled.
explain-why-write = The best move, { $option }, leaves boxes worth { $later } points on average.
explain-why-write-last = The best move is { $option }.
explain-why-only-move = The only move is { $option }.
explain-why-tie = The alternative, { $option }, is just as good.
explain-why-costs-points = The alternative, { $option }, costs { $points } points: { $cause }.
explain-why-costs-chance = The alternative, { $option }, lowers your chance by { $chance }: { $cause }.
explain-why-box = it makes { $box } { $chance } of the time instead of { $best }
explain-why-bonus = it leaves the chance of the bonus at { $chance } instead of { $best }
explain-why-now = it makes this turn worth { $points } instead of { $best }
explain-why-rolls = the rolls that it saves come to { $rolls } instead of { $best }
explain-why-later = the boxes that it leaves are worth { $fewer } less
explain-why-later-despite-now = it scores { $more } more now, but the boxes that it leaves are worth { $fewer } less
explain-why-spread = it scores as much on average, but less often reaches the score you need
