// A turn: the parser names a tool call, this page makes it at /mcp, and the reply is said.

import { McpClient } from "./mcp.js";
import { addExchange, addLine } from "./panels.js";
import { Screen } from "./screen.js";
import { Site, Trouble } from "./site.js";
import { Tour } from "./tour.js";
import { canListen, listenWith, Voice } from "./voice.js";

const NO_ANSWER = "Custody didn't answer, so that may not have been saved. Please try again.";

const part = (id) => document.getElementById(id);
const form = part("talk");
const speakers = [...form.querySelectorAll("[name=member]")];
const info = { name: "custody-simulator", version: form.dataset.version };

const site = new Site(form);
const client = new McpClient({ info, token: () => site.token(), onExchange: addExchange });
const screen = new Screen(part("screen"), client, info);
const voice = new Voice(part("aloud"), part("announcer"));
const tour = new Tour(part("tour"), part("suggestion"), say);

// Each speaker is another device, with a conversation of its own.
const states = new Map();
let lastTurn = Promise.resolve();

async function converse(utterance, member) {
  let step = await site.step({ member, utterance, state: states.get(member) });
  while (step.call) {
    const call = await client.callTool(step.call, member);
    // The reply is said even if the card cannot be shown.
    await screen.show(call).catch(console.warn);
    step = await site.step({ member, reply: call.result.structuredContent, state: step.state });
  }
  states.set(member, step.state);
  screen.keepOnlyFor(step.speech);
  return step.speech;
}

function respond(kind, words) {
  addLine(kind, "Custody", words);
  voice.say(words);
}

async function takeTurn(utterance, speaker) {
  addLine("person", speaker.dataset.name, utterance);
  try {
    respond("custody", await converse(utterance, speaker.value));
    tour.answered(utterance);
  } catch (error) {
    respond("trouble", error instanceof Trouble ? error.message : NO_ANSWER);
    part("utterance").value ||= utterance;
  }
}

/** Turns are taken one at a time, in the order in which they were said. */
function say(utterance, speakerName) {
  const named = speakers.find((each) => each.dataset.name === speakerName);
  const speaker = named ?? speakers.find((each) => each.checked);
  speaker.checked = true;
  voice.hush();
  lastTurn = lastTurn.then(() => takeTurn(utterance, speaker));
  return lastTurn;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const utterance = part("utterance").value.trim();
  part("utterance").value = "";
  if (utterance) say(utterance);
});

part("listen").hidden = part("audio-note").hidden = !canListen;
part("no-listening").hidden = canListen;
if (canListen) {
  listenWith(part("listen"), {
    onStart: () => voice.hush(),
    onHeard: say,
    onProblem: (words) => respond("trouble", words),
  });
}
