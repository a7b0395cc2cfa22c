//! The league, and the lists that it reads.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use yatzy_advisor::analysis::Review;
use yatzy_advisor::formats::{Lang, Record, decode, read_scoresheet};
use yatzy_advisor::game::Match;
use yatzy_advisor::league::{DateOrder, League, Leagues, Merge, Played, Reading, Selection};
use yatzy_advisor::messages::Voice;
use yatzy_advisor::{Advisor, Config, Game, Mode, Rules, RulesBuilder, Sheet};

fn input(name: &str) -> String {
    decode(&std::fs::read(format!("{}/tests/data/inputs/{name}.csv", env!("CARGO_MANIFEST_DIR"))).unwrap()).unwrap()
}

#[track_caller]
fn games(text: &str, flags: &RulesBuilder) -> Vec<Played> {
    Reading::new(text, flags, None).unwrap_or_else(|error| panic!("{text}\n{error}")).games
}

#[track_caller]
fn league(text: &str) -> League {
    Leagues::new(games(text, &Rules::builder()), &Selection::default()).unwrap().all[0].clone()
}

/// As `2025-12-24 Amma 231 Afi 198; ...`.
fn told(games: &[Played]) -> String {
    let game = |game: &Played| {
        let totals = game.totals().iter().map(|(name, total)| format!("{name} {total}"));
        game.date().map(|date| date.to_string()).into_iter().chain(totals).collect::<Vec<_>>().join(" ")
    };
    games.iter().map(game).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn assert_read(text: &str, expected: &str) {
    assert_eq!(told(&games(text, &Rules::builder())), expected, "{text}");
}

#[track_caller]
fn assert_refused(text: &str, parts: &[&str]) {
    let error = Reading::new(text, &Rules::builder(), None).expect_err(text).to_string();
    assert!(parts.iter().all(|part| error.contains(part)), "{text}\n{error}");
}

fn figures(league: &League) -> Vec<String> {
    let standings = league.standings().iter();
    standings
        .map(|it| format!("{} {} {} {:.2} {} {}", it.name, it.games(), it.wins, it.mean(), it.best, it.worst))
        .collect()
}

#[test]
fn each_layout_of_list_gives_its_standings() {
    assert_eq!(
        figures(&league(&input("results-wide"))),
        ["Afi 3 1.5 234.67 262 198", "Amma 3 1.5 220.67 244 187", "Þóra 2 0 187.50 205 170"]
    );
    let long = league(&input("results-long"));
    assert_eq!(figures(&long), ["Mia 3 2 234.33 301 190", "Tom 3 1 209.67 275 166"]);
    assert_eq!(
        told(long.games()),
        "2025-03-01 Mia 212 Tom 275; 2025-03-22 Mia 301 Tom 166; 2025-03-22 Mia 190 Tom 188"
    );
    assert_eq!(
        told(&games(&input("many-games"), &Rules::builder().game(Game::Yahtzee))),
        "Mia 195 Tom 235; Mia 311 Tom 182"
    );
}

#[test]
fn lists_are_read_as_people_keep_them() {
    assert_read("Ann,Bo\n200,210\n-,190\nTotal,400", "Ann 200 Bo 210; Bo 190");
    assert_read("Game,Date,Name,Score\n1,1.2.25,A,99\n1,1.2.25,B,98\n2,?,A,97", "2025-02-01 A 99 B 98; A 97");
    assert_read("Ann\n200\n210", "Ann 200; Ann 210");
    assert_read(",Ann,Bo\n2025-01-02,200,210\n,180,190", "2025-01-02 Ann 200 Bo 210; 2025-01-02 Ann 180 Bo 190");
    assert_read("2025;Ann;Bo\n1.2.2025;200;210", "2025-02-01 Ann 200 Bo 210");
    assert_read("Nr,Year,Ann,Max,Winner,Sum\n1,2024,200,210,Max,410\nMean,,200,210", "Ann 200 Max 210");
    assert_read("Dags;Dagur;Ása;Einar\n1.2.25;200;210;220", "2025-02-01 Dagur 200 Ása 210 Einar 220");
    assert_read("Yatzy\nÁsa,Einar,Chance\n200,210,220", "Ása 200 Einar 210 Chance 220");
    assert_read("Nafn;Stig\nÁsa;200\nChance;210\nÁsa;220", "Ása 200 Chance 210; Ása 220");
    assert_read("Game,Name,Total\n1,Ann,200\n2,Ann,180\n1,Bo,210", "Ann 200 Bo 210; Ann 180");
    assert_read("#,Name,Points\n1,Ann,200\n2,Bo,210\n3,Ann,180", "Ann 200 Bo 210; Ann 180");
    assert_read("Game,Name,Points\nYatzy,Ann,200\nYatzy,Ann,180\nYahtzee,Bo,500", "Ann 200; Ann 180; Bo 500");
    assert_read(
        "Date,Ann\n2025-02-01,200\n2025-01-01,190\n2025-01-01,180",
        "2025-01-01 Ann 180; 2025-01-01 Ann 190; 2025-02-01 Ann 200",
    );
}

#[test]
fn a_date_is_read_in_any_usual_spelling_and_never_guessed() {
    #[rustfmt::skip]
    let spellings = [
        "2025-11-24", "2025/11/24", "24.11.2025", "24. 11. 25", "24/11/2025", "11/24/25", "24-11-2025", "20251124", "45985",
        "2025-11-24T19:30:00Z", "11/24/2025 7:30 PM", "24-Nov-25", "Monday, November 24, 2025", "24. nóvember 2025",
        "24. marraskuuta 2025",
    ];
    for date in spellings {
        assert_read(&format!("Date;Ann;Bo\n{date};200;210"), "2025-11-24 Ann 200 Bo 210");
    }
    let open = "Date,Ann\n01/01/2025,200\n03/01/2025,210";
    assert_refused(open, &["line 3: '03/01/2025' may have the day or the month first"]);
    for (order, date) in [(DateOrder::DayFirst, "2025-01-03"), (DateOrder::MonthFirst, "2025-03-01")] {
        assert_eq!(
            told(&Reading::new(open, &Rules::builder(), Some(order)).unwrap().games[1..]),
            format!("{date} Ann 210")
        );
    }
    assert_refused("Date,Ann\n13/01/2025,200\n01/13/2025,210", &["line 3: '01/13/2025' is not a date"]);
    assert_refused("Date,Ann\n30.2.2025,200", &["line 2: '30.2.2025' is not a date"]);
}

#[test]
fn a_slip_in_a_list_is_refused_with_its_line() {
    assert_refused("Ann,Bo\n200,210\n200,375", &["line 3", "Bo", "375"]);
    assert_refused("Name,Score\nAnn,200\nBo,2l0\nCy,180", &["line 3: Bo: '2l0' is not a whole number"]);
    assert_refused("Ann,Bo\n200,210,220", &["line 2: column 3 has '220'"]);
    assert_refused("Game,Name,Score\n1,Ann,200\n1,Ann,210", &["line 3", "Ann"]);
    assert_refused("Name,Game 1,Game 2\nAnn,200,210", &["no list of results"]);
    assert_refused("Ann: 66451 keep 66\nAnn: 66451 keep 77", &["line 1"]);
    let (rules, boxes) = (Rules::default(), "match,who,box,points\noops,Mia,ones,3\n1,Mia,twos,6\n1,Mia,fours,8");
    assert!(read_scoresheet(&rules, boxes).unwrap_err().to_string().starts_with("line 2: 'oops' is not a game's"));
    assert!(read_scoresheet(&rules, &boxes.replace("oops", "#DIV/0!")).unwrap_err().to_string().starts_with("line 2"));
    assert_eq!(read_scoresheet(&rules, &boxes.replace("oops", "-,-,-,-\n1")).unwrap().players.len(), 1);
    assert_eq!(read_scoresheet(&rules, &boxes.replace("oops", "")).unwrap().players[0].start().total(), 17);
}

#[test]
fn a_sheet_counts_once_it_is_finished_whatever_its_players_are_called() {
    let rules = Rules::default();
    let rows = |row: &dyn Fn(&str, u32) -> String| -> String {
        let ids = rules.categories().iter().map(|category| category.id());
        ids.map(|id| row(id, if id == "chance" { 20 } else { 0 })).collect()
    };
    let columns =
        format!("Date,24.12.2025\nBox,Ása,Einar,Cy\n{}", rows(&|id, points| format!("{id},{points},{points},\n")));
    assert_read(&columns, "2025-12-24 Ása 20 Einar 20");
    assert_read(&columns.replace("ones,0,0", "ones,0,"), "");
    let entries = rows(&|id, points| format!("1.2.2025;Ása;{id};{points}\n"));
    assert_read(&format!("Dags;Nafn;Reitur;Stig\n{entries}2.2.2025;Ása;ones;3"), "2025-02-01 Ása 20");
    for sheet in
        ["Nafn;Reitur;Stig\nÁsa;Tvistar;6", "Reitur;Ása\nTvistar;6", "Nafn;Reitur;Stig\nÁsa;Tvistar;6\nEinar;Ásar;2"]
    {
        let players = read_scoresheet(&rules, sheet).unwrap_or_else(|error| panic!("{sheet}\n{error}")).players;
        assert_eq!((players[0].name().as_str(), players[0].start().total()), ("Ása", 6), "{sheet}");
    }
}

#[test]
fn streaks_records_and_pairs_follow_the_games() {
    let league = league("Ann,Bo,Cy\n200,100,\n210,210,90\n150,,\n300,120,170\n100,220,\n130,230,");
    let streaks: Vec<_> =
        league.standings().iter().map(|it| (it.name.as_str(), it.wins, it.longest_streak, it.streak)).collect();
    assert_eq!(streaks, [("Ann", 2.5, 3, 0), ("Bo", 2.5, 2, 2), ("Cy", 0.0, 0, 0)]);
    let feats = [league.highest(), league.lowest(), league.widest_win()]
        .map(|it| it.map(|it| format!("{} {}", it.name, it.points)).unwrap());
    assert_eq!(feats, ["Ann 300", "Cy 90", "Ann 130"]);
    let pair = &league.rivalries()[0];
    assert_eq!((pair.games, pair.ahead, pair.lead, pair.is_clear), (5, [2, 2], 12.0, false));
    assert_eq!(league.chart().series[2].points, [(2.0, 90.0), (4.0, 170.0)]);
}

#[test]
fn a_period_includes_its_days_and_no_undated_game() {
    let all = [games(&input("results-wide"), &Rules::builder()), games("Ann: total=200", &Rules::builder())].concat();
    let mut selection = Selection::default();
    (selection.since, selection.until) = ("2025-12-26".parse().ok(), "2026-01-02".parse().ok());
    let leagues = Leagues::new(all, &selection).unwrap();
    assert_eq!((leagues.all[0].games().len(), leagues.undated), (2, 1));
}

#[test]
fn spellings_are_merged_only_when_asked_and_never_in_silence() {
    let list = "Name,Score\nÞóra,200\nAnna,210\nÁnna,190\nÞóra,180\nMaria,150\nMaria,160\nThora,220\nThora,230\nMarai,140\nMarai,141\nANNA,170";
    let with = |merges: &[(&str, &str)]| {
        let mut selection = Selection::default();
        selection.merges =
            merges.iter().map(|(from, to)| Merge::new(from.parse().unwrap(), to.parse().unwrap())).collect();
        Leagues::new(games(list, &Rules::builder()), &selection)
    };
    let pairs = |merges: &[Merge]| merges.iter().map(|it| format!("{}={}", it.from, it.to)).collect::<Vec<_>>();
    let apart = with(&[]).unwrap();
    assert_eq!(pairs(&apart.offers), ["Thora=Þóra", "Marai=Maria"]);
    assert_eq!(pairs(&apart.merged), ["ANNA=Anna"]);
    let merged = with(&[("thora", "Tora"), ("Tora", "Þóra")]).unwrap();
    assert_eq!(pairs(&merged.merged), ["Thora=Þóra", "ANNA=Anna"]);
    assert!(figures(&merged.all[0]).contains(&"Þóra 4 3 207.50 230 180".into()));
    assert!(with(&[("Ánna", "Anna")]).unwrap_err().to_string().contains("have played each other"));
}

#[test]
fn the_csv_reads_back_with_its_rules_and_its_names_stay_text() {
    let own =
        Rules::builder().title("Our \"own\"; =sheet").bonus_threshold(42).lower(["chance", "yatzy"]).build().unwrap();
    let mut all = games(&input("results-wide"), &Rules::builder().mode(Mode::Forced));
    for rules in [own, Rules::preset(Game::Maxi), Rules::default()] {
        let names = ["=1+1", "Total", "a;-b", "\"Bo\", Jr", "007", "Ones", "Score", "Twos"];
        let totals: Vec<_> = names.iter().zip(100..).map(|(name, total)| (name.parse().unwrap(), total)).collect();
        all.extend(Played::of_record(&Record::of_totals(&rules, &totals).unwrap()));
    }
    let leagues = Leagues::new(all, &Selection::default()).unwrap();
    let shown =
        |leagues: &Leagues| leagues.all.iter().map(|it| (it.rules().clone(), told(it.games()))).collect::<Vec<_>>();
    for lang in [Lang::En, Lang::Is] {
        let csv = decode(leagues.csv(lang).as_bytes()).unwrap();
        assert!(csv.contains("'=1+1") && csv.contains("a;'-b"), "{csv}");
        let read = Leagues::new(games(&csv, &Rules::builder().game(Game::Yahtzee)), &Selection::default()).unwrap();
        assert_eq!(shown(&read), shown(&leagues));
    }
}

#[test]
fn luck_and_mistakes_are_those_of_the_reviews() {
    let text = "mode: forced\nlower: chance\nstart: Ann = ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18\nAnn: 66651 keep 1 11123 keep 111 11122 chance";
    let record = Record::parse(text, &Rules::builder()).unwrap();
    let review = |game: &Match| Review::new(&mut Advisor::new(game.rules(), &Config::default().in_memory()), game);
    let grade = review(record.game()).unwrap().grades()[0].clone();
    let renamed = games(&format!("title: Ours\n{text}"), &Rules::builder());
    let all = [
        games(text, &Rules::builder()),
        renamed,
        games("mode: forced\nlower: chance\nAnn: total=80", &Rules::builder()),
    ];
    let leagues = Leagues::new(all.concat(), &Selection::default()).unwrap();
    let fortune = &leagues.all[0].fortunes(review).unwrap()[0];
    assert!(grade.mistakes > 5.0 && (fortune.loss().unwrap() - grade.mistakes / grade.recorded).abs() < 1e-9);
    assert_eq!((leagues.all[0].games().len(), fortune.games, fortune.luck()), (3, 2, grade.luck));
}

#[test]
fn a_lead_is_clear_from_the_tabled_value_of_t() {
    // With a lead of 20 more or less in turn, t is mean * sqrt(games - 1) / 20. It takes 2.571 of 6 games, 2.262 of 10.
    let is_clear = |games: usize, mean: i32| {
        let rows: String = (0..games).map(|game| format!("\n{},200", 200 + mean + [20, -20][game % 2])).collect();
        league(&format!("Ann,Bo{rows}")).rivalries()[0].is_clear
    };
    assert_eq!([is_clear(6, 22), is_clear(6, 23), is_clear(10, 15), is_clear(10, 16)], [false, true, false, true]);
    // Of 7 games it takes 2.447, and these have 2.40 and 2.54.
    let odd = |mean: i32| {
        let rows: String = [20, -20, 20, -20, 20, -20, 0].map(|more| format!("\n{},200", 200 + mean + more)).concat();
        league(&format!("Ann,Bo{rows}")).rivalries()[0].is_clear
    };
    assert_eq!([odd(18), odd(19), is_clear(4, 150)], [false, true, false]);
}

#[test]
fn equal_players_are_seldom_told_apart_however_many_they_are() {
    const LEAGUES: usize = 400;
    let flags = Rules::builder().mode(Mode::Forced);
    let rules = flags.build().unwrap();
    let stats = Advisor::new(&rules, &Config::default().in_memory()).stats(&Sheet::new(&rules)).unwrap();
    let totals: Vec<u32> = (0..1000).map(|step| stats.percentile((f64::from(step) + 0.5) / 10.0)).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(23);
    let mut told_apart = |players: usize, length: usize, head_start: u32| {
        let mut list = ["A", "B", "C", "D", "E", "F", "G", "H"][..players].join(",");
        for _ in 0..LEAGUES * length {
            let score = |seat| totals[random.random_range(..totals.len())] + if seat == 0 { head_start } else { 0 };
            list += &format!("\n{}", (0..players).map(score).map(|it| it.to_string()).collect::<Vec<_>>().join(","));
        }
        let says_better = |games: &&[Played]| {
            let leagues = Leagues::new(games.to_vec(), &Selection::default()).unwrap();
            leagues.all[0].verdicts().iter().any(|it| Voice::default().say(it).contains("really is better"))
        };
        games(&list, &flags).chunks(length).filter(says_better).count() as f64 / LEAGUES as f64
    };
    let equal = [(2, 6), (2, 50), (4, 15), (8, 10), (8, 30)].map(|(players, length)| told_apart(players, length, 0));
    let unequal = told_apart(4, 50, 30);
    assert!(equal.iter().all(|&share| share < 0.08) && equal.iter().sum::<f64>() < 0.05 * 5.0, "{equal:?}");
    assert!(unequal > 0.9, "{unequal}");
}
