"""Decides what an utterance's clauses mean together, and how sure of that the reader may be."""

from collections.abc import Collection
from dataclasses import replace
from itertools import combinations, dropwhile, pairwise, takewhile

from rapidfuzz.distance import OSA

from items.language import active_language
from skill.understanding import phrases
from skill.understanding.clauses import Clause, divide
from skill.understanding.context import Context
from skill.understanding.grammar import pattern_of
from skill.understanding.language import FOREIGN, NOUNS, WORDS, active_folder
from skill.understanding.meaning import (
    CARE,
    DATED,
    FILLERS,
    FINDING,
    MODIFIERS,
    REPLIES,
    REPORTS,
    WRITES,
    Doubt,
    Meaning,
    Standing,
)
from skill.understanding.people import is_an_object, members_in
from skill.understanding.slots import tasks_named
from skill.understanding.words import Words, has_any, keys, spelled

_MAY_BE_ASKED = {"unsure", "noting"}
_STATEMENTS = REPORTS | {"update_task", "likewise"}


def read(words: Words, context: Context, settings: Collection[str] = ()) -> list[Meaning]:
    """If any word fits no template, every meaning is in doubt."""
    clauses = divide(words, context, settings)
    if "weather" not in settings and any(one.act == "get_ready" for one in clauses):
        clauses = divide(words, context, {*settings, "weather"})
    meanings = _meanings(clauses, words, context, settings)
    is_only_a_plea = all(one.act == "secret" and one.doubt for one in meanings)
    if is_only_a_plea and (meanings or has_any(words, WORDS.secret)):
        return _with_a_hiding_place(meanings, words, context)
    return meanings


def _with_a_hiding_place(pleas: list[Meaning], words: Words, context: Context) -> list[Meaning]:
    """Loose talk of a secret that gives a place is a report, or else is not understood.

    To hide the thing and no more would leave its old place on record.
    """
    spans = sorted(combinations(range(1, len(words) + 1), 2), key=lambda at: at[0] - at[1])
    for start, end in spans:
        before, said = words[:start], words[start:end]
        may_be_one = said[0].key in WORDS.prepositions and not has_any(said, WORDS.secret)
        place = phrases.place(said, context) if may_be_one else None
        if not place or (place.standing or 0) < Standing.DEFINITE or place.doubt & ~Doubt.PERSON:
            continue
        told, is_a_plea = (
            tuple(w for w in before if w.key not in WORDS.secret),
            phrases.pleads(before),
        )
        items = _subject_of(told, context)
        is_named = items or (has_any(before, WORDS.pronouns) and not is_a_plea)
        is_a_list = has_any(told, WORDS.listing) and list(phrases.mentions(told, context))[1:]
        if not is_named or is_a_list or place.standing != Standing.FAMILIAR:
            return pleas if is_a_plea else []
        is_asked = words[0].key in WORDS.asking or any("?" in word.pause for word in words)
        is_unreal = has_any(before, WORDS.unreal | WORDS.failing | WORDS.losing | WORDS.future)
        if (is_asked or is_unreal) and not is_a_plea:
            return []
        named = tuple(dict.fromkeys(name for _, name in members_in(words[end:], context)))
        return [Meaning("placed", items, {"location": place.value}, Doubt.SECRET, named=named)]
    return pleas


def _meanings(
    clauses: list[Clause], words: Words, context: Context, settings: Collection[str]
) -> list[Meaning]:
    unread = tuple(word for clause in clauses if not clause.meaning for word in clause.words)
    acts = [clause.meaning.act for clause in clauses if clause.meaning]
    if not _has_request(clauses):
        return _reply(acts, words, unread) or _guesses(words, context, settings)
    meanings = _requests(clauses, context)
    if _may_be_planned(clauses, words) or _may_be_asked(clauses):
        meanings = [one.doubted() for one in meanings]
    if unread:
        runs = (clause.words for clause in clauses if not clause.meaning)
        is_open = all(phrases.only_explains(run, context) for run in runs)
        doubt = Doubt.WORDING if is_open else Doubt.SECRET
        named = tuple(dict.fromkeys(name for _, name in members_in(unread, context)))
        meanings = [
            replace(one.doubted(doubt), named=named, wants=_wanted(one, unread))
            for one in meanings
            if _stands(one, unread, settings)
        ]
    return meanings or _reply([], words, words) or _guesses(words, context, settings)


