// The browser's speech, out and in.

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const LANGUAGE = navigator.language.startsWith("en") ? navigator.language : "en-US";
const PREFERENCE = "custody.aloud";

const BLOCKED = "The microphone is blocked. Allow it in your browser, or type instead.";
const LISTENING_PROBLEMS = {
  "not-allowed": BLOCKED,
  "audio-capture": "I can't find a microphone. You can type instead.",
  "no-speech": "I didn't hear anything. Please try again.",
};
const NO_SERVICE = "Your browser's speech recognition isn't working. You can type instead.";

export class Voice {
  #toggle;
  #announcer;

  constructor(toggle, announcer) {
    this.#toggle = toggle;
    this.#announcer = announcer;
    toggle.checked = remembered() !== "false";
    toggle.addEventListener("change", () => {
      this.hush();
      remember(toggle.checked);
    });
  }

  /** Speaks the words, or else hands them to a screen reader. Never both. */
  say(words) {
    this.hush();
    if (!this.#toggle.checked || !window.speechSynthesis) return this.#announce(words);
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.lang = LANGUAGE;
    utterance.voice = localVoice();
    utterance.addEventListener("error", ({ error }) => {
      if (!["interrupted", "canceled"].includes(error)) this.#announce(words);
    });
    speechSynthesis.speak(utterance);
  }

  hush() {
    window.speechSynthesis?.cancel();
    this.#announcer.replaceChildren();
  }

  // A new element each time, so that the same words twice are announced twice.
  #announce(words) {
    const line = document.createElement("span");
    line.textContent = words;
    this.#announcer.replaceChildren(line);
  }
}

// A voice that is not local would send the reply to the browser's maker.
function localVoice() {
  const local = speechSynthesis.getVoices().filter((v) => v.localService && v.lang.startsWith("en"));
  return local.find((v) => v.default) ?? local.find((v) => v.lang === LANGUAGE) ?? local[0] ?? null;
}

function remembered() {
  try {
    return localStorage.getItem(PREFERENCE);
  } catch {
    return null;
  }
}

function remember(value) {
  try {
    localStorage.setItem(PREFERENCE, value);
  } catch {
    // Storage is blocked, so the choice lasts only for this visit.
  }
}

export const canListen = Boolean(Recognition);

/** Makes the button start and stop listening for one utterance. */
export function listenWith(button, { onStart, onHeard, onProblem }) {
  const recognition = new Recognition();
  recognition.lang = LANGUAGE;
  recognition.addEventListener("result", ({ results }) => onHeard(results[0][0].transcript));
  recognition.addEventListener("error", ({ error }) => {
    if (error !== "aborted") onProblem(LISTENING_PROBLEMS[error] ?? NO_SERVICE);
  });
  recognition.addEventListener("end", () => show(false));

  function show(isListening) {
    button.classList.toggle("listening", isListening);
    button.textContent = isListening ? "Stop" : "Speak";
  }

  button.addEventListener("click", () => {
    if (button.classList.contains("listening")) return recognition.stop();
    onStart();
    show(true);
    recognition.start();
  });
}
