//! Locked Candidates, pairs and X-Wings, as a net meets them once its singles have run out.
//!
//! They are all one argument. If every option of some sets, the *truths*, lies in as many other sets, the *links*, then
//! those links have no room for anything else.
//!
//! | Technique | Truths | Links |
//! |---|---|---|
//! | Pointing, Claiming | A digit in a house | That digit in another house |
//! | Naked Pair | Two cells | Two digits in a house |
//! | Hidden Pair | Two digits in a house | Two cells |
//! | X-Wing | A digit in two lines | That digit in two lines across them |

use super::masks::{ACROSS, BOX, CELL, COLUMN, DOWN, ROW, SetId, SetMasks, bit_of, sets_of};
use super::sieve::{Twins, for_each_suspect};
use crate::board::{Candidate, ones};
use crate::technique::{Sink, Technique};

/// Two truths and two links. Locked Candidates has one of each, and lists it twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Subset {
    truths: [SetId; 2],
    links: [SetId; 2],
    /// Where the truths cross either link, as bits of the link's mask.
    crossings: u16,
}

impl Subset {
    pub(super) fn truths(&self) -> &[SetId] {
        &self.truths[usize::from(self.truths[0] == self.truths[1])..]
    }

    pub(super) fn links(&self) -> &[SetId] {
        &self.links[usize::from(self.links[0] == self.links[1])..]
    }

    /// The options of the links that lie in no truth.
    pub(super) fn removals(self, masks: &SetMasks) -> impl Iterator<Item = Candidate> + Clone + use<> {
        masks.options_among(self.links, !self.crossings)
    }

    /// The options of the truths that lie in no link. The subset holds once they are all gone.
    pub(super) fn obstacles(self, masks: &SetMasks) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let (options, links) = (masks.options_among(self.truths, u16::MAX), self.links);
        options.filter(move |&option| !links.contains(&sets_of(option)[links[0].kind()]))
    }
}

/// Each technique with the kind of its truths, the kinds that its links may be, and how many truths it has.
const TECHNIQUES: [(Technique, usize, &[usize], usize); 9] = [
    (Technique::Pointing, BOX, &[ROW, COLUMN], 1),
    (Technique::Claiming, ROW, &[BOX], 1),
    (Technique::Claiming, COLUMN, &[BOX], 1),
    (Technique::NakedPair, CELL, &[BOX, ROW, COLUMN], 2),
    (Technique::HiddenPair, BOX, &[CELL], 2),
    (Technique::HiddenPair, ROW, &[CELL], 2),
    (Technique::HiddenPair, COLUMN, &[CELL], 2),
    (Technique::XWing, ROW, &[COLUMN], 2),
    (Technique::XWing, COLUMN, &[ROW], 2),
];

/// Finds the subsets of those techniques that are switched on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct SubsetFinder {
    /// For each kind of truth and each kind of link, how many truths such a subset has; or 0 if none is wanted.
    sizes: [[u8; 4]; 4],
}

impl SubsetFinder {
    pub(super) fn new(sink: &Sink) -> Self {
        let mut finder = Self::default();
        for (_, truth, links, size) in TECHNIQUES.into_iter().filter(|row| sink.is_enabled(row.0)) {
            links.iter().for_each(|&link| finder.sizes[truth][link] = size as u8);
        }
        finder
    }

    pub(super) fn is_off(&self) -> bool {
        *self == Self::default()
    }

    /// Sets `found` to the subsets that have something to remove, and a truth that has changed since `scanned`.
    pub(super) fn find(&self, masks: &SetMasks, scanned: &SetMasks, found: &mut Vec<Subset>) {
        found.clear();
        for_each_suspect(masks, scanned, |truth, twins| self.find_with_truth(masks, truth, twins, found));
    }

