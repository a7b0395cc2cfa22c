### Why something was refused. Each is a clause that starts in lower case, since a place or "error:" comes before it.
###
### Names of players and boxes come as they are, so phrase each sentence to need no inflection of them. A
### `.command-line` wording is used where the reader can add a flag.

error-line = line { $number }
