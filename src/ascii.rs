//! The ASCII stand-ins for every other character.

/// What the screens draw with, and the one character that stands in for each.
#[rustfmt::skip]
const STAND_INS: [(&str, char); 29] = [
    ("─╾═", '-'), ("━", '='), ("│║▏", '|'), ("┃█■▒", '#'),
    ("╭╮╰╯┌┐└┘├╔╗╚╝✚", '+'), ("┏┓┗┛★✦", '*'),
    ("▀", '"'), ("▄▅▆▇", 'o'), ("▁▂▃□", '_'),
    ("▟▛╱÷", '/'), ("▙▜", '\\'), ("░", ':'), ("·▫✧", '.'), ("•▪", '*'),
    ("►→", '>'), ("◄←", '<'), ("↑▲", '^'), ("▼↓", 'v'),
    ("●", '@'), ("○", 'o'), ("◆", '%'), ("◐", '&'), ("◢", '$'),
    ("✓", '+'), ("✗×", 'x'), ("♛", 'Q'), ("∞", '8'), ("…", '~'), ("²", '2'),
];

/// ASCII for one character on the screen, exactly `width` columns wide.
/// Letters of other scripts are transliterated, as far as that room allows.
pub(crate) fn cell(symbol: &str, width: usize) -> String {
    let stand_in = STAND_INS.iter().find(|(originals, _)| originals.contains(symbol));
    let text = stand_in.map_or_else(|| deunicode::deunicode_with_tofu(symbol, "?"), |(_, plain)| plain.to_string());
    let visible = text.chars().filter(char::is_ascii_graphic);
    let shown: String = visible.take(width).collect();
    format!("{:width$}", if shown.is_empty() && !symbol.trim().is_empty() { "?" } else { &shown })
}

/// ASCII for running text, where a stand-in may be longer than its original.
pub(crate) fn text(text: &str) -> String {
    deunicode::deunicode_with_tofu(text, "?").replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stand_ins_keep_their_columns() {
        assert_eq!(
            [cell("▲", 1), cell("Ж", 1), cell("王", 2), cell("e\u{308}", 1), cell("\u{e000}", 2)],
            ["^", "Z", "Wa", "e", "? "]
        );
        assert_eq!(text("Вася: 50 ÷ 3"), "Vasia: 50 / 3");
    }
}
