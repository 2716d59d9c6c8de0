//! Takes a character through the steps of creation, one move at a time.

use super::{
    Catalogue, Character, Definition, Effect, Side,
    creation::{BUDGET, Creation, Move, Outcome, PURSE_DICE, Step},
};
use crate::{
    dice::Roller,
    rules::yaht6::loot::{Loot, LootTables},
    text::Name,
};

impl Character {
    /// What is left of the budget, at a step that has one.
    pub fn budget_left(&self, catalogue: &Catalogue) -> Option<u8> {
        let creation = self.creation.as_ref()?;
        let ids: Vec<_> = match creation.step {
            Step::Perks => self.perks.iter().map(|perk| &perk.id).collect(),
            Step::Exclusions => creation.excluded.iter().collect(),
            _ => return None,
        };
        // An excluded flaw that the GM has since deleted still cost something.
        let unknown = u8::from(creation.step == Step::Exclusions);
        let cost = |id: &Name| catalogue.get(id).map_or(unknown, |known| if known.is_racial { 0 } else { known.order });
        Some(ids.into_iter().map(cost).fold(BUDGET, u8::saturating_sub))
    }

    /// What may be chosen now.
    pub fn options<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Definition> {
        let Some(creation) = &self.creation else { return Vec::new() };
        let is_open =
            |known: &&Definition| self.can_gain(catalogue, known).is_ok() && !creation.excluded.contains(&known.id);
        if creation.step == Step::Heritage {
            return catalogue.iter().filter(|known| known.is_racial).filter(is_open).collect();
        }
        let open = |side: Side| catalogue.table(side).filter(is_open);
        let orders: Vec<_> = match creation.step {
            Step::ExtraPerk => open(Side::Flaw).map(|answer| answer.order).collect(),
            Step::ExtraFlaw => open(Side::Perk).map(|answer| answer.order).collect(),
            Step::GmFlaw | Step::GmPerk => {
                creation.pending.iter().filter_map(|id| catalogue.get(id)).map(|half| half.order).collect()
            }
            _ => (1..=self.budget_left(catalogue).unwrap_or(0)).collect(),
        };
        open(creation.step.side()).filter(|known| orders.contains(&known.order)).collect()
    }

    /// The moves that are legal now, choices aside.
    pub fn creation_moves(&self, catalogue: &Catalogue) -> Vec<Move> {
        let Some(creation) = &self.creation else { return Vec::new() };
        let has_chosen = creation.step != Step::Perks || self.budget_left(catalogue) != Some(BUDGET);
        let moves = [
            (Move::Draw, creation.step.is_the_gms() && !self.options(catalogue).is_empty()),
            (Move::Pass, !creation.step.is_the_gms() && creation.step != Step::Heritage),
            (Move::Back, has_chosen && !matches!(creation.step, Step::ExtraFlaw | Step::Heritage)),
            (Move::Finish, true),
        ];
        moves.into_iter().filter_map(|(each, is_legal)| is_legal.then_some(each)).collect()
    }

    /// None for an illegal move, which changes nothing.
    pub fn create(
        &mut self,
        catalogue: &Catalogue,
        loot: &LootTables,
        chosen: &Move,
        dice: &mut impl Roller,
    ) -> Option<Outcome> {
        let step = self.creation.as_ref()?.step;
        if !matches!(chosen, Move::Choose(_)) && !self.creation_moves(catalogue).contains(chosen) {
            return None;
        }
        let ids = match chosen {
            Move::Choose(ids) if ids.is_empty() || (ids.len() > 1 && self.budget_left(catalogue).is_none()) => {
                return None;
            }
            Move::Choose(ids) => ids.clone(),
            Move::Draw => vec![self.draw(catalogue, step.side(), dice)],
            _ => Vec::new(),
        };
        let mut sheet = self.clone();
        ids.iter().try_for_each(|id| sheet.choose(catalogue, id))?;
        let next = match (chosen, step) {
            (Move::Back, Step::GmFlaw) => Some(Step::ExtraPerk),
            (Move::Back, Step::GmPerk) => Some(Step::ExtraFlaw),
            (Move::Back, _) => Some(sheet.start_over(catalogue)),
            (_, Step::Heritage) => None,
            (Move::Finish, _) | (_, Step::GmPerk) | (Move::Pass, Step::ExtraFlaw) => {
                (sheet.has(Effect::Hybrid) && sheet.may_take_racial_perk(catalogue)).then_some(Step::Heritage)
            }
            (Move::Choose(_), _) if sheet.budget_left(catalogue).is_some_and(|left| left > 0) => Some(step),
            (_, Step::Perks) => Some(Step::Exclusions),
            (_, Step::Exclusions) => Some(Step::ExtraPerk),
            (Move::Pass, Step::ExtraPerk) | (_, Step::GmFlaw) => Some(Step::ExtraFlaw),
            (_, Step::ExtraPerk) => Some(Step::GmFlaw),
            (_, Step::ExtraFlaw) => Some(Step::GmPerk),
        };
        let pending = ids.first().filter(|_| next.is_some_and(Step::is_the_gms)).cloned();
        sheet.creation = sheet.creation.take().zip(next).map(|(creation, step)| Creation { step, pending, ..creation });
        let purse = next.is_none().then(|| sheet.fill_purse(loot, dice));
        *self = sheet;
        Some(Outcome { chosen: ids, purse })
    }

