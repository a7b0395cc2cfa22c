### The league: standings, records and lists of old results.

## The standings.

league-games =
    { $games } { $games ->
        [one] game
       *[other] games
    }
# Six heads share a phone's width.
league-head-wins = Wins
league-head-mean = Mean
league-head-best = Best
league-head-worst = Worst

## Whether one player is better. $lead is in points, with one decimal.

league-better = { $one } really is better than { $other }: a lead of { $lead } points a game is too much to put down to luck.
league-maybe-luck = { $one } scores { $lead } points a game more than { $other } when they meet, but so far that may be luck.
league-level = { $one } and { $other } have the same mean when they meet.

## Head to head, and records.

league-head-to-head = Head to head
# Over a tally such as 3–1.
league-head-ahead = Tally
# Over the mean difference in points.
league-head-lead = Lead
league-records = Records
league-highest = Highest score
league-lowest = Lowest score
league-widest-win = Widest win
league-longest-streak = Most wins in a row
league-streak = Current streak

## What needs solving.

league-luck = Luck and skill
league-luck-key = In points a game, where the dice were noted: what the rolls gave or took, and what mistakes cost.
league-rarity = How rare are the best scores?
league-head-chance = Chance
league-rarity-key = The chance of at least that score in one game of best play, whose mean is { $par }.

## The chart.

league-chart-across = Game
league-chart-score = Final score
# $games is 2 or more.
league-chart-mean = Mean of the last { $games } games

## Notes and errors. Each is a clause that starts in lower case, and needs no inflection of a name.

league-offer = '{ $from }' and '{ $to }' may be one player
league-offer-flag = { $offer }; if so, add --merge { $flag }
league-merged = '{ $from }' is counted as '{ $to }'
league-merge-met = '{ $one }' and '{ $other }' have played each other, so they cannot be one player
league-merge-idle = there is no '{ $name }' to merge
league-undated = games left out for having no date: { $games }
league-unfinished = games left out as unfinished: { $games }
league-copies = games left out because another file has them: { $games }
league-empty = there is no finished game; name a list of results, or play a game with 'yatzy play'
league-empty-period = no game was finished in that period
league-no-luck = luck cannot be told from skill: { $cause }
league-no-rarity = the scores cannot be rated: { $cause }
league-rarity-flag = add --rarity to learn how rare the best scores are; that takes a while the first time

## Lists of results. Offer headings that the reader knows.

league-no-results = this is no list of results; give it a row for each game under the players' names, or a row for each score under Player and Points
league-not-a-game = '{ $typed }' is not a game's number or date, as the rest of its column is
league-not-a-date = '{ $typed }' is not a date, or not in the order of the others; write it as in 2026-12-24 or 24.12.2026
league-date-order = '{ $typed }' may have the day or the month first
    .command-line = '{ $typed }' may have the day or the month first; add --date-order dmy|mdy
league-note-date-above = these games have no date, and take the one above: { $rows }
league-note-unfinished = these games have open boxes, and do not count: { $rows }

## The page.

league-title = League
league-none = No finished game yet. Play one, note one by its totals, or bring in your old results.
league-period = Period
league-always = All time
league-this-month = This month
league-choose-days = Choose days
league-since = From
league-until = To
league-note = Note a result
league-date = Date
league-total-of = Total: { $name }
league-blank-total = Leave the total empty for anyone who did not play.
league-add = Add to the league
league-added = Games added: { $games }
league-open-list = Bring in old results (CSV)
league-day-first = The day comes first
league-month-first = The month comes first
league-merge = One player
league-keep-apart = Two players
