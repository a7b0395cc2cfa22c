### A sheet's rules, and the mistakes in a rules file. Keys and values of that file, such as `lower`, "all+50" and
### `true`, are the same in every language.

## The rules in one line: "Yatzy, free mode, bonus-threshold 42, own boxes".

rules-title-and-mode = { $title }, { $mode } mode
rules-mode-halves = halves
rules-mode-upward = upward
rules-title-danish = Danish Yatzy
# English names a house rule by its key, since programs read this line as the `Display` of the rules. The other
# languages word it as the page's form does.
rules-bonus-threshold = bonus-threshold { $value }
rules-bonus-points = bonus-points { $value }
rules-yatzy-points = yatzy-points { $value }
rules-extra-bonus = extra-bonus { $value }
rules-dice = dice { $value }
rules-rolls = rolls { $value }
rules-yatzy-adds-pips = yatzy-adds-pips
rules-four-as-two-pairs = four-as-two-pairs
rules-five-as-full-house = five-as-full-house
rules-save-rolls = save-rolls
rules-switched-off = { $rule } false
rules-joker-forced = joker forced
rules-joker-free = joker free
rules-joker-none = joker none
rules-own-boxes = own boxes

## Dice that do not fit the sheet. $sheet and $other are titles such as "Maxi Yatzy", and $game is an id.

rules-dice-count = { $sheet } is played with { $dice } dice, not { $got }
rules-dice-of-other-game = { $sheet } is played with { $dice } dice, not { $got }; { $other } has that many
    .command-line = { $sheet } is played with { $dice } dice, not { $got }; for { $other }, add --game { $game }

## The form of the file. The line comes before each of these, and mostly the key, as in "line 2: mode: ...".

# $cause is in the parser's own English.
rules-not-toml = not valid TOML: { $cause }
rules-unquoted = not valid TOML: a word goes in quotes, as in mode = "forced", except for true and false
rules-misspelt-key = unknown key '{ $typed }'; did you mean '{ $suggestion }'?
rules-unknown-key = unknown key '{ $typed }'; the keys are { $keys }
rules-unknown-box-key = unknown key '{ $typed }'; a box's keys are { $keys }
rules-beyond-limits = { $cause } (docs/rules.md lists what a sheet cannot have, such as several columns or a bonus in steps)
rules-duplicate-key = the key '{ $typed }' is set twice
# "It" is the key that stands before.
rules-set-twice = it is set twice
# $other is another key.
rules-set-by-both = { $other } sets this too; keep one of them

## Values.

rules-date = the value cannot be a date
rules-not-one-value = the value cannot be a list or a section
rules-not-a-list = expected a list of ids, as in lower = ["chance", "yatzy"]
rules-not-a-table = expected a section for each box, as in [box.chance]
rules-not-a-switch = '{ $typed }' is neither true nor false
# A need is what the dice must show for a box to pay.
rules-not-a-need = '{ $typed }' is not a need; write "any", "faces 135", groups such as "3+2", or a run such as "run 4" or "run 2-6"
rules-not-points = '{ $typed }' is not a number, "matched", "matched+10", "all" or a sum such as "all+50"
rules-not-an-id = '{ $typed }' cannot be an id, which is up to { $most } of a-z, 0-9 and '-', starting with a letter
rules-reserved = '{ $word }' already means something else where a box is typed
rules-control-character = the text cannot hold control characters
rules-text-length = the text must be 1 to { $most } characters long, not { $length }
rules-range = { $key } must be from { $least } to { $most }, not { $value }
rules-range-on-sheet = { $key } must be from { $least } to { $most } in { $sheet }, not { $value }
rules-no-jokers = { $key } does not apply to { $sheet }; it is a rule of Yahtzee and Kniffel
    .command-line = { $key } does not apply to { $sheet }; it is a rule of --game yahtzee and --game kniffel
rules-needs-box = { $key } does not apply to { $sheet }, which has no { $id } box

## Boxes. $id is a box's id in the file, such as full-house. `lower`, `needs` and `points` are keys.

rules-box-count = a sheet has 1 to { $most } lower boxes, not { $count }
rules-repeated-box = '{ $id }' is listed twice
rules-unknown-box = unknown box '{ $id }'; a new box is described under [box.ID], with its needs and points
rules-misspelt-box = unknown box '{ $id }'; did you mean '{ $suggestion }'? If not, a new box is described under [box.ID], with its needs and points
rules-unlisted-box = the sheet has no box '{ $id }'; to add a box, list it in lower
rules-misspelt-unlisted-box = the sheet has no box '{ $id }'; did you mean '{ $suggestion }'? If not, to add a box, list it in lower
rules-incomplete-box = a new box must have both needs and points, and '{ $missing }' is missing
rules-upper-box = { $id } is an upper box: every sheet starts with those six, and only their names can change
# $takes is 6 or more, and $dice is 5 or 6.
rules-too-few-dice = { $id } needs { $needs }, which takes { $takes } dice, and the sheet has { $dice }
rules-no-groups = it applies only to a box that needs groups, such as "3+2", and this one needs "{ $needs }"
rules-name-taken = '{ $name }' already stands for the box { $other }
rules-first-roll-saved = saved rolls cannot be combined with points for a first roll, which { $id } has
rules-no-yatzy-before = a box can wait for a Yatzy only if another box of the sheet is the yatzy box

## The label of each setting in a form, and of its choices.

rules-setting-title = Name of the sheet
rules-setting-game = Game
rules-setting-mode = Order of the boxes
rules-setting-dice = Dice
rules-setting-rolls = Rolls in a turn
rules-setting-save-rolls = Unused rolls are saved
rules-setting-bonus-threshold = Sum that wins the bonus
rules-setting-bonus-points = Points for the bonus
rules-setting-yatzy-points = Points for all dice alike
rules-setting-yatzy-adds-pips = All dice alike also earn their sum
rules-setting-four-as-two-pairs = Four alike count as two pairs
rules-setting-five-as-full-house = Five alike count as a full house
rules-setting-joker = Joker rule
rules-setting-extra-bonus = Bonus for each further five alike
rules-setting-lower = Lower boxes
rules-setting-name = Name
rules-setting-needs = The dice must show
rules-setting-one-face = One face may fill all the groups
rules-setting-points = Points
rules-setting-first-roll = Extra points on the first roll
rules-setting-after-yatzy = Scores only after a Yatzy
rules-choice-mode-free = Free
rules-choice-mode-upper-first = Upper first
rules-choice-mode-forced = Forced
rules-choice-mode-halves = Half by half
rules-choice-mode-upward = Bottom up
rules-choice-joker-forced = Forced
rules-choice-joker-free = Free
rules-choice-joker-none = None
