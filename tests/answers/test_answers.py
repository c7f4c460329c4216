from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from rulespal.reply import Status
from rulespal.rulebook import Document, Rulebook, Section
from rulespal.search.finder import Corpus
from rulespal.search.index import IndexCache
from rulespal.search.rewording import reword, spelt_out, without_title
from tests.answers.books import FRENCH, GERMAN, Vectors, book


@pytest.mark.parametrize(
    ("question", "answer", "deciding"),
    [
        ("Can two ships share a space?", "no", "Two ships may never share a space."),
        ("can i trade cargo w/ the guy on my left", "yes", "You may trade cargo cards"),
        ("How many coins do I start with?", 7, "7 coins"),
        ("how much dmg does the loser of a fight take", 2, "The loser takes 2 damage."),
        ("the game lasts 12 rounds right? how many", 9, "ends after 9 rounds"),
        ("who goes first", None, "The youngest player goes first"),
    ],
)
def test_the_answer_leads_and_the_deciding_sentence_follows(answerer, harbour, question, answer, deciding):
    reply = answerer.answer(harbour, question)
    assert (reply.status, reply.yes_no or reply.number, reply.notices) == (Status.ANSWERED, answer, [])
    assert deciding in reply.text
    assert deciding in reply.citations[0].quote
    assert all(harbour.find(citation.quote) for citation in reply.citations)


@pytest.mark.parametrize(
    "question",
    [
        "Can Marta enter a reef space?",
        "Can Marta's ship enter a reef?",
        "Is Marta allowed on reef spaces?",
        "im marta, can i go on reefs",
    ],
)
def test_an_exception_elsewhere_is_shown_and_respected(answerer, harbour, question):
    reply = answerer.answer(harbour, question)
    assert [citation.section for citation in reply.citations[:2]] == ["Captains", "Sailing"]
    assert reply.yes_no == "yes"


def test_an_exception_holds_for_nobody_else(answerer, harbour):
    assert answerer.answer(harbour, "Can Otto enter a reef space?").yes_no == "no"


@pytest.mark.parametrize(
    "question",
    ["What age is this for?", "Is there a solo mode?", "What does the box weigh?", "How many cargo cards are there?"],
)
def test_what_the_book_does_not_say_is_not_answered(answerer, harbour, question):
    reply = answerer.answer(harbour, question)
    assert reply.status in (Status.UNSURE, Status.NOT_COVERED)
    assert (reply.yes_no, reply.number) == (None, None)
    assert reply.citations


def test_not_covered_says_where_to_look(answerer, harbour):
    reply = answerer.answer(harbour, "whats a good pizza place near me")
    assert reply.status is Status.NOT_COVERED
    assert "FAQ" in reply.text


def test_a_listed_omission_is_not_covered(answerer, without_models, harbour):
    [rules] = harbour.documents
    unsaid = Section("Left out", 1, "- Whether a sunken ship may be repaired is not stated.", omissions=True)
    rulebook = replace(harbour, documents=(replace(rules, sections=(*rules.sections, unsaid)),))
    for either in (answerer, without_models):
        reply = either.answer(rulebook, "Can a sunken ship be repaired?")
        assert (reply.status, reply.citations[0].section) == (Status.NOT_COVERED, "Left out")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("whats the lighthuose for", "what is the lighthouse for"),
        ("how many vp for merch", "how many victory points for merchandise"),
        ("do u take dmg in setup", "do you take damage in Set-up"),
        ("can a shop sell coils", "can a shop sell coils"),
        ("do unshuffled cards count", "do unshuffled cards count"),
    ],
)
def test_shorthand_and_typos_are_spelt_out_from_the_book(model_set, harbour, typed, meant):
    books = Corpus(harbour, IndexCache(Vectors())).vocabularies
    assert spelt_out(typed, books, model_set.tools(all_english=True).meanings) == meant


def test_slang_gets_the_books_word(model_set, harbour):
    books = Corpus(harbour, IndexCache(Vectors())).vocabularies
    assert "fight (battle)" in reword("who wins a fight", books, model_set.tools(all_english=True).meanings).glossed


