//! The whole game without a window: real panels, real actions, real entities.

mod algorithm;
mod backup;
mod campaign;
mod code_drafts;
mod design;
mod documents;
mod fake_platform;
mod game_feel;
mod harness;
mod jobs;
mod learn;
mod library;
mod links;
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
mod watch;
