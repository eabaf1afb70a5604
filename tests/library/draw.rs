//! Pictures are safe to publish, say what they show, and refuse what they cannot draw.

use std::collections::HashMap;

use gridorbit::draw::{MAX_SIDE, Picture};
use gridorbit::lattice::{Bounds, HEX, HexLayout, Point};
use gridorbit::prelude::*;
use itertools::Itertools;

use crate::support::harness::assert_panics;

fn blank(title: &str) -> Picture {
    Picture::new(&Grid::filled(2, 3, ()), title).unwrap()
}

/// A picture with every kind of layer, in which `text` is the title and each label.
fn every_layer(text: &str) -> String {
    let (left, right) = (Pos::new(0, 0), Pos::new(0, 1));
    blank(text)
        .shade(text, [left])
        .heat(text, |pos| Some(pos.col as u64))
        .animated()
        .highlight(text, [right])
        .walk(text, [left, right])
        .ray(text, [Pose::new(right, Dir::Up)])
        .to_string()
}

/// Each tag, without its brackets.
fn tags(svg: &str) -> impl Iterator<Item = &str> {
    svg.split('<').skip(1).map(|rest| rest.split_once('>').unwrap().0)
}

fn name(tag: &str) -> &str {
    tag.trim_start_matches('/').split([' ', '/']).next().unwrap()
}

/// The visible texts, in the order in which they are drawn.
fn texts(svg: &str) -> Vec<&str> {
    let elements = svg.split("<text").skip(1);
    elements.map(|rest| rest.split(['>', '<']).nth(1).unwrap()).collect()
}

#[test]
fn tags_are_balanced_and_none_can_run_a_script() {
    let svg = every_layer("</text><script>alert(1)</script>");
    let mut open = Vec::new();
    for tag in tags(&svg) {
        let harmless = ["svg", "title", "g", "rect", "circle", "path", "text", "animate"];
        assert!(harmless.contains(&name(tag)) && !tag.contains(" on"), "<{tag}>");
        if tag.starts_with('/') {
            assert_eq!(open.pop(), Some(name(tag)));
        } else if !tag.ends_with('/') {
            open.push(name(tag));
        }
    }
    assert!(open.is_empty() && svg.starts_with("<svg "));
}

#[test]
fn titles_and_labels_are_escaped() {
    let svg = every_layer("<a href=\"é\">&\u{1b}");
    // The title for screen readers, the heading, and five lines of legend.
    assert_eq!(svg.matches("&lt;a href=&quot;é&quot;&gt;&amp;\u{fffd}").count(), 7);
}

#[test]
fn symbols_are_escaped_and_mirrors_are_drawn_as_lines() {
    let grid: Grid<char> = "<&\0\n/\\|".parse().unwrap();
    let svg = blank("Title").symbols(|pos| Some(grid[pos])).to_string();
    assert_eq!(texts(&svg), ["Title", "&lt;", "&amp;", "\u{fffd}"]);
    assert_eq!(svg.matches("stroke-linecap").count(), 3);
}

