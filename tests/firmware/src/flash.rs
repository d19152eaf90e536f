//! Weighs a program that makes one call.

use anyhow::{Result, ensure};
use object::elf::{SHF_ALLOC, SHF_WRITE};
use object::{File, Object, ObjectSection, SectionFlags};

use crate::target::Target;

/// The bytes of code and data. Any static RAM is an error.
pub fn of(core: &Target, call: &str) -> Result<u32> {
    let elf = std::fs::read(core.link("bare", "opt-s", Some(call), &[])?)?;
    let elf = File::parse(&*elf)?;
    let bytes = |flag: u32| -> u64 {
        let sizes = elf.sections().map(|section| match section.flags() {
            SectionFlags::Elf { sh_flags } if sh_flags & u64::from(flag) != 0 => section.size(),
            _ => 0,
        });
        sizes.sum()
    };
    let (flash, ram) = (bytes(SHF_ALLOC), bytes(SHF_WRITE));
    ensure!(flash > 0, "{call} on {} linked nothing", core.name);
    ensure!(ram == 0, "{call} on {} uses {ram} bytes of static RAM", core.name);
    let placed = elf.section_by_name(".placed").map_or(0, |section| section.size());
    let expected = if call == "placed" { size_of::<[u32; 65]>() as u64 } else { 0 };
    ensure!(placed == expected, "{call} on {} has {placed} bytes in the user's section", core.name);
    Ok(flash.try_into()?)
}
