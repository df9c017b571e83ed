"""Finds the visible items that a mention matches, exactly or nearly."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import product
from typing import NamedTuple

from django.conf import settings

from access.models import Member
from access.viewer import Viewer
from items.categories import Category, category_of
from items.language import ENGLISH, active_code, language_for, speaking
from items.language.meaning import is_known_thing
from items.language.names import fold, openers, parse, written_key
from items.language.nearness import contradicts
from items.language.ranking import Rank, Ranking, Strength, to_offer
from items.lookup.candidates import Named, going_by, worth_ranking, written_as
from items.lookup.mentions import Mention, Whose
from items.lookup.possessives import recipients_of
from items.models import Item, Visibility
from items.moments import UNDATED
from items.selectors.indexed import visible_where

_MOST_SECRETS_READ = 200


@dataclass(frozen=True)
class Match:
    mention: Mention
    #: More than one is a tie.
    items: list[Item]


class NearMatch(NamedTuple):
    item: Item
    rank: Rank


def by_exact_name(viewer: Viewer, mentions: list[Mention]) -> Match | None:
    """The speaker's own secret if one answers to it, so that its place goes on nothing shared."""
    keys = [mention.key for mention in mentions]
    if active_code() == ENGLISH:
        match = _best_match(viewer, mentions, going_by(keys))
        return match or _best_match(viewer, mentions, written_as(keys))
    written = [written_key(mention.name) for mention in mentions]
    # Before there were other languages, "mis gafas" was saved whole, as an English name.
    whole = [opener + key for key in dict.fromkeys(written[:2]) for opener in openers()]
    return _best_match(viewer, mentions, going_by(keys + written + whole) + written_as(written))


def _best_match(viewer: Viewer, mentions: list[Mention], named: list[Named]) -> Match | None:
    secret_keys = {one.item.key for one in named if _is_own_secret(viewer, one.item)}
    # "Our X" is how to mean the household's when both exist.
    if secret_keys and mentions[0].whose != Whose.OURS:
        own = [
            n for n in named if n.item.owner_id == viewer.member_id and n.item.key in secret_keys
        ]
        if match := _first_match(viewer, mentions, own):
            return match
    return _first_match(viewer, mentions, named)


def _is_own_secret(viewer: Viewer, item: Item) -> bool:
    return item.is_hidden and item.owner_id == viewer.member_id


def _first_match(viewer: Viewer, mentions: list[Mention], named: list[Named]) -> Match | None:
    """By an item's own name, else by an alias."""
    for is_alias, mention in product((False, True), mentions):
        items = [one.item for one in named if one.is_alias == is_alias and mention.is_for(one)]
        if preferred := _preferred(viewer, mention, items):
            return Match(mention, preferred)
    return None


def equal_item(name: str, owner: Member | None) -> Item | None:
    """The owner's visible item of this name; of two, the one with the newer report."""
    owner_id = owner.pk if owner else None
    items = [one.item for one in going_by([fold(name)]) if not one.is_alias]
    theirs = [item for item in items if item.owner_id == owner_id]
    return max(theirs, key=_recency, default=None)


def by_near_name(
    viewer: Viewer, mention: Mention, *, hints: bool = False, doubts_secrets: bool = False
) -> list[NearMatch]:
    """The items that a name may mean though none has it, likeliest first.

    With `hints`, also those that are worth offering to somebody who is looking, but that are no
    reason to doubt a report: related things, like sounds, and words of notes. With
    `doubts_secrets`, a hint is enough for a hidden item, which a new shared one would give away.
    """
    if mention.is_exact_only:
        return []
    ranks = _ranks(viewer, mention, hints=hints or doubts_secrets)
    if not hints:
        ranks = {
            i: rank for i, rank in ranks.items() if i.is_hidden or rank.strength > Strength.HINT
        }
    if doubts_secrets:
        ranks = dict.fromkeys(_hidden_medicines(viewer, mention), Rank(Strength.HINT, 0)) | ranks
    same_name = defaultdict(list)
    for item in ranks:
        same_name[item.key].append(item)
    items = [item for group in same_name.values() for item in _preferred(viewer, mention, group)]
    # What has gone is offered only when nothing that is still here fits as well.
    fit = {item: min(ranks[item].strength, Strength.QUALIFIED) for item in items}
    best_here = max((fit[item] for item in items if not item.state.gone), default=0)
    items = [item for item in items if not item.state.gone or fit[item] > best_here]
    items.sort(key=lambda item: (-fit[item], -ranks[item].score, item.key))
    return [NearMatch(item, ranks[item]) for item in to_offer([(i, ranks[i]) for i in items])]


