//! The parts that angels and bosses are put together from.

mod eye;
mod face;
mod figure;
mod fire;
mod round;
mod timing;
mod wing;

pub use eye::*;
pub use face::*;
pub use figure::*;
pub use fire::*;
pub use round::*;
pub use timing::*;
pub use wing::*;
