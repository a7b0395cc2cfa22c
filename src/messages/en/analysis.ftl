### The distribution of the final score, the fill modes side by side, and a sheet's rules.
###
### Names of boxes come as they are, so phrase each sentence to need no inflection of them. Keep labels and heads short.

## The final score.

analysis-stats-title = { $rules }: the final score under best play
analysis-expected = Expected score
analysis-std-dev = Standard deviation
analysis-bonus = Chance of the bonus
analysis-yatzy = Chance of a { $box }
analysis-extra = Extra bonus to come
analysis-median = Median
analysis-percentile =
    { $at ->
        [1] { $at }st percentile
       *[other] { $at }th percentile
    }
analysis-head-box = Box
analysis-head-mean = Mean
analysis-head-zero = Ends as 0
analysis-bar-about = about { $from }
analysis-bar-first = up to { $to }
analysis-bar-last = { $from } up
analysis-score = A score of { $score } beats { $share } of games. The chance of { $score } or more is { $chance }.

## The modes side by side. A star marks the other rules.

analysis-standard-rules = standard rules
analysis-vs = { $own } vs { $other }
analysis-head-upper-first = upper
analysis-head-points = Mean points
analysis-change = Change with *
analysis-gain = Gain over forced
analysis-too-large = The expected scores are exact. Not every distribution fits, but simulated games can estimate the rest.
    .command-line = The expected scores are exact. Not every distribution fits, but 'yatzy simulate' can estimate the rest.
analysis-freedom = The freedom to choose any box is worth { $forced } points a game over forced order, and { $upper } over upper-first.
# A row's heading: the first of two players' share of the wins. $percent is as in "49.544".
analysis-first-seat = First player wins
analysis-first-seat-share = { $percent }%
analysis-two-players = Between two players who both play to win, the second knows more, and so wins more often. A draw counts half, and a dash marks a game that is too big to work out.
analysis-chart-title = Final score under best play: { $rules }
analysis-chart-across = Final score
analysis-chart-up = Chance of exactly this score (%)
analysis-chart-line = { $mode }: mean { $mean }
analysis-chart-score = { $score } or more: { $chance }
analysis-chart-vs-line = { $mode } vs: mean { $mean }

## A sheet's rules. Sizes come as "4" or "3+2".

analysis-turn =
    { $rolls ->
        [one] A turn has { $rolls } roll of { $dice } dice.
       *[other] A turn has up to { $rolls } rolls of { $dice } dice.
    }
analysis-saves-rolls = Rolls that a turn leaves unused are saved for any later turn.
analysis-order-free = The boxes are filled in any order.
analysis-order-upper-first = The upper six boxes are filled first, from the top, and then the others in any order.
analysis-order-forced = The boxes are filled in order, from the top.
analysis-order-halves = The upper six boxes are filled first, in any order, and then the others in any order.
analysis-order-upward = The boxes are filled in order, from the bottom.
analysis-head-needs = Needs
analysis-head-pays = Pays
analysis-head-most = Most
analysis-needs-face = { $face }s
analysis-needs-any = any dice
analysis-needs-run = any { $length } in a row
analysis-needs-straight = { $from } to { $to }
analysis-needs-groups = { $sizes } alike
analysis-needs-either = { $one } or { $other }
analysis-needs-one-face = { $sizes } alike, or all the same
analysis-pays-matched = their sum
analysis-pays-matched-plus = { $points } + their sum
analysis-pays-all = sum of all dice
analysis-pays-all-plus = { $points } + sum of all dice
analysis-no-bonus = There is no upper bonus.
analysis-upper-bonus = The bonus is { $points }, for { $sum } or more in the upper six boxes.
analysis-extra-bonus = All dice alike earns { $points } more while the { $box } box holds points.
analysis-first-roll = { $box } earns { $points } more if it is made and written on the turn's first roll.
analysis-after-yatzy = { $box } scores only while the { $yatzy } box holds points.
analysis-joker-forced = Once the { $box } box is filled, all dice alike must go in their upper box if it is open, and else count as a joker in any lower box.
analysis-joker-free = Once the { $box } box is filled, all dice alike may go in any box, and count as a joker if their upper box is filled.
