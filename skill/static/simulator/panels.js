// The transcript and the list of requests. Everything goes in as text.

import { WORDS } from "./words.js";

const MAX_EXCHANGES = 100;

const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
const withoutPhotos = (key, value) => (key === "src" ? `${value.slice(0, 40)}…` : value);

/** `kind` is "person", "custody" or "trouble". */
export function addLine(kind, who, words, language) {
  const line = copyOf("line-template");
  line.className = kind;
  line.querySelector(".who").textContent = who;
  line.querySelector("p").textContent = words;
  if (language) line.querySelector("p").lang = language;
  const transcript = document.getElementById("transcript");
  transcript.firstElementChild.append(line);
  transcript.scrollTop = transcript.scrollHeight;
}

export function addExchange({ request, reply, status, milliseconds }) {
  const entry = copyOf("exchange-template");
  const outcome = reply?.result?.structuredContent?.status ?? `HTTP ${status}`;
  const texts = {
    code: [request.method, request.params?.name].filter(Boolean).join(" "),
    ".outcome": `${outcome}, ${milliseconds}\u00a0ms`,
    ".request": JSON.stringify(request, null, 2),
    ".reply": reply ? JSON.stringify(reply, withoutPhotos, 2) : WORDS.noBody,
  };
  for (const [selector, text] of Object.entries(texts)) {
    entry.querySelector(selector).textContent = text;
  }
  const list = document.getElementById("traffic");
  list.prepend(entry);
  list.children[MAX_EXCHANGES]?.remove();
}
