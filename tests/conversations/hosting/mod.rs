//! What a host meets: start-up, faults, upkeep and backups.

mod start;
