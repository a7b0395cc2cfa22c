turn-head-points = stig
turn-head-cost = kostar
turn-cost-key = Mínus sýnir tapið miðað við besta leikinn.
turn-to-go = vantar { $points }
turn-options-idle = Allir kostir birtast hér þegar teningarnir eru komnir inn.

turn-tap-all-dice = { $name }: veldu alla { $count }
turn-or-all-dice = Eða alla { $count } eins og þeir liggja.
turn-held-too = Líka þá sem þú hélst.
turn-all-dice = Allir { $count }
turn-new-dice = Bara þeir nýju
turn-which-dice = Hvorir liggja á borðinu?
turn-surplus = Ekki talið enn: { $dice }. Ef þú slærð inn alla { $count } skaltu velja { $more } í viðbót.
turn-tap-on = Slærðu inn alla { $count }? Veldu þá { $more } í viðbót.
turn-uncounted = { $face } var ekki talið með: engan tening vantar. Athugaðu teningana.
turn-not-held = { $face } var ekki talið með: enn vantar þá sem þú hélst.
turn-die-undone = Afturkallað: teningur sem sýnir { $face }.
turn-surplus-undone = Afturkallað: aukateningur sem sýnir { $face }.
turn-choice-undone = Afturkallað: leikurinn sem þú valdir.
turn-dice-first = Fyrst teningarnir

turn-throw-prompt = { $name }: þú átt að kasta
turn-throw = Kasta teningunum
turn-skip = Hlaupa yfir
turn-game-over = Spilinu er lokið

turn-give = Láta gera næst
turn-give-help = { $name } gerir næst. Síðan er komið að þeim sem hefur fyllt fæsta reiti.
turn-has-turn = { $name } á að gera. Ýttu á annað nafn til að láta einhvern annan gera.
turn-leave-question = Hættir { $name } í spilinu? Dálkurinn stendur áfram en telst ekki með í úrslitunum.
turn-move-to = Rangur dálkur? Veldu þann rétta
turn-clear = Tæma reitinn
turn-with-extra = Með aukaverðlaunum: { $points }
turn-extra-help = Merktu við reitinn þar sem fimm eins voru skráðir á ný.
turn-extra-none = Aukaverðlaun fást fyrir fimm eins þegar stig eru þegar komin í reitinn þeirra. Skráðu þá umferð fyrst í reit.

turn-too-early = þetta spil er of flókið til að tækið geti reiknað það út fyrr en í umferð { $round }
turn-miscounts = vafrinn reiknar prófdæmi rangt og gefur því engin ráð; áfram má telja stigin og uppfærsla á vafranum gæti hjálpað
