//! Plays through PulseAudio or PipeWire, which takes no library to build or to run.

use futures_executor::block_on;
use pulseaudio::{
    AsPlaybackSource, Client,
    protocol::{
        ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
        stream::{BufferAttr, StreamFlags},
    },
};

use super::{Speaker, mixer::SharedMixer};

/// The server's own choice is two seconds, which is far too late for a bite.
const LATENCY_MILLISECONDS: u32 = 60;

/// It plays until what this gives is dropped.
pub fn open(mixer: SharedMixer) -> Option<impl Sized> {
    let client = Client::from_env(c"Baby Shark").ok()?;
    let samples = Speaker::SAMPLE_RATE * LATENCY_MILLISECONDS / 1000;
    let stream = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: Speaker::SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        sink_name: Some(DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr {
            target_length: samples * size_of::<f32>() as u32,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let fill = move |buffer: &mut [u8]| {
        let mut mixer = mixer.lock();
        let (samples, _) = buffer.as_chunks_mut();
        for sample in samples.iter_mut() {
            *sample = mixer.next_sample().to_le_bytes();
        }
        size_of_val(samples)
    };
    let stream = block_on(client.create_playback_stream(stream, fill.as_playback_source())).ok()?;
    Some((stream, client))
}
