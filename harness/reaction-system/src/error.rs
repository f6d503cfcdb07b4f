//! Why a question about a system has no answer.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("it needs more than {0}")]
    Limit(String),
    #[error("{0}")]
    Unsupported(&'static str),
    #[error("a witness does not replay, which is a fault of crnbench")]
    Replay,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
