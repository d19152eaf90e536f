//! Weighs a program.

use std::path::Path;

use anyhow::{Result, ensure};
use object::elf::{SHF_ALLOC, SHF_WRITE};
use object::{File, Object, ObjectSection, SectionFlags};

use crate::profile::Profile;
use crate::target::Target;

#[derive(Clone, Copy)]
pub struct Size {
    /// The bytes of code, of constants, and of the first values of statics that are not all zero.
    pub flash: u32,
    pub ram: u32,
}

pub fn of(program: &Path) -> Result<Size> {
    let elf = std::fs::read(program)?;
    let (mut flash, mut ram) = (0, 0);
    for section in File::parse(&*elf)?.sections() {
        let SectionFlags::Elf { sh_flags } = section.flags() else { continue };
        let bytes = |flag: u32| if sh_flags & u64::from(flag) == 0 { 0 } else { section.size() };
        flash += section.file_range().map_or(0, |_| bytes(SHF_ALLOC));
        ram += bytes(SHF_WRITE);
    }
    ensure!(flash > 0, "{} is empty", program.display());
    Ok(Size { flash: flash.try_into()?, ram: ram.try_into()? })
}

/// The size of a program that makes only this call.
pub fn of_call(core: &Target, profile: Profile, call: &str) -> Result<Size> {
    let options: &[_] = if profile.has_overflow_checks { &["--features=may-panic"] } else { &[] };
    let program = core.link("bare", profile, &[("ONLY", call)], options)?;
    let elf = std::fs::read(&program)?;
    let placed = File::parse(&*elf)?.section_by_name(".placed").map_or(0, |section| section.size());
    let expected = if call == "placed" { size_of::<[u32; 65]>() as u64 } else { 0 };
    ensure!(placed == expected, "{call} on {} has {placed} bytes in the user's section", core.name);
    of(&program)
}
