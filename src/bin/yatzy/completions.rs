//! `yatzy completions`: shell completions and man pages.

use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;

use super::io::{self, IoError};
use super::shell;
use crate::error::Result;
use crate::files::{folder_of, resolve};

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
    let folder = folder_of(path);
    std::fs::create_dir_all(folder).map_err(|cause| IoError::File { path: folder.into(), cause })?;
    io::write_file(path, contents)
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
            page.render(&mut roff).map_err(IoError::Output)?;
            install(&folder.join("man/man1").join(page.get_filename()), &roff)?;
        }
    }
    io::say(format!("Wrote completions and man pages below {}", io::visible(folder.display())))?;
    if cfg!(unix) {
        let pages = shell::word(&resolve(&folder.join("man")));
        io::say(format!(
            "If 'man yatzy' finds nothing, add this to your shell's profile:\n  export MANPATH={pages}:\"$MANPATH\""
        ))?;
    }
    Ok(())
}
