//! The list that legal moves are generated into.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

/// More than any position of a real game has. A composed one may spill onto the heap.
const INLINE: usize = 128;

/// The legal moves of a position, held on the stack. It dereferences to a slice.
#[derive(Clone, Debug)]
pub struct MoveList<M>(pub(crate) SmallVec<[M; INLINE]>);

impl<M> MoveList<M> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        MoveList(SmallVec::new())
    }
}

impl<M> Deref for MoveList<M> {
    type Target = [M];

    #[inline(always)]
    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<M> DerefMut for MoveList<M> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [M] {
        &mut self.0
    }
}
