use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Reads a text file as any common editor saves it: UTF-8 or UTF-16 with a byte-order mark, plain
/// UTF-8, or else Windows' western encoding. Line ends become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let unmarked: &Encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, _, _) = unmarked.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_editor_gives_the_same_text() {
        let utf16: Vec<u8> = "\u{feff}cœur é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [&[u8]; 4] = ["cœur é\n".as_bytes(), "\u{feff}cœur é\r\n".as_bytes(), &utf16, b"c\x9cur \xe9\r"];
        for bytes in saved {
            assert_eq!(decode(bytes), "cœur é\n");
        }
    }
}
