//! All that the runner knows about one call of the image.

use crate::costs::Case;
use crate::target::{CORTEX_M0, Target};

/// The integers of a call's input, in order.
pub type Input<'a> = &'a [i128];

pub struct Call {
    /// Its function in the image.
    pub name: &'static str,
    /// How the manual writes it.
    pub label: &'static str,
    pub is_right: fn(Input<'_>, Option<u128>) -> bool,
    pub lookup: Option<Lookup>,
    pub budgets: Vec<Budget>,
    /// What it is for, if it is in the manual's table "What to pick".
    pub pick: Option<&'static str>,
    pub on_avr: OnAvr,
}

/// The part of a call that a table answers.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub covers: fn(Input<'_>) -> bool,
    /// The budget on Cortex-M0.
    pub instructions: u32,
}

#[derive(Clone, Copy)]
pub struct Budget {
    /// The name of the part on which it holds.
    pub part: &'static str,
    pub measure: Measure,
    pub limit: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Measure {
    Flash,
    Ram,
    Stack(Case),
    /// Instructions, or cycles on AVR.
    Work(Case),
}

#[derive(Clone, Copy, PartialEq)]
pub enum OnAvr {
    /// Its tables fit no AVR's RAM, or it has other answers there.
    LeftOut,
    /// Its answers are checked on an `ATmega2560`.
    Checked,
    /// The same, but it must fail to link for an Uno.
    TooLargeForUno,
    /// It is also measured on an Uno.
    Measured,
}

impl Call {
    /// `flash` is its budget on Cortex-M0.
    pub fn new(
        name: &'static str,
        label: &'static str,
        flash: u32,
        is_right: fn(Input<'_>, Option<u128>) -> bool,
    ) -> Self {
        let call = Self {
            name,
            label,
            is_right,
            lookup: None,
            budgets: Vec::new(),
            pick: None,
            on_avr: OnAvr::Checked,
        };
        call.budgets(&[&CORTEX_M0], &[(Measure::Flash, flash)])
    }

    pub fn budgets(mut self, parts: &[&Target], limits: &[(Measure, u32)]) -> Self {
        for part in parts {
            let budget = |&(measure, limit)| Budget { part: part.name, measure, limit };
            self.budgets.extend(limits.iter().map(budget));
        }
        self
    }

    pub fn lookup(self, lookup: Lookup) -> Self {
        Self { lookup: Some(lookup), ..self }
            .budgets(&[&CORTEX_M0], &[(Measure::Work(Case::InTable), lookup.instructions)])
    }

    /// A pick is measured on an Uno too, unless [`on_avr`](Self::on_avr) then says otherwise.
    pub fn pick(self, need: &'static str) -> Self {
        Self { pick: Some(need), on_avr: OnAvr::Measured, ..self }
    }

    pub fn on_avr(self, on_avr: OnAvr) -> Self {
        Self { on_avr, ..self }
    }
}
