package check

import (
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/terraform"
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
