//! A fresh home folder to run the program in.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_spoils");

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub(crate) fn fixture_text(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

pub(crate) struct Home(TempDir);

/// How a command ended.
#[derive(Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) errors: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The whole environment of the program.
    pub(crate) fn variables(&self) -> [(&'static str, PathBuf); 5] {
        let places =
            [("HOME", ""), ("TMPDIR", ""), ("SPOILS_SAVES", "saves")].map(|(key, name)| (key, self.path(name)));
        let [home, temporary, saves] = places;
        [home, temporary, saves, ("TERM", "xterm-256color".into()), ("LANG", "C.UTF-8".into())]
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// The files in the saves folder, by name.
    pub(crate) fn saves(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("saves")).into_iter().flatten();
        let mut names: Vec<_> = entries.map(|it| format!("saves/{}", it.unwrap().file_name().display())).collect();
        names.sort();
        names
    }

    /// The one file in the saves folder.
    #[track_caller]
    pub(crate) fn only_save(&self) -> Value {
        let [name] = &self.saves()[..] else { panic!("expected one save, not {:?}", self.saves()) };
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// The same, without what sets it apart from another game that was played alike.
    #[track_caller]
    pub(crate) fn only_game(&self) -> Value {
        let mut save = self.only_save();
        save["identity"].take();
        save.get_mut("match").map(|series| series["id"].take());
        save
    }

    /// A draft is written after its frame, and nothing on the screen says when.
    #[cfg(unix)]
    pub(crate) fn wait_for_draft(&self, seat: usize) {
        let began = std::time::Instant::now();
        let has_draft = |name: &String| {
            let save: Value = serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap();
            save["pending"][seat]["orders"].as_object().is_some_and(|orders| !orders.is_empty())
        };
        while !self.saves().iter().filter(|name| name.ends_with(".json")).any(has_draft) {
            assert!(began.elapsed().as_secs() < 20, "the draft was never written");
            std::thread::yield_now();
        }
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        self.run_with_input(arguments, "")
    }

    pub(crate) fn run_with_input(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
        self.run_words(&arguments.split_whitespace().collect::<Vec<_>>(), input)
    }

    pub(crate) fn run_words(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Outcome {
        let mut command = Command::new(PROGRAM);
        command.env_clear().envs(self.variables()).current_dir(self.0.path());
        let output = command.args(arguments).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
    }
}

impl Outcome {
    /// The output of a command that must have succeeded without a remark.
    #[track_caller]
    pub(crate) fn text(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// A replay's report without the fields that the worked cases do not have.
    #[track_caller]
    pub(crate) fn report(self) -> Value {
        let mut report = self.json();
        report.as_object_mut().unwrap().remove("decided");
        for standing in report.get_mut("standings").and_then(Value::as_array_mut).into_iter().flatten() {
            standing.as_object_mut().unwrap().remove("most_sets").unwrap();
        }
        report
    }

    /// The message of a command that must have refused its input.
    #[track_caller]
    pub(crate) fn refusal(self) -> String {
        assert_eq!((self.status, self.out.as_str()), (1, ""), "{}", self.errors);
        assert!(!self.errors.trim_end().contains(char::is_control), "{:?}", self.errors);
        self.errors.trim_end().strip_prefix("spoils: ").unwrap().to_owned()
    }
}
