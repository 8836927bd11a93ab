//! What the locale variables say, read as the C library and gettext read them.

/// The languages that had a locale before UTF-8, and kept its encoding under the bare name.
const OLDER_THAN_UTF8: &str = "aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv he hr hsb hu \
    id is it ja ka kk kl ko ku kw lg lt lv mg mi mk ms mt nb nl nn oc om pl pt ro ru sk sl so sq st sv tg th tl tr uk uz wa \
    xh yi zh zu";
/// Their later locales, which were UTF-8 from the start.
const BORN_AS_UTF8: &str = "aa_ER aa_ET ar_IN ar_SS be_BY@latin ca_ES@valencia en_AG en_IL en_IN en_NG en_ZM es_CU nl_AW \
    om_ET so_ET sq_MK uz_UZ@cyrillic";

/// An environment variable, or an empty string.
pub(crate) fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

fn of(category: &str, variable: impl Fn(&str) -> String) -> Option<String> {
    ["LC_ALL", category, "LANG"].map(variable).into_iter().find(|value| !value.is_empty())
}

/// "ru" of "ru_RU.UTF-8".
pub(super) fn language_code(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
}

/// Whether the locale that `variable` gives takes UTF-8.
pub(crate) fn is_utf8(variable: impl Fn(&str) -> String) -> bool {
    // Windows has no locale variables, and its terminals take Unicode.
    let Some(locale) = of("LC_CTYPE", variable) else { return cfg!(windows) };
    let is_listed = |list: &str, name: &str| list.split_whitespace().any(|listed| listed == name);
    let is_bare = locale.contains('_') && !locale.contains('.');
    let is_utf8_when_bare = !cfg!(target_env = "gnu")
        || !is_listed(OLDER_THAN_UTF8, language_code(&locale))
        || is_listed(BORN_AS_UTF8, &locale);
    locale.to_lowercase().replace('-', "").contains("utf8") || is_bare && is_utf8_when_bare
}

/// The locales whose messages are wanted, the best first. `None` if no variable says.
pub(super) fn for_messages(variable: impl Fn(&str) -> String) -> Option<Vec<String>> {
    let (locale, list) = (of("LC_MESSAGES", &variable), variable("LANGUAGE"));
    if list.is_empty() || matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return locale.map(|locale| vec![locale]);
    }
    Some(list.split(':').map(String::from).collect())
}

/// Variables as they are written for a shell.
#[cfg(test)]
pub(crate) fn environment(pairs: &str) -> impl Fn(&str) -> String {
    move |name| pairs.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_may_be_utf8_without_saying_so() {
        for locale in ["en_IN", "hi_IN", "sr_RS@latin", "ru_RU.utf8", "C.UTF-8", "UTF-8"] {
            assert!(is_utf8(environment(&format!("LANG={locale}"))), "{locale}");
        }
        assert!(["LANG=C", "LANG=ru_RU.KOI8-R", "LC_ALL=POSIX LANG=en_IN"].iter().all(|it| !is_utf8(environment(it))));
        assert_eq!(is_utf8(environment("LANG=de_DE@euro")), !cfg!(target_env = "gnu"));
    }
}
