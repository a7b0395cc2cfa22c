### A graded game, and progress over several.
###
### Names of players and boxes come as they are, so phrase each sentence to need no inflection of them.

review-finished = { $rules }: a finished game
review-unfinished = { $rules }: an unfinished game

## Each player's line: best play, luck, mistakes and unrecorded add up to the total. Keep the heads short.

review-head-player = Player
review-head-par = Best play
review-head-luck = Luck
review-head-mistakes = Mistakes
# The points that the best moves for a target or a win gave up.
review-head-for-goal = For goal
review-head-unrecorded = Unrecorded
review-head-total = Total
review-head-expected = Expected
review-head-so-far = So far

## What the moves are graded by. A strategy is a word of the program's, such as expected or target=250.

review-by-win = The moves are graded by the chance of winning.
review-by-target = The moves are graded by the chance of { $target } points or more.
review-par-key = 'Best play' is the average score of a player who makes no mistakes.
review-goal-key = 'For goal' shows the points given up to make the win or target likelier.
review-own-goal = { $name } is graded by its own strategy: { $strategy }.
review-weak-computer = { $name } plays below its best on purpose, so its moves are not listed.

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
review-chart-mistake = A turn with a mistake
review-odds-title = Chance of winning through the game
review-odds-across = Turns played
review-odds-up = Chance of winning (%)

## Progress over several games.

review-progress =
    Progress over { $games } { $games ->
        [one] game
       *[other] games
    }
review-head-games = Games
review-head-per-game = Loss/game
review-head-per-decision = Loss/decision
review-head-adjusted = Adjusted
review-head-level = Level
review-progress-key = A loss is the expected points that mistakes gave up. 'Adjusted' is the score that such play gets with average luck.
review-no-level = A level takes at least { $decisions } recorded decisions.
review-level-master = Master
review-level-expert = Expert
review-level-skilled = Skilled
review-level-casual = Casual
review-level-beginner = Beginner
review-trend = The loss per game went from { $earlier } in the earlier games to { $later } in the later ones.
review-progress-chart-title =
    { $games ->
        [1] Points lost to mistakes in each game
       *[other] Points lost to mistakes: the mean of the last { $games } games
    }
review-progress-chart-across = Game
review-progress-chart-up = Loss per game

## Kinds of mistake. Chance is the box of that name.

review-head-kind = Costliest mistakes
review-head-times = Times
review-kind-early-chance = Using Chance too early
review-kind-stopped-early = Stopping too early
review-kind-rolled-on = Rolling on with good dice
review-kind-wrong-zero = Writing the wrong zero
review-kind-neglected-bonus = Neglecting the bonus
review-kind-broken-pair = Breaking a pair
review-kind-missed-straight = Passing up a straight
review-kind-held-too-many = Holding too many dice
review-kind-wrong-box = Choosing the wrong box
review-kind-wrong-hold = Holding the wrong dice

## Finding the games. These are clauses that start in lower case.

review-skipped = skipped { $cause }
review-no-games = there is no game to review in { $places }
review-no-saved-games = no game has been saved yet; name a game record, or play one with 'yatzy play'
review-flag-for-one = { $flag } has no effect on several games
review-no-odds = the chart has no chances of winning: { $cause }

## How sure the figures are, and what they leave out.

review-progress-rules = { $rules } (games: { $games })
review-margin-key = The true loss per game is within the ± about 19 times in 20.
review-level-range = The level is not yet sure: it lies between { $worst } and { $best }.
review-trend-unsure = That may be chance, which can move it by { $margin }.
review-trend-better = That looks like a real gain: chance seldom moves it by more than { $margin }.
review-trend-worse = That looks like a real setback: chance seldom moves it by more than { $margin }.
review-advised = Moves that { $name } made after seeing the advice, which progress leaves out: { $advised }.
review-advised-left-out = Moves left out because the advice was seen first: { $advised }. Play with the coach, or without advice, to be rated.
review-worst = The worst decisions
review-order-key = Mistakes that cost chance come first, however little; then those that cost only points.

## One decision at a time. A move in few words ($played) is safest after a colon.

review-when = { $name }, round { $round }, roll { $roll }
review-step-played = Played: { $played }.
review-step-advised = Played, after seeing the advice: { $played }.
review-step-best = No move was better.
# The letters are the same in every language.
review-step-keys = [{ $number }/{ $count }] Enter: next. m: next mistake. b: back. q: quit.

## More refusals, which start in lower case.

review-step-no-json = --step has no JSON; --json alone has every decision, and --explain adds the reasons
review-totals-only = only the totals of this game are known, so it has no moves to review
review-no-games-of = there is no game to review with a player called { $name } in { $places }

## The page. Keep the buttons short.

review-page-step = Step through the game
review-page-previous = Previous move
review-page-next = Next move
review-page-next-mistake = Next mistake
review-page-everyone = Everyone
review-page-all-games = All games
# $games is 5 or more.
review-page-last-games = The last { $games }
