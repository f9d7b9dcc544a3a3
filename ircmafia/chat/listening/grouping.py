"""Tidies a line's words for the patterns: counts are nobody, and a list of players is one word."""

from itertools import pairwise

from .words import AND, CLAUSE_ENDS, FILLER, NAME_TAGS, PUNCTUATION, QUOTED, Word, mark


def group(words: list[Word]) -> list[Word]:
    _drop_counts(words)
    _mark_objects(words)
    return _join_players(_drop_inner_commas(words))


def _drop_counts(words: list[Word]) -> None:
    """In "day 2" and "5 minutes" the number is nobody's seat."""
    for place, word in enumerate(words):
        before, after = words[max(place - 1, 0)], words[min(place + 1, len(words) - 1)]
        if "{number}" in word.tags and ("{counted}" in before.tags or "{unit}" in after.tags):
            word.seats = ()
            word.tags -= NAME_TAGS


def _mark_objects(words: list[Word]) -> None:
    """A name may show no case, and be an object all the same: "vote for dan", «за 3»."""
    for before, word in pairwise(words):
        if "{takes_object}" in before.tags and "{name}" in word.tags:
            word.tags ^= {"{name}", "{whom}"}


def _drop_inner_commas(words: list[Word]) -> list[Word]:
    """Those that end no clause: «думаю, что», «маша, похоже, маф»; and doubled marks."""
    kept: list[Word] = []
    for place, word in enumerate(words):
        following = words[place + 1 : place + 3]
        if word.text == "," and following:
            is_aside = len(following) == 2 and "{aside}" in following[0].tags and following[1].text == ","
            if "{that}" in following[0].tags or is_aside or (kept and "{aside}" in kept[-1].tags):
                continue
        if word.text == "," and (not kept or not following or kept[-1].has(PUNCTUATION)):
            continue
        kept.append(word)
    return kept


def _join_players(words: list[Word]) -> list[Word]:
    """A list of players becomes one word: "ann, bob or cat"."""
    joined: list[Word] = []
    place = 0
    while place < len(words):
        word, end = words[place], place + 1
        if word.seats:
            said = [earlier for earlier in joined if FILLER not in earlier.tags or earlier.has(CLAUSE_ENDS)]
            starts_clause = not said or said[-1].has(CLAUSE_ENDS)
            end = _list_end(words, place, starts_clause=starts_clause)
        if end > place + 1:
            seats = tuple(dict.fromkeys(seat for member in words[place:end] for seat in member.seats))
            word = Word("", word.tags & (NAME_TAGS | {QUOTED}), seats)
        joined.append(word)
        place = end
    return joined


def _list_end(words: list[Word], first: int, *, starts_clause: bool) -> int:
    """The place after the last player of the list that begins here."""
    members, end = [first], first + 1
    for place in range(first + 1, len(words)):
        word = words[place]
        if not word.seats:
            if place - members[-1] > 2 or not (word.text == "," or word.has(frozenset({AND, "{also}"}))):
                break
            continue
        following = words[place + 1] if place + 1 < len(words) else mark(".")
        has_and = any(AND in between.tags for between in words[members[-1] : place])
        has_or = any("{or}" in between.tags for between in words[members[-1] : place])
        members.append(place)
        # "I trust ann and bob is mafia" holds no list, and nor does "ann, bob is mafia".
        if "{single}" in following.tags and not (has_and and (starts_clause or has_or)):
            break
        is_addressed = words[place - 1].text == "," and (first == 0 or following.text == "?")
        ends_clause = following.has(CLAUSE_ENDS) and not is_addressed
        if has_and or len(members) > 2 or ends_clause or "{plural}" in following.tags:
            end = place + 1
    return end
