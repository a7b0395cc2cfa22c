//! The dialogue of a game: ask, apply, save, and advise.

use std::path::Path;

use super::board::{self, Extent};
use super::export;
use super::prompt::Prompt;
use super::save::SaveFile;
use crate::advice::{Action, Advice, Advisor, Goal, PlanAction, Situation, Standing};
use crate::cli::advise::{goal_lines, options_table};
use crate::cli::columns::{shorten, wrap};
use crate::cli::io::{self, bold, say};
use crate::cli::outputs::FilesInUse;
use crate::cli::shell;
use crate::cli::words::{Wording, bonuses, chance_lost, counted, points_lost};
use crate::error::{Error, ErrorKind, Result, error_kind};
use crate::formats::command::Command;
use crate::formats::record::Record;
use crate::game::Cup;
use crate::game::{Match, Phase, PlayError, Step, Strategy};
use crate::rules::lattice::Node;
use crate::rules::{Category, Dice};

/// The coach keeps quiet about a loss smaller than these: points, or chance when playing for one.
const REAL_MISTAKE: (f64, f64) = (0.5, 0.005);

const HELP: &str = "\
66451        the dice; after a hold, just the new ones or all of them
Enter        take the advice
keep 66      hold other dice (also k66 or just 66; keep - holds nothing)
roll 145     hold all but these
full house   write in another box; Tab completes its name
chance=22    a turn of which you note only the box and its points
undo         take back the last entry
sheet        show the scoresheet
hint         show the advice
options      show every option and its cost
chances      show everyone's chance of winning
export FILE  write the scoresheet as CSV
quit         leave; the game is saved";

#[derive(Debug, thiserror::Error)]
enum EntryError {
    #[error("type the dice first, or a box with its points, as in chance=22")]
    NoDice,
    #[error("type your move, or hint for the advice")]
    Coached,
    #[error("type the {new} new dice, or all {all}")]
    DiceCount { new: usize, all: usize },
    #[error("cannot hold {0}; for new dice, first press Enter or type your hold")]
    NotAHold(Dice),
    #[error("cannot roll {0}, since those dice are not all showing")]
    NotShowing(Dice),
    #[error("no rolls are left; press Enter, type a box, or undo")]
    NoRolls,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nobody to beat")]
    Alone,
}
error_kind!(EntryError => Input);

pub struct Style {
    pub wording: Wording<'static>,
    /// What the advice plays for.
    pub strategy: Strategy,
    pub coach: bool,
    pub chances: bool,
}

pub struct Session {
    record: Record,
    save: SaveFile,
    advisor: Advisor,
    style: Style,
    files: FilesInUse,
    /// For the decision that is due.
    advice: Option<Advice>,
    advice_shown: bool,
}

/// What to do after a line.
enum Next {
    Ask,
    Moved,
    Leave,
}

impl Session {
    pub fn new(record: Record, save: SaveFile, advisor: Advisor, style: Style, files: FilesInUse) -> Self {
        Self { record, save, advisor, style, files, advice: None, advice_shown: false }
    }

    fn game(&self) -> &Match {
        &self.record.game
    }

    /// Changes the game, and saves it before a word is said of the change.
    fn change<T>(&mut self, change: impl FnOnce(&mut Match) -> Result<T>) -> Result<T> {
        let result = change(&mut self.record.game)?;
        self.save.write(&self.record.text()).map(|()| result)
    }

    fn name(&self, seat: usize) -> String {
        shorten(self.game().players()[seat].name.as_str(), 14)
    }

