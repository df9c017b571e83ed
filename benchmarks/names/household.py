"""A household's names, looked up as the server looks them up, but without a database.

The server reads every name of a household as small as these.
"""

from collections.abc import Iterable

from items.language import active_code
from items.language.names import fold, heads_of, is_same_name
from items.language.ranking import Rank, Ranking, Saved, Strength, to_answer, to_offer

THRESHOLD = 90


class Household:
    def __init__(self, names: Iterable[str]) -> None:
        by_key = {fold(name): name for name in names}
        self.saved = sorted(
            Saved(key, heads_of(name), name, active_code()) for key, name in by_key.items()
        )

    def exact(self, said: str) -> list[str]:
        return [one.name for one in self.saved if is_same_name(said, one.name, one.language)]

    def read(self, said: str) -> tuple[str | None, list[str]]:
        """The name that is answered, or else the first three choices."""
        if exact := self.exact(said):
            return exact[0], []
        ranked = self._ranked(said)
        answer = to_answer(ranked)
        return (answer, []) if answer else (None, to_offer(ranked)[:3])

    def asked_on_a_write(self, said: str) -> list[str]:
        return [name for name, rank in self._ranked(said) if rank.strength >= Strength.NEAR]

    def _ranked(self, said: str) -> list[tuple[str, Rank]]:
        ranking = Ranking(said, threshold=THRESHOLD)
        ranking.heads_to_read([saved.heads for saved in self.saved])
        ranks = ((saved.name, rank) for saved, rank in ranking.of_names(self.saved).items())
        return sorted(ranks, key=lambda pair: pair[1], reverse=True)
