//! Counts of the numbers that a piece can dial.

mod by_key;
mod graph;
mod keypad;
mod polynomial;
mod recurrence;
mod table;

use proc_macro2::TokenStream;

use self::{graph::Graph, keypad::Keypad};
use crate::error::Problem;
use crate::piece::Moves;
use crate::site::DEFAULT_CRATE_PATH;
use crate::{Error, Site};

/// The limit on the lengths, and with `by_key` on the lengths times the keys.
const MAX_COUNTS: usize = 1_000_000;

/// Describes a `DialerTable`, as `dialer_table!` does.
///
/// A second call of a setter replaces the first.
///
/// ```
/// use knight_tables_codegen::DialerSpec;
///
/// // A blocked key is the same as a gap, so this is the built-in phone pad.
/// let phone = DialerSpec::new(64).keypad(&["123", "456", "789", "*0#"]).blocked("*#");
/// assert_eq!(phone.generate()?, DialerSpec::new(64).generate()?);
/// # Ok::<(), knight_tables_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct DialerSpec {
    max_len: u64,
    keypad: Vec<String>,
    blocked: Option<String>,
    start: Option<String>,
    piece: Moves,
    modulus: u32,
    by_key: bool,
    crate_path: String,
}

impl DialerSpec {
    /// A table of lengths `1..=max_len`, at most 1,000,000, for a knight on the phone pad.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// let defaults = DialerSpec::new(64).piece(&[(1, 2)]).modulus(1_000_000_007);
    /// assert_eq!(DialerSpec::new(64).generate()?, defaults.generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn new(max_len: u64) -> Self {
        Self {
            max_len,
            keypad: ["123", "456", "789", " 0 "].map(String::from).into(),
            blocked: None,
            start: None,
            piece: Moves::default(),
            modulus: 1_000_000_007,
            by_key: false,
            crate_path: DEFAULT_CRATE_PATH.into(),
        }
    }

    /// Sets the keypad: rows of equal length, one character to a key, a space for a gap.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// // The numbers of two keys are af, fa, cd and dc.
    /// let code = DialerSpec::new(2).keypad(&["abc", "d f"]).generate()?;
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn keypad(self, rows: &[&str]) -> Self {
        Self { keypad: rows.iter().map(|&row| row.into()).collect(), ..self }
    }

    /// Sets the keys that are never dialed. It must be called if the pad has `*`, `#` or a
    /// look-alike.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// let without_zero = DialerSpec::new(64).keypad(&["123", "456", "789"]);
    /// assert_eq!(DialerSpec::new(64).blocked("0").generate()?, without_zero.generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn blocked(self, keys: &str) -> Self {
        Self { blocked: Some(keys.into()), ..self }
    }

    /// Sets the keys that a number may start with. The default is every key that is not blocked.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// // The numbers of two digits are 40, 43 and 49, since no move leaves 5.
    /// let code = DialerSpec::new(2).start("45").generate()?;
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn start(self, keys: &str) -> Self {
        Self { start: Some(keys.into()), ..self }
    }

    /// Sets the leaps, each standing for all its reflections. The default is the knight's `(1, 2)`.
    /// The leap `(0, 0)` lets a key be pressed again.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// let king = DialerSpec::new(64).piece(&[(0, 1), (1, 1)]).generate()?;
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn piece(self, leaps: &[(u32, u32)]) -> Self {
        Self { piece: Moves::Leaps(leaps.into()), ..self }
    }

    /// Sets the modulus, prime or not, to 2 or more. The default is 1,000,000,007.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// // There is no modulus that means "none". The error points to `count_exact` for that.
    /// let message = DialerSpec::new(64).modulus(0).generate().unwrap_err().to_string();
    /// assert!(message.ends_with("call `count_exact` for counts without a modulus"));
    /// ```
    pub fn modulus(self, modulus: u32) -> Self {
        Self { modulus, ..self }
    }

    /// Sets whether the table also holds the count from each key, for `get_from` and `count_from`.
    /// By default it does not. `max_len` times the number of keys may then be at most 1,000,000.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// let code = DialerSpec::new(64).by_key(true).generate()?;
    /// assert!(DialerSpec::new(100_001).by_key(true).generate().is_err()); // the pad has ten keys
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn by_key(self, by_key: bool) -> Self {
        Self { by_key, ..self }
    }

    /// Sets the path by which the output names `knight-tables`. The default is `::knight_tables`.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// // With `knights = { package = "knight-tables", … }` in Cargo.toml, only the paths change.
    /// let usual = DialerSpec::new(64).generate()?;
    /// let renamed = DialerSpec::new(64).crate_path("::knights").generate()?;
    /// assert_eq!(renamed, usual.replace("knight_tables", "knights"));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn crate_path(self, path: &str) -> Self {
        Self { crate_path: path.into(), ..self }
    }

    /// Solves the table, in O(`max_len`), and returns it as one expression for `include!`.
    ///
    /// # Errors
    ///
    /// If the description has a mistake or passes a limit, for the same causes as the macro.
    ///
    /// ```
    /// # use knight_tables_codegen::DialerSpec;
    /// let message = DialerSpec::new(64).keypad(&["1 2 3"]).generate().unwrap_err().to_string();
    /// assert!(message.starts_with("column 2 of the keypad is all gaps"));
    /// ```
    pub fn generate(&self) -> Result<String, Error> {
        Site::generate(&self.crate_path, |site| self.expand(site))
    }

    #[doc(hidden)]
    pub fn expand(&self, site: &Site) -> Result<TokenStream, Error> {
        let (max_len, graph) = self.check()?;
        Ok(table::emit(&table::solve(&graph, max_len, self.modulus, self.by_key), site))
    }

    fn check(&self) -> Result<(usize, Graph), Error> {
        let max_len = usize::try_from(self.max_len).unwrap_or(usize::MAX);
        if max_len == 0 {
            return Err(Error::new("max_len", Problem::NoLengths));
        }
        // With `by_key` the limit is lower, and depends on the keys.
        if max_len > MAX_COUNTS && !self.by_key {
            return Err(Error::new(
                "max_len",
                Problem::TableTooLarge { limit: MAX_COUNTS, method: "count" },
            ));
        }
        if self.modulus < 2 {
            return Err(Error::new("modulus", Problem::ModulusTooSmall(self.modulus)));
        }
        let keypad = Keypad::new(&self.keypad)?;
        let keys = keypad.open_keys(self.blocked.as_deref())?;
        if self.by_key && max_len > MAX_COUNTS / keys.len() {
            let problem = Problem::TooManyCountsByKey { keys: keys.len(), limit: MAX_COUNTS };
            return Err(Error::new("max_len", problem));
        }
        let starts = keypad.starts(&keys, self.start.as_deref())?;
        let piece = self.piece.fit(keypad::MAX_CELLS, keypad::MAX_CELLS)?;
        Ok((max_len, Graph::new(&keys, &piece, starts)))
    }
}
