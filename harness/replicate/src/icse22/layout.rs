//! Where each subject's files are in the authors' repository.

use anyhow::Result;

use crate::package::{Package, PackageFiles, Upstream};

pub(super) static UPSTREAM: Upstream =
    Upstream { repository: "LavaOps/ICSE-2022-Artifacts", commit: "74936ae", marker_folder: "TestCases" };

pub(super) struct Layout {
    /// The name of the subject's folder under `TestCases`.
    pub(super) name: &'static str,
    /// The folder under `Subjects`.
    models: &'static str,
    /// The file of the invariant suites' inputs.
    inputs: &'static str,
    pub(super) has_specifications: bool,
    pub(super) stop_time: f64,
    pub(super) outputs: &'static [&'static str],
    /// Reactions that the authors left out when they derived invariants.
    pub(super) left_out: &'static [&'static str],
    /// The digest of the models and tests.
    digest: &'static str,
    /// The digest of the summaries of the raw results.
    results_digest: &'static str,
}

pub(super) const SUBJECTS: [Layout; 13] = [
    Layout::new("Min", &["Z"], "837a0bcb8bd6cd7e", "23c5b143c941b907"),
    Layout::new("Subtraction", &["Y"], "67d20943a9db0b8b", "143b720a2a6291b1"),
    Layout {
        models: "ApproxMajority",
        inputs: "Input-Invariants",
        ..Layout::new("ApproximateMajority", &["X1", "X2"], "c628027e310ff6e2", "ad8fd6b0f10c5973")
    },
    Layout::new("Mod", &["V"], "d2119df3e95b540d", "d87b92635d9f1420"),
    Layout::new("Max", &["Z"], "469f483bc6e57be5", "ee3f740e183408b4"),
    Layout::new("AtLeast1", &["Y"], "f7998b93f8c721c9", "868685a3f67e07a2"),
    Layout::new("Hailstone1", &["Y"], "74b42a5b5917c640", "20d8593289b0da07"),
    Layout::new("Hailstone2", &["Y"], "801d287ca81bfb86", "3cd4414448ed19f7"),
    Layout {
        stop_time: 1000.0,
        left_out: &["O1", "O2", "O3", "O4"],
        ..Layout::new("MolecularWatchdogTimer", &["D"], "8092889313851645", "e8652ef9a9d9b795")
    },
    Layout::new("PredatorPrey", &[], "399e64b25726733d", "0f976bf6ab230021").unspecified(),
    Layout::new("EcoliGlycolysis", &[], "1ec145524097ed81", "d1ef21007988387a").unspecified(),
    Layout::new("Hailstone4", &["Y"], "ee04ff54fea95dce", "5934a98dc20cfdb7").unspecified(),
    Layout::new("Ecoli", &[], "54dab73f946b49ef", "042a97c75064ba9e").unspecified(),
];

impl Layout {
    pub(super) const fn new(
        name: &'static str,
        outputs: &'static [&'static str],
        digest: &'static str,
        results_digest: &'static str,
    ) -> Self {
        let (inputs, left_out) = ("Input-INVAR", &[]);
        Self {
            name,
            models: name,
            inputs,
            has_specifications: true,
            stop_time: 100.0,
            outputs,
            left_out,
            digest,
            results_digest,
        }
    }

    const fn unspecified(self) -> Self {
        Self { has_specifications: false, ..self }
    }

    pub(super) fn test_file(&self, stem: &str) -> String {
        format!("TestCases/{}/{stem}.csv", self.name)
    }

    pub(super) fn inputs_file(&self) -> String {
        self.test_file(self.inputs)
    }

    /// The models, inputs and specification tests. The invariant tests are derived, not read.
    pub(super) fn read(&self, package: &Package) -> Result<PackageFiles> {
        let folder = format!("Subjects/{}", self.models);
        let models = package.list(&folder)?.into_iter().filter(|name| name.ends_with(".crn"));
        let mut paths: Vec<String> = models.map(|name| format!("{folder}/{name}")).collect();
        paths.push(self.inputs_file());
        if self.has_specifications {
            paths.extend(["Input-S", "InputIDs-S", "Tests-S"].map(|stem| self.test_file(stem)));
        }
        package.read(&format!("the files in {folder} or TestCases/{}", self.name), paths, self.digest)
    }

    /// Reads one summary per job, such as `MIN-F-01-412662/MIN-F-01-summary.csv`, if they were fetched.
    pub(super) fn read_results(&self, package: &Package) -> Result<Option<PackageFiles>> {
        let folder = format!("Docker/SimulationData/{}", self.name);
        if !package.has(&folder) {
            return Ok(None);
        }
        let summary = |job: &String| Some(format!("{folder}/{job}/{}-summary.csv", job.rsplit_once('-')?.0));
        let paths = package.list(&folder)?.iter().filter_map(summary).filter(|it| package.has(it)).collect();
        package.read(&format!("the summaries in {folder}"), paths, self.results_digest).map(Some)
    }
}
