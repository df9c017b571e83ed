// The page that a member keeps on their phone's home screen.

import { Conversation } from "./conversation.js";
import { McpClient } from "./mcp.js";
import { canListen, Microphone } from "./microphone.js";
import { showPictures } from "./pictures.js";
import { Expired, isOnHomeScreen, Site } from "./site.js";
import { Voice } from "./voice.js";
import { WORDS } from "./words.js";

const DOUBLE_TAP_MS = 800;
// A phone keeps the page open for days, and an old answer would pass for a new one.
const STALE_AFTER_MS = 30 * 60_000;
const BUZZ_MS = 60;

const part = (id) => document.getElementById(id);
const [form, box, mainButton] = ["talk", "utterance", "main-button"].map(part);
const pageLanguage = document.documentElement.lang;
const greeting = part("answer").textContent;
const DRAFT = `draft-${form.elements.member.value}`;

const site = new Site(form);
const info = { name: "custody-talk", version: form.dataset.version };
const client = new McpClient({ info, token: () => site.token() });
const conversation = new Conversation(site, client, form.elements.member.value, pageLanguage);
const voice = new Voice(part("aloud"), part("announcer"));
const microphone = new Microphone(form, {
  onHeard: (words) => takeTurn(words),
  onProblem: (words, isLasting) => {
    if (isLasting) setJob("type");
    showHeard(null);
    respond(words, "trouble");
  },
  onQuestion: (words) => voice.say(words),
  onWorking: () => {
    mainButton.classList.remove("listening");
    showHeard(null);
    showAnswer(WORDS.waiting, "waiting");
  },
  onChange: (isOpen) => {
    if (isOpen) voice.hush();
    mainButton.classList.toggle("listening", isOpen);
    navigator.vibrate?.(BUZZ_MS);
  },
});

// The large button always does whichever of these can work.
const JOBS = {
  speak: { label: WORDS.speak, run: () => microphone.toggle(conversation.language) },
  type: { label: WORDS.type, run: () => box.focus() },
  reload: { label: WORDS.reload, run: reload },
};

let isWaiting = false;
let latestResult = null;
let tappedAt = 0;
let answeredAt = Date.now();

/** The words in the box wait in this tab alone, and only until the page is back. */
function reload() {
  sessionStorage.setItem(DRAFT, box.value);
  location.reload();
}

function setJob(job) {
  mainButton.dataset.job = job;
  mainButton.lastElementChild.textContent = JOBS[job].label;
}

function showHeard(words) {
  part("heard").hidden = !words;
  part("heard").firstElementChild.textContent = words;
}

function showAnswer(words, kind = "", language = pageLanguage) {
  part("answer").lang = language;
  part("answer").textContent = words;
  part("exchange").className = kind;
  // Photos stay only with the words that they came with, which "say that again" brings back.
  const isTheirs = latestResult && words.includes(latestResult.structuredContent.speech);
  showPictures(part("pictures"), isTheirs ? latestResult : null);
}

/** A button says its own words, so they are in the language that the next turn is read in. */
function showSearch(answers = []) {
  const isSearching = answers.length > 0;
  answers.forEach((words, place) => (part("search").children[place].textContent = words));
  part("search").lang = conversation.language;
  if (!isSearching && part("search").contains(document.activeElement)) mainButton.focus();
  part("search").hidden = !isSearching;
}

function respond(words, kind, language) {
  answeredAt = Date.now();
  showAnswer(words, kind, language);
  // If there is no room for both, the answer matters more than what was heard.
  for (const id of ["exchange", "answer"]) part(id).scrollIntoView({ block: "nearest" });
  voice.say(words, language);
}

function forgetIfStale() {
  if (isWaiting || Date.now() - answeredAt < STALE_AFTER_MS) return;
  answeredAt = Date.now();
  conversation.forget();
  voice.hush();
  showHeard(null);
  showAnswer(greeting);
  showSearch();
}

async function takeTurn(words, { keepsWords = true } = {}) {
  isWaiting = true;
  microphone.close();
  showHeard(words);
  showAnswer(WORDS.waiting, "waiting");
  try {
    const step = await conversation.answer(words, ({ result }) => (latestResult = result));
    part("aloud").dataset.rate = step.speaking_rate;
    part("first-screen").dataset.typeSize = step.type_size;
    showSearch(step.search_answers);
    respond(step.speech, "", step.language);
    // Words that were kept after a failure have now been said again.
    if (box.value === words) box.value = "";
  } catch (trouble) {
    if (trouble instanceof Expired) setJob("reload");
    if (keepsWords) box.value ||= words;
    respond(trouble.message, "trouble");
  }
  isWaiting = false;
}

/** A second tap must not close the microphone, or answer a step that has not been heard yet. */
function onTap(button, act) {
  button.addEventListener("click", () => {
    if (isWaiting || Math.abs(Date.now() - tappedAt) < DOUBLE_TAP_MS) return;
    tappedAt = Date.now();
    voice.prepare();
    act();
  });
}

onTap(mainButton, () => JOBS[mainButton.dataset.job].run());
for (const button of part("search").children) {
  onTap(button, () => takeTurn(button.textContent, { keepsWords: false }));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const words = box.value.trim();
  if (!words || isWaiting) return;
  box.value = "";
  voice.prepare();
  takeTurn(words);
});

// Timers stand still while a phone sleeps.
document.addEventListener("visibilitychange", forgetIfStale);
setInterval(forgetIfStale, 60_000);

box.value ||= sessionStorage.getItem(DRAFT) ?? "";
sessionStorage.removeItem(DRAFT);
part("how-to-install").hidden = isOnHomeScreen;

part("no-listening").hidden = canListen;
if (!canListen) setJob("type");
