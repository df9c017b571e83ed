// The browser's speech recognition, one utterance at a time.

import { LANGUAGE } from "./voice.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

const SILENCE = "I didn't hear anything. Please try again.";
const PASSING_PROBLEMS = {
  "no-speech": SILENCE,
  network: "Your browser couldn't reach its speech service. Try again, or type instead.",
};
const LASTING_PROBLEMS = {
  "not-allowed": "The microphone is blocked. Allow it in your browser, or type instead.",
  "audio-capture": "I can't find a microphone. You can type instead.",
};
const NO_SERVICE = "Your browser's speech recognition isn't working. You can type instead.";

export const canListen = Boolean(Recognition);

export class Microphone {
  #handlers;
  #open = null;

  /** `onProblem(words, isLasting)` is also told of silence; `onChange` is given whether it is open. */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /** Starts to listen, or stops and takes what was said so far. */
  toggle() {
    if (this.#open) return this.#open.stop();
    const { onHeard, onProblem, onChange } = this.#handlers;
    const recognition = new Recognition();
    // Only the first thing that it reports counts.
    const on = (type, handle) => {
      recognition.addEventListener(type, (event) => {
        if (this.#open !== recognition) return;
        this.close();
        handle(event);
      });
    };
    on("result", ({ results }) => onHeard(results[0][0].transcript));
    on("end", () => onProblem(SILENCE, false));
    on("error", ({ error }) => {
      if (error in PASSING_PROBLEMS) onProblem(PASSING_PROBLEMS[error], false);
      else if (error !== "aborted") onProblem(LASTING_PROBLEMS[error] ?? NO_SERVICE, true);
    });
    recognition.lang = LANGUAGE;
    this.#open = recognition;
    onChange(true);
    recognition.start();
  }

  /** Stops, and drops whatever was said. */
  close() {
    const recognition = this.#open;
    if (!recognition) return;
    this.#open = null;
    recognition.abort();
    this.#handlers.onChange(false);
  }
}
