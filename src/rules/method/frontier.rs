//! The entries that wait to be popped.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use super::{Method, QueueEntry};

/// The cells that a search has yet to visit.
#[derive(Debug)]
pub(super) enum Frontier {
    Queue(VecDeque<QueueEntry>),
    Heap(BinaryHeap<Reverse<QueueEntry>>),
    Stack(Vec<QueueEntry>),
}

impl Frontier {
    pub fn of(method: Method) -> Self {
        match method {
            Method::PriorityQueue => Self::Heap(BinaryHeap::new()),
            Method::Stack => Self::Stack(Vec::new()),
            _ => Self::Queue(VecDeque::new()),
        }
    }

    pub fn push(&mut self, entry: QueueEntry) {
        match self {
            Self::Queue(queue) => queue.push_back(entry),
            Self::Heap(heap) => heap.push(Reverse(entry)),
            Self::Stack(stack) => stack.push(entry),
        }
    }

    pub fn pop(&mut self) -> Option<QueueEntry> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Heap(heap) => heap.pop().map(|Reverse(entry)| entry),
            Self::Stack(stack) => stack.pop(),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Queue(queue) => queue.len(),
            Self::Heap(heap) => heap.len(),
            Self::Stack(stack) => stack.len(),
        }
    }

    pub fn in_order_of_popping(&self) -> Vec<QueueEntry> {
        match self {
            Self::Queue(queue) => queue.iter().copied().collect(),
            Self::Stack(stack) => stack.iter().rev().copied().collect(),
            Self::Heap(heap) => {
                let mut entries: Vec<QueueEntry> =
                    heap.iter().map(|&Reverse(entry)| entry).collect();
                entries.sort_unstable();
                entries
            }
        }
    }
}
