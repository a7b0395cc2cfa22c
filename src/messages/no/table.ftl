### Norwegian (Bokmål), model-written. The English file has the comments.

table-kind-expected = listen over beste trekk
table-kind-targets = listen over sjanser for å nå et mål
table-kind-bonus = listen over bonussjanser
table-kind-stats = poengfordelingen
table-kind-early-targets = listen over sjanser for å nå et mål i tidlige runder
table-kind-duel = listen over vinnersjanser for to spillere

table-progress-solving = Regner ut { $table }
table-progress-distribution = Regner ut fordelingen
table-progress-simulation = Spiller

table-building = bygger { $table } for { $rules } ({ $size }) i { $folder }
table-rebuilding = bygger { $table } for { $rules } på nytt ({ $size })
table-waiting = venter på at en annen kjøring skal bygge { $table } for { $rules }
table-solving-ahead = regner ut den delen av { $table } som kommer etter denne stillingen ({ $size }); det kan ta en stund
table-large-folder = de lagrede utregningene i { $folder } tar nå { $size }
    .command-line = de lagrede utregningene i { $folder } tar nå { $size }; 'yatzy tables clean' fjerner dem
table-cancelled = jobben ble avbrutt

table-faulty-file = filen { $file } { $fault }
table-fault-missing = mangler
table-fault-empty = er tom
table-fault-truncated = er avkortet
table-fault-damaged = er skadet
table-fault-not-a-table = er ikke en utregning fra dette programmet
table-fault-newer = har et nyere format (versjon { $version })
table-fault-other-rules = gjelder andre regler
table-fault-unreadable = kan ikke leses ({ $cause })

table-no-folder = det finnes ingen mappe å lagre utregninger i
    .command-line = det finnes ingen mappe å lagre utregninger i; oppgi en med --tables eller YATZY_TABLES
table-disk-full = kan ikke lagre { $table } i { $folder }: den trenger { $needed } på disken, og bare { $free } er ledig
table-cannot-save = kan ikke lagre { $table } i { $folder }: { $cause }
table-solving-in-memory = { $cause }; regner den ut i minnet ({ $size })
table-not-saved = { $cause }; svarer fra minnet

table-job-solving = å regne ut { $table }
table-job-distribution = den eksakte fordelingen
table-job-simulation = simuleringen
table-memory-short = { $job } krever rundt { $needed } minne, og bare { $free } er ledig
table-memory-capped = { $job } krever rundt { $needed } minne, mer enn denne prosessen får bruke
table-memory-forbidden = { $job } krever rundt { $needed } minne, og grensen er { $limit }

table-too-early-for-advice =
    hele { $table } ville tatt { $size }, som er for mye; tips regnes ut ved behov fra runde { $round }, når høyst { $open } felt er { $open ->
        [one] ledig
       *[other] ledige
    }
table-too-early-for-stats = med disse reglene får den eksakte fordelingen plass først fra runde { $round }; før det kan den anslås med simulerte spill
    .command-line = med disse reglene får den eksakte fordelingen plass først fra runde { $round }; 'yatzy simulate' anslår den for et helt spill
table-too-early-for-chances =
    hele { $table } ville tatt { $size }, som er for mye; sjanser regnes ut ved behov fra runde { $round }, når høyst { $open } felt er { $open ->
        [one] ledig
       *[other] ledige
    }

table-rolls-left = antall kast igjen må være { $allowed }, ikke { $given }
table-from-zero = 0 til { $most }
table-opponents = å spille for seier krever 1 til { $most } motstandere, ikke { $count }
table-final-score = sluttsummen { $score } er umulig; det høyeste er { $most }
table-no-such-choice = det trekket er ikke blant valgene
