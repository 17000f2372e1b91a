//! Levels and replies hold a list for each kind of watcher. This is the one place that joins them.

/// Writes the types that have a case for each kind, and the ways through a level's lists.
macro_rules! kinds {
    ($($(#[$doc:meta])* $Kind:ident { list: $list:ident, view: $View:ident $(, catches_on: $cells:ident)? })*) => {
        use serde::{Deserialize, Serialize};
        use strum::{EnumString, IntoStaticStr, VariantNames};
        use ts_rs::TS;

        use self::interface::{List, Settings};
        use super::{Cell, Level};
        use crate::game::Fault;

        /// A kind of watcher. Its name is also its key in a level's text.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[derive(EnumString, IntoStaticStr, VariantNames)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[ts(rename = "HeistWatcherKind")]
        #[non_exhaustive]
        pub enum WatcherKind {
            $($(#[$doc])* $Kind,)*
        }

        /// One watcher, by its index among those of its kind in the level.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(tag = "kind", content = "index", rename_all = "kebab-case")]
        #[ts(rename = "HeistWatcher")]
        pub enum Watcher {
            $($(#[$doc])* $Kind(usize),)*
        }

        /// One watcher, as a level holds it.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(tag = "kind", content = "settings", rename_all = "kebab-case")]
        #[ts(rename = "HeistWatcherSettings")]
        #[non_exhaustive]
        pub enum WatcherSettings {
            $($(#[$doc])* $Kind($Kind),)*
        }

        /// Every watcher at one moment, each kind in the level's order.
        #[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
        #[ts(rename = "HeistWatch")]
        pub struct Watch {
            $($(#[$doc])* pub $list: Vec<$View>,)*
        }

        impl Watch {
            /// The cells that catch the thief, once for each watcher.
            pub fn watched(&self) -> impl Iterator<Item = Cell> {
                std::iter::empty()$($(.chain(self.$list.iter().flat_map(|view| &view.$cells)))?)*.copied()
            }
        }

        impl Watcher {
            pub(super) fn kind_and_index(self) -> (WatcherKind, usize) {
                match self {
                    $(Self::$Kind(index) => (WatcherKind::$Kind, index),)*
                }
            }
        }

        impl WatcherSettings {
            pub(super) fn get(&self) -> &dyn Settings {
                match self {
                    $(Self::$Kind(settings) => settings,)*
                }
            }
        }

        impl Level {
            /// How many watchers of each kind it has, by the name of their list.
            pub fn watcher_counts(&self) -> impl Iterator<Item = (&'static str, usize)> {
                [$((stringify!($list), self.$list.len())),*].into_iter()
            }

            pub(super) fn watchers(&self) -> impl Iterator<Item = (Watcher, WatcherSettings)> {
                std::iter::empty()$(.chain(
                    (0..).map(Watcher::$Kind).zip(self.$list.iter().cloned().map(WatcherSettings::$Kind))
                ))*
            }

            pub(super) fn watchers_mut(&mut self) -> impl Iterator<Item = &mut dyn Settings> {
                std::iter::empty()$(.chain(self.$list.iter_mut().map(|one| one as &mut dyn Settings)))*
            }

            pub(super) fn list_mut(&mut self, kind: WatcherKind) -> &mut dyn List {
                match kind {
                    $(WatcherKind::$Kind => &mut self.$list,)*
                }
            }

            pub(super) fn remove_watcher(&mut self, watcher: Watcher) -> Result<(), Fault> {
                let (kind, index) = watcher.kind_and_index();
                self.list_mut(kind).remove(index)
            }

            pub(super) fn set_watcher(&mut self, index: usize, settings: WatcherSettings) -> Result<(), Fault> {
                settings.get().check_limits()?;
                match settings {
                    $(WatcherSettings::$Kind(new) => *interface::existing(&mut self.$list, index)? = new,)*
                }
                Ok(())
            }
        }
    };
}

pub(super) use kinds;
