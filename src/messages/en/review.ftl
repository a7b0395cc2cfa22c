### Reviews of games.
