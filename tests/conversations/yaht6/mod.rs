//! yaht6
