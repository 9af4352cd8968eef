//! The tree of what is on the screen, as egui made it in this frame, and the way back into it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiInput, EguiOutput, EguiPreUpdateSet,
    egui::{
        self,
        accesskit::{Action, ActionRequest, NodeId, TreeUpdate},
    },
};

use crate::game::ui::{Gui, access::RestingFocus};

pub fn plugin(app: &mut App) {
    let before_the_pass =
        pass_on.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_message::<Asked>().add_systems(PreUpdate, before_the_pass);
}

/// What a screen reader, or an element of the page, asks of a widget.
#[derive(Message, Clone, Debug)]
pub struct Asked(pub ActionRequest);

/// The tree of what is on the screen.
#[derive(SystemParam)]
pub struct Tree<'w, 's> {
    pub gui: Res<'w, Gui>,
    output: Single<'w, 's, &'static EguiOutput>,
}

impl Tree<'_, '_> {
    /// egui builds it only from the frame after it is first asked for.
    pub fn update(&self) -> Option<&TreeUpdate> {
        self.gui.ctx.enable_accesskit();
        self.output.platform_output.accesskit_update.as_ref()
    }

    /// The widget that has the keys, or else the board or the dialog that has them.
    pub fn focus(&self, update: &TreeUpdate) -> NodeId {
        match RestingFocus::of(&self.gui.ctx) {
            Some(resting) if update.focus == egui::accesskit_root_id().accesskit_id() => {
                resting.0.accesskit_id()
            }
            _ => update.focus,
        }
    }
}

pub fn pass_on(mut asked: MessageReader<Asked>, mut input: Single<&mut EguiInput>, gui: Res<Gui>) {
    for Asked(request) in asked.read() {
        let focused = gui.ctx.memory(|memory| memory.focused());
        if request.action == Action::Focus
            && focused.map(|id| id.accesskit_id()) != Some(request.target_node)
        {
            // egui would keep its focus if the target, like the board, takes none of its own.
            gui.ctx.memory_mut(|memory| memory.stop_text_input());
            let scroll = ActionRequest { action: Action::ScrollIntoView, ..request.clone() };
            input.events.push(egui::Event::AccessKitActionRequest(scroll));
        }
        input.events.push(egui::Event::AccessKitActionRequest(request.clone()));
    }
}
