package patterns

import (
	"io/fs"

	"lookover/patterns/internal/check/delivery"
	"lookover/patterns/internal/check/suite"
)

// Testing is what a project's files show of how it is tested.
type Testing struct {
	// Unit, Integration and EndToEnd count tests, and Files are those that hold them.
	Unit, Integration, EndToEnd int
	Files                       []string
	// Pipelines are the files of CI configuration, and RunTests those of them that run tests.
	Pipelines, RunTests []string
}

// Survey reads the tests and the CI configuration among a project's paths.
func Survey(files fs.FS, paths []string) Testing {
	census := suite.Count(files, paths)
	testing := Testing{Unit: census.Unit, Integration: census.Integration, EndToEnd: census.EndToEnd, Files: census.Files}
	testing.Pipelines, testing.RunTests = delivery.Pipelines(files, paths)
	return testing
}
