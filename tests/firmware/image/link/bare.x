/* Only what _start reaches. Firmware does not unwind, so its runtimes drop these tables too. */
ENTRY(_start)
SECTIONS {
  .text : { *(.text .text.*) }
  .placed : { *(.rodata.placed) }
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.* .eh_frame) }
}
