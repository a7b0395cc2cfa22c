### Danish, model-written. The English file has the comments.

table-kind-expected = listen over bedste træk
table-kind-targets = listen over chancer for at nå et mål
table-kind-bonus = listen over bonuschancer
table-kind-stats = pointfordelingen
table-kind-early-targets = listen over chancer for at nå et mål i de første runder
table-kind-duel = listen over vinderchancer for to spillere

table-progress-solving = Udregner { $table }
table-progress-distribution = Udregner fordelingen
table-progress-simulation = Spiller

table-building = bygger { $table } til { $rules } ({ $size }) i { $folder }
table-rebuilding = genopbygger { $table } til { $rules } ({ $size })
table-waiting = venter på, at en anden kørsel bygger { $table } til { $rules }
table-solving-ahead = udregner den del af { $table }, der ligger efter denne stilling ({ $size }); det kan tage lidt tid
table-large-folder = de gemte udregninger i { $folder } fylder nu { $size }
    .command-line = de gemte udregninger i { $folder } fylder nu { $size }; 'yatzy tables clean' fjerner dem
table-cancelled = opgaven blev afbrudt

table-faulty-file = filen { $file } { $fault }
table-fault-missing = mangler
table-fault-empty = er tom
table-fault-truncated = er afkortet
table-fault-damaged = er beskadiget
table-fault-not-a-table = er ikke en udregning fra dette program
table-fault-newer = har et nyere format (version { $version })
table-fault-other-rules = er til andre regler
table-fault-unreadable = kan ikke læses ({ $cause })

table-no-folder = der er ingen cachemappe at gemme udregninger i
    .command-line = der er ingen cachemappe at gemme udregninger i; angiv en med --tables eller YATZY_TABLES
table-disk-full = kan ikke gemme { $table } i { $folder }: den kræver { $needed } på disken, og kun { $free } er ledigt
table-cannot-save = kan ikke gemme { $table } i { $folder }: { $cause }
table-solving-in-memory = { $cause }; udregner den i hukommelsen ({ $size })
table-not-saved = { $cause }; svarer fra hukommelsen

table-job-solving = udregningen af { $table }
table-job-distribution = den præcise fordeling
table-job-simulation = simuleringen
table-memory-short = { $job } kræver omkring { $needed } hukommelse, og kun { $free } er ledigt
table-memory-capped = { $job } kræver omkring { $needed } hukommelse, mere end denne proces må bruge
table-memory-forbidden = { $job } kræver omkring { $needed } hukommelse, og grænsen er { $limit }

table-too-early-for-advice =
    hele { $table } ville fylde { $size }, og det er for meget; tip udregnes efter behov fra runde { $round }, når højst { $open } { $open ->
        [one] felt er ledigt
       *[other] felter er ledige
    }
table-too-early-for-stats = med disse regler er der først plads til den præcise fordeling fra runde { $round }; inden da kan den anslås med simulerede spil
    .command-line = med disse regler er der først plads til den præcise fordeling fra runde { $round }; 'yatzy simulate' anslår den for et helt spil
table-too-early-for-chances =
    hele { $table } ville fylde { $size }, og det er for meget; chancer udregnes efter behov fra runde { $round }, når højst { $open } { $open ->
        [one] felt er ledigt
       *[other] felter er ledige
    }

table-rolls-left = antallet af slag tilbage skal være { $allowed }, ikke { $given }
table-from-zero = 0 til { $most }
table-opponents = at spille for at vinde kræver 1 til { $most } modstandere, ikke { $count }
table-final-score = slutsummen { $score } er umulig; det højeste er { $most }
table-no-such-choice = det træk er ikke blandt mulighederne