def _may_be_planned(clauses: list[Clause], words: Words) -> bool:
    """With a verb that may be in the present, "el lunes" may be next Monday as well as last."""
    meanings = (clause.meaning for clause in clauses if clause.meaning)
    is_timed = any(one.act == "earlier" or "occurred_at" in one.arguments for one in meanings)
    is_present = any(word.text.lower() in WORDS.may_be_present for word in words)
    return is_timed and is_present and not has_any(words, WORDS.surely_past)


def _reply(acts: list[str], words: Words, unread: Words) -> list[Meaning]:
    """A yes must be a yes and nothing more. The other replies change nothing, and may ramble."""
    if unread:
        rambling = {"repeat": WORDS.repeating, "cancel": WORDS.stopping, "no": WORDS.denying}
        cues = [act for act, some in rambling.items() if has_any(unread, some)]
        is_a_reply = WORDS.rambling.union(*rambling.values()).issuperset(keys(unread))
        acts = [act for act in (*acts, *cues) if is_a_reply and act in rambling]
    act = next((act for act in REPLIES if act in acts), "" if unread else "listening")
    if act in ("yes", "thanks", "listening"):
        is_more = not MODIFIERS.isdisjoint(acts) or acts[-1] in ("joiner", "noting")
        is_asked = {"asking", "tag"} & set(acts) or any("?" in word.pause for word in words)
        if is_more or (act == "yes" and is_asked):
            return []
    is_outright = has_any(words, WORDS.outright) and not has_any(words, WORDS.willing)
    return [Meaning(act, arguments={"is_outright": is_outright})] if act else []


def _wanted(meaning: Meaning, unread: Words) -> tuple[str, ...]:
    """A find whose place was not understood must not be saved at the place that was offered."""
    is_elsewhere = meaning.act == "found" and has_any(unread, WORDS.prepositions)
    return ("location",) if is_elsewhere and not meaning.place else meaning.wants


def _stands(meaning: Meaning, unread: Words, settings: Collection[str]) -> bool:
    """Among unread words, a scrap counts only if it names something or was waited for."""
    if meaning.act in FINDING | {"list"}:
        is_advice = has_any(unread, WORDS.advice) or meaning.act == "list"
        return not is_advice and bool(settings or not meaning.refers_back)
    if meaning.act in REPORTS and has_any(unread, WORDS.excepting):
        return False
    if meaning.act in CARE and has_any(unread, FOREIGN.not_care):
        return False
    if meaning.act in ("help", "why", "guide", "introduce", "more"):
        return False
    if meaning.act == "get_ready" and meaning.arguments.keys() & {"kit", "weather"}:
        return False  # A plan is not read back, so what else was said of the trip would be lost.
    if not meaning.refers_back or meaning.act in CARE | {"secret"} or settings:
        return True
    is_searching = meaning.act in ("found", "not_there") and unread[0].key in WORDS.speaker
    return is_searching or (meaning.act == "placed" and bool(meaning.items))


