"""The names that people give to columns, in the languages that lists come in."""

import re
from collections import Counter
from collections.abc import Sequence

from hangman_gui.model.words.spelling import listed


def _names(names: str) -> frozenset[str]:
    return frozenset(name.strip() for name in names.split(","))


WORD_NAMES = _names("""
    word, words, term, terms, headword, keyword, key word, lemma, vocabulary, vocab, word list, wordlist,
    spelling word, spelling words, vocabulary word, vocabulary words, vocab word, sight word, sight words,
    english word, wort, wörter, begriff, vokabel, vokabeln, mot, mots, terme, vocabulaire, palabra, palabras,
    término, vocabulario, parola, parole, termine, palavra, palavras, termo, woord, woorden, ord, sana, słowo,
    słówko, lernwort, slovo,
    szó, cuvânt, kelime, sözcük, слово, слова, термин, λέξη, λέξεις, מילה, كلمة, शब्द, 単語, 单词, 단어
""")
# These are likely words in their own right, so they name the word column only beside another known name.
LESSER_WORD_NAMES = _names("""
    front, answer, solution, entry, phrase, expression, name, spelling, item, text, antwort, lösung, réponse,
    respuesta, risposta, resposta, antwoord, hasło, ответ
""")
CLUE_NAMES = _names("""
    clue, clues, hint, hints, tip, definition, definitions, def, meaning, meanings, translation, description,
    explanation, gloss, question, back, hinweis, tipp, bedeutung, erklärung, beschreibung, übersetzung, frage,
    indice, définition, traduction, pista, definición, significado, traducción, descripción, pregunta,
    indizio, definizione, significato, traduzione, dica, definição, tradução, betekenis, vertaling,
    omschrijving, tłumaczenie, podpowiedź, definicja, znaczenie, подсказка, определение, значение, перевод
""")
CATEGORY_NAMES = _names("""
    category, categories, topic, theme, subject, group, unit, week, lesson, chapter, deck, kategorie, thema,
    catégorie, thème, categoría, categoria, tema, categorie, kategoria, temat, категория, тема
""")
OTHER_NAMES = _names("""
    #, id, code, no, no., nr, nr., num, number, index, rank, count, frequency, freq, length, letters, score,
    points, level, difficulty, grade, cefr, year, date, pos, part of speech, type, class, gender, tags, done,
    image, audio, url, ipa, pronunciation, phonetic, niveau, nivel, livello, nível, poziom, уровень
""")
LANGUAGE_NAMES = _names("""
    english, spanish, french, german, italian, portuguese, dutch, polish, russian, ukrainian, czech, slovak,
    swedish, danish, norwegian, finnish, icelandic, hungarian, romanian, bulgarian, croatian, serbian, greek,
    turkish, hebrew, arabic, persian, hindi, urdu, chinese, mandarin, japanese, korean, vietnamese, thai,
    indonesian, swahili, latin, welsh, irish, catalan, esperanto, en, es, fr, de, it, pt, nl, pl, ru,
    englisch, spanisch, französisch, deutsch, italienisch, portugiesisch, niederländisch, polnisch, russisch,
    türkisch, latein, anglais, espagnol, français, francais, allemand, italien, portugais, néerlandais, russe,
    inglés, ingles, español, espanol, castellano, francés, alemán, italiano, portugués, ruso, inglese,
    spagnolo, francese, tedesco, inglês, espanhol, francês, alemão, português, engels, spaans, frans, duits,
    nederlands, angielski, hiszpański, francuski, niemiecki, polski, rosyjski, английский, испанский,
    французский, немецкий, русский, українська, англійська, svenska, engelska, dansk, norsk, engelsk, suomi,
    englanti, čeština, česky, anglicky, magyar, angol, română, türkçe, ingilizce, ελληνικά, αγγλικά, cymraeg,
    gaeilge, català, עברית, العربية, हिन्दी, 中文, 英文, 日本語, 英語, 한국어, 영어
""")
_BESIDE_WORDS = CLUE_NAMES | CATEGORY_NAMES | OTHER_NAMES
KNOWN_NAMES = _BESIDE_WORDS | WORD_NAMES | LESSER_WORD_NAMES
_NOTES = re.compile(
    r"(?:instructions?|directions|rules|steps|tips|homework|read ?me|cover|about|info|intro\w*|notes|help"
    r"|how to|anleitung|consignes?|instrucciones|istruzioni|instruções|instructies|instrukcja|инструкция)\b"
)
# Articles and prepositions. A phrase has them, and a run of words has none.
SMALL_WORDS = _names("""
    a, an, the, of, to, in, on, at, for, with, and, or, is, it, that, der, die, das, ein, eine, und, mit, im,
    le, la, les, un, une, de, du, à, el, los, una, en, que, il, di, che, o, um, uma, het, een, w, z, na, в, на
""")
_PLURAL = re.compile(r"\w\w[^aiosu']s", re.IGNORECASE)  # "Animals", but not "Paris" or "Venus".
_WEEKDAY = re.compile("(?:mon|tues|wednes|thurs|fri|satur|sun)day")