    pub fn run(&mut self, resumed: bool) -> Result<()> {
        let mut prompt = Prompt::new(self.style.wording)?;
        say("Enter takes the advice. Type sheet for the scoresheet, and help for the rest.")?;
        let was_over = self.game().phase() == Phase::Over;
        if resumed || self.game().sheets().iter().any(|sheet| !sheet.filled().is_empty()) {
            self.show_sheet(Extent::Whole, self.style.chances)?;
        }
        let mut next = Next::Moved;
        for lines in 0u64.. {
            if let Next::Moved = next {
                self.play_on(lines == 0)?;
                // A game that was over already stays open, for undo and export.
                if self.game().phase() == Phase::Over && !(was_over && lines == 0) {
                    break;
                }
            }
            let (rules, state) = (self.game().rules(), self.game().state(self.game().seat()));
            let open = rules.allowed(state.filled).iter().map(|slot| rules.category(slot)).collect();
            let line = prompt.read(&self.prompt_text(), open);
            next = match line.and_then(|line| line.map_or(Ok(Next::Leave), |line| self.obey(&line))) {
                Ok(Next::Leave) => break,
                Err(error) if error.kind() == ErrorKind::Input => {
                    say(format!("! {}", io::visible(error))).map(|()| Next::Ask)?
                }
                next => next?,
            };
        }
        let (verb, command) = if self.game().phase() == Phase::Over { ("grade", "review") } else { ("resume", "play") };
        let quoted = shell::word(self.save.path());
        say(format!("The game is saved. To {verb} it:\n  yatzy {command} {quoted}"))
    }

    fn prompt_text(&self) -> String {
        let (name, dice) = (self.name(self.game().seat()), self.game().rules().dice());
        match self.game().phase() {
            Phase::Throw { held, .. } if held.is_empty() => format!("{name}, dice> "),
            Phase::Throw { held, .. } if held.len() + 1 == dice => format!("{name}, holding {held}, 1 new die> "),
            Phase::Throw { held, .. } => format!("{name}, holding {held}, {} new dice> ", dice - held.len()),
            Phase::Decide { .. } if self.advice_shown => format!("{name}, Enter or another move> "),
            Phase::Decide { .. } => format!("{name}, your move> "),
            Phase::Over => "undo, export FILE or quit> ".into(),
        }
    }

    /// Throws the dice and plays the computer's turns until a person is needed, and shows them where they are.
    fn play_on(&mut self, mut announce: bool) -> Result<()> {
        loop {
            let (game, seat) = (self.game(), self.game().seat());
            let (computer, round) = (game.players()[seat].computer, game.sheets()[seat].filled().len() + 1);
            if game.phase() == Phase::Over {
                return say(bold(board::result(game)));
            }
            if std::mem::take(&mut announce) || game.open_turn().is_none() {
                let (rounds, total) =
                    (game.rules().slots().len(), counted(game.sheets()[seat].total().into(), "point"));
                say(format!("\nRound {round} of {rounds}: {}, {total}", self.name(seat)))?;
            }
            match (game.phase(), computer) {
                (Phase::Throw { held, rolled }, _) if computer.is_some() || game.dealing.for_all => {
                    let stream = (seat << 16 | round << 8 | rolled) as u64;
                    let roll =
                        Cup::new(game.dealing.seed.unwrap_or(0), stream).throw(Node::of(held), game.rules().dice());
                    self.change(|game| game.roll(roll.dice()))?;
                }
                (Phase::Decide { dice, rolls_left }, Some(strategy)) => {
                    let action = self.advise(strategy, dice, rolls_left)?.best().action;
                    if let Action::Keep(_) = action {
                        say(format!("{dice}: {}", self.style.wording.brief(action)))?;
                    }
                    self.act(action, Some(dice))?;
                }
                (Phase::Decide { dice, rolls_left }, None) => {
                    self.advice = Some(self.advise(self.style.strategy, dice, rolls_left)?);
                    self.advice_shown = false;
                    say(format!("Dice {dice}, {} left", counted(rolls_left.into(), "roll")))?;
                    return if self.style.coach { Ok(()) } else { self.show_advice(None) };
                }
                _ => return Ok(()),
            }
        }
    }

