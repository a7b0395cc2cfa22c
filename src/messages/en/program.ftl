### What the terminal programs themselves tell a player. An error or a note is a clause that starts in lower case,
### since its label comes before it. Flags, such as --dice, are never translated. A cause is the system's own words.

program-error = error
program-note = note
program-progress = { $percent }%, { $time } left

## Asking for advice.

program-no-dice = give the dice first, as in 66451; -h has examples
program-open-and-filled = list either the open boxes or the filled ones, not both
    .command-line = give either --open or --filled, not both; beside --open, --upper N and --total N give the points
program-open-with-points = { $box } is listed as open, so it cannot hold points
    .command-line = { $box } is listed as open, so it cannot hold points; if it is filled, leave it out of --open
program-open-twice = { $box } is listed twice as open
program-no-opponents = --win needs opponents: a --sheet with other players' columns, or --opponent
program-which-column = the sheet has several players; choose one with --player: { $names }
program-no-such-column = the sheet has no player called { $name }; its players are { $names }

## Streams and files. A role or an output is a flag, or one of the two roles here.

program-cannot-read = cannot read the input: { $cause }
program-cannot-print = cannot write the output: { $cause }
program-cannot-write = cannot write { $path }: { $cause }
program-cannot-draw = cannot draw the chart: { $cause }
program-role-game = the game
program-role-export = the export
program-clash-file = { $path } is also the file of { $role }, and would be overwritten by { $output }; choose another name
program-clash-stdin = { $path } is also the standard input, and would be overwritten by { $output }; choose another name
program-clash-stdout = { $path } is also the standard output, and would be overwritten by { $output }; choose another name
program-clash-table = { $path } ends in .yzt, as the program's own files do, and would be overwritten by { $output }; choose another name
program-is-record = { $path } is a game record, and would be overwritten
program-export-occupied = { $path } exists and is no sheet of these players; choose another name

## Starting and resuming a game. The file's name comes before an "it".

program-other-players = it holds a game with other players or another starting sheet; leave those options out to resume it
program-not-new = it already holds a game; name another file for a new one
program-idle-seed = --seed is for dice that the program throws; add --roll or --computer
program-stray-name = is '{ $word }' a player or the file? Put commas between the names, as in --players Ann,Bo, and the file first
program-no-home = there is no home folder to save the game in; name a file for it
program-add-new = { $cause }; add --new for another game
program-new-game = this is a new game; the unfinished { $path } is left as it is
program-one-player = { $flag } has no effect with one player
program-finished-dice = --roll and --seed have no effect on a finished game
program-roll-changes = --roll changes this game: from its next move on, the program throws everyone's dice
program-seed-changes = --seed changes this game's seed from { $old } to { $new }, and so the dice still to come

## Saving a game. The file's name comes first.

program-not-a-file = this is not an ordinary file
program-cannot-save = cannot save the game: { $cause }
program-game-in-use = another program is playing this game
program-game-changed = another program changed the file, so the last move was not saved; resume the game to go on from the file
program-game-too-large = the record would pass the limit of 1 MB, so the last move was not saved; shorten its comments to go on

## Typed lines.

program-line-too-long = the line is longer than the limit of { $most } bytes
program-line-not-text = the line has a byte that is not UTF-8, and is not recorded
program-paste-not-text = a byte is not UTF-8, so that line and any pasted after it are not recorded
program-stray-enter = that Enter may have ended the unreadable line; press it again to take the advice
program-computer-solves = --no-advice works out nothing for the people, but the computer must still work out its own moves
program-advice-off = { $flag } has no effect while advice is off; add --advice