def name_in(cell: str) -> str:
    """A header's cell, without its case and trimmings: "Word(s):" is "word", "wordList" is "word list"."""
    return listed(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:80].partition("(")[0])).strip(" :*")


def word_column(cells: Sequence[str]) -> int | None:
    """If these cells are a header, the column that it gives to the words."""
    names = [name_in(cell) for cell in cells]
    found = [number for number, name in enumerate(names) if name in WORD_NAMES]
    languages = [number for number, name in enumerate(names) if name in LANGUAGE_NAMES]
    if not _BESIDE_WORDS.isdisjoint(names):  # Beside those, "Answer" and "Target word" are names too.
        found += [number for number, name in enumerate(names) if _may_name_words(name)] + languages
    elif len(languages) > 1 and len(languages) * 2 > sum(map(bool, names)):
        found += languages
    return found[0] if found else None


def _may_name_words(name: str) -> bool:
    parts = name.split()
    if WORD_NAMES.isdisjoint(parts[:3]):
        return name in LESSER_WORD_NAMES
    return parts[-1] not in _BESIDE_WORDS  # "Word count" does not.


def is_full_header(cells: Sequence[str]) -> bool:
    """Whether these cells name the words and another column too, and so can't be mistaken for entries."""
    names = [name_in(cell) for cell in cells[:50]]
    known = sum(name in KNOWN_NAMES or name in LANGUAGE_NAMES for name in names)
    return (known > 1 or not CLUE_NAMES.isdisjoint(names)) and word_column(cells[:50]) is not None


def series_in(cells: Sequence[str]) -> list[int]:
    """Which cells form a series, as "Week 1", "List A" or "Monday" do; none, unless most of them do."""
    names = {number: name for number, cell in enumerate(cells) if (name := name_in(cell))}
    stems = {n: re.sub(r"\d.*| \w$", "#", _WEEKDAY.sub("day #", name)) for n, name in names.items()}
    stem = max(stems.values(), key=Counter(stems.values()).__getitem__, default="")
    found = [number for number in stems if stems[number] == stem]
    is_named = re.search(r"[^\W\d]{2}", stem) and stem.strip(" #") not in CLUE_NAMES
    return found if is_named and len({names[n] for n in found}) > max(1, len(names) / 2) else []


def is_series(cells: Sequence[str]) -> bool:
    """Whether every filled cell belongs to one series."""
    return len(series_in(cells)) == sum(bool(cell.strip()) for cell in cells) > 0


def are_plurals(tops: Sequence[str], others: Sequence[str]) -> bool:
    """Whether half of the tops are plurals, as the names of categories are, while few of the others are."""
    above, below = (sum(bool(_PLURAL.fullmatch(text[-4:])) for text in texts) for texts in (tops, others))
    return 2 * above >= len(tops) > 0 and 3 * below <= len(others)


def is_word_run(text: str) -> bool:
    """Whether this may be several words with only spaces between them, and no phrase."""
    return len(words := text.lower().split()) > 2 and SMALL_WORDS.isdisjoint(words)


def is_notes_title(name: str) -> bool:
    """Whether a sheet or a heading of this name is likely to hold no words."""
    return bool(_NOTES.match(name_in(name)))
