"""False alarms, power and coverage, in seeded simulations on `en_ice_cream`.

The reviews are read once. Each run changes the dates, brands, stars or complaints, and then calls
the agents' own code with its default settings.
"""

import argparse
from dataclasses import replace

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

import reviewkit as rk
from benchmarks.sets import REVIEWS, show
from reviewkit.agents.alerts.episodes import find_episodes
from reviewkit.reviews.source import Memo
from reviewkit.text.reading import POLARITIES
from reviewkit.text.taxonomy import Aspect

PLANTED = "planted"
STARS_PLANTED = 0.8


def with_complaints(source, ids):
    """The set with a new aspect, complained of in these reviews."""
    aspects = replace(source.aspects, aspects={**source.aspects.aspects, PLANTED: Aspect()})
    planted = pd.DataFrame({"id": ids, "aspect": PLANTED, "polarity": "negative"})
    planted = planted.assign(strength=1.0, start=0, end=0, clause_number=-1)
    types = {"aspect": pd.CategoricalDtype(list(aspects.aspects)), "polarity": POLARITIES}
    memo = Memo()
    memo.kept["mentions"] = source.mentions
    memo.kept["opinions"] = pd.concat([source.opinions.astype(types), planted.astype(types)])
    return replace(source, chosen_aspects=aspects, of_aspects=memo)


def altered(reviews, complaints=None, **columns):
    """The reviews with other columns or planted complaints, and the reading that they had."""
    source = reviews._source
    changed = replace(source, frame=source.frame.assign(**columns), chosen_aspects=source.aspects)
    if complaints is not None:
        changed = with_complaints(changed, complaints)
    vars(changed).update(texts=source.texts, fingerprint=source.fingerprint)
    return replace(reviews, _source=changed)


def shuffled_dates(reviews, rng) -> bool:
    """Whether any alert is raised."""
    dates = reviews.frame.date.to_numpy(copy=True)
    product = reviews._source.facts["item"].cat.codes.to_numpy()
    shuffled = np.argsort(product + rng.random(len(product)))
    dates[np.argsort(product, kind="stable")] = dates[shuffled]
    return any(episode.certain for episode in find_episodes(altered(reviews, date=dates))[0])


def dealt_brands(reviews, rng) -> bool:
    """Whether any winner is named."""
    items = reviews._source.facts["item"]
    brands = reviews.frame.brand.groupby(items).first()
    dealt = pd.array(rng.permutation(brands.to_numpy())[items.cat.codes], "str")
    gaps = rk.competitor(altered(reviews, brand=dealt, product=items.astype("str"))).tables["gaps"]
    return bool(gaps.verdict.isin(["ahead", "behind"]).any())


def planted_rise(reviews, rng) -> bool:
    """Whether a rise from 3% to 20% in 200 reviews of one product, after 400 or more, is found."""
    rows = reviews.readable.sort_values("date", kind="stable")
    sizes = rows.item.value_counts()
    product = rng.choice(sizes.index[sizes >= 600])
    own = rows.index[rows.item == product]
    run = own[(start := rng.integers(400, len(own) - 199)) : start + 200]
    complaints = rows.index[rng.random(len(rows)) < np.where(rows.index.isin(run), 0.2, 0.03)]
    episodes = find_episodes(altered(reviews, complaints))[0]
    return any(
        each.certain
        and each.product == product
        and each.subject == PLANTED
        and np.isin(each.during, run).any()
        for each in episodes
    )


def planted_cost(reviews, rng, stars=STARS_PLANTED) -> bool:
    """Whether the interval covers the stars taken from 5% of reviews, chosen at random."""
    ids = reviews.readable.index
    complaints = ids[rng.random(len(ids)) < 0.05]
    rating = reviews.frame.rating - stars * reviews.frame.index.isin(complaints)
    row = (
        rk.drivers(altered(reviews, complaints, rating=rating))
        .tables["drivers"]
        .set_index("aspect")
        .loc[PLANTED]
    )
    return bool(row.low <= stars <= row.high)


def placebo(reviews, rng) -> bool:
    """Whether the interval of a complaint that costs nothing covers zero."""
    return planted_cost(reviews, rng, 0)


def prepared(source):
    reviews = rk.load(source)
    rk.alerts(reviews), rk.needs(reviews)
    return reviews


def share_of_runs(simulation, reviews, seeds) -> float:
    return float(np.mean([simulation(reviews, np.random.default_rng(seed)) for seed in seeds]))


def _part(simulation, seeds) -> float:
    return share_of_runs(simulation, prepared(REVIEWS / "eval" / "en_ice_cream.csv.gz"), seeds)


def main(runs: int) -> None:
    wanted = {
        shuffled_dates: ("dates shuffled: any alert", "at most 5%"),
        dealt_brands: ("products dealt to brands: any winner", "at most 5%"),
        planted_rise: ("rise from 3% to 20%: found", "at least 90%"),
        planted_cost: (f"{STARS_PLANTED} stars planted: covered", "93% to 97%"),
        placebo: ("placebo: interval covers zero", "93% to 97%"),
    }
    rows = []
    for simulation, (name, target) in wanted.items():
        shares = Parallel(2)(delayed(_part)(simulation, range(half, runs, 2)) for half in (0, 1))
        rows.append(
            {"simulation": name, "target": target, "share of runs": f"{np.mean(shares):.1%}"}
        )
        print(rows[-1], flush=True)
    show(f"Simulations, {runs:,} runs each", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    main(**vars(parser.parse_args()))
