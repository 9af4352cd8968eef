//! Slow work, as a component of the entity that asked for it.
//!
//! `entity.queue(jobs::start(task))` begins it, and each reply comes to that entity as a
//! [`Replied`]. The [`Job`] is there for exactly as long as the work goes on, so a panel that says
//! "thinking" by it cannot say so for ever. Removing it, replacing it or despawning the entity
//! calls the work off, and nothing of it is heard again.

use std::{
    any::TypeId,
    marker::PhantomData,
    sync::mpsc::{self, Receiver},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{
    notices::Notice,
    phase::Phase,
    services::{Services, Waker},
};
use crate::{
    jobs::{JobKind, Task},
    platform::JobEvent,
    storage::Guard,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Deliveries>().add_systems(Update, deliver_all.in_set(Phase::Deliver));
}

/// Work in the background. Removing this component cancels it.
#[derive(Component)]
pub struct Job<T: Task> {
    news: SyncCell<Receiver<JobEvent>>,
    _work: Guard,
    task: PhantomData<T>,
}

/// A reply from the [`Job`] on `entity`.
#[derive(EntityEvent)]
pub struct Replied<T: Task> {
    pub entity: Entity,
    pub reply: T::Reply,
}

/// The person has been told already.
#[derive(EntityEvent)]
pub struct Failed<T: Task> {
    pub entity: Entity,
    task: PhantomData<T>,
}

/// A way to deliver the news of each kind of task that has been started.
#[derive(Resource, Clone, Default)]
struct Deliveries(Vec<(TypeId, fn(&mut World))>);

pub fn start<T: JobKind>(task: T) -> impl EntityCommand<Out = ()> {
    move |mut asker: EntityWorldMut| {
        let mut deliveries = asker.resource_mut::<Deliveries>();
        if deliveries.0.iter().all(|&(kind, _)| kind != TypeId::of::<T>()) {
            deliveries.0.push((TypeId::of::<T>(), deliver::<T>));
        }
        let (tell, news) = mpsc::channel();
        let waker = asker.resource::<Waker>().clone();
        let listener = Box::new(move |news| {
            if tell.send(news).is_ok() {
                waker.wake();
            }
        });
        let work = asker.resource::<Services>().workers.start(task.into_request(), listener);
        asker.insert(Job::<T> { news: SyncCell::new(news), _work: work, task: PhantomData });
    }
}

fn deliver_all(world: &mut World) {
    for (_, deliver) in world.resource::<Deliveries>().clone().0 {
        deliver(world);
    }
}

fn deliver<T: JobKind>(world: &mut World) {
    let askers: Vec<Entity> = world.query_filtered::<Entity, With<Job<T>>>().iter(world).collect();
    for entity in askers {
        // The job is looked up afresh for each piece of news, since the last may have ended it.
        while let Some(mut job) = world.get_mut::<Job<T>>(entity)
            && let Ok(news) = job.news.get().try_recv()
        {
            tell::<T>(world, entity, news);
            world.flush();
        }
    }
}

fn tell<T: JobKind>(world: &mut World, entity: Entity, news: JobEvent) {
    match news {
        JobEvent::Reply(reply) => {
            if let Some(reply) = T::own_reply(reply) {
                world.trigger(Replied::<T> { entity, reply });
            }
        }
        JobEvent::Done => {
            world.entity_mut(entity).remove::<Job<T>>();
        }
        JobEvent::Failed(cause) => {
            world.entity_mut(entity).remove::<Job<T>>();
            world.trigger(Notice::WorkFailed(cause));
            world.trigger(Failed::<T> { entity, task: PhantomData });
        }
    }
}
