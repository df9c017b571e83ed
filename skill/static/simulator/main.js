// The simulator's page.

import { Conversation } from "./conversation.js";
import { McpClient } from "./mcp.js";
import { canListen, Microphone } from "./microphone.js";
import { addExchange, addLine } from "./panels.js";
import { Screen } from "./screen.js";
import { Site } from "./site.js";
import { Tour } from "./tour.js";
import { Voice } from "./voice.js";
import { WORDS } from "./words.js";

const part = (id) => document.getElementById(id);
const form = part("talk");
const speakers = [...form.querySelectorAll("[name=member]")];
const info = { name: "custody-simulator", version: form.dataset.version };

const site = new Site(form);
const client = new McpClient({ info, token: () => site.token(), onExchange: addExchange });
const screen = new Screen(part("screen"), client, info);
const voice = new Voice(part("aloud"), part("announcer"));
const tour = new Tour(part("tour"), part("suggestion"), say);

let lastTurn = Promise.resolve();

// Each speaker is another device, with a conversation of its own.
const conversations = new Map(
  speakers.map((speaker) => [speaker, new Conversation(site, client, speaker.value, speaker.dataset.language)]),
);

// The reply is said even if the card cannot be shown.
const showCard = (call) => screen.show(call).catch(console.warn);

function respond(kind, words, language) {
  addLine(kind, "Custody", words, language);
  voice.say(words, language);
}

async function takeTurn(utterance, speaker) {
  addLine("person", speaker.dataset.name, utterance);
  try {
    const { speech, language } = await conversations.get(speaker).answer(utterance, showCard);
    screen.keepOnlyFor(speech);
    respond("custody", speech, language);
    tour.answered(utterance);
  } catch (trouble) {
    respond("trouble", trouble.message);
    part("utterance").value ||= utterance;
  }
}

/** Turns are taken one at a time, in the order in which they were said. */
function say(utterance, speakerName) {
  const named = speakers.find((each) => each.dataset.name === speakerName);
  const speaker = named ?? speakers.find((each) => each.checked);
  speaker.checked = true;
  voice.prepare();
  lastTurn = lastTurn.then(() => takeTurn(utterance, speaker));
  return lastTurn;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const utterance = part("utterance").value.trim();
  part("utterance").value = "";
  if (utterance) say(utterance);
});

part("listen").hidden = !canListen;
part("no-listening").hidden = canListen;
if (canListen) {
  const microphone = new Microphone(form, {
    onHeard: say,
    onProblem: (words) => respond("trouble", words),
    onQuestion: (words) => voice.say(words),
    onWorking: () => (part("listen").textContent = WORDS.waiting),
    onChange: (isOpen) => {
      if (isOpen) voice.hush();
      part("listen").classList.toggle("listening", isOpen);
      part("listen").textContent = isOpen ? WORDS.stop : WORDS.speak;
    },
  });
  part("listen").addEventListener("click", () => {
    voice.prepare();
    microphone.toggle(conversations.get(speakers.find((each) => each.checked)).language);
  });
}
