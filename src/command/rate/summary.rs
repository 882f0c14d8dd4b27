//! A collection's ratings, counted and drawn as histograms.

use std::collections::BTreeMap;
use std::fmt;

use ninefold::Level;

use super::row::Digest;
use crate::batch::Tally;

const LONGEST_BAR: u64 = 40;

#[derive(Debug, Default)]
pub(super) struct Summary {
    tally: Tally,
    lower_bounds: u64,
    by_er_tenths: BTreeMap<u8, u64>,
    by_level: BTreeMap<Level, u64>,
}

impl Summary {
    pub(super) fn add(&mut self, digest: &Digest) {
        self.tally.records += 1;
        self.tally.failed += u64::from(digest.er_tenths.is_none() && digest.level.is_none());
        self.lower_bounds += u64::from(digest.is_lower_bound);
        if let Some(tenths) = digest.er_tenths {
            *self.by_er_tenths.entry(tenths).or_default() += 1;
        }
        if let Some(level) = digest.level {
            *self.by_level.entry(level).or_default() += 1;
        }
    }

    pub(super) const fn tally(&self) -> Tally {
        self.tally
    }

    fn rated(&self) -> u64 {
        self.tally.records - self.tally.failed
    }

    fn histogram(&self, f: &mut fmt::Formatter<'_>, bars: &[(String, u64)]) -> fmt::Result {
        let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(1);
        let width = most.to_string().len();
        bars.iter().try_for_each(|(label, count)| {
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            let share = 100.0 * *count as f64 / self.rated() as f64;
            writeln!(f, "{}", format!("  {label:>9}  {count:width$}  {share:5.1}%  {bar}").trim_end())
        })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} rated, {} not rated", self.rated(), self.tally.failed)?;
        if self.lower_bounds > 0 {
            write!(f, "; for {} the budget ran out, and the lower bound is counted", self.lower_bounds)?;
        }
        writeln!(f)?;

        let mut ratings = self.by_er_tenths.keys().copied();
        if let Some((lowest, highest)) = ratings.clone().next().zip(ratings.next_back()) {
            let score = |tenths: u8| format!("{}.{}", tenths / 10, tenths % 10);
            let mut so_far = 0;
            let median = self.by_er_tenths.iter().find(|&(_, count)| {
                so_far += count;
                2 * so_far >= self.rated()
            });
            let median = median.map_or(lowest, |(&tenths, _)| tenths);
            writeln!(
                f,
                "\nER: lowest {}, median {}, highest {}",
                score(lowest),
                score(median),
                score(highest)
            )?;
            // A narrow collection gets a bar for every rating, and a wide one for every half point.
            let step = if highest - lowest <= 20 { 1 } else { 5 };
            let bars = (lowest / step..=highest / step).map(|bin| {
                let (first, last) = (bin * step, (bin * step).saturating_add(step - 1));
                let label =
                    if step == 1 { score(first) } else { format!("{}-{}", score(first), score(last)) };
                (label, self.by_er_tenths.range(first..=last).map(|(_, count)| count).sum())
            });
            self.histogram(f, &bars.collect::<Vec<_>>())?;
        }
        if !self.by_level.is_empty() {
            writeln!(f, "\nLevel")?;
            self.histogram(
                f,
                &self.by_level.iter().map(|(level, &count)| (level.to_string(), count)).collect::<Vec<_>>(),
            )?;
        }
        Ok(())
    }
}
