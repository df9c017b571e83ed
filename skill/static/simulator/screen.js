// The host's side of MCP Apps: reads the card through MCP and runs it in a sandboxed frame.

import { WORDS } from "./words.js";

const METHOD_NOT_FOUND = -32601;
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const theme = () => (darkScheme.matches ? "dark" : "light");

export class Screen {
  #holder;
  #client;
  #info;
  #frame = null;
  #isReady = false;
  #latest = null;

  constructor(holder, client, info) {
    this.#holder = holder;
    this.#client = client;
    this.#info = info;
    addEventListener("message", ({ source, data }) => {
      if (source && source === this.#frame?.contentWindow) this.#receive(data);
    });
    darkScheme.addEventListener("change", () => {
      this.#notify("host-context-changed", { theme: theme() });
    });
  }

  async show(call) {
    this.#latest = call;
    if (this.#frame) this.#deliver();
    else this.#open(await this.#client.readResource(call.result._meta.ui.resourceUri));
    this.#light(true);
  }

  /** A card must not outlast its words: "no" to its question, say, makes no call to replace it. */
  keepOnlyFor(speech) {
    if (this.#frame) this.#light(speech.includes(this.#latest.result.structuredContent.speech));
  }

  #light(isLit) {
    this.#frame.hidden = !isLit;
    this.#holder.firstElementChild.hidden = isLit;
  }

  #open(html) {
    this.#frame = document.createElement("iframe");
    this.#frame.title = WORDS.card;
    this.#frame.sandbox = "allow-scripts";
    this.#frame.srcdoc = html;
    this.#holder.append(this.#frame);
  }

  #receive({ id, method, params }) {
    if (method === "ui/initialize") {
      this.#post({ id, result: this.#greeting() });
    } else if (method === "ui/notifications/initialized") {
      this.#isReady = true;
      this.#deliver();
    } else if (method === "ui/notifications/size-changed") {
      // A hidden frame reports 0, and a browser stops laying out a frame of that height.
      if (params.height) this.#frame.height = params.height;
    } else if (method && id !== undefined) {
      this.#post({ id, error: { code: METHOD_NOT_FOUND, message: "Method not found" } });
    }
  }

  #greeting() {
    return {
      protocolVersion: "2026-01-26",
      hostInfo: this.#info,
      hostCapabilities: {},
      hostContext: { theme: theme(), displayMode: "inline", locale: navigator.language },
    };
  }

  #deliver() {
    this.#notify("tool-input", { arguments: this.#latest.sent });
    this.#notify("tool-result", this.#latest.result);
  }

  #notify(name, params) {
    if (this.#isReady) this.#post({ method: `ui/notifications/${name}`, params });
  }

  // A sandboxed frame has no origin to name.
  #post(message) {
    this.#frame.contentWindow.postMessage({ jsonrpc: "2.0", ...message }, "*");
  }
}
