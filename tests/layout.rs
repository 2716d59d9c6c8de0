//! The source keeps the shape that `docs/architecture.md` describes.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

const LAYERS: [&str; 11] = ["text", "dice", "rules", "store", "table", "ui", "campaign", "games", "bot", "demo", "cli"];
/// Each game's parts, in the order in which they may import each other.
const PARTS: [&str; 5] = ["records", "actions", "screens", "pages", "commands"];
/// The controls that answer a press by themselves, in all the games. They are for public cards.
const MOST_PRESSES: usize = 20;

/// A module or an item, from the crate's root.
type Address = Vec<String>;

struct Module {
    /// Without its tests, comments and imports.
    code: String,
    /// What each imported name stands for, and whether it is passed on with `pub use`.
    imports: BTreeMap<String, (Address, bool)>,
}

struct Source(BTreeMap<Address, Module>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(Vec::new(), &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"));
        source
    }

    fn add(&mut self, address: Address, file: &Path) {
        let text = fs::read_to_string(file).unwrap();
        let text = text.split("\n#[cfg(test)]\nmod tests {").next().unwrap();
        let mut lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let mut module = Module { code: String::new(), imports: BTreeMap::new() };
        let mut is_for_tests = false;
        while let Some(line) = lines.next() {
            let bare = if line.starts_with("pub") { line.split_once(' ').unwrap().1 } else { line };
            if let Some(name) = bare.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
                let (folder, child) = (file.parent().unwrap(), join(&address, name));
                let files = [folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs")];
                if !is_for_tests {
                    self.add(child.clone(), files.iter().find(|file| file.exists()).unwrap());
                    module.imports.insert(name.to_owned(), (child, true));
                }
            } else if let Some(start) = bare.strip_prefix("use ") {
                let mut tree = start.to_owned();
                while !tree.ends_with(';') {
                    tree += lines.next().unwrap().trim();
                }
                for (name, path) in leaves(tree.trim_end_matches(';'), "").into_iter().filter(|_| !is_for_tests) {
                    module.imports.entry(name).or_insert((absolute(&address, &path), bare != line));
                }
            } else {
                module.code += &format!("{line}\n");
            }
            is_for_tests = line == "#[cfg(test)]";
        }
        self.0.insert(address, module);
    }

    /// The module that defines this, past any `pub use`. Another crate's item is in the root.
    fn home(&self, address: &[String]) -> Address {
        let depth = (0..=address.len()).rfind(|depth| self.0.contains_key(&address[..*depth])).unwrap();
        match address.get(depth).and_then(|name| self.0[&address[..depth]].imports.get(name)) {
            Some((target, _)) if target[..] != address[..=depth] => {
                self.home(&[target, &address[depth + 1..]].concat())
            }
            _ => address[..depth].to_vec(),
        }
    }

    /// Each module, with each other one that it uses.
    fn uses(&self) -> BTreeSet<(&Address, Address)> {
        let mut uses = BTreeSet::new();
        for (address, module) in &self.0 {
            let is_item = |target: &&Address| !self.0.contains_key(*target);
            let imported = module.imports.values().filter(|(_, is_passed_on)| !is_passed_on).map(|(target, _)| target);
            let mut targets: Vec<Address> = imported.filter(is_item).cloned().collect();
            for path in
                module.code.replace("$crate", "macro").split(|c: char| !(c.is_alphanumeric() || "_:".contains(c)))
            {
                let (first, rest) = path.split_once("::").unwrap_or((path, ""));
                match module.imports.get(first) {
                    Some((target, _)) if !rest.is_empty() || is_item(&target) => targets.push(join(target, rest)),
                    _ if matches!(first, "super" | "crate") && !rest.is_empty() => {
                        targets.push(absolute(address, path))
                    }
                    _ => {}
                }
            }
            let homes = targets.iter().map(|target| self.home(target));
            uses.extend(homes.filter(|home| home != address && !home.is_empty()).map(|home| (address, home)));
        }
        uses
    }
}

/// Each name of a `use` tree, with its path.
fn leaves(tree: &str, prefix: &str) -> Vec<(String, String)> {
    let Some((head, inner)) = tree.split_once('{') else {
        let (path, alias) = tree.split_once(" as ").map_or((tree, None), |(path, alias)| (path, Some(alias)));
        let path = format!("{prefix}{path}").trim_end_matches("::self").to_owned();
        return vec![(alias.unwrap_or(path.rsplit("::").next().unwrap()).to_owned(), path)];
    };
    let mut depth = 0;
    let branches = inner[..inner.len() - 1].split(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == ',' && depth == 0
    });
    let branches = branches.map(str::trim).filter(|branch| !branch.is_empty());
    branches.flat_map(|branch| leaves(branch, &format!("{prefix}{head}"))).collect()
}

fn absolute(from: &[String], path: &str) -> Address {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(from.join("/"));
    match path.split_once("::").unwrap_or((path, "")) {
        ("crate", rest) => join(&[], rest),
        ("super", rest) if rest.starts_with("super") => absolute(&from[..from.len() - 1], rest),
        ("super", rest) => join(&from[..from.len() - 1], rest),
        ("self", rest) => join(from, rest),
        (child, _) if folder.join(child).is_dir() || folder.join(format!("{child}.rs")).is_file() => join(from, path),
        _ => join(&["extern".to_owned()], path),
    }
}

fn join(address: &[String], path: &str) -> Address {
    address.iter().cloned().chain(path.split("::").filter(|part| !part.is_empty()).map(String::from)).collect()
}

/// Which of the five parts of a game, or of the campaign, a module is in.
fn part(address: &[String]) -> Option<&str> {
    let depth = ["campaign", "games"].iter().position(|layer| address.first().is_some_and(|first| first == layer))?;
    address.get(depth + 1).map(String::as_str)
}

