package cloud

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

// waivedRules are the ids, or their endings, by which Checkov, tfsec and trivy know each topic.
var waivedRules = map[topic]string{
	openPort:       "ckv_aws_24 ckv_gcp_2 ckv_azure_10 ssh_blocked_from_internet",
	publicStorage:  "ckv_aws_20 ckv_aws_70 ckv_gcp_28 ckv_azure_34 no_public_access no_public_access_with_acl no_public_buckets aws_0092",
	publicDatabase: "ckv_aws_17 ckv_aws_87 no_public_db_access aws_0180",
	wildcardPermission: "ckv_aws_49 ckv_aws_62 ckv_aws_63 ckv_aws_274 ckv_aws_286 ckv_aws_355 ckv_aws_356 " +
		"no_policy_wildcards aws_0057 aws_0345",
}

// anyIngress is about every open port, so in a group of rules it may have been written for the web's.
const anyIngress = "no_public_ingress no_public_ingress_sgr aws_0107 gcp_0027"

// isWaived reports whether a comment in a block, or right above it, exempts it from another scanner's rule for a topic.
func isWaived(b *terraform.Block, t topic) bool {
	rules := waivedRules[t]
	if t == openPort && strings.HasSuffix(b.Type, "_rule") {
		rules += " " + anyIngress
	}
	text, start := b.File.Source.Text, int(b.Span.Start)
	for start > 0 {
		above := bytes.LastIndexByte(text[:start-1], '\n') + 1
		if line := bytes.TrimSpace(text[above:start]); !bytes.HasPrefix(line, []byte("#")) && !bytes.HasPrefix(line, []byte("//")) {
			break
		}
		start = above
	}
	text = text[start:b.Span.End]
	return check.Holds(text, ":skip :ignore") && slices.ContainsFunc(bytes.Fields(text), func(word []byte) bool {
		tool, _, _ := bytes.Cut(bytes.TrimLeft(word, "#/"), []byte(":"))
		return words.OneOf(string(tool), "checkov tfsec trivy") && words.Of(string(word)).Has(rules)
	})
}
