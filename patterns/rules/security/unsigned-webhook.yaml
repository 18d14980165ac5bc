id: unsigned-webhook
title: Webhook acted on without its signature
severity: high
confidence: medium
cwe: [345, 306]
languages: [analysed]
check: unsigned-webhook
message: This handler acts on a service's events without checking their signature, so anyone can send one.
lesson:
  why: >-
    A webhook's address is open to everyone. Only the signature shows that an event comes from
    the service, and without it anyone can say that an order was paid or a user was deleted.
  fix:
    - Verify the signature over the raw body with the service's library, before anything else.
    - Act on the event that this returns, and answer 400 when it fails.
  links:
    - https://docs.stripe.com/webhooks#verify-events
    - https://docs.github.com/en/webhooks/using-webhooks/validating-webhook-deliveries
    - https://cwe.mitre.org/data/definitions/345.html
examples:
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
    files:
      events.js: |
        exports.apply = (event) => { switch (event.type) { case "invoice.paid": markPaid(event.data.object.id); } };
        exports.read = (req) => stripe.webhooks.constructEvent(req.body, req.get("stripe-signature"), key);
    bad: |
      app.post("/stripe", (req, res) => { // want
        const event = JSON.parse(req.body);
        if (event.type === "invoice.paid") markPaid(event.data.object.id);
      });
    good: |
      app.post("/stripe", (req, res) => {
        const event = stripe.webhooks.constructEvent(req.body, req.get("stripe-signature"), secret);
        if (event.type === "invoice.paid") markPaid(event.data.object.id);
      });
    fires:
      - |
        app.post("/webhook", express.json(), (req, res) => { // want
          const signature = req.get("stripe-signature");
          if (!signature || process.env.WEBHOOK_SECRET === undefined) return res.sendStatus(400);
          require("./events").apply(req.body);
        });
      - |
        app.post("/webhooks/people", (req, res) => { // want
          const { type, data } = req.body;
          if (type === "user.deleted") users.remove(data.id);
        });
    quiet:
      - |
        const events = require("./events");
        app.post("/webhook", (req, res) => { events.apply(events.read(req)); });
        app.post("/webhook/2", checkSender, (req, res) => { events.apply(req.body); });
        app.post("/webhook/3", async (req, res) => { events.apply(await stripe.events.retrieve(req.body.id)); });
        app.post("/webhook/4", (req, res) => { if (req.query.key === process.env.HOOK_SECRET) events.apply(req.body); });
      - |
        app.use("/webhook", verifySignature);
        app.post("/webhook", (req, res) => { if (req.body.type === "invoice.paid") markPaid(req.body.id); });
      - |
        app.post("/webhooks", (req, res) => { if (req.body.type === "json") webhooks.add(req.body.url); });
        app.get("/webhooks/log", (req, res) => { if (req.query.type === "invoice.paid") res.json(paid()); });
  - language: python
    setup: |
      import hmac
      from flask import Flask, request
      app = Flask(__name__)
    bad: |
      @app.post("/hooks/github")
      def on_push():  # want
          if request.headers["X-GitHub-Event"] == "push":
              deploy(request.json["after"])
    good: |
      @app.post("/hooks/github")
      def on_push():
          expected = "sha256=" + hmac.new(KEY, request.data, "sha256").hexdigest()
          if not hmac.compare_digest(expected, request.headers["X-Hub-Signature-256"]):
              return "", 400
          if request.headers["X-GitHub-Event"] == "push":
              deploy(request.json["after"])
    fires:
      - |
        @csrf_exempt
        @require_POST
        def stripe_webhook(request):  # want
            event = stripe.Event.construct_from(json.loads(request.body), stripe.api_key)
            if event["type"] == "checkout.session.completed":
                fulfil(event["data"]["object"])
    quiet:
      - |
        @app.post("/hooks/github")
        @signed_by(KEY)
        def on_push():
            if request.headers["X-GitHub-Event"] == "push":
                deploy(request.json["after"])
  - language: ruby
    bad: |
      post "/hooks/github" do # want
        deploy(JSON.parse(request.body.read)["after"]) if request.env["HTTP_X_GITHUB_EVENT"] == "push"
      end
    good: |
      post "/hooks/github" do
        body = request.body.read
        expected = "sha256=#{OpenSSL::HMAC.hexdigest("SHA256", KEY, body)}"
        halt 400 unless Rack::Utils.secure_compare(expected, request.env["HTTP_X_HUB_SIGNATURE_256"])
        deploy(JSON.parse(body)["after"]) if request.env["HTTP_X_GITHUB_EVENT"] == "push"
      end
  - language: go
    setup: |
      package shop
      import ("encoding/json"; "io"; "net/http"; "github.com/stripe/stripe-go/v82"; "github.com/stripe/stripe-go/v82/webhook")
      func routes(mux *http.ServeMux) { mux.HandleFunc("POST /webhook", receive) }
    bad: |
      func receive(w http.ResponseWriter, r *http.Request) { // want
          var event stripe.Event
          if json.NewDecoder(r.Body).Decode(&event) == nil && event.Type == "invoice.paid" {
              markPaid(event)
          }
      }
    good: |
      func receive(w http.ResponseWriter, r *http.Request) {
          body, _ := io.ReadAll(r.Body)
          event, err := webhook.ConstructEvent(body, r.Header.Get("Stripe-Signature"), secret)
          if err == nil && event.Type == "invoice.paid" {
              markPaid(event)
          }
      }
  - language: csharp
    setup: |
      using Stripe;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("webhook")]
      public void Receive([FromBody] string body) { // want
          var notice = EventUtility.ParseEvent(body);
          if (notice.Type == "invoice.paid") MarkPaid(notice);
      }
    good: |
      [HttpPost("webhook")]
      public void Receive([FromBody] string body) {
          var notice = EventUtility.ConstructEvent(body, Request.Headers["Stripe-Signature"], secret);
          if (notice.Type == "invoice.paid") MarkPaid(notice);
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      @RestController class Payments {
    closing: "}"
    bad: |
      @PostMapping("/webhook")
      void receive(@RequestBody String body) { // want
          Event event = gson.fromJson(body, Event.class);
          if ("invoice.paid".equals(event.getType())) markPaid(event);
      }
    good: |
      @PostMapping("/webhook")
      void receive(@RequestBody String body, @RequestHeader("Stripe-Signature") String signature) {
          Event event = Webhook.constructEvent(body, signature, secret);
          if ("invoice.paid".equals(event.getType())) markPaid(event);
      }
  - language: php
    path: routes/api.php
    setup: |
      <?php
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\Route;
    bad: |
      Route::post('/stripe/webhook', function (Request $request) { // want
          if ($request->input('type') === 'invoice.paid') markPaid($request->input('data.object.id'));
      });
    good: |
      Route::post('/stripe/webhook', function (Request $request) {
          $event = Stripe\Webhook::constructEvent($request->getContent(), $request->header('Stripe-Signature'), config('services.stripe.secret'));
          if ($event->type === 'invoice.paid') markPaid($event->data->object->id);
      });
