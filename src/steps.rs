//! Implements the iterator traits for a type that has `step`, and for a route that also has
//! `remaining`.

macro_rules! iterate {
    ($route:ty, $item:ty $(, const $size:ident)?) => {
        impl$(<const $size: usize>)? Iterator for $route {
            crate::steps::by_steps!($item);

            /// The hint is exact, unless the length overflows a 16-bit `usize`.
            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = usize::try_from(self.remaining()).ok();
                (len.unwrap_or(usize::MAX), len)
            }
        }

        impl$(<const $size: usize>)? core::iter::FusedIterator for $route {}
    };
}

/// The items of `Iterator` that need only `step`.
///
/// On AVR, `core`'s own `fold` and `for_each` would take a large total, or a closure's captures, on
/// the stack, which an `ATmega2560` misreads. `sum`, `count` and the like call `fold`.
macro_rules! by_steps {
    ($item:ty) => {
        type Item = $item;

        #[inline]
        fn next(&mut self) -> Option<$item> {
            self.step()
        }

        #[cfg(target_arch = "avr")]
        #[inline(always)]
        fn fold<B, F: FnMut(B, $item) -> B>(mut self, init: B, mut f: F) -> B {
            // A small total and no captures fit the registers, and are cheaper in line.
            if size_of::<B>() <= size_of::<u64>() && size_of::<F>() == 0 {
                crate::steps::fold_in_line(&mut self, init, &mut f)
            } else {
                crate::steps::fold_by_address((&mut self, init, &mut f))
            }
        }

        #[cfg(target_arch = "avr")]
        #[inline(always)]
        fn for_each<F: FnMut($item)>(self, mut f: F) {
            self.fold(
                (),
                #[inline(always)]
                |(), item| f(item),
            );
        }
    };
}

/// Takes one address, whatever its types are: `black_box` keeps LLVM from passing the fields
/// instead. It is never inlined, so that the closure has one caller, into which LLVM inlines it.
#[cfg(target_arch = "avr")]
#[inline(never)]
pub(crate) fn fold_by_address<I: Iterator, B>(
    mut arguments: (&mut I, B, &mut impl FnMut(B, I::Item) -> B),
) -> B {
    core::hint::black_box(&mut arguments);
    let (items, total, f) = arguments;
    fold_in_line(items, total, f)
}

#[cfg(target_arch = "avr")]
#[inline(always)]
#[expect(clippy::inline_always, reason = "a call could pass the total on the stack")]
pub(crate) fn fold_in_line<I: Iterator, B>(
    items: &mut I,
    mut total: B,
    f: &mut impl FnMut(B, I::Item) -> B,
) -> B {
    for item in items {
        total = f(total, item);
    }
    total
}

pub(crate) use {by_steps, iterate};
