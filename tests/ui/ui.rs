//! Each mistake in a macro call gives one error, at the token. Run with `TRYBUILD=overwrite` to
//! renew the snapshots.

#[test]
fn mistakes_are_reported_at_the_token() {
    trybuild::TestCases::new().compile_fail("cases/*.rs");
}
