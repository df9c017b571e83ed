// Two ways to hear one utterance. Each returns `stop`, which takes what was said so far, and
// `abort`, and tells `report` of the words or the problem.

import { WORDS } from "./words.js";

export const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

const PASSING_PROBLEMS = {
  aborted: WORDS.silence,
  "no-speech": WORDS.silence,
  network: WORDS.noNetwork,
};
const LASTING_PROBLEMS = { "not-allowed": WORDS.blocked, "audio-capture": WORDS.noMicrophone };

const RESULT_WAIT_MS = 5000;
const SERVER_WAIT_MS = 40_000;
const SPEECH_LEVEL = 0.01;
const LEVEL_EVERY_MS = 50;
const FIRST_WORD_WAIT_MS = 8000;
const ENDING_PAUSE_MS = 1800;

export function listenInBrowser(report, { lang, processLocally }) {
  const recognition = Object.assign(new Recognition(), { lang, processLocally });
  recognition.addEventListener("result", ({ results }) => report.heard(results[0][0].transcript));
  recognition.addEventListener("end", () => report.problem(WORDS.silence));
  recognition.addEventListener("error", ({ error }) => {
    if (error in PASSING_PROBLEMS) report.problem(PASSING_PROBLEMS[error]);
    else report.problem(LASTING_PROBLEMS[error] ?? WORDS.noService, true);
  });
  recognition.start();
  return {
    stop() {
      recognition.stop();
      // Some browsers send neither a result nor an end.
      setTimeout(() => report.problem(WORDS.tooLate), RESULT_WAIT_MS);
    },
    abort: () => recognition.abort(),
  };
}

/** Records, and sends the recording to Custody for the household's own recogniser. */
export function listenAtHome(report, { url, csrfToken }) {
  const [stopped, aborted] = [new AbortController(), new AbortController()];

  async function send(recording) {
    if (aborted.signal.aborted) return;
    if (!recording) return report.problem(WORDS.silence);
    report.working();
    const response = await fetch(url, {
      method: "POST",
      headers: { "X-CSRFToken": csrfToken },
      body: recording,
      signal: AbortSignal.timeout(SERVER_WAIT_MS),
    });
    const { text, error } = await response.json();
    if (text) report.heard(text);
    else report.problem(error ?? WORDS.silence);
  }

  record(stopped.signal)
    .then(send, ({ name }) => report.problem(name === "NotAllowedError" ? WORDS.blocked : WORDS.noMicrophone, true))
    .catch(() => report.problem(WORDS.tooLate));
  return {
    stop: () => stopped.abort(),
    abort() {
      aborted.abort();
      stopped.abort();
    },
  };
}

/** Until a pause or the signal. Null if nobody spoke, since Whisper invents words for silence. */
async function record(signal) {
  // Safari starts it only within the tap, so it comes before the first await.
  const audio = new AudioContext();
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const analyser = audio.createAnalyser();
    audio.createMediaStreamSource(stream).connect(analyser);
    const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 64_000 });
    const recording = new Promise((resolve) => {
      recorder.addEventListener("dataavailable", ({ data }) => resolve(data));
    });
    recorder.start();
    const hasSpoken = await endOfSpeech(analyser, signal);
    recorder.stop();
    return hasSpoken ? await recording : null;
  } finally {
    stream?.getTracks().forEach((track) => track.stop());
    audio.close();
  }
}

async function endOfSpeech(analyser, signal) {
  const samples = new Float32Array(analyser.fftSize);
  let [hasSpoken, quietMs] = [false, 0];
  while (!signal.aborted && quietMs < (hasSpoken ? ENDING_PAUSE_MS : FIRST_WORD_WAIT_MS)) {
    await new Promise((resolve) => setTimeout(resolve, LEVEL_EVERY_MS));
    analyser.getFloatTimeDomainData(samples);
    const isSpeech = Math.hypot(...samples) / Math.sqrt(samples.length) > SPEECH_LEVEL;
    hasSpoken ||= isSpeech;
    quietMs = isSpeech ? 0 : quietMs + LEVEL_EVERY_MS;
  }
  return hasSpoken;
}
