package review_test

import (
	"strings"
	"testing"

	"lookover/review"
	"lookover/review/finding"
)

func (f *fixture) commitOn(day string, files ...string) {
	f.t.Helper()
	f.t.Setenv("GIT_COMMITTER_DATE", day+"T12:00:00Z")
	f.commit(files...)
}

func TestAWalkLowersOnlyChoicesThatHaveLongStood(t *testing.T) {
	const ssh, redis = "web/main.tf:6 open-admin-port", "cache/main.tf:6 open-admin-port"
	f := newRepository(t)
	f.commitOn("2024-01-01", "web/main.tf", sshFromVisitors, "web/variables.tf", visitors(world),
		"cache/main.tf", strings.ReplaceAll(sshFromVisitors, "22", "6379"), "cache/variables.tf", visitors(world))
	f.commitOn("2024-01-21", "notes.txt", "three weeks on")
	f.expect(everything, ssh, redis)

	f.commitOn("2024-05-01", "notes.txt", "four months on")
	f.equal("long-standing", f.expect(everything, redis).Hidden.Reasons[finding.LongStanding], 1)
	f.expect(review.Request{MinConfidence: finding.LowConfidence}, ssh, redis)
	f.expect(pathsOf("web/main.tf"), ssh)
	f.expect(pathsOf("web/variables.tf"), ssh)

	// A clone without history shows it, so the baseline must hold it.
	_, err := f.reviewer.Baseline(t.Context(), everything)
	f.must(err)
	f.equal("baselined", f.expect(everything).Hidden.Baselined, 2)
}

func TestAnOldLineThatHasLatelyBecomeAnExposureIsShown(t *testing.T) {
	f := newRepository(t)
	f.commitOn("2024-01-01", "main.tf", sshFromVisitors, "variables.tf", visitors(office))
	f.commitOn("2024-05-01", "variables.tf", visitors(world))
	f.expect(everything, "main.tf:6 open-admin-port")
}

func TestAFurtherCopyOfALongStandingChoiceIsShown(t *testing.T) {
	const web = "services:\n  web:\n    image: shop\n    privileged: true\n    init: true\n"
	f := newRepository(t)
	f.commitOn("2024-01-01", "compose.yaml", web)
	f.commitOn("2024-05-01", "notes.txt", "four months on")
	f.expect(everything)
	f.write("compose.yaml", web+"  jobs:\n    image: worker\n    privileged: true\n")
	f.expect(everything, "compose.yaml:4 privileged-container") // It stands for both.
	f.expect(uncommitted, "compose.yaml:8 privileged-container")
}

func TestAgeLowersASureFindingOnlyIfSomethingSaysItIsMeant(t *testing.T) {
	database := strings.NewReplacer("22", "5432", "var.visitors", world).Replace(sshFromVisitors)
	key := "api_key: " + madeUpToken(1)[4:] + "\n"
	f := newRepository(t)
	f.commitOn("2024-01-01", "a/main.tf", database, "b/main.tf", "#tfsec:ignore:aws-ec2-no-public-ingress-sgr\n"+database,
		"mail.yaml", "password: heron77\n", "maps.yaml", key, "shop.yaml", "# A fake, to start with.\n"+key,
		"chart/Chart.yaml", "name: shop\n", "chart/values.yaml", key+"password: "+madeUpToken(3)[4:20]+"x\n",
		"bot.yaml", "# A fake, to start with.\ntoken: "+madeUpToken(2)+"\n")
	lasting := []string{"a/main.tf:6 open-admin-port", "bot.yaml:2 hardcoded-token", "maps.yaml:1 hardcoded-credential",
		"chart/values.yaml:1 hardcoded-credential"}
	fading := []string{"b/main.tf:7 open-admin-port", "mail.yaml:1 hardcoded-credential", "shop.yaml:2 hardcoded-credential",
		"chart/values.yaml:2 hardcoded-credential"}
	f.expect(everything, append(fading, lasting...)...)
	f.commitOn("2024-05-01", "notes.txt", "four months on")
	f.expect(everything, lasting...)
	f.write("mail.yaml", "password: egret77\n")
	f.expect(everything, append(lasting, "mail.yaml:1 hardcoded-credential")...)
}
