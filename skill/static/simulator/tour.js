// Keeps the visitor's place among the suggested phrases.

import { filled, WORDS } from "./words.js";

const gist = (words) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export class Tour {
  #phrases;
  #suggestion;
  #place = 0;
  #isWaiting = false;

  /** `say(words, speakerName)` resolves when the turn is over. */
  constructor(list, suggestion, say) {
    this.#phrases = [...list.querySelectorAll("button")];
    this.#suggestion = suggestion;
    const choose = async (place) => {
      // A double click must not answer a question that has not been heard yet.
      if (this.#isWaiting) return;
      this.#isWaiting = true;
      this.#place = place;
      const { words, speaker } = this.#phrases[place].dataset;
      await say(words, speaker);
      this.#isWaiting = false;
    };
    this.#phrases.forEach((phrase, place) => phrase.addEventListener("click", () => choose(place)));
    suggestion.addEventListener("click", () => choose(this.#place));
    this.#show(WORDS.startTour);
  }

  /** Moves on if these were the suggested words, whether clicked, typed or spoken. */
  answered(words) {
    const phrase = this.#phrases[this.#place];
    if (gist(words) !== gist(phrase.dataset.words)) return;
    this.#place = (this.#place + 1) % this.#phrases.length;
    const chapter = phrase.closest("details");
    if (!phrase.nextElementSibling) {
      chapter.querySelector(".done").hidden = false;
      // Closing a chapter around the focus would lose a keyboard user's place.
      chapter.open = chapter.contains(document.activeElement);
    }
    const step = filled(WORDS.step, { step: this.#place + 1, total: this.#phrases.length });
    this.#show(this.#place ? step : WORDS.endTour);
  }

  #show(lead) {
    const next = this.#phrases[this.#place];
    for (const phrase of this.#phrases) phrase.ariaCurrent = phrase === next ? "step" : null;
    next.closest("details").open = true;
    const { words, speaker } = next.dataset;
    this.#suggestion.querySelector(".when").textContent = speaker ? filled(WORDS.leadAs, { lead, name: speaker }) : `${lead}:`;
    this.#suggestion.querySelector(".words").textContent = `“${words}”`;
  }
}
