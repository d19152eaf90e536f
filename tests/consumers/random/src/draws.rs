//! Seeded random descriptions, each of them valid.

use fastrand::Rng;

pub(crate) struct Pad {
    pub(crate) max_len: u64,
    pub(crate) rows: Vec<String>,
    pub(crate) blocked: String,
    pub(crate) start: String,
    pub(crate) leaps: Vec<(u32, u32)>,
    pub(crate) modulus: u32,
}

pub(crate) struct Maze {
    pub(crate) rows: Vec<String>,
    pub(crate) leaps: Vec<(u32, u32)>,
}

pub(crate) fn pads() -> impl Iterator<Item = Pad> {
    (0..120).map(|seed| {
        let random = &mut Rng::with_seed(seed);
        // Every tenth pad has all 32 keys. The first row and column never have gaps, so that no
        // row or column is all gaps.
        let full = seed % 10 == 0;
        let (width, height) =
            if full { (8, 4) } else { (random.usize(1..=6), random.usize(1..=5)) };
        let mut symbols = ('a'..='z').chain('A'..='Z');
        let mut cell = |x, y| {
            let gap = !full && x > 0 && y > 0 && random.u8(..4) == 0;
            if gap { ' ' } else { symbols.next().unwrap() }
        };
        let rows: Vec<String> =
            (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect();

        let (mut blocked, mut start) = (String::new(), String::from("a"));
        for key in rows.concat().chars().filter(|key| !" a".contains(*key)) {
            match random.u8(..12) {
                0 => blocked.push(key),
                1..7 => start.push(key),
                _ => {}
            }
        }
        let moduli = [2..=12, 2..=u32::MAX, (1 << 31) - 9..=(1 << 31) + 9, u32::MAX - 9..=u32::MAX];
        let range = random.choice(moduli).unwrap();
        let (modulus, max_len) = (random.u32(range), random.u64(1..=40));
        Pad {
            max_len,
            rows,
            blocked,
            start,
            leaps: leaps(random, if full { 20 } else { 3 }),
            modulus,
        }
    })
}

pub(crate) fn mazes() -> impl Iterator<Item = Maze> {
    (0..100).map(|seed| {
        let random = &mut Rng::with_seed(seed);
        let (width, height, walls) = (random.usize(1..=13), random.usize(1..=11), random.u8(..5));
        let mut square = |_| if random.u8(..10) < walls { '#' } else { '.' };
        let rows = (0..height).map(|_| (0..width).map(&mut square).collect()).collect();
        Maze { rows, leaps: leaps(random, 3) }
    })
}

fn leaps(random: &mut Rng, most: u32) -> Vec<(u32, u32)> {
    let reach = 3 + most / 5;
    (0..random.u32(1..=most)).map(|_| (random.u32(1..=reach), random.u32(0..reach))).collect()
}
