//! `yatzy completions`: shell completions and man pages.

use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;
use yatzy_advisor::files::resolve;
use yatzy_advisor::text;

use crate::outputs::{cannot_write, write_file};
use crate::shared::failure::{Failure, Result};
use crate::shared::io;
use crate::shell;

pub const EXAMPLES: &str = "\
Examples:
  yatzy completions bash > yatzy.bash
  yatzy completions --install ~/.local/share";

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Args {
    /// Print this shell's completions for both programs
    shell: Option<Shell>,
    /// Write the bash, fish and zsh completions and the man pages into their usual folders below DIR
    #[arg(long, value_name = "DIR")]
    install: Option<PathBuf>,
}

/// The generators panic on a write error, so they get a buffer.
fn script(shell: Shell, program: &Command) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program.clone(), program.get_name(), &mut script);
    script
}

/// One script for both programs.
fn joined_script(shell: Shell, programs: &[Command]) -> Vec<u8> {
    let mut joined = Vec::new();
    for (place, program) in programs.iter().enumerate() {
        for line in script(shell, program).split_inclusive(|&byte| byte == b'\n') {
            // PowerShell takes `using` only before all other statements, and the first script has the same ones.
            if !(shell == Shell::PowerShell && place > 0 && line.starts_with(b"using namespace ")) {
                joined.extend(line);
            }
        }
    }
    joined
}

fn install(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, &cause))?;
    write_file(path, contents)
}

pub fn run(args: &Args, programs: [Command; 2]) -> Result<()> {
    let Some(folder) = &args.install else {
        return args.shell.iter().try_for_each(|&shell| io::print_bytes(&joined_script(shell, &programs)));
    };
    for program in programs {
        let name = program.get_name().to_string();
        install(&folder.join("bash-completion/completions").join(&name), &script(Shell::Bash, &program))?;
        install(&folder.join(format!("fish/vendor_completions.d/{name}.fish")), &script(Shell::Fish, &program))?;
        install(&folder.join(format!("zsh/site-functions/_{name}")), &script(Shell::Zsh, &program))?;
        let mut program = program.disable_help_subcommand(true);
        program.build();
        // `yatzy advise` has the page of `yatzy-advise`.
        for command in program.get_subcommands().filter(|command| command.get_name() != "advise").chain([&program]) {
            let (page, mut roff) = (clap_mangen::Man::new(command.clone()).source("yatzy-advisor"), Vec::new());
            page.render(&mut roff).map_err(Failure::of_stdout)?;
            install(&folder.join("man/man1").join(page.get_filename()), &roff)?;
        }
    }
    shell::say(text!("upkeep-installed", folder = folder.as_path()))?;
    if cfg!(unix) {
        shell::say(text!("upkeep-manpath"))?;
        io::say(format!("  export MANPATH={}:\"$MANPATH\"", shell::word(&resolve(&folder.join("man")))))?;
    }
    Ok(())
}
