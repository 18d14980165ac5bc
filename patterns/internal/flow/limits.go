package flow

// The budgets count steps, not time, so that a review gives the same result on
// every machine. A step is one expression, or one cell merged after a branch.
const (
	// maxCallDepth bounds a chain of followed calls. A route that reaches its
	// data layer through a controller, a service and a few helpers needs about six.
	maxCallDepth = 10
	// maxTaintedDepth bounds a chain of calls that carry untrusted data.
	maxTaintedDepth = 100
	// maxPlainDepth bounds followed calls that are given no data. They are followed
	// only for what they return, which is seldom more than a getter or two away.
	maxPlainDepth = 3
	// maxLoadDepth bounds top-level definitions that need one another.
	maxLoadDepth = 24
	// entrySteps is what one function may spend on following calls that carry
	// untrusted data, and plainSteps on the others. Past them untrusted data is
	// followed only into functions that are not yet known to do no harm with it.
	entrySteps = 60_000
	plainSteps = 6_000
	// A combinator of another file is left unfollowed once calls of longCallSteps or more have spent futileSteps
	// in it with nothing to show, or futileTaintedSteps if they carry untrusted data that does no harm there.
	longCallSteps      = 100
	futileSteps        = 1_500
	futileTaintedSteps = 4_000
	// Past reducedSteps every function of a file makes do with plainSteps. Only a
	// bundled library, where data seems to reach everything, gets that far.
	reducedSteps = 400_000
	// A file may spend fileSteps, and stepsPerByte more for each of its bytes.
	// Past half of that no call is followed; past all of it the review stops.
	fileSteps    = 1_500_000
	stepsPerByte = 20
	// mostSteps bounds that for any file. It is a few seconds' work, and several
	// times what the largest file needs when no call is followed.
	mostSteps = 6_000_000

	// maxConstants is the size of a set of constants that is still folded.
	maxConstants = 6
	// maxText is the length of text that is kept. It holds a URL's host or a query's verb.
	maxText = 400
	// maxMarks, maxNames and maxRefs bound what one value may be at once.
	maxMarks = 6
	maxNames = 12
	maxRefs  = 16
	// maxFields bounds the keys of an object, and maxPositions the positions of a
	// list, that are told apart.
	maxFields    = 128
	maxPositions = 16
	// maxItems bounds a table of routes.
	maxItems = 4096
	// maxObjectDepth is how deep inside objects data is looked for, and
	// maxObjectVisits in how many of them.
	maxObjectDepth  = 4
	maxObjectVisits = 48
	// maxPartDepth is how many parts of parts of a datum are told apart.
	maxPartDepth = 12
	// maxTrace is the length past which a trace gains no more assignments.
	maxTrace = 20
	// maxCallees is how many functions one call may be followed into.
	// Untrusted data is followed into all that a value may be, as through a table of handlers.
	maxCallees = 4
	// maxVariants is how many sets of constant arguments a function is interpreted for.
	maxVariants = 4
	// maxWiredVisits bounds the lists, records and calls that are looked inside for one argument of a route.
	maxWiredVisits = 256
	// maxBases bounds a chain of base classes or of aliases, which may be a cycle.
	maxBases = 8
	// maxSecondPasses is how many nested loops are each run a second time.
	maxSecondPasses = 2
)
