//! Sets of small numbers, one bit each, for searches that number their own things.
//!
//! A search that works on candidates or almost locked sets first numbers them from 0 without gaps. A set of them is
//! then a [`BitSet`] of a few words, and one `&` or `|` handles hundreds of members at once. [`ones`] lists the
//! members of a set that fits a single integer. Cells, digits and houses have set types of their own.
//!
//! The innermost loops of the chain searches consist of little but these operations, so their shape matters. The
//! set operators and the test for emptiness go over all the words, whose number is a constant, and never stop early.
//! The compiler unrolls such a loop into a few vector instructions with no branch.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

const WORD_BITS: usize = u64::BITS as usize;

/// An integer type in which a [`BitSet`] takes and gives its members.
pub(crate) trait Member: Copy + Into<usize> {
    /// The member that bit number `index` of a set stands for.
    fn from_index(index: usize) -> Self;
}

impl Member for usize {
    #[inline]
    fn from_index(index: usize) -> Self {
        index
    }
}

/// For searches that keep large tables of members, where two bytes each save cache.
impl Member for u16 {
    #[inline]
    fn from_index(index: usize) -> Self {
        index as Self
    }
}

/// A set of numbers below `64 * WORDS`. Number `n` is bit `n % 64` of word `n / 64`.
///
/// A method panics if it is given a number that is too large for the set.
///
/// The set is aligned to the size of a 256-bit vector, so that no vector load or store of it straddles two cache
/// lines. The price is padding: a struct that holds a set and one more byte grows by 32 bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub(crate) struct BitSet<const WORDS: usize, M = usize> {
    words: [u64; WORDS],
    member: PhantomData<M>,
}

#[allow(dead_code, reason = "not every search needs every method")]
impl<const WORDS: usize, M: Member> BitSet<WORDS, M> {
    /// The most members that the set can have.
    pub(crate) const CAPACITY: usize = WORD_BITS * WORDS;
    pub(crate) const NONE: Self = Self::from_words([0; WORDS]);
    /// Every number below [`Self::CAPACITY`], whether or not the search has given it to anything.
    pub(crate) const ALL: Self = Self::from_words([u64::MAX; WORDS]);

    const fn from_words(words: [u64; WORDS]) -> Self {
        Self { words, member: PhantomData }
    }

    /// The bits themselves, for hashing.
    #[inline]
    pub(crate) const fn words(&self) -> &[u64; WORDS] {
        &self.words
    }

    /// The set that holds `member` alone.
    #[inline]
    pub(crate) fn of(member: M) -> Self {
        Self::from_iter([member])
    }

    /// As [`iter`](Self::iter), but it reads the words where they are. That lets a tight loop keep its place in registers.
    #[inline]
    pub(crate) fn iter_in_place(&self) -> impl Iterator<Item = M> + Clone {
        let (mut at, mut word) = (0, self.words[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.words.get(at)?;
            }
            let member = Self::lowest_in(at, word);
            word = without_lowest_bit(word);
            Some(member)
        })
    }

    /// As [`of`](Self::of), but it works on all the words alike, so that a set in a vector register can stay there.
    #[inline]
    pub(crate) fn of_without_branch(member: M) -> Self {
        let (word, bit) = (member.into() / WORD_BITS, 1 << (member.into() % WORD_BITS));
        Self::from_words(std::array::from_fn(|at| if at == word { bit } else { 0 }))
    }

    /// Adds `member` if `belongs`, without a branch.
    #[inline]
    pub(crate) fn insert_if(&mut self, belongs: bool, member: M) {
        let index = member.into();
        self.words[index / WORD_BITS] |= u64::from(belongs) << (index % WORD_BITS);
    }

    #[inline]
    pub(crate) fn contains(&self, member: M) -> bool {
        let index = member.into();
        self.words[index / WORD_BITS] >> (index % WORD_BITS) & 1 != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, member: M) {
        let index = member.into();
        self.words[index / WORD_BITS] |= 1 << (index % WORD_BITS);
    }

    #[inline]
    pub(crate) fn without(mut self, member: M) -> Self {
        let index = member.into();
        self.words[index / WORD_BITS] &= !(1 << (index % WORD_BITS));
        self
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        // `all` would stop at the first word in use, at the cost of a hard-to-predict branch for each word.
        self.words.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones()).sum::<u32>() as usize
    }

    /// The lowest member.
    #[inline]
    pub(crate) fn first(self) -> Option<M> {
        let at = self.words.iter().position(|&word| word != 0)?;
        Some(Self::lowest_in(at, self.words[at]))
    }

    /// The members, lowest first.
    ///
    /// The word that is being read stays in a register, and moving on to the next word is a branch. That suits sets
    /// of few words, or with many members in each. For the others there is [`Self::iter_sparse`].
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = M> + Clone {
        let (mut at, mut word) = (0, self.words[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.words.get(at)?;
            }
            let member = Self::lowest_in(at, word);
            word = without_lowest_bit(word);
            Some(member)
        })
    }

    /// The same members as [`Self::iter`] gives, for a wide set with a few members scattered over it.
    ///
    /// In such a set the processor cannot predict where a word runs out. So this keeps a mask of the words that
    /// still have members and reads the next word's place from it, and its only branch is the one that ends it.
    #[inline]
    pub(crate) fn iter_sparse(self) -> impl Iterator<Item = M> + Clone {
        const { assert!(WORDS <= u32::BITS as usize, "the mask has one bit for each word") };
        let mut words = self.words;
        let mut occupied = (0..WORDS).fold(0u32, |occupied, at| occupied | u32::from(words[at] != 0) << at);
        std::iter::from_fn(move || {
            // An empty mask gives 32, which is past the last word.
            let at = occupied.trailing_zeros() as usize;
            let word = words.get_mut(at)?;
            let member = Self::lowest_in(at, *word);
            *word = without_lowest_bit(*word);
            occupied ^= u32::from(*word == 0) << at;
            Some(member)
        })
    }

    /// The member that the lowest bit of `word` stands for, if that is word number `at` of a set.
    #[inline]
    fn lowest_in(at: usize, word: u64) -> M {
        M::from_index(WORD_BITS * at + word.trailing_zeros() as usize)
    }

    #[inline]
    fn zip_words(self, other: Self, operator: impl Fn(u64, u64) -> u64) -> Self {
        Self::from_words(std::array::from_fn(|at| operator(self.words[at], other.words[at])))
    }
}

