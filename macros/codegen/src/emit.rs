//! Solved values to tokens, in the format that `knight_tables::__private::v1` reads.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

use crate::Site;

/// The largest object on a 16-bit target. A larger array can crash rustc there.
const MAX_BYTES_ON_16_BIT: usize = 32_767;

/// Collects the statics of one table, then wraps them in one expression.
///
/// Each array is a `static` of its own. A `const` would be copied at each use, a reference to a
/// literal would be duplicated in each crate that reads it, and the linker can drop only a whole
/// static.
pub(crate) struct Emitter<'a> {
    site: &'a Site,
    statics: TokenStream,
    size_bytes: usize,
}

impl<'a> Emitter<'a> {
    pub(crate) fn new(site: &'a Site) -> Self {
        Self { site, statics: TokenStream::new(), size_bytes: 0 }
    }

    /// The module of constructors for this format.
    pub(crate) fn v1(&self) -> TokenStream {
        let crate_path = &self.site.crate_path;
        quote!(#crate_path::__private::v1)
    }

    /// Declares a static, and returns a reference to it.
    pub(crate) fn declare(
        &mut self,
        name: &str,
        ty: &TokenStream,
        value: &TokenStream,
    ) -> TokenStream {
        let name = Ident::new(name, Span::call_site());
        self.statics.extend(quote!(static #name: #ty = #value;));
        quote!(&#name)
    }

    /// Declares the table's cells as a byte string, which compiles far faster than a list.
    pub(crate) fn cells(&mut self, bytes: &[u8]) -> TokenStream {
        self.size_bytes += bytes.len();
        let (v1, len, literal) = (self.v1(), number(bytes.len()), Literal::byte_string(bytes));
        let ty = quote!(#v1::Aligned<[::core::primitive::u8; #len]>);
        let cells = self.declare("CELLS", &ty, &quote!(#v1::Aligned(*#literal)));
        quote!(#cells.0)
    }

    /// Declares a short array of `u32`.
    pub(crate) fn words(&mut self, name: &str, words: &[u32]) -> TokenStream {
        self.size_bytes += size_of_val(words);
        let (len, words) = (number(words.len()), words.iter().map(number));
        self.declare(name, &quote!([::core::primitive::u32; #len]), &quote!([#(#words),*]))
    }

    /// Declares a short array of `(i16, i16)`.
    pub(crate) fn offsets(&mut self, name: &str, offsets: &[(i32, i32)]) -> TokenStream {
        self.size_bytes += offsets.len() * size_of::<(i16, i16)>();
        let len = number(offsets.len());
        let ty = quote!([(::core::primitive::i16, ::core::primitive::i16); #len]);
        let pairs = offsets.iter().map(|&(dx, dy)| {
            let (dx, dy) = (Literal::i32_unsuffixed(dx), Literal::i32_unsuffixed(dy));
            quote!((#dx, #dy))
        });
        self.declare(name, &ty, &quote!([#(#pairs),*]))
    }

    /// The finished expression, whose value is `handle`, of type `ty`. `shrink` tells the user how
    /// to fit a 16-bit target.
    pub(crate) fn finish(
        self,
        ty: &TokenStream,
        handle: &TokenStream,
        shrink: &str,
    ) -> TokenStream {
        let Self { site, statics, size_bytes } = self;
        // A macro cannot see the target, so the generated code asks.
        let guard = (size_bytes > MAX_BYTES_ON_16_BIT).then(|| {
            let message = format!(
                "this table takes {size_bytes} bytes, past the limit of {MAX_BYTES_ON_16_BIT} on \
                 a 16-bit target; {shrink}"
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

/// An unsigned integer literal, grouped by thousands as pedantic clippy asks.
pub(crate) fn number(value: impl std::fmt::Display) -> Literal {
    let mut digits = value.to_string();
    for end in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(end, '_');
    }
    digits.parse().expect("an unsigned integer prints as a literal")
}

/// The fewest bytes for a cell that holds `largest`, and leaves its last `reserved` values unused.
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
