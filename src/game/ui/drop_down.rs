//! A list that drops down.

use bevy_egui::egui::{Align, ComboBox, Layout, RichText, Ui, vec2};

use super::{Device, theme};

/// A button that shows what is chosen, and opens a list of what could be.
pub struct DropDown {
    /// For those who cannot see what it is about.
    name: String,
    width: f32,
    /// In place of the chosen option's own label.
    shown: Option<String>,
}

impl DropDown {
    pub fn new(name: String, width: f32) -> Self {
        Self { name, width, shown: None }
    }

    pub fn showing(self, shown: String) -> Self {
        Self { shown: Some(shown), ..self }
    }

    /// Gives the value that is clicked.
    pub fn show<T: Copy + PartialEq>(
        self,
        ui: &mut Ui,
        options: &[(T, String)],
        chosen: T,
    ) -> Option<T> {
        let place = options.iter().position(|(value, _)| *value == chosen);
        let shown = self.shown.or_else(|| Some(options[place?].1.clone())).unwrap_or_default();
        let mut clicked = None;
        let mut first_to_focus = None;
        let room = vec2(self.width, Device::of(ui).target(theme::CONTROL_HEIGHT));
        let list = ComboBox::from_id_salt(&self.name).width(self.width).height(420.0).truncate();
        let add_options = |ui: &mut Ui| {
            for (number, (value, label)) in options.iter().enumerate() {
                let option = ui.selectable_label(*value == chosen, label);
                if number == place.unwrap_or(0) {
                    first_to_focus = Some(option.id);
                }
                if option.clicked() {
                    clicked = Some((*value, option.has_focus()));
                    ui.close();
                }
            }
        };
        let button = ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().interact_size.y = room.y;
            list.selected_text(RichText::new(shown).size(theme::BODY))
                .show_ui(ui, add_options)
                .response
        });
        let button = button.inner;
        ui.accesskit_node_builder(button.id, |node| node.set_label(self.name));
        // The keyboard goes into the list, and comes back out of it.
        match (clicked, first_to_focus) {
            (Some((_, true)), _) => button.request_focus(),
            (None, Some(option)) if button.has_focus() && !button.clicked() => {
                ui.memory_mut(|memory| memory.request_focus(option));
            }
            _ => {}
        }
        clicked.map(|(value, _)| value)
    }
}
