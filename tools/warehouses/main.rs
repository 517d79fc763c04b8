//! Shortlists large levels, as a `.sok` pack. `docs/generator.md` explains how.

mod dice;
mod evolve;
mod ideas;
mod knots;
mod padding;
mod plan;
mod warehouse;

use std::error::Error;
use std::io::stdout;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use sokoban::formats::{Entry, Pack, Recording, write_sok};

use dice::Dice;
use plan::Plan;

const FEWEST_CRATES: usize = 8;

#[derive(Parser)]
struct Args {
    /// Of the first floor plan. Searches end by the clock, so the crates differ from run to run
    #[arg(long)]
    seed: u64,
    /// How many floor plans to try
    #[arg(long, default_value = "20")]
    tries: u64,
    /// The most crates
    #[arg(long, value_parser = clap::value_parser!(u8).range(8..=16))]
    crates: u8,
    /// For each floor plan
    #[arg(long, default_value = "20")]
    seconds: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    for seed in args.seed..args.seed + args.tries {
        match shortlist(seed, args.crates.into(), Duration::from_secs(args.seconds)) {
            Ok(entry) => {
                let mut pack = Pack::default();
                pack.entries.push(entry);
                write_sok(&pack, &mut stdout())?;
            }
            Err(fault) => eprintln!("Plan {seed}: {fault}"),
        }
    }
    Ok(())
}

fn shortlist(seed: u64, crates: usize, time: Duration) -> Result<Entry, &'static str> {
    let mut dice = Dice::new(seed);
    let plan = Plan::roll(crates, &mut dice);
    let (warehouse, solution) =
        evolve::tangled(&plan, time, &mut dice).ok_or("its store cannot be filled")?;
    let (warehouse, par) = padding::removed(warehouse, solution, FEWEST_CRATES)
        .ok_or("too many crates only need carrying")?;
    let knots = knots::count(&warehouse);
    if knots < 3 {
        return Err("it is too nearly won by hauling");
    }
    let mut entry = Entry::new(Ok(Arc::new(warehouse.level().ok_or("it is no level")?)));
    entry.title = format!("Plan {seed}");
    let (crates, floor, runs) =
        (warehouse.crates.len(), warehouse.floor.len(), warehouse.runs(&par).len());
    entry.notes = format!("{crates} crates, {floor} squares, {knots} knots, {runs} runs");
    for idea in ideas::all(&warehouse, &plan, &par) {
        entry.notes += &format!("\nIdea: {idea}");
    }
    entry.recordings.push(Recording::of(
        &format!("Solution {}/{}", par.score().moves, par.score().pushes),
        &par,
    ));
    Ok(entry)
}
