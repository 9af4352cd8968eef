//! Learn's commands.

use super::{TurnTo, checking::CheckRequest, lesson::Guess, submitting::Submit};
use crate::{game::ui::controls::group, lessons::Answer};

group!(LEARNING, "mode-learn", repeats: false {
    NEXT_LESSON: "control-next-lesson" [:N] => TurnTo::Next;
    RUN_IS_OVER: "control-run-is-over" [] => Guess(Answer::RunIsOver);
    COMPARE_LESSON: "control-compare-lesson" [] => TurnTo::LessonCompared;
    SEE_QUEUES: "control-see-queues" code [] => TurnTo::Queues;
    WITNESS: "control-witness" sparkle [] => TurnTo::Witness;
    CHOOSE_SOLUTION: "control-choose-solution" open [:C] => Submit::ChooseFile;
    EDIT_CODE: "learn-edit-code" pencil [:P] => Submit::Edit;
    SAVE_CODE: "learn-save-code" save [] => Submit::SaveAs;
    CHECK_AGAIN: "control-check-again" restart [:R, CTRL: Enter] => Submit::Again;
    CANCEL_CHECK: "answer-cancel" [] => CheckRequest::Cancel;
});
