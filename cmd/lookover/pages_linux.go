package main

import (
	"runtime"
	"syscall"
)

// adviseHugePages asks the kernel to back the next bytes of the heap with huge
// pages, as faulting in small ones takes a tenth of a review. The runtime has no
// such setting, so a block is allocated, advised and freed without being touched.
func adviseHugePages(bytes int) {
	_ = syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE) // a kernel may have none
	runtime.GC()
}
