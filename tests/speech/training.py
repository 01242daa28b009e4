"""`python -m tests.speech.training` renews the classifier's weights from content/examples.

With `--check` it writes nothing, trains on nine examples in ten, and scores the rest.
"""

import sys
import tomllib
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

import pycrfsuite

from solo.speech.classifier import SCALE, WEIGHTS, Chances, Model
from solo.speech.features import features_of

# A chain of one step is a logistic regression. `c1` prunes the weights, and `c2` keeps them modest.
SETTINGS = {"c1": 0.07, "c2": 0.04, "max_iterations": 60}
RAREST_PHRASE = 2
"""A pair of words that comes up less often than this is chance."""


def examples():
    """Each line with its label."""
    return [
        (f"{family}.{name}", line)
        for path in sorted(WEIGHTS.parent.glob("*.toml"))
        for family, labelled in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for name, lines in labelled.items()
        for line in lines.splitlines()
    ]


def stamp_of(labelled):
    """It changes with any example, and with the features of a sample of them."""
    sample = [features_of(line) for _, line in labelled[::50]]
    return f"{crc32(repr((labelled, sample, SETTINGS)).encode()):08x}"


def trained(labelled):
    """The text of a file of weights."""
    featured = [(label, {each.name for each in features_of(line)}) for label, line in labelled]
    counts = Counter(name for _, names in featured for name in names)
    trainer = pycrfsuite.Trainer(params=SETTINGS, verbose=False)
    for label, names in featured:
        kept = [name for name in sorted(names) if counts[name] >= RAREST_PHRASE or name.isalpha()]
        trainer.append([kept], [label])

    with TemporaryDirectory() as folder:
        path = str(Path(folder) / "model")
        trainer.train(path)
        tagger = pycrfsuite.Tagger()
        with tagger.open(path):
            weights = tagger.info().state_features

    labels = sorted({label for label, _ in labelled})
    number_of = {label: number for number, label in enumerate(labels)}
    rows = defaultdict(list)
    for (name, label), weight in sorted(weights.items()):
        if tenths := round(weight * SCALE):
            rows[name].append(f"{number_of[label]} {tenths}")
    lines = sorted(f"{name}\t{' '.join(pairs)}" for name, pairs in rows.items())
    return "\n".join([stamp_of(labelled), "\t".join(labels), *lines, ""])


def check(labelled):
    held_out = labelled[::10]
    with TemporaryDirectory() as folder:
        weights = Path(folder, WEIGHTS.name)
        weights.write_bytes(trained([each for place, each in enumerate(labelled) if place % 10]).encode())
        model = Model(weights)
        results = [(label, Chances(model, line).likeliest) for label, line in held_out]
    right = sum(label == got for label, got in results)
    in_the_family = sum(label.split(".")[0] == got.split(".")[0] for label, got in results)
    print(f"Of {len(results)}, {right} have the right label and {in_the_family} the right family.")


if __name__ == "__main__":
    if "--check" in sys.argv:
        check(examples())
    else:
        WEIGHTS.write_text(trained(examples()), encoding="utf-8", newline="\n")