/// Anything may lead to a page, as on the web. And the kit is part of what answers a call.
fn is_a_link(from: &[String], to: &[String]) -> bool {
    let is_in = |address: &[String], folders: &[&str]| address.iter().any(|name| folders.contains(&name.as_str()));
    is_in(from, &["screens", "pages", "commands"]) && is_in(to, &["pages"])
        || from[..].first() == to.first() && is_in(to, &["kit"])
}

#[test]
fn no_import_runs_in_a_circle() {
    // A use counts between the two files or folders that are siblings. A `mod.rs` is a sibling of its folder's files.
    let source = Source::read();
    let mut arrows = BTreeMap::<_, Vec<_>>::new();
    for (from, to) in source.uses().into_iter().filter(|(from, to)| !is_a_link(from, to)) {
        let shared = from.iter().zip(&to).take_while(|(left, right)| left == right).count();
        let sibling = |address: &Address| address.get(..=shared).map_or(address.join("/") + "/mod", |it| it.join("/"));
        arrows.entry((sibling(from), sibling(&to))).or_default().push(format!(
            "{} uses {}",
            from.join("/"),
            to.join("/")
        ));
    }
    let leads_back = |from: &String, to: &String| {
        let (mut reached, mut next) = (BTreeSet::new(), vec![to]);
        while let Some(node) = next.pop() {
            next.extend(arrows.keys().filter(|(start, end)| start == node && reached.insert(end)).map(|(_, end)| end));
        }
        reached.contains(from)
    };
    let circles = arrows.iter().filter(|((from, to), _)| leads_back(from, to));
    let circles: Vec<_> = circles.flat_map(|(_, uses)| uses).map(String::as_str).collect();
    assert!(circles.is_empty(), "on a circle:\n{}", circles.join("\n"));
}

#[test]
fn layers_and_a_games_parts_import_only_from_those_before_them() {
    let source = Source::read();
    let rank = |order: &[&str], name: Option<&str>| order.iter().position(|each| Some(*each) == name);
    let layer = |address: &Address| rank(&LAYERS, address.first().map(String::as_str));
    let is_wrong = |(from, to): &(&Address, Address)| {
        let in_games = from.len() > 1 && from[0] == "games" && to.len() > 1 && to[0] == "games";
        let is_backwards = matches!((rank(&PARTS, part(from)), rank(&PARTS, part(to))), (Some(a), Some(b)) if a < b);
        let is_other_game = from[..].get(1) != to.get(1) && to.len() > 2;
        !from.is_empty() && layer(from) < layer(to)
            || from.first() == to.first() && is_backwards && !is_a_link(from, to)
            || in_games && is_other_game
    };
    let wrong: Vec<_> = source
        .uses()
        .iter()
        .filter(|it| is_wrong(it))
        .map(|(from, to)| format!("{} uses {}", from.join("/"), to.join("/")))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn actions_know_no_discord_type_and_screens_get_no_record() {
    let mut wrong = Vec::new();
    for (address, module) in &Source::read().0 {
        let banned: &[&str] = match address.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["text" | "dice" | "rules", ..] => &["serenity", "poise", "sqlx", "tokio"],
            ["games", _, "records" | "actions", ..] | ["campaign", "records" | "actions", ..] => {
                &["serenity", "poise", "Call", "Context", "Reply", "Answer", "Button"]
            }
            ["games", _, "screens", ..] | ["campaign", "screens", ..] => {
                &["poise", "Tx", "View", "Stored", "Call", "Context"]
            }
            ["games", _, part, ..] if !PARTS.contains(&part) => {
                wrong.push(format!("{} is in none of {PARTS:?}", address.join("/")));
                continue;
            }
            _ => &[],
        };
        let outside = module.imports.values().filter(|(target, _)| ["extern", "ui", "table"].contains(&&*target[0]));
        let found = outside.flat_map(|(target, _)| target).filter(|name| banned.contains(&name.as_str()));
        wrong.extend(found.map(|name| format!("{} imports {name}", address.join("/"))));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Where the code of these layers has that text, once for each time.
fn places(source: &Source, layers: &[&str], text: &str) -> Vec<String> {
    let modules = source.0.iter().filter(|(address, _)| address.first().is_some_and(|it| layers.contains(&&**it)));
    modules.flat_map(|(address, module)| module.code.matches(text).map(|_| address.join("/"))).collect()
}

#[test]
fn no_game_decides_who_hears_nor_builds_a_form_or_a_guard_of_its_own() {
    let source = Source::read();
    for banned in ["has_closed_sheets", "Form::new", "is_double", "remember_tap"] {
        assert_eq!(places(&source, &["games"], banned), [""; 0], "{banned}");
    }
}

#[test]
fn games_have_one_trait_and_few_cards_that_answer_by_themselves() {
    let source = Source::read();
    assert_eq!(places(&source, &["games"], "pub trait Game"), ["games/game"]);
    let presses = places(&source, &["games"], " Press for ");
    assert!(presses.len() <= MOST_PRESSES, "{presses:#?}");
}

#[test]
fn every_page_has_its_route() {
    let source = Source::read();
    let count = |text| places(&source, &["campaign", "games", "bot", "ui"], text).len();
    assert_eq!(count(" Page for "), count("Route::page::<"));
}

#[test]
fn no_snapshot_is_too_long_to_review() {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conversations")];
    while let Some(path) = paths.pop() {
        paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
        if path.extension().is_some_and(|extension| extension == "snap") {
            assert!(fs::read_to_string(&path).unwrap().lines().count() <= 600, "{}", path.display());
        }
    }
}
