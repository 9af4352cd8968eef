//! Looks for a smaller board on which the program still fails.

use super::case::{Case, TINY_SIDE};
use crate::{
    judge::{CheckStage, Diagnosis, Unrunnable},
    mistakes::{
        boards::POOL,
        shrink::{side_and_fish_count, simpler},
    },
    rules::Position,
};

impl Case<'_> {
    pub async fn shrink(&mut self, diagnosis: &Diagnosis) -> Result<(), Unrunnable> {
        // A named mistake has been tried on its least board, and a cost needs its large one.
        if !diagnosis.mistakes().is_empty() {
            return Ok(());
        }
        // A fresh start on a small board often gets further than paring down a large one.
        let side = side_and_fish_count(&self.failure.board).0.min(6);
        self.find_smaller(
            POOL.iter().filter(|start| side_and_fish_count(start).0 < side).step_by(8).cloned(),
        )
        .await?;
        // A program that is merely slow would be slow on each board a little smaller, too.
        if self.failure.was_stopped() && side_and_fish_count(&self.failure.board).0 > TINY_SIDE {
            return Ok(());
        }
        while self.find_smaller(simpler(&self.failure.board.clone())).await? {}
        Ok(())
    }

    /// Tells whether one of them became the failure.
    async fn find_smaller(
        &mut self,
        boards: impl Iterator<Item = Position>,
    ) -> Result<bool, Unrunnable> {
        for board in boards {
            if self.probe(&board, CheckStage::Shrinking).await?.is_none() {
                break;
            }
            if self.failure.board == board {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
