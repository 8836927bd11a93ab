//! Keys by their position, for keyboards that type other characters there.

/// What a layout types, and what the same keys type on a US keyboard. A key is left out where
/// another common layout has its character elsewhere.
const LAYOUTS: [(&str, &str); 11] = [
    // Russian, then where Ukrainian and Belarusian differ.
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("іїєў", "s]'o"),
    // Greek.
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    // Hebrew.
    ("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"),
    // Arabic and Persian: the letters that both have in one place, and their digits.
    ("ضصثقفغعهخحشسيیبلاتنم", "qwertyuiopasddfghjkl"),
    ("٠١٢٣٤٥٦٧٨٩؟", "0123456789?"),
    ("۰۱۲۳۴۵۶۷۸۹", "0123456789"),
    // Korean.
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"),
    // Japanese and Chinese input methods.
    ("あいうえお・、「」【】ー", "aiueo//[][]-"),
    // The number row of AZERTY, and where the Belgian one differs.
    ("&é\"'(-è_çà", "1234567890"),
    ("§", "6"),
];

/// The character that the key for `typed` gives on a US keyboard, if that is known.
pub(crate) fn by_position(typed: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed.to_lowercase().next()? {
        '\u{3000}' => Some(' '),
        wide @ '！'..='～' => char::from_u32(u32::from(wide) - FULL_WIDTH_OFFSET),
        typed => LAYOUTS
            .iter()
            .flat_map(|(own, us)| own.chars().zip(us.chars()))
            .find(|&(own, _)| own == typed)
            .map(|(_, us)| us),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_one_key() {
        for (own, us) in LAYOUTS {
            assert_eq!(own.chars().filter_map(by_position).collect::<String>(), us);
        }
        assert_eq!("ГЕЙθτㅕＱ１\u{3000}".chars().filter_map(by_position).collect::<String>(), "utqutuq1 ");
    }
}
