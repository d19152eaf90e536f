//! Seeded random descriptions, each of them valid.

use fastrand::Rng;

pub(crate) struct Pad {
    pub(crate) max_len: u64,
    pub(crate) rows: Vec<String>,
    pub(crate) blocked: String,
    pub(crate) start: String,
    pub(crate) leaps: Vec<(u32, u32)>,
    pub(crate) modulus: u32,
    pub(crate) by_key: bool,
}

pub(crate) struct Maze {
    pub(crate) rows: Vec<String>,
    pub(crate) gait: Gait,
    /// Free squares.
    pub(crate) goals: Vec<(usize, usize)>,
}

pub(crate) enum Gait {
    Leaps(Vec<(u32, u32)>),
    Horse,
    Exact(Vec<(i32, i32)>),
}

pub(crate) fn pads() -> impl Iterator<Item = Pad> {
    (0..120).map(|seed| {
        let random = &mut Rng::with_seed(seed);
        // Every tenth pad has all 32 keys. The first row and column never have gaps, so that no
        // row or column is all gaps.
        let full = seed % 10 == 0;
        let (width, height) =
            if full { (8, 4) } else { (random.usize(1..=6), random.usize(1..=5)) };
        let mut symbols = ('a'..='h').chain('α'..='θ').chain('♔'..='♟').chain('🁣'..='🁲');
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
        let mut leaps = leaps(random, if full { 20 } else { 3 });
        leaps.extend((seed % 3 == 0).then_some((0, 0)));
        Pad { max_len, rows, blocked, start, leaps, modulus, by_key: seed % 4 != 1 }
    })
}

pub(crate) fn mazes() -> impl Iterator<Item = Maze> {
    (0..150).map(|seed| {
        let random = &mut Rng::with_seed(seed);
        let (width, height, walls) = (random.usize(1..=13), random.usize(1..=11), random.u8(..5));
        let goals: Vec<_> = (0..random.u8(1..=3))
            .map(|_| (random.usize(..width), random.usize(..height)))
            .collect();
        let mut square =
            |x, y| if random.u8(..10) < walls && !goals.contains(&(x, y)) { '#' } else { '.' };
        let rows = (0..height).map(|y| (0..width).map(|x| square(x, y)).collect()).collect();
        let gait = match seed % 6 {
            0 => Gait::Leaps(vec![(1, 2)]),
            1 => Gait::Leaps(vec![(0, 1), (1, 1)]),
            2 => Gait::Leaps(leaps(random, 3)),
            3 => Gait::Horse,
            _ => {
                let moves = (0..random.u8(2..12)).map(|_| (random.i32(-3..=3), random.i32(-3..=3)));
                Gait::Exact(moves.filter(|&offset| offset != (0, 0)).collect())
            }
        };
        Maze { rows, gait, goals }
    })
}

fn leaps(random: &mut Rng, most: u32) -> Vec<(u32, u32)> {
    let reach = 3 + most / 5;
    (0..random.u32(1..=most)).map(|_| (random.u32(1..=reach), random.u32(0..reach))).collect()
}

/// The rows of each level of a pack. Some are corridors, whose cells take two bytes.
pub(crate) fn levels() -> impl Iterator<Item = Vec<String>> {
    (0..120).map(|seed| {
        let random = &mut Rng::with_seed(seed);
        if seed % 7 == 3 {
            return vec![format!("G{}", ".".repeat(random.usize(260..300)))];
        }
        let (width, height) = (random.usize(15..21), random.usize(15..21));
        let mut squares: Vec<_> =
            (0..width * height).map(|_| if random.u8(..5) == 0 { '#' } else { '.' }).collect();
        squares[random.usize(..width * height)] = 'K';
        squares[random.usize(..width * height)] = 'G';
        squares.chunks(width).map(String::from_iter).collect()
    })
}
