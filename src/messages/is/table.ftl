### Icelandic, model-written. The English file has the comments.

table-kind-expected = töfluna yfir bestu leikina
table-kind-targets = töfluna yfir líkur á að ná markmiði
table-kind-bonus = töfluna yfir líkur á verðlaunum
table-kind-stats = töfluna yfir dreifingu stiga
table-kind-early-targets = töfluna yfir líkur á að ná markmiði í fyrstu umferðum
table-kind-duel = töfluna yfir sigurlíkur tveggja leikmanna

table-progress-solving = Reikna { $table }
table-progress-distribution = Reikna dreifinguna
table-progress-simulation = Spila

table-building = reikna { $table } fyrir { $rules } ({ $size }) og geymi hana í { $folder }
table-rebuilding = reikna { $table } aftur fyrir { $rules } ({ $size })
table-waiting = bíð eftir að önnur keyrsla reikni { $table } fyrir { $rules }
table-solving-ahead = reikna { $table } frá þessari stöðu og áfram ({ $size }); það getur tekið smástund
table-large-folder = vistaðir útreikningar í { $folder } taka nú { $size }
    .command-line = vistaðir útreikningar í { $folder } taka nú { $size }; 'yatzy tables clean' eyðir þeim
table-cancelled = hætt var við verkið

table-faulty-file = skráin { $file } er { $fault }
table-fault-missing = ekki til
table-fault-empty = tóm
table-fault-truncated = ekki heil
table-fault-damaged = skemmd
table-fault-not-a-table = ekki útreikningur úr þessu forriti
table-fault-newer = á nýrra sniði (útgáfa { $version })
table-fault-other-rules = fyrir aðrar reglur
table-fault-unreadable = ólæsileg ({ $cause })

table-no-folder = engin mappa er til að geyma útreikninga í
    .command-line = engin mappa er til að geyma útreikninga í; nefndu möppu með --tables eða YATZY_TABLES
table-disk-full = ekki er hægt að vista { $table } í { $folder }: hún þarf { $needed } á diski en laust pláss er aðeins { $free }
table-cannot-save = ekki er hægt að vista { $table } í { $folder }: { $cause }
table-solving-in-memory = { $cause }; reikna hana í minni ({ $size })
table-not-saved = { $cause }; svara úr minni

table-job-solving = það að reikna { $table }
table-job-distribution = nákvæma dreifingin
table-job-simulation = hermunin
table-memory-short = { $job } þarf um { $needed } af minni, en laust minni er aðeins { $free }
table-memory-capped = { $job } þarf um { $needed } af minni, meira en þetta ferli má nota
table-memory-forbidden = { $job } þarf um { $needed } af minni, en hámarkið er { $limit }

table-too-early-for-advice =
    það tæki { $size } að geyma alla { $table }, sem er of mikið; ráð eru reiknuð jafnóðum frá { $round }. umferð, þegar mest { $open } { $open ->
        [one] reitur er laus
       *[other] reitir eru lausir
    }
table-too-early-for-stats = með þessum reglum rúmast nákvæma dreifingin fyrst frá { $round }. umferð; fram að því má áætla hana með hermdum spilum
    .command-line = með þessum reglum rúmast nákvæma dreifingin fyrst frá { $round }. umferð; 'yatzy simulate' áætlar dreifinguna fyrir heilt spil
table-too-early-for-chances =
    það tæki { $size } að geyma alla { $table }, sem er of mikið; líkur eru reiknaðar jafnóðum frá { $round }. umferð, þegar mest { $open } { $open ->
        [one] reitur er laus
       *[other] reitir eru lausir
    }

table-rolls-left = köst sem eftir eru verða að vera { $allowed }, ekki { $given }
table-from-zero = 0 til { $most }
table-opponents = til að spila til sigurs þurfa mótherjar að vera 1 til { $most }, ekki { $count }
table-final-score = lokastaðan { $score } er ómöguleg; hámarkið er { $most }
table-no-such-choice = sá leikur er ekki í boði
