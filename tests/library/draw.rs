//! Pictures are safe to publish, say what they show, and refuse what they cannot draw.

use gridorbit::draw::{MAX_SIDE, Picture};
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
    assert!(!still.to_string().contains("<animate"));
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
