//! Records: sound ones pass, forged ones are caught at the right event, and none causes a panic.

mod bridge;
mod forgeries;
mod hostile;
mod reading;
mod receipts;
mod replay;
mod sound;
mod support;
mod vectors;
