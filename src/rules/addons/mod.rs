//! The rules of Addons.
