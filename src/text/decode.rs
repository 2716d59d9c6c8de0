use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector is slow, so it is shown this many bytes, from the first that is not ASCII.
const SAMPLE: usize = 64 << 10;

pub struct Decoded {
    /// Its lines end in `\n`.
    pub text: String,
    /// The encoding in which the file was read, if it was not valid Unicode. That is a guess, so
    /// whoever sent the file should be told.
    pub guess: Option<&'static str>,
}

/// Reads a text file as any common editor saves it. A byte-order mark decides, if there is one.
pub fn decode(bytes: &[u8]) -> Decoded {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // A few accents say little, and our users are mostly French.
    let (text, encoding, is_malformed) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    // UTF-16 counts as UTF-8 here.
    let guess = (is_malformed || encoding.output_encoding() != UTF_8).then(|| encoding.name());
    Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n"), guess }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    fn read(bytes: &[u8]) -> (String, Option<&'static str>) {
        let Decoded { text, guess } = decode(bytes);
        (text, guess)
    }

    #[test]
    fn unicode_needs_no_guess() {
        let marked = "\u{feff}cœur é\r\n";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in ["cœur é\r".as_bytes(), marked.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)] {
            assert_eq!(read(bytes), ("cœur é\n".to_owned(), None));
        }
    }

    #[test]
    fn french_saved_by_windows_is_read_however_short() {
        let letters =
            "àâæçéèêëîïôœùûüÿÀÇÉÈÊÎÔŒ’«»…€°–\u{a0}".chars().flat_map(|it| [it.to_string(), format!("a{it}b")]);
        let names = [
            "cœur é",
            "Éloïse",
            "Zélie d’Ordon",
            "mes règles",
            "Fée",
            "ÉPÉE",
            "« Ça brûle ! »",
            "Noël à l’île",
            "créée",
        ];
        let mut misread = Vec::new();
        for name in letters.chain(names.map(String::from)) {
            for text in [format!("A={name}"), format!("{{\"name\": \"{name}\"}}\n"), name] {
                let found = read(&WINDOWS_1252.encode(&text).0);
                if found != (text.clone(), Some("windows-1252")) {
                    misread.push((text, found));
                }
            }
        }
        assert_eq!(misread, []);
    }

    #[test]
    fn a_long_file_is_read_wherever_its_accents_are() {
        for text in [format!("{}fée", "a".repeat(2 * SAMPLE)), "une épée ".repeat(SAMPLE)] {
            assert!(read(text.as_bytes()) == (text.clone(), None));
            assert!(read(&WINDOWS_1252.encode(&text).0) == (text, Some("windows-1252")));
        }
        let cut_by_the_sample = "€".repeat(SAMPLE);
        assert!(read(cut_by_the_sample.as_bytes()) == (cut_by_the_sample, None));
    }

    #[test]
    fn one_stray_byte_makes_it_a_guess() {
        assert_eq!(read(b"\xc3\x89lo\xc3\xafse, caf\xe9"), ("Ã‰loÃ¯se, café".to_owned(), Some("windows-1252")));
        assert_eq!(read(b"\xef\xbb\xbfcaf\xe9"), ("caf\u{fffd}".to_owned(), Some("UTF-8")));
    }
}
