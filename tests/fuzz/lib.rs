//! What every target asks of the importer.

use std::{fs, sync::LazyLock};

use caper_backend::{FailureCode, tools};
use libfuzzer_sys::Corpus;
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

/// A file is refused as bad input, or else what Caper writes of it opens again as the same kind.
///
/// Input that is not `meant` for the target's reader is dropped, which keeps the fuzzer on that reader.
pub fn import(bytes: &[u8], meant: bool) -> Corpus {
    if !meant {
        return Corpus::Reject;
    }
    let [input, output] = ["input", "output.json"].map(|name| FOLDER.path().join(name));
    fs::write(&input, bytes).unwrap();
    match tools::convert(&input, &output, None) {
        Ok(first) => {
            let again = tools::convert(&output, &output, None).expect("what was written opens");
            assert_eq!(again.fields["kind"], first.fields["kind"]);
            if first.fields["kind"].as_str().is_some_and(|kind| kind.ends_with("-run")) {
                tools::inspect(&output).expect("a run is played, whether or not it wins");
            }
        }
        Err(failure) if failure.code == FailureCode::NeedsFit => {
            drop(tools::convert(&input, &output, Some(8)));
        }
        Err(failure) => assert!(
            matches!(failure.code, FailureCode::Invalid | FailureCode::TooLarge | FailureCode::TooNew),
            "{failure}"
        ),
    }
    Corpus::Keep
}
