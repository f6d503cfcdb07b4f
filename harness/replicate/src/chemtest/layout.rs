//! Where each subject's files are in the authors' repository, and what its tests are called there.

use anyhow::Result;

use crate::package::{Package, PackageFiles, Upstream};

pub(super) static UPSTREAM: Upstream =
    Upstream { repository: "LavaOps/ChemTest", commit: "2f4fbc5", marker_folder: "Analysis Data" };

pub(super) const ORACLES: &str = "Oracles Table.csv";

/// The published counts are taken at the last of a subject's times.
const TIMES: &[f64] = &[2.0, 4.0, 6.0, 8.0, 10.0, 25.0, 50.0, 75.0, 100.0];

pub(super) struct Layout {
    pub(super) name: &'static str,
    /// The paths of the data files, without the time and the extension.
    data: &'static [&'static str],
    pub(super) times: &'static [f64],
    /// The folder of its SBML models, if they were published.
    models: Option<&'static str>,
    /// The data's name for each oracle, in the order of the oracle table.
    pub(super) tests: &'static str,
    /// Concrete tests that the published counts leave out, as they always fail on the golden model.
    pub(super) dropped: &'static [(&'static str, usize)],
    /// A mutant that the published counts leave out, as it behaves like the golden model.
    pub(super) equivalent: Option<&'static str>,
    digest: &'static str,
}

pub(super) const SUBJECTS: [Layout; 3] = [
    Layout {
        name: "Subtraction",
        data: &["Subtraction/S-"],
        times: TIMES,
        models: Some("Prism Models/Subtraction/Input5"),
        tests: "s1 s4 s5 s6 s7 s8 s9 s2 s3",
        dropped: &[],
        equivalent: Some("S2"),
        digest: "ef3f9758d6496073",
    },
    Layout {
        name: "Hailstone",
        data: &["Hailstone/H-"],
        times: TIMES,
        models: Some("Prism Models/Hailstone/Input5"),
        tests: "h1 h2 h3 h5 h6 h7 h8 h4",
        dropped: &[("h4", 7), ("h5", 7)],
        equivalent: None,
        digest: "219c8e48c1aaf990",
    },
    Layout {
        name: "ApproximateMajority",
        data: &["ApproxMajority/A-", "ApproxMajority/AMB-er"],
        times: &[100.0],
        models: None,
        tests: "am2 am3 am4 am1 am6 am7 am8 am9 am10 am11 am12 am13 am14 am15 am16 am17 \
                am44 am45 am46 am47 am48 am49 am50 am51",
        dropped: &[],
        equivalent: None,
        digest: "c30822d4ab3cba00",
    },
];

impl Layout {
    pub(super) fn has_models(&self) -> bool {
        self.models.is_some()
    }

    pub(super) fn data_files(&self, time: f64) -> impl Iterator<Item = String> {
        self.data.iter().map(move |stem| format!("Analysis Data/{stem}{time:.1}.csv"))
    }

    pub(super) fn model_file(&self, model: &str) -> Option<String> {
        self.models.map(|folder| format!("{folder}/{model}.sbml"))
    }

    pub(super) fn read(&self, package: &Package) -> Result<PackageFiles> {
        let mut paths = vec![ORACLES.to_owned()];
        paths.extend(self.times.iter().flat_map(|time| self.data_files(*time)));
        if let Some(folder) = self.models {
            let models = package.list(folder)?;
            paths.extend(models.iter().filter_map(|file| self.model_file(file.strip_suffix(".sbml")?)));
        }
        package.read(&format!("the oracles, data or models of {}", self.name), paths, self.digest)
    }

    #[cfg(test)]
    pub(super) const fn sample() -> Self {
        let (dropped, equivalent) = (&[("t1", 3)], Some("T3"));
        Self {
            name: "TwoWords",
            data: &["T-"],
            times: &[100.0],
            models: None,
            tests: "t1 t2",
            dropped,
            equivalent,
            digest: "",
        }
    }
}
