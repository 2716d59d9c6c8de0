//! An attack with all its terms: an FD, a distance, bare hands, or for a GM out of turn.

use super::parts::{fd_field, told};
use crate::{
    games::rpg::{
        actions::fight::{self, TypedAttack},
        records::{ARSENAL, SeenFight, Whom, seen},
        screens::addresses::{Aim, FightPage},
    },
    rules::rpg::{
        character::Character,
        combat::{FighterId, Manner},
    },
    table::{Lens, RecordId, Result, Tx, phrase, refusal},
    ui::{Field, Input, Link, Next, Page, Pen, Reply, form},
};

form! {
    struct Terms(sheet: &Character, targets: Vec<(RecordId, String)>) = &sheet.name => {
        target: RecordId = Field::choice(phrase!("rpg-panel.target"), targets.clone()).chosen([targets[0].0]),
        weapon: Option<String> = weapon_field(sheet),
        manner: Option<Manner> = Field::word(phrase!("rpg-panel.manner")).optional().example(phrase!("rpg-panel.as-it-is")),
        fd: Option<i32> = fd_field().hint(phrase!("rpg-panel.attack-fd")),
        metres: Option<i32> = Field::figure(phrase!("rpg-panel.distance"), 0..=10_000).optional(),
    }
}

fn weapon_field(sheet: &Character) -> Field<Option<String>> {
    let weapons = sheet.weapons.iter().filter_map(|key| sheet.weapon(key, &ARSENAL)).chain([ARSENAL.unarmed.clone()]);
    let options = weapons.map(|weapon| (weapon.name.en.clone(), phrase!("rpg-text", text = &weapon.name)));
    Field::choice(phrase!("rpg-panel.weapon"), options).optional().example(phrase!("rpg-panel.as-it-is"))
}

impl Page for Aim {
    const NAME: &'static str = "rpg-aim";
    type Step = ();

    async fn draw(self, lens: Lens, _: &Pen<Self>) -> Result<Reply> {
        Link::from(FightPage).draw(lens).await
    }

    async fn act(self, (): (), tx: &Tx, input: &Input) -> Result<Next> {
        let (lens, attacker) = (tx.own_lens(), Whom::Id(self.0));
        let (seen, fight) = (seen::acting(&lens, Some(&attacker)).await?, SeenFight::running(&lens).await?);
        let targets = fight.targets(Some(FighterId(self.0.0)));
        let targets: Vec<_> = targets.into_iter().map(|each| (RecordId(each.id.0), each.label.clone())).collect();
        if targets.is_empty() {
            return Err(refusal!("rpg-illegal.target"));
        }
        let Terms { target, weapon, manner, fd, metres } = input.ask(Terms::form(seen.open()?, targets))?;
        let typed = TypedAttack { target: Whom::Id(target), weapon: weapon.as_deref(), manner, metres, fd };
        told(tx, fight::attack(tx, Some(&attacker), typed).await?)
    }
}
