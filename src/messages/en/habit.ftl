### Habits: a mistake that a player keeps making, and what to do instead. Chance is the box of that name.

## Their names, beside the kinds of mistake of a review.

habit-chasing-straights = Chasing straights
habit-hoarding-chance = Saving Chance too long
habit-early-zero = Striking a box too soon
habit-upper-short = Writing too little in an upper box
habit-upper-first = Favouring the upper boxes
habit-wasted-box = Spending a good box on a poor roll
habit-wrong-pair = Holding the wrong pair
habit-both-pairs = Hoping for a full house
habit-weak-pair = Clinging to weak dice alike

## What to do instead, in the positions where the habit showed.

habit-instead-nothing = Instead, roll all the dice again when none of them suits an open box.
habit-instead-single = Instead, hold just one die that an open box needs, and roll the rest.
habit-instead-loose = Instead, hold the odd dice that suit the open boxes, even if they are not alike.
habit-instead-straight = Instead, hold the start of the straight while its box is open.
habit-instead-pair = Instead, hold just the pair and roll the rest: a pair can grow into many boxes.
habit-instead-two-pairs = Instead, hold both pairs while a box can use them together.
habit-instead-alike = Instead, hold just the three or more alike, and roll for another.
habit-instead-extra-die = Instead, hold an odd die beside those alike when an open box can use it.
habit-instead-upper = Instead, write the dice alike in their upper box, where so many are hard to get again.
habit-instead-upper-short = Instead, put a poor roll in an upper box where little is lost, often a low one.
habit-instead-chance = Instead, use Chance when the dice add up well and fit nothing else.
habit-instead-lower = Instead, take the lower box that the dice already make.
habit-instead-zero = Instead, strike a box that you expect little from, and save the better one for a better roll.
habit-instead-other-box = Before you write, ask what each box would bring if you left it for later, and use the one that you will miss least.
habit-instead-other-dice = Before you hold, look at which boxes are still open for each face, and not only at which is higher.

## A habit in a player's progress. $count is 2 or more.

habit-title = { $habit }: { $loss } points a game ({ $count } times)
habit-example = For example { $dice } in game { $game }, round { $round }.
habit-when = { $name }, game { $game }, round { $round }
habit-command = To drill it: yatzy train --habit { $habit }

## The page.

habit-page-drill = Drill this habit
habit-page-none = No mistake has come up twice, so there is no habit to name.
habit-page-choose = Choose a habit to drill
