use std::fs;

use crate::sandbox::{Sandbox, assert_has};

const ASK: &str = "yatzy-advise --dice 66451";
const FREE: &str = "tables/yatzy-free.expected.yzt";

#[test]
fn a_missing_table_is_built_once_with_one_line_on_stderr() {
    let sandbox = Sandbox::new();
    let (first, second) = (sandbox.run(ASK), sandbox.run(ASK));
    assert_eq!((first.err.lines().count(), second.err.as_str()), (1, ""));
    assert_eq!(first.ok(), second.ok());
}

#[test]
fn tables_go_to_the_flag_then_the_variable_then_the_cache() {
    let sandbox = Sandbox::new();
    sandbox.text("yatzy solve --mode forced --tables chosen");
    assert_eq!(sandbox.files("."), ["chosen"]);
    assert!(sandbox.command("yatzy solve --mode forced").env_remove("YATZY_TABLES").output().unwrap().status.success());
    let cache = if cfg!(target_os = "macos") { "Library/Caches/yatzy-advisor" } else { ".cache/yatzy-advisor" };
    assert_eq!(sandbox.files(cache), ["yatzy-forced.expected.yzt"]);
}

#[test]
fn a_faulty_table_is_rebuilt_and_never_used() {
    let sandbox = Sandbox::new();
    let answer = sandbox.text(ASK);
    let other = sandbox.json("yatzy solve --mode free --bonus-points 35");
    let [sound, other] =
        [FREE, other["modes"][0]["file"].as_str().unwrap()].map(|file| fs::read(sandbox.path(file)).unwrap());
    let changed = |range: std::ops::Range<usize>, byte: u8| {
        [&sound[..range.start], &vec![byte; range.len()], &sound[range.end..]].concat()
    };
    for (contents, fault) in [
        (Vec::new(), "empty"),
        (sound[..sound.len() / 2].to_vec(), "truncated"),
        ([&sound[..], b"more"].concat(), "damaged"),
        (changed(4096..sound.len(), 0), "damaged"),
        (changed(1_000_000..1_000_004, 0xff), "damaged"),
        (changed(20..21, 0), "damaged"),
        (changed(8..9, 3), "in a newer format (version 3)"),
        (b"my notes".to_vec(), "not a saved calculation"),
        ([&sound[..4096], &other[4096..]].concat(), "damaged"),
        (other, "for other rules"),
    ] {
        sandbox.write(FREE, contents);
        let verified = sandbox.run("yatzy tables verify");
        assert_eq!(verified.status, Some(1));
        assert_has(&verified.out, fault);
        let run = sandbox.run(ASK);
        assert_has(&run.err, &format!("is {fault}; rebuilding"));
        assert_eq!(run.ok(), answer);
        assert!(fs::read(sandbox.path(FREE)).unwrap() == sound);
    }
    sandbox.text("yatzy tables verify");
}

#[test]
fn damage_that_leaves_the_time_of_the_file_alone_is_mended_when_it_is_met() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "Ann: 66451 keep 566");
    let others = ["yatzy-advise --dice 66451 --opponent ones=3", "yatzy simulate --games 50", "yatzy review game.txt"];
    for command in [ASK].into_iter().chain(others) {
        let answer = sandbox.text(command);
        let (sound, saved) = (fs::read(sandbox.path(FREE)).unwrap(), fs::metadata(sandbox.path(FREE)).unwrap());
        sandbox.write(FREE, [&sound[..sound.len() / 2], &vec![0; sound.len().div_ceil(2)]].concat());
        let file = fs::File::options().write(true).open(sandbox.path(FREE)).unwrap();
        file.set_modified(saved.modified().unwrap()).unwrap();
        let run = sandbox.run(command);
        assert_has(&run.err, "is damaged; rebuilding");
        assert_eq!(run.ok(), answer);
        assert!(fs::read(sandbox.path(FREE)).unwrap() == sound);
    }
}

#[test]
fn damage_deep_in_a_large_table_is_mended_when_it_is_met() {
    let (sandbox, file) = (Sandbox::new(), "tables/maxi-upper-first.targets.yzt");
    let ask = "yatzy-advise --game maxi --mode upper-first --dice 664511 --target 280 --json";
    let answer = sandbox.text(ask);
    let mut bytes = fs::read(sandbox.path(file)).unwrap();
    let end = bytes.len();
    assert!(end > 10_000_000);
    bytes[end / 2..end - end / 1000].fill(0);
    sandbox.write(file, bytes);
    let run = sandbox.run(ask);
    assert_has(&run.err, "is damaged; rebuilding");
    assert_eq!(run.ok(), answer);
}

#[test]
fn a_kill_or_a_full_disk_in_mid_write_leaves_the_old_table_whole() {
    let sandbox = Sandbox::new();
    let answer = sandbox.text(ASK);
    // Past the size limit a write fails if the signal is ignored, and else kills the process.
    let full = sandbox.run("sh -c 'trap \"\" XFSZ; ulimit -f 1000; exec yatzy solve --mode free'");
    assert_eq!((full.status, sandbox.files("tables").len()), (Some(1), 1));
    assert_has(&full.err, "cannot save");
    let killed = sandbox.run("sh -c 'ulimit -c 0; ulimit -f 1000; exec yatzy solve --mode free'");
    assert_eq!((killed.status, sandbox.files("tables").len()), (None, 2));
    let after = sandbox.run(ASK);
    assert_eq!((after.out, after.err), (answer.clone(), String::new()));
    assert_has(&sandbox.text("yatzy tables verify"), "unfinished");
    sandbox.text("yatzy solve --mode free");
    assert_eq!(sandbox.files("tables").len(), 1);
    let first_use = sandbox.run(&format!("sh -c 'trap \"\" XFSZ; ulimit -f 1000; exec {ASK} --tables new'"));
    assert_has(&first_use.err, "answering from memory");
    assert_eq!(first_use.ok(), answer);
}

