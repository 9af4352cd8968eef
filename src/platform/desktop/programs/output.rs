//! What a program wrote, as text.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
};

use crate::{judge::RunOutput, level};

const KEPT: u64 = RunOutput::KEPT_BYTES as u64;

/// A line break stands for what is left out between them.
pub fn both_ends(mut file: File) -> io::Result<String> {
    let length = file.metadata()?.len();
    let mut bytes = Vec::new();
    file.rewind()?;
    (&file).take(KEPT).read_to_end(&mut bytes)?;
    if length > 2 * KEPT {
        bytes.push(b'\n');
        file.seek(SeekFrom::Start(length - KEPT))?;
    }
    file.take(KEPT).read_to_end(&mut bytes)?;
    // Line by line, as a tool may speak in the code page and quote the source in UTF-8.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').map(level::to_text);
    Ok(lines.collect::<String>().replace("\r\n", "\n"))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn kept(bytes: &[u8]) -> String {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(bytes).unwrap();
        both_ends(file).unwrap()
    }

    #[test]
    fn a_long_stream_keeps_its_start_and_its_end() {
        let fitting = "x".repeat(2 * RunOutput::KEPT_BYTES);
        assert!(kept(fitting.as_bytes()) == fitting);
        let cut = kept(format!("first{fitting}last").as_bytes());
        assert!(cut.starts_with("first") && cut.ends_with("last"));
        assert_eq!(cut.len(), fitting.len() + 1);
    }

    #[test]
    fn what_korean_windows_writes_is_read() {
        let message = encoding_rs::EUC_KR.encode("구문 오류입니다\r\n").0;
        assert_eq!(kept(&[&message, "상어\r\n".as_bytes()].concat()), "구문 오류입니다\n상어\n");
    }
}
