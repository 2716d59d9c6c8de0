use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

pub struct Decoded {
    /// Its lines end in `\n`.
    pub text: String,
    /// The encoding in which the file was read, if it was not valid Unicode. That is a guess, so
    /// whoever sent the file should be told.
    pub guess: Option<&'static str>,
}

/// Reads a text file as any common editor saves it. A byte-order mark decides, if there is one.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (mut text, _, is_malformed) = UTF_8.decode(bytes);
    let mut guess = None;
    if is_malformed {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A few accents say little, and our users are mostly French.
        let (guessed, encoding, _) = detector.guess(Some(b"fr"), Utf8Detection::Deny).decode(bytes);
        (text, guess) = (guessed, Some(encoding.name()));
    }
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
    fn one_stray_byte_makes_it_a_guess() {
        assert_eq!(read(b"\xc3\x89lo\xc3\xafse, caf\xe9"), ("Ã‰loÃ¯se, café".to_owned(), Some("windows-1252")));
        assert_eq!(read(b"\xef\xbb\xbfcaf\xe9"), ("caf\u{fffd}".to_owned(), Some("UTF-8")));
    }
}
