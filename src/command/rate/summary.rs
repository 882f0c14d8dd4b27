//! A collection's ratings, counted and drawn as histograms.

use std::fmt;

use ninefold::{Level, Technique};

use crate::command::listing::histogram::{Histogram, write_bars};

/// What a summary counts of one puzzle's ratings.
#[derive(Clone, Copy, Debug)]
pub(in crate::command) struct Digest {
    pub(super) er_tenths: Option<u8>,
    pub(super) level: Option<Level>,
    pub(super) hardest: Option<Technique>,
    pub(super) is_lower_bound: bool,
}

#[derive(Debug, Default)]
pub(in crate::command) struct Summary {
    lower_bounds: u64,
    er_tenths: Histogram<u8>,
    levels: Histogram<Level>,
    /// Each with its place in the catalogue, which orders the bars.
    hardest: Histogram<(usize, &'static str)>,
    clues: Histogram<usize>,
}

impl Summary {
    pub(super) fn add(&mut self, clues: usize, digest: &Digest) {
        self.lower_bounds += u64::from(digest.is_lower_bound);
        self.er_tenths.add(digest.er_tenths);
        self.levels.add(digest.level);
        let place = |technique| Technique::all().take_while(|&earlier| earlier != technique).count();
        self.hardest.add(digest.hardest.map(|technique| (place(technique), technique.id())));
        self.clues.add(Some(clues));
    }

    fn write_er(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(spread @ [lowest, _, highest]) = self.er_tenths.spread() else { return Ok(()) };
        let score = |tenths: u8| format!("{}.{}", tenths / 10, tenths % 10);
        // A narrow collection gets a bar for every rating, and a wide one for every half point.
        let step = if highest - lowest <= 20 { 1 } else { 5 };
        let bars = (lowest / step..=highest / step).map(|bin| {
            let (first, last) = (bin * step, (bin * step).saturating_add(step - 1));
            let label = if step == 1 { score(first) } else { format!("{}-{}", score(first), score(last)) };
            (label, self.er_tenths.0.range(first..=last).map(|(_, count)| count).sum())
        });
        let [lowest, median, highest] = spread.map(score);
        write_bars(
            f,
            format_args!("ER: lowest {lowest}, median {median}, highest {highest}"),
            &Vec::from_iter(bars),
        )
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.lower_bounds > 0 {
            write!(f, "; for {} the budget ran out, and the lower bound is counted", self.lower_bounds)?;
        }
        writeln!(f)?;
        self.write_er(f)?;
        self.levels.write(f, "Level", |level| level)?;
        self.hardest.write(f, "Hardest technique", |(_, id)| id)?;
        self.clues.write_numbers(f, "Clues")
    }
}
