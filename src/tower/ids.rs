//! Which ids belong to what. The furniture's are fixed, and whatever flies takes the next free one.

use super::contact::Id;

pub const BELL: Id = Id(1);
pub const MERCHANT_HAND: Id = Id(2);
pub const FIRST_WARE: u32 = 10;
pub const FIRST_DEFENCE: u32 = 30;
pub const LAST_FIXED: u32 = 100;
