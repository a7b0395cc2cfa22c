### What is said of tables, flags and batches. This file is not translated.

## The folder of tables, and tables as bytes.

upkeep-cannot-list = cannot list { $folder }: { $cause }
upkeep-cannot-remove = cannot remove { $file }: { $cause }
upkeep-cannot-import = the table is { $fault }
upkeep-no-room-for-copy = a copy of the table needs { $needed } of memory, more than this process may use
upkeep-vectors-ignored = YATZY_SIMD={ $wanted } is ignored: this machine has { $available }; using { $used }

## Mistakes that only a program can make.

upkeep-sheet-of-other-rules = the sheet is for { $sheet }, but the advisor is for { $advisor }
upkeep-advice-of-other-rules = the advice is for { $advice }, but the advisor is for { $advisor }
upkeep-seat = the seat to move must be from 0 to { $last }, not { $seat }

## Simulations.

upkeep-nobody-to-beat = the win strategy needs someone to beat
    .command-line = the win strategy needs someone to beat, as in --players win,expected
upkeep-simulated-games = a simulation plays 1 to { $most } games, not { $games }
