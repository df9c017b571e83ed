// Chooses what the card says about a reply. A place never appears without its hedge.

const BRIEFING_LINES = 3;
// What fits under a heading at 768 by 480: so many rows, each of so many letters.
const LIST_ROWS = 6;
const ROW_LETTERS = 46;
const HALF_ROW_LETTERS = 21;
const ROWS_UNDER_SPEECH = 3;
const TIMELINE_ROWS = 5;

// The server words every label. A reply in another language than the page's brings its own.
const OWN_WORDS = {
  language: document.documentElement.lang,
  labels: JSON.parse(document.getElementById("labels").textContent),
};
let { language: LANGUAGE, labels: LABELS } = OWN_WORDS;

function useWords(words = OWN_WORDS) {
  [LANGUAGE, LABELS] = [words.language, { ...OWN_WORDS.labels, ...words.labels }];
  document.documentElement.lang = LANGUAGE;
}

const label = (key, values) => LABELS[key].replace(/%\((\w+)\)s/g, (_, name) => values[name]);
const capitalised = (text) => text.replace(/^["«„¿¡]?./u, (first) => first.toUpperCase());
const fact = (text) => text && { text };
const warning = (text) => text && { text, isWarning: true };

// A time arrives in the household's zone, so its date is shown as written, wherever the screen is.
function day(time) {
  const date = new Date(`${time.slice(0, 10)}T00:00Z`);
  const year = date.getUTCFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const format = { weekday: "short", day: "numeric", month: "short", year, timeZone: "UTC" };
  return date.toLocaleDateString(LANGUAGE, format);
}

// A whole day arrives as its first or last minute, and has no hour to show.
function hour(time) {
  const clock = time.slice(11, 16);
  if (["00:00", "23:59"].includes(clock)) return "";
  const format = { hour: "numeric", minute: "2-digit", timeZone: "UTC" };
  return `, ${new Date(`1970-01-01T${clock}Z`).toLocaleTimeString(LANGUAGE, format)}`;
}

// As many lines as fit, and at least one. Short ones go in two columns.
function fitted(entries, rows) {
  const pairs = entries.slice(0, 2 * rows);
  const inColumns = entries.length > rows && pairs.every((line) => line.length <= HALF_ROW_LETTERS);
  let used = 0;
  const fits = (line, place) => (used += Math.ceil(line.length / ROW_LETTERS)) <= rows || !place;
  return { lines: (inColumns ? pairs : entries.filter(fits)).map(capitalised), inColumns };
}

const amount = ({ quantity, unit }) => `${quantity.toLocaleString(LANGUAGE, { useGrouping: false })} ${unit ?? ""}`.trim();
const saidBy = ({ holder_said_by: who }) => fact(who && label("saidSo", { who }));
const shownOf = (lines, count) => fact(count > lines.length && label("shown", { some: lines.length, count }));

function searchStep(data) {
  return {
    lead: label(data.holder ? "stepAsk" : "stepCheck", { step: data.step }),
    answer: data.holder ?? data.location,
    facts: [fact(data.why), saidBy(data)],
  };
}

function loan(data) {
  const due = data.due_at && `${day(data.due_at)}${hour(data.due_at)}`;
  return {
    lead: data.lender ? LABELS.borrowedFrom : LABELS.lentTo,
    answer: data.lender ?? data.holder,
    facts: [
      data.overdue ? warning(label("overdue", { due })) : fact(due && label("due", { due })),
      fact(data.lender && label("with", { who: data.holder })),
      saidBy(data),
    ],
  };
}

function sighting(data) {
  const lead =
    (data.evidence === "disputed" && LABELS.disputed) ||
    (data.location_is_assumed && LABELS.assumed) ||
    (data.evidence === "imported" && LABELS.imported) ||
    LABELS.lastReported;
  return {
    lead,
    answer: data.location,
    facts: [
      warning(data.stale && LABELS.old),
      fact(data.reported_by && label("by", { who: data.reported_by })),
      fact(data.reported_at && day(data.reported_at)),
    ],
  };
}

function whereabouts(data) {
  if (data.step && (data.holder || data.location)) return searchStep(data);
  if (data.state === "missing") return { lead: LABELS.reportedAs, answer: LABELS.missing };
  const gone = data.quantity === 0 ? LABELS.noneLeft : LABELS.gone;
  if (data.state === "gone") return { lead: LABELS.reportedAs, answer: gone };
  if (data.state === "checked_out" && data.holder) return loan(data);
  if (data.state && data.location) return sighting(data);
  if (data.state && data.home_location) return { lead: LABELS.usually, answer: data.home_location };
  return null;
}

function handOver(status, data) {
  const isProposed = status === "confirmation_required";
  return {
    subject: label("handOver", { who: data.assignee }),
    answer: isProposed ? LABELS.goAhead : LABELS.handedOver,
    lines: data.entries,
    facts: [warning(data.why), fact(isProposed && LABELS.needsYes)],
  };
}

// The first few lines, and every move besides: a task that moved unseen would be missed.
function briefing(data) {
  const isShown = (line, place) => place < BRIEFING_LINES || data.moves?.includes(line);
  const lines = data.entries.filter(isShown).map(capitalised);
  const more = Math.max((data.count ?? 0) - (data.offset ?? 0), data.entries.length) - lines.length;
  const things = data.items?.join(", ");
  const held = data.holder && things && label("stillWith", { who: data.holder, things });
  return {
    subject: data.note_id ? LABELS.notes : data.text ? LABELS.reply : LABELS.briefing,
    answer: "",
    lines,
    facts: [warning(data.note_id && data.why), fact(more > 0 && label("more", { count: more })), fact(held)],
  };
}

// The entries say in full what the speech had to shorten, so they take its place.
function careList(status, data, speech) {
  if (!data.entries?.length) return null;
  // A note that is offered for a question has been quoted in the speech already.
  if (data.note_id && data.thread_id) return { subject: "Custody", answer: speech, lines: [], facts: [] };
  if (data.count === undefined && !data.note_id) return null;
  return data.assignee ? handOver(status, data) : briefing(data);
}

// A list of things always names some, and unlike a briefing has no ids for its entries.
function thingList(data) {
  if (!data.entries?.length || !data.items || data.entry_ids || data.assignee) return null;
  const list = fitted(data.entries, LIST_ROWS);
  const subject =
    (data.location && label("listAt", { place: data.location })) ||
    (data.holder && label("listWith", { who: data.holder })) ||
    LABELS.listed;
  const facts = [
    warning(data.stale && LABELS.someOld),
    fact(data.location_is_assumed && LABELS.someAssumed),
    shownOf(list.lines, data.count),
  ];
  return { subject, ...list, facts };
}

// An answer about the past has no state. No place is in large type, to be taken for the present one.
function pastList(data) {
  if (!data.entries?.length || !data.item_name || data.state || data.step || data.count) return null;
  const list = fitted(data.entries, LIST_ROWS - 1);
  return {
    subject: nameOf(data),
    lead: data.reported_at ? LABELS.earlier : LABELS.often,
    ...list,
    facts: [shownOf(list.lines, data.entries.length)],
  };
}

// Whoever walks to the place needs this second report as much as the first.
function container(data) {
  if (!data.container) return "";
  const name = capitalised(data.container);
  const { container_holder: who, container_location: place } = data;
  if (who) return label("containerWith", { name, who });
  return place ? label("containerAt", { name, place }) : "";
}

// The choices of a question, or the things that one report was about.
function named(data) {
  // The entries hold every choice when the options are only the first few, or are ids.
  const names = data.entries ?? data.options ?? data.items ?? [];
  const list = fitted(names, ROWS_UNDER_SPEECH);
  return { ...list, facts: [names.length && shownOf(list.lines, data.count ?? names.length)] };
}

function nameOf({ item_name: name, owner }) {
  // "Sam's present" is its giver's, and must not become "Alex's Sam's present".
  const needsOwner = owner && !/^\S+['’]s /.test(name);
  return capitalised(name ? (needsOwner ? label("owned", { owner, name }) : name) : "Custody");
}

function single(status, data, speech) {
  // Someone who has just hidden a thing does not want its place in large type.
  const isAnswer = ["ok", "completed"].includes(status) && !data.viewers;
  const shown = isAnswer ? whereabouts(data) : null;
  const isHidden = ["private", "restricted"].includes(data.visibility);
  const list = named(data);
  return {
    ...list,
    subject: nameOf(data),
    lead: shown?.lead ?? "",
    answer: capitalised(shown?.answer ?? speech),
    container: container(data),
    facts: [
      fact(shown && data.quantity && data.state !== "gone" && label("count", { count: amount(data) })),
      ...(shown?.facts ?? []),
      ...list.facts,
      fact(isHidden && LABELS[data.visibility]),
    ],
    speech: shown ? speech : "",
  };
}

// The step to take now, and as much of the plan around it as fits. A mark is a word, not only a colour.
function timeline(data, speech) {
  if (!data.progress?.length) return null;
  const steps = data.entries.map((text, at) => ({ text, progress: data.progress[at], mark: LABELS[data.marks[at]] }));
  const kept = steps.filter((step) => step.progress !== "dropped");
  const dropped = steps.filter((step) => step.progress === "dropped").slice(0, Math.max(2, TIMELINE_ROWS - kept.length));
  const rows = TIMELINE_ROWS - dropped.length;
  const first = Math.max(0, Math.min(kept.findIndex((step) => step.progress === "offered") - 1, kept.length - rows));
  const shown = [...kept.slice(first, first + rows), ...dropped];
  return {
    subject: label("gettingReady", { kit: data.kit }),
    lines: [],
    steps: shown,
    facts: [fact(LABELS.listed), shownOf(shown, data.count), warning(data.has_forecast === false && LABELS.noForecast)],
    speech,
  };
}

function contentOf({ status, speech, data }) {
  data ??= {};
  const list = data.options ? null : (thingList(data) ?? careList(status, data, speech) ?? pastList(data));
  const content = timeline(data, speech) ?? list ?? single(status, data, speech);
  return { lead: "", answer: "", container: "", speech: "", ...content, facts: content.facts.filter(Boolean) };
}
