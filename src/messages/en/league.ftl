### The league.
