//! A sheet without its wording: one way to state each [`Content`](super::Content), whatever preset it started from.

use super::content::plain_pay;
use super::definition::Definition;
use super::{BoxRule, Category, Game, Joker, Rules, RulesBuilder, setting};

/// The presets that tables are named after. A later preset is not added, since stored tables would lose their names.
const NAMESAKES: [Game; 7] =
    [Game::Yatzy, Game::Maxi, Game::Yahtzee, Game::Kniffel, Game::Yacht, Game::YachtDice, Game::Danish];

impl Rules {
    /// The preset whose boxes are most like this sheet's. Rules with equal content have the same one.
    pub(crate) fn namesake(&self) -> Game {
        let sheet = &self.0.sheet;
        let distance = |game: &Game| {
            let preset = game.definition();
            let shared = counterparts(sheet, preset).iter().flatten().count();
            let lacks_jokers = sheet.has_special_rolls() && preset.joker.is_none();
            let unshared = sheet.boxes.len() + preset.boxes.len() - 2 * shared;
            (lacks_jokers, unshared, sheet.has_special_rolls() != preset.has_special_rolls())
        };
        NAMESAKES.into_iter().min_by_key(distance).unwrap_or_default()
    }

    /// The same content, stated as changes to the [namesake](Self::namesake). Boxes that it lacks are numbered.
    pub(crate) fn unworded(&self) -> RulesBuilder {
        let (sheet, game) = (&self.0.sheet, self.namesake());
        let preset = game.definition();
        let mut stated = sheet.to_builder().game(game);
        stated.boxes.clear();
        // Whether the last two can be stated depends on the namesake.
        for setting in [setting::TITLE, setting::JOKER, setting::EXTRA_BONUS] {
            stated.sheet.put(setting, None);
        }
        let mut ids = Vec::new();
        for (place, counterpart) in counterparts(sheet, preset).into_iter().enumerate() {
            if sheet.categories[place].is_upper() {
                continue;
            }
            let rule = &sheet.boxes[place];
            let id = counterpart.map_or_else(|| format!("box-{}", place + 1), |at| preset.labels[at].id().into());
            let usual_pay = counterpart.map(|at| &preset.boxes[at]).filter(|usual| usual.needs == rule.needs);
            let usual_pay = usual_pay.filter(|usual| plain_pay(usual, sheet) == plain_pay(rule, sheet));
            let pays = usual_pay.map_or_else(|| plain_pay(rule, sheet), BoxRule::pays);
            *stated.stated_box(&id) = rule.stated(None);
            stated = stated.box_points(&id, pays).box_one_face(&id, rule.one_face);
            ids.push(id);
        }
        if preset.joker.is_some() && ids.iter().any(|id| id == Category::Yatzy.id()) {
            stated = stated.joker(sheet.joker.unwrap_or(Joker::None)).extra_bonus(sheet.extra_bonus.into());
        }
        stated.lower(ids)
    }
}

/// For each box of `sheet`, the place of a box of `preset` with the same need. None is used twice.
fn counterparts(sheet: &Definition, preset: &Definition) -> Vec<Option<usize>> {
    let mut found = vec![None; sheet.boxes.len()];
    // Where the Yatzy box has rules of its own, no other box may take its id.
    if let Some(yatzy) = sheet.position(Category::Yatzy).filter(|_| sheet.singles_out_yatzy()) {
        found[yatzy] = preset.position(Category::Yatzy);
    }
    for (place, rule) in sheet.boxes.iter().enumerate() {
        let is_like = |&at: &usize| preset.boxes[at].needs == rule.needs && !found.contains(&Some(at));
        found[place] = found[place].or((0..preset.boxes.len()).find(is_like));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_without_its_wording_plays_the_same_and_is_named_after_the_nearest_preset() {
        let own_boxes = "lower = ['big', 'yatzy', 'chance']\nbox.big = { needs = '5', points = 'matched' }";
        for (text, namesake) in [
            ("save-rolls = true", Game::Yatzy),
            ("dice = 6\nfour-as-two-pairs = true", Game::Yatzy),
            ("game = 'maxi'\nrolls = 2", Game::Maxi),
            ("game = 'yahtzee'\njoker = 'none'\nextra-bonus = 0", Game::Kniffel),
            ("game = 'kniffel'\njoker = 'free'", Game::Yahtzee),
            ("game = 'yacht-dice'\ntitle = 'Ours'", Game::YachtDice),
            ("game = 'danish'\nbox.villa.name = 'Hus'", Game::Danish),
            (&format!("game = 'kniffel'\nextra-bonus = 7\n{own_boxes}"), Game::Yahtzee),
            (own_boxes, Game::Yacht),
        ] {
            let rules = RulesBuilder::from_toml(text).unwrap().build().unwrap();
            let unworded = rules.unworded().build().unwrap();
            assert_eq!((unworded.content(), unworded.game()), (rules.content(), namesake), "{text}");
            assert_eq!(unworded.unworded(), rules.unworded(), "{text}");
        }
        for game in NAMESAKES {
            assert_eq!(Rules::preset(game).unworded().build().unwrap(), Rules::preset(game));
        }
    }
}
