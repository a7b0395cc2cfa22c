league-games = { $games } spil
league-head-wins = Sigrar
league-head-mean = Meðaltal
league-head-best = Hæst
league-head-worst = Lægst

league-better = { $one } spilar í raun betur en { $other }: { $lead } stiga forskot í spili er meira en heppni skýrir.
league-maybe-luck = { $one } fær að meðaltali { $lead } stigum meira en { $other } í innbyrðis spilum, en enn sem komið er gæti það verið heppni.
league-level = { $one } og { $other } eru með sama meðaltal í innbyrðis spilum.

league-head-to-head = Innbyrðis
league-head-ahead = Staða
league-head-lead = Munur
league-records = Met
league-highest = Flest stig
league-lowest = Fæst stig
league-widest-win = Stærsti sigur
league-longest-streak = Flestir sigrar í röð
league-streak = Sigrar í röð núna

league-luck = Heppni og leikni
league-luck-key = Stig í spili þar sem köstin voru skráð: það sem teningarnir gáfu eða tóku, og það sem mistök kostuðu.
league-rarity = Hversu sjaldgæf eru metin?
league-head-chance = Líkur
league-rarity-key = Líkurnar á minnst svo mörgum stigum í einu spili með bestu spilamennsku, sem gefur { $par } að meðaltali.

league-chart-across = Spil
league-chart-score = Lokastaða
league-chart-mean = Meðaltal síðustu spila ({ $games })

league-offer = '{ $from }' og '{ $to }' gætu verið sami leikmaður
league-offer-flag = { $offer }; ef svo er, bættu við --merge { $flag }
league-merged = '{ $from }' telst vera '{ $to }'
league-merge-met = '{ $one }' og '{ $other }' hafa spilað saman og geta því ekki verið sami leikmaður
league-merge-idle = nafnið '{ $name }' kemur hvergi fyrir
league-undated = spil sem er sleppt því dagsetningu vantar: { $games }
league-unfinished = ókláruð spil sem er sleppt: { $games }
league-copies = spil sem er sleppt því þau eru í annarri skrá: { $games }
league-empty = ekkert klárað spil fannst; nefndu lista yfir úrslit eða spilaðu með 'yatzy play'
league-empty-period = ekkert spil var klárað á þessu tímabili
league-no-luck = ekki er hægt að greina heppni frá leikni: { $cause }
league-no-rarity = ekki er hægt að meta hversu sjaldgæf metin eru: { $cause }
league-rarity-flag = bættu við --rarity til að sjá hversu sjaldgæf metin eru; það tekur smástund í fyrsta sinn

league-no-results = þetta er ekki listi yfir úrslit; hafðu eina línu fyrir hvert spil undir nöfnum leikmanna, eða eina línu fyrir hvern leikmann í spili undir Nafn og Stig
league-not-a-game = '{ $typed }' er ekki númer eða dagsetning spils eins og annað í dálkinum
league-not-a-date = '{ $typed }' er ekki dagsetning, eða ekki á sama sniði og hinar; skrifaðu hana eins og 24.12.2026
league-date-order = í '{ $typed }' gæti hvort sem er dagurinn eða mánuðurinn verið á undan
    .command-line = í '{ $typed }' gæti hvort sem er dagurinn eða mánuðurinn verið á undan; bættu við --date-order dmy|mdy
league-note-date-above = þessi spil eru án dagsetningar og fá þá sem er fyrir ofan: { $rows }
league-note-unfinished = þessi spil eru með auða reiti og teljast ekki með: { $rows }

league-title = Deildin
league-none = Ekkert klárað spil enn. Spilaðu, skráðu lokastöðu eða sæktu gömlu úrslitin.
league-period = Tímabil
league-always = Frá upphafi
league-this-month = Þessi mánuður
league-choose-days = Velja daga
league-since = Frá
league-until = Til
league-note = Skrá úrslit
league-date = Dagsetning
league-total-of = Samtals: { $name }
league-blank-total = Hafðu stigin auð hjá þeim sem spiluðu ekki.
league-add = Bæta í deildina
league-added = Spilum bætt við: { $games }
league-open-list = Sækja gömul úrslit (CSV)
league-day-first = Dagurinn er á undan
league-month-first = Mánuðurinn er á undan
league-merge = Sami leikmaður
league-keep-apart = Tveir leikmenn
