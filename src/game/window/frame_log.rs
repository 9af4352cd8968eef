//! With `RUST_LOG=frames=trace`, logs when each frame began and how long its systems took, in
//! milliseconds and without the rendering. The scripts in `benches` and the real-window tests read it.

use bevy::{log::tracing, prelude::*};

use crate::platform::Stopwatch;

pub fn plugin(app: &mut App) {
    if tracing::enabled!(target: "frames", tracing::Level::TRACE) {
        app.add_systems(First, |mut commands: Commands| {
            commands.insert_resource(Began(Stopwatch::start()))
        })
        .add_systems(Last, log_frame);
    }
}

#[derive(Resource)]
struct Began(Stopwatch);

fn log_frame(began: Res<Began>, time: Res<Time<Real>>) {
    let [at, took] = [time.elapsed(), began.0.elapsed()].map(|span| span.as_secs_f64() * 1e3);
    trace!(target: "frames", "{at:.1} {took:.2}");
}
