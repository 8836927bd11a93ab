//! A row of beats played against the clock, with pause, step, seek and speed.
//! What is on screen is a function of the `Moment` alone, however it was reached.

use std::time::Duration;

use super::{Key, Keymap, ScreenId};
use crate::language::tr;
use crate::store::{Settings, Speed};

const FRAME: Duration = Duration::from_micros(16_600);

/// When the next frame of an animation is due. Frames keep to a grid, so they never drift.
pub(crate) fn next_frame(now: Duration) -> Duration {
    let frame = FRAME.as_micros();
    Duration::from_micros(((now.as_micros() / frame + 1) * frame) as u64)
}

/// Fast at first, then settling.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}

/// A point in a playback.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub(crate) beat: usize,
    /// From 0 to 1.
    pub(crate) progress: f32,
}

/// What a viewer can ask of a playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    PlayOrPause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    /// Go to this beat.
    Seek(usize),
    PlayFrom(usize),
    Slower,
    Faster,
}

pub(crate) struct Playback {
    /// When each beat ends.
    ends: Vec<Duration>,
    /// The position at the time `since`.
    anchor: Duration,
    /// `None` while paused.
    since: Option<Duration>,
    speed: Speed,
    /// Each beat is shown as it ends, and nothing moves.
    is_still: bool,
    /// Whether playing on from the end starts over.
    repeats: bool,
}

impl Playback {
    /// Starts to play beats of these lengths.
    pub(crate) fn new(lengths: impl IntoIterator<Item = Duration>, settings: Settings, now: Duration) -> Self {
        let mut end = Duration::ZERO;
        let ends = lengths.into_iter().map(|length| {
            end += length;
            end
        });
        Self {
            ends: ends.collect(),
            anchor: Duration::ZERO,
            since: Some(now),
            speed: settings.speed,
            is_still: settings.reduced_motion,
            repeats: false,
        }
    }

    pub(crate) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    fn start_of(&self, beat: usize) -> Duration {
        let before = beat.min(self.ends.len()).checked_sub(1);
        before.map_or(Duration::ZERO, |before| self.ends[before])
    }

    fn length(&self) -> Duration {
        self.start_of(self.ends.len())
    }

    fn position(&self, now: Duration) -> Duration {
        let elapsed = self.since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        (self.anchor + elapsed.mul_f64(self.speed.into())).min(self.length())
    }

    /// The instant between two beats belongs to the first, which then shows its outcome.
    pub(crate) fn moment(&self, now: Duration) -> Moment {
        let position = self.position(now);
        let beat = self.ends.partition_point(|&end| end < position);
        let (start, end) = (self.start_of(beat), self.start_of(beat + 1));
        let progress =
            if position == end || self.is_still { 1.0 } else { (position - start).div_duration_f32(end - start) };
        Moment { beat, progress }
    }

    /// How much of the whole has been played, from 0 to 1.
    pub(crate) fn share(&self, now: Duration) -> f64 {
        self.position(now).div_duration_f64(self.length())
    }

    /// How much of the whole comes before `beat`.
    pub(crate) fn share_before(&self, beat: usize) -> f64 {
        self.start_of(beat).div_duration_f64(self.length())
    }

    pub(crate) fn beat_at(&self, share: f64) -> usize {
        self.ends.partition_point(|&end| end < self.length().mul_f64(share))
    }

    /// Whether it has played to its end, rather than being stepped there.
    pub(crate) fn has_run_out(&self, now: Duration) -> bool {
        self.since.is_some() && self.position(now) == self.length()
    }

    pub(crate) fn is_in_last_beat(&self, now: Duration) -> bool {
        self.moment(now).beat + 1 >= self.ends.len()
    }

    fn is_playing(&self, now: Duration) -> bool {
        self.since.is_some() && !self.has_run_out(now)
    }

    pub(crate) fn next_tick(&self, now: Duration) -> Option<Duration> {
        let rest_of_beat = self.start_of(self.moment(now).beat + 1) - self.position(now);
        let rest = if self.is_still { rest_of_beat.div_f64(self.speed.into()) } else { Duration::ZERO };
        self.is_playing(now).then(|| next_frame(now + rest))
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed
    }

    pub(crate) fn pause(&mut self, now: Duration) {
        (self.anchor, self.since) = (self.position(now), None);
    }

    /// "2×", or "paused 2×".
    pub(crate) fn status(&self, now: Duration) -> String {
        if self.is_playing(now) { self.speed.to_string() } else { tr!("paused {speed}", speed = self.speed) }
    }

    pub(crate) fn keys(&self, screen: ScreenId, now: Duration) -> Keymap<Control> {
        let hint = if self.is_playing(now) { tr!("pause") } else { tr!("play") };
        Keymap::new(screen)
            .letter(' ', Control::PlayOrPause, hint, tr!("Pause, or play on"))
            .keys(
                [(Key::Left, Control::StepBack), (Key::Right, Control::StepForward)],
                tr!("step"),
                tr!("Step back or forward, and pause there"),
            )
            .keys(
                [(Key::Char('-'), Control::Slower), (Key::Char('+'), Control::Faster)],
                tr!("speed"),
                tr!("Play slower or faster"),
            )
            .alias(Key::Char('='), Control::Faster)
    }

    pub(crate) fn update(&mut self, control: Control, now: Duration) {
        let (mut plays, beat) = (self.is_playing(now), self.moment(now).beat);
        self.pause(now);
        match control {
            Control::PlayOrPause => {
                plays = !plays;
                if plays && self.repeats && self.anchor == self.length() {
                    self.anchor = Duration::ZERO;
                }
            }
            Control::StepBack => (self.anchor, plays) = (self.start_of(beat), false),
            Control::StepForward => {
                (self.anchor, plays) = (self.start_of(self.ends.partition_point(|&end| end <= self.anchor) + 1), false);
            }
            Control::ToStart => self.anchor = Duration::ZERO,
            Control::ToEnd => self.anchor = self.length(),
            // While paused, a beat is best seen as it ends.
            Control::Seek(beat) if !plays => self.anchor = self.start_of(beat.saturating_add(1)),
            Control::Seek(beat) | Control::PlayFrom(beat) => {
                (self.anchor, plays) = (self.start_of(beat) + Duration::from_nanos(1), true);
            }
            Control::Faster => self.speed = self.speed.faster(),
            Control::Slower => self.speed = self.speed.slower(),
        }
        self.since = plays.then_some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn seconds(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    #[test]
    fn speed_changes_from_where_it_is() {
        let mut playback = Playback::new([seconds(2), seconds(4)], Settings::default(), seconds(10));
        playback.update(Control::Faster, seconds(11));
        assert_eq!(playback.moment(seconds(11)), Moment { beat: 0, progress: 0.5 });
        assert_eq!(playback.moment(seconds(12)), Moment { beat: 1, progress: 0.25 });
        assert!(playback.has_run_out(seconds(14)));
    }

    #[test]
    fn steps_stop_where_a_beat_has_settled() {
        let mut playback = Playback::new([seconds(2), seconds(4)], Settings::default(), seconds(0));
        let mut step = |action| {
            playback.update(action, seconds(1));
            let Moment { beat, progress } = playback.moment(seconds(99));
            (beat, progress)
        };
        let steps =
            [Control::StepForward, Control::StepForward, Control::StepForward, Control::StepBack, Control::StepBack];
        assert_eq!(steps.map(&mut step), [(0, 1.0), (1, 1.0), (1, 1.0), (0, 1.0), (0, 0.0)]);
    }
}