    fn choose(&mut self, catalogue: &Catalogue, id: &Name) -> Option<()> {
        let chosen = self.options(catalogue).into_iter().find(|option| option.id == *id)?;
        let creation = self.creation.as_mut()?;
        match creation.step {
            Step::Exclusions => creation.excluded.push(id.clone()),
            Step::ExtraPerk | Step::ExtraFlaw => {}
            _ => {
                // The player may have added their half by hand in the meantime.
                if let Some(half) = creation.pending.take().and_then(|half| catalogue.get(&half)) {
                    self.gain(catalogue, half).ok();
                }
                self.gain(catalogue, chosen).ok()?;
            }
        }
        Some(())
    }

    /// The book's two dice, a row then a column, thrown until they name a legal answer. A longer
    /// table than the book's takes a larger first die.
    fn draw(&self, catalogue: &Catalogue, side: Side, dice: &mut impl Roller) -> Name {
        let options = self.options(catalogue);
        let table: Vec<_> = catalogue.table(side).collect();
        let rows: Vec<_> = table.chunks(6).collect();
        loop {
            let Some(row) = rows.get(dice.roll(rows.len().max(6) as u32) as usize - 1) else { continue };
            if let Some(drawn) = row.get(dice.roll(6) as usize - 1)
                && options.iter().any(|option| option.id == drawn.id)
            {
                return drawn.id.clone();
            }
        }
    }

    fn start_over(&mut self, catalogue: &Catalogue) -> Step {
        catalogue.table(Side::Perk).for_each(|perk| self.lose(catalogue, &perk.id));
        self.creation = Some(Creation::default());
        Step::default()
    }

    fn fill_purse(&mut self, loot: &LootTables, dice: &mut impl Roller) -> u32 {
        let count = if self.has(Effect::FromScratch) { 0 } else { PURSE_DICE };
        let rupees = Loot::throw(count, loot.table(Some(self)), dice).rupees();
        self.earn(rupees);
        rupees
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{Script, Seeded};

    fn loot() -> LootTables {
        toml::from_str(include_str!("../../../../config/loot.toml")).unwrap()
    }

    fn newcomer() -> Character {
        Character { creation: Some(Creation::default()), ..Character::sample(&[Effect::SoundWaves]) }
    }

    fn choose(ids: &[&str]) -> Move {
        Move::Choose(ids.iter().map(|id| Name::new(id).unwrap()).collect())
    }

    fn play(sheet: &mut Character, moves: &[Move], faces: &[u32]) -> Option<Outcome> {
        let (book, mut dice) = (Catalogue::book(), Script::new(faces));
        moves.iter().try_fold(Outcome::default(), |_, each| sheet.create(&book, &loot(), each, &mut dice))
    }

    #[test]
    fn the_books_purchases_fit_the_budget_and_one_more_star_does_not() {
        let fitting: [&[&str]; 3] = [
            &["acrobate", "bomberman", "ceinture-noire", "statue-grecque"],
            &["chanceux", "visions"],
            &["prescience", "acrobate"],
        ];
        for ids in fitting {
            let mut sheet = newcomer();
            play(&mut sheet, &[choose(ids)], &[]).unwrap();
            assert_eq!((sheet.perks.len(), sheet.creation.unwrap().step), (ids.len() + 1, Step::Exclusions));
        }
        for ids in [["chanceux", "prescience"], ["acrobate", "acrobate"], ["acrobate", "perfect-dark"]] {
            let mut sheet = newcomer();
            assert_eq!((play(&mut sheet, &[choose(&ids)], &[]), sheet), (None, newcomer()));
        }
    }

    #[test]
    fn a_draw_skips_sixes_other_orders_and_excluded_flaws() {
        let mut sheet = newcomer();
        let moves = [Move::Pass, choose(&["nemesis"]), Move::Pass, choose(&["lie-eater"]), Move::Draw];
        let outcome = play(&mut sheet, &moves, &[6, 1, 1, 5, 5, 5, 6]).unwrap();
        assert_eq!((&*outcome.chosen[0], &*sheet.perks[1].id), ("trop-honnete", "lie-eater"));
    }

    #[test]
    fn the_purse_is_thrown_last_with_what_the_last_pair_brought() {
        let last_pair =
            |flaw| [Move::Pass, Move::Pass, Move::Pass, choose(&[flaw]), choose(&["tingle-tingle-kololin-pah"])];
        assert_eq!(play(&mut newcomer(), &last_pair("venal"), &[2; 50]).unwrap().purse, Some(1000));
        assert_eq!(play(&mut newcomer(), &last_pair("from-scratch"), &[]).unwrap().purse, Some(0));
        assert_eq!(play(&mut newcomer(), &[Move::Finish], &[2; 50]).unwrap().purse, Some(250));
    }

    #[test]
    fn whatever_is_chosen_creation_ends_with_balanced_pairs() {
        let (book, loot, mut dice) = (Catalogue::book(), loot(), Seeded::new(3));
        for _ in 0..100 {
            let (mut sheet, mut excluded) = (newcomer(), Vec::new());
            while let Some(creation) = &sheet.creation {
                excluded.clone_from(&creation.excluded);
                let choices = sheet.options(&book).into_iter().map(|option| Move::Choose(vec![option.id.clone()]));
                let chosen = dice.pick(&choices.chain(sheet.creation_moves(&book)).collect::<Vec<_>>());
                sheet.create(&book, &loot, &chosen, &mut dice).expect("what is offered is legal");
            }
            let held = |side| sheet.traits(side).iter().map(|held| book.get(&held.id).unwrap());
            let cost = |side| held(side).filter(|known| !known.is_racial).map(|known| known.order).sum::<u8>();
            assert!((cost(Side::Flaw)..=cost(Side::Flaw) + BUDGET).contains(&cost(Side::Perk)), "{sheet:?}");
            assert!(sheet.flaws.len() <= 2 && held(Side::Flaw).all(|flaw| !excluded.contains(&flaw.id)));
        }
    }
}
