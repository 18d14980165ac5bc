// A stand-in for the model behind each agent. A prompt names a script as "[script:NAME]", and the
// mock plays that script's tool calls one by one, then answers in words. It keeps what it is sent.
import http from "node:http";

let serial = 0;

// Each protocol says where the conversation is, counts the model's calls so far, and streams one step.
const protocols = [
  {
    path: "/v1/messages",
    conversation: (body) => body.messages,
    calls: (messages) => messages.flatMap((m) => m.content).filter((part) => part.type === "tool_use").length,
    stream(send, { call, text }) {
      const usage = { input_tokens: 1, output_tokens: 1 };
      const block = call ? { type: "tool_use", id: `call_${serial}`, name: call.name, input: {} } : { type: "text", text: "" };
      const delta = call ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) } : { type: "text_delta", text };
      send({ type: "message_start", message: { id: `msg_${serial}`, type: "message", role: "assistant", model: "mock", content: [], usage } });
      send({ type: "content_block_start", index: 0, content_block: block });
      send({ type: "content_block_delta", index: 0, delta });
      send({ type: "content_block_stop", index: 0 });
      send({ type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage });
      send({ type: "message_stop" });
    },
  },
  {
    path: "/v1/responses",
    conversation: (body) => body.input,
    calls: (items) => items.filter((item) => item.type?.endsWith("_call")).length,
    stream(send, { call, text }) {
      let item = { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
      if (typeof call?.input === "string") {
        item = { type: "custom_tool_call", call_id: `call_${serial}`, ...call };
      } else if (call) {
        item = { type: "function_call", call_id: `call_${serial}`, name: call.name, namespace: call.namespace, arguments: JSON.stringify(call.input) };
      }
      send({ type: "response.created", response: { id: `resp_${serial}` } });
      send({ type: "response.output_item.done", item });
      send({ type: "response.completed", response: { id: `resp_${serial}` } });
    },
  },
  {
    path: ":streamGenerateContent",
    conversation: (body) => body.contents,
    calls: (contents) => contents.flatMap((c) => c.parts).filter((part) => part.functionCall).length,
    stream(send, { call, text }) {
      const part = call ? { functionCall: { name: call.name, args: call.input } } : { text };
      send({ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] });
    },
  },
];

// startMock listens on loopback. Its `heard` has, for each script, the latest conversation as text.
export async function startMock() {
  const mock = { scripts: {}, heard: {} };
  const server = http.createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const protocol = protocols.find((p) => request.url.split("?")[0].endsWith(p.path));
    if (!protocol || request.method !== "POST") return response.writeHead(404).end();
    const body = JSON.parse(Buffer.concat(chunks));
    const conversation = protocol.conversation(body);
    const heard = JSON.stringify(conversation);
    const name = body.tools?.length ? heard.match(/\[script:(\w+)\]/)?.[1] : undefined;
    let step = { text: "A title" };
    if (name) {
      mock.heard[name] = heard;
      const text = heard.includes("The answer.") ? "A reply to the hook." : "The answer.";
      step = { call: mock.scripts[name][protocol.calls(conversation)], text };
    }
    serial++;
    response.writeHead(200, { "content-type": "text/event-stream" });
    protocol.stream((event) => response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`), step);
    response.end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return Object.assign(mock, { url: `http://127.0.0.1:${server.address().port}` });
}
