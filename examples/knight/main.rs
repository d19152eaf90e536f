//! Answers knight questions from the command line: `cargo run --example knight -- moves 5 5`.

mod draw;
mod lines;
mod maze;
mod query;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::error::ErrorKind::{InvalidSubcommand, ValueValidation};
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
    let mut arguments = std::env::args_os();
    let program = arguments.next().into_iter();
    let result = match Cli::try_parse_from(program.chain(words::tidy(arguments.collect()))) {
        Ok(Cli::Query(query)) => query.answer(&mut out),
        Ok(Cli::Lines) => answer_lines(&mut out, &mut complain),
        Err(error) if matches!(error.kind(), InvalidSubcommand | ValueValidation) => {
            clap::Error::raw(error.kind(), summary(&error) + "\n").exit()
        }
        Err(error) => error.exit(),
    };
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => complain(&error.to_string()),
        _ => {}
    }
    status
}

fn queries() -> Command {
    let parser = Command::new("knight").no_binary_name(true).subcommand_required(true);
    Query::augment_subcommands(parser).disable_help_flag(true).disable_help_subcommand(true)
}

fn answer_lines(out: &mut impl Write, complain: &mut impl FnMut(&str)) -> io::Result<()> {
    let mut parser = queries();
    lines::each(io::stdin().lock(), |number, line| {
        let words = words::split(line);
        if words.is_empty() {
            return Ok(());
        }
        let matches = parser.try_get_matches_from_mut(words::tidy(words));
        let query = matches.and_then(|matches| Query::from_arg_matches(&matches));
        match query
            .map_err(|error| query::refusal(summary(&error)))
            .and_then(|query| query.answer(out))
        {
            Err(error) if error.kind() == ErrorKind::InvalidInput => {
                complain(&format!("line {number}, {:?}: {error}", line.trim()));
                Ok(())
            }
            result => result,
        }
    })
}

/// The first paragraph of the parser's message, on one line.
fn summary(error: &clap::Error) -> String {
    let message =
        error.to_string().replace("invalid digit found in string", "expected a whole number");
    let first = message.trim_start_matches("error:").split("\n\n").next().unwrap_or_default();
    let first = first.split_whitespace().collect::<Vec<_>>().join(" ");
    if error.kind() != InvalidSubcommand {
        return first;
    }
    let known: Vec<_> =
        queries().get_subcommands().map(|query| query.get_name().to_owned()).collect();
    format!("{first}; the queries are {}", known.join(", "))
}
