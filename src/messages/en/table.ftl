### What a player may read of the solver's tables while asking or playing. Most are clauses that start in lower case,
### since "note:" or "error:" comes before them. A `.command-line` wording is used where the reader can add a flag.

## The tables, each named by what it tells, since a player takes a bare "table" for the scoresheet. These go into the
## sentences below as $table, in this one form.

table-kind-expected = list of best moves
table-kind-targets = list of target chances
table-kind-bonus = list of bonus chances
table-kind-stats = score distribution
table-kind-early-targets = list of early-round target chances
table-kind-duel = list of two-player winning chances

## The headings of progress bars.

table-progress-solving = Working out the { $table }
table-progress-distribution = Working out the distribution
table-progress-simulation = Playing

## Building a table. $rules is as in "Yatzy, free mode", and $size as in "1.4 MB".

table-building = building the { $table } for { $rules } ({ $size }) in { $folder }
table-rebuilding = rebuilding the { $table } for { $rules } ({ $size })
table-waiting = waiting for another run to build the { $table } for { $rules }
table-solving-ahead = working out the part of the { $table } that lies ahead of this position ({ $size }); this may take a while
table-large-folder = the saved calculations in { $folder } now take { $size }
    .command-line = the saved calculations in { $folder } now take { $size }; 'yatzy tables clean' removes them
table-cancelled = the job was cancelled

## A file that cannot be used. $fault is one of those that follow.

table-faulty-file = { $file } is { $fault }
table-fault-missing = missing
table-fault-empty = empty
table-fault-truncated = truncated
table-fault-damaged = damaged
table-fault-not-a-table = not a saved calculation
table-fault-newer = in a newer format (version { $version })
table-fault-other-rules = for other rules
# $cause is in the system's own words.
table-fault-unreadable = unreadable ({ $cause })

## A table that cannot be saved.

table-no-folder = there is no cache folder to save calculations in
    .command-line = there is no cache folder to save calculations in; name one with --tables or YATZY_TABLES
table-disk-full = cannot save the { $table } in { $folder }: it needs { $needed } of disk and only { $free } is free
# $cause is in the system's own words.
table-cannot-save = cannot save the { $table } in { $folder }: { $cause }
# In these two, $cause is one of the three messages above.
table-solving-in-memory = { $cause }; working it out in memory ({ $size })
table-not-saved = { $cause }; answering from memory

## Too little memory. $job is one of the first three.

table-job-solving = working out the { $table }
table-job-distribution = the exact distribution
table-job-simulation = the simulation
table-memory-short = { $job } needs about { $needed } of memory, and only { $free } is free
table-memory-capped = { $job } needs about { $needed } of memory, more than this process may use
table-memory-forbidden = { $job } needs about { $needed } of memory, and the limit is { $limit }

## A question that comes too early in the game.

table-too-early-for-advice =
    the whole { $table } would take { $size }, which is too large; advice is worked out on demand from round { $round }, when at most { $open } { $open ->
        [one] box is
       *[other] boxes are
    } open
table-too-early-for-stats = with these rules the exact distribution fits only from round { $round }; before that, simulated games can estimate it
    .command-line = with these rules the exact distribution fits only from round { $round }; 'yatzy simulate' estimates that of a whole game
table-too-early-for-chances =
    the whole { $table } would take { $size }, which is too large; chances are worked out on demand from round { $round }, when at most { $open } { $open ->
        [one] box is
       *[other] boxes are
    } open

## A question that cannot be answered.

# $allowed is "0, 1 or 2", or the next message.
table-rolls-left = rolls left must be { $allowed }, not { $given }
table-from-zero = 0 to { $most }
table-opponents = playing to win takes 1 to { $most } opponents, not { $count }
table-final-score = a final score of { $score } is impossible; the most is { $most }
table-no-such-choice = that action is not among the choices
