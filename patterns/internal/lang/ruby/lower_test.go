package ruby

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

var (
	lowering = lowertest.Lowering(func(_ string, text []byte) (*ir.File, error) { return Lower("a.rb", text) })
	page     = lowertest.Lowering(func(_ string, text []byte) (*ir.File, error) { return Lower("a.html.erb", text) })
	drawn    = lowertest.Lowering(func(_ string, text []byte) (*ir.File, error) { return Lower("config/routes/a.rb", text) })
)

const sample = `require_relative "a"
module Shop
  class OrdersController < ::Base
    include Paging
    LIMIT = 0x10
    before_action :load, only: %i[show], unless: :signed_in?
    delegate :name, to: :owner
    scope :open, ->(a = 1) { where(a:) }
    get("/a/:b") { |b| "#{b}\n" }
    def show(a, *b, c: 1, **d, &e)
      @f ||= b.map(&:to_s).each { |(g, h), i| next if g }
      case a when 1, String then yield a else super end
      render <<~TEXT and return unless a =~ /(?<j>b)/
        #{a[1..]}
      TEXT
    rescue A, B => e
      raise C, e.message
    end
  end
end
namespace(:a) { resources(:b, shallow: true) { get "c(/:d)" => "e#f", on: :member } }
`

func TestSpellingsLowerAlike(t *testing.T) {
	for _, c := range []struct{ written, plain string }{
		{`use "\u0041\x42", ?c, 0x10, 017, 1_000, %q(a), %w[b c]`, `use("AB", "c", 16, 15, 1000, 'a', ["b", "c"])`},
		{"a = 1; a += b", "a = 1; a = a + b"},
		{"use(a != b, a&.c, (d))", "use(!(a == b), a.c, d)"},
		{"use(:a => 1, b:)", "use(a: 1, b: b)"},
		{"a unless b", "if !b then a end"},
		{"b or a", "a if !b"},
		{"until a do b end", "while !a do b end"},
		{"def a = b", "def a; return b; end"},
		{"def a; if b then c else d end; end", "def a; if b then return c else return d end; end"},
		{"a { |b| c }", "a do |b| c end"},
		{"def a(&)\n b 1, &\nend", "def a(&)\n b(1, &)\nend"},
		{"use(<<~A)\n  b\nA\n", `use("b\n")`},
	} {
		lowering.Alike(t, c.written, c.plain)
	}
}

func TestSampleLowersWhole(t *testing.T) {
	file := lowering.Parse(t, sample)
	if unknown := lowertest.All[*ir.Unknown](file); len(unknown) > 0 {
		t.Errorf("%s is not lowered", file.Source(unknown[0]))
	}
}

func TestRecentSyntaxParses(t *testing.T) { lowering.ParseArchive(t, "testdata/syntax.txtar") }

func TestCodeAroundAnErrorIsKept(t *testing.T) {
	file := lowering.Survive(t, "class A\n  def b\n    c(1,, [\n  end\n\n  def d\n    e(2)\n  end\nend\n")
	calls := lowertest.All[*ir.Call](file)
	if len(file.Errors) == 0 || len(calls) == 0 || file.Source(calls[len(calls)-1]) != "e(2)" {
		t.Errorf("got errors %v and calls %v", file.Errors, calls)
	}
}

func TestAnUnfinishedPageIsAGap(t *testing.T) {
	for _, text := range []string{"<% if a %><p>", "<%= a( %>", "<% a.each do |b| %>"} {
		if file := page.Survive(t, text); file != nil && len(file.Errors) == 0 {
			t.Errorf("%s was lowered without an error", text)
		}
	}
}

func TestAPagesBlocksSpanItsTags(t *testing.T) {
	page.Parse(t, "<%% a( %><%= form do |f| -%>é<% case b %>\n<% when 1 # one %><%== c if d %><%# e( %><% end %><%- end %>")
}

// The grammar's scanner would end the process on each of these.
func TestHeredocsPastTheScannersLimitsSurvive(t *testing.T) {
	long := strings.Repeat("A", 300)
	var many strings.Builder
	for i := range 400 {
		fmt.Fprintf(&many, "<<A%d, ", i)
	}
	for _, text := range []string{
		"a <<" + long + "\nb\n" + long + "\n",
		"a <<~'" + long + "'\nb\n",
		"a(" + many.String() + ")\n",
		strings.Repeat("<<A\n#{", 400),
		strings.Repeat(`"#{`, 190) + "<<" + long[:150] + "\n",
	} {
		if file := lowering.Survive(t, text); file != nil && len(file.Errors) == 0 && len(lowertest.All[*ir.Call](file)) == 0 {
			t.Errorf("%.20s gave neither code nor an error", text)
		}
	}
}

func TestDepthIsCapped(t *testing.T) {
	const n = 3000
	for _, text := range []string{
		"a" + strings.Repeat(".b", n),
		strings.Repeat("[", n) + strings.Repeat("]", n),
		strings.Repeat("a { ", n) + strings.Repeat("}", n),
		strings.Repeat("module A\n", n) + strings.Repeat("end\n", n),
		"a" + strings.Repeat(" if b", n),
	} {
		if file := lowering.Survive(t, text); file != nil && len(file.Errors) == 0 {
			t.Errorf("%.20s was lowered without an error", text)
		}
	}
}

func TestRoutesThatMultiplyAreAGap(t *testing.T) {
	file := drawn.Survive(t, "concern(:a) { concerns :a, :a, :a; get 'b/c' }\nconcerns :a\n")
	if len(file.Errors) == 0 {
		t.Error("endless routes were lowered without an error")
	}
}

func TestEveryPrefixLowers(t *testing.T) {
	for i := 0; i < len(sample); i += 2 {
		drawn.Survive(t, sample[:i])
		drawn.Survive(t, sample[:i]+sample[i+1:])
	}
}

func FuzzLower(f *testing.F) {
	f.Add(sample)
	f.Add("class A\nclass_eval <<~B\ndef #{c}_d(e) = #{f} + \"\\#{e}\"\nB\ndefine_method(\"g#{h}\") { |i| eval('j \\'k\\'') }\nend")
	f.Add("<% a.each do |b| %><a href=\"<%= b %>\"><%== render 'c', d: b %><% end %>")
	archive, err := txtar.ParseFile("testdata/syntax.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range archive.Files {
		f.Add(string(file.Data))
	}
	f.Fuzz(func(t *testing.T, source string) {
		drawn.Survive(t, source)
		page.Survive(t, source)
		scan([]byte(source))
	})
}
