//! Chooses the instruction set at run time.

#[cfg(target_arch = "x86_64")]
use super::x86;
use super::{Kernel, Task};

impl Kernel {
    /// The instruction sets that this CPU has, with the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let special = [Self::Avx2, Self::Avx512].into_iter().filter(|kernel| x86::has(*kernel));
        #[cfg(target_arch = "aarch64")]
        let special = [Self::Neon];
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let special = [];
        std::iter::once(Self::Portable).chain(special)
    }

    /// Runs the task, portably if the CPU lacks this instruction set.
    pub(crate) fn run(self, task: impl Task) {
        #[cfg(target_arch = "x86_64")]
        let Some(task) = x86::run(self, task) else { return };
        #[cfg(target_arch = "aarch64")]
        if self == Self::Neon {
            return task.run::<super::arm::Neon>();
        }
        task.run::<[f64; 2]>();
    }
}
