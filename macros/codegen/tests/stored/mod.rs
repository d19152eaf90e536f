// The examples in the rustdoc include this, to show what a table's code holds.

/// The bytes of the first array in some generated code.
fn bytes(code: &str) -> Vec<u8> {
    fn find(tokens: proc_macro2::TokenStream) -> Option<syn::LitByteStr> {
        tokens.into_iter().find_map(|token| match token {
            proc_macro2::TokenTree::Group(group) => find(group.stream()),
            other => syn::parse2(other.into()).ok(),
        })
    }
    find(code.parse().unwrap()).unwrap().value()
}

/// The counts of a dialer table, from length 1.
pub fn counts(code: &str) -> Vec<u32> {
    let count = |bytes: &[u8]| u32::from_le_bytes(bytes.try_into().unwrap());
    bytes(code).chunks(4).skip(1).map(count).collect()
}

/// The moves from each square of a small field, in reading order, or `None` if it has no route.
pub fn moves(code: &str) -> Vec<Option<u8>> {
    bytes(code).into_iter().map(|cell| (cell < 254).then_some(cell)).collect()
}
