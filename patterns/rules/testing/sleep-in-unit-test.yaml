id: sleep-in-unit-test
title: Unit test sleeps
severity: low
once: file
message: A unit test waits for real time to pass.
languages: [analysed]
call:
  # A wait of 0 is only a turn of the event loop.
  - {language: python, to: "{time,asyncio}.sleep", where: &waits [{arg: 0}, {is: 0, not: true}]}
  - {language: ruby, to: "{,Kernel.}sleep", where: *waits}
  - {language: go, to: time.Sleep, where: *waits}
  - {language: csharp, to: "System.Threading.{Thread.Sleep,Tasks.Task.Delay}", where: *waits}
  - {language: java, to: [java.lang.Thread.sleep, "java.util.concurrent.TimeUnit.*.sleep"], where: *waits}
  - {language: javascript, to: "{timers/promises,timers.promises}.setTimeout", where: *waits}
  - {id: timer, language: javascript, to: "{global,timers}.setTimeout", where: [{arg: 1}, {arg: 1, is: 0, not: true}]}
  # Time is simulated, or sleep is patched.
  - {id: fake, language: python, to: ["{unittest.mock,mock}.patch", "?.patch", "?.setattr"], where: [{matches: '\.sleep$'}]}
  - {id: fake, language: go, to: "testing/synctest.*"}
  - {id: fake, language: javascript, to: ["?.useFakeTimers", "test.mock.timers.enable", "@angular/core/testing.fakeAsync"]}
  - {language: php, to: php.sleep, where: *waits}
check: sleep-in-unit-test
lesson:
  why: A sleep is too long on a fast machine and too short on a busy one, so the suite is both slow and flaky.
  fix:
    - Pass the code a clock that the test can move, or wait for the event itself.
  links: [https://martinfowler.com/articles/nonDeterminism.html]
examples:
  - language: python
    path: tests/test_cart.py
    setup: import time
    bad: |
      def test_cart_expires():
          time.sleep(2)  # want
          assert cart.expired()
    good: |
      def test_cart_expires():
          clock.advance(2)
          assert cart.expired()
    fires:
      - "from time import sleep as pause\npause(2)  # want\n"
    quiet:
      - "from unittest import mock\n@mock.patch('time.sleep')\ndef test_expires(_):\n    time.sleep(2)\n"
  - language: javascript
    path: cart.test.js
    bad: |
      await new Promise((resolve) => setTimeout(resolve, 2000)); // want
    good: |
      jest.advanceTimersByTime(2000);
    fires:
      - 'await new Promise((wake) => setTimeout(wake, 50)); // want'
      - 'it("saves", (done) => { save(() => { setTimeout(done, 10); }); }); // want'
      - 'import { sleep } from "./time"; await sleep(50); // want'
    quiet:
      - 'jest.useFakeTimers(); await new Promise((resolve) => setTimeout(resolve, 50));'
      - await new Promise((resolve) => setTimeout(resolve, 0));
  - language: ruby
    path: spec/offer_spec.rb
    bad: |
      it "expires" do
        sleep 2 # want
        expect(offer).to be_expired
      end
    good: |
      it "expires" do
        travel 2.seconds
        expect(offer).to be_expired
      end
  - language: go
    path: cart_test.go
    setup: "package shop\nimport \"time\"\nfunc wait() {"
    closing: "}"
    bad: |
      time.Sleep(2 * time.Second) // want
    good: |
      <-cart.Expired()
  - language: csharp
    path: tests/Shop.Tests/CartTests.cs
    setup: |
      using System;
      class CartTests {
      async Task Expires() {
    closing: "}}"
    bad: |
      await Task.Delay(2000); // want
    good: |
      clock.Advance(TimeSpan.FromSeconds(2));
  - language: java
    path: src/test/java/CartTest.java
    setup: "class CartTest { void expires() throws Exception {"
    closing: "} }"
    bad: |
      Thread.sleep(2000); // want
    good: |
      clock.advance(Duration.ofSeconds(2));
  - language: python
    path: tests/integration/test_cart.py
    quiet:
      - "import time\ntime.sleep(2)\n"
  - language: python
    path: tests/test_cart.py
    setup: import time
    fires:
      - "def test_expires(cart):\n    time.sleep(1)  # want\n    time.sleep(1)\n"
      - "def test_expires(cart):\n    for line in cart:\n        time.sleep(0.1)  # want\n"
    quiet:
      - "def test_ready(job):\n    while not job.done:\n        time.sleep(1)\n"
      - "def test_newer(cart):\n    time.sleep(0.001)\n"
      - "class SlowBank:\n    def charge(self, sum):\n        time.sleep(2)\n"
  - language: go
    path: cart_test.go
    setup: "package shop\nimport (\"net/http\"; \"testing\"; \"time\")"
    fires:
      - 'func TestCart(t *testing.T) { t.Run("old", func(t *testing.T) { time.Sleep(50 * time.Millisecond) }) } // want'
    quiet:
      - "func TestCart(t *testing.T) { serve(func(w http.ResponseWriter, r *http.Request) { time.Sleep(time.Second) }) }"
      - "func TestCart(t *testing.T) { time.Sleep(2 * time.Millisecond) }"
  - language: php
    path: tests/Unit/CartTest.php
    setup: |
      <?php
      use PHPUnit\Framework\TestCase;
    bad: |
      class CartTest extends TestCase {
          public function testTotal() {
              sleep(2); // want
          }
      }
    good: |
      class CartTest extends TestCase {
          public function testTotal() {
              $this->clock->advance(2);
          }
      }
