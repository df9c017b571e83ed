// A small MCP client, over Streamable HTTP with JSON replies.

import { Expired, postJson, Trouble } from "./site.js";
import { filled, WORDS } from "./words.js";

// Relative, because Home Assistant serves the pages under a prefix.
const ENDPOINT = new URL("../../mcp", import.meta.url);
const CARD_TYPE = "text/html;profile=mcp-app";
const DEMO_PARAMETERS = ["actor_id", "requester_id"];

export class McpClient {
  #options;
  #lastId = 0;
  #protocolVersion = null;
  #tools = null;

  /** `token()` gives the bearer token, or null; `onExchange` is shown every request and reply. */
  constructor(options) {
    this.#options = options;
  }

  async callTool({ tool, arguments: given }, memberId, language) {
    this.#tools ??= await this.#connect();
    const declared = this.#tools.find(({ name }) => name === tool).inputSchema.properties;
    const picksMember = DEMO_PARAMETERS.find((name) => name in declared);
    const sent = picksMember ? { ...given, [picksMember]: memberId } : given;
    const params = { name: tool, arguments: sent, _meta: { "openai/locale": language } };
    return { sent, result: await this.#request("tools/call", params) };
  }

  async readResource(uri) {
    return (await this.#request("resources/read", { uri })).contents[0].text;
  }

  async #connect() {
    const agreed = await this.#request("initialize", {
      protocolVersion: "2025-11-25",
      capabilities: { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [CARD_TYPE] } } },
      clientInfo: this.#options.info,
    });
    this.#protocolVersion = agreed.protocolVersion;
    await this.#send({ method: "notifications/initialized" });
    return (await this.#request("tools/list")).tools;
  }

  async #request(method, params) {
    return (await this.#send({ id: ++this.#lastId, method, params })).result;
  }

  async #send(message) {
    const request = { jsonrpc: "2.0", ...message };
    const token = await this.#options.token();
    const headers = { Accept: "application/json, text/event-stream" };
    if (token) headers.Authorization = `Bearer ${token}`;
    if (this.#protocolVersion) headers["MCP-Protocol-Version"] = this.#protocolVersion;

    const started = performance.now();
    const response = await postJson(ENDPOINT, request, headers);
    const reply = response.status === 202 ? null : await response.json();
    const milliseconds = Math.round(performance.now() - started);
    this.#options.onExchange?.({ request, reply, status: response.status, milliseconds });

    if (response.status === 401) throw new Expired(WORDS.unlinked);
    if (reply?.error) throw new Trouble(filled(WORDS.refused, { reason: reply.error.message }));
    return reply;
  }
}
