"""Whether a question is for a query or for an agent, or is not about the reviews."""

import re
from dataclasses import replace

from reviewkit.asking import router
from reviewkit.asking.conditions import PERIODS
from reviewkit.asking.follow_up import Turn, follow
from reviewkit.asking.leftovers import is_decisive
from reviewkit.asking.names import names_kind
from reviewkit.asking.parse import Parsed
from reviewkit.asking.query import FIGURES, Query
from reviewkit.asking.router import FULL, OUT_OF_SCOPE, SMALL_TALK, Route
from reviewkit.asking.sentence import cue
from reviewkit.asking.subjects import aspect_called, is_harm, is_known, passages
from reviewkit.reviews.view import Reviews
from reviewkit.text.about import NEAR
from reviewkit.text.tokens import fold

_SPOKEN_OF = 3  # reviews
_PLAINLY = 1.05  # a likeness that takes both the meaning and the words


def _is_spoken_of(about: str | None, reviews: Reviews, least: float = _PLAINLY) -> bool:
    """Whether reviews have these very words, so that they are a subject and no turn of speech."""
    if about is None or is_known(about, reviews):
        return about is not None
    found = passages(reviews, about, None, both=True)
    return bool(found["id"][found.strength >= least].nunique() >= _SPOKEN_OF)


def _is_of_reviews(question: str, parsed: Parsed, reviews: Reviews) -> bool:
    """For a question that the classifier would decline, such as "does it fit a dinner plate?"."""
    query = parsed.query
    labelled = parsed.names or query.by or ({*query.where, *query.counting} - {"rating", *PERIODS})
    counted = "said" in parsed.cues and bool(parsed.cues & {"figure", "anyone"})
    if labelled or counted or (router.in_domain(question) and "said" in parsed.cues):
        return True
    foreign = router.has_cue(question, OUT_OF_SCOPE)
    if parsed.problem and parsed.problem[0] == "name" and not foreign:
        # 海尔呢 and 松下空调噪音大吗 are about a brand that the file lacks.
        aspects = [aspect_called(word, reviews) for word in parsed.unused]
        if len(parsed.unused) == 1 or any(aspects) or names_kind(question, reviews):
            return True
    if query.about is None:
        return router.in_domain(question) and (
            query.measure != "agent" or parsed.problem is not None
        )
    if "writing" in parsed.cues:
        return False
    if "usage" in parsed.cues:
        return True
    personal = "personal" in parsed.cues
    if "yes_or_no" not in parsed.cues:
        return not (personal or foreign) and _is_spoken_of(query.about, reviews)
    # A shopper's question is the product's if it points at it, or if reviews speak to it.
    pointed = bool(parsed.cues & {"pronoun", "pointing"})
    if pointed and not personal:
        return True
    if foreign and not pointed:
        return not personal and _is_spoken_of(query.about, reviews)
    return _is_spoken_of(query.about, reviews, NEAR)


def _is_for_agent(question: str, route: Route, parsed: Parsed, reviews: Reviews) -> bool:
    """Whether the agent's own work is asked for, although the question reads as a query too."""
    query = parsed.query
    cues = parsed.cues
    exact = query.measure in (*FIGURES, "quotes")
    outright = router.named_outright(question, parsed.names)
    if route.to == FULL and exact and "figure" in cues:
        return False  # one figure is wanted, not the report
    if route.to == "lifetime":
        return bool(outright) or not (exact or query.about or query.side)
    if route.to == "needs" and (outright or (query.about and "yes_or_no" in cues)):
        return bool(outright) and not exact
    if route.to == "sentiment":
        return "sentiment" in cues and not (query.about or query.by)
    if route.to == "marketing":
        return "writing" in cues or not (
            exact or cues & {"yes_or_no", "figure_wanted"} or (query.side and "what" in cues)
        )
    subject = _is_spoken_of(query.about, reviews) or bool(
        query.about and {"said", "figure"} <= cues
    )
    if (
        route.to == "drivers"
        and router.has_cue(question, "drivers")
        and not router.is_doubtful(route)
    ):
        return not (
            query.by
            or "quotes" in cues
            or ("rating" in query.where and (subject or not query.about))
        )
    if route.to == "alerts" and re.search(cue("trouble"), fold(question)) and not subject:
        return "anyone" in cues or not exact
    # In "what are the main topics?" the seeming subject is only a way to ask for the agent.
    words = query.about or (parsed.problem[1] if parsed.problem else "")
    if router.has_cue(words, route.to, first=route.to == "alerts") and not (query.by and exact):
        return True
    if is_decisive(parsed.problem) or route.to == "summary" or (exact and route.to == "competitor"):
        return False
    of_product = query.about and (query.side or "yes_or_no" in cues)
    if of_product and not router.has_cue(question, route.to):
        return False  # the agent would pass over the subject
    if parsed.problem or (query.about and not subject):
        return not (router.is_doubtful(route) and (cues & {"yes_or_no", "figure_wanted"} or exact))
    if route.to == "competitor":
        return query.measure == "opinion" and "compared" in cues and not query.by
    open_ended = query.measure == "opinion" and not cues & {"yes_or_no", "said"}
    return open_ended and route.to != "alerts" and router.has_cue(question, route.to, first=True)