def _hidden_medicines(viewer: Viewer, mention: Mention) -> list[Item]:
    """No table lists every medicine, so "pills" may be any hidden thing that no table knows."""
    is_medicine = category_of(mention.name) == Category.MEDICINE
    if not is_medicine and is_known_thing(mention.name):
        return []
    hidden = visible_where(Item, owner__in=viewer.confiding_ids).exclude(
        visibility=Visibility.SHARED
    )
    return [
        item
        for item in hidden.order_by("-changed_at")[:_MOST_SECRETS_READ]
        if item.category == Category.MEDICINE or (is_medicine and not _is_known(item))
    ]


def _is_known(item: Item) -> bool:
    with speaking(item.language):
        return is_known_thing(item.name)


def _ranks(viewer: Viewer, mention: Mention, *, hints: bool) -> dict[Item, Rank]:
    ranking = Ranking(mention.name, threshold=settings.FUZZY_MATCH_THRESHOLD)
    candidates = worth_ranking(ranking, with_notes=hints)
    by_name = ranking.of_names(candidates.names)
    keys = [saved.key for saved in by_name]
    ranked = {(saved.name, saved.language): rank for saved, rank in by_name.items()}
    ranks: dict[Item, Rank] = {}
    for _, name, item, is_alias, language in going_by([*keys, *candidates.noted]):
        if _preference(viewer, mention, item) is None or not mention.admits(name, language):
            continue
        by_notes = ranking.of_notes(item.notes_for(viewer)) if hints else None
        # A short alias must not bring "right hearing aid" near the left one.
        is_another = is_alias and contradicts(
            ranking.said, parse(item.name, language_for(item.language))
        )
        found = [None if is_another else ranked.get((name, language)), by_notes, ranks.get(item)]
        if best := max(filter(None, found), default=None):
            ranks[item] = best
    return ranks


def _recency(item: Item) -> tuple[datetime, str]:
    return item.reported_at or UNDATED.at, item.pk


def _preferred(viewer: Viewer, mention: Mention, items: Iterable[Item]) -> list[Item]:
    """Of items that go by one name, those that the mention most likely means."""
    tiers: dict[int, dict[tuple[str | None, str], Item]] = defaultdict(dict)
    # Oldest first, so that of one owner's two equal items the newer report stands.
    for item in sorted(items, key=_recency):
        tier = _preference(viewer, mention, item)
        if tier is not None:
            tiers[tier][item.owner_id, item.key] = item
    if not tiers:
        return []
    names = viewer.roster.names
    return sorted(
        tiers[min(tiers)].values(), key=lambda i: (names.get(i.owner_id or "", ""), i.key)
    )


def _preference(viewer: Viewer, mention: Mention, item: Item) -> int | None:
    """Lower is likelier; None when the mention cannot mean this item."""
    if not mention.may_mean(viewer, item):
        return None
    owner_id = item.owner_id
    is_own = owner_id is not None and owner_id == viewer.speaker_id
    match mention.whose:
        case Whose.THEIRS:
            return 0 if any(owner.pk == owner_id for owner in mention.owners) else None
        case Whose.MINE if viewer.speaker is None and not viewer.unmatched_name:
            return 0
        case Whose.MINE:
            is_for_speaker = viewer.speaker in recipients_of(viewer.roster, item)
            return 0 if is_own else 1 if owner_id is None or is_for_speaker else None
        case Whose.OURS:
            return 0 if owner_id is None else 1 if is_own else 2
        case Whose.UNSAID:
            return 0 if is_own else 1 if owner_id is None else 2
