//! Whether the editor is on show, and where it is scrolled to.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<CodeView>().add_observer(show_code);
}

/// The state of the editor's panel.
#[derive(Resource, Debug, Default)]
pub struct CodeView {
    /// A narrow screen has room for the code or for the board. A wide one shows both.
    pub covers_the_board: bool,
    /// The line that was last asked for, and how many have been.
    pub reveal: Option<(usize, u32)>,
    /// How often the focus has been asked for.
    pub focus_requests: u32,
}

/// Changes the [`CodeView`].
#[derive(Event, Clone, Copy, Debug)]
pub enum ShowCode {
    /// Or else the board.
    OnANarrowScreen(bool),
    Line(usize),
    /// To that line, wherever the code is.
    Scroll(usize),
    ToType,
}

fn show_code(request: On<ShowCode>, mut view: ResMut<CodeView>) {
    if let ShowCode::Line(line) | ShowCode::Scroll(line) = *request {
        view.reveal = Some((line, view.reveal.map_or(0, |(_, count)| count + 1)));
    }
    match *request {
        ShowCode::OnANarrowScreen(is_shown) => view.covers_the_board = is_shown,
        ShowCode::Line(_) => view.covers_the_board = true,
        ShowCode::Scroll(_) => {}
        ShowCode::ToType => {
            view.covers_the_board = true;
            view.focus_requests += 1;
        }
    }
}
