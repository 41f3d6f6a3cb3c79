//! Devices, sign-in and erasure.

mod devices;
mod erasure;
mod issuer;
mod sign_in;
