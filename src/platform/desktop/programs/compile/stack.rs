//! A Windows program gets the stack that its file asks for, which is 1 MB unless it is told.
//!
//! Each compiler and linker has another flag for that, so the file is changed once it is built.

use std::{fs, io, path::Path};

use crate::platform::desktop::retry::patiently;

/// Only what is used of it counts as memory.
const STACK_BYTES: u32 = 64 << 20;
/// Of the word that says where the PE header starts.
const HEADER_POINTER: usize = 0x3c;
/// Of `SizeOfStackReserve` from there, for 32 and 64 bits alike.
const STACK_FIELD: usize = 96;

/// Another system's program is left as it is.
pub fn enlarge(executable: &Path) -> io::Result<()> {
    let mut bytes = patiently(|| fs::read(executable))?;
    let Some(field) = stack_field(&mut bytes) else { return Ok(()) };
    *field = u32::from_le_bytes(*field).max(STACK_BYTES).to_le_bytes();
    patiently(|| fs::write(executable, &bytes))
}

fn stack_field(file: &mut [u8]) -> Option<&mut [u8; 4]> {
    if !file.starts_with(b"MZ") {
        return None;
    }
    let start = u32::from_le_bytes(*file.get(HEADER_POINTER..)?.first_chunk()?);
    let header = file.get_mut(start as usize..).filter(|header| header.starts_with(b"PE\0\0"))?;
    header.get_mut(STACK_FIELD..)?.first_chunk_mut()
}
