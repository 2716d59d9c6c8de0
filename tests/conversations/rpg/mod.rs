//! rpg
