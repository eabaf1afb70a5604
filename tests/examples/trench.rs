use itertools::iproduct;

use crate::board::Board;
use crate::program::{agrees_on, refuses};

/// Works in a window that loses a cell on every side in each round. It begins so wide that its corner never
/// sees the image.
fn lit(table: &[u8], image: &Board, rounds: i32) -> String {
    let span = |len| -2 * rounds - 1..len + 2 * rounds + 1;
    let row = |row| span(image.cols).map(move |col| image.get((row, col)) == Some('#')).collect();
    let mut window: Vec<Vec<bool>> = span(image.rows).map(row).collect();
    for _ in 0..rounds {
        let next = |rows: &[Vec<bool>], col: usize| {
            let bits = iproduct!(rows, col..col + 3).map(|(row, col)| usize::from(row[col]));
            table[bits.fold(0, |number, bit| 2 * number + bit)] == b'#'
        };
        let row = |rows: &[Vec<_>]| (0..rows[0].len() - 2).map(|col| next(rows, col)).collect();
        window = window.windows(3).map(row).collect();
    }
    let count = window.iter().flatten().filter(|&&is_lit| is_lit).count();
    if window[0][0] { "endless".to_owned() } else { count.to_string() }
}

#[test]
#[ignore = "slow"]
fn agrees_with_a_shrinking_window() {
    agrees_on(16, "trench", |rng| {
        let table = String::from_iter((0..512).map(|_| if rng.bool() { '#' } else { '.' }));
        let image = Board::random(rng, 12, ".#");
        let [early, late] = [2, 50].map(|rounds| lit(table.as_bytes(), &image, rounds));
        (format!("{table}\n\n{image}"), Some(format!("{early}\n{late}\n")))
    });
}

#[test]
fn refuses_bad_input() {
    let [short, long, no_image] = [(511, "\n\n#\n"), (513, "\n\n#\n"), (512, "\n\n")]
        .map(|(len, rest)| ".".repeat(len) + rest);
    refuses("trench", &[(&short, "line 1"), (&long, "line 1"), (&no_image, "expected a grid")]);
}