def _requests(clauses: list[Clause], context: Context) -> list[Meaning]:
    """Each request, with what the clauses around it add to it or take from it."""
    requests: list[tuple[Meaning, Clause]] = []
    waiting: list[Meaning] = []
    mentioned: tuple[str, ...] = ()
    sentence, is_joined = 0, False
    for at, clause in enumerate(clauses):
        meaning = clause.meaning
        if meaning is None:
            mentioned = _subject_of(clause.words, context) or mentioned
        elif meaning.act in MODIFIERS or meaning.act in REPLIES:
            if has_any(clause.words, WORDS.secret) and _has_request(clauses[at:]):
                meaning = Meaning("hedge", doubt=Doubt.SECRET)  # "Shh, the cake is in the shed."
            is_for_the_last = requests and not (is_joined and meaning.act in ("earlier", "later"))
            is_last_word = not _has_request(clauses[at:])
            if is_last_word and meaning.act in ("no", "cancel"):
                requests = [one for one in requests if one[0].act not in WRITES]
            elif is_for_the_last and (meaning.act in MODIFIERS or is_last_word):
                told = [index for index, one in enumerate(requests) if one[0].act != "secret"]
                index = told[-1] if told else len(requests) - 1
                last, its = requests[index]
                requests[index : index + 1] = [
                    (one, its) for one in _modified(last, its, [meaning])
                ]
            else:
                waiting.append(meaning)
                if meaning.act == "unsure" and requests and not is_joined:
                    # Between two requests, a "maybe" could be either's.
                    requests[-1] = requests[-1][0].doubted(), requests[-1][1]
        elif meaning.act == "secret" and meaning.refers_back and _has_request(clauses[at + 1 :]):
            requests.append((replace(meaning, sentence=sentence), clause))
        elif meaning.act not in FILLERS and not _is_unreal(clauses, at):
            is_its = mentioned and meaning.refers_back and meaning.act not in CARE | {"secret"}
            is_its = is_its and meaning.act not in ("found", "not_there")
            items = mentioned if is_its else meaning.items
            meaning = replace(meaning, items=items, sentence=sentence)
            meaning = meaning.doubted() if _has_asking_words(clauses, at) else meaning
            requests += [
                (one, clause) for one in _modified(meaning, clause, waiting, is_before=True)
            ]
            waiting = []
            mentioned = _subject_of(clause.words, context) if meaning.act == "add_task" else ()
        elif meaning.act in REPORTS and _is_asked(clauses, at):
            requests += [(one, clause) for one in _as_a_question(meaning, context)]
        ends_a_sentence = any(word.ends_a_sentence for word in clause.words)
        is_joined = bool(meaning and meaning.act == "joiner") or ends_a_sentence
        sentence += ends_a_sentence
    meanings = [meaning for meaning, _ in requests]
    # A time or a hedge that found no request of its own was still said.
    is_unclear = waiting or any(one.act == "correct" and one.doubt for one in meanings)
    return [one.doubted() for one in meanings] if is_unclear else meanings


def _as_a_question(report: Meaning, context: Context) -> list[Meaning]:
    """Whether a saved thing is somewhere, or with somebody, is answered by where it is."""
    is_ours = report.refers_back or all(map(context.saved.has_thing, report.items))
    return [Meaning("locate_item", report.items)] if is_ours else []


def _has_request(clauses: list[Clause]) -> bool:
    return any(clause.meaning and not _is_no_request(clause) for clause in clauses)


def _is_no_request(clause: Clause) -> bool:
    return clause.act in REPLIES or clause.act in FILLERS | MODIFIERS


def _is_unreal(clauses: list[Clause], at: int) -> bool:
    """Whether a clause is only denied, planned, ordered or wondered about."""
    words, template, meaning = clauses[at]
    assert template
    assert meaning
    lead: Words = ()
    for earlier in reversed(clauses[:at]):
        if earlier.words[-1].pause or earlier.act not in (
            None,
            "opener",
            "noting",
            "closer",
            "secret",
            "hedge",
        ):
            break
        lead = earlier.words + lead if lead or not earlier.meaning else lead
    if lead and "subjectless" in template.traits:
        return True  # The unread words are its subject, and no thing.
    if meaning.act not in WRITES:
        # The end of "what is the traffic like on the way" asks about no thing.
        return bool(lead) and words[0].key in WORDS.asking & WORDS.clause
    runs_on = clauses[at + 1 :] and not clauses[at + 1].meaning and not words[-1].pause
    if meaning.act in ("update_task", "marked_missing") and runs_on:
        return True
    if meaning.act in _STATEMENTS and _is_asked(clauses, at):
        return True
    openers = WORDS.orders | WORDS.asking if len(lead) < 4 else WORDS.orders
    # "Bob or Dave has it" does not say that Dave has.
    is_cut = has_any(lead[-1:], WORDS.to | WORDS.listing - WORDS.joins) or (
        bool(lead) and is_an_object(lead[-1:])
    )
    return is_cut or has_any(lead, WORDS.unreal) or has_any(lead[:1], openers)


