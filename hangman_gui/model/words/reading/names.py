"""The names that people give to columns, in the languages that lists come in."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from hangman_gui.model.words.spelling import listed


def _names(names: str) -> frozenset[str]:
    return frozenset(name.strip() for name in names.split(","))


TERMS = _names("term, terms, begriff, terme, término, termine, termo, термин, lemma, keyword")
WORDS = TERMS | _names("""
    word, words, headword, key word, vocabulary, vocab, word list, wordlist, spelling word, spelling words,
    vocabulary word, vocabulary words, vocab word, sight word, sight words, english word, wort, wörter,
    vokabel, vokabeln, mot, mots, vocabulaire, palabra, palabras, vocabulario, parola, parole, palavra,
    palavras, woord, woorden, ord, sana, słowo, słówko, lernwort, slovo, szó, cuvânt, kelime, sözcük, слово,
    слова, λέξη, λέξεις, מילה, كلمة, शब्द, 単語, 单词, 단어
""")
# These are likely words in their own right, so they name the word column only beside another known name.
_LESSER_WORDS = _names("""
    front, answer, solution, entry, phrase, expression, name, spelling, item, text, antwort, lösung, réponse,
    respuesta, risposta, resposta, antwoord, hasło, ответ
""")
CLUES = _names("""
    clue, clues, hint, hints, tip, definition, definitions, def, meaning, meanings, translation, description,
    explanation, gloss, question, back, hinweis, tipp, bedeutung, erklärung, beschreibung, übersetzung, frage,
    indice, définition, traduction, pista, definición, significado, traducción, descripción, pregunta,
    indizio, definizione, significato, traduzione, dica, definição, tradução, betekenis, vertaling,
    omschrijving, tłumaczenie, podpowiedź, definicja, znaczenie, подсказка, определение, значение, перевод
""")
CATEGORIES = _names("""
    category, categories, topic, theme, subject, group, unit, week, lesson, chapter, deck, kategorie, thema,
    catégorie, thème, categoría, categoria, tema, categorie, kategoria, temat, категория, тема,
    woche, lektion, semaine, leçon, semana, lección, unidad, settimana, lezione, tydzień, неделя, урок
""")
BOOKKEEPING = _names("""
    #, id, code, no, no., nr, nr., num, number, index, rank, count, frequency, freq, length, letters, score,
    points, level, difficulty, grade, cefr, year, date, pos, part of speech, type, class, gender, tags, done,
    image, audio, url, ipa, pronunciation, phonetic, niveau, nivel, livello, nível, poziom, уровень,
    reading, romaji, pinyin, furigana
""")
TICKS_AND_LEVELS = _names("""
    true, false, yes, no, y, n, x, ja, nein, oui, non, wahr, falsch,
    easy, medium, normal, hard, expert, beginner, intermediate, advanced
""")
_LANGUAGES = {  # By their codes, but for those that have no keys of their own here.
    "en": "english, en, englisch, anglais, inglés, ingles, inglese, inglês, engels, angielski, английский,"
    " англійська, engelska, engelsk, englanti, anglicky, angol, ingilizce, αγγλικά, 英文, 英語, 영어",
    "es": "spanish, es, spanisch, espagnol, español, espanol, castellano, spagnolo, espanhol, spaans,"
    " hiszpański, испанский",
    "fr": "french, fr, französisch, français, francais, francés, francese, francês, frans, francuski,"
    " французский",
    "de": "german, de, deutsch, allemand, alemán, tedesco, alemão, duits, niemiecki, немецкий",
    "it": "italian, it, italienisch, italien, italiano",
    "pt": "portuguese, pt, portugiesisch, portugais, portugués, português",
    "nl": "dutch, nl, niederländisch, néerlandais, nederlands",
    "pl": "polish, pl, polnisch, polski",
    "ru": "russian, ru, russisch, russe, ruso, rosyjski, русский",
    **{"uk": "ukrainian, українська", "cs": "czech, čeština, česky", "sv": "swedish, svenska"},
    **{"da": "danish, dansk", "no": "norwegian, norsk", "fi": "finnish, suomi", "el": "greek, ελληνικά"},
    **{"tr": "turkish, türkisch, türkçe", "he": "hebrew, עברית", "ko": "korean, 한국어"},
    "": "slovak, icelandic, hungarian, magyar, romanian, română, bulgarian, croatian, serbian, arabic,"
    " hindi, urdu, chinese, mandarin, japanese, vietnamese, thai, indonesian, swahili, latin, latein, welsh,"
    " cymraeg, persian, irish, gaeilge, catalan, català, esperanto, العربية, हिन्दी, 中文, 日本語",
}
LANGUAGES = {name: code for code, names in _LANGUAGES.items() for name in _names(names)}
_NUMBERED = CATEGORIES | _names("list, set, part, day, level, year, grade")
_BESIDE_WORDS = CLUES | CATEGORIES | BOOKKEEPING
KNOWN = _BESIDE_WORDS | WORDS | _LESSER_WORDS
# The keys of nested data: those of a list of words, of its name, of other facts about it, and of other lists.
LIST_KEYS = (WORDS - {"word", "term"}) | _names("items, entries, list, data, cards, answers")
LABEL_KEYS = CATEGORIES | _names("name, title, label, category name, nombre, nom, nome")
ABOUT_KEYS = LABEL_KEYS | _names("""
    description, language, lang, locale, version, source, id, level, author, license, licence, date, count,
    comment, difficulty, $schema
