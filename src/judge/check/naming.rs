//! Names a mistake, but only once the program has matched it on boards chosen to set it apart.

use super::{Trial, case::Case};
use crate::{
    judge::{CheckStage, Diagnosis, Response, Unrunnable},
    mistakes::{Mistake, Variant, diagnose::Suspects},
    rules::Position,
};

impl Case<'_> {
    pub async fn name(&mut self) -> Result<Diagnosis, Unrunnable> {
        let mut diagnosis = self.narrow_down(Variant::singles().collect()).await?;
        let is_wrong_number =
            |trial: &Trial| trial.response.number().is_some() && !trial.is_right();
        if diagnosis == Diagnosis::NoMatch && self.trials.iter().any(is_wrong_number) {
            diagnosis = self.narrow_down(Variant::pairs()).await?;
        }
        if diagnosis == Diagnosis::NoMatch
            && matches!(self.failure.response, Response::OutOfTime | Response::OutOfMemory)
        {
            diagnosis = self.name_the_cost().await?;
        }
        if diagnosis.mistakes().contains(&Mistake::StartsAtOne.usual())
            && !self.starts_at_one().await?
        {
            diagnosis = Diagnosis::AlwaysZero;
        }
        Ok(diagnosis)
    }

    async fn narrow_down(&mut self, variants: Vec<Variant>) -> Result<Diagnosis, Unrunnable> {
        let mut suspects = Suspects(variants);
        // The failure first, since it clears the most.
        for trial in [&self.failure]
            .into_iter()
            .chain(&self.trials)
            .filter(|trial| self.is_conclusive(trial))
        {
            suspects.observe(&trial.board, |predicted| trial.response.is(predicted));
        }
        while let Some(likeliest) = suspects.likeliest() {
            let confirming_boards = likeliest.confirming_boards();
            for board in &confirming_boards {
                if suspects.likeliest() == Some(likeliest)
                    && !self.question(board, &mut suspects).await?
                {
                    return Ok(Diagnosis::Unfinished);
                }
            }
            if !self.has_shown(likeliest, &confirming_boards) {
                suspects.0.retain(|&suspect| suspect != likeliest);
            }
            while suspects.likeliest() == Some(likeliest) {
                let Some(board) =
                    suspects.distinguishing_board(|board| self.known(board).is_some())
                else {
                    return Ok(Diagnosis::Named(suspects.named()));
                };
                if !self.question(board, &mut suspects).await? {
                    return Ok(Diagnosis::Named(vec![likeliest]));
                }
            }
        }
        Ok(Diagnosis::NoMatch)
    }

    /// Tells whether there was time for it.
    async fn question(
        &mut self,
        board: &Position,
        suspects: &mut Suspects,
    ) -> Result<bool, Unrunnable> {
        let Some(trial) = self.probe(board, CheckStage::Naming).await? else { return Ok(false) };
        if self.is_conclusive(&trial) {
            suspects.observe(board, |predicted| trial.response.is(predicted));
        }
        Ok(true)
    }

    /// Whether the program has surely failed on at least two boards that were chosen for that.
    fn has_shown(&self, variant: Variant, confirming_boards: &[Position]) -> bool {
        let trials = confirming_boards.iter().filter_map(|board| self.known(board));
        trials.filter(|trial| self.is_conclusive(trial) && variant.fails_on(&trial.board)).count()
            >= 2
    }
}