def _is_asked(clauses: list[Clause], at: int) -> bool:
    """Whether a statement is put as a question: by its mark, by words before it, or by a tag."""
    template = clauses[at].template
    assert template
    after = takewhile(lambda one: one.act in MODIFIERS | {"closer"}, clauses[at + 1 :])
    pauses = (one.words[-1].pause for one in (clauses[at], *after))
    is_a_request = template.traits & _MAY_BE_ASKED or (at and clauses[at - 1].act == "noting")
    is_marked = "?" in next(filter(None, pauses), "")
    return (is_marked and not is_a_request) or _has_asking_words(clauses, at)


def _has_asking_words(clauses: list[Clause], at: int) -> bool:
    before = takewhile(_is_no_request, reversed(clauses[:at]))
    after = takewhile(_is_no_request, clauses[at + 1 :])
    return any(one.act == "asking" for one in before) or any(one.act == "tag" for one in after)


def _may_be_asked(clauses: list[Clause]) -> bool:
    """A recogniser may write no marks, and then only the voice told some questions from reports."""
    wording, told = active_folder().rules.get("asks_too"), list(dropwhile(_is_no_request, clauses))
    is_plain = clauses[-1].words[-1].ends_a_sentence or any(one.act == "noting" for one in clauses)
    if not wording or is_plain or told[0].act not in REPORTS:
        return False
    return bool(pattern_of(wording).match([word.key for one in told for word in one.words], 0))


def _modified(
    request: Meaning, clause: Clause, modifiers: list[Meaning], *, is_before: bool = False
) -> list[Meaning]:
    """The request as these change it, or nothing if they call it off."""
    assert clause.template
    past = clause.template.past or ("occurred_at" if request.act in DATED else "")
    for modifier in modifiers:
        act, time = modifier.act, modifier.arguments.get("time")
        if act in REPLIES and act != "unsure" and is_before:
            request = replace(request, is_correction=request.is_correction or act == "no")
        elif request.act not in WRITES and not (act == "earlier" and past):
            continue
        elif act == "earlier" and past == "never":
            return []
        elif act == "earlier" and past in request.arguments:
            request = request.doubted()
        elif act == "earlier" and (past or not time):
            request = request.given(**{past: time}) if past not in ("", "_") else request
            request = request.doubted(modifier.doubt)
        elif act == "later" and request.act == "add_task" and "due_at" not in request.arguments:
            request = request.given(due_at=time)
        elif act == "later":
            return []
        elif (act, request.act) in {("due", "checked_out"), ("urgent", "add_task")}:
            request = request.given(**modifier.arguments)
        elif act not in ("yes", "thanks"):
            request = request.doubted(modifier.doubt | Doubt.WORDING)
    return [request]


def _subject_of(words: Words, context: Context) -> tuple[str, ...]:
    """What a later "it" means: the saved thing that opens these words, or the last they name."""
    found = [
        (at == 0 and one.standing == Standing.SAVED, at, one.value)
        for at, one in phrases.mentions(words, context)
        if (one.standing and not has_any(words[:at][-1:], WORDS.prepositions | WORDS.links))
        or has_any(words[:at][-2:], WORDS.seeking)
    ]
    return max(found)[-1] if found else ()


