//! The commands that span systems.

mod journal;

use serde_json::json;

use crate::discord::*;

#[test]
fn a_server_manager_appoints_a_gm_who_sets_the_language() {
    let discord = Discord::with_bot();
    let (owner, max, ana) = (discord.user("Owner").manages_server(), discord.user("Max"), discord.user("Ana").french());
    assert!(ana.slash("table appoint", json!({"user": ana})).is_private());
    owner.slash("table appoint", json!({"user": max}));
    max.slash("table language", json!({"language": "french"}));
    max.slash("table dismiss", json!({"user": ana}));
    owner.slash("table dismiss", json!({"user": max}));
    max.slash("table language", json!({"language": "english"}));
    insta::assert_snapshot!(discord.transcript());
}
