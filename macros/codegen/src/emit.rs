//! Turns solved values into tokens, in the format that `knight_tables::__private::v4` reads.

use std::collections::BTreeMap;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

use crate::Site;
use crate::piece::{FittedPiece, Kind};

/// The largest object on a 16-bit target. A larger array can crash rustc there.
pub(crate) const MAX_BYTES_ON_16_BIT: usize = 32_767;

/// The size of each item of [`Emitter::tuples`].
pub(crate) const TUPLE_BYTES: usize = 8;

/// The two largest values of a board's cell. They stay the largest when the high bytes are cut off.
pub(crate) const BLOCKED: u32 = u32::MAX;
pub(crate) const UNREACHABLE: u32 = BLOCKED - 1;

/// The largest of `moves` that is a distance, or 0 if none is.
pub(crate) fn max_moves(moves: &[u32]) -> u32 {
    moves.iter().copied().filter(|&count| count < UNREACHABLE).max().unwrap_or(0)
}

/// Collects the statics of one table, then wraps them in one expression.
///
/// Each array is a `static` of its own. A `const` would be copied at each use, a reference to a
/// literal would be duplicated in each crate that reads it, and the linker can drop only a whole
/// static.
pub(crate) struct Emitter<'a> {
    site: &'a Site,
    statics: TokenStream,
    /// The bytes of the largest static.
    largest: usize,
    /// How many statics there are. Each name ends in its number, so that levels do not clash.
    count: usize,
    /// The expression for each list of moves so far, so that levels share their lists.
    pieces: BTreeMap<Vec<(i32, i32)>, TokenStream>,
}

impl<'a> Emitter<'a> {
    pub(crate) fn new(site: &'a Site) -> Self {
        Self { site, statics: TokenStream::new(), largest: 0, count: 0, pieces: BTreeMap::new() }
    }

    /// The module of constructors for this format.
    pub(crate) fn v4(&self) -> TokenStream {
        let crate_path = &self.site.crate_path;
        quote!(#crate_path::__private::v4)
    }

    /// Records the size of an array, for the check on 16-bit targets.
    pub(crate) fn note_array(&mut self, bytes: usize) {
        self.largest = self.largest.max(bytes);
    }

    /// Declares a static, and returns a reference to it.
    pub(crate) fn declare(
        &mut self,
        name: &str,
        ty: &TokenStream,
        value: &TokenStream,
    ) -> TokenStream {
        let name = Ident::new(&format!("{name}_{}", self.count), Span::call_site());
        self.count += 1;
        self.statics.extend(quote!(static #name: #ty = #value;));
        quote!(&#name)
    }

    /// Declares cells as a byte string, which compiles far faster than a list.
    pub(crate) fn cells(&mut self, name: &str, bytes: &[u8]) -> TokenStream {
        self.note_array(bytes.len().next_multiple_of(4));
        let (v4, len, literal) = (self.v4(), number(bytes.len()), Literal::byte_string(bytes));
        let byte = primitive("u8");
        let ty = quote!(#v4::Aligned<[#byte; #len]>);
        let cells = self.declare(name, &ty, &quote!(#v4::Aligned(*#literal)));
        quote!(#cells.0)
    }

    /// Declares a short array of tuples, whose fields have the primitive `types`.
    pub(crate) fn tuples(
        &mut self,
        name: &str,
        types: &[&str],
        items: &[TokenStream],
    ) -> TokenStream {
        self.note_array(TUPLE_BYTES * items.len());
        let (len, types) = (number(items.len()), types.iter().map(|ty| primitive(ty)));
        self.declare(name, &quote!([(#(#types),*); #len]), &quote!([#((#items)),*]))
    }

    /// Declares a short array of `u32`.
    pub(crate) fn u32_array(&mut self, name: &str, words: &[u32]) -> TokenStream {
        let (word, len) = (primitive("u32"), number(words.len()));
        let words = words.iter().map(number);
        self.declare(name, &quote!([#word; #len]), &quote!([#(#words),*]))
    }

    /// Returns the expression for a piece. Only a piece that has no name needs a list of its own.
    pub(crate) fn piece(&mut self, piece: &FittedPiece) -> TokenStream {
        let v4 = self.v4();
        match piece.kind {
            Kind::Horse => quote!(#v4::Piece::HORSE),
            Kind::King => quote!(#v4::Piece::KING),
            Kind::Leaper(a, b) => {
                let (a, b) = (number(a), number(b));
                quote!(#v4::Piece::leaper(#a, #b))
            }
            Kind::Listed if self.pieces.contains_key(&piece.offsets) => {
                self.pieces[&piece.offsets].clone()
            }
            Kind::Listed => {
                let pair = |&(dx, dy)| {
                    let (dx, dy) = (Literal::i32_unsuffixed(dx), Literal::i32_unsuffixed(dy));
                    quote!(#dx, #dy)
                };
                let pairs: Vec<_> = piece.offsets.iter().map(pair).collect();
                let offsets = self.tuples("MOVES", &["i32", "i32"], &pairs);
                let expression = quote!(#v4::Piece::from_moves(#offsets));
                self.pieces.insert(piece.offsets.clone(), expression.clone());
                expression
            }
        }
    }

    /// Returns the finished expression, whose value is `handle`, of type `ty`. `advice` tells the
    /// user how to fit a 16-bit target.
    pub(crate) fn finish(
        self,
        ty: &TokenStream,
        handle: &TokenStream,
        advice: &str,
    ) -> TokenStream {
        let Self { site, statics, largest, .. } = self;
        // A macro cannot see the target, so the generated code has to test for it.
        let guard = (largest > MAX_BYTES_ON_16_BIT).then(|| {
            let message = format!(
                "this table needs an array of {largest} bytes, past the limit of \
                 {MAX_BYTES_ON_16_BIT} on a 16-bit target; {advice}"
            );
            let refusal = quote_spanned!(site.size_span=> ::core::compile_error!(#message));
            quote! {
                #[cfg(target_pointer_width = "16")]
                const TABLE: #ty = #refusal;
                #[cfg(not(target_pointer_width = "16"))]
            }
        });
        quote!({
            #guard
            const TABLE: #ty = { #statics #handle };
            TABLE
        })
    }
}

/// A path to a primitive type, which the user's own names cannot shadow.
fn primitive(name: &str) -> TokenStream {
    let name = Ident::new(name, Span::call_site());
    quote!(::core::primitive::#name)
}

/// An unsigned integer literal, grouped by thousands as pedantic clippy asks.
pub(crate) fn number(value: impl std::fmt::Display) -> Literal {
    let mut digits = value.to_string();
    for end in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(end, '_');
    }
    digits.parse().expect("an unsigned integer prints as a literal")
}

/// A character literal in plain ASCII, since what counts as printable varies with the compiler.
pub(crate) fn character(symbol: char) -> Literal {
    format!("'{}'", symbol.escape_default()).parse().expect("an escaped character is a literal")
}

/// The fewest bytes for a cell that holds `largest`, and still has `reserved` values for sentinels.
pub(crate) fn cell_size(largest: u32, reserved: u32) -> usize {
    match largest + reserved {
        ..=0xff => 1,
        0x100..=0xffff => 2,
        _ => 4,
    }
}

/// The low `size` bytes of each value, little-endian.
pub(crate) fn pack(values: &[u32], size: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(values.len() * size);
    for value in values {
        bytes.extend_from_slice(&value.to_le_bytes()[..size]);
    }
    bytes
}