def _guesses(words: Words, context: Context, settings: Collection[str]) -> list[Meaning]:
    """Words that fit no request may still ask where something is, or ask to hide it.

    Looking changes nothing, and nothing is hidden or noted without a question.
    """
    is_warning = members_in(words, context) and has_any(words, WORDS.warning)
    is_a_plea = "report" in settings and phrases.pleads(words) and has_any(words, WORDS.it)
    is_secret = has_any(words, WORDS.secret) and words[0].key not in WORDS.seeking
    if is_a_plea or is_secret or (is_warning and has_any(words, WORDS.knowing)):
        subject = _subject_of(words, context)
        is_saved = subject and context.saved.has_thing(subject[0])
        if is_saved or ("report" in settings and not subject):
            return [Meaning("secret", subject, doubt=Doubt.SECRET)]
        return []
    mended = tuple(word._replace(key=_mended(word.key)) for word in words)
    is_lost, is_sought = has_any(mended, WORDS.losing), has_any(mended, WORDS.seeking)
    is_asked = words[0].key in WORDS.asking or "?" in words[-1].pause
    # "My keys are in which drawer".
    asks_late = any(
        word.key in WORDS.asking - WORDS.clause
        and (before.key in WORDS.prepositions or word is words[-1])
        for before, word in pairwise(words)
    )
    things = [one for _, one in phrases.mentions(words, context)]
    is_looking = is_lost or is_sought or is_asked or asks_late
    for one in things if is_looking and not has_any(words, WORDS.advice) else ():
        assert one.standing is not None
        is_mine = one.value[0].lower().split()[0] in WORDS.own and mended != words
        need = Standing.OWNED if is_mine else Standing.FAMILIAR
        if one.standing >= (need if is_lost or is_sought else Standing.SAVED):
            return [Meaning("start_lost_mode" if is_lost else "locate_item", one.value)]
    is_about_a_thing = any(one.standing == Standing.SAVED for one in things)
    if context.has_care and not is_about_a_thing and "question" not in settings:
        return _care_guesses(words, context, is_asked=is_asked)
    return []


def _care_guesses(words: Words, context: Context, *, is_asked: bool) -> list[Meaning]:
    """A question about a task or a person is looked up, and news of a person may be a note."""
    if has_any(words, FOREIGN.not_care) or words[0].key in WORDS.orders or len(words) < 3:
        return []
    if not is_asked:
        aside = next((words[at:] for at, word in enumerate(words, 1) if word.pause), ())
        is_secret = phrases.pleads(words[1:]) or has_any(aside, WORDS.secretive)
        doubt = Doubt.SECRET if is_secret else Doubt.WORDING
        note = Meaning("add_note", arguments={"text": spelled(words)}, doubt=doubt)
        return [note] if _is_news(words, context) else []
    others = (word for word in words if not members_in((word,), context))
    if any(
        len(tasks_named((word,), context)) == 1 and word.key not in WORDS.errands for word in others
    ):
        return [Meaning("get_briefing")]
    is_about_somebody = members_in(words, context) or has_any(words, NOUNS.carers)
    is_a_query = is_about_somebody and not has_any(words, WORDS.seeking)
    return [Meaning("search_notes", arguments={"query": spelled(words)})] if is_a_query else []


def _is_news(words: Words, context: Context) -> bool:
    """Whether a statement is about somebody, or the upkeep of the house."""
    opening = words[:3]
    if members_in(words[:1], context) or has_any(opening, NOUNS.carers):
        return True
    if has_any(opening, WORDS.unreal | WORDS.failing | WORDS.speaker):
        return False
    is_ours = words[0].key in WORDS.definite - WORDS.mine and has_any(opening, NOUNS.upkeep)
    is_ours = is_ours and not has_any(words, WORDS.unreal)
    return bool(is_ours or members_in(words[:4], context) or has_any(opening, WORDS.news))


def _mended(key: str) -> str:
    """Puts right a slip of one letter in a word such as "where", unless it makes another word."""
    near = (one for one in sorted(WORDS.often_mistyped) if OSA.distance(one, key) == 1)
    meant = next(near, key)
    return key if meant == key or key in active_language().dictionary else meant