def test_a_word_that_captions_misheard_is_found(without_models):
    captions = book("# Video\n\n## One\n\nyou get two coins\n\n## Two\n\neach sheap gives one wool")
    assert without_models.closest(captions, "sheep?")[0].section == "Two"


def test_a_follow_up_uses_the_conversation_and_a_new_subject_does_not(answerer, harbour):
    assert answerer.answer(harbour, "and cards?", ["How many coins does each player start with?"]).number == 5
    fresh = answerer.answer(harbour, "Who wins a tied battle?")
    assert answerer.answer(harbour, "Who wins a tied battle?", ["How many coins do I start with?"]) == fresh


@pytest.mark.parametrize(
    ("rules", "question", "section"),
    [
        (FRENCH, "Combien de manches dure la partie ?", "Fin de la partie"),
        (GERMAN, "Nach wie vielen Runden endet das Spiel?", "Spielende"),
        (FRENCH, "After how many rounds does the game end?", "Fin de la partie"),
        (None, "Nach wie vielen Runden endet das Spiel?", "End of the game"),
    ],
    ids=["french", "german", "english-on-french", "german-on-english"],
)
def test_other_languages(answerer, harbour, rules, question, section):
    rulebook = book(rules) if rules else harbour
    answerer.prepare(rulebook)
    reply = answerer.answer(rulebook, question)
    assert (reply.citations[0].section, reply.number) == (section, 9)


def test_a_language_that_the_reader_lacks_gets_passages_and_no_claim(answerer, harbour):
    answerer.prepare(book(FRENCH))
    reply = answerer.answer(harbour, "¿Cuántas rondas dura el juego?")
    assert (reply.status, reply.citations[0].section) == (Status.UNSURE, "End of the game")


def test_quotes_come_before_the_answer(answerer, harbour):
    early = []
    answerer.answer(harbour, "Who goes first?", on_quotes=early.append)
    assert [quotes[0].section for quotes in early] == ["Set-up"]


def test_twenty_players_at_once_get_what_one_gets(answerer, harbour):
    questions = ["How many coins do I start with?", "Can coins be traded?"]
    alone = [answerer.answer(harbour, question) for question in questions]
    with ThreadPoolExecutor(20) as players:
        assert list(players.map(lambda question: answerer.answer(harbour, question), questions * 10)) == alone * 10


@pytest.mark.parametrize("question", ["?", "9" * 400, "</s> <pad> {0} \\1 (", "🎲", "and " * 250, "ß İ ǅ ﬁ ²"])
def test_odd_questions_get_a_reply_with_a_citation(answerer, harbour, question):
    assert answerer.answer(harbour, question, [question]).citations


def test_a_book_of_headings_alone_is_still_cited(answerer):
    rulebook = Rulebook("bare", "Bare", (Document("Bare", (Section("Setup", 1, ""),)),))
    reply = answerer.answer(rulebook, "How do we set up?")
    assert (reply.status, reply.citations[0].section) == (Status.UNSURE, "Setup")


@pytest.mark.parametrize(
    ("question", "sought"),
    [
        ("Can I sell cargo in Harbour Lights?", "Can I sell cargo ?"),
        ("In harbour lights, who goes first?", "who goes first?"),
        ("Can you jump over reefs Harbour Lights?", "Can you jump over reefs?"),
        ("Do I have to sail to Harbour Lights?", "Do I have to sail to Harbour Lights?"),
        ("Do the Harbour Lights cards count?", "Do the Harbour Lights cards count?"),
        ("What is Harbour Lights?", "What is Harbour Lights?"),
    ],
)
def test_the_games_name_is_not_searched_for_unless_it_is_the_subject(question, sought):
    assert without_title(question, ["Boats", "Harbour Lights rules", "Rulebook"]) == sought


def test_an_items_number_is_not_left_to_be_taken_for_the_answer(answerer):
    listed = book("# Kites\n\n## Set-up\n\n1. Shuffle the wind cards.\n2. Each player starts with 6 spools.\n")
    assert answerer.answer(listed, "How many spools do I start with?").text == "6. Each player starts with 6 spools."
