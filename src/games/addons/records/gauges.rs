//! Gauges. Of a secret one, players learn only its name, whether it has a delay, and when it is full.

use serde::{Deserialize, Serialize};

use super::{GAME, wording::invalid};
use crate::{
    rules::addons::Gauge,
    table::{FieldError, Kind, Lens, Reader, Record, Result, Seen, Shown, Slot, Stored, View, refusal},
    text::{Name, find_named},
};

impl Record for Gauge {
    const KIND: Kind = Kind { game: GAME, name: "gauge" };
    const LIMIT: Option<usize> = Some(15);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        self.check().map_err(|(field, why)| invalid(field, why))
    }
}

pub struct SeenGauge {
    pub name: Name,
    pub is_full: bool,
    pub can_hasten: bool,
    /// See [`GaugePresses`].
    pub presses: u32,
    /// None if it is a secret from the reader.
    pub figures: Option<Gauge>,
}

impl SeenGauge {
    pub fn new(gauge: Gauge, presses: u32, is_for_a_gm: bool) -> Self {
        let (name, is_full, can_hasten) = (gauge.name.clone(), gauge.room() == 0, gauge.can_hasten());
        Self { name, is_full, can_hasten, presses, figures: (is_for_a_gm || !gauge.secret).then_some(gauge) }
    }

    pub fn open(&self) -> Result<&Gauge> {
        self.figures.as_ref().ok_or_else(|| refusal!("gm-only"))
    }
}

impl Shown for Gauge {
    type Seen = SeenGauge;

    async fn seen_by(gauge: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenGauge>> {
        let presses = GaugePresses::of(view, &gauge).await?.presses;
        Ok(Some(SeenGauge::new(gauge.into_value(), presses, reader.is_gm())))
    }
}

/// Marks each drawing of a gauge's card. The gauge's own revision would betray whether a secret one has moved.
#[derive(Serialize, Deserialize)]
pub struct GaugePresses {
    gauge: Name,
    pub presses: u32,
}

impl GaugePresses {
    pub async fn of(view: &View, gauge: &Gauge) -> Result<Self> {
        let unpressed = || Self { gauge: gauge.name.clone(), presses: 0 };
        Ok(view.find(None, &gauge.name).await?.map_or_else(unpressed, Stored::into_value))
    }
}

impl Record for GaugePresses {
    const KIND: Kind = Kind { game: GAME, name: "gauge-card" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.gauge)
    }
}

pub async fn gauge_named(lens: &Lens, name: &str) -> Result<Seen<Gauge>> {
    let mut gauges = lens.list::<Gauge>(None).await?;
    let found = find_named(name, gauges.iter().enumerate().map(|(at, gauge)| (&*gauge.name, at)));
    found.ok().flatten().map(|at| gauges.swap_remove(at)).ok_or_else(|| refusal!("addons-unknown-gauge", name = name))
}
