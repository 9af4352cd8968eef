//! The entries that wait to be popped.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use super::{Entry, Method};

#[derive(Debug)]
pub(super) enum Frontier {
    Queue(VecDeque<Entry>),
    Heap(BinaryHeap<Reverse<Entry>>),
}

impl Frontier {
    pub fn of(method: Method) -> Self {
        match method {
            Method::PriorityQueue => Self::Heap(BinaryHeap::new()),
            _ => Self::Queue(VecDeque::new()),
        }
    }

    pub fn push(&mut self, entry: Entry) {
        match self {
            Self::Queue(queue) => queue.push_back(entry),
            Self::Heap(heap) => heap.push(Reverse(entry)),
        }
    }

    pub fn pop(&mut self) -> Option<Entry> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Heap(heap) => heap.pop().map(|Reverse(entry)| entry),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Queue(queue) => queue.len(),
            Self::Heap(heap) => heap.len(),
        }
    }

    pub fn in_order_of_popping(&self) -> Vec<Entry> {
        match self {
            Self::Queue(queue) => queue.iter().copied().collect(),
            Self::Heap(heap) => {
                let mut entries: Vec<Entry> = heap.iter().map(|&Reverse(entry)| entry).collect();
                entries.sort_unstable();
                entries
            }
        }
    }
}
