//! Units on their way from one place to another.

/// No more blocks than this travel; in a larger shipment each stands for several units.
const MOST_BLOCKS: u32 = 16;

/// `units` leave one after another, and all have arrived when `progress` reaches 1.
#[derive(Clone, Copy)]
pub(super) struct Shipment {
    pub(super) units: u32,
    pub(super) progress: f32,
}

impl Shipment {
    /// How far along each block is: 0 or less before it leaves, 1 or more once it is there.
    fn blocks(self) -> impl Iterator<Item = f32> {
        let count = self.units.min(MOST_BLOCKS);
        let interval = 0.6 / (count + 1) as f32;
        let journey = 1.0 - interval * count.saturating_sub(1) as f32;
        (0..count).map(
            move |block| {
                if self.progress >= 1.0 { 1.0 } else { (self.progress - interval * block as f32) / journey }
            },
        )
    }

    fn units_in(self, blocks: usize) -> u32 {
        self.units * blocks as u32 / self.units.clamp(1, MOST_BLOCKS)
    }

    pub(super) fn departed(self) -> u32 {
        self.units_in(self.blocks().filter(|&way| way > 0.0).count())
    }

    pub(super) fn arrived(self) -> u32 {
        self.units_in(self.blocks().filter(|&way| way >= 1.0).count())
    }

    pub(super) fn under_way(self) -> impl Iterator<Item = f32> {
        self.blocks().filter(|&way| way > 0.0 && way < 1.0)
    }
}
