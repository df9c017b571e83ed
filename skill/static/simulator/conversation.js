// A turn: the parser names a tool call, the page makes it at /mcp, and the parser words the reply.

import { Trouble } from "./site.js";

const NO_ANSWER = "Custody didn't answer, so that may not have been saved. Please try again.";
const OFFLINE = "You have no connection, so that may not have been saved. Try again when you do.";

export class Conversation {
  #site;
  #client;
  #member;
  #state = {};

  constructor(site, client, memberId) {
    this.#site = site;
    this.#client = client;
    this.#member = memberId;
  }

  /** The turn's last step, or else `Trouble`, after which the same words can be tried again. */
  async answer(utterance, onCall) {
    const member = this.#member;
    try {
      let step = await this.#site.step({ member, utterance, state: this.#state });
      while (step.call) {
        const call = await this.#client.callTool(step.call, member);
        await onCall?.(call);
        step = await this.#site.step({ member, reply: call.result.structuredContent, state: step.state });
      }
      this.#state = step.state;
      return step;
    } catch (error) {
      throw error instanceof Trouble ? error : new Trouble(navigator.onLine ? NO_ANSWER : OFFLINE);
    }
  }

  forget() {
    this.#state = {};
  }
}
