package ruby

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
)

// Frontend describes Ruby and ERB.
var Frontend = frontend.Frontend{
	Title: "Ruby",
	Languages: []frontend.Language{
		{
			Name: "ruby", Endings: strings.Fields(".rb .rake .gemspec .ru .jbuilder .thor"), Interpreters: []string{"ruby", "jruby"},
			ViewEndings: []string{".builder"},
			Names:       strings.Fields("gemfile rakefile vagrantfile podfile fastfile guardfile capfile"),
		},
		{Name: "erb", Endings: []string{".erb"}, Template: true, Lexis: &templateComments, Tags: scriptTags},
	},
	Lexis:         frontend.Lexis{Comments: []frontend.Pair{frontend.Hash}, Quotes: `"'`},
	Lower:         Lower,
	Frames:        []string{"class Zz\ndef zz\n%s\nnil\nend\nend"},
	NewResolver:   NewResolver,
	Scan:          scan,
	Ecosystem:     manifest.RubyGems,
	Manifests:     []string{"Gemfile"},
	RenderedAs:    renderedAs,
	MayRoute:      mayRoute,
	NeverMinified: true,
	TestName:      testName,
	TestLibraries: strings.Fields("rspec minitest test/unit test_helper spec_helper rails_helper capybara factory_bot webmock"),
	TestSetup:     strings.Fields(".rspec spec_helper.rb rails_helper.rb test_helper.rb"),
	Conventions:   conventions,
}

var templateComments = frontend.Lexis{Comments: append([]frontend.Pair{{Open: "<%#", Close: "%>"}}, pageComments.Comments...)}

// testName is never sure, as the folder says that, and lab_test.rb may be a model.
func testName(stem string) frontend.Evidence {
	if strings.HasPrefix(stem, "test_") {
		return frontend.Ambiguous
	}
	return frontend.Ambiguous.IfEndsIn(stem, "_test", "_spec")
}

var conventions = frontend.Conventions{
	Misnamed:   misnamed,
	Formatters: map[string]string{".rubocop.yml": "", ".standard.yml": ""},
	Frameworks: strings.Fields("ActiveRecord ActionController ActionDispatch ActionView Sinatra Sequel Faraday Net active_record action_controller rails sinatra sequel faraday net/http"),
	Failures:   strings.Fields("Exception StandardError RuntimeError IOError SystemCallError ActiveRecordError StatementInvalid RecordInvalid SocketError"),
	BuiltIn: func(name string) bool {
		return isCore(name) || words.OneOf(name, "Numeric NilClass TrueClass FalseClass Range Rational BigDecimal")
	},
	Tests: frontend.Tests{
		Holds: func(_ []string, stem string) bool {
			return testName(stem) != frontend.NoEvidence && stem != "test_helper"
		},
		Name:   func(stem, _ string) string { return stem + "_test.rb" },
		Wiring: strings.Fields("application boot environment routes schema seeds version puma engine railtie"),
		Mentions: func(stem string, _ []*ir.Func) []string {
			return []string{camelCase(stem), "/" + stem + `"`, "/" + stem + "'"}
		},
		Declares: func(fn *ir.Func) bool {
			return fn.Self != "" && !fn.Private && len(fn.Params) == 0 && strings.HasPrefix(fn.Name, "test_")
		},
		Registers: func(call *ir.Call) bool {
			return receiverOf(call) == nil && words.OneOf(ir.LastName(call), "it specify scenario test should") &&
				slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return arg.Name == ir.BlockName })
		},
		Start:         `def test_|(?:it|specify|scenario|test|should)[ (]["'{]`,
		Integration:   []string{"ActionDispatch::IntegrationTest", "type: :request", "type: :controller", "ActionController::TestCase"},
		EndToEnd:      []string{"ApplicationSystemTestCase", "type: :system", "type: :feature", "Capybara"},
		Drivers:       []string{"Rack::Test", "ActionDispatch::IntegrationTest", "type: :request"},
		SleepsSeconds: true,
		Raising:       []string{"refute", "flunk", "skip", "pending", "is_expected", "must_", "wont_", "it_behaves", "include_examples"},
	},
}

// misnamed goes by the community's style guide. A constant may be written either way, as it may hold a class.
func misnamed(d frontend.Declared) string {
	switch {
	case d.Kind == frontend.Type:
		return d.Should("CamelCase", d.IsSnake() && !d.IsShouted() && !strings.ContainsAny(d.Name, "0123456789"))
	case d.StartsUpper() || strings.Contains(d.Name, " ") || d.Kind == frontend.Field || d.InTest || d.MayOverride():
		return ""
	}
	return d.Should("snake_case", d.Name != strings.ToLower(d.Name))
}
