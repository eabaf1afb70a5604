//! A large whole number, as people write one.

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Reads `1000`, `1,000`, `10³`, `10^3`, `1E3` or `2.5 × 10^3`.
pub fn read(text: &str) -> Option<u64> {
    let text = in_plain_signs(text);
    let (factor, power) = match text.split_once('*') {
        Some(product) => product,
        None if text.contains('^') => ("1", &*text),
        // With no power, `1.000` could be a thousand or one.
        None => return whole(&text)?.try_into().ok(),
    };
    let (base, exponent) = power.split_once('^')?;
    let power = whole(base)?.checked_pow(exponent.trim().parse().ok()?)?;
    let decimals = factor.trim().split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let product = whole(&factor.replacen('.', "", 1))?.checked_mul(power)?;
    let unit = 10_u128.checked_pow(decimals as u32)?;
    (product % unit == 0).then_some(product / unit)?.try_into().ok()
}

/// With `*` for a product and `^` for a power.
fn in_plain_signs(text: &str) -> String {
    let text = text.to_lowercase().replace("**", "^").replace(['×', 'x', '·'], "*");
    let mut text = text.replace('e', "*10^");
    if let Some(raised) = text.find(|symbol| SUPERSCRIPTS.contains(symbol)) {
        text.insert(raised, '^');
    }
    SUPERSCRIPTS
        .chars()
        .zip('0'..)
        .fold(text, |text, (raised, digit)| text.replace(raised, &digit.to_string()))
}

/// Digits, perhaps in groups of three.
fn whole(text: &str) -> Option<u128> {
    let groups = text.trim().split(|symbol: char| ",_".contains(symbol) || symbol.is_whitespace());
    let is_grouped_well = groups.clone().skip(1).all(|group| group.len() == 3);
    String::from_iter(groups).parse().ok().filter(|_| is_grouped_well)
}
