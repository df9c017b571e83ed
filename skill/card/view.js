// Draws the content, never as markup, and talks to the host.

const HANDSHAKE_ID = 1;
const METHOD_NOT_FOUND = -32601;
const LONG_ANSWER = 44;

const root = document.documentElement;
const part = (id) => document.getElementById(id);
const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

function listItem({ text, isWarning }) {
  const item = document.createElement("li");
  item.textContent = text;
  item.classList.toggle("warning", Boolean(isWarning));
  return item;
}

function stepItem({ text, progress, mark }) {
  const item = listItem({ text });
  item.className = progress;
  if (progress === "offered") item.setAttribute("aria-current", "step");
  for (const word of [mark, ["packed", "skipped"].includes(progress) && LABELS[progress]].filter(Boolean)) {
    item.append(" ", Object.assign(document.createElement("b"), { textContent: word }));
  }
  return item;
}

function show(result) {
  useWords(result?._meta?.["custody/words"]);
  const content = contentOf(replyIn(result));
  showPictures(part("pictures"), result);
  for (const id of ["subject", "lead", "answer", "container", "speech"]) part(id).textContent = content[id];
  part("answer").classList.toggle("long", content.answer.length > LONG_ANSWER);
  part("lines").classList.toggle("columns", Boolean(content.inColumns));
  part("lines").replaceChildren(...content.lines.map((text) => listItem({ text })));
  part("steps").replaceChildren(...(content.steps ?? []).map(stepItem));
  part("facts").replaceChildren(
    ...content.facts.map((each) => listItem({ ...each, text: capitalised(each.text) })),
  );
}

// A host on protocol 2025-03-26 may pass on only the text block, which holds the same JSON.
function replyIn(result) {
  try {
    const reply = result.structuredContent ?? JSON.parse(result.content[0].text);
    if (typeof reply.speech === "string") return reply;
  } catch {
    // It is the host's own message, not a reply.
  }
  return { speech: LABELS.noAnswer };
}

function adopt(context) {
  if (context?.theme) root.dataset.theme = context.theme;
  const insets = context?.safeAreaInsets;
  if (insets) {
    const sides = [insets.top, insets.right, insets.bottom, insets.left];
    document.body.style.padding = sides.map((side) => `${side ?? 0}px`).join(" ");
  }
}

function reportSize() {
  const { width, height } = document.body.getBoundingClientRect();
  const params = { width: Math.ceil(width), height: Math.ceil(height) };
  send({ method: "ui/notifications/size-changed", params });
}

function begin({ hostContext }) {
  adopt(hostContext);
  send({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(reportSize).observe(document.body);
}

function answer({ id, method }) {
  const isKnown = ["ping", "ui/resource-teardown"].includes(method);
  const error = { code: METHOD_NOT_FOUND, message: "Method not found" };
  send(isKnown ? { id, result: {} } : { id, error });
}

const notifications = new Map([
  ["ui/notifications/tool-result", show],
  ["ui/notifications/tool-cancelled", () => show({ structuredContent: { speech: LABELS.cancelled } })],
  ["ui/notifications/host-context-changed", adopt],
]);

addEventListener("message", ({ source, data: message }) => {
  if (source !== parent || message?.jsonrpc !== "2.0") return;
  if (message.method && "id" in message) answer(message);
  else if (message.method) notifications.get(message.method)?.(message.params);
  else if (message.id === HANDSHAKE_ID && message.result) begin(message.result);
});

adopt({ theme: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light" });
send({
  id: HANDSHAKE_ID,
  method: "ui/initialize",
  params: {
    protocolVersion: "2026-01-26",
    appInfo: { name: "custody-card", version: "1" },
    appCapabilities: { availableDisplayModes: ["inline"] },
  },
});
