//! Answers knight questions from the command line: `cargo run --example knight -- moves 5 5`.

mod draw;
mod query;

use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Command, FromArgMatches, Parser, Subcommand};

use crate::query::Query;

/// Answers knight questions from compile-time tables
#[derive(Parser)]
#[command(name = "knight", arg_required_else_help = true)]
enum Cli {
    #[command(flatten)]
    Query(Query),
    /// Read one query a line from standard input
    #[command(name = "-")]
    Lines,
}

fn main() -> ExitCode {
    // This stream drops colour when it is not a terminal, or under `NO_COLOR`.
    let mut out = anstream::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    let mut complain = |message: &str| {
        status = ExitCode::FAILURE;
        // If standard error is closed too, the status is all that is left to say it.
        _ = writeln!(io::stderr(), "knight: {message}");
    };
    let result = match Cli::parse() {
        Cli::Query(query) => query.answer(&mut out),
        Cli::Lines => answer_lines(&mut out, &mut complain),
    };
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => complain(&error.to_string()),
        _ => {}
    }
    status
}

fn answer_lines(out: &mut impl Write, complain: &mut impl FnMut(&str)) -> io::Result<()> {
    let parser = Command::new("knight").no_binary_name(true).subcommand_required(true);
    let mut parser =
        Query::augment_subcommands(parser).disable_help_flag(true).disable_help_subcommand(true);
    for (line, number) in io::stdin().lock().split(b'\n').zip(1_u64..) {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        let matches = parser.try_get_matches_from_mut(line.split_whitespace());
        match matches.and_then(|matches| Query::from_arg_matches(&matches)) {
            Ok(query) => query.answer(out)?,
            Err(error) => complain(&format!("line {number}, {line:?}: {}", summary(&error))),
        }
    }
    Ok(())
}

/// The first paragraph of the parser's message, on one line.
fn summary(error: &clap::Error) -> String {
    let message = error.to_string();
    let first = message.trim_start_matches("error:").split("\n\n").next().unwrap_or_default();
    first.split_whitespace().collect::<Vec<_>>().join(" ")
}
