//! The whole game without a window: real panels, real actions, real entities.

mod algorithm;
mod backup;
mod design;
mod documents;
mod harness;
mod jobs;
mod learn;
mod links;
mod machine;
mod monkey;
mod packs;
mod phone;
mod pieces;
mod play;
mod saving;
mod screens;
mod sharing;
mod voyage;
mod watch;