#[test]
fn racing_first_runs_all_answer() {
    let sandbox = Sandbox::new();
    let racers: Vec<_> = (0..6).map(|_| sandbox.spawn(ASK)).collect();
    for racer in racers {
        assert_has(&String::from_utf8(racer.wait_with_output().unwrap().stdout).unwrap(), "249.28");
    }
    assert_eq!(sandbox.files("tables"), ["yatzy-free.expected.yzt"]);
    sandbox.text("yatzy tables verify");
}

#[test]
fn with_no_writable_folder_it_answers_from_memory() {
    let sandbox = Sandbox::new();
    sandbox.write("tables", "a file is in the way");
    let run = sandbox.run(ASK);
    assert_has(&run.err, "working it out in memory");
    assert_has(&run.ok(), "249.28");
    assert_eq!(sandbox.run("yatzy solve").status, Some(1));
}

#[test]
fn cleaning_removes_only_its_own_files() {
    let sandbox = Sandbox::new();
    sandbox.text("yatzy solve");
    fs::copy(sandbox.path(FREE), sandbox.path("tables/backup.yzt")).unwrap();
    ["README.md", ".notes.abcdef.tmp", ".yatzy-free.expected.yzt.abcdef.tmp"]
        .iter()
        .for_each(|name| sandbox.write(&format!("tables/{name}"), "x"));
    assert_eq!(sandbox.json("yatzy tables list")["tables"].as_array().unwrap().len(), 4);
    sandbox.text("yatzy tables clean");
    assert_eq!(sandbox.files("tables"), [".notes.abcdef.tmp", "README.md", "backup.yzt"]);
}

/// The FNV-1a hashes of the files that release 0c7a4c8 writes in the test below. Two are the exception: its bonus
/// tables without saved rolls hold chances that differ from ours by rounding, at most 5e-7.
const RELEASED: [(&str, u64); 15] = [
    ("maxi-forced-b19debe6.bonus.yzt", 0x904c7a0317baa5a7),
    ("maxi-forced-b19debe6.expected.yzt", 0x53236224348f6aef),
    ("yacht-upper-first-e1bff545.bonus.yzt", 0xe693677634c867a7),
    ("yacht-upper-first-e1bff545.expected.yzt", 0x2e5eaee8d13665b7),
    ("yacht-upper-first-e1bff545.stats.yzt", 0x8c7c80f845984142),
    ("yacht-upper-first-e1bff545.targets.yzt", 0xaf50361aa472c733),
    ("yahtzee-free-19dfece9.bonus.yzt", 0x59b43f7ce37941e7),
    ("yahtzee-free-19dfece9.expected.yzt", 0xef074fa2be0c32f2),
    ("yahtzee-free-19dfece9.stats.yzt", 0xa5b1f665367ba3ba),
    ("yahtzee-free-19dfece9.targets.yzt", 0xd41923c63a352155),
    ("yahtzee-free-c6b865b8.bonus.yzt", 0x1b3a77c5cee89440),
    ("yahtzee-free-c6b865b8.expected.yzt", 0x5b50cee190aa800c),
    ("yatzy-forced.duel.yzt", 0xd0728b37e5c01c39),
    ("yatzy-forced.expected.yzt", 0x8b4c23b6d12b2154),
    ("yatzy-free.expected.yzt", 0x727d1cc3944a65a3),
];

fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf29ce484222325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3))
}

#[test]
fn tables_have_the_released_bytes_on_any_threads_and_vectors() {
    for (threads, vectors) in [(2, ""), (5, "sse2"), (1, "portable")] {
        let sandbox = Sandbox::new();
        sandbox.write("five.toml", "game = 'yahtzee'\nbonus-threshold = 12\nlower = ['full-house', 'yatzy']");
        sandbox.write(
            "six.toml",
            "game = 'maxi'\nmode = 'upper-first'\nlower = ['three-pairs', 'villa', 'chance', 'yatzy']",
        );
        let run = |args: &str| sandbox.json(&format!("env YATZY_SIMD={vectors} yatzy {args} --threads {threads}"));
        let used = run("solve --mode free")["vectors"].clone();
        assert_eq!(used == vectors, vectors == "portable" || vectors == "sse2" && cfg!(target_arch = "x86_64"));
        for args in [
            "solve --rules five.toml --mode free --targets",
            "stats --rules five.toml",
            "advise --rules five.toml --dice 66451 --explain",
            "advise --rules five.toml --dice 66451 --explain --save-rolls",
            "solve --rules six.toml --mode upper-first --targets",
            "stats --rules six.toml",
            "advise --rules six.toml --dice 664512 --explain",
            "advise --game maxi --mode forced --dice 664512 --explain --save-rolls",
            "advise --mode forced --dice 66451 --opponent ones=3",
        ] {
            run(args);
        }
        assert_eq!(sandbox.files("tables"), RELEASED.map(|(name, _)| name));
        for (name, released) in RELEASED {
            assert_eq!(hash(&fs::read(sandbox.path("tables").join(name)).unwrap()), released, "{name} on {used}");
        }
    }
}
