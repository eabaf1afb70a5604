//! Runs every example as a program, against brute forces that use nothing from the library.

mod board;
mod program;

mod beams;
mod blizzards;
mod castles;
mod crucible;
mod cubes;
mod cubicles;
mod cucumbers;
mod donut;
mod droplet;
mod elves;
mod energy;
mod fire;
mod guard;
mod hill_climb;
mod investigation;
mod keyboard;
mod laser;
mod lobby;
mod long_walk;
mod lumber;
mod octile;
mod own_race;
mod planets;
mod plumbing;
mod reactor;
mod reindeer;
mod robot;
mod swap;
mod tilt;
mod walk_sums;
mod warehouse;
