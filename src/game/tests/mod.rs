//! The whole game without a window: real panels, real actions, real entities.

mod algorithm;
mod backup;
mod code_drafts;
mod design;
mod documents;
mod harness;
mod jobs;
mod learn;
mod library;
mod links;
mod machine;
mod monkey;
mod monkey_designers;
mod packs;
mod phone;
mod pieces;
mod play;
mod saving;
mod screens;
mod sharing;
mod sprites;
mod upgrade;
mod voyage;
mod watch;
