//! What the reader needs to know about a puzzle's cells.

/// A cell that is written as one ASCII symbol.
pub(super) trait Symbol: Copy + 'static {
    /// Every cell with its symbol.
    const SYMBOLS: &[(u8, Self)];
    /// The symbols, as a message lists them.
    const EXPECTED: &str;
    /// How many numbers are on the line after the grid.
    const NUMBERS_AFTER_GRID: usize;
    /// The other puzzle's symbols, and what to say about a grid of them.
    const OTHER_SYMBOLS: &str;
    const OTHER_HINT: &str;

    // These two have no table and no early exit, so that a loop over a row vectorises.

    #[inline]
    fn is_symbol(byte: u8) -> bool {
        Self::SYMBOLS.iter().fold(false, |known, &(symbol, _)| known | (symbol == byte))
    }

    /// The cell for a byte that [`is_symbol`](Self::is_symbol).
    #[inline]
    fn from_known(byte: u8) -> Self {
        let choose = |found, &(symbol, cell)| if symbol == byte { cell } else { found };
        Self::SYMBOLS.iter().fold(Self::SYMBOLS[0].1, choose)
    }

    fn from_char(symbol: char) -> Option<Self> {
        u8::try_from(symbol).ok().filter(|&byte| Self::is_symbol(byte)).map(Self::from_known)
    }
}
