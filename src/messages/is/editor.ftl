### Icelandic, model-written. The English file has the comments.

editor-sheets = Eigin blöð
editor-make-own = Búa til eigið blað
editor-no-sheets = Spilar fjölskyldan eftir sínum eigin reglum? Byrjaðu á spilinu sem er líkast og breyttu því sem er öðruvísi.
editor-start-from = Nýtt blað byggt á
editor-unsaved = Með óvistuðum breytingum
editor-delete-question = Eyða þessu blaði fyrir fullt og allt? Spil sem voru spiluð á því haldast.

editor-title = Blaðið þitt
editor-shared = Blað sem var deilt
editor-save = Vista
editor-play = Spila
editor-our-sheet = Blaðið okkar
editor-new-box = Nýr reitur
editor-name-in-use = Þú átt annað blað með þessu heiti. Breyttu heitinu eða skiptu hinu blaðinu út.
editor-replace = Skipta hinu blaðinu út
editor-save-file = Vista í skrá
editor-file-help = Skrána má opna á þessari síðu, og á skipanalínunni með --rules.
editor-less = Minna
editor-more = Meira

editor-boxes = Reitir
editor-boxes-help = Veldu reit til að endurnefna hann, breyta honum, færa hann eða fjarlægja.
editor-add-box = Bæta við reit
editor-own-box = Eigin reitur
editor-sheet-full = Það er ekki pláss fyrir fleiri reiti á blaðinu.
editor-move-up = Færa upp
editor-move-down = Færa niður
editor-remove-box = Fjarlægja
editor-examples = Dæmi
editor-first-roll = { $points } í fyrsta kasti
editor-needs-faces = tölur sem þú velur…
editor-or-else = eða þá
editor-add-need = Annað kast gildir líka
editor-remove-need = Fjarlægja þetta kast
editor-pays-fixed = föst tala
editor-pays-matched = summa teninganna sem gilda
editor-pays-all = summa allra teninganna
editor-pays-matched-plus = teningar sem gilda, og föst tala
editor-pays-all-plus = allir teningar, og föst tala
editor-how-many = Hve mörg stig

editor-worth = Meðaltal með bestu leikjum: { $points }
editor-worth-moved = { $change } við breytinguna, var { $before }
editor-work-out = Reikna meðaltalið (tekur smástund)
editor-mend-first = Lagaðu það sem er merkt með rauðu til að sjá meðaltal blaðsins.
editor-too-large = Þetta blað er of stórt til að sími reikni það út. Þú getur spilað á því, með ráðum frá { $round }. umferð. Færri reitir, föst röð eða engin geymd köst minnka það.

editor-fault-range = Sláðu inn heila tölu frá { $least } til { $most }.
editor-fault-no-faces = Veldu teningana sem þurfa að vera í kastinu.
editor-fault-too-few-dice = Til þess þarf { $takes } teninga, en blaðið er fyrir { $dice }.
editor-fault-name-taken = Þetta heiti hefur þegar aðra merkingu á blaðinu. Veldu annað.
editor-fault-first-roll = Stig fyrir fyrsta kast ganga ekki með geymdum köstum. Veldu annað hvort.
editor-fault-needs-box = Til þess þarf reitinn { $box }, sem er ekki á blaðinu.

editor-link-long = hann er of langur til að geta verið blað.
editor-link-broken = það vantar aftan á hann eða hann er skemmdur. Biddu um að fá hann sendan aftur.
editor-sheet-missing = blaðið er ekki í þessu tæki. Notaðu hnappinn Deila til að senda blað.

editor-set-aside = Þetta blað hefur sína eigin röð og húsreglur, svo breytingarnar þínar voru lagðar til hliðar.
editor-keep-mine = Nota breytingarnar mínar líka hér
editor-every-mode = Sýna alla fimm leikmátana
editor-switched-off = nei
editor-goal-target = Markmið
editor-target = Stig sem á að ná
editor-upper = Summa efri reita hingað til
editor-total = Stig alls hingað til
editor-add-opponent = Bæta við mótherja
editor-opponent-score = Mótherji { $number }: lokastig
editor-opponent-help = Hafðu reitinn auðan ef mótherjinn er enn að spila, og fylltu út dálkinn hans á blaðinu.
editor-you = Þú
editor-opponent-head = Móth. { $number }
editor-position-unfit = Staðan passar ekki við þetta val: { $cause }. Breyttu valinu eða hreinsaðu blaðið.
