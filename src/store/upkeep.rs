//! Pruning, and the servers that the bot has left.
