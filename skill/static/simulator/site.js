// The page's requests to its own views: the reader's steps, and a signed-in member's token.

import { WORDS } from "./words.js";

const RENEW_EARLY_SECONDS = 30;
const TIMEOUT_MS = 20_000;

// An iPhone tells through a property of its own.
export const isOnHomeScreen = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

/** A failure whose message is fit to be said. */
export class Trouble extends Error {}

/** Trouble that only a fresh page can mend. */
export class Expired extends Trouble {}

export function postJson(url, body, headers) {
  return fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

export class Site {
  #form;
  #token = null;
  #renewAt = 0;

  constructor(form) {
    this.#form = form;
  }

  step(request) {
    return this.#post(this.#form.dataset.stepUrl, request);
  }

  /** Null in the demo, where /mcp needs none. */
  async token() {
    const url = this.#form.dataset.tokenUrl;
    if (url && Date.now() >= this.#renewAt) {
      const granted = await this.#post(url, {
        member: this.#form.elements.member.value,
        is_on_home_screen: isOnHomeScreen,
      });
      this.#token = granted.token;
      this.#renewAt = Date.now() + (granted.expires_in - RENEW_EARLY_SECONDS) * 1000;
    }
    return this.#token;
  }

  async #post(url, body) {
    const headers = { "X-CSRFToken": this.#form.elements.csrfmiddlewaretoken.value };
    const response = await postJson(url, body, headers);
    if (response.ok) return response.json();
    if (![400, 403].includes(response.status)) throw new Error(`HTTP ${response.status}`);
    const refusal = await response.json().catch(() => ({}));
    throw new Expired(refusal.error ?? WORDS.expired);
  }
}
