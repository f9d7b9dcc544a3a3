"""What a line of talk claims, thinks of whom, and asks."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ...game import events
from ...game.events import CHANNEL, Audience
from ...game.events.statements import Topic
from ...game.rules import Rules
from ..arguments import clean
from ..parser import Parser
from .mentions import PlayerNames, RoleNames
from .patterns import Hit, Pattern, pattern
from .phrasebook import Opinions, Phrasebook
from .tagger import Tagger
from .talk_line import TalkLine
from .words import PUNCTUATION, QUOTED, SENTENCE_ENDS

LONGEST_LINE = 500  # characters; IRC carries no more

Kinds = list[tuple[str, list[Pattern]]]  # claim, accuse or vouch, and the patterns that say so
Topics = list[tuple[Topic, list[Pattern]]]


class TalkReader:
    """Understands every language at once, since players mix them within a line."""

    def __init__(self, parser: Parser, phrasebooks: Iterable[Phrasebook]) -> None:
        self._parser = parser
        books = list(phrasebooks)
        self._tagger = Tagger(books, parser.languages)

        def gather(pick: Callable[[Phrasebook], list[str]]) -> list[Pattern]:
            return [pattern(source) for book in books for source in pick(book)]

        def gather_opinions(pick: Callable[[Phrasebook], Opinions]) -> Kinds:
            return [
                ("accuse", gather(lambda book: pick(book).accuse)),
                ("vouch", gather(lambda book: pick(book).vouch)),
            ]

        def gather_topics(pick: Callable[[Phrasebook], dict[Topic, list[str]]]) -> Topics:
            tables = map(pick, books)
            return [(topic, list(map(pattern, table[topic]))) for table in tables for topic in table]

        self._ignore_clause = gather(lambda book: book.ignore_clause)
        self._ignore_sentence = gather(lambda book: book.ignore_sentence)
        self._claim = gather(lambda book: book.claim)
        self._checked = gather(lambda book: book.checked)
        self._opinions = gather_opinions(lambda book: book)
        self._loosely = gather_opinions(lambda book: book.loosely)
        self._results = gather_opinions(lambda book: book.results)
        self._family = gather_opinions(lambda book: book.family)
        self._address = gather(lambda book: book.address)
        self._question = gather(lambda book: book.question)
        self._to_anyone = gather_topics(lambda book: book.to_anyone)
        self._topics = self._to_anyone + gather_topics(lambda book: book.topics)

    def hear(
        self, text: str, speaker: int, to: Audience, nicks: Sequence[str], rules: Rules
    ) -> list[events.Event]:
        """The claim first, then opinions, then questions. Any audience but the channel is a family."""
        players, roles = PlayerNames(self._parser.nicks(nicks)), RoleNames(self._parser, rules.roles)
        line = TalkLine(self._tagger.read(clean(text[:LONGEST_LINE]), players, roles, rules.id))
        addressees = self._find_addressees(line, speaker)
        line.resolve_pronouns(speaker, addressees)
        self._mark_ignored(line)
        if to == CHANNEL:  # to a partner, «может, машу?» is a proposal
            line.mark_questions()

        checks = [hit for hit in line.asserted(self._checked) if not hit.negations]
        role, opinions = self._read_views(line, speaker, in_family=to != CHANNEL, has_check=bool(checks))
        checked = {seat for hit in checks for seat in line.seats(hit)} or (opinions.keys() if checks else ())
        found: list[events.Event] = [events.Claimed(to, speaker, role, heard=True)] if role else []
        for seat, is_guilty in opinions.items():
            if seat != speaker:
                kind = events.Accused if is_guilty else events.Vouched
                found.append(kind(to, speaker, seat, seat in checked, heard=True))
        return [*found, *dict.fromkeys(self._questions(line, speaker, to, addressees))]

    def _find_addressees(self, line: TalkLine, speaker: int) -> list[int]:
        """The places of those who are spoken to."""
        hits = [hit for hit in line.find(self._address) if line.ignored.isdisjoint(hit.places)]
        places = sorted({hit.players[0] for hit in hits if hit.players})
        places = [place for place in places if speaker not in line.words[place].seats]
        for place in places:
            line.tag(place, "{addressee}")
        return places

    def _mark_ignored(self, line: TalkLine) -> None:
        for patterns, ends in ((self._ignore_clause, PUNCTUATION), (self._ignore_sentence, SENTENCE_ENDS)):
            for hit in line.find(patterns):
                end = line.end_after(hit.places[-1] + 1, ends | {"{contrast}"})
                line.ignored.update(range(hit.places[0], end))

    def _read_views(
        self, line: TalkLine, speaker: int, *, in_family: bool, has_check: bool
    ) -> tuple[str, dict[int, bool]]:
        """The role that is claimed, and whether each player is thought guilty.

        Each word serves once: in «маша мир зина маф», «мир зина» is no vouch.
        """
        hits = _in_order(
            line, [*(self._family if in_family else ()), ("claim", self._claim), *self._opinions]
        )
        hits += [(kind, hit) for kind, hit in _in_order(line, self._loosely) if not line.crosses_barrier(hit)]
        hits += _in_order(line, self._results) if has_check else []
        role = ""
        opinions: dict[int, bool] = {}
        used: set[int] = set()
        for kind, hit in hits:
            places = [place for place in hit.places if not line.words[place].has(PUNCTUATION)]
            if not used.isdisjoint(places) or (kind != "claim" and line.seats(hit) == [speaker]):
                continue
            used.update(places)
            is_denied = hit.negations % 2 == 1
            if kind != "claim":
                # In "ann killed bob", only the first is judged.
                seats = line.words[hit.players[0]].seats if hit.players else line.named_before(hit.places[0])
                for seat in seats:
                    opinions.setdefault(seat, (kind == "accuse") != is_denied)
            elif not is_denied:
                role = role or line.role(hit)
        return role, opinions

    def _questions(
        self, line: TalkLine, speaker: int, to: Audience, addressees: list[int]
    ) -> Iterator[events.Asked]:
        def ask(seat: int, topic: Topic, hit: Hit) -> events.Asked:
            role = line.role(hit) if topic == "who" else ""
            named = [speaker] if any("{me}" in line.words[place].tags for place in hit.places) else []
            about = next((other for other in line.seats(hit) + named if other != seat), 0)
            return events.Asked(to, speaker, seat, topic, role, about, heard=True)

        topics = [
            (topic, hit)
            for topic, patterns in (self._topics if addressees else self._to_anyone)
            for hit in line.find(patterns)
            if QUOTED not in line.words[hit.places[0]].tags
        ]
        if topics and not addressees:
            yield ask(0, *topics[0])
        questions = line.find(self._question)
        for place in addressees:
            sentence = line.sentence(place)
            is_asked = any(hit.places[0] in sentence for hit in questions)
            topic, hit = next(
                ((topic, hit) for topic, hit in topics if is_asked and hit.places[0] in sentence),
                ("" if is_asked else "hello", Hit()),
            )
            yield from (ask(seat, topic, hit) for seat in line.words[place].seats)


def _in_order(line: TalkLine, kinds: Kinds) -> list[tuple[str, Hit]]:
    """The hit that starts first comes first, and then the longer."""
    hits = [(kind, hit) for kind, patterns in kinds for hit in line.asserted(patterns)]
    return sorted(hits, key=lambda pair: (pair[1].places[0], -len(pair[1].places)))
