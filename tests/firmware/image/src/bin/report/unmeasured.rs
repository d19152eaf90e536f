//! The costs on a target that only gives answers.

pub fn cost<In, Out>(_: fn(In), _: fn(In) -> Out, _: In) -> (u32, usize) {
    (0, 0)
}

pub fn work<In, Out>(_: fn(In) -> Out, _: In) -> u32 {
    0
}
