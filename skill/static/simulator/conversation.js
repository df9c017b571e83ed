// A turn: the reader names a tool call, the page makes it at /mcp, and the reader words the reply.

import { Trouble } from "./site.js";
import { WORDS } from "./words.js";

// After a pause at a shared speaker, the next voice may be somebody else's.
const SAME_SPEAKER_MS = 2 * 60_000;

export class Conversation {
  #site;
  #client;
  #member;
  #ownLanguage;
  #speakersLanguage;
  #state = {};
  #answeredAt = 0;
  /** The words of a turn that was cut off, and the step that it had reached. */
  #unfinished = null;

  constructor(site, client, memberId, language) {
    this.#site = site;
    this.#client = client;
    this.#member = memberId;
    this.#ownLanguage = language;
  }

  /** What the next words are expected in: somebody who has given their name gets their own. */
  get language() {
    return this.#isSameSpeaker ? this.#speakersLanguage : this.#ownLanguage;
  }

  get #isSameSpeaker() {
    return Boolean(this.#state.speaker) && Date.now() - this.#answeredAt <= SAME_SPEAKER_MS;
  }

  /** The turn's last step, or else `Trouble`, after which the same words can be tried again. */
  async answer(utterance, onCall) {
    const member = this.#member;
    if (this.#state.speaker && !this.#isSameSpeaker) this.#state = {};
    try {
      // Sending the same call again, with its operation_id, saves nothing twice.
      const isRetry = this.#unfinished?.utterance === utterance;
      let step = isRetry ? this.#unfinished.step : await this.#site.step({ member, utterance, state: this.#state });
      while (step.call) {
        this.#unfinished = { utterance, step };
        // Until this turn ends, "yes" and "no, I meant" must not reach the one before it.
        this.#state = { speaker: step.state.speaker };
        const call = await this.#client.callTool(step.call, member, step.language);
        await onCall?.(call);
        const { state, language } = step;
        step = await this.#site.step({ member, reply: call.result.structuredContent, state, language });
      }
      this.#state = step.state;
      this.#speakersLanguage = step.next_language;
      if (!step.state.speaker) this.#ownLanguage = step.next_language;
      this.#answeredAt = Date.now();
      this.#unfinished = null;
      return step;
    } catch (error) {
      throw error instanceof Trouble ? error : new Trouble(navigator.onLine ? WORDS.noAnswer : WORDS.offline);
    }
  }

  forget() {
    this.#state = {};
    this.#unfinished = null;
  }
}
