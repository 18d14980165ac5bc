package cloud

import (
	"path"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// The words of a store's name that say whether it is there to be read by all.
const (
	published = "public static website web site www assets cdn frontend docs download* release* mirror* media images dist pages blog " +
		"artifact* cache* package* tiles thumbnail* avatar* oidc irsa"
	private = "private backup* log logs state tfstate secret* upload* invoice* customer* user users export* report* dump* internal " +
		"document* record* receipt* statement* contract* patient* payroll attachment*"
)

// opensStorage reports a store that anyone may read, or change too. It returns nil if that has been said.
func (r *resource) opensStorage(cause terraform.Value, writes, isWebsite bool) *flaw {
	if writes {
		return r.report(publicStorage, cause, high, "lets anyone on the internet change or delete what is stored.")
	}
	// A policy mostly opens a bucket in two statements, for its list and for its objects.
	if slices.ContainsFunc(r.flaws, func(f flaw) bool { return f.topic == publicStorage && f.Net() != finding.LowConfidence }) {
		return nil
	}
	names := r.names()
	isPublished := names.Has(published) || r.isNamedAsHost()
	f := r.report(publicStorage, cause, medium, "lets anyone on the internet read what is stored.")
	if f.habit = "public read"; names.Has(private) && !names.Has(published) && !isWebsite {
		f.Confidence, f.habit = high, ""
		f.Doubt(facts.PerhapsChecked, names.Has("upload* attachment*")) // A wiki's or a forum's are for all to see.
	}
	f.Doubt(facts.HarmlessPurpose, isWebsite || isPublished && !names.Has(private))
	return f
}

// isNamedAsHost reports whether a bucket has a domain's name, which it needs in order to be served under that.
func (r *resource) isNamedAsHost() bool {
	buckets := slices.Concat(r.neighbours("aws_s3_bucket", ""), r.neighbours("google_storage_bucket", ""), []terraform.Value{r.Value})
	return slices.ContainsFunc(buckets, func(bucket terraform.Value) bool {
		name := bucket.Get("bucket", "name")
		return name.Kind == terraform.Scalar && words.OneOf(path.Ext(name.Text), ".com .org .net .io .dev .gov .edu")
	})
}

func (r *resource) opensDatabase(cause terraform.Value) {
	r.report(publicDatabase, cause, high, "lets the whole internet connect to the database.")
}
