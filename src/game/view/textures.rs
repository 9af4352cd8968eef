//! The art as textures, each drawn at the very size that it is shown.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::art::Art;

/// Zooming leaves old sizes behind. Sprites hold on to the ones in use when the cache is emptied.
const MOST_KEPT: usize = 160;

pub fn plugin(app: &mut App) {
    app.init_resource::<SpriteTextures>();
}

/// Each texture, by its art and its height.
#[derive(Resource, Default)]
pub struct SpriteTextures(HashMap<(Art, u32), Handle<Image>>);

#[cfg(test)]
impl SpriteTextures {
    pub fn art_of(&self, texture: &Handle<Image>) -> Option<Art> {
        self.0.iter().find(|&(_, own)| own == texture).map(|(&(art, _), _)| art)
    }
}

/// Gives the texture of a drawing, and draws it on first use.
#[derive(SystemParam)]
pub struct Textures<'w> {
    drawn: ResMut<'w, SpriteTextures>,
    images: ResMut<'w, Assets<Image>>,
}

impl Textures<'_> {
    pub fn get(&mut self, art: Art, height: f32) -> Handle<Image> {
        if self.drawn.0.len() > MOST_KEPT {
            self.drawn.0.clear();
        }
        let draw = || {
            let pixmap = art.draw(height as u32);
            let size = UVec2::new(pixmap.width(), pixmap.height());
            self.images.add(image(size, pixmap.take_demultiplied()))
        };
        self.drawn.0.entry((art, height as u32)).or_insert_with(draw).clone()
    }
}

pub fn image(size: UVec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