    fn advise(&mut self, strategy: Strategy, dice: Dice, rolls_left: u8) -> Result<Advice> {
        let mut rivals: Vec<Standing> = self.game().sheets().iter().map(Standing::of).collect();
        let own = rivals.remove(self.game().seat());
        let plan = self.advisor.plan(Situation { player: own, strategy, rivals: &rivals })?;
        Ok(Advice::new(&plan, &plan.ranked(Node::of(dice), rolls_left), Some(own.total)))
    }

    /// The advice, and the options up to `top` if that is given.
    fn show_advice(&mut self, top: Option<usize>) -> Result<()> {
        let (Phase::Decide { dice, rolls_left }, Some(advice)) = (self.game().phase(), &self.advice) else {
            return Err(EntryError::NoDice.into());
        };
        let (wording, best) = (self.style.wording, advice.best());
        let goal = if let Strategy::Target(target) = self.style.strategy {
            Goal::Target(target)
        } else {
            Goal::Win(Vec::new())
        };
        let mut lines = vec![bold(wording.instruction(best.action, dice, rolls_left))];
        lines.extend(goal_lines(advice, &goal, Some(self.game().sheets()[self.game().seat()].total()), wording));
        let tie = advice
            .choices()
            .get(1)
            .filter(|second| top.is_none() && second.loss == 0.0 && second.remaining == best.remaining);
        lines.extend(tie.map(|second| format!("Just as good: {}", wording.brief(second.action))));
        lines.extend(top.map(|top| options_table(advice, dice, wording, top)));
        self.advice_shown = true;
        say(lines.join("\n"))
    }

    fn show_sheet(&mut self, extent: Extent, with_chances: bool) -> Result<()> {
        say(format!(
            "\n{}",
            board::sheet(&self.record.game, &mut self.advisor, self.style.wording, extent, with_chances)?
        ))
    }

    fn obey(&mut self, line: &str) -> Result<Next> {
        let (rules, phase) = (self.game().rules().clone(), self.game().phase());
        let shown = match (Command::parse(&rules, line)?, phase) {
            (Command::Quit, _) | (Command::Accept, Phase::Over) => return Ok(Next::Leave),
            (Command::Help, _) => say(HELP),
            (Command::Sheet, _) => self.show_sheet(Extent::Whole, self.style.chances),
            (Command::Chances, _) if self.game().players().len() == 1 => Err(EntryError::Alone.into()),
            (Command::Chances, _) => self.show_sheet(Extent::Sums, true),
            (Command::Hint, _) => self.show_advice(Some(4)),
            (Command::Options, _) => self.show_advice(Some(usize::MAX)),
            // A file that cannot be written is no reason to end the game.
            (Command::Export(file), _) => {
                self.export(Path::new(&file)).map_err(|error| Error::input(error.to_string()))
            }
            (command, _) => return self.make_move(command, phase).map(|()| Next::Moved),
        };
        shown.map(|()| Next::Ask)
    }

    fn make_move(&mut self, command: Command, phase: Phase) -> Result<()> {
        let all = self.game().rules().dice();
        match (command, phase) {
            (Command::Undo, _) => self.undo(),
            (_, Phase::Over) => Err(PlayError::Over.into()),
            (Command::Dice(dice), Phase::Throw { held, .. }) => {
                match held.with(dice).filter(|both| both.len() == all) {
                    Some(both) => self.change(|game| game.roll(both)),
                    None if dice.len() == all || held.is_empty() => self.change(|game| game.roll(dice)),
                    None => Err(EntryError::DiceCount { new: all - held.len(), all }.into()),
                }
            }
            (Command::Dice(_) | Command::Keep(_) | Command::Reroll(_), Phase::Decide { rolls_left: 0, .. }) => {
                Err(EntryError::NoRolls.into())
            }
            (Command::Dice(held), Phase::Decide { dice, .. }) if dice.without(held).is_none() => {
                Err(EntryError::NotAHold(held).into())
            }
            (Command::Dice(held) | Command::Keep(held), Phase::Decide { .. }) => self.act(Action::Keep(held), None),
            (Command::Reroll(rolled), Phase::Decide { dice, .. }) => {
                self.act(Action::Keep(dice.without(rolled).ok_or(EntryError::NotShowing(rolled))?), None)
            }
            (Command::Accept, Phase::Decide { .. }) => match self.advice.as_ref().filter(|_| self.advice_shown) {
                Some(advice) => self.act(advice.best().action, None),
                None => Err(EntryError::Coached.into()),
            },
            (Command::Write(entry), _) => self.write(entry.category, entry.stated, None),
            _ => Err(EntryError::NoDice.into()),
        }
    }

