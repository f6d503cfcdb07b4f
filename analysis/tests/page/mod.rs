//! Unpacks the data of a report.html, as its script does.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::Value;

/// The result is an object with a key for each part.
pub(crate) fn data(page: &str) -> Value {
    let part = |line: &str| {
        let (name, packed) = line.split_once(r#"octet-stream" data-part=""#)?.1.split_once(r#"">"#)?;
        let bytes = STANDARD.decode(packed.strip_suffix("</script>").unwrap()).unwrap();
        Some((
            name.to_owned(),
            serde_json::from_slice::<Value>(&decompress_to_vec_zlib(&bytes).unwrap()).unwrap(),
        ))
    };
    let parts: BTreeMap<_, _> = page.lines().filter_map(part).collect();
    assert!(parts.contains_key("report"));
    parts.into_iter().collect()
}
