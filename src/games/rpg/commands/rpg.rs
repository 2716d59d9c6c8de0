//! `/rpg`: tests, the sheet, fear, care and experience.

use super::{
    answer::narrate,
    options::{
        Ability, AttributeScore, Bonus, Courage, DiceText, Fd, List, MaxHp, Points, Rating, Score, Who, abilities,
        all_names, carried_names, gear_names, own_names, rival_abilities, skill_names, states, whom,
    },
};
use crate::{
    games::rpg::{
        actions::{
            Account, armoury,
            care::{self, Treatment},
            checks, fear,
            sheet::{self, Edits},
            surgery::{self, Ruling},
        },
        records::{Retry, TestVisibility, TypedTest, Whom, seen},
        screens::{
            self,
            telling::{self, Again},
        },
    },
    rules::rpg::{
        care::Care,
        character::Figure,
        fear::Fear,
        growth::{Marks, Master},
        house::{HouseGear, Make},
    },
    table::{Player, Result, refusal},
    text::Name,
    ui::{Answer, Call, Choice, Command, Context, Given, Press, Text, Within},
};

pub fn all() -> Vec<Command> {
    let tests_and_sheet = [test(), oppose(), million(), odds(), create(), edit(), fear(), phobia()];
    tests_and_sheet.into_iter().chain([heal(), rest(), condition(), award(), improve(), learn(), gear()]).collect()
}

fn typed_test(skill: Option<Score>, ability: Option<Ability>, fd: Option<Fd>) -> TypedTest {
    TypedTest { skill: skill.given(), ability: ability.given(), fd: fd.given(), is_undoubled: false }
}

#[poise::command(slash_command)]
async fn test(
    ctx: Context<'_>,
    skill: Option<Score>,
    fd: Option<Fd>,
    #[autocomplete = "abilities"] ability: Option<Ability>,
    undoubled: Option<bool>,
    visibility: Option<Choice<TestVisibility>>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let typed = TypedTest { is_undoubled: undoubled == Some(true), ..typed_test(skill, ability, fd) };
    let visibility = visibility.given().unwrap_or_default();
    narrate(ctx, |tx| async move { checks::roll(&tx, Retry::Test(whom(character), typed, visibility)).await }).await
}

#[poise::command(slash_command)]
async fn oppose(
    ctx: Context<'_>,
    #[autocomplete = "abilities"] ability: Option<Ability>,
    skill: Option<Score>,
    fd: Option<Fd>,
    #[autocomplete = "all_names"] rival: Option<Who>,
    #[autocomplete = "rival_abilities"] rival_ability: Option<Ability>,
    rival_skill: Option<Score>,
    rival_fd: Option<Fd>,
    #[autocomplete = "own_names"] character: Option<Who>,
    secret: Option<bool>,
) -> Result {
    let own = (whom(character), typed_test(skill, ability, fd));
    let theirs = (whom(rival), typed_test(rival_skill, rival_ability, rival_fd));
    narrate(ctx, |tx| async move { checks::roll(&tx, Retry::Oppose([own, theirs], secret == Some(true))).await }).await
}

#[poise::command(slash_command)]
async fn million(ctx: Context<'_>) -> Result {
    narrate(ctx, |tx| async move { checks::million(&tx).await }).await
}

#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    skill: Option<Score>,
    fd: Option<Fd>,
    #[autocomplete = "abilities"] ability: Option<Ability>,
    rival_skill: Option<Score>,
    rival_fd: Option<Fd>,
    courage: Option<Courage>,
) -> Result {
    let (own, theirs) = (typed_test(skill, ability, fd), typed_test(rival_skill, None, rival_fd));
    ctx.data()
        .show(Answer::Private, |lens| async move { screens::odds::card(&lens, own, theirs, courage.given()).await })
        .await
}

