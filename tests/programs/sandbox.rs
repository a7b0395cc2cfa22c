use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// A working folder that is also the home folder, so that no test touches the user's cache.
pub struct Sandbox(tempfile::TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The folder of the programs under test: those that cargo has just built, unless `YATZY_PROGRAMS` names others.
fn programs() -> PathBuf {
    let Some(folder) = std::env::var_os("YATZY_PROGRAMS") else {
        return Path::new(env!("CARGO_BIN_EXE_yatzy")).parent().unwrap().into();
    };
    fs::canonicalize(folder).expect("YATZY_PROGRAMS names a folder")
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64, margin: f64) {
    assert!((number(value) - expected).abs() <= margin, "{value} is not within {margin} of {expected}");
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// The fifteen boxes with 0 in each, but for `open` and those that `points` lists.
pub fn filled_but(open: &[&str], points: &str) -> String {
    let ids = yatzy_advisor::Rules::default().categories().iter().map(|each| each.id()).collect::<Vec<_>>();
    let zeros = ids.into_iter().filter(|id| !open.contains(id) && !points.contains(id)).map(|id| format!("{id}=0"));
    zeros.chain([points.into()]).collect::<Vec<_>>().join(",")
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(self.path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// A command line, with both programs first on the path.
    pub fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.0.path()).env_clear();
        command
            .env("PATH", format!("{}:/usr/bin:/bin", programs().display()))
            .env("HOME", self.0.path())
            .env("YATZY_TABLES", "tables");
        command
    }

    pub fn spawn(&self, line: &str) -> Child {
        self.command(line).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut child = self.spawn(line);
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
        // The program may rightly stop reading before the end.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }

    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        self.run(line).ok()
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    /// The commands that the help lists.
    pub fn commands(&self) -> Vec<String> {
        let help = self.text("yatzy --help");
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).map(String::from).collect();
        assert_eq!(names.last().unwrap(), "help");
        names[..names.len() - 1].into()
    }

    /// The long flags that a command's help lists, without their dashes. With no command, these are the shared ones.
    pub fn flags(&self, command: &str) -> Vec<String> {
        let help = self.text(&format!("yatzy {command} --help"));
        let listed = help.lines().filter_map(|line| line.strip_prefix("      --"));
        let flags: Vec<_> = listed.filter_map(|line| line.split([' ', '[']).next()).map(String::from).collect();
        assert!(flags.contains(&"json".into()), "{help}");
        flags
    }

    #[track_caller]
    pub fn assert_refused(&self, line: &str, cause: &str) {
        let run = self.run(line);
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""), "{line}: {}", run.err);
        assert_has(&run.err, cause);
    }
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
