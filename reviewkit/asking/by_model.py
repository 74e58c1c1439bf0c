"""A language model fills in the query where the parser could not. Code checks it and runs it."""

from dataclasses import asdict
from typing import Any

from reviewkit.asking.columns import selectable
from reviewkit.asking.query import Query
from reviewkit.asking.run import answer_query
from reviewkit.llm import settings
from reviewkit.llm.calls import generate
from reviewkit.llm.prompts import load_prompt
from reviewkit.reviews.view import Reviews


def _brief(question: str, reviews: Reviews, earlier: Query | None) -> dict[str, Any]:
    """The other columns go by their headers alone: their cells may be personal."""
    frame = reviews.rows
    return {
        "question": question[:500],
        "columns": selectable(frame)[:40],
        "brands": reviews.brands[:20],
        "latest_date": str(frame.date.max())[:10],
        "earlier": asdict(earlier) if earlier else None,
    }


def filled_in(question: str, reviews: Reviews, earlier: Query | None) -> Query | None:
    """None if there is no model, or if it gives no query that these reviews can answer."""
    model = settings.active()
    if model is None:
        return None
    reply = generate(model, load_prompt("query"), _brief(question, reviews, earlier), "large")
    if not reply.value or reply.value["measure"] == "unclear":
        return None
    try:
        query = Query(**reply.value)
        return query if answer_query(reviews, query).status == "done" else None
    except (ValueError, TypeError):
        return None
