//! The manual against the programs.

use std::fs;

use crate::sandbox::{Sandbox, assert_has, project};

/// Runs each `$ command` of a page's `console` blocks, and compares its stdout with the lines below it, in which
/// `...` stands for any lines. `$ cat FILE` instead creates the file from them.
fn check_page(page: &str) -> usize {
    let (sandbox, text) = (Sandbox::new(), fs::read_to_string(project(page)).unwrap());
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .map(|example| example.split_once('\n').unwrap_or((example, "")))
        .collect();
    for &(command, shown) in &examples {
        if let Some(file) = command.strip_prefix("cat ") {
            sandbox.write(file, shown);
            continue;
        }
        let line = command.replace("cargo run --release --bin yatzy-advise --", "yatzy-advise");
        let printed = sandbox.text(&format!("sh -c {}", shlex::try_quote(&line).unwrap()));
        let shown: String = shown.trim_end().lines().flat_map(|line| [line, "\n"]).collect();
        let mut rest = printed.as_str();
        for (place, part) in shown.split("...\n").enumerate() {
            let at = rest.find(part).filter(|&at| at == 0 || place > 0);
            rest = &rest[at.unwrap_or_else(|| panic!("{page}: {command} prints\n{printed}")) + part.len()..];
        }
        assert!(rest.is_empty() || shown.ends_with("...\n"), "{page}: {command} also prints\n{rest}");
    }
    examples.len()
}

#[test]
fn the_examples_print_what_the_pages_show() {
    let manual = ["advice", "rules", "play", "scoresheets", "improve", "guide", "league", "analysis", "languages"]
        .map(|name| format!("docs/{name}.md"));
    for page in manual.iter().map(String::as_str).chain(["README.md"]) {
        assert!(check_page(page) > 0, "{page}");
    }
}

#[test]
fn the_readmes_chart_is_current() {
    let sandbox = Sandbox::new();
    sandbox.text("yatzy compare --svg modes.svg");
    assert!(
        sandbox.read("modes.svg") == fs::read_to_string(project("docs/modes.svg")).unwrap(),
        "run: cargo run -- compare --svg docs/modes.svg"
    );
}

#[test]
fn the_installed_completions_and_man_pages_cover_every_command_and_flag() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.text("yatzy completions --install share"), "export MANPATH=");
    let scripts =
        ["bash-completion/completions/yatzy", "fish/vendor_completions.d/yatzy.fish", "zsh/site-functions/_yatzy"];
    let scripts = scripts.map(|script| sandbox.read(&format!("share/{script}")));
    for command in sandbox.commands() {
        let page = sandbox.read(&format!("share/man/man1/yatzy-{command}.1")).replace("\\-", "-");
        assert_has(&page, &format!(".TH yatzy-{command} 1"));
        assert_has(&sandbox.read("share/man/man1/yatzy.1"), &format!("yatzy\\-{command}(1)"));
        for flag in sandbox.flags(&command) {
            assert_has(&page, &format!("--{flag}"));
            scripts.iter().for_each(|script| assert_has(script, &flag));
        }
    }
    for program in ["yatzy", "yatzy-advise"] {
        let completed = sandbox.text(&format!("bash -c '. share/bash-completion/completions/{program}; complete -p'"));
        assert!(completed.ends_with(&format!(" {program}\n")), "{completed}");
    }
}

#[test]
fn the_powershell_script_has_its_using_statements_first() {
    let script = Sandbox::new().text("yatzy completions powershell");
    let (head, rest) = script.split_once("Register-ArgumentCompleter").unwrap();
    assert_has(head, "using namespace System.Management.Automation");
    assert_has(rest, "-CommandName 'yatzy-advise'");
    assert!(!rest.contains("using namespace"));
}
