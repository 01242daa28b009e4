"""Parting what the hero does from what it is for."""

from solo.speech.language import WORD, load_language, plain, telling_stems, word_class

SHORTEST_DEED = 3


def deed_and_purpose(text: str) -> tuple[str, str]:
    """In "I oil the hinges so that they are quiet", the purpose begins at "so". Most lines have none."""
    found = list(WORD.finditer(text))
    words = [each[0] for each in found]
    for at in range(SHORTEST_DEED, len(words) - 1):
        if _begins_a_purpose(plain(words[at - 1]), plain(words[at]), words[at + 1]):
            start = found[at].start()
            return text[:start].rstrip(" ,"), text[start:]
    return text, ""


def _begins_a_purpose(before: str, word: str, after: str) -> bool:
    """A "to" does if a verb follows it, as against "to the door", "to Maud" or "try to"."""
    if (word, plain(after)) == ("so", "far"):
        return False
    if word != "to":
        return word in word_class("purpose") or (word, after) == ("in", "case")
    is_a_noun = after[0].isupper() or plain(after) in word_class("article") | word_class("no_verb")
    return not is_a_noun and before not in word_class("before_a_bare_to")


def subject_in(purpose: str) -> str:
    """What someone is to be got to talk of: "about the mill", or "where they went"."""
    openers = (each for each in WORD.finditer(purpose) if plain(each[0]) in word_class("wh_or_about"))
    start = next(openers, None)
    subject = purpose[start.start() :].rstrip(" .!") if start else ""
    return subject if telling_stems(subject) - load_language().light_stems else ""
