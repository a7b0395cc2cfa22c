# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_yatzy_global_optspecs
    string join \n game= mode= bonus-threshold= bonus-points= yatzy-points= yatzy-adds-pips= four-as-two-pairs= five-as-full-house= joker= rules= json lang= tables= threads= h/help V/version
end

function __fish_yatzy_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_yatzy_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_yatzy_using_subcommand
    set -l cmd (__fish_yatzy_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c yatzy -n "__fish_yatzy_needs_command" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_needs_command" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_needs_command" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_needs_command" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_needs_command" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_needs_command" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_needs_command" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_needs_command" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_needs_command" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_needs_command" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_needs_command" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_needs_command" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_needs_command" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_needs_command" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_needs_command" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_needs_command" -s V -l version -d 'Print version'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "advise" -d 'Say which dice to hold and where to score'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "play" -d 'Keep the scoresheet and advise through a whole game'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "review" -d 'Grade a recorded game: luck, mistakes and better moves'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "compare" -d 'Show the three fill modes side by side'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "stats" -d 'Show the exact distribution of the final score'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "simulate" -d 'Play seeded games, alone or as matches between strategies'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "solve" -d 'Solve the game anew and rewrite its tables'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "tables" -d 'List, verify or remove the stored tables'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "completions" -d 'Write shell completions and man pages'
complete -c yatzy -n "__fish_yatzy_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l dice -d 'The dice showing, in any order: 6-6-4-5-1, 66451 or 6,6,4,5,1' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l rolls-left -d 'Rolls left this turn: 0, 1 or 2 [default: 2]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l filled -d 'The filled boxes, with their points where known: ones=3,sixes=24,chance' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l upper -d 'The upper sum, if an upper box is listed without its points' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l total -d 'The score so far, with the bonus if won; worked out when every box has its points' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l round -d 'Where the mode fixes the order: the first N-1 boxes are filled' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l sheet -d 'Read the position from a CSV scoresheet (at most 1 MB): a row a box, a column a player' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l player -d 'Whose column of --sheet to use' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l target -d 'Play for the best chance of a final total of N or more' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l opponent -d 'Play to win; once for each of up to 7 opponents: their boxes with points, or a bare final score' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l top -d 'How many options the text lists, the best included' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l win -d 'Play to win against the other columns of --sheet'
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l all -d 'List every option'
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l explain -d 'Show where the best holds lead: the likely boxes and the chance of the bonus'
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l batch -d 'Answer one JSON question a line (at most 65,536 bytes) from stdin'
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand advise" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l players -d 'One to eight names in playing order, with commas between, or how many [default: Player]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l computer -d 'Add a computer player that plays by expected, win, target=N or greedy; may be repeated' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l sheet -d 'Start from a CSV scoresheet: a row a box, a column a player' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l seed -d 'The same seed throws the same dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l target -d 'Advise by the chance of a final total of N or more' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l export -d 'Write the sheet as CSV when the game ends or is left' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l new -d 'Start a new game even if one is unfinished'
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l roll -d 'Let the program throw everyone\'s dice'
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l coach -d 'Hold the advice back until you have moved, and speak only of real mistakes'
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l win -d 'Advise by the chance of winning, and show everyone\'s chances'
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l chances -d 'Show everyone\'s chance of winning on the sheet'
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand play" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l top -d 'List only the N worst mistakes' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l svg -d 'Draw each player\'s expected final score through the game' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l all -d 'List the correct decisions too'
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand review" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l vs -d 'Set other house rules beside these; the file is read as --rules reads it, for the same game by default' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l svg -d 'Draw the distributions' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l csv -d 'Give the probability of every final score as CSV, on stdout or in FILE' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand compare" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l score -d 'Say how good a final score of N is' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l dice -d 'The dice showing, in any order: 6-6-4-5-1, 66451 or 6,6,4,5,1' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l rolls-left -d 'Rolls left this turn: 0, 1 or 2 [default: 2]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l filled -d 'The filled boxes, with their points where known: ones=3,sixes=24,chance' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l upper -d 'The upper sum, if an upper box is listed without its points' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l total -d 'The score so far, with the bonus if won; worked out when every box has its points' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l round -d 'Where the mode fixes the order: the first N-1 boxes are filled' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l sheet -d 'Read the position from a CSV scoresheet (at most 1 MB): a row a box, a column a player' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l player -d 'Whose column of --sheet to use' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand stats" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l games -d 'How many games: 1 to 1,000,000,000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l seed -d 'The same seed gives the same games, on any number of threads' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l strategy -d 'How a lone player plays: expected, target=N, or greedy (the most points this turn)' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l players -d 'Play matches between up to 8 strategies (expected, win, target=N, greedy), rotating the seats' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand simulate" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l targets -d 'Build the target table too, for --target, --opponent and --win (about 700 MB in free mode)'
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand solve" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand tables" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l install -d 'Write the bash, fish and zsh completions and the man pages into their usual folders below DIR' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -l json -d 'Print JSON'
complete -c yatzy -n "__fish_yatzy_using_subcommand completions" -s h -l help -d 'Print help'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "advise" -d 'Say which dice to hold and where to score'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "play" -d 'Keep the scoresheet and advise through a whole game'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "review" -d 'Grade a recorded game: luck, mistakes and better moves'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "compare" -d 'Show the three fill modes side by side'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "stats" -d 'Show the exact distribution of the final score'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "simulate" -d 'Play seeded games, alone or as matches between strategies'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "solve" -d 'Solve the game anew and rewrite its tables'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "tables" -d 'List, verify or remove the stored tables'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "completions" -d 'Write shell completions and man pages'
complete -c yatzy -n "__fish_yatzy_using_subcommand help; and not __fish_seen_subcommand_from advise play review compare stats simulate solve tables completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
