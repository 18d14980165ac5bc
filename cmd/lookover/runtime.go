package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// growthPercent is how far the heap may outgrow what is live.
	growthPercent = 400
	// firstHeap is how much a command that soon ends allocates before it first collects.
	firstHeap = 128 << 20
	// leastHeap is the runtime's own smallest goal, which it scales by the percentage.
	leastHeap = 4 << 20
)

// paceCollector trades memory for time up to a soft limit: a review makes much
// short-lived garbage beside a small live heap. GOGC and GOMEMLIMIT override it.
func paceCollector(endsSoon bool) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	limitMemory(int64(160+24*runtime.GOMAXPROCS(0)) << 20)
	if !endsSoon {
		debug.SetGCPercent(growthPercent)
		return
	}
	debug.SetGCPercent(-1)
	adviseHugePages(firstHeap)
	debug.SetGCPercent(100 * firstHeap / leastHeap)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, growthPercent)
}

// limitMemory sets the soft limit anew after each collection. A live heap that nears a fixed limit would have the collector run without pause.
func limitMemory(least int64) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(least, 2*int64(live[0].Value.Uint64()))) //nolint:gosec // a heap is far below 2^62 bytes
	runtime.AddCleanup(new([64]byte), limitMemory, least)
}

// spareProcessor keeps one of the scheduler's processors idle, as a review runs
// no more workers than there are cores. With none idle, the runtime takes a
// thread's processor away in every parse and wakes every 20 µs to do so.
func spareProcessor() {
	if cores := runtime.NumCPU(); os.Getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) == cores {
		runtime.GOMAXPROCS(cores + 1)
	}
}
