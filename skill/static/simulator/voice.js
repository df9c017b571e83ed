// Gives a reply to the browser's voice, or to a screen reader.

import { localeOf } from "./words.js";

const PREFERENCE = "custody.aloud";

export class Voice {
  #toggle;
  #announcer;

  constructor(toggle, announcer) {
    this.#toggle = toggle;
    this.#announcer = announcer;
    toggle.checked = remembered(PREFERENCE) !== "false";
    toggle.addEventListener("change", () => {
      this.hush();
      remember(PREFERENCE, toggle.checked);
    });
  }

  /** Speaks the words, or else hands them to a screen reader. Never both. */
  say(words, language = document.documentElement.lang) {
    this.hush();
    if (!this.#toggle.checked || !window.speechSynthesis) return this.#announce(words, language);
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.lang = localeOf(language);
    utterance.voice = localVoice(language);
    utterance.rate = (this.#toggle.dataset.rate ?? 100) / 100;
    utterance.addEventListener("error", ({ error }) => {
      if (!["interrupted", "canceled"].includes(error)) this.#announce(words, language);
    });
    speechSynthesis.speak(utterance);
  }

  /** Call this within a tap: Safari speaks a later reply only for a page that has spoken in one. */
  prepare() {
    this.hush();
    if (this.#toggle.checked) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  }

  hush() {
    window.speechSynthesis?.cancel();
    this.#announcer.replaceChildren();
  }

  // A new element each time, so that the same words twice are announced twice.
  #announce(words, language) {
    const line = document.createElement("span");
    line.textContent = words;
    line.lang = language;
    this.#announcer.replaceChildren(line);
  }
}

// A voice that is not local would send the reply to the browser's maker.
function localVoice(language) {
  const local = speechSynthesis.getVoices().filter((v) => v.localService && v.lang.startsWith(language));
  return local.find((v) => v.default) ?? local.find((v) => v.lang === localeOf(language)) ?? local[0] ?? null;
}

export function remembered(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Storage is blocked, so the choice lasts only for this visit.
  }
}
