//! The page, in a real browser. Each test fails on an error in its console.

use crate::page::{DESKTOP, PHONE, Page};

#[test]
fn three_seats_roll_answer_a_check_and_keep_their_secrets() {
    let Some(page) = Page::open("en-GB", DESKTOP, "4,4,1,2,3, 4,6, 6,6,6,6,6") else { return };
    let [max, ana, bob] = page.phones();
    page.header().sees("Simulated Discord");

    ana.tap("Roll").sees("Only Ana sees this").tap("Throw");
    bob.has("img.emoji[alt='die 1']").lacks("Only Ana");
    ana.taps(&["Dice to throw", "1 (die 3)", "2 (die 4)", "Confirm"]);
    bob.has("img.emoji[alt='die 6']");
    ana.tap("Accept");
    max.sees("Again");

    ana.taps(&["Sheet", "Items"]).sees("Ember tea");
    bob.lacks("Ember tea");
    ana.tap("Dismiss").lacks("Ember tea");

    max.command("/gm check dexterity difficulty:20 player:@Bob");
    bob.sees("Notification for Bob");
    ana.sees("@Bob").lacks("Notification");
    page.wait("document.querySelector('.phone[data-seat=Ana] .scroller').scrollTop === 0");

    bob.command("/sheet share:yes").has(".gallery img");
    page.wait("[...document.images].every((image) => image.naturalWidth > 0)");
}

#[test]
fn the_table_opens_on_a_page_with_its_picture_and_a_fight_is_played_by_touch() {
    let Some(page) = Page::open("en", DESKTOP, &["3,3,4,4,5"; 4].join(",")) else { return };
    let [max, ana, bob] = page.phones();
    bob.sees("A thousand paper lanterns").has(".gallery img").lacks("Sooty footprints");
    max.taps(&["GM", "Foes", "Start an encounter", "The Old Mill"]);
    ana.sees("Soot imp 2").taps(&["Attack", "Soot imp 1", "Accept"]);
    bob.sees("Isaure ✓");
    max.sees("Strike").command("/scene attack npc:Soot imp 2 player:@Ana");
    ana.sees("Notification for Ana").tap("Take it").lacks("Take it");
    bob.sees("Soot imp 2").lacks("Steals wicks");
}

#[test]
fn a_whisper_and_an_aside_reach_those_concerned_alone() {
    let Some(page) = Page::open("en", DESKTOP, "") else { return };
    let [max, ana, bob] = page.phones();
    ana.taps(&["More", "Whisper"]).fill("Message", "I pocket the wick").tap("Submit");
    max.sees("Notification for Max").tap("Read").sees("I pocket the wick");
    bob.tap("Read").sees("not for you").lacks("I pocket the wick");

    max.command("/aside @Ana");
    ana.tap("Notification for Ana").sees("What happens here stays here").command("/dice 4000+242");
    max.tap("Thread: Aside").sees("4000");
    bob.lacks("Thread").lacks("4000");
}

#[test]
fn a_gm_fills_in_forms_and_uploads_a_spreadsheet_whose_words_stay_words() {
    let Some(page) = Page::open("en", DESKTOP, "") else { return };
    let [max, ana, _] = page.phones();
    let markup = "<img src=x onerror=alert(1)> **not bold** &amp; <@1>";
    ana.taps(&["More", "Notebook", "Write"]).fill("Note", markup).tap("Submit");
    max.sees(markup);

    max.taps(&["GM", "Prep", "Import"]).attach("moths.csv", "type,name,hearts\nnpc,Wick moth,2").tap("Submit");
    max.sees("Wick moth").tap("Confirm").command("/npc show npc:Wick moth").sees("8/8");
    ana.lacks("Wick moth");

    max.types("/prep import file:").tap("Choose a file").attach("more.csv", "type,name\nnpc,Bell bat").tap("Send");
    max.sees("Bell bat").command("/table export").has(".file a[download]");
}

#[test]
fn commands_are_typed_in_french_on_a_phone_and_the_table_outlasts_a_reload() {
    let Some(page) = Page::open("fr-CA", PHONE, "3,5") else { return };
    let [max, ana, bob] = page.phones();
    assert_eq!(page.browser.evaluate("document.documentElement.scrollWidth"), PHONE.0);
    ana.command("bonjour").sees("ne lit que les commandes").command("/jet rang:9").sees("un nombre de 0 à 2");
    ana.types("/je").taps(&["/jet", "attributs:"]).has("[role=option]").tap("Dext");
    page.wait("document.activeElement.value.startsWith('/jet attributs:Dext')");
    ana.types("/des 2d6+100 ").taps(&["visibilité:", "priv", "Envoyer"]).sees("108").sees("Ana a utilisé /dés");

    page.header().tap("Bob");
    bob.sees("Isaure").lacks("108");
    page.reload();
    bob.sees("Isaure");
    page.header().tap("Ana");
    ana.sees("108");

    page.browser.evaluate("language.value = 'en'; language.dispatchEvent(new Event('change'))");
    ana.sees("Only Ana sees this").sees("108");
    page.header().taps(&["Max", "Reset"]);
    page.wait("document.querySelector('.message') && !document.body.textContent.includes('108')");
    max.sees("# lantern-fair");
}

#[test]
fn the_keyboard_is_enough() {
    let Some(page) = Page::open("en", PHONE, "2,2,3,4,5, 6") else { return };
    let [_, ana, _] = page.phones();
    page.tab_to("Roll").press("Enter").tab_to("Throw").press("Enter").tab_to("3").press("Enter");
    ana.has("button:focus img[alt='die 3 held']");
    page.tab_to("Accept").press("Enter");
    ana.sees("Again").types("/dic");
    page.press("Enter").press("ArrowDown").press("Enter").write("d6+100").press("Enter");
    ana.sees("106");
}

/// Some of these the bot sends rarely or not yet, so they are handed to a phone directly.
#[test]
fn a_phone_draws_every_component_and_keeps_a_thread_to_its_members() {
    let Some(page) = Page::open("en", DESKTOP, "") else { return };
    page.browser.evaluate(include_str!("showcase.js"));
    let [max, ana, bob] = page.phones();
    bob.lacks("Thread").lacks("Notification");
    max.has(".rooms .dot").lacks("Aside");
    ana.sees("▮▮▮").tap("Notification for Ana").sees("Aside").sees("1 day ago").sees("/dice");
    for part in
        [".section .thumbnail img", ".section .push", ".gallery img", ".file", "hr.wide", "a.push", "blockquote li"]
    {
        ana.has(&format!(".container {part}"));
    }
    ana.has(".spoiler > [inert]").tap("Who").has("dialog [type=checkbox]:checked").sees("Bob");
    page.press("Escape");
    ana.tap("# lantern-fair").sees("Isaure").lacks("Aside");
}

#[test]
fn an_error_in_the_console_is_noticed() {
    let Some(page) = Page::open("en", PHONE, "") else { return };
    page.browser.evaluate("console.error('one'); reportError(new Error('two'))");
    assert_eq!(page.browser.take_errors().len(), 2);
}
