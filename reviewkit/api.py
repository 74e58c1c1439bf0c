"""The built-in agents as analysts call them. Each one's work is in `agents/`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict, TypeVar, Unpack, cast

from reviewkit.agents.marketing.result import Marketing
from reviewkit.agents.points import FoundPoints
from reviewkit.agents.points.reading import estimate
from reviewkit.agents.points.reading.requests import Cost
from reviewkit.agents.scope import only_focus
from reviewkit.agents.topics.model import Topics
from reviewkit.flow.public import prepared, run
from reviewkit.result import Result, open_result

F = TypeVar("F", bound=Callable[..., Any])


class Common(TypedDict, total=False):
    language: Literal["en", "zh"] | None
    timeout: float | None
    fresh: bool


_COMMON = """reviews
        What `rk.load` returned, a view of it, or anything that it can load.
    **common
        `language="en"` or `"zh"` words the result; by default it follows the reviews. `timeout`
        is in seconds. `fresh=True` asks a language model again, where its reply is cached."""


def _documented(function: F) -> F:
    function.__doc__ = (function.__doc__ or "").replace("{common}", _COMMON)
    return function


@_documented
def summary(reviews: Any, **common: Unpack[Common]) -> Result:
    """How many reviews there are, how they rate, when they came, and how far to trust them.

    Parameters
    ----------
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> int(rk.summary("sample-en").tables["stars"].reviews.sum())
    5000
    """
    return run("summary", reviews, **common)


@_documented
def points(
    reviews: Any, focus: str | None = None, read: int | None = None, **common: Unpack[Common]
) -> FoundPoints:
    """The specific complaints and praise, each named and counted, for any kind of product.

    Parameters
    ----------
    focus
        One brand or product to look at. Its points keep the ids and names of the whole set.
    read
        Have the language model in use read this many reviews, which are sent whole and masked.
        `rk.reading_cost` says what that takes.
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> reviews = rk.load("sample-en")
    >>> top = rk.points(reviews).tables["points"].iloc[0]
    >>> top.polarity, bool(len(reviews.where(point=top.point)) == top.reviews)
    ('negative', True)
    """
    return cast(FoundPoints, run("points", reviews, focus=focus, read=read, **common))


def reading_cost(reviews: Any, read: int, focus: str | None = None) -> Cost:
    """The `calls` and `tokens` that `rk.points(reviews, focus, read)` will take. Nothing is sent.

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.use_model("qwen3", provider="ollama")
    >>> rk.reading_cost("sample-en", read=100).reviews
    100
    >>> rk.use_model(None)
    """
    return estimate(only_focus(prepared(reviews, None), focus).reviews, read)


@_documented
def sentiment(
    reviews: Any, model: Literal["default", "multilingual"] = "default", **common: Unpack[Common]
) -> Result:
    """Positive, mixed, neutral and negative shares, and the praise and complaints by aspect.

    Parameters
    ----------
    model
        "multilingual" also scores other languages, with an encoder that it downloads.
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.sentiment(["Great sound", "It broke at once"]).tables["reviews"].sentiment.tolist()
    ['positive', 'negative']
    """
    return run("sentiment", reviews, model=model, **common)


@_documented
def topics(
    reviews: Any,
    k: int | None = None,
    labels: Mapping[int, str] | None = None,
    model: Result | str | Path | None = None,
    seed: int = 0,
    **common: Unpack[Common],
) -> Topics:
    """The subjects that reviews dwell on, by LDA. The result's `.model` is a gensim `LdaModel`.

    Parameters
    ----------
    k
        How many topics, from 2 to 50. None chooses the most coherent number.
    labels
        Your own names, by topic number.
    model
        An earlier result, or the path of one saved as .json, whose topics to reuse.
    seed
        Another seed starts the fit a little differently.
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> table = rk.topics("sample-en", k=4, labels={0: "Mine"}).tables["topics"]
    >>> len(table), table.label[0]
    (4, 'Mine')
    """
    result = run("topics", reviews, k=k, labels=labels, model=model, seed=seed, **common)
    return cast(Topics, result)


@_documented
def competitor(
    reviews: Any,
    focus: str | None = None,
    by: str | None = None,
    split: str | None = None,
    **common: Unpack[Common],
) -> Result:
    """Brands, products or any other groups side by side, with verdicts that the data can bear.

    Parameters
    ----------
    focus
        Your brand or product, or a label of the column `by`. Without it, all against all.
    by
        The column whose labels to compare; by default the brand, or else the product.
    split
        A date, to compare the reviews from then on with the earlier ones: the focus's, if given.
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> gaps = rk.competitor("sample-en", focus="Orvik").tables["gaps"]
    >>> sorted(set(gaps.rival))
    ['Lumivox', 'Tarnwave']
    """
    return run("competitor", reviews, focus=focus, by=by, split=split, **common)


@_documented
def drivers(
    reviews: Any, focus: str | None = None, split: str | None = None, **common: Unpack[Common]
) -> Result:
    """Complaints ranked by the stars lost with them, and why the rating changed.

    Parameters
    ----------
    focus
        One brand or product to look at.
    split
        The date at which to explain a change; by default, where the latest quarter starts.
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> table = rk.drivers("sample-en", focus="Orvik").tables["drivers"]
    >>> bool(table.stars_lost[0] > 0)
    True
    """
    return run("drivers", reviews, focus=focus, split=split, **common)


@_documented
def alerts(
    reviews: Any, focus: str | None = None, since: str | None = None, **common: Unpack[Common]
) -> Result:
    """When a rating fell or a complaint rose; weak variants; and reports of harm.

    Parameters
    ----------
    focus
        One brand or product to look at.
    since
        Keep only what was still going on from this date. Earlier reviews remain the baseline.
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> f"{rk.alerts('sample-en').tables['alerts'].start[0]:%Y-%m}"
    '2025-11'
    """
    return run("alerts", reviews, focus=focus, since=since, **common)


@_documented
def needs(reviews: Any, **common: Unpack[Common]) -> Result:
    """What buyers wish for, and who uses the product for what, as counted phrases.

    Parameters
    ----------
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> "commuting" in rk.needs("sample-en").tables["uses"].phrase.tolist()
    True
    """
    return run("needs", reviews, **common)


@_documented
def lifetime(reviews: Any, focus: str | None = None, **common: Unpack[Common]) -> Result:
    """How long the product worked before it failed, where buyers say so. It is no failure rate.

    Parameters
    ----------
    focus
        One brand or product to look at.
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.lifetime(["Awful. It died after two weeks."]).tables["reviews"].days.tolist()
    [14]
    """
    return run("lifetime", reviews, focus=focus, **common)


@_documented
def marketing(
    reviews: Any,
    focus: str | None = None,
    channel: str = "general",
    tone: Literal["warm", "plain", "lively"] = "warm",
    facts: str | Sequence[str] | None = None,
    remedies: str | Sequence[str] | None = None,
    review: Any = None,
    polish: bool = False,
    prompt: str | Path | None = None,
    product_type: str | None = None,
    **common: Unpack[Common],
) -> Marketing:
    """Copy and replies for one brand or product, from what its reviews support.

    Parameters
    ----------
    focus
        The brand or product. Needed if the reviews cover several brands.
    channel
        general, taobao, tmall, jd, douyin, xiaohongshu, amazon or google: its pieces and rules.
    tone
        The voice of the emotional lines.
    facts
        Product facts that you vouch for. No others may appear.
    remedies
        What a reply may offer.
    review
        The reviews to reply to: an id, a list of ids or a view.
    polish
        With a language model: one critique and one rewrite.
    prompt
        With a language model: the path of another prompt file.
    product_type
        What the product is, such as "hair dryer", if the guess is wrong.
    {common}

    Examples
    --------
    >>> import reviewkit as rk
    >>> result = rk.marketing("sample-en", focus="Tarnwave", channel="amazon")
    >>> "title" in result.tables["copy"].piece.tolist()
    True
    """
    result = run(
        "marketing",
        reviews,
        focus=focus,
        channel=channel,
        tone=tone,
        facts=facts,
        remedies=remedies,
        review=review,
        polish=polish,
        prompt=prompt,
        product_type=product_type,
        **common,
    )
    return cast(Marketing, result)


def open(path: str | Path) -> Result:
    """Reopen a saved result, with its tables, charts and evidence.

    Parameters
    ----------
    path
        A file written by `.save("x.json")`.

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.open(rk.summary("sample-en").save("summary.json")).agent
    'summary'
    """
    return open_result(path)
