//! A pile as rigid bodies. This is the only file that knows the engine; docs/physics.md gives the
//! reason for each setting.

use std::sync::LazyLock;

use rapier2d::prelude::{
    ColliderBuilder, IntegrationParameters, MassProperties, PhysicsWorld, Pose as Isometry,
    RigidBody, RigidBodyBuilder, RigidBodyHandle, SharedShape, SpringCoefficients, Vector,
};

use super::Pile;
use super::outline::{DECK_REACH_MM, DECK_THICKNESS_MM, Outline};
use crate::bridge::piece::{Piece, Species};
use crate::bridge::pose::Pose;

pub(super) const STEPS_PER_SECOND: u32 = 120;
const GRAVITY: f32 = 1600.0;
const FRICTION: f32 = 1.0;
const DAMPING: f32 = 3.0;
/// With fewer, tall piles creep and never rest.
const SOLVER_ITERATIONS: usize = 6;
const WARM_UP_STEPS: u32 = 12;
/// Lower than an animal hooked on the deck's edge can hang.
const GONE_BELOW_MM: f32 = -70.0;
/// A falling animal covers more in a step than a leg is thick, so it looks this far ahead.
const LOOK_AHEAD_MM: f32 = 8.0;

/// Each species' shape and mass, facing right and mirrored.
pub(super) static SOLIDS: LazyLock<[[(SharedShape, MassProperties); 2]; 6]> =
    LazyLock::new(|| Species::ALL.map(|species| [false, true].map(|flip| solid(species, flip))));

fn solid(species: Species, mirrored: bool) -> (SharedShape, MassProperties) {
    let outline = Outline::of(species);
    let corner = |&index: &usize| {
        let (x, y) = outline.corners[index];
        Vector::new(f32::from(if mirrored { -x } else { x }), f32::from(y))
    };
    let parts = outline.parts.iter().map(|part| {
        let corners: Vec<Vector> = part.iter().map(corner).collect();
        let hull = SharedShape::convex_hull(&corners).expect("every part has an area");
        (Isometry::IDENTITY, hull)
    });
    (SharedShape::compound(parts.collect()), mass(outline, mirrored))
}

/// Taken from the outline, because the parts overlap and would count some wood twice.
fn mass(outline: &Outline, mirrored: bool) -> MassProperties {
    let corners = outline.corners.iter().map(|&(x, y)| (i32::from(x), i32::from(y)));
    let (mut area, mut moment_x, mut moment_y, mut inertia) = (0, 0, 0, 0);
    for ((x, y), (u, v)) in corners.clone().zip(corners.cycle().skip(1)) {
        let cross = x * v - u * y;
        area += cross;
        moment_x += cross * (x + u);
        moment_y += cross * (y + v);
        inertia += cross * (x * x + x * u + u * u + y * y + y * v + v * v);
    }
    let moment_x = if mirrored { -moment_x } else { moment_x };
    let (x, y) = (moment_x as f32 / (3 * area) as f32, moment_y as f32 / (3 * area) as f32);
    let mass = area as f32 / 2.0;
    MassProperties::new(Vector::new(x, y), mass, inertia as f32 / 12.0 - mass * (x * x + y * y))
}

pub(super) struct World {
    engine: PhysicsWorld,
    bodies: Vec<(Piece, bool, RigidBodyHandle)>,
}

impl World {
    /// The pile on the deck, at a standstill but already bearing its own weight.
    pub(super) fn on_deck(pile: &Pile) -> Self {
        let mut world = Self::in_the_air(pile);
        let (reach, half) = (DECK_REACH_MM as f32, DECK_THICKNESS_MM as f32 / 2.0);
        let deck = ColliderBuilder::cuboid(reach, half).translation(Vector::new(0.0, -half));
        world.engine.insert_collider(deck.friction(FRICTION), None);
        world.warm_up();
        world
    }

    pub(super) fn in_the_air(pile: &Pile) -> Self {
        let mut engine = PhysicsWorld::new();
        engine.gravity = Vector::new(0.0, -GRAVITY);
        engine.integration_parameters = IntegrationParameters {
            dt: 1.0 / STEPS_PER_SECOND as f32,
            length_unit: 10.0,
            num_solver_iterations: SOLVER_ITERATIONS,
            contact_softness: SpringCoefficients::new(120.0, 10.0),
            static_contact_softness: SpringCoefficients::new(240.0, 10.0),
            contact_recycling: false,
            max_ccd_substeps: 0,
            ..IntegrationParameters::default()
        };
        let bodies = pile.iter().map(|(&piece, pose)| {
            let (shape, mass) = &SOLIDS[piece.species() as usize][usize::from(pose.mirrored)];
            let body = RigidBodyBuilder::dynamic()
                .pose(isometry(*pose))
                .linear_damping(DAMPING)
                .angular_damping(DAMPING)
                .soft_ccd_prediction(LOOK_AHEAD_MM)
                .can_sleep(false);
            let collider = ColliderBuilder::new(shape.clone()).mass_properties(*mass);
            (piece, pose.mirrored, engine.insert(body, collider.friction(FRICTION)).0)
        });
        let bodies = bodies.collect();
        Self { engine, bodies }
    }

    /// Stored poses lack the forces between the pieces, and without them a pile sags and slips as
    /// it starts. Stepping on the spot brings them back.
    fn warm_up(&mut self) {
        let starts: Vec<_> = (self.bodies.iter())
            .map(|&(_, _, handle)| (handle, *self.engine.bodies[handle].position()))
            .collect();
        for _ in 0..WARM_UP_STEPS {
            self.engine.step();
            for &(handle, start) in &starts {
                let body = &mut self.engine.bodies[handle];
                body.set_position(start, false);
                body.set_linvel(Vector::ZERO, false);
                body.set_angvel(0.0, false);
            }
        }
    }

    /// Takes one step, and removes and returns whatever has dropped out of reach of the bridge.
    pub(super) fn step(&mut self) -> Vec<(Piece, Pose)> {
        self.engine.step();
        let engine = &mut self.engine;
        let mut gone = Vec::new();
        self.bodies.retain(|&(piece, mirrored, handle)| {
            let stays = engine.bodies[handle].translation().y > GONE_BELOW_MM;
            if !stays {
                gone.push((piece, pose(&engine.bodies[handle], mirrored)));
                engine.remove_body(handle);
            }
            stays
        });
        gone
    }

    pub(super) fn pile(&self) -> Pile {
        let poses = self
            .bodies
            .iter()
            .map(|&(piece, mirrored, handle)| (piece, pose(&self.engine.bodies[handle], mirrored)));
        poses.collect()
    }
}

fn isometry(pose: Pose) -> Isometry {
    let (x, y) = pose.millimetres();
    let (sin, cos) = libm::sincos(pose.radians());
    let mut isometry = Isometry::from_translation(Vector::new(x as f32, y as f32));
    (isometry.rotation.re, isometry.rotation.im) = (cos as f32, sin as f32);
    isometry
}

fn pose(body: &RigidBody, mirrored: bool) -> Pose {
    let thousandths = |value: f64| (value * 1000.0).round() as i32;
    let (at, turn) = (body.translation(), body.rotation());
    Pose {
        x_um: thousandths(at.x.into()),
        y_um: thousandths(at.y.into()),
        angle_mdeg: thousandths(libm::atan2(turn.im.into(), turn.re.into()).to_degrees()),
        mirrored,
    }
}
