//! Requests to the judge.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    i18n::Words,
    judge::{
        self, CheckOptions, CheckProgress, CheckStage, Checked, Mend, Recording, Report,
        SourceFile, Submission, Toolchain, Unrunnable,
    },
    mistakes::{self, Mistake, Variant},
    rules::{Position, greedy_end},
    storage::Language,
};

/// Judges a program.
#[derive(Debug, Serialize, Deserialize)]
pub struct CheckSolution {
    pub source: SourceFile,
    pub options: CheckOptions,
    pub language: Language,
}

/// A reply to [`CheckSolution`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CheckEvent {
    Progress(CheckProgress),
    Judged(Report),
    /// After the verdict, if the program's failing run could be followed.
    Recorded(Recording),
    /// The last, if a mend was sought.
    Searched(Option<Mend>),
    /// Why it could not be run, in the request's language.
    Unrunnable(String),
}

impl CheckSolution {
    /// The verdict goes out as soon as it is known, and the slower findings follow it.
    pub async fn judge(
        self,
        toolchain: &dyn Toolchain,
        emit: &dyn Fn(CheckEvent),
    ) -> Result<(), Unrunnable> {
        let progress = |progress| emit(CheckEvent::Progress(progress));
        let submission = Submission::File(self.source);
        let Checked { report, wrong } =
            judge::check(toolchain, &submission, self.options, &progress).await?;
        emit(CheckEvent::Judged(report));
        let Some(wrong) = wrong else { return Ok(()) };
        progress(CheckProgress::at(CheckStage::Tracing, 0, 1));
        if let Some(recording) = judge::record(toolchain, &wrong).await? {
            emit(CheckEvent::Recorded(recording));
        }
        if wrong.may_be_mended() {
            emit(CheckEvent::Searched(judge::find_mend(toolchain, &wrong, &progress).await?));
        }
        Ok(())
    }
}

impl CheckEvent {
    pub fn unrunnable(why: &Unrunnable, language: Language) -> Self {
        Self::Unrunnable(Words(language).unrunnable(why))
    }
}

impl Task for CheckSolution {
    type Reply = CheckEvent;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(CheckEvent) + Sync)) {
        host.check(self, emit);
    }
}

/// Finds the mistakes that give a wrong answer on a board.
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
        let fitting = u64::try_from(got).map(|got| mistakes::explaining(&board, got));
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
        emit(mistakes::exposed_by(&self.0, || host.is_wanted()));
    }
}
