//! The position in which chains are sought, in terms of a [`Layout`]'s numbers.

use super::ids::{Id, IdSet};
use super::layout::Layout;
use super::link_table::LinkTable;
use super::sets::{Memberships, PerSet, SetId};
use crate::accelerate::accelerated;
use crate::board::ones;

/// The *live* candidates: those not yet known to be true or false. For the outermost search they are the open
/// candidates of the puzzle. For a search inside a net they are what that net has left undecided.
///
/// `live` and `masks` always say the same thing, once by candidate and once by set, and `links` follows from them.
#[derive(Default)]
pub(super) struct Board<const W: usize> {
    pub(super) live: IdSet<W>,
    /// The live members of each set.
    pub(super) masks: PerSet<u16>,
    pub(super) links: LinkTable<W>,
}

impl<const W: usize> Board<W> {
    /// Leaves no candidate live, whatever the layout was. The lists keep their memory.
    pub(super) fn clear(&mut self) {
        self.live = IdSet::NONE;
        self.masks.fill(0);
        self.links.clear();
    }

    /// Makes `live` the live candidates. Only the masks of those that come or go are touched.
    pub(super) fn set_live(&mut self, layout: &Layout<W>, live: IdSet<W>) {
        if live == self.live {
            return;
        }
        accelerated(
            #[inline(always)]
            || {
                for id in ((live - self.live) | (self.live - live)).iter() {
                    let Memberships { sets, bits, .. } = layout.memberships[id];
                    (0..4).for_each(|kind| self.masks[sets[kind].into()] ^= bits[kind]);
                }
                self.live = live;
                self.links.rebuild(layout, live, &self.masks);
            },
        );
    }

    /// The live members of a set, in ascending order.
    pub(super) fn members<'a>(
        &self,
        layout: &'a Layout<W>,
        set: SetId,
    ) -> impl Iterator<Item = Id> + Clone + use<'a, W> {
        ones(self.masks[set]).map(move |position| layout.member(set, position))
    }
}
