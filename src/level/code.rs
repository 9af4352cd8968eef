//! A level or a pack as one word, perhaps with a route to beat. `docs/formats.md` has the layout,
//! which is a stored format: a code must open for ever.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{deflate, inflate};

use super::{Challenge, LevelOrPack, MAX_INPUT_BYTES, ReadErrorKind, SideLimit, error::excerpt};
use crate::rules::Moves;

pub const FAMILY: &str = "shark";
pub const PREFIX: &str = "shark1-";
/// The top six bits of the header, which make the first letter a capital S.
const MARK: u32 = 18 << 26;
const LENGTH_MASK: u32 = (1 << 26) - 1;
/// The header and the checksum.
const FRAME_BYTES: usize = 8;

/// What a share code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub level_or_pack: LevelOrPack,
    pub challenge: Option<Challenge>,
}

/// Of a text that starts like a code of any version.
pub(super) fn version_and_body(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix(FAMILY)?;
    let (version, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    Some((version, rest.strip_prefix('-')?)).filter(|_| version.starts_with(|c| c != '0'))
}

impl Shared {
    /// One that could not be read back is refused.
    pub fn to_code(&self) -> Result<String, ReadErrorKind> {
        let route = match &self.challenge {
            Some(Challenge { place, run }) => format!("{place} {}", Moves::of(run).spell()),
            None => String::new(),
        };
        let text = format!("{route}\n{}", self.level_or_pack.to_terse_ron());
        if text.len() > MAX_INPUT_BYTES {
            return Err(ReadErrorKind::TooManyBytes);
        }
        Some(wrap(text.as_bytes()))
            .filter(|code| code.len() <= MAX_INPUT_BYTES)
            .ok_or(ReadErrorKind::TooManyBytes)
    }

    /// `room` is how many bytes it may unpack to, and is reduced by those that it takes.
    pub(super) fn read(
        code: &str,
        limit: SideLimit,
        room: &mut usize,
    ) -> Result<Self, ReadErrorKind> {
        let text = unpack(&checked_payload(code)?, *room)?;
        *room -= text.len();
        let (route, ron) = text.split_once('\n').ok_or(ReadErrorKind::MistypedCode)?;
        let level_or_pack = LevelOrPack::read(ron, limit).map_err(|error| error.kind)?;
        if route.is_empty() {
            return Ok(Self { level_or_pack, challenge: None });
        }
        let (place, route) = route.split_once(' ').ok_or(ReadErrorKind::MistypedCode)?;
        let place: usize = place.parse().map_err(|_| ReadErrorKind::MistypedCode)?;
        let level = level_or_pack.levels().get(place).ok_or(ReadErrorKind::MistypedCode)?;
        let challenge = Challenge::new(place, level, route)?;
        Ok(Self { level_or_pack, challenge })
    }
}

/// The code that unpacks to these bytes.
pub fn wrap(text: &[u8]) -> String {
    let payload = deflate::compress_to_vec(text, 9);
    let checksum = crc32fast::hash(&payload).to_be_bytes();
    let bytes = [&header(payload.len())[..], &payload, &checksum].concat();
    format!("{PREFIX}{}", BASE64.encode(bytes))
}

fn header(payload_length: usize) -> [u8; 4] {
    (MARK | payload_length as u32).to_be_bytes()
}

fn checked_payload(code: &str) -> Result<Vec<u8>, ReadErrorKind> {
    let (version, body) = version_and_body(code).ok_or(ReadErrorKind::MistypedCode)?;
    if !code.starts_with(PREFIX) {
        return Err(ReadErrorKind::NewerVersion(excerpt(version)));
    }
    let bytes = BASE64.decode(body).unwrap_or_default();
    if let Some((head, rest)) = bytes.split_first_chunk()
        && let Some((payload, checksum)) = rest.split_last_chunk()
        && crc32fast::hash(payload).to_be_bytes() == *checksum
    {
        return if *head == header(payload.len()) {
            Ok(payload.into())
        } else {
            Err(ReadErrorKind::MistypedCode)
        };
    }
    Err(if is_cut_short(body) { ReadErrorKind::CutCode } else { ReadErrorKind::MistypedCode })
}

/// Whether the header promises more than there is.
fn is_cut_short(body: &str) -> bool {
    let Some(start) = body.get(..8) else { return true };
    let bytes = BASE64.decode(start).unwrap_or_default();
    let Some(&head) = bytes.first_chunk() else { return false };
    let head = u32::from_be_bytes(head);
    let promised = (head & LENGTH_MASK) as usize + FRAME_BYTES;
    head & !LENGTH_MASK == MARK && base64::encoded_len(promised, false) > Some(body.len())
}

fn unpack(payload: &[u8], room: usize) -> Result<String, ReadErrorKind> {
    match inflate::decompress_to_vec_with_limit(payload, room) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| ReadErrorKind::MistypedCode),
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => {
            Err(ReadErrorKind::CodeTooLarge)
        }
        Err(_) => Err(ReadErrorKind::MistypedCode),
    }
}