def _wants_overview(question: str, route: Route, parsed: Parsed) -> bool:
    """ "How is Orvik doing?" asks for its main complaints and praise."""
    plain = parsed.query.where and "sentiment" not in parsed.cues and not parsed.unused
    named = any(router.has_cue(question, name, first=True) for name in ("topics", FULL))
    return bool(plain) and route.to in ("sentiment", "topics", FULL) and not named


def _for_question(
    question: str, route: Route, parsed: Parsed, reviews: Reviews
) -> tuple[Route, Query]:
    query = parsed.query
    cues = parsed.cues
    if cues & {"business", "foretelling"} and not cues & {"writing", "said"}:
        return Route(OUT_OF_SCOPE), query
    # Copy answers no "how much". Either reviews speak of it, or it is the shop's own figure.
    amount = "figure_wanted" in cues and not cues & {"writing", "said", "figure"}
    if route.to == "marketing" and amount and not _is_spoken_of(query.about, reviews):
        return Route(OUT_OF_SCOPE), query
    if is_harm(query.about) and not cues & {"writing", "personal"}:
        return Route("alerts"), query
    usual = "summary" if query.measure in FIGURES else "sentiment"
    if route.layer == 1:
        chatting = route.to == SMALL_TALK and not (parsed.names or cues & {"figure", "usage"})
        if (chatting and not router.is_doubtful(route)) or not _is_of_reviews(
            question, parsed, reviews
        ):
            return route, query
        route = Route(usual)
    if query.measure == "agent":
        if query.by and route.to in ("summary", "sentiment", FULL):
            return replace(route, to="competitor"), query
        if _wants_overview(question, route, parsed):
            return replace(route, to="sentiment"), replace(query, measure="points")
        return router.second_opinion(question, route), query
    if query.measure == "points" and query.by in query.where and not query.about:
        return replace(route, to="competitor"), replace(query, measure="agent")  # not pooled
    if _is_for_agent(question, route, parsed, reviews):
        return route, replace(query, measure="agent")
    return replace(route, to=usual) if route.to in (FULL, "marketing", "topics") else route, query


def choose(
    question: str, parsed: Parsed, reviews: Reviews, turn: Turn | None
) -> tuple[Route, Query]:
    """The route, and the query. Its measure is "agent" if that agent is to answer."""
    route = router.classify(question, parsed.names)
    query, same = follow(parsed, turn)
    if route.by == "correction" or route.to not in router.BUILT_IN_ROUTES:
        return route, replace(query, measure="agent")
    if "private" in parsed.cues and not parsed.cues & {"said", "writing"}:
        return Route(OUT_OF_SCOPE), query
    outright = router.named_outright(question, parsed.names)
    if outright == FULL:
        return route, Query("agent", parsed.query.where)
    if parsed.query.measure == "fixes":
        return Route("alerts"), parsed.query
    if turn and query != parsed.query and not outright:
        for_drivers = router.has_cue(question, "drivers", first=True)
        if same or (query.measure != "agent" and not for_drivers):
            return Route(turn.route, by="conversation"), query
    return _for_question(question, route, replace(parsed, query=query), reviews)
