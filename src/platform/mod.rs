//! The machine. Files, threads, clocks and processes are touched here and nowhere else.

mod desktop;

pub use desktop::*;
