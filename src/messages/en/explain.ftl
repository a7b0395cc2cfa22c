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
explain-later-cost = Price later

## The move that --move names. $option is a move in few words.

explain-move-unknown = give a hold or a box for these dice, as in 'keep 566' or 'chance'
explain-move-best = Your move, { $option }, is the best.
explain-move-tie = Your move, { $option }, ties with the best.
explain-move-points = Your move, { $option }, ranks { $rank } of { $count } and costs { $points } points.
explain-move-chance = Your move, { $option }, ranks { $rank } of { $count } and lowers your chance by { $chance }.

## Why the best move beats another: a sentence on each, and then the balance. $case is one of the clauses below.

explain-why-only-move = The only move is { $option }.
explain-why-other = The alternative, { $option }, { $case }.
explain-why-best = The best move, { $option }, { $case }.

## Clauses about one move, each starting with its verb. $other is the same chance after the other move.

explain-why-and = { $first }, and { $second }
# $aim is one of the two aims below, and $aims one or two with "or" between.
explain-why-chases = goes for { $aim }
explain-why-ends-well = leads to { $aims }
explain-why-secures = makes sure of { $what }
# Here $what is one of the next three messages, and $chance one of the three after those.
explain-why-aim = { $what } ({ $chance })
explain-why-aim-against = { $what } ({ $chance }, against { $other })
explain-why-box = { $box }
explain-why-exactly = { $points } in { $box }
explain-why-at-least = { $points } or more in { $box }
explain-why-of-the-time = { $chance } of the time
explain-why-chance = { $chance } chance
# $rolls is 2 or more.
explain-why-chance-chased = { $chance } if chased for { $rolls } rolls
explain-why-keeps-more = keeps { $dice } for next to no gain, and so has fewer dice to roll
explain-why-keeps-fewer = throws away { $dice } for next to no gain
explain-why-spares = less often has to use up { $box } ({ $chance } of the time, against { $other })
explain-why-fewer-zeros = ends in a 0 less often ({ $chance } of the time, against { $other })
explain-why-settles = less often has to settle for { $points } or less in { $box } ({ $chance } of the time, against { $other })
# $price is how much less the rest of the game is then worth.
explain-why-gives-and-costs = gives { $points } now and costs { $price } later
explain-why-gives-and-adds = gives { $points } now and even adds { $price } later
explain-why-gives = gives { $points }
# $gives is one of the three above.
explain-why-on-average = on average { $gives }
# $aside is one of the three below.
explain-why-with = { $case }, { $aside }
explain-why-bonus = with the chance of the bonus at { $chance }
explain-why-rolls = with saved rolls at { $rolls }
explain-why-below-pace = as it is { $points } below the pace for the bonus

## The balance.

explain-why-tie = The two are equally good.
explain-why-ahead = So the best move is { $points } points ahead.
# $parts is one of the next two messages, or a list of gains. A gain or a loss is a number and one of the three places.
explain-why-ahead-by-parts = In all, the best move is { $points } points ahead: { $parts }.
explain-why-part-all = all of it { $place }
explain-why-part-less = { $gains }, less { $losses }
explain-why-part-now = this turn
explain-why-part-bonus = from the bonus
explain-why-part-later = in later turns

## The balance under a goal. $needed is one of the next three messages, and $gain one of the last three.

explain-why-for-goal = { $needed }, and the best move { $gain }.
explain-why-for-lead = You are ahead, and the best move { $gain }.
explain-why-needed-target = The target of { $total } takes { $more } more
explain-why-needed-win = Winning outright takes { $total }, which is { $more } more
explain-why-needed-win-about = Winning is likely to take about { $total }, which is { $more } more
explain-why-likelier = adds { $chance } to your chance
explain-why-bolder = gives up { $points } points on average for a better shot at a high score, which adds { $chance } to your chance
explain-why-safer = gives up { $points } points on average to play safe, which adds { $chance } to your chance
