//! feerique