    /// `thrown` are the dice, if they have not been shown.
    fn act(&mut self, action: Action, thrown: Option<Dice>) -> Result<()> {
        match action {
            Action::Keep(held) => self.change(|game| game.keep(held)).and_then(|()| self.judge(action)),
            Action::Score { category, .. } => self.write(category, None, thrown),
        }
    }

    fn write(&mut self, category: Category, stated: Option<(u32, u32)>, thrown: Option<Dice>) -> Result<()> {
        let seat = self.game().seat();
        let step = self.change(|game| game.write(category, stated))?;
        let (action, total) =
            (Action::of(self.game().rules(), PlanAction::Score(step)), self.game().sheets()[seat].total());
        let dice = thrown.map_or_else(String::new, |dice| format!("{dice}: "));
        let written = self.style.wording.brief(action);
        say(wrap(&format!("{dice}{} writes {written}{}; total {total}.", self.name(seat), bonuses(action))))?;
        self.judge(action)?;
        let filled = |seat: usize| self.game().sheets()[seat].filled().len();
        if filled(self.game().seat()) >= filled(seat) {
            self.show_sheet(Extent::after_round(self.game()), self.style.chances)
        } else {
            Ok(())
        }
    }

    /// Says what a person's move cost, if it was not the advice.
    fn judge(&mut self, action: Action) -> Result<()> {
        let Some(advice) = self.advice.take() else { return Ok(()) };
        let best = advice.best();
        let Some(made) = advice.choices().iter().find(|choice| choice.action == action && action != best.action) else {
            return Ok(());
        };
        let (cost, real) = match best.remaining - made.remaining {
            _ if made.probability.is_some() && made.loss > 0.0 => {
                (format!("{} in chance", chance_lost(made)), made.loss >= REAL_MISTAKE.1)
            }
            0.0 => return if self.style.coach { Ok(()) } else { say("That ties with the advice.") },
            points => (format!("{} points", points_lost(points)), points >= REAL_MISTAKE.0),
        };
        if self.style.coach && !real {
            return Ok(());
        }
        say(wrap(&format!("That costs {cost}; the best was {}.", self.style.wording.brief(best.action))))
    }

    /// Goes back to before the last thing that a person typed.
    fn undo(&mut self) -> Result<()> {
        let mut game = self.game().clone();
        let (seat, step) = loop {
            let (seat, step) = game.undo().ok_or(EntryError::NothingToUndo)?;
            let thrown = game.dealing.for_all && matches!(step, Step::Roll(_));
            if game.players()[seat].computer.is_none() && !thrown {
                break (seat, step);
            }
        };
        let brief = |play| self.style.wording.brief(Action::of(game.rules(), play));
        let what = match step {
            Step::Roll(dice) => format!("dice {dice}"),
            Step::Keep(held) => brief(PlanAction::Keep(Node::of(held))),
            Step::Write(step) => brief(PlanAction::Score(step)),
            Step::Gap => "unnoted rolls".into(),
        };
        self.change(|current| Ok(std::mem::replace(current, game)))?;
        self.advice = None;
        say(format!("Undone for {}: {what}.", self.name(seat)))
    }

    pub fn export(&self, path: &Path) -> Result<()> {
        export::write(self.game(), self.style.wording.lang, path, &self.files)
    }
}
