//! Ranked options for one position, from tables that are opened or built as they are needed.

mod answer;
mod config;
mod explain;
mod plan;
mod planner;
mod shelf;
mod win;

use std::fmt;

pub use answer::{Action, Advice, Choice, Goal, Opponent};
pub use config::Config;
pub(crate) use explain::Explanation;
pub(crate) use plan::{POINTS_TIE, Plan, Play, Rated};
pub(crate) use planner::{Aim, deferred};
pub(crate) use win::Standing;

use crate::dice::Dice;
use crate::dice::lattice::Node;
use crate::error::{Error, Result, error_kind};
use crate::rules::{Category, Rules};
use crate::sheet::{MAX_PLAYERS, Position, PositionError, Sheet};
use crate::solve::Duels;
use crate::table::Kind;
use shelf::Shelf;

#[derive(Debug, thiserror::Error)]
enum QuestionError {
    #[error("rolls left must be {}, not {given}", ["0", "0 or 1", "0, 1 or 2", "0 to 3", "0 to 4"][usize::from(*.rolls) - 1])]
    RollsLeft { given: u8, rolls: u8 },
    #[error("the sheet is for {sheet}, but the advisor is for {advisor}")]
    OtherRules { sheet: Rules, advisor: Rules },
    #[error("playing to win takes 1 to {} opponents, not {}", MAX_PLAYERS - 1, .0)]
    Opponents(usize),
    #[error("a final score of {score} is impossible; the most is {most}")]
    FinalScore { score: u32, most: u32 },
    #[error("every filled box needs its points, as in {0}=N")]
    OpponentPoints(Category),
}
error_kind!(QuestionError => Input);

/// Answers questions under one set of rules.
///
/// It maps each table when first needed. One that is missing, damaged or for other rules is solved anew and saved;
/// if it cannot be saved, it is used from memory.
pub struct Advisor {
    rules: Rules,
    shelf: Shelf,
    duels: Duels,
}

/// A question's answer, with what it was worked out from.
pub(crate) struct Consultation {
    pub position: Position,
    pub plan: Plan,
    pub ranked: Vec<Rated>,
    pub advice: Advice,
}

