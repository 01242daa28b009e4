"""The playtest's peer: a random agent in a TextWorld game of a delve's size, picking among valid commands.

It prints commands a second. The benchmark in play.py runs it, under a Python that has textworld.
"""

import random
import tempfile
import time

import textworld

COMMANDS = 3000


def main():
    with tempfile.TemporaryDirectory() as folder:
        options = textworld.GameOptions()
        options.seeds, options.path = 1, f"{folder}/peer.z8"
        options.nb_rooms, options.nb_objects, options.quest_length = 12, 30, 8
        game, _ = textworld.make(options)
        world = textworld.start(game, textworld.EnvInfos(admissible_commands=True))
        chance, state, start = random.Random(1), world.reset(), time.process_time()
        for _ in range(COMMANDS):
            state, _, over = world.step(chance.choice(state["admissible_commands"]))
            state = world.reset() if over else state
        print(round(COMMANDS / (time.process_time() - start)))


if __name__ == "__main__":
    main()
