use sha2::{Digest as _, Sha256};

/// A SHA-256 of a sequence of fields, the same on every platform.
///
/// Seeds and corpus digests come from here, so that they depend on content alone.
#[derive(Clone, Default)]
pub struct Digest(Sha256);

impl Digest {
    /// Starts a digest. `purpose` keeps unrelated uses of the same fields apart.
    pub fn new(purpose: &str) -> Self {
        let mut digest = Self::default();
        digest.text(purpose);
        digest
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.number(text.len() as u64);
        self.0.update(text);
        self
    }

    pub fn number(&mut self, number: u64) -> &mut Self {
        self.0.update(number.to_le_bytes());
        self
    }

    pub fn bytes(&self) -> [u8; 32] {
        self.0.clone().finalize().into()
    }

    pub fn hex(&self) -> String {
        self.bytes().map(|byte| format!("{byte:02x}")).concat()
    }
}
