//! Dice as a multiset: their order never matters, so 46,656 throws of six dice are 462 pools.

use std::ops::{Add, Range, Sub};

use crate::rules::yaht6::face::Face;

const MOST_DICE: usize = 6;

/// `FEWER[kinds - 1][size]`: how many pools of that many kinds of face have fewer dice than `size`.
const FEWER: [[usize; MOST_DICE + 2]; 6] = {
    let mut table = [[0, 1, 2, 3, 4, 5, 6, 7]; 6];
    let mut row = 1;
    while row < 6 {
        let mut size = 1;
        while size < MOST_DICE + 2 {
            table[row][size] = table[row][size - 1] + table[row - 1][size];
            size += 1;
        }
        row += 1;
    }
    table
};

/// How many dice show each face, a byte for each from the lowest. There are six dice at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pool(u64);

impl Pool {
    pub const EMPTY: Self = Self(0);

    /// Every pool of that many dice or fewer, each at its [index](Self::index).
    pub(super) fn up_to(size: usize) -> Vec<Self> {
        let mut pools = vec![Self::EMPTY; Self::span(size).end];
        for smaller in 0..Self::span(size).start {
            for larger in Face::ALL.map(|face| pools[smaller].with(face)) {
                pools[larger.index()] = larger;
            }
        }
        pools
    }

    /// The indices of the pools of that size.
    pub(super) fn span(size: usize) -> Range<usize> {
        FEWER[5][size]..FEWER[5][size + 1]
    }

    /// Its rank in the combinatorial number system, which puts smaller pools first.
    pub(super) fn index(self) -> usize {
        let [a, b, c, d, e, f] = self.running_counts();
        FEWER[0][a] + FEWER[1][b] + FEWER[2][c] + FEWER[3][d] + FEWER[4][e] + FEWER[5][f]
    }

    /// How many dice show each face or a lower one: the product adds each byte to those above it.
    fn running_counts(self) -> [usize; 6] {
        let [a, b, c, d, e, f, ..] = self.0.wrapping_mul(0x0101_0101_0101).to_le_bytes();
        [a as usize, b as usize, c as usize, d as usize, e as usize, f as usize]
    }

    /// The chance that so many dice fall this way.
    pub(super) fn chance(self) -> f64 {
        const FACTORIAL: [u32; MOST_DICE + 1] = [1, 1, 2, 6, 24, 120, 720];
        let alike: u32 = self.values().map(|face| FACTORIAL[self.count(face)]).product();
        f64::from(FACTORIAL[self.size()] / alike) / f64::from(6_u32.pow(self.size() as u32))
    }

    pub fn size(self) -> usize {
        self.running_counts()[5]
    }

    pub fn count(self, face: Face) -> usize {
        (self.0 >> (8 * face.index()) & 0xff) as usize
    }

    /// Each die, from the lowest.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().flat_map(move |face| std::iter::repeat_n(face, self.count(face)))
    }

    /// Each face that shows, once.
    pub(super) fn values(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |face| self.count(*face) > 0)
    }

    pub(super) fn with(self, face: Face) -> Self {
        Self(self.0 + (1 << (8 * face.index())))
    }

    /// The pool must hold a die with that face.
    pub(super) fn without(self, face: Face) -> Self {
        Self(self.0 - (1 << (8 * face.index())))
    }

    /// Every way to choose among these dice, from all of them to none.
    pub(super) fn parts(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |part| {
            // Counts down like an odometer, whose lower wheels start again from the whole pool's.
            let lowest = part.values().next()?;
            Some(self.faces().filter(|face| *face < lowest).fold(part.without(lowest), Self::with))
        })
    }
}

impl FromIterator<Face> for Pool {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Add for Pool {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// The dice of one pool that the other lacks.
impl Sub for Pool {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        other.faces().fold(self, |left, face| if left.count(face) > 0 { left.without(face) } else { left })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pools_are_numbered_by_size_and_each_size_is_certain() {
        let pools = Pool::up_to(6);
        assert!(pools.iter().enumerate().all(|(index, pool)| pool.index() == index));
        for (size, count) in [1, 6, 21, 56, 126, 252, 462].into_iter().enumerate() {
            let alike = &pools[Pool::span(size)];
            assert_eq!(alike.iter().filter(|pool| pool.size() == size).count(), count);
            assert!((alike.iter().map(|pool| pool.chance()).sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }

    #[test]
    fn a_full_house_has_twelve_parts() {
        let full = [1, 1, 4, 4, 4].map(|index| Face::ALL[index]).into_iter().collect::<Pool>();
        let parts: std::collections::HashSet<Pool> = full.parts().collect();
        assert_eq!((parts.len(), full.parts().count()), (12, 12));
        assert!(parts.iter().all(|part| *part - full == Pool::EMPTY));
    }
}
