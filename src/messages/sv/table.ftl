### Swedish, model-written. The English file has the comments.

table-kind-expected = listan över bästa drag
table-kind-targets = listan över chanser att nå ett mål
table-kind-bonus = listan över bonuschanser
table-kind-stats = poängfördelningen
table-kind-early-targets = listan över chanser att nå ett mål i tidiga omgångar
table-kind-duel = listan över vinstchanser för två spelare

table-progress-solving = Räknar ut { $table }
table-progress-distribution = Räknar ut fördelningen
table-progress-simulation = Spelar

table-building = bygger { $table } för { $rules } ({ $size }) i { $folder }
table-rebuilding = bygger om { $table } för { $rules } ({ $size })
table-waiting = väntar på att en annan körning ska bygga { $table } för { $rules }
table-solving-ahead = räknar ut den del av { $table } som ligger efter det här läget ({ $size }); det kan ta en stund
table-large-folder = de sparade beräkningarna i { $folder } tar nu { $size }
    .command-line = de sparade beräkningarna i { $folder } tar nu { $size }; 'yatzy tables clean' tar bort dem
table-cancelled = jobbet avbröts

table-faulty-file = filen { $file } { $fault }
table-fault-missing = saknas
table-fault-empty = är tom
table-fault-truncated = är avkortad
table-fault-damaged = är skadad
table-fault-not-a-table = är ingen beräkning från det här programmet
table-fault-newer = har ett nyare format (version { $version })
table-fault-other-rules = gäller andra regler
table-fault-unreadable = går inte att läsa ({ $cause })

table-no-folder = det finns ingen cachemapp att spara beräkningar i
    .command-line = det finns ingen cachemapp att spara beräkningar i; ange en med --tables eller YATZY_TABLES
table-disk-full = kan inte spara { $table } i { $folder }: den kräver { $needed } på disken och bara { $free } är ledigt
table-cannot-save = kan inte spara { $table } i { $folder }: { $cause }
table-solving-in-memory = { $cause }; räknar ut den i minnet ({ $size })
table-not-saved = { $cause }; svarar från minnet

table-job-solving = att räkna ut { $table }
table-job-distribution = den exakta fördelningen
table-job-simulation = simuleringen
table-memory-short = { $job } kräver omkring { $needed } minne, och bara { $free } är ledigt
table-memory-capped = { $job } kräver omkring { $needed } minne, mer än den här processen får använda
table-memory-forbidden = { $job } kräver omkring { $needed } minne, och gränsen är { $limit }

table-too-early-for-advice =
    hela { $table } skulle ta { $size }, vilket är för mycket; tips räknas ut vid behov från omgång { $round }, när högst { $open } { $open ->
        [one] ruta är ledig
       *[other] rutor är lediga
    }
table-too-early-for-stats = med de här reglerna får den exakta fördelningen plats först från omgång { $round }; dessförinnan kan den uppskattas med simulerade spel
    .command-line = med de här reglerna får den exakta fördelningen plats först från omgång { $round }; 'yatzy simulate' uppskattar den för ett helt spel
table-too-early-for-chances =
    hela { $table } skulle ta { $size }, vilket är för mycket; chanser räknas ut vid behov från omgång { $round }, när högst { $open } { $open ->
        [one] ruta är ledig
       *[other] rutor är lediga
    }

table-rolls-left = antalet kast kvar måste vara { $allowed }, inte { $given }
table-from-zero = 0 till { $most }
table-opponents = att spela för vinst kräver 1 till { $most } motståndare, inte { $count }
table-final-score = slutpoängen { $score } är omöjlig; det högsta är { $most }
table-no-such-choice = det draget finns inte bland alternativen
