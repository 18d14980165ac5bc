id: skipped-test
title: Test is always skipped
severity: low
once: language
message: This test never runs.
languages: [analysed]
call:
  - {language: javascript, to: "?.skip", where: [&titled {shape: [constant, built]}, {is: [true, false], not: true}, {arg: [1, 2], shape: function}]}
  - language: javascript
    to: "{global,vitest,@jest/globals}.{xit,xtest,xdescribe,xcontext,{it,test,describe,context,suite,specify}.**.skip}"
    where: [*titled, {is: [true, false], not: true}]
  - {language: javascript, to: "{global,vitest,@jest/globals}.{it,test,describe}.skip.each"}
  # These skip the test that calls them.
  - {id: from-within, language: python, to: [pytest.skip, unittest.TestCase.skipTest, "?.skipTest"]}
  - {id: from-within, language: javascript, to: "?.skip", where: [{absent: true}]}
  - {language: csharp, to: "Xunit.{Fact,Theory}Attribute", where: [{arg: Skip}, {arg: [SkipUnless, SkipWhen], absent: true}]}
  - {language: ruby, to: "{xit,xspecify,xdescribe,xcontext,xscenario}"}
  - {language: ruby, id: from-within, to: "{skip,pending}"}
  - {id: from-within, language: go, to: "testing.T.{Skip,Skipf,SkipNow}"}
  - {language: php, id: from-within, to: "?.markTestSkipped"}
check: skipped-test
lesson:
  why: A skipped test guards nothing, and drifts further from the code with each change.
  fix:
    - Mend the test, or delete it.
    - If it cannot run everywhere, skip it under that condition only.
  links: [https://martinfowler.com/articles/nonDeterminism.html#Quarantine]
examples:
  - language: python
    path: tests/test_cart.py
    bad: |
      @pytest.mark.skip(reason="broken")  # want
      def test_total():
          assert total([2, 3]) == 5
    good: |
      @pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
      def test_total():
          assert total([2, 3]) == 5
    fires:
      - "from pytest import skip as later\ndef test_total():\n    later('broken')  # want\n"
      - "from django.test import TestCase\nclass Cart(TestCase):\n    def test_total(self):\n        self.skipTest('broken')  # want\n"
  - language: javascript
    path: cart.test.js
    bad: |
      it.skip("adds prices", () => expect(total([2, 3])).toBe(5)); // want
    good: |
      it("adds prices", () => expect(total([2, 3])).toBe(5));
    fires:
      - 'import { test as check } from "./fixtures"; check.skip("adds", () => {}); // want'
      - 'describe("cart", () => { xit("adds", () => {}); }); // want'
      - 'it("adds", function () { this.skip(); }); // want'
      - 'it.skip.each([1, 2])("adds %d", (n) => {}); // want'
    quiet:
      - 'test("pays", () => { test.skip(isMobile, "no wallet"); });'
  - language: ruby
    path: spec/order_spec.rb
    bad: |
      xit "refunds an order" do # want
        expect(order.refund).to be(true)
      end
    good: |
      it "refunds an order" do
        expect(order.refund).to be(true)
      end
    fires:
      - |
        it "refunds an order" do
          skip "flaky" # want
        end
  - language: go
    path: cart_test.go
    setup: "package shop\nimport \"testing\""
    bad: |
      func TestTotal(t *testing.T) {
        t.Skip("broken") // want
      }
    good: |
      func TestTotal(t *testing.T) {
        if testing.Short() {
          t.Skip("slow")
        }
      }
  - language: csharp
    path: tests/Shop.Tests/CartTests.cs
    setup: |
      using Xunit;
      class CartTests {
    closing: "}"
    bad: |
      [Fact(Skip = "flaky")] // want
      public void AddsPrices() => Assert.Equal(5, cart.Total());
    good: |
      [Fact]
      public void AddsPrices() => Assert.Equal(5, cart.Total());
  - language: java
    path: src/test/java/CartTest.java
    setup: "class CartTest {"
    closing: "}"
    bad: |
      @Disabled // want
      @Test void addsPrices() { assertEquals(5, cart.total()); }
    good: |
      @DisabledOnOs(WINDOWS)
      @Test void addsPrices() { assertEquals(5, cart.total()); }
  - language: javascript
    path: cart.test.js
    quiet:
      - "import test from 'ava';\nconst online = process.env.CI ? test.skip : test;\nonline('pays', () => pay());"
  - language: php
    path: tests/Unit/CartTest.php
    setup: |
      <?php
      use PHPUnit\Framework\TestCase;
    bad: |
      class CartTest extends TestCase {
          public function testTotal() {
              $this->markTestSkipped(); // want
          }
      }
    good: |
      class CartTest extends TestCase {
          public function testTotal() {
              $this->assertSame(0, (new Cart())->total());
          }
      }
