"""How a real model fares: local_model.py NAME BASE_URL [PROVIDER]. Only the synthetic sample is sent."""

import sys
from collections import Counter

import reviewkit as rk
from benchmarks.sets import show


def main(name: str, base_url: str, provider: str = "llama.cpp") -> None:
    rk.use_model(name, provider, base_url=base_url, timeout=240, max_seconds=240)
    reviews = rk.load("sample-en")
    products = reviews.counted.item.value_counts().index[:10]
    results = [
        agent(reviews.where(product=product), fresh=True)
        for product in products
        for agent in (rk.summary, rk.sentiment, rk.needs)
    ]
    writers = Counter(result.credit.writer for result in results)
    calls = sum(result.trace.step.eq("call").sum() for result in results)
    rejected = [reason for result in results for reason in result.tables["rejected"].reason]
    declined = sum(reviews.say("model.declined") in result.notes for result in results)
    show(
        "Narratives",
        [
            {
                "asked": len(results),
                "calls": calls,
                **writers,
                "declined": declined,
                "findings cited by accepted lines": sum(
                    result.credit.covered for result in results
                ),
                "lines rejected": len(rejected),
            }
        ],
    )
    show(
        "Reasons",
        [
            {"reason": reason, "lines": count}
            for reason, count in Counter(reason.split("”")[-1] for reason in rejected).most_common()
        ],
    )
    show("Writers", rk.compare_writers(reviews).round(1).to_dict("records"))
    copy = rk.marketing(reviews, "Tarnwave", fresh=True)
    show(
        "Marketing calls",
        copy.trace.query("step == 'call'")[["status", "retries", "tokens", "seconds"]]
        .round()
        .to_dict("records"),
    )
    show(
        "Lines by the model",
        copy.tables["copy"].query("writer != 'composer'")[["piece", "text"]].to_dict("records"),
    )
    show("Lines rejected", copy.tables["rejected"].to_dict("records"))


if __name__ == "__main__":
    main(*sys.argv[1:])
