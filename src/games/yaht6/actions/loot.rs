//! Throwing loot dice, and picking up the hearts that are left.

use super::{secrets::told, wording};
use crate::{
    games::yaht6::records::{LOOT, Spoils, Taker},
    rules::secrets::Secretive,
    rules::yaht6::{
        character::{Character, Gear, Item},
        loot::Loot,
    },
    table::{Audience, Id, Phrase, Player, Result, Stored, Story, Tx, Undo, UserId, phrase, refusal},
    text::{Language, Name},
    ui::plain,
};

pub async fn search(tx: &Tx, player: Option<Player>, dice: u32) -> Result<Stored<Spoils>> {
    let looter = tx.acting_for(player).await?;
    throw(tx, &looter, tx.active(looter.id).await?, dice, Audience::Table).await
}

/// Throws the loot dice, and credits the sheet at once.
pub async fn throw(
    tx: &Tx,
    player: &Player,
    sheet: Option<Stored<Character>>,
    count: u32,
    audience: Audience,
) -> Result<Stored<Spoils>> {
    let mut dice = tx.dice();
    let loot = Loot::throw(count, LOOT.table(sheet.as_deref()), &mut dice);
    let looter = sheet.as_ref().map_or_else(|| player.name.clone(), |sheet| sheet.name.to_string());
    let (rupees, fairies) = (loot.rupees(), loot.fairies());
    let news = phrase!("log-loot", who = &looter, dice = count, found = found(rupees, loot.hearts(), fairies));
    // Told before the sheet is saved, so that its figures are worded for the table.
    let mut story = Story::default();
    story.say(player.id, news).dice(dice.thrown().iter().copied()).count("count-rupees-looted", rupees);
    story.narrow_to(audience);
    tx.note_story(story, Undo::Gm);

    let mut spoils = Spoils {
        looter,
        hearts_left: loot.hearts(),
        loot,
        purse: None,
        hides_purse: false,
        lost_fairies: false,
        takers: Vec::new(),
    };
    if let Some(mut sheet) = sheet {
        sheet.earn(rupees);
        spoils.feed(player.id, &mut sheet);
        spoils.lost_fairies = fairies > 0 && !catch_fairies(&mut sheet, fairies, tx.language())?;
        tx.save(&mut sheet).await?;
        let told = told(tx, &sheet).await?;
        (spoils.purse, spoils.hides_purse) = (told.as_ref().map(|told| told.rupees), told.is_none());
        spoils.show_last_bar(told);
    }
    tx.insert(Some(player.id), spoils).await
}

/// Says whether there was room for them.
fn catch_fairies(sheet: &mut Character, quantity: u32, language: Language) -> Result<bool> {
    let hp = u32::from(LOOT.fairy_hp.get());
    // The second name serves when the player already has another kind of fairy under the first.
    for name in [plain!(language, "loot-fairy"), plain!(language, "loot-fairy-of", hp = hp)] {
        if sheet.items.add(Item { quantity, ..Item::new(Name::new(&name)?, Gear::Fairy { hp }) }).is_ok() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The actor takes all that they can use, so a second click finds nothing to do, and two players who
/// press together are both served.
pub async fn take_hearts(tx: &Tx, id: Id<Spoils>) -> Result<Stored<Spoils>> {
    let (mut spoils, me) = (tx.get(id).await?, tx.me().id);
    let mut sheet = tx.sheet_of::<Character>(tx.me()).await?;
    let hearts = spoils.feed(me, &mut sheet);
    if hearts > 0 {
        tx.save(&mut sheet).await?;
        let line = |bar| taken(&Taker { user: me, name: sheet.name.clone(), hearts, bar });
        let (known, mut story) = (if tx.is_secret() { sheet.hearts } else { sheet.as_seen().hearts }, Story::default());
        story.say(me, line(Some(known))).on_sheet(line(None));
        tx.note_story(story, Undo::Gm);
        spoils.show_last_bar(told(tx, &sheet).await?);
        tx.save(&mut spoils).await?;
    } else if spoils.hearts_left > 0 && spoils.takers.iter().all(|taker| taker.user != me) {
        return Err(refusal!("loot-cannot-take", who = &sheet.name, healable = sheet.can_heal().is_ok()));
    }
    Ok(spoils)
}

impl Spoils {
    fn show_last_bar(&mut self, told: Option<Character>) {
        self.takers.last_mut().into_iter().for_each(|taker| taker.bar = told.as_ref().map(|told| told.hearts));
    }

    /// Lets a character absorb what they can, and gives how many hearts that was.
    fn feed(&mut self, user: UserId, sheet: &mut Character) -> u32 {
        let hearts = sheet.absorb(self.hearts_left);
        if hearts > 0 {
            self.hearts_left -= hearts;
            self.takers.push(Taker { user, name: sheet.name.clone(), hearts, bar: None });
        }
        hearts
    }
}

pub fn found(rupees: u32, hearts: u32, fairies: u32) -> Vec<Phrase> {
    let all = [
        (rupees, phrase!("loot-rupees", n = rupees)),
        (hearts, phrase!("loot-hearts", n = hearts)),
        (fairies, phrase!("loot-fairies", n = fairies)),
    ];
    let some: Vec<_> = all.into_iter().filter(|(amount, _)| *amount > 0).map(|(_, phrase)| phrase).collect();
    if some.is_empty() { vec![phrase!("loot-nothing")] } else { some }
}

pub fn taken(taker: &Taker) -> Phrase {
    phrase!("loot-taken", who = &taker.name, n = taker.hearts, hearts = wording::hearts_if_known(taker.bar))
}
