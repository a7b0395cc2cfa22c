### The page's backups, the files that it opens, and the ways to them from its first screen.

backup-title = Backup
backup-tile-league = League
backup-tile-guide = Strategy guide
backup-save = Save a backup
backup-restore = Restore from a backup
backup-last = Last backup: { $time }
backup-never = No backup has been made yet
backup-unsaved = Games not backed up: { $count }
backup-about = Your games, sheets, drills and settings are only on this device. A backup puts them all in one zip file: keep it somewhere else, or open it on a new phone.
backup-kept = The browser has agreed to keep them even when it is short of room.
backup-not-kept = The browser may clear them when it is short of room. Adding the page to the home screen makes that less likely.
backup-merges = Restoring adds to what is here. No game is doubled, and nothing newer is replaced.
backup-restored = The backup is restored. New or newer games: { $games }. Sheets: { $sheets }.
backup-refused = Nothing was restored from { $file }: { $cause }
backup-damaged = it is damaged, or its files have been changed
backup-foreign = it is not a backup of this page
backup-newer = a newer version of the page made it
backup-large = it holds more than any backup does; the limit is { $megabytes } MB
backup-no-room = the browser will not store it all
backup-opened = Games added: { $added }. Here already: { $known }.
backup-more-notes = Further notes on other files: { $count }.
backup-open-csv = { $file } is a spreadsheet, which does not tell its rules. For a scoresheet, set up a new game and choose '{ $sheet }'. A list of old results is opened in the league.
backup-open-rules = { $file } is a rules file and not a game. Open it among your own sheets.
backup-csv-loses = A CSV sheet holds only points, so these would come back from it as ordinary players: { $names }. The game file keeps who is a computer and who has left.
backup-no-date = No date
