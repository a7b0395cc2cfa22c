complete -c yatzy-advise -l dice -d 'The dice showing, in any order: 6-6-4-5-1, 66451 or 6,6,4,5,1' -r
complete -c yatzy-advise -l rolls-left -d 'Rolls left this turn: 0, 1 or 2 [default: 2]' -r
complete -c yatzy-advise -l filled -d 'The filled boxes, with their points where known: ones=3,sixes=24,chance' -r
complete -c yatzy-advise -l upper -d 'The upper sum, if an upper box is listed without its points' -r
complete -c yatzy-advise -l total -d 'The score so far, with the bonus if won; worked out when every box has its points' -r
complete -c yatzy-advise -l round -d 'Where the mode fixes the order: the first N-1 boxes are filled' -r
complete -c yatzy-advise -l sheet -d 'Read the position from a CSV scoresheet (at most 1 MB): a row a box, a column a player' -r -F
complete -c yatzy-advise -l player -d 'Whose column of --sheet to use' -r
complete -c yatzy-advise -l target -d 'Play for the best chance of a final total of N or more' -r
complete -c yatzy-advise -l opponent -d 'Play to win; once for each of up to 7 opponents: their boxes with points, or a bare final score' -r
complete -c yatzy-advise -l top -d 'How many options the text lists, the best included' -r
complete -c yatzy-advise -l game -d 'The game [default: yatzy]' -r -f -a "yatzy\t''
maxi\t''
yahtzee\t''"
complete -c yatzy-advise -l mode -d 'The order in which boxes may be filled [default: free]' -r -f -a "free\t''
upper-first\t''
forced\t''"
complete -c yatzy-advise -l bonus-threshold -d 'The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi' -r
complete -c yatzy-advise -l bonus-points -d 'What the bonus is worth: 0 to 1000' -r
complete -c yatzy-advise -l yatzy-points -d 'What a Yatzy is worth: 1 to 1000' -r
complete -c yatzy-advise -l yatzy-adds-pips -d 'A Yatzy also earns the sum of its dice' -r
complete -c yatzy-advise -l four-as-two-pairs -d 'Four alike counts as two pairs' -r
complete -c yatzy-advise -l five-as-full-house -d 'Five alike counts as a full house' -r
complete -c yatzy-advise -l joker -d 'Where a further Yahtzee may go [default: forced]' -r -f -a "forced\t''
free\t''
none\t''"
complete -c yatzy-advise -l rules -d 'Read these settings from a TOML file, with the flags\' names as keys; a flag overrides the file' -r -F
complete -c yatzy-advise -l lang -d 'The language of box names in text; input takes every language' -r -f -a "en\t''
is\t''
sv\t''
no\t''
da\t''
fi\t''"
complete -c yatzy-advise -l tables -d 'The folder of tables [default: $YATZY_TABLES, else the user\'s cache folder]' -r -F
complete -c yatzy-advise -l threads -d 'Threads to solve with: 1 to 1024 [default: all cores]' -r
complete -c yatzy-advise -l win -d 'Play to win against the other columns of --sheet'
complete -c yatzy-advise -l all -d 'List every option'
complete -c yatzy-advise -l explain -d 'Show where the best holds lead: the likely boxes and the chance of the bonus'
complete -c yatzy-advise -l batch -d 'Answer one JSON question a line (at most 65,536 bytes) from stdin'
complete -c yatzy-advise -l json -d 'Print JSON'
complete -c yatzy-advise -s h -l help -d 'Print help'
complete -c yatzy-advise -s V -l version -d 'Print version'