#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    name: Name,
    body: Option<AttributeScore>,
    mind: Option<AttributeScore>,
    dexterity: Option<AttributeScore>,
    charisma: Option<AttributeScore>,
    hp: Option<MaxHp>,
    vr: Option<Rating>,
    bdef: Option<Bonus>,
    bdeg: Option<Bonus>,
    skills: Option<Text<1500>>,
    #[autocomplete = "gear_names"] gear: Option<List>,
    courage: Option<Courage>,
    sanity: Option<Points>,
    player: Option<Player>,
) -> Result {
    let figures = vec![
        (Figure::Body, body.given()),
        (Figure::Mind, mind.given()),
        (Figure::Dexterity, dexterity.given()),
        (Figure::Charisma, charisma.given()),
        (Figure::MaxHp, hp.given()),
        (Figure::Vr, vr.given()),
        (Figure::Bdef, bdef.given()),
        (Figure::Bdeg, bdeg.given()),
        (Figure::Courage, courage.given()),
        (Figure::Sanity, sanity.given()),
    ];
    let edits = Edits { figures, skills: skills.given(), gear: gear.given(), ..Edits::default() };
    // Anyone can read the options of a public answer, so that of a closed sheet is private.
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            let ((id, news), language) = (sheet::create(&tx, player, name, edits).await?, tx.language());
            Ok(match seen::by_id(&lens.for_table(), id).await?.figures {
                Some(sheet) => {
                    screens::sheet::card(language, &sheet, Vec::new()).saying(language.say(news)).to(Answer::Public)
                }
                None => screens::sheet::card(lens.language(), seen::by_id(&lens, id).await?.open()?, Vec::new())
                    .then_tell(language, news),
            })
        })
        .await
}

#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    skills: Option<Text<1500>>,
    #[autocomplete = "gear_names"] gear: Option<List>,
    #[autocomplete = "carried_names"] discard: Option<List>,
    hp: Option<Points>,
    max_hp: Option<MaxHp>,
    body: Option<AttributeScore>,
    mind: Option<AttributeScore>,
    dexterity: Option<AttributeScore>,
    charisma: Option<AttributeScore>,
    vr: Option<Rating>,
    bdef: Option<Bonus>,
    bdeg: Option<Bonus>,
    xp: Option<Within<i32, 0, 9999>>,
    root: Option<Rating>,
    courage: Option<Courage>,
    sanity: Option<Points>,
    damage: Option<DiceText>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let figures = vec![
        (Figure::Body, body.given()),
        (Figure::Mind, mind.given()),
        (Figure::Dexterity, dexterity.given()),
        (Figure::Charisma, charisma.given()),
        (Figure::Vr, vr.given()),
        (Figure::Bdef, bdef.given()),
        (Figure::Bdeg, bdeg.given()),
        (Figure::MaxHp, max_hp.given()),
        (Figure::Hp, hp.given()),
        (Figure::Xp, xp.given()),
        (Figure::Root, root.given()),
        (Figure::Courage, courage.given()),
        (Figure::Sanity, sanity.given()),
    ];
    let edits = Edits {
        figures,
        skills: skills.given(),
        gear: gear.given(),
        discard: discard.given(),
        damage: damage.given(),
        replaces_skills: false,
    };
    narrate(ctx, |tx| async move { sheet::edit(&tx, whom(character).as_ref(), edits).await }).await
}

#[poise::command(slash_command)]
async fn fear(
    ctx: Context<'_>,
    level: Choice<Fear>,
    courage: Option<Courage>,
    loss: Option<Points>,
    mind: Option<AttributeScore>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let (courage, mind, loss) = (courage.given(), mind.given(), loss.given());
    narrate(ctx, |tx| async move { fear::frighten(&tx, whom(character).as_ref(), level.0, courage, mind, loss).await })
        .await
}

#[poise::command(slash_command)]
async fn phobia(
    ctx: Context<'_>,
    name: Name,
    remove: Option<bool>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    narrate(ctx, |tx| async move { fear::set_phobia(&tx, whom(character).as_ref(), name, remove == Some(true)).await })
        .await
}

