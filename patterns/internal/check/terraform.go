package check

import (
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/terraform"
	"lookover/review/finding"
)

// Terraform parses the file once for all checks, or returns nil if it is not one of Terraform's. A part that does not parse is a gap.
func (f *File) Terraform() *terraform.File {
	if !terraform.IsConfiguration(f.Path) && !terraform.IsValues(f.Path) {
		return nil
	}
	return Once(f, func(f *File) *terraform.File {
		parsed := terraform.Parse(&ir.File{Path: f.Path, Text: f.Text})
		f.Unread(parsed.Unread, "Terraform")
		return parsed
	})
}

// TerraformRun starts an evaluation for one of Terraform's files. End it with NoteLimits.
func (f *File) TerraformRun() *terraform.Run {
	files, _ := f.Project.(terraform.Files)
	return terraform.NewRun(files, f.Terraform())
}

// NoteLimits makes gaps of what an evaluation left unread.
func (f *File) NoteLimits(run *terraform.Run) {
	if run.Exhausted {
		f.Gap(finding.Gap{Path: f.Path, Reason: "budget", Detail: "working out its values took more steps, or deeper references, " +
			"than one file is allowed, so some resources went unread; split the file"})
	}
	for _, name := range run.Unread {
		f.Gap(finding.Gap{Path: name, Reason: UnreadImport, Detail: f.Path + " takes values from this file, which was not wholly read as Terraform"})
	}
}
