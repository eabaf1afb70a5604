//! The tutorial's figures, each drawn from what the algorithm really computes.

use std::collections::HashSet;

use assert_cmd::cargo::cargo_bin_cmd;
use gridorbit::draw::Picture;
use gridorbit::prelude::*;
use gridorbit::puzzles::life::{self, Life, blinking};
use gridorbit::puzzles::mirrors::{Mirror, advance, reflector};
use gridorbit::puzzles::{Puzzle, Recipe};
use itertools::Itertools;

pub fn all() -> Vec<(&'static str, String)> {
    let pictures = [
        ("robot", robot()),
        ("exits", exits()),
        ("parents", parents()),
        ("belts", fates()),
        ("halves", halves()),
        ("stamps", stamps()),
        ("beams", beams()),
        ("families", families()),
        ("rink", rink()),
    ];
    let drawn = pictures.map(|(name, picture)| (name, picture.to_string()));
    drawn.into_iter().chain(["life", "mirrors"].map(|name| (name, sample(name)))).collect()
}

fn sample(puzzle: &str) -> String {
    let path = format!("docs/samples/{puzzle}.txt");
    let output = cargo_bin_cmd!("gridorbit").args(["draw", puzzle, &path]).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn picture<T>(grid: &Grid<T>, title: &str) -> Picture {
    Picture::new(grid, title).unwrap()
}

fn letters(grid: &Grid<char>) -> impl Fn(Pos) -> Option<char> {
    |pos| Some(grid[pos]).filter(|symbol| !".#".contains(*symbol))
}

fn arrow(dir: Dir) -> char {
    ['↑', '→', '↓', '←'][dir as usize]
}

fn robot() -> Picture {
    let room: Grid<char> = "....#\n.....\n.....\n...#.".parse().unwrap();
    let drive = FunctionalGraph::new(room.poses(), |Pose { pos, dir }| {
        Some(match room.step(pos, dir) {
            Some(ahead) if room[ahead] != '#' => Pose::new(ahead, dir),
            _ => Pose::new(pos, dir.turn_right()),
        })
    });
    let route = drive.walk(Pose::new(Pos::new(3, 1), Dir::Up)).map(|robot| robot.pos).dedup();
    picture(&room, "The same cell, but a new state")
        .shade("furniture", room.find_all('#'))
        .highlight("the first cell visited twice", route.clone().duplicates().next())
        .walk("the robot", route.take(room.poses().size()))
}

fn exits() -> Picture {
    let floor: Grid<char> = "E..#....\n.#.#.##.\n.#...#..\n...#.#.E".parse().unwrap();
    let open = |pos| floor.neighbours(pos).filter(|&next| floor[next] != '#');
    let water = bfs(floor.cells(), floor.find_all('E'), open);
    picture(&floor, "One wave from two sources")
        .symbols(letters(&floor))
        .shade("wall", floor.find_all('#'))
        .heat("steps to the nearest exit E", |pos| water.distance(pos))
        .animated()
}

fn life_grid(family: life::Family, rows: usize, cols: usize) -> Grid<life::Colour> {
    Life::generate(family, Recipe::new(rows, cols, 0)).unwrap().grid().clone()
}

fn parents() -> Picture {
    let life: Life = crate::read("docs/samples/life.txt").parse().unwrap();
    let (grid, blinking) = (life.grid(), blinking(life.grid()));
    let search = Bfs::new(grid.cells()).sources(blinking.find_all(true)).with_paths();
    let wave = search.run(|pos| grid.neighbours(pos));
    let to_parent = |pos| {
        let parent = wave.parent(pos)?;
        Dir::ALL.into_iter().find(|&dir| grid.step(pos, dir) == Some(parent)).map(arrow)
    };
    picture(grid, "Each cell points to its parent")
        .symbols(to_parent)
        .heat("steps to a source", |pos| wave.distance(pos))
        .highlight("a source, its own parent", blinking.find_all(true))
}

fn belts() -> (Grid<Dir>, FunctionalGraph<gridorbit::grid::Cells>) {
    let dir = |symbol| "^>v<".find(symbol).map(|turns| Dir::ALL[turns]);
    let belts = Grid::parse(">vv<>v\n^>>v^v\n>^^<^>\n^<>^<^", dir).unwrap();
    let graph = FunctionalGraph::new(belts.cells(), |pos| belts.step(pos, belts[pos]));
    (belts, graph)
}

fn fates() -> Picture {
    let (belts, graph) = belts();
    let ride = |start| graph.walk(start).map(|pos| Pose::new(pos, belts[pos])).take(20);
    let depth = |pos| match graph.fate(pos) {
        Fate::Exits { steps: depth } | Fate::Loops { tail: depth, .. } => Some(depth),
    };
    let (left, right) = (Pos::new(0, 0), Pos::new(1, 4));
    let walks = picture(&belts, "The two fates")
        .ray(&format!("{:?}", graph.fate(left)), ride(left))
        .ray(&format!("{:?}", graph.fate(right)), ride(right));
    let depths = picture(&belts, "Every belt, and its depth")
        .symbols(|pos| Some(arrow(belts[pos])))
        .heat("steps to the core", depth)
        .highlight("a core", belts.positions().filter(|&pos| depth(pos) == Some(0)));
    walks.beside(depths)
}

fn stamps() -> Picture {
    let (belts, graph) = belts();
    let stamps: Grid<char> = "cb...a\n...a..\nb.a..a\n.d....".parse().unwrap();
    let table = graph.distinct_state_labels(0..4, |pos| "abcd".find(stamps[pos]));
    let (first, second) = (Pos::new(0, 0), Pos::new(3, 1));
    let first_route: HashSet<_> = graph.walk(first).take(20).collect();
    let walks = picture(&belts, "Two walks merge")
        .symbols(letters(&stamps))
        .walk("collects c, b and a", graph.walk(first).take(20))
        .walk(
            "joins it with d and b",
            graph.walk(second).take_while_inclusive(|pos| !first_route.contains(pos)),
        );
    let counts = picture(&belts, "Every belt, and its count")
        .symbols(|pos| Some(arrow(belts[pos])))
        .heat("different letters", |pos| Some(table.count(pos)));
    walks.beside(counts)
}

fn halves() -> Picture {
    let maze = Grid::parse("-\\\n\\/", Mirror::from_symbol).unwrap();
    let rays = FunctionalGraph::new(maze.poses(), |ray| advance(&maze, ray));
    let walk: Vec<_> = rays.walk(Pose::new(Pos::new(0, 0), Dir::Right)).collect();
    let mirrors = |part: &[Pose]| -> Vec<_> {
        part.windows(2).filter_map(|step| reflector(step[0], step[1])).unique().collect()
    };
    let panel = |title: &str, part: &[Pose]| {
        picture(&maze, title)
            .symbols(|pos| maze[pos].to_string().pop())
            .highlight(&format!("{} mirrors", mirrors(part).len()), mirrors(part))
    };
    let (out, back) = (&walk[..=4], &walk[4..]);
    (panel("The way out", out).walk("the ray", out.iter().map(|ray| ray.pos)))
        .beside(panel("The way back", back).ray("the ray", back.to_vec()))
        .beside(panel("The whole walk", &walk).ray("the ray", walk.clone()))
}

fn beams() -> Picture {
    let grid: &Grid<char> = &"......\n./-.\\.\n......\n.\\..|.\n......".parse().unwrap();
    let rule = |Pose { pos, dir }| {
        let headings = match (grid[pos], dir.is_vertical()) {
            ('/', _) => vec![dir.reflect_slash()],
            ('\\', _) => vec![dir.reflect_backslash()],
            ('|', false) | ('-', true) => vec![dir.turn_left(), dir.turn_right()],
            _ => vec![dir],
        };
        headings.into_iter().filter_map(move |dir| Some(Pose::new(grid.step(pos, dir)?, dir)))
    };
    let panel = |title, entry: Pose| {
        let beam = bfs(grid.poses(), [entry], rule);
        let arrival =
            |pos| Dir::ALL.into_iter().filter_map(|dir| beam.distance(Pose { pos, dir })).min();
        let lit = Reach::new(grid.poses(), [entry], rule)
            .distinct_state_labels(grid.cells(), |beam| Some(beam.pos));
        picture(grid, title)
            .symbols(letters(grid))
            .heat("first lit at step", arrival)
            .highlight(&format!("the entry: {} cells lit", lit[0]), [entry.pos])
    };
    panel("From above", Pose::new(Pos::new(0, 2), Dir::Down))
        .beside(panel("From the right", Pose::new(Pos::new(3, 5), Dir::Left)))
}

fn families() -> Picture {
    let panel = |title, family| {
        let grid = life_grid(family, 6, 7);
        let wave = blinking(&grid).l1_distances(|&blinks| blinks);
        picture(&grid, title).heat("starts to blink at time", |pos| wave.distance(pos))
    };
    panel("A random grid", life::Family::Random)
        .beside(panel("A checkerboard with one flaw", life::Family::Corner))
}

fn rink() -> Picture {
    let rink: &Grid<char> = &"S..#....\n#.......\n.#G.....\n....#...\n........".parse().unwrap();
    let slide = |pos, dir| {
        let glide = move |&pos: &Pos| rink.step(pos, dir).filter(|&ahead| rink[ahead] != '#');
        std::iter::successors(Some(pos), glide).last()
    };
    let search = Bfs::new(rink.cells()).sources(rink.find('S')).with_paths();
    let pushes = search.run(|pos| Dir::ALL.into_iter().filter_map(move |dir| slide(pos, dir)));
    picture(rink, "Only a resting place is a state")
        .symbols(letters(rink))
        .shade("rock", rink.find_all('#'))
        .heat("pushes to come to rest here", |pos| pushes.distance(pos))
        .walk("a best route", pushes.path_to(rink.find('G').unwrap()).unwrap())
}
