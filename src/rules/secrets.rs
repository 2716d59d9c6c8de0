//! What the table knows of a sheet, in any game. It is a second sheet, which follows every change but the secret ones.

use crate::text::Name;

pub trait Secretive: Clone + PartialEq {
    /// The second sheet, while there is anything to hide.
    fn public(&self) -> Option<&Self>;

    fn name_and_public(&mut self) -> (&mut Name, &mut Option<Box<Self>>);

    /// Changes this second sheet as the real one changed in the table's sight. A field that is left out stays hidden.
    fn replay(&mut self, before: &Self, after: &Self);

    /// Gives the second sheet what is never a secret, such as a death.
    fn betray(&self, _before: &Self, _seen: &mut Self) {}

    fn has_secrets(&self) -> bool {
        let mut truth = self.clone();
        truth.reveal_all();
        truth != self.as_seen()
    }

    fn as_seen(&self) -> Self {
        let mut sheet = self.clone();
        let (name, public) = sheet.name_and_public();
        let Some(mut seen) = public.take() else { return sheet };
        // A character is renamed without its game's knowing.
        seen.name_and_public().0.clone_from(name);
        *seen
    }

    fn reveal_all(&mut self) {
        *self.name_and_public().1 = None;
    }

    /// Takes the change since `before` into account.
    fn follow(&mut self, before: &Self, in_secret: bool) {
        let mut seen = match self.name_and_public().1.take() {
            Some(seen) => *seen,
            None if in_secret => before.as_seen(),
            None => return,
        };
        if !in_secret {
            seen.replay(before, self);
        }
        self.betray(before, &mut seen);
        *self.name_and_public().1 = Some(Box::new(seen));
        if !self.has_secrets() {
            self.reveal_all();
        }
    }
}

/// `replay_fields!(seen, before, after: body, mind)`: each takes its new value, if it has one.
macro_rules! replay_fields {
    ($seen:ident, $before:ident, $after:ident: $($field:ident),+) => {$(
        if $before.$field != $after.$field {
            $seen.$field.clone_from(&$after.$field);
        }
    )+};
}
pub(super) use replay_fields;

/// Each entry that came, changed or went does so in `seen` too. `key` tells which entries are the same one.
pub fn replay_list<T: Clone + PartialEq, K: PartialEq>(seen: &mut Vec<T>, before: &[T], after: &[T], key: fn(&T) -> K) {
    if seen == before {
        return after.clone_into(seen);
    }
    for changed in either(before.iter(), after.iter()) {
        let is_it = |each: &T| key(each) == key(changed);
        let place = seen.iter().position(is_it).unwrap_or(seen.len());
        seen.retain(|each| !is_it(each));
        seen.splice(place..place, after.iter().filter(|each| is_it(each)).cloned());
    }
}

/// What is in one of the two lists, and not in the other.
pub fn either<'a, T: PartialEq + 'a>(
    left: impl Iterator<Item = &'a T>,
    right: impl Iterator<Item = &'a T>,
) -> impl Iterator<Item = &'a T> {
    let (left, right): (Vec<_>, Vec<_>) = (left.collect(), right.collect());
    let only = |these: &[&'a T], those: &[&'a T]| these.iter().copied().filter(|each| !those.contains(each)).collect();
    let lists: [Vec<&T>; 2] = [only(&left, &right), only(&right, &left)];
    lists.into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_follows_only_the_entries_that_changed() {
        let mut seen = vec![("sword", 1), ("stolen", 1), ("rope", 1)];
        let before = [("sword", 2), ("found", 1), ("rope", 1)];
        replay_list(&mut seen, &before, &[("sword", 3), ("found", 1), ("lamp", 1)], |it| it.0);
        assert_eq!(seen, [("sword", 3), ("stolen", 1), ("lamp", 1)]);
    }
}