#[test]
fn the_title_for_screen_readers_names_every_panel() {
    let svg = blank("One").beside(blank("Two").beside(blank("Three"))).to_string();
    assert!(svg.contains(r#"role="img""#) && svg.contains("<title>One; Two; Three</title>"));
    assert_eq!(texts(&svg), ["One", "Two", "Three"]);
}

#[test]
fn debug_gives_the_titles_and_not_every_cell() {
    let picture = blank("One").beside(blank("Two"));
    assert_eq!(format!("{picture:?}"), r#"Picture { titles: ["One", "Two"], .. }"#);
}

#[test]
fn each_layer_has_a_line_in_the_legend_even_if_it_is_empty() {
    let picture = blank("Title").shade("wall", []).heat("steps", |_| None::<u64>).animated();
    let svg = picture.highlight("goal", []).walk("path", []).ray("beam", []).to_string();
    assert_eq!(texts(&svg), ["Title", "wall", "steps: none", "goal", "path", "beam"]);
}

#[test]
fn a_heat_map_writes_its_short_values_and_gives_its_range() {
    let values = [[Some(3), None, Some(9999)], [Some(10_000), Some(u64::MAX), None]];
    let svg = blank("Title").heat("cost", |pos| values[pos.row][pos.col]).to_string();
    assert_eq!(texts(&svg), ["Title", "3", "9999", "cost: 3 to 18446744073709551615"]);
}

#[test]
fn an_animation_adds_one_hidden_level_for_each_value() {
    let still = blank("Title").heat("steps", |pos| Some(pos.col as u64));
    let svg = still.clone().animated().to_string();
    assert_eq!(tags(&svg).filter(|tag| name(tag) == "animate").count(), 3);
    assert_eq!(svg.matches(r#"<g opacity="0""#).count(), 3);
    assert!(svg.contains("moving: each value in turn"));
    assert!(!still.to_string().contains("<animate") && !still.to_string().contains("moving"));
}

#[test]
fn an_endless_walk_looks_like_one_lap() {
    let lap = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(row, col)| Pos { row, col });
    let draw = |steps| blank("Title").walk("loop", lap.into_iter().cycle().take(steps)).to_string();
    assert_eq!(draw(usize::MAX), draw(5));
    assert_ne!(draw(5), draw(4));

    let poses = lap.into_iter().zip_eq([Dir::Right, Dir::Down, Dir::Left, Dir::Up]);
    let rays = poses.map(|(pos, dir)| Pose { pos, dir }).cycle();
    let draw = |steps| blank("Title").ray("loop", rays.clone().take(steps)).to_string();
    assert_eq!(draw(usize::MAX), draw(5));
}

#[test]
fn too_large_a_grid_is_an_error_that_gives_the_limit() {
    let draw = |rows, cols| Picture::new(&Grid::filled(rows, cols, ()), "Title");
    assert!(draw(MAX_SIDE, MAX_SIDE).is_ok());
    assert!(draw(MAX_SIDE + 1, 1).is_err());
    assert_eq!(
        draw(1, MAX_SIDE + 1).unwrap_err().to_string(),
        "a grid of 1 × 201 is too large to draw: the limit is 200 × 200"
    );
}

#[test]
fn a_layer_panics_on_a_position_outside_the_grid() {
    let (pos, message) = (Pos::new(0, 3), "Pos { row: 0, col: 3 } is outside the picture");
    assert_panics(message, || blank("Title").shade("label", [pos]));
    assert_panics(message, || blank("Title").highlight("label", [pos]));
    assert_panics(message, || blank("Title").walk("label", [pos]));
    assert_panics(message, || blank("Title").ray("label", [Pose::new(pos, Dir::Up)]));
}

#[test]
fn a_heat_map_takes_any_integer_type() {
    let grid = Grid::from_vec(1, 3, vec![-7_i32, 0, i32::MAX]).unwrap();
    let svg = Picture::new(&grid, "").unwrap().heat("cost", |pos| Some(grid[pos])).to_string();
    assert!(svg.contains("cost: -7 to 2147483647") && svg.contains(">-7<"), "{svg}");
}

/// Where each text is written.
fn places(svg: &str) -> HashMap<&str, (f64, f64)> {
    let number = |tag: &str, nth| tag.split('"').nth(nth).unwrap().parse().unwrap();
    let spots = tags(svg)
        .filter(|tag| tag.starts_with("text "))
        .map(|tag| (number(tag, 1), number(tag, 3)));
    texts(svg).into_iter().zip_eq(spots).collect()
}

#[test]
fn hexagons_touch_their_six_neighbours_and_no_others() {
    let bounds = Bounds::new([-2, 3], [1, 6]);
    let svg =
        Picture::hexagons(bounds, "Title").unwrap().heat("n", |at| bounds.index_of(at)).to_string();
    let places = places(&svg);
    let centre = |at| places[&*bounds.index_of(at).unwrap().to_string()];
    for [a, b] in bounds.points().array_combinations() {
        let apart = (centre(a).0 - centre(b).0).hypot(centre(a).1 - centre(b).1);
        assert!(if a.hex_distance(b) == 1 { (apart - 44.0).abs() < 1.0 } else { apart > 70.0 });
    }
}

#[test]
fn a_hex_map_is_a_rectangle_in_which_neighbours_touch() {
    let (map, plain) = (Grid::filled(4, 5, ()), Picture::new(&Grid::filled(4, 5, ()), "").unwrap());
    let number = |pos| map.cells().index_of(pos);
    let squares = plain.heat("n", number).to_string();
    for layout in [HexLayout::OddRows, HexLayout::EvenRows, HexLayout::OddCols, HexLayout::EvenCols]
    {
        let svg = Picture::hex_map(&map, layout, "").unwrap().heat("n", number).to_string();
        let (places, squares) = (places(&svg), places(&squares));
        let centre = |pos| places[&*number(pos).unwrap().to_string()];
        for [a, b] in map.positions().array_combinations() {
            let apart = (centre(a).0 - centre(b).0).hypot(centre(a).1 - centre(b).1);
            assert!(if map.around(a, HEX.in_layout(layout)).contains(&b) {
                (apart - 44.0).abs() < 1.0
            } else {
                apart > 70.0
            });
        }
        for pos in map.positions() {
            let (x, y) = squares[&*number(pos).unwrap().to_string()];
            assert!((centre(pos).0 - x).abs().max((centre(pos).1 - y).abs()) <= 22.0, "{layout:?}");
        }
    }
    assert!(
        Picture::hex_map(&Grid::filled(0, 3, ()), HexLayout::OddCols, "")
            .unwrap()
            .to_string()
            .contains("<svg")
    );
    assert!(Picture::hex_map(&Grid::filled(201, 1, ()), HexLayout::OddRows, "").is_err());
}

#[test]
fn slices_show_each_point_once_under_its_other_coordinates() {
    let bounds = Bounds::new([0, -1, 5, 0], [2, 0, 6, 1]);
    let picture = Picture::slices(bounds, [3, 0], "Title").unwrap();
    let svg = picture.heat("n", |at| bounds.index_of(at)).to_string();
    let places = places(&svg);
    let centre = |at| places[&*bounds.index_of(at).unwrap().to_string()];
    for at @ Point([across, a, b, down]) in bounds.points() {
        let (x, y) = places[&*format!("[→, {a}, {b}, ↓]")];
        assert_eq!(centre(at), (x + 22.0 + 44.0 * across as f64, y + 33.0 + 44.0 * down as f64));
    }
    assert!(bounds.points().map(|at| format!("{:?}", centre(at))).all_unique());
}

#[test]
fn a_box_is_a_window_that_leaves_out_other_points() {
    let window = || Picture::slices(Bounds::new([0, 0, 0], [0, 1, 1]), [1, 2], "Title").unwrap();
    let (inside, outside) = (Point([0, 0, 0]), Point([1, 0, 0]));
    let shaded = |cells: &[Point<3>]| window().shade("", cells.to_vec()).to_string();
    assert_eq!(shaded(&[inside, outside]), shaded(&[inside]));

    // The two cells are not joined, because the walk does not step from one to the other.
    let walked = |cells: &[Point<3>]| window().walk("", cells.to_vec()).to_string();
    assert_eq!(walked(&[inside, outside, Point([0, 1, 1])]), walked(&[inside]));
}

#[test]
fn boxes_may_be_empty_but_not_too_large() {
    let slices = |max| Picture::slices(Bounds::new([1; 3], max), [1, 2], "Title");
    for max in [[0, 3, 3], [3, 0, 3], [3, 3, 0]] {
        assert_eq!(texts(&slices(max).unwrap().to_string()), ["Title"]);
    }
    assert!(slices([30; 3]).is_ok());
    assert!([[40; 3], [1, 1, 201], [i64::MAX; 3]].into_iter().all(|max| slices(max).is_err()));
    assert!(Picture::hexagons(Bounds::new([0, 0], [200, 0]), "Title").is_err());
    assert_panics("two different axes", || {
        Picture::slices(Bounds::new([0; 3], [1; 3]), [1, 3], "")
    });
}