impl Advisor {
    /// An advisor for these rules. It does no work until it is asked something.
    pub fn new(rules: &Rules, config: &Config) -> Self {
        config.note_ignored_vectors();
        // A table file can name only the rules of format 1.
        let has_files = rules.content().format_1() == Some(*rules.settings());
        let config = if has_files { config.clone() } else { config.clone().in_memory() };
        Self::with_shelf(rules, Shelf::new(rules, &config))
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Solves the expected-score table anew, rewrites its file, and returns the expected score of an empty sheet.
    ///
    /// # Errors
    /// If memory is short, or the file cannot be written; an old file then stays as it was.
    pub fn solve(&mut self) -> Result<f64> {
        Ok(self.shelf.rewrite(Kind::Expected)?.value(self.rules.start())?)
    }

    /// Solves the whole target table anew and rewrites its file.
    ///
    /// # Errors
    /// As for [`Self::solve`], and if the table would be over 2 GB.
    pub fn solve_targets(&mut self) -> Result<()> {
        self.shelf.rewrite(Kind::Targets).map(drop)
    }

    /// Fails at once if [`Self::solve_targets`] would find the table too large.
    pub(crate) fn check_target_size(&mut self) -> Result<()> {
        self.shelf.check_size(Kind::Targets)
    }

    /// The expected points still to come, before the first roll of the sheet's next turn.
    ///
    /// # Errors
    /// If no game can have led to the sheet, or memory is short.
    pub fn expected_remaining(&mut self, sheet: &Sheet) -> Result<f64> {
        self.check_rules(sheet)?;
        self.value(Kind::Expected, sheet.position()?.state)
    }

    /// Ranks the options with `dice` showing and 0, 1 or 2 rolls left.
    ///
    /// ```
    /// use yatzy_advisor::{Advisor, Config, Goal, Rules, Sheet};
    ///
    /// let rules = Rules::default();
    /// let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
    /// let mut sheet = Sheet::parse(&rules, "1s,2s,3s,4s,5s,6s,1 par,2 par,3 like,4 like,hus,small straight,yatzy")?;
    /// sheet.set_total(220);
    /// let advice = advisor.advise(&sheet, "66666".parse()?, 0, &Goal::Target(250))?;
    /// assert_eq!(advice.best().probability, Some(1.0));
    /// # Ok::<(), yatzy_advisor::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the position is impossible, the goal needs a total that the sheet does not tell, or memory is short.
    pub fn advise(&mut self, sheet: &Sheet, dice: Dice, rolls_left: u8, goal: &Goal) -> Result<Advice> {
        Ok(self.consult(sheet, dice, rolls_left, goal)?.advice)
    }

    pub(crate) fn consult(&mut self, sheet: &Sheet, dice: Dice, rolls_left: u8, goal: &Goal) -> Result<Consultation> {
        self.check_rules(sheet)?;
        let roll = self.rules.roll(dice)?;
        if rolls_left >= self.rules.rolls() {
            return Err(QuestionError::RollsLeft { given: rolls_left, rolls: self.rules.rolls() }.into());
        }
        let position = self.position_for(sheet, roll, rolls_left)?;
        let rivals;
        let aim = match goal {
            Goal::Expected => Aim::Expected,
            Goal::Target(target) => Aim::Target { total: sheet.known_total(&position)?, target: *target },
            Goal::Win(opponents) => {
                rivals = self.rivals(opponents)?;
                Aim::Win { total: sheet.known_total(&position)?, rivals: &rivals }
            }
        };
        let (plan, from_round) = self.plan(position.state, aim)?;
        let ranked = plan.ranked(roll, rolls_left);
        let advice = Advice::new(&plan, &ranked, position.total, from_round);
        Ok(Consultation { position, plan, ranked, advice })
    }

    pub(crate) fn check_rules(&self, sheet: &Sheet) -> Result<()> {
        if *sheet.rules() == self.rules {
            return Ok(());
        }
        Err(QuestionError::OtherRules { sheet: sheet.rules().clone(), advisor: self.rules.clone() }.into())
    }

    /// What the Yatzy box holds no longer matters once the game's last dice are down and are not all alike.
    fn position_for(&self, sheet: &Sheet, roll: Node, rolls_left: u8) -> Result<Position, PositionError> {
        let last_dice = rolls_left == 0 && sheet.filled().len() + 1 == self.rules.slots().len();
        if last_dice && !self.rules.special_rolls(sheet.filled()).contains(&roll) {
            sheet.position_but_for_extras().map(|(position, _)| position)
        } else {
            sheet.open_position()
        }
    }

    fn rivals(&self, opponents: &[Opponent]) -> Result<Vec<Standing>> {
        if !(1..MAX_PLAYERS).contains(&opponents.len()) {
            return Err(QuestionError::Opponents(opponents.len()).into());
        }
        let most = self.rules.most_remaining(self.rules.start());
        let standing = |opponent: &Opponent| -> Result<Standing> {
            match *opponent {
                Opponent::Finished(score) if score > most => Err(QuestionError::FinalScore { score, most }.into()),
                Opponent::Finished(total) => {
                    Ok(Standing { state: self.rules.state(self.rules.slots(), 0, false), total })
                }
                Opponent::Sheet(ref sheet) => {
                    self.check_rules(sheet)?;
                    match sheet.position() {
                        Ok(Position { state, total: Some(total), .. }) => Ok(Standing { state, total }),
                        Ok(_) | Err(PositionError::UpperUnknown(_)) => {
                            Err(QuestionError::OpponentPoints(sheet.first_unknown()).into())
                        }
                        Err(error) => Err(error.into()),
                    }
                }
            }
        };
        let placed =
            |(opponent, number)| standing(opponent).map_err(|error: Error| error.at(format!("opponent {number}")));
        opponents.iter().zip(1..).map(placed).collect()
    }
}

impl fmt::Debug for Advisor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Advisor").field("rules", &self.rules).finish_non_exhaustive()
    }
}