impl<const WORDS: usize, M: Member> Default for BitSet<WORDS, M> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const WORDS: usize, M: Member + fmt::Debug> fmt::Debug for BitSet<WORDS, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<const WORDS: usize, M: Member> FromIterator<M> for BitSet<WORDS, M> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = M>>(members: I) -> Self {
        let mut set = Self::NONE;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<const WORDS: usize, M: Member> BitAnd for BitSet<WORDS, M> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip_words(other, |a, b| a & b)
    }
}

impl<const WORDS: usize, M: Member> BitOr for BitSet<WORDS, M> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip_words(other, |a, b| a | b)
    }
}

impl<const WORDS: usize, M: Member> BitOrAssign for BitSet<WORDS, M> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize, M: Member> Sub for BitSet<WORDS, M> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip_words(other, |a, b| a & !b)
    }
}

/// The positions of the bits that are set in `mask`, lowest first.
#[inline]
pub(crate) fn ones(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask = without_lowest_bit(mask);
        position
    })
}

#[inline]
const fn without_lowest_bit(word: u64) -> u64 {
    word & word.wrapping_sub(1)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::btree_set;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Does everything to `a`, `b` and `probe` as bit sets, and compares with what the plain sets give.
    fn compare<const WORDS: usize, M>(a: &BTreeSet<M>, b: &BTreeSet<M>, probe: M)
    where
        M: Member + Ord + fmt::Debug,
    {
        let same = |set: BitSet<WORDS, M>, plain: BTreeSet<M>| {
            let members = Vec::from_iter(plain.iter().copied());
            assert_eq!(Vec::from_iter(set.iter()), members);
            assert_eq!(Vec::from_iter(set.iter_sparse()), members);
            assert_eq!(Vec::from_iter(set.iter_in_place()), members);
            assert_eq!(set.first(), plain.first().copied());
            assert_eq!((set.len(), set.is_empty()), (plain.len(), plain.is_empty()));
            assert_eq!(set.contains(probe), plain.contains(&probe));
            assert_eq!(format!("{set:?}"), format!("{plain:?}"));
        };
        let [x, y] = [a, b].map(|plain| plain.iter().copied().collect::<BitSet<WORDS, M>>());
        let alone = BTreeSet::from([probe]);
        same(x, a.clone());
        same(x & y, a & b);
        same(x | y, a | b);
        same(x - y, a - b);
        same(BitSet::of(probe), alone.clone());
        same(BitSet::of_without_branch(probe), alone.clone());
        same(x.without(probe), a - &alone);
        same(BitSet::ALL - x, &(0..64 * WORDS).map(M::from_index).collect() - a);
        assert_eq!(x.intersects(y), !a.is_disjoint(b));

        let mut grown = x;
        grown.insert_if(false, probe);
        same(grown, a.clone());
        grown.insert_if(true, probe);
        same(grown, a | &alone);
        grown = x;
        grown.insert(probe);
        same(grown, a | &alone);
        grown |= y;
        same(grown, &(a | b) | &alone);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_crowded_set_behaves_like_a_plain_one(
            a in btree_set(0..128u16, 0..100), b in btree_set(0..128u16, 0..100), probe in 0..128u16,
        ) {
            compare::<2, u16>(&a, &b, probe);
        }

        #[test]
        fn a_sparse_set_behaves_like_a_plain_one(
            a in btree_set(0..512usize, 0..8), b in btree_set(0..512usize, 0..8), probe in 0..512usize,
        ) {
            compare::<8, usize>(&a, &b, probe);
        }

        #[test]
        fn ones_lists_the_bits_that_are_set(positions in btree_set(0..64usize, 0..40)) {
            let mask: u64 = positions.iter().map(|position| 1 << position).sum();
            prop_assert_eq!(Vec::from_iter(ones(mask)), Vec::from_iter(positions));
        }
    }
}
