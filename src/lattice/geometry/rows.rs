//! Writing the cells of a plane as text: one line a row, with no final newline.

use std::fmt::{self, Display, Formatter, Write};

/// The `values` side by side if each is one symbol wide. Otherwise a space sets them apart, and they are
/// aligned in columns. The formatter's options apply to each.
pub(crate) fn write_values<T: Display>(
    f: &mut Formatter<'_>,
    sides @ [_, cols]: [usize; 2],
    values: &[T],
) -> fmt::Result {
    let (room, precision, has_zeros) =
        (f.width().unwrap_or(0), f.precision(), f.sign_aware_zero_pad());
    let padded = |value| width_of(value, room, precision);
    // A width that was asked for may leave spaces between them already, if their type heeds it.
    let stands_apart = |value| match width_of(value, 0, precision) {
        width if room > 1 => width < padded(value) && !has_zeros,
        width => width == 1,
    };
    if values.iter().all(stands_apart) {
        return write_rows(f, sides, |f, at| values[at].fmt(f));
    }
    let widths = Vec::from_iter(values.iter().map(padded));
    let widest = |col| widths[col..].iter().step_by(cols).fold(0, |most, &it| it.max(most));
    let columns = Vec::from_iter((0..cols).map(widest));
    write_rows(f, sides, |f, at| {
        let spaces = columns[at % cols] - widths[at] + usize::from(at % cols > 0);
        f.write_str(&" ".repeat(spaces))?;
        values[at].fmt(f)
    })
}

/// The `symbols` side by side, however wide, so that they can be coloured or doubled. Only numbers are
/// set apart.
pub(crate) fn render<T: Display>(sides: [usize; 2], symbols: &[T]) -> String {
    struct Picture<'a, T>([usize; 2], &'a [T]);

    impl<T: Display> Display for Picture<'_, T> {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            let Self(sides, symbols) = *self;
            let is_long_number =
                |it: &T| width_of(it, 0, None) > 1 && it.to_string().parse::<f64>().is_ok();
            if symbols.iter().any(is_long_number) {
                return write_values(f, sides, symbols);
            }
            write_rows(f, sides, |f, at| symbols[at].fmt(f))
        }
    }
    Picture(sides, symbols).to_string()
}

/// A set, with `#` for each cell that is a member and `.` for any other.
pub(crate) fn write_members(
    f: &mut Formatter<'_>,
    sides: [usize; 2],
    mut cells: impl Iterator<Item = bool>,
) -> fmt::Result {
    write_rows(f, sides, |f, _| f.pad(if cells.next() == Some(true) { "#" } else { "." }))
}

/// `write_cell` is given the number of each cell in turn.
fn write_rows(
    f: &mut Formatter<'_>,
    [rows, cols]: [usize; 2],
    mut write_cell: impl FnMut(&mut Formatter<'_>, usize) -> fmt::Result,
) -> fmt::Result {
    (0..rows).try_for_each(|row| {
        f.write_str(if row > 0 { "\n" } else { "" })?;
        (row * cols..(row + 1) * cols).try_for_each(|at| write_cell(f, at))
    })
}

/// How many characters `value` takes, with these options.
fn width_of(value: &impl Display, room: usize, precision: Option<usize>) -> usize {
    struct Width(usize);

    impl Write for Width {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().count();
            Ok(())
        }
    }
    let mut width = Width(0);
    // A value that fails here fails again when it is written.
    _ = match precision {
        Some(precision) => write!(width, "{value:room$.precision$}"),
        None => write!(width, "{value:room$}"),
    };
    width.0
}
