//! The rules of Feerique.
