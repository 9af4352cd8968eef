//! Requests to the tutor.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    rules::{Position, greedy_end},
    saves::Language,
    tutor::{
        self, CheckProgress, Mistake, Report, SourceFile, Submission, Terms, Toolchain, Unrunnable,
        Variant,
    },
    words::Words,
};

#[derive(Debug, Serialize, Deserialize)]
pub struct CheckSolution {
    pub source: SourceFile,
    pub terms: Terms,
    pub language: Language,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CheckNews {
    Progress(CheckProgress),
    Judged(Report),
    /// Why it could not be run, in the request's language.
    Unrunnable(String),
}

impl CheckSolution {
    /// `emit` gets the progress.
    pub async fn judge(
        self,
        toolchain: &dyn Toolchain,
        emit: &dyn Fn(CheckNews),
    ) -> Result<Report, Unrunnable> {
        let submission = Submission::File(self.source);
        tutor::check(toolchain, &submission, self.terms, &|progress| {
            emit(CheckNews::Progress(progress))
        })
        .await
    }
}

impl CheckNews {
    pub fn ending(report: Result<Report, Unrunnable>, language: Language) -> Self {
        report.map_or_else(|why| Self::Unrunnable(Words(language).unrunnable(&why)), Self::Judged)
    }
}

impl Task for CheckSolution {
    type Reply = CheckNews;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(CheckNews) + Sync)) {
        host.check(self, emit);
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ExplainAnswer {
    pub board: Position,
    pub got: i64,
}

/// What one answer on one board is consistent with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Explained {
    pub board: Position,
    pub expected: u64,
    pub got: i64,
    pub fitting: Vec<Variant>,
}

impl Task for ExplainAnswer {
    type Reply = Explained;

    fn run(self, _: &dyn Host, emit: &(dyn Fn(Explained) + Sync)) {
        let Self { board, got } = self;
        let fitting = u64::try_from(got).map(|got| tutor::explaining(&board, got));
        let expected = greedy_end(&board).seconds;
        emit(Explained { board, expected, got, fitting: fitting.unwrap_or_default() });
    }
}

/// Replies with the mistakes that fail on that board.
#[derive(Debug, Serialize, Deserialize)]
pub struct ListMistakes(pub Position);

impl Task for ListMistakes {
    type Reply = Vec<Mistake>;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Vec<Mistake>) + Sync)) {
        emit(tutor::exposed_by(&self.0, || host.is_wanted()));
    }
}
