"""The names that a goal's or a villain's texts may use."""

from solo.gm.core.events import Role
from solo.gm.core.play import Play
from solo.world.generate.campaign.towns import name_and_pronoun


def cast_of(play: Play) -> dict[str, Role]:
    """The roles that a goal's or a villain's texts may use."""
    quest = play.campaign.quest
    assert quest
    return {
        "villain": quest.villain.name,
        "town": play.campaign.region.town.name,
        "kin": name_and_pronoun(quest.kin)[0],
        "ally": name_and_pronoun(quest.ally)[0],
    }


def names_in_the_story(play: Play) -> list[str]:
    """Those whom the hero might call on, wherever they are now."""
    campaign = play.state.campaign
    names = [
        *play.state.conversation.fallen,
        *(each.name for each in (campaign.folk.values() if campaign else ())),
    ]
    if campaign and campaign.quest:
        names += [str(name) for role, name in cast_of(play).items() if role != "town"]
    return names
