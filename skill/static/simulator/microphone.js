// Hears one utterance at a time, in the most private way that there is: on this device, else by
// the household's own recogniser, else, with the person's leave, by the browser's maker.

import { listenAtHome, listenInBrowser, Recognition } from "./recognisers.js";
import { remember, remembered } from "./voice.js";
import { localeOf } from "./words.js";

const LONGEST_MS = 20_000;
const CHECK_WAIT_MS = 3000;
const AGREEMENT = "custody.maker-may-hear";

const part = (id) => document.getElementById(id);
const [note, question, agreement] = ["audio-note", "maker-question", "maker-may-hear"].map(part);
const homeUrl = note.dataset.transcribeUrl;

export const canListen = isSecureContext && Boolean(homeUrl ? window.MediaRecorder : Recognition);

export class Microphone {
  #form;
  #handlers;
  #language = null;
  #onDevice;
  #open = null;

  /**
   * `onProblem(words, isLasting)` is also told of silence, and `onChange` whether it is listening.
   * `onQuestion(words)` should say them. `onWorking` is called while a recording is being read.
   */
  constructor(form, handlers) {
    this.#form = form;
    this.#handlers = handlers;
    agreement.checked = remembered(AGREEMENT) === "true";
    agreement.parentElement.hidden = !agreement.checked;
    agreement.addEventListener("change", () => this.#setAgreement(agreement.checked));
    part("maker-yes").addEventListener("click", () => this.#answer(true));
    part("maker-no").addEventListener("click", () => this.#answer(false));
    note.hidden = !canListen;
  }

  /** Starts to listen, or stops and takes what was said so far. */
  async toggle(language) {
    if (language !== this.#language) this.#onDevice = Recognition?.available ? "unknown" : "unavailable";
    this.#language = language;
    const onDevice = { langs: [localeOf(language)], processLocally: true };
    // Not as the page loads, because asking crashes the page in some builds of Chromium.
    if (this.#onDevice === "unknown") {
      const tooLate = new Promise((resolve) => setTimeout(resolve, CHECK_WAIT_MS));
      await this.#learn(Promise.race([Recognition.available(onDevice), tooLate]));
    }
    if (this.#open) return this.#open.stop();
    if (this.#onDevice === "downloadable" || this.#onDevice === "downloading") {
      this.#learn(Recognition.install(onDevice).then((isReady) => isReady && "available"));
      if (!homeUrl) return this.#handlers.onProblem(note.dataset.installing, false);
    }
    if (this.#onDevice === "available" || homeUrl || agreement.checked) return this.#listen();
    question.showModal();
    this.#handlers.onQuestion(part("maker-words").textContent);
  }

  /** Stops, and drops whatever was said. */
  close() {
    const open = this.#open;
    if (!open) return;
    this.#open = null;
    clearTimeout(open.limit);
    open.abort();
    this.#handlers.onChange(false);
  }

  async #learn(availability) {
    this.#onDevice = (await availability.catch(() => null)) || "unavailable";
  }

  #setAgreement(isGiven) {
    agreement.checked = isGiven;
    remember(AGREEMENT, isGiven);
    if (isGiven) agreement.parentElement.hidden = false;
    else this.close();
  }

  #answer(isYes) {
    question.close();
    this.#setAgreement(isYes);
    if (isYes) this.#listen();
    else this.#handlers.onProblem(question.dataset.declined, true);
  }

  #listen() {
    const { onHeard, onProblem, onChange, onWorking } = this.#handlers;
    const open = {};
    // Only the first thing that it reports counts.
    const last = (handle) => (words, isLasting = false) => {
      if (this.#open !== open) return;
      this.close();
      handle(words, isLasting);
    };
    const report = { heard: last((words) => onHeard(words)), problem: last(onProblem), working: onWorking };
    const { member, csrfmiddlewaretoken } = this.#form.elements;
    const processLocally = this.#onDevice === "available";
    const url = `${homeUrl}?member=${member.value}&language=${this.#language}`;
    this.#open = open;
    onChange(true);
    const listening =
      homeUrl && !processLocally
        ? listenAtHome(report, { url, csrfToken: csrfmiddlewaretoken.value })
        : listenInBrowser(report, { lang: localeOf(this.#language), processLocally });
    Object.assign(open, listening, { limit: setTimeout(listening.stop, LONGEST_MS) });
  }
}
