//! Undo and redo, by whole copies: the largest draft is only 64 KiB.

/// A value, with its earlier and later states for undo and redo.
#[derive(Debug, Default)]
pub struct History<T> {
    past: Vec<T>,
    /// The present as of the last step. The present differs from it during a gesture.
    settled: T,
    present: T,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(start: T) -> Self {
        Self { past: Vec::new(), settled: start.clone(), present: start, future: Vec::new() }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Changes add up to one step until [`Self::settle`].
    pub fn change(&mut self) -> &mut T {
        &mut self.present
    }

    /// Takes back the changes since the last step.
    pub fn revert(&mut self) -> &mut T {
        self.present.clone_from(&self.settled);
        &mut self.present
    }

    /// Makes the change one step of its own.
    pub fn step(&mut self, change: impl FnOnce(&mut T)) {
        self.settle();
        change(self.change());
        self.settle();
    }

    pub fn settle(&mut self) {
        if self.present != self.settled {
            let earlier = std::mem::replace(&mut self.settled, self.present.clone());
            self.past.push(earlier);
            self.future.clear();
        }
    }

    /// Changes every state, past and future too, so that undo does not take the change back.
    pub fn rewrite(&mut self, change: impl Fn(&mut T)) {
        let states = self.past.iter_mut().chain(&mut self.future);
        states.chain([&mut self.settled, &mut self.present]).for_each(change);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.present != self.settled
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(earlier) = self.past.pop() {
            let undone = std::mem::replace(&mut self.settled, earlier);
            self.future.push(undone);
        }
        self.revert();
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(later) = self.future.pop() {
            let earlier = std::mem::replace(&mut self.settled, later);
            self.past.push(earlier);
        }
        self.revert();
    }
}