    /// Adds to `found` the subsets that have something to remove and this truth. The other truth of a pair is one of its
    /// `twins`.
    #[inline(never)]
    fn find_with_truth(&self, masks: &SetMasks, truth: SetId, twins: Twins, found: &mut Vec<Subset>) {
        // The truth has two or three options. If it has two, the second is the last.
        let (count, mask) = (masks.option_count(truth), masks.all()[truth.index()]);
        let places = [mask.trailing_zeros(), (mask & (mask - 1)).trailing_zeros(), mask.ilog2()];
        let [first, second, last] = places.map(|place| sets_of(truth.member(place as usize)));
        let in_first_link = |set: SetId| set.member(places[0] as usize);
        // The kinds of link that leave something to remove are gathered first, which takes no branches.
        let [mut singly, mut in_pairs] = [0_u8; 2];
        for (kind, size) in self.sizes[truth.kind()].into_iter().enumerate() {
            let options = [first[kind], second[kind]].map(|link| masks.option_count(link));
            let is_confined = (first[kind] == second[kind]) & (first[kind] == last[kind]);
            singly |= u8::from((size == 1) & is_confined & (options[0] > count)) << kind;
            in_pairs |= u8::from((size == 2) & (options[0] + options[1] > 4) & !twins.is_empty()) << kind;
        }
        for kind in ones(singly | in_pairs) {
            let (links, own) = ([first[kind], second[kind]], bit_of(in_first_link(truth), kind));
            if singly >> kind & 1 != 0 {
                let place = own.trailing_zeros();
                let crossings =
                    if truth.kind() == COLUMN { DOWN << (place % 3) } else { ACROSS << (place / 3 * 3) };
                found.push(Subset { truths: [truth; 2], links, crossings });
                continue;
            }
            // A twin that meets the first link crosses the second alike.
            for twin in twins.iter().filter(|&twin| sets_of(in_first_link(twin))[kind] == links[0]) {
                found.push(Subset {
                    truths: [truth, twin],
                    links,
                    crossings: own | bit_of(in_first_link(twin), kind),
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::board::{Candidates, Cell, Digit, Grid, Position};

    /// The truths and the removals of each subset, straight from the definition.
    fn by_definition(
        finder: SubsetFinder,
        masks: &SetMasks,
        scanned: &SetMasks,
    ) -> Vec<(Vec<SetId>, Candidates)> {
        let options =
            |sets: &[SetId]| sets.iter().flat_map(|&set| masks.options(set)).collect::<Candidates>();
        let mut found = Vec::new();
        for truth in SetId::all().filter(|&set| masks.options(set).ne(scanned.options(set))) {
            for (kind, size) in finder.sizes[truth.kind()].into_iter().enumerate() {
                let links_of = |set| {
                    let mut links = Vec::from_iter(masks.options(set).map(|option| sets_of(option)[kind]));
                    links.dedup();
                    links
                };
                let is_twin = |&set: &SetId| {
                    set != truth
                        && set.kind() == truth.kind()
                        && masks.is_two_way(set)
                        && links_of(set) == links_of(truth)
                };
                let choices = match (size, masks.option_count(truth), links_of(truth).len()) {
                    (1, 2 | 3, 1) => vec![vec![truth]],
                    (2, 2, 2) => SetId::all().filter(is_twin).map(|twin| vec![truth, twin]).collect(),
                    _ => Vec::new(),
                };
                for truths in choices {
                    let removals = options(&links_of(truth)) - options(&truths);
                    found.extend((!removals.is_empty()).then_some((truths, removals)));
                }
            }
        }
        found
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_sieve_loses_no_subset(struck in vec((0..81_usize, 0..9_usize), 700..1000), before in 0..700_usize) {
            let masks_without = |struck: &[(usize, usize)]| {
                let struck = struck.iter().map(|&(cell, digit)| Candidate::new(Cell::at(cell), Digit::at(digit)));
                let mut values = [0; 81];
                values[before % 81] = 5;
                SetMasks::new(&Position::new(&Grid::from_values(values), &(Candidates::ALL - struck.collect())))
            };
            let (masks, scanned) = (masks_without(&struck), masks_without(&struck[..before]));
            let mut finder = SubsetFinder::default();
            for (_, truth, links, size) in TECHNIQUES {
                links.iter().for_each(|&link| finder.sizes[truth][link] = size as u8);
            }
            let mut found = Vec::new();
            finder.find(&masks, &scanned, &mut found);
            let found = found.iter().map(|subset| (subset.truths().to_vec(), subset.removals(&masks).collect()));
            prop_assert_eq!(Vec::from_iter(found), by_definition(finder, &masks, &scanned));
        }
    }
}