#[poise::command(slash_command)]
async fn heal(
    ctx: Context<'_>,
    #[autocomplete = "all_names"] patient: Who,
    care: Option<Choice<Care>>,
    fd: Option<Fd>,
    skill: Option<Score>,
    #[autocomplete = "own_names"] character: Option<Who>,
    hours: Option<Within<u16, 0, 9999>>,
) -> Result {
    let (care, fd, hours) = (care.given().unwrap_or_default(), fd.given(), hours.given());
    narrate(ctx, |tx| async move {
        let treatment = Treatment::of(&tx, whom(character).as_ref(), &Whom::Named(patient.0), skill.given()).await?;
        match care {
            Care::FirstAid if hours.is_some() => Err(refusal!("rpg-first-aid-hours")),
            Care::FirstAid => care::first_aid(&tx, treatment, fd).await,
            Care::Surgery => surgery::operate(&tx, treatment, Ruling { fd, hours }).await,
        }
    })
    .await
}

#[poise::command(slash_command)]
async fn rest(
    ctx: Context<'_>,
    days: Option<Within<u16, 0, 60>>,
    hours: Option<Within<u16, 0, 23>>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    narrate(ctx, |tx| async move { care::rest(&tx, whom(character).as_ref(), days.given(), hours.given()).await }).await
}

#[poise::command(slash_command)]
async fn condition(
    ctx: Context<'_>,
    #[autocomplete = "states"] name: Text<64>,
    remove: Option<bool>,
    rounds: Option<Within<u16, 0, 999>>,
    loss: Option<DiceText>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let (state, character) = (care::state_named(&name)?, whom(character));
    let (is_removal, rounds, loss) = (remove == Some(true), rounds.given(), loss.as_deref());
    narrate(
        ctx,
        |tx| async move { care::set_condition(&tx, character.as_ref(), state, is_removal, rounds, loss).await },
    )
    .await
}

type Mark = Within<i32, 0, 10>;

#[poise::command(slash_command)]
async fn award(
    ctx: Context<'_>,
    mission: Mark,
    play: Mark,
    acting: Mark,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let marks = Marks { mission: mission.0, play: play.0, acting: acting.0 };
    narrate(ctx, |tx| async move { sheet::award(&tx, whom(character).as_ref(), marks).await }).await
}

#[poise::command(slash_command)]
async fn improve(
    ctx: Context<'_>,
    #[autocomplete = "skill_names"] ability: Ability,
    cost: Within<i32, 1, 999>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    narrate(ctx, |tx| async move { sheet::improve(&tx, whom(character).as_ref(), &ability, cost.0).await }).await
}

#[poise::command(slash_command)]
async fn learn(
    ctx: Context<'_>,
    #[autocomplete = "skill_names"] ability: Ability,
    master: Rating,
    mastery: Within<i32, 0, 5>,
    fd: Option<Within<i32, -10, 10>>,
    #[autocomplete = "own_names"] character: Option<Who>,
) -> Result {
    let master = Master { score: master.0, mastery: mastery.0 };
    narrate(ctx, |tx| async move { sheet::learn(&tx, whom(character).as_ref(), &ability, master, fd.given()).await })
        .await
}

#[poise::command(slash_command)]
async fn gear(
    ctx: Context<'_>,
    name: Name,
    make: Option<Choice<Make>>,
    dice: Option<DiceText>,
    metres: Option<Within<u16, 1, 10000>>,
    remove: Option<bool>,
) -> Result {
    ctx.data()
        .announce(|tx| async move {
            match (remove, make.given().zip(dice)) {
                (Some(true), _) => armoury::remove(&tx, &name).await,
                (_, Some((make, dice))) => {
                    armoury::define(&tx, HouseGear { name, make, dice: sheet::formula(&dice)?, metres: metres.given() })
                        .await
                }
                (_, None) => Err(refusal!("rpg-gear-what")),
            }
        })
        .await
}

impl Press for Again {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Private, |tx, _| async move {
            tx.require_single(call.input().tap()).await?;
            let told = checks::roll_again(&tx, self.0).await?;
            let is_private = matches!(told.account, Account::Private(_));
            let message = telling::message(&tx, told);
            Ok(if is_private { message.to(call.in_private()) } else { message })
        })
        .await
    }
}