""")
ASIDE_KEYS = _names("tags, keywords, meta, metadata, info, settings, config, authors, sources")
_NOTES = re.compile(
    r"(?:instructions?|directions|rules|steps|tips|homework|read ?me|cover|about|info|intro\w*|notes|help"
    r"|remarks|comments"
    r"|how to|anleitung|consignes?|instrucciones|istruzioni|instruções|instructies|instrukcja|инструкция)\b"
)
# Articles and prepositions. A phrase has them, and a run of words has none.
_SMALL_WORDS = _names("""
    a, an, the, of, to, in, on, at, for, with, and, or, is, it, that, der, die, das, ein, eine, und, mit, im,
    le, la, les, un, une, de, du, à, el, los, una, en, que, il, di, che, o, um, uma, het, een, w, z, na, в, на
""")
_PLURAL = re.compile(r"\w\w[^aiosu']s", re.IGNORECASE)  # "Animals", but not "Paris" or "Venus".
_WEEKDAY = re.compile("(?:mon|tues|wednes|thurs|fri|satur|sun)day")


@lru_cache(maxsize=1000)
def name_in(cell: str) -> str:
    """A header's cell, without its case and trimmings: "Word(s):" is "word", "wordList" is "word list"."""
    name = listed(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:80].partition("(")[0])).strip(" :*")
    return name.lstrip("#") or name


def word_column(cells: Sequence[str]) -> int | None:
    """If these cells are a header, the column that it gives to the words."""
    names = [name_in(cell) for cell in cells[:200]]
    found = [number for number, name in enumerate(names) if name in WORDS]
    languages = [number for number, name in enumerate(names) if name in LANGUAGES]
    if not _BESIDE_WORDS.isdisjoint(names):  # Beside those, "Answer" and "Target word" are names too.
        found += [number for number, name in enumerate(names) if _may_name_words(name)] + languages
    elif len(languages) > 1 and len(languages) * 2 > sum(map(bool, names)):
        found += languages
    return found[0] if found else None


def _may_name_words(name: str) -> bool:
    parts = name.split()
    if WORDS.isdisjoint(parts[:3]):
        return name in _LESSER_WORDS
    return parts[-1] not in _BESIDE_WORDS  # "Word count" does not.


def is_header(cells: Sequence[str], below: Sequence[str] = ()) -> bool:
    """Whether these cells name the words and another column too, or are a series that the next row is not."""
    known = sum(name in KNOWN or name in LANGUAGES for name in map(name_in, cells[:50]))
    names_columns = known > 1 and word_column(cells[:50]) is not None
    return (names_columns or bool(series_in(cells[:50]))) and not is_series(below)


def is_numbered(text: str) -> bool:
    """Whether this is a heading such as "Week 2" or "Lesson 3: food"."""
    found = re.match(r"([^\W\d]+) ?\d+\b", text)
    return found is not None and found[1].lower() in _NUMBERED


def series_in(cells: Sequence[str]) -> list[int]:
    """Which cells form a series, as "Week 1", "List A" or "Monday" do; none, unless most of them do."""
    names = {number: name for number, cell in enumerate(cells) if (name := name_in(cell))}
    stems = {n: re.sub(r"\d.*| \w$", "#", _WEEKDAY.sub("day #", name)) for n, name in names.items()}
    stem = max(stems.values(), key=Counter(stems.values()).__getitem__, default="")
    found = [number for number in stems if stems[number] == stem]
    is_named = re.search(r"[^\W\d]{2}", stem) and stem.strip(" #") not in CLUES
    return found if is_named and len({names[n] for n in found}) > max(1, len(names) / 2) else []


def is_series(cells: Sequence[str]) -> bool:
    """Whether every filled cell belongs to one series."""
    return len(series_in(cells)) == sum(bool(cell.strip()) for cell in cells) > 0


def are_plurals(tops: Sequence[str], others: Sequence[str]) -> bool:
    """Whether half of the tops are plurals, as the names of categories are, while few of the others are."""
    above, below = (sum(bool(_PLURAL.fullmatch(text[-4:])) for text in texts) for texts in (tops, others))
    return 2 * above >= len(tops) > 0 and 3 * below <= len(others)


def may_be_name(text: str) -> bool:
    """Whether this is short enough to name a column, and has no article as "die Frage" has."""
    first, *rest = text.lower().split()
    return not rest or (len(rest) == 1 and first not in _SMALL_WORDS)


def is_word_run(text: str) -> bool:
    """Whether this may be several words with only spaces between them, and no phrase."""
    return len(words := text.lower().split()) > 2 and _SMALL_WORDS.isdisjoint(words)


def is_notes_title(name: str) -> bool:
    """Whether a sheet or a heading of this name is likely to hold no words."""
    return bool(_NOTES.match(name_in(name)))
