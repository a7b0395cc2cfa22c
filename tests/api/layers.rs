//! Each module of the library imports only those before it, as `docs/architecture.md` lists them.

use std::path::{Path, PathBuf};

/// `error` stands apart: every module returns its type, and it names every module's own errors.
#[rustfmt::skip]
const LAYERS: [&str; 18] = [
    "limits", "typed", "files", "rules", "stored", "runtime", "game", "engine", "tables", "advice", "analysis",
    "arrays", "formats", "companion", "training", "league", "messages", "reports",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

/// What follows each `crate::`, leaving out comments, tests, and re-exports that keep a released path.
fn imports(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim_start);
    let code = code.filter(|line| !line.starts_with("//") && *line != "pub use crate::reports;");
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    paths.map(|path| path.split(|letter: char| !letter.is_alphanumeric()).next().unwrap()).collect()
}

#[test]
fn imports_go_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layer = |module: &str| LAYERS.iter().position(|&each| each == module.replace("text", "messages"));
    let (mut upward, mut checked) = (Vec::new(), 0);
    for file in sources(&root) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module = path.iter().next().unwrap().to_str().unwrap();
        if ["bin", "lib", "error"].contains(&module) || path.iter().any(|part| part == "tests") {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("{module} is in no layer"));
        for import in imports(&std::fs::read_to_string(&file).unwrap().replace('\r', "")) {
            checked += 1;
            if import != "error" && layer(import).is_none_or(|theirs| theirs > own) {
                upward.push(format!("{} imports {import}", path.display()));
            }
        }
    }
    assert!(checked > 300 && upward.is_empty(), "{upward:#?}");
}
