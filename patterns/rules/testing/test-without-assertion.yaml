id: test-without-assertion
title: Test asserts nothing
severity: medium
once: file
confidence: medium
languages: [analysed]
check: test-without-assertion
lesson:
  why: The test passes whatever the code returns, while its name and the coverage figure say that the behaviour is checked.
  fix:
    - Assert on the result or on the effect.
    - If it only checks that nothing is thrown, say so in its name ("does not throw").
  links: [https://martinfowler.com/bliki/AssertionFreeTesting.html]
examples:
  - language: python
    path: tests/test_cart.py
    bad: |
      def test_total():  # want
          total([2, 3])
    good: |
      def test_total():
          assert total([2, 3]) == 5
    quiet:
      - "def test_empty():\n    with pytest.raises(ValueError):\n        total([])\n"
      - "def test_short():\n    with pytest.raises(Invalid):\n        vet('a')\ndef test_long():\n    vet('abc')\n"
      - "def sums_to(n):\n    assert total([n]) == n\ndef test_one():\n    sums_to(1)\n"
      - "class CartTest(Base):\n    def test_page(self):\n        self.renders('/cart')\n"
      - "def test_empty_cart():\n    total([])  # should not raise\n"
      - "class CartViews(SharedViewTests):\n    def test_export(self):\n        return\n"
  - language: javascript
    path: cart.test.js
    bad: |
      test("adds prices", () => { // want
        total([2, 3]);
      });
    good: |
      test("adds prices", () => {
        expect(total([2, 3])).toBe(5);
      });
    quiet:
      - 'import { equal } from "node:assert"; it("adds", () => equal(total([1]), 1));'
      - 'it("adds", () => { total([1]).should.equal(1); }); it.todo("subtracts");'
  - language: ruby
    path: spec/cart_spec.rb
    bad: |
      it "totals the cart" do # want
        Cart.new([2, 3]).total
      end
    good: |
      it "totals the cart" do
        expect(Cart.new([2, 3]).total).to eq(5)
      end
  - language: go
    path: cart_test.go
    setup: "package shop\nimport \"testing\""
    bad: |
      func TestTotal(t *testing.T) { // want
        t.Log(Total(2, 3))
      }
    good: |
      func TestTotal(t *testing.T) {
        if got := Total(2, 3); got != 5 {
          t.Errorf("Total(2, 3) = %d, want 5", got)
        }
      }
    quiet:
      - "func TestTotal(t *testing.T) { sumsTo(t, 5) }\nfunc TestMain(m *testing.M) { m.Run() }"
      - 'func TestTotal(t *testing.T) { t.Run("one", func(tt *testing.T) { tt.Error(Total(1)) }) }'
    fires:
      - 'func TestTotal(t *testing.T) { t.Run("one", func(tt *testing.T) { tt.Log(Total(1)) }) } // want'
  - language: csharp
    path: tests/Shop.Tests/CartTests.cs
    setup: |
      using System;
      class CartTests {
    closing: "}"
    bad: |
      [Fact]
      public void AddsPrices() { // want
        cart.Total();
      }
    good: |
      [Fact]
      public void AddsPrices() {
        Assert.Equal(5, cart.Total());
      }
    quiet:
      - '[Fact] public void AddsPrices() { cart.Total().Should().Be(5); }'
  - language: java
    path: src/test/java/CartTest.java
    setup: "class CartTest {"
    closing: "}"
    bad: |
      @Test
      void addsPrices() { // want
        cart.total();
      }
    good: |
      @Test
      void addsPrices() {
        assertEquals(5, cart.total());
      }
    quiet:
      - "@Test(expected = IllegalStateException.class) public void empty() { cart.total(); }"
  - language: java
    path: src/test/java/CartIT.java
    quiet:
      - 'import io.restassured.RestAssured;

        class CartIT { @Test void lists() { RestAssured.get("/cart").then().statusCode(200); } }'
      - 'class CartIT extends ApiTest { @Test void lists() { this.exchange("/cart"); } }'
  - language: javascript
    path: tests/cart.test.js
    quiet: ['import { signIn } from "./session"; it("signs in", () => signIn(page));']
  - {language: python, path: tests/test_files.py, quiet: ["def test_delete_ignores_a_missing_file():\n    delete('gone')\n"]}
  - language: javascript
    path: cart.test.js
    quiet: ["describe('cart', () => { afterEach(() => { expect(cart.total).toBe(0); }); it('empties', () => { cart.clear(); }); });"]
    fires: ["describe('cart', () => { afterEach(() => { db.reset(); }); it('empties', () => { cart.clear(); }); }); // want"]
  - language: php
    path: tests/Unit/CartTest.php
    setup: |
      <?php
      use PHPUnit\Framework\TestCase;
    bad: |
      class CartTest extends TestCase {
          public function testTotal() { // want
              (new Cart())->total();
          }
      }
    good: |
      class CartTest extends TestCase {
          public function testTotal() {
              $this->assertSame(0, (new Cart())->total());
          }
      }
