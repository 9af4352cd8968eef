//! Learn's commands.

use super::{TurnTo, checking::Check, lesson::Guess};
use crate::{game::ui::controls::group, tutor::Answer};

group!(LEARNING, "mode-learn", repeats: false {
    NEXT_LESSON: "control-next-lesson" [:N] => TurnTo::NextLesson;
    RUN_IS_OVER: "control-run-is-over" [] => Guess(Answer::RunIsOver);
    COMPARE_LESSON: "control-compare-lesson" [] => TurnTo::LessonCompared;
    SEE_QUEUES: "control-see-queues" code [] => TurnTo::Queues;
    WITNESS: "control-witness" sparkle [] => TurnTo::Witness;
    CHOOSE_SOLUTION: "control-choose-solution" code [:C] => Check::ChooseFile;
    CANCEL_CHECK: "answer-cancel" [] => Check::Cancel;
});
