### German, model-written. The English file has the comments.

rules-title-and-mode = { $title }, Modus { $mode }
rules-mode-halves = halbzwang
rules-mode-upward = von-unten
rules-title-danish = Dänisches Yatzy
rules-bonus-threshold = Summe für den Bonus: { $value }
rules-bonus-points = Punkte für den Bonus: { $value }
rules-yatzy-points = Punkte für lauter gleiche: { $value }
rules-extra-bonus = Bonus für jeden weiteren Fünferpasch: { $value }
rules-dice = Würfel: { $value }
rules-rolls = Würfe pro Runde: { $value }
rules-yatzy-adds-pips = lauter gleiche bringen auch ihre Augen
rules-four-as-two-pairs = vier gleiche gelten als zwei Paare
rules-five-as-full-house = fünf gleiche gelten als Full House
rules-save-rolls = ungenutzte Würfe werden gespart
rules-switched-off = { $rule }: nein
rules-joker-forced = Jokerzwang
rules-joker-free = freier Joker
rules-joker-none = kein Joker
rules-own-boxes = eigene Felder

rules-dice-count = { $sheet } spielt man mit { $dice } Würfeln, nicht mit { $got }
rules-dice-of-other-game = { $sheet } spielt man mit { $dice } Würfeln, nicht mit { $got }; so viele hat { $other }
    .command-line = { $sheet } spielt man mit { $dice } Würfeln, nicht mit { $got }; ergänze für { $other } --game { $game }

rules-not-toml = kein gültiges TOML: { $cause }
rules-unquoted = kein gültiges TOML: Wörter stehen in Anführungszeichen, z.{ "\u00A0" }B. mode = "forced", außer true und false
rules-misspelt-key = unbekannter Schlüssel '{ $typed }'; meintest du '{ $suggestion }'?
rules-unknown-key = unbekannter Schlüssel '{ $typed }'; die Schlüssel sind { $keys }
rules-unknown-box-key = unbekannter Schlüssel '{ $typed }'; die Schlüssel eines Feldes sind { $keys }
rules-beyond-limits = { $cause } (in docs/rules.md steht, was ein Block nicht haben kann, etwa mehrere Spalten oder einen gestaffelten Bonus)
rules-duplicate-key = der Schlüssel '{ $typed }' ist zweimal angegeben
rules-set-twice = er ist zweimal angegeben
rules-set-by-both = { $other } legt das auch fest; behalte nur eins davon

rules-date = der Wert darf kein Datum sein
rules-not-one-value = der Wert darf keine Liste und kein Abschnitt sein
rules-not-a-list = hier gehört eine Liste von IDs hin, z.{ "\u00A0" }B. lower = ["chance", "yatzy"]
rules-not-a-table = hier gehört ein Abschnitt pro Feld hin, z.{ "\u00A0" }B. [box.chance]
rules-not-a-switch = '{ $typed }' ist weder true noch false
rules-not-a-need = '{ $typed }' ist keine Bedingung; schreib "any", "faces 135", Gruppen wie "3+2" oder eine Folge wie "run 4" oder "run 2-6"
rules-not-points = '{ $typed }' ist weder eine Zahl noch "matched", "matched+10", "all" oder eine Summe wie "all+50"
rules-not-an-id = '{ $typed }' taugt nicht als ID: sie hat bis zu { $most } Zeichen aus a-z, 0-9 und '-' und beginnt mit einem Buchstaben
rules-reserved = '{ $word }' bedeutet dort, wo man ein Feld eingibt, schon etwas anderes
rules-control-character = der Text darf keine Steuerzeichen enthalten
rules-text-length = der Text muss 1 bis { $most } Zeichen lang sein, nicht { $length }
rules-range = { $key } muss zwischen { $least } und { $most } liegen, nicht bei { $value }
rules-range-on-sheet = { $key } muss für { $sheet } zwischen { $least } und { $most } liegen, nicht bei { $value }
rules-no-jokers = { $key } gilt nicht für { $sheet }; die Regel gehört zu Yahtzee und Kniffel
    .command-line = { $key } gilt nicht für { $sheet }; die Regel gehört zu --game yahtzee und --game kniffel
rules-needs-box = { $key } gilt nicht für { $sheet }, wo es kein Feld { $id } gibt

rules-box-count = ein Block hat 1 bis { $most } untere Felder, nicht { $count }
rules-repeated-box = '{ $id }' steht zweimal in der Liste
rules-unknown-box = unbekanntes Feld '{ $id }'; ein neues Feld wird unter [box.ID] beschrieben, mit needs und points
rules-misspelt-box = unbekanntes Feld '{ $id }'; meintest du '{ $suggestion }'? Sonst wird ein neues Feld unter [box.ID] beschrieben, mit needs und points
rules-unlisted-box = der Block hat kein Feld '{ $id }'; nenne es in lower, um es hinzuzufügen
rules-misspelt-unlisted-box = der Block hat kein Feld '{ $id }'; meintest du '{ $suggestion }'? Sonst nenne es in lower, um es hinzuzufügen
rules-incomplete-box = ein neues Feld braucht needs und points, und '{ $missing }' fehlt
rules-upper-box = { $id } ist ein oberes Feld: jeder Block beginnt mit diesen sechs, und nur ihre Namen lassen sich ändern
rules-too-few-dice = { $id } verlangt { $needs }, dafür braucht es { $takes } Würfel, und der Block hat { $dice }
rules-no-groups = das gilt nur für ein Feld, das Gruppen wie "3+2" verlangt, und dieses verlangt "{ $needs }"
rules-name-taken = '{ $name }' steht schon für das Feld { $other }
rules-first-roll-saved = gesparte Würfe lassen sich nicht mit Punkten für den ersten Wurf verbinden, wie das Feld { $id } sie hat
rules-no-yatzy-before = ein Feld kann nur auf einen Yatzy warten, wenn ein anderes Feld des Blocks das yatzy-Feld ist

rules-setting-title = Name des Blocks
rules-setting-game = Spiel
rules-setting-mode = Reihenfolge der Felder
rules-setting-dice = Anzahl der Würfel
rules-setting-rolls = Würfe pro Runde
rules-setting-save-rolls = Ungenutzte Würfe werden gespart
rules-setting-bonus-threshold = Summe für den Bonus
rules-setting-bonus-points = Punkte für den Bonus
rules-setting-yatzy-points = Punkte für lauter gleiche
rules-setting-yatzy-adds-pips = Lauter gleiche bringen auch ihre Augen
rules-setting-four-as-two-pairs = Vier gleiche gelten als zwei Paare
rules-setting-five-as-full-house = Fünf gleiche gelten als Full House
rules-setting-joker = Jokerregel
rules-setting-extra-bonus = Bonus für jeden weiteren Fünferpasch
rules-setting-lower = Untere Felder
rules-setting-name = Name
rules-setting-needs = Verlangter Wurf
rules-setting-one-face = Eine Augenzahl darf alle Gruppen bilden
rules-setting-points = Punkte
rules-setting-first-roll = Zusatzpunkte im ersten Wurf
rules-setting-after-yatzy = Zählt erst nach einem Yatzy
rules-choice-mode-free = Frei
rules-choice-mode-upper-first = Oben zuerst
rules-choice-mode-forced = Fest
rules-choice-mode-halves = Halbzwang
rules-choice-mode-upward = Von unten
rules-choice-joker-forced = Zwang
rules-choice-joker-free = Frei
rules-choice-joker-none = Keine
