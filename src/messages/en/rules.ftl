### A sheet's rules, and the mistakes in a rules file. Keys and values of that file, such as `lower`, "all+50" and
### `true`, are the same in every language.

## The rules in one line: "Yatzy, free mode, bonus-threshold 42, own boxes".

rules-title-and-mode = { $title }, { $mode } mode
rules-own-boxes = own boxes
