"""The debt: installments, a rival crew, and what the hero will stoop to."""

from solo.gm.plots.outcomes.registry import carry_out
from solo.rules.coins import GOLD
from tests.gm.campaigns import enter_vault
from tests.gm.plots.plotting import holds, live
from tests.support import campaign, say


def in_debt(gold=0, **counts):
    """The rival crew has had its say."""
    game = campaign(3, calling="fighter", goal="pay a debt")
    live(game).run.counts |= {"terms": 1} | counts
    game.state.hero.coins = gold * GOLD
    return game


def ending(game):
    return game.state.ending, live(game).run.ending


def test_it_can_be_paid_in_parts():
    game = in_debt(150)
    say(game, "pay the installment")
    assert holds(game, "owed = 120 and ransom = 120 and gold = 120 and due = 0")
    say(game, "pay off the note")
    assert ending(game) == ("won", "paid")


def test_it_can_be_paid_to_the_villain_in_person():
    game = in_debt(150)
    carry_out(live(game), "go lair")
    enter_vault(game)
    say(game, f"pay {game.state.campaign.quest.villain.name} in full")
    assert ending(game) == ("won", "paid")


def test_the_note_can_be_burned_or_the_creditor_beaten():
    burned, beaten = in_debt(), in_debt()
    carry_out(live(burned), "give note")
    say(burned, "burn the note")
    carry_out(live(beaten), "yield")
    say(beaten, "wait")
    assert (ending(burned), ending(beaten)) == (("won", "burned"), ("won", "creditor"))


def test_a_missed_installment_costs_ten_and_the_crew_takes_what_is_left_lying():
    game = in_debt(term=3, indigo_day=1)
    say(game, "dig ditches", "let them in")
    assert holds(game, "owed = 160 and due = 90 and term = 20 and lost_indigo and hoard = 1")


def test_the_neighbors_make_up_the_last_of_it_only_for_a_hero_with_clean_hands():
    clean, marked = (in_debt(140, last=1, later=0, marks=marks, asked=1) for marks in (0, 2))
    say(clean, "wait", "let the neighbors pass the hat")
    assert ending(clean) == ("won", "paid")

    assert "pass the hat" not in say(marked, "wait")
    say(marked, "hand over the key")
    assert ending(marked) == ("lost", "padlocked")


def test_barring_the_door_brings_the_villain_to_the_square():
    game = in_debt(last=1, later=0)
    say(game, "wait", "bar the door")
    assert game.state.ending is None and holds(game, "besieged and facing villain")


def test_five_black_marks_can_lose_the_one_that_the_house_was_for():
    game = in_debt(marks=5, asked=1)
    say(game, "wait", "say that you did it for the house", "yes")
    assert ending(game) == ("lost", "forsaken")


def test_the_crew_gives_up_its_takings_when_cowed_and_not_when_bought_a_drink():
    for stance, outcome in (("cowed", "crew_out and gold = 30"), ("friendly", "not crew_out and not gold")):
        game = in_debt(hoard=2)
        carry_out(live(game), "go camp")
        live(game).band("crew").stance = stance
        say(game, "wait")
        assert holds(game, outcome)
        carry_out(live(game), "go town")
        say(game, "wait")
        assert holds(game, outcome)
